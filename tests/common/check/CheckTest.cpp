#include "common/io/DungeonFile.h"
#include "tests/common/Samples.h"
#include "tests/common/check/Findings.h"
#include "tests/support/Fixtures.h"
#include "tests/support/RandomDungeon.h"
#include "tests/support/ScratchFolder.h"
#include "tests/support/TestSuite.h"

#include <QDirIterator>
#include <QTest>

namespace dm::test {
namespace {

QByteArray plate(const QByteArray& param, const QByteArray& value)
{
    return hall("<tile x='1' y='0' type='Pressure Plate'><param name='" + param + "'>" + value + "</param></tile>");
}

/// The hall over a level full of teleporters. Each has its number as its id, and a Target and a wire to the next.
Dungeon teleporterRing(int width, int height)
{
    Dungeon dungeon = dungeonFrom(hall());
    const TileId type = dungeon.catalogs.tiles.idOf(u"Teleporter").value_or(groundTile);
    Level& level = dungeon.levels.emplace_back("Ring", width, height);
    level.forEachTile([&](TilePos pos) {
        const int number = pos.y * width + pos.x;
        const QString next = QString::number((number + 1) % (width * height));
        Details details{QString::number(number), {}};
        details.params.set(*dungeon.catalogs.tiles[type].param(u"Target"), next);
        level.setTile(pos, type);
        level.setDetails(pos, details);
        dungeon.wires.append({details.id, "opened", next, "open"});
    });
    return dungeon;
}

} // namespace

class CheckTest : public QObject {
    Q_OBJECT

private slots:
    void finds_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("problems");
        const auto row = [](const char* name, const QByteArray& bytes, const char* problems) {
            QTest::newRow(name) << bytes << problems;
        };
        row("nothing in a sound dungeon", hall(), "");
        row("undeclared types",
            hall("<monster x='0' y='1' type='Imp'/><item x='2' y='0' type='Lute'/><wall x='1' y='0' side='east' "
                 "type='Vines'/>"
                 "<tile x='0' y='0' type='Lava'><param name='Heat'>9</param></tile>"),
            "error undeclared-type 0,0; error undeclared-type 1,0; error undeclared-type 2,0; error undeclared-type "
            "0,1");
        row("an undeclared wall set", hall().replace(R"(name="Hall")", "name='Hall' wallset='Moss'"),
            "error undeclared-type");
        row("an undeclared device",
            hall("<device x='2' y='1' type='Gear' id='g'/>", "<wire from='g' event='turned' to='g' action='turn'/>"),
            "error undeclared-type 2,1");
        row("an undeclared parameter", plate("Creak", "1"), "warning undeclared-param 1,0");
        row("an undeclared value", plate("Item", "Lute"), "error undeclared-value 1,0");
    }

    void finds()
    {
        QFETCH(const QByteArray, bytes);
        QTEST(outline(checkDungeon(dungeonFrom(bytes), m_art)), "problems");
    }

    void movesAStartInRockToTheNearestPlainFloor()
    {
        Dungeon dungeon = dungeonFrom(hall("<tile x='2' y='0' type='Exit'/>").replace(R"(x="0" y="0")", "x='2' y='1'"));
        QCOMPARE(outline(fixDungeon(dungeon, m_art)), "error start-in-rock 2,1");
        QCOMPARE(dungeon.start, Pose({{0, {1, 1}}, Direction::East}));
    }

    void holdsANumberInsideAChestToItsRange()
    {
        const ScratchFolder folder;
        folder.write("own/items.xml",
                     "<items><item name='Lute'><param type='int' max='6'>Strings</param></item></items>");
        const QByteArray bytes =
            withOwnCatalogs(hall("<item x='1' y='0' type='Chest'><item type='Apple'/>"
                                 "<item type='Lute'><param name='Strings'>9</param></item></item>"));
        Dungeon dungeon = *loadDungeon(folder.write("a.dungeon", bytes), builtInCatalogs());
        QCOMPARE(outline(fixDungeon(dungeon, m_art)), "error undeclared-value 1,0");
        QVERIFY(writeDungeon(dungeon, {}).contains("\"Strings\">6<"));
    }

    void findsNothingInTheDungeonsThatComeWithTheGame()
    {
        QDirIterator files(dataFolder() + "/dungeons", {"*.dungeon"}, QDir::Files, QDirIterator::Subdirectories);
        QVERIFY(files.hasNext());
        while (files.hasNext()) {
            const auto dungeon = loadDungeon(files.next(), builtInCatalogs());
            QCOMPARE(messageOf(dungeon), "");
            QCOMPARE(files.fileName() + outline(checkDungeon(*dungeon, m_art)), files.fileName());
        }
    }

    void onRandomDungeonsEachFixRemovesItsProblemAndAddsNone()
    {
        QSet<QString> tried;
        for (quint32 seed = 0; seed < 40; ++seed) {
            const Dungeon dungeon = randomDungeon(builtInCatalogs(), seed);
            const QList<Problem> problems = checkDungeon(dungeon, m_art);
            QSet<QString> triedHere;
            for (const Problem& problem : problems) {
                // A wire that is respelt begins to work, and so may show up faults that lay behind it.
                if (!problem.fix || problem.rule == "wire-event" || problem.rule == "wire-action" ||
                    triedHere.contains(problem.rule))
                    continue;
                triedHere.insert(problem.rule);
                const QString fault = faultOfFix(dungeon, m_art, problems, problem);
                QVERIFY2(fault.isEmpty(), qPrintable(QString("seed %1: %2").arg(seed).arg(fault)));
            }
            tried += triedHere;
        }
        for (const char* rule : {"door-sides", "stray-door-side", "door-sideways", "thing-in-rock", "no-alcove",
                                 "unmatched-stairs", "wire-loop", "group-too-large", "overfull"})
            QVERIFY2(tried.contains(rule), rule);
    }

