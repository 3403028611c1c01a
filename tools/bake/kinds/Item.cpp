#include "tools/bake/kinds/Item.h"

namespace dm::bake {
namespace {

constexpr double viewedFromAbove = 36;

/// The height of the model's lowest point. Its bounds reach lower, wherever it is turned or blended.
double undersideOf(const Model& model)
{
    constexpr int probes = 48;
    constexpr double touching = 0.003;
    const auto [low, high] = model.bounds();
    double underside = high.y;
    for (int row = 0; row < probes; ++row) {
        for (int column = 0; column < probes; ++column) {
            Vec3 point{mix(low.x, high.x, (column + 0.5) / probes), low.y, mix(low.z, high.z, (row + 0.5) / probes)};
            double room = 1;
            while (room > touching && point.y < underside) {
                room = model.distance(point, 0.1);
                point.y += room;
            }
            underside = std::min(underside, point.y);
        }
    }
    return underside;
}

/// Resting on y = 0, about the origin.
Model laidDown(const Model& model, const ItemPose& pose)
{
    const Model turned = placed(model, {{}, pose.onFloor, pose.floorScale});
    const Bounds bounds = turned.bounds();
    return placed(turned, {{-bounds.centre().x, -undersideOf(turned), -bounds.centre().z}});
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
