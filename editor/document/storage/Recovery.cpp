#include "editor/document/storage/Recovery.h"

#include "common/base/Files.h"
#include "common/io/DungeonFile.h"
#include "editor/document/storage/Saving.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>

namespace dm::editor {

QString recoveryFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

RecoveryCopy::RecoveryCopy(const QString& stem)
    : m_dungeonPath(stem + ".dungeon"), m_originPath(stem + ".origin"), m_lock(stem + ".lock")
{
    // Only the death of its process frees a lock, however old it is.
    m_lock.setStaleLockTime(0);
}

std::shared_ptr<RecoveryCopy> RecoveryCopy::findAbandoned(const QString& folder)
{
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.dungeon"}, QDir::Files, QDir::Time)) {
        if (auto copy = std::make_shared<RecoveryCopy>(file.dir().filePath(file.completeBaseName())); copy->claim())
            return copy;
    }
    return nullptr;
}

RecoveryCopy::Origin RecoveryCopy::origin() const
{
    const Result<QByteArray> bytes = readFile(m_originPath, limits::fileBytes);
    const QJsonObject fields = bytes ? QJsonDocument::fromJson(*bytes).object() : QJsonObject();
    return {fields["name"].toString(tr("Untitled")), fields["path"].toString(),
            QByteArray::fromHex(fields["digest"].toString().toLatin1())};
}

QDateTime RecoveryCopy::written() const
{
    return QFileInfo(m_dungeonPath).lastModified();
}

Result<IndexedDungeon> RecoveryCopy::read(const Catalogs& builtIn) const
{
    return loadIndexed(m_dungeonPath, builtIn);
}

Status RecoveryCopy::write(const Dungeon& dungeon, const Origin& origin)
{
    const QString folder = QFileInfo(m_dungeonPath).path();
    if (!QDir().mkpath(folder) || !claim())
        return FileError{folder, 0, tr("the folder cannot be written to")};
    const QJsonObject fields{{"name", origin.name}, {"path", origin.path}, {"digest", QString(origin.digest.toHex())}};
    const Status noted = writeFile(m_originPath, QJsonDocument(fields).toJson());
    return noted ? saveDungeon(dungeon, m_dungeonPath) : noted;
}

void RecoveryCopy::takeOver(const RecoveryCopy& other)
{
    // The work has its origin beside it at every step.
    remove();
    QFile::copy(other.m_originPath, m_originPath);
    if (claim() && QFile::rename(other.m_dungeonPath, m_dungeonPath))
        other.remove();
}

void RecoveryCopy::remove() const
{
    QFile::remove(m_dungeonPath);
    QFile::remove(m_originPath);
}

} // namespace dm::editor
