#include "common/io/DungeonFile.h"
#include "editor/tools/play/PlaySession.h"
#include "editor/ui/prover/UnlockChart.h"
#include "tests/editor/WindowFixture.h"
#include "tests/support/Sketch.h"
#include "tests/support/TestSuite.h"

#include <QDockWidget>
#include <QLabel>
#include <QPushButton>

namespace dm::test {

class ProofWindowTest : public WindowFixture {
    Q_OBJECT

    QString verdict() const { return find<QLabel>("verdict")->text(); }

    /// Two locks want the one key, and 6,2 is walled in.
    static Dungeon twoLocks()
    {
        using namespace sketch;
        return (tile({2, 0}, "Exit") + tile({1, 0}, "Door", "gate") + tile({3, 0}, "Empty") + tile({2, 1}, "Empty") +
                tile({6, 1}, "Empty") + tile({5, 2}, "Empty") + wall({0, 0}, "north", "Lock", "lock") +
                wire("lock.unlocked", "gate.open") + wall({0, 1}, "west", "Lock", "dud") +
                item({0, 1}, "ne", "Iron Key"))
            .dungeon();
    }

private slots:
    void theTrapAndWhatIsOutOfReachAreDrawnUntilThePanelCloses()
    {
        openEditor(twoLocks());
        const QImage walledIn = pictureOf({6, 2});
        const QImage open = pictureOf({4, 1});
        press(Qt::Key_F9);
        QTRY_COMPARE(verdict(), "Losable");
        QVERIFY(pictureOf({6, 2}) != walledIn && pictureOf({4, 1}) == open);

        auto* evidence = find<QListWidget>("evidence");
        QVERIFY(evidence->item(1)->text().contains(R"(Lock "dud")"));
        clickRow(evidence, 1);
        QCOMPARE(m_workspace->document.selection().objects.value(0), ObjectRef::face({{0, {0, 1}}, Direction::West}));
        find<QAction>("showChart")->trigger();
        QCOMPARE(find<UnlockChart>("unlockChart")->boxes().size(), 6);

        find<QDockWidget>("unlockDock")->close();
        find<QDockWidget>("proofDock")->close();
        QCOMPARE(verdict(), "Not proved");
    }

    void theRouteIsPlayedToTheWin()
    {
        openEditor(twoLocks());
        press(Qt::Key_F9);
        QTRY_COMPARE(verdict(), "Losable");
        find<QAction>("showRoute")->trigger();
        find<QAction>("watchProof")->trigger();
        auto& session = *m_window->findChild<PlaySession*>();
        for (int tick = 0; tick < 300; ++tick)
            session.playthrough()->tick();
        QCOMPARE(session.state().outcome, Outcome::Won);
    }

    void itCanBeCancelledAndAnEditOutdatesIt()
    {
        openEditor(*loadDungeon(dataFolder() + "/dungeons/examples/rails-shunting.dungeon", builtInCatalogs()));
        find<QAction>("prove")->trigger();
        QCOMPARE(verdict(), "Proving…");
        find<QPushButton>("proveOrCancel")->click();
        QTRY_COMPARE(verdict(), "Cancelled");
        find<QAction>("hints")->trigger();
        QVERIFY(!m_workspace->document.dungeon().hasHints);
        QVERIFY(find<QLabel>("verdictMeaning")->text().contains("before your latest edits"));
        m_workspace->document.undo();
        QVERIFY(find<QAction>("hints")->isChecked());
    }
};

const Registered<ProofWindowTest> proofWindowTest;

} // namespace dm::test

#include "ProofWindowTest.moc"
