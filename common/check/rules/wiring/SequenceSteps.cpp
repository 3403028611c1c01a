#include "common/check/Inspection.h"

namespace dm {
namespace {

constexpr const char* sequenceStep = "sequence-step";

/// The two ends of every wire, sound or not.
using Ends = std::set<std::pair<const Part*, const Part*>>;

/// Nothing where a wire is there already, perhaps misspelt, or where a new one might close a loop.
std::optional<Fix> addWire(Inspection& inspection, const Ends& wired, const Part& step, const Part& sequence)
{
    const QStringList& events = inspection.terminals(step).eventNames();
    if (events.isEmpty() || &step == &sequence || inspection.partCalled(sequence.details.id) != &sequence ||
        wired.contains({&step, &sequence}) || !inspection.connectionsTo(step).isEmpty())
        return std::nullopt;
    const Wire wire{step.details.id, events.first(), sequence.details.id, "step"};
    return Fix{Inspection::tr("Wire the event %1 of %2 to it").arg(inQuotes(wire.event), inQuotes(wire.from)),
               [wire](Dungeon& mended) { mended.wires.append(wire); }};
}

void checkSequence(Inspection& inspection, const Ends& wired, const Part& sequence)
{
    const QStringList ids = splitList(inspection.settings(sequence).text(u"Steps"));
    if (ids.isEmpty()) {
        inspection.warning(
            sequenceStep,
            Inspection::tr("This %1 has no Steps. List the ids of its sources in order, split by semicolons.")
                .arg(sequence.type->name),
            sequence.place);
    }
    std::set<const Part*> seen;
    for (const Connection& wire : inspection.connectionsTo(sequence)) {
        if (wire.action == Action::Step)
            seen.insert(wire.source);
    }
    for (const QString& id : ids) {
        const Part* step = inspection.partCalled(id);
        if (!step || !seen.insert(step).second)
            continue;
        inspection.error(sequenceStep,
                         Inspection::tr("This %1 waits for %2, which needs a wire to it with the action step.")
                             .arg(sequence.type->name, inQuotes(id)),
                         sequence.place, addWire(inspection, wired, *step, sequence));
    }
}

} // namespace

void checkSequenceSteps(Inspection& inspection)
{
    Ends wired;
    for (const qsizetype index : inspection.wires) {
        const Wire& wire = inspection.dungeon.wires[index];
        wired.emplace(inspection.partCalled(wire.from), inspection.partCalled(wire.to));
    }
    for (const Part* sequence : inspection.mechanisms(MechanismKind::Sequence))
        checkSequence(inspection, wired, *sequence);
}

} // namespace dm
