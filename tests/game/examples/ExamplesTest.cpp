#include "common/base/Files.h"
#include "common/check/Check.h"
#include "common/io/DungeonFile.h"
#include "common/map/Parts.h"
#include "game/rules/Rules.h"
#include "game/rules/Script.h"
#include "game/rules/Summary.h"
#include "tests/support/Fixtures.h"
#include "tests/support/StateAfter.h"
#include "tests/support/TestSuite.h"

#include <QRegularExpression>
#include <QSet>
#include <QTest>

namespace dm::test {
namespace {

QDir examplesFolder()
{
    return {dataFolder() + "/dungeons/examples"};
}

/// It has a folder of scripts for each example.
QDir wrongWaysFolder()
{
    return {sourcePath("tests/game/examples/wrong")};
}

QStringList exampleNames()
{
    QStringList names;
    for (const QFileInfo& file : examplesFolder().entryInfoList({"*.dungeon"}))
        names.append(file.completeBaseName());
    return names;
}

QFileInfoList wrongWaysOf(const QString& example)
{
    return QDir(wrongWaysFolder().filePath(example)).entryInfoList({"*.script"});
}

QString pathOf(const QString& example)
{
    return examplesFolder().filePath(example + ".dungeon");
}

Dungeon dungeonOf(const QString& example)
{
    return valueOrAbort(loadDungeon(pathOf(example), builtInCatalogs()));
}

Dungeon moonwell()
{
    return valueOrAbort(loadDungeon(dataFolder() + "/dungeons/moonwell.dungeon", builtInCatalogs()));
}

QByteArray bytesOf(const QString& path)
{
    return valueOrAbort(readFile(path, limits::fileBytes));
}

/// The same rooms with no wires, no doors and no wall but rock. Rock that holds a tile changer is dug out.
Dungeon opened(const Dungeon& dungeon)
{
    Dungeon plain = dungeon;
    plain.wires.clear();
    for (const Part& part : partsOf(dungeon)) {
        if (part.type->mechanism == MechanismKind::Door || part.type->mechanism == MechanismKind::TileChanger)
            plain.levels[part.place.level].setTile(part.place.tile, groundTile);
    }
    for (Level& level : plain.levels) {
        level.forEachTile([&](TilePos tile) {
            for (const Direction side : allDirections)
                level.setWall({tile, side}, nothingWall);
        });
    }
    return plain;
}

/// The opened dungeon with each choice of its types of pit and teleporter paved over.
/// A wrong way may rely on one of them, such as a spinner, and be stopped by another.
QList<Dungeon> disarmed(const Dungeon& dungeon)
{
    QMap<QString, QList<Place>> trapsByType;
    for (const Part& part : partsOf(dungeon)) {
        if (part.type->mechanism == MechanismKind::Pit || part.type->mechanism == MechanismKind::Teleporter)
            trapsByType[part.type->name].append(part.place);
    }
    QList<Dungeon> choices{opened(dungeon)};
    for (const QList<Place>& traps : std::as_const(trapsByType)) {
        for (Dungeon paved : QList(choices)) {
            for (const Place trap : traps)
                paved.levels[trap.level].setTile(trap.tile, groundTile);
            choices.append(paved);
        }
    }
    return choices;
}

QSet<QString> typeNamesIn(const Dungeon& dungeon)
{
    QSet<QString> names;
    for (const Part& part : partsOf(dungeon))
        names.insert(part.type->name);
    for (const Level& level : dungeon.levels) {
        level.forEachTile([&](TilePos tile) {
            names.insert(dungeon.catalogs.tiles[level.tile(tile)].name);
            for (const WallId wall : level.cell(tile).walls)
                names.insert(dungeon.catalogs.walls[wall].name);
        });
    }
    return names;
}

QString describe(const Dungeon& dungeon, Place place)
{
    return QString("%1,%2,%3").arg(dungeon.levels[place.level].name).arg(place.tile.x).arg(place.tile.y);
}

template <typename Type>
QStringList namesNotIn(const QSet<QString>& names, const Catalog<Type>& catalog)
{
    QStringList missing;
    for (const Type& type : catalog.types()) {
        if (!names.contains(type.name))
            missing.append(type.name);
    }
    return missing;
}

} // namespace

class ExamplesTest : public QObject {
    Q_OBJECT

    static void addExamples()
    {
        QTest::addColumn<QString>("example");
        for (const QString& example : exampleNames())
            QTest::newRow(qPrintable(example)) << example;
    }

