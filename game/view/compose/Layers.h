#pragma once

#include "game/view/compose/CellSketch.h"

// The layers of a cell. Each adds nothing if the tile has nothing of its kind.

namespace dm {

/// The two rows of a tile's corners, as the party sees them.
enum class Row : std::uint8_t { Back, Front };

/// What shows through an open pit. The pit's look goes over it.
void addLevelBelow(CellSketch& sketch);
void addCeilingHole(CellSketch& sketch);
/// The light that falls through that hole.
void addLightShaft(CellSketch& sketch);
/// The wall with all that is on it and in it.
void addFace(CellSketch& sketch, Side side);
/// The tile's look and ornates.
void addFloorDecorations(CellSketch& sketch);
/// The items that lie in those two corners, and the missiles above them.
void addThings(CellSketch& sketch, Row row);
void addAlcoveItems(CellSketch& sketch, Side side);
void addDoor(CellSketch& sketch);

/// A look or an ornate, on the drawing's plane, whose ornates go in that slot.
void addDecoration(CellSketch& sketch, const Decoration& decoration, Slot slot, Drawing drawing);

} // namespace dm
