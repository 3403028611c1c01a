#include "game/rules/Rules.h"

#include "game/rules/Doors.h"
#include "game/rules/Movement.h"

#include <algorithm>

namespace dm {
namespace {

/// A deed checks everything before it changes anything.
using Verdict = std::optional<Refusal>;

Verdict step(Scene& scene, int rightTurns)
{
    const auto [place, facing] = scene.state.party.pose;
    const Direction direction = turned(facing, rightTurns);
    if (const Verdict refusal = obstacle(scene.world, scene.state, place, direction))
        return refusal;
    scene.state.party.busyTicks = stepTicks;
    arrive(scene, {place.level, place.tile.moved(direction)});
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

Verdict use(Scene& scene)
{
    const auto index = doorAhead(scene.world, scene.state.party.pose);
    if (!index)
        return Refusal::NothingToUse;
    const Door& door = scene.world.doors()[*index];
    if (!door.hasButton)
        return Refusal::NoButton;
    toggle(scene.state.mechanisms.doors[*index]);
    scene.state.party.busyTicks = handTicks;
    scene.events.append({EventKind::ButtonPressed, door.place});
    return {};
}

Verdict take(Scene& scene, Corner corner)
{
    Party& party = scene.state.party;
    const Spot spot{party.pose.place, corner};
    if (!isAhead(corner, party.pose.facing))
        return Refusal::OutOfReach;
    if (party.hand)
        return Refusal::HandFull;
    if (!scene.state.piles.contains(spot))
        return Refusal::NothingThere;
    QList<ItemState>& pile = scene.state.piles[spot];
    party.hand = pile.takeLast();
    if (pile.isEmpty())
        scene.state.piles.remove(spot);
    party.busyTicks = handTicks;
    scene.events.append({EventKind::ItemTaken, spot.place});
    return {};
}

Verdict drop(Scene& scene, Corner corner)
{
    Party& party = scene.state.party;
    if (!isAhead(corner, party.pose.facing))
        return Refusal::OutOfReach;
    if (!party.hand)
        return Refusal::HandEmpty;
    scene.state.piles[{party.pose.place, corner}].append(*party.hand);
    party.hand.reset();
    party.busyTicks = handTicks;
    scene.events.append({EventKind::ItemDropped, party.pose.place});
    return {};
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
        return use(scene);
    case Verb::Take:
        return take(scene, command.corner);
    case Verb::Drop:
        return drop(scene, command.corner);
    case Verb::Wait:
        scene.state.party.busyTicks = std::max(command.ticks, 0);
        break;
    }
    return {};
}

/// Whether a tick would change nothing but the clocks.
bool isSettled(const GameState& state)
{
    return std::ranges::all_of(state.mechanisms.doors,
                               [](const DoorState& door) { return door.motion == DoorMotion::Still; });
}

void runClocks(GameState& state, int ticks)
{
    state.tick += ticks;
    state.party.busyTicks -= std::min(state.party.busyTicks, ticks);
}

/// Everything that happens in one tick, in order. Whatever joins this list joins isSettled() too.
void tick(Scene& scene)
{
    runClocks(scene.state, 1);
    moveDoors(scene);
}

} // namespace

Reply perform(const World& world, GameState& state, const Command& command)
{
    Scene scene{world, state};
    const Verdict refusal = dispatch(scene, command);
    return {refusal, scene.events};
}

Events passTime(const World& world, GameState& state, int ticks)
{
    Scene scene{world, state};
    for (; ticks > 0 && state.outcome == Outcome::Playing; --ticks) {
        if (isSettled(state)) {
            runClocks(state, ticks);
            break;
        }
        tick(scene);
    }
    return scene.events;
}

} // namespace dm
