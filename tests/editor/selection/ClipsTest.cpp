#include "editor/document/clips/ClipEdits.h"
#include "editor/document/clips/Gathering.h"
#include "editor/document/clips/Prefabs.h"
#include "editor/tools/clips/SelectionTurner.h"
#include "tests/editor/selection/ClipFixtures.h"
#include "tests/support/ScratchFolder.h"
#include "tests/support/TestSuite.h"

#include <QSignalSpy>
#include <QTest>

namespace dm::test {
namespace {

using enum Direction;

constexpr Gesture adding{.adds = true};

/// In the top row a lever, its gate and a teleporter to the marker beyond. Below them rock, and then an open hall.
Dungeon workshop()
{
    Dungeon dungeon =
        dungeonOf({"+-+-+-+-+-+-+", "|. . . . . .|", "+-+-+-+-+-+-+", "|# # # # # #|", "+ + + + + + +", "|# # # # # #|",
                   "+-+-+-+-+-+-+", "|. . . . . .|", "+ + + + + + +", "|. . . . . .|", "+-+-+-+-+-+-+"},
                  R"(
        <wall x="0" y="0" side="north" type="Button" id="bell"/>
        <wall x="1" y="0" side="north" type="Lever" id="lever1"/>
        <tile x="2" y="0" type="Door" id="gate"/>
        <wall x="2" y="0" side="north" type="Door Side"/><wall x="2" y="0" side="south" type="Door Side"/>
        <tile x="3" y="0" type="Teleporter"><param name="Target">far</param></tile>
        <device x="3" y="0" type="Sequence"><param name="Steps">lever1;bell</param></device>
        <tile x="4" y="0" type="Pit" id="pit"/><marker x="5" y="0" id="far"/>)");
    dungeon.wires = {
        {"lever1", "on", "gate", "open"}, {"lever1", "on", "pit", "close"}, {"bell", "pressed", "gate", "close"}};
    return dungeon;
}

constexpr QRect gateway(1, 0, 3, 1);

Clip stored(const Dungeon& from, const Selection& selection, const Catalogs& catalogs, Wires wires = Wires::Outgoing)
{
    return *readClip(writeClip(clipOf(from, 0, selection, wires).value_or(Clip())), {}, catalogs);
}

/// Returns what the author was told.
QString pasteInto(Document& document, const Clip& clip, TilePos corner)
{
    adoptTypes(document, clip);
    const QSignalSpy notices(&document, &Document::noticed);
    {
        Transaction edit(document, {});
        paste(edit, clip, {0, corner});
    }
    return notices.isEmpty() ? QString() : notices.last().first().toString();
}

} // namespace

class ClipsTest : public QObject {
    Q_OBJECT

private slots:
    void innerLinksFollowACopyAndOuterLinksStay()
    {
        Document document(workshop());
        const Dungeon& dungeon = document.dungeon();
        const QStringList before = wiresOf(dungeon);
        const QString told = pasteInto(document, stored(dungeon, {{}, gateway}, dungeon.catalogs, Wires::All), {1, 1});
        QCOMPARE(wiresOf(dungeon), before + QStringList({"lever2 on gate2 open 0", "lever2 on pit close 0"}));
        QCOMPARE(document.ids().find(u"gate"), ObjectRef::tile({0, {2, 0}}));
        QCOMPARE(document.ids().find(u"gate2"), ObjectRef::tile({0, {2, 1}}));
        QCOMPARE(paramAt(dungeon, deviceAt(3, 1), u"Steps"), "lever2;bell");
        QCOMPARE(paramAt(dungeon, deviceAt(3, 0), u"Steps"), "lever1;bell");
        QCOMPARE(paramAt(dungeon, ObjectRef::tile({0, {3, 1}}), u"Target"), "far");
        QCOMPARE(told, "Still linked to: bell, far, pit.");
        QCOMPARE(document.history().count(), 1);
    }

