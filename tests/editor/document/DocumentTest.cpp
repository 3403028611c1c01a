#include "common/check/Check.h"
#include "editor/document/edits/ObjectEdits.h"
#include "editor/tools/preview/Camera.h"
#include "tests/editor/Monkey.h"
#include "tests/support/RandomDungeon.h"
#include "tests/support/TestSuite.h"

#include <QRandomGenerator>
#include <QTest>

namespace dm::test {
namespace {

/// Every door has two opposite Door Sides with walls behind them, and there are no others.
bool doorsAreSound(const Dungeon& dungeon)
{
    bool isSound = true;
    for (int level = 0; level < dungeon.levels.size(); ++level) {
        dungeon.levels[level].forEachTile([&](TilePos pos) {
            int sides = 0;
            for (const Direction side : allDirections) {
                const FacePlace face{{level, pos}, side};
                if (behaviourOf(dungeon, face) == WallBehaviour::DoorSide) {
                    ++sides;
                    isSound &= behaviourOf(dungeon, face.reverse()) != WallBehaviour::Open;
                }
            }
            isSound &= isDoor(dungeon, {level, pos}) ? sides == 2 && dungeon.doorPassage({level, pos}) : sides == 0;
        });
    }
    return isSound;
}

/// Every wire joins two mechanisms, and every target is there.
bool linksAreSound(const Dungeon& dungeon)
{
    const IdCensus ids(dungeon);
    bool isSound = true;
    for (const Wire& wire : dungeon.wires)
        isSound &= ids.mechanisms.contains(nameKey(wire.from)) && ids.mechanisms.contains(nameKey(wire.to));
    forEachDetailed(dungeon, [&](const ObjectRef&, const TypeDef& type, const Details& details) {
        const QString target = nameIn(type, details.params, ParamType::Id);
        isSound &= target.isEmpty() || ids.all.contains(nameKey(target));
    });
    return isSound;
}

} // namespace

class DocumentTest : public QObject {
    Q_OBJECT

private slots:
    void randomEditsUndoAndRedoToTheSameBytes()
    {
        for (quint32 seed = 1; seed <= 20; ++seed) {
            Bench bench(furnished());
            const Camera camera(bench.document);
            Monkey monkey{bench, QRandomGenerator(seed)};
            QByteArrayList versions{bytesOf(bench.dungeon())};
            for (int turn = 0; turn < 2000 && bench.steps() < 80; ++turn) {
                monkey.act();
                const QByteArray bytes = bytesOf(bench.dungeon());
                if (bench.steps() == versions.size())
                    versions.append(bytes);
                QCOMPARE(bytes, versions.last());
                QVERIFY2(doorsAreSound(bench.dungeon()), bytes);
                QVERIFY2(linksAreSound(bench.dungeon()), bytes);
                QVERIFY(!bench.dungeon().isRock(bench.dungeon().start.place));
                QVERIFY(!isDoor(bench.dungeon(), bench.dungeon().start.place));
                QVERIFY(contains(bench.dungeon(), camera.pose().place));
            }
            QCOMPARE(bench.steps(), 80);
            QCOMPARE(bytesOf(dungeonFrom(versions.last())), versions.last());
            for (qsizetype version = versions.size() - 2; version >= 0; --version) {
                bench.document.undo();
                QCOMPARE(bytesOf(bench.dungeon()), versions[version]);
            }
            QVERIFY(!bench.document.isModified());
            for (const QByteArray& version : versions.sliced(1)) {
                bench.document.redo();
                QCOMPARE(bytesOf(bench.dungeon()), version);
            }
        }
    }

    void aFixIsOneStepThatDoesWhatTheCheckMeant()
    {
        const ArtLibrary art(dataFolder());
        for (quint32 seed = 1, fixes = 0; fixes < 100; ++seed) {
            QVERIFY2(seed < 200, "Random dungeons no longer have problems with fixes.");
            const Dungeon broken = randomDungeon(builtInCatalogs(), seed);
            Bench bench(broken);
            for (const Problem& problem : checkDungeon(broken, art)) {
                if (!problem.fix)
                    continue;
                ++fixes;
                Dungeon fixed = broken;
                problem.fix->apply(fixed);
                Transaction(bench.document, {}).become(fixed);
                QVERIFY2(bytesOf(bench.dungeon()) == bytesOf(fixed), qPrintable(problem.message));
                bench.document.undo();
                QCOMPARE(bytesOf(bench.dungeon()), bytesOf(broken));
            }
        }
    }

    void whatComesToNothingIsNoStep()
    {
        Bench bench(furnished());
        bench.stroke(ToolId::Dig, {at(0, 0), at(2, 0)});
        bench.stroke(ToolId::Start, {at(0, 0, Direction::South), at(0, 0, Direction::East)});
        bench.tools.choose(ToolId::Wall);
        bench.tools.press(at(0, 0, Direction::South), {});
        bench.tools.cancel();
        {
            Transaction edit(bench.document, {});
            resizeLevel(edit, 0, {0, 0, 3, 2});
            renameLevel(edit, 0, " Hall ");
        }
        QCOMPARE(bench.steps(), 0);
        QCOMPARE(bytesOf(bench.dungeon()), bytesOf(furnished()));
    }

