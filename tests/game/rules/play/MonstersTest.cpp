#include "tests/game/rules/play/Fight.h"
#include "tests/support/TestSuite.h"

#include <QTest>

namespace dm::test {

using namespace sketch;
using enum EventKind;

class MonstersTest : public QObject {
    Q_OBJECT

    static Sketch hunter(TilePos at, const QString& type, int count = 1)
    {
        return foes(at, type, count, "Stance=hunt");
    }

    static Sketch partition(TilePos at)
    {
        return wall(at, "east", "Simple") + wall({at.x + 1, at.y}, "west", "Simple");
    }

    static bool isAlerted(const Sketch& pieces, const QByteArray& script)
    {
        return Fight(pieces).play(script).count(MonsterAlerted) > 0;
    }

private slots:
    void everyKindWindsUpAndThenHurts_data()
    {
        QTest::addColumn<QString>("type");
        for (const MonsterType& type : builtInCatalogs().monsters.types())
            QTest::newRow(qPrintable(type.name)) << type.name;
    }

    void everyKindWindsUpAndThenHurts()
    {
        QFETCH(const QString, type);
        Fight fight(hunter({builtInCatalogs().monsters.find(type)->isRooted ? 3 : 6, 1}, type, 4));
        const MonsterType& kind = fight.catalogs().monsters[fight.group().type];
        QCOMPARE(fight.group().members.size(), kind.groupSize());
        QVERIFY(fight.await(MonsterWoundUp));
        const qint64 began = fight.state.tick;
        QVERIFY(fight.await(MonsterAttacked));
        QCOMPARE(fight.state.tick - began, kind.attacks[fight.group().attack].windUp);
        QVERIFY(fight.await(ChampionHurt));
    }

    void theySeeWhatIsAheadLitAndInView()
    {
        const Sketch goblin = foes({6, 1}, "Goblin Slinger");
        QVERIFY(isAlerted(goblin, "wait 20"));
        QVERIFY(isAlerted(goblin + doorway({3, 1}, "door", "Type=Portcullis"), "wait 20"));
        QVERIFY(!isAlerted(goblin + doorway({3, 1}, "door"), "wait 20"));
        QVERIFY(!isAlerted(goblin + partition({3, 1}), "wait 20"));
        QVERIFY(!isAlerted(foes({6, 1}, "Goblin Slinger", 1, {}, "east"), "wait 20"));
        QVERIFY(!isAlerted(foes({6, 1}, "Goblin Slinger", 1, "Stance=sleep"), "wait 20"));
        QVERIFY(isAlerted(goblin + dark(), "wait 20"));
        QVERIFY(!isAlerted(goblin + dark(), "swap 2 off; stow; swap 4 off; wait 20"));
    }

    void theyHearStepsRoundCornersButNotThroughWalls()
    {
        const Sketch bat = foes({4, 1}, "Gloom Bat") + partition({2, 0}) + partition({2, 1});
        QVERIFY(!isAlerted(bat, "turn-left; turn-right; wait 200"));
        QVERIFY(isAlerted(bat, "forward; wait 20"));
        QVERIFY(!isAlerted(bat + partition({2, 2}), "forward; wait 20"));
    }

    void aBatLosesAPartyThatKeepsStill()
    {
        Fight fight(narrowHall() + foes({5, 1}, "Gloom Bat") + doorway({3, 1}, "door"));
        QCOMPARE(fight.play("forward; wait 20").group().mood, Mood::Hunting);
        QCOMPARE(fight.play("wait 300").group().mood, Mood::Calm);
    }

    void theyFindTheWayRoundWallsAndPits()
    {
        Fight fight(hunter({6, 0}, "Skeleton") + partition({4, 0}) + partition({4, 1}) + tile({2, 2}, "Pit") +
                    tile({2, 1}, "Stairs Down"));
        QVERIFY(fight.await(MonsterWoundUp));
        QCOMPARE((QList{fight.count(MonsterStepped), fight.count(MonsterFell)}), (QList{10, 0}));
    }

