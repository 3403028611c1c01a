#include "editor/tools/Swatch.h"

#include "editor/tools/Tool.h"

namespace dm::editor {

QString titleOf(Shelf shelf)
{
    const std::array titles{Tool::tr("Tiles"),        Tool::tr("Walls"),         Tool::tr("Doors"),
                            Tool::tr("Wall ornates"), Tool::tr("Floor ornates"), Tool::tr("Door ornates"),
                            Tool::tr("Items")};
    static_assert(titles.size() == allShelves.size());
    return titles[static_cast<size_t>(shelf)];
}

QList<const TypeDef*> typesOn(Shelf shelf, const Catalogs& catalogs)
{
    switch (shelf) {
    case Shelf::Tiles:
        return typesFor(catalogs, ObjectKind::Tile);
    case Shelf::Walls:
        return typesFor(catalogs, ObjectKind::Face);
    case Shelf::Doors:
        return catalogs.choicesFor(ParamType::Door);
    case Shelf::WallOrnates:
        return catalogs.choicesFor(ParamType::Ornate);
    case Shelf::FloorOrnates:
        return catalogs.choicesFor(ParamType::FloorOrnate);
    case Shelf::DoorOrnates:
        return catalogs.choicesFor(ParamType::DoorOrnate);
    case Shelf::Items:
        return catalogs.choicesFor(ParamType::Item);
    }
    return {};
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
