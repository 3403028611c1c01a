#include "editor/document/clips/Gathering.h"

#include "common/base/Task.h"
#include "editor/document/edits/ThingEdits.h"

#include <algorithm>
#include <map>

namespace dm::editor {
namespace {

bool isPlainTile(TileId type, PlainFloor floor)
{
    return type == emptyTile || (type == groundTile && floor == PlainFloor::Skip);
}

void gatherTile(QList<ObjectRef>& objects, const Dungeon& dungeon, Place place, PlainFloor floor)
{
    const Cell cell = cellAt(dungeon.levels[place.level], place.tile);
    if (!isPlainTile(cell.type, floor) || !cell.details.isEmpty())
        objects.append(ObjectRef::tile(place));
    for (const Direction side : allDirections) {
        if (!cell.face(side).isPlain() && !isDoorFrame(dungeon, {place, side}))
            objects.append(ObjectRef::face({place, side}));
    }
    const auto gather = [&](PartKind kind, qsizetype count) {
        for (qsizetype index = 0; index < count; ++index)
            objects.append(ObjectRef::thing(kind, place, index));
    };
    gather(PartKind::Item, cell.things.items.size());
    gather(PartKind::Monster, cell.things.monsters.size());
    gather(PartKind::Marker, cell.things.markers.size());
    gather(PartKind::Device, cell.things.devices.size());
    gather(PartKind::Rail, cell.things.rail ? 1 : 0);
}

bool isBare(const Dungeon& dungeon, const ObjectRef& object)
{
    if (object.kind == PartKind::Wall)
        return faceAt(dungeon, {object.place, object.side}).isPlain();
    return object.kind == PartKind::Tile && dungeon.levels[object.place.level].tile(object.place.tile) == emptyTile &&
           detailsOf(dungeon, object).isEmpty();
}

} // namespace

QList<ObjectRef> objectsIn(const Dungeon& dungeon, int level, const QRect& area, PlainFloor floor)
{
    QList<ObjectRef> objects;
    const auto gather = [&](TilePos pos) { gatherTile(objects, dungeon, {level, pos}, floor); };
    const auto gatherBare = [&](TilePos pos) {
        const CellTypes& cell = dungeon.levels[level].cell(pos);
        if (std::ranges::any_of(cell.walls, [](WallId wall) { return wall != simpleWall && wall != nothingWall; }))
            gather(pos);
        else if (!isPlainTile(cell.tile, floor))
            objects.append(ObjectRef::tile({level, pos}));
    };
    forEachTileIn(dungeon.levels[level], area, gatherBare, gather);
    return objects;
}

QList<ObjectRef> distinct(const Dungeon& dungeon, QList<ObjectRef> objects)
{
    for (ObjectRef& object : objects) {
        if (object.kind == PartKind::Wall && isDoorFrame(dungeon, {object.place, object.side}))
            object = ObjectRef::tile(object.place);
    }
    std::ranges::sort(objects);
    objects.erase(std::ranges::unique(objects).begin(), objects.end());
    return objects;
}

QList<ObjectRef> portableOf(const Dungeon& dungeon, const QList<ObjectRef>& objects)
{
    QList<ObjectRef> portable;
    for (const ObjectRef& object : objects) {
        Task::leaveIfCancelled();
        if (!isBare(dungeon, object))
            portable.append(object);
        if (object.kind == PartKind::Wall)
            portable += pileIn(dungeon, {object.place, object.side});
    }
    return distinct(dungeon, portable);
}

QRect boundsOf(const Dungeon& dungeon, const Selection& selection)
{
    QRect bounds = selection.area;
    for (const ObjectRef& object : selection.objects) {
        if (object.kind == PartKind::Device)
            bounds |= tilesCoveredBy(dungeon, object);
        else if (!isWithin(bounds, object.place.tile) && !isBare(dungeon, object))
            bounds |= justTile(object.place.tile);
    }
    return bounds;
}

QList<QList<ObjectRef>> groupedByType(const Dungeon& dungeon, const QList<ObjectRef>& objects)
{
    std::map<const TypeDef*, QList<ObjectRef>> byType;
    for (const ObjectRef& object : objects)
        byType[&typeOf(dungeon, object)].append(object);
    QList<QList<ObjectRef>> groups;
    for (const auto& [type, group] : byType)
        groups.append(group);
    std::ranges::sort(groups, {}, [&dungeon](const QList<ObjectRef>& group) {
        return std::pair(group.first().kind, typeOf(dungeon, group.first()).name);
    });
    return groups;
}

void Tally::add(const Dungeon& dungeon, const QList<ObjectRef>& objects)
{
    for (const ObjectRef& object : objects)
        add(typeOf(dungeon, object));
}

QString Tally::text() const
{
    constexpr qsizetype mostNamed = 4;
    QStringList names;
    int rest = 0;
    for (const auto& [name, count] : m_counts.asKeyValueRange()) {
        if (names.size() == mostNamed)
            rest += count;
        else
            names.append(count == 1 ? name : Transaction::tr("%1 ×%2").arg(name, QString::number(count)));
    }
    return rest == 0 ? names.join(", ")
                     : Transaction::tr("%1 and %2 more").arg(names.join(", "), QString::number(rest));
}

} // namespace dm::editor
