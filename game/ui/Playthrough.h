#pragma once

#include "game/rules/Rules.h"
#include "game/ui/MessageLog.h"

namespace dm {

/// A step or turn that the view is still showing. The state is already at its end.
struct Motion {
    Verb verb = Verb::Forward;
    bool isBump = false;
    Pose from;
    int ticks = 1;
    int age = 0;
};

/// One game as a person plays it: the rules, fed from one buffered command and the keys that are held.
class Playthrough {
public:
    Playthrough(Dungeon dungeon, Pose start);

    const World& world() const { return m_world; }
    const GameState& state() const { return m_state; }
    Pose start() const { return m_start; }
    const std::optional<Motion>& motion() const { return m_motion; }
    const MessageLog& messages() const { return m_messages; }
    int steps() const { return m_steps; }
    int ticksSinceEnd() const { return m_ticksSinceEnd; }
    /// Whether an arrow's step or turn is held down or under way.
    bool isActive(Verb verb) const;

    /// Performs the command now, or when the party is next free. Only the latest waits.
    void request(const Command& command);
    /// Requests a step or turn, and repeats it until `source`, a key or button, is released.
    void hold(int source, Verb verb);
    void release(int source);
    /// Forgets what waits and what is held.
    void dropInput();
    /// Tells the player why something cannot be done.
    void explain(Refusal refusal);

    void tick();

private:
    struct Hold {
        int source = 0;
        Verb verb = Verb::Forward;
        int age = 0;
    };

    void act(const Command& command);
    void repeatHeld();
    void report(const Events& events);

    const World m_world;
    const Pose m_start;
    GameState m_state;
    std::optional<Command> m_buffered;
    QList<Hold> m_holds; ///< The latest is last, and wins.
    std::optional<Motion> m_motion;
    MessageLog m_messages;
    int m_steps = 0;
    int m_ticksSinceEnd = 0;
};

} // namespace dm
