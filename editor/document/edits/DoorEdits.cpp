#include "editor/document/edits/DoorEdits.h"

#include "editor/document/edits/ObjectEdits.h"
#include "editor/document/edits/TerrainEdits.h"

#include <algorithm>

namespace dm::editor {
namespace {

template <typename Type>
std::optional<TypeId<Type>> firstThatBehaves(const Catalog<Type>& catalog, decltype(Type::behaviour) behaviour)
{
    const auto found = std::ranges::find(catalog.types(), behaviour, &Type::behaviour);
    return found == catalog.types().end() ? std::nullopt : catalog.idOf(found->name);
}

/// An opening counts for more than floor behind a wall, and rock for nothing.
int appealOf(const Dungeon& dungeon, FacePlace way)
{
    if (dungeon.isRock(way.reverse().place))
        return 0;
    return behaviourOf(dungeon, way) == WallBehaviour::Open ? 3 : 2;
}

/// Whether the wall behind a Door Side runs on past the door, between two floors: then the author built it.
bool isPartOfLongerWall(const Dungeon& dungeon, FacePlace jamb)
{
    return std::ranges::any_of(std::array{leftOf(jamb.side), rightOf(jamb.side)}, [&](Direction along) {
        const FacePlace next{jamb.place.moved(along), jamb.side};
        const WallBehaviour behaviour = behaviourOf(dungeon, next);
        return !dungeon.isRock(next.place) && !dungeon.isRock(next.reverse().place) &&
               behaviour != WallBehaviour::Open && behaviour != WallBehaviour::DoorSide;
    });
}

} // namespace

std::optional<TileId> doorTile(const Catalogs& catalogs)
{
    return firstThatBehaves(catalogs.tiles, TileBehaviour::Door);
}

Direction likelyPassage(const Dungeon& dungeon, Place place, Direction preferred)
{
    const auto appeal = [&](Direction way) {
        return appealOf(dungeon, {place, way}) + appealOf(dungeon, {place, opposite(way)});
    };
    return appeal(rightOf(preferred)) > appeal(preferred) ? rightOf(preferred) : preferred;
}

void placeDoor(Transaction& edit, Place place, TileId type, Direction passage)
{
    const Dungeon& dungeon = edit.dungeon();
    const auto doorSide = firstThatBehaves(dungeon.catalogs.walls, WallBehaviour::DoorSide);
    if (!doorSide || !contains(dungeon, place))
        return;
    if (place == dungeon.start.place && !isDoor(dungeon, place)) {
        edit.notify(Transaction::tr("The party starts here. Move the start before building a door."));
        return;
    }

    retypeTile(edit, place, type);
    for (const Direction side : {leftOf(passage), rightOf(passage)}) {
        const FacePlace jamb{place, side};
        if (behaviourOf(dungeon, jamb) != WallBehaviour::DoorSide) {
            if (!faceAt(dungeon, jamb).isPlain())
                edit.notify(Transaction::tr("The door's frame replaced what was on the wall. Undo brings it back."));
            retypeFace(edit, jamb, *doorSide);
        }
        wallOff(edit, jamb.reverse());
    }
    for (const Direction side : {passage, opposite(passage)}) {
        const FacePlace way{place, side};
        if (behaviourOf(dungeon, way) == WallBehaviour::DoorSide)
            retypeFace(edit, way, simpleWall);
        join(edit, way);
    }
}

void removeDoor(Transaction& edit, Place place)
{
    if (!isDoor(edit.dungeon(), place))
        return;
    removeDoorSides(edit, place);
    Cell cell = edit.cell(place);
    cell.type = groundTile;
    cell.details = {};
    edit.setCell(place, cell);
}

void removeDoorSides(Transaction& edit, Place place)
{
    for (const Direction side : allDirections) {
        const FacePlace jamb{place, side};
        if (behaviourOf(edit.dungeon(), jamb) != WallBehaviour::DoorSide)
            continue;
        retypeFace(edit, jamb, simpleWall);
        if (!isPartOfLongerWall(edit.dungeon(), jamb))
            join(edit, jamb);
        else if (!edit.dungeon().isRock(jamb.reverse().place))
            edit.notify(Transaction::tr("The wall beside the door is part of a longer one, and was left standing."));
    }
}

} // namespace dm::editor
