#pragma once

#include "game/rules/Command.h"
#include "game/rules/world/World.h"

// The numbers that follow from a champion's type, experience, gear and charms. The rules and the tooltips share them.

namespace dm {

inline constexpr int highestLevel = 15;

/// The experience at which a skill reaches a level.
constexpr int experienceFor(int level)
{
    return 25 * level * (level + 1);
}

/// An amount of a spell at a power: each power above the first adds half of it again.
constexpr int atPower(int amount, int power)
{
    return amount * (std::max(power, 1) + 1) / 2;
}
Blow atPower(Blow blow, int power);
/// A charm lasts longer by as much, and grows stronger by half as much.
Benefit atPower(Benefit benefit, int power);

/// What a blow does before armour and resistances.
struct DamageRange {
    int least = 0;
    int most = 0;

    static constexpr DamageRange of(const Blow& blow) { return {(blow.damage * 2 + 1) / 3, (blow.damage * 4 + 1) / 3}; }
};

/// The percent of physical damage that so much armour stops.
constexpr int percentStoppedBy(int armour)
{
    return 100 * armour / (armour + 20);
}

/// In tenths of a kilogram, with what is inside.
int weightOf(const Catalogs& catalogs, const ItemState& item);

struct Stats {
    PerEach<Skill> levels;
    PerEach<Attribute> attributes;
    int maxHealth = 0;
    int maxStamina = 0;
    int maxMana = 0;
    int load = 0; ///< In tenths of a kilogram.
    int maxLoad = 0;
    int armour = 0;
    int evasion = 0; ///< Taken off a monster's percent chance to hit.
    Resistances resists;
    int haste = 0;          ///< Percent taken off cooldowns.
    bool isWeary = false;   ///< Its stamina is under a quarter, so its blows are weaker.
    bool isStarved = false; ///< It has no food or no water, so it wastes and does not recover.

    static Stats of(const Catalogs& catalogs, const Champion& champion);

    bool isOverloaded() const { return load > maxLoad; }
    /// What an action deals in this champion's hands.
    Blow blowOf(const Attack& action) const;
    Blow blowOf(const SpellType& spell, int power) const;
    /// For a strike in full light, before the monster's evasion. What flies never misses.
    int percentToHit(const Attack& action) const;
    int percentToCast(const SpellType& spell, int power) const;
    int hastened(int cooldown) const { return std::max(cooldown * (100 - haste) / 100, 1); }
};

/// Those of the item in that hand, or the champion's own if that has none.
const QList<Attack>& actionsOf(const Catalogs& catalogs, const Champion& champion, GearSlot hand);

} // namespace dm
