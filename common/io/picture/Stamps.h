#pragma once

#include "common/art/ArtLibrary.h"
#include "common/map/Parts.h"

#include <functional>
#include <map>

namespace dm {

/// The colours of a map that is to be printed or shown on a page.
namespace print {
inline constexpr QColor page{0xf7, 0xf1, 0xe1};
inline constexpr QColor floor{0xec, 0xdf, 0xbf};
inline constexpr QColor grid{0xd2, 0xc2, 0x9c};
inline constexpr QColor rock{0x57, 0x50, 0x4a};
inline constexpr QColor ink{0x26, 0x1f, 0x1a};
inline constexpr QColor quietInk{0x76, 0x69, 0x58};
inline constexpr QColor red{0xb0, 0x2e, 0x22};
inline constexpr QColor green{0x2a, 0x8a, 0x48};
inline constexpr QColor violet{0x86, 0x4c, 0xc0};
} // namespace print

/// A square picture of each type as a map shows it, for a map picture and for Tiled. A face or a rail is
/// turned as it lies, and an icon stays upright.
class Stamps {
public:
    Stamps(const Catalogs& catalogs, const ArtLibrary& art, int side) : m_catalogs(catalogs), m_art(art), m_side(side)
    {
    }

    QImage of(PartKind kind, const TypeDef& type, const Params& params = {}, Direction facing = Direction::North) const;
    QImage start(Direction facing = Direction::North) const;
    QImage anyRail() const;

    /// The type that a part looks like: a door's leaf, or else its own.
    const TypeDef* likenessOf(const TypeDef* type, const Params& params) const;

private:
    /// `draw` paints a square from -0.5 to 0.5.
    QImage stamp(Direction facing, const std::function<void(QPainter&)>& draw) const;
    void drawIcon(QPainter& painter, const QRectF& box, const TypeDef& type) const;
    void drawTile(QPainter& painter, const TileType& type, const TypeDef& likeness) const;
    void drawFace(QPainter& painter, const WallType& type) const;

    const Catalogs& m_catalogs;
    const ArtLibrary& m_art;
    int m_side;
    /// By type, likeness and facing.
    mutable std::map<std::tuple<const TypeDef*, const TypeDef*, Direction>, QImage> m_made;
};

} // namespace dm
