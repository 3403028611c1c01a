#include "game/rules/movement/Route.h"

namespace dm {
namespace {

bool stops(WallBehaviour face, Mover mover)
{
    return stopsWalkers(face) && (mover != Mover::Missile || face != WallBehaviour::Grating);
}

/// What is inside a blocker when it is enabled can move about in it, and out.
bool isBlocked(const Terrain& terrain, Mover mover, Place from, Place to)
{
    return std::ranges::any_of(terrain.world().regionsOn(to.level), [&](int index) {
        const auto blocker = terrain.find<Blocker>(index);
        return blocker && blocker.state.isEnabled && blocker->stops.has(mover) && blocker->region.contains(to) &&
               !blocker->region.contains(from);
    });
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

std::optional<Hop> nextHop(const Terrain& terrain, Mover mover, Pose pose, Arrival arrival)
{
    const Place place = pose.place;
    if (const auto pit = terrain.find<Pit>({place})) {
        const std::optional<Place> landing = terrain.landing(place);
        if (pit.state.isOn && !pit->isIllusory && mover != Mover::Missile && landing)
            return Hop{Hop::Fall, pit.index, place, {*landing, pose.facing}};
    } else if (const auto teleporter = terrain.find<Teleporter>({place})) {
        if (Teleporter::isActive(teleporter.state) && teleporter->moves.has(mover) &&
            !terrain.isRock(teleporter->target)) {
            return Hop{teleporter->isSilent ? Hop::SilentTeleport : Hop::Teleport,
                       teleporter.index,
                       place,
                       {teleporter->target, teleporter->turn.from(pose.facing)}};
        }
    } else if (mover == Mover::Party && arrival == Arrival::ByStep) {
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
    if (const auto door = terrain.find<Door>({to}); door && mover != Mover::Missile && !Door::isOpen(door.state))
        return Refusal::DoorNotOpen;
    if (isBlocked(terrain, mover, from, to))
        return Refusal::Blocked;
    return std::nullopt;
}

QList<Hop> route(const Terrain& terrain, Mover mover, Pose pose, Arrival arrival)
{
    QList<Hop> hops;
    std::set<Place> seen;
    while (seen.insert(pose.place).second) {
        const std::optional<Hop> hop = nextHop(terrain, mover, pose, hops.isEmpty() ? arrival : Arrival::Otherwise);
        if (!hop)
            break;
        hops.append(*hop);
        pose = hop->to;
    }
    return hops;
}

} // namespace dm
