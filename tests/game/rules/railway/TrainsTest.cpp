#include "tests/game/rules/railway/Siding.h"
#include "tests/support/TestSuite.h"

#include <QTest>

namespace dm::test {

using sketch::Sketch;

class TrainsTest : public QObject {
    Q_OBJECT

    static Sketch gate(int x, const QString& params = {}) { return sketch::doorway({x, 1}, "gate", params); }

    /// On the wall behind the party.
    static Sketch lever() { return sketch::wall({0, 1}, "west", "Lever", "lever"); }
    static constexpr auto pull = "turn-left;turn-left;use;";

private slots:
    void railsCompileIntoAGraph()
    {
        using namespace sketch;
        Rig rig;
        rig.add(rail({1, 1}, "Buffer", "west") + rail({2, 1}, "Left Switch", "east") + rail({3, 1}, "Buffer", "east") +
                rail({2, 0}, "Buffer", "north"));
        const Railway& railway = rig.world().railway();
        QCOMPARE(railway.edges().size(), 5);
        QCOMPARE(railway.nodes().size(), 6);
        const Track start{{0, {1, 1}}, Direction::West, Direction::East};
        QCOMPARE(railway.beyond(start), (Tracks{{{0, {2, 1}}, Direction::West, Direction::East},
                                                {{0, {2, 1}}, Direction::West, Direction::North}}));
        QVERIFY(railway.beyond(start.reversed()).isEmpty());
        QCOMPARE(railway.beyond(railway.beyond(start).last().reversed()), Tracks{start.reversed()});
    }

    void whereTrainsEndUp_data()
    {
        using namespace sketch;
        QTest::addColumn<Sketch>("made");
        QTest::addColumn<QString>("trains");
        const auto row = [](const char* name, const Sketch& made, const char* trains) {
            QTest::newRow(name) << made << trains;
        };
        const Sketch runs = engine({1, 1}, "e", "isRunning");
        row("neighbours start coupled", cart({1, 1}, "a") + cart({2, 1}, "b", "Facing=west"), "a@1,1+b@2,1");
        row("unless one says not", cart({1, 1}, "a") + cart({2, 1}, "b", "isCoupled=false"), "a@1,1 b@2,1");
        row("or a wall parts them",
            cart({1, 1}, "a") + cart({2, 1}, "b") + wall({1, 1}, "east", "Simple") + wall({2, 1}, "west", "Simple"),
            "a@1,1 b@2,1");
        row("or two buffers", rails({{1, 0}, {2, 0}}) + rails({{3, 0}, {4, 0}}) + cart({2, 0}, "a") + cart({3, 0}, "b"),
            "a@2,0 b@3,0");
        row("a buffer stops it", runs, "e@6,1");
        row("an engine pushes", runs + cart({2, 1}, "a"), "e@5,1+a@6,1");
        row("and pulls", engine({5, 1}, "e", "isRunning|Facing=west") + cart({6, 1}, "a"), "e@1,1+a@2,1");
        row("they dock and go on", runs + cart({4, 1}, "a"), "e@5,1+a@6,1");
        row("they dock and stop", runs + cart({4, 1}, "a", "Docking=couple and stop"), "e@3,1+a@4,1");
        row("they only stop", runs + cart({4, 1}, "a", "Docking=stop"), "e@3,1 a@4,1");
        row("the stricter mode holds", engine({1, 1}, "e", "isRunning|Docking=stop") + cart({4, 1}, "a"),
            "e@3,1 a@4,1");
        row("head on", runs + engine({6, 1}, "f", "isRunning|Facing=west"), "e@3,1+f@4,1");
        row("caught up on the move",
            engine({1, 1}, "e", "isRunning|Speed=20") + engine({3, 1}, "f", "isRunning|Speed=1"), "e@5,1+f@6,1");
        row("a shut door", runs + gate(4), "e@3,1");
        row("an open door", runs + gate(4, "isOpened"), "e@6,1");
        row("a wall", runs + wall({3, 1}, "east", "Simple"), "e@3,1");
        row("a blocker", runs + device("Blocker", "b", "blocksWagons", {4, 1}), "e@3,1");
        row("a blocker of walkers", runs + device("Blocker", "b", {}, {4, 1}), "e@6,1");
        row("a brake", runs + cart({2, 1}, "a", "isEnabled=false"), "e@1,1+a@2,1");
        row("a shut pit", runs + tile({4, 1}, "Pit", {}, "isOpened=false"), "e@6,1");
        row("an open pit takes all",
            cart({1, 1}, "a") + cart({2, 1}, "b") + engine({3, 1}, "e", "isRunning") + tile({5, 1}, "Pit"), "");
        row("onto rails below", runs + tile({4, 1}, "Pit") + on(1, rails({{3, 1}, {5, 1}})), "e@4,1'");
        const Sketch away = tile({3, 1}, "Teleporter", {}, "Target=far") + on(1, marker({2, 2}, "far"));
        row("teleported onto rails", runs + away + on(1, rails({{1, 2}, {5, 2}})), "e@5,2'");
        row("but not off them", runs + away, "e@6,1");
    }

