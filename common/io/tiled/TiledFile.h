#pragma once

#include "common/art/ArtLibrary.h"
#include "common/io/tiled/file/TiledMap.h"

namespace dm::tiled {

/// What the author says of tiles whose class names none of our types.
enum class Use : std::uint8_t { Ground, Rock, Rails };
using Uses = QMap<quint32, Use>; ///< By Gid::number(). Those left out are Ground.

/// Reads a `.tmx`, `.tmj` or `.json` map with its tilesets and templates.
DM_EXPORT Result<Map> loadMap(const Location& file);

/// A map that exportMap() wrote gives back its levels. Any other is one level.
DM_EXPORT Result<Import> importMap(const Map& map, const Catalogs& builtIn, const Uses& uses = {});

/// For each painted tile whose class names none of our types, by Gid::number(), how many cells have it.
DM_EXPORT QMap<quint32, qint64> plainTilesOf(const Map& map, const Catalogs& catalogs);

/// A tile's picture. It is null if the image is missing. `images` keeps those that have been read.
DM_EXPORT QImage pictureOf(const Map& map, Gid gid, QMap<Location, QImage>& images);

/// Writes the map, and beside it the picture of its tileset.
Status exportMap(const Dungeon& dungeon, const QString& path, const ArtLibrary& art, bool isJson);

} // namespace dm::tiled
