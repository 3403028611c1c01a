#include "common/check/Inspection.h"
#include "common/wiring/StateTable.h"

namespace dm {
namespace {

constexpr const char* stateRule = "state-rule";

void checkOverruled(Inspection& inspection, const Part& machine, const StateTable& table)
{
    std::set<std::pair<std::optional<int>, int>> taken;
    for (const auto& [from, input, to] : table.rules) {
        if (!taken.contains({std::nullopt, input}) && taken.emplace(from, input).second)
            continue;
        const QString line =
            QString("%1: %2 -> %3").arg(from ? table.states[*from] : "*", table.inputs[input], table.states[to]);
        inspection.warning(stateRule,
                           Inspection::tr("The rule %1 of this %2 never applies, because an earlier one fits first.")
                               .arg(inQuotes(line), machine.type->name),
                           machine.place);
    }
}

void checkUnentered(Inspection& inspection, const Part& machine, const StateTable& table)
{
    std::set<int> entered{0};
    for (const StateTable::Rule& each : table.rules) {
        if (each.from != each.to)
            entered.insert(each.to);
    }
    for (int state = 0; state < table.states.size(); ++state) {
        if (entered.contains(state))
            continue;
        inspection.warning(stateRule,
                           Inspection::tr("No rule of this %1 leads to the state %2. Mend its spelling, or add one.")
                               .arg(machine.type->name, inQuotes(table.states[state])),
                           machine.place);
    }
}

void checkMachine(Inspection& inspection, const Part& machine)
{
    const StateTable table = StateTable::parse(inspection.settings(machine).text(u"Rules"));
    for (const QString& line : table.badRules) {
        inspection.error(stateRule,
                         Inspection::tr("The rule %1 of this %2 cannot be read. Write it as STATE: INPUT -> NEXT.")
                             .arg(inQuotes(line), machine.type->name),
                         machine.place);
    }
    if (!table.badRules.isEmpty())
        return;
    if (table.rules.isEmpty()) {
        inspection.warning(
            stateRule,
            Inspection::tr("This %1 has no Rules. Write one a line, as STATE: INPUT -> NEXT.").arg(machine.type->name),
            machine.place);
    }
    checkOverruled(inspection, machine, table);
    checkUnentered(inspection, machine, table);
}

} // namespace

void checkStateRules(Inspection& inspection)
{
    for (const Part* machine : inspection.mechanisms(MechanismKind::StateMachine))
        checkMachine(inspection, *machine);
}

} // namespace dm
