<?xml version="1.0" encoding="UTF-8"?>
<runes>
  <rune name="Min" row="power" power="1" hint="A whisper."/>
  <rune name="Hal" row="power" power="2" hint="A word."/>
  <rune name="Tor" row="power" power="3" hint="A shout."/>
  <rune name="Ald" row="power" power="4" hint="A thunderclap."/>
  <rune name="Pyr" row="essence" hint="Fire."/>
  <rune name="Isk" row="essence" hint="Frost."/>
  <rune name="Zar" row="essence" hint="Storm and swiftness."/>
  <rune name="Mog" row="essence" hint="Venom and fear."/>
  <rune name="Lum" row="essence" hint="Moonlight and spirit."/>
  <rune name="Erd" row="essence" hint="Earth and flesh."/>
  <rune name="Vek" row="form" hint="Let it fly."/>
  <rune name="Hem" row="form" hint="Let it wrap us."/>
  <rune name="Kol" row="form" hint="Let it fill a flask."/>
  <rune name="Nim" row="form" hint="Let it spread."/>
  <rune name="Sil" row="form" hint="Let it reach the unseen."/>
</runes>
