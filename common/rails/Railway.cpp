#include "common/rails/Railway.h"

#include "common/rails/RailPieces.h"

namespace dm {
namespace {

auto edgesOn(const QList<Railway::Edge>& edges, Place place)
{
    return std::ranges::equal_range(edges, place, {}, [](const Railway::Edge& edge) { return edge.track.place; });
}

} // namespace

std::optional<Track> trackToward(const Tracks& tracks, bool isSwitchOn, Direction facing)
{
    std::optional<Track> best;
    int bestScore = -1;
    for (const Track edge : tracks) {
        for (const Track track : {edge, edge.reversed()}) {
            const bool goesThatWay = track.to == facing || track.entry() == facing;
            const bool isSet = edge == (isSwitchOn ? tracks.last() : tracks.first());
            if (const int score = (goesThatWay ? 2 : 0) + (isSet ? 1 : 0); score > bestScore) {
                best = track;
                bestScore = score;
            }
        }
    }
    return best;
}

Railway::Railway(const Dungeon& dungeon)
{
    QMap<Site, int> joints;
    const auto addEnd = [&](Place place, Direction side, bool isBuffer) {
        const Site joint = std::min(Site{place, side}, Site{place.moved(side), opposite(side)});
        const int fresh = static_cast<int>(m_nodes.size());
        const int node = isBuffer ? fresh : joints.value(joint, fresh);
        if (node == fresh)
            m_nodes.append(Node());
        if (!isBuffer)
            joints.insert(joint, node);
        m_nodes[node].edges.append(static_cast<int>(m_edges.size()));
        return node;
    };
    for (int level = 0; level < dungeon.levels.size(); ++level) {
        for (const auto& [tile, things] : dungeon.levels[level].allThings().asKeyValueRange()) {
            const Place place{level, tile};
            for (const Way way : things.rail ? waysOf(dungeon.catalogs, *things.rail) : Ways())
                m_edges.append(Edge{{place, way.from, way.to},
                                    {addEnd(place, way.from, false), addEnd(place, way.to, way.hasBuffer)}});
        }
    }
}

Tracks Railway::tracksOn(Place place) const
{
    Tracks tracks;
    for (const Edge& edge : edgesOn(m_edges, place))
        tracks.append(edge.track);
    return tracks;
}

Tracks Railway::beyond(Track track) const
{
    Tracks onward;
    if (const std::optional<int> node = nodeAhead(track)) {
        for (const int index : m_nodes[*node].edges) {
            if (const Edge& edge = m_edges[index]; edge.track.place != track.place)
                onward.append(edge.nodes[0] == node ? edge.track : edge.track.reversed());
        }
    }
    return onward;
}

std::optional<int> Railway::nodeAhead(Track track) const
{
    for (const Edge& edge : edgesOn(m_edges, track.place)) {
        if (edge.track == track || edge.track == track.reversed())
            return edge.nodes[edge.track == track ? 1 : 0];
    }
    return std::nullopt;
}

} // namespace dm
