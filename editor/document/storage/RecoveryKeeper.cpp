#include "editor/document/storage/RecoveryKeeper.h"

#include <QDir>
#include <QUuid>

namespace dm::editor {

RecoveryKeeper::RecoveryKeeper(Document& document, DiskWatch& disk, const QString& folder, QObject* parent)
    : QObject(parent), m_document(document), m_disk(disk),
      m_copy(QDir(folder).filePath(QUuid::createUuid().toString(QUuid::Id128)))
{
    m_writer.setMaxThreadCount(1);
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::seconds(1));
    connect(&m_pause, &QTimer::timeout, this, &RecoveryKeeper::write);
    connect(&document, &Document::historyChanged, this, &RecoveryKeeper::follow);
}

RecoveryKeeper::~RecoveryKeeper()
{
    m_writer.waitForDone();
    m_copy.remove();
}

void RecoveryKeeper::adopt(const RecoveryCopy& abandoned, IndexedDungeon work)
{
    const RecoveryCopy::Origin source = abandoned.origin();
    m_document.replace(std::move(work), source.path);
    m_disk.expect(source.digest);
    m_document.markModified();
    m_writer.waitForDone();
    m_copy.takeOver(abandoned);
}

void RecoveryKeeper::follow()
{
    if (!m_document.isModified()) {
        m_pause.stop();
        m_writer.start([this] { m_copy.remove(); });
    } else if (!m_pause.isActive()) {
        // Further edits do not put it off, or an author who never pauses would never be safe.
        m_pause.start();
    }
}

void RecoveryKeeper::write()
{
    if (m_writer.activeThreadCount() > 0) {
        m_pause.start();
        return;
    }
    m_writer.start([this, dungeon = m_document.dungeon(), source = origin()] {
        if (const Status written = m_copy.write(dungeon, source); !written)
            emit failed(written.error().message());
    });
}

RecoveryCopy::Origin RecoveryKeeper::origin() const
{
    return {m_document.dungeon().name, m_document.path(), m_disk.known()};
}

} // namespace dm::editor
