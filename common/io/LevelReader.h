#pragma once

#include "common/io/Plan.h"

namespace dm {

/// What a <level> says. To build the level from it needs neither the file nor the catalogs, so any thread can.
struct LevelDraft {
    template <typename Id>
    struct Described {
        Id type;
        Details details;
        int line = 0;
    };

    Level build(const QString& name) &&;

    Plan plan;
    QMap<TilePos, Described<TileId>> tiles = {};
    QMap<FacePos, Described<std::optional<WallId>>> walls = {};
    QMap<TilePos, Things> things = {};                ///< But for the items,
    std::vector<std::pair<TilePos, Item>> items = {}; ///< which may be very many.
};

/// Reads the elements that follow a level's plan.
class LevelReader {
    Q_DECLARE_TR_FUNCTIONS(LevelReader)

public:
    /// `catalogs` gains a stand-in for each type that it lacks.
    LevelReader(XmlReader& xml, Catalogs& catalogs, Plan plan);

    /// Reads to the end of the <level>.
    LevelDraft read() &&;

private:
    void readTile();
    void readWall();
    void readItem();
    void readMonster();
    void readMarker();
    void readDevice();
    void readRail();

    TilePos readPos();

    template <typename Type>
    TypeId<Type> readType(Catalog<Type>& catalog);
    Details readDetails(const TypeDef& type, int depth = 0);
    Content readContent(int depth);
    void readParam(const TypeDef& type, Params& params, QStringList& seen);

    XmlReader& m_xml;
    Catalogs& m_catalogs;
    LevelDraft m_draft;
};

/// An attribute that holds a direction. North after a fault.
Direction readDirection(XmlReader& xml, QStringView attribute);

} // namespace dm
