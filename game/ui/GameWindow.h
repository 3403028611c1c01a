#pragma once

#include "game/ui/input/Pointing.h"
#include "game/ui/screen/Panel.h"
#include "game/ui/screen/ScreenFit.h"
#include "game/ui/sound/Speaker.h"
#include "game/view/Renderer.h"

#include <QBasicTimer>
#include <QElapsedTimer>
#include <QWidget>
#include <memory>

namespace dm {

/// The game in a window of its own. W or Up steps forward, Q and E turn, Space uses; docs/playing.md has the rest.
class GameWindow : public QWidget {
    Q_OBJECT

public:
    GameWindow(std::shared_ptr<const Renderer> renderer, Dungeon dungeon, Pose start, QWidget* parent = nullptr);
    ~GameWindow() override;

    /// Gives up this game for a new one.
    void play(Dungeon dungeon, Pose start);

    const GameState& state() const { return m_play->state(); }
    const DrawList& drawList() const { return m_drawList; }
    const Panel& panel() const { return m_panel; }
    /// Where the middle of a pixel of the game's screen is in this widget.
    QPoint mapFromScreen(QPoint pixel) const;

    /// Parts the game from the real clock, so that time passes only in advance().
    void stopClock();
    /// Lets time pass at once. A key pressed while the party is busy waits for it: 10 ticks cover any step or turn.
    void advance(int ticks);

    QSize sizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void timerEvent(QTimerEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    ScreenFit fit() const;
    QRect mapFromScreen(const QRect& area) const;
    double motionProgress() const;
    /// The view as it shows at this instant, in the midst of whatever moves it.
    QImage movingView() const;
    void playSounds();
    bool handleWindowKey(const QKeyEvent& event);
    std::optional<Aim> aim() const;
    /// Whether a click that would give this command turns the page of the author's words instead.
    bool isForNotice(const Command& command) const;
    void pointAt(std::optional<QPoint> pixel);
    void click(QPoint pixel);
    void playAgain();

    void renderViews();
    void refreshPanel();
    void refreshCursor();

    std::shared_ptr<const Renderer> m_renderer;
    std::unique_ptr<Playthrough> m_play;

    QBasicTimer m_frameTimer;
    QElapsedTimer m_sinceFrame;
    double m_tickFraction = 0; ///< Real time that has not yet made a whole tick.

    DrawList m_drawList;
    QImage m_view;
    QImage m_viewBefore;  ///< From where the motion began.
    QImage m_viewBetween; ///< From where the passage began.
    Panel m_panel;
    std::optional<QPoint> m_pointer;          ///< In the screen's pixels.
    std::pair<ImageRef, double> m_cursorIcon; ///< The item on the pointer, and its scale.
    bool m_showsDebug = false;
    Speaker m_speaker;
};

} // namespace dm
