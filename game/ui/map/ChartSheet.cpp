#include "game/ui/map/ChartSheet.h"

#include "common/rails/RailPieces.h"
#include "common/rails/TrackShape.h"
#include "game/rules/railway/Riding.h"
#include "game/view/table/MenuLayout.h"

#include <QPainter>
#include <QtMath>

// Each mark is drawn in a square from -1 to 1, with north up.

namespace dm {
namespace {

constexpr QRect field = screen::parchment.adjusted(10, 8, -10, -8);
constexpr int smallestSide = 12;
constexpr int largestSide = 26;

constexpr QColor sepia(52, 30, 16);
constexpr QColor wash(244, 228, 186, 170);
constexpr QColor red(150, 26, 20);
constexpr QColor blue(30, 78, 140);
constexpr QColor brown(140, 88, 36);

QPen quill(const QColor& colour, double width, Qt::PenStyle style = Qt::SolidLine)
{
    return {colour, width, style, Qt::RoundCap, Qt::RoundJoin};
}

void drawStairs(QPainter& painter, bool isUp)
{
    painter.setPen(quill(sepia, 0.1));
    painter.setBrush(isUp ? QColor(255, 248, 224) : brown);
    painter.scale(isUp ? 1 : -1, 1);
    painter.drawPolygon(QPolygonF({{-0.6, 0.55},
                                   {-0.6, 0.18},
                                   {-0.2, 0.18},
                                   {-0.2, -0.18},
                                   {0.2, -0.18},
                                   {0.2, -0.55},
                                   {0.6, -0.55},
                                   {0.6, 0.55}}));
}

void drawFloor(QPainter& painter, const Chart::Tile& tile)
{
    const QRectF middle(-0.5, -0.5, 1, 1);
    painter.setPen(quill(sepia, 0.1));
    switch (tile.floor) {
        using enum Chart::Floor;
    case Door:
    case OpenDoor:
        painter.rotate(tile.face(Direction::East) == Chart::Face::Open ? 90 : 0);
        painter.setBrush(brown);
        if (tile.floor == Door)
            painter.drawRect(QRectF(-0.95, -0.24, 1.9, 0.48));
        else
            painter.drawRects({QRectF(-0.95, -0.24, 0.45, 0.48), QRectF(0.5, -0.24, 0.45, 0.48)});
        break;
    case Plate:
        painter.drawRoundedRect(middle, 0.15, 0.15);
        painter.drawPoint(QPointF());
        break;
    case Pit:
        painter.setBrush(sepia);
        painter.drawRect(middle + QMarginsF(0.1, 0.1, 0.1, 0.1));
        break;
    case ShutPit:
        painter.drawRect(middle);
        painter.drawLines(
            {QLineF(middle.topLeft(), middle.bottomRight()), QLineF(middle.topRight(), middle.bottomLeft())});
        break;
    case StairsDown:
    case StairsUp:
        drawStairs(painter, tile.floor == StairsUp);
        break;
    case Teleporter:
        painter.setPen(quill(blue, 0.13));
        painter.drawEllipse(QPointF(), 0.6, 0.6);
        painter.drawEllipse(QPointF(), 0.25, 0.25);
        break;
    case Exit:
        painter.setBrush(QColor(240, 184, 40));
        painter.drawPolygon(QPolygonF(
            {{0, -0.8}, {0.22, -0.22}, {0.8, 0}, {0.22, 0.22}, {0, 0.8}, {-0.22, 0.22}, {-0.8, 0}, {-0.22, -0.22}}));
        break;
    case Plain:
        break;
    }
}

/// Along the top of the square. `behind` is the other face of the edge, if its tile is charted.
void drawFace(QPainter& painter, Chart::Face face, std::optional<Chart::Face> behind)
{
    if (face == Chart::Face::Open || (face == Chart::Face::Wall && behind == Chart::Face::FalseWall))
        return;
    if (face == Chart::Face::Wall && behind == Chart::Face::Open) {
        painter.setPen(quill(sepia, 0.13));
        painter.drawPolyline(QPolygonF({{-0.35, -0.95}, {0, -0.5}, {0.35, -0.95}}));
    }
    if (face == Chart::Face::Grating)
        painter.setPen(quill(sepia, 0.2, Qt::DotLine));
    else
        painter.setPen(face == Chart::Face::FalseWall ? quill(blue, 0.14, Qt::DotLine) : quill(sepia, 0.22));
    painter.drawLine(QLineF(-1, -1, 1, -1));
    if (face == Chart::Face::Fitting) {
        painter.setPen(quill(sepia, 0.08));
        painter.setBrush(QColor(222, 160, 40));
        painter.drawEllipse(QPointF(0, -0.8), 0.24, 0.24);
    }
}

void drawRails(QPainter& painter, const Ways& ways)
{
    painter.scale(2, 2);
    painter.setPen(quill(brown, 0.05));
    for (const Way way : ways) {
        const Track track{{}, way.from, way.to};
        const QPolygonF left = lineOf(track, -0.13);
        const QPolygonF right = lineOf(track, 0.13);
        painter.drawPolyline(left);
        painter.drawPolyline(right);
        for (const double part : {0.17, 0.5, 0.83}) {
            const auto [point, heading] = pointOn(track, part);
            const QPointF across = QPointF(heading.y(), -heading.x()) * 0.22;
            painter.drawLine(point - across, point + across);
        }
        if (way.hasBuffer) {
            painter.setPen(quill(sepia, 0.12));
            painter.drawLine(left.last() * 1.5 - unitToward(way.to) * 0.4,
                             right.last() * 1.5 - unitToward(way.to) * 0.4);
        }
    }
}

/// Where the party's train will go, as the switches stand.
void drawRoute(QPainter& painter, Track track)
{
    painter.scale(2, 2);
    painter.setPen(quill(red, 0.11));
    painter.drawPolyline(lineOf(track));
}

void drawWagon(QPainter& painter, Track track)
{
    const auto [point, heading] = pointOn(track, Track::middle);
    painter.translate(point * 2);
    painter.rotate(-QLineF({}, heading).angle());
    painter.setPen(quill(sepia, 0.1));
    painter.setBrush(brown);
    painter.drawRoundedRect(QRectF(-0.8, -0.5, 1.6, 1), 0.15, 0.15);
}

void drawNote(QPainter& painter)
{
    painter.setPen(quill(sepia, 0.1));
    painter.setBrush(blue);
    painter.drawLine(QLineF(-0.35, 0.6, -0.35, -0.75));
    painter.drawPolygon(QPolygonF({{-0.35, -0.75}, {0.7, -0.38}, {-0.35, 0}}));
}

void drawParty(QPainter& painter, Direction facing)
{
    painter.rotate(90 * static_cast<int>(facing));
    painter.setPen(quill(QColor(255, 244, 214), 0.1));
    painter.setBrush(red);
    painter.drawPolygon(QPolygonF({{0, -0.8}, {0.62, 0.68}, {0, 0.34}, {-0.62, 0.68}}));
}

void drawCursor(QPainter& painter)
{
    painter.setPen(quill(red, 0.13));
    for (int corner = 0; corner < 4; ++corner) {
        painter.drawPolyline(QPolygonF({{-1.15, -0.6}, {-1.15, -1.15}, {-0.6, -1.15}}));
        painter.rotate(90);
    }
}

/// Where tile 0 begins along one axis: the charted stretch is centred, or else scrolled to the focus.
int originFor(int first, int count, int focus, int side, int start, int room)
{
    const int spare = room - count * side;
    const int shift = spare >= 0 ? spare / 2 : std::clamp((room - side) / 2 - (focus - first) * side, spare - 2, 2);
    return start + shift - first * side;
}

} // namespace

Place focusOf(const Game& game)
{
    Place focus = game.state.party.pose.place;
    for (const Track track : outlookOf(game.world(), game.state).value_or(Outlook()).line.mid(0, Chart::lineTiles)) {
        if (!game.chart.tiles.contains(track.place))
            break;
        focus = track.place;
    }
    return focus;
}

ChartSheet::ChartSheet(Chart chart, Place focus) : m_chart(std::move(chart)), m_level(focus.level)
{
    for (const Place& place : m_chart.tiles.keys()) {
        if (place.level == m_level)
            m_bounds |= QRect(place.tile.x, place.tile.y, 1, 1);
    }
    m_bounds = m_bounds.isEmpty() ? QRect(focus.tile.x, focus.tile.y, 1, 1) : m_bounds;
    m_side = std::clamp(std::min(field.width() / m_bounds.width(), (field.height() - 4) / m_bounds.height()),
                        smallestSide, largestSide);
    m_origin = {originFor(m_bounds.x(), m_bounds.width(), focus.tile.x, m_side, field.x(), field.width()),
                originFor(m_bounds.y(), m_bounds.height(), focus.tile.y, m_side, field.y(), field.height())};
}

QRect ChartSheet::boxOf(TilePos tile) const
{
    return {m_origin + QPoint(tile.x, tile.y) * m_side, QSize(m_side, m_side)};
}

TilePos ChartSheet::tileAt(QPoint pixel) const
{
    const QPointF tile = QPointF(pixel - m_origin) / m_side;
    return {qFloor(tile.x()), qFloor(tile.y())};
}

TilePos ChartSheet::clamped(TilePos tile) const
{
    return {std::clamp(tile.x, m_bounds.left(), m_bounds.right()),
            std::clamp(tile.y, m_bounds.top(), m_bounds.bottom())};
}

void ChartSheet::paint(QPainter& painter, const ScreenFit& fit, const World& world, const GameState& state,
                       TilePos cursor) const
{
    painter.save();
    painter.translate(fit.target().topLeft());
    painter.scale(fit.scale(), fit.scale());
    painter.setClipRect(field);
    const auto mark = [&](Place place, const auto& draw) {
        const QRectF box = boxOf(place.tile);
        if (place.level != m_level || !box.intersects(field))
            return;
        painter.save();
        painter.translate(box.center());
        painter.scale(m_side / 2.0, m_side / 2.0);
        draw();
        painter.restore();
    };
    for (const Place& place : m_chart.tiles.keys())
        mark(place, [&] { painter.fillRect(QRectF(-0.97, -0.97, 1.94, 1.94), wash); });
    for (const Place& place : m_chart.tiles.keys())
        mark(place, [&] { drawRails(painter, waysAt(world.dungeon(), place)); });
    const Outlook outlook = outlookOf(world, state).value_or(Outlook());
    for (const Track track : outlook.line) {
        if (m_chart.tiles.contains(track.place))
            mark(track.place, [&] { drawRoute(painter, track); });
    }
    for (auto tile = m_chart.tiles.begin(); tile != m_chart.tiles.end(); ++tile) {
        mark(tile.key(), [&] { drawFloor(painter, *tile); });
        mark(tile.key(), [&] {
            for (const Direction side : allDirections) {
                const auto next = m_chart.tiles.find(tile.key().moved(side));
                drawFace(painter, tile->face(side),
                         next == m_chart.tiles.end() ? std::nullopt : std::optional(next->face(opposite(side))));
                painter.rotate(90);
            }
        });
    }
    for (const Place& place : m_chart.notes.keys())
        mark(place, [&] { drawNote(painter); });
    const Pose party = state.party.pose;
    if (const std::optional<WagonRef> ridden = state.fleet.at(party.place)) {
        for (const Wagon& wagon : state.fleet.trainOf(*ridden).wagons)
            mark(wagon.track.place, [&] { drawWagon(painter, wagon.track); });
    }
    mark(party.place, [&] { drawParty(painter, party.facing); });
    mark({m_level, cursor}, [&] { drawCursor(painter); });
    painter.restore();
}

} // namespace dm
