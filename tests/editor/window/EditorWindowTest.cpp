#include "tests/editor/WindowFixture.h"
#include "tests/support/TestSuite.h"

#include <QCheckBox>
#include <QTextDocumentFragment>
#include <QToolTip>

namespace dm::test {

/// Drawing on the map and moving about it, and playing the result.
class EditorWindowTest : public WindowFixture {
    Q_OBJECT

private slots:
    void aDoorDrawnInTheEditorOpensInTheGame()
    {
        press(Qt::Key_D);
        drag({0.5, 0.5}, {3.5, 0.5});
        press(Qt::Key_O);
        click({1.5, 0.5});
        QCOMPARE(facesOf(document().dungeon()).first(), "N.SW n.s. N.S. NES. #### ####");

        QTest::mouseClick(find<QCheckBox>("param:hasButton"), Qt::LeftButton);
        auto* type = find<QComboBox>("param:Type");
        pick(type, "Iron Door");
        activate();
        QCOMPARE(document().history().count(), 4);
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(type->currentText(), "Wooden Door");
        press(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(type->currentText(), "Iron Door");
        press(Qt::Key_S, Qt::ControlModifier, {choosingFile(file("test"))});
        QVERIFY(!m_window->isWindowModified());

        const auto dungeon = loadDungeon(file(), builtInCatalogs());
        QVERIFY(dungeon);
        QCOMPARE(World(*dungeon).mechanisms().first().as<Door>()->type->name, "Iron Door");
        GameWindow game(m_workspace->renderer, *dungeon, dungeon->start);
        game.stopClock();
        game.show();
        game.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&game));
        const auto play = [&game](Qt::Key key, int ticks) {
            QTest::keyClick(&game, key);
            game.advance(ticks);
            return game.state().party.pose.place.tile.x;
        };
        QCOMPARE(play(Qt::Key_Up, 10), 0);
        play(Qt::Key_Space, 70);
        QCOMPARE(play(Qt::Key_Up, 10), 1);
        QCOMPARE(play(Qt::Key_Up, 10), 2);
    }

    void deleteRemovesTheSelection()
    {
        press(Qt::Key_I);
        click({0.7, 0.7});
        QCOMPARE(document().dungeon().levels[0].things({0, 0}).items.value(0).corner, Corner::SouthEast);
        press(Qt::Key_Delete);
        QVERIFY(document().dungeon().levels[0].allThings().isEmpty());
    }

    void aPileShowsHowManyItHolds()
    {
        press(Qt::Key_I);
        QList<QImage> looks;
        for (int count = 1; count <= 3; ++count) {
            click({0.8, 0.8});
            const QImage look = map()->grab().toImage();
            QVERIFY(!looks.contains(look));
            looks.append(look);
        }
    }

    void aTooltipShowsAMarkersNoteAsPlainText()
    {
        openEditor(dungeonOf({"+-+", "|.|", "+-+"},
                             R"(<marker x="0" y="0" id="hint"><param name="Note">&lt;i>Jump</param></marker>)"));
        QHelpEvent help(QEvent::ToolTip, point({0.5, 0.5}), map()->mapToGlobal(point({0.5, 0.5})));
        QApplication::sendEvent(map(), &help);
        QCOMPARE(QTextDocumentFragment::fromHtml(QToolTip::text()).toPlainText(), "Marker “hint”\n<i>Jump");
        QToolTip::hideText();
    }

    void theWheelZoomsAboutThePointerAndSpaceDragPans()
    {
        press(Qt::Key_D);
        const QPointF spot(1.25, 2.5);
        const QPoint pointer = point(spot);
        const int zoom = map()->zoomPercent();
        QWheelEvent wheel(pointer, map()->mapToGlobal(pointer), {}, {0, -240}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(map(), &wheel);
        QVERIFY(map()->zoomPercent() < zoom);
        QVERIFY((point(spot) - pointer).manhattanLength() <= 2);

        const QPoint goal = point({3, 3});
        QTest::keyPress(map(), Qt::Key_Space);
        QTest::mousePress(map(), Qt::LeftButton, {}, point({2, 1}));
        QTest::mouseMove(map(), goal);
        QTest::mouseRelease(map(), Qt::LeftButton, {}, goal);
        QTest::keyRelease(map(), Qt::Key_Space);
        QVERIFY((point({2, 1}) - goal).manhattanLength() <= 2);
        QVERIFY(!document().isModified());
    }
};

const Registered<EditorWindowTest> editorWindowTest;

} // namespace dm::test

#include "EditorWindowTest.moc"
