#include "tools/bake/models/wallsets/Millwork.h"

#include "tools/bake/maths/Distance.h"
#include "tools/bake/sculpt/Materials.h"

namespace dm::bake::millwork {

Material brass()
{
    const auto tarnish = [](Vec3 point, Surface& surface) {
        surface.colour *= 0.65 + 0.7 * clouds(point * Vec3{14, 2.5, 14});
    };
    return {.colour = rgb(0xa89448),
            .stain = rgb(0x84743c),
            .blotches = 4,
            .bump = 0.08,
            .shine = 0.22,
            .gloss = 50,
            .metal = 0.55,
            .wear = 1.6,
            .paint = tarnish};
}

Material copper()
{
    return {.colour = rgb(0xa46c48),
            .stain = rgb(0x785038),
            .blotches = 6,
            .bump = 0.04,
            .shine = 0.5,
            .gloss = 50,
            .metal = 0.6};
}

Material plateIron()
{
    const auto soot = [](Vec3 point, Surface& surface) {
        surface.colour *= 0.65 + 0.7 * clouds(point * Vec3{12, 1.2, 12});
        surface.colour =
            mix(surface.colour, rgb(0x48382c), 0.7 * ramp(0.6, 0.75, clouds(point * Vec3{7, 2, 7} + all(3), 4)));
    };
    return {.colour = rgb(0x485260),
            .stain = rgb(0x3e4652),
            .blotches = 5,
            .bump = 0.12,
            .shine = 0.035,
            .gloss = 40,
            .metal = 0.35,
            .wear = 2.2,
            .paint = soot};
}

Material furnace(Vec3 heart, Vec2 reach, double heat)
{
    return materials::hollow().glowing([=](Vec3 point, double) {
        const double near = ramp(1.2, 0, length((point.x - heart.x) / reach.x, (point.y - heart.y) / reach.y));
        return mix(Colour{0.02, 0.005, 0.002}, {1.3, 0.46, 0.04}, square(near) * heat);
    });
}

void addWheel(Model& model, const Material& material, Vec3 centre, double radius, double turn)
{
    constexpr double fullTurn = 2 * std::numbers::pi;
    const double perTooth = fullTurn / std::round(radius * 44);
    const double perSpoke = fullTurn / (radius > 0.25 ? 6 : 4);
    const Vec3 half{radius + 0.03, radius + 0.03, 0.045};
    Part& wheel = model.part(material, {centre, roll(turn)}).field({-half, half}, [=](Vec3 point) {
        const double out = length(point.x, point.y);
        const double angle = std::atan2(point.x, point.y);
        const double tooth =
            std::max(std::abs(repeated(angle, perTooth)) * out - 0.03 + (out - radius) * 0.3, out - radius - 0.03);
        const double rim = std::max(std::min(out - radius + 0.03, tooth), radius * 0.8 - 0.04 - out);
        const double spoke =
            std::max(std::abs(repeated(angle, perSpoke)) * out - 0.014 - radius * 0.04, out - radius * 0.8);
        return std::min(distance::toSlab(rim, point.z, 0.03, 0.01), distance::toSlab(spoke, point.z, 0.018, 0.012));
    });
    wheel.disc({}, 0.03 + radius * 0.15, 0.036, 0.015)
        .add(materials::steel())
        .sphere({0, 0, 0.025}, 0.02 + radius * 0.04);
}

void addPipe(Model& model, const Material& material, Vec3 from, Vec3 to, double radius, int flanges)
{
    model.part(material).capsule(from, to, radius);
    for (int i = 0; i < flanges; ++i)
        model.part(brass()).disc(mix(from, to, (i + 0.5) / flanges), radius + 0.02, 0.03, 0.01,
                                 along(to - from) * pitch(90));
}

Part& addPlate(Model& model, const Material& material, Vec3 centre, Vec3 half)
{
    const Vec3 line{std::max(half.x - 0.05, 1e-3), std::max(half.y - 0.05, 1e-3), half.z};
    const Vec2 pitches{2 * line.x / std::max(1.0, std::round(line.x / 0.085)),
                       2 * line.y / std::max(1.0, std::round(line.y / 0.085))};
    Material heads = brass();
    heads.colour = rgb(0xb8a868);
    return model.part(material)
        .box(centre, half, 0.012)
        .add(heads)
        .field(Bounds{centre - half, centre + half}.grown(0.02), [=](Vec3 point) {
            const Vec3 gap =
                Vec3{std::abs(point.x - centre.x), std::abs(point.y - centre.y), point.z - centre.z} - line;
            const Vec3 inRow{gap.x > 0 ? gap.x : repeated(gap.x, pitches.x), gap.y, gap.z};
            const Vec3 inColumn{gap.x, gap.y > 0 ? gap.y : repeated(gap.y, pitches.y), gap.z};
            return std::min(length(inRow), length(inColumn)) - 0.018;
        });
}

void addGauge(Model& model, Vec3 centre, double radius, double needle)
{
    model.part(brass()).ring(centre + Vec3{0, 0, 0.02}, radius, 0.022);
    Part& face = model.part(materials::cloth(rgb(0xd8dcd0))).disc(centre, radius, 0.02).paint(materials::hollow());
    for (int mark = 0; mark < 12; ++mark)
        face.sphere(centre + onCircle(mark * 30, radius * 0.68) + Vec3{0, 0, 0.02}, 0.009);
    const Vec3 pin = centre + Vec3{0, 0, 0.025};
    model.part(materials::hollow()).capsule(pin, pin + onCircle(needle, radius * 0.7), 0.013, 0.006);
}

} // namespace dm::bake::millwork
