#pragma once

#include "common/map/Level.h"
#include "editor/ui/style/Pictures.h"

#include <QTransform>

namespace dm::editor {

/// A whole level in flat colours, fitted into a widget. It redraws only the tiles that it is told have changed.
class LevelThumbnail {
public:
    /// From tiles to the widget's points.
    static QTransform placing(const QWidget& widget, const Level& level);

    void invalidate() { m_picture = {}; }
    void invalidate(const QRect& tiles) { m_stale |= tiles + (QMargins() + 1); }

    void paint(QPainter& painter, const QWidget& widget, const Catalogs& catalogs, const Pictures& pictures,
               const Level& level);
    static void paintStart(QPainter& painter, const QTransform& placing, Pose start);

private:
    QImage m_picture;
    QRect m_stale;
};

} // namespace dm::editor
