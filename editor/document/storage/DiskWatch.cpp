#include "editor/document/storage/DiskWatch.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QFileInfo>

namespace dm::editor {
namespace {

QByteArray digestOf(const QString& path)
{
    // To read a larger one would hold the window, so it is known by its size and time.
    constexpr qint64 mostBytesRead = qint64{8} << 20;
    if (const QFileInfo info(path); info.isFile() && info.size() > mostBytesRead)
        return QByteArray::number(info.size()) + ' ' + QByteArray::number(info.lastModified().toMSecsSinceEpoch());
    QFile file(path);
    QCryptographicHash digest(QCryptographicHash::Sha1);
    return QFileInfo(path).isFile() && file.open(QFile::ReadOnly) && digest.addData(&file) ? digest.result()
                                                                                           : QByteArray();
}

} // namespace

DiskWatch::DiskWatch(Document& document) : m_document(document)
{
    // Another program's save may take several steps, with no file between them.
    m_pause.setSingleShot(true);
    m_pause.setInterval(200);
    connect(&m_pause, &QTimer::timeout, this, [this] {
        // It may be the document's own save that is under way.
        if (m_document.isBusy())
            m_pause.start();
        else
            look();
    });
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_pause, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (m_watcher.files().isEmpty())
            m_pause.start();
    });
    connect(&document, &Document::replaced, this, &DiskWatch::accept);
    connect(&document, &Document::saved, this, &DiskWatch::accept);
    accept();
}

void DiskWatch::watch()
{
    // A file that is saved by renaming another over it is no longer watched, and only its folder tells of its return.
    const QString& path = m_document.path();
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    if (!path.isEmpty())
        m_watcher.addPaths({path, QFileInfo(path).absolutePath()});
}

DiskWatch::State DiskWatch::look()
{
    watch();
    const QByteArray now = digestOf(m_document.path());
    State state = State::Same;
    if (now != m_known)
        state = now.isEmpty() ? State::Gone : State::Changed;
    if (std::exchange(m_seen, now) != now)
        emit stateChanged(state);
    return state;
}

void DiskWatch::accept()
{
    watch();
    m_known = m_seen = digestOf(m_document.path());
    emit stateChanged(State::Same);
}

void DiskWatch::expect(const QByteArray& digest)
{
    m_known = m_seen = digest;
    emit stateChanged(look());
}

} // namespace dm::editor
