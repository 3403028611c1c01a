#include "tools/bake/kinds/portrait/Portrait.h"

#include "tools/bake/maths/Distance.h"
#include "tools/bake/render/Palette.h"

#include <QPainter>

namespace dm::bake {
namespace {

constexpr QRect area{0, 0, 64, 58};
constexpr double pixel = 1 / 23.0;
constexpr Expression wince{
    .frown = -0.9, .browLift = {-1.2, -0.3}, .eyesOpen = {0, 0.5}, .smile = {-0.3, -0.8}, .teeth = 0.9};

/// A low, nearly white key that reaches under brims, and a red fill that keeps shaded skin alive.
Lighting sittingLight()
{
    return {unit({-0.56, 0.42, 0.72}), {1.28, 1.15, 0.98}, {0.19, 0.135, 0.14}, {0.16, 0.19, 0.28}, 2.6};
}

/// The palette's colour for `colour`, but lighter by that much along the same ramp.
QRgb lightened(Colour colour, double by)
{
    return toPalette(toDisplay(colour), {}, by / ditherAt({}));
}

QImage backdrop(Colour colour)
{
    QImage image(area.size(), QImage::Format_ARGB32);
    for (int y = 0; y < area.height(); ++y) {
        for (int x = 0; x < area.width(); ++x) {
            const double glow = ramp(48, 12, length(x - 36, y - 28)) * (0.6 + 0.8 * clouds({x * 0.09, y * 0.06, 0}));
            image.setPixel(x, y, lightened(colour, 0.2 * (glow - 1) + 0.035 * ditherAt({x, y})));
        }
    }
    return image;
}

QImage portrait(const Sitter& sitter, const Expression& expression, const Rotation& attitude, Colour behind)
{
    // The eyes go on the middle of a row of pixels, and the face a little off centre, the way that it looks.
    const Vec3 eyes = attitude.apply(eyeLevel);
    const Frame head{{-eyes.x * 0.4, pixel / 2 - eyes.y, 0}, attitude};
    const Frame body{{-sitter.turn * 0.005, 0, 0}, yaw(sitter.turn * 0.6)};
    const double neck = mix(0.31, 0.5, sitter.features.heft);

    Model model = paintedHead(sitter.features, expression, head, pixel);
    const auto underChin = [](Vec3 point, Surface& surface) {
        surface.colour *= mix({0.85, 0.8, 0.76}, {0.42, 0.32, 0.3}, ramp(-1.2, -1, point.y - 0.6 * std::abs(point.x)));
    };
    model.part(skinOf(sitter.features).painted(underChin), body)
        .capsule({0, -0.4, -0.15}, {0, -1.6, -0.2}, neck, neck + 0.05);
    Model headgear = sitter.headgear;
    if (const Features& face = sitter.features; face.browWeight > 1.5)
        Hair(headgear, face, face.brows * 0.5, face.brows * 2).brows(expression);
    model.place(headgear, head).place(sitter.garb, body);

    const Picture picture = take(placed(model, {}), {.camera = Camera::flat(1 / pixel, {32, sitter.eyeRow + 1.0}),
                                                     .area = area,
                                                     .lighting = sittingLight(),
                                                     .samples = 4,
                                                     .depthStep = 0.4,
                                                     .isOutlined = true,
                                                     .ditherSwing = 0.008});
    QImage image = backdrop(behind);
    QPainter(&image).drawImage(0, 0, picture.flattened());
    return image;
}

} // namespace

void addPortrait(Sheet& sheet, const QString& name, const Sitter& sitter)
{
    const Rotation atEase = yaw(sitter.turn) * pitch(2);
    const Rotation flinching = roll(std::copysign(7, -sitter.turn)) * yaw(sitter.turn * 1.15) * pitch(5);
    sheet.add(name, portrait(sitter, sitter.expression, atEase, sitter.backdrop));
    sheet.add(name + "/hurt", portrait(sitter, wince, flinching, rgb(0x881c1c)));
}

Material costume::fitted(Material material)
{
    material.blotches /= 4;
    material.bump /= 2;
    return material;
}

void costume::shoulders(Model& garb, const Material& material, double breadth)
{
    garb.part(material).field({{-2.2, -2.6, -1.2}, {2.2, -0.8, 0.8}}, [=](Vec3 point) {
        const double folds = noise({std::atan2(point.x, -0.6 - point.y) * 5, point.y, 0});
        return (distance::toEllipsoid(point - Vec3{0, -1.8, -0.2}, {breadth, 0.74, 0.78}) - 0.1 * folds + 0.05) * 0.7;
    });
}

Part& costume::hoop(Model& model, const Material& material, const Frame& frame, Vec3 half, double flare)
{
    return model.part(material, frame).field(Bounds{-half, half}.grown(0.1 + std::abs(flare)), [=](Vec3 point) {
        const double out = (length(point.x / half.x, point.z / half.z) - 1) * std::min(half.x, half.z);
        const double wall = std::abs(out - flare * std::clamp(point.y / half.y, -1.0, 1.0) + 0.05) - 0.05;
        return distance::toSlab(wall, point.y, half.y, 0.03) * 0.8;
    });
}

} // namespace dm::bake
