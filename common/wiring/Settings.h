#pragma once

#include "common/map/Parts.h"

namespace dm {

/// A mechanism's parameters, by name. One that its type does not declare has the default of the built-in entry of
/// its name or else of its kind, so a dungeon's own catalog lists only what its author wants to set.
class DM_EXPORT Settings {
public:
    Settings(const Catalogs& catalogs, const TypeDef& type, Params params);
    Settings(const Catalogs& catalogs, const Part& part) : Settings(catalogs, *part.type, part.details.params) {}

    MechanismKind kind() const { return m_type.mechanism; }
    bool flag(QStringView name) const { return declarer(name).flag(m_params, name); }
    int number(QStringView name) const { return declarer(name).number(m_params, name); }
    QString text(QStringView name) const { return declarer(name).text(m_params, name); }
    /// True unless there is an `isEnabled` and it is false.
    bool isEnabled() const;
    bool isOnce() const { return flag(u"isOnce") || flag(u"isSecret"); }

private:
    const TypeDef& declarer(QStringView name) const;

    const TypeDef& m_type;
    const TypeDef* m_standard;
    Params m_params;
};

} // namespace dm
