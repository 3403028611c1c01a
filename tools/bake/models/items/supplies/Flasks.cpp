// Flasks and potions, each in a glass of its own shape.

#include "tools/bake/maths/Distance.h"
#include "tools/bake/models/items/Outfitting.h"

namespace dm::bake {
namespace {

using namespace materials;
using namespace outfitting;

/// A streak of light that follows the upper left of the outline.
double glintAt(Vec3 point, const Outline& outline)
{
    const double inset = distance::toPolygon(point, outline);
    const bool isUpperLeft = distance::toPolygon(point + Vec3{0.006, -0.008, 0}, outline) < inset - 0.007;
    return isUpperLeft ? ramp(0.012, 0.005, std::abs(inset + 0.034)) : 0;
}

/// Glass is painted as it looks from the front: pale at its rim, dark where it is empty, with a glint to the left.
Material glassOf(const Outline& outline)
{
    const auto paint = [=](Vec3 point, Surface& surface) {
        const double rim = ramp(-0.022, -0.008, distance::toPolygon(point, outline));
        surface.colour = mix(rgb(0x5080a8), rgb(0xb8e4f8), rim) + all(2) * glintAt(point, outline);
    };
    return {.blotches = 0, .shine = 1.6, .gloss = 60, .wear = 0, .paint = paint};
}

struct Filling {
    Colour colour;
    double level = 0;
    bool glows = true;
};

Material filled(const Outline& outline, const Filling& liquid)
{
    const auto colourAt = [=](Vec3 point) {
        const double inside = -distance::toPolygon(point, outline);
        if (point.y > liquid.level || inside < 0.008)
            return Colour{};
        const double froth = ramp(-0.022, -0.01, point.y - liquid.level);
        const double bubble = ramp(0.8, 0.86, noise(Vec3{point.x, point.y, 0} * 55));
        return mix(liquid.colour * mix(0.35, 1, ramp(0, 0.06, inside)), liquid.colour + all(0.35),
                   std::max(froth, bubble) * 0.6);
    };
    const Material glass = glassOf(outline).painted([=](Vec3 point, Surface& surface) {
        if (const Colour colour = colourAt(point); largest(colour) > 0)
            surface.colour = colour + all(1.2) * glintAt(point, outline);
    });
    return liquid.glows ? glass.glowing([=](Vec3 point, double) { return colourAt(point) * 0.55; }) : glass;
}

/// The outline begins at the right of the mouth.
Model bottle(const Outline& half, const Filling& liquid)
{
    const Outline outline = mirrored(half);
    const Vec2 mouth = half.front();
    Model model;
    addTurned(model.part(filled(outline, liquid)), outline);
    model.part(glossy(rgb(0xb8dcec))).ring({0, mouth.y, 0}, mouth.x, 0.011, pitch(90));
    return model;
}

Model corked(const Outline& half, const Filling& liquid)
{
    const auto [x, y] = half.front();
    Model model = bottle(half, liquid);
    addTurned(model.part(hide(rgb(0xc89058))), mirrored({{x, y + 0.05}, {x * 0.8, y}}));
    return model;
}

/// A ball that stands on y = 0, under a neck.
Outline globe(double radius, double neck, double top)
{
    Outline half{{neck, top}};
    const double shoulder = std::asin(neck / radius) / radians(1);
    for (int i = 0; i <= 12; ++i) {
        const Vec3 point = onCircle(mix(shoulder, 160, i / 12.0), radius);
        half.push_back({point.x, point.y + radius});
    }
    return half;
}

Outline plainFlask()
{
    return {{0.034, 0.32}, {0.034, 0.24}, {0.055, 0.205}, {0.088, 0.17},
            {0.102, 0.12}, {0.1, 0.06},   {0.085, 0.015}, {0.06, 0}};
}

Model healingPotion()
{
    Model model = corked(globe(0.125, 0.034, 0.31), {rgb(0xd81420), 0.17});
    model.part(polishedGold()).ring({0, 0.255, 0}, 0.036, 0.012, pitch(90));
    return model;
}

Model manaPotion()
{
    Model model = bottle({{0.026, 0.3}, {0.026, 0.255}, {0.115, 0.19}, {0.03, 0.02}}, {rgb(0x3868ff), 0.205});
    addTurned(model.part(polishedGold()), mirrored({{0.036, 0.04}, {0.026, 0.015}, {0.07, -0.015}}));
    addTurned(model.part(polishedGold()), mirrored({{0, 0.385}, {0.038, 0.34}, {0.02, 0.3}}));
    return model;
}

Model staminaPotion()
{
    return corked({{0.032, 0.3}, {0.032, 0.22}, {0.14, 0.03}, {0.138, 0.01}, {0.12, 0}}, {rgb(0xffc828), 0.14});
}

Model antidote()
{
    Model model = corked({{0.048, 0.32}, {0.048, 0.04}, {0.036, 0.012}, {0.015, 0}}, {rgb(0x28b858), 0.24});
    model.part(cloth(rgb(0xe8dcc0))).ring({0, 0.275, 0}, 0.048, 0.01, pitch(90));
    return model;
}

Model strengthPotion()
{
    Model model = corked({{0.048, 0.24}, {0.048, 0.2}, {0.105, 0.185}, {0.118, 0.16}, {0.1, 0.015}, {0.09, 0}},
                         {rgb(0xff7018), 0.165});
    Part& mounts = model.part(steel()).disc({0, 0.01, 0}, 0.108, 0.016, 0.008, pitch(90));
    for (const double side : bothSides)
        mounts.curve({side * 0.05, 0.22, 0}, {side * 0.23, 0.27, 0}, {side * 0.115, 0.08, 0}, 0.013, 0.013);
    return model;
}

Model wardingPotion()
{
    Model model = corked({{0.028, 0.33},
                          {0.03, 0.295},
                          {0.062, 0.27},
                          {0.072, 0.235},
                          {0.06, 0.2},
                          {0.04, 0.18},
                          {0.085, 0.15},
                          {0.108, 0.09},
                          {0.095, 0.03},
                          {0.06, 0}},
                         {rgb(0x9048d0), 0.25});
    model.part(polishedSteel()).ring({0, 0.18, 0}, 0.044, 0.013, pitch(90));
    return model;
}

void bakeFlasks(Sheet& sheet)
{
    const ItemPose upright = standing(0.95);
    addItem(sheet, "Empty_Flask", bottle(plainFlask(), {{}, -1, false}), upright);
    addItem(sheet, "Water_Flask", corked(plainFlask(), {rgb(0x2898e8), 0.16, false}), upright);
    addItem(sheet, "Healing_Potion", healingPotion(), upright);
    addItem(sheet, "Mana_Potion", manaPotion(), upright);
    addItem(sheet, "Stamina_Potion", staminaPotion(), upright);
    addItem(sheet, "Antidote", antidote(), {.inIcon = roll(30), .onFloor = pitch(-50) * roll(65), .floorScale = 1.1});
    addItem(sheet, "Strength_Potion", strengthPotion(), upright);
    addItem(sheet, "Warding_Potion", wardingPotion(), upright);
}

const Recipe recipe("item-flasks", bakeFlasks);

} // namespace
} // namespace dm::bake
