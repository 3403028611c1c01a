#include "game/prover/model/Ground.h"

#include <deque>

namespace dm::prover {
namespace {

size_t tilesIn(const Level& level)
{
    return static_cast<size_t>(level.width()) * static_cast<size_t>(level.height());
}

} // namespace

Ground::Ground(const Layout& layout, const Ties& ties, Watch& watch)
    : m_layout(layout), m_ties(ties), m_levels(layout.world().dungeon().levels), m_watch(watch), m_account(watch)
{
    for (int level = 0; level < m_levels.size(); ++level) {
        m_account.charge(tilesIn(m_levels[level]) * sizeof(int));
        std::vector<int>& areas = m_areas.emplace_back(tilesIn(m_levels[level]), -1);
        m_levels[level].forEachTile([&](TilePos tile) {
            const Place place{level, tile};
            m_watch.check();
            if (areas[indexOf(place)] >= 0 || !isPlain(place))
                return;
            flood(place,
                  [&](Place next, int /*steps*/) { return std::exchange(areas[indexOf(next)], areaCount()) < 0; });
            m_account.charge(2 * sizeof(Place));
            m_firstTiles.append(place);
        });
    }
}

template <typename Reach>
void Ground::flood(Place start, Reach reach) const
{
    reach(start, 0);
    for (std::deque<std::pair<Place, int>> front{{start, 0}}; !front.empty(); front.pop_front()) {
        const auto [place, steps] = front.front();
        m_watch.check();
        for (const Direction way : allDirections) {
            if (isFree(place, way) && reach(place.moved(way), steps + 1))
                front.emplace_back(place.moved(way), steps + 1);
        }
    }
}

size_t Ground::indexOf(Place place) const
{
    const int index = place.tile.y * m_levels[place.level].width() + place.tile.x;
    return static_cast<size_t>(index);
}

bool Ground::isPlain(Place place) const
{
    const TileBehaviour floor = m_layout.terrain().tileType(place).behaviour;
    return floor != TileBehaviour::Rock && floor != TileBehaviour::Exit && !m_ties.isSpecial(place);
}

bool Ground::isFree(Place from, Direction way) const
{
    const Place to = from.moved(way);
    return isPlain(to) && isPlain(from) && m_layout.mustCross(Mover::Party, from, way) &&
           m_layout.mustCross(Mover::Party, to, opposite(way));
}

std::optional<int> Ground::areaOf(Place place) const
{
    const int area = m_areas[static_cast<size_t>(place.level)][indexOf(place)];
    return area < 0 ? std::nullopt : std::optional(area);
}

Pose Ground::stationOf(Pose pose) const
{
    if (const std::optional<int> area = areaOf(pose.place))
        return {m_firstTiles[*area]};
    return m_ties.feelsTurns(pose.place) ? pose : Pose{pose.place};
}

int Ground::stepsBetween(Place from, Place to)
{
    if (from == to)
        return 0;
    std::vector<int>& distances = m_distances[to];
    if (distances.empty()) {
        m_account.charge(tilesIn(m_levels[to.level]) * sizeof(int));
        distances.assign(tilesIn(m_levels[to.level]), -1);
        flood(to, [&](Place next, int steps) {
            int& known = distances[indexOf(next)];
            return known < 0 && std::exchange(known, steps) < 0;
        });
    }
    return distances[indexOf(from)];
}

Direction Ground::wayToward(Place from, Place to, Direction preferred)
{
    for (const int rightTurns : {0, 1, 3, 2}) {
        const Direction way = turned(preferred, rightTurns);
        if (isFree(from, way) && stepsBetween(from.moved(way), to) < stepsBetween(from, to))
            return way;
    }
    return preferred;
}

} // namespace dm::prover
