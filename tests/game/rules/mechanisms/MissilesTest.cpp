#include "tests/game/rules/mechanisms/Rig.h"
#include "tests/support/TestSuite.h"

#include <QTest>

namespace dm::test {

class MissilesTest : public QObject {
    Q_OBJECT

private slots:
    void thrownItemKeepsItsLaneAndLandsAtItsRange()
    {
        QCOMPARE(Rig().item({0, 1}, "ne", "Stone").play("take ne;throw ne;wait 30").lying(),
                 QStringList{"Stone Upper 4,1 ne"});
        QCOMPARE(Rig().item({0, 1}, "ne", "Sword").play("take ne;throw se;wait 30").lying(),
                 QStringList{"Sword Upper 3,1 se"});
    }

    void throwNeedsAnItemAndALaneAhead()
    {
        Rig rig;
        QCOMPARE(rig.item({0, 1}, "ne", "Stone").refusalOf("throw ne"), Refusal::HandEmpty);
        QCOMPARE(rig.play("take ne").refusalOf("throw nw"), Refusal::OutOfReach);
    }

    void facesStopItOrLetItPass_data()
    {
        QTest::addColumn<QString>("wall");
        QTest::addColumn<QString>("lands");
        QTest::newRow("wall") << "Simple" << "Stone Upper 1,1 ne";
        QTest::newRow("secret wall") << "Secret Wall" << "Stone Upper 1,1 ne";
        QTest::newRow("illusion") << "Illusory Wall" << "Stone Upper 4,1 ne";
        QTest::newRow("grating") << "Grating" << "Stone Upper 4,1 ne";
    }

    void facesStopItOrLetItPass()
    {
        QFETCH(QString, wall);
        Rig rig;
        rig.wall({1, 1}, "east", wall).item({0, 1}, "ne", "Stone");
        QTEST(rig.play("take ne;throw ne;wait 30").lying().join(';'), "lands");
    }

    void doorsStopItOrLetItPass_data()
    {
        QTest::addColumn<QString>("door");
        QTest::addColumn<QString>("item");
        QTest::addColumn<QString>("lands");
        QTest::newRow("small at bars") << "Type=Portcullis" << "Iron Key" << "Iron Key Upper 4,1 ne";
        QTest::newRow("large at bars") << "Type=Portcullis" << "Stone" << "Stone Upper 2,1 nw";
        QTest::newRow("small at planks") << "" << "Iron Key" << "Iron Key Upper 2,1 nw";
        QTest::newRow("half open") << "pos=50" << "Stone" << "Stone Upper 2,1 nw";
        QTest::newRow("more than half open") << "pos=51" << "Stone" << "Stone Upper 4,1 ne";
    }

    void doorsStopItOrLetItPass()
    {
        QFETCH(QString, door);
        QFETCH(QString, item);
        Rig rig;
        rig.door({2, 1}, {}, door).item({0, 1}, "ne", item);
        QTEST(rig.play("take ne;throw ne;wait 30").lying().join(';'), "lands");
    }

    void itFliesOverPitsAndPlatesAndPressesOnlyWhereItLands()
    {
        Rig rig;
        rig.tile({1, 1}, "Pressure Plate", "passed", "isOnce").tile({2, 1}, "Pit");
        rig.tile({4, 1}, "Pressure Plate", "hit").item({0, 1}, "ne", "Stone").play("take ne;throw ne;wait 30");
        QCOMPARE(rig.word("passed"), "released");
        QCOMPARE(rig.word("hit"), "pressed");
    }

    void itFallsIntoThePitWhereItComesDown()
    {
        Rig rig;
        rig.tile({4, 1}, "Pit").item({0, 1}, "ne", "Stone");
        QCOMPARE(rig.play("take ne;throw ne;wait 30").lying(), QStringList{"Stone Middle 4,1 ne"});
    }

    void blockerCanStopIt()
    {
        Rig rig;
        rig.device("Blocker", {}, "blocksMissiles", {2, 1}).item({0, 1}, "ne", "Stone");
        QCOMPARE(rig.play("take ne;throw ne;wait 30").lying(), QStringList{"Stone Upper 1,1 ne"});
    }

