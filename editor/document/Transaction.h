#pragma once

#include "editor/document/Document.h"

#include <QCoreApplication>
#include <set>

namespace dm::editor {

/// A scope in which a document is edited. What is done in it becomes one undo step, or none if it comes to nothing.
/// Whatever the edit, an id that goes takes its links along, and an alcove that goes drops its items.
class Transaction {
    Q_DECLARE_TR_FUNCTIONS(Transaction)

public:
    /// `text` follows "Undo" in the menu.
    Transaction(Document& document, QString text);
    ~Transaction();
    Q_DISABLE_COPY_MOVE(Transaction)

    const Dungeon& dungeon() const { return m_document.dungeon(); }
    const IdIndex& ids() const { return m_document.ids(); }
    Cell cell(Place place) const { return cellAt(dungeon().levels[place.level], place.tile); }

    void apply(Change change);
    /// For an edit of that weight, as in Weight.h. A large one is made on a copy, as Document::runLong() work, and
    /// taken over when it is done. So it may be left at any change that it applies, and must touch no widget.
    void applyLarge(qint64 weight, const std::function<void(Transaction&)>& edit);
    /// The same for an edit that looks at the whole dungeon, as one that adds, moves or replaces a level does.
    void applySweeping(const std::function<void(Transaction&)>& edit, qint64 extraWeight = 0);
    /// The same for an edit of each of some objects, in their order.
    void applyToEach(const QList<ObjectRef>& objects, const std::function<void(Transaction&, const ObjectRef&)>& edit);
    /// For work that only reads, as in Document::runWeighed().
    bool runWeighed(qint64 weight, const QString& label, const std::function<void()>& work) const
    {
        return m_document.runWeighed(weight, label, work);
    }
    /// Whether the author has cancelled such an edit, which then changed nothing.
    bool wasCancelled() const { return m_wasCancelled; }
    /// Takes the levels, start, wires and name of another dungeon with the same catalogs.
    void become(const Dungeon& other);
    /// These ignore a place outside its level, so that a brush may run over the edge.
    void setCell(Place place, Cell cell);
    void setFace(FacePlace place, Face face);

    const Selection& selection() const { return m_view.selection; }
    std::optional<ObjectRef> selectedObject() const { return m_view.selection.sole(); }
    void setSelection(Selection selection) { m_view.selection = std::move(selection); }
    void select(const std::optional<ObjectRef>& object) { setSelection(Selection::of(object)); }
    int currentLevel() const { return m_view.level; }
    void showLevel(int level) { m_view = {level, {}}; }
    /// Tells the author why the edit did less, or more, than it was asked to.
    void notify(const QString& text);
    /// Tells the author that these went, along with all that the edit has taken so far.
    void notifyRemoved(const QStringList& names);

    /// Shows the views what has been done so far. The end of the scope does this too.
    void publish();
    /// Takes back what has been done so far.
    void rollBack();

private:
    void countIds(const Change& change);
    void saveAllLevels();
    void dropLostLinks();
    void takeOver(Document& stage, std::vector<Change> oldValues, const ChangeEvent& difference);
    void record();

    Document& m_document;
    QString m_text;
    Document::View m_viewBefore;
    Document::View m_view;
    std::vector<Change> m_oldValues;
    std::set<std::pair<size_t, Place>> m_touched; ///< The parts that have their old value saved.
    bool m_hasMovedLevels = false;
    bool m_hasAllLevels = false; ///< Its first old value is every level, so no tile needs one of its own.
    bool m_wasCancelled = false;
    IdCensus m_idsBefore; ///< Of the tiles and levels that it has touched.
    QStringList m_removed;
    QString m_notice;
    ChangeEvent m_unpublished;
};

} // namespace dm::editor
