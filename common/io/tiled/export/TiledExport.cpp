#include "common/base/Files.h"
#include "common/base/Task.h"
#include "common/base/XmlWriter.h"
#include "common/io/BlockWalls.h"
#include "common/io/FileSet.h"
#include "common/io/OwnFiles.h"
#include "common/io/tiled/TiledFile.h"
#include "common/io/tiled/export/OwnTileset.h"
#include "common/io/tiled/file/Loader.h"
#include "common/rails/TrackShape.h"

#include <QBuffer>

namespace dm::tiled {
namespace {

constexpr double exportedSide = OwnTileset::tileSide;
/// A map of more tiles is compressed, goes without the layers that are empty, and has each layer only as large as its
/// level.
constexpr qint64 mostTilesWrittenOut = 1 << 18;

Property plain(const QString& name, const ParamValue& value)
{
    return propertyOf(Kind::Wire, name, value);
}

QPointF pixelsOf(TilePos pos, QPointF shift = {})
{
    return (QPointF(pos.x + 0.5, pos.y + 0.5) + shift) * exportedSide;
}

/// What has no id and no parameters is painted, and all else is an object.
class Exporter {
    Q_DECLARE_TR_FUNCTIONS(Exporter)

public:
    Exporter(const Dungeon& dungeon, const OwnTileset& tiles)
        : m_dungeon(dungeon), m_catalogs(dungeon.catalogs), m_tiles(tiles)
    {
        for (const Level& level : dungeon.levels)
            m_size = m_size.expandedTo({level.width(), level.height()});
        isLarge = dungeon.levels.size() * m_size.width() * m_size.height() > mostTilesWrittenOut;
    }

    Map map(const QString& path, const QString& image)
    {
        Map map{path, m_size, QSizeF(exportedSide, exportedSide).toSize()};
        map.properties = {{dialect::format.toString(), Property::Type::Int, QString::number(dialect::version)},
                          plain("name", m_dungeon.name),
                          plain("hints", m_dungeon.hasHints)};
        if (!m_dungeon.catalogFolder.isEmpty())
            map.properties.append(
                {"catalogs", Property::Type::File, folderOf(path).relativeFilePath(m_dungeon.catalogFolder.path())});
        map.tilesets.insert(1, std::make_shared<const Tileset>(m_tiles.tileset(image)));
        const QMap<int, QList<Object>> wires = wiresByLevel();
        for (int index = 0; index < m_dungeon.levels.size(); ++index) {
            if (!Task::goesOn(index, m_dungeon.levels.size()))
                return map;
            // Tiled lists the last layer first.
            map.layers.prepend(groupOf(index, wires[index]));
        }
        for (Layer& group : map.layers)
            resolveReferences(group);
        return map;
    }

    bool isLarge = false;
    qint64 cellCount = 0;

private:
    Layer groupOf(int index, const QList<Object>& wires)
    {
        const Level& level = m_dungeon.levels[index];
        Layer group{.kind = Layer::Kind::Group,
                    .name = XmlWriter::storable(level.name),
                    .isVisible = index == m_dungeon.start.place.level};
        group.properties = {plain("width", level.width()),    plain("height", level.height()),
                            plain("wallset", level.wallSet),  plain("offsetx", level.offset.x),
                            plain("offsety", level.offset.y), plain("automap", level.hasAutomap),
                            plain("light", level.light),      plain("ambience", level.ambience)};
        m_objects.clear();
        paint(group, level, tr("Tiles"), [&](TilePos pos) { return tileAt({index, pos}); });
        paint(group, level, tr("Rails"), [&](TilePos pos) { return railAt(level, pos); });
        const std::array names{tr("North faces"), tr("East faces"), tr("South faces"), tr("West faces")};
        for (const Direction side : allDirections) {
            if (!Task::goesOn())
                return group;
            paint(group, level, names[static_cast<size_t>(side)],
                  [&](TilePos pos) { return faceAt(level, {pos, side}); });
        }
        // Tiles with parameters go under the painted faces, and everything else over them.
        const auto firstOther =
            std::ranges::find_if(m_objects, [&](const Object& object) { return object.id > m_lastTileObject; });
        group.layers.insert(1, {.kind = Layer::Kind::Objects,
                                .name = tr("Tiles with parameters"),
                                .objects = {m_objects.begin(), firstOther}});
        m_objects.erase(m_objects.begin(), firstOther);

        for (const auto& [pos, things] : level.allThings().asKeyValueRange())
            addThings(pos, things.sorted());
        if (const Pose start = m_dungeon.start; start.place.level == index) {
            m_objects.append({.id = ++m_lastId,
                              .position = pixelsOf(start.place.tile),
                              .size = {exportedSide, exportedSide},
                              .rotation = degreesOf(start.facing),
                              .gid = {m_tiles.startNumber()}});
        }
        group.layers.append({.kind = Layer::Kind::Objects, .name = tr("Things"), .objects = m_objects});
        group.layers.append({.kind = Layer::Kind::Objects, .name = tr("Wires"), .objects = wires, .colour = "#e8921c"});
        return group;
    }

