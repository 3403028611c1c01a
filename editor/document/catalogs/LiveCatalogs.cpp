#include "editor/document/catalogs/LiveCatalogs.h"

#include "common/art/PictureFile.h"
#include "common/art/WavFile.h"
#include "editor/document/catalogs/Retyping.h"

#include <QDir>
#include <QImageReader>
#include <algorithm>

namespace dm::editor {
namespace {

/// A dungeon may name any folder, even a home folder, and the system has only so many watches.
constexpr qsizetype mostFolders = 64;
constexpr qsizetype mostFiles = 4000;

QStringList filePatterns()
{
    return QStringList{"*.xml", "*.json", "*.wav"} + picturePatterns();
}

/// The folder and those within it, the nearest first.
QStringList foldersOf(const QString& root)
{
    QStringList folders{root};
    for (qsizetype next = 0; next < folders.size() && folders.size() < mostFolders; ++next) {
        for (const QFileInfo& inner : QDir(folders[next]).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
            folders.append(inner.filePath());
    }
    return folders.mid(0, mostFolders);
}

QString nearestFolderAbove(QString path)
{
    do
        path = QFileInfo(path).absolutePath();
    while (!QFileInfo::exists(path) && !QDir(path).isRoot());
    return path;
}

} // namespace

LiveCatalogs::LiveCatalogs(Document& document, std::shared_ptr<const Renderer> renderer, Catalogs builtIn,
                           QObject* parent)
    : QObject(parent), m_document(document), m_renderer(std::move(renderer)), m_builtIn(std::move(builtIn))
{
    // Saving a file may take several steps, and the state between them is not worth reporting.
    m_pause.setSingleShot(true);
    m_pause.setInterval(150);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_pause, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_pause, qOverload<>(&QTimer::start));
    connect(&m_pause, &QTimer::timeout, this, [this] {
        if (m_document.isBusy())
            m_pause.start();
        else if (m_folder != m_document.dungeon().catalogFolder.path() || look())
            reload();
    });
    connect(&document, &Document::replaced, this, &LiveCatalogs::follow);
    connect(&document, &Document::changed, this, [this](const ChangeEvent& event) {
        if (event.names && m_folder != m_document.dungeon().catalogFolder.path())
            m_pause.start();
    });
    follow();
}

LiveCatalogs::~LiveCatalogs()
{
    m_renderer->forgetArt(m_folder);
}

void LiveCatalogs::follow()
{
    const QString old = std::exchange(m_folder, m_document.dungeon().catalogFolder.path());
    if (old != m_folder)
        m_renderer->forgetArt(old);
    look();
    m_oldFaults.clear();
    for (const FileError& fault : brokenMedia())
        m_oldFaults.append(fault.message());
    m_faults.clear();
    emit faultsChanged();
}

bool LiveCatalogs::look()
{
    // A file that is saved by renaming another over it is no longer watched, so all are taken up afresh.
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    QMap<QString, Stamp> files;
    if (!m_folder.isEmpty())
        m_watcher.addPath(nearestFolderAbove(m_folder));
    if (!m_folder.isEmpty() && QFileInfo::exists(m_folder)) {
        const QStringList folders = foldersOf(m_folder);
        const QStringList patterns = filePatterns();
        m_watcher.addPaths(folders);
        files.insert(m_folder, {});
        for (const QString& folder : folders) {
            for (const QFileInfo& file :
                 QDir(folder).entryInfoList(patterns, QDir::Files).mid(0, mostFiles - files.size())) {
                m_watcher.addPath(file.filePath());
                files.insert(file.filePath(), {file.size(), file.lastModified(), file.metadataChangeTime()});
            }
        }
    }
    return std::exchange(m_files, files) != files;
}

bool LiveCatalogs::reload()
{
    m_document.settle();
    const Dungeon& dungeon = m_document.dungeon();
    if (m_folder != dungeon.catalogFolder.path())
        follow();
    look();
    const Result<Catalogs> catalogs = rereadCatalogs(dungeon.catalogs, m_builtIn, m_folder);
    std::optional<Retyped> retyped;
    ArtFolder art = m_renderer->art().copyOf(m_folder);
    const auto takeUp = [&] {
        retyped = Retyped::of(dungeon, catalogs ? *catalogs : dungeon.catalogs);
        if (QFileInfo::exists(m_folder))
            art = art.reread();
        art.readAhead(retyped->indexed.dungeon.catalogs);
    };
    if (!m_document.runLong(tr("Taking up the changed types…"), takeUp) || !retyped)
        return false;
    m_renderer->shelveArt(std::move(art));
    m_document.takeRetyped(*std::move(retyped));

    m_faults = brokenMedia();
    m_oldFaults.removeIf(
        [this](const QString& old) { return std::ranges::count(m_faults, old, &FileError::message) == 0; });
    m_faults.removeIf([this](const FileError& fault) { return m_oldFaults.contains(fault.message()); });
    if (!catalogs)
        m_faults.prepend(catalogs.error());
    emit faultsChanged();
    emit reloaded();
    return true;
}

QList<FileError> LiveCatalogs::brokenMedia() const
{
    if (m_folder.isEmpty())
        return {};
    const Catalogs& catalogs = m_document.dungeon().catalogs;
    // A picture is read only when it is asked for, though most have been by now.
    const ArtLibrary& art = m_renderer->art();
    for (const QString& name : ArtFolder::wantedBy(catalogs, m_folder))
        art.find({name, m_folder});
    QList<FileError> faults = art.errors();
    faults.removeIf([this](const FileError& fault) { return !fault.file.startsWith(m_folder + '/'); });
    for (const SoundType& sound : catalogs.sounds.types()) {
        const QString path = (sound.file.folder / sound.file.name).path();
        if (sound.file.folder.isEmpty() || !QFileInfo(path).isFile())
            continue;
        if (const Status playable = checkWav(path); !playable)
            faults.append(playable.error());
    }
    return faults;
}

} // namespace dm::editor
