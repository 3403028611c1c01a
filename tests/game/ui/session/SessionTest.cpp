#include "tests/game/ui/Player.h"
#include "tests/support/TestSuite.h"

namespace dm::test {

class SessionTest : public QObject, Player {
    Q_OBJECT

private slots:
    void init() { begin(); }
    void cleanup() { stop(); }

    void quickLoadGoesBackToTheVeryTick()
    {
        press({Qt::Key_F9});
        QVERIFY(window().panel().messages.last().startsWith("There is no quick save"));
        press({Qt::Key_F});
        press({Qt::Key_E}, 2);
        press({Qt::Key_F5}, 0);
        const GameState saved = window().state();
        press({Qt::Key_E, Qt::Key_F});
        QVERIFY(window().state() != saved);
        press({Qt::Key_F9}, 0);
        QVERIFY(window().state() == saved);
        QCOMPARE(window().panel().handName, "Sword");
    }

    void namedSaveOutlivesItsDungeon()
    {
        press({Qt::Key_F});
        const QString name = "<b>Подвал</b> ../%1";
        saveAs(name);
        const GameState saved = window().state();
        QVERIFY(menu().isHidden());
        QVERIFY(QFile::remove(towerPath()));

        start(dataFolder() + "/dungeons/moonwell.dungeon");
        click(screen::menuButton.center());
        choose({"Load…"});
        QCOMPARE(menu().page().cards.first().picture.size(), thumbnailSize);
        choose({name});
        QVERIFY(window().state() == saved);
        QCOMPARE(window().panel().dungeonName, "Tower");
    }

    void startingAgainTakesTheEditedDungeon()
    {
        press({Qt::Key_F5});
        start(scratch().write("tower.dungeon", QByteArray(tower).replace("Sword", "Torch")));
        press({Qt::Key_F9});
        QVERIFY(window().panel().messages.last().startsWith("The dungeon has changed"));
        press({Qt::Key_F, Qt::Key_Escape});
        QCOMPARE(handOf(window().state()), "Sword");
        choose({"Start again"});
        press({Qt::Key_F});
        QCOMPARE(handOf(window().state()), "Torch");
    }

    void startingAgainTakesTheDungeonAsLastOpened()
    {
        session().open(scratch().write("tower.dungeon", QByteArray(tower).replace("Sword", "Torch")));
        QVERIFY(window().panel().messages.filter("has changed").isEmpty());
        press({Qt::Key_Escape});
        choose({"Start again"});
        press({Qt::Key_F});
        QCOMPARE(handOf(window().state()), "Torch");
    }

    void titleStartsAGameOrContinuesTheLatest()
    {
        session().showTitle();
        QVERIFY(!choices().contains("Continue"));
        press({Qt::Key_F11});
        QVERIFY(window().isFullScreen());
        choose({"Options…", "Screen: full", "Back", "New game"});
        press({Qt::Key_F});
        QVERIFY(window().close());

        start(towerPath());
        session().showTitle();
        press({Qt::Key_Escape, Qt::Key_Return});
        QVERIFY(menu().isHidden());
        QCOMPARE(handOf(window().state()), "Sword");
    }

    void menuLeadsBackToTheTitleAndLosesNothing()
    {
        press({Qt::Key_F, Qt::Key_Escape});
        choose({"Title screen"});
        QCOMPARE(menu().page().form, MenuPage::Form::Title);
        choose({"Continue"});
        QCOMPARE(handOf(window().state()), "Sword");
    }

    void quickSaveAndLoadWorkFromTheMenu()
    {
        press({Qt::Key_Escape, Qt::Key_F5});
        QVERIFY(menu().isHidden());
        QCOMPARE(window().panel().messages.last(), "Saved as “Quick save”.");
        press({Qt::Key_F, Qt::Key_Escape, Qt::Key_F9});
        QCOMPARE(handOf(window().state()), "");
    }

    void savesFollowADungeonThatIsMovedButNotItsNamesake()
    {
        press({Qt::Key_F, Qt::Key_F5});
        start(scratch().write("namesake.dungeon", QByteArray(tower).replace("Sword", "Torch")));
        session().showTitle();
        QVERIFY(!choices().contains("Continue"));

        start(scratch().write("moved.dungeon", tower));
        const QString origin = window().original().origin;
        session().showTitle();
        choose({"Continue"});
        QCOMPARE(handOf(window().state()), "Sword");
        QCOMPARE(window().game().bundle.origin, origin);
        press({Qt::Key_F, Qt::Key_F9});
        QCOMPARE(handOf(window().state()), "Sword");
    }

    void asksBeforeReplacingOrDeleting()
    {
        saveAs("Mine");
        const QByteArray first = scratch().read(saves().first());
        press({Qt::Key_F});
        saveAs("  MINE ");
        choose({"Cancel"});
        QCOMPARE(scratch().read(saves().first()), first);
        choose({"Mine", "Replace"});
        QCOMPARE(saves().size(), 1);
        QVERIFY(loadGame(saves().first(), builtInCatalogs())->state.party.hand);

        press({Qt::Key_Escape, Qt::Key_Down, Qt::Key_Down, Qt::Key_Return, Qt::Key_Delete, Qt::Key_Escape});
        QCOMPARE(saves().size(), 1);
        click(MenuGeometry(menu().page()).crossOf(0).center());
        choose({"Delete"});
        QCOMPARE(saves(), QStringList());
    }

