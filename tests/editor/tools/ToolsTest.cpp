#include "editor/document/edits/ObjectEdits.h"
#include "editor/document/edits/ThingEdits.h"
#include "editor/tools/preview/Camera.h"
#include "tests/editor/EditorFixtures.h"
#include "tests/support/TestSuite.h"

#include <QSignalSpy>
#include <QTest>

namespace dm::test {

using enum Direction;

class ToolsTest : public QObject {
    Q_OBJECT

    static Dungeon room(const QByteArray& elements = {})
    {
        return dungeonOf({"+-+-+-+", "|. . .|", "+ + + +", "|. . .|", "+ + + +", "|. . .|", "+-+-+-+"}, elements);
    }

    static QString nameAt(const Bench& bench, const ObjectRef& object, ParamType type)
    {
        return nameIn(typeOf(bench.dungeon(), object), detailsOf(bench.dungeon(), object).params, type);
    }

private slots:
    void digBuildsWallsAroundWhatItCarves()
    {
        Bench bench(rockOf(3, 2));
        bench.stroke(ToolId::Dig, {at(1, 0), at(2, 0), at(2, 1)});
        QCOMPARE(bench.faces(), QStringList({"N.SW N.S. NE..", "#### #### .ESW"}));
        bench.stroke(ToolId::Dig, {at(1, 1)});
        QCOMPARE(bench.faces(), QStringList({"N.SW N... NE..", "#### ..SW .ES."}));
        QCOMPARE(bench.steps(), 2);
    }

    void narrowDigKeepsWallsBesideTheStroke()
    {
        Bench bench(rockOf(2, 2));
        bench.stroke(ToolId::Dig, {at(0, 0), at(1, 0), at(1, 1), at(0, 1)}, narrow);
        QCOMPARE(bench.faces(), QStringList({"N.SW NE..", "N.SW .ES."}));
    }

    void fastDragLeavesNoGap()
    {
        for (const TilePos end : {TilePos{11, 4}, {3, 11}, {11, 11}, {0, 11}, {11, 0}}) {
            Bench bench(rockOf(12, 12));
            bench.stroke(ToolId::Dig, {at(0, 0), at(end.x, end.y)}, narrow);
            TilePos pos;
            while (behaviourOf(bench.dungeon(), {{0, pos}, East}) == WallBehaviour::Open ||
                   behaviourOf(bench.dungeon(), {{0, pos}, South}) == WallBehaviour::Open)
                pos = pos.moved(behaviourOf(bench.dungeon(), {{0, pos}, East}) == WallBehaviour::Open ? East : South);
            QCOMPARE(pos, end);
            QCOMPARE(bench.steps(), 1);
        }
    }

    void digMayRunOffTheLevel()
    {
        Bench bench(rockOf(2, 1));
        bench.stroke(ToolId::Dig, {at(-3, 0), at(9, 0), at(9, -5)});
        QCOMPARE(bench.faces(), QStringList({"N.SW NES."}));
    }

    void digLeavesADecoratedWall()
    {
        Bench bench(
            dungeonOf({"+-+-+", "|.|#|", "+-+-+"},
                      R"(<wall x="0" y="0" side="east" type="Simple"><param name="Ornate">Shackles</param></wall>)"));
        const QSignalSpy notices(&bench.document, &Document::noticed);
        bench.stroke(ToolId::Dig, {at(0, 0), at(1, 0)});
        QCOMPARE(bench.faces(), QStringList({"NESW NESW"}));
        QCOMPARE(nameAt(bench, ObjectRef::face({{0, {0, 0}}, East}), ParamType::Ornate), "Shackles");
        QVERIFY(!notices.isEmpty());
    }

    void fillWallsOffAndSparesThingsAndTheStart()
    {
        Bench bench(room(R"(<item x="1" y="1" corner="ne" type="Sword"/>)"));
        bench.stroke(ToolId::Dig, {at(0, 0), at(1, 0), at(1, 1)}, erasing);
        QCOMPARE(bench.faces(), QStringList({"NE.W #### NE.W", ".E.W #### .E.W", "..SW N.S. .ES."}));
        QCOMPARE(pileAt(bench.dungeon(), {0, {1, 1}}, Corner::NorthEast).size(), 1);
    }

