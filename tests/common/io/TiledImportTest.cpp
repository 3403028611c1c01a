#include "common/check/Check.h"
#include "common/io/Formats.h"
#include "common/io/tiled/TiledFile.h"
#include "tests/common/Samples.h"
#include "tests/common/io/ImportText.h"
#include "tests/support/Fixtures.h"
#include "tests/support/TestSuite.h"

#include <QTest>

namespace dm::test {

/// Maps that were not exported by us.
class TiledImportTest : public QObject {
    Q_OBJECT

    static constexpr auto classes =
        "<tileset firstgid='1' name='t' tilewidth='16' tileheight='16'><image source='gone.png'/>"
        "<tile id='3' type='door'/><tile id='4' class='Empty'/><tile id='5' type='Rails'/><tile id='6' type='Curve'/>"
        "<tile id='7' type='Lever'/><tile id='90' type='Skeleton'><properties><property name='count' type='int' "
        "value='2'/>"
        "</properties></tile></tileset>";

    static QByteArray tmx(QSize size, const QByteArray& body, const QByteArray& attributes = "orientation='orthogonal'")
    {
        return "<map " + attributes + sizeOf(size) + " tilewidth='16' tileheight='16'>\n" + classes + body + "</map>";
    }

    static QByteArray sizeOf(QSize size)
    {
        return " width='" + QByteArray::number(size.width()) + "' height='" + QByteArray::number(size.height()) + "'";
    }
    static QByteArray layer(QSize size, const QByteArray& data, const QByteArray& name = "L")
    {
        return "<layer name='" + name + "'" + sizeOf(size) + "><data" + data + "</data></layer>";
    }
    static QByteArray csv(QSize size, const QByteArray& cells, const QByteArray& name = "L")
    {
        return layer(size, " encoding='csv'>" + cells, name);
    }

    static QByteArray tmj(const QByteArray& rest)
    {
        return R"({"orientation":"orthogonal","width":2,"height":2,"tilewidth":16,"tileheight":16,)" + rest + '}';
    }

    static Result<Import> imported(const QByteArray& bytes, FileContents others = {}, const tiled::Uses& uses = {})
    {
        const QString suffix = bytes.startsWith('{') ? "tmj" : "tmx";
        QByteArray sample = bytes;
        for (const auto& [name, contents] : others.asKeyValueRange())
            sample += "\n@@" + name.toUtf8() + '\n' + contents;
        offerSample(suffix, sample);
        others.insert("a." + suffix, bytes);
        const Result<tiled::Map> map = tiled::loadMap(Location::holding("maps", others) / ("a." + suffix));
        return map ? tiled::importMap(*map, builtInCatalogs(), uses) : map.error();
    }

    /// The initial of each tile's type, with a slash between rows.
    static QString tilesOf(const Result<Import>& read)
    {
        if (!read)
            return read.error().message();
        QString initials;
        read->dungeon.levels[0].forEachTile([&](TilePos pos) {
            initials += (pos.x == 0 && pos.y > 0 ? "/" : "") + read->dungeon.tileType({0, pos}).name.left(1);
        });
        return initials;
    }

    /// What the dungeon's file and the report lack of these.
    static QString lacking(const Result<Import>& read, const QByteArrayList& expected)
    {
        if (!read)
            return read.error().message();
        const QByteArray text = onOneLine(read->dungeon).replace('"', '\'') + reportOf(*read).toUtf8();
        for (const QByteArray& part : expected) {
            if (!text.contains(part))
                return part + " is not in " + text;
        }
        return {};
    }

private slots:
    void everyEncodingReadsAlike_data()
    {
        QTest::addColumn<QByteArray>("map");
        const auto row = [](const char* name, const QByteArray& data) {
            QTest::newRow(name) << tmx({2, 2}, layer({2, 2}, data));
        };
        // The cells are 1, 0, a door with every flag set, and 1.
        row("csv", " encoding='csv'>\r\n1, 0,\r\n4026531844,1\r\n");
        row("xml", "><tile gid='1'/><tile/><tile gid='4026531844'/><tile gid='1'/>");
        row("base64", " encoding='base64'>\n  AQAAAAAAAAAEAADwAQAAAA==\n");
        row("zlib", " encoding='base64' compression='zlib'>eJxjZIAAFgaGD4xAGgAE9AD3");
        row("gzip", " encoding='base64' compression='gzip'>H4sIAAAAAAACA2NkgAAWBoYPjEAaAAbjETYQAAAA");
        row("zstd", " encoding='base64' compression='zstd'>KLUv/SAQgQAAAQAAAAAAAAAEAADwAQAAAA==");
        const QByteArray start = R"("layers":[{"type":"tilelayer","width":2,"height":2,)";
        QTest::newRow("json") << tmj(R"("tilesets":[{"firstgid":1,"tiles":[{"id":3,"class":"Door"}]}],)" + start +
                                     R"("data":[1,0,4026531844,1]}])");
        QTest::newRow("old json") << tmj(
            R"("version":1,"tilesets":[{"firstgid":1,"tiles":{"3":{"type":"Door"}}}],)" + start +
            R"("encoding":"base64","compression":"zlib","data":"eJxjZIAAFgaGD4xAGgAE9AD3"}])");
    }

