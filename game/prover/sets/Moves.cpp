#include "game/prover/sets/Moves.h"

namespace dm::prover {
namespace {

/// As the bound of a closure, it makes that go forward.
constexpr StateSet anyStates = std::numeric_limits<StateSet>::max();

} // namespace

quint32 Moves::chainOf(const Clauses& clauses)
{
    std::vector<StateSets::Link> links;
    for (const Clause& clause : clauses)
        links.push_back({m_sets.levelOf(clause.variable, true), clause.least, clause.most, clause.add});
    return m_sets.chainOf(links);
}

bool Moves::add(const Clauses& move)
{
    const quint32 chain = chainOf(move);
    if (m_known.contains(chain))
        return false;
    m_known.insert(chain);
    const quint32 level = m_sets.m_links[chain].level;
    m_floors.resize(m_sets.height());
    Floor& floor = m_floors[level];
    floor.forward = m_sets.eitherOf(floor.forward, chain);
    floor.backward = m_sets.eitherOf(floor.backward, chainOf(move.inverse()));
    m_freshFloors = std::min<size_t>(m_freshFloors, level);
    return true;
}

quint32 Moves::top()
{
    m_floors.resize(m_sets.height());
    for (; m_freshFloors < m_floors.size(); ++m_freshFloors)
        m_floors[m_freshFloors].stamp = ++m_sets.m_stamps;
    return static_cast<quint32>(m_floors.size() - 1);
}

quint32 Moves::floorFor(StateSet set, quint32 level) const
{
    while (level > m_sets.m_nodes[set].level && m_floors[level].forward == 0)
        --level;
    return level;
}

Moves::Parts Moves::partsOf(StateSet set, quint32 level) const
{
    Parts parts;
    for (; m_sets.m_nodes[set].level == level; set = m_sets.m_nodes[set].rest)
        parts.append({m_sets.m_nodes[set].value, m_sets.m_nodes[set].with});
    parts.append({0, set});
    std::ranges::reverse(parts);
    return parts;
}

Moves::Part& Moves::partFor(Parts& parts, int value)
{
    auto* found = std::ranges::lower_bound(parts, value, {}, &Part::value);
    return found != parts.end() && found->value == value ? *found : *parts.insert(found, {value, noStates, false});
}

StateSet Moves::joined(const Parts& parts, quint32 level)
{
    StateSet set = noStates;
    for (const Part& part : parts)
        set = part.value == 0 ? part.states : m_sets.make({level, part.value, set, part.states});
    return set;
}

StateSet Moves::boundFor(StateSet within, quint32 level, int value) const
{
    return within == anyStates ? anyStates : m_sets.childOf(within, level, value);
}

StateSet Moves::closure(StateSet set)
{
    return saturated(set, anyStates, top());
}

StateSet Moves::closureBack(StateSet set, StateSet within)
{
    return saturated(set, within, top());
}

StateSet Moves::saturated(StateSet set, StateSet within, quint32 level)
{
    if (!m_sets.m_hasToken[set])
        return set;
    level = floorFor(set, level);
    within = boundFor(within, level + 1, 0);
    if (set == within)
        return set;
    Memos::Key key{within == anyStates ? Operation::Closure : Operation::ClosureBack, set, within,
                   m_floors[level].stamp};
    return m_sets.m_memos.recall(key, [&] {
        Parts parts = partsOf(set, level);
        for (Part& part : parts)
            part.states = saturated(part.states, boundFor(within, level, part.value), level - 1);
        for (Part* next = parts.begin(); next != parts.end(); next = std::ranges::find(parts, true, &Part::isNew)) {
            next->isNew = false;
            fire(parts, *next, within, level);
        }
        const StateSet closed = joined(parts, level);
        m_sets.m_memos.note({key.operation, closed, within, key.c}, closed);
        return closed;
    });
}

void Moves::fire(Parts& parts, Part from, StateSet within, quint32 level)
{
    for (quint32 chain = within == anyStates ? m_floors[level].forward : m_floors[level].backward; chain != 0;) {
        const StateSets::Link link = m_sets.m_links[chain];
        chain = link.other;
        if (from.value < link.least || from.value > link.most)
            continue;
        const StateSet bound = boundFor(within, level, from.value + link.add);
        StateSet reached = bound == noStates ? noStates : m_sets.image(from.states, link.next);
        if (bound != anyStates)
            reached = m_sets.common(reached, bound);
        if (reached == noStates)
            continue;
        Part& to = partFor(parts, from.value + link.add);
        if (m_sets.united(to.states, reached) == to.states)
            continue;
        to.states = m_sets.united(to.states, saturated(reached, bound, level - 1));
        to.isNew = true;
    }
}

StateSet Moves::stepBack(StateSet set)
{
    return stepBack(set, top());
}

StateSet Moves::stepBack(StateSet set, quint32 level)
{
    if (!m_sets.m_hasToken[set])
        return noStates;
    level = floorFor(set, level);
    return m_sets.m_memos.recall({Operation::StepBack, set, m_floors[level].stamp}, [&] {
        Parts parts = partsOf(set, level);
        for (Part& part : parts)
            part.states = stepBack(part.states, level - 1);
        const quint32 chains = m_floors[level].backward;
        return m_sets.united(joined(parts, level), chains == 0 ? noStates : m_sets.image(set, chains));
    });
}

} // namespace dm::prover
