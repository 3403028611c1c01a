#pragma once

#include <QMap>

namespace dm {

/// Looks up every key of a sparse map in rising order, which spares a walk over a grid a search at each tile.
template <typename Key, typename Value>
class RisingLookup {
public:
    explicit RisingLookup(const QMap<Key, Value>& map) : m_next(map.begin()), m_end(map.end()) {}

    /// An empty value if the map has no such key.
    const Value& at(Key key) { return m_next != m_end && m_next.key() == key ? *m_next++ : m_empty; }

private:
    QMap<Key, Value>::const_iterator m_next;
    QMap<Key, Value>::const_iterator m_end;
    Value m_empty{};
};

} // namespace dm
