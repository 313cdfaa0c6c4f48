<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-gridfire">
    <comment>Gridfire game</comment>
    <comment xml:lang="de">Gridfire-Partie</comment>
    <comment xml:lang="es">partida de Gridfire</comment>
    <comment xml:lang="fr">partie de Gridfire</comment>
    <comment xml:lang="ru">Партия Gridfire</comment>
    <sub-class-of type="application/json"/>
    <generic-icon name="text-x-generic"/>
    <glob pattern="*.gridfire"/>
  </mime-type>
</mime-info>
