#include "common/check/Inhabitants.h"

namespace dm {

void checkUndeclaredParams(Inspection& inspection)
{
    forEachSubject(inspection, [&](const Subject& subject) {
        // An undeclared type is reported once, not again for each of its parameters.
        if (!subject.type.isDeclared)
            return;
        for (const Params::Entry& entry : subject.params.entries()) {
            if (subject.type.param(entry.name))
                continue;
            inspection.warning(
                "undeclared-param",
                Inspection::tr("%1 has no parameter called %2.").arg(subject.type.name, inQuotes(entry.name)),
                subject.part.place);
        }
    });
}

} // namespace dm
