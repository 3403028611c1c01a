#pragma once

// The ends of links: which one the pointer means.

#include "editor/tools/Tool.h"

namespace dm::editor {

/// The mechanism under the pointer, or else one on its tile.
std::optional<ObjectRef> mechanismUnder(const Dungeon& dungeon, const Target& target);
/// What a click makes the Target of such a mechanism. Nothing if there is nothing here that it could use.
std::optional<ObjectRef> goalUnder(const Dungeon& dungeon, MechanismKind owner, const Target& target);
/// Outlines the end that a click would take, with its type and id; or else the tile.
Ghost ghostOfEnd(const Dungeon& dungeon, const std::optional<ObjectRef>& end, const Target& target);

} // namespace dm::editor
