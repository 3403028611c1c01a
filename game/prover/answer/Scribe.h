#pragma once

#include "game/prover/Proof.h"
#include "game/rules/Event.h"

namespace dm::prover {

/// Plays commands as a script would, and keeps a walkthrough of them.
class Scribe {
public:
    Scribe(const World& world, const GameState& start);

    const GameState& state() const { return m_state; }
    const Walkthrough& walkthrough() const { return m_walkthrough; }

    /// False if the rules refuse it.
    bool order(const Command& command);
    void wait(qint64 ticks);
    /// Of the last command, and of the time that it took.
    bool has(EventKind kind) const { return std::ranges::count(m_events, kind, &Event::kind) > 0; }
    /// Notes the last command as a feat, which the most telling of its events names.
    void noteFeat(Feat::Kind otherwise);

private:
    const World& m_world;
    GameState m_state;
    Walkthrough m_walkthrough;
    Events m_events;
    bool m_wasStep = false;
    Pose m_before; ///< Facing the way of a step.
};

} // namespace dm::prover
