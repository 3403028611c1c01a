#include "common/io/DungeonFile.h"
#include "game/rules/Rules.h"
#include "game/rules/Summary.h"
#include "game/rules/world/Terrain.h"
#include "tests/game/EditedCatalogs.h"
#include "tests/game/RandomPlay.h"
#include "tests/game/Shorthand.h"
#include "tests/game/Yard.h"
#include "tests/support/RandomDungeon.h"
#include "tests/support/StateAfter.h"
#include "tests/support/TestSuite.h"

#include <QRandomGenerator>
#include <QSet>
#include <QTest>

namespace dm::test {

class DeterminismTest : public QObject {
    Q_OBJECT

    static Script randomScript(quint32 seed)
    {
        QRandomGenerator random(seed);
        Script script;
        while (script.size() < 600)
            script << randomCommand(random, builtInCatalogs()) << Command{static_cast<Verb>(random.bounded(4))};
        return script;
    }

    static QString checksumAfter(const Dungeon& dungeon, const Script& script)
    {
        const World world(dungeon);
        return checksum(world, stateAfter(world, script));
    }

private slots:
    void randomPlayKeepsEveryItemAndStaysOutOfWalls()
    {
        const World world(yard());
        for (quint32 seed = 1; seed <= 30; ++seed) {
            GameState state = world.newGame();
            for (const Command& command : randomScript(seed)) {
                runScript(world, state, {command});
                const Place place = state.party.pose.place;
                QCOMPARE(serialsIn(state).size(), state.itemsMade - state.itemsSpent);
                QVERIFY(!world.dungeon().isRock(place));
                const auto door = Terrain(world, state).find<Door>({place});
                QVERIFY(!door || door.state.value >= Door::headroom);
            }
        }
    }

    void randomPlayOnRandomDungeonsAccountsForEveryItem()
    {
        QSet<EventKind> seen;
        for (quint32 seed = 1; seed <= 160; ++seed) {
            const World world(randomDungeon(builtInCatalogs(), seed));
            GameState state = world.newGame();
            for (const Command& command : randomScript(seed).first(150)) {
                Events events = perform(world, state, command).events;
                events += passTime(world, state, state.party.busyTicks);
                for (const Event& event : std::as_const(events))
                    seen.insert(event.kind);
                QVERIFY2(!Terrain(world, state).isRock(state.party.pose.place), QByteArray::number(seed));
                const QList<int> items = serialsIn(state);
                QCOMPARE(items.size(), state.itemsMade - state.itemsSpent);
                QVERIFY(std::ranges::adjacent_find(items) == items.end());
            }
        }
        // The dungeons must be lively enough to prove something.
        for (const EventKind kind : {EventKind::PartyFell, EventKind::ItemFell, EventKind::ItemTeleported,
                                     EventKind::ItemLaunched, EventKind::ItemAppeared, EventKind::TerrainChanged})
            QVERIFY2(seen.contains(kind), QByteArray::number(static_cast<int>(kind)));
    }

    void aLongWaitEqualsItsTicksOneByOne()
    {
        for (quint32 seed = 1; seed <= 20; ++seed) {
            const World world(randomDungeon(builtInCatalogs(), seed));
            GameState skipped = stateAfter(world, randomScript(seed).first(40));
            GameState lived = skipped;
            skipTime(world, skipped, 2500);
            for (int tick = 0; tick < 2500; ++tick)
                passTime(world, lived);
            QVERIFY2(skipped == lived, QByteArray::number(seed));
        }
    }

    void tickByTickPlayEqualsItsWrittenScript()
    {
        const World world(yard());
        for (quint32 seed = 1; seed <= 10; ++seed) {
            const Script script = randomScript(seed);
            GameState state = world.newGame();
            for (const Command& command : script) {
                for (int ticks = ticksUntilReady(state, command); ticks > 0; --ticks)
                    passTime(world, state);
                perform(world, state, command);
                for (int ticks = state.party.busyTicks; ticks > 0; --ticks)
                    passTime(world, state);
            }
            QCOMPARE(checksum(world, state), checksumAfter(yard(), commands(writeScript(script))));
        }
    }

    void checksumIsTheSameOnEveryBuild()
    {
        QCOMPARE(checksumAfter(yard(), commands("take nw;use;wait 9;turn-left")), "060d0d58a72d76ac");
    }

    void checksumIgnoresTheOrderOfCatalogs()
    {
        QMap<QByteArray, QByteArray> entries;
        for (const QByteArray kind : {"item", "monster", "spell", "cloud"})
            entries.insert(kind + 's', '<' + kind + " name='First'/>");
        const auto dungeon =
            readDungeon(writeDungeon(yard(), "a.dungeon"), "a.dungeon", catalogsBeginningWith(entries));
        QVERIFY(dungeon);
        const Script script = commands("take nw; cast 4 Min Pyr Vek; wait 12");
        QCOMPARE(checksumAfter(*dungeon, script), checksumAfter(yard(), script));
    }

    void checksumTellsStatesOfOneTickApart()
    {
        const QList<QByteArray> scripts{"wait 7",     "back",       "left",           "turn-left;wait 1",
                                        "use;wait 5", "wait 5;use", "take nw;wait 5", "take nw;drop ne;wait 3"};
        QSet<QString> sums;
        for (const QByteArray& script : scripts)
            sums.insert(checksumAfter(yard(), commands(script)));
        QCOMPARE(sums.size(), scripts.size());
    }
};

const Registered<DeterminismTest> determinismTest;

} // namespace dm::test

#include "DeterminismTest.moc"
