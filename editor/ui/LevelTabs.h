#pragma once

#include "editor/document/Document.h"

#include <QTabBar>

namespace dm::editor {

/// A tab for each level, and the commands that add, rename, resize, light and delete them.
class LevelTabs : public QTabBar {
    Q_OBJECT

public:
    explicit LevelTabs(Document& document);

    void askToAdd();
    void askToRename();
    void askToResize();
    void askForMood();
    void toggleAutomap();
    void removeCurrent();

    QSize minimumSizeHint() const override { return QTabBar::minimumSizeHint().boundedTo(sizeHint()); }

protected:
    void mousePressEvent(QMouseEvent* event) override;

private:
    void refresh();
    QSize currentSize() const;

    Document& m_document;
};

} // namespace dm::editor
