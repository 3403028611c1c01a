#pragma once

#include "common/io/dat/Roles.h"

namespace dm::dat {

/// The types that one file needs beyond the built-in ones: its champions, and an item of its own for each that a
/// sensor must tell from others with the same role.
struct Cast {
    QMap<ObjectType, QString> items; ///< The name that each has here.
    QMap<int, QString> itemsByCode;
    QStringList absentItems;       ///< Sensors ask for them, and the file has none.
    QMap<Site, QString> champions; ///< By the face of the wall square.
    FileContents catalogs;

    static Result<Cast> of(const File& file, const Roles& roles, const QString& dataFolder);
};

} // namespace dm::dat
