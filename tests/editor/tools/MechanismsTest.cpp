#include "editor/document/edits/ObjectEdits.h"
#include "editor/document/edits/ThingEdits.h"
#include "editor/document/edits/WireEdits.h"
#include "editor/document/parts/Ids.h"
#include "editor/tools/picking/Picking.h"
#include "editor/ui/map/Links.h"
#include "tests/editor/EditorFixtures.h"
#include "tests/support/TestSuite.h"

#include <QTest>

namespace dm::test {
namespace {

using enum Direction;

/// A corridor of four tiles over a row of rock, with a lever at its west end and a pit at its east.
Dungeon workshop(const QByteArray& elements = {})
{
    return dungeonOf({"+-+-+-+-+", "|. . . .|", "+-+-+-+-+", "|#|#|#|#|", "+-+-+-+-+"},
                     R"(<wall x="0" y="0" side="north" type="Lever"/><tile x="3" y="0" type="Pit"/>)" + elements);
}

void link(Bench& bench, const Target& from, const Target& to)
{
    bench.stroke(ToolId::Wire, {from});
    bench.document.setCurrentLevel(to.place.level);
    bench.tools.press(to, {});
    bench.tools.release();
}

Target spotIn(int x, int y, QPointF spot, Direction side = North)
{
    Target target = at(x, y, side);
    target.spot = spot;
    return target;
}

QString textOf(const Bench& bench, const ObjectRef& object, QStringView param)
{
    return settingsOf(bench.dungeon(), object).text(param);
}

} // namespace

/// Placing, wiring, moving and deleting mechanisms, with no window.
class MechanismsTest : public QObject {
    Q_OBJECT

private slots:
    void everyDeclaredTypeIsOnOneShelf()
    {
        const Catalogs& catalogs = builtInCatalogs();
        QList<const TypeDef*> shelved;
        for (const ShelfInfo& info : allShelves())
            shelved += typesOn(info.shelf, catalogs);
        for (const PartKind kind : {PartKind::Tile, PartKind::Wall, PartKind::Item, PartKind::Device}) {
            for (const TypeDef* type : typesFor(catalogs, kind))
                QVERIFY2(shelved.count(type) == 1 && !type->image.isEmpty(), qPrintable(type->name));
        }
    }

    void wiringNamesTheEndsAndAgainAddsTheOpposite()
    {
        Bench bench(workshop());
        link(bench, onFace(0, 0, North), at(3, 0));
        bench.stroke(ToolId::Wire, {onFace(0, 0, North), at(3, 0)});
        QCOMPARE(wiresOf(bench.dungeon()), QStringList({"lever1 on pit1 close 0", "lever1 off pit1 open 0"}));
        QCOMPARE(linksOf(bench.document).arrows.size(), 1);
        QCOMPARE(bench.steps(), 2);
        bench.document.undo();
        bench.document.undo();
        QCOMPARE(bytesOf(bench.dungeon()), bytesOf(workshop()));
    }

    void aNewWireChangesItsTarget_data()
    {
        QTest::addColumn<QByteArray>("element");
        QTest::addColumn<QString>("action");
        const auto row = [](const char* tag, const char* type, const char* param, const char* action) {
            QString element = QString("<%1 x='1' y='0' type='%2' id='it'>").arg(tag, type);
            if (const QStringList set = QString(param).split('='); set.size() == 2)
                element += QString("<param name='%1'>%2</param>").arg(set[0], set[1]);
            QTest::addRow("%s %s", type, param) << (element + "</" + tag + '>').toUtf8() << action;
        };
        row("tile", "Teleporter", "", "close");
        row("tile", "Pit", "isOpened=false", "open");
        row("tile", "Door", "isOpened=true", "close");
        row("device", "Timer", "isRunning=true", "stop");
        row("device", "Blocker", "", "disable");
        row("device", "Blocker", "isEnabled=false", "enable");
        row("device", "Relay", "isEnabled=false", "enable");
    }

    void aNewWireChangesItsTarget()
    {
        QFETCH(const QByteArray, element);
        Document document(workshop(element));
        Transaction edit(document, {});
        addWire(edit, ObjectRef::face({}), IdIndex(edit.dungeon()).find(u"it").value_or(ObjectRef()));
        QTEST(edit.dungeon().wires.value(0).action, "action");
    }

    void aRepeatedIdMeansThePartThatPlayFinds()
    {
        const Dungeon dungeon = workshop(R"(<marker x="1" y="0" id="x"/><tile x="2" y="0" type="Pit" id="x"/>)");
        QCOMPARE(IdIndex(dungeon).find(u"x"), ObjectRef::thing(PartKind::Marker, {0, {1, 0}}, 0));
    }

