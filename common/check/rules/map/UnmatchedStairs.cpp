#include "common/check/Inspection.h"
#include "common/check/Repairs.h"

namespace dm {
namespace {

constexpr const char* unmatchedStairs = "unmatched-stairs";

bool isAtEndOfFlight(const Dungeon& dungeon, Place place)
{
    const auto has = [&](int levelsDown, MechanismKind kind) {
        const std::optional<Place> other = dungeon.placeBelow(place, levelsDown);
        return other && dungeon.tileType(*other).mechanism == kind;
    };
    return has(-1, MechanismKind::StairsDown) || has(1, MechanismKind::StairsUp);
}

/// Whoever arrives on stairs has to step off them to take them back.
void digWithWayOut(Dungeon& dungeon, Place place)
{
    if (digOut(dungeon, place))
        return;
    for (const Direction side : allDirections) {
        if (isBareRock(dungeon, place.moved(side)) && !isAtEndOfFlight(dungeon, place.moved(side))) {
            dungeon.levels[place.level].setTile(place.moved(side).tile, groundTile);
            digOut(dungeon, place);
            return;
        }
    }
}

/// Makes the tile a flight that turns whoever arrives on it to the way out, as one that the editor paints does.
void buildStairs(Dungeon& dungeon, Place place, TileId type)
{
    if (dungeon.isRock(place))
        digWithWayOut(dungeon, place);
    Level& level = dungeon.levels[place.level];
    level.setTile(place.tile, type);
    if (const ParamDef* facesOut = dungeon.catalogs.tiles[type].param(u"facesOut")) {
        Details details = level.details(place.tile);
        details.params.set(*facesOut, true);
        level.setDetails(place.tile, details);
    }
}

std::optional<Fix> addStairs(const Inspection& inspection, Place place, TileId type)
{
    const Dungeon& dungeon = inspection.dungeon;
    const QString label =
        Inspection::tr("Put %1 at %2").arg(dungeon.catalogs.tiles[type].name, inspection.describe(place));
    const Level& level = dungeon.levels[place.level];
    const bool isBareFloor = level.tile(place.tile) == groundTile && level.details(place.tile).params.isEmpty();
    if (level.things(place.tile).rail || (!isBareFloor && !isBareRock(dungeon, place)))
        return std::nullopt;
    return Fix{label, [place, type](Dungeon& mended) { buildStairs(mended, place, type); }};
}

Fix addLevelWithStairs(const Dungeon& dungeon, Place above, TileId type)
{
    return {Inspection::tr("Add a level with %1").arg(dungeon.catalogs.tiles[type].name),
            [above, type](Dungeon& mended) { buildStairs(mended, addLevelUnder(mended, above), type); }};
}

QString whyNoLanding(const Dungeon& dungeon, int level)
{
    if (level < 0)
        return Inspection::tr("These stairs lead up from the top level. Add a level above, or remove them.");
    if (level >= dungeon.levels.size())
        return Inspection::tr("These stairs lead down from the last level. Add a level below, or remove them.");
    return Inspection::tr("These stairs lead past the edge of %1. Move them, or change that level's size or offset.")
        .arg(dungeon.levels[level].name);
}

void checkFlight(Inspection& inspection, Place place, int levelsDown, MechanismKind otherEnd)
{
    const Dungeon& dungeon = inspection.dungeon;
    const std::optional<Place> landing = dungeon.placeBelow(place, levelsDown);
    const std::optional<TileId> type = tileTypeFor(dungeon, otherEnd);
    if (!landing) {
        const bool mayAdd = type && levelsDown > 0 && mayAddLevelUnder(dungeon, place);
        inspection.error(unmatchedStairs, whyNoLanding(dungeon, place.level + levelsDown), place,
                         mayAdd ? std::optional(addLevelWithStairs(dungeon, place, *type)) : std::nullopt);
        return;
    }
    if (!type || inspection.mayBe({*landing}, otherEnd))
        return;
    const QString where = inspection.describe(*landing);
    const QString& name = dungeon.catalogs.tiles[*type].name;
    // Where flights from above and below meet, one tile cannot answer both.
    const std::optional<Place> beyond = dungeon.placeBelow(*landing, levelsDown);
    const bool isContested = beyond && dungeon.tileType(*beyond).mechanism == otherEnd;
    const std::optional<Fix> fix = isContested ? std::nullopt : addStairs(inspection, *landing, *type);
    if (inspection.staysRock(*landing))
        inspection.error(unmatchedStairs,
                         Inspection::tr("These stairs end in solid rock at %1, which should be %2.").arg(where, name),
                         place, fix);
    else
        inspection.warning(unmatchedStairs,
                           Inspection::tr("These stairs have no way back: %1 should be %2.").arg(where, name), place,
                           fix);
}

} // namespace

void checkUnmatchedStairs(Inspection& inspection)
{
    for (const Part* stairs : inspection.mechanisms(MechanismKind::StairsDown))
        checkFlight(inspection, stairs->place, 1, MechanismKind::StairsUp);
    for (const Part* stairs : inspection.mechanisms(MechanismKind::StairsUp))
        checkFlight(inspection, stairs->place, -1, MechanismKind::StairsDown);
}

} // namespace dm
