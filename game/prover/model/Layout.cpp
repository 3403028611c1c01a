#include "game/prover/model/Layout.h"

#include "game/rules/movement/Route.h"

namespace dm::prover {
namespace {

bool isSurface(const Mechanism& mechanism)
{
    return mechanism.site.side || mechanism.kind() == MechanismKind::Plate || mechanism.as<Door>() ||
           mechanism.as<Pit>() || mechanism.as<Stairs>() || mechanism.as<Teleporter>();
}

} // namespace

Layout::Layout(const World& world, const GameState& state) : m_terrain(world, state), m_machinery(state.machinery)
{
    for (const std::optional<Link>& link : world.links()) {
        if (link)
            m_loose.insert(link->target);
    }
    for (int index = 0; index < mechanismCount(); ++index)
        add(index, (*this)[index]);
    for (const Railway::Edge& edge : world.railway().edges())
        m_rails.insert(edge.track.place);
    findFickle();
}

void Layout::findFickle()
{
    QList<int> pending;
    for (int index = 0; index < mechanismCount(); ++index) {
        const Mechanism& part = (*this)[index];
        const int value = m_machinery.states[index].value;
        if (part.as<Sensor>() || part.as<Timer>() || part.as<RollingStock>() ||
            (part.as<Door>() && value > 0 && value < Door::fullyOpen))
            pending.append(index);
    }
    for (const std::optional<Link>& link : world().links()) {
        if (link && (link->delay > 0 || (*this)[link->source].as<Door>()))
            pending.append(link->target);
    }
    while (!pending.isEmpty()) {
        const int index = pending.takeLast();
        for (const int wire : m_fickle.contains(index) ? QList<int>() : (*this)[index].wires)
            pending.append(world().links()[wire].value_or(Link()).target);
        m_fickle.insert(index);
    }
}

void Layout::add(int index, const Mechanism& mechanism)
{
    if (const auto* door = mechanism.as<Door>(); door && (door->hasButton || door->isBreakable))
        m_loose.insert(index);
    if (m_machinery.running.contains(index))
        m_loose.insert(index);
    if (isSurface(mechanism))
        m_surfaces[mechanism.site.place].append(index);
    addJump(index, mechanism);
    if (isFixed(index))
        return;
    if (mechanism.as<SecretWall>())
        m_shiftingFaces.insert(mechanism.site);
    if (const auto* blocker = mechanism.as<Blocker>()) {
        for (const Place place : placesIn(blocker->region))
            m_shiftingBlocks.insert(place);
    }
    if (const auto* changer = mechanism.as<Changer>()) {
        for (const Changer::Change& change : changer->changes) {
            m_changeable.insert(change.site);
            if (change.site.side)
                m_shiftingFaces.insert(change.site);
        }
    }
}

void Layout::addJump(int index, const Mechanism& mechanism)
{
    const Place place = mechanism.site.place;
    const bool mayOpen = !isFixed(index) || m_machinery.states[index].isOn;
    std::optional<Place> target;
    if (const auto* pit = mechanism.as<Pit>(); pit && !pit->isIllusory && mayOpen)
        target = world().dungeon().placeBelow(place);
    else if (const auto* stairs = mechanism.as<Stairs>())
        target = world().dungeon().placeBelow(place, stairs->levelsDown);
    else if (const auto* teleporter = mechanism.as<Teleporter>(); teleporter && mayOpen)
        target = teleporter->target;
    if (target)
        m_jumps[place].append(*target);
}

QList<Place> Layout::placesIn(const Region& region) const
{
    const Level& level = world().dungeon().levels[region.level];
    const QRect tiles = region.tiles & QRect(0, 0, level.width(), level.height());
    QList<Place> places;
    for (int y = tiles.top(); y <= tiles.bottom(); ++y) {
        for (int x = tiles.left(); x <= tiles.right(); ++x)
            places.append(Place{region.level, {x, y}});
    }
    return places;
}

QList<int> Layout::mechanismsOf(Site site) const
{
    QList<int> found = m_surfaces.value(site.place);
    found.removeIf([&](int index) { return (*this)[index].site != site; });
    return found;
}

bool Layout::mayShift(Place from, Direction way) const
{
    const Place to = from.moved(way);
    return m_shiftingFaces.contains({from, way}) || m_shiftingFaces.contains({to, opposite(way)}) ||
           isChangeable({from}) || isChangeable({to});
}

bool Layout::isPassable(Mover mover, Place from, Direction way) const
{
    const WallBehaviour face = m_terrain.barrier(from, way);
    return !stopsWalkers(face) || (face == WallBehaviour::Grating && mover == Mover::Missile);
}

bool Layout::mayCross(Mover mover, Place from, Direction way) const
{
    const Place to = from.moved(way);
    return mayBeFloor(to) && (isPassable(mover, from, way) || mayShift(from, way)) &&
           (!isBlocked(m_terrain, mover, from, to) || m_shiftingBlocks.contains(to));
}

bool Layout::mustCross(Mover mover, Place from, Direction way) const
{
    const Place to = from.moved(way);
    return isPassable(mover, from, way) && !mayShift(from, way) && !isBlocked(m_terrain, mover, from, to) &&
           !m_shiftingBlocks.contains(to);
}

QList<Place> Layout::landingsFrom(Place place) const
{
    QList<Place> landings{place};
    for (qsizetype next = 0; next < landings.size(); ++next) {
        for (const Place target : jumpsFrom(landings[next])) {
            if (!landings.contains(target))
                landings.append(target);
        }
    }
    return landings;
}

bool Layout::hasDoor(Place place) const
{
    return std::ranges::any_of(mechanismsOf({place}), [&](int index) { return (*this)[index].as<Door>() != nullptr; });
}

/// To walk over: it has no more than a plate that tells the player something.
bool Layout::isHarmless(Place place) const
{
    const auto onlyTells = [&](int wire) {
        const std::optional<Link>& link = world().links()[wire];
        return !link || (*this)[link->target].as<Message>() || (*this)[link->target].as<Sound>();
    };
    return !hasRails(place) && std::ranges::all_of(mechanismsOf({place}), [&](int index) {
        return (*this)[index].as<Sensor>() && std::ranges::all_of((*this)[index].wires, onlyTells);
    });
}

/// On that tile, and wherever its teleporters may send it.
QList<Waypoint> Layout::arrivalsAt(Waypoint point) const
{
    QList<Waypoint> arrivals{point};
    for (qsizetype next = 0; next < arrivals.size(); ++next) {
        for (const int index : mechanismsOf({arrivals[next].pose.place})) {
            const auto* teleporter = (*this)[index].as<Teleporter>();
            if (!teleporter || !teleporter->moves.has(Mover::Missile))
                continue;
            point.pose = {teleporter->target, teleporter->turn.from(arrivals[next].pose.facing)};
            point.isBarred = true;
            if (!arrivals.contains(point))
                arrivals.append(point);
        }
    }
    return arrivals;
}

QList<Waypoint> Layout::flightFrom(Pose pose, int range) const
{
    QList<Waypoint> flight;
    for (QList<Waypoint> front = arrivalsAt({pose}); !front.isEmpty();) {
        for (Waypoint point : std::exchange(front, {})) {
            const auto [place, way] = point.pose;
            const bool isInDoor = hasDoor(place);
            point.mayStop = isInDoor || !mustCross(Mover::Missile, place, way);
            flight.append(point);
            if (point.tiles == range || !mayCross(Mover::Missile, place, way))
                continue;
            const Place next = place.moved(way);
            const bool isTricky = point.tiles > 0 && !isInDoor && !isHarmless(place);
            const bool isTwoWay = mustCross(Mover::Party, place, way) && mustCross(Mover::Party, next, opposite(way));
            const bool passesDoor = isInDoor && point.tiles > 0;
            const auto isFickle = [&](int index) { return m_fickle.contains(index); };
            const Waypoint onward{.pose = {next, way},
                                  .tiles = point.tiles + 1,
                                  .isBarred = point.isBarred || isTricky || !isTwoWay,
                                  .passedDoor = point.passedDoor || passesDoor,
                                  .passedFickleDoor =
                                      point.passedFickleDoor ||
                                      (passesDoor && std::ranges::any_of(mechanismsOf({place}), isFickle))};
            for (const Waypoint& arrival : arrivalsAt(onward)) {
                if (!front.contains(arrival))
                    front.append(arrival);
            }
        }
    }
    return flight;
}

} // namespace dm::prover
