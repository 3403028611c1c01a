#pragma once

#include "common/base/Location.h"

namespace dm {

/// The files of a zip archive, without its folders. It is refused before anything is expanded if they come to more
/// than `maxBytes` or `maxFiles`. `path` names the archive in messages.
DM_EXPORT Result<FileContents> readZip(const QByteArray& bytes, const QString& path, qint64 maxBytes, int maxFiles);

/// The same files always give the same bytes.
DM_EXPORT Result<QByteArray> writeZip(const FileContents& files, const QString& path);

} // namespace dm
