#pragma once

#include "common/base/Words.h"
#include "common/catalog/Types.h"

// What items, monsters, spells and champions are described with. docs/content.md has the XML.

namespace dm {

using ItemId = TypeId<struct ItemType>;
using MonsterId = TypeId<struct MonsterType>;
using ChampionId = TypeId<struct ChampionType>;
using RuneId = TypeId<struct RuneType>;
using SpellId = TypeId<struct SpellType>;
using CloudId = TypeId<struct CloudType>;

enum class Attribute : std::uint8_t { Strength, Dexterity, Wisdom, Vitality };
constexpr auto wordsOf(Attribute /*any*/)
{
    return std::array{"strength", "dexterity", "wisdom", "vitality"};
}

enum class Skill : std::uint8_t { Arms, Guile, Faith, Sorcery };
constexpr auto wordsOf(Skill /*any*/)
{
    return std::array{"arms", "guile", "faith", "sorcery"};
}

enum class Harm : std::uint8_t { Edge, Point, Blunt, Fire, Frost, Shock, Poison, Spirit };
constexpr auto wordsOf(Harm /*any*/)
{
    return std::array{"edge", "point", "blunt", "fire", "frost", "shock", "poison", "spirit"};
}
/// Armour and shields stop only these.
constexpr bool isPhysical(Harm harm)
{
    return harm <= Harm::Blunt;
}

/// Percent taken off each kind of harm. Below 0 it is a weakness.
using Resistances = PerEach<Harm>;

/// What a hit does.
struct Blow {
    Harm harm = Harm::Blunt;
    int damage = 0; ///< The average; a hit does from two thirds to four thirds of it.
    int poison = 0; ///< Damage that follows, a point a second.
    int stun = 0;   ///< Ticks for which the victim cannot act.
    int drain = 0;  ///< Mana that it takes from a champion.
    bool piercesArmour = false;

    bool operator==(const Blow&) const = default;
};

/// A good effect that lasts for a time. Light, WallSight and Veil on one champion serve the whole party.
enum class Charm : std::uint8_t { Light, Armour, FireWard, ColdWard, Might, Haste, Featherfall, WallSight, Veil };
constexpr auto wordsOf(Charm /*any*/)
{
    return std::array{"light", "armour",      "fire_ward",  "cold_ward", "might",
                      "haste", "featherfall", "wall_sight", "veil"};
}

/// What food, a potion, a spell or a guard does for a champion.
struct Benefit {
    int health = 0;
    int stamina = 0;
    int mana = 0;
    int food = 0;
    int water = 0;
    bool curesPoison = false;
    std::optional<Charm> charm = {};
    int strength = 0; ///< Of the charm: points of armour or strength, or else percent.
    int seconds = 0;

    bool operator==(const Benefit&) const = default;
};

/// One way for a weapon, a bare hand or a monster to attack.
struct Attack {
    enum class Kind : std::uint8_t {
        Strike, ///< Deals `blow` to what is on the next tile.
        Shoot,  ///< A champion looses an item whose `ammunition` is the same; a monster, `missile`.
        Throw,  ///< The weapon itself flies.
        Cast,   ///< Works `spell` at `power`.
        Guard,  ///< Gives `benefit` to its user.
        Exhale, ///< Leaves `cloud` on the next tile.
    };

    QString name;
    Kind kind = Kind::Strike;
    Skill skill = Skill::Arms;
    int level = 0; ///< In that skill, below which a champion cannot use it.
    Blow blow = {.damage = 4};
    int accuracy = 0; ///< Added to the percent chance to hit.
    int windUp = 15;  ///< Ticks for which a monster shows it coming.
    int cooldown = 40;
    int stamina = 0;
    int mana = 0;
    int range = 6;           ///< Tiles, for what flies.
    bool hasReach = false;   ///< A champion's works from the back rank, and a monster's can hit that rank.
    bool sweeps = false;     ///< It hits all on the tile. A monster's lands on any of the eight tiles around.
    bool isSideways = false; ///< A monster need not face its prey, so it also lands beside and behind.
    QString ammunition = {};
    std::optional<ItemId> missile = {};
    std::optional<SpellId> spell = {};
    int power = 1;
    std::optional<CloudId> cloud = {};
    Benefit benefit = {};
};
constexpr auto wordsOf(Attack::Kind /*any*/)
{
    return std::array{"strike", "shoot", "throw", "cast", "guard", "exhale"};
}

/// When a monster or a spell is heard.
enum class Noise : std::uint8_t { Step, Alert, Attack, Hurt, Death, Cast, Impact };
constexpr auto wordsOf(Noise /*any*/)
{
    return std::array{"step", "alert", "attack", "hurt", "death", "cast", "impact"};
}
/// Names of sounds; empty for the game's own choice.
using Voice = PerEach<Noise, QString>;

} // namespace dm
