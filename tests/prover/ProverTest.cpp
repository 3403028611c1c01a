#include "game/prover/Prover.h"
#include "common/io/DungeonFile.h"
#include "game/prover/BackgroundProof.h"
#include "game/prover/Wording.h"
#include "tests/support/RandomDungeon.h"
#include "tests/support/RandomRailway.h"
#include "tests/support/Sketch.h"
#include "tests/support/StateAfter.h"
#include "tests/support/TestSuite.h"

#include <QDir>
#include <QTest>

namespace dm::test {

using namespace sketch;
using prover::Proof;

class ProverTest : public QObject {
    Q_OBJECT

    /// From the start at 0,1 to the exit at 6,1.
    static Sketch corridor() { return tile({6, 1}, "Exit") + narrowHall(); }

    static Sketch lockedDoor(int x, const QString& id, const QString& key = "Iron Key")
    {
        return tile({x, 1}, "Door", id) + wall({x - 1, 1}, "north", "Lock", id + "-lock", "Key=" + key) +
               wire(id + "-lock.unlocked", id + ".open");
    }

    static Sketch timedDoor(int x, const QString& id, const QString& side, int buttonX, int ticks)
    {
        return tile({x, 1}, "Door", id) + wall({buttonX, 1}, side, "Button", id + "-button") +
               wire(id + "-button.pressed", id + ".open") + wire(id + "-button.pressed", id + ".close", ticks);
    }

    /// Enough that matters for the dungeon to count as large.
    static Sketch ballast()
    {
        Sketch made;
        for (int index = 0; index < 21; ++index)
            made += on(1, tile({index % 7, index / 7}, "Pressure Plate", {}, "byMonsters=false")) +
                    on(2, tile({index % 7, index / 7}, "Door"));
        return made + on(1, wall({0, 0}, "north", "Alcove") + wall({1, 0}, "north", "Alcove") +
                                wall({2, 0}, "north", "Alcove") + wall({3, 0}, "north", "Alcove"));
    }

    static GameState afterPeaceful(const World& world, const Script& script)
    {
        return stateAfter(world, Script{Command::play(Difficulty::Peaceful)} + script);
    }

    /// A verdict that it can be won comes with a route, and any route wins.
    static void checkRoute(const World& world, const Proof& proof)
    {
        QVERIFY(proof.route || proof.verdict == prover::Finding::Unwinnable ||
                proof.verdict == prover::Finding::Unknown);
        if (proof.route)
            QCOMPARE(afterPeaceful(world, proof.route->script).outcome, Outcome::Won);
    }

