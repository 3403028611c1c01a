#pragma once

#include "editor/ui/cutter/FrameTable.h"

#include <QTimer>
#include <QWidget>

namespace dm::editor {

/// Plays the picture or animation to which the first chosen frame belongs, at the game's speed.
class FramePreview : public QWidget {
    Q_OBJECT

public:
    explicit FramePreview(FrameTable& table);

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void follow();
    void showFrame(qsizetype index);
    QString caption() const;

    FrameTable& m_table;
    SpriteSheet::Object m_object;
    Sprite m_sprite;
    qsizetype m_shown = 0;
    QTimer m_timer;
};

} // namespace dm::editor
