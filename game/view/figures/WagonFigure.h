#pragma once

#include "game/view/figures/Bearing.h"
#include "game/view/scene/Surroundings.h"

namespace dm {

/// One monster of a group.
struct Beast {
    const MonsterType* type = nullptr;
    ViewCell cell; ///< Where the rules have it.
    Side facing = Side::Back;
    Bearing bearing;
    double time = 0; ///< As for bearingOf().
};

/// One wagon, with those who ride in it.
struct WagonFigure {
    const Train* train = nullptr;
    const Wagon* wagon = nullptr;
    ViewCell cell;            ///< Where the rules have it.
    ViewPoint nose;           ///< A level unit vector.
    bool isWithParty = false; ///< The party rides in its train, pushes it, or rides beside it.
    std::vector<std::pair<Beast, ViewPoint>> riders = {};

    /// Half of the box around something so long and wide that lies as the wagon does, in x and z.
    ViewPoint reach(double halfLength, double halfWidth) const
    {
        const double across = std::abs(nose.x);
        const double along = std::abs(nose.z);
        return {across * halfLength + along * halfWidth, 0, along * halfLength + across * halfWidth};
    }
};

} // namespace dm
