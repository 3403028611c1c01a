// The Narrator's words about champions, spells and monsters. Blows that land or miss get none: the screen shows them.

#include "game/rules/party/Belongings.h"
#include "game/rules/party/Inventory.h"
#include "game/ui/sheet/Descriptions.h"
#include "game/ui/story/Narrator.h"

namespace dm {
namespace {

QString nameOf(std::optional<int> champion, const World& world, const GameState& state)
{
    const QList<Champion>& champions = state.party.champions;
    return champion && *champion < champions.size() ? world.dungeon().catalogs.champions[champions[*champion].type].name
                                                    : QString();
}

template <typename Type>
QString nameIn(const Catalog<Type>& catalog, std::optional<TypeId<Type>> id)
{
    return id ? catalog[*id].name : QString();
}

} // namespace

QString Narrator::describeChampion(const Event& event, const World& world, const GameState& state)
{
    const Catalogs& catalogs = world.dungeon().catalogs;
    const QString who = nameOf(event.champion, world, state);
    const QString item = nameIn(catalogs.items, event.item);
    const QString spell = nameIn(catalogs.spells, event.spell);
    using enum EventKind;
    switch (event.kind) {
    case Recruited:
        return (event.champion == 0 ? tr("%1 joins you. Click a hand to attack, or the face for the pack.")
                                    : tr("%1 steps out of the mirror, and joins you."))
            .arg(who);
    case ChampionPoisoned:
        return tr("%1 is poisoned!").arg(who);
    case ChampionDied:
        return tr("%1 has fallen.").arg(who);
    case ChampionRevived:
        return tr("%1 draws breath again.").arg(who);
    case SkillGained:
        return tr("%1 rises to level %2 in %3!").arg(who, QString::number(event.amount), titleOf(event.skill));
    case Hungry:
        return (event.amount > 0 ? tr("%1 is hungry.") : tr("%1 is starving.")).arg(who);
    case Thirsty:
        return (event.amount > 0 ? tr("%1 is thirsty.") : tr("%1 is parched.")).arg(who);
    case CharmEnded:
        return tr("%1 wears off.").arg(titleOf(event.charm));
    case ItemGathered:
        return tr("%1 picks up the %2.").arg(who, item);
    case ItemConsumed:
        return (event.item && isEaten(catalogs.items[*event.item]) ? tr("%1 eats the %2.")
                                                                   : tr("%1 drinks from the %2."))
            .arg(who, item);
    case ItemRead:
        return tr("%1 reads the %2.").arg(who, item);
    case ItemFilled:
        return tr("You fill the %1.").arg(item);
    case TorchBurntOut:
        return tr("%1’s light gutters out.").arg(who);
    case SpellCast:
        return event.champion ? tr("%1 casts %2.").arg(who, spell) : QString();
    case SpellFizzled:
        return tr("%1 stumbles over the runes.").arg(who);
    case SpellLearnt:
        return tr("%1 is now in the spell book.").arg(spell);
    case FellAsleep:
        return tr("You lie down to sleep.");
    case Woke:
        return tr("You wake.");
    case Lost:
        return tr("The last light goes out.");
    default:
        return {};
    }
}

QString Narrator::describeMonster(const Event& event, const Senses& senses)
{
    const QString monster = nameIn(senses.world().dungeon().catalogs.monsters, event.monster);
    using enum EventKind;
    if (!senses.sees(event.place)) {
        const bool isHeard =
            event.kind == MonsterAlerted || event.kind == MonsterAppeared || event.kind == MonsterAttacked;
        if (!isHeard || !senses.hears(event.place))
            return {};
        return (event.kind == MonsterAttacked ? tr("Something %1 attacks!") : tr("Something stirs %1."))
            .arg(whereabouts(event.place, senses));
    }
    switch (event.kind) {
    case MonsterAppeared:
        return tr("The %1 appears!").arg(monster);
    case MonsterFell:
        return tr("The %1 drops out of sight.").arg(monster);
    case MonsterTeleported:
        return tr("The %1 vanishes.").arg(monster);
    case MonsterFled:
        return tr("The %1 turns to flee.").arg(monster);
    case MonsterHurt:
        return event.amount == 0 && event.champion ? tr("That does the %1 no harm.").arg(monster) : QString();
    case MonsterDied:
        return tr("The %1 is slain.").arg(monster);
    default:
        return {};
    }
}

QString Narrator::confirm(const Command& command, const Events& events, const World& world, const GameState& state)
{
    if (command.verb == Verb::Rank) {
        return tr("%1 and %2 change places.")
            .arg(nameOf(command.number, world, state), nameOf(command.champion, world, state));
    }
    const auto moved = std::ranges::find(events, EventKind::ItemSwapped, &Event::kind);
    if (moved == events.end() || command.verb == Verb::Swap)
        return {};
    return (command.verb == Verb::Stow ? tr("%1 stows the %2.") : tr("%1 equips the %2."))
        .arg(nameOf(moved->champion, world, state),
             titleOf(world.dungeon().catalogs, {.type = moved->item.value_or(ItemId()), .words = moved->words}));
}

QString Narrator::askForPartner(int champion, const World& world, const GameState& state)
{
    return tr("%1 changes places with whom?").arg(nameOf(champion, world, state));
}

QString Narrator::explainOrder(Refusal refusal, const Command& command, const World& world, const GameState& state)
{
    const Party& party = state.party;
    const QString who = nameOf(command.verb == Verb::Recast ? party.lastCaster : command.champion, world, state);
    const ItemState* inHand = party.hand ? &*party.hand : nullptr;
    const ItemState* subject = command.slot ? itemIn(party, command.pocket()) : inHand;
    const QString item = subject ? titleOf(world.dungeon().catalogs, *subject) : QString();
    using enum Refusal;
    switch (refusal) {
    case NoSuchChampion:
        return party.champions.isEmpty() ? tr("You have no champions yet.") : tr("Nobody stands in that place.");
    case Dead:
        return command.verb == Verb::Attack ? QString() : tr("%1 is dead.").arg(who);
    case Recovering:
        return command.verb == Verb::Attack ? QString() : tr("%1 is not ready yet.").arg(who);
    case NoSuchAction:
        return tr("%1 cannot attack with that hand.").arg(who);
    case Unskilled:
        return tr("%1 has not the skill for that yet.").arg(who);
    case BackRank:
        return tr("%1 cannot reach from the back rank.").arg(who);
    case NoAmmunition:
        return tr("%1 has nothing to shoot.").arg(who);
    case UsedUp:
        return tr("There is nothing left in the %1.").arg(item);
    case NoMana:
        return tr("%1 has too little mana.").arg(who);
    case NoSuchSpell:
        if (command.verb == Verb::Recast)
            return tr("No spell has been cast yet.");
        return command.runes.contains(' ') ? tr("Those runes mean nothing.")
                                           : tr("A spell needs a power and an essence.");
    case NoVessel:
        return tr("%1 carries nothing to brew that in.").arg(who);
    case NoUse:
        return tr("%1 finds no use for the %2.").arg(who, item);
    case Sated:
        return tr("%1 could not swallow any more.").arg(who);
    case MonstersNear:
        return tr("You cannot sleep with monsters on your trail.");
    case NotTired:
        return tr("Sleep would do nobody any good.");
    case Wall:
        return tr("There is no room ahead for that.");
    case NothingThere:
        return tr("%1 has nothing there.").arg(who);
    default:
        return {};
    }
}

} // namespace dm
