#include "editor/ui/FileCommands.h"
#include "editor/document/storage/Saving.h"
#include "tests/editor/WindowFixture.h"
#include "tests/support/TestSuite.h"

#include <QMenu>
#include <QWindow>

namespace dm::test {
/// New, Open, Save and Quit.
class FileCommandsTest : public WindowFixture {
    Q_OBJECT

private slots:
    void nothingLosesWorkUnasked()
    {
        digSomething();
        for (const Qt::Key key : {Qt::Key_N, Qt::Key_O, Qt::Key_Q}) {
            press(key, Qt::ControlModifier, {pressing(QMessageBox::Cancel)});
            press(key, Qt::ControlModifier, {pressing(QMessageBox::Save), [](QWidget* dialog) { dialog->close(); }});
            QVERIFY(m_window->isVisible() && document().isModified());
        }
        press(Qt::Key_N, Qt::ControlModifier, {pressing(QMessageBox::Discard), typing({"Crypt [*]", "5", "8"})});
        QCOMPARE(document().dungeon().levels[0].height(), 8);
        QCOMPARE(m_window->windowHandle()->title(), "Crypt [*] — Dungeon Editor");

        digSomething();
        QCOMPARE(m_window->windowHandle()->title(), "*Crypt [*] — Dungeon Editor");
        press(Qt::Key_Q, Qt::ControlModifier, {pressing(QMessageBox::Save), choosingFile(file())});
        QVERIFY(!m_window->isVisible());
        QCOMPARE(saved(), bytesOf(document().dungeon()));
    }

    void aFailedSaveIsShownAndStopsAClose()
    {
        openEditor(rockOf(3, 3), file("gone/test.dungeon"));
        digSomething();
        QString message;
        press(Qt::Key_Q, Qt::ControlModifier, {pressing(QMessageBox::Save), pressing(QMessageBox::Ok, &message)});
        QVERIFY(message.contains("gone/test.dungeon") && message.contains("That folder does not exist"));
        QVERIFY(m_window->isVisible() && m_window->isWindowModified());
    }

    void aDottedNameGetsTheSuffixAndAsksBeforeReplacing()
    {
        const Qt::KeyboardModifiers saveAs = Qt::ControlModifier | Qt::ShiftModifier;
        QVERIFY(writeFile(file("v1.2.dungeon"), "precious"));
        press(Qt::Key_S, saveAs, {choosingFile(file("v1.2")), pressing(QMessageBox::No)});
        QCOMPARE(*readFile(file("v1.2.dungeon"), 100), "precious");
        press(Qt::Key_S, saveAs, {choosingFile(file("v1.3"))});
        QCOMPARE(document().path(), file("v1.3.dungeon"));
        QCOMPARE(document().dungeon().name, "Test");
    }

    void anUntitledDungeonTakesTheNameOfItsFile()
    {
        openEditor(untitledDungeon(builtInCatalogs()));
        press(Qt::Key_S, Qt::ControlModifier, {choosingFile(file("Crypt v1.2"))});
        QCOMPARE(loadDungeon(file("Crypt v1.2.dungeon"), builtInCatalogs())->name, "Crypt v1.2");
        QCOMPARE(m_window->windowHandle()->title(), "Crypt v1.2 (Crypt v1.2.dungeon) — Dungeon Editor");
    }

    void aFailedSaveAsSaysWhatToTryAndRenamesNothing()
    {
        openEditor(untitledDungeon(builtInCatalogs()));
        QVERIFY(QDir(m_folder->path()).mkdir("v1.2.dungeon"));
        QString message;
        press(Qt::Key_S, Qt::ControlModifier,
              {choosingFile(file("v1.2")), pressing(QMessageBox::Yes), pressing(QMessageBox::Ok, &message)});
        QVERIFY2(message.contains("save it under another"), qPrintable(message));
        QCOMPARE(document().dungeon().name, "Untitled");
        QVERIFY(document().path().isEmpty());
    }

    void aCopyOfTheCampaignTakesItsCatalogsAlong()
    {
        const QString shipped = dataFolder() + "/dungeons/campaign.dungeon";
        openEditor(*loadDungeon(shipped, builtInCatalogs()), shipped);
        QVERIFY(QDir(m_folder->path()).mkpath("a/b"));
        const Result<bool> isSaved = document().saveAs(file("a/b/mine.dungeon"));
        QVERIFY2(isSaved, isSaved ? "" : qPrintable(isSaved.error().message()));
        QVERIFY(document().dungeon().catalogFolder.path().startsWith(file("a/b/mine-files")));
        QVERIFY(!document().isModified());
        QCOMPARE(document().history().count(), 0);

        QVERIFY(QDir().rename(file("a/b"), file("moved")));
        const Result<Dungeon> moved = loadDungeon(file("moved/mine.dungeon"), builtInCatalogs());
        QVERIFY(moved);
        QCOMPARE(*readFile(moved->catalogFolder.path() + "/monsters.xml", limits::fileBytes),
                 *readFile(dataFolder() + "/dungeons/campaign/monsters.xml", limits::fileBytes));
    }

    void installedDataIsToldFromACheckouts()
    {
        QVERIFY(QDir(m_folder->path()).mkpath("share/dungeons"));
        const QString share = QDir(file("share")).canonicalPath();
        QVERIFY(isInstalled(file("share/dungeons/campaign.dungeon"), share));
        QVERIFY(!isInstalled(file("shared/mine.dungeon"), share));
        QVERIFY(!isInstalled(dataFolder() + "/dungeons/campaign.dungeon"));
    }

    void saveAsStartsAtHomeIfItsFolderCannotBeWritten()
    {
        openEditor(rockOf(3, 3), file("gone/test.dungeon"));
        QStringList offered;
        press(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier, {[&](QWidget* dialog) {
                  offered = qobject_cast<QFileDialog*>(dialog)->selectedFiles();
                  dialog->close();
              }});
        QCOMPARE(offered, QStringList{QDir::home().filePath("test.dungeon")});
    }

    void aFailedOpenLeavesTheDungeon()
    {
        QVERIFY(writeFile(file(), "<dungeon format=\"1\" name=\"Cut\">\n<level"));
        digSomething();
        const QByteArray before = bytesOf(document().dungeon());
        QString message;
        press(Qt::Key_O, Qt::ControlModifier,
              {pressing(QMessageBox::Discard), choosingFile(file()), pressing(QMessageBox::Ok, &message)});
        QVERIFY2(message.contains("test.dungeon:2"), qPrintable(message));
        QCOMPARE(bytesOf(document().dungeon()), before);
        QVERIFY(document().isModified());
    }

    void recentFilesOpenAgain()
    {
        press(Qt::Key_S, Qt::ControlModifier, {choosingFile(file("R&D.dungeon"))});
        openEditor(rockOf(2, 2));
        auto* menu = find<QMenu>("recent");
        menu->popup({});
        QVERIFY(menu->actions().first()->text().endsWith("R&&D.dungeon"));
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().first()).center());
        QCOMPARE(document().path(), file("R&D.dungeon"));
        QCOMPARE(document().dungeon().levels[0].width(), 6);
    }

    void anotherDungeonGetsFreshPictures()
    {
        const auto picture = [this] { return m_workspace->pictures.fitted(builtInCatalogs().tiles[groundTile], 20); };
        const QImage first = picture();
        QCOMPARE(picture().cacheKey(), first.cacheKey());
        document().replace(rockOf(2, 2), {});
        QVERIFY(picture().cacheKey() != first.cacheKey());
    }
};

const Registered<FileCommandsTest> fileCommandsTest;

} // namespace dm::test

#include "FileCommandsTest.moc"
