#include "game/ui/story/Hints.h"

#include "common/base/Discard.h"
#include "game/prover/Wording.h"

namespace dm {
namespace {

int firstUnseenLevel(const Game& game)
{
    int deepest = game.state.party.pose.place.level;
    for (const Place place : game.chart.tiles.keys())
        deepest = std::max(deepest, place.level);
    return deepest + 1;
}

} // namespace

Hints::Hints(std::function<void(const QString&)> tell, int patience) : m_tell(std::move(tell)), m_patience(patience)
{
    m_retry.setSingleShot(true);
    m_retry.callOnTimeout([this] { search(*m_retried); });
    m_delay.setSingleShot(true);
    m_delay.setInterval(300);
    m_delay.callOnTimeout([this] { m_tell(tr("You think it over… (ask again to stop)")); });
}

void Hints::ask(const Game& game)
{
    if (!game.world().dungeon().hasHints) {
        m_tell(tr("This dungeon gives no hints."));
    } else if (m_isThinking) {
        m_search->cancel();
        stopThinking();
        m_tell(tr("You put it out of your mind."));
    } else {
        m_isThinking = true;
        m_delay.start();
        search(game);
    }
}

void Hints::search(const Game& game)
{
    const int newLevel = firstUnseenLevel(game);
    const bool isLast = !m_looksToEnd || newLevel >= game.world().dungeon().levels.size();
    m_search = nullptr;
    m_search = std::make_unique<prover::BackgroundProof>(
        game.bundle.world, game.state, prover::Budget{.milliseconds = isLast ? 20'000 : m_patience, .bytes = 512 << 20},
        m_looksToEnd ? prover::Question::canItBeWon() : prover::Question::canItComeTo(newLevel),
        [this, asked = makeDiscardable<const Game>(game), isLast](const prover::Proof& proof) {
            if (!m_isThinking)
                return;
            if (!isLast && std::ranges::count(proof.doubts, prover::Doubt::OutOfTime, &prover::Doubt::kind) > 0) {
                m_looksToEnd = false;
                m_retried = *asked;
                m_retry.start();
                return;
            }
            stopThinking();
            m_tell(answerFrom(proof, *asked));
        });
}

void Hints::stopThinking()
{
    m_isThinking = false;
    m_retry.stop();
    m_delay.stop();
    m_retried.reset();
}

void Hints::forget()
{
    m_search.reset();
    stopThinking();
    m_lastHinted.reset();
    m_looksToEnd = true;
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
