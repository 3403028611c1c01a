#include "game/ui/session/Session.h"

#include "common/base/Files.h"

#include <QFileDialog>
#include <QGuiApplication>
#include <QShortcut>

namespace dm {

Session::Progress Session::Progress::of(const Game& game)
{
    return {std::ranges::count_if(game.recording, [](const Command& command) { return command.verb != Verb::Wait; }),
            game.chart.notes};
}

Session::Session(GameWindow& window, Catalogs builtIn, SaveFolder folder)
    : m_window(window), m_builtIn(std::move(builtIn)), m_folder(std::move(folder)), m_menu(window.art(), &window),
      m_pages(m_menu, m_folder,
              {.save = std::bind_front(&Session::save, this),
               .load = std::bind_front(&Session::open, this),
               .browse = std::bind_front(&Session::chooseFile, this),
               .back = std::bind_front(&Session::showMenu, this)}),
      m_optionPages(m_menu, window, std::bind_front(&Session::showMenu, this)), m_map(m_menu, window),
      m_saved(Progress::of(window.game()))
{
    window.setEscape(tr("Menu"), [this] { showMenu(); });
    window.installEventFilter(this);
    connect(&m_menu, &Menu::openChanged, &window, &GameWindow::setCovered);
    connect(&window, &GameWindow::errandAsked, this, &Session::runErrand);
    connect(&window, &GameWindow::gameBegan, this, [this] { m_saved = Progress::of(m_window.game()); });
    connect(&window, &GameWindow::gameEnded, this, &Session::endRecording);
    connect(&window, &GameWindow::levelChanged, this, &Session::keepRecording);
    connect(&window, &GameWindow::levelChanged, this, &Session::autosave);
    connect(new QShortcut(QKeySequence::Open, &window), &QShortcut::activated, this, &Session::chooseFile);
    connect(&m_menu, &Menu::keyPassed, this, [this](const QKeyEvent& key) {
        const KeyMeaning meaning = m_window.options().keys.meaningOf(key, QGuiApplication::platformName());
        if (meaning == KeyMeaning(Errand::FullScreen) || meaning == KeyMeaning(Errand::Mute)) {
            m_window.runErrand(std::get<Errand>(meaning));
            m_optionPages.refresh();
        }
    });
    window.setOptions(Options::load());
    connect(&window, &GameWindow::optionsChanged, this, [this] { m_window.options().store(); });
}

void Session::showTitle()
{
    m_isAtTitle = true;
    const Bundle bundle = m_window.original();
    MenuPage page{.form = MenuPage::Form::Title,
                  .title = bundle.world->dungeon().name,
                  .text = QGuiApplication::applicationDisplayName(),
                  .picture = m_window.view()};
    if (const QStringList saves = m_folder.allOf(bundle); !saves.isEmpty())
        page.buttons << MenuChoice{tr("Continue"), [this, newest = saves.first()] { open(newest); }};
    page.buttons << MenuChoice{tr("New game"), [this] { startAgain(); }}
                 << MenuChoice{tr("Load…"), [this] { m_pages.offerLoad(); }}
                 << MenuChoice{tr("Open a dungeon…"), [this] { chooseFile(); }}
                 << MenuChoice{tr("Options…"), [this] { m_optionPages.showOptions(); }}
                 << MenuChoice{tr("Quit"), [this] { m_window.close(); }};
    m_menu.open(page);
}

void Session::greet()
{
    if (const Game game = m_window.game(); game.recording.isEmpty() && !m_folder.allOf(game.bundle).isEmpty())
        m_window.tell(tr("You have been here before. The menu loads your saved games."));
}

Status Session::recordTo(const QString& path)
{
    const Status written = writeRecording(path);
    m_recordingPath = written ? path : QString();
    return written;
}

void Session::open(const QString& path)
{
    const Result<Game> game = openGame(path, m_builtIn);
    if (!game) {
        report(isSaveFile(path) ? tr("The game cannot be loaded") : tr("The dungeon cannot be opened"), game.error());
        return;
    }
    const bool isAnotherDungeon = game->bundle.origin != m_window.original().origin;
    // To go back to a save of this dungeon is to give up what has happened since.
    const bool isGoingBack = !isAnotherDungeon && isSaveFile(path);
    if ((!isAnotherDungeon || endRecording()) && (isGoingBack || keepProgress()))
        play(*game);
}

bool Session::eventFilter(QObject* /*window*/, QEvent* event)
{
    if (event->type() != QEvent::Close)
        return false;
    event->setAccepted(endRecording() && keepProgress());
    return !event->isAccepted();
}

void Session::showMenu()
{
    if (m_isAtTitle) {
        showTitle();
        return;
    }
    const MenuAction resume = [this] { m_menu.dismiss(); };
    const Game game = m_window.game();
    MenuPage page{.title = game.world().dungeon().name, .buttons = {{tr("Resume"), resume}}, .back = resume};
    const auto offerSave = [this, game] { m_pages.offerSave(game.bundle, SaveLabel::of(game, {}, m_window.view())); };
    if (game.state.outcome == Outcome::Playing)
        page.buttons << MenuChoice{tr("Save…"), offerSave};
    page.buttons << MenuChoice{tr("Load…"), [this] { m_pages.offerLoad(); }}
                 << MenuChoice{tr("Start again"), [this] { startAgain(); }}
                 << MenuChoice{tr("Options…"), [this] { m_optionPages.showOptions(); }}
                 << MenuChoice{tr("Export the replay…"), [this] { exportRecording(); }}
                 << MenuChoice{tr("Quit"), [this] { m_window.close(); }};
    m_menu.open(page);
}

void Session::play(const Game& game)
{
    m_isAtTitle = false;
    m_menu.dismiss();
    m_window.play(game);
    const Dungeon& played = game.world().dungeon();
    const Dungeon& newest = m_window.original().world->dungeon();
    if (played.levels != newest.levels || played.wires != newest.wires)
        m_window.tell(tr("The dungeon has changed since this save. Start again to see how."));
}

void Session::chooseFile()
{
    showMenu();
    const QString path = QFileDialog::getOpenFileName(
        &m_window, tr("Open"), {}, tr("Dungeons and saved games (*.dungeon *.dmsave);;All files (*)"));
    if (!path.isEmpty())
        open(path);
}

void Session::exportRecording()
{
    QFileDialog dialog(&m_window, tr("Export the Replay"), {}, tr("Scripts (*.script)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("script");
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString path = dialog.selectedFiles().first();
    if (const Status written = writeRecording(path); !written) {
        report(tr("The replay was not written"), written.error());
        return;
    }
    m_menu.dismiss();
    m_window.tell(tr("The replay is in %1.").arg(QFileInfo(path).fileName()));
}

void Session::runErrand(Errand errand)
{
    const QString slot = m_folder.quickSlot(m_window.original());
    if (errand == Errand::Map)
        m_map.open();
    else if (errand == Errand::QuickSave)
        save(tr("Quick save"), slot);
    else if (QFileInfo::exists(slot))
        open(slot);
    else
        m_window.tell(tr("There is no quick save of this dungeon. %1 makes one.")
                          .arg(m_window.options().keys.labelOf(Errand::QuickSave)));
}

void Session::startAgain()
{
    if (keepProgress())
        play(Game::startOf(m_window.original()));
}

Status Session::writeRecording(const QString& path) const
{
    if (!sameName(QFileInfo(path).suffix(), u"script"))
        return FileError{path, 0, tr("a recording's name must end in .script")};
    const Game game = m_window.game();
    // A game in which nothing was done is not worth an older recording.
    if (const QFileInfo older(path); Progress::of(game).deeds == 0 && older.isFile() && older.isWritable())
        return Done{};
    return writeFile(path, writeScript(game.recording));
}

Status Session::write(const QString& name, const QString& slot)
{
    const Game game = m_window.game();
    const Status saved = m_folder.save(game, SaveLabel::of(game, name, m_window.view()), slot);
    if (saved)
        m_saved = Progress::of(game);
    return saved;
}

void Session::save(const QString& name, const QString& slot)
{
    if (m_window.state().outcome != Outcome::Playing) {
        m_window.tell(tr("The game is over; there is nothing to save."));
    } else if (m_window.isReplaying()) {
        m_menu.dismiss();
        m_window.tell(tr("A replay is not saved. Enter takes over from it."));
    } else if (const Status saved = write(name, slot); !saved) {
        report(tr("The game was not saved"), saved.error());
    } else {
        m_menu.dismiss();
        m_window.tell(tr("Saved as “%1”.").arg(name));
    }
}

Status Session::writeAutosave()
{
    if (m_window.isReplaying() || m_window.state().outcome != Outcome::Playing)
        return Done{};
    return write(tr("Autosave"), m_folder.nextAutoSlot(m_window.original()));
}

void Session::autosave()
{
    // One that works says nothing, or it would give away a silent teleporter.
    if (const Status saved = writeAutosave(); !saved)
        m_window.tell(tr("The autosave failed: %1").arg(saved.error().cause));
}

bool Session::keepProgress()
{
    const Progress now = Progress::of(m_window.game());
    if (std::exchange(m_saved, now) == now)
        return true;
    const Status saved = writeAutosave();
    if (!saved)
        report(tr("Your progress was not saved"), saved.error());
    return static_cast<bool>(saved);
}

bool Session::keepRecording()
{
    const Status written = m_recordingPath.isEmpty() ? Done{} : writeRecording(m_recordingPath);
    if (!written) {
        m_recordingPath.clear();
        report(tr("The recording was not written"), written.error());
    }
    return static_cast<bool>(written);
}

bool Session::endRecording()
{
    const bool isKept = keepRecording();
    m_recordingPath.clear();
    return isKept;
}

void Session::report(const QString& title, const FileError& error)
{
    const MenuPage before = m_menu.page();
    m_menu.inform(title, error.message(), [this, before, wasOpen = !m_menu.isHidden()] {
        if (wasOpen)
            m_menu.open(before);
        else
            m_menu.dismiss();
    });
}

} // namespace dm
