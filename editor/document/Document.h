#pragma once

#include "editor/document/Change.h"
#include "editor/document/parts/Ids.h"
#include "editor/document/parts/Selection.h"

#include <QUndoStack>

namespace dm::editor {

struct Retyped;

/// The open dungeon with its path, its history and what is selected in it. Only a Transaction changes the dungeon.
class Document : public QObject {
    Q_OBJECT

public:
    /// Runs work on another thread, where the author can watch and cancel it. Returns whether it was left to finish.
    using Waiter = std::function<bool(const QString& label, const std::function<void()>& work)>;

    explicit Document(IndexedDungeon source, QString path = {});
    ~Document() override;

    const Dungeon& dungeon() const { return m_dungeon; }
    const IdIndex& ids() const { return m_ids; }
    /// Empty until it is first saved.
    const QString& path() const { return m_path; }
    bool isModified() const { return !m_history.isClean(); }
    const QUndoStack& history() const { return m_history; }
    /// The size of its steps, without the texts, things and levels that they point to.
    qsizetype historyBytes() const;

    /// Starts again with another dungeon and no history.
    void replace(IndexedDungeon source, QString path);
    /// A `name` renames the dungeon as it is saved. False if cancelled. Unless it is true, the document is as it was.
    /// Catalogs that came with the program are copied beside the file, and are the dungeon's from then on.
    Result<bool> saveAs(const QString& path, const QString& name = {});
    /// These are false if cancelled.
    bool undo();
    bool redo();
    /// Undoes or redoes until that many steps of the history are in effect.
    bool goToStep(int count);
    /// For work that is in no file, such as what was recovered.
    void markModified();
    /// Takes catalogs that were read again, in which every type id means what it did. It is no step of the history.
    void setCatalogs(Catalogs catalogs);
    /// The same, with what they have made of its dungeon already.
    void takeRetyped(Retyped retyped);

    /// With none, long work simply runs on the calling thread.
    void setWaiter(Waiter waiter) { m_waiter = std::move(waiter); }
    /// For work that may take long. The window is painted meanwhile, so the work must change only what is its own.
    /// Returns whether it was left to finish.
    bool runLong(const QString& label, const std::function<void()>& work);
    /// The same, but on this thread if its weight, as in Weight.h, makes it a moment's work.
    bool runWeighed(qint64 weight, const QString& label, const std::function<void()>& work);
    /// During such work. Timers still fire, and must leave the document alone.
    bool isBusy() const { return m_isBusy; }

    /// Has work in progress, such as a stroke or a half-typed value, entered into the history.
    void settle();

    int currentLevel() const { return m_view.level; }
    void setCurrentLevel(int level);
    /// Always of what exists, on the current level, and in reading order.
    const Selection& selection() const { return m_view.selection; }
    std::optional<ObjectRef> selectedObject() const { return m_view.selection.sole(); }
    /// These go to the level of the objects.
    void setSelection(const Selection& selection);
    void select(const std::optional<ObjectRef>& object) { setSelection(Selection::of(object)); }

signals:
    void replaced();
    void saved();
    void changed(const dm::editor::ChangeEvent& event);
    /// The path, the modified flag, or what can be undone.
    void historyChanged();
    void currentLevelChanged();
    void selectionChanged();
    /// Why an edit did less, or more, than it was asked to.
    void noticed(const QString& text);
    void settling();

private:
    friend class Transaction;
    class Step;

    struct View {
        int level = 0;
        Selection selection;
    };

    /// What a step of the history holds: the other value of each part that its edit touched.
    struct OtherValues {
        std::vector<Change> changes; ///< In the order in which they were last applied.
        int catalogsVersion = 0;     ///< Under which they were typed.
    };

    /// A copy with no history, for long work to change.
    Document(const Document& original, View view);

    /// As goToStep(), as one change.
    bool leapTo(int count);
    const Step& stepAt(int index) const;
    /// As exchange(), and keeps the index of ids.
    void trade(Change& change, ChangeEvent& event);
    /// Each step is left ready to be traded back.
    void tradeAll(std::vector<OtherValues>& steps, ChangeEvent& event);
    /// Takes the dungeon and index of a copy that long work has changed, and leaves it the old ones.
    void takeFrom(Document& stage);
    void discardContent();
    void announce(const ChangeEvent& event, View view);
    void record(const QString& text, std::vector<Change> changes, const View& before);

    Dungeon m_dungeon;
    IdIndex m_ids;
    QString m_path;
    View m_view;
    int m_catalogsVersion = 0; ///< How often they have been set.
    QUndoStack m_history;
    Waiter m_waiter;
    bool m_isBusy = false;
};

} // namespace dm::editor
