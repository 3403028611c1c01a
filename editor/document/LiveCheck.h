#pragma once

#include "common/check/Survey.h"
#include "editor/document/Document.h"
#include "editor/document/parts/Background.h"

namespace dm::editor {

/// A document's problems. After an edit it looks again only at the tiles around it, and at what links join them to.
class LiveCheck : public QObject {
    Q_OBJECT

public:
    enum class Outcome : std::uint8_t { Same, Different, Pending };

    LiveCheck(Document& document, const ArtLibrary& art);

    /// Takes in the edits since it last did, and tells what that made of the problems. The whole of a large dungeon is
    /// checked on another thread: until then it is Pending, the problems are out of date, and it must be asked again.
    Outcome catchUp();
    /// Of the check that is pending.
    int percent() const { return m_background ? m_background->percent() : 0; }
    /// Errors first, and otherwise in order of place. A fix among them is good for its label alone: apply the one from
    /// fixFor().
    QList<Problem> firstProblems(qsizetype most) const;
    qsizetype count(Severity severity) const;
    /// Nothing if the problem has gone, or the author cancels.
    std::optional<Fix> fixFor(const Problem& problem) const;
    /// How often it has had to look at everything.
    int fullChecks() const { return m_fullChecks; }

private:
    using Places = std::set<Place>;

    struct Whole {
        Survey survey; ///< Without its problems.
        QMap<std::optional<Place>, QList<Problem>> problems;
        Supply totalStock;
        Places mirrors;
        bool hasLooseWires = false;
    };

    static Whole surveyWhole(const Dungeon& dungeon, const ArtLibrary& art);

    void note(const ChangeEvent& event);
    void forgetEdits();
    Outcome checkAll();
    void take(Whole whole);
    /// Returns whether the problems are different, or nothing if the edits reach too far to tell.
    std::optional<bool> checkAround();
    bool touchesLooseWires() const;
    /// With the tiles beside them, and those that their stairs and pits may meet.
    Places around(const Places& places) const;
    /// With all that wires, ids and falls join them to, however indirectly.
    Excerpt linkedTo(Places places) const;
    void takeDemand(const Survey& survey);
    void takeStock(const Survey& survey, const Places& places);

    Document& m_document;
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
    std::unique_ptr<Background<Whole>> m_background;
};

} // namespace dm::editor
