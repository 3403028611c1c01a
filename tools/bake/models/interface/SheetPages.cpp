// The party's sheet: a stone ground for each page.

#include "game/view/table/SheetLayout.h"
#include "tools/bake/models/interface/Carving.h"

namespace dm::bake {
namespace {

using namespace carving;
using namespace materials;
using namespace dm::sheet;

Material hide(Colour colour)
{
    return {.colour = colour, .stain = colour * 0.8, .blotches = 9, .bump = 0.25, .shine = 0.04, .wear = 1.4};
}

void addStuds(Model& model, const QRectF& area, double height, const Material& metal)
{
    Part& studs = model.part(metal);
    for (const QPointF corner : {area.topLeft(), area.topRight(), area.bottomLeft(), area.bottomRight()})
        studs.sphere(at(corner.x(), corner.y(), height), 0.026);
}

/// The wall behind every page, between a lintel and a strip of slate for the hints.
Model ground()
{
    Model model;
    model.part(hollow()).box(centreOf(whole), halfOf(grown(whole, 20), 1));
    for (int course = 0; course < 8; ++course) {
        for (int stone = 0; stone < 9; ++stone)
            block(model, QRectF(stone * 58 - 10 - 29 * (course % 2), 37 + course * 27.25, 58, 27.25), 4, 0.4);
    }
    for (int stone = 0; stone < 6; ++stone)
        block(model, QRectF(stone * 76 - 4, -4, 76, 41.5), 8, 0.55);
    plaque(model, hintLine.adjusted(-3, 0, 3, 1), 8, slate(), blackIron());
    return model;
}

Model tabbedGround()
{
    Model model = ground();
    plaque(model, namePlate, 12, enamel(rgb(0x161c34)), gold());
    return model;
}

/// Stitched along its edge.
void addLeather(Model& model, const QRectF& area, Colour colour)
{
    model.part(hide(colour)).box(centreOf(area, 5), halfOf(area, 4), 0.04);
    Part& thread = model.part(enamel(rgb(0x94805c)));
    const QRectF seam = grown(area, -3.5);
    for (int along = 6; along + 8 < seam.height(); along += 6) {
        for (const double x : {seam.left(), seam.right()})
            thread.capsule(at(x, seam.top() + along, 9), at(x, seam.top() + along + 2.5, 9), 0.006);
    }
    addStuds(model, grown(area, -4.5), 8.5, gold());
}

Model packPage()
{
    Model model = tabbedGround();
    const QRectF arch = QRectF(statue).adjusted(1, 45, -1, 0);
    const Vec3 spring = at(arch.center().x(), arch.top(), 9);
    const double radius = arch.width() / 2 * pixel;
    const Material gloom = enamel(rgb(0x2c3858)).painted([spring](Vec3 point, Surface& surface) {
        surface.colour *= mix(1.1, 0.15, ramp(0.1, 1.7, std::abs(point.y - spring.y + 0.1)));
    });
    block(model, grown(niche, 2), 9, 0.5)
        .carve(gloom)
        .box(centreOf(arch, 9), halfOf(arch, 3.5))
        .disc(spring, radius, 0.035);
    Part& moulding = model.part(bronze())
                         .ring(spring, radius, 0.014)
                         .carve()
                         .box(centreOf(arch, 9), halfOf(arch.adjusted(-4, 0, 4, 0), 9));
    moulding.add(bronze());
    for (const double x : {arch.left(), arch.right()})
        moulding.capsule(at(x, arch.top(), 9), at(x, arch.bottom(), 9), 0.014);

    const std::vector<Vec2> heater{{-0.16, 0.17}, {0, 0.185}, {0.16, 0.17},   {0.16, -0.01},
                                   {0.11, -0.11}, {0, -0.19}, {-0.11, -0.11}, {-0.16, -0.01}};
    model.part(steel()).plate(centreOf(armourBadge, 10), heater, 0.025, 0.02);
    model.part(enamel(rgb(0x1c2c54)), {centreOf(armourBadge, 11), {}, 0.82}).plate({}, heater, 0.022);

    addLeather(model, pack, rgb(0x44301f));
    addLeather(model, quiver, rgb(0x2a3424));
    plaque(model, grown(tray, -3), 9, slate(), blackIron());
    return model;
}

Model numbersPage()
{
    Model model = tabbedGround();
    for (int index = 0; index < 3; ++index) {
        plaque(model, column(index), 8, slate(), blackIron());
        addStuds(model, grown(column(index), 1), 8, gold());
    }
    plaque(model, smallPortrait, 10, hollow(), gold());
    return model;
}

/// A leaf that rises out of the gutter, on the edges of those beneath it.
void addLeaves(Model& model, const QRectF& page, double side)
{
    for (int under = 1; under <= 2; ++under) {
        const QRectF leaf = page.translated(side * 2 * under, under);
        model.part(paper(leaf)).box(centreOf(leaf, 12 - 1.5 * under), halfOf(leaf, 0.6));
    }
    const QRectF leaf = side < 0 ? page.adjusted(0, 0, 2, 0) : page.adjusted(-2, 0, 0, 0);
    const Vec3 centre = centreOf(leaf, 13);
    const Vec3 half = halfOf(leaf, 6);
    model.part(paper(leaf)).field({centre - half, centre + half}, [=](Vec3 point) {
        const Vec3 from = point - centre;
        const double top = 0.04 * (1 - square(saturate(1 - (half.x + side * from.x) / 0.16)));
        return std::max({(from.z - top) * 0.85, -from.z - 0.02, std::abs(from.x) - half.x, std::abs(from.y) - half.y});
    });
}

Model bookPage()
{
    Model model = tabbedGround();
    const QRectF cover = grown(body, 1);
    model.part(hide(rgb(0x541418))).box(centreOf(cover, 5), halfOf(cover, 3), 0.03);
    for (const double across : bothSides) {
        for (const double up : bothSides) {
            const Vec3 corner = centreOf(cover, 8) + halfOf(cover, 0) * Vec3{across, up, 0};
            model.part(gold()).plate(corner, {{0, 0}, {-across * 0.26, 0}, {0, -up * 0.26}}, 0.008, 0.006);
        }
    }
    addLeaves(model, leftPage, -1);
    addLeaves(model, rightPage, 1);
    const std::vector<Vec2> ribbon{{-0.025, 0}, {0.025, 0}, {0.035, -2.11}, {0.005, -2.07}, {-0.025, -2.11}};
    model.part(cloth(rgb(0x8c1418))).plate(at(whole.width() / 2.0, leftPage.top() - 2, 15), ribbon, 0.006);
    return model;
}

Model candidatePage()
{
    Model model = ground();
    plaque(model, banner, 12, enamel(rgb(0x161c34)), gold());
    for (const double side : bothSides) {
        const Vec3 end = centreOf(banner, 9) + Vec3{side * (banner.width() / 2.0 + 4) * pixel, 0, 0};
        Part& vine = model.part(bronze()).capsule(end, end + Vec3{side * 0.48, 0, 0}, 0.026, 0.008);
        for (const double up : bothSides) {
            vine.curve(end, end + Vec3{side * 0.22, up * 0.02, 0}, end + Vec3{side * 0.18, up * 0.11, 0}, 0.022, 0.01);
            vine.curve(end + Vec3{side * 0.2, 0, 0}, end + Vec3{side * 0.36, up * 0.01, 0},
                       end + Vec3{side * 0.34, up * 0.075, 0}, 0.016, 0.008);
        }
    }
    plaque(model, grown(largePortrait, 2), 9, hollow(), bronze());
    plaque(model, largePortrait, 12, hollow(), gold());
    plaque(model, story, 8, slate(), blackIron());
    plaque(model, talents, 8, slate(), blackIron());
    addStuds(model, grown(talents, 1), 8, gold());
    addLeather(model, kit, rgb(0x44301f));
    return model;
}

void bakePages(Sheet& sheet)
{
    sheet.add("Sheet/pack", backdropOf(packPage(), whole));
    sheet.add("Sheet/numbers", backdropOf(numbersPage(), whole));
    sheet.add("Sheet/book", backdropOf(bookPage(), whole));
    sheet.add("Sheet/candidate", backdropOf(candidatePage(), whole));
}

const Recipe recipe("interface-sheet-pages", bakePages);

} // namespace
} // namespace dm::bake
