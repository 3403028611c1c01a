#include "editor/ui/map/MapGeometry.h"

#include <QtMath>
#include <algorithm>

namespace dm::editor {

QRectF MapGeometry::faceRect(FacePos face, double depth) const
{
    const QRectF tile = tileRect(face.tile);
    const double rest = tileSide - depth;
    switch (face.side) {
    case Direction::North:
        return tile.adjusted(0, 0, 0, -rest);
    case Direction::East:
        return tile.adjusted(rest, 0, 0, 0);
    case Direction::South:
        return tile.adjusted(0, rest, 0, 0);
    case Direction::West:
        return tile.adjusted(0, 0, -rest, 0);
    }
    return tile;
}

QRectF MapGeometry::partRect(TilePos pos, const QRectF& box) const
{
    return {tileRect(pos).topLeft() + box.topLeft() * tileSide, box.size() * tileSide};
}

QTransform MapGeometry::frame(TilePos pos, Direction up) const
{
    const QPointF middle = tileRect(pos).center();
    return QTransform().translate(middle.x(), middle.y()).rotate(90 * static_cast<int>(up)).scale(tileSide, tileSide);
}

Target MapGeometry::targetAt(QPointF point, int level) const
{
    const TilePos pos{qFloor(point.x() / tileSide), qFloor(point.y() / tileSide)};
    const double x = point.x() / tileSide - pos.x;
    const double y = point.y() / tileSide - pos.y;
    const std::array distances{y, 1 - x, 1 - y, x};
    const auto* nearest = std::ranges::min_element(distances);

    const Corner northern = x < 0.5 ? Corner::NorthWest : Corner::NorthEast;
    const Corner southern = x < 0.5 ? Corner::SouthWest : Corner::SouthEast;
    // A face is easier to hit at its middle, where its ornate is shown and no item lies.
    const bool isAtMiddle = std::min(std::abs(x - 0.5), std::abs(y - 0.5)) < 0.12;
    return {{level, pos},
            static_cast<Direction>(nearest - distances.data()),
            y < 0.5 ? northern : southern,
            tileSide >= smallestDetailed && *nearest < (isAtMiddle ? 0.26 : 0.15),
            {x, y}};
}

QRect MapGeometry::tilesIn(const QRectF& area) const
{
    return {QPoint(qFloor(area.left() / tileSide), qFloor(area.top() / tileSide)),
            QPoint(qFloor(area.right() / tileSide), qFloor(area.bottom() / tileSide))};
}

} // namespace dm::editor
