#pragma once

#include "game/view/figures/Figures.h"

#include <QVector3D>

namespace dm {

/// A light that shines in the party's surroundings.
struct Lamp {
    int across = 0; ///< Its tile.
    int ahead = 0;
    QVector3D position; ///< As a ViewPoint.
    QVector3D colour;   ///< Linear, relative to the torch that the art is baked under.
};

/// What the party sees by.
struct Torch {
    QVector3D colour;  ///< As a Lamp's, at its brightest.
    QVector3D ambient; ///< What is left where it does not reach.
    float reach = 1;   ///< As a part of the full torch's.
};

/// Every light about the party, as it burns at one tick.
struct Lights {
    Torch torch;
    std::vector<Lamp> lamps;
};

Lights findLights(const World& world, const GameState& state, const Surroundings& surroundings,
                  const std::vector<Figure>& figures);

inline QVector3D toVector(ViewPoint point)
{
    return {static_cast<float>(point.x), static_cast<float>(point.y), static_cast<float>(point.z)};
}

} // namespace dm
