#include "game/view/compose/Layers.h"

namespace dm {
namespace {

using namespace projection;

/// The point of the floor or face about which its ornates are made.
ViewPoint anchorOf(ViewCell cell, Plane::Facing facing)
{
    const ViewPoint centre = centreOf(cell);
    switch (facing) {
    case Plane::Facing::Viewer:
        return centre + ViewPoint{0, 0, -halfTile};
    case Plane::Facing::Right:
        return centre + ViewPoint{-halfTile, 0, 0};
    case Plane::Facing::Left:
        return centre + ViewPoint{halfTile, 0, 0};
    default:
        return centre;
    }
}

/// The view's edge cuts a baked picture short. This is the nearest cell of the column where it does not.
ViewCell cellWithWholePicture(const ViewTable& table, ViewCell cell, Slot slot)
{
    for (ViewCell other = cell; other.row >= 0; --other.row) {
        if (const Piece* piece = table.piece(other, slot); piece && QRect({}, viewSize).contains(piece->box))
            return other;
    }
    return cell;
}

/// Stairs have a picture for each side that they can open on.
QString turnedRole(const Piece& piece, Side opensOn)
{
    if (opensOn == Side::Back)
        return piece.role;
    if (opensOn == Side::Front)
        return "away/" + piece.role;
    return ((opensOn == Side::Left) != piece.flipped ? "left/" : "right/") + piece.role;
}

} // namespace

void addDecoration(CellSketch& sketch, const Decoration& decoration, Slot slot, Drawing drawing)
{
    const Stage& stage = sketch.stage();
    const Plane::Facing facing = drawing.plane.facing;
    if (!sketch.piece(slot) || decoration.image->isEmpty())
        return;
    Piece piece = *sketch.piece(slot);
    if (decoration.isOffGrid) {
        // A far face has the same picture in every column.
        const ViewCell source = facing == Plane::Facing::Viewer
                                    ? sketch.cell()
                                    : cellWithWholePicture(stage.studio.table, sketch.cell(), slot);
        piece = *stage.studio.table.piece(source, slot);
        piece.clip = sketch.piece(slot)->clip;
        drawing.move = Move{anchorOf(source, facing), anchorOf(sketch.cell(), facing) + decoration.shift};
    }
    drawing.type = decoration.type->name;

    Picture picture;
    if (const auto& side = sketch.tile().stairsOpenOn; side && decoration.isLook && slot == Slot::FloorOrnate)
        picture = stage.piecePicture(*decoration.image, turnedRole(piece, *side));
    sketch.add(picture ? picture : stage.thingPicture(*decoration.image, piece.role), piece, drawing);
}

void addFloorDecorations(CellSketch& sketch)
{
    for (const Decoration& decoration : sketch.tile().decorations)
        addDecoration(sketch, decoration, Slot::FloorOrnate, {DrawKind::FloorOrnate, Plane::floor()});
}

} // namespace dm
