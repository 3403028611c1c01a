#include "tools/bake/kinds/Item.h"

namespace dm::bake {
namespace {

constexpr double viewedFromAbove = 36;

/// Resting on y = 0, about the origin.
Model laidDown(const Model& model, const ItemPose& pose)
{
    const Model turned = placed(model, {{}, pose.onFloor, pose.floorScale});
    const Bounds bounds = turned.bounds();
    return placed(turned, {{-bounds.centre().x, -bounds.low.y, -bounds.centre().z}});
}

} // namespace

void addItem(Sheet& sheet, const QString& name, const Model& model, const ItemPose& pose)
{
    sheet.add(name, icon(placed(model, {{}, pose.inIcon}), 32));

    const Rotation tilt = pitch(viewedFromAbove);
    const Model lying = placed(laidDown(model, pose), {{}, tilt});
    for (const Slot slot : {Slot::BackLeftItem, Slot::FrontLeftItem}) {
        for (auto [cell, piece] : picturesFor(slot)) {
            const double scale = projection::scaleAt(layout::itemSpot(cell, slot).z);
            // The view's lower edge cuts the clip short, but a picture is whole: it may lie higher in a pile.
            piece.clip.setBottom(piece.box.bottom() + piece.box.height() / 2);
            addPiece(sheet, name, piece, lying,
                     {.camera = Camera::flat(scale, QRectF(piece.box).center()),
                      .lighting = Lighting::studio(),
                      .backdrop = Backdrop{{}, tilt.y},
                      .samples = 4,
                      .isOutlined = cell.ahead() < 3});
        }
    }
}

} // namespace dm::bake
