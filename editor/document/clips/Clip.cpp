#include "editor/document/clips/Clip.h"

#include "common/io/DungeonFile.h"
#include "editor/document/clips/Gathering.h"

namespace dm::editor {
namespace {

/// A stored clip tells which kind it is by the name of its level.
constexpr QStringView blockName = u"Clip of tiles";
constexpr QStringView looseName = u"Clip of objects";

void copyTile(const Dungeon& dungeon, const Cell& from, Cell& to)
{
    to.type = from.type;
    to.details = from.details;
    const TileBehaviour behaviour = dungeon.catalogs.tiles[from.type].behaviour;
    for (const Direction side : allDirections) {
        const bool isSide = dungeon.catalogs.walls[from.face(side).type].behaviour == WallBehaviour::DoorSide;
        if (isSide && behaviour == TileBehaviour::Door)
            to.face(side) = from.face(side);
        else if (behaviour != TileBehaviour::Rock)
            to.face(side).type = nothingWall;
    }
}

void copyObject(const Dungeon& dungeon, const ObjectRef& object, Cell& to)
{
    const Cell from = cellAt(dungeon.levels[object.place.level], object.place.tile);
    switch (object.kind) {
    case PartKind::Tile:
        copyTile(dungeon, from, to);
        break;
    case PartKind::Wall:
        to.face(object.side) = from.face(object.side);
        break;
    case PartKind::Item:
        to.things.items.append(from.things.items[object.index]);
        break;
    case PartKind::Monster:
        to.things.monsters.append(from.things.monsters[object.index]);
        break;
    case PartKind::Marker:
        to.things.markers.append(from.things.markers[object.index]);
        break;
    case PartKind::Device:
        to.things.devices.append(from.things.devices[object.index]);
        break;
    case PartKind::Rail:
        to.things.rail = from.things.rail;
        break;
    }
}

qsizetype countTypes(const Catalogs& catalogs)
{
    qsizetype count = 0;
    forEachCatalog(catalogs, [&count](const char*, const auto& catalog) { count += catalog.types().size(); });
    return count;
}

} // namespace

std::optional<Clip> clipOf(const Dungeon& dungeon, int level, const Selection& selection, Wires wires)
{
    const QRect bounds = boundsOf(dungeon, selection);
    if (bounds.isEmpty())
        return {};
    const auto inside = [&bounds](TilePos pos) { return tileAt(pointOf(pos) - bounds.topLeft()); };

    Clip clip{{}, selection.area.isEmpty()};
    clip.content.name = dungeon.name;
    clip.content.catalogs = dungeon.catalogs;
    Level& piece = clip.content.levels.emplace_back((clip.isLoose ? looseName : blockName).toString(), bounds.width(),
                                                    bounds.height());
    copyTiles(dungeon.levels[level], selection.area, piece);
    for (const ObjectRef& object : clip.isLoose ? portableOf(dungeon, selection.objects) : QList<ObjectRef>()) {
        Cell cell = cellAt(piece, inside(object.place.tile));
        copyObject(dungeon, object, cell);
        setCell(piece, inside(object.place.tile), cell);
    }

    const Pose start = dungeon.start;
    clip.hasStart = start.place.level == level && selection.area.contains(pointOf(start.place.tile));
    if (clip.hasStart)
        clip.content.start = {{0, inside(start.place.tile)}, start.facing};

    const QSet<QString> ids = IdCensus(clip.content).all;
    for (const Wire& wire : dungeon.wires) {
        if (ids.contains(nameKey(wire.from)) || (wires == Wires::All && ids.contains(nameKey(wire.to))))
            clip.content.wires.append(wire);
    }
    return clip;
}

QByteArray writeClip(const Clip& clip)
{
    return writeDungeon(clip.content, {});
}

Result<Clip> readClip(const QByteArray& bytes, const QString& path, const Catalogs& catalogs)
{
    const Result<Dungeon> read = readDungeon(bytes, path, catalogs);
    if (!read)
        return read.error();
    if (!read->catalogFolder.isEmpty())
        return FileError{path, 0, Document::tr("it has catalogs of its own; open it, and copy from its map")};
    return Clip{*read, read->levels.size() == 1 && read->levels.first().name == looseName};
}

void adoptTypes(Document& document, const Clip& clip)
{
    if (countTypes(clip.content.catalogs) > countTypes(document.dungeon().catalogs))
        document.setCatalogs(clip.content.catalogs);
}

} // namespace dm::editor
