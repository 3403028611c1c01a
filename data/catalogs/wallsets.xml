<?xml version="1.0" encoding="UTF-8"?>
<wallsets>
  <wallset name="Keep" ambience="Keep Ambience">
    <image>Keep.png</image>
  </wallset>
</wallsets>
