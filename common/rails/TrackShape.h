#pragma once

// Where a track lies in its tile: in tiles from the middle, with x to the east and y to the south.

#include "common/rails/Railway.h"

#include <QPolygonF>
#include <cmath>
#include <numbers>

namespace dm {

inline QPointF unitToward(Direction direction)
{
    const TilePos step = TilePos().moved(direction);
    return {static_cast<double>(step.x), static_cast<double>(step.y)};
}

/// A point of a track, and the unit vector along it there.
struct TrackPoint {
    QPointF point;
    QPointF heading;
};

/// `part` goes from 0 to 1. A curve is a quarter of the circle about a corner of the tile.
inline TrackPoint pointOn(Track track, double part)
{
    const QPointF from = unitToward(track.from);
    const QPointF to = unitToward(track.to);
    if (track.rightTurns() == 0)
        return {to * (part - 0.5), to};
    const double sine = std::sin(part * std::numbers::pi / 2);
    const double cosine = std::cos(part * std::numbers::pi / 2);
    return {(from * (1 - sine) + to * (1 - cosine)) / 2, to * sine - from * cosine};
}

inline TrackPoint pointOn(Track track, int position)
{
    return pointOn(track, static_cast<double>(position) / Track::length);
}

/// The line that runs so far to the right of a track's own.
inline QPolygonF lineOf(Track track, double toTheRight = 0)
{
    const int pieces = track.rightTurns() == 0 ? 1 : 8;
    QPolygonF line;
    for (int index = 0; index <= pieces; ++index) {
        const auto [point, heading] = pointOn(track, static_cast<double>(index) / pieces);
        line << point + QPointF(-heading.y(), heading.x()) * toTheRight;
    }
    return line;
}

} // namespace dm
