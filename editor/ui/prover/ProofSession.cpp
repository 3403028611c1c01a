#include "editor/ui/prover/ProofSession.h"

#include "common/base/Discard.h"

namespace dm::editor {

ProofSession::ProofSession(Document& document, QObject* parent) : QObject(parent), m_document(document)
{
    connect(&document, &Document::changed, this, &ProofSession::follow);
    connect(&document, &Document::replaced, this, &ProofSession::clear);
}

void ProofSession::follow(const ChangeEvent& event)
{
    // Its places would be wrong.
    if (event.levels)
        clear();
    else if (m_world && !std::exchange(m_isStale, true))
        emit changed();
}

void ProofSession::start()
{
    m_document.settle();
    std::shared_ptr<const World> made;
    GameState first;
    const auto prepare = [&] {
        made = makeDiscardable<const World>(m_document.dungeon());
        first = made->newGame();
    };
    if (!m_document.runLong(tr("Starting the proof…"), prepare))
        return;
    clear();
    m_world = made;
    const auto accept = [this](const prover::Proof& proof) {
        m_proof = std::make_unique<prover::Proof>(proof);
        show(proof.trap ? Shown::Trap : Shown::Route);
    };
    // The author can cancel it, so it has time enough.
    constexpr prover::Budget budget{.milliseconds = 600'000};
    m_search =
        std::make_unique<prover::BackgroundProof>(m_world, first, budget, prover::Question::canItBeLost(), accept);
    emit changed();
}

void ProofSession::cancel()
{
    if (m_search)
        m_search->cancel();
}

void ProofSession::clear()
{
    m_search.reset();
    m_proof.reset();
    m_isStale = false;
    if (const std::shared_ptr<const World> old = std::exchange(m_world, nullptr))
        emit changed();
}

const prover::Progress* ProofSession::progress() const
{
    return m_search && m_search->isRunning() ? &m_search->progress() : nullptr;
}

void ProofSession::show(Shown shown)
{
    m_shown = shown;
    emit changed();
}

const prover::Walkthrough* ProofSession::walkthrough() const
{
    if (!m_proof || m_shown == Shown::Nothing)
        return nullptr;
    const std::optional<prover::Walkthrough>& chosen = m_shown == Shown::Trap ? m_proof->trap : m_proof->route;
    return chosen ? &*chosen : nullptr;
}

QList<prover::Feat> ProofSession::steps() const
{
    QList<prover::Feat> steps;
    if (const prover::Walkthrough* shown = walkthrough()) {
        for (const prover::Feat& feat : shown->feats) {
            if (feat.isNotable() || &feat == &shown->feats.last())
                steps.append(feat);
        }
    }
    return steps;
}

} // namespace dm::editor
