#include "common/catalog/Param.h"

#include "common/base/Names.h"

#include <algorithm>

namespace dm {
namespace {

bool comesBefore(const QString& a, const QString& b)
{
    return a.compare(b, Qt::CaseInsensitive) < 0;
}

} // namespace

ParamValue Params::value(const ParamDef& def) const
{
    for (const Entry& entry : m_entries) {
        // An entry that was set under another declaration may hold another kind of value.
        if (sameName(entry.name, def.name) && entry.value.index() == def.defaultValue.index())
            return entry.value;
    }
    return def.defaultValue;
}

void Params::set(const ParamDef& def, const ParamValue& value)
{
    if (value == def.defaultValue)
        remove(def.name);
    else
        put({def.name, value});
}

void Params::keepUndeclared(const QString& name, const QString& text)
{
    put({name.trimmed(), text});
}

void Params::remove(QStringView name)
{
    m_entries.removeIf([name](const Entry& entry) { return sameName(entry.name, name); });
}

void Params::put(Entry entry)
{
    const auto place = std::ranges::lower_bound(m_entries, entry.name, comesBefore, &Entry::name);
    if (place != m_entries.end() && sameName(place->name, entry.name))
        *place = std::move(entry);
    else
        m_entries.insert(place, std::move(entry));
}

QString toText(const ParamValue& value)
{
    if (const bool* flag = std::get_if<bool>(&value))
        return *flag ? QStringLiteral("true") : QStringLiteral("false");
    if (const int* number = std::get_if<int>(&value))
        return QString::number(*number);
    return std::get<QString>(value);
}

} // namespace dm
