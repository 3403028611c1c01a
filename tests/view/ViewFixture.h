#pragma once

#include "game/view/Renderer.h"

namespace dm::test {

const Renderer& renderer();

/// An open hall with the party in the middle, to be furnished in terms of what the party sees.
class Hall {
public:
    explicit Hall(Direction facing = Direction::North);

    TilePos tileOf(ViewCell cell) const;
    /// `rightTurns` is from the way that the party faces: 0 is the cell's far face.
    FacePos faceOf(ViewCell cell, int rightTurns) const;

    Hall& face(ViewCell cell, int rightTurns, const QString& type, const QString& ornate = {});
    Hall& tile(ViewCell cell, const QString& type, const QMap<QString, ParamValue>& params = {});
    /// A door with its two Door Sides, seen along its passage.
    Hall& door(ViewCell cell, const QMap<QString, ParamValue>& params = {});
    Hall& item(ViewCell cell, Corner corner, const QString& type);

    DrawList drawList(qint64 tick = 0) const;

    Dungeon dungeon;
};

/// The entries of that kind in that cell, in paint order.
DrawList entriesOf(const DrawList& list, ViewCell cell, DrawKind kind);

/// The cells in which the table has a place for a door's leaf.
QList<ViewCell> doorCells();

} // namespace dm::test
