#pragma once

#include "editor/tools/Tool.h"

namespace dm::editor {

/// Has it cover those of the tiles that are in its level, and selects it.
void coverTiles(Transaction& edit, ObjectRef area, const QRect& tiles);

/// One of the eight handles by which a trigger area or a blocker is resized.
struct AreaGrip {
    ObjectRef area;
    Qt::Edges edges; ///< Those that it moves.
    QPointF point;   ///< In tiles.

    /// None, unless it is an area.
    static QList<AreaGrip> allOf(const Dungeon& dungeon, const std::optional<ObjectRef>& selected);
    static std::optional<AreaGrip> near(const Dungeon& dungeon, const std::optional<ObjectRef>& selected,
                                        QPointF tiles);
    /// The selection's, under the pointer.
    static std::optional<AreaGrip> under(const Transaction& edit, const Target& target);

    /// Takes back the stroke so far, and moves the edges to the grid lines nearest the pointer.
    void dragTo(Transaction& edit, const Target& target) const;
};

} // namespace dm::editor
