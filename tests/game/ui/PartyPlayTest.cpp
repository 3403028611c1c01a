#include "common/io/DungeonFile.h"
#include "game/ui/party/PartyTooltips.h"
#include "game/view/table/SheetLayout.h"
#include "tests/game/ui/Player.h"
#include "tests/support/Sketch.h"
#include "tests/support/TestSuite.h"

namespace dm::test {

using namespace sketch;

/// Champions, fights and spells, in the real window.
class PartyPlayTest : public QObject, Player {
    Q_OBJECT

    using Kind = Hotspot::Kind;

    void enter(const Sketch& place)
    {
        const QString path = scratch().path("hall.dungeon");
        QCOMPARE(failureOf(saveDungeon(place.dungeon(), path)), "");
        start(path);
    }

    /// A wizard waits to the left of the start. A sword lies one step on, and a rat stands far down the hall.
    static Sketch adventure()
    {
        return wall({0, 1}, "north", "Portrait", {}, "Champion=Thessim") + item({1, 1}, "ne", "Sword") +
               monster({6, 1}, "Gnawer");
    }

    const Party& party() const { return window().state().party; }
    bool areMonstersLeft() const { return window().state().monsters.size() > 0; }
    bool isFaceToFace() const { return window().state().monsters.at(party().pose.place.moved(party().pose.facing)); }
    QString lastLine() const { return window().panel().messages.last(); }

    QString heldBy(int champion, GearSlot slot) const
    {
        const ItemState* held = party().champions[champion].itemIn(slot);
        return held ? builtInCatalogs().items[held->type].name : QString();
    }

    QString nameAt(int champion) const { return builtInCatalogs().champions[party().champions[champion].type].name; }

    /// The commands that were carried out, without the waits.
    Script deeds() const
    {
        Script script = window().game().recording;
        script.removeIf([](const Command& command) { return command.verb == Verb::Wait; });
        return script;
    }

    QPoint spot(Kind kind, int champion = 0, int index = 0, RuneRow row = RuneRow::Power) const
    {
        for (const Hotspot& each : window().controls().hotspots()) {
            if (each.kind == kind && each.champion == champion && each.index == index && each.row == row)
                return each.box.center();
        }
        return {-1, -1};
    }

    QPoint shown(DrawKind kind) const
    {
        const auto found =
            std::ranges::find(window().drawList().rbegin(), window().drawList().rend(), kind, &DrawEntry::kind);
        return found == window().drawList().rend() ? QPoint(-1, -1)
                                                   : found->visibleRect().center() + screen::view.topLeft();
    }

    static QPoint arrow(Verb verb)
    {
        return screen::arrows[std::ranges::find(arrowVerbs, verb) - arrowVerbs.begin()].center();
    }

    void tap(QPoint pixel, Qt::MouseButton button = Qt::LeftButton)
    {
        QTest::mouseClick(window().windowHandle(), button, {}, window().mapFromScreen(pixel));
        window().advance(10);
    }

    /// Lets time pass until something holds, for two minutes of the game at most.
    bool waitUntil(const std::function<bool()>& isDone, const std::function<void()>& meanwhile = [] {})
    {
        for (int round = 0; round < 360 && !isDone(); ++round) {
            meanwhile();
            window().advance(10);
        }
        return isDone();
    }

private slots:
    void init() { begin(); }
    void cleanup() { stop(); }

    void isPlayedByKeyboardAlone()
    {
        enter(adventure());
        press({Qt::Key_Q, Qt::Key_Space});
        QVERIFY(party().champions.isEmpty());
        QCOMPARE(window().controls().sheet().page(), SheetPage::Candidate);
        press({Qt::Key_Return});
        QCOMPARE(party().champions.size(), 1);

        press({Qt::Key_E, Qt::Key_W, Qt::Key_F, Qt::Key_U, Qt::Key_G}, 10);
        QCOMPARE(heldBy(0, GearSlot::Main), "Sword");
        QVERIFY(!party().hand && party().carries(builtInCatalogs().items.idOf(u"Dagger").value_or(ItemId())));

        QVERIFY(waitUntil([this] { return isFaceToFace(); }, [this] { press({Qt::Key_W}); }));
        QVERIFY(waitUntil([this] { return !areMonstersLeft(); }, [this] { press({Qt::Key_1}, 0); }));
        QVERIFY(window().panel().messages.contains("The Gnawer is slain."));

        window().advance(60);
        press({Qt::Key_5, Qt::Key_6, Qt::Key_Backspace, Qt::Key_5, Qt::Key_Y}, 1);
        QVERIFY(party().hasCharm(Charm::Light));

        press({Qt::Key_Escape, Qt::Key_Down, Qt::Key_Return, Qt::Key_Return, Qt::Key_Return}, 0);
        const GameState saved = window().state();
        press({Qt::Key_S}, 60);
        press({Qt::Key_X});
        QCOMPARE(deeds().last().verb, Verb::Recast);
        press({Qt::Key_Escape, Qt::Key_Down, Qt::Key_Down, Qt::Key_Return, Qt::Key_Return}, 0);
        QVERIFY(window().state() == saved);
    }

