#include "common/check/Inspection.h"

namespace dm {

void checkUndeclaredParams(Inspection& inspection)
{
    for (const Part& part : inspection.parts) {
        // An undeclared type is reported once, not again for each of its parameters.
        if (!part.type->isDeclared)
            continue;
        for (const Params::Entry& entry : part.details.params.entries()) {
            if (part.type->param(entry.name))
                continue;
            inspection.warning(
                "undeclared-param",
                Inspection::tr("%1 has no parameter called %2.").arg(part.type->name, inQuotes(entry.name)),
                part.place);
        }
    }
}

} // namespace dm
