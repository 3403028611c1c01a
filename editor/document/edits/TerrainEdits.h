#pragma once

#include "editor/document/Transaction.h"

namespace dm::editor {

enum class Faces : std::uint8_t { Both, One };

/// Turns rock into Ground that is walled all round. Returns whether there was rock to carve.
bool carve(Transaction& edit, Place place);
/// Opens the edge between two tiles that are not rock, unless either face is more than a bare wall.
void join(Transaction& edit, FacePlace edge);
/// Carves rock and joins it to the floor around it.
void dig(Transaction& edit, Place place);
/// Turns a tile back into rock and walls it off. The things on it stay.
void fill(Transaction& edit, Place place);

/// Gives a tile a type, with the digging, filling or door-building that the type calls for. Stairs face out.
void paintTile(Transaction& edit, Place place, TileId type);
/// Gives a face a type. It will not open a way into rock, nor into the side of a door.
/// With Faces::Both, a fitting or a secret wall gets plain wall behind it, and any other type is on both faces.
void paintWall(Transaction& edit, FacePlace face, WallId type, Faces faces);
/// Makes a face Simple if it is open.
void wallOff(Transaction& edit, FacePlace face);

} // namespace dm::editor
