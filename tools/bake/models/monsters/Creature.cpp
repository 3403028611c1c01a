#include "tools/bake/models/monsters/Creature.h"

namespace dm::bake::creature {

Limb reach(Vec3 root, Vec3 end, double bone, Vec3 bend)
{
    const Vec3 axis = unit(end - root);
    const double slack = std::sqrt(std::max(0.0, square(bone) - square(length(end - root) / 2)));
    return {root, mix(root, end, 0.5) + unit(bend - axis * dot(bend, axis)) * slack, end};
}

Biped::Biped(const Build& build, const Stance& stance)
    : hips{stance.hips}, chest{stance.hips, stance.chest}, head{chest.toOuter(build.head), stance.head},
      grip{stance.hands[0], along(stance.weapon)}
{
    for (size_t i = 0; i < bothSides.size(); ++i) {
        const double side = bothSides[i];
        const Vec3 mirror{side, 1, 1};
        arms[i] = reach(chest.toOuter(build.shoulder * mirror), stance.hands[i], build.armBone, {side, -0.5, -0.5});
        legs[i] = reach(hips.toOuter(build.hip * mirror), stance.ankles[i], build.legBone, {side * 0.45, 0, 1});
        feet[i] = {stance.ankles[i], yaw(side * 24)};
    }
}

Model drape(const Material& material, const Drape& cut)
{
    const auto cloth = [cut](Vec3 point) {
        const double down = saturate(-point.y / cut.drop);
        const double z = point.z + cut.trail * square(down);
        const double angle = std::atan2(point.x, z);
        const double wander = std::sin(angle * 3 + 1);
        const double crease = std::abs(std::sin(angle * cut.folds / 2 + 0.7 * wander + down));
        const double radius = mix(cut.top, cut.bottom, down) * (1 + (crease - 0.6) * (0.1 + 0.16 * down));
        const double rip = 2 * std::abs(repeated(angle * (cut.folds + 4) / radians(360) + 0.4 * wander, 1));
        const double hem = cut.drop - cut.tatters * (rip * (0.8 + 0.3 * std::sin(angle * 5)) + 0.2 * (1 + wander));
        const double out = length(point.x, z);
        return std::max({(std::abs(out - radius) - 0.014) * 0.75, (-point.y - hem) * 0.25, point.y,
                         cut.opening > 0 ? (radians(cut.opening) - std::abs(angle)) * out * 0.7 : -1});
    };
    const double widest = std::max(cut.top, cut.bottom) * 1.15 + 0.04;
    Model model;
    model.part(material).field({{-widest, -cut.drop - 0.05, -widest - cut.trail}, {widest, 0, widest}}, cloth);
    return model;
}

Model talons(const Material& skin, const Material& claws, const Limb& arm, double palm)
{
    Model model;
    Part& hand = model.part(skin, {arm.end, along(arm.end - arm.joint) * yaw(25), palm});
    hand.ellipsoid({0, 0.4, 0}, {1, 1.1, 0.6});
    for (const double spread : {-58.0, -20.0, 10.0, 44.0}) {
        const Vec3 knuckle = onCircle(spread, 2.5);
        hand.add(skin).capsule({0, 0.4, 0}, knuckle, 0.38, 0.3);
        hand.add(claws).capsule(knuckle, onCircle(spread * 0.8, 3.9) + Vec3{0, 0, 0.9}, 0.3, 0.1);
    }
    return model;
}

Model fist(const Material& skin, double radius)
{
    Model model;
    Part& hand = model.part(skin, {.scale = radius}).ellipsoid({-0.1, 0, -0.2}, {0.9, 1, 0.8});
    for (const double y : {-0.66, -0.22, 0.22, 0.66}) {
        const Vec3 knuckle{-0.35, y, 0.72 - 0.4 * square(y)};
        hand.capsule({-0.7, y * 0.8, 0}, knuckle, 0.3)
            .capsule(knuckle, {0.5 - 0.3 * square(y), y * 0.85, 0.45}, 0.3, 0.24);
    }
    hand.capsule({0.2, 0.6, -0.4}, {0.75, 0.55, 0.3}, 0.36, 0.27);
    return model;
}

void teeth(Part& part, Vec3 jaw, double radius, int count, Vec3 tooth, double thickness)
{
    for (int i = 0; i < count; ++i) {
        const Vec3 root = jaw + yaw(mix(-62, 62, i / (count - 1.0))).apply({0, 0, radius});
        part.capsule(root, root + tooth * (1 + 0.25 * jitter(i, count)), thickness, thickness * 0.35);
    }
}

void tufts(Part& part, Vec3 centre, Vec3 radii, int count, Vec3 comb, double thickness)
{
    for (int i = 0; i < count; ++i) {
        const Vec3 out = scattered(i, count, -0.5);
        const Vec3 root = centre + out * radii - out * (thickness * 0.6);
        part.capsule(root, root + (comb + out * (length(comb) * 0.6)) * (1 + 0.35 * jitter(i, 3)), thickness, 0.004);
    }
}

Vec3 scattered(int index, int count, double lowest)
{
    constexpr double goldenAngle = 137.508;
    const double y = mix(1, lowest, (index + 0.5) / count);
    return yaw(index * goldenAngle).apply({0, y, std::sqrt(1 - square(y))});
}

Material hide(Colour colour, Colour stain)
{
    return {.colour = colour, .stain = stain, .blotches = 7, .bump = 0.2, .shine = 0.1, .gloss = 22};
}

Material fur(Colour colour, Colour stain)
{
    return Material{.colour = colour, .stain = stain, .blotches = 6, .bump = 0.3, .shine = 0, .wear = 0.7}.painted(
        [](Vec3 point, Surface& surface) { surface.colour *= 0.5 + noise(point * Vec3{48, 40, 9}); });
}

Material gums()
{
    return {.colour = rgb(0x901418), .stain = rgb(0x500810), .shine = 0.1, .wear = 0};
}

Material eyes(Colour colour, Pose pose)
{
    return materials::light(pose == Pose::WindUp ? colour * 1.5 + rgb(0xc8a020) : colour * 0.85);
}

double gape(Pose pose)
{
    return during<double>(pose, {0.1, 0.25, 1, 0.7, 0.6});
}

} // namespace dm::bake::creature
