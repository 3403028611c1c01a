#pragma once

#include "common/map/Dungeon.h"

#include <QVarLengthArray>

namespace dm {

/// An edge of the railway, as it is travelled: in by one side of its tile, and out by another.
struct Track {
    /// Of every edge, in the units that wagons move by. It is also how far apart coupled wagons are.
    static constexpr int length = 60;
    static constexpr int middle = length / 2;

    Place place;
    Direction from = Direction::South;
    Direction to = Direction::North;

    constexpr Track reversed() const { return {place, to, from}; }
    /// The way that a wagon goes before the middle. After it, that is `to`.
    constexpr Direction entry() const { return opposite(from); }
    /// -1, 0 or 1.
    constexpr int rightTurns() const { return (to == rightOf(entry()) ? 1 : 0) - (to == leftOf(entry()) ? 1 : 0); }
    /// Whether it begins where the other ends.
    constexpr bool follows(Track other) const { return place == other.place.moved(other.to) && entry() == other.to; }

    constexpr bool operator==(const Track&) const = default;
};

/// No tile has more than two ways.
using Tracks = QVarLengthArray<Track, 2>;

/// Of one tile's tracks, the one that goes most nearly that way, turned so that it does. Where that leaves a choice, it
/// is the one to which their switch is set.
DM_EXPORT std::optional<Track> trackToward(const Tracks& tracks, bool isSwitchOn, Direction facing);

/// A dungeon's rails as a graph. Each way of each piece is an edge, and a node is where ways end: at a buffer, or
/// halfway between the middles of two tiles.
class DM_EXPORT Railway {
public:
    struct Edge {
        Track track;
        std::array<int, 2> nodes; ///< At its `from` and its `to`.
    };
    struct Node {
        QVarLengthArray<int, 4> edges;
    };

    explicit Railway(const Dungeon& dungeon);

    const QList<Edge>& edges() const { return m_edges; }
    const QList<Node>& nodes() const { return m_nodes; }

    /// Those of a tile, in the order of its piece's ways.
    Tracks tracksOn(Place place) const;
    /// Those by which a wagon can go on: none at the end of the line, and two into a switch.
    Tracks beyond(Track track) const;
    /// Whether it is an edge, in either direction.
    bool has(Track track) const { return nodeAhead(track).has_value(); }

private:
    std::optional<int> nodeAhead(Track track) const;

    QList<Edge> m_edges; ///< In order of place.
    QList<Node> m_nodes;
};

} // namespace dm
