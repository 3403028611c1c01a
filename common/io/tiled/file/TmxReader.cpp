#include "common/base/XmlReader.h"
#include "common/io/tiled/file/CellData.h"
#include "common/io/tiled/file/Loader.h"

#include <cmath>

namespace dm::tiled {
namespace {

/// Passes over what it has no use for, since each version of Tiled adds some.
class TmxReader {
    Q_DECLARE_TR_FUNCTIONS(TmxReader)

public:
    TmxReader(const QByteArray& bytes, const Location& file, Loader& loader)
        : m_xml(bytes, file.path()), m_file(file), m_loader(loader)
    {
    }

    template <typename Value>
    Result<Value> readRoot(QStringView element, Value (TmxReader::*read)())
    {
        if (m_xml.nextChild() && !m_xml.isAt(element))
            m_xml.fail(tr("this is not a Tiled %1: its root element is not <%1>").arg(element));
        Value value = (this->*read)();
        if (const std::optional<FileError>& fault = m_xml.fault())
            return *fault;
        return value;
    }

    Map readMap()
    {
        Map map{m_file, sizeOf(u"width", u"height"), sizeOf(u"tilewidth", u"tileheight"), whole(u"infinite") != 0};
        take(Loader::admitMap(m_xml.required(u"orientation"), map));
        m_isInfinite = map.isInfinite;
        while (nextChild()) {
            if (m_xml.isAt(u"tileset"))
                addTileset(map.tilesets);
            else if (m_xml.isAt(u"properties"))
                map.properties = readProperties(0);
            else
                addLayer(map.layers, 0);
        }
        return map;
    }

    Tileset readTileset()
    {
        Tileset tileset{m_xml.optional(u"name"), m_file, sizeOf(u"tilewidth", u"tileheight"),
                        anchorNamed(m_xml.optional(u"objectalignment"))};
        tileset.margin = whole(u"margin");
        tileset.spacing = whole(u"spacing");
        while (nextChild()) {
            if (m_xml.isAt(u"tile")) {
                const auto id = static_cast<quint32>(whole(u"id"));
                tileset.tiles.insert(id, readTile());
                continue;
            }
            if (m_xml.isAt(u"image"))
                tileset.image = m_xml.optional(u"source");
            m_xml.skipElement();
        }
        return tileset;
    }

    Object readTemplate()
    {
        Tilesets tilesets;
        Object object;
        while (nextChild()) {
            if (m_xml.isAt(u"tileset"))
                addTileset(tilesets);
            else if (m_xml.isAt(u"object"))
                object = readObject({});
            else
                m_xml.skipElement();
        }
        object.templateTilesets = tilesets;
        return object;
    }

private:
    bool nextChild()
    {
        QString ignored;
        return m_xml.nextChild(ignored);
    }

    /// A fault that has only its cause is this line's.
    template <typename Value>
    Value take(Result<Value> result, const QString& prefix = {})
    {
        if (result)
            return *std::move(result);
        if (result.error().file.isEmpty())
            m_xml.fail(prefix + result.error().cause);
        m_xml.fail(result.error());
        return {};
    }

    int whole(QStringView attribute)
    {
        return m_xml.has(attribute)
                   ? m_xml.number(attribute, std::numeric_limits<int>::min(), std::numeric_limits<int>::max())
                   : 0;
    }

    QSize sizeOf(QStringView width, QStringView height) { return {whole(width), whole(height)}; }

    double real(QStringView attribute, double otherwise = 0)
    {
        bool isNumber = true;
        const double value = m_xml.has(attribute) ? m_xml.optional(attribute).toDouble(&isNumber) : otherwise;
        if (isNumber && std::isfinite(value))
            return value;
        m_xml.fail(tr("%1 is %2, but must be a number").arg(attribute, inQuotes(m_xml.optional(attribute))));
        return 0;
    }

    Gid gid(QStringView attribute)
    {
        bool isNumber = true;
        const Gid value{m_xml.has(attribute) ? m_xml.optional(attribute).toUInt(&isNumber) : 0};
        if (!isNumber)
            m_xml.fail(
                tr("%1 is %2, but must be the number of a tile").arg(attribute, inQuotes(m_xml.optional(attribute))));
        return value;
    }

    QString className() const { return m_xml.optional(m_xml.has(u"class") ? QStringView(u"class") : u"type"); }

    void addTileset(Tilesets& tilesets)
    {
        const quint32 first = gid(u"firstgid").number();
        if (!m_xml.has(u"source")) {
            tilesets.insert(first, std::make_shared<const Tileset>(readTileset()));
            return;
        }
        tilesets.insert(first, take(m_loader.tileset(m_file.beside(m_xml.optional(u"source")))));
        m_xml.skipElement();
    }

    Tile readTile()
    {
        Tile tile{className()};
        while (nextChild()) {
            if (m_xml.isAt(u"properties")) {
                tile.properties = readProperties(0);
                continue;
            }
            if (m_xml.isAt(u"image"))
                tile.image = m_xml.optional(u"source");
            m_xml.skipElement();
        }
        return tile;
    }

    Properties readProperties(int depth)
    {
        Properties properties;
        while (nextChild()) {
            properties.append(readProperty(depth));
            take(Loader::admitProperties(properties.size()));
        }
        return properties;
    }

