#include "game/view/compose/Layers.h"
#include "game/view/table/Layout.h"

namespace dm {
namespace {

Piece moved(Piece piece, QPoint shift, const QRect& clip)
{
    piece.box.translate(shift);
    piece.clip &= clip;
    return piece;
}

void addLeaf(CellSketch& sketch, const Door& door, QPoint shift, const QRect& clip)
{
    if (sketch.tile().doorOpenness == Door::fullyOpen || clip.isEmpty())
        return;
    const Stage& stage = sketch.stage();
    const Plane plane = Plane::upright(projection::centreOf(sketch.cell()).z);
    const ImageRef& image = door.type->leaves[static_cast<size_t>(sketch.cell().ahead() - 1)];
    sketch.add(stage.wholePicture(image), moved(*sketch.piece(Slot::Leaf), shift, clip),
               {DrawKind::Door, plane, door.type->name});

    const Piece* ornate = sketch.piece(Slot::LeafOrnate);
    if (door.ornate && ornate) {
        sketch.add(stage.thingPicture(door.ornate->image, ornate->role), moved(*ornate, shift, clip),
                   {DrawKind::DoorOrnate, plane, door.ornate->name, Qt::KeepAspectRatio});
    }
}

} // namespace

void addDoor(CellSketch& sketch)
{
    const SeenTile& tile = sketch.tile();
    if (!tile.isDoorAcross)
        return;
    const Door& door = *tile.door;
    if (const Piece* leaf = sketch.piece(Slot::Leaf)) {
        const QRect& opening = leaf->box;
        const auto travel = [&](int whole) { return whole * tile.doorOpenness / Door::fullyOpen; };
        if (door.isHorizontal) {
            const int half = opening.width() / 2;
            const int shift = travel(half);
            addLeaf(sketch, door, {-shift, 0}, opening.adjusted(0, 0, -half - shift, 0));
            addLeaf(sketch, door, {shift, 0}, opening.adjusted(half + shift, 0, 0, 0));
        } else {
            addLeaf(sketch, door, {0, -travel(opening.height())}, opening);
        }
    }
    // The frame goes over the leaf, so that the opening may be any shape.
    const Plane frame = Plane::upright(projection::centreOf(sketch.cell()).z + layout::frameDepth);
    sketch.addTrim(Slot::FrameTop, {DrawKind::FrameTop, frame});
    sketch.addTrim(Slot::FrameLeft, {DrawKind::FrameLeft, frame});
    sketch.addTrim(Slot::FrameRight, {DrawKind::FrameRight, frame});
    if (door.hasButton)
        sketch.addTrim(Slot::DoorButton, {DrawKind::DoorButton, frame});
}

} // namespace dm
