#include "tests/support/Fixtures.h"
#include "tests/support/ScratchFolder.h"
#include "tests/support/TestSuite.h"
#include "tests/tools/ToolRun.h"

#include <QDir>
#include <QImage>
#include <QRegularExpression>
#include <QTest>

namespace dm::test {

/// What `make install` leaves, after it has been moved.
class InstallTest : public QObject {
    Q_OBJECT

    QString installed(const QString& path) const { return m_scratch.path("moved here/" + path); }
    Run run(const QString& program, const QStringList& arguments) const
    {
        return runIn(m_scratch.path(), installed("bin/" + program), arguments);
    }
    QString textOf(const QString& path) const { return QString::fromUtf8(m_scratch.read(installed(path))); }

    ScratchFolder m_scratch;

private slots:
    void initTestCase()
    {
#ifndef Q_OS_UNIX
        QSKIP("Installing is a shell script.");
#endif
        const QString top = QFile::exists(buildFolder() + "/Makefile") ? buildFolder() : sourcePath(".");
        const Run made =
            runIn(top, "make", {"install", "PREFIX=/opt/a game", "INSTALL_ROOT=" + m_scratch.path("stage")});
        QVERIFY2(made.status == 0, qPrintable(made.errors));
        QVERIFY(QDir().rename(m_scratch.path("stage/opt/a game"), installed({}).chopped(1)));
    }

    void theDataIsFilesAndTheToolFindsThem()
    {
        QVERIFY(!QFileInfo(installed("share/dungeonmaster")).isSymLink());
        const Run info = run("dm-tool", {"info", installed("share/dungeonmaster/dungeons/campaign.dungeon"), "--json"});
        QCOMPARE(info.object()["name"], "The Stolen Dawn");
    }

    void eachDesktopEntryHasItsProgramIconAndTypes()
    {
        for (const QString program : {"dm-game", "dm-editor"}) {
            const QString entry = textOf("share/applications/" + program + ".desktop");
            QVERIFY(entry.contains("Exec=" + program + " --dialog %f\n") && entry.contains("Icon=" + program + '\n'));
            QCOMPARE(run(program, {"--version"}).status, 0);
            QCOMPARE(QImage(installed("share/icons/hicolor/128x128/apps/" + program + ".png")).size(), QSize(128, 128));
            QVERIFY2(entry.contains("MimeType="), qPrintable(program));
            for (const QString& type : entry.section("MimeType=", 1).trimmed().split(';', Qt::SkipEmptyParts))
                QVERIFY2(textOf("share/mime/packages/dungeonmaster.xml").contains('"' + type + '"'), qPrintable(type));
        }
    }

    void theManualPagesNameEveryOption()
    {
        static const QRegularExpression command(R"(^  ([a-z]+) )", QRegularExpression::MultilineOption);
        static const QRegularExpression option(R"(--(?!help|version)[a-z-]+)");
        for (const QString program : {"dm-game", "dm-editor", "dm-tool"}) {
            QString help = run(program, {"--help"}).output;
            QVERIFY2(help.contains("--help"), qPrintable(program));
            const QString page = textOf("share/man/man6/" + program + ".6").remove('\\');
            for (const QRegularExpressionMatch& match : command.globalMatch(QString(help))) {
                QVERIFY2(page.contains(".B " + match.captured(1)), qPrintable(match.captured(1)));
                help += run(program, {match.captured(1), "--help"}).output;
            }
            for (const QRegularExpressionMatch& match : option.globalMatch(help))
                QVERIFY2(page.contains(match.captured()), qPrintable(program + ' ' + match.captured()));
        }
    }

    void withoutItsDataEachProgramSaysSo()
    {
        QVERIFY(QDir().rename(installed("share"), installed("gone")));
        const std::array runs{run("dm-game", {}), run("dm-editor", {}), run("dm-tool", {"catalog"})};
        QVERIFY(QDir().rename(installed("gone"), installed("share")));
        for (const Run& each : runs) {
            QCOMPARE(each.status, 2);
            QVERIFY2(each.errors.contains(installed("share/dungeonmaster") + ": the program's data is missing"),
                     qPrintable(each.errors));
        }
    }
};

const Registered<InstallTest> installTest;

} // namespace dm::test

#include "InstallTest.moc"
