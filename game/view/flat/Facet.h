#pragma once

#include "game/view/table/Plane.h"

#include <QImage>

namespace dm {

/// A rectangle in space that shows a flat picture.
struct Facet {
    enum class Edge : std::uint8_t {
        Soft,
        Hard, ///< A pixel is all in or all out, by the baker's rule, so that surfaces meet with no gap.
    };

    Plane::Facing facing = Plane::Facing::Viewer;
    ViewPoint middle;
    ViewPoint across; ///< From the picture's left edge to its right.
    ViewPoint down;   ///< From its top edge to its bottom.
    Edge edge = Edge::Soft;

    Plane plane() const;
    /// The pixels that it touches.
    QRect bounds() const;
    /// Where `pixel` falls in the picture, from (0, 0) at its top left to (1, 1).
    QPointF placeOf(QPointF pixel) const;
    /// That part of the view, with each pixel the mean of what it covers of the premultiplied picture.
    QImage paint(const QImage& picture, const QRect& area) const;
};

} // namespace dm
