<?xml version="1.0" encoding="UTF-8"?>
<door_ornates>
  <door_ornate name="Lion Knocker">
    <image>Lion_Knocker.png</image>
  </door_ornate>
  <door_ornate name="Peephole">
    <image>Peephole.png</image>
  </door_ornate>
  <door_ornate name="Crest">
    <image>Crest.png</image>
  </door_ornate>
  <door_ornate name="Ward">
    <image>Ward.png</image>
  </door_ornate>
  <door_ornate name="Claw Marks">
    <image>Claw_Marks.png</image>
  </door_ornate>
  <door_ornate name="Death's Head">
    <image>Deaths_Head.png</image>
  </door_ornate>
  <door_ornate name="Sun Disc">
    <image>Sun_Disc.png</image>
  </door_ornate>
  <door_ornate name="Cogwheel">
    <image>Cogwheel.png</image>
  </door_ornate>
</door_ornates>
