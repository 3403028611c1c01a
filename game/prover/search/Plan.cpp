#include "game/prover/search/Plan.h"

#include "game/rules/Rules.h"

namespace dm::prover {
namespace {

/// Among so few states, the plan is a shortest one.
constexpr double fewStates = 100'000;

/// Layers of states, from the targets back to the start, with a move from each state to the layer before it.
/// It always heads for the earliest part of the history that it can, and so leaves out what was explored in vain.
std::vector<StateSet> layersBack(StateSets& sets, Moves& moves, const std::vector<StateSet>& marks, StateSet targets)
{
    std::vector<StateSet> layers{targets};
    StateSet seen = noStates;
    for (auto mark = marks.end() - 1;;) {
        const auto isMissed = [&](StateSet earlier) { return sets.common(earlier, layers.back()) == noStates; };
        if (mark != marks.begin() && !isMissed(mark[-1])) {
            mark = std::partition_point(marks.begin(), mark, isMissed);
            layers.back() = sets.common(layers.back(), *mark);
            seen = noStates;
        }
        if (mark == marks.begin())
            return layers;
        if (layers.back() == noStates)
            throw Halt(Halt::NoPlan);
        seen = sets.united(seen, layers.back());
        layers.push_back(sets.without(sets.common(moves.stepBack(layers.back()), *mark), seen));
    }
}

bool wastesSpares(const Model& model, const Rule& rule)
{
    return rule.acts.size() > 1 && std::ranges::any_of(rule.acts, [&](const Act& act) {
               return act.deed.goods && !model.goods.isCounted(*act.deed.goods);
           });
}

std::vector<StateSet> layersFor(Reach& reach, const Model& model, StateSet targets, Thrift thrift)
{
    StateSets& sets = reach.sets();
    const StateSet start = reach.history().front();
    if (thrift == Thrift::SavesSpares) {
        Moves thrifty(sets);
        for (int station = 0; station < reach.stationCount(); ++station) {
            for (const Reach::Move& move : reach.movesFrom(station)) {
                if (!wastesSpares(model, move.rule))
                    thrifty.add(move.clauses);
            }
        }
        if (const StateSet all = thrifty.closure(start); sets.common(all, targets) != noStates)
            return layersBack(sets, thrifty, {start, all}, sets.common(all, targets));
    }
    const bool areFew = sets.count(reach.states()) <= fewStates;
    return layersBack(sets, reach.moves(), areFew ? std::vector{start, reach.states()} : reach.history(), targets);
}

int ticksFor(Model& model, Place from, const Rule& rule)
{
    const Place first = rule.acts.isEmpty() ? from : rule.acts.first().pose.place;
    return rule.ticks + stepTicks * model.ground.stepsBetween(from, first);
}

} // namespace

Plan planFor(Reach& reach, Model& model, StateSet targets, Thrift thrift)
{
    StateSets& sets = reach.sets();
    const StateSet proper = reach.withinMeans(targets);
    std::vector<StateSet> layers = layersFor(reach, model, proper == noStates ? targets : proper, thrift);

    Plan plan;
    Valuation state = reach.start();
    Place place = model.start.party.pose.place;
    int station = 0;
    for (layers.pop_back(); !layers.empty() && !sets.contains(targets, state); layers.pop_back()) {
        std::multimap<int, const Reach::Move*> choices;
        for (const Reach::Move& move : reach.movesFrom(station)) {
            model.watch.check();
            if (!move.clauses.holdIn(state))
                continue;
            Valuation next = state;
            move.clauses.applyTo(next);
            if (sets.contains(layers.back(), next))
                choices.emplace(ticksFor(model, place, move.rule), &move);
        }
        if (choices.empty())
            throw Halt(Halt::NoPlan);
        const Reach::Move& best = *choices.begin()->second;
        best.clauses.applyTo(state);
        station = best.to;
        place = best.rule.end.value_or(Pose()).place;
        plan.append(best.rule);
    }
    return plan;
}

} // namespace dm::prover
