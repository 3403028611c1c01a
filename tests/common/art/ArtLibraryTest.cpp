#include "common/art/ArtLibrary.h"
#include "common/art/SpriteSheet.h"
#include "tests/support/Fixtures.h"
#include "tests/support/ScratchFolder.h"
#include "tests/support/TestSuite.h"

#include <QTest>

namespace dm::test {
namespace {

/// A folder with a 4 x 2 picture that is red but for a blue pixel at 2, 0.
class ArtFolderFixture {
public:
    explicit ArtFolderFixture(const QString& pictureName, const QByteArray& sheet = {})
    {
        QImage image(4, 2, QImage::Format_RGB32);
        image.fill(Qt::red);
        image.setPixelColor(2, 0, Qt::blue);
        QVERIFY(image.save(m_folder.path(pictureName), "PNG"));
        if (!sheet.isEmpty())
            m_folder.write("sheet.json", sheet);
    }

    ImageRef operator[](const QString& name) const { return {name, m_folder.path()}; }

private:
    ScratchFolder m_folder;
};

} // namespace

class ArtLibraryTest : public QObject {
    Q_OBJECT

private slots:
    void theContractsNamesAreBuiltIn()
    {
        const ArtLibrary art(dataFolder());
        for (const QString name :
             {"Tile.png", "DoorSide.png", "Wooden_Door_1.png", "Wooden_Door_2.png", "wooden_door_3.PNG"})
            QVERIFY2(art.find({name, {}}), qPrintable(name));
        QVERIFY(art.errors().isEmpty());
    }

    void everyPictureThatABuiltInCatalogNamesIsThere()
    {
        const Catalogs& catalogs = builtInCatalogs();
        QList<ImageRef> images;
        forEachCatalog(catalogs, [&](const auto&, const auto& catalog) {
            for (const TypeDef& type : catalog.types())
                images << type.image;
        });
        for (const TileType& tile : catalogs.tiles.types())
            images << tile.look;
        for (const WallType& wall : catalogs.walls.types())
            images << wall.look;
        for (const DoorType& door : catalogs.doors.types())
            images << door.leaves[0] << door.leaves[1] << door.leaves[2];
        const ArtLibrary art(dataFolder());
        for (const ImageRef& image : images)
            QVERIFY2(image.isEmpty() || art.find(image), qPrintable(image.name));
    }

    void aFileBesideTheCatalogWinsAndBorrowsNoBuiltInPieces()
    {
        const ArtFolderFixture folder("SWORD.PNG");
        const ArtLibrary art(dataFolder());
        QCOMPARE(art.sprite(folder[" Sword.png "]).image().size(), QSize(4, 2));
        QVERIFY(!art.findPiece(folder["Sword.png"], "floor0"));
        QVERIFY(art.findPiece(folder["Gold_Key.png"], "floor0"));
        QCOMPARE(art.sprite(folder["Nowhere.png"]).name, "placeholder");
    }

    void aSheetGivesPicturesAndAnimations()
    {
        const ArtFolderFixture folder("x.png", "\xEF\xBB\xBF"
                                               R"({"source": "X.png", "objects": [
            {"name": "Still", "x": 2, "y": 0, "w": 2, "h": 1},
            {"name": "Blink", "animate": true, "frames": [{"x": 0, "y": 0, "w": 1, "h": 1, "t": 2},
                                                          {"x": 2, "y": 0, "w": 1, "h": 1, "t": 1}]}]})");
        const ArtLibrary art(dataFolder());
        QCOMPARE(art.sprite(folder["still.png"]).image().size(), QSize(2, 1));
        QList<QColor> shown;
        for (int tick = 0; tick < 4; ++tick)
            shown << art.sprite(folder["Blink"]).frameAt(tick).image.pixelColor(0, 0);
        QCOMPARE(shown, QList<QColor>({Qt::red, Qt::red, Qt::blue, Qt::red}));
    }

    void aBadSheetNamesItsFault_data()
    {
        QTest::addColumn<QByteArray>("json");
        QTest::addColumn<QString>("message");
        const auto sheet = [](const QByteArray& object) {
            return R"({"source": "x.png", "objects": [{"name": "A", )" + object + "}]}";
        };
        QTest::newRow("cut short") << QByteArray("{\n\"source\":\n") << "sheet.json:3: not JSON";
        QTest::newRow("no source") << QByteArray(R"({"objects": []})") << R"(needs a "source")";
        QTest::newRow("no width") << sheet(R"("x": 0, "y": 0, "h": 1)") << "needs whole numbers";
        QTest::newRow("no time") << sheet(R"("frames": [{"x": 0, "y": 0, "w": 1, "h": 1, "t": 0}])")
                                 << "needs whole numbers";
        QTest::newRow("no frames") << sheet(R"("frames": [])") << "lacks a name or frames";
        QTest::newRow("outside") << sheet(R"("x": 3, "y": 0, "w": 2, "h": 1)") << "reaches outside x.png";
    }

    void aBadSheetNamesItsFault()
    {
        QFETCH(const QByteArray, json);
        QFETCH(const QString, message);
        const ArtFolderFixture folder("x.png", json);
        const ArtLibrary art(dataFolder());
        QVERIFY(!art.find(folder["A"]));
        QCOMPARE(art.errors().size(), 1);
        QVERIFY2(art.errors().first().message().contains(message), qPrintable(art.errors().first().message()));
    }

    void aSheetsDescriptionRoundTrips()
    {
        const SpriteSheet sheet{
            "a \"b\".png",
            {{"One", {{{1, 2, 3, 4}, QPoint(-5, 6), 1}}}, {"Two", {{{0, 0, 1, 1}, {}, 7}, {{1, 0, 1, 1}, {}, 8}}}},
            "0f"};
        const auto read = SpriteSheet::fromJson(sheet.toJson(), "sheet.json");
        QVERIFY(read);
        QCOMPARE(read->source, sheet.source);
        QVERIFY(read->objects == sheet.objects);
        QCOMPARE(read->stamp, sheet.stamp);
    }
};

const Registered<ArtLibraryTest> artLibraryTest;

} // namespace dm::test

#include "ArtLibraryTest.moc"
