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
/// A bubble, or a drop that meets a pool.
Wave bubble(double pitch);
/// Something wet gives way.
Wave squelch(double pitch, double seconds);
/// Embers, sparks or splinters: sharp ticks at uneven times.
Wave crackle(double pitch, double seconds);
/// Dry wood or a hinge under strain, which slips that many times a second.
Wave creak(Glide slips, double pitch, double seconds);
/// A plucked string.
Wave pluck(double pitch, double seconds);
/// Soft, slightly mistuned voices that swell together.
Wave chord(std::initializer_list<double> pitches, double seconds);

/// The two resonances of a mouth.
struct Vowel {
    double low = 0;
    double high = 0;

    /// In a larger throat, for a size above 1.
    constexpr Vowel sized(double size) const { return {low / size, high / size}; }
};
inline constexpr Vowel ah{760, 1200};
inline constexpr Vowel eh{560, 1850};
inline constexpr Vowel ee{310, 2300};
inline constexpr Vowel oo{330, 780};
inline constexpr Vowel uh{600, 1100};

/// A voice. With a `rasp` of 0 it sings, and at 1 it is mostly gravel.
Wave cry(Glide pitch, Vowel from, Vowel to, double seconds, double rasp);
/// A whispered vowel.
Wave breath(Vowel from, Vowel to, double seconds);
/// A cry of pain follows the blow that starts with it.
Wave wounded(const Wave& noise);

/// Copies of a noise at uneven times and strengths.
Wave rattle(const std::function<Wave(double pitch)>& noise, double pitch, int count, double seconds);
/// A rattle of links, coins or shards, each of which rings for `ringSeconds`.
Wave jangle(double pitch, int count, double seconds, double ringSeconds);

} // namespace dm::bake::foley
