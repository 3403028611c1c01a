#pragma once

#include "game/rules/Scene.h"

namespace dm {

namespace limits {
/// Within one tick or command. It is what ends a loop of wires that has no delay.
inline constexpr int wireUses = 100;
inline constexpr int pulses = 10000;
} // namespace limits

/// What arrives at the end of a wire.
struct Signal {
    Action action;
    int source = 0;

    /// Whether a switch that is now `isOn` is to be on afterwards.
    bool turnsOn(bool isOn) const;
};

/// One mechanism at work: what it is, its state, and the scene around it.
struct Machine {
    Machine(Scene& around, int mechanismIndex);

    /// Sends an event down its wires, if it is enabled. Their actions wait for settle().
    void send(Cue cue) const;
    /// Sets `isOn`, and if that is a change sends one of the events and returns true.
    bool switchTo(bool isOn, Cue whenOn, Cue whenOff) const;
    void report(EventKind kind, std::optional<ItemId> item = {}) const;
    /// Marks it as having worked, which ends one that works once only.
    void spend() const { state.isSpent = mechanism.isOnce; }
    bool isRunning() const { return scene.state.machinery.running.contains(index); }
    void setRunning(bool runs) const;
    /// False for a tile's or face's mechanism while a changer has put something else there.
    bool isInPlace() const { return scene.terrain.mechanismAt(mechanism.site) == index; }
    Place place() const { return mechanism.site.place; }

    Scene& scene;
    int index;
    const Mechanism& mechanism;
    MechanismState& state;
};

} // namespace dm
