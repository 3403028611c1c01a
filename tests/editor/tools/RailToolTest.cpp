#include "common/rails/RailPieces.h"
#include "editor/document/clips/Orientation.h"
#include "editor/document/edits/ObjectEdits.h"
#include "editor/document/edits/RailEdits.h"
#include "tests/editor/play/Playing.h"
#include "tests/support/RandomRailway.h"
#include "tests/support/TestSuite.h"

#include <QRandomGenerator>
#include <QTest>

namespace dm::test {

class RailToolTest : public QObject {
    Q_OBJECT

    /// The first letter of each piece, row by row.
    static QString piecesOf(const Dungeon& dungeon)
    {
        const Level& level = dungeon.levels.first();
        QStringList rows(level.height());
        level.forEachTile([&](TilePos pos) {
            const std::optional<Rail> rail = level.things(pos).rail;
            const QString name = rail ? dungeon.catalogs.rails[rail->type].name : ".";
            rows[pos.y] += name == "Crossing" ? '+' : name.front();
        });
        return rows.join(' ');
    }

private slots:
    void piecesFollowFromThePath_data()
    {
        using Strokes = QList<QList<Target>>;
        QTest::addColumn<Strokes>("strokes");
        QTest::addColumn<QString>("pieces");
        const QList<Target> line{at(0, 1), at(4, 1)};
        QTest::newRow("a line ends at buffers") << Strokes{line} << "..... BSSSB .....";
        QTest::newRow("a corner") << Strokes{{at(0, 0), at(2, 0), at(2, 2)}} << "BSC.. ..S.. ..B..";
        QTest::newRow("going on from a buffer") << Strokes{line, {at(4, 1), at(4, 0)}} << "....B BSSSC .....";
        QTest::newRow("leaving to the left") << Strokes{line, {at(1, 1), at(2, 1), at(2, 0)}} << "..B.. BSLSB .....";
        QTest::newRow("leaving to the right") << Strokes{line, {at(3, 1), at(2, 1), at(2, 0)}} << "..B.. BSRSB .....";
        QTest::newRow("passing over") << Strokes{line, {at(2, 0), at(2, 2)}} << "..B.. BS+SB ..B..";
        QTest::newRow("a loop") << Strokes{{at(0, 0), at(2, 0), at(2, 2), at(0, 2), at(0, 0)}} << "CSC.. S.S.. CSC..";
        QTest::newRow("a fork") << Strokes{{at(0, 1), at(2, 1), at(2, 0)}, {at(1, 1), at(2, 1), at(2, 2)}}
                                << "..B.. BSR.. ..B..";
        QTest::newRow("it ends short of a tile with no piece")
            << Strokes{line, {at(1, 1), at(2, 1), at(2, 2)}, {at(4, 0), at(2, 0), at(2, 2)}} << "..BSB BSRSB ..B..";
        QTest::newRow("going back takes it back") << Strokes{{at(0, 1), at(4, 1), at(2, 1)}} << "..... BSB.. .....";
        QTest::newRow("over the edge") << Strokes{{at(2, 1), at(9, 1)}} << "..... ..BSB .....";
    }

    void piecesFollowFromThePath()
    {
        QFETCH(const QList<QList<Target>>, strokes);
        Bench bench(rockOf(5, 3));
        const QByteArray before = bytesOf(bench.dungeon());
        for (const QList<Target>& stroke : strokes)
            bench.stroke(ToolId::Rail, stroke);
        QTEST(piecesOf(bench.dungeon()), "pieces");
        QCOMPARE(problemsOf(bench.dungeon()), QStringList());
        QCOMPARE(bench.steps(), strokes.size());
        for (qsizetype step = 0; step < strokes.size(); ++step)
            bench.document.undo();
        QCOMPARE(bytesOf(bench.dungeon()), before);
    }

    void aSwitchOnACurveIsSetForTheCurve()
    {
        Bench bench(rockOf(5, 3));
        bench.stroke(ToolId::Rail, {at(0, 1), at(2, 1), at(2, 2)});
        bench.stroke(ToolId::Rail, {at(1, 1), at(4, 1)});
        const Place place{0, {2, 1}};
        const Rail rail = thingsAt(bench.dungeon(), place).rail.value_or(Rail());
        QVERIFY(bench.dungeon().catalogs.rails[rail.type].flag(rail.details.params, u"isOn"));
        QVERIFY(waysAt(bench.dungeon(), place).last().reaches(Direction::South));
    }

