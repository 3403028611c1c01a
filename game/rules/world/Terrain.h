#pragma once

#include "game/rules/world/World.h"

namespace dm {

/// A mechanism of one kind as it is now, or none.
template <typename Kind>
struct Found {
    const Kind* workings = nullptr;
    int index = 0;
    MechanismState state = {};

    explicit operator bool() const { return workings != nullptr; }
    const Kind* operator->() const { return workings; }
};

/// The tiles and faces as play has left them. The rules and the view ask here, and not the dungeon.
class Terrain {
public:
    Terrain(const World& world, const GameState& state) : m_world(world), m_machinery(state.machinery) {}

    const World& world() const { return m_world; }
    const TileType& tileType(Place place) const;
    const WallType& wallType(Place place, Direction side) const;
    /// The author's parameters; none once a changer has replaced the type.
    Params params(Site site) const;
    bool isRock(Place place) const { return tileType(place).behaviour == TileBehaviour::Rock; }

    /// How a face stands in the way now. It is Open if a secret wall has opened, and never if there is rock beyond.
    WallBehaviour barrier(Place place, Direction side) const;
    /// `preferred` if a walker could leave the tile that way; else the first such side behind, right or left of it.
    Direction wayOut(Place place, Direction preferred) const;
    /// The tile to which a pit or stairs here would lead. Nothing if that is rock.
    std::optional<Place> landing(Place place, int levelsDown = 1) const;

    std::optional<int> mechanismAt(Site site) const;
    template <typename Kind>
    Found<Kind> find(int index) const
    {
        return {m_world.mechanisms()[index].template as<Kind>(), index, m_machinery.states[index]};
    }
    template <typename Kind>
    Found<Kind> find(Site site) const
    {
        const std::optional<int> index = mechanismAt(site);
        return index ? find<Kind>(*index) : Found<Kind>();
    }

private:
    const Changer* changerOf(Site site) const;
    bool isOpenSecret(Site face) const;
    bool wasDugOpen(Place place, Direction side) const;

    const World& m_world;
    const Machinery& m_machinery;
};

} // namespace dm
