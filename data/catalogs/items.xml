<?xml version="1.0" encoding="UTF-8"?>
<items>
  <item name="Iron Key" small="true">
    <image>Iron_Key.png</image>
  </item>
  <item name="Gold Key" small="true">
    <image>Gold_Key.png</image>
  </item>
  <item name="Ruby Key" small="true">
    <image>Ruby_Key.png</image>
  </item>
  <item name="Sword" range="3">
    <image>Sword.png</image>
  </item>
  <item name="Gold Coin" small="true">
    <image>Gold_Coin.png</image>
  </item>
  <item name="Dart" small="true" range="6">
    <image>Dart.png</image>
  </item>
  <item name="Stone">
    <image>Stone.png</image>
  </item>
  <item name="Torch" range="3">
    <image>Torch.png</image>
  </item>
</items>
