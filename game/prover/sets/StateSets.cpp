#include "game/prover/sets/StateSets.h"

namespace dm::prover {
namespace {

/// The one state in which every variable is 0.
constexpr StateSet allZero = 1;
constexpr size_t firstCapacity = 1 << 10;

size_t mixed(quint64 a, quint64 b)
{
    const quint64 hash = (a * 0x9e3779b97f4a7c15U ^ b) * 0xc2b2ae3d27d4eb4fU;
    return hash ^ (hash >> 32U);
}

quint64 paired(quint32 high, quint32 low)
{
    return quint64{high} << 32U | low;
}

} // namespace

StateSets::StateSets(Watch& watch) : m_watch(watch), m_account(watch), m_nodes(2), m_links(1), m_variables(1)
{
    grow();
}

void StateSets::grow()
{
    const auto bytesFor = [](size_t capacity) {
        return capacity * (sizeof(Node) + 2 * sizeof(StateSet) + sizeof(Memo));
    };
    const size_t old = m_memos.size();
    const size_t capacity = std::max(2 * old, firstCapacity);
    m_account.charge(bytesFor(capacity) - bytesFor(old));
    m_table = {};
    m_table.shrink_to_fit();
    m_nodes.reserve(capacity);
    // A memo's place depends on one more bit now, so it is put in both.
    m_memos.resize(capacity);
    std::copy_n(m_memos.begin(), old, m_memos.begin() + static_cast<std::ptrdiff_t>(old));
    m_table.resize(2 * capacity);
    for (StateSet set = allZero + 1; set < m_nodes.size(); ++set) {
        m_watch.check();
        slotOf(m_nodes[set]) = set;
    }
}

StateSet& StateSets::slotOf(const Node& node)
{
    const size_t mask = m_table.size() - 1;
    size_t slot = mixed(paired(node.level, static_cast<quint32>(node.value)), paired(node.rest, node.with)) & mask;
    while (m_table[slot] != noStates && m_nodes[m_table[slot]] != node)
        slot = (slot + 1) & mask;
    return m_table[slot];
}

StateSet StateSets::make(const Node& node)
{
    if (node.with == noStates)
        return node.rest;
    if (m_nodes.size() == m_memos.size())
        grow();
    StateSet& slot = slotOf(node);
    if (slot == noStates) {
        slot = static_cast<StateSet>(m_nodes.size());
        m_nodes.push_back(node);
    }
    return slot;
}

template <typename Work>
StateSet StateSets::memoised(Operation operation, quint32 a, quint32 b, Work work)
{
    const size_t hash = mixed(paired(a, b), static_cast<quint64>(operation));
    if (const Memo& memo = m_memos[hash & (m_memos.size() - 1)];
        memo.operation == operation && memo.a == a && memo.b == b)
        return memo.result;
    m_watch.check();
    const StateSet result = work();
    m_memos[hash & (m_memos.size() - 1)] = {operation, a, b, result};
    return result;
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
    return memoised(Operation::Union, a, b, [&] {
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
    return memoised(Operation::Intersection, a, b, [&] {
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
    return memoised(Operation::Difference, a, b, [&] {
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
        m_levels.set(variable, static_cast<int>(m_variables.size()));
        m_variables.push_back(variable);
    }
    return static_cast<quint32>(m_levels[variable]);
}

quint32 StateSets::chainOf(std::vector<Link>& links)
{
    std::ranges::sort(links, {}, &Link::level);
    quint32 chain = 0;
    for (Link& link : links) {
        link.next = chain;
        quint32& known = m_chains[link];
        if (known == 0) {
            m_account.charge(6 * sizeof(Link));
            known = static_cast<quint32>(m_links.size());
            m_links.push_back(link);
        }
        chain = known;
    }
    return chain;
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
    return memoised(Operation::Image, set, chain, [&] {
        const Node node = m_nodes[set];
        const Link& link = m_links[chain];
        return node.level > link.level
                   ? make({node.level, node.value, image(node.rest, chain), image(node.with, chain)})
                   : imageAtLink(set, link);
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

StateSet StateSets::projected(StateSet set, const std::set<int>& variables)
{
    std::vector<Link> links;
    for (const int variable : variables) {
        if (const quint32 level = levelOf(variable, false))
            links.push_back({level});
    }
    return projection(set, chainOf(links));
}

StateSet StateSets::projection(StateSet set, quint32 chain)
{
    while (m_links[chain].level > m_nodes[set].level)
        chain = m_links[chain].next;
    if (chain == 0)
        return std::min(set, allZero);
    return memoised(Operation::Projection, set, chain, [&] {
        const Node node = m_nodes[set];
        const StateSet rest = projection(node.rest, chain);
        const StateSet with = projection(node.with, chain);
        return node.level == m_links[chain].level ? make({node.level, node.value, rest, with}) : united(rest, with);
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

template <typename Number, typename Combine>
Number StateSets::folded(StateSet set, QHash<StateSet, Number>& known, Combine combine) const
{
    if (const auto found = known.constFind(set); found != known.cend())
        return *found;
    m_watch.check();
    const Number result = combine(folded(m_nodes[set].rest, known, combine), folded(m_nodes[set].with, known, combine));
    known.insert(set, result);
    return result;
}

Valuation StateSets::plainest(StateSet set) const
{
    QHash<StateSet, int> lengths{{noStates, Clause::unbounded}, {allZero, 0}};
    folded(set, lengths, [](int rest, int with) { return std::min(rest, with + 1); });
    Valuation state;
    while (set > allZero) {
        const Node& node = m_nodes[set];
        const bool goesWithout = lengths[node.rest] == lengths[set];
        if (!goesWithout)
            state.set(m_variables[node.level], node.value);
        set = goesWithout ? node.rest : node.with;
    }
    return state;
}

double StateSets::count(StateSet set) const
{
    QHash<StateSet, double> counts{{noStates, 0}, {allZero, 1}};
    return folded(set, counts, std::plus());
}

} // namespace dm::prover
