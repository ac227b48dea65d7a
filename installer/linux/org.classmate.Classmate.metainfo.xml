<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.classmate.Classmate</id>
  <name>Classmate</name>
  <summary>Learn chess with a teacher that says why</summary>
  <summary xml:lang="de">Lerne Schach mit einem Lehrer, der sagt, warum</summary>
  <summary xml:lang="es">Aprende ajedrez con un profesor que explica el porqué</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Classmate authors</developer_name>
  <description>
    <p>
      Classmate teaches chess to people who may not yet know how a knight moves. It explains each refused move and each
      mistake in a plain sentence, and shows it on the board. It works offline and needs no account.
    </p>
    <ul>
      <li>A course from the first move to club tactics, and puzzles at your own level</li>
      <li>Twelve opponents whose mistakes look like people's</li>
      <li>Reviews that turn any game into three things to learn</li>
      <li>An analysis board, an opening explorer and a repertoire trainer</li>
      <li>For teachers: a class table, homework and a lesson editor</li>
      <li>A solver that proves chess problems</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.classmate.Classmate.desktop</launchable>
  <provides>
    <binary>classmate</binary>
    <binary>classmate-cli</binary>
    <binary>classmate-engine</binary>
    <binary>classmate-solve</binary>
    <mediatype>application/vnd.chess-pgn</mediatype>
    <mediatype>application/x-classmate-backup</mediatype>
    <mediatype>application/x-classmate-homework</mediatype>
    <mediatype>application/x-classmate-result</mediatype>
    <mediatype>text/x-classmate-lessons</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
