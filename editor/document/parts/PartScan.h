#pragma once

#include "common/map/Parts.h"

namespace dm::editor {

/// Goes through the parts of some levels a moment's worth at a time. Tiles may be edited between, but not levels.
class PartScan {
public:
    PartScan() = default;
    PartScan(int firstLevel, int levels) : m_level(firstLevel), m_endLevel(firstLevel + levels) {}

    bool isDone() const { return m_level >= m_endLevel; }
    /// Those of the next rows, in reading order.
    QList<Part> next(const Dungeon& dungeon);
    /// How far it has come through the whole dungeon.
    int percent(const Dungeon& dungeon) const;

private:
    int m_level = 0;
    int m_endLevel = 0;
    int m_row = 0;
};

} // namespace dm::editor
