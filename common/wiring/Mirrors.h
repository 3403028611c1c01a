#pragma once

#include "common/catalog/Catalogs.h"

namespace dm {

/// Decides who waits in each portrait: the champion that it names, or else the first that no other has.
class Mirrors {
public:
    explicit Mirrors(const Catalogs& catalogs) : m_champions(catalogs.champions) {}

    /// Every portrait's name is reserved before any portrait is filled.
    void reserve(const QString& name)
    {
        if (const std::optional<ChampionId> id = m_champions.idOf(name); !m_taken.contains(id))
            m_taken.append(id);
    }

    /// Nothing if it names nobody and nobody is left.
    std::optional<ChampionId> fill(const QString& name)
    {
        if (const std::optional<ChampionId> named = m_champions.idOf(name))
            return named;
        for (const ChampionType& type : m_champions.types()) {
            if (const std::optional<ChampionId> id = m_champions.idOf(type.name); !m_taken.contains(id))
                return m_taken.emplaceBack(id);
        }
        return std::nullopt;
    }

private:
    const Catalog<ChampionType>& m_champions;
    QList<std::optional<ChampionId>> m_taken;
};

} // namespace dm