    void aFloorDecorationIsShownAndDraggedByThePixel()
    {
        Bench bench(workshop(R"(<device x="1" y="0" type="Floor Decoration"/>)"));
        bench.stroke(ToolId::Select, {at(1, 0), spotIn(1, 0, {0.52, 0.5})});
        QCOMPARE(bench.steps(), 0);
        bench.stroke(ToolId::Select, {at(1, 0), spotIn(1, 0, {0.75, 0.25})});
        QCOMPARE(settingsOf(bench.dungeon(), deviceAt(1, 0)).number(u"X"), 80);
        QCOMPARE(settingsOf(bench.dungeon(), deviceAt(1, 0)).number(u"Y"), -80);
        QCOMPARE(boxOf(bench.dungeon(), deviceAt(1, 0)).center(), QPointF(0.75, 0.25));
        bench.stroke(ToolId::Select, {spotIn(1, 0, {0.75, 0.25}), spotIn(2, 0, {0.25, 0.5})});
        QCOMPARE(boxOf(bench.dungeon(), deviceAt(2, 0)).center(), QPointF(0.25, 0.5));
        QCOMPARE(bench.steps(), 2);
    }

    void aWallDecorationSlidesAlongItsFaceAndOnToAnother()
    {
        Bench bench(workshop(R"(<device x="1" y="0" type="Wall Decoration"/>)"));
        bench.stroke(ToolId::Select, {spotIn(1, 0, {0.5, 0.2}), spotIn(1, 0, {0.75, 0.2})});
        QCOMPARE(settingsOf(bench.dungeon(), deviceAt(1, 0)).number(u"X"), 80);
        bench.stroke(ToolId::Select, {spotIn(1, 0, {0.75, 0.2}), spotIn(1, 0, {0.75, 0.9}, South)});
        QCOMPARE(textOf(bench, deviceAt(1, 0), u"Side"), "south");
        QCOMPARE(settingsOf(bench.dungeon(), deviceAt(1, 0)).number(u"X"), -80);
        QVERIFY(boxOf(bench.dungeon(), deviceAt(1, 0)).contains(QPointF(0.75, 0.9)));
    }

    void aWireThatEndsOnNothingChangesNothing()
    {
        Bench bench(workshop());
        link(bench, onFace(0, 0, North), at(1, 0));
        QVERIFY(bench.tools.current().anchor());
        bench.tools.cancel();
        link(bench, at(1, 0), at(2, 0));
        QVERIFY(!bench.tools.current().anchor());
        QCOMPARE(bench.steps(), 0);
    }

    void aGateGetsBothEventsAndASequenceAStep()
    {
        Bench bench(workshop());
        bench.stroke(Swatch{Shelf::Logic, "And"}, {at(0, 1)});
        bench.stroke(Swatch{Shelf::Logic, "Sequence"}, {at(1, 1)});
        link(bench, onFace(0, 0, North), at(0, 1));
        link(bench, at(0, 1), at(1, 1));
        QCOMPARE(wiresOf(bench.dungeon()),
                 QStringList({"lever1 on and1 on 0", "lever1 off and1 off 0", "and1 on sequence1 step 0"}));
        QCOMPARE(textOf(bench, deviceAt(1, 1), u"Steps"), "and1");
        QVERIFY(bench.dungeon().isRock({0, {0, 1}}));
    }

    void wiresAndTargetsCrossLevels()
    {
        Bench bench(workshop(R"(<tile x="1" y="0" type="Teleporter"/>)"));
        {
            Transaction edit(bench.document, {});
            addLevel(edit, 1, "Cellar", {2, 1});
        }
        bench.stroke(ToolId::Dig, {{{1, {0, 0}}}});
        bench.stroke(Swatch{Shelf::Actions, "Message"}, {{{1, {1, 0}}}});
        for (const auto& [from, x] : {std::pair(onFace(0, 0, North), 1), std::pair(at(1, 0), 0)}) {
            bench.document.setCurrentLevel(0);
            link(bench, from, {{1, {x, 0}}});
        }
        QCOMPARE(wiresOf(bench.dungeon()), QStringList("lever1 on message1 fire 0"));
        QCOMPARE(textOf(bench, ObjectRef::tile({0, {1, 0}}), u"Target"), "marker1");
        QCOMPARE(IdIndex(bench.dungeon()).find(u"marker1"), ObjectRef::thing(PartKind::Marker, {1, {0, 0}}, 0));
        bench.document.setCurrentLevel(0);
        const Links links = linksOf(bench.document);
        QCOMPARE(links.arrows.size(), 2);
        for (const Links::Arrow& arrow : links.arrows)
            QCOMPARE(arrow.to.otherLevel, "Cellar");

        {
            Transaction edit(bench.document, {});
            removeLevel(edit, 1);
        }
        QCOMPARE(wiresOf(bench.dungeon()), QStringList());
        QCOMPARE(textOf(bench, ObjectRef::tile({0, {1, 0}}), u"Target"), "");
    }

