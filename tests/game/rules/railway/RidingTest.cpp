#include "game/rules/railway/Riding.h"
#include "tests/game/rules/railway/Siding.h"
#include "tests/support/TestSuite.h"

#include <QTest>

namespace dm::test {

using sketch::Sketch;

class RidingTest : public QObject {
    Q_OBJECT

    /// From 1,1 east to a switch at 4,1, whose branch goes north.
    static Rig junction(const QString& params = {})
    {
        using namespace sketch;
        Rig rig;
        rig.add(rail({1, 1}, "Buffer", "west") + rail({2, 1}, "Straight", "east") + rail({3, 1}, "Straight", "west") +
                rail({4, 1}, "Left Switch", "east", "points", params) + rail({5, 1}, "Buffer", "east") +
                rail({4, 0}, "Buffer", "north") + cart({1, 1}, "a"));
        return rig;
    }

private slots:
    void aStepPushesCartsAndThePartyFollows()
    {
        Rig rig = siding(cart({1, 1}, "a") + cart({3, 1}, "b"));
        QCOMPARE(trainsOf(rig.play("forward")), "a@2,1 b@3,1");
        QCOMPARE(rig.party(), "Upper 1,1 east");
        QCOMPARE(trainsOf(rig.play("forward;forward;forward")), "a@5,1+b@6,1");
        QCOMPARE(rig.refusalOf("forward"), Refusal::EndOfLine);
    }

    void theFloorActsOnAPartyThatPushes()
    {
        Rig rig = siding(cart({1, 1}, "a") + sketch::tile({2, 1}, "Exit"));
        QCOMPARE(rig.play("forward;forward").state().outcome, Outcome::Won);
    }

    void aPassengerThrowsNoSwitch()
    {
        Rig rig = junction();
        rig.add(engine({2, 1}, "e", "obeysRiders=false"));
        QCOMPARE(rig.play("board").refusalOf("left"), Refusal::SwitchLocked);
    }

    void onACurveForwardGoesWhereThePartyLooks()
    {
        Rig rig;
        rig.add(sketch::rail({1, 1}, "Buffer", "west") + sketch::rail({2, 1}, "Curve", "south") +
                sketch::rail({2, 0}, "Buffer", "north") + cart({1, 1}, "a"));
        QCOMPARE(rig.play("board;forward;wait 1;back;wait 30").party(), "Upper 2,1 north");
        QCOMPARE(rig.play("turn-left;forward;wait 60").party(), "Upper 1,1 west");
    }

    void brakingTwiceDrivesBackward()
    {
        Rig rig = siding(cart({1, 1}, "a"));
        QCOMPARE(rig.play("board;forward;wait 25;back;back;wait 200").party(), "Upper 1,1 east");
    }

    void whoeverComesDownOnAnEngineLandsBesideIt()
    {
        using namespace sketch;
        Rig rig;
        rig.add(tile({1, 1}, "Pit") + on(1, rails({{1, 1}, {2, 1}}) + engine({1, 1}, "e")) + rails({{4, 1}, {5, 1}}) +
                engine({4, 1}, "f") + monster({4, 1}, "Skeleton"));
        QCOMPARE(rig.play("forward").party(), "Middle 2,1 east");
        QVERIFY(!rig.state().monsters.at({0, {4, 1}}) && rig.state().monsters.size() == 1);
    }

    void uncouplingStopsAnEngineThatWaits()
    {
        Rig rig = siding(engine({1, 1}, "e", "isRunning") + cart({2, 1}, "a"));
        rig.door({3, 1}, "gate").play("left;forward;forward;turn-right;uncouple;wait 30");
        QCOMPARE(trainsOf(rig), "e@1,1 a@2,1");
    }

    void refusals_data()
    {
        QTest::addColumn<Sketch>("made");
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("command");
        QTest::addColumn<Refusal>("refusal");
        const auto row = [](const Sketch& made, const char* script, const char* command, Refusal refusal) {
            QTest::addRow("%s: %s, %d", script, command, static_cast<int>(refusal))
                << made << script << command << refusal;
        };
        using enum Refusal;
        const Sketch one = cart({1, 1}, "a");
        row(one, "left;forward", "right", WagonInTheWay);
        row(one + engine({2, 1}, "e"), "wait 1", "forward", TooHeavy);
        row(one + cart({2, 1}, "b", "isCoupled=false|Docking=stop"), "wait 1", "forward", LineTaken);
        row(cart({1, 1}, "a", "isEnabled=false"), "wait 1", "forward", Braked);
        row(engine({1, 1}, "e"), "wait 1", "board", NoCart);
        row(one + sketch::monster({1, 1}, "Sporeling"), "wait 1", "board", MonsterInTheWay);
        row(one, "wait 1", "alight", NotRiding);
        row(one, "board", "back", EndOfLine);
        row(one, "board", "left", NoSwitch);
        row(one, "board", "couple", NoCoupling);
        row(one, "board;forward", "forward", AlreadySo);
        row(one + cart({2, 1}, "b"), "board;forward;wait 3", "uncouple", TrainMoving);
        row(engine({2, 1}, "e", "isRunning|Facing=west|Speed=1"), "wait 1", "forward", WagonInTheWay);
        row(one + sketch::monster({2, 1}, "Ogre") + sketch::wall({2, 1}, "north", "Simple") +
                sketch::wall({2, 1}, "south", "Simple"),
            "board", "forward", MonsterInTheWay);
        row(one + engine({2, 1}, "e", "obeysRiders=false"), "board", "forward", NotDrivable);
    }

