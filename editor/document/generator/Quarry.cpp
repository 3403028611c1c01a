#include "editor/document/generator/Quarry.h"

#include "common/base/Task.h"
#include "editor/document/drawing/Flood.h"

namespace dm::editor {

Quarry::Quarry(const Recipe& recipe)
    : level({}, recipe.size.width(), recipe.size.height()), dice{static_cast<quint64>(recipe.seed)}
{
}

void Quarry::open(FacePos edge)
{
    Task::leaveIfCancelled();
    for (const FacePos face : {edge, edge.reverse()}) {
        level.setTile(face.tile, groundTile);
        level.setWall(face, nothingWall);
    }
}

void Quarry::dig(TilePos pos)
{
    level.setTile(pos, groundTile);
    for (const Direction side : allDirections) {
        if (isFloor(pos.moved(side)))
            open({pos, side});
    }
}

void Quarry::dig(const QRect& tiles)
{
    forEachTileIn(tiles & tilesOf(level), [this](TilePos pos) { dig(pos); });
}

void Quarry::dig(TilePos from, TilePos to)
{
    dig(QRect::span({from.x, from.y}, {to.x, from.y}));
    dig(QRect::span({to.x, from.y}, {to.x, to.y}));
}

} // namespace dm::editor
