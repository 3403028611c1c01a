#include "editor/document/parts/Weight.h"

namespace dm::editor {

qint64 weightOf(const Level& level)
{
    return qint64{level.width()} * level.height() / tilesToAPart + level.allTileDetails().size() +
           level.allWallDetails().size() + level.allThings().size();
}

qint64 weightOf(const Dungeon& dungeon)
{
    qint64 weight = dungeon.wires.size();
    for (const Level& level : dungeon.levels)
        weight += weightOf(level);
    return weight;
}

} // namespace dm::editor
