#include "common/io/DungeonFile.h"
#include "tests/common/Samples.h"
#include "tests/support/Fixtures.h"
#include "tests/support/ScratchFolder.h"
#include "tests/support/TestSuite.h"

#include <QRandomGenerator>
#include <QStringEncoder>
#include <QTest>

namespace dm::test {
namespace {

Result<Dungeon> parse(const QByteArray& bytes)
{
    return readDungeon(bytes, "sample.dungeon", builtInCatalogs());
}

/// The types of a tile's faces: north, east, south, west.
QString faces(const Dungeon& dungeon, TilePos pos)
{
    QStringList names;
    for (const Direction side : allDirections)
        names.append(dungeon.wallType(0, {pos, side}).name);
    return names.join(',');
}

QByteArray changed(const char* from, const QByteArray& to)
{
    QByteArray bytes = hall();
    return bytes.replace(bytes.indexOf(from), static_cast<qsizetype>(qstrlen(from)), to);
}

/// Levels of solid rock, a line each from line 2.
QByteArray solid(int levels, int width, int height)
{
    const QByteArray edges = "<row>" + QByteArray("+-").repeated(width) + "+</row>";
    const QByteArray plan = edges + ("<row>" + QByteArray("|#").repeated(width) + "|</row>" + edges).repeated(height);
    QByteArray bytes = "<dungeon format='1'><start level='0' x='0' y='0'/>";
    for (int i = 0; i < levels; ++i)
        bytes += "\n<level name='" + QByteArray::number(i) + "'><plan>" + plan + "</plan></level>";
    return bytes + "</dungeon>";
}

void addRefusal(const QByteArray& bytes, int line, const char* cause)
{
    QTest::newRow(cause) << bytes << line << cause;
}

void addBadPlans()
{
    addRefusal(changed("|. . .|", "|. . ."), 7, "has 6 characters");
    addRefusal(changed("+-+-+-+", "+-+-+"), 6, "has 5 characters");
    addRefusal(changed("|. .|#|", "|. .|#|.|"), 9, "has 9 characters");
    addRefusal(changed("|. .|#|", ""), 9, "has 0 characters");
    addRefusal(changed("<row>|. .|#|</row>\n      <row>+-+-+-+</row>", "<row>|. .|#|</row>"), 5, "odd number");
    addRefusal(changed("|. . .|", "|. X .|"), 7, R"(character 4 of this row is "X")");
    addRefusal(changed("|. . .|", "|.\t. .|"), 7, "U+0009");
    addRefusal(changed("|. . .|", "|.\u00a0. .|"), 7, "U+00A0");
    addRefusal(changed("+ +-+-+", " + +-+-+"), 8, "a corner belongs there");
    addRefusal(changed("<plan>", "<marker x='0' y='0'/><plan>"), 4, "must begin with its <plan>");
    addRefusal(solid(1, 1025, 1), 2, "over the limit of 1024 x 1024");
    addRefusal(solid(1, 1, 1025), 2, "limit of 1024 x 1024 tiles a level");
    addRefusal(solid(513, 1, 1), 514, "limit of 512 levels");
}

void addBadElements()
{
    addRefusal(hall("<item x='0' y='0' type='Sack'>" + QByteArray("\n<item type='Sack'>").repeated(100000)), 17,
               "limit of 4 items inside one another");
    addRefusal(hall("<item x='0' y='0' type='Sack'><item type='Apple' id='pippin'/></item>"), 12,
               R"(no attribute called "id")");
    addRefusal(changed(R"(name="Hall">)", "name='Hall' light='101'>"), 4, "from 0 to 100");
    addRefusal(hall("<tile x='3' y='0'/>"), 12, "from 0 to 2");
    addRefusal(hall("<tile x='0' y='one'/>"), 12, R"(y of <tile> is "one")");
    addRefusal(hall("<tile x='0' y='0'/>\n<tile x='0' y='0'/>"), 13, "line 12 already describes this tile");
    addRefusal(hall("<wall x='0' y='0' side='east'/>\n<wall x='0' y='0' side='East'/>"), 13, "describes this face");
    addRefusal(hall("<rail x='1' y='1' type='Curve'/><rail x='1' y='1' type='Curve'/>"), 12, "has a <rail> already");
    addRefusal(hall("<wall x='0' y='0' side='up'/>"), 12, "north, east, south or west");
    addRefusal(hall("<item x='0' y='0' corner='n' type='Sword'/>"), 12, "nw, ne, se or sw");
    addRefusal(hall("<item x='0' y='0'/>"), 12, R"(attribute "type")");
    addRefusal(hall("<monster x='0' y='0' type='Skeleton' count='0'/>"), 12, "count of <monster>");
    addRefusal(hall("<item x='0' y='0' side='north' corner='nw' type='Sword'/>"), 12, "but not in both");
    addRefusal(hall("<item x='0' y='0' side='nw' type='Sword'/>"), 12, R"(side is "nw")");
    addRefusal(hall("<device x='0' y='0'/>"), 12, "<device> needs a value");
    addRefusal(hall("<device x='0' y='2' type='Relay'/>"), 12, "y of <device>");
    addRefusal(hall("<device x='0' y='0' side='east' type='Wall Decoration'/>"), 12, R"(no attribute called "side")");
    addRefusal(changed(R"(name="Hall")", "name='Hall' offsetx='1.5'"), 4, "offsetx of <level>");
    addRefusal(changed(R"(name="Hall")", "name='Hall' offsety='-1048577'"), 4, "from -1048576 to 1048576");
    addRefusal(hall("<trap/>"), 12, "<trap> does not belong");
    addRefusal(hall("<marker x='0' y='0' colour='red'/>"), 12, R"(no attribute called "colour")");
    addRefusal(hall("\nto do\n"), 13, R"(the text "to do")");
    addRefusal(hall({}, "<wire from='a' event='on' to='b' action='open' delay='-1'/>"), 13, "delay of <wire>");
    const auto door = [](const QByteArray& params) {
        return hall("<tile x='1' y='0' type='Door'>\n" + params + "</tile>");
    };
    addRefusal(door("<param name='pos'>half</param>"), 13, "a whole number from 0 to 100");
    addRefusal(door("<param name='pos'>half</param>"), 13, R"(pos is "half")");
    addRefusal(door("<param name='hasButton'>maybe</param>"), 13, "true or false");
    addRefusal(door("<param name='pos'>0</param><param name='POS'>2</param>"), 13, "given twice");
    addRefusal(door("<param name='Type'><b>Ra</b></param>"), 13, "<b> does not belong");
}

} // namespace

class DungeonReadTest : public QObject {
    Q_OBJECT

private slots:
    /// Wide rows are read several tiles at a time.
    void aFaceIsOpenWhereABlankEdgeHasFloorOnBothSides()
    {
        QRandomGenerator dice(7);
        for (int width = 1; width <= 20; ++width) {
            QByteArrayList rows(9, QByteArray(2 * width + 1, '+'));
            for (int y = 0; y < rows.size(); ++y) {
                for (int x = 1 - y % 2; x <= 2 * width; x += 2 - y % 2)
                    rows[y][x] = (x % 2 == y % 2 ? "...#" : "  |-")[dice.bounded(4)];
            }
            const Result<Dungeon> dungeon =
                parse("<dungeon format='1'><start level='a' x='0' y='0'/><level name='a'><plan><row>" +
                      rows.join("</row><row>") + "</row></plan></level></dungeon>");
            QVERIFY(dungeon);
            const Level& level = dungeon->levels.first();
            const auto isFloor = [&](TilePos pos) {
                return level.contains(pos) && rows[2 * pos.y + 1][2 * pos.x + 1] == '.';
            };
            level.forEachTile([&](TilePos pos) {
                QVERIFY(level.tile(pos) == (isFloor(pos) ? groundTile : emptyTile));
                for (const Direction side : allDirections) {
                    const TilePos next = pos.moved(side);
                    const bool isOpen =
                        isFloor(pos) && isFloor(next) && rows[pos.y + next.y + 1][pos.x + next.x + 1] == ' ';
                    QVERIFY(level.wall({pos, side}) == (isOpen ? nothingWall : simpleWall));
                }
            });
        }
    }