    void everySaveIsOnSomePage()
    {
        QStringList names;
        for (int number = 0; number < 8; ++number)
            saveAs(names.emplace_back(QString::number(number)));
        press({Qt::Key_Escape});
        choose({"Load…"});
        QStringList shown = choices().first(MenuPage::mostCards);
        choose({"Older"});
        shown << choices().first(2);
        shown.sort();
        QCOMPARE(shown, names);
    }

    void autosavesOnEachChangeOfLevel()
    {
        press({Qt::Key_F});
        QCOMPARE(saves(), QStringList());
        press({Qt::Key_W});
        QCOMPARE(saves().size(), 1);
        QCOMPARE(loadLabel(saves().first())->level, "Cellar");

        for (int trips = 2; trips <= 5; ++trips) {
            while (window().state().party.pose.facing != Direction::East)
                press({Qt::Key_E});
            press({Qt::Key_S, Qt::Key_W});
            QCOMPARE(saves().size(), std::min(trips, SaveFolder::autosaves));
        }
    }

    void leavingKeepsProgress()
    {
        QVERIFY(window().close());
        QCOMPARE(saves(), QStringList());
        start(towerPath());
        press({Qt::Key_F});
        QVERIFY(window().close());
        QCOMPARE(handOf(loadGame(saves().value(0), builtInCatalogs())->state), "Sword");
    }

    void falseStartsDoNotPushOutALongGame()
    {
        for (int game = 0; game <= SaveFolder::autosaves + 1; ++game) {
            start(towerPath());
            press({Qt::Key_E}, game == 0 ? 60 * ticksPerSecond : 10);
            QVERIFY(window().close());
        }
        QCOMPARE(loadLabel(saves().last())->seconds, 60);
    }

    void damagedSaveIsRefusedAndHarmsNoOther()
    {
        saveAs("Good");
        press({Qt::Key_F, Qt::Key_F5});
        const QString quick = SaveFolder(scratch().path("saves")).quickSlot(window().game().bundle);
        scratch().write(quick, scratch().read(quick).chopped(200));

        const GameState before = window().state();
        press({Qt::Key_F9});
        QVERIFY(menu().page().text.contains("the save is damaged"));
        QVERIFY(window().state() == before);
        press({Qt::Key_Return, Qt::Key_Escape});
        choose({"Load…"});
        QVERIFY(choices().contains("Unreadable save"));
        choose({"Good"});
        QCOMPARE(handOf(window().state()), "");
    }

    void failedSaveIsShownAndDoesNotTrapThePlayer()
    {
        start(towerPath(), "tower.dungeon/saves");
        press({Qt::Key_F, Qt::Key_F5});
        QCOMPARE(menu().page().title, "The game was not saved");
        QVERIFY(!window().close());
        QCOMPARE(menu().page().title, "Your progress was not saved");
        QVERIFY(window().close());
    }

    void menuKeepsKeysFromTheParty()
    {
        const GameState before = window().state();
        press({Qt::Key_Escape, Qt::Key_W, Qt::Key_Left, Qt::Key_F});
        QVERIFY(window().state() == before);
        press({Qt::Key_Escape, Qt::Key_F});
        QCOMPARE(handOf(window().state()), "Sword");
    }

    void recordingSpansSavesAndLeadsToTheSameState()
    {
        QVERIFY(!session().recordTo(towerPath()));
        QCOMPARE(scratch().read("tower.dungeon"), tower);
        QCOMPARE(failureOf(session().recordTo(scratch().write("run.script", "use"))), "");
        QCOMPARE(scratch().read("run.script"), "use");
        press({Qt::Key_F, Qt::Key_A, Qt::Key_Q});
        press({Qt::Key_F5}, 3);
        press({Qt::Key_F, Qt::Key_F9, Qt::Key_E, Qt::Key_W});
        QVERIFY(window().close());

        Game game = *openGame(towerPath(), builtInCatalogs());
        runScript(game.world(), game.state, *loadScript(scratch().path("run.script")));
        QCOMPARE(game.state.party.pose.place.level, 1);
        QVERIFY(game.state == window().state());
    }

    void exportReplacesAFileEvenBeforeAnyCommand()
    {
        window().advance(5);
        session().exportRecording(scratch().write("old.script", "use"));
        QCOMPARE(*loadScript(scratch().path("old.script")), commands("wait 5"));
    }

    void replayEndsWhereTheScriptDoes_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("prelude");
        QTest::newRow("won") << "moving-pits" << QByteArray("wait 0; drop nw");
        QTest::newRow("astray") << "timed-door" << QByteArray("back; wait 5; turn-left");
    }

    void replayEndsWhereTheScriptDoes()
    {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, prelude);
        const QString stem = dataFolder() + "/dungeons/examples/" + name;
        start(stem + ".dungeon");
        const Script script = commands(prelude) + *loadScript(stem + ".script");
        Game game = window().game();
        runScript(game.world(), game.state, script);

        window().replay(script);
        press({Qt::Key_E}, static_cast<int>(game.state.tick) - 1);
        QVERIFY(window().isReplaying());
        press({Qt::Key_E}, 1);
        QVERIFY(!window().isReplaying());
        QVERIFY(window().state() == game.state);
        QCOMPARE(saves(), QStringList());
    }

    void playerTakesOverFromAReplayAtOnce()
    {
        window().replay(commands("wait 2000000000; forward"));
        press({Qt::Key_F, Qt::Key_F5});
        QCOMPARE(handOf(window().state()), "");
        QCOMPARE(saves(), QStringList());
        press({Qt::Key_Return, Qt::Key_F});
        QCOMPARE(handOf(window().state()), "Sword");
    }
};

const Registered<SessionTest> sessionTest;

} // namespace dm::test

#include "SessionTest.moc"
