#include "editor/tools/Swatch.h"

#include "editor/tools/Tool.h"

#include <algorithm>

namespace dm::editor {

QList<ShelfInfo> allShelves()
{
    return {
        {Shelf::Tiles, Tool::tr("Tiles"), PartKind::Tile},
        {Shelf::Walls, Tool::tr("Walls"), PartKind::Wall},
        {Shelf::Doors, Tool::tr("Doors"), ParamType::Door},
        {Shelf::WallOrnates, Tool::tr("Wall ornates"), ParamType::Ornate},
        {Shelf::FloorOrnates, Tool::tr("Floor ornates"), ParamType::FloorOrnate},
        {Shelf::DoorOrnates, Tool::tr("Door ornates"), ParamType::DoorOrnate},
        {Shelf::Items, Tool::tr("Items"), PartKind::Item},
    };
}

ShelfInfo infoOf(Shelf shelf)
{
    const QList<ShelfInfo> shelves = allShelves();
    return *std::ranges::find(shelves, shelf, &ShelfInfo::shelf);
}

QList<const TypeDef*> typesOn(Shelf shelf, const Catalogs& catalogs)
{
    const ShelfInfo info = infoOf(shelf);
    const auto* kind = std::get_if<PartKind>(&info.stock);
    return kind ? typesFor(catalogs, *kind) : catalogs.choicesFor(std::get<ParamType>(info.stock));
}

const TypeDef* typeOf(const Swatch& swatch, const Catalogs& catalogs)
{
    for (const TypeDef* type : typesOn(swatch.shelf, catalogs)) {
        if (sameName(type->name, swatch.name))
            return type;
    }
    return nullptr;
}

} // namespace dm::editor
