#include "game/prover/sets/StateSets.h"

namespace dm::prover {
namespace {

/// The one state in which every variable is 0.
constexpr StateSet allZero = 1;
/// The recursion is as deep as there are levels.
constexpr size_t mostLevels = 100'000;

} // namespace

StateSets::StateSets(Watch& watch)
    : m_watch(watch), m_account(watch), m_memos(watch), m_nodes(2), m_hasToken(2), m_links(1), m_needsToken(1),
      m_variables(1), m_isToken(1)
{
    grow();
}

void StateSets::grow()
{
    const size_t old = m_table.size() / 2;
    const size_t capacity = std::max<size_t>(2 * old, 256);
    m_account.charge((capacity - old) * (sizeof(Node) + 2 * sizeof(StateSet)));
    m_table = std::vector<StateSet>();
    m_nodes.reserve(capacity);
    m_table.resize(2 * capacity);
    for (StateSet set = allZero + 1; set < m_nodes.size(); ++set) {
        m_watch.check();
        slotOf(m_nodes[set]) = set;
    }
}

StateSet& StateSets::slotOf(const Node& node)
{
    const size_t mask = m_table.size() - 1;
    size_t slot = mixed(node.level, static_cast<quint32>(node.value), node.rest, node.with) & mask;
    while (m_table[slot] != noStates && m_nodes[m_table[slot]] != node)
        slot = (slot + 1) & mask;
    return m_table[slot];
}

StateSet StateSets::make(const Node& node)
{
    if (node.with == noStates)
        return node.rest;
    if (2 * m_nodes.size() == m_table.size())
        grow();
    StateSet& slot = slotOf(node);
    if (slot == noStates) {
        slot = static_cast<StateSet>(m_nodes.size());
        m_nodes.push_back(node);
        m_hasToken.push_back(m_isToken[node.level] || m_hasToken[node.rest] || m_hasToken[node.with]);
    }
    return slot;
}

StateSet StateSets::childOf(StateSet set, quint32 level, int value) const
{
    const std::pair key(level, value);
    while (m_nodes[set].key() > key)
        set = m_nodes[set].rest;
    if (value == 0)
        return set;
    return m_nodes[set].key() == key ? m_nodes[set].with : noStates;
}

StateSet StateSets::only(const Valuation& state)
{
    Clauses clauses;
    for (int variable = 0; variable < state.size(); ++variable)
        clauses[variable].add = state[variable];
    return after(allZero, clauses);
}

StateSet StateSets::united(StateSet a, StateSet b)
{
    if (a == noStates || b == noStates || a == b)
        return std::max(a, b);
    if (std::pair(m_nodes[a].key(), a) < std::pair(m_nodes[b].key(), b))
        std::swap(a, b);
    return m_memos.recall({Operation::Union, a, b}, [&] {
        const Node top = m_nodes[a];
        const Node other = m_nodes[b];
        if (top.key() != other.key())
            return make({top.level, top.value, united(top.rest, b), top.with});
        return make({top.level, top.value, united(top.rest, other.rest), united(top.with, other.with)});
    });
}

StateSet StateSets::common(StateSet a, StateSet b)
{
    if (a == noStates || b == noStates || a == b)
        return std::min(a, b);
    if (std::pair(m_nodes[a].key(), a) < std::pair(m_nodes[b].key(), b))
        std::swap(a, b);
    return m_memos.recall({Operation::Intersection, a, b}, [&] {
        const Node top = m_nodes[a];
        const Node other = m_nodes[b];
        if (top.key() != other.key())
            return common(top.rest, b);
        return make({top.level, top.value, common(top.rest, other.rest), common(top.with, other.with)});
    });
}

StateSet StateSets::without(StateSet a, StateSet b)
{
    if (a == noStates || a == b)
        return noStates;
    if (b == noStates)
        return a;
    return m_memos.recall({Operation::Difference, a, b}, [&] {
        const Node own = m_nodes[a];
        const Node other = m_nodes[b];
        if (own.key() < other.key())
            return without(a, other.rest);
        if (own.key() > other.key())
            return make({own.level, own.value, without(own.rest, b), own.with});
        return make({own.level, own.value, without(own.rest, other.rest), without(own.with, other.with)});
    });
}

quint32 StateSets::levelOf(int variable, bool mayAdd)
{
    if (mayAdd && m_levels[variable] == 0) {
        if (m_variables.size() == mostLevels)
            throw Halt(Halt::Memory);
        m_isToken.push_back(false);
        m_levels.set(variable, static_cast<int>(m_variables.size()));
        m_variables.push_back(variable);
    }
    return static_cast<quint32>(m_levels[variable]);
}

void StateSets::markAsToken(int variable)
{
    const quint32 level = levelOf(variable, true);
    m_isToken[level] = true;
}

quint32 StateSets::chainOf(const Link& link)
{
    quint32& known = m_chains[link];
    if (known == 0) {
        m_account.charge(6 * sizeof(Link));
        known = static_cast<quint32>(m_links.size());
        m_links.push_back(link);
        m_needsToken.push_back((m_needsToken[link.next] || (m_isToken[link.level] && link.least > 0)) &&
                               (link.other == 0 || m_needsToken[link.other]));
    }
    return known;
}

quint32 StateSets::chainOf(std::vector<Link>& links)
{
    std::ranges::sort(links, {}, &Link::level);
    quint32 chain = 0;
    for (Link& link : links) {
        link.next = chain;
        chain = chainOf(link);
    }
    return chain;
}

quint32 StateSets::eitherOf(quint32 chains, quint32 chain)
{
    Link own = m_links[chains];
    Link added = m_links[chain];
    if (chains == 0 || added.key() > own.key() || (added.key() == own.key() && (own.next == 0 || added.next == 0))) {
        added.other = chains;
        return chainOf(added);
    }
    if (added.key() == own.key())
        own.next = eitherOf(own.next, added.next);
    else
        own.other = eitherOf(own.other, chain);
    return chainOf(own);
}

StateSet StateSets::after(StateSet set, const Clauses& clauses)
{
    std::vector<Link> links;
    links.reserve(clauses.size());
    for (const Clause& clause : clauses) {
        if (const quint32 level = levelOf(clause.variable, clause.add != 0))
            links.push_back({level, clause.least, clause.most, clause.add});
        else if (clause.least > 0)
            return noStates;
    }
    return image(set, chainOf(links));
}

StateSet StateSets::image(StateSet set, quint32 chain)
{
    if (set == noStates || chain == 0)
        return set;
    if (m_needsToken[chain] && !m_hasToken[set])
        return noStates;
    return m_memos.recall({Operation::Image, set, chain}, [&] {
        const Node node = m_nodes[set];
        const quint32 level = m_links[chain].level;
        if (node.level > level)
            return make({node.level, node.value, image(node.rest, chain), image(node.with, chain)});
        StateSet results = noStates;
        StateSet left = set;
        quint32 next = chain;
        for (; m_links[next].level == level; next = m_links[next].other) {
            const Link& link = m_links[next];
            // The links come in the order of the values, so the two are gone through together.
            while (m_nodes[left].key() > std::pair(level, link.most))
                left = m_nodes[left].rest;
            results = united(results, imageAtLink(left, link));
        }
        return next == 0 ? results : united(results, image(set, next));
    });
}

StateSet StateSets::imageAtLink(StateSet set, const Link& link)
{
    const Node node = m_nodes[set];
    const bool isZero = node.level != link.level;
    const int value = isZero ? 0 : node.value;
    const StateSet lower = isZero || value <= link.least ? noStates : imageAtLink(node.rest, link);
    if (value < link.least || value > link.most)
        return lower;
    const StateSet with = image(isZero ? set : node.with, link.next);
    return value + link.add == 0 ? with : make({link.level, value + link.add, lower, with});
}

quint32 StateSets::chainOf(const std::set<int>& variables)
{
    std::vector<Link> links;
    for (const int variable : variables) {
        if (const quint32 level = levelOf(variable, false))
            links.push_back({level});
    }
    return chainOf(links);
}

StateSet StateSets::projected(StateSet set, const std::set<int>& variables)
{
    const quint32 chain = chainOf(variables);
    // What lies above them all is dropped level by level, which every projection of this set can share.
    for (Node top = m_nodes[set]; top.level > m_links[chain].level; top = m_nodes[set])
        set = m_isToken[top.level] ? top.rest : united(top.rest, top.with);
    return projection(set, chain);
}

StateSet StateSets::projection(StateSet set, quint32 chain)
{
    while (m_links[chain].level > m_nodes[set].level)
        chain = m_links[chain].next;
    if (set <= allZero || (chain == 0 && !m_hasToken[set]))
        return std::min(set, allZero);
    return m_memos.recall({Operation::Projection, set, chain}, [&] {
        const Node node = m_nodes[set];
        const StateSet rest = projection(node.rest, chain);
        if (node.level == m_links[chain].level)
            return make({node.level, node.value, rest, projection(node.with, chain)});
        return m_isToken[node.level] ? rest : united(rest, projection(node.with, chain));
    });
}

StateSet StateSets::matching(StateSet set, StateSet patterns, const std::set<int>& variables)
{
    return match(set, patterns, chainOf(variables));
}

StateSet StateSets::match(StateSet set, StateSet patterns, quint32 chain)
{
    const Node node = m_nodes[set];
    patterns = childOf(patterns, node.level + 1, 0);
    while (m_links[chain].level > node.level)
        chain = m_links[chain].next;
    if (patterns == noStates || chain == 0)
        return patterns == noStates ? noStates : set;
    return m_memos.recall({Operation::Match, set, patterns, chain}, [&] {
        const bool isRead = node.level == m_links[chain].level;
        const StateSet with = match(node.with, isRead ? childOf(patterns, node.level, node.value) : patterns, chain);
        return make({node.level, node.value, match(node.rest, patterns, chain), with});
    });
}

bool StateSets::contains(StateSet set, const Valuation& state) const
{
    int unmatched = 0;
    for (int variable = 0; variable < state.size(); ++variable)
        unmatched += state[variable] != 0 ? 1 : 0;
    while (set > allZero) {
        const Node& node = m_nodes[set];
        const bool matches = state[m_variables[node.level]] == node.value;
        unmatched -= matches ? 1 : 0;
        set = matches ? node.with : node.rest;
    }
    return set == allZero && unmatched == 0;
}

void StateSets::pick(StateSet set, Valuation& state) const
{
    state.clear();
    while (set > allZero) {
        const Node& node = m_nodes[set];
        if (node.rest == noStates)
            state.set(m_variables[node.level], node.value);
        set = node.rest == noStates ? node.with : node.rest;
    }
}

double StateSets::count(StateSet set, QHash<StateSet, double>& known) const
{
    if (const auto found = known.constFind(set); found != known.cend())
        return *found;
    m_watch.check();
    const double states = count(m_nodes[set].rest, known) + count(m_nodes[set].with, known);
    known.insert(set, states);
    return states;
}

double StateSets::count(StateSet set) const
{
    QHash<StateSet, double> known{{noStates, 0}, {allZero, 1}};
    return count(set, known);
}

} // namespace dm::prover
