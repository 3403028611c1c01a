#include "common/base/Task.h"
#include "editor/document/LiveCheck.h"
#include "editor/document/clips/ClipEdits.h"
#include "editor/document/clips/Gathering.h"
#include "editor/document/edits/levels/LevelEdits.h"
#include "editor/tools/play/PlaySession.h"
#include "game/ui/Startup.h"
#include "game/ui/Waiting.h"
#include "tests/editor/WindowFixture.h"
#include "tests/support/TestSuite.h"

#include <QClipboard>
#include <QDockWidget>
#include <QSignalSpy>
#include <QThread>
#include <QTreeWidget>

namespace dm::test {

/// Work that may take long: it gives what the quick way gives, and Cancel changes nothing.
class LongWorkTest : public WindowFixture {
    Q_OBJECT

    /// A lever wired to a pit and a marker, in the corner of a level of rock.
    static Dungeon cornerOf(int side)
    {
        Dungeon dungeon = dungeonOf({"+-+-+-+", "|. . .|", "+-+-+-+"},
                                    "<wall x='1' y='0' side='north' type='Lever' id='lever'/>"
                                    "<tile x='2' y='0' type='Pit' id='pit'/><marker x='0' y='0' id='here'/>");
        Level level("Hall", side, side);
        copyTiles(dungeon.levels.first(), {0, 0, 3, 1}, level);
        dungeon.levels = {level};
        dungeon.wires = {{"lever", "on", "pit", "close"}};
        return dungeon;
    }

    /// Presses Cancel in the real dialog, whose work is held back until then.
    void cancelAllWork()
    {
        document().setWaiter([this](const QString& label, const std::function<void()>& work) {
            QTimer hand;
            hand.callOnTimeout([] {
                if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget()))
                    dialog->reject();
            });
            hand.start(10);
            ++m_waits;
            return runPatiently(m_window.get(), label, [&work] {
                while (Task::goesOn())
                    QThread::msleep(5);
                work();
            });
        });
        m_waits = 0;
    }

    int m_waits = 0;

