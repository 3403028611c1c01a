#include "editor/document/storage/Recovery.h"
#include "editor/ui/shell/Banner.h"
#include "tests/editor/WindowFixture.h"
#include "tests/support/TestSuite.h"

#include <QLabel>
#include <QProcess>
#include <QPushButton>

namespace dm::test {

/// Crashes, and files that change under the editor.
class SafetyTest : public WindowFixture {
    Q_OBJECT

    static QFileInfoList copies() { return QDir(recoveryFolder()).entryInfoList({"*.dungeon"}); }

    static qsizetype levelsKept()
    {
        const QFileInfoList files = copies();
        if (files.isEmpty())
            return 0;
        const auto kept = loadDungeon(files.first().filePath(), builtInCatalogs());
        return kept ? kept->levels.size() : 0;
    }

    bool shows(const char* banner) const { return find<Banner>(banner)->isVisible(); }
    QString wordsOf(const char* banner) const { return find<Banner>(banner)->findChild<QLabel*>()->text(); }

    void answer(const char* banner, const QString& choice, const QList<Answer>& answers = {})
    {
        const QList<QPushButton*> buttons = find<Banner>(banner)->findChildren<QPushButton*>();
        const auto button = std::ranges::find(buttons, choice, &QPushButton::text);
        QVERIFY(button != buttons.end());
        answering(answers, [&] { (*button)->click(); });
    }

    void openSaved()
    {
        QVERIFY(saveDungeon(rockOf(6, 4), file()));
        openEditor(rockOf(6, 4), file());
    }

private slots:
    void aKilledEditorsWorkComesBack_data()
    {
        QTest::addColumn<bool>("hasFile");
        QTest::newRow("untitled") << false;
        QTest::newRow("with a file") << true;
    }

    void aKilledEditorsWorkComesBack()
    {
        QFETCH(const bool, hasFile);
        QVERIFY(saveDungeon(rockOf(6, 4), file()));
        const QByteArray original = saved();
        const QString programs = QCoreApplication::applicationDirPath();
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_PLUGIN_PATH", programs);
        QProcess editor;
        editor.setProcessEnvironment(environment);
        const QStringList addingLevels{"-plugin", "typist:Esc Ctrl+L Return"};
        editor.start(programs + "/../bin/dm-editor", addingLevels + QStringList(hasFile ? 1 : 0, file()));
        QTRY_VERIFY_WITH_TIMEOUT(levelsKept() >= 3, 60000);

        openEditor(rockOf(2, 2));
        QVERIFY2(!shows("recoveryBanner"), "An editor that lives keeps its work to itself.");
        QCOMPARE(editor.state(), QProcess::Running);
        editor.kill();
        QVERIFY(editor.waitForFinished());
        const qsizetype levels = levelsKept();

        openEditor(rockOf(2, 2));
        QVERIFY(wordsOf("recoveryBanner").contains(hasFile ? "“Test”" : "“Untitled”"));
        answer("recoveryBanner", "Recover");
        QCOMPARE(document().dungeon().levels.size(), levels);
        QCOMPARE(document().path(), hasFile ? file() : QString());
        QVERIFY(document().isModified());
        QCOMPARE(saved(), original);
        QCOMPARE(copies().size(), 1);
        QVERIFY(!shows("recoveryBanner") && !shows("diskBanner"));
    }

    void recoveredWorkDoesNotOverwriteANewerFileUnasked()
    {
        openSaved();
        QVERIFY(RecoveryCopy(recoveryFolder() + "/lost").write(rockOf(9, 9), {"Test", file(), "of an older file"}));
        openEditor(rockOf(3, 3));
        answer("recoveryBanner", "Recover");
        QVERIFY(shows("diskBanner"));
        press(Qt::Key_S, Qt::ControlModifier, {pressing(QMessageBox::No)});
        QCOMPARE(saved(), bytesOf(rockOf(6, 4)));
    }

