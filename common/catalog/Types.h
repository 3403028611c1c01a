#pragma once

#include "common/base/Location.h"
#include "common/catalog/MechanismKind.h"
#include "common/catalog/Param.h"
#include "common/rails/Way.h"

#include <QColor>
#include <array>
#include <optional>

namespace dm {

/// A picture that a catalog names. It is looked for in `folder`, then in the built-in art.
struct ImageRef {
    QString name;
    Location folder; ///< Absolute; empty for a built-in catalog.

    bool isEmpty() const { return name.isEmpty(); }
    /// A name in a pack or a save must not lead to any other file by way of the built-in folders.
    bool mayBeBuiltIn() const { return !folder.isHeld() || staysInside(name); }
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
    MechanismKind mechanism = MechanismKind::None;
    /// False for the stand-in that keeps the name of a type that a dungeon uses and no catalog has.
    bool isDeclared = true;

    const ParamDef* param(QStringView paramName) const;

    /// A parameter's value, or its default; false, 0 or empty if this type has no such parameter of that kind.
    /// A number is held to its range.
    bool flag(const Params& set, QStringView paramName) const;
    int number(const Params& set, QStringView paramName) const;
    QString text(const Params& set, QStringView paramName) const;
};

/// A type of tile or face. Its `image` is for the map.
struct SurfaceType : TypeDef {
    ImageRef look; ///< Drawn on it in the view, like an ornate.
    /// Drawn instead while its mechanism is on. A type that has one gives its light only then.
    ImageRef activeLook;
};

enum class TileBehaviour : std::uint8_t { Rock, Floor, Door, Exit };

struct TileType : SurfaceType {
    TileBehaviour behaviour = TileBehaviour::Floor;
};

enum class WallBehaviour : std::uint8_t {
    Open,
    Solid,
    DoorSide,
    Illusory, ///< Stops sight and nothing else.
    Grating,  ///< Stops walkers and nothing else.
};

constexpr bool stopsWalkers(WallBehaviour behaviour)
{
    return behaviour != WallBehaviour::Open && behaviour != WallBehaviour::Illusory;
}

struct WallType : SurfaceType {
    WallBehaviour behaviour = WallBehaviour::Solid;
};

struct DoorType : TypeDef {
    /// The leaf at 1, 2 and 3 tiles away. The loader fills those left out, and `image`, from the ones given.
    std::array<ImageRef, 3> leaves;
    int travelTicks = 30; ///< To open or close fully; at most 60.
    bool isSeeThrough = false;
    bool hasBars = false; ///< Small things fly between them.
    int health = 60;      ///< The damage that breaks one that may be broken.
};

struct OrnateType : TypeDef {};

struct WallSetType : TypeDef {
    QString ambience; ///< The sound of a level that names none.
};

struct DeviceType : TypeDef {};

/// A piece of rail. One whose two ways share an end is a switch.
struct RailType : TypeDef {
    Ways ways;     ///< As it lies when it faces north.
    ImageRef look; ///< Has a piece for each shape of way. Empty for the built-in rails.
};

struct SoundType : TypeDef {
    ImageRef file; ///< A WAV file, looked for in its `folder` and then among the built-in sounds.
};

/// An entry's index in a catalog of `Type`. It means nothing outside the Catalogs that gave it.
template <typename Type>
struct TypeId {
    std::uint16_t index = 0;

    auto operator<=>(const TypeId&) const = default;
};

using TileId = TypeId<TileType>;
using WallId = TypeId<WallType>;
using DeviceId = TypeId<DeviceType>;
using RailId = TypeId<RailType>;

} // namespace dm
