<?xml version="1.0" encoding="UTF-8"?>
<devices>
  <device name="Trigger Area" behaviour="area" hint="A rectangle of tiles that senses what is in it.">
    <image>Map_Trigger_Area.png</image>
    <param type="int" min="1" max="1024" hint="Tiles that it covers toward the east.">Width</param>
    <param type="int" min="1" max="1024" hint="Tiles that it covers toward the south.">Height</param>
    <param type="bool" default="true" hint="The party trips it.">byParty</param>
    <param type="bool" hint="Monsters trip it.">byMonsters</param>
    <param type="bool" hint="Of monsters, those that fly do not count, as on a plate.">ignoresFliers</param>
    <param type="bool" hint="Items on the floor, or in a cart, trip it.">byItems</param>
    <param type="bool" hint="Wagons trip it.">byWagons</param>
    <param type="item" hint="Of items, only this type counts.">Item</param>
    <param type="enum" values="any;north;east;south;west" hint="The party counts only while it faces this way.">Facing</param>
    <param type="item" hint="The party counts only while it carries this.">Carrying</param>
    <param type="bool" hint="It works one time only.">isOnce</param>
    <param type="bool" default="true" hint="It starts enabled. Wires enable and disable it.">isEnabled</param>
  </device>
  <device name="Secret" behaviour="area" hint="A hidden place. Stepping into it counts toward the secrets found.">
    <image>Map_Secret.png</image>
    <param type="int" min="1" max="1024" hint="Tiles that it covers toward the east.">Width</param>
    <param type="int" min="1" max="1024" hint="Tiles that it covers toward the south.">Height</param>
    <param type="bool" default="true" hint="It is announced when found, and counted at the end.">isSecret</param>
  </device>
  <device name="Blocker" behaviour="blocker" hint="A rectangle of tiles that the chosen movers cannot enter.">
    <image>Map_Blocker.png</image>
    <param type="int" min="1" max="1024" hint="Tiles that it covers toward the east.">Width</param>
    <param type="int" min="1" max="1024" hint="Tiles that it covers toward the south.">Height</param>
    <param type="bool" default="true" hint="It stops the party.">blocksParty</param>
    <param type="bool" default="true" hint="It stops monsters.">blocksMonsters</param>
    <param type="bool" hint="It stops what flies.">blocksMissiles</param>
    <param type="bool" hint="It stops trains.">blocksWagons</param>
    <param type="bool" default="true" hint="It starts enabled. Wires enable and disable it.">isEnabled</param>
  </device>
  <device name="Use Trigger" behaviour="use_trigger" hint="It senses the party using a face, whatever else that does. So one lock can take several keys.">
    <image>Map_Use_Trigger.png</image>
    <param type="enum" values="north;east;south;west" hint="Which face of the tile.">Side</param>
    <param type="enum" values="any;empty;full;the item;not the item" hint="What must be in the hand.">Hand</param>
    <param type="item" hint="The item that Hand speaks of.">Item</param>
    <param type="bool" hint="It uses up what is in the hand.">consumesItem</param>
    <param type="bool" hint="It works one time only.">isOnce</param>
    <param type="bool" default="true" hint="It starts enabled. Wires enable and disable it.">isEnabled</param>
  </device>
  <device name="And" behaviour="and" hint="On while every source that is wired to it is on.">
    <image>Map_And.png</image>
    <param type="bool" default="true" hint="It starts enabled. Wires enable and disable it.">isEnabled</param>
  </device>
  <device name="Or" behaviour="or" hint="On while any source that is wired to it is on.">
    <image>Map_Or.png</image>
    <param type="bool" default="true" hint="It starts enabled. Wires enable and disable it.">isEnabled</param>
  </device>
  <device name="Not" behaviour="not" hint="On while no source that is wired to it is on.">
    <image>Map_Not.png</image>
    <param type="bool" default="true" hint="It starts enabled. Wires enable and disable it.">isEnabled</param>
  </device>
  <device name="Counter" behaviour="counter" hint="It counts up and down, and is on while it is at its goal or above.">
    <image>Map_Counter.png</image>
    <param type="int" min="0" max="10000" default="3" hint="The count at which it turns on.">Goal</param>
    <param type="int" min="0" max="10000" hint="The count at the start, and after a reset.">Start</param>
    <param type="int" min="0" max="10000" default="100" hint="It counts no higher than this or its goal, whichever is more.">Limit</param>
    <param type="bool" default="true" hint="It starts enabled. Wires enable and disable it.">isEnabled</param>
  </device>
  <device name="Timer" behaviour="timer" hint="It fires when its time has run.">
    <image>Map_Timer.png</image>
    <param type="int" min="1" max="1000000" default="30" hint="How long it runs. There are 30 ticks a second.">Ticks</param>
    <param type="bool" hint="It starts again each time that it fires.">repeats</param>
    <param type="bool" hint="It runs from the start.">isRunning</param>
    <param type="bool" default="true" hint="It starts enabled. Wires enable and disable it.">isEnabled</param>
  </device>
  <device name="Relay" behaviour="relay" hint="It passes an event on, while it is enabled.">
    <image>Map_Relay.png</image>
    <param type="bool" hint="It works one time only.">isOnce</param>
    <param type="bool" default="true" hint="It starts enabled. Wires enable and disable it.">isEnabled</param>
  </device>
  <device name="Sequence" behaviour="sequence" hint="It waits for its sources in order, and starts over on a mistake.">
    <image>Map_Sequence.png</image>
    <param type="ids" hint="The ids of the sources in the right order, split by semicolons.">Steps</param>
    <param type="bool" default="true" hint="It starts enabled. Wires enable and disable it.">isEnabled</param>
  </device>
  <device name="State Machine" behaviour="state_machine" hint="Its states and inputs are yours to name. Inputs are its actions, and states its events.">
    <image>Map_State_Machine.png</image>
    <param type="text" default="dark: press -> lit; lit: press -> dark" hint="One rule a line, as STATE: INPUT -> NEXT. It starts in the first state named; * stands for any state.">Rules</param>
    <param type="bool" default="true" hint="It starts enabled. Wires enable and disable it.">isEnabled</param>
  </device>
  <device name="Message" behaviour="message" hint="It shows words to the player.">
    <image>Map_Message.png</image>
    <param type="text" hint="What the player reads.">Text</param>
    <param type="bool" hint="It works one time only.">isOnce</param>
    <param type="bool" default="true" hint="It starts enabled. Wires enable and disable it.">isEnabled</param>
  </device>
  <device name="Sound" behaviour="sound" hint="It plays a sound.">
    <image>Map_Sound.png</image>
    <param type="sound" default="Chime" hint="What the player hears.">Sound</param>
    <param type="bool" hint="It works one time only.">isOnce</param>
    <param type="bool" default="true" hint="It starts enabled. Wires enable and disable it.">isEnabled</param>
  </device>
  <device name="Spawner" behaviour="spawner" hint="It makes a new item.">
    <image>Map_Spawner.png</image>
    <param type="item" default="Gold Coin" hint="What it makes.">Item</param>
    <param type="id" hint="A place or an alcove. Without one, its own tile.">Target</param>
    <param type="enum" values="nw;ne;se;sw" hint="Where on the floor the item lands.">Corner</param>
    <param type="int" min="1" max="1000" hint="How many it makes in all.">Limit</param>
    <param type="bool" default="true" hint="It starts enabled. Wires enable and disable it.">isEnabled</param>
  </device>
  <device name="Monster Spawner" behaviour="monster_spawner" hint="It makes a group of monsters, if their tile is free.">
    <image>Map_Monster_Spawner.png</image>
    <param type="monster" default="Skeleton" hint="What it makes.">Monster</param>
    <param type="int" min="1" max="4" hint="How many are in a group, as far as they fit on a tile.">Count</param>
    <param type="id" hint="Where they appear. Without one, its own tile.">Target</param>
    <param type="enum" values="north;east;south;west" hint="Which way they look.">Facing</param>
    <param type="enum" values="guard;roam;sleep;hunt" default="hunt" hint="What they do until they notice the party.">Stance</param>
    <param type="int" min="1" max="100" hint="It makes none while this many of its groups live.">Cap</param>
    <param type="int" min="1" max="1000" hint="How many groups it makes in all.">Limit</param>
    <param type="bool" default="true" hint="It starts enabled. Wires enable and disable it.">isEnabled</param>
  </device>
  <device name="Store" behaviour="store" hint="It hands out the items on its tile, which is usually in rock.">
    <image>Map_Store.png</image>
    <param type="id" hint="The place or alcove where they go.">Target</param>
    <param type="enum" values="nw;ne;se;sw" hint="Where on the floor the item lands.">Corner</param>
    <param type="bool" default="true" hint="It starts enabled. Wires enable and disable it.">isEnabled</param>
  </device>
  <device name="Party Mover" behaviour="party_mover" hint="It moves the party from wherever it is.">
    <image>Map_Party_Mover.png</image>
    <param type="id" hint="Where to. Without one, its own tile.">Target</param>
    <param type="enum" values="none;right;around;left;north;east;south;west" hint="A turn, or a way to face.">Turn</param>
    <param type="bool" hint="It works without a flash or a sound.">isSilent</param>
    <param type="bool" hint="It works one time only.">isOnce</param>
    <param type="bool" default="true" hint="It starts enabled. Wires enable and disable it.">isEnabled</param>
  </device>
  <device name="Tile Changer" behaviour="tile_changer" hint="It gives a tile another type, and can change it back.">
    <image>Map_Tile_Changer.png</image>
    <param type="id" hint="The tile. Without one, its own.">Target</param>
    <param type="tile" hint="The new type.">Tile</param>
    <param type="bool" default="true" hint="It starts enabled. Wires enable and disable it.">isEnabled</param>
  </device>
  <device name="Wall Changer" behaviour="wall_changer" hint="It gives a face another type, and can change it back.">
    <image>Map_Wall_Changer.png</image>
    <param type="id" hint="The face, or its tile. Without one, its own tile.">Target</param>
    <param type="enum" values="north;east;south;west" hint="Which face, unless the target is one.">Side</param>
    <param type="wall" hint="The new type.">Wall</param>
    <param type="bool" default="true" hint="The face behind it changes too.">bothFaces</param>
    <param type="bool" default="true" hint="It starts enabled. Wires enable and disable it.">isEnabled</param>
  </device>
  <device name="Floor Decoration" behaviour="floor_decoration" hint="A floor ornate, anywhere on its tile.">
    <image>Map_Floor_Decoration.png</image>
    <param type="floor_ornate" default="Bones" hint="What shows.">Ornate</param>
    <param type="int" min="-160" max="160" hint="Pixels from the middle toward the east. A tile is 320 wide.">X</param>
    <param type="int" min="-160" max="160" hint="Pixels from the middle toward the south.">Y</param>
    <param type="bool" default="true" hint="It shows from the start. Wires enable and disable it.">isEnabled</param>
  </device>
  <device name="Wall Decoration" behaviour="wall_decoration" hint="A wall ornate, anywhere on a face.">
    <image>Map_Wall_Decoration.png</image>
    <param type="ornate" default="War Banner" hint="What shows.">Ornate</param>
    <param type="enum" values="north;east;south;west" hint="Which face of the tile.">Side</param>
    <param type="int" min="-160" max="160" hint="Pixels from the middle toward the right. A tile is 320 wide.">X</param>
    <param type="int" min="-111" max="111" hint="Pixels from the middle toward the floor.">Y</param>
    <param type="bool" default="true" hint="It shows from the start. Wires enable and disable it.">isEnabled</param>
  </device>
  <device name="Cart" behaviour="cart" hint="A wagon that is pushed or ridden. It carries whoever and whatever is on its tile.">
    <image>Cart</image>
    <param type="enum" values="north;east;south;west" hint="Which way along the rails its nose points.">Facing</param>
    <param type="enum" values="couple;couple and stop;stop" hint="What it does on meeting another wagon. Of their two modes, the later in this list holds.">Docking</param>
    <param type="bool" default="true" hint="It starts coupled to the wagons next to it that have this too.">isCoupled</param>
    <param type="int" min="1" max="120" default="4" hint="How fast the party drives it without an engine, in sixtieths of a tile a tick.">Speed</param>
    <param type="int" min="0" max="1000" default="6" hint="What it does to each of those it runs into.">Damage</param>
    <param type="bool" default="true" hint="The party can drive it from aboard.">obeysRiders</param>
    <param type="bool" default="true" hint="It starts enabled. Disabled, its brake is on and its train cannot move.">isEnabled</param>
  </device>
  <device name="Steam Engine" behaviour="engine" hint="It pulls or pushes a train, on the orders of wires or of those who ride in it.">
    <image>Engine</image>
    <light colour="#ffb060" strength="20" flicker="12"/>
    <param type="enum" values="north;east;south;west" hint="Which way along the rails its nose points, and it first goes.">Facing</param>
    <param type="enum" values="couple;couple and stop;stop" hint="What it does on meeting another wagon. Of their two modes, the later in this list holds.">Docking</param>
    <param type="bool" default="true" hint="It starts coupled to the wagons next to it that have this too.">isCoupled</param>
    <param type="int" min="1" max="120" default="6" hint="In sixtieths of a tile a tick: 6 is three tiles a second.">Speed</param>
    <param type="int" min="0" max="1000" default="14" hint="What its train does to each of those it runs into.">Damage</param>
    <param type="bool" hint="It runs from the start.">isRunning</param>
    <param type="bool" hint="Where it cannot go on, it goes back.">turnsBack</param>
    <param type="bool" hint="It throws switches at random, unless they are locked or the party drives it.">choosesBranches</param>
    <param type="cloud" default="Engine Smoke" hint="What it leaves on each tile.">Smoke</param>
    <param type="bool" default="true" hint="The party can drive it from a cart of its train.">obeysRiders</param>
    <param type="bool" default="true" hint="It starts enabled. Disabled, its brake is on and its train cannot move.">isEnabled</param>
  </device>
</devices>
