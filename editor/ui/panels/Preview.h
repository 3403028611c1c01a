#pragma once

#include "editor/ui/Workspace.h"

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
    /// With the lamp, every level is shown in full light.
    void toggleLamp();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void invalidate();
    QImage draw(Pose pose) const;

    const Workspace& m_workspace;
    bool m_hasLamp = false;
    QImage m_view; ///< Null when it is out of date.
    QTimer m_pause;
};

} // namespace dm::editor
