#pragma once

#include "editor/document/Document.h"
#include "editor/document/parts/PartScan.h"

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
    PartScan scan; ///< Those of a large level are found a moment's worth at a time.

    /// Begins again with the current level.
    void restart(const Document& document);
    void findMore(const Document& document);
    /// Redoes those that the change may have touched. Returns whether any is different.
    bool follow(const Document& document, const ChangeEvent& event);
};

Links::End endAt(const Dungeon& dungeon, const ObjectRef& object, int shownLevel);

} // namespace dm::editor
