#include "tests/game/rules/mechanisms/Rig.h"
#include "tests/support/TestSuite.h"

#include <QTest>

namespace dm::test {

class LogicTest : public QObject {
    Q_OBJECT

private slots:
    void gatesFollowTheirTruthTables_data()
    {
        QTest::addColumn<QString>("gate");
        QTest::addColumn<QString>("words");
        QTest::newRow("and") << "And" << "off off on off off";
        QTest::newRow("or") << "Or" << "off on on on off";
        QTest::newRow("not") << "Not" << "on off off off on";
    }

    void gatesFollowTheirTruthTables()
    {
        QFETCH(QString, gate);
        Rig rig;
        rig.wall({0, 1}, "east", "Lever", "a").wall({0, 1}, "north", "Lever", "b").device(gate, "gate");
        rig.wire("a.on", "gate.on").wire("a.off", "gate.off").wire("b.on", "gate.on").wire("b.off", "gate.off");
        QStringList words{rig.word("gate")};
        for (const char* script : {"use", "turn-left;use", "turn-right;use", "turn-left;use"})
            words.append(rig.play(script).word("gate"));
        QTEST(words.join(' '), "words");
    }

    void notWhoseSourceStartsOnNeverFires()
    {
        Rig rig;
        rig.wall({0, 1}, "east", "Lever", "lever", "isOn").device("Not", "not").device("Message", "note", "isOnce");
        QCOMPARE(rig.wire("lever.on", "not.on").wire("not.on", "note.fire").word("note"), "enabled");
    }

    void chainOfNotsStartsSettledWhateverItsOrder()
    {
        Rig rig;
        rig.device("Not", "second").device("Not", "first").device("Message", "note", "isOnce");
        rig.wire("first.on", "second.on").wire("first.off", "second.off").wire("second.on", "note.fire");
        QCOMPARE(rig.word("second"), "off");
        QCOMPARE(rig.word("note"), "enabled");
    }

    void wireWaitsForItsDelay()
    {
        Rig rig;
        rig.button({}).tile({3, 0}, "Pit", "pit").wire("button.pressed", "pit.close", 100).play("use");
        QCOMPARE(rig.play("wait " + QByteArray::number(99 - handTicks)).word("pit"), "open");
        QCOMPARE(rig.play("wait 1").word("pit"), "closed");
    }

    void counterTurnsOnAtItsGoalAndOffBelowIt()
    {
        Rig rig;
        rig.button({"count.increment"}).wall({0, 1}, "north", "Button", "less");
        rig.device("Counter", "count", "Start=1|Goal=3|Limit=4").wire("less.pressed", "count.decrement");
        QCOMPARE(rig.play("use").word("count"), "off");
        QCOMPARE(rig.play("use").word("count"), "on");
        QCOMPARE(rig.play("use;use;use;turn-left;use").word("count"), "on");
        QCOMPARE(rig.play("use").word("count"), "off");
    }

    void timerFiresOnceOrRepeatsAndStartsAfresh()
    {
        Rig rig;
        rig.button({"timer.start"}).device("Timer", "timer", "Ticks=20").device("Message", "note");
        rig.wire("timer.fired", "note.fire");
        QCOMPARE(rig.play("use;wait 15;use;wait 17").count(EventKind::MessageShown), 0);
        QCOMPARE(rig.play("wait 1").count(EventKind::MessageShown), 1);
        QCOMPARE(rig.play("wait 100").count(EventKind::MessageShown), 0);

        Rig clock;
        clock.device("Timer", "timer", "Ticks=20|repeats|isRunning").device("Message", "note");
        QCOMPARE(clock.wire("timer.fired", "note.fire").play("wait 100").count(EventKind::MessageShown), 5);
    }

    void relayPassesEventsOnlyWhileEnabled()
    {
        Rig rig;
        rig.button({"relay.fire"}).wall({0, 1}, "north", "Lever", "lever").device("Message", "note");
        rig.device("Relay", "relay", "isEnabled=false").wire("relay.fired", "note.fire");
        rig.wire("lever.on", "relay.enable");
        QCOMPARE(rig.play("use").count(EventKind::MessageShown), 0);
        QCOMPARE(rig.play("turn-left;use;turn-right;use").count(EventKind::MessageShown), 1);
    }

    void enabledPlateSensesWhatCameWhileItWasDisabled()
    {
        Rig rig;
        rig.button({"plate.enable"}).tile({0, 1}, "Pressure Plate", "plate", "isEnabled=false");
        QCOMPARE(rig.word("plate"), "released");
        QCOMPARE(rig.play("use").word("plate"), "pressed");
    }

