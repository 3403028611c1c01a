<?xml version="1.0" encoding="UTF-8"?>
<items>
  <item name="Iron Key" weight="2" small="true" hint="A heavy, plain key.">
    <image>Iron_Key.png</image>
  </item>
  <item name="Gold Key" weight="2" small="true" hint="A fine key with a trefoil bow.">
    <image>Gold_Key.png</image>
  </item>
  <item name="Ruby Key" weight="2" small="true" hint="A silver key set with a ruby.">
    <image>Ruby_Key.png</image>
  </item>
  <item name="Sword" weight="30" range="3" hint="A straight, broad blade.">
    <image>Sword.png</image>
    <impact harm="edge" damage="6"/>
    <action name="Slash" harm="edge" damage="11" cooldown="42" stamina="3"/>
    <action name="Thrust" harm="point" damage="16" cooldown="60" stamina="6" level="2" accuracy="10"/>
    <action name="Parry" kind="guard" cooldown="45" stamina="3">
      <gives charm="armour" strength="10" seconds="3"/>
    </action>
  </item>
  <item name="Gold Coin" weight="1" small="true" hint="A coin struck with a star.">
    <image>Gold_Coin.png</image>
  </item>
  <item name="Dart" weight="2" small="true" range="6" hint="A barbed point with red flights.">
    <image>Dart.png</image>
    <impact harm="point" damage="4"/>
    <action name="Throw" kind="throw" skill="guile" harm="point" damage="6" cooldown="24" stamina="2" range="6"/>
  </item>
  <item name="Stone" weight="8" ammunition="stone" hint="A rock to throw, or to weigh down a plate.">
    <image>Stone.png</image>
    <impact harm="blunt" damage="4"/>
    <action name="Throw" kind="throw" skill="guile" harm="blunt" damage="6" cooldown="36" stamina="2" range="4"/>
  </item>
  <item name="Torch" weight="10" burns="600" leaves="Burnt Torch" range="3"
        hint="A stave with a head of pitched rags.">
    <image>Torch.png</image>
    <light colour="#ffffff" strength="100" flicker="8"/>
    <impact harm="blunt" damage="2"/>
    <action name="Scorch" harm="fire" damage="5" cooldown="45" stamina="2"/>
  </item>
  <item name="Bone Key" weight="1" small="true" hint="A key cut from bone, with a skull for its bow.">
    <image>Bone_Key.png</image>
  </item>
  <item name="Dagger" weight="5" small="true" range="5" hint="A short blade, quick to stab with.">
    <image>Dagger.png</image>
    <impact harm="point" damage="4"/>
    <action name="Stab" harm="point" damage="6" cooldown="24" stamina="1" skill="guile" accuracy="10"/>
    <action name="Throw" kind="throw" skill="guile" harm="point" damage="8" cooldown="30" stamina="2" range="5"/>
    <action name="Find a Gap" harm="point" damage="12" cooldown="45" stamina="4" skill="guile" level="2" pierces="true"/>
  </item>
  <item name="Adder Knife" weight="5" small="true" range="5" hint="A wavy blade, green with venom.">
    <image>Adder_Knife.png</image>
    <impact harm="point" damage="4" poison="4"/>
    <action name="Stab" harm="point" damage="7" cooldown="24" stamina="1" skill="guile" accuracy="10" poison="3"/>
    <action name="Envenom" harm="point" damage="6" cooldown="60" stamina="5" skill="guile" level="2" poison="16"/>
  </item>
  <item name="Rapier" weight="15" evasion="5" wear="hand" range="3" hint="A slender sword for thrusting and parrying.">
    <image>Rapier.png</image>
    <impact harm="point" damage="5"/>
    <action name="Jab" harm="point" damage="9" cooldown="27" stamina="2" skill="guile" accuracy="10"/>
    <action name="Lunge" harm="point" damage="17" cooldown="57" stamina="6" skill="guile" level="2" pierces="true"/>
    <action name="Parry" kind="guard" cooldown="36" stamina="3">
      <gives charm="armour" strength="12" seconds="3"/>
    </action>
  </item>
  <item name="Scimitar" weight="24" range="3" hint="A curved sword for slashing.">
    <image>Scimitar.png</image>
    <impact harm="edge" damage="6"/>
    <action name="Cut" harm="edge" damage="11" cooldown="33" stamina="3"/>
    <action name="Whirl" harm="edge" damage="10" cooldown="66" stamina="8" level="2" sweeps="true"/>
  </item>
  <item name="Greatsword" weight="60" range="2" hint="A long, heavy sword.">
    <image>Greatsword.png</image>
    <impact harm="edge" damage="8"/>
    <action name="Hew" harm="edge" damage="22" cooldown="69" stamina="6"/>
    <action name="Reap" harm="edge" damage="17" cooldown="90" stamina="11" level="3" sweeps="true"/>
  </item>
  <item name="Cinder Sword" weight="32" range="3" hint="A blade that has never cooled.">
    <image>Cinder_Sword.png</image>
    <impact harm="fire" damage="8"/>
    <action name="Slash" harm="edge" damage="15" cooldown="42" stamina="3"/>
    <action name="Sear" harm="fire" damage="20" cooldown="54" stamina="5" level="2"/>
    <action name="Blaze" kind="cast" skill="arms" spell="Fireball" level="4" cooldown="120" stamina="18"/>
  </item>
  <item name="Hatchet" weight="14" range="5" hint="A light axe, fit to throw.">
    <image>Hatchet.png</image>
    <impact harm="edge" damage="6"/>
    <action name="Chop" harm="edge" damage="10" cooldown="39" stamina="3"/>
    <action name="Throw" kind="throw" skill="guile" harm="edge" damage="13" cooldown="45" stamina="2" range="5"/>
  </item>
  <item name="Battle Axe" weight="48" range="2" hint="A heavy axe with two edges.">
    <image>Battle_Axe.png</image>
    <impact harm="edge" damage="8"/>
    <action name="Chop" harm="edge" damage="17" cooldown="57" stamina="5"/>
    <action name="Cleave" harm="edge" damage="26" cooldown="87" stamina="10" level="3" accuracy="-10" pierces="true"/>
  </item>
  <item name="Mace" weight="32" range="3" hint="A flanged steel head on a short shaft.">
    <image>Mace.png</image>
    <impact harm="blunt" damage="6"/>
    <action name="Bash" harm="blunt" damage="12" cooldown="48" stamina="4"/>
    <action name="Daze" harm="blunt" damage="9" cooldown="66" stamina="7" level="1" stun="45"/>
  </item>
  <item name="War Hammer" weight="64" range="2" hint="A block of steel on a long handle.">
    <image>War_Hammer.png</image>
    <impact harm="blunt" damage="9"/>
    <action name="Smash" harm="blunt" damage="21" cooldown="72" stamina="7"/>
    <action name="Fell" harm="blunt" damage="25" cooldown="105" stamina="12" level="3" accuracy="-10" stun="60"/>
  </item>
  <item name="Club" weight="22" range="3" hint="A knotted limb, driven through with nails.">
    <image>Club.png</image>
    <impact harm="blunt" damage="4"/>
    <action name="Thump" harm="blunt" damage="8" cooldown="45" stamina="3"/>
    <action name="Wallop" harm="blunt" damage="13" cooldown="75" stamina="7" level="1" accuracy="-10" stun="20"/>
  </item>
  <item name="Flail" weight="42" range="2" hint="A spiked ball on a chain.">
    <image>Flail.png</image>
    <impact harm="blunt" damage="6"/>
    <action name="Lash" harm="blunt" damage="14" cooldown="57" stamina="5" pierces="true"/>
    <action name="Thresh" harm="blunt" damage="11" cooldown="81" stamina="9" level="2" sweeps="true"/>
  </item>
  <item name="Spear" weight="22" range="6" hint="A broad point on a long shaft.">
    <image>Spear.png</image>
    <impact harm="point" damage="8"/>
    <action name="Jab" harm="point" damage="9" cooldown="42" stamina="3" reach="true"/>
    <action name="Throw" kind="throw" skill="guile" harm="point" damage="16" cooldown="54" stamina="2" range="6"/>
  </item>
  <item name="Halberd" weight="55" range="2" hint="An axe, a hook and a spike on one pole.">
    <image>Halberd.png</image>
    <impact harm="point" damage="7"/>
    <action name="Spike" harm="point" damage="14" cooldown="57" stamina="5" reach="true"/>
    <action name="Hook" harm="edge" damage="11" cooldown="72" stamina="7" level="2" reach="true" stun="36"/>
    <action name="Hew" harm="edge" damage="24" cooldown="84" stamina="9" level="3"/>
  </item>
  <item name="Short Bow" weight="9" range="3" hint="A small bow tipped with horn.">
    <image>Short_Bow.png</image>
    <action name="Shoot" kind="shoot" skill="guile" ammunition="arrow" harm="point" damage="10" cooldown="42" stamina="2" range="8"/>
  </item>
  <item name="Longbow" weight="14" range="3" hint="A tall bow of yew.">
    <image>Longbow.png</image>
    <action name="Shoot" kind="shoot" skill="guile" ammunition="arrow" harm="point" damage="14" cooldown="54" stamina="3" range="12"/>
    <action name="Full Draw" kind="shoot" skill="guile" ammunition="arrow" harm="point" damage="22" cooldown="87" stamina="7" range="14" level="3" pierces="true"/>
  </item>
  <item name="Crossbow" weight="36" range="2" hint="A steel bow on a wooden stock.">
    <image>Crossbow.png</image>
    <action name="Shoot" kind="shoot" skill="guile" ammunition="bolt" harm="point" damage="20" cooldown="84" stamina="3" range="12" pierces="true"/>
  </item>
  <item name="Sling" weight="2" small="true" hint="A leather pouch on two cords.">
    <image>Sling.png</image>
    <action name="Sling" kind="shoot" skill="guile" ammunition="stone" harm="blunt" damage="9" cooldown="42" stamina="2" range="7"/>
  </item>
  <item name="Arrow" weight="1" ammunition="arrow" small="true" range="3" hint="For a bow.">
    <image>Arrow.png</image>
    <impact harm="point" damage="3"/>
  </item>
  <item name="Crossbow Bolt" weight="1" ammunition="bolt" small="true" range="3" hint="For a crossbow.">
    <image>Crossbow_Bolt.png</image>
    <impact harm="point" damage="4"/>
  </item>
  <item name="Throwing Knife" weight="3" small="true" range="6" hint="A balanced blade with a ring for a pommel.">
    <image>Throwing_Knife.png</image>
    <impact harm="point" damage="5"/>
    <action name="Throw" kind="throw" skill="guile" harm="point" damage="9" cooldown="27" stamina="2" range="6"/>
    <action name="Stab" harm="point" damage="4" cooldown="24" stamina="1" skill="guile"/>
  </item>
  <item name="Throwing Star" weight="1" small="true" range="7" hint="Four steel points.">
    <image>Throwing_Star.png</image>
    <impact harm="edge" damage="5"/>
    <action name="Throw" kind="throw" skill="guile" harm="edge" damage="7" cooldown="18" stamina="2" range="7"/>
  </item>
  <item name="Fire Pot" weight="9" cloud="Flames" range="5" hint="A clay pot of oil, stopped with a rag.">
    <image>Fire_Pot.png</image>
    <impact harm="fire" damage="12"/>
    <action name="Throw" kind="throw" skill="guile" harm="fire" damage="16" cooldown="45" stamina="2" range="5" sweeps="true"/>
  </item>
  <item name="Oak Staff" weight="20" wear="hand" range="3" hint="A crook of living wood that holds a bead of amber.">
    <image>Oak_Staff.png</image>
    <bonus wisdom="1"/>
    <action name="Prod" harm="blunt" damage="5" cooldown="45" stamina="2" reach="true"/>
    <action name="Soothe" kind="cast" skill="faith" spell="Mend" level="2" cooldown="90" mana="10"/>
  </item>
  <item name="Moon Staff" weight="22" wear="hand" range="3" hint="A silver crescent about a blue orb.">
    <image>Moon_Staff.png</image>
    <bonus wisdom="3"/>
    <action name="Moonbeam" kind="cast" skill="faith" spell="Banish" cooldown="48" mana="4"/>
    <action name="Shine" kind="cast" skill="faith" spell="Moonlight" cooldown="60" mana="5"/>
    <action name="Prod" harm="blunt" damage="6" cooldown="45" stamina="2" reach="true"/>
  </item>
  <item name="Storm Wand" weight="4" doses="12" small="true" hint="A violet crystal on a rod of bone.">
    <image>Storm_Wand.png</image>
    <action name="Spark" kind="cast" skill="sorcery" spell="Lightning" cooldown="48"/>
    <action name="Storm" kind="cast" skill="sorcery" spell="Lightning" level="3" power="3" cooldown="75" mana="6"/>
  </item>
  <item name="Round Shield" weight="28" wear="hand" armour="2" evasion="8" range="3"
        hint="Painted planks with a steel boss.">
    <image>Round_Shield.png</image>
    <impact harm="blunt" damage="3"/>
    <action name="Brace" kind="guard" cooldown="45" stamina="3">
      <gives charm="armour" strength="14" seconds="3"/>
    </action>
    <action name="Shove" harm="blunt" damage="3" cooldown="60" stamina="5" stun="24"/>
  </item>
  <item name="Knight Shield" weight="48" wear="hand" armour="4" evasion="12" range="2"
        hint="A steel shield that bears a gold tower.">
    <image>Knight_Shield.png</image>
    <impact harm="blunt" damage="4"/>
    <action name="Brace" kind="guard" cooldown="45" stamina="3">
      <gives charm="armour" strength="22" seconds="3"/>
    </action>
    <action name="Shove" harm="blunt" damage="5" cooldown="60" stamina="6" stun="33"/>
  </item>
  <item name="Wool Hood" weight="3" wear="head" range="2" hint="Cloth for the head.">
    <image>Wool_Hood.png</image>
    <resists frost="20"/>
  </item>
  <item name="Leather Cap" weight="6" wear="head" armour="1" hint="Leather for the head, lined with fur.">
    <image>Leather_Cap.png</image>
    <resists frost="10"/>
  </item>
  <item name="Horned Helm" weight="18" wear="head" armour="3" range="3" hint="An open helm of steel.">
    <image>Horned_Helm.png</image>
  </item>
  <item name="Great Helm" weight="30" wear="head" armour="5" range="3" hint="A closed helm of steel, with a plume.">
    <image>Great_Helm.png</image>
    <bonus dexterity="-1"/>
  </item>
  <item name="Linen Tunic" weight="5" wear="body" armour="1" range="2" hint="Cloth for the body.">
    <image>Linen_Tunic.png</image>
  </item>
  <item name="Star Robe" weight="8" wear="body" armour="1" range="2" hint="A spellcaster's gown.">
    <image>Star_Robe.png</image>
    <resists fire="15" shock="15"/>
    <bonus wisdom="2"/>
  </item>
  <item name="Leather Jerkin" weight="22" wear="body" armour="3" range="2" hint="Leather for the body.">
    <image>Leather_Jerkin.png</image>
  </item>
  <item name="Mail Shirt" weight="75" wear="body" armour="6" range="1" hint="Steel rings for the body.">
    <image>Mail_Shirt.png</image>
    <resists edge="10"/>
  </item>
  <item name="Breastplate" weight="105" wear="body" armour="10" evasion="-5" range="1"
        hint="Steel plate for the body.">
    <image>Breastplate.png</image>
  </item>
  <item name="Wool Trousers" weight="5" wear="legs" range="2" hint="Cloth for the legs.">
    <image>Wool_Trousers.png</image>
    <resists frost="15"/>
  </item>
  <item name="Leather Breeches" weight="14" wear="legs" armour="2" range="2" hint="Leather for the legs.">
    <image>Leather_Breeches.png</image>
  </item>
  <item name="Steel Greaves" weight="55" wear="legs" armour="5" evasion="-3" range="1"
        hint="Steel plate for the legs.">
    <image>Steel_Greaves.png</image>
  </item>
  <item name="Felt Shoes" weight="3" wear="feet" evasion="5" hint="Cloth for the feet.">
    <image>Felt_Shoes.png</image>
  </item>
  <item name="Leather Boots" weight="10" wear="feet" armour="1" range="3" hint="Leather for the feet.">
    <image>Leather_Boots.png</image>
  </item>
  <item name="Steel Boots" weight="32" wear="feet" armour="3" range="2" hint="Steel plate for the feet.">
    <image>Steel_Boots.png</image>
  </item>
  <item name="Sun Amulet" weight="2" wear="neck" small="true" hint="A gold sun on a chain.">
    <image>Sun_Amulet.png</image>
    <resists fire="40"/>
    <bonus vitality="2"/>
  </item>
  <item name="Moon Amulet" weight="2" wear="neck" small="true" hint="A silver crescent on a chain.">
    <image>Moon_Amulet.png</image>
    <resists frost="25" spirit="40"/>
    <bonus wisdom="1"/>
  </item>
  <item name="Fang Necklace" weight="1" wear="neck" small="true" hint="Five teeth on a thong.">
    <image>Fang_Necklace.png</image>
    <resists poison="50"/>
    <bonus strength="1"/>
  </item>
  <item name="Emerald" weight="1" small="true" hint="A green gem.">
    <image>Emerald.png</image>
  </item>
  <item name="Sapphire" weight="1" small="true" hint="A blue gem.">
    <image>Sapphire.png</image>
  </item>
  <item name="Empty Flask" weight="2" fills="Water Flask" hint="A glass flask with nothing in it.">
    <image>Empty_Flask.png</image>
  </item>
  <item name="Water Flask" weight="4" leaves="Empty Flask" hint="A glass flask of water.">
    <image>Water_Flask.png</image>
    <gives water="500"/>
  </item>
  <item name="Healing Potion" weight="4" leaves="Empty Flask" hint="Red, in a round flask.">
    <image>Healing_Potion.png</image>
    <gives health="30"/>
  </item>
  <item name="Mana Potion" weight="4" leaves="Empty Flask" hint="Blue, in a stemmed bottle.">
    <image>Mana_Potion.png</image>
    <gives mana="30"/>
  </item>
  <item name="Stamina Potion" weight="4" leaves="Empty Flask" hint="Yellow, in a conical flask.">
    <image>Stamina_Potion.png</image>
    <gives stamina="50"/>
  </item>
  <item name="Antidote" weight="3" leaves="Empty Flask" small="true" hint="Green, in a narrow vial.">
    <image>Antidote.png</image>
    <gives health="4" cures="true"/>
  </item>
  <item name="Strength Potion" weight="4" leaves="Empty Flask" hint="Orange, in a jar with two handles.">
    <image>Strength_Potion.png</image>
    <gives charm="might" strength="8" seconds="60"/>
  </item>
  <item name="Warding Potion" weight="4" leaves="Empty Flask" hint="Violet, in a waisted bottle.">
    <image>Warding_Potion.png</image>
    <gives charm="armour" strength="12" seconds="60"/>
  </item>
  <item name="Bread" weight="4" hint="A crusty loaf.">
    <image>Bread.png</image>
    <gives food="300"/>
  </item>
  <item name="Cheese" weight="5" hint="A wedge with a red rind.">
    <image>Cheese.png</image>
    <gives food="380"/>
  </item>
  <item name="Apple" weight="2" hint="Red and ripe.">
    <image>Apple.png</image>
    <gives food="140" water="80"/>
  </item>
  <item name="Drumstick" weight="4" hint="A roast leg of fowl.">
    <image>Drumstick.png</image>
    <gives stamina="10" food="450"/>
  </item>
  <item name="Salted Fish" weight="6" hint="A whole fish that will keep.">
    <image>Salted_Fish.png</image>
    <gives food="520"/>
  </item>
  <item name="Mushrooms" weight="1" hint="Two brown caps.">
    <image>Mushrooms.png</image>
    <gives mana="3" food="120"/>
  </item>
  <item name="Chest" weight="50" capacity="8" range="1" hint="A wooden box with brass bands.">
    <image>Chest.png</image>
    <impact harm="blunt" damage="5"/>
  </item>
  <item name="Sack" weight="3" capacity="6" range="2" hint="A bag tied with a cord.">
    <image>Sack.png</image>
  </item>
  <item name="Scroll" weight="1" small="true" range="2" hint="A written sheet with a seal.">
    <image>Scroll.png</image>
    <param type="text" hint="What it says.">Text</param>
    <param type="spell" hint="The spell that reading it adds to the book.">Spell</param>
  </item>
  <item name="Waterskin" weight="12" doses="4" fills="Waterskin" range="3" hint="A leather bottle on a strap.">
    <image>Waterskin.png</image>
    <gives water="400"/>
  </item>
  <item name="Champion Bones" weight="15" range="2" hint="What is left of a fallen champion.">
    <image>Champion_Bones.png</image>
  </item>
  <item name="Burnt Torch" weight="8" range="3" hint="A torch that has burnt out.">
    <image>Burnt_Torch.png</image>
    <impact harm="blunt" damage="2"/>
  </item>
  <item name="Brass Key" weight="2" small="true" hint="A key with a heart for its bow.">
    <image>Brass_Key.png</image>
  </item>
  <item name="Lead Key" weight="3" small="true" hint="A dull, soft key with a solid bow.">
    <image>Lead_Key.png</image>
  </item>
  <item name="Square Key" weight="2" small="true" hint="A copper key with a square bow.">
    <image>Square_Key.png</image>
  </item>
  <item name="Turquoise Key" weight="2" small="true" hint="A silver key with a fan of turquoise.">
    <image>Turquoise_Key.png</image>
  </item>
  <item name="Cross Key" weight="2" small="true" hint="A silver key that bears a red cross.">
    <image>Cross_Key.png</image>
  </item>
  <item name="Onyx Key" weight="2" small="true" hint="A key with a black cat's head for its bow.">
    <image>Onyx_Key.png</image>
  </item>
  <item name="Winged Key" weight="2" small="true" hint="A gold key with two white wings.">
    <image>Winged_Key.png</image>
  </item>
  <item name="Topaz Key" weight="2" small="true" hint="A silver key set with a three-cornered topaz.">
    <image>Topaz_Key.png</image>
  </item>
  <item name="Sapphire Key" weight="2" small="true" hint="A silver key with a star of sapphire.">
    <image>Sapphire_Key.png</image>
  </item>
  <item name="Emerald Key" weight="2" small="true" hint="A gold key set with an oblong emerald.">
    <image>Emerald_Key.png</image>
  </item>
  <item name="Sun Key" weight="2" small="true" hint="A gold key with a rayed sun for its bow.">
    <image>Sun_Key.png</image>
  </item>
  <item name="Crown Key" weight="2" small="true" hint="A gold key that wears a crown.">
    <image>Crown_Key.png</image>
  </item>
  <item name="Copper Coin" weight="1" small="true" hint="A coin with a square hole.">
    <image>Copper_Coin.png</image>
  </item>
  <item name="Silver Coin" weight="1" small="true" hint="A six-sided coin struck with a crescent.">
    <image>Silver_Coin.png</image>
  </item>
  <item name="Amber" weight="1" small="true" hint="A drop of old resin with a beetle in it.">
    <image>Amber.png</image>
  </item>
  <item name="Hand Mirror" weight="3" small="true" hint="An oval glass in a gilt frame.">
    <image>Hand_Mirror.png</image>
  </item>
  <item name="Lockpicks" weight="1" small="true" hint="Three picks on a ring, too bent to turn a lock.">
    <image>Lockpicks.png</image>
  </item>
  <item name="Rope" weight="12" range="2" hint="A coil of hemp, too rotten to climb.">
    <image>Rope.png</image>
  </item>
  <item name="Compass" weight="2" small="true" hint="A brass case whose needle has stuck.">
    <image>Compass.png</image>
  </item>
  <item name="Lens" weight="1" small="true" hint="A round glass in a copper rim.">
    <image>Lens.png</image>
  </item>
  <item name="Hourglass" weight="5" hint="Yellow sand in a waisted glass.">
    <image>Hourglass.png</image>
  </item>
  <item name="War Horn" weight="8" hint="An ox horn with gilt bands, long silent.">
    <image>War_Horn.png</image>
  </item>
  <item name="Ore" weight="18" range="3" hint="A lump of rock studded with bright crystals.">
    <image>Ore.png</image>
  </item>
  <item name="Ashes" weight="2" range="1" hint="What a fire left behind.">
    <image>Ashes.png</image>
  </item>
  <item name="Old Bones" weight="8" range="3" hint="Two thigh bones, yellow with age.">
    <image>Old_Bones.png</image>
  </item>
  <item name="Boulder" weight="160" range="1" hint="A great mossy rock, hard to carry.">
    <image>Boulder.png</image>
  </item>
  <item name="Glow Orb" weight="6" hint="A violet gleam in glass, too faint to see by.">
    <image>Glow_Orb.png</image>
  </item>
  <item name="Cloak" weight="8" wear="neck" armour="1" range="2" hint="Red wool with a hood and a gold clasp.">
    <image>Cloak.png</image>
    <resists frost="20"/>
  </item>
  <item name="Steel Cuirass" weight="90" wear="body" armour="8" evasion="-3" range="1"
        hint="Sleeveless steel plate for the body.">
    <image>Steel_Cuirass.png</image>
  </item>
  <item name="Circlet" weight="2" wear="head" small="true" hint="A silver band with a blue stone.">
    <image>Circlet.png</image>
    <bonus wisdom="1"/>
  </item>
  <item name="Pickaxe" weight="38" range="2" hint="An iron beak that finds its way through any shell.">
    <image>Pickaxe.png</image>
    <impact harm="point" damage="7"/>
    <action name="Pick" harm="point" damage="16" cooldown="57" stamina="5" pierces="true"/>
  </item>
  <item name="Dawnblade" weight="28" range="3" hint="A sword forged at sunrise, which remembers it.">
    <image>Dawnblade.png</image>
    <impact harm="edge" damage="9"/>
    <action name="Slash" harm="edge" damage="21" cooldown="42" stamina="3"/>
    <action name="Daybreak" harm="spirit" damage="24" cooldown="60" stamina="7" level="4" sweeps="true"/>
  </item>
  <item name="Frost Wand" weight="4" doses="16" small="true" hint="An icicle that never drips, in a silver grip.">
    <image>Frost_Wand.png</image>
    <action name="Chill" kind="cast" skill="sorcery" spell="Frost Bolt" power="2" cooldown="48"/>
  </item>
  <item name="Lantern" weight="14" burns="2400" leaves="Empty Lantern" range="2" hint="It burns four times as long as a torch.">
    <image>Lantern.png</image>
    <light colour="#fff0d0" strength="100" flicker="3"/>
  </item>
  <item name="Empty Lantern" weight="12" range="2" hint="Its oil is gone.">
    <image>Empty_Lantern.png</image>
  </item>
  <item name="Tower Shield" weight="70" wear="hand" armour="7" evasion="10" range="1" hint="A door of brass with a handle on the inside.">
    <image>Tower_Shield.png</image>
    <action name="Shove" harm="blunt" damage="7" cooldown="60" stamina="7" stun="39"/>
  </item>
  <item name="Miner's Helm" weight="14" wear="head" armour="3" range="3" hint="A dented cap with a stub of candle.">
    <image>Miners_Helm.png</image>
    <resists blunt="15"/>
  </item>
  <item name="Scale Coat" weight="55" wear="body" armour="5" range="1" hint="Bronze leaves sewn on leather.">
    <image>Scale_Coat.png</image>
    <resists fire="25"/>
  </item>
  <item name="Monk's Habit" weight="9" wear="body" armour="2" range="2" hint="Brown wool and a knotted cord.">
    <image>Monks_Habit.png</image>
    <resists frost="15" spirit="20"/>
  </item>
  <item name="Silver Bell" weight="4" small="true" hint="A hand bell with no clapper.">
    <image>Silver_Bell.png</image>
  </item>
  <item name="Cog" weight="10" hint="A brass wheel with twelve teeth.">
    <image>Cog.png</image>
  </item>
  <item name="Mainspring" weight="12" hint="A coil of blue steel, wound tight.">
    <image>Mainspring.png</image>
  </item>
  <item name="Winding Key" weight="9" hint="A key as long as a forearm, for no door.">
    <image>Winding_Key.png</image>
  </item>
  <item name="Honey Cake" weight="3" hint="Sticky, golden and restoring.">
    <image>Honey_Cake.png</image>
    <gives health="8" stamina="20" food="300"/>
  </item>
  <item name="Smoked Ham" weight="14" doses="3" hint="Three good meals on one bone.">
    <image>Smoked_Ham.png</image>
    <gives food="450"/>
  </item>
  <item name="Elixir" weight="4" leaves="Empty Flask" hint="Gold, in a star-shaped bottle.">
    <image>Elixir.png</image>
    <gives health="90" stamina="90" cures="true"/>
  </item>
</items>
