#pragma once

#include "tools/bake/sounds/Wave.h"

// The small noises of which the sounds are made. Pitches are in hertz, and each peaks near 1.

namespace dm::bake::foley {

/// Something heavy and dull meets the floor.
Wave thud(double pitch, double seconds);
/// Something hard is tapped.
Wave knock(double pitch);
/// Metal, whose overtones are out of tune with each other.
Wave clang(double pitch, double seconds);
/// A tuned bar.
Wave bell(double pitch, double seconds);
/// A sole or cloth on grit.
Wave scuff(double pitch, double seconds);
Wave footstep(double pitch);
/// Stone dragged over stone.
Wave grind(double pitch, double seconds);
Wave whoosh(Glide pitch, double seconds);
/// Copies of a noise at uneven times and strengths.
Wave rattle(const std::function<Wave(double pitch)>& noise, double pitch, int count, double seconds);

} // namespace dm::bake::foley
