#include "editor/ui/levels/TabDwell.h"

#include <QMouseEvent>
#include <QTabBar>

namespace dm::editor {

TabDwell::TabDwell(QTabBar& tabs, QWidget& map, const ToolBox& tools) : QObject(&tabs), m_tabs(tabs), m_tools(tools)
{
    map.installEventFilter(this);
    m_rest.setSingleShot(true);
    m_rest.setInterval(350);
    connect(&m_rest, &QTimer::timeout, this, [this] { m_tabs.setCurrentIndex(m_tab); });
}

bool TabDwell::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::MouseMove && event->type() != QEvent::MouseButtonRelease)
        return false;
    const QPoint point = m_tabs.mapFromGlobal(static_cast<QMouseEvent*>(event)->globalPosition().toPoint());
    const int tab = m_tools.current().anchor() && m_tabs.rect().contains(point) ? m_tabs.tabAt(point) : -1;
    if (tab < 0)
        m_rest.stop();
    else if (event->type() == QEvent::MouseButtonRelease)
        m_tabs.setCurrentIndex(tab);
    else if (tab != m_tab)
        m_rest.start();
    m_tab = tab;
    return false;
}

} // namespace dm::editor
