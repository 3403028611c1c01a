#pragma once

#include "game/ui/GameClock.h"
#include "game/ui/input/HandCursor.h"
#include "game/ui/input/Pilot.h"
#include "game/ui/input/ReplayPace.h"
#include "game/ui/motion/PartyView.h"
#include "game/ui/screen/Panel.h"
#include "game/ui/screen/ScreenWidget.h"
#include "game/ui/sound/Speaker.h"
#include "game/ui/story/Hints.h"

#include <memory>

namespace dm {

/// The game in a window of its own. W or Up steps forward, Q and E turn, Space uses; docs/playing.md has the rest.
class GameWindow : public ScreenWidget {
    Q_OBJECT

public:
    GameWindow(std::shared_ptr<const Renderer> renderer, const Game& game, QWidget* parent = nullptr);
    GameWindow(std::shared_ptr<const Renderer> renderer, std::shared_ptr<Playthrough> playthrough,
               QWidget* parent = nullptr);
    /// A trial of a dungeon that need not have a file, from any pose.
    GameWindow(std::shared_ptr<const Renderer> renderer, Dungeon dungeon, Pose start, QWidget* parent = nullptr);
    ~GameWindow() override;

    /// Gives up this game for another.
    void play(const Game& game) { play(Playthrough::of(game)); }
    /// For one that somebody else keeps. After they have changed it, advance(0) shows that.
    void play(std::shared_ptr<Playthrough> playthrough);
    /// Shows a script being played from here. The player has the party again when it ends.
    void replay(const Script& script);
    /// Adds a line to the log.
    void tell(const QString& line);
    /// What the menu's key and the button in the corner do. At first they close the window.
    void setEscape(const QString& label, std::function<void()> action);
    /// What the ending's Play again does. At first it begins the dungeon from its start.
    void setPlayAgain(std::function<void()> action) { m_playAgain = std::move(action); }
    /// Stops the clock, with no veil over the view. The party still takes orders.
    void setHeld(bool isHeld);
    /// A menu that covers the game stops its clock.
    void setCovered(bool isCovered);
    void setOptions(const Options& options);
    void runErrand(Errand errand);
    void setNote(Place place, const QString& note) { m_play->setNote(place, note); }

    Game game() const { return m_play->game(); }
    /// The dungeon as it was last opened. A save of it that is loaded afterwards may hold an older version.
    const Bundle& original() const { return m_original; }
    const GameState& state() const { return m_play->state(); }
    bool isReplaying() const { return m_play->replay().has_value(); }
    const Options& options() const { return m_options; }
    const GameClock& clock() const { return m_clock; }
    const ArtLibrary& art() const { return m_renderer->art(); }
    const QImage& view() const { return m_view.still(); }
    const DrawList& drawList() const { return m_view.drawList(); }
    const Panel& panel() const { return m_panel; }
    const Feedback& feedback() const { return m_play->feedback(); }
    const PartyControls& controls() const { return m_pilot->controls(); }

    /// Parts the game from the real clock, so that time passes only in advance().
    void stopClock() { m_clock.stop(); }
    /// Lets time pass at once. A key pressed while the party is busy waits for it: 10 ticks cover a plain step.
    void advance(int ticks);

signals:
    /// The player has been given a game: a new one, a loaded one, or what a replay has left.
    void gameBegan();
    /// Time has passed, or the party may have acted.
    void advanced();
    void levelChanged();
    void gameEnded();
    void optionsChanged();
    /// For those that the window cannot run by itself: the map, saving and loading.
    void errandAsked(dm::Errand errand);

protected:
    bool event(QEvent* event) override;
    bool focusNextPrevChild(bool /*isNext*/) override { return false; }
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void showFrame(int ticks);
    void setClock();
    void announceChanges();
    void playSounds();
    /// Whether keys and clicks go to the party.
    bool isPiloted() const { return !isReplaying() && state().outcome == Outcome::Playing; }
    /// These three return whether they took it. The first is for when the player is not at the helm.
    bool handleWatcherKey(const QKeyEvent& event);
    bool handleWindowKey(const KeyMeaning& meaning);
    bool clickWindow(QPoint pixel);
    void steerEnding(EndingKey key);
    void setPaused(bool isPaused);
    void steerReplay(ReplayKey key);
    void pointAt(std::optional<QPoint> pixel);
    void pressButton(QRect button);

    void renderViews();
    void refreshPanel();

    std::shared_ptr<const Renderer> m_renderer;
    std::shared_ptr<Playthrough> m_play;
    std::unique_ptr<Pilot> m_pilot;
    Bundle m_original;

    /// What the signals have told so far.
    struct Announced {
        int level = 0;
        Outcome outcome = Outcome::Playing;
        bool isReplaying = false;
    } m_announced;

    GameClock m_clock;
    ReplayPace m_pace;
    Options m_options;
    bool m_isCovered = false;
    bool m_isHeld = false;
    bool m_isPaused = false; ///< By its key, or by the loss of focus.
    QString m_escapeLabel = tr("Close");
    std::function<void()> m_escape = [this] { close(); };
    std::function<void()> m_playAgain = [this] { play(Game::startOf(m_original)); };

    PartyView m_view;
    Panel m_panel;
    QRect m_endingChoice; ///< Null until the player has moved it.
    int m_wheelAngle = 0; ///< What has not yet made a notch.
    HandCursor m_cursor;
    bool m_showsDebug = false;
    Speaker m_speaker;
    Hints m_hints{[this](const QString& line) { tell(line); }};
};

} // namespace dm
