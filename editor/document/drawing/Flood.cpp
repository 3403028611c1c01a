#include "editor/document/drawing/Flood.h"

#include <algorithm>

namespace dm::editor {
namespace {

/// `marks` has a byte for each tile of the level, and none is set outside `rows`.
QRegion regionOf(const QByteArray& marks, int width, std::pair<int, int> rows)
{
    QList<QRect> runs;
    for (int y = rows.first; y <= rows.second; ++y) {
        const char* row = marks.constData() + qsizetype{y} * width;
        const char* end = row + width;
        for (const char* run = std::find(row, end, 1); run != end;) {
            const char* after = std::find(run, end, 0);
            runs.append({static_cast<int>(run - row), y, static_cast<int>(after - run), 1});
            run = std::find(after, end, 1);
        }
    }
    QRegion region;
    region.setRects(runs.constData(), static_cast<int>(runs.size()));
    return region;
}

} // namespace

qint64 tileCount(const QRegion& tiles)
{
    qint64 count = 0;
    for (const QRect& part : tiles)
        count += qint64{part.width()} * part.height();
    return count;
}

QRegion floodFrom(const Dungeon& dungeon, Place place)
{
    if (!contains(dungeon, place))
        return {};
    const Level& level = dungeon.levels[place.level];
    const TileId type = level.tile(place.tile);
    const bool isRock = dungeon.isRock(place);
    const auto isOpen = [&](FacePos face) {
        return dungeon.catalogs.walls[level.wall(face)].behaviour == WallBehaviour::Open;
    };

    QByteArray marks(qsizetype{level.width()} * level.height(), 0);
    const auto markOf = [first = marks.data(), &level](TilePos pos) -> char& {
        return first[qsizetype{pos.y} * level.width() + pos.x];
    };
    std::pair rows(place.tile.y, place.tile.y);
    std::vector<TilePos> front{place.tile};
    markOf(place.tile) = 1;
    while (!front.empty()) {
        const TilePos pos = front.back();
        front.pop_back();
        rows = {std::min(rows.first, pos.y), std::max(rows.second, pos.y)};
        for (const Direction side : allDirections) {
            const TilePos next = pos.moved(side);
            if (!level.contains(next) || markOf(next) != 0 || level.tile(next) != type)
                continue;
            if (isRock || (isOpen({pos, side}) && isOpen({next, opposite(side)}))) {
                markOf(next) = 1;
                front.push_back(next);
            }
        }
    }
    return regionOf(marks, level.width(), rows);
}

} // namespace dm::editor
