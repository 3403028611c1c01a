#include "tests/support/TestSuite.h"

#include <QApplication>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

std::vector<dm::test::TestFactory>& dm::test::testSuite()
{
    static std::vector<TestFactory> suite;
    return suite;
}

/// Runs every test class, or the one that the first argument names. Other arguments go to QtTest.
int main(int argc, char** argv)
{
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);

    QApplication::setOrganizationName("DungeonMaster Tests");
    QStandardPaths::setTestModeEnabled(true);
    const QTemporaryDir settings;
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());

    QStringList arguments = QApplication::arguments();
    const QString wanted = arguments.size() > 1 && !arguments[1].startsWith('-') ? arguments.takeAt(1) : QString();
    bool ran = false;
    bool failed = false;
    for (const auto& create : dm::test::testSuite()) {
        const auto test = create();
        if (!wanted.isEmpty() && QString(test->metaObject()->className()).section("::", -1) != wanted)
            continue;
        ran = true;
        failed |= QTest::qExec(test.get(), arguments) != 0;
    }
    if (!ran)
        qCritical("No such test class.");
    return ran && !failed ? 0 : 1;
}
