<?xml version="1.0" encoding="UTF-8"?>
<runes>
  <rune name="Min" row="power" power="1" hint="A whisper.">
    <image>Rune_Min.png</image>
  </rune>
  <rune name="Hal" row="power" power="2" hint="A word.">
    <image>Rune_Hal.png</image>
  </rune>
  <rune name="Tor" row="power" power="3" hint="A shout.">
    <image>Rune_Tor.png</image>
  </rune>
  <rune name="Ald" row="power" power="4" hint="A thunderclap.">
    <image>Rune_Ald.png</image>
  </rune>
  <rune name="Pyr" row="essence" hint="Fire.">
    <image>Rune_Pyr.png</image>
  </rune>
  <rune name="Isk" row="essence" hint="Frost.">
    <image>Rune_Isk.png</image>
  </rune>
  <rune name="Zar" row="essence" hint="Storm and swiftness.">
    <image>Rune_Zar.png</image>
  </rune>
  <rune name="Mog" row="essence" hint="Venom and fear.">
    <image>Rune_Mog.png</image>
  </rune>
  <rune name="Lum" row="essence" hint="Moonlight and spirit.">
    <image>Rune_Lum.png</image>
  </rune>
  <rune name="Erd" row="essence" hint="Earth and flesh.">
    <image>Rune_Erd.png</image>
  </rune>
  <rune name="Vek" row="form" hint="Let it fly.">
    <image>Rune_Vek.png</image>
  </rune>
  <rune name="Hem" row="form" hint="Let it wrap us.">
    <image>Rune_Hem.png</image>
  </rune>
  <rune name="Kol" row="form" hint="Let it fill a flask.">
    <image>Rune_Kol.png</image>
  </rune>
  <rune name="Nim" row="form" hint="Let it spread.">
    <image>Rune_Nim.png</image>
  </rune>
  <rune name="Sil" row="form" hint="Let it reach the unseen.">
    <image>Rune_Sil.png</image>
  </rune>
</runes>
