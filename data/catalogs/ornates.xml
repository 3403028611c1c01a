<?xml version="1.0" encoding="UTF-8"?>
<ornates>
  <ornate name="Wall Torch">
    <image>Wall_Torch.png</image>
    <light colour="#ffb060" strength="100" flicker="12"/>
  </ornate>
  <ornate name="Moon Crystal">
    <image>Moon_Crystal.png</image>
    <light colour="#2c94ff" strength="110"/>
  </ornate>
  <ornate name="War Banner">
    <image>War_Banner.png</image>
  </ornate>
  <ornate name="Shackles">
    <image>Shackles.png</image>
  </ornate>
  <ornate name="Gargoyle">
    <image>Gargoyle.png</image>
  </ornate>
  <ornate name="Mirror">
    <image>Mirror.png</image>
  </ornate>
  <ornate name="Wall Crack">
    <image>Wall_Crack.png</image>
  </ornate>
  <ornate name="Slime">
    <image>Slime.png</image>
  </ornate>
  <ornate name="Wall Grate">
    <image>Wall_Grate.png</image>
  </ornate>
  <ornate name="Iron Ring">
    <image>Iron_Ring.png</image>
  </ornate>
  <ornate name="Cobweb">
    <image>Cobweb.png</image>
  </ornate>
  <ornate name="Crossed Arms">
    <image>Crossed_Arms.png</image>
  </ornate>
  <ornate name="Dawn Tapestry">
    <image>Dawn_Tapestry.png</image>
  </ornate>
  <ornate name="Cask">
    <image>Cask.png</image>
  </ornate>
  <ornate name="Skull Niche">
    <image>Skull_Niche.png</image>
  </ornate>
  <ornate name="Votive Candles">
    <image>Votive_Candles.png</image>
    <light colour="#ffc880" strength="55" flicker="14"/>
  </ornate>
  <ornate name="Weeping Saint">
    <image>Weeping_Saint.png</image>
  </ornate>
  <ornate name="Ghost Lantern">
    <image>Ghost_Lantern.png</image>
    <light colour="#68f0b0" strength="95" flicker="6"/>
  </ornate>
  <ornate name="Miner's Lamp">
    <image>Miners_Lamp.png</image>
    <light colour="#ffd070" strength="95" flicker="5"/>
  </ornate>
  <ornate name="Ore Vein">
    <image>Ore_Vein.png</image>
    <light colour="#50b8ff" strength="35"/>
  </ornate>
  <ornate name="Pick and Shovel">
    <image>Pick_and_Shovel.png</image>
  </ornate>
  <ornate name="Hanging Roots">
    <image>Hanging_Roots.png</image>
  </ornate>
  <ornate name="Shelf Fungus">
    <image>Shelf_Fungus.png</image>
    <light colour="#c070ff" strength="70"/>
  </ornate>
  <ornate name="Clock Face">
    <image>Clock_Face.png</image>
  </ornate>
  <ornate name="Gears">
    <image>Gears.png</image>
  </ornate>
  <ornate name="Furnace Hatch">
    <image>Furnace_Hatch.png</image>
    <light colour="#ff6820" strength="115" flicker="18"/>
  </ornate>
  <ornate name="Steam Pipes">
    <image>Steam_Pipes.png</image>
  </ornate>
  <ornate name="Arc Lamp">
    <image>Arc_Lamp.png</image>
    <light colour="#d8e8ff" strength="100" flicker="4"/>
  </ornate>
</ornates>
