#include "game/save/Recording.h"

#include <algorithm>

namespace dm {

Recording::Recording(Script soFar, const GameState& state)
    : m_script(std::move(soFar)), m_endTick(state.tick + state.party.busyTicks)
{
}

void Recording::add(const Command& command, const GameState& state)
{
    waitUntil(state.tick);
    m_script.append(command);
    m_endTick += state.party.busyTicks;
}

Script Recording::until(const GameState& state) const
{
    Recording closed = *this;
    closed.waitUntil(state.tick);
    return closed.m_script;
}

int Recording::steps() const
{
    return static_cast<int>(std::ranges::count_if(m_script, [](const Command& each) {
        return each.verb == Verb::Forward || each.verb == Verb::Back || each.verb == Verb::Left ||
               each.verb == Verb::Right;
    }));
}

void Recording::waitUntil(qint64 tick)
{
    while (m_endTick < tick) {
        const qint64 ticks = std::min<qint64>(tick - m_endTick, std::numeric_limits<int>::max());
        m_script.append(Command::wait(static_cast<int>(ticks)));
        m_endTick += ticks;
    }
}

} // namespace dm
