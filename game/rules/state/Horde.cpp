#include "game/rules/state/Horde.h"

namespace dm {
namespace {

/// Eleven bits hold a coordinate, and one just off the map too.
quint32 keyOf(Place place)
{
    const auto bits = [](int coordinate) { return static_cast<quint32>(coordinate) & 0x7ff; };
    return static_cast<quint32>(place.level) << 22 | bits(place.tile.y) << 11 | bits(place.tile.x);
}

} // namespace

std::optional<int> Horde::indexAt(Place place) const
{
    const int index = m_indices.value(keyOf(place), -1);
    return index < 0 ? std::nullopt : std::optional(index);
}

const Group* Horde::at(Place place) const
{
    const std::optional<int> index = indexAt(place);
    return index ? &m_groups[*index] : nullptr;
}

int Horde::add(const Group& group)
{
    m_indices.insert(keyOf(group.pose.place), size());
    m_groups.append(group);
    return size() - 1;
}

void Horde::move(int index, Place to)
{
    lift(index);
    m_groups[index].pose.place = to;
    m_indices.insert(keyOf(to), index);
}

void Horde::lift(int index)
{
    if (const auto found = m_indices.constFind(keyOf(m_groups[index].pose.place));
        found != m_indices.cend() && *found == index)
        m_indices.erase(found);
}

void Horde::remove(int index)
{
    lift(index);
    m_groups[index].members.clear();
    m_hasRemoved = true;
}

void Horde::sweep()
{
    if (!std::exchange(m_hasRemoved, false))
        return;
    for (int index = size() - 1; index >= 0; --index) {
        if (!m_groups[index].members.isEmpty())
            continue;
        m_groups.swapItemsAt(index, size() - 1);
        m_groups.removeLast();
        if (index < size())
            m_indices.insert(keyOf(m_groups[index].pose.place), index);
    }
}

} // namespace dm
