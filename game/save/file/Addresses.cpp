#include "game/save/file/Addresses.h"

namespace dm {
namespace {

/// Counts every device of the tile, since one that does nothing today may be a mechanism in a later version.
void numberDevices(QList<Address>& addresses, const World& world, Place place, const QList<Device>& devices)
{
    QList<int> mechanisms = world.devicesAt(place);
    for (int nth = 0; nth < devices.size(); ++nth) {
        if (world.dungeon().catalogs.devices[devices[nth].type].mechanism != MechanismKind::None)
            addresses[mechanisms.takeFirst()].device = nth;
    }
}

} // namespace

QList<Address> addressesOf(const World& world)
{
    QList<Address> addresses;
    for (const Mechanism& mechanism : world.mechanisms())
        addresses.append({.site = mechanism.site, .isSwitch = mechanism.kind() == MechanismKind::Switch});
    const QList<Level>& levels = world.dungeon().levels;
    for (int level = 0; level < levels.size(); ++level) {
        for (const auto& [tile, things] : levels[level].allThings().asKeyValueRange()) {
            numberDevices(addresses, world, {level, tile}, things.devices);
            int nth = 0;
            for (const int group : world.groupsAt({level, tile}))
                addresses[group].group = nth++;
        }
    }
    for (int index = 0; index < addresses.size(); ++index) {
        const auto* changer = world.mechanisms()[index].as<Changer>();
        for (int nth = 0; changer && nth < changer->changes.size(); ++nth) {
            if (const std::optional<int> brought = changer->changes[nth].mechanism)
                addresses[*brought] = {addresses[index].site, addresses[index].device, nth};
        }
    }
    return addresses;
}

} // namespace dm
