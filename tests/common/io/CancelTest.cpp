#include "common/base/Discard.h"
#include "common/base/Task.h"
#include "common/base/XmlReader.h"
#include "common/check/Check.h"
#include "common/io/DungeonFile.h"
#include "common/io/Formats.h"
#include "common/io/header/CHeader.h"
#include "common/io/pack/Pack.h"
#include "common/io/pack/Zip.h"
#include "common/io/picture/MapPicture.h"
#include "tests/common/FolderContents.h"
#include "tests/common/Samples.h"
#include "tests/support/Fixtures.h"
#include "tests/support/TestSuite.h"

#include <QTest>
#include <QThread>
#include <future>

namespace dm::test {

class CancelTest : public QObject {
    Q_OBJECT

private slots:
    /// Four levels, with catalogs that are held in memory, so that a save has a folder to write as well.
    void initTestCase()
    {
        const auto zip = writeZip({{"a.dungeon", withOwnCatalogs(hall())}, {"own/tiles.xml", shrineCatalog()}}, {});
        m_dungeon = readPack(*zip, "a.dmpack", builtInCatalogs())->dungeon;
        for (const char* name : {"B", "C", "D"})
            m_dungeon.levels.append(Level(name, 200, 200));
    }

    void aTaskIsOnlyThatOfItsOwnWork()
    {
        Task task;
        task.run([&] {
            QVERIFY(Task::goesOn(1, 4));
            QCOMPARE(task.percent(), 25);
            task.cancel();
            QVERIFY(!Task::goesOn());
        });
        QVERIFY(Task::goesOn(3, 4));
        QCOMPARE(task.percent(), 25);
    }

