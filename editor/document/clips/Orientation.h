#pragma once

#include "common/map/Dungeon.h"

#include <QRect>

namespace dm::editor {

/// One of the eight ways to lay a map down: east and west may change places, and then it is turned.
struct Orientation {
    int rightTurns = 0; ///< From 0 to 3.
    bool isMirrored = false;

    Orientation then(Orientation next) const;

    Direction operator()(Direction direction) const;
    Corner operator()(Corner corner) const;
    /// A step, or a tile's place about tile 0, 0.
    QPoint operator()(QPoint step) const;
    QRect operator()(const QRect& tiles) const;

    bool operator==(const Orientation&) const = default;
};

inline constexpr Orientation clockwise{1};
inline constexpr Orientation anticlockwise{3};
inline constexpr Orientation eastForWest{0, true};
inline constexpr Orientation northForSouth{2, true};

/// The whole dungeon laid down another way, with its levels still in line and the first one's offset as it was.
/// An area that reaches past its level is trimmed where it would now begin outside.
Dungeon oriented(const Dungeon& dungeon, Orientation way);

} // namespace dm::editor
