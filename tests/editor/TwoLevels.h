#pragma once

#include "tests/support/Fixtures.h"

namespace dm::test {

/// Two open rooms of 4 x 3, with a lever and a pit in the Hall and a door in the Cellar.
inline Dungeon twoLevels(const QByteArray& inHall = {}, const QByteArray& wires = {})
{
    constexpr const char* plan =
        "<plan><row>+-+-+-+-+</row><row>|. . . .|</row><row>+ + + + +</row><row>|. . . .|</row>"
        "<row>+ + + + +</row><row>|. . . .|</row><row>+-+-+-+-+</row></plan>";
    return dungeonFrom(
        QByteArray(
            "<dungeon format='1' name='Two'><start level='Hall' x='0' y='1' facing='north'/><level name='Hall'>") +
        plan + "<wall x='3' y='0' side='north' type='Lever' id='lever'/><tile x='3' y='2' type='Pit' id='pit'/>" +
        inHall + "</level><level name='Cellar'>" + plan + "<tile x='2' y='1' type='Door' id='gate'/></level>" + wires +
        "</dungeon>");
}

} // namespace dm::test
