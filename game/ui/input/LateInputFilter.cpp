#include "game/ui/input/LateInputFilter.h"

#include <QCoreApplication>
#include <QDialog>
#include <QThread>

namespace dm {
namespace {

/// Releases are let through, so that nothing stays held.
bool beginsInput(QEvent::Type type)
{
    switch (type) {
    case QEvent::KeyPress:
    case QEvent::Shortcut:
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::ContextMenu:
    case QEvent::Wheel:
    case QEvent::Drop:
        return true;
    default:
        return false;
    }
}

} // namespace

LateInputFilter::LateInputFilter(QObject* parent) : QObject(parent)
{
    QCoreApplication::instance()->installEventFilter(this);
}

bool LateInputFilter::eventFilter(QObject* object, QEvent* event)
{
    const int depth = thread()->loopLevel();
    const auto isOpen = [](const QWidget* dialog) { return dialog && dialog->isVisible(); };
    std::erase_if(m_dialogs, [&](const auto& entry) { return entry.first > depth && !isOpen(entry.second); });
    if (event->type() == QEvent::Show && !event->spontaneous()) {
        if (auto* const dialog = qobject_cast<QDialog*>(object); dialog && dialog->isModal())
            m_dialogs[depth + 1] = dialog;
    }
    const bool closesWindow = event->type() == QEvent::Close && object->isWindowType();
    if (!beginsInput(event->type()) && !closesWindow)
        return false;
    const auto innermost = m_dialogs.find(depth);
    const bool isLate = innermost != m_dialogs.end() && innermost->second && !isOpen(innermost->second);
    // A Close goes ahead unless it is ignored.
    if (isLate && closesWindow)
        event->ignore();
    return isLate;
}

} // namespace dm
