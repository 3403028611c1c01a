#pragma once

#include "tools/bake/sculpt/Model.h"

/// The metals and fittings that the clockworks are built of.
namespace dm::bake::millwork {

Material brass();
Material copper();
/// Blued and sooty.
Material plateIron();
/// The fire behind the walls, which is hottest at `heart` and dull at `reach` from it.
Material furnace(Vec3 heart, Vec2 reach, double heat);

/// A spoked wheel that faces the viewer, with teeth of one size whatever its radius.
void addWheel(Model& model, const Material& material, Vec3 centre, double radius, double turn);
/// A pipe with `flanges` joints, evenly spaced.
void addPipe(Model& model, const Material& material, Vec3 from, Vec3 to, double radius, int flanges);
/// A riveted plate that faces the viewer.
Part& addPlate(Model& model, const Material& material, Vec3 centre, Vec3 half);
void addGauge(Model& model, Vec3 centre, double radius, double needle);

} // namespace dm::bake::millwork
