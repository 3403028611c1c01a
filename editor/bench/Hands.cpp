#include "editor/bench/Hands.h"

#include "editor/ui/map/MapCanvas.h"

#include <QApplication>
#include <QMouseEvent>
#include <QTimer>

namespace dm::editor {

void runFor(int milliseconds)
{
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

void drag(MapCanvas& map, QPointF from, QPointF to, Qt::KeyboardModifiers modifiers)
{
    constexpr int moves = 6;
    const auto send = [&](QEvent::Type type, QPointF tiles) {
        const QPointF point = map.pointAt(tiles);
        QMouseEvent event(type, point, map.mapToGlobal(point),
                          type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                          type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, modifiers);
        QApplication::sendEvent(&map, &event);
        runFor(16);
    };
    send(QEvent::MouseButtonPress, from);
    for (int move = 1; move <= moves; ++move)
        send(QEvent::MouseMove, from + (to - from) * move / moves);
    send(QEvent::MouseButtonRelease, to);
}

void press(QWidget& window, Qt::Key key)
{
    for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
        QKeyEvent event(type, key, {});
        QApplication::sendEvent(window.focusWidget() ? window.focusWidget() : &window, &event);
    }
}

void takeTheSword(QWidget& game)
{
    for (const Qt::Key key : {Qt::Key_W, Qt::Key_D, Qt::Key_F}) {
        press(game, key);
        runFor(600);
    }
}

} // namespace dm::editor
