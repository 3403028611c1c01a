#include "tools/bake/models/map/Emblem.h"

#include "tools/bake/maths/Distance.h"

namespace dm::bake::emblem {
namespace {

constexpr double layerThickness = 0.02;

constexpr Vec2 flat(Vec3 point)
{
    return {point.x, point.y};
}

constexpr Vec3 solid(Vec2 point)
{
    return {point.x, point.y, 0};
}

} // namespace

QImage picture(const Model& model, int pixels, bool isOutlined)
{
    return take(model, {.camera = Camera::flat(pixels, QPointF(pixels, pixels) / 2),
                        .area = {0, 0, pixels, pixels},
                        .lighting = {.toKey = unit({-0.4, 0.45, 0.8}), .key = {1.1, 1.02, 0.9}},
                        .samples = 4,
                        .depthStep = 0,
                        .isOutlined = isOutlined,
                        .ditherSwing = 0})
        .flattened();
}

Material enamel(unsigned hex)
{
    return {.colour = rgb(hex) * 1.1, .blotches = 0, .shine = 0, .wear = 0.3};
}

Path arc(Vec2 centre, double radius, double from, double to)
{
    constexpr int steps = 16;
    Path path;
    for (int i = 0; i <= steps; ++i)
        path.push_back(flat(solid(centre) + onCircle(mix(from, to, static_cast<double>(i) / steps), radius)));
    return path;
}

Pen& Pen::ink(const Material& material)
{
    m_ink = material;
    m_height += layerThickness;
    return *this;
}

Pen& Pen::line(const Path& path, double width)
{
    return fill([=](Vec3 point) {
        double nearest = 1;
        for (size_t i = 1; i < path.size(); ++i)
            nearest = std::min(nearest, distance::toSegment(point, path[i - 1], path[i]));
        return nearest - width / 2;
    });
}

Pen& Pen::arrow(Path path, double width)
{
    const double headLength = width * 2.2;
    const Vec3 tip = solid(path.back());
    while (path.size() > 1 && length(solid(path.back()) - tip) < headLength)
        path.pop_back();
    const Vec3 forward = unit(tip - solid(path.back()));
    const Vec3 neck = tip - forward * headLength;
    const Vec3 barb = Vec3{forward.y, -forward.x, 0} * (width * 1.7);
    path.push_back(flat(neck));
    return line(path, width).polygon({flat(tip), flat(neck + barb), flat(neck - barb)});
}

Pen& Pen::polygon(const Path& corners)
{
    return fill([=](Vec3 point) { return distance::toPolygon(point, corners); });
}

Pen& Pen::box(Vec2 centre, Vec2 half, double rounding)
{
    return fill([=](Vec3 point) { return distance::toBox(point - solid(centre), {half.x, half.y, 1}, rounding); });
}

Pen& Pen::dot(Vec2 centre, double radius)
{
    return fill([=](Vec3 point) { return length(point - solid(centre)) - radius; });
}

Pen& Pen::circle(Vec2 centre, double radius, double width)
{
    return fill([=](Vec3 point) { return std::abs(length(point - solid(centre)) - radius) - width / 2; });
}

Pen& Pen::sparkle(Vec2 centre, double radius)
{
    Path corners;
    for (int i = 0; i < 8; ++i)
        corners.push_back(flat(solid(centre) + onCircle(i * 45, i % 2 == 0 ? radius : radius * 0.36)));
    return polygon(corners);
}

Pen& Pen::fill(Part::Field outline)
{
    m_model.part(m_ink, {{0, 0, m_height}})
        .field({{-0.6, -0.6, -layerThickness}, {0.6, 0.6, layerThickness}}, [shape = std::move(outline)](Vec3 point) {
            return distance::toSlab(shape({point.x, point.y, 0}), point.z, layerThickness, 0.012);
        });
    return *this;
}

} // namespace dm::bake::emblem
