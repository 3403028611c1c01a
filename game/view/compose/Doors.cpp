#include "game/view/compose/Layers.h"
#include "game/view/effects/Retouching.h"
#include "game/view/table/Layout.h"
#include "game/view/table/Ornates.h"

namespace dm {
namespace {

Piece moved(Piece piece, QPoint shift, const QRect& clip)
{
    piece.box.translate(shift);
    piece.clip &= clip;
    return piece;
}

const ImageRef& leafImage(const CellSketch& sketch, const Door& door)
{
    return door.type->leaves[static_cast<size_t>(sketch.cell().ahead() - 1)];
}

std::optional<Retouch> cracksOf(const Door& door, int damage)
{
    if (damage <= 0)
        return std::nullopt;
    const int severity = 1 + retouching::worstCracks * damage / std::max(door.type->health, 1);
    return Retouch{retouching::cracked, std::min(severity, retouching::worstCracks)};
}

/// Its ornate is gone, and it glows no more.
void addWreckage(CellSketch& sketch, const Door& door, const Piece& leaf)
{
    PictureFitter& fitter = sketch.stage().studio.fitter;
    const Sprite& sprite = *sketch.stage().wholePicture(leafImage(sketch, door)).sprite;
    const PlacedPicture whole = fitter.place(sprite.frames.first(), leaf, Qt::IgnoreAspectRatio);
    const Plane plane = Plane::upright(projection::centreOf(sketch.cell()).z);
    sketch.add(sprite.name + "/wrecked", {fitter.retouched(whole.image, {retouching::wrecked}), whole.rect},
               {.kind = DrawKind::Door, .plane = plane, .type = door.type->name, .clip = leaf.clip});
    const QImage heap = fitter.retouched(whole.image, {retouching::splinters});
    const QPoint corner(whole.rect.left(), leaf.box.bottom() - heap.height() * 2 / 5);
    sketch.add(sprite.name + "/splinters", {heap, {corner, heap.size()}},
               {DrawKind::FloorOrnate, plane, door.type->name});
}

void addOrnate(CellSketch& sketch, const OrnateType& ornate, QPoint shift, const QRect& clip)
{
    const Piece* piece = sketch.piece(Slot::LeafOrnate);
    if (!piece)
        return;
    const double z = projection::centreOf(sketch.cell()).z;
    Drawing drawing{DrawKind::DoorOrnate, Plane::upright(z), ornate.name, Qt::KeepAspectRatio};
    Picture picture = sketch.stage().piecePicture(ornate.image, piece->role);
    if (!picture) {
        picture = sketch.stage().wholePicture(ornate.image);
        if (picture.isFlat()) {
            // Like the rest of the door, it is made for the middle column and moved from there.
            drawing.mount = {
                Mount::Form::Hanging, {0, layout::leafOrnateHeight, z}, Side::Front, layout::leafOrnateSpan};
            drawing.slide = shift + QPoint(piece->box.x() + (piece->box.width() - viewSize.width()) / 2, 0);
        }
    }
    sketch.add(picture, moved(*piece, shift, clip), drawing);
}

void addLeaf(CellSketch& sketch, const Door& door, QPoint shift, const QRect& clip)
{
    if (sketch.tile().doorOpenness == Door::fullyOpen || clip.isEmpty())
        return;
    const Stage& stage = sketch.stage();
    const Plane plane = Plane::upright(projection::centreOf(sketch.cell()).z);
    sketch.add(stage.wholePicture(leafImage(sketch, door)), moved(*sketch.piece(Slot::Leaf), shift, clip),
               {.kind = DrawKind::Door,
                .plane = plane,
                .type = door.type->name,
                .retouch = cracksOf(door, sketch.tile().doorDamage)});
    if (door.ornate)
        addOrnate(sketch, *door.ornate, shift, clip);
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
        if (tile.isDoorBroken) {
            addWreckage(sketch, door, *leaf);
        } else if (door.isHorizontal) {
            const int half = opening.width() / 2;
            const int shift = travel(half);
            addLeaf(sketch, door, {-shift, 0}, opening.adjusted(0, 0, -half - shift, 0));
            addLeaf(sketch, door, {shift, 0}, opening.adjusted(half + shift, 0, 0, 0));
        } else {
            addLeaf(sketch, door, {0, -travel(opening.height())}, opening);
        }
    }
    if (sketch.cell() == cellAhead && tile.doorOpenness == 0 && !door.type->isSeeThrough)
        addVision(sketch, projection::centreOf(cellAhead) + ViewPoint{0, 1.06, 0}, 1.02);
    // The frame goes over the leaf, so that the opening may be any shape.
    const Plane frame = Plane::upright(projection::centreOf(sketch.cell()).z + layout::frameDepth);
    sketch.addTrim(Slot::FrameTop, {DrawKind::FrameTop, frame});
    sketch.addTrim(Slot::FrameLeft, {DrawKind::FrameLeft, frame});
    sketch.addTrim(Slot::FrameRight, {DrawKind::FrameRight, frame});
    if (door.hasButton)
        sketch.addTrim(Slot::DoorButton, {DrawKind::DoorButton, frame});
}

} // namespace dm
