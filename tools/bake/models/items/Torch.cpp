// An unlit torch.

#include "tools/bake/kinds/Item.h"
#include "tools/bake/models/items/Brand.h"

namespace dm::bake {
namespace {

const Recipe recipe("item-torch", [](Sheet& sheet) { addItem(sheet, "Torch", brand(), {.floorScale = 1.15}); });

} // namespace
} // namespace dm::bake
