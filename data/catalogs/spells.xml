<?xml version="1.0" encoding="UTF-8"?>
<spells>
  <spell name="Ember Light" runes="Pyr" kind="blessing" skill="sorcery" level="0" mana="4"
         hint="A warm glow goes with the party.">
    <light colour="#ffb070" strength="100"/>
    <gives charm="light" strength="70" seconds="150"/>
    <sounds cast="Fire Cast"/>
  </spell>
  <spell name="Fireball" runes="Pyr;Vek" kind="bolt" skill="sorcery" level="1" mana="10"
         harm="fire" damage="13" bursts="true" cloud="Fire Burst" cooldown="60"
         hint="A ball of fire that bursts on a whole group.">
    <image>Spell_Fireball.png</image>
    <light colour="#ff8030" strength="110" flicker="15"/>
    <sounds cast="Fire Cast"/>
  </spell>
  <spell name="Fire Ward" runes="Pyr;Hem" kind="blessing" skill="faith" level="1" mana="8"
         hint="Flames do less harm to the party.">
    <gives charm="fire_ward" strength="35" seconds="60"/>
  </spell>
  <spell name="Brew Strength" runes="Pyr;Kol" kind="brew" skill="faith" level="2" mana="14"
         vessel="Empty Flask" product="Strength Potion"
         hint="Fills an empty flask with a potion of strength."/>
  <spell name="Wall of Flame" runes="Pyr;Nim" kind="cloud" skill="sorcery" level="3" mana="16"
         cloud="Flames" cooldown="75"
         hint="Sets the tile ahead burning.">
    <sounds cast="Fire Cast"/>
  </spell>
  <spell name="Frost Bolt" runes="Isk;Vek" kind="bolt" skill="sorcery" level="1" mana="7"
         harm="frost" damage="10" stun="24" cloud="Frost Burst" cooldown="48"
         hint="A shard of ice that stops its victim for a moment.">
    <image>Spell_Frost_Bolt.png</image>
    <light colour="#80d8ff" strength="70"/>
    <sounds cast="Frost Cast"/>
  </spell>
  <spell name="Cold Ward" runes="Isk;Hem" kind="blessing" skill="faith" level="1" mana="8"
         hint="Frost and ghosts do less harm to the party.">
    <gives charm="cold_ward" strength="35" seconds="60"/>
  </spell>
  <spell name="Fog" runes="Isk;Nim" kind="cloud" skill="sorcery" level="0" mana="5"
         cloud="Smoke"
         hint="Fills the tile ahead with a murk that monsters cannot see through.">
    <sounds cast="Gas"/>
  </spell>
  <spell name="Haste" runes="Zar" kind="blessing" skill="sorcery" level="3" mana="16"
         hint="The party recovers sooner from each attack and spell.">
    <gives charm="haste" strength="20" seconds="25"/>
  </spell>
  <spell name="Lightning" runes="Zar;Vek" kind="bolt" skill="sorcery" level="2" mana="12"
         harm="shock" damage="24" cloud="Shock Burst" range="12" cooldown="54"
         hint="A bolt that strikes one foe hard.">
    <image>Spell_Lightning.png</image>
    <light colour="#c8b8ff" strength="120" flicker="40"/>
    <sounds cast="Shock Cast"/>
  </spell>
  <spell name="Featherfall" runes="Zar;Hem" kind="blessing" skill="sorcery" level="1" mana="6"
         hint="A fall does the party no harm.">
    <gives charm="featherfall" seconds="45"/>
  </spell>
  <spell name="Brew Stamina" runes="Zar;Kol" kind="brew" skill="faith" level="1" mana="8"
         vessel="Empty Flask" product="Stamina Potion"
         hint="Fills an empty flask with a potion of stamina."/>
  <spell name="Far Hand" runes="Zar;Sil" kind="knock" skill="sorcery" level="1" mana="5"
         range="12" cloud="Glimmer"
         hint="Flies ahead, and presses the button of the first door that it meets.">
    <image>Spell_Far_Hand.png</image>
    <light colour="#ffe9b8" strength="50"/>
    <sounds impact="Glance"/>
  </spell>
  <spell name="Venom Dart" runes="Mog;Vek" kind="bolt" skill="sorcery" level="0" mana="5"
         harm="poison" damage="4" poison="10" cloud="Venom Burst" cooldown="36"
         hint="A sting whose venom goes on working.">
    <image>Spell_Venom_Dart.png</image>
    <light colour="#80e040" strength="45"/>
  </spell>
  <spell name="Brew Antidote" runes="Mog;Kol" kind="brew" skill="faith" level="0" mana="6"
         vessel="Empty Flask" product="Antidote"
         hint="Fills an empty flask with a cure for poison."/>
  <spell name="Miasma" runes="Mog;Nim" kind="bolt" skill="sorcery" level="2" mana="12"
         harm="poison" damage="3" bursts="true" cloud="Poison Gas" cooldown="66"
         hint="Bursts into a cloud of poison.">
    <image>Spell_Miasma.png</image>
    <light colour="#80e040" strength="60"/>
    <sounds impact="Gas"/>
  </spell>
  <spell name="Dread" runes="Mog;Sil" kind="dread" skill="faith" level="2" mana="9"
         range="4" seconds="6"
         hint="The nearest monsters ahead turn and run."/>
  <spell name="Moonlight" runes="Lum" kind="blessing" skill="faith" level="1" mana="7"
         hint="A cool, lasting light goes with the party.">
    <light colour="#a8ccff" strength="100"/>
    <gives charm="light" strength="85" seconds="300"/>
  </spell>
  <spell name="Banish" runes="Lum;Vek" kind="bolt" skill="faith" level="1" mana="6"
         harm="spirit" damage="9" cloud="Glimmer" cooldown="48"
         hint="A mote of moonlight, and the bane of the dead.">
    <image>Spell_Banish.png</image>
    <light colour="#e8f0ff" strength="90"/>
  </spell>
  <spell name="Veil" runes="Lum;Hem" kind="blessing" skill="sorcery" level="2" mana="12"
         hint="Monsters cannot see the party until it attacks. They can still hear it.">
    <gives charm="veil" seconds="25"/>
  </spell>
  <spell name="Brew Healing" runes="Lum;Kol" kind="brew" skill="faith" level="1" mana="12"
         vessel="Empty Flask" product="Healing Potion"
         hint="Fills an empty flask with a potion of healing."/>
  <spell name="Mend" runes="Lum;Nim" kind="blessing" skill="faith" level="1" mana="12"
         cooldown="75"
         hint="Closes the wounds of the whole party.">
    <gives health="9"/>
  </spell>
  <spell name="Stone Sight" runes="Lum;Sil" kind="blessing" skill="faith" level="3" mana="14"
         hint="The party sees through the wall that it faces.">
    <gives charm="wall_sight" seconds="20"/>
  </spell>
  <spell name="Sustenance" runes="Erd" kind="blessing" skill="faith" level="3" mana="24"
         cooldown="90"
         hint="Eases the hunger and thirst of the whole party.">
    <gives food="60" water="90"/>
  </spell>
  <spell name="Stoneskin" runes="Erd;Hem" kind="blessing" skill="faith" level="2" mana="12"
         hint="Armour for the whole party.">
    <gives charm="armour" strength="7" seconds="40"/>
  </spell>
</spells>
