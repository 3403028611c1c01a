<?xml version="1.0" encoding="UTF-8"?>
<monsters>
  <monster name="Skeleton" health="28" armour="3" shield="55" stepTicks="27" opensDoors="true" cloud="Dust"
           hint="A dead soldier behind a tall shield. Strike its side, or as it raises its sword.">
    <image>Skeleton.png</image>
    <sounds step="Skeleton Step" alert="Skeleton Alert" attack="Skeleton Attack" hurt="Skeleton Hurt" death="Skeleton Death"/>
    <resists point="40" blunt="-40" poison="100" spirit="-50"/>
    <attack harm="edge" damage="11" windUp="18" cooldown="60"/>
    <loot item="Round Shield" chance="8"/>
    <loot item="Gold Coin" chance="15"/>
  </monster>
  <monster name="Gnawer" health="11" evasion="10" stepTicks="14" sight="4" hearing="4" fleesAlone="true" cloud="Dust"
           hint="A giant rat, quick, and brave only in a swarm. Sweeping blows thin it fast.">
    <image>Gnawer.png</image>
    <sounds step="Gnawer Step" alert="Gnawer Alert" attack="Gnawer Attack" hurt="Gnawer Hurt" death="Gnawer Death"/>
    <resists fire="-50"/>
    <attack harm="point" damage="4" windUp="9" cooldown="36"/>
  </monster>
  <monster name="Goblin Slinger" health="17" armour="1" evasion="5" stepTicks="19" sight="8" keepsAway="3" fleesBelow="40"
           opensDoors="true" cloud="Dust"
           hint="A coward who slings stones from afar. Corner him, or shoot back.">
    <image>Goblin_Slinger.png</image>
    <sounds step="Goblin Step" alert="Goblin Alert" attack="Goblin Attack" hurt="Goblin Hurt" death="Goblin Death"/>
    <attack kind="shoot" missile="Stone" harm="blunt" damage="7" range="3" windUp="20" cooldown="66"/>
    <loot item="Stone" chance="50"/>
    <loot item="Sling" chance="10"/>
    <loot item="Apple" chance="25"/>
  </monster>
  <monster name="Gloom Bat" health="12" evasion="35" stepTicks="12" sight="0" hearing="8" flies="true" cloud="Dust"
           hint="Blind, hard to hit, and it flies over pits. Stand still, and meet it with missiles.">
    <image>Gloom_Bat.png</image>
    <sounds step="Bat Step" alert="Bat Alert" attack="Bat Attack" hurt="Bat Hurt" death="Bat Death"/>
    <resists shock="-50"/>
    <attack harm="point" damage="5" reach="true" windUp="10" cooldown="54"/>
  </monster>
  <monster name="Cave Spider" size="half" health="34" armour="2" stepTicks="16" sight="5" hearing="4" flanks="true" cloud="Dust"
           hint="It creeps round its prey and bites to any side. Put your back to a wall.">
    <image>Cave_Spider.png</image>
    <sounds step="Spider Step" alert="Spider Alert" attack="Spider Attack" hurt="Spider Hurt" death="Spider Death"/>
    <resists poison="100" frost="-50"/>
    <attack harm="point" damage="8" poison="8" sideways="true" windUp="14" cooldown="66"/>
  </monster>
  <monster name="Sporeling" size="half" health="38" evasion="-20" stepTicks="54" sight="3" hearing="3" cloud="Poison Gas"
           hint="A slow fungus that breathes gas, and bursts into it. Burn it from a distance.">
    <image>Sporeling.png</image>
    <sounds step="Sporeling Step" alert="Sporeling Alert" attack="Sporeling Attack" hurt="Sporeling Hurt" death="Sporeling Death"/>
    <resists blunt="40" fire="-100" poison="100"/>
    <attack kind="exhale" cloud="Poison Gas" windUp="27" cooldown="150"/>
    <loot item="Mushrooms" chance="80"/>
  </monster>
  <monster name="Wraith" size="half" health="30" stepTicks="30" sight="7" flies="true" ghostly="true" cloud="Frost Burst"
           hint="Steel hardly harms it, and doors do not stop it. Use magic.">
    <image>Wraith.png</image>
    <sounds step="Wraith Step" alert="Wraith Alert" attack="Wraith Attack" hurt="Wraith Hurt" death="Wraith Death"/>
    <light colour="#58c8ff" strength="45" flicker="10"/>
    <resists edge="85" point="85" blunt="85" frost="100" poison="100" spirit="-100"/>
    <attack harm="spirit" damage="9" drain="6" reach="true" windUp="21" cooldown="75"/>
    <attack kind="cast" spell="Frost Bolt" range="3" windUp="27" cooldown="120"/>
    <loot item="Sapphire" chance="20"/>
  </monster>
  <monster name="Ogre" size="whole" health="170" armour="4" evasion="-15" stepTicks="36" sight="5" steadfast="true"
           opensDoors="true" cloud="Dust"
           hint="His club sweeps all round him, so a sidestep is no help. Back away when he lifts it.">
    <image>Ogre.png</image>
    <sounds step="Ogre Step" alert="Ogre Alert" attack="Ogre Attack" hurt="Ogre Hurt" death="Ogre Death"/>
    <attack harm="blunt" damage="17" accuracy="25" stun="24" sweeps="true" windUp="36" cooldown="72"/>
    <loot item="Club" chance="100"/>
    <loot item="Drumstick" chance="100"/>
  </monster>
  <monster name="Cellar Ooze" size="whole" health="160" evasion="-20" stepTicks="60" sight="0" hearing="5" steadfast="true" regenerates="3" cloud="Venom Burst"
           hint="It heals as fast as a lazy party hurts it. Strike all together, or burn it.">
    <image>Cellar_Ooze.png</image>
    <sounds step="Ooze Step" alert="Ooze Alert" attack="Ooze Attack" hurt="Ooze Hurt" death="Ooze Death"/>
    <resists point="50" blunt="50" fire="-100"/>
    <attack harm="poison" damage="16" sideways="true" windUp="24" cooldown="66"/>
  </monster>
  <monster name="Grave Hound" size="half" health="80" evasion="10" stepTicks="9" sight="6" hearing="14" cloud="Dust"
           hint="It hears you from afar, outruns you, and knocks you down. Shut a door on it, or stand and strike first.">
    <image>Grave_Hound.png</image>
    <sounds step="Hound Step" alert="Hound Alert" attack="Hound Attack" hurt="Hound Hurt" death="Hound Death"/>
    <resists spirit="-50"/>
    <attack harm="point" damage="19" stun="24" windUp="10" cooldown="48"/>
  </monster>
  <monster name="Gazer" size="half" health="70" evasion="10" stepTicks="26" sight="10" hearing="0" flies="true" keepsAway="3" cloud="Shock Burst"
           hint="A deaf, floating eye that casts lightning down corridors. Come at it round a corner.">
    <image>Gazer.png</image>
    <sounds step="Gazer Step" alert="Gazer Alert" attack="Gazer Attack" hurt="Gazer Hurt" death="Gazer Death"/>
    <light colour="#c8a0ff" strength="35" flicker="8"/>
    <resists point="-50" shock="100"/>
    <attack kind="cast" spell="Lightning" range="6" windUp="36" cooldown="120"/>
  </monster>
  <monster name="Rock Beetle" size="whole" health="170" armour="8" shield="85" stepTicks="40" sight="4" hearing="5" cloud="Dust"
           hint="Its face is a wall, and it turns like a cart. Get beside it, or use magic.">
    <image>Rock_Beetle.png</image>
    <sounds step="Beetle Step" alert="Beetle Alert" attack="Beetle Attack" hurt="Beetle Hurt" death="Beetle Death"/>
    <resists fire="30" frost="-50"/>
    <attack harm="blunt" damage="34" windUp="24" cooldown="66"/>
  </monster>
  <monster name="Snapvine" size="whole" health="260" evasion="-20" stepTicks="16" sight="6" hearing="6" steadfast="true" rooted="true" cloud="Dust"
           hint="It cannot leave its roots, but it spits, and its jaws reach the back rank. Step out of its line, or burn it.">
    <image>Snapvine.png</image>
    <sounds step="Vine Step" alert="Vine Alert" attack="Vine Attack" hurt="Vine Hurt" death="Vine Death"/>
    <resists blunt="40" point="30" fire="-100" poison="100"/>
    <attack harm="point" damage="30" reach="true" sideways="true" windUp="14" cooldown="54"/>
    <attack kind="cast" spell="Venom Dart" range="4" windUp="21" cooldown="90"/>
  </monster>
  <monster name="Cinder Imp" health="48" evasion="20" stepTicks="13" sight="6" flanks="true" opensDoors="true" cloud="Flames"
           hint="It darts to your side, and leaves a fire where it dies. Do not step in after it. Frost kills it.">
    <image>Cinder_Imp.png</image>
    <sounds step="Imp Step" alert="Imp Alert" attack="Imp Attack" hurt="Imp Hurt" death="Imp Death"/>
    <light colour="#ff8030" strength="45" flicker="20"/>
    <resists fire="100" frost="-100"/>
    <attack harm="fire" damage="14" windUp="12" cooldown="48"/>
  </monster>
  <monster name="Brass Sentinel" size="half" health="170" armour="14" stepTicks="33" sight="7" hearing="0" steadfast="true" opensDoors="true" cloud="Soot"
           hint="Armoured clockwork whose halberd reaches the back rank. It is deaf, and lightning undoes it.">
    <image>Brass_Sentinel.png</image>
    <sounds step="Sentinel Step" alert="Sentinel Alert" attack="Sentinel Attack" hurt="Sentinel Hurt" death="Sentinel Death"/>
    <resists shock="-100" poison="100" spirit="100" fire="50"/>
    <attack harm="edge" damage="38" reach="true" windUp="24" cooldown="72"/>
  </monster>
  <monster name="Horologer" size="whole" health="480" armour="3" evasion="10" stepTicks="17" sight="12" hearing="12" keepsAway="2" steadfast="true" cloud="Shock Burst"
           hint="The keeper of the clock. He backs away, and casts frost that holds you still. Corner him.">
    <image>Horologer.png</image>
    <sounds step="Horologer Step" alert="Horologer Alert" attack="Horologer Attack" hurt="Horologer Hurt" death="Horologer Death"/>
    <light colour="#90d8ff" strength="55" flicker="6"/>
    <resists frost="100" poison="50"/>
    <attack harm="spirit" damage="22" drain="10" reach="true" windUp="18" cooldown="54"/>
    <attack kind="cast" spell="Frost Bolt" power="3" range="6" windUp="21" cooldown="66"/>
  </monster>
  <monster name="Clock Titan" size="whole" health="590" armour="10" evasion="-15" stepTicks="36" sight="12" hearing="12" steadfast="true" cloud="Fire Burst"
           hint="The great clock itself, on legs. Its pendulum sweeps all round it, and from afar it spits coals.">
    <image>Clock_Titan.png</image>
    <sounds step="Titan Step" alert="Titan Alert" attack="Titan Attack" hurt="Titan Hurt" death="Titan Death"/>
    <light colour="#ff9040" strength="60" flicker="12"/>
    <resists shock="-50" fire="100" poison="100" spirit="100"/>
    <attack harm="blunt" damage="25" accuracy="25" stun="18" sweeps="true" windUp="39" cooldown="84"/>
    <attack kind="cast" spell="Fireball" range="5" windUp="33" cooldown="120"/>
  </monster>
</monsters>
