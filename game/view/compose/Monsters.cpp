#include "game/view/compose/Layers.h"
#include "game/view/effects/Retouching.h"
#include "game/view/effects/Scatter.h"

namespace dm {
namespace {

using namespace projection;

/// A picture is enlarged up to this much before the next larger one is reduced instead.
constexpr double mostGrowth = 1.1;
/// For a plain picture, which does not say where the floor is.
constexpr double flyingHeight = 0.5;

/// The room for a plain picture, in metres.
QSizeF roomFor(const MonsterType& type)
{
    constexpr std::array<QSizeF, 3> rooms{{{1.3, 1.6}, {1.7, 1.85}, {2.7, 2.1}}};
    return rooms[static_cast<size_t>(type.size)] - QSizeF(0, type.flies ? flyingHeight : 0);
}

const MonsterLook& lookOf(const Stage& stage, const Beast& beast, Posture posture, double z)
{
    return stage.studio.looks.find(beast.type->image, posture, beast.facing, distanceFor(z));
}

/// In metres.
QSizeF sizeOf(const MonsterLook& look, const MonsterType& type)
{
    const SpriteFrame& frame = look.picture.sprite->frames.first();
    const QSizeF pixels = frame.image.size();
    return frame.offset ? pixels / scaleAt(tileCentre(0, look.ahead).z)
                        : pixels.scaled(roomFor(type), Qt::KeepAspectRatio);
}

PlacedPicture stand(const CellSketch& sketch, const Sprite& sprite, const MonsterLook& look, const Beast& beast,
                    ViewPoint feet)
{
    const SpriteFrame& frame = sprite.frameAt(static_cast<qint64>(beast.time));
    const bool flipped = beast.facing == Side::Right;
    QRectF metres;
    if (frame.offset) {
        const double scale = scaleAt(tileCentre(0, look.ahead).z);
        metres = {QPointF(*frame.offset) / scale, QSizeF(frame.image.size()) / scale};
    } else {
        const QSizeF size = sizeOf(look, *beast.type);
        metres = {{-size.width() / 2, -size.height() - (beast.type->flies ? flyingHeight : 0)}, size};
    }
    const QSizeF growth = beast.bearing.squeeze * scaleAt(feet.z);
    const QRectF pixels =
        QTransform::fromScale(flipped ? -growth.width() : growth.width(), growth.height()).mapRect(metres);
    const QRect rect(project(feet).toPoint() + pixels.topLeft().toPoint(), pixels.size().toSize().expandedTo({1, 1}));
    return {sketch.stage().studio.fitter.scaled(frame.image, rect.size()), rect, flipped};
}

/// A hit flushes it red, and that shows even in the dark.
LightColour flushed(LightColour light, const Bearing& bearing)
{
    const auto toward = [&](std::int16_t from, double to) {
        return static_cast<std::int16_t>(std::lerp(from, to, bearing.pain * bearing.pain));
    };
    return {toward(light.red, 640), toward(light.green, 230), toward(light.blue, 200)};
}

/// A rim of fire that widens until the blow falls.
void addMenace(CellSketch& sketch, const PlacedPicture& body, double menace, Drawing drawing)
{
    static const ColourTable::Shared fire = ColourTable::glow(QColor(255, 48, 8));
    const int width = 2 + qRound(menace * 4 * scaleAt(centreOf(sketch.cell()).z) / scaleAt(0));
    drawing.kind = DrawKind::Glow;
    drawing.table = fire;
    sketch.add("menace",
               {sketch.stage().studio.fitter.retouched(body.image, {retouching::aura, width}),
                body.rect.adjusted(-width, -width, width, width), body.flipped},
               drawing);
}

/// Snores drift up from a sleeper, and stars circle one that is dazed.
void addSigns(CellSketch& sketch, const Beast& beast, ViewPoint head)
{
    static const ColourTable::Shared pale = ColourTable::glow(QColor(130, 170, 255));
    static const ColourTable::Shared gold = ColourTable::glow(QColor(255, 200, 40));
    Particles signs;
    for (int sign = 0; sign < 3; ++sign) {
        if (beast.bearing.isAsleep) {
            const double part = std::fmod(beast.time / 90 + sign / 3.0, 1);
            const double radius = 0.045 + 0.05 * part;
            signs.push_back({Particle::Shape::Snore,
                             head + ViewPoint{0.15 + 0.35 * part, 0.5 * part - 0.05, 0},
                             {radius, radius},
                             0.7 * std::sqrt(oscillation(part / 2))});
        } else {
            const double turn = beast.time / 24 + sign / 3.0;
            signs.push_back({Particle::Shape::Star,
                             head + ViewPoint{0.3 * oscillation(turn), 0.06 * oscillation(turn + 0.25), 0},
                             {0.11, 0.11}});
        }
    }
    sketch.add(beast.bearing.isAsleep ? "snores" : "stars", signs,
               {.kind = DrawKind::Glow, .table = beast.bearing.isAsleep ? pale : gold});
}

} // namespace

int distanceFor(double z)
{
    int ahead = ViewCell::rows - 1;
    while (ahead > 1 && scaleAt(z) > scaleAt(tileCentre(0, ahead).z) * mostGrowth)
        --ahead;
    return ahead;
}

Particle shadowOf(const Stage& stage, const Beast& beast, ViewPoint point)
{
    const double width = sizeOf(lookOf(stage, beast, Posture::Walk1, point.z), *beast.type).width();
    return beast.type->flies ? shadowUnder(point, std::min(width * (0.7 - 0.5 * point.y), 1.4), 0.5)
                             : shadowUnder(point, std::min(width * 1.15, 2.2), 0.8);
}

void addBeast(CellSketch& sketch, const Beast& beast, ViewPoint point, const QRect& clip)
{
    const Bearing& bearing = beast.bearing;
    const MonsterLook& look = lookOf(sketch.stage(), beast, bearing.posture, point.z);
    const PlacedPicture body = stand(sketch, *look.picture.sprite, look, beast, point);
    // One that is stepping out of the view belongs to the cell that it is leaving.
    const bool isInView = std::ranges::count(cellsInPaintOrder, beast.cell) > 0;
    Drawing drawing{.kind = DrawKind::Monster, .cell = isInView ? beast.cell : sketch.cell(), .clip = clip};
    if (bearing.menace > 0)
        addMenace(sketch, body, bearing.menace, drawing);

    drawing.type = beast.type->name;
    drawing.light = flushed(sketch.lightAt(point), bearing);
    sketch.add(look.picture.sprite->name, body, drawing);
    if (const Sprite* glow = look.picture.glow) {
        constexpr LightColour eyesShut{48, 48, 48};
        sketch.add(glow->name, stand(sketch, *glow, look, beast, point),
                   {.kind = DrawKind::Glow,
                    .light = bearing.isAsleep ? eyesShut : LightColour(),
                    .cell = drawing.cell,
                    .clip = clip});
    }
    if (bearing.isAsleep || bearing.isDazed)
        addSigns(sketch, beast, unproject(QPointF(project(point).x(), body.rect.top() + 4), point.z));
}

} // namespace dm
