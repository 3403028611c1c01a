#pragma once

#include "game/rules/machinery/Machine.h"

// The devices that turn events into other events.

namespace dm {

/// At the start of a game, tells the gates that follow both of a source's events how that source stands.
void showToGates(const Machine& source);

void answer(const Machine& machine, const Gate& gate, Signal signal);
void refresh(const Machine& machine, const Gate& gate);
void answer(const Machine& machine, const Counter& counter, Signal signal);
void refresh(const Machine& machine, const Counter& counter);
void answer(const Machine& machine, const Timer& timer, Signal signal);
void run(const Machine& machine, const Timer& timer);
void answer(const Machine& machine, const Relay& relay, Signal signal);
void answer(const Machine& machine, const Sequence& sequence, Signal signal);
void answer(const Machine& machine, const StateMachine& states, Signal signal);

} // namespace dm
