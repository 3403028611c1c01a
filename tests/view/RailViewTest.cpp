#include "game/rules/Rules.h"
#include "tests/support/Sketch.h"
#include "tests/support/TestSuite.h"
#include "tests/view/ViewFixture.h"

#include <QTest>

namespace dm::test {

class RailViewTest : public QObject {
    Q_OBJECT

    using Sketch = sketch::Sketch;

    static Sketch wagon(const QString& type, TilePos at, const QString& facing, const QString& more = {})
    {
        return sketch::device(type, {}, "Facing=" + facing + '|' + more, at);
    }

    /// From 0,1, facing east, after so many ticks.
    static DrawList seen(const Sketch& made, int ticks = 0)
    {
        const World world(made.dungeon());
        GameState state = world.newGame();
        passTime(world, state, ticks);
        return renderer().drawList(world, state);
    }

    static DrawList allOf(const DrawList& list, DrawKind kind)
    {
        DrawList found;
        std::ranges::copy_if(list, std::back_inserter(found), [kind](const auto& entry) { return entry.kind == kind; });
        return found;
    }

    /// Its index, or the size of the list if there is none.
    static qsizetype firstOf(const DrawList& list, DrawKind kind)
    {
        return std::ranges::find(list, kind, &DrawEntry::kind) - list.begin();
    }

    static Sketch gate(const QString& params)
    {
        return sketch::doorway({2, 1}, {}, params) + sketch::rails({{1, 1}, {6, 1}});
    }

private slots:
    void everyPieceIsDrawnInEveryCellAndFacing()
    {
        for (const RailType& type : builtInCatalogs().rails.types()) {
            for (const Direction facing : allDirections) {
                for (const TilePos at : {TilePos{1, 1}, {2, 0}, {3, 2}}) {
                    const DrawList list = seen(sketch::rail(at, type.name, nameOf(facing)));
                    QCOMPARE(std::ssize(allOf(list, DrawKind::Rail)), 2 * type.ways.size());
                }
            }
        }
    }

    void aCurveOnTheRightIsTheMirrorOfOneOnTheLeft()
    {
        const DrawEntry left = allOf(seen(sketch::rail({2, 0}, "Curve", "east")), DrawKind::Rail).at(1);
        const DrawEntry right = allOf(seen(sketch::rail({2, 2}, "Curve", "south")), DrawKind::Rail).at(1);
        QCOMPARE(right.sprite, left.sprite);
        QVERIFY(left.sprite.contains("right-near") && right.flipped && !left.flipped);
    }

    void railsGoOverAPlateAndAShutPitButNotAnOpenOne()
    {
        using namespace sketch;
        const Sketch piece = rail({1, 1}, "Straight", "east");
        QCOMPARE(allOf(seen(piece + tile({1, 1}, "Pressure Plate")), DrawKind::Rail).size(), 1U);
        QCOMPARE(allOf(seen(piece + tile({1, 1}, "Pit", {}, "isOpened=false")), DrawKind::Rail).size(), 1U);
        QVERIFY(allOf(seen(piece + tile({1, 1}, "Pit")), DrawKind::Rail).empty());
    }

    void aWagonIsSeenFromEightDirections_data()
    {
        QTest::addColumn<Sketch>("made");
        QTest::addColumn<QString>("sprite");
        QTest::addColumn<bool>("flipped");
        const auto row = [](const char* piece, const char* lie, const char* facing, const char* view, bool flipped) {
            QTest::addRow("%s %s %s", piece, lie, facing)
                << sketch::rail({2, 1}, piece, lie) + wagon("Steam Engine", {2, 1}, facing)
                << QString("Engine/%1").arg(view) << flipped;
        };
        row("Straight", "east", "west", "front2", false);
        row("Straight", "east", "east", "back2", false);
        row("Straight", "north", "north", "side2", false);
        row("Straight", "north", "south", "side2", true);
        row("Curve", "east", "north", "front-side2", false);
        row("Curve", "east", "south", "back-side2", true);
        row("Curve", "south", "south", "front-side2", true);
        row("Curve", "south", "north", "back-side2", false);
    }

    void aWagonIsSeenFromEightDirections()
    {
        QFETCH(const Sketch, made);
        const DrawEntry entry = allOf(seen(made), DrawKind::Wagon).at(0);
        QTEST(entry.sprite, "sprite");
        QTEST(entry.flipped, "flipped");
    }

    void aWagonIsBeforeOrBehindADoor()
    {
        const DrawList before = seen(gate("Type=Portcullis") + wagon("Cart", {1, 1}, "east"));
        QVERIFY(!allOf(before, DrawKind::Wagon).empty());
        QVERIFY(firstOf(before, DrawKind::Wagon) > firstOf(before, DrawKind::FrameTop));
        const DrawList behind = seen(gate("Type=Portcullis") + wagon("Cart", {3, 1}, "east"));
        QVERIFY(!allOf(behind, DrawKind::Door).empty());
        QVERIFY(firstOf(behind, DrawKind::Wagon) < firstOf(behind, DrawKind::Door));
    }

