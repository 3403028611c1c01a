#include "editor/document/search/Search.h"
#include "editor/tools/Decorations.h"
#include "editor/tools/links/Pickers.h"
#include "editor/tools/preview/Vicinity.h"
#include "editor/ui/map/painters/LinkPainter.h"
#include "editor/ui/panels/Preview.h"
#include "editor/ui/wiring/ArrowCaptions.h"
#include "tests/editor/WindowFixture.h"
#include "tests/support/TestSuite.h"

#include <QTabBar>
#include <QTreeView>

namespace dm::test {
namespace {

constexpr const char* plan = "<plan><row>+-+-+-+-+</row><row>|. . . .|</row><row>+ + + + +</row><row>|. . . .|</row>"
                             "<row>+ + + + +</row><row>|. . . .|</row><row>+-+-+-+-+</row></plan>";

/// Two open rooms of 4 x 3, with a lever and a pit in the Hall and a door in the Cellar.
Dungeon twoLevels(const QByteArray& inHall = {}, const QByteArray& wires = {})
{
    return dungeonFrom(
        QByteArray(
            "<dungeon format='1' name='Two'><start level='Hall' x='0' y='1' facing='north'/><level name='Hall'>") +
        plan + "<wall x='3' y='0' side='north' type='Lever' id='lever'/><tile x='3' y='2' type='Pit' id='pit'/>" +
        inHall + "</level><level name='Cellar'>" + plan + "<tile x='2' y='1' type='Door' id='gate'/></level>" + wires +
        "</dungeon>");
}

constexpr const char* leverWires = "<wire from='lever' event='on' to='gate' action='open' delay='15'/>"
                                   "<wire from='lever' event='off' to='gate' action='close'/>"
                                   "<wire from='lever' event='on' to='pit' action='close'/>";
constexpr ObjectRef lever{PartKind::Wall, {0, {3, 0}}};
constexpr ObjectRef pit{PartKind::Tile, {0, {3, 2}}};
constexpr ObjectRef gate{PartKind::Tile, {1, {2, 1}}};

QStringList describe(const Search& search)
{
    QStringList lines;
    for (const SearchHit& hit : search.hits())
        lines.append(QStringList{hit.type, hit.id, hit.holder, hit.words}.join(' ').simplified());
    return lines;
}

} // namespace

/// Picking, dragging and following links; areas and decorations; alcoves; and finding things.
class LinkingTest : public WindowFixture {
    Q_OBJECT

    Settings selected() const
    {
        return settingsOf(document().dungeon(), document().selectedObject().value_or(ObjectRef()));
    }
    void pressButton(const QString& parent, const QString& name) const
    {
        QTest::mouseClick(find<QWidget>(parent)->findChild<QWidget*>(name), Qt::LeftButton);
    }

    /// A point of the preview at which such an entry shows.
    QPoint shownAt(DrawKind kind, const QString& type = {}) const
    {
        const DrawList list = viewBeforePlay(*m_workspace->renderer, document().dungeon(), m_workspace->camera.pose());
        const QRectF frame = find<Preview>("preview")->frame();
        const auto shows = [&](QPoint pixel) {
            const DrawEntry* entry = entryAt(list, pixel);
            return entry && entry->kind == kind && (type.isEmpty() || entry->type == type);
        };
        const auto isAmid = [&](QPoint pixel) {
            return std::ranges::all_of(std::array{QPoint(), QPoint(-2, -2), QPoint(2, -2), QPoint(-2, 2), QPoint(2, 2),
                                                  QPoint(-1, 0), QPoint(1, 0), QPoint(0, -1), QPoint(0, 1)},
                                       [&](QPoint step) { return shows(pixel + step); });
        };
        for (int y = 0; y < viewSize.height(); y += 2) {
            for (int x = 0; x < viewSize.width(); x += 2) {
                if (isAmid({x, y}))
                    return (frame.topLeft() + QPointF(x, y) * frame.width() / viewSize.width()).toPoint();
            }
        }
        return {};
    }

private slots:
    void aDragGoesOnAcrossLevels()
    {
        openEditor(twoLevels());
        press(Qt::Key_R);
        QTest::mousePress(map(), Qt::LeftButton, {}, point({3.5, 0.2}));
        QTest::mouseMove(map(), point({2.5, 1.5}));
        press(Qt::Key_PageDown);
        QTest::mouseRelease(map(), Qt::LeftButton, {}, point({2.5, 1.5}));
        QCOMPARE(wires(), {"lever on gate open 0"});

        const auto* tabs = find<QTabBar>("levelTabs");
        QTest::mousePress(map(), Qt::LeftButton, {}, point({2.5, 1.5}));
        QTest::mouseMove(map(), map()->mapFromGlobal(tabs->mapToGlobal(tabs->tabRect(0).center())));
        QTRY_COMPARE(document().currentLevel(), 0);
        QTest::mouseRelease(map(), Qt::LeftButton, {}, point({3.5, 2.5}));
        QCOMPARE(wires().value(1), "gate opened pit close 0");
        QCOMPARE(document().history().count(), 2);
    }

