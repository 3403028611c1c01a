#pragma once

#include "game/prover/model/Deeds.h"
#include "game/prover/sets/Clauses.h"
#include "game/rules/Script.h"

namespace dm::prover {

/// The party goes to a pose, and at a certain tick does a deed there.
struct Act {
    Pose pose;
    int tick = 0; ///< Counted from the beginning of its rule.
    Deed deed;
    Script script;
};

/// A move of the search, from one moment of rest to the next: a single deed, or a race against the clock.
struct Rule {
    std::optional<Pose> end; ///< Nothing if it wins.
    Clauses clauses;
    QList<Act> acts;
    int ticks = 0;
    std::optional<int> clockwork; ///< It begins when this circuit is as the clauses ask.
};

} // namespace dm::prover
