#include "game/ui/party/PartyTooltips.h"
#include "game/view/table/SheetLayout.h"
#include "tests/game/ui/party/PartyPlayer.h"
#include "tests/support/TestSuite.h"

namespace dm::test {

using namespace sketch;

/// The party's controls one at a time, in the real window.
class PartyControlsTest : public QObject, PartyPlayer {
    Q_OBJECT

private slots:
    void init() { begin(); }
    void cleanup() { stop(); }

    void everyActionIsInReachOfMouseAndKeys()
    {
        enter({});
        tap(spot(Kind::Action, 0, 2));
        QCOMPARE(deeds().last(), Command::attack(0, GearSlot::Main, 2));
        tap(spot(Kind::Action, 1, 1), Qt::RightButton);
        press({Qt::Key_2}, 90);
        QCOMPARE(deeds().last(), Command::attack(1, GearSlot::Main, 1));

        QTest::keyClick(window().windowHandle(), Qt::Key_2, Qt::ShiftModifier);
        press({Qt::Key_2}, 90);
        QCOMPARE(deeds().last(), Command::attack(1, GearSlot::Off, 0));
        // The wizard is chosen at first, so the second after him is Torvuk.
        press({Qt::Key_V, Qt::Key_V, Qt::Key_H, Qt::Key_2});
        QCOMPARE(deeds().last(), Command::attack(1, GearSlot::Main, 0));
    }

    void ranksChangeByClicksDragOrKeys()
    {
        enter({});
        tap(spot(Kind::Name, 0));
        QCOMPARE(window().panel().caption, "Haldreth changes places with whom?");
        tap(spot(Kind::Hand, 2));
        QCOMPARE(nameAt(0), "Oyelle");
        QTest::mousePress(window().windowHandle(), Qt::LeftButton, {}, window().mapFromScreen(spot(Kind::Name, 0)));
        QTest::mouseRelease(window().windowHandle(), Qt::LeftButton, {},
                            window().mapFromScreen(spot(Kind::Portrait, 1)));
        QCOMPARE(nameAt(0), "Torvuk");
        press({Qt::Key_N, Qt::Key_Escape, Qt::Key_N, Qt::Key_1});
        QCOMPARE(nameAt(0), "Thessim");
        QCOMPARE(window().controls().chosen(), 0);
        QCOMPARE(deeds().size(), 3);
    }

    void floorItemIsStowedInOneGo()
    {
        enter(item({0, 1}, "ne", "Gold Key") + item({0, 1}, "ne", "Iron Key"));
        tap(shown(DrawKind::Item), Qt::RightButton);
        press({Qt::Key_G});
        QVERIFY(window().state().piles.isEmpty() && !party().hand);
        QCOMPARE(lastLine(), "Haldreth stows the Gold Key.");
    }

    void stowTakesThePlaceOfABufferedStep()
    {
        enter(item({1, 1}, "ne", "Gold Key"));
        press({Qt::Key_W, Qt::Key_W, Qt::Key_G}, 0);
        window().advance(30);
        QCOMPARE(party().pose.place.tile, (TilePos{1, 1}));
        QCOMPARE(lastLine(), "Haldreth stows the Gold Key.");
    }

    void choicesStayWithTheirChampionsWhileRanksChange()
    {
        enter({});
        tap(spot(Kind::Caster, 0));
        tap(spot(Kind::Action, 0, 2), Qt::RightButton);
        press({Qt::Key_W, Qt::Key_N, Qt::Key_2}, 0);
        for (const int place : {0, 1}) {
            QCOMPARE(nameAt(place), "Haldreth");
            QCOMPARE(window().controls().chosen(), place);
            QCOMPARE(window().controls().actionOf({place, GearSlot::Main}), 2);
            window().advance(stepTicks);
        }
    }