    void everyEncodingReadsAlike()
    {
        QFETCH(const QByteArray, map);
        QCOMPARE(tilesOf(imported(map)), "GE/DG");
    }

    void anInfiniteMapIsAsLargeAsItsUsedCells()
    {
        const QByteArray chunks = " encoding='csv'><chunk x='-2' y='-2' width='2' height='2'>0,0,0,1</chunk><chunk "
                                  "x='0' y='0' width='2' height='2'>1,5,0,0</chunk>";
        const auto read = imported(tmx({1, 1},
                                       layer({1, 1}, chunks) + layer({1, 1}, " encoding='csv'>") +
                                           "<objectgroup><object x='-0.5' y='-16' name='here'/></objectgroup>",
                                       "orientation='orthogonal' infinite='1'"));
        QCOMPARE(tilesOf(read), "GEE/EGE");
        QCOMPARE(lacking(read, {"<marker x='0' y='0' id='here'/>", "cell -1,-1"}), "");
    }

    void groupsPassOnTheirOffsetsAndHiddenLayersCount()
    {
        const auto read =
            imported(tmx({3, 1}, "<group offsetx='10' visible='0'><group offsetx='6'>" + csv({3, 1}, "1,0,0") +
                                     "<objectgroup offsetx='16'><object type='Sword' x='12' "
                                     "y='2'/></objectgroup></group><imagelayer name='Sky'/></group>"));
        QCOMPARE(tilesOf(read), "EGE");
        QCOMPARE(lacking(read, {"<item x='2' y='0' corner='ne' type='Sword'/>", "Left out: The image layer \"Sky\""}),
                 "");
    }

    void objectsBecomeThingsOrMarkers()
    {
        const QByteArray objects =
            "<object id='1' gid='2147483739' x='16' y='32' width='16' height='16' rotation='0'/>"
            "<object id='2' class=' teleporter ' name='jump' x='32' y='0' width='16' height='16'><properties>"
            "<property name='target' type='object' value='3'/><property name='isSilent' type='bool' value='true'/>"
            "<property name='isHidden' value='perhaps'/><property name='mood' value='blue'/></properties></object>"
            "<object id='3' type='Tree' x='0' y='16'><properties><property name='song'>la\nla</property>"
            "<property name='size' type='class'><properties><property name='w' type='int' "
            "value='3'/></properties></property></properties><point/></object>"
            "<object id='4' type='Trigger Area' name='JUMP' x='0' y='0' width='48' height='32'/>"
            "<object id='5' type='Start' x='20' y='4' rotation='90'/><object id='6' x='900' y='-900'/>"
            "<object id='7' type='Apple'><properties><property name='inside' type='object' "
            "value='1'/></properties></object>"
            "<object id='8' type='Wire'><properties><property name='from' type='object' value='4'/><property "
            "name='event' value='Entered'/>"
            "<property name='to' value='jump'/><property name='action' value='close'/></properties></object>";
        QCOMPARE(
            lacking(imported(tmx({3, 2}, csv({3, 2}, "1,1,1,1,1,1") + "<objectgroup>" + objects + "</objectgroup>")),
                    {"<monster x='1' y='1' type='Skeleton' count='2' facing='north'><item type='Apple'/>",
                     "id='jump'><param name='isSilent'>true</param><param name='mood'>blue</param>",
                     "blue</param><param name='Target'>object-3</param>",
                     "<marker x='0' y='1' id='object-3'><param name='Note'>Tree song: la la size: w=3</param>",
                     "id='JUMP-2'><param name='Height'>2</param><param name='Width'>3</param>",
                     "<start level='Level 1' x='1' y='0' facing='east'/>",
                     "<wire from='JUMP-2' event='entered' to='jump' action='close'/>",
                     "isHidden of Teleporter is \"perhaps\"", "moved to its edge. [Level 1: 2,0]"}),
            "");
    }

