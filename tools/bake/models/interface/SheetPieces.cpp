// The statue, sockets, buttons and trays that are laid on the pages of the party's sheet.

#include "game/view/table/SheetLayout.h"
#include "tools/bake/models/interface/Carving.h"
#include "tools/bake/models/interface/SheetEffigy.h"
#include "tools/bake/sculpt/Shapes.h"

namespace dm::bake {
namespace {

using namespace carving;
using namespace materials;
using namespace dm::sheet;

/// A sunken square with a thin rim.
Model well(const QRect& box, Colour field, const Material& rim)
{
    Model model;
    const QRectF inner = grown(box, -2.2);
    model.part(rim).box(centreOf(box), halfOf(grown(box, -0.2), 4), 0.016).carve().box(centreOf(box), halfOf(inner, 9));
    model.part(enamel(field)).box(centreOf(box), halfOf(grown(inner, 1), 1));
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

const Recipe recipe("interface-sheet-pieces", bakePieces);

} // namespace
} // namespace dm::bake
