#include "game/view/scene/Engraver.h"

#include "game/view/table/Openings.h"

#include <QPainter>
#include <QPolygonF>

namespace dm {
namespace {

using namespace layout;

/// Four times the tablet's size at its nearest.
constexpr QSize fieldSize{800, 400};
constexpr QMargins fieldMargins{28, 12, 28, 12};
constexpr int largestLetters = 116;
constexpr int smallestLetters = 20;
/// More than the tablet holds in the smallest letters.
constexpr int mostLetters = 2000;

/// The words in white on black, as large as they fit. A word is split only if it is too long even in small letters.
QImage letter(const QString& text)
{
    QImage field(fieldSize, QImage::Format_RGB32);
    field.fill(Qt::black);
    const QRectF room = field.rect() - fieldMargins;
    QFont font(QStringList{"Linux Libertine O", "DejaVu Serif"});
    font.setBold(true);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    QTextOption option(Qt::AlignCenter);
    option.setTextDirection(Qt::LayoutDirectionAuto);

    QPainter painter(&field);
    painter.setPen(Qt::white);
    for (int size = largestLetters; size >= smallestLetters; size -= size > 64 ? 8 : 4) {
        font.setPixelSize(size);
        painter.setFont(font);
        option.setWrapMode(size > 40 ? QTextOption::WordWrap : QTextOption::WrapAtWordBoundaryOrAnywhere);
        const QRectF needed = painter.boundingRect(room, text, option);
        if (needed.width() <= room.width() && needed.height() <= room.height())
            break;
    }
    painter.drawText(room, text, option);
    return field;
}

/// The tablet on one face of one cell.
class Tablet {
public:
    Tablet(ViewCell cell, Side side)
        : m_centre(projection::centreOf(cell)), m_along(turnedTo(side, {1, 0, 0})), m_plane(planeOf(cell, side))
    {
        QPolygonF corners;
        for (const double x : {-tabletHalfWidth, tabletHalfWidth}) {
            for (const double y : {tabletBottom, tabletTop})
                corners << projection::project(m_centre + turnedTo(side, {x, y, -projection::halfTile}));
        }
        m_bounds = corners.boundingRect().toAlignedRect();
    }

    const QRect& bounds() const { return m_bounds; }

    /// How much of a pixel the letters cover, from 0 to 1.
    double coverage(const QImage& lettering, QPoint pixel) const
    {
        int sum = 0;
        for (const double y : {0.25, 0.75}) {
            for (const double x : {0.25, 0.75}) {
                const ViewPoint point = m_plane.pointAt(pixel + QPointF(x, y));
                const double along = (point.x - m_centre.x) * m_along.x + (point.z - m_centre.z) * m_along.z;
                const QPoint at(qFloor((along / tabletHalfWidth + 1) / 2 * lettering.width()),
                                qFloor((tabletTop - point.y) / (tabletTop - tabletBottom) * lettering.height()));
                sum += lettering.valid(at) ? qGray(lettering.pixel(at)) : 0;
            }
        }
        return sum / (4.0 * 255);
    }

private:
    ViewPoint m_centre;
    ViewPoint m_along; ///< Toward the right of whoever faces it.
    Plane m_plane;
    QRect m_bounds;
};

/// A groove is dark, and the lip below it catches the torch.
QRgb chiselled(double cut, double cutAbove, double lipStrength)
{
    const double dark = std::min(0.93, cut * 1.25);
    const double lip = std::max(0.0, cutAbove - cut) * lipStrength * (1 - dark);
    const auto channel = [&](int groove, int bright) { return qRound(groove * dark + bright * lip); };
    return qRgba(channel(26, 255), channel(16, 236), channel(14, 196), channel(255, 255));
}

PlacedPicture cut(const QImage& lettering, const Tablet& tablet)
{
    const QRect rect = tablet.bounds() & QRect({}, viewSize);
    if (rect.isEmpty())
        return {};
    const QImage reduced =
        lettering.scaled(tablet.bounds().size() * 2, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    const double lipStrength = std::min(0.75, tablet.bounds().height() / 130.0);
    QImage image(rect.size(), QImage::Format_ARGB32_Premultiplied);
    for (int x = 0; x < rect.width(); ++x) {
        double above = 0;
        for (int y = 0; y < rect.height(); ++y) {
            const double here = tablet.coverage(reduced, rect.topLeft() + QPoint(x, y));
            image.setPixel(x, y, chiselled(here, std::exchange(above, here), lipStrength));
        }
    }
    return {image, rect};
}

} // namespace

PlacedPicture Engraver::engrave(const QString& text, ViewCell cell, Side side)
{
    const std::pair key(text, (cell.row * ViewCell::columns + cell.column) * 4 + static_cast<int>(side));
    if (const PlacedPicture* known = m_engravings[key])
        return *known;
    if (!m_lettering.contains(text))
        m_lettering.insert(text, new QImage(letter(text.left(mostLetters))));
    PlacedPicture picture = cut(*m_lettering[text], Tablet(cell, side));
    m_engravings.insert(key, new PlacedPicture(picture));
    return picture;
}

} // namespace dm