    void teleporterTurnsItTowardAReceptor()
    {
        Rig rig;
        rig.tile({1, 1}, "Teleporter", {}, "Target=there|Turn=left").on(1).marker({5, 2}, "there");
        rig.wall({5, 0}, "north", "Receptor", "eye", "Item=Stone").device("Message", "note");
        rig.on(0).item({0, 1}, "ne", "Stone").wire("eye.hit", "note.fire").play("take ne;throw ne;wait 30");
        QCOMPARE(rig.count(EventKind::MessageShown), 1);
        QCOMPARE(rig.lying(), QStringList{"Stone Middle 5,0 nw"});
    }

    void receptorKeepsOnlyWhatCounts()
    {
        Rig rig;
        rig.wall({1, 1}, "east", "Receptor", {}, "Item=Dart|consumesItem");
        rig.item({0, 1}, "ne", "Stone").item({0, 1}, "ne", "Dart").play("take ne;throw ne;take ne;throw ne;wait 30");
        QCOMPARE(rig.count(EventKind::ReceptorHit), 1);
        QCOMPARE(rig.lying(), QStringList{"Stone Upper 1,1 ne"});
    }

    void missileInARingOfTeleportersComesDown()
    {
        Rig rig;
        rig.tile({3, 1}, "Teleporter", {}, "Target=again").marker({2, 1}, "again").item({0, 1}, "ne", "Dart");
        QCOMPARE(rig.play("take ne;throw ne;wait 30").lying(), QStringList{"Dart Upper 2,1 ne"});
    }

    void launcherHitsThePartyAndItsDartsShatter()
    {
        Rig rig;
        rig.button({"trap.fire"}).wall({0, 0}, "north", "Launcher", "trap", "Lane=both").play("use;wait 30");
        QCOMPARE(rig.count(EventKind::PartyHit), 2);
        QCOMPARE(rig.lying(), QStringList());
        QCOMPARE(rig.state().itemsMade, rig.world().newGame().itemsMade);
    }

    void launcherShootsItsStoreWhileThatLasts()
    {
        Rig rig;
        rig.button({"trap.fire"}).wall({6, 0}, "east", "Launcher", "trap", "Store=quiver|Range=3");
        rig.device("Store", "quiver").item({0, 3}, "nw", "Sword").play("use;use;wait 30");
        QCOMPARE(rig.count(EventKind::ItemLaunched), 1);
        QCOMPARE(rig.lying(), QStringList{"Sword Upper 4,0 nw"});
    }

    void aLauncherShootsASpell()
    {
        Rig rig;
        rig.wall({6, 1}, "east", "Launcher", "hole", "Spell=Far Hand")
            .door({3, 1}, "gate", "hasButton")
            .button({"hole.fire"});
        QCOMPARE(rig.play("use;wait 90").word("gate"), "open");
        QCOMPARE(rig.lying(), QStringList());
    }

    void partyCannotWalkThroughADart()
    {
        for (int delay = 0; delay < 14; ++delay) {
            Rig rig;
            rig.wall({6, 1}, "east", "Launcher", "trap").device("Timer", "clock", "Ticks=1|isRunning");
            rig.wire("clock.fired", "trap.fire");
            rig.play("wait " + QByteArray::number(delay) + ";forward;forward;forward;forward;wait 40");
            QCOMPARE(rig.count(EventKind::PartyHit), 1);
        }
    }

    void itIsBuriedWhereRockOvertakesIt()
    {
        Rig rig;
        rig.tile({0, 1}, "Pressure Plate", "plate", "byParty=false").item({0, 1}, "ne", "Stone");
        rig.device("Tile Changer", "fill", "Tile=Empty", {2, 1}).wire("plate.released", "fill.fire", 9);
        QCOMPARE(rig.play("take ne;throw ne;wait 30").lying(), QStringList{"Stone Upper 2,1 nw"});
    }

    void launcherLeavesOnlySoManyAndThenRepeatsItself()
    {
        Rig rig;
        rig.wall({6, 0}, "east", "Launcher", "trap", "leavesItems")
            .device("Timer", "clock", "Ticks=5|repeats|isRunning");
        rig.wire("clock.fired", "trap.fire");
        GameState state = rig.state();
        skipTime(rig.world(), state, std::numeric_limits<int>::max());
        QCOMPARE(state.itemsMade - rig.state().itemsMade, Launcher::mostLeft);
        QVERIFY(!state.missiles.isEmpty());
    }
};

const Registered<MissilesTest> missilesTest;

} // namespace dm::test

#include "MissilesTest.moc"
