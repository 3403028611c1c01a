#include "game/view/DrawList.h"

#include "common/base/Json.h"

#include <array>

namespace dm {
namespace {

bool isSolidAt(const DrawEntry& entry, QPoint point)
{
    if (entry.kind == DrawKind::Glow || !entry.visibleRect().contains(point))
        return false;
    const int x = entry.flipped ? entry.rect.right() - point.x() : point.x() - entry.rect.left();
    return qAlpha(entry.image.pixel(x, point.y() - entry.rect.top())) == 255;
}

} // namespace

QString nameOf(DrawKind kind)
{
    constexpr std::array names{"floor",        "ceiling",     "wall",       "post",        "beam",        "wall-ornate",
                               "floor-ornate", "item",        "door",       "door-ornate", "door-button", "frame-top",
                               "frame-left",   "frame-right", "frame-face", "doorway",     "glow"};
    static_assert(names.size() == static_cast<size_t>(DrawKind::Glow) + 1);
    return names[static_cast<size_t>(kind)];
}

const DrawEntry* entryAt(const DrawList& list, QPoint point)
{
    const auto found = std::ranges::find_if(list.rbegin(), list.rend(),
                                            [point](const DrawEntry& entry) { return isSolidAt(entry, point); });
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
        array.append(json);
    }
    return array;
}

} // namespace dm
