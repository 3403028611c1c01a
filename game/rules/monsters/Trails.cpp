#include "game/rules/monsters/Trails.h"

#include "game/rules/movement/Route.h"

namespace dm {
namespace {

bool looksSafe(const Terrain& terrain, Mover mover, Place place)
{
    if (terrain.tileType(place).mechanism == MechanismKind::None)
        return true;
    if (const auto pit = terrain.find<Pit>({place}))
        return mover != Mover::Monster || !pit.state.isOn || pit->isHidden;
    if (const auto teleporter = terrain.find<Teleporter>({place}))
        return !Teleporter::isActive(teleporter.state) || !teleporter->moves.has(mover) || teleporter->isHidden;
    return !terrain.find<Stairs>({place});
}

} // namespace

bool wouldStep(const Terrain& terrain, Gait gait, Place from, Direction direction)
{
    if (gait.approach == Gait::Sound) {
        const WallBehaviour face = terrain.barrier(from, direction);
        return !stopsWalkers(face) || face == WallBehaviour::Grating;
    }
    const Place to = from.moved(direction);
    const Verdict refusal = obstacle(terrain, gait.mover, from, direction);
    if (refusal != Refusal::DoorNotOpen)
        return !refusal && looksSafe(terrain, gait.mover, to);
    const auto door = terrain.find<Door>({to});
    return gait.opensDoors && door->hasButton && door.state.isLive() && !isBlocked(terrain, gait.mover, from, to);
}

int Trails::stepsFrom(Place place, Gait gait, int most)
{
    const Place goal = m_state.party.pose.place;
    if (place.level != goal.level || tilesBetween(place.tile, goal.tile) > most)
        return none;
    Search& search = searchFor(gait);
    const std::uint8_t& answer = stepsAt(search, place.tile);
    while (answer == none && search.next < search.found.size()) {
        const TilePos tile = search.found[search.next];
        const int steps = stepsAt(search, tile) + 1;
        if (steps > most)
            break;
        ++search.next;
        for (const Direction direction : allDirections) {
            const Place from{goal.level, tile.moved(direction)};
            std::uint8_t& known = stepsAt(search, from.tile);
            if (known == none && !m_terrain.isRock(from) && leadsTo(gait, from, opposite(direction))) {
                known = static_cast<std::uint8_t>(steps);
                search.found.push_back(from.tile);
            }
        }
    }
    const int steps = answer;
    return steps <= most ? steps : none;
}

Trails::Search& Trails::searchFor(Gait gait)
{
    if (const auto found = std::ranges::find(m_searches, gait, &Search::gait); found != m_searches.end())
        return *found;
    Search& search = m_searches.emplace_back(Search{gait});
    search.found.push_back(m_state.party.pose.place.tile);
    stepsAt(search, search.found.front()) = 0;
    return search;
}

std::uint8_t& Trails::stepsAt(Search& search, TilePos tile) const
{
    const TilePos middle = m_state.party.pose.place.tile;
    return search.steps[static_cast<size_t>(tile.y - middle.y + longest) * side +
                        static_cast<size_t>(tile.x - middle.x + longest)];
}

bool Trails::leadsTo(Gait gait, Place from, Direction direction) const
{
    const Pose party = m_state.party.pose;
    if (gait.approach == Gait::Flanking && from == party.place.moved(party.facing))
        return false;
    const Place to = from.moved(direction);
    if ((gait.approach == Gait::Uncrowded || gait.approach == Gait::Flanking) &&
        (m_state.monsters.at(to) || (to != party.place && m_state.fleet.holds(to))))
        return false;
    // The last step is a blow, for which it does not matter what the party stands on.
    const bool isBlow = to == party.place && gait.approach != Gait::Sound;
    return isBlow ? isInReach(m_terrain, {from, direction}) : wouldStep(m_terrain, gait, from, direction);
}

} // namespace dm