    void whatIsCoveredOrReshapedIsReported()
    {
        const QByteArray objects = "<object type='Pit' name='a'/><object type='Pit' name='b'/><object type='Pit' "
                                   "x='16' width='32' height='16'/>"
                                   "<object type='Inscription' x='32'><text>Hello</text></object>";
        QCOMPARE(
            lacking(imported(tmx({3, 1}, "<tileset firstgid='99'><tile id='0' type='Grass'/></tileset>" +
                                             csv({3, 1}, "99,1,99") + "<objectgroup>" + objects + "</objectgroup>")),
                    {"covers: Pit. [Level 1: 0,0]", "only on its first. [Level 1: 1,0]", "<param name='Text'>Hello<",
                     "are Ground. [Level 1: 0,0 2,0]"}),
            "");
    }

    void templatesAndTilesetsComeFromTheirOwnFolders()
    {
        const FileContents files{
            {"parts/key.tx", "<template><tileset firstgid='7' source='../sets/items.tsj'/><object gid='7' name='key' "
                             "width='16' height='16'/></template>"},
            {"parts/note.tj",
             R"({"object":{"type":"Scroll","properties":[{"name":"Text","value":"old"},{"name":"Spell","value":"Fog"}]}})"},
            {"sets/items.tsj", R"({"objectalignment":"topleft","tiles":[{"id":0,"type":"Gold Key"}]})"}};
        const QByteArray objects =
            "<object template='parts/key.tx' x='16' y='16'/><object template='lost.tx'/>"
            "<object template='parts/note.tj'><properties><property name='Text' value='new'/></properties></object>";
        QCOMPARE(lacking(imported(tmx({2, 2}, "<tileset firstgid='200' source='lost.tsx'/><objectgroup>" + objects +
                                                  "</objectgroup>"),
                                  files),
                         {"<item x='1' y='1' corner='nw' type='Gold Key' id='key'/>",
                          "<param name='Spell'>Fog</param><param name='Text'>new</param>", "lost.tx is missing",
                          "lost.tsx is missing"}),
                 "");
    }

    void doorsGetTheirSidesAndFlipsTurnAFace()
    {
        const auto read = imported(tmx({3, 1}, csv({3, 1}, "1,4,2684354568")));
        QCOMPARE(lacking(read, {"side='north' type='Door Side'", "side='south' type='Door Side'",
                                "<wall x='2' y='0' side='east' type='Lever'/>"}),
                 "");
    }

    void aLeverOnRockFacesTheFloorAndRailsDigTheirWay()
    {
        const auto read = imported(tmx({3, 2}, csv({3, 2}, "5,5,5,1,5,5") + csv({3, 2}, "8,0,0,0,6,6")));
        QCOMPARE(tilesOf(read), "EEE/GGG");
        QCOMPARE(lacking(read, {"<wall x='0' y='1' side='north' type='Lever'/>"}), "");
    }

    void theAuthorSaysWhichTilesAreRock()
    {
        const QByteArray map = tmx({3, 1}, csv({3, 1}, "1,2,1") + csv({3, 1}, "0,3,2"));
        QCOMPARE(tilesOf(imported(map)), "GGG");
        QCOMPARE(tilesOf(imported(map, {}, {{2, tiled::Use::Rock}})), "GEE");
    }

    void paintedRailsJoin_data()
    {
        QTest::addColumn<QByteArray>("layers");
        const QByteArray shape = "X,X,X,0, X,0,X,X, X,X,X,0";
        QTest::newRow("by class") << csv({4, 3}, QByteArray(shape).replace('X', '6'));
        QTest::newRow("by layer") << csv({4, 3}, QByteArray(shape).replace('X', '1'), "Rails");
        QTest::newRow("pieces that do not fit") << csv({4, 3}, QByteArray(shape).replace('X', '7'));
    }

