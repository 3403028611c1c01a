#include "game/rules/Rules.h"

#include "game/rules/machinery/Fittings.h"
#include "game/rules/machinery/Machinery.h"
#include "game/rules/machinery/Sensors.h"
#include "game/rules/movement/Items.h"
#include "game/rules/movement/Missiles.h"
#include "game/rules/movement/Movement.h"

#include <bit>

namespace dm {
namespace {

Verdict step(Scene& scene, int rightTurns)
{
    const auto [place, facing] = scene.state.party.pose;
    const Direction direction = turned(facing, rightTurns);
    if (const Verdict refusal = obstacle(scene.terrain, Mover::Party, place, direction))
        return refusal;
    scene.events.append({EventKind::PartyArrived, place.moved(direction)});
    const QList<Hop> hops = placeParty(scene, {place.moved(direction), facing}, Arrival::ByStep);
    const bool isFelt = std::ranges::any_of(hops, [](const Hop& hop) { return hop.kind != Hop::SilentTeleport; });
    scene.state.party.busyTicks = stepTicks + (isFelt ? passageTicks : 0);
    return {};
}

Verdict turn(Scene& scene, int rightTurns)
{
    Party& party = scene.state.party;
    party.pose.facing = turned(party.pose.facing, rightTurns);
    party.busyTicks = turnTicks;
    scene.events.append({EventKind::PartyTurned, party.pose.place});
    return {};
}

Verdict reach(Scene& scene, const Command& command)
{
    const auto [place, facing] = scene.state.party.pose;
    if (command.verb == Verb::Use)
        return useAhead(scene);
    if (!isAhead(command.corner, facing))
        return Refusal::OutOfReach;
    if (command.verb == Verb::Throw)
        return throwFromHand(scene, command.corner);
    const Spot spot{place, command.corner};
    return command.verb == Verb::Take ? takeIntoHand(scene, spot) : putFromHand(scene, spot);
}

Verdict useHand(Scene& scene, const Command& command)
{
    const Verdict refusal = reach(scene, command);
    if (!refusal)
        scene.state.party.busyTicks = command.verb == Verb::Throw ? throwTicks : handTicks;
    return refusal;
}

Verdict dispatch(Scene& scene, const Command& command)
{
    if (scene.state.outcome != Outcome::Playing)
        return Refusal::GameOver;
    if (scene.state.party.busyTicks > 0)
        return Refusal::Busy;
    switch (command.verb) {
    case Verb::Forward:
        return step(scene, 0);
    case Verb::Right:
        return step(scene, 1);
    case Verb::Back:
        return step(scene, 2);
    case Verb::Left:
        return step(scene, 3);
    case Verb::TurnLeft:
        return turn(scene, -1);
    case Verb::TurnRight:
        return turn(scene, 1);
    case Verb::Use:
    case Verb::Take:
    case Verb::Drop:
    case Verb::Throw:
        return useHand(scene, command);
    case Verb::Wait:
        scene.state.party.busyTicks = std::max(command.ticks, 0);
        break;
    }
    return {};
}

void runClock(GameState& state, int ticks)
{
    state.tick += ticks;
    state.party.busyTicks -= std::min(state.party.busyTicks, ticks);
}

/// Everything that happens in one tick, in order. Whatever joins this list ends passTime()'s quiet ticks too.
void tick(Scene& scene)
{
    runClock(scene.state, 1);
    movePulses(scene, 1);
    runMechanisms(scene);
    moveMissiles(scene);
    settle(scene);
}

/// Whether the same will happen from both states, if the party does nothing.
bool isSameButForTheClock(GameState earlier, const GameState& later)
{
    earlier.tick = later.tick;
    earlier.party.busyTicks = later.party.busyTicks;
    return earlier == later;
}

} // namespace

Events beginGame(const World& world, GameState& state)
{
    if (std::exchange(state.hasBegun, true))
        return {};
    Scene scene{world, state};
    startMachinery(scene);
    return scene.events;
}

Reply perform(const World& world, GameState& state, const Command& command)
{
    Scene scene{.world = world, .state = state, .events = beginGame(world, state)};
    const Verdict refusal = dispatch(scene, command);
    if (!refusal) {
        // A plate may ask which way the party faces, and what it carries.
        sense(scene, {state.party.pose.place});
        settle(scene);
    }
    return {refusal, scene.events};
}

Events passTime(const World& world, GameState& state, int ticks)
{
    Scene scene{.world = world, .state = state, .events = beginGame(world, state)};
    while (ticks > 0 && state.outcome == Outcome::Playing) {
        const int quiet = state.missiles.isEmpty() ? quietTicks(scene, ticks) : 0;
        if (quiet > 0) {
            runClock(state, quiet);
            coast(scene, quiet);
        } else {
            tick(scene);
        }
        ticks -= std::max(quiet, 1);
    }
    return scene.events;
}

void skipTime(const World& world, GameState& state, int ticks)
{
    // Brent's search for a cycle: each stride's state is compared with a mark that moves ever more rarely.
    constexpr int stride = 720;
    GameState mark = state;
    for (qint64 strides = 1; ticks > stride && state.outcome == Outcome::Playing; ++strides) {
        passTime(world, state, stride);
        ticks -= stride;
        if (state.outcome == Outcome::Playing && isSameButForTheClock(mark, state)) {
            const int rest = static_cast<int>(ticks % (state.tick - mark.tick));
            runClock(state, ticks - rest);
            ticks = rest;
        } else if (std::has_single_bit(static_cast<quint64>(strides))) {
            mark = state;
        }
    }
    passTime(world, state, ticks);
}

} // namespace dm
