#pragma once

#include "common/base/Result.h"
#include "common/catalog/Catalog.h"

namespace dm {

/// The types that a plan spells with one character. They head their catalogs, so their ids are fixed.
inline constexpr TileId emptyTile{0};
inline constexpr TileId groundTile{1};
inline constexpr WallId nothingWall{0};
inline constexpr WallId simpleWall{1};

/// Every type that a dungeon may use. Cheap to copy.
struct DM_EXPORT Catalogs {
    Catalog<TileType> tiles;
    Catalog<WallType> walls;
    Catalog<DoorType> doors;
    Catalog<OrnateType> ornates; ///< On walls.
    Catalog<OrnateType> floorOrnates;
    Catalog<OrnateType> doorOrnates;
    Catalog<WallSetType> wallSets;
    Catalog<ItemType> items;
    Catalog<MonsterType> monsters;

    /// The declared entries that a parameter of this type may name; none for a type that names no entry.
    QList<const TypeDef*> choicesFor(ParamType type) const;
};

/// The catalogs in the data folder.
DM_EXPORT Result<Catalogs> loadBuiltInCatalogs(const QString& dataFolder);

/// `base` with the catalogs in `folder` laid over it.
DM_EXPORT Result<Catalogs> overlayCatalogs(Catalogs base, const QString& folder);

} // namespace dm
