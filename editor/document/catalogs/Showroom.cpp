#include "editor/document/catalogs/Showroom.h"

#include "editor/document/edits/DoorEdits.h"
#include "editor/document/edits/ObjectEdits.h"
#include "editor/document/edits/TerrainEdits.h"
#include "editor/document/edits/ThingEdits.h"

namespace dm::editor {
namespace {

// The hall is three tiles wide. North of its middle is the stand, which is rock until something needs it.
constexpr Place stand{0, {1, 1}};
constexpr Place showpiece = stand.moved(Direction::South);
constexpr std::array shownFaces{FacePlace{showpiece, Direction::North},
                                FacePlace{showpiece.moved(Direction::West), Direction::West},
                                FacePlace{showpiece.moved(Direction::East), Direction::East}};

void setName(Transaction& edit, const ObjectRef& object, ParamType type, const QString& name)
{
    if (const ParamDef* param = firstParam(typeOf(edit.dungeon(), object), type))
        setParam(edit, object, param->name, name);
}

void buildDoor(Transaction& edit)
{
    dig(edit, stand.moved(Direction::North));
    if (const std::optional<TileId> door = doorTile(edit.dungeon().catalogs))
        placeDoor(edit, stand, *door, Direction::North);
}

void exhibit(Transaction& edit, TypeKind kind, const QString& name)
{
    const Catalogs& catalogs = edit.dungeon().catalogs;
    switch (kind) {
    case TypeKind::Tile:
        dig(edit, stand);
        paintTile(edit, stand, catalogs.tiles.idOf(name).value_or(groundTile));
        break;
    case TypeKind::Wall:
        dig(edit, stand);
        for (const FacePlace face : shownFaces)
            edit.setFace(face, {catalogs.walls.idOf(name).value_or(simpleWall), {}});
        break;
    case TypeKind::Door:
    case TypeKind::DoorOrnate:
        buildDoor(edit);
        setName(edit, ObjectRef::tile(stand), kind == TypeKind::Door ? ParamType::Door : ParamType::DoorOrnate, name);
        break;
    case TypeKind::WallOrnate:
        for (const FacePlace face : shownFaces)
            setName(edit, ObjectRef::face(face), ParamType::Ornate, name);
        break;
    case TypeKind::FloorOrnate:
        dig(edit, stand);
        setName(edit, ObjectRef::tile(stand), ParamType::FloorOrnate, name);
        break;
    case TypeKind::WallSet:
        buildDoor(edit);
        break;
    case TypeKind::Item:
        dig(edit, stand);
        addItem(edit, showpiece, Corner::NorthWest, catalogs.items.idOf(name).value_or(ItemId()));
        addItem(edit, stand, Corner::SouthEast, catalogs.items.idOf(name).value_or(ItemId()));
        break;
    case TypeKind::Monster:
        dig(edit, stand);
        if (const auto group =
                addGroup(edit, {stand, Direction::South}, catalogs.monsters.idOf(name).value_or(MonsterId())))
            setGroupSize(edit, *group, 2);
        break;
    }
}

} // namespace

Dungeon showroomFor(const Catalogs& catalogs, TypeKind kind, const QString& name, int tilesAway)
{
    Level level("Showroom", 3, showpiece.tile.y + showroomDepth);
    if (kind == TypeKind::WallSet)
        level.wallSet = name;
    Document room(Dungeon{{}, {}, catalogs, {{0, stand.tile.moved(Direction::South, tilesAway)}}, {level}, {}});
    Transaction edit(room, {});
    level.forEachTile([&](TilePos pos) {
        if (pos.y >= showpiece.tile.y)
            dig(edit, {0, pos});
    });
    if (findType(catalogs, kind, name))
        exhibit(edit, kind, name);
    return room.dungeon();
}

} // namespace dm::editor
