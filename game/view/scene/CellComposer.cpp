#include "game/view/scene/CellComposer.h"

#include "game/view/table/Layout.h"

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

Piece moved(Piece piece, QPoint shift, const QRect& clip)
{
    piece.box.translate(shift);
    piece.clip &= clip;
    return piece;
}

} // namespace

CellComposer::CellComposer(const Stage& stage, ViewCell cell)
    : m_stage(stage), m_cell(cell), m_tile(stage.surroundings.at(cell)),
      m_lighting(stage.surroundings, stage.lamps, cell)
{
}

DrawList CellComposer::compose() &&
{
    const Direction facing = m_stage.state.party.pose.facing;
    addMasonry(Slot::Floor, Slot::Floor, {DrawKind::Floor, Plane::floor()}, 4);
    addMasonry(Slot::Ceiling, Slot::Ceiling, {DrawKind::Ceiling, Plane::ceiling()}, 5);
    addFace(Side::Front);
    if (m_stage.surroundings.needsBeam(m_cell))
        addFitting(Slot::Beam, {DrawKind::Beam, Plane::front(m_cell)});
    addPosts();
    addFace(Side::Left);
    addFace(Side::Right);
    addDecorations(m_tile.decorations, Slot::FloorOrnate, {DrawKind::FloorOrnate, Plane::floor()});

    // Items are drawn as if from above, so a large one beyond a shut door would poke out from under it.
    QRect beyond({}, viewSize);
    if (const Piece* leaf = m_stage.table.piece(m_cell, Slot::Leaf);
        leaf && m_tile.isDoorAcross && m_tile.doorOpenness == 0)
        beyond.setBottom(leaf->box.bottom());
    addItems(Slot::BackLeftItem, aheadLeft(facing), beyond);
    addItems(Slot::BackRightItem, aheadRight(facing), beyond);
    if (m_tile.isDoorAcross)
        addDoor(*m_tile.door);
    addItems(Slot::FrontLeftItem, behindLeft(facing));
    addItems(Slot::FrontRightItem, behindRight(facing));
    return std::move(m_list);
}

void CellComposer::addFace(Side side)
{
    const SeenFace& face = m_tile.face(side);
    if (!face.isWall)
        return;
    const FaceSlots where = slotsOf(side, m_cell);
    const Direction direction = turned(m_stage.state.party.pose.facing, static_cast<int>(side));
    addMasonry(where.wall, where.mirroredWall, {DrawKind::Wall, where.plane}, static_cast<int>(direction));
    if (face.isDoorSide)
        addFitting(where.jamb, {where.jambKind, where.plane});
    addDecorations(
        face.decorations, where.ornate,
        {DrawKind::WallOrnate, where.plane, {}, side == Side::Front ? Qt::KeepAspectRatio : Qt::IgnoreAspectRatio});
}

void CellComposer::addPosts()
{
    for (const auto& [side, slot] : {std::pair{Side::Left, Slot::LeftPost}, {Side::Right, Slot::RightPost}}) {
        if (m_stage.surroundings.needsPost(m_cell, side))
            addFitting(slot, {DrawKind::Post, Plane::front(m_cell)});
    }
}

void CellComposer::addItems(Slot slot, Corner corner, const QRect& clip)
{
    const Piece* piece = m_stage.table.piece(m_cell, slot);
    if (!piece)
        return;
    int below = 0;
    for (const ItemState& item : m_stage.state.piles.value({m_tile.place, corner})) {
        // A pile fans out, so that what lies underneath still shows.
        constexpr std::array<QPoint, 5> fan{{{0, 0}, {5, -2}, {-5, -3}, {2, -5}, {-2, 1}}};
        const QPoint shift = fan[static_cast<size_t>(below++) % fan.size()] * piece->box.width() / 24;
        const ItemType& type = m_stage.catalogs.items[item.type];
        add(thingPicture(type.image, piece->role), moved(*piece, shift, clip),
            {DrawKind::Item, {}, type.name, Qt::KeepAspectRatio, layout::itemSpot(m_cell, slot), corner});
    }
}

void CellComposer::addDoor(const Door& door)
{
    if (const Piece* leaf = m_stage.table.piece(m_cell, Slot::Leaf)) {
        const QRect& opening = leaf->box;
        const auto travel = [&](int whole) { return whole * m_tile.doorOpenness / Door::fullyOpen; };
        if (door.isHorizontal) {
            const int half = opening.width() / 2;
            const int shift = travel(half);
            addLeaf(door, {-shift, 0}, opening.adjusted(0, 0, -half - shift, 0));
            addLeaf(door, {shift, 0}, opening.adjusted(half + shift, 0, 0, 0));
        } else {
            addLeaf(door, {0, -travel(opening.height())}, opening);
        }
    }
    // The frame goes over the leaf, so that the opening may be any shape.
    const Plane frame = Plane::upright(projection::centreOf(m_cell).z + layout::frameDepth);
    addFitting(Slot::FrameTop, {DrawKind::FrameTop, frame});
    addFitting(Slot::FrameLeft, {DrawKind::FrameLeft, frame});
    addFitting(Slot::FrameRight, {DrawKind::FrameRight, frame});
    if (door.hasButton)
        addFitting(Slot::DoorButton, {DrawKind::DoorButton, frame});
}

