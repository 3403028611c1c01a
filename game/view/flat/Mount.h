#pragma once

#include "game/view/scene/PictureFitter.h"
#include "game/view/scene/Side.h"

namespace dm {

/// What one flat picture is to become, and where.
struct Mount {
    enum class Form : std::uint8_t {
        Wall,    ///< Covers a face, and hides all behind it.
        Paving,  ///< Covers a tile's floor or ceiling.
        Post,    ///< Clothes a pillar with strips of a wall.
        Screen,  ///< Covers a face, and keeps its holes.
        Hanging, ///< Stands just off a face or a leaf, on which it casts a shadow.
        Inlay,   ///< Lies on a floor.
    };

    Form form = Form::Wall;
    ViewPoint middle;
    Side side = Side::Front; ///< The face that it is on. On a floor or ceiling, the side at which its top is.
    double span = 0;         ///< A Hanging or an Inlay keeps its shape within a square of so many metres.
    bool isMirrored = false;
    bool isGlow = false; ///< It is only put in perspective: no shade or shadow is added.

    bool operator==(const Mount& other) const
    {
        const auto members = [](const Mount& m) {
            return std::tie(m.form, m.middle.x, m.middle.y, m.middle.z, m.side, m.span, m.isMirrored, m.isGlow);
        };
        return members(*this) == members(other);
    }
};

/// Derives the pieces that an author's flat picture lacks, and keeps those that it made last.
class Mounter {
public:
    explicit Mounter(PictureFitter& fitter) : m_fitter(fitter) {}

    /// The picture as it shows there, within `clip`. Its rectangle is empty if none of it does.
    PlacedPicture place(const QImage& picture, const Mount& mount, const QRect& clip);

private:
    struct Order {
        qint64 source = 0;
        Mount mount;
        QRect clip;

        bool operator==(const Order&) const = default;
        friend size_t qHash(const Order& order, size_t seed)
        {
            const ViewPoint& middle = order.mount.middle;
            return qHashMulti(seed, order.source, middle.x, middle.y, middle.z);
        }
    };

    static constexpr qsizetype mostBytes = qsizetype{48} << 20;

    PictureFitter& m_fitter;
    QCache<Order, PlacedPicture> m_made{mostBytes};
};

} // namespace dm
