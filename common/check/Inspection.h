#pragma once

#include "common/check/Check.h"
#include "common/map/Parts.h"

#include <QCoreApplication>

namespace dm {

/// What every rule looks at, gathered once, and what the rules have found so far.
class Inspection {
    Q_DECLARE_TR_FUNCTIONS(Inspection)

public:
    Inspection(const Dungeon& inspected, const ArtLibrary& pictures);

    const Dungeon& dungeon;
    const ArtLibrary& art;
    const QList<Part> parts;
    QList<Problem> problems;

    /// The first part with this id, or null. Ids match as names do.
    const Part* partCalled(QStringView id) const { return m_partsById.value(nameKey(id)); }
    bool isDoor(Place place) const { return dungeon.tileType(place).behaviour == TileBehaviour::Door; }
    WallBehaviour behaviour(int level, FacePos face) const { return dungeon.wallType(level, face).behaviour; }

    void error(const char* rule, const QString& message, std::optional<Place> place = {}, std::optional<Fix> fix = {});
    void warning(const char* rule, const QString& message, std::optional<Place> place = {},
                 std::optional<Fix> fix = {});

private:
    QHash<QString, const Part*> m_partsById;
};

// The rules, each in a file of its own under rules/.
void checkUndeclaredTypes(Inspection& inspection);
void checkUndeclaredParams(Inspection& inspection);
void checkUndeclaredValues(Inspection& inspection);
void checkIgnoredXml(Inspection& inspection);
void checkMissingImages(Inspection& inspection);
void checkDoorSides(Inspection& inspection);
void checkStrayDoorSides(Inspection& inspection);
void checkSidewaysDoors(Inspection& inspection);
void checkBuriedInRock(Inspection& inspection);
void checkRepeatedIds(Inspection& inspection);
void checkDanglingLinks(Inspection& inspection);

} // namespace dm
