#pragma once

// What goes on by itself in a state.

#include "game/prover/model/Model.h"

namespace dm::prover {

/// Something under way whose timing may matter to the party.
struct Clock {
    enum Kind : std::uint8_t {
        Pulse,
        Timer,
        Door,
        Gap, ///< Under a door that closes, where only a missile could pass.
        Missile,
        Train,
    };

    Kind kind = Pulse;
    int mechanism = 0; ///< Not for a missile.
    int reading = 0;   ///< Nothing comes of it in fewer ticks.
    int detail = 0;    ///< A wire, which way a door goes, or a drive.

    /// A train that will stop at the next middle.
    bool isCoasting() const { return kind == Train && detail != static_cast<int>(Drive::Steam); }
    bool operator==(const Clock&) const = default;
};

QList<Clock> clocksIn(const Model& model, GameState& state);

/// Whether a clock does again what an `old` one, which is still running, will do.
bool repeats(Model& model, const Clock& clock, const Clock& old);
/// Whether it may matter at which very tick of an `old` clock another is started.
bool mindsTheTick(const Model& model, const Clock& clock, const Clock& old);

/// Of a door that moves. 0 for one that has come down on someone.
int ticksUntilStill(const Model& model, const GameState& state, int mechanism);
/// Whether nothing but a walker cares how far open it is. The party then simply waits for it.
bool isIdleDoor(const Model& model, int mechanism, const MechanismState& state);
/// The ticks until those doors have opened; or until they have stopped, whichever way they go.
int ticksUntilDoorsOpen(const Model& model, const GameState& state);
int ticksUntilDoorsStop(const Model& model, const GameState& state);

} // namespace dm::prover
