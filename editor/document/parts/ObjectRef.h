#pragma once

#include "common/map/Parts.h"
#include "common/wiring/Settings.h"
#include "editor/document/parts/Cell.h"

namespace dm::editor {

/// Points at anything that has a type, an id and parameters, and so can be selected.
struct ObjectRef {
    PartKind kind = PartKind::Tile;
    Place place;
    Direction side = Direction::North; ///< Of a face.
    int index = 0;                     ///< Of a thing, among those of its kind on the tile.

    static ObjectRef tile(Place at) { return {PartKind::Tile, at}; }
    static ObjectRef face(FacePlace at) { return {PartKind::Wall, at.place, at.side}; }
    static ObjectRef thing(PartKind of, Place at, qsizetype number)
    {
        return {of, at, Direction::North, static_cast<int>(number)};
    }

    bool operator==(const ObjectRef&) const = default;
    /// In reading order.
    std::strong_ordering operator<=>(const ObjectRef& other) const
    {
        return std::tie(place, kind, side, index) <=> std::tie(other.place, other.kind, other.side, other.index);
    }
};

bool exists(const Dungeon& dungeon, const ObjectRef& object);
const TypeDef& typeOf(const Dungeon& dungeon, const ObjectRef& object);
Details detailsOf(const Dungeon& dungeon, const ObjectRef& object);
Details& detailsIn(Cell& cell, const ObjectRef& object);
Item itemAt(const Dungeon& dungeon, const ObjectRef& item);
MonsterGroup groupAt(const Dungeon& dungeon, const ObjectRef& group);
Settings settingsOf(const Dungeon& dungeon, const ObjectRef& object);

/// Whether a device of this type has a Width and a Height.
bool coversTiles(const TypeDef& type);
/// The tiles that a device covers, which for most is the one that it stands on.
QRect tilesCoveredBy(const Catalogs& catalogs, const Device& device, TilePos pos);
/// Those of them that are in its level.
QRect tilesCoveredBy(const Dungeon& dungeon, const ObjectRef& device);
/// Whether it hangs on one side of a wall, as a lever does, and is not what the wall is made of.
bool isFitting(const WallType& type);

/// The declared types that an object of this kind may have.
QList<const TypeDef*> typesFor(const Catalogs& catalogs, PartKind kind);
/// The type's first parameter of the given kind, or null.
const ParamDef* firstParam(const TypeDef& type, ParamType paramType);
/// The name that such a parameter holds; empty if there is none.
QString nameIn(const TypeDef& type, const Params& params, ParamType paramType);
/// The type whose picture best shows an object: a door's leaf, a mirror's champion, a decoration's ornate, or its own.
const TypeDef* likenessOf(const TypeDef* type, const Params& params, const Catalogs& catalogs);
const TypeDef& likenessOf(const Dungeon& dungeon, const ObjectRef& object);
/// Such as: Door “gate”.
QString titleOf(const TypeDef& type, const QString& id);

} // namespace dm::editor
