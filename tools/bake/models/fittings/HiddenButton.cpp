// One more stone in the wall, only smaller and squarer than the rest.

#include "tools/bake/kinds/Ornate.h"
#include "tools/bake/sculpt/Materials.h"

namespace dm::bake {
namespace {

using namespace materials;

/// It straddles a joint between two courses, where no stone of the wall's own does.
constexpr Vec3 centre{0.42, 1.27, 0};

Model hiddenButton(bool isPressed)
{
    Model model;
    model.part(cloth(rgb(0x201e1c)), {centre}).box({}, {0.092, 0.082, 0.008}, 0.008);
    if (isPressed)
        model.part(stone().tinted(all(0.36)), {centre + Vec3{0, 0, 0.001}})
            .box({0, -0.012, 0}, {0.066, 0.052, 0.012}, 0.01);
    else
        model
            .part(stone().painted([](Vec3 point, Surface& surface) {
                surface.colour = rgb(0x84807a) * (0.5 + 0.8 * clouds(point * 18));
            }),
                  {centre})
            .box({}, {0.076, 0.066, 0.034}, 0.022, roll(2));
    return model;
}

void bakeHiddenButton(Sheet& sheet)
{
    for (const bool isPressed : {false, true}) {
        const QString name = isPressed ? "Hidden_Button_Pressed" : "Hidden_Button";
        const Model model = hiddenButton(isPressed);
        sheet.add(name, icon(model, 64));
        // An outline would give it away.
        for (const Slot slot : {Slot::FrontOrnate, Slot::LeftOrnate})
            addOnFaces(sheet, name, model, slot, false);
    }
}

const Recipe recipe("fitting-hidden-button", bakeHiddenButton);

} // namespace
} // namespace dm::bake
