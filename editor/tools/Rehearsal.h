#pragma once

#include "editor/tools/Tool.h"

namespace dm::editor {

/// How a click turned out on a copy of the few tiles around it.
struct Rehearsal {
    Dungeon outcome;        ///< Its one level is that copy.
    TilePos corner;         ///< Where the copy lies in the real level.
    QList<TilePos> changed; ///< In the copy.
    QString refusal = {};   ///< Why the click would do nothing, if the edit says.
};

/// Its cost does not follow the size of the dungeon. The tool's press must look no further than two tiles.
std::optional<Rehearsal> rehearseClick(Tool& tool, const Dungeon& dungeon, Target target, Gesture gesture);

} // namespace dm::editor
