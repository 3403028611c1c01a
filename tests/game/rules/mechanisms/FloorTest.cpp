#include "tests/game/rules/mechanisms/Rig.h"
#include "tests/support/TestSuite.h"

#include <QTest>

namespace dm::test {

class FloorTest : public QObject {
    Q_OBJECT

private slots:
    void plateSensesWhatItsFiltersAllow_data()
    {
        QTest::addColumn<QString>("params");
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("word");
        const QString leave = "take ne;forward;drop ne;back";
        QTest::newRow("the party") << "" << "forward" << "pressed";
        QTest::newRow("the party has left") << "" << "forward;forward" << "released";
        QTest::newRow("not the party") << "byParty=false" << "forward" << "released";
        QTest::newRow("an item") << "" << leave << "pressed";
        QTest::newRow("the item taken again") << "" << leave + ";forward;take ne;back" << "released";
        QTest::newRow("not items") << "byItems=false" << leave << "released";
        QTest::newRow("the given item") << "Item=Stone" << leave << "pressed";
        QTest::newRow("another item") << "Item=Sword" << leave << "released";
        QTest::newRow("another facing") << "Facing=north" << "forward" << "released";
        QTest::newRow("turning to the facing") << "Facing=north" << "forward;turn-left" << "pressed";
        QTest::newRow("not carrying") << "Carrying=Stone" << "forward" << "released";
        QTest::newRow("carrying") << "Carrying=Stone" << "take ne;forward" << "pressed";
        QTest::newRow("once only") << "isOnce" << "forward;forward" << "pressed";
        QTest::newRow("disabled") << "isEnabled=false" << "forward" << "released";
    }

    void plateSensesWhatItsFiltersAllow()
    {
        QFETCH(QString, params);
        QFETCH(QString, script);
        Rig rig;
        rig.tile({1, 1}, "Pressure Plate", "plate", params).item({0, 1}, "ne", "Stone");
        QTEST(rig.play(script.toUtf8()).word("plate"), "word");
    }

    void plateStaysDownWhileTheWeightOnItChanges()
    {
        Rig rig;
        rig.tile({1, 1}, "Pressure Plate").item({0, 1}, "ne", "Stone");
        rig.play("take ne;forward;drop ne;back;forward;take ne");
        QCOMPARE(rig.count(EventKind::PlatePressed), 1);
        QCOMPARE(rig.count(EventKind::PlateReleased), 0);
    }

    void plateUnderAnItemIsPressedFromTheStart()
    {
        Rig rig;
        rig.tile({3, 0}, "Pressure Plate", "plate").item({3, 0}, "sw", "Stone").tile({5, 0}, "Pit", "pit");
        QCOMPARE(rig.wire("plate.pressed", "pit.close").word("pit"), "closed");
    }

    void hiddenPlateWorksUnheard()
    {
        Rig rig;
        rig.tile({1, 1}, "Pressure Plate", "plate", "isHidden").play("forward");
        QCOMPARE(rig.word("plate"), "pressed");
        QCOMPARE(rig.count(EventKind::PlatePressed), 0);
    }

    void pitDropsThePartyOnlyWhileOpenAndReal_data()
    {
        QTest::addColumn<QString>("params");
        QTest::addColumn<QString>("party");
        QTest::newRow("open") << "" << "Middle 1,1 east";
        QTest::newRow("hidden") << "isHidden" << "Middle 1,1 east";
        QTest::newRow("shut") << "isOpened=false" << "Upper 1,1 east";
        QTest::newRow("illusory") << "isIllusory" << "Upper 1,1 east";
    }

    void pitDropsThePartyOnlyWhileOpenAndReal()
    {
        QFETCH(QString, params);
        QTEST(Rig().tile({1, 1}, "Pit", {}, params).play("forward").party(), "party");
    }

    void fallGoesOnThroughLevelsByTheirOffsets()
    {
        Rig rig;
        rig.tile({1, 1}, "Pit").on(1).offset({-2, 1}).tile({3, 0}, "Pit").on(2).offset({-4, -1});
        QCOMPARE(rig.play("forward").party(), "Lower 5,2 east");
        QCOMPARE(rig.count(EventKind::PartyFell), 2);
    }

    void pitOverRockOrNothingHolds()
    {
        QCOMPARE(Rig().tile({1, 1}, "Pit").on(1).offset({0, -2}).play("forward").party(), "Upper 1,1 east");
        QCOMPARE(Rig().tile({1, 1}, "Pit").on(1).offset({50, 0}).play("forward").party(), "Upper 1,1 east");
        Rig shaft;
        shaft.tile({1, 1}, "Pit").on(1).tile({1, 1}, "Pit").on(2).tile({1, 1}, "Pit");
        QCOMPARE(shaft.play("forward").party(), "Lower 1,1 east");
    }

    void pitThatOpensDropsEverythingInItsPlaceOntoThePlateBelow()
    {
        Rig rig;
        rig.button({"pit.open"}).tile({0, 1}, "Pit", "pit", "isOpened=false");
        rig.item({0, 1}, "sw", "Stone").item({0, 1}, "sw", "Sword").item({0, 1}, "ne", "Dart");
        rig.on(1).tile({0, 1}, "Pressure Plate", "plate", "byParty=false").play("use");
        QCOMPARE(rig.party(), "Middle 0,1 east");
        QCOMPARE(rig.lying(), (QStringList{"Dart Middle 0,1 ne", "Stone Middle 0,1 sw", "Sword Middle 0,1 sw"}));
        QCOMPARE(rig.word("plate"), "pressed");
    }

