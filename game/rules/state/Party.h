#pragma once

#include "game/rules/state/ItemState.h"

#include <QMap>

namespace dm {

/// Where a champion can keep an item.
enum class GearSlot : std::uint8_t {
    // clang-format off
    Main, Off, Head, Neck, Body, Legs, Feet,
    Pouch1, Pouch2,
    Quiver1, Quiver2, Quiver3, Quiver4, Quiver5, Quiver6,
    Pack1, Pack2, Pack3, Pack4, Pack5, Pack6, Pack7, Pack8, Pack9, Pack10, Pack11, Pack12,
    // clang-format on
};
constexpr auto wordsOf(GearSlot /*any*/)
{
    return std::array{"main",    "off",     "head",    "neck",    "body",    "legs",    "feet",   "pouch1", "pouch2",
                      "quiver1", "quiver2", "quiver3", "quiver4", "quiver5", "quiver6", "pack1",  "pack2",  "pack3",
                      "pack4",   "pack5",   "pack6",   "pack7",   "pack8",   "pack9",   "pack10", "pack11", "pack12"};
}
constexpr bool isHand(GearSlot slot)
{
    return slot <= GearSlot::Off;
}
constexpr bool isPouch(GearSlot slot)
{
    return slot >= GearSlot::Pouch1 && slot < GearSlot::Quiver1;
}
constexpr bool isQuiver(GearSlot slot)
{
    return slot >= GearSlot::Quiver1 && slot < GearSlot::Pack1;
}
constexpr bool isPack(GearSlot slot)
{
    return slot >= GearSlot::Pack1;
}

/// A charm at work on a champion.
struct Enchantment {
    int strength = 0;
    int seconds = 0;
    std::optional<SpellId> spell = {}; ///< That laid it, if one did.

    bool operator==(const Enchantment&) const = default;
};

/// What can be derived, such as attributes, levels and load, is in party/Stats.h.
struct Champion {
    static constexpr int fullBelly = 1000; ///< The most food and water.
    static constexpr int peckish = 200;    ///< Below this the champion says so.

    ChampionId type;
    int health = 0;
    int stamina = 0;
    int mana = 0;
    int food = fullBelly;
    int water = fullBelly;
    int poison = 0;       ///< Damage still to come, a point a second.
    int cooldown = 0;     ///< Ticks until it can attack or cast again.
    int fullCooldown = 0; ///< What that began at.
    int bones = 0;        ///< While it is dead, the serial of its bones.
    PerEach<Skill> experience = {};
    QMap<Charm, Enchantment> charms = {};
    QMap<GearSlot, ItemState> gear = {}; ///< The dead keep theirs, and others can take it.

    bool isAlive() const { return health > 0; }
    /// 0 if it has no such charm.
    int strengthOf(Charm charm) const { return charms.value(charm).strength; }
    /// Null for an empty slot.
    const ItemState* itemIn(GearSlot slot) const
    {
        const auto found = gear.constFind(slot);
        return found == gear.cend() ? nullptr : &*found;
    }
    bool operator==(const Champion&) const = default;
};

/// A spell as it is spoken.
struct Incantation {
    SpellId spell;
    int power = 1;

    bool operator==(const Incantation&) const = default;
};

struct Party {
    static constexpr int mostChampions = 4;
    /// For this long after a step or a deed, monsters can hear it.
    static constexpr int noisyTicks = 30;
    /// After it has kept still for this long, monsters stop roaming, so that a long wait costs little.
    static constexpr int longestStillness = 9000;

    Pose pose;
    int busyTicks = 0; ///< Until it can act again. Only its own commands make it busy.
    int stillTicks = noisyTicks;
    bool isAsleep = false;
    std::optional<ItemState> hand; ///< What the player holds, which is no champion's.
    /// In ranks: front left, front right, back left, back right. It is empty until one is recruited.
    QList<Champion> champions;
    QList<SpellId> book; ///< The spells found so far, in that order.
    std::optional<Incantation> lastSpell;
    int lastCaster = 0;

    /// The corner of the tile in which a champion stands.
    Corner cornerOf(int champion) const
    {
        constexpr std::array rightTurns{0, 1, 3, 2};
        return turned(aheadLeft(pose.facing), rightTurns[static_cast<size_t>(champion)]);
    }
    /// True for the front rank, and for whoever stands behind one who is dead.
    bool isInFront(int champion) const { return champion < 2 || !champions[champion - 2].isAlive(); }
    bool hasCharm(Charm charm) const
    {
        return std::ranges::any_of(champions, [&](const Champion& each) { return each.charms.contains(charm); });
    }
    bool carries(ItemId type) const
    {
        const auto matches = [&](const ItemState& item) { return item.isOrHolds(type); };
        return (hand && matches(*hand)) || std::ranges::any_of(champions, [&](const Champion& each) {
                   return std::ranges::any_of(each.gear, matches);
               });
    }
    bool operator==(const Party&) const = default;
};

} // namespace dm