    void thePlanGivesTilesAndFaces()
    {
        const Dungeon dungeon = dungeonFrom(hall());
        QCOMPARE(dungeon.start, Pose({{0, {0, 0}}, Direction::East}));
        QCOMPARE(dungeon.levels[0].width(), 3);
        QCOMPARE(dungeon.levels[0].height(), 2);
        QCOMPARE(dungeon.levels[0].tile({2, 0}), groundTile);
        QCOMPARE(dungeon.levels[0].tile({2, 1}), emptyTile);
        QCOMPARE(faces(dungeon, {0, 0}), "Simple,Nothing,Nothing,Simple");
        QCOMPARE(faces(dungeon, {1, 1}), "Simple,Simple,Simple,Nothing");
    }

    void facesTowardRockAndTheEdgeNeedNotBeDrawn()
    {
        const QByteArray bare = hall()
                                    .replace("+-+-+-+", "+ + + +")
                                    .replace("|. . .|", " . . . ")
                                    .replace("+ +-+-+", "+ +-+ +")
                                    .replace("|. .|#|", " . . # ");
        QCOMPARE(writeDungeon(dungeonFrom(bare), {}), hall());
    }

    void aWallElementChangesOneFace()
    {
        const Dungeon dungeon = dungeonFrom(hall("<wall x='0' y='0' side='east' type='Portrait'/>"));
        QCOMPARE(faces(dungeon, {0, 0}), "Simple,Portrait,Nothing,Simple");
        QCOMPARE(faces(dungeon, {1, 0}), "Simple,Nothing,Simple,Nothing");
    }

