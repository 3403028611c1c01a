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
    <param type="text" hint="What a new game tells the player to do, if not to find the way out.">Goal</param>
    <param type="text" hint="The name of a picture for the title screen, 448 x 272.">Cover</param>
    <param type="text" hint="The words over the closing tablet, if not that the party has escaped.">Heading</param>
    <param type="text" hint="Told on winning here. Each line is a page.">Epilogue</param>
    <param type="text" hint="The name of a picture that fills the view on winning here, 448 x 272.">Picture</param>
  </tile>
  <tile name="Pressure Plate" behaviour="plate" hint="It is down while something that it senses is on it.">
    <image>Map_Pressure_Plate.png</image>
    <look>Plate</look>
    <activeLook>Plate_Down</activeLook>
    <param type="bool" default="true" hint="The party presses it.">byParty</param>
    <param type="bool" default="true" hint="Monsters press it.">byMonsters</param>
    <param type="bool" default="true" hint="Items on the floor, or in a cart, press it.">byItems</param>
    <param type="bool" default="true" hint="Wagons press it.">byWagons</param>
    <param type="item" hint="Of items, only this type counts.">Item</param>
    <param type="enum" values="any;north;east;south;west" hint="The party counts only while it faces this way.">Facing</param>
    <param type="item" hint="The party counts only while it carries this.">Carrying</param>
    <param type="bool" hint="It looks like plain floor.">isHidden</param>
    <param type="bool" hint="Once pressed, it stays down.">isOnce</param>
    <param type="bool" default="true" hint="It starts enabled. Wires enable and disable it.">isEnabled</param>
  </tile>
  <tile name="Pit" behaviour="pit" hint="While open, it drops what walks or lies on it to the level below.">
    <image>Map_Pit.png</image>
    <look>Pit_Shut</look>
    <activeLook>Pit_Open</activeLook>
    <param type="bool" default="true" hint="It starts open.">isOpened</param>
    <param type="bool" hint="Open or shut, it looks like floor.">isHidden</param>
    <param type="bool" hint="It looks like plain floor until it opens.">hidesWhileShut</param>
    <param type="bool" hint="It looks open, but nothing falls.">isIllusory</param>
  </tile>
  <tile name="Stairs Down" behaviour="stairs_down" hint="They lead to the same place on the next level.">
    <image>Map_Stairs_Down.png</image>
    <look>Stairs_Down</look>
    <param type="bool" hint="A party that arrives here facing a wall turns to an open side.">facesOut</param>
  </tile>
  <tile name="Stairs Up" behaviour="stairs_up" hint="They lead to the same place on the level before.">
    <image>Map_Stairs_Up.png</image>
    <look>Stairs_Up</look>
    <param type="bool" hint="A party that arrives here facing a wall turns to an open side.">facesOut</param>
  </tile>
  <tile name="Teleporter" behaviour="teleporter" hint="While active, it sends what enters to its target.">
    <image>Map_Teleporter.png</image>
    <look>Teleporter_Idle</look>
    <activeLook>Teleporter_Active</activeLook>
    <light colour="#58a8ff" strength="70" flicker="14"/>
    <param type="id" hint="Where it leads. Without one, it only turns what enters.">Target</param>
    <param type="bool" default="true" hint="It starts active.">isOpened</param>
    <param type="enum" values="none;right;around;left;north;east;south;west" hint="A turn, or a way to face.">Turn</param>
    <param type="bool" default="true" hint="It moves the party.">movesParty</param>
    <param type="bool" default="true" hint="It moves monsters.">movesMonsters</param>
    <param type="bool" default="true" hint="It moves items on the floor.">movesItems</param>
    <param type="bool" default="true" hint="It moves what flies.">movesMissiles</param>
    <param type="bool" default="true" hint="It moves wagons, if there are free rails where it leads.">movesWagons</param>
    <param type="bool" hint="It works without a flash or a sound.">isSilent</param>
    <param type="bool" hint="It looks like plain floor.">isHidden</param>
    <param type="bool" hint="It looks like plain floor until it opens.">hidesWhileShut</param>
  </tile>
  <tile name="Spinner" behaviour="teleporter" hint="An unseen teleporter that turns the party where it stands.">
    <image>Map_Spinner.png</image>
    <look>Teleporter_Idle</look>
    <activeLook>Teleporter_Active</activeLook>
    <param type="bool" default="true" hint="It starts active.">isOpened</param>
    <param type="enum" values="none;right;around;left;north;east;south;west" default="right" hint="A turn, or a way to face.">Turn</param>
    <param type="bool" default="true" hint="It moves the party.">movesParty</param>
    <param type="bool" hint="It moves monsters.">movesMonsters</param>
    <param type="bool" hint="It moves items on the floor.">movesItems</param>
    <param type="bool" hint="It moves what flies.">movesMissiles</param>
    <param type="bool" hint="It moves wagons, if there are free rails where it leads.">movesWagons</param>
    <param type="bool" default="true" hint="It works without a flash or a sound.">isSilent</param>
    <param type="bool" default="true" hint="It looks like plain floor.">isHidden</param>
  </tile>
</tiles>
