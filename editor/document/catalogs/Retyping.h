#pragma once

#include "editor/document/Change.h"
#include "editor/document/parts/Ids.h"

#include <functional>

namespace dm::editor {

/// `builtIn` with a folder laid over it, in which each of the type ids of `old` means what it did. A type that is gone
/// becomes a stand-in, a stand-in that is now declared becomes real, and a type whose name has become an alias is
/// renamed. An empty `folder` leaves the built-in types and stand-ins.
Result<Catalogs> rereadCatalogs(const Catalogs& old, const Catalogs& builtIn, const QString& folder,
                                const CatalogTexts& drafts = {});

/// These read parameters again, as opening a file would. A value that its parameter can no longer hold would stop the
/// file from opening, so it is kept as the undeclared "NAME (old)".
void retype(Cell& cell, const Catalogs& catalogs);
void retype(Change& change, const Catalogs& catalogs);
Dungeon underCatalogs(Dungeon dungeon, Catalogs catalogs);
/// The same for one tile, after `first` has visited it as in forEachTyped(). Returns whether it has changed.
bool retypeTile(Level& level, TilePos pos, const Catalogs& catalogs,
                const std::function<void(const TypeDef&, Params&)>& first = {});

/// What other catalogs make of a dungeon.
struct Retyped {
    IndexedDungeon indexed;
    /// Its file spells a type or a value in a way that these catalogs may come to refuse.
    bool isSpeltAnew = false;

    static Retyped of(const Dungeon& dungeon, Catalogs catalogs);
};

/// Visits the tile, its faces, its things and all that is inside them.
void forEachTyped(Cell& cell, const Catalogs& catalogs, const std::function<void(const TypeDef&, Params&)>& visit);

} // namespace dm::editor
