#pragma once

#include "game/rules/GameState.h"

namespace dm {

/// Where the party believes that it is, which is what the compass and the title show. A silent teleporter or a
/// spinner deceives them. The needle finds north again once the party has stood still for a while.
class Bearings {
public:
    static constexpr int settleTicks = 5 * ticksPerSecond;

    explicit Bearings(Pose truth) : m_level(truth.place.level), m_facing(truth.facing) {}

    int level() const { return m_level; }
    Direction facing() const { return m_facing; }

    /// A step is a move with no turn.
    void move(int rightTurns)
    {
        m_facing = turned(m_facing, rightTurns);
        m_stillTicks = 0;
    }

    void tick(Pose truth)
    {
        m_stillTicks = truth.facing == m_facing ? 0 : m_stillTicks + 1;
        if (m_stillTicks >= settleTicks)
            m_facing = truth.facing;
    }

private:
    int m_level;
    Direction m_facing;
    int m_stillTicks = 0;
};

} // namespace dm