    void aTileElementOverridesThePlan()
    {
        const Dungeon dungeon = dungeonFrom(hall("<tile x='1' y='0' type='Empty'/><tile x='2' y='1' type='Exit'/>"));
        QCOMPARE(faces(dungeon, {0, 0}), "Simple,Simple,Nothing,Simple");
        QCOMPARE(dungeon.tileType({0, {2, 1}}).name, "Exit");
    }

    void aWallWithNoTypeFollowsALaterTile()
    {
        const auto dungeon = parse(hall("<wall x='0' y='0' side='east' id='face'/><tile x='1' y='0' type='Empty'/>"));
        QCOMPARE(messageOf(dungeon), "");
        QVERIFY(dungeon->levels[0].wall({{0, 0}, Direction::East}) == simpleWall);
    }

    void offsetsPlaceLevelsInTheStack()
    {
        const QByteArray lower = "<level name='Cellar' offsety='-1' "
                                 "offsetx='5'><plan><row>+-+</row><row>|.|</row><row>+-+</row></plan></level>";
        const Dungeon dungeon =
            dungeonFrom(hall({}, lower).replace(R"(name="Hall")", "name='Hall' offsetx='3' offsety='-2'"));
        QCOMPARE(dungeon.levels[0].offset, TilePos(3, -2));
        QCOMPARE(dungeon.placeBelow({0, {2, 1}}), Place(1, {0, 0}));
        QCOMPARE(dungeon.placeBelow({1, {0, 0}}, -1), Place(0, {2, 1}));
        QVERIFY(!dungeon.placeBelow({0, {0, 0}}));
    }

    void readsDevicesAndItemsOnASide()
    {
        const Dungeon dungeon = dungeonFrom(hall("<item x='2' y='1' side=' East' type='Torch'/>"
                                                 "<device x='2' y='1' type='wall decoration' id='flag'>"
                                                 "<param name='x'>-37</param></device>"));
        const Things things = dungeon.levels[0].things({2, 1});
        QCOMPARE(things.items.size(), 1);
        QCOMPARE(things.items[0].side, Direction::East);
        QCOMPARE(things.devices.size(), 1);
        const auto& [type, details] = things.devices[0];
        QCOMPARE(details.id, "flag");
        QCOMPARE(dungeon.catalogs.devices[type].mechanism, MechanismKind::WallDecoration);
        QCOMPARE(dungeon.catalogs.devices[type].number(details.params, u"X"), -37);
    }

