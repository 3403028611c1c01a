#pragma once

#include "game/rules/Command.h"
#include "game/rules/Scene.h"

// Items at rest. Each has one owner: whoever takes one from here must put it somewhere, or count it as spent.

namespace dm {

/// A new item that is nowhere yet. Nothing without a type.
std::optional<ItemState> makeItem(Scene& scene, std::optional<ItemId> type);
/// The same as an author placed it, with its words and what is inside.
ItemState makeItem(Scene& scene, const Content& content);
/// Counts an item, and what is inside it, as gone for good.
void spend(GameState& state, const ItemState& item);

/// The items that a hand would reach there, bottom to top: the cargo of a cart on that tile, or else the pile.
QList<ItemState> itemsAt(const GameState& state, Spot spot);

/// Puts an item on top of a pile, or wherever the floor there sends it. A cart on the tile catches it.
void putItem(Scene& scene, const ItemState& item, Spot spot);
std::optional<ItemState> takeItem(Scene& scene, Spot spot);
/// The top item of the first corner of the store's tile that has any.
std::optional<ItemState> takeFromStore(Scene& scene, int store);

Verdict takeIntoHand(Scene& scene, Spot spot);
Verdict putFromHand(Scene& scene, Spot spot);

/// Lets the floor take what lies on it, each pile in its order.
void dislodgeItems(Scene& scene, Place place);

} // namespace dm
