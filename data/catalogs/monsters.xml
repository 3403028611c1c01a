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
</monsters>
