#include "tests/support/ScratchFolder.h"
#include "tests/support/TestSuite.h"
#include "tests/tools/ToolRun.h"

#include <QImage>
#include <QPainter>
#include <QTest>

namespace dm::test {

/// `dm-tool cut`.
class CutTest : public QObject {
    Q_OBJECT

    Run cut(const QStringList& arguments) const { return runTool(m_folder.path(), QStringList{"cut"} + arguments); }

    ScratchFolder m_folder;

private slots:
    void initTestCase()
    {
        QImage sheet(32, 32, QImage::Format_ARGB32);
        sheet.fill(Qt::transparent);
        QPainter painter(&sheet);
        for (const QRect blot : {QRect(2, 3, 12, 8), QRect(17, 2, 6, 10), QRect(4, 20, 5, 5)})
            painter.fillRect(blot, Qt::red);
        QVERIFY(sheet.save(m_folder.path("blots.png")));
        m_folder.write("words.png", "words");
        m_folder.write("deep.png",
                       QByteArray::fromHex("89504e470d0a1a0a0000000d49484452000000020000000110020000002bd034"
                                           "9e0000000674524e53ffff0000fffffe20792e000000154944415408d763f8ff"
                                           "9f81e1ff7f2193b08a597b002c0706678f115b540000000049454e44ae426082"));
    }

    void islandsAreFoundRowByRow()
    {
        QCOMPARE(cut({"blots.png"}).output,
                 "blots 1\n  12 x 8 at 2,3\nblots 2\n  6 x 10 at 17,2\nblots 3\n  5 x 5 at 4,20\n");
        QCOMPARE(cut({"blots.png", "--gap", "3"}).output, "blots 1\n  21 x 10 at 2,2\nblots 2\n  5 x 5 at 4,20\n");
    }

    void aGridIsNamedAndTimedAndItsTableOpensAgain()
    {
        const QByteArray listing =
            "Eye\n  16 x 16 at 0,0, ticks: 60\n  16 x 16 at 16,0, ticks: 2\nGem\n  16 x 16 at 0,16\n";
        QCOMPARE(cut({"blots.png", "--grid", "16", "--name", "Eye,2,60/2", "--name", "Gem", "-o", "a.json"}).output,
                 listing);
        QCOMPARE(cut({"a.json"}).output, listing);
        QCOMPARE(cut({"a.json", "--json"}).output, m_folder.read("a.json"));
    }

    void theHeaderCompilesWhateverTheNames_data()
    {
        QTest::addColumn<QStringList>("language");
        QTest::newRow("C99") << QStringList{"-xc", "-std=c99"};
        QTest::newRow("C++") << QStringList{"-xc++", "-std=c++11"};
    }

    void theHeaderCompilesWhateverTheNames()
    {
        QFETCH(const QStringList, language);
        const QString awkward = "1 \"Tür\" */ ?\?/ \\ %1";
        QCOMPARE(cut({"blots.png", "--name", awkward + ",2,7", "--name", "frames", "--header", "9 lives.h"}).status, 0);
        m_folder.write("read.c",
                       "#include \"9 lives.h\"\n#include <stdio.h>\n"
                       "int main(void) { printf(\"%s|%d|%d|%d\", sheet_9_lives_objects[0].name,\n"
                       "SHEET_9_LIVES_FRAMES, sheet_9_lives_frames[1].x, sheet_9_lives_frames[1].ticks); }\n");
        const QStringList strictly{"-Wall", "-Wextra", "-pedantic", "-Werror", "read.c", "-o", "read"};
        const Run compiled = runIn(m_folder.path(), "cc", language + strictly);
        QVERIFY2(compiled.status == 0, qPrintable(compiled.errors));
        QCOMPARE(runIn(m_folder.path(), m_folder.path("read"), {}).output, awkward.toUtf8() + "|3|17|7");
    }

    void badInputNamesItsCauseAndWritesNothing_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no picture") << QStringList{"words.png"} << "words.png";
        QTest::newRow("16 bits and a clear colour") << QStringList{"deep.png"} << "16-bit";
        QTest::newRow("grid") << QStringList{"blots.png", "--grid", "0x4"} << "--grid 0x4";
        QTest::newRow("both ways") << QStringList{"blots.png", "--grid", "8", "--gap", "1"} << "does not go with";
        QTest::newRow("too many") << QStringList{"blots.png", "--name", "Eye,4"} << "4 frames, and 3";
        QTest::newRow("ticks") << QStringList{"blots.png", "--ticks", "soon"} << "ticks";
    }

    void badInputNamesItsCauseAndWritesNothing()
    {
        QFETCH(const QStringList, arguments);
        QFETCH(const QString, cause);
        const Run run = cut(arguments + QStringList{"-o", "never.json"});
        QCOMPARE(run.status, 2);
        QVERIFY2(run.errors.contains(cause), qPrintable(run.errors));
        QVERIFY(!QFile::exists(m_folder.path("never.json")));
    }
};

const Registered<CutTest> cutTest;

} // namespace dm::test

#include "CutTest.moc"
