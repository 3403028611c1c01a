#include "editor/tools/links/Pickers.h"
#include "editor/ui/map/painters/LinkPainter.h"
#include "editor/ui/wiring/ArrowCaptions.h"
#include "tests/editor/TwoLevels.h"
#include "tests/editor/WindowFixture.h"
#include "tests/support/TestSuite.h"

#include <QTabBar>

namespace dm::test {
namespace {

constexpr const char* leverWires = "<wire from='lever' event='on' to='gate' action='open' delay='15'/>"
                                   "<wire from='lever' event='off' to='gate' action='close'/>"
                                   "<wire from='lever' event='on' to='pit' action='close'/>";
constexpr ObjectRef lever{PartKind::Wall, {0, {3, 0}}};
constexpr ObjectRef pit{PartKind::Tile, {0, {3, 2}}};
constexpr ObjectRef gate{PartKind::Tile, {1, {2, 1}}};

} // namespace

/// Picking, dragging and following links, and resizing areas.
class LinkingTest : public WindowFixture {
    Q_OBJECT

    void pressButton(const QString& parent, const QString& name) const
    {
        QTest::mouseClick(find<QWidget>(parent)->findChild<QWidget*>(name), Qt::LeftButton);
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
};

const Registered<LinkingTest> linkingTest;

} // namespace dm::test

#include "LinkingTest.moc"
