#pragma once

#include "tools/bake/sculpt/Shapes.h"

/// The metals, wheels, hands and dial of the great clock.
namespace dm::bake::horology {

Material brass();
Material verdigris();
/// Burning coals, from dull red at a `heat` of 0 to white at 1.
Colour fire(double heat);

/// A toothed wheel with five spokes, which faces the viewer from the origin.
Model cog(const Material& material, double radius, int teeth);

/// The outline of a spade-tipped hand that points up from the origin.
std::vector<Vec2> spadeHand(double reach, double width);

/// A lit face of radius 1 in the x-y plane, `middle` coloured within and `edge` without. Its hands are painted on,
/// `minutes` past six.
Material dial(Colour middle, Colour edge, double minutes);

} // namespace dm::bake::horology
