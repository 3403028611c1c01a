#include "common/check/Check.h"
#include "common/io/DungeonFile.h"
#include "common/io/dat/DatImport.h"
#include "tests/common/Samples.h"
#include "tests/common/io/ImportText.h"
#include "tests/support/DatSketch.h"
#include "tests/support/Fixtures.h"
#include "tests/support/ScratchFolder.h"
#include "tests/support/TestSuite.h"

#include <QTest>
#include <set>

namespace dm::test {

class DatFileTest : public QObject {
    Q_OBJECT

    static Result<Import> imported(const QByteArray& bytes)
    {
        offerSample("dat", bytes);
        return dat::importBytes(bytes, "DUNGEON.DAT", builtInCatalogs());
    }

    static QByteArray textOf(Dungeon dungeon)
    {
        dungeon.catalogFolder = {};
        return onOneLine(dungeon);
    }

    static DatSketch keep()
    {
        DatSketch file;
        file.map({"######", "#.|.t>", "#.####", "#o#..#"}).start({1, 1}, Direction::South);
        file.put({4, 1}, file.record(DatSketch::Teleporter, {1 | (1 << 5) | (2 << 10) | (2 << 13), 1 << 8}));
        file.text({1, 0}, 2, "KEEP\nOUT!");
        file.sensor({0, 2}, 1, {.type = 127, .ornament = 43}).item({0, 2}, 1, DatSketch::Weapon, 8);
        file.text({1, 2}, 0, "WU TSE\nSON OF RAIN\n\nF\nAACNABNGAABE\nCNCGCDDFCNBOCI\nAAAACCAAEEAAAAAA", false);
        const int scroll = file.record(DatSketch::Scroll, {file.textRecord("READ ME", true) & 1023});
        file.put(
            {3, 1},
            file.record(DatSketch::Container, {file.list({scroll, file.record(DatSketch::Potion, {14 << 8})}), 0, 0}),
            2);
        file.put({3, 3}, file.record(DatSketch::Group,
                                     {file.record(DatSketch::Other, {9}), 12, 9, 9, 9, 0, (2 << 5) | (3 << 8)}));
        file.map({"....<", "....#", "....#"}, 1, {1, 1});
        return file;
    }

private slots:
    void everythingComesOver()
    {
        const Result<Import> read = imported(keep().bytes());
        QCOMPARE(messageOf(read), "");
        const QByteArray text = textOf(read->dungeon);
        for (
            const char* expected :
            {R"(<start level="Level 0" x="1" y="1" facing="south"/>)",
             R"(<level name="Level 1" offsetx="1" offsety="1" light="20">)",
             R"(<tile x="2" y="1" type="Door" id="door-0-2-1"/><wall x="2" y="1" side="north" type="Door Side"/>)",
             R"(<wall x="1" y="1" side="north" type="Inscription" id="inscription-0-1-1"><param name="Text">KEEP OUT!</param>)",
             R"(<param name="isSilent">true</param><param name="movesMonsters">false</param><param name="Target">place-1-1-1</param><param name="Turn">around</param>)",
             R"(<tile x="1" y="1" type="Ground" id="place-1-1-1"/>)",
             R"(<tile x="1" y="3" type="Pit" id="pit-0-1-3"><param name="hidesWhileShut">true)",
             R"(<tile x="5" y="1" type="Stairs Down")", R"(<tile x="4" y="0" type="Stairs Up")",
             R"(<param name="Champion">Wu Tse</param><param name="hasOwnKit">false</param><item type="Dagger"/>)",
             R"(corner="se" type="Chest"><item type="Scroll"><param name="Text">READ ME</param></item><item type="Healing Potion"/>)",
             R"(type="Skeleton" count="3" facing="west"><param name="Stance">roam</param><item type="Iron Key"/>)"})
            QVERIFY2(text.contains(expected), expected);
        QCOMPARE(checkDungeon(read->dungeon, ArtLibrary(dataFolder())).value(0).message, "");

        const ChampionType& champion = *read->dungeon.catalogs.champions.find(u"Wu Tse");
        QCOMPARE(champion.calling, "Son Of Rain");
        QCOMPARE((std::array{champion.health, champion.stamina, champion.mana}), (std::array{45, 47, 20}));
        QCOMPARE(champion.attributes.values, (std::array{10, 10, 14, 12}));
        QCOMPARE(champion.levels.values, (std::array{0, 2, 4, 0}));
    }

    void everyVariantGivesTheSameDungeon()
    {
        const QByteArray expected = textOf(imported(keep().bytes())->dungeon);
        QByteArrayList variants{keep().inSavedGame({{0, {1, 1}}, Direction::South})};
        for (const QSysInfo::Endian order : {QSysInfo::BigEndian, QSysInfo::LittleEndian})
            variants << keep().bytes(order) << keep().bytes(order, true)
                     << DatSketch::compressed(keep().bytes(order, true), order);
        for (const QByteArray& bytes : std::as_const(variants)) {
            const Result<Import> read = imported(bytes);
            QCOMPARE(messageOf(read), "");
            QCOMPARE(textOf(read->dungeon), expected);
        }
    }

