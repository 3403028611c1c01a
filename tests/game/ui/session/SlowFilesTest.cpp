#include "common/art/PictureFile.h"
#include "common/base/Task.h"
#include "tests/game/ui/Player.h"
#include "tests/support/TestSuite.h"

namespace dm::test {

/// What the game does while it waits for a file, and when the player cancels.
class SlowFilesTest : public QObject, Player {
    Q_OBJECT

    /// Cancels each wait whose label begins so.
    void cancel(const QString& beginning)
    {
        setWaiter([beginning](QWidget*, const QString& label, const std::function<void()>& work) {
            Task task;
            if (label.startsWith(beginning))
                task.cancel();
            task.run(work);
            return !task.isCancelled();
        });
    }

private slots:
    void init() { begin(); }
    void cleanup() { stop(); }

    void noTimePassesDuringAnAutosave()
    {
        QList<qint64> ticksPassed;
        setWaiter([&](QWidget*, const QString&, const std::function<void()>& work) {
            const qint64 before = window().state().tick;
            window().advance(30);
            ticksPassed << window().state().tick - before;
            work();
            return true;
        });
        press({Qt::Key_W});
        QCOMPARE(ticksPassed, QList<qint64>{0});
        QCOMPARE(saves().size(), 1);
        QVERIFY(!window().clock().isPaused());
    }

    void cancelledSaveKeepsTheOlderOne()
    {
        press({Qt::Key_F5});
        const QByteArray older = scratch().read(saves().first());
        cancel("Saving");
        press({Qt::Key_F, Qt::Key_F5});
        QCOMPARE(window().panel().messages.last(), "The save was cancelled.");
        QVERIFY(menu().isHidden());
        press({Qt::Key_W});
        QCOMPARE(saves().size(), 1);
        QCOMPARE(scratch().read(saves().first()), older);
    }

    void cancelledLoadLeavesTheGame()
    {
        press({Qt::Key_F5, Qt::Key_F});
        for (const char* step : {"Looking", "Loading"}) {
            cancel(step);
            press({Qt::Key_F9});
            QCOMPARE(handOf(window().state()), "Sword");
        }
        cancel("Opening");
        session().open(towerPath());
        QCOMPARE(handOf(window().state()), "Sword");
        QVERIFY(menu().isHidden());
    }

    void cancelledListLeadsBackToTheMenu()
    {
        cancel("Reading");
        press({Qt::Key_F5, Qt::Key_Escape});
        choose({"Load…"});
        QCOMPARE(choices().first(), "Resume");
    }

    void cancelledLeavingKeepsTheGameAndItsRecording()
    {
        QVERIFY(session().recordTo(scratch().path("run.script")));
        press({Qt::Key_F});
        cancel("Saving");
        session().open(dataFolder() + "/dungeons/moonwell.dungeon");
        QCOMPARE(window().panel().dungeonName, "Tower");
        QVERIFY(!window().close());
        QVERIFY(!window().close());

        setWaiter(runPatiently);
        press({Qt::Key_E});
        QVERIFY(window().close());
        QCOMPARE(saves().size(), 1);
        QVERIFY(scratch().read("run.script").contains("turn-right"));
    }

    void ownPicturesAreKeptUntilTheirDungeonIsLeft()
    {
        scratch().write("own/items.xml", "<items><item name='Lute'><image>lute</image></item></items>");
        QVERIFY(writePng(renderer()->art().sprite({"Icon_Game", {}}).image(), scratch().path("own/lute.png")));
        const ImageRef lute{"lute", scratch().path("own")};
        session().open(scratch().write("own.dungeon", QByteArray(tower).replace("name='Tower'", "catalogs='own'")));
        press({Qt::Key_F5});
        QVERIFY(QFile::remove(scratch().path("own/lute.png")));

        press({Qt::Key_F9});
        QVERIFY(window().game().world().dungeon().catalogFolder != lute.folder);
        QVERIFY(renderer()->art().find(lute));
        session().open(towerPath());
        QVERIFY(!renderer()->art().find(lute));
    }

    void openDialogOffersAllThatCanBeRead()
    {
        const QStringList patterns = GameFiles::nameFilter().section('(', 1).section(')', 0, 0).split(' ');
        for (const char* pattern : {"*.dungeon", "*.dmsave", "*.dmpack", "*.tmx", "*.tmj", "*.dat", "*.DAT"})
            QVERIFY2(patterns.contains(pattern), pattern);
        QVERIFY(!patterns.contains("*.png"));
    }
};

const Registered<SlowFilesTest> slowFilesTest;

} // namespace dm::test

#include "SlowFilesTest.moc"
