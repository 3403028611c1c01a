#include "game/rules/railway/Riding.h"
#include "game/ui/map/ChartSheet.h"
#include "tests/game/ui/Player.h"
#include "tests/game/ui/Playing.h"
#include "tests/support/TestSuite.h"

#include <QTest>

namespace dm::test {

class RidingWindowTest : public QObject, Player {
    Q_OBJECT

    static QString ridePath() { return dataFolder() + "/dungeons/examples/rails-ride.dungeon"; }
    TilePos where() const { return window().state().party.pose.place.tile; }

private slots:
    void init()
    {
        begin();
        start(ridePath());
    }
    void cleanup() { stop(); }

    void theKeysBoardDriveSteerAndUncouple()
    {
        press({Qt::Key_J, Qt::Key_D}, 10);
        QVERIFY(isRiding(window().state()));
        press({Qt::Key_W}, 200);
        QCOMPARE(where(), (TilePos{9, 8}));
        press({Qt::Key_K}, 10);
        QCOMPARE(window().state().fleet.trains.size(), 2);
        press({Qt::Key_K, Qt::Key_J}, 10);
        QCOMPARE(window().state().fleet.trains.size(), 1);
        QVERIFY(!isRiding(window().state()));
    }

    void aClickOnACartClimbsInAndOut()
    {
        click(screen::view.topLeft() + QPoint(224, 160));
        window().advance(10);
        QCOMPARE(where(), (TilePos{2, 11}));
        click(screen::view.topLeft() + QPoint(224, 262));
        window().advance(10);
        QVERIFY(!isRiding(window().state()));
    }

    void theMapLooksAheadOfTheTrain()
    {
        QCOMPARE(focusOf(window().game()).tile, where());
        press({Qt::Key_J}, 10);
        QCOMPARE(focusOf(window().game()).tile, (TilePos{8, 10}));
        press({Qt::Key_W}, 200);
        press({Qt::Key_S}, 12);
        QVERIFY(focusOf(window().game()).tile.y > where().y + 3);
    }

    void theViewGlidesAndSwingsAndTheWheelsAreHeard()
    {
        Playthrough play(*openGame(ridePath(), builtInCatalogs()));
        follow(play, "board; forward");
        PartyView view;
        QImage last;
        int swings = 0;
        QSet<QString> heard;
        for (int tick = 0; tick < 70; ++tick) {
            play.tick();
            view.compose(*renderer(), play);
            view.paint();
            QVERIFY(view.isGliding());
            QVERIFY(std::exchange(last, view.moving(play, 0)) != view.moving(play, 0.5));
            swings += play.motion().value_or(Motion()).isSwing ? 1 : 0;
            for (const HeardSound& sound : play.takeSounds())
                heard << sound.name;
        }
        QVERIFY(swings > 0);
        QCOMPARE(play.bearings().facing(), Direction::North);
        QVERIFY(heard.contains({"Whistle", "Wheels", "Chuff"}));
    }
};

const Registered<RidingWindowTest> ridingWindowTest;

} // namespace dm::test

#include "RidingWindowTest.moc"
