#pragma once

// Where a tile's devices and markers are shown. A decoration is where its parameters say; the rest share a grid.

#include "editor/tools/Tool.h"

namespace dm::editor {

/// A tile is this wide in the pixels that place a decoration.
inline constexpr int pixelsAcross = 320;

bool isDecoration(const TypeDef& type);

/// A box as in TileLayout.h for each of the devices, and then for each of the markers.
QList<QRectF> slotBoxes(const Catalogs& catalogs, const Things& things);

/// Takes a decoration to the pointer: one on the floor to that very spot, and one on a wall along the face.
void moveDecoration(Transaction& edit, ObjectRef decoration, const Target& target);
/// Adds to its X and Y, and selects it. Past the edge of its tile it goes on to the next, if the floor or wall does.
void shiftDecoration(Transaction& edit, ObjectRef decoration, QPoint pixels);

/// Returns the device as it is on its new tile, which must be in the level.
ObjectRef moveDevice(Transaction& edit, const ObjectRef& device, Place place);
/// A dungeon's own type need not declare all that the built-in one does.
void setIfDeclared(Transaction& edit, const ObjectRef& device, QStringView name, const ParamValue& value);

} // namespace dm::editor
