#pragma once

#include "game/save/Chart.h"
#include "game/save/Game.h"
#include "game/ui/screen/ScreenFit.h"

namespace dm {

/// Where the map opens: on the party, or for one that rides, as far ahead of its train as the line is charted.
Place focusOf(const Game& game);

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

    /// Rails never move, so those of the charted tiles come from the world.
    void paint(QPainter& painter, const ScreenFit& fit, const World& world, const GameState& state,
               TilePos cursor) const;

private:
    Chart m_chart;
    int m_level;
    QRect m_bounds; ///< In tiles.
    int m_side = 0;
    QPoint m_origin; ///< The corner of tile 0,0.
};

} // namespace dm
