#include "common/io/DungeonFile.h"
#include "game/ui/GameWindow.h"
#include "tests/support/Sketch.h"
#include "tests/support/TestSuite.h"

#include <QTest>

namespace dm::test {

class HintsTest : public QObject {
    Q_OBJECT

    /// In milliseconds: so long that no machine is too slow to search to the end.
    static constexpr int ampleTime = 60000;

    /// The key lies at 2,0. The lock at the start takes it and opens nothing.
    static Dungeon strongroom()
    {
        using namespace sketch;
        Dungeon dungeon =
            (tile({6, 1}, "Exit") + tile({5, 1}, "Door", "gate") + tile({6, 0}, "Empty") + tile({6, 2}, "Empty") +
             wall({4, 0}, "north", "Lock", "lock") + wire("lock.unlocked", "gate.open") + wall({0, 1}, "west", "Lock") +
             item({2, 0}, "ne", "Iron Key"))
                .dungeon();
        dungeon.hasHints = true;
        return dungeon;
    }

    static QString hintFrom(Hints& hints, QString& told, const Game& game)
    {
        told.clear();
        hints.ask(game);
        return QTest::qWaitFor([&] { return told.endsWith('.'); }, ampleTime) ? told : QString();
    }

private slots:
    void theyAreVagueThenExactAndWarnOfALostGame()
    {
        QString told;
        Hints hints([&](const QString& line) { told = line; }, ampleTime);
        Game game = Game::trialOf(strongroom(), strongroom().start);
        QCOMPARE(hintFrom(hints, told, game), "Something that you need is lying about. Ask again for more.");
        QCOMPARE(hintFrom(hints, told, game), "Take the Iron Key 1 step north and 2 steps east of here.");
        runScript(game.world(), game.state, *parseScript("forward\nforward\nleft\ntake ne", {}));
        QCOMPARE(hintFrom(hints, told, game), "You carry something that fits a lock. Ask again for more.");
        runScript(game.world(), game.state, *parseScript("right\nback\nback\nturn-left\nturn-left\nuse", {}));
        QCOMPARE(hintFrom(hints, told, game), "This game can no longer be won. Load an earlier one.");
    }

    void inALargeDungeonTheyLeadToTheNextNewLevel()
    {
        QString told;
        Hints hints([&](const QString& line) { told = line; }, 0);
        Game game = *openGame(dataFolder() + "/dungeons/campaign.dungeon", builtInCatalogs());
        beginGame(game.world(), game.state);
        hints.ask(game);
        QTRY_VERIFY_WITH_TIMEOUT(told.endsWith('.'), ampleTime);
        QCOMPARE(told, "You need company. Ask again for more.");
    }

    void askingDuringTheSearchCancelsIt()
    {
        QStringList told;
        Hints hints([&](const QString& line) { told << line; }, ampleTime);
        const Game game = Game::trialOf(strongroom(), strongroom().start);
        hints.ask(game);
        hints.ask(game);
        // Past the moment at which a search that went on would say so.
        QTest::qWait(400);
        QCOMPARE(told, QStringList{"You put it out of your mind."});
        hints.ask(game);
        QTRY_COMPARE_WITH_TIMEOUT(told.last(), "Something that you need is lying about. Ask again for more.",
                                  ampleTime);
    }

    void theKeyAnswersOnlyIfTheAuthorAllowsIt()
    {
        for (const bool isAllowed : {false, true}) {
            Dungeon dungeon = strongroom();
            dungeon.hasHints = isAllowed;
            const auto play = std::make_shared<Playthrough>(
                Game::trialOf(*readDungeon(writeDungeon(dungeon, {}), {}, builtInCatalogs()), dungeon.start));
            GameWindow window(*Renderer::load(dataFolder()), play->game());
            window.play(play);
            QTest::keyClick(&window, Qt::Key_O);
            QTRY_VERIFY(
                play->messages().lines().last().startsWith(isAllowed ? "Something that" : "This dungeon gives no"));
        }
    }
};

const Registered<HintsTest> hintsTest;

} // namespace dm::test

#include "HintsTest.moc"
