#include "game/rules/machinery/Sensors.h"

#include "game/rules/monsters/Groups.h"

namespace dm {
namespace {

bool sensesParty(const Sensor& sensor, const Party& party)
{
    const std::optional<ItemId> carried = sensor.carrying.type;
    return sensor.senses.has(Mover::Party) && sensor.region.contains(party.pose.place) &&
           sensor.facing.value_or(party.pose.facing) == party.pose.facing &&
           (sensor.carrying.isAny || (carried && party.carries(*carried)));
}

bool sensesItem(const Sensor& sensor, const GameState& state)
{
    if (!sensor.senses.has(Mover::Item))
        return false;
    const auto& [level, tiles] = sensor.region;
    const auto matches = [&](const ItemState& item) { return sensor.item.matches(item); };
    // Piles are in reading order, so all of the region's lie between its two corners.
    const auto end = state.piles.lowerBound({{level, {tiles.right() + 1, tiles.bottom()}}});
    for (auto pile = state.piles.lowerBound({{level, {tiles.left(), tiles.top()}}}); pile != end; ++pile) {
        if (!pile.key().side && sensor.region.contains(pile.key().place) && std::ranges::any_of(*pile, matches))
            return true;
    }
    return false;
}

bool sensesWagon(const Sensor& sensor, const Fleet& fleet)
{
    const auto matches = [&](const ItemState& item) { return sensor.item.matches(item); };
    const auto counts = [&](const Wagon& wagon) {
        return sensor.region.contains(wagon.track.place) &&
               (sensor.senses.has(Mover::Wagon) ||
                (sensor.senses.has(Mover::Item) && std::ranges::any_of(wagon.cargo, matches)));
    };
    return std::ranges::any_of(fleet.trains,
                               [&](const Train& train) { return std::ranges::any_of(train.wagons, counts); });
}

bool sensesMonster(const Sensor& sensor, const Scene& scene, bool isArea)
{
    if (!sensor.senses.has(Mover::Monster))
        return false;
    const Horde& horde = scene.state.monsters;
    const auto counts = [&](const Group& group) {
        return sensor.region.contains(group.pose.place) && !group.members.isEmpty() &&
               (!sensor.ignoresFliers || moverOf(scene.catalogs().monsters[group.type]) == Mover::Monster);
    };
    if (isArea)
        return std::ranges::any_of(horde.groups(), counts);
    const Group* group = horde.at({sensor.region.level, {sensor.region.tiles.x(), sensor.region.tiles.y()}});
    return group && counts(*group);
}

} // namespace

void sense(Scene& scene, Site site)
{
    // A plate that a changer has taken away must hear of it too.
    for (const std::optional<int>& index : {scene.world.authoredAt(site), scene.terrain.mechanismAt(site)}) {
        if (!index)
            continue;
        if (const auto* plate = scene.world.mechanisms()[*index].as<Sensor>())
            refresh({scene, *index}, *plate);
    }
    if (const auto alcove = scene.terrain.find<Alcove>(site))
        refresh({scene, alcove.index}, *alcove.workings);
    for (const int index : scene.world.areasOn(site.place.level)) {
        if (const auto area = scene.terrain.find<Sensor>(index); area->region.contains(site.place))
            refresh({scene, index}, *area.workings);
    }
}

void refresh(const Machine& machine, const Sensor& sensor)
{
    if (!machine.state.isLive())
        return;
    const GameState& state = machine.scene.state;
    const bool isArea = machine.mechanism.kind() == MechanismKind::Area;
    const bool isOn = (isArea || machine.isInPlace()) &&
                      (sensesParty(sensor, state.party) || sensesItem(sensor, state) ||
                       sensesMonster(sensor, machine.scene, isArea) || sensesWagon(sensor, state.fleet));
    if (!machine.switchTo(isOn, isArea ? Cue::Entered : Cue::Pressed, isArea ? Cue::Left : Cue::Released))
        return;
    machine.spend();
    if (sensor.isSecret)
        machine.report(EventKind::SecretFound);
    if (!sensor.isHidden)
        machine.report(isOn ? EventKind::PlatePressed : EventKind::PlateReleased);
}

void refresh(const Machine& machine, const Alcove& alcove)
{
    if (!machine.state.isLive())
        return;
    const QList<ItemState> held = machine.scene.state.piles.value(Spot::inAlcove(machine.mechanism.site));
    const auto count = std::ranges::count_if(held, [&](const ItemState& item) { return alcove.senses.matches(item); });
    machine.switchTo(count >= alcove.count, Cue::Filled, Cue::Emptied);
}

} // namespace dm
