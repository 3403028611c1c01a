<?xml version="1.0" encoding="UTF-8"?>
<items>
  <item name="Lute">
    <image>Lute.png</image>
  </item>
</items>
