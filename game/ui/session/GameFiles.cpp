#include "game/ui/session/GameFiles.h"

#include "common/base/Task.h"
#include "common/io/Formats.h"
#include "game/ui/GameWindow.h"

namespace dm {

GameFiles::GameFiles(GameWindow& window, Catalogs builtIn, SaveFolder folder, Waiter waiter)
    : m_window(window), m_builtIn(std::move(builtIn)), m_folder(std::move(folder)), m_waiter(std::move(waiter))
{
}

QString GameFiles::nameFilter()
{
    // Some systems' dialogs mind letter case, and the original game's file is named in capitals.
    QStringList patterns{"*.dmsave", "*.DAT"};
    for (const FormatInfo& format : allFormats()) {
        for (const QString& suffix : format.isRead ? format.suffixes : QStringList())
            patterns << "*." + suffix;
    }
    return tr("Dungeons and saved games (%1);;All files (*)").arg(patterns.join(' '));
}

bool GameFiles::wait(const QString& label, const std::function<void()>& work) const
{
    m_window.setHeld(true);
    const bool isFinished = m_waiter(&m_window, label, work);
    m_window.setHeld(false);
    return isFinished;
}

template <typename Work>
std::optional<std::invoke_result_t<Work>> GameFiles::read(const QString& label, const Work& work) const
{
    std::optional<std::invoke_result_t<Work>> result;
    if (!wait(label, [&] { result.emplace(work()); }))
        result.reset();
    return result;
}

std::optional<Result<GameFiles::Opened>> GameFiles::open(const QString& path) const
{
    const QString label =
        isSaveFile(path) ? tr("Loading the game…") : tr("Opening %1…").arg(QFileInfo(path).fileName());
    const Location shownArt = m_window.game().world().dungeon().catalogFolder;
    return read(label, [&, original = m_window.original()]() -> Result<Opened> {
        Result<Game> game = openGame(path, m_builtIn);
        if (!game)
            return game.error();
        Bundle& bundle = game->bundle;
        bool isOutdated = false;
        if (isSaveFile(path) && bundle.origin == original.origin) {
            isOutdated = !bundle.hasMapOf(original);
        } else if (isSaveFile(path) && bundle.isCopyOf(original)) {
            // A save from before the dungeon's file was moved goes on as one of the file in its new place.
            bundle.origin = original.origin;
        }
        const std::shared_ptr<Playthrough> playthrough = Playthrough::of(*game);
        if (game->world().dungeon().catalogFolder != shownArt)
            playthrough->readArt();
        return Opened{playthrough, isOutdated};
    });
}

std::optional<std::shared_ptr<Playthrough>> GameFiles::newGame() const
{
    return read(tr("Starting the game…"),
                [bundle = m_window.original()] { return Playthrough::of(Game::startOf(bundle)); });
}

std::optional<QList<Result<SaveLabel>>> GameFiles::labelsOf(const QStringList& saves) const
{
    return read(tr("Reading the saved games…"), [&] {
        QList<Result<SaveLabel>> labels;
        while (labels.size() < saves.size() && Task::goesOn(labels.size(), saves.size()))
            labels.append(loadLabel(saves[labels.size()]));
        return labels;
    });
}

std::optional<QString> GameFiles::latest() const
{
    return read(tr("Looking for a saved game…"),
                [this, bundle = m_window.original()] { return m_folder.latestOf(bundle, m_builtIn); });
}

std::optional<QString> GameFiles::latestQuick() const
{
    return read(tr("Looking for a quick save…"),
                [this, bundle = m_window.original()] { return m_folder.latestQuickOf(bundle, m_builtIn); });
}

std::optional<Status> GameFiles::save(const QString& name, const QString& slot) const
{
    return write(name, [&slot] { return slot; });
}

std::optional<Status> GameFiles::autosave() const
{
    // To choose the slot is to read the older autosaves, so that is part of the wait.
    return write(tr("Autosave"), [this, bundle = m_window.original()] { return m_folder.nextAutoSlot(bundle); });
}

std::optional<Status> GameFiles::write(const QString& name, const std::function<QString()>& findSlot) const
{
    const Game game = m_window.game();
    const SaveLabel label = SaveLabel::of(game, name, m_window.view());
    Status saved = Task::cancellation({});
    const bool isFinished = wait(tr("Saving the game…"), [&] { saved = m_folder.save(game, label, findSlot()); });
    // A Cancel that came too late has undone nothing.
    return isFinished || saved ? std::optional(saved) : std::nullopt;
}

} // namespace dm
