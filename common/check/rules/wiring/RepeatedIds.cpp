#include "common/check/Inspection.h"
#include "common/check/Repairs.h"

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

} // namespace

void checkRepeatedIds(Inspection& inspection)
{
    std::optional<FreshIds> freshIds;
    for (const Part& part : inspection.parts) {
        const Part* first = inspection.partCalled(part.details.id);
        if (!first || first == &part)
            continue;
        if (!freshIds)
            freshIds.emplace(inspection);
        inspection.error(
            "repeated-id",
            Inspection::tr(
                "The id %1 already belongs to the %2 at %3, and wires reach only that one. Give this %4 another.")
                .arg(inQuotes(part.details.id), first->type->name, inspection.describe(first->place), part.type->name),
            part.place, rename(inspection, part, freshIds->like(part.details.id)));
    }
}

} // namespace dm
