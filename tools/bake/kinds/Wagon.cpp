#include "tools/bake/kinds/Wagon.h"

#include "game/view/table/RailLayout.h"

namespace dm::bake {
namespace {

/// The torch, with enough fill to show the wheels.
Lighting lamps()
{
    Lighting lighting = Lighting::torch({0, 0.45, 0.89});
    lighting.fill = Lighting::studio().fill;
    lighting.size = 1.6;
    return lighting;
}

/// The pixels that a model in view space can touch.
QRect pixelsOf(const Model& model)
{
    const Bounds bounds = model.bounds().grown(0.15);
    const Camera camera = Camera::perspective();
    QRectF area;
    for (const double z : {bounds.low.z, bounds.high.z})
        area |=
            QRectF(camera.project({bounds.low.x, bounds.high.y, z}), camera.project({bounds.high.x, bounds.low.y, z}));
    return area.toAlignedRect();
}

} // namespace

void addWagon(Sheet& sheet, const QString& name, const Model& model)
{
    sheet.add(name, icon(placed(model, {{}, pitch(22) * yaw(-52)}), 48));
    constexpr std::array views{"front", "front-side", "side", "back-side", "back"};
    constexpr std::array columns{std::pair{-1, "-left"}, std::pair{0, ""}, std::pair{1, "-right"}};
    for (size_t view = 0; view < views.size(); ++view) {
        for (int ahead = 1; ahead < ViewCell::rows; ++ahead) {
            for (const auto& [across, column] : columns) {
                const ViewPoint middle = projection::tileCentre(across, ahead);
                const Model standing = placed(model, {toVec3(middle), yaw(-45.0 * static_cast<double>(view))});
                const Shot shot{.area = pixelsOf(standing),
                                .lighting = lamps(),
                                .samples = ahead == 1 ? 2 : 3,
                                .depthStep = 0.14 + 0.08 * ahead,
                                .ditherSwing = 0.012};
                sheet.addPiece(QString("%1/%2%3%4").arg(name, views[view], QString::number(ahead), column),
                               take(standing, shot), {projection::project(middle).toPoint(), QSize()});
            }
        }
    }
}

// The eye is well behind the party's tile, and would see the whole cart from outside. So it is made larger, and sunk.
void addViewsFromAboard(Sheet& sheet, const QString& name, const Model& model)
{
    constexpr double growth = 1.75;
    constexpr Vec3 farRim{0, 0.2, 0.6};
    for (const auto& [role, turn, reach] :
         {std::tuple{"along", 0.0, layout::tubHalfLength}, std::tuple{"across", 90.0, layout::tubHalfWidth}}) {
        const Vec3 origin = farRim + Vec3{0, -layout::tubHeight, reach} * growth;
        sheet.addPiece(name + "/aboard/" + role,
                       take(placed(model, {origin, yaw(turn), growth}),
                            {.area = {{0, viewSize.height() / 2}, QSize(viewSize.width(), viewSize.height() / 2 + 8)},
                             .lighting = lamps(),
                             .samples = 2,
                             .depthStep = 0.5}),
                       {});
    }
}

} // namespace dm::bake
