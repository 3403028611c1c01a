#pragma once

#include "common/catalog/Catalogs.h"

namespace dm::editor {

/// A section of the palette.
enum class Shelf : std::uint8_t { Tiles, Walls, Doors, WallOrnates, FloorOrnates, DoorOrnates, Items };

inline constexpr std::array allShelves{Shelf::Tiles,        Shelf::Walls,       Shelf::Doors, Shelf::WallOrnates,
                                       Shelf::FloorOrnates, Shelf::DoorOrnates, Shelf::Items};

/// What a tool paints with.
struct Swatch {
    Shelf shelf = Shelf::Tiles;
    QString name;

    bool operator==(const Swatch&) const = default;
};

QString titleOf(Shelf shelf);
QList<const TypeDef*> typesOn(Shelf shelf, const Catalogs& catalogs);
/// Null if these catalogs do not declare it.
const TypeDef* typeOf(const Swatch& swatch, const Catalogs& catalogs);

} // namespace dm::editor
