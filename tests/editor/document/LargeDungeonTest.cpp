#include "common/base/Task.h"
#include "editor/document/edits/ObjectEdits.h"
#include "editor/document/edits/levels/LevelEdits.h"
#include "editor/document/search/Search.h"
#include "editor/tools/play/carry/LevelMap.h"
#include "editor/ui/map/Links.h"
#include "tests/editor/EditorFixtures.h"
#include "tests/support/TestSuite.h"

#include <QRandomGenerator>

namespace dm::test {

/// What is done on a copy, or a little at a time, because a dungeon is large.
class LargeDungeonTest : public QObject {
    Q_OBJECT

    static constexpr int side = 160;

    static QString idAt(TilePos pos) { return QString("p%1_%2").arg(pos.x).arg(pos.y); }

    /// Every tile is a pit with an id, and is wired to the one south of it.
    static Dungeon fieldOfPits()
    {
        Dungeon dungeon = rockOf(side, side);
        Level& level = dungeon.levels.first();
        const TileId pit = dungeon.catalogs.tiles.idOf(u"Pit").value_or(groundTile);
        level.forEachTile([&](TilePos pos) {
            level.setTile(pos, pit);
            level.setDetails(pos, {idAt(pos), {}});
            if (pos.y + 1 < side)
                dungeon.wires.append({idAt(pos), "opened", idAt(pos.moved(Direction::South)), "close"});
        });
        return dungeon;
    }

    /// Has all long work counted in `waits`, and cancelled before it begins.
    static void cancelAll(Document& document, int& waits)
    {
        document.setWaiter([&waits](const QString& /*label*/, const std::function<void()>& work) {
            ++waits;
            Task task;
            task.cancel();
            task.run(work);
            return !task.isCancelled();
        });
    }

    static void shutAll(Document& document)
    {
        QList<ObjectRef> pits;
        document.dungeon().levels.first().forEachTile([&](TilePos pos) { pits.append(ObjectRef::tile({0, pos})); });
        Transaction(document, {}).applyToEach(pits, [](Transaction& edit, const ObjectRef& pit) {
            setParam(edit, pit, "isOpened", false);
        });
    }

    static qsizetype countShut(const Dungeon& dungeon)
    {
        return bytesOf(dungeon).count(R"(<param name="isOpened">false)");
    }

private slots:
    void manyObjectsChangeAllOrNone()
    {
        Document document(fieldOfPits());
        int waits = 0;
        cancelAll(document, waits);
        shutAll(document);
        QCOMPARE(waits, 1);
        QCOMPARE(countShut(document.dungeon()), 0);
        QCOMPARE(document.history().count(), 0);

        document.setWaiter({});
        shutAll(document);
        QCOMPARE(countShut(document.dungeon()), side * side);
        QVERIFY(document.undo());
        QCOMPARE(countShut(document.dungeon()), 0);
    }

    void aCancelledUndoLeavesTheStepToBeUndone()
    {
        const Dungeon before = fieldOfPits();
        Document document(before);
        Transaction(document, {}).applySweeping([](Transaction& edit) { addLevel(edit, 0, "Attic", {2, 2}); });
        Transaction(document, {}).apply(DungeonNameChange{"Renamed"});
        const QByteArray after = bytesOf(document.dungeon());
        int waits = 0;
        cancelAll(document, waits);
        QVERIFY(!document.goToStep(0));
        QCOMPARE(waits, 1);
        QCOMPARE(document.history().index(), 2);
        QCOMPARE(bytesOf(document.dungeon()), after);
        QCOMPARE(document.ids().find(u"p3_4"), ObjectRef::tile({1, {3, 4}}));

        document.setWaiter({});
        QVERIFY(document.goToStep(0));
        QCOMPARE(bytesOf(document.dungeon()), bytesOf(before));
        QCOMPARE(document.ids().find(u"p3_4"), ObjectRef::tile({0, {3, 4}}));
        QVERIFY(document.goToStep(2));
        QCOMPARE(bytesOf(document.dungeon()), after);
    }

    void aJumpInTheHistoryTellsOfARenameByItself()
    {
        Document document(rockOf(2, 2));
        for (const bool renames : {true, false}) {
            Transaction edit(document, {});
            if (renames)
                renameLevel(edit, 0, "Vault");
            else
                addLevel(edit, 1, "Cellar", {2, 2});
        }
        LevelNames names(document.dungeon());
        connect(&document, &Document::changed, this, [&] { names.follow(document.dungeon()); });
        QVERIFY(document.goToStep(0));
        QCOMPARE(names.now().first(), "Hall");
    }

    void aLargeShapeCanBeCancelled_data()
    {
        QTest::addColumn<ToolId>("tool");
        QTest::newRow("room") << ToolId::Room;
        QTest::newRow("rectangle") << ToolId::Rectangle;
        QTest::newRow("fill") << ToolId::Fill;
    }

