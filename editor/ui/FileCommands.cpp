#include "editor/ui/FileCommands.h"

#include "common/io/DungeonFile.h"
#include "common/io/Formats.h"
#include "editor/document/edits/levels/LevelEdits.h"
#include "editor/document/storage/Saving.h"
#include "editor/ui/NameAndSizeDialog.h"
#include "editor/ui/shell/Questions.h"
#include "editor/ui/style/Labels.h"
#include "game/ui/Waiting.h"

#include <QFileDialog>
#include <QMenu>
#include <QRegularExpression>
#include <QSettings>

namespace dm::editor {
namespace {

constexpr QSize usualSize{20, 16};
constexpr auto recentKey = "editor/recentFiles";
constexpr int mostRecentFiles = 8;

void remember(const QString& path)
{
    QStringList paths = recentFiles();
    paths.removeAll(path);
    paths.prepend(path);
    QSettings().setValue(recentKey, paths.mid(0, mostRecentFiles));
}

QString fileFilter()
{
    return FileCommands::tr("Dungeons (*.dungeon);;All files (*)");
}

/// What to try after a save to this path has failed.
QString adviceOnSaving(const QString& path)
{
    const QFileInfo file(path);
    const QFileInfo folder(file.absolutePath());
    if (!folder.isDir())
        return FileCommands::tr("That folder does not exist: save it in another.");
    if (!folder.isWritable())
        return FileCommands::tr("That folder is read-only: save it in another, such as your home folder.");
    if (file.exists() && (file.isDir() || !file.isWritable()))
        return FileCommands::tr("What has that name cannot be replaced: save it under another.");
    return FileCommands::tr("Check that the disk has room, or choose a shorter name or another folder.");
}

} // namespace

QStringList recentFiles()
{
    return QSettings().value(recentKey).toStringList();
}

QString fileNameFor(const Dungeon& dungeon)
{
    return QString(dungeon.name).replace(QRegularExpression(R"([/\\:*?"<>|])"), "-");
}

Dungeon untitledDungeon(const Catalogs& builtIn)
{
    return newDungeon(builtIn, FileCommands::tr("Untitled"), usualSize);
}

FileCommands::FileCommands(Workspace& workspace, QWidget* window)
    : QObject(window), m_workspace(workspace), m_window(window), m_disk(workspace.document)
{
    if (!workspace.document.path().isEmpty())
        remember(workspace.document.path());
}

void FileCommands::startNew()
{
    if (!mayClose())
        return;
    const NameAndSizeDialog dialog{tr("New Dungeon"), tr("Create"), tr("Untitled"), usualSize,
                                   NameAndSizeDialog::requireName};
    if (const auto answer = dialog.ask(m_window)) {
        m_workspace.document.replace(newDungeon(m_workspace.builtIn, answer->name, answer->size), {});
        m_workspace.tools.choose(ToolId::Dig);
    }
}

void FileCommands::open()
{
    if (!mayClose())
        return;
    const QString path = QFileDialog::getOpenFileName(m_window, tr("Open Dungeon"), startFolder(), fileFilter());
    if (!path.isEmpty())
        load(path);
}

void FileCommands::openFile(const QString& path)
{
    if (mayClose())
        load(path);
}

void FileCommands::openCopy(const QString& path)
{
    if (!mayClose())
        return;
    if (auto dungeon = read(path))
        m_workspace.document.replace(*std::move(dungeon), {});
}

bool FileCommands::reload()
{
    Document& document = m_workspace.document;
    document.settle();
    if (document.isModified() && !confirm(tr("Reload the file, and lose the changes that you have not saved?")))
        return false;
    const QString shown = document.dungeon().levels[document.currentLevel()].name;
    if (!load(document.path()))
        return false;
    document.setCurrentLevel(document.dungeon().levelNamed(shown).value_or(document.currentLevel()));
    return true;
}

bool FileCommands::save()
{
    const QString path = m_workspace.document.path();
    if (path.isEmpty() || isOutOfBounds(path))
        return saveAs();
    const QString question = tr("Another program has changed %1.\nDo you want to save over its changes?");
    return (m_disk.look() != DiskWatch::State::Changed || confirm(question.arg(QFileInfo(path).fileName()))) &&
           saveTo(path);
}

bool FileCommands::saveAs()
{
    const QString path = askWhereToSave();
    const bool isUntitled = m_workspace.document.dungeon().name == tr("Untitled");
    return !path.isEmpty() && saveTo(path, isUntitled ? QFileInfo(path).completeBaseName().trimmed() : QString());
}

QString FileCommands::askWhereToSave()
{
    const Document& document = m_workspace.document;
    const QString name = fileNameFor(document.dungeon());
    return askForPath(tr("Save Dungeon As"), fileFilter(), {"dungeon"},
                      document.path().isEmpty() ? name + ".dungeon" : document.path());
}

QString FileCommands::askForPath(const QString& title, const QString& filter, const QStringList& suffixes,
                                 const QString& suggestion)
{
    QFileInfo file(QDir(startFolder()), suggestion);
    if (!file.dir().exists() || isOutOfBounds(file.filePath()))
        file.setFile(QDir::home(), file.fileName());
    return askWhereToWrite(m_window, title, filter, suffixes, file.filePath());
}

bool FileCommands::adopt(Dungeon dungeon, const QString& source)
{
    if (!dungeon.catalogFolder.isHeld()) {
        auto indexed = readWithArt(tr("Opening it…"), [&] { return IndexedDungeon(dungeon); });
        if (!indexed)
            return false;
        m_workspace.document.replace(std::move(**indexed), {});
        m_workspace.document.markModified();
        return true;
    }
    const QFileInfo file(source);
    const QString path = askForPath(tr("It Has Types of Its Own: Choose Where to Keep It"), fileFilter(), {"dungeon"},
                                    file.absoluteDir().filePath(file.completeBaseName() + ".dungeon"));
    if (path.isEmpty())
        return false;
    const auto saved =
        waitFor(m_window, tr("Saving %1…").arg(QFileInfo(path).fileName()), [&] { return saveDungeon(dungeon, path); });
    if (saved && !*saved)
        report(tr("The dungeon could not be saved.") + ' ' + adviceOnSaving(path), saved->error());
    return saved && *saved && load(path);
}

bool FileCommands::mayClose()
{
    Document& document = m_workspace.document;
    document.settle();
    if (!document.isModified())
        return true;
    const auto answer = askPlainly(
        m_window, tr("Save the changes to “%1”?\n\nThey will be lost if you do not.").arg(document.dungeon().name),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void FileCommands::fillRecentMenu(QMenu& menu)
{
    menu.clear();
    for (const QString& path : recentFiles())
        menu.addAction(withoutMnemonics(QDir::toNativeSeparators(path)), this, [this, path] { openFile(path); });
    if (menu.isEmpty()) {
        menu.addAction(tr("No recent files"))->setEnabled(false);
        return;
    }
    menu.addSeparator();
    menu.addAction(tr("&Clear List"), this, [] { QSettings().remove(recentKey); });
}

std::optional<Result<IndexedDungeon>> FileCommands::readWithArt(const QString& label,
                                                                const std::function<Result<IndexedDungeon>()>& reader)
{
    ArtFolder art;
    auto dungeon = waitFor(m_window, label, [&] {
        Result<IndexedDungeon> loaded = reader();
        if (loaded)
            art = ownArtOf(loaded->dungeon);
        return loaded;
    });
    m_workspace.renderer->shelveArt(std::move(art));
    return dungeon;
}

std::optional<IndexedDungeon> FileCommands::read(const QString& path)
{
    const auto dungeon = readWithArt(tr("Opening %1…").arg(QFileInfo(path).fileName()),
                                     [&] { return loadIndexed(path, m_workspace.builtIn); });
    if (dungeon && *dungeon)
        return **dungeon;
    if (dungeon)
        report(tr("The dungeon could not be opened."), dungeon->error());
    return {};
}

bool FileCommands::load(const QString& path)
{
    if (const std::optional<FormatInfo> info = formatOf(path); info && info->format != Format::Dungeon) {
        emit importWanted(path);
        return false;
    }
    auto dungeon = read(path);
    if (!dungeon)
        return false;
    m_workspace.document.replace(*std::move(dungeon), QFileInfo(path).absoluteFilePath());
    remember(m_workspace.document.path());
    return true;
}

bool FileCommands::saveTo(const QString& path, const QString& name)
{
    const QString oldPath = m_workspace.document.path();
    const Result<bool> saved = m_workspace.document.saveAs(path, name);
    if (!saved)
        report(tr("The dungeon could not be saved. Your changes are still here.") + ' ' + adviceOnSaving(path),
               saved.error());
    if (!saved || !*saved)
        return false;
    remember(m_workspace.document.path());
    const QString shared =
        oldPath == m_workspace.document.path() ? QString() : m_workspace.document.dungeon().catalogFolder.path();
    emit m_workspace.document.noticed(
        shared.isEmpty() ? tr("Saved %1").arg(QDir::toNativeSeparators(path))
                         : tr("Saved. Its own types and pictures are in %1").arg(QDir::toNativeSeparators(shared)));
    return true;
}

QString FileCommands::startFolder() const
{
    const QString& path = m_workspace.document.path();
    const QString near = path.isEmpty() ? recentFiles().value(0) : path;
    return near.isEmpty() ? QDir::currentPath() : QFileInfo(near).absolutePath();
}

void FileCommands::report(const QString& headline, const FileError& error)
{
    askPlainly(m_window, headline + "\n\n" + error.message());
}

bool FileCommands::confirm(const QString& question) const
{
    return askPlainly(m_window, question, QMessageBox::Yes | QMessageBox::No, QMessageBox::No) == QMessageBox::Yes;
}

} // namespace dm::editor
