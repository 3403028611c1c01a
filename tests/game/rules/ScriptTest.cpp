#include "common/io/DungeonFile.h"
#include "game/rules/Summary.h"
#include "tests/game/Shorthand.h"
#include "tests/support/StateAfter.h"
#include "tests/support/TestSuite.h"

#include <QDirIterator>
#include <QStringEncoder>
#include <QTest>

namespace dm::test {

class ScriptTest : public QObject {
    Q_OBJECT

private slots:
    void writesWhatItReads()
    {
        const QByteArray text =
            "forward\nback\nleft\nright\nturn-left\nturn-right\nuse\ntake se\ndrop nw\nwait 12\n"
            "attack 1\nattack 2 off 3\nattack 4 2\ncast 4 Min Pyr Vek\nrecast\nswap 3 pack12\nswap 1 main 8\n"
            "stow\nstow 2\napply 1\napply 2 pouch1 1\nrank 1 4\nsleep\nwake\ndifficulty hard\n";
        QCOMPARE(writeScript(commands(text)), text);
    }

    void readsFilesAsPeopleSaveThem_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QString text = "# Über\r\nforward\r\ntake ne\r\nwait 5\r\n";
        const auto encoded = [&](QStringConverter::Encoding encoding) -> QByteArray {
            return QStringEncoder(encoding, QStringConverter::Flag::WriteBom).encode(text);
        };
        QTest::newRow("no last line end") << QByteArray("forward\ntake ne\nwait 5");
        QTest::newRow("case and spaces") << QByteArray("\n  FORWARD#go\n\tTake \t NE \n\nWait  5 # rest\n");
        QTest::newRow("CR") << QByteArray("# a\rforward\rtake ne\rwait 5\r");
        QTest::newRow("Latin-1") << text.toLatin1();
        QTest::newRow("UTF-8 BOM") << encoded(QStringConverter::Utf8);
        QTest::newRow("UTF-16LE") << encoded(QStringConverter::Utf16LE);
        QTest::newRow("UTF-16BE") << encoded(QStringConverter::Utf16BE);
    }

    void readsFilesAsPeopleSaveThem()
    {
        QFETCH(QByteArray, bytes);
        const auto script = parseScript(bytes, "a.script");
        QCOMPARE(failureOf(script), "");
        QCOMPARE(*script, (Script{{Verb::Forward}, Command::take(Corner::NorthEast), Command::wait(5)}));
    }

    void namesTheLineAndCause_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("cause");
        QTest::newRow("unknown") << "jump%2 high" << R"(unknown command "jump%2")";
        QTest::newRow("extra word") << "forward 3" << R"(takes nothing after it, but has "3")";
        QTest::newRow("no corner") << "take" << "nw, ne, se or sw";
        QTest::newRow("two corners") << "drop nw ne" << "one corner";
        QTest::newRow("no ticks") << "wait" << "number of ticks";
        QTest::newRow("negative") << "wait -1" << "from 0";
        QTest::newRow("fraction") << "wait 1.5" << "whole number";
        QTest::newRow("too long") << "wait 2147483648" << "to 2147483647";
        QTest::newRow("fifth champion") << "attack 5" << "a champion from 1 to 4";
        QTest::newRow("no hand") << "attack 1 head" << "main or off";
        QTest::newRow("no runes") << "cast 1" << "and runes";
        QTest::newRow("no such rune") << "cast 1 Min Erd Vex" << R"(no rune called "Vex")";
        QTest::newRow("no such slot") << "swap 1 hat" << "a slot such as";
        QTest::newRow("one rank") << "rank 1" << "two champions";
        QTest::newRow("no such difficulty") << "difficulty cruel" << "easy, normal";
        QTest::newRow("not text") << QString::fromLatin1("u\0s\0e\0", 6) << "byte order mark";
    }

    void namesTheLineAndCause()
    {
        QFETCH(QString, line);
        QFETCH(QString, cause);
        const auto script = parseScript("use\r\n\r\n" + line.toUtf8() + "\r\nuse", "a.script", &builtInCatalogs());
        QVERIFY(!script);
        const QString message = script.error().message();
        QVERIFY2(message.startsWith("a.script:3: ") && message.contains(cause), qPrintable(message));
    }

    void missingFileIsNamed() { QCOMPARE(loadScript("no/such.script").error().file, "no/such.script"); }

    void shippedDungeonIsWonByItsScript_data()
    {
        QTest::addColumn<QString>("path");
        for (QDirIterator files(dataFolder() + "/dungeons", {"*.dungeon"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QFileInfo file = files.nextFileInfo();
            QTest::newRow(qPrintable(file.baseName())) << file.dir().filePath(file.completeBaseName());
        }
    }

    void shippedDungeonIsWonByItsScript()
    {
        QFETCH(QString, path);
        const auto dungeon = loadDungeon(path + ".dungeon", builtInCatalogs());
        QCOMPARE(failureOf(dungeon), "");
        const auto script = loadScript(path + ".script");
        QCOMPARE(failureOf(script), "");
        QCOMPARE(nameOf(stateAfter(World(*dungeon), *script).outcome), "won");
    }
};

const Registered<ScriptTest> scriptTest;

} // namespace dm::test

#include "ScriptTest.moc"
