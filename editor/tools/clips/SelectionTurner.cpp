#include "editor/tools/clips/SelectionTurner.h"

#include "editor/document/clips/ClipEdits.h"

namespace dm::editor {

SelectionTurner::SelectionTurner(Document& document, QObject* parent) : QObject(parent), m_document(document)
{
    const auto forget = [this] {
        m_way = {};
        m_hasStep = false;
    };
    connect(&document, &Document::historyChanged, this, forget);
    connect(&document, &Document::selectionChanged, this, forget);
}

void SelectionTurner::turn(Orientation step)
{
    m_document.settle();
    const Orientation before = m_way;
    const Orientation way = before.then(step);
    const bool hadStep = m_hasStep;
    if (hadStep && !m_document.undo())
        return;
    const int stepsBefore = m_document.history().index();
    bool hasTurned = false;
    bool wasCancelled = false;
    {
        Transaction edit(m_document, way.isMirrored ? Transaction::tr("Mirror") : Transaction::tr("Rotate"));
        hasTurned = moveSelection(edit, {}, way);
        wasCancelled = edit.wasCancelled();
    }
    if (hadStep && !hasTurned && !m_document.redo())
        return;
    // A way that is refused is still counted, so that the next turn gets past it.
    m_way = wasCancelled ? before : way;
    m_hasStep = m_document.history().index() > stepsBefore;
}

} // namespace dm::editor
