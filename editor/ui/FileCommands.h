#pragma once

#include "editor/document/storage/DiskWatch.h"
#include "editor/ui/Workspace.h"

class QMenu;

namespace dm::editor {

/// The paths last opened or saved, the latest first.
QStringList recentFiles();
/// Its name, without what a file's may not have.
QString fileNameFor(const Dungeon& dungeon);

/// What a dungeon is called and how large it is until the author says.
Dungeon untitledDungeon(const Catalogs& builtIn);

/// New, open and save, with the questions and messages that go with them. None of them loses work unasked.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Workspace& workspace, QWidget* window);

    void startNew();
    void open();
    void openFile(const QString& path);
    /// As a dungeon that has no file yet.
    void openCopy(const QString& path);
    /// Returns whether the file was read again.
    bool reload();
    /// These return whether the file was written.
    bool save();
    bool saveAs();
    /// Offers to save a modified dungeon. Returns whether it may now be closed.
    bool mayClose();

    void fillRecentMenu(QMenu& menu);
    DiskWatch& disk() { return m_disk; }
    QString startFolder() const;
    void report(const QString& headline, const FileError& error);

    /// Asks where to write a file of one of these suffixes, the usual one first. Empty if the author cancels.
    QString askForPath(const QString& title, const QString& filter, const QStringList& suffixes,
                       const QString& suggestion);
    /// Reads a dungeon for the window to take, and its own pictures, with progress. Nothing if the author cancels.
    std::optional<Result<IndexedDungeon>> readWithArt(const QString& label,
                                                      const std::function<Result<IndexedDungeon>()>& reader);
    /// Takes a dungeon that has no file yet. One that has catalogs in memory is saved first, to give them a folder.
    bool adopt(Dungeon dungeon, const QString& source);

signals:
    /// What was to be opened is of another format. The dungeon that is open may be closed.
    void importWanted(const QString& path);

private:
    std::optional<IndexedDungeon> read(const QString& path);
    bool load(const QString& path);
    /// Empty if the author cancels.
    QString askWhereToSave();
    bool saveTo(const QString& path, const QString& name = {});
    bool confirm(const QString& question) const;

    Workspace& m_workspace;
    QWidget* m_window;
    DiskWatch m_disk;
};

} // namespace dm::editor
