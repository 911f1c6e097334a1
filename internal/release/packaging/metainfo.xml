<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.numberhunt.NumberHunt</id>
  <name>Number Hunt</name>
  <summary>Race your friends to tap the right numbers</summary>
  <developer_name>The Number Hunt authors</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      A party game for up to four at one computer, with a mouse, a keyboard, gamepads, phones or single buttons. Chain up
      the numbers that fit the call, freeze your friends, play five short games for a place on the podium, or set out on an Expedition.
    </p>
    <p>Each tap squashes, bursts, shakes and sounds. None of that can decide a match, and all of it can be turned off.</p>
  </description>
  <launchable type="desktop-id">numberhunt.desktop</launchable>
  <provides>
    <binary>numberhunt</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
