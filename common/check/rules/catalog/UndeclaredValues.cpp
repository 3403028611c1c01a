#include "common/catalog/ParamTypes.h"
#include "common/check/Inspection.h"
#include "common/check/Repairs.h"

namespace dm {
namespace {

/// Gives a number the value that play uses already.
std::optional<Fix> holdToRange(const Inspection& inspection, const Part& part, const ParamDef& def)
{
    if (def.type != ParamType::Int)
        return std::nullopt;
    const int number = part.type->number(part.details.params, def.name);
    return editDetails(inspection, part, Inspection::tr("Set %1 to %2").arg(def.name, QString::number(number)),
                       [def, number](Details& details) { details.params.set(def, number); });
}

} // namespace

void checkUndeclaredValues(Inspection& inspection)
{
    for (const Part& part : inspection.parts) {
        for (const Params::Entry& entry : part.details.params.entries()) {
            const ParamDef* def = part.type->param(entry.name);
            if (!def || isDeclaredValue(*def, entry.value, inspection.dungeon.catalogs))
                continue;
            inspection.error("undeclared-value",
                             Inspection::tr("%1 of this %2 is %3, but must be %4.")
                                 .arg(def->name, part.type->name, inQuotes(toText(entry.value)), describeValues(*def)),
                             part.place, holdToRange(inspection, part, *def));
        }
    }
}

} // namespace dm
