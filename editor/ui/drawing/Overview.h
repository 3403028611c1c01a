#pragma once

#include "common/map/Level.h"
#include "editor/ui/style/Pictures.h"

namespace dm::editor {

/// The art is lit for a dark dungeon; on the map, a door must stand out from the floor.
QColor brightened(const QColor& colour);

/// What an edge between two floors is to a walker.
enum class Crossing : std::uint8_t { Free, Walled, OneWay };

/// Free if there is rock on either side.
Crossing crossingAt(const Catalogs& catalogs, const Level& level, FacePos face);

/// Tiles in flat colours, each `scale` pixels across, with lines for the walls between floors.
/// A tile's look follows from it and the eight around it.
QImage overviewOf(const Catalogs& catalogs, const Pictures& pictures, const Level& level, const QRect& tiles,
                  int scale);

} // namespace dm::editor
