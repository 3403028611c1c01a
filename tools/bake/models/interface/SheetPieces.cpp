// The party's sheet: a stone ground for each page, and the sockets, buttons and trays that are laid on it.

#include "game/view/table/SheetLayout.h"
#include "tools/bake/models/interface/Carving.h"
#include "tools/bake/models/interface/SheetEffigy.h"
#include "tools/bake/sculpt/Shapes.h"

namespace dm::bake {
namespace {

using namespace carving;
using namespace materials;
using namespace dm::sheet;

Material hide(Colour colour)
{
    return {.colour = colour, .stain = colour * 0.8, .blotches = 9, .bump = 0.25, .shine = 0.04, .wear = 1.4};
}

/// Pale enough for small ink, and browned toward the edges of `area`.
Material paper(const QRectF& area)
{
    const Material skin{
        .colour = rgb(0xb8b09e), .stain = rgb(0xb6ad9a), .blotches = 1.5, .bump = 0.02, .shine = 0, .wear = 0.3};
    return skin.painted([area](Vec3 point, Surface& surface) {
        const Vec3 room = halfOf(area, 0) - absolute(point - centreOf(area));
        const double inset = std::min(room.x, room.y) - 0.1 * clouds(point * 6) + 0.04;
        surface.colour *= mix({0.5, 0.35, 0.22}, all(1), ramp(-0.06, 0.11, inset));
    });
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

/// A sunken square with a thin rim.
Model well(const QRect& box, Colour field, const Material& rim)
{
    Model model;
    const QRectF inner = grown(box, -2.2);
    model.part(rim).box(centreOf(box), halfOf(grown(box, -0.2), 4), 0.016).carve().box(centreOf(box), halfOf(inner, 9));
    model.part(enamel(field)).box(centreOf(box), halfOf(grown(inner, 1), 1));
    return model;
}

Model pressable(const QRect& box, Colour field, bool isLit)
{
    Model model;
    plaque(model, grown(box, -4), 6, enamel(field), isLit ? gold() : bronze());
    return model;
}

/// A round button that bears bars of gold.
Model boss(const std::vector<std::pair<Vec2, Vec2>>& bars, bool isLit)
{
    Model model;
    const Vec3 centre = centreOf(QRect({}, stud));
    model.part(enamel(rgb(isLit ? 0x8c1418 : 0x500c12))).disc(centre, 0.085, 0.01);
    model.part(isLit ? gold() : bronze()).ring(centre, 0.083, 0.014);
    Part& mark = model.part(gold());
    for (const auto& [from, to] : bars)
        mark.capsule(centre + Vec3{from.x, from.y, 0.02}, centre + Vec3{to.x, to.y, 0.02}, 0.012);
    return model;
}

Model chestTray()
{
    Model model;
    const double height = tray.height() / 4.0;
    for (int plank = 0; plank < 4; ++plank) {
        const QRectF area(tray.x(), tray.y() + plank * height, tray.width(), height);
        model.part(wood(rgb(0x583820) * (0.8 + 0.4 * chance(plank)), {1, 0, 0}))
            .box(centreOf(area), halfOf(area, 3), 0.012);
    }
    for (const double x : {tray.x() + 4, tray.x() + tray.width() - 4}) {
        Part& band = model.part(bronze()).box(at(x, QRectF(tray).center().y(), 3), {0.035, height * 2 * pixel, 0.012});
        shapes::rivets(band.add(gold()), at(x, tray.top() + 8, 4), at(x, tray.bottom() - 7, 4), 4, 0.018);
    }
    return model;
}

Model unrolled()
{
    Model model;
    const QRectF area = QRectF(scroll).adjusted(12, 9, -12, -9);
    model.part(slate()).box(centreOf(scroll, -3), halfOf(grown(scroll, 2), 1));
    Part& leaf = model.part(paper(area)).box(centreOf(area, 2), halfOf(area, 1)).carve();
    for (int nick = 0; nick < 10; ++nick) {
        const double x = nick % 2 == 0 ? area.left() - 1 : area.right() + 1;
        leaf.ellipsoid(at(x, area.top() + 15 + 165 * chance(nick, 5), 2), {0.02 + 0.03 * chance(nick), 0.02, 0.05});
    }
    for (const double y : {area.top(), area.bottom()}) {
        model.part(paper(area)).box(at(area.center().x(), y, 6), {area.width() / 2 * pixel, 0.075, 0.075}, 0.065);
        Part& rod = model.part(wood(rgb(0x6a4024), {1, 0, 0}));
        rod.capsule(at(area.left() - 4, y, 6), at(area.right() + 4, y, 6), 0.03).add(gold());
        rod.sphere(at(area.left() - 6, y, 6), 0.045).sphere(at(area.right() + 6, y, 6), 0.045);
    }
    return model;
}

QImage backdropOf(const Model& model, const QRect& area)
{
    Shot shot = shotOf(area);
    shot.samples = 2;
    shot.stencil = [](QPoint) { return true; };
    return take(placed(model, {}), shot).flattened();
}

void bakePages(Sheet& sheet)
{
    sheet.add("Sheet/pack", backdropOf(packPage(), whole));
    sheet.add("Sheet/numbers", backdropOf(numbersPage(), whole));
    sheet.add("Sheet/book", backdropOf(bookPage(), whole));
    sheet.add("Sheet/candidate", backdropOf(candidatePage(), whole));
}

void addStatue(Sheet& sheet, const QString& name, Colour colour)
{
    const Material marble{
        .colour = colour, .stain = colour * 0.7, .bump = 0.08, .shine = 0.25, .gloss = 18, .wear = 1.6};
    const Shot shot{.camera = Camera::flat(99, {statue.width() / 2.0, statue.height() - 2.0}),
                    .area = {{}, statue.size()},
                    .lighting = Lighting::studio(),
                    .isOutlined = true};
    sheet.add("Sheet/" + name, take(placed(effigy(marble, gold()), {{}, pitch(4)}), shot).flattened());
}

void bakePieces(Sheet& sheet)
{
    addStatue(sheet, "statue", rgb(0x747884));
    addStatue(sheet, "statue-lit", rgb(0xb09868));
    sheet.add("Sheet/chest", cutOut(chestTray(), tray));
    sheet.add("Sheet/scroll", backdropOf(unrolled(), scroll));
    for (const bool isLit : {false, true}) {
        const auto add = [&](const QString& name, const Model& model, QSize size) {
            sheet.add("Sheet/" + name + (isLit ? "-lit" : ""), cutOut(model, {{}, size}));
        };
        const Material rim = isLit ? gold() : blackIron().tinted(all(1.5));
        const Colour red = rgb(isLit ? 0x680c12 : 0x500c12);
        const QSize tab = pageTab(0).size();
        add("socket", well({{}, socket}, rgb(isLit ? 0x38280c : 0x1e2029), rim), socket);
        add("frame", well({{}, championTab(0).size()}, rgb(0x101118), rim), championTab(0).size());
        add("chip", well({{}, runeChip}, rgb(isLit ? 0x600c12 : 0x1c2434), rim), runeChip);
        add("tab", pressable({{}, tab}, isLit ? red : rgb(0x1e2029), isLit), tab);
        add("button", pressable({{}, button}, red, isLit), button);
        add("close", boss({{{-0.03, -0.03}, {0.03, 0.03}}, {{-0.03, 0.03}, {0.03, -0.03}}}, isLit), stud);
        add("next", boss({{{-0.015, 0.04}, {0.03, 0}}, {{-0.015, -0.04}, {0.03, 0}}}, isLit), stud);
        add("previous", boss({{{0.015, 0.04}, {-0.03, 0}}, {{0.015, -0.04}, {-0.03, 0}}}, isLit), stud);
    }
}

const Recipe pages("interface-sheet-pages", bakePages);
const Recipe pieces("interface-sheet-pieces", bakePieces);

} // namespace
} // namespace dm::bake
