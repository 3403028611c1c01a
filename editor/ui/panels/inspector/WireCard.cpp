#include "editor/ui/panels/inspector/WireCard.h"

#include "editor/document/edits/WireEdits.h"
#include "editor/ui/panels/inspector/ParamFields.h"
#include "editor/ui/style/Icons.h"
#include "editor/ui/style/Labels.h"

#include <QAbstractItemView>
#include <QComboBox>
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

WireCard::WireCard()
    : m_from(new QComboBox), m_event(new QComboBox), m_to(new QComboBox), m_action(new QComboBox), m_delay(new QSpinBox)
{
    setObjectName("wireCard");
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(6, 4, 4, 4);
    grid->setSpacing(3);
    grid->addWidget(new Label(tr("When"), Tone::Quiet), 0, 0);
    grid->addWidget(new Label(tr("then"), Tone::Quiet), 1, 0);
    grid->setColumnMinimumWidth(0, fontMetrics().horizontalAdvance(tr("When")) + 4);
    grid->setColumnStretch(1, 5);
    grid->setColumnStretch(2, 4);
    grid->setColumnStretch(3, 3);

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
    for (const QComboBox* list : {m_from, m_event, m_to, m_action})
        connect(list, &QComboBox::activated, this, &WireCard::edited);
    m_delay->setRange(0, std::numeric_limits<int>::max());
    m_delay->setSpecialValueText(tr("at once"));
    m_delay->setSuffix(tr(" ticks"));
    m_delay->setButtonSymbols(QSpinBox::NoButtons);
    m_delay->setKeyboardTracking(false);
    connect(m_delay, &QSpinBox::valueChanged, this, &WireCard::edited);

    auto* remove = new QToolButton;
    remove->setObjectName("remove");
    remove->setIcon(icon(Glyph::Minus));
    remove->setIconSize({14, 14});
    remove->setFocusPolicy(Qt::TabFocus);
    remove->setToolTip(tr("Remove this wire"));
    grid->addWidget(remove, 0, 3, Qt::AlignRight);
    connect(remove, &QToolButton::clicked, this, &WireCard::removeAsked);
}

void WireCard::display(const Wire& wire, const Dungeon& dungeon, const IdIndex& ids, const WireEnds& ends)
{
    const auto from = ids.find(wire.from);
    const auto to = ids.find(wire.to);
    fill(*m_from, ends.sources, wire.from);
    fill(*m_event, from ? terminalsOf(dungeon, *from).eventNames() : QStringList(), wire.event);
    fill(*m_to, ends.targets, wire.to);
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
