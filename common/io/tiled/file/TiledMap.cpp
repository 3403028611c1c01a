#include "common/io/tiled/file/TiledMap.h"

#include <QSet>

#include <algorithm>
#include <bit>

namespace dm::tiled {

Gid Gid::facing(quint32 number, Direction direction)
{
    constexpr std::array flips{0U, horizontal | diagonal, horizontal | vertical, vertical | diagonal};
    return {number | flips[static_cast<size_t>(direction)]};
}

Direction Gid::facing() const
{
    // The diagonal flip comes first, and takes north to west.
    if ((bits & diagonal) != 0)
        return (bits & horizontal) != 0 ? Direction::East : Direction::West;
    return (bits & vertical) != 0 ? Direction::South : Direction::North;
}

bool Gid::isMirrored() const
{
    return std::popcount(bits & (horizontal | vertical | diagonal)) % 2 == 1;
}

std::pair<const Tileset*, quint32> Tilesets::locate(Gid gid) const
{
    auto after = upperBound(gid.number());
    if (after == begin() || gid.isEmpty())
        return {nullptr, 0};
    --after;
    return {after.value().get(), gid.number() - after.key()};
}

Tile Tilesets::tile(Gid gid) const
{
    const auto [tileset, id] = locate(gid);
    return tileset ? tileset->tiles.value(id) : Tile();
}

const Property* findProperty(const Properties& properties, QStringView name)
{
    const auto found =
        std::ranges::find_if(properties, [name](const Property& each) { return sameName(each.name, name); });
    return found == properties.end() ? nullptr : &*found;
}

Properties overridden(Properties base, const Properties& own)
{
    QSet<QString> names;
    for (const Property& property : own)
        names.insert(nameKey(property.name));
    if (!names.isEmpty())
        base.removeIf([&](const Property& property) { return names.contains(nameKey(property.name)); });
    return base + own;
}

int nextLayerId(const QList<Layer>& layers)
{
    int next = 1;
    for (const Layer& layer : layers)
        next += nextLayerId(layer.layers);
    return next;
}

int nextObjectId(const QList<Layer>& layers)
{
    int next = 1;
    for (const Layer& layer : layers) {
        next = std::max(next, nextObjectId(layer.layers));
        for (const Object& object : layer.objects)
            next = std::max(next, object.id + 1);
    }
    return next;
}

QPointF anchorNamed(const QString& alignment)
{
    const QStringList names{"topleft", "top",        "topright", "left",       "center",
                            "right",   "bottomleft", "bottom",   "bottomright"};
    const int index =
        static_cast<int>(names.contains(alignment) ? names.indexOf(alignment) : names.indexOf("bottomleft"));
    const int row = index / 3;
    return QPointF(index % 3, row) / 2;
}

} // namespace dm::tiled
