#pragma once

#include "tests/support/Fixtures.h"

// Dungeons for tests, added up from pieces: `tile({1, 1}, "Pit") + on(1, marker({1, 1}, "landing"))`.
// `params` are written as "isOnce|Key=Gold Key", and a wire's ends as "plate.pressed" and "gate.open".

namespace dm::test::sketch {

inline QString attribute(const QString& name, const QString& value)
{
    return QString(R"( %1="%2")").arg(name, value);
}

inline QString attribute(const QString& name, int value)
{
    return attribute(name, QString::number(value));
}

/// What is in the levels Upper, Middle and Lower, each an open hall of 7 x 3 tiles over a row of rock.
struct Sketch {
    std::array<QString, 3> contents{};
    std::array<QString, 3> attributes{};
    QString wires = {};

    Sketch& operator+=(const Sketch& more)
    {
        for (size_t level = 0; level < contents.size(); ++level) {
            contents[level] += more.contents[level];
            attributes[level] += more.attributes[level];
        }
        wires += more.wires;
        return *this;
    }

    friend Sketch operator+(Sketch sketch, const Sketch& more) { return sketch += more; }

    /// The party starts at 0,1 of Upper, facing east.
    Dungeon dungeon() const
    {
        constexpr std::array names{"Upper", "Middle", "Lower"};
        const QString closed = "<row>+-+-+-+-+-+-+-+</row>";
        const QString open = "<row>+ + + + + + + +</row>";
        const QString floor = "<row>|. . . . . . .|</row>";
        const QString rock = "<row>|#|#|#|#|#|#|#|</row>";
        const QString plan =
            "<plan>" + closed + floor + open + floor + open + floor + closed + rock + closed + "</plan>";
        QString xml = R"(<dungeon format="1" name="Rig"><start level="Upper" x="0" y="1" facing="east"/>)";
        for (size_t level = 0; level < names.size(); ++level)
            xml += "<level" + attribute("name", names[level]) + attributes[level] + '>' + plan + contents[level] +
                   "</level>";
        return dungeonFrom((xml + wires + "</dungeon>").toUtf8());
    }
};

/// Moves what is on Upper to another level.
inline Sketch on(int level, Sketch sketch)
{
    sketch.contents[0].swap(sketch.contents[static_cast<size_t>(level)]);
    sketch.attributes[0].swap(sketch.attributes[static_cast<size_t>(level)]);
    return sketch;
}

inline Sketch offset(TilePos by)
{
    return {.attributes = {attribute("offsetx", by.x) + attribute("offsety", by.y)}};
}

inline Sketch element(const QString& tag, TilePos at, const QString& attributes, const QString& id,
                      const QString& params)
{
    QString xml = '<' + tag + attribute("x", at.x) + attribute("y", at.y) + attributes;
    xml += (id.isEmpty() ? QString() : attribute("id", id)) + '>';
    for (const QString& each : params.split('|', Qt::SkipEmptyParts)) {
        const QString value = each.contains('=') ? each.section('=', 1) : "true";
        xml += "<param" + attribute("name", each.section('=', 0, 0)) + '>' + value.toHtmlEscaped() + "</param>";
    }
    return {.contents = {xml + "</" + tag + '>'}};
}

inline Sketch tile(TilePos at, const QString& type, const QString& id = {}, const QString& params = {})
{
    return element("tile", at, attribute("type", type), id, params);
}

inline Sketch wall(TilePos at, const QString& side, const QString& type, const QString& id = {},
                   const QString& params = {})
{
    return element("wall", at, attribute("side", side) + attribute("type", type), id, params);
}

/// A door across the way east.
inline Sketch doorway(TilePos at, const QString& id = {}, const QString& params = {})
{
    return tile(at, "Door", id, params) + wall(at, "north", "Door Side") + wall(at, "south", "Door Side");
}

/// Rock on both sides of the middle row.
inline Sketch narrowHall()
{
    Sketch rock;
    for (int x = 0; x < 7; ++x)
        rock += tile({x, 0}, "Empty") + tile({x, 2}, "Empty");
    return rock;
}

inline Sketch device(const QString& type, const QString& id, const QString& params = {}, TilePos at = {0, 3})
{
    return element("device", at, attribute("type", type), id, params);
}

/// `where` is a corner, or the side of an alcove.
inline Sketch item(TilePos at, const QString& where, const QString& type, const QString& id = {},
                   const QString& params = {})
{
    return element("item", at, attribute(cornerNamed(where) ? "corner" : "side", where) + attribute("type", type), id,
                   params);
}

inline Sketch monster(TilePos at, const QString& type, const QString& id = {})
{
    return element("monster", at, attribute("type", type), id, {});
}

inline Sketch marker(TilePos at, const QString& id)
{
    return element("marker", at, {}, id, {});
}

inline Sketch rail(TilePos at, const QString& type, const QString& facing, const QString& id = {},
                   const QString& params = {})
{
    return element("rail", at, attribute("type", type) + attribute("facing", facing), id, params);
}

/// A straight line between two buffers, from west to east or from north to south.
inline Sketch rails(std::pair<TilePos, TilePos> ends)
{
    const Direction way = ends.first.y == ends.second.y ? Direction::East : Direction::South;
    Sketch line = rail(ends.first, "Buffer", nameOf(opposite(way))) + rail(ends.second, "Buffer", nameOf(way));
    for (TilePos at = ends.first.moved(way); at != ends.second; at = at.moved(way))
        line += rail(at, "Straight", nameOf(way));
    return line;
}

inline Sketch wire(const QString& from, const QString& to, int delay = 0)
{
    return {.wires = "<wire" + attribute("from", from.section('.', 0, 0)) + attribute("event", from.section('.', 1)) +
                     attribute("to", to.section('.', 0, 0)) + attribute("action", to.section('.', 1)) +
                     attribute("delay", delay) + "/>"};
}

} // namespace dm::test::sketch
