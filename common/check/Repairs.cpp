#include "common/check/Repairs.h"

#include <algorithm>

namespace dm {
namespace {

Details& detailsOf(Things& things, PartKind kind, qsizetype index)
{
    switch (kind) {
    case PartKind::Item:
        return things.items[index].details;
    case PartKind::Monster:
        return things.monsters[index].details;
    case PartKind::Marker:
        return things.markers[index].details;
    default:
        return things.devices[index].details;
    }
}

} // namespace

bool isPlainFace(const Dungeon& dungeon, int level, FacePos face)
{
    const Level& map = dungeon.levels[level];
    return map.wall(face) <= simpleWall && map.details(face).params.isEmpty();
}

bool isPlainFloor(const Dungeon& dungeon, Place place)
{
    const TileType& type = dungeon.tileType(place);
    return type.behaviour == TileBehaviour::Floor && type.mechanism == MechanismKind::None;
}

bool mayBeEnteredFrom(const Dungeon& dungeon, Place place, Direction side)
{
    const WallType& outer = dungeon.wallType(place.level, FacePos{place.tile, side}.reverse());
    return !dungeon.isRock(place.moved(side)) &&
           (!stopsWalkers(outer.behaviour) || outer.mechanism == MechanismKind::SecretWall);
}

std::optional<TileId> tileTypeFor(const Dungeon& dungeon, MechanismKind kind)
{
    for (const TileType& type : dungeon.catalogs.tiles.types()) {
        if (type.mechanism == kind)
            return dungeon.catalogs.tiles.idOf(type.name);
    }
    return std::nullopt;
}

std::optional<Fix> digOut(const Dungeon& dungeon, Place place, TileId type, const QString& label)
{
    const Level& level = dungeon.levels[place.level];
    if (level.cell(place.tile) != CellTypes() || !level.details(place.tile).params.isEmpty() ||
        !level.things(place.tile).isEmpty())
        return std::nullopt;
    for (const Direction side : allDirections) {
        const FacePos face{place.tile, side};
        if (!isPlainFloor(dungeon, place.moved(side)) || !isPlainFace(dungeon, place.level, face) ||
            !isPlainFace(dungeon, place.level, face.reverse()))
            continue;
        return Fix{label, [place, type, face](Dungeon& mended) {
                       Level& dug = mended.levels[place.level];
                       dug.setTile(place.tile, type);
                       dug.setWall(face, nothingWall);
                       dug.setWall(face.reverse(), nothingWall);
                   }};
    }
    return std::nullopt;
}

Fix editDetails(const Inspection& inspection, const Part& part, const QString& label,
                const std::function<void(Details&)>& edit)
{
    // Parts are in order of place, and then of kind.
    const auto rank = [](const Part& each) { return std::pair(each.place, each.kind); };
    const qsizetype index = &part - &*std::ranges::lower_bound(inspection.parts, rank(part), {}, rank);
    return {label, [kind = part.kind, place = part.place, side = part.side, index, edit](Dungeon& mended) {
                const auto editSurface = [&](auto pos) {
                    Details details = mended.levels[place.level].details(pos);
                    edit(details);
                    mended.levels[place.level].setDetails(pos, details);
                };
                if (kind == PartKind::Tile)
                    editSurface(place.tile);
                else if (kind == PartKind::Wall)
                    editSurface(FacePos{place.tile, side});
                else
                    editThings(mended, place, [&](Things& things) { edit(detailsOf(things, kind, index)); });
            }};
}

void putOnFloor(Item& item)
{
    if (const std::optional<Direction> side = std::exchange(item.side, std::nullopt))
        item.corner = aheadLeft(*side);
}

} // namespace dm