    static QString summaryOf(const World& world, const Proof& proof)
    {
        QString summary = nameOf(proof.verdict);
        if (proof.trap)
            summary += ": " + prover::describe(world, proof.trap->feats.last());
        for (const prover::Doubt& doubt : proof.doubts)
            summary += ": " + prover::describe(world, doubt);
        return summary;
    }

private slots:
    void aProofThatIsGivenUpTellsNobodyAndTheNextDoes()
    {
        const auto world = std::make_shared<const World>(
            *loadDungeon(dataFolder() + "/dungeons/examples/keys-and-coins.dungeon", builtInCatalogs()));
        QStringList told;
        const auto begin = [&](const QString& name) {
            return std::make_unique<prover::BackgroundProof>(
                world, world->newGame(), prover::Budget(), prover::Question::canItBeWon(),
                [&told, name](const prover::Proof& proof) { told.append(proof.route ? name : "no route"); });
        };
        auto search = begin("first");
        search = nullptr;
        search = begin("second");
        QTRY_VERIFY_WITH_TIMEOUT(!search->isRunning(), 120'000);
        QCOMPARE(told, QStringList{"second"});
    }

    void verdicts_data()
    {
        QTest::addColumn<Sketch>("made");
        QTest::addColumn<QString>("summary");
        const Sketch key = item({0, 1}, "ne", "Iron Key");
        const Sketch held =
            tile({4, 1}, "Door", "gate") + wire("plate.pressed", "gate.open") + wire("plate.released", "gate.close");
        QTest::newRow("a key") << lockedDoor(3, "gate") + key << "safe";
        QTest::newRow("the key behind its door")
            << lockedDoor(3, "gate") + item({4, 1}, "ne", "Iron Key") << "unwinnable";
        QTest::newRow("the wrong lock") << lockedDoor(3, "gate") + key + wall({1, 1}, "south", "Lock", "dud")
                                        << R"(losable: Use the Iron Key on the Lock "dud" at 1, 1 on Upper.)";
        QTest::newRow("past the key, one way") << lockedDoor(4, "gate") + key + wall({2, 1}, "west", "Simple")
                                               << "losable: Step east onto the tile at 2, 1 on Upper.";
        QTest::newRow("a key in a chest")
            << lockedDoor(3, "gate") + Sketch{{"<item x='0' y='1' type='Chest'><item type='Iron Key'/></item>"}}
            << "safe";
        QTest::newRow("a key under junk")
            << lockedDoor(3, "gate") + key + item({0, 1}, "ne", "Stone") + item({0, 1}, "ne", "Apple") << "safe";
        QTest::newRow("a spare from the pack") << held + tile({1, 1}, "Pressure Plate", "plate") << "safe";
        QTest::newRow("a use trigger") << tile({3, 1}, "Door", "gate") + device("Use Trigger", "knock", {}, {1, 1}) +
                                              wire("knock.used", "gate.open")
                                       << "unknown: The use trigger at 1, 1 on Upper matters, and is not searched.";

        QTest::newRow("a door to break") << tile({3, 1}, "Door", {}, "isBreakable") << "safe";
        QTest::newRow("a spell through a grating")
            << tile({4, 1}, "Door", "far", "hasButton") + wall({1, 1}, "east", "Grating") +
                   tile({1, 1}, "Teleporter", "way", "isOpened=false|Target=end|movesMissiles=false") +
                   marker({5, 1}, "end") + wire("far.opened", "way.open")
            << "safe";
        QTest::newRow("recruit, then carry two")
            << lockedDoor(3, "a") + lockedDoor(5, "b", "Gold Key") + key + item({0, 1}, "nw", "Gold Key") +
                   wall({0, 1}, "west", "Portrait")
            << "safe";
        QTest::newRow("in time") << timedDoor(5, "gate", "north", 0, 37) << "safe";
        QTest::newRow("a tick too slow") << timedDoor(5, "gate", "north", 0, 30) << "unwinnable";
        QTest::newRow("three buttons for three doors, in a large dungeon")
            << ballast() + timedDoor(3, "a", "north", 0, 100) + timedDoor(4, "b", "south", 0, 100) +
                   timedDoor(5, "c", "north", 1, 100)
            << "losable";
        QTest::newRow("a countdown from the start")
            << tile({5, 1}, "Door", "gate", "isOpened") + device("Timer", "fuse", "isRunning|Ticks=90") +
                   wire("fuse.fired", "gate.close")
            << "losable: Wait";
        const Sketch door = tile({5, 1}, "Door", "gate");
        const Sketch button = wall({0, 1}, "north", "Button", "b");
        QTest::newRow("two presses of a slow button")
            << door + button + device("Relay", "r") + device("Counter", "c", "Goal=2") +
                   wire("b.pressed", "r.fire", 30) + wire("r.fired", "c.increment") + wire("r.fired", "b.disable") +
                   wire("c.on", "gate.open")
            << "losable";
        QTest::newRow("turning before a mover acts")
            << tile({5, 1}, "Door", "gate", "isOpened") + button + wall({0, 1}, "east", "Simple") +
                   marker({2, 1}, "there") + device("Party Mover", "m", "Target=there") +
                   tile({2, 1}, "Pressure Plate", "p", "Facing=west|byItems=false") + wire("b.pressed", "m.fire", 60) +
                   wire("b.pressed", "p.disable", 60) + wire("p.pressed", "gate.close")
            << "losable: Turn round";
        QTest::newRow("two levers behind a door that opens once, in a large dungeon")
            << ballast() + tile({1, 1}, "Door", "once") + wall({0, 1}, "north", "Button", "b") + device("Or", "latch") +
                   wire("b.pressed", "latch.on") + wire("latch.on", "once.open") + wire("latch.on", "once.close", 200) +
                   wall({2, 1}, "north", "Lever", "l") + wall({2, 1}, "south", "Lever", "k") +
                   wall({2, 1}, "east", "Simple") + device("And", "both") + wire("l.on", "both.on") +
                   wire("k.on", "both.on") + wire("both.on", "way.open", 200) +
                   tile({0, 1}, "Teleporter", "way", "isOpened=false|Target=end") + marker({5, 1}, "end")
            << "losable";
        QTest::newRow("a stone down a trapdoor")
            << held + tile({1, 1}, "Pit", "trap", "isOpened=false") + wall({0, 1}, "north", "Lever", "l") +
                   wire("l.on", "trap.open") + wire("l.off", "trap.close") +
                   on(1, tile({1, 1}, "Pressure Plate", "plate", "byParty=false"))
            << "losable: Drop through";
        QTest::newRow("one dagger for a long throw")
            << tile({1, 1}, "Door", "gate", "Type=Portcullis") + wall({5, 1}, "east", "Receptor", "r") +
                   tile({4, 1}, "Teleporter", {}, "Target=end|movesMissiles=false") + marker({6, 1}, "end") +
                   wire("r.hit", "gate.open", 2)
            << "safe";
        QTest::newRow("a chest that is needed too")
            << lockedDoor(5, "gate") + tile({2, 1}, "Door", "first") +
                   wall({1, 1}, "south", "Alcove", "a", "Item=Chest") + wire("a.filled", "first.open") +
                   Sketch{{"<item x='0' y='1' type='Chest'><item type='Iron Key'/></item>"}}
            << "safe";
        QTest::newRow("a well of coins") << door + button + device("Spawner", "s", "Limit=1000", {1, 1}) +
                                                wire("b.pressed", "s.fire") +
                                                wall({2, 1}, "north", "Coin Slot", "slot", "Count=3") +
                                                wire("slot.unlocked", "gate.open")
                                         << "safe";
        QTest::newRow("a coin that luck only adds to")
            << lockedDoor(3, "gate", "Gold Coin") + item({0, 1}, "ne", "Gold Coin") + monster({1, 1}, "Skeleton")
            << "safe";
        QTest::newRow("a bow") << tile({1, 1}, "Door", "gate", "Type=Portcullis") +
                                      wall({6, 1}, "east", "Receptor", "r", "Item=Arrow") + wire("r.hit", "gate.open") +
                                      item({0, 1}, "ne", "Longbow") + item({0, 1}, "nw", "Arrow")
                               << "unknown: It depends on whether a bow";
        QTest::newRow("a monster on a plate")
            << held + tile({1, 1}, "Pressure Plate", "plate", "byItems=false") + monster({2, 1}, "Gnawer")
            << "unknown: It depends on whether a monster can be lured to the tile at 1, 1 on Upper.";
        const Sketch vine =
            held + tile({1, 1}, "Pressure Plate", "plate", "byItems=false") + monster({2, 1}, "Snapvine");
        QTest::newRow("a rooted monster is no lure") << vine << "unwinnable";
        QTest::newRow("unless the party can land on it, and shove it")
            << vine + marker({2, 1}, "bed") + button + device("Party Mover", "m", "Target=bed") +
                   wire("b.pressed", "m.fire")
            << "unknown: It depends on whether a monster can be lured";
        QTest::newRow("a ghost behind its door")
            << tile({3, 1}, "Door", "gate") + monster({4, 1}, "Wraith", "ghost") + wire("ghost.defeated", "gate.open")
            << "unknown: It depends on whether the monster at 4, 1 on Upper, which the party cannot get at, comes out.";
        QTest::newRow("a coin by chance") << lockedDoor(3, "gate", "Gold Coin") + monster({1, 1}, "Skeleton")
                                          << "unknown: The monster at 1, 1 on Upper drops Gold Coin by chance";
    }

    void verdicts()
    {
        QFETCH(const Sketch, made);
        QFETCH(const QString, summary);
        const World world((corridor() + made).dungeon());
        const Proof proof = prover::prove(world);
        QCOMPARE(summaryOf(world, proof).left(summary.size()), summary);
        QVERIFY(proof.assumptions.size() >= 4);
        checkRoute(world, proof);
    }

    void theEdgeOfWhatIsReachedIsNamed()
    {
        const World world((corridor() + lockedDoor(3, "gate") + lockedDoor(5, "beyond")).dungeon());
        const Proof proof = prover::prove(world);
        QCOMPARE(proof.reached, prover::Places({{0, {0, 1}}, {0, {1, 1}}, {0, {2, 1}}}));
        QStringList ids;
        for (const int mechanism : proof.edge)
            ids << world.mechanisms()[mechanism].id;
        ids.sort();
        QCOMPARE(ids, QStringList({"gate", "gate-lock"}));
    }

    void aPitThatIsFallenThroughIsReached()
    {
        const prover::Places reached = prover::prove(World((corridor() + tile({2, 1}, "Pit")).dungeon())).reached;
        QVERIFY(reached.contains({0, {2, 1}}) && reached.contains({1, {2, 1}}) && !reached.contains({0, {3, 1}}));
    }

    void theChartLeadsFromKeyToLockToDoor()
    {
        const World world((corridor() + lockedDoor(3, "gate") + item({0, 1}, "ne", "Iron Key")).dungeon());
        const QList<prover::Chart::Node> nodes = prover::prove(world).chart.nodes;
        QCOMPARE(nodes.size(), 5);
        for (const prover::Chart::Node& node : nodes) {
            QCOMPARE(node.rank, static_cast<int>(node.kind));
            QCOMPARE(node.needs.size(), std::min(node.rank, 1));
        }
    }

    void aBudgetThatIsSpentGivesUnknown()
    {
        const World world(*loadDungeon(dataFolder() + "/dungeons/examples/rails-shunting.dungeon", builtInCatalogs()));
        QCOMPARE(summaryOf(world, prover::prove(world, {.milliseconds = 0})), "unknown: The time budget ran out.");
        QCOMPARE(summaryOf(world, prover::prove(world, {.bytes = 1 << 20})), "unknown: The memory budget ran out.");
        prover::Progress progress;
        progress.task.cancel();
        QCOMPARE(summaryOf(world, prover::prove(world, world.newGame(), {}, progress)),
                 "unknown: The search was cancelled.");
    }

    void everyExampleIsDecided_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("verdict");
        const QMap<QString, QString> unsafe{{"keys-and-coins", "losable"},
                                            {"rails-ride", "losable"},
                                            {"rails-shunting", "losable"},
                                            {"lured-monster", "unknown"},
                                            {"rails-battle", "unknown"}};
        for (const QFileInfo& file : QDir(dataFolder() + "/dungeons/examples").entryInfoList({"*.dungeon"}))
            QTest::newRow(qPrintable(file.baseName())) << file.filePath() << unsafe.value(file.baseName(), "safe");
    }

