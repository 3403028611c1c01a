#pragma once

#include "common/catalog/Catalogs.h"

#include <functional>

namespace dm::fuzz {

/// Reads any bytes as one kind of file, and uses what it gets. It touches no file but the built-in data.
/// Returns the promise that was broken, or nothing.
using Reader = std::function<QString(const QByteArray&, const Catalogs& builtIn)>;

/// By the names that `tools/fuzz.sh` takes.
QMap<QString, Reader> allReaders();

} // namespace dm::fuzz
