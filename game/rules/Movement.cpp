#include "game/rules/Movement.h"

namespace dm {

std::optional<Refusal> obstacle(const World& world, const GameState& state, Place from, Direction direction)
{
    const Dungeon& dungeon = world.dungeon();
    const Place to{from.level, from.tile.moved(direction)};
    if (dungeon.wallType(from.level, {from.tile, direction}).behaviour != WallBehaviour::Open || dungeon.isRock(to))
        return Refusal::Wall;
    if (const auto door = world.doorAt(to); door && !state.mechanisms.doors[*door].isOpen())
        return Refusal::DoorNotOpen;
    return std::nullopt;
}

void arrive(Scene& scene, Place place)
{
    scene.state.party.pose.place = place;
    scene.events.append({EventKind::PartyArrived, place});
    if (scene.world.dungeon().tileType(place).behaviour == TileBehaviour::Exit) {
        scene.state.outcome = Outcome::Won;
        scene.events.append({EventKind::Won, place});
    }
}

} // namespace dm
