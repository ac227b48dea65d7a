<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/vnd.chess-pgn">
    <comment>Chess games</comment>
    <sub-class-of type="text/plain"/>
    <alias type="application/x-chess-pgn"/>
    <glob pattern="*.pgn"/>
  </mime-type>
  <mime-type type="application/x-classmate-backup">
    <comment>Classmate backup</comment>
    <comment xml:lang="de">Classmate-Sicherung</comment>
    <comment xml:lang="es">Copia de seguridad de Classmate</comment>
    <icon name="org.classmate.Classmate"/>
    <glob pattern="*.classmate"/>
  </mime-type>
  <mime-type type="application/x-classmate-homework">
    <comment>Chess homework</comment>
    <comment xml:lang="de">Schach-Hausaufgabe</comment>
    <comment xml:lang="es">Deberes de ajedrez</comment>
    <icon name="org.classmate.Classmate"/>
    <glob pattern="*.classmate-homework"/>
  </mime-type>
  <mime-type type="application/x-classmate-result">
    <comment>Result of chess homework</comment>
    <comment xml:lang="de">Ergebnis einer Schach-Hausaufgabe</comment>
    <comment xml:lang="es">Resultado de deberes de ajedrez</comment>
    <icon name="org.classmate.Classmate"/>
    <glob pattern="*.classmate-result"/>
  </mime-type>
  <mime-type type="text/x-classmate-lessons">
    <comment>Chess lessons</comment>
    <comment xml:lang="de">Schachlektionen</comment>
    <comment xml:lang="es">Lecciones de ajedrez</comment>
    <sub-class-of type="text/plain"/>
    <icon name="org.classmate.Classmate"/>
    <glob pattern="*.lessons"/>
  </mime-type>
</mime-info>
