#pragma once

#include "common/map/Level.h"
#include "editor/document/generator/Recipe.h"
#include "game/rules/state/Dice.h"

#include <QRect>

namespace dm::editor {

/// A level that is being cut from rock, and the dice that decide how. It has only Ground and bare walls.
class Quarry {
public:
    explicit Quarry(const Recipe& recipe);

    Level level;
    Dice dice;
    TilePos entrance;
    QList<FacePos> doorways; ///< Tiles that are to have a door, each with the way that its passage runs.

    bool isFloor(TilePos pos) const { return level.tile(pos) != emptyTile; }
    /// Makes floor on both sides of an edge, and opens it.
    void open(FacePos edge);
    /// Makes floor, and opens it to the floor around.
    void dig(TilePos pos);
    void dig(const QRect& tiles);
    /// Digs a passage with one bend, going across first.
    void dig(TilePos from, TilePos to);
};

/// Edges that join all the cells of a grid, and then a few more at dead ends. The shares are as in a Recipe.
QList<FacePos> weave(QSize grid, Dice& dice, int winding, int loops);

// Each leaves all of its floor within reach of the entrance.
void cutMaze(Quarry& quarry, const Recipe& recipe);
void cutCave(Quarry& quarry, const Recipe& recipe);
void cutRooms(Quarry& quarry, const Recipe& recipe);

} // namespace dm::editor
