#pragma once

#include "editor/ui/Workspace.h"

#include <QScrollArea>

class QListWidget;

namespace dm::editor {

class Label;

/// Every type that the open dungeon's catalogs declare, by shelf. Choosing one takes up its tool.
class Palette : public QScrollArea {
    Q_OBJECT

public:
    explicit Palette(Workspace& workspace);

    QSize sizeHint() const override { return {254, 400}; }

private:
    struct Section {
        Shelf shelf;
        Label* choice;
        QListWidget* swatches;
    };

    void restock();
    void showChoice();

    Workspace& m_workspace;
    QList<Section> m_sections;
};

} // namespace dm::editor