    void everyExampleIsDecided()
    {
        QFETCH(const QString, path);
        const World world(*loadDungeon(path, builtInCatalogs()));
        const Proof proof = prover::prove(world);
        QTEST(nameOf(proof.verdict), "verdict");
        checkRoute(world, proof);
    }

    void anyJumbleGetsAVerdictWithItsEvidence()
    {
        for (quint32 seed = 0; seed < 80; ++seed) {
            const World world(seed % 10 == 0 ? randomRailway(builtInCatalogs(), seed)
                                             : randomDungeon(builtInCatalogs(), seed));
            const Proof proof = prover::prove(world, {.milliseconds = 50});
            QCOMPARE(proof.doubts.empty(), proof.verdict != prover::Finding::Unknown);
            QCOMPARE(proof.trap.has_value(), proof.verdict == prover::Finding::Losable);
            checkRoute(world, proof);
        }
    }

    /// As a player who asks for a hint after every step.
    void aRouteIsFoundFromEachMomentOfAnother()
    {
        for (const QString name : {"keys-and-coins", "moving-pits", "routed-missile", "timed-door", "weighted-plate"}) {
            const QString path = dataFolder() + "/dungeons/examples/" + name;
            const World world(*loadDungeon(path + ".dungeon", builtInCatalogs()));
            const Script script = *loadScript(path + ".script");
            for (qsizetype done = 1; done < script.size(); ++done) {
                prover::Progress progress;
                const GameState state = afterPeaceful(world, script.first(done));
                const Proof proof = prover::prove(world, state, {}, progress, prover::Question::canItBeWon());
                QVERIFY2(proof.route, qPrintable(name + ' ' + QString::number(done) + ' ' + summaryOf(world, proof)));
            }
        }
    }
};

const Registered<ProverTest> proverTest;

} // namespace dm::test

#include "ProverTest.moc"
