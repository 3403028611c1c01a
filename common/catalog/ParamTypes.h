#pragma once

#include "common/catalog/Catalogs.h"

namespace dm {

/// The word that catalogs use: "door_ornate".
DM_EXPORT QString nameOf(ParamType type);
DM_EXPORT std::optional<ParamType> paramTypeNamed(QStringView name);
DM_EXPORT QStringList paramTypeNames();

/// The default of a parameter whose declaration gives none.
DM_EXPORT ParamValue implicitDefault(const ParamDef& def);

/// The value that `text` spells, or nothing if it is malformed.
/// A name takes the catalogs' spelling; one that they lack stays as it is written.
DM_EXPORT std::optional<ParamValue> parseValue(const ParamDef& def, const QString& text, const Catalogs& catalogs);

/// False for a number out of range, and for a name that is neither one of an enum's values nor a declared entry.
DM_EXPORT bool isDeclaredValue(const ParamDef& def, const ParamValue& value, const Catalogs& catalogs);

/// What the parameter takes, to finish the words "must be": "a whole number from 0 to 100".
DM_EXPORT QString describeValues(const ParamDef& def);

} // namespace dm
