<?xml version="1.0" encoding="UTF-8"?>
<doors>
  <door name="Portcullis" aliases="Porticullis" ticks="36" health="160" seeThrough="true" bars="true">
    <image1>Portcullis_1.png</image1>
    <image2>Portcullis_2.png</image2>
    <image3>Portcullis_3.png</image3>
  </door>
  <door name="Wooden Door" ticks="30">
    <image1>Wooden_Door_1.png</image1>
    <image2>Wooden_Door_2.png</image2>
    <image3>Wooden_Door_3.png</image3>
  </door>
  <door name="Iron Door" ticks="45" health="240">
    <image1>Iron_Door_1.png</image1>
    <image2>Iron_Door_2.png</image2>
    <image3>Iron_Door_3.png</image3>
  </door>
  <door name="Ra Door" ticks="24" health="320">
    <image1>Ra_Door_1.png</image1>
    <image2>Ra_Door_2.png</image2>
    <image3>Ra_Door_3.png</image3>
    <light colour="#ffc860" strength="45" flicker="6"/>
  </door>
</doors>
