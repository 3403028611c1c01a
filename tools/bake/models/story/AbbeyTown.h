#pragma once

#include "tools/bake/models/story/MountainSky.h"
#include "tools/bake/sculpt/Model.h"

/// The buildings in the story's pictures, as miniatures.
namespace dm::bake::story {

/// The clock tower and its nave. The origin is within the tower, level with the dial.
Model abbey(Hour hour);

/// Half-timbered, 2 wide, with its gable to the viewer and its eaves at y = 0. Each `seed` gives another.
Model house(int seed, Hour hour);

/// The same, with one large window: shuttered by night, and at dawn open, with a child in it.
Model childsHouse(Hour hour);

} // namespace dm::bake::story
