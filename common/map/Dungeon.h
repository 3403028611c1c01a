#pragma once

#include "common/map/Level.h"

namespace dm {

namespace limits {
inline constexpr int levelSide = 1024;
inline constexpr int levelOffset = 1 << 20;
inline constexpr int levels = 512;
inline constexpr qint64 tiles = qint64{1} << 25;
inline constexpr qint64 fileBytes = qint64{256} << 20;
} // namespace limits

/// Everything that an author makes. Cheap to copy. It has at least one level, and its start is on one of them.
struct DM_EXPORT Dungeon {
    QString name;
    /// Where the dungeon's own catalogs are, or empty. On disk it is absolute, and a file holds it relative to itself.
    Location catalogFolder;
    /// The built-in catalogs, the dungeon's own over them, and stand-ins for types that neither declares.
    Catalogs catalogs;
    Pose start;
    QList<Level> levels; ///< Top down.
    QList<Wire> wires;
    bool hasHints = false; ///< The player may ask what to try next.

    std::optional<int> levelNamed(QStringView levelName) const;
    const TileType& tileType(Place place) const { return catalogs.tiles[levels[place.level].tile(place.tile)]; }
    const WallType& wallType(int level, FacePos face) const { return catalogs.walls[levels[level].wall(face)]; }
    bool isRock(Place place) const { return tileType(place).behaviour == TileBehaviour::Rock; }

    /// The same place in the stack, `levelsDown` levels below, or above if negative. Nothing if that is off the map.
    std::optional<Place> placeBelow(Place place, int levelsDown = 1) const;

    /// North or East if the tile's Door Sides make a passage that runs north-south or east-west.
    /// Nothing if it has none, or they disagree.
    std::optional<Direction> doorPassage(Place place) const;
};

} // namespace dm
