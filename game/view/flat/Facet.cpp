#include "game/view/flat/Facet.h"

#include "game/view/scene/Side.h"

#include <QLineF>
#include <QPolygonF>
#include <algorithm>
#include <cmath>
#include <vector>

namespace dm {
namespace {

/// Along each side of a pixel. The picture is first reduced to half as many, so that none of it falls between them.
constexpr int samples = 4;

double dot(ViewPoint a, ViewPoint b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

QPointF pixelOf(const Facet& facet, double across, double down)
{
    const auto part = [](ViewPoint edge, double by) { return ViewPoint{edge.x * by, edge.y * by, edge.z * by}; };
    return projection::project(facet.middle + part(facet.across, across - 0.5) + part(facet.down, down - 0.5));
}

/// How many pixels lie between the picture's left and right edges, and between its top and bottom.
QSizeF resolutionOf(const Facet& facet)
{
    const QLineF across(pixelOf(facet, 0, 0.5), pixelOf(facet, 1, 0.5));
    const QLineF down(pixelOf(facet, 0.5, 0), pixelOf(facet, 0.5, 1));
    const double area = std::abs(across.dx() * down.dy() - across.dy() * down.dx());
    return {area / down.length(), area / across.length()};
}

bool isInside(double x, double y)
{
    constexpr double slack = 1e-6;
    return x >= -slack && x <= 1 + slack && y >= -slack && y <= 1 + slack;
}

/// Averages what a pixel covers of a picture.
class Sampler {
public:
    Sampler(const QImage& picture, const Facet& facet) : m_isCut(facet.edge == Facet::Edge::Soft)
    {
        const QSize size = (resolutionOf(facet) * samples / 2).toSize().expandedTo({1, 1}).boundedTo(picture.size());
        m_picture = picture.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                        .convertToFormat(QImage::Format_ARGB32_Premultiplied);
    }

    /// From the place of the pixel's middle, and how that changes from one side of the pixel to the other.
    QRgb mean(QPointF middle, QPointF right, QPointF down) const
    {
        const auto* texels = reinterpret_cast<const QRgb*>(m_picture.constBits());
        const int width = m_picture.width();
        const int height = m_picture.height();
        // Two channels share each sum, which is wide enough for both.
        quint32 redAndBlue = 0;
        quint32 alphaAndGreen = 0;
        for (int row = 0; row < samples; ++row) {
            const QPointF first = middle + down * ((row + 0.5) / samples - 0.5) + right * (0.5 / samples - 0.5);
            for (int column = 0; column < samples; ++column) {
                const double x = first.x() + right.x() * column / samples;
                const double y = first.y() + right.y() * column / samples;
                if (m_isCut && !isInside(x, y))
                    continue;
                const QRgb texel = texels[indexOf(y, height) * width + indexOf(x, width)];
                redAndBlue += texel & evenBytes;
                alphaAndGreen += texel >> 8 & evenBytes;
            }
        }
        constexpr quint32 count = samples * samples;
        return (redAndBlue / count & evenBytes) | (alphaAndGreen / count & evenBytes) << 8;
    }

private:
    static constexpr quint32 evenBytes = 0x00ff00ff;

    static int indexOf(double place, int count)
    {
        return static_cast<int>(std::clamp(place * count, 0.0, count - 1.0));
    }

    QImage m_picture;
    bool m_isCut;
};

} // namespace

Plane Facet::plane() const
{
    const ViewPoint normal = Plane{facing}.normal();
    return {facing, dot(middle, {std::abs(normal.x), std::abs(normal.y), normal.z})};
}

QRect Facet::bounds() const
{
    return QPolygonF({pixelOf(*this, 0, 0), pixelOf(*this, 1, 0), pixelOf(*this, 1, 1), pixelOf(*this, 0, 1)})
        .boundingRect()
        .toAlignedRect();
}

QPointF Facet::placeOf(QPointF pixel) const
{
    const ViewPoint point = plane().pointAt(pixel);
    const auto along = [&](ViewPoint side) { return 0.5 + (dot(point, side) - dot(middle, side)) / dot(side, side); };
    return {along(across), along(down)};
}

QImage Facet::paint(const QImage& picture, const QRect& area) const
{
    // The places of the pixels' middles, with one more row and column.
    const int stride = area.width() + 1;
    std::vector<QPointF> places;
    for (int y = 0; y <= area.height(); ++y) {
        for (int x = 0; x < stride; ++x)
            places.push_back(placeOf(area.topLeft() + QPointF(x + 0.5, y + 0.5)));
    }

    const Sampler sampler(picture, *this);
    QImage image(area.size(), QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < area.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(image.scanLine(y));
        const QPointF* place = places.data() + qsizetype{y} * stride;
        for (int x = 0; x < area.width(); ++x, ++place) {
            const bool isShown = edge == Edge::Soft || isInside(place->x(), place->y());
            row[x] = isShown ? sampler.mean(*place, place[1] - *place, place[stride] - *place) : 0;
        }
    }
    return image;
}

} // namespace dm