    static double degreesOf(Direction facing) { return 90 * static_cast<int>(facing); }

    template <typename CellAt>
    void paint(Layer& group, const Level& level, const QString& name, CellAt cellAt)
    {
        const QSize size = isLarge ? QSize(level.width(), level.height()) : m_size;
        Chunk chunk{{{}, size}, QList<Gid>(qsizetype{size.width()} * size.height())};
        level.forEachTile([&](TilePos pos) { chunk.cells[qsizetype{pos.y} * size.width() + pos.x] = cellAt(pos); });
        if (isLarge && std::ranges::all_of(chunk.cells, &Gid::isEmpty))
            return;
        cellCount += chunk.cells.size();
        group.layers.append({.name = name, .chunks = {chunk}});
    }

    Gid tileAt(Place place)
    {
        const TileType& type = m_dungeon.tileType(place);
        const Details details = m_dungeon.levels[place.level].details(place.tile);
        const bool isBare = type.behaviour == TileBehaviour::Door && !hasDoorSide(m_dungeon, place);
        if (details.isEmpty() && !isBare)
            return {m_tiles.numberOf(type)};
        const Properties bare{{dialect::bare.toString(), Property::Type::Bool, "true"}};
        add(Kind::Tile, type, details, {.position = pixelsOf(place.tile), .properties = isBare ? bare : Properties()});
        m_lastTileObject = m_lastId;
        return {m_tiles.numberOf(m_catalogs.tiles[type.behaviour == TileBehaviour::Rock ? emptyTile : groundTile])};
    }

    Gid railAt(const Level& level, TilePos pos)
    {
        const std::optional<Rail> rail = level.things(pos).rail;
        return rail ? turnable(Kind::Rail, m_catalogs.rails[rail->type], rail->details, {pos, rail->facing}) : Gid();
    }

    Gid faceAt(const Level& level, FacePos face)
    {
        const Details details = level.details(face);
        if (details.isEmpty() && level.wall(face) == impliedWall(level, face))
            return {};
        return turnable(Kind::Wall, m_catalogs.walls[level.wall(face)], details, face);
    }

    Gid turnable(Kind kind, const TypeDef& type, const Details& details, FacePos pose)
    {
        if (details.isEmpty())
            return Gid::facing(m_tiles.numberOf(type), pose.side);
        add(kind, type, details, {.position = pixelsOf(pose.tile), .rotation = degreesOf(pose.side)});
        return {};
    }

    void addThings(TilePos pos, const Things& things)
    {
        for (qsizetype index = 0; index < things.devices.size(); ++index) {
            const Device& device = things.devices[index];
            const QPointF shift = things.devices.size() == 1
                                      ? QPointF()
                                      : unitToward(turned(Direction::West, static_cast<int>(index))) / 4;
            add(Kind::Device, m_catalogs.devices[device.type], device.details, {.position = pixelsOf(pos, shift)}, 0.5);
        }
        for (const Marker& marker : things.markers)
            add(Kind::Marker, markerType(), marker.details, {.position = pixelsOf(pos)}, 0.5);
        for (const MonsterGroup& group : things.monsters) {
            const Properties properties{plain("count", group.count), plain("facing", nameOf(group.facing))};
            add(Kind::Monster, m_catalogs.monsters[group.type], group.details,
                {.position = pixelsOf(pos), .properties = properties});
        }
        for (const Item& item : things.items) {
            const auto ahead = static_cast<Direction>(item.corner);
            const Object object =
                item.side ? Object{.position = pixelsOf(pos, unitToward(*item.side) / 4),
                                   .properties = {plain("side", nameOf(*item.side))}}
                          : Object{.position = pixelsOf(pos, (unitToward(ahead) + unitToward(leftOf(ahead))) / 4)};
            add(Kind::Item, m_catalogs.items[item.type], item.details, object, 0.5);
        }
    }

    /// Completes `object`, and adds it with whatever is inside it.
    void add(Kind kind, const TypeDef& type, const Details& details, Object object, double scale = 1)
    {
        object.id = ++m_lastId;
        object.name = XmlWriter::storable(details.id);
        object.size = QSizeF(exportedSide, exportedSide) * scale;
        object.gid = {m_tiles.numberOf(type, details.params)};
        // What the tile says is left to it, so that the object follows when its tile is replaced.
        const Properties inherited = m_tiles.propertiesOf(object.gid);
        for (const auto& [name, value] : details.params.entries()) {
            const ParamDef* def = type.param(name);
            const Property own = propertyOf(kind, name, value);
            const Property* given = findProperty(inherited, own.name);
            if (!given || given->value != own.value)
                object.properties.append(def && def->type == ParamType::Id ? referring(own) : own);
        }
        if (type.mechanism == MechanismKind::Area || type.mechanism == MechanismKind::Blocker)
            makeRectangle(object, type, details.params);
        m_ids.insert(object.name, object.id);
        m_objects.append(object);
        const Property inside{dialect::inside.toString(), Property::Type::Object, QString::number(object.id)};
        int count = 0;
        for (const Content& content : details.contents) {
            const QPointF position = object.position + QPointF(count++ % 4 - 1.5, 1) * exportedSide * scale / 4;
            add(Kind::Item, m_catalogs.items[content.type], {{}, content.params, content.contents},
                {.position = position, .properties = {inside}}, 0.25);
        }
    }

