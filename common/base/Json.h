#pragma once

#include "common/base/Result.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRect>

namespace dm {

/// The object that `bytes` hold. `path` names the file in messages.
DM_EXPORT Result<QJsonObject> parseJsonObject(const QByteArray& bytes, const QString& path);

/// The array with each element on a line of its own.
DM_EXPORT QByteArray toJsonLines(const QJsonArray& objects);

/// [x, y, width, height]
DM_EXPORT QJsonArray toJson(const QRect& rect);

} // namespace dm