    void theDeadAreNotChosen()
    {
        enter(monster({1, 1}, "Ogre"));
        const auto isDead = [](const Champion& each) { return !each.isAlive(); };
        Game game = window().game();
        game.state.party.champions[0].health = game.state.party.champions[1].health = 1;
        window().play(game);
        press({Qt::Key_V}, 0);
        QCOMPARE(window().controls().chosen(), 0);
        QVERIFY(waitUntil([&] { return isDead(party().champions[0]); }));
        QSet<int> chosen;
        for (int turn = 0; turn < 4; ++turn) {
            QVERIFY(!isDead(party().champions[window().controls().chosen()]));
            chosen << window().controls().chosen();
            press({Qt::Key_V}, 0);
        }
        QCOMPARE(chosen.size(), 4 - std::ranges::count_if(party().champions, isDead));
    }

    void keyThatEndsAPauseGoesToTheOpenSheet()
    {
        enter({});
        press({Qt::Key_I});
        QEvent leaving(QEvent::WindowDeactivate);
        QCoreApplication::sendEvent(&window(), &leaving);
        QVERIFY(window().clock().isPaused());
        press({Qt::Key_Up});
        QVERIFY(!window().clock().isPaused());
        QCOMPARE(deeds(), Script());
    }

    void refusedSpellKeepsItsRunes()
    {
        enter({});
        tap(spot(Kind::Caster, 1));
        press({Qt::Key_6, Qt::Key_5, Qt::Key_5, Qt::Key_Y});
        QCOMPARE(lastLine(), "Torvuk has too little mana.");
        QCOMPARE(window().controls().runes().spoken(), "Hal Pyr Vek");
        tap(spot(Kind::Caster, 3));
        press({Qt::Key_Y});
        QCOMPARE(deeds(), Script{Command::cast(3, "Hal Pyr Vek")});
        QVERIFY(window().controls().runes().isEmpty());
    }

    void packCoversTheViewWhileTheGameGoesOn()
    {
        enter({});
        tap(spot(Kind::Portrait, 2));
        QVERIFY(window().controls().sheet().isOpen());
        QCOMPARE(window().controls().sheet().champion(), 2);
        press({Qt::Key_W, Qt::Key_Escape});
        QCOMPARE(party().pose.place.tile, (TilePos{1, 1}));
        QVERIFY(!window().controls().sheet().isOpen() && menu().isHidden());
    }

    void fightShowsItsNumbersAndItsSideAndSparesTheLog()
    {
        enter(monster({0, 0}, "Ogre"));
        press({Qt::Key_Q, Qt::Key_1}, 7);
        const Feedback& feedback = window().feedback();
        const int lost =
            builtInCatalogs().monsters.find(u"Ogre")->health - window().state().monsters[0].members[0].health;
        QVERIFY(feedback.dealt().contains(0));
        QCOMPARE(feedback.dealt()[0].amount, lost);
        QCOMPARE(feedback.floaters().size(), 1);
        QCOMPARE(window().panel().messages.size(), 1);

        const QList<Champion> before = party().champions;
        press({Qt::Key_E}, 0);
        QVERIFY(waitUntil([&] { return !feedback.flashes().isEmpty(); }));
        QCOMPARE(feedback.flashes().first().side, Direction::North);
        for (int index = 0; index < before.size(); ++index)
            QCOMPARE(feedback.taken().value(index).amount, before[index].health - party().champions[index].health);
    }

