#pragma once

#include "editor/document/Document.h"
#include "editor/document/catalogs/Retyping.h"
#include "editor/document/catalogs/TypeKind.h"

namespace dm::editor {

/// What catalogs from rereadCatalogs() would do to a dungeon, worked out on copies. That may take long, and can be
/// done as a Task before anything is written.
struct CatalogTrial {
    CatalogTrial(const Dungeon& dungeon, const Catalogs& catalogs, const QList<ParamRename>& renames);

    /// Moves the values of renamed parameters at once, as a step of the history. If any move, it takes the catalogs.
    void carryValues(Document& document) &&;

    QStringList losses; ///< What the dungeon uses and would be left undeclared: a line each.

private:
    struct Move {
        Retyped before;
        IndexedDungeon after;
    };

    std::optional<Move> m_move; ///< Empty unless a value moves.
};

} // namespace dm::editor
