#pragma once

#include "common/art/Sprite.h"
#include "common/art/SpriteSheet.h"

namespace dm {

namespace limits {
inline constexpr int sheetFrames = 4096;
/// The largest coordinate, size or count of ticks that a sheet's table holds.
inline constexpr int sheetNumber = 32767;
} // namespace limits

/// Equal cells, in pixels.
struct SheetGrid {
    QSize cell;
    int margin = 0;  ///< Before the first row and column.
    int spacing = 0; ///< Between cells.
    bool keepsEmpty = false;
};

// Both cuts give their frames row by row, and fail if there are none or too many. `path` names the sheet in messages.

/// The whole cells that have something in them.
DM_EXPORT Result<QList<QRect>> cutByGrid(const QImage& sheet, const SheetGrid& grid, const QString& path);
/// The box around each island of pixels. Islands are one frame if their boxes overlap, or if `gap` is more than 0 and
/// no more pixels than that lie between them.
DM_EXPORT Result<QList<QRect>> cutByIslands(const QImage& sheet, int gap, const QString& path);

/// The object's pictures. Frames with no offset are padded to one size, and stand on the middle of its lower edge.
DM_EXPORT Sprite cutSprite(const QImage& sheet, const SpriteSheet::Object& object);

} // namespace dm
