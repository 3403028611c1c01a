#pragma once

#include "common/io/tiled/file/TiledMap.h"
#include "common/map/Parts.h"

// The words in which a Tiled map says what only a dungeon has. docs/exchange/tiled.md describes them.

namespace dm::tiled {

/// What a tile or an object stands for. The first seven are PartKind's.
enum class Kind : std::uint8_t { Tile, Wall, Item, Monster, Marker, Device, Rail, AnyRail, Start, Wire };

constexpr auto wordsOf(Kind /*any*/)
{
    return std::array{"tile", "wall", "item", "monster", "marker", "device", "rail", "rails", "start", "wire"};
}

static_assert(static_cast<int>(Kind::Rail) == static_cast<int>(PartKind::Rail));

namespace dialect {
inline constexpr int version = 1;
inline constexpr QStringView format = u"dm:format"; ///< On a map whose top groups are levels.
inline constexpr QStringView kind = u"dm:kind";     ///< On a tile, since two catalogs may share a name.
inline constexpr QStringView bare = u"dm:bare";     ///< On a door that is not to be given Door Sides.
inline constexpr QStringView inside = u"inside";    ///< On an item: the object that holds it.
} // namespace dialect

/// Calls `visit` with the catalog that has the types of this kind, if there is one.
template <typename AnyCatalogs, typename Visit>
void withCatalog(AnyCatalogs& catalogs, Kind kind, Visit visit)
{
    if (kind == Kind::Tile)
        visit(catalogs.tiles);
    else if (kind == Kind::Wall)
        visit(catalogs.walls);
    else if (kind == Kind::Item)
        visit(catalogs.items);
    else if (kind == Kind::Monster)
        visit(catalogs.monsters);
    else if (kind == Kind::Device)
        visit(catalogs.devices);
    else if (kind == Kind::Rail)
        visit(catalogs.rails);
}

/// Whether a property of this name says where or how many, and is no parameter.
bool isReserved(Kind kind, QStringView name);

/// A parameter as a property that Tiled saves unchanged.
Property propertyOf(Kind kind, const QString& name, const ParamValue& value);
/// The reverse.
QString paramNameOf(const Property& property);
QString unescaped(const QString& value);

} // namespace dm::tiled
