#include "game/rules/Doors.h"

#include <algorithm>

namespace dm {
namespace {

/// Rounded up, so that a door never takes longer than its catalog says.
int travelPerTick(const DoorType& type)
{
    const int ticks = std::max(type.travelTicks, 1);
    return (DoorState::fullyOpen + ticks - 1) / ticks;
}

void moveLeaf(Scene& scene, const Door& door, DoorState& leaf)
{
    if (leaf.motion == DoorMotion::Closing && scene.state.party.pose.place == door.place) {
        leaf.motion = DoorMotion::Opening;
        scene.events.append({EventKind::DoorRebounded, door.place});
    }
    const bool isOpening = leaf.motion == DoorMotion::Opening;
    const int travel = travelPerTick(*door.type);
    leaf.openness = std::clamp(leaf.openness + (isOpening ? travel : -travel), 0, DoorState::fullyOpen);
    if (leaf.openness == (isOpening ? DoorState::fullyOpen : 0)) {
        leaf.motion = DoorMotion::Still;
        scene.events.append({isOpening ? EventKind::DoorOpened : EventKind::DoorClosed, door.place});
    }
}

} // namespace

std::optional<int> doorAhead(const World& world, Pose pose)
{
    const auto [level, tile] = pose.place;
    const auto index = world.doorAt({level, tile.moved(pose.facing)});
    if (!index || world.dungeon().wallType(level, {tile, pose.facing}).behaviour != WallBehaviour::Open)
        return std::nullopt;
    return world.doors()[*index].standsAcross(pose.facing) ? index : std::nullopt;
}

void toggle(DoorState& door)
{
    door.motion = door.isOpen() || door.motion == DoorMotion::Opening ? DoorMotion::Closing : DoorMotion::Opening;
}

void moveDoors(Scene& scene)
{
    QList<DoorState>& leaves = scene.state.mechanisms.doors;
    for (qsizetype index = 0; index < leaves.size(); ++index) {
        if (leaves.at(index).motion != DoorMotion::Still)
            moveLeaf(scene, scene.world.doors()[index], leaves[index]);
    }
}

} // namespace dm
