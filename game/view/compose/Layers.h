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
/// The rails, and those of their stops and switch stands that are behind the tile's things; and the rest of those.
void addRails(CellSketch& sketch);
void addNearRailFittings(CellSketch& sketch);
/// The items, monsters, wagons, missiles and clouds in that half of the tile, far to near, over their shadows.
void addThings(CellSketch& sketch, Row row);
void addAlcoveItems(CellSketch& sketch, Side side);
void addDoor(CellSketch& sketch);
/// The window that Charm::WallSight opens about that point of the cell's far wall or door.
void addVision(CellSketch& sketch, ViewPoint middle, double halfWidth);

// The figures, for addThings().
void addBeast(CellSketch& sketch, const Beast& beast, ViewPoint point, const QRect& clip);
void addSpell(CellSketch& sketch, const Missile& missile, ViewPoint point);
void addCloud(CellSketch& sketch, const Cloud& cloud, Row row, const QRect& clip);
void addWagon(CellSketch& sketch, const WagonFigure& figure, ViewPoint point, QRect clip);
/// An item in the cart of that cell.
void addCargo(CellSketch& sketch, const ItemState& item, ViewPoint point, ViewCell cell, const QRect& clip);
/// The distance, from 1 to 3 tiles, whose picture is best for a figure at that depth.
int distanceFor(double z);
Particles shadowsOf(const Stage& stage, const WagonFigure& figure, ViewPoint point);
Particle shadowOf(const Stage& stage, const Beast& beast, ViewPoint point);
Particles shadowsOf(const CellSketch& sketch, const Cloud& cloud, Row row);

/// A look or an ornate, on the drawing's plane, whose ornates go in that slot.
void addDecoration(CellSketch& sketch, const Decoration& decoration, Slot slot, Drawing drawing);

} // namespace dm
