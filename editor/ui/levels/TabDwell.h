#pragma once

#include "editor/tools/ToolBox.h"

#include <QTimer>

class QTabBar;

namespace dm::editor {

/// Turns to a level when a wire that is being dragged from the map rests on its tab.
/// The map has the mouse for as long as the drag lasts, so the tabs hear nothing of it themselves.
class TabDwell : public QObject {
public:
    TabDwell(QTabBar& tabs, QWidget& map, const ToolBox& tools);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QTabBar& m_tabs;
    const ToolBox& m_tools;
    int m_tab = -1;
    QTimer m_rest;
};

} // namespace dm::editor
