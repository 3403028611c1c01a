#pragma once

#include "editor/document/parts/Ids.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QLockFile>

namespace dm::editor {

/// Where recovery copies are kept, in the user's data folder.
QString recoveryFolder();

/// A recovery copy on disk: STEM.dungeon, and STEM.origin with the path and name of the dungeon that it stands for.
/// A lock on STEM.lock keeps other editors away for as long as this object, and its process, live.
class RecoveryCopy {
    Q_DECLARE_TR_FUNCTIONS(RecoveryCopy)

public:
    struct Origin {
        QString name;
        QString path;           ///< Empty for a dungeon that was never saved.
        QByteArray digest = {}; ///< Of that file, as the editor last read or wrote it.
    };

    explicit RecoveryCopy(const QString& stem);
    /// The newest in the folder whose editor has died; null if there is none.
    static std::shared_ptr<RecoveryCopy> findAbandoned(const QString& folder);

    Origin origin() const;
    QDateTime written() const;
    Result<IndexedDungeon> read(const Catalogs& builtIn) const;
    Status write(const Dungeon& dungeon, const Origin& origin);
    /// Moves the files of another copy in the same folder here.
    void takeOver(const RecoveryCopy& other);
    void remove() const;

private:
    bool claim() { return m_lock.isLocked() || m_lock.tryLock(); }

    QString m_dungeonPath;
    QString m_originPath;
    QLockFile m_lock;
};

} // namespace dm::editor
