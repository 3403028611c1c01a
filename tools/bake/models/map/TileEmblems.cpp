// The tiles that do something, as the editor's map shows them over its flagstones.

#include "tools/bake/models/map/Emblem.h"

namespace dm::bake {
namespace {

using namespace emblem;

/// Four times a tile at 100%, so that curves stay smooth as the map is zoomed.
constexpr int pixels = 128;

Material rim()
{
    return enamel(0x241c18);
}

Pen pressurePlate()
{
    Pen pen(rim());
    pen.box({}, {0.36, 0.36}, 0.05).ink(enamel(0xd0a050)).box({}, {0.31, 0.31}, 0.04);
    pen.ink(enamel(0x7c5428)).circle({}, 0.165, 0.06).dot({}, 0.06);
    for (const double x : bothSides) {
        for (const double y : bothSides)
            pen.dot({x * 0.22, y * 0.22}, 0.035);
    }
    return pen;
}

/// A shaft seen from above, with its four sides running down into the dark.
Pen pit()
{
    constexpr double lip = 0.345;
    constexpr double foot = 0.19;
    Pen pen(rim());
    pen.box({}, {0.43, 0.43}).ink(enamel(0xb4a88e)).box({}, {0.405, 0.405});
    pen.ink(enamel(0x2c2a30)).box({}, {lip, lip}, 0);
    pen.ink(enamel(0x5c5650)).polygon({{-lip, -lip}, {lip, -lip}, {foot, -foot}, {-foot, -foot}});
    pen.ink(enamel(0x46423f)).polygon({{lip, lip}, {lip, -lip}, {foot, -foot}, {foot, foot}});
    return pen.ink(materials::hollow()).box({}, {foot + 0.03, foot + 0.03}, 0);
}

/// A flight in profile. `rise` is 1 for one that climbs to the right, and -1 for one that sinks.
Pen stairs(double rise, unsigned arrowColour)
{
    constexpr double tread = 0.1875;
    Pen pen(enamel(0x24222a));
    pen.box({}, {0.43, 0.43});
    Path flight{{rise * 0.375, -0.375}};
    for (int step = 0; step < 4; ++step) {
        const double x = rise * (step * tread - 0.375);
        const double y = step * tread - 0.375;
        flight.insert(flight.end(), {{x, y}, {x, y + tread}});
    }
    flight.push_back({rise * 0.375, 0.375});
    pen.ink(enamel(rise > 0 ? 0xe4d8bc : 0x9c9484)).polygon(flight);
    const double x = -rise * 0.2;
    return pen.ink(enamel(arrowColour)).arrow({{x, 0.17 - rise * 0.17}, {x, 0.17 + rise * 0.2}}, 0.1);
}

Pen teleporter()
{
    Pen pen(rim());
    pen.dot({}, 0.44)
        .ink(enamel(0x58a8ff))
        .dot({}, 0.41)
        .ink(enamel(0x183880))
        .dot({}, 0.35)
        .ink(materials::light(rgb(0x98d8ff)));
    for (int arm = 0; arm < 3; ++arm) {
        Path spiral;
        for (int i = 0; i <= 10; ++i) {
            const Vec3 point = onCircle(arm * 120 + i * 17, i * 0.029);
            spiral.push_back({point.x, point.y});
        }
        pen.line(spiral, 0.07);
    }
    return pen.ink(materials::light(all(2))).dot({}, 0.08);
}

Pen spinner()
{
    Pen pen(rim());
    pen.dot({}, 0.44).ink(enamel(0x40286c)).dot({}, 0.41).ink(enamel(0xd8b0ff));
    return pen.arrow(arc({}, 0.24, -60, 105), 0.09).arrow(arc({}, 0.24, 120, 285), 0.09).dot({}, 0.06);
}

Pen exitCircle()
{
    Pen pen(rim());
    pen.dot({}, 0.46).ink(enamel(0xffc848)).dot({}, 0.44).ink(enamel(0x6c4814)).dot({}, 0.37);
    pen.ink(enamel(0xffc848));
    for (int i = 0; i < 4; ++i) {
        const auto corner = [i](double degrees, double radius) {
            const Vec3 point = onCircle(45 + i * 90 + degrees, radius);
            return Vec2{point.x, point.y};
        };
        pen.polygon({corner(0, 0.29), corner(60, 0.09), corner(-60, 0.09)});
    }
    return pen.ink(materials::light(rgb(0xfff4c8) * 1.5)).sparkle({}, 0.36);
}

void bakeTileEmblems(Sheet& sheet)
{
    const auto add = [&](const QString& name, const Pen& pen) { sheet.add(name, picture(pen.model(), pixels)); };
    add("Map_Pressure_Plate", pressurePlate());
    add("Map_Pit", pit());
    add("Map_Stairs_Down", stairs(-1, 0xff9838));
    add("Map_Stairs_Up", stairs(1, 0x78e070));
    add("Map_Teleporter", teleporter());
    add("Map_Spinner", spinner());
    add("Exit", exitCircle());
}

const Recipe recipe("map-tiles", bakeTileEmblems);

} // namespace
} // namespace dm::bake
