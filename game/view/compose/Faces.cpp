#include "game/view/compose/Layers.h"
#include "game/view/effects/Retouching.h"
#include "game/view/table/MirrorGlass.h"

#include <QPainter>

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

/// It shines by itself, as the glass does, but less from afar.
void addPortrait(CellSketch& sketch, const ChampionType& champion, Side side, Drawing drawing)
{
    using namespace layout;
    // From the side, the glass shows where the lip of its frame is.
    const double out = (side == Side::Front ? 0 : 0.075) - projection::halfTile;
    QPolygonF glass;
    for (const QPointF corner : {QPointF(-1, 1), {1, 1}, {1, -1}, {-1, -1}}) {
        const ViewPoint onFace{corner.x() * glassHalfWidth, glassMiddle + corner.y() * glassHalfHeight, out};
        glass << projection::project(projection::centreOf(sketch.cell()) + turnedTo(side, onFace));
    }
    const QRect rect = glass.boundingRect().toRect();
    if (!rect.intersects(sketch.stage().area()))
        return;

    Studio& studio = sketch.stage().studio;
    const Sprite& sprite = studio.art.sprite(champion.image);
    QImage face = studio.fitter.scaled(studio.fitter.retouched(sprite.image(), {retouching::inGlass}), rect.size());
    if (QTransform toGlass;
        side != Side::Front && QTransform::squareToQuad(glass.translated(-rect.topLeft()), toGlass)) {
        QImage slanted(rect.size(), QImage::Format_ARGB32_Premultiplied);
        slanted.fill(0);
        QPainter painter(&slanted);
        painter.setTransform(QTransform::fromScale(1.0 / rect.width(), 1.0 / rect.height()) * toGlass);
        painter.drawImage(0, 0, face);
        painter.end();
        face = slanted;
    }
    const auto shine = static_cast<std::int16_t>(LightColour::full - 40 * sketch.cell().ahead());
    drawing.type = champion.name;
    drawing.light = LightColour{shine, shine, shine};
    sketch.add(sprite.name, {face, rect}, drawing);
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
    if (face.champion)
        addPortrait(sketch, *face.champion, side, drawing(DrawKind::Portrait));
    if (face.inscription) {
        sketch.add("words", sketch.stage().studio.engraver.engrave(face.inscription->text, sketch.cell(), side),
                   drawing(DrawKind::Inscription));
    }
    if (face.showsItems)
        addAlcoveItems(sketch, side);
    if (face.isWall && side == Side::Front && sketch.cell() == partyCell)
        addVision(sketch, {0, 1.15, 0}, 1.15);
}

} // namespace dm