    void theCopyGoesWhenTheWorkIsSavedOrGivenUp()
    {
        openSaved();
        digSomething();
        QTRY_COMPARE(copies().size(), 1);
        press(Qt::Key_S, Qt::ControlModifier);
        QTRY_COMPARE(copies().size(), 0);
        press(Qt::Key_Z, Qt::ControlModifier);
        QTRY_COMPARE(copies().size(), 1);
        m_window.reset();
        QCOMPARE(copies().size(), 0);
    }

    void workThatIsNotAnsweredForWaits()
    {
        QVERIFY(RecoveryCopy(recoveryFolder() + "/lost").write(rockOf(9, 9), {}));
        openEditor(rockOf(3, 3));
        digSomething();
        answer("recoveryBanner", "Recover", {pressing(QMessageBox::Cancel)});
        QCOMPARE(document().dungeon().levels[0].width(), 3);
        openEditor(rockOf(3, 3));
        QVERIFY(shows("recoveryBanner"));
        answer("recoveryBanner", "Discard", {pressing(QMessageBox::Cancel)});
        QCOMPARE(copies().size(), 1);
        answer("recoveryBanner", "Discard", {pressing(QMessageBox::Discard)});
        QCOMPARE(copies().size(), 0);
    }

    void aDamagedCopyIsKeptAndExplained()
    {
        QVERIFY(QDir().mkpath(recoveryFolder()) && writeFile(recoveryFolder() + "/cut.dungeon", "<dungeon"));
        openEditor(rockOf(2, 2));
        answer("recoveryBanner", "Recover");
        QVERIFY(shows("recoveryBanner") && wordsOf("recoveryBanner").contains("cut.dungeon:1"));
        QCOMPARE(copies().size(), 1);
    }

    void aFailedSaveLeavesTheOldFileWhole()
    {
        openSaved();
        const QByteArray original = saved();
        digSomething();
        // Nobody may write under a file, not even root.
        QVERIFY(!document().saveAs(file() + "/inside.dungeon"));
        QVERIFY(document().isModified());
        QCOMPARE(document().path(), file());

        // An atomic save never writes to the old file, which is why a reader that has it open still finds it whole.
        QFile old(file());
        QVERIFY(old.open(QFile::ReadOnly));
        press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(saved() != original);
        QCOMPARE(old.readAll(), original);
    }

    void aChangedFileCanBeReloadedAgainAndAgain()
    {
        openSaved();
        for (const int width : {7, 8}) {
            QVERIFY(saveDungeon(rockOf(width, 4), file()));
            QTRY_VERIFY(shows("diskBanner"));
            answer("diskBanner", "Reload");
            QCOMPARE(document().dungeon().levels[0].width(), width);
            QVERIFY(!shows("diskBanner") && !document().isModified());
        }
    }

    void neitherSideOfAConflictIsLostUnasked()
    {
        openSaved();
        digSomething();
        QVERIFY(saveDungeon(rockOf(7, 4), file()));
        press(Qt::Key_S, Qt::ControlModifier, {pressing(QMessageBox::No)});
        QCOMPARE(saved(), bytesOf(rockOf(7, 4)));
        answer("diskBanner", "Reload", {pressing(QMessageBox::No)});
        QCOMPARE(document().dungeon().levels[0].width(), 6);

        answer("diskBanner", "Keep Mine");
        press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(saved(), bytesOf(document().dungeon()));
        QVERIFY(!shows("diskBanner"));
    }

    void aDeletedFileLeavesUnsavedWork()
    {
        openSaved();
        QVERIFY(QFile::remove(file()));
        QTRY_VERIFY(shows("diskBanner"));
        QVERIFY(document().isModified());
        press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(!shows("diskBanner") && QFile::exists(file()));
    }
};

const Registered<SafetyTest> safetyTest;

} // namespace dm::test

#include "SafetyTest.moc"
