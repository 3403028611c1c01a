#include "editor/document/ObjectRef.h"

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

Things thingsAt(const Dungeon& dungeon, Place place)
{
    return dungeon.levels[place.level].things(place.tile);
}

} // namespace

bool exists(const Dungeon& dungeon, const ObjectRef& object)
{
    if (!contains(dungeon, object.place))
        return false;
    const Things things = thingsAt(dungeon, object.place);
    switch (object.kind) {
    case ObjectKind::Item:
        return object.index < things.items.size();
    case ObjectKind::Monster:
        return object.index < things.monsters.size();
    case ObjectKind::Marker:
        return object.index < things.markers.size();
    case ObjectKind::Tile:
    case ObjectKind::Face:
        break;
    }
    return true;
}

const TypeDef& typeOf(const Dungeon& dungeon, const ObjectRef& object)
{
    switch (object.kind) {
    case ObjectKind::Tile:
        return dungeon.tileType(object.place);
    case ObjectKind::Face:
        return dungeon.wallType(object.place.level, {object.place.tile, object.side});
    case ObjectKind::Item:
        return dungeon.catalogs.items[thingsAt(dungeon, object.place).items.at(object.index).type];
    case ObjectKind::Monster:
        return dungeon.catalogs.monsters[thingsAt(dungeon, object.place).monsters.at(object.index).type];
    case ObjectKind::Marker:
        break;
    }
    return markerType();
}

Details detailsOf(const Dungeon& dungeon, const ObjectRef& object)
{
    Cell cell = cellAt(dungeon.levels[object.place.level], object.place.tile);
    return detailsIn(cell, object);
}

Details& detailsIn(Cell& cell, const ObjectRef& object)
{
    switch (object.kind) {
    case ObjectKind::Face:
        return cell.face(object.side).details;
    case ObjectKind::Item:
        return cell.things.items[object.index].details;
    case ObjectKind::Monster:
        return cell.things.monsters[object.index].details;
    case ObjectKind::Marker:
        return cell.things.markers[object.index].details;
    case ObjectKind::Tile:
        break;
    }
    return cell.details;
}

Corner cornerOf(const Dungeon& dungeon, const ObjectRef& item)
{
    return thingsAt(dungeon, item.place).items.at(item.index).corner;
}

QList<const TypeDef*> typesFor(const Catalogs& catalogs, ObjectKind kind)
{
    switch (kind) {
    case ObjectKind::Tile:
        return declaredIn(catalogs.tiles);
    case ObjectKind::Face:
        return declaredIn(catalogs.walls);
    case ObjectKind::Item:
        return declaredIn(catalogs.items);
    case ObjectKind::Monster:
        return declaredIn(catalogs.monsters);
    case ObjectKind::Marker:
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

const TypeDef& likenessOf(const TypeDef& type, const Params& params, const Catalogs& catalogs)
{
    const TypeDef* leaf = catalogs.doors.find(nameIn(type, params, ParamType::Door));
    return leaf ? *leaf : type;
}

QStringList allIds(const Dungeon& dungeon)
{
    QStringList ids;
    const auto gather = [&ids](const auto& things) {
        for (const auto& thing : things)
            ids.append(thing.details.id);
    };
    for (const Level& level : dungeon.levels) {
        for (const Details& details : level.allTileDetails())
            ids.append(details.id);
        for (const Details& details : level.allWallDetails())
            ids.append(details.id);
        for (const Things& things : level.allThings()) {
            gather(things.items);
            gather(things.monsters);
            gather(things.markers);
        }
    }
    ids.removeAll(QString());
    ids.sort(Qt::CaseInsensitive);
    return ids;
}

} // namespace dm::editor
