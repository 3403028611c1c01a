#include "editor/ui/panels/inspector/WirePanel.h"

#include "editor/document/edits/WireEdits.h"
#include "editor/ui/panels/inspector/ParamFields.h"
#include "editor/ui/style/Labels.h"

#include <QBoxLayout>
#include <QComboBox>

namespace dm::editor {
namespace {

WireEnds endsIn(const Dungeon& dungeon)
{
    WireEnds ends;
    forEachDetailed(dungeon, [&](const ObjectRef&, const TypeDef& type, const Details& details) {
        if (details.id.isEmpty() || type.mechanism == MechanismKind::None)
            return;
        ends.targets.append(details.id);
        if (!Terminals({dungeon.catalogs, type, details.params}).eventNames().isEmpty())
            ends.sources.append(details.id);
    });
    ends.sources.sort(Qt::CaseInsensitive);
    ends.targets.sort(Qt::CaseInsensitive);
    return ends;
}

/// The indices of the wires that leave an id, or that reach it from another.
QList<qsizetype> wiresOf(const Dungeon& dungeon, const QString& id, bool isOutgoing)
{
    QList<qsizetype> found;
    for (qsizetype index = 0; !id.isEmpty() && index < dungeon.wires.size(); ++index) {
        const Wire& wire = dungeon.wires[index];
        if (sameName(wire.from, id) ? isOutgoing : !isOutgoing && sameName(wire.to, id))
            found.append(index);
    }
    return found;
}

void fillAdder(QComboBox& list, const QStringList& names, const Dungeon& dungeon, const IdIndex& ids)
{
    list.clear();
    for (const QString& id : names) {
        if (const auto object = ids.find(id)) {
            list.addItem(WirePanel::tr("%1 (%2, %3)")
                             .arg(id, typeOf(dungeon, *object).name, dungeon.levels[object->place.level].name),
                         id);
        }
    }
    list.setEnabled(list.count() > 0);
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
    connect(document, &Document::replaced, this, &WirePanel::refresh);
    connect(document, &Document::selectionChanged, this, &WirePanel::refresh);
    connect(document, &Document::changed, this, &WirePanel::refresh);
    refresh();
}

void WirePanel::build(Section& section)
{
    section.box = new QWidget;
    section.column = new QVBoxLayout(section.box);
    section.column->setContentsMargins(0, 4, 0, 0);
    section.column->setSpacing(4);
    section.adder = new QComboBox;
    section.adder->setObjectName(section.isOutgoing ? "addOutgoing" : "addIncoming");
    section.adder->setPlaceholderText(section.isOutgoing ? tr("Add a wire to…") : tr("Add a wire from…"));
    section.adder->setToolTip(tr("This lists what has an id. The Wire tool (R) reaches the rest."));
    tameField(*section.adder);
    connect(section.adder, &QComboBox::activated, this, [this, &section] { add(section); });

    auto* heading = new QHBoxLayout;
    heading->addWidget(new Label(section.isOutgoing ? tr("Wires out") : tr("Wires in"), Tone::Strong));
    heading->addWidget(section.adder, 1);
    heading->itemAt(0)->widget()->setMinimumWidth(fontMetrics().averageCharWidth() * 14);
    section.column->addLayout(heading);
    layout()->addWidget(section.box);
}

void WirePanel::refresh()
{
    const Dungeon& dungeon = m_workspace.document.dungeon();
    const auto selected = m_workspace.document.selectedObject();
    const QString id = selected ? detailsOf(dungeon, *selected).id : QString();
    const bool isMechanism = selected && typeOf(dungeon, *selected).mechanism != MechanismKind::None;
    const bool hasEvents = selected && !terminalsOf(dungeon, *selected).eventNames().isEmpty();
    for (Section& section : m_sections) {
        section.wires = wiresOf(dungeon, id, section.isOutgoing);
        setCardCount(section, section.wires.size());
        section.box->setVisible(!section.wires.isEmpty() || (section.isOutgoing ? hasEvents : isMechanism));
    }
    if (!isMechanism && id.isEmpty())
        return;

    const IdIndex& ids = m_workspace.document.ids();
    const WireEnds ends = endsIn(dungeon);
    for (const Section& section : m_sections) {
        fillAdder(*section.adder, section.isOutgoing ? ends.targets : ends.sources, dungeon, ids);
        for (qsizetype card = 0; card < section.cards.size(); ++card)
            section.cards[card]->display(dungeon.wires[section.wires[card]], dungeon, ids, ends);
    }
}

void WirePanel::setCardCount(Section& section, qsizetype count)
{
    while (section.cards.size() > count) {
        // It may be in the middle of the signal that led here.
        WireCard* card = section.cards.takeLast();
        card->disconnect(this);
        card->setObjectName({});
        card->hide();
        card->deleteLater();
    }
    while (section.cards.size() < count) {
        auto* card = new WireCard;
        connect(card, &WireCard::edited, this, &WirePanel::commit);
        connect(card, &WireCard::removeAsked, this, [this, &section, number = section.cards.size()] {
            Transaction edit(m_workspace.document, tr("Remove Wire"));
            if (number < section.wires.size())
                removeWire(edit, section.wires[number]);
        });
        section.cards.append(card);
        section.column->addWidget(card);
        card->show();
    }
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
    Transaction edit(m_workspace.document, tr("Add Wire"));
    const auto selected = edit.selectedObject();
    const auto other = edit.ids().find(id);
    if (selected && other)
        addWire(edit, section.isOutgoing ? *selected : *other, section.isOutgoing ? *other : *selected);
}

} // namespace dm::editor