    void paintedRailsJoin()
    {
        QFETCH(const QByteArray, layers);
        const auto read = imported(tmx({4, 3}, layers));
        QCOMPARE(lacking(read, {"x='0' y='0' type='Curve'", "x='1' y='0' type='Straight'", " Switch'",
                                "x='3' y='1' type='Buffer' facing='east'"}),
                 "");
        QCOMPARE(checkDungeon(read->dungeon, ArtLibrary(dataFolder())).value(0).message, "");
    }

    void aFaultIsNamed_data()
    {
        QTest::addColumn<QByteArray>("map");
        QTest::addColumn<QString>("cause");
        int number = 0;
        const auto row = [&](const QByteArray& map, const char* cause) {
            QTest::addRow("%d %s", ++number, cause) << map << cause;
        };
        for (const char* orientation : {"isometric", "staggered", "hexagonal", "oblique"})
            row(tmx({1, 1}, {}, "orientation='" + QByteArray(orientation) + "'"), orientation);
        row(tmx({2, 2}, csv({2, 2}, "1,1,1", "Floor")),
            R"(a.tmx:2: the layer "Floor" cannot be read: its data has 3 cells)");
        row(tmx({1, 1}, csv({1, 1}, "one")), "not the number of a tile");
        row(tmx({1, 1}, layer({1, 1}, " encoding='base64'>*")), "not base64");
        row(tmx({1, 1}, layer({1, 1}, " encoding='base64' compression='lzma'>AAAA")), R"("lzma" is not supported)");
        row(tmx({2, 2}, layer({2, 2}, " encoding='base64' compression='zstd'>eJxjZIAAFgaGD4xAGgAE9AD3")), "damaged");
        row(tmx({1, 1}, layer({1, 1}, " encoding='base64' compression='zstd'>KLUv/SAQgQAAAQAAAAAAAAAEAADwAQAAAA==")),
            "more than the 1 cells");
        row(tmx({1, 1}, layer({1, 1}, " encoding='base64' compression='zlib'>" +
                                          qCompress(QByteArray(1 << 20, 0)).sliced(4).toBase64())),
            "more than the 1 cells");
        row(tmx({1025, 1}, {}), "limit of 1024 x 1024");
        row(tmx({1, 1},
                layer({1, 1}, " encoding='csv'><chunk x='0' y='0' width='1' height='1'>1</chunk><chunk x='5000' y='0' "
                              "width='1' height='1'>1</chunk>"),
                "orientation='orthogonal' infinite='1'"),
            "span 5001 x 1");
        row(tmx({1, 1}, QByteArray("<group>").repeated(99)), "nested");
        row(tmx({1, 1}, {}).chopped(3), "cut short");
        row(tmx({1, 1}, "<properties><property name='dm:format' value='2'/></properties>"), "update");
        const QByteArray wordy =
            "<tileset firstgid='99'><tile id='0' type='Scroll'><properties><property name='Text' value='" +
            QByteArray(100000, 'a') + "'/></properties></tile></tileset>";
        row(tmx({1, 1}, wordy + "<objectgroup>" + QByteArray("<object gid='99'/>").repeated(3000) + "</objectgroup>"),
            "limit of 256 MB");
        row(tmx({60, 50}, wordy + csv({60, 50}, QByteArray("99,").repeated(3000))), "limit of 256 MB");
        row("<tileset/>", "not a Tiled map");
        row(R"({"name":"package"})", "not a Tiled map");
        row(tmj(R"("layers":[{"type":"tilelayer","width":1,"height":1,"data":[-1]}])"), "not the number of a tile");
        row(tmj("\n\"layers\":["), "a.tmj:2: not JSON");
    }

    void aFaultIsNamed()
    {
        QFETCH(const QByteArray, map);
        QFETCH(const QString, cause);
        const QString message = messageOf(imported(map));
        QVERIFY2(message.startsWith("maps/a.tm") && message.contains(cause), qPrintable(message));
    }
};

const Registered<TiledImportTest> tiledImportTest;

} // namespace dm::test

#include "TiledImportTest.moc"
