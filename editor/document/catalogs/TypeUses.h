#pragma once

#include "editor/document/catalogs/Retyping.h"
#include "editor/document/catalogs/TypeKind.h"

namespace dm::editor {

/// What catalogs from rereadCatalogs() would do to a dungeon, worked out on copies. That may take long, and can be
/// done as a Task before anything is written.
struct CatalogTrial {
    CatalogTrial(const Dungeon& dungeon, const Catalogs& catalogs, const QList<ParamRename>& renames);

    QStringList losses; ///< What the dungeon uses and would be left undeclared: a line each.
    /// With the values of renamed parameters under their new names. Empty if it has no such value.
    std::optional<Retyped> carried;
};

} // namespace dm::editor
