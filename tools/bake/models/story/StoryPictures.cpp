#include "tools/bake/maths/Distance.h"
#include "tools/bake/models/story/AbbeyTown.h"
#include "tools/bake/oven/Recipe.h"
#include "tools/bake/render/Palette.h"

// The abbey's clock tower over its town, in the long night and at sunrise: rows of miniatures before a painted sky.

namespace dm::bake {
namespace {

using namespace story;

constexpr double pixelsPerMetre = 40;
constexpr QRect whole{{0, 0}, viewSize};

/// Some buildings at one distance.
struct Layer {
    Model model;
    double haze = 0;
    double light = 1;
    double lightSide = -1;
};

Frame standing(Vec2 pixel, double turn, double scale)
{
    return {Vec3{pixel.x, -pixel.y, 0} / pixelsPerMetre, pitch(7) * yaw(turn), scale};
}

/// Houses that climb each side of the valley from the height `lowest`.
Model street(int row, double lowest, double scale, Hour hour)
{
    const double spacing = scale * pixelsPerMetre * 2.75;
    Model model;
    for (int i = 0; i * spacing < whole.width() + spacing; ++i) {
        const double x = (i + 0.25 * jitter(i, row)) * spacing;
        const double y = lowest - square((x - 205) / 52) + jitter(i, row, 1) * scale * 18;
        const double turn = chance(i, row, 2) < 0.35 ? 66 : 30;
        model.place(house(i * 5 + row * 7, hour), standing({x, y}, turn, scale * (1 + 0.16 * jitter(i, row, 3))));
    }
    return model;
}

std::vector<Layer> layers(Hour hour)
{
    return {{street(0, 210, 0.15, hour), 0.42},
            {placed(abbey(hour), standing({352, 132}, 20, 1)), 0.05, 1.1},
            {street(1, 233, 0.22, hour), 0.2},
            {street(2, 255, 0.33, hour), 0.07, 0.75},
            {street(3, 292, 0.52, hour), 0, 0.42},
            {placed(childsHouse(hour), standing({30, 206}, 22, 1.1)), 0, hour == Hour::Night ? 0.6 : 1, 1}};
}

Picture photograph(const Layer& layer, Hour hour)
{
    const bool isNight = hour == Hour::Night;
    const Lighting lighting{.toKey = unit({layer.lightSide * 0.72, 0.36, 0.58}),
                            .key = (isNight ? Colour{0.12, 0.25, 0.6} : Colour{1.7, 0.95, 0.45}) * layer.light,
                            .fill = (isNight ? Colour{0.035, 0.06, 0.16} : Colour{0.17, 0.15, 0.3}) * layer.light,
                            .size = 1.5};
    return take(placed(layer.model, {}), {.camera = Camera::flat(pixelsPerMetre, {}),
                                          .area = whole,
                                          .lighting = lighting,
                                          .samples = 2,
                                          .depthStep = 0.3,
                                          .ditherSwing = 0});
}

Colour over(Colour under, QRgb ink)
{
    return mix(under, Colour{qRed(ink) / 255.0, qGreen(ink) / 255.0, qBlue(ink) / 255.0}, qAlpha(ink) / 255.0);
}

bool isOnBird(QPoint pixel)
{
    constexpr std::array<Vec3, 5> birds{{{288, 78, 5}, {272, 88, 4}, {262, 72, 4}, {244, 84, 3}, {300, 62, 3}}};
    return std::ranges::any_of(birds, [pixel](Vec3 bird) {
        const Vec3 wing{std::abs(pixel.x() - bird.x), bird.y - pixel.y(), 0};
        const Vec2 wrist{bird.z * 0.5, bird.z * 0.45};
        return std::min(distance::toSegment(wing, {}, wrist), distance::toSegment(wing, wrist, {bird.z, 1})) < 0.55;
    });
}

QImage picture(Hour hour)
{
    std::vector<std::pair<Picture, double>> cutouts;
    for (const Layer& layer : layers(hour))
        cutouts.emplace_back(photograph(layer, hour), layer.haze);

    QImage image(viewSize, QImage::Format_ARGB32);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const QPoint pixel(x, y);
            Colour colour = toDisplay(hour == Hour::Dawn && isOnBird(pixel) ? rgb(0x403050) : distanceAt(pixel, hour));
            for (const auto& [cutout, haze] : cutouts) {
                if (const QRgb solid = cutout.solid.pixel(pixel); qAlpha(solid) > 0)
                    colour = mix(over(colour, solid), toDisplay(mistAt(pixel, hour)), haze);
                if (!cutout.glow.isEmpty())
                    colour = over(colour, cutout.glow.first().pixel(pixel));
            }
            image.setPixel(pixel, toPalette(colour, pixel, 0.014));
        }
    }
    return image;
}

const Recipe recipe("pictures", [](Sheet& sheet) {
    sheet.add("Picture_Night", picture(Hour::Night));
    sheet.add("Picture_Dawn", picture(Hour::Dawn));
});

} // namespace
} // namespace dm::bake
