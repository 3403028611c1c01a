#pragma once

#include "common/catalog/Param.h"

#include <QColor>
#include <array>
#include <optional>

namespace dm {

/// A picture that a catalog names. It is looked for in `folder`, then in the built-in art.
struct ImageRef {
    QString name;
    QString folder; ///< Absolute; empty for a built-in catalog.

    bool isEmpty() const { return name.isEmpty(); }
    bool operator==(const ImageRef&) const = default;
};

/// `<light colour="#ffb060" strength="100" flicker="10"/>`
struct LightSource {
    QColor colour;
    int strength = 100; ///< Percent of a wall torch.
    int flicker = 0;    ///< Percent by which it wavers.
};

/// What every catalog entry has.
struct DM_EXPORT TypeDef {
    QString name;
    QStringList aliases; ///< Other names that find this entry.
    QString hint;        ///< One sentence for the editor's tooltip.
    ImageRef image;
    std::optional<LightSource> light;
    QList<ParamDef> params;
    /// False for the stand-in that keeps the name of a type that a dungeon uses and no catalog has.
    bool isDeclared = true;

    const ParamDef* param(QStringView paramName) const;

    /// A parameter's value, or its default; false, 0 or empty if this type has no such parameter of that kind.
    /// A number is held to its range.
    bool flag(const Params& set, QStringView paramName) const;
    int number(const Params& set, QStringView paramName) const;
    QString text(const Params& set, QStringView paramName) const;
};

enum class TileBehaviour : std::uint8_t { Rock, Floor, Door, Exit };

struct TileType : TypeDef {
    TileBehaviour behaviour = TileBehaviour::Floor;
    ImageRef look; ///< Drawn on the floor in the view, like a floor ornate. `image` is for the map.
};

enum class WallBehaviour : std::uint8_t { Open, Solid, DoorSide };

struct WallType : TypeDef {
    WallBehaviour behaviour = WallBehaviour::Solid;
    ImageRef look; ///< Drawn on the face in the view, like a wall ornate. `image` is for the map.
};

struct DoorType : TypeDef {
    /// The leaf at 1, 2 and 3 tiles away. The loader fills those left out, and `image`, from the ones given.
    std::array<ImageRef, 3> leaves;
    int travelTicks = 30; ///< To open or close fully; at most 60.
    bool isSeeThrough = false;
};

struct OrnateType : TypeDef {};
struct WallSetType : TypeDef {};
struct ItemType : TypeDef {};
struct MonsterType : TypeDef {};

/// An entry's index in a catalog of `Type`. It means nothing outside the Catalogs that gave it.
template <typename Type>
struct TypeId {
    std::uint16_t index = 0;

    auto operator<=>(const TypeId&) const = default;
};

using TileId = TypeId<TileType>;
using WallId = TypeId<WallType>;
using ItemId = TypeId<ItemType>;
using MonsterId = TypeId<MonsterType>;

} // namespace dm
