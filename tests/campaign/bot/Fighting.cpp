#include "tests/campaign/bot/Fighting.h"

#include "game/rules/combat/Attacks.h"
#include "game/rules/combat/Magic.h"
#include "game/rules/party/Inventory.h"
#include "game/rules/party/Light.h"

namespace dm::test::bot {
namespace {

constexpr int reactionTicks = 10;
constexpr int spellingTicks = ticksPerSecond;

struct Option {
    Command command;
    double worth = 0; ///< Health taken or given, for each tick of cooldown.
};

double damageTo(const Player& player, const Group& group, const Blow& blow, bool sweeps)
{
    const MonsterType& type = player.catalogs().monsters[group.type];
    const int stopped = isPhysical(blow.harm) && !blow.piercesArmour ? percentStoppedBy(type.armour) : 0;
    const auto victims = static_cast<double>(sweeps ? group.members.size() : 1);
    return victims * blow.damage * (100 - type.resists[blow.harm]) * (100 - stopped) / 10000;
}

/// Each spell in the book that a champion is all but sure of, at the highest such power that it can pay for.
QList<Incantation> repertoireOf(const Player& player, int champion)
{
    constexpr int strongest = 4;
    const Stats stats = player.statsOf(champion);
    QList<Incantation> spells;
    for (const SpellId id : player.party().book) {
        const SpellType& spell = player.catalogs().spells[id];
        for (int power = strongest; power > 0; --power) {
            if (stats.percentToCast(spell, power) >= 90 &&
                atPower(spell.mana, power) <= player.party().champions[champion].mana) {
                spells.append({id, power});
                break;
            }
        }
    }
    return spells;
}

bool isHurt(const Player& player, int champion, int percentLeft)
{
    return 100 * player.party().champions[champion].health < percentLeft * player.statsOf(champion).maxHealth;
}

QList<Option> spellOptions(const Player& player, int champion, const Group& foe)
{
    const auto wounded =
        static_cast<double>(std::ranges::count_if(player.living(), [&](int each) { return isHurt(player, each, 55); }));
    QList<Option> options;
    for (const Incantation& incantation : repertoireOf(player, champion)) {
        const SpellType& spell = player.catalogs().spells[incantation.spell];
        const Blow blow = player.statsOf(champion).blowOf(spell, incantation.power);
        const double worth = spell.kind == SpellType::Kind::Bolt
                                 ? damageTo(player, foe, blow, spell.bursts)
                                 : 2 * wounded * atPower(spell.benefit.health, incantation.power);
        options.append({Command::cast(champion, runesOf(player.catalogs(), incantation)), worth / spell.cooldown});
    }
    return options;
}

QList<Option> weaponOptions(const Player& player, int champion, const Group& foe)
{
    const Stats stats = player.statsOf(champion);
    const QList<Attack>& actions = actionsOf(player.catalogs(), player.party().champions[champion], GearSlot::Main);
    QList<Option> options;
    for (int number = 0; number < actions.size(); ++number) {
        const Attack& action = actions[number];
        if (checkAction(player.world(), player.state(), {champion}, number))
            continue;
        double worth = 0;
        if (action.spell) {
            const SpellType& spell = player.catalogs().spells[*action.spell];
            worth = damageTo(player, foe, stats.blowOf(spell, action.power), spell.bursts);
        } else if (action.kind == Attack::Kind::Strike) {
            worth = damageTo(player, foe, stats.blowOf(action), action.sweeps);
        }
        options.append({Command::attack(champion, GearSlot::Main, number), worth / action.cooldown});
    }
    return options;
}

} // namespace

void exchangeBlows(Player& player, Direction way)
{
    const Place here = player.pose().place;
    player.face(way);
    const Group* foe = player.state().monsters.at(here.moved(way));
    Option best;
    for (const int champion : player.living()) {
        if (!foe || player.party().champions[champion].cooldown > 0)
            continue;
        for (const Option& option : weaponOptions(player, champion, *foe) + spellOptions(player, champion, *foe))
            best = option.worth > best.worth ? option : best;
    }
    if (best.command.verb == Verb::Cast &&
        incantationOf(player.catalogs(), best.command.runes) != player.party().lastSpell)
        player.wait(spellingTicks);
    if (best.worth > 0)
        player.order(best.command);
    player.wait(reactionTicks);
}

bool giveFirstAid(Player& player)
{
    const auto heals = [&](const ItemState& item) {
        return player.catalogs().items[item.type].benefit.value_or(Benefit()).health >= 20;
    };
    for (const int patient : player.living()) {
        for (int bearer = 0; bearer < player.party().champions.size() && isHurt(player, patient, 30); ++bearer) {
            if (const std::optional<Pocket> potion = findItem(player.party(), bearer, heals)) {
                player.order(Command::swap(*potion));
                player.order(Command::apply(patient));
                player.order(Command::stow());
                player.wait(reactionTicks);
                return true;
            }
        }
    }
    return false;
}

void makeLight(Player& player)
{
    if (player.party().hasCharm(Charm::Light) || darknessPenalty(player.world(), player.state()) == 0)
        return;
    for (const int champion : player.living()) {
        for (const Incantation& incantation : repertoireOf(player, champion)) {
            if (player.catalogs().spells[incantation.spell].benefit.charm == Charm::Light) {
                player.order(Command::cast(champion, runesOf(player.catalogs(), {incantation.spell, 1})));
                return;
            }
        }
    }
}

} // namespace dm::test::bot
