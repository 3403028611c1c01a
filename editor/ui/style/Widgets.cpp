#include "editor/ui/style/Widgets.h"
#include "editor/ui/style/Icons.h"

namespace dm::editor {

QSpinBox* makeNumberBox(const char* objectName, int value, int least, int most)
{
    auto* box = new QSpinBox;
    box->setObjectName(objectName);
    box->setRange(least, most);
    box->setValue(value);
    return box;
}

QPushButton* makePlainButton(const QString& text, const QString& objectName)
{
    auto* button = new QPushButton(text);
    button->setObjectName(objectName);
    button->setAutoDefault(false);
    return button;
}

QToolButton* makeRowButton(Glyph glyph, const QString& hint)
{
    auto* button = new QToolButton;
    button->setIcon(icon(glyph));
    button->setIconSize({14, 14});
    button->setFixedSize(22, 22);
    button->setFocusPolicy(Qt::TabFocus);
    button->setToolTip(hint);
    return button;
}

void retire(QWidget* widget)
{
    if (!widget)
        return;
    widget->setObjectName({});
    for (QObject* child : widget->findChildren<QObject*>())
        child->setObjectName({});
    widget->hide();
    widget->deleteLater();
}

bool isEnter(const QKeyEvent& event)
{
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

Qt::CursorShape cursorFor(Qt::Edges edges)
{
    const bool isAcross = edges.testAnyFlags(Qt::LeftEdge | Qt::RightEdge);
    const bool isDown = edges.testAnyFlags(Qt::TopEdge | Qt::BottomEdge);
    if (isAcross && isDown)
        return edges.testFlag(Qt::LeftEdge) == edges.testFlag(Qt::TopEdge) ? Qt::SizeFDiagCursor : Qt::SizeBDiagCursor;
    if (isAcross || isDown)
        return isAcross ? Qt::SizeHorCursor : Qt::SizeVerCursor;
    return Qt::ArrowCursor;
}

} // namespace dm::editor