    void wallBrushPaintsBothFacesOrOne()
    {
        Bench bench(room());
        // The hand wavers into the next row; the wall stays straight.
        bench.stroke(ToolId::Wall, {at(0, 0, South), at(1, 1, West)});
        bench.stroke(ToolId::Wall, {at(2, 2, West)}, narrow);
        QCOMPARE(bench.faces(), QStringList({"N.SW N.S. NE..", "N..W N... .E..", "..SW ..S. .ESW"}));
        bench.stroke(ToolId::Wall, {at(0, 1, North), at(2, 1, North)}, erasing);
        bench.stroke(ToolId::Wall, {at(1, 2, East)}, erasing);
        bench.stroke(ToolId::Wall, {at(0, 0, West)}, erasing);
        QCOMPARE(bench.faces(), facesOf(room()));
    }

    void doorFollowsItsCorridor()
    {
        Bench bench(dungeonOf({"+-+-+-+", "|.|#|.|", "+-+-+-+"}));
        bench.stroke(Swatch{Shelf::Doors, "Iron Door"}, {at(1, 0, North)});
        QCOMPARE(bench.faces(), QStringList({"N.SW n.s. NES."}));
        QCOMPARE(bench.document.selectedObject(), ObjectRef::tile({0, {1, 0}}));
        QCOMPARE(nameAt(bench, ObjectRef::tile({0, {1, 0}}), ParamType::Door), "Iron Door");
        QCOMPARE(bench.steps(), 1);
    }

    void doorInARoomFollowsThePointerAndTurns()
    {
        Bench bench(room());
        bench.stroke(Swatch{Shelf::Doors, "Ra Door"}, {at(1, 1, South)});
        QCOMPARE(bench.faces(), QStringList({"N..W N... NE..", ".E.W .e.w .E.W", "..SW ..S. .ES."}));
        const QStringList built = bench.faces();
        bench.stroke(Swatch{Shelf::Doors, "Portcullis"}, {at(1, 1, South)});
        QCOMPARE(bench.faces(), built);
        bench.stroke(ToolId::Door, {at(1, 1, South)});
        QCOMPARE(bench.faces(), QStringList({"N..W N.S. NE..", "...W n.s. .E..", "..SW N.S. .ES."}));
        QCOMPARE(nameAt(bench, ObjectRef::tile({0, {1, 1}}), ParamType::Door), "Portcullis");
    }

    void nothingBreaksADoorFromTheSide()
    {
        Bench bench(rockOf(3, 2));
        bench.stroke(ToolId::Door, {at(1, 0)});
        bench.stroke(ToolId::Dig, {at(2, 0), at(1, 0), at(1, 1)});
        bench.stroke(ToolId::Wall, {at(1, 1, North)}, erasing);
        bench.stroke(ToolId::Wall, {at(1, 1, North)}, {true, true});
        bench.stroke(ToolId::Wall, {at(1, 0, South)});
        QCOMPARE(bench.faces(), QStringList({"N.SW n.s. NES.", "#### NESW ####"}));
    }

    void removingADoorRemovesItsSides()
    {
        const Dungeon corridor = dungeonOf({"+-+-+-+", "|. . .|", "+-+-+-+"});
        const QList<std::function<void(Bench&)>> ways{
            [](Bench& bench) { bench.stroke(ToolId::Door, {at(1, 0)}, erasing); },
            [](Bench& bench) { bench.stroke(Swatch{Shelf::Tiles, "Ground"}, {at(1, 0)}); },
            [](Bench& bench) {
                Transaction edit(bench.document, {});
                remove(edit, ObjectRef::face({{0, {1, 0}}, North}));
            }};
        for (const auto& removeIt : ways) {
            Bench bench(corridor);
            bench.stroke(Swatch{Shelf::Doors, "Iron Door"}, {at(1, 0)});
            removeIt(bench);
            QCOMPARE(bytesOf(bench.dungeon()), bytesOf(corridor));
        }
    }

    void removingADoorInARoomOpensTheWallsThatItBrought()
    {
        Bench bench(room());
        bench.stroke(ToolId::Door, {at(1, 1)});
        bench.stroke(ToolId::Door, {at(1, 1)});
        bench.stroke(ToolId::Door, {at(1, 1)}, erasing);
        QCOMPARE(bytesOf(bench.dungeon()), bytesOf(room()));
    }

