#pragma once

#include <QPointF>
#include <QSize>

namespace dm {

inline constexpr QSize viewSize{448, 272};

/// A cell of the view: columns 0 to 4 from the left, rows 0 to 3 from the far end.
struct ViewCell {
    static constexpr int columns = 5;
    static constexpr int rows = 4;

    int column = 2;
    int row = 3;

    /// Tiles to the right of the party.
    constexpr int across() const { return column - 2; }
    /// Tiles ahead of the party.
    constexpr int ahead() const { return 3 - row; }
    constexpr ViewCell mirrored() const { return {columns - 1 - column, row}; }
    constexpr bool operator==(const ViewCell&) const = default;
};

inline constexpr ViewCell partyCell{2, 3};
inline constexpr ViewCell cellAhead{2, 2};

/// In metres: x to the right of the party, y up from the floor, z toward the viewer from the party's front wall.
struct ViewPoint {
    double x = 0;
    double y = 0;
    double z = 0;
};

/// The one camera, shared by the view table, the lighting and the baker.
/// It is no pinhole: the scale falls by about a third with each tile, which keeps far cells large enough to read.
namespace projection {

inline constexpr double tileSide = 3.2;
inline constexpr double halfTile = tileSide / 2;
inline constexpr double wallHeight = 2.22;
inline constexpr double eyeHeight = 1.57;
inline constexpr QPointF vanishingPoint{224, 83};

/// Pixels per metre.
double scaleAt(double z);
/// The inverse of scaleAt().
double depthAt(double scale);
QPointF project(ViewPoint point);
/// The point at depth `z` that shows at `pixel`.
ViewPoint unproject(QPointF pixel, double z);

/// The middle of a tile's floor.
constexpr ViewPoint tileCentre(int across, int ahead)
{
    return {across * tileSide, 0, halfTile - ahead * tileSide};
}

constexpr ViewPoint centreOf(ViewCell cell)
{
    return tileCentre(cell.across(), cell.ahead());
}

} // namespace projection
} // namespace dm
