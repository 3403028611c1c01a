#pragma once

#include "game/rules/GameState.h"

#include <QSizeF>

namespace dm {

/// The poses in which a monster is pictured.
enum class Posture : std::uint8_t { Walk1, Walk2, WindUp, Strike, Hurt };
constexpr auto wordsOf(Posture /*any*/)
{
    return std::array{"walk1", "walk2", "windup", "strike", "hurt"};
}

/// How one monster holds itself at one tick.
struct Bearing {
    Posture posture = Posture::Walk1;
    /// Metres from its place, as it faces.
    double forward = 0;
    double sideways = 0;
    double lift = 0;
    QSizeF squeeze = {1, 1};
    double menace = 0; ///< Rises to 1 as its blow nears, and is 0 unless it is winding up.
    double pain = 0;   ///< 1 as a hit lands, and falling.
    bool isAsleep = false;
    bool isDazed = false;
};

/// `time` is in ticks, and differs between monsters so that they do not breathe in step.
Bearing bearingOf(const Group& group, int member, const MonsterType& type, double time);

} // namespace dm
