#include "common/check/Check.h"
#include "common/io/DungeonFile.h"
#include "tests/common/Samples.h"
#include "tests/support/Fixtures.h"
#include "tests/support/ScratchFolder.h"
#include "tests/support/TestSuite.h"

#include <QTest>

namespace dm::test {
namespace {

/// "error rule x,y" for each problem.
QString outline(const QList<Problem>& problems)
{
    QStringList lines;
    for (const Problem& problem : problems) {
        QString line = (problem.severity == Severity::Error ? "error " : "warning ") + problem.rule;
        if (problem.place)
            line += QString(" %1,%2").arg(problem.place->tile.x).arg(problem.place->tile.y);
        lines.append(line);
    }
    return lines.join("; ");
}

QByteArray doorSide(const QByteArray& side)
{
    return "<wall x='1' y='0' side='" + side + "' type='Door Side'/>";
}

QByteArray door(const QByteArray& params = {})
{
    return "<tile x='1' y='0' type='Door' id='gate'>" + params + "</tile>" + doorSide("north") + doorSide("south");
}

} // namespace

class CheckTest : public QObject {
    Q_OBJECT

private slots:
    void finds_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("problems");
        const auto row = [](const char* name, const QByteArray& bytes, const char* problems) {
            QTest::newRow(name) << bytes << problems;
        };
        const QByteArray bareDoor = "<tile x='1' y='0' type='Door'/>";
        row("nothing in a sound dungeon",
            hall(door() + "<marker x='2' y='1' id='note'/>",
                 "<wire from='GATE' event='opened' to='gate' action='close'/>"),
            "");
        row("undeclared types",
            hall("<monster x='0' y='1' type='Imp'/><item x='2' y='0' type='Lute'/><wall x='1' y='0' side='east' "
                 "type='Vines'/>"
                 "<tile x='0' y='0' type='Lava'><param name='Heat'>9</param></tile>"),
            "error undeclared-type 0,0; error undeclared-type 1,0; error undeclared-type 2,0; error undeclared-type "
            "0,1");
        row("an undeclared wall set", hall().replace(R"(name="Hall")", "name='Hall' wallset='Moss'"),
            "error undeclared-type");
        row("an undeclared parameter", hall(door("<param name='Creak'>1</param>")), "warning undeclared-param 1,0");
        row("a number out of range", hall(door("<param name='pos'>101</param>")), "error undeclared-value 1,0");
        row("an undeclared value", hall(door("<param name='Type'>Curtain</param>")), "error undeclared-value 1,0");
        row("a door with no sides", hall(bareDoor), "error door-sides 1,0");
        row("a door with one side", hall(bareDoor + doorSide("north")), "error door-sides 1,0");
        row("a door with adjacent sides", hall(bareDoor + doorSide("north") + doorSide("east")),
            "error door-sides 1,0");
        row("a door with three sides", hall(door() + doorSide("east")), "error door-sides 1,0");
        row("a stray side", hall(doorSide("north")), "warning stray-door-side 1,0");
        row("a way in sideways", hall(door() + "<wall x='1' y='1' side='north' type='Nothing'/>"),
            "error door-sideways 1,0");
        row("a start in rock", hall().replace(R"(x="0" y="0")", "x='2' y='1'"), "error start-in-rock 2,1");
        row("things in rock", hall("<item x='2' y='1' type='Sword'/><monster x='2' y='1' type='Skeleton'/>"),
            "error thing-in-rock 2,1; error thing-in-rock 2,1");
        row("a repeated id", hall(door() + "<marker x='0' y='1' id='Gate'/>"), "error repeated-id 0,1");
        row("a wire to nothing", hall(door(), "<wire from='gate' event='opened' to='pit' action='open'/>"),
            "error wire-end 1,0");
        row("a wire with no ends", hall({}, "<wire from='a' event='on' to='b' action='open'/>"),
            "error wire-end; error wire-end");
    }

    void finds()
    {
        QFETCH(const QByteArray, bytes);
        QTEST(outline(checkDungeon(dungeonFrom(bytes), m_art)), "problems");
    }

    void findsFaultsOfDeclaredParams()
    {
        const ScratchFolder folder;
        folder.write("own/tiles.xml", shrineCatalog());
        const QByteArray bytes = hall(R"(<item x="0" y="1" type="Lute"/>
            <tile x="0" y="0" type="Shrine"><param name="Mood">Giddy</param></tile>
            <tile x="1" y="0" type="Shrine"><param name="Offering">Lute</param></tile>
            <tile x="2" y="0" type="Shrine"><param name="Target">well</param></tile>)");
        QCOMPARE(
            outline(problemsOf(folder, bytes)),
            "error undeclared-value 0,0; error undeclared-value 1,0; error unknown-id 2,0; error undeclared-type 0,1");
    }

    void warnsOfImagesThatCannotBeShown()
    {
        const ScratchFolder folder;
        folder.write("own/broken.png", "not a picture");
        QImage picture(4, 4, QImage::Format_RGB32);
        picture.fill(Qt::gray);
        QVERIFY(picture.save(folder.path("own/fine.png")));
        folder.write("own/doors.xml", R"(<doors><door name="A"><image>fine.png</image></door>
            <door name="B"><image>absent.png</image></door><door name="C"><image>broken.png</image></door></doors>)");

        const QList<Problem> problems = problemsOf(folder, hall());
        QCOMPARE(outline(problems), "warning missing-image; warning missing-image; warning unreadable-image");
        QVERIFY(problems[0].message.contains("absent.png"));
        QVERIFY(problems[2].message.contains("broken.png"));
    }

    void warnsOfCatalogXmlThatMeansNothing()
    {
        const ScratchFolder folder;
        folder.write("own/items.xml", "<items>\n<item name='Lute' strings='6' wood='ash'>\n<imgae/></item></items>");
        const QList<Problem> problems = problemsOf(folder, hall());
        QCOMPARE(outline(problems), "warning ignored-xml; warning ignored-xml");
        QVERIFY2(problems[0].message.contains("items.xml:2: these attributes are ignored: strings, wood"),
                 qPrintable(problems[0].message));
        QVERIFY(problems[1].message.contains("items.xml:3: the element <imgae>"));
    }

private:
    QList<Problem> problemsOf(const ScratchFolder& folder, const QByteArray& bytes) const
    {
        return checkDungeon(*loadDungeon(folder.write("a.dungeon", withOwnCatalogs(bytes)), builtInCatalogs()), m_art);
    }

    ArtLibrary m_art{dataFolder()};
};

const Registered<CheckTest> registered;

} // namespace dm::test

#include "CheckTest.moc"
