<?xml version="1.0" encoding="UTF-8"?>
<!-- The kinds of photo that Calotype opens and shared-mime-info 2.2 does not know. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="image/vnd.radiance">
    <comment>Radiance HDR image</comment>
    <glob pattern="*.hdr"/>
  </mime-type>
  <mime-type type="image/x-epson-erf">
    <comment>Epson raw image</comment>
    <sub-class-of type="image/x-dcraw"/>
    <glob pattern="*.erf"/>
  </mime-type>
  <mime-type type="image/x-hasselblad-3fr">
    <comment>Hasselblad raw image</comment>
    <sub-class-of type="image/x-dcraw"/>
    <glob pattern="*.3fr"/>
  </mime-type>
  <mime-type type="image/x-hasselblad-fff">
    <comment>Hasselblad raw image</comment>
    <sub-class-of type="image/x-dcraw"/>
    <glob pattern="*.fff"/>
  </mime-type>
  <mime-type type="image/x-leaf-mos">
    <comment>Leaf raw image</comment>
    <sub-class-of type="image/x-dcraw"/>
    <glob pattern="*.mos"/>
  </mime-type>
  <mime-type type="image/x-leica-rwl">
    <comment>Leica raw image</comment>
    <sub-class-of type="image/x-dcraw"/>
    <glob pattern="*.rwl"/>
  </mime-type>
  <mime-type type="image/x-mamiya-mef">
    <comment>Mamiya raw image</comment>
    <sub-class-of type="image/x-dcraw"/>
    <glob pattern="*.mef"/>
  </mime-type>
  <mime-type type="image/x-phaseone-iiq">
    <comment>Phase One raw image</comment>
    <sub-class-of type="image/x-dcraw"/>
    <glob pattern="*.iiq"/>
  </mime-type>
  <mime-type type="image/x-samsung-srw">
    <comment>Samsung raw image</comment>
    <sub-class-of type="image/x-dcraw"/>
    <glob pattern="*.srw"/>
  </mime-type>
</mime-info>
