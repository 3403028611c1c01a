<?xml version="1.0" encoding="UTF-8"?>
<items>
  <item name="Iron Key">
    <image>Iron_Key.png</image>
  </item>
  <item name="Gold Key">
    <image>Gold_Key.png</image>
  </item>
  <item name="Ruby Key">
    <image>Ruby_Key.png</image>
  </item>
  <item name="Sword">
    <image>Sword.png</image>
  </item>
</items>
