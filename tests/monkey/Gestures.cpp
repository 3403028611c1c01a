#include "tests/monkey/Gestures.h"

#include <QApplication>
#include <QTest>
#include <QWindow>

namespace dm::test {

void Gestures::addAny(QWidget& window)
{
    if (roll(2) == 0)
        addKey(window);
    else
        addPointing(window);
}

void Gestures::send()
{
    while (!m_waiting.empty()) {
        const std::function<void()> event = std::move(m_waiting.front());
        m_waiting.pop_front();
        event();
    }
}

Qt::KeyboardModifiers Gestures::anyModifiers()
{
    constexpr std::array chords{Qt::KeyboardModifiers(Qt::ShiftModifier), Qt::KeyboardModifiers(Qt::ControlModifier),
                                Qt::KeyboardModifiers(Qt::AltModifier), Qt::ControlModifier | Qt::ShiftModifier};
    return roll(6) == 0 ? chords[static_cast<size_t>(roll(chords.size()))] : Qt::NoModifier;
}

void Gestures::addKey(QWidget& window)
{
    using enum Qt::Key;
    static const QString typed = "abcdefghijklmnopqrstuvwxyzwwwwadqe0123456789   <>&\"'[]+-=,./é";
    constexpr std::array others{Key_Return, Key_Return, Key_Escape, Key_Tab,  Key_Backspace, Key_Delete, Key_Up,
                                Key_Down,   Key_Left,   Key_Right,  Key_Home, Key_End,       Key_PageUp, Key_PageDown};
    QString text;
    int key = Key_F1 + roll(12);
    if (const int kind = roll(20); kind < 13) {
        text = typed[roll(typed.size())];
        key = text.toUpper()[0].unicode();
    } else if (kind < 19) {
        key = others[static_cast<size_t>(roll(others.size()))];
    }
    const Qt::KeyboardModifiers modifiers = anyModifiers();
    if (modifiers.testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        text.clear();
    for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
        m_waiting.emplace_back([=, target = QPointer(window.windowHandle())] {
            if (target)
                qt_handleKeyEvent(target, type, key, modifiers, text);
        });
    }
}

void Gestures::addPointing(QWidget& window)
{
    constexpr std::array buttons{Qt::RightButton, Qt::RightButton, Qt::MiddleButton};
    const Qt::MouseButton button = roll(5) == 0 ? buttons[static_cast<size_t>(roll(buttons.size()))] : Qt::LeftButton;
    const Qt::KeyboardModifiers modifiers = anyModifiers();
    QPoint point = pointIn(window);
    m_clock += 1000;
    addMouse(window, QEvent::MouseMove, point, Qt::NoButton, modifiers);
    if (roll(12) == 0) {
        m_waiting.emplace_back([=, turn = QPoint(0, 120 * (roll(7) - 3)), target = QPointer(window.windowHandle())] {
            if (!target)
                return;
            QWheelEvent wheel(point, target->mapToGlobal(point), {}, turn, {}, modifiers, Qt::NoScrollPhase, false);
            QApplication::sendEvent(target, &wheel);
        });
    }
    for (int clicks = roll(10) == 0 ? 2 : 1; clicks > 0; --clicks) {
        addMouse(window, QEvent::MouseButtonPress, point, button, modifiers);
        // A command may come in the middle of a drag.
        const bool isInterrupted = roll(8) == 0;
        if (isInterrupted)
            addKey(window);
        for (int moves = isInterrupted || roll(4) == 0 ? 1 + roll(3) : 0; moves > 0; --moves) {
            point += QPoint{roll(241) - 120, roll(241) - 120};
            addMouse(window, QEvent::MouseMove, point, button, modifiers);
        }
        addMouse(window, QEvent::MouseButtonRelease, point, button, modifiers);
    }
}

/// For a move, `button` is the one that is held.
void Gestures::addMouse(QWidget& window, QEvent::Type type, QPoint point, Qt::MouseButton button,
                        Qt::KeyboardModifiers modifiers)
{
    m_waiting.emplace_back([=, time = ++m_clock, target = QPointer(window.windowHandle())] {
        if (target) {
            qt_handleMouseEvent(target, point, target->mapToGlobal(point),
                                type == QEvent::MouseButtonRelease ? Qt::NoButton : button,
                                type == QEvent::MouseMove ? Qt::NoButton : button, type, modifiers, time);
        }
    });
}

/// Half are anywhere, and half in a widget that is picked whatever its size.
QPoint Gestures::pointIn(const QWidget& window)
{
    QList<const QWidget*> widgets{&window};
    if (roll(2) == 0) {
        for (const QWidget* child : window.findChildren<QWidget*>()) {
            if (child->isVisible() && child->window() == &window && !child->size().isEmpty())
                widgets.append(child);
        }
    }
    const QWidget& widget = *widgets[roll(widgets.size())];
    return widget.mapTo(&window, QPoint{roll(widget.width()), roll(widget.height())});
}

} // namespace dm::test
