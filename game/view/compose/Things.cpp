#include "game/view/compose/Layers.h"
#include "game/view/effects/Retouching.h"
#include "game/view/table/Layout.h"
#include "game/view/table/Openings.h"

namespace dm {
namespace {

using namespace projection;

const ItemType& typeOf(const Stage& stage, const ItemState& item)
{
    return stage.world.dungeon().catalogs.items[item.type];
}

Drawing drawingOf(const CellSketch& sketch, const ItemState& item, DrawKind kind, ViewPoint point)
{
    return {.kind = kind,
            .type = typeOf(sketch.stage(), item).name,
            .aspect = Qt::KeepAspectRatio,
            .light = sketch.lightAt(point),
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
        Drawing drawing = drawingOf(sketch, item, DrawKind::Item, layout::itemSpot(sketch.cell(), slot));
        drawing.corner = corner;
        sketch.add(stage.thingPicture(typeOf(stage, item).image, piece->role), {piece->role, box, piece->clip & clip},
                   drawing);
    }
}

void addPiles(CellSketch& sketch, Row row, const QRect& clip)
{
    const Direction facing = sketch.stage().pose.facing;
    if (row == Row::Front) {
        addPile(sketch, Slot::FrontLeftItem, behindLeft(facing), clip);
        addPile(sketch, Slot::FrontRightItem, behindRight(facing), clip);
    } else {
        addPile(sketch, Slot::BackLeftItem, aheadLeft(facing), clip);
        addPile(sketch, Slot::BackRightItem, aheadRight(facing), clip);
    }
}

void addThrownItem(CellSketch& sketch, const Missile& missile, ViewPoint point)
{
    const Side toward = sideOf(missile.direction, sketch.stage().pose.facing);
    const bool isEndOn = toward == Side::Front || toward == Side::Back;
    // What flies away points to the middle of the view.
    const bool pointsLeft = isEndOn ? (toward == Side::Front) == (point.x > 0) : toward == Side::Left;
    Drawing drawing = drawingOf(sketch, missile.item, DrawKind::Missile, point);
    drawing.retouch = Retouch{retouching::withoutShadow};
    addLoose(sketch, missile.item, drawing, {.point = point, .isEndOn = isEndOn, .pointsLeft = pointsLeft});
}

Particles shadowsOf(const CellSketch& sketch, const Figure& figure)
{
    const Stage& stage = sketch.stage();
    const ViewCell under = cellAt(qRound(figure.point.x / tileSide), qCeil(-figure.point.z / tileSide));
    if (const auto* beast = std::get_if<Beast>(&figure.what))
        return stage.surroundings.at(under).isOpenPit ? Particles() : Particles{shadowOf(stage, *beast, figure.point)};
    if (const auto* wagon = std::get_if<WagonFigure>(&figure.what))
        return shadowsOf(stage, *wagon, figure.point);
    if (sketch.tile().isOpenPit || figure.light)
        return {};
    if (const auto* cloud = std::get_if<const Cloud*>(&figure.what))
        return shadowsOf(sketch, **cloud, figure.row);
    const Missile& missile = *std::get<const Missile*>(figure.what);
    return {shadowUnder(figure.point, missile.spell || typeOf(stage, missile.item).isSmall ? 0.45 : 0.8, 0.7)};
}

bool isWithParty(const Figure& figure)
{
    const auto* wagon = std::get_if<WagonFigure>(&figure.what);
    return wagon && wagon->isWithParty;
}

void addFigure(CellSketch& sketch, const Figure& figure, const QRect& clip)
{
    sketch.setWithParty(isWithParty(figure));
    if (const auto* beast = std::get_if<Beast>(&figure.what))
        addBeast(sketch, *beast, figure.point, clip);
    else if (const auto* wagon = std::get_if<WagonFigure>(&figure.what))
        addWagon(sketch, *wagon, figure.point, clip);
    else if (const auto* cloud = std::get_if<const Cloud*>(&figure.what))
        addCloud(sketch, **cloud, figure.row, clip);
    else if (const Missile& missile = *std::get<const Missile*>(figure.what); missile.spell)
        addSpell(sketch, missile, figure.point);
    else
        addThrownItem(sketch, missile, figure.point);
    sketch.setWithParty(false);
}

/// The near half of the party's own row is behind the eye, but a cloud there is all about it.
bool isInSight(const Figure& figure)
{
    return figure.host.ahead() > 0 || figure.row == Row::Back || std::holds_alternative<const Cloud*>(figure.what);
}

} // namespace

void addThings(CellSketch& sketch, Row row)
{
    const SeenTile& tile = sketch.tile();
    QRect clip({}, viewSize);
    // Things are drawn as if from above, so a large one beyond a shut door would poke out from under it.
    if (const Piece* leaf = sketch.piece(Slot::Leaf);
        row == Row::Back && leaf && tile.isDoorAcross && tile.doorOpenness == 0)
        clip.setBottom(leaf->box.bottom());

    std::vector<const Figure*> figures;
    for (const Figure& figure : sketch.stage().figures) {
        if (figure.host == sketch.cell() && figure.row == row && isInSight(figure)) {
            figures.push_back(&figure);
            sketch.setWithParty(isWithParty(figure));
            sketch.add("shadow", shadowsOf(sketch, figure),
                       {.kind = DrawKind::Shadow, .table = ColourTable::shadow(), .clip = clip});
        }
    }
    sketch.setWithParty(false);
    const double pileDepth =
        layout::itemSpot(sketch.cell(), row == Row::Back ? Slot::BackLeftItem : Slot::FrontLeftItem).z;
    const auto nearer =
        std::ranges::find_if(figures, [&](const Figure* figure) { return figure->point.z > pileDepth; });
    std::for_each(figures.begin(), nearer, [&](const Figure* figure) { addFigure(sketch, *figure, clip); });
    addPiles(sketch, row, clip);
    std::for_each(nearer, figures.end(), [&](const Figure* figure) { addFigure(sketch, *figure, clip); });
}

void addCargo(CellSketch& sketch, const ItemState& item, ViewPoint point, ViewCell cell, const QRect& clip)
{
    Drawing drawing = drawingOf(sketch, item, DrawKind::Item, point);
    drawing.corner = aheadLeft(sketch.stage().pose.facing);
    drawing.retouch = Retouch{retouching::withoutShadow};
    drawing.cell = cell;
    drawing.clip = clip;
    addLoose(sketch, item, drawing, {.point = point, .size = 0.85});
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
        Drawing drawing = drawingOf(sketch, item, DrawKind::Item, point);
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
