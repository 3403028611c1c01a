// The devices that decide: a pale sign on a blue chip.

#include "tools/bake/models/map/Emblem.h"

namespace dm::bake {
namespace {

using namespace emblem;

constexpr double lineWidth = 0.083;
constexpr unsigned highlight = 0xffd050;

Pen chip()
{
    Pen pen(enamel(0x70a8f0));
    return pen.box({}, {0.46, 0.46}, 0.12).ink(enamel(0x204888)).box({}, {0.415, 0.415}, 0.085).ink(enamel(0xf4f8ff));
}

/// An ampersand.
Pen andGate()
{
    Path sign{{0.24, -0.27}};
    for (const Path& loop : {arc({-0.04, 0.17}, 0.115, -125, 125), arc({-0.06, -0.12}, 0.155, -40, -230)})
        sign.insert(sign.end(), loop.begin(), loop.end());
    sign.push_back({0.23, -0.01});
    return chip().line(sign, lineWidth);
}

/// Two ways that lead to one.
Pen orGate()
{
    return chip()
        .line({{-0.29, 0.22}, {-0.17, 0.22}, {0, 0}, {-0.17, -0.22}, {-0.29, -0.22}}, lineWidth)
        .arrow({{0, 0}, {0.37, 0}}, 0.095);
}

Pen notGate()
{
    return chip().polygon({{-0.095, 0.31}, {0.095, 0.31}, {0.05, -0.09}, {-0.05, -0.09}}).dot({0, -0.24}, 0.088);
}

/// A tally.
Pen counter()
{
    Pen pen = chip();
    for (const double x : {-0.167, 0.0, 0.167})
        pen.line({{x, -0.24}, {x, 0.24}}, lineWidth);
    return pen.ink(enamel(highlight)).line({{-0.3, -0.14}, {0.3, 0.14}}, lineWidth);
}

Pen timer()
{
    Pen pen = chip();
    for (const double end : bothSides)
        pen.box({0, end * 0.29}, {0.25, 0.042})
            .line({{-0.17, end * 0.27}, {-0.15, end * 0.16}, {0, 0}, {0.15, end * 0.16}, {0.17, end * 0.27}}, 0.06);
    return pen.ink(enamel(highlight)).polygon({{-0.16, -0.25}, {0, -0.06}, {0.16, -0.25}});
}

Pen relay()
{
    Pen pen = chip();
    for (const double x : {-0.24, 0.04})
        pen.line({{x, 0.22}, {x + 0.21, 0}, {x, -0.22}}, 0.1);
    return pen;
}

/// Three steps in order, of which the last is the goal.
Pen sequence()
{
    Pen pen = chip();
    pen.box({-0.23, -0.2}, {0.083, 0.09}).box({0, -0.1}, {0.083, 0.19});
    return pen.ink(enamel(highlight)).box({0.23, 0}, {0.083, 0.29});
}

Pen stateMachine()
{
    constexpr Vec2 first{0, 0.2};
    constexpr Vec2 second{0.22, -0.18};
    constexpr Vec2 third{-0.22, -0.18};
    return chip()
        .line({first, second, third, first}, 0.05)
        .dot(second, 0.115)
        .dot(third, 0.115)
        .ink(enamel(highlight))
        .dot(first, 0.13);
}

void bakeLogicEmblems(Sheet& sheet)
{
    const auto add = [&](const QString& name, const Pen& pen) { sheet.add(name, picture(pen.model(), badgePixels)); };
    add("Map_And", andGate());
    add("Map_Or", orGate());
    add("Map_Not", notGate());
    add("Map_Counter", counter());
    add("Map_Timer", timer());
    add("Map_Relay", relay());
    add("Map_Sequence", sequence());
    add("Map_State_Machine", stateMachine());
}

const Recipe recipe("map-logic", bakeLogicEmblems);

} // namespace
} // namespace dm::bake