    void aWagonThatComesThroughADoorPassesItsFrameOnce()
    {
        QString order;
        for (int ticks = 0; ticks <= 20; ++ticks) {
            const DrawList list = seen(gate("isOpened") + wagon("Steam Engine", {3, 1}, "west", "isRunning"), ticks);
            order += firstOf(list, DrawKind::Wagon) < firstOf(list, DrawKind::FrameTop) ? 'b' : 'f';
            // No floor that is painted later cuts off its wheels.
            const DrawEntry wheels = allOf(list, DrawKind::Wagon).at(0);
            for (auto entry = list.begin() + firstOf(list, DrawKind::Wagon); entry != list.end(); ++entry)
                QVERIFY(entry->kind != DrawKind::Floor || !entry->isSolidAt({224, wheels.rect.bottom() - 2}));
        }
        QCOMPARE(order, QString(10, 'b') + QString(11, 'f'));
    }

    void aTrainHasOneOutlineWithNoLineBetweenItsWagons()
    {
        const auto train = [](const QString& more) {
            return sketch::rails({{2, 0}, {2, 2}}) + wagon("Cart", {2, 0}, "south", more) +
                   wagon("Cart", {2, 1}, "south", more) + wagon("Steam Engine", {2, 2}, "south", more);
        };
        QCOMPARE(allOf(seen(train("isCoupled=false")), DrawKind::Outline).size(), 3U);
        const DrawList list = seen(train({}));
        const DrawList outlines = allOf(list, DrawKind::Outline);
        QCOMPARE(outlines.size(), 1U);
        const DrawList wagons = allOf(list, DrawKind::Wagon);
        int drawn = 0;
        for (int y = 0; y < viewSize.height(); ++y) {
            for (int x = 0; x < viewSize.width(); ++x) {
                if (!outlines.front().isSolidAt({x, y}))
                    continue;
                ++drawn;
                QVERIFY(std::ranges::none_of(wagons, [&](const DrawEntry& each) { return each.isSolidAt({x, y}); }));
            }
        }
        QVERIFY(drawn > 500);
    }

    void smokeRisesDarkensAndCastsAShadow()
    {
        const auto engine = [](const QString& smoke) {
            return seen(sketch::rails({{1, 1}, {2, 1}}) + wagon("Steam Engine", {1, 1}, "east", "Smoke=" + smoke), 9);
        };
        const DrawList smoking = engine("Soot");
        const DrawEntry plume = allOf(smoking, DrawKind::Cloud).at(0);
        QVERIFY(plume.rect.top() < allOf(smoking, DrawKind::Wagon).at(0).rect.top());
        const auto brightness = [](const DrawList& list, const QRect& area) {
            const QImage part = paintView(list).copy(area);
            int sum = 0;
            for (int pixel = 0; pixel < part.width() * part.height(); ++pixel)
                sum += qGray(part.pixel(pixel % part.width(), pixel / part.width()));
            return sum;
        };
        QVERIFY(brightness(smoking, plume.rect) < brightness(engine({}), plume.rect));
        QVERIFY(pixelsChanged(allOf(smoking, DrawKind::Floor), allOf(engine({}), DrawKind::Floor)) == 0);
        QVERIFY(allOf(smoking, DrawKind::Shadow).at(0).image != allOf(engine({}), DrawKind::Shadow).at(0).image);
    }

    void ridersAndCargoShowAboveTheRim()
    {
        using namespace sketch;
        const DrawList list = seen(rails({{1, 1}, {2, 1}}) + wagon("Cart", {1, 1}, "east") +
                                   monster({1, 1}, "Skeleton") + item({1, 1}, "nw", "Sword"));
        const QRect cart = allOf(list, DrawKind::Wagon).at(0).rect;
        for (const DrawKind kind : {DrawKind::Monster, DrawKind::Item}) {
            QVERIFY(firstOf(list, kind) > firstOf(list, DrawKind::Wagon));
            QVERIFY(allOf(list, kind).at(0).visibleRect().bottom() < cart.center().y());
        }
    }

    void aTrainAlongsideKeepsItsPlaceToo()
    {
        const auto train = [](int y) {
            return sketch::rails({{0, y}, {6, y}}) + wagon("Cart", {0, y}, "east") +
                   wagon("Steam Engine", {1, y}, "east", "isRunning");
        };
        const auto rectsAfter = [&](int ticks) {
            QList<QRect> rects;
            for (const DrawEntry& entry : allOf(seen(train(1) + train(0), ticks), DrawKind::Wagon)) {
                if (entry.isWithParty && entry.type == "Steam Engine")
                    rects << entry.rect;
            }
            return rects;
        };
        QCOMPARE(rectsAfter(1).size(), 2);
        QCOMPARE(rectsAfter(4), rectsAfter(1));
        QCOMPARE(rectsAfter(7), rectsAfter(1));
    }

    void thePartysOwnTrainKeepsItsPlaceInTheView()
    {
        const Sketch made = sketch::rails({{0, 1}, {6, 1}}) + wagon("Cart", {0, 1}, "east") +
                            wagon("Steam Engine", {1, 1}, "east", "isRunning");
        const QRect still = allOf(seen(made), DrawKind::Wagon).at(0).rect;
        for (const int ticks : {3, 5, 8, 14}) {
            const DrawList wagons = allOf(seen(made, ticks), DrawKind::Wagon);
            QCOMPARE(wagons.at(0).rect, still);
            QCOMPARE(wagons.at(1).sprite, "Cart/aboard/along");
            QVERIFY(wagons.at(0).isWithParty);
        }
    }
};

const Registered<RailViewTest> railViewTest;

} // namespace dm::test

#include "RailViewTest.moc"
