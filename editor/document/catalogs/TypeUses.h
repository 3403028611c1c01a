#pragma once

#include "editor/document/Transaction.h"
#include "editor/document/catalogs/TypeKind.h"

namespace dm::editor {

/// Moves the values that are still under a parameter's old name to its new one.
void carryValues(Transaction& edit, const QList<ParamRename>& renames);

/// What the dungeon uses and would be left undeclared by these catalogs, which are from rereadCatalogs(): a line each.
QStringList lossesUnder(const Dungeon& dungeon, const Catalogs& catalogs, const QList<ParamRename>& renames);

} // namespace dm::editor
