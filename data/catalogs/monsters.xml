<?xml version="1.0" encoding="UTF-8"?>
<monsters>
  <monster name="Skeleton" hint="A dead soldier with a sword, behind a tall shield.">
    <image>Skeleton.png</image>
  </monster>
  <monster name="Gnawer" hint="A mangy giant rat, low and quick, and brave only in a swarm.">
    <image>Gnawer.png</image>
  </monster>
  <monster name="Goblin Slinger" hint="A small coward who slings stones from a distance.">
    <image>Goblin_Slinger.png</image>
  </monster>
  <monster name="Gloom Bat" hint="A great bat that hunts by ear.">
    <image>Gloom_Bat.png</image>
  </monster>
  <monster name="Cave Spider" hint="A venomous spider that creeps round its prey.">
    <image>Cave_Spider.png</image>
  </monster>
  <monster name="Sporeling" hint="A slow, walking fungus that swells and bursts out gas.">
    <image>Sporeling.png</image>
  </monster>
  <monster name="Wraith" hint="A crowned ghost that hovers in its own cold light.">
    <image>Wraith.png</image>
  </monster>
  <monster name="Ogre" hint="A brute who fills a corridor, and is slow to swing his club.">
    <image>Ogre.png</image>
  </monster>
</monsters>
