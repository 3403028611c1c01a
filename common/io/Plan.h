#pragma once

#include "common/base/XmlReader.h"
#include "common/map/Level.h"

namespace dm {

/// A level's picture in characters: tile (x, y) is character 2x+1 of row 2y+1, with its four edges around it.
class Plan {
    Q_DECLARE_TR_FUNCTIONS(Plan)

public:
    /// Reads the rows of the <plan> at which `xml` stands. Nothing after a fault.
    static std::optional<Plan> read(XmlReader& xml);
    /// The picture that leaves the least to be said in <wall> elements.
    static Plan draw(const Level& level);

    int width() const { return static_cast<int>(m_rows.first().size() / 2); }
    int height() const { return static_cast<int>(m_rows.size() / 2); }
    const QByteArrayList& rows() const { return m_rows; }

    TileId tile(TilePos pos) const { return m_rows[2 * pos.y + 1][2 * pos.x + 1] == '#' ? emptyTile : groundTile; }
    /// The type that the picture gives a face, where `level` tells which tiles are Empty.
    WallId wall(FacePos face, const Level& level) const
    {
        const TilePos edge = TilePos{2 * face.tile.x + 1, 2 * face.tile.y + 1}.moved(face.side);
        const bool isOpen = m_rows[edge.y][edge.x] == ' ' && level.tile(face.tile) != emptyTile &&
                            level.tile(face.tile.moved(face.side)) != emptyTile;
        return isOpen ? nothingWall : simpleWall;
    }

private:
    void readRow(XmlReader& xml);
    void checkShape(XmlReader& xml, int planLine, const QList<int>& lines) const;

    QByteArrayList m_rows;
};

} // namespace dm
