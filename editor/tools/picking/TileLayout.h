#pragma once

// Where things are shown in a tile that runs from 0 to 1 each way. The map draws by it, and the tools pick by it.

#include "common/map/Geometry.h"

#include <QRectF>
#include <QTransform>
#include <algorithm>

namespace dm::editor {

/// A box that is given for the north side, about the tile's middle, turned to another side.
inline QRectF turnedBox(const QRectF& box, Direction side)
{
    return QTransform().translate(0.5, 0.5).rotate(90 * static_cast<int>(side)).mapRect(box);
}

inline QRectF cornerBox(Corner corner)
{
    return turnedBox({-0.46, -0.46, 0.45, 0.45}, static_cast<Direction>(corner));
}

inline constexpr QRectF groupBox(0.19, 0.19, 0.62, 0.62);

/// What hangs on a face.
inline QRectF badgeBox(Direction side)
{
    return turnedBox({-0.23, -0.5, 0.46, 0.46}, side);
}

/// The items in an alcove.
inline QRectF nicheBox(Direction side)
{
    return turnedBox({0.1, -0.42, 0.34, 0.34}, side);
}

/// One of a tile's devices and markers, which share a grid in that order.
inline QRectF slotBox(qsizetype index, qsizetype count)
{
    qsizetype columns = 1;
    while (columns * columns < count)
        ++columns;
    const qsizetype rows = (count + columns - 1) / columns;
    const qsizetype row = index / columns;
    const double side = 0.88 / std::max(2.0, static_cast<double>(columns));
    const auto edge = [side](qsizetype position, qsizetype of) {
        return 0.5 + side * (static_cast<double>(position) - static_cast<double>(of) / 2);
    };
    return {edge(index % columns, columns), edge(row, rows), side, side};
}

} // namespace dm::editor
