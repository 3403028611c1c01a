#pragma once

#include "editor/tools/links/Pickers.h"
#include "editor/ui/fields/IdFields.h"

#include <QFrame>

class QSpinBox;

namespace dm::editor {

/// Adds the ids that a wire may have at that end, with their pictures, types and levels. An entry's data is its id.
void fillWithEnds(QComboBox& list, const Workspace& workspace, WireEnd end);

/// The fields of one wire. Their object names are "from", "event", "to", "action" and "delay", and those of its
/// buttons "pick", "jump" and "remove".
class WireCard : public QFrame {
    Q_OBJECT

public:
    /// `farEnd` is the one that is not the selection.
    WireCard(const Workspace& workspace, WireEnd farEnd);

    void display(const Wire& wire);
    /// The wire as the fields have it, if the author has changed them since it was shown or last taken.
    std::optional<Wire> takeEdit();

signals:
    void edited();
    void pickAsked();
    void jumpAsked();
    void removeAsked();

private:
    Wire read() const;

    const Workspace& m_workspace;
    LazyList* m_from;
    QComboBox* m_event;
    LazyList* m_to;
    QComboBox* m_action;
    QSpinBox* m_delay;
    Wire m_shown;
};

} // namespace dm::editor
