#pragma once

#include "common/art/ArtFolder.h"
#include "game/rules/Rules.h"
#include "game/save/Game.h"
#include "game/save/Recording.h"
#include "game/save/Replay.h"
#include "game/ui/input/CommandQueue.h"
#include "game/ui/motion/Motion.h"
#include "game/ui/party/Feedback.h"
#include "game/ui/sound/Soundscape.h"
#include "game/ui/story/Bearings.h"
#include "game/ui/story/MessageLog.h"
#include "game/ui/story/Notices.h"

namespace dm {

/// One game as a person plays it: the rules, fed from a queue of commands and the keys that are held.
class Playthrough {
public:
    enum class Wires : std::uint8_t { Unwatched, Watched };

    explicit Playthrough(const Game& game, Wires wires = Wires::Unwatched);
    /// One for a window, which will not have to wait while it is freed.
    static std::shared_ptr<Playthrough> of(const Game& game, Wires wires = Wires::Unwatched);
    /// Reads its dungeon's own pictures ahead, as a Task may, for the window to take.
    void readArt();
    ArtFolder takeArt() { return std::exchange(m_art, ArtFolder()); }

    /// The game as it is now, with its recording.
    Game game() const { return {m_bundle, m_state, m_recording.until(m_state), m_chart}; }
    const Bundle& bundle() const { return m_bundle; }
    /// Whether the game began with it, and was not loaded or carried over.
    bool isNewGame() const { return m_isNewGame; }
    const World& world() const { return m_world; }
    const GameState& state() const { return m_state; }
    const CommandQueue& queue() const { return m_queue; }
    const std::optional<Replay>& replay() const { return m_replay; }
    const std::optional<Motion>& motion() const { return m_motion; }
    /// How far the motion has come, from 0 to 1, a fraction of a tick from now.
    double motionProgress(double fraction) const { return m_motion ? (m_motion->age + fraction) / m_motion->ticks : 1; }
    const std::optional<Passage>& passage() const { return m_passage; }
    /// For how many more ticks the view reels from a blow.
    int reeling() const { return m_reeling; }
    const Feedback& feedback() const { return m_feedback; }
    const Bearings& bearings() const { return m_bearings; }
    const MessageLog& messages() const { return m_messages; }
    const Notices& notices() const { return m_notices; }
    int steps() const { return m_recording.steps(); }
    int ticksSinceEnd() const { return m_ticksSinceEnd; }
    /// Whether an arrow's step or turn is held down or under way.
    bool isActive(Verb verb) const;

    /// Performs the command now, or when the party is next free. CommandQueue says which of them wait.
    void request(const Command& command);
    /// One after the other, in place of the step that waits, and none is dropped.
    void requestAll(const Script& commands);
    /// Why the command would be refused when its turn came, after the orders that wait.
    Verdict foresee(const Command& command) const;
    /// It is set by a command before the player's next, so that it is recorded. A replay and a peaceful game keep
    /// theirs.
    void preferDifficulty(Difficulty difficulty) { m_difficulty = difficulty; }
    /// Requests a step or turn, and repeats it until `source`, a key or button, is released.
    void hold(int source, Verb verb);
    void release(int source);
    /// Forgets the step that waits and what is held.
    void dropInput();
    /// Tells the player why something cannot be done.
    void explain(Refusal refusal, const Command& command = {Verb::Forward});
    void tell(const QString& line) { m_messages.add(line); }
    /// Lets a script give the commands until it runs out.
    void follow(const Script& script);
    void takeOver() { m_replay.reset(); }
    /// An empty note is none.
    void setNote(Place place, const QString& note);
    void turnPage() { m_notices.turnPage(); }
    void putPaperAway() { m_notices.withdraw(Notices::Stay::OnPaper); }
    /// The sounds that have begun since the last call.
    QList<HeardSound> takeSounds() { return std::exchange(m_sounds, {}); }
    /// Likewise the wires that have fired, if they are watched.
    Firings takeFirings() { return std::exchange(m_firings, {}); }

    void tick();

private:
    struct Hold {
        int source = 0;
        Verb verb = Verb::Forward;
        int age = 0;
    };

    enum class Cause : std::uint8_t { Player, Time };

    Firings* firings() { return m_wires == Wires::Watched ? &m_firings : nullptr; }
    void act(const Command& command);
    /// Shows the party going from there to where it is now, a tile or a quarter turn away.
    void startMotion(Pose from, Pose to);
    void serveQueue();
    void repeatHeld();
    void followReplay();
    void animate();
    /// `from` is where the party stood before the events.
    void report(const Events& events, Pose from, Cause cause);
    void feel(const Event& event, Direction facing);

    const Bundle m_bundle;
    const World& m_world;
    const bool m_isNewGame;
    ArtFolder m_art;
    GameState m_state;
    Recording m_recording;
    Chart m_chart;
    std::optional<Replay> m_replay;
    CommandQueue m_queue;
    std::optional<Difficulty> m_difficulty;
    QList<Hold> m_holds; ///< The latest is last, and wins.
    std::optional<Motion> m_motion;
    std::optional<Passage> m_passage;
    int m_reeling = 0;
    Feedback m_feedback;
    Bearings m_bearings;
    MessageLog m_messages;
    Notices m_notices;
    QList<HeardSound> m_sounds;
    int m_ticksSinceEnd = 0;
    Wires m_wires;
    Firings m_firings;
};

} // namespace dm
