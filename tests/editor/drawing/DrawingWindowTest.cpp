#include "editor/ui/drawing/GhostLayer.h"
#include "editor/ui/drawing/LevelThumbnail.h"
#include "editor/ui/style/Theme.h"
#include "tests/editor/WindowFixture.h"
#include "tests/support/Sketch.h"
#include "tests/support/TestSuite.h"

#include <QLabel>

namespace dm::test {

using namespace sketch;

/// What the map shows of drawing, the onion skin, the minimap and the generator's dialog.
class DrawingWindowTest : public WindowFixture {
    Q_OBJECT

    void hover(QPointF tiles) const
    {
        const QPointF place = map()->pointAt(tiles);
        QMouseEvent move(QEvent::MouseMove, place, map()->mapToGlobal(place), Qt::NoButton, Qt::NoButton, {});
        QApplication::sendEvent(map(), &move);
    }

    QString caption() const { return map()->findChild<GhostLayer*>()->caption(); }
    QImage look(int x, int y) const
    {
        return map()->grab({point(QPoint(x, y)), point(QPoint(x + 1, y + 1)) - QPoint(1, 1)}).toImage();
    }

    bool mapShows(const QColor& colour) const
    {
        const QImage image = map()->grab().toImage().convertToFormat(QImage::Format_RGB32);
        const auto* first = reinterpret_cast<const QRgb*>(image.constBits());
        return std::count(first, first + image.sizeInBytes() / 4, colour.rgb()) > 0;
    }

private slots:
    void theGhostSaysWhatAClickWouldDo()
    {
        const QImage rock = look(3, 2);
        press(Qt::Key_D);
        hover({3.5, 2.5});
        QVERIFY(look(3, 2) != rock);
        QCOMPARE(caption(), "");
        press(Qt::Key_G);
        QCOMPARE(caption(), "Monsters need a floor to stand on. Dig here first.");
        press(Qt::Key_K);
        QCOMPARE(caption(), "23 tiles");
        press(Qt::Key_Q);
        QCOMPARE(caption(), "Empty");
        QVERIFY(!document().isModified());
    }

    void aDragIsMeasuredAndEscapeTakesItBack()
    {
        press(Qt::Key_H);
        QTest::mousePress(map(), Qt::LeftButton, {}, point({1.5, 1.5}));
        QTest::mouseMove(map(), point({4.5, 2.5}));
        QCOMPARE(caption(), "4 × 2");
        QVERIFY(!document().dungeon().isRock({0, {4, 2}}));
        press(Qt::Key_Escape);
        QTest::mouseRelease(map(), Qt::LeftButton, {}, point({4.5, 2.5}));
        QCOMPARE(caption(), "");
        QCOMPARE(bytesOf(document().dungeon()), bytesOf(rockOf(6, 4)));
    }

    void aOneWayWallShowsAtEveryZoom()
    {
        // The start's arrow does not shrink with the map, and must not cover the wall.
        Dungeon dungeon = wall({5, 1}, "east", "Simple").dungeon();
        dungeon.start.facing = Direction::West;
        openEditor(dungeon);
        for (; map()->zoomPercent() > 3; map()->zoomBy(-1))
            QVERIFY2(mapShows(theme::area), qPrintable(QString::number(map()->zoomPercent())));
        openEditor((wall({3, 1}, "east", "Simple") + wall({4, 1}, "west", "Simple")).dungeon());
        QVERIFY(!mapShows(theme::area));
    }

    void theOnionSkinLiesWhereItsLevelDoes()
    {
        openEditor(on(1, offset({4, 2})).dungeon());
        const QImage under = look(5, 3);
        const QImage beside = look(2, 3);
        press(Qt::Key_BracketRight);
        QVERIFY(look(5, 3) != under);
        QCOMPARE(look(2, 3), beside);
        press(Qt::Key_BracketLeft);
        QCOMPARE(look(5, 3), under);
        press(Qt::Key_BracketRight);
        press(Qt::Key_BracketRight);
        QCOMPARE(look(5, 3), under);
    }

    void theMinimapPansAndKeepsUp()
    {
        openEditor(rockOf(40, 40));
        auto* minimap = find<QWidget>("minimap");
        minimap->grab();
        press(Qt::Key_H);
        drag({2.5, 2.5}, {9.5, 7.5});
        drag({5.5, 5.5}, {12.5, 12.5});
        const QImage patched = minimap->grab().toImage();
        document().replace(document().dungeon(), {});
        QCOMPARE(minimap->grab().toImage(), patched);

        map()->zoomBy(6);
        const QTransform placing = LevelThumbnail::placing(*minimap, document().dungeon().levels.first());
        QTest::mouseClick(minimap, Qt::LeftButton, {}, placing.map(QPoint(30, 10)));
        QVERIFY(QLineF(map()->visibleArea().center(), {30, 10}).length() < 1);
        press(Qt::Key_M, Qt::ControlModifier);
        QVERIFY(!minimap->isVisible());
    }

    void theGeneratorReplacesABlankLevelAndAddsToAFullOne()
    {
        QString remark;
        const auto generate = [&](int destination) {
            press(Qt::Key_G, Qt::ControlModifier, {[&](QWidget* dialog) {
                      auto* into = dialog->findChild<QComboBox*>("destination");
                      const int offered = into->currentIndex();
                      into->setCurrentIndex(1);
                      remark = dialog->findChild<QLabel*>("remark")->text();
                      into->setCurrentIndex(offered);
                      QTest::keyClick(dialog->focusWidget(), Qt::Key_Return);
                      QCOMPARE(offered, destination);
                  }});
        };
        openEditor(rockOf(20, 20));
        generate(1);
        QVERIFY2(remark.contains("1 dug tile"), qPrintable(remark));
        const Pose start = document().dungeon().start;
        QVERIFY(!document().dungeon().isRock(start.place));
        generate(0);
        QVERIFY2(remark.contains("door"), qPrintable(remark));
        QCOMPARE(document().currentLevel(), 1);
        QCOMPARE(document().dungeon().start, start);
        QCOMPARE(document().history().count(), 2);
    }
};

const Registered<DrawingWindowTest> drawingWindowTest;

} // namespace dm::test

#include "DrawingWindowTest.moc"
