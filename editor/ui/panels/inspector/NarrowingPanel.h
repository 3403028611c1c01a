#pragma once

#include "editor/document/parts/Background.h"
#include "editor/ui/Workspace.h"

#include <QTimer>
#include <QWidget>

class QGridLayout;
class QToolButton;

namespace dm::editor {

class Label;

/// For a rectangle, or objects of several types: a button for each type in it, which selects only those.
/// Their object names are "only:TYPE".
class NarrowingPanel : public QWidget {
    Q_OBJECT

public:
    explicit NarrowingPanel(Workspace& workspace);

signals:
    void narrowed();

private:
    using Groups = QList<QList<ObjectRef>>;

    void countSoon();
    void refresh();
    void present(Groups groups);
    void addButton();

    Workspace& m_workspace;
    Label* m_title;
    Label* m_hint;
    QGridLayout* m_grid;
    QList<QToolButton*> m_buttons;
    Groups m_groups; ///< What each button selects.
    std::unique_ptr<Background<Groups>> m_counting;
    QTimer m_pause;
};

} // namespace dm::editor
