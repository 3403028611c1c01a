#include "game/ui/input/LateInputFilter.h"

#include "tests/support/TestSuite.h"

#include <QDialog>
#include <QLineEdit>
#include <QTest>
#include <QTimer>
#include <QWindow>

namespace dm::test {

class LateInputFilterTest : public QObject {
    Q_OBJECT

    static void runWith(QDialog& dialog, const std::function<void()>& meanwhile)
    {
        QTimer::singleShot(0, &dialog, meanwhile);
        dialog.exec();
    }

private slots:
    void inputIsDroppedOnlyBetweenTheClosingAndTheReturn()
    {
        const LateInputFilter filter(nullptr);
        QLineEdit line;
        QDialog dialog;
        for (int round = 0; round < 2; ++round) {
            runWith(dialog, [&] {
                QTest::keyClicks(&line, "open ");
                dialog.accept();
                QTest::keyClicks(&line, "late ");
            });
            QTest::keyClicks(&line, "after ");
        }
        QCOMPARE(line.text(), "open after open after ");
    }

    void aWindowIsNotClosedBeforeTheAnswerIsUsed()
    {
        const LateInputFilter filter(nullptr);
        QWidget window;
        window.show();
        QDialog dialog;
        runWith(dialog, [&] {
            dialog.accept();
            window.windowHandle()->close();
        });
        QVERIFY(window.isVisible());
        QVERIFY(window.close());
    }

    void aDialogOverOneThatHasClosedCanStillBeAnswered()
    {
        const LateInputFilter filter(nullptr);
        QLineEdit line;
        QDialog outer;
        QDialog inner;
        runWith(outer, [&] {
            runWith(inner, [&] {
                outer.reject();
                QTest::keyClicks(&line, "inner");
                inner.accept();
            });
            QTest::keyClicks(&line, "late");
        });
        QCOMPARE(line.text(), "inner");
    }

    void aLaterLoopIsNotTakenForTheDialogs()
    {
        const LateInputFilter filter(nullptr);
        QLineEdit line;
        QDialog first;
        runWith(first, [&] { first.accept(); });
        QTest::keyClicks(&line, "a");
        QEventLoop loop;
        QTimer::singleShot(0, &loop, [&] {
            QTest::keyClicks(&line, "b");
            loop.quit();
        });
        loop.exec();
        QCOMPARE(line.text(), "ab");
    }
};

const Registered<LateInputFilterTest> lateInputFilterTest;

} // namespace dm::test

#include "LateInputFilterTest.moc"
