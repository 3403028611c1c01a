#pragma once

#include "common/base/Result.h"

#include <QByteArray>

namespace dm::test {

/// A level of 3 x 2 tiles with rock in its south-east corner. `elements` begin on line 12.
inline QByteArray hall(const QByteArray& elements = {}, const QByteArray& wires = {})
{
    return R"(<?xml version="1.0" encoding="UTF-8"?>
<dungeon format="1" name="Sample">
  <start level="Hall" x="0" y="0" facing="east"/>
  <level name="Hall">
    <plan>
      <row>+-+-+-+</row>
      <row>|. . .|</row>
      <row>+ +-+-+</row>
      <row>|. .|#|</row>
      <row>+-+-+-+</row>
    </plan>
)" + elements +
           "  </level>\n" + wires + "</dungeon>\n";
}

/// The same dungeon, with its own catalogs in the folder "own".
inline QByteArray withOwnCatalogs(QByteArray dungeon)
{
    return dungeon.replace(R"(name="Sample")", R"(name="Sample" catalogs="own")");
}

/// A tiles.xml whose one type has a parameter of every type.
inline QByteArray shrineCatalog()
{
    return R"(<tiles><tile name="Shrine">
        <param type="bool" default="true">isLit</param>
        <param type="int" min="-5" max="500" default="7">Height</param>
        <param type="text">Motto</param>
        <param type="enum" values="Calm; Angry ;Asleep">Mood</param>
        <param type="ornate">Relief</param>
        <param type="floor_ornate">Litter</param>
        <param type="door">Lid</param>
        <param type="door_ornate">Handle</param>
        <param type="item">Offering</param>
        <param type="monster">Guardian</param>
        <param type="champion">Saint</param>
        <param type="spell">Prayer</param>
        <param type="cloud">Incense</param>
        <param type="tile">Ruin</param>
        <param type="wall">Screen</param>
        <param type="sound">Hymn</param>
        <param type="id">Target</param>
        <param type="ids">Pilgrims</param>
    </tile></tiles>)";
}

/// Empty on success, so that a comparison with "" shows why something failed.
template <typename T>
QString messageOf(const Result<T>& result)
{
    return result ? QString() : result.error().message();
}

} // namespace dm::test
