#include "common/check/Inspection.h"
#include "common/check/Repairs.h"

#include <algorithm>

namespace dm {
namespace {

/// Hands out ids that nothing has, and that no wire or parameter is waiting for.
class FreshIds {
public:
    explicit FreshIds(const Inspection& inspection)
    {
        for (const Wire& wire : inspection.dungeon.wires)
            m_taken << nameKey(wire.from) << nameKey(wire.to);
        for (const Part& part : inspection.parts) {
            m_taken << nameKey(part.details.id);
            for (const Params::Entry& entry : part.details.params.entries()) {
                for (const QString& word : splitList(toText(entry.value)))
                    m_taken << nameKey(word);
            }
        }
    }

    QString like(const QString& id)
    {
        int& tries = m_tries[nameKey(id)];
        QString fresh = id;
        while (m_taken.contains(nameKey(fresh)))
            fresh = id + '_' + QString::number(++tries + 1);
        m_taken << nameKey(fresh);
        return fresh;
    }

private:
    QSet<QString> m_taken;
    QHash<QString, int> m_tries;
};

Fix rename(const Inspection& inspection, const Part& part, const QString& id)
{
    return editDetails(inspection, part, Inspection::tr("Call this one %1").arg(inQuotes(id)),
                       [id](Details& details) { details.id = id; });
}

/// Of the parts that share an id, the first of those that have most of the events and actions that its wires use.
const Part* rightfulOwner(Inspection& inspection, const QList<const Part*>& namesakes)
{
    const QString& id = namesakes.first()->details.id;
    QStringList events;
    QStringList actions;
    for (const Wire& wire : inspection.dungeon.wires) {
        if (sameName(wire.from, id))
            events.append(wire.event);
        if (sameName(wire.to, id))
            actions.append(wire.action);
    }
    return std::ranges::max(namesakes, {}, [&](const Part* part) {
        const Terminals& has = inspection.terminals(*part);
        return std::ranges::count_if(events, [&](const QString& name) { return has.cueNamed(name).has_value(); }) +
               std::ranges::count_if(actions, [&](const QString& name) { return has.actionNamed(name).has_value(); });
    });
}

} // namespace

void checkRepeatedIds(Inspection& inspection)
{
    // By the first of them, which is the one that wires reach.
    std::map<const Part*, QList<const Part*>> repeats;
    for (const Part& part : inspection.parts) {
        if (const Part* first = inspection.partCalled(part.details.id); first && first != &part)
            repeats[first].append(&part);
    }
    if (repeats.empty())
        return;
    FreshIds freshIds(inspection);
    for (auto& [first, namesakes] : repeats) {
        namesakes.prepend(first);
        const Part* owner = rightfulOwner(inspection, namesakes);
        const QString message =
            owner == first
                ? Inspection::tr("The id %1 already belongs to the %2 at %3, and wires reach only that one. Give this "
                                 "%4 another.")
                : Inspection::tr("The wires of %1 suit the %2 at %3, but reach only the first part with that id. Give "
                                 "this %4 another.");
        namesakes.removeOne(owner);
        for (const Part* part : std::as_const(namesakes)) {
            const QString& id = part->details.id;
            inspection.error(
                "repeated-id",
                message.arg(inQuotes(id), owner->type->name, inspection.describe(owner->place), part->type->name),
                part->place, rename(inspection, *part, freshIds.like(id)));
        }
    }
}

} // namespace dm
