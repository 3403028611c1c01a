#include "game/ui/motion/Transition.h"

#include "game/view/table/Projection.h"

#include <QEasingCurve>
#include <QPainter>
#include <QRandomGenerator>
#include <cmath>
#include <numbers>

namespace dm {
namespace {

/// The width of the wall ahead, so that the two views agree where they overlap.
constexpr int slideDistance = 320;
constexpr double bumpZoom = 0.035;
constexpr double bumpShift = 6;
constexpr double pi = std::numbers::pi;

/// How much larger everything looks after walking that many tiles toward it.
double zoomAfter(double tiles)
{
    return projection::scaleAt(tiles * projection::tileSide) / projection::scaleAt(0);
}

void drawZoomed(QPainter& painter, const QImage& view, double zoom)
{
    painter.drawImage(QRectF(projection::vanishingPoint * (1 - zoom), QSizeF(view.size()) * zoom), view);
}

/// The view from the tile behind grows past the edges while the view from the tile ahead fades in within it.
void walk(QPainter& painter, const QImage& behind, const QImage& ahead, double progress)
{
    drawZoomed(painter, behind, zoomAfter(progress));
    painter.setOpacity(progress);
    drawZoomed(painter, ahead, zoomAfter(progress - 1));
}

/// The two views side by side, cross-faded where they overlap.
void slide(QPainter& painter, const QImage& left, const QImage& right, double progress)
{
    const int shift = qRound(slideDistance * progress);
    painter.drawImage(slideDistance - shift, 0, right);
    painter.drawImage(-shift, 0, left);
    painter.setOpacity(progress);
    painter.drawImage(slideDistance - shift, 0, right);
}

void shift(QPainter& painter, Verb verb, const QImage& before, const QImage& after, double progress)
{
    if (verb == Verb::Forward)
        walk(painter, before, after, progress);
    else if (verb == Verb::Back)
        walk(painter, after, before, 1 - progress);
    else if (verb == Verb::Right || verb == Verb::TurnRight)
        slide(painter, before, after, progress);
    else
        slide(painter, after, before, 1 - progress);
}

void bump(QPainter& painter, const QImage& view, Verb verb, double progress)
{
    const double lean = std::sin(pi * progress);
    if (verb == Verb::Forward || verb == Verb::Back)
        drawZoomed(painter, view, 1 + lean * (verb == Verb::Forward ? bumpZoom : -bumpZoom / 2));
    else
        painter.drawImage(qRound(lean * (verb == Verb::Left ? bumpShift : -bumpShift)), 0, view);
}

double ease(QEasingCurve::Type curve, double progress)
{
    return QEasingCurve(curve).valueForProgress(progress);
}

void veil(QPainter& painter, QColor colour, double opacity)
{
    colour.setAlphaF(static_cast<float>(std::clamp(opacity, 0.0, 1.0)));
    painter.fillRect(painter.window(), colour);
}

/// Darkness that is whole at one height and gone at another.
void shade(QPainter& painter, double darkAt, double clearAt)
{
    QLinearGradient gradient(0, darkAt, 0, clearAt);
    gradient.setStops({{0, Qt::black}, {1, Qt::transparent}});
    painter.fillRect(QRectF(0, darkAt, viewSize.width(), clearAt - darkAt).normalized(), gradient);
}

/// The room rushes up and away, the shaft goes by, and the room below comes up to meet the party with a jolt.
void fall(QPainter& painter, const QImage& above, const QImage& below, double progress)
{
    constexpr double landing = 0.72;
    constexpr int shaft = 130;
    const int height = viewSize.height();
    if (progress >= landing) {
        const double since = (progress - landing) / (1 - landing);
        painter.drawImage(0, qRound(-16 * std::sin(2 * pi * since) * (1 - since)), below);
        return;
    }
    const double drop = progress / landing;
    const int top = -qRound((height + shaft) * drop * drop);
    painter.drawImage(0, top, above);
    painter.drawImage(0, top + height + shaft, below);
    // The shaft's walls are the view's own ceiling, smeared by speed.
    const QRect walls(0, top + height, viewSize.width(), shaft);
    painter.drawImage(walls, above, QRect(0, 0, viewSize.width(), 1));
    painter.fillRect(walls, QColor(0, 0, 0, 90));
    const double blur = 90 * std::sin(pi * drop);
    for (const int lip : {walls.top(), walls.bottom() + 1}) {
        shade(painter, lip, lip - blur / 2);
        shade(painter, lip, lip + blur / 2);
    }
}

/// A few bobbing paces into the dark, and out of it on the other level. `rise` is 1 going up and -1 going down.
void climb(QPainter& painter, const QImage& before, const QImage& after, int rise, double progress)
{
    const bool isLeaving = progress < 0.5;
    const double depth = 1 - std::abs(2 * progress - 1);
    const double pace = 5 * std::abs(std::sin(4 * pi * progress));
    painter.translate(0, (isLeaving ? rise : -rise) * 22 * depth - pace * depth);
    drawZoomed(painter, isLeaving ? before : after, 1 + 0.3 * depth);
    painter.resetTransform();
    veil(painter, Qt::black, 1.15 * ease(QEasingCurve::InOutSine, depth));
}

/// The view ripples and fills with blue light and rising sparks, and another clears out of it.
void teleport(QPainter& painter, const QImage& before, const QImage& after, double progress)
{
    const double strength = 1 - std::abs(2 * progress - 1);
    const QImage& view = progress < 0.5 ? before : after;
    painter.drawImage(0, 0, view);
    for (int y = 0; y < view.height(); ++y) {
        const int shift = qRound(14 * strength * std::sin(y / 7.0 + 18 * progress));
        painter.drawImage(shift, y, view, 0, y, view.width(), 1);
    }
    veil(painter, QColor(30, 70, 170), 0.85 * strength);
    painter.setCompositionMode(QPainter::CompositionMode_Plus);
    painter.setOpacity(strength * strength);
    QRadialGradient glow(painter.window().center(), 270);
    glow.setStops({{0, QColor(170, 170, 150)}, {0.45, QColor(40, 80, 100)}, {1, Qt::black}});
    painter.fillRect(painter.window(), glow);
    painter.setOpacity(strength);
    QRandomGenerator random(1);
    for (int spark = 0; spark < 140; ++spark) {
        const int speed = random.bounded(40, 200);
        const int x = random.bounded(view.width());
        const int y = random.bounded(view.height() + speed) - qRound(speed * progress);
        painter.fillRect(x, y, 1 + speed / 150, speed / 25, QColor(150, 210, 255));
    }
}

} // namespace

QImage transitionView(const Motion& motion, const QImage& before, const QImage& after, double progress)
{
    QImage view = after;
    QPainter painter(&view);
    if (motion.isBump)
        bump(painter, after, motion.verb, progress);
    else
        shift(painter, motion.verb, before, after, ease(QEasingCurve::InOutSine, progress));
    painter.end();
    return view;
}

QImage rideView(Verb verb, const QImage& before, const QImage& after, double progress)
{
    QImage view = after;
    QPainter painter(&view);
    shift(painter, verb, before, after, progress);
    painter.end();
    return view;
}

QImage passageView(Passage::Kind kind, const QImage& before, const QImage& after, double progress)
{
    QImage view = after;
    QPainter painter(&view);
    if (kind == Passage::Kind::Fall)
        fall(painter, before, after, progress);
    else if (kind == Passage::Kind::Teleport)
        teleport(painter, before, after, progress);
    else
        climb(painter, before, after, kind == Passage::Kind::StairsUp ? 1 : -1, progress);
    painter.end();
    return view;
}

QImage reelingView(const QImage& view, double progress)
{
    const double force = 1 - progress;
    QImage shaken = view;
    QPainter painter(&shaken);
    painter.drawImage((QPointF(std::cos(17 * progress), std::sin(23 * progress)) * 7 * force * force).toPoint(), view);
    QRadialGradient rim(view.rect().center(), 270);
    rim.setStops({{0.4, QColor(190, 20, 10, 10)}, {1, QColor(140, 0, 0, 215)}});
    painter.setOpacity(force);
    painter.fillRect(view.rect(), rim);
    painter.end();
    return shaken;
}

} // namespace dm
