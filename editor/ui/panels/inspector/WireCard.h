#pragma once

#include "editor/document/Ids.h"

#include <QFrame>

class QComboBox;
class QSpinBox;

namespace dm::editor {

/// The ids that a wire may have at each end.
struct WireEnds {
    QStringList sources;
    QStringList targets;
};

/// The fields of one wire. Their object names are "from", "event", "to", "action", "delay" and "remove".
class WireCard : public QFrame {
    Q_OBJECT

public:
    WireCard();

    void display(const Wire& wire, const Dungeon& dungeon, const IdIndex& ids, const WireEnds& ends);
    /// The wire as the fields have it, if the author has changed them since it was shown or last taken.
    std::optional<Wire> takeEdit();

signals:
    void edited();
    void removeAsked();

private:
    Wire read() const;

    QComboBox* m_from;
    QComboBox* m_event;
    QComboBox* m_to;
    QComboBox* m_action;
    QSpinBox* m_delay;
    Wire m_shown;
};

} // namespace dm::editor
