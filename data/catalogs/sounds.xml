<?xml version="1.0" encoding="UTF-8"?>
<sounds>
  <sound name="Chime">
    <file>chime.wav</file>
  </sound>
</sounds>
