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
  <champion name="Brannagh" calling="Sellsword" health="76" stamina="78" mana="4" arms="2" guile="1"
            strength="13" dexterity="13" wisdom="8" vitality="12" bones="Champion Bones"
            kit="Scimitar;Leather Jerkin;Leather Boots;Apple"
            hint="She has changed sides twice, and both times to the losing one.">
    <image>Champion_Brannagh.png</image>
    <action name="Punch" harm="blunt" damage="4" cooldown="27" stamina="1" skill="guile"/>
    <action name="Kick" harm="blunt" damage="6" cooldown="48" stamina="3" accuracy="-10"/>
  </champion>
  <champion name="Gudrun" calling="Smith" health="88" stamina="84" mana="8" arms="2"
            strength="17" dexterity="8" wisdom="9" vitality="14" bones="Champion Bones"
            kit="Mace;Leather Jerkin;Wool Trousers;Cheese"
            spells="Fire Ward"
            hint="She cast the town bell, and wants to hear it again.">
    <image>Champion_Gudrun.png</image>
    <action name="Punch" harm="blunt" damage="4" cooldown="27" stamina="1" skill="guile"/>
    <action name="Kick" harm="blunt" damage="6" cooldown="48" stamina="3" accuracy="-10"/>
  </champion>
  <champion name="Osk" calling="Monk" health="64" stamina="60" mana="30" arms="1" faith="2"
            strength="11" dexterity="11" wisdom="13" vitality="13" bones="Champion Bones"
            kit="Oak Staff;Monk's Habit;Empty Flask;Bread"
            spells="Mend;Stoneskin;Banish"
            hint="Forty years of silence, and now he will not stop talking.">
    <image>Champion_Osk.png</image>
    <action name="Punch" harm="blunt" damage="4" cooldown="27" stamina="1" skill="guile"/>
    <action name="Kick" harm="blunt" damage="6" cooldown="48" stamina="3" accuracy="-10"/>
  </champion>
  <champion name="Ilvane" calling="Stormcaller" health="42" stamina="48" mana="52" sorcery="2"
            strength="7" dexterity="12" wisdom="17" vitality="8" bones="Champion Bones"
            kit="Dagger;Star Robe;Felt Shoes;Torch"
            spells="Lightning;Frost Bolt;Ember Light"
            hint="The weather follows her indoors.">
    <image>Champion_Ilvane.png</image>
    <action name="Punch" harm="blunt" damage="4" cooldown="27" stamina="1" skill="guile"/>
    <action name="Kick" harm="blunt" damage="6" cooldown="48" stamina="3" accuracy="-10"/>
  </champion>
  <champion name="Maro" calling="Cutpurse" health="58" stamina="76" mana="12" guile="3"
            strength="10" dexterity="17" wisdom="9" vitality="10" bones="Champion Bones"
            kit="Rapier;Wool Hood;Linen Tunic;Throwing Star;Throwing Star;Throwing Star"
            hint="He came for the silver, and stayed out of curiosity.">
    <image>Champion_Maro.png</image>
    <action name="Punch" harm="blunt" damage="4" cooldown="27" stamina="1" skill="guile"/>
    <action name="Kick" harm="blunt" damage="6" cooldown="48" stamina="3" accuracy="-10"/>
  </champion>
  <champion name="Quill" calling="Tinker" health="50" stamina="58" mana="34" guile="1" faith="1" sorcery="1"
            strength="9" dexterity="13" wisdom="14" vitality="10" bones="Champion Bones"
            kit="Spear;Linen Tunic;Empty Flask;Torch;Apple"
            spells="Fireball;Brew Healing;Haste"
            hint="Once an apprentice to a clockmaker, who asked her not to follow.">
    <image>Champion_Quill.png</image>
    <action name="Punch" harm="blunt" damage="4" cooldown="27" stamina="1" skill="guile"/>
    <action name="Kick" harm="blunt" damage="6" cooldown="48" stamina="3" accuracy="-10"/>
  </champion>
</champions>