    void oneLongTextIsNotReadToItsEnd()
    {
        Task task;
        task.run([&] {
            XmlReader xml("<a>" + QByteArray(1'000'000, 'x') + "</a>", "a.xml");
            QVERIFY(xml.nextChild());
            task.cancel();
            QVERIFY(xml.readText().size() < 100'000);
            QCOMPARE(xml.fault().value_or(FileError()).cause, Task::cancellation({}).cause);
        });
    }

    void whatIsDiscardableIsFreedByAnotherThread()
    {
        std::promise<QThread*> freer;
        const auto tell = [](std::promise<QThread*>* told) { told->set_value(QThread::currentThread()); };
        std::future<QThread*> answer = freer.get_future();
        auto value = makeDiscardable<std::shared_ptr<void>>(&freer, tell);
        value = nullptr;
        cleanedUp().wait();
        QVERIFY(answer.get() != QThread::currentThread());
    }

    void cancelledWorkIsLeftUnlessItIsShielded()
    {
        QStringList done;
        Task task;
        task.run([&] {
            Task::leaveIfCancelled();
            task.cancel();
            Task().run([&] {
                Task::leaveIfCancelled();
                done.append("shielded");
            });
            Task::leaveIfCancelled();
            done.append("bare");
        });
        QCOMPARE(done, QStringList{"shielded"});
    }

    void levelsThatOtherThreadsReadAndWriteKeepTheirOrder()
    {
        Dungeon dungeon = dungeonFrom(hall(""));
        for (const char* name : {"B", "C", "D", "E"})
            dungeon.levels.append(Level(name, 200, 200));
        for (int index = 1; index < dungeon.levels.size(); ++index) {
            dungeon.levels[index].setTile({index, 1}, groundTile);
            dungeon.levels[index].light = index;
        }
        QCOMPARE(dungeonFrom(writeDungeon(dungeon, "a.dungeon")).levels, dungeon.levels);
    }

    void writingReportsAndStops_data() { addFormats(&FormatInfo::isWritten); }

    void writingReportsAndStops()
    {
        QFETCH(const QString, name);
        const ScratchFolder folder;
        folder.write(name, "old");
        const FileContents before = contentsOf(folder);
        QCOMPARE(causeWhenCancelled([&] { return write(folder.path(name)); }), m_cancelled);
        QCOMPARE(contentsOf(folder), before);

        Task task;
        task.run([&] { QCOMPARE(messageOf(write(folder.path(name))), ""); });
        QVERIFY(task.percent() >= 50);
    }

    void aCancelInMidWriteGivesAllOrNothing_data() { addFormats(&FormatInfo::isWritten); }

    /// The work may end before the Cancel comes, so either is right.
    void aCancelInMidWriteGivesAllOrNothing()
    {
        QFETCH(const QString, name);
        const ScratchFolder whole;
        QVERIFY(write(whole.path(name)));
        const ScratchFolder folder;
        folder.write(name, "old");
        const FileContents before = contentsOf(folder);

        Task task;
        std::atomic<bool> hasEnded = false;
        const std::unique_ptr<QThread> watcher(QThread::create([&] {
            while (task.percent() == 0 && !hasEnded)
                QThread::yieldCurrentThread();
            task.cancel();
        }));
        watcher->start();
        Result<Export> written = Export();
        task.run([&] { written = write(folder.path(name)); });
        hasEnded = true;
        watcher->wait();
        QVERIFY2(written || written.error().cause == m_cancelled, qPrintable(messageOf(written)));
        QCOMPARE(contentsOf(folder), written ? contentsOf(whole) : before);
    }

    void readingReportsAndStops_data() { addFormats(&FormatInfo::isRead); }

    void readingReportsAndStops()
    {
        QFETCH(const QString, name);
        const ScratchFolder folder;
        QVERIFY(write(folder.path(name)));
        const auto read = [&] { return importDungeon(folder.path(name), builtInCatalogs()); };
        QCOMPARE(causeWhenCancelled(read), m_cancelled);

        Task task;
        task.run([&] { QCOMPARE(read()->dungeon.levels.size(), 4); });
        QVERIFY(task.percent() >= 50);
    }

    void eachStepStopsByItself()
    {
        const ScratchFolder folder;
        const QString path = folder.write("a.dungeon", hall());
        QCOMPARE(causeWhenCancelled([&] { return loadDungeon(path, builtInCatalogs()); }), m_cancelled);
        QCOMPARE(causeWhenCancelled([&] { return saveDungeon(m_dungeon, path); }), m_cancelled);

        const FileContents files{{"a.dungeon", hall()}};
        const QByteArray zip = *writeZip(files, {});
        QCOMPARE(causeWhenCancelled([&] { return writeZip(files, {}); }), m_cancelled);
        QCOMPARE(causeWhenCancelled([&] { return readZip(zip, {}, limits::fileBytes, 1); }), m_cancelled);

        QVERIFY(write(folder.path("a.tmj")));
        const tiled::Map map = *tiled::loadMap(folder.path("a.tmj"));
        QCOMPARE(causeWhenCancelled([&] { return tiled::loadMap(folder.path("a.tmj")); }), m_cancelled);
        QCOMPARE(causeWhenCancelled([&] { return tiled::importMap(map, builtInCatalogs()); }), m_cancelled);
    }

    void cancelledWorkThatCannotFailGivesNothing()
    {
        const Dungeon faulty = dungeonFrom(hall("<tile x='1' y='0' type='Lava'/>"));
        Task task;
        task.run([&] { QCOMPARE(checkDungeon(faulty, m_art).size(), 1); });
        QVERIFY(task.percent() >= 90);
        task.cancel();
        std::optional<QList<Problem>> problems;
        task.run([&] { problems = checkDungeon(faulty, m_art); });
        QVERIFY(!problems);
        bool areBlank = false;
        task.run([&] { areBlank = writeCHeader(faulty, "a").isEmpty() && drawMapPicture(faulty, m_art).isNull(); });
        QVERIFY(areBlank);
    }

private:
    /// Those that can be written, and that have this too.
    static void addFormats(bool FormatInfo::* isWanted)
    {
        QTest::addColumn<QString>("name");
        for (const FormatInfo& info : allFormats()) {
            if (info.isWritten && info.*isWanted)
                QTest::newRow(qPrintable(info.name)) << QString("a." + info.suffixes.first());
        }
    }

    template <typename Work>
    static QString causeWhenCancelled(Work work)
    {
        Task task;
        task.cancel();
        QString cause;
        task.run([&] {
            if (const auto result = work(); !result)
                cause = result.error().cause;
        });
        return cause;
    }

    Result<Export> write(const QString& path) const { return exportDungeon(m_dungeon, path, builtInCatalogs(), m_art); }

    const ArtLibrary m_art{dataFolder()};
    const QString m_cancelled = Task::cancellation({}).cause;
    Dungeon m_dungeon;
};

const Registered<CancelTest> cancelTest;

} // namespace dm::test

#include "CancelTest.moc"
