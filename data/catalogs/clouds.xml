<?xml version="1.0" encoding="UTF-8"?>
<clouds>
  <cloud name="Smoke" look="smoke" colour="#504c50" ticks="300" hidesSight="true"/>
  <cloud name="Dust" look="smoke" colour="#988c78" ticks="27"/>
  <cloud name="Soot" look="smoke" colour="#302c2c" ticks="45"/>
  <cloud name="Engine Smoke" look="plume" colour="#484044" ticks="60"/>
  <cloud name="Poison Gas" look="gas" colour="#78c030" ticks="120" harm="poison" damage="3" poison="1"/>
  <cloud name="Flames" look="flames" colour="#ff8020" ticks="150" harm="fire" damage="7" leaves="Soot">
    <light colour="#ff8030" strength="120" flicker="25"/>
  </cloud>
  <cloud name="Fire Burst" look="sparks" colour="#ff9030" ticks="12" leaves="Soot">
    <light colour="#ff8030" strength="170"/>
  </cloud>
  <cloud name="Frost Burst" look="sparks" colour="#90e0ff" ticks="12">
    <light colour="#80d8ff" strength="100"/>
  </cloud>
  <cloud name="Shock Burst" look="sparks" colour="#d0c0ff" ticks="9">
    <light colour="#c8b8ff" strength="160"/>
  </cloud>
  <cloud name="Venom Burst" look="sparks" colour="#80e040" ticks="10">
    <light colour="#80e040" strength="50"/>
  </cloud>
  <cloud name="Glimmer" look="sparks" colour="#fff4d0" ticks="12">
    <light colour="#fff0d0" strength="90"/>
  </cloud>
</clouds>
