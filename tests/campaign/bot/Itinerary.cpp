#include "tests/campaign/bot/Itinerary.h"

#include "game/rules/machinery/Doors.h"
#include "game/rules/railway/Riding.h"

namespace dm::test::bot {
namespace {

bool isOnTheMove(const World& world, const GameState& state)
{
    const Machinery& machinery = state.machinery;
    const auto counts = [&](int index) {
        const Mechanism& mechanism = world.mechanisms()[index];
        return mechanism.as<Timer>() || (mechanism.as<Door>() && !machinery.states[index].isOn);
    };
    // Once off stairs, the party could not step back to where it was.
    const bool isOnStairs = static_cast<bool>(Terrain(world, state).find<Stairs>({state.party.pose.place}));
    return isOnStairs || isRiding(state) || !machinery.pulses.isEmpty() || !state.missiles.isEmpty() ||
           std::ranges::any_of(state.fleet.trains, &Train::isUnderWay) ||
           std::ranges::any_of(machinery.running, counts);
}

/// Monsters do not move in a peaceful game.
QList<Group> victimsBetween(const GameState& before, const GameState& after)
{
    QList<Group> victims;
    for (const Group& group : before.monsters.groups()) {
        if ((group.origin >= 0 || !group.loot.isEmpty()) && !after.monsters.at(group.pose.place))
            victims.append(group);
    }
    return victims;
}

Leg legBetween(const World& world, const GameState& before, const Command& command, const GameState& after)
{
    const Verb verb = command.verb;
    const Pose pose = before.party.pose;
    Leg leg{.command = command, .from = pose, .isHasty = isOnTheMove(world, before)};
    leg.isOnlyForVictims = verb == Verb::Attack || verb == Verb::Cast;
    leg.recruits = after.party.champions.size() > before.party.champions.size();
    if (before.party.hand && (verb == Verb::Use || verb == Verb::Drop || verb == Verb::Throw))
        leg.held = before.party.hand->type;
    if (!before.party.hand && after.party.hand) {
        leg.taken = after.party.hand->type;
        leg.source = verb == Verb::Take ? Spot{pose.place, command.corner} : Spot::inAlcove({pose.place, pose.facing});
    }
    if (const auto door = doorAhead({world, before}, pose);
        verb == Verb::Use && door && !door.state.isOn && after.machinery.states[door.index].isOn)
        leg.opened = door.index;
    return leg;
}

} // namespace

Itinerary::Itinerary(const World& world, const Script& route)
{
    GameState state = world.newGame();
    state.difficulty = Difficulty::Peaceful;
    qint64 lastBegan = 0;
    for (const Command& command : route) {
        const GameState before = state;
        runScript(world, state, {command});
        if (command.verb != Verb::Wait && command.verb != Verb::Swap && command.verb != Verb::Stow) {
            Leg leg = legBetween(world, before, command, state);
            leg.delay = before.tick - std::exchange(lastBegan, before.tick);
            if (leg.held)
                m_uses[leg.held->index].append(static_cast<int>(m_legs.size()));
            if (leg.taken)
                m_lastTaken[leg.source] = static_cast<int>(m_legs.size());
            m_legs.append(leg);
        }
        if (!m_legs.isEmpty())
            m_legs.last().victims += victimsBetween(before, state);
    }
}

int Itinerary::usesOf(ItemId type, int leg) const
{
    return static_cast<int>(std::ranges::count_if(m_uses.value(type.index), [leg](int use) { return use >= leg; }));
}

} // namespace dm::test::bot
