// The walls that do something. The editor's map shows each small, in a dark round badge, so each is one bold shape.

#include "tools/bake/models/map/Emblem.h"

namespace dm::bake {
namespace {

using namespace emblem;

constexpr unsigned paleStone = 0xd0c4a8;
constexpr unsigned darkStone = 0x847c70;
constexpr unsigned paleSteel = 0xbcc4d4;
constexpr unsigned brass = 0xe8b448;
constexpr unsigned shadow = 0x18141c;
constexpr unsigned red = 0xe83c30;
constexpr unsigned water = 0x58b0ff;

/// Three courses of stones.
Pen bricks(unsigned colour)
{
    Pen pen(enamel(colour));
    for (const double side : bothSides) {
        pen.box({side * 0.27, 0}, {0.08, 0.1});
        for (const double y : {-0.25, 0.25})
            pen.box({side * 0.1875, y}, {0.165, 0.1});
    }
    return pen.box({}, {0.145, 0.1});
}

Pen button()
{
    Pen pen(enamel(paleSteel));
    pen.box({}, {0.33, 0.33}, 0.08).ink(enamel(shadow)).dot({}, 0.26).ink(enamel(red)).dot({}, 0.21);
    return pen.ink(enamel(0xffc8b0)).dot({-0.07, 0.07}, 0.05);
}

Pen hiddenButton()
{
    return bricks(darkStone).ink(enamel(0xff6048)).box({}, {0.155, 0.115});
}

Pen lever()
{
    Pen pen(enamel(0xe8e4dc));
    pen.line({{-0.04, -0.2}, {0.2, 0.22}}, 0.1).ink(enamel(red)).dot({0.2, 0.24}, 0.15);
    return pen.ink(enamel(brass)).polygon(arc({-0.04, -0.28}, 0.22, -90, 90)).box({-0.04, -0.31}, {0.31, 0.055});
}

Pen lock()
{
    Pen pen(enamel(paleSteel));
    pen.line(arc({0, 0.18}, 0.19, -125, 125), 0.1).ink(enamel(brass)).box({0, -0.15}, {0.3, 0.24}, 0.06);
    return pen.ink(enamel(shadow)).dot({0, -0.08}, 0.08).polygon({{0, -0.04}, {0.07, -0.31}, {-0.07, -0.31}});
}

Pen coinSlot()
{
    Pen pen(enamel(paleSteel));
    pen.box({0, -0.21}, {0.37, 0.15}, 0.05).ink(enamel(shadow)).box({0, -0.2}, {0.28, 0.055});
    return pen.ink(enamel(0xffd050)).dot({0, 0.14}, 0.27).ink(enamel(0xa87020)).sparkle({0, 0.14}, 0.19);
}

Pen alcove()
{
    const auto arch = [](double radius) {
        Path path = arc({0, 0.06}, radius, -90, 90);
        path.insert(path.end(), {{radius, -0.25}, {-radius, -0.25}});
        return path;
    };
    Pen pen(enamel(paleStone));
    pen.polygon(arch(0.34)).ink(enamel(0x30241c)).polygon(arch(0.22));
    return pen.ink(enamel(0xf0e4c8)).box({0, -0.27}, {0.39, 0.07});
}

Pen altar()
{
    Pen pen(enamel(0xffd050));
    pen.sparkle({0, 0.22}, 0.26).ink(enamel(paleStone)).box({0, -0.22}, {0.26, 0.16});
    pen.ink(enamel(0xf0e4c8)).box({0, -0.08}, {0.39, 0.06}).box({0, -0.35}, {0.32, 0.045}).ink(enamel(red));
    return pen.polygon({{-0.13, -0.02}, {0.13, -0.02}, {0.13, -0.22}, {0, -0.31}, {-0.13, -0.22}});
}

Pen sconce()
{
    Pen pen(materials::light(rgb(0xff7820)));
    pen.dot({0, 0.13}, 0.19).polygon({{-0.18, 0.18}, {-0.13, 0.36}, {-0.05, 0.29}, {0.05, 0.48}, {0.18, 0.19}});
    pen.ink(materials::light(rgb(0xffe880))).dot({0, 0.09}, 0.1).polygon({{-0.09, 0.12}, {0.02, 0.3}, {0.09, 0.12}});
    pen.ink(enamel(0xc08848)).polygon({{-0.1, -0.1}, {0.1, -0.1}, {0.05, -0.46}, {-0.05, -0.46}});
    return pen.ink(enamel(paleSteel)).box({0, -0.08}, {0.2, 0.055});
}

Pen fountain()
{
    Pen pen(enamel(water));
    pen.line({{0, -0.1}, {0, 0.2}}, 0.11);
    for (const double side : bothSides)
        pen.line(arc({side * 0.16, 0.19}, 0.15, -side * 90, side * 125), 0.09);
    return pen.ink(enamel(paleStone))
        .polygon({{-0.39, -0.08},
                  {0.39, -0.08},
                  {0.26, -0.28},
                  {0.09, -0.31},
                  {0.17, -0.42},
                  {-0.17, -0.42},
                  {-0.09, -0.31},
                  {-0.26, -0.28}});
}

Pen inscription()
{
    Pen pen(enamel(0xe8dcc0));
    pen.box({}, {0.375, 0.31}, 0.05).ink(enamel(0x40342c));
    return pen.box({0, 0.167}, {0.27, 0.042}).box({0, 0}, {0.27, 0.042}).box({-0.1, -0.167}, {0.17, 0.042});
}

Pen launcher()
{
    Pen pen(enamel(paleStone));
    pen.box({-0.28, 0}, {0.1, 0.33}).ink(enamel(0xff7838));
    for (const double y : {-0.17, 0.17})
        pen.arrow({{-0.2, y}, {0.43, y}}, 0.095);
    return pen;
}

Pen receptor()
{
    Pen pen(enamel(0x48e0c8));
    pen.circle({}, 0.27, 0.09);
    for (const double side : bothSides)
        pen.line({{side * 0.24, 0}, {side * 0.41, 0}}, 0.09).line({{0, side * 0.24}, {0, side * 0.41}}, 0.09);
    return pen.ink(enamel(0xf0fff8)).dot({}, 0.11);
}

Pen illusoryWall()
{
    return bricks(0x7c64b8).ink(enamel(0xf4ecff)).arrow({{-0.38, 0}, {0.46, 0}}, 0.125);
}

/// Two halves that draw apart.
Pen secretWall()
{
    Pen pen(enamel(0xffd050));
    pen.polygon({{-0.06, 0.3}, {0.06, 0.3}, {0.15, -0.36}, {-0.15, -0.36}}).ink(enamel(darkStone));
    for (const double side : bothSides) {
        for (const double y : {-0.25, 0.0, 0.25})
            pen.box({side * (y == 0 ? 0.29 : 0.23), y}, {0.135, 0.105});
    }
    return pen;
}

Pen grating()
{
    Pen pen(enamel(0x8890a0));
    pen.box({0, 0.19}, {0.39, 0.042}).box({0, -0.19}, {0.39, 0.042}).ink(enamel(paleSteel));
    for (const double x : {-0.25, 0.0, 0.25})
        pen.box({x, 0}, {0.045, 0.38});
    return pen;
}

void bakeWallEmblems(Sheet& sheet)
{
    const auto add = [&](const QString& name, const Pen& pen) { sheet.add(name, picture(pen.model(), badgePixels)); };
    add("Map_Button", button());
    add("Map_Hidden_Button", hiddenButton());
    add("Map_Lever", lever());
    add("Map_Lock", lock());
    add("Map_Coin_Slot", coinSlot());
    add("Map_Alcove", alcove());
    add("Map_Altar", altar());
    add("Map_Sconce", sconce());
    add("Map_Fountain", fountain());
    add("Map_Inscription", inscription());
    add("Map_Launcher", launcher());
    add("Map_Receptor", receptor());
    add("Map_Illusory_Wall", illusoryWall());
    add("Map_Secret_Wall", secretWall());
    add("Map_Grating", grating());
}

const Recipe recipe("map-walls", bakeWallEmblems);

} // namespace
} // namespace dm::bake