    void bonesBearTheirNameAndRiseInAFlash()
    {
        scratch().write("own/champions.xml", "<champions><champion name='Haldreth' health='1'/></champions>");
        start(scratch().write("crypt.dungeon",
                              "<dungeon format='1' name='Crypt' catalogs='own'>"
                              "<start level='Top' x='0' y='0' facing='east'/>"
                              "<level name='Top'><plan><row>+-+-+</row><row>|. .|</row><row>+-+-+</row></plan>"
                              "<tile x='1' y='0' type='Pit'/></level>"
                              "<level name='Foot'><plan><row>+-+-+</row><row>|. .|</row><row>+-+-+</row></plan>"
                              "<wall x='1' y='0' side='east' type='Altar'/></level></dungeon>"));
        press({Qt::Key_W, Qt::Key_F});
        QCOMPARE(window().panel().handName, "Bones of Haldreth");
        QCOMPARE(lastLine(), "You take the Bones of Haldreth.");
        press({Qt::Key_U});
        QVERIFY2(lastLine().endsWith("finds no use for the Bones of Haldreth."), qPrintable(lastLine()));
        press({Qt::Key_G});
        QCOMPARE(lastLine(), "Torvuk stows the Bones of Haldreth.");
        QVERIFY(window().panel().notice.isEmpty());

        press({Qt::Key_Space}, 5);
        QCOMPARE(window().feedback().revivals().size(), 1);
        QCOMPARE(window().feedback().revivals().first().champion, 0);
        window().advance(Feedback::Revival::ticks);
        QVERIFY(window().feedback().revivals().isEmpty());
    }

    void theKeysOfEmptyPlacesAreRefused()
    {
        enter(wall({0, 1}, "east", "Portrait", "mirror", "Champion=Haldreth"));
        press({Qt::Key_Space, Qt::Key_Return});
        QCOMPARE(party().champions.size(), 1);
        for (const Qt::KeyboardModifier modifier : {Qt::NoModifier, Qt::ShiftModifier}) {
            for (const Qt::Key key : {Qt::Key_2, Qt::Key_3, Qt::Key_4}) {
                window().tell("Before");
                QTest::keyClick(window().windowHandle(), key, modifier);
                QCOMPARE(lastLine(), "Nobody stands in that place.");
            }
        }
    }

    void aLockGetsItsKeyOutOfThePackBeforeItTakesIt()
    {
        enter(item({0, 1}, "ne", "Iron Key") + wall({0, 1}, "east", "Lock"));
        press({Qt::Key_G});
        QVERIFY(!party().hand);
        press({Qt::Key_Space});
        QCOMPARE(window().panel().handName, "Iron Key");
        press({Qt::Key_Space});
        QCOMPARE(lastLine(), "The Iron Key does its work. Something clicks.");
    }

    void whatLiesBehindThePartyIsPointedOut()
    {
        enter(item({1, 1}, "nw", "Apple"));
        press({Qt::Key_F});
        QCOMPARE(lastLine(), "There is nothing at your feet to take.");
        press({Qt::Key_W, Qt::Key_F});
        QCOMPARE(lastLine(), "Turn round to take the Apple.");
    }

    void missileFlashesTheSideThatItCameFrom()
    {
        enter(wall({0, 2}, "south", "Launcher", "bow") + wall({0, 1}, "east", "Button", "button") +
              wire("button.pressed", "bow.fire"));
        press({Qt::Key_Space}, 0);
        QVERIFY(waitUntil([this] { return !window().feedback().flashes().isEmpty(); }));
        QCOMPARE(window().feedback().flashes().first().side, Direction::South);
    }

    void scrollIsReadOverTheViewOrInThePackButNotBoth()
    {
        enter(item({0, 1}, "ne", "Scroll", {}, "Text=Beware"));
        press({Qt::Key_F, Qt::Key_U}, 5);
        QCOMPARE(window().panel().notice, QStringList{"Beware"});
        press({Qt::Key_Return, Qt::Key_I, Qt::Key_Return, Qt::Key_Space}, 5);
        QCOMPARE(deeds().last().verb, Verb::Apply);
        QCOMPARE(deeds().size(), 4);
        QCOMPARE(window().panel().notice, QStringList());
    }

