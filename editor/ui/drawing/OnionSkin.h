#pragma once

#include "editor/ui/map/MapCanvas.h"

namespace dm::editor {

/// Lays the outline of the level above or below over the map, where it lies in the stack.
class OnionSkin : public QObject {
    Q_OBJECT

public:
    OnionSkin(Workspace& workspace, MapCanvas& map);

    /// -1 for the level above, 1 for the one below and 0 for neither.
    void show(int levelsDown);

private:
    void paint(const MapSheet& sheet) const;
    void paintLevel(const MapSheet& sheet, const Level& level, QPoint shift) const;
    void paintTitle(const MapSheet& sheet) const;
    /// Null if there is none that way.
    const Level* shownLevel() const;
    QColor tint() const;

    Workspace& m_workspace;
    MapCanvas& m_map;
    int m_levelsDown = 0;
};

} // namespace dm::editor
