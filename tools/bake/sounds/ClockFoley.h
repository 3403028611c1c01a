#pragma once

#include "tools/bake/sounds/Wave.h"

// The small noises of clocks, great and small. Pitches are in hertz, and each peaks near 1.

namespace dm::bake::foley {

/// A steel tooth drops on a pallet.
Wave tick(double pitch);
/// A pawl runs over a wheel, at that many teeth a second.
Wave ratchet(Glide teeth, double pitch, double seconds);
/// A valve lets go.
Wave steam(double pitch, double seconds);
/// A music box plays those notes, `gap` seconds apart.
Wave musicBox(std::initializer_list<double> pitches, double gap, double ringSeconds);
/// Cast bronze, with a hum an octave below its pitch and a minor third above.
Wave towerBell(double pitch, double seconds);

} // namespace dm::bake::foley
