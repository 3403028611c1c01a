#include "game/rules/movement/Route.h"

namespace dm {
namespace {

bool passesBars(Mover mover)
{
    return mover == Mover::Missile || mover == Mover::Ghost;
}

bool isAirborne(Mover mover)
{
    return mover == Mover::Missile || mover == Mover::Flier || mover == Mover::Ghost;
}

bool stops(WallBehaviour face, Mover mover)
{
    return stopsWalkers(face) && (!passesBars(mover) || face != WallBehaviour::Grating);
}

std::optional<Hop> hopByStairs(const Terrain& terrain, Pose pose)
{
    const auto stairs = terrain.find<Stairs>({pose.place});
    const auto landing =
        stairs && stairs.state.isEnabled ? terrain.landing(pose.place, stairs->levelsDown) : std::nullopt;
    if (!landing)
        return std::nullopt;
    const auto other = terrain.find<Stairs>({*landing});
    const Direction facing = other && other->facesOut ? terrain.wayOut(*landing, pose.facing) : pose.facing;
    return Hop{Hop::Stairs, stairs.index, pose.place, {*landing, facing}};
}

std::optional<Hop> nextHop(const Terrain& terrain, Mover mover, Pose pose, Entrance entrance)
{
    const Place place = pose.place;
    if (const auto pit = terrain.find<Pit>({place})) {
        const std::optional<Place> landing = terrain.landing(place);
        if (pit.state.isOn && !pit->isIllusory && !isAirborne(mover) && landing)
            return Hop{Hop::Fall, pit.index, place, {*landing, pose.facing}};
    } else if (const auto teleporter = terrain.find<Teleporter>({place})) {
        if (Teleporter::isActive(teleporter.state) && teleporter->moves.has(mover) &&
            !terrain.isRock(teleporter->target)) {
            return Hop{teleporter->isSilent ? Hop::SilentTeleport : Hop::Teleport,
                       teleporter.index,
                       place,
                       {teleporter->target, teleporter->turn.from(pose.facing)}};
        }
    } else if (mover == Mover::Party && entrance == Entrance::ByStep) {
        return hopByStairs(terrain, pose);
    }
    return std::nullopt;
}

} // namespace

Verdict obstacle(const Terrain& terrain, Mover mover, Place from, Direction direction)
{
    const Place to = from.moved(direction);
    if (stops(terrain.barrier(from, direction), mover))
        return Refusal::Wall;
    if (const auto door = terrain.find<Door>({to}); door && !passesBars(mover) && !Door::isOpen(door.state))
        return Refusal::DoorNotOpen;
    if (isBlocked(terrain, mover, from, to))
        return Refusal::Blocked;
    return std::nullopt;
}

bool isBlocked(const Terrain& terrain, Mover mover, Place from, Place to)
{
    return std::ranges::any_of(terrain.world().blockersOn(to.level), [&](int index) {
        const auto blocker = terrain.find<Blocker>(index);
        return blocker.state.isEnabled && blocker->stops.has(mover) && blocker->region.contains(to) &&
               !blocker->region.contains(from);
    });
}

bool isInReach(const Terrain& terrain, Pose from)
{
    return !stopsWalkers(terrain.barrier(from.place, from.facing));
}

bool isInRange(const Terrain& terrain, Pose from, int tiles)
{
    for (Place place = from.place; tiles > 0; --tiles) {
        if (obstacle(terrain, Mover::Missile, place, from.facing))
            return false;
        place = place.moved(from.facing);
        if (const auto door = terrain.find<Door>({place}); door && door.state.value <= Door::fullyOpen / 2)
            return false;
    }
    return true;
}

QList<Hop> route(const Terrain& terrain, Mover mover, Pose pose, Entrance entrance)
{
    QList<Hop> hops;
    if (terrain.tileType(pose.place).mechanism == MechanismKind::None)
        return hops;
    std::set<Place> seen;
    while (seen.insert(pose.place).second) {
        const std::optional<Hop> hop = nextHop(terrain, mover, pose, hops.isEmpty() ? entrance : Entrance::Otherwise);
        if (!hop)
            break;
        hops.append(*hop);
        pose = hop->to;
    }
    return hops;
}

} // namespace dm