    void aWiresEndIsPickedOnAnyLevel()
    {
        openEditor(twoLevels());
        document().select(lever);
        pressButton("wires", "pickOutgoing");
        click({1.5, 1.5});
        QVERIFY(m_workspace->tools.borrowed() && wires().isEmpty());
        click({3.5, 2.5});
        QCOMPARE(wires(), {"lever on pit close 0"});

        pressButton("wireCard", "pick");
        press(Qt::Key_PageDown);
        click({2.5, 1.5});
        QCOMPARE(wires(), {"lever on gate close 0"});
        QCOMPARE(document().selectedObject(), lever);
        QVERIFY(!m_workspace->tools.borrowed());
        pressButton("wireCard", "jump");
        QCOMPARE(document().selectedObject(), gate);
    }

    void aPickIsGivenUpOnEscapeOrAnotherEdit()
    {
        openEditor(twoLevels({}, leverWires));
        document().select(lever);
        typeInto("id", "handle");
        pressButton("wireCard", "pick");
        QCOMPARE(wires().first(), "handle on gate open 15");
        press(Qt::Key_Escape);
        QVERIFY(!m_workspace->tools.borrowed());
        pressButton("wireCard", "pick");
        document().undo();
        QVERIFY(!m_workspace->tools.borrowed());
    }

    void anIdParameterIsPickedInOneStep()
    {
        openEditor(twoLevels("<tile x='1' y='1' type='Teleporter'/>"));
        document().select(ObjectRef::tile({0, {1, 1}}));
        QCOMPARE(find<QComboBox>("param:Target")->count(), 0);
        find<QWidget>("param:Target")->findChild<QAction*>("pick")->trigger();
        press(Qt::Key_PageDown);
        click({0.5, 2.5});
        QCOMPARE(find<QComboBox>("param:Target")->currentText(), "marker1");
        QCOMPARE(document().history().count(), 1);
        pick(find<QComboBox>("param:Target"), "gate");
        QCOMPARE(selected().text(u"Target"), "gate");
        find<QWidget>("param:Target")->findChild<QAction*>("jump")->trigger();
        QCOMPARE(document().selectedObject(), gate);
    }

    void anAreaIsWiredFromAnyOfItsTiles()
    {
        openEditor(
            twoLevels("<device x='1' y='1' type='Trigger Area' id='zone'><param name='Width'>2</param></device>"));
        press(Qt::Key_R);
        drag({2.5, 1.5}, {3.5, 2.5});
        QCOMPARE(document().dungeon().wires.value(0).from, "zone");
    }

    void pickedStepsAreWiredToTheirSequence()
    {
        Bench bench(twoLevels("<device x='0' y='0' type='Sequence'/>"));
        bench.document.select(deviceAt(0, 0));
        const ParamDef steps = *typeOf(bench.dungeon(), deviceAt(0, 0)).param(u"Steps");
        for (const Target& target : {at(3, 0), at(3, 2), at(3, 0)}) {
            bench.tools.borrow(makeIdPicker(bench.document, steps, MechanismKind::Sequence));
            bench.tools.press(target, {});
            bench.tools.release();
        }
        QCOMPARE(settingsOf(bench.dungeon(), deviceAt(0, 0)).text(u"Steps"), "lever;pit;lever");
        QCOMPARE(wiresOf(bench.dungeon()), QStringList({"lever on sequence1 step 0", "pit opened sequence1 step 0"}));
    }

    void jumpsGoRoundTheOtherEndsAndBack()
    {
        openEditor(
            twoLevels("<device x='0' y='0' type='Party Mover'><param name='Target'>GATE</param></device>", leverWires));
        document().select(lever);
        for (const ObjectRef& stop : {gate, pit, lever, gate}) {
            press(Qt::Key_J);
            QCOMPARE(document().selectedObject(), stop);
        }
        press(Qt::Key_J, Qt::ShiftModifier);
        press(Qt::Key_J);
        QCOMPARE(document().selectedObject(), deviceAt(0, 0));
    }

    void arrowsSayWhatTheyDo()
    {
        openEditor(twoLevels({}, leverWires));
        QCOMPARE(captionOf(document(), map()->links().arrows.first()),
                 QStringList({"on → open, 15 ticks", "off → close"}));
        document().select(lever);
        const QImage before = map()->grab().toImage();
        typeInto("delay", "45");
        press(Qt::Key_Return);
        QVERIFY(map()->grab().toImage() != before);
    }

