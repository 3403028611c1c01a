#include "editor/tools/Tool.h"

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

Direction directionTo(TilePos from, TilePos to)
{
    if (std::abs(to.x - from.x) > std::abs(to.y - from.y))
        return to.x > from.x ? Direction::East : Direction::West;
    return to.y > from.y ? Direction::South : Direction::North;
}

} // namespace dm::editor
