#include "game/prover/sets/Moves.h"
#include "tests/support/TestSuite.h"

#include <QRandomGenerator>
#include <QTest>

namespace dm::test {

class StateSetsTest : public QObject {
    Q_OBJECT

    static constexpr int tokens = 4;
    static constexpr int variables = 10;

    static prover::Clauses randomMove(QRandomGenerator& random)
    {
        prover::Clauses move;
        const int from = random.bounded(tokens);
        move[from] = {from, 1, 1, -1};
        ++move[random.bounded(tokens)].add;
        for (int clauses = random.bounded(3); clauses > 0; --clauses) {
            const int variable = random.bounded(tokens, variables);
            const int least = random.bounded(2);
            const int most = least + random.bounded(2);
            move[variable] = {variable, least, most, random.bounded(-least, 3 - most)};
        }
        return move;
    }

    /// One state at a time.
    static QList<prover::Valuation> reachedFrom(const prover::Valuation& start, const QList<prover::Clauses>& moves,
                                                prover::StateSets& sets)
    {
        QList<prover::Valuation> states{start};
        QSet<prover::StateSet> seen{sets.only(start)};
        for (qsizetype next = 0; next < states.size(); ++next) {
            for (const prover::Clauses& move : moves) {
                prover::Valuation state = states[next];
                if (!move.holdIn(state))
                    continue;
                move.applyTo(state);
                if (!seen.contains(sets.only(state))) {
                    seen.insert(sets.only(state));
                    states.append(state);
                }
            }
        }
        return states;
    }

private slots:
    void closuresHoldWhatSingleMovesReach()
    {
        for (quint32 seed = 0; seed < 100; ++seed) {
            QRandomGenerator random(seed);
            prover::Progress progress;
            prover::Watch watch({}, progress);
            prover::StateSets sets(watch);
            prover::Moves moves(sets);
            for (int token = 0; token < tokens; ++token)
                sets.markAsToken(token);
            prover::Valuation start;
            start.set(0, 1);
            prover::StateSet all = sets.only(start);
            QList<prover::Clauses> known;
            while (known.size() < 14) {
                moves.add(known.emplace_back(randomMove(random)));
                all = moves.closure(all);
            }
            const QList<prover::Valuation> states = reachedFrom(start, known, sets);
            QCOMPARE(sets.count(all), states.size());
            const prover::StateSet goal = sets.only(states.last());
            const prover::StateSet before = moves.closureBack(goal, all);
            for (const prover::Valuation& state : states) {
                QVERIFY(sets.contains(all, state));
                QCOMPARE(sets.contains(before, state), sets.common(moves.closure(sets.only(state)), goal) == goal);
            }
        }
    }
};

const Registered<StateSetsTest> stateSetsTest;

} // namespace dm::test

#include "StateSetsTest.moc"
