#pragma once

#include "editor/ui/Workspace.h"

#include <QFrame>

class QLineEdit;
class QListWidget;

namespace dm::editor {

class Label;

/// A popup with the pictures of items, and a box that filters them by name or hint. It deletes itself as it closes.
class ItemPicker : public QFrame {
    Q_OBJECT

public:
    ItemPicker(const Workspace& workspace, const QList<const TypeDef*>& types, QWidget* parent);

    /// Below the button, or above it if the screen ends there.
    void popUpAt(const QWidget& button);

signals:
    void chosen(const QString& typeName);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void filter(const QString& words);
    void describeCurrent();
    void chooseCurrent();

    QLineEdit* m_filter;
    QListWidget* m_grid;
    Label* m_name;
    Label* m_hint;
};

} // namespace dm::editor
