#include "editor/tools/Tool.h"

#include "editor/document/edits/ObjectEdits.h"

namespace dm::editor {

Swatch Tool::firstSwatch(const Catalogs& catalogs) const
{
    for (const Shelf shelf : m_info.shelves) {
        if (const auto types = typesOn(shelf, catalogs); !types.isEmpty())
            return {shelf, types.first()->name};
    }
    return {};
}

ImageRef Tool::picture(const Dungeon& dungeon) const
{
    const TypeDef* type = typeOf(m_swatch, dungeon.catalogs);
    return type ? type->image : ImageRef();
}

void Tool::dress(Transaction& edit, const ObjectRef& object) const
{
    for (const auto& [name, value] : m_swatch.params.entries()) {
        if (typeOf(edit.dungeon(), object).param(name))
            setParam(edit, object, name, value);
    }
}

Direction directionTo(TilePos from, TilePos to)
{
    if (std::abs(to.x - from.x) > std::abs(to.y - from.y))
        return to.x > from.x ? Direction::East : Direction::West;
    return to.y > from.y ? Direction::South : Direction::North;
}

QList<TilePos> pathBetween(TilePos from, TilePos to)
{
    const qint64 across = std::abs(to.x - from.x);
    const qint64 down = std::abs(to.y - from.y);
    QList<TilePos> path;
    for (TilePos pos = from; pos != to; path.append(pos)) {
        if ((2 * std::abs(pos.x - from.x) + 1) * down < (2 * std::abs(pos.y - from.y) + 1) * across)
            pos.x += to.x > from.x ? 1 : -1;
        else
            pos.y += to.y > from.y ? 1 : -1;
    }
    return path;
}

} // namespace dm::editor
