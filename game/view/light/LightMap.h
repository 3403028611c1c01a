#pragma once

#include <QRect>
#include <cstdint>
#include <vector>

namespace dm {

/// What a baked pixel is multiplied by.
struct LightColour {
    static constexpr int full = 256;

    std::int16_t red = full;
    std::int16_t green = full;
    std::int16_t blue = full;

    bool operator==(const LightColour&) const = default;
};

/// The light on one draw entry: a colour on every eighth pixel of the screen, blended in between.
/// Entries on one plane sample it at the same points, so light runs across them with no seam.
class LightMap {
public:
    static constexpr int step = 8;

    /// The same colour everywhere.
    explicit LightMap(LightColour colour = {}) : m_samples{colour} {}

    /// Calls `lightAt(QPoint)` for enough points to cover `area`, which lies within the view.
    template <typename LightAt>
    LightMap(const QRect& area, const LightAt& lightAt)
        : m_lattice(QPoint(area.left() / step, area.top() / step),
                    QPoint(area.right() / step + 1, area.bottom() / step + 1))
    {
        m_samples.reserve(static_cast<size_t>(m_lattice.width()) * static_cast<size_t>(m_lattice.height()));
        for (int row = m_lattice.top(); row <= m_lattice.bottom(); ++row) {
            for (int column = m_lattice.left(); column <= m_lattice.right(); ++column)
                m_samples.push_back(lightAt(QPoint(column, row) * step));
        }
    }

    /// The colour at pixel (`column` * step, y).
    LightColour at(int column, int y) const
    {
        if (m_lattice.isNull())
            return m_samples.front();
        const int index = (y / step - m_lattice.top()) * m_lattice.width() + column - m_lattice.left();
        const int below = index + m_lattice.width();
        const LightColour a = m_samples[static_cast<size_t>(index)];
        const LightColour b = m_samples[static_cast<size_t>(below)];
        const auto blend = [part = y % step](int from, int to) {
            return static_cast<std::int16_t>(from + (to - from) * part / step);
        };
        return {blend(a.red, b.red), blend(a.green, b.green), blend(a.blue, b.blue)};
    }

    /// One colour to stand for the whole.
    LightColour middle() const
    {
        const QPoint centre = m_lattice.center();
        return at(centre.x(), centre.y() * step);
    }

private:
    QRect m_lattice;
    std::vector<LightColour> m_samples;
};

} // namespace dm
