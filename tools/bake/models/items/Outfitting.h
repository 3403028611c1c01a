#pragma once

#include "tools/bake/kinds/Item.h"
#include "tools/bake/sculpt/Materials.h"

/// The outlines, materials and poses that items share.
namespace dm::bake::outfitting {

using Outline = std::vector<Vec2>;

/// A whole outline from its right half.
Outline mirrored(Outline half);
/// With its corners cut off. A corner that is given twice stays sharp.
Outline rounded(const Outline& outline);

/// Adds a flat shape that is ground to an edge all round.
Part& addBlade(Part& part, const Outline& outline, double thickness);
/// Adds a symmetrical outline, turned about the y axis and then squeezed to `depth` times its width.
Part& addTurned(Part& part, const Outline& outline, double depth = 1);
/// Adds a cord through the points.
Part& addCord(Part& part, const std::vector<Vec3>& points, double radius);
/// Adds turns of a strap about the y axis.
Part& addWrapping(Part& part, double bottom, double top, double radius);

/// Bright even where it is flat and faces the viewer.
Material polishedSteel();
Material polishedGold();
/// Leather of any colour.
Material hide(Colour colour);
/// Glazed or waxy.
Material glossy(Colour colour);

/// Something long, tipped enough to show its face. Its top points `turn` degrees right of straight ahead.
ItemPose lying(double floorScale, double turn = 72);
/// Something flat that is upright in its icon, and lies on its back.
ItemPose spread(double floorScale, const Rotation& inIcon = {});
/// Something that stands on its foot, leaning back enough to show its front.
ItemPose standing(double floorScale, const Rotation& inIcon = {});

} // namespace dm::bake::outfitting
