#pragma once

#include "game/view/table/Projection.h"
#include "tools/bake/maths/Vector.h"

#include <optional>

namespace dm::bake {

/// Looks along -z, with the game's own projection or with none.
class Camera {
public:
    static Camera perspective() { return {}; }
    /// The origin shows at pixel `centre`.
    static Camera flat(double pixelsPerMetre, QPointF centre) { return {pixelsPerMetre, centre}; }

    double scaleAt(double z) const { return m_scale ? *m_scale : projection::scaleAt(z); }

    QPointF project(Vec3 point) const { return m_centre + QPointF(point.x, m_eyeHeight - point.y) * scaleAt(point.z); }

    Vec3 unproject(QPointF pixel, double z) const
    {
        const QPointF metres = (pixel - m_centre) / scaleAt(z);
        return {metres.x(), m_eyeHeight - metres.y(), z};
    }

private:
    Camera() = default;
    Camera(double scale, QPointF centre) : m_scale(scale), m_centre(centre), m_eyeHeight(0) {}

    std::optional<double> m_scale;
    QPointF m_centre = projection::vanishingPoint;
    double m_eyeHeight = projection::eyeHeight;
};

} // namespace dm::bake
