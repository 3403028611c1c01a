#pragma once

#include "editor/document/Document.h"
#include "game/prover/BackgroundProof.h"

namespace dm::editor {

/// The latest proof of a document, and the search for the next. It works on a copy, so editing can go on.
class ProofSession : public QObject {
    Q_OBJECT

public:
    enum class Shown : std::uint8_t { Nothing, Route, Trap };

    ProofSession(Document& document, QObject* parent);

    void start();
    void cancel();
    /// Takes the proof off the map and out of the panels.
    void clear();
    /// Null unless a search is running.
    const prover::Progress* progress() const;

    /// Null if there is none. Its places are those of world().
    const prover::Proof* proof() const { return m_proof.get(); }
    const World& world() const { return *m_world; }
    /// Whether the dungeon has been edited since the search began.
    bool isStale() const { return m_isStale; }

    Shown shown() const { return m_shown; }
    void show(Shown shown);
    /// The one that is shown. Null for none.
    const prover::Walkthrough* walkthrough() const;
    /// Its feats that are worth a number: the notable ones, and a trap's last.
    QList<prover::Feat> steps() const;

signals:
    void changed();

private:
    void follow(const ChangeEvent& event);

    Document& m_document;
    std::shared_ptr<const World> m_world;
    std::unique_ptr<const prover::Proof> m_proof;
    Shown m_shown = Shown::Nothing;
    bool m_isStale = false;
    std::unique_ptr<prover::BackgroundProof> m_search;
};

} // namespace dm::editor
