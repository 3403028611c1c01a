#pragma once

#include "game/view/compose/CellSketch.h"

// The layers of a cell. Each adds nothing if the tile has nothing of its kind.

namespace dm {

/// What shows through an open pit. The pit's look goes over it.
void addLevelBelow(CellSketch& sketch);
void addCeilingHole(CellSketch& sketch);
/// The light that falls through that hole.
void addLightShaft(CellSketch& sketch);
/// The wall with all that is on it and in it.
void addFace(CellSketch& sketch, Side side);
/// The tile's look and ornates.
void addFloorDecorations(CellSketch& sketch);
/// The items, monsters, missiles and clouds in that half of the tile, far to near, over their shadows.
void addThings(CellSketch& sketch, Row row);
void addAlcoveItems(CellSketch& sketch, Side side);
void addDoor(CellSketch& sketch);
/// The window that Charm::WallSight opens about that point of the cell's far wall or door.
void addVision(CellSketch& sketch, ViewPoint middle, double halfWidth);

// The figures, for addThings().
void addBeast(CellSketch& sketch, const Beast& beast, ViewPoint point, const QRect& clip);
void addSpell(CellSketch& sketch, const Missile& missile, ViewPoint point);
void addCloud(CellSketch& sketch, const Cloud& cloud, Row row, const QRect& clip);
Particle shadowOf(const Stage& stage, const Beast& beast, ViewPoint point);
Particles shadowsOf(const CellSketch& sketch, const Cloud& cloud, Row row);

/// A look or an ornate, on the drawing's plane, whose ornates go in that slot.
void addDecoration(CellSketch& sketch, const Decoration& decoration, Slot slot, Drawing drawing);

} // namespace dm
