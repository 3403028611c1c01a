#pragma once

#include "game/view/table/Layout.h"
#include "game/view/table/Plane.h"
#include "tools/bake/oven/Recipe.h"

#include <QPolygonF>

namespace dm::bake {

/// The side of the icon of what is on a wall, a floor or a door.
inline constexpr int ornateIconSize = 64;

/// One picture that the view table asks for, and the cell that it is baked in.
struct Wanted {
    ViewCell cell;
    Piece piece;
};

/// Each role that fills that slot unflipped, once, in the most central cell that has it.
std::vector<Wanted> picturesFor(Slot slot);

constexpr Vec3 toVec3(ViewPoint point)
{
    return {point.x, point.y, point.z};
}

/// Stands a model that faces the viewer from z = 0 against that plane of the cell.
/// On a wall its foot is on the floor; on a floor or ceiling its origin is the middle of the tile's edge.
Frame against(const Plane& plane, ViewCell cell);

/// The party's torch, as it falls on that plane.
Lighting torchOn(const Plane& plane);

/// Whether the middle of the pixel lies within.
bool covers(const QPolygonF& polygon, QPoint pixel);

/// Bakes a model that stands in view space, within the piece's clip, and adds it as "NAME/ROLE".
void addPiece(Sheet& sheet, const QString& name, const Piece& piece, const Model& model, Shot shot);

/// A square picture of a model that faces the viewer, scaled to fill it.
QImage icon(const Model& model, int size);

} // namespace dm::bake
