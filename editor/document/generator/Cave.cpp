#include "common/base/Task.h"
#include "editor/document/drawing/Flood.h"
#include "editor/document/generator/Quarry.h"

#include <deque>

namespace dm::editor {
namespace {

int floorAround(const Level& level, TilePos pos)
{
    int count = 0;
    for (int y = pos.y - 1; y <= pos.y + 1; ++y) {
        for (int x = pos.x - 1; x <= pos.x + 1; ++x)
            count += level.tile({x, y}) == groundTile;
    }
    return count;
}

/// Noise that has settled into hollows: again and again, each tile becomes what most of those around it are.
Level hollowsIn(Quarry& quarry, const QRect& inside, const Recipe& recipe)
{
    Level hollows = quarry.level;
    forEachTileIn(inside, [&](TilePos pos) {
        if (quarry.dice.chance(47 + recipe.openness * 16 / 100))
            hollows.setTile(pos, groundTile);
    });
    for (int pass = 0; pass <= recipe.smoothness / 20; ++pass) {
        Task::leaveIfCancelled();
        const Level before = hollows;
        forEachTileIn(
            inside, [&](TilePos pos) { hollows.setTile(pos, floorAround(before, pos) > 4 ? groundTile : emptyTile); });
    }
    return hollows;
}

/// Spreads from the entrance by the ways that cross least rock, and digs back from each hollow that it comes to.
void digAndJoin(Quarry& quarry, const Level& hollows, const QRect& inside)
{
    std::vector<std::optional<Direction>> waysBack(static_cast<size_t>(tileCount(tilesOf(hollows))));
    const auto wayBack = [&](TilePos pos) -> std::optional<Direction>& {
        return waysBack[static_cast<size_t>(qsizetype{pos.y} * hollows.width() + pos.x)];
    };
    std::deque<TilePos> front{quarry.entrance};
    quarry.dig(quarry.entrance);
    while (!front.empty()) {
        const TilePos pos = front.front();
        front.pop_front();
        for (TilePos back = pos; hollows.tile(pos) == groundTile && !quarry.isFloor(back);
             back = back.moved(wayBack(back).value_or(Direction::North)))
            quarry.dig(back);
        // Looking round from a random side keeps the tunnels from running straight.
        const int turns = quarry.dice.below(4);
        for (const Direction each : allDirections) {
            const Direction side = turned(each, turns);
            const TilePos next = pos.moved(side);
            if (!inside.contains(next.x, next.y) || wayBack(next))
                continue;
            wayBack(next) = opposite(side);
            front.insert(hollows.tile(next) == groundTile ? front.begin() : front.end(), next);
        }
    }
}

} // namespace

void cutCave(Quarry& quarry, const Recipe& recipe)
{
    const QRect inside = tilesOf(quarry.level) - (QMargins() + 1);
    Level hollows = hollowsIn(quarry, inside, recipe);
    // However the noise fell, there is a hollow to start in.
    const QPoint middle = inside.center();
    forEachTileIn(QRect(middle, middle) + (QMargins() + 1), [&](TilePos pos) { hollows.setTile(pos, groundTile); });
    quarry.entrance = {middle.x(), middle.y()};
    digAndJoin(quarry, hollows, inside);
}

} // namespace dm::editor
