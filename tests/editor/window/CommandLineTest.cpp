#include "tests/support/TestSuite.h"

#include <QCoreApplication>
#include <QProcess>
#include <QTest>

namespace dm::test {
namespace {

/// Empty unless the editor exits with status 2.
QByteArray complaintAbout(const QStringList& arguments)
{
    QProcess editor;
    editor.start(QCoreApplication::applicationDirPath() + "/../bin/dm-editor", arguments);
    return editor.waitForFinished() && editor.exitCode() == 2 ? editor.readAllStandardError() : QByteArray();
}

} // namespace

/// Runs the built program.
class CommandLineTest : public QObject {
    Q_OBJECT

private slots:
    void qtsOwnOptionsAreAccepted()
    {
        QVERIFY(complaintAbout({"-platform", "offscreen", "-style=fusion", "-reverse", "absent.dungeon"})
                    .contains("absent.dungeon"));
    }

    void anUnknownOptionIsRefused() { QVERIFY(complaintAbout({"-plaform", "offscreen"}).contains("plaform")); }
};

const Registered<CommandLineTest> commandLineTest;

} // namespace dm::test

#include "CommandLineTest.moc"