    void aLargeShapeCanBeCancelled()
    {
        QFETCH(const ToolId, tool);
        Bench bench(rockOf(side, side));
        int waits = 0;
        cancelAll(bench.document, waits);
        bench.stroke(tool, {at(1, 1), at(side - 1, side - 1)});
        QCOMPARE(waits, 1);
        QCOMPARE(bytesOf(bench.dungeon()), bytesOf(rockOf(side, side)));
        bench.document.setWaiter({});
        bench.stroke(tool, {at(1, 1), at(side - 1, side - 1)});
        QVERIFY(!bench.dungeon().isRock({0, {side - 1, side - 1}}));
        QCOMPARE(bench.steps(), 1);
    }

    void aLargeBoxIsAddedWhenItIsLetGo()
    {
        Bench bench(fieldOfPits());
        bench.stroke(ToolId::Select, {at(0, 0), at(side - 1, side - 1)}, {.adds = true});
        QCOMPARE(bench.document.selection().objects.size(), side * side);
        bench.stroke(ToolId::Select, {at(5, 5)}, {.adds = true});
        QCOMPARE(bench.document.selection().objects.size(), side * side - 1);
        QVERIFY(!bench.document.selection().has(ObjectRef::tile({0, {5, 5}})));
    }

    void linksAreFoundOnceThoughEditsComeBetween()
    {
        Document document(fieldOfPits());
        Links links;
        links.restart(document);
        QVERIFY(!links.scan.isDone());
        connect(&document, &Document::changed, this, [&](const ChangeEvent& event) { links.follow(document, event); });
        for (const int y : {1, side - 2})
            Transaction(document, {}).setCell({0, {7, y}}, {});
        while (!links.scan.isDone())
            links.findMore(document);
        QCOMPARE(links.arrows.size(), side * (side - 1) - 4);
    }

    void aSearchGoesOnAndKeepsWhatIsExact()
    {
        Dungeon dungeon = fieldOfPits();
        const TilePos last{side - 1, side - 1};
        dungeon.levels.first().setDetails(last, {"p", {}});
        const auto finished = [&dungeon](const QString& query) {
            Search search(dungeon, query);
            while (!search.scan().isDone())
                search.findMore(dungeon);
            return search;
        };
        QVERIFY(!Search(dungeon, "p9_").scan().isDone());
        QCOMPARE(finished("p9_").hits().size(), side);
        QVERIFY(!finished("p9_").isCutShort());
        const Search all = finished("p");
        QVERIFY(all.isCutShort());
        QCOMPARE(all.hits().size(), Search::mostHits + 1);
        QCOMPARE(all.hits().first().object, ObjectRef::tile({0, last}));
    }

    void aSearchThatWasCutShortFindsTheRestWhenThereIsRoom()
    {
        Dungeon dungeon = fieldOfPits();
        Search search(dungeon, "p");
        const auto finish = [&] {
            while (!search.scan().isDone())
                search.findMore(dungeon);
        };
        finish();
        ChangeEvent event;
        Level& level = dungeon.levels.first();
        level.forEachTile([&](TilePos pos) {
            if (pos.y + 1 < side) {
                setCell(level, pos, {});
                event.cells.append({0, pos});
            }
        });
        QVERIFY(search.follow(dungeon, event));
        finish();
        QVERIFY(!search.isCutShort());
        QCOMPARE(search.hits().size(), side);
    }

    void theIdsThatAreOfferedAreNear()
    {
        const Document document(fieldOfPits());
        for (const TilePos pos : {TilePos{0, 0}, TilePos{80, 80}, TilePos{side - 1, side - 1}}) {
            const QStringList ids = document.ids().idsAbout(document.dungeon(), {0, pos});
            QCOMPARE(ids.size(), 2000);
            QVERIFY(ids.contains(idAt(pos)));
        }
    }

    void theIndexOfWiresFollowsAnyChange()
    {
        QRandomGenerator dice(7);
        const QStringList ids{"a", "A", "b", "c"};
        Dungeon dungeon = rockOf(2, 2);
        IdIndex kept(dungeon);
        for (int round = 0; round < 500; ++round) {
            for (int edits = dice.bounded(1, 4); edits > 0; --edits) {
                if (const qsizetype index = dice.bounded(dungeon.wires.size() + 1);
                    index < dungeon.wires.size() && dice.bounded(2) == 0)
                    dungeon.wires.removeAt(index);
                else
                    dungeon.wires.insert(index, {ids[dice.bounded(4)], "on", ids[dice.bounded(4)], "open"});
            }
            kept.readWires(dungeon);
            for (const QString& id : ids) {
                QList<qsizetype> expected;
                for (qsizetype index = 0; index < dungeon.wires.size(); ++index) {
                    if (sameName(dungeon.wires[index].from, id) || sameName(dungeon.wires[index].to, id))
                        expected.append(index);
                }
                QCOMPARE(kept.wiresOf(id), expected);
            }
        }
    }
};

const Registered<LargeDungeonTest> largeDungeonTest;

} // namespace dm::test

#include "LargeDungeonTest.moc"
