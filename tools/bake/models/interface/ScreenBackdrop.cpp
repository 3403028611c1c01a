// The wall that the view is a window in: a lintel, columns and a sill, with the champions' cards and the rune board.

#include "tools/bake/models/interface/Carving.h"
#include "tools/bake/sculpt/Shapes.h"

namespace dm::bake {
namespace {

using namespace carving;
using namespace materials;

constexpr int frameWidth = screen::view.x();
constexpr int frameRight = screen::view.x() + screen::view.width() + frameWidth;

/// A row of stones from one side of the frame to the other.
void addCourse(Model& model, double top, double height, double proud, int count, double brightness = 1)
{
    const double length = (frameRight + 2.0) / count;
    for (int i = 0; i < count; ++i)
        block(model, {i * length - 2, top, length, height}, proud, brightness);
}

void addLintel(Model& model)
{
    addCourse(model, -4, 32, 8, 5, 0.7);
    addCourse(model, 27, 7, 14, 8);
    const Material night = slate().tinted({0.7, 1, 1.9});
    plaque(model, screen::title, 13, night, gold());
    plaque(model, screen::compass, 13, night, bronze());
    for (const double side : bothSides) {
        const Vec3 boss = centreOf(screen::title, 12) + Vec3{side * 1.16, 0.015, 0};
        model.place(shapes::skull(bone().tinted(all(0.5)), light(rgb(0xff7020))), {boss, yaw(-side * 14), 1.05});
    }
    const Vec3 pointer = at(QRectF(screen::compass).center().x(), screen::compass.bottom() + 3, 14);
    model.part(gold()).plate(pointer, {{0, 0.05}, {0.04, -0.02}, {-0.04, -0.02}}, 0.015, 0.01);
}

void addColumn(Model& model, double left)
{
    const double x = left + frameWidth / 2.0;
    const double top = screen::view.y();
    const double bottom = top + screen::view.height();
    block(model, {left, top, frameWidth, bottom - top}, 4, 0.3);
    const Vec3 axis = at(x, (top + bottom) / 2, 9);
    const Vec3 half{0.05, (bottom - top) / 2 * pixel, 0.05};
    model.part(limestone(1.15)).field({axis - half, axis + half}, [=](Vec3 point) {
        // Two strands, twisted like a rope.
        const Vec3 from = point - axis;
        const double twist = std::abs(std::sin(std::atan2(from.z, from.x) + from.y * 36));
        return std::max((length(from.x, from.z) - 0.027 - 0.013 * twist) * 0.75, std::abs(from.y) - half.y);
    });
    for (const double y : {top, (top + bottom) / 2 - 5, bottom - 10}) {
        block(model, {left, y, frameWidth, 10}, 15);
        model.part(gold()).sphere(at(x, y + 5, 14), 0.024);
    }
}

void addSill(Model& model)
{
    const int top = screen::view.y() + screen::view.height();
    addCourse(model, top, 9, 15, 8);
    for (const QRectF& pier : {QRectF(-4, top + 9, 8, 90), QRectF(277, top + 9, 58, 90), QRectF(459, top + 9, 6, 90)})
        block(model, pier, 6, 0.7);
    addCourse(model, 396, 8, 9, 7, 0.7);
    plaque(model, screen::messages, 13, slate(), blackIron());
    plaque(model, screen::handName, 10, slate(), blackIron());
    plaque(model, screen::hand, 12, cloth(rgb(0x38181c)), gold());
    plaque(model, screen::arrows.front() | screen::arrows.back(), 9, hollow(), blackIron());
}

void addCard(Model& model, const screen::ChampionCard& card)
{
    Part& stone = block(model, card.whole, 10, 0.85).carve(limestone(0.3));
    const auto sink = [&](const QRectF& area, const Material& floor) {
        stone.box(centreOf(area, 10), halfOf(area, 3), 0.004);
        model.part(floor).box(centreOf(area), halfOf(area, 7.6));
    };
    sink(card.name, slate());
    sink(card.portrait, slate());
    for (const QRect& bar : card.bars)
        sink(bar, hollow());
    for (size_t hand = 0; hand < card.hands.size(); ++hand) {
        sink(card.hands[hand], cloth(rgb(0x3c3236)));
        sink(card.actions[hand], slate());
    }
}

void bakeBackdrop(Sheet& sheet)
{
    Model model;
    const QRect whole({}, screen::size);
    model.part(hollow()).box(centreOf(whole), halfOf(grown(whole, 20), 1));
    addLintel(model);
    addColumn(model, 0);
    addColumn(model, frameRight - frameWidth);
    addSill(model);
    for (int champion = 0; champion < 4; ++champion)
        addCard(model, screen::cardOf(champion));
    plaque(model, screen::runeBoard, 11, slate().tinted({0.7, 0.9, 1.6}), bronze());

    Shot shot = shotOf({{}, screen::size});
    shot.samples = 2;
    shot.stencil = [](QPoint point) { return !screen::view.contains(point); };
    sheet.add("Interface/backdrop", take(model, shot).flattened());
}

const Recipe recipe("interface-backdrop", bakeBackdrop);

} // namespace
} // namespace dm::bake