    void refusals()
    {
        QFETCH(const Sketch, made);
        QFETCH(const QString, script);
        QFETCH(const QString, command);
        QFETCH(const Refusal, refusal);
        QCOMPARE(siding(made).play(script.toUtf8()).refusalOf(command.toUtf8()), refusal);
    }

    void forwardDrivesAndBackBrakesAndThenReverses()
    {
        Rig rig = siding(cart({1, 1}, "a") + engine({2, 1}, "e"));
        QCOMPARE(rig.play("board;forward;wait 24;back;wait 60").party(), "Upper 4,1 east");
        QCOMPARE(rig.play("back;wait 99").party(), "Upper 1,1 east");
        QCOMPARE(rig.play("turn-left;turn-left;back;wait 99").party(), "Upper 5,1 west");
    }

    void aPartyThatLooksAcrossTheRailsOnlyBrakes()
    {
        Rig rig = siding(cart({1, 1}, "a"));
        QCOMPARE(rig.play("board;turn-left;forward;wait 20;back;wait 30;back;wait 60").party(), "Upper 3,1 north");
    }

    void thePartyTurnsAtTheMiddleOfACurve()
    {
        Rig rig = junction("isOn");
        // A cart goes four units a tick.
        QCOMPARE(rig.play("board;forward;wait 44").party(), "Upper 4,1 east");
        QCOMPARE(rig.play("wait 1").party(), "Upper 4,1 north");
        QCOMPARE(rig.play("wait 30").party(), "Upper 4,0 north");
        QCOMPARE(rig.play("back;wait 99").party(), "Upper 1,1 east");
    }

    void theNextSwitchIsSeenAndChosenInTheDirectionOfTravel()
    {
        Rig rig = junction();
        const auto next = [&] { return outlookOf(rig.world(), rig.state()).value_or(Outlook()).junction; };
        QVERIFY(!next());
        rig.play("board");
        QCOMPARE(next().value_or(Outlook::Junction()).distance, 3);
        QCOMPARE(rig.refusalOf("right"), Refusal::AlreadySo);
        rig.play("turn-left;turn-left");
        QVERIFY(!next());
        // Left is the train's own, although the party rides backward.
        QCOMPARE(rig.play("back;left;wait 99").party(), "Upper 4,0 south");
    }

    void aSwitchIsThrownByHandUnlessItIsLocked()
    {
        const QByteArray walk = "right;forward;forward;forward;forward;turn-left";
        QCOMPARE(junction().play(walk + ";use").word("points"), "on");
        QCOMPARE(junction("isLocked").play(walk).refusalOf("use"), Refusal::SwitchLocked);
        QCOMPARE(junction("isLocked").play("board").refusalOf("left"), Refusal::SwitchLocked);
    }

    void thePartyCouplesAndUncouples()
    {
        Rig rig = siding(cart({1, 1}, "a") + engine({2, 1}, "e", "isCoupled=false|Facing=west"));
        QCOMPARE(trainsOf(rig.play("couple")), "a@1,1+e@2,1");
        QCOMPARE(trainsOf(rig.play("board;forward;wait 99;uncouple;back;wait 99")), "a@1,1 e@6,1");
    }

    void aCartCarriesItems()
    {
        Rig rig = siding(cart({1, 1}, "a") + sketch::item({0, 1}, "ne", "Sword"));
        rig.play("take ne;use;forward;forward");
        QVERIFY(rig.lying().isEmpty() && !rig.state().party.hand);
        QVERIFY(rig.play("use").state().party.hand);
        rig.play("board;drop ne;forward;wait 99");
        QVERIFY(rig.lying().isEmpty() && !rig.state().party.hand);
        QVERIFY(rig.play("take se").state().party.hand);
    }

    void thePartyShootsAndCastsAsItRides()
    {
        Rig rig = siding(cart({1, 1}, "a", "Speed=1") + sketch::monster({6, 1}, "Sporeling"));
        rig.play("board;forward;cast 4 Min Pyr Vek;wait 40");
        QCOMPARE(rig.count(EventKind::SpellCast), 1);
        QVERIFY(rig.count(EventKind::MonsterHurt) > 0);
        QCOMPARE(rig.count(EventKind::PartyHit), 0);
    }

    void climbingOutLeavesTheRailsAndStopsTheTrain()
    {
        Rig rig = siding(cart({1, 1}, "a") + sketch::device("Counter", "rides", "Goal=1") +
                         sketch::wire("a.entered", "rides.increment") + sketch::wire("a.left", "rides.decrement"));
        QCOMPARE(rig.play("board;forward;wait 20").word("rides"), "on");
        QCOMPARE(rig.play("alight;wait 99").party(), "Upper 2,0 east");
        QCOMPARE(rig.word("rides"), "off");
        QCOMPARE(trainsOf(rig), "a@3,1");
    }

    void thePartyFallsWithItsCart()
    {
        using namespace sketch;
        Rig rig = siding(cart({1, 1}, "a") + tile({3, 1}, "Pit") + on(1, rails({{1, 1}, {5, 1}})));
        QCOMPARE(rig.play("board;forward;wait 99").party(), "Middle 3,1 east");
        QVERIFY(isRiding(rig.state()));
    }

    void ridingOntoTheExitWins()
    {
        Rig rig = siding(cart({1, 1}, "a") + sketch::tile({4, 1}, "Exit"));
        QCOMPARE(rig.play("board;forward;wait 99").state().outcome, Outcome::Won);
    }
};

const Registered<RidingTest> ridingTest;

} // namespace dm::test

#include "RidingTest.moc"
