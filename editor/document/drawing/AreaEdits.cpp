#include "editor/document/drawing/AreaEdits.h"

#include "common/base/Task.h"
#include "editor/document/drawing/Flood.h"
#include "editor/document/edits/ObjectEdits.h"
#include "editor/document/edits/TerrainEdits.h"
#include "editor/document/parts/Weight.h"

#include <QBitArray>
#include <QLocale>

namespace dm::editor {
namespace {

constexpr qint64 mostOneByOne = 1024;
/// The history holds about this many tiles of a whole level in the space of one that it holds by itself.
constexpr qint64 packing = 64;

/// A copy of a level, and the terrain edits as they are where there is nothing of the author's to spare.
struct BareLevel {
    const Catalogs& catalogs;
    Level level;

    bool isRock(TilePos pos) const { return catalogs.tiles[level.tile(pos)].behaviour == TileBehaviour::Rock; }

    void join(FacePos edge)
    {
        if (isRock(edge.reverse().tile))
            return;
        level.setWall(edge, nothingWall);
        level.setWall(edge.reverse(), nothingWall);
    }

    void paint(TilePos pos, TileId type)
    {
        const bool wasRock = isRock(pos);
        level.setTile(pos, type);
        if (wasRock == isRock(pos))
            return;
        for (const Direction side : allDirections) {
            if (wasRock) {
                join({pos, side});
                continue;
            }
            level.setWall({pos, side}, simpleWall);
            if (level.contains(pos.moved(side)))
                level.setWall({pos.moved(side), opposite(side)}, simpleWall);
        }
    }

    void dig(TilePos pos)
    {
        if (isRock(pos))
            paint(pos, groundTile);
    }