    void aDuplicatedLevelHasItsOwnLinksAndKeepsThoseToOtherLevels()
    {
        const Dungeon original =
            *loadDungeon(dataFolder() + "/dungeons/examples/deliberate-fall.dungeon", builtInCatalogs());
        Document document(original);
        {
            Transaction edit(document, {});
            duplicateLevel(edit, 1);
        }
        const Dungeon& dungeon = document.dungeon();
        QCOMPARE(dungeon.levels.last().name, "Winch Room copy");
        QCOMPARE(document.currentLevel(), 2);
        QCOMPARE(wiresOf(dungeon),
                 wiresOf(original) + QStringList({"winch2 on gate open 0", "winch2 off gate close 0",
                                                  "winch2 on rattle2 fire 0", "bolt2 pressed shortcut2 open 0"}));
        QCOMPARE(document.ids().find(u"rattle2"), deviceAt(3, 0, 0, 2));
        QCOMPARE(faceAt(dungeon, {{2, {5, 2}}, West}).type, nothingWall);
        document.undo();
        QCOMPARE(bytesOf(dungeon), bytesOf(original));
    }

    void aCutThatIsPastedHasItsIdsAndAllItsWiresBack()
    {
        Document document(workshop());
        const Clip clip = stored(document.dungeon(), {{}, gateway}, builtInCatalogs(), Wires::All);
        document.setSelection({{}, gateway});
        {
            Transaction edit(document, {});
            liftSelection(edit);
        }
        QVERIFY(document.dungeon().wires.isEmpty());
        pasteInto(document, clip, {1, 0});
        QCOMPARE(bytesOf(document.dungeon()), bytesOf(workshop()));
    }

    void aPasteSaysWhatFellOutsideOrWasReplacedAndLeavesNoLooseLink()
    {
        Document document(rockOf(3, 1));
        const QString told = pasteInto(document, stored(workshop(), {{}, {1, 0, 5, 1}}, builtInCatalogs()), {0, 0});
        QCOMPARE(told, "Fell outside the level: Ground, Marker, Pit. Replaced: Ground. "
                       "Links dropped, for want of: bell, far, pit.");
        QCOMPARE(wiresOf(document.dungeon()), QStringList("lever1 on gate open 0"));
        QCOMPARE(paramAt(document.dungeon(), deviceAt(2, 0), u"Steps"), "lever1");
        QCOMPARE(paramAt(document.dungeon(), ObjectRef::tile({0, {2, 0}}), u"Target"), "");
        QCOMPARE(facesOf(document.dungeon()), QStringList("N.SW n.s. NES."));
    }

    void typesAreMatchedByNameAndUnknownOnesAreKept()
    {
        const QByteArrayList plan{"+-+-+", "|. .|", "+-+-+"};
        const QByteArray things = R"(<tile x="1" y="0" type="Quicksand"><param name="Depth">3</param></tile>
            <item x="1" y="0" type="Lute"/><item x="1" y="0" type="Harp"/>)";
        const QByteArray harp = R"(<item x="0" y="0" type="Harp"/>)";
        Document document(dungeonOf(plan, harp));
        pasteInto(document, stored(dungeonOf(plan, things), {{}, {1, 0, 1, 1}}, document.dungeon().catalogs), {1, 0});
        QCOMPARE(bytesOf(document.dungeon()), bytesOf(dungeonOf(plan, harp + things)));
    }

