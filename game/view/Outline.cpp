#include "game/view/DrawList.h"

#include <set>

namespace dm {
namespace {

constexpr QRgb aimColour = qRgb(255, 226, 140);
constexpr QRgb trainColour = qRgb(10, 6, 14);

bool isSameThing(const DrawEntry& a, const DrawEntry& b)
{
    return a.kind == b.kind && a.serial == b.serial &&
           (a.kind == DrawKind::Wagon || (a.cell == b.cell && a.site() == b.site()));
}

/// The entries that make up one thing, and which of them has each pixel around it.
class Silhouette {
public:
    Silhouette(const DrawList& list, const DrawEntry& part) : m_list(list)
    {
        for (int index = 0; index < std::ssize(list); ++index) {
            const bool isItsGlow = !m_parts.empty() && m_parts.back() == index - 1 && at(index).kind == DrawKind::Glow;
            if (isSameThing(at(index), part) || isItsGlow) {
                m_parts.push_back(index);
                m_area |= at(index).visibleRect().adjusted(-1, -1, 1, 1);
            }
        }
        m_owners.resize(static_cast<size_t>(m_area.width()) * static_cast<size_t>(m_area.height()), clear);
        for (const int index : m_parts)
            fillIn(index);
    }

    bool isEmpty() const { return m_parts.empty(); }
    int lastPart() const { return m_parts.back(); }
    const QRect& area() const { return m_area; }

    /// Floods in from the border, which is clear, and marks where that meets the body. So holes get no outline.
    QImage rim(QRgb colour)
    {
        QImage image(m_area.size(), QImage::Format_ARGB32_Premultiplied);
        image.fill(0);
        for (std::vector open{m_area.topLeft()}; !open.empty();) {
            const QPoint point = open.back();
            open.pop_back();
            for (const QPoint step : {QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)}) {
                const QPoint next = point + step;
                if (next.x() < m_area.left() || next.x() > m_area.right() || next.y() < m_area.top() ||
                    next.y() > m_area.bottom())
                    continue;
                if (int& owner = ownerOf(next); owner == clear) {
                    owner = flooded;
                    open.push_back(next);
                } else if (owner != flooded && !isCovered(point, owner)) {
                    image.setPixel(point - m_area.topLeft(), colour);
                }
            }
        }
        return image;
    }

private:
    static constexpr int clear = -1;
    static constexpr int flooded = -2;

    const DrawEntry& at(int index) const { return m_list[static_cast<size_t>(index)]; }

    int& ownerOf(QPoint point)
    {
        const int index = (point.y() - m_area.top()) * m_area.width() + point.x() - m_area.left();
        return m_owners[static_cast<size_t>(index)];
    }

    void fillIn(int index)
    {
        const QRect rect = at(index).visibleRect();
        for (int y = rect.top(); y <= rect.bottom(); ++y) {
            for (int x = rect.left(); x <= rect.right(); ++x) {
                if (at(index).isSolidAt({x, y}))
                    ownerOf({x, y}) = index;
            }
        }
    }

    /// The outline is painted after the last part, so it must leave out what lies over an earlier one.
    bool isCovered(QPoint point, int owner) const
    {
        return std::any_of(m_list.begin() + owner + 1, m_list.begin() + lastPart() + 1,
                           [point](const DrawEntry& entry) { return entry.isSolidAt(point); });
    }

    const DrawList& m_list;
    std::vector<int> m_parts;
    QRect m_area;
    std::vector<int> m_owners;
};

void surround(DrawList& list, const DrawEntry& part, QRgb colour)
{
    Silhouette body(list, part);
    if (body.isEmpty())
        return;
    const QRect area = body.area();
    DrawEntry outline{
        DrawKind::Outline,          part.cell, part.place, part.corner, QString(), part.sprite, body.rim(colour), area,
        area & QRect({}, viewSize), false,     LightMap(), part.side};
    outline.serial = part.serial;
    outline.isWithParty = part.isWithParty;
    list.insert(list.begin() + body.lastPart() + 1, std::move(outline));
}

} // namespace

void addOutline(DrawList& list, const DrawEntry& part)
{
    const DrawEntry thing = part; // NOLINT(performance-unnecessary-copy-initialization): the part is in the list.
    std::erase_if(list, [&](const DrawEntry& entry) {
        return thing.kind == DrawKind::Wagon && entry.kind == DrawKind::Outline && entry.serial == thing.serial;
    });
    surround(list, thing, aimColour);
}

void outlineTrains(DrawList& list)
{
    std::set<int> done;
    for (size_t index = 0; index < list.size(); ++index) {
        if (list[index].kind == DrawKind::Wagon && done.insert(list[index].serial).second)
            surround(list, DrawEntry(list[index]), trainColour);
    }
}

} // namespace dm
