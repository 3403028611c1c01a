#pragma once

// What the pointer means in the first-person view.

#include "editor/document/Transaction.h"
#include "game/view/DrawList.h"
#include "game/view/table/Plane.h"

namespace dm::editor {

/// What an entry of the view shows, for a camera that faces that way. Nothing for a ceiling or a post.
std::optional<ObjectRef> objectShownBy(const Dungeon& dungeon, const DrawEntry& entry, Direction facing);

/// A decoration that is held in the view. It stays under the pointer, on its own floor or wall.
class DecorationDrag {
public:
    DecorationDrag(const ObjectRef& decoration, const DrawEntry& entry, Direction facing, QPointF pixel);

    /// Takes back the drag so far, and moves the decoration as far as the pointer has gone.
    void dragTo(Transaction& edit, QPointF pixel) const;

private:
    ObjectRef m_decoration;
    DrawEntry m_entry;
    Direction m_facing;
    QPointF m_from;
};

} // namespace dm::editor
