#include "game/ui/Playthrough.h"

#include "common/base/Discard.h"
#include "common/map/Story.h"
#include "game/ui/story/Narrator.h"

#include <algorithm>

namespace dm {
namespace {

constexpr int bumpTicks = 5;
constexpr int swingTicks = 5;
/// Longer than a slow tap, because one turn too many loses a player's bearings.
constexpr int turnRepeatDelay = 11;

bool isBump(Refusal refusal)
{
    using enum Refusal;
    constexpr std::array bumps{Wall,     DoorNotOpen, Blocked,   MonsterInTheWay, WagonInTheWay,
                               TooHeavy, Braked,      EndOfLine, LineTaken};
    return std::ranges::count(bumps, refusal) > 0;
}

bool isMove(Verb verb)
{
    return verb == Verb::Forward || verb == Verb::Back || verb == Verb::Left || verb == Verb::Right ||
           rightTurnsOf(verb) != 0;
}

/// A step that drives, steers or pushes moves nobody yet.
bool hasStepped(const Reply& reply)
{
    return std::ranges::count(reply.events, EventKind::PartyArrived, &Event::kind) > 0;
}

std::optional<Passage::Kind> passageOf(const Event& event, const World& world)
{
    switch (event.kind) {
    case EventKind::PartyFell:
        return Passage::Kind::Fall;
    case EventKind::PartyTeleported:
        return Passage::Kind::Teleport;
    case EventKind::PartyTookStairs:
        return event.mechanism && world.mechanisms()[*event.mechanism].kind() == MechanismKind::StairsUp
                   ? Passage::Kind::StairsUp
                   : Passage::Kind::StairsDown;
    default:
        return std::nullopt;
    }
}

Notices::Stay stayOf(const Event& event)
{
    if (event.kind == EventKind::ItemRead)
        return Notices::Stay::OnPaper;
    return event.kind == EventKind::InscriptionRead ? Notices::Stay::ByWall : Notices::Stay::WithParty;
}

/// Returns the author's words, if the event has any.
QString postNotices(Notices& notices, const Event& event, const Senses& senses)
{
    if ((event.kind == EventKind::MonsterWoundUp || event.kind == EventKind::MonsterHurt) && senses.sees(event.place))
        notices.standAside();
    if (event.kind == EventKind::Won)
        notices.conclude(Story::at(senses.world().dungeon(), senses.state().party.pose.place).epilogue);
    QString words = Narrator::quote(event, senses.world());
    notices.post(words, stayOf(event));
    return words;
}

} // namespace

Playthrough::Playthrough(const Game& game, Wires wires)
    : m_bundle(game.bundle), m_world(game.world()), m_isNewGame(!game.state.hasBegun), m_state(game.state),
      m_recording(game.recording, game.state), m_chart(game.chart), m_bearings(game.state.party.pose), m_wires(wires)
{
    m_messages.add(Narrator::opening(m_world, m_state));
    report(beginGame(m_world, m_state, firings()), game.state.party.pose, Cause::Time);
    m_chart.survey(m_world, m_state);
}

std::shared_ptr<Playthrough> Playthrough::of(const Game& game, Wires wires)
{
    return makeDiscardable<Playthrough>(game, wires);
}

void Playthrough::readArt()
{
    m_art = ArtFolder::readFor(m_world.dungeon().catalogs, m_world.dungeon().catalogFolder);
}

bool Playthrough::isActive(Verb verb) const
{
    return (m_motion && m_motion->verb == verb) || std::ranges::find(m_holds, verb, &Hold::verb) != m_holds.end();
}

void Playthrough::request(const Command& command)
{
    m_queue.add(command);
    serveQueue();
}

void Playthrough::requestAll(const Script& commands)
{
    m_queue.dropStep();
    for (const Command& command : commands)
        m_queue.keep(command);
    serveQueue();
}

Verdict Playthrough::foresee(const Command& command) const
{
    GameState later = m_queue.future(m_world, m_state);
    return CommandQueue::foresee(m_world, later, m_queue.toFuture(command));
}

void Playthrough::serveQueue()
{
    if (m_replay || m_state.party.busyTicks > 0)
        return;
    if (m_difficulty && m_difficulty != m_state.difficulty && m_state.difficulty != Difficulty::Peaceful)
        act(Command::play(*m_difficulty));
    while (const std::optional<Command> command = m_queue.take(m_state))
        act(*command);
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
    m_queue.dropStep();
    m_holds.clear();
}

void Playthrough::explain(Refusal refusal, const Command& command)
{
    m_messages.add(Narrator::explain(refusal, command, m_world, m_state));
}

void Playthrough::setNote(Place place, const QString& note)
{
    if (note.isEmpty())
        m_chart.notes.remove(place);
    else
        m_chart.notes.insert(place, note);
}

void Playthrough::follow(const Script& script)
{
    dropInput();
    m_queue = {};
    m_replay = Replay(script);
    followReplay();
}

void Playthrough::followReplay()
{
    while (m_replay) {
        if (const auto command = m_replay->take(m_state))
            act(*command);
        else if (m_replay->isOver(m_state))
            m_replay.reset();
        else
            break;
    }
}

void Playthrough::tick()
{
    animate();
    const Pose from = m_state.party.pose;
    const QList<Missile> missiles = m_state.missiles;
    const Events events = passTime(m_world, m_state, 1, firings());
    m_feedback.noteMissiles(events, missiles, from.place);
    report(events, from, Cause::Time);
    for (Hold& held : m_holds)
        ++held.age;
    followReplay();

    if (m_state.outcome != Outcome::Playing) {
        dropInput();
        ++m_ticksSinceEnd;
        return;
    }
    serveQueue();
    if (m_state.party.busyTicks == 0)
        repeatHeld();
}

void Playthrough::animate()
{
    m_messages.tick();
    m_notices.tick();
    m_feedback.tick();
    m_bearings.tick(m_state.party.pose);
    m_reeling = std::max(m_reeling - 1, 0);
    // Until the player sees where a passage leads, keys are meant for the place that the party has left.
    if (m_passage && m_passage->age < passageTicks / 2)
        dropInput();
    if (m_motion) {
        if (++m_motion->age >= m_motion->ticks)
            m_motion.reset();
    } else if (m_passage) {
        if (++m_passage->age == passageTicks / 2)
            m_bearings = Bearings(m_state.party.pose);
        if (m_passage->age >= passageTicks)
            m_passage.reset();
    }
}

void Playthrough::act(const Command& command)
{
    const Pose from = m_state.party.pose;
    const Reply reply = perform(m_world, m_state, command, firings());
    if (!reply.refusal) {
        m_recording.add(command, m_state);
        if (rightTurnsOf(command.verb) == 0)
            m_notices.leaveBehind();
        m_messages.add(Narrator::confirm(command, reply.events, m_world, m_state));
    }
    if (reply.refusal) {
        explain(*reply.refusal, command);
        if (isMove(command.verb) && isBump(*reply.refusal)) {
            m_motion = Motion{command.verb, true, from, bumpTicks};
            mixInto(m_sounds, bumpSound());
            dropInput();
        }
    } else if (isMove(command.verb) && (rightTurnsOf(command.verb) != 0 || hasStepped(reply))) {
        const int rightTurns = rightTurnsOf(command.verb);
        // A passage that a wire began does not keep the party busy, so a move cuts it short.
        if (std::exchange(m_passage, std::nullopt))
            m_bearings = Bearings(from);
        m_motion = Motion{command.verb, false, from, rightTurns == 0 ? stepTicks : turnTicks};
        m_bearings.move(rightTurns);

        m_notices.withdraw(Notices::Stay::ByWall);
    }
    report(reply.events, from, Cause::Player);
}

void Playthrough::startMotion(Pose from, Pose to)
{
    const int rightTurns = Track{{}, opposite(from.facing), to.facing}.rightTurns();
    Verb verb = rightTurns > 0 ? Verb::TurnRight : Verb::TurnLeft;
    for (const Direction direction : allDirections) {
        if (rightTurns == 0 && from.place.moved(direction) == to.place)
            verb = stepToward(direction, from.facing);
    }
    const bool isSwing = from.place == to.place;
    m_motion = Motion{.verb = verb, .from = from, .ticks = isSwing ? swingTicks : stepTicks, .isSwing = isSwing};
    m_bearings.move(rightTurns);
    m_notices.withdraw(Notices::Stay::ByWall);
}

void Playthrough::repeatHeld()
{
    if (m_holds.isEmpty())
        return;
    const Hold held = m_holds.last();
    if (held.age >= (rightTurnsOf(held.verb) != 0 ? turnRepeatDelay : stepTicks))
        act({held.verb});
}

void Playthrough::report(const Events& events, Pose from, Cause cause)
{
    const Senses senses(m_world, m_state, from.place);
    m_feedback.note(events, senses);
    for (const Event& event : events) {
        if (event.kind == EventKind::PartyArrived || event.kind == EventKind::PartyCarried)
            m_chart.notePassage(from.place, event.place);
        if (event.kind == EventKind::PartyCarried)
            m_notices.withdraw(Notices::Stay::ByWall);
        if (event.kind == EventKind::Boarded || event.kind == EventKind::Alighted ||
            event.kind == EventKind::PartyThrown)
            startMotion(from, {event.place, m_state.party.pose.facing});
        if (event.kind == EventKind::PartySwung) {
            const Direction before = std::exchange(from.facing, turned(from.facing, event.amount));
            startMotion({event.place, before}, {event.place, from.facing});
        }
        if (event.kind == EventKind::PartyFell)
            m_chart.noteFall(event.place);
        if (event.kind == EventKind::PartyTurned && m_motion)
            from.facing = turned(from.facing, rightTurnsOf(m_motion->verb));
        feel(event, from.facing);
        hear(m_sounds, event, senses);

        const QString words = postNotices(m_notices, event, senses);
        const QString line = words.isEmpty() ? Narrator::describe(event, senses) : words;
        if (cause == Cause::Player)
            m_messages.add(line);
        else
            m_messages.addUnlessRoutine(line);
    }
    if (!events.isEmpty())
        m_chart.survey(m_world, m_state);
}

void Playthrough::feel(const Event& event, Direction facing)
{
    if (event.kind == EventKind::PartyArrived)
        mixInto(m_sounds, stepSound(steps() - 1));
    // Champions show their wounds, and the side from which they came.
    if (event.kind == EventKind::PartyHit && m_state.party.champions.isEmpty())
        m_reeling = reelTicks;
    if (const auto kind = passageOf(event, m_world)) {
        dropInput();
        m_notices.withdraw(Notices::Stay::ByWall);
        // Of a chain of passages, the first is shown.
        if (!m_passage || m_passage->age > 0)
            m_passage = Passage{*kind, {event.place, facing}};
    }
}

} // namespace dm
