#include "game/rules/Summary.h"
#include "game/save/Recording.h"
#include "tests/game/RandomPlay.h"
#include "tests/game/save/Workshop.h"
#include "tests/support/RandomDungeon.h"
#include "tests/support/RandomRailway.h"
#include "tests/support/TestSuite.h"

#include <QDir>
#include <QRandomGenerator>
#include <QTest>

namespace dm::test {
namespace {

/// Plays a tick at a time, as the window does, with a command whenever the party is free and the dice say so.
void playAtRandom(Game& game, quint32 seed, int ticks)
{
    QRandomGenerator random(seed);
    Recording recording(game.recording, game.state);
    beginGame(game.world(), game.state);
    for (int tick = 0; tick < ticks; ++tick) {
        passTime(game.world(), game.state);
        const Command command = randomCommand(random, game.world().dungeon().catalogs);
        if (random.bounded(3) > 0 && !perform(game.world(), game.state, command).refusal)
            recording.add(command, game.state);
    }
    game.recording = recording.until(game.state);
}

} // namespace

class ResumeTest : public QObject {
    Q_OBJECT

    static QString checksumOf(const Game& game) { return checksum(game.world(), game.state); }

    /// Two games get the same commands. One is saved and loaded at random ticks, and the other is never broken.
    static void compareWithUnbrokenPlay(const Game& start, quint32 seed)
    {
        QRandomGenerator random(seed);
        Game unbroken = start;
        Game resumed = start;
        for (int leg = 0; leg < 3; ++leg) {
            const quint32 dice = random.generate();
            const int ticks = random.bounded(150);
            playAtRandom(unbroken, dice, ticks);
            playAtRandom(resumed, dice, ticks);
            const auto loaded = readGame(bytesOf(resumed), "a.dmsave", builtInCatalogs());
            QCOMPARE(failureOf(loaded), "");
            resumed = *loaded;
            QCOMPARE(checksumOf(resumed), checksumOf(unbroken));
            QCOMPARE(resumed.state.machinery, unbroken.state.machinery);
            QCOMPARE(resumed.state, unbroken.state);
        }
        Game replayed = Game::startOf(resumed.bundle);
        runScript(replayed.world(), replayed.state, resumed.recording);
        runScript(unbroken.world(), unbroken.state, {});
        QCOMPARE(checksumOf(replayed), checksumOf(unbroken));
    }

private slots:
    void randomDungeons()
    {
        for (quint32 seed = 1; seed <= 120; ++seed) {
            compareWithUnbrokenPlay(Game::startOf(Bundle::of(randomDungeon(builtInCatalogs(), seed), "a")), seed);
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString("seed %1").arg(seed)));
        }
    }

    void randomRailways()
    {
        for (quint32 seed = 1; seed <= 15; ++seed) {
            compareWithUnbrokenPlay(Game::startOf(Bundle::of(randomRailway(builtInCatalogs(), seed), "a")), seed);
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString("seed %1").arg(seed)));
        }
    }

    void aTrainOffItsRailsIsRefused()
    {
        Game game = Game::startOf(Bundle::of(randomRailway(builtInCatalogs(), 1), "a"));
        game.state.fleet.trains.first().position = 1;
        QVERIFY(
            failureOf(readGame(bytesOf(game), "a.dmsave", builtInCatalogs())).contains("not on the dungeon's rails"));
    }

    void theBusyWorkshop()
    {
        for (quint32 seed = 1; seed <= 20; ++seed)
            compareWithUnbrokenPlay(busyWorkshop(), seed);
    }

    void examples_data()
    {
        QTest::addColumn<QString>("path");
        for (const QFileInfo& file : QDir(dataFolder() + "/dungeons/examples").entryInfoList({"*.dungeon"}))
            QTest::newRow(qPrintable(file.baseName())) << file.path() + '/' + file.baseName();
    }

    /// Random play sets out from points along the way to the exit, where the machinery is at work.
    void examples()
    {
        QFETCH(const QString, path);
        const Game start = *openGame(path + ".dungeon", builtInCatalogs());
        const Script solution = *loadScript(path + ".script");
        QRandomGenerator random(1);
        for (int round = 0; round < 4; ++round) {
            const qsizetype cut = random.bounded(solution.size());
            Game game = start;
            game.recording = runScript(game.world(), game.state, solution.first(cut));
            compareWithUnbrokenPlay(game, random.generate());

            game = *readGame(bytesOf(game), "a.dmsave", builtInCatalogs());
            runScript(game.world(), game.state, solution.sliced(cut));
            QCOMPARE(game.state.outcome, Outcome::Won);
        }
    }
};

const Registered<ResumeTest> resumeTest;

} // namespace dm::test

#include "ResumeTest.moc"
