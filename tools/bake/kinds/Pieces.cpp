#include "tools/bake/kinds/Pieces.h"

#include <QSet>
#include <ranges>

namespace dm::bake {
namespace {

/// The box around what a trial picture shows, in metres.
QRectF extentOf(const Model& model)
{
    constexpr int trialSize = 96;
    Bounds bounds = model.bounds();
    for (const Flare& flare : model.flares())
        bounds.include(
            {flare.centre - Vec3{flare.half.x, flare.half.y, 0}, flare.centre + Vec3{flare.half.x, flare.half.y, 0}});
    const double scale = trialSize / std::max(bounds.high.x - bounds.low.x, bounds.high.y - bounds.low.y);
    const QPointF origin(-bounds.low.x * scale, bounds.high.y * scale);
    const QImage trial =
        take(model, {.camera = Camera::flat(scale, origin), .area = {0, 0, trialSize, trialSize}, .samples = 1})
            .flattened();
    QRect used;
    for (int y = 0; y < trialSize; ++y) {
        for (int x = 0; x < trialSize; ++x) {
            if (qAlpha(trial.pixel(x, y)) > 128)
                used |= QRect(x, y, 1, 1);
        }
    }
    return {(used.topLeft() - origin) / scale, QSizeF(used.size()) / scale};
}

} // namespace

std::vector<Wanted> picturesFor(Slot slot)
{
    static const ViewTable table = layout::projectTable();
    std::vector<Wanted> wanted;
    QSet<QString> roles;
    for (const auto& cell : std::views::reverse(cellsInPaintOrder)) {
        const Piece* piece = table.piece(cell, slot);
        if (piece && !piece->flipped && !roles.contains(piece->role)) {
            roles.insert(piece->role);
            wanted.push_back({cell, *piece});
        }
    }
    return wanted;
}

Frame against(const Plane& plane, ViewCell cell)
{
    const Vec3 centre = toVec3(projection::centreOf(cell));
    switch (plane.facing) {
    case Plane::Facing::Up:
        return {centre + Vec3{0, 0, projection::halfTile}, pitch(-90)};
    case Plane::Facing::Down:
        return {centre + Vec3{0, plane.position, -projection::halfTile}, pitch(90)};
    case Plane::Facing::Right:
        return {{plane.position, 0, centre.z}, yaw(90)};
    case Plane::Facing::Left:
        return {{plane.position, 0, centre.z}, yaw(-90)};
    case Plane::Facing::Viewer:
        break;
    }
    return {{centre.x, 0, plane.position}};
}

Lighting torchOn(const Plane& plane)
{
    const Vec3 normal = toVec3(plane.normal());
    return plane.facing == Plane::Facing::Viewer
               ? Lighting::torch()
               : Lighting::torch(normal * 0.72 + Vec3{0, std::abs(normal.x) * 0.36, 0.62});
}

bool covers(const QPolygonF& polygon, QPoint pixel)
{
    return polygon.containsPoint(pixel + QPointF(0.5, 0.5), Qt::OddEvenFill);
}

void addPiece(Sheet& sheet, const QString& name, const Piece& piece, const Model& model, Shot shot)
{
    shot.area = piece.clip;
    sheet.addPiece(name + '/' + piece.role, take(model, shot), piece.box);
}

QImage icon(const Model& model, int size)
{
    const QRectF extent = extentOf(model);
    const double span = std::max(extent.width(), extent.height());
    const double scale = (size - 2.5) / span;
    return take(model, {.camera = Camera::flat(scale, QPointF(size, size) / 2 - extent.center() * scale),
                        .area = {0, 0, size, size},
                        .lighting = Lighting::studio(span * 1.4),
                        .samples = 4,
                        .depthStep = span * 0.2,
                        .isOutlined = true})
        .flattened();
}

} // namespace dm::bake
