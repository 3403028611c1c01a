#include "common/io/picture/MapPicture.h"
#include "common/io/picture/Captions.h"
#include "common/io/picture/Stamps.h"
#include "tests/support/Sketch.h"
#include "tests/support/TestSuite.h"

#include <QTest>

namespace dm::test {

class MapPictureTest : public QObject {
    Q_OBJECT

    const ArtLibrary m_art{dataFolder()};

    static qint64 areaOf(const QImage& picture, const QColor& colour)
    {
        const auto* pixels = reinterpret_cast<const QRgb*>(picture.constBits());
        return std::count(pixels, pixels + qsizetype{picture.width()} * picture.height(), colour.rgb());
    }

private slots:
    void captionsSayWhatAPlayerNeeds()
    {
        using namespace sketch;
        const Sketch vault =
            wall({1, 0}, "north", "Lock", "lock", "Key=Gold Key") + device("Relay", "relay") +
            on(1, tile({4, 1}, "Pit", "pit")) + wire("lock.unlocked", "relay.fire") + wire("relay.fired", "pit.close") +
            item({2, 0}, "nw", "Arrow") + item({2, 0}, "se", "Arrow") +
            wall({2, 0}, "north", "Inscription", {}, "Text=<b>Mind\nthe gap") +
            element("marker", {3, 0}, {}, "goal", "Note=Private") + tile({5, 0}, "Teleporter", {}, "Target=goal");
        QCOMPARE(captionsOf(vault.dungeon()).values(),
                 (QStringList{"Lock for Gold Key → close Pit 4,1 of Middle", "“<b>Mind the gap”; 2 × Arrow",
                              "Teleporter to 3,0"}));
    }

    void itShowsEveryLevelOrOne()
    {
        const Dungeon dungeon = sketch::Sketch().dungeon();
        const qint64 rockOfOne = qint64{7} * 48 * 48;
        const qint64 inLegend = qint64{32} * 32;
        QCOMPARE(areaOf(drawMapPicture(dungeon, m_art), print::rock), 3 * rockOfOne + inLegend);
        QCOMPARE(areaOf(drawMapPicture(dungeon, m_art, 1), print::rock), rockOfOne + inLegend);
    }

    void aHugeDungeonStillFitsAPage()
    {
        Dungeon dungeon = sketch::Sketch().dungeon();
        Level waste("Waste", 1024, 1024);
        waste.setTile({0, 0}, groundTile);
        waste.setTile({1023, 1023}, groundTile);
        dungeon.levels << waste << waste;
        const QImage picture = drawMapPicture(dungeon, m_art);
        QVERIFY(!picture.isNull() && std::max(picture.width(), picture.height()) < 8192);
    }
};

const Registered<MapPictureTest> mapPictureTest;

} // namespace dm::test

#include "MapPictureTest.moc"
