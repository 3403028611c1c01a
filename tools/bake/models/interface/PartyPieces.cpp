// What is laid over the champions' cards and the rune board: studs, emblems, marks, splashes and the runes themselves.

#include "tools/bake/models/interface/Carving.h"
#include "tools/bake/sculpt/Shapes.h"

namespace dm::bake {
namespace {

using namespace carving;
using namespace materials;

/// In pixels from the middle of a piece, with y up.
using Outline = std::vector<Vec2>;

QRect around(QSize size)
{
    return {QPoint(-size.width() / 2, -size.height() / 2), size};
}

Vec3 from(Vec2 point, double z = 0)
{
    return at(point.x, -point.y, z);
}

void addPlate(Model& model, const Material& material, Outline outline, double z = 0)
{
    for (Vec2& corner : outline)
        corner = {corner.x * pixel, corner.y * pixel};
    model.part(material).plate(at(0, 0, z), outline, 0.012, 0.009);
}

/// Each outline is one line, drawn through its points.
Model strokes(const Material& material, double width, const std::vector<Outline>& lines)
{
    Model model;
    Part& part = model.part(material);
    for (const Outline& line : lines) {
        for (size_t i = 0; i < std::max<size_t>(line.size() - 1, 1); ++i) {
            if (line.size() == 1)
                part.sphere(from(line[i]), width * 0.8 * pixel);
            else
                part.capsule(from(line[i]), from(line[i + 1]), width / 2 * pixel);
        }
    }
    return model;
}

/// Degrees go clockwise from the top.
Outline arc(Vec2 centre, double radius, double first = 0, double last = 360)
{
    constexpr int steps = 16;
    Outline points;
    for (int i = 0; i <= steps; ++i) {
        const Vec3 offset = onCircle(mix(first, last, 1.0 * i / steps), radius);
        points.push_back({centre.x + offset.x, centre.y + offset.y});
    }
    return points;
}

Outline star(int points, Vec2 reach, double waist, double raggedness = 0)
{
    Outline corners;
    for (int i = 0; i < 2 * points; ++i) {
        const Vec3 way = onCircle(180.0 * i / points, i % 2 == 0 ? 1 - raggedness * chance(i, points) : waist);
        corners.push_back({way.x * reach.x, way.y * reach.y});
    }
    return corners;
}

Material lacquer(std::uint32_t colour)
{
    return {.colour = rgb(colour), .stain = rgb(colour), .shine = 0.35, .gloss = 20, .wear = 0.6};
}

Model plated(const Material& material, const Outline& outline)
{
    Model model;
    addPlate(model, material, outline);
    return model;
}

Model shield(const Material& material)
{
    return plated(material, {{-4, 4}, {0, 5}, {4, 4}, {4, -1}, {0, -5.4}, {-4, -1}});
}

Model drop(std::uint32_t colour)
{
    Model model;
    model.part(lacquer(colour)).capsule(from({0, -1.4}), from({0, 4.6}), 0.036, 0.004);
    return model;
}

Model drumstick()
{
    Model model = strokes(bone(), 1.6, {{{0, 0}, {-3.5, -3.5}}, {{-4, -2.8}}, {{-2.8, -4}}});
    model.part(lacquer(0xc86428)).capsule(from({1.8, 1.8}), from({-1, -1}), 0.034, 0.016);
    return model;
}

Model weight()
{
    Model model = strokes(lacquer(0xe8b040), 1.3, {arc({0, 2.8}, 1.9)});
    addPlate(model, lacquer(0xe8b040), {{-3, 1.5}, {3, 1.5}, {5, -5}, {-5, -5}});
    return model;
}

void addMarks(Sheet& sheet)
{
    const auto spark = [](std::uint32_t colour) { return plated(lacquer(colour), star(4, {6, 6}, 0.42)); };
    const std::vector<std::pair<const char*, Model>> marks{
        {"poison", drop(0x68e030)},
        {"thirst", drop(0x50a0ff)},
        {"hunger", drumstick()},
        {"overload", weight()},
        {"light", plated(lacquer(0xffe090), star(8, {5.6, 5.6}, 0.6))},
        {"armour", shield(lacquer(0xc8d0dc))},
        {"fire_ward", shield(lacquer(0xf86828))},
        {"cold_ward", shield(lacquer(0x70c0ff))},
        {"might", spark(0xff4838)},
        {"haste", strokes(lacquer(0xffe060), 1.8, {{{-4, 4}, {-1, 0}, {-4, -4}}, {{1, 4}, {4, 0}, {1, -4}}})},
        {"featherfall", plated(lacquer(0xf0f0ff), {{-5, -5}, {-3, 1}, {1, 4}, {5, 5}, {4, 0}, {1, -3}})},
        {"wall_sight", strokes(lacquer(0x60e8d0), 1.3, {{{-5, 0}, {0, 3.5}, {5, 0}, {0, -3.5}, {-5, 0}}, {{0, 0}}})},
        {"veil", spark(0xb080ff)},
    };
    for (const auto& [name, model] : marks)
        sheet.add(QString("Interface/mark-") + name, cutOut(model, around(screen::mark)));
}

void addEmblems(Sheet& sheet)
{
    const Material silver = lacquer(0xe4e0d8);
    const std::vector<std::pair<const char*, Model>> emblems{
        {"edge", plated(silver, {{-5, -5}, {0, -4.4}, {3.6, -1}, {4.8, 5}, {1.2, 0}, {-1, -2.2}})},
        {"point", strokes(silver, 1.5, {{{0, -4.5}, {0, 4.5}}, {{-2.6, -2}, {2.6, -2}}})},
        {"blunt",
         plated(silver, {{-4.4, 4.6}, {4.4, 4.6}, {4.4, 0.4}, {1, 0.4}, {1, -5}, {-1, -5}, {-1, 0.4}, {-4.4, 0.4}})},
        {"sweep", strokes(silver, 1.5, {arc({0, -0.5}, 3.6, 70, 360), {{-0.6, 4.6}, {1.6, 3}, {-0.6, 1.2}}})},
        {"flight", strokes(silver, 1.4, {{{-4, -4}, {3.6, 3.6}}, {{-0.6, 4}, {4, 4}, {4, -0.6}}})},
        {"guard", shield(silver)},
        {"magic", plated(lacquer(0xffc870), star(4, {6, 6}, 0.4))},
    };
    for (const auto& [name, model] : emblems)
        sheet.add(QString("Interface/emblem-") + name, cutOut(model, around(screen::mark)));
}

void addRunes(Sheet& sheet)
{
    const auto add = [&](const char* name, std::uint32_t colour, const std::vector<Outline>& lines) {
        sheet.add(QString("Rune_") + name, cutOut(strokes(lacquer(colour), 1.9, lines), around({20, 20})));
    };
    // A power is a stave that branches as it grows.
    constexpr std::uint32_t power = 0xffd070;
    add("Min", power, {{{0, -7}, {0, 0}}, {{0, 4.5}}});
    add("Hal", power, {{{0, -7}, {0, 1}}, {{-4, 5.5}, {0, 1}, {4, 5.5}}, {{-3, -3.5}, {3, -3.5}}});
    add("Tor", power, {{{0, -7}, {0, 7.5}}, {{-5.5, 6}, {-5.5, 1}, {5.5, 1}, {5.5, 6}}, {{-3, -3.5}, {3, -3.5}}});
    add("Ald", power,
        {{{0, -7.5}, {0, 7.5}},
         {{-6.5, 2}, {0, 7.5}, {6.5, 2}, {0, -3}, {-6.5, 2}, {6.5, 2}},
         {{-4.5, -6}},
         {{4.5, -6}}});

    add("Pyr", 0xff7830,
        {{{-5.2, -0.5}, {-1, 4}, {1, 8}, {2.5, 3.5}, {5.2, -0.5}}, arc({0, -2}, 5.4, 75, 285), {{0, -2.4}}});
    add("Isk", 0x90dcff, {{{0, 7.5}, {0, -7.5}}, {{-6, 3.8}, {6, -3.8}}, {{-6, -3.8}, {6, 3.8}}});
    add("Zar", 0xc8a8ff,
        {{{-6.5, 6.5}, {6.5, 6.5}}, {{1.5, 6.5}, {-3, 1}, {3, -1}, {-1.5, -7.5}}, {{-6, -4}}, {{6, 2}}});
    add("Mog", 0x88e048, {{{-6.5, 6}, {-3.5, -1}, {0, 6}, {3.5, -1}, {6.5, 6}}, {{0, -5.5}}});
    add("Lum", 0xf0f4ff, {arc({0, 0}, 6.8, 140, 400), {{2, 0}}});
    add("Erd", 0xd8a060, {{{-7, -6}, {0, 6.5}, {7, -6}, {-7, -6}}, {{0, -1.8}}});

    constexpr std::uint32_t form = 0x88d8c8;
    add("Vek", form, {{{-7, 0}, {7, 0}}, {{2, 5}, {7, 0}, {2, -5}}, {{-4, 3.5}, {-4, -3.5}}});
    add("Hem", form, {{{-6, -6.5}, {-6, 0.5}}, arc({0, 0.5}, 6, -90, 90), {{6, 0.5}, {6, -6.5}}, {{0, -1.5}}});
    add("Kol", form,
        {{{-6, 6.5}, {-6, 4}}, arc({0, 4}, 6, 90, 270), {{6, 4}, {6, 6.5}}, {{0, -2}, {0, -7}}, {{-4, -7}, {4, -7}}});
    add("Nim", form,
        {{{-7, 2}, {-3.5, 5.5}, {0, 2}, {3.5, 5.5}, {7, 2}}, {{-7, -5}, {-3.5, -1.5}, {0, -5}, {3.5, -1.5}, {7, -5}}});
    add("Sil", form, {{{-7.5, 0}, {0, 5.5}, {7.5, 0}, {0, -5.5}, {-7.5, 0}}, {{0, 0}}});
}

/// An open left hand, in low relief.
Model bareHand()
{
    Model model;
    Part& hand = model.part(lacquer(0x74625c)).blend(0.012).box(from({-0.5, -4}), {0.062, 0.064, 0.022}, 0.022);
    hand.capsule(from({-0.5, -8}), from({-0.5, -11}), 0.042)
        .curve(from({4, -7}), from({9, -5}), from({10.5, 0}), 0.026, 0.017);
    hand.blend(0.003);
    for (const auto& [root, tip] : {std::pair<Vec2, Vec2>{{-5.2, 0}, {-8.2, 8}},
                                    {{-2.2, 1}, {-3.6, 11.5}},
                                    {{1, 1}, {1.2, 13}},
                                    {{4, 1}, {5.6, 11}}})
        hand.capsule(from(root), from(tip), 0.018, 0.015);
    return model;
}

Model splash(QSize size, std::uint32_t rim, std::uint32_t heart)
{
    const Vec2 reach{size.width() / 2.0, size.height() / 2.0};
    Model model;
    addPlate(model, lacquer(rim), star(12, reach, 0.66, 0.16));
    addPlate(model, enamel(rgb(heart)), star(12, {reach.x * 0.8, reach.y * 0.8}, 0.7, 0.12), 1);
    return model;
}

/// A hooded statue in a niche, for a place in the ranks that nobody has taken.
Model vacancy(const QRect& card)
{
    Model model;
    const double x = QRectF(card).center().x();
    Part& slab = block(model, card, 10, 0.55).carve(limestone(0.07)).blend(0.012);
    slab.box(at(x, card.y() + 84, 10), {0.31, 0.38, 0.08}).disc(at(x, card.y() + 44, 10), 0.31, 0.08);
    Part& hood = model.part(limestone(0.5)).blend(0.02);
    hood.capsule(at(x, card.y() + 50, 2), at(x, card.y() + 33, 2), 0.125, 0.03);
    hood.ellipsoid(at(x, card.y() + 70, 2), {0.22, 0.11, 0.08});
    hood.carve(hollow()).blend(0.01).ellipsoid(at(x, card.y() + 52, 12), {0.07, 0.09, 0.08});
    Part& robe = model.part(limestone(0.42)).blend(0.004);
    for (const double fold : {-3.0, -2.0, -1.0, 1.0, 2.0, 3.0})
        robe.capsule(at(x + fold * 5.6, card.y() + 72, 2), at(x + fold * 7, card.y() + 119, 2), 0.035, 0.045);
    model.part(limestone(0.8))
        .capsule(at(x, card.y() + 76, 10), at(x, card.y() + 120, 8), 0.024, 0.01)
        .capsule(at(x - 8, card.y() + 86, 10), at(x + 8, card.y() + 86, 10), 0.016)
        .ellipsoid(at(x, card.y() + 79, 10), {0.055, 0.035, 0.03});
    return model;
}

void addFittings(Sheet& sheet)
{
    for (const bool isLit : {false, true}) {
        const QString suffix = isLit ? "-lit" : "";
        const QRect stud = around({40, 16});
        Model plain;
        plain.part(isLit ? gold() : blackIron()).box({}, halfOf(grown(stud, -0.4), 3), 0.012);
        plain.part(enamel(rgb(isLit ? 0x600c12 : 0x1c2434))).box({}, halfOf(grown(stud, -1.8), 3.4), 0.004);
        sheet.add("Interface/stud" + suffix, cutOut(plain, stud));

        const QRect area({}, screen::runeStone);
        Model stone;
        if (isLit)
            plaque(stone, grown(area, -3.2), 6, enamel(rgb(0x600c12)), gold());
        else
            block(stone, grown(area, -0.5), 6, 0.2);
        sheet.add("Interface/rune-stone" + suffix, cutOut(stone, area));
    }
    const QRect frame = around(screen::cardOf(0).portrait.size() + QSize(8, 8));
    Model framed;
    plaque(framed, grown(frame, -4), 6, slate(), gold());
    sheet.add("Interface/portrait-frame", cutOut(framed, frame));
}

void bakePieces(Sheet& sheet)
{
    addMarks(sheet);
    addEmblems(sheet);
    addRunes(sheet);
    addFittings(sheet);
    sheet.add("Interface/bare-hand", cutOut(bareHand(), around({32, 32})));
    sheet.add("Interface/wound", cutOut(splash({48, 38}, 0xf04020, 0x8c0c10), around({48, 38})));
    sheet.add("Interface/result", cutOut(splash({52, 34}, 0xffc850, 0x302028), around({52, 34})));
    sheet.add("Interface/vacancy", cutOut(vacancy(screen::cardOf(0).whole), screen::cardOf(0).whole));

    Model skull;
    skull.place(shapes::skull(bone().tinted(all(0.7))), {at(0, -2), yaw(-12), 1.5});
    sheet.add("Interface/skull", cutOut(skull, around({36, 44})));
    Model sun;
    addPlate(sun, gold(), star(12, {17, 17}, 0.55));
    sun.part(gem(rgb(0x5890f0))).sphere(at(0, 0, 1), 0.06);
    sheet.add("Interface/sun", cutOut(sun, around({36, 36})));
}

const Recipe recipe("interface-party", bakePieces);

} // namespace
} // namespace dm::bake
