#include "game/ui/Playthrough.h"

#include "game/ui/Narrator.h"

#include <algorithm>

namespace dm {
namespace {

constexpr int bumpTicks = 5;
/// Longer than a slow tap, because one turn too many loses a player's bearings.
constexpr int turnRepeatDelay = 11;

} // namespace

Playthrough::Playthrough(Dungeon dungeon, Pose start)
    : m_world(std::move(dungeon)), m_start(start), m_state(m_world.newGame(start))
{
    m_messages.add(Narrator::opening(m_world));
}

bool Playthrough::isActive(Verb verb) const
{
    return (m_motion && m_motion->verb == verb) || std::ranges::find(m_holds, verb, &Hold::verb) != m_holds.end();
}

void Playthrough::request(const Command& command)
{
    if (m_state.party.busyTicks > 0)
        m_buffered = command;
    else
        act(command);
}

void Playthrough::hold(int source, Verb verb)
{
    release(source);
    m_holds.append({source, verb});
    request({verb});
}

void Playthrough::release(int source)
{
    m_holds.removeIf([source](const Hold& held) { return held.source == source; });
}

void Playthrough::dropInput()
{
    m_buffered.reset();
    m_holds.clear();
}

void Playthrough::explain(Refusal refusal)
{
    m_messages.add(Narrator::explain(refusal, m_world, m_state));
}

void Playthrough::tick()
{
    report(passTime(m_world, m_state));
    m_messages.tick();
    for (Hold& held : m_holds)
        ++held.age;
    if (m_motion && ++m_motion->age >= m_motion->ticks)
        m_motion.reset();

    if (m_state.outcome != Outcome::Playing) {
        dropInput();
        ++m_ticksSinceEnd;
    } else if (m_state.party.busyTicks == 0) {
        if (const auto command = std::exchange(m_buffered, std::nullopt))
            act(*command);
        else
            repeatHeld();
    }
}

void Playthrough::act(const Command& command)
{
    const Pose from = m_state.party.pose;
    const Reply reply = perform(m_world, m_state, command);
    if (reply.refusal) {
        // The door that stopped a step to the side or back is not the one in view.
        if (reply.refusal != Refusal::DoorNotOpen || command.verb == Verb::Forward)
            explain(*reply.refusal);
        if (reply.refusal == Refusal::Wall || reply.refusal == Refusal::DoorNotOpen)
            m_motion = Motion{command.verb, true, from, bumpTicks};
    } else if (m_state.party.pose != from) {
        m_motion = Motion{command.verb, false, from, m_state.party.busyTicks};
    }
    report(reply.events);
}

void Playthrough::repeatHeld()
{
    if (m_holds.isEmpty())
        return;
    const Hold& held = m_holds.last();
    const bool isTurn = held.verb == Verb::TurnLeft || held.verb == Verb::TurnRight;
    if (held.age < (isTurn ? turnRepeatDelay : stepTicks))
        return;
    // A held key waits quietly at a wall or door instead of bumping again and again.
    if (GameState trial = m_state; !perform(m_world, trial, {held.verb}).refusal)
        act({held.verb});
}

void Playthrough::report(const Events& events)
{
    for (const Event& event : events) {
        if (event.kind == EventKind::PartyArrived)
            ++m_steps;
        m_messages.add(Narrator::describe(event, m_world, m_state));
    }
}

} // namespace dm