    void scrollReadInThePackDuringAStepShowsOnce()
    {
        enter(item({0, 1}, "ne", "Scroll", {}, "Text=Beware"));
        press({Qt::Key_F, Qt::Key_I, Qt::Key_U}, 5);
        QCOMPARE(window().panel().notice, QStringList{"Beware"});
        press({Qt::Key_Return, Qt::Key_Return}, 5);
        press({Qt::Key_W, Qt::Key_Space}, 0);
        window().advance(stepTicks);
        QCOMPARE(deeds().last().verb, Verb::Apply);
        QCOMPARE(window().panel().notice, QStringList());
    }

    void sleepIsQuickAndAnyInputOnlyWakes()
    {
        enter({});
        press({Qt::Key_5, Qt::Key_5, Qt::Key_Y, Qt::Key_L}, 0);
        QVERIFY(window().panel().isAsleep);
        QCOMPARE(window().clock().speed(), 10);
        press({Qt::Key_W}, 0);
        QCOMPARE(window().clock().speed(), 1);
        click(screen::sleepButton.center());
        QVERIFY(party().isAsleep);
        tap(arrow(Verb::Forward));
        QVERIFY(!party().isAsleep);
        QCOMPARE(party().pose.place.tile, (TilePos{0, 1}));
    }

    void pauseHoldsMonstersAndOrders()
    {
        enter(monster({1, 1}, "Ogre"));
        press({Qt::Key_E, Qt::Key_1, Qt::Key_P}, 0);
        const GameState paused = window().state();
        window().advance(600);
        QVERIFY(window().clock().isPaused() && window().state() == paused);
        press({Qt::Key_P});
        QCOMPARE(deeds().last().verb, Verb::Attack);
    }

    void everyControlExplainsItself()
    {
        const Game game = Game::trialOf(Sketch().dungeon(), Sketch().dungeon().start);
        Playthrough play(game);
        PartyControls controls(play);
        for (const Hotspot& each : controls.hotspots()) {
            QVERIFY(QRect({}, screen::size).contains(each.box) && !each.box.intersects(screen::view));
            controls.pointAt(each.box.center());
            QVERIFY(controls.hovered() == each);
            for (int tick = 0; tick < ticksPerSecond; ++tick)
                controls.tick();
            QVERIFY(!tooltipOf(play, controls, {}).value_or(Tooltip()).description.title.isEmpty());
        }
    }

    void orderBehindAChangeOfRanksReachesItsChampion()
    {
        enter(item({1, 1}, "ne", "Gold Key"));
        press({Qt::Key_W, Qt::Key_F, Qt::Key_W}, 10);
        press({Qt::Key_S, Qt::Key_N, Qt::Key_1}, 0);
        QCOMPARE(nameAt(0), "Haldreth");
        tap(spot(Kind::Portrait, 0));
        QCOMPARE(nameAt(3), "Haldreth");
        QCOMPARE(lastLine(), "Haldreth stows the Gold Key.");
    }

    void sheetBehindAChangeOfRanksReachesItsChampion()
    {
        enter(item({0, 1}, "ne", "Gold Key"));
        press({Qt::Key_F}, 10);
        press({Qt::Key_W, Qt::Key_N, Qt::Key_1, Qt::Key_I, Qt::Key_Backspace}, 0);
        window().advance(stepTicks);
        QCOMPARE(nameAt(0), "Thessim");
        QCOMPARE(lastLine(), "Thessim stows the Gold Key.");
    }

    void chestInTheHandOpensInThePack()
    {
        enter(item({0, 1}, "ne", "Chest"));
        press({Qt::Key_F, Qt::Key_U}, 10);
        QCOMPARE(lastLine(), "Thessim stows the Chest.");
        // An open container has a button that closes it.
        const QPoint cross = screen::view.topLeft() + sheet::socketIn(sheet::tray, 5, 0).center();
        QTest::mouseMove(window().windowHandle(), window().mapFromScreen(cross));
        QCOMPARE(window().controls().sheet().hint(), "Click: close");
    }
};

const Registered<PartyControlsTest> partyControlsTest;

} // namespace dm::test

#include "PartyControlsTest.moc"
