#include "common/map/Story.h"
#include "game/rules/Summary.h"
#include "game/ui/screen/Panel.h"
#include "tests/game/ui/Playing.h"
#include "tests/support/TestSuite.h"

namespace dm::test {

/// What the player is shown and told.
class StoryTest : public QObject {
    Q_OBJECT

    static QString lastLine(const Playthrough& play) { return play.messages().lines().last(); }

private slots:
    void passageFollowsTheStep_data() { addPassageRows(); }

    void passageFollowsTheStep()
    {
        QFETCH(QString, tile);
        QFETCH(QString, params);
        QFETCH(Passage::Kind, kind);
        QFETCH(QString, sound);
        Playthrough play = playing(passageAhead(tile, params));
        play.request({Verb::Forward});
        pass(play, stepTicks);
        QVERIFY(!play.motion() && play.passage());
        const Passage passage = play.passage().value_or(Passage());
        QCOMPARE(passage.kind, kind);
        QCOMPARE(passage.from, (Pose{{0, {1, 1}}, Direction::East}));
        QCOMPARE(panelOf(play, 1).levelName, "Upper");
        QCOMPARE(play.takeSounds().mid(0, 2), (QList<HeardSound>{{"Left Step"}, {sound}}));
        pass(play, passageTicks);
        QVERIFY(!play.passage());
        QCOMPARE(play.bearings().level(), play.state().party.pose.place.level);
    }

    void aSecretIsFoundOnceAndCounted()
    {
        Playthrough play = playing(Rig().device("Secret", "nook", {}, {1, 1}).device("Secret", {}, {}, {3, 1}));
        QCOMPARE(secretsOf(play.world(), play.state()).found, 0);
        follow(play, "forward; back; forward");
        QCOMPARE(play.messages().lines().filter("secret"), {"You have found a secret place."});
        QCOMPARE(std::ranges::count(play.takeSounds(), "Secret", &HeardSound::name), 1);
        QCOMPARE(secretsOf(play.world(), play.state()).found, 1);
        QCOMPARE(secretsOf(play.world(), play.state()).total, 2);
        QCOMPARE(stateWords(play.world(), play.state()).value("nook"), "found");
    }

    void anExitTellsItsGoalAndThenItsEpiloguePageByPage()
    {
        Playthrough play =
            playing(Rig().tile({1, 1}, "Exit", {}, "Goal=Wind it.|Cover=Night|Picture=Dawn|Epilogue=One.\nTwo.\nOne."));
        QCOMPARE(lastLine(play), "Wind it.");
        QCOMPARE(Story::of(play.world().dungeon()).cover.name, "Night");
        follow(play, "forward; wait 60");
        QCOMPARE(panelOf(play, 1).picture.name, "Dawn");
        QCOMPARE(panelOf(play, 1).pictureOpacity, 1);
        for (const char* page : {"One.", "Two.", "One."}) {
            QCOMPARE(panelOf(play, 1).notice, {page});
            QCOMPARE(panelOf(play, 1).ending, 0);
            play.turnPage();
        }
        pass(play, 200);
        QCOMPARE(panelOf(play, 1).ending, 1);
    }

    void pitThatOpensUnderfootIsAFall()
    {
        Playthrough play = playing(Rig().tile({0, 1}, "Pit", "trap", "isOpened=false").button({"trap.open"}));
        play.request({Verb::Use});
        QVERIFY(!play.motion() && play.passage());
        QCOMPARE(lastLine(play), "You fall into the dark, and land hard.");
    }

    void silentTeleporterIsLikeAnyStep()
    {
        Playthrough plain = playing(Rig());
        Playthrough deceived = playing(passageAhead("Teleporter", "Target=far|isSilent|Turn=south"));
        plain.request({Verb::Forward});
        deceived.request({Verb::Forward});
        QCOMPARE(deceived.state().party.pose, (Pose{{2, {3, 1}}, Direction::South}));
        for (int tick = 1; tick < Bearings::settleTicks; ++tick) {
            plain.tick();
            deceived.tick();
            QVERIFY(!deceived.passage());
            QVERIFY(panelOf(deceived, 1) == panelOf(plain, 1));
            QCOMPARE(deceived.takeSounds(), plain.takeSounds());
        }
        deceived.tick();
        QCOMPARE(deceived.bearings().facing(), Direction::South);
    }

    void blowMakesTheViewReelWhenThereIsNoChampion()
    {
        Playthrough play = playing(
            Rig().wall({6, 2}, "south", "Portrait").wall({0, 0}, "north", "Launcher", "bow").button({"bow.fire"}));
        play.request({Verb::Use});
        for (int tick = 0; tick < 30 && play.reeling() == 0; ++tick)
            play.tick();
        QCOMPARE(play.reeling(), reelTicks);
        QVERIFY(lastLine(play).endsWith("strikes you!"));
        pass(play, reelTicks);
        QCOMPARE(play.reeling(), 0);
    }

    void machineryIsSeenHeardOrMissed_data()
    {
        QTest::addColumn<int>("level");
        QTest::addColumn<int>("x");
        QTest::addColumn<QString>("line");
        QTest::newRow("seen") << 0 << 2 << "The floor drops open.";
        QTest::newRow("heard") << 0 << 6 << "You hear a trapdoor swing up ahead.";
        QTest::newRow("missed") << 1 << 2 << "A plate sinks with a click.";
    }

