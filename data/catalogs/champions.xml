<?xml version="1.0" encoding="UTF-8"?>
<champions>
  <champion name="Haldreth" calling="Knight" health="80" stamina="70" mana="6" arms="2"
            strength="14" dexterity="10" wisdom="8" vitality="13" bones="Champion Bones"
            kit="Sword;Round Shield;Leather Jerkin;Leather Boots;Bread"
            hint="Last of those who held a bridge for a king who never came.">
    <image>Champion_Haldreth.png</image>
    <action name="Punch" harm="blunt" damage="4" cooldown="27" stamina="1" skill="guile"/>
    <action name="Kick" harm="blunt" damage="6" cooldown="48" stamina="3" accuracy="-10"/>
  </champion>
  <champion name="Torvuk" calling="Delver" health="92" stamina="80" mana="0" arms="2"
            strength="16" dexterity="8" wisdom="7" vitality="16" bones="Champion Bones"
            kit="Mace;Torch;Leather Cap;Linen Tunic;Waterskin;Cheese"
            hint="Born under the mountain, and in no hurry to leave it.">
    <image>Champion_Torvuk.png</image>
    <action name="Punch" harm="blunt" damage="4" cooldown="27" stamina="1" skill="guile"/>
    <action name="Kick" harm="blunt" damage="6" cooldown="48" stamina="3" accuracy="-10"/>
  </champion>
  <champion name="Oyelle" calling="Priest" health="54" stamina="52" mana="38" faith="2"
            strength="9" dexterity="10" wisdom="14" vitality="11" bones="Champion Bones"
            kit="Oak Staff;Linen Tunic;Felt Shoes;Empty Flask;Empty Flask;Apple"
            spells="Mend;Moonlight;Brew Healing;Banish"
            hint="She tends the lamps of a temple that sank long ago.">
    <image>Champion_Oyelle.png</image>
    <action name="Punch" harm="blunt" damage="4" cooldown="27" stamina="1" skill="guile"/>
    <action name="Kick" harm="blunt" damage="6" cooldown="48" stamina="3" accuracy="-10"/>
  </champion>
  <champion name="Thessim" calling="Wizard" health="44" stamina="44" mana="48" sorcery="2"
            strength="7" dexterity="10" wisdom="16" vitality="9" bones="Champion Bones"
            kit="Dagger;Star Robe;Felt Shoes;Torch;Mushrooms"
            spells="Fireball;Ember Light;Frost Bolt"
            hint="He read one book too many, and then its sequel.">
    <image>Champion_Thessim.png</image>
    <action name="Punch" harm="blunt" damage="4" cooldown="27" stamina="1" skill="guile"/>
    <action name="Kick" harm="blunt" damage="6" cooldown="48" stamina="3" accuracy="-10"/>
  </champion>
  <champion name="Kesrin" calling="Scout" health="62" stamina="74" mana="14" arms="1" guile="2"
            strength="11" dexterity="16" wisdom="10" vitality="11" bones="Champion Bones"
            kit="Dagger;Leather Jerkin;Leather Boots;Throwing Knife;Throwing Knife;Torch"
            spells="Veil"
            hint="First through every door, and seldom seen leaving.">
    <image>Champion_Kesrin.png</image>
    <action name="Punch" harm="blunt" damage="4" cooldown="27" stamina="1" skill="guile"/>
    <action name="Kick" harm="blunt" damage="6" cooldown="48" stamina="3" accuracy="-10"/>
  </champion>
  <champion name="Fennet" calling="Archer" health="56" stamina="66" mana="20" guile="2" faith="1"
            strength="10" dexterity="15" wisdom="11" vitality="10" bones="Champion Bones"
            kit="Short Bow;Wool Hood;Linen Tunic;Arrow;Arrow;Arrow;Arrow;Arrow;Apple"
            spells="Brew Antidote"
            hint="A poacher who never missed, and was caught only once.">
    <image>Champion_Fennet.png</image>
    <action name="Punch" harm="blunt" damage="4" cooldown="27" stamina="1" skill="guile"/>
    <action name="Kick" harm="blunt" damage="6" cooldown="48" stamina="3" accuracy="-10"/>
  </champion>
</champions>
