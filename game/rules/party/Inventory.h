#pragma once

#include "game/rules/Command.h"
#include "game/rules/Scene.h"

// What champions carry. Every item has exactly one owner, so whatever takes one puts it somewhere in the same breath.

namespace dm {

/// Hands and the pack take anything, a pouch what is small or can be eaten or drunk, and a quiver missiles.
bool fits(const ItemType& type, GearSlot slot);
/// Whether its armour, resistances and bonuses count there.
bool isWorn(const ItemType& type, GearSlot slot);
/// Where it is worn or wielded. A shield and a torch belong in the off hand.
std::optional<GearSlot> properSlotOf(const ItemType& type);
/// Null if the pocket is empty or does not exist.
const ItemState* itemIn(const Party& party, Pocket pocket);
/// The first that is wanted: in the hands, the quiver, the pouches, the pack, and then inside containers.
std::optional<Pocket> findItem(const Party& party, int champion, const std::function<bool(const ItemState&)>& isWanted);
/// These two need a pocket that holds something.
ItemState& changeItem(Party& party, Pocket pocket);
ItemState takeOut(Party& party, Pocket pocket);

/// Into the free slot where it would be worn or wielded, or else as pack() does.
bool equip(const Catalogs& catalogs, Champion& champion, const ItemState& item);
/// Into the quiver, a pouch, the pack or a container. False if there is no room.
bool pack(const Catalogs& catalogs, Champion& champion, const ItemState& item);

/// Turns a carried item into what it leaves, or spends it if that is nothing. Without a pocket, the one in the hand.
void useUp(Scene& scene, std::optional<Pocket> pocket);

Verdict swapWithHand(Scene& scene, Pocket pocket);
Verdict stow(Scene& scene, std::optional<int> champion);
Verdict apply(Scene& scene, const Command& command);
/// Champions pick up what they shot or threw, unless it weighs down a plate.
void gatherMissiles(Scene& scene);

} // namespace dm
