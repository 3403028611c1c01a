#include "common/io/dat/DatImport.h"
#include "game/rules/world/Appearance.h"
#include "tests/game/rules/mechanisms/Rig.h"
#include "tests/support/DatSketch.h"
#include "tests/support/TestSuite.h"

#include <QTest>

namespace dm::test {

/// Each kind of sensor in a DUNGEON.DAT, played.
class DatSensorsTest : public QObject {
    Q_OBJECT

    using enum DatSensor::Effect;
    static constexpr TilePos ahead{1, 0}; ///< The wall that the party faces at first.
    static constexpr TilePos logic{6, 0};
    static constexpr TilePos pit{5, 3}; ///< It starts shut, and so shows the last message.
    static constexpr int south = 2;
    static constexpr int goldKey = 184;

    static DatSketch hall()
    {
        DatSketch file;
        file.map({"#######", "#.....#", "#######", "#.|#fo#"}).square(pit, 0x40).start({1, 1}, Direction::North);
        return file;
    }

    static Rig rigOf(const DatSketch& file)
    {
        offerSample("dat", file.bytes());
        return Rig(dat::importBytes(file.bytes(), "a.dat", builtInCatalogs())->dungeon);
    }

    /// The pit after each script: O for open, and - for shut.
    static QString pitAfter(const DatSketch& file, const QByteArrayList& scripts)
    {
        Rig rig = rigOf(file);
        rig.play("wait 2");
        QString seen;
        for (const QByteArray& script : scripts)
            seen += rig.play(script).word("pit-0-5-3") == "open" ? 'O' : '-';
        return seen;
    }

private slots:
    void aPlateHasEachEffect()
    {
        const auto walk = [](DatSensor sensor) {
            sensor.target = pit;
            return pitAfter(hall().sensor({2, 1}, 0, sensor), {"right", "right", "left", "left"});
        };
        QCOMPARE(walk({.type = 3, .ornament = 1}), "OOOO");
        QCOMPARE(walk({.type = 3, .effect = Toggle}), "OO--");
        QCOMPARE(walk({.type = 2, .effect = Hold}), "O-O-");
        QCOMPARE(walk({.type = 1, .effect = Hold, .isInverted = true}), "-O-O");
        QCOMPARE(walk({.type = 3, .effect = Toggle, .isInverted = true}), "-OO-");
        QCOMPARE(walk({.type = 3, .effect = Toggle, .isOnce = true}), "OOOO");
        QCOMPARE(walk({.type = 3, .effect = Hold, .isOnce = true}), "OOOO");
        QCOMPARE(walk({.type = 7}), "----");
        QCOMPARE(walk({.type = 3, .data = 2}), "----");
        QCOMPARE(walk({.type = 3, .data = 1, .effect = Hold}), "O-O-");
        QCOMPARE(walk({.type = 3, .data = 1, .effect = Toggle, .isInverted = true}), "-OO-");
        QCOMPARE(walk({.type = 3, .data = 2, .effect = Toggle, .isInverted = true}), "O-O-");
    }

    void aDelayIsFiveTicksForOne()
    {
        QCOMPARE(
            pitAfter(hall().sensor(ahead, south, {.type = 1, .target = pit, .delay = 6}), {"use;wait 27", "wait 1"}),
            "-O");
    }

    void whatLiesOnAPlateAtFirstSendsNothing()
    {
        DatSketch file = hall();
        file.sensor({1, 1}, 0, {.type = 4, .data = goldKey, .effect = Toggle, .target = pit})
            .item({1, 1}, 0, DatSketch::Other, 17);
        QCOMPARE(pitAfter(file, {"wait 9", "take nw", "drop ne"}), "--O");
    }

    void thePartyIsSearchedAsItComesAndGoes()
    {
        DatSketch file = hall();
        file.sensor({2, 1}, 0, {.type = 8, .data = goldKey, .effect = Hold, .target = pit})
            .item({1, 1}, 0, DatSketch::Other, 17);
        QCOMPARE(pitAfter(file, {"right;left", "take nw", "right", "right;right", "drop nw", "left;left"}), "--OOO-");
    }

    void thePartysPlateWaitsForAChampion()
    {
        DatSketch file = hall();
        file.sensor(ahead, south, {.type = 127, .ornament = 43})
            .sensor({2, 1}, 0, {.type = 3, .target = pit, .ornament = 1});
        QCOMPARE(pitAfter(file, {"right;left", "use", "right"}), "--O");
    }

