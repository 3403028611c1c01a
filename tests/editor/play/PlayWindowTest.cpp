#include "game/ui/menu/Menu.h"
#include "tests/editor/WindowFixture.h"
#include "tests/editor/play/Playing.h"
#include "tests/support/TestSuite.h"

#include <QDockWidget>
#include <QLabel>
#include <QTreeWidget>

namespace dm::test {

class PlayWindowTest : public WindowFixture {
    Q_OBJECT

    PlaySession& session() const { return *m_window->findChild<PlaySession*>(); }
    QString status() const { return find<QLabel>("playStatus")->text(); }

    void beginPaused(const Dungeon& dungeon)
    {
        openEditor(dungeon);
        press(Qt::Key_F5, Qt::ShiftModifier);
        press(Qt::Key_F6);
        QVERIFY(session().isPaused());
    }

private slots:
    void theGameHasTheKeysUntilEscape()
    {
        openEditor(gatehouse());
        press(Qt::Key_F5, Qt::ShiftModifier);
        QVERIFY(!find<QDockWidget>("playDock")->isFloating());
        press(Qt::Key_W);
        QTRY_COMPARE(session().state().party.pose.place.tile, (TilePos{1, 0}));
        QCOMPARE(m_workspace->tools.current().info().id, ToolId::Select);

        press(Qt::Key_Escape);
        QVERIFY(map()->hasFocus());
        press(Qt::Key_D);
        click({1.5, 1.5});
        press(Qt::Key_F6);
        press(Qt::Key_D);
        QTRY_COMPARE(session().state().party.pose.place.tile, (TilePos{1, 1}));
        press(Qt::Key_F8);
        QVERIFY(map()->hasFocus() && !find<QDockWidget>("playDock")->isVisible());
    }

    void theAutomapClosesWhenItsLevelMayHaveGone()
    {
        Dungeon dungeon = gatehouse();
        dungeon.levels << dungeonOf({"+-+-+", "|. .|", "+-+-+"}).levels.first();
        dungeon.levels.last().name = "Cellar";
        openEditor(dungeon);
        QVERIFY(session().start(Pose{{1, {}}, Direction::East}));
        auto* game = m_window->findChild<GameWindow*>();
        emit game->errandAsked(Errand::Map);
        const auto* automap = game->findChild<Menu*>();
        QVERIFY(!automap->isHidden());
        map()->setFocus();
        document().setCurrentLevel(1);
        trigger("deleteLevel");
        QVERIFY(session().catchUp());
        QVERIFY(automap->isHidden());
        QVERIFY(map()->hasFocus());
    }

    void aFloatingGameGivesUpTheKeysBeforeItsSessionGoes()
    {
        beginPaused(gatehouse());
        auto* dock = find<QDockWidget>("playDock");
        dock->setFloating(true);
        dock->activateWindow();
        dock->findChild<GameWindow*>()->setFocus();
        QTRY_VERIFY(dock->isAncestorOf(QApplication::focusWidget()));
        bool hadFocus = true;
        connect(&session(), &QObject::destroyed, this, [&] { hadFocus = QApplication::focusWidget() != nullptr; });
        openEditor(gatehouse());
        QVERIFY(!hadFocus);
    }

    void playStartsAtTheCursorWithUnsavedEdits()
    {
        press(Qt::Key_O);
        click({1.5, 0.5});
        press(Qt::Key_D);
        drag({2.5, 0.5}, {3.5, 0.5});
        typeInto("param:pos", "50");
        press(Qt::Key_F5);
        const auto* game = m_window->findChild<GameWindow*>();
        QVERIFY(game && game->isVisible());
        QCOMPARE(game->state().party.pose.place.tile, (TilePos{3, 0}));
        QCOMPARE(game->state().machinery.states[0].value, Door::fullyOpen / 2);
    }

    void playDoesNotStartInAShutDoor()
    {
        press(Qt::Key_O);
        click({1.5, 0.5});
        press(Qt::Key_F5);
        QVERIFY(!m_window->findChild<GameWindow*>());
        QVERIFY(statusMessage().contains("shut door"));
    }

    void playDoesNotStartAmongMonsters()
    {
        press(Qt::Key_D);
        click({1.5, 0.5});
        press(Qt::Key_G);
        click({1.5, 0.5});
        press(Qt::Key_F5);
        QVERIFY(!m_window->findChild<GameWindow*>());
        QVERIFY(statusMessage().contains("among monsters"));
    }

    void theDocksGetTheirRoomBack()
    {
        for (const char* detour : {"whatCanChange", "enlargePlay"}) {
            openEditor(gatehouse());
            const QWidget* preview = find<QDockWidget>("previewDock");
            const QSize before = preview->size();
            press(Qt::Key_F5, Qt::ShiftModifier);
            find<QAction>(detour)->trigger();
            QCoreApplication::processEvents();
            find<QAction>("stopPlay")->trigger();
            QTRY_COMPARE(preview->width(), before.width());
            QTRY_VERIFY(std::abs(preview->height() - before.height()) < 12);
        }
    }

    void theWindowClosesInMidPlay()
    {
        for (const bool isEnlarged : {false, true}) {
            openEditor(gatehouse());
            press(Qt::Key_F5, Qt::ShiftModifier);
            if (isEnlarged)
                find<QAction>("enlargePlay")->trigger();
            QVERIFY(m_window->close());
            QVERIFY(!session().isOn());
        }
    }

    void aPausedGameStepsByOneTick()
    {
        beginPaused(gatehouse());
        const auto tick = session().state().tick;
        press(Qt::Key_F7);
        QTest::qWait(100);
        QCOMPARE(status(), QString("Paused at tick %1").arg(tick + 1));
    }

    void theMapShowsThePartyAndTheDoor()
    {
        beginPaused(gatehouse());
        const QImage door = pictureOf({2, 0});
        const QImage beyond = pictureOf({3, 0});
        const QImage untouched = pictureOf({4, 1});
        play(session(), "turn-left; turn-left; use; wait 60; back; back; back");
        QVERIFY(pictureOf({2, 0}) != door);
        QVERIFY(pictureOf({3, 0}) != beyond);
        QCOMPARE(pictureOf({4, 1}), untouched);
        QCOMPARE(find<QTreeWidget>("firingLog")->topLevelItem(0)->text(0), "lever on → gate open");
    }

    void aWireFlashesAsItFires()
    {
        beginPaused(gatehouse());
        play(session(), "turn-left; turn-left");
        const QImage quiet = pictureOf({1, 0});
        session().playthrough()->request({Verb::Use});
        runFor(session(), 2);
        QVERIFY(pictureOf({1, 0}) != quiet);
        runFor(session(), 90);
        QTRY_COMPARE(pictureOf({1, 0}), quiet);
    }

    void aDoorUnderThePointerCanBeAskedAbout()
    {
        openEditor(gatehouse());
        click({2.5, 0.5});
        press(Qt::Key_Question);
        const auto* causes = find<QTreeWidget>("causes");
        QVERIFY(causes->isVisible());
        const QTreeWidgetItem* lever = causes->topLevelItem(0)->child(0);
        QCOMPARE(lever->text(0), "Lever “lever”");
        QTest::mouseClick(causes->viewport(), Qt::LeftButton, {}, causes->visualItemRect(lever).center());
        QCOMPARE(document().selectedObject(), document().ids().find(u"lever"));
    }
};

const Registered<PlayWindowTest> playWindowTest;

} // namespace dm::test

#include "PlayWindowTest.moc"
