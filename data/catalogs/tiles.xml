<?xml version="1.0" encoding="UTF-8"?>
<tiles>
  <tile name="Empty" behaviour="rock" hint="Solid rock.">
    <image>Rock.png</image>
  </tile>
  <tile name="Ground" behaviour="floor" hint="Floor to walk on.">
    <image>Tile.png</image>
    <param type="floor_ornate" hint="A decoration on the floor.">Ornate</param>
  </tile>
  <tile name="Door" behaviour="door" hint="A door across the middle of the tile, between two Door Side faces.">
    <image>Tile.png</image>
    <param type="door" default="Wooden Door" hint="What the leaf is made of.">Type</param>
    <param type="door_ornate" hint="A decoration that moves with the leaf.">Ornate</param>
    <param type="bool" hint="A button on the frame opens and closes it.">hasButton</param>
    <param type="bool" hint="It splits into the side walls instead of rising.">isHorizontal</param>
    <param type="bool" hint="It can be chopped through.">isBreakable</param>
    <param type="bool" hint="It starts open.">isOpened</param>
    <param type="bool" hint="It starts on the move: closing if it is opened, and otherwise opening.">isMoving</param>
    <param type="int" min="0" max="100" hint="How many percent open it starts, when it is not opened.">pos</param>
  </tile>
  <tile name="Exit" behaviour="exit" hint="Stepping on it wins the game.">
    <image>Exit.png</image>
    <look>Exit_Circle</look>
    <light colour="#ffe9b8" strength="110"/>
  </tile>
</tiles>