    void aLeverSendsAtEveryPull()
    {
        DatSketch file = hall();
        file.sensor(ahead, south, {.type = 1, .ornament = 45, .local = 1})
            .sensor(ahead, south, {.type = 1, .effect = Toggle, .target = pit, .ornament = 44});
        QCOMPARE(pitAfter(file, {"use", "use", "use"}), "O-O");
        QCOMPARE(rigOf(file).play("use").word("lever-0-1-1"), "on");
    }

    void aLockTakesItsKeyAndKeepsNoLockpicks()
    {
        DatSketch file = hall();
        file.sensor(ahead, south, {.type = 4, .data = goldKey, .target = {2, 3}, .ornament = 26, .isOnce = true});
        file.sensor(ahead, south, {.type = 3, .data = 192, .effect = Toggle, .target = pit, .ornament = 26});
        file.item({1, 1}, 0, DatSketch::Other, 17).item({1, 1}, 1, DatSketch::Other, 49);
        QCOMPARE(pitAfter(file, {"use", "take ne;use", "use", "drop ne;take nw;use", "take ne;use"}), "-O--O");
        Rig rig = rigOf(file);
        QCOMPARE(rig.play("take nw;use;wait 60").word("door-0-2-3"), "open");
        QVERIFY(!rig.state().party.hand);
    }

    void anItemThatIsAskedForDiffersFromOthersOfItsRole()
    {
        DatSketch file = hall();
        file.sensor(ahead, south, {.type = 3, .data = 27, .target = pit})
            .item({1, 1}, 0, DatSketch::Weapon, 38)
            .item({1, 1}, 1, DatSketch::Weapon, 7);
        QCOMPARE(pitAfter(file, {"take nw;use", "drop nw;take ne;use"}), "-O");
        QCOMPARE(rigOf(file).lying(), (QStringList{"Moon Staff Level 0 1,1 nw", "Firestaff Level 0 1,1 ne"}));
    }

    void anAlcoveAndABracketSenseTheirItems()
    {
        DatSketch alcove = hall();
        alcove.sensor(ahead, south, {.type = 1, .effect = Hold, .target = pit, .ornament = 1, .isInverted = true})
            .item(ahead, south, DatSketch::Weapon, 10);
        QCOMPARE(pitAfter(alcove, {"wait 5", "use", "use"}), "-O-");
        DatSketch bracket = hall();
        bracket.sensor(ahead, south, {.type = 13, .data = 4, .effect = Toggle, .target = pit, .ornament = 46})
            .item(ahead, south, DatSketch::Weapon, 2);
        QCOMPARE(pitAfter(bracket, {"wait 5", "use", "use"}), "-O-");
    }

    void aButtonTurnsIntoAnAlcove()
    {
        DatSketch file = hall();
        file.sensor(ahead, south, {.ornament = 1})
            .sensor(ahead, south, {.type = 1, .ornament = 49, .isOnce = true, .local = 1});
        Rig rig = rigOf(file.item(ahead, south, DatSketch::Weapon, 10));
        QVERIFY(!rig.play("use").state().party.hand);
        QVERIFY(rig.play("use").state().party.hand);
    }

    void sensorsThatMustBeLastTakeTurns()
    {
        DatSketch file = hall();
        file.sensor(ahead, south, {.type = 16, .data = 34, .target = pit, .ornament = 57})
            .sensor(ahead, south, {.type = 17, .data = goldKey, .ornament = 56, .local = 0});
        file.item(ahead, south, DatSketch::Other, 29)
            .item({1, 1}, 0, DatSketch::Other, 17)
            .item({1, 1}, 1, DatSketch::Weapon, 10);
        QCOMPARE(pitAfter(file, {"take ne;use", "drop ne;take nw;use", "take ne;use"}), "--O");
        QCOMPARE(rigOf(file).play("take nw;use;take ne;use").lying(), QStringList{"Apple Level 0 1,1 nw"});
    }

    void aGateKeepsABitForEachFace()
    {
        DatSketch file = hall();
        file.sensor(ahead, south, {.type = 1, .effect = Toggle, .target = logic, .targetFace = 0});
        file.sensor({2, 1}, 0, {.type = 3, .effect = Hold, .target = logic, .targetFace = 2});
        file.sensor(logic, 0, {.type = 5, .data = 0x50, .effect = Hold, .target = pit});
        QCOMPARE(pitAfter(file, {"right", "left;use", "right", "left", "use;right"}), "--O--");
    }

