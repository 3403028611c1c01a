#pragma once

#include "editor/document/Cell.h"

#include <QRect>
#include <variant>

namespace dm::editor {

/// What an edit, an undo or a redo touched, so that each view redoes no more than it must.
struct ChangeEvent {
    QMap<int, QRect> tiles; ///< By level, the box around the tiles that changed.
    bool start = false;
    bool wires = false;
    bool names = false;  ///< Of the dungeon or a level.
    bool levels = false; ///< Added, removed or resized: places that were valid may be no longer.

    bool isEmpty() const { return tiles.isEmpty() && !start && !wires && !names && !levels; }
};

struct CellChange {
    Place place;
    Cell cell;
};

struct StartChange {
    Pose start;
};

struct WiresChange {
    QList<Wire> wires;
};

struct DungeonNameChange {
    QString name;
};

struct LevelNameChange {
    int level = 0;
    QString name;
};

/// Puts `levels` in place of `count` levels from `first`: an insertion, a removal or a replacement.
struct LevelsChange {
    int first = 0;
    int count = 0;
    QList<Level> levels;
};

/// A value for one part of a dungeon.
using Change = std::variant<CellChange, StartChange, WiresChange, DungeonNameChange, LevelNameChange, LevelsChange>;

/// Trades the change's value for the dungeon's, which makes the change its own inverse.
void exchange(Change& change, Dungeon& dungeon, ChangeEvent& event);
/// Whether the dungeon has that value already.
bool isInEffect(const Change& change, const Dungeon& dungeon);

} // namespace dm::editor
