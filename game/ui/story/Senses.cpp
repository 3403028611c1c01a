#include "game/ui/story/Senses.h"

#include "game/view/table/Projection.h"

namespace dm {
namespace {

constexpr int tilesPerBarrier = 3;

} // namespace

Senses::Senses(const World& world, const GameState& state, Place wasAt)
    : m_state(state), m_terrain(world, state), m_wasAt(wasAt)
{
}

std::optional<int> Senses::distanceTo(Place place) const
{
    if (m_distances.isEmpty())
        listen();
    const auto found = m_distances.constFind(place);
    return found == m_distances.cend() ? std::nullopt : std::optional(*found);
}

bool Senses::sees(Place place) const
{
    auto [along, facing] = m_state.party.pose;
    for (int ahead = 1; along != place; ++ahead) {
        if (ahead == ViewCell::rows || !isClear(along, facing))
            return false;
        along = along.moved(facing);
        for (const Direction side : {leftOf(facing), rightOf(facing)}) {
            if (along.moved(side) == place)
                return isClear(along, side);
        }
    }
    return true;
}

bool Senses::isClear(Place from, Direction way) const
{
    const auto door = m_terrain.find<Door>({from});
    if (door && door.state.value == 0 && !door->type->isSeeThrough)
        return false;
    const WallBehaviour face = m_terrain.barrier(from, way);
    return face == WallBehaviour::Open || face == WallBehaviour::Grating;
}

void Senses::listen() const
{
    std::set<std::pair<int, Place>> front{{0, m_state.party.pose.place}, {0, m_wasAt}};
    while (!front.empty() && front.begin()->first <= earshot) {
        const auto [distance, place] = front.extract(front.begin()).value();
        if (m_distances.contains(place))
            continue;
        m_distances.insert(place, distance);
        for (const Direction way : allDirections) {
            if (world().dungeon().levels[place.level].contains(place.moved(way).tile))
                front.insert({distance + (isClear(place, way) ? 1 : tilesPerBarrier), place.moved(way)});
        }
    }
}

} // namespace dm
