#include "common/check/Inspection.h"
#include "common/check/Repairs.h"

#include <algorithm>

namespace dm {
namespace {

bool isDoorSide(const Dungeon& dungeon, Place place, Direction side)
{
    return dungeon.wallType(place.level, {place.tile, side}).behaviour == WallBehaviour::DoorSide;
}

/// The way that its Door Sides suggest, or else the one with more ways in.
std::optional<Direction> likelyPassage(const Dungeon& dungeon, Place place)
{
    if (const std::optional<Direction> passage = dungeon.doorPassage(place))
        return passage;
    const auto waysIn = [&](Direction way) {
        return mayBeEnteredFrom(dungeon, place, way) + mayBeEnteredFrom(dungeon, place, opposite(way));
    };
    const int lead = waysIn(Direction::North) - waysIn(Direction::East);
    if (lead == 0)
        return std::nullopt;
    return lead > 0 ? Direction::North : Direction::East;
}

std::optional<Fix> buildSides(const Dungeon& dungeon, Place place)
{
    const QList<WallType>& types = dungeon.catalogs.walls.types();
    const auto sideType = std::ranges::find(types, WallBehaviour::DoorSide, &WallType::behaviour);
    const std::optional<Direction> passage = likelyPassage(dungeon, place);
    if (!passage || sideType == types.end())
        return std::nullopt;

    QMap<FacePos, WallId> faces;
    for (const Direction side : {leftOf(*passage), rightOf(*passage)}) {
        const FacePos inner{place.tile, side};
        if (!isDoorSide(dungeon, place, side))
            faces.insert(inner, {static_cast<std::uint16_t>(sideType - types.begin())});
        if (mayBeEnteredFrom(dungeon, place, side))
            faces.insert(inner.reverse(), simpleWall);
    }
    if (!std::all_of(faces.keyBegin(), faces.keyEnd(),
                     [&](FacePos face) { return isPlainFace(dungeon, place.level, face); }))
        return std::nullopt;
    for (const Direction end : {*passage, opposite(*passage)}) {
        if (isDoorSide(dungeon, place, end))
            faces.insert({place.tile, end}, mayBeEnteredFrom(dungeon, place, end) ? nothingWall : simpleWall);
    }
    return Fix{*passage == Direction::North ? Inspection::tr("Put its Door Sides east and west")
                                            : Inspection::tr("Put its Door Sides north and south"),
               [faces, level = place.level](Dungeon& mended) {
                   for (const auto& [face, type] : faces.asKeyValueRange())
                       mended.levels[level].setWall(face, type);
               }};
}

} // namespace

void checkDoorSides(Inspection& inspection)
{
    const Dungeon& dungeon = inspection.dungeon;
    for (const Part* door : inspection.mechanisms(MechanismKind::Door)) {
        const Place place = door->place;
        const std::optional<Direction> passage = dungeon.doorPassage(place);
        if (passage && isDoorSide(dungeon, place, leftOf(*passage)) && isDoorSide(dungeon, place, rightOf(*passage)))
            continue;
        inspection.error("door-sides", Inspection::tr("A door needs exactly two Door Side faces, opposite each other."),
                         place, buildSides(dungeon, place));
    }
}

} // namespace dm