    Property readProperty(int depth)
    {
        take(Loader::admitNesting(depth));
        Property property{m_xml.optional(u"name"),
                          fromWord<Property::Type>(m_xml.optional(u"type")).value_or(Property::Type::String),
                          m_xml.optional(u"value")};
        QString text;
        while (m_xml.nextChild(text)) {
            property.members +=
                m_xml.isAt(u"properties") ? readProperties(depth + 1) : Properties{readProperty(depth + 1)};
            take(Loader::admitProperties(property.members.size()));
        }
        if (property.value.isEmpty() && !text.trimmed().isEmpty())
            property.value = text;
        return property;
    }

    void addLayer(QList<Layer>& layers, int depth)
    {
        constexpr std::array<QStringView, 4> elements{u"layer", u"objectgroup", u"imagelayer", u"group"};
        const auto* element = std::ranges::find_if(elements, [this](QStringView each) { return m_xml.isAt(each); });
        if (element == elements.end()) {
            m_xml.skipElement();
            return;
        }
        take(Loader::admitNesting(depth));
        Layer layer{static_cast<Layer::Kind>(element - elements.begin()),
                    m_xml.optional(u"name"),
                    m_xml.optional(u"class"),
                    {real(u"offsetx"), real(u"offsety")}};
        const QSize size = sizeOf(u"width", u"height");
        while (nextChild()) {
            if (m_xml.isAt(u"properties"))
                layer.properties = readProperties(0);
            else if (m_xml.isAt(u"data"))
                readData(layer, size);
            else if (m_xml.isAt(u"object"))
                layer.objects.append(readInstance());
            else
                addLayer(layer.layers, depth + 1);
        }
        layers.append(std::move(layer));
    }

    void readData(Layer& layer, QSize size)
    {
        const QString encoding = m_xml.optional(u"encoding");
        const QString compression = m_xml.optional(u"compression");
        const QString prefix = tr("the layer %1 cannot be read: ").arg(inQuotes(layer.name));
        const auto addChunk = [&](QPoint origin, QSize extent, const QString& text, const QList<Gid>& tiles) {
            take(m_loader.admitCells(origin, extent), prefix);
            if (m_xml.hasFailed())
                return;
            const qsizetype count = qsizetype{extent.width()} * extent.height();
            layer.chunks.append(
                {{origin, extent},
                 take(encoding.isEmpty() ? counted(tiles, count) : decodeCells(text, encoding, compression, count),
                      prefix)});
        };
        QString text;
        QList<Gid> tiles;
        while (m_xml.nextChild(text)) {
            if (!m_xml.isAt(u"chunk")) {
                addTile(tiles);
                continue;
            }
            const QPoint origin(whole(u"x"), whole(u"y"));
            const QSize extent = sizeOf(u"width", u"height");
            QString chunkText;
            QList<Gid> chunkTiles;
            while (m_xml.nextChild(chunkText))
                addTile(chunkTiles);
            addChunk(origin, extent, chunkText, chunkTiles);
        }
        // An infinite map's empty layer has no chunks.
        if (!m_isInfinite || !tiles.isEmpty() || !QStringView(text).trimmed().isEmpty())
            addChunk({}, size, text, tiles);
    }

    void addTile(QList<Gid>& tiles)
    {
        if (m_xml.isAt(u"tile"))
            tiles.append(gid(u"gid"));
        m_xml.skipElement();
    }

    Object readInstance()
    {
        const QString source = m_xml.optional(u"template");
        return readObject(source.isEmpty() ? Object() : take(m_loader.objectTemplate(m_file.beside(source))));
    }

    /// What the element leaves out stays as it is in `object`.
    Object readObject(Object object)
    {
        object.id = whole(u"id");
        object.name = m_xml.has(u"name") ? m_xml.optional(u"name") : object.name;
        object.className = className().isEmpty() ? object.className : className();
        object.position = {real(u"x"), real(u"y")};
        object.size = {real(u"width", object.size.width()), real(u"height", object.size.height())};
        object.rotation = real(u"rotation", object.rotation);
        if (m_xml.has(u"gid")) {
            object.gid = gid(u"gid");
            object.templateTilesets.clear();
        }
        while (nextChild()) {
            object.isLine = object.isLine || m_xml.isAt(u"polygon") || m_xml.isAt(u"polyline");
            if (m_xml.isAt(u"properties"))
                object.properties = overridden(object.properties, readProperties(0));
            else if (m_xml.isAt(u"text"))
                object.text = m_xml.readText();
            else
                m_xml.skipElement();
        }
        take(m_loader.admitObject(object));
        return object;
    }

    XmlReader m_xml;
    const Location& m_file;
    Loader& m_loader;
    bool m_isInfinite = false;
};

} // namespace

Notation xmlNotation()
{
    return {[](const QByteArray& bytes, const Location& file, Loader& loader) {
                return TmxReader(bytes, file, loader).readRoot(u"map", &TmxReader::readMap);
            },
            [](const QByteArray& bytes, const Location& file, Loader& loader) {
                return TmxReader(bytes, file, loader).readRoot(u"tileset", &TmxReader::readTileset);
            },
            [](const QByteArray& bytes, const Location& file, Loader& loader) {
                return TmxReader(bytes, file, loader).readRoot(u"template", &TmxReader::readTemplate);
            }};
}

} // namespace dm::tiled