    void paintWall(FacePos face, WallId type)
    {
        const WallType& wall = catalogs.walls[type];
        const bool isBacked = isRock(face.reverse().tile);
        if (isRock(face.tile) || level.wall(face) != simpleWall || (isBacked && wall.behaviour == WallBehaviour::Open))
            return;
        level.setWall(face, type);
        const WallId far = level.wall(face.reverse());
        if (!isBacked && (far == simpleWall || far == nothingWall))
            level.setWall(face.reverse(), wall.mechanism == MechanismKind::SecretWall ? simpleWall : type);
    }
};

/// A bit for each tile, in reading order: whether it or one beside it is more than a type between bare faces.
QBitArray delicateTiles(const Dungeon& dungeon, int index)
{
    const Level& level = dungeon.levels[index];
    std::vector<TilePos> special;
    if (dungeon.start.place.level == index)
        special.push_back(dungeon.start.place.tile);
    level.forEachTile([&](TilePos pos) {
        const CellTypes& cell = level.cell(pos);
        bool isSpecial = dungeon.catalogs.tiles[cell.tile].behaviour == TileBehaviour::Door;
        for (const WallId wall : cell.walls)
            isSpecial = isSpecial || (wall != simpleWall && wall != nothingWall);
        if (isSpecial)
            special.push_back(pos);
    });
    QBitArray delicate(qsizetype{level.width()} * level.height());
    for (const TilePos pos : level.withDetailedTiles(std::move(special))) {
        for (const TilePos near :
             {pos, {pos.x - 1, pos.y}, {pos.x + 1, pos.y}, {pos.x, pos.y - 1}, {pos.x, pos.y + 1}}) {
            if (level.contains(near))
                delicate.setBit(qsizetype{near.y} * level.width() + near.x);
        }
    }
    return delicate;
}

bool goesOneByOne(const Level& level, qint64 tiles)
{
    return tiles <= std::max(mostOneByOne, tileCount(tilesOf(level)) / packing);
}

/// Edits each tile. For a good part of a level it is far quicker, and takes less memory, to replace the level:
/// then `carefully(Place)` is only for the delicate tiles, and `quickly(BareLevel&, TilePos)` does the same to the
/// rest.
template <typename Careful, typename Quick>
void sweep(Transaction& edit, int index, const QRegion& wanted, Careful carefully, Quick quickly)
{
    const Dungeon& dungeon = edit.dungeon();
    const QRect bounds = tilesOf(dungeon.levels[index]);
    const QRegion tiles = wanted & bounds;
    if (goesOneByOne(dungeon.levels[index], tileCount(tiles))) {
        forEachTileIn(tiles, [&](TilePos pos) { carefully(Place{index, pos}); });
        return;
    }
    const QBitArray delicate = delicateTiles(dungeon, index);
    BareLevel bare{dungeon.catalogs, dungeon.levels[index]};
    QList<Place> rest;
    forEachTileIn(tiles, [&](TilePos pos) {
        if (delicate.testBit(qsizetype{pos.y} * bounds.width() + pos.x))
            rest.append({index, pos});
        else
            quickly(bare, pos);
    });
    edit.apply(LevelsChange{index, 1, {bare.level}});
    for (qsizetype done = 0; done < rest.size(); ++done) {
        Task::leaveIfCancelled(done, rest.size());
        carefully(rest.at(done));
    }
}

} // namespace

qint64 weightOfArea(const Dungeon& dungeon, int level, qint64 tiles)
{
    return tiles + (goesOneByOne(dungeon.levels[level], tiles) ? 0 : weightOf(dungeon));
}

void digArea(Transaction& edit, int level, const QRegion& tiles)
{
    sweep(
        edit, level, tiles, [&edit](Place place) { dig(edit, place); },
        [](BareLevel& bare, TilePos pos) { bare.dig(pos); });
}

void paintArea(Transaction& edit, int level, const QRegion& tiles, TileId type)
{
    const TileType& tile = edit.dungeon().catalogs.tiles[type];
    const bool needsCare = tile.behaviour == TileBehaviour::Door || tile.param(u"facesOut");
    if (needsCare && tileCount(tiles & tilesOf(edit.dungeon().levels[level])) > mostOneByOne) {
        edit.notify(Transaction::tr("At most %1 tiles can be made “%2” at once.")
                        .arg(QLocale().toString(mostOneByOne), tile.name));
        return;
    }
    sweep(
        edit, level, tiles, [&edit, type](Place place) { paintTile(edit, place, type); },
        [type](BareLevel& bare, TilePos pos) { bare.paint(pos, type); });
}

void paintWallsOf(Transaction& edit, int level, const QRegion& tiles, WallId type)
{
    const Dungeon& dungeon = edit.dungeon();
    const bool opens = dungeon.catalogs.walls[type].behaviour == WallBehaviour::Open;
    const auto isBare = [&dungeon](FacePlace face) {
        const Face now = faceAt(dungeon, face);
        const WallType& wall = dungeon.catalogs.walls[now.type];
        return now.details.isEmpty() && !isFitting(wall) && wall.behaviour != WallBehaviour::DoorSide;
    };
    const auto carefully = [&](Place place) {
        for (const Direction side : allDirections) {
            const FacePlace face{place, side};
            const bool mayOpen = !dungeon.isRock(face.reverse().place) && isBare(face.reverse());
            if (behaviourOf(dungeon, face) != WallBehaviour::Open && isBare(face) && (mayOpen || !opens))
                paintWall(edit, face, type, Faces::Both);
        }
    };
    sweep(edit, level, tiles, carefully, [type](BareLevel& bare, TilePos pos) {
        for (const Direction side : allDirections)
            bare.paintWall({pos, side}, type);
    });
}

void makeRoom(Transaction& edit, int level, const QRect& tiles, WaysIn waysIn)
{
    const Dungeon& dungeon = edit.dungeon();
    const QRect room = tiles & tilesOf(dungeon.levels[level]);
    QList<FacePlace> border = borderOf(level, room);
    border.removeIf([&](FacePlace face) {
        const bool isWayIn = behaviourOf(dungeon, face) == WallBehaviour::Open && !dungeon.isRock(face.place);
        return isDoor(dungeon, face.place) || isDoor(dungeon, face.reverse().place) ||
               (isWayIn && waysIn == WaysIn::Keep);
    });
    const auto carefully = [&](Place place) {
        dig(edit, place);
        for (const Direction side : allDirections) {
            if (isWithin(room, place.tile.moved(side)))
                join(edit, {place, side});
        }
    };
    sweep(edit, level, room, carefully, [room](BareLevel& bare, TilePos pos) {
        bare.dig(pos);
        for (const Direction side : allDirections) {
            if (isWithin(room, pos.moved(side)))
                bare.join({pos, side});
        }
    });
    for (const FacePlace face : std::as_const(border)) {
        wallOff(edit, face);
        wallOff(edit, face.reverse());
    }
}

void clearTile(Transaction& edit, Place place)
{
    const Dungeon& dungeon = edit.dungeon();
    if (!contains(dungeon, place))
        return;
    const auto takeOff = [&](const ObjectRef& object) {
        edit.notifyRemoved({typeOf(dungeon, object).name});
        remove(edit, object);
    };
    for (const PartKind kind :
         {PartKind::Item, PartKind::Monster, PartKind::Device, PartKind::Marker, PartKind::Rail}) {
        for (const ObjectRef first = ObjectRef::thing(kind, place, 0); exists(dungeon, first);)
            takeOff(first);
    }
    if (const Cell cell = edit.cell(place); cell.type != groundTile && cell.type != emptyTile)
        takeOff(ObjectRef::tile(place));
    else if (!cell.details.isEmpty())
        remove(edit, ObjectRef::tile(place));
    for (const Direction side : allDirections) {
        if (!faceAt(dungeon, {place, side}).isPlain())
            remove(edit, ObjectRef::face({place, side}));
    }
}

QList<FacePlace> borderOf(int level, const QRect& tiles)
{
    QList<FacePlace> faces;
    for (int x = tiles.left(); x <= tiles.right(); ++x) {
        faces.append({{level, {x, tiles.top()}}, Direction::North});
        faces.append({{level, {x, tiles.bottom()}}, Direction::South});
    }
    for (int y = tiles.top(); y <= tiles.bottom(); ++y) {
        faces.append({{level, {tiles.left(), y}}, Direction::West});
        faces.append({{level, {tiles.right(), y}}, Direction::East});
    }
    return faces;
}

} // namespace dm::editor
