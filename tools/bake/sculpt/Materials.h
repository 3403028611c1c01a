#pragma once

#include "tools/bake/sculpt/Material.h"

/// The materials that models share.
namespace dm::bake::materials {

Material steel();
/// Rusty, and bright where it is not.
Material iron();
/// Dull and dark, for straps and brackets.
Material blackIron();
Material gold();
Material bronze();
Material bone();
Material leather();
/// For the inside of a mouth, a hood or a hole.
Material hollow();
/// Dressed, damp, finely cracked, and mossy near y = 0.
Material stone();
/// `grain` is the axis that the fibres follow.
Material wood(Colour colour, Vec3 grain = {0, 1, 0});
Material cloth(Colour colour);
/// A polished jewel, lit from within.
Material gem(Colour colour);
/// Nothing but light.
Material light(Colour colour);

} // namespace dm::bake::materials
