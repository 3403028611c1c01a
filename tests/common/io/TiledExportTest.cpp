#include "common/io/DungeonFile.h"
#include "common/io/Formats.h"
#include "tests/common/Samples.h"
#include "tests/support/RandomDungeon.h"
#include "tests/support/ScratchFolder.h"
#include "tests/support/Sketch.h"
#include "tests/support/TestSuite.h"

#include <QProcess>
#include <QTest>

namespace dm::test {

class TiledExportTest : public QObject {
    Q_OBJECT

    const ArtLibrary m_art{dataFolder()};

    /// Has the real Tiled open one file and save it as another.
    static bool resave(const QString& from, const QString& to)
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_QPA_PLATFORM", "offscreen");
        environment.insert("XDG_CONFIG_HOME", QFileInfo(from).path());
        QProcess tiled;
        tiled.setProcessEnvironment(environment);
        tiled.start("tiled", {"--export-map", to.endsWith("tmx") ? "tmx" : "json", from, to});
        return tiled.waitForFinished(60000) && tiled.exitStatus() == QProcess::NormalExit && tiled.exitCode() == 0;
    }

    static QString textOf(const Result<Import>& read)
    {
        return read ? QString::fromUtf8(writeDungeon(read->dungeon, "/a.dungeon")) : read.error().message();
    }

    void compareThroughTiled(const Dungeon& dungeon, const QString& from, const QString& to)
    {
        const ScratchFolder folder;
        const QString exported = folder.path("a." + from);
        const QString saved = folder.write("else where/b." + to, {});
        QCOMPARE(messageOf(exportDungeon(dungeon, exported, builtInCatalogs(), m_art)), "");
        QVERIFY(!QImage(folder.path("a.tileset.png")).isNull());
        QVERIFY2(resave(exported, saved), "Tiled must be installed.");
        const QStringList expected = textOf(Import{dungeon}).split('\n');
        for (const QString& path : {exported, saved}) {
            const Result<Import> read = importDungeon(path, builtInCatalogs());
            const QStringList lines = textOf(read).split('\n');
            for (qsizetype line = 0; line < expected.size(); ++line)
                QCOMPARE(lines.value(line), expected[line]);
            QVERIFY(!read->report.has(Report::Kind::LeftOut) && !read->report.has(Report::Kind::Approximated));
        }
    }

private slots:
    void aRandomDungeonLosesNothing_data()
    {
        QTest::addColumn<quint32>("seed");
        for (quint32 seed = 0; seed < 12; ++seed)
            QTest::addRow("%u", seed) << seed;
    }

    void aRandomDungeonLosesNothing()
    {
        QFETCH(const quint32, seed);
        compareThroughTiled(randomDungeon(builtInCatalogs(), seed), seed % 2 == 0 ? "tmx" : "tmj",
                            seed % 4 < 2 ? "tmx" : "json");
    }

    void ownTypesAndAwkwardNamesLoseNothing()
    {
        const ScratchFolder folder;
        folder.write("own/items.xml",
                     "<items><item name='Door'><param type='text'>side</param></item><item name='Wire'/></items>");
        const QByteArray things =
            "<item x='0' y='0' type='Door'><param name='side'>&#13;</param><param name='dm:kind'>\n</param></item>"
            "<item x='0' y='0' type='Wire' id='twin'/><monster x='0' y='0' type='Unheard Of' id='twin'><param "
            "name='count'>x</param></monster>"
            "<tile x='0' y='0' type='Start'/><marker x='0' y='0'><param name='Note'>dm:escaped:%41</param></marker>";
        const Result<Dungeon> dungeon = loadDungeon(
            folder.write("a.dungeon", "<dungeon format='1' name='' catalogs='own' hints='true'><start level=' a ' "
                                      "x='0' y='0'/><level name=' a '>"
                                      "<plan><row>+-+</row><row>|.|</row><row>+-+</row></plan>" +
                                          things +
                                          "</level><wire from='no' event='such' to='thing' action='here'/></dungeon>"),
            builtInCatalogs());
        QCOMPARE(messageOf(dungeon), "");
        compareThroughTiled(*dungeon, "tmx", "tmx");
        compareThroughTiled(*dungeon, "json", "json");
    }

    void aLargeDungeonIsCompressedAndLosesNothing()
    {
        Dungeon dungeon = *loadDungeon(sourcePath("data/dungeons/examples/rails-ride.dungeon"), builtInCatalogs());
        dungeon.levels.append(Level("Waste", 600, 500));
        compareThroughTiled(dungeon, "tmx", "json");
    }

    void objectsFollowTheirNamesAndTiles()
    {
        using namespace sketch;
        const ScratchFolder folder;
        const Sketch made = wall({1, 0}, "north", "Lever", "lever") +
                            tile({2, 1}, "Teleporter", "jump", "Target=lever") + wire("lever.on", "jump.close") +
                            device("Trigger Area", "room", "Width=3", {1, 1});
        QCOMPARE(messageOf(exportDungeon(made.dungeon(), folder.path("a.tmx"), builtInCatalogs(), m_art)), "");
        const QByteArray map = folder.read("a.tmx")
                                   .replace(R"(name="lever")", R"(name="handle")")
                                   .replace(R"(width="144" height="48")", R"(width="96" height="96")");
        const QString text = textOf(importDungeon(folder.write("a.tmx", map), builtInCatalogs())).simplified();
        for (const char* expected :
             {R"(<wire from="handle")", R"("Target">handle<)", R"("Height">2</param> <param name="Width">2<)"})
            QVERIFY2(text.contains(expected), expected);
    }

    void whatIsPaintedInTiledJoinsUp()
    {
        const ScratchFolder folder;
        QCOMPARE(messageOf(exportDungeon(sketch::Sketch().dungeon(), folder.path("a.tmx"), builtInCatalogs(), m_art)),
                 "");
        QByteArray map = folder.read("a.tmx");
        // The last level in the file is the top one. Its row of rock gains Ground, and a Door with no sides.
        map.replace(map.lastIndexOf("1,1,1,1,1,1,1"), 5, "2,1,3");
        const Dungeon dungeon = importDungeon(folder.write("a.tmx", map), builtInCatalogs())->dungeon;
        QCOMPARE(dungeon.levels[0].wall({{0, 2}, Direction::South}), nothingWall);
        QCOMPARE(dungeon.doorPassage({0, {2, 3}}), Direction::North);
    }
};

const Registered<TiledExportTest> tiledExportTest;

} // namespace dm::test

#include "TiledExportTest.moc"
