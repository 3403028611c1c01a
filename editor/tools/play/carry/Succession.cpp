#include "editor/tools/play/carry/Succession.h"

#include "editor/tools/play/PlaySetup.h"

namespace dm::editor {
namespace {

MonsterGroup groupOf(const World& world, const Mechanism& mechanism)
{
    const Place place = mechanism.site.place;
    MonsterGroup group = world.dungeon().levels[place.level].things(place.tile).monsters.value(0);
    group.details.id.clear();
    return group;
}

} // namespace

Succession::Succession(const World& before, const World& after, const LevelMap& levels)
    : m_before(before), m_after(after), m_levels(levels), m_successors(before.mechanisms().size()),
      m_isTaken(after.mechanisms().size())
{
    matchIds();
    matchPlaces();
}

void Succession::matchIds()
{
    QHash<QString, int> named;
    for (int index = 0; index < m_after.mechanisms().size(); ++index) {
        const QString& id = m_after.mechanisms()[index].id;
        if (isAuthorsId(id) && !named.contains(nameKey(id)))
            named.insert(nameKey(id), index);
    }
    for (int index = 0; index < m_before.mechanisms().size(); ++index) {
        const Mechanism& old = m_before.mechanisms()[index];
        const int found = named.value(nameKey(old.id), -1);
        if (found >= 0 && !m_isTaken[found] && m_after.mechanisms()[found].kind() == old.kind()) {
            m_successors[index] = found;
            m_isTaken[found] = true;
        }
    }
}

void Succession::matchPlaces()
{
    std::map<std::pair<Site, MechanismKind>, QList<int>> free;
    for (int index = 0; index < m_after.mechanisms().size(); ++index) {
        if (const Mechanism& now = m_after.mechanisms()[index]; !m_isTaken[index])
            free[{now.site, now.kind()}].append(index);
    }
    for (int index = 0; index < m_before.mechanisms().size(); ++index) {
        const Mechanism& old = m_before.mechanisms()[index];
        const std::optional<Place> place = m_levels.find(old.site.place);
        if (m_successors[index] || !place)
            continue;
        if (QList<int>& there = free[{{*place, old.site.side}, old.kind()}]; !there.isEmpty())
            m_successors[index] = there.takeFirst();
    }
}

std::optional<int> Succession::heirOf(int mechanism) const
{
    const std::optional<int> next = successorOf(mechanism);
    if (!next)
        return {};
    const Machinery& old = m_before.initialMachinery();
    const Machinery& now = m_after.initialMachinery();
    const bool startsAlike =
        old.states[mechanism] == now.states[*next] && old.running.contains(mechanism) == now.running.contains(*next);
    return startsAlike && worksAlike(m_before.mechanisms()[mechanism], m_after.mechanisms()[*next]) ? next
                                                                                                    : std::nullopt;
}

bool Succession::worksAlike(const Mechanism& old, const Mechanism& now) const
{
    if (old.isOnce != now.isOnce)
        return false;
    if (const auto* lock = old.as<Lock>())
        return lock->key == now.as<Lock>()->key && lock->count == now.as<Lock>()->count;
    if (const auto* sequence = old.as<Sequence>())
        return sequence->steps.size() == now.as<Sequence>()->steps.size();
    if (const auto* machine = old.as<StateMachine>())
        return machine->table.states == now.as<StateMachine>()->table.states;
    if (const auto* portrait = old.as<Portrait>())
        return portrait->champion == now.as<Portrait>()->champion;
    if (const auto* changer = old.as<Changer>()) {
        return std::ranges::equal(changer->changes, now.as<Changer>()->changes, [&](const auto& was, const auto& is) {
            return m_levels.find(was.site.place) == is.site.place && was.site.side == is.site.side;
        });
    }
    if (const auto* stock = old.as<RollingStock>())
        return m_levels.find(old.site.place) == now.site.place && stock->facing == now.as<RollingStock>()->facing;
    if (old.as<NamedGroup>())
        return m_levels.find(old.site.place) == now.site.place && groupOf(m_before, old) == groupOf(m_after, now);
    return true;
}

std::optional<int> Succession::successorOfWire(int wire) const
{
    const std::optional<Link>& old = m_before.links()[wire];
    const std::optional<int> source = old ? successorOf(old->source) : std::nullopt;
    if (!old || !source)
        return {};
    for (const int candidate : m_after.mechanisms()[*source].wires) {
        const std::optional<Link>& now = m_after.links()[candidate];
        if (now && now->target == successorOf(old->target) && now->cue == old->cue && now->action == old->action)
            return candidate;
    }
    return {};
}

} // namespace dm::editor
