#include "game/rules/Rules.h"

#include "game/rules/combat/Attacks.h"
#include "game/rules/combat/Clouds.h"
#include "game/rules/combat/Magic.h"
#include "game/rules/machinery/Fittings.h"
#include "game/rules/machinery/Machinery.h"
#include "game/rules/machinery/Sensors.h"
#include "game/rules/monsters/Minds.h"
#include "game/rules/movement/Items.h"
#include "game/rules/movement/Missiles.h"
#include "game/rules/movement/Movement.h"
#include "game/rules/party/Inventory.h"
#include "game/rules/party/Recruiting.h"
#include "game/rules/party/Vitals.h"
#include "game/rules/railway/Riding.h"
#include "game/rules/railway/Rolling.h"

#include <bit>

namespace dm {
namespace {

Verdict step(Scene& scene, int rightTurns)
{
    const auto [place, facing] = scene.state.party.pose;
    const Direction direction = turned(facing, rightTurns);
    if (const Verdict refusal = obstacle(scene.terrain, Mover::Party, place, direction))
        return refusal;
    if (scene.state.fleet.at(place.moved(direction)))
        return push(scene, direction);
    if (scene.state.fleet.holds(place.moved(direction)))
        return Refusal::WagonInTheWay;
    if (scene.state.monsters.at(place.moved(direction)) && scene.state.difficulty != Difficulty::Peaceful)
        return Refusal::MonsterInTheWay;
    scene.events.append({EventKind::PartyArrived, place.moved(direction)});
    const QList<Hop> hops = placeParty(scene, {place.moved(direction), facing}, Entrance::ByStep);
    const bool isFelt = std::ranges::any_of(hops, [](const Hop& hop) { return hop.kind != Hop::SilentTeleport; });
    scene.state.party.busyTicks = stepTicks + (isFelt ? passageTicks : 0) + (trudge(scene) ? burdenTicks : 0);
    gatherMissiles(scene);
    return {};
}

/// The four steps drive and steer while the party rides.
Verdict go(Scene& scene, int rightTurns)
{
    if (!isRiding(scene.state))
        return step(scene, rightTurns);
    return rightTurns % 2 == 0 ? drive(scene, rightTurns == 0) : steer(scene, rightTurns == 1);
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
    if (command.verb == Verb::Couple || command.verb == Verb::Uncouple)
        return workCoupling(scene, command.verb == Verb::Couple);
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
        scene.state.party.busyTicks =
            std::max(scene.state.party.busyTicks, command.verb == Verb::Throw ? throwTicks : handTicks);
    return refusal;
}

Verdict dispatch(Scene& scene, const Command& command)
{
    if (scene.state.outcome != Outcome::Playing)
        return Refusal::GameOver;
    const Party& party = scene.state.party;
    if (party.busyTicks > 0)
        return Refusal::Busy;
    const int champion = command.champion.value_or(0);
    switch (command.verb) {
    case Verb::Forward:
        return go(scene, 0);
    case Verb::Right:
        return go(scene, 1);
    case Verb::Back:
        return go(scene, 2);
    case Verb::Left:
        return go(scene, 3);
    case Verb::TurnLeft:
        return turn(scene, -1);
    case Verb::TurnRight:
        return turn(scene, 1);
    case Verb::Use:
    case Verb::Take:
    case Verb::Drop:
    case Verb::Throw:
    case Verb::Couple:
    case Verb::Uncouple:
        return useHand(scene, command);
    case Verb::Board:
        return board(scene);
    case Verb::Alight:
        return alight(scene);
    case Verb::Wait:
        scene.state.party.busyTicks = std::max(command.ticks, 0);
        break;
    case Verb::Attack:
        return attack(scene, command);
    case Verb::Cast:
        return cast(scene, champion, incantationOf(scene.catalogs(), command.runes));
    case Verb::Recast:
        return cast(scene, party.lastCaster, party.lastSpell);
    case Verb::Swap:
        return swapWithHand(scene, command.pocket());
    case Verb::Stow:
        return stow(scene, command.champion);
    case Verb::Apply:
        return apply(scene, command);
    case Verb::Rank:
        return changeRanks(scene, champion, command.number.value_or(0));
    case Verb::Sleep:
        return fallAsleep(scene);
    case Verb::Wake:
        return party.isAsleep ? Verdict() : Refusal::NotAsleep;
    case Verb::SetDifficulty:
        scene.state.difficulty = command.difficulty;
        break;
    }
    return {};
}

/// What a command that was carried out does besides.
void stir(Scene& scene, Verb verb)
{
    if (verb == Verb::Wait || verb == Verb::Sleep || verb == Verb::SetDifficulty)
        return;
    wake(scene);
    constexpr std::array quiet{Verb::TurnLeft, Verb::TurnRight, Verb::Swap, Verb::Stow,
                               Verb::Apply,    Verb::Rank,      Verb::Wake};
    int& stillTicks = scene.state.party.stillTicks;
    stillTicks = std::ranges::count(quiet, verb) > 0 ? std::min(stillTicks, Party::noisyTicks) : 0;
}

void runClock(GameState& state, int ticks)
{
    state.tick += ticks;
    state.party.busyTicks -= std::min(state.party.busyTicks, ticks);
    state.party.stillTicks += std::min(Party::longestStillness - state.party.stillTicks, ticks);
    for (Champion& champion : state.party.champions)
        champion.cooldown -= std::min(champion.cooldown, ticks);
}

/// Everything that happens in one tick, in order. Whatever joins this list ends idleTicks() too.
void tick(Scene& scene)
{
    runClock(scene.state, 1);
    movePulses(scene, 1);
    runMechanisms(scene);
    moveTrains(scene);
    moveMissiles(scene);
    moveClouds(scene);
    moveMonsters(scene);
    if (scene.state.isOnTheBeat() && scene.state.outcome == Outcome::Playing)
        passSecond(scene);
    settle(scene);
}

/// How many of the next `most` ticks would only count down.
int idleTicks(const Scene& scene, int most)
{
    const GameState& state = scene.state;
    if (!state.missiles.isEmpty() || !state.clouds.isEmpty() || areMonstersAbout(state) || areTrainsAbout(state))
        return 0;
    return quietTicks(scene, std::min(most, ticksPerSecond - 1 - static_cast<int>(state.tick % ticksPerSecond)));
}

/// Whether the same will happen from both states, if the party does nothing.
bool isSameButForTheClock(GameState earlier, const GameState& later)
{
    earlier.tick = later.tick;
    earlier.party.busyTicks = later.party.busyTicks;
    return earlier == later;
}

} // namespace

Events beginGame(const World& world, GameState& state, Firings* firings)
{
    if (std::exchange(state.hasBegun, true))
        return {};
    Scene scene{.world = world, .state = state, .firings = firings};
    startMachinery(scene);
    return scene.events;
}

Reply perform(const World& world, GameState& state, const Command& command, Firings* firings)
{
    Scene scene{.world = world, .state = state, .events = beginGame(world, state, firings), .firings = firings};
    const Verdict refusal = dispatch(scene, command);
    if (!refusal) {
        stir(scene, command.verb);
        // A plate may ask which way the party faces, and what it carries.
        sense(scene, {state.party.pose.place});
        settle(scene);
    }
    return {refusal, scene.events};
}

int ticksUntilReady(const GameState& state, const Command& command)
{
    const Party& party = state.party;
    if (state.outcome != Outcome::Playing)
        return 0;
    const bool needsChampion =
        command.verb == Verb::Attack || command.verb == Verb::Cast || command.verb == Verb::Recast;
    const int champion = command.verb == Verb::Recast ? party.lastCaster : command.champion.value_or(0);
    return std::max(party.busyTicks, needsChampion ? party.champions.value(champion).cooldown : 0);
}

Events passTime(const World& world, GameState& state, int ticks, Firings* firings)
{
    Scene scene{.world = world, .state = state, .events = beginGame(world, state, firings), .firings = firings};
    while (ticks > 0 && state.outcome == Outcome::Playing) {
        const int quiet = idleTicks(scene, ticks);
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
