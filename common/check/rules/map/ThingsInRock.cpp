#include "common/check/Inhabitants.h"
#include "common/check/Repairs.h"

#include <algorithm>

namespace dm {
namespace {

constexpr const char* thingInRock = "thing-in-rock";

/// Moves all of a tile's items, or all of its monsters, to the floor next to it.
template <typename Thing>
std::optional<Fix> moveOut(const Inspection& inspection, Place from, QList<Thing> Things::* list)
{
    constexpr bool needsRoom = std::is_same_v<Thing, MonsterGroup>;
    for (const Direction side : allDirections) {
        const Place to = from.moved(side);
        if (!isPlainFloor(inspection.dungeon, to) || (needsRoom && !isVacant(inspection.dungeon, to)))
            continue;
        return Fix{Inspection::tr("Move it to %1").arg(inspection.describe(to)), [from, to, list](Dungeon& mended) {
                       // The fix of another group may have taken the tile.
                       if (needsRoom && !isVacant(mended, to))
                           return;
                       QList<Thing> moved;
                       editThings(mended, from, [&](Things& things) { moved.swap(things.*list); });
                       if constexpr (std::is_same_v<Thing, Item>)
                           std::ranges::for_each(moved, putOnFloor);
                       editThings(mended, to, [&](Things& things) { things.*list += moved; });
                   }};
    }
    return std::nullopt;
}

/// Moves a face to the other side of its edge, if that is on open ground and bare.
std::optional<Fix> turnAround(const Dungeon& dungeon, int level, FacePos face)
{
    const Level& map = dungeon.levels[level];
    const FacePos other = face.reverse();
    const auto isInIt = [&](const Item& item) { return item.side == face.side; };
    if (dungeon.isRock({level, other.tile}) || map.wall(other) != simpleWall || !map.details(other).isEmpty() ||
        std::ranges::any_of(map.things(face.tile).items, isInIt))
        return std::nullopt;
    return Fix{Inspection::tr("Move it to the other side of the wall"),
               [level, face, other, type = map.wall(face), details = map.details(face)](Dungeon& mended) {
                   Level& changed = mended.levels[level];
                   changed.setWall(other, type);
                   changed.setDetails(other, details);
                   changed.setWall(face, simpleWall);
                   changed.setDetails(face, {});
               }};
}

/// A lever that wires work is a piece of logic, and those may be anywhere.
bool isFitting(const Inspection& inspection, const Part& part)
{
    return part.kind == PartKind::Wall && part.type->mechanism != MechanismKind::None &&
           (part.type->mechanism != MechanismKind::Lever || inspection.connectionsTo(part).isEmpty());
}

} // namespace

// Markers and devices may be in rock. Whatever sends something to one is the concern of checkTargetsInRock.
void checkThingsInRock(Inspection& inspection)
{
    for (const Part& part : inspection.parts) {
        if (!inspection.staysRock(part.place))
            continue;
        const QString& name = part.type->name;
        if (part.kind == PartKind::Item && !inspection.hasStore(part.place)) {
            inspection.error(thingInRock,
                             Inspection::tr("This %1 is in solid rock. Move it, or put a Store on its tile.").arg(name),
                             part.place, moveOut(inspection, part.place, &Things::items));
        } else if (part.kind == PartKind::Monster) {
            inspection.error(thingInRock,
                             Inspection::tr("This %1 is in solid rock. Move it, or dig its tile out.").arg(name),
                             part.place, moveOut(inspection, part.place, &Things::monsters));
        } else if (isFitting(inspection, part)) {
            inspection.warning(
                thingInRock,
                Inspection::tr("This %1 faces into solid rock. Put it on a face of the tile that it is seen from.")
                    .arg(name),
                part.place, turnAround(inspection.dungeon, part.place.level, {part.place.tile, part.side}));
        }
    }
}

} // namespace dm
