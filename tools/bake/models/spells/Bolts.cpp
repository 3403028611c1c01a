// Spells in flight: a small solid core in a flare of light. From the side each flies to the left.

#include "tools/bake/oven/Recipe.h"
#include "tools/bake/sculpt/Shapes.h"

namespace dm::bake {
namespace {

using namespace materials;

enum class Seen : std::uint8_t { EndOn, FromSide };

/// From the coolest to the hottest.
using Bands = std::array<unsigned, 4>;
/// At a point in metres from the core. It is light from 0 up, and hottest at 1.
using Heat = std::function<double(Vec3 point, double phase)>;

/// Flat bands of colour, as the torches' flames have. They are not quite solid, which keeps them off the palette.
Flare burning(const Bands& bands, const Heat& heat)
{
    constexpr Vec3 centre{0.25, 0, 0};
    constexpr Vec2 half{0.75, 0.45};
    return {centre, half, [=](Vec2 point, double phase) {
                const double here = heat(centre + Vec3{point.x * half.x, point.y * half.y, 0}, phase);
                const auto band = static_cast<size_t>(saturate(here) * 3.99);
                return here <= 0 ? Flare::Ink{} : Flare::Ink{rgb(bands[band]) * 1.4, band == 0 ? 0.8 : 0.95};
            }};
}

/// A ragged ball, which trails a tail when it is seen from the side.
Heat comet(Seen seen, double radius, double tail, double raggedness)
{
    return [=](Vec3 point, double phase) {
        const bool trails = seen == Seen::FromSide;
        const double behind = trails ? std::max(point.x, 0.0) : 0;
        const double out = length(point.x - behind + behind * radius / tail, point.y) / radius;
        const Vec3 grain = trails ? point * Vec3{6, 15, 0} : unit(point) * 2.6 + point * 5;
        const double licks = clouds(grain + Vec3{-phase * 3, 0, phase * 5}, 2) - 0.5;
        return 1.15 * (1 - out) + licks * raggedness * std::min(out, 1.0);
    };
}

/// Four long rays and four short ones, which twinkle by turns.
Heat star(Vec3 centre, double radius)
{
    return [=](Vec3 point, double phase) {
        const double twinkle = 0.12 * onCircle(phase * 360 + centre.x * 2000, 1).x;
        const auto rays = [](Vec3 from, double reach) {
            return 1 - (std::sqrt(std::abs(from.x)) + std::sqrt(std::abs(from.y))) / std::sqrt(reach);
        };
        return 2.2 * std::max(rays(point - centre, radius * (1 + twinkle)),
                              rays(roll(45).apply(point - centre), radius * (0.62 - twinkle)));
    };
}

/// Motes that trail behind it, or from the front ring it.
void addMotes(Model& model, Seen seen, const Bands& bands)
{
    for (int i = 0; i < 6; ++i) {
        const Vec3 centre = seen == Seen::FromSide ? Vec3{0.26 + 0.11 * i, 0.15 * jitter(i, 4), 0}
                                                   : onCircle(i * 60 + 20, 0.26 + 0.06 * jitter(i));
        model.flare(burning(bands, star(centre, 0.1 - 0.008 * i)));
    }
}

Model inHalo(unsigned colour, double radius)
{
    Model model;
    model.animate(4, 2).flare(shapes::halo({}, radius, rgb(colour), 0.55));
    return model;
}

Model orb(unsigned colour, double haloRadius)
{
    Model model = inHalo(colour, haloRadius);
    model.part(light(rgb(colour))).sphere({}, 0.05);
    return model;
}

/// Turns a shape that points to the left. End on, a little of its length still shows.
Frame heading(Seen seen)
{
    return {{}, seen == Seen::FromSide ? Rotation{} : roll(-30) * yaw(66)};
}

Model fireball(Seen seen)
{
    return orb(0xff7820, 0.45).flare(burning({0xc82810, 0xff7818, 0xffc838, 0xfff8d0}, comet(seen, 0.28, 0.8, 1.5)));
}

Model frostBolt(Seen seen)
{
    const Material ice{.colour = rgb(0xb8e8ff), .stain = rgb(0x4890e0), .blotches = 14, .shine = 0.9, .gloss = 30};
    Model model;
    model.animate(4, 2).flare(shapes::halo({}, 0.42, rgb(0x80d8ff), 0.3));
    Part& shard = model.part(ice, heading(seen)).capsule({0.02, 0, 0}, {-0.38, 0, 0}, 0.075, 0.004);
    for (int i = 0; i < 6; ++i)
        shard.capsule({}, Vec3{0.2 + 0.1 * chance(i), 0, 0} + pitch(i * 60 + 10).y * 0.21, 0.05, 0.004);
    addMotes(model, seen, {0x3878d8, 0x70c0ff, 0xc0f0ff, 0xffffff});
    return model;
}

/// A crooked line of light, which is new in each frame.
Heat fork(double degrees, double from, double to, double width, int id)
{
    return [=](Vec3 point, double phase) {
        constexpr double kink = 0.085;
        const Vec3 local = roll(degrees).apply(point);
        const int frame = static_cast<int>(phase * 4);
        const int leg = stripe(local.x, kink);
        const double swerve = mix(jitter(leg, frame, id), jitter(leg + 1, frame, id), fraction(local.x / kink));
        const double taper = ramp(from - 0.02, from + 0.04, local.x) * ramp(to, mix(from, to, 0.3), local.x);
        return 1.2 * taper - 0.01 - std::abs(local.y - swerve * std::min(0.07, std::abs(local.x) * 0.5)) / width;
    };
}

Model lightning(Seen seen)
{
    constexpr Bands bands{0x6848e0, 0xa890ff, 0xe0d8ff, 0xffffff};
    Model model = orb(0xa890ff, 0.45);
    const bool isLong = seen == Seen::FromSide;
    for (int i = 0; i < 5; ++i)
        model.flare(burning(bands, fork(i * 72 + 20, 0, isLong ? 0.3 : 0.5, 0.028, i)));
    if (isLong)
        model.flare(burning(bands, fork(0, -0.4, 1, 0.05, 9)));
    return model.flare(burning(bands, comet(Seen::EndOn, 0.11, 1, 1)));
}

/// A hand of light, with one finger out to press a button.
Model farHand(Seen seen)
{
    const Material gleam{.colour = rgb(0xffe8a8), .stain = rgb(0xffd070), .shine = 0.4};
    Model model;
    model.animate(4, 2).flare(shapes::halo({}, 0.42, rgb(0xffe9b8), 0.4));
    Part& hand = model.part(gleam, {{}, seen == Seen::FromSide ? Rotation{} : roll(75)});
    hand.blend(0.02).ellipsoid({0.04, 0, 0}, {0.11, 0.095, 0.045}).capsule({0.1, 0, 0}, {0.24, 0, 0}, 0.06, 0.04);
    hand.blend(0.004).capsule({-0.03, 0.06, 0}, {-0.27, 0.07, 0}, 0.031, 0.024);
    hand.curve({0.08, 0.06, 0.02}, {0.04, 0.15, 0.03}, {-0.04, 0.155, 0.03}, 0.036, 0.024);
    for (const double y : {0.008, -0.04, -0.083})
        hand.curve({-0.03, y, 0}, {-0.17 - y * 0.4, y, 0.04}, {-0.03, y, 0.07}, 0.025, 0.022);
    addMotes(model, seen, {0xc08830, 0xf0c060, 0xffe8a8, 0xffffff});
    return model;
}

Model venomDart(Seen seen)
{
    const Material venom{.colour = rgb(0x90e838), .stain = rgb(0x389020), .blotches = 18, .shine = 0.9, .gloss = 30};
    Model model;
    model.animate(4, 2).flare(shapes::halo({}, 0.34, rgb(0x80e040), 0.35));
    Part& sting = model.part(venom, heading(seen)).blend(0.02).capsule({0.06, 0, 0}, {-0.32, 0, 0}, 0.062, 0.004);
    for (int i = 0; i < 3; ++i) {
        const Vec3 out = pitch(i * 120 + 15).y;
        sting.curve({}, Vec3{0.08, 0, 0} + out * 0.13, Vec3{0.24, 0, 0} + out * 0.16, 0.036, 0.005);
    }
    for (int i = 0; i < 4; ++i)
        model.part(venom, heading(seen))
            .sphere({0.26 + 0.11 * i, 0.07 * jitter(i, 2) - 0.02 * i, 0}, 0.036 - 0.005 * i);
    return model;
}

Model miasma(Seen seen)
{
    Model model = orb(0x60b030, 0.45);
    model.flare(burning({0x284818, 0x487820, 0x70b030, 0x98d848}, comet(seen, 0.29, 0.62, 2)));
    for (int i = 0; i < 7; ++i) {
        model.flare(burning({0x305820, 0x70b030, 0xb0e858, 0xe8ffa0}, [i](Vec3 point, double phase) {
            const double age = fraction(phase + chance(i));
            return 1 - length(point - onCircle(i * 137.5, 0.06 + 0.17 * age)) / (0.035 + 0.035 * age);
        }));
    }
    return model;
}

Model banish(Seen seen)
{
    constexpr Bands bands{0x7890d8, 0xb0c8ff, 0xe8f0ff, 0xffffff};
    Model model = orb(0xc0d4ff, 0.45);
    addMotes(model, seen, bands);
    model.flare(burning(bands, [](Vec3 point, double) { return 0.6 - std::abs(length(point) - 0.18) / 0.028; }));
    return model.flare(burning(bands, star({}, 0.42))).flare(burning(bands, comet(Seen::EndOn, 0.11, 1, 0)));
}

void addBolt(Sheet& sheet, const QString& name, Model (*sculpt)(Seen))
{
    const Lighting lamps = Lighting::studio();
    sheet.add(name, take(placed(sculpt(Seen::EndOn), {}),
                         {.camera = Camera::flat(40, {16, 16}), .area = {0, 0, 32, 32}, .lighting = lamps})
                        .flattened());
    const Shot shot{.camera = Camera::flat(projection::scaleAt(0), {}), .area = {-50, -46, 150, 92}, .lighting = lamps};
    for (const auto& [role, seen] : {std::pair{"/front", Seen::EndOn}, {"/side", Seen::FromSide}})
        sheet.addPiece(name + role, take(placed(sculpt(seen), {}), shot), {});
}

void bakeBolts(Sheet& sheet)
{
    addBolt(sheet, "Spell_Fireball", fireball);
    addBolt(sheet, "Spell_Frost_Bolt", frostBolt);
    addBolt(sheet, "Spell_Lightning", lightning);
    addBolt(sheet, "Spell_Far_Hand", farHand);
    addBolt(sheet, "Spell_Venom_Dart", venomDart);
    addBolt(sheet, "Spell_Miasma", miasma);
    addBolt(sheet, "Spell_Banish", banish);
}

const Recipe recipe("spell-bolts", bakeBolts);

} // namespace
} // namespace dm::bake
