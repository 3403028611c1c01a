<?xml version="1.0" encoding="UTF-8"?>
<sounds>
  <sound name="Chime" hint="Three small bells, rising.">
    <file>chime.wav</file>
  </sound>
  <sound name="Gong" hint="A great gong.">
    <file>gong.wav</file>
  </sound>
  <sound name="Bell" hint="One toll of a deep bell.">
    <file>bell.wav</file>
  </sound>
  <sound name="Rumble" hint="The rock shakes, and pebbles fall.">
    <file>rumble.wav</file>
  </sound>
  <sound name="Whisper" hint="Breath that is almost words.">
    <file>whisper.wav</file>
  </sound>
  <sound name="Wind" hint="A draught moans in the passages.">
    <file>wind.wav</file>
  </sound>
  <sound name="Drip" hint="Two drops fall into a pool.">
    <file>drip.wav</file>
  </sound>
  <sound name="Chains" hint="Chains are shaken.">
    <file>chains.wav</file>
  </sound>
  <sound name="Crash" hint="Masonry comes down.">
    <file>crash.wav</file>
  </sound>
  <sound name="Failure" hint="Two dull notes, falling.">
    <file>failure.wav</file>
  </sound>
  <sound name="Left Step" hint="A footstep.">
    <file>left-step.wav</file>
  </sound>
  <sound name="Right Step" hint="The other footstep.">
    <file>right-step.wav</file>
  </sound>
  <sound name="Turn" hint="The party turns on the spot.">
    <file>turn.wav</file>
  </sound>
  <sound name="Bump" hint="The party walks into something.">
    <file>bump.wav</file>
  </sound>
  <sound name="Hit" hint="A missile strikes the party.">
    <file>hit.wav</file>
  </sound>
  <sound name="Fall" hint="A rush of air and a hard landing.">
    <file>fall.wav</file>
  </sound>
  <sound name="Stairs" hint="Quick feet on stone steps.">
    <file>stairs.wav</file>
  </sound>
  <sound name="Teleport" hint="A rising shimmer.">
    <file>teleport.wav</file>
  </sound>
  <sound name="Take" hint="An item is picked up.">
    <file>take.wav</file>
  </sound>
  <sound name="Drop" hint="An item is put down.">
    <file>drop.wav</file>
  </sound>
  <sound name="Throw" hint="Something flies through the air.">
    <file>throw.wav</file>
  </sound>
  <sound name="Land" hint="Something clatters on stone.">
    <file>land.wav</file>
  </sound>
  <sound name="Drink" hint="A splash and three gulps.">
    <file>drink.wav</file>
  </sound>
  <sound name="Win" hint="A rising chord of bells.">
    <file>win.wav</file>
  </sound>
  <sound name="Door Moving" hint="Chains and a heavy leaf.">
    <file>door-moving.wav</file>
  </sound>
  <sound name="Door Stopping" hint="A heavy leaf comes to rest.">
    <file>door-stopping.wav</file>
  </sound>
  <sound name="Button" hint="A click in and out.">
    <file>button.wav</file>
  </sound>
  <sound name="Lever" hint="A ratchet and a clank.">
    <file>lever.wav</file>
  </sound>
  <sound name="Lock" hint="A key turns and a bolt shoots.">
    <file>lock.wav</file>
  </sound>
  <sound name="Coin" hint="A coin rattles down a slot.">
    <file>coin.wav</file>
  </sound>
  <sound name="Plate Down" hint="A slab sinks.">
    <file>plate-down.wav</file>
  </sound>
  <sound name="Plate Up" hint="A slab rises.">
    <file>plate-up.wav</file>
  </sound>
  <sound name="Pit" hint="A trapdoor swings and bangs.">
    <file>pit.wav</file>
  </sound>
  <sound name="Secret Wall" hint="A wall grinds along.">
    <file>secret-wall.wav</file>
  </sound>
  <sound name="Hum" hint="A teleporter wakes or sleeps.">
    <file>hum.wav</file>
  </sound>
  <sound name="Launch" hint="A spring lets fly.">
    <file>launch.wav</file>
  </sound>
  <sound name="Receptor" hint="Two bright notes.">
    <file>receptor.wav</file>
  </sound>
</sounds>
