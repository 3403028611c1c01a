#pragma once

#include "common/base/Names.h"
#include "common/catalog/play/PlayTypes.h"

#include <QHash>
#include <QList>
#include <optional>

namespace dm {

/// The types of one kind, in catalog order, found by name whatever its letter case and surrounding spaces.
template <typename Type>
class Catalog {
public:
    using Id = TypeId<Type>;

    static constexpr int maxTypes = std::numeric_limits<std::uint16_t>::max();

    const Type& operator[](Id id) const { return m_types[id.index]; }
    const QList<Type>& types() const { return m_types; }
    bool isFull() const { return m_types.size() >= maxTypes; }

    std::optional<Id> idOf(QStringView name) const
    {
        const auto found = m_ids.constFind(nameKey(name));
        return found == m_ids.cend() ? std::nullopt : std::optional(*found);
    }

    const Type* find(QStringView name) const
    {
        const auto id = idOf(name);
        return id ? &(*this)[*id] : nullptr;
    }

    /// Replaces the entry of the same name, or adds to the list, which must not be full.
    Id put(Type type)
    {
        const Id id = idOf(type.name).value_or(Id{static_cast<std::uint16_t>(m_types.size())});
        m_ids.insert(nameKey(type.name), id);
        m_ids.insert(type.name, id);
        for (const QString& alias : std::as_const(type.aliases))
            m_ids.insert(nameKey(alias), id);
        if (id.index == m_types.size())
            m_types.append(std::move(type));
        else
            m_types[id.index] = std::move(type);
        return id;
    }

    /// The entry of that name, or else a new stand-in for it. Nothing if there is no room for one.
    std::optional<Id> idOrStandIn(const QString& name)
    {
        if (const auto found = m_ids.constFind(name); found != m_ids.cend())
            return *found;
        if (const std::optional<Id> id = idOf(name); id || isFull())
            return id;
        Type standIn;
        standIn.name = name.trimmed();
        standIn.isDeclared = false;
        return put(std::move(standIn));
    }

    /// Adds an entry that holds an id, and that no name finds.
    void putUnlisted(Type type) { m_types.append(std::move(type)); }

private:
    QList<Type> m_types;
    QHash<QString, Id> m_ids; ///< By nameKey(), and by the usual spelling too, which is found sooner.
};

} // namespace dm
