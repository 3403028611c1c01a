#pragma once

#include "game/view/table/ScreenLayout.h"
#include "tools/bake/oven/Recipe.h"
#include "tools/bake/sculpt/Materials.h"

/// What the pieces of the game's screen share. They are modelled where they show, at a centimetre to the pixel.
namespace dm::bake::carving {

inline constexpr double pixel = 0.01;

/// A point of the screen, `z` pixels toward the viewer.
Vec3 at(double x, double y, double z = 0);
Vec3 centreOf(const QRectF& area, double z = 0);
Vec3 halfOf(const QRectF& area, double depth);
QRectF grown(const QRectF& area, double by);

Material limestone(double brightness = 1);
/// Dark and quiet, to go behind words.
Material slate();
/// One flat colour, so that words stand clear of it and it keeps to one ramp of the palette.
Material enamel(Colour colour);
/// Pale enough for small ink, and browned toward the edges of `area`.
Material paper(const QRectF& area);

/// A dressed stone with chipped edges, whose face stands `height` pixels out.
Part& block(Model& model, const QRectF& area, double height, double brightness = 1);
/// A sunken field that fills `area`, within a metal rim.
void plaque(Model& model, const QRectF& area, double height, const Material& field, const Material& rim);
/// A button that fills `box`. Its rim is bronze, or gold while it is lit.
Model pressable(const QRect& box, Colour field, bool isLit);

Shot shotOf(const QRect& area);
/// A finely sampled, outlined picture of a piece that is laid over the backdrop.
QImage cutOut(const Model& model, const QRect& area);
/// A picture that is solid all over.
QImage backdropOf(const Model& model, const QRect& area);

} // namespace dm::bake::carving
