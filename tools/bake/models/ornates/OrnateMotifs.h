#pragma once

#include "tools/bake/kinds/Ornate.h"
#include "tools/bake/sculpt/Materials.h"

/// What several ornates are drawn with. All of it lies in the x-y plane and faces the viewer.
namespace dm::bake::motifs {

/// A line whose points give its half width as their z.
using Stroke = std::vector<Vec3>;

/// The distance to the nearest of the strokes.
double toStrokes(Vec3 point, const std::vector<Stroke>& strokes);
/// The same stroke with a kink about every `step`.
Stroke jagged(const Stroke& stroke, double step);
/// Black gaps with a lip of `broken` along them, lying flat on z = 0.
Model fissure(const std::vector<Stroke>& strokes, Colour broken, double lip);

/// Turns a point about the origin into the topmost of `count` equal sectors.
Vec3 folded(Vec3 point, int count);
/// The distance to `count` pointed rays that spring from a circle of radius `root`.
double toRays(Vec3 point, int count, double root, double tip);

Material brass();
/// A spoked wheel, whose teeth mesh with another's at `radius`.
Model cog(const Material& material, double radius, int teeth, int spokes, double thickness);

/// Adds a half circle of dressed stones over `centre`.
void addArch(Model& model, Vec3 centre, double radius, int stones, Vec2 half, Colour tint);

} // namespace dm::bake::motifs
