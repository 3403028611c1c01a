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
  <sound name="Wheels" hint="A wagon clatters over a joint.">
    <file>wheels.wav</file>
  </sound>
  <sound name="Chuff" hint="Two beats of a steam engine.">
    <file>chuff.wav</file>
  </sound>
  <sound name="Whistle" hint="A steam engine sets off.">
    <file>whistle.wav</file>
  </sound>
  <sound name="Brake" hint="A train squeals to a stop.">
    <file>brake.wav</file>
  </sound>
  <sound name="Coupling" hint="Wagons clash, and a chain rattles.">
    <file>coupling.wav</file>
  </sound>
  <sound name="Points" hint="A switch slides over.">
    <file>points.wav</file>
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
  <sound name="Champion Hurt" hint="A grunt of pain.">
    <file>champion-hurt.wav</file>
  </sound>
  <sound name="Champion Death" hint="A last cry, a fall and a low bell.">
    <file>champion-death.wav</file>
  </sound>
  <sound name="Revive" hint="A chord swells, and someone draws breath.">
    <file>revive.wav</file>
  </sound>
  <sound name="Recruit" hint="Glass rings, and someone steps out of it.">
    <file>recruit.wav</file>
  </sound>
  <sound name="Skill Gained" hint="A harp runs up to a bell.">
    <file>skill-gained.wav</file>
  </sound>
  <sound name="Eat" hint="Three bites.">
    <file>eat.wav</file>
  </sound>
  <sound name="Fill" hint="Water runs into a flask.">
    <file>fill.wav</file>
  </sound>
  <sound name="Equip" hint="Leather and a buckle.">
    <file>equip.wav</file>
  </sound>
  <sound name="Read" hint="Parchment is unrolled.">
    <file>read.wav</file>
  </sound>
  <sound name="Hunger" hint="A stomach growls.">
    <file>hunger.wav</file>
  </sound>
  <sound name="Torch Out" hint="A flame gutters and dies.">
    <file>torch-out.wav</file>
  </sound>
  <sound name="Sleep" hint="Blankets, and a long sigh.">
    <file>sleep.wav</file>
  </sound>
  <sound name="Charm Ended" hint="Two glassy notes, falling.">
    <file>charm-ended.wav</file>
  </sound>
  <sound name="Game Over" hint="A dirge sinks to a deep bell.">
    <file>game-over.wav</file>
  </sound>
  <sound name="Swing" hint="A weapon cuts the air.">
    <file>swing.wav</file>
  </sound>
  <sound name="Bow" hint="A string snaps forward.">
    <file>bow.wav</file>
  </sound>
  <sound name="Guard" hint="Steel is raised.">
    <file>guard.wav</file>
  </sound>
  <sound name="Miss" hint="A blow whistles past.">
    <file>miss.wav</file>
  </sound>
  <sound name="Block" hint="Steel rings on a shield.">
    <file>block.wav</file>
  </sound>
  <sound name="Glance" hint="A blow that does no harm.">
    <file>glance.wav</file>
  </sound>
  <sound name="Cut" hint="An edge bites.">
    <file>cut.wav</file>
  </sound>
  <sound name="Stab" hint="A point goes in.">
    <file>stab.wav</file>
  </sound>
  <sound name="Bash" hint="Something blunt lands hard.">
    <file>bash.wav</file>
  </sound>
  <sound name="Fire Impact" hint="A burst of flame.">
    <file>fire-impact.wav</file>
  </sound>
  <sound name="Frost Impact" hint="Ice cracks and scatters.">
    <file>frost-impact.wav</file>
  </sound>
  <sound name="Shock Impact" hint="A crack, and a little thunder.">
    <file>shock-impact.wav</file>
  </sound>
  <sound name="Poison Impact" hint="A splash that seethes.">
    <file>poison-impact.wav</file>
  </sound>
  <sound name="Spirit Impact" hint="A hollow, beating chime.">
    <file>spirit-impact.wav</file>
  </sound>
  <sound name="Shatter" hint="A flask bursts.">
    <file>shatter.wav</file>
  </sound>
  <sound name="Gas" hint="A long puff.">
    <file>gas.wav</file>
  </sound>
  <sound name="Cast" hint="Power gathers and leaves.">
    <file>cast.wav</file>
  </sound>
  <sound name="Fire Cast" hint="A flame catches and roars.">
    <file>fire-cast.wav</file>
  </sound>
  <sound name="Frost Cast" hint="The air freezes.">
    <file>frost-cast.wav</file>
  </sound>
  <sound name="Shock Cast" hint="A spark winds up.">
    <file>shock-cast.wav</file>
  </sound>
  <sound name="Blessing" hint="A warm chord and a bell.">
    <file>blessing.wav</file>
  </sound>
  <sound name="Brew" hint="A flask bubbles and rings.">
    <file>brew.wav</file>
  </sound>
  <sound name="Dread" hint="A low discord.">
    <file>dread.wav</file>
  </sound>
  <sound name="Fizzle" hint="A spell sputters out.">
    <file>fizzle.wav</file>
  </sound>
  <sound name="Door Struck" hint="A blow on planks.">
    <file>door-struck.wav</file>
  </sound>
  <sound name="Door Crushing" hint="A leaf bears down on something.">
    <file>door-crushing.wav</file>
  </sound>
  <sound name="Door Broken" hint="Planks splinter and fall.">
    <file>door-broken.wav</file>
  </sound>
  <sound name="Monster Step" hint="A padding foot.">
    <file>monster-step.wav</file>
  </sound>
  <sound name="Monster Alert" hint="A growl.">
    <file>monster-alert.wav</file>
  </sound>
  <sound name="Monster Attack" hint="A rising snarl.">
    <file>monster-attack.wav</file>
  </sound>
  <sound name="Monster Hurt" hint="A yelp.">
    <file>monster-hurt.wav</file>
  </sound>
  <sound name="Monster Death" hint="A groan and a fall.">
    <file>monster-death.wav</file>
  </sound>
  <sound name="Skeleton Step" hint="Bones click on stone.">
    <file>skeleton-step.wav</file>
  </sound>
  <sound name="Skeleton Alert" hint="Teeth chatter, and a sword beats a shield.">
    <file>skeleton-alert.wav</file>
  </sound>
  <sound name="Skeleton Attack" hint="A rusty blade scrapes upward.">
    <file>skeleton-attack.wav</file>
  </sound>
  <sound name="Skeleton Hurt" hint="Ribs rattle.">
    <file>skeleton-hurt.wav</file>
  </sound>
  <sound name="Skeleton Death" hint="A heap of bones, and a dropped sword.">
    <file>skeleton-death.wav</file>
  </sound>
  <sound name="Gnawer Step" hint="Small claws scurry.">
    <file>gnawer-step.wav</file>
  </sound>
  <sound name="Gnawer Alert" hint="Three squeaks.">
    <file>gnawer-alert.wav</file>
  </sound>
  <sound name="Gnawer Attack" hint="A spitting squeal.">
    <file>gnawer-attack.wav</file>
  </sound>
  <sound name="Gnawer Hurt" hint="A squeak.">
    <file>gnawer-hurt.wav</file>
  </sound>
  <sound name="Gnawer Death" hint="A squeal that sinks.">
    <file>gnawer-death.wav</file>
  </sound>
  <sound name="Goblin Step" hint="Bare feet slap, and stones click in a bag.">
    <file>goblin-step.wav</file>
  </sound>
  <sound name="Goblin Alert" hint="A cackle.">
    <file>goblin-alert.wav</file>
  </sound>
  <sound name="Goblin Attack" hint="A sling whirls.">
    <file>goblin-attack.wav</file>
  </sound>
  <sound name="Goblin Hurt" hint="A yip.">
    <file>goblin-hurt.wav</file>
  </sound>
  <sound name="Goblin Death" hint="A wail, and spilt stones.">
    <file>goblin-death.wav</file>
  </sound>
  <sound name="Bat Step" hint="Wings beat.">
    <file>bat-step.wav</file>
  </sound>
  <sound name="Bat Alert" hint="Chirps that quicken.">
    <file>bat-alert.wav</file>
  </sound>
  <sound name="Bat Attack" hint="A diving screech.">
    <file>bat-attack.wav</file>
  </sound>
  <sound name="Bat Hurt" hint="A chirp.">
    <file>bat-hurt.wav</file>
  </sound>
  <sound name="Bat Death" hint="A thin shriek, and wings that stop.">
    <file>bat-death.wav</file>
  </sound>
  <sound name="Spider Step" hint="Eight legs tap.">
    <file>spider-step.wav</file>
  </sound>
  <sound name="Spider Alert" hint="A dry chitter.">
    <file>spider-alert.wav</file>
  </sound>
  <sound name="Spider Attack" hint="A hiss swells, and fangs click.">
    <file>spider-attack.wav</file>
  </sound>
  <sound name="Spider Hurt" hint="A shell cracks.">
    <file>spider-hurt.wav</file>
  </sound>
  <sound name="Spider Death" hint="A crunch, and legs that twitch.">
    <file>spider-death.wav</file>
  </sound>
  <sound name="Sporeling Step" hint="A slow squelch.">
    <file>sporeling-step.wav</file>
  </sound>
  <sound name="Sporeling Alert" hint="A deep gurgle.">
    <file>sporeling-alert.wav</file>
  </sound>
  <sound name="Sporeling Attack" hint="It wheezes in, and swells.">
    <file>sporeling-attack.wav</file>
  </sound>
  <sound name="Sporeling Hurt" hint="A wet pop.">
    <file>sporeling-hurt.wav</file>
  </sound>
  <sound name="Sporeling Death" hint="It bursts, and sags.">
    <file>sporeling-death.wav</file>
  </sound>
  <sound name="Wraith Step" hint="A cold breath passes.">
    <file>wraith-step.wav</file>
  </sound>
  <sound name="Wraith Alert" hint="A moan.">
    <file>wraith-alert.wav</file>
  </sound>
  <sound name="Wraith Attack" hint="A shriek, drawn inward.">
    <file>wraith-attack.wav</file>
  </sound>
  <sound name="Wraith Hurt" hint="A torn whisper.">
    <file>wraith-hurt.wav</file>
  </sound>
  <sound name="Wraith Death" hint="A wail that thins to nothing.">
    <file>wraith-death.wav</file>
  </sound>
  <sound name="Ogre Step" hint="A tread that shakes grit loose.">
    <file>ogre-step.wav</file>
  </sound>
  <sound name="Ogre Alert" hint="A roar.">
    <file>ogre-alert.wav</file>
  </sound>
  <sound name="Ogre Attack" hint="A long heave as the club goes up.">
    <file>ogre-attack.wav</file>
  </sound>
  <sound name="Ogre Hurt" hint="A deep grunt.">
    <file>ogre-hurt.wav</file>
  </sound>
  <sound name="Ogre Death" hint="A bellow, and a great fall.">
    <file>ogre-death.wav</file>
  </sound>
  <sound name="Keep Ambience" hint="A loop: air moves through stone halls.">
    <file>keep-ambience.wav</file>
  </sound>
  <sound name="Cavern Ambience" hint="A loop: water trickles and drips.">
    <file>cavern-ambience.wav</file>
  </sound>
  <sound name="Crypt Ambience" hint="A loop: a low drone, and something like breath.">
    <file>crypt-ambience.wav</file>
  </sound>
  <sound name="Ooze Step">
    <file>ooze-step.wav</file>
  </sound>
  <sound name="Ooze Alert">
    <file>ooze-alert.wav</file>
  </sound>
  <sound name="Ooze Attack">
    <file>ooze-attack.wav</file>
  </sound>
  <sound name="Ooze Hurt">
    <file>ooze-hurt.wav</file>
  </sound>
  <sound name="Ooze Death">
    <file>ooze-death.wav</file>
  </sound>
  <sound name="Hound Step">
    <file>hound-step.wav</file>
  </sound>
  <sound name="Hound Alert">
    <file>hound-alert.wav</file>
  </sound>
  <sound name="Hound Attack">
    <file>hound-attack.wav</file>
  </sound>
  <sound name="Hound Hurt">
    <file>hound-hurt.wav</file>
  </sound>
  <sound name="Hound Death">
    <file>hound-death.wav</file>
  </sound>
  <sound name="Gazer Step">
    <file>gazer-step.wav</file>
  </sound>
  <sound name="Gazer Alert">
    <file>gazer-alert.wav</file>
  </sound>
  <sound name="Gazer Attack">
    <file>gazer-attack.wav</file>
  </sound>
  <sound name="Gazer Hurt">
    <file>gazer-hurt.wav</file>
  </sound>
  <sound name="Gazer Death">
    <file>gazer-death.wav</file>
  </sound>
  <sound name="Beetle Step">
    <file>beetle-step.wav</file>
  </sound>
  <sound name="Beetle Alert">
    <file>beetle-alert.wav</file>
  </sound>
  <sound name="Beetle Attack">
    <file>beetle-attack.wav</file>
  </sound>
  <sound name="Beetle Hurt">
    <file>beetle-hurt.wav</file>
  </sound>
  <sound name="Beetle Death">
    <file>beetle-death.wav</file>
  </sound>
  <sound name="Vine Step">
    <file>vine-step.wav</file>
  </sound>
  <sound name="Vine Alert">
    <file>vine-alert.wav</file>
  </sound>
  <sound name="Vine Attack">
    <file>vine-attack.wav</file>
  </sound>
  <sound name="Vine Hurt">
    <file>vine-hurt.wav</file>
  </sound>
  <sound name="Vine Death">
    <file>vine-death.wav</file>
  </sound>
  <sound name="Imp Step">
    <file>imp-step.wav</file>
  </sound>
  <sound name="Imp Alert">
    <file>imp-alert.wav</file>
  </sound>
  <sound name="Imp Attack">
    <file>imp-attack.wav</file>
  </sound>
  <sound name="Imp Hurt">
    <file>imp-hurt.wav</file>
  </sound>
  <sound name="Imp Death">
    <file>imp-death.wav</file>
  </sound>
  <sound name="Sentinel Step">
    <file>sentinel-step.wav</file>
  </sound>
  <sound name="Sentinel Alert">
    <file>sentinel-alert.wav</file>
  </sound>
  <sound name="Sentinel Attack">
    <file>sentinel-attack.wav</file>
  </sound>
  <sound name="Sentinel Hurt">
    <file>sentinel-hurt.wav</file>
  </sound>
  <sound name="Sentinel Death">
    <file>sentinel-death.wav</file>
  </sound>
  <sound name="Horologer Step">
    <file>horologer-step.wav</file>
  </sound>
  <sound name="Horologer Alert">
    <file>horologer-alert.wav</file>
  </sound>
  <sound name="Horologer Attack">
    <file>horologer-attack.wav</file>
  </sound>
  <sound name="Horologer Hurt">
    <file>horologer-hurt.wav</file>
  </sound>
  <sound name="Horologer Death">
    <file>horologer-death.wav</file>
  </sound>
  <sound name="Titan Step">
    <file>titan-step.wav</file>
  </sound>
  <sound name="Titan Alert">
    <file>titan-alert.wav</file>
  </sound>
  <sound name="Titan Attack">
    <file>titan-attack.wav</file>
  </sound>
  <sound name="Titan Hurt">
    <file>titan-hurt.wav</file>
  </sound>
  <sound name="Titan Death">
    <file>titan-death.wav</file>
  </sound>
  <sound name="Clockwork Ambience" hint="A loop: wheels turn, and something ticks.">
    <file>clockwork-ambience.wav</file>
  </sound>
  <sound name="Secret" hint="A few rising notes.">
    <file>secret.wav</file>
  </sound>
  <sound name="Great Bell" hint="The town bell strikes.">
    <file>great-bell.wav</file>
  </sound>
</sounds>
