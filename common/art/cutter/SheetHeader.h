#pragma once

#include "common/art/SpriteSheet.h"

namespace dm {

/// The table as a header for C99 and C++. Its identifiers begin with "sheet_" and the stem of `path`, the header's own.
/// The table must have an object, as one from CutSheet does.
DM_EXPORT QByteArray toCHeader(const SpriteSheet& table, const QString& path);

} // namespace dm