    void takingRailsUpLeavesNoLooseEnd()
    {
        int erasures = 0;
        for (quint32 seed = 1; seed <= 30; ++seed) {
            QRandomGenerator random(seed);
            const auto anywhere = [&] { return at(random.bounded(7), random.bounded(7)); };
            Bench bench(rockOf(7, 7));
            bool isCrowded = false;
            connect(&bench.document, &Document::noticed, this, [&] { isCrowded = true; });
            for (int stroke = 0; stroke < 4; ++stroke)
                bench.stroke(ToolId::Rail, {at(stroke * 2, 0), anywhere(), at(6, stroke * 2)});
            for (int stroke = 0; stroke < 12 && !isCrowded; ++stroke) {
                bench.stroke(ToolId::Rail, {anywhere()}, erasing);
                QCOMPARE(problemsOf(bench.dungeon()), QStringList());
                ++erasures;
            }
        }
        QVERIFY2(erasures > 0, "Every layout was too crowded to be tried.");
    }

    void aClickLaysAPieceThatFitsAndThenTurnsIt()
    {
        Bench bench(rockOf(5, 3));
        bench.stroke(ToolId::Dig, {at(0, 1), at(4, 1)});
        bench.stroke(Swatch{Shelf::Rails, "Straight"}, {at(2, 1)});
        QVERIFY(reaches(waysAt(bench.dungeon(), {0, {2, 1}}), Direction::East));
        bench.stroke(Swatch{Shelf::Rails, "Curve"}, {at(2, 1)});
        QCOMPARE(bench.steps(), 2);
        bench.stroke(Swatch{Shelf::Rails, "Straight"}, {at(2, 1)});
        QVERIFY(reaches(waysAt(bench.dungeon(), {0, {2, 1}}), Direction::North));
    }

    void aWagonNeedsFreeRailsAndLiesAlongThem()
    {
        Bench bench(rockOf(5, 3));
        bench.stroke(ToolId::Rail, {at(0, 1), at(4, 1)});
        const Swatch cart{Shelf::Wagons, "Cart"};
        bench.stroke(cart, {at(0, 0)});
        QCOMPARE(bench.steps(), 1);
        bench.stroke(cart, {at(2, 1, Direction::West)});
        bench.stroke(cart, {at(2, 1)});
        QCOMPARE(bench.steps(), 2);
        QCOMPARE(
            settingsOf(bench.dungeon(), wagonAt(bench.dungeon(), {0, {2, 1}}).value_or(ObjectRef())).text(u"Facing"),
            "west");
    }

    void aMirroredSwitchKeepsItsWaysInOrder()
    {
        for (quint32 seed = 1; seed <= 5; ++seed) {
            const Dungeon dungeon = randomRailway(builtInCatalogs(), seed);
            const Orientation mirror{.isMirrored = true};
            const Dungeon mirrored = oriented(dungeon, mirror);
            dungeon.levels.first().forEachTile([&](TilePos pos) {
                Ways ways = waysAt(dungeon, {0, pos});
                for (Way& way : ways)
                    way = {mirror(way.from), mirror(way.to), way.hasBuffer};
                const Ways there = waysAt(mirrored, {0, {dungeon.levels.first().width() - 1 - pos.x, pos.y}});
                QVERIFY(trunkOf(ways) ? std::ranges::equal(ways, there, &Way::isLike)
                                      : std::ranges::is_permutation(ways, there, &Way::isLike));
            });
        }
    }

    void aRideGoesOnAfterAnEditUnlessItsRailsAreGone()
    {
        Bench bench(rockOf(8, 2));
        bench.stroke(ToolId::Rail, {at(1, 0), at(4, 0)});
        bench.stroke(Swatch{Shelf::Wagons, "Cart"}, {at(1, 0, Direction::East)});
        bench.stroke(Swatch{Shelf::Items, "Sword"}, {at(1, 0)});
        PlaySession session(bench.document);
        session.start();
        play(session, "board; forward");
        bench.stroke(ToolId::Rail, {at(4, 0), at(7, 0)});
        QVERIFY(session.catchUp());
        play(session, "forward");
        QCOMPARE(session.state().party.pose.place.tile.x, 7);
        QCOMPARE(session.state().fleet.trains.first().head().cargo.size(), 1);

        bench.stroke(ToolId::Rail, {at(7, 0)}, erasing);
        QVERIFY(session.catchUp());
        QCOMPARE(session.state().fleet.trains.first().head().track.place.tile.x, 1);
        QVERIFY(session.state().piles.contains({{0, {7, 0}}}));
    }
};

const Registered<RailToolTest> railToolTest;

} // namespace dm::test

#include "RailToolTest.moc"
