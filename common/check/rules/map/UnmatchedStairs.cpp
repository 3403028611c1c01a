#include "common/check/Inspection.h"
#include "common/check/Repairs.h"

namespace dm {
namespace {

constexpr const char* rule = "unmatched-stairs";

/// Makes the tile a flight that turns whoever arrives on it to the way out, as one that the editor paints does.
void buildStairs(Dungeon& dungeon, Place place, TileId type)
{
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
    const std::optional<Fix> dig = digOut(dungeon, place, groundTile, label);
    if (!dig && (level.tile(place.tile) != groundTile || !level.details(place.tile).params.isEmpty()))
        return std::nullopt;
    return Fix{label, [dig, place, type](Dungeon& mended) {
                   if (dig)
                       dig->apply(mended);
                   buildStairs(mended, place, type);
               }};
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
    if (!landing) {
        inspection.error(rule, whyNoLanding(dungeon, place.level + levelsDown), place);
        return;
    }
    const std::optional<TileId> type = tileTypeFor(dungeon, otherEnd);
    if (!type || inspection.mayBe({*landing}, otherEnd))
        return;
    const QString where = inspection.describe(*landing);
    const QString& name = dungeon.catalogs.tiles[*type].name;
    // Where flights from above and below meet, one tile cannot answer both.
    const std::optional<Place> beyond = dungeon.placeBelow(*landing, levelsDown);
    const bool isContested = beyond && dungeon.tileType(*beyond).mechanism == otherEnd;
    const std::optional<Fix> fix = isContested ? std::nullopt : addStairs(inspection, *landing, *type);
    if (inspection.staysRock(*landing))
        inspection.error(rule,
                         Inspection::tr("These stairs end in solid rock at %1, which should be %2.").arg(where, name),
                         place, fix);
    else
        inspection.warning(rule, Inspection::tr("These stairs have no way back: %1 should be %2.").arg(where, name),
                           place, fix);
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
