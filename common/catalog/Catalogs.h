#pragma once

#include "common/base/Result.h"
#include "common/catalog/Catalog.h"

#include <QMap>

namespace dm {

/// The types that a plan spells with one character. They head their catalogs, so their ids are fixed.
inline constexpr TileId emptyTile{0};
inline constexpr TileId groundTile{1};
inline constexpr WallId nothingWall{0};
inline constexpr WallId simpleWall{1};

inline constexpr qint64 maxCatalogBytes = qint64{4} << 20;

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
    Catalog<ChampionType> champions;
    Catalog<RuneType> runes;
    Catalog<SpellType> spells;
    Catalog<CloudType> clouds;
    Catalog<DeviceType> devices;
    Catalog<RailType> rails;
    Catalog<SoundType> sounds;
    /// The built-in entries of each kind of mechanism, for the parameters that another leaves undeclared.
    QMap<MechanismKind, QList<TypeDef>> standards;
    /// Elements and attributes in the catalog files that mean nothing to this version.
    QList<FileError> ignored;

    /// The declared entries that a parameter of this type may name; none for a type that names no entry.
    QList<const TypeDef*> choicesFor(ParamType type) const;
};

/// Calls `visit(name, catalog)` for each catalog. The name is that of its file, without ".xml".
template <typename AnyCatalogs, typename Visit>
void forEachCatalog(AnyCatalogs& catalogs, Visit visit)
{
    visit("tiles", catalogs.tiles);
    visit("walls", catalogs.walls);
    visit("doors", catalogs.doors);
    visit("ornates", catalogs.ornates);
    visit("floor_ornates", catalogs.floorOrnates);
    visit("door_ornates", catalogs.doorOrnates);
    visit("wallsets", catalogs.wallSets);
    visit("items", catalogs.items);
    visit("monsters", catalogs.monsters);
    visit("champions", catalogs.champions);
    visit("runes", catalogs.runes);
    visit("spells", catalogs.spells);
    visit("clouds", catalogs.clouds);
    visit("devices", catalogs.devices);
    visit("rails", catalogs.rails);
    visit("sounds", catalogs.sounds);
}

/// What every marker is. Its one parameter, Note, is the author's text.
DM_EXPORT const TypeDef& markerType();

/// The catalogs in the data folder.
DM_EXPORT Result<Catalogs> loadBuiltInCatalogs(const QString& dataFolder);

/// What to read in place of some catalog files, by the names that forEachCatalog() gives.
using CatalogTexts = QMap<QString, QByteArray>;

/// `base` with the catalogs in `folder` laid over it. With `drafts`, the folder need not exist.
DM_EXPORT Result<Catalogs> overlayCatalogs(Catalogs base, const Location& folder, const CatalogTexts& drafts = {});

} // namespace dm
