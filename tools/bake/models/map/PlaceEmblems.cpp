// The devices that mark a place: regions within green corner marks, and decorations on a violet shield.

#include "tools/bake/models/map/Emblem.h"

namespace dm::bake {
namespace {

using namespace emblem;

constexpr unsigned pale = 0xfff6e4;

Pen region()
{
    Pen pen(enamel(0x1c4830));
    pen.box({}, {0.4, 0.4}).ink(enamel(0x70e080));
    for (const double x : bothSides) {
        for (const double y : bothSides)
            pen.line({{x * 0.18, y * 0.415}, {x * 0.415, y * 0.415}, {x * 0.415, y * 0.18}}, 0.083);
    }
    return pen.ink(enamel(pale));
}

Pen shield()
{
    const auto outline = [](double size) {
        return Path{{-size * 0.9, size},       {size * 0.9, size}, {size * 0.9, -size * 0.2},
                    {size * 0.6, -size * 0.7}, {0, -size * 1.06},  {-size * 0.6, -size * 0.7},
                    {-size * 0.9, -size * 0.2}};
    };
    Pen pen(enamel(0xc090f0));
    return pen.polygon(outline(0.458)).ink(enamel(0x583088)).polygon(outline(0.41)).ink(enamel(pale));
}

/// Two boot prints.
Pen triggerArea()
{
    Pen pen = region();
    for (const double side : bothSides) {
        const Vec2 ball{side * 0.135, 0.04 + side * 0.075};
        pen.line({ball, {ball.x, ball.y + 0.11}}, 0.18).dot({ball.x, ball.y - 0.21}, 0.078);
    }
    return pen;
}

Pen blocker()
{
    return region().ink(enamel(0xe83c30)).dot({}, 0.3).ink(enamel(pale)).box({}, {0.21, 0.062});
}

/// A hand with one finger out.
Pen useTrigger()
{
    Pen pen = region();
    pen.box({0.04, -0.13}, {0.16, 0.14}, 0.08).line({{-0.07, -0.05}, {-0.07, 0.26}}, 0.1);
    return pen.line({{-0.1, -0.19}, {-0.22, -0.06}}, 0.09).dot({0.05, 0.03}, 0.055).dot({0.15, 0.01}, 0.055);
}

/// A question mark.
Pen secret()
{
    Path hook = arc({0, 0.135}, 0.14, -80, 140);
    hook.insert(hook.end(), {{0.01, -0.035}, {0, -0.08}});
    return region().ink(enamel(0xffd050)).line(hook, 0.105).dot({0, -0.25}, 0.072);
}

/// A bone.
Pen floorDecoration()
{
    Pen pen = shield();
    pen.line({{-0.14, -0.08}, {0.14, 0.18}}, 0.1);
    return pen.dot({-0.2, -0.06}, 0.075).dot({-0.115, -0.15}, 0.075).dot({0.2, 0.16}, 0.075).dot({0.115, 0.25}, 0.075);
}

/// A banner.
Pen wallDecoration()
{
    Pen pen = shield();
    pen.polygon({{-0.167, 0.25}, {0.167, 0.25}, {0.167, -0.26}, {0, -0.11}, {-0.167, -0.26}});
    return pen.ink(enamel(0xffd050)).line({{-0.25, 0.26}, {0.25, 0.26}}, 0.075);
}

void bakePlaceEmblems(Sheet& sheet)
{
    const auto add = [&](const QString& name, const Pen& pen) { sheet.add(name, picture(pen.model(), badgePixels)); };
    add("Map_Trigger_Area", triggerArea());
    add("Map_Blocker", blocker());
    add("Map_Use_Trigger", useTrigger());
    add("Map_Secret", secret());
    add("Map_Floor_Decoration", floorDecoration());
    add("Map_Wall_Decoration", wallDecoration());
}

const Recipe recipe("map-places", bakePlaceEmblems);

} // namespace
} // namespace dm::bake
