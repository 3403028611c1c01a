#pragma once

#include "common/io/DungeonFile.h"
#include "common/io/Report.h"

// What an import gave, as text that a test can search.

namespace dm::test {

inline QString reportOf(const Import& read)
{
    return read.report.lines(read.dungeon).join('\n');
}

/// Its file, with nothing between one element and the next.
inline QByteArray onOneLine(const Dungeon& dungeon)
{
    return writeDungeon(dungeon, {}).simplified().replace("> <", "><");
}

} // namespace dm::test
