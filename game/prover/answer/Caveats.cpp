#include "game/prover/answer/Caveats.h"

#include "game/prover/answer/Lairs.h"

namespace dm::prover {
namespace {

bool isMadeByParty(const Model& model, ItemId wanted)
{
    const Catalogs& catalogs = model.world.dungeon().catalogs;
    const ItemCounts& items = model.relevance.items();
    const auto leavesIt = [&](ItemId type) { return catalogs.items[type].leaves == wanted; };
    const auto brewsIt = [&](const SpellType& spell) {
        return spell.product == wanted && spell.vessel && std::ranges::any_of(items.keys(), [&](ItemId type) {
                   return type == spell.vessel || catalogs.items[type].leaves == spell.vessel;
               });
    };
    return std::ranges::any_of(items.keys(), leavesIt) || std::ranges::any_of(catalogs.spells.types(), brewsIt);
}

} // namespace

QList<Assumption> standingAssumptions()
{
    return {Assumption::FightsAreWon, Assumption::FoodSuffices, Assumption::PartyHasRoom,
            Assumption::NothingIsThrownAway};
}

QList<Assumption> assumptionsOf(const Model& model, const std::set<Assumption>& shortcuts)
{
    const Relevance& relevance = model.relevance;
    QList<Assumption> assumptions = standingAssumptions();
    const auto addIf = [&](bool applies, Assumption assumption) {
        if (applies)
            assumptions.append(assumption);
    };
    addIf(!lairsIn(model.world, model.start).isEmpty(), Assumption::MonstersStay);
    addIf(relevance.wantsWeights() && relevance.isAmple(), Assumption::SparesAreAmple);
    addIf(!relevance.isSmall(), Assumption::GiftsAreWanted);
    addIf(!relevance.takers().isEmpty() && !relevance.heapsAll(), Assumption::GiftsAreFew);
    addIf(!relevance.casts().isEmpty(), Assumption::SpellsWork);
    std::ranges::copy(shortcuts, std::back_inserter(assumptions));
    return assumptions;
}

std::set<Doubt> chancesIn(const World& real, const Model& model)
{
    const Relevance& relevance = model.relevance;
    std::set<Doubt> doubts;
    for (const auto& [type, place] : lairsIn(real, model.start)) {
        const bool mayWeigh =
            !relevance.isAmple() || (relevance.wantsWeights() && relevance.takers().value({place}).matters);
        for (const auto& [item, chance] : real.dungeon().catalogs.monsters[type].loot) {
            if (chance > 0 && chance < 100 && (mayWeigh || relevance.isNeeded(item)))
                doubts.insert({Doubt::ChanceLoot, place, item});
        }
    }
    return doubts;
}

std::set<Doubt> doubtsAbout(const Model& model)
{
    const Relevance& relevance = model.relevance;
    std::set<Doubt> doubts;
    for (const ItemId type : relevance.needed()) {
        if (isMadeByParty(model, type))
            doubts.insert({Doubt::MadeItem, {}, type});
    }
    for (int index = 0; index < model.layout.mechanismCount(); ++index) {
        if (model.layout[index].as<Altar>() && relevance.matters(index))
            doubts.insert({Doubt::Altar, model.layout[index].site.place});
        const auto* trigger = model.layout[index].as<UseTrigger>();
        if (trigger && (relevance.matters(index) || trigger->consumesItem))
            doubts.insert({Doubt::UseTrigger, model.layout[index].site.place});
    }
    return doubts;
}

Doubt doubtIn(const Plan& plan, Place start)
{
    for (const Rule& rule : plan) {
        for (const Act& act : rule.acts) {
            if (act.deed.kind == Deed::Lure)
                return {Doubt::LuredMonster, act.deed.target.value_or(Site()).place};
        }
    }
    return {Doubt::FailedReplay, start};
}

} // namespace dm::prover