    void whereTrainsEndUp()
    {
        QFETCH(const Sketch, made);
        Rig rig = siding(made);
        QTEST(trainsOf(rig.play("wait 300")), "trains");
    }

    void aTrainWaitsAtADoorUntilItOpens()
    {
        Rig rig = siding(engine({1, 1}, "e", "isRunning") + gate(4) + lever() + sketch::wire("lever.on", "gate.open"));
        QCOMPARE(rig.play("wait 99").count(EventKind::TrainStopped), 1);
        QCOMPARE(rig.word("e"), "standing");
        QCOMPARE(trainsOf(rig.play(pull).play("wait 99")), "e@6,1");
    }

    void aDoorDoesNotCloseOnAWagon()
    {
        Rig rig = siding(cart({1, 1}, "a") + gate(1, "isOpened|isMoving"));
        QCOMPARE(rig.play("wait 99").word("gate"), "moving");
        QCOMPARE(rig.count(EventKind::DoorCrushed), 0);
    }

    void wiresStartStopAndReverseAnEngine()
    {
        using sketch::wire;
        Rig rig = siding(engine({1, 1}, "e") + lever() + wire("lever.on", "e.start") + wire("lever.on", "e.stop", 25) +
                         wire("lever.off", "e.reverse") + wire("lever.off", "e.toggle"));
        QCOMPARE(rig.play(pull).word("e"), "moving");
        QCOMPARE(trainsOf(rig.play("wait 99")), "e@4,1");
        QCOMPARE(trainsOf(rig.play("use;wait 99")), "e@1,1");
    }

    void anEngineThatTurnsBackShuttles()
    {
        Rig rig = siding(engine({1, 1}, "e", "isRunning|turnsBack"));
        QCOMPARE(rig.play("wait 230").count(EventKind::TrainBumped), 4);
    }

    void aWireThrowsASwitch()
    {
        using namespace sketch;
        for (const bool isThrown : {false, true}) {
            Rig rig;
            rig.add(rail({1, 1}, "Buffer", "west") + rail({2, 1}, "Left Switch", "east", "points") +
                    rail({3, 1}, "Buffer", "east") + rail({2, 0}, "Buffer", "north") + engine({1, 1}, "e") + lever() +
                    wire("lever.on", isThrown ? "points.on" : "points.off") + wire("lever.on", "e.start"));
            QCOMPARE(trainsOf(rig.play(pull).play("wait 60")), isThrown ? "e@2,0" : "e@3,1");
            QCOMPARE(rig.word("points"), isThrown ? "on" : "off");
        }
    }

    void aTrainThatChoosesTakesBothBranchesUnlessTheSwitchIsLocked()
    {
        using namespace sketch;
        for (const bool isLocked : {false, true}) {
            Rig rig;
            rig.add(rail({1, 1}, "Buffer", "west") +
                    rail({2, 1}, "Left Switch", "east", {}, isLocked ? "isLocked" : "") +
                    rail({3, 1}, "Buffer", "east") + rail({2, 0}, "Buffer", "north") +
                    engine({1, 1}, "e", "isRunning|turnsBack|choosesBranches"));
            QSet<QString> seen;
            for (int step = 0; step < 200; ++step)
                seen << trainsOf(rig.play("wait 5"));
            QVERIFY(seen.contains("e@3,1"));
            QCOMPARE(seen.contains("e@2,0"), !isLocked);
        }
    }

