#include "game/view/compose/Layers.h"

namespace dm {
namespace {

struct FaceSlots {
    Slot wall;
    Slot mirroredWall;
    Slot ornate;
    Slot jamb;
    DrawKind jambKind;
    Plane plane;
};

FaceSlots slotsOf(Side side, ViewCell cell)
{
    if (side == Side::Left)
        return {Slot::LeftWall, Slot::RightWall,   Slot::LeftOrnate,
                Slot::LeftJamb, DrawKind::Doorway, Plane::left(cell)};
    if (side == Side::Right)
        return {Slot::RightWall, Slot::LeftWall,    Slot::RightOrnate,
                Slot::RightJamb, DrawKind::Doorway, Plane::right(cell)};
    return {Slot::FrontWall, Slot::FrontWall,     Slot::FrontOrnate,
            Slot::FrontJamb, DrawKind::FrameFace, Plane::front(cell)};
}

} // namespace

void addFace(CellSketch& sketch, Side side)
{
    const SeenFace& face = sketch.tile().face(side);
    const FaceSlots where = slotsOf(side, sketch.cell());
    if (!sketch.piece(where.wall))
        return;
    const Direction direction = turned(sketch.stage().pose.facing, static_cast<int>(side));
    const auto drawing = [&](DrawKind kind) { return Drawing{.kind = kind, .plane = where.plane, .side = direction}; };

    if (face.isWall)
        sketch.addMasonry(where.wall, where.mirroredWall, drawing(DrawKind::Wall), static_cast<int>(direction));
    if (face.isDoorSide)
        sketch.addTrim(where.jamb, drawing(where.jambKind));
    for (const Decoration& decoration : face.decorations) {
        Drawing fitted = drawing(decoration.isLook ? DrawKind::WallFitting : DrawKind::WallOrnate);
        fitted.aspect = side == Side::Front ? Qt::KeepAspectRatio : Qt::IgnoreAspectRatio;
        addDecoration(sketch, decoration, where.ornate, fitted);
    }
    if (face.showsItems)
        addAlcoveItems(sketch, side);
}

} // namespace dm
