#pragma once

#include "editor/document/Change.h"
#include "editor/document/ObjectRef.h"

#include <QUndoStack>

namespace dm::editor {

/// The open dungeon with its path, its history and what is selected in it. Only a Transaction changes the dungeon.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(Dungeon dungeon, QString path = {});
    ~Document() override;

    const Dungeon& dungeon() const { return m_dungeon; }
    /// Empty until it is first saved.
    const QString& path() const { return m_path; }
    bool isModified() const { return !m_history.isClean(); }
    const QUndoStack& history() const { return m_history; }

    /// Starts again with another dungeon and no history.
    void replace(Dungeon dungeon, QString path);
    /// A `name` renames the dungeon as it is saved. After a failure the document is as it was.
    Status saveAs(const QString& path, const QString& name = {});
    void undo();
    void redo();

    /// Has work in progress, such as a stroke or a half-typed value, entered into the history.
    void settle();

    int currentLevel() const { return m_view.level; }
    void setCurrentLevel(int level);
    /// Always an object that exists, on the current level.
    std::optional<ObjectRef> selection() const { return m_view.selection; }
    void select(const std::optional<ObjectRef>& object);

signals:
    void replaced();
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
        std::optional<ObjectRef> selection;
    };

    void announce(const ChangeEvent& event, View view);
    void record(const QString& text, std::vector<Change> changes, const View& before);

    Dungeon m_dungeon;
    QString m_path;
    View m_view;
    QUndoStack m_history;
};

} // namespace dm::editor
