#include "common/check/Repairs.h"

#include "common/map/LevelLimits.h"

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
        return kind == PartKind::Rail && things.rail ? things.rail->details : things.devices[index].details;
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

bool isBareRock(const Dungeon& dungeon, Place place)
{
    const Level& level = dungeon.levels[place.level];
    const auto isPlain = [&](Direction side) { return isPlainFace(dungeon, place.level, {place.tile, side}); };
    return level.contains(place.tile) && level.cell(place.tile) == CellTypes() &&
           level.details(place.tile).params.isEmpty() && level.things(place.tile).isEmpty() &&
           std::ranges::all_of(allDirections, isPlain);
}

bool digOut(Dungeon& dungeon, Place place)
{
    Level& level = dungeon.levels[place.level];
    level.setTile(place.tile, groundTile);
    for (const Direction side : allDirections) {
        const FacePos face{place.tile, side};
        if (isPlainFloor(dungeon, place.moved(side)) && isPlainFace(dungeon, place.level, face.reverse())) {
            level.setWall(face, nothingWall);
            level.setWall(face.reverse(), nothingWall);
            return true;
        }
    }
    return false;
}

bool mayAddLevelUnder(const Dungeon& dungeon, Place place)
{
    const Level& last = dungeon.levels.last();
    return place.level + 1 == dungeon.levels.size() &&
           levelSizeFault(dungeon, {}, {last.width(), last.height()}).isEmpty();
}

Place addLevelUnder(Dungeon& dungeon, Place place)
{
    if (place.level + 1 == dungeon.levels.size()) {
        const Level& last = dungeon.levels.last();
        Level level(unusedLevelName(dungeon), last.width(), last.height());
        level.offset = last.offset;
        dungeon.levels.append(level);
    }
    return {place.level + 1, place.tile};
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
