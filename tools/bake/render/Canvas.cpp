#include "tools/bake/render/Canvas.h"

#include "tools/bake/maths/Parallel.h"
#include "tools/bake/render/Palette.h"

#include <QVarLengthArray>

namespace dm::bake {
namespace {

using Neighbours = QVarLengthArray<Canvas::Pixel, 4>;

Colour meanOf(const Neighbours& neighbours)
{
    Colour sum;
    for (const Canvas::Pixel& neighbour : neighbours)
        sum += neighbour.colour;
    return sum / static_cast<double>(neighbours.size());
}

QRgb translucent(const Canvas::Pixel& pixel, QPoint point)
{
    constexpr double steps = 16;
    const double opacity = std::clamp(std::round(pixel.opacity * steps + ditherAt(point)), 0.0, steps - 1) / steps;
    const auto byte = [](double v) { return static_cast<int>(std::lround(saturate(v) * 31)) * 255 / 31; };
    return opacity > 0 ? qRgba(byte(pixel.colour.x), byte(pixel.colour.y), byte(pixel.colour.z),
                               static_cast<int>(opacity * 256))
                       : 0;
}

} // namespace

Canvas::Canvas(const QRect& area)
    : m_area(area), m_pixels(static_cast<size_t>(area.width()) * static_cast<size_t>(area.height()))
{
}

size_t Canvas::indexOf(QPoint point) const
{
    const int index = (point.y() - m_area.top()) * m_area.width() + point.x() - m_area.left();
    return static_cast<size_t>(index);
}

template <typename Change>
void Canvas::filter(const Change& change)
{
    const Canvas before = *this;
    for (int y = m_area.top(); y <= m_area.bottom(); ++y) {
        for (int x = m_area.left(); x <= m_area.right(); ++x) {
            Neighbours neighbours;
            for (const QPoint next : {QPoint(x - 1, y), QPoint(x + 1, y), QPoint(x, y - 1), QPoint(x, y + 1)}) {
                if (m_area.contains(next) && before.at(next).isSolid())
                    neighbours.append(before.at(next));
            }
            if (!neighbours.isEmpty())
                change(at({x, y}), neighbours);
        }
    }
}

void Canvas::sharpen(double amount)
{
    filter([amount](Pixel& pixel, const Neighbours& neighbours) {
        if (pixel.isSolid())
            pixel.colour += (pixel.colour - meanOf(neighbours)) * amount;
    });
}

void Canvas::deepenSteps(double step)
{
    filter([step](Pixel& pixel, const Neighbours& neighbours) {
        const double rise = std::ranges::max(neighbours, {}, &Pixel::depth).depth - pixel.depth;
        if (pixel.isSolid())
            pixel.colour *= mix(all(1), {0.5, 0.47, 0.56}, ramp(step * 0.7, step * 1.6, rise));
    });
}

void Canvas::outline()
{
    filter([](Pixel& pixel, const Neighbours& neighbours) {
        if (!pixel.isSolid())
            pixel = {meanOf(neighbours) * 0.13 + Colour{0.025, 0.015, 0.04}, 1, 0};
    });
}

QImage Canvas::toImage(double ditherSwing) const
{
    QImage image(m_area.size(), QImage::Format_ARGB32);
    auto* const pixels = reinterpret_cast<QRgb*>(image.bits());
    inParallel(m_area.height(), [&](int row) {
        for (int x = m_area.left(); x <= m_area.right(); ++x) {
            const QPoint point(x, m_area.top() + row);
            const Pixel& pixel = at(point);
            pixels[indexOf(point)] =
                pixel.isSolid() ? toPalette(pixel.colour, point, ditherSwing) : translucent(pixel, point);
        }
    });
    return image;
}

} // namespace dm::bake
