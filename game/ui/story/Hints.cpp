#include "game/ui/story/Hints.h"

#include "game/prover/Wording.h"

namespace dm {

Hints::Hints(std::function<void(const QString&)> tell) : m_tell(std::move(tell))
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(300);
    m_delay.callOnTimeout([this] { m_tell(tr("You think it over…")); });
}

void Hints::ask(const Game& game)
{
    constexpr prover::Budget budget{.milliseconds = 20'000, .bytes = 512 << 20};
    if (!game.world().dungeon().hasHints) {
        m_tell(tr("This dungeon gives no hints."));
    } else if (!m_search || !m_search->isRunning()) {
        m_delay.start();
        m_search = std::make_unique<prover::BackgroundProof>(game.bundle.world, game.state, budget,
                                                             prover::Question::CanItBeWon,
                                                             [this, game](const prover::Proof& proof) {
                                                                 m_delay.stop();
                                                                 m_tell(answerFrom(proof, game));
                                                             });
    }
}

void Hints::forget()
{
    m_search.reset();
    m_delay.stop();
    m_lastHinted.reset();
}

QString Hints::answerFrom(const prover::Proof& proof, const Game& game)
{
    if (proof.verdict == prover::Finding::Unwinnable)
        return tr("This game can no longer be won. Load an earlier one.");
    const QList<prover::Feat> feats = proof.route.value_or(prover::Walkthrough()).feats;
    if (feats.isEmpty())
        return tr("Nothing comes to mind.");
    const prover::Feat& next = *std::find_if(feats.begin(), feats.end() - 1, std::mem_fn(&prover::Feat::isNotable));
    const std::pair step(next.kind, next.place);
    if (std::exchange(m_lastHinted, step) == step)
        return prover::exactHint(game.world(), next, game.state.party.pose.place);
    return tr("%1 Ask again for more.").arg(prover::vagueHint(next));
}

} // namespace dm
