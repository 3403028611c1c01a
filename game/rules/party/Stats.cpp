#include "game/rules/party/Stats.h"

#include "game/rules/party/Belongings.h"
#include "game/rules/party/Inventory.h"

namespace dm {
namespace {

constexpr int averageAttribute = 10;
constexpr int bestResistance = 90;
constexpr int bestHaste = 60;

/// What each level gained in a skill adds.
struct Growth {
    Attribute attribute;
    int health;
    int stamina;
    int mana;
};
constexpr PerEach<Skill, Growth> growth{{{
    {Attribute::Strength, 7, 5, 0},
    {Attribute::Dexterity, 5, 6, 1},
    {Attribute::Vitality, 4, 3, 6},
    {Attribute::Wisdom, 3, 2, 8},
}}};

void addLevels(Stats& stats, const ChampionType& type, const Champion& champion)
{
    for (const Skill skill : every<Skill>()) {
        int& level = stats.levels[skill];
        while (level < highestLevel && champion.experience[skill] >= experienceFor(level + 1))
            ++level;
        const int gained = std::max(level - type.levels[skill], 0);
        stats.attributes[growth[skill].attribute] += gained;
        stats.maxHealth += gained * growth[skill].health;
        stats.maxStamina += gained * growth[skill].stamina;
        stats.maxMana += gained * growth[skill].mana;
    }
}

void addWorn(Stats& stats, const ItemType& item)
{
    stats.armour += item.armour;
    stats.evasion += item.evasion;
    for (const Harm harm : every<Harm>())
        stats.resists[harm] += item.resists[harm];
    for (const Attribute attribute : every<Attribute>())
        stats.attributes[attribute] += item.bonuses[attribute];
}

void addCharms(Stats& stats, const Champion& champion)
{
    stats.armour += champion.strengthOf(Charm::Armour);
    stats.attributes[Attribute::Strength] += champion.strengthOf(Charm::Might);
    stats.resists[Harm::Fire] += champion.strengthOf(Charm::FireWard);
    stats.resists[Harm::Frost] += champion.strengthOf(Charm::ColdWard);
    stats.resists[Harm::Spirit] += champion.strengthOf(Charm::ColdWard);
    stats.haste = std::min(champion.strengthOf(Charm::Haste), bestHaste);
}

Blow scaled(Blow blow, int percent)
{
    if (blow.damage > 0)
        blow.damage = std::max((blow.damage * percent + 50) / 100, 1);
    return blow;
}

} // namespace

Blow atPower(Blow blow, int power)
{
    for (int* amount : {&blow.damage, &blow.poison, &blow.stun, &blow.drain})
        *amount = atPower(*amount, power);
    return blow;
}

Benefit atPower(Benefit benefit, int power)
{
    for (int* amount :
         {&benefit.health, &benefit.stamina, &benefit.mana, &benefit.food, &benefit.water, &benefit.seconds})
        *amount = atPower(*amount, power);
    benefit.strength = (benefit.strength + atPower(benefit.strength, power)) / 2;
    return benefit;
}

int weightOf(const Catalogs& catalogs, const ItemState& item)
{
    int weight = catalogs.items[item.type].weight;
    for (const ItemState& inner : item.contents)
        weight = std::min(weight + weightOf(catalogs, inner), 1000000);
    return weight;
}

Stats Stats::of(const Catalogs& catalogs, const Champion& champion)
{
    const ChampionType& type = catalogs.champions[champion.type];
    Stats stats;
    stats.attributes = type.attributes;
    stats.maxHealth = type.health;
    stats.maxStamina = type.stamina;
    stats.maxMana = type.mana;
    addLevels(stats, type, champion);
    for (const auto& [slot, item] : champion.gear.asKeyValueRange()) {
        stats.load += weightOf(catalogs, item);
        if (isWorn(catalogs.items[item.type], slot))
            addWorn(stats, catalogs.items[item.type]);
    }
    addCharms(stats, champion);
    for (int& attribute : stats.attributes.values)
        attribute = std::max(attribute, 1);
    for (int& resistance : stats.resists.values)
        resistance = std::clamp(resistance, -100, bestResistance);
    stats.maxLoad = 100 + 25 * stats.attributes[Attribute::Strength];
    stats.evasion += stats.attributes[Attribute::Dexterity] - averageAttribute;
    stats.isWeary = champion.stamina * 4 < stats.maxStamina;
    stats.isStarved = champion.food == 0 || champion.water == 0;
    return stats;
}

Blow Stats::blowOf(const Attack& action) const
{
    const int might = attributes[action.skill == Skill::Guile ? Attribute::Dexterity : Attribute::Strength];
    const int percent = 100 + 3 * (might - averageAttribute) + 6 * levels[action.skill];
    return scaled(action.blow, isWeary ? percent * 2 / 3 : percent);
}

Blow Stats::blowOf(const SpellType& spell, int power) const
{
    return scaled(atPower(spell.blow, power), 100 + 3 * (attributes[Attribute::Wisdom] - averageAttribute));
}

int Stats::percentToHit(const Attack& action) const
{
    return 75 + action.accuracy + 2 * (attributes[Attribute::Dexterity] - averageAttribute) + 3 * levels[action.skill];
}

int Stats::percentToCast(const SpellType& spell, int power) const
{
    const int levelsShort = spell.level + power - 1 - levels[spell.skill];
    return levelsShort <= 0 ? 100 : std::clamp(80 + attributes[Attribute::Wisdom] - 30 * levelsShort, 0, 95);
}

const QList<Attack>& actionsOf(const Catalogs& catalogs, const Champion& champion, GearSlot hand)
{
    const ItemState* weapon = weaponIn(catalogs, champion, hand);
    return weapon ? catalogs.items[weapon->type].actions : catalogs.champions[champion.type].actions;
}

} // namespace dm
