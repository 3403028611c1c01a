<?xml version="1.0" encoding="UTF-8"?>
<!-- What stands in for each thing that a DUNGEON.DAT file names by number. docs/exchange/dungeon-dat.md describes it. -->
<roles>
  <item kind="weapon" number="0" code="16" name="Eye of Time" as="Storm Wand"/>
  <item kind="weapon" number="1" code="18" name="Stormring" as="Storm Wand"/>
  <item kind="weapon" number="2" code="4" name="Torch" as="Torch"/>
  <item kind="weapon" number="3" code="14" name="Flamitt" as="Storm Wand"/>
  <item kind="weapon" number="4" code="20" name="Staff of Claws" as="Oak Staff"/>
  <item kind="weapon" number="5" code="23" name="Bolt Blade" as="Cinder Sword"/>
  <item kind="weapon" number="6" code="25" name="Fury" as="Cinder Sword"/>
  <item kind="weapon" number="7" code="27" name="Firestaff" as="Moon Staff"/>
  <item kind="weapon" number="8" code="32" name="Dagger" as="Dagger"/>
  <item kind="weapon" number="9" code="33" name="Falchion" as="Scimitar"/>
  <item kind="weapon" number="10" code="34" name="Sword" as="Sword"/>
  <item kind="weapon" number="11" code="35" name="Rapier" as="Rapier"/>
  <item kind="weapon" number="12" code="36" name="Sabre" as="Scimitar"/>
  <item kind="weapon" number="13" code="37" name="Samurai Sword" as="Scimitar"/>
  <item kind="weapon" number="14" code="38" name="Delta" as="Sword"/>
  <item kind="weapon" number="15" code="39" name="Diamond Edge" as="Greatsword"/>
  <item kind="weapon" number="16" code="40" name="Vorpal Blade" as="Cinder Sword"/>
  <item kind="weapon" number="17" code="41" name="Inquisitor" as="Greatsword"/>
  <item kind="weapon" number="18" code="42" name="Axe" as="Hatchet"/>
  <item kind="weapon" number="19" code="43" name="Hardcleave" as="Battle Axe"/>
  <item kind="weapon" number="20" code="44" name="Mace" as="Mace"/>
  <item kind="weapon" number="21" code="45" name="Mace of Order" as="War Hammer"/>
  <item kind="weapon" number="22" code="46" name="Morningstar" as="Flail"/>
  <item kind="weapon" number="23" code="47" name="Club" as="Club"/>
  <item kind="weapon" number="24" code="48" name="Stone Club" as="War Hammer"/>
  <item kind="weapon" number="25" code="49" name="Bow" as="Short Bow"/>
  <item kind="weapon" number="26" code="50" name="Crossbow" as="Longbow"/>
  <item kind="weapon" number="27" code="51" name="Arrow" as="Arrow"/>
  <item kind="weapon" number="28" code="52" name="Slayer" as="Arrow"/>
  <item kind="weapon" number="29" code="53" name="Sling" as="Sling"/>
  <item kind="weapon" number="30" code="54" name="Rock" as="Stone"/>
  <item kind="weapon" number="31" code="55" name="Poison Dart" as="Dart"/>
  <item kind="weapon" number="32" code="56" name="Throwing Star" as="Throwing Star"/>
  <item kind="weapon" number="33" code="57" name="Stick" as="Club"/>
  <item kind="weapon" number="34" code="58" name="Staff" as="Oak Staff"/>
  <item kind="weapon" number="35" code="59" name="Wand" as="Storm Wand"/>
  <item kind="weapon" number="36" code="60" name="Teowand" as="Storm Wand"/>
  <item kind="weapon" number="37" code="61" name="Yew Staff" as="Oak Staff"/>
  <item kind="weapon" number="38" code="62" name="Staff of Manar" as="Moon Staff"/>
  <item kind="weapon" number="39" code="63" name="Snake Staff" as="Oak Staff"/>
  <item kind="weapon" number="40" code="64" name="Conduit" as="Moon Staff"/>
  <item kind="weapon" number="41" code="65" name="Dragon Spit" as="Storm Wand"/>
  <item kind="weapon" number="42" code="66" name="Sceptre of Lyf" as="Moon Staff"/>
  <item kind="weapon" number="43" code="135" name="Horn of Fear" as="War Horn"/>
  <item kind="weapon" number="44" code="143" name="Speedbow" as="Longbow"/>
  <item kind="weapon" number="45" code="28" name="Completed Firestaff" as="Moon Staff"/>

  <item kind="armour" number="0" code="80" name="Cape" as="Cloak"/>
  <item kind="armour" number="1" code="81" name="Cloak of Night" as="Cloak"/>
  <item kind="armour" number="2" code="82" name="Barbarian Hide" as="Leather Breeches"/>
  <item kind="armour" number="3" code="112" name="Sandals" as="Felt Shoes"/>
  <item kind="armour" number="4" code="114" name="Leather Boots" as="Leather Boots"/>
  <item kind="armour" number="5" code="67" name="Robe Top" as="Linen Tunic"/>
  <item kind="armour" number="6" code="83" name="Robe Skirt" as="Wool Trousers"/>
  <item kind="armour" number="7" code="68" name="Fine Robe Top" as="Star Robe"/>
  <item kind="armour" number="8" code="84" name="Fine Robe Skirt" as="Wool Trousers"/>
  <item kind="armour" number="9" code="69" name="Kirtle" as="Linen Tunic"/>
  <item kind="armour" number="10" code="70" name="Silk Shirt" as="Linen Tunic"/>
  <item kind="armour" number="11" code="85" name="Tabard" as="Wool Trousers"/>
  <item kind="armour" number="12" code="86" name="Gunna" as="Wool Trousers"/>
  <item kind="armour" number="13" code="71" name="Elven Doublet" as="Leather Jerkin"/>
  <item kind="armour" number="14" code="87" name="Elven Huke" as="Leather Breeches"/>
  <item kind="armour" number="15" code="119" name="Elven Boots" as="Leather Boots"/>
  <item kind="armour" number="16" code="72" name="Leather Jerkin" as="Leather Jerkin"/>
  <item kind="armour" number="17" code="88" name="Leather Pants" as="Leather Breeches"/>
  <item kind="armour" number="18" code="113" name="Suede Boots" as="Leather Boots"/>
  <item kind="armour" number="19" code="89" name="Blue Pants" as="Wool Trousers"/>
  <item kind="armour" number="20" code="73" name="Tunic" as="Linen Tunic"/>
  <item kind="armour" number="21" code="74" name="Ghi" as="Linen Tunic"/>
  <item kind="armour" number="22" code="90" name="Ghi Trousers" as="Wool Trousers"/>
  <item kind="armour" number="23" code="103" name="Calista" as="Circlet"/>
  <item kind="armour" number="24" code="104" name="Crown of Nerra" as="Circlet"/>
  <item kind="armour" number="25" code="96" name="Berserker Helm" as="Horned Helm"/>
  <item kind="armour" number="26" code="97" name="Helmet" as="Leather Cap"/>
  <item kind="armour" number="27" code="98" name="Basinet" as="Horned Helm"/>
  <item kind="armour" number="28" code="105" name="Buckler" as="Round Shield"/>
  <item kind="armour" number="29" code="106" name="Hide Shield" as="Round Shield"/>
  <item kind="armour" number="30" code="108" name="Wooden Shield" as="Round Shield"/>
  <item kind="armour" number="31" code="107" name="Small Shield" as="Round Shield"/>
  <item kind="armour" number="32" code="75" name="Mail Aketon" as="Mail Shirt"/>
  <item kind="armour" number="33" code="91" name="Leg Mail" as="Steel Greaves"/>
  <item kind="armour" number="34" code="76" name="Mithral Aketon" as="Mail Shirt"/>
  <item kind="armour" number="35" code="92" name="Mithral Mail" as="Steel Greaves"/>
  <item kind="armour" number="36" code="99" name="Casque and Coif" as="Horned Helm"/>
  <item kind="armour" number="37" code="115" name="Hosen" as="Steel Boots"/>
  <item kind="armour" number="38" code="100" name="Armet" as="Great Helm"/>
  <item kind="armour" number="39" code="77" name="Torso Plate" as="Steel Cuirass"/>
  <item kind="armour" number="40" code="93" name="Leg Plate" as="Steel Greaves"/>
  <item kind="armour" number="41" code="116" name="Foot Plate" as="Steel Boots"/>
  <item kind="armour" number="42" code="109" name="Large Shield" as="Knight Shield"/>
  <item kind="armour" number="43" code="101" name="Helm of Lyte" as="Great Helm"/>
  <item kind="armour" number="44" code="78" name="Plate of Lyte" as="Breastplate"/>
  <item kind="armour" number="45" code="94" name="Poleyn of Lyte" as="Steel Greaves"/>
  <item kind="armour" number="46" code="117" name="Greave of Lyte" as="Steel Boots"/>
  <item kind="armour" number="47" code="110" name="Shield of Lyte" as="Knight Shield"/>
  <item kind="armour" number="48" code="102" name="Helm of Darc" as="Great Helm"/>
  <item kind="armour" number="49" code="79" name="Plate of Darc" as="Breastplate"/>
  <item kind="armour" number="50" code="95" name="Poleyn of Darc" as="Steel Greaves"/>
  <item kind="armour" number="51" code="118" name="Greave of Darc" as="Steel Boots"/>
  <item kind="armour" number="52" code="111" name="Shield of Darc" as="Knight Shield"/>
  <item kind="armour" number="53" code="140" name="Dexhelm" as="Horned Helm"/>
  <item kind="armour" number="54" code="141" name="Flamebain" as="Mail Shirt"/>
  <item kind="armour" number="55" code="142" name="Powertowers" as="Steel Greaves"/>
  <item kind="armour" number="56" code="194" name="Boots of Speed" as="Felt Shoes"/>
  <item kind="armour" number="57" code="196" name="Halter" as="Linen Tunic"/>

  <item kind="scroll" number="0" code="30" name="Scroll" as="Scroll"/>

  <item kind="potion" number="0" code="148" name="Idle Potion 0" as="Water Flask"/>
  <item kind="potion" number="1" code="149" name="Idle Potion 1" as="Water Flask"/>
  <item kind="potion" number="2" code="150" name="Idle Potion 2" as="Water Flask"/>
  <item kind="potion" number="3" code="151" name="Poison Bomb" as="Fire Pot"/>
  <item kind="potion" number="4" code="152" name="Idle Potion 4" as="Water Flask"/>
  <item kind="potion" number="5" code="153" name="Idle Potion 5" as="Water Flask"/>
  <item kind="potion" number="6" code="154" name="Dexterity Potion" as="Strength Potion"/>
  <item kind="potion" number="7" code="155" name="Strength Potion" as="Strength Potion"/>
  <item kind="potion" number="8" code="156" name="Wisdom Potion" as="Mana Potion"/>
  <item kind="potion" number="9" code="157" name="Vitality Potion" as="Healing Potion"/>
  <item kind="potion" number="10" code="158" name="Antidote" as="Antidote"/>
  <item kind="potion" number="11" code="159" name="Stamina Potion" as="Stamina Potion"/>
  <item kind="potion" number="12" code="160" name="Shield Potion" as="Warding Potion"/>
  <item kind="potion" number="13" code="161" name="Mana Potion" as="Mana Potion"/>
  <item kind="potion" number="14" code="162" name="Healing Potion" as="Healing Potion"/>
  <item kind="potion" number="15" code="163" name="Water Flask" as="Water Flask"/>
  <item kind="potion" number="16" code="164" name="Idle Potion 16" as="Water Flask"/>
  <item kind="potion" number="17" code="165" name="Idle Potion 17" as="Water Flask"/>
  <item kind="potion" number="18" code="166" name="Idle Potion 18" as="Water Flask"/>
  <item kind="potion" number="19" code="167" name="Fire Bomb" as="Fire Pot"/>
  <item kind="potion" number="20" code="195" name="Empty Flask" as="Empty Flask"/>

  <item kind="container" number="0" code="144" name="Chest" as="Chest"/>

  <item kind="other" number="0" code="0" name="Compass" as="Compass"/>
  <item kind="other" number="1" code="8" name="Waterskin" as="Waterskin"/>
  <item kind="other" number="2" code="10" name="Jewel Symal" as="Moon Amulet"/>
  <item kind="other" number="3" code="12" name="Illumulet" as="Sun Amulet"/>
  <item kind="other" number="4" code="146" name="Ashes" as="Ashes"/>
  <item kind="other" number="5" code="147" name="Champion Bones" as="Champion Bones"/>
  <item kind="other" number="6" code="125" name="Copper Coin" as="Copper Coin"/>
  <item kind="other" number="7" code="126" name="Silver Coin" as="Silver Coin"/>
  <item kind="other" number="8" code="127" name="Gold Coin" as="Gold Coin"/>
  <item kind="other" number="9" code="176" name="Iron Key" as="Iron Key"/>
  <item kind="other" number="10" code="177" name="Key of B" as="Brass Key"/>
  <item kind="other" number="11" code="178" name="Solid Key" as="Lead Key"/>
  <item kind="other" number="12" code="179" name="Square Key" as="Square Key"/>
  <item kind="other" number="13" code="180" name="Turquoise Key" as="Turquoise Key"/>
  <item kind="other" number="14" code="181" name="Cross Key" as="Cross Key"/>
  <item kind="other" number="15" code="182" name="Onyx Key" as="Onyx Key"/>
  <item kind="other" number="16" code="183" name="Skeleton Key" as="Bone Key"/>
  <item kind="other" number="17" code="184" name="Gold Key" as="Gold Key"/>
  <item kind="other" number="18" code="185" name="Winged Key" as="Winged Key"/>
  <item kind="other" number="19" code="186" name="Topaz Key" as="Topaz Key"/>
  <item kind="other" number="20" code="187" name="Sapphire Key" as="Sapphire Key"/>
  <item kind="other" number="21" code="188" name="Emerald Key" as="Emerald Key"/>
  <item kind="other" number="22" code="189" name="Ruby Key" as="Ruby Key"/>
  <item kind="other" number="23" code="190" name="Ra Key" as="Sun Key"/>
  <item kind="other" number="24" code="191" name="Master Key" as="Crown Key"/>
  <item kind="other" number="25" code="128" name="Boulder" as="Boulder"/>
  <item kind="other" number="26" code="129" name="Blue Gem" as="Sapphire"/>
  <item kind="other" number="27" code="130" name="Orange Gem" as="Amber"/>
  <item kind="other" number="28" code="131" name="Green Gem" as="Emerald"/>
  <item kind="other" number="29" code="168" name="Apple" as="Apple"/>
  <item kind="other" number="30" code="169" name="Corn" as="Bread"/>
  <item kind="other" number="31" code="170" name="Bread" as="Bread"/>
  <item kind="other" number="32" code="171" name="Cheese" as="Cheese"/>
  <item kind="other" number="33" code="172" name="Screamer Slice" as="Mushrooms"/>
  <item kind="other" number="34" code="173" name="Worm Round" as="Salted Fish"/>
  <item kind="other" number="35" code="174" name="Drumstick" as="Drumstick"/>
  <item kind="other" number="36" code="175" name="Dragon Steak" as="Drumstick"/>
  <item kind="other" number="37" code="120" name="Gem of Ages" as="Sun Amulet"/>
  <item kind="other" number="38" code="121" name="Ekkhard Cross" as="Sun Amulet"/>
  <item kind="other" number="39" code="122" name="Moonstone" as="Moon Amulet"/>
  <item kind="other" number="40" code="123" name="Hellion" as="Fang Necklace"/>
  <item kind="other" number="41" code="124" name="Pendant Feral" as="Fang Necklace"/>
  <item kind="other" number="42" code="132" name="Blue Box" as="Hourglass"/>
  <item kind="other" number="43" code="133" name="Green Box" as="Hourglass"/>
  <item kind="other" number="44" code="134" name="Mirror of Dawn" as="Hand Mirror"/>
  <item kind="other" number="45" code="136" name="Rope" as="Rope"/>
  <item kind="other" number="46" code="137" name="Rabbit's Foot" as="Fang Necklace"/>
  <item kind="other" number="47" code="138" name="Corbamite" as="Ore"/>
  <item kind="other" number="48" code="139" name="Choker" as="Fang Necklace"/>
  <item kind="other" number="49" code="192" name="Lock Picks" as="Lockpicks"/>
  <item kind="other" number="50" code="193" name="Magnifier" as="Lens"/>
  <item kind="other" number="51" code="197" name="Zokathra" as="Glow Orb"/>
  <item kind="other" number="52" code="198" name="Bones" as="Old Bones"/>

  <creature number="0" name="Giant Scorpion" as="Cave Spider"/>
  <creature number="1" name="Swamp Slime" as="Cellar Ooze"/>
  <creature number="2" name="Giggler" as="Goblin Slinger"/>
  <creature number="3" name="Wizard Eye" as="Gazer"/>
  <creature number="4" name="Pain Rat" as="Grave Hound"/>
  <creature number="5" name="Ruster" as="Gnawer"/>
  <creature number="6" name="Screamer" as="Sporeling"/>
  <creature number="7" name="Rockpile" as="Rock Beetle"/>
  <creature number="8" name="Ghost" as="Wraith"/>
  <creature number="9" name="Stone Golem" as="Ogre"/>
  <creature number="10" name="Mummy" as="Skeleton"/>
  <creature number="11" name="Black Flame" as="Wraith" stance="guard"/>
  <creature number="12" name="Skeleton" as="Skeleton"/>
  <creature number="13" name="Couatl" as="Gloom Bat"/>
  <creature number="14" name="Vexirk" as="Wraith"/>
  <creature number="15" name="Magenta Worm" as="Cave Spider"/>
  <creature number="16" name="Trolin" as="Goblin Slinger"/>
  <creature number="17" name="Giant Wasp" as="Gloom Bat"/>
  <creature number="18" name="Animated Armour" as="Brass Sentinel"/>
  <creature number="19" name="Materializer" as="Wraith"/>
  <creature number="20" name="Water Elemental" as="Wraith"/>
  <creature number="21" name="Oitu" as="Cave Spider"/>
  <creature number="22" name="Demon" as="Cinder Imp"/>
  <creature number="23" name="Lord Chaos" as="Horologer" last="true"/>
  <creature number="24" name="Red Dragon" as="Ogre"/>
  <creature number="25" name="Lord Order" as="Horologer"/>
  <creature number="26" name="Grey Lord" as="Horologer"/>

  <wall number="0" name="inscription" as="Inscription"/>
  <wall number="1" name="square alcove" as="Alcove"/>
  <wall number="2" name="altar" as="Altar"/>
  <wall number="3" name="arched alcove" as="Alcove"/>
  <wall number="4" name="hook" ornate="Shackles"/>
  <wall number="5" name="iron lock" as="Lock"/>
  <wall number="6" name="wooden ring" ornate="Iron Ring"/>
  <wall number="7" name="small switch" as="Hidden Button"/>
  <wall number="8" name="dent" ornate="Wall Crack"/>
  <wall number="9" name="dent" ornate="Wall Crack"/>
  <wall number="10" name="iron ring" ornate="Iron Ring"/>
  <wall number="11" name="crack" ornate="Wall Crack"/>
  <wall number="12" name="drain" ornate="Gargoyle"/>
  <wall number="13" name="dent" ornate="Wall Crack"/>
  <wall number="14" name="tiny switch" as="Hidden Button"/>
  <wall number="15" name="green switch, out" as="Button"/>
  <wall number="16" name="blue switch, out" as="Button"/>
  <wall number="17" name="coin slot" as="Coin Slot"/>
  <wall number="18" name="double iron lock" as="Lock"/>
  <wall number="19" name="square lock" as="Lock"/>
  <wall number="20" name="winged lock" as="Lock"/>
  <wall number="21" name="onyx lock" as="Lock"/>
  <wall number="22" name="stone lock" as="Lock"/>
  <wall number="23" name="cross lock" as="Lock"/>
  <wall number="24" name="topaz lock" as="Lock"/>
  <wall number="25" name="skeleton lock" as="Lock"/>
  <wall number="26" name="gold lock" as="Lock"/>
  <wall number="27" name="turquoise lock" as="Lock"/>
  <wall number="28" name="emerald lock" as="Lock"/>
  <wall number="29" name="ruby lock" as="Lock"/>
  <wall number="30" name="Ra lock" as="Lock"/>
  <wall number="31" name="master lock" as="Lock"/>
  <wall number="32" name="gem hole" as="Receptor"/>
  <wall number="33" name="slime" ornate="Slime"/>
  <wall number="34" name="grate" ornate="Wall Grate"/>
  <wall number="35" name="fountain" as="Fountain"/>
  <wall number="36" name="manacles" ornate="Shackles"/>
  <wall number="37" name="carved head" ornate="Gargoyle"/>
  <wall number="38" name="empty torch bracket" as="Sconce"/>
  <wall number="39" name="scratches"/>
  <wall number="40" name="poison holes" as="Launcher"/>
  <wall number="41" name="fireball holes" as="Launcher"/>
  <wall number="42" name="dagger holes" as="Launcher"/>
  <wall number="43" name="champion mirror" ornate="Mirror"/>
  <wall number="44" name="lever, up" as="Lever"/>
  <wall number="45" name="lever, down" as="Lever"/>
  <wall number="46" name="full torch bracket" ornate="Wall Torch"/>
  <wall number="47" name="red switch, out" as="Button"/>
  <wall number="48" name="eye" ornate="Gargoyle"/>
  <wall number="49" name="large switch, out" as="Button"/>
  <wall number="50" name="crack switch, out" as="Hidden Button"/>
  <wall number="51" name="green switch, in" as="Button"/>
  <wall number="52" name="blue switch, in" as="Button"/>
  <wall number="53" name="red switch, in" as="Button"/>
  <wall number="54" name="large switch, in" as="Button"/>
  <wall number="55" name="crack switch, in" as="Hidden Button"/>
  <wall number="56" name="power gem, held" ornate="Moon Crystal"/>
  <wall number="57" name="power gem, freed" ornate="Moon Crystal"/>
  <wall number="58" name="power gem, gone" ornate="Moon Crystal"/>
  <wall number="59" name="Lord Order" ornate="War Banner"/>

  <floor number="0" name="square grate" ornate="Drain"/>
  <floor number="1" name="square plate" as="Pressure Plate" ornate="False Plate"/>
  <floor number="2" name="moss" ornate="Moss"/>
  <floor number="3" name="round grate" ornate="Drain"/>
  <floor number="4" name="round plate" as="Pressure Plate" ornate="False Plate"/>
  <floor number="5" name="flame pit" ornate="Ember Grate"/>
  <floor number="6" name="crack" ornate="Floor Crack"/>
  <floor number="7" name="tiny plate" as="Pressure Plate" ornate="False Plate"/>
  <floor number="8" name="puddle" ornate="Puddle"/>

  <leaf number="0" name="square grille" ornate="Peephole"/>
  <leaf number="1" name="iron bars" ornate="Peephole"/>
  <leaf number="2" name="jewels" ornate="Crest"/>
  <leaf number="3" name="wooden bars" ornate="Peephole"/>
  <leaf number="4" name="arched grille" ornate="Peephole"/>
  <leaf number="5" name="lock" ornate="Lion Knocker"/>
  <leaf number="6" name="lock" ornate="Lion Knocker"/>
  <leaf number="7" name="black entrance" ornate="Crest"/>
  <leaf number="8" name="lock" ornate="Lion Knocker"/>
  <leaf number="9" name="lock" ornate="Lion Knocker"/>
  <leaf number="10" name="energy" ornate="Ward"/>
  <leaf number="11" name="dents" ornate="Claw Marks"/>

  <door number="0" name="Portcullis" as="Portcullis"/>
  <door number="1" name="Wooden Door" as="Wooden Door"/>
  <door number="2" name="Iron Door" as="Iron Door"/>
  <door number="3" name="Ra Door" as="Ra Door"/>

  <spell number="0" name="fireball" as="Fireball"/>
  <spell number="1" name="slime" as="Venom Dart"/>
  <spell number="2" name="lightning" as="Lightning"/>
  <spell number="3" name="harm non-material" as="Banish"/>
  <spell number="4" name="open door" as="Far Hand"/>
  <spell number="6" name="poison bolt" as="Venom Dart"/>
  <spell number="7" name="poison cloud" as="Miasma"/>

  <champion sex="M" skill="arms" as="Haldreth" face="Torvuk"/>
  <champion sex="M" skill="guile" as="Kesrin" face="Maro"/>
  <champion sex="M" skill="faith" as="Oyelle" face="Osk"/>
  <champion sex="M" skill="sorcery" as="Thessim" face="Thessim"/>
  <champion sex="F" skill="arms" as="Haldreth" face="Brannagh"/>
  <champion sex="F" skill="guile" as="Kesrin" face="Kesrin"/>
  <champion sex="F" skill="faith" as="Oyelle" face="Oyelle"/>
  <champion sex="F" skill="sorcery" as="Thessim" face="Ilvane"/>
</roles>
