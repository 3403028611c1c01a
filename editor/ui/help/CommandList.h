#pragma once

#include <QDialog>

class QLineEdit;
class QMenuBar;

namespace dm::editor {

class NotedRows;

/// Every command of the menus, found by typing words of its name, its menu, its key or its hint.
class CommandList : public QDialog {
    Q_OBJECT

public:
    /// Opens over the menu bar's window. Returns null if the author chooses nothing.
    static QAction* ask(const QMenuBar& menus);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Entry {
        QAction* action;
        QString menu;
    };

    explicit CommandList(const QMenuBar& menus);

    void gather(const QList<QAction*>& actions, const QString& menu);
    void sift();
    QAction* current() const;
    void choose();

    QList<Entry> m_entries;
    QList<Entry> m_shown;
    QLineEdit* m_words;
    NotedRows* m_rows;
};

} // namespace dm::editor
