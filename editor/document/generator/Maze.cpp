#include "editor/document/generator/Quarry.h"

#include <QVarLengthArray>
#include <algorithm>

namespace dm::editor {
namespace {

using Ways = QVarLengthArray<Direction, 4>;

/// The sides of a cell that have a wall, and behind it a cell of that type.
Ways waysTo(const Level& cells, TilePos pos, TileId type)
{
    Ways ways;
    for (const Direction side : allDirections) {
        const TilePos next = pos.moved(side);
        if (cells.contains(next) && cells.tile(next) == type && cells.wall({pos, side}) != nothingWall)
            ways.append(side);
    }
    return ways;
}

bool isDeadEnd(const Level& cells, TilePos pos)
{
    return std::ranges::count(cells.cell(pos).walls, nothingWall) == 1;
}

} // namespace

QList<FacePos> weave(QSize grid, Dice& dice, int winding, int loops)
{
    Quarry cells({.size = grid});
    QList<FacePos> edges;
    // A walk that backs up when it is stuck. Each step remembers the way that it came.
    QList<FacePos> trail{{{dice.below(grid.width()), dice.below(grid.height())}, Direction::East}};
    while (!trail.isEmpty()) {
        const auto [pos, heading] = trail.last();
        const Ways ways = waysTo(cells.level, pos, emptyTile);
        if (ways.isEmpty()) {
            trail.removeLast();
            continue;
        }
        const bool keepsOn = ways.contains(heading) && dice.chance((100 - winding) * 4 / 5);
        const Direction way = keepsOn ? heading : ways[dice.below(ways.size())];
        cells.open(edges.emplace_back(FacePos{pos, way}));
        trail.append({pos.moved(way), way});
    }
    cells.level.forEachTile([&](TilePos pos) {
        // Once the dead ends are gone, half of the share is left to break through anywhere.
        const int share = isDeadEnd(cells.level, pos) ? 2 * loops : (loops - 50) / 2;
        if (const Ways ways = waysTo(cells.level, pos, groundTile); !ways.isEmpty() && dice.chance(share))
            cells.open(edges.emplace_back(FacePos{pos, ways[dice.below(ways.size())]}));
    });
    return edges;
}

void cutMaze(Quarry& quarry, const Recipe& recipe)
{
    const int pitch = recipe.hasThinWalls ? 1 : 2;
    const int margin = pitch - 1;
    const QSize grid((recipe.size.width() - margin) / pitch, (recipe.size.height() - margin) / pitch);
    for (const auto [cell, way] : weave(grid, quarry.dice, recipe.winding, recipe.loops)) {
        const TilePos from{margin + cell.x * pitch, margin + cell.y * pitch};
        for (int step = 0; step < pitch; ++step)
            quarry.open({from.moved(way, step), way});
    }
    quarry.entrance = {margin, margin};
}

} // namespace dm::editor
