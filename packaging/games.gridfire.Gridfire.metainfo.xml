<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.gridfire.Gridfire</id>
  <name>Gridfire</name>
  <summary>Battleship, State of War and a daily puzzle</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer id="games.gridfire">
    <name>The Gridfire authors</name>
  </developer>
  <!-- A placeholder, like the package's contact: put yours here before you distribute the game. -->
  <url type="homepage">https://gridfire.example/</url>
  <description>
    <p>Gridfire holds a daily Battleship puzzle, and two games of hidden information, played against a computer that sees only what a person in its seat would see.</p>
    <ul>
      <li>Battleship with Russian, classic or house rules, at four levels</li>
      <li>State of War, a short game of tactics under fog of war, with two rule sets, six levels, a campaign and a map editor</li>
      <li>Both games for two people at one computer, on one network or anywhere, with chat</li>
      <li>Battleship against players of KNavalBattle</li>
      <li>Every move is saved, and finished games can be replayed and reviewed</li>
      <li>Playable by mouse, by keyboard alone, or with a screen reader</li>
    </ul>
  </description>
  <launchable type="desktop-id">gridfire.desktop</launchable>
  <provides>
    <binary>gridfire</binary>
    <binary>gridfire-cli</binary>
    <mediatype>application/x-gridfire</mediatype>
    <mediatype>x-scheme-handler/gridfire</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <requires>
    <display_length compare="ge">560</display_length>
  </requires>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
    <content_attribute id="social-chat">intense</content_attribute>
  </content_rating>
  <releases>
    <release version="1.2.0" date="2026-12-31"/>
    <release version="1.1.0" date="2026-12-29"/>
  </releases>
</component>
