#include "editor/document/edits/TerrainEdits.h"

#include "editor/document/edits/DoorEdits.h"
#include "editor/document/edits/ObjectEdits.h"

namespace dm::editor {
namespace {

bool holdsDoor(const Dungeon& dungeon, FacePlace face)
{
    return isDoor(dungeon, face.place) && behaviourOf(dungeon, face) == WallBehaviour::DoorSide;
}

} // namespace

bool carve(Transaction& edit, Place place)
{
    if (!contains(edit.dungeon(), place) || !edit.dungeon().isRock(place))
        return false;
    retypeTile(edit, place, groundTile);
    return true;
}

void join(Transaction& edit, FacePlace edge)
{
    const Dungeon& dungeon = edit.dungeon();
    const FacePlace reverse = edge.reverse();
    if (dungeon.isRock(edge.place) || dungeon.isRock(reverse.place))
        return;
    if (faceAt(dungeon, edge).isPlain() && faceAt(dungeon, reverse).isPlain()) {
        edit.setFace(edge, {nothingWall, {}});
        edit.setFace(reverse, {nothingWall, {}});
    } else if (behaviourOf(dungeon, edge) == WallBehaviour::Solid &&
               behaviourOf(dungeon, reverse) == WallBehaviour::Solid) {
        edit.notify(Transaction::tr("A wall with something on it was left standing. The wall brush removes it."));
    }
}

void dig(Transaction& edit, Place place)
{
    if (!carve(edit, place))
        return;
    for (const Direction side : allDirections)
        join(edit, {place, side});
}

void fill(Transaction& edit, Place place)
{
    if (edit.dungeon().isRock(place))
        return;
    if (place == edit.dungeon().start.place) {
        edit.notify(Transaction::tr("The party starts here. Move the start before filling this tile."));
        return;
    }
    Cell rock;
    rock.things = edit.cell(place).things;
    if (!rock.things.isEmpty())
        edit.notify(Transaction::tr("What lay on the tile is still there, in the rock."));
    edit.setCell(place, rock);
    for (const Direction side : allDirections)
        wallOff(edit, FacePlace{place, side}.reverse());
}

void paintTile(Transaction& edit, Place place, TileId type)
{
    const Dungeon& dungeon = edit.dungeon();
    if (!contains(dungeon, place) || edit.cell(place).type == type)
        return;
    switch (dungeon.catalogs.tiles[type].behaviour) {
    case TileBehaviour::Rock:
        fill(edit, place);
        if (dungeon.isRock(place))
            retypeTile(edit, place, type);
        break;
    case TileBehaviour::Door:
        placeDoor(edit, place, type, dungeon.doorPassage(place).value_or(likelyPassage(dungeon, place, {})));
        break;
    default:
        if (isDoor(dungeon, place))
            removeDoorSides(edit, place);
        dig(edit, place);
        retypeTile(edit, place, type);
    }
}

void paintWall(Transaction& edit, FacePlace face, WallId type, Faces faces)
{
    const Dungeon& dungeon = edit.dungeon();
    if (dungeon.isRock(face.place))
        return;
    const FacePlace reverse = face.reverse();
    const bool opens = dungeon.catalogs.walls[type].behaviour == WallBehaviour::Open;
    if (holdsDoor(dungeon, face) || (opens && holdsDoor(dungeon, reverse))) {
        edit.notify(Transaction::tr("This wall holds a door. Turn or remove the door first."));
        return;
    }
    if (opens && dungeon.isRock(reverse.place)) {
        edit.notify(Transaction::tr("There is rock behind this wall. Dig to open it."));
        return;
    }
    retypeFace(edit, face, type);
    // What hangs on the far face stays for as long as there is a wall to hang on.
    if (faces == Faces::Both && !dungeon.isRock(reverse.place) && (opens || faceAt(dungeon, reverse).isPlain()))
        retypeFace(edit, reverse, type);
}

void wallOff(Transaction& edit, FacePlace face)
{
    if (behaviourOf(edit.dungeon(), face) == WallBehaviour::Open)
        retypeFace(edit, face, simpleWall);
}

} // namespace dm::editor
