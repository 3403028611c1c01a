#pragma once

#include "common/base/XmlReader.h"
#include "common/map/Level.h"

#include <future>
#include <span>

namespace dm {

/// How to read or write a level of so many tiles: a small one is not worth a thread.
inline std::launch launchFor(qint64 tiles)
{
    return tiles > qint64{128} * 128 ? std::launch::async : std::launch::deferred;
}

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

    /// What the picture says of each tile of a row. An edge that touches rock is Simple on both faces, drawn or not.
    void readCells(int y, std::span<CellTypes> cells) const;
    CellTypes cell(TilePos pos) const;
    void setRock(TilePos pos, bool isRock) { m_rows[2 * pos.y + 1][2 * pos.x + 1] = isRock ? '#' : '.'; }

private:
    /// The five rows of characters around a row of tiles.
    struct Band;

    void readRow(XmlReader& xml);
    void checkShape(XmlReader& xml, int planLine, const QList<int>& lines) const;

    QByteArrayList m_rows;
};

} // namespace dm
