#pragma once

#include "common/map/Dungeon.h"
#include "game/view/Renderer.h"

namespace dm::editor {

/// A dungeon that looks the same from `place` before play begins, and has only rock where that does not show.
/// It is quick to make ready for drawing, however much the whole holds.
Dungeon vicinityOf(const Dungeon& dungeon, Place place);

/// What a party that began there would see.
DrawList viewBeforePlay(const Renderer& renderer, Dungeon dungeon, Pose pose);

} // namespace dm::editor
