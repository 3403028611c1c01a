#pragma once

#include "game/prover/Watch.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace dm::prover {

inline size_t mixed(quint32 a, quint32 b, quint32 c, quint32 d)
{
    const quint64 hash =
        ((quint64{a} << 32U | b) * 0x9e3779b97f4a7c15U ^ (quint64{c} << 32U | d)) * 0xc2b2ae3d27d4eb4fU;
    return hash ^ (hash >> 32U);
}

enum class Operation : std::uint8_t {
    None,
    Union,
    Intersection,
    Difference,
    Image,
    Projection,
    Match,
    Closure,
    ClosureBack,
    StepBack,
};

/// The results of recent operations on sets. It forgets, but grows with the work for as long as memory is plentiful.
class Memos {
public:
    struct Key {
        Operation operation = Operation::None;
        quint32 a = 0;
        quint32 b = 0;
        quint32 c = 0;

        bool operator==(const Key&) const = default;
    };

    explicit Memos(Watch& watch) : m_watch(watch), m_account(watch), m_memos(256) {}

    template <typename Work>
    quint32 recall(const Key& key, Work work)
    {
        if (const Memo& memo = slotOf(key); memo.key == key)
            return memo.result;
        m_watch.check();
        if (++m_misses == m_memos.size())
            grow();
        const quint32 result = work();
        note(key, result);
        return result;
    }
    void note(const Key& key, quint32 result) { slotOf(key) = {key, result}; }

private:
    struct Memo {
        Key key;
        quint32 result = 0;
    };

    Memo& slotOf(const Key& key)
    {
        return m_memos[mixed(key.a, key.b, key.c, static_cast<quint32>(key.operation)) & (m_memos.size() - 1)];
    }
    void grow()
    {
        const size_t old = m_memos.size();
        m_misses = 0;
        if (std::cmp_less(m_watch.bytesLeft(), 6 * old * sizeof(Memo)))
            return;
        m_account.charge(old * sizeof(Memo));
        // A memo's place depends on one more bit now, so it is put in both.
        m_memos.resize(2 * old);
        std::copy_n(m_memos.begin(), old, m_memos.begin() + static_cast<std::ptrdiff_t>(old));
    }

    Watch& m_watch;
    Account m_account;
    std::vector<Memo> m_memos;
    size_t m_misses = 0;
};

} // namespace dm::prover
