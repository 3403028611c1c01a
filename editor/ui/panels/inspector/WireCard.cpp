#include "editor/ui/panels/inspector/WireCard.h"

#include "editor/document/edits/WireEdits.h"
#include "editor/ui/fields/ParamRow.h"
#include "editor/ui/style/Labels.h"

#include "editor/ui/style/Widgets.h"
#include <QAbstractItemView>
#include <QGridLayout>
#include <QSpinBox>
#include <QToolButton>

namespace dm::editor {
namespace {

void fill(QComboBox& list, const QStringList& names, const QString& current)
{
    list.clear();
    for (const QString& name : names)
        list.addItem(name, name);
    showName(list, current);
    list.view()->setMinimumWidth(list.view()->sizeHintForColumn(0) + 24);
}

} // namespace

void fillWithEnds(QComboBox& list, const Workspace& workspace, WireEnd end)
{
    const Dungeon& dungeon = workspace.document.dungeon();
    for (const QString& id : idsToOffer(workspace.document)) {
        const auto object = workspace.document.ids().find(id);
        if (!object)
            continue;
        const Terminals terminals = terminalsOf(dungeon, *object);
        if ((end == WireEnd::Source ? terminals.eventNames() : terminals.actionNames()).isEmpty())
            continue;
        const QString& level = dungeon.levels[object->place.level].name;
        list.addItem(pictureOfId(workspace, id),
                     WireCard::tr("%1 (%2, %3)").arg(id, typeOf(dungeon, *object).name, level), id);
    }
}

WireCard::WireCard(const Workspace& workspace, WireEnd farEnd)
    : m_workspace(workspace),
      m_from(new LazyList([&workspace](QComboBox& list) { fillWithEnds(list, workspace, WireEnd::Source); })),
      m_event(new ElidingList),
      m_to(new LazyList([&workspace](QComboBox& list) { fillWithEnds(list, workspace, WireEnd::Target); })),
      m_action(new ElidingList), m_delay(new QSpinBox)
{
    setObjectName("wireCard");
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(6, 4, 4, 4);
    grid->setSpacing(3);
    grid->addWidget(new Label(tr("When"), Tone::Quiet), 0, 0);
    grid->addWidget(new Label(tr("then"), Tone::Quiet), 1, 0);
    grid->setColumnMinimumWidth(0, fontMetrics().horizontalAdvance(tr("When")) + 4);
    grid->setColumnStretch(1, 1);
    grid->setColumnStretch(2, 1);

    const auto place = [grid](QWidget* field, const char* name, const QString& hint, int row, int column) {
        field->setObjectName(name);
        field->setToolTip(hint);
        field->setAccessibleName(hint);
        tameField(*field);
        grid->addWidget(field, row, column);
    };
    place(m_from, "from", tr("The source"), 0, 1);
    place(m_event, "event", tr("Its event"), 0, 2);
    place(m_to, "to", tr("The target"), 1, 1);
    place(m_action, "action", tr("Its action"), 1, 2);
    place(m_delay, "delay", tr("The delay. There are 30 ticks a second."), 1, 3);
    for (const QComboBox* list : std::array<QComboBox*, 4>{m_from, m_event, m_to, m_action})
        connect(list, &QComboBox::activated, this, &WireCard::edited);
    m_delay->setRange(0, std::numeric_limits<int>::max());
    m_delay->setSpecialValueText(tr("at once"));
    m_delay->setSuffix(tr(" ticks"));
    m_delay->setButtonSymbols(QSpinBox::NoButtons);
    m_delay->setKeyboardTracking(false);
    connect(m_delay, &QSpinBox::valueChanged, this, &WireCard::edited);

    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(0);
    grid->addLayout(buttons, 0, 3);
    const auto addButton = [this, buttons](const char* name, Glyph glyph, const QString& hint,
                                           void (WireCard::*signal)()) {
        QToolButton* button = makeRowButton(glyph, hint);
        button->setObjectName(name);
        buttons->addWidget(button);
        connect(button, &QToolButton::clicked, this, signal);
    };
    const bool isOutgoing = farEnd == WireEnd::Target;
    addButton("pick", Glyph::Pick,
              isOutgoing ? tr("Pick another target on the map") : tr("Pick another source on the map"),
              &WireCard::pickAsked);
    addButton("jump", Glyph::Jump, isOutgoing ? tr("Go to the target (J)") : tr("Go to the source (J)"),
              &WireCard::jumpAsked);
    addButton("remove", Glyph::Minus, tr("Remove this wire"), &WireCard::removeAsked);
}

void WireCard::display(const Wire& wire)
{
    const Dungeon& dungeon = m_workspace.document.dungeon();
    const auto from = m_workspace.document.ids().find(wire.from);
    const auto to = m_workspace.document.ids().find(wire.to);
    m_from->showOnly(wire.from, pictureOfId(m_workspace, wire.from));
    fill(*m_event, from ? terminalsOf(dungeon, *from).eventNames() : QStringList(), wire.event);
    m_to->showOnly(wire.to, pictureOfId(m_workspace, wire.to));
    fill(*m_action, to ? terminalsOf(dungeon, *to).actionNames() : QStringList(), wire.action);
    const QSignalBlocker quiet(m_delay);
    m_delay->setValue(wire.delay);
    m_shown = read();
}

std::optional<Wire> WireCard::takeEdit()
{
    const QSignalBlocker quiet(m_delay);
    m_delay->interpretText();
    const Wire wire = read();
    return std::exchange(m_shown, wire) == wire ? std::nullopt : std::optional(wire);
}

Wire WireCard::read() const
{
    const auto name = [](const QComboBox* list) { return list->currentData().toString(); };
    return {name(m_from), name(m_event), name(m_to), name(m_action), m_delay->value()};
}

} // namespace dm::editor
