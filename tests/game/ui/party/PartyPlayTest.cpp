#include "game/view/table/SheetLayout.h"
#include "tests/game/ui/party/PartyPlayer.h"
#include "tests/support/TestSuite.h"

namespace dm::test {

using namespace sketch;

/// Whole games with champions, fights and spells, in the real window.
class PartyPlayTest : public QObject, PartyPlayer {
    Q_OBJECT

    /// A wizard waits to the left of the start. A sword lies one step on, and a rat stands far down the hall.
    static Sketch adventure()
    {
        return wall({0, 1}, "north", "Portrait", {}, "Champion=Thessim") + item({1, 1}, "ne", "Sword") +
               monster({6, 1}, "Gnawer");
    }

    bool areMonstersLeft() const { return window().state().monsters.size() > 0; }
    bool isFaceToFace() const { return window().state().monsters.at(party().pose.place.moved(party().pose.facing)); }

    QString heldBy(int champion, GearSlot slot) const
    {
        const ItemState* held = party().champions[champion].itemIn(slot);
        return held ? builtInCatalogs().items[held->type].name : QString();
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
};

const Registered<PartyPlayTest> partyPlayTest;

} // namespace dm::test

#include "PartyPlayTest.moc"
