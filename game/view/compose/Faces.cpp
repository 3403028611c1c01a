#include "game/view/compose/Layers.h"

namespace dm {
namespace {

struct FaceSlots {
    Slot wall;
    Slot mirroredWall;
    Slot ornate;
    Slot jamb;
    DrawKind jambKind;
};

FaceSlots slotsOf(Side side)
{
    if (side == Side::Left)
        return {Slot::LeftWall, Slot::RightWall, Slot::LeftOrnate, Slot::LeftJamb, DrawKind::Doorway};
    if (side == Side::Right)
        return {Slot::RightWall, Slot::LeftWall, Slot::RightOrnate, Slot::RightJamb, DrawKind::Doorway};
    return {Slot::FrontWall, Slot::FrontWall, Slot::FrontOrnate, Slot::FrontJamb, DrawKind::FrameFace};
}

} // namespace

void addFace(CellSketch& sketch, Side side)
{
    const SeenFace& face = sketch.tile().face(side);
    const FaceSlots where = slotsOf(side);
    if (!sketch.piece(where.wall))
        return;
    const Direction direction = turned(sketch.stage().pose.facing, static_cast<int>(side));
    const auto drawing = [&](DrawKind kind) {
        return Drawing{.kind = kind, .plane = planeOf(sketch.cell(), side), .side = direction};
    };

    if (face.isWall)
        sketch.addMasonry(where.wall, where.mirroredWall, drawing(DrawKind::Wall), static_cast<int>(direction));
    if (face.isDoorSide)
        sketch.addTrim(where.jamb, drawing(where.jambKind));
    for (const Decoration& decoration : face.decorations) {
        Drawing fitted = drawing(decoration.isLook ? DrawKind::WallFitting : DrawKind::WallOrnate);
        fitted.aspect = side == Side::Front ? Qt::KeepAspectRatio : Qt::IgnoreAspectRatio;
        addDecoration(sketch, decoration, where.ornate, fitted);
    }
    if (face.inscription) {
        sketch.add("words", sketch.stage().studio.engraver.engrave(face.inscription->text, sketch.cell(), side),
                   drawing(DrawKind::Inscription));
    }
    if (face.showsItems)
        addAlcoveItems(sketch, side);
}

} // namespace dm
