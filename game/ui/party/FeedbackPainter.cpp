#include "game/ui/party/FeedbackPainter.h"

#include "game/view/table/Projection.h"
#include "game/view/table/ScreenLayout.h"

#include <QCoreApplication>
#include <QPainter>
#include <QPainterPath>

namespace dm {
namespace {

struct Figures {
    Q_DECLARE_TR_FUNCTIONS(Figures)
};

QColor colourOf(Harm harm)
{
    constexpr PerEach<Harm, QRgb> colours{
        {0xf4f6ff, 0xf4f6ff, 0xf0dcb4, 0xffa040, 0xa0e0ff, 0xd0c0ff, 0xa0f060, 0xe0f0ff}};
    return colours[harm];
}

/// The way of a weapon from the right of the middle of the view: a cut across, a thrust inward or a blow from above.
QPainterPath trailOf(Harm harm)
{
    QPainterPath path;
    if (harm == Harm::Point) {
        path.moveTo(130, 125);
        path.quadTo(70, 55, 14, -8);
    } else if (harm == Harm::Blunt) {
        path.moveTo(105, -100);
        path.quadTo(15, -85, 8, 45);
    } else {
        path.moveTo(120, -75);
        path.quadTo(65, 45, -85, 55);
    }
    return path;
}

void paintSwing(QPainter& painter, const Feedback::Swing& swing)
{
    constexpr int pieces = 14;
    const double progress = (swing.age + 1.0) / Feedback::Swing::ticks;
    const double head = std::min(progress * 4, 1.0);
    const double tail = std::max(progress * 1.2 - 0.5, 0.0);
    const QPainterPath trail = trailOf(swing.harm);
    painter.save();
    painter.translate(screen::view.center());
    painter.scale(swing.isFromLeft ? -1 : 1, 1);
    for (const auto& [width, opacity] : {std::pair(7.0, 0.22), {2.6, 0.9}}) {
        QPolygonF blade;
        for (int piece = 0; piece <= pieces; ++piece) {
            const double part = 1.0 * piece / pieces;
            const double along = std::lerp(tail, head, part);
            const QPointF across =
                QLineF::fromPolar(width * std::sin(M_PI * part * part), trail.angleAtPercent(along) + 90).p2();
            blade.prepend(trail.pointAtPercent(along) + across);
            blade.append(trail.pointAtPercent(along) - across);
        }
        painter.setOpacity(opacity * std::min(2.2 - 2 * progress, 1.0));
        painter.setBrush(colourOf(swing.harm));
        painter.drawPolygon(blade);
    }
    painter.restore();
}

/// Ahead is the top of the view, and behind is its foot.
void paintFlash(QPainter& painter, const Feedback::Flash& flash, Direction facing)
{
    const int rightTurns = (static_cast<int>(flash.side) - static_cast<int>(facing) + 4) % 4;
    const TilePos unit = TilePos().moved(turned(Direction::North, rightTurns));
    const QSizeF half = QSizeF(screen::view.size()) / 2;
    const QPointF edge(unit.x * half.width(), unit.y * half.height());
    painter.save();
    painter.translate(QRectF(screen::view).center() + edge);
    painter.scale(unit.x == 0 ? 300 : 115, unit.x == 0 ? 75 : 215);
    QRadialGradient glow({}, 1);
    glow.setStops({{0, QColor(255, 50, 20, 235)}, {0.45, QColor(190, 10, 10, 140)}, {1, QColor(120, 0, 0, 0)}});
    painter.setOpacity(std::min(1.5 * (1 - 1.0 * flash.age / Feedback::Flash::ticks), 1.0));
    painter.fillRect(QRectF(-1, -1, 2, 2), glow);
    painter.restore();
}

/// It spreads from the altar, which is in the middle of the view.
void paintRevival(QPainter& painter, const Feedback::Revival& revival)
{
    QRadialGradient glow(QRectF(screen::view).center(), 110 + 45 * std::sqrt(revival.age));
    glow.setStops({{0, QColor(255, 250, 225)}, {0.35, QColor(255, 205, 110, 170)}, {1, QColor(200, 120, 30, 0)}});
    painter.save();
    painter.setCompositionMode(QPainter::CompositionMode_Screen);
    painter.setOpacity(revival.strength());
    painter.fillRect(screen::view, glow);
    painter.restore();
}

/// At a tall monster's chest, and just over a small one.
ViewPoint pointOf(const Feedback::Floater& floater, Pose party)
{
    const auto metresToward = [&](Direction way) {
        const TilePos unit = TilePos().moved(way);
        const TilePos tile = floater.place.tile;
        const int tiles = (tile.x - party.place.tile.x) * unit.x + (tile.y - party.place.tile.y) * unit.y;
        const double inTile = isAhead(floater.corner.value_or(Corner()), way) ? 0.22 : -0.22;
        return (tiles + (floater.corner ? inTile : 0)) * projection::tileSide;
    };
    return {metresToward(rightOf(party.facing)), 1.2, projection::halfTile - metresToward(party.facing)};
}

TextStyle styleOf(const Feedback::Figure& figure)
{
    if (figure.kind == Feedback::Figure::Kind::Poison)
        return {14, 0xa0f060, QFont::Bold};
    if (figure.kind == Feedback::Figure::Kind::Damage && figure.amount > 0)
        return {std::min(19 + figure.amount / 4.0, 28.0), 0xffe080, QFont::Bold};
    return {14, 0xd8dce8, QFont::Bold};
}

} // namespace

QString textOf(const Feedback::Figure& figure)
{
    switch (figure.kind) {
    case Feedback::Figure::Kind::Healing:
        return QString("+%1").arg(figure.amount);
    case Feedback::Figure::Kind::Miss:
        return Figures::tr("miss");
    case Feedback::Figure::Kind::Dodged:
        return Figures::tr("dodged");
    case Feedback::Figure::Kind::Blocked:
        return Figures::tr("blocked");
    case Feedback::Figure::Kind::Fizzle:
        return Figures::tr("fizzle");
    default:
        return figure.amount > 0 ? QString::number(figure.amount) : Figures::tr("no harm");
    }
}

double opacityOf(const Feedback::Figure& figure)
{
    return std::min(4.0 * (Feedback::Figure::ticks - figure.age) / Feedback::Figure::ticks, 1.0);
}

void paintBlows(QPainter& screen, const Feedback& feedback, Direction facing)
{
    screen.save();
    screen.setClipRect(screen::view);
    screen.setPen(Qt::NoPen);
    for (const Feedback::Flash& flash : feedback.flashes())
        paintFlash(screen, flash, facing);
    for (const Feedback::Swing& swing : feedback.swings())
        paintSwing(screen, swing);
    for (const Feedback::Revival& revival : feedback.revivals())
        paintRevival(screen, revival);
    screen.restore();
}

void paintFloaters(QPainter& window, const ScreenFit& fit, const Feedback& feedback, Pose party)
{
    window.save();
    window.setClipRect(fit.toWindow(screen::view));
    for (const Feedback::Floater& floater : feedback.floaters()) {
        const ViewPoint point = pointOf(floater, party);
        if (floater.place.level != party.place.level || point.z >= 0)
            continue;
        const int rise = qRound(7 * std::sqrt(floater.figure.age)) + 17 * floater.tier;
        QRect box(0, 0, 120, 30);
        box.moveCenter(screen::view.topLeft() + projection::project(point).toPoint() - QPoint(0, rise));
        window.setOpacity(opacityOf(floater.figure));
        Scribe(window, fit).writeOutlined(box, textOf(floater.figure), styleOf(floater.figure));
    }
    window.restore();
}

} // namespace dm
