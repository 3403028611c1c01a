#include "game/rules/world/Terrain.h"

namespace dm {

const TileType& Terrain::tileType(Place place) const
{
    const Changer* changer = changerOf({place});
    return changer ? m_world.dungeon().catalogs.tiles[changer->tile] : m_world.dungeon().tileType(place);
}

const WallType& Terrain::wallType(Place place, Direction side) const
{
    const Dungeon& dungeon = m_world.dungeon();
    if (const Changer* changer = changerOf({place, side}))
        return dungeon.catalogs.walls[changer->wall];
    const WallId authored = dungeon.levels[place.level].wall({place.tile, side});
    return dungeon.catalogs.walls[authored == simpleWall && wasDugOpen(place, side) ? nothingWall : authored];
}

Params Terrain::params(Site site) const
{
    if (changerOf(site))
        return {};
    const Level& level = m_world.dungeon().levels[site.place.level];
    return (site.side ? level.details(FacePos{site.place.tile, *site.side}) : level.details(site.place.tile)).params;
}

WallBehaviour Terrain::barrier(Place place, Direction side) const
{
    const WallType& type = wallType(place, side);
    const Place beyond = place.moved(side);
    if (isRock(beyond))
        return type.behaviour == WallBehaviour::DoorSide ? type.behaviour : WallBehaviour::Solid;
    const bool isPlain = type.behaviour == WallBehaviour::Solid && type.mechanism == MechanismKind::None;
    if ((isPlain || type.mechanism == MechanismKind::SecretWall) &&
        (isOpenSecret({place, side}) || isOpenSecret({beyond, opposite(side)})))
        return WallBehaviour::Open;
    return type.behaviour;
}

Direction Terrain::wayOut(Place place, Direction preferred) const
{
    for (const int rightTurns : {0, 2, 1, 3}) {
        if (const Direction side = turned(preferred, rightTurns); !stopsWalkers(barrier(place, side)))
            return side;
    }
    return preferred;
}

std::optional<Place> Terrain::landing(Place place, int levelsDown) const
{
    const std::optional<Place> other = m_world.dungeon().placeBelow(place, levelsDown);
    return other && !isRock(*other) ? other : std::nullopt;
}

std::optional<int> Terrain::mechanismAt(Site site) const
{
    const Changer* changer = changerOf(site);
    if (!changer)
        return m_world.authoredAt(site);
    const auto change = std::ranges::find(changer->changes, site, &Changer::Change::site);
    return change == changer->changes.end() ? std::nullopt : change->mechanism;
}

const Changer* Terrain::changerOf(Site site) const
{
    const auto found = m_machinery.changedBy.constFind(site);
    return found == m_machinery.changedBy.cend() ? nullptr : m_world.mechanisms()[*found].as<Changer>();
}

bool Terrain::isOpenSecret(Site face) const
{
    const auto secret = find<SecretWall>(face);
    return secret && secret.state.isOn;
}

/// Rock that a changer has turned to floor joins the floor around it, as if it had been dug.
bool Terrain::wasDugOpen(Place place, Direction side) const
{
    const Place beyond = place.moved(side);
    const Dungeon& dungeon = m_world.dungeon();
    return !m_machinery.changedBy.isEmpty() && (dungeon.isRock(place) || dungeon.isRock(beyond)) && !isRock(place) &&
           !isRock(beyond);
}

} // namespace dm
