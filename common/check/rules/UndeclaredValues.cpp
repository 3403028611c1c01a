#include "common/catalog/ParamTypes.h"
#include "common/check/Inspection.h"

namespace dm {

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
                             part.place);
        }
    }
}

} // namespace dm
