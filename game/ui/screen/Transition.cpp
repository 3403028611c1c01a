#include "game/ui/screen/Transition.h"

#include "game/view/table/Projection.h"

#include <QEasingCurve>
#include <QPainter>
#include <cmath>
#include <numbers>

namespace dm {
namespace {

/// The width of the wall ahead, so that the two views agree where they overlap.
constexpr int slideDistance = 320;
constexpr double bumpZoom = 0.035;
constexpr double bumpShift = 6;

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

void bump(QPainter& painter, const QImage& view, Verb verb, double progress)
{
    const double lean = std::sin(std::numbers::pi * progress);
    if (verb == Verb::Forward || verb == Verb::Back)
        drawZoomed(painter, view, 1 + lean * (verb == Verb::Forward ? bumpZoom : -bumpZoom / 2));
    else
        painter.drawImage(qRound(lean * (verb == Verb::Left ? bumpShift : -bumpShift)), 0, view);
}

} // namespace

QImage transitionView(const Motion& motion, const QImage& before, const QImage& after, double progress)
{
    QImage view = after;
    QPainter painter(&view);
    const double eased = QEasingCurve(QEasingCurve::InOutSine).valueForProgress(progress);
    if (motion.isBump)
        bump(painter, after, motion.verb, progress);
    else if (motion.verb == Verb::Forward)
        walk(painter, before, after, eased);
    else if (motion.verb == Verb::Back)
        walk(painter, after, before, 1 - eased);
    else if (motion.verb == Verb::Right || motion.verb == Verb::TurnRight)
        slide(painter, before, after, eased);
    else
        slide(painter, after, before, 1 - eased);
    painter.end();
    return view;
}

} // namespace dm
