#include "editor/ui/features/Features.h"

#include <QCollator>
#include <QDockWidget>
#include <QEvent>
#include <QLayout>
#include <QMainWindow>
#include <QMenu>
#include <QSettings>

namespace dm::editor {
namespace {

constexpr auto layoutKey = "editor/layout";

/// Keeps the docks as the author left them, from one window to the next.
class LayoutKeeper : public QObject {
public:
    explicit LayoutKeeper(Shell& shell) : QObject(&shell.window), m_shell(shell), m_usual(shell.window.saveState())
    {
        m_isSized = shell.window.restoreState(QSettings().value(layoutKey).toByteArray());
        shell.window.installEventFilter(this);
        shell.onClosing([&window = shell.window] { QSettings().setValue(layoutKey, window.saveState()); });
    }

    void reset()
    {
        // Qt 6.4 shows the tab bars as it walks a set of them, and crashes if showing one lays the window out afresh.
        QLayout& layout = *m_shell.window.layout();
        layout.setEnabled(false);
        m_shell.window.restoreState(m_usual);
        layout.setEnabled(true);
        layout.invalidate();
        layout.activate();
        for (const Berth berth : {Berth::Left, Berth::LowerLeft, Berth::UpperRight, Berth::Right, Berth::Bottom}) {
            if (QDockWidget* dock = m_shell.frontDock(berth))
                dock->raise();
        }
        sizeDocks();
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::Show && !std::exchange(m_isSized, true))
            sizeDocks();
        return false;
    }

private:
    void sizeDocks() const
    {
        const QSize room = m_shell.window.size();
        const int right = std::clamp(room.width() * 24 / 100, 320, 460);
        const int minimap = room.height() / 4;
        const int preview = right * viewSize.height() / viewSize.width();
        resize(Qt::Horizontal, {{Berth::Left, room.width() < 1700 ? 256 : 300}, {Berth::Right, right}});
        resize(Qt::Vertical, {{Berth::Left, room.height() - minimap},
                              {Berth::LowerLeft, minimap},
                              {Berth::UpperRight, preview},
                              {Berth::Right, room.height() - preview},
                              {Berth::Bottom, room.height() / 6}});
    }

    void resize(Qt::Orientation way, const QList<std::pair<Berth, int>>& wanted) const
    {
        QList<QDockWidget*> docks;
        QList<int> sizes;
        for (const auto& [berth, size] : wanted) {
            if (QDockWidget* dock = m_shell.frontDock(berth)) {
                docks.append(dock);
                sizes.append(size);
            }
        }
        m_shell.window.resizeDocks(docks, sizes, way);
    }

    Shell& m_shell;
    QByteArray m_usual;
    bool m_isSized = false;
};

/// Unlike the dock's own action, this brings forward a dock that is behind another, and keeps its name.
void addToggle(const Shell& shell, QMenu& menu, QDockWidget* dock)
{
    const QString name = dock->windowTitle();
    const QString hint = Shell::tr("Show or close the %1 panel.").arg(name);
    QAction* action = shell.add(menu, {"panel", name, hint, dock->toggleViewAction()->shortcuts()}, [] {});
    action->setCheckable(true);
    QObject::connect(dock, &QDockWidget::visibilityChanged, action, &QAction::setChecked);
    QObject::connect(action, &QAction::triggered, dock, [dock](bool isWanted) {
        if (isWanted)
            Shell::present(dock);
        else
            dock->close();
    });
}

} // namespace

void installLayout(Shell& shell)
{
    shell.menu(TopMenu::View).addSeparator();
    QMenu* panels = shell.menu(TopMenu::View).addMenu(Shell::tr("&Panels"));
    QList<QDockWidget*> docks = shell.window.findChildren<QDockWidget*>();
    std::ranges::sort(docks, QCollator(), &QWidget::windowTitle);
    for (QDockWidget* dock : docks)
        addToggle(shell, *panels, dock);
    auto* keeper = new LayoutKeeper(shell);
    shell.add(TopMenu::View,
              {"resetLayout", Shell::tr("&Reset Layout"), Shell::tr("Put every panel back in its usual place.")},
              [keeper] { keeper->reset(); });
}

} // namespace dm::editor
