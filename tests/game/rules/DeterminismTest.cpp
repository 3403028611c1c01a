#include "common/io/DungeonFile.h"
#include "game/rules/Rules.h"
#include "game/rules/Summary.h"
#include "game/rules/world/Terrain.h"
#include "tests/game/Yard.h"
#include "tests/support/RandomDungeon.h"
#include "tests/support/TestSuite.h"

#include <QRandomGenerator>
#include <QSet>
#include <QTest>
#include <ranges>

namespace dm::test {

class DeterminismTest : public QObject {
    Q_OBJECT

    static Script randomScript(quint32 seed)
    {
        QRandomGenerator random(seed);
        Script script;
        while (script.size() < 600) {
            const auto verb = static_cast<Verb>(random.bounded(static_cast<int>(Verb::Wait) + 1));
            script.append({verb, allCorners[random.bounded(4U)], random.bounded(50)});
        }
        return script;
    }

    static QList<int> serials(const GameState& state)
    {
        QList<int> found;
        if (state.party.hand)
            found.append(state.party.hand->serial);
        for (const QList<ItemState>& pile : state.piles) {
            for (const ItemState& item : pile)
                found.append(item.serial);
        }
        for (const Missile& missile : state.missiles) {
            if (!missile.shatters())
                found.append(missile.item.serial);
        }
        std::ranges::sort(found);
        return found;
    }

    static QString checksumAfter(const Dungeon& dungeon, const Script& script)
    {
        const World world(dungeon);
        GameState state = world.newGame();
        runScript(world, state, script);
        return checksum(world, state);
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
                QCOMPARE(serials(state), (QList{1, 2, 3}));
                QVERIFY(!world.dungeon().isRock(place));
                const auto door = Terrain(world, state).find<Door>({place});
                QVERIFY(!door || door.state.value == Door::fullyOpen);
            }
        }
    }

    void randomPlayOnRandomDungeonsAccountsForEveryItem()
    {
        QSet<EventKind> seen;
        for (quint32 seed = 1; seed <= 60; ++seed) {
            const World world(randomDungeon(builtInCatalogs(), seed));
            GameState state = world.newGame();
            for (const Command& command : randomScript(seed).first(200)) {
                Events events = perform(world, state, command).events;
                events += passTime(world, state, state.party.busyTicks);
                for (const Event& event : std::as_const(events))
                    seen.insert(event.kind);
                QVERIFY2(!Terrain(world, state).isRock(state.party.pose.place), QByteArray::number(seed));
                const QList<int> items = serials(state);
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
            GameState skipped = world.newGame();
            runScript(world, skipped, randomScript(seed).first(40));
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
                perform(world, state, command);
                for (int ticks = state.party.busyTicks; ticks > 0; --ticks)
                    passTime(world, state);
            }
            QCOMPARE(checksum(world, state), checksumAfter(yard(), commands(writeScript(script))));
        }
    }

    void checksumIsTheSameOnEveryBuild()
    {
        QCOMPARE(checksumAfter(yard(), commands("take nw;use;wait 9;turn-left")), "c664e11d8b382135");
    }

    void checksumIgnoresTheOrderOfCatalogs()
    {
        Catalogs reversed = builtInCatalogs();
        reversed.items = {};
        const QList<ItemType>& items = builtInCatalogs().items.types();
        for (const ItemType& type : std::views::reverse(items))
            reversed.items.put(type);
        const auto dungeon = readDungeon(writeDungeon(yard(), "a.dungeon"), "a.dungeon", reversed);
        QVERIFY(dungeon);
        QCOMPARE(checksumAfter(*dungeon, commands("take nw")), checksumAfter(yard(), commands("take nw")));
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

const Registered<DeterminismTest> registered;

} // namespace dm::test

#include "DeterminismTest.moc"
