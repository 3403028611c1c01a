#include "game/view/Renderer.h"

#include <algorithm>

namespace dm {
namespace {

constexpr QRgb emptyView = qRgb(4, 3, 8);

/// A premultiplied pixel times a light (whose full is 2048), over what is there.
QRgb blend(QRgb source, QRgb under, int red, int green, int blue)
{
    const int through = 255 - qAlpha(source);
    const auto channel = [through](int over, int light, int below) {
        return std::min(255, (over * light >> 11) + (through == 0 ? 0 : below * through / 255));
    };
    return qRgb(channel(qRed(source), red, qRed(under)), channel(qGreen(source), green, qGreen(under)),
                channel(qBlue(source), blue, qBlue(under)));
}

void paintRow(const DrawEntry& entry, const QRect& area, int y, QRgb* target)
{
    constexpr int step = LightMap::step;
    static_assert(step * LightColour::full == 2048);
    const auto* source = reinterpret_cast<const QRgb*>(entry.image.constScanLine(y - entry.rect.top()));

    LightColour from = entry.light.at(area.left() / step, y);
    for (int column = area.left() / step; column <= area.right() / step; ++column) {
        const LightColour to = entry.light.at(column + 1, y);
        const int last = std::min(area.right(), column * step + step - 1);
        for (int x = std::max(area.left(), column * step); x <= last; ++x) {
            const QRgb pixel = source[entry.flipped ? entry.rect.right() - x : x - entry.rect.left()];
            if (pixel == 0)
                continue;
            const auto light = [part = x - column * step](int a, int b) { return a * step + (b - a) * part; };
            target[x] = blend(pixel, target[x], light(from.red, to.red), light(from.green, to.green),
                              light(from.blue, to.blue));
        }
        from = to;
    }
}

void shadeRow(const DrawEntry& entry, const QRect& area, int y, QRgb* target)
{
    static_assert(ColourTable::levels == 16);
    constexpr std::array<std::array<int, 4>, 4> dither{{{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}}};
    const std::array<int, 4>& thresholds = dither[static_cast<size_t>(y & 3)];
    const ColourTable& table = *entry.table;
    const uchar* source = entry.image.constScanLine(y - entry.rect.top());
    const int step = entry.flipped ? -1 : 1;
    int at = entry.flipped ? entry.rect.right() - area.left() : area.left() - entry.rect.left();
    for (int x = area.left(), last = area.right(); x <= last; ++x, at += step) {
        if (const int level = (source[at] + thresholds[static_cast<size_t>(x & 3)]) >> 4; level > 0)
            target[x] = table.apply(level, target[x]);
    }
}

void paintEntry(QImage& view, const DrawEntry& entry)
{
    const QRect area = entry.visibleRect() & view.rect();
    const auto drawRow = entry.table ? shadeRow : paintRow;
    for (const QRect& part : entry.shape ? *entry.shape& area : QRegion(area)) {
        for (int y = part.top(); y <= part.bottom(); ++y)
            drawRow(entry, part, y, reinterpret_cast<QRgb*>(view.scanLine(y)));
    }
}

/// Brings the scenery back wherever the entry is solid.
void uncover(QImage& view, const QImage& scenery, const DrawEntry& entry, const QRect& area)
{
    for (int y = area.top(); y <= area.bottom(); ++y) {
        const auto* source = reinterpret_cast<const QRgb*>(scenery.constScanLine(y));
        auto* target = reinterpret_cast<QRgb*>(view.scanLine(y));
        for (int x = area.left(); x <= area.right(); ++x) {
            if (target[x] != source[x] && entry.isSolidAt({x, y}))
                target[x] = source[x];
        }
    }
}

} // namespace

QImage paintView(const DrawList& list)
{
    QImage view(viewSize, QImage::Format_RGB32);
    view.fill(emptyView);
    for (const DrawEntry& entry : list)
        paintEntry(view, entry);
    return view;
}

QImage paintTrainOver(const QImage& scenery, const DrawList& list)
{
    QImage view = scenery;
    QRect painted;
    for (const DrawEntry& entry : list) {
        if (entry.isWithParty) {
            paintEntry(view, entry);
            painted |= entry.visibleRect() & view.rect();
        } else {
            uncover(view, scenery, entry, entry.visibleRect() & painted);
        }
    }
    return view;
}

} // namespace dm
