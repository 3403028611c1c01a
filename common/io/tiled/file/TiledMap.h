#pragma once

#include "common/io/Report.h"

#include <QPolygonF>
#include <QRect>

#include <memory>

// What a Tiled map says, whether it is written in XML or in JSON.

namespace dm::tiled {

struct Property {
    enum class Type : std::uint8_t { String, Int, Bool, Object, File, Class, List };

    QString name;
    Type type = Type::String; ///< A float or a colour is a String.
    QString value = {};
    QList<Property> members = {}; ///< Of a Class or a List.
};
using Properties = QList<Property>;

constexpr auto wordsOf(Property::Type /*any*/)
{
    return std::array{"string", "int", "bool", "object", "file", "class", "list"};
}

/// A tile's number among all of a map's tilesets, and how it is flipped. 0 is no tile.
struct Gid {
    static constexpr quint32 horizontal = 0x80000000;
    static constexpr quint32 vertical = 0x40000000;
    static constexpr quint32 diagonal = 0x20000000;

    quint32 bits = 0;

    /// The tile, turned so that its north points that way.
    static Gid facing(quint32 number, Direction direction);

    quint32 number() const { return bits & 0x0fffffff; }
    bool isEmpty() const { return number() == 0; }
    /// Where its north points. A mirrored tile is one that had its east and west swapped before it was turned.
    Direction facing() const;
    bool isMirrored() const;
};

struct Tile {
    QString className = {};
    Properties properties = {};
    QString image = {}; ///< In a collection of images.
};

struct Tileset {
    QString name;
    Location file = {}; ///< What its images are relative to.
    QSize tileSize = {};
    QPointF anchor = {0, 1}; ///< The point of a tile object that is at its position, in fractions of its size.
    QString image = {};
    QSize imageSize = {};
    int margin = 0;
    int spacing = 0;
    QMap<quint32, Tile> tiles = {};

    /// The columns and rows of one that has no margin or spacing.
    QSize grid() const { return {imageSize.width() / tileSize.width(), imageSize.height() / tileSize.height()}; }
};

/// By their first gids.
struct DM_EXPORT Tilesets : QMap<quint32, std::shared_ptr<const Tileset>> {
    /// A tileset and the tile's id in it. The tileset is null if the gid is before them all.
    std::pair<const Tileset*, quint32> locate(Gid gid) const;
    Tile tile(Gid gid) const;
};

struct Object {
    int id = 0;
    QString name = {};
    QString className = {};
    QPointF position = {};
    QSizeF size = {0, 0};
    double rotation = 0;
    Gid gid = {};
    Tilesets templateTilesets = {}; ///< If there are any, the gid is one of theirs.
    Properties properties = {};
    QPolygonF line = {}; ///< Written, but not read.
    bool isLine = false; ///< Or a polygon. Read, but not written.
    QString text = {};   ///< Read, but not written.
};

struct Chunk {
    QRect area;
    QList<Gid> cells;
};

struct Layer {
    enum class Kind : std::uint8_t { Tiles, Objects, Image, Group };

    Kind kind = Kind::Tiles;
    QString name = {};
    QString className = {};
    QPointF offset = {};
    bool isVisible = true;

    Properties properties = {};
    QList<Chunk> chunks = {}; ///< Just one, unless the map is infinite.
    QList<Object> objects = {};
    QList<Layer> layers = {}; ///< Bottom to top.
    QString colour = {};      ///< Of its objects' outlines.
};

struct Map {
    Location file;
    QSize size = {};
    QSize tileSize = {};
    bool isInfinite = false;
    Properties properties = {};
    Tilesets tilesets = {};
    QList<Layer> layers = {};
    Report report = {}; ///< Of the files that it names and that are missing.
};

/// Null if there is none, whatever the name's letter case.
const Property* findProperty(const Properties& properties, QStringView name);
/// `base`, with each of `own` added or in place of the one that has its name.
Properties overridden(Properties base, const Properties& own);
/// Layers are numbered from 1 as they are written.
int nextLayerId(const QList<Layer>& layers);
int nextObjectId(const QList<Layer>& layers);
/// From a tileset's `objectalignment`.
QPointF anchorNamed(const QString& alignment);

} // namespace dm::tiled
