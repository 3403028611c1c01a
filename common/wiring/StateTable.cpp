#include "common/wiring/StateTable.h"

#include "common/base/Names.h"

#include <QRegularExpression>

namespace dm {
namespace {

int indexIn(QStringList& names, const QString& name)
{
    if (!names.contains(name))
        names.append(name);
    return static_cast<int>(names.indexOf(name));
}

} // namespace

StateTable StateTable::parse(const QString& text)
{
    static const QRegularExpression form("^([^:>]+):([^:>*]+)->([^:>*]+)$");
    StateTable table;
    for (const QString& line : splitList(QString(text).replace('\n', ';').replace('\r', ';'))) {
        const QRegularExpressionMatch match = form.match(line);
        const QString from = nameKey(match.captured(1));
        const QString input = nameKey(match.captured(2));
        if (input.isEmpty()) {
            table.badRules.append(line);
            continue;
        }
        table.rules.append({from == "*" ? std::nullopt : std::optional(indexIn(table.states, from)),
                            indexIn(table.inputs, input), indexIn(table.states, nameKey(match.captured(3)))});
    }
    return table;
}

std::optional<int> StateTable::next(int state, int input) const
{
    for (const Rule& rule : rules) {
        if (rule.input == input && rule.from.value_or(state) == state)
            return rule.to;
    }
    return std::nullopt;
}

} // namespace dm
