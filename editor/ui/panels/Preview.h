#pragma once

#include "editor/tools/preview/ViewPicking.h"
#include "editor/ui/Workspace.h"

#include <QTimer>
#include <QWidget>

namespace dm::editor {

/// What the camera sees, drawn as the game would draw it. It is redrawn only after a change, and only while in sight.
/// A click selects what it shows, and a drag moves a decoration.
class Preview : public QWidget {
    Q_OBJECT

public:
    explicit Preview(Workspace& workspace);

    QSize sizeHint() const override { return {364, 221}; }
    QSize minimumSizeHint() const override { return viewSize / 2; }
    /// With the lamp, every level is shown in full light.
    void toggleLamp();
    /// Where it shows the view.
    QRectF frame() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    /// A decoration that the left button holds.
    struct Hold {
        DecorationDrag drag;
        QPointF pressed; ///< Where the pointer was at first, and
        QPointF pointer; ///< where it last was, in the widget.
        QPointF pixel;   ///< Of the view, that the decoration has been taken to. With Shift it lags behind.
        std::unique_ptr<Transaction> edit = {};
    };

    void invalidate();
    const DrawList& drawList();
    QPointF pixelAt(QPointF point) const;
    std::optional<ObjectRef> objectOf(const DrawEntry* entry) const;
    void hover(std::optional<QPointF> point);
    void dragTo(Hold& hold, const QMouseEvent& event);
    void letGo();
    /// The camera turns to what is selected, which it must not do under the pointer.
    void holdingCamera(const std::function<void()>& act);

    Workspace& m_workspace;
    bool m_hasLamp = false;
    std::optional<DrawList> m_list;   ///< Nothing when it is out of date.
    std::optional<size_t> m_outlined; ///< An entry of it.
    QImage m_view;                    ///< Null when it is out of date.
    std::optional<Hold> m_hold;
    QTimer m_pause;
};

} // namespace dm::editor
