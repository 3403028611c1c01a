#include "editor/document/parts/Ids.h"

#include "common/base/Task.h"
#include "common/check/Contents.h"
#include "common/wiring/IdParams.h"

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
    if (const std::optional<Rail>& rail = things.rail)
        visit(ObjectRef::thing(PartKind::Rail, place, 0), catalogs.rails[rail->type], rail->details);
    for (qsizetype index = 0; index < things.markers.size(); ++index)
        visit(ObjectRef::thing(PartKind::Marker, place, index), markerType(), things.markers[index].details);
}

ObjectVisitor gathering(QStringList& ids)
{
    return [&ids](const ObjectRef&, const TypeDef&, const Details& details) {
        if (!details.id.isEmpty())
            ids.append(details.id);
    };
}

/// The keys of its ends, once each.
QStringList endsOf(const Wire& wire)
{
    return sameName(wire.from, wire.to) ? QStringList{nameKey(wire.from)}
                                        : QStringList{nameKey(wire.from), nameKey(wire.to)};
}

} // namespace

void forEachDetailed(const Dungeon& dungeon, const ObjectVisitor& visit)
{
    for (int level = 0; level < dungeon.levels.size(); ++level) {
        Task::leaveIfCancelled(level, dungeon.levels.size());
        forEachDetailed(dungeon, level, visit);
    }
}

void forEachDetailed(const Dungeon& dungeon, int level, const ObjectVisitor& visit)
{
    const ObjectVisitor step = [&visit](const ObjectRef& object, const TypeDef& type, const Details& details) {
        Task::leaveIfCancelled();
        visit(object, type, details);
    };
    const Level& tiles = dungeon.levels[level];
    for (const auto& [pos, details] : tiles.allTileDetails().asKeyValueRange())
        step(ObjectRef::tile({level, pos}), dungeon.tileType({level, pos}), details);
    for (const auto& [face, details] : tiles.allWallDetails().asKeyValueRange())
        step(ObjectRef::face({{level, face.tile}, face.side}), dungeon.wallType(level, face), details);
    for (const auto& [pos, things] : tiles.allThings().asKeyValueRange())
        visitThings(dungeon.catalogs, {level, pos}, things, step);
}

void forEachDetailed(const Dungeon& dungeon, Place place, const ObjectVisitor& visit)
{
    const Cell cell = cellAt(dungeon.levels[place.level], place.tile);
    if (!cell.details.isEmpty())
        visit(ObjectRef::tile(place), dungeon.catalogs.tiles[cell.type], cell.details);
    for (const Direction side : allDirections) {
        if (const Face& face = cell.face(side); !face.details.isEmpty())
            visit(ObjectRef::face({place, side}), dungeon.catalogs.walls[face.type], face.details);
    }
    visitThings(dungeon.catalogs, place, cell.things, visit);
}

QStringList allIds(const Dungeon& dungeon)
{
    QStringList ids;
    forEachDetailed(dungeon, gathering(ids));
    ids.sort(Qt::CaseInsensitive);
    return ids;
}

IdCensus::IdCensus(const Dungeon& dungeon)
{
    forEachDetailed(dungeon,
                    [this](const ObjectRef&, const TypeDef& type, const Details& details) { add(type, details); });
}

void IdCensus::add(const TypeDef& type, const Details& details)
{
    if (details.id.isEmpty())
        return;
    all.insert(nameKey(details.id));
    if (type.mechanism != MechanismKind::None)
        mechanisms.insert(nameKey(details.id));
}

IdIndex::IdIndex(const Dungeon& dungeon)
{
    forEachDetailed(dungeon, std::bind_front(&IdIndex::add, this, std::cref(dungeon.catalogs)));
    readWires(dungeon);
}

std::optional<ObjectRef> IdIndex::find(QStringView id) const
{
    const QList<ObjectRef> holders = holdersOf(id);
    return holders.isEmpty() ? std::nullopt : std::optional(std::ranges::min(holders));
}

QStringList IdIndex::idsAbout(const Dungeon& dungeon, Place place) const
{
    constexpr int mostTiles = 2000;
    auto first = m_keys.lowerBound(place);
    auto last = first;
    for (int tiles = 0; tiles < std::min<qsizetype>(mostTiles, m_keys.size());) {
        if (first != m_keys.begin()) {
            --first;
            ++tiles;
        }
        if (last != m_keys.end()) {
            ++last;
            ++tiles;
        }
    }
    QStringList ids;
    for (; first != last; ++first)
        forEachDetailed(dungeon, first.key(), gathering(ids));
    ids.sort(Qt::CaseInsensitive);
    return ids;
}

QString IdIndex::unused(const QString& stem) const
{
    for (int number = 1;; ++number) {
        QString id = stem + QString::number(number);
        if (!find(id))
            return id;
    }
}

QBitArray IdIndex::wiresOfAny(const QStringList& ids) const
{
    QBitArray isWired(m_knownWires.size());
    for (const QString& id : ids) {
        for (const qsizetype index : wiresOf(id))
            isWired.setBit(index);
    }
    return isWired;
}

void IdIndex::readTile(const Dungeon& dungeon, Place place)
{
    for (const QString& key : m_keys.take(place)) {
        m_holders[key].removeIf([place](const ObjectRef& object) { return object.place == place; });
        m_mentioners[key].erase(place);
    }
    forEachDetailed(dungeon, place, std::bind_front(&IdIndex::add, this, std::cref(dungeon.catalogs)));
}

void IdIndex::readWires(const Dungeon& dungeon)
{
    // Only the stretch between a head and a tail that are as they were is read again.
    const QList<Wire> old = std::exchange(m_knownWires, dungeon.wires);
    const QList<Wire>& now = dungeon.wires;
    const qsizetype head = std::ranges::mismatch(old, now).in1 - old.begin();
    const qsizetype tail =
        std::mismatch(old.rbegin(), old.rend() - head, now.rbegin(), now.rend() - head).first - old.rbegin();
    const qsizetype oldEnd = old.size() - tail;
    for (qsizetype index = oldEnd - 1; index >= head; --index) {
        for (const QString& key : endsOf(old[index])) {
            QList<qsizetype>& indices = m_wires[key];
            indices.removeAt(std::ranges::lower_bound(indices, index) - indices.begin());
        }
    }
    if (const qsizetype growth = now.size() - old.size(); growth != 0 && tail > 0) {
        for (QList<qsizetype>& indices : m_wires) {
            for (qsizetype& index : indices)
                index += index >= oldEnd ? growth : 0;
        }
    }
    for (qsizetype index = head; index < now.size() - tail; ++index) {
        Task::leaveIfCancelled();
        for (const QString& key : endsOf(now[index])) {
            QList<qsizetype>& indices = m_wires[key];
            indices.insert(std::ranges::lower_bound(indices, index) - indices.begin(), index);
        }
    }
}

void IdIndex::add(const Catalogs& catalogs, const ObjectRef& object, const TypeDef& type, const Details& details)
{
    if (!details.id.isEmpty()) {
        const QString key = nameKey(details.id);
        m_holders[key].append(object);
        m_keys[object.place].append(key);
    }
    const auto addMentions = [&](const TypeDef& owner, const Params& params) {
        for (const ParamDef& param : owner.params) {
            for (const QString& id : idsInParam(param, params)) {
                m_mentioners[nameKey(id)].insert(object.place);
                m_keys[object.place].append(nameKey(id));
            }
        }
    };
    addMentions(type, details.params);
    forEachContent(details.contents, [&](const Content& content, const ContentPath&) {
        addMentions(catalogs.items[content.type], content.params);
    });
}

} // namespace dm::editor
