#include "tools/bake/models/story/AbbeyTown.h"

#include "tools/bake/models/monsters/Horology.h"

namespace dm::bake::story {
namespace {

using namespace materials;

Material flat(Colour colour)
{
    return {.colour = colour, .stain = colour * 0.8, .blotches = 3, .shine = 0, .wear = 0.6};
}

/// Stones or tiles, in courses of that height.
Material coursed(Colour colour, double height)
{
    return flat(colour).painted([height](Vec3 point, Surface& surface) {
        const int course = stripe(point.y, height);
        const int piece = stripe(point.x + point.z + course * height, height * 1.9);
        surface.colour *= fraction(point.y / height) < 0.25 ? 0.5 : 0.75 + 0.5 * chance(course, piece);
    });
}

Material timbered(Colour plaster)
{
    return flat(plaster).painted([](Vec3 point, Surface& surface) {
        const double run = std::abs(point.z) > 1.19 ? std::abs(point.x) : std::abs(point.z) * 0.8;
        const bool isPost = std::abs(run - 0.95) < 0.06 || std::abs(run - 0.42) < 0.04;
        const bool isBrace = run > 0.42 && std::abs(repeated(point.y + 0.5 + (run - 0.42) * 1.9, 2)) < 0.08;
        if (isPost || isBrace || std::abs(repeated(point.y - 0.5, 1)) < 0.05)
            surface.colour = rgb(0x4c3020);
    });
}

Material pane(bool isLit)
{
    return isLit ? light(rgb(0xffb440)) : flat(rgb(0x202438));
}

void addRoof(Model& model, const Material& tiles, double depth)
{
    for (const double side : bothSides)
        model.part(tiles).box({side * 0.58, 0.55, 0}, {0.06, 0.97, depth}, 0.02, roll(-side * 38.6));
}

Model shell(Colour plaster, Colour tiles)
{
    Model model;
    model.part(timbered(plaster)).plate({}, {{-1, -3.5}, {-1, 0}, {0, 1.25}, {1, 0}, {1, -3.5}}, 1.2);
    addRoof(model, coursed(tiles, 0.17), 1.36);
    model.part(coursed(rgb(0x908078), 0.14))
        .box({-0.5, 1, -0.3}, {0.15, 0.5, 0.17})
        .box({-0.5, 1.5, -0.3}, {0.2, 0.05, 0.22});
    return model;
}

Model spire(const Material& material, double half, double height)
{
    Model model;
    model.part(material).field({{-half, 0, -half}, {half, height, half}}, [=](Vec3 point) {
        const double width = half * std::pow(saturate(1 - point.y / height), 1.45);
        return std::max({(std::max(std::abs(point.x), std::abs(point.z)) - width) * 0.7, -point.y, point.y - height});
    });
    return model;
}

/// One side of the tower, which faces the viewer from z = 0.
Model towerFace(Hour hour)
{
    const bool isNight = hour == Hour::Night;
    Model model;
    model
        .part(horology::dial(rgb(0xfff4c8) * 1.5, rgb(isNight ? 0xf0a038 : 0xf0d8a0), isNight ? -1 : 5),
              {.scale = 0.54})
        .disc({}, 1, 0.1);
    model.part(gold()).ring({0, 0, 0.04}, 0.57, 0.04);
    for (const double x : {-0.34, 0.0, 0.34})
        model.part(hollow()).capsule({x, 0.9, -0.07}, {x, 1.16, -0.07}, 0.125);
    for (const double x : {-0.2, 0.2})
        model.part(pane(isNight && x < 0)).capsule({x, -1.55, -0.04}, {x, -1.15, -0.04}, 0.08);
    return model;
}

Model nave(const Material& stone, Hour hour)
{
    Model model;
    model.part(stone).plate({}, {{-1, -4}, {-1, 0}, {0, 1.25}, {1, 0}, {1, -4}}, 2);
    addRoof(model, coursed(rgb(0x687078), 0.15), 2.08);
    model.part(pane(hour == Hour::Night)).disc({0, 0, 2}, 0.36, 0.02).add(stone).ring({0, 0, 2}, 0.4, 0.06);
    for (const double z : {-1.5, -0.7, 0.1, 0.9}) {
        model.part(stone).box({1.1, -1.6, z - 0.4}, {0.16, 1.3, 0.08});
        model.part(hour == Hour::Night ? light(rgb(0xc07428)) : pane(false))
            .capsule({0.92, -1.1, z}, {0.92, -0.5, z}, 0.17);
    }
    return model.place(spire(horology::verdigris(), 0.2, 1.2), {{0, 1.15, 1.2}});
}

Model child()
{
    const Material skin = flat(rgb(0xf4c0a0));
    const Material hair = flat(rgb(0xb85420));
    Model model;
    model.part(flat(rgb(0xf8f4f0)))
        .capsule({0, -0.4, 0}, {0, -0.16, 0}, 0.13, 0.085)
        .capsule({-0.08, -0.14, 0}, {-0.16, -0.32, 0.1}, 0.04)
        .capsule({0.08, -0.14, 0}, {0.21, -0.05, 0.1}, 0.04);
    model.part(skin).sphere({0, 0.03, 0.03}, 0.1).capsule({0.21, -0.05, 0.1}, {0.27, 0.1, 0.14}, 0.028, 0.036);
    model.part(hair)
        .sphere({-0.02, 0.06, -0.01}, 0.115)
        .capsule({-0.09, 0.03, 0.03}, {-0.11, -0.17, 0.08}, 0.045, 0.025);
    for (const double x : {-0.03, 0.04})
        model.part(hollow()).sphere({x, 0.035, 0.115}, 0.016);
    return model;
}

} // namespace

Model abbey(Hour hour)
{
    const Material stone = coursed(rgb(0xb0a498), 0.11);
    const Material copper = coursed(rgb(0x48988c), 0.12);
    Model model;
    model.part(stone).box({0, -1.4, 0}, {0.7, 2.8, 0.7});
    for (const double y : {-1.9, -0.74, 0.7, 1.4})
        model.part(flat(rgb(0xc0b4a4))).box({0, y, 0}, {0.81, 0.04, 0.81});
    for (const double x : bothSides) {
        for (const double z : bothSides) {
            model.part(stone).box({x * 0.69, -1.3, z * 0.69}, {0.09, 2.85, 0.09});
            model.part(stone).box({x * 0.74, -2.7, z * 0.74}, {0.14, 1.6, 0.14}, 0.04);
            model.place(spire(copper, 0.13, 0.6), {{x * 0.69, 1.55, z * 0.69}});
        }
    }
    model.place(spire(copper, 0.66, 1.7), {{0, 1.44, 0}});
    model.part(gold()).capsule({0, 2.7, 0}, {0, 3.2, 0}, 0.018).sphere({0, 2.92, 0}, 0.05);
    model.place(towerFace(hour), {{0, 0, 0.7}}).place(towerFace(hour), {{-0.7, 0, 0}, yaw(-90)});
    if (hour == Hour::Night)
        model.flare(shapes::halo({0, 0, 0.7}, 1.5, rgb(0xffc060), 0.4));
    return model.place(nave(stone, hour), {{-1.9, -1.2, -0.1}, yaw(-90), 0.62});
}

Model house(int seed, Hour hour)
{
    constexpr std::array plasters{0xd8c8a8U, 0xc8a880U, 0xb8b8b0U};
    constexpr std::array tiles{0x905444U, 0x60687cU, 0x744c48U, 0x9c6c50U};
    const auto pick = static_cast<size_t>(seed);
    Model model = shell(rgb(plasters[pick % 3]), rgb(tiles[pick % 4]));
    const double awake = hour == Hour::Night ? 0.4 : 0.1;
    int window = 0;
    for (const Vec3 place : {Vec3{0, 0.05, 1.2}, {0, -1, 1.2}, {-1, -0.9, 0}, {1, -0.9, 0}, {0, -2, 1.2}}) {
        const Vec3 half = place.z > 0 ? Vec3{0.19, 0.24, 0.02} : Vec3{0.02, 0.24, 0.22};
        model.part(pane(chance(seed, ++window) < awake)).box(place, half);
    }
    return model;
}

Model childsHouse(Hour hour)
{
    const bool isOpen = hour == Hour::Dawn;
    Model model = shell(rgb(0xd8c8a8), rgb(0x984c38));
    model.part(isOpen ? flat(rgb(0x301c20)) : pane(true)).box({0, 0, 1.2}, {0.34, 0.4, 0.02});
    for (const double side : bothSides) {
        model.part(coursed(rgb(0x507890), 0.1), {{side * 0.35, 0, 1.25}, yaw(side * (isOpen ? 158 : 6))})
            .box({-side * 0.15, 0, 0}, {0.17, 0.44, 0.015});
        model.part(pane(false)).box({side * 0.2, -1.05, 1.2}, {0.14, 0.26, 0.02});
    }
    Part& planter = model.part(flat(rgb(0x6c4428))).box({0, -0.5, 1.34}, {0.42, 0.07, 0.12});
    for (int i = -4; i <= 4; ++i)
        planter.add(flat(rgb(i % 2 == 0 ? 0x50803c : 0xe04040)))
            .sphere({i * 0.09, -0.42 + 0.02 * jitter(i), 1.42}, 0.05);
    return isOpen ? model.place(child(), {{-0.05, 0.06, 1.3}}) : model;
}

} // namespace dm::bake::story