    void fixingLeavesNothingToFix()
    {
        for (quint32 seed = 0; seed < 15; ++seed) {
            Dungeon dungeon = randomDungeon(builtInCatalogs(), seed);
            fixDungeon(dungeon, m_art);
            for (const Problem& problem : checkDungeon(dungeonFrom(writeDungeon(dungeon, {})), m_art))
                QVERIFY2(!problem.fix, qPrintable(QString("seed %1: %2").arg(seed).arg(problem.message)));
        }
    }

    void findsTheLoopsOfAVeryLongRing()
    {
        const Dungeon dungeon = teleporterRing(200, 200);
        QCOMPARE(outline(checkDungeon(dungeon, m_art)), "error teleporter-loop 0,0 on 1; warning wire-loop 0,0 on 1");
    }

    void findsFaultsOfDeclaredParams()
    {
        const ScratchFolder folder;
        folder.write("own/tiles.xml", shrineCatalog());
        const QByteArray bytes = hall(R"(<item x="0" y="1" type="Lute"/>
            <tile x="0" y="0" type="Shrine"><param name="Mood">Giddy</param></tile>
            <tile x="1" y="0" type="Shrine"><param name="Offering">Lute</param></tile>
            <tile x="2" y="0" type="Shrine"><param name="Target">well</param></tile>)");
        QCOMPARE(
            outline(problemsOf(folder, bytes)),
            "error undeclared-value 0,0; error undeclared-value 1,0; error unknown-id 2,0; error undeclared-type 0,1");
    }

    void warnsOfImagesThatCannotBeShown()
    {
        const ScratchFolder folder;
        folder.write("own/broken.png", "not a picture");
        QImage picture(4, 4, QImage::Format_RGB32);
        picture.fill(Qt::gray);
        QVERIFY(picture.save(folder.path("own/fine.png")));
        folder.write("own/doors.xml", R"(<doors><door name="A"><image>fine.png</image></door>
            <door name="B"><image>absent.png</image></door><door name="C"><image>broken.png</image></door></doors>)");

        const QList<Problem> problems = problemsOf(folder, hall());
        QCOMPARE(outline(problems), "warning missing-image; warning missing-image; warning unreadable-image");
        QVERIFY(problems[0].message.contains("absent.png"));
        QVERIFY(problems[2].message.contains("broken.png"));
    }

    void warnsOfASoundThatCannotBePlayed()
    {
        const ScratchFolder folder;
        folder.write("own/gong.wav", "RIFF");
        folder.write("own/horn.wav", *readFile(dataFolder() + "/sounds/button.wav", 1 << 20));
        folder.write("own/sounds.xml", "<sounds><sound name='Gong'><file>gong.wav</file></sound>"
                                       "<sound name='Horn'><file>horn.wav</file></sound>"
                                       "<sound name='Bell'><file>absent.wav</file></sound></sounds>");
        const QList<Problem> problems = problemsOf(folder, hall());
        QCOMPARE(outline(problems), "warning missing-sound; warning missing-sound");
        QVERIFY(problems[0].message.contains("gong.wav") && problems[0].message.contains("not a WAV file"));
        QVERIFY(problems[1].message.contains("absent.wav"));
    }

    void warnsOfAMisnamedCatalogFile()
    {
        const ScratchFolder folder;
        folder.write("own/Items.XML", "<items/>");
        folder.write("own/monster.xml", "<monsters/>");
        folder.write("own/notes.txt", "Remember the rats.");
        folder.write("own/spells.xml.txt", "<spells/>");
        const QList<Problem> problems = problemsOf(folder, hall());
        QCOMPARE(outline(problems), "warning ignored-xml; warning ignored-xml");
        QVERIFY2(problems[0].message.contains("monster.xml: this file is ignored"), qPrintable(problems[0].message));
        QVERIFY(problems[0].message.contains("monsters.xml") && problems[1].message.contains("spells.xml.txt"));
    }

    void warnsOfCatalogXmlThatMeansNothing()
    {
        const ScratchFolder folder;
        folder.write("own/items.xml", "<items>\n<item name='Lute' strings='6' wood='ash'>\n<imgae/></item></items>");
        const QList<Problem> problems = problemsOf(folder, hall());
        QCOMPARE(outline(problems), "warning ignored-xml; warning ignored-xml");
        QVERIFY2(problems[0].message.contains("items.xml:2: these attributes are ignored: strings, wood"),
                 qPrintable(problems[0].message));
        QVERIFY(problems[1].message.contains("items.xml:3: the element <imgae>"));
    }

    void anAttackThatCanDoNothingIsAWarning()
    {
        const ScratchFolder folder;
        folder.write("own/items.xml",
                     "<items><item name='Bow'><action name='Shoot' kind='shoot' ammunition='arows'/></item></items>");
        folder.write("own/monsters.xml",
                     "<monsters><monster name='Nurse'><attack kind='cast' spell='Mend'/></monster></monsters>");
        QCOMPARE(outline(problemsOf(folder, hall())), "warning idle-attack; warning idle-attack");
    }

private:
    QList<Problem> problemsOf(const ScratchFolder& folder, const QByteArray& bytes) const
    {
        return checkDungeon(*loadDungeon(folder.write("a.dungeon", withOwnCatalogs(bytes)), builtInCatalogs()), m_art);
    }

    ArtLibrary m_art{dataFolder()};
};

const Registered<CheckTest> checkTest;

} // namespace dm::test

#include "CheckTest.moc"
