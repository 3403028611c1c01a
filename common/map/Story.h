#pragma once

#include "common/map/Dungeon.h"

namespace dm {

/// How a dungeon opens and closes, from the parameters of an Exit. What the author left out is empty.
struct DM_EXPORT Story {
    QString goal;
    ImageRef cover;
    QString heading;
    QString epilogue;
    ImageRef picture;

    /// That of the Exit on this tile.
    static Story at(const Dungeon& dungeon, Place exit);
    /// That of the first Exit with a goal or a cover.
    static Story of(const Dungeon& dungeon);
    /// Those that any Exit names.
    static QList<ImageRef> picturesOf(const Dungeon& dungeon);
};

} // namespace dm