    void sequenceStartsOverOnAMistake_data()
    {
        QTest::addColumn<QString>("steps");
        QTest::addColumn<QString>("presses");
        QTest::addColumn<QString>("word");
        QTest::newRow("right") << "a;b;b" << "abb" << "solved";
        QTest::newRow("unfinished") << "a;b;b" << "ab" << "unsolved";
        QTest::newRow("a mistake") << "a;b;b" << "abab" << "unsolved";
        QTest::newRow("the mistake begins the next try") << "a;b;b" << "ababb" << "solved";
        QTest::newRow("a wrong start") << "a;b;b" << "bbabb" << "solved";
        QTest::newRow("the last presses are right") << "a;a;b" << "aaab" << "solved";
    }

    void sequenceStartsOverOnAMistake()
    {
        QFETCH(QString, steps);
        QFETCH(QString, presses);
        Rig rig;
        rig.wall({0, 1}, "east", "Button", "a").wall({0, 1}, "north", "Button", "b");
        rig.device("Sequence", "order", "Steps=" + steps);
        rig.wire("a.pressed", "order.step").wire("b.pressed", "order.step");
        for (const QChar press : std::as_const(presses))
            rig.play(press == 'a' ? "use" : "turn-left;use;turn-right");
        QTEST(rig.word("order"), "word");
    }

    void stateMachineFollowsItsAuthorsRules()
    {
        Rig rig;
        rig.button({"mood.Poke"}).wall({0, 1}, "north", "Button", "lullaby").device("Message", "roar");
        rig.device("State Machine", "mood", "Rules=Asleep: poke -> awake\r\n awake:POKE->angry; *: sing -> asleep");
        rig.wire("lullaby.pressed", "mood.sing").wire("mood.angry", "roar.fire");
        QCOMPARE(rig.word("mood"), "asleep");
        QCOMPARE(rig.play("use").word("mood"), "awake");
        QCOMPARE(rig.play("use;use").count(EventKind::MessageShown), 1);
        QCOMPARE(rig.play("turn-left;use").word("mood"), "asleep");
    }

    void relayWiredToItselfEndsAndPlayGoesOn()
    {
        Rig rig;
        rig.button({"relay.fire", "pit.close"}).device("Relay", "relay").tile({3, 0}, "Pit", "pit");
        rig.wire("relay.fired", "relay.fire").wire("relay.fired", "relay.fire").device("Message", "note");
        rig.wire("relay.fired", "note.fire");
        QCOMPARE(rig.play("use").count(EventKind::MessageShown), 100);
        QCOMPARE(rig.word("pit"), "closed");
        QCOMPARE(rig.play("wait 30;left").count(EventKind::MessageShown), 0);
        QCOMPARE(rig.party(), "Upper 0,0 east");
    }

    void delayedLoopThatDoublesStaysBounded()
    {
        Rig rig;
        rig.button({"relay.fire"}).device("Relay", "relay");
        rig.wire("relay.fired", "relay.fire", 1).wire("relay.fired", "relay.fire", 1).play("use;wait 60");
        QCOMPARE(rig.state().machinery.pulses.size(), 200);
    }

    void longestWaitSkipsTheRoundsOfAClock()
    {
        Rig rig;
        rig.device("Timer", "timer", "Ticks=7|repeats|isRunning").tile({3, 0}, "Pit", "pit");
        GameState skipped = rig.wire("timer.fired", "pit.toggle").state();
        GameState lived = skipped;
        constexpr int longest = std::numeric_limits<int>::max();
        skipTime(rig.world(), skipped, longest);
        passTime(rig.world(), lived, longest % 14);
        QCOMPARE(skipped.tick, longest);
        QVERIFY(skipped.machinery == lived.machinery);
    }

    void gateKnowsHowItsSourceStarts_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("holds");
        QTest::addColumn<QString>("other");
        QTest::newRow("lever, crossed") << "lever" << "off" << "on";
        QTest::newRow("open pit") << "pit" << "opened" << "closed";
        QTest::newRow("shut door") << "door" << "closed" << "opened";
        QTest::newRow("bare plate") << "plate" << "released" << "pressed";
        QTest::newRow("gate, crossed") << "or" << "off" << "on";
    }

    void gateKnowsHowItsSourceStarts()
    {
        QFETCH(const QString, source);
        QFETCH(const QString, holds);
        QFETCH(const QString, other);
        Rig rig;
        rig.device("And", "follows")
            .device("Or", "remembers")
            .device("Or", "or")
            .wall({0, 1}, "east", "Lever", "lever");
        rig.tile({3, 0}, "Pit", "pit").tile({4, 0}, "Pressure Plate", "plate").door({2, 1}, "door");
        rig.wire(source + '.' + holds, "follows.on").wire(source + '.' + other, "follows.off");
        rig.wire(source + '.' + holds, "remembers.on");
        QCOMPARE(rig.word("follows"), "on");
        QCOMPARE(rig.word("remembers"), "off");
    }
};

const Registered<LogicTest> logicTest;

} // namespace dm::test

#include "LogicTest.moc"
