#pragma once

#include "common/check/Survey.h"
#include "editor/document/Document.h"

namespace dm::editor {

/// A document's problems. After an edit it looks again only at the tiles around it, and at what links join them to.
class LiveCheck : public QObject {
    Q_OBJECT

public:
    LiveCheck(const Document& document, const ArtLibrary& art);

    /// Takes in the edits since it last did. Returns whether the problems are different.
    bool catchUp();
    /// In order of place. A fix among them is good for its label alone: apply the one from fixFor().
    QList<Problem> problems() const;
    /// Nothing if the problem has gone.
    std::optional<Fix> fixFor(const Problem& problem) const;
    /// How often it has had to look at everything.
    int fullChecks() const { return m_fullChecks; }

private:
    using Places = std::set<Place>;

    void note(const ChangeEvent& event);
    void checkAll();
    /// Returns whether the problems are different, or nothing if the edits reach too far to tell.
    std::optional<bool> checkAround();
    bool touchesLooseWires() const;
    /// With the tiles beside them, and those that their stairs and pits may meet.
    Places around(const Places& places) const;
    /// With all that wires, ids and falls join them to, however indirectly.
    Excerpt linkedTo(Places places) const;
    void takeStock(const Survey& survey, const Places& places);

    const Document& m_document;
    const ArtLibrary& m_art;

    bool m_needsAll = true;
    Places m_changed;
    QSet<QString> m_changedIds;

    QMap<std::optional<Place>, QList<Problem>> m_problems;
    Places m_mirrors;
    Place m_start;
    bool m_hasLooseWires = false;
    QMap<Place, Supply> m_stock;
    Supply m_totalStock;
    Supply m_supply;
    Supply m_demand;
    int m_fullChecks = 0;
};

} // namespace dm::editor
