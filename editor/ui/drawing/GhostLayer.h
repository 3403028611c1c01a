#pragma once

#include "editor/tools/Rehearsal.h"
#include "editor/ui/map/MapCanvas.h"

namespace dm::editor {

/// Shows on the map what a click would do, or why it would do nothing, and the size of a shape being dragged out.
class GhostLayer : public QObject {
    Q_OBJECT

public:
    GhostLayer(Workspace& workspace, MapCanvas& map);

    /// The words beside the pointer.
    const QString& caption() const { return m_caption; }

private:
    void forget();
    void follow();
    void foresee(const Target& target);
    void measure();
    void setCoverage(const QRegion& tiles);
    void setCaption(const QString& text, TilePos beside);
    void updateMap();
    bool isRefused() const { return m_rehearsal && !m_rehearsal->refusal.isEmpty(); }

    void paint(const MapSheet& sheet) const;
    void paintOutcome(const MapSheet& sheet, const Rehearsal& rehearsal) const;

    Workspace& m_workspace;
    MapCanvas& m_map;
    /// The tile of the last click, while the pointer stays there: the next click's outcome would hide that one's.
    std::optional<Place> m_clicked;
    std::optional<Ghost> m_ghost;
    std::optional<Rehearsal> m_rehearsal;
    QRegion m_coverage;
    qint64 m_covered = 0;
    QRect m_extent;
    QString m_caption;
    QRect m_captionBox; ///< In the widget.
};

} // namespace dm::editor