    void theFacesOfARimAgree()
    {
        Document document(workshop());
        pasteInto(document, stored(workshop(), {{}, {2, 0, 1, 1}}, builtInCatalogs()), {1, 3});
        pasteInto(document, stored(workshop(), {{}, {0, 1, 1, 1}}, builtInCatalogs()), {4, 4});
        pasteInto(document, stored(workshop(), {{}, {3, 4, 1, 1}}, builtInCatalogs()), {5, 2});
        pasteInto(document, stored(workshop(), {{}, {3, 3, 1, 1}}, builtInCatalogs()), {3, 2});
        QCOMPARE(facesOf(document.dungeon()).mid(2),
                 QStringList({"#### #### #### NE.W #### NESW", "N..W n.s. N... .... N.S. NE..",
                              "..SW N.S. ..S. .ES. #### .ESW"}));

        Document illusion(dungeonOf({"+-+-+-+-+", "|.|. .|.|", "+-+-+-+-+"}, R"(
            <wall x="0" y="0" side="east" type="Illusory Wall"/><wall x="1" y="0" side="west" type="Illusory Wall"/>)"));
        pasteInto(illusion, stored(illusion.dungeon(), {{}, {1, 0, 1, 1}}, builtInCatalogs()), {3, 0});
        QCOMPARE(behaviourOf(illusion.dungeon(), {{0, {2, 0}}, East}), WallBehaviour::Illusory);
    }

    void aRectangleIsDraggedOutAndThenMovedWithItsIdsAndTheStart()
    {
        Bench bench(workshop());
        bench.stroke(ToolId::Select, {at(-1, -1), at(3, 0)});
        QCOMPARE(bench.document.selection().area, QRect(0, 0, 4, 1));
        QCOMPARE(bench.steps(), 0);

        bench.stroke(ToolId::Select, {at(1, 0), at(3, 4), at(9, 1)});
        QCOMPARE(bench.steps(), 1);
        QCOMPARE(bench.document.selection().area, QRect(2, 1, 4, 1));
        QCOMPARE(bench.document.ids().find(u"gate"), ObjectRef::tile({0, {4, 1}}));
        QCOMPARE(bench.dungeon().wires, workshop().wires);
        QCOMPARE(bench.dungeon().start.place, (Place{0, {2, 1}}));
        QCOMPARE(bench.faces().first(2),
                 QStringList({"#### #### #### #### N.SW NES.", "#### #### N.SW N.S. n.s. NES."}));
        QCOMPARE(bench.faces().mid(2), facesOf(workshop()).mid(2));

        bench.stroke(ToolId::Select, {at(4, 1)});
        QCOMPARE(bench.document.selectedObject(), ObjectRef::tile({0, {4, 1}}));
    }

    void ctrlGathersObjectsWhichMoveTogetherOrNotAtAll()
    {
        Bench bench(workshop());
        bench.stroke(ToolId::Select, {at(1, 0), at(2, 0)}, adding);
        bench.stroke(ToolId::Select, {at(4, 0)}, adding);
        bench.stroke(ToolId::Select, {at(5, 0)}, adding);
        bench.stroke(ToolId::Select, {at(5, 0)}, adding);
        QCOMPARE(bench.document.selection().objects.size(), 3);

        bench.stroke(ToolId::Select, {at(2, 0), at(2, 1)});
        QCOMPARE(bench.steps(), 0);
        bench.stroke(ToolId::Select, {at(2, 0), at(2, 3)});
        QCOMPARE(bench.document.ids().find(u"lever1"), ObjectRef::face({{0, {1, 3}}, North}));
        QCOMPARE(bench.document.ids().find(u"pit"), ObjectRef::tile({0, {4, 3}}));
        QCOMPARE(bench.dungeon().doorPassage({0, {2, 3}}), East);
        QCOMPARE(bench.faces().first(), "N.SW N.S. N.S. N.S. N.S. NES.");
        QCOMPARE(bench.dungeon().wires, workshop().wires);

        {
            Transaction edit(bench.document, {});
            removeSelection(edit);
        }
        QCOMPARE(allIds(bench.dungeon()), QStringList({"bell", "far"}));
        QCOMPARE(bench.steps(), 2);
    }

    void looseObjectsArePastedOnWhatIsThere()
    {
        const Dungeon source = dungeonOf({"+-+-+-+", "|. . .|", "+-+-+-+"}, R"(
            <wall x="0" y="0" side="north" type="Alcove"/><item x="0" y="0" side="north" type="Sword"/>
            <monster x="2" y="0" type="Gnawer" count="3"/>)");
        const Clip clip = stored(
            source, {{ObjectRef::face({{0, {0, 0}}, North}), ObjectRef::thing(PartKind::Monster, {0, {2, 0}}, 0)}},
            builtInCatalogs());
        Document document(workshop());
        QCOMPARE(pasteInto(document, clip, {1, 3}), "");
        QCOMPARE(facesOf(document.dungeon()), facesOf(workshop()));
        QCOMPARE(thingsAt(document.dungeon(), {0, {1, 3}}), thingsAt(source, {0, {0, 0}}));
        QCOMPARE(thingsAt(document.dungeon(), {0, {3, 3}}), thingsAt(source, {0, {2, 0}}));
        QCOMPARE(pasteInto(document, clip, {1, 1}), "Had no place here: Alcove, Gnawer, Sword.");
    }

    void turnsInARowAreOneStepAndSpareWhatTheyPassOver()
    {
        Document document(workshop());
        SelectionTurner turner(document);
        document.setSelection({{}, {0, 0, 6, 1}});
        turner.turn(clockwise);
        QCOMPARE(document.history().count(), 0);
        turner.turn(clockwise);
        QCOMPARE(document.dungeon().start, (Pose{{0, {5, 0}}, West}));
        document.undo();

        document.setSelection({{}, {0, 0, 5, 1}});
        turner.turn(clockwise);
        QCOMPARE(document.selection().area, QRect(2, 0, 1, 5));
        turner.turn(clockwise);
        QCOMPARE(document.history().count(), 1);
        QCOMPARE(facesOf(document.dungeon()).mid(1), facesOf(workshop()).mid(1));
        QCOMPARE(document.ids().find(u"lever1"), ObjectRef::face({{0, {3, 0}}, South}));
        turner.turn(eastForWest);
        turner.turn(northForSouth);
        QCOMPARE(bytesOf(document.dungeon()), bytesOf(workshop()));
    }

    void aPuzzleIsPlacedTwiceWithNothingBroken_data() { addPuzzles(); }

    void aPuzzleIsPlacedTwiceWithNothingBroken()
    {
        QFETCH(const Prefab, puzzle);
        const Dungeon example = *loadDungeon(puzzle.path, builtInCatalogs());
        const Clip clip = *puzzle.load(builtInCatalogs());
        Document document(rockOf(64, 24));
        const Dungeon& dungeon = document.dungeon();
        pasteInto(document, clip, {0, 0});
        QCOMPARE(dungeon.start, example.start);
        QCOMPARE(pasteInto(document, clip, {32, 2}), "");
        QCOMPARE(dungeon.levels.size(), example.levels.size());
        QCOMPARE(dungeon.wires.size(), 2 * example.wires.size());
        QCOMPARE(problemsOf(dungeon).join('\n'), "");

        // With an Exit at its marker, the second copy is won alone, from its own way in.
        Dungeon second = dungeon;
        second.start.place = document.ids().find(u"way-in2").value_or(ObjectRef()).place;
        const Place out = document.ids().find(u"way-out2").value_or(ObjectRef()).place;
        second.levels[out.level].setTile(out.tile, second.catalogs.tiles.idOf(u"Exit").value_or(groundTile));
        const World world(second);
        GameState state = world.newGame();
        runScript(world, state, *loadScript(QString(puzzle.path).replace(".dungeon", ".script")));
        QCOMPARE(state.outcome, Outcome::Won);
    }

    void prefabsAreKeptUnderAnyName()
    {
        const ScratchFolder scratch;
        const PrefabFolder folder(scratch.path("prefabs"));
        const Clip clip = stored(workshop(), {{}, gateway}, builtInCatalogs());
        const Prefab first = *folder.add(clip);
        const Prefab second = *folder.add(clip);
        QCOMPARE(second.name, "Prefab 2");
        QVERIFY(!folder.rename(second, "prefab 1"));
        QVERIFY(!folder.rename(second, " "));
        const Prefab renamed = *folder.rename(second, "../50%2F: <b>Tür?");
        QVERIFY(PrefabFolder::remove(first));
        QCOMPARE(folder.prefabs(), QList{renamed});
        QCOMPARE(writeClip(*renamed.load(builtInCatalogs())), writeClip(clip));
        QVERIFY(!PrefabFolder(scratch.write("file", "x") + "/prefabs").add(clip));
    }
};

const Registered<ClipsTest> clipsTest;

} // namespace dm::test

#include "ClipsTest.moc"