    void aLongWaitBesideASelfSteeringTrainEnds()
    {
        Rig rig = siding(engine({1, 1}, "e", "isRunning|turnsBack|choosesBranches"));
        GameState state = rig.state();
        state.difficulty = Difficulty::Peaceful;
        skipTime(rig.world(), state, 1000000000);
        QCOMPARE(state.tick, 1000000000);
    }

    void aTrainHoldsAPlateDownFromItsHeadToItsTail()
    {
        Rig rig = siding(cart({1, 1}, "a") + engine({2, 1}, "e", "isRunning") + sketch::tile({3, 1}, "Pressure Plate"));
        rig.play("wait 99");
        QCOMPARE(rig.count(EventKind::PlatePressed), 1);
        QCOMPARE(rig.count(EventKind::PlateReleased), 1);
    }

    void aPlateCanAskForTheCargo()
    {
        for (const char* cargo : {"Stone", "Sword"}) {
            Rig rig = siding(engine({1, 1}, "e", "isRunning") + cart({2, 1}, "a") + sketch::item({2, 1}, "nw", cargo) +
                             sketch::tile({6, 1}, "Pressure Plate", "scale", "byWagons=false|Item=Stone"));
            QCOMPARE(rig.play("wait 99").word("scale"), cargo == QString("Stone") ? "pressed" : "released");
        }
    }

    void aWreckSpillsItsCargo()
    {
        Rig rig = siding(cart({1, 1}, "a") + sketch::item({1, 1}, "ne", "Sword") + sketch::tile({2, 1}, "Pit"));
        QVERIFY(rig.lying().isEmpty());
        QCOMPARE(rig.play("forward").word("a"), "wrecked");
        QCOMPARE(rig.lying(), QStringList{"Sword Middle 2,1 nw"});
        QCOMPARE(rig.party(), "Upper 1,1 east");
    }

    void aTrainHurtsThePartyAndThrowsItAside()
    {
        Rig rig = siding(engine({6, 1}, "e", "isRunning|Facing=west"));
        const int health = rig.state().party.champions.first().health;
        rig.play("forward;forward;wait 60");
        QCOMPARE(rig.count(EventKind::TrainRammed), 1);
        QCOMPARE(rig.party(), "Upper 2,0 east");
        QVERIFY(rig.state().party.champions.first().health < health);
        QCOMPARE(trainsOf(rig), "e@1,1");
    }

    void oneWhoIsCorneredIsHitOnceAndStopsTheTrain()
    {
        using namespace sketch;
        Rig rig = siding(engine({1, 1}, "e", "isRunning") + monster({6, 1}, "Ogre") + wall({6, 1}, "north", "Simple") +
                         wall({6, 1}, "south", "Simple"));
        rig.play("wait 60");
        QCOMPARE(rig.count(EventKind::TrainRammed), 1);
        QCOMPARE(rig.count(EventKind::MonsterHurt), 1);
        QCOMPARE(trainsOf(rig), "e@5,1");
    }

    void inATunnelItHitsOnceAndStops()
    {
        using namespace sketch;
        Rig rig = siding(engine({1, 1}, "e", "isRunning") + monster({4, 1}, "Ogre") + wall({4, 1}, "north", "Simple") +
                         wall({4, 1}, "south", "Simple"));
        rig.play("wait 22");
        QCOMPARE(rig.count(EventKind::TrainRammed), 1);
        QCOMPARE(trainsOf(rig), "e@3,1");
    }

    void monstersRideAndShootFromTheirCart()
    {
        using namespace sketch;
        Rig rig;
        rig.add(rails({{0, 0}, {6, 0}}) + cart({0, 0}, "theirs") + monster({0, 0}, "Goblin Slinger", "foe") +
                engine({1, 0}, "e", "isRunning|Speed=1") + rails({{0, 1}, {6, 1}}) + cart({0, 1}, "ours") +
                engine({1, 1}, "f", "isRunning|Speed=1"));
        rig.play("turn-left;attack 1;wait 200");
        QVERIFY(rig.count(EventKind::MonsterAttacked) > 0);
        QCOMPARE(rig.party(), "Upper 3,1 north");
        QVERIFY(rig.state().monsters.at({0, {3, 0}}));
    }
};

const Registered<TrainsTest> trainsTest;

} // namespace dm::test

#include "TrainsTest.moc"
