#pragma once

#include "game/save/Chart.h"
#include "game/ui/screen/ScreenFit.h"

namespace dm {

/// One level of a chart, laid out on the parchment and drawn in ink.
class ChartSheet {
public:
    /// All that is charted shows if it fits; otherwise the part around `focus`.
    ChartSheet(Chart chart, Place focus);

    /// Both are in the screen's pixels.
    QRect boxOf(TilePos tile) const;
    TilePos tileAt(QPoint pixel) const;
    /// The nearest tile within the bounds of what is charted.
    TilePos clamped(TilePos tile) const;

    void paint(QPainter& painter, const ScreenFit& fit, Pose party, TilePos cursor) const;

private:
    Chart m_chart;
    int m_level;
    QRect m_bounds; ///< In tiles.
    int m_side = 0;
    QPoint m_origin; ///< The corner of tile 0,0.
};

} // namespace dm
