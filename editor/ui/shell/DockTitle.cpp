#include "editor/ui/shell/DockTitle.h"

#include "editor/ui/style/Icons.h"
#include "editor/ui/style/Labels.h"

#include <QContextMenuEvent>
#include <QDockWidget>
#include <QHBoxLayout>
#include <QMainWindow>
#include <QMenu>
#include <QTabBar>
#include <QToolButton>

namespace dm::editor {

DockTitle::DockTitle(QDockWidget& dock, QMainWindow& frame) : m_dock(dock), m_frame(frame), m_tabs(new QTabBar)
{
    setObjectName("dockTitle");
    setAttribute(Qt::WA_StyledBackground);
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_tabs->setUsesScrollButtons(false);
    m_tabs->setElideMode(Qt::ElideRight);
    m_tabs->setFocusPolicy(Qt::NoFocus);
    m_tabs->installEventFilter(this);

    auto* closer = new QToolButton;
    closer->setIcon(icon(Glyph::Close, Tone::Quiet));
    closer->setIconSize({12, 12});
    closer->setToolTip(tr("Close. The View menu brings it back."));
    closer->setFocusPolicy(Qt::NoFocus);
    connect(closer, &QToolButton::clicked, &dock, &QWidget::close);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 3, 0);
    row->setSpacing(0);
    row->addWidget(m_tabs);
    row->addStretch(1);
    row->addWidget(closer);

    for (DockTitle* earlier : frame.findChildren<DockTitle*>()) {
        earlier->follow(dock);
        follow(earlier->m_dock);
        ++m_rank;
    }
    follow(dock);
    showTabs();
}

void DockTitle::follow(const QDockWidget& dock) const
{
    // These come while the window is still rearranging its docks.
    connect(&dock, &QDockWidget::visibilityChanged, this, &DockTitle::showTabs, Qt::QueuedConnection);
    connect(&dock, &QDockWidget::dockLocationChanged, this, &DockTitle::showTabs, Qt::QueuedConnection);
    connect(&dock, &QDockWidget::topLevelChanged, this, &DockTitle::showTabs, Qt::QueuedConnection);
    connect(&dock, &QWidget::windowTitleChanged, this, &DockTitle::showTabs, Qt::QueuedConnection);
}

void DockTitle::showTabs()
{
    m_group = m_dock.isFloating() ? QList<QDockWidget*>() : m_frame.tabifiedDockWidgets(&m_dock);
    m_group.removeIf([](const QDockWidget* dock) { return dock->isHidden() || dock->isFloating(); });
    m_group.append(&m_dock);
    std::ranges::sort(m_group, {}, [this](const QDockWidget* dock) {
        return (dock == &m_dock ? this : qobject_cast<DockTitle*>(dock->titleBarWidget()))->m_rank;
    });
    while (m_tabs->count() > m_group.size())
        m_tabs->removeTab(0);
    while (m_tabs->count() < m_group.size())
        m_tabs->addTab({});
    for (int index = 0; index < m_tabs->count(); ++index)
        m_tabs->setTabText(index, withoutMnemonics(m_group[index]->windowTitle()));
    m_tabs->setCurrentIndex(static_cast<int>(m_group.indexOf(&m_dock)));
}

bool DockTitle::eventFilter(QObject* /*watched*/, QEvent* event)
{
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        if (QDockWidget* chosen = m_group.value(m_tabs->tabAt(static_cast<QMouseEvent*>(event)->pos()), &m_dock);
            chosen != &m_dock) {
            chosen->raise();
            return true;
        }
        [[fallthrough]];
    case QEvent::MouseMove:
    case QEvent::MouseButtonRelease:
    case QEvent::Wheel:
        // The dock gets these, so that it is dragged and floated by its tab.
        event->ignore();
        return true;
    default:
        return false;
    }
}

void DockTitle::contextMenuEvent(QContextMenuEvent* event)
{
    QMenu menu(this);
    menu.addAction(m_dock.isFloating() ? tr("&Dock") : tr("&Float"), this,
                   [this] { m_dock.setFloating(!m_dock.isFloating()); });
    menu.addAction(tr("&Close"), &m_dock, &QWidget::close);
    menu.exec(event->globalPos());
}

} // namespace dm::editor
