#include "common/check/Inspection.h"

namespace dm {
namespace {

std::optional<Place> partyLanding(const Inspection& inspection, const Part& part)
{
    const Settings settings = inspection.settings(part);
    if (settings.kind() == MechanismKind::Pit)
        return settings.flag(u"isIllusory") ? std::nullopt : inspection.dungeon.placeBelow(part.place);
    if (settings.kind() == MechanismKind::Teleporter && !settings.flag(u"movesParty"))
        return std::nullopt;
    const std::optional<Site> target = inspection.targetOf(part);
    return target ? std::optional(target->place) : std::nullopt;
}

bool isShutDoor(const Dungeon& dungeon, Place place)
{
    const Settings door(dungeon.catalogs, dungeon.tileType(place),
                        dungeon.levels[place.level].details(place.tile).params);
    // One that starts out moving ends up the other way.
    return door.kind() == MechanismKind::Door && door.flag(u"isOpened") == door.flag(u"isMoving");
}

} // namespace

void checkLandingsInDoors(Inspection& inspection)
{
    using enum MechanismKind;
    for (const MechanismKind kind : {Teleporter, Pit, PartyMover}) {
        for (const Part* part : inspection.mechanisms(kind)) {
            const std::optional<Place> landing = partyLanding(inspection, *part);
            if (!landing || !isShutDoor(inspection.dungeon, *landing))
                continue;
            inspection.warning(
                "lands-in-door",
                Inspection::tr("This %1 lands the party in the door at %2, which starts shut. Land it beside the door.")
                    .arg(part->type->name, inspection.describe(*landing)),
                part->place);
        }
    }
}

} // namespace dm
