#include "game/ui/story/Senses.h"

#include "game/view/table/Projection.h"

namespace dm {

Senses::Senses(const World& world, const GameState& state, Place wasAt)
    : m_state(state), m_terrain(world, state), m_earshot(m_terrain, state.party.pose.place, wasAt)
{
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

} // namespace dm
