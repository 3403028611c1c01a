#include "tools/bake/models/ornates/Stains.h"

#include "tools/bake/kinds/Ornate.h"
#include "tools/bake/render/Canvas.h"

namespace dm::bake::stains {
namespace {

/// Where a pixel's ray meets the backdrop, if it does within a tile's width of the backdrop's point.
std::optional<Vec3> meeting(QPoint pixel, const Backdrop& backdrop)
{
    const Camera camera = Camera::perspective();
    const auto at = [&](double z) { return camera.unproject(pixel + QPointF(0.5, 0.5), z); };
    const auto isClear = [&](double z) { return dot(at(z) - backdrop.point, backdrop.normal) > 0; };
    double clear = backdrop.point.z + projection::halfTile;
    double buried = backdrop.point.z - projection::halfTile;
    if (!isClear(clear) || isClear(buried))
        return {};
    for (int i = 0; i < 12; ++i) {
        const double middle = (clear + buried) / 2;
        (isClear(middle) ? clear : buried) = middle;
    }
    return at(clear);
}

/// A picture of a model that stands in `frame`, with the stain added to its shadow.
Picture stained(const Model& model, Stain stain, const Frame& frame, const Shot& shot)
{
    Picture picture = take(placed(model, frame), shot);
    const Backdrop backdrop = shot.backdrop.value_or(Backdrop{});
    Canvas shade(shot.area);
    for (int y = 0; y < picture.solid.height(); ++y) {
        for (int x = 0; x < picture.solid.width(); ++x) {
            const QPoint pixel = picture.corner + QPoint(x, y);
            const auto point = meeting(pixel, backdrop);
            const double darkness = point ? stain(frame.toInner(*point)) : 0;
            const double shadow = qAlpha(picture.solid.pixel(x, y)) / 255.0;
            shade.at(pixel) = {{0.02, 0.01, 0.04}, mix(shadow, 1, darkness), 0};
        }
    }
    const QImage shadows = shade.toImage(shot.ditherSwing);
    for (int y = 0; y < shadows.height(); ++y) {
        for (int x = 0; x < shadows.width(); ++x) {
            if (qAlpha(picture.solid.pixel(x, y)) < 255)
                picture.solid.setPixel(x, y, shadows.pixel(x, y));
        }
    }
    return picture;
}

} // namespace

void addStainedFloor(Sheet& sheet, const QString& name, const Model& model, Stain stain)
{
    sheet.add(name, floorIcon(model));
    for (const auto& [cell, piece, frame, shot] : floorSetups())
        sheet.addPiece(name + '/' + piece.role, stained(model, stain, frame, shot), piece.box);
}

void addStainedWall(Sheet& sheet, const QString& name, const Model& model, Stain stain)
{
    sheet.add(name, icon(model, ornateIconSize));
    for (const Slot slot : {Slot::FrontOrnate, Slot::LeftOrnate}) {
        for (auto [cell, piece, frame, shot] : wallSetups(slot)) {
            shot.samples = cell.ahead() < 2 ? 2 : 3;
            sheet.addPiece(name + '/' + piece.role, stained(model, stain, frame, shot), piece.box);
        }
    }
}

} // namespace dm::bake::stains
