#include "tests/editor/drawing/Generated.h"
#include "tests/support/Sketch.h"
#include "tests/support/TestSuite.h"

#include <QRandomGenerator>
#include <QTest>

namespace dm::test {

/// Mazes, caves and rooms, with no window.
class GeneratorTest : public QObject {
    Q_OBJECT

    static Recipe anyRecipe(QRandomGenerator& dice)
    {
        const auto share = [&dice] { return 25 * dice.bounded(5); };
        return {static_cast<Layout>(dice.bounded(3)),
                dice.bounded(1000),
                {dice.bounded(5, 30), dice.bounded(5, 30)},
                share(),
                share(),
                dice.bounded(2) == 0,
                share(),
                share(),
                share(),
                share(),
                share()};
    }

    /// The tiles that are not rock and that no walk from `from` comes to. Stairs end a walk.
    static int unreachedFrom(const Dungeon& dungeon, Place from)
    {
        std::set<Place> reached{from};
        for (QList<Place> front{from}; !front.isEmpty();) {
            const Place place = front.takeLast();
            for (const Direction side : allDirections) {
                if (!dungeon.tileType(place).param(u"facesOut") && !stopsWalkers(behaviourOf(dungeon, {place, side})) &&
                    reached.insert(place.moved(side)).second)
                    front.append(place.moved(side));
            }
        }
        int wrong = 0;
        dungeon.levels[from.level].forEachTile(
            [&](TilePos pos) { wrong += dungeon.isRock({from.level, pos}) == reached.contains({from.level, pos}); });
        return wrong;
    }

private slots:
    void generatedLevelsAreConnectedAndClean()
    {
        QRandomGenerator dice(1);
        for (int round = 0; round < 90; ++round) {
            const Dungeon dungeon = generated(anyRecipe(dice));
            QCOMPARE(dungeon.levels.first().tile(dungeon.start.place.tile), groundTile);
            QCOMPARE(behaviourOf(dungeon, {dungeon.start.place, dungeon.start.facing}), WallBehaviour::Open);
            QCOMPARE(unreachedFrom(dungeon, dungeon.start.place), 0);
            QCOMPARE(problemsOf(dungeon), QStringList());
        }
    }

    void aGeneratedLevelMeetsStairsAndPits()
    {
        using namespace sketch;
        const Dungeon stack = (tile({2, 0}, "Stairs Down") + tile({6, 2}, "Pit") + on(1, offset({-1, 0})) +
                               on(2, tile({0, 2}, "Stairs Up")))
                                  .dungeon();
        QRandomGenerator dice(2);
        for (int round = 0; round < 30; ++round) {
            Recipe recipe = anyRecipe(dice);
            recipe.size = recipe.size.expandedTo({8, 8});
            Document document(stack);
            {
                Transaction edit(document, {});
                addGeneratedLevel(edit, 1, recipe, StartMove::Always);
            }
            QCOMPARE(document.dungeon().levels[1].name, "Middle");
            QCOMPARE(document.dungeon().start.place.level, 1);
            QCOMPARE(unreachedFrom(document.dungeon(), document.dungeon().start.place), 0);
            QCOMPARE(problemsOf(document.dungeon()), QStringList());
            document.undo();
            QCOMPARE(bytesOf(document.dungeon()), bytesOf(stack));
        }
    }

    void aSeedGivesTheSameLevelEverywhere()
    {
        QList<int> sums;
        for (const Layout layout : {Layout::Maze, Layout::Cave, Layout::Rooms}) {
            sums.append(qChecksum(facesOf(generated({layout, 42})).join('\n').toLatin1()));
            QVERIFY(facesOf(generated({layout, 42})) != facesOf(generated({layout, 43})));
        }
        QCOMPARE(sums, QList<int>({38703, 57550, 50070}));
    }

    void theGeneratorRefusesASizeThatCannotBe()
    {
        for (const QSize size : {QSize(4, 30), QSize(30, 1025)})
            QCOMPARE(bytesOf(generated({.size = size})), bytesOf(rockOf(1, 1)));
    }
};

const Registered<GeneratorTest> generatorTest;

} // namespace dm::test

#include "GeneratorTest.moc"
