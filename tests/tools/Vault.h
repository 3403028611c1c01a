#pragma once

namespace dm::test {

/// A corridor with a door and an exit, in canonical form. Its own catalogs must declare the item Lute.
inline constexpr const char* vault = R"(<?xml version="1.0" encoding="UTF-8"?>
<dungeon format="1" name="Tür %1" catalogs="own">
  <start level="Vault, upper" x="0" y="0" facing="east"/>
  <level name="Vault, upper">
    <plan>
      <row>+-+-+-+-+</row>
      <row>|. . .|#|</row>
      <row>+-+-+-+-+</row>
    </plan>
    <item x="0" y="0" corner="ne" type="Lute"/>
    <marker x="0" y="0" id="home"/>
    <tile x="1" y="0" type="Door" id="gate">
      <param name="hasButton">true</param>
    </tile>
    <wall x="1" y="0" side="north" type="Door Side"/>
    <wall x="1" y="0" side="south" type="Door Side"/>
    <tile x="2" y="0" type="Exit"/>
  </level>
</dungeon>
)";

} // namespace dm::test
