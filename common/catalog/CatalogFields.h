#pragma once

#include "common/catalog/Catalogs.h"

namespace dm {

/// The attributes that an element of a catalog may have, with their ranges and defaults. They are learnt by
/// overhearing the reader, so a form that is made from them cannot disagree with it.
/// `kind` is as forEachCatalog() gives it. `path` leads down from the entry, as in {"action", "gives"}.
DM_EXPORT QList<ParamDef> fieldsOf(const QString& kind, const QStringList& path, const Catalogs& catalogs);

} // namespace dm
