#pragma once

#include "common/check/Check.h"
#include "common/io/DungeonFile.h"
#include "editor/document/edits/levels/LevelEdits.h"
#include "editor/tools/ToolBox.h"
#include "editor/ui/map/Links.h"
#include "tests/support/Fixtures.h"

namespace dm::test {

using namespace dm::editor;

/// One level, called Hall, with the start at 0, 0.
inline Dungeon dungeonOf(const QByteArrayList& plan, const QByteArray& elements = {})
{
    return dungeonFrom(R"(<dungeon format="1" name="Test"><start level="Hall" x="0" y="0" facing="east"/>)"
                       R"(<level name="Hall"><plan><row>)" +
                       plan.join("</row><row>") + "</row></plan>" + elements + "</level></dungeon>");
}

inline QByteArray bytesOf(const Dungeon& dungeon)
{
    return writeDungeon(dungeon, "test.dungeon");
}

/// All those of the current level.
inline Links linksOf(const Document& document)
{
    Links links;
    for (links.restart(document); !links.scan.isDone();)
        links.findMore(document);
    return links;
}

/// Every face of the first level, row by row: a tile is four characters, such as "N.S." for
/// walls north and south. A Door Side is in lower case, and rock is "####".
inline QStringList facesOf(const Dungeon& dungeon)
{
    const Level& level = dungeon.levels.first();
    QStringList rows(level.height());
    level.forEachTile([&](TilePos pos) {
        QString word;
        for (const Direction side : allDirections) {
            const WallBehaviour behaviour = dungeon.wallType(0, {pos, side}).behaviour;
            const QChar letter = nameOf(side).front();
            if (behaviour == WallBehaviour::Open)
                word += '.';
            else
                word += behaviour == WallBehaviour::DoorSide ? letter : letter.toUpper();
        }
        rows[pos.y] = (rows[pos.y] + ' ' + (dungeon.isRock({0, pos}) ? "####" : word)).trimmed();
    });
    return rows;
}

/// Each as "from event to action delay".
inline QStringList wiresOf(const Dungeon& dungeon)
{
    QStringList lines;
    for (const Wire& wire : dungeon.wires)
        lines.append(QStringList{wire.from, wire.event, wire.to, wire.action, QString::number(wire.delay)}.join(' '));
    return lines;
}

/// Each as "rule: message".
inline QStringList problemsOf(const Dungeon& dungeon)
{
    static const ArtLibrary art(dataFolder());
    QStringList lines;
    for (const Problem& problem : checkDungeon(dungeon, art))
        lines.append(problem.rule + ": " + problem.message);
    return lines;
}

inline Target at(int x, int y, Direction side = Direction::North, Corner corner = Corner::NorthWest)
{
    return {{0, {x, y}}, side, corner};
}

inline Target onFace(int x, int y, Direction side)
{
    Target target = at(x, y, side);
    target.isOnFace = true;
    return target;
}

inline ObjectRef deviceAt(int x, int y, int index = 0, int level = 0)
{
    return ObjectRef::thing(PartKind::Device, {level, {x, y}}, index);
}

inline constexpr Gesture erasing{.erases = true};
inline constexpr Gesture narrow{.isNarrow = true};

/// A document and its tools, with no window.
struct Bench {
    explicit Bench(Dungeon dungeon) : document(std::move(dungeon)) {}

    template <typename Choice>
    void stroke(const Choice& choice, const QList<Target>& path, Gesture gesture = {})
    {
        tools.choose(choice);
        tools.press(path.first(), gesture);
        for (const Target& target : path)
            tools.drag(target);
        tools.release();
    }

    const Dungeon& dungeon() const { return document.dungeon(); }
    QStringList faces() const { return facesOf(dungeon()); }
    int steps() const { return document.history().count(); }

    Document document;
    ToolBox tools{document};
};

/// Rock, but for the start at 0, 0.
inline Dungeon rockOf(int width, int height)
{
    Dungeon dungeon = dungeonOf({"+-+", "|.|", "+-+"});
    dungeon.levels.first() = Level("Hall", width, height);
    dungeon.levels.first().setTile({0, 0}, groundTile);
    return dungeon;
}

} // namespace dm::test
