#pragma once

#include "editor/document/ObjectRef.h"

#include <QRect>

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

    bool operator==(const Links&) const = default;
};

Links linksOf(const Dungeon& dungeon, int level);
Links::End endAt(const Dungeon& dungeon, const ObjectRef& object, int shownLevel);

} // namespace dm::editor
