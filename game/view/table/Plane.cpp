#include "game/view/table/Plane.h"

#include <algorithm>

namespace dm {

ViewPoint Plane::normal() const
{
    switch (facing) {
    case Facing::Up:
        return {0, 1, 0};
    case Facing::Down:
        return {0, -1, 0};
    case Facing::Right:
        return {1, 0, 0};
    case Facing::Left:
        return {-1, 0, 0};
    case Facing::Viewer:
        break;
    }
    return {0, 0, 1};
}

ViewPoint Plane::pointAt(QPointF pixel) const
{
    using namespace projection;
    if (facing == Facing::Viewer)
        return unproject(pixel, position);
    const QPointF offset = pixel - vanishingPoint;
    const bool isLevel = facing == Facing::Up || facing == Facing::Down;
    const double scale = std::max(1.0, isLevel ? offset.y() / (eyeHeight - position) : offset.x() / position);
    return {offset.x() / scale, eyeHeight - offset.y() / scale, depthAt(scale)};
}

} // namespace dm
