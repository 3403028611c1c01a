#pragma once

#include <QTreeWidget>

namespace dm::editor {

/// A tree whose rows are one line of plain text: a title, a quiet detail after it, and a note at the right.
class NotedRows : public QTreeWidget {
public:
    /// The title is the row's text. The tones are Tone values, Normal if not set.
    enum Role : std::uint16_t { Detail = Qt::UserRole, Note, TitleTone, NoteTone };

    NotedRows();

    /// Moves through the rows by a key that was pressed elsewhere, such as in a search box.
    void walk(QKeyEvent& event) { keyPressEvent(&event); }
};

} // namespace dm::editor
