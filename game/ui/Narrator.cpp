#include "game/ui/Narrator.h"

#include "game/rules/machinery/Doors.h"

namespace dm {
namespace {

QString nameOf(const std::optional<ItemState>& item, const World& world)
{
    return item ? world.dungeon().catalogs.items[item->type].name : QString();
}

} // namespace

QString Narrator::opening(const World& world)
{
    const QString& name = world.dungeon().name;
    return name.isEmpty() ? tr("Find the way out.") : tr("You enter %1. Find the way out.").arg(name);
}

QString Narrator::describe(const Event& event, const World& world, const GameState& state)
{
    switch (event.kind) {
    case EventKind::ItemTaken:
        return tr("You take the %1.").arg(nameOf(state.party.hand, world));
    case EventKind::DoorHeld:
        return tr("The door strains to close.");
    case EventKind::Won:
        return tr("You step into the light.");
    default:
        return {};
    }
}

QString Narrator::explain(Refusal refusal, const World& world, const GameState& state)
{
    switch (refusal) {
    case Refusal::DoorNotOpen: {
        const auto ahead = doorAhead({world, state}, state.party.pose);
        if (ahead && state.machinery.running.contains(ahead.index))
            return tr("The door is still moving.");
        if (ahead && ahead->hasButton)
            return tr("The door is shut. There is a button on its frame.");
        return tr("The door is shut.");
    }
    case Refusal::NoButton:
        return tr("This door has no button.");
    case Refusal::NothingToUse:
        return tr("There is nothing here to press.");
    case Refusal::NothingThere:
        return tr("There is nothing at your feet to take.");
    case Refusal::OutOfReach:
        return tr("You cannot reach that from here.");
    case Refusal::HandFull:
        return tr("Your hand is full.");
    default:
        return {};
    }
}

QString Narrator::offer(const Command& command, const World& world, const GameState& state)
{
    switch (command.verb) {
    case Verb::Use:
        return tr("Press the button");
    case Verb::Take: {
        const QList<ItemState> pile = state.piles.value({state.party.pose.place, command.corner});
        return pile.isEmpty() ? QString() : tr("Take the %1").arg(nameOf(pile.last(), world));
    }
    case Verb::Drop:
        return tr("Put down the %1").arg(nameOf(state.party.hand, world));
    default:
        return {};
    }
}

} // namespace dm
