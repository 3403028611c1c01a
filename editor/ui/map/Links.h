#pragma once

#include "editor/document/Document.h"

namespace dm::editor {

/// What reaches beyond one tile of a level: its wires, targets and areas. Points are in tiles.
struct Links {
    struct End {
        ObjectRef object;
        QPointF point;
        QString otherLevel; ///< Its level's name, if that is not the one shown.

        bool operator==(const End&) const = default;
    };

    /// All the wires from one object to another are one arrow.
    struct Arrow {
        End from;
        End to;
        bool isWire = true; ///< Otherwise a parameter that names `to`.

        bool operator==(const Arrow&) const = default;
    };

    struct Area {
        ObjectRef device;
        QRect tiles;
        bool blocks = false;

        bool operator==(const Area&) const = default;
    };

    QList<Arrow> arrows;
    QList<Area> areas;

    /// Redoes those that the change may have touched. Returns whether any is different.
    bool follow(const Document& document, const ChangeEvent& event);
};

/// Those of the current level.
Links linksOf(const Document& document);
Links::End endAt(const Dungeon& dungeon, const ObjectRef& object, int shownLevel);

} // namespace dm::editor
