#include "game/view/Renderer.h"
#include "game/view/compose/CellComposer.h"
#include "game/view/compose/Layers.h"
#include "game/view/effects/CloudParticles.h"
#include "game/view/effects/Scatter.h"

#include <QPainter>

namespace dm {
namespace {

using namespace projection;

/// The side of the square that a spell's plain picture is fitted to, in metres.
constexpr double plainSpellSide = 0.6;

ColourTable::Shared tableOf(const CloudType& type, LightColour light)
{
    if (type.look == CloudType::Look::Smoke || type.look == CloudType::Look::Plume)
        return ColourTable::smoke(type.colour, light);
    return type.look == CloudType::Look::Gas ? ColourTable::gas(type.colour, light) : ColourTable::glow(type.colour);
}

/// Those of one half of the tile. A burst is all in the near half, so that what it hits does not hide it.
Particles particlesIn(const CellSketch& sketch, const Cloud& cloud, const CloudType& type, Row row)
{
    const Side north = sideOf(Direction::North, sketch.stage().pose.facing);
    const bool isBurst = type.look == CloudType::Look::Sparks;
    Particles inRow;
    for (Particle particle : particlesOf(cloud, type)) {
        // A burst looks alike from every side, so it is not turned.
        const ViewPoint offset = isBurst ? particle.point : turnedTo(north, particle.point);
        particle.point = centreOf(sketch.cell()) + offset;
        // About the party it has to reach the edges of the view, which are wider than the tile.
        if (sketch.cell() == partyCell && !isBurst) {
            particle.point.x *= 1.35;
            particle.radius.rwidth() *= 1.35;
        }
        if ((isBurst || offset.z >= 0) == (row == Row::Front))
            inRow.push_back(particle);
    }
    return inRow;
}

/// The ragged edge of a vision, which ripples.
QPolygonF rimOfVision(QSizeF size, double time)
{
    constexpr int corners = 96;
    QPolygonF rim;
    for (int corner = 0; corner < corners; ++corner) {
        const double turn = static_cast<double>(corner) / corners;
        const double out =
            0.44 + 0.012 * oscillation(turn * 7 + time / 50) + 0.008 * oscillation(turn * 12 - time / 35);
        rim << QPointF((0.5 + out * oscillation(turn)) * size.width(),
                       (0.5 + out * oscillation(turn + 0.25)) * size.height());
    }
    return rim;
}

} // namespace

void addSpell(CellSketch& sketch, const Missile& missile, ViewPoint point)
{
    const Stage& stage = sketch.stage();
    const SpellType& spell = stage.world.dungeon().catalogs.spells[missile.spell.value_or(SpellId())];
    const double size = 0.82 + 0.08 * missile.power;
    Drawing drawing{
        .kind = DrawKind::Missile, .type = spell.name, .aspect = Qt::KeepAspectRatio, .light = LightColour()};
    if (spell.image.isEmpty()) {
        const QSizeF radius =
            QSizeF(size, size) * (0.3 + 0.02 * oscillation(static_cast<double>(stage.state.tick % 5) / 5));
        drawing.table = ColourTable::glow(spell.light ? spell.light->colour : QColor(Qt::white));
        sketch.add("orb",
                   Particles{{Particle::Shape::Dot, point, radius, 0.75}, {Particle::Shape::Star, point, radius, 0.5}},
                   drawing);
        return;
    }
    const Side toward = sideOf(missile.direction, stage.pose.facing);
    const bool isEndOn = toward == Side::Front || toward == Side::Back;
    const Picture picture = stage.thingPicture(spell.image, isEndOn ? "front" : "side");
    const bool isPlain = !(picture.sprite ? picture.sprite : picture.glow)->frames.first().offset;
    const int half = isPlain ? qRound(plainSpellSide / 2 * scaleAt(0)) : 0;
    const QRect box(project({}).toPoint() - QPoint(half, half), QSize(half, half) * 2);
    drawing.move = Move{{}, point, {size, size}};
    sketch.add(picture, {{}, box, {{}, viewSize}, isEndOn ? point.x < 0 : toward == Side::Right}, drawing);
}

void addCloud(CellSketch& sketch, const Cloud& cloud, Row row, const QRect& clip)
{
    const CloudType& type = sketch.stage().world.dungeon().catalogs.clouds[cloud.type];
    const Particles particles = particlesIn(sketch, cloud, type, row);
    if (particles.empty())
        return;
    sketch.add(nameOf(type.look), particles,
               {.kind = DrawKind::Cloud,
                .type = type.name,
                .table = tableOf(type, sketch.lightAt(centreOf(sketch.cell()))),
                .clip = clip});
}

Particles shadowsOf(const CellSketch& sketch, const Cloud& cloud, Row row)
{
    const CloudType& type = sketch.stage().world.dungeon().catalogs.clouds[cloud.type];
    if (type.look == CloudType::Look::Flames || type.look == CloudType::Look::Sparks)
        return {};
    Particles shadows = particlesIn(sketch, cloud, type, row);
    for (Particle& each : shadows)
        each = shadowUnder(each.point, each.radius.width() * 2, each.density * 0.5 / (1 + each.point.y));
    return shadows;
}

// What lies beyond is painted apart and set in as one picture, so that no click can find anything in it.
void addVision(CellSketch& sketch, ViewPoint middle, double halfWidth)
{
    const Stage& stage = sketch.stage();
    if (stage.peephole || !stage.state.party.hasCharm(Charm::WallSight))
        return;
    const QPointF half = QPointF(halfWidth, halfWidth * 0.85) * scaleAt(middle.z);
    const QRect rect = QRectF(project(middle) - half, project(middle) + half).toRect();
    Stage beyond = stage;
    beyond.surroundings.seeThrough(sketch.cell());
    beyond.peephole = rect;
    const QImage seen = paintView(composeView(beyond, cellAhead.row)).copy(rect);

    const QPolygonF rim = rimOfVision(rect.size(), static_cast<double>(stage.state.tick % 350));
    QImage window(rect.size(), QImage::Format_ARGB32_Premultiplied);
    window.fill(0);
    QPainter painter(&window);
    painter.setPen(Qt::NoPen);
    painter.setBrush(seen);
    painter.drawPolygon(rim);
    painter.setBrush(Qt::NoBrush);
    for (const auto& [colour, width] : {std::pair{QColor(70, 90, 255, 45), 15},
                                        {QColor(90, 140, 255, 80), 8},
                                        {QColor(140, 200, 255, 170), 3},
                                        {QColor(235, 248, 255), 1}}) {
        painter.setPen(QPen(colour, width));
        painter.drawPolygon(rim);
    }
    painter.end();
    sketch.add("vision", {window, rect}, {.kind = DrawKind::Vision, .light = LightColour()});
}

} // namespace dm
