#include "tools/bake/sculpt/Part.h"

#include "tools/bake/maths/Distance.h"

namespace dm::bake {

Part::Part(const Material& material, const Frame& frame)
    : m_frame(frame), m_material(std::make_shared<Material>(material))
{
}

Part& Part::add(const Material& material)
{
    return switchTo(Mode::Add, std::make_shared<Material>(material));
}

Part& Part::carve()
{
    return switchTo(Mode::Carve, nullptr);
}

Part& Part::carve(const Material& lining)
{
    return switchTo(Mode::Carve, std::make_shared<Material>(lining));
}

Part& Part::paint(const Material& material)
{
    return switchTo(Mode::Paint, std::make_shared<Material>(material));
}

Part& Part::switchTo(Mode mode, std::shared_ptr<const Material> material)
{
    m_mode = mode;
    m_material = std::move(material);
    return *this;
}

Part& Part::blend(double width)
{
    m_blend = width;
    return *this;
}

template <typename Distance>
Part& Part::placed(Vec3 centre, const Rotation& rotation, const Bounds& bounds, Distance distance)
{
    return field(bounds.within({centre, rotation}), [centre, rotation, distance = std::move(distance)](Vec3 point) {
        return distance(rotation.undo(point - centre));
    });
}

Part& Part::sphere(Vec3 centre, double radius)
{
    return field(Bounds{centre, centre}.grown(radius), [=](Vec3 point) { return length(point - centre) - radius; });
}

Part& Part::ellipsoid(Vec3 centre, Vec3 radii, const Rotation& rotation)
{
    return placed(centre, rotation, {-radii, radii}, [=](Vec3 point) { return distance::toEllipsoid(point, radii); });
}

Part& Part::box(Vec3 centre, Vec3 half, double rounding, const Rotation& rotation)
{
    return placed(centre, rotation, {-half, half}, [=](Vec3 point) { return distance::toBox(point, half, rounding); });
}

Part& Part::capsule(Vec3 from, Vec3 to, double radius)
{
    return capsule(from, to, radius, radius);
}

Part& Part::capsule(Vec3 from, Vec3 to, double fromRadius, double toRadius)
{
    const Vec3 axis = to - from;
    const Vec3 measure = axis / (dot(axis, axis) + 1e-12);
    return field(Bounds{lowest(from, to), highest(from, to)}.grown(std::max(fromRadius, toRadius)), [=](Vec3 point) {
        const double part = saturate(dot(point - from, measure));
        return length(point - from - axis * part) - mix(fromRadius, toRadius, part);
    });
}

Part& Part::curve(Vec3 from, Vec3 toward, Vec3 to, double fromRadius, double toRadius)
{
    constexpr int segments = 6;
    const auto pointAt = [&](double t) { return mix(mix(from, toward, t), mix(toward, to, t), t); };
    const double wanted = m_blend;
    for (int i = 0; i < segments; ++i) {
        const double start = static_cast<double>(i) / segments;
        const double end = start + 1.0 / segments;
        capsule(pointAt(start), pointAt(end), mix(fromRadius, toRadius, start), mix(fromRadius, toRadius, end));
        m_blend = 0; // Blended segments would swell at every joint.
    }
    return blend(wanted);
}

Part& Part::ring(Vec3 centre, double radius, double thickness, const Rotation& rotation)
{
    return placed(centre, rotation, Bounds{{-radius, -radius, 0}, {radius, radius, 0}}.grown(thickness),
                  [=](Vec3 point) { return length(length(point.x, point.y) - radius, point.z) - thickness; });
}

Part& Part::disc(Vec3 centre, double radius, double thickness, double rounding, const Rotation& rotation)
{
    return placed(centre, rotation, {{-radius, -radius, -thickness}, {radius, radius, thickness}}, [=](Vec3 point) {
        return distance::toSlab(length(point.x, point.y) - radius, point.z, thickness, rounding);
    });
}

Part& Part::plate(Vec3 centre, std::vector<Vec2> corners, double thickness, double rounding, const Rotation& rotation)
{
    Bounds outline;
    for (const Vec2 corner : corners)
        outline.include({{corner.x, corner.y, -thickness}, {corner.x, corner.y, thickness}});
    return placed(centre, rotation, outline, [=, polygon = std::move(corners)](Vec3 point) {
        return distance::toSlab(distance::toPolygon(point, polygon), point.z, thickness, rounding);
    });
}

Part& Part::field(const Bounds& bounds, Field distance)
{
    m_shapes.push_back({std::move(distance), bounds.grown(m_blend), m_mode, m_blend, m_material});
    if (m_mode == Mode::Add) {
        m_innerBounds.include(m_shapes.back().bounds);
        m_bounds = m_innerBounds.within(m_frame);
    }
    return *this;
}

void Part::moveInto(const Frame& outer)
{
    m_frame = outer * m_frame;
    m_bounds = m_innerBounds.within(m_frame);
}

void Part::approach(Vec3 point, Nearest& nearest) const
{
    if (m_bounds.squaredDistance(point) > square(nearest.distance))
        return;
    const Vec3 inner = m_frame.toInner(point);
    double distance = nearest.distance / m_frame.scale + 0.05;
    const Material* material = nullptr;
    for (const Shape& shape : m_shapes) {
        const double reach = shape.mode == Mode::Add ? distance : std::min(distance, 0.0);
        if (shape.bounds.squaredDistance(inner) > square(reach))
            continue;
        const double own = shape.distance(inner);
        bool shows = own < 0;
        if (shape.mode == Mode::Add) {
            shows = own < distance;
            distance = smoothMin(distance, own, shape.blend);
        } else if (shape.mode == Mode::Carve) {
            shows = -own > distance;
            distance = smoothMax(distance, -own, shape.blend);
        }
        if (shows && shape.material)
            material = shape.material.get();
    }
    if (material && distance * m_frame.scale < nearest.distance)
        nearest = {distance * m_frame.scale, material, this};
}

} // namespace dm::bake
