#pragma once

#include "editor/ui/exchange/TileSurvey.h"

#include <QDialog>
#include <QTimer>

class QLabel;
class QListWidget;

namespace dm::editor {

/// Asks which tiles of a Tiled map are rock and which are rails, beside a picture of the level that would result.
class TileUseDialog : public QDialog {
    Q_OBJECT

public:
    TileUseDialog(TileSurvey survey, QWidget* parent);

    const tiled::Uses& uses() const { return m_uses; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addTiles();
    void markSelection(tiled::Use use);
    void toggleRock();
    void showUses();
    void showLevel();
    void drawLevel();
    void selectTileAt(QPointF point);

    TileSurvey m_survey;
    tiled::Uses m_uses;
    QListWidget* m_tiles;
    QLabel* m_preview;
    QTimer m_pause;
};

} // namespace dm::editor
