// The devices that act: a pale sign on a rust-red medal.

#include "tools/bake/models/map/Emblem.h"

namespace dm::bake {
namespace {

using namespace emblem;

constexpr unsigned ground = 0x903418;
constexpr unsigned highlight = 0xffd050;

Pen medal()
{
    Pen pen(enamel(0xf89848));
    return pen.dot({}, 0.478).ink(enamel(ground)).dot({}, 0.432).ink(enamel(0xfff6e4));
}

/// Arrows that go each way, for a change that can be undone.
Pen withExchange(Pen pen)
{
    return pen.ink(enamel(highlight)).arrow({{0, 0.19}, {0.3, 0.19}}, 0.075).arrow({{0, 0.19}, {-0.3, 0.19}}, 0.075);
}

Pen message()
{
    Pen pen = medal();
    pen.box({0, 0.06}, {0.3, 0.2}, 0.1).polygon({{-0.16, -0.1}, {0.06, -0.1}, {-0.19, -0.32}}).ink(enamel(ground));
    return pen.box({0, 0.125}, {0.19, 0.03}).box({-0.05, 0}, {0.14, 0.03});
}

/// Two notes on a beam.
Pen sound()
{
    Pen pen = medal();
    pen.dot({-0.18, -0.18}, 0.105).dot({0.12, -0.13}, 0.105);
    pen.line({{-0.105, -0.17}, {-0.105, 0.2}}, 0.06).line({{0.195, -0.12}, {0.195, 0.24}}, 0.06);
    return pen.polygon({{-0.135, 0.24}, {0.225, 0.3}, {0.225, 0.17}, {-0.135, 0.11}});
}

Pen spawner()
{
    return medal().sparkle({-0.06, -0.05}, 0.33).ink(enamel(highlight)).sparkle({0.19, 0.19}, 0.17);
}

/// A skull, and the spawner's sparkle.
Pen monsterSpawner()
{
    Pen pen = medal();
    pen.dot({-0.04, 0.03}, 0.25).box({-0.04, -0.21}, {0.14, 0.1}).ink(enamel(0x301008));
    for (const double side : bothSides)
        pen.dot({-0.04 + side * 0.105, 0}, 0.072).box({-0.04 + side * 0.048, -0.26}, {0.016, 0.06}, 0.005);
    pen.polygon({{-0.04, -0.07}, {0, -0.15}, {-0.08, -0.15}});
    return pen.ink(enamel(highlight)).sparkle({0.23, 0.22}, 0.17);
}

/// A chest.
Pen store()
{
    Pen pen = medal();
    pen.box({0, -0.125}, {0.29, 0.125})
        .polygon({{-0.29, 0.05}, {-0.28, 0.17}, {-0.19, 0.25}, {0.19, 0.25}, {0.28, 0.17}, {0.29, 0.05}});
    return pen.ink(enamel(ground)).box({}, {0.1, 0.125}).ink(enamel(highlight)).box({}, {0.055, 0.083});
}

Pen partyMover()
{
    Pen pen = medal();
    pen.dot({-0.15, 0.2}, 0.105).polygon({{-0.21, 0.08}, {-0.09, 0.08}, {0.01, -0.28}, {-0.29, -0.28}});
    return pen.ink(enamel(highlight)).arrow({{0.06, 0}, {0.39, 0}}, 0.095);
}

Pen tileChanger()
{
    return withExchange(medal().polygon({{-0.35, -0.14}, {0, 0.06}, {0.35, -0.14}, {0, -0.34}}));
}

Pen wallChanger()
{
    Pen pen = medal();
    for (const double side : bothSides)
        pen.box({side * 0.125, -0.25}, {0.104, 0.062}).box({side * 0.25, -0.083}, {0.083, 0.062});
    return withExchange(pen.box({0, -0.083}, {0.125, 0.062}));
}

void bakeActionEmblems(Sheet& sheet)
{
    const auto add = [&](const QString& name, const Pen& pen) { sheet.add(name, picture(pen.model(), badgePixels)); };
    add("Map_Message", message());
    add("Map_Sound", sound());
    add("Map_Spawner", spawner());
    add("Map_Monster_Spawner", monsterSpawner());
    add("Map_Store", store());
    add("Map_Party_Mover", partyMover());
    add("Map_Tile_Changer", tileChanger());
    add("Map_Wall_Changer", wallChanger());
}

const Recipe recipe("map-actions", bakeActionEmblems);

} // namespace
} // namespace dm::bake
