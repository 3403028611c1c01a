#include "common/wiring/Settings.h"

namespace dm {
namespace {

/// Null for a type that is no mechanism.
const TypeDef* standardFor(const TypeDef& type, const Catalogs& catalogs)
{
    const auto found = catalogs.standards.constFind(type.mechanism);
    if (found == catalogs.standards.cend())
        return nullptr;
    const auto replaced = std::ranges::find(*found, type.name, &TypeDef::name);
    return replaced == found->end() ? &found->first() : &*replaced;
}

} // namespace

Settings::Settings(const Catalogs& catalogs, const TypeDef& type, Params params)
    : m_type(type), m_standard(standardFor(type, catalogs)), m_params(std::move(params))
{
}

bool Settings::isEnabled() const
{
    constexpr QStringView name = u"isEnabled";
    return !declarer(name).param(name) || flag(name);
}

const TypeDef& Settings::declarer(QStringView name) const
{
    return m_standard && !m_type.param(name) ? *m_standard : m_type;
}

} // namespace dm