    void removingADoorLeavesNoGapInTheAuthorsWall()
    {
        Bench bench(room());
        bench.stroke(ToolId::Wall, {at(1, 0, East), at(1, 2, East)});
        const QByteArray before = bytesOf(bench.dungeon());
        bench.stroke(ToolId::Door, {at(1, 1)});
        bench.stroke(ToolId::Door, {at(1, 1)}, erasing);
        QCOMPARE(bytesOf(bench.dungeon()), before);
    }

    void theStartAndADoorNeverShareATile()
    {
        Bench bench(room());
        bench.stroke(ToolId::Door, {at(1, 1)});
        const QSignalSpy notices(&bench.document, &Document::noticed);
        bench.stroke(ToolId::Start, {at(1, 1)});
        bench.stroke(ToolId::Door, {at(0, 0)});
        bench.stroke(Swatch{Shelf::Tiles, "Door"}, {at(0, 0)});
        QCOMPARE(bench.steps(), 1);
        QCOMPARE(notices.size(), 3);
    }

    void ornatesGoOnWhatCanBearThem()
    {
        Bench bench(rockOf(2, 1));
        const ObjectRef wall = ObjectRef::face({{0, {0, 0}}, East});
        bench.stroke(Swatch{Shelf::WallOrnates, "Wall Torch"}, {at(1, 0, West)});
        bench.stroke(Swatch{Shelf::FloorOrnates, "Drain"}, {at(0, 0)});
        bench.stroke(Swatch{Shelf::DoorOrnates, "Crest"}, {at(0, 0)});
        QCOMPARE(nameAt(bench, wall, ParamType::Ornate), "Wall Torch");
        QCOMPARE(nameAt(bench, ObjectRef::tile({}), ParamType::FloorOrnate), "Drain");
        QCOMPARE(bench.steps(), 2);
        bench.stroke(Swatch{Shelf::WallOrnates, "Shackles"}, {at(0, 0, East)}, erasing);
        QVERIFY(detailsOf(bench.dungeon(), wall).isEmpty());
    }

    void itemsPileUpAndSelectionWalksDownThePile()
    {
        Bench bench(room());
        const Target corner = at(1, 1, North, Corner::SouthEast);
        bench.stroke(Swatch{Shelf::Items, "Sword"}, {corner});
        bench.stroke(Swatch{Shelf::Items, "Gold Key"}, {corner});
        bench.document.select({});
        for (const char* expected : {"Gold Key", "Sword", "Ground", "Gold Key"}) {
            bench.stroke(ToolId::Select, {corner});
            QCOMPARE(typeOf(bench.dungeon(), bench.document.selectedObject().value_or(ObjectRef())).name, expected);
        }
        bench.stroke(ToolId::Item, {corner}, erasing);
        const QList<ObjectRef> pile = pileAt(bench.dungeon(), corner.place, corner.corner);
        QCOMPARE(pile.size(), 1);
        QCOMPARE(typeOf(bench.dungeon(), pile.first()).name, "Sword");
        QVERIFY(!bench.document.selectedObject());
    }

    void startFacesTheEdgeOrTheDrag()
    {
        Bench bench(room());
        bench.stroke(ToolId::Start, {at(1, 1, West)});
        QCOMPARE(bench.dungeon().start, (Pose{{0, {1, 1}}, West}));
        bench.stroke(ToolId::Start, {at(2, 0, West), at(2, 2, West)});
        QCOMPARE(bench.dungeon().start, (Pose{{0, {2, 0}}, South}));
        bench.stroke(ToolId::Start, {at(7, 7)});
        QCOMPARE(bench.steps(), 2);
    }

    void cameraLooksAtTheSelectionAndKeepsOutOfRock()
    {
        Bench bench(dungeonOf({"+-+-+-+", "|. . .|", "+-+-+-+"}));
        Camera camera(bench.document);
        bench.document.select(ObjectRef::face({{0, {2, 0}}, South}));
        QCOMPARE(camera.pose(), (Pose{{0, {2, 0}}, South}));
        camera.step(0);
        QCOMPARE(camera.pose(), (Pose{{0, {2, 0}}, South}));
        bench.stroke(ToolId::Door, {at(1, 0)});
        QCOMPARE(camera.pose(), (Pose{{0, {2, 0}}, West}));
        bench.stroke(ToolId::Dig, {at(2, 0)}, erasing);
        QCOMPARE(camera.pose().place, (Place{0, {1, 0}}));
    }
};

const Registered<ToolsTest> toolsTest;

} // namespace dm::test

#include "ToolsTest.moc"
