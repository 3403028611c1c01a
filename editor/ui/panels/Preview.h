#pragma once

#include "editor/ui/Workspace.h"
#include "game/rules/world/World.h"

#include <QTimer>
#include <QWidget>

namespace dm::editor {

/// What the camera sees, drawn as the game would draw it. It is redrawn only after a change, and only while in sight.
class Preview : public QWidget {
    Q_OBJECT

public:
    explicit Preview(const Workspace& workspace);

    QSize sizeHint() const override { return {364, 221}; }
    QSize minimumSizeHint() const override { return viewSize / 2; }
    /// How often the dungeon has been made ready to draw, which takes long for a large one.
    int worldsBuilt() const { return m_worldsBuilt; }
    /// With the lamp, every level is shown in full light.
    void toggleLamp();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void invalidate();
    void dropWorld();
    const World& world();

    const Workspace& m_workspace;
    std::unique_ptr<const World> m_world; ///< Null when it is out of date.
    bool m_hasLamp = false;
    int m_worldsBuilt = 0;
    QImage m_view; ///< Null when it is out of date.
    QTimer m_pause;
};

} // namespace dm::editor
