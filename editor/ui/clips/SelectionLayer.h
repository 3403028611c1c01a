#pragma once

#include "editor/tools/clips/Carrier.h"
#include "editor/ui/map/MapCanvas.h"

namespace dm::editor {

/// Shows on the map a selection of more than one object, and the clip that a tool holds.
class SelectionLayer : public QObject {
public:
    SelectionLayer(Workspace& workspace, MapCanvas& map);

    /// For after the clip has been turned.
    void repaintLoad();

private:
    std::optional<Carrier::Load> load() const;
    void followLoad();
    void paintSelection(const MapSheet& sheet) const;
    void paintLoad(const MapSheet& sheet) const;

    Workspace& m_workspace;
    MapCanvas& m_map;
    QRect m_shownLoad;
};

} // namespace dm::editor
