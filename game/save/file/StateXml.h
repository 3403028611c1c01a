#pragma once

#include "game/rules/world/World.h"

namespace dm {

class XmlReader;
class XmlWriter;

/// Writes a <state> element. It holds names and places, never an index into a catalog or World::mechanisms().
void writeState(XmlWriter& xml, const World& world, const GameState& state);

/// Reads the <state> element that the reader is at. Whatever the rules could not run is a fault of the reader's.
GameState readState(XmlReader& xml, const World& world, int format);

} // namespace dm
