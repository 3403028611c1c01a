#pragma once

#include "tools/bake/kinds/Pieces.h"

namespace dm::bake {

/// Everything that gives a level its look. Each model stands on y = 0 and faces the viewer.
struct WallSet {
    /// Given a variant, these make one tile of surface at z = 0, as masonry() does.
    using Surface = std::function<Model(int variant)>;

    Surface frontWall;
    Surface sideWall;
    Surface floor;
    Surface ceiling;
    int wallVariants = 1;
    int floorVariants = 1;

    Model post;       ///< About the origin, from floor to ceiling.
    Model beam;       ///< Across the tile at z = 0, under the ceiling.
    Model framePier;  ///< The left side of a door's frame. The leaf is at z = 0, and nothing behind it shows.
    Model frameArch;  ///< All that is above the opening, from wall to wall.
    Model doorButton; ///< About the origin.
    Model jamb;       ///< The frame seen from within, as a wall ornate.
};

void addWallSet(Sheet& sheet, const QString& name, const WallSet& wallSet);

} // namespace dm::bake
