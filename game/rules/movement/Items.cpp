#include "game/rules/movement/Items.h"

#include "game/rules/machinery/Sensors.h"
#include "game/rules/movement/Route.h"
#include "game/rules/railway/Trains.h"

namespace dm {
namespace {

std::optional<Spot> firstPileOn(const GameState& state, Place place)
{
    for (const Corner corner : allCorners) {
        if (state.piles.contains({place, corner}))
            return Spot{place, corner};
    }
    return std::nullopt;
}

std::optional<WagonRef> ladenCartAt(const GameState& state, Spot spot)
{
    const std::optional<WagonRef> wagon = spot.side ? std::nullopt : state.fleet.at(spot.place);
    return wagon && !state.fleet[*wagon].cargo.isEmpty() ? wagon : std::nullopt;
}

/// A corner turns as the facing does that has it ahead and to the left.
QList<Hop> routeFrom(const Scene& scene, Spot spot)
{
    return spot.side ? QList<Hop>()
                     : route(scene.terrain, Mover::Item, {spot.place, static_cast<Direction>(spot.corner)});
}

} // namespace

std::optional<ItemState> makeItem(Scene& scene, std::optional<ItemId> type)
{
    if (!type || scene.state.itemsMade == std::numeric_limits<int>::max())
        return std::nullopt;
    return ItemState{*type, ++scene.state.itemsMade};
}

ItemState makeItem(Scene& scene, const Content& content)
{
    const ItemType& type = scene.catalogs().items[content.type];
    ItemState item{content.type, ++scene.state.itemsMade};
    if (!type.params.isEmpty()) {
        item.words = type.text(content.params, u"Text");
        item.spell = scene.catalogs().spells.idOf(type.text(content.params, u"Spell"));
    }
    for (const Content& inner : content.contents)
        item.contents.append(makeItem(scene, inner));
    return item;
}

void spend(GameState& state, const ItemState& item)
{
    ++state.itemsSpent;
    for (const ItemState& inner : item.contents)
        spend(state, inner);
}

QList<ItemState> itemsAt(const GameState& state, Spot spot)
{
    const std::optional<WagonRef> laden = ladenCartAt(state, spot);
    return laden ? state.fleet[*laden].cargo : state.piles.value(spot);
}

void putItem(Scene& scene, const ItemState& item, Spot spot)
{
    const auto catcher = [&] { return spot.side ? std::nullopt : cartAt(scene.world, scene.state, spot.place); };
    for (const Hop& hop : catcher() ? QList<Hop>() : routeFrom(scene, spot)) {
        if (hop.kind != Hop::SilentTeleport) {
            const EventKind kind = hop.kind == Hop::Fall ? EventKind::ItemFell : EventKind::ItemTeleported;
            scene.events.append({kind, hop.from, hop.mechanism, item.type});
        }
        spot = {hop.to.place, aheadLeft(hop.to.facing)};
    }
    const std::optional<WagonRef> cart = catcher();
    (cart ? scene.state.fleet[*cart].cargo : scene.state.piles[spot]).append(item);
    sense(scene, spot.site());
}

std::optional<ItemState> takeItem(Scene& scene, Spot spot)
{
    const auto pile = scene.state.piles.find(spot);
    if (pile == scene.state.piles.end())
        return std::nullopt;
    ItemState item = pile->takeLast();
    if (pile->isEmpty())
        scene.state.piles.erase(pile);
    sense(scene, spot.site());
    return item;
}

std::optional<ItemState> takeFromStore(Scene& scene, int store)
{
    const Machine machine(scene, store);
    const std::optional<Spot> spot = firstPileOn(scene.state, machine.place());
    if (!spot || !machine.state.isLive())
        return std::nullopt;
    const std::optional<ItemState> item = takeItem(scene, *spot);
    if (!firstPileOn(scene.state, machine.place()))
        machine.send(Cue::Emptied);
    return item;
}

Verdict takeIntoHand(Scene& scene, Spot spot)
{
    std::optional<ItemState>& hand = scene.state.party.hand;
    if (hand)
        return Refusal::HandFull;
    const QList<ItemState> pile = itemsAt(scene.state, spot);
    if (pile.isEmpty())
        return Refusal::NothingThere;
    // In the hand before the floor is sensed, so that a plate which counts it either way never lifts.
    hand.emplace(pile.last()).thrower.reset();
    scene.events.append({EventKind::ItemTaken, spot.place, {}, pile.last().type});
    scene.events.last().words = pile.last().words;
    if (const std::optional<WagonRef> laden = ladenCartAt(scene.state, spot)) {
        scene.state.fleet[*laden].cargo.removeLast();
        sense(scene, spot.site());
    } else {
        takeItem(scene, spot);
    }
    return {};
}

Verdict putFromHand(Scene& scene, Spot spot)
{
    const std::optional<ItemState> item = std::exchange(scene.state.party.hand, std::nullopt);
    if (!item)
        return Refusal::HandEmpty;
    scene.events.append({EventKind::ItemDropped, spot.place, {}, item->type});
    putItem(scene, *item, spot);
    return {};
}

void dislodgeItems(Scene& scene, Place place)
{
    // All are lifted before any is put, since a spinner puts them into each other's corners.
    QMap<Spot, QList<ItemState>> lifted;
    for (const Corner corner : allCorners) {
        if (const Spot spot{place, corner}; scene.state.piles.contains(spot) && !routeFrom(scene, spot).isEmpty())
            lifted.insert(spot, scene.state.piles.take(spot));
    }
    for (const auto& [spot, pile] : lifted.asKeyValueRange()) {
        for (const ItemState& item : std::as_const(pile))
            putItem(scene, item, spot);
    }
    sense(scene, {place});
}

} // namespace dm
