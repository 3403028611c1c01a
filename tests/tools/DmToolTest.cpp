#include "tests/support/ScratchFolder.h"
#include "tests/support/TestSuite.h"
#include "tests/tools/ToolRun.h"
#include "tests/tools/Vault.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace dm::test {
namespace {

/// moc misreads a raw string that spans lines, so long JSON comes as one literal a line.
QJsonObject json(const char* text)
{
    return QJsonDocument::fromJson(text).object();
}

} // namespace

class DmToolTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        m_folder.write("own/items.xml", "<items><item name='Lute'/></items>");
        m_folder.write("vault.dungeon", vault);
        m_folder.write("renamed.dmsave", vault);
        m_folder.write("ragged.dungeon", QByteArray(vault).replace("|. . .|#|", "|. . .|"));
        m_folder.write("win.script", "take ne\nuse\nwait 60\nforward\nforward # the exit\n");
        m_folder.write("bad.script", "forward\ndance\n");
    }

    void answersHelpAndVersion()
    {
        const Run help = run({"--help"});
        QCOMPARE(help.status, 0);
        QCOMPARE(run({"--version"}).output, "dm-tool " DM_VERSION "\n");
        for (const QByteArray command :
             {"info", "check", "convert", "render", "play", "solve", "catalog", "cut", "bench"}) {
            QVERIFY(help.output.contains("\n  " + command));
            QVERIFY(run({command, "--help"}).output.contains(command + " [options]"));
            QCOMPARE(run({command, "--version"}).output, "dm-tool " DM_VERSION "\n");
        }
    }

    void info()
    {
        const QJsonObject expected = json(R"({"name": "Tür %1",)"
                                          R"("start": {"level": "Vault, upper", "x": 0, "y": 0, "facing": "east"},)"
                                          R"("levels": [{"name": "Vault, upper", "width": 4, "height": 1}],)"
                                          R"("tiles": {"Empty": 1, "Ground": 1, "Door": 1, "Exit": 1},)"
                                          R"("walls": {"Nothing": 4, "Simple": 6, "Door Side": 2},)"
                                          R"("devices": {}, "rails": {},)"
                                          R"("items": 1, "monsters": 0, "markers": 1, "wires": 0})");
        QCOMPARE(run({"info", "vault.dungeon", "--json"}).object(), expected);
        const QByteArray text = run({"info", "vault.dungeon"}).output;
        QVERIFY(text.contains("Tür %1"));
        QVERIFY(text.contains("4 Nothing, 6 Simple, 2 Door Side"));
    }

    void infoCountsDevices()
    {
        const QByteArray relay = "<device x='3' y='0' type='Relay'/>";
        m_folder.write("wired.dungeon", QByteArray(vault).replace("</level>", relay + relay + "</level>"));
        QCOMPARE(run({"info", "wired.dungeon", "--json"}).object()["devices"].toObject(), json(R"({"Relay": 2})"));
        QVERIFY(run({"info", "wired.dungeon"}).output.contains("Devices:  2 Relay"));
    }

    void checkWritesItsFixesToAnotherFile()
    {
        const QByteArray broken = QByteArray(vault).replace(R"(side="south" type="Door Side")", "side='south'");
        m_folder.write("broken.dungeon", broken);
        QCOMPARE(run({"check", "broken.dungeon"}).status, 1);
        const Run fixed = run({"check", "broken.dungeon", "--fix", "mended.dungeon", "--json"});
        QCOMPARE(fixed.status, 0);
        QCOMPARE(fixed.object().value("problems"), QJsonValue(QJsonArray()));
        QCOMPARE(fixed.object()["fixed"].toArray().first().toObject()["rule"], "door-sides");
        QCOMPARE(m_folder.read("mended.dungeon"), vault);
        QCOMPARE(m_folder.read("broken.dungeon"), broken);
    }

    void checkExitsWithOneForErrorsAlone()
    {
        const Run sound = run({"check", "vault.dungeon", "--json"});
        QCOMPARE(sound.status, 0);
        QCOMPARE(sound.object(), json(R"({"problems": []})"));

        m_folder.write("warned.dungeon", QByteArray(vault).replace("hasButton", "hasButon"));
        const Run warned = run({"check", "warned.dungeon"});
        QCOMPARE(warned.status, 0);
        QVERIFY(warned.output.startsWith("Vault, upper 1,0: warning: Door has no parameter"));

        m_folder.write("wrong.dungeon", QByteArray(vault).replace("Exit", "Lava"));
        const Run wrong = run({"check", "--json", "wrong.dungeon"});
        QCOMPARE(wrong.status, 1);
        const QJsonObject expected = json(R"({"severity": "error", "rule": "undeclared-type",)"
                                          R"("level": "Vault, upper", "x": 2, "y": 0, "fix": null})");
        QCOMPARE(wrong.object()["problems"].toArray().size(), 1);
        QJsonObject problem = wrong.object()["problems"].toArray().first().toObject();
        QVERIFY(problem.take("message").toString().contains("Lava"));
        QCOMPARE(problem, expected);
    }

    void convertWritesTheCanonicalForm()
    {
        m_folder.write("typed.DUNGEON", QByteArray(vault).replace("\n", "\r\n").replace("Door Side", "door side"));
        QCOMPARE(run({"convert", "typed.DUNGEON", "clean.dungeon"}).status, 0);
        QCOMPARE(m_folder.read("clean.dungeon"), vault);
    }

    void whatConvertWritesPlaysTheSame()
    {
        const QJsonObject played = run({"play", "vault.dungeon", "win.script"}).object();
        QCOMPARE(played["outcome"], "won");
        for (const QString name : {"vault.TMX", "vault.tmj", "vault.json", "vault.dmpack"}) {
            QCOMPARE(run({"convert", "vault.dungeon", name}).errors, "");
            QCOMPARE(run({"play", name, "win.script"}).object(), played);
        }
        QCOMPARE(run({"convert", "vault.dmpack", "back.dungeon"}).status, 0);
        QCOMPARE(m_folder.read("back.dungeon"), QByteArray(vault).replace(R"("own")", R"("back-files/own")"));
    }

    void convertReportsWhatItApproximated()
    {
        m_folder.write("cave.tmx", "<map orientation='orthogonal' width='3' height='1' tilewidth='8' tileheight='8'>"
                                   "<layer width='3' height='1'><data encoding='csv'>4,5,9</data></layer></map>");
        QVERIFY(run({"convert", "cave.tmx", "cave.dungeon"}).output.contains("first floor tile. [Level 1: 0,0]"));
        const QJsonArray notes =
            run({"convert", "cave.tmx", "cave.dungeon", "--rock", "1,3-5", "--json"}).object()["notes"].toArray();
        QCOMPARE(notes.last()["kind"], "approximated");
        QCOMPARE(notes.last()["places"][0].toObject(), json(R"({"level": "Level 1", "x": 2, "y": 0})"));
    }

    void otherCommandsReportAnImportOnStandardError()
    {
        m_folder.write("den.tmx", "<map orientation='orthogonal' width='2' height='1' tilewidth='8' tileheight='8'>"
                                  "<layer width='2' height='1'><data encoding='csv'>4,5</data></layer></map>");
        const QString report = run({"convert", "den.tmx", "den.dungeon"}).output;
        QVERIFY(report.contains("first floor tile"));
        for (const QString commandLine : {"info %1 --json", "check %1", "play %1 win.script", "render %1 --list"}) {
            const Run imported = run(commandLine.arg("den.tmx").split(' '));
            const Run native = run(commandLine.arg("den.dungeon").split(' '));
            QCOMPARE(imported.errors, report);
            QCOMPARE(native.errors, "");
            QCOMPARE(imported.output, native.output);
        }
    }

    void aCopyWithoutItsDataSaysSo()
    {
#ifndef Q_OS_UNIX
        QSKIP("The copy finds its library through a symbolic link.");
#endif
        const QString copy = m_folder.path("far/away/bin/dm-tool");
        QVERIFY(QDir(m_folder.path()).mkpath("far/away/bin") && QFile::copy(toolPath(), copy));
        QVERIFY(QFile::link(QFileInfo(toolPath()).dir().filePath("../lib"), m_folder.path("far/away/lib")));
        const Run lost = runIn(m_folder.path(), copy, {"info", "vault.dungeon"});
        QCOMPARE(lost.errors,
                 "dm-tool: " + m_folder.path("far/away/share/dungeonmaster") + ": the program's data is missing\n");
        QCOMPARE(lost.status, 2);
        QCOMPARE(lost.output, "");
    }

    void renderDrawsTheViewFromAnyPlace()
    {
        const auto doorCells = [](const Run& listed) {
            QStringList cells;
            for (const auto& entry : QJsonDocument::fromJson(listed.output).array()) {
                if (const QJsonObject piece = entry.toObject(); piece["kind"] == "door")
                    cells.append(QString("%1,%2").arg(piece["column"].toInt()).arg(piece["row"].toInt()));
            }
            return cells;
        };
        QCOMPARE(doorCells(run({"render", "vault.dungeon", "-o", "start.png", "--list"})), QStringList{"2,2"});
        QCOMPARE(QImage(m_folder.path("start.png")).size(), QSize(448, 272));

        const Run away = run({"render", "vault.dungeon", "-o", "away.png", "--list", "--at", "vault, upper,2,0,East"});
        QCOMPARE(away.status, 0);
        QCOMPARE(doorCells(away), QStringList());
        QVERIFY(QImage(m_folder.path("away.png")) != QImage(m_folder.path("start.png")));
    }

    void renderEngravesWordsWithNoDisplay()
    {
        const auto viewOf = [&](const QByteArray& text) {
            const QByteArray wall = "<wall x='0' y='0' side='north' type='Inscription'><param name='Text'>" + text;
            m_folder.write("words.dungeon", QByteArray(vault).replace("</plan>", "</plan>" + wall + "</param></wall>"));
            const Run drawn = run({"render", "words.dungeon", "-o", "words.png", "--at", "Vault, upper,0,0,north"});
            return drawn.status == 0 && drawn.errors.isEmpty() ? QImage(m_folder.path("words.png")) : QImage();
        };
        const QImage one = viewOf("Ж");
        const QImage other = viewOf("Я");
        QVERIFY(!one.isNull() && !other.isNull());
        QVERIFY(one != other);
    }

    void playPrintsWhereTheScriptEnds()
    {
        const Run played = run({"play", "vault.dungeon", "win.script"});
        QCOMPARE(played.status, 0);
        QCOMPARE(run({"play", "vault.dungeon", "win.script", "--json"}).output, played.output);
        QJsonObject summary = played.object();
        QVERIFY(summary.take("tick").toInt() > 60);
        QVERIFY(!summary.take("checksum").toString().isEmpty());
        QCOMPARE(summary.take("champions").toArray().first(),
                 json(R"({"name": "Haldreth", "health": 80, "stamina": 70, "mana": 6})"));
        QCOMPARE(summary.take("monsters"), 0);
        QCOMPARE(summary.take("secrets"), json(R"({"found": 0, "total": 0})"));
        const QJsonObject expected =
            json(R"({"level": "Vault, upper", "x": 2, "y": 0, "facing": "east", "outcome": "won",)"
                 R"("hand": "Lute", "states": {"gate": "open"}})");
        QCOMPARE(summary, expected);

        const QJsonObject idle = run({"play", "vault.dungeon", m_folder.write("idle.script", "forward")}).object();
        QCOMPARE(idle["outcome"], "playing");
        QVERIFY(idle["hand"].isNull());
    }

    void peacefulPlayDefeatsMonstersOnMeeting()
    {
        m_folder.write("guarded.dungeon", QByteArray(vault).replace(R"(<marker x="0" y="0" id="home"/>)",
                                                                    R"(<monster x="2" y="0" type="Ogre"/>)"));
        QCOMPARE(run({"play", "guarded.dungeon", "win.script"}).object()["outcome"], "playing");
        QCOMPARE(run({"play", "guarded.dungeon", "win.script", "--peaceful"}).object()["outcome"], "won");
    }

    void benchGivesItsFigures()
    {
        const QJsonObject figures = run({"bench", "--json"}).object();
        for (const char* name : {"copy_us", "view_us", "tick_5000_us", "tick_50000_us"})
            QVERIFY2(figures[name].toDouble() > 0, name);
    }

    void infoCountsWhatIsInsideAndCarried()
    {
        m_folder.write(
            "full.dungeon",
            QByteArray(vault).replace(R"(<marker x="0" y="0" id="home"/>)",
                                      "<monster x='2' y='0' type='Gnawer' count='3'><item type='Sack'>"
                                      "<item type='Apple'/></item></monster>"
                                      "<wall x='0' y='0' side='west' type='Portrait'><item type='Torch'/></wall>"));
        const QJsonObject counts = run({"info", "full.dungeon", "--json"}).object();
        QCOMPARE(counts["items"].toInt(), 4);
        QCOMPARE(counts["monsters"].toInt(), 1);
    }

    void catalogListsNames()
    {
        const QJsonObject builtIn = run({"catalog", "--json"}).object();
        for (const char* key : {"tiles", "walls", "doors", "items", "monsters", "spells", "champions", "wallsets"})
            QVERIFY2(builtIn[key].isArray(), key);
        QVERIFY(builtIn["doors"].toArray().contains("Ra Door"));
        QVERIFY(builtIn["devices"].toArray().contains("State Machine"));
        QVERIFY(builtIn["sounds"].toArray().contains("Chime"));
        QVERIFY(builtIn["spells"].toArray().contains("Fireball"));
        QVERIFY(builtIn["champions"].toArray().contains("Oyelle"));
        QVERIFY(builtIn["runes"].toArray().contains("Pyr"));
        QVERIFY(builtIn["clouds"].toArray().contains("Smoke"));
        QVERIFY(!builtIn["items"].toArray().contains("Lute"));
        QVERIFY(run({"catalog", "vault.dungeon", "--json"}).object()["items"].toArray().contains("Lute"));
        QVERIFY(run({"catalog"}).output.contains("Portcullis, Wooden Door"));
    }

    void twoHalvesThroughASaveAreTheWhole()
    {
        m_folder.write("first.script", "take ne\nuse\n");
        m_folder.write("second.script", "wait 60\nforward\nforward\n");
        const Run first = run({"play", "vault.dungeon", "first.script", "--save", "half.dmsave"});
        QCOMPARE(first.output, run({"play", "vault.dungeon", "first.script"}).output);
        const Run whole = run({"play", "vault.dungeon", "win.script"});
        QCOMPARE(whole.object()["outcome"], "won");
        QCOMPARE(run({"play", "half.dmsave", "second.script"}).output, whole.output);

        QCOMPARE(run({"info", "half.dmsave"}).output, run({"info", "vault.dungeon"}).output);
        QCOMPARE(run({"check", "half.dmsave"}).output, run({"check", "vault.dungeon"}).output);
        QVERIFY(run({"render", "vault.dungeon", "--list"}).output.contains("Lute"));
        const Run seen = run({"render", "half.dmsave", "--list"});
        QVERIFY(seen.status == 0 && !seen.output.contains("Lute"));

        QCOMPARE(run({"convert", "half.dmsave", "old.dungeon"}).errors, "");
        QCOMPARE(m_folder.read("old-files/own/items.xml"), m_folder.read("own/items.xml"));
        QCOMPARE(run({"play", "old.dungeon", "win.script"}).output, whole.output);
    }

    void exitsWithTwo_data()
    {
        QTest::addColumn<QString>("commandLine");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* commandLine, const char* cause) {
            QTest::newRow(cause) << commandLine << cause;
        };
        row("", "A command is needed");
        row("dance", "Unknown command");
        row("--loud", "'loud'");
        row("info", "FILE is missing");
        row("info vault.dungeon --fast", "'fast'");
        row("info vault.dungeon more", "Unexpected argument");
        row("info absent.dungeon", "absent.dungeon: ");
        row("info own", "this is a folder");
        row("check ragged.dungeon --json", "ragged.dungeon:7: this row has 7 characters");
        row("check vault.dungeon --fix win.script", "win.script: this kind");
        row("convert vault.dungeon out.txt", "out.txt: this kind of file");
        row("convert vault.dungeon out.dat", "out.dat: this kind of file");
        row("convert vault.dungeon out.h --rock 1", "for Tiled maps");
        row("convert vault.dungeon out.png --level Attic", "no level called");
        row("convert win.script out.dungeon", "win.script: this kind of file");
        row("convert vault.dungeon no/out.dungeon", "no/out.dungeon: cannot be written");
        row("render vault.dungeon", "needs -o");
        row("render vault.dungeon -o vault.dungeon", "must end in .png");
        row("render vault.dungeon -o no/out.png", "no/out.png: cannot be written");
        row("render vault.dungeon --list --at 1,0,east", "LEVEL,X,Y,FACING");
        row("render vault.dungeon --list --at Attic,0,0,east", "no level called");
        row(R"(render vault.dungeon --list --at "Vault, upper,4,0,east")", "outside the level");
        row(R"(render vault.dungeon --list --at "Vault, upper,0,0,up")", "the facing must be");
        row("play vault.dungeon win.script --save vault.dungeon", "must end in .dmsave");
        row("play vault.dungeon win.script --save no/out.dmsave", "no/out.dmsave: cannot be written");
        row("play renamed.dmsave win.script", "a dungeon, not a saved game");
        row("play vault.dungeon", "SCRIPT is missing");
        row("play vault.dungeon bad.script", "bad.script:2: ");
    }

    void exitsWithTwo()
    {
        QFETCH(const QString, commandLine);
        QFETCH(const QString, cause);
        const Run failed = run(QProcess::splitCommand(commandLine));
        QVERIFY2(failed.errors.contains(cause), qPrintable(failed.errors));
        QCOMPARE(failed.status, 2);
        QCOMPARE(failed.output, "");
    }

private:
    Run run(const QStringList& arguments) const { return runTool(m_folder.path(), arguments); }

    ScratchFolder m_folder;
};

const Registered<DmToolTest> dmToolTest;

} // namespace dm::test

#include "DmToolTest.moc"
