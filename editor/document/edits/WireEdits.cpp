#include "editor/document/edits/WireEdits.h"

#include "editor/document/edits/ObjectEdits.h"
#include "editor/document/edits/ThingEdits.h"
#include "editor/document/parts/Ids.h"

#include <algorithm>

namespace dm::editor {
namespace {

bool has(const QList<Wire>& wires, const Wire& wanted)
{
    return std::ranges::any_of(wires, [&wanted](const Wire& wire) {
        return sameName(wire.from, wanted.from) && sameName(wire.to, wanted.to) && wire.event == wanted.event &&
               wire.action == wanted.action;
    });
}

bool isGate(MechanismKind kind)
{
    return kind == MechanismKind::And || kind == MechanismKind::Or || kind == MechanismKind::Not;
}

/// The action that a new wire asks of a target, and the one that undoes it, if any does.
struct ActionPair {
    QString usual;
    QString undoing;
};

/// Whether the first of its actions asks for what it is from the start.
bool startsAsAsked(const Settings& settings, Action action)
{
    switch (action.kind) {
    case Action::Open:
        return settings.flag(u"isOpened") != settings.flag(u"isMoving");
    case Action::On:
        return settings.flag(u"isOn");
    case Action::Start:
        return settings.flag(u"isRunning");
    case Action::Enable:
        return settings.isEnabled();
    default:
        return false;
    }
}

/// The usual action is one that changes the target from how it starts.
ActionPair actionsFor(const Dungeon& dungeon, const QString& source, const ObjectRef& to)
{
    const Settings settings = settingsOf(dungeon, to);
    const Terminals target(settings);
    const QStringList& names = target.actionNames();
    if (names.isEmpty())
        return {};
    const QString id = detailsOf(dungeon, to).id;
    const bool isEnabledByAnother = std::ranges::any_of(dungeon.wires, [&](const Wire& wire) {
        return sameName(wire.to, id) && !sameName(wire.from, source) &&
               target.actionNamed(wire.action) == Action(Action::Enable);
    });
    const bool takesInputs = isGate(settings.kind()) || settings.kind() == MechanismKind::Sequence;
    if (!settings.isEnabled() && !isEnabledByAnother && !takesInputs)
        return {"enable", "disable"};

    const QList<Action> undoings{Action::Close,     Action::Off,   Action::Stop,
                                 Action::Decrement, Action::Reset, Action::Disable};
    const auto first = target.actionNamed(names.first());
    const auto second = target.actionNamed(names.value(1));
    if (!first || !second || !undoings.contains(*second))
        return {names.first(), {}};
    return startsAsAsked(settings, *first) ? ActionPair{names[1], names[0]} : ActionPair{names[0], names[1]};
}

/// The wire that undoes `usual`, if its source has two states and its target a way back.
std::optional<Wire> oppositeOf(Wire usual, const Terminals& source, const QString& undoing)
{
    usual.event = source.eventNames().value(1);
    usual.action = undoing;
    const auto cue = source.cueNamed(usual.event);
    const QList<Cue> endings{Cue::Closed, Cue::Released, Cue::Left, Cue::Off, Cue::Emptied};
    if (cue && endings.contains(*cue) && !undoing.isEmpty())
        return usual;
    return {};
}

void addStep(Transaction& edit, const ObjectRef& sequence, const QString& source)
{
    const QStringList steps = splitList(settingsOf(edit.dungeon(), sequence).text(u"Steps"));
    const ParamDef* param = typeOf(edit.dungeon(), sequence).param(u"Steps");
    if (param && !steps.contains(source, Qt::CaseInsensitive))
        setParam(edit, sequence, param->name, (steps + QStringList(source)).join(';'));
}

QString describe(const Wire& wire)
{
    return Transaction::tr("%1 %2 → %3 %4.").arg(wire.from, wire.event, wire.to, wire.action);
}

} // namespace

Terminals terminalsOf(const Dungeon& dungeon, const ObjectRef& object)
{
    return Terminals(settingsOf(dungeon, object));
}

const ParamDef* targetParam(const TypeDef& type)
{
    return firstParam(type, ParamType::Id);
}

void addWire(Transaction& edit, const ObjectRef& from, const ObjectRef& to)
{
    const Dungeon& dungeon = edit.dungeon();
    const Terminals source = terminalsOf(dungeon, from);
    const Terminals target = terminalsOf(dungeon, to);
    if (source.eventNames().isEmpty() || target.actionNames().isEmpty()) {
        edit.notify(Transaction::tr("A wire runs from something with an event to something with an action."));
        return;
    }
    const ActionPair actions = actionsFor(dungeon, detailsOf(dungeon, from).id, to);
    const Wire usual{ensureId(edit, from), source.eventNames().first(), ensureId(edit, to), actions.usual};
    const bool isFirst = !has(dungeon.wires, usual);
    std::optional<Wire> opposite = oppositeOf(usual, source, actions.undoing);
    if (opposite && has(dungeon.wires, *opposite))
        opposite.reset();

    const MechanismKind kind = typeOf(dungeon, to).mechanism;
    QList<Wire> added{!isFirst && opposite ? *opposite : usual};
    if (isFirst && opposite && isGate(kind))
        added.append(*opposite);
    if (kind == MechanismKind::Sequence)
        addStep(edit, to, usual.from);
    edit.apply(WiresChange{dungeon.wires + added});

    QStringList sentences{Transaction::tr("Wired:")};
    for (const Wire& wire : std::as_const(added))
        sentences.append(describe(wire));
    if (opposite && !added.contains(*opposite))
        sentences.append(Transaction::tr("Wire them again for %1").arg(describe(*opposite)));
    edit.notify(sentences.join(' '));
}

void changeWire(Transaction& edit, qsizetype index, Wire wire)
{
    const Dungeon& dungeon = edit.dungeon();
    const IdIndex& ids = edit.ids();
    QList<Wire> wires = dungeon.wires;
    const auto fit = [](QString& name, const QStringList& names, const QString& usual) {
        if (!names.isEmpty() && !names.contains(name))
            name = usual;
    };
    if (const auto from = ids.find(wire.from); from && wire.from != wires[index].from) {
        const QStringList events = terminalsOf(dungeon, *from).eventNames();
        fit(wire.event, events, events.value(0));
    }
    if (const auto to = ids.find(wire.to); to && wire.to != wires[index].to)
        fit(wire.action, terminalsOf(dungeon, *to).actionNames(), actionsFor(dungeon, wire.from, *to).usual);
    wires[index] = std::move(wire);
    edit.apply(WiresChange{wires});
}

void removeWire(Transaction& edit, qsizetype index)
{
    QList<Wire> wires = edit.dungeon().wires;
    wires.removeAt(index);
    edit.apply(WiresChange{wires});
}

QString nameForTarget(Transaction& edit, const ObjectRef& object)
{
    const Dungeon& dungeon = edit.dungeon();
    if (object.kind != PartKind::Tile || typeOf(dungeon, object).mechanism != MechanismKind::None ||
        !detailsOf(dungeon, object).id.isEmpty())
        return ensureId(edit, object);
    if (thingsAt(dungeon, object.place).markers.isEmpty())
        addMarker(edit, object.place);
    return ensureId(edit, ObjectRef::thing(PartKind::Marker, object.place, 0));
}

void aim(Transaction& edit, const ObjectRef& from, const ObjectRef& to)
{
    const Dungeon& dungeon = edit.dungeon();
    const ParamDef* param = targetParam(typeOf(dungeon, from));
    if (!param)
        return;
    const QString id = nameForTarget(edit, to);
    setParam(edit, from, param->name, id);
    edit.notify(Transaction::tr("The %1 of %2 is now “%3”.").arg(param->name, typeOf(dungeon, from).name, id));
}

} // namespace dm::editor
