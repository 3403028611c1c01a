#pragma once

#include "editor/document/Transaction.h"

namespace dm::editor {

inline ObjectRef railAt(Place place)
{
    return ObjectRef::thing(PartKind::Rail, place, 0);
}

std::optional<ObjectRef> wagonAt(const Dungeon& dungeon, Place place);

/// Lays rails along tiles that each share an edge with the last, and opens the plain walls between them. The pieces
/// follow from the path and from what lies there already: a line ends at a buffer, a crossing is made where it passes
/// over another, and a switch, set for the old line, where it leaves one. The tiles must not be rock.
/// It stops at a tile for which there is no piece. Returns the number of tiles before that.
qsizetype layRails(Transaction& edit, int level, const QList<TilePos>& path);

/// Puts one piece on a tile in place of any other, whose id and shared parameters it keeps.
void putRail(Transaction& edit, Place place, RailId type, Direction facing);
/// The way to turn a piece so that the most of its ends meet the rails around it.
Direction bestFacing(const Dungeon& dungeon, Place place, RailId type);

/// Takes up a tile's rails, and cuts short those that led to them.
void takeUpRails(Transaction& edit, Place place);

/// Stands a wagon on a tile's rails, facing as nearly that way as they allow. Refuses a tile with no rails, or a wagon.
std::optional<ObjectRef> addWagon(Transaction& edit, Pose pose, DeviceId type);

} // namespace dm::editor
