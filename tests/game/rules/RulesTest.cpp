#include "game/rules/Rules.h"
#include "game/rules/Summary.h"
#include "tests/game/Shorthand.h"
#include "tests/game/Yard.h"
#include "tests/support/StateAfter.h"
#include "tests/support/TestSuite.h"

#include <QTest>

namespace dm::test {

class RulesTest : public QObject {
    Q_OBJECT

    static GameState after(const World& world, const QByteArray& script) { return stateAfter(world, commands(script)); }

    static QString gate(const World& world, const GameState& state) { return stateWords(world, state).value("gate"); }

private slots:
    void stepsAreRelativeToTheFacing()
    {
        const World world(yard());
        QCOMPARE(after(world, "back;left").party.pose, (Pose{{0, {0, 4}}, Direction::North}));
        QCOMPARE(after(world, "turn-right;right;forward").party.pose, (Pose{{0, {2, 4}}, Direction::East}));
        QCOMPARE(after(world, "turn-left;turn-left").party.pose.facing, Direction::South);
        QCOMPARE(after(world, "back;turn-left").tick, stepTicks + turnTicks);
    }

    void refusalChangesNothing_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("refused");
        QTest::addColumn<Refusal>("reason");
        const auto row = [](const char* name, const QByteArray& before, const QByteArray& refused, Refusal reason) {
            QTest::newRow(name) << before << refused << reason;
        };
        row("map edge", "left", "left", Refusal::Wall);
        row("rock", "left", "forward", Refusal::Wall);
        row("thin wall", "right", "back", Refusal::Wall);
        row("shut door", "", "forward", Refusal::DoorNotOpen);
        row("opening door", "use;wait 27", "forward", Refusal::DoorNotOpen);
        row("closing door", "use;wait 60;use", "forward", Refusal::DoorNotOpen);
        row("door side", "use;wait 60;forward", "left", Refusal::Wall);
        row("door two tiles off", "back", "use", Refusal::NothingToUse);
        row("door underfoot", "use;wait 60;forward", "use", Refusal::NothingToUse);
        row("take behind", "", "take se", Refusal::OutOfReach);
        row("drop behind", "take nw", "drop sw", Refusal::OutOfReach);
        row("bare corner", "", "take ne", Refusal::NothingThere);
        row("full hand", "take nw", "take nw", Refusal::HandFull);
        row("empty hand", "", "drop nw", Refusal::HandEmpty);
        row("after the win", "use;wait 60;forward;forward;forward", "wait 5", Refusal::GameOver);
    }

