#include "editor/ui/cutter/CutterDialog.h"
#include "common/art/cutter/CutSheet.h"
#include "common/base/Task.h"
#include "tests/editor/WindowFixture.h"
#include "tests/support/TestSuite.h"

#include <QPushButton>
#include <QSpinBox>
#include <QTreeView>

namespace dm::test {

class CutterDialogTest : public WindowFixture {
    Q_OBJECT

    /// Three blots in a row.
    QString drawSheet() const
    {
        QImage sheet(48, 16, QImage::Format_ARGB32);
        sheet.fill(Qt::transparent);
        for (const int x : {4, 20, 36})
            sheet.setPixelColor(x, 8, Qt::red);
        return sheet.save(file("sparks.png")) ? file("sparks.png") : QString();
    }

    static void animateAll(QWidget* cutter)
    {
        cutter->findChild<QSpinBox*>("cellWidth")->setValue(16);
        cutter->findChild<QSpinBox*>("cellHeight")->setValue(16);
        cutter->findChild<QTreeView*>("frames")->selectAll();
        cutter->findChild<QSpinBox*>("ticks")->setValue(5);
        auto* name = cutter->findChild<QLineEdit*>("frameName");
        name->clear();
        QTest::keyClicks(name, "Spark");
    }

private slots:
    void framesAreNamedTimedAndSavedWithTheDungeonsCatalogs()
    {
        openEditor(rockOf(2, 2), file());
        const Answer cut = [](QWidget* cutter) {
            animateAll(cutter);
            cutter->findChild<QPushButton*>("save")->click();
            cutter->close();
        };
        press(Qt::Key_T, Qt::ControlModifier | Qt::ShiftModifier, {choosingFile(drawSheet()), cut});
        const Result<CutSheet> sheet = CutSheet::open(document().dungeon().catalogFolder.path() + "/sparks.json");
        QVERIFY(sheet);
        QCOMPARE(sheet->frames.size(), 3);
        QCOMPARE(sheet->frames[1], (NamedFrame{"Spark", {{16, 0, 16, 16}, {}, 5}}));
        QCOMPARE(QFileInfo(sheet->picturePath).dir(), QDir(document().dungeon().catalogFolder.path()));

        const Answer look = [](QWidget* cutter) {
            QCOMPARE(cutter->findChild<QTreeView*>("frames")->model()->index(2, 0).data().toString(), "Spark");
            cutter->close();
        };
        press(Qt::Key_T, Qt::ControlModifier | Qt::ShiftModifier, {choosingFile(drawSheet()), look});
    }

    void aHeaderIsWrittenAndUnsavedFramesAreAskedAbout()
    {
        CutterDialog cutter({}, m_window.get());
        answering({choosingFile(drawSheet())}, [&] { QVERIFY(cutter.chooseSheet()); });
        cutter.show();
        animateAll(&cutter);
        answering({choosingFile(file("sparks"))}, [&] { cutter.findChild<QPushButton*>("header")->click(); });
        QVERIFY(readFile(file("sparks.h"), 9999)->contains(R"({"Spark", 0, 3})"));
        answering({pressing(QMessageBox::Cancel)}, [&] { cutter.close(); });
        QVERIFY(cutter.isVisible());
    }

    void aNameBeingTypedIsEnteredBeforeRedo()
    {
        CutterDialog cutter({}, m_window.get());
        answering({choosingFile(drawSheet())}, [&] { QVERIFY(cutter.chooseSheet()); });
        cutter.show();
        cutter.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&cutter));
        const auto run = [&cutter](const QString& command) {
            const QList<QAction*> actions = cutter.findChildren<QAction*>();
            (*std::ranges::find(actions, command, &QAction::text))->trigger();
        };
        auto* list = cutter.findChild<QTreeView*>("frames");
        const auto last = [list] { return list->model()->index(2, 0); };
        list->setCurrentIndex(last());
        run("Remove Frames");
        run("Undo");
        list->setCurrentIndex(last());
        list->edit(last());
        QTest::keyClicks(cutter.focusWidget(), "Ember");
        run("Redo");
        QCOMPARE(last().data().toString(), "Ember");
    }

    void aCutStopsWhenItIsCancelled()
    {
        const QImage sheet(drawSheet());
        Task task;
        task.cancel();
        int finished = 0;
        task.run([&] { finished += cutByIslands(sheet, 0, {}) ? 1 : 2; });
        task.run([&] { finished += cutByGrid(sheet, {{16, 16}}, {}) ? 1 : 2; });
        QCOMPARE(finished, 0);
    }

    void aPictureThatIsTooLargeIsRefusedByItsSize()
    {
        QImage huge(10000, 10000, QImage::Format_Mono);
        huge.fill(0);
        QVERIFY(huge.save(file("huge.png")));
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("allocation limit"));
        const Result<CutSheet> sheet = CutSheet::open(file("huge.png"));
        QVERIFY(!sheet);
        const QString message = sheet.error().message();
        QVERIFY2(message.contains("at 10000 x 10000 it is over the limit of"), qPrintable(message));
    }

    void whatIsNoPictureIsRefusedByName()
    {
        QVERIFY(writeFile(file("notes.png"), "words"));
        QString message;
        press(Qt::Key_T, Qt::ControlModifier | Qt::ShiftModifier,
              {pressing(QMessageBox::Cancel), choosingFile(file("notes.png")), pressing(QMessageBox::Ok, &message)});
        QVERIFY2(message.contains("notes.png"), qPrintable(message));
    }
};

const Registered<CutterDialogTest> cutterDialogTest;

} // namespace dm::test

#include "CutterDialogTest.moc"
