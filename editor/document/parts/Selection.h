#pragma once

#include "editor/document/parts/ObjectRef.h"

#include <QRect>

namespace dm::editor {

/// What is chosen on the current level: a rectangle of tiles with all that is on them, or some objects.
struct Selection {
    QList<ObjectRef> objects;
    QRect area = {};

    static Selection of(const std::optional<ObjectRef>& object) { return object ? Selection{{*object}} : Selection(); }

    bool isEmpty() const { return objects.isEmpty() && area.isEmpty(); }
    /// The object, if it is all that is selected.
    std::optional<ObjectRef> sole() const
    {
        return objects.size() == 1 && area.isEmpty() ? std::optional(objects.first()) : std::nullopt;
    }
    bool operator==(const Selection&) const = default;
};

} // namespace dm::editor
