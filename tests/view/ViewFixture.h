#pragma once

#include "game/view/Renderer.h"

#include <functional>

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
    Hall& fitting(ViewCell cell, int rightTurns, const QString& type, const QMap<QString, ParamValue>& params);
    Hall& tile(ViewCell cell, const QString& type, const QMap<QString, ParamValue>& params = {});
    /// A door with its two Door Sides, seen along its passage.
    Hall& door(ViewCell cell, const QMap<QString, ParamValue>& params = {});
    Hall& item(ViewCell cell, Corner corner, const QString& type);
    /// An alcove on that face, with these items put into it.
    Hall& alcove(ViewCell cell, int rightTurns, const QStringList& types);
    Hall& device(ViewCell cell, const QString& type, const QMap<QString, ParamValue>& params);
    Hall& missile(ViewCell cell, Corner corner, Direction direction, const QString& type, int age = 0);
    Hall& spell(ViewCell cell, Corner corner, Direction direction, const QString& type);
    /// A group that faces that many right turns from the party's way: 2 is toward it. `adjust` sets what it is doing.
    Hall& monsters(ViewCell cell, const QString& type, int count = 1, int rightTurns = 2,
                   const std::function<void(Group&)>& adjust = {});
    Hall& cloud(ViewCell cell, const QString& type, int age);
    Hall& light(int percent);
    /// Gives the first champion a charm, as that spell does.
    Hall& charm(const QString& spell);
    /// Any other change to the new game.
    Hall& then(const std::function<void(GameState&)>& change);
    /// Puts the other hall on the level below, or on the one above. Do this last.
    Hall& over(const Hall& lower, TilePos offset = {});
    Hall& under(const Hall& upper, TilePos offset = {});

    DrawList drawList(qint64 tick = 0) const;

    Dungeon dungeon;

private:
    QList<std::function<void(GameState&)>> m_changes;
};

/// The entries of that kind in that cell, in paint order.
DrawList entriesOf(const DrawList& list, ViewCell cell, DrawKind kind);

/// The first of them, in the hall's list.
DrawEntry firstEntry(const Hall& hall, ViewCell cell, DrawKind kind);

/// The average colour of that part of the painted view.
QColor meanColour(const Hall& hall, const QRect& area);

/// How many pixels differ when the two lists are painted.
int pixelsChanged(const DrawList& before, const DrawList& after);

/// The cells in which the table has a place for that slot.
QList<ViewCell> cellsWith(Slot slot);

} // namespace dm::test
