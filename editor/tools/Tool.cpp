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

FacePlace Tool::faceAimedAt(const Dungeon& dungeon, const Target& target)
{
    const FacePlace reverse = target.face().reverse();
    return dungeon.isRock(target.place) && !dungeon.isRock(reverse.place) ? reverse : target.face();
}

Ghost outlineOf(const Dungeon& dungeon, const ObjectRef& object)
{
    if (object.kind == PartKind::Wall)
        return {Ghost::Shape::Face, object.place, object.side};
    if (object.kind == PartKind::Item)
        return {Ghost::Shape::Corner, object.place, {}, cornerOf(dungeon, object)};
    return {Ghost::Shape::Tile, object.place};
}

Direction directionTo(TilePos from, TilePos to)
{
    if (std::abs(to.x - from.x) > std::abs(to.y - from.y))
        return to.x > from.x ? Direction::East : Direction::West;
    return to.y > from.y ? Direction::South : Direction::North;
}

} // namespace dm::editor
