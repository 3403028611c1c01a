<?xml version="1.0" encoding="UTF-8"?>
<walls>
  <wall name="Nothing" behaviour="open" hint="No wall: the party sees and walks through.">
    <image>Nothing.png</image>
  </wall>
  <wall name="Simple" behaviour="solid" hint="A plain wall.">
    <image>Wall.png</image>
    <param type="ornate" hint="A decoration on the wall.">Ornate</param>
  </wall>
  <wall name="Door Side" behaviour="door_side" hint="One of the two faces between which a door stands.">
    <image>DoorSide.png</image>
  </wall>
  <wall name="Portrait" behaviour="portrait" hint="A mirror at which a champion joins the party.">
    <image>Mirror.png</image>
    <look>Mirror</look>
    <param type="champion" hint="Who waits in it. Without one, the next whom no other mirror has.">Champion</param>
    <param type="bool" default="true" hint="The champion brings the usual kit, besides what you add here.">hasOwnKit</param>
    <param type="bool" default="true" hint="It starts enabled. Wires enable and disable it.">isEnabled</param>
  </wall>
  <wall name="Altar" behaviour="altar" hint="A champion's bones come back to life on it.">
    <image>Map_Altar.png</image>
    <look>Altar</look>
    <light colour="#ffc888" strength="35" flicker="8"/>
    <param type="bool" hint="It works one time only.">isOnce</param>
    <param type="bool" default="true" hint="It starts enabled. Wires enable and disable it.">isEnabled</param>
  </wall>
  <wall name="Button" behaviour="button" hint="A button that sends an event at each press.">
    <image>Map_Button.png</image>
    <look>Button</look>
    <activeLook>Button_Pressed</activeLook>
    <param type="bool" hint="It works one time only.">isOnce</param>
    <param type="bool" default="true" hint="It starts enabled. Wires enable and disable it.">isEnabled</param>
  </wall>
  <wall name="Hidden Button" behaviour="button" hint="A button that looks like one more stone.">
    <image>Map_Hidden_Button.png</image>
    <look>Hidden_Button</look>
    <activeLook>Hidden_Button_Pressed</activeLook>
    <param type="bool" default="true" hint="The pointer does not show it, and a click must be right on it.">isHidden</param>
    <param type="bool" hint="It works one time only.">isOnce</param>
    <param type="bool" default="true" hint="It starts enabled. Wires enable and disable it.">isEnabled</param>
  </wall>
  <wall name="Lever" behaviour="lever" hint="It stays on or off.">
    <image>Map_Lever.png</image>
    <look>Lever_Off</look>
    <activeLook>Lever_On</activeLook>
    <param type="bool" hint="It starts on.">isOn</param>
    <param type="bool" default="true" hint="It starts enabled. Wires enable and disable it.">isEnabled</param>
  </wall>
  <wall name="Lock" behaviour="lock" hint="A keyhole.">
    <image>Map_Lock.png</image>
    <look>Lock</look>
    <activeLook>Lock_Open</activeLook>
    <param type="item" default="Iron Key" hint="What it takes.">Key</param>
    <param type="int" min="1" max="100" hint="How many it takes.">Count</param>
    <param type="bool" default="true" hint="It uses up what it takes.">consumesKey</param>
    <param type="bool" default="true" hint="It works one time only.">isOnce</param>
    <param type="bool" default="true" hint="It starts enabled. Wires enable and disable it.">isEnabled</param>
  </wall>
  <wall name="Coin Slot" behaviour="lock" hint="A lock that takes coins, again and again.">
    <image>Map_Coin_Slot.png</image>
    <look>Coin_Slot</look>
    <param type="item" default="Gold Coin" hint="What it takes.">Key</param>
    <param type="int" min="1" max="100" hint="How many it takes.">Count</param>
    <param type="bool" default="true" hint="It uses up what it takes.">consumesKey</param>
    <param type="bool" hint="It works one time only.">isOnce</param>
    <param type="bool" default="true" hint="It starts enabled. Wires enable and disable it.">isEnabled</param>
  </wall>
  <wall name="Alcove" behaviour="alcove" hint="A niche that holds items and senses them.">
    <image>Map_Alcove.png</image>
    <look>Alcove</look>
    <param type="item" hint="It senses only this type. Without one, it senses any.">Item</param>
    <param type="int" min="1" max="100" hint="How many make it filled.">Count</param>
    <param type="item" hint="Nothing else can be put in it.">Accepts</param>
    <param type="int" min="1" max="100" default="8" hint="How many items can be put in it.">Capacity</param>
    <param type="bool" default="true" hint="It starts enabled. Wires enable and disable it.">isEnabled</param>
  </wall>
  <wall name="Sconce" behaviour="alcove" hint="A bracket that holds a torch and senses it.">
    <image>Map_Sconce.png</image>
    <look>Sconce_Empty</look>
    <activeLook>Sconce_Lit</activeLook>
    <light colour="#ffb060" strength="100" flicker="12"/>
    <param type="item" default="Torch" hint="It senses only this type.">Item</param>
    <param type="int" min="1" max="100" hint="How many make it filled.">Count</param>
    <param type="item" default="Torch" hint="Nothing else can be put in it.">Accepts</param>
    <param type="int" min="1" max="100" default="1" hint="How many items can be put in it.">Capacity</param>
    <param type="bool" default="true" hint="It starts enabled. Wires enable and disable it.">isEnabled</param>
  </wall>
  <wall name="Fountain" behaviour="fountain" hint="Water to drink.">
    <image>Map_Fountain.png</image>
    <look>Fountain</look>
    <param type="bool" default="true" hint="It starts enabled. Wires enable and disable it.">isEnabled</param>
  </wall>
  <wall name="Inscription" behaviour="inscription" hint="Words cut into the wall, in any script.">
    <image>Map_Inscription.png</image>
    <look>Inscription</look>
    <param type="text" hint="What it says.">Text</param>
    <param type="bool" default="true" hint="The words show from the start. Wires enable and disable them.">isEnabled</param>
  </wall>
  <wall name="Launcher" behaviour="launcher" hint="It shoots when a wire fires it.">
    <image>Map_Launcher.png</image>
    <look>Launcher</look>
    <param type="item" default="Dart" hint="What it shoots.">Missile</param>
    <param type="id" hint="It shoots the items of this store instead, while they last.">Store</param>
    <param type="spell" hint="It shoots this spell instead: a bolt, or one that works doors.">Spell</param>
    <param type="int" min="1" max="6" hint="How strong that spell is.">Power</param>
    <param type="enum" values="right;left;both" hint="Which lane, as the missile flies.">Lane</param>
    <param type="int" min="1" max="1024" default="12" hint="How many tiles the missile flies.">Range</param>
    <param type="bool" hint="Its own missiles stay where they fall, instead of shattering.">leavesItems</param>
    <param type="bool" default="true" hint="It starts enabled. Wires enable and disable it.">isEnabled</param>
  </wall>
  <wall name="Receptor" behaviour="receptor" hint="It sends an event when a missile strikes it.">
    <image>Map_Receptor.png</image>
    <look>Receptor</look>
    <activeLook>Receptor_Lit</activeLook>
    <param type="item" hint="Only this type counts.">Item</param>
    <param type="bool" hint="It swallows a missile that counts.">consumesItem</param>
    <param type="bool" hint="It works one time only.">isOnce</param>
    <param type="bool" default="true" hint="It starts enabled. Wires enable and disable it.">isEnabled</param>
  </wall>
  <wall name="Illusory Wall" behaviour="illusory" hint="It looks like a wall, but everything passes.">
    <image>Map_Illusory_Wall.png</image>
    <param type="ornate" hint="A decoration on the wall.">Ornate</param>
  </wall>
  <wall name="Secret Wall" behaviour="secret" hint="A plain wall that a wire opens. The face behind it opens too.">
    <image>Map_Secret_Wall.png</image>
    <param type="bool" hint="It starts open.">isOpened</param>
    <param type="ornate" hint="A decoration on the wall.">Ornate</param>
  </wall>
  <wall name="Grating" behaviour="grating" hint="Bars that stop walkers, but not sight or missiles.">
    <image>Map_Grating.png</image>
    <look>Grating</look>
  </wall>
</walls>
