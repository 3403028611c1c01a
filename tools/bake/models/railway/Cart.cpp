// A flaring tub of oak planks, bound in riveted iron, on four spoked wheels.

#include "game/view/table/RailLayout.h"
#include "tools/bake/kinds/Wagon.h"
#include "tools/bake/models/railway/RunningGear.h"
#include "tools/bake/sculpt/Shapes.h"

namespace dm::bake {
namespace {

using namespace layout;
using namespace materials;

constexpr double floorHeight = 0.44;
constexpr double flare = 15;
/// The wheels stand out this far, or the flaring tub would swallow their tops.
constexpr double clearOfTub = 0.07;

Material strapIron()
{
    const auto rust = [](Vec3 point, Surface& surface) {
        const double amount = ramp(0.52, 0.68, clouds(point * 6));
        surface.colour = mix(surface.colour, mix(rgb(0x542c1c), rgb(0x9c5428), noise(point * 30)), amount * 0.85);
    };
    return blackIron().tinted(all(1.55)).painted(rust);
}

/// One wall, from the middle of its top edge: it hangs down from there, and leans in.
Model tubWall(double halfWidth, int salt, const std::vector<double>& straps)
{
    constexpr int planks = 3;
    constexpr double depth = (tubHeight - floorHeight) / 0.966;
    constexpr double half = depth / planks / 2;
    const auto halfWidthAt = [&](double down) { return halfWidth - down * 0.26; };
    Model model;
    for (int plank = 0; plank < planks; ++plank) {
        const double top = plank * 2 * half;
        const double foot = top + 2 * half - 0.016;
        const Material oak = wood(rgb(0xa87848) * (0.72 + 0.4 * chance(plank, salt)), {1, 0, 0});
        model.part(oak, {{0, 0, salt * 0.003}})
            .plate({0, 0, -0.035},
                   {{-halfWidthAt(top), -top},
                    {halfWidthAt(top), -top},
                    {halfWidthAt(foot), -foot},
                    {-halfWidthAt(foot), -foot}},
                   0.032, 0.012);
    }
    model.part(hollow()).box({0, -depth / 2, -0.035}, {halfWidthAt(depth), depth / 2 - 0.02, 0.008});
    const auto bind = [&](Vec3 from, Vec3 to, double width) {
        Part& strap = model.part(strapIron())
                          .box((from + to) / 2, {width, length(to - from) / 2, 0.056}, 0.012, along(from - to));
        strap.add(steel());
        for (const double out : bothSides)
            shapes::rivets(strap, mix(from, to, 0.22) + Vec3{0, 0, out * 0.05},
                           mix(from, to, 0.86) + Vec3{0, 0, out * 0.05}, planks, 0.022);
    };
    for (const double x : straps)
        bind({x, 0, -0.03}, {x, -depth, -0.03}, 0.05);
    for (const double side : bothSides)
        bind({side * (halfWidth - 0.06), 0, -0.03}, {side * (halfWidthAt(depth) - 0.06), -depth, -0.03}, 0.065);
    return model;
}

Model cart()
{
    Model model = underframe();
    model.part(wood(rgb(0x4c3420), {0, 0, 1})).box({0, floorHeight + 0.02, 0}, {0.58, 0.03, 1.06});
    for (int turn = 0; turn < 4; ++turn) {
        const bool isEnd = turn % 2 == 0;
        const double out = isEnd ? tubHalfLength : tubHalfWidth;
        const double halfWidth = isEnd ? tubHalfWidth : tubHalfLength;
        const Frame edge{yaw(turn * 90).apply({0, tubHeight, out}), yaw(turn * 90)};
        model.place(tubWall(halfWidth, turn, isEnd ? std::vector{0.0} : std::vector{-0.4, 0.4}),
                    edge * Frame{{}, pitch(flare)});
        Part& rim = model.part(strapIron(), edge).box({0, -0.02, -0.03}, {halfWidth, 0.035, 0.06}, 0.018);
        shapes::rivets(rim.add(steel()), {0.22 - halfWidth, 0.008, -0.03}, {halfWidth - 0.22, 0.008, -0.03},
                       isEnd ? 5 : 8, 0.018);
        model.part(bronze(), edge).box({halfWidth - 0.04, -0.015, -0.04}, {0.09, 0.055, 0.09}, 0.03);
    }
    for (const double end : bothSides) {
        Part& bumper = model.part(wood(rgb(0x6c4c30), {1, 0, 0})).box({0, 0.39, end * 1.2}, {0.56, 0.075, 0.07}, 0.02);
        for (const double side : bothSides) {
            bumper.add(iron()).disc({side * 0.4, 0.39, end * 1.29}, 0.075, 0.035, 0.02);
            model.place(wheel(strapIron(), side, end * 0.62, 0.25), {{side * clearOfTub, 0, 0}});
        }
    }
    return model;
}

void bakeCart(Sheet& sheet)
{
    addWagon(sheet, "Cart", cart());
    addViewsFromAboard(sheet, "Cart", cart());
}

const Recipe recipe("railway-cart", bakeCart);

} // namespace
} // namespace dm::bake
