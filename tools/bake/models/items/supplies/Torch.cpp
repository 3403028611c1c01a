// A torch, and the icon that it has while it burns.

#include "tools/bake/kinds/Item.h"
#include "tools/bake/models/items/Brand.h"
#include "tools/bake/sculpt/Shapes.h"

namespace dm::bake {
namespace {

Model burningBrand()
{
    const Frame leaning{{}, roll(45)};
    Model model = placed(brand(), leaning);
    model.place(shapes::flame(leaning.toOuter({0, 0.13, 0}) + Vec3{0, -0.05, 0.1}, 0.52));
    return model;
}

const Recipe recipe("item-torch", [](Sheet& sheet) {
    addItem(sheet, "Torch", brand(), {.floorScale = 1.15});
    sheet.add("Torch/lit", icon(burningBrand(), 32));
});

} // namespace
} // namespace dm::bake
