// Tiles and walls as the editor's map shows them: from above, one unit square, and quiet enough to repeat.

#include "tools/bake/models/map/Emblem.h"

namespace dm::bake {
namespace {

using namespace materials;

constexpr int side = 32;

/// Stones are laid in pixels from the top left, so that every joint is one crisp line.
void lay(Model& model, const QRect& pixels, Colour colour, double height = 0)
{
    const QPointF middle = QRectF(pixels).center() / side;
    const Colour tone = colour * (0.9 + 0.2 * chance(pixels.x() & (side - 1), pixels.y()));
    model.part({.colour = tone, .stain = tone * 0.86, .blotches = 6, .bump = 0.12, .shine = 0, .wear = 0.3})
        .box({middle.x() - 0.5, 0.5 - middle.y(), height - 0.1},
             {pixels.width() * 0.5 / side, pixels.height() * 0.5 / side, 0.1}, 0.02);
}

Model bed(Colour mortar)
{
    Model model;
    model.part({.colour = mortar, .stain = mortar, .shine = 0, .wear = 0}).box({0, 0, -0.106}, {0.6, 0.6, 0.1});
    return model;
}

Model flagstones()
{
    Model model = bed(rgb(0x68655f));
    for (const QRect& stone : {QRect(1, 1, 18, 10), QRect(20, 1, 12, 10), QRect(1, 12, 9, 10), QRect(11, 12, 21, 10),
                               QRect(1, 23, 15, 9), QRect(17, 23, 15, 9)})
        lay(model, stone, rgb(0x858178));
    return model;
}

Model rock()
{
    Model model = bed(rgb(0x1c1c22));
    for (int i = 0; i < 25; ++i) {
        // The outer ring repeats the inner nine from the far side, so that the picture tiles.
        const int column = i % 5;
        const int row = i / 5;
        const int id = column % 3 + row % 3 * 3;
        const Vec3 centre{(column - 2 + 0.3 * jitter(id, 1)) / 3, (row - 2 + 0.3 * jitter(id, 2)) / 3, -0.08};
        const Colour tone = rgb(0x292a31) * (0.85 + 0.3 * chance(id));
        model.part({.colour = tone, .stain = tone, .shine = 0, .wear = 0.4})
            .box(centre, {0.17, 0.13, 0.1}, 0.04, roll(90 * jitter(id, 3)) * pitch(12 * jitter(id, 4)));
    }
    return model;
}

Model wall()
{
    Model model = bed(rgb(0x4a4238));
    for (int course = 0; course < 4; ++course) {
        for (int x = course % 2 * -8; x < side; x += 16)
            lay(model, {x + 1, course * 8 + 1, 15, 7}, rgb(0xb4a88e), 0.02);
    }
    return model;
}

/// The dotted outline of a wall that is not there.
Model nothing()
{
    Model model;
    for (int x = 1; x < side; x += 8) {
        for (const int y : {9, 21})
            lay(model, {x, y, 6, 2}, rgb(0x9ca4b4));
    }
    for (const int x : {1, 29})
        lay(model, {x, 13, 2, 6}, rgb(0x9ca4b4));
    return model;
}

/// A stretch of wall, its pier, and the half of the leaf that it holds.
Model doorSide()
{
    Model model;
    for (const int x : {0, 11, 22})
        lay(model, {x, 1, 10, 7}, rgb(0xb4a88e));
    lay(model, {8, 5, 16, 9}, rgb(0xc8bca0), 0.08);
    model.part(wood(rgb(0xd08c48))).box({0, -0.2, -0.1}, {0.125, 0.27, 0.1}, 0.03);
    for (const double y : {-0.09, -0.34})
        model.part(steel()).box({0, y, -0.09}, {0.13, 0.032, 0.1}, 0.02);
    return model;
}

void bakeMapIcons(Sheet& sheet)
{
    const auto add = [&](const QString& name, const Model& model, bool isOutlined) {
        sheet.add(name, emblem::picture(model, side, isOutlined));
    };
    add("Tile", flagstones(), false);
    add("Rock", rock(), false);
    add("Wall", wall(), false);
    add("Nothing", nothing(), true);
    add("DoorSide", doorSide(), true);
}

const Recipe recipe("map-icons", bakeMapIcons);

} // namespace
} // namespace dm::bake
