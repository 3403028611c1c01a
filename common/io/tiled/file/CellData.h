#pragma once

#include "common/io/tiled/file/TiledMap.h"

// A layer's cells as text. A fault has only its cause.

namespace dm::tiled {

/// Exactly `count` cells; no more than that is ever decompressed.
Result<QList<Gid>> decodeCells(QStringView text, const QString& encoding, const QString& compression, qsizetype count);
/// The cells, if there are exactly `count`.
Result<QList<Gid>> counted(QList<Gid> cells, qsizetype count);

QString toCsv(const Chunk& chunk);
QString toBase64Zlib(const Chunk& chunk);

} // namespace dm::tiled
