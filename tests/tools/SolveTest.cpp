#include "tests/support/Fixtures.h"
#include "tests/support/ScratchFolder.h"
#include "tests/support/TestSuite.h"
#include "tests/tools/ToolRun.h"

#include <QFile>
#include <QJsonArray>
#include <QTest>

namespace dm::test {

class SolveTest : public QObject {
    Q_OBJECT

    static QString example(const QString& name) { return dataFolder() + "/dungeons/examples/" + name + ".dungeon"; }
    Run run(const QStringList& arguments) const { return runTool(m_folder.path(), arguments); }

    ScratchFolder m_folder;

private slots:
    void aSafeDungeonHasARouteAndNoTrap()
    {
        const Run solved =
            run({"solve", example("timed-door"), "--json", "--route", "a.script", "--trap", "none.script"});
        QCOMPARE(solved.status, 0);
        QCOMPARE(solved.object()["verdict"], "safe");
        QVERIFY(solved.object()["assumptions"].toArray().size() >= 4);
        QCOMPARE(run({"play", example("timed-door"), "a.script", "--peaceful"}).object()["outcome"], "won");
        QVERIFY(!QFile::exists(m_folder.path("none.script")));
    }

    void theGameThatATrapLeavesIsUnwinnable()
    {
        const Run solved = run({"solve", example("keys-and-coins"), "--json", "--trap", "trap.script"});
        QCOMPARE(solved.status, 1);
        QCOMPARE(solved.object()["verdict"], "losable");
        const int fatalLine = solved.object()["fatal"].toObject()["line"].toInt();
        QVERIFY(m_folder.read("trap.script").split('\n').value(fatalLine - 1).startsWith("use  # Fatal: "));

        run({"play", example("keys-and-coins"), "trap.script", "--peaceful", "--save", "stuck.dmsave"});
        const QJsonObject stuck = run({"solve", "stuck.dmsave", "--json"}).object();
        QCOMPARE(stuck["verdict"], "unwinnable");
        QVERIFY(!stuck["edge"].toArray().isEmpty());
    }

    void budgetsAreOptions()
    {
        const Run starved = run({"solve", example("rails-ride"), "--megabytes", "1"});
        QCOMPARE(starved.status, 1);
        QVERIFY(starved.output.startsWith("unknown") && starved.output.contains("memory budget"));
        for (const char* bad : {"--seconds=soon", "--seconds=0", "--megabytes=-1", "--route=a.txt"})
            QCOMPARE(run({"solve", example("timed-door"), bad}).status, 2);
    }
};

const Registered<SolveTest> solveTest;

} // namespace dm::test

#include "SolveTest.moc"
