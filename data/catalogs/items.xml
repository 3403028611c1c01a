<?xml version="1.0" encoding="UTF-8"?>
<items>
  <item name="Iron Key" small="true" hint="A heavy, plain key.">
    <image>Iron_Key.png</image>
  </item>
  <item name="Gold Key" small="true" hint="A fine key with a trefoil bow.">
    <image>Gold_Key.png</image>
  </item>
  <item name="Ruby Key" small="true" hint="A silver key set with a ruby.">
    <image>Ruby_Key.png</image>
  </item>
  <item name="Sword" range="3" hint="A straight, broad blade.">
    <image>Sword.png</image>
  </item>
  <item name="Gold Coin" small="true" hint="A coin struck with a star.">
    <image>Gold_Coin.png</image>
  </item>
  <item name="Dart" small="true" range="6" hint="A barbed point with red flights.">
    <image>Dart.png</image>
  </item>
  <item name="Stone" hint="A rock to throw, or to weigh down a plate.">
    <image>Stone.png</image>
  </item>
  <item name="Torch" range="3" hint="A stave with a head of pitched rags.">
    <image>Torch.png</image>
  </item>
  <item name="Bone Key" small="true" hint="A key cut from bone, with a skull for its bow.">
    <image>Bone_Key.png</image>
  </item>
  <item name="Dagger" small="true" range="5" hint="A short blade, quick to stab with.">
    <image>Dagger.png</image>
  </item>
  <item name="Adder Knife" small="true" range="5" hint="A wavy blade, green with venom.">
    <image>Adder_Knife.png</image>
  </item>
  <item name="Rapier" range="3" hint="A slender sword for thrusting and parrying.">
    <image>Rapier.png</image>
  </item>
  <item name="Scimitar" range="3" hint="A curved sword for slashing.">
    <image>Scimitar.png</image>
  </item>
  <item name="Greatsword" range="2" hint="A long, heavy sword.">
    <image>Greatsword.png</image>
  </item>
  <item name="Cinder Sword" range="3" hint="A blade that has never cooled.">
    <image>Cinder_Sword.png</image>
  </item>
  <item name="Hatchet" range="5" hint="A light axe, fit to throw.">
    <image>Hatchet.png</image>
  </item>
  <item name="Battle Axe" range="2" hint="A heavy axe with two edges.">
    <image>Battle_Axe.png</image>
  </item>
  <item name="Mace" range="3" hint="A flanged steel head on a short shaft.">
    <image>Mace.png</image>
  </item>
  <item name="War Hammer" range="2" hint="A block of steel on a long handle.">
    <image>War_Hammer.png</image>
  </item>
  <item name="Club" range="3" hint="A knotted limb, driven through with nails.">
    <image>Club.png</image>
  </item>
  <item name="Flail" range="2" hint="A spiked ball on a chain.">
    <image>Flail.png</image>
  </item>
  <item name="Spear" range="6" hint="A broad point on a long shaft.">
    <image>Spear.png</image>
  </item>
  <item name="Halberd" range="2" hint="An axe, a hook and a spike on one pole.">
    <image>Halberd.png</image>
  </item>
  <item name="Short Bow" range="3" hint="A small bow tipped with horn.">
    <image>Short_Bow.png</image>
  </item>
  <item name="Longbow" range="3" hint="A tall bow of yew.">
    <image>Longbow.png</image>
  </item>
  <item name="Crossbow" range="2" hint="A steel bow on a wooden stock.">
    <image>Crossbow.png</image>
  </item>
  <item name="Sling" small="true" hint="A leather pouch on two cords.">
    <image>Sling.png</image>
  </item>
  <item name="Arrow" small="true" range="3" hint="For a bow.">
    <image>Arrow.png</image>
  </item>
  <item name="Crossbow Bolt" small="true" range="3" hint="For a crossbow.">
    <image>Crossbow_Bolt.png</image>
  </item>
  <item name="Throwing Knife" small="true" range="6" hint="A balanced blade with a ring for a pommel.">
    <image>Throwing_Knife.png</image>
  </item>
  <item name="Throwing Star" small="true" range="7" hint="Four steel points.">
    <image>Throwing_Star.png</image>
  </item>
  <item name="Fire Pot" range="5" hint="A clay pot of oil, stopped with a rag.">
    <image>Fire_Pot.png</image>
  </item>
  <item name="Oak Staff" range="3" hint="A crook of living wood that holds a bead of amber.">
    <image>Oak_Staff.png</image>
  </item>
  <item name="Moon Staff" range="3" hint="A silver crescent about a blue orb.">
    <image>Moon_Staff.png</image>
  </item>
  <item name="Storm Wand" small="true" hint="A violet crystal on a rod of bone.">
    <image>Storm_Wand.png</image>
  </item>
  <item name="Round Shield" range="3" hint="Painted planks with a steel boss.">
    <image>Round_Shield.png</image>
  </item>
  <item name="Knight Shield" range="2" hint="A steel shield that bears a gold tower.">
    <image>Knight_Shield.png</image>
  </item>
  <item name="Wool Hood" range="2" hint="Cloth for the head.">
    <image>Wool_Hood.png</image>
  </item>
  <item name="Leather Cap" hint="Leather for the head, lined with fur.">
    <image>Leather_Cap.png</image>
  </item>
  <item name="Horned Helm" range="3" hint="An open helm of steel.">
    <image>Horned_Helm.png</image>
  </item>
  <item name="Great Helm" range="3" hint="A closed helm of steel, with a plume.">
    <image>Great_Helm.png</image>
  </item>
  <item name="Linen Tunic" range="2" hint="Cloth for the body.">
    <image>Linen_Tunic.png</image>
  </item>
  <item name="Star Robe" range="2" hint="A spellcaster's gown.">
    <image>Star_Robe.png</image>
  </item>
  <item name="Leather Jerkin" range="2" hint="Leather for the body.">
    <image>Leather_Jerkin.png</image>
  </item>
  <item name="Mail Shirt" range="1" hint="Steel rings for the body.">
    <image>Mail_Shirt.png</image>
  </item>
  <item name="Breastplate" range="1" hint="Steel plate for the body.">
    <image>Breastplate.png</image>
  </item>
  <item name="Wool Trousers" range="2" hint="Cloth for the legs.">
    <image>Wool_Trousers.png</image>
  </item>
  <item name="Leather Breeches" range="2" hint="Leather for the legs.">
    <image>Leather_Breeches.png</image>
  </item>
  <item name="Steel Greaves" range="1" hint="Steel plate for the legs.">
    <image>Steel_Greaves.png</image>
  </item>
  <item name="Felt Shoes" hint="Cloth for the feet.">
    <image>Felt_Shoes.png</image>
  </item>
  <item name="Leather Boots" range="3" hint="Leather for the feet.">
    <image>Leather_Boots.png</image>
  </item>
  <item name="Steel Boots" range="2" hint="Steel plate for the feet.">
    <image>Steel_Boots.png</image>
  </item>
  <item name="Sun Amulet" small="true" hint="A gold sun on a chain.">
    <image>Sun_Amulet.png</image>
  </item>
  <item name="Moon Amulet" small="true" hint="A silver crescent on a chain.">
    <image>Moon_Amulet.png</image>
  </item>
  <item name="Fang Necklace" small="true" hint="Five teeth on a thong.">
    <image>Fang_Necklace.png</image>
  </item>
  <item name="Emerald" small="true" hint="A green gem.">
    <image>Emerald.png</image>
  </item>
  <item name="Sapphire" small="true" hint="A blue gem.">
    <image>Sapphire.png</image>
  </item>
  <item name="Empty Flask" hint="A glass flask with nothing in it.">
    <image>Empty_Flask.png</image>
  </item>
  <item name="Water Flask" hint="A glass flask of water.">
    <image>Water_Flask.png</image>
  </item>
  <item name="Healing Potion" hint="Red, in a round flask.">
    <image>Healing_Potion.png</image>
  </item>
  <item name="Mana Potion" hint="Blue, in a stemmed bottle.">
    <image>Mana_Potion.png</image>
  </item>
  <item name="Stamina Potion" hint="Yellow, in a conical flask.">
    <image>Stamina_Potion.png</image>
  </item>
  <item name="Antidote" small="true" hint="Green, in a narrow vial.">
    <image>Antidote.png</image>
  </item>
  <item name="Strength Potion" hint="Orange, in a jar with two handles.">
    <image>Strength_Potion.png</image>
  </item>
  <item name="Warding Potion" hint="Violet, in a waisted bottle.">
    <image>Warding_Potion.png</image>
  </item>
  <item name="Bread" hint="A crusty loaf.">
    <image>Bread.png</image>
  </item>
  <item name="Cheese" hint="A wedge with a red rind.">
    <image>Cheese.png</image>
  </item>
  <item name="Apple" hint="Red and ripe.">
    <image>Apple.png</image>
  </item>
  <item name="Drumstick" hint="A roast leg of fowl.">
    <image>Drumstick.png</image>
  </item>
  <item name="Salted Fish" hint="A whole fish that will keep.">
    <image>Salted_Fish.png</image>
  </item>
  <item name="Mushrooms" hint="Two brown caps.">
    <image>Mushrooms.png</image>
  </item>
  <item name="Chest" range="1" hint="A wooden box with brass bands.">
    <image>Chest.png</image>
  </item>
  <item name="Sack" range="2" hint="A bag tied with a cord.">
    <image>Sack.png</image>
  </item>
  <item name="Scroll" small="true" range="2" hint="A written sheet with a seal.">
    <image>Scroll.png</image>
  </item>
  <item name="Waterskin" range="3" hint="A leather bottle on a strap.">
    <image>Waterskin.png</image>
  </item>
  <item name="Champion Bones" range="2" hint="What is left of a fallen champion.">
    <image>Champion_Bones.png</image>
  </item>
  <item name="Burnt Torch" range="3" hint="A torch that has burnt out.">
    <image>Burnt_Torch.png</image>
  </item>
</items>