    void cullingDropsNoArrowThatShows()
    {
        const Document wired(twoLevels({}, leverWires));
        const Links links = linksOf(wired);
        for (const double side : {8.0, 48.0}) {
            const MapGeometry geometry{side};
            for (const Links::Arrow& arrow : links.arrows) {
                constexpr QPoint origin(200, 200);
                QImage image(600, 600, QImage::Format_ARGB32_Premultiplied);
                image.fill(0);
                QPainter painter(&image);
                painter.translate(origin);
                LinkPainter(painter, geometry, 1).paintArrow(arrow, true);
                QRect inked;
                for (int index = 0; index < 600 * 600; ++index) {
                    if (const QPoint pixel(index % 600, index / 600); image.pixel(pixel) != 0)
                        inked |= QRect(pixel - origin, QSize(1, 1));
                }
                QVERIFY(!inked.isEmpty());
                for (const QPoint corner : {inked.topLeft(), inked.bottomRight()})
                    QVERIFY(mayTouch(arrow, geometry.tilesIn(QRectF(corner, corner)), geometry, 1));
                QVERIFY(!mayTouch(arrow, {60, 60, 9, 9}, geometry, 1));
            }
        }
    }

    void anAreaIsResizedByItsHandlesAndKeepsItsWires()
    {
        openEditor(twoLevels("<device x='1' y='1' type='Trigger Area' id='trap'/>",
                             "<wire from='trap' event='entered' to='pit' action='open'/>"));
        click({1.5, 1.5});
        drag({2, 2}, {2.9, 3.2});
        QCOMPARE(map()->links().areas.first().tiles, QRect(1, 1, 2, 2));
        drag({1, 1}, {-0.1, 0.1});
        QCOMPARE(map()->links().areas.first().tiles, QRect(0, 0, 3, 3));
        drag({1.5, 3}, {1.5, -0.1});
        QCOMPARE(map()->links().areas.first().tiles, QRect(0, 0, 3, 1));
        QCOMPARE(document().selectedObject(), deviceAt(0, 0));
        QCOMPARE(document().history().count(), 3);
        QCOMPARE(wires().size(), 1);
    }

    void aClickInThePreviewSelectsAndLeavesTheCamera()
    {
        openEditor(twoLevels("<item x='0' y='0' corner='se' type='Chest'/><wall x='0' y='0' side='west' type='Button'/>"
                             "<monster x='0' y='0' type='Skeleton'/>"));
        const Pose pose = m_workspace->camera.pose();
        for (const auto& [kind, type] :
             {std::pair(DrawKind::Item, "Chest"), {DrawKind::WallFitting, "Button"}, {DrawKind::Monster, "Skeleton"}}) {
            QTest::mouseClick(find<Preview>("preview"), Qt::LeftButton, {}, shownAt(kind));
            QVERIFY2(document().selectedObject(), type);
            QCOMPARE(typeOf(document().dungeon(), document().selectedObject().value_or(ObjectRef())).name, type);
            QCOMPARE(m_workspace->camera.pose(), pose);
        }
    }

    void aDecorationStaysUnderThePointerInThePreview_data()
    {
        QTest::addColumn<QByteArray>("device");
        QTest::addColumn<Direction>("facing");
        QTest::addColumn<QPoint>("signs");
        const QByteArray onWall = "<device x='0' y='0' type='Wall Decoration'><param name='Side'>west</param></device>";
        QTest::newRow("wall ahead") << onWall << Direction::West << QPoint(1, 1);
        QTest::newRow("wall at the side") << onWall << Direction::North << QPoint(1, 1);
        QTest::newRow("floor") << QByteArray("<device x='0' y='0' type='Floor Decoration'/>") << Direction::West
                               << QPoint(1, -1);
    }

