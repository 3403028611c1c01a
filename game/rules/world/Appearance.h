#pragma once

#include "game/rules/world/Terrain.h"

// How a mechanism seems to the party, whatever it does. The view and the chart both go by this.

namespace dm {

/// Whether it is a plate, pit or teleporter that looks like plain floor.
inline bool isConcealed(const Terrain& terrain, Site site)
{
    const auto plate = terrain.find<Sensor>(site);
    const auto pit = terrain.find<Pit>(site);
    const auto teleporter = terrain.find<Teleporter>(site);
    if ((pit && pit->hidesWhileShut && !pit.state.isOn) ||
        (teleporter && teleporter->hidesWhileShut && !Teleporter::isActive(teleporter.state)))
        return true;
    return (plate && plate->isHidden) || (pit && pit->isHidden) || (teleporter && teleporter->isHidden);
}

/// Whether it seems open, pressed or lit.
inline bool seemsOn(const Terrain& terrain, Site site)
{
    if (const auto teleporter = terrain.find<Teleporter>(site))
        return Teleporter::isActive(teleporter.state);
    const auto found = terrain.find<Pit>(site);
    return found.state.isOn || (found && found->isIllusory);
}

} // namespace dm
