#pragma once

#include "editor/document/ObjectRef.h"

#include <QSet>
#include <functional>

namespace dm::editor {

using ObjectVisitor = std::function<void(const ObjectRef&, const TypeDef&, const Details&)>;

/// Visits every thing, and every tile and face that has an id or a parameter. It does not walk the grid.
void forEachDetailed(const Dungeon& dungeon, const ObjectVisitor& visit);

/// Every id in the dungeon, sorted.
QStringList allIds(const Dungeon& dungeon);
/// `stem` with the lowest number after it that makes a new id.
QString unusedId(const Dungeon& dungeon, const QString& stem);

/// The ids that a dungeon has at one moment, by nameKey().
struct IdCensus {
    explicit IdCensus(const Dungeon& dungeon);

    QSet<QString> all;
    QSet<QString> mechanisms;
};

/// Finds objects by id, in any letter case. It lasts until the dungeon changes.
class IdIndex {
public:
    explicit IdIndex(const Dungeon& dungeon);

    std::optional<ObjectRef> find(QStringView id) const;

private:
    QHash<QString, ObjectRef> m_objects;
};

} // namespace dm::editor
