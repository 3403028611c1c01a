#include "editor/document/drawing/AreaEdits.h"
#include "editor/document/drawing/Flood.h"
#include "editor/tools/Rehearsal.h"
#include "tests/editor/drawing/Generated.h"
#include "tests/support/Sketch.h"
#include "tests/support/TestSuite.h"

#include <QRandomGenerator>
#include <QSignalSpy>
#include <QTest>

namespace dm::test {

using enum Direction;
using namespace sketch;

/// Shapes, fills, the eyedropper and eraser, and rehearsed clicks, with no window.
class DrawingTest : public QObject {
    Q_OBJECT

    static inline const Swatch pit{Shelf::Tiles, "Pit"};
    static inline const Swatch plainWall{Shelf::Walls, "Simple"};

    static QString typeAt(const Bench& bench, int x, int y) { return bench.dungeon().tileType({0, {x, y}}).name; }

private slots:
    void aLineFollowsThePointerAndIsOneStep()
    {
        Bench bench(rockOf(3, 3));
        bench.tools.choose(ToolId::Line);
        bench.tools.press(at(0, 0), {});
        bench.tools.drag(at(0, 2));
        QCOMPARE(bench.faces(), QStringList({"NE.W #### ####", ".E.W #### ####", ".ESW #### ####"}));
        bench.tools.drag(at(2, 0));
        bench.tools.release();
        QCOMPARE(bench.faces(), QStringList({"N.SW N.S. NES.", "#### #### ####", "#### #### ####"}));
        QCOMPARE(bench.steps(), 1);
        bench.stroke(ToolId::Line, {at(1, 0), at(9, 1)}, {true, true});
        QCOMPARE(bench.faces().first(), "NESW #### ####");
    }

    void shapesPaintWithWhatWasLastChosen()
    {
        Bench bench(Sketch().dungeon());
        bench.tools.choose(pit);
        bench.stroke(ToolId::Rectangle, {at(4, 2), at(2, 0)}, narrow);
        QCOMPARE(QStringList({typeAt(bench, 2, 0), typeAt(bench, 4, 1), typeAt(bench, 3, 1)}),
                 QStringList({"Pit", "Pit", "Ground"}));
        bench.stroke(ToolId::Rectangle, {at(4, 0), at(6, 3)}, erasing);
        QCOMPARE(QStringList({typeAt(bench, 2, 0), typeAt(bench, 4, 1), typeAt(bench, 5, 3)}),
                 QStringList({"Pit", "Ground", "Empty"}));

        bench.tools.choose(plainWall);
        QCOMPARE(bench.tools.current().info().id, ToolId::Rectangle);
        bench.tools.choose(ToolId::Dig);
        bench.stroke(ToolId::Line, {at(2, 0), at(2, 3)});
        QCOMPARE(QStringList({typeAt(bench, 2, 0), typeAt(bench, 2, 3)}), QStringList({"Pit", "Ground"}));
    }

    void wallsGoAlongALineAndRoundABox()
    {
        Bench bench(dungeonOf({"+-+-+-+", "|. . .|", "+ + + +", "|. . .|", "+-+-+-+"}));
        bench.tools.choose(plainWall);
        bench.stroke(ToolId::Line, {at(0, 0, West, Corner::SouthWest), at(1, 0)}, narrow);
        QCOMPARE(bench.faces(), QStringList({"N.SW N.S. NE..", "..SW ..S. .ES."}));
        bench.document.undo();
        bench.stroke(ToolId::Rectangle, {at(1, 0), at(9, 0)});
        QCOMPARE(bench.faces(), QStringList({"NE.W N.SW NES.", "..SW N.S. NES."}));
        bench.stroke(ToolId::Rectangle, {at(1, 0), at(2, 0)}, erasing);
        QCOMPARE(bench.faces(), QStringList({"N..W N... NE..", "..SW ..S. .ES."}));
    }

    void aRoomIsOpenInsideAndWalledAllRound()
    {
        Bench bench(dungeonOf({"+-+-+-+", "|. .|.|", "+-+-+-+", "|.|#|#|", "+-+-+-+"}));
        bench.stroke(ToolId::Room, {at(1, 0), at(7, 7)});
        QCOMPARE(bench.faces(), QStringList({"NESW N..W NE..", "NESW ..SW .ES."}));
        bench.document.undo();
        bench.stroke(ToolId::Room, {at(1, 0), at(2, 1)}, narrow);
        QCOMPARE(bench.faces(), QStringList({"N.SW N... NE..", "NESW ..SW .ES."}));
    }

    void aRoomLeavesTheWayThroughADoor()
    {
        Bench bench(rockOf(4, 1));
        bench.stroke(ToolId::Door, {at(1, 0, East)});
        bench.stroke(ToolId::Room, {at(2, 0), at(3, 0)});
        QCOMPARE(bench.faces(), QStringList({"N.SW n.s. N.S. NES."}));
    }