    static void addWrongWays()
    {
        QTest::addColumn<QString>("example");
        QTest::addColumn<QString>("path");
        for (const QString& example : exampleNames()) {
            for (const QFileInfo& file : wrongWaysOf(example))
                QTest::newRow(qPrintable(example + '/' + file.baseName())) << example << file.filePath();
        }
    }

private slots:
    void scriptWinsWithNoRefusal_data() { addExamples(); }
    void scriptWinsWithNoRefusal()
    {
        const QFETCH(QString, example);
        const World world(dungeonOf(example));
        const Script script = valueOrAbort(loadScript(examplesFolder().filePath(example + ".script")));
        GameState state = world.newGame();
        for (qsizetype index = 0; index < script.size(); ++index) {
            passTime(world, state, ticksUntilReady(state, script[index]));
            QVERIFY2(!perform(world, state, script[index]).refusal,
                     qPrintable(QString("Command %1 was refused").arg(index + 1)));
            passTime(world, state, state.party.busyTicks);
        }
        QCOMPARE(nameOf(state.outcome), "won");
    }

    void theMoonwellIsWonAtEachDifficultyThatFights()
    {
        const World world(moonwell());
        const Script script = valueOrAbort(loadScript(dataFolder() + "/dungeons/moonwell.script"));
        for (const Difficulty difficulty : {Difficulty::Easy, Difficulty::Normal, Difficulty::Hard})
            QCOMPARE(nameOf(stateAfter(world, Script{Command::play(difficulty)} + script).outcome), "won");
    }

    void fileIsCanonical_data() { addExamples(); }
    void fileIsCanonical()
    {
        const QFETCH(QString, example);
        QCOMPARE(writeDungeon(dungeonOf(example), pathOf(example)), bytesOf(pathOf(example)));
    }

    void checkFindsNothing_data() { addExamples(); }
    void checkFindsNothing()
    {
        const QFETCH(QString, example);
        QStringList messages;
        for (const Problem& problem : checkDungeon(dungeonOf(example), m_art))
            messages.append(problem.message);
        QCOMPARE(messages.join('\n'), QString());
    }

    void wrongWayEndsAsItsFirstLineSays_data() { addWrongWays(); }
    void wrongWayEndsAsItsFirstLineSays()
    {
        const QFETCH(QString, example);
        const QFETCH(QString, path);
        const auto firstLine = QRegularExpression("^# Ends at (.+) with (.+)").match(QString::fromUtf8(bytesOf(path)));
        QVERIFY2(firstLine.hasMatch(), "The first line must be: # Ends at LEVEL,X,Y with ID STATE, ID STATE");

        const World world(dungeonOf(example));
        const GameState state = stateAfter(world, valueOrAbort(loadScript(path)));
        QCOMPARE(nameOf(state.outcome), "playing");
        QCOMPARE(describe(world.dungeon(), state.party.pose.place), firstLine.captured(1));
        const QMap<QString, QString> words = stateWords(world, state);
        for (const QString& expected : firstLine.captured(2).split(", ")) {
            const QString id = expected.section(' ', 0, 0);
            QCOMPARE(id + ' ' + words.value(id), expected);
        }
    }

    void wrongWayWinsButForThePuzzle_data() { addWrongWays(); }
    void wrongWayWinsButForThePuzzle()
    {
        const QFETCH(QString, example);
        const QFETCH(QString, path);
        const Script script = valueOrAbort(loadScript(path));
        const auto isWon = [&](const Dungeon& dungeon) {
            return stateAfter(World(dungeon), script).outcome == Outcome::Won;
        };
        QVERIFY(std::ranges::any_of(disarmed(dungeonOf(example)), isWon));
    }

    void everyExampleHasWrongWaysAndIsInTheManual()
    {
        QCOMPARE(wrongWaysFolder().entryList(QDir::Dirs | QDir::NoDotAndDotDot), exampleNames());
        const QString manual = QString::fromUtf8(bytesOf(sourcePath("docs/examples.md")));
        for (const QString& example : exampleNames()) {
            QVERIFY2(!wrongWaysOf(example).isEmpty(), qPrintable(example));
            QVERIFY2(manual.contains(example + ".dungeon"), qPrintable(example));
        }
    }

    void everyTileWallAndDeviceIsShown()
    {
        // A Portrait is no decoration: a dungeon that has one starts without the default party.
        QSet<QString> shown{"Portrait"};
        for (const QString& example : exampleNames())
            shown += typeNamesIn(dungeonOf(example));
        const Catalogs& catalogs = builtInCatalogs();
        const QStringList missing =
            namesNotIn(shown, catalogs.tiles) + namesNotIn(shown, catalogs.walls) + namesNotIn(shown, catalogs.devices);
        QCOMPARE(missing.join(", "), QString());
    }

private:
    const ArtLibrary m_art{dataFolder()};
};

const Registered<ExamplesTest> examplesTest;

} // namespace dm::test

#include "ExamplesTest.moc"
