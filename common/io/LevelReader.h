#pragma once

#include "common/io/Plan.h"

namespace dm {

/// Reads the elements that follow a level's plan.
class LevelReader {
    Q_DECLARE_TR_FUNCTIONS(LevelReader)

public:
    /// `catalogs` gains a stand-in for each type that it lacks.
    LevelReader(XmlReader& xml, Catalogs& catalogs, const QString& name, Plan plan);

    /// Reads to the end of the <level>. The result is of no use if the XmlReader has failed.
    Level read() &&;

private:
    void readTile();
    void readWall();
    void readItem();
    void readMonster();
    void readMarker();

    TilePos readPos();
    template <typename Type>
    TypeId<Type> readType(Catalog<Type>& catalog);
    Details readDetails(const TypeDef& type);
    void readParam(const TypeDef& type, Params& params, QStringList& seen);

    XmlReader& m_xml;
    Catalogs& m_catalogs;
    Plan m_plan;
    Level m_level;
    QMap<TilePos, int> m_tileLines;
    QMap<FacePos, std::pair<WallId, int>> m_walls; ///< With their lines.
    QMap<TilePos, Things> m_things;
};

/// An attribute that holds a direction. North after a fault.
Direction readDirection(XmlReader& xml, QStringView attribute);

} // namespace dm
