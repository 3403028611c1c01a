#pragma once

#include "common/map/Geometry.h"

namespace dm::prover {

/// Why an answer is not certain.
struct Doubt {
    enum Kind : std::uint8_t {
        OutOfTime,
        OutOfMemory,
        Cancelled,
        SteeringTrain,
        EndlessMotion, ///< Of a train, of missiles, or of the party itself.
        TwoClockworks,
        ShovedMonster,
        LuredMonster,
        ChanceLoot,
        MadeItem, ///< By eating, burning or brewing.
        Altar,
        FailedReplay,
    };

    Kind kind = OutOfTime;
    std::optional<Place> place = {};

    auto operator<=>(const Doubt&) const = default;
};

} // namespace dm::prover
