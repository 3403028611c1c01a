// The Narrator's words for the railway.

#include "game/rules/railway/Riding.h"
#include "game/ui/story/Narrator.h"

namespace dm {

QString Narrator::describeRailway(const Event& event, const Senses& senses)
{
    const GameState& state = senses.state();
    const std::optional<Ride> ride = rideOf(state);
    const std::optional<WagonRef> wagon = event.mechanism ? state.fleet.wagonOf(*event.mechanism) : std::nullopt;
    const bool isOwn = ride && wagon && wagon->train == ride->train;
    const auto name = [&] { return senses.world().mechanisms()[event.mechanism.value_or(0)].type->name; };
    using enum EventKind;
    switch (event.kind) {
    case Boarded:
        return tr("You climb in.");
    case Alighted:
        return tr("You climb out.");
    case TrainRammed:
        if (isOwn)
            return tr("You run straight into it!");
        return tilesBetween(event.place.tile, state.party.pose.place.tile) <= 1 && !state.monsters.at(event.place)
                   ? tr("The %1 does not stop for anyone!").arg(name())
                   : QString();
    case TrainBumped:
        return isOwn ? tr("You come to rest with a jolt.") : QString();
    case Coupled:
        return isOwn || senses.sees(event.place) ? tr("The coupling drops home.") : QString();
    case Uncoupled:
        return tr("You knock out the pin.");
    case WagonFell:
        return senses.sees(event.place) ? tr("The %1 tips into the pit.").arg(name()) : QString();
    case WagonTeleported:
        return senses.sees(event.place) ? tr("The %1 vanishes.").arg(name()) : QString();
    case WagonWrecked:
        return event.place == state.party.pose.place ? tr("The %1 is smashed to splinters.").arg(name()) : QString();
    default:
        return {};
    }
}

QString Narrator::explainRailway(Refusal refusal, Verb verb)
{
    using enum Refusal;
    switch (refusal) {
    case WagonInTheWay:
        return tr("A wagon is in the way. One at rest can be pushed from its end.");
    case TooHeavy:
        return tr("An engine is too heavy to push.");
    case NoCart:
        return verb == Verb::Use ? tr("The engine is driven from a cart behind it.") : tr("There is no cart ahead.");
    case NotRiding:
        return tr("You are on foot already.");
    case NoWayOff:
        return tr("There is no room to climb out here.");
    case NotDrivable:
        return tr("This train takes no orders from you.");
    case Braked:
        return tr("Its brake is locked on.");
    case EndOfLine:
        return tr("The line goes no farther.");
    case LineTaken:
        return tr("Another wagon is in the way.");
    case NoSwitch:
        return tr("There is no switch ahead.");
    case SwitchLocked:
        return tr("The switch is worked from somewhere else.");
    case NoCoupling:
        return tr("There is no coupling within reach.");
    case TrainMoving:
        return tr("Not while it is moving.");
    default:
        return {};
    }
}

} // namespace dm
