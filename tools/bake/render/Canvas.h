#pragma once

#include "tools/bake/maths/Vector.h"

#include <QImage>
#include <QRect>
#include <vector>

namespace dm::bake {

/// A picture in full colour, on its way to the palette.
class Canvas {
public:
    struct Pixel {
        Colour colour;      ///< As displayed.
        double opacity = 0; ///< 1 is solid; anything less is a shadow or a haze.
        double depth = 0;

        bool isSolid() const { return opacity >= 1; }
    };

    explicit Canvas(const QRect& area);

    const QRect& area() const { return m_area; }
    Pixel& at(QPoint point) { return m_pixels[indexOf(point)]; }
    const Pixel& at(QPoint point) const { return m_pixels[indexOf(point)]; }

    void sharpen(double amount);
    /// Darkens what lies just behind a step in depth.
    void deepenSteps(double step);
    /// Rings everything solid with a dark pixel.
    void outline();

    /// Solid pixels take the palette; the others keep their colour, in a few dithered steps of opacity.
    QImage toImage(double ditherSwing) const;

private:
    size_t indexOf(QPoint point) const;
    /// Calls `change(pixel, solidNeighbours)` for each pixel. The neighbours are as they were before.
    template <typename Change>
    void filter(const Change& change);

    QRect m_area;
    std::vector<Pixel> m_pixels;
};

} // namespace dm::bake
