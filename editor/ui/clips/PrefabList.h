#pragma once

#include "editor/document/clips/Prefabs.h"
#include "editor/ui/Workspace.h"

#include <QWidget>

class QListWidget;
class QListWidgetItem;

namespace dm::editor {

/// The author's prefabs and the ready puzzles, with pictures. A click takes one up to be placed.
class PrefabList : public QWidget {
    Q_OBJECT

public:
    /// `save` is the command that leads to saveSelection(), for a button.
    PrefabList(Workspace& workspace, QAction* save);

    /// It reads its files only while it is in sight.
    void setInSight(bool isInSight);
    /// Keeps the selection as a new prefab, and asks for its name.
    void saveSelection();

signals:
    /// The keys should go back to the map.
    void finished();

protected:
    bool event(QEvent* event) override;

private:
    QAction* addCommand(const char* objectName, const QString& text, const QString& hint, void (PrefabList::*run)());
    void restock();
    void addHeading(const QString& text);
    void addPrefab(const Prefab& prefab);
    void makeCurrent(const Prefab& prefab);
    std::optional<Prefab> current() const;
    void place();
    void askForName();
    void rename(const QListWidgetItem* item);
    void remove();
    void tell(const QString& text) const;

    Workspace& m_workspace;
    PrefabFolder m_folder = PrefabFolder::standard();
    QList<Prefab> m_prefabs; ///< Those that are listed.
    QListWidget* m_list;
    bool m_isInSight = false;
    bool m_isStale = true; ///< The rows must be made again, even for the same files.
};

} // namespace dm::editor
