#pragma once

#include "common/io/tiled/Sheets.h"
#include "common/io/tiled/TiledFile.h"

#include <QDialog>

class QLabel;
class QListWidget;

namespace dm::editor {

/// Asks which tiles of a Tiled map are rock and which are rails, beside a picture of the level that would result.
class TileUseDialog : public QDialog {
    Q_OBJECT

public:
    /// `counts` are as tiled::plainTilesOf() gives them.
    TileUseDialog(const tiled::Map& map, const QMap<quint32, qint64>& counts, QWidget* parent);

    const tiled::Uses& uses() const { return m_uses; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addTiles(const QMap<quint32, qint64>& counts);
    void markSelection(tiled::Use use);
    void toggleRock();
    void showUses();
    void showLevel();
    void selectTileAt(QPointF point);

    const tiled::Map& m_map;
    tiled::Sheet m_sheet;
    tiled::Uses m_uses;
    QListWidget* m_tiles;
    QLabel* m_preview;
};

} // namespace dm::editor
