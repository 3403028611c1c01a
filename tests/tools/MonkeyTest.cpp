#include "tests/support/Fixtures.h"
#include "tests/support/ScratchFolder.h"
#include "tests/support/TestSuite.h"
#include "tests/tools/ToolRun.h"

#include <QTest>

namespace dm::test {

/// A short run of `tools/monkey.sh`.
class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
#ifndef Q_OS_UNIX
        QSKIP("The monkey is started by a shell script.");
#endif
    }

    void itBreaksNeitherWindow_data()
    {
        QTest::addColumn<QString>("program");
        QTest::newRow("game") << "game";
        QTest::newRow("editor") << "editor";
    }

    void itBreaksNeitherWindow()
    {
        QFETCH(const QString, program);
        const ScratchFolder folder;
        const Run monkey = runIn(folder.path(), "env",
                                 {"QT_QPA_PLATFORM=offscreen", "BUILD=" + buildFolder(), sourcePath("tools/monkey.sh"),
                                  program, "1", "300"});
        QVERIFY2(monkey.status == 0, qPrintable(monkey.errors));
    }
};

const Registered<MonkeyTest> monkeyTest;

} // namespace dm::test

#include "MonkeyTest.moc"
