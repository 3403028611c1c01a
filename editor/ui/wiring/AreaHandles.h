#pragma once

#include "editor/tools/links/AreaGrip.h"
#include "editor/ui/map/MapCanvas.h"

namespace dm::editor {

/// Shows the handles of a selected trigger area or blocker, and over each a pointer that says which way it goes.
class AreaHandles : public QObject {
public:
    AreaHandles(MapCanvas& map, const Workspace& workspace);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// The selection, if the tool in hand would take hold of its handles.
    std::optional<ObjectRef> subject() const;
    void paint(const MapSheet& sheet) const;
    void repaint();

    MapCanvas& m_map;
    const Workspace& m_workspace;
    bool m_isOverOne = false;
};

} // namespace dm::editor
