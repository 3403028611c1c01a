#include "common/catalog/ParamTypes.h"
#include "common/check/Inhabitants.h"
#include "common/check/Repairs.h"

namespace dm {
namespace {

/// Gives a number the value that play uses already.
std::optional<Fix> holdToRange(const Inspection& inspection, const Subject& subject, const ParamDef& def)
{
    if (def.type != ParamType::Int)
        return std::nullopt;
    const int number = subject.type.number(subject.params, def.name);
    return editDetails(
        inspection, subject.part, Inspection::tr("Set %1 to %2").arg(def.name, QString::number(number)),
        [def, number, path = subject.path](Details& details) { paramsAt(details, path).set(def, number); });
}

} // namespace

void checkUndeclaredValues(Inspection& inspection)
{
    forEachSubject(inspection, [&](const Subject& subject) {
        for (const Params::Entry& entry : subject.params.entries()) {
            const ParamDef* def = subject.type.param(entry.name);
            if (!def || isDeclaredValue(*def, entry.value, inspection.dungeon.catalogs))
                continue;
            inspection.error(
                "undeclared-value",
                Inspection::tr("%1 of this %2 is %3, but must be %4.")
                    .arg(def->name, subject.type.name, inQuotes(toText(entry.value)), describeValues(*def)),
                subject.part.place, holdToRange(inspection, subject, *def));
        }
    });
}

} // namespace dm