    void aSecondGroupGoesRoundTheFirst()
    {
        Fight fight(hunter({1, 1}, "Skeleton") + hunter({2, 1}, "Skeleton"));
        fight.play("wait 200");
        QCOMPARE(fight.groupTile(1).x, 0);
        Fight blocked(foes({4, 1}, "Skeleton", 1, "Stance=sleep") + hunter({5, 1}, "Ogre"));
        QVERIFY(blocked.await(MonsterWoundUp));
    }

    void whatCrossesWhat_data()
    {
        QTest::addColumn<QString>("type");
        QTest::addColumn<QList<bool>>("crosses");
        // A pit, a door with a button, one without, a grating, a blocker.
        QTest::newRow("walks") << "Gnawer" << QList{false, false, false, false, false};
        QTest::newRow("opens doors") << "Skeleton" << QList{false, true, false, false, false};
        QTest::newRow("flies") << "Gloom Bat" << QList{true, false, false, false, false};
        QTest::newRow("is a ghost") << "Wraith" << QList{true, true, true, true, false};
    }

    void whatCrossesWhat()
    {
        QFETCH(const QString, type);
        QFETCH(const QList<bool>, crosses);
        QList<bool> crossed;
        for (const Sketch& barrier :
             {tile({3, 1}, "Pit"), doorway({3, 1}, "door", "hasButton"), doorway({3, 1}, "door"),
              wall({3, 1}, "west", "Grating"), device("Blocker", {}, {}, {3, 1})})
            crossed.append(Fight(narrowHall() + barrier + hunter({5, 1}, type)).play("wait 600").groupTile().x < 3);
        QCOMPARE(crossed, crosses);
    }

    void aPitSwallowsWhatWalksAndAPlateFeelsIt()
    {
        for (const bool flies : {false, true}) {
            Fight fight(narrowHall() + tile({4, 1}, "Pressure Plate") + tile({2, 1}, "Pit", {}, "isHidden") +
                        hunter({6, 1}, flies ? "Gloom Bat" : "Ogre"));
            fight.play("wait 200");
            QCOMPARE(fight.count(PlatePressed), flies ? 0 : 1);
            QCOMPARE(fight.count(MonsterHurt), flies ? 0 : 1);
            QCOMPARE(fight.group().pose.place.level, flies ? 0 : 1);
        }
    }

    void aTileWaitsForItsMonsterBeforeItTurnsToRock()
    {
        Fight fight(foes({1, 1}, "Gnawer") + device("Tile Changer", "changer", "Tile=Empty", {1, 1}) +
                    device("Timer", "timer", "isRunning|Ticks=1") + wire("timer.fired", "changer.fire"));
        QCOMPARE(fight.play("wait 20").count(TerrainChanged), 0);
        QCOMPARE(fight.play(QByteArray("attack 1; attack 2;").repeated(3)).count(TerrainChanged), 1);
    }

    void aShieldBlocksOnlyTheFrontAndNotDuringAnAttack()
    {
        const auto blocks = [](const QString& facing, Deed deed) {
            Fight fight(foes({1, 1}, "Skeleton", 1, {}, facing));
            fight.makeDummies();
            fight.group().deed = deed;
            return fight.play(QByteArray("attack 1;").repeated(40)).count(MonsterBlocked);
        };
        QVERIFY(blocks("west", Deed::Waiting) > 10);
        QCOMPARE(blocks("north", Deed::Waiting), 0);
        QCOMPARE(blocks("west", Deed::WindingUp), 0);
    }

    void steelHardlyHarmsAWraithWhichDrainsManaAndCasts()
    {
        Fight fight(foes({1, 1}, "Wraith"));
        QVERIFY(std::ranges::max(fight.play("attack 1; attack 2; attack 1").amounts(MonsterHurt)) <= 3);
        QVERIFY(fight.play("cast 3 Min Lum Vek; wait 4").total(MonsterHurt) >= 14);

        Fight drained(foes({1, 1}, "Wraith"));
        for (int index = 0; index < 4; ++index)
            drained.hero(index).mana = 6;
        QVERIFY(drained.await(ChampionHurt));
        QVERIFY(drained.hero(*drained.who(ChampionHurt).begin()).mana <= 2);
        Fight afar(foes({5, 1}, "Wraith"));
        QVERIFY(afar.await(PartyHit));
        QCOMPARE(afar.count(SpellCast), 1);
    }