private slots:
    void aLargeEditGivesWhatASmallOneDoes()
    {
        Document small(cornerOf(200));
        Document large(cornerOf(200));
        for (const auto& [each, area] : {std::pair(&small, QRect(0, 0, 3, 1)), {&large, QRect(0, 0, 150, 150)}}) {
            each->setSelection({{}, area});
            Transaction edit(*each, {});
            QVERIFY(moveSelection(edit, {7, 9}));
        }
        QCOMPARE(bytesOf(large.dungeon()), bytesOf(small.dungeon()));
        QCOMPARE(large.selection().area, QRect(7, 9, 150, 150));
        QCOMPARE(large.ids().find(u"pit"), ObjectRef::tile({0, {9, 9}}));
        QCOMPARE(objectsIn(large.dungeon(), 0, {0, 0, 200, 200}, PlainFloor::Count),
                 objectsIn(small.dungeon(), 0, {0, 0, 20, 20}, PlainFloor::Count));

        QCOMPARE(large.history().count(), 1);
        large.undo();
        QCOMPARE(bytesOf(large.dungeon()), bytesOf(cornerOf(200)));
        QCOMPARE(large.ids().find(u"pit"), ObjectRef::tile({0, {2, 0}}));
        large.redo();
        QCOMPARE(bytesOf(large.dungeon()), bytesOf(small.dungeon()));
    }

    void aLargeEditTakesLinksAlongAndSaysSo()
    {
        Document large(cornerOf(200));
        const QSignalSpy notices(&large, &Document::noticed);
        large.setSelection({{}, {2, 0, 190, 190}});
        {
            Transaction edit(large, {});
            removeSelection(edit);
        }
        QCOMPARE(wiresOf(large.dungeon()), QStringList());
        QCOMPARE(notices.last().first().toString(), "Gone with it: 1 wire. Undo brings all back.");
        large.undo();
        QCOMPARE(bytesOf(large.dungeon()), bytesOf(cornerOf(200)));
    }

    void aLargeEditThatAddsALevelIsUndoneAndRedone()
    {
        Document large(cornerOf(200));
        {
            Transaction edit(large, {});
            duplicateLevel(edit, 0);
        }
        QCOMPARE(wiresOf(large.dungeon()), (QStringList{"lever on pit close 0", "lever2 on pit2 close 0"}));
        QCOMPARE(large.currentLevel(), 1);
        const QByteArray after = bytesOf(large.dungeon());
        large.undo();
        QCOMPARE(bytesOf(large.dungeon()), bytesOf(cornerOf(200)));
        large.redo();
        QCOMPARE(bytesOf(large.dungeon()), after);
    }

    void cancelChangesNothing_data()
    {
        QTest::addColumn<QString>("command");
        for (const char* command :
             {"save", "copy", "delete", "rotateRight", "duplicateLevel", "playFromStart", "prove"})
            QTest::newRow(command) << command;
    }

    void cancelChangesNothing()
    {
        QFETCH(const QString, command);
        QVERIFY(saveDungeon(rockOf(2, 2), file()));
        openEditor(cornerOf(200), file());
        press(Qt::Key_A, Qt::ControlModifier);
        QGuiApplication::clipboard()->setText("before");
        const QSignalSpy notices(&document(), &Document::noticed);
        cancelAllWork();
        answering({}, [&] { find<QAction>(command)->trigger(); });
        QCOMPARE(m_waits, 1);
        QCOMPARE(bytesOf(document().dungeon()), bytesOf(cornerOf(200)));
        QCOMPARE(document().history().count(), 0);
        QCOMPARE(document().selection().area, QRect(0, 0, 200, 200));
        QCOMPARE(saved(), bytesOf(rockOf(2, 2)));
        QCOMPARE(QGuiApplication::clipboard()->text(), "before");
        QCOMPARE(notices.size(), 0);
        QVERIFY(!m_window->findChild<PlaySession*>()->isOn());
    }

    void causesInALargeDungeonAreTracedWithProgress()
    {
        openEditor(cornerOf(1024));
        document().select(ObjectRef::tile({0, {2, 0}}));
        const auto levers = [this] {
            return find<QTreeWidget>("causes")->findItems("Lever", Qt::MatchContains | Qt::MatchRecursive).size();
        };
        find<QAction>("whatCanChange")->trigger();
        QCOMPARE(levers(), 1);
        cancelAllWork();
        answering({}, [this] { find<QAction>("whatCanChange")->trigger(); });
        QCOMPARE(m_waits, 1);
        QCOMPARE(levers(), 0);
    }

    void aCancelledPasteStaysInHand()
    {
        openEditor(cornerOf(200));
        press(Qt::Key_A, Qt::ControlModifier);
        press(Qt::Key_D, Qt::ControlModifier);
        cancelAllWork();
        answering({}, [this] { click({120.5, 120.5}); });
        QCOMPARE(m_waits, 1);
        QCOMPARE(document().history().count(), 0);
        QVERIFY(m_workspace->tools.borrowed());
    }

    void aButtonLetGoWhileAPasteTurnsLeavesItInHand()
    {
        openEditor(cornerOf(8));
        press(Qt::Key_A, Qt::ControlModifier);
        press(Qt::Key_D, Qt::ControlModifier);
        QTest::mousePress(map(), Qt::LeftButton, {}, point({4.5, 4.5}));
        m_waits = 0;
        document().setWaiter([this](const QString& /*label*/, const std::function<void()>& work) {
            ++m_waits;
            QTest::mouseRelease(map(), Qt::LeftButton, {}, point({4.5, 4.5}));
            work();
            return true;
        });
        press(Qt::Key_Z);
        QCOMPARE(m_waits, 1);
        QCOMPARE(document().history().count(), 0);
        QVERIFY(m_workspace->tools.borrowed());
    }

    void aCancelledCatchingUpIsNotAskedAgain()
    {
        openEditor(cornerOf(8));
        press(Qt::Key_F5, Qt::ShiftModifier);
        map()->setFocus();
        press(Qt::Key_D);
        click({1.5, 1.5});
        cancelAllWork();
        answering({}, [this] {
            QTest::mouseClick(find<QWidget>("playScreen"), Qt::LeftButton);
            QTRY_COMPARE(m_waits, 1);
        });
        QTest::qWait(100);
        QCOMPARE(m_waits, 1);
        QVERIFY(map()->hasFocus() && m_window->findChild<PlaySession*>()->isBehind());
    }

    void aStrokeEndsIfItsButtonWasLetGoElsewhere()
    {
        openEditor(cornerOf(8));
        press(Qt::Key_D);
        QTest::mousePress(map(), Qt::LeftButton, {}, point({1.5, 4.5}));
        QMouseEvent move(QEvent::MouseMove, point({5.5, 4.5}), QPointF(), Qt::NoButton, Qt::NoButton, {});
        QApplication::sendEvent(map(), &move);
        QVERIFY(!m_workspace->tools.isStroking());
        QVERIFY(document().dungeon().isRock({0, {5, 4}}));
        QTest::mouseRelease(map(), Qt::LeftButton, {}, point({5.5, 4.5}));
    }

    void aLargeSelectionIsCountedWhileEditingGoesOn()
    {
        Dungeon dungeon = cornerOf(300);
        Level& level = dungeon.levels.first();
        const Things sword{{{dungeon.catalogs.items.idOf(u"Sword").value_or(ItemId()), {}, {}}}, {}, {}, {}};
        level.forEachTile([&](TilePos pos) {
            level.setTile(pos, groundTile);
            level.setThings(pos, sword);
        });
        openEditor(dungeon);
        press(Qt::Key_A, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(m_window->findChild<QAbstractButton*>("only:Sword"), 60000);
        QCOMPARE(find<QAbstractButton>("only:Sword")->text(), "Sword ×90000");
    }

    void aCancelledJumpLeavesTheHistoryOnItsStep()
    {
        openEditor(cornerOf(1024));
        Transaction(document(), "Add").applySweeping([](Transaction& edit) { addLevel(edit, 1, "Cellar", {64, 64}); });
        find<QDockWidget>("historyDock")->raise();
        const auto* history = find<QAbstractItemView>("history");
        QTRY_COMPARE(history->currentIndex().row(), 1);
        cancelAllWork();
        answering({}, [history] { clickRow(history, 0); });
        QCOMPARE(m_waits, 1);
        QTRY_VERIFY(history->selectionModel()->isRowSelected(1));
        QCOMPARE(history->currentIndex().row(), 1);
    }

    void aHubShowsItsWiresAPageAtATime()
    {
        Dungeon dungeon = cornerOf(8);
        for (int delay = 1; delay < 50; ++delay)
            dungeon.wires.append({"lever", "on", "pit", "close", delay});
        openEditor(dungeon);
        document().select(document().ids().find(u"pit"));
        QCOMPARE(m_window->findChildren<QWidget*>("wireCard").size(), 30);
        find<QAbstractButton>("moreIncoming")->click();
        QCOMPARE(m_window->findChildren<QWidget*>("wireCard").size(), 50);
        QVERIFY(find<QAbstractButton>("moreIncoming")->isHidden());
    }

    void slowWorkWithNoDisplayIsGivenUp()
    {
        QVERIFY(!runBriefly([] {
            while (Task::goesOn())
                QThread::msleep(5);
        }));
    }

    void aLargeDungeonIsCheckedWhileEditingGoesOn()
    {
        Dungeon dungeon = cornerOf(1024);
        dungeon.levels.append(Level("Below", 1024, 1024));
        Bench bench(dungeon);
        const ArtLibrary& art = m_workspace->renderer->art();
        LiveCheck check(bench.document, art);
        QCOMPARE(check.catchUp(), LiveCheck::Outcome::Pending);
        bench.stroke(Swatch{Shelf::Tiles, "Teleporter"}, {at(1, 1)});
        QTRY_VERIFY_WITH_TIMEOUT(check.catchUp() != LiveCheck::Outcome::Pending, 60000);
        const QList<Problem> all = checkDungeon(bench.dungeon(), art);
        QVERIFY(all.size() > checkDungeon(dungeon, art).size());
        QVERIFY(std::ranges::is_permutation(check.firstProblems(all.size() + 1), all, {}, &Problem::message,
                                            &Problem::message));
        QCOMPARE(check.fullChecks(), 1);
    }
};

const Registered<LongWorkTest> longWorkTest;

} // namespace dm::test

#include "LongWorkTest.moc"
