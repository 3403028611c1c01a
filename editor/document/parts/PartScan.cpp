#include "editor/document/parts/PartScan.h"

#include "editor/document/parts/Weight.h"

namespace dm::editor {

QList<Part> PartScan::next(const Dungeon& dungeon)
{
    constexpr int rows = 8;
    QList<Part> parts;
    for (qint64 tiles = 0; !isDone() && parts.size() + tiles / tilesToAPart < mostAtOnce / 4;) {
        const Level& level = dungeon.levels[m_level];
        parts += partsInRows(dungeon, m_level, m_row, rows);
        tiles += qint64{rows} * level.width();
        m_row += rows;
        if (m_row >= level.height()) {
            m_row = 0;
            ++m_level;
        }
    }
    return parts;
}

int PartScan::percent(const Dungeon& dungeon) const
{
    return isDone() ? 100 : (100 * m_level + 100 * m_row / dungeon.levels[m_level].height()) / m_endLevel;
}

} // namespace dm::editor