    void aCounterEndsAtNought()
    {
        const auto count = [](DatSensor::Effect effect, bool isInverted) {
            DatSketch file = hall();
            file.sensor(ahead, south, {.type = 1, .effect = Clear, .target = logic})
                .sensor({2, 1}, 0, {.type = 3, .target = logic});
            file.sensor(logic, 0, {.type = 6, .data = 2, .effect = effect, .target = pit, .isInverted = isInverted});
            return pitAfter(file, {"right;left", "use", "use", "use", "right;left", "use"});
        };
        QCOMPARE(count(Toggle, false), "---OOO");
        QCOMPARE(count(Hold, false), "---OOO");
        QCOMPARE(count(Hold, true), "OOO---");
    }

    void falseWallsOpenAndShut()
    {
        DatSketch file = hall();
        file.square({2, 1}, 0xc0)
            .square({3, 1}, 0xc1)
            .sensor(ahead, south, {.type = 1, .effect = Toggle, .target = {2, 1}});
        Rig rig = rigOf(file);
        QCOMPARE(rig.play("right").party(), "Level 0 1,1 north");
        QCOMPARE(rig.play("use;right;right;right").party(), "Level 0 4,1 north");
        QCOMPARE(rig.play("left;left;left;use;right").party(), "Level 0 1,1 north");
    }

    void textsShowAndHide()
    {
        DatSketch file = hall();
        file.text({3, 0}, south, "BOO", false).text({2, 1}, 0, "WELCOME");
        Rig rig =
            rigOf(file.sensor(ahead, south, {.type = 1, .effect = Toggle, .target = {3, 0}, .targetFace = south}));
        QCOMPARE(rig.play("use").word("inscription-0-3-1"), "enabled");
        QCOMPARE(rig.play("use").word("inscription-0-3-1"), "disabled");
        QCOMPARE(rig.play("right").count(EventKind::MessageShown), 1);
    }

    void launchersAndGeneratorsAnswer()
    {
        DatSketch file = hall();
        file.sensor(ahead, south, {.type = 1, .target = {6, 1}, .targetFace = 3})
            .sensor({6, 1}, 3, {.type = 10, .local = 0x4ff});
        file.sensor(ahead, south, {.type = 1, .target = {1, 3}})
            .sensor({1, 3}, 0, {.type = 6, .data = 12, .delay = 3, .local = 0x100});
        Rig rig = rigOf(file);
        QCOMPARE(rig.play("use").count(EventKind::SpellCast), 2);
        QCOMPARE(rig.state().monsters.groups().at(0).members.size(), 3);
        QCOMPARE(rig.word("relay-0-1-3"), "disabled");
        QVERIFY(rig.play("wait 80").count(EventKind::PartyHit) > 0);
        QCOMPARE(rig.word("relay-0-1-3"), "enabled");
    }

    void aMissileThatLosesNothingFliesUntilItStrikes()
    {
        Rig rig = rigOf(hall().sensor({6, 1}, 3, {.type = 8, .local = 24}));
        QCOMPARE(rig.world().mechanisms().first().as<Launcher>()->range, limits::levelSide);
    }

    void aShutPitLooksLikeFloor()
    {
        Rig rig = rigOf(hall().sensor(ahead, south, {.type = 1, .target = pit}));
        QVERIFY(isConcealed({rig.world(), rig.state()}, {{0, pit}}));
        rig.play("use");
        QVERIFY(!isConcealed({rig.world(), rig.state()}, {{0, pit}}));
    }

    void theEndSensorWins()
    {
        Rig rig =
            rigOf(hall().sensor(ahead, south, {.type = 1, .target = logic}).sensor(logic, 0, {.type = 18, .delay = 1}));
        QCOMPARE(rig.play("use;wait 20").state().outcome, Outcome::Playing);
        QCOMPARE(rig.play("wait 10").state().outcome, Outcome::Won);
    }

    void stairsFindTheirMapAmongThoseOfOneDepth()
    {
        DatSketch file;
        file.map({".>"}).start({0, 0}, Direction::East).map({"..."}, 1, {9, 9}).map({"#<."}, 1);
        Rig rig = rigOf(file);
        QCOMPARE(rig.play("forward").party(), "Level 2 2,0 east");
        QCOMPARE(rig.play("back").party(), "Level 0 0,0 west");
    }
};

const Registered<DatSensorsTest> datSensorsTest;

} // namespace dm::test

#include "DatSensorsTest.moc"
