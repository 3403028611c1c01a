#pragma once

#include <algorithm>
#include <limits>
#include <vector>

namespace dm::prover {

/// A state, as a number for each variable. Those past its end are 0.
class Valuation {
public:
    int operator[](int variable) const { return variable < size() ? m_values[static_cast<size_t>(variable)] : 0; }
    void set(int variable, int value)
    {
        if (variable >= size())
            m_values.resize(static_cast<size_t>(variable) + 1);
        m_values[static_cast<size_t>(variable)] = value;
    }
    int size() const { return static_cast<int>(m_values.size()); }
    /// The first variable from that one on whose value is not the one in the list, or else the list's size.
    int firstUnlike(const std::vector<int>& values, int variable) const
    {
        constexpr int block = 64;
        const int both = std::min(size(), static_cast<int>(values.size()));
        while (variable + block <= both &&
               std::equal(values.begin() + variable, values.begin() + variable + block, m_values.begin() + variable))
            variable += block;
        while (variable < std::ssize(values) && values[static_cast<size_t>(variable)] == (*this)[variable])
            ++variable;
        return variable;
    }
    void clear() { std::ranges::fill(m_values, 0); }

private:
    std::vector<int> m_values;
};

/// Asks that a variable be within bounds, and then adds to it.
struct Clause {
    static constexpr int unbounded = std::numeric_limits<int>::max() / 2;

    int variable = 0;
    int least = 0;
    int most = unbounded;
    int add = 0;

    bool isExact() const { return least == most; }
    auto operator<=>(const Clause&) const = default;
};

/// What a move asks of a state and does to it: at most one clause for each variable, in their order.
class Clauses {
public:
    auto begin() const { return m_clauses.begin(); }
    auto end() const { return m_clauses.end(); }
    size_t size() const { return m_clauses.size(); }

    /// Null if there is none.
    const Clause* find(int variable) const
    {
        const auto found = std::ranges::lower_bound(m_clauses, variable, {}, &Clause::variable);
        return found != m_clauses.end() && found->variable == variable ? &*found : nullptr;
    }
    /// Adds one that asks and does nothing, if there is none.
    Clause& operator[](int variable)
    {
        const auto found = std::ranges::lower_bound(m_clauses, variable, {}, &Clause::variable);
        return found != m_clauses.end() && found->variable == variable ? *found : *m_clauses.insert(found, {variable});
    }
    int addTo(int variable) const
    {
        const Clause* clause = find(variable);
        return clause ? clause->add : 0;
    }

    bool holdIn(const Valuation& state) const
    {
        return std::ranges::all_of(m_clauses, [&](const Clause& clause) {
            return state[clause.variable] >= clause.least && state[clause.variable] <= clause.most;
        });
    }
    void applyTo(Valuation& state) const
    {
        for (const Clause& clause : m_clauses)
            state.set(clause.variable, state[clause.variable] + clause.add);
    }
    /// Leads from each result back to the state that it came from.
    Clauses inverse() const
    {
        Clauses back = *this;
        for (Clause& clause : back.m_clauses)
            clause = {clause.variable, clause.least + clause.add, clause.most + clause.add, -clause.add};
        return back;
    }

    /// Whether these hold wherever the others do.
    bool askNoMoreThan(const Clauses& others) const
    {
        return std::ranges::all_of(m_clauses, [&](const Clause& clause) {
            const Clause* found = others.find(clause.variable);
            const Clause other = found ? *found : Clause();
            return other.least >= clause.least && other.most <= clause.most;
        });
    }
    bool doTheSameAs(const Clauses& others) const
    {
        const auto agreesWith = [](const Clauses& these) {
            return [&](const Clause& clause) { return clause.add == these.addTo(clause.variable); };
        };
        return std::ranges::all_of(m_clauses, agreesWith(others)) && std::ranges::all_of(others, agreesWith(*this));
    }
    /// What these ask, and what the others do.
    Clauses doing(const Clauses& others) const
    {
        Clauses mixed = *this;
        for (Clause& clause : mixed.m_clauses)
            clause.add = others.addTo(clause.variable);
        return mixed;
    }

private:
    std::vector<Clause> m_clauses;
};

} // namespace dm::prover
