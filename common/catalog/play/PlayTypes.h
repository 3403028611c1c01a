#pragma once

#include "common/catalog/play/Traits.h"

// The catalog entries that take part in play. docs/content.md has the XML.

namespace dm {

/// Where an item has to be for its armour, resistances and bonuses to count.
enum class Wear : std::uint8_t { Nowhere, Hand, Head, Neck, Body, Legs, Feet };
constexpr auto wordsOf(Wear /*any*/)
{
    return std::array{"nowhere", "hand", "head", "neck", "body", "legs", "feet"};
}

struct ItemType : TypeDef {
    bool isSmall = false; ///< It flies between bars, and fits a pouch.
    int range = 4;        ///< How many tiles it flies when thrown.
    int weight = 5;       ///< In tenths of a kilogram.

    Wear wear = Wear::Nowhere;
    int armour = 0;
    int evasion = 0; ///< Taken off a monster's percent chance to hit.
    Resistances resists;
    PerEach<Attribute> bonuses;

    QList<Attack> actions;
    QString ammunition;           ///< The word by which a bow asks for it, as nameKey() gives it.
    Blow impact = {.damage = 1};  ///< When it is thrown from the hand or launched.
    std::optional<CloudId> cloud; ///< It bursts into this when its flight ends.

    std::optional<Benefit> benefit; ///< It can be eaten or drunk.
    int doses = 0;                  ///< Helpings, or a wand's charges. 0 is one helping, or no end of charges.
    int burnSeconds = 0;            ///< It gives its light in a champion's hand for this long.
    std::optional<ItemId> leaves;   ///< What it turns into when it is used up.
    /// What a fountain turns it into. One that names itself stays when it is used up, to be filled again.
    std::optional<ItemId> fills;
    int capacity = 0; ///< How many items it holds.

    /// Whether it belongs in a quiver.
    bool isMissile() const
    {
        return !ammunition.isEmpty() || (!actions.isEmpty() && actions.first().kind == Attack::Kind::Throw);
    }
};

enum class Size : std::uint8_t { Quarter, Half, Whole };
constexpr auto wordsOf(Size /*any*/)
{
    return std::array{"quarter", "half", "whole"};
}

/// What a group does until it notices the party.
enum class Stance : std::uint8_t { Guard, Roam, Sleep, Hunt };
constexpr auto wordsOf(Stance /*any*/)
{
    return std::array{"guard", "roam", "sleep", "hunt"};
}

struct MonsterType : TypeDef {
    struct Loot {
        ItemId item;
        int chance = 100; ///< Percent, for each of the group that dies.
    };

    Size size = Size::Quarter;
    int health = 20;
    int armour = 0;
    int evasion = 0; ///< Taken off a champion's percent chance to hit.
    int shield = 0;  ///< Percent chance to block a physical hit from the front, unless it is attacking.
    Resistances resists;

    int stepTicks = 24; ///< A turn takes half as long.
    int sight = 6;      ///< Tiles, in full light.
    int hearing = 3;    ///< Steps of the way that sound takes.
    bool flies = false;
    bool isGhostly = false;  ///< It passes shut doors and gratings, and doors do not crush it.
    bool opensDoors = false; ///< Those that have a button.
    bool flanks = false;
    bool isSteadfast = false; ///< It cannot be stunned or frightened.
    bool fleesAlone = false;  ///< It runs when all but one of its group have died.
    int fleesBelow = 0;       ///< Percent of health below which a hit makes it run.
    int keepsAway = 0;        ///< Tiles that it likes between itself and the party.
    bool isRooted = false;    ///< It turns, but never steps.
    int regenerates = 0;      ///< Health that comes back each second, unless it is poisoned.

    QList<Attack> attacks{Attack{}}; ///< It uses the first that can reach.
    QList<Loot> loot;
    std::optional<CloudId> cloud; ///< Left where one dies.
    Voice voice;

    /// How many fit on a tile.
    int groupSize() const { return 4 >> static_cast<int>(size); }
};

/// Its `image` is the portrait, and its `hint` a line of its story.
struct ChampionType : TypeDef {
    QString calling;
    int health = 50;
    int stamina = 50;
    int mana = 10;
    PerEach<Attribute> attributes{{10, 10, 10, 10}};
    PerEach<Skill> levels;
    QList<Attack> actions{Attack{.name = "Punch"}}; ///< With no weapon in the main hand.
    QList<ItemId> kit;
    QList<SpellId> spells;       ///< Those that it brings to the book.
    std::optional<ItemId> bones; ///< What it leaves when it dies.
};

/// A spell is a power, an essence, and perhaps a form.
enum class RuneRow : std::uint8_t { Power, Essence, Form };
constexpr auto wordsOf(RuneRow /*any*/)
{
    return std::array{"power", "essence", "form"};
}

/// Its name is one word.
struct RuneType : TypeDef {
    static constexpr int mostInRow = 6;

    std::optional<RuneRow> row; ///< Every rune has one, once its catalog is read.
    int power = 1;              ///< Of a power rune, from 1 to 6.
};

/// Its `image` and `light` are its missile's, and the light's colour is also that of a Light charm.
struct SpellType : TypeDef {
    enum class Kind : std::uint8_t {
        Bolt,     ///< A missile that deals `blow`, and leaves `cloud`.
        Knock,    ///< A missile that presses the button of the first door that it meets.
        Cloud,    ///< Leaves `cloud` on the tile ahead.
        Blessing, ///< Gives `benefit` to every living champion.
        Brew,     ///< Turns a `vessel` that the caster carries into a `product`.
        Dread,    ///< Makes the nearest group straight ahead flee for `seconds`.
    };

    QList<RuneId> runes; ///< After the power: an essence, and perhaps a form.
    Kind kind = Kind::Bolt;
    Skill skill = Skill::Sorcery;
    int level = 0; ///< In that skill, to be sure of it at power 1. Each further power asks for one more.
    int mana = 5;
    int cooldown = 40;
    int range = 8;
    Blow blow;
    bool bursts = false; ///< A bolt hits all on the tile.
    std::optional<CloudId> cloud;
    Benefit benefit;
    std::optional<ItemId> vessel;
    std::optional<ItemId> product;
    int seconds = 0;
    Voice voice;
};
constexpr auto wordsOf(SpellType::Kind /*any*/)
{
    return std::array{"bolt", "knock", "cloud", "blessing", "brew", "dread"};
}

/// Smoke, gas, flames or a burst, which fills a tile for a time.
struct CloudType : TypeDef {
    enum class Look : std::uint8_t {
        Smoke,  ///< Rises, and darkens what is behind it.
        Gas,    ///< Hangs low, and tints what is behind it.
        Flames, ///< Lick up from the floor, and glow.
        Sparks, ///< Fly out from the middle once, and glow.
        Plume,  ///< Smoke that spreads under the ceiling, as from a chimney.
    };

    Look look = Look::Smoke;
    QColor colour = Qt::gray;
    int ticks = 90;
    Blow blow;                     ///< Dealt to all in it, once a second.
    bool hidesSight = false;       ///< Monsters cannot see through it.
    std::optional<CloudId> leaves; ///< What follows it. That one's own `leaves` is not followed.
};
constexpr auto wordsOf(CloudType::Look /*any*/)
{
    return std::array{"smoke", "gas", "flames", "sparks", "plume"};
}

} // namespace dm
