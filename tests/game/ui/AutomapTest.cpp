#include "game/ui/map/ChartSheet.h"
#include "tests/game/ui/Player.h"
#include "tests/game/ui/Playing.h"
#include "tests/support/TestSuite.h"

namespace dm::test {

class AutomapTest : public QObject, Player {
    Q_OBJECT

private slots:
    void init() { begin(); }
    void cleanup() { stop(); }

    void chartsWhatIsInSight()
    {
        Playthrough play = playing(Rig().door({2, 1}, "gate", "hasButton"));
        QCOMPARE(play.game().chart.tiles.value({0, {2, 1}}).floor, Chart::Floor::Door);
        QVERIFY(play.game().chart.tiles.contains({0, {1, 0}}));
        QVERIFY(!play.game().chart.tiles.contains({0, {3, 1}}));
        follow(play, "forward;use;wait 60");
        QVERIFY(play.game().chart.tiles.contains({0, {4, 1}}));
        QVERIFY(!play.game().chart.tiles.contains({0, {5, 1}}));
    }

    void givesNoSecretAway_data()
    {
        QTest::addColumn<QString>("tile");
        QTest::addColumn<QString>("wall");
        QTest::newRow("pit") << "Pit" << "Secret Wall";
        QTest::newRow("plate") << "Pressure Plate" << "Hidden Button";
        QTest::newRow("teleporter") << "Teleporter" << "Illusory Wall";
    }

    void givesNoSecretAway()
    {
        QFETCH(const QString, tile);
        QFETCH(const QString, wall);
        const Chart plain = playing(Rig().wall({1, 1}, "east", "Simple")).game().chart;
        QVERIFY(playing(Rig().tile({1, 1}, tile, {}, "isHidden").wall({1, 1}, "east", wall)).game().chart == plain);
        QVERIFY(playing(Rig().tile({1, 1}, tile).wall({1, 1}, "east", wall)).game().chart != plain);
    }

    void marksAFalseWallOnceItIsWalkedThrough()
    {
        Playthrough play = playing(Rig().wall({0, 1}, "east", "Illusory Wall"));
        follow(play, "forward;turn-left;turn-left");
        QCOMPARE(play.game().chart.tiles.value({0, {0, 1}}).face(Direction::East), Chart::Face::FalseWall);
    }

    void learnsOfAOneWayWallAndAHiddenPitTheHardWay()
    {
        Playthrough play = playing(Rig().wall({1, 1}, "west", "Simple").tile({2, 1}, "Pit", {}, "isHidden"));
        follow(play, "forward");
        QCOMPARE(play.game().chart.tiles.value({0, {1, 1}}).face(Direction::West), Chart::Face::Open);
        follow(play, "turn-left;right");
        QCOMPARE(play.game().chart.tiles.value({0, {1, 1}}).face(Direction::West), Chart::Face::Wall);
        QCOMPARE(play.game().chart.tiles.value({0, {2, 1}}).floor, Chart::Floor::Pit);
    }

    void aNoteAloneIsWorthAnAutosave()
    {
        window().setNote({0, {0, 0}}, "Here");
        QVERIFY(window().close());
        QCOMPARE(loadGame(saves().value(0), builtInCatalogs())->chart.notes.values(), QStringList{"Here"});
    }

    void authorCanSwitchItOff()
    {
        start(scratch().write("dark.dungeon",
                              QByteArray(tower).replace("name='Cellar'", "name='Cellar' automap=' False '")));
        press({Qt::Key_W, Qt::Key_Tab});
        QCOMPARE(window().game().chart.tiles.lastKey().level, 0);
        QCOMPARE(choices(), (QStringList{"Close", "Level above"}));
    }

    void notesAreWrittenByMouseOrKeysAndSaved()
    {
        const Place stairs{0, {1, 0}};
        press({Qt::Key_W});
        click(screen::mapButton.center());
        choose({"Level above"});
        click(ChartSheet(window().game().chart, stairs).boxOf(stairs.tile).center());
        choose({"Note…"});
        QTest::keyClicks(QApplication::focusWidget(), "<way> & back");
        choose({"Write", "Close"});
        const Chart chart = window().game().chart;
        QCOMPARE(chart.notes.value(stairs), "<way> & back");

        press({Qt::Key_F5, Qt::Key_Tab, Qt::Key_PageUp, Qt::Key_Right, Qt::Key_Return, Qt::Key_Backspace,
               Qt::Key_Return, Qt::Key_Tab});
        QVERIFY(menu().isHidden());
        QVERIFY(window().game().chart.notes.isEmpty());
        press({Qt::Key_F9});
        QVERIFY(window().game().chart == chart);
    }

    void cursorStaysOnThePageOfALargeLevel()
    {
        Chart chart;
        chart.tiles = {{{0, {0, 0}}, {}}, {{0, {1023, 700}}, {}}};
        for (const TilePos tile : {TilePos{0, 0}, TilePos{500, 3}, TilePos{1023, 700}}) {
            const ChartSheet sheet(chart, {0, tile});
            QVERIFY(screen::parchment.contains(sheet.boxOf(tile)));
            QCOMPARE(sheet.tileAt(sheet.boxOf(tile).center()), tile);
        }
    }
};

const Registered<AutomapTest> automapTest;

} // namespace dm::test

#include "AutomapTest.moc"