    void theLastOfASwarmAndAWoundedCowardFlee()
    {
        Fight swarm(foes({1, 1}, "Gnawer", 2, {}, "east"));
        swarm.group().members[0].health = 1;
        QCOMPARE(swarm.play("attack 1").count(MonsterFled), 1);
        QVERIFY(swarm.play("wait 100").groupTile().x > 3);

        Fight coward(foes({1, 1}, "Goblin Slinger", 1, {}, "east"));
        coward.group().members[0].health = 9;
        coward.give(2, GearSlot::Main, "Apple");
        QCOMPARE(coward.play("rank 1 3; attack 1").count(MonsterFled), 1);
        QVERIFY(coward.play("wait 100").groupTile().x > 3);
    }

    void aSlingerKeepsItsDistance()
    {
        Fight fight(narrowHall() + foes({1, 1}, "Goblin Slinger"));
        QVERIFY(fight.play("wait 400").count(PartyHit) > 2);
        QCOMPARE(fight.groupTile().x, 3);
        QVERIFY(fight.state.piles.isEmpty());
    }

    void aSpiderFlanksAndPoisons()
    {
        Fight fight(hunter({5, 1}, "Cave Spider"));
        QVERIFY(fight.await(MonsterWoundUp));
        QCOMPARE(fight.groupTile().x, 0);
        QVERIFY(fight.await(ChampionPoisoned));
        QVERIFY(fight.await(PoisonBit));
        QVERIFY(Fight(narrowHall() + hunter({5, 1}, "Cave Spider")).await(MonsterWoundUp));
    }

    void aSporelingBreathesGasAndDiesInIt()
    {
        Fight fight(foes({1, 1}, "Sporeling"));
        QVERIFY(fight.await(ChampionHurt));
        QCOMPARE(fight.who(ChampionHurt).size(), 4);
        fight.group().members[0].health = 1;
        fight.play("attack 1");
        QCOMPARE(fight.state.clouds.last().place.tile, (TilePos{1, 1}));
        QCOMPARE(fight.catalogs().clouds[fight.state.clouds.last().type].name, "Poison Gas");
    }

    void onlySomeReachTheBackRank()
    {
        QCOMPARE(Fight(foes({1, 1}, "Gnawer")).play("wait 900").who(ChampionHurt), (std::set{0, 1}));
        QCOMPARE(Fight(hunter({1, 1}, "Gloom Bat")).play("wait 1800").who(ChampionHurt), (std::set{0, 1, 2, 3}));
    }

    /// Not every duel is won by sidestepping.
    void aSidestepEscapesASwordButNotASweepOrASidewaysBite()
    {
        const auto isCaught = [](const QString& type, const QByteArray& dodge) {
            Fight fight(hunter({2, 1}, type));
            fight.state.party.pose.place.tile = {1, 1};
            fight.await(MonsterWoundUp);
            fight.play(dodge);
            if (fight.count(MonsterAttacked) == 0)
                fight.await(MonsterAttacked);
            return fight.count(ChampionHurt) + fight.count(ChampionDodged) > 0;
        };
        QVERIFY(isCaught("Skeleton", "wait 1"));
        QVERIFY(!isCaught("Skeleton", "left"));
        QVERIFY(!isCaught("Skeleton", "left; forward"));
        QVERIFY(isCaught("Cave Spider", "left; forward"));
        QVERIFY(isCaught("Ogre", "left"));
        QVERIFY(!isCaught("Ogre", "back"));
    }

    void aStunInterruptsAWindUp()
    {
        Fight fight(foes({1, 1}, "Skeleton"));
        fight.train(1);
        fight.group().members[0].health = 1000;
        QVERIFY(fight.await(MonsterWoundUp));
        QCOMPARE(fight.play("attack 2 2; wait 40").count(MonsterAttacked), 0);
    }

