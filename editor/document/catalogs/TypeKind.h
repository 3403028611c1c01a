#pragma once

#include "common/catalog/Catalogs.h"

namespace dm::editor {

/// The catalogs that the editor writes. The words are those that forEachCatalog() gives.
enum class TypeKind : std::uint8_t { Tile, Wall, Door, WallOrnate, FloorOrnate, DoorOrnate, WallSet, Item, Monster };
constexpr auto wordsOf(TypeKind /*any*/)
{
    return std::array{"tiles",        "walls",    "doors", "ornates", "floor_ornates",
                      "door_ornates", "wallsets", "items", "monsters"};
}

/// Null if no catalog declares it.
inline const TypeDef* findType(const Catalogs& catalogs, TypeKind kind, const QString& name)
{
    const TypeDef* found = nullptr;
    forEachCatalog(catalogs, [&](const QString& word, const auto& catalog) {
        if (word == nameOf(kind))
            found = catalog.find(name);
    });
    return found && found->isDeclared ? found : nullptr;
}

/// A parameter that has a new name in its type's declaration.
struct ParamRename {
    TypeKind kind;
    QString type;
    QString from;
    QString to;
};

} // namespace dm::editor
