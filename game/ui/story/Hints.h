#pragma once

#include "game/prover/BackgroundProof.h"
#include "game/save/Game.h"

#include <QCoreApplication>
#include <QTimer>

namespace dm {

/// Tells the player what to try next: vaguely at first, and exactly when asked about the same step again.
class Hints {
    Q_DECLARE_TR_FUNCTIONS(Hints)

public:
    explicit Hints(std::function<void(const QString&)> tell);

    /// The answer comes later, while play goes on.
    void ask(const Game& game);
    /// For another game.
    void forget();

private:
    QString answerFrom(const prover::Proof& proof, const Game& game);

    std::function<void(const QString&)> m_tell;
    std::optional<std::pair<prover::Feat::Kind, Place>> m_lastHinted;
    QTimer m_delay; ///< Until the player is told that it takes a while.
    std::unique_ptr<prover::BackgroundProof> m_search;
};

} // namespace dm
