<?xml version="1.0" encoding="UTF-8"?>
<rails>
  <rail name="Straight" hint="Drag to lay rails: the pieces follow from the path.">
    <image>Rails</image>
    <way from="south" to="north"/>
  </rail>
  <rail name="Curve" hint="A quarter turn.">
    <image>Rails_Curve</image>
    <way from="south" to="east"/>
  </rail>
  <rail name="Buffer" hint="The end of the line.">
    <image>Rails_Buffer</image>
    <way from="south"/>
  </rail>
  <rail name="Crossing" hint="Two lines that cross and do not join.">
    <image>Rails_Crossing</image>
    <way from="south" to="north"/>
    <way from="west" to="east"/>
  </rail>
  <rail name="Double Curve" hint="Two curves that share a tile and do not join.">
    <image>Rails_Double_Curve</image>
    <way from="south" to="east"/>
    <way from="north" to="west"/>
  </rail>
  <rail name="Left Switch" hint="Straight on while it is off, and to the left while it is on.">
    <image>Rails_Left_Switch</image>
    <way from="south" to="north"/>
    <way from="south" to="west"/>
    <param type="bool" hint="It starts on, set to its second way.">isOn</param>
    <param type="bool" hint="Only wires throw it: not the party, and no train.">isLocked</param>
    <param type="bool" default="true" hint="It starts enabled. Wires enable and disable it.">isEnabled</param>
  </rail>
  <rail name="Right Switch" hint="Straight on while it is off, and to the right while it is on.">
    <image>Rails_Right_Switch</image>
    <way from="south" to="north"/>
    <way from="south" to="east"/>
    <param type="bool" hint="It starts on, set to its second way.">isOn</param>
    <param type="bool" hint="Only wires throw it: not the party, and no train.">isLocked</param>
    <param type="bool" default="true" hint="It starts enabled. Wires enable and disable it.">isEnabled</param>
  </rail>
  <rail name="Left Fork" hint="To the right while it is off, and to the left while it is on.">
    <image>Rails_Fork</image>
    <way from="south" to="east"/>
    <way from="south" to="west"/>
    <param type="bool" hint="It starts on, set to its second way.">isOn</param>
    <param type="bool" hint="Only wires throw it: not the party, and no train.">isLocked</param>
    <param type="bool" default="true" hint="It starts enabled. Wires enable and disable it.">isEnabled</param>
  </rail>
  <rail name="Right Fork" hint="To the left while it is off, and to the right while it is on.">
    <image>Rails_Fork</image>
    <way from="south" to="west"/>
    <way from="south" to="east"/>
    <param type="bool" hint="It starts on, set to its second way.">isOn</param>
    <param type="bool" hint="Only wires throw it: not the party, and no train.">isLocked</param>
    <param type="bool" default="true" hint="It starts enabled. Wires enable and disable it.">isEnabled</param>
  </rail>
</rails>
