#include "game/prover/search/Gifts.h"

namespace dm::prover {
namespace {

/// Whether a taker may hold what it does of a kind, and so many more.
bool hasRoom(const Model& model, const GameState& state, Site site, int kind, int extra)
{
    const Goods& goods = model.goods;
    const auto taker = model.relevance.takers().constFind(site);
    if (taker == model.relevance.takers().cend() || (goods.isCounted(kind) && model.relevance.heapsAll()))
        return true;
    const auto isAlike = [&](const ItemState& item) {
        const int own = goods.kindOf(item.type);
        return own == kind || (!goods.isNeeded(own) && !goods.isNeeded(kind));
    };
    return std::ranges::count_if(itemsOn(state, site), isAlike) + extra <= taker->most;
}

} // namespace

bool isThrown(const ItemState& item)
{
    return item.power == Ledger::thrownMark;
}

bool hasRoomFor(const Model& model, const GameState& state, const Deed& deed)
{
    const Site site = deed.target.value_or(Site());
    if (const std::optional<WagonRef> wagon = site.side ? std::nullopt : state.fleet.at(site.place)) {
        return std::ranges::none_of(std::as_const(state.fleet)[*wagon].cargo, [&](const ItemState& item) {
            return !model.goods.isCounted(deed.goods.value_or(0)) || model.goods.kindOf(item.type) == deed.goods;
        });
    }
    const auto hasRoomAt = [&](Site each) {
        return hasRoom(model, state, each, deed.goods.value_or(Goods::anySpare), 1);
    };
    return site.side ? hasRoomAt(site) : std::ranges::all_of(model.layout.landingsFrom(site.place), [&](Place end) {
        return hasRoomAt({end});
    });
}

bool hasLandedWell(const Model& model, const GameState& state, Place last)
{
    for (const Place end : model.layout.landingsFrom(last)) {
        for (const Corner corner : allCorners) {
            const QList<ItemState> pile = state.piles.value({end, corner});
            const auto item = std::ranges::find_if(pile, isThrown);
            const auto taker = model.relevance.takers().constFind({end});
            if (item == pile.end() || taker == model.relevance.takers().cend())
                continue;
            const int kind = model.goods.kindOf(item->type);
            const auto hasRoomAt = [&](Place onward) {
                return hasRoom(model, state, {onward}, kind, onward == end ? 0 : 1);
            };
            return model.goods.mayGive(*taker, model.goods.isCounted(kind) ? kind : Goods::anySpare) &&
                   std::ranges::all_of(model.layout.landingsFrom(end), hasRoomAt);
        }
    }
    return false;
}

} // namespace dm::prover
