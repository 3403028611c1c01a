#pragma once

#include "common/io/dat/file/DatFile.h"

namespace dm::dat {

/// What stands in for something that the file names by number.
struct Role {
    QString name;        ///< What the original calls it.
    QString as;          ///< One of our types. For an ornament it is a wall or a tile, or else empty.
    QString ornate;      ///< Of an ornament.
    int code = 0;        ///< By which sensors name an item.
    QString stance;      ///< Of a creature.
    bool isLast = false; ///< The creature whose end is the game's.
};

/// Two of our champions.
struct Likeness {
    QString as; ///< Whose spells and actions a champion gets.
    QString face;
};

/// The table in `dungeon-dat.xml`.
struct Roles {
    QMap<ObjectType, Role> items;
    QMap<int, Role> creatures;
    QMap<int, Role> walls;
    QMap<int, Role> floors;
    QMap<int, Role> leaves;
    QMap<int, Role> doors;
    QMap<int, Role> spells;
    /// By a champion's sex and best skill.
    QMap<std::pair<QString, Skill>, Likeness> champions;

    /// Every name in it is checked against the catalogs.
    static Result<Roles> load(const QString& dataFolder, const Catalogs& builtIn);
};

} // namespace dm::dat
