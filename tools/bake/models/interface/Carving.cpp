#include "tools/bake/models/interface/Carving.h"

#include "tools/bake/maths/Distance.h"

namespace dm::bake::carving {

Vec3 at(double x, double y, double z)
{
    return Vec3{x, -y, z} * pixel;
}

Vec3 centreOf(const QRectF& area, double z)
{
    return at(area.center().x(), area.center().y(), z);
}

Vec3 halfOf(const QRectF& area, double depth)
{
    return Vec3{area.width() / 2, area.height() / 2, depth} * pixel;
}

QRectF grown(const QRectF& area, double by)
{
    return area.adjusted(-by, -by, by, by);
}

Material limestone(double brightness)
{
    const auto weather = [brightness](Vec3 point, Surface& surface) {
        const double fromCrack = std::abs(clouds(point * 2.4) - 0.5) + 0.04 * ramp(0.3, 0.45, noise(point * 1.7));
        const double moss = ramp(0.68, 0.78, clouds(point * 5, 4) + 0.1 * ramp(-2.5, -4, point.y));
        surface.colour *= (0.78 + 0.44 * clouds(point * 26, 2)) * mix(0.45, 1, ramp(0.003, 0.013, fromCrack));
        surface.colour = mix(surface.colour, rgb(0x3a4424), moss * 0.8) * brightness;
    };
    return {.colour = rgb(0x686766), .stain = rgb(0x53545a), .blotches = 5, .bump = 0.4, .wear = 1.7, .paint = weather};
}

Material slate()
{
    return {.colour = rgb(0x1a1c26), .stain = rgb(0x181a24), .blotches = 20, .bump = 0.2, .shine = 0, .wear = 0.3};
}

Material enamel(Colour colour)
{
    return {.colour = colour, .stain = colour, .shine = 0, .wear = 0};
}

Material paper(const QRectF& area)
{
    const Material skin{
        .colour = rgb(0xb8b09e), .stain = rgb(0xb6ad9a), .blotches = 1.5, .bump = 0.02, .shine = 0, .wear = 0.3};
    return skin.painted([area](Vec3 point, Surface& surface) {
        const Vec3 room = halfOf(area, 0) - absolute(point - centreOf(area));
        const double inset = std::min(room.x, room.y) - 0.1 * clouds(point * 6) + 0.04;
        surface.colour *= mix({0.5, 0.35, 0.22}, all(1), ramp(-0.06, 0.11, inset));
    });
}

Part& block(Model& model, const QRectF& area, double height, double brightness)
{
    const Vec3 centre = centreOf(area);
    const Vec3 half = halfOf(grown(area, -0.3), height);
    const double tone = 0.8 + 0.35 * chance(qRound(area.x()), qRound(area.y()));
    return model.part(limestone(tone * brightness)).field({centre - half, centre + half}, [=](Vec3 point) {
        const double chips = 0.03 * ramp(0.6, 0.9, noise(point * 12));
        return distance::toBox(point - centre, half, std::min({0.022 + chips, half.x, half.y})) * 0.9;
    });
}

void plaque(Model& model, const QRectF& area, double height, const Material& field, const Material& rim)
{
    model.part(rim)
        .box(centreOf(area), halfOf(grown(area, 3), height), 0.02)
        .carve()
        .blend(0.012)
        .box(centreOf(area), halfOf(area, height + 9), 0.01);
    model.part(field).box(centreOf(area), halfOf(grown(area, 1), height - 2.5));
}

Model pressable(const QRect& box, Colour field, bool isLit)
{
    Model model;
    plaque(model, grown(box, -4), 6, enamel(field), isLit ? materials::gold() : materials::bronze());
    return model;
}

Shot shotOf(const QRect& area)
{
    return {.camera = Camera::flat(1 / pixel, {}),
            .area = area,
            .lighting = {.toKey = unit({-0.42, 0.56, 0.72}), .fill = {0.08, 0.095, 0.17}, .rim = {0.05, 0.1, 0.2}},
            .depthStep = 0.04};
}

QImage cutOut(const Model& model, const QRect& area)
{
    Shot shot = shotOf(area);
    shot.samples = 4;
    shot.isOutlined = true;
    return take(model, shot).flattened();
}

QImage backdropOf(const Model& model, const QRect& area)
{
    Shot shot = shotOf(area);
    shot.samples = 2;
    shot.stencil = [](QPoint) { return true; };
    return take(placed(model, {}), shot).flattened();
}

} // namespace dm::bake::carving
