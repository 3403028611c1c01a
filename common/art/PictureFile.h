#pragma once

#include "common/art/SpriteSheet.h"
#include "common/base/Location.h"

#include <QImage>

namespace dm {

/// What the names of one picture share, whatever their letter case and with or without ".png".
DM_EXPORT QString pictureKey(const QString& name);

/// Premultiplied, and upright if a camera turned it.
DM_EXPORT Result<QImage> readPicture(const Location& file);
/// Atomically.
DM_EXPORT Status writePng(const QImage& image, const QString& path);
/// Such as "*.png", for each format that can be read.
DM_EXPORT QStringList picturePatterns();
DM_EXPORT Result<SpriteSheet> readSheetTable(const Location& file);

} // namespace dm
