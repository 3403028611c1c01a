#pragma once

#include "game/prover/model/Circuits.h"
#include "game/prover/model/Deeds.h"
#include "game/prover/model/Ledger.h"

namespace dm::prover {

/// All that the search knows of a game before it begins.
struct Model {
    /// The state is peaceful, has begun, and its party is not busy. A monster may be lured onto each of the `lures`.
    Model(const World& certain, GameState state, Places lurePlaces, Watch& budget)
        : world(certain), start(std::move(state)), lures(std::move(lurePlaces)), watch(budget)
    {
    }
    Q_DISABLE_COPY_MOVE(Model)
    ~Model() = default;

    const World& world;
    const GameState start;
    const Places lures;
    const MonsterId decoy = {}; ///< The kind that is lured, which must be one that walks.
    Watch& watch;
    const Layout layout{world, start};
    const Relevance relevance{layout, start, watch};
    const Goods goods{layout, relevance, start};
    const Ties ties{layout, relevance, start};
    Ground ground{layout, ties, watch};
    Circuits circuits{layout, relevance, ties, watch};
    Ledger ledger{layout, relevance, goods, start, watch};
    const Deeds deeds{layout, relevance, goods, ties, ground, ledger.start(), lures, watch};
};

} // namespace dm::prover
