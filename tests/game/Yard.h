#pragma once

#include "tests/support/Fixtures.h"

namespace dm::test {

/// A porch with a door north of the start and the exit two tiles beyond it. A thin wall parts 2,3 from 2,4.
/// `doorParams` go into the door's tile, and `extra` into the level.
inline Dungeon yard(const QByteArray& doorParams = R"(<param name="hasButton">true</param>)",
                    const QByteArray& extra = {})
{
    return dungeonFrom(R"(<dungeon format="1" name="Test"><start level="Yard" x="1" y="3" facing="north"/>
        <level name="Yard"><plan>
          <row>+-+-+-+</row>
          <row>|#|.|#|</row>
          <row>+ + + +</row>
          <row>|#|.|#|</row>
          <row>+ + + +</row>
          <row>|#|.|#|</row>
          <row>+-+ +-+</row>
          <row>|. . .|</row>
          <row>+ + +-+</row>
          <row>|. . .|</row>
          <row>+-+-+-+</row>
        </plan>
        <tile x="1" y="0" type="Exit"/>
        <wall x="1" y="2" side="west" type="Door Side"/>
        <wall x="1" y="2" side="east" type="Door Side"/>
        <item x="1" y="3" corner="nw" type="Iron Key"/>
        <item x="1" y="3" corner="nw" type="Gold Key"/>
        <item x="1" y="3" corner="se" type="Sword"/>
        <tile x="1" y="2" type="Door" id="gate">)" +
                       doorParams + "</tile>" + extra + "</level></dungeon>");
}

inline QByteArray param(const QByteArray& name, const QByteArray& value = "true")
{
    return R"(<param name=")" + name + R"(">)" + value + "</param>";
}

} // namespace dm::test
