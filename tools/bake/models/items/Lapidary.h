#pragma once

#include "tools/bake/models/items/Outfitting.h"

/// Stones and metals for small, precious things.
namespace dm::bake::lapidary {

/// Corners spaced evenly about the origin from the top, taking each of `radii` in turn.
outfitting::Outline radial(int corners, const std::vector<double>& radii);

/// A flat stone, lit from within, with a facet `bevel` wide along each side and a table between them.
Model facetedStone(Colour colour, const outfitting::Outline& outline, double bevel);
/// That stone in a rim of metal.
Model setStone(const Material& metal, Colour colour, const outfitting::Outline& outline, double bevel);

/// A metal of any colour, bright even where it is flat and faces the viewer.
Material burnished(Colour colour, Colour tarnish);
Material brass();
Material copper();
Material silver();

/// Sky-blue glass with two streaks of light across the middle of a pane of that radius.
Material glazing(double radius);

} // namespace dm::bake::lapidary
