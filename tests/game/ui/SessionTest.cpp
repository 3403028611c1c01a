#include "game/ui/session/Session.h"
#include "game/ui/menu/MenuGeometry.h"
#include "game/ui/session/Bookmark.h"
#include "game/view/table/MenuLayout.h"
#include "tests/game/Yard.h"
#include "tests/support/ScratchFolder.h"
#include "tests/support/TestSuite.h"

#include <QApplication>
#include <QTest>

namespace dm::test {
namespace {

/// Stairs down lie east of the start, and stairs up below them.
constexpr auto tower = "<dungeon format='1' name='Tower'><start level='Top' x='0' y='0' facing='east'/>"
                       "<level name='Top'><plan><row>+-+-+</row><row>|. .|</row><row>+-+-+</row></plan>"
                       "<tile x='1' y='0' type='Stairs Down'/><item x='0' y='0' corner='ne' type='Sword'/></level>"
                       "<level name='Cellar'><plan><row>+-+-+</row><row>|. .|</row><row>+-+-+</row></plan>"
                       "<tile x='1' y='0' type='Stairs Up'/></level></dungeon>";

} // namespace

class SessionTest : public QObject {
    Q_OBJECT

    void start(const QString& path, const QString& saves = "saves")
    {
        cleanup();
        m_window = std::make_unique<GameWindow>(m_renderer, *openGame(path, builtInCatalogs()));
        m_window->stopClock();
        m_session = std::make_unique<Session>(*m_window, builtInCatalogs(), SaveFolder(m_scratch->path(saves)));
        m_window->show();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
    }

    void press(std::initializer_list<Qt::Key> keys, int ticks = 30)
    {
        for (const Qt::Key key : keys) {
            QTest::keyClick(m_window->windowHandle(), key);
            if (menu().isHidden())
                m_window->advance(ticks);
        }
    }

    void click(QPoint pixel)
    {
        QTest::mouseClick(m_window->windowHandle(), Qt::LeftButton, {}, m_window->mapFromScreen(pixel));
    }

    void choose(const QStringList& path)
    {
        for (const QString& text : path) {
            const qsizetype index = choices().indexOf(text);
            QVERIFY2(index >= 0 && menu().isVisible(), qPrintable(text));
            click(MenuGeometry(menu().page()).choices[index].center());
        }
    }

    void saveAs(const QString& name)
    {
        press({Qt::Key_Escape});
        choose({"Save…", "New save"});
        QInputMethodEvent typing;
        typing.setCommitString(name);
        QCoreApplication::sendEvent(QApplication::focusWidget(), &typing);
        press({Qt::Key_Return}, 0);
    }

    Menu& menu() const { return *m_window->findChild<Menu*>(); }

    QStringList choices() const
    {
        QStringList texts;
        for (int index = 0; index < menu().page().count(); ++index)
            texts << menu().page().choice(index).text;
        return texts;
    }

    QStringList saves() const { return SaveFolder(m_scratch->path("saves")).all(); }
    QString towerPath() const { return m_scratch->path("tower.dungeon"); }

    std::shared_ptr<const Renderer> m_renderer;
    std::unique_ptr<ScratchFolder> m_scratch;
    std::unique_ptr<GameWindow> m_window;
    std::unique_ptr<Session> m_session;

private slots:
    void initTestCase() { m_renderer = *Renderer::load(dataFolder()); }

    void init()
    {
        m_scratch = std::make_unique<ScratchFolder>();
        start(m_scratch->write("tower.dungeon", tower));
    }

    void cleanup()
    {
        m_session.reset();
        m_window.reset();
    }

    void quickLoadGoesBackToTheVeryTick()
    {
        press({Qt::Key_F9});
        QVERIFY(m_window->panel().messages.last().startsWith("There is no quick save"));
        press({Qt::Key_F});
        press({Qt::Key_E}, 2);
        press({Qt::Key_F5}, 0);
        const GameState saved = m_window->state();
        press({Qt::Key_E, Qt::Key_F});
        QVERIFY(m_window->state() != saved);
        press({Qt::Key_F9}, 0);
        QVERIFY(m_window->state() == saved);
        QCOMPARE(m_window->panel().handName, "Sword");
    }

    void namedSaveOutlivesItsDungeon()
    {
        press({Qt::Key_F});
        const QString name = "<b>Подвал</b> ../%1";
        saveAs(name);
        const GameState saved = m_window->state();
        QVERIFY(menu().isHidden());
        QVERIFY(QFile::remove(towerPath()));

        start(dataFolder() + "/dungeons/moonwell.dungeon");
        click(screen::menuButton.center());
        choose({"Load…"});
        QCOMPARE(menu().page().cards.first().picture.size(), thumbnailSize);
        choose({name});
        QVERIFY(m_window->state() == saved);
        QCOMPARE(m_window->panel().dungeonName, "Tower");
    }

    void startingAgainTakesTheEditedDungeon()
    {
        press({Qt::Key_F5});
        start(m_scratch->write("tower.dungeon", QByteArray(tower).replace("Sword", "Torch")));
        press({Qt::Key_F9});
        QVERIFY(m_window->panel().messages.last().startsWith("The dungeon has changed"));
        press({Qt::Key_F, Qt::Key_Escape});
        QCOMPARE(handOf(m_window->state()), "Sword");
        choose({"Start again"});
        press({Qt::Key_F});
        QCOMPARE(handOf(m_window->state()), "Torch");
    }

