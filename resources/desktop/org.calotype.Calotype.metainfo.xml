<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.calotype.Calotype</id>
  <name>Calotype</name>
  <summary>Cull, edit and export your photos</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Calotype is a non-destructive raw photo editor. What you see is what you export, at any zoom and on any device.
      There is no catalogue: your folders and their XMP sidecars are the library, and originals are never written.
    </p>
    <ul>
      <li>Stars, labels and keywords that other programs read</li>
      <li>Light, colour, geometry, denoising and retouching tools, with masks</li>
      <li>A spectral simulation of film and paper</li>
      <li>Export in the background, and from the command line</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.calotype.Calotype.desktop</launchable>
  <provides>
    <binary>calotype</binary>
    <binary>calotype-cli</binary>
  </provides>
  <requires>
    <display_length compare="ge">768</display_length>
  </requires>
  <content_rating type="oars-1.1"/>
</component>
