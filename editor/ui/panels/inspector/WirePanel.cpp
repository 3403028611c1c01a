#include "editor/ui/panels/inspector/WirePanel.h"

#include "editor/document/edits/WireEdits.h"
#include "editor/ui/fields/ParamRow.h"
#include "editor/ui/style/Icons.h"
#include "editor/ui/style/Labels.h"

#include "editor/ui/style/Widgets.h"
#include <QBoxLayout>
#include <QPushButton>
#include <QToolButton>

namespace dm::editor {
namespace {

constexpr qsizetype cardsToAPage = 30;

/// The indices of the wires that leave an id, or that reach it from another.
QList<qsizetype> wiresOf(const Document& document, const QString& id, bool isOutgoing)
{
    QList<qsizetype> wires = id.isEmpty() ? QList<qsizetype>() : document.ids().wiresOf(id);
    wires.removeIf([&](qsizetype index) { return sameName(document.dungeon().wires[index].from, id) != isOutgoing; });
    return wires;
}

} // namespace

WirePanel::WirePanel(Workspace& workspace) : m_workspace(workspace)
{
    setObjectName("wires");
    (new QVBoxLayout(this))->setContentsMargins(0, 0, 4, 0);
    for (Section& section : m_sections)
        build(section);

    const Document* document = &workspace.document;
    connect(document, &Document::settling, this, &WirePanel::commit);
    connect(document, &Document::replaced, this, &WirePanel::turnToFirstPage);
    connect(document, &Document::selectionChanged, this, &WirePanel::turnToFirstPage);
    connect(document, &Document::changed, this, &WirePanel::follow);
    turnToFirstPage();
}

void WirePanel::build(Section& section)
{
    section.box = new QWidget;
    section.column = new QVBoxLayout(section.box);
    section.column->setContentsMargins(0, 4, 0, 0);
    section.column->setSpacing(4);
    section.adder = new LazyList([this, &section](QComboBox& list) {
        list.addItem(icon(Glyph::Pick), tr("Pick on the map…"));
        fillWithEnds(list, m_workspace, section.farEnd());
    });
    section.adder->setObjectName(section.isOutgoing ? "addOutgoing" : "addIncoming");
    section.adder->setPlaceholderText(section.isOutgoing ? tr("Add a wire to…") : tr("Add a wire from…"));
    section.adder->setToolTip(tr("This lists what has an id. Pick the rest on the map."));
    tameField(*section.adder);
    connect(section.adder, &QComboBox::activated, this, [this, &section] { add(section); });

    QToolButton* picker = makeRowButton(Glyph::Pick, section.isOutgoing ? tr("Pick a target on the map")
                                                                        : tr("Pick a source on the map"));
    picker->setObjectName(section.isOutgoing ? "pickOutgoing" : "pickIncoming");
    connect(picker, &QToolButton::clicked, this, [this, &section] { pick(section); });

    auto* heading = new QHBoxLayout;
    heading->addWidget(new Label(section.isOutgoing ? tr("Wires out") : tr("Wires in"), Tone::Strong));
    heading->addWidget(section.adder, 1);
    heading->addWidget(picker);
    heading->itemAt(0)->widget()->setMinimumWidth(fontMetrics().averageCharWidth() * 14);
    section.column->addLayout(heading);
    section.more = makePlainButton({}, section.isOutgoing ? "moreOutgoing" : "moreIncoming");
    section.column->addWidget(section.more);
    connect(section.more, &QPushButton::clicked, this, [this, &section] {
        m_workspace.document.settle();
        section.mostCards += cardsToAPage;
        refresh();
    });
    layout()->addWidget(section.box);
}

void WirePanel::follow(const ChangeEvent& event)
{
    const auto selected = m_workspace.document.selectedObject();
    if (event.isSweeping() || !event.ids.isEmpty() || (selected && event.cells.contains(selected->place)))
        refresh();
}

void WirePanel::turnToFirstPage()
{
    for (Section& section : m_sections)
        section.mostCards = cardsToAPage;
    refresh();
}

void WirePanel::refresh()
{
    const Dungeon& dungeon = m_workspace.document.dungeon();
    const auto selected = m_workspace.document.selectedObject();
    const QString id = selected ? detailsOf(dungeon, *selected).id : QString();
    const bool isMechanism = selected && typeOf(dungeon, *selected).mechanism != MechanismKind::None;
    const bool hasEvents = selected && !terminalsOf(dungeon, *selected).eventNames().isEmpty();
    for (Section& section : m_sections) {
        section.wires = wiresOf(m_workspace.document, id, section.isOutgoing);
        const qsizetype rest = std::max<qsizetype>(0, section.wires.size() - section.mostCards);
        // The last are shown, so that one that has just been added is among them.
        section.wires.remove(0, rest);
        section.more->setText(tr("Show Earlier Wires (%L1 More)").arg(rest));
        section.more->setVisible(rest > 0);
        setCardCount(section, section.wires.size());
        section.box->setVisible(!section.wires.isEmpty() || (section.isOutgoing ? hasEvents : isMechanism));
        section.adder->showOnly({});
        for (qsizetype card = 0; card < section.cards.size(); ++card)
            section.cards[card]->display(dungeon.wires[section.wires[card]]);
    }
}

void WirePanel::setCardCount(Section& section, qsizetype count)
{
    while (section.cards.size() > count) {
        WireCard* card = section.cards.takeLast();
        card->disconnect(this);
        retire(card);
    }
    while (section.cards.size() < count)
        addCard(section);
}

void WirePanel::addCard(Section& section)
{
    Document* document = &m_workspace.document;
    auto* card = new WireCard(m_workspace, section.farEnd());
    const auto onWire = [&](void (WireCard::*signal)(), const std::function<void(qsizetype)>& act) {
        connect(card, signal, this, [document, &section, act, number = section.cards.size()] {
            // That may enter a half-typed value, after which the card may be gone.
            document->settle();
            if (number < section.wires.size())
                act(section.wires[number]);
        });
    };
    connect(card, &WireCard::edited, this, &WirePanel::commit);
    onWire(&WireCard::pickAsked, [this, &section](qsizetype wire) { pick(section, wire); });
    onWire(&WireCard::jumpAsked, [document, &section](qsizetype index) {
        const Wire& wire = document->dungeon().wires[index];
        if (const auto end = document->ids().find(section.isOutgoing ? wire.to : wire.from))
            document->select(end);
    });
    onWire(&WireCard::removeAsked, [document](qsizetype wire) {
        Transaction edit(*document, tr("Remove Wire"));
        removeWire(edit, wire);
    });
    section.cards.append(card);
    section.column->addWidget(card);
    card->show();
}

void WirePanel::commit()
{
    // All edits are taken before any is made: beginning a transaction comes back here, and must find none.
    QMap<qsizetype, Wire> edits;
    for (const Section& section : m_sections) {
        for (qsizetype card = 0; card < section.cards.size(); ++card) {
            if (const auto wire = section.cards[card]->takeEdit())
                edits.insert(section.wires[card], *wire);
        }
    }
    if (edits.isEmpty())
        return;
    Transaction edit(m_workspace.document, tr("Change Wire"));
    for (const auto& [index, wire] : edits.asKeyValueRange())
        changeWire(edit, index, wire);
}

void WirePanel::add(const Section& section)
{
    const QString id = section.adder->currentData().toString();
    section.adder->setCurrentIndex(-1);
    if (id.isEmpty()) {
        pick(section);
        return;
    }
    Transaction edit(m_workspace.document, tr("Add Wire"));
    const auto selected = edit.selectedObject();
    const auto other = edit.ids().find(id);
    if (selected && other)
        addWire(edit, section.isOutgoing ? *selected : *other, section.isOutgoing ? *other : *selected);
}

void WirePanel::pick(const Section& section, std::optional<qsizetype> wire)
{
    m_workspace.document.settle();
    m_workspace.tools.borrow(makeWirePicker(m_workspace.document, section.farEnd(), wire));
}

} // namespace dm::editor
