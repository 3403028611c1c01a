#pragma once

#include "editor/ui/Workspace.h"

#include <QStatusBar>
#include <QTimer>

namespace dm::editor {

class Label;
class MapCanvas;

/// How to use the tool in hand, or for a while what an edit had to say; then what is under the pointer, and the zoom.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    StatusBar(const Workspace& workspace, const MapCanvas& map);

private:
    void showHint();
    void showNotice(const QString& text);
    void showPointer();

    const Workspace& m_workspace;
    const MapCanvas& m_map;
    Label* m_message;
    Label* m_pointer;
    Label* m_zoom;
    QTimer m_noticeTime;
};

} // namespace dm::editor
