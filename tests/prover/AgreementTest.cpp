#include "game/prover/Prover.h"
#include "game/prover/Wording.h"
#include "tests/prover/Oracle.h"
#include "tests/prover/SmallDungeon.h"
#include "tests/support/TestSuite.h"

#include <QTest>

namespace dm::test {

class AgreementTest : public QObject {
    Q_OBJECT

private slots:
    /// DM_SEEDS asks for more dungeons, and DM_STATES for larger ones.
    void theProverAgreesWithAnExhaustiveSearch()
    {
        const int wanted = std::max(qEnvironmentVariableIntValue("DM_SEEDS"), 1000);
        const int mostStates = std::max(qEnvironmentVariableIntValue("DM_STATES"), 3000);
        QMap<prover::Finding, int> counts;
        QStringList faults;
        quint32 seed = 0;
        for (int compared = 0; compared < wanted; ++seed) {
            const World world(smallDungeon(seed));
            const std::optional<prover::Finding> truth = searchExhaustively(world, world.newGame(), mostStates);
            if (!truth)
                continue;
            ++compared;
            ++counts[*truth];
            const prover::Proof proof = prover::prove(world);
            if (proof.verdict == *truth)
                continue;
            faults << QString("seed %1 is %2, not %3").arg(seed).arg(nameOf(*truth), nameOf(proof.verdict));
            for (const prover::Doubt& doubt : proof.doubts)
                faults.last() += ' ' + prover::describe(world, doubt);
        }
        qInfo().nospace() << "Of " << seed << " dungeons, safe, losable and unwinnable: " << counts.values();
        QCOMPARE(faults.join('\n'), "");
        QCOMPARE(counts.size(), 3);
        QVERIFY(std::ranges::min(counts) > wanted / 6);
    }
};

const Registered<AgreementTest> agreementTest;

} // namespace dm::test

#include "AgreementTest.moc"