    void stairsAreTakenByAStepAndNotByArriving()
    {
        Rig rig;
        rig.tile({1, 1}, "Stairs Down").on(1).tile({1, 1}, "Stairs Up");
        QCOMPARE(rig.play("forward;wait 99;turn-left;turn-right").party(), "Middle 1,1 east");
        QCOMPARE(rig.play("forward;back").party(), "Upper 1,1 east");
        QCOMPARE(Rig().tile({1, 1}, "Pit").on(1).tile({1, 1}, "Stairs Up").play("forward").party(), "Middle 1,1 east");
    }

    void stairsCanTurnThePartyAwayFromAWall()
    {
        Rig rig;
        rig.tile({1, 1}, "Stairs Down").on(1).tile({1, 1}, "Stairs Up", {}, "facesOut").wall({1, 1}, "east", "Simple");
        QCOMPARE(rig.play("forward").party(), "Middle 1,1 west");
    }

    void teleporterMovesAndTurnsTheParty_data()
    {
        QTest::addColumn<QString>("params");
        QTest::addColumn<QString>("party");
        QTest::newRow("plain") << "Target=there" << "Lower 5,2 east";
        QTest::newRow("a turn") << "Target=there|Turn=left" << "Lower 5,2 north";
        QTest::newRow("a facing") << "Target=there|Turn=south" << "Lower 5,2 south";
        QTest::newRow("no target") << "Turn=around" << "Upper 1,1 west";
        QTest::newRow("inactive") << "Target=there|isOpened=false" << "Upper 1,1 east";
        QTest::newRow("not the party") << "Target=there|movesParty=false" << "Upper 1,1 east";
        QTest::newRow("into rock") << "Target=rock" << "Upper 1,1 east";
    }

    void teleporterMovesAndTurnsTheParty()
    {
        QFETCH(QString, params);
        Rig rig;
        rig.tile({1, 1}, "Teleporter", {}, params).on(2).marker({5, 2}, "there").marker({5, 3}, "rock");
        QTEST(rig.play("forward").party(), "party");
    }

    void spinnerTurnsOnceAndTakesNoLongerThanAStep()
    {
        Rig rig;
        QCOMPARE(rig.tile({1, 1}, "Spinner").play("forward").party(), "Upper 1,1 south");
        QCOMPARE(rig.state().tick, stepTicks);
        QCOMPARE(rig.count(EventKind::PartyTeleported), 0);
        QCOMPARE(rig.play("wait 99").party(), "Upper 1,1 south");
    }

    void teleporterChainStopsAtTheFirstRepeatedTile()
    {
        Rig rig;
        rig.tile({1, 1}, "Teleporter", {}, "Target=b").tile({3, 0}, "Teleporter", "b", "Target=c");
        rig.tile({5, 2}, "Teleporter", "c", "Target=b").play("forward;wait 99");
        QCOMPARE(rig.party(), "Upper 3,0 east");
        QCOMPARE(rig.count(EventKind::PartyTeleported), 3);
    }

    void teleporterThatWakesTakesWhatIsOnIt()
    {
        Rig rig;
        rig.button({"pad.open"}).tile({3, 0}, "Teleporter", "pad", "Target=there|isOpened=false|Turn=right");
        rig.item({3, 0}, "nw", "Stone").marker({5, 2}, "there");
        QCOMPARE(rig.play("use").lying(), QStringList{"Stone Upper 5,2 ne"});
    }

    void teleportingOntoTheExitWins()
    {
        Rig rig;
        rig.tile({1, 1}, "Teleporter", {}, "Target=out").tile({6, 0}, "Exit", "out");
        QCOMPARE(rig.play("forward").state().outcome, Outcome::Won);
    }

    void areaIsEnteredOnceAndLeftOnce()
    {
        Rig rig;
        rig.device("Trigger Area", "area", "Width=3|Height=2", {1, 0}).device("Message", "note");
        rig.wire("area.entered", "note.fire").play("forward;forward;left;forward");
        QCOMPARE(rig.count(EventKind::MessageShown), 1);
        QCOMPARE(rig.word("area"), "occupied");
        QCOMPARE(rig.play("forward").word("area"), "empty");
    }

    void anAreaMayIgnoreWhatFlies()
    {
        Rig rig;
        rig.add(sketch::monster({6, 0}, "Gloom Bat"))
            .device("Trigger Area", "all", "byMonsters", {6, 0})
            .device("Trigger Area", "walkers", "byMonsters|ignoresFliers", {6, 0});
        QCOMPARE(rig.word("all"), "occupied");
        QCOMPARE(rig.word("walkers"), "empty");
    }

    void blockerStopsOnlyItsKindsWhileEnabled()
    {
        QCOMPARE(Rig().device("Blocker", {}, "Height=3", {1, 0}).refusalOf("forward"), Refusal::Blocked);
        QCOMPARE(Rig().device("Blocker", {}, "blocksParty=false", {1, 1}).refusalOf("forward"), std::nullopt);
        QCOMPARE(Rig().device("Blocker", {}, "isEnabled=false", {1, 1}).refusalOf("forward"), std::nullopt);
        QCOMPARE(Rig().device("Blocker", {}, "Width=2", {0, 1}).play("forward;forward").party(), "Upper 2,1 east");
    }

    void disabledTeleporterMovesNothingUntilItIsEnabled()
    {
        Rig rig;
        rig.tile({1, 1}, "Teleporter", "gate", "Target=far").marker({5, 0}, "far").button({"gate.disable"});
        rig.wire("button.pressed", "gate.enable", 100);
        QCOMPARE(rig.play("use;left;forward;right").party(), "Upper 1,1 east");
        QCOMPARE(rig.word("gate"), "disabled");
        QCOMPARE(rig.play("wait 100").party(), "Upper 5,0 east");
    }
};

const Registered<FloorTest> floorTest;

} // namespace dm::test

#include "FloorTest.moc"
