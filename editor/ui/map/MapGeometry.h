#pragma once

#include "editor/tools/Tool.h"

#include <QTransform>

namespace dm::editor {

/// Where the parts of a level lie on the map, in device pixels from the level's north-west corner.
struct MapGeometry {
    /// Below this, a tile is one flat colour and has no parts.
    static constexpr double smallestDetailed = 6;
    static constexpr double smallestWithPictures = 14;

    double tileSide = 32; ///< A whole number, unless it is less than one.

    int side() const { return static_cast<int>(tileSide); }
    int wallThickness() const { return std::max(1, qRound(tileSide / 9)); }

    QRectF tileRect(TilePos pos) const { return {pos.x * tileSide, pos.y * tileSide, tileSide, tileSide}; }
    QRectF areaRect(const QRect& tiles) const
    {
        return {QPointF(tiles.topLeft()) * tileSide, QSizeF(tiles.size()) * tileSide};
    }
    /// A band along one side of a tile, inside it.
    QRectF faceRect(FacePos face, double depth) const;
    QRectF faceRect(FacePos face) const { return faceRect(face, wallThickness()); }
    /// For one of the boxes in TileLayout.h.
    QRectF partRect(TilePos pos, const QRectF& box) const;
    /// Maps a square from -0.5 to 0.5 onto a tile, with its top at `up`.
    QTransform frame(TilePos pos, Direction up) const;

    Target targetAt(QPointF point, int level) const;
    /// The tiles that touch an area.
    QRect tilesIn(const QRectF& area) const;
};

} // namespace dm::editor
