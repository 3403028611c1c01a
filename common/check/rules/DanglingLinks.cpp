#include "common/check/Inspection.h"

namespace dm {
namespace {

void checkWireEnd(Inspection& inspection, const Wire& wire, const QString& end, const QString& otherEnd)
{
    if (inspection.partCalled(end))
        return;
    const Part* other = inspection.partCalled(otherEnd);
    inspection.error("wire-end",
                     Inspection::tr("A wire runs from %1 to %2, but nothing has the id %3.")
                         .arg(inQuotes(wire.from), inQuotes(wire.to), inQuotes(end)),
                     other ? std::optional(other->place) : std::nullopt);
}

} // namespace

void checkDanglingLinks(Inspection& inspection)
{
    for (const Wire& wire : inspection.dungeon.wires) {
        checkWireEnd(inspection, wire, wire.from, wire.to);
        if (!sameName(wire.from, wire.to))
            checkWireEnd(inspection, wire, wire.to, wire.from);
    }
    for (const Part& part : inspection.parts) {
        for (const ParamDef& def : part.type->params) {
            const QString id = def.type == ParamType::Id ? toText(part.details.params.value(def)) : QString();
            if (id.isEmpty() || inspection.partCalled(id))
                continue;
            inspection.error("unknown-id",
                             Inspection::tr("%1 of this %2 is %3, but nothing has that id.")
                                 .arg(def.name, part.type->name, inQuotes(id)),
                             part.place);
        }
    }
}

} // namespace dm
