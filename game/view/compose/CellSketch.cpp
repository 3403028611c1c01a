#include "game/view/compose/CellSketch.h"

#include "game/view/effects/Scatter.h"

#include <QPolygon>

namespace dm {

CellSketch::CellSketch(const Stage& stage, ViewCell cell)
    : m_stage(stage), m_cell(cell), m_lighting(stage.surroundings, stage.lights, cell)
{
}

void CellSketch::add(const Picture& picture, const Piece& piece, const Drawing& drawing)
{
    if (picture.sprite)
        addEntry(picture.sprite->name, place(*picture.sprite, piece, drawing), piece, drawing);
    if (picture.glow) {
        Drawing glow = drawing;
        glow.kind = DrawKind::Glow;
        glow.type.clear();
        glow.light.reset();
        glow.retouch.reset();
        if (glow.mount)
            glow.mount->isGlow = true;
        addEntry(picture.glow->name, place(*picture.glow, piece, glow), piece, glow);
    }
}

void CellSketch::add(const QString& name, const PlacedPicture& picture, const Drawing& drawing)
{
    addEntry(name, picture, {{}, picture.rect, picture.rect & QRect({}, viewSize), picture.flipped}, drawing);
}

void CellSketch::add(const QString& name, const Particles& particles, const Drawing& drawing)
{
    add(name, densityOf(particles, drawing.clip & m_stage.area()), drawing);
}

PlacedPicture CellSketch::place(const Sprite& sprite, const Piece& piece, const Drawing& drawing) const
{
    using namespace projection;
    PictureFitter& fitter = m_stage.studio.fitter;
    // Each tile's animations start at a time of their own, so that torches do not flicker in step.
    const SpriteFrame& frame = sprite.frameAt(m_stage.state.tick + scatter(0) % 64);
    if (drawing.mount) {
        // What slides is made whole, once, wherever it has got to.
        const QRect clip = drawing.slide ? QRect({}, viewSize) : piece.clip;
        PlacedPicture mounted = m_stage.studio.mounter.place(frame.image, *drawing.mount, clip);
        mounted.rect.translate(drawing.slide.value_or(QPoint()));
        return mounted;
    }
    PlacedPicture placed = fitter.place(frame, piece, drawing.aspect);
    if (drawing.retouch)
        placed.image = fitter.retouched(placed.image, *drawing.retouch);
    if (!drawing.move)
        return placed;

    const auto [from, to, squeeze] = *drawing.move;
    const QSizeF growth = squeeze * (scaleAt(to.z) / scaleAt(from.z));
    const QRectF rect = QTransform::fromScale(growth.width(), growth.height())
                            .mapRect(QRectF(placed.rect).translated(-project(from)))
                            .translated(project(to));
    const QSize size = rect.size().toSize().expandedTo({1, 1});
    return {fitter.scaled(placed.image, size), {rect.topLeft().toPoint(), size}};
}

void CellSketch::addEntry(const QString& name, const PlacedPicture& picture, const Piece& piece, const Drawing& drawing)
{
    const QRect clip =
        piece.clip & drawing.clip & m_stage.area() & (drawing.shape ? drawing.shape->boundingRect() : piece.clip);
    if (picture.rect.intersects(clip)) {
        const ViewCell cell = drawing.cell.value_or(m_cell);
        add({drawing.kind, cell, m_stage.surroundings.at(cell).place, drawing.corner, drawing.type, name, picture.image,
             picture.rect, clip, piece.flipped && !drawing.mount, lightFor(drawing, picture.rect & clip), drawing.side,
             drawing.serial, drawing.shape, drawing.table, m_isWithParty});
    }
}

LightMap CellSketch::lightFor(const Drawing& drawing, const QRect& area) const
{
    if (drawing.light || drawing.table || drawing.kind == DrawKind::Glow)
        return LightMap(drawing.light.value_or(LightColour()));
    switch (drawing.kind) {
    case DrawKind::Floor:
    case DrawKind::Rail:
    case DrawKind::Ceiling:
    case DrawKind::CeilingHole:
    case DrawKind::Wall:
        return m_lighting.onSurface(drawing.plane, area);
    default:
        break;
    }
    if (drawing.plane.facing == Plane::Facing::Viewer)
        return m_lighting.onObject(drawing.plane, area);
    // What stands out from a floor or a side face is lit where it stands, and not where that is behind it. The middle
    // of the party's own row is behind the torch, so there it is lit at the far edge.
    return m_lighting.onObject(Plane::upright(std::min(projection::centreOf(m_cell).z, 0.0)), area);
}

/// A number that looks random and stays with the tile, wherever it is seen from.
uint CellSketch::scatter(int salt) const
{
    const Place& place = tile().place;
    return Scatter{place.level, place.tile.x, place.tile.y, salt}.bits();
}

QRegion regionOf(std::initializer_list<ViewPoint> corners)
{
    QPolygon polygon;
    for (const ViewPoint corner : corners)
        polygon << projection::project(corner).toPoint();
    return QRegion(polygon) & QRect({}, viewSize);
}

QRegion squareAround(ViewPoint middle, double halfSide)
{
    return regionOf({middle + ViewPoint{-halfSide, 0, -halfSide}, middle + ViewPoint{halfSide, 0, -halfSide},
                     middle + ViewPoint{halfSide, 0, halfSide}, middle + ViewPoint{-halfSide, 0, halfSide}});
}

} // namespace dm