    void linksFollowARenamingAndGoWithADeletion()
    {
        Bench bench(workshop());
        bench.stroke(Swatch{Shelf::Logic, "Sequence"}, {at(1, 1)});
        link(bench, onFace(0, 0, North), at(1, 1));
        link(bench, at(3, 0), at(1, 1));
        const ObjectRef lever = ObjectRef::face({});
        {
            Transaction edit(bench.document, {});
            QVERIFY(!setId(edit, lever, ""));
            QVERIFY(!setId(edit, lever, "a;b"));
            QVERIFY(setId(edit, lever, "winch"));
        }
        QCOMPARE(textOf(bench, deviceAt(1, 1), u"Steps"), "winch;pit1");
        QCOMPARE(wiresOf(bench.dungeon()).first(), "winch on sequence1 step 0");

        const QByteArray before = bytesOf(bench.dungeon());
        QString notice;
        connect(&bench.document, &Document::noticed, this, [&notice](const QString& text) { notice = text; });
        bench.stroke(ToolId::Wall, {onFace(0, 0, North)}, erasing);
        QCOMPARE(wiresOf(bench.dungeon()), QStringList("pit1 opened sequence1 step 0"));
        QCOMPARE(textOf(bench, deviceAt(1, 1), u"Steps"), "pit1");
        QVERIFY2(notice.contains("1 wire") && notice.contains("Steps"), qPrintable(notice));
        bench.document.undo();
        QCOMPARE(bytesOf(bench.dungeon()), before);

        bench.stroke(Swatch{Shelf::Tiles, "Ground"}, {at(3, 0)});
        QCOMPARE(wiresOf(bench.dungeon()), QStringList("winch on sequence1 step 0"));
    }

    void aDraggedThingKeepsItsLinks()
    {
        Bench bench(workshop(R"(<item x="1" y="0" corner="nw" type="Sword" id="blade"/>)"));
        bench.stroke(Swatch{Shelf::Logic, "Relay"}, {at(0, 1)});
        link(bench, onFace(0, 0, North), at(0, 1));
        bench.stroke(ToolId::Select, {at(0, 1), at(3, 1)});
        QCOMPARE(bench.document.selectedObject(), deviceAt(3, 1));
        QVERIFY(thingsAt(bench.dungeon(), {0, {0, 1}}).isEmpty());
        QCOMPARE(linksOf(bench.document).arrows.value(0).to.object, deviceAt(3, 1));

        bench.stroke(ToolId::Select, {at(1, 0), at(1, 1)});
        QCOMPARE(bench.steps(), 3);
        bench.stroke(ToolId::Select, {at(1, 0), at(2, 0, North, Corner::SouthEast)});
        const QList<ObjectRef> pile = pileAt(bench.dungeon(), {0, {2, 0}}, Corner::SouthEast);
        QCOMPARE(pile.size(), 1);
        QCOMPARE(IdIndex(bench.dungeon()).find(u"blade"), pile.first());
    }

    void anAreaIsDraggedOutInAnyDirection()
    {
        Bench bench(workshop());
        bench.stroke(Swatch{Shelf::Areas, "Blocker"}, {at(2, 1), at(1, -4)});
        QCOMPARE(linksOf(bench.document).areas, QList<Links::Area>({{deviceAt(1, 0), {1, 0, 2, 2}, true}}));
        QCOMPARE(bench.steps(), 1);
    }

    void aSconceTakesWhatItAcceptsAndDropsItWhenReplaced()
    {
        Bench bench(workshop());
        const Target wall = onFace(1, 0, South);
        bench.stroke(Swatch{Shelf::Fittings, "Sconce"}, {wall});
        for (const char* item : {"Sword", "Torch", "Torch"})
            bench.stroke(Swatch{Shelf::Items, item}, {wall});
        const QList<ObjectRef> held = pileIn(bench.dungeon(), wall.face());
        QCOMPARE(held.size(), 1);
        QCOMPARE(typeOf(bench.dungeon(), held.first()).name, "Torch");

        bench.stroke(Swatch{Shelf::Fittings, "Button"}, {wall});
        QCOMPARE(pileAt(bench.dungeon(), wall.place, aheadLeft(South)).size(), 1);
    }

    void onlyAStoreLetsItemsLieInRock()
    {
        Bench bench(workshop());
        bench.stroke(Swatch{Shelf::Actions, "Store"}, {at(1, 1)});
        for (const int x : {0, 1}) {
            bench.stroke(Swatch{Shelf::Items, "Sword"}, {at(x, 1)});
            QCOMPARE(thingsAt(bench.dungeon(), {0, {x, 1}}).items.size(), x);
        }
    }

    void newStairsFaceOut()
    {
        Bench bench(workshop());
        bench.stroke(Swatch{Shelf::Tiles, "Stairs Down"}, {at(1, 1)});
        QVERIFY(settingsOf(bench.dungeon(), ObjectRef::tile({0, {1, 1}})).flag(u"facesOut"));
        QCOMPARE(bench.faces().last(), "#### .ESW #### ####");
    }
};

const Registered<MechanismsTest> mechanismsTest;

} // namespace dm::test

#include "MechanismsTest.moc"
