#include "game/ui/input/Keys.h"

#include "game/rules/railway/Riding.h"
#include "game/rules/railway/Trains.h"
#include "game/rules/world/Terrain.h"

namespace dm {
namespace {

bool isAlcoveMeant(const World& world, const GameState& state)
{
    const auto [place, facing] = state.party.pose;
    const auto alcove = Terrain(world, state).find<Alcove>({place, facing});
    if (!alcove)
        return false;
    const qsizetype held = state.piles.value(Spot::inAlcove({place, facing})).size();
    if (state.party.hand)
        return alcove->accepts.matches(*state.party.hand) && held < alcove->capacity;
    return held > 0 && !state.piles.contains({place, aheadLeft(facing)}) &&
           !state.piles.contains({place, aheadRight(facing)});
}

bool isCartMeant(const World& world, const GameState& state)
{
    const auto [place, facing] = state.party.pose;
    const std::optional<WagonRef> cart = cartAt(world, state, place.moved(facing));
    if (!cart || isRiding(state) || !wagonAhead({world, state}, state))
        return false;
    return state.party.hand || !state.fleet[*cart].cargo.isEmpty();
}

} // namespace

KeyContext contextOf(const KeyMeaning& meaning)
{
    if (std::holds_alternative<SheetKey>(meaning))
        return KeyContext::Sheet;
    if (std::holds_alternative<MapKey>(meaning))
        return KeyContext::Map;
    if (std::holds_alternative<ReplayKey>(meaning))
        return KeyContext::Replay;
    return std::holds_alternative<EndingKey>(meaning) ? KeyContext::Ending : KeyContext::Play;
}

Command commandFor(Reach reach, const World& world, const GameState& state)
{
    if (reach == Reach::Either && (isAlcoveMeant(world, state) || isCartMeant(world, state)))
        return {Verb::Use};
    const auto [place, facing] = state.party.pose;
    if (reach == Reach::Either)
        reach = !state.party.hand && state.piles.contains({place, aheadLeft(facing)}) ? Reach::Left : Reach::Right;
    const Corner corner = reach == Reach::Left ? aheadLeft(facing) : aheadRight(facing);
    return state.party.hand ? Command::drop(corner) : Command::take(corner);
}

Command commandFor(Verb verb, const World& world, const GameState& state)
{
    if (verb == Verb::Board && isRiding(state))
        return {Verb::Alight};
    if (verb != Verb::Couple)
        return {verb};
    const QList<Coupling> couplings = couplingsInReach({world, state}, state);
    return {!couplings.isEmpty() && couplings.first().isMade() ? Verb::Uncouple : Verb::Couple};
}

Command commandFor(Lane lane, Direction facing)
{
    return Command::throwFrom(lane == Lane::Left ? aheadLeft(facing) : aheadRight(facing));
}

} // namespace dm
