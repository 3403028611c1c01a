#pragma once

#include "editor/document/parts/ObjectRef.h"

#include <QRect>
#include <algorithm>

namespace dm::editor {

/// What is chosen on the current level: a rectangle of tiles with all that is on them, or some objects.
struct Selection {
    QList<ObjectRef> objects;
    QRect area = {};

    static Selection of(const std::optional<ObjectRef>& object) { return object ? Selection{{*object}} : Selection(); }

    bool isEmpty() const { return objects.isEmpty() && area.isEmpty(); }
    /// For a document's selection, whose objects are in order.
    bool has(const ObjectRef& object) const { return std::ranges::binary_search(objects, object); }
    /// The object, if it is all that is selected.
    std::optional<ObjectRef> sole() const
    {
        return objects.size() == 1 && area.isEmpty() ? std::optional(objects.first()) : std::nullopt;
    }
    bool operator==(const Selection&) const = default;
};

} // namespace dm::editor
