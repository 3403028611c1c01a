#include "tools/bake/sculpt/Shapes.h"

namespace dm::bake::shapes {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;

/// Four flat bands of colour in a tongue that sways, with ripples running up it.
Flare::Ink drawFlame(Vec2 point, double phase)
{
    const double height = (point.y + 1) / 2;
    const double time = phase * fullTurn;
    const double x = point.x - height * (0.26 * std::sin(height * 7 - time) + 0.12 * std::sin(height * 13 - 2 * time));
    const double rise = height / (0.9 + 0.1 * std::sin(3 * time));
    const double belly = std::sqrt(saturate(rise * (2 - rise / 0.22) / 0.22));
    const double width = rise < 0.22 ? belly : std::pow(ramp(1.08, 0.16, rise), 0.9);
    const double lick = 0.12 * rise * std::sin(height * 17 - 2 * time + (x < 0 ? 0 : 2.4));
    const double heat = width * 0.8 + lick - std::abs(x);
    if (heat <= 0.02 || rise > 1)
        return {};
    constexpr std::array bands{0xd8481cU, 0xf89a28U, 0xffd858U, 0xfff6d0U};
    return {rgb(bands[static_cast<size_t>(std::clamp(heat / 0.15 - rise * 0.6, 0.0, 3.0))]) * 1.3, 1};
}

} // namespace

Model skull(const Material& material, const Material& eyes)
{
    Model model;
    Part& head = model.part(material).blend(0.02);
    head.ellipsoid({0, 0.03, -0.01}, {0.088, 0.088, 0.1}).ellipsoid({0, -0.045, 0.05}, {0.047, 0.04, 0.045});
    for (const double side : bothSides) {
        head.add(material).blend(0.012).capsule({side * 0.06, -0.028, 0.062}, {side * 0.078, -0.015, 0.01}, 0.018,
                                                0.012);
        head.carve(materials::hollow()).blend(0.008);
        head.ellipsoid({side * 0.038, 0.004, 0.085}, {0.029, 0.024, 0.045}, roll(-side * 18));
        head.add(material).capsule({side * 0.008, 0.02, 0.09}, {side * 0.066, 0.042, 0.064}, 0.0115);
        head.capsule({side * 0.068, -0.03, 0}, {side * 0.058, -0.1, 0.015}, 0.012);
        head.capsule({side * 0.058, -0.1, 0.015}, {side * 0.015, -0.13, 0.078}, 0.013, 0.016);
        model.part(eyes).sphere({side * 0.037, 0.002, 0.066}, 0.0105);
    }
    head.carve(materials::hollow()).capsule({0, -0.018, 0.096}, {0, -0.04, 0.092}, 0.005, 0.013);

    Part& mouth = model.part(materials::hollow()).ellipsoid({0, -0.082, 0.025}, {0.045, 0.04, 0.04}).add(material);
    for (int i = 0; i < 6; ++i) {
        const Vec3 gum = Vec3{0, -0.07, 0.05} + yaw((i - 2.5) * 23).apply({0, 0, 0.042});
        mouth.capsule(gum, gum - Vec3{0, 0.018, 0}, 0.008, 0.006);
        mouth.capsule(gum - Vec3{0, 0.05, 0.004}, gum - Vec3{0, 0.037, 0.002}, 0.0075, 0.006);
    }
    return model;
}

Model longBone(Vec3 from, Vec3 to, double radius)
{
    Model model;
    Part& bone = model.part(materials::bone()).capsule(from, to, radius * 0.85).blend(radius * 0.7);
    const Vec3 sideways = along(to - from).x * (radius * 0.6);
    for (const Vec3 end : {from, to})
        bone.sphere(end + sideways, radius * 1.2).sphere(end - sideways, radius * 1.2);
    return model;
}

Model chain(const Material& material, Vec3 from, Vec3 to, double link)
{
    Model model;
    Part& links = model.part(material);
    const int count = std::max(1, static_cast<int>(std::lround(length(to - from) / (link * 0.75))));
    for (int i = 0; i <= count; ++i) {
        links.ring(mix(from, to, static_cast<double>(i) / count), link * 0.42, link * 0.15,
                   along(to - from) * yaw(i % 2 == 0 ? 10 : 75));
    }
    return model;
}

void rivets(Part& part, Vec3 from, Vec3 to, int count, double radius)
{
    for (int i = 0; i < count; ++i)
        part.sphere(mix(from, to, count == 1 ? 0.5 : i / (count - 1.0)), radius);
}

Model flame(Vec3 foot, double height)
{
    Model model;
    model.animate(8, 3);
    model.flare(halo(foot + Vec3{0, height * 0.3, 0}, height * 0.85, rgb(0xffa848), 0.4));
    model.flare({foot + Vec3{0, height / 2, 0}, {height * 0.3, height / 2}, drawFlame});
    return model;
}

Flare halo(Vec3 centre, double radius, Colour colour, double opacity)
{
    return {centre, {radius, radius}, [=](Vec2 point, double phase) {
                const double breath = 0.94 + 0.06 * std::sin(phase * fullTurn);
                return Flare::Ink{colour, opacity * square(saturate(1 - length(point.x, point.y) / breath))};
            }};
}

} // namespace dm::bake::shapes
