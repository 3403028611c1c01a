#pragma once

#include "editor/ui/Workspace.h"
#include "editor/ui/panels/inspector/WireCard.h"

class QPushButton;
class QVBoxLayout;

namespace dm::editor {

/// The wires that leave and reach the selection, each in a WireCard.
/// The lists that add one have the object names "addOutgoing" and "addIncoming", and their buttons "pickOutgoing"
/// and "pickIncoming".
class WirePanel : public QWidget {
    Q_OBJECT

public:
    explicit WirePanel(Workspace& workspace);

private:
    struct Section {
        bool isOutgoing = true;
        QWidget* box = nullptr;
        QVBoxLayout* column = nullptr;
        LazyList* adder = nullptr;
        QPushButton* more = nullptr;
        qsizetype mostCards = 0; ///< Each takes some milliseconds to make, so a hub's are shown a page at a time.
        QList<WireCard*> cards = {};
        QList<qsizetype> wires = {}; ///< For each card, its wire's index in the dungeon.

        WireEnd farEnd() const { return isOutgoing ? WireEnd::Target : WireEnd::Source; }
    };

    void build(Section& section);
    void follow(const ChangeEvent& event);
    void turnToFirstPage();
    void refresh();
    void setCardCount(Section& section, qsizetype count);
    void addCard(Section& section);
    void commit();
    void add(const Section& section);
    void pick(const Section& section, std::optional<qsizetype> wire = {});

    Workspace& m_workspace;
    std::array<Section, 2> m_sections{Section{true}, Section{false}};
};

} // namespace dm::editor