    void aGroupDropsItsLootAndTellsItsWires()
    {
        Fight fight(holding(foes({1, 1}, "Ogre", 1, {}, "east", "boss"), "<item type='Gold Key'/>") +
                    doorway({5, 1}, "door") + wire("boss.defeated", "door.open"));
        QCOMPARE(fight.word("boss"), "alive");
        fight.group().members[0].health = 1;
        fight.play("attack 1; wait 40");
        QCOMPARE((QStringList{fight.word("boss"), fight.word("door")}), (QStringList{"defeated", "open"}));
        const QStringList loot = fight.lyingAt({0, {1, 1}});
        QCOMPARE(std::set(loot.begin(), loot.end()), (std::set<QString>{"Club", "Drumstick", "Gold Key"}));
    }

    void lootFallsWhereThePartyCanTakeIt()
    {
        Fight fight(holding(foes({1, 1}, "Gnawer"), "<item type='Gold Key'/>"));
        QCOMPARE(handOf(fight.play("difficulty peaceful; forward; take ne").state), "Gold Key");

        for (const char* facing : {"north", "east", "south", "west"}) {
            Fight shot(holding(foes({1, 1}, "Gnawer", 1, {}, facing), "<item type='Gold Key'/>"));
            QCOMPARE(shot.play("difficulty peaceful; attack 4 2; wait 30").count(MonsterDied), 1);
            QCOMPARE(handOf(shot.play("forward; take ne").state), "Gold Key");
        }
    }

    void aWireWakesASleeper()
    {
        Fight fight(foes({6, 1}, "Skeleton", 1, "Stance=sleep", "west", "guard") +
                    tile({1, 1}, "Pressure Plate", "plate") + wire("plate.pressed", "guard.wake"));
        QCOMPARE(fight.play("wait 300").count(MonsterStepped), 0);
        QVERIFY(fight.play("forward").await(MonsterWoundUp));
    }

    void aRootedOneTurnsAndSpitsButNeverSteps()
    {
        Fight fight(foes({3, 1}, "Snapvine", 1, "Stance=hunt", "east"));
        QVERIFY(fight.play("wait 300").count(ChampionHurt) > 0);
        QCOMPARE(fight.count(MonsterStepped), 0);
        QCOMPARE(fight.group().pose, (Pose{{0, {3, 1}}, Direction::West}));
    }

    void anOozeMendsUnlessItIsPoisoned()
    {
        Fight fight(foes({6, 1}, "Cellar Ooze", 1, "Stance=sleep"));
        const MonsterType& ooze = fight.catalogs().monsters[fight.group().type];
        fight.group().members[0] = {.health = 10, .poison = 2};
        QCOMPARE(fight.play("wait 60").group().members[0].health, 8);
        QCOMPARE(fight.play("wait 60").group().members[0].health, 8 + 2 * ooze.regenerates);
        fight.group().members[0].health = ooze.health - 1;
        QCOMPARE(fight.play("wait 60").group().members[0].health, ooze.health);
    }

    /// No endless respawns.
    void aSpawnerKeepsToItsCapAndLimit()
    {
        Fight fight(narrowHall() + device("Monster Spawner", "nest", "Monster=Gnawer|Cap=2|Limit=3", {6, 1}) +
                    device("Timer", "timer", "isRunning|repeats") + device("Counter", "cleared", "Goal=1") +
                    wire("timer.fired", "nest.fire") + wire("nest.defeated", "cleared.increment"));
        QCOMPARE(fight.play("wait 300").count(MonsterAppeared), 2);
        QCOMPARE(fight.word("cleared"), "off");
        fight.play(QByteArray("attack 1; attack 2;").repeated(20));
        QCOMPARE((QList{fight.count(MonsterAppeared), fight.count(MonsterDied)}), (QList{1, 3}));
        QCOMPARE(fight.word("cleared"), "on");
    }

    void roamersWanderUntilThePartyHasLongBeenStill()
    {
        Fight fight(foes({5, 1}, "Gnawer", 1, "Stance=roam") + partition({1, 0}) + partition({1, 1}) +
                    partition({1, 2}));
        QVERIFY(fight.play("wait 900").count(MonsterStepped) > 3);
        runScript(fight.world, fight.state, commands("wait 2000000000"));
        QCOMPARE(fight.state.tick, 2000000900);
        QCOMPARE(fight.play("wait 900").count(MonsterStepped), 0);
    }
};

const Registered<MonstersTest> monstersTest;

} // namespace dm::test

#include "MonstersTest.moc"
