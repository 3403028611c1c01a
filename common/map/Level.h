#pragma once

#include "common/catalog/Catalogs.h"
#include "common/map/Things.h"

#include <QMap>
#include <limits>
#include <vector>

namespace dm {

/// The types of one tile and its four faces.
struct CellTypes {
    TileId tile = emptyTile;
    std::array<WallId, 4> walls{simpleWall, simpleWall, simpleWall, simpleWall}; ///< By Direction.

    bool operator==(const CellTypes&) const = default;
};

/// A grid of tiles, each with four inner faces of its own. Details and things live beside the grid, sparsely.
/// Cheap to copy. Outside the grid every tile reads as Empty and every face as Simple; writing there is a bug.
class DM_EXPORT Level {
public:
    /// Solid rock, every face Simple.
    Level(QString levelName, int width, int height);
    /// `cells` are in reading order.
    Level(QString levelName, int width, QList<CellTypes> cells);

    QString name;
    QString wallSet; ///< Empty for the first in the catalog.
    TilePos offset;  ///< Where its tile 0,0 lies in the stack of levels.
    bool hasAutomap = true;
    int light = 100;  ///< Percent of a fresh torch that the party sees by without one.
    QString ambience; ///< A sound; empty for the wall set's.

    int width() const { return m_width; }
    int height() const { return m_height; }
    bool contains(TilePos pos) const { return pos.x >= 0 && pos.y >= 0 && pos.x < m_width && pos.y < m_height; }

    /// Calls `visit(TilePos)` for every tile, in reading order.
    template <typename Visit>
    void forEachTile(Visit visit) const
    {
        for (int y = 0; y < m_height; ++y) {
            for (int x = 0; x < m_width; ++x)
                visit(TilePos{x, y});
        }
    }

    /// `pos` must be inside the grid.
    const CellTypes& cell(TilePos pos) const { return m_cells[indexOf(pos)]; }
    TileId tile(TilePos pos) const { return contains(pos) ? m_cells[indexOf(pos)].tile : emptyTile; }
    WallId wall(FacePos face) const
    {
        return contains(face.tile) ? m_cells[indexOf(face.tile)].walls[static_cast<size_t>(face.side)] : simpleWall;
    }
    /// These change the type alone: not the details, and no other tile or face.
    void setTile(TilePos pos, TileId type);
    void setWall(FacePos face, WallId type);

    Details details(TilePos pos) const { return m_tileDetails.value(pos); }
    Details details(FacePos face) const { return m_wallDetails.value(face); }
    Things things(TilePos pos) const { return m_things.value(pos); }
    /// An empty value removes the entry.
    void setDetails(TilePos pos, const Details& details);
    void setDetails(FacePos face, const Details& details);
    void setThings(TilePos pos, const Things& things);
    /// None of them may be empty.
    void setAllThings(QMap<TilePos, Things> things) { m_things = std::move(things); }

    const QMap<TilePos, Details>& allTileDetails() const { return m_tileDetails; }
    const QMap<FacePos, Details>& allWallDetails() const { return m_wallDetails; }
    const QMap<TilePos, Things>& allThings() const { return m_things; }
    /// The given tiles together with all that have details, a face with details, or things: in reading order, once
    /// each. It looks from row `top` to the one before `end`.
    std::vector<TilePos> withDetailedTiles(std::vector<TilePos> tiles, int top = 0,
                                           int end = std::numeric_limits<int>::max()) const;

    bool operator==(const Level&) const = default;

private:
    qsizetype indexOf(TilePos pos) const { return qsizetype{pos.y} * m_width + pos.x; }

    int m_width;
    int m_height;
    QList<CellTypes> m_cells;
    QMap<TilePos, Details> m_tileDetails;
    QMap<FacePos, Details> m_wallDetails;
    QMap<TilePos, Things> m_things;
};

} // namespace dm
