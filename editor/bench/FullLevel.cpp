#include "editor/bench/FullLevel.h"

#include "common/io/DungeonFile.h"
#include "editor/document/parts/Cell.h"

namespace dm::editor {
namespace {

constexpr const char* roomFile =
    "<dungeon format='1' name='Full'><start level='Full' x='3' y='4' facing='south'/><level name='Full'><plan>"
    "<row>+-+-+-+-+-+-+-+-+</row><row>|. . . . . . .|#|</row><row>+ + + + + + + +-+</row>"
    "<row>|. . . . . . .|#|</row><row>+ + + + + + + +-+</row><row> . . . . . . . . </row>"
    "<row>+ + + + + + + +-+</row><row>|. . . . . . .|#|</row><row>+ + + + + + + +-+</row>"
    "<row>|. . . . . . .|#|</row><row>+ + + + + + + +-+</row><row>|. . . . . . .|#|</row>"
    "<row>+-+-+-+-+-+-+-+-+</row><row>|#|#|#|#|#|#|#|#|</row><row>+-+-+-+-+-+-+-+-+</row>"
    "<row>|#|#|#|#|#|#|#|#|</row><row>+-+-+-+-+-+-+-+-+</row></plan>"
    "<tile x='7' y='2' type='Door' id='door'/>"
    "<wall x='7' y='2' side='north' type='Door Side'/><wall x='7' y='2' side='south' type='Door Side'/>"
    "<tile x='5' y='4' type='Pressure Plate' id='plate'/>"
    "<wall x='6' y='4' side='east' type='Lever' id='lever'/>"
    "<wall x='1' y='0' side='north' type='Lock' id='lock'><param name='Key'>Iron Key</param></wall>"
    "<item x='1' y='1' corner='nw' type='Iron Key'/><item x='2' y='5' corner='se' type='Sword'/>"
    "<monster x='4' y='1' type='Skeleton' facing='south'/></level>"
    "<wire from='plate' event='pressed' to='door' action='open'/><wire from='lever' event='on' to='door' "
    "action='close'/>"
    "<wire from='lock' event='unlocked' to='door' action='open'/></dungeon>";

void copyRoom(Dungeon& dungeon, const Dungeon& room, TilePos corner)
{
    const auto numbered = [&](const QString& id) {
        return id.isEmpty() ? id
                            : QString("%1_%2_%3_%4").arg(id).arg(dungeon.levels.size()).arg(corner.x).arg(corner.y);
    };
    room.levels.first().forEachTile([&](TilePos pos) {
        Cell cell = cellAt(room.levels.first(), pos);
        cell.details.id = numbered(cell.details.id);
        for (Face& face : cell.faces)
            face.details.id = numbered(face.details.id);
        setCell(dungeon.levels.last(), {corner.x + pos.x, corner.y + pos.y}, cell);
    });
    for (const Wire& wire : room.wires)
        dungeon.wires.append({numbered(wire.from), wire.event, numbered(wire.to), wire.action});
    // Read alone, the room had the map's edge on both sides.
    if (const FacePos wayIn{{corner.x, corner.y + 2}, Direction::West}; corner.x > 0) {
        dungeon.levels.last().setWall(wayIn, nothingWall);
        dungeon.levels.last().setWall(wayIn.reverse(), nothingWall);
    }
}

} // namespace

Result<Dungeon> fullLevels(const Catalogs& catalogs, int side, int count)
{
    Result<Dungeon> room = readDungeon(roomFile, "room.dungeon", catalogs);
    if (!room)
        return room;
    Dungeon dungeon = *room;
    dungeon.levels.clear();
    dungeon.wires.clear();
    while (dungeon.levels.size() < count) {
        dungeon.levels.append(Level(QString("Full %1").arg(dungeon.levels.size() + 1), side, side));
        for (int y = 0; y < side; y += roomSide) {
            for (int x = 0; x < side; x += roomSide)
                copyRoom(dungeon, *room, {x, y});
        }
    }
    return dungeon;
}

} // namespace dm::editor
