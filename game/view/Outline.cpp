#include "game/view/DrawList.h"

#include <algorithm>

namespace dm {
namespace {

constexpr QRgb outlineColour = qRgb(255, 226, 140);

bool isSameThing(const DrawEntry& a, const DrawEntry& b)
{
    return a.kind == b.kind && a.cell == b.cell && a.site() == b.site() && a.serial == b.serial;
}

/// The solid pixels of all the parts together, in an image that covers `area`.
QImage bodyOf(const DrawList& parts, const QRect& area)
{
    QImage body(area.size(), QImage::Format_Grayscale8);
    for (int y = 0; y < area.height(); ++y) {
        for (int x = 0; x < area.width(); ++x) {
            const QPoint point = area.topLeft() + QPoint(x, y);
            body.scanLine(y)[x] = std::ranges::any_of(parts, [&](const auto& part) { return part.isSolidAt(point); });
        }
    }
    return body;
}

/// Floods in from the border, which is clear, and marks where that meets the body. So holes get no outline.
QImage rimOf(const QImage& body)
{
    QImage rim(body.size(), QImage::Format_ARGB32_Premultiplied);
    rim.fill(0);
    QImage reached(body.size(), QImage::Format_Grayscale8);
    reached.fill(0);
    for (QList<QPoint> open{{0, 0}}; !open.isEmpty();) {
        const QPoint point = open.takeLast();
        for (const QPoint next :
             {point + QPoint(1, 0), point - QPoint(1, 0), point + QPoint(0, 1), point - QPoint(0, 1)}) {
            if (!body.valid(next))
                continue;
            if (body.constScanLine(next.y())[next.x()] != 0)
                rim.setPixel(point, outlineColour);
            else if (std::exchange(reached.scanLine(next.y())[next.x()], 1) == 0)
                open.append(next);
        }
    }
    return rim;
}

} // namespace

void addOutline(DrawList& list, const DrawEntry& part)
{
    DrawList parts;
    QRect area;
    auto after = list.end();
    for (auto entry = list.begin(); entry != list.end(); ++entry) {
        if (isSameThing(*entry, part) || (entry->kind == DrawKind::Glow && entry == after)) {
            parts.push_back(*entry);
            area |= entry->visibleRect().adjusted(-1, -1, 1, 1);
            after = std::next(entry);
        }
    }
    if (parts.empty())
        return;
    list.insert(after, {DrawKind::Outline, part.cell, part.place, part.corner, QString(), part.sprite,
                        rimOf(bodyOf(parts, area)), area, area & QRect({}, viewSize), false, LightMap(), part.side});
}

} // namespace dm
