// Stone flights between balustrades: one sinks under a low arch, and the other climbs into the ceiling.
// Each is built with its open end toward the viewer, and baked turned four ways.

#include "tools/bake/kinds/Well.h"
#include "tools/bake/sculpt/Ashlar.h"
#include "tools/bake/sculpt/Materials.h"

#include <QPainter>

namespace dm::bake {
namespace {

using namespace materials;
using projection::wallHeight;

constexpr double halfWidth = 0.92;
constexpr double railLine = halfWidth + 0.12;
constexpr double foot = 1.25; ///< Where the flight begins. It ends as far behind the middle.
constexpr Colour dressed = all(1.25);

/// From where a flight is seen.
struct Outlook {
    const char* rolePrefix = "";
    double turn = 0; ///< Degrees by which its open end is turned to the right.
    bool isStoodOn = false;

    bool isFromOpenEnd() const { return turn == 0; }
    bool isFromClosedEnd() const { return turn == 180; }
    /// Whoever stands on the flight has one of its sides behind them.
    bool showsSide(double side) const { return !isStoodOn || turn != -90 * side; }
};

/// A picture's model, and the well in the floor or ceiling that goes with it.
struct Flight {
    Model model;
    Model well;
    Vec3 mouth;
    Vec2 mouthHalf;
};

/// Blocks laid along z, on the line x = `line`.
Model alongSide(const Model& model, double line)
{
    return placed(model, {{line, 0, 0}, yaw(-90)});
}

/// A newel at x = `foot`, and a rail on balusters that slopes from there to x = `end`. Built across, for alongSide().
Model balustrade(double end, double slope)
{
    constexpr double railHeight = 0.74;
    Model model;
    block(model, {foot + 0.08, 0.09, 0}, {0.19, 0.1, 0.19}, 0.025, 0, dressed);
    block(model, {foot + 0.08, 0.5, 0}, {0.135, 0.32, 0.135}, 0.025, 0, dressed);
    block(model, {foot + 0.08, 0.85, 0}, {0.18, 0.04, 0.18}, 0.02, 0, dressed);
    model.part(bronze())
        .blend(0.03)
        .sphere({foot + 0.08, 1.01, 0}, 0.1)
        .disc({foot + 0.08, 0.9, 0}, 0.08, 0.02, 0.01, pitch(90));

    const auto onRail = [&](double x) { return Vec3{x, railHeight + (foot - x) * slope, 0}; };
    constexpr int lengths = 4;
    const double run = (foot - end) / lengths;
    for (int i = 0; i < lengths; ++i) {
        block(model, onRail(foot - (i + 0.5) * run), {run / 2 * length(1, slope) - 0.004, 0.055, 0.105}, 0.03,
              std::atan(slope) / radians(1), dressed * 1.15);
    }
    for (int i = 1; foot - i * 0.27 > end; ++i) {
        const Vec3 top = onRail(foot - i * 0.27);
        const Vec3 base{top.x, std::max(0.0, top.y - railHeight - 0.05), 0};
        const Vec3 belly = mix(base, top, 0.38);
        model.part(stone().tinted(dressed))
            .blend(0.02)
            .capsule(base, belly, 0.035, 0.062)
            .capsule(belly, top, 0.062, 0.028);
    }
    return model;
}

/// One step, whose edge is worn bright. `edge` is 1 if that is its near edge and -1 if it is its far one.
void addStep(Model& model, int number, Vec3 top, double run, double edge, double brightness)
{
    const auto wear = [=](Vec3 point, Surface& surface) {
        const double fromEdge = 0.5 - edge * point.z / run;
        const double shade = point.y > aboveMoss - 0.05 ? mix(1.55, 0.3, ramp(0.2, 0.85, fromEdge)) : 0.42;
        surface.colour *= brightness * shade;
    };
    const double joint = 0.4 * jitter(number, 3);
    for (const double side : bothSides) {
        const double half = (halfWidth - side * joint) / 2;
        model
            .part(stone().painted(wear).tinted(all(0.85 + 0.3 * chance(number, static_cast<int>(side)))),
                  {top - Vec3{0, aboveMoss, 0}})
            .box({joint + side * half, aboveMoss - 0.025, 0}, {half - 0.004, 0.025, run / 2 + 0.012}, 0.016)
            .box({joint + side * half, aboveMoss - 0.13, 0}, {half - 0.004, 0.11, run / 2 - 0.015}, 0.01);
    }
}

/// The low wall at the far end, with the mouth of the tunnel in it.
Model headwall()
{
    constexpr double radius = 0.86;
    constexpr Vec3 centre{0, -0.3, -foot - 0.12};
    Model model;
    model.part(hollow()).disc(centre, radius + 0.05, 0.02).box(centre - Vec3{0, 0.4, 0}, {halfWidth, 0.4, 0.02});
    for (int i = -4; i <= 4; ++i) {
        const double height = i == 0 ? 0.17 : 0.125;
        block(model, centre + onCircle(i * 17, radius + height), {0.142, height, 0.15}, 0.025, i * 17, dressed);
    }
    for (int row = 0; row < 3; ++row) {
        const int count = 5 - row;
        for (int i = 0; i < count; ++i) {
            block(model, {(i - (count - 1) / 2.0) * 0.42, 0.105 + row * 0.21, centre.z - 0.11}, {0.205, 0.102, 0.07});
        }
    }
    return model;
}

Flight down(const Outlook& outlook)
{
    constexpr int steps = 7;
    constexpr double run = 2 * foot / steps;
    // Steps that fall away as steeply as real ones would hide behind the first.
    const double drop = outlook.isFromOpenEnd() ? 0.022 : 0.13;
    Flight flight{
        .model = {}, .well = shaft({halfWidth, foot + 0.2}, 4, -1), .mouth = {}, .mouthHalf = {halfWidth, foot}};
    const double fading = outlook.isStoodOn ? 0.9 : 0.76;
    for (int i = 0; i < steps; ++i)
        addStep(flight.well, i, {0, -0.005 - i * drop, foot - (i + 0.5) * run}, run, -1, 1.5 * std::pow(fading, i));
    for (const double side : bothSides) {
        if (!outlook.showsSide(side))
            continue;
        Model flank = balustrade(-foot, -0.235);
        for (int i = 0; i < 5; ++i)
            block(flank, {(i - 2) * foot * 0.4, 0.02, 0}, {foot * 0.2 - 0.005, 0.06, 0.125});
        flight.model.place(alongSide(flank, side * railLine));
    }
    if (!outlook.isStoodOn || !outlook.isFromClosedEnd())
        flight.model.place(headwall());
    flight.well.place(flight.model);
    return flight;
}

/// One course of the masonry that carries a rising flight, from x = `from` to the far end. Built across.
Model course(int number, double from, double rise)
{
    Model model;
    const int count = std::max(1, static_cast<int>((from + foot) / 0.5));
    const double half = (from + foot) / count / 2;
    for (int i = 0; i < count; ++i)
        block(model, {from - (2 * i + 1) * half, (number + 0.5) * rise, 0}, {half - 0.004, rise / 2 - 0.003, 0.12},
              0.02);
    return model;
}

Flight up(const Outlook& outlook)
{
    constexpr int steps = 11;
    constexpr double run = 2 * foot / steps;
    constexpr double rise = wallHeight / steps;
    constexpr Vec2 wellHalf{railLine + 0.1, 0.95};
    constexpr Vec3 mouth{0, wallHeight, wellHalf.y - foot};
    // The party would be inside a whole flight, unless it is at the foot.
    const bool isWhole = !outlook.isStoodOn || outlook.isFromOpenEnd();

    Flight flight{.model = {}, .well = placed(shaft(wellHalf, 3, 1), {mouth}), .mouth = mouth, .mouthHalf = wellHalf};
    flight.model.place(kerb(wellHalf, 0.16, 0.04), {mouth});
    for (int i = 0; i < steps; ++i) {
        const double front = foot - i * run;
        const double top = (i + 1) * (isWhole ? rise : 0.035);
        addStep(flight.model, i, {0, top, front - run / 2}, run, 1, isWhole ? mix(1.4, 0.1, ramp(3, steps, i)) : 1);
        if (!isWhole)
            continue;
        flight.model.part(hollow()).box({0, top - rise / 2 - 0.03, (front - 0.06 - foot) / 2 + 0.01},
                                        {railLine + 0.06, rise / 2, (front - 0.06 + foot) / 2 - 0.03});
        for (int k = 0, count = 3 + i % 2; k < count && outlook.isFromClosedEnd(); ++k) {
            const double half = halfWidth / count;
            block(flight.model, {(2 * k + 1) * half - halfWidth, top - rise / 2, 0.06 - foot},
                  {half, rise / 2 - 0.003, 0.08}, 0.02);
        }
    }
    for (const double side : bothSides) {
        if (!outlook.showsSide(side))
            continue;
        // Looking out from the last steps, the rails alone come down on either hand.
        const bool isLookingOut = outlook.isStoodOn && outlook.isFromClosedEnd();
        Model flank = isLookingOut ? balustrade(-foot, 0.02) : balustrade(foot - 1.6, rise / run);
        for (int i = 0; i < (isLookingOut ? 1 : steps); ++i)
            flank.place(course(i, foot - i * run, rise));
        flight.model.place(alongSide(flank, side * railLine));
    }
    return flight;
}

void addFlight(Sheet& sheet, const QString& name, Flight (*build)(const Outlook&))
{
    sheet.add(name, icon(placed(build({}).model, {{}, pitch(20)}), ornateIconSize));
    for (Outlook outlook : {Outlook{}, {"left/", -90}, {"right/", 90}, {"away/", 180}}) {
        for (const auto& [cell, piece] : picturesFor(Slot::FloorOrnate)) {
            outlook.isStoodOn = cell == partyCell;
            const Flight flight = build(outlook);
            const Frame frame{toVec3(projection::centreOf(cell)), yaw(outlook.turn)};
            const QPolygonF mouth = mouthOf(frame, flight.mouth, flight.mouthHalf);
            // A flight off to the left shows its flank, so there the torch shines from the side.
            Lighting lighting = Lighting::torch({cell.across() < 0 ? 0.55 : 0, 0.64, 0.77});
            lighting.fill = {0.2, 0.17, 0.16};
            const Shot plain{
                .area = piece.clip, .lighting = lighting, .samples = cell.ahead() < 2 ? 2 : 3, .depthStep = 0.3};
            Shot standing = plain;
            standing.backdrop = Backdrop{{}, {0, 1, 0}};
            Shot sunk = plain;
            sunk.stencil = [&](QPoint pixel) { return covers(mouth, pixel); };

            Picture picture = take(placed(flight.well, frame), sunk);
            QPainter(&picture.solid).drawImage(0, 0, take(placed(flight.model, frame), standing).solid);
            sheet.addPiece(name + '/' + outlook.rolePrefix + piece.role, picture, piece.box);
        }
    }
}

const Recipe downward("passage-stairs-down", [](Sheet& sheet) { addFlight(sheet, "Stairs_Down", down); });
const Recipe upward("passage-stairs-up", [](Sheet& sheet) { addFlight(sheet, "Stairs_Up", up); });

} // namespace
} // namespace dm::bake