    /// So that Tiled shows the tiles that it covers, and its handles change them.
    static void makeRectangle(Object& object, const TypeDef& type, const Params& params)
    {
        const auto takeLength = [&](QStringView name) {
            const int length = std::clamp(type.number(params, name), 1, dm::limits::levelSide);
            object.properties.removeIf([&](const Property& each) {
                return type.param(name) && each.name == name && each.value == QString::number(length);
            });
            return length * exportedSide;
        };
        object.size = {takeLength(u"Width"), takeLength(u"Height")};
        object.position = QPointF(std::floor((object.position.x() - 1) / exportedSide),
                                  std::floor((object.position.y() - 1) / exportedSide)) *
                          exportedSide;
        object.gid = {};
        object.className = type.name;
        object.properties.append({dialect::kind.toString(), Property::Type::String, nameOf(Kind::Device)});
    }

    /// Until resolveReferences(), a List stands for a reference, and holds an id of ours.
    static Property referring(Property property)
    {
        property.type = Property::Type::List;
        return property;
    }

    /// A reference follows its object when that is renamed. An id that names nothing stays as text.
    void resolveReferences(Layer& layer) const
    {
        for (Object& object : layer.objects) {
            for (Property& property : object.properties) {
                if (property.type != Property::Type::List)
                    continue;
                const int id = property.value.isEmpty() ? 0 : m_ids.value(property.value);
                property = id == 0 ? Property{property.name, Property::Type::String, property.value}
                                   : Property{property.name, Property::Type::Object, QString::number(id)};
            }
        }
        for (Layer& inner : layer.layers)
            resolveReferences(inner);
    }

    /// Each is on the level of its source, and is drawn to its target's tile even if that is on another.
    QMap<int, QList<Object>> wiresByLevel()
    {
        QHash<QString, Place> places;
        for (const Part& part : partsOf(m_dungeon)) {
            if (!Task::goesOn())
                return {};
            places.insert(nameKey(part.details.id), part.place);
        }
        QMap<int, QList<Object>> objects;
        for (const Wire& wire : m_dungeon.wires) {
            if (!Task::goesOn())
                return {};
            const Place from = places.value(nameKey(wire.from));
            const QPointF span = pixelsOf(places.value(nameKey(wire.to), from).tile) - pixelsOf(from.tile);
            objects[from.level].append(
                {.id = ++m_lastId,
                 .className = "Wire",
                 .position = pixelsOf(from.tile),
                 .properties = {{dialect::kind.toString(), Property::Type::String, nameOf(Kind::Wire)},
                                referring(plain("from", wire.from)),
                                plain("event", wire.event),
                                referring(plain("to", wire.to)),
                                plain("action", wire.action),
                                plain("delay", wire.delay)},
                 .line = QList<QPointF>{{}, span.isNull() ? QPointF(exportedSide, -exportedSide) / 4 : span}});
        }
        return objects;
    }

    const Dungeon& m_dungeon;
    const Catalogs& m_catalogs;
    const OwnTileset& m_tiles;
    QSize m_size;
    QHash<QString, int> m_ids; ///< The objects', by ours.
    QList<Object> m_objects;   ///< Of the level in hand.
    int m_lastId = 0;
    int m_lastTileObject = 0;
};

Status writeMapAndTileset(const Dungeon& dungeon, const QString& path, const ArtLibrary& art, bool isJson)
{
    const OwnTileset tiles(dungeon.catalogs, art);
    Exporter exporter(dungeon, tiles);
    const QString image = QFileInfo(path).completeBaseName() + ".tileset.png";
    const Map map = exporter.map(path, image);
    const QByteArray bytes = isJson ? writeJsonMap(map, exporter.isLarge) : writeXmlMap(map, exporter.isLarge);
    if (!Task::goesOn())
        return Task::cancellation(path);
    const qint64 mostBytes = isJson ? limits::jsonBytes : dm::limits::fileBytes;
    if (exporter.cellCount > limits::cells || bytes.size() > mostBytes) {
        return FileError{path, 0,
                         Exporter::tr("it would be over the limit of %1 MB, or of %2 cells in all layers")
                             .arg(mostBytes >> 20)
                             .arg(limits::cells)};
    }
    if (!folderOf(path).exists())
        return FileError{path, 0, Exporter::tr("cannot be written: its folder does not exist")};
    QBuffer png;
    if (!tiles.picture().save(&png, "PNG"))
        return FileError{path, 0, Exporter::tr("the picture of its tileset is too large to be made")};
    return writeFileSet({{path, bytes}, {folderOf(path).filePath(image), png.data()}});
}

} // namespace

Status exportMap(const Dungeon& dungeon, const QString& path, const ArtLibrary& art, bool isJson)
{
    return withFilesOnDisk(dungeon, path,
                           [&](const Dungeon& onDisk) { return writeMapAndTileset(onDisk, path, art, isJson); });
}

} // namespace dm::tiled
