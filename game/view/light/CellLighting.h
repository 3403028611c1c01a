#pragma once

#include "game/view/light/LightMap.h"
#include "game/view/scene/Surroundings.h"
#include "game/view/table/Plane.h"

#include <QVector3D>

namespace dm {

/// A light that shines in the party's surroundings.
struct Lamp {
    int across = 0; ///< Its tile.
    int ahead = 0;
    QVector3D position; ///< As a ViewPoint.
    QVector3D colour;   ///< Linear, relative to the torch that the art is baked under.
};

/// Every lamp about the party, as it burns at that tick.
std::vector<Lamp> findLamps(const Surroundings& surroundings, qint64 tick);

/// The light in one cell: the party's torch, the lamps that reach it, the dark of its corners, and the vignette.
class CellLighting {
public:
    CellLighting(const Surroundings& surroundings, const std::vector<Lamp>& lamps, ViewCell cell);

    /// For the cell's floor, ceiling or one of its faces, and what lies flat on those.
    LightMap onSurface(const Plane& plane, const QRect& area) const;
    /// For something that stands in the cell and catches light from every side.
    LightMap onObject(const Plane& plane, const QRect& area) const;
    LightMap onSpot(ViewPoint point) const;

private:
    QVector3D lightAt(QVector3D point, QVector3D normal) const;
    float opennessAt(QVector3D point, Plane::Facing facing) const;

    const SeenTile& m_tile;
    QVector3D m_centre;
    std::vector<Lamp> m_lamps;
};

} // namespace dm
