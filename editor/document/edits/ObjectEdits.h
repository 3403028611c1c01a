#pragma once

#include "editor/document/Transaction.h"

namespace dm::editor {

/// These change one type and nothing around it. The id stays, and so does every parameter that the new type
/// shares with the old one or that the old one did not declare.
void retypeTile(Transaction& edit, Place place, TileId type);
void retypeFace(Transaction& edit, FacePlace face, WallId type);

/// Changes an object's type as its brush would.
void setType(Transaction& edit, const ObjectRef& object, const QString& typeName);
/// Refuses an id that something else has. Wires and id parameters follow a renaming, but not a clearing.
bool setId(Transaction& edit, const ObjectRef& object, const QString& id);
void setParam(Transaction& edit, const ObjectRef& object, const QString& name, const ParamValue& value);
/// Returns a parameter to its default, or drops one that is not declared.
void resetParam(Transaction& edit, const ObjectRef& object, const QString& name);

/// Puts an item on top of the pile in a corner.
ObjectRef addItem(Transaction& edit, Place place, Corner corner, ItemId type);
/// The items in a corner, from the top down.
QList<ObjectRef> pileAt(const Dungeon& dungeon, Place place, Corner corner);

/// Takes away a thing. A tile or face is made plain, and one that is plain is filled or opened.
void remove(Transaction& edit, const ObjectRef& object);

} // namespace dm::editor
