#include "game/rules/railway/Trains.h"
#include "game/view/compose/Layers.h"
#include "game/view/effects/Scatter.h"
#include "game/view/table/RailLayout.h"

namespace dm {
namespace {

using namespace projection;

/// The room for a plain picture, in metres.
constexpr QSizeF plainWagonRoom(2.6, 1.7);
constexpr qsizetype mostCargoShown = 7;

/// A wagon's picture, and the place for which it was made.
struct WagonLook {
    Picture picture;
    ViewPoint made;
    bool flipped = false;
};

const TypeDef& typeOf(const Stage& stage, const WagonFigure& figure)
{
    return *stage.world.mechanisms()[figure.wagon->origin].type;
}

/// The pictures have the nose to the left, and are flipped for the three directions on the right.
WagonLook lookOf(const Stage& stage, const WagonFigure& figure, ViewPoint point)
{
    constexpr std::array views{"front", "front-side", "side", "back-side", "back"};
    const int eighths = qRound(std::atan2(-figure.nose.x, figure.nose.z) / (std::numbers::pi / 4));
    const bool flipped = eighths < 0 && eighths > -4;
    const int column = std::clamp(qRound(point.x / tileSide), -1, 1);
    const ImageRef& image = typeOf(stage, figure).image;
    for (const int across : {column, 0}) {
        for (const int ahead : {distanceFor(point.z), 1}) {
            const int shown = 1 + (flipped ? -across : across);
            const char* side = std::array{"-left", "", "-right"}[static_cast<size_t>(shown)];
            const QString role = views[static_cast<size_t>(std::abs(eighths))] + QString::number(ahead) + side;
            if (const Picture picture = stage.piecePicture(image, role); picture.sprite)
                return {picture, tileCentre(across, ahead), flipped};
        }
    }
    return {stage.wholePicture(image), point, flipped};
}

PlacedPicture stand(const CellSketch& sketch, const Sprite& sprite, const WagonLook& look, ViewPoint point,
                    double nearReach)
{
    const SpriteFrame& frame = sprite.frameAt(sketch.stage().state.tick);
    QRectF pixels;
    if (frame.offset) {
        const double growth = scaleAt(point.z) / scaleAt(look.made.z);
        // Between the columns for which there are pictures, it is the near side that is put in its place.
        const double slip = (point.x - look.made.x) * (scaleAt(point.z + nearReach) - scaleAt(point.z));
        pixels = QTransform::fromScale(look.flipped ? -growth : growth, growth)
                     .mapRect(QRectF(*frame.offset, frame.image.size()))
                     .translated(slip, 0);
    } else {
        const QSizeF size = QSizeF(frame.image.size()).scaled(plainWagonRoom * scaleAt(point.z), Qt::KeepAspectRatio);
        pixels = {{-size.width() / 2, -size.height()}, size};
    }
    const QRect rect((project(point) + pixels.topLeft()).toPoint(), pixels.size().toSize().expandedTo({1, 1}));
    return {sketch.stage().studio.fitter.scaled(frame.image, rect.size()), rect, look.flipped};
}

Drawing drawingOf(const CellSketch& sketch, const WagonFigure& figure, ViewPoint point, const QRect& clip)
{
    const bool isInView = std::ranges::count(cellsInPaintOrder, figure.cell) > 0;
    return {.kind = DrawKind::Wagon,
            .type = typeOf(sketch.stage(), figure).name,
            .light = sketch.lightAt(point + ViewPoint{0, 0.7, 0.8}),
            .serial = figure.train->head().origin + 1,
            .cell = isInView ? figure.cell : sketch.cell(),
            .clip = clip};
}

/// The rim of the party's own cart, and what lies in it.
void addFromAboard(CellSketch& sketch, const WagonFigure& figure)
{
    const Stage& stage = sketch.stage();
    const Direction heading = figure.train->headingOf(*figure.wagon);
    const bool isAlong = heading == stage.pose.facing || heading == opposite(stage.pose.facing);
    const int jolt = figure.train->isBetween() && figure.train->position % Track::middle < 10 ? 1 : 0;
    const Drawing drawing = drawingOf(sketch, figure, {0, 0, -0.8}, {{}, viewSize});
    sketch.add(stage.piecePicture(typeOf(stage, figure).image, isAlong ? "aboard/along" : "aboard/across"),
               {{}, {QPoint(0, jolt), QSize()}, {{}, viewSize}}, drawing);
    int below = 0;
    const QList<ItemState>& cargo = figure.wagon->cargo;
    for (const ItemState& item : cargo.last(std::min(cargo.size(), mostCargoShown))) {
        addCargo(sketch, item, {0.75 * oscillation(below * 0.382), 0.03 + 0.01 * below, 0.9}, partyCell, drawing.clip);
        ++below;
    }
}

/// It shows above the rim, as if the tub were full to there.
void addLoad(CellSketch& sketch, const WagonFigure& figure, ViewPoint point, Drawing drawing)
{
    using namespace layout;
    const bool isAskew = std::abs(figure.nose.x * figure.nose.z) > 0.3;
    const double nearRim = figure.reach(tubHalfLength, tubHalfWidth).z * (isAskew ? 0.6 : 1);
    const int rim = qRound(project(point + ViewPoint{0, tubHeight + 0.02, nearRim}).y());
    drawing.clip.setBottom(std::min(drawing.clip.bottom(), rim));
    for (const auto& [beast, place] : figure.riders)
        addBeast(sketch, beast, place, drawing.clip);
    int below = 0;
    const QList<ItemState>& cargo = figure.wagon->cargo;
    for (const ItemState& item : cargo.last(std::min(cargo.size(), mostCargoShown))) {
        const ViewPoint heap{0.4 * oscillation(below * 0.382), tubHeight + 0.06 + 0.025 * below, nearRim * 0.5};
        addCargo(sketch, item, point + heap, drawing.cell.value_or(figure.cell), drawing.clip);
        ++below;
    }
}

/// Puffs rise from the chimney to the ceiling, and fall behind an engine that moves.
Particles plumeOf(const Stage& stage, const WagonFigure& figure, ViewPoint point)
{
    constexpr int puffs = 12;
    const Train& train = *figure.train;
    const bool isWorking = train.drive != Drive::Idle;
    const double ticks = isWorking ? 18 : 60;
    const double behind = figure.wagon->isBackward ? 1.5 : -1.5;
    const double trail = train.isUnderWay() ? behind : 0;
    Particles plume;
    for (int index = 0; index < puffs; ++index) {
        const double time = static_cast<double>(stage.state.tick % 3600) / ticks + static_cast<double>(index) / puffs;
        const double part = time - std::floor(time);
        Scatter scatter{figure.wagon->origin, index, static_cast<int>(time)};
        const double along = layout::chimneyTop.z + trail * part * part;
        const double radius = 0.13 + (isWorking ? 0.4 : 0.26) * part;
        const ViewPoint offset{figure.nose.x * along + scatter.within(0.6) * part * part,
                               layout::chimneyTop.y + 0.06 + 0.36 * std::sqrt(part), figure.nose.z * along};
        plume.push_back({Particle::Shape::Puff,
                         point + offset,
                         {radius, radius * 0.75},
                         (isWorking ? 0.8 : 0.5) * (1 - part),
                         index % 2 == 0});
    }
    return plume;
}

const CloudType* smokeOf(const Stage& stage, const WagonFigure& figure)
{
    const std::optional<CloudId> smoke = stockOf(stage.world, *figure.wagon).smoke;
    return smoke ? &stage.world.dungeon().catalogs.clouds[*smoke] : nullptr;
}

} // namespace

Particles shadowsOf(const Stage& stage, const WagonFigure& figure, ViewPoint point)
{
    if (figure.cell == partyCell)
        return {};
    Particles shadows;
    for (const double along : {-0.8, 0.0, 0.8})
        shadows.push_back(shadowUnder(point + ViewPoint{figure.nose.x * along, 0, figure.nose.z * along}, 2.1, 0.6));
    if (smokeOf(stage, figure)) {
        for (const Particle& puff : plumeOf(stage, figure, point))
            shadows.push_back(shadowUnder(puff.point, puff.radius.width() * 6, puff.density * 0.12));
    }
    return shadows;
}

void addWagon(CellSketch& sketch, const WagonFigure& figure, ViewPoint point, QRect clip)
{
    const Stage& stage = sketch.stage();
    if (figure.cell == partyCell) {
        addFromAboard(sketch, figure);
        return;
    }
    // One that is painted with a nearer cell must not show through that cell's side walls.
    const ViewPoint farEdge = centreOf(sketch.cell()) + ViewPoint{0, 0, -halfTile};
    if (point.z < farEdge.z && sketch.tile().face(Side::Left).isWall && sketch.cell().across() <= 0)
        clip.setLeft(qRound(project(farEdge + ViewPoint{-halfTile, 0, 0}).x()));
    if (point.z < farEdge.z && sketch.tile().face(Side::Right).isWall && sketch.cell().across() >= 0)
        clip.setRight(qRound(project(farEdge + ViewPoint{halfTile, 0, 0}).x()));

    const WagonLook look = lookOf(stage, figure, point);
    const double nearReach = figure.reach(layout::tubHalfLength, layout::tubHalfWidth).z * 0.8;
    const Drawing drawing = drawingOf(sketch, figure, point, clip);
    sketch.add(look.picture.sprite->name, stand(sketch, *look.picture.sprite, look, point, nearReach), drawing);
    if (const Sprite* glow = look.picture.glow) {
        sketch.add(glow->name, stand(sketch, *glow, look, point, nearReach),
                   {.kind = DrawKind::Glow, .cell = drawing.cell, .clip = clip});
    }
    addLoad(sketch, figure, point, drawing);
    if (const CloudType* smoke = smokeOf(stage, figure)) {
        sketch.add("plume", plumeOf(stage, figure, point),
                   {.kind = DrawKind::Cloud,
                    .type = smoke->name,
                    .table = ColourTable::smoke(smoke->colour, sketch.lightAt(point)),
                    .cell = drawing.cell,
                    .clip = clip});
    }
}

} // namespace dm
