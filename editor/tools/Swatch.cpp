#include "editor/tools/Swatch.h"

#include "editor/tools/Tool.h"

#include <algorithm>

namespace dm::editor {
namespace {

Shelf shelfOfDevice(MechanismKind kind)
{
    switch (kind) {
        using enum MechanismKind;
    case And:
    case Or:
    case Not:
    case Counter:
    case Timer:
    case Relay:
    case Sequence:
    case StateMachine:
        return Shelf::Logic;
    case Cart:
    case Engine:
        return Shelf::Wagons;
    case Area:
    case Blocker:
    case UseTrigger:
        return Shelf::Areas;
    case FloorDecoration:
    case WallDecoration:
        return Shelf::Decorations;
    default:
        return Shelf::Actions;
    }
}

} // namespace

QList<ShelfInfo> allShelves()
{
    return {
        {Shelf::Tiles, Tool::tr("Tiles"), PartKind::Tile},
        {Shelf::Walls, Tool::tr("Walls"), PartKind::Wall},
        {Shelf::Fittings, Tool::tr("Fittings"), PartKind::Wall},
        {Shelf::Doors, Tool::tr("Doors"), ParamType::Door},
        {Shelf::Monsters, Tool::tr("Monsters"), PartKind::Monster},
        {Shelf::Items, Tool::tr("Items"), PartKind::Item},
        {Shelf::Rails, Tool::tr("Rails"), PartKind::Rail},
        {Shelf::Wagons, Tool::tr("Wagons"), PartKind::Device},
        {Shelf::Logic, Tool::tr("Logic"), PartKind::Device},
        {Shelf::Actions, Tool::tr("Actions"), PartKind::Device},
        {Shelf::Areas, Tool::tr("Areas"), PartKind::Device},
        {Shelf::Decorations, Tool::tr("Decorations"), PartKind::Device},
        {Shelf::WallOrnates, Tool::tr("Wall ornates"), ParamType::Ornate},
        {Shelf::FloorOrnates, Tool::tr("Floor ornates"), ParamType::FloorOrnate},
        {Shelf::DoorOrnates, Tool::tr("Door ornates"), ParamType::DoorOrnate},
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
    if (!kind)
        return catalogs.choicesFor(std::get<ParamType>(info.stock));
    QList<const TypeDef*> types = typesFor(catalogs, *kind);
    types.removeIf([&](const TypeDef* type) {
        if (*kind == PartKind::Wall)
            return isFitting(*catalogs.walls.find(type->name)) != (shelf == Shelf::Fittings);
        return *kind == PartKind::Device && shelfOfDevice(type->mechanism) != shelf;
    });
    return types;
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
