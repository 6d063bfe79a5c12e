<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.mazewright.editor</id>
  <name>Mazewright</name>
  <summary>Draw, generate, solve and print mazes</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Mazewright is a maze editor. Draw mazes with the mouse, watch them being generated and solved,
      race solvers side by side, and print anything from one puzzle to a finished book.
    </p>
    <p>
      It opens mazes from pictures, text and tile maps, and exports them to games as arrays and as
      Tiled maps. A command line does the same work in scripts.
    </p>
  </description>
  <launchable type="desktop-id">mazewright.desktop</launchable>
  <provides>
    <binary>mazewright</binary>
    <binary>mazewright-cli</binary>
    <mediatype>application/x-mazewright-maze</mediatype>
    <mediatype>application/x-mazewright-book</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
