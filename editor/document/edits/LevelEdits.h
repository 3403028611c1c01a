#pragma once

#include "editor/document/Transaction.h"

namespace dm::editor {

/// One level of rock, with the start in a small room at its middle.
Dungeon newDungeon(const Catalogs& catalogs, const QString& name, QSize size);

/// "Level N", for the first N that is free from the number of levels on.
QString unusedLevelName(const Dungeon& dungeon);
/// Why a level cannot have this name or size; empty if it can. `level` is nothing for a level yet to be added.
QString levelNameFault(const Dungeon& dungeon, std::optional<int> level, const QString& name);
QString levelSizeFault(const Dungeon& dungeon, std::optional<int> level, QSize size);

/// What lies outside a smaller size.
struct ResizeLoss {
    int tiles = 0; ///< That are not plain rock.
    int doors = 0;
    int items = 0;
    int monsters = 0;
    int markers = 0;
    int devices = 0;
    bool start = false;

    bool operator==(const ResizeLoss&) const = default;
};

ResizeLoss resizeLoss(const Dungeon& dungeon, int level, QSize size);

/// It gets the offset of the level above it.
void addLevel(Transaction& edit, int index, const QString& name, QSize size);
void renameLevel(Transaction& edit, int level, const QString& name);
/// The north-west corner stays put, so that the level still lines up with those above and below.
void resizeLevel(Transaction& edit, int level, QSize size);
/// Moves a level in the stack.
void setLevelOffset(Transaction& edit, int level, TilePos offset);
void setLevelAutomap(Transaction& edit, int level, bool hasAutomap);
void setLevelMood(Transaction& edit, int level, int light, const QString& ambience);
/// Refuses the only level.
void removeLevel(Transaction& edit, int level);

/// Refuses rock, doors and monsters.
void setStart(Transaction& edit, Pose start);

} // namespace dm::editor
