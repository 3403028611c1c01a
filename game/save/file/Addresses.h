#pragma once

#include "game/rules/world/World.h"

namespace dm {

/// How a save names a mechanism. Unlike its index, this does not depend on what the catalogs declare.
struct Address {
    Site site;
    std::optional<int> device = {}; ///< Which of the tile's devices, in the dungeon's order.
    std::optional<int> change = {}; ///< It is not that changer itself, but what this change of its brings into being.
    std::optional<int> group = {};  ///< Which of the tile's monster groups that have an id.
    bool isSwitch = false;          ///< It is the tile's rails, and not its floor.

    auto operator<=>(const Address&) const = default;
};

/// The address of each of World::mechanisms().
QList<Address> addressesOf(const World& world);

} // namespace dm
