#include "editor/ui/style/Icons.h"
#include "tests/editor/WindowFixture.h"
#include "tests/support/TestSuite.h"

#include <QProcess>
#include <QRegularExpression>
#include <QToolBar>

namespace dm::test {

/// Screens with more than one pixel to a point.
class ScaleTest : public WindowFixture {
    Q_OBJECT

private slots:
    /// Qt takes its scale once, so this runs the next test in a process for each.
    void largeScreensAreRight_data()
    {
        QTest::addColumn<QString>("scale");
        QTest::newRow("150%") << "1.5";
        QTest::newRow("200%") << "2";
    }

    void largeScreensAreRight()
    {
        QFETCH(const QString, scale);
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_SCALE_FACTOR", scale);
        QProcess tests;
        tests.setProcessEnvironment(environment);
        tests.start(QCoreApplication::applicationFilePath(), {"ScaleTest", "iconsAndClicksFollowTheScale"});
        QVERIFY(tests.waitForFinished(120000) && tests.exitStatus() == QProcess::NormalExit);
        QVERIFY2(tests.exitCode() == 0, tests.readAllStandardOutput());
    }

    void anIconWithNoRoomIsEmpty()
    {
        QTest::failOnWarning(QRegularExpression("QPainter"));
        QVERIFY(icon(Glyph::Play).pixmap(0, 16).isNull());
        QVERIFY(m_workspace->pictures.iconOf(builtInCatalogs().items.types().first()).pixmap(0, 16).isNull());
    }

    void iconsAndClicksFollowTheScale()
    {
        const double scale = qEnvironmentVariable("QT_SCALE_FACTOR", "1").toDouble();
        QCOMPARE(m_window->devicePixelRatioF(), scale);
        for (const QAction* action : find<QToolBar>("mainToolBar")->actions()) {
            if (!action->isSeparator())
                QCOMPARE(action->icon().pixmap({20, 20}, scale).size(), QSize(20, 20) * scale);
        }

        // What changes on the screen is what the click was on, even right at the corner of a tile.
        const auto inkAt = [&](QPointF tiles) { return map()->grab().toImage().pixel(point(tiles) * scale); };
        press(Qt::Key_D);
        const QRgb dugBefore = inkAt({3.5, 2.5});
        const QRgb besideBefore = inkAt({4.5, 2.5});
        click({3.97, 2.97});
        QVERIFY(!document().dungeon().isRock({0, {3, 2}}));
        QVERIFY(inkAt({3.5, 2.5}) != dugBefore);
        QCOMPARE(inkAt({4.5, 2.5}), besideBefore);
        click({4.03, 3.03});
        QVERIFY(!document().dungeon().isRock({0, {4, 3}}));
    }
};

const Registered<ScaleTest> scaleTest;

} // namespace dm::test

#include "ScaleTest.moc"