    void trialGoesBackToItsBookmark()
    {
        GameWindow trial(m_renderer, yard(), yard().start);
        trial.stopClock();
        offerBookmark(trial);
        trial.show();
        QVERIFY(QTest::qWaitForWindowActive(&trial));
        for (const Qt::Key key : {Qt::Key_F, Qt::Key_F5, Qt::Key_F, Qt::Key_F9}) {
            QTest::keyClick(&trial, key);
            trial.advance(10);
        }
        QCOMPARE(handOf(trial.state()), "Gold Key");
    }

    void asksBeforeReplacingOrDeleting()
    {
        saveAs("Mine");
        const QByteArray first = m_scratch->read(saves().first());
        press({Qt::Key_F});
        saveAs("  MINE ");
        choose({"Cancel"});
        QCOMPARE(m_scratch->read(saves().first()), first);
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
            while (m_window->state().party.pose.facing != Direction::East)
                press({Qt::Key_E});
            press({Qt::Key_S, Qt::Key_W});
            QCOMPARE(saves().size(), std::min(trips, SaveFolder::autosaves));
        }
    }

    void leavingKeepsProgress()
    {
        QVERIFY(m_window->close());
        QCOMPARE(saves(), QStringList());
        start(towerPath());
        press({Qt::Key_F});
        QVERIFY(m_window->close());
        QCOMPARE(handOf(loadGame(saves().value(0), builtInCatalogs())->state), "Sword");
    }

    void falseStartsDoNotPushOutALongGame()
    {
        for (int game = 0; game <= SaveFolder::autosaves + 1; ++game) {
            start(towerPath());
            press({Qt::Key_E}, game == 0 ? 60 * ticksPerSecond : 10);
            QVERIFY(m_window->close());
        }
        QCOMPARE(loadLabel(saves().last())->seconds, 60);
    }

    void damagedSaveIsRefusedAndHarmsNoOther()
    {
        saveAs("Good");
        press({Qt::Key_F, Qt::Key_F5});
        const QString quick = SaveFolder(m_scratch->path("saves")).quickSlot(m_window->game().bundle);
        m_scratch->write(quick, m_scratch->read(quick).chopped(200));

        const GameState before = m_window->state();
        press({Qt::Key_F9});
        QVERIFY(menu().page().text.contains("the save is damaged"));
        QVERIFY(m_window->state() == before);
        press({Qt::Key_Return, Qt::Key_Escape});
        choose({"Load…"});
        QVERIFY(choices().contains("Unreadable save"));
        choose({"Good"});
        QCOMPARE(handOf(m_window->state()), "");
    }

    void failedSaveIsShownAndDoesNotTrapThePlayer()
    {
        start(towerPath(), "tower.dungeon/saves");
        press({Qt::Key_F, Qt::Key_F5});
        QCOMPARE(menu().page().title, "The game was not saved");
        QVERIFY(!m_window->close());
        QCOMPARE(menu().page().title, "Your progress was not saved");
        QVERIFY(m_window->close());
    }

    void menuKeepsKeysFromTheParty()
    {
        const GameState before = m_window->state();
        press({Qt::Key_Escape, Qt::Key_W, Qt::Key_Left, Qt::Key_F});
        QVERIFY(m_window->state() == before);
        press({Qt::Key_Escape, Qt::Key_F});
        QCOMPARE(handOf(m_window->state()), "Sword");
    }

    void recordingSpansSavesAndLeadsToTheSameState()
    {
        QVERIFY(!m_session->recordTo(towerPath()));
        QCOMPARE(m_scratch->read("tower.dungeon"), tower);
        QCOMPARE(failureOf(m_session->recordTo(m_scratch->write("run.script", "use"))), "");
        QCOMPARE(m_scratch->read("run.script"), "use");
        press({Qt::Key_F, Qt::Key_A, Qt::Key_Q});
        press({Qt::Key_F5}, 3);
        press({Qt::Key_F, Qt::Key_F9, Qt::Key_E, Qt::Key_W});
        QVERIFY(m_window->close());

        Game game = *openGame(towerPath(), builtInCatalogs());
        runScript(game.world(), game.state, *loadScript(m_scratch->path("run.script")));
        QCOMPARE(game.state.party.pose.place.level, 1);
        QVERIFY(game.state == m_window->state());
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
        Game game = m_window->game();
        runScript(game.world(), game.state, script);

        m_window->replay(script);
        press({Qt::Key_E}, static_cast<int>(game.state.tick) - 1);
        QVERIFY(m_window->isReplaying());
        press({Qt::Key_E}, 1);
        QVERIFY(!m_window->isReplaying());
        QVERIFY(m_window->state() == game.state);
        QCOMPARE(saves(), QStringList());
    }

    void playerTakesOverFromAReplayAtOnce()
    {
        m_window->replay(commands("wait 2000000000; forward"));
        press({Qt::Key_F, Qt::Key_F5});
        QCOMPARE(handOf(m_window->state()), "");
        QCOMPARE(saves(), QStringList());
        press({Qt::Key_Return, Qt::Key_F});
        QCOMPARE(handOf(m_window->state()), "Sword");
    }
};

const Registered<SessionTest> registered;

} // namespace dm::test

#include "SessionTest.moc"
