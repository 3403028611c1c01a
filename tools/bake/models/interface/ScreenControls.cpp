// What moves or lights up on the game's screen: the arrows, and the tablets with their buttons and cards.

#include "game/view/table/MenuLayout.h"
#include "tools/bake/models/interface/Carving.h"
#include "tools/bake/sculpt/Shapes.h"

namespace dm::bake {
namespace {

using namespace carving;
using namespace materials;

struct Glyph {
    std::vector<Vec2> outline;
    Rotation rotation;
};

/// In the order of screen::arrows.
std::vector<Glyph> glyphs()
{
    const std::vector<Vec2> straight{{0, 0.145},     {0.13, 0},       {0.048, 0.012}, {0.06, -0.13},
                                     {-0.06, -0.13}, {-0.048, 0.012}, {-0.13, 0}};
    const std::vector<Vec2> bent{{0.15, 0.04},   {0.02, 0.145},   {0.028, 0.083},  {-0.04, 0.08},
                                 {-0.1, 0.048},  {-0.13, -0.02},  {-0.135, -0.13}, {-0.035, -0.13},
                                 {-0.04, -0.04}, {-0.02, -0.008}, {0.028, -0.003}, {0.02, -0.065}};
    return {{bent, yaw(180)},      {straight, {}},        {bent, {}},
            {straight, roll(-90)}, {straight, roll(180)}, {straight, roll(90)}};
}

Model arrow(const QRect& area, const Glyph& glyph, bool isLit)
{
    Model model;
    const Vec3 face = centreOf(area, 8) + (isLit ? at(0.5, 1) : Vec3());
    block(model, area, 8, isLit ? 0.5 : 0.8);
    const Material inlay = isLit ? gold().glowing([](Vec3, double) { return rgb(0xffc860); }) : gold();
    model.part(hollow(), {face + at(0.8, 1), glyph.rotation, 0.85}).plate({}, glyph.outline, 0.003);
    model.part(inlay, {face, glyph.rotation, 0.85}).plate({}, glyph.outline, 0.03, 0.028);
    if (isLit)
        model.flare(shapes::halo(face, 0.2, rgb(0xffa040), 0.6));
    return model;
}

Model tablet(const QRect& box)
{
    Model model;
    const QRectF area = grown(box, -1);
    const QRectF field = grown(area, -13);
    block(model, area, 8).carve().box(centreOf(field), halfOf(field, 20));
    plaque(model, field, 10, slate(), gold());
    for (const QPointF corner : {field.topLeft(), field.topRight(), field.bottomLeft(), field.bottomRight()}) {
        model.part(gold()).box(at(corner.x(), corner.y(), 9), {0.068, 0.068, 0.03}, 0.02, roll(45));
        model.part(gem(rgb(0x5890f0))).sphere(at(corner.x(), corner.y(), 11), 0.042);
    }
    return model;
}

void bakeControls(Sheet& sheet)
{
    for (const bool isLit : {false, true}) {
        const QString suffix = isLit ? "-lit" : "";
        for (size_t i = 0; i < screen::arrows.size(); ++i) {
            sheet.add(QString("Interface/arrow%1").arg(i + 1) + suffix,
                      cutOut(arrow(screen::arrows[i], glyphs()[i], isLit), screen::arrows[i]));
        }
        const Colour red = rgb(isLit ? 0x7c1014 : 0x500c12);
        for (const auto& [name, size, field] : {std::tuple("button", screen::quit.size(), red),
                                                {"wide-button", screen::wideButton, red},
                                                {"small-button", screen::menuButton.size(), red},
                                                {"card", screen::card, rgb(isLit ? 0x600c12 : 0x1c2434)}}) {
            const QRect box(screen::quit.topLeft(), size);
            sheet.add(QString("Interface/") + name + suffix, cutOut(pressable(box, field, isLit), box));
        }
    }
    for (const auto& [name, box] : {std::pair("tablet", screen::ending),
                                    {"list", screen::menuList},
                                    {"ledger", screen::menuLedger},
                                    {"note", screen::menuNote}})
        sheet.add(QString("Interface/") + name, cutOut(tablet(box), box));
}

const Recipe recipe("interface-controls", bakeControls);

} // namespace
} // namespace dm::bake
