#pragma once

#include <QByteArray>

namespace dm {

/// A save's first `digest` attribute holds a SHA-256 of all its other bytes, with line ends taken as LF.

/// The save with that attribute, which it must have, filled in.
QByteArray withDigest(QByteArray save);
bool matchesDigest(const QByteArray& save);

} // namespace dm