    void aHugeShapeIsDrawnOnRelease()
    {
        Bench bench(rockOf(40, 40));
        bench.tools.choose(ToolId::Room);
        bench.tools.press(at(1, 1), {});
        bench.tools.drag(at(38, 38));
        QCOMPARE(typeAt(bench, 1, 1), "Empty");
        bench.tools.release();
        QCOMPARE(floodFrom(bench.dungeon(), {0, {1, 1}}).boundingRect(), QRect(1, 1, 38, 38));
        bench.document.undo();
        QCOMPARE(bytesOf(bench.dungeon()), bytesOf(rockOf(40, 40)));
    }

    void fillStopsAtWallsAndOtherTiles()
    {
        Bench bench(dungeonOf({"+-+-+-+-+-+", "|. . . . .|", "+-+-+-+-+-+"},
                              R"(<wall x="0" y="0" side="east" type="Simple"/><tile x="3" y="0" type="Exit"/>)"));
        bench.tools.choose(pit);
        bench.stroke(ToolId::Fill, {at(2, 0)});
        QCOMPARE(QStringList({typeAt(bench, 0, 0), typeAt(bench, 1, 0), typeAt(bench, 3, 0), typeAt(bench, 4, 0)}),
                 QStringList({"Ground", "Pit", "Exit", "Ground"}));
        bench.stroke(ToolId::Fill, {at(1, 0)}, erasing);
        QCOMPARE(typeAt(bench, 2, 0), "Ground");
        bench.stroke(ToolId::Fill, {at(1, 0)}, erasing);
        QCOMPARE(typeAt(bench, 2, 0), "Empty");
        bench.stroke(ToolId::Fill, {at(-1, 0)});
        QCOMPARE(bench.steps(), 3);
    }

    void fillingALargeLevelHandlesFewTilesSingly()
    {
        Bench bench(rockOf(256, 256));
        qsizetype singly = 0;
        connect(&bench.document, &Document::changed, this,
                [&](const ChangeEvent& event) { singly += event.cells.size(); });
        bench.stroke(ToolId::Fill, {at(99, 99)});
        QCOMPARE(tileCount(floodFrom(bench.dungeon(), {})), 256 * 256);
        QVERIFY(singly < 100);

        QSignalSpy notices(&bench.document, &Document::noticed);
        bench.tools.choose(Swatch{Shelf::Tiles, "Door"});
        bench.stroke(ToolId::Fill, {at(99, 99)});
        QCOMPARE(notices.size(), 1);
        QCOMPARE(bench.steps(), 1);
    }

    void largeAreasComeOutAsRowsDo()
    {
        const Catalogs& catalogs = builtInCatalogs();
        using Edit = std::function<void(Transaction&, const QRect&)>;
        const QList<Edit> edits{
            [](Transaction& edit, const QRect& box) { digArea(edit, 0, box); },
            [](Transaction& edit, const QRect& box) { paintArea(edit, 0, box, emptyTile); },
            [&](Transaction& edit, const QRect& box) { paintArea(edit, 0, box, *catalogs.tiles.idOf(u"Pit")); },
            [](Transaction& edit, const QRect& box) { paintWallsOf(edit, 0, box, nothingWall); },
            [&](Transaction& edit, const QRect& box) { paintWallsOf(edit, 0, box, *catalogs.walls.idOf(u"Grating")); }};
        Bench source(generated({.size = {36, 36}, .doors = 60}));
        source.stroke(plainWall, {at(0, 9), at(35, 9)});
        source.stroke(Swatch{Shelf::Fittings, "Lever"}, {at(9, 0, East), at(9, 35)});
        for (const Edit& each : edits) {
            Document whole(source.dungeon());
            Document byRows(source.dungeon());
            Transaction once(whole, {});
            each(once, {1, 1, 40, 34});
            Transaction often(byRows, {});
            for (int y = 1; y <= 34; ++y)
                each(often, {1, y, 40, 1});
            QVERIFY(whole.dungeon().levels != source.dungeon().levels);
            QCOMPARE(facesOf(whole.dungeon()), facesOf(byRows.dungeon()));
            QVERIFY(whole.dungeon().levels == byRows.dungeon().levels);
        }
    }

