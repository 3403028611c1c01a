#pragma once

#include "editor/document/Document.h"
#include "editor/document/clips/Orientation.h"

namespace dm::editor {

/// Turns and mirrors the selection where it lies. Turns in a row are one undo step, made afresh from where the
/// selection first lay, so that a half turn does not cost what the quarter turn on the way would have covered.
class SelectionTurner : public QObject {
public:
    explicit SelectionTurner(Document& document, QObject* parent = nullptr);

    void turn(Orientation step);

private:
    Document& m_document;
    Orientation m_way;      ///< Of the turns in a row so far.
    bool m_hasStep = false; ///< Whether the history's last step is theirs.
};

} // namespace dm::editor
