#pragma once

#include "common/io/tiled/TiledFile.h"

// Every kind of file that holds a dungeon, behind one pair of functions.

namespace dm {

enum class Format : std::uint8_t { Dungeon, Pack, TiledXml, TiledJson, DungeonDat, CHeader, Picture };

struct FormatInfo {
    Format format;
    QString name;
    QStringList suffixes; ///< The usual one first.
    bool isRead = true;
    bool isWritten = true;
};

DM_EXPORT QList<FormatInfo> allFormats();
DM_EXPORT FormatInfo infoOf(Format format);
/// By the name's suffix, whatever its letter case.
DM_EXPORT std::optional<FormatInfo> formatOf(const QString& path);
DM_EXPORT bool isTiledMap(const QString& path);

/// A file whose suffix is no format's is read as a `.dungeon`. `uses` are for a Tiled map.
DM_EXPORT Result<Import> importDungeon(const QString& path, const Catalogs& builtIn, const tiled::Uses& uses = {});

/// For a file of a kind that is not read.
DM_EXPORT FileError cannotRead(const QString& path);

struct ExportOptions {
    bool allowsErrors = false;     ///< A pack is written even if its dungeon has errors.
    std::optional<int> level = {}; ///< A picture shows only this one.
};

/// Writes the format that the name's suffix asks for.
DM_EXPORT Result<Export> exportDungeon(const Dungeon& dungeon, const QString& path, const Catalogs& builtIn,
                                       const ArtLibrary& art, const ExportOptions& options = {});

} // namespace dm
