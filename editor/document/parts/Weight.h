#pragma once

// How much work a dungeon makes, so that what would hold the window is done on another thread or a little at a time.

#include "common/map/Dungeon.h"

namespace dm::editor {

/// The tiles that can be edited, or the parts that can be indexed or checked, in a moment.
inline constexpr qint64 mostAtOnce = qint64{128} * 128;
/// Looking at so many bare tiles takes as long as looking at one part.
inline constexpr qint64 tilesToAPart = 64;

/// Of an object that is changed, with its ids and links.
inline constexpr qint64 weightOfAnEdit = 4;

/// In parts, roughly.
qint64 weightOf(const Level& level);
qint64 weightOf(const Dungeon& dungeon);

inline bool isLarge(const Dungeon& dungeon)
{
    return weightOf(dungeon) > mostAtOnce;
}

} // namespace dm::editor
