#pragma once

#include "common/art/SpriteSheet.h"

#include <QImage>

namespace dm {

/// What the names of one picture share, whatever their letter case and with or without ".png".
DM_EXPORT QString pictureKey(const QString& name);

/// Premultiplied, and upright if a camera turned it.
DM_EXPORT Result<QImage> readPicture(const QString& path);
/// Such as "*.png", for each format that can be read.
DM_EXPORT QStringList picturePatterns();
DM_EXPORT Result<SpriteSheet> readSheetTable(const QString& path);

} // namespace dm
