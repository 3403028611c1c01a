#pragma once

#include <QString>

namespace dm {

/// What two names share when they differ only in letter case and surrounding spaces.
inline QString nameKey(QStringView name)
{
    return name.trimmed().toString().toCaseFolded();
}

inline bool sameName(QStringView a, QStringView b)
{
    return a.trimmed().compare(b.trimmed(), Qt::CaseInsensitive) == 0;
}

} // namespace dm