    void isPlayedByMouseAlone()
    {
        enter(adventure());
        tap(arrow(Verb::TurnLeft));
        tap(shown(DrawKind::WallFitting));
        QVERIFY(party().champions.isEmpty());
        // Recruit is the second button from the right, under the kit.
        tap(screen::view.topLeft() + sheet::kit.bottomRight() + QPoint(-sheet::button.width() * 3 / 2, 18));
        QCOMPARE(party().champions.size(), 1);

        tap(arrow(Verb::TurnRight));
        tap(arrow(Verb::Forward));
        tap(shown(DrawKind::Item));
        tap(spot(Kind::Hand));
        QCOMPARE(heldBy(0, GearSlot::Main), "Sword");
        tap(spot(Kind::Portrait));
        QCOMPARE(lastLine(), "Thessim stows the Dagger.");

        QVERIFY(waitUntil([this] { return isFaceToFace(); }, [this] { tap(arrow(Verb::Forward)); }));
        QVERIFY(waitUntil([this] { return !areMonstersLeft(); }, [this] { click(spot(Kind::Hand)); }));

        window().advance(60);
        tap(spot(Kind::Rune, 0, 0, RuneRow::Essence));
        tap(spot(Kind::Cast));
        QVERIFY(party().hasCharm(Charm::Light));

        click(screen::menuButton.center());
        choose({"Save…", "New save", "Save"});
        const GameState saved = window().state();
        window().advance(60);
        tap(spot(Kind::Recast));
        QCOMPARE(deeds().last().verb, Verb::Recast);
        click(screen::menuButton.center());
        choose({"Load…", "Upper"});
        QVERIFY(window().state() == saved);
    }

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
        enter(element("item", {0, 1}, attribute("corner", "ne") + attribute("type", "Scroll"), {}, "Text=Beware"));
        press({Qt::Key_F, Qt::Key_U}, 5);
        QCOMPARE(window().panel().notice, QStringList{"Beware"});
        press({Qt::Key_Return, Qt::Key_I, Qt::Key_Return, Qt::Key_Space}, 5);
        QCOMPARE(deeds().last().verb, Verb::Apply);
        QCOMPARE(deeds().size(), 4);
        QCOMPARE(window().panel().notice, QStringList());
    }

    void scrollReadInThePackDuringAStepShowsOnce()
    {
        enter(element("item", {0, 1}, attribute("corner", "ne") + attribute("type", "Scroll"), {}, "Text=Beware"));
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

    void lostGameIsNotSavedAndOffersAWayBack()
    {
        enter(monster({1, 1}, "Ogre"));
        press({Qt::Key_F5, Qt::Key_1}, 0);
        QVERIFY(waitUntil([this] { return window().panel().ending == 1; }));
        QCOMPARE(window().state().outcome, Outcome::Lost);
        press({Qt::Key_F5, Qt::Key_Return});
        QCOMPARE(menu().page().title, "Load a game");
        press({Qt::Key_Escape, Qt::Key_Escape, Qt::Key_Right, Qt::Key_Return}, 0);
        QCOMPARE(window().state().outcome, Outcome::Playing);
        QCOMPARE(saves().size(), 1);
    }

    void difficultyIsRecordedAndLeavesAReplayAlone()
    {
        enter({});
        press({Qt::Key_Escape});
        choose({"Options…", "Difficulty: normal", "Back", "Resume"});
        press({Qt::Key_E});
        const Difficulty chosen = window().options().difficulty;
        QVERIFY(chosen != Difficulty::Normal);
        QCOMPARE(deeds(), (Script{Command::play(chosen), {Verb::TurnRight}}));

        enter({});
        QCOMPARE(window().options().difficulty, chosen);
        window().replay(commands("wait 60"));
        window().advance(59);
        QCOMPARE(window().state().difficulty, Difficulty::Normal);
    }

    void replayWaitsForChampionsAsAScriptDoes()
    {
        enter(monster({1, 1}, "Ogre"));
        const Script script =
            commands("attack 1; attack 1; cast 4 Min Pyr Vek; recast; attack 2; attack 2; attack 2; wait 1");
        Game game = window().game();
        runScript(game.world(), game.state, script);
        window().replay(script);
        window().advance(static_cast<int>(game.state.tick));
        QVERIFY(!window().isReplaying());
        QVERIFY(window().state() == game.state);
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
};

const Registered<PartyPlayTest> registered;

} // namespace dm::test

#include "PartyPlayTest.moc"