    void machineryIsSeenHeardOrMissed()
    {
        QFETCH(int, level);
        QFETCH(int, x);
        QFETCH(QString, line);
        Rig rig;
        rig.tile({1, 1}, "Pressure Plate", "plate").on(level).tile({x, 1}, "Pit", "pit", "isOpened=false");
        Playthrough play = playing(rig.wire("plate.pressed", "pit.open"));
        follow(play, "forward");
        QCOMPARE(lastLine(play), line);
    }

    void noiseIsPlacedByThePartysFacing()
    {
        const QList<std::pair<QByteArray, QString>> turns{
            {"turn-left", "to your right"}, {"turn-right", "to your left"}, {"turn-left; turn-left", "behind you"}};
        for (const auto& [script, whereabouts] : turns) {
            Playthrough play = playing(Rig().button({}).door({5, 0}, "gate").wire("button.pressed", "gate.open", 30));
            follow(play, "use; " + script + "; wait 30");
            QCOMPARE(lastLine(play), "You hear a door move " + whereabouts + '.');
        }
    }

    void authorsWordsAreShownWhole_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("lines") << "Two\nlines";
        QTest::newRow("arabic") << "افتح يا سمسم";
        QTest::newRow("japanese") << "月の井戸へ";
        QTest::newRow("placeholders") << "%1 and 100%";
    }

    void authorsWordsAreShownWhole()
    {
        QFETCH(QString, text);
        Playthrough reading = playing(Rig().wall({0, 1}, "east", "Inscription", {}, "Text=" + text));
        Playthrough told = playing(Rig().device("Message", "voice", "Text=" + text).button({"voice.fire"}));
        for (Playthrough* play : {&reading, &told}) {
            follow(*play, "use");
            QCOMPARE(play->notices().page(), QStringList{text});
            QCOMPARE(lastLine(*play), text);
            follow(*play, "turn-left");
        }
        QCOMPARE(reading.notices().page(), QStringList());
        QCOMPARE(told.notices().page(), QStringList{text});
        pass(told, 10 * ticksPerSecond);
        QCOMPARE(told.notices().page(), QStringList());
    }

    void longTextLosesNothingBetweenPages_data()
    {
        QTest::addColumn<QString>("word");
        QTest::newRow("spaced") << "moonlight ";
        QTest::newRow("unspaced") << "月の井戸";
        QTest::newRow("one word of astral letters") << "a𐌰𐌱";
    }

    void longTextLosesNothingBetweenPages()
    {
        QFETCH(QString, word);
        Notices notices;
        notices.post(word.repeated(500), Notices::Stay::WithParty);
        QVERIFY(notices.hasMore());
        QString read;
        for (; !notices.page().isEmpty(); notices.turnPage()) {
            QVERIFY(notices.page().first().isValidUtf16());
            read += notices.page().join("");
        }
        QCOMPARE(read.remove(' '), word.repeated(500).remove(' '));
    }

    void wordsStandAsideForAFight()
    {
        using namespace sketch;
        const Dungeon dungeon =
            (device("Trigger Area", "area", {}, {0, 1}) + device("Message", "voice", "Text=Beware the gnawer") +
             wire("area.entered", "voice.fire") + monster({1, 1}, "Gnawer"))
                .dungeon();
        Playthrough play(Game::trialOf(dungeon, dungeon.start));
        pass(play, 1);
        QCOMPARE(play.notices().page().size(), 1);
        pass(play, 300);
        QVERIFY(play.notices().page().isEmpty() && !play.notices().hasMore());
        for (int round = 0; round < 9 && play.state().monsters.size() > 0; ++round) {
            play.request(Command::attack(1));
            pass(play, 50);
        }
        for (int tick = 0; tick < 120 && play.notices().page().isEmpty(); ++tick)
            play.tick();
        QCOMPARE(play.notices().page(), QStringList{"Beware the gnawer"});
    }

    void wordsLeftBehindGiveWayOnceSeen()
    {
        Notices notices;
        const auto tell = [&](const QString& text, int ticks) {
            notices.post(text, Notices::Stay::WithParty);
            while (ticks-- > 0)
                notices.tick();
        };
        tell("Who goes there?", ticksPerSecond);
        tell("Halt!", 5);
        QCOMPARE(notices.page(), (QStringList{"Who goes there?", "Halt!"}));
        notices.leaveBehind();
        tell("Guards!", 0);
        QCOMPARE(notices.page(), (QStringList{"Halt!", "Guards!"}));
    }

    void clockworkDoesNotPileUpWords()
    {
        Rig rig;
        rig.device("Timer", "clock", "Ticks=1|repeats").device("Message", "voice", "Text=Tick.");
        Playthrough play = playing(rig.wire("clock.fired", "voice.fire").button({"clock.start"}));
        follow(play, "use; wait 60");
        QCOMPARE(play.notices().page(), QStringList{"Tick."});
        QCOMPARE(play.messages().lines().count("Tick."), 1);
        follow(play, "turn-left; use; take nw; throw nw");
        const QStringList refusals = play.messages().lines();
        QCOMPARE(refusals.last(), "You have nothing to throw.");
        follow(play, "wait 400");
        QCOMPARE(play.messages().lines(), refusals);
    }
};

const Registered<StoryTest> storyTest;

} // namespace dm::test

#include "StoryTest.moc"
