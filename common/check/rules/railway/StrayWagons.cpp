#include "common/check/Inspection.h"

namespace dm {
namespace {

bool isInShutDoor(const Dungeon& dungeon, Place place)
{
    const TileType& type = dungeon.tileType(place);
    return type.mechanism == MechanismKind::Door &&
           !type.flag(dungeon.levels[place.level].details(place.tile).params, u"isOpened");
}

} // namespace

void checkStrayWagons(Inspection& inspection)
{
    const Catalogs& catalogs = inspection.dungeon.catalogs;
    inspection.forEachThings([&](Place place, const Things& things) {
        bool isTaken = false;
        for (const Device& device : things.devices) {
            const DeviceType& type = catalogs.devices[device.type];
            if (!isWagon(type.mechanism))
                continue;
            if (!things.rail) {
                inspection.error(
                    "wagon-off-rails",
                    Inspection::tr("This %1 is on no rails, so play leaves it out. Lay rails under it, or move it.")
                        .arg(type.name),
                    place);
            } else if (std::exchange(isTaken, true)) {
                inspection.error(
                    "crowded-wagons",
                    Inspection::tr("This %1 shares its tile with another wagon, so play leaves it out. Move it.")
                        .arg(type.name),
                    place);
            } else if (isInShutDoor(inspection.dungeon, place)) {
                inspection.warning(
                    "wagon-in-door",
                    Inspection::tr("This %1 starts inside a door that is not open. Open the door, or move it.")
                        .arg(type.name),
                    place);
            }
        }
    });
}

} // namespace dm