    void readsEachEncodingAndLineEnd_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QString text = QString(hall()).replace("Sample", "Über");
        const auto encoded = [&](const QString& declared, QStringEncoder::Encoding encoding) -> QByteArray {
            return QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(QString(text).replace("UTF-8", declared));
        };
        QTest::newRow("CRLF") << text.toUtf8().replace("\n", "\r\n");
        QTest::newRow("CR") << text.toUtf8().replace("\n", "\r");
        QTest::newRow("BOM") << encoded("UTF-8", QStringEncoder::Utf8);
        QTest::newRow("ISO-8859-1") << encoded("ISO-8859-1", QStringEncoder::Latin1);
        QTest::newRow("UTF-16LE") << encoded("UTF-16", QStringEncoder::Utf16LE);
        QTest::newRow("UTF-16BE") << encoded("UTF-16", QStringEncoder::Utf16BE);
        QTest::newRow("no declaration") << text.section('\n', 1).toUtf8();
    }

    void readsEachEncodingAndLineEnd()
    {
        QFETCH(const QByteArray, bytes);
        const auto dungeon = parse(bytes);
        QCOMPARE(messageOf(dungeon), "");
        QCOMPARE(writeDungeon(*dungeon, {}), hall().replace("Sample", "Über"));
    }

    void refuses_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("cause");
        addRefusal("", 1, "empty");
        addRefusal("<map/>", 1, "not a dungeon");
        addRefusal(hall() + "more", 14, "not well-formed");
        addRefusal(hall("<marker x='0' y='0' id='\xdc"
                        "ber'/>"),
                   12, "not in UTF-8");
        addRefusal(changed("<dungeon", "<!DOCTYPE dungeon [<!ENTITY a 'b'>]><dungeon"), 2, "entities");
        addRefusal(changed(R"(format="1")", "weather='fog' format='2'"), 2, "update");
        addRefusal(changed(R"(format="1")", "format='0'"), 2, "format of <dungeon>");
        addRefusal(withOwnCatalogs(hall()), 2, "catalogs folder is missing");
        addRefusal("<dungeon format='1'/>", 1, "no <level>");
        addRefusal(changed(R"(<start level="Hall" x="0" y="0" facing="east"/>)", ""), 2, "no <start>");
        addRefusal(changed(R"(level="Hall")", "level='Attic'"), 3, "no such level");
        addRefusal(changed(R"(y="0")", "y='2'"), 3, "outside its level");
        addRefusal(hall({}, "<start level='Hall' x='0' y='0'/>"), 13, "already gives the start");
        addRefusal(hall({}, "<level name='hall'/>"), 13, "already a level");
        addBadPlans();
        addBadElements();
    }

    void refuses()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, cause);
        const auto dungeon = parse(bytes);
        QVERIFY2(messageOf(dungeon).contains(cause), qPrintable(messageOf(dungeon)));
        QCOMPARE(dungeon.error().file, "sample.dungeon");
        QTEST(dungeon.error().line, "line");
    }

    void refusesAFileCutShortAnywhere()
    {
        const QByteArray whole = hall("<tile x='1' y='0' type='Door'><param name='pos'>40</param></tile>\n").trimmed();
        for (qsizetype size = 0; size < whole.size(); ++size) {
            const auto dungeon = parse(whole.first(size));
            QVERIFY2(!dungeon, whole.first(size).constData());
            QCOMPARE(dungeon.error().line, whole.first(size).count('\n') + 1);
        }
    }

    void acceptsWhatIsAtALimit()
    {
        QCOMPARE(messageOf(parse(solid(1, 1024, 1))), "");
        QCOMPARE(messageOf(parse(solid(1, 1, 1024))), "");
        QCOMPARE(messageOf(parse(solid(512, 1, 1))), "");
    }

    void refusesTooManyTilesInAll()
    {
        QCOMPARE(messageOf(parse(solid(33, 1024, 1024))),
                 "sample.dungeon:34: the dungeon is over the limit of 33554432 tiles in all");
    }

    void refusesTooLargeAFileUnread()
    {
        const ScratchFolder folder;
        const QString path = folder.write("huge.dungeon", hall());
        QVERIFY(QFile::resize(path, limits::fileBytes + 1));
        QVERIFY(messageOf(loadDungeon(path, builtInCatalogs())).contains("limit of 256 MB"));
    }
};

const Registered<DungeonReadTest> dungeonReadTest;

} // namespace dm::test

#include "DungeonReadTest.moc"
