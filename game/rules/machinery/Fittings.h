#pragma once

#include "game/rules/Command.h"
#include "game/rules/machinery/Machine.h"

// What is set into walls.

namespace dm {

/// Works the face ahead with what is in the hand, or else the wagon, door button or switch on the tile ahead.
Verdict useAhead(Scene& scene);

/// Lets a face answer a missile that has struck it. Returns whether it keeps the item.
bool strike(Scene& scene, Site face, const ItemState& item);

void answer(const Machine& machine, const Lever& lever, Signal signal);
void answer(const Machine& machine, const Launcher& launcher, Signal signal);
void run(const Machine& machine, const Button& button);
void run(const Machine& machine, const Receptor& receptor);

} // namespace dm
