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
  <wall name="Portrait" behaviour="solid" hint="A wall with a champion's mirror.">
    <image>Mirror.png</image>
    <look>Mirror</look>
  </wall>
</walls>
