#include "game/ui/session/Session.h"

#include "common/base/Files.h"
#include "common/map/Story.h"

#include <QFileDialog>
#include <QGuiApplication>
#include <QShortcut>

namespace dm {
namespace {

bool isScript(const QString& path)
{
    return sameName(QFileInfo(path).suffix(), u"script");
}

} // namespace

Session::Progress Session::Progress::of(const Game& game)
{
    return {std::ranges::count_if(game.recording,
                                  [](const Command& command) {
                                      return command.verb != Verb::Wait && command.verb != Verb::SetDifficulty;
                                  }),
            game.chart.notes};
}

Session::Session(GameWindow& window, Catalogs builtIn, SaveFolder folder, Waiter waiter)
    : Host(window), m_files(window, std::move(builtIn), std::move(folder), std::move(waiter)),
      m_pages(menu(), m_files,
              {.save = std::bind_front(&Session::save, this),
               .load = std::bind_front(&Session::open, this),
               .browse = std::bind_front(&Session::chooseFile, this),
               .back = std::bind_front(&Session::showMenu, this)}),
      m_optionPages(menu(), window, std::bind_front(&Session::showMenu, this)), m_saved(Progress::of(window.game()))
{
    window.setEscape(tr("Menu"), [this] { showMenu(); });
    window.setPlayAgain([this] {
        if (const auto game = m_files.newGame())
            play(*game);
    });
    window.installEventFilter(this);
    connect(&window, &GameWindow::gameBegan, this, [this] { m_saved = Progress::of(this->window().game()); });
    connect(&window, &GameWindow::gameEnded, this, &Session::endRecording);
    connect(&window, &GameWindow::levelChanged, this, &Session::keepRecording);
    connect(&window, &GameWindow::levelChanged, this, &Session::autosave);
    connect(new QShortcut(QKeySequence::Open, &window), &QShortcut::activated, this, &Session::chooseFile);
    connect(&menu(), &Menu::keyPassed, this, &Session::handleMenuKey);
    window.setOptions(Options::load());
    connect(&window, &GameWindow::optionsChanged, this, [this] { this->window().options().store(); });
}

void Session::showTitle()
{
    m_isAtTitle = true;
    const Bundle bundle = window().original();
    const ImageRef named = Story::of(bundle.world->dungeon()).cover;
    const Sprite* cover = named.isEmpty() ? nullptr : window().art().find(named);
    MenuPage page{.form = MenuPage::Form::Title,
                  .title = bundle.world->dungeon().name,
                  .text = QGuiApplication::applicationDisplayName(),
                  .picture = cover ? cover->image() : window().view()};
    if (const QString latest = m_files.latest().value_or(QString()); !latest.isEmpty())
        page.buttons << MenuChoice{tr("Continue"), [this, latest] { open(latest); }};
    page.buttons << MenuChoice{tr("New game"), [this] { startAgain(); }}
                 << MenuChoice{tr("Load…"), [this] { m_pages.offerLoad(); }}
                 << MenuChoice{tr("Open a dungeon…"), [this] { chooseFile(); }}
                 << MenuChoice{tr("Options…"), [this] { m_optionPages.showOptions(); }}
                 << MenuChoice{tr("Quit"), [this] { window().close(); }};
    menu().open(page);
}

void Session::greet()
{
    if (!window().game().recording.isEmpty())
        return;
    tellFirstKeys();
    if (!m_files.latest().value_or(QString()).isEmpty())
        window().tell(tr("You have been here before. The menu loads your saves."));
}

void Session::tellFirstKeys()
{
    // A dungeon that speaks at once may be teaching them itself.
    if (!window().panel().notice.isEmpty())
        return;
    const auto key = std::bind_front(&KeyMap::labelOf, &window().options().keys);
    window().tell(tr("%1 %2 %3 %4 step, %5 and %6 turn, %7 uses, %8 takes.")
                      .arg(key(Verb::Forward), key(Verb::Left), key(Verb::Back), key(Verb::Right), key(Verb::TurnLeft),
                           key(Verb::TurnRight), key(Verb::Use), key(Reach::Either)));
    if (window().state().party.champions.isEmpty())
        window().tell(tr("You are alone. Look into a mirror for a champion."));
    else
        window().tell(tr("Click a hand to attack, or a face for its pack."));
    window().tell(tr("Menu, Options, Controls has the rest."));
}

Status Session::recordTo(const QString& path)
{
    const Status written = updateRecording(path);
    m_recordingPath = written ? path : QString();
    return written;
}

void Session::open(const QString& path)
{
    const std::optional<Result<GameFiles::Opened>> opened = m_files.open(path);
    if (!opened)
        return;
    const Result<GameFiles::Opened>& game = *opened;
    if (!game) {
        report(isSaveFile(path) ? tr("The game cannot be loaded") : tr("The dungeon cannot be opened"), game.error());
        return;
    }
    const bool isAnotherDungeon = game->playthrough->bundle().origin != window().original().origin;
    // To go back to a save of this dungeon is to give up what has happened since.
    const bool isGoingBack = !isAnotherDungeon && isSaveFile(path);
    if ((isAnotherDungeon && !keepRecording()) || (!isGoingBack && !keepProgress()))
        return;
    if (isAnotherDungeon)
        m_recordingPath.clear();
    play(game->playthrough);
    if (game->isOutdated)
        window().tell(tr("The dungeon has changed since this save. Start again to see how."));
}

bool Session::eventFilter(QObject* /*window*/, QEvent* event)
{
    if (event->type() != QEvent::Close)
        return false;
    event->setAccepted(keepRecording() && keepProgress());
    return !event->isAccepted();
}

void Session::showMenu()
{
    if (m_isAtTitle) {
        showTitle();
        return;
    }
    const MenuAction resume = [this] { menu().dismiss(); };
    const Game game = window().game();
    MenuPage page{.title = game.world().dungeon().name, .buttons = {{tr("Resume"), resume}}, .back = resume};
    const auto offerSave = [this] {
        const Game now = window().game();
        m_pages.offerSave(now.bundle, SaveLabel::of(now, {}, window().view()));
    };
    if (game.state.outcome == Outcome::Playing)
        page.buttons << MenuChoice{tr("Save…"), offerSave};
    page.buttons << MenuChoice{tr("Load…"), [this] { m_pages.offerLoad(); }}
                 << MenuChoice{tr("Start again"), [this] { startAgain(); }}
                 << MenuChoice{tr("Options…"), [this] { m_optionPages.showOptions(); }}
                 << MenuChoice{tr("Export the replay…"), [this] { askWhereToExport(); }}
                 << MenuChoice{tr("Title screen"), [this] { leaveForTitle(); }}
                 << MenuChoice{tr("Quit"), [this] { window().close(); }};
    menu().open(page);
}

void Session::leaveForTitle()
{
    if (keepProgress())
        showTitle();
}

void Session::handleMenuKey(const QKeyEvent& event)
{
    const KeyMap& keys = window().options().keys;
    const std::optional<Errand> errand = keys.find<Errand>(event);
    // To leave a page where something is being typed would lose it.
    const bool mayLeave = !m_isAtTitle && !menu().page().entry;
    if (errand && (errand == Errand::FullScreen || errand == Errand::Mute)) {
        window().runErrand(*errand);
        m_optionPages.refresh();
    } else if (errand && mayLeave && (errand == Errand::QuickSave || errand == Errand::QuickLoad)) {
        menu().dismiss();
        window().runErrand(*errand);
    } else if (mayLeave && keys.find<WindowKey>(event) == WindowKey::Menu) {
        menu().dismiss();
    }
}

void Session::play(std::shared_ptr<Playthrough> playthrough)
{
    m_isAtTitle = false;
    menu().dismiss();
    window().play(std::move(playthrough));
}

void Session::chooseFile()
{
    showMenu();
    const QString path = QFileDialog::getOpenFileName(&window(), tr("Open"), {}, GameFiles::nameFilter());
    if (!path.isEmpty())
        open(path);
}

void Session::askWhereToExport()
{
    QFileDialog dialog(&window(), tr("Export the Replay"), {}, tr("Scripts (*.script)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("script");
    if (dialog.exec() == QDialog::Accepted)
        exportRecording(dialog.selectedFiles().first());
}

void Session::exportRecording(const QString& path)
{
    if (const Status written = writeRecording(path); !written) {
        report(tr("The replay was not written"), written.error());
        return;
    }
    menu().dismiss();
    window().tell(tr("The replay is in %1.").arg(QFileInfo(path).fileName()));
}

void Session::quickSave()
{
    save(tr("Quick save"), m_files.folder().quickSlot(window().original()));
}

void Session::quickLoad()
{
    const std::optional<QString> slot = m_files.latestQuick();
    if (!slot)
        return;
    if (!slot->isEmpty())
        open(*slot);
    else
        window().tell(tr("There is no quick save of this dungeon. %1 makes one.")
                          .arg(window().options().keys.labelOf(Errand::QuickSave)));
}

void Session::startAgain()
{
    const auto game = keepProgress() ? m_files.newGame() : std::nullopt;
    if (!game)
        return;
    play(*game);
    tellFirstKeys();
}

Status Session::writeRecording(const QString& path) const
{
    if (!isScript(path))
        return FileError{path, 0, tr("a recording's name must end in .script")};
    return writeFile(path, writeScript(window().game().recording));
}

Status Session::updateRecording(const QString& path) const
{
    const QFileInfo older(path);
    const bool isKept =
        Progress::of(window().game()).deeds == 0 && isScript(path) && older.isFile() && older.isWritable();
    return isKept ? Done{} : writeRecording(path);
}

void Session::save(const QString& name, const QString& slot)
{
    if (window().state().outcome != Outcome::Playing) {
        window().tell(tr("The game is over; there is nothing to save."));
    } else if (window().isReplaying()) {
        menu().dismiss();
        window().tell(tr("A replay is not saved. %1 takes over from it.")
                          .arg(window().options().keys.labelOf(ReplayKey::TakeOver)));
    } else if (const std::optional<Status> saved = m_files.save(name, slot); !saved) {
        window().tell(tr("The save was cancelled."));
    } else if (!*saved) {
        report(tr("The game was not saved"), saved->error());
    } else {
        m_saved = Progress::of(window().game());
        menu().dismiss();
        window().tell(tr("Saved as “%1”.").arg(name));
    }
}

std::optional<Status> Session::writeAutosave()
{
    if (window().isReplaying() || window().state().outcome != Outcome::Playing)
        return Status(Done{});
    std::optional<Status> saved = m_files.autosave();
    if (saved && *saved)
        m_saved = Progress::of(window().game());
    return saved;
}

void Session::autosave()
{
    // One that works says nothing, or it would give away a silent teleporter.
    if (const std::optional<Status> saved = writeAutosave(); !saved)
        window().tell(tr("The autosave was cancelled."));
    else if (!*saved)
        window().tell(tr("The autosave failed: %1").arg(saved->error().cause));
}

bool Session::keepProgress()
{
    const Progress now = Progress::of(window().game());
    if (m_saved == now)
        return true;
    const std::optional<Status> saved = writeAutosave();
    if (!saved)
        return false;
    m_saved = now;
    if (!*saved)
        report(tr("Your progress was not saved"), saved->error());
    return static_cast<bool>(*saved);
}

bool Session::keepRecording()
{
    const Status written = m_recordingPath.isEmpty() ? Done{} : updateRecording(m_recordingPath);
    if (!written) {
        m_recordingPath.clear();
        report(tr("The recording was not written"), written.error());
    }
    return static_cast<bool>(written);
}

void Session::endRecording()
{
    keepRecording();
    m_recordingPath.clear();
}

void Session::report(const QString& title, const FileError& error)
{
    const MenuPage before = menu().page();
    menu().inform(title, error.message(), [this, before, wasOpen = !menu().isHidden()] {
        if (wasOpen)
            menu().open(before);
        else
            menu().dismiss();
    });
}

} // namespace dm
