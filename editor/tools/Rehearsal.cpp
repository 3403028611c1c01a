#include "editor/tools/Rehearsal.h"

#include "editor/document/drawing/Flood.h"

namespace dm::editor {
namespace {

constexpr int ripple = 2;

/// A dungeon of these tiles alone.
Dungeon excerptOf(const Dungeon& dungeon, int index, const QRect& tiles)
{
    const Level& whole = dungeon.levels[index];
    Level level(whole.name, tiles.width(), tiles.height());
    copyTiles(whole, tiles, level);
    Dungeon excerpt;
    excerpt.catalogs = dungeon.catalogs;
    excerpt.levels = {level};
    const auto [startLevel, start] = dungeon.start.place;
    const TilePos farAway{-limits::levelSide, 0};
    excerpt.start = {{0, startLevel == index ? TilePos{start.x - tiles.x(), start.y - tiles.y()} : farAway},
                     dungeon.start.facing};
    return excerpt;
}

} // namespace

std::optional<Rehearsal> rehearseClick(Tool& tool, const Dungeon& dungeon, Target target, Gesture gesture)
{
    const auto [level, pos] = target.place;
    const QRect tiles = (justTile(pos) + (QMargins() + ripple)) & tilesOf(dungeon.levels[level]);
    if (tiles.isEmpty())
        return {};
    const Dungeon before = excerptOf(dungeon, level, tiles);
    target.place = {0, {pos.x - tiles.x(), pos.y - tiles.y()}};

    QString notice;
    Document stage(before);
    QObject::connect(&stage, &Document::noticed, &stage, [&notice](const QString& text) { notice = text; });
    {
        Transaction edit(stage, {});
        tool.press(edit, {gesture, target, target, target});
    }
    Rehearsal rehearsal{stage.dungeon(), {tiles.x(), tiles.y()}, {}, stage.isModified() ? QString() : notice};
    before.levels.first().forEachTile([&](TilePos each) {
        if (cellAt(before.levels.first(), each) != cellAt(stage.dungeon().levels.first(), each))
            rehearsal.changed.append(each);
    });
    return rehearsal;
}

} // namespace dm::editor