    void undoInMidStrokeEndsTheStroke()
    {
        Bench bench(rockOf(4, 1));
        bench.tools.choose(ToolId::Dig);
        bench.tools.press(at(1, 0), {});
        bench.document.undo();
        bench.tools.drag(at(3, 0));
        bench.tools.release();
        QCOMPARE(bytesOf(bench.dungeon()), bytesOf(rockOf(4, 1)));
        QVERIFY(bench.document.history().canRedo());
    }

    void changeEventsNameOnlyWhatWasTouched()
    {
        Bench bench(rockOf(200, 200));
        QRect touched;
        connect(&bench.document, &Document::changed, this,
                [&](const ChangeEvent& event) { touched |= event.tiles[0]; });
        bench.stroke(ToolId::Dig, {at(50, 60), at(52, 60)});
        bench.document.undo();
        QCOMPARE(touched, QRect(50, 60, 3, 1));
    }

    void theHistoryHoldsOnlyTheWiresThatChanged()
    {
        QList<Wire> before;
        for (int delay = 0; delay < 100; ++delay)
            before.append({"a", "on", "b", "open", delay});
        QList<Wire> after = before;
        after.removeAt(90);
        after.removeAt(3);
        const QList<WireSplice> splices = splicesBetween(after, before);
        QCOMPARE(splices.size(), 2);
        QCOMPARE(splices.first().wires + splices.last().wires, QList<Wire>({before[3], before[90]}));
    }

    void retypingKeepsTheIdAndWhatIsUndeclared()
    {
        Bench bench(furnished());
        bench.stroke(ToolId::Door, {at(1, 0)});
        const Details details = detailsOf(bench.dungeon(), ObjectRef::tile({0, {1, 0}}));
        QCOMPARE(details.id, "spot");
        // A floor's Ornate is not a door's.
        QCOMPARE(details.params.entries(), QList<Params::Entry>({{"Smell", QString("damp")}}));
        QVERIFY(bytesOf(bench.dungeon()).contains("Quicksand"));
    }

    void idsStayUnique()
    {
        Bench bench(furnished());
        Transaction edit(bench.document, {});
        QVERIFY(!setId(edit, ObjectRef::tile({}), " Blade"));
        QVERIFY(!setId(edit, ObjectRef::tile({}), "note"));
        QVERIFY(setId(edit, ObjectRef::tile({0, {1, 0}}), "Spot"));
        QCOMPARE(allIds(bench.dungeon()), QStringList({"blade", "lever", "note", "Spot"}));
    }

    void resizeCountsWhatIsLostAndWallsTheNewEdge()
    {
        Bench bench(furnished());
        bench.stroke(ToolId::Start, {at(2, 0)});
        QCOMPARE(resizeLoss(bench.document, 0, {0, 0, 9, 9}), ResizeLoss());
        QCOMPARE(resizeLoss(bench.document, 0, {0, 0, 2, 1}),
                 (ResizeLoss{.tiles = 4, .items = 1, .monsters = 1, .markers = 1, .start = true}));
        Transaction edit(bench.document, {});
        resizeLevel(edit, 0, {0, 0, 2, 1});
        QCOMPARE(bench.faces(), QStringList({"N.SW NES."}));
        QCOMPARE(bench.dungeon().start.place, (Place{0, {1, 0}}));
    }

    void levelsKeepTheStartAndTheirLimits()
    {
        Bench bench(furnished());
        Transaction edit(bench.document, {});
        removeLevel(edit, 0);
        addLevel(edit, 0, "hall", {2, 2});
        addLevel(edit, 0, "Vast", {limits::levelSide + 1, 2});
        QCOMPARE(bench.dungeon().levels.size(), 1);
        addLevel(edit, 0, "Attic", {2, 2});
        QCOMPARE(bench.dungeon().start.place.level, 1);
        removeLevel(edit, 1);
        QCOMPARE(bench.faces(), QStringList({"NESW ####", "#### ####"}));
    }

    void undoShowsTheLevelOfTheEdit()
    {
        Bench bench(rockOf(2, 1));
        {
            Transaction edit(bench.document, {});
            addLevel(edit, 1, "Cellar", {2, 2});
        }
        bench.document.setCurrentLevel(0);
        bench.stroke(ToolId::Dig, {at(1, 0)});
        bench.document.setCurrentLevel(1);
        bench.document.undo();
        QCOMPARE(bench.document.currentLevel(), 0);
    }

    void aNewDungeonOfAnySizeHasNoErrors()
    {
        const ArtLibrary art(dataFolder());
        for (const QSize size : {QSize(1, 1), QSize(2, 1), QSize(20, 16)}) {
            for (const Problem& problem : checkDungeon(newDungeon(builtInCatalogs(), "New", size), art))
                QVERIFY2(problem.severity != Severity::Error, qPrintable(problem.message));
        }
    }
};

const Registered<DocumentTest> documentTest;

} // namespace dm::test

#include "DocumentTest.moc"
