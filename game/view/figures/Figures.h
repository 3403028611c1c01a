#pragma once

#include "game/view/figures/WagonFigure.h"
#include "game/view/scene/Surroundings.h"

#include <variant>

namespace dm {

/// The two halves of a tile, as the party sees them. A door's leaf stands between them.
enum class Row : std::uint8_t { Back, Front };

/// Something that moves freely: a monster, a missile, a wagon, or the half of a cloud that is in one row.
struct Figure {
    /// The cell with which it is painted, which may be out of view. Astride two, that is the one painted later.
    ViewCell host;
    Row row = Row::Back;
    ViewPoint point;
    std::variant<Beast, const Missile*, const Cloud*, WagonFigure> what;
    std::optional<LightSource> light = {};
    bool isAstride = false; ///< It may show even if its host does not.
};

/// Those in the surroundings, far to near.
std::vector<Figure> findFigures(const World& world, const GameState& state, Pose pose,
                                const Surroundings& surroundings);

/// The light of an item that no one holds. What burns is not alight then.
inline std::optional<LightSource> lightOfLoose(const ItemType& type)
{
    return type.burnSeconds > 0 ? std::nullopt : type.light;
}

} // namespace dm
