#include "game/view/DrawList.h"

#include "common/base/Json.h"

#include <array>

namespace dm {
namespace {

bool takesClicks(DrawKind kind)
{
    using enum DrawKind;
    return kind != Glow && kind != Outline && kind != Inscription && kind != Portrait && kind != Vision;
}

} // namespace

std::optional<Spot> DrawEntry::spot() const
{
    if (kind != DrawKind::Item)
        return std::nullopt;
    return corner ? Spot{place, *corner} : Spot::inAlcove(site());
}

bool DrawEntry::isSolidAt(QPoint point) const
{
    if (table || !visibleRect().contains(point) || (shape && !shape->contains(point)))
        return false;
    const int x = flipped ? rect.right() - point.x() : point.x() - rect.left();
    return qAlpha(reinterpret_cast<const QRgb*>(image.constScanLine(point.y() - rect.top()))[x]) == 255;
}

QString nameOf(DrawKind kind)
{
    constexpr std::array names{
        "floor",      "ceiling", "wall",         "post",        "beam",         "wall-ornate",  "floor-ornate",
        "item",       "door",    "door-ornate",  "door-button", "frame-top",    "frame-left",   "frame-right",
        "frame-face", "doorway", "wall-fitting", "inscription", "ceiling-hole", "below",        "missile",
        "monster",    "cloud",   "portrait",     "vision",      "rail",         "rail-fitting", "wagon",
        "shadow",     "outline", "glow"};
    static_assert(names.size() == static_cast<size_t>(DrawKind::Glow) + 1);
    return names[static_cast<size_t>(kind)];
}

const DrawEntry* entryAt(const DrawList& list, QPoint point)
{
    const auto found = std::ranges::find_if(list.rbegin(), list.rend(), [point](const DrawEntry& entry) {
        return takesClicks(entry.kind) && entry.isSolidAt(point);
    });
    return found == list.rend() ? nullptr : &*found;
}

QJsonArray toJson(const DrawList& list)
{
    QJsonArray array;
    for (const DrawEntry& entry : list) {
        const LightColour light = entry.light.middle();
        QJsonObject json{{"kind", nameOf(entry.kind)}, {"column", entry.cell.column},
                         {"row", entry.cell.row},      {"sprite", entry.sprite},
                         {"rect", toJson(entry.rect)}, {"clip", toJson(entry.clip)},
                         {"flipped", entry.flipped},   {"light", QJsonArray{light.red, light.green, light.blue}}};
        if (!entry.type.isEmpty())
            json["type"] = entry.type;
        if (entry.corner)
            json["corner"] = nameOf(*entry.corner);
        if (entry.side && !entry.type.isEmpty())
            json["side"] = nameOf(*entry.side);
        array.append(json);
    }
    return array;
}

} // namespace dm
