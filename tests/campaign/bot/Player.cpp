#include "tests/campaign/bot/Player.h"

#include "game/rules/Rules.h"

namespace dm::test::bot {

QList<int> Player::living() const
{
    QList<int> indices;
    for (int index = 0; index < party().champions.size(); ++index) {
        if (party().champions[index].isAlive())
            indices.append(index);
    }
    return indices;
}

Verdict Player::order(const Command& command)
{
    constexpr int longestGame = 10 * 3600 * ticksPerSecond;
    wait(ticksUntilReady(m_state, command));
    const Reply reply = perform(m_world, m_state, command);
    if (reply.refusal)
        return reply.refusal;
    if (command.verb == Verb::Wait && !m_script.isEmpty() && m_script.last().verb == Verb::Wait)
        m_script.last().ticks += command.ticks;
    else
        m_script.append(command);
    for (const Event& event : reply.events + passTime(m_world, m_state, party().busyTicks)) {
        if (event.kind == EventKind::ChampionHurt || event.kind == EventKind::PoisonBit)
            m_damageTaken[pose().place.level] += event.amount;
    }
    if (m_state.outcome != Outcome::Playing)
        throw Stop();
    if (m_state.tick > longestGame)
        throw Stop("ten hours have passed");
    return {};
}

void Player::wait(qint64 ticks)
{
    if (ticks > 0)
        order(Command::wait(static_cast<int>(ticks)));
}

void Player::face(Direction way)
{
    while (pose().facing != way)
        order({leftOf(pose().facing) == way ? Verb::TurnLeft : Verb::TurnRight});
}

} // namespace dm::test::bot
