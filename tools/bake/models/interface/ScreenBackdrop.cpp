// The wall that the view is a window in: columns and an arcaded lintel, with a compass, a niche and a scroll beside it.

#include "tools/bake/models/interface/Carving.h"
#include "tools/bake/sculpt/Shapes.h"

namespace dm::bake {
namespace {

using namespace carving;
using namespace materials;

constexpr int frameWidth = 14;
constexpr int frameRight = screen::view.x() + screen::view.width() + frameWidth;

void addWall(Model& model)
{
    const QRect whole({}, screen::size);
    model.part(hollow()).box(centreOf(whole), halfOf(grown(whole, 20), 1));
    for (int course = 0; course < 16; ++course) {
        for (int stone = 0; stone < 4; ++stone) {
            const QRectF area(frameRight + stone * 56 - 12 - 26 * (course % 2), course * 26 - 6, 56, 26);
            block(model, area, 4.5 + chance(course, stone), 0.36);
        }
    }
}

/// A row of stones from one side of the frame to the other.
void addCourse(Model& model, double top, double height, double proud, int count)
{
    const double length = (frameRight + 2.0) / count;
    for (int i = 0; i < count; ++i)
        block(model, {i * length - 2, top, length, height}, proud);
}

void addLintel(Model& model)
{
    for (const int left : {0, frameRight - 68}) {
        Part& stone = block(model, {left - 0.5, 4, 69, 41}, 10, 0.85).carve(limestone(0.3)).blend(0.012);
        for (const int x : {left + 15, left + 34, left + 53}) {
            stone.box(at(x, 30, 10), {0.06, 0.09, 0.045});
            stone.plate(at(x, 22, 10), {{-0.06, 0}, {-0.045, 0.06}, {0, 0.115}, {0.045, 0.06}, {0.06, 0}}, 0.045);
        }
    }
    block(model, {68, 4, frameRight - 136, 41}, 8, 0.6);
    addCourse(model, -4, 10, 13, 7);
    addCourse(model, 44, 12, 14, 8);

    plaque(model, screen::title, 13, slate().tinted({0.7, 1, 1.9}), gold());
    for (const double side : bothSides) {
        const Vec3 boss = centreOf(screen::title, 12) + Vec3{side * 1.53, 0.03, 0};
        model.place(shapes::skull(bone().tinted(all(0.5)), light(rgb(0xff7020))), {boss, yaw(-side * 14), 1.35});
    }
}

void addColumn(Model& model, double left)
{
    const double x = left + frameWidth / 2.0;
    const double top = screen::view.y();
    const double bottom = top + screen::view.height();
    block(model, {left, top, frameWidth, bottom - top}, 4, 0.3);
    const Vec3 axis = at(x, (top + bottom) / 2, 7);
    const Vec3 half{0.07, (bottom - top) / 2 * pixel, 0.07};
    model.part(limestone()).field({axis - half, axis + half}, [=](Vec3 point) {
        // Two strands, twisted like a rope.
        const Vec3 from = point - axis;
        const double twist = std::abs(std::sin(std::atan2(from.z, from.x) + from.y * 24));
        return std::max((length(from.x, from.z) - 0.046 - 0.019 * twist) * 0.75, std::abs(from.y) - half.y);
    });
    for (const double y : {top, (top + bottom) / 2 - 7, bottom - 14}) {
        block(model, {left, y, frameWidth, 14}, 15);
        model.part(gold()).sphere(at(x, y + 7, 14), 0.032);
    }
}

void addSill(Model& model)
{
    addCourse(model, screen::view.y() + screen::view.height(), 12, 15, 8);
    for (const double left : {0, frameRight - frameWidth}) {
        block(model, {left, 340, frameWidth, 26}, 12, 0.85);
        block(model, {left, 366, frameWidth, 26}, 12, 0.85);
    }
    addCourse(model, 391, 13, 14, 7);
    plaque(model, screen::messages, 13, slate(), blackIron());
}

void addCompass(Model& model)
{
    const Vec3 centre = centreOf(screen::compass, 8);
    model.part(slate().tinted({0.7, 1, 1.9})).disc(centre, 0.46, 0.02);
    model.part(bronze()).disc(centre, 0.52, 0.035, 0.02).carve().disc(centre, 0.45, 0.1);
    model.part(gold()).ring(centre + at(0, 0, 3), 0.45, 0.018).ring(centre + at(0, 0, 2), 0.245, 0.008);
    Part& studs = model.part(gold());
    for (int i = 0; i < 16; ++i)
        studs.sphere(centre + onCircle(i * 22.5, 0.492) + at(0, 0, 3), i % 4 == 0 ? 0.03 : 0.016);
    for (int i = 0; i < 4; ++i) {
        model.part(bronze().tinted(all(0.3)), {centre + at(0, 0, 2), roll(45 + i * 90)})
            .plate({}, {{0, 0}, {-0.04, 0.1}, {0, 0.4}, {0.04, 0.1}}, 0.008, 0.006);
    }
}

void addScroll(Model& model)
{
    const QRectF area = screen::hints.adjusted(2, 3, -2, -3);
    const Material parchment =
        Material{.colour = rgb(0xa89c84), .stain = rgb(0x9c8c72), .blotches = 3, .bump = 0.08, .shine = 0, .wear = 0.4}
            .painted([area](Vec3 point, Surface& surface) {
                const double inset = halfOf(area, 0).x - std::abs(point.x - centreOf(area).x);
                surface.colour *=
                    mix({0.45, 0.3, 0.18}, all(1), ramp(-0.04, 0.12, inset - 0.1 * clouds(point * 9) + 0.03));
            });
    Part& sheet = model.part(parchment).box(centreOf(area, 7), halfOf(area, 1)).carve();
    for (int i = 0; i < 8; ++i) {
        const double x = i % 2 == 0 ? area.left() - 1 : area.right() + 1;
        sheet.ellipsoid(at(x, area.top() + 12 + 70 * chance(i, 5), 7), {0.02 + 0.025 * chance(i), 0.018, 0.05});
    }
    for (const double y : {area.top(), area.bottom()}) {
        model.part(parchment).box(at(area.center().x(), y, 10), {area.width() / 2 * pixel, 0.052, 0.052}, 0.045);
        Part& rod = model.part(wood(rgb(0x6a4024), {1, 0, 0}));
        rod.capsule(at(area.left() - 2, y, 10), at(area.right() + 2, y, 10), 0.025).add(gold());
        rod.sphere(at(area.left() - 3, y, 10), 0.036).sphere(at(area.right() + 3, y, 10), 0.036);
    }
}

void bakeBackdrop(Sheet& sheet)
{
    Model model;
    addWall(model);
    addLintel(model);
    addColumn(model, 0);
    addColumn(model, frameRight - frameWidth);
    addSill(model);
    addCompass(model);
    plaque(model, screen::handName, 10, slate(), blackIron());
    plaque(model, screen::hand, 12, cloth(rgb(0x38181c)), gold());
    addScroll(model);
    const QRect pad = screen::arrows.front() | screen::arrows.back();
    plaque(model, pad, 9, hollow(), blackIron());

    Shot shot = shotOf({{}, screen::size});
    shot.samples = 2;
    shot.stencil = [](QPoint point) { return !screen::view.contains(point); };
    sheet.add("Interface/backdrop", take(model, shot).flattened());
}

const Recipe recipe("interface-backdrop", bakeBackdrop);

} // namespace
} // namespace dm::bake