    void theEyedropperTakesALikeness()
    {
        Bench bench((tile({1, 0}, "Pit", "hole", "isOpened=false") + wall({2, 0}, "north", "Lock", {}, "Key=Ruby Key") +
                     wall({3, 0}, "north", "Simple", {}, "Ornate=Shackles") + item({4, 0}, "nw", "Sword") +
                     monster({5, 0}, "Skeleton") + device("Counter", "count", "isEnabled=false", {6, 0}) +
                     tile({1, 1}, "Door", {}, "Type=Iron Door|hasButton"))
                        .dungeon());
        const auto take = [&bench](const Target& target) {
            bench.stroke(ToolId::Eyedropper, {target});
            return std::pair(bench.tools.current().info().id, bench.tools.current().swatch().name);
        };
        const auto put = [&](const Target& target) {
            bench.stroke(bench.tools.current().info().id, {target});
            return detailsOf(bench.dungeon(), bench.document.selectedObject().value_or(ObjectRef()));
        };
        const auto paramsOf = [&](const ObjectRef& object) {
            return Details{{}, detailsOf(bench.dungeon(), object).params};
        };
        QCOMPARE(take(onFace(3, 0, North)), std::pair(ToolId::Ornate, QString("Shackles")));
        QCOMPARE(take(at(4, 0)), std::pair(ToolId::Item, QString("Sword")));
        QCOMPARE(take(at(5, 0)), std::pair(ToolId::Monster, QString("Skeleton")));
        QCOMPARE(take(at(6, 0)), std::pair(ToolId::Device, QString("Counter")));
        QCOMPARE(take(at(-5, 0)).first, ToolId::Eyedropper);
        QCOMPARE(bench.steps(), 0);
        QCOMPARE(take(at(1, 0)), std::pair(ToolId::Tile, QString("Pit")));
        QCOMPARE(put(at(6, 2)), paramsOf(ObjectRef::tile({0, {1, 0}})));
        QCOMPARE(take(onFace(2, 0, North)), std::pair(ToolId::Wall, QString("Lock")));
        QCOMPARE(put(at(2, 2, South)), paramsOf(ObjectRef::face({{0, {2, 0}}, North})));
        QCOMPARE(take(at(1, 1)), std::pair(ToolId::Door, QString("Iron Door")));
        QCOMPARE(put(at(4, 1)), paramsOf(ObjectRef::tile({0, {1, 1}})));
    }

    void theEraserTakesOneLayerAClickAndAllAlongADrag()
    {
        const Dungeon full = (tile({1, 0}, "Pit") + item({1, 0}, "nw", "Sword") + monster({2, 0}, "Skeleton") +
                              wall({3, 0}, "north", "Lever", "lever") + tile({4, 0}, "Pit", "hole") +
                              item({4, 0}, "se", "Sword") + wire("lever.on", "hole.close"))
                                 .dungeon();
        Bench bench(full);
        for (const char* left : {"Pit", "Ground", "Empty", "Empty"}) {
            bench.stroke(ToolId::Eraser, {at(1, 0)});
            QCOMPARE(typeAt(bench, 1, 0), left);
        }
        QCOMPARE(bench.steps(), 3);

        Bench swept(full);
        swept.stroke(ToolId::Eraser, {at(0, 0), at(9, 0)});
        QCOMPARE(bytesOf(swept.dungeon()), bytesOf(Sketch().dungeon()));
        QCOMPARE(swept.steps(), 1);
    }

    void aRehearsalIsWhatTheClickThenDoes()
    {
        QRandomGenerator dice(7);
        Bench bench(generated({.size = {12, 9}}));
        int changes = 0;
        for (int round = 0; round < 400; ++round) {
            const Shelf shelf = allShelves().at(dice.bounded(allShelves().size())).shelf;
            const auto types = typesOn(shelf, bench.dungeon().catalogs);
            bench.tools.choose(Swatch{shelf, types[dice.bounded(types.size())]->name});
            if (round % 2 == 0)
                bench.tools.choose(static_cast<ToolId>(dice.bounded(static_cast<int>(ToolId::Borrowed))));
            const Target target{{0, {dice.bounded(-1, 13), dice.bounded(-1, 10)}},
                                turned(North, round),
                                turned(Corner::NorthWest, round / 4),
                                dice.bounded(2) == 0};
            const auto rehearsal = bench.tools.rehearse(target, {});
            // A marker's id depends on all the others.
            if (!rehearsal || bench.tools.current().info().id == ToolId::Marker)
                continue;
            Level foreseen = bench.dungeon().levels.first();
            for (const TilePos pos : rehearsal->changed)
                setCell(foreseen, {pos.x + rehearsal->corner.x, pos.y + rehearsal->corner.y},
                        cellAt(rehearsal->outcome.levels.first(), pos));
            changes += !rehearsal->changed.isEmpty();
            bench.tools.press(target, {});
            bench.tools.release();
            QVERIFY2(foreseen == bench.dungeon().levels.first(), qPrintable(bench.tools.current().info().name));
        }
        QVERIFY(changes > 100);
    }
};

const Registered<DrawingTest> drawingTest;

} // namespace dm::test

#include "DrawingTest.moc"
