#pragma once

#include <QtGlobal>
#include <cmath>
#include <initializer_list>
#include <numbers>

namespace dm {

/// The view's own random numbers. The same seed always gives the same run, so nothing cosmetic needs to be kept.
class Scatter {
public:
    Scatter(std::initializer_list<int> seed)
    {
        for (const int part : seed)
            stir(static_cast<uint>(part));
    }

    uint bits() const { return m_bits; }

    double between(double least, double most)
    {
        stir(0x9e3779b9U);
        stir(0x85ebca6bU);
        return least + (most - least) * (m_bits >> 8U) / (1U << 24U);
    }

    /// Up to that much, either way.
    double within(double most) { return between(-most, most); }

private:
    void stir(uint part)
    {
        m_bits = (m_bits ^ part) * 2654435761U;
        m_bits ^= m_bits >> 15U;
    }

    uint m_bits = 2166136261U;
};

/// From -1 to 1, and once round as `turns` goes from 0 to 1.
inline double oscillation(double turns)
{
    return std::sin(turns * 2 * std::numbers::pi);
}

} // namespace dm
