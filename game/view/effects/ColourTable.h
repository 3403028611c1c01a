#pragma once

#include "game/view/light/LightMap.h"

#include <QColor>
#include <array>
#include <memory>

namespace dm {

/// What becomes of a colour behind smoke, gas, a shadow or a glow, at each of a few levels of density.
class ColourTable {
public:
    using Shared = std::shared_ptr<const ColourTable>;

    static constexpr int levels = 16;

    static Shared shadow();
    /// These two give off no light of their own, so they show by the light that falls on them.
    static Shared smoke(const QColor& colour, LightColour light);
    static Shared gas(const QColor& colour, LightColour light);
    /// A deep shade of the colour where it is thin, and nearly white where it is dense.
    static Shared glow(const QColor& colour);

    /// `level` is from 1 to `levels`.
    QRgb apply(int level, QRgb behind) const
    {
        const auto& [red, green, blue] = m_levels[static_cast<size_t>(level - 1)];
        return qRgb(red[static_cast<size_t>(qRed(behind))], green[static_cast<size_t>(qGreen(behind))],
                    blue[static_cast<size_t>(qBlue(behind))]);
    }

private:
    /// A channel keeps a part of what is behind it and gains some of its own, both from 0 to 1.
    struct Response {
        double kept = 1;
        double gained = 0;
    };

    /// Calls `respond(density, own, light)` for each level and channel, with that channel of the colour and light.
    template <typename Respond>
    static Shared tabulate(const QColor& colour, LightColour light, const Respond& respond);

    using Channel = std::array<std::uint8_t, 256>;
    std::array<std::array<Channel, 3>, levels> m_levels{};
};

} // namespace dm
