#pragma once

#include "editor/tools/Tool.h"

namespace dm::editor {

/// The face that is meant: pointing just behind a wall, into the rock, means that wall.
FacePlace faceAimedAt(const Dungeon& dungeon, const Target& target);
std::optional<FacePlace> alcoveUnder(const Dungeon& dungeon, const Target& target);
/// Of the tile's devices and markers, the one nearest the pointer.
std::optional<ObjectRef> slotUnder(const Dungeon& dungeon, const Target& target);
/// What a click may mean, from the top down.
QList<ObjectRef> objectsUnder(const Dungeon& dungeon, const Target& target);
/// The tiles, faces, devices and monster groups of a tile that are mechanisms.
QList<ObjectRef> mechanismsAt(const Dungeon& dungeon, Place place);

/// Where in its tile an object is shown, as in TileLayout.h.
QRectF boxOf(const Dungeon& dungeon, const ObjectRef& object);
/// The ghost that outlines an object.
Ghost outlineOf(const Dungeon& dungeon, const ObjectRef& object);

} // namespace dm::editor