    void refusalChangesNothing()
    {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, refused);
        QFETCH(Refusal, reason);
        const World world(yard());
        GameState state = after(world, before);
        const Reply reply = perform(world, state, commands(refused).first());
        QCOMPARE(reply.refusal, reason);
        QVERIFY(reply.events.isEmpty());
        QCOMPARE(state, after(world, before));
        QCOMPARE(after(world, before + ';' + refused), state);
    }

    void busyPartyRefuses()
    {
        const World world(yard());
        GameState state = world.newGame();
        perform(world, state, {Verb::Back});
        QCOMPARE(perform(world, state, {Verb::Left}).refusal, Refusal::Busy);
    }

    void onlyTheFaceBeingLeftStopsAStep()
    {
        const World world(yard({}, R"(<wall x="1" y="4" side="north" type="Simple"/>)"));
        QCOMPARE(after(world, "back;forward").party.pose.place.tile, (TilePos{1, 4}));
    }

    void rockBlocksBehindAnOpenFace()
    {
        const World world(yard({}, R"(<wall x="0" y="3" side="north" type="Nothing"/>
                                      <wall x="0" y="3" side="west" type="Nothing"/>)"));
        QCOMPARE(after(world, "left;forward;left").party.pose.place.tile, (TilePos{0, 3}));
    }

    void everyDoorTakesItsTravelTime()
    {
        for (const DoorType& type : builtInCatalogs().doors.types()) {
            const World world(yard(param("hasButton") + param("Type", type.name.toUtf8())));
            GameState state = world.newGame();
            for (const EventKind end : {EventKind::DoorOpened, EventKind::DoorClosed}) {
                QVERIFY(!perform(world, state, {Verb::Use}).refusal);
                QVERIFY(passTime(world, state, type.travelTicks - 1).isEmpty());
                QCOMPARE(gate(world, state), "moving");
                QCOMPARE(passTime(world, state), (Events{{end, {0, {1, 2}}, 0}}));
                QCOMPARE(gate(world, state), end == EventKind::DoorOpened ? "open" : "closed");
            }
        }
    }

    void togglingReversesAMovingDoor()
    {
        const World world(yard());
        QCOMPARE(gate(world, after(world, "use;wait 10;use;wait 10")), "closed");
        QCOMPARE(gate(world, after(world, "use;wait 60;use;wait 10;use;wait 10")), "open");
    }

    void doorStartsAsAuthored_data()
    {
        QTest::addColumn<QByteArray>("params");
        QTest::addColumn<int>("percent");
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("last");
        QTest::newRow("plain") << QByteArray() << 0 << "closed" << "closed";
        QTest::newRow("opened") << param("isOpened") + param("pos", "30") << 100 << "open" << "open";
        QTest::newRow("ajar") << param("pos", "99") << 99 << "closed" << "closed";
        QTest::newRow("opening") << param("isMoving") + param("pos", "30") << 30 << "moving" << "open";
        QTest::newRow("closing") << param("isMoving") + param("isOpened") << 100 << "moving" << "closed";
    }

    void doorStartsAsAuthored()
    {
        QFETCH(QByteArray, params);
        const World world(yard(params));
        QTEST(world.newGame().machinery.states[0].value * 100 / Door::fullyOpen, "percent");
        QTEST(gate(world, world.newGame()), "first");
        QTEST(gate(world, after(world, "wait 60")), "last");
    }

    void doorWaitsForThePartyToLeave()
    {
        const World world(yard(param("isMoving") + param("isOpened")));
        GameState state = world.newGame({{0, {1, 2}}});
        passTime(world, state, 60);
        QCOMPARE(gate(world, state), "moving");
        QCOMPARE(state.machinery.states.first().value, Door::headroom);
        runScript(world, state, commands("forward;wait 60"));
        QCOMPARE(gate(world, state), "closed");
    }

    void buttonMustExistAndBeSeen()
    {
        const auto refusalOfUse = [](const Dungeon& dungeon, Pose pose) {
            const World world(dungeon);
            GameState state = world.newGame(pose);
            return perform(world, state, {Verb::Use}).refusal;
        };
        const Pose south{{0, {1, 3}}, Direction::North};
        QCOMPARE(refusalOfUse(yard(), {{0, {1, 1}}, Direction::South}), std::nullopt);
        QCOMPARE(refusalOfUse(yard({}), south), Refusal::NoButton);
        QCOMPARE(refusalOfUse(yard(param("hasButton"), R"(<wall x="1" y="3" side="north" type="Simple"/>)"), south),
                 Refusal::NothingToUse);

        Dungeon breached = yard();
        breached.levels[0].setTile({0, 2}, groundTile);
        breached.levels[0].setWall({{0, 2}, Direction::East}, nothingWall);
        QCOMPARE(refusalOfUse(breached, {{0, {0, 2}}, Direction::East}), Refusal::NothingToUse);
    }

    void doorOfAnUnknownTypeStillWorks()
    {
        const World world(yard(param("hasButton") + param("Type", "Bead Curtain")));
        QCOMPARE(gate(world, after(world, "use;wait 60")), "open");
    }

    void pilesAreTakenFromTheTop()
    {
        const World world(yard());
        QCOMPARE(handOf(after(world, "take nw")), "Gold Key");
        QCOMPARE(handOf(after(world, "take nw;drop ne;take nw")), "Iron Key");
        QCOMPARE(handOf(after(world, "take nw;drop ne;take nw;drop ne;take ne")), "Iron Key");
        QCOMPARE(handOf(after(world, "turn-right;take se")), "Sword");
        QCOMPARE(after(world, "turn-right;take se").piles.size(), 1);
    }

    void exitWins()
    {
        const World world(yard());
        GameState state = after(world, "use;wait 60;forward;forward");
        QCOMPARE(nameOf(state.outcome), "playing");
        QCOMPARE(perform(world, state, {Verb::Forward}).events.last().kind, EventKind::Won);
        QCOMPARE(nameOf(state.outcome), "won");
    }

    void longestWaitsEnd()
    {
        const World world(yard());
        const GameState state = after(world, "use;" + QByteArray("wait 2147483647;").repeated(1000));
        QCOMPARE(state.tick, handTicks + 2147483647000);
        QCOMPARE(gate(world, state), "open");
    }
};

const Registered<RulesTest> rulesTest;

} // namespace dm::test

#include "RulesTest.moc"
