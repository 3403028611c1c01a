#pragma once

#include "editor/document/parts/ObjectRef.h"

#include <QBitArray>
#include <QSet>
#include <functional>
#include <set>

namespace dm::editor {

using ObjectVisitor = std::function<void(const ObjectRef&, const TypeDef&, const Details&)>;

/// Visits every thing, and every tile and face that has an id or a parameter. It does not walk the grid.
/// It leaves a task that is cancelled.
void forEachDetailed(const Dungeon& dungeon, const ObjectVisitor& visit);
void forEachDetailed(const Dungeon& dungeon, int level, const ObjectVisitor& visit);
void forEachDetailed(const Dungeon& dungeon, Place place, const ObjectVisitor& visit);

/// Every id in the dungeon, sorted.
QStringList allIds(const Dungeon& dungeon);

/// Some ids, by nameKey().
struct IdCensus {
    IdCensus() = default;
    explicit IdCensus(const Dungeon& dungeon);
    void add(const TypeDef& type, const Details& details);

    QSet<QString> all;
    QSet<QString> mechanisms;
};

/// Who has each id, and which parameters and wires name it, in any letter case.
/// A Document keeps one up to date, at a cost that follows the edit and not the dungeon.
class IdIndex {
public:
    explicit IdIndex(const Dungeon& dungeon);

    /// Of those that have the id, the one that play finds.
    std::optional<ObjectRef> find(QStringView id) const;
    QList<ObjectRef> holdersOf(QStringView id) const { return m_holders.value(nameKey(id)); }
    /// Where something has a parameter that names it.
    std::set<Place> mentionersOf(QStringView id) const { return m_mentioners.value(nameKey(id)); }
    /// The indices of the wires that leave or reach it, in order.
    QList<qsizetype> wiresOf(QStringView id) const { return m_wires.value(nameKey(id)); }
    /// For each wire, whether it leaves or reaches any of them.
    QBitArray wiresOfAny(const QStringList& ids) const;
    /// The keys of the ids that are held or named on a tile.
    QStringList keysAt(Place place) const { return m_keys.value(place); }
    /// The ids on the tiles that have one, sorted. Of very many, those nearest to `place` in reading order.
    QStringList idsAbout(const Dungeon& dungeon, Place place) const;
    /// `stem` with the lowest number after it that makes a new id.
    QString unused(const QString& stem) const;

    /// These are for after a change.
    void readTile(const Dungeon& dungeon, Place place);
    void readWires(const Dungeon& dungeon);

private:
    void add(const Catalogs& catalogs, const ObjectRef& object, const TypeDef& type, const Details& details);

    QHash<QString, QList<ObjectRef>> m_holders;
    QHash<QString, std::set<Place>> m_mentioners;
    QHash<QString, QList<qsizetype>> m_wires;
    QMap<Place, QStringList> m_keys;
    QList<Wire> m_knownWires; ///< As they were last read.
};

/// A dungeon with its index, which takes long to make for a large one, and so is made by the thread that reads it.
struct IndexedDungeon {
    IndexedDungeon(Dungeon source) : dungeon(std::move(source)), ids(dungeon) {}

    Dungeon dungeon;
    IdIndex ids;
};

} // namespace dm::editor
