#include "tests/common/check/Findings.h"
#include "tests/support/Sketch.h"
#include "tests/support/TestSuite.h"

#include <QTest>

namespace dm::test {

class RailwayCheckTest : public QObject {
    Q_OBJECT

private slots:
    void problems_data()
    {
        using namespace sketch;
        QTest::addColumn<Sketch>("made");
        QTest::addColumn<QString>("found");
        QTest::addColumn<bool>("isMended");
        const Sketch line = rails({{1, 1}, {3, 1}});
        QTest::newRow("sound") << line + device("Cart", "a", {}, {2, 1}) << "" << true;
        QTest::newRow("loose") << rail({1, 1}, "Buffer", "west") + rail({2, 1}, "Straight", "east")
                               << "warning loose-rail 2,1" << true;
        QTest::newRow("walled") << line + wall({2, 1}, "east", "Simple") << "warning blocked-rail 2,1" << true;
        QTest::newRow("a secret wall") << line + wall({2, 1}, "east", "Secret Wall") << "" << true;
        QTest::newRow("in rock") << rail({1, 3}, "Straight", "east") << "error rail-in-rock 1,3" << true;
        QTest::newRow("off rails") << device("Cart", "a", {}, {2, 1}) << "error wagon-off-rails 2,1" << false;
        QTest::newRow("two wagons") << line + device("Cart", "a", {}, {2, 1}) + device("Steam Engine", "b", {}, {2, 1})
                                    << "error crowded-wagons 2,1" << false;
        QTest::newRow("in a door") << line + device("Cart", "a", {}, {2, 1}) + tile({2, 1}, "Door", {}, "hasButton") +
                                          wall({2, 1}, "north", "Door Side") + wall({2, 1}, "south", "Door Side") +
                                          wall({2, 0}, "south", "Simple") + wall({2, 2}, "north", "Simple")
                                   << "warning wagon-in-door 2,1" << false;
        QTest::newRow("stairs") << line + tile({3, 1}, "Stairs Down") + on(1, tile({3, 1}, "Stairs Up"))
                                << "warning rail-on-stairs 3,1" << false;
        QTest::newRow("undeclared") << rail({1, 1}, "Turntable", "east") << "error undeclared-type 1,1" << false;
    }

    void problems()
    {
        QFETCH(const sketch::Sketch, made);
        const ArtLibrary art(dataFolder());
        Dungeon dungeon = made.dungeon();
        QTEST(outline(checkDungeon(dungeon, art)), "found");
        fixDungeon(dungeon, art);
        QTEST(checkDungeon(dungeon, art).isEmpty(), "isMended");
    }
};

const Registered<RailwayCheckTest> railwayCheckTest;

} // namespace dm::test

#include "RailwayCheckTest.moc"
