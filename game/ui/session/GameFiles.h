#pragma once

#include "game/save/SaveFolder.h"

#include <QCoreApplication>
#include <functional>

class QWidget;

namespace dm {

class GameWindow;
class Playthrough;

/// Has the form of runPatiently(), for which tests have their own.
using Waiter = std::function<bool(QWidget* window, const QString& label, const std::function<void()>& work)>;

/// Reads and writes the files of a window's games. Any of that may take long, so the game's clock stands meanwhile and
/// the player may cancel. A cancelled call returns nothing, and has changed nothing.
class GameFiles {
    Q_DECLARE_TR_FUNCTIONS(GameFiles)

public:
    struct Opened {
        std::shared_ptr<Playthrough> playthrough;
        bool isOutdated = false; ///< It is a save of the window's dungeon, whose map has changed since.
    };

    GameFiles(GameWindow& window, Catalogs builtIn, SaveFolder folder, Waiter waiter);

    /// For a file dialog: all that open() reads.
    static QString nameFilter();

    const SaveFolder& folder() const { return m_folder; }

    std::optional<Result<Opened>> open(const QString& path) const;
    /// A new game of the window's dungeon.
    std::optional<std::shared_ptr<Playthrough>> newGame() const;
    std::optional<QList<Result<SaveLabel>>> labelsOf(const QStringList& saves) const;
    /// The newest save, or quick save, of the window's dungeon. Empty if there is none.
    std::optional<QString> latest() const;
    std::optional<QString> latestQuick() const;

    /// These two save the window's game.
    std::optional<Status> save(const QString& name, const QString& slot) const;
    std::optional<Status> autosave() const;

private:
    bool wait(const QString& label, const std::function<void()>& work) const;
    template <typename Work>
    std::optional<std::invoke_result_t<Work>> read(const QString& label, const Work& work) const;
    std::optional<Status> write(const QString& name, const std::function<QString()>& findSlot) const;

    GameWindow& m_window;
    Catalogs m_builtIn;
    SaveFolder m_folder;
    Waiter m_waiter;
};

} // namespace dm