void CellComposer::addLeaf(const Door& door, QPoint shift, const QRect& clip)
{
    if (m_tile.doorOpenness == Door::fullyOpen || clip.isEmpty())
        return;
    const Plane plane = Plane::upright(projection::centreOf(m_cell).z);
    const ImageRef& image = door.type->leaves[static_cast<size_t>(m_cell.ahead() - 1)];
    Piece leaf = moved(*m_stage.table.piece(m_cell, Slot::Leaf), shift, clip);
    add(wholePicture(image), leaf, {DrawKind::Door, plane, door.type->name});

    const Piece* ornate = m_stage.table.piece(m_cell, Slot::LeafOrnate);
    if (door.ornate && ornate) {
        add(thingPicture(door.ornate->image, ornate->role), moved(*ornate, shift, clip),
            {DrawKind::DoorOrnate, plane, door.ornate->name, Qt::KeepAspectRatio});
    }
}

void CellComposer::addMasonry(Slot slot, Slot mirroredSlot, const Drawing& drawing, int salt)
{
    const Piece* own = m_stage.table.piece(m_cell, slot);
    const Piece* twin = m_stage.table.piece(m_cell.mirrored(), mirroredSlot);
    if (!own || !twin)
        return;
    const Piece piece = m_stage.isMirrored ? Piece{twin->role, own->box, own->clip, !twin->flipped} : *own;
    add(wallSetPicture(piece.role, scatter(salt)), piece, drawing);
}

void CellComposer::addFitting(Slot slot, const Drawing& drawing)
{
    if (const Piece* piece = m_stage.table.piece(m_cell, slot))
        add(wallSetPicture(piece->role, scatter(static_cast<int>(slot))), *piece, drawing);
}

void CellComposer::addDecorations(const Decorations& decorations, Slot slot, Drawing drawing)
{
    const Piece* piece = m_stage.table.piece(m_cell, slot);
    for (const Decoration& decoration : decorations) {
        drawing.type = decoration.type->name;
        if (piece && !decoration.image->isEmpty())
            add(thingPicture(*decoration.image, piece->role), *piece, drawing);
    }
}

void CellComposer::add(const Picture& picture, const Piece& piece, const Drawing& drawing)
{
    const auto addLayer = [&](const Sprite* sprite, DrawKind kind) {
        if (!sprite)
            return;
        // Each tile's animations start at a time of their own, so that torches do not flicker in step.
        const SpriteFrame& frame = sprite->frameAt(m_stage.state.tick + scatter(0) % 64);
        const auto [image, rect] = m_stage.fitter.place(frame, piece, drawing.aspect);
        if (!rect.intersects(piece.clip))
            return;
        const bool isGlow = kind == DrawKind::Glow;
        m_list.push_back({kind, m_cell, m_tile.place, drawing.corner, isGlow ? QString() : drawing.type, sprite->name,
                          image, rect, piece.clip, piece.flipped,
                          isGlow ? LightMap() : lightFor(drawing, rect & piece.clip)});
    };
    addLayer(picture.sprite, drawing.kind);
    addLayer(picture.glow, DrawKind::Glow);
}

LightMap CellComposer::lightFor(const Drawing& drawing, const QRect& area) const
{
    if (const auto& spot = drawing.spot)
        return m_lighting.onSpot(*spot);
    switch (drawing.kind) {
    case DrawKind::Floor:
    case DrawKind::Ceiling:
    case DrawKind::Wall:
        return m_lighting.onSurface(drawing.plane, area);
    case DrawKind::WallOrnate:
    case DrawKind::FloorOrnate:
    case DrawKind::Doorway:
        // These stand out from their plane, so they are lit where they stand and not where it is behind them.
        return m_lighting.onObject(drawing.plane.facing == Plane::Facing::Viewer
                                       ? drawing.plane
                                       : Plane::upright(projection::centreOf(m_cell).z),
                                   area);
    default:
        return m_lighting.onObject(drawing.plane, area);
    }
}

CellComposer::Picture CellComposer::piecePicture(const ImageRef& image, const QString& role) const
{
    return {m_stage.art.findPiece(image, role), m_stage.art.findPiece(image, role + "/glow")};
}

CellComposer::Picture CellComposer::wholePicture(const ImageRef& image) const
{
    return {&m_stage.art.sprite(image), m_stage.art.findPiece(image, "glow")};
}

CellComposer::Picture CellComposer::thingPicture(const ImageRef& image, const QString& role) const
{
    const Picture piece = piecePicture(image, role);
    return piece.sprite || piece.glow ? piece : wholePicture(image);
}

CellComposer::Picture CellComposer::wallSetPicture(const QString& role, uint choice) const
{
    const auto variant = [&](uint number) { return number == 1 ? role : role + '.' + QString::number(number); };
    for (const ImageRef& wallSet : m_stage.wallSets) {
        uint count = 0;
        while (m_stage.art.findPiece(wallSet, variant(count + 1)))
            ++count;
        if (count > 0)
            return piecePicture(wallSet, variant(choice % count + 1));
    }
    return wholePicture({});
}

/// A number that looks random and stays with the tile, wherever it is seen from.
uint CellComposer::scatter(int salt) const
{
    const Place& place = m_tile.place;
    uint hash = 2166136261U;
    for (const int part : {place.level, place.tile.x, place.tile.y, salt}) {
        hash = (hash ^ static_cast<uint>(part)) * 2654435761U;
        hash ^= hash >> 15U;
    }
    return hash;
}

} // namespace dm
