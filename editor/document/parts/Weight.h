#pragma once

// How much work a dungeon makes, so that what would hold the window is done on another thread or a little at a time.

#include "common/map/Dungeon.h"

#include <QThreadPool>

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

/// One thread of its own, since Qt paints with those of the global pool.
QThreadPool& discardingPool();

/// Has another thread free it, which for a million parts takes a second.
template <typename Value>
void discard(Value value)
{
    discardingPool().start([unwanted = std::move(value)] {});
}

} // namespace dm::editor
