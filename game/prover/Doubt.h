#pragma once

#include "common/catalog/play/PlayTypes.h"
#include "common/map/Geometry.h"

namespace dm::prover {

/// What an answer takes for granted.
enum class Assumption : std::uint8_t {
    FightsAreWon,
    FoodSuffices,
    PartyHasRoom,
    NothingIsThrownAway,
    // From here on, they are made only where they apply.
    MonstersStay,
    LuckIsAllOrNone,
    SparesAreAmple,
    GiftsAreWanted,
    GiftsAreFew,
    SpellsWork,
    DelaysRunOut,
    ErrandsAreFew,
};

/// Why an answer is not certain.
struct Doubt {
    enum Kind : std::uint8_t {
        OutOfTime,
        OutOfMemory,
        Cancelled,
        SteeringTrain,
        EndlessMotion, ///< Of a train, of missiles, or of the party itself.
        TwoClockworks,
        RepeatedDelay, ///< It may matter how often it is set off while it runs.
        ShovedMonster,
        LuredMonster,
        SallyingMonster,
        Shot,
        ChanceLoot,
        MadeItem, ///< By eating, burning or brewing.
        Altar,
        UseTrigger,
        FailedReplay,
    };

    Kind kind = OutOfTime;
    std::optional<Place> place = {};
    std::optional<ItemId> item = {};

    auto operator<=>(const Doubt&) const = default;
};

} // namespace dm::prover
