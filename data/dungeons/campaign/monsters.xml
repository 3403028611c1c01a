<?xml version="1.0" encoding="UTF-8"?>
<!-- These were weighed for one short dungeon. A party of four that grows over eight levels needs them stronger. -->
<monsters>
  <monster name="Skeleton" health="50">
    <attack harm="edge" damage="16" windUp="18" cooldown="60"/>
  </monster>
  <monster name="Gnawer" health="17">
    <attack harm="point" damage="5" windUp="9" cooldown="36"/>
  </monster>
  <monster name="Goblin Slinger" health="38">
    <attack kind="shoot" missile="Stone" harm="blunt" damage="11" range="3" windUp="20" cooldown="66"/>
  </monster>
  <monster name="Gloom Bat" health="22">
    <attack harm="point" damage="8" reach="true" windUp="10" cooldown="54"/>
  </monster>
  <monster name="Cave Spider" health="85">
    <attack harm="point" damage="17" poison="8" sideways="true" windUp="14" cooldown="66"/>
  </monster>
  <monster name="Sporeling" health="90"/>
  <monster name="Wraith" health="70">
    <attack harm="spirit" damage="16" drain="6" reach="true" windUp="21" cooldown="75"/>
    <attack kind="cast" spell="Frost Bolt" range="3" windUp="27" cooldown="120"/>
  </monster>
  <monster name="Ogre" health="380">
    <attack harm="blunt" damage="30" accuracy="25" stun="24" sweeps="true" windUp="36" cooldown="72"/>
  </monster>
</monsters>
