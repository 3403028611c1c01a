#include "editor/document/parts/ObjectRef.h"

#include <algorithm>

namespace dm::editor {
namespace {

template <typename Type>
QList<const TypeDef*> declaredIn(const Catalog<Type>& catalog)
{
    QList<const TypeDef*> types;
    for (const Type& type : catalog.types()) {
        if (type.isDeclared)
            types.append(&type);
    }
    return types;
}

} // namespace

bool exists(const Dungeon& dungeon, const ObjectRef& object)
{
    if (!contains(dungeon, object.place))
        return false;
    const bool isSurface = object.kind == PartKind::Tile || object.kind == PartKind::Wall;
    const Things things = isSurface ? Things() : thingsAt(dungeon, object.place);
    switch (object.kind) {
    case PartKind::Item:
        return object.index < things.items.size();
    case PartKind::Monster:
        return object.index < things.monsters.size();
    case PartKind::Marker:
        return object.index < things.markers.size();
    case PartKind::Device:
        return object.index < things.devices.size();
    case PartKind::Rail:
        return things.rail.has_value();
    case PartKind::Tile:
    case PartKind::Wall:
        break;
    }
    return true;
}

const TypeDef& typeOf(const Dungeon& dungeon, const ObjectRef& object)
{
    switch (object.kind) {
    case PartKind::Tile:
        return dungeon.tileType(object.place);
    case PartKind::Wall:
        return dungeon.wallType(object.place.level, {object.place.tile, object.side});
    case PartKind::Item:
        return dungeon.catalogs.items[thingsAt(dungeon, object.place).items.at(object.index).type];
    case PartKind::Monster:
        return dungeon.catalogs.monsters[groupAt(dungeon, object).type];
    case PartKind::Device:
        return dungeon.catalogs.devices[thingsAt(dungeon, object.place).devices.at(object.index).type];
    case PartKind::Rail:
        return dungeon.catalogs.rails[thingsAt(dungeon, object.place).rail.value_or(Rail()).type];
    case PartKind::Marker:
        break;
    }
    return markerType();
}

Details detailsOf(const Dungeon& dungeon, const ObjectRef& object)
{
    const Level& level = dungeon.levels[object.place.level];
    if (object.kind == PartKind::Tile)
        return level.details(object.place.tile);
    if (object.kind == PartKind::Wall)
        return level.details(FacePos{object.place.tile, object.side});
    Cell cell;
    cell.things = level.things(object.place.tile);
    return detailsIn(cell, object);
}

Details& detailsIn(Cell& cell, const ObjectRef& object)
{
    switch (object.kind) {
    case PartKind::Wall:
        return cell.face(object.side).details;
    case PartKind::Item:
        return cell.things.items[object.index].details;
    case PartKind::Monster:
        return cell.things.monsters[object.index].details;
    case PartKind::Marker:
        return cell.things.markers[object.index].details;
    case PartKind::Device:
        return cell.things.devices[object.index].details;
    case PartKind::Rail:
        return cell.things.rail ? cell.things.rail->details : cell.details;
    case PartKind::Tile:
        break;
    }
    return cell.details;
}

Item itemAt(const Dungeon& dungeon, const ObjectRef& item)
{
    return thingsAt(dungeon, item.place).items.at(item.index);
}

MonsterGroup groupAt(const Dungeon& dungeon, const ObjectRef& group)
{
    return thingsAt(dungeon, group.place).monsters.at(group.index);
}

Settings settingsOf(const Dungeon& dungeon, const ObjectRef& object)
{
    return {dungeon.catalogs, typeOf(dungeon, object), detailsOf(dungeon, object).params};
}

bool coversTiles(const TypeDef& type)
{
    return type.mechanism == MechanismKind::Area || type.mechanism == MechanismKind::Blocker;
}

bool isFitting(const WallType& type)
{
    return type.behaviour == WallBehaviour::Solid && type.mechanism != MechanismKind::SecretWall &&
           (type.mechanism != MechanismKind::None || !type.look.isEmpty());
}

QList<const TypeDef*> typesFor(const Catalogs& catalogs, PartKind kind)
{
    switch (kind) {
    case PartKind::Tile:
        return declaredIn(catalogs.tiles);
    case PartKind::Wall:
        return declaredIn(catalogs.walls);
    case PartKind::Item:
        return declaredIn(catalogs.items);
    case PartKind::Monster:
        return declaredIn(catalogs.monsters);
    case PartKind::Device:
        return declaredIn(catalogs.devices);
    case PartKind::Rail:
        return declaredIn(catalogs.rails);
    case PartKind::Marker:
        break;
    }
    return {&markerType()};
}

const ParamDef* firstParam(const TypeDef& type, ParamType paramType)
{
    const auto found = std::ranges::find(type.params, paramType, &ParamDef::type);
    return found == type.params.end() ? nullptr : &*found;
}

QString nameIn(const TypeDef& type, const Params& params, ParamType paramType)
{
    const ParamDef* param = firstParam(type, paramType);
    return param ? toText(params.value(*param)) : QString();
}

const TypeDef* likenessOf(const TypeDef* type, const Params& params, const Catalogs& catalogs)
{
    const TypeDef* inside = catalogs.doors.find(nameIn(*type, params, ParamType::Door));
    if (type->mechanism == MechanismKind::WallDecoration)
        inside = catalogs.ornates.find(nameIn(*type, params, ParamType::Ornate));
    else if (type->mechanism == MechanismKind::FloorDecoration)
        inside = catalogs.floorOrnates.find(nameIn(*type, params, ParamType::FloorOrnate));
    else if (!inside)
        inside = catalogs.champions.find(nameIn(*type, params, ParamType::Champion));
    return inside ? inside : type;
}

QRect tilesCoveredBy(const Catalogs& catalogs, const Device& device, TilePos pos)
{
    const TypeDef& type = catalogs.devices[device.type];
    const auto length = [&](QStringView name) {
        return coversTiles(type) ? std::clamp(type.number(device.details.params, name), 1, limits::levelSide) : 1;
    };
    return {pos.x, pos.y, length(u"Width"), length(u"Height")};
}

QRect tilesCoveredBy(const Dungeon& dungeon, const ObjectRef& device)
{
    const Device placed = thingsAt(dungeon, device.place).devices.at(device.index);
    return tilesCoveredBy(dungeon.catalogs, placed, device.place.tile) & tilesOf(dungeon.levels[device.place.level]);
}

const TypeDef& likenessOf(const Dungeon& dungeon, const ObjectRef& object)
{
    return *likenessOf(&typeOf(dungeon, object), detailsOf(dungeon, object).params, dungeon.catalogs);
}

QString titleOf(const TypeDef& type, const QString& id)
{
    return id.isEmpty() ? type.name : QCoreApplication::translate("ObjectRef", "%1 “%2”").arg(type.name, id);
}

} // namespace dm::editor
