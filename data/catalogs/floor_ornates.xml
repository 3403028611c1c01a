<?xml version="1.0" encoding="UTF-8"?>
<floor_ornates>
  <floor_ornate name="Puddle">
    <image>Puddle.png</image>
  </floor_ornate>
  <floor_ornate name="Drain">
    <image>Drain.png</image>
  </floor_ornate>
  <floor_ornate name="Bones">
    <image>Bones.png</image>
  </floor_ornate>
  <floor_ornate name="Rubble">
    <image>Rubble.png</image>
  </floor_ornate>
  <floor_ornate name="Glowcaps">
    <image>Glowcaps.png</image>
    <light colour="#58e8c8" strength="35"/>
  </floor_ornate>
  <floor_ornate name="False Plate" hint="It looks like a pressure plate, and never moves.">
    <image>Plate</image>
  </floor_ornate>
  <floor_ornate name="Floor Crack">
    <image>Floor_Crack.png</image>
  </floor_ornate>
  <floor_ornate name="Moss">
    <image>Moss.png</image>
  </floor_ornate>
  <floor_ornate name="Straw">
    <image>Straw.png</image>
  </floor_ornate>
  <floor_ornate name="Sun Mosaic">
    <image>Sun_Mosaic.png</image>
  </floor_ornate>
  <floor_ornate name="Ember Grate">
    <image>Ember_Grate.png</image>
    <light colour="#ff6020" strength="55" flicker="16"/>
  </floor_ornate>
  <floor_ornate name="Fallen Cogs">
    <image>Fallen_Cogs.png</image>
  </floor_ornate>
</floor_ornates>
