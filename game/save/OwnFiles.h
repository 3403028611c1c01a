#pragma once

#include "common/base/Result.h"

#include <QMap>

namespace dm {

namespace limits {
inline constexpr qint64 saveBytes = qint64{512} << 20;
/// Of a dungeon's own catalogs, pictures and sounds, together.
inline constexpr qint64 ownFileBytes = qint64{256} << 20;
inline constexpr int ownFiles = 20000;
} // namespace limits

/// A copy of a dungeon's own catalogs, and of the pictures and sounds that they name.
/// Paths are relative to a root that holds them all, since a catalog may name "../art/Door.png".
struct OwnFiles {
    QString catalogFolder; ///< Empty if the dungeon has none.
    QMap<QString, QByteArray> contents;

    /// Leaves out whatever else is in the folder, which may be the author's home. `folder` is absolute, or empty.
    static Result<OwnFiles> gather(const QString& folder);
    /// Writes them under `root`. A path that would lead out of it is refused before anything is written.
    Status unpack(const QString& root) const;
};

} // namespace dm