    void aSavedGameGivesItsPartysPlaceAndItsRechargingGenerators()
    {
        DatSketch file = keep();
        file.sensor({2, 2}, 0, {.type = 0, .data = 4, .delay = 2});
        const Pose party{{1, {3, 2}}, Direction::West};
        const Result<Import> read = imported(file.inSavedGame(party, {{1, {2, 2}}}));
        QCOMPARE(messageOf(read), "");
        QCOMPARE(read->dungeon.start, party);
        QVERIFY(
            textOf(read->dungeon)
                .contains(
                    R"(<param name="Count">2</param><param name="Limit">1000</param><param name="Monster">Grave Hound</param>)"));
    }

    void itsOwnCatalogsAreSavedBesideItOnce()
    {
        const ScratchFolder folder;
        for (int round = 0; round < 2; ++round)
            QCOMPARE(messageOf(saveDungeon(imported(keep().bytes())->dungeon, folder.path("a.dungeon"))), "");
        QCOMPARE(QDir(folder.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 (QStringList{"a-files", "a.dungeon"}));
        QVERIFY(loadDungeon(folder.path("a.dungeon"), builtInCatalogs())->catalogs.champions.find(u"Wu Tse"));

        folder.write("a-files/catalogs/champions.xml", "<champions/>");
        QCOMPARE(messageOf(saveDungeon(imported(keep().bytes())->dungeon, folder.path("a.dungeon"))), "");
        QCOMPARE(folder.read("a-files/catalogs/champions.xml"), "<champions/>");
        QVERIFY(folder.read("a.dungeon").contains(R"(catalogs="a-files-2/catalogs")"));
    }

    void everyItemAndCreatureHasARoleAndKeysDiffer()
    {
        DatSketch file;
        file.map({QString(32, '.'), QString(32, '.')});
        for (int type = 6; type <= 24; ++type)
            file.item({0, 0}, 0, DatSketch::Other, type);
        for (const auto& [kind, count] : {std::pair(DatSketch::Weapon, 46),
                                          {DatSketch::Armour, 58},
                                          {DatSketch::Other, 53},
                                          {DatSketch::Potion, 21}}) {
            for (int type = 0; type < count; ++type)
                file.item({1, 0}, 0, kind, kind == DatSketch::Potion ? type << 8 : type);
        }
        for (int creature = 0; creature < 27; ++creature)
            file.put({creature, 1}, file.record(DatSketch::Group, {0xfffe, creature, 1, 0, 0, 0, 0}));
        const Result<Import> read = imported(file.bytes());
        QVERIFY2(!read->report.has(Report::Kind::LeftOut), qPrintable(reportOf(*read)));
        std::set<QString> pictures;
        for (const Item& item : read->dungeon.levels[0].things({0, 0}).items)
            pictures.insert(read->dungeon.catalogs.items[item.type].image.name);
        QCOMPARE(pictures.size(), 19U);
    }

    void whatCannotComeOverIsReportedWithItsPlace()
    {
        DatSketch file;
        file.map({"....", "#..#"}).item({1, 0}, 0, DatSketch::Weapon, 99).sensor({2, 0}, 0, {.type = 50});
        const int sword = file.record(DatSketch::Weapon, {10});
        file.put({3, 0}, sword).put({1, 1}, sword).sensor({0, 1}, 0, {.type = 1, .local = 10});
        const QString report = reportOf(*imported(file.bytes()));
        for (const char* expected :
             {"0 of 2 sensors", "unknown type weapon 99. [Level 0: 1,0]", "unknown type 50. [Level 0: 2,0]",
              "listed already. [Level 0: 3,0]", "grants experience. [Level 0: 0,1]", "add an Exit"})
            QVERIFY2(report.contains(expected), qPrintable(report));
    }

    void aFaultIsNamed_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const QByteArray& bytes, const char* cause) {
            QTest::newRow(name) << bytes << cause;
        };
        const QByteArray whole = keep().bytes(QSysInfo::BigEndian, true);
        const QByteArray packed = DatSketch::compressed(whole, QSysInfo::BigEndian);
        row("empty", {}, "empty");
        row("prose", QByteArray("Not a dungeon. ").repeated(9), "not a dungeon of Dungeon Master");
        row("cut", whole.chopped(9), "cut short");
        row("changed", QByteArray(whole).replace(whole.size() - 5, 1, "!"), "checksum");
        row("extended", " Extended Features " + whole, "CSBwin");
        row("sequel's descriptor", keep().bytes().replace(47, 1, "!"), "Dungeon Master II");
        row("sequel's square", keep().square({0, 0}, 0xe0).bytes(), "Dungeon Master II");
        row("start", keep().start({20, 20}, Direction::North).bytes(), "starts outside");
        row("cut and compressed", packed.chopped(9), "cut short");
        row("bomb", QByteArray(packed).replace(2, 1, "\x7f"), "limit of 1 MB");
        row("cut save", keep().inSavedGame({}).first(2000), "cut short");
    }

    void aFaultIsNamed()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, cause);
        const QString message = messageOf(imported(bytes));
        QVERIFY2(message.startsWith("DUNGEON.DAT: ") && message.contains(cause), qPrintable(message));
    }
};

const Registered<DatFileTest> datFileTest;

} // namespace dm::test

#include "DatFileTest.moc"
