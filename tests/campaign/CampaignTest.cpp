#include "common/base/Files.h"
#include "common/check/Check.h"
#include "common/io/DungeonFile.h"
#include "game/prover/Prover.h"
#include "tests/campaign/bot/Bot.h"
#include "tests/support/Fixtures.h"
#include "tests/support/StateAfter.h"
#include "tests/support/TestSuite.h"

#include <QTest>

namespace dm::test {

class CampaignTest : public QObject {
    Q_OBJECT

    static constexpr int seeds = 20;

    static QString dungeonPath() { return dataFolder() + "/dungeons/campaign.dungeon"; }
    static QString scriptPath() { return dataFolder() + "/dungeons/campaign.script"; }

    bot::Itinerary itinerary() const { return {*m_world, m_proof.route.value_or(prover::Walkthrough()).script}; }

    Outcome outcomeOf(const Script& script) const { return stateAfter(*m_world, script).outcome; }

    QString whereEnded(const bot::Record& record) const
    {
        const Place place = record.end.party.pose.place;
        return QString("%1 %2,%3").arg(m_world->dungeon().levels[place.level].name).arg(place.tile.x).arg(place.tile.y);
    }

    std::unique_ptr<World> m_world;
    prover::Proof m_proof;

private slots:
    void initTestCase()
    {
        const Result<Dungeon> dungeon = loadDungeon(dungeonPath(), builtInCatalogs());
        QVERIFY(dungeon);
        m_world = std::make_unique<World>(*dungeon);
        m_proof = prover::prove(*m_world, {.milliseconds = 600000});
    }

    void itCannotBeLostForGood()
    {
        QCOMPARE(m_proof.verdict, prover::Finding::Safe);
        QCOMPARE(m_world->dungeon().levels.size(), 8);
    }

    void checkFindsNothingButAPictureThatIsMissing()
    {
        const ArtLibrary art(dataFolder());
        QVERIFY(checkDungeon(m_world->dungeon(), art).isEmpty());
        const QString path = dungeonPath();
        const QByteArray misspelt = writeDungeon(m_world->dungeon(), path).replace("Picture_Dawn", "Picture_Down");
        const QList<Problem> problems = checkDungeon(*readDungeon(misspelt, path, builtInCatalogs()), art);
        QCOMPARE(problems.size(), 1);
        QVERIFY(problems.first().message.contains("Picture_Down"));
    }

    void everyLevelHasSecretsThatCanBeReached()
    {
        QList<int> secrets(m_world->dungeon().levels.size());
        for (const Mechanism& mechanism : m_world->mechanisms()) {
            if (const auto* area = mechanism.as<Sensor>(); area && area->isSecret) {
                QVERIFY(m_proof.reached.contains(mechanism.site.place));
                ++secrets[mechanism.site.place.level];
            }
        }
        QVERIFY(std::ranges::min(secrets) >= 2);
    }

    void itHasEveryMonsterChampionAndWallSet()
    {
        const Catalogs& catalogs = m_world->dungeon().catalogs;
        const GameState start = m_world->newGame();
        QSet<int> monsters;
        QSet<int> champions;
        QSet<QString> wallSets;
        for (const Group& group : start.monsters.groups())
            monsters.insert(group.type.index);
        for (const Mechanism& mechanism : m_world->mechanisms()) {
            if (const auto* spawner = mechanism.as<MonsterSpawner>())
                monsters.insert(spawner->monster.value_or(MonsterId()).index);
            if (const auto* mirror = mechanism.as<Portrait>())
                champions.insert(mirror->champion.value_or(ChampionId()).index);
        }
        for (const Level& level : m_world->dungeon().levels)
            wallSets.insert(level.wallSet);
        QCOMPARE(monsters.size(), catalogs.monsters.types().size());
        QCOMPARE(champions.size(), catalogs.champions.types().size());
        QCOMPARE(wallSets.size(), catalogs.wallSets.types().size());
    }

    /// DM_UPDATE_SCRIPT keeps what it writes.
    void theBotWritesAScriptThatWins()
    {
        const bot::Itinerary route = itinerary();
        bot::Record record;
        for (quint64 party = 1; party <= seeds && record.end.outcome != Outcome::Won; ++party)
            record = bot::play(*m_world, route, {.partySeed = party});
        QCOMPARE(outcomeOf(record.script), Outcome::Won);
        if (qEnvironmentVariableIsSet("DM_UPDATE_SCRIPT"))
            QVERIFY(writeFile(scriptPath(), writeScript(record.script)));
    }

    void itsScriptWinsUnderTheFullRules()
    {
        const Result<Script> script = loadScript(scriptPath());
        QVERIFY(script);
        for (const Command& command : *script)
            QCOMPARE(command.difficulty, Difficulty::Normal);
        QVERIFY2(outcomeOf(*script) == Outcome::Won, "If a rule has changed, run this again with DM_UPDATE_SCRIPT=1.");
    }

    void itIsBalanced_data()
    {
        QTest::addColumn<Difficulty>("difficulty");
        QTest::addColumn<bot::Style>("style");
        QTest::addColumn<int>("fewestWins");
        QTest::addColumn<int>("mostWins");
        QTest::newRow("easy") << Difficulty::Easy << bot::Style::Thorough << 18 << seeds;
        QTest::newRow("normal") << Difficulty::Normal << bot::Style::Thorough << 11 << 19;
        QTest::newRow("hard") << Difficulty::Hard << bot::Style::Thorough << 0 << 5;
        QTest::newRow("running on normal") << Difficulty::Normal << bot::Style::Running << 0 << 0;
    }
    /// It prints the rows of the table in docs/campaign.md.
    void itIsBalanced()
    {
        QFETCH(const Difficulty, difficulty);
        QFETCH(const bot::Style, style);
        QFETCH(const int, fewestWins);
        QFETCH(const int, mostWins);
        const bot::Itinerary route = itinerary();
        int wins = 0;
        qint64 ticks = 0;
        QMap<int, int> deaths;
        QMap<int, int> damage;
        for (quint64 seed = 1; seed <= seeds; ++seed) {
            const bot::Record record = bot::play(*m_world, route, {difficulty, style, seed, seed});
            QVERIFY2(record.end.outcome != Outcome::Playing,
                     qPrintable(QString("seed %1, %2: %3").arg(seed).arg(whereEnded(record), record.trouble)));
            ticks += record.end.outcome == Outcome::Won ? record.end.tick : 0;
            ++(record.end.outcome == Outcome::Won ? wins : deaths[record.end.party.pose.place.level]);
            for (const auto& [level, points] : record.damageTaken.asKeyValueRange())
                damage[level] += points;
        }
        QStringList ends;
        for (const auto& [level, count] : deaths.asKeyValueRange())
            ends << QString("%1 on level %2").arg(count).arg(level + 1);
        QStringList wounds;
        for (const int points : std::as_const(damage))
            wounds << QString::number(points / seeds);
        qInfo("| %d | %s | %lld | %s |", wins, qPrintable(ends.join(", ")),
              ticks / std::max(wins, 1) / 60 / ticksPerSecond, qPrintable(wounds.join(", ")));
        QVERIFY(wins >= fewestWins && wins <= mostWins);
    }
};

const Registered<CampaignTest> campaignTest;

} // namespace dm::test

#include "CampaignTest.moc"
