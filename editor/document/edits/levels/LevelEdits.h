#pragma once

#include "common/map/LevelLimits.h"
#include "editor/document/Transaction.h"

namespace dm::editor {

/// One level of rock, with the start in a small room at its middle.
Dungeon newDungeon(const Catalogs& catalogs, const QString& name, QSize size);

/// The tiles that a level keeps or gains when it takes a new size, with that side or corner of it held still.
QRect anchoredBounds(QSize old, QSize size, Qt::Alignment anchor);

/// What lies outside new bounds.
struct ResizeLoss {
    int tiles = 0; ///< That are not plain rock.
    int doors = 0;
    int items = 0;
    int monsters = 0;
    int markers = 0;
    int devices = 0;
    int rails = 0;
    bool start = false;
    int wires = 0;

    /// Such as "12 dug tiles and 1 door", leaving out the start. Empty for nothing.
    QString inWords() const;
    bool operator==(const ResizeLoss&) const = default;
};

ResizeLoss resizeLoss(const Document& document, int level, const QRect& bounds);

/// It gets the offset of the level above it.
void addLevel(Transaction& edit, int index, const QString& name, QSize size);
void renameLevel(Transaction& edit, int level, const QString& name);
/// `bounds` are in its present tiles. Its offset follows them, so it still lines up with the levels above and below.
void resizeLevel(Transaction& edit, int level, const QRect& bounds);
/// Gives a level another place in the order. The start stays on its own level.
void moveLevel(Transaction& edit, int from, int to);
/// Slides a level in the stack.
void setLevelOffset(Transaction& edit, int level, TilePos offset);
void setLevelAutomap(Transaction& edit, int level, bool hasAutomap);
void setLevelMood(Transaction& edit, int level, const QString& wallSet, int light, const QString& ambience);
/// Refuses the only level.
void removeLevel(Transaction& edit, int level);

} // namespace dm::editor
