#include "editor/document/Ids.h"

namespace dm::editor {
namespace {

void visitThings(const Catalogs& catalogs, Place place, const Things& things, const ObjectVisitor& visit)
{
    const auto visitAll = [&](PartKind kind, const auto& list, const auto& catalog) {
        for (qsizetype index = 0; index < list.size(); ++index)
            visit(ObjectRef::thing(kind, place, index), catalog[list[index].type], list[index].details);
    };
    visitAll(PartKind::Item, things.items, catalogs.items);
    visitAll(PartKind::Monster, things.monsters, catalogs.monsters);
    visitAll(PartKind::Device, things.devices, catalogs.devices);
    for (qsizetype index = 0; index < things.markers.size(); ++index)
        visit(ObjectRef::thing(PartKind::Marker, place, index), markerType(), things.markers[index].details);
}

/// The order of partsOf(), in which the first part with an id is the one that play finds.
auto readingOrder(const ObjectRef& object)
{
    return std::tuple(object.place, object.kind, object.side, object.index);
}

} // namespace

void forEachDetailed(const Dungeon& dungeon, const ObjectVisitor& visit)
{
    for (int index = 0; index < dungeon.levels.size(); ++index) {
        const Level& level = dungeon.levels[index];
        for (const auto& [pos, details] : level.allTileDetails().asKeyValueRange())
            visit(ObjectRef::tile({index, pos}), dungeon.tileType({index, pos}), details);
        for (const auto& [face, details] : level.allWallDetails().asKeyValueRange())
            visit(ObjectRef::face({{index, face.tile}, face.side}), dungeon.wallType(index, face), details);
        for (const auto& [pos, things] : level.allThings().asKeyValueRange())
            visitThings(dungeon.catalogs, {index, pos}, things, visit);
    }
}

QStringList allIds(const Dungeon& dungeon)
{
    QStringList ids;
    forEachDetailed(dungeon, [&ids](const ObjectRef&, const TypeDef&, const Details& details) {
        if (!details.id.isEmpty())
            ids.append(details.id);
    });
    ids.sort(Qt::CaseInsensitive);
    return ids;
}

QString unusedId(const Dungeon& dungeon, const QString& stem)
{
    const IdIndex ids(dungeon);
    for (int number = 1;; ++number) {
        QString id = stem + QString::number(number);
        if (!ids.find(id))
            return id;
    }
}

IdCensus::IdCensus(const Dungeon& dungeon)
{
    forEachDetailed(dungeon, [this](const ObjectRef&, const TypeDef& type, const Details& details) {
        if (details.id.isEmpty())
            return;
        all.insert(nameKey(details.id));
        if (type.mechanism != MechanismKind::None)
            mechanisms.insert(nameKey(details.id));
    });
}

IdIndex::IdIndex(const Dungeon& dungeon)
{
    forEachDetailed(dungeon, [this](const ObjectRef& object, const TypeDef&, const Details& details) {
        if (details.id.isEmpty())
            return;
        if (const auto other = find(details.id); !other || readingOrder(object) < readingOrder(*other))
            m_objects.insert(nameKey(details.id), object);
    });
}

std::optional<ObjectRef> IdIndex::find(QStringView id) const
{
    const auto found = m_objects.constFind(nameKey(id));
    return found == m_objects.cend() ? std::nullopt : std::optional(*found);
}

} // namespace dm::editor
