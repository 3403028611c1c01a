#include "common/io/header/CHeader.h"
#include "tests/support/RandomDungeon.h"
#include "tests/support/ScratchFolder.h"
#include "tests/support/Sketch.h"
#include "tests/support/TestSuite.h"

#include <QProcess>
#include <QTest>

namespace dm::test {

class CHeaderTest : public QObject {
    Q_OBJECT

    /// All that the program prints, after a line that says so if it fails.
    static QByteArray outputOf(const ScratchFolder& folder, const QString& program, const QStringList& arguments = {})
    {
        QProcess process;
        process.setWorkingDirectory(folder.path());
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(program, arguments);
        const bool succeeds = process.waitForFinished(60000) && process.exitCode() == 0;
        return (succeeds ? "" : "It failed.\n") + process.readAll();
    }

    static QByteArray compile(const ScratchFolder& folder, bool isC, const QStringList& rest)
    {
        const QStringList strict{"-Wall", "-Wextra", "-pedantic", "-Wconversion", "-Wshadow", "-Werror"};
        return outputOf(folder, isC ? "gcc" : "g++",
                        strict + QStringList{isC ? "-std=c99" : "-std=c++11", "-x", isC ? "c" : "c++"} + rest);
    }

private slots:
    void itsValuesReadBack()
    {
        using namespace sketch;
        const QString words = "*/ \"\\ ?\?/ %s @$ é1 龍\n" + QString(5000, u'ü');
        Dungeon dungeon =
            (on(1, offset({-3, 4})) + tile({2, 1}, "Teleporter", "jump", "Target=goal") +
             on(2, marker({6, 0}, "goal")) + wall({2, 1}, "south", "Inscription", "sign", "Text=" + words) +
             item({3, 1}, "se", "Sword") + wire("sign.used", "jump.close", 7))
                .dungeon();
        dungeon.name = "Rig \"2\"";
        const ScratchFolder folder;
        folder.write("map.h", writeCHeader(dungeon, "2nd map"));
        folder.write("other.h", writeCHeader(dungeon, "int"));
        const QByteArrayList program{
            R"(#include "map.h")",
            R"(#include "map.h")",
            R"(#include "other.h")",
            "#include <stdio.h>",
            "int main(void) {",
            "const struct dungeon_2nd_map_tables *d = &dungeon_2nd_map_dungeon;",
            "const struct dungeon_2nd_map_level *top = &d->levels[d->start_level];",
            "const struct dungeon_2nd_map_thing *from = &d->things[d->wires[0].from];",
            "const struct dungeon_2nd_map_thing *to = &d->things[d->wires[0].to];",
            R"(printf("%s|%s %d,%d|%d|", d->name, top->name, top->width, top->height, d->levels[1].offset_x);)",
            R"(printf("%d|%s|", top->tiles[1 * top->width + 2] == DUNGEON_2ND_MAP_TILE_TELEPORTER, d->wall_types[top->faces[(1 * top->width + 2) * 4 + DUNGEON_2ND_MAP_SOUTH]].name);)",
            R"(printf("%s %s %s %d|%d|", from->id, d->wires[0].event, to->id, d->wires[0].delay, d->things[d->params[to->first_param].number].level);)",
            R"(printf("%s %d|%s", d->things[2].type, d->things[2].corner, d->params[from->first_param].text);)",
            "return 0; }\n"};
        folder.write("main.c", program.join('\n'));
        for (const bool isC : {true, false}) {
            QCOMPARE(compile(folder, isC, {"main.c", "-o", "main"}), "");
            QCOMPARE(outputOf(folder, folder.path("main")),
                     "Rig \"2\"|Upper 7,4|-3|1|Inscription|sign used jump 7|2|Sword 2|" + words.toUtf8());
        }
    }

    void anyDungeonCompilesCleanly()
    {
        const ScratchFolder folder;
        QList<Dungeon> dungeons{sketch::Sketch().dungeon(), (sketch::tile({0, 0}, "a b") + sketch::tile({1, 0}, "a-b") +
                                                             sketch::tile({2, 0}, "龍") + sketch::tile({3, 0}, "門") +
                                                             sketch::device("Timer", {}, "Ticks=-2147483648"))
                                                                .dungeon()};
        for (quint32 seed = 0; seed < 4; ++seed)
            dungeons.append(randomDungeon(builtInCatalogs(), seed));
        for (const Dungeon& dungeon : std::as_const(dungeons)) {
            folder.write("a.h", writeCHeader(dungeon, dungeon.name));
            for (const bool isC : {true, false})
                QCOMPARE(compile(folder, isC, {"-c", "a.h"}), "");
        }
    }
};

const Registered<CHeaderTest> cHeaderTest;

} // namespace dm::test

#include "CHeaderTest.moc"
