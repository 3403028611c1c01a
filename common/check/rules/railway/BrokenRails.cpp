#include "common/check/Inspection.h"
#include "common/check/Repairs.h"
#include "common/rails/RailPieces.h"

namespace dm {
namespace {

/// Only where nothing depends on them: no line in the open, no wagon and no wire.
std::optional<Fix> takeUp(const Inspection& inspection, const Part& rail)
{
    const Dungeon& dungeon = inspection.dungeon;
    const bool isJoined = std::ranges::any_of(allDirections, [&](Direction side) {
        const Place next = rail.place.moved(side);
        return reaches(waysAt(dungeon, next), opposite(side)) && !inspection.staysRock(next);
    });
    if (isJoined || !rail.details.isEmpty() ||
        !dungeon.levels[rail.place.level].things(rail.place.tile).devices.isEmpty())
        return std::nullopt;
    return Fix{Inspection::tr("Take the rails up"), [place = rail.place](Dungeon& mended) {
                   editThings(mended, place, [](Things& things) { things.rail.reset(); });
               }};
}

/// Only for a piece with one way and nothing of the author's on it, so that no line is lost.
std::optional<Fix> endAtBuffer(const Dungeon& dungeon, const Part& rail, Direction side)
{
    const Ways ways = waysAt(dungeon, rail.place);
    const std::optional<Rail> buffer = pieceWith(dungeon.catalogs, cutShort(ways, side));
    if (ways.size() > 1 || !buffer || !rail.details.isEmpty())
        return std::nullopt;
    return Fix{Inspection::tr("End them at a buffer"), [place = rail.place, ways, buffer](Dungeon& mended) {
                   // Its other end may have been mended already.
                   if (waysAt(mended, place) == ways)
                       editThings(mended, place, [&](Things& things) { things.rail = buffer; });
               }};
}

std::optional<Fix> openWall(const Dungeon& dungeon, int level, FacePos face)
{
    if (!isPlainFace(dungeon, level, face) || !isPlainFace(dungeon, level, face.reverse()))
        return std::nullopt;
    return Fix{Inspection::tr("Open the wall"), [level, face](Dungeon& mended) {
                   mended.levels[level].setWall(face, nothingWall);
                   mended.levels[level].setWall(face.reverse(), nothingWall);
               }};
}

bool staysShut(const Inspection& inspection, Place place, Direction side)
{
    const Site face{place, side};
    const Site behind{place.moved(side), opposite(side)};
    return stopsWalkers(inspection.behaviour(place.level, {place.tile, side})) && inspection.changersOf(face) == 0 &&
           !inspection.mayBe(face, MechanismKind::SecretWall) && !inspection.mayBe(behind, MechanismKind::SecretWall);
}

void checkEnd(Inspection& inspection, const Part& rail, Direction side)
{
    const Dungeon& dungeon = inspection.dungeon;
    const Place place = rail.place;
    const Place next = place.moved(side);
    if (!reaches(waysAt(dungeon, next), opposite(side))) {
        inspection.warning(
            "loose-rail",
            Inspection::tr("These rails lead %1 and meet none there. Join them, or end them at a buffer.")
                .arg(nameOf(side)),
            place, endAtBuffer(dungeon, rail, side));
    } else if (!dungeon.isRock(place) && !dungeon.isRock(next) && staysShut(inspection, place, side)) {
        inspection.warning(
            "blocked-rail",
            Inspection::tr("These rails run into a wall on their %1 side, which no train can pass.").arg(nameOf(side)),
            place, openWall(dungeon, place.level, {place.tile, side}));
    }
}

} // namespace

void checkBrokenRails(Inspection& inspection)
{
    for (const Part& part : inspection.parts) {
        if (part.kind != PartKind::Rail)
            continue;
        const MechanismKind floor = inspection.dungeon.tileType(part.place).mechanism;
        if (inspection.staysRock(part.place)) {
            inspection.error("rail-in-rock", Inspection::tr("These rails are in solid rock. Dig their tile out."),
                             part.place, takeUp(inspection, part));
            continue;
        }
        if (floor == MechanismKind::StairsDown || floor == MechanismKind::StairsUp) {
            inspection.warning("rail-on-stairs",
                               Inspection::tr("These rails lie over stairs, which no wagon takes. Move one of them."),
                               part.place);
        }
        const Ways ways = waysAt(inspection.dungeon, part.place);
        for (const Direction side : allDirections) {
            if (reaches(ways, side))
                checkEnd(inspection, part, side);
        }
    }
}

} // namespace dm
