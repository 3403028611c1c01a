#pragma once

#include "common/map/Dungeon.h"
#include "editor/document/catalogs/TypeKind.h"

namespace dm::editor {

inline constexpr int showroomDepth = 3;

/// A hall whose start looks at a type from `tilesAway`, 1 to `showroomDepth`. It is bare if the type is not declared.
Dungeon showroomFor(const Catalogs& catalogs, TypeKind kind, const QString& name, int tilesAway);

} // namespace dm::editor