    void aDecorationStaysUnderThePointerInThePreview()
    {
        QFETCH(const QByteArray, device);
        QFETCH(const Direction, facing);
        QFETCH(const QPoint, signs);
        Dungeon dungeon = twoLevels(device);
        dungeon.start = {Place().moved(opposite(facing)), facing};
        openEditor(dungeon);
        auto* preview = find<Preview>("preview");
        const DrawKind kind = device.contains("Wall") ? DrawKind::WallOrnate : DrawKind::FloorOrnate;
        const QPoint from = shownAt(kind);
        const QPoint way(10, 6);
        QTest::mousePress(preview, Qt::LeftButton, {}, from);
        QTest::mouseMove(preview, from + way / 2);
        QTest::mouseMove(preview, from + way);
        QTest::mouseRelease(preview, Qt::LeftButton, {}, from + way);
        QCOMPARE(document().history().count(), 1);
        QVERIFY(selected().number(u"X") * signs.x() > 0 && selected().number(u"Y") * signs.y() > 0);
        const DrawList list = viewBeforePlay(*m_workspace->renderer, document().dungeon(), dungeon.start);
        const DrawList old = viewBeforePlay(*m_workspace->renderer, dungeon, dungeon.start);
        const QPointF moved = std::ranges::find(list, kind, &DrawEntry::kind)->rect.center() -
                              std::ranges::find(old, kind, &DrawEntry::kind)->rect.center();
        QVERIFY((moved * preview->frame().width() / viewSize.width() - way).manhattanLength() < 7);

        const int x = selected().number(u"X");
        press(Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(selected().number(u"X"), x - 1);
    }

    void aDecorationGoesOnAlongItsWallAndNoFarther()
    {
        Document edited(twoLevels("<device x='0' y='0' type='Wall Decoration'/>"));
        Transaction edit(edited, {});
        for (const auto& [pixels, tile, x] : {std::tuple(200, 1, -120), {5000, 3, 160}}) {
            shiftDecoration(edit, edit.selectedObject().value_or(deviceAt(0, 0)), {pixels, 500});
            QCOMPARE(edit.selectedObject(), deviceAt(tile, 0));
            QCOMPARE(settingsOf(edit.dungeon(), deviceAt(tile, 0)).number(u"X"), x);
            QVERIFY(bytesOf(edit.dungeon()).contains(R"("Y">111<)"));
        }
    }

    void anAlcoveIsFilledAndEmptiedInThePanel()
    {
        openEditor(twoLevels("<wall x='0' y='0' side='north' type='Alcove'><param name='Capacity'>2</param></wall>"));
        document().select(ObjectRef::face({}));
        for (const char* words : {"ruby k", "apple"}) {
            pressButton("contents", "add");
            QTest::keyClicks(QApplication::activePopupWidget()->focusWidget(), words);
            QTest::keyClick(QApplication::activePopupWidget()->focusWidget(), Qt::Key_Return);
        }
        QCOMPARE(document().selectedObject(), ObjectRef::face({}));
        QVERIFY(!find<QWidget>("contents")->findChild<QWidget*>("add")->isEnabled());
        pressButton("contentCard", "remove");
        QCOMPARE(
            bytesOf(document().dungeon()),
            bytesOf(twoLevels("<wall x='0' y='0' side='north' type='Alcove'><param name='Capacity'>2</param></wall>"
                              "<item x='0' y='0' side='north' type='Ruby Key'/>")));
    }

    void aSearchFindsTypesIdsAndTextAtAnyDepth()
    {
        const Dungeon dungeon = twoLevels(
            "<wall x='0' y='0' side='north' type='Lock'><param name='Key'>Gold Key</param></wall>"
            "<item x='1' y='0' type='Apple'/><item x='1' y='0' type='Chest'><item type='Sack'><item type='Gold Key'/>"
            "<item type='Scroll'><param name='Text'>Mind the\nGate</param></item></item></item>");
        QCOMPARE(describe({dungeon, "gold key"}), QStringList({"Gold Key Sack", "Lock Key: Gold Key"}));
        QCOMPARE(describe({dungeon, " GATE "}), QStringList({"Door gate", "Scroll Sack Text: Mind the Gate"}));
        QCOMPARE(describe({dungeon, "wooden door"}), {"Door gate Type: Wooden Door"});
        QCOMPARE(Search(dungeon, "scroll").hits().first().object, ObjectRef::thing(PartKind::Item, {0, {1, 0}}, 1));
        QCOMPARE(describe({dungeon, "ground"}) + describe({dungeon, " "}), {});
    }

    void theFindDockGoesThereAndKeepsUp()
    {
        openEditor(twoLevels());
        press(Qt::Key_F, Qt::ControlModifier | Qt::ShiftModifier);
        QTest::keyClicks(m_window->focusWidget(), "door");
        const auto* list = find<QTreeView>("hits");
        QTRY_COMPARE(list->model()->rowCount(), 1);
        clickRow(list, 0);
        QCOMPARE(document().selectedObject(), gate);

        map()->setFocus();
        press(Qt::Key_O);
        click({0.5, 0.5});
        QCOMPARE(list->model()->rowCount(), 2);
        find<QAction>("deleteLevel")->trigger();
        QCOMPARE(list->model()->rowCount(), 0);
        document().undo();
        press(Qt::Key_F, Qt::ControlModifier | Qt::ShiftModifier);
        press(Qt::Key_Return, Qt::ShiftModifier);
        QCOMPARE(document().selectedObject(), gate);
        find<QWidget>("findDock")->hide();
        QCOMPARE(list->model()->rowCount(), 0);
    }
};

const Registered<LinkingTest> linkingTest;

} // namespace dm::test

#include "LinkingTest.moc"
