#include "game/rules/monsters/Perception.h"

#include "game/rules/party/Light.h"

namespace dm {
namespace {

bool hides(const Scene& scene, Place place)
{
    const auto door = scene.terrain.find<Door>({place});
    if (door && !door->type->isSeeThrough && door.state.value <= Door::fullyOpen / 2)
        return true;
    return std::ranges::any_of(std::as_const(scene.state.clouds), [&](const Cloud& cloud) {
        return cloud.place == place && scene.catalogs().clouds[cloud.type].hidesSight;
    });
}

/// Follows the tiles that a straight line crosses.
bool isInView(const Scene& scene, Place from, TilePos to)
{
    const int across = std::abs(to.x - from.tile.x);
    const int down = std::abs(to.y - from.tile.y);
    const Direction sideways = to.x > from.tile.x ? Direction::East : Direction::West;
    const Direction lengthways = to.y > from.tile.y ? Direction::South : Direction::North;
    for (int x = 0, y = 0; from.tile != to;) {
        const bool goesSideways = (2 * x + 1) * down < (2 * y + 1) * across;
        ++(goesSideways ? x : y);
        const Direction direction = goesSideways ? sideways : lengthways;
        const WallBehaviour face = scene.terrain.barrier(from, direction);
        from = from.moved(direction);
        if ((face != WallBehaviour::Open && face != WallBehaviour::Grating) || hides(scene, from))
            return false;
    }
    return true;
}

bool sees(const Scene& scene, const Group& group, const MonsterType& type)
{
    const Party& party = scene.state.party;
    const TilePos here = group.pose.place.tile;
    const TilePos there = party.pose.place.tile;
    const int tiles = tilesBetween(here, there);
    if (tiles > type.sight || group.stance == Stance::Sleep || party.hasCharm(Charm::Veil))
        return false;
    const TilePos ahead = TilePos().moved(group.pose.facing);
    const bool isBehind = (there.x - here.x) * ahead.x + (there.y - here.y) * ahead.y < 0;
    // In the dark it sees a third as far.
    const int range = std::max(type.sight * (50 + partyLight(scene.world, scene.state).strength) / 150, 1);
    return (!isBehind || group.mood != Mood::Calm) && tiles <= range && isInView(scene, group.pose.place, there);
}

bool hears(const Scene& scene, Trails& trails, const Group& group, const MonsterType& type)
{
    const bool isNoisy = scene.state.party.stillTicks < Party::noisyTicks;
    const bool isAsleep = group.stance == Stance::Sleep;
    // One that hunts can hear the party breathe on the next tile.
    const int range = isNoisy ? type.hearing / (isAsleep ? 4 : 1) : static_cast<int>(group.mood == Mood::Hunting);
    return trails.stepsFrom(group.pose.place, {.approach = Gait::Sound}, range) != Trails::none;
}

} // namespace

bool notices(const Scene& scene, Trails& trails, const Group& group)
{
    const MonsterType& type = scene.catalogs().monsters[group.type];
    return sees(scene, group, type) || hears(scene, trails, group, type);
}

} // namespace dm
