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
</ornates>
