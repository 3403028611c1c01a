#pragma once

#include "game/prover/search/Reach.h"

namespace dm::prover {

/// Rules to follow from the start, one after the other.
using Plan = QList<Rule>;

enum class Thrift : std::uint8_t {
    None,
    SavesSpares, ///< If it can, it does without the races in which a spare is given away. That may take long.
};

/// A short way to one of the `targets`, which have been reached. It ends at the first that it comes to.
Plan planFor(Reach& reach, Model& model, StateSet targets, Thrift thrift = Thrift::None);

} // namespace dm::prover
