#pragma once

#include "common/map/Parts.h"

namespace dm::editor {

/// A section of the palette.
enum class Shelf : std::uint8_t {
    Tiles,
    Walls,
    Fittings,
    Doors,
    Monsters,
    Items,
    Rails,
    Wagons,
    Logic,
    Actions,
    Areas,
    Decorations,
    WallOrnates,
    FloorOrnates,
    DoorOrnates
};

struct ShelfInfo {
    Shelf shelf;
    QString title;
    std::variant<PartKind, ParamType>
        stock; ///< It holds the types that such a part may have, or such a parameter name.
};

/// A row for every Shelf, in the palette's order.
QList<ShelfInfo> allShelves();
ShelfInfo infoOf(Shelf shelf);

/// What a tool paints with.
struct Swatch {
    Shelf shelf = Shelf::Tiles;
    QString name;
    Params params = {}; ///< Of what the eyedropper took it from.

    bool operator==(const Swatch&) const = default;
};

QList<const TypeDef*> typesOn(Shelf shelf, const Catalogs& catalogs);
/// Null if these catalogs do not declare it.
const TypeDef* typeOf(const Swatch& swatch, const Catalogs& catalogs);

} // namespace dm::editor
