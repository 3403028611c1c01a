#include "common/io/dat/Worksite.h"

#include "common/check/Repairs.h"

namespace dm::dat {

Params Worksite::paramsOf(const TypeDef& type, const Values& values)
{
    Params params;
    for (const auto& [name, value] : values) {
        if (const ParamDef* def = type.param(name))
            params.set(*def, value);
    }
    return params;
}

QString Worksite::newId(const QString& type, Place place)
{
    const QString usual =
        type.toLower().replace(' ', '-') + QString("-%1-%2-%3").arg(place.level).arg(place.tile.x).arg(place.tile.y);
    QString id = usual;
    for (int number = 2; !ids.insert(id).second; ++number)
        id = usual + '-' + QString::number(number);
    return id;
}

QString Worksite::setTile(Place place, const QString& type, const Values& values)
{
    const TileId id = dungeon.catalogs.tiles.idOf(type).value_or(groundTile);
    const TileType& tile = dungeon.catalogs.tiles[id];
    Details details{level(place).details(place.tile).id, paramsOf(tile, values)};
    if (details.id.isEmpty() && tile.mechanism != MechanismKind::None)
        details.id = newId(type, place);
    level(place).setTile(place.tile, id);
    level(place).setDetails(place.tile, details);
    return details.id;
}

QString Worksite::setWall(Site face, const QString& type, const Values& values)
{
    const WallId id = dungeon.catalogs.walls.idOf(type).value_or(simpleWall);
    const WallType& wall = dungeon.catalogs.walls[id];
    const Details details{wall.mechanism == MechanismKind::None ? QString() : newId(type, face.place),
                          paramsOf(wall, values)};
    const FacePos pos{face.place.tile, face.side.value_or(Direction::North)};
    level(face.place).setWall(pos, id);
    level(face.place).setDetails(pos, details);
    return details.id;
}

QString Worksite::addDevice(Place place, const QString& type, const Values& values)
{
    const DeviceId id = dungeon.catalogs.devices.idOf(type).value_or(DeviceId());
    const Device device{id, {newId(type, place), paramsOf(dungeon.catalogs.devices[id], values)}};
    editThings(dungeon, place, [&](Things& things) { things.devices.append(device); });
    return device.details.id;
}

void Worksite::addItem(Place place, const Object& object, std::optional<Direction> alcove)
{
    for (const Content& content : contentsOf({object}, place)) {
        const Item item{content.type,
                        alcove ? Corner() : turned(Corner(), object.cell),
                        {{}, content.params, content.contents},
                        alcove};
        editThings(dungeon, place, [&](Things& things) { things.items.append(item); });
    }
}

QString Worksite::idOfTile(Place place)
{
    Details details = level(place).details(place.tile);
    if (details.id.isEmpty())
        details.id = newId("place", place);
    level(place).setDetails(place.tile, details);
    return details.id;
}

QList<Content> Worksite::contentsOf(const QList<Object>& objects, Place place) const
{
    QList<Content> contents;
    for (const Object& object : objects) {
        const std::optional<ItemId> type = dungeon.catalogs.items.idOf(cast.items.value(object.type));
        if (!type) {
            report.leftOut(
                tr("An item of the unknown type %1 %2.").arg(nameOf(object.type.kind)).arg(object.type.number), place);
            continue;
        }
        contents.append({*type, paramsOf(dungeon.catalogs.items[*type], {{u"Text", object.words}}),
                         contentsOf(object.contents, place)});
    }
    return contents;
}

Role Worksite::ornament(const QMap<int, Role>& table, std::optional<int> number, Place place) const
{
    if (!number)
        return {};
    Role role = table.value(*number);
    if (role.as.isEmpty() && role.ornate.isEmpty()) {
        const QString name = role.name.isEmpty() ? tr("number %1").arg(*number) : role.name;
        report.leftOut(tr("A decoration that we have no picture for: %1.").arg(name), place);
    }
    return role;
}

void Worksite::wire(const Pin& event, const Pin& action, int delay) const
{
    dungeon.wires.append({event.id, event.word, action.id, action.word, delay});
}

void Worksite::wire(const Pins& events, const Pin& action, int delay) const
{
    for (const Pin& event : events)
        wire(event, action, delay);
}

void Worksite::leaveOutSensor(const QString& message, Place place)
{
    ++sensorsLeftOut;
    report.leftOut(message, place);
}

} // namespace dm::dat
