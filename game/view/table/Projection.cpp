#include "game/view/table/Projection.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace dm::projection {
namespace {

/// Half the width of a face on each tile edge, from the one behind the party onward.
/// Whole numbers, so that faces side by side meet between pixels.
constexpr std::array<double, 5> halfWidths{242, 160, 106, 70, 46};
constexpr size_t lastSpan = halfWidths.size() - 2;

} // namespace

double scaleAt(double z)
{
    const double edge = 1 - z / tileSide;
    const auto span = static_cast<size_t>(std::clamp(edge, 0.0, double{lastSpan}));
    const double shrink = halfWidths[span + 1] / halfWidths[span];
    return halfWidths[span] / halfTile * std::pow(shrink, edge - static_cast<double>(span));
}

double depthAt(double scale)
{
    const double halfWidth = scale * halfTile;
    size_t span = 0;
    while (span < lastSpan && halfWidth < halfWidths[span + 1])
        ++span;
    const double within = std::log(halfWidth / halfWidths[span]) / std::log(halfWidths[span + 1] / halfWidths[span]);
    return (1 - static_cast<double>(span) - within) * tileSide;
}

QPointF project(ViewPoint point)
{
    return vanishingPoint + QPointF(point.x, eyeHeight - point.y) * scaleAt(point.z);
}

ViewPoint unproject(QPointF pixel, double z)
{
    const QPointF metres = (pixel - vanishingPoint) / scaleAt(z);
    return {metres.x(), eyeHeight - metres.y(), z};
}

} // namespace dm::projection
