#include "tools/bake/kinds/Monster.h"

namespace dm::bake {
namespace {

constexpr ByPose<const char*> poseNames{"walk1", "walk2", "windup", "strike", "hurt"};
constexpr int iconSize = 32;

/// A little short of a profile, so that the face and a shield still show.
constexpr double sideTurn = -68;

/// The pixels that a model in view space can touch, with room for its outline.
QRect areaOf(const Model& model)
{
    Bounds bounds = model.bounds();
    for (const Flare& flare : model.flares()) {
        const Vec3 half{flare.half.x, flare.half.y, 0};
        bounds.include({flare.centre - half, flare.centre + half});
    }
    const Camera camera = Camera::perspective();
    QRectF area;
    for (const double z : {bounds.low.z, bounds.high.z})
        area |=
            QRectF(camera.project({bounds.low.x, bounds.high.y, z}), camera.project({bounds.high.x, bounds.low.y, z}));
    return area.toAlignedRect().adjusted(-2, -2, 2, 2);
}

/// The studio's lamps, with more fill: a body shades itself more than an item does.
Lighting lamps()
{
    Lighting lighting = Lighting::studio();
    lighting.toKey = unit({-0.54, 0.52, 0.66});
    lighting.fill *= 1.25;
    return lighting;
}

void addDistances(Sheet& sheet, const QString& name, const Model& model, const Rotation& attitude)
{
    for (int ahead = 1; ahead < ViewCell::rows; ++ahead) {
        const ViewPoint feet = projection::tileCentre(0, ahead);
        const Model standing = placed(model, {{feet.x, feet.y, feet.z}, attitude});
        const Shot shot{.area = areaOf(standing),
                        .lighting = lamps(),
                        .samples = ahead == 1 ? 2 : 3,
                        .depthStep = 0.06 + 0.05 * ahead,
                        .isOutlined = true,
                        .ditherSwing = 0.01};
        sheet.addPiece(name + QString::number(ahead), take(standing, shot),
                       {projection::project(feet).toPoint(), QSize()});
    }
}

QImage portrait(const Model& model, const MonsterStaging& staging)
{
    const Rotation attitude = pitch(staging.tilt) * yaw(-staging.turn);
    return take(placed(model, {-attitude.apply(staging.face), attitude}),
                {.camera = Camera::flat(iconSize / staging.iconSpan, QPointF(iconSize, iconSize) / 2),
                 .area = {0, 0, iconSize, iconSize},
                 .lighting = lamps(),
                 .samples = 4,
                 .depthStep = staging.iconSpan * 0.2,
                 .isOutlined = true})
        .flattened();
}

} // namespace

void addMonster(Sheet& sheet, const QString& name, Model (*sculpt)(Pose), const MonsterStaging& staging)
{
    sheet.add(name, portrait(sculpt(Pose::Walk1), staging));

    const std::array views{std::pair{"front", -staging.turn}, std::pair{"side", sideTurn},
                           std::pair{"back", 180 - staging.turn}};
    for (size_t pose = 0; pose < poseNames.size(); ++pose) {
        const Model model = sculpt(static_cast<Pose>(pose));
        for (const auto& [view, turn] : views)
            addDistances(sheet, name + '/' + poseNames[pose] + '/' + view, model, pitch(staging.tilt) * yaw(turn));
    }
}

} // namespace dm::bake
