#include "common/catalog/Types.h"

#include "common/base/Names.h"

#include <algorithm>

namespace dm {
namespace {

template <typename Value>
Value valueOf(const ParamDef* def, const Params& set)
{
    if (!def)
        return {};
    const ParamValue value = set.value(*def);
    const Value* held = std::get_if<Value>(&value);
    return held ? *held : Value{};
}

} // namespace

const ParamDef* TypeDef::param(QStringView paramName) const
{
    const auto found = std::ranges::find_if(params, [&](const ParamDef& def) { return sameName(def.name, paramName); });
    return found == params.end() ? nullptr : &*found;
}

bool TypeDef::flag(const Params& set, QStringView paramName) const
{
    return valueOf<bool>(param(paramName), set);
}

int TypeDef::number(const Params& set, QStringView paramName) const
{
    const ParamDef* def = param(paramName);
    return def ? std::clamp(valueOf<int>(def, set), def->min, def->max) : 0;
}

QString TypeDef::text(const Params& set, QStringView paramName) const
{
    return valueOf<QString>(param(paramName), set);
}

} // namespace dm
