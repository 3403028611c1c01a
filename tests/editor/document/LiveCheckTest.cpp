#include "editor/document/LiveCheck.h"
#include "editor/document/edits/TerrainEdits.h"
#include "editor/document/edits/ThingEdits.h"
#include "editor/ui/map/Links.h"
#include "tests/editor/Monkey.h"
#include "tests/support/RandomDungeon.h"
#include "tests/support/TestSuite.h"

namespace dm::test {
namespace {

constexpr qsizetype plenty = 1'000'000;

/// Errors first.
QStringList linesOf(QList<Problem> problems)
{
    std::ranges::stable_partition(problems, [](const Problem& problem) { return problem.severity == Severity::Error; });
    QStringList lines;
    for (const Problem& problem : std::as_const(problems)) {
        const Place place = problem.place.value_or(Place{-1, {}});
        lines.append(QString("%1 %2,%3 %4 %5 %6 %7")
                         .arg(place.level)
                         .arg(place.tile.x)
                         .arg(place.tile.y)
                         .arg(problem.severity == Severity::Error)
                         .arg(problem.fix.has_value())
                         .arg(problem.rule, problem.message));
    }
    return lines;
}

Place anyPlace(Monkey& monkey)
{
    const Dungeon& dungeon = monkey.bench.dungeon();
    const int level = monkey.roll(dungeon.levels.size());
    return {level, {monkey.roll(dungeon.levels[level].width()), monkey.roll(dungeon.levels[level].height())}};
}

/// Copies one tile over another or clears it, with no care for doors or ids, as no tool would.
void vandalise(Monkey& monkey)
{
    Transaction edit(monkey.bench.document, {});
    const Cell cell = monkey.roll(3) == 0 ? Cell() : edit.cell(anyPlace(monkey));
    edit.apply(CellChange{anyPlace(monkey), cell});
}

} // namespace

class LiveCheckTest : public QObject {
    Q_OBJECT

private slots:
    void afterAnyEditItAgreesWithAFullCheck_data()
    {
        QTest::addColumn<Dungeon>("dungeon");
        const int seeds = qEnvironmentVariableIsSet("DM_SEEDS") ? qEnvironmentVariableIntValue("DM_SEEDS") : 6;
        for (int seed = 1; seed <= seeds; ++seed)
            QTest::addRow("random %d", seed) << randomDungeon(builtInCatalogs(), static_cast<quint32>(seed));
        for (const QFileInfo& file : QDir(dataFolder() + "/dungeons/examples").entryInfoList({"*.dungeon"}))
            QTest::newRow(qPrintable(file.baseName())) << *loadDungeon(file.filePath(), builtInCatalogs());
    }

    void afterAnyEditItAgreesWithAFullCheck()
    {
        QFETCH(const Dungeon, dungeon);
        Bench bench(dungeon);
        Monkey monkey{bench, QRandomGenerator(static_cast<quint32>(bytesOf(dungeon).size()))};
        LiveCheck check(bench.document, m_art);
        Links links = linksOf(bench.document);
        connect(&bench.document, &Document::changed, &check,
                [&](const ChangeEvent& event) { links.follow(bench.document, event); });
        QStringList shown;
        for (int turn = 0; turn < 60; ++turn) {
            const int level = bench.document.currentLevel();
            if (const int choice = monkey.roll(10); choice < 3)
                vandalise(monkey);
            else if (choice == 3)
                bench.document.undo();
            else if (choice < 6)
                monkey.rearrange();
            else
                monkey.paint();
            if (check.catchUp() == LiveCheck::Outcome::Different)
                shown = linesOf(check.firstProblems(plenty));
            QCOMPARE(shown, linesOf(checkDungeon(bench.dungeon(), m_art)));

            const Links all = linksOf(bench.document);
            if (level == bench.document.currentLevel()) {
                QVERIFY(std::ranges::is_permutation(links.arrows, all.arrows));
                QVERIFY(std::ranges::is_permutation(links.areas, all.areas));
            }
            if (monkey.roll(10) == 0)
                bench.document.setCurrentLevel(anyPlace(monkey).level);
            links = linksOf(bench.document);
        }
    }

    void onlyTheFirstKeyMakesItLookEverywhere()
    {
        Bench bench(dungeonOf({"+-+-+-+-+-+-+", "|. . . . . .|", "+-+-+-+-+-+-+"}, R"(
            <wall x="0" y="0" side="north" type="Lock"><param name="Key">Gold Key</param></wall>)"));
        LiveCheck check(bench.document, m_art);
        check.catchUp();
        QCOMPARE(check.firstProblems(plenty).size(), 1);
        const auto fullChecksAfter = [&](const QString& item) {
            bench.stroke(Swatch{Shelf::Items, item}, {at(5, 0)});
            check.catchUp();
            return check.fullChecks();
        };
        QCOMPARE(fullChecksAfter("Sword"), 1);
        QCOMPARE(fullChecksAfter("Gold Key"), 2);
        QCOMPARE(fullChecksAfter("Gold Key"), 2);
        QCOMPARE(check.firstProblems(plenty).size(), 0);
    }

private:
    ArtLibrary m_art{dataFolder()};
};

const Registered<LiveCheckTest> liveCheckTest;

} // namespace dm::test

#include "LiveCheckTest.moc"
