<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-mazewright-maze">
    <comment>Mazewright maze</comment>
    <comment xml:lang="de">Mazewright-Labyrinth</comment>
    <comment xml:lang="es">laberinto de Mazewright</comment>
    <sub-class-of type="application/json"/>
    <icon name="mazewright"/>
    <glob pattern="*.maze"/>
  </mime-type>
  <mime-type type="application/x-mazewright-book">
    <comment>Mazewright book</comment>
    <comment xml:lang="de">Mazewright-Buch</comment>
    <comment xml:lang="es">libro de Mazewright</comment>
    <sub-class-of type="application/json"/>
    <icon name="mazewright"/>
    <glob pattern="*.mazebook"/>
  </mime-type>
</mime-info>
