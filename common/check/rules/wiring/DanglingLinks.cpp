#include "common/check/Inspection.h"

namespace dm {
namespace {

// A wire with one end may only be misspelt, so no fix removes it.
void checkWire(Inspection& inspection, const Wire& wire)
{
    constexpr const char* rule = "wire-end";
    const Part* source = inspection.partCalled(wire.from);
    const Part* target = inspection.partCalled(wire.to);
    if (source && target)
        return;
    const QString from = inQuotes(wire.from);
    const QString to = inQuotes(wire.to);
    if (source || target) {
        inspection.error(
            rule,
            Inspection::tr(
                "A wire runs from %1 to %2, but nothing has the id %3. Give something that id, or remove the wire.")
                .arg(from, to, source ? to : from),
            (source ? source : target)->place);
    } else {
        inspection.error(
            rule, Inspection::tr("A wire runs from %1 to %2, but nothing has either id.").arg(from, to), {},
            Fix{Inspection::tr("Remove the wire"), [wire](Dungeon& mended) { mended.wires.removeOne(wire); }});
    }
}

QStringList idsIn(const Params& params, const ParamDef& def)
{
    if (def.type != ParamType::Id && def.type != ParamType::Ids)
        return {};
    const QString text = toText(params.value(def));
    QStringList ids = def.type == ParamType::Ids ? splitList(text) : QStringList{text};
    ids.removeAll(QString());
    ids.removeDuplicates();
    return ids;
}

void checkIds(Inspection& inspection, const Part& part, const ParamDef& def)
{
    for (const QString& id : idsIn(part.details.params, def)) {
        if (inspection.partCalled(id))
            continue;
        inspection.error(
            "unknown-id",
            Inspection::tr("%1 of this %2 names %3, but nothing has that id. Give something that id, or name another.")
                .arg(def.name, part.type->name, inQuotes(id)),
            part.place);
    }
}

} // namespace

void checkDanglingLinks(Inspection& inspection)
{
    for (const Wire& wire : inspection.dungeon.wires)
        checkWire(inspection, wire);
    for (const Part& part : inspection.parts) {
        for (const ParamDef& def : part.type->params)
            checkIds(inspection, part, def);
    }
}

} // namespace dm
