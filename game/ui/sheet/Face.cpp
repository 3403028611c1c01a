#include "game/ui/sheet/Face.h"

#include "game/ui/screen/Pieces.h"
#include "game/view/table/ScreenLayout.h"

#include <QPainter>
#include <span>

namespace dm::sheet {
namespace {

QImage withLook(const ArtLibrary& art, const ImageRef& source, Look look)
{
    if (const Sprite* lit = look == Look::Lit ? art.findPiece(source, "lit") : nullptr)
        return lit->image();
    const QImage& picture = art.sprite(source).image();
    if (look == Look::Plain || look == Look::Lit)
        return picture;
    QImage image = picture.convertToFormat(QImage::Format_ARGB32);
    for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(image.bits()), image.sizeInBytes() / sizeof(QRgb))) {
        const int grey = qGray(pixel);
        const int boldness =
            std::clamp(4 * (std::max({qRed(pixel), qGreen(pixel), qBlue(pixel)}) - 70), 0, qAlpha(pixel));
        pixel = look == Look::Ghost ? qRgba(grey, grey, grey, qAlpha(pixel) / 5) : qRgba(76, 24, 14, boldness);
    }
    return image;
}

/// How far apart two spans are; 0 if they overlap.
int gapBetween(int low, int high, int otherLow, int otherHigh)
{
    return std::max({otherLow - high, low - otherHigh, 0});
}

} // namespace

void Face::addPiece(const QRect& box, const QString& name, bool isLit)
{
    m_pictures.append({box, {"Sheet/" + name + (isLit ? "-lit" : ""), {}}});
}

void Face::addPortrait(const QRect& box, const Catalogs& catalogs, const Champion& champion)
{
    m_portraits.append({box, &catalogs.champions[champion.type], champion.isAlive()});
}

void Face::addPicture(const QRect& box, const ImageRef& image, Look look, const QString& standIn)
{
    if (image.isEmpty())
        addWords(box, standIn, {11, ink::bone, QFont::Bold});
    else
        m_pictures.append({box, image, look});
}

void Face::addGauge(const QRect& box, double share, QRgb colour)
{
    addWash(box, QColor(4, 4, 8));
    addWash({box.x(), box.bottom() + 1, box.width(), 1}, QColor(255, 255, 255, 28));
    QRect bar = box.adjusted(1, 1, -1, -1);
    bar.setWidth(qCeil(bar.width() * std::clamp(share, 0.0, 1.0)));
    if (bar.isEmpty())
        return;
    addWash(bar, colour);
    addWash({bar.x(), bar.y(), bar.width(), 1}, QColor(colour).lighter(140));
    if (bar.height() > 2)
        addWash({bar.x(), bar.bottom(), bar.width(), 1}, QColor(colour).darker(160));
}

void Face::addWords(const QRect& box, const QString& text, const TextStyle& style, Qt::Alignment align)
{
    m_words.append({box, text.left(200), style, align});
}

void Face::addBlock(const QRect& box, const QString& text, const TextStyle& style)
{
    m_words.append({box, text, style, std::nullopt});
}

void Face::addLines(const QRect& box, const QList<Description::Line>& lines, Ground ground)
{
    m_lines.append({box, lines, ground});
}

Target* Face::addTarget(const QRect& box)
{
    m_stops.append(box);
    return isAt(box) ? &m_target.emplace(Target{box}) : nullptr;
}

void Face::addButton(const QRect& box, const QString& piece, const Offer& offer)
{
    addPiece(box, piece, isAt(box));
    if (Target* target = addTarget(box))
        target->main = offer;
}

void Face::addFocus(const QRect& box, const ImageRef& carried)
{
    constexpr int arm = 7;
    const QRect around = box.adjusted(-1, -1, 1, 1);
    for (const auto& [grow, colour] : {std::pair(1, QColor(16, 8, 4)), {0, QColor(255, 240, 180)}}) {
        const QMargins margins(grow, grow, grow, grow);
        for (const bool isRight : {false, true}) {
            for (const bool isLow : {false, true}) {
                for (const QSize size : {QSize(arm, 2), QSize(2, std::min(arm, box.height() / 3))}) {
                    const QPoint corner(isRight ? around.right() + 1 - size.width() : around.left(),
                                        isLow ? around.bottom() + 1 - size.height() : around.top());
                    addWash(QRect(corner, size) + margins, colour);
                }
            }
        }
    }
    if (!carried.isEmpty())
        addOverlay({box.center() + QPoint(-6, -8), QSize(32, 32)}, carried, Look::Plain);
}

std::optional<QPoint> Face::neighbour(QPoint direction) const
{
    if (!m_cursor)
        return std::nullopt;
    const QRect from = m_target ? m_target->box : QRect(*m_cursor, QSize(1, 1));
    std::optional<QPoint> nearest;
    int least = std::numeric_limits<int>::max();
    for (const QRect& stop : m_stops) {
        const QPoint gap(gapBetween(from.left(), from.right(), stop.left(), stop.right()),
                         gapBetween(from.top(), from.bottom(), stop.top(), stop.bottom()));
        const int along = direction.x() != 0 ? gap.x() : gap.y();
        const int aside = gap.manhattanLength() - along;
        if (!direction.isNull() && (along == 0 || QPoint::dotProduct(stop.center() - from.center(), direction) <= 0))
            continue;
        // The cursor keeps its row or column within a long stop, and so comes out of it in line.
        const QPoint landing(
            direction.y() != 0 && stop.left() <= m_cursor->x() && m_cursor->x() <= stop.right() ? m_cursor->x()
                                                                                                : stop.center().x(),
            direction.x() != 0 && stop.top() <= m_cursor->y() && m_cursor->y() <= stop.bottom() ? m_cursor->y()
                                                                                                : stop.center().y());
        const QPoint way = landing - *m_cursor;
        const int cost = 2 * along + 8 * aside + std::abs(direction.x() != 0 ? way.y() : way.x());
        if (cost < least) {
            least = cost;
            nearest = landing;
        }
    }
    return nearest;
}

void Face::paintPictures(QPainter& screen, const ArtLibrary& art) const
{
    screen.save();
    screen.setClipRect(screen::view);
    screen.translate(screen::view.topLeft());
    for (const auto& [box, picture, look] : m_pictures)
        drawCentred(screen, box, withLook(art, picture, look));
    for (const auto& [box, type, isAlive] : m_portraits)
        drawPortrait(screen, box, art, *type, isAlive ? Likeness::AtEase : Likeness::Mourned);
    for (const auto& [box, colour] : m_washes)
        screen.fillRect(box, colour);
    for (const auto& [box, picture, look] : m_overlays)
        drawCentred(screen, box, withLook(art, picture, look));
    screen.restore();
}

void Face::paintWords(QPainter& window, const ScreenFit& fit) const
{
    const QPoint corner = screen::view.topLeft();
    Scribe scribe(window, fit);
    for (const Words& words : m_words) {
        if (words.align)
            scribe.write(words.box.translated(corner), words.text, words.style, *words.align);
        else
            scribe.writeBlock(words.box.translated(corner), words.text, words.style);
    }
    for (const Lines& lines : m_lines)
        paintLines(window, fit, lines.box.translated(corner), lines.lines, lines.ground);
}

} // namespace dm::sheet
