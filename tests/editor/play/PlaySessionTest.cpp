#include "editor/document/drawing/Flood.h"
#include "editor/document/edits/TerrainEdits.h"
#include "editor/document/edits/ThingEdits.h"
#include "editor/tools/play/carry/ItemLedger.h"
#include "tests/editor/Monkey.h"
#include "tests/editor/play/Playing.h"
#include "tests/support/TestSuite.h"

#include <QSettings>
#include <QSignalSpy>

namespace dm::test {

struct Rehearsing : Bench {
    explicit Rehearsing(Dungeon dungeon) : Bench(std::move(dungeon)) { session.start(); }

    /// Makes an edit, and has the game catch up with it.
    void edit(const std::function<void(Transaction&)>& change)
    {
        {
            Transaction transaction(document, {});
            change(transaction);
        }
        QVERIFY(session.isBehind());
        QVERIFY(session.catchUp());
    }

    TilePos where() const { return session.state().party.pose.place.tile; }
    ObjectRef gate() const { return document.ids().find(u"gate").value_or(ObjectRef()); }

    PlaySession session{document};
};

class PlaySessionTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QSettings().clear(); }

    void playStartsAgainOnlyIfItsChampionsAreNoLongerTheSame()
    {
        const auto with = [](const QStringList& names) {
            Catalogs catalogs = builtInCatalogs();
            for (const QString& name : names) {
                ChampionType champion = catalogs.champions.types().first();
                champion.name = name;
                catalogs.champions.put(champion);
            }
            return catalogs;
        };
        Dungeon dungeon = gatehouse();
        dungeon.catalogs = with({"Ada"});
        Rehearsing run(dungeon);
        run.session.setSetup({.champions = {"Ada"}});
        QVERIFY(run.session.restart());
        play(run.session, "forward");
        run.document.setCatalogs(with({"Ada", "Bo"}));
        QVERIFY(run.session.catchUp());
        QCOMPARE(run.where(), (TilePos{1, 0}));
        run.document.setCatalogs(with({}));
        QVERIFY(run.session.catchUp());
        QCOMPARE(run.where(), (TilePos{0, 0}));
    }

    void aStepIsOneTick()
    {
        Rehearsing run(gatehouse());
        run.session.step();
        run.session.step();
        QVERIFY(run.session.isPaused());
        QCOMPARE(run.session.state().tick, 2);
    }

    void theChosenPartyGoesWithItsKeys()
    {
        Rehearsing run(gatehouse(R"(<wall x="1" y="0" side="north" type="Lock"/>)"));
        const int items = countItems(run.session.state());
        const QString last = builtInCatalogs().champions.types().last().name;
        run.session.setSetup({.champions = {last}});
        QVERIFY(run.session.start(Pose{{0, {3, 0}}, Direction::West}));
        QCOMPARE(run.where(), (TilePos{3, 0}));
        QCOMPARE(run.session.state().party.champions.size(), 1);
        QCOMPARE(builtInCatalogs().champions[run.session.state().party.champions[0].type].name, last);
        const int withKit = countItems(run.session.state());
        QVERIFY(withKit != items);

        run.session.setSetup({.champions = {last}, .hasKeys = true});
        QVERIFY(run.session.restart());
        QCOMPARE(countItems(run.session.state()), withKit + 1);
        QCOMPARE(PlaySetup::load(), run.session.setup());
    }

    void aMirrorCanReplaceItsChampionsKit()
    {
        Rehearsing run(gatehouse("<wall x='0' y='0' side='north' type='Portrait'><param name='hasOwnKit'>false</param>"
                                 "<item type='Iron Key'/></wall>"));
        const int items = countItems(run.session.state());
        play(run.session, "turn-left; use");
        QCOMPARE(run.session.state().party.champions.size(), 1);
        QCOMPARE(countItems(run.session.state()), items + 1);
    }

    void firingsAndStatesAreToldAndTheDungeonIsUntouched()
    {
        Rehearsing run(gatehouse());
        const QSignalSpy fired(&run.session, &PlaySession::fired);
        std::set<Place> changed;
        connect(&run.session, &PlaySession::tilesChanged, this,
                [&](const std::set<Place>& places) { changed.insert(places.begin(), places.end()); });
        play(run.session, QByteArray("take ne;") + pullTheLever);
        QCOMPARE(fired.size(), 1);
        QVERIFY(changed.contains(run.gate().place));
        const LiveDungeon& live = run.session.live();
        QVERIFY(settingsOf(live.dungeon(), run.gate()).flag(u"isOpened"));
        QVERIFY(thingsAt(live.dungeon(), {0, {0, 0}}).items.isEmpty());
        QCOMPARE(bytesOf(run.dungeon()), bytesOf(gatehouse()));
    }

    void theLiveDungeonGoesBackToTheMarkToo()
    {
        Rehearsing run(gatehouse());
        run.session.mark();
        play(run.session, QByteArray("take ne;") + pullTheLever);
        QVERIFY(run.session.goBackToMark());
        const Dungeon& live = run.session.live().dungeon();
        QVERIFY(!settingsOf(live, run.gate()).flag(u"isOpened"));
        QCOMPARE(thingsAt(live, {0, {0, 0}}).items.size(), 1);
    }

    void whatPlayHasDoneOutlivesAnEdit()
    {
        Rehearsing run(gatehouse());
        play(run.session, QByteArray("take ne;") + pullTheLever + "; forward");
        const int items = countItems(run.session.state());
        run.edit([&](Transaction& edit) {
            setId(edit, run.gate(), "portal");
            dig(edit, {0, {1, 1}});
            addItem(edit, {0, {1, 1}}, Corner::SouthWest, *builtInCatalogs().items.idOf(u"Sword"));
        });
        QCOMPARE(wordOf(run.session, "portal"), "open");
        QVERIFY(run.session.state().party.hand);
        QCOMPARE(countItems(run.session.state()), items + 1);
        play(run.session, "right");
        QCOMPARE(run.where(), (TilePos{1, 1}));
    }

    void anEditOfWhatPlayChangedWins()
    {
        Rehearsing run(gatehouse());
        play(run.session, pullTheLever);
        const QSignalSpy reported(&run.session, &PlaySession::reported);
        run.edit([&](Transaction& edit) { setParam(edit, run.gate(), "pos", 10); });
        QVERIFY(wordOf(run.session, "gate") != "open");
        QCOMPARE(wordOf(run.session, "lever"), "on");
        QVERIFY(reported.last().first().toString().contains("“gate”"));
    }

    void thePartyFollowsItsTileThroughLevelEdits()
    {
        Rehearsing run(gatehouse());
        play(run.session, "forward");
        run.edit([](Transaction& edit) { renameLevel(edit, 0, "Porch"); });
        run.edit([](Transaction& edit) { addLevel(edit, 0, "Attic", {3, 3}); });
        run.edit([](Transaction& edit) { resizeLevel(edit, 1, QRect(-2, -3, 9, 9)); });
        QCOMPARE(run.session.state().party.pose.place, (Place{1, {3, 3}}));
    }

    void aPartyThatIsWalledInIsMoved()
    {
        Rehearsing run(gatehouse());
        play(run.session, "forward");
        run.edit([](Transaction& edit) { fill(edit, {0, {1, 0}}); });
        QCOMPARE(run.where(), (TilePos{0, 0}));
    }

    void theMarkKeepsUpWithEdits()
    {
        Rehearsing run(gatehouse());
        play(run.session, "forward");
        run.session.mark();
        play(run.session, "back");
        run.edit([](Transaction& edit) { dig(edit, {0, {1, 1}}); });
        QVERIFY(run.session.goBackToMark());
        play(run.session, "right");
        QCOMPARE(run.where(), (TilePos{1, 1}));
    }

    void everyExampleIsWonAlikeWhileItsLevelsGrow()
    {
        const QFileInfoList scripts = QDir(dataFolder() + "/dungeons/examples").entryInfoList({"*.script"});
        QVERIFY(scripts.size() >= 15);
        for (const QFileInfo& file : scripts) {
            Rehearsing run(*loadDungeon(file.dir().filePath(file.baseName() + ".dungeon"), builtInCatalogs()));
            const Script script = *loadScript(file.filePath());
            GameState unbroken = run.session.state();
            runScript(run.session.world(), unbroken, script);
            const auto expected = stateWords(run.session.world(), unbroken);

            const qsizetype stride = script.size() / 5 + 1;
            for (qsizetype next = 0; next < script.size(); next += stride) {
                run.edit([&](Transaction& edit) {
                    resizeLevel(edit, 0, tilesOf(run.dungeon().levels[0]).adjusted(-1, -2, 0, 0));
                });
                run.session.playthrough()->follow(script.mid(next, stride));
                while (run.session.playthrough()->replay() && run.session.state().outcome == Outcome::Playing)
                    runFor(run.session, 1);
            }
            QVERIFY2(run.session.state().outcome == Outcome::Won, qPrintable(file.fileName()));
            QVERIFY2(stateWords(run.session.world(), run.session.state()) == expected, qPrintable(file.fileName()));
        }
    }

    void playSurvivesAnyEdits()
    {
        for (quint32 seed = 1; seed <= 12; ++seed) {
            Rehearsing run(furnished());
            Monkey monkey{run, QRandomGenerator(seed)};
            for (int round = 0; round < 25; ++round) {
                monkey.act();
                monkey.act();
                if (!run.session.catchUp())
                    continue;
                const GameState& state = run.session.state();
                QVERIFY(contains(run.dungeon(), state.party.pose.place));
                QCOMPARE(state.machinery.states.size(), run.session.world().mechanisms().size());
                play(run.session, QByteArrayList{"forward", "turn-left; use", "take ne", "right"}[monkey.roll(4)]);
                QCOMPARE(countItems(state), state.itemsMade - state.itemsSpent);
            }
        }
    }
};

const Registered<PlaySessionTest> playSessionTest;

} // namespace dm::test

#include "PlaySessionTest.moc"
