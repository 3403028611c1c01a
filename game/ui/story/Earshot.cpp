#include "game/ui/story/Earshot.h"

#include <cmath>
#include <map>

namespace dm {
namespace {

constexpr int tilesPerDoor = 2;
constexpr int tilesPerWall = 4;

bool isWithin(int tiles, Place one, Place other)
{
    return one.level == other.level &&
           std::abs(one.tile.x - other.tile.x) + std::abs(one.tile.y - other.tile.y) <= tiles;
}

/// Two ways of the same length are heard as one, as clear as the clearer.
Arrival joined(const Arrival& one, const Arrival& other)
{
    Arrival both = std::tie(one.walls, one.doors) < std::tie(other.walls, other.doors) ? one : other;
    std::ranges::transform(one.ways, other.ways, both.ways.begin(), std::plus());
    return both;
}

} // namespace

double Arrival::toward(Direction direction) const
{
    const auto along = [this](Direction way) {
        return ways[static_cast<size_t>(way)] - ways[static_cast<size_t>(opposite(way))];
    };
    return along(direction) == 0 ? 0 : along(direction) / std::hypot(along(direction), along(rightOf(direction)));
}

Earshot::Earshot(const Terrain& terrain, Place place, Place wasAt)
    : m_terrain(terrain), m_place(place), m_wasAt(isWithin(1, place, wasAt) ? place : wasAt)
{
}

std::optional<Arrival> Earshot::from(Place source) const
{
    if (source == m_place)
        return Arrival();
    if (!isWithin(range, source, m_place) && !isWithin(range, source, m_wasAt))
        return std::nullopt;
    for (const auto& [arrivals, mostWalls] : {std::pair(&m_byPassages, 0), std::pair(&m_throughWalls, range)}) {
        if (arrivals->isEmpty())
            *arrivals = listen(mostWalls);
        if (arrivals->contains(source))
            return arrivals->value(source);
    }
    return std::nullopt;
}

Earshot::Arrivals Earshot::listen(int mostWalls) const
{
    Arrivals settled;
    std::multimap<int, std::pair<Place, Arrival>> front{{0, {m_place, {}}}, {0, {m_wasAt, {}}}};
    while (!front.empty()) {
        // Every way of this length is in the front by now.
        Arrivals ring;
        for (const int distance = front.begin()->first; front.contains(distance);) {
            const auto [place, arrival] = front.extract(front.begin()).mapped();
            if (!settled.contains(place))
                ring.insert(place, ring.contains(place) ? joined(ring[place], arrival) : arrival);
        }
        settled.insert(ring);
        for (const auto& [place, arrival] : ring.asKeyValueRange()) {
            for (const Direction way : allDirections) {
                const Place next = place.moved(way);
                if (settled.contains(next) || !m_terrain.world().dungeon().levels[next.level].contains(next.tile))
                    continue;
                if (const Arrival further = extended(arrival, place, way);
                    further.distance <= range && further.walls <= mostWalls)
                    front.insert({further.distance, {next, further}});
            }
        }
    }
    return settled;
}

Arrival Earshot::extended(Arrival arrival, Place place, Direction way) const
{
    if (arrival.distance == 0)
        arrival.ways[static_cast<size_t>(way)] = 1;
    // A door is counted on leaving its tile, so that its own noise is not muffled.
    if (const auto door = m_terrain.find<Door>({place}); door && door.state.value == 0 && !door->type->isSeeThrough) {
        ++arrival.doors;
        arrival.distance += tilesPerDoor;
    }
    const bool isWalled = isWall(place, way);
    arrival.walls += isWalled ? 1 : 0;
    arrival.distance += isWalled ? tilesPerWall : 1;
    return arrival;
}

/// Each tile of rock counts as one wall, on entering it.
bool Earshot::isWall(Place place, Direction way) const
{
    if (m_terrain.isRock(place.moved(way)))
        return true;
    if (m_terrain.isRock(place))
        return false;
    const WallBehaviour face = m_terrain.barrier(place, way);
    return face == WallBehaviour::Solid || face == WallBehaviour::DoorSide;
}

} // namespace dm
