#include "game/rules/machinery/Doors.h"

#include "game/rules/combat/Wounds.h"
#include "game/rules/movement/Movement.h"

namespace dm {
namespace {

int destinationOf(const MechanismState& leaf)
{
    return leaf.isOn ? Door::fullyOpen : 0;
}

bool isHeld(const Machine& machine)
{
    const Scene& scene = machine.scene;
    const Group* group = scene.state.monsters.at(machine.place());
    const bool isGhost = group && scene.catalogs().monsters[group->type].isGhostly;
    return !machine.state.isOn &&
           ((isOccupied(scene.state, machine.place()) && !isGhost) || scene.state.fleet.holds(machine.place()));
}

void crush(const Machine& machine)
{
    // A party that is caught has time to think, and a monster has not.
    constexpr Blow onParty{.damage = 2, .piercesArmour = true};
    constexpr Blow onMonsters{.damage = 8, .piercesArmour = true};
    // A wagon takes the weight, and shelters its riders.
    if (machine.scene.state.fleet.holds(machine.place()))
        return;
    machine.report(EventKind::DoorCrushed);
    if (const std::optional<int> group = machine.scene.state.monsters.indexAt(machine.place()))
        hitGroup(machine.scene, *group, {onMonsters, true});
    else
        hurtParty(machine.scene, onParty);
}

/// Returns whether it has just opened.
bool switchWay(const Machine& machine, Signal signal, bool isNoticed)
{
    if (!machine.switchTo(signal.turnsOn(machine.state.isOn), Cue::Opened, Cue::Closed) || !machine.isInPlace())
        return false;
    if (isNoticed)
        machine.report(machine.state.isOn ? EventKind::WayOpened : EventKind::WayClosed);
    return machine.state.isOn;
}

} // namespace

int travelPerTick(const DoorType& type)
{
    const int ticks = std::max(type.travelTicks, 1);
    return (Door::fullyOpen + ticks - 1) / ticks;
}

Found<Door> doorAhead(const Terrain& terrain, Pose pose)
{
    const auto door = terrain.find<Door>({pose.place.moved(pose.facing)});
    const bool isSeen =
        door && door->standsAcross(pose.facing) && terrain.barrier(pose.place, pose.facing) == WallBehaviour::Open;
    return isSeen ? door : Found<Door>();
}

void answer(const Machine& machine, const Door& /*door*/, Signal signal)
{
    MechanismState& leaf = machine.state;
    const bool wasOpening = std::exchange(leaf.isOn, signal.turnsOn(leaf.isOn));
    const bool mustMove = leaf.value != destinationOf(leaf);
    if (mustMove && (wasOpening != leaf.isOn || !machine.isRunning()))
        machine.report(isHeld(machine) ? EventKind::DoorHeld : EventKind::DoorStarted);
    machine.setRunning(mustMove);
}

void run(const Machine& machine, const Door& door)
{
    MechanismState& leaf = machine.state;
    const int travel = travelPerTick(*door.type);
    if (isHeld(machine)) {
        leaf.value = std::max(leaf.value - travel, std::min(leaf.value, Door::headroom));
        if (leaf.value <= Door::headroom && machine.scene.state.isOnTheBeat())
            crush(machine);
        return;
    }
    leaf.value = std::clamp(leaf.value + (leaf.isOn ? travel : -travel), 0, Door::fullyOpen);
    if (leaf.value != destinationOf(leaf))
        return;
    machine.setRunning(false);
    machine.report(leaf.isOn ? EventKind::DoorOpened : EventKind::DoorClosed);
    machine.send(leaf.isOn ? Cue::Opened : Cue::Closed);
}

void pressButton(const Machine& door)
{
    door.report(EventKind::ButtonPressed);
    answer(door, *door.mechanism.as<Door>(), {Action::Toggle});
}

void smash(const Machine& door)
{
    door.state.isSpent = door.state.isOn = true;
    door.state.value = Door::fullyOpen;
    door.setRunning(false);
    door.report(EventKind::DoorBroken);
    door.send(Cue::Opened);
}

void answer(const Machine& machine, const Pit& pit, Signal signal)
{
    if (switchWay(machine, signal, !pit.isHidden))
        dislodge(machine.scene, machine.place());
}

void answer(const Machine& machine, const Teleporter& teleporter, Signal signal)
{
    if (switchWay(machine, signal, !teleporter.isSilent))
        dislodge(machine.scene, machine.place());
}

void answer(const Machine& machine, const SecretWall& /*wall*/, Signal signal)
{
    switchWay(machine, signal, true);
}

} // namespace dm
