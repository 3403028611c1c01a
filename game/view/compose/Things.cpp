#include "game/view/compose/Layers.h"
#include "game/view/table/Layout.h"
#include "game/view/table/Openings.h"

#include <QPainter>

namespace dm {
namespace {

using namespace projection;

constexpr double flightHeight = 1.2;
/// From the middle of a tile to a missile's lane, and to each of its stops along that.
constexpr double laneOffset = 0.6;
constexpr double stopOffset = halfTile / 2;

const ItemType& typeOf(const Stage& stage, const ItemState& item)
{
    return stage.world.dungeon().catalogs.items[item.type];
}

Drawing drawingOf(const Stage& stage, const ItemState& item, DrawKind kind, ViewPoint point)
{
    return {.kind = kind,
            .type = typeOf(stage, item).name,
            .aspect = Qt::KeepAspectRatio,
            .litAt = point,
            .serial = item.serial};
}

/// How an item shows when it is not on the floor.
struct Attitude {
    ViewPoint point;
    double size = 1;
    bool isEndOn = false; ///< It points into the view or out of it, so a long one looks short.
    bool pointsLeft = false;
};

/// An item anywhere in space, from the picture for the cell's own row of corners that is just larger than it needs.
void addLoose(CellSketch& sketch, const ItemState& item, Drawing drawing, const Attitude& attitude)
{
    const Stage& stage = sketch.stage();
    const ViewCell cell{partyCell.column, sketch.cell().row};
    const bool isBack = cell == partyCell || attitude.point.z <= layout::itemSpot(cell, Slot::BackLeftItem).z;
    const Slot slot = isBack ? Slot::BackLeftItem : Slot::FrontLeftItem;
    const Piece* piece = stage.studio.table.piece(cell, slot);
    if (!piece)
        return;
    const Picture picture = stage.thingPicture(typeOf(stage, item).image, piece->role);
    const QSizeF size = (picture.sprite ? picture.sprite : picture.glow)->image().size();
    const double narrowing = attitude.isEndOn ? std::min(1.0, size.height() / size.width()) : 1;
    drawing.move = Move{layout::itemSpot(cell, slot), attitude.point, QSizeF(narrowing, 1) * attitude.size};
    sketch.add(picture, {piece->role, piece->box, {{}, viewSize}, attitude.pointsLeft}, drawing);
}

/// More would hide each other exactly.
constexpr qsizetype mostInPile = 20;

/// A pile fans out and rises, so that what lies underneath still shows. The steps are 24ths of an item's box.
QPoint placeInPile(int below)
{
    constexpr std::array<QPoint, 5> fan{{{0, 0}, {5, -2}, {-5, -3}, {2, -5}, {-2, 1}}};
    const int round = below / static_cast<int>(fan.size()) % 4;
    return fan[static_cast<size_t>(below) % fan.size()] + QPoint(round % 2 * 3, -2 * round);
}

void addPile(CellSketch& sketch, Slot slot, Corner corner, const QRect& clip)
{
    const Stage& stage = sketch.stage();
    const Piece* piece = sketch.piece(slot);
    if (!piece)
        return;
    int below = 0;
    const QList<ItemState> pile = stage.state.piles.value({sketch.tile().place, corner});
    for (const ItemState& item : pile.last(std::min(pile.size(), mostInPile))) {
        const QRect box = piece->box.translated(placeInPile(below++) * piece->box.width() / 24);
        Drawing drawing = drawingOf(stage, item, DrawKind::Item, layout::itemSpot(sketch.cell(), slot));
        drawing.corner = corner;
        sketch.add(stage.thingPicture(typeOf(stage, item).image, piece->role), {piece->role, box, piece->clip & clip},
                   drawing);
    }
}

PlacedPicture shadowUnder(PictureFitter& fitter, ViewPoint point, double width)
{
    static const QImage blot = [] {
        QImage image(64, 64, QImage::Format_ARGB32_Premultiplied);
        QRadialGradient gradient(32, 32, 32);
        gradient.setStops({{0.4, QColor(0, 0, 0, 150)}, {1, QColor(0, 0, 0, 0)}});
        image.fill(0);
        QPainter(&image).fillRect(image.rect(), gradient);
        return image;
    }();
    QRect rect({}, (QSizeF(width, width / 4) * scaleAt(point.z)).toSize().expandedTo({2, 2}));
    rect.moveCenter(project({point.x, 0, point.z}).toPoint());
    return {fitter.scaled(blot, rect.size()), rect};
}

/// It is on its way from its corner to the next.
ViewPoint positionOf(const Missile& missile, Direction facing, ViewCell cell)
{
    const double lane = isAhead(missile.corner, rightOf(missile.direction)) ? laneOffset : -laneOffset;
    const double along = (isAhead(missile.corner, missile.direction) ? stopOffset : -stopOffset) +
                         halfTile * missile.age / Missile::ticksPerMove;
    return centreOf(cell) + turnedTo(sideOf(missile.direction, facing), {lane, flightHeight, -along});
}

void addMissiles(CellSketch& sketch, Row row)
{
    const Stage& stage = sketch.stage();
    const Direction facing = stage.pose.facing;
    std::vector<std::pair<ViewPoint, const Missile*>> inRow;
    for (const Missile& missile : stage.state.missiles) {
        if (missile.place == sketch.tile().place && isAhead(missile.corner, facing) == (row == Row::Back))
            inRow.emplace_back(positionOf(missile, facing, sketch.cell()), &missile);
    }
    std::ranges::stable_sort(inRow, {}, [](const auto& placed) { return placed.first.z; });
    for (const auto& [point, missile] : inRow) {
        const double width = typeOf(stage, missile->item).isSmall ? 0.45 : 0.8;
        if (!sketch.tile().isOpenPit)
            sketch.add("shadow", shadowUnder(stage.studio.fitter, point, width), {DrawKind::Shadow});
        const Side toward = sideOf(missile->direction, facing);
        const bool isEndOn = toward == Side::Front || toward == Side::Back;
        // What flies away points to the middle of the view.
        const bool pointsLeft = isEndOn ? (toward == Side::Front) == (point.x > 0) : toward == Side::Left;
        addLoose(sketch, missile->item, drawingOf(stage, missile->item, DrawKind::Missile, point),
                 {.point = point, .isEndOn = isEndOn, .pointsLeft = pointsLeft});
    }
}

} // namespace

void addThings(CellSketch& sketch, Row row)
{
    const Direction facing = sketch.stage().pose.facing;
    QRect clip({}, viewSize);
    if (row == Row::Front) {
        addPile(sketch, Slot::FrontLeftItem, behindLeft(facing), clip);
        addPile(sketch, Slot::FrontRightItem, behindRight(facing), clip);
    } else {
        // Items are drawn as if from above, so a large one beyond a shut door would poke out from under it.
        const SeenTile& tile = sketch.tile();
        if (const Piece* leaf = sketch.piece(Slot::Leaf); leaf && tile.isDoorAcross && tile.doorOpenness == 0)
            clip.setBottom(leaf->box.bottom());
        addPile(sketch, Slot::BackLeftItem, aheadLeft(facing), clip);
        addPile(sketch, Slot::BackRightItem, aheadRight(facing), clip);
    }
    // The party's own near corners are behind the eye.
    if (row == Row::Back || sketch.cell().ahead() > 0)
        addMissiles(sketch, row);
}

void addAlcoveItems(CellSketch& sketch, Side side)
{
    using namespace layout;
    // Along the sill, as parts of its half width. The first lies in the middle, and each later one a little higher.
    constexpr std::array spread{0.0, 0.55, -0.55, 0.25, -0.25, 0.65, -0.65, 0.1};
    const Stage& stage = sketch.stage();
    const Direction direction = turned(stage.pose.facing, static_cast<int>(side));
    const auto onFace = [&](double x, double y, double out) {
        return centreOf(sketch.cell()) + turnedTo(side, {x, y, out - halfTile});
    };
    size_t count = 0;
    for (const ItemState& item : stage.state.piles.value(Spot::inAlcove({sketch.tile().place, direction}))) {
        const bool isSmall = typeOf(stage, item).isSmall;
        const size_t place = count++ % spread.size();
        const ViewPoint point = onFace(spread[place] * alcoveHalfWidth * (isSmall ? 1 : 0.3),
                                       alcoveSill + (isSmall ? 0.07 : 0.12) + 0.02 * static_cast<double>(place), 0);
        Drawing drawing = drawingOf(stage, item, DrawKind::Item, point);
        drawing.side = direction;
        if (side != Side::Front) {
            // The near jamb hides what reaches behind it, but a thing may jut out over the sill.
            const double near = side == Side::Left ? -alcoveHalfWidth : alcoveHalfWidth;
            drawing.shape = regionOf({onFace(near, 0, 0.06), onFace(near, wallHeight, 0.06),
                                      onFace(-near, wallHeight, 1), onFace(-near, 0, 1)});
        }
        addLoose(sketch, item, drawing,
                 {.point = point, .size = side == Side::Front ? 0.85 : 0.65, .isEndOn = side != Side::Front});
    }
}

} // namespace dm
