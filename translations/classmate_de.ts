<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>BoardWords</name>
    <message>
        <source>white pawn</source>
        <translation>weißer Bauer</translation>
    </message>
    <message>
        <source>white knight</source>
        <translation>weißer Springer</translation>
    </message>
    <message>
        <source>white bishop</source>
        <translation>weißer Läufer</translation>
    </message>
    <message>
        <source>white rook</source>
        <translation>weißer Turm</translation>
    </message>
    <message>
        <source>white queen</source>
        <translation>weiße Dame</translation>
    </message>
    <message>
        <source>white king</source>
        <translation>weißer König</translation>
    </message>
    <message>
        <source>black pawn</source>
        <translation>schwarzer Bauer</translation>
    </message>
    <message>
        <source>black knight</source>
        <translation>schwarzer Springer</translation>
    </message>
    <message>
        <source>black bishop</source>
        <translation>schwarzer Läufer</translation>
    </message>
    <message>
        <source>black rook</source>
        <translation>schwarzer Turm</translation>
    </message>
    <message>
        <source>black queen</source>
        <translation>schwarze Dame</translation>
    </message>
    <message>
        <source>black king</source>
        <translation>schwarzer König</translation>
    </message>
    <message>
        <source>empty</source>
        <extracomment>A square with no piece on it.</extracomment>
        <translation>leer</translation>
    </message>
    <message>
        <source>in check</source>
        <translation>im Schach</translation>
    </message>
    <message>
        <source>star</source>
        <translation>Stern</translation>
    </message>
    <message>
        <source>last move</source>
        <translation>letzter Zug</translation>
    </message>
    <message>
        <source>defended</source>
        <translation>gedeckt</translation>
    </message>
    <message>
        <source>attacked</source>
        <translation>angegriffen</translation>
    </message>
    <message>
        <source>hanging: can be won</source>
        <translation>hängt: kann erobert werden</translation>
    </message>
    <message>
        <source>picked up</source>
        <translation>aufgenommen</translation>
    </message>
    <message>
        <source>can capture here</source>
        <translation>kann hier schlagen</translation>
    </message>
    <message>
        <source>can move here</source>
        <translation>kann hierher ziehen</translation>
    </message>
    <message>
        <source>score %1</source>
        <translation>Bewertung %1</translation>
    </message>
    <message>
        <source>arrow to %1</source>
        <translation>Pfeil nach %1</translation>
    </message>
    <message>
        <source>arrow from %1</source>
        <translation>Pfeil von %1</translation>
    </message>
    <message>
        <source>crossed out</source>
        <translation>durchgestrichen</translation>
    </message>
    <message>
        <source>marked</source>
        <translation>markiert</translation>
    </message>
    <message>
        <source>The board is empty.</source>
        <translation>Das Brett ist leer.</translation>
    </message>
    <message>
        <source>The king on %1 is in check.</source>
        <translation>Der König auf %1 steht im Schach.</translation>
    </message>
    <message>
        <source>The last move went from %1 to %2.</source>
        <translation>Der letzte Zug ging von %1 nach %2.</translation>
    </message>
    <message>
        <source>Stars on %1.</source>
        <translation>Sterne auf %1.</translation>
    </message>
    <message>
        <source>Star on %1.</source>
        <translation>Stern auf %1.</translation>
    </message>
    <message>
        <source>Pawn on %1.</source>
        <translation>Bauer auf %1.</translation>
    </message>
    <message>
        <source>Knight on %1.</source>
        <translation>Springer auf %1.</translation>
    </message>
    <message>
        <source>Bishop on %1.</source>
        <translation>Läufer auf %1.</translation>
    </message>
    <message>
        <source>Rook on %1.</source>
        <translation>Turm auf %1.</translation>
    </message>
    <message>
        <source>Queen on %1.</source>
        <translation>Dame auf %1.</translation>
    </message>
    <message>
        <source>King on %1.</source>
        <translation>König auf %1.</translation>
    </message>
    <message>
        <source>Pawns on %1.</source>
        <extracomment>%1 is a list of squares, such as &quot;a1 and h1&quot;.</extracomment>
        <translation>Bauern auf %1.</translation>
    </message>
    <message>
        <source>Knights on %1.</source>
        <translation>Springer auf %1.</translation>
    </message>
    <message>
        <source>Bishops on %1.</source>
        <translation>Läufer auf %1.</translation>
    </message>
    <message>
        <source>Rooks on %1.</source>
        <translation>Türme auf %1.</translation>
    </message>
    <message>
        <source>Queens on %1.</source>
        <translation>Damen auf %1.</translation>
    </message>
    <message>
        <source>Kings on %1.</source>
        <translation>Könige auf %1.</translation>
    </message>
    <message>
        <source>White’s pieces:</source>
        <translation>Weiße Figuren:</translation>
    </message>
    <message>
        <source>Black’s pieces:</source>
        <translation>Schwarze Figuren:</translation>
    </message>
    <message>
        <source>Arrow from %1 to %2.</source>
        <translation>Pfeil von %1 nach %2.</translation>
    </message>
    <message>
        <source>Marked: %1.</source>
        <translation>Markiert: %1.</translation>
    </message>
    <message>
        <source>Crossed out: %1.</source>
        <translation>Durchgestrichen: %1.</translation>
    </message>
    <message>
        <source>Picked up: %1 on %2.</source>
        <extracomment>%1 is such as &quot;white knight&quot;, and %2 is a square.</extracomment>
        <translation>Aufgenommen: %1 auf %2.</translation>
    </message>
    <message>
        <source>Squares to go to: %1.</source>
        <translation>Mögliche Felder: %1.</translation>
    </message>
    <message>
        <source>There is no square to go to.</source>
        <translation>Es gibt kein mögliches Feld.</translation>
    </message>
    <message>
        <source>White plays.</source>
        <translation>Weiß zieht.</translation>
    </message>
    <message>
        <source>Black plays.</source>
        <translation>Schwarz zieht.</translation>
    </message>
    <message>
        <source>Captured: %1.</source>
        <extracomment>%1 is such as &quot;white knight&quot;.</extracomment>
        <translation>Geschlagen: %1.</translation>
    </message>
    <message>
        <source>Check!</source>
        <translation>Schach!</translation>
    </message>
    <message>
        <source>A new position. %1 reads it out.</source>
        <extracomment>%1 is a key, such as &quot;F3&quot;.</extracomment>
        <translation>Eine neue Stellung. %1 liest sie vor.</translation>
    </message>
    <message>
        <source>step %1: %2</source>
        <translation>Schritt %1: %2</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Schritt %1: %2</translation>
    </message>
    <message>
        <source>Picked up in your head: the piece on %1.</source>
        <translation>Im Kopf aufgenommen: die Figur auf %1.</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>%1: an arrow from %2 to %3.</source>
        <extracomment>%1 is a colour, and the others are squares.</extracomment>
        <translation>%1: ein Pfeil von %2 nach %3.</translation>
    </message>
    <message>
        <source>%1: a ring on %2.</source>
        <translation>%1: ein Kreis auf %2.</translation>
    </message>
</context>
<context>
    <name>KeyList</name>
    <message>
        <source>Everywhere</source>
        <translation>Überall</translation>
    </message>
    <message>
        <source>Open the manual</source>
        <translation>Anleitung öffnen</translation>
    </message>
    <message>
        <source>Show this list</source>
        <translation>Diese Liste zeigen</translation>
    </message>
    <message>
        <source>Go to the next button or list, or the one before</source>
        <translation>Zum nächsten oder vorigen Knopf oder zur Liste gehen</translation>
    </message>
    <message>
        <source>With a screen reader: hear the last message again</source>
        <translation>Mit Screenreader: die letzte Meldung noch einmal hören</translation>
    </message>
    <message>
        <source>With a screen reader: hear all the text on the page</source>
        <translation>Mit Screenreader: den ganzen Text der Seite hören</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>Auf dem Brett</translation>
    </message>
    <message>
        <source>e4, Enter</source>
        <translation>e4, Enter</translation>
    </message>
    <message>
        <source>Play a move</source>
        <translation>Einen Zug spielen</translation>
    </message>
    <message>
        <source>g1, Enter</source>
        <translation>g1, Enter</translation>
    </message>
    <message>
        <source>Pick the piece on that square</source>
        <translation>Die Figur auf diesem Feld wählen</translation>
    </message>
    <message>
        <source>Put the cursor on the board</source>
        <translation>Den Cursor aufs Brett setzen</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Pfeiltasten</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>Den Cursor bewegen</translation>
    </message>
    <message>
        <source>Pick the piece up, or put it down</source>
        <translation>Die Figur aufnehmen oder absetzen</translation>
    </message>
    <message>
        <source>Drop the piece, or put the cursor away</source>
        <translation>Die Figur loslassen oder den Cursor ausblenden</translation>
    </message>
    <message>
        <source>Start an arrow, and end it. Twice on one square draws a ring.</source>
        <translation>Einen Pfeil beginnen und beenden. Zweimal auf demselben Feld ergibt einen Kreis.</translation>
    </message>
    <message>
        <source>Read out the position</source>
        <translation>Die Stellung vorlesen</translation>
    </message>
    <message>
        <source>Going through moves (hold Shift while the cursor is on the board)</source>
        <translation>Durch die Züge blättern (mit Umschalt, solange der Cursor auf dem Brett ist)</translation>
    </message>
    <message>
        <source>One move back</source>
        <translation>Einen Zug zurück</translation>
    </message>
    <message>
        <source>One move forward</source>
        <translation>Einen Zug vor</translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation>Zum Anfang</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>Zum Ende</translation>
    </message>
    <message>
        <source>In a review: the variation above</source>
        <translation>In der Auswertung: die Variante darüber</translation>
    </message>
    <message>
        <source>In a review: the variation below</source>
        <translation>In der Auswertung: die Variante darunter</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>Go on, or try again</source>
        <translation>Weitermachen oder neu versuchen</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>The exercise before</source>
        <translation>Vorige Übung</translation>
    </message>
    <message>
        <source>The next exercise</source>
        <translation>Nächste Übung</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>Alle Lektionen</translation>
    </message>
    <message>
        <source>Open a lesson file</source>
        <translation>Lektionsdatei öffnen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neue Partie</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zug zurücknehmen</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Zug wiederherstellen</translation>
    </message>
    <message>
        <source>Flip the board</source>
        <translation>Brett drehen</translation>
    </message>
    <message>
        <source>Info</source>
        <translation>Info</translation>
    </message>
    <message>
        <source>Safety signs</source>
        <translation>Gefahrenzeichen</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>Ton an oder aus</translation>
    </message>
    <message>
        <source>Pause the scores or self-play</source>
        <translation>Bewertung oder Computerpartie anhalten</translation>
    </message>
    <message>
        <source>One move of self-play</source>
        <translation>Ein Zug der Computerpartie</translation>
    </message>
    <message>
        <source>Go back to the game, or stop self-play</source>
        <translation>Zurück zur Partie oder Computerpartie stoppen</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Skip this puzzle</source>
        <translation>Diese Aufgabe überspringen</translation>
    </message>
    <message>
        <source>Print a worksheet</source>
        <translation>Arbeitsblatt drucken</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Import a file of games</source>
        <translation>Datei mit Partien importieren</translation>
    </message>
    <message>
        <source>Paste a game or a position</source>
        <translation>Partie oder Stellung einfügen</translation>
    </message>
    <message>
        <source>In the list: search for a player</source>
        <translation>In der Liste: Spieler suchen</translation>
    </message>
    <message>
        <source>Delete the game, or in a review the move</source>
        <translation>Die Partie löschen, in der Auswertung den Zug</translation>
    </message>
    <message>
        <source>In a review: the next mistake</source>
        <translation>In der Auswertung: nächster Fehler</translation>
    </message>
    <message>
        <source>In a review: flip the board</source>
        <translation>In der Auswertung: Brett drehen</translation>
    </message>
    <message>
        <source>In a review: export the game</source>
        <translation>In der Auswertung: Partie exportieren</translation>
    </message>
    <message>
        <source>Go back to the list</source>
        <translation>Zurück zur Liste</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Show the solution</source>
        <translation>Lösung zeigen</translation>
    </message>
    <message>
        <source>Try it yourself</source>
        <translation>Selbst versuchen</translation>
    </message>
    <message>
        <source>Open a file of problems</source>
        <translation>Datei mit Problemen öffnen</translation>
    </message>
    <message>
        <source>Go back to setting up</source>
        <translation>Zurück zum Aufbau</translation>
    </message>
    <message>
        <source>Setting up a position</source>
        <translation>Stellung aufbauen</translation>
    </message>
    <message>
        <source>Put a black piece under the cursor, or a white one with Shift</source>
        <translation>Eine schwarze Figur auf das Feld des Cursors stellen, mit Umschalt eine weiße (englische Buchstaben)</translation>
    </message>
    <message>
        <source>Take the piece off</source>
        <translation>Die Figur wegnehmen</translation>
    </message>
    <message>
        <source>Paste a position</source>
        <translation>Stellung einfügen</translation>
    </message>
    <message>
        <source>Ask the coach</source>
        <translation>Den Trainer fragen</translation>
    </message>
    <message>
        <source>Why not this move?</source>
        <translation>Warum nicht dieser Zug?</translation>
    </message>
    <message>
        <source>What does their move want?</source>
        <translation>Was will der letzte Zug?</translation>
    </message>
    <message>
        <source>What is my plan?</source>
        <translation>Was ist mein Plan?</translation>
    </message>
    <message>
        <source>Play on after “Are you sure?”</source>
        <translation>Nach „Bist du sicher?“ weiterspielen</translation>
    </message>
    <message>
        <source>Go to a page</source>
        <translation>Zu einer Seite gehen</translation>
    </message>
    <message>
        <source>While you draw in a review: green, red, blue or yellow</source>
        <translation>Beim Zeichnen in der Auswertung: Grün, Rot, Blau oder Gelb</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>Eröffnungen</translation>
    </message>
    <message>
        <source>Remove this move</source>
        <translation>Diesen Zug entfernen</translation>
    </message>
    <message>
        <source>Add a PGN file or a study</source>
        <translation>PGN-Datei oder Studie aufnehmen</translation>
    </message>
    <message>
        <source>Paste lines</source>
        <translation>Varianten einfügen</translation>
    </message>
    <message>
        <source>Export the repertoire</source>
        <translation>Das Repertoire exportieren</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>In practice: show the move</source>
        <translation>Beim Üben: den Zug zeigen</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Start a new analysis</source>
        <translation>Eine neue Analyse beginnen</translation>
    </message>
    <message>
        <source>Go to the best moves, where Enter adds a line</source>
        <translation>Zu den besten Zügen gehen, wo Enter eine Variante einfügt</translation>
    </message>
    <message>
        <source>Show or hide the plan</source>
        <translation>Den Plan zeigen oder verbergen</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>In the table: see that learner’s games and mistakes</source>
        <translation>In der Tabelle: Partien und Fehler dieser Person ansehen</translation>
    </message>
    <message>
        <source>In the table: sort by that column</source>
        <translation>In der Tabelle: nach dieser Spalte sortieren</translation>
    </message>
    <message>
        <source>Go back to the class</source>
        <translation>Zurück zur Klasse</translation>
    </message>
    <message>
        <source>Presenting to a class</source>
        <translation>Einer Klasse vorführen</translation>
    </message>
    <message>
        <source>Show the board on the whole screen, or go back</source>
        <translation>Das Brett auf dem ganzen Bildschirm zeigen, oder zurück</translation>
    </message>
    <message>
        <source>One step forward</source>
        <translation>Einen Schritt vor</translation>
    </message>
    <message>
        <source>One step back</source>
        <translation>Einen Schritt zurück</translation>
    </message>
    <message>
        <source>Ask for the answer or the best move</source>
        <translation>Nach der Lösung oder dem besten Zug fragen</translation>
    </message>
    <message>
        <source>Make the screen dark, or bring it back</source>
        <translation>Den Bildschirm abdunkeln, oder wieder zeigen</translation>
    </message>
    <message>
        <source>Rub out the arrows and rings</source>
        <translation>Pfeile und Kreise wegwischen</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <comment>The name of your language, in your language</comment>
        <translation>Deutsch</translation>
    </message>
</context>
<context>
    <name>Opening</name>
    <message>
        <source>King’s Pawn Opening</source>
        <translation>Königsbauerneröffnung</translation>
    </message>
    <message>
        <source>Open Game</source>
        <translation>Offenes Spiel</translation>
    </message>
    <message>
        <source>King’s Knight Opening</source>
        <translation>Königsspringerspiel</translation>
    </message>
    <message>
        <source>Wayward Queen Attack</source>
        <translation>Parham-Angriff</translation>
    </message>
    <message>
        <source>Napoleon Opening</source>
        <translation>Napoleon-Eröffnung</translation>
    </message>
    <message>
        <source>Alapin’s Opening</source>
        <translation>Alapin-Eröffnung</translation>
    </message>
    <message>
        <source>Portuguese Opening</source>
        <translation>Portugiesische Eröffnung</translation>
    </message>
    <message>
        <source>Centre Game</source>
        <translation>Mittelgambit</translation>
    </message>
    <message>
        <source>Centre Game: Paulsen Attack</source>
        <translation>Mittelgambit: Paulsen-Angriff</translation>
    </message>
    <message>
        <source>Danish Gambit</source>
        <translation>Nordisches Gambit</translation>
    </message>
    <message>
        <source>Danish Gambit Accepted</source>
        <translation>Angenommenes Nordisches Gambit</translation>
    </message>
    <message>
        <source>Bishop’s Opening</source>
        <translation>Läuferspiel</translation>
    </message>
    <message>
        <source>Bishop’s Opening: Berlin Defence</source>
        <translation>Läuferspiel: Berliner Verteidigung</translation>
    </message>
    <message>
        <source>Bishop’s Opening: Classical Defence</source>
        <translation>Läuferspiel: Klassische Verteidigung</translation>
    </message>
    <message>
        <source>Urusov Gambit</source>
        <translation>Urussow-Gambit</translation>
    </message>
    <message>
        <source>Vienna Game</source>
        <translation>Wiener Partie</translation>
    </message>
    <message>
        <source>Vienna Game: Falkbeer Variation</source>
        <translation>Wiener Partie: Falkbeer-Variante</translation>
    </message>
    <message>
        <source>Vienna Game: Max Lange Defence</source>
        <translation>Wiener Partie: Max-Lange-Verteidigung</translation>
    </message>
    <message>
        <source>Vienna Gambit</source>
        <translation>Wiener Gambit</translation>
    </message>
    <message>
        <source>Vienna Game: Mieses Variation</source>
        <translation>Wiener Partie: Mieses-Variante</translation>
    </message>
    <message>
        <source>Vienna Game: Stanley Variation</source>
        <translation>Wiener Partie: Stanley-Variante</translation>
    </message>
    <message>
        <source>King’s Gambit</source>
        <translation>Königsgambit</translation>
    </message>
    <message>
        <source>King’s Gambit Accepted</source>
        <translation>Angenommenes Königsgambit</translation>
    </message>
    <message>
        <source>King’s Gambit Accepted: Bishop’s Gambit</source>
        <translation>Angenommenes Königsgambit: Läufergambit</translation>
    </message>
    <message>
        <source>King’s Gambit Accepted: Fischer Defence</source>
        <translation>Angenommenes Königsgambit: Fischer-Verteidigung</translation>
    </message>
    <message>
        <source>King’s Gambit Accepted: Modern Defence</source>
        <translation>Angenommenes Königsgambit: Moderne Verteidigung</translation>
    </message>
    <message>
        <source>King’s Gambit Accepted: Cunningham Defence</source>
        <translation>Angenommenes Königsgambit: Cunningham-Verteidigung</translation>
    </message>
    <message>
        <source>Kieseritzky Gambit</source>
        <translation>Kieseritzky-Gambit</translation>
    </message>
    <message>
        <source>Muzio Gambit</source>
        <translation>Muzio-Gambit</translation>
    </message>
    <message>
        <source>King’s Gambit Declined: Classical Variation</source>
        <translation>Abgelehntes Königsgambit: Klassische Variante</translation>
    </message>
    <message>
        <source>Falkbeer Countergambit</source>
        <translation>Falkbeer-Gegengambit</translation>
    </message>
    <message>
        <source>Latvian Gambit</source>
        <translation>Lettisches Gambit</translation>
    </message>
    <message>
        <source>Elephant Gambit</source>
        <translation>Elefantengambit</translation>
    </message>
    <message>
        <source>Damiano Defence</source>
        <translation>Damiano-Verteidigung</translation>
    </message>
    <message>
        <source>McConnell Defence</source>
        <translation>McConnell-Verteidigung</translation>
    </message>
    <message>
        <source>Philidor Defence</source>
        <translation>Philidor-Verteidigung</translation>
    </message>
    <message>
        <source>Philidor Defence: Exchange Variation</source>
        <translation>Philidor-Verteidigung: Abtauschvariante</translation>
    </message>
    <message>
        <source>Philidor Defence: Hanham Variation</source>
        <translation>Philidor-Verteidigung: Hanham-Variante</translation>
    </message>
    <message>
        <source>Petrov’s Defence</source>
        <translation>Russische Verteidigung</translation>
    </message>
    <message>
        <source>Petrov’s Defence: Classical Attack</source>
        <translation>Russische Verteidigung: Klassischer Angriff</translation>
    </message>
    <message>
        <source>Petrov’s Defence: Steinitz Attack</source>
        <translation>Russische Verteidigung: Steinitz-Angriff</translation>
    </message>
    <message>
        <source>Petrov’s Defence: Three Knights Game</source>
        <translation>Russische Verteidigung: Dreispringerspiel</translation>
    </message>
    <message>
        <source>Cochrane Gambit</source>
        <translation>Cochrane-Gambit</translation>
    </message>
    <message>
        <source>Stafford Gambit</source>
        <translation>Stafford-Gambit</translation>
    </message>
    <message>
        <source>Ponziani Opening</source>
        <translation>Ponziani-Eröffnung</translation>
    </message>
    <message>
        <source>Three Knights Game</source>
        <translation>Dreispringerspiel</translation>
    </message>
    <message>
        <source>Four Knights Game</source>
        <translation>Vierspringerspiel</translation>
    </message>
    <message>
        <source>Four Knights Game: Spanish Variation</source>
        <translation>Vierspringerspiel: Spanische Variante</translation>
    </message>
    <message>
        <source>Four Knights Game: Rubinstein Variation</source>
        <translation>Vierspringerspiel: Rubinstein-Variante</translation>
    </message>
    <message>
        <source>Four Knights Game: Scotch Variation</source>
        <translation>Vierspringerspiel: Schottische Variante</translation>
    </message>
    <message>
        <source>Four Knights Game: Italian Variation</source>
        <translation>Vierspringerspiel: Italienische Variante</translation>
    </message>
    <message>
        <source>Halloween Gambit</source>
        <translation>Halloween-Gambit</translation>
    </message>
    <message>
        <source>Scotch Game</source>
        <translation>Schottische Partie</translation>
    </message>
    <message>
        <source>Scotch Game: Classical Variation</source>
        <translation>Schottische Partie: Klassische Variante</translation>
    </message>
    <message>
        <source>Scotch Game: Schmidt Variation</source>
        <translation>Schottische Partie: Schmidt-Variante</translation>
    </message>
    <message>
        <source>Scotch Game: Steinitz Variation</source>
        <translation>Schottische Partie: Steinitz-Variante</translation>
    </message>
    <message>
        <source>Scotch Gambit</source>
        <translation>Schottisches Gambit</translation>
    </message>
    <message>
        <source>Göring Gambit</source>
        <translation>Göring-Gambit</translation>
    </message>
    <message>
        <source>Italian Game</source>
        <translation>Italienische Partie</translation>
    </message>
    <message>
        <source>Italian Game: Giuoco Piano</source>
        <translation>Italienische Partie: Giuoco Piano</translation>
    </message>
    <message>
        <source>Italian Game: Giuoco Pianissimo</source>
        <translation>Italienische Partie: Giuoco Pianissimo</translation>
    </message>
    <message>
        <source>Italian Game: Classical Variation</source>
        <translation>Italienische Partie: Klassische Variante</translation>
    </message>
    <message>
        <source>Italian Game: Greco Attack</source>
        <translation>Italienische Partie: Greco-Angriff</translation>
    </message>
    <message>
        <source>Italian Game: Hungarian Defence</source>
        <translation>Italienische Partie: Ungarische Verteidigung</translation>
    </message>
    <message>
        <source>Italian Game: Paris Defence</source>
        <translation>Italienische Partie: Pariser Verteidigung</translation>
    </message>
    <message>
        <source>Blackburne Shilling Gambit</source>
        <translation>Blackburne-Shilling-Gambit</translation>
    </message>
    <message>
        <source>Rousseau Gambit</source>
        <translation>Rousseau-Gambit</translation>
    </message>
    <message>
        <source>Evans Gambit</source>
        <translation>Evans-Gambit</translation>
    </message>
    <message>
        <source>Evans Gambit Accepted</source>
        <translation>Angenommenes Evans-Gambit</translation>
    </message>
    <message>
        <source>Evans Gambit Declined</source>
        <translation>Abgelehntes Evans-Gambit</translation>
    </message>
    <message>
        <source>Two Knights Defence</source>
        <translation>Zweispringerspiel im Nachzug</translation>
    </message>
    <message>
        <source>Two Knights Defence: Knight Attack</source>
        <translation>Zweispringerspiel im Nachzug: Preußische Partie</translation>
    </message>
    <message>
        <source>Two Knights Defence: Polerio Defence</source>
        <translation>Zweispringerspiel im Nachzug: Polerio-Verteidigung</translation>
    </message>
    <message>
        <source>Fried Liver Attack</source>
        <translation>Fegatello-Angriff</translation>
    </message>
    <message>
        <source>Traxler Counterattack</source>
        <translation>Traxler-Gegenangriff</translation>
    </message>
    <message>
        <source>Max Lange Attack</source>
        <translation>Max-Lange-Angriff</translation>
    </message>
    <message>
        <source>Ruy Lopez</source>
        <translation>Spanische Partie</translation>
    </message>
    <message>
        <source>Ruy Lopez: Berlin Defence</source>
        <translation>Spanische Partie: Berliner Verteidigung</translation>
    </message>
    <message>
        <source>Ruy Lopez: Steinitz Defence</source>
        <translation>Spanische Partie: Steinitz-Verteidigung</translation>
    </message>
    <message>
        <source>Ruy Lopez: Classical Defence</source>
        <translation>Spanische Partie: Klassische Verteidigung</translation>
    </message>
    <message>
        <source>Ruy Lopez: Schliemann Defence</source>
        <translation>Spanische Partie: Jänisch-Gambit</translation>
    </message>
    <message>
        <source>Ruy Lopez: Bird’s Defence</source>
        <translation>Spanische Partie: Bird-Verteidigung</translation>
    </message>
    <message>
        <source>Ruy Lopez: Cozio Defence</source>
        <translation>Spanische Partie: Cozio-Verteidigung</translation>
    </message>
    <message>
        <source>Ruy Lopez: Morphy Defence</source>
        <translation>Spanische Partie: Morphy-Verteidigung</translation>
    </message>
    <message>
        <source>Ruy Lopez: Exchange Variation</source>
        <translation>Spanische Partie: Abtauschvariante</translation>
    </message>
    <message>
        <source>Ruy Lopez: Modern Steinitz Defence</source>
        <translation>Spanische Partie: Moderne Steinitz-Verteidigung</translation>
    </message>
    <message>
        <source>Ruy Lopez: Open Variation</source>
        <translation>Spanische Partie: Offene Variante</translation>
    </message>
    <message>
        <source>Ruy Lopez: Arkhangelsk Variation</source>
        <translation>Spanische Partie: Archangelsk-Variante</translation>
    </message>
    <message>
        <source>Ruy Lopez: Closed Variation</source>
        <translation>Spanische Partie: Geschlossene Variante</translation>
    </message>
    <message>
        <source>Ruy Lopez: Marshall Attack</source>
        <translation>Spanische Partie: Marshall-Angriff</translation>
    </message>
    <message>
        <source>Ruy Lopez: Chigorin Defence</source>
        <translation>Spanische Partie: Tschigorin-Verteidigung</translation>
    </message>
    <message>
        <source>Ruy Lopez: Breyer Defence</source>
        <translation>Spanische Partie: Breyer-Verteidigung</translation>
    </message>
    <message>
        <source>Sicilian Defence</source>
        <translation>Sizilianisch</translation>
    </message>
    <message>
        <source>Sicilian Defence: Bowdler Attack</source>
        <translation>Sizilianisch: Bowdler-Angriff</translation>
    </message>
    <message>
        <source>Sicilian Defence: Alapin Variation</source>
        <translation>Sizilianisch: Alapin-Variante</translation>
    </message>
    <message>
        <source>Sicilian Defence: Closed Variation</source>
        <translation>Sizilianisch: Geschlossene Variante</translation>
    </message>
    <message>
        <source>Sicilian Defence: Grand Prix Attack</source>
        <translation>Sizilianisch: Grand-Prix-Angriff</translation>
    </message>
    <message>
        <source>Sicilian Defence: McDonnell Attack</source>
        <translation>Sizilianisch: McDonnell-Angriff</translation>
    </message>
    <message>
        <source>Sicilian Defence: Wing Gambit</source>
        <translation>Sizilianisch: Flügelgambit</translation>
    </message>
    <message>
        <source>Smith-Morra Gambit</source>
        <translation>Morra-Gambit</translation>
    </message>
    <message>
        <source>Sicilian Defence: O’Kelly Variation</source>
        <translation>Sizilianisch: O’Kelly-Variante</translation>
    </message>
    <message>
        <source>Sicilian Defence: Nimzowitsch Variation</source>
        <translation>Sizilianisch: Nimzowitsch-Variante</translation>
    </message>
    <message>
        <source>Sicilian Defence: Hyperaccelerated Dragon</source>
        <translation>Sizilianisch: Hyperbeschleunigter Drache</translation>
    </message>
    <message>
        <source>Sicilian Defence: French Variation</source>
        <translation>Sizilianisch: Französische Variante</translation>
    </message>
    <message>
        <source>Sicilian Defence: Kan Variation</source>
        <translation>Sizilianisch: Kan-Variante</translation>
    </message>
    <message>
        <source>Sicilian Defence: Taimanov Variation</source>
        <translation>Sizilianisch: Taimanow-Variante</translation>
    </message>
    <message>
        <source>Sicilian Defence: Four Knights Variation</source>
        <translation>Sizilianisch: Vierspringervariante</translation>
    </message>
    <message>
        <source>Sicilian Defence: Old Sicilian</source>
        <translation>Sizilianisch: Altsizilianisch</translation>
    </message>
    <message>
        <source>Sicilian Defence: Rossolimo Variation</source>
        <translation>Sizilianisch: Rossolimo-Variante</translation>
    </message>
    <message>
        <source>Sicilian Defence: Open Variation</source>
        <translation>Sizilianisch: Offene Variante</translation>
    </message>
    <message>
        <source>Sicilian Defence: Accelerated Dragon</source>
        <translation>Sizilianisch: Beschleunigter Drache</translation>
    </message>
    <message>
        <source>Sicilian Defence: Maróczy Bind</source>
        <translation>Sizilianisch: Maróczy-Aufbau</translation>
    </message>
    <message>
        <source>Sicilian Defence: Kalashnikov Variation</source>
        <translation>Sizilianisch: Kalaschnikow-Variante</translation>
    </message>
    <message>
        <source>Sicilian Defence: Sveshnikov Variation</source>
        <translation>Sizilianisch: Sweschnikow-Variante</translation>
    </message>
    <message>
        <source>Sicilian Defence: Moscow Variation</source>
        <translation>Sizilianisch: Moskauer Variante</translation>
    </message>
    <message>
        <source>Sicilian Defence: Chekhover Variation</source>
        <translation>Sizilianisch: Tschechower-Variante</translation>
    </message>
    <message>
        <source>Sicilian Defence: Classical Variation</source>
        <translation>Sizilianisch: Klassische Variante</translation>
    </message>
    <message>
        <source>Sicilian Defence: Richter-Rauzer Attack</source>
        <translation>Sizilianisch: Richter-Rauser-Angriff</translation>
    </message>
    <message>
        <source>Sicilian Defence: Sozin Attack</source>
        <translation>Sizilianisch: Sosin-Angriff</translation>
    </message>
    <message>
        <source>Sicilian Defence: Dragon Variation</source>
        <translation>Sizilianisch: Drachenvariante</translation>
    </message>
    <message>
        <source>Sicilian Defence: Yugoslav Attack</source>
        <translation>Sizilianisch: Jugoslawischer Angriff</translation>
    </message>
    <message>
        <source>Sicilian Defence: Scheveningen Variation</source>
        <translation>Sizilianisch: Scheveninger Variante</translation>
    </message>
    <message>
        <source>Sicilian Defence: Keres Attack</source>
        <translation>Sizilianisch: Keres-Angriff</translation>
    </message>
    <message>
        <source>Sicilian Defence: Najdorf Variation</source>
        <translation>Sizilianisch: Najdorf-Variante</translation>
    </message>
    <message>
        <source>Sicilian Defence: Najdorf, English Attack</source>
        <translation>Sizilianisch: Najdorf, Englischer Angriff</translation>
    </message>
    <message>
        <source>Sicilian Defence: Najdorf, Poisoned Pawn</source>
        <translation>Sizilianisch: Najdorf, Bauernraubvariante</translation>
    </message>
    <message>
        <source>French Defence</source>
        <translation>Französisch</translation>
    </message>
    <message>
        <source>French Defence: Knight Variation</source>
        <translation>Französisch: Springervariante</translation>
    </message>
    <message>
        <source>French Defence: King’s Indian Attack</source>
        <translation>Französisch: Königsindischer Angriff</translation>
    </message>
    <message>
        <source>French Defence: Chigorin Variation</source>
        <translation>Französisch: Tschigorin-Variante</translation>
    </message>
    <message>
        <source>French Defence: Exchange Variation</source>
        <translation>Französisch: Abtauschvariante</translation>
    </message>
    <message>
        <source>French Defence: Advance Variation</source>
        <translation>Französisch: Vorstoßvariante</translation>
    </message>
    <message>
        <source>French Defence: Tarrasch Variation</source>
        <translation>Französisch: Tarrasch-Variante</translation>
    </message>
    <message>
        <source>French Defence: Paulsen Variation</source>
        <translation>Französisch: Paulsen-Variante</translation>
    </message>
    <message>
        <source>French Defence: Rubinstein Variation</source>
        <translation>Französisch: Rubinstein-Variante</translation>
    </message>
    <message>
        <source>French Defence: Winawer Variation</source>
        <translation>Französisch: Winawer-Variante</translation>
    </message>
    <message>
        <source>French Defence: Classical Variation</source>
        <translation>Französisch: Klassische Variante</translation>
    </message>
    <message>
        <source>French Defence: Steinitz Variation</source>
        <translation>Französisch: Steinitz-Variante</translation>
    </message>
    <message>
        <source>French Defence: Burn Variation</source>
        <translation>Französisch: Burn-Variante</translation>
    </message>
    <message>
        <source>French Defence: MacCutcheon Variation</source>
        <translation>Französisch: MacCutcheon-Variante</translation>
    </message>
    <message>
        <source>Caro-Kann Defence</source>
        <translation>Caro-Kann</translation>
    </message>
    <message>
        <source>Caro-Kann Defence: Two Knights Attack</source>
        <translation>Caro-Kann: Zweispringervariante</translation>
    </message>
    <message>
        <source>Caro-Kann Defence: Advance Variation</source>
        <translation>Caro-Kann: Vorstoßvariante</translation>
    </message>
    <message>
        <source>Caro-Kann Defence: Exchange Variation</source>
        <translation>Caro-Kann: Abtauschvariante</translation>
    </message>
    <message>
        <source>Caro-Kann Defence: Panov Attack</source>
        <translation>Caro-Kann: Panow-Angriff</translation>
    </message>
    <message>
        <source>Caro-Kann Defence: Fantasy Variation</source>
        <translation>Caro-Kann: Fantasy-Variante</translation>
    </message>
    <message>
        <source>Caro-Kann Defence: Classical Variation</source>
        <translation>Caro-Kann: Klassische Variante</translation>
    </message>
    <message>
        <source>Caro-Kann Defence: Karpov Variation</source>
        <translation>Caro-Kann: Karpow-Variante</translation>
    </message>
    <message>
        <source>Caro-Kann Defence: Tartakower Variation</source>
        <translation>Caro-Kann: Tartakower-Variante</translation>
    </message>
    <message>
        <source>Caro-Kann Defence: Bronstein-Larsen Variation</source>
        <translation>Caro-Kann: Bronstein-Larsen-Variante</translation>
    </message>
    <message>
        <source>Scandinavian Defence</source>
        <translation>Skandinavisch</translation>
    </message>
    <message>
        <source>Scandinavian Defence: Mieses-Kotroc Variation</source>
        <translation>Skandinavisch: Mieses-Kotrč-Variante</translation>
    </message>
    <message>
        <source>Scandinavian Defence: Main Line</source>
        <translation>Skandinavisch: Hauptvariante</translation>
    </message>
    <message>
        <source>Scandinavian Defence: Valencian Variation</source>
        <translation>Skandinavisch: Valencianische Variante</translation>
    </message>
    <message>
        <source>Scandinavian Defence: Gubinsky-Melts Defence</source>
        <translation>Skandinavisch: Gubinsky-Melts-Verteidigung</translation>
    </message>
    <message>
        <source>Scandinavian Defence: Modern Variation</source>
        <translation>Skandinavisch: Moderne Variante</translation>
    </message>
    <message>
        <source>Icelandic Gambit</source>
        <translation>Isländisches Gambit</translation>
    </message>
    <message>
        <source>Tennison Gambit</source>
        <translation>Tennison-Gambit</translation>
    </message>
    <message>
        <source>Alekhine’s Defence</source>
        <translation>Aljechin-Verteidigung</translation>
    </message>
    <message>
        <source>Alekhine’s Defence: Modern Variation</source>
        <translation>Aljechin-Verteidigung: Moderne Variante</translation>
    </message>
    <message>
        <source>Alekhine’s Defence: Exchange Variation</source>
        <translation>Aljechin-Verteidigung: Abtauschvariante</translation>
    </message>
    <message>
        <source>Alekhine’s Defence: Four Pawns Attack</source>
        <translation>Aljechin-Verteidigung: Vierbauernangriff</translation>
    </message>
    <message>
        <source>Pirc Defence</source>
        <translation>Pirc-Verteidigung</translation>
    </message>
    <message>
        <source>Pirc Defence: Classical Variation</source>
        <translation>Pirc-Verteidigung: Klassische Variante</translation>
    </message>
    <message>
        <source>Pirc Defence: Austrian Attack</source>
        <translation>Pirc-Verteidigung: Dreibauernangriff</translation>
    </message>
    <message>
        <source>Czech Defence</source>
        <translation>Tschechische Verteidigung</translation>
    </message>
    <message>
        <source>Modern Defence</source>
        <translation>Moderne Verteidigung</translation>
    </message>
    <message>
        <source>Nimzowitsch Defence</source>
        <translation>Nimzowitsch-Verteidigung</translation>
    </message>
    <message>
        <source>Owen’s Defence</source>
        <translation>Owen-Verteidigung</translation>
    </message>
    <message>
        <source>St George Defence</source>
        <translation>St.-George-Verteidigung</translation>
    </message>
    <message>
        <source>Borg Defence</source>
        <translation>Borg-Verteidigung</translation>
    </message>
    <message>
        <source>Barnes Defence</source>
        <translation>Barnes-Verteidigung</translation>
    </message>
    <message>
        <source>Queen’s Pawn Opening</source>
        <translation>Damenbauerneröffnung</translation>
    </message>
    <message>
        <source>Closed Game</source>
        <translation>Geschlossenes Spiel</translation>
    </message>
    <message>
        <source>Queen’s Pawn Game: Zukertort Variation</source>
        <translation>Damenbauernspiel: Zukertort-Variante</translation>
    </message>
    <message>
        <source>Queen’s Pawn Game: Levitsky Attack</source>
        <translation>Damenbauernspiel: Lewitski-Angriff</translation>
    </message>
    <message>
        <source>London System</source>
        <translation>Londoner System</translation>
    </message>
    <message>
        <source>Jobava London System</source>
        <translation>Jobava-London-System</translation>
    </message>
    <message>
        <source>Richter-Veresov Attack</source>
        <translation>Richter-Weressow-Angriff</translation>
    </message>
    <message>
        <source>Colle System</source>
        <translation>Colle-System</translation>
    </message>
    <message>
        <source>Stonewall Attack</source>
        <translation>Stonewall-Angriff</translation>
    </message>
    <message>
        <source>Blackmar-Diemer Gambit</source>
        <translation>Blackmar-Diemer-Gambit</translation>
    </message>
    <message>
        <source>Queen’s Gambit</source>
        <translation>Damengambit</translation>
    </message>
    <message>
        <source>Queen’s Gambit Accepted</source>
        <translation>Angenommenes Damengambit</translation>
    </message>
    <message>
        <source>Queen’s Gambit Accepted: Central Variation</source>
        <translation>Angenommenes Damengambit: Zentrumsvariante</translation>
    </message>
    <message>
        <source>Queen’s Gambit Accepted: Classical Defence</source>
        <translation>Angenommenes Damengambit: Klassische Verteidigung</translation>
    </message>
    <message>
        <source>Queen’s Gambit Declined</source>
        <translation>Abgelehntes Damengambit</translation>
    </message>
    <message>
        <source>Queen’s Gambit Declined: Exchange Variation</source>
        <translation>Abgelehntes Damengambit: Abtauschvariante</translation>
    </message>
    <message>
        <source>Queen’s Gambit Declined: Orthodox Defence</source>
        <translation>Abgelehntes Damengambit: Orthodoxe Verteidigung</translation>
    </message>
    <message>
        <source>Queen’s Gambit Declined: Lasker Defence</source>
        <translation>Abgelehntes Damengambit: Lasker-Verteidigung</translation>
    </message>
    <message>
        <source>Queen’s Gambit Declined: Tartakower Defence</source>
        <translation>Abgelehntes Damengambit: Tartakower-Verteidigung</translation>
    </message>
    <message>
        <source>Queen’s Gambit Declined: Cambridge Springs Defence</source>
        <translation>Abgelehntes Damengambit: Cambridge-Springs-Variante</translation>
    </message>
    <message>
        <source>Queen’s Gambit Declined: Ragozin Defence</source>
        <translation>Abgelehntes Damengambit: Ragosin-Verteidigung</translation>
    </message>
    <message>
        <source>Queen’s Gambit Declined: Marshall Defence</source>
        <translation>Abgelehntes Damengambit: Marshall-Verteidigung</translation>
    </message>
    <message>
        <source>Queen’s Gambit Declined: Chigorin Defence</source>
        <translation>Abgelehntes Damengambit: Tschigorin-Verteidigung</translation>
    </message>
    <message>
        <source>Queen’s Gambit Declined: Baltic Defence</source>
        <translation>Abgelehntes Damengambit: Baltische Verteidigung</translation>
    </message>
    <message>
        <source>Albin Countergambit</source>
        <translation>Albins Gegengambit</translation>
    </message>
    <message>
        <source>Tarrasch Defence</source>
        <translation>Tarrasch-Verteidigung</translation>
    </message>
    <message>
        <source>Semi-Tarrasch Defence</source>
        <translation>Verbesserte Tarrasch-Verteidigung</translation>
    </message>
    <message>
        <source>Slav Defence</source>
        <translation>Slawisch</translation>
    </message>
    <message>
        <source>Slav Defence: Exchange Variation</source>
        <translation>Slawisch: Abtauschvariante</translation>
    </message>
    <message>
        <source>Slav Defence: Chebanenko Variation</source>
        <translation>Slawisch: Chebanenko-Variante</translation>
    </message>
    <message>
        <source>Slav Defence: Czech Variation</source>
        <translation>Slawisch: Tschechische Variante</translation>
    </message>
    <message>
        <source>Semi-Slav Defence</source>
        <translation>Halbslawisch</translation>
    </message>
    <message>
        <source>Semi-Slav Defence: Meran Variation</source>
        <translation>Halbslawisch: Meraner Variante</translation>
    </message>
    <message>
        <source>Semi-Slav Defence: Botvinnik Variation</source>
        <translation>Halbslawisch: Botwinnik-Variante</translation>
    </message>
    <message>
        <source>Indian Defence</source>
        <translation>Indische Verteidigung</translation>
    </message>
    <message>
        <source>Trompowsky Attack</source>
        <translation>Trompowsky-Angriff</translation>
    </message>
    <message>
        <source>Torre Attack</source>
        <translation>Torre-Angriff</translation>
    </message>
    <message>
        <source>Budapest Gambit</source>
        <translation>Budapester Gambit</translation>
    </message>
    <message>
        <source>Old Indian Defence</source>
        <translation>Altindisch</translation>
    </message>
    <message>
        <source>Mexican Defence</source>
        <translation>Mexikanische Verteidigung</translation>
    </message>
    <message>
        <source>Catalan Opening</source>
        <translation>Katalanisch</translation>
    </message>
    <message>
        <source>Catalan Opening: Open Defence</source>
        <translation>Katalanisch: Offene Variante</translation>
    </message>
    <message>
        <source>Catalan Opening: Closed Variation</source>
        <translation>Katalanisch: Geschlossene Variante</translation>
    </message>
    <message>
        <source>Nimzo-Indian Defence</source>
        <translation>Nimzoindisch</translation>
    </message>
    <message>
        <source>Nimzo-Indian Defence: Classical Variation</source>
        <translation>Nimzoindisch: Klassische Variante</translation>
    </message>
    <message>
        <source>Nimzo-Indian Defence: Rubinstein System</source>
        <translation>Nimzoindisch: Rubinstein-System</translation>
    </message>
    <message>
        <source>Nimzo-Indian Defence: Sämisch Variation</source>
        <translation>Nimzoindisch: Sämisch-Variante</translation>
    </message>
    <message>
        <source>Nimzo-Indian Defence: Leningrad Variation</source>
        <translation>Nimzoindisch: Leningrader Variante</translation>
    </message>
    <message>
        <source>Queen’s Indian Defence</source>
        <translation>Damenindisch</translation>
    </message>
    <message>
        <source>Queen’s Indian Defence: Petrosian Variation</source>
        <translation>Damenindisch: Petrosjan-Variante</translation>
    </message>
    <message>
        <source>Bogo-Indian Defence</source>
        <translation>Bogoindisch</translation>
    </message>
    <message>
        <source>King’s Indian Defence</source>
        <translation>Königsindisch</translation>
    </message>
    <message>
        <source>King’s Indian Defence: Fianchetto Variation</source>
        <translation>Königsindisch: Fianchetto-Variante</translation>
    </message>
    <message>
        <source>King’s Indian Defence: Classical Variation</source>
        <translation>Königsindisch: Klassische Variante</translation>
    </message>
    <message>
        <source>King’s Indian Defence: Sämisch Variation</source>
        <translation>Königsindisch: Sämisch-Variante</translation>
    </message>
    <message>
        <source>King’s Indian Defence: Four Pawns Attack</source>
        <translation>Königsindisch: Vierbauernangriff</translation>
    </message>
    <message>
        <source>King’s Indian Defence: Averbakh Variation</source>
        <translation>Königsindisch: Awerbach-Variante</translation>
    </message>
    <message>
        <source>Grünfeld Defence</source>
        <translation>Grünfeld-Indisch</translation>
    </message>
    <message>
        <source>Grünfeld Defence: Exchange Variation</source>
        <translation>Grünfeld-Indisch: Abtauschvariante</translation>
    </message>
    <message>
        <source>Grünfeld Defence: Russian Variation</source>
        <translation>Grünfeld-Indisch: Russische Variante</translation>
    </message>
    <message>
        <source>Benoni Defence</source>
        <translation>Benoni-Verteidigung</translation>
    </message>
    <message>
        <source>Modern Benoni</source>
        <translation>Modernes Benoni</translation>
    </message>
    <message>
        <source>Czech Benoni</source>
        <translation>Tschechisches Benoni</translation>
    </message>
    <message>
        <source>Benko Gambit</source>
        <translation>Wolga-Gambit</translation>
    </message>
    <message>
        <source>Old Benoni</source>
        <translation>Alt-Benoni</translation>
    </message>
    <message>
        <source>Dutch Defence</source>
        <translation>Holländisch</translation>
    </message>
    <message>
        <source>Dutch Defence: Staunton Gambit</source>
        <translation>Holländisch: Staunton-Gambit</translation>
    </message>
    <message>
        <source>Dutch Defence: Leningrad Variation</source>
        <translation>Holländisch: Leningrader Variante</translation>
    </message>
    <message>
        <source>Dutch Defence: Stonewall Variation</source>
        <translation>Holländisch: Stonewall-Variante</translation>
    </message>
    <message>
        <source>Englund Gambit</source>
        <translation>Englund-Gambit</translation>
    </message>
    <message>
        <source>Horwitz Defence</source>
        <translation>Horwitz-Verteidigung</translation>
    </message>
    <message>
        <source>Mikenas Defence</source>
        <translation>Mikenas-Verteidigung</translation>
    </message>
    <message>
        <source>English Defence</source>
        <translation>Englische Verteidigung</translation>
    </message>
    <message>
        <source>Polish Defence</source>
        <translation>Polnische Verteidigung</translation>
    </message>
    <message>
        <source>English Opening</source>
        <translation>Englische Eröffnung</translation>
    </message>
    <message>
        <source>English Opening: King’s English</source>
        <translation>Englische Eröffnung: Sizilianisch im Anzug</translation>
    </message>
    <message>
        <source>English Opening: Four Knights Variation</source>
        <translation>Englische Eröffnung: Vierspringervariante</translation>
    </message>
    <message>
        <source>English Opening: Reversed Dragon</source>
        <translation>Englische Eröffnung: Drache im Anzug</translation>
    </message>
    <message>
        <source>English Opening: Symmetrical Variation</source>
        <translation>Englische Eröffnung: Symmetrievariante</translation>
    </message>
    <message>
        <source>English Opening: Anglo-Indian Defence</source>
        <translation>Englische Eröffnung: Anglo-Indisch</translation>
    </message>
    <message>
        <source>English Opening: Mikenas-Carls Variation</source>
        <translation>Englische Eröffnung: Mikenas-Carls-Variante</translation>
    </message>
    <message>
        <source>English Opening: Agincourt Defence</source>
        <translation>Englische Eröffnung: Agincourt-Verteidigung</translation>
    </message>
    <message>
        <source>English Opening: Anglo-Scandinavian Defence</source>
        <translation>Englische Eröffnung: Anglo-Skandinavisch</translation>
    </message>
    <message>
        <source>English Opening: Anglo-Dutch Defence</source>
        <translation>Englische Eröffnung: Anglo-Holländisch</translation>
    </message>
    <message>
        <source>Zukertort Opening</source>
        <translation>Zukertort-Eröffnung</translation>
    </message>
    <message>
        <source>Réti Opening</source>
        <translation>Réti-Eröffnung</translation>
    </message>
    <message>
        <source>King’s Indian Attack</source>
        <translation>Königsindischer Angriff</translation>
    </message>
    <message>
        <source>Bird’s Opening</source>
        <translation>Bird-Eröffnung</translation>
    </message>
    <message>
        <source>Bird’s Opening: Dutch Variation</source>
        <translation>Bird-Eröffnung: Holländische Variante</translation>
    </message>
    <message>
        <source>From’s Gambit</source>
        <translation>Froms Gambit</translation>
    </message>
    <message>
        <source>Nimzo-Larsen Attack</source>
        <translation>Nimzowitsch-Larsen-Angriff</translation>
    </message>
    <message>
        <source>Polish Opening</source>
        <translation>Sokolski-Eröffnung</translation>
    </message>
    <message>
        <source>Hungarian Opening</source>
        <translation>Ungarische Eröffnung</translation>
    </message>
    <message>
        <source>Grob’s Attack</source>
        <translation>Grobs Angriff</translation>
    </message>
    <message>
        <source>Van ’t Kruijs Opening</source>
        <translation>Van-’t-Kruijs-Eröffnung</translation>
    </message>
    <message>
        <source>Mieses Opening</source>
        <translation>Mieses-Eröffnung</translation>
    </message>
    <message>
        <source>Saragossa Opening</source>
        <translation>Saragossa-Eröffnung</translation>
    </message>
    <message>
        <source>Van Geet Opening</source>
        <translation>Van-Geet-Eröffnung</translation>
    </message>
    <message>
        <source>Anderssen’s Opening</source>
        <translation>Anderssen-Eröffnung</translation>
    </message>
    <message>
        <source>Ware Opening</source>
        <translation>Ware-Eröffnung</translation>
    </message>
    <message>
        <source>Clemenz Opening</source>
        <translation>Clemenz-Eröffnung</translation>
    </message>
    <message>
        <source>Kádas Opening</source>
        <translation>Kádas-Eröffnung</translation>
    </message>
    <message>
        <source>Barnes Opening</source>
        <translation>Barnes-Eröffnung</translation>
    </message>
    <message>
        <source>Amar Opening</source>
        <translation>Amar-Eröffnung</translation>
    </message>
    <message>
        <source>Durkin Opening</source>
        <translation>Durkin-Eröffnung</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>How deeply each position is searched.</source>
        <translation>Wie tief jede Stellung durchsucht wird.</translation>
    </message>
    <message>
        <source>Speak as to someone who plays that level.</source>
        <translation>Spricht wie zu jemandem, der auf dieser Stufe spielt.</translation>
    </message>
    <message>
        <source>The format to write.</source>
        <translation>Das Format der Ausgabe.</translation>
    </message>
    <message>
        <source>Write the option “%1” as NAME=VALUE.</source>
        <translation>Schreibe die Option „%1“ als NAME=WERT.</translation>
    </message>
    <message>
        <source>Only a player that starts with “uci:” takes options.</source>
        <translation>Nur ein Spieler, der mit „uci:“ beginnt, hat Optionen.</translation>
    </message>
    <message>
        <source>“%1” is not a player. Write level:1 to level:12, rating:250 to rating:2300, greedy, classic:1 to classic:7, random, or uci:PROGRAM.</source>
        <translation>„%1“ ist kein Spieler. Schreibe level:1 bis level:12, rating:250 bis rating:2300, greedy, classic:1 bis classic:7, random oder uci:PROGRAMM.</translation>
    </message>
    <message>
        <source>unreadable line: a tab must stand between the FEN and the moves</source>
        <translation>unlesbare Zeile: Zwischen der FEN und den Zügen muss ein Tabulator stehen</translation>
    </message>
    <message>
        <source>Each line of standard input is a FEN, a tab, and moves with spaces between them.</source>
        <translation>Jede Zeile der Standardeingabe besteht aus einer FEN, einem Tabulator und Zügen mit Leerzeichen dazwischen.</translation>
    </message>
    <message>
        <source>The position. The default is the starting position.</source>
        <translation>Die Stellung. Ohne Angabe die Grundstellung.</translation>
    </message>
    <message>
        <source>Invalid position: %1</source>
        <translation>Ungültige Stellung: %1</translation>
    </message>
    <message>
        <source>PGN, a move log or Prolog facts. “-” is standard input.</source>
        <translation>PGN, ein Zugprotokoll oder Prolog-Fakten. „-“ ist die Standardeingabe.</translation>
    </message>
    <message>
        <source>%1: cannot be opened: %2</source>
        <extracomment>%1 is a file&apos;s name, and %2 is the system&apos;s reason.</extracomment>
        <translation>%1: lässt sich nicht öffnen: %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln Partie</numerusform>
            <numerusform>%Ln Partien</numerusform>
        </translation>
    </message>
    <message>
        <source>Pasted</source>
        <extracomment>The name of the collection that pasted games go to.</extracomment>
        <translation>Eingefügt</translation>
    </message>
    <message>
        <source>The import failed: %1</source>
        <translation>Der Import ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>The folder where the window keeps its games.</source>
        <translation>Der Ordner, in dem das Fenster seine Partien ablegt.</translation>
    </message>
    <message>
        <source>Count the lines of legal moves, to test the move generator.</source>
        <translation>Zählt die Folgen erlaubter Züge, um den Zuggenerator zu testen.</translation>
    </message>
    <message>
        <source>Search a fixed set of positions, and print the nodes and the speed.</source>
        <translation>Durchsucht eine feste Auswahl von Stellungen und gibt Knoten und Tempo aus.</translation>
    </message>
    <message>
        <source>Say whether a game is over, and how.</source>
        <translation>Sagt, ob eine Partie zu Ende ist und wie.</translation>
    </message>
    <message>
        <source>Say whether a move is legal, and if not, why.</source>
        <translation>Sagt, ob ein Zug erlaubt ist, und wenn nicht, warum.</translation>
    </message>
    <message>
        <source>Print the last position, length and result of each game in a file.</source>
        <translation>Gibt Schlussstellung, Länge und Ergebnis jeder Partie einer Datei aus.</translation>
    </message>
    <message>
        <source>Write the games of a file in another format.</source>
        <translation>Schreibt die Partien einer Datei in einem anderen Format.</translation>
    </message>
    <message>
        <source>Add the games of a file to the window’s library.</source>
        <translation>Nimmt die Partien einer Datei in die Sammlung des Fensters auf.</translation>
    </message>
    <message>
        <source>Grade every move of each game in a file, and say why.</source>
        <translation>Bewertet jeden Zug jeder Partie einer Datei und sagt, warum.</translation>
    </message>
    <message>
        <source>Print what the coach would say during each game of a file.</source>
        <translation>Gibt aus, was der Trainer während jeder Partie einer Datei sagen würde.</translation>
    </message>
    <message>
        <source>Name the tactics in lines of moves, as JSON.</source>
        <translation>Nennt die taktischen Motive in Zugfolgen, als JSON.</translation>
    </message>
    <message>
        <source>Check a lesson file, and print each exercise’s solution.</source>
        <translation>Prüft eine Lektionsdatei und gibt die Lösung jeder Übung aus.</translation>
    </message>
    <message>
        <source>Print the built-in puzzles, in the format of Lichess’s file.</source>
        <translation>Gibt die eingebauten Aufgaben im Format der Lichess-Datei aus.</translation>
    </message>
    <message>
        <source>Play a game against the computer in the terminal.</source>
        <translation>Startet im Terminal eine Partie gegen den Computer.</translation>
    </message>
    <message>
        <source>Be an engine for another chess program.</source>
        <translation>Dient einem anderen Schachprogramm als Engine.</translation>
    </message>
    <message>
        <source>Let two computer players play, and rate the result.</source>
        <translation>Lässt zwei Computerspieler spielen und wertet das Ergebnis aus.</translation>
    </message>
    <message>
        <source>Classmate’s chess, for the terminal and for scripts.</source>
        <translation>Das Schach von Classmate, für das Terminal und für Skripte.</translation>
    </message>
    <message>
        <source>The result could not be written.</source>
        <translation>Das Ergebnis konnte nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>The games could not be written to “%1”: %2</source>
        <translation>Die Partien konnten nicht in „%1“ geschrieben werden: %2</translation>
    </message>
    <message>
        <source>level:N, rating:N, greedy, classic:N, random, or uci:PROGRAM.</source>
        <translation>level:N, rating:N, greedy, classic:N, random oder uci:PROGRAMM.</translation>
    </message>
    <message>
        <source>NAME=VALUE for that UCI engine. May be repeated.</source>
        <translation>NAME=WERT für diese UCI-Engine. Darf mehrmals vorkommen.</translation>
    </message>
    <message>
        <source>How many games.</source>
        <translation>Wie viele Partien.</translation>
    </message>
    <message>
        <source>Decides the openings and all other chance.</source>
        <translation>Legt die Eröffnungen und jeden anderen Zufall fest.</translation>
    </message>
    <message>
        <source>Half-moves of opening: 8, or 0 after --fen.</source>
        <translation>Halbzüge der Eröffnung: 8, nach --fen 0.</translation>
    </message>
    <message>
        <source>How many games at once.</source>
        <translation>Wie viele Partien gleichzeitig.</translation>
    </message>
    <message>
        <source>Depth a move, for level 12 and UCI engines.</source>
        <translation>Tiefe pro Zug, für Stufe 12 und UCI-Engines.</translation>
    </message>
    <message>
        <source>Nodes a move, for level 12 and UCI engines.</source>
        <translation>Knoten pro Zug, für Stufe 12 und UCI-Engines.</translation>
    </message>
    <message>
        <source>Milliseconds a move, for level 12 and UCI engines.</source>
        <translation>Millisekunden pro Zug, für Stufe 12 und UCI-Engines.</translation>
    </message>
    <message>
        <source>Seconds for the game and for each move, such as 10+0.1.</source>
        <translation>Sekunden für die Partie und für jeden Zug, etwa 10+0.1.</translation>
    </message>
    <message>
        <source>Write the seconds as in 60 or 10+0.1.</source>
        <translation>Schreibe die Sekunden wie in 60 oder 10+0.1.</translation>
    </message>
    <message>
        <source>Add the games to the end of this file.</source>
        <translation>Hängt die Partien an diese Datei an.</translation>
    </message>
    <message>
        <source>End a game when both sides agree on its result.</source>
        <translation>Beendet eine Partie, wenn sich beide Seiten über das Ergebnis einig sind.</translation>
    </message>
    <message>
        <source>The length of the lines, in half-moves.</source>
        <translation>Die Länge der Zugfolgen in Halbzügen.</translation>
    </message>
    <message>
        <source>Write greedy, classic:1 to classic:7, or level:1 to level:12.</source>
        <translation>Schreibe greedy, classic:1 bis classic:7 oder level:1 bis level:12.</translation>
    </message>
    <message>
        <source>How well the computer plays.</source>
        <translation>Wie gut der Computer spielt.</translation>
    </message>
    <message>
        <source>greedy or classic:N, in place of a level.</source>
        <translation>greedy oder classic:N anstelle einer Stufe.</translation>
    </message>
    <message>
        <source>With the same seed, the same moves get the same answers.</source>
        <translation>Mit demselben Startwert gibt es auf dieselben Züge dieselben Antworten.</translation>
    </message>
    <message>
        <source>“%1” is not a range from low to high, such as 800-1200</source>
        <translation>„%1“ ist kein Bereich von niedrig bis hoch wie 800-1200</translation>
    </message>
    <message>
        <source>“%1” is not one of the themes: %2</source>
        <translation>„%1“ ist keines der Themen: %2</translation>
    </message>
    <message>
        <source>Only those with this theme, such as fork.</source>
        <translation>Nur die mit diesem Thema, etwa fork.</translation>
    </message>
    <message>
        <source>Only those rated in this range.</source>
        <translation>Nur die mit einer Wertung in diesem Bereich.</translation>
    </message>
    <message>
        <source>At most this many.</source>
        <translation>Höchstens so viele.</translation>
    </message>
    <message>
        <source>Game %1: %2 of %3 half-moves</source>
        <translation>Partie %1: %2 von %3 Halbzügen</translation>
    </message>
    <message>
        <source>Print a line of JSON for each game, and not PGN.</source>
        <translation>Gibt für jede Partie eine Zeile JSON statt PGN aus.</translation>
    </message>
    <message>
        <source>The default is all cores. The result is the same.</source>
        <translation>Ohne Angabe alle Kerne. Das Ergebnis bleibt gleich.</translation>
    </message>
    <message>
        <source>Half-move %1, “%2”, cannot be played: %3</source>
        <translation>Halbzug %1, „%2“, lässt sich nicht spielen: %3</translation>
    </message>
    <message>
        <source>Moves to play first, in SAN or UCI form.</source>
        <translation>Züge, die zuerst gespielt werden, in SAN- oder UCI-Form.</translation>
    </message>
    <message>
        <source>Type a move, such as e4, Nf3 or M e2 e4, and the computer answers.</source>
        <translation>Tippe einen Zug wie e4, Nf3 oder M e2 e4 ein, mit englischen Figurenbuchstaben, und der Computer antwortet.</translation>
    </message>
    <message>
        <source>G makes the computer go, U takes a move back, D asks for a draw, S starts again, and Q quits.</source>
        <translation>G lässt den Computer ziehen, U nimmt einen Zug zurück, D bittet um Remis, S fängt neu an und Q beendet das Programm.</translation>
    </message>
    <message>
        <source>Capitals are White’s pieces: K is the king, Q the queen, R a rook, B a bishop, N a knight and P a pawn.</source>
        <translation>Großbuchstaben sind weiße Figuren: K ist der König, Q die Dame, R ein Turm, B ein Läufer, N ein Springer und P ein Bauer.</translation>
    </message>
    <message>
        <source>Your opponent: %1. %2</source>
        <translation>Dein Gegner: %1. %2</translation>
    </message>
    <message>
        <source>The computer has already answered. Type G again to swap sides with it.</source>
        <translation>Der Computer hat schon geantwortet. Tippe noch einmal G, um mit ihm die Seiten zu tauschen.</translation>
    </message>
    <message>
        <source>There is no move to take back.</source>
        <translation>Es gibt keinen Zug zum Zurücknehmen.</translation>
    </message>
    <message>
        <source>The computer wants to play on.</source>
        <translation>Der Computer will weiterspielen.</translation>
    </message>
    <message>
        <source>The side to move is not in check, but has no legal move.</source>
        <translation>Die Seite am Zug steht nicht im Schach, hat aber keinen erlaubten Zug.</translation>
    </message>
    <message>
        <source>White to move.</source>
        <translation>Weiß ist am Zug.</translation>
    </message>
    <message>
        <source>Black to move.</source>
        <translation>Schwarz ist am Zug.</translation>
    </message>
    <message>
        <source>The game is over. Type S to start again.</source>
        <translation>Die Partie ist zu Ende. Tippe S, um neu anzufangen.</translation>
    </message>
    <message>
        <source>The move, in SAN or UCI form.</source>
        <translation>Der Zug, in SAN- oder UCI-Form.</translation>
    </message>
    <message>
        <source>A chess teacher that says why.</source>
        <translation>Ein Schachlehrer, der sagt, warum.</translation>
    </message>
    <message>
        <source>Start a game from this position.</source>
        <translation>Beginnt eine Partie aus dieser Stellung.</translation>
    </message>
    <message>
        <source>Open this page: %1.</source>
        <translation>Öffnet diese Seite: %1.</translation>
    </message>
    <message>
        <source>Use this language, such as en.</source>
        <translation>Verwendet diese Sprache, etwa de.</translation>
    </message>
    <message>
        <source>Keep the games and settings in this folder.</source>
        <translation>Legt Partien und Optionen in diesem Ordner ab.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Zeigt diese Hilfe.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Zeigt die Version.</translation>
    </message>
    <message>
        <source>Only one file can be opened at a time.</source>
        <translation>Es lässt sich nur eine Datei auf einmal öffnen.</translation>
    </message>
    <message>
        <source>There is no page named “%1”.</source>
        <translation>Es gibt keine Seite namens „%1“.</translation>
    </message>
    <message>
        <source>The job has no depth. Add a line such as “z3w”, or the option -z or -Z.</source>
        <translation>Der Auftrag hat keine Tiefe. Ergänze eine Zeile wie „z3w“ oder die Option -z oder -Z.</translation>
    </message>
    <message>
        <source>Print this help.</source>
        <translation>Gibt diese Hilfe aus.</translation>
    </message>
    <message>
        <source>Print the version.</source>
        <translation>Gibt die Version aus.</translation>
    </message>
    <message>
        <source>Jobs in CHEST’s language, or FENs. “-” is standard input.</source>
        <translation>Aufträge in der Sprache von CHEST oder FENs. „-“ ist die Standardeingabe.</translation>
    </message>
    <message>
        <source>Read and write EPD. Inverts -r.</source>
        <translation>Liest und schreibt EPD. Kehrt -r um.</translation>
    </message>
    <message>
        <source>Only check the boards.</source>
        <translation>Prüft nur die Bretter.</translation>
    </message>
    <message>
        <source>Print one more move of the solution tree.</source>
        <translation>Gibt einen Zug mehr vom Lösungsbaum aus.</translation>
    </message>
    <message>
        <source>Print the whole solution tree.</source>
        <translation>Gibt den ganzen Lösungsbaum aus.</translation>
    </message>
    <message>
        <source>Leave out the refutation table.</source>
        <translation>Lässt die Tabelle der Widerlegungen weg.</translation>
    </message>
    <message>
        <source>Shorten the tree, with =*= for all moves and -*- for any other.</source>
        <translation>Kürzt den Baum, mit =*= für alle Züge und -*- für jeden anderen.</translation>
    </message>
    <message>
        <source>Hide duals one more move back from the end.</source>
        <translation>Verbirgt Duale einen Zug weiter vom Ende her.</translation>
    </message>
    <message>
        <source>Hide all duals but other keys.</source>
        <translation>Verbirgt alle Duale außer weiteren Schlüsselzügen.</translation>
    </message>
    <message>
        <source>Do the job after each legal move.</source>
        <translation>Führt den Auftrag nach jedem erlaubten Zug aus.</translation>
    </message>
    <message>
        <source>Print one line of JSON for each job.</source>
        <translation>Gibt für jeden Auftrag eine Zeile JSON aus.</translation>
    </message>
    <message>
        <source>The table’s limit in MB. 0 is no table, and -1 is 512.</source>
        <translation>Die Höchstgröße der Tabelle in MB. 0 heißt keine Tabelle, -1 heißt 512.</translation>
    </message>
    <message>
        <source>Use this depth for every job.</source>
        <translation>Verwendet diese Tiefe für jeden Auftrag.</translation>
    </message>
    <message>
        <source>Use this depth where a job has none.</source>
        <translation>Verwendet diese Tiefe, wo ein Auftrag keine hat.</translation>
    </message>
    <message>
        <source>The default is all cores.</source>
        <translation>Ohne Angabe alle Kerne.</translation>
    </message>
    <message>
        <source>Stop each job after this many seconds.</source>
        <translation>Bricht jeden Auftrag nach so vielen Sekunden ab.</translation>
    </message>
    <message>
        <source>Proves chess problems: mates, selfmates and helpmates, and their stalemates.</source>
        <translation>Beweist Schachprobleme: Matt, Selbstmatt und Hilfsmatt sowie die Pattformen dazu.</translation>
    </message>
    <message>
        <source>It must be a number.</source>
        <translation>Es muss eine Zahl sein.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Depth %1, move %2 of %3, %4 s</source>
        <translation>Tiefe %1, Zug %2 von %3, %4 s</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Zeig es mir</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>The import was stopped.</source>
        <translation>Der Import wurde abgebrochen.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) came in from “%1”.</source>
        <translation>
            <numerusform>%n Partie ist aus „%1“ dazugekommen.</numerusform>
            <numerusform>%n Partien sind aus „%1“ dazugekommen.</numerusform>
        </translation>
    </message>
    <message>
        <source>No new game came in from “%1”.</source>
        <translation>Aus „%1“ ist keine neue Partie dazugekommen.</translation>
    </message>
    <message numerus="yes">
        <source>The library already had %n game(s).</source>
        <translation>
            <numerusform>%n Partie war schon in der Sammlung.</numerusform>
            <numerusform>%n Partien waren schon in der Sammlung.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) could not be read.</source>
        <translation>
            <numerusform>%n Partie konnte nicht gelesen werden.</numerusform>
            <numerusform>%n Partien konnten nicht gelesen werden.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message numerus="yes">
        <source>“classmate-cli replay” lists the other %n fault(s).</source>
        <translation>
            <numerusform>„classmate-cli replay“ nennt %n weiteren Fehler.</numerusform>
            <numerusform>„classmate-cli replay“ nennt %n weitere Fehler.</numerusform>
        </translation>
    </message>
    <message>
        <source>That could not be done: %1</source>
        <translation>Das hat nicht geklappt: %1</translation>
    </message>
    <message>
        <source>White allowed checkmate</source>
        <translation>Weiß hat ein Matt zugelassen</translation>
    </message>
    <message>
        <source>Black allowed checkmate</source>
        <translation>Schwarz hat ein Matt zugelassen</translation>
    </message>
    <message>
        <source>White could lose material</source>
        <translation>Weiß könnte Material verlieren</translation>
    </message>
    <message>
        <source>Black could lose material</source>
        <translation>Schwarz könnte Material verlieren</translation>
    </message>
    <message>
        <source>White allowed a draw</source>
        <translation>Weiß hat ein Remis zugelassen</translation>
    </message>
    <message>
        <source>Black allowed a draw</source>
        <translation>Schwarz hat ein Remis zugelassen</translation>
    </message>
    <message>
        <source>White missed checkmate</source>
        <translation>Weiß hat ein Matt übersehen</translation>
    </message>
    <message>
        <source>Black missed checkmate</source>
        <translation>Schwarz hat ein Matt übersehen</translation>
    </message>
    <message>
        <source>White could have won more</source>
        <translation>Weiß hätte mehr gewinnen können</translation>
    </message>
    <message>
        <source>Black could have won more</source>
        <translation>Schwarz hätte mehr gewinnen können</translation>
    </message>
    <message>
        <source>White had a stronger move</source>
        <translation>Weiß hatte einen stärkeren Zug</translation>
    </message>
    <message>
        <source>Black had a stronger move</source>
        <translation>Schwarz hatte einen stärkeren Zug</translation>
    </message>
    <message>
        <source>A good move</source>
        <translation>Ein guter Zug</translation>
    </message>
    <message>
        <source>It changes little</source>
        <translation>Das ändert wenig</translation>
    </message>
    <message>
        <source>The best move</source>
        <translation>Der beste Zug</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <extracomment>%1 is a move, such as &quot;5. Nxf7&quot;, and %2 is a heading about it.</extracomment>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>There is a stronger move</source>
        <translation>Es gibt einen stärkeren Zug</translation>
    </message>
    <message>
        <source>That lets a checkmate slip</source>
        <translation>So verpasst du ein Matt</translation>
    </message>
    <message>
        <source>There is more to win</source>
        <translation>Hier ist mehr zu holen</translation>
    </message>
    <message>
        <source>Black would answer like this:</source>
        <translation>Schwarz würde so antworten:</translation>
    </message>
    <message>
        <source>White would answer like this:</source>
        <translation>Weiß würde so antworten:</translation>
    </message>
    <message>
        <source>No big mistakes by White</source>
        <translation>Keine großen Fehler von Weiß</translation>
    </message>
    <message>
        <source>No big mistakes by Black</source>
        <translation>Keine großen Fehler von Schwarz</translation>
    </message>
    <message>
        <source>Step through the game to hear about each move.</source>
        <translation>Geh die Partie Zug für Zug durch, dann erfährst du zu jedem etwas.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Neuer Versuch</translation>
    </message>
    <message>
        <source>Review Black</source>
        <translation>Schwarz auswerten</translation>
    </message>
    <message>
        <source>Review White</source>
        <translation>Weiß auswerten</translation>
    </message>
    <message>
        <source>White to move</source>
        <translation>Weiß am Zug</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>Schwarz am Zug</translation>
    </message>
    <message>
        <source>Move a piece to see what the coach thinks, or play on from here against the computer.</source>
        <translation>Zieh eine Figur und sieh, was der Trainer dazu meint. Oder spiele von hier aus gegen den Computer weiter.</translation>
    </message>
    <message>
        <source>The start of the game</source>
        <translation>Der Anfang der Partie</translation>
    </message>
    <message>
        <source>Step through it with the buttons under the board, or the arrow keys. Move a piece to try another line.</source>
        <translation>Geh sie mit den Knöpfen unter dem Brett oder den Pfeiltasten durch. Zieh eine Figur, um etwas anderes auszuprobieren.</translation>
    </message>
    <message>
        <source>It is about as good as the coach’s own choice, %1.</source>
        <translation>Der Zug ist etwa so gut wie %1, die Wahl des Trainers.</translation>
    </message>
    <message>
        <source>Next moment</source>
        <translation>Nächster Moment</translation>
    </message>
    <message>
        <source>Back to the summary</source>
        <translation>Zur Übersicht</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Lösung zeigen</translation>
    </message>
    <message>
        <source>That is the move from the game.</source>
        <translation>Das ist der Zug aus der Partie.</translation>
    </message>
    <message>
        <source>Find a better move for White</source>
        <translation>Finde einen besseren Zug für Weiß</translation>
    </message>
    <message>
        <source>Find a better move for Black</source>
        <translation>Finde einen besseren Zug für Schwarz</translation>
    </message>
    <message>
        <source>The coach is looking at your move…</source>
        <translation>Der Trainer sieht sich deinen Zug an…</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Zurück zur Partie</translation>
    </message>
    <message>
        <source>This is now a copy</source>
        <translation>Das ist jetzt eine Kopie</translation>
    </message>
    <message>
        <source>The game that you opened stays as it is. Your changes go into this copy, which the list of games has under “Copies”.</source>
        <translation>Die Partie, die du geöffnet hast, bleibt, wie sie ist. Deine Änderungen kommen in diese Kopie. Du findest sie in der Partienliste unter „Kopien“.</translation>
    </message>
    <message>
        <source>This is where the game began.</source>
        <translation>Hier hat die Partie begonnen.</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Let the computer play on</source>
        <translation>Computer weiterspielen lassen</translation>
    </message>
    <message>
        <source>This move was taken back</source>
        <translation>Dieser Zug wurde zurückgenommen</translation>
    </message>
    <message>
        <source>You are looking at an earlier position</source>
        <translation>Du siehst eine frühere Stellung</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Ab hier spielen</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Auswerten</translation>
    </message>
    <message>
        <source>The computer begins</source>
        <translation>Der Computer beginnt</translation>
    </message>
    <message>
        <source>You play White</source>
        <translation>Du spielst Weiß</translation>
    </message>
    <message>
        <source>You play Black</source>
        <translation>Du spielst Schwarz</translation>
    </message>
    <message>
        <source>White begins</source>
        <translation>Weiß beginnt</translation>
    </message>
    <message>
        <source>Black begins</source>
        <translation>Schwarz beginnt</translation>
    </message>
    <message>
        <source>Click a piece, then the square where it should go. You can also drag it, or type a move such as e4.</source>
        <translation>Klicke auf eine Figur und dann auf ihr Zielfeld. Du kannst sie auch mit der Maus ziehen oder einen Zug wie e4 eintippen.</translation>
    </message>
    <message>
        <source>Moving from %1 to %2 brings the same position back a third time, so you may claim a draw with that move.</source>
        <translation>Mit dem Zug von %1 nach %2 entsteht dieselbe Stellung zum dritten Mal. Darum darfst du mit diesem Zug Remis verlangen.</translation>
    </message>
    <message>
        <source>Moving from %1 to %2 completes 50 moves each with no capture and no pawn move, so you may claim a draw with that move.</source>
        <translation>Mit dem Zug von %1 nach %2 haben beide Seiten 50 Züge ohne Schlagen und ohne Bauernzug gemacht. Darum darfst du mit diesem Zug Remis verlangen.</translation>
    </message>
    <message>
        <source>Claim the draw</source>
        <translation>Remis verlangen</translation>
    </message>
    <message>
        <source>It is the computer’s turn</source>
        <translation>Der Computer ist dran</translation>
    </message>
    <message>
        <source>The computer plays both sides in this game.</source>
        <translation>In dieser Partie spielt der Computer beide Seiten.</translation>
    </message>
    <message>
        <source>You can move again as soon as it has moved.</source>
        <translation>Sobald er gezogen hat, bist du wieder dran.</translation>
    </message>
    <message>
        <source>Give up this game?</source>
        <translation>Diese Partie aufgeben?</translation>
    </message>
    <message>
        <source>If White resigns, the game ends now and Black wins.</source>
        <translation>Wenn Weiß aufgibt, ist die Partie sofort zu Ende und Schwarz gewinnt.</translation>
    </message>
    <message>
        <source>If Black resigns, the game ends now and White wins.</source>
        <translation>Wenn Schwarz aufgibt, ist die Partie sofort zu Ende und Weiß gewinnt.</translation>
    </message>
    <message>
        <source>Yes, resign</source>
        <translation>Ja, aufgeben</translation>
    </message>
    <message>
        <source>White offers a draw</source>
        <translation>Weiß bietet Remis an</translation>
    </message>
    <message>
        <source>Black offers a draw</source>
        <translation>Schwarz bietet Remis an</translation>
    </message>
    <message>
        <source>If Black agrees, the game ends now with no winner.</source>
        <translation>Wenn Schwarz annimmt, endet die Partie sofort unentschieden.</translation>
    </message>
    <message>
        <source>If White agrees, the game ends now with no winner.</source>
        <translation>Wenn Weiß annimmt, endet die Partie sofort unentschieden.</translation>
    </message>
    <message>
        <source>Agree to the draw</source>
        <translation>Remis annehmen</translation>
    </message>
    <message>
        <source>No draw yet</source>
        <translation>Noch kein Remis</translation>
    </message>
    <message>
        <source>The computer would like to play on. It is still your move.</source>
        <translation>Der Computer möchte weiterspielen. Du bist immer noch am Zug.</translation>
    </message>
    <message>
        <source>%1 cannot move</source>
        <translation>%1 kann nicht ziehen</translation>
    </message>
    <message>
        <source>Settings has no engine with that name.</source>
        <translation>In den Optionen gibt es keine Engine mit diesem Namen.</translation>
    </message>
    <message>
        <source>The game is kept as it is.</source>
        <translation>Die Partie bleibt erhalten, wie sie ist.</translation>
    </message>
    <message>
        <source>Your last game cannot be read</source>
        <translation>Deine letzte Partie lässt sich nicht lesen</translation>
    </message>
    <message>
        <source>Its file has been left as it is, and this is a new game.</source>
        <translation>Ihre Datei bleibt, wie sie ist. Dies ist eine neue Partie.</translation>
    </message>
    <message>
        <source>Taken back.</source>
        <translation>Zurückgenommen.</translation>
    </message>
    <message>
        <source>Taken back, and played again.</source>
        <translation>Zurückgenommen und noch einmal gespielt.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>That lets the king off</source>
        <translation>So kommt der König davon</translation>
    </message>
    <message>
        <source>That is check, but not checkmate</source>
        <translation>Das ist Schach, aber kein Matt</translation>
    </message>
    <message>
        <source>That is not check</source>
        <translation>Das ist kein Schach</translation>
    </message>
    <message>
        <source>d MMMM</source>
        <extracomment>The format of the date in &quot;In your game on %1&quot;.</extracomment>
        <translation>d. MMMM</translation>
    </message>
    <message>
        <source>In your game on %1 you moved from %2 to %3 here. Find a better move.</source>
        <translation>In deiner Partie vom %1 hast du hier von %2 nach %3 gezogen. Finde einen besseren Zug.</translation>
    </message>
    <message>
        <source>Find checkmate in one move.</source>
        <translation>Finde das Matt in einem Zug.</translation>
    </message>
    <message>
        <source>One move is much better than all the others. Can you find it?</source>
        <translation>Ein Zug ist viel besser als alle anderen. Findest du ihn?</translation>
    </message>
    <message>
        <source>Right so far</source>
        <extracomment>%1 is a whole sentence about the opponent&apos;s move.</extracomment>
        <translation>Bis hierher richtig</translation>
    </message>
    <message>
        <source>%1 What comes next?</source>
        <translation>%1 Wie geht es weiter?</translation>
    </message>
    <message>
        <source>That is stalemate</source>
        <translation>Das ist Patt</translation>
    </message>
    <message>
        <source>The king is not in check, and its side has no legal move. So the game is a draw.</source>
        <translation>Der König steht nicht im Schach, und seine Seite hat keinen erlaubten Zug. Darum endet die Partie remis.</translation>
    </message>
    <message>
        <source>That is a strong move too</source>
        <translation>Auch das ist ein starker Zug</translation>
    </message>
    <message>
        <source>But there is a quicker checkmate. This try does not count against you.</source>
        <translation>Aber es gibt ein schnelleres Matt. Dieser Versuch zählt nicht als Fehler.</translation>
    </message>
    <message>
        <source>But this puzzle has another in mind. This try does not count against you.</source>
        <translation>Aber in dieser Aufgabe ist ein anderer gesucht. Dieser Versuch zählt nicht als Fehler.</translation>
    </message>
    <message>
        <source>After this one, the game is a draw.</source>
        <translation>Nach diesem Zug ist die Partie remis.</translation>
    </message>
    <message>
        <source>White has this answer: %1</source>
        <translation>Weiß hat diese Antwort: %1</translation>
    </message>
    <message>
        <source>Black has this answer: %1</source>
        <translation>Schwarz hat diese Antwort: %1</translation>
    </message>
    <message>
        <source>In the game you played %1.</source>
        <translation>In der Partie hast du %1 gespielt.</translation>
    </message>
    <message>
        <source>In the game you played %1. %2.</source>
        <extracomment>%2 is a heading with no full stop, such as &quot;You missed a fork&quot;.</extracomment>
        <translation>In der Partie hast du %1 gespielt. %2.</translation>
    </message>
    <message>
        <source>No mistakes to practise yet</source>
        <translation>Noch keine Fehler zum Üben</translation>
    </message>
    <message>
        <source>Play a game, and then review it. Its key moments will come back here as puzzles.</source>
        <translation>Spiele eine Partie und werte sie dann aus. Ihre wichtigen Momente kommen hier als Aufgaben wieder.</translation>
    </message>
    <message>
        <source>That is all for today</source>
        <translation>Das war alles für heute</translation>
    </message>
    <message>
        <source>Each comes back later and later as you solve it. The next one comes tomorrow.</source>
        <translation>Je öfter du eine Aufgabe löst, desto später kommt sie wieder. Die nächste kommt morgen.</translation>
    </message>
    <message numerus="yes">
        <source>Each comes back later and later as you solve it. The next one comes in %n day(s).</source>
        <translation>
            <numerusform>Je öfter du eine Aufgabe löst, desto später kommt sie wieder. Die nächste kommt in %n Tag.</numerusform>
            <numerusform>Je öfter du eine Aufgabe löst, desto später kommt sie wieder. Die nächste kommt in %n Tagen.</numerusform>
        </translation>
    </message>
    <message>
        <source>unknown piece: “%1” should look like Kg1, or like e4 for a pawn</source>
        <translation>unbekannte Figur: „%1“ sollte aussehen wie Kg1, bei einem Bauern wie e4</translation>
    </message>
    <message>
        <source>invalid position: two pieces stand on %1</source>
        <translation>ungültige Stellung: Auf %1 stehen zwei Figuren</translation>
    </message>
    <message>
        <source>two boards: “fen” cannot go with “white”, “black” or “turn”</source>
        <translation>zwei Bretter: „fen“ geht nicht zusammen mit „white“, „black“ oder „turn“</translation>
    </message>
    <message>
        <source>invalid position: %1</source>
        <translation>ungültige Stellung: %1</translation>
    </message>
    <message>
        <source>unknown side: “%1” is neither white nor black</source>
        <translation>unbekannte Seite: „%1“ ist weder white noch black</translation>
    </message>
    <message>
        <source>illegal move: %1: %2</source>
        <extracomment>%1 is a move, and %2 is whole sentences on what is wrong with it.
----------
%1 is a move with its number, and %2 is a sentence.</extracomment>
        <translation>unerlaubter Zug: %1: %2</translation>
    </message>
    <message>
        <source>missing value: “%1” holds no move</source>
        <translation>fehlender Wert: „%1“ enthält keinen Zug</translation>
    </message>
    <message>
        <source>That one stays where it is</source>
        <translation>Diese Figur bleibt stehen</translation>
    </message>
    <message>
        <source>This time, move only the ringed piece.</source>
        <translation>Zieh diesmal nur die eingekreiste Figur.</translation>
    </message>
    <message>
        <source>Now you cannot finish</source>
        <translation>So kommst du nicht mehr ans Ziel</translation>
    </message>
    <message>
        <source>That is a long way round</source>
        <translation>Das ist ein großer Umweg</translation>
    </message>
    <message numerus="yes">
        <source>From here it takes %n more move(s). You can go on, or start over.</source>
        <translation>
            <numerusform>Von hier aus brauchst du noch %n Zug. Du kannst weitermachen oder von vorn anfangen.</numerusform>
            <numerusform>Von hier aus brauchst du noch %n Züge. Du kannst weitermachen oder von vorn anfangen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Can you do it in %n move(s)?</source>
        <translation>
            <numerusform>Schaffst du es in %n Zug?</numerusform>
            <numerusform>Schaffst du es in %n Zügen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Your moves: %1. The fewest possible: %2.</source>
        <translation>Deine Züge: %1. Kürzester Weg: %2.</translation>
    </message>
    <message>
        <source>Your pawn is captured</source>
        <translation>Dein Bauer wird geschlagen</translation>
    </message>
    <message>
        <source>Your knight is captured</source>
        <translation>Dein Springer wird geschlagen</translation>
    </message>
    <message>
        <source>Your bishop is captured</source>
        <translation>Dein Läufer wird geschlagen</translation>
    </message>
    <message>
        <source>Your rook is captured</source>
        <translation>Dein Turm wird geschlagen</translation>
    </message>
    <message>
        <source>Your queen is captured</source>
        <translation>Deine Dame wird geschlagen</translation>
    </message>
    <message>
        <source>Your king is not safe there</source>
        <translation>Dort ist dein König nicht sicher</translation>
    </message>
    <message>
        <source>The pawn on %1 attacks %2. Stop only where nothing attacks you.</source>
        <translation>Der Bauer auf %1 greift %2 an. Bleib nur dort stehen, wo dich nichts angreift.</translation>
    </message>
    <message>
        <source>The knight on %1 attacks %2. Stop only where nothing attacks you.</source>
        <translation>Der Springer auf %1 greift %2 an. Bleib nur dort stehen, wo dich nichts angreift.</translation>
    </message>
    <message>
        <source>The bishop on %1 attacks %2. Stop only where nothing attacks you.</source>
        <translation>Der Läufer auf %1 greift %2 an. Bleib nur dort stehen, wo dich nichts angreift.</translation>
    </message>
    <message>
        <source>The rook on %1 attacks %2. Stop only where nothing attacks you.</source>
        <translation>Der Turm auf %1 greift %2 an. Bleib nur dort stehen, wo dich nichts angreift.</translation>
    </message>
    <message>
        <source>The queen on %1 attacks %2. Stop only where nothing attacks you.</source>
        <translation>Die Dame auf %1 greift %2 an. Bleib nur dort stehen, wo dich nichts angreift.</translation>
    </message>
    <message>
        <source>The king on %1 attacks %2. Stop only where nothing attacks you.</source>
        <translation>Der König auf %1 greift %2 an. Bleib nur dort stehen, wo dich nichts angreift.</translation>
    </message>
    <message>
        <source>There is no quicker way.</source>
        <translation>Schneller geht es nicht.</translation>
    </message>
    <message numerus="yes">
        <source>It can also be done in %n move(s).</source>
        <translation>
            <numerusform>Es geht auch in %n Zug.</numerusform>
            <numerusform>Es geht auch in %n Zügen.</numerusform>
        </translation>
    </message>
    <message>
        <source>You collected every star</source>
        <translation>Du hast alle Sterne gesammelt</translation>
    </message>
    <message>
        <source>You reached the star</source>
        <translation>Du hast den Stern erreicht</translation>
    </message>
    <message>
        <source>You captured them all</source>
        <translation>Du hast alle geschlagen</translation>
    </message>
    <message>
        <source>You captured it</source>
        <translation>Du hast die Figur geschlagen</translation>
    </message>
    <message>
        <source>Your king is out of check</source>
        <translation>Dein König steht nicht mehr im Schach</translation>
    </message>
    <message numerus="yes">
        <source>You gained %n point(s)</source>
        <translation>
            <numerusform>Du hast %n Punkt gewonnen</numerusform>
            <numerusform>Du hast %n Punkte gewonnen</numerusform>
        </translation>
    </message>
    <message>
        <source>Now %1 is protected</source>
        <translation>Jetzt ist %1 gedeckt</translation>
    </message>
    <message>
        <source>Now %1 is attacked</source>
        <translation>Jetzt ist %1 angegriffen</translation>
    </message>
    <message>
        <source>Another piece is in play</source>
        <translation>Eine weitere Figur ist im Spiel</translation>
    </message>
    <message>
        <source>Your pawn is in the centre</source>
        <translation>Dein Bauer steht im Zentrum</translation>
    </message>
    <message>
        <source>That is a safe move</source>
        <translation>Das ist ein sicherer Zug</translation>
    </message>
    <message>
        <source>That does it</source>
        <translation>So geht es</translation>
    </message>
    <message>
        <source>This time, move a pawn.</source>
        <translation>Zieh diesmal einen Bauern.</translation>
    </message>
    <message>
        <source>This time, move a knight.</source>
        <translation>Zieh diesmal einen Springer.</translation>
    </message>
    <message>
        <source>This time, move a bishop.</source>
        <translation>Zieh diesmal einen Läufer.</translation>
    </message>
    <message>
        <source>This time, move a rook.</source>
        <translation>Zieh diesmal einen Turm.</translation>
    </message>
    <message>
        <source>This time, move your queen.</source>
        <translation>Zieh diesmal deine Dame.</translation>
    </message>
    <message>
        <source>This time, move your king.</source>
        <translation>Zieh diesmal deinen König.</translation>
    </message>
    <message>
        <source>That was another piece</source>
        <translation>Das war eine andere Figur</translation>
    </message>
    <message>
        <source>That captures nothing</source>
        <translation>Das schlägt nichts</translation>
    </message>
    <message>
        <source>That is another capture</source>
        <translation>Das schlägt eine andere Figur</translation>
    </message>
    <message>
        <source>This time, capture the ringed piece.</source>
        <translation>Schlage diesmal die eingekreiste Figur.</translation>
    </message>
    <message>
        <source>That is not a block</source>
        <translation>Das ist kein Dazwischenziehen</translation>
    </message>
    <message>
        <source>This time, put a piece between the attacker and your king.</source>
        <translation>Stell diesmal eine Figur zwischen den Angreifer und deinen König.</translation>
    </message>
    <message>
        <source>That is not castling</source>
        <translation>Das ist keine Rochade</translation>
    </message>
    <message>
        <source>To castle, move your king two squares towards a rook. The rook follows by itself.</source>
        <translation>Für die Rochade ziehst du deinen König zwei Felder auf einen Turm zu. Der Turm folgt von selbst.</translation>
    </message>
    <message>
        <source>That is the other side</source>
        <translation>Das ist die andere Seite</translation>
    </message>
    <message>
        <source>This time, castle with your other rook.</source>
        <translation>Rochiere diesmal mit deinem anderen Turm.</translation>
    </message>
    <message>
        <source>That is no promotion</source>
        <translation>Das ist keine Umwandlung</translation>
    </message>
    <message>
        <source>A pawn must reach the far side of the board.</source>
        <translation>Ein Bauer muss die letzte Reihe erreichen.</translation>
    </message>
    <message>
        <source>This time, choose a knight.</source>
        <translation>Wähle diesmal einen Springer.</translation>
    </message>
    <message>
        <source>This time, choose a bishop.</source>
        <translation>Wähle diesmal einen Läufer.</translation>
    </message>
    <message>
        <source>This time, choose a rook.</source>
        <translation>Wähle diesmal einen Turm.</translation>
    </message>
    <message>
        <source>This time, choose a queen.</source>
        <translation>Wähle diesmal eine Dame.</translation>
    </message>
    <message>
        <source>That is another piece</source>
        <translation>Das ist eine andere Figur</translation>
    </message>
    <message>
        <source>That brings no new knight or bishop out</source>
        <translation>Das bringt keinen neuen Springer oder Läufer ins Spiel</translation>
    </message>
    <message>
        <source>Move one that is still on its starting square.</source>
        <translation>Zieh einen, der noch auf seinem Startfeld steht.</translation>
    </message>
    <message>
        <source>That puts no new pawn in the centre</source>
        <translation>Das bringt keinen neuen Bauern ins Zentrum</translation>
    </message>
    <message>
        <source>The centre is the four ringed squares.</source>
        <translation>Das Zentrum sind die vier eingekreisten Felder.</translation>
    </message>
    <message>
        <source>That runs away</source>
        <translation>Das ist Weglaufen</translation>
    </message>
    <message>
        <source>This time, leave it where it is and bring a helper.</source>
        <translation>Lass die Figur diesmal stehen und hol einen Helfer.</translation>
    </message>
    <message>
        <source>Nothing protects %1</source>
        <translation>%1 ist nicht gedeckt</translation>
    </message>
    <message>
        <source>After a capture there, you could not capture back.</source>
        <translation>Wird dort geschlagen, kannst du nicht zurückschlagen.</translation>
    </message>
    <message>
        <source>That is checkmate</source>
        <translation>Das ist Schachmatt</translation>
    </message>
    <message>
        <source>It wins, but in a stalemate the king is not in check.</source>
        <translation>Das gewinnt, aber beim Patt steht der König nicht im Schach.</translation>
    </message>
    <message>
        <source>That is not stalemate</source>
        <translation>Das ist kein Patt</translation>
    </message>
    <message>
        <source>There is still a legal move.</source>
        <translation>Es gibt noch einen erlaubten Zug.</translation>
    </message>
    <message numerus="yes">
        <source>That move gains %n point(s).</source>
        <translation>
            <numerusform>Dieser Zug gewinnt %n Punkt.</numerusform>
            <numerusform>Dieser Zug gewinnt %n Punkte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Look for one that gains at least %n point(s).</source>
        <translation>
            <numerusform>Suche einen Zug, der mindestens %n Punkt gewinnt.</numerusform>
            <numerusform>Suche einen Zug, der mindestens %n Punkte gewinnt.</numerusform>
        </translation>
    </message>
    <message>
        <source>This one gives the other side a good answer.</source>
        <translation>Auf diesen Zug hat der Gegner eine gute Antwort.</translation>
    </message>
    <message>
        <source>This time, move the ringed piece.</source>
        <translation>Zieh diesmal die eingekreiste Figur.</translation>
    </message>
    <message>
        <source>None of your pieces attacks the ringed king.</source>
        <translation>Keine deiner Figuren greift den eingekreisten König an.</translation>
    </message>
    <message>
        <source>That is not en passant</source>
        <translation>Das ist nicht en passant</translation>
    </message>
    <message>
        <source>Move your pawn at a slant, onto the square that the enemy pawn skipped.</source>
        <translation>Zieh deinen Bauern schräg auf das Feld, das der gegnerische Bauer übersprungen hat.</translation>
    </message>
    <message>
        <source>Nothing attacks %1</source>
        <translation>%1 ist nicht angegriffen</translation>
    </message>
    <message>
        <source>Move to where you could capture the ringed piece next time.</source>
        <translation>Zieh so, dass du die eingekreiste Figur im nächsten Zug schlagen könntest.</translation>
    </message>
    <message>
        <source>no lessons: the file is empty</source>
        <translation>keine Lektionen: Die Datei ist leer</translation>
    </message>
    <message>
        <source>nothing in it: “%1:” must follow</source>
        <translation>kein Inhalt: Es muss „%1:“ folgen</translation>
    </message>
    <message>
        <source>out of place: a lesson file starts with “unit:”</source>
        <translation>falsche Stelle: Eine Lektionsdatei beginnt mit „unit:“</translation>
    </message>
    <message>
        <source>out of place: an exercise belongs under a “lesson:”</source>
        <translation>falsche Stelle: Eine Übung gehört unter eine Zeile „lesson:“</translation>
    </message>
    <message>
        <source>too long: a lesson may have %1 exercises</source>
        <translation>zu lang: Eine Lektion darf höchstens %1 Übungen haben</translation>
    </message>
    <message>
        <source>unusable name: “%1” should be up to 40 letters, digits and hyphens</source>
        <translation>unbrauchbarer Name: „%1“ sollte aus höchstens 40 Buchstaben, Ziffern und Bindestrichen bestehen</translation>
    </message>
    <message>
        <source>repeated name: “%1” is taken</source>
        <translation>doppelter Name: „%1“ ist schon vergeben</translation>
    </message>
    <message>
        <source>The pawn is through</source>
        <translation>Der Bauer ist durch</translation>
    </message>
    <message>
        <source>With the new piece, you are winning.</source>
        <translation>Mit der neuen Figur stehst du auf Gewinn.</translation>
    </message>
    <message>
        <source>You can force a win</source>
        <translation>Du kannst den Sieg erzwingen</translation>
    </message>
    <message>
        <source>Mate in %1</source>
        <translation>Matt in %1</translation>
    </message>
    <message>
        <source>Your king is too far away to protect its helper.</source>
        <translation>Dein König ist zu weit weg, um seinen Helfer zu decken.</translation>
    </message>
    <message>
        <source>Now the other side can hold a draw, however you play.</source>
        <translation>Jetzt kann der Gegner remis halten, egal wie du spielst.</translation>
    </message>
    <message>
        <source>%1 let the win go</source>
        <translation>%1 hat den Sieg verschenkt</translation>
    </message>
    <message>
        <source>No move was quicker</source>
        <translation>Kein Zug war schneller</translation>
    </message>
    <message numerus="yes">
        <source>Now it is mate in %n move(s), against the best defence.</source>
        <translation>
            <numerusform>Jetzt ist es bei bester Verteidigung Matt in %n Zug.</numerusform>
            <numerusform>Jetzt ist es bei bester Verteidigung Matt in %n Zügen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Still winning, but slower</source>
        <translation>Gewinnt noch, aber langsamer</translation>
    </message>
    <message>
        <source>Now it is mate in %1. After %2 it would have been mate in %3.</source>
        <translation>Jetzt ist es Matt in %1. Nach %2 wäre es Matt in %3 gewesen.</translation>
    </message>
    <message>
        <source>The other side has a defence.</source>
        <translation>Der Gegner kann sich verteidigen.</translation>
    </message>
    <message>
        <source>%1 let the draw go</source>
        <translation>%1 hat das Remis verschenkt</translation>
    </message>
    <message numerus="yes">
        <source>Now the other side can force checkmate in %n move(s).</source>
        <translation>
            <numerusform>Jetzt kann der Gegner ein Matt in %n Zug erzwingen.</numerusform>
            <numerusform>Jetzt kann der Gegner ein Matt in %n Zügen erzwingen.</numerusform>
        </translation>
    </message>
    <message>
        <source>invalid position: a pawn stands on the first or last rank</source>
        <translation>ungültige Stellung: Ein Bauer steht auf der ersten oder letzten Reihe</translation>
    </message>
    <message>
        <source>missing reason: “%1:” needs what is wrong, then “|”, then why</source>
        <translation>fehlender Grund: „%1:“ braucht das Falsche, dann „|“, dann den Grund</translation>
    </message>
    <message>
        <source>missing key: a line “%1:” is needed here</source>
        <translation>fehlender Schlüssel: Hier ist eine Zeile „%1:“ nötig</translation>
    </message>
    <message>
        <source>too many choices: a question may have %1</source>
        <translation>zu viele Antworten: Eine Frage darf höchstens %1 haben</translation>
    </message>
    <message>
        <source>unreadable line: “%1” should look like “key: value”, or be indented to go on with the line above</source>
        <translation>unlesbare Zeile: „%1“ sollte aussehen wie „Schlüssel: Wert“ oder eingerückt sein, um die Zeile darüber fortzusetzen</translation>
    </message>
    <message>
        <source>out of place: a translation goes right under the text that it translates</source>
        <translation>falsche Stelle: Eine Übersetzung steht direkt unter dem Text, den sie übersetzt</translation>
    </message>
    <message>
        <source>too long: a lesson file may have %L1 lines</source>
        <translation>zu lang: Eine Lektionsdatei darf höchstens %L1 Zeilen haben</translation>
    </message>
    <message>
        <source>too long: a value may have %L1 characters</source>
        <translation>zu lang: Ein Wert darf höchstens %L1 Zeichen haben</translation>
    </message>
    <message>
        <source>unknown key: “%1” is none of %2</source>
        <translation>unbekannter Schlüssel: „%1“ ist keiner von diesen: %2</translation>
    </message>
    <message>
        <source>missing value: nothing follows “%1:”</source>
        <translation>fehlender Wert: Nach „%1:“ steht nichts</translation>
    </message>
    <message>
        <source>repeated key: “%1” is given twice</source>
        <translation>doppelter Schlüssel: „%1“ kommt zweimal vor</translation>
    </message>
    <message>
        <source>unreadable goal: “%1” takes one number from 1 to %2</source>
        <translation>unlesbares Ziel: „%1“ braucht genau eine Zahl von 1 bis %2</translation>
    </message>
    <message>
        <source>unreadable goal: “%1” needs at least one square</source>
        <translation>unlesbares Ziel: „%1“ braucht mindestens ein Feld</translation>
    </message>
    <message>
        <source>unknown goal: “%1”</source>
        <translation>unbekanntes Ziel: „%1“</translation>
    </message>
    <message>
        <source>unreadable goal: a comma is missing after “%1”</source>
        <translation>unlesbares Ziel: Nach „%1“ fehlt ein Komma</translation>
    </message>
    <message>
        <source>unreadable goal: nothing may follow “%1”</source>
        <translation>unlesbares Ziel: Nach „%1“ darf nichts folgen</translation>
    </message>
    <message>
        <source>unknown piece: “%1” is none of %2</source>
        <translation>unbekannte Figur: „%1“ ist keine von diesen: %2</translation>
    </message>
    <message>
        <source>unknown square: “%1” is not between a1 and h8</source>
        <translation>unbekanntes Feld: „%1“ liegt nicht zwischen a1 und h8</translation>
    </message>
    <message>
        <source>Look in line with the letter %1</source>
        <translation>Suche auf der Linie mit dem Buchstaben %1</translation>
    </message>
    <message>
        <source>One of the shaded squares is right.</source>
        <translation>Eines der gefärbten Felder ist richtig.</translation>
    </message>
    <message>
        <source>Here it is</source>
        <translation>Hier ist es</translation>
    </message>
    <message>
        <source>Click the ringed square, %1.</source>
        <translation>Klicke auf das eingekreiste Feld %1.</translation>
    </message>
    <message>
        <source>Move your pawn on %1</source>
        <translation>Zieh mit deinem Bauern von %1</translation>
    </message>
    <message>
        <source>Move your knight on %1</source>
        <translation>Zieh mit deinem Springer von %1</translation>
    </message>
    <message>
        <source>Move your bishop on %1</source>
        <translation>Zieh mit deinem Läufer von %1</translation>
    </message>
    <message>
        <source>Move your rook on %1</source>
        <translation>Zieh mit deinem Turm von %1</translation>
    </message>
    <message>
        <source>Move your queen on %1</source>
        <translation>Zieh mit deiner Dame von %1</translation>
    </message>
    <message>
        <source>Move your king on %1</source>
        <translation>Zieh mit deinem König von %1</translation>
    </message>
    <message>
        <source>Follow the arrow, and choose a knight.</source>
        <translation>Folge dem Pfeil und wähle einen Springer.</translation>
    </message>
    <message>
        <source>Follow the arrow, and choose a bishop.</source>
        <translation>Folge dem Pfeil und wähle einen Läufer.</translation>
    </message>
    <message>
        <source>Follow the arrow, and choose a rook.</source>
        <translation>Folge dem Pfeil und wähle einen Turm.</translation>
    </message>
    <message>
        <source>Follow the arrow, and get a queen.</source>
        <translation>Folge dem Pfeil und hol dir eine Dame.</translation>
    </message>
    <message>
        <source>Where should the ringed piece go?</source>
        <translation>Wohin soll die eingekreiste Figur ziehen?</translation>
    </message>
    <message>
        <source>Move from %1 to %2</source>
        <translation>Zieh von %1 nach %2</translation>
    </message>
    <message>
        <source>Follow the arrow.</source>
        <translation>Folge dem Pfeil.</translation>
    </message>
    <message>
        <source>It starts with %1</source>
        <translation>Es beginnt mit %1</translation>
    </message>
    <message>
        <source>What comes after that?</source>
        <translation>Was kommt danach?</translation>
    </message>
    <message>
        <source>Type %1</source>
        <translation>Tippe %1 ein</translation>
    </message>
    <message>
        <source>Then press Enter.</source>
        <translation>Drücke dann Enter.</translation>
    </message>
    <message>
        <source>This is the answer</source>
        <translation>Das ist die Antwort</translation>
    </message>
    <message>
        <source>Think about this</source>
        <translation>Überlege mal</translation>
    </message>
    <message>
        <source>Which move do you mean?</source>
        <translation>Welchen Zug meinst du?</translation>
    </message>
    <message>
        <source>Type the square of your piece and then the square to go to, like a1a5.</source>
        <translation>Tippe das Feld deiner Figur und dann das Zielfeld ein, zum Beispiel a1a5.</translation>
    </message>
    <message>
        <source>It steps just one square, in any direction.</source>
        <translation>Er geht nur ein Feld weit, egal in welche Richtung.</translation>
    </message>
    <message>
        <source>The attacker can be captured.</source>
        <translation>Der Angreifer kann geschlagen werden.</translation>
    </message>
    <message>
        <source>The king can step away.</source>
        <translation>Der König kann ausweichen.</translation>
    </message>
    <message>
        <source>A piece can step in between.</source>
        <translation>Eine Figur kann dazwischenziehen.</translation>
    </message>
    <message>
        <source>That move is too hard to check</source>
        <translation>Dieser Zug ist zu schwer zu prüfen</translation>
    </message>
    <message>
        <source>Look for a more forcing one.</source>
        <translation>Suche einen, der dem Gegner weniger Auswahl lässt.</translation>
    </message>
    <message>
        <source>That does not force checkmate in time</source>
        <translation>Das erzwingt das Matt nicht rechtzeitig</translation>
    </message>
    <message numerus="yes">
        <source>After this defence, there is no checkmate in %n more move(s).</source>
        <translation>
            <numerusform>Nach dieser Verteidigung gibt es kein Matt in %n weiteren Zug.</numerusform>
            <numerusform>Nach dieser Verteidigung gibt es kein Matt in %n weiteren Zügen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Check, but not checkmate</source>
        <translation>Schach, aber kein Matt</translation>
    </message>
    <message>
        <source>Nothing attacks the king, so the game goes on.</source>
        <translation>Nichts greift den König an, also geht die Partie weiter.</translation>
    </message>
    <message numerus="yes">
        <source>Checkmate in %n move(s)</source>
        <translation>
            <numerusform>Matt in %n Zug</numerusform>
            <numerusform>Matt in %n Zügen</numerusform>
        </translation>
    </message>
    <message>
        <source>Type the move this time</source>
        <translation>Tippe den Zug diesmal ein</translation>
    </message>
    <message>
        <source>Write the move that the arrow shows, and press Enter.</source>
        <translation>Schreibe den Zug, den der Pfeil zeigt, und drücke Enter.</translation>
    </message>
    <message>
        <source>The right move, but not how it is written</source>
        <translation>Der Zug stimmt, aber man schreibt ihn anders</translation>
    </message>
    <message>
        <source>Players write it like this: %1</source>
        <translation>Schachspieler schreiben ihn so: %1</translation>
    </message>
    <message>
        <source>That is %1</source>
        <translation>Das ist %1</translation>
    </message>
    <message>
        <source>The arrow shows another move.</source>
        <translation>Der Pfeil zeigt einen anderen Zug.</translation>
    </message>
    <message>
        <source>The move to play is %1.</source>
        <translation>Gesucht ist der Zug %1.</translation>
    </message>
    <message>
        <source>Every move was right</source>
        <translation>Alle Züge waren richtig</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>Spiele %1</translation>
    </message>
    <message>
        <source>You found them all</source>
        <translation>Du hast alle gefunden</translation>
    </message>
    <message>
        <source>You found it</source>
        <translation>Gefunden</translation>
    </message>
    <message>
        <source>Found: %1 of %2</source>
        <translation>Gefunden: %1 von %2</translation>
    </message>
    <message>
        <source>That is a white pawn</source>
        <translation>Das ist ein weißer Bauer</translation>
    </message>
    <message>
        <source>That is a white knight</source>
        <translation>Das ist ein weißer Springer</translation>
    </message>
    <message>
        <source>That is a white bishop</source>
        <translation>Das ist ein weißer Läufer</translation>
    </message>
    <message>
        <source>That is a white rook</source>
        <translation>Das ist ein weißer Turm</translation>
    </message>
    <message>
        <source>That is the white queen</source>
        <translation>Das ist die weiße Dame</translation>
    </message>
    <message>
        <source>That is the white king</source>
        <translation>Das ist der weiße König</translation>
    </message>
    <message>
        <source>That is a black pawn</source>
        <translation>Das ist ein schwarzer Bauer</translation>
    </message>
    <message>
        <source>That is a black knight</source>
        <translation>Das ist ein schwarzer Springer</translation>
    </message>
    <message>
        <source>That is a black bishop</source>
        <translation>Das ist ein schwarzer Läufer</translation>
    </message>
    <message>
        <source>That is a black rook</source>
        <translation>Das ist ein schwarzer Turm</translation>
    </message>
    <message>
        <source>That is the black queen</source>
        <translation>Das ist die schwarze Dame</translation>
    </message>
    <message>
        <source>That is the black king</source>
        <translation>Das ist der schwarze König</translation>
    </message>
    <message>
        <source>Nothing moves this time</source>
        <translation>Diesmal wird nicht gezogen</translation>
    </message>
    <message>
        <source>Pick one of the answers beside the board.</source>
        <translation>Wähle eine der Antworten neben dem Brett.</translation>
    </message>
    <message>
        <source>That is right</source>
        <translation>Das stimmt</translation>
    </message>
    <message>
        <source>Think again</source>
        <translation>Überlege noch einmal</translation>
    </message>
    <message>
        <source>That square is %1</source>
        <translation>Dieses Feld heißt %1</translation>
    </message>
    <message>
        <source>It is in line with the letter %1 and the number %2.</source>
        <translation>Es liegt auf der Linie %1 und in der Reihe %2.</translation>
    </message>
    <message>
        <source>That is not a square</source>
        <translation>Das ist kein Feld</translation>
    </message>
    <message>
        <source>Type a letter from a to h and a number from 1 to 8, like c6.</source>
        <translation>Tippe einen Buchstaben von a bis h und eine Zahl von 1 bis 8 ein, zum Beispiel c6.</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>Du hast gewonnen</translation>
    </message>
    <message>
        <source>The computer won</source>
        <translation>Der Computer hat gewonnen</translation>
    </message>
    <message>
        <source>A pawn reached the far side, on %1.</source>
        <translation>Ein Bauer hat auf %1 die letzte Reihe erreicht.</translation>
    </message>
    <message>
        <source>White has nothing left.</source>
        <translation>Weiß hat nichts mehr.</translation>
    </message>
    <message>
        <source>Black has nothing left.</source>
        <translation>Schwarz hat nichts mehr.</translation>
    </message>
    <message>
        <source>White has no move left, which loses this game.</source>
        <translation>Weiß kann nicht mehr ziehen und verliert darum dieses Spiel.</translation>
    </message>
    <message>
        <source>Black has no move left, which loses this game.</source>
        <translation>Schwarz kann nicht mehr ziehen und verliert darum dieses Spiel.</translation>
    </message>
    <message>
        <source>A draw by repetition</source>
        <translation>Remis durch Wiederholung</translation>
    </message>
    <message>
        <source>The same position has come up three times, so either player may claim a draw.</source>
        <translation>Dieselbe Stellung ist dreimal vorgekommen. Darum dürfen beide Seiten Remis verlangen.</translation>
    </message>
    <message>
        <source>A draw by the 50-move rule</source>
        <translation>Remis nach der 50-Züge-Regel</translation>
    </message>
    <message>
        <source>Each side has made 50 moves with no capture and no pawn move, so either player may claim a draw.</source>
        <translation>Beide Seiten haben 50 Züge ohne Schlagen und ohne Bauernzug gemacht. Darum dürfen beide Remis verlangen.</translation>
    </message>
    <message>
        <source>no solution: no safe way gets them all, within the first %L1 positions</source>
        <translation>keine Lösung: In den ersten %L1 Stellungen führt kein sicherer Weg zu allen</translation>
    </message>
    <message>
        <source>no solution: no move meets the goal</source>
        <translation>keine Lösung: Kein Zug erreicht das Ziel</translation>
    </message>
    <message>
        <source>no solution: the best try fails at move %1: %2</source>
        <translation>keine Lösung: Der beste Versuch scheitert bei Zug %1: %2</translation>
    </message>
    <message>
        <source>wrong solution: it fails at move %1: %2</source>
        <translation>falsche Lösung: Sie scheitert bei Zug %1: %2</translation>
    </message>
    <message>
        <source>no solution: the goal is not met after %1 moves</source>
        <translation>keine Lösung: Das Ziel ist nach %1 Zügen nicht erreicht</translation>
    </message>
    <message>
        <source>wrong solution: the goal is met after move %1, before its end</source>
        <translation>falsche Lösung: Das Ziel ist schon nach Zug %1 erreicht, vor ihrem Ende</translation>
    </message>
    <message>
        <source>wrong solution: it ends before the goal is met</source>
        <translation>falsche Lösung: Sie endet, bevor das Ziel erreicht ist</translation>
    </message>
    <message>
        <source>false claim: the solution shows %1, but not “%2”</source>
        <translation>falsche Behauptung: Die Lösung zeigt %1, aber nicht „%2“</translation>
    </message>
    <message>
        <source>false claim: %1 is no mistake</source>
        <translation>falsche Behauptung: %1 ist kein Fehler</translation>
    </message>
    <message>
        <source>too hard to check: ask for a shorter mate, or take some pieces away</source>
        <translation>zu schwer zu prüfen: Verlange ein kürzeres Matt oder nimm ein paar Figuren weg</translation>
    </message>
    <message>
        <source>wrong goal: there is a quicker mate</source>
        <translation>falsches Ziel: Es gibt ein schnelleres Matt</translation>
    </message>
    <message>
        <source>invalid position: the game is already over</source>
        <translation>ungültige Stellung: Die Partie ist schon zu Ende</translation>
    </message>
    <message>
        <source>cannot shuffle: moves are given for this one board</source>
        <translation>Mischen nicht möglich: Für genau dieses Brett sind Züge angegeben</translation>
    </message>
    <message>
        <source>invalid position: the learner has no move</source>
        <translation>ungültige Stellung: Die Seite, die übt, hat keinen Zug</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Die Zeit ist um</translation>
    </message>
    <message numerus="yes">
        <source>You scored %n point(s).</source>
        <translation>
            <numerusform>Du hast %n Punkt geholt.</numerusform>
            <numerusform>Du hast %n Punkte geholt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Name the square with the star</source>
        <translation>Nenne das Feld mit dem Stern</translation>
    </message>
    <message>
        <source>Pick its name beside the board, or type it.</source>
        <translation>Wähle seinen Namen neben dem Brett oder tippe ihn ein.</translation>
    </message>
    <message>
        <source>Which square has the star?</source>
        <translation>Auf welchem Feld ist der Stern?</translation>
    </message>
    <message>
        <source>Find %1</source>
        <translation>Finde %1</translation>
    </message>
    <message>
        <source>That does not win enough</source>
        <translation>Das gewinnt nicht genug</translation>
    </message>
    <message>
        <source>Your plan worked</source>
        <translation>Dein Plan ist aufgegangen</translation>
    </message>
    <message>
        <source>unreadable move: %1: %2</source>
        <extracomment>%1 is a move with its number, and %2 is a sentence.</extracomment>
        <translation>unlesbarer Zug: %1: %2</translation>
    </message>
    <message>
        <source>ambiguous move: %1: %2</source>
        <extracomment>%1 is a move with its number, and %2 is a sentence.</extracomment>
        <translation>mehrdeutiger Zug: %1: %2</translation>
    </message>
    <message>
        <source>game too long: the limit is %L1 half-moves</source>
        <translation>Partie zu lang: Die Grenze liegt bei %L1 Halbzügen</translation>
    </message>
    <message>
        <source>too many tags: the limit is %L1 in a game</source>
        <translation>zu viele Tags: Die Grenze liegt bei %L1 pro Partie</translation>
    </message>
    <message>
        <source>not a text file: this is a PNG picture</source>
        <translation>keine Textdatei: Das ist ein PNG-Bild</translation>
    </message>
    <message>
        <source>not a text file: this is a picture</source>
        <translation>keine Textdatei: Das ist ein Bild</translation>
    </message>
    <message>
        <source>not a text file: this is a document, so save its moves as plain text</source>
        <translation>keine Textdatei: Das ist ein Dokument, speichere seine Züge als reinen Text</translation>
    </message>
    <message>
        <source>not a text file: it is packed, so unpack it or save it as plain text</source>
        <translation>keine Textdatei: Sie ist gepackt, entpacke sie oder speichere sie als reinen Text</translation>
    </message>
    <message>
        <source>unreadable fact: it should look like %1</source>
        <translation>unlesbarer Fakt: Er sollte aussehen wie %1</translation>
    </message>
    <message>
        <source>no game: this is not PGN, a move log or Prolog facts</source>
        <translation>keine Partie: Das ist weder PGN noch ein Zugprotokoll, und es sind keine Prolog-Fakten</translation>
    </message>
    <message>
        <source>unreadable value: “%1” does not look like (35) or (mates in 2)</source>
        <translation>unlesbarer Wert: „%1“ sieht nicht aus wie (35) oder (mates in 2)</translation>
    </message>
    <message>
        <source>wrong move number: move %1 should come next</source>
        <translation>falsche Zugnummer: Als Nächstes sollte Zug %1 kommen</translation>
    </message>
    <message>
        <source>line too long: the limit is %L1 bytes</source>
        <translation>Zeile zu lang: Die Grenze liegt bei %L1 Bytes</translation>
    </message>
    <message>
        <source>comment too long: the limit is %L1 bytes</source>
        <translation>Kommentar zu lang: Die Grenze liegt bei %L1 Bytes</translation>
    </message>
    <message>
        <source>tag too long: the limit is %L1 bytes</source>
        <translation>Tag zu lang: Die Grenze liegt bei %L1 Bytes</translation>
    </message>
    <message>
        <source>unreadable tag: “%1” does not look like [Name &quot;value&quot;]</source>
        <translation>unlesbares Tag: „%1“ sieht nicht aus wie [Name &quot;Wert&quot;]</translation>
    </message>
    <message>
        <source>unclosed comment: the brace opened here is not closed within the limit of %L1 bytes</source>
        <translation>offener Kommentar: Die geschweifte Klammer, die hier beginnt, wird nicht innerhalb der Grenze von %L1 Bytes geschlossen</translation>
    </message>
    <message>
        <source>unclosed comment: the brace opened here is never closed</source>
        <translation>offener Kommentar: Die geschweifte Klammer, die hier beginnt, wird nie geschlossen</translation>
    </message>
    <message>
        <source>word too long: the limit is %L1 bytes</source>
        <translation>Wort zu lang: Die Grenze liegt bei %L1 Bytes</translation>
    </message>
    <message>
        <source>unclosed variation: the bracket opened here is never closed</source>
        <translation>offene Variante: Die Klammer, die hier beginnt, wird nie geschlossen</translation>
    </message>
    <message>
        <source>variations nested too deeply: the limit is %L1</source>
        <translation>Varianten zu tief verschachtelt: Die Grenze liegt bei %L1</translation>
    </message>
    <message>
        <source>misplaced variation: there is no move before the bracket for it to replace</source>
        <translation>Variante an falscher Stelle: Vor der Klammer steht kein Zug, den sie ersetzen könnte</translation>
    </message>
    <message>
        <source>too many variations: the limit is %L1 on one move</source>
        <translation>zu viele Varianten: Die Grenze liegt bei %L1 pro Zug</translation>
    </message>
    <message>
        <source>unmatched bracket: there is no variation for it to close</source>
        <translation>überzählige Klammer: Es gibt keine Variante, die sie schließen könnte</translation>
    </message>
    <message>
        <source>unsupported variant: %1</source>
        <translation>nicht unterstützte Schachart: %1</translation>
    </message>
    <message>
        <source>illegal move: no legal move leads from position %1 to position %2</source>
        <translation>unerlaubter Zug: Kein erlaubter Zug führt von Stellung %1 zu Stellung %2</translation>
    </message>
    <message>
        <source>missing position: there are no facts for position %1</source>
        <translation>fehlende Stellung: Für Stellung %1 gibt es keine Fakten</translation>
    </message>
    <message>
        <source>not a text file: it holds bytes that no text has</source>
        <translation>keine Textdatei: Sie enthält Bytes, die in keinem Text vorkommen</translation>
    </message>
    <message>
        <source>unreadable file: %1</source>
        <translation>unlesbare Datei: %1</translation>
    </message>
    <message>
        <source>%1 holds several games. Take it out of the games folder, and import it.</source>
        <translation>%1 enthält mehrere Partien. Nimm die Datei aus dem Partienordner und importiere sie.</translation>
    </message>
    <message>
        <source>That game is no longer in the library.</source>
        <translation>Diese Partie ist nicht mehr in der Sammlung.</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Kopien</translation>
    </message>
    <message>
        <source>The language must be E for English, or G or D for German, not “%1”.</source>
        <translation>Die Sprache muss E für Englisch oder G oder D für Deutsch sein, nicht „%1“.</translation>
    </message>
    <message>
        <source>The board “%1” does not add up to eight rows of eight squares.</source>
        <translation>Das Brett „%1“ ergibt nicht acht Reihen mit je acht Feldern.</translation>
    </message>
    <message>
        <source>The board “%1” has a letter that is no piece in the language of the input.</source>
        <translation>Das Brett „%1“ enthält einen Buchstaben, der in der Sprache der Eingabe keine Figur ist.</translation>
    </message>
    <message>
        <source>This job has a board already. End each job with a line that holds a dot.</source>
        <translation>Dieser Auftrag hat schon ein Brett. Beende jeden Auftrag mit einer Zeile, in der ein Punkt steht.</translation>
    </message>
    <message>
        <source>After “z” come the depth and the side to move, as in “z4w”, not “%1”.</source>
        <translation>Nach „z“ kommen die Tiefe und die Seite am Zug wie in „z4w“, nicht „%1“.</translation>
    </message>
    <message>
        <source>The depth can be at most %1.</source>
        <translation>Die Tiefe darf höchstens %1 sein.</translation>
    </message>
    <message>
        <source>After “c” come a colour and a side of the board, as in “cwl”, not “%1”.</source>
        <translation>Nach „c“ kommen eine Farbe und eine Brettseite wie in „cwl“, nicht „%1“.</translation>
    </message>
    <message>
        <source>After “e” comes the square of a pawn that has just made a double step, not “%1”.</source>
        <translation>Nach „e“ kommt das Feld eines Bauern, der gerade einen Doppelschritt gemacht hat, nicht „%1“.</translation>
    </message>
    <message>
        <source>The job must be one of the letters o, n, O, N, s, S, h and H, not “%1”.</source>
        <translation>Der Auftrag muss einer der Buchstaben o, n, O, N, s, S, h und H sein, nicht „%1“.</translation>
    </message>
    <message>
        <source>“%1” is neither a command nor a piece on a square, such as “wka1”.</source>
        <translation>„%1“ ist weder ein Befehl noch eine Figur auf einem Feld wie „wka1“.</translation>
    </message>
    <message>
        <source>There is a piece on %1 already.</source>
        <translation>Auf %1 steht schon eine Figur.</translation>
    </message>
    <message>
        <source>A quotation mark is never closed.</source>
        <translation>Ein Anführungszeichen wird nie geschlossen.</translation>
    </message>
    <message>
        <source>After “%1” comes a whole number, not “%2”.</source>
        <translation>Nach „%1“ kommt eine ganze Zahl, nicht „%2“.</translation>
    </message>
    <message>
        <source>The line is longer than %1 bytes.</source>
        <translation>Die Zeile ist länger als %1 Bytes.</translation>
    </message>
    <message>
        <source>Here the side to move is the one that is mated, so it has no problem to solve.</source>
        <translation>Hier wird die Seite mattgesetzt, die am Zug ist. Sie hat also kein Problem zu lösen.</translation>
    </message>
    <message>
        <source>The file is too long, so it was not read from here on.</source>
        <translation>Die Datei ist zu lang und wurde ab hier nicht mehr gelesen.</translation>
    </message>
    <message>
        <source>Stopped before the end</source>
        <translation>Vor dem Ende abgebrochen</translation>
    </message>
    <message>
        <source>It can be done by move %1, and no sooner. These first moves work, and others may too: %2</source>
        <translation>Es geht bis Zug %1, aber nicht schneller. Diese ersten Züge führen zum Ziel, vielleicht auch andere: %2</translation>
    </message>
    <message>
        <source>Nothing has been proved yet.</source>
        <translation>Noch ist nichts bewiesen.</translation>
    </message>
    <message>
        <source>It cannot be done by move %1. A longer solution is still possible.</source>
        <translation>Bis Zug %1 geht es nicht. Eine längere Lösung ist noch möglich.</translation>
    </message>
    <message>
        <source>Mate</source>
        <translation>Matt</translation>
    </message>
    <message>
        <source>Stalemate</source>
        <translation>Patt</translation>
    </message>
    <message>
        <source>Selfmate</source>
        <translation>Selbstmatt</translation>
    </message>
    <message>
        <source>Selfstalemate</source>
        <translation>Selbstpatt</translation>
    </message>
    <message>
        <source>Helpmate</source>
        <translation>Hilfsmatt</translation>
    </message>
    <message>
        <source>Helpstalemate</source>
        <translation>Hilfspatt</translation>
    </message>
    <message>
        <source>Stalemate in %1</source>
        <translation>Patt in %1</translation>
    </message>
    <message>
        <source>Selfmate in %1</source>
        <translation>Selbstmatt in %1</translation>
    </message>
    <message>
        <source>Selfstalemate in %1</source>
        <translation>Selbstpatt in %1</translation>
    </message>
    <message>
        <source>Helpmate in %1</source>
        <translation>Hilfsmatt in %1</translation>
    </message>
    <message>
        <source>Helpstalemate in %1</source>
        <translation>Hilfspatt in %1</translation>
    </message>
    <message>
        <source>Give checkmate, whatever the other side does.</source>
        <translation>Setze matt, egal was der Gegner tut.</translation>
    </message>
    <message>
        <source>Leave the other side with no legal move, and not in check, whatever it does.</source>
        <translation>Sorge dafür, dass der Gegner keinen erlaubten Zug hat und nicht im Schach steht, egal was er tut.</translation>
    </message>
    <message>
        <source>Force the other side to checkmate you, though it tries not to.</source>
        <translation>Zwinge den Gegner, dich mattzusetzen, obwohl er das nicht will.</translation>
    </message>
    <message>
        <source>Force the other side to leave you with no legal move, and not in check.</source>
        <translation>Zwinge den Gegner dazu, dir keinen erlaubten Zug zu lassen, ohne dass du im Schach stehst.</translation>
    </message>
    <message>
        <source>Move so that the other side can checkmate you. Both sides work together.</source>
        <translation>Zieh so, dass der Gegner dich mattsetzen kann. Beide Seiten helfen mit.</translation>
    </message>
    <message>
        <source>Work with the other side until you have no legal move, and are not in check.</source>
        <translation>Arbeite mit dem Gegner zusammen, bis du keinen erlaubten Zug mehr hast und nicht im Schach stehst.</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Keine Lösung</translation>
    </message>
    <message>
        <source>It cannot be done by move %1. That is proved for every way to play.</source>
        <translation>Bis Zug %1 geht es nicht. Das ist für alle Zugfolgen bewiesen.</translation>
    </message>
    <message>
        <source>Only %1 works. Such a first move is called the key.</source>
        <translation>Nur %1 führt zum Ziel. So ein erster Zug heißt Schlüsselzug.</translation>
    </message>
    <message>
        <source>There is a second solution. More than one first move works: %1</source>
        <translation>Es gibt eine Nebenlösung. Mehr als ein erster Zug führt zum Ziel: %1</translation>
    </message>
    <message>
        <source>%1 The list of moves was stopped early, so it is not complete.</source>
        <extracomment>%1 is the answer, in whole sentences.</extracomment>
        <translation>%1 Die Zugliste wurde vorzeitig abgebrochen und ist darum nicht vollständig.</translation>
    </message>
    <message>
        <source>Checkmate</source>
        <translation>Schachmatt</translation>
    </message>
    <message>
        <source>The key</source>
        <translation>Schlüsselzug</translation>
    </message>
    <message>
        <source>Second solution</source>
        <translation>Nebenlösung</translation>
    </message>
    <message>
        <source>Works too</source>
        <translation>Geht auch</translation>
    </message>
    <message>
        <source>Spoils it</source>
        <translation>Widerlegung</translation>
    </message>
    <message>
        <source>Fails to %1</source>
        <translation>Scheitert an %1</translation>
    </message>
    <message>
        <source>Fails, as it gives checkmate</source>
        <translation>Scheitert, weil es mattsetzt</translation>
    </message>
    <message>
        <source>Fails, as it gives stalemate</source>
        <translation>Scheitert, weil es pattsetzt</translation>
    </message>
    <message>
        <source>No help is enough</source>
        <translation>Keine Hilfe reicht aus</translation>
    </message>
    <message>
        <source>White to move: %1</source>
        <translation>Weiß am Zug: %1</translation>
    </message>
    <message>
        <source>Black to move: %1</source>
        <translation>Schwarz am Zug: %1</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>Moves that fail</source>
        <translation>Züge, die scheitern</translation>
    </message>
    <message>
        <source>White’s castling needs its king on %1 and its rook on %2.</source>
        <translation>Für die weiße Rochade muss der König auf %1 und der Turm auf %2 stehen.</translation>
    </message>
    <message>
        <source>Black’s castling needs its king on %1 and its rook on %2.</source>
        <translation>Für die schwarze Rochade muss der König auf %1 und der Turm auf %2 stehen.</translation>
    </message>
    <message>
        <source>it is larger than %1 MB</source>
        <translation>Die Datei ist größer als %1 MB</translation>
    </message>
    <message>
        <source>it is damaged or cut off at line %1</source>
        <translation>Die Datei ist in Zeile %1 beschädigt oder abgeschnitten</translation>
    </message>
    <message>
        <source>it is not a backup of a Classmate profile</source>
        <translation>Die Datei ist keine Sicherung eines Classmate-Profils</translation>
    </message>
    <message>
        <source>it comes from a newer Classmate</source>
        <translation>Die Datei stammt von einem neueren Classmate</translation>
    </message>
    <message>
        <source>%1 could not be written: %2.</source>
        <translation>%1 konnte nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>%1 could not be restored: %2.</source>
        <translation>%1 konnte nicht wiederhergestellt werden: %2.</translation>
    </message>
    <message>
        <source>the game “%1” cannot be read</source>
        <translation>Die Partie „%1“ lässt sich nicht lesen</translation>
    </message>
    <message>
        <source>“%1” is missing or wrong</source>
        <translation>„%1“ fehlt oder ist falsch</translation>
    </message>
    <message>
        <source>%1, row %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>the puzzles that are here come from a newer Classmate</source>
        <translation>Die vorhandenen Aufgaben stammen von einem neueren Classmate</translation>
    </message>
    <message>
        <source>illegal move: %1</source>
        <translation>unerlaubter Zug: %1</translation>
    </message>
    <message>
        <source>wrong number of moves: the opponent moves first and the solver last, in at most %1 moves</source>
        <translation>falsche Anzahl von Zügen: Der Gegner zieht zuerst und der Löser zuletzt, in höchstens %1 Zügen</translation>
    </message>
    <message>
        <source>not a puzzle file: no heading names the columns FEN, Moves and Rating</source>
        <translation>keine Aufgabendatei: Keine Kopfzeile nennt die Spalten FEN, Moves und Rating</translation>
    </message>
    <message>
        <source>unreadable rating: “%1” is not a number from 0 to 9999</source>
        <translation>unlesbare Wertung: „%1“ ist keine Zahl von 0 bis 9999</translation>
    </message>
    <message>
        <source>A mix</source>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>Anything can come, as in a game</source>
        <translation>Alles kann kommen, wie im Spiel</translation>
    </message>
    <message>
        <source>Free pieces</source>
        <translation>Ungedeckte Figuren</translation>
    </message>
    <message>
        <source>Capture what nothing protects</source>
        <translation>Schlage, was niemand deckt</translation>
    </message>
    <message>
        <source>Mate in one</source>
        <translation>Matt in einem Zug</translation>
    </message>
    <message>
        <source>One move ends the game</source>
        <translation>Ein Zug beendet die Partie</translation>
    </message>
    <message>
        <source>Forks</source>
        <translation>Gabeln</translation>
    </message>
    <message>
        <source>Attack two pieces at once</source>
        <translation>Greife zwei Figuren zugleich an</translation>
    </message>
    <message>
        <source>Pins</source>
        <translation>Fesselungen</translation>
    </message>
    <message>
        <source>A piece cannot step aside</source>
        <translation>Eine Figur kann nicht weg</translation>
    </message>
    <message>
        <source>Skewers</source>
        <translation>Spieße</translation>
    </message>
    <message>
        <source>Win the piece behind</source>
        <translation>Gewinne die Figur dahinter</translation>
    </message>
    <message>
        <source>Discovered attacks</source>
        <translation>Abzugsangriffe</translation>
    </message>
    <message>
        <source>Move out of another piece’s way</source>
        <translation>Mach einer Figur den Weg frei</translation>
    </message>
    <message>
        <source>Double checks</source>
        <translation>Doppelschachs</translation>
    </message>
    <message>
        <source>Two pieces attack the king</source>
        <translation>Zwei Figuren geben Schach</translation>
    </message>
    <message>
        <source>Back-rank mates</source>
        <translation>Grundreihenmatt</translation>
    </message>
    <message>
        <source>The king is stuck behind its pawns</source>
        <translation>Die Bauern sperren den König ein</translation>
    </message>
    <message>
        <source>Smothered mates</source>
        <translation>Ersticktes Matt</translation>
    </message>
    <message>
        <source>A knight mates a king with no room</source>
        <translation>Springermatt: Der König steckt fest</translation>
    </message>
    <message>
        <source>Promotions</source>
        <translation>Umwandlungen</translation>
    </message>
    <message>
        <source>Get a pawn to the far side</source>
        <translation>Bring einen Bauern ans Ziel</translation>
    </message>
    <message>
        <source>Trapped pieces</source>
        <translation>Figurenfang</translation>
    </message>
    <message>
        <source>A piece has nowhere safe to go</source>
        <translation>Eine Figur hat kein sicheres Feld</translation>
    </message>
    <message>
        <source>Capturing the defender</source>
        <translation>Den Verteidiger schlagen</translation>
    </message>
    <message>
        <source>First the guard, then the prize</source>
        <translation>Erst der Wächter, dann die Beute</translation>
    </message>
    <message>
        <source>Deflections</source>
        <translation>Ablenkungen</translation>
    </message>
    <message>
        <source>Draw a defender away from its job</source>
        <translation>Locke einen Verteidiger weg</translation>
    </message>
    <message>
        <source>Attractions</source>
        <translation>Hinlenkungen</translation>
    </message>
    <message>
        <source>Lure a piece onto a bad square</source>
        <translation>Locke eine Figur in die Falle</translation>
    </message>
    <message>
        <source>Mate in two</source>
        <translation>Matt in zwei Zügen</translation>
    </message>
    <message>
        <source>See one move ahead</source>
        <translation>Denke einen Zug voraus</translation>
    </message>
    <message>
        <source>Mate in three</source>
        <translation>Matt in drei Zügen</translation>
    </message>
    <message>
        <source>See two moves ahead</source>
        <translation>Denke zwei Züge voraus</translation>
    </message>
    <message>
        <source>%1 cannot be opened: %2</source>
        <translation>%1 lässt sich nicht öffnen: %2</translation>
    </message>
    <message>
        <source>The folder %1 cannot be made</source>
        <translation>Der Ordner %1 lässt sich nicht anlegen</translation>
    </message>
    <message>
        <source>Write “startpos”, or “fen” and a position, and then “moves”.</source>
        <translation>Schreibe „startpos“ oder „fen“ und eine Stellung, danach „moves“.</translation>
    </message>
    <message>
        <source>“%1” is not a UCI command.</source>
        <translation>„%1“ ist kein UCI-Befehl.</translation>
    </message>
    <message>
        <source>There is not enough memory for that, so the option stays as it was.</source>
        <translation>Dafür reicht der Speicher nicht, darum bleibt die Option, wie sie war.</translation>
    </message>
    <message>
        <source>The option “%1” cannot be set to “%2”.</source>
        <translation>Die Option „%1“ lässt sich nicht auf „%2“ setzen.</translation>
    </message>
    <message>
        <source>The engine has no option named “%1”.</source>
        <translation>Die Engine hat keine Option namens „%1“.</translation>
    </message>
    <message>
        <source>Your king has already moved</source>
        <translation>Dein König hat schon gezogen</translation>
    </message>
    <message>
        <source>A king may castle only if it has never moved in this game.</source>
        <translation>Ein König darf nur rochieren, wenn er in dieser Partie noch nie gezogen hat.</translation>
    </message>
    <message>
        <source>There is no rook to castle with</source>
        <translation>Für die Rochade fehlt der Turm</translation>
    </message>
    <message>
        <source>Castling on this side needs your rook on %1, and it must never have moved.</source>
        <translation>Für die Rochade auf dieser Seite muss dein Turm auf %1 stehen, und er darf noch nie gezogen haben.</translation>
    </message>
    <message>
        <source>That rook has already moved</source>
        <translation>Dieser Turm hat schon gezogen</translation>
    </message>
    <message>
        <source>The rook on %1 has moved before, and only a rook that has never moved can castle.</source>
        <translation>Der Turm auf %1 hat schon einmal gezogen. Rochieren kann nur ein Turm, der noch nie gezogen hat.</translation>
    </message>
    <message>
        <source>You can no longer castle on this side</source>
        <translation>Auf dieser Seite darfst du nicht mehr rochieren</translation>
    </message>
    <message>
        <source>In this position, your king or the rook on %1 counts as having moved before.</source>
        <translation>In dieser Stellung gilt: Dein König oder der Turm auf %1 hat schon einmal gezogen.</translation>
    </message>
    <message>
        <source>Every square between your king and the rook must be empty, and the ringed ones are not.</source>
        <translation>Alle Felder zwischen deinem König und dem Turm müssen frei sein, und die eingekreisten sind besetzt.</translation>
    </message>
    <message>
        <source>Every square between your king and the rook must be empty, and %1 is not.</source>
        <translation>Alle Felder zwischen deinem König und dem Turm müssen frei sein, und %1 ist besetzt.</translation>
    </message>
    <message>
        <source>You cannot castle yet</source>
        <translation>Du kannst noch nicht rochieren</translation>
    </message>
    <message>
        <source>The pawn on %1 attacks your king, and a king under attack may not castle.</source>
        <translation>Der Bauer auf %1 greift deinen König an, und ein angegriffener König darf nicht rochieren.</translation>
    </message>
    <message>
        <source>The knight on %1 attacks your king, and a king under attack may not castle.</source>
        <translation>Der Springer auf %1 greift deinen König an, und ein angegriffener König darf nicht rochieren.</translation>
    </message>
    <message>
        <source>The bishop on %1 attacks your king, and a king under attack may not castle.</source>
        <translation>Der Läufer auf %1 greift deinen König an, und ein angegriffener König darf nicht rochieren.</translation>
    </message>
    <message>
        <source>The rook on %1 attacks your king, and a king under attack may not castle.</source>
        <translation>Der Turm auf %1 greift deinen König an, und ein angegriffener König darf nicht rochieren.</translation>
    </message>
    <message>
        <source>The queen on %1 attacks your king, and a king under attack may not castle.</source>
        <translation>Die Dame auf %1 greift deinen König an, und ein angegriffener König darf nicht rochieren.</translation>
    </message>
    <message>
        <source>You cannot castle out of check</source>
        <translation>Im Schach darfst du nicht rochieren</translation>
    </message>
    <message>
        <source>Your king would cross %1, which the pawn on %2 attacks.</source>
        <translation>Dein König müsste über %1 gehen, und dort greift ihn der Bauer auf %2 an.</translation>
    </message>
    <message>
        <source>Your king would cross %1, which the knight on %2 attacks.</source>
        <translation>Dein König müsste über %1 gehen, und dort greift ihn der Springer auf %2 an.</translation>
    </message>
    <message>
        <source>Your king would cross %1, which the bishop on %2 attacks.</source>
        <translation>Dein König müsste über %1 gehen, und dort greift ihn der Läufer auf %2 an.</translation>
    </message>
    <message>
        <source>Your king would cross %1, which the rook on %2 attacks.</source>
        <translation>Dein König müsste über %1 gehen, und dort greift ihn der Turm auf %2 an.</translation>
    </message>
    <message>
        <source>Your king would cross %1, which the queen on %2 attacks.</source>
        <translation>Dein König müsste über %1 gehen, und dort greift ihn die Dame auf %2 an.</translation>
    </message>
    <message>
        <source>Your king would cross %1, which the king on %2 attacks.</source>
        <translation>Dein König müsste über %1 gehen, und dort greift ihn der König auf %2 an.</translation>
    </message>
    <message>
        <source>You cannot castle through check</source>
        <translation>Du darfst nicht durchs Schach rochieren</translation>
    </message>
    <message>
        <source>Your king would land on %1, which the pawn on %2 attacks.</source>
        <translation>Dein König würde auf %1 landen, und dort greift ihn der Bauer auf %2 an.</translation>
    </message>
    <message>
        <source>Your king would land on %1, which the knight on %2 attacks.</source>
        <translation>Dein König würde auf %1 landen, und dort greift ihn der Springer auf %2 an.</translation>
    </message>
    <message>
        <source>Your king would land on %1, which the bishop on %2 attacks.</source>
        <translation>Dein König würde auf %1 landen, und dort greift ihn der Läufer auf %2 an.</translation>
    </message>
    <message>
        <source>Your king would land on %1, which the rook on %2 attacks.</source>
        <translation>Dein König würde auf %1 landen, und dort greift ihn der Turm auf %2 an.</translation>
    </message>
    <message>
        <source>Your king would land on %1, which the queen on %2 attacks.</source>
        <translation>Dein König würde auf %1 landen, und dort greift ihn die Dame auf %2 an.</translation>
    </message>
    <message>
        <source>Your king would land on %1, which the king on %2 attacks.</source>
        <translation>Dein König würde auf %1 landen, und dort greift ihn der König auf %2 an.</translation>
    </message>
    <message>
        <source>You cannot castle into check</source>
        <translation>Du darfst nicht ins Schach rochieren</translation>
    </message>
    <message>
        <source>That move forces checkmate</source>
        <translation>Dieser Zug erzwingt das Matt</translation>
    </message>
    <message>
        <source>You captured back</source>
        <translation>Du hast zurückgeschlagen</translation>
    </message>
    <message>
        <source>A good capture</source>
        <translation>Gut geschlagen</translation>
    </message>
    <message>
        <source>A move that gains material</source>
        <translation>Ein Zug, der Material gewinnt</translation>
    </message>
    <message>
        <source>Watch out: checkmate is threatened</source>
        <translation>Achtung: Es droht Matt</translation>
    </message>
    <message>
        <source>Watch out for a fork</source>
        <translation>Achtung: Es droht eine Gabel</translation>
    </message>
    <message>
        <source>Watch out for a pin</source>
        <translation>Achtung, Fesselung</translation>
    </message>
    <message>
        <source>Watch out for a skewer</source>
        <translation>Achtung: Es droht ein Spieß</translation>
    </message>
    <message>
        <source>Watch out for a discovered attack</source>
        <translation>Achtung: Es droht ein Abzugsangriff</translation>
    </message>
    <message>
        <source>Watch out for a double check</source>
        <translation>Achtung: Es droht ein Doppelschach</translation>
    </message>
    <message>
        <source>Watch out: a pawn may promote</source>
        <translation>Achtung: Es droht eine Umwandlung</translation>
    </message>
    <message>
        <source>Watch out: you could lose material</source>
        <translation>Achtung: Du könntest Material verlieren</translation>
    </message>
    <message>
        <source>This is what White threatens next:</source>
        <translation>Das droht Weiß als Nächstes:</translation>
    </message>
    <message>
        <source>This is what Black threatens next:</source>
        <translation>Das droht Schwarz als Nächstes:</translation>
    </message>
    <message>
        <source>The pawn on %1 attacks the king, and no move can make the king safe.</source>
        <translation>Der Bauer auf %1 greift den König an, und kein Zug kann den König retten.</translation>
    </message>
    <message>
        <source>The knight on %1 attacks the king, and no move can make the king safe.</source>
        <translation>Der Springer auf %1 greift den König an, und kein Zug kann den König retten.</translation>
    </message>
    <message>
        <source>The bishop on %1 attacks the king, and no move can make the king safe.</source>
        <translation>Der Läufer auf %1 greift den König an, und kein Zug kann den König retten.</translation>
    </message>
    <message>
        <source>The rook on %1 attacks the king, and no move can make the king safe.</source>
        <translation>Der Turm auf %1 greift den König an, und kein Zug kann den König retten.</translation>
    </message>
    <message>
        <source>The queen on %1 attacks the king, and no move can make the king safe.</source>
        <translation>Die Dame auf %1 greift den König an, und kein Zug kann den König retten.</translation>
    </message>
    <message>
        <source>Checkmate: Black wins</source>
        <translation>Schachmatt: Schwarz gewinnt</translation>
    </message>
    <message>
        <source>Checkmate: White wins</source>
        <translation>Schachmatt: Weiß gewinnt</translation>
    </message>
    <message>
        <source>Two pieces attack the king at once, and it has no safe square.</source>
        <translation>Zwei Figuren greifen den König zugleich an, und er hat kein sicheres Feld.</translation>
    </message>
    <message>
        <source>White is not in check but has no legal move: the king has no safe square, and the ringed pieces cannot move.</source>
        <translation>Weiß steht nicht im Schach, hat aber keinen erlaubten Zug: Der König hat kein sicheres Feld, und die eingekreisten Figuren können nicht ziehen.</translation>
    </message>
    <message>
        <source>Black is not in check but has no legal move: the king has no safe square, and the ringed pieces cannot move.</source>
        <translation>Schwarz steht nicht im Schach, hat aber keinen erlaubten Zug: Der König hat kein sicheres Feld, und die eingekreisten Figuren können nicht ziehen.</translation>
    </message>
    <message>
        <source>White is not in check but has no legal move: the king would be attacked on every crossed square.</source>
        <translation>Weiß steht nicht im Schach, hat aber keinen erlaubten Zug: Auf jedem Feld mit einem Kreuz wäre der König angegriffen.</translation>
    </message>
    <message>
        <source>Black is not in check but has no legal move: the king would be attacked on every crossed square.</source>
        <translation>Schwarz steht nicht im Schach, hat aber keinen erlaubten Zug: Auf jedem Feld mit einem Kreuz wäre der König angegriffen.</translation>
    </message>
    <message>
        <source>Stalemate: the game is a draw</source>
        <translation>Patt: Die Partie ist remis</translation>
    </message>
    <message>
        <source>Time is up: the game is a draw</source>
        <translation>Die Zeit ist um: Remis</translation>
    </message>
    <message>
        <source>White ran out of time, but Black has too few pieces ever to give checkmate.</source>
        <translation>Die Zeit von Weiß ist abgelaufen, aber Schwarz hat zu wenige Figuren, um jemals mattzusetzen.</translation>
    </message>
    <message>
        <source>Black ran out of time, but White has too few pieces ever to give checkmate.</source>
        <translation>Die Zeit von Schwarz ist abgelaufen, aber Weiß hat zu wenige Figuren, um jemals mattzusetzen.</translation>
    </message>
    <message>
        <source>Time is up: White wins</source>
        <translation>Die Zeit ist um: Weiß gewinnt</translation>
    </message>
    <message>
        <source>Black ran out of time, and White has enough pieces left to give checkmate.</source>
        <translation>Die Zeit von Schwarz ist abgelaufen, und Weiß hat noch genug Figuren zum Mattsetzen.</translation>
    </message>
    <message>
        <source>Time is up: Black wins</source>
        <translation>Die Zeit ist um: Schwarz gewinnt</translation>
    </message>
    <message>
        <source>White ran out of time, and Black has enough pieces left to give checkmate.</source>
        <translation>Die Zeit von Weiß ist abgelaufen, und Schwarz hat noch genug Figuren zum Mattsetzen.</translation>
    </message>
    <message>
        <source>White wins</source>
        <translation>Weiß gewinnt</translation>
    </message>
    <message>
        <source>Black resigned, which means giving up the game.</source>
        <translation>Schwarz hat die Partie aufgegeben.</translation>
    </message>
    <message>
        <source>Black wins</source>
        <translation>Schwarz gewinnt</translation>
    </message>
    <message>
        <source>White resigned, which means giving up the game.</source>
        <translation>Weiß hat die Partie aufgegeben.</translation>
    </message>
    <message>
        <source>A draw: nobody can win</source>
        <translation>Remis: Niemand kann gewinnen</translation>
    </message>
    <message>
        <source>With the pieces that are left, neither side could ever give checkmate.</source>
        <translation>Mit den übrigen Figuren kann keine Seite jemals mattsetzen.</translation>
    </message>
    <message>
        <source>A draw by the 75-move rule</source>
        <translation>Remis nach der 75-Züge-Regel</translation>
    </message>
    <message>
        <source>Each side made 75 moves with no capture and no pawn move, which ends the game.</source>
        <translation>Beide Seiten haben 75 Züge ohne Schlagen und ohne Bauernzug gemacht. Damit ist die Partie zu Ende.</translation>
    </message>
    <message>
        <source>The same position came up five times, which ends the game.</source>
        <translation>Dieselbe Stellung ist fünfmal vorgekommen. Damit ist die Partie zu Ende.</translation>
    </message>
    <message>
        <source>Each side made 50 moves with no capture and no pawn move, and a draw was claimed.</source>
        <translation>Beide Seiten haben 50 Züge ohne Schlagen und ohne Bauernzug gemacht, und es wurde Remis verlangt.</translation>
    </message>
    <message>
        <source>The same position came up at least three times, and a draw was claimed.</source>
        <translation>Dieselbe Stellung ist mindestens dreimal vorgekommen, und es wurde Remis verlangt.</translation>
    </message>
    <message>
        <source>A draw by agreement</source>
        <translation>Remis durch Einigung</translation>
    </message>
    <message>
        <source>Both players agreed to end the game with no winner.</source>
        <translation>Beide Seiten haben sich darauf geeinigt, dass die Partie unentschieden endet.</translation>
    </message>
    <message>
        <source>You may claim a draw</source>
        <translation>Du darfst Remis verlangen</translation>
    </message>
    <message>
        <source>The same position has come up at least three times, so you may end the game or play on.</source>
        <translation>Dieselbe Stellung ist mindestens dreimal vorgekommen. Du darfst die Partie beenden oder weiterspielen.</translation>
    </message>
    <message>
        <source>Each side has made 50 moves with no capture and no pawn move, so you may end the game or play on.</source>
        <translation>Beide Seiten haben 50 Züge ohne Schlagen und ohne Bauernzug gemacht. Du darfst die Partie beenden oder weiterspielen.</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Nicht beendet</translation>
    </message>
    <message>
        <source>White won</source>
        <translation>Sieg für Weiß</translation>
    </message>
    <message>
        <source>Black won</source>
        <translation>Sieg für Schwarz</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>En passant: a special pawn capture</source>
        <translation>En passant: Schlagen im Vorbeigehen</translation>
    </message>
    <message>
        <source>The pawn on %1 had just stepped two squares, so it could be captured on %2, as if it had stepped only one.</source>
        <translation>Der Bauer auf %1 war gerade zwei Felder vorgegangen. Darum durfte er auf %2 geschlagen werden, als wäre er nur eines gegangen.</translation>
    </message>
    <message>
        <source>White castles</source>
        <translation>Weiß rochiert</translation>
    </message>
    <message>
        <source>Black castles</source>
        <translation>Schwarz rochiert</translation>
    </message>
    <message>
        <source>In this one move the king steps two squares to %1, and the rook hops over it to %2.</source>
        <translation>In diesem einen Zug geht der König zwei Felder nach %1, und der Turm springt über ihn nach %2.</translation>
    </message>
    <message>
        <source>A pawn that reaches the far side turns into another piece: this one became a knight.</source>
        <translation>Ein Bauer, der die letzte Reihe erreicht, verwandelt sich in eine andere Figur. Dieser hier ist zum Springer geworden.</translation>
    </message>
    <message>
        <source>A pawn that reaches the far side turns into another piece: this one became a bishop.</source>
        <translation>Ein Bauer, der die letzte Reihe erreicht, verwandelt sich in eine andere Figur. Dieser hier ist zum Läufer geworden.</translation>
    </message>
    <message>
        <source>A pawn that reaches the far side turns into another piece: this one became a rook.</source>
        <translation>Ein Bauer, der die letzte Reihe erreicht, verwandelt sich in eine andere Figur. Dieser hier ist zum Turm geworden.</translation>
    </message>
    <message>
        <source>A pawn that reaches the far side turns into another piece: this one became a queen.</source>
        <translation>Ein Bauer, der die letzte Reihe erreicht, verwandelt sich in eine andere Figur. Dieser hier ist zur Dame geworden.</translation>
    </message>
    <message>
        <source>The pawn is promoted</source>
        <translation>Der Bauer wird umgewandelt</translation>
    </message>
    <message>
        <source>White is in double check</source>
        <translation>Weiß steht im Doppelschach</translation>
    </message>
    <message>
        <source>Black is in double check</source>
        <translation>Schwarz steht im Doppelschach</translation>
    </message>
    <message>
        <source>Two pieces attack the king at once, so the king itself must move.</source>
        <translation>Zwei Figuren greifen den König zugleich an. Darum muss der König selbst ziehen.</translation>
    </message>
    <message>
        <source>The pawn on %1 attacks the king, and the next move must make the king safe.</source>
        <translation>Der Bauer auf %1 greift den König an. Der nächste Zug muss den König retten.</translation>
    </message>
    <message>
        <source>The knight on %1 attacks the king, and the next move must make the king safe.</source>
        <translation>Der Springer auf %1 greift den König an. Der nächste Zug muss den König retten.</translation>
    </message>
    <message>
        <source>The bishop on %1 attacks the king, and the next move must make the king safe.</source>
        <translation>Der Läufer auf %1 greift den König an. Der nächste Zug muss den König retten.</translation>
    </message>
    <message>
        <source>The rook on %1 attacks the king, and the next move must make the king safe.</source>
        <translation>Der Turm auf %1 greift den König an. Der nächste Zug muss den König retten.</translation>
    </message>
    <message>
        <source>The queen on %1 attacks the king, and the next move must make the king safe.</source>
        <translation>Die Dame auf %1 greift den König an. Der nächste Zug muss den König retten.</translation>
    </message>
    <message>
        <source>White is in check</source>
        <translation>Weiß steht im Schach</translation>
    </message>
    <message>
        <source>Black is in check</source>
        <translation>Schwarz steht im Schach</translation>
    </message>
    <message>
        <source>The turn is passed.</source>
        <translation>Es wird ausgesetzt.</translation>
    </message>
    <message>
        <source>The pawn on %1 goes to %2 and becomes a knight.</source>
        <translation>Der Bauer zieht von %1 nach %2 und wird zum Springer.</translation>
    </message>
    <message>
        <source>The pawn on %1 goes to %2 and becomes a bishop.</source>
        <translation>Der Bauer zieht von %1 nach %2 und wird zum Läufer.</translation>
    </message>
    <message>
        <source>The pawn on %1 goes to %2 and becomes a rook.</source>
        <translation>Der Bauer zieht von %1 nach %2 und wird zum Turm.</translation>
    </message>
    <message>
        <source>The pawn on %1 goes to %2 and becomes a queen.</source>
        <translation>Der Bauer zieht von %1 nach %2 und wird zur Dame.</translation>
    </message>
    <message>
        <source>The pawn on %1 moves to %2.</source>
        <translation>Der Bauer zieht von %1 nach %2.</translation>
    </message>
    <message>
        <source>The knight on %1 moves to %2.</source>
        <translation>Der Springer zieht von %1 nach %2.</translation>
    </message>
    <message>
        <source>The bishop on %1 moves to %2.</source>
        <translation>Der Läufer zieht von %1 nach %2.</translation>
    </message>
    <message>
        <source>The rook on %1 moves to %2.</source>
        <translation>Der Turm zieht von %1 nach %2.</translation>
    </message>
    <message>
        <source>The queen on %1 moves to %2.</source>
        <translation>Die Dame zieht von %1 nach %2.</translation>
    </message>
    <message>
        <source>The king on %1 moves to %2.</source>
        <translation>Der König zieht von %1 nach %2.</translation>
    </message>
    <message>
        <source>The pawn on %1 captures on %2.</source>
        <translation>Der Bauer von %1 schlägt auf %2.</translation>
    </message>
    <message>
        <source>The knight on %1 captures on %2.</source>
        <translation>Der Springer von %1 schlägt auf %2.</translation>
    </message>
    <message>
        <source>The bishop on %1 captures on %2.</source>
        <translation>Der Läufer von %1 schlägt auf %2.</translation>
    </message>
    <message>
        <source>The rook on %1 captures on %2.</source>
        <translation>Der Turm von %1 schlägt auf %2.</translation>
    </message>
    <message>
        <source>The queen on %1 captures on %2.</source>
        <translation>Die Dame von %1 schlägt auf %2.</translation>
    </message>
    <message>
        <source>The king on %1 captures on %2.</source>
        <translation>Der König von %1 schlägt auf %2.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <extracomment>%1 is a heading with no full stop, and %2 is the whole sentence under it.</extracomment>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>It allowed a fork:</source>
        <translation>Der Zug ließ eine Gabel zu:</translation>
    </message>
    <message>
        <source>It allowed a reply that uses a pin:</source>
        <translation>Der Zug ließ eine Antwort zu, die eine Fesselung ausnutzt:</translation>
    </message>
    <message>
        <source>It allowed a skewer:</source>
        <translation>Der Zug ließ einen Spieß zu:</translation>
    </message>
    <message>
        <source>It allowed a discovered attack:</source>
        <translation>Der Zug ließ einen Abzugsangriff zu:</translation>
    </message>
    <message>
        <source>It allowed a double check:</source>
        <translation>Der Zug ließ ein Doppelschach zu:</translation>
    </message>
    <message>
        <source>It allowed this reply:</source>
        <translation>Der Zug ließ diese Antwort zu:</translation>
    </message>
    <message numerus="yes">
        <source>That move allowed checkmate in %n move(s)</source>
        <translation>
            <numerusform>Dieser Zug ließ ein Matt in %n Zug zu</numerusform>
            <numerusform>Dieser Zug ließ ein Matt in %n Zügen zu</numerusform>
        </translation>
    </message>
    <message>
        <source>That move could cost you your queen</source>
        <translation>Dieser Zug könnte dich deine Dame kosten</translation>
    </message>
    <message>
        <source>That move could cost you material</source>
        <translation>Dieser Zug könnte dich Material kosten</translation>
    </message>
    <message numerus="yes">
        <source>You missed checkmate in %n move(s)</source>
        <translation>
            <numerusform>Du hast ein Matt in %n Zug übersehen</numerusform>
            <numerusform>Du hast ein Matt in %n Zügen übersehen</numerusform>
        </translation>
    </message>
    <message>
        <source>There was a better way to capture</source>
        <translation>Du hättest besser anders geschlagen</translation>
    </message>
    <message>
        <source>There was more to win</source>
        <translation>Da war mehr zu holen</translation>
    </message>
    <message>
        <source>You could have captured back</source>
        <translation>Du hättest zurückschlagen können</translation>
    </message>
    <message>
        <source>You missed a fork</source>
        <translation>Du hast eine Gabel übersehen</translation>
    </message>
    <message>
        <source>You could have used a pin</source>
        <translation>Du hättest eine Fesselung nutzen können</translation>
    </message>
    <message>
        <source>You missed a skewer</source>
        <translation>Du hast einen Spieß übersehen</translation>
    </message>
    <message>
        <source>You missed a discovered attack</source>
        <translation>Du hast einen Abzugsangriff übersehen</translation>
    </message>
    <message>
        <source>You missed a double check</source>
        <translation>Du hast ein Doppelschach übersehen</translation>
    </message>
    <message>
        <source>You missed a free capture</source>
        <translation>Du hättest etwas Ungedecktes schlagen können</translation>
    </message>
    <message>
        <source>You could have trapped a piece</source>
        <translation>Du hättest eine Figur fangen können</translation>
    </message>
    <message>
        <source>You could have promoted a pawn</source>
        <translation>Du hättest einen Bauern umwandeln können</translation>
    </message>
    <message>
        <source>You could have won material</source>
        <translation>Du hättest Material gewinnen können</translation>
    </message>
    <message>
        <source>This was possible:</source>
        <translation>Das war möglich:</translation>
    </message>
    <message>
        <source>That move allowed a draw</source>
        <translation>Dieser Zug ließ ein Remis zu</translation>
    </message>
    <message>
        <source>There was a stronger move</source>
        <translation>Es gab einen stärkeren Zug</translation>
    </message>
    <message>
        <source>That neither wins nor loses material.</source>
        <translation>Dabei gewinnt keine Seite Material.</translation>
    </message>
    <message>
        <source>wins material</source>
        <translation>gewinnt Material</translation>
    </message>
    <message>
        <source>loses material</source>
        <translation>verliert Material</translation>
    </message>
    <message>
        <source>That leads to checkmate.</source>
        <translation>Das führt zum Matt.</translation>
    </message>
    <message>
        <source>That lets the other side give checkmate.</source>
        <translation>Danach kann der Gegner mattsetzen.</translation>
    </message>
    <message>
        <source>That leads to stalemate, a draw: one side is not in check but has no move.</source>
        <translation>Das führt zum Patt, also zum Remis: Eine Seite steht nicht im Schach, kann aber nicht ziehen.</translation>
    </message>
    <message>
        <source>That leads to a draw: too few pieces are left to give checkmate.</source>
        <translation>Das führt zum Remis: Zum Mattsetzen sind zu wenige Figuren übrig.</translation>
    </message>
    <message>
        <source>checkmate</source>
        <translation>setzt matt</translation>
    </message>
    <message>
        <source>leads to mate</source>
        <translation>führt zum Matt</translation>
    </message>
    <message>
        <source>allows mate</source>
        <translation>lässt Matt zu</translation>
    </message>
    <message>
        <source>leads to a draw</source>
        <translation>führt zum Remis</translation>
    </message>
    <message numerus="yes">
        <source>You can give checkmate in %n move(s)</source>
        <translation>
            <numerusform>Du kannst in %n Zug mattsetzen</numerusform>
            <numerusform>Du kannst in %n Zügen mattsetzen</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at the squares around the enemy king, and at every check that you can give.</source>
        <translation>Sieh dir die Felder um den gegnerischen König an und jedes Schach, das du geben kannst.</translation>
    </message>
    <message>
        <source>Look for a fork: one piece that attacks two at once.</source>
        <translation>Suche eine Gabel: Eine Figur greift zwei zugleich an.</translation>
    </message>
    <message>
        <source>Look for a pin: a piece that cannot step aside, because a bigger one is behind it.</source>
        <translation>Suche eine Fesselung: Eine Figur kann nicht weg, weil eine wertvollere hinter ihr steht.</translation>
    </message>
    <message>
        <source>Look for a skewer: attack a big piece, and capture what stands behind it.</source>
        <translation>Suche einen Spieß: Greife eine wertvolle Figur an und schlage, was hinter ihr steht.</translation>
    </message>
    <message>
        <source>Look for a discovered attack: move one piece out of another’s way.</source>
        <translation>Suche einen Abzugsangriff: Eine Figur macht einer anderen den Weg frei.</translation>
    </message>
    <message>
        <source>Look for a double check: a move after which two pieces attack the king.</source>
        <translation>Suche ein Doppelschach: einen Zug, nach dem zwei Figuren den König angreifen.</translation>
    </message>
    <message>
        <source>Look for something that nothing protects.</source>
        <translation>Suche etwas, das nicht gedeckt ist.</translation>
    </message>
    <message>
        <source>Look for an enemy piece that has nowhere safe to go.</source>
        <translation>Suche eine gegnerische Figur, die auf kein sicheres Feld fliehen kann.</translation>
    </message>
    <message>
        <source>Look for a way to draw a defender away from its job.</source>
        <translation>Versuche, einen Verteidiger von seiner Aufgabe abzulenken.</translation>
    </message>
    <message>
        <source>Look for a way to lure a piece onto a bad square.</source>
        <translation>Versuche, eine Figur auf ein schlechtes Feld zu locken.</translation>
    </message>
    <message>
        <source>Look for a defender that you can capture.</source>
        <translation>Suche einen Verteidiger, den du schlagen kannst.</translation>
    </message>
    <message>
        <source>Look for a way to get a pawn to the far side.</source>
        <translation>Versuche, einen Bauern auf die letzte Reihe zu bringen.</translation>
    </message>
    <message>
        <source>You can win material</source>
        <translation>Du kannst Material gewinnen</translation>
    </message>
    <message>
        <source>Look at every capture and every attack that you can make.</source>
        <translation>Sieh dir alles an, was du schlagen oder angreifen kannst.</translation>
    </message>
    <message>
        <source>Think of your king</source>
        <translation>Denk an deinen König</translation>
    </message>
    <message>
        <source>One special move takes it out of the middle.</source>
        <translation>Ein besonderer Zug bringt ihn aus der Mitte.</translation>
    </message>
    <message>
        <source>Bring a piece out</source>
        <translation>Bring eine Figur ins Spiel</translation>
    </message>
    <message>
        <source>A knight or bishop does little on its starting square.</source>
        <translation>Auf dem Startfeld kann ein Springer oder Läufer wenig tun.</translation>
    </message>
    <message>
        <source>Take the centre</source>
        <translation>Besetze das Zentrum</translation>
    </message>
    <message>
        <source>Use an open file</source>
        <translation>Nutze eine offene Linie</translation>
    </message>
    <message>
        <source>A rook is strongest on a column with no pawns in its way.</source>
        <translation>Ein Turm ist auf einer Linie am stärksten, auf der ihm kein Bauer im Weg steht.</translation>
    </message>
    <message>
        <source>Think of your pawns</source>
        <translation>Denk an deine Bauern</translation>
    </message>
    <message>
        <source>A pawn that no enemy pawn can stop may become a queen.</source>
        <translation>Ein Bauer, den kein gegnerischer Bauer aufhalten kann, wird vielleicht zur Dame.</translation>
    </message>
    <message>
        <source>Use your king</source>
        <translation>Nutze deinen König</translation>
    </message>
    <message>
        <source>Look at all three ways: capture the attacker, step in between, or move the king.</source>
        <translation>Prüfe alle drei Wege: den Angreifer schlagen, dazwischenziehen oder mit dem König ausweichen.</translation>
    </message>
    <message>
        <source>Nothing can step in between, so capture the attacker or move the king.</source>
        <translation>Dazwischenziehen geht nicht. Schlage also den Angreifer oder weiche mit dem König aus.</translation>
    </message>
    <message>
        <source>Capture back</source>
        <translation>Schlage zurück</translation>
    </message>
    <message>
        <source>You have just lost something. Look at the piece that took it.</source>
        <translation>Du hast gerade etwas verloren. Sieh dir die Figur an, die geschlagen hat.</translation>
    </message>
    <message>
        <source>Get out of check</source>
        <translation>Wehre das Schach ab</translation>
    </message>
    <message>
        <source>Look at your captures</source>
        <translation>Sieh nach, was du schlagen kannst</translation>
    </message>
    <message>
        <source>One of them is a good move here.</source>
        <translation>Hier ist es gut, etwas zu schlagen.</translation>
    </message>
    <message>
        <source>Improve your position</source>
        <translation>Verbessere deine Stellung</translation>
    </message>
    <message>
        <source>A good move here captures nothing. Find a piece that could do more.</source>
        <translation>Hier gibt es einen guten Zug, der nichts schlägt. Finde eine Figur, die mehr tun könnte.</translation>
    </message>
    <message>
        <source>Castling takes the king out of the middle, and brings a rook closer to the action.</source>
        <translation>Die Rochade holt den König aus der Mitte und bringt einen Turm näher ans Geschehen.</translation>
    </message>
    <message>
        <source>The pawn stands on one of the four middle squares, where the most is going on.</source>
        <translation>Der Bauer steht auf einem der vier mittleren Felder, wo am meisten los ist.</translation>
    </message>
    <message>
        <source>No enemy pawn can stop this pawn, and it gets closer to becoming a queen.</source>
        <translation>Kein gegnerischer Bauer kann diesen Bauern aufhalten, und sein Weg zur Dame wird kürzer.</translation>
    </message>
    <message>
        <source>An even trade usually helps the side that has more, because its lead then counts for more.</source>
        <translation>Ein gleichwertiger Tausch hilft meist der Seite, die mehr hat, denn ihr Vorsprung zählt dann mehr.</translation>
    </message>
    <message>
        <source>With few pieces left, the king can fight too, and here it steps towards the centre.</source>
        <translation>Sind nur noch wenige Figuren da, kann auch der König kämpfen. Hier geht er auf das Zentrum zu.</translation>
    </message>
    <message>
        <source>The other side has no move and is not in check, so the game is a draw.</source>
        <translation>Der Gegner kann nicht ziehen und steht nicht im Schach. Darum ist die Partie remis.</translation>
    </message>
    <message>
        <source>That left the other side very few moves. If it has none and is not in check, the game is a draw.</source>
        <translation>Jetzt hat der Gegner nur noch sehr wenige Züge. Hat er keinen mehr und steht nicht im Schach, ist die Partie remis.</translation>
    </message>
    <message>
        <source>Once the king has moved, it can never castle.</source>
        <translation>Hat der König einmal gezogen, darf er nie mehr rochieren.</translation>
    </message>
    <message>
        <source>The queen comes out while smaller pieces are still at home, and an early queen is easy to chase.</source>
        <translation>Die Dame kommt heraus, während kleinere Figuren noch zu Hause sind. So früh lässt sie sich leicht jagen.</translation>
    </message>
    <message>
        <source>An even trade usually hurts the side that has less, because it leaves fewer pieces to fight back with.</source>
        <translation>Ein gleichwertiger Tausch schadet meist der Seite, die weniger hat, denn ihr bleiben weniger Figuren zum Kämpfen.</translation>
    </message>
    <message>
        <source>With few pieces left, the king can fight too, but here it steps away from the centre.</source>
        <translation>Sind nur noch wenige Figuren da, kann auch der König kämpfen. Hier geht er aber vom Zentrum weg.</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <extracomment>The end of a list: %1 is one or more items with commas between, and %2 is the last.</extracomment>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>Now two pieces give check at once, from %1, so only a king move could help.</source>
        <extracomment>%1 is a list of two squares.</extracomment>
        <translation>Jetzt geben zwei Figuren zugleich Schach, von %1 aus. Da könnte nur ein Königszug helfen.</translation>
    </message>
    <message>
        <source>That is checkmate: the king is attacked on its back row, and its own pieces block the way out.</source>
        <translation>Das ist Schachmatt: Der König ist auf seiner Grundreihe angegriffen, und die eigenen Figuren versperren ihm den Ausweg.</translation>
    </message>
    <message>
        <source>That is checkmate: the king is attacked, and its own pieces fill every square around it.</source>
        <translation>Das ist Schachmatt: Der König ist angegriffen, und auf allen Feldern um ihn herum stehen seine eigenen Figuren.</translation>
    </message>
    <message>
        <source>That is checkmate: the king is attacked, and no move can save it.</source>
        <translation>Das ist Schachmatt: Der König ist angegriffen, und kein Zug kann ihn retten.</translation>
    </message>
    <message>
        <source>A fork</source>
        <translation>Eine Gabel</translation>
    </message>
    <message>
        <source>A pin</source>
        <translation>Eine Fesselung</translation>
    </message>
    <message>
        <source>A skewer</source>
        <translation>Ein Spieß</translation>
    </message>
    <message>
        <source>A discovered check</source>
        <translation>Ein Abzugsschach</translation>
    </message>
    <message>
        <source>A discovered attack</source>
        <translation>Ein Abzugsangriff</translation>
    </message>
    <message>
        <source>A double check</source>
        <translation>Ein Doppelschach</translation>
    </message>
    <message>
        <source>An unprotected pawn</source>
        <translation>Ein ungedeckter Bauer</translation>
    </message>
    <message>
        <source>An unprotected piece</source>
        <translation>Eine ungedeckte Figur</translation>
    </message>
    <message>
        <source>A trapped piece</source>
        <translation>Eine gefangene Figur</translation>
    </message>
    <message>
        <source>Drawing a defender away</source>
        <translation>Einen Verteidiger ablenken</translation>
    </message>
    <message>
        <source>Luring a piece</source>
        <translation>Eine Figur anlocken</translation>
    </message>
    <message>
        <source>A promotion</source>
        <translation>Eine Umwandlung</translation>
    </message>
    <message>
        <source>A back-rank mate</source>
        <translation>Ein Grundreihenmatt</translation>
    </message>
    <message>
        <source>A smothered mate</source>
        <translation>Ein ersticktes Matt</translation>
    </message>
    <message>
        <source>Winning material</source>
        <translation>Materialgewinn</translation>
    </message>
    <message>
        <source>That is not a move</source>
        <translation>Das ist kein Zug</translation>
    </message>
    <message>
        <source>You have no pawn that fits “%1”.</source>
        <translation>Du hast keinen Bauern, der zu „%1“ passt.</translation>
    </message>
    <message>
        <source>You have no knight that fits “%1”.</source>
        <translation>Du hast keinen Springer, der zu „%1“ passt.</translation>
    </message>
    <message>
        <source>You have no bishop that fits “%1”.</source>
        <translation>Du hast keinen Läufer, der zu „%1“ passt.</translation>
    </message>
    <message>
        <source>You have no rook that fits “%1”.</source>
        <translation>Du hast keinen Turm, der zu „%1“ passt.</translation>
    </message>
    <message>
        <source>You have no queen that fits “%1”.</source>
        <translation>Du hast keine Dame, die zu „%1“ passt.</translation>
    </message>
    <message>
        <source>You have no king that fits “%1”.</source>
        <translation>Du hast keinen König, der zu „%1“ passt.</translation>
    </message>
    <message>
        <source>There is no such piece</source>
        <translation>So eine Figur gibt es nicht</translation>
    </message>
    <message>
        <source>More than one piece can go there</source>
        <translation>Mehr als eine Figur kann dorthin</translation>
    </message>
    <message>
        <source>Say which one you mean, by writing one of these: %1.</source>
        <extracomment>%1 is a list of moves.</extracomment>
        <translation>Sag, welche du meinst. Schreibe dazu einen dieser Züge: %1.</translation>
    </message>
    <message>
        <source>The pawn must be promoted</source>
        <translation>Der Bauer muss umgewandelt werden</translation>
    </message>
    <message>
        <source>Only a pawn that reaches the far side is promoted, and it becomes a queen, rook, bishop or knight.</source>
        <translation>Nur ein Bauer, der die letzte Reihe erreicht, wird umgewandelt: in eine Dame, einen Turm, einen Läufer oder einen Springer.</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>Erste Schritte</translation>
    </message>
    <message>
        <source>Has just learned the moves, and gives pieces away all the time.</source>
        <translation>Hat gerade erst die Züge gelernt und verschenkt ständig Figuren.</translation>
    </message>
    <message>
        <source>Newcomer</source>
        <translation>Neuling</translation>
    </message>
    <message>
        <source>Likes to capture, but often forgets to keep its own pieces safe.</source>
        <translation>Schlägt gern, vergisst aber oft, auf die eigenen Figuren aufzupassen.</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Anfänger</translation>
    </message>
    <message>
        <source>Takes many of the pieces you leave, and leaves some for you.</source>
        <translation>Schlägt viele Figuren, die du ungeschützt lässt, und lässt auch dir ein paar.</translation>
    </message>
    <message>
        <source>Learner</source>
        <translation>Lehrling</translation>
    </message>
    <message>
        <source>Misses simple threats, but can checkmate with a queen or a rook.</source>
        <translation>Übersieht einfache Drohungen, kann aber mit Dame oder Turm mattsetzen.</translation>
    </message>
    <message>
        <source>Improver</source>
        <translation>Aufsteiger</translation>
    </message>
    <message>
        <source>Sees most direct attacks, but falls for two-move tricks.</source>
        <translation>Sieht die meisten direkten Angriffe, fällt aber auf Tricks in zwei Zügen herein.</translation>
    </message>
    <message>
        <source>Hobby player</source>
        <translation>Hobbyspieler</translation>
    </message>
    <message>
        <source>Plays sensible moves, with a few big mistakes in a game.</source>
        <translation>Spielt vernünftig, macht aber ein paar große Fehler pro Partie.</translation>
    </message>
    <message>
        <source>Keen player</source>
        <translation>Schachfan</translation>
    </message>
    <message>
        <source>Guards its pieces, and finds simple tricks of its own.</source>
        <translation>Passt auf seine Figuren auf und findet selbst einfache Tricks.</translation>
    </message>
    <message>
        <source>Club player</source>
        <translation>Vereinsspieler</translation>
    </message>
    <message>
        <source>Punishes most mistakes, but can miss a quiet move.</source>
        <translation>Bestraft die meisten Fehler, übersieht aber manchmal einen stillen Zug.</translation>
    </message>
    <message>
        <source>Team player</source>
        <translation>Ligaspieler</translation>
    </message>
    <message>
        <source>Seldom gives anything away. You will need a plan.</source>
        <translation>Verschenkt selten etwas. Du brauchst einen Plan.</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experte</translation>
    </message>
    <message>
        <source>Looks several moves ahead, and makes few mistakes.</source>
        <translation>Denkt mehrere Züge voraus und macht wenige Fehler.</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Meister</translation>
    </message>
    <message>
        <source>Turns small mistakes into wins.</source>
        <translation>Macht aus deinen kleinen Fehlern einen Sieg.</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Champion</translation>
    </message>
    <message>
        <source>Plays as well as it can. A draw is a triumph.</source>
        <translation>Spielt, so gut er kann. Ein Remis ist ein Triumph.</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>Greedy</source>
        <translation>Vielfraß</translation>
    </message>
    <message>
        <source>Classic %1</source>
        <translation>Klassiker %1</translation>
    </message>
    <message>
        <source>about %1</source>
        <extracomment>%1 is a chess rating, such as 600.</extracomment>
        <translation>etwa %1</translation>
    </message>
    <message>
        <source>full strength</source>
        <translation>volle Stärke</translation>
    </message>
    <message>
        <source>Follows six simple rules and tells you which it used. Learn them and set a trap.</source>
        <translation>Folgt sechs einfachen Regeln und verrät dir, welche er benutzt hat. Lerne sie und stell ihm eine Falle.</translation>
    </message>
    <message>
        <source>Tries every move and looks a fixed way ahead, like the first chess programs.</source>
        <translation>Probiert jeden Zug aus und rechnet immer gleich weit voraus, wie die ersten Schachprogramme.</translation>
    </message>
    <message>
        <source>Rule 1: Greedy gives checkmate when it sees one.</source>
        <translation>Regel 1: Vielfraß setzt matt, wenn er ein Matt sieht.</translation>
    </message>
    <message>
        <source>Rule 2: Greedy takes the biggest piece that is unguarded, or worth more than the piece that takes it.</source>
        <translation>Regel 2: Vielfraß schlägt die wertvollste Figur, die ungedeckt ist oder mehr wert ist als die Figur, mit der er schlägt.</translation>
    </message>
    <message>
        <source>Rule 3: Greedy moves a piece that is in danger to a safe square.</source>
        <translation>Regel 3: Vielfraß zieht eine Figur, die in Gefahr ist, auf ein sicheres Feld.</translation>
    </message>
    <message>
        <source>Rule 4: half of the time, Greedy attacks a piece from a safe square.</source>
        <translation>Regel 4: In der Hälfte der Fälle greift Vielfraß von einem sicheren Feld aus eine Figur an.</translation>
    </message>
    <message>
        <source>Rule 5: Greedy moves any piece to a square where it cannot be taken.</source>
        <translation>Regel 5: Vielfraß zieht irgendeine Figur auf ein Feld, auf dem sie nicht geschlagen werden kann.</translation>
    </message>
    <message>
        <source>Rule 6: with no safe move left, Greedy plays any move.</source>
        <translation>Regel 6: Gibt es keinen sicheren Zug mehr, spielt Vielfraß irgendeinen.</translation>
    </message>
    <message>
        <source>The computer was stopped before it chose a move.</source>
        <translation>Der Computer wurde angehalten, bevor er einen Zug gewählt hatte.</translation>
    </message>
    <message>
        <source>The engine could not be started. Check that “%1” is there and is a program.</source>
        <translation>Die Engine ließ sich nicht starten. Prüfe, ob es „%1“ gibt und ob es ein Programm ist.</translation>
    </message>
    <message>
        <source>The program “%1” does not answer as a UCI chess engine should.</source>
        <translation>Das Programm „%1“ antwortet nicht so, wie es eine UCI-Schach-Engine sollte.</translation>
    </message>
    <message>
        <source>The engine stopped answering, so it was closed.</source>
        <translation>Die Engine hat nicht mehr geantwortet und wurde darum beendet.</translation>
    </message>
    <message>
        <source>The engine closed before it gave its answer.</source>
        <translation>Die Engine hat sich beendet, bevor sie geantwortet hat.</translation>
    </message>
    <message>
        <source>The engine sent far too much text, so it was closed.</source>
        <translation>Die Engine hat viel zu viel Text geschickt und wurde darum beendet.</translation>
    </message>
    <message>
        <source>The engine tried to play “%1”, which is not a legal move here.</source>
        <translation>Die Engine wollte „%1“ spielen, aber das ist hier kein erlaubter Zug.</translation>
    </message>
    <message>
        <source>White has no king.</source>
        <translation>Weiß hat keinen König.</translation>
    </message>
    <message>
        <source>Black has no king.</source>
        <translation>Schwarz hat keinen König.</translation>
    </message>
    <message>
        <source>White has more than one king.</source>
        <translation>Weiß hat mehr als einen König.</translation>
    </message>
    <message>
        <source>Black has more than one king.</source>
        <translation>Schwarz hat mehr als einen König.</translation>
    </message>
    <message>
        <source>White has more than eight pawns.</source>
        <translation>Weiß hat mehr als acht Bauern.</translation>
    </message>
    <message>
        <source>Black has more than eight pawns.</source>
        <translation>Schwarz hat mehr als acht Bauern.</translation>
    </message>
    <message>
        <source>White has more than sixteen pieces.</source>
        <translation>Weiß hat mehr als sechzehn Figuren.</translation>
    </message>
    <message>
        <source>Black has more than sixteen pieces.</source>
        <translation>Schwarz hat mehr als sechzehn Figuren.</translation>
    </message>
    <message>
        <source>A pawn stands on %1, but pawns can never be on the first or last rank.</source>
        <translation>Auf %1 steht ein Bauer, aber Bauern können nie auf der ersten oder letzten Reihe stehen.</translation>
    </message>
    <message>
        <source>The kings stand next to each other, so each has the other in check.</source>
        <translation>Die Könige stehen nebeneinander und geben sich so gegenseitig Schach.</translation>
    </message>
    <message>
        <source>White is in check, but it is Black’s turn.</source>
        <translation>Weiß steht im Schach, aber Schwarz ist am Zug.</translation>
    </message>
    <message>
        <source>Black is in check, but it is White’s turn.</source>
        <translation>Schwarz steht im Schach, aber Weiß ist am Zug.</translation>
    </message>
    <message>
        <source>The en passant square is %1, but no pawn can just have stepped over it.</source>
        <translation>Das En-passant-Feld ist %1, aber kein Bauer kann es gerade übersprungen haben.</translation>
    </message>
    <message>
        <source>White has too many extra pieces: more than its missing pawns could have become.</source>
        <translation>Weiß hat zu viele zusätzliche Figuren: mehr, als aus den fehlenden Bauern entstanden sein können.</translation>
    </message>
    <message>
        <source>Black has too many extra pieces: more than its missing pawns could have become.</source>
        <translation>Schwarz hat zu viele zusätzliche Figuren: mehr, als aus den fehlenden Bauern entstanden sein können.</translation>
    </message>
    <message>
        <source>White is in check from several pieces in a way that no move can bring about.</source>
        <translation>Mehrere Figuren geben Weiß so Schach, wie es durch keinen Zug entstehen kann.</translation>
    </message>
    <message>
        <source>Black is in check from several pieces in a way that no move can bring about.</source>
        <translation>Mehrere Figuren geben Schwarz so Schach, wie es durch keinen Zug entstehen kann.</translation>
    </message>
    <message>
        <source>The FEN is empty.</source>
        <translation>Die FEN ist leer.</translation>
    </message>
    <message>
        <source>A FEN starts with eight ranks with “/” between them, and “%1” does not.</source>
        <translation>Eine FEN beginnt mit acht Reihen, getrennt durch „/“. Bei „%1“ ist das nicht so.</translation>
    </message>
    <message>
        <source>The FEN’s rank “%1” does not add up to eight squares.</source>
        <translation>Die Reihe „%1“ der FEN ergibt nicht acht Felder.</translation>
    </message>
    <message>
        <source>The FEN’s rank “%1” has a character that stands for no piece.</source>
        <translation>Die Reihe „%1“ der FEN enthält ein Zeichen, das für keine Figur steht.</translation>
    </message>
    <message>
        <source>The FEN does not say which side is to move: add “w” or “b” after a space.</source>
        <translation>Die FEN sagt nicht, wer am Zug ist: Ergänze nach einem Leerzeichen „w“ oder „b“.</translation>
    </message>
    <message>
        <source>The FEN’s side to move must be “w” or “b”, not “%1”.</source>
        <translation>Die Seite am Zug muss in der FEN „w“ oder „b“ sein, nicht „%1“.</translation>
    </message>
    <message>
        <source>The FEN’s castling rights must be “-” or letters from “KQkq”, not “%1”.</source>
        <translation>Die Rochaderechte müssen in der FEN „-“ oder Buchstaben aus „KQkq“ sein, nicht „%1“.</translation>
    </message>
    <message>
        <source>The FEN’s en passant field must be “-” or a square, not “%1”.</source>
        <translation>Die En-passant-Angabe muss in der FEN „-“ oder ein Feld sein, nicht „%1“.</translation>
    </message>
    <message>
        <source>The FEN’s move counters must be numbers from 0 to %1, not “%2”.</source>
        <translation>Die Zugzähler müssen in der FEN Zahlen von 0 bis %1 sein, nicht „%2“.</translation>
    </message>
    <message>
        <source>A FEN has six fields, but “%1” follows them.</source>
        <translation>Eine FEN hat sechs Teile, aber danach folgt noch „%1“.</translation>
    </message>
    <message>
        <source>The game goes on</source>
        <translation>Die Partie geht weiter</translation>
    </message>
    <message>
        <source>That is how the coach would have played, for both sides.</source>
        <translation>So hätte der Trainer gespielt, für beide Seiten.</translation>
    </message>
    <message>
        <source>White comes out better</source>
        <translation>Weiß kommt besser weg</translation>
    </message>
    <message>
        <source>Black comes out better</source>
        <translation>Schwarz kommt besser weg</translation>
    </message>
    <message>
        <source>If it goes to %1, the pawn on %2 attacks it.</source>
        <translation>Zieht er nach %1, greift ihn der Bauer auf %2 an.</translation>
    </message>
    <message>
        <source>If it goes to %1, the knight on %2 attacks it.</source>
        <translation>Zieht er nach %1, greift ihn der Springer auf %2 an.</translation>
    </message>
    <message>
        <source>If it goes to %1, the bishop on %2 attacks it.</source>
        <translation>Zieht er nach %1, greift ihn der Läufer auf %2 an.</translation>
    </message>
    <message>
        <source>If it goes to %1, the rook on %2 attacks it.</source>
        <translation>Zieht er nach %1, greift ihn der Turm auf %2 an.</translation>
    </message>
    <message>
        <source>If it goes to %1, the queen on %2 attacks it.</source>
        <translation>Zieht er nach %1, greift ihn die Dame auf %2 an.</translation>
    </message>
    <message>
        <source>If it goes to %1, the king on %2 attacks it: two kings may never touch.</source>
        <translation>Zieht er nach %1, greift ihn der König auf %2 an: Zwei Könige dürfen nie nebeneinanderstehen.</translation>
    </message>
    <message>
        <source>Your king may not step into check</source>
        <translation>Dein König darf nicht ins Schach ziehen</translation>
    </message>
    <message>
        <source>Two pieces attack your king at once, so only a move by the king can save it.</source>
        <translation>Zwei Figuren greifen deinen König zugleich an. Darum kann ihn nur ein Königszug retten.</translation>
    </message>
    <message>
        <source>After that move, the pawn on %1 would still attack your king.</source>
        <translation>Nach diesem Zug würde der Bauer auf %1 deinen König immer noch angreifen.</translation>
    </message>
    <message>
        <source>After that move, the knight on %1 would still attack your king.</source>
        <translation>Nach diesem Zug würde der Springer auf %1 deinen König immer noch angreifen.</translation>
    </message>
    <message>
        <source>After that move, the bishop on %1 would still attack your king.</source>
        <translation>Nach diesem Zug würde der Läufer auf %1 deinen König immer noch angreifen.</translation>
    </message>
    <message>
        <source>After that move, the rook on %1 would still attack your king.</source>
        <translation>Nach diesem Zug würde der Turm auf %1 deinen König immer noch angreifen.</translation>
    </message>
    <message>
        <source>After that move, the queen on %1 would still attack your king.</source>
        <translation>Nach diesem Zug würde die Dame auf %1 deinen König immer noch angreifen.</translation>
    </message>
    <message>
        <source>That move stops one attack on your king, but opens another from the bishop on %1.</source>
        <translation>Dieser Zug wehrt einen Angriff auf deinen König ab, aber dafür greift ihn dann der Läufer auf %1 an.</translation>
    </message>
    <message>
        <source>That move stops one attack on your king, but opens another from the rook on %1.</source>
        <translation>Dieser Zug wehrt einen Angriff auf deinen König ab, aber dafür greift ihn dann der Turm auf %1 an.</translation>
    </message>
    <message>
        <source>That move stops one attack on your king, but opens another from the queen on %1.</source>
        <translation>Dieser Zug wehrt einen Angriff auf deinen König ab, aber dafür greift ihn dann die Dame auf %1 an.</translation>
    </message>
    <message>
        <source>Your king is in check</source>
        <translation>Dein König steht im Schach</translation>
    </message>
    <message>
        <source>If it leaves %1, the bishop on %2 attacks your king.</source>
        <translation>Verlässt deine Figur %1, greift der Läufer auf %2 deinen König an.</translation>
    </message>
    <message>
        <source>If it leaves %1, the rook on %2 attacks your king.</source>
        <translation>Verlässt deine Figur %1, greift der Turm auf %2 deinen König an.</translation>
    </message>
    <message>
        <source>If it leaves %1, the queen on %2 attacks your king.</source>
        <translation>Verlässt deine Figur %1, greift die Dame auf %2 deinen König an.</translation>
    </message>
    <message>
        <source>If it goes to %1, the bishop on %2 attacks your king.</source>
        <translation>Zieht deine Figur nach %1, greift der Läufer auf %2 deinen König an.</translation>
    </message>
    <message>
        <source>If it goes to %1, the rook on %2 attacks your king.</source>
        <translation>Zieht deine Figur nach %1, greift der Turm auf %2 deinen König an.</translation>
    </message>
    <message>
        <source>If it goes to %1, the queen on %2 attacks your king.</source>
        <translation>Zieht deine Figur nach %1, greift die Dame auf %2 deinen König an.</translation>
    </message>
    <message>
        <source>Capturing en passant would open a line from the bishop on %1 to your king.</source>
        <translation>Schlägst du en passant, hat der Läufer auf %1 freie Bahn zu deinem König.</translation>
    </message>
    <message>
        <source>Capturing en passant would open a line from the rook on %1 to your king.</source>
        <translation>Schlägst du en passant, hat der Turm auf %1 freie Bahn zu deinem König.</translation>
    </message>
    <message>
        <source>Capturing en passant would open a line from the queen on %1 to your king.</source>
        <translation>Schlägst du en passant, hat die Dame auf %1 freie Bahn zu deinem König.</translation>
    </message>
    <message>
        <source>Your king would be in check</source>
        <translation>Dein König stünde im Schach</translation>
    </message>
    <message>
        <source>Your pawn is pinned</source>
        <translation>Dein Bauer ist gefesselt</translation>
    </message>
    <message>
        <source>Your knight is pinned</source>
        <translation>Dein Springer ist gefesselt</translation>
    </message>
    <message>
        <source>Your bishop is pinned</source>
        <translation>Dein Läufer ist gefesselt</translation>
    </message>
    <message>
        <source>Your rook is pinned</source>
        <translation>Dein Turm ist gefesselt</translation>
    </message>
    <message>
        <source>Your queen is pinned</source>
        <translation>Deine Dame ist gefesselt</translation>
    </message>
    <message>
        <source>captures back</source>
        <translation>schlägt zurück</translation>
    </message>
    <message>
        <source>gives check</source>
        <translation>gibt Schach</translation>
    </message>
    <message>
        <source>castles</source>
        <translation>rochiert</translation>
    </message>
    <message>
        <source>takes the centre</source>
        <translation>besetzt das Zentrum</translation>
    </message>
    <message>
        <source>takes an open file</source>
        <translation>besetzt offene Linie</translation>
    </message>
    <message>
        <source>makes a passed pawn</source>
        <translation>bildet einen Freibauern</translation>
    </message>
    <message>
        <source>pushes a passed pawn</source>
        <translation>zieht Freibauern vor</translation>
    </message>
    <message>
        <source>trades pieces</source>
        <translation>tauscht Figuren</translation>
    </message>
    <message>
        <source>brings the king in</source>
        <translation>aktiviert den König</translation>
    </message>
    <message>
        <source>gives stalemate</source>
        <translation>setzt patt</translation>
    </message>
    <message>
        <source>comes near stalemate</source>
        <translation>riskiert ein Patt</translation>
    </message>
    <message>
        <source>gives up castling</source>
        <translation>gibt die Rochade auf</translation>
    </message>
    <message>
        <source>moves the queen early</source>
        <translation>zieht die Dame früh</translation>
    </message>
    <message>
        <source>moves a piece again</source>
        <translation>zieht eine Figur erneut</translation>
    </message>
    <message>
        <source>takes the king away</source>
        <translation>zieht den König weg</translation>
    </message>
    <message>
        <source>Your pawn cannot move now</source>
        <translation>Dein Bauer kann gerade nicht ziehen</translation>
    </message>
    <message>
        <source>Your knight cannot move now</source>
        <translation>Dein Springer kann gerade nicht ziehen</translation>
    </message>
    <message>
        <source>Your bishop cannot move now</source>
        <translation>Dein Läufer kann gerade nicht ziehen</translation>
    </message>
    <message>
        <source>Your rook cannot move now</source>
        <translation>Dein Turm kann gerade nicht ziehen</translation>
    </message>
    <message>
        <source>Your queen cannot move now</source>
        <translation>Deine Dame kann gerade nicht ziehen</translation>
    </message>
    <message>
        <source>Your king cannot move now</source>
        <translation>Dein König kann gerade nicht ziehen</translation>
    </message>
    <message>
        <source>A piece stands right in front of it, and it has nothing to capture diagonally.</source>
        <translation>Direkt vor ihm steht eine Figur, und schräg hat er nichts zu schlagen.</translation>
    </message>
    <message>
        <source>Your own pieces stand on every square that it could jump to.</source>
        <translation>Auf allen Feldern, auf die er springen könnte, stehen deine eigenen Figuren.</translation>
    </message>
    <message>
        <source>Your own pieces block its diagonals, and a bishop cannot jump.</source>
        <translation>Deine eigenen Figuren versperren seine Diagonalen, und ein Läufer kann nicht springen.</translation>
    </message>
    <message>
        <source>Your own pieces block its straight lines, and a rook cannot jump.</source>
        <translation>Deine eigenen Figuren versperren seine geraden Wege, und ein Turm kann nicht springen.</translation>
    </message>
    <message>
        <source>Your own pieces stand all around it, and a queen cannot jump.</source>
        <translation>Rund um sie herum stehen deine eigenen Figuren, und eine Dame kann nicht springen.</translation>
    </message>
    <message>
        <source>Your own pieces stand on every square next to it.</source>
        <translation>Auf allen Feldern neben ihm stehen deine eigenen Figuren.</translation>
    </message>
    <message>
        <source>Your king has nowhere to go</source>
        <translation>Dein König kann nirgendwohin</translation>
    </message>
    <message>
        <source>It would be under attack on every square that it can reach.</source>
        <translation>Auf jedem Feld, das er erreichen kann, wäre er angegriffen.</translation>
    </message>
    <message>
        <source>Your king is under attack, and no move of this piece makes it safe.</source>
        <translation>Dein König ist angegriffen, und kein Zug dieser Figur rettet ihn.</translation>
    </message>
    <message>
        <source>Learn about check</source>
        <translation>Lektion: Schach</translation>
    </message>
    <message>
        <source>Learn about checkmate</source>
        <translation>Lektion: Schachmatt</translation>
    </message>
    <message>
        <source>Learn about unprotected pieces</source>
        <translation>Lektion: Ungedeckte Figuren</translation>
    </message>
    <message>
        <source>Learn about pins</source>
        <translation>Lektion: Fesselung</translation>
    </message>
    <message>
        <source>Learn about the pawn</source>
        <translation>Lektion: Der Bauer</translation>
    </message>
    <message>
        <source>Learn about the knight</source>
        <translation>Lektion: Der Springer</translation>
    </message>
    <message>
        <source>Learn about the bishop</source>
        <translation>Lektion: Der Läufer</translation>
    </message>
    <message>
        <source>Learn about the rook</source>
        <translation>Lektion: Der Turm</translation>
    </message>
    <message>
        <source>Learn about the queen</source>
        <translation>Lektion: Die Dame</translation>
    </message>
    <message>
        <source>Learn about the king</source>
        <translation>Lektion: Der König</translation>
    </message>
    <message>
        <source>Learn about forks</source>
        <translation>Lektion: Gabel</translation>
    </message>
    <message>
        <source>Learn about skewers</source>
        <translation>Lektion: Spieß</translation>
    </message>
    <message>
        <source>Learn about discovered attacks</source>
        <translation>Lektion: Abzugsangriff</translation>
    </message>
    <message>
        <source>Learn about double check</source>
        <translation>Lektion: Doppelschach</translation>
    </message>
    <message>
        <source>Learn about trapping pieces</source>
        <translation>Lektion: Figurenfang</translation>
    </message>
    <message>
        <source>Learn to draw a defender away</source>
        <translation>Lektion: Ablenkung</translation>
    </message>
    <message>
        <source>Learn to lure a piece</source>
        <translation>Lektion: Hinlenkung</translation>
    </message>
    <message>
        <source>Learn to capture the defender</source>
        <translation>Lektion: Verteidiger schlagen</translation>
    </message>
    <message>
        <source>Learn about promotion tricks</source>
        <translation>Lektion: Umwandlungstricks</translation>
    </message>
    <message>
        <source>Learn about back-rank mate</source>
        <translation>Lektion: Grundreihenmatt</translation>
    </message>
    <message>
        <source>Learn about smothered mate</source>
        <translation>Lektion: Ersticktes Matt</translation>
    </message>
    <message>
        <source>Learn to plan a checkmate</source>
        <translation>Lektion: Ein Matt planen</translation>
    </message>
    <message>
        <source>Learn to spot threats</source>
        <translation>Lektion: Drohungen erkennen</translation>
    </message>
    <message>
        <source>Learn to keep pieces safe</source>
        <translation>Lektion: Figuren schützen</translation>
    </message>
    <message>
        <source>Learn about draws</source>
        <translation>Lektion: Remis</translation>
    </message>
    <message>
        <source>Learn to bring pieces out</source>
        <translation>Lektion: Figuren entwickeln</translation>
    </message>
    <message>
        <source>Learn about castling</source>
        <translation>Lektion: Rochade</translation>
    </message>
    <message>
        <source>Learn about en passant</source>
        <translation>Lektion: En passant</translation>
    </message>
    <message>
        <source>It is White’s turn</source>
        <translation>Weiß ist am Zug</translation>
    </message>
    <message>
        <source>It is Black’s turn</source>
        <translation>Schwarz ist am Zug</translation>
    </message>
    <message>
        <source>The piece on %1 is Black’s, and White may move only white pieces.</source>
        <translation>Die Figur auf %1 gehört Schwarz, und Weiß darf nur weiße Figuren ziehen.</translation>
    </message>
    <message>
        <source>The piece on %1 is White’s, and Black may move only black pieces.</source>
        <translation>Die Figur auf %1 gehört Weiß, und Schwarz darf nur schwarze Figuren ziehen.</translation>
    </message>
    <message>
        <source>A pawn does not move like that</source>
        <translation>So zieht ein Bauer nicht</translation>
    </message>
    <message>
        <source>A knight does not move like that</source>
        <translation>So zieht ein Springer nicht</translation>
    </message>
    <message>
        <source>A bishop does not move like that</source>
        <translation>So zieht ein Läufer nicht</translation>
    </message>
    <message>
        <source>A rook does not move like that</source>
        <translation>So zieht ein Turm nicht</translation>
    </message>
    <message>
        <source>A queen does not move like that</source>
        <translation>So zieht eine Dame nicht</translation>
    </message>
    <message>
        <source>A king does not move like that</source>
        <translation>So zieht ein König nicht</translation>
    </message>
    <message>
        <source>It steps one square straight ahead, or two on its first move, and captures one square diagonally ahead.</source>
        <translation>Er geht ein Feld geradeaus, bei seinem ersten Zug auch zwei, und er schlägt ein Feld schräg nach vorn.</translation>
    </message>
    <message>
        <source>It jumps in an L: two squares in a straight line, then one to the side.</source>
        <translation>Er springt wie ein L: zwei Felder geradeaus, dann eines zur Seite.</translation>
    </message>
    <message>
        <source>It slides only along diagonals, so it always stays on squares of one colour.</source>
        <translation>Er zieht nur schräg und bleibt darum immer auf Feldern derselben Farbe.</translation>
    </message>
    <message>
        <source>It slides only in straight lines: up, down, left or right.</source>
        <translation>Er zieht nur gerade: nach oben, unten, links oder rechts.</translation>
    </message>
    <message>
        <source>It slides in a straight line or along a diagonal, and cannot turn on the way.</source>
        <translation>Sie zieht gerade oder schräg und kann unterwegs nicht abbiegen.</translation>
    </message>
    <message>
        <source>Except when it castles, it steps just one square, in any direction.</source>
        <translation>Außer bei der Rochade geht er nur ein Feld weit, egal in welche Richtung.</translation>
    </message>
    <message>
        <source>Your own pawn stands on %1, and you cannot capture your own pieces.</source>
        <translation>Auf %1 steht dein eigener Bauer, und eigene Figuren darfst du nicht schlagen.</translation>
    </message>
    <message>
        <source>Your own knight stands on %1, and you cannot capture your own pieces.</source>
        <translation>Auf %1 steht dein eigener Springer, und eigene Figuren darfst du nicht schlagen.</translation>
    </message>
    <message>
        <source>Your own bishop stands on %1, and you cannot capture your own pieces.</source>
        <translation>Auf %1 steht dein eigener Läufer, und eigene Figuren darfst du nicht schlagen.</translation>
    </message>
    <message>
        <source>Your own rook stands on %1, and you cannot capture your own pieces.</source>
        <translation>Auf %1 steht dein eigener Turm, und eigene Figuren darfst du nicht schlagen.</translation>
    </message>
    <message>
        <source>Your own queen stands on %1, and you cannot capture your own pieces.</source>
        <translation>Auf %1 steht deine eigene Dame, und eigene Figuren darfst du nicht schlagen.</translation>
    </message>
    <message>
        <source>Your own king stands on %1, and you cannot capture your own pieces.</source>
        <translation>Auf %1 steht dein eigener König, und eigene Figuren darfst du nicht schlagen.</translation>
    </message>
    <message>
        <source>That square is taken</source>
        <translation>Dieses Feld ist besetzt</translation>
    </message>
    <message>
        <source>Your pawn is blocked</source>
        <translation>Dein Bauer ist blockiert</translation>
    </message>
    <message>
        <source>A piece stands on %1, and a pawn captures only diagonally, never straight ahead.</source>
        <translation>Auf %1 steht eine Figur, und ein Bauer schlägt nur schräg, nie geradeaus.</translation>
    </message>
    <message>
        <source>Your pawn cannot jump</source>
        <translation>Dein Bauer kann nicht springen</translation>
    </message>
    <message>
        <source>Your bishop cannot jump</source>
        <translation>Dein Läufer kann nicht springen</translation>
    </message>
    <message>
        <source>Your rook cannot jump</source>
        <translation>Dein Turm kann nicht springen</translation>
    </message>
    <message>
        <source>Your queen cannot jump</source>
        <translation>Deine Dame kann nicht springen</translation>
    </message>
    <message>
        <source>The pawn on %1 is in its way.</source>
        <translation>Der Bauer auf %1 steht im Weg.</translation>
    </message>
    <message>
        <source>The knight on %1 is in its way.</source>
        <translation>Der Springer auf %1 steht im Weg.</translation>
    </message>
    <message>
        <source>The bishop on %1 is in its way.</source>
        <translation>Der Läufer auf %1 steht im Weg.</translation>
    </message>
    <message>
        <source>The rook on %1 is in its way.</source>
        <translation>Der Turm auf %1 steht im Weg.</translation>
    </message>
    <message>
        <source>The queen on %1 is in its way.</source>
        <translation>Die Dame auf %1 steht im Weg.</translation>
    </message>
    <message>
        <source>The king on %1 is in its way.</source>
        <translation>Der König auf %1 steht im Weg.</translation>
    </message>
    <message>
        <source>That square is empty</source>
        <translation>Dieses Feld ist leer</translation>
    </message>
    <message>
        <source>There is no piece on %1 to move.</source>
        <translation>Auf %1 steht keine Figur, die du ziehen könntest.</translation>
    </message>
    <message>
        <source>You cannot capture en passant now</source>
        <translation>Du darfst jetzt nicht en passant schlagen</translation>
    </message>
    <message>
        <source>A pawn beside yours can be captured in passing only right after it steps two squares, and the pawn on %1 did not just do that.</source>
        <translation>Im Vorbeigehen darfst du einen Bauern nur schlagen, wenn er im letzten Zug mit einem Doppelschritt neben deinen gezogen ist. Beim Bauern auf %1 war das nicht so.</translation>
    </message>
    <message>
        <source>There is nothing to capture</source>
        <translation>Da ist nichts zu schlagen</translation>
    </message>
    <message>
        <source>A pawn moves diagonally only when it captures, and %1 is empty.</source>
        <translation>Ein Bauer zieht nur schräg, wenn er schlägt, und %1 ist leer.</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>Pawn</source>
        <translation>Bauer</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>Springer</translation>
    </message>
    <message>
        <source>Bishop</source>
        <translation>Läufer</translation>
    </message>
    <message>
        <source>Rook</source>
        <translation>Turm</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>Dame</translation>
    </message>
    <message>
        <source>King</source>
        <translation>König</translation>
    </message>
    <message>
        <source>This game cannot be read</source>
        <translation>Diese Partie lässt sich nicht lesen</translation>
    </message>
    <message>
        <source>A position</source>
        <translation>Eine Stellung</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <extracomment>White&apos;s name, then Black&apos;s.</extracomment>
        <translation>%1 – %2</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n Zug</numerusform>
            <numerusform>%n Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Du hast verloren</translation>
    </message>
    <message>
        <source>A chess position</source>
        <translation>Eine Schachstellung</translation>
    </message>
    <message>
        <source>Moments to learn from</source>
        <translation>Momente zum Lernen</translation>
    </message>
    <message>
        <source>Done well</source>
        <translation>Gut gemacht</translation>
    </message>
    <message>
        <source>%1: %2 accuracy. %3.</source>
        <extracomment>%1 is a player, %2 a percentage, and %3 is such as &quot;1 blunder, 2 mistakes&quot;.</extracomment>
        <translation>%1: %2 Genauigkeit. %3.</translation>
    </message>
    <message>
        <source>Winning chances</source>
        <translation>Gewinnchancen</translation>
    </message>
    <message>
        <source>The moves</source>
        <translation>Die Züge</translation>
    </message>
    <message>
        <source>%1%</source>
        <extracomment>A percentage.</extracomment>
        <translation>%1 %</translation>
    </message>
    <message numerus="yes">
        <source>%n blunder(s)</source>
        <translation>
            <numerusform>%n Patzer</numerusform>
            <numerusform>%n Patzer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>%n Fehler</numerusform>
            <numerusform>%n Fehler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n inaccuracy(s)</source>
        <translation>
            <numerusform>%n Ungenauigkeit</numerusform>
            <numerusform>%n Ungenauigkeiten</numerusform>
        </translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>Keine Fehler</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <extracomment>The format of a game&apos;s date.</extracomment>
        <translation>d. MMMM yyyy</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <extracomment>The format of a game&apos;s date, if the day is not known.</extracomment>
        <translation>MMMM yyyy</translation>
    </message>
    <message>
        <source>Name: ______________________</source>
        <translation>Name: ______________________</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>The hollow blue arrow is the move that was played. The solid green one is better: %1.</source>
        <translation>Der hohle blaue Pfeil ist der gespielte Zug. Der ausgefüllte grüne ist besser: %1.</translation>
    </message>
    <message>
        <source>The game went on with %1, the hollow blue arrow. Any move that is about as good as the best one counts.</source>
        <translation>In der Partie folgte %1, der hohle blaue Pfeil. Es zählt jeder Zug, der etwa so gut ist wie der beste.</translation>
    </message>
    <message>
        <source>A pawn never steps back, so from there you cannot finish.</source>
        <translation>Ein Bauer geht nie zurück. Darum schaffst du es von dort aus nicht mehr.</translation>
    </message>
    <message>
        <source>From there, no safe path leads to the finish.</source>
        <translation>Von dort führt kein sicherer Weg ans Ziel.</translation>
    </message>
    <message>
        <source>The file with your imported puzzles was damaged, and is kept as %1. Import them again to get them back. Your puzzle rating is safe.</source>
        <translation>Die Datei mit deinen importierten Aufgaben war beschädigt und wird als %1 aufbewahrt. Importiere die Aufgaben noch einmal, um sie zurückzubekommen. Deine Wertung bleibt erhalten.</translation>
    </message>
    <message>
        <source>The imported puzzles cannot be used (%1). The built-in ones still work.</source>
        <translation>Die importierten Aufgaben lassen sich nicht verwenden (%1). Die eingebauten funktionieren weiter.</translation>
    </message>
    <message>
        <source>Rescued</source>
        <extracomment>The name of a collection of games whose own name was lost in a damaged file.</extracomment>
        <translation>Gerettet</translation>
    </message>
    <message>
        <source>The settings in %1 cannot be used (%2). Changes to them are not kept this time.</source>
        <translation>Die Optionen in %1 lassen sich nicht verwenden (%2). Änderungen daran werden diesmal nicht gespeichert.</translation>
    </message>
    <message>
        <source>The settings in %1 come from a newer Classmate, so they are left as they are. Changes to them are not kept until you update.</source>
        <translation>Die Optionen in %1 stammen von einem neueren Classmate und bleiben darum unverändert. Änderungen daran werden erst gespeichert, wenn du Classmate aktualisiert hast.</translation>
    </message>
    <message>
        <source>The file with your settings was damaged, so some of them may have changed. The old file is kept as %1.</source>
        <translation>Die Datei mit deinen Optionen war beschädigt, darum können sich manche geändert haben. Die alte Datei wird als %1 aufbewahrt.</translation>
    </message>
    <message>
        <source>another program is using the file</source>
        <extracomment>A cause, given in brackets or after a colon.</extracomment>
        <translation>Ein anderes Programm benutzt die Datei</translation>
    </message>
    <message>
        <source>the disk is full or does not answer</source>
        <translation>Das Laufwerk ist voll oder antwortet nicht</translation>
    </message>
    <message>
        <source>the file is damaged</source>
        <translation>Die Datei ist beschädigt</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>Das Laufwerk ist voll</translation>
    </message>
    <message>
        <source>writing there is not allowed</source>
        <translation>Dort darf nicht geschrieben werden</translation>
    </message>
    <message>
        <source>“%1” cannot be read: a move looks like e4, %2, e2e4 or O-O.</source>
        <translation>„%1“ lässt sich nicht lesen: Ein Zug sieht aus wie e4, %2, e2e4 oder O-O.</translation>
    </message>
    <message>
        <source>Add %1, %2, %3 or %4 to the move, to turn it into a queen, rook, bishop or knight.</source>
        <translation>Hänge %1, %2, %3 oder %4 an den Zug an. Dann wird der Bauer zur Dame, zum Turm, zum Läufer oder zum Springer.</translation>
    </message>
    <message>
        <source>KQRBN</source>
        <comment>The capitals for king, queen, rook, bishop and knight</comment>
        <translation>KDTLS</translation>
    </message>
    <message>
        <source>How to use Classmate</source>
        <translation>So benutzt du Classmate</translation>
    </message>
    <message>
        <source>Leave out the nodes and times, so that two runs can be compared.</source>
        <translation>Lässt Knoten und Zeiten weg, damit sich zwei Läufe vergleichen lassen.</translation>
    </message>
    <message>
        <source>missing heading: a line “%1” must stand above these moves</source>
        <translation>fehlende Überschrift: Über diesen Zügen muss eine Zeile „%1“ stehen</translation>
    </message>
    <message>
        <source>too long: no end comes within %L1 bytes or %L2 lines, so the rest is not read</source>
        <translation>zu lang: Innerhalb von %L1 Bytes oder %L2 Zeilen kommt kein Ende, darum wird der Rest nicht gelesen</translation>
    </message>
    <message>
        <source>The job has more than %L1 lines, so the rest of the file is not read.</source>
        <translation>Der Auftrag hat mehr als %L1 Zeilen, darum wird der Rest der Datei nicht gelesen.</translation>
    </message>
    <message>
        <source>it holds more than %L1 values</source>
        <translation>Die Datei enthält mehr als %L1 Werte</translation>
    </message>
    <message>
        <source>Standard input holds more than %L1 bytes. Save it as a file, and open that.</source>
        <translation>Die Standardeingabe enthält mehr als %L1 Bytes. Speichere sie als Datei und öffne diese.</translation>
    </message>
    <message>
        <source>Standard input must hold a game or a position, as text.</source>
        <translation>Die Standardeingabe muss eine Partie oder eine Stellung als Text enthalten.</translation>
    </message>
    <message>
        <source>The other side could never give checkmate, so the game ends now as a draw.</source>
        <translation>Die andere Seite könnte niemals mattsetzen, deshalb endet die Partie sofort remis.</translation>
    </message>
    <message>
        <source>White ran out of time, but the pawns are locked, so Black could never give checkmate.</source>
        <translation>Die Zeit von Weiß ist abgelaufen, aber die Bauern sind blockiert, und so könnte Schwarz niemals mattsetzen.</translation>
    </message>
    <message>
        <source>Black ran out of time, but the pawns are locked, so White could never give checkmate.</source>
        <translation>Die Zeit von Schwarz ist abgelaufen, aber die Bauern sind blockiert, und so könnte Weiß niemals mattsetzen.</translation>
    </message>
    <message>
        <source>A draw: nobody wins</source>
        <translation>Remis: Niemand gewinnt</translation>
    </message>
    <message>
        <source>White resigned, but Black could never give checkmate, so Black cannot win.</source>
        <translation>Weiß hat aufgegeben, aber Schwarz könnte niemals mattsetzen und kann deshalb nicht gewinnen.</translation>
    </message>
    <message>
        <source>Black resigned, but White could never give checkmate, so White cannot win.</source>
        <translation>Schwarz hat aufgegeben, aber Weiß könnte niemals mattsetzen und kann deshalb nicht gewinnen.</translation>
    </message>
    <message>
        <source>The pawns are locked for good, and neither side could ever give checkmate.</source>
        <translation>Die Bauern sind für immer blockiert, und keine Seite könnte jemals mattsetzen.</translation>
    </message>
    <message>
        <source>%1 is loading</source>
        <translation>%1 lädt</translation>
    </message>
    <message>
        <source>Some engines need a few minutes. The game waits until it is ready.</source>
        <translation>Manche Engines brauchen ein paar Minuten. Die Partie wartet so lange.</translation>
    </message>
    <message>
        <source>Stop waiting</source>
        <translation>Nicht mehr warten</translation>
    </message>
    <message>
        <source>The engine does not allow the setting “%1”.</source>
        <translation>Die Engine erlaubt die Einstellung „%1“ nicht.</translation>
    </message>
    <message>
        <source>Another chess program on this computer. It may be very strong, unless you limit it in Settings.</source>
        <translation>Ein anderes Schachprogramm auf diesem Computer. Es kann sehr stark sein, wenn du es nicht unter „Optionen“ bremst.</translation>
    </message>
    <message>
        <source>It last wrote “%1”.</source>
        <translation>Die letzte Ausgabe war „%1“.</translation>
    </message>
    <message>
        <source>“%1” is no known encoding. Try one such as windows-1251.</source>
        <translation>„%1“ ist keine bekannte Kodierung. Versuche eine wie windows-1251.</translation>
    </message>
    <message>
        <source>The encoding of text that is not Unicode, such as windows-1251.</source>
        <translation>Die Kodierung von Text, der nicht Unicode ist, etwa windows-1251.</translation>
    </message>
    <message>
        <source>%1: not Unicode, so %2 was assumed. If letters look wrong, choose another encoding with --encoding.</source>
        <translation>%1: kein Unicode, daher wurde %2 angenommen. Wenn Buchstaben falsch aussehen, wähle mit --encoding eine andere Kodierung.</translation>
    </message>
    <message>
        <source>Not read: %1</source>
        <extracomment>%1 is the rest of a game, as its file has it.</extracomment>
        <translation>Nicht gelesen: %1</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>Westeuropäisch</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Mitteleuropäisch</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Baltisch</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Türkisch</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Kyrillisch</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Griechisch</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hebräisch</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Arabisch</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>Chinesisch</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japanisch</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Koreanisch</translation>
    </message>
    <message>
        <source>unknown encoding: %1</source>
        <translation>unbekannte Kodierung: %1</translation>
    </message>
    <message>
        <source>wrong encoding: this is not %1</source>
        <translation>falsche Kodierung: Das ist nicht %1</translation>
    </message>
    <message>
        <source>locked archive: it needs a password, so unpack it first</source>
        <translation>gesperrtes Archiv: Es verlangt ein Passwort, also entpacke es zuerst</translation>
    </message>
    <message>
        <source>damaged archive: it is cut short or cannot be unpacked from here on</source>
        <translation>beschädigtes Archiv: Es ist abgeschnitten oder lässt sich ab hier nicht entpacken</translation>
    </message>
    <message>
        <source>illegal move: %1: A side may not pass while it is in check.</source>
        <translation>unerlaubter Zug: %1: Wer im Schach steht, darf nicht aussetzen.</translation>
    </message>
    <message>
        <source>The position is refused. %1</source>
        <translation>Die Stellung wird abgelehnt. %1</translation>
    </message>
    <message>
        <source>There is no move, because the last position was refused.</source>
        <translation>Es gibt keinen Zug, weil die letzte Stellung abgelehnt wurde.</translation>
    </message>
    <message>
        <source>There is no forced mate within that many moves.</source>
        <translation>In so vielen Zügen gibt es kein erzwungenes Matt.</translation>
    </message>
    <message>
        <source>The file’s move %1 cannot be played</source>
        <extracomment>%1 is a move with its number, as a file has it.</extracomment>
        <translation>Der Zug %1 aus der Datei ist nicht möglich</translation>
    </message>
    <message>
        <source>Play or type the right move. Or keep the game up to here: the rest becomes a comment.</source>
        <translation>Spiele oder tippe den richtigen Zug. Oder behalte die Partie bis hierher: Der Rest wird zum Kommentar.</translation>
    </message>
    <message>
        <source>Undo my correction</source>
        <translation>Korrektur zurücknehmen</translation>
    </message>
    <message>
        <source>Keep what came before</source>
        <translation>Bis hierher behalten</translation>
    </message>
    <message>
        <source>The rest of the game cannot be read</source>
        <translation>Der Rest der Partie lässt sich nicht lesen</translation>
    </message>
    <message>
        <source>No move is given for White here. In a real game, nobody may pass.</source>
        <translation>Für Weiß ist hier kein Zug angegeben. In einer echten Partie darf niemand aussetzen.</translation>
    </message>
    <message>
        <source>No move is given for Black here. In a real game, nobody may pass.</source>
        <translation>Für Schwarz ist hier kein Zug angegeben. In einer echten Partie darf niemand aussetzen.</translation>
    </message>
    <message>
        <source>A diagram</source>
        <translation>Ein Diagramm</translation>
    </message>
    <message>
        <source>A king is missing, so this board is only for looking at. No moves can be played on it.</source>
        <translation>Ein König fehlt, deshalb ist dieses Brett nur zum Anschauen. Ziehen kann man darauf nicht.</translation>
    </message>
    <message>
        <source>This game has a move that cannot be played</source>
        <translation>Diese Partie enthält einen Zug, der nicht möglich ist</translation>
    </message>
    <message>
        <source>It is added to your games once you have corrected it.</source>
        <translation>Sie kommt zu deinen Partien, sobald du sie korrigiert hast.</translation>
    </message>
    <message>
        <source>Go to that move</source>
        <translation>Zu diesem Zug</translation>
    </message>
    <message>
        <source>Speak as to players of that rating. The default is the game’s own, or else 1200.</source>
        <translation>Spricht wie zu Spielern mit dieser Wertung. Vorgabe ist die der Partie, sonst 1200.</translation>
    </message>
    <message>
        <source>White takes the centre and frees the queen and a bishop. Black must claim a share of the centre too.</source>
        <translation>Weiß besetzt das Zentrum und öffnet Wege für Dame und Läufer. Schwarz muss sich auch einen Teil des Zentrums holen.</translation>
    </message>
    <message>
        <source>White attacks the pawn on e5 and hopes to play d4. Black holds e5, and both hurry to develop and castle.</source>
        <translation>Weiß greift den Bauern auf e5 an und strebt d4 an. Schwarz hält e5, und beide wollen schnell entwickeln und rochieren.</translation>
    </message>
    <message>
        <source>White hopes for a quick mate on f7. Black guards against it, then gains time by chasing the queen.</source>
        <translation>Weiß hofft auf ein schnelles Matt auf f7. Schwarz verhindert es und gewinnt dann Zeit, indem die Dame gejagt wird.</translation>
    </message>
    <message>
        <source>White opens the centre at once, for quick piece play. Black captures, and gains time if the white queen comes out.</source>
        <translation>Weiß öffnet sofort das Zentrum für schnelles Figurenspiel. Schwarz schlägt und gewinnt Zeit, wenn die weiße Dame herauskommt.</translation>
    </message>
    <message>
        <source>White aims the bishop at f7, and keeps the f-pawn free to move. Black develops with an attack on e4, and prepares d5.</source>
        <translation>Weiß zielt mit dem Läufer auf f7 und lässt dem f-Bauern den Weg frei. Schwarz entwickelt sich mit Angriff auf e4 und bereitet d5 vor.</translation>
    </message>
    <message>
        <source>White guards e4 first, and may then attack with f4. Black answers in the centre, often with d5.</source>
        <translation>Weiß deckt zuerst e4 und kann dann mit f4 angreifen. Schwarz antwortet im Zentrum, oft mit d5.</translation>
    </message>
    <message>
        <source>White offers a pawn for the centre and an open f-file. Black can take it, and aim at White’s draughty king.</source>
        <translation>Weiß bietet einen Bauern für das Zentrum und die offene f-Linie. Schwarz kann ihn nehmen und den luftigen weißen König angreifen.</translation>
    </message>
    <message>
        <source>White gains space with d4 and develops freely. Black holds e5 with a pawn, and is solid but cramped.</source>
        <translation>Weiß gewinnt mit d4 Raum und entwickelt sich frei. Schwarz hält e5 mit einem Bauern und steht fest, aber eng.</translation>
    </message>
    <message>
        <source>White tries to make the extra move count on the open e-file. Black attacks e4 in place of defending e5, and seeks a level game.</source>
        <translation>Weiß will den Zugvorsprung auf der offenen e-Linie nutzen. Schwarz greift e4 an, statt e5 zu decken, und sucht Ausgleich.</translation>
    </message>
    <message>
        <source>White develops calmly, and opens the centre later. Black does the same, and keeps e5 well guarded.</source>
        <translation>Weiß entwickelt sich ruhig und öffnet das Zentrum später. Schwarz tut dasselbe und hält e5 gut gedeckt.</translation>
    </message>
    <message>
        <source>White trades off Black’s centre pawn to gain space. Black develops with attacks on d4 and e4.</source>
        <translation>Weiß tauscht den schwarzen Zentrumsbauern ab und gewinnt Raum. Schwarz entwickelt sich mit Angriffen auf d4 und e4.</translation>
    </message>
    <message>
        <source>White aims the bishop at f7, and builds a centre with c3 and d4. Black develops just as fast, and holds e5.</source>
        <translation>Weiß zielt mit dem Läufer auf f7 und baut mit c3 und d4 ein Zentrum. Schwarz entwickelt sich genauso schnell und hält e5.</translation>
    </message>
    <message>
        <source>White can attack f7 with the knight, or calmly guard e4. Black attacks e4, and will give a pawn for quick development.</source>
        <translation>Weiß kann f7 mit dem Springer angreifen oder ruhig e4 decken. Schwarz greift e4 an und gibt für schnelle Entwicklung auch einen Bauern.</translation>
    </message>
    <message>
        <source>White presses on the knight that guards e5, and slowly builds a centre. Black holds e5, and can chase the bishop with a6 and b5.</source>
        <translation>Weiß bedrängt den Springer, der e5 deckt, und baut langsam ein Zentrum auf. Schwarz hält e5 und kann den Läufer mit a6 und b5 jagen.</translation>
    </message>
    <message>
        <source>White develops fast and often attacks the king. Black wants to trade the c-pawn for a centre pawn, and strike back on the queen’s side.</source>
        <translation>Weiß entwickelt sich schnell und greift oft den König an. Schwarz will den c-Bauern gegen einen Zentrumsbauern tauschen und am Damenflügel kontern.</translation>
    </message>
    <message>
        <source>White gains space, often with e5, and looks to the king’s side. Black builds a firm wall with d5, then attacks the centre with c5.</source>
        <translation>Weiß gewinnt Raum, oft mit e5, und spielt am Königsflügel. Schwarz baut mit d5 eine feste Mauer und greift dann mit c5 das Zentrum an.</translation>
    </message>
    <message>
        <source>White takes space in the centre. Black challenges it with d5, and brings the c8 bishop out before closing the door with e6.</source>
        <translation>Weiß nimmt sich Raum im Zentrum. Schwarz hält mit d5 dagegen und bringt den Läufer von c8 heraus, bevor e6 die Tür schließt.</translation>
    </message>
    <message>
        <source>White captures, and gains time if the black queen takes back. Black gets rid of the e4 pawn at once, for easy development.</source>
        <translation>Weiß schlägt und gewinnt Zeit, wenn die schwarze Dame zurückschlägt. Schwarz beseitigt sofort den Bauern auf e4 und entwickelt sich bequem.</translation>
    </message>
    <message>
        <source>White chases the knight with pawns, and gains space. Black lures those pawns forward, to attack them later.</source>
        <translation>Weiß jagt den Springer mit Bauern und gewinnt Raum. Schwarz lockt diese Bauern vor, um sie später anzugreifen.</translation>
    </message>
    <message>
        <source>White builds a big pawn centre. Black allows it, puts the bishop on g7, and attacks that centre later.</source>
        <translation>Weiß baut ein großes Bauernzentrum. Schwarz lässt das zu, stellt den Läufer nach g7 und greift das Zentrum später an.</translation>
    </message>
    <message>
        <source>White takes the centre with pawns, and may chase the knight. Black starts with a piece, and then strikes with e5 or d5.</source>
        <translation>Weiß besetzt das Zentrum mit Bauern und kann den Springer jagen. Schwarz beginnt mit einer Figur und stößt dann mit e5 oder d5 vor.</translation>
    </message>
    <message>
        <source>White takes the whole centre, and must keep e4 guarded. Black aims at e4 from afar, with the bishop on b7.</source>
        <translation>Weiß nimmt das ganze Zentrum und muss e4 gedeckt halten. Schwarz zielt mit dem Läufer auf b7 von weitem auf e4.</translation>
    </message>
    <message>
        <source>White has a protected pawn in the centre, and would like to add c4 or e4. Black keeps watch on e4, and prepares c5 or e5.</source>
        <translation>Weiß hat einen gedeckten Bauern im Zentrum und möchte c4 oder e4 folgen lassen. Schwarz bewacht e4 und bereitet c5 oder e5 vor.</translation>
    </message>
    <message>
        <source>White brings the bishop out, then builds a solid wall with e3 and c3. Black attacks d4 with c5, and eyes the pawn on b2.</source>
        <translation>Weiß bringt den Läufer heraus und baut dann mit e3 und c3 eine feste Mauer. Schwarz greift d4 mit c5 an und schielt auf den Bauern auf b2.</translation>
    </message>
    <message>
        <source>White attacks d5 from the side, to win the centre. Black can hold d5 firmly, and later break free with c5 or e5.</source>
        <translation>Weiß greift d5 von der Seite an, um das Zentrum zu erobern. Schwarz kann d5 fest halten und sich später mit c5 oder e5 befreien.</translation>
    </message>
    <message>
        <source>White takes the centre, and usually wins the pawn back. Black does best not to cling to it, but to develop and strike with c5 or e5.</source>
        <translation>Weiß nimmt das Zentrum und holt den Bauern meist zurück. Schwarz hält ihn besser nicht fest, sondern entwickelt sich und spielt c5 oder e5.</translation>
    </message>
    <message>
        <source>White presses on d5, and prepares e4. Black holds d5 with the c-pawn, which leaves the c8 bishop free.</source>
        <translation>Weiß drückt auf d5 und bereitet e4 vor. Schwarz hält d5 mit dem c-Bauern, sodass der Läufer auf c8 frei bleibt.</translation>
    </message>
    <message>
        <source>White wants a broad centre with c4 and e4. Black stops e4 with a piece, and chooses a pawn plan later.</source>
        <translation>Weiß will mit c4 und e4 ein breites Zentrum. Schwarz verhindert e4 mit einer Figur und entscheidet später über die Bauern.</translation>
    </message>
    <message>
        <source>White wants to play e4, and may get the two bishops. Black pins the knight to stop e4, and may double White’s pawns.</source>
        <translation>Weiß will e4 spielen und bekommt oft das Läuferpaar. Schwarz fesselt den Springer, um e4 zu verhindern, und kann die weißen Bauern verdoppeln.</translation>
    </message>
    <message>
        <source>White takes the centre, and advances on the queen’s side. Black castles, strikes with e5, and goes for the white king.</source>
        <translation>Weiß nimmt das Zentrum und rückt am Damenflügel vor. Schwarz rochiert, stößt mit e5 vor und greift den weißen König an.</translation>
    </message>
    <message>
        <source>White usually pushes past with d5, and gains space. Black attacks that pawn with e6, and plays on the dark squares.</source>
        <translation>Weiß zieht meist mit d5 vorbei und gewinnt Raum. Schwarz greift diesen Bauern mit e6 an und spielt auf den dunklen Feldern.</translation>
    </message>
    <message>
        <source>White aims to open the centre, since Black’s king is a little bare. Black grips e4, and hopes to attack the white king.</source>
        <translation>Weiß will das Zentrum öffnen, denn der schwarze König steht etwas luftig. Schwarz kontrolliert e4 und hofft auf einen Königsangriff.</translation>
    </message>
    <message>
        <source>White takes the pawn, and develops with care. Black hopes for quick attacks and traps in return.</source>
        <translation>Weiß nimmt den Bauern und entwickelt sich vorsichtig. Schwarz hofft dafür auf schnelle Angriffe und Fallen.</translation>
    </message>
    <message>
        <source>White may take more of the centre with e4 or c4. Black waits to see which, and then answers with d5, c5 or f5.</source>
        <translation>Weiß kann mit e4 oder c4 mehr vom Zentrum nehmen. Schwarz wartet das ab und antwortet dann mit d5, c5 oder f5.</translation>
    </message>
    <message>
        <source>White controls d5 from the side, often with a bishop on g2. Black fights for the centre too, with pawns or with pieces.</source>
        <translation>Weiß kontrolliert d5 von der Seite, oft mit einem Läufer auf g2. Schwarz kämpft auch um das Zentrum, mit Bauern oder mit Figuren.</translation>
    </message>
    <message>
        <source>White develops first, and decides about the centre pawns later. Black is free to take the centre with d5, and must then hold it.</source>
        <translation>Weiß entwickelt sich zuerst und entscheidet später über die Zentrumsbauern. Schwarz darf mit d5 das Zentrum nehmen und muss es dann halten.</translation>
    </message>
    <message>
        <source>White grips e5, and hopes to attack on the king’s side. Black takes the centre, and eyes the open diagonal to White’s king.</source>
        <translation>Weiß kontrolliert e5 und hofft auf Angriff am Königsflügel. Schwarz nimmt das Zentrum und schielt auf die offene Diagonale zum weißen König.</translation>
    </message>
    <message>
        <source>White puts a bishop on the long diagonal, to aim at the centre from afar. Black takes the centre with pawns, and guards them well.</source>
        <translation>Weiß stellt einen Läufer auf die lange Diagonale und zielt von weitem aufs Zentrum. Schwarz besetzt es mit Bauern und deckt sie gut.</translation>
    </message>
    <message>
        <source>White frees a bishop, but leaves the centre for later. Black can take it at once, with e5 or d5.</source>
        <translation>Weiß öffnet einem Läufer den Weg, lässt das Zentrum aber noch liegen. Schwarz kann es sofort mit e5 oder d5 besetzen.</translation>
    </message>
    <message>
        <source>White develops a knight, and prepares e4. Black takes the centre with d5, and may chase the knight with d4.</source>
        <translation>Weiß entwickelt einen Springer und bereitet e4 vor. Schwarz nimmt mit d5 das Zentrum und kann den Springer mit d4 jagen.</translation>
    </message>
    <message>
        <source>{The %1} can give checkmate on %3.</source>
        <translation>{Der %1} kann auf %3 mattsetzen.</translation>
    </message>
    <message>
        <source>{The %1} can take {your %2} for free.</source>
        <translation>{Der %1} kann {deinen %2} umsonst schlagen.</translation>
    </message>
    <message>
        <source>{The %1} can take {your %2}.</source>
        <translation>{Der %1} kann {deinen %2} schlagen.</translation>
    </message>
    <message>
        <source>This can happen now:</source>
        <translation>Das kann jetzt passieren:</translation>
    </message>
    <message>
        <source>Are you sure?</source>
        <translation>Bist du sicher?</translation>
    </message>
    <message>
        <source>No threat</source>
        <translation>Keine Drohung</translation>
    </message>
    <message>
        <source>That move threatens nothing right now, so go on with your own plan.</source>
        <translation>Dieser Zug droht gerade nichts, also verfolge deinen eigenen Plan.</translation>
    </message>
    <message>
        <source>Their move: %1</source>
        <extracomment>%1 is a few words about a move, such as &quot;attacks a bishop&quot;.</extracomment>
        <translation>Der Zug des Gegners: %1</translation>
    </message>
    <message>
        <source>No clear plan</source>
        <translation>Kein klarer Plan</translation>
    </message>
    <message>
        <source>Keep everything protected, and look for the piece that does least.</source>
        <translation>Halte alles gedeckt und suche die Figur, die am wenigsten tut.</translation>
    </message>
    <message>
        <source>The plan</source>
        <translation>Der Plan</translation>
    </message>
    <message>
        <source>{the %1} to %2</source>
        <translation>{der %1} nach %2</translation>
    </message>
    <message>
        <source>That stops the checkmate</source>
        <translation>Das verhindert das Matt</translation>
    </message>
    <message>
        <source>That avoids the loss</source>
        <translation>Das vermeidet den Verlust</translation>
    </message>
    <message>
        <source>That saves {your %1}</source>
        <translation>Das rettet {deinen %1}</translation>
    </message>
    <message>
        <source>Well done. One move is stronger still: %1.</source>
        <extracomment>%1 is a move in words, such as &quot;the knight to f3&quot;.</extracomment>
        <translation>Gut gemacht. Ein Zug ist noch stärker: %1.</translation>
    </message>
    <message numerus="yes">
        <source>After it, no defence stops mate within %n more move(s).</source>
        <translation>
            <numerusform>Danach hilft nichts mehr gegen das Matt im nächsten Zug.</numerusform>
            <numerusform>Danach hilft nichts mehr gegen das Matt in höchstens %n weiteren Zügen.</numerusform>
        </translation>
    </message>
    <message>
        <source>A pawn that cannot be stopped</source>
        <translation>Ein Bauer, der nicht aufzuhalten ist</translation>
    </message>
    <message>
        <source>Many players at your level make this mistake.</source>
        <translation>Diesen Fehler machen viele auf deiner Stufe.</translation>
    </message>
    <message>
        <source>Few players at your level find it.</source>
        <translation>Das finden nur wenige auf deiner Stufe.</translation>
    </message>
    <message>
        <source>Well spotted: few players at your level find it.</source>
        <translation>Gut gesehen: Das finden nur wenige auf deiner Stufe.</translation>
    </message>
    <message>
        <source>{Your %1} is in danger</source>
        <translation>{Dein %1} ist in Gefahr</translation>
    </message>
    <message numerus="yes">
        <source>That would allow checkmate in %n move(s)</source>
        <translation>
            <numerusform>Das würde Matt in %n Zug erlauben</numerusform>
            <numerusform>Das würde Matt in %n Zügen erlauben</numerusform>
        </translation>
    </message>
    <message>
        <source>That would let a pawn through</source>
        <translation>Das würde einen Bauern durchlassen</translation>
    </message>
    <message>
        <source>That move let a pawn through</source>
        <translation>Dieser Zug ließ einen Bauern durch</translation>
    </message>
    <message>
        <source>That would cost you material</source>
        <translation>Das würde dich Material kosten</translation>
    </message>
    <message>
        <source>That would cost you your queen</source>
        <translation>Das würde dich deine Dame kosten</translation>
    </message>
    <message>
        <source>That would cost you {a %1}</source>
        <translation>Das würde dich {einen %1} kosten</translation>
    </message>
    <message>
        <source>That move could cost you {a %1}</source>
        <translation>Dieser Zug könnte dich {einen %1} kosten</translation>
    </message>
    <message>
        <source>Checkmate was already threatened, and this move does not stop it.</source>
        <translation>Das Matt drohte schon, und dieser Zug verhindert es nicht.</translation>
    </message>
    <message>
        <source>{The %1} was already in danger, and this move does not help.</source>
        <translation>{Der %1} war schon in Gefahr, und dieser Zug hilft nicht.</translation>
    </message>
    <message>
        <source>By leaving %2, {the %1} opens a line for the other side.</source>
        <translation>{Der %1} verlässt %2 und öffnet so dem Gegner eine Linie.</translation>
    </message>
    <message>
        <source>{The %1} no longer guards %2.</source>
        <translation>{Der %1} bewacht %2 nicht mehr.</translation>
    </message>
    <message>
        <source>It would allow this:</source>
        <translation>Das würde Folgendes erlauben:</translation>
    </message>
    <message>
        <source>It gave you this chance:</source>
        <translation>Das gab dir diese Chance:</translation>
    </message>
    <message>
        <source>This is possible:</source>
        <translation>Das ist möglich:</translation>
    </message>
    <message>
        <source>After that, no pawn can be brought through to become a queen and win.</source>
        <translation>Danach kommt kein Bauer mehr durch, um zur Dame zu werden und zu gewinnen.</translation>
    </message>
    <message>
        <source>From then on the checks never stop, and that is a draw.</source>
        <translation>Von da an hören die Schachgebote nie mehr auf, und das ist Remis.</translation>
    </message>
    <message>
        <source>The answer is this:</source>
        <translation>Die Antwort ist:</translation>
    </message>
    <message>
        <source>Better: %1.</source>
        <extracomment>%1 is a move in words, such as &quot;the knight to f3&quot;.</extracomment>
        <translation>Besser: %1.</translation>
    </message>
    <message>
        <source>That would allow a draw</source>
        <translation>Das würde ein Remis erlauben</translation>
    </message>
    <message>
        <source>That turns a pawn into {a %1}.</source>
        <translation>So verwandelt sich ein Bauer in {einen %1}.</translation>
    </message>
    <message>
        <source>That turns a pawn into {a %1}, at the price of {a %2}.</source>
        <translation>So verwandelt sich ein Bauer in {einen %1}, und das kostet {einen %2}.</translation>
    </message>
    <message>
        <source>In all, that wins material.</source>
        <translation>Insgesamt gewinnt das Material.</translation>
    </message>
    <message>
        <source>That wins {a %1}.</source>
        <translation>Das gewinnt {einen %1}.</translation>
    </message>
    <message>
        <source>That wins {a %1} for {a %2}.</source>
        <translation>Das gewinnt {einen %1} für {einen %2}.</translation>
    </message>
    <message>
        <source>That lets the other side turn a pawn into {a %1}.</source>
        <translation>So kann der Gegner einen Bauern in {einen %1} verwandeln.</translation>
    </message>
    <message>
        <source>In all, that loses material.</source>
        <translation>Insgesamt verliert das Material.</translation>
    </message>
    <message>
        <source>That loses {a %1}.</source>
        <translation>Das verliert {einen %1}.</translation>
    </message>
    <message>
        <source>That loses {a %1} for {a %2}.</source>
        <translation>Das verliert {einen %1} für {einen %2}.</translation>
    </message>
    <message>
        <source>promotes a pawn</source>
        <translation>wandelt einen Bauern um</translation>
    </message>
    <message>
        <source>lets a pawn promote</source>
        <translation>lässt einen Bauern durch</translation>
    </message>
    <message>
        <source>wins {a %1}</source>
        <translation>gewinnt {einen %1}</translation>
    </message>
    <message>
        <source>loses {a %1}</source>
        <translation>verliert {einen %1}</translation>
    </message>
    <message>
        <source>You would get only {a %1} for {your %2}.</source>
        <translation>Du bekämst nur {einen %1} für {deinen %2}.</translation>
    </message>
    <message>
        <source>You would get only {a %1} for {a %2}.</source>
        <translation>Du bekämst nur {einen %1} für {einen %2}.</translation>
    </message>
    <message>
        <source>It could be safer than it is.</source>
        <translation>Er könnte sicherer stehen.</translation>
    </message>
    <message>
        <source>The four middle squares matter most. What could go there, or aim at them?</source>
        <translation>Die vier Felder in der Mitte sind am wichtigsten. Was könnte dorthin ziehen oder zielen?</translation>
    </message>
    <message>
        <source>A pawn move can gain room, or open lines for your pieces.</source>
        <translation>Ein Bauernzug kann Raum gewinnen oder Linien für deine Figuren öffnen.</translation>
    </message>
    <message>
        <source>With few pieces left, the king is a fighter too.</source>
        <translation>Bei wenigen Figuren kämpft auch der König mit.</translation>
    </message>
    <message>
        <source>Make trouble</source>
        <translation>Mach Druck</translation>
    </message>
    <message>
        <source>Look for something to attack, so that the other side has to answer.</source>
        <translation>Suche etwas zum Angreifen, damit der Gegner antworten muss.</translation>
    </message>
    <message>
        <source>Look at the other side’s plans</source>
        <translation>Achte auf die Pläne des Gegners</translation>
    </message>
    <message>
        <source>What is attacked, and where would the enemy pieces like to go?</source>
        <translation>Was ist angegriffen, und wohin wollen die gegnerischen Figuren?</translation>
    </message>
    <message>
        <source>Think about trades</source>
        <translation>Denk ans Tauschen</translation>
    </message>
    <message>
        <source>Which pieces would you like to keep, and which would you like to see go?</source>
        <translation>Welche Figuren willst du behalten, und welche sollen vom Brett?</translation>
    </message>
    <message>
        <source>Move {your %1}</source>
        <translation>Ziehe {deinen %1}</translation>
    </message>
    <message>
        <source>The king is attacked, and no move can save it.</source>
        <translation>Der König ist angegriffen, und kein Zug kann ihn retten.</translation>
    </message>
    <message>
        <source>After {the %1} goes to %2, no defence stops checkmate.</source>
        <translation>Zieht {der %1} nach %2, hilft nichts mehr gegen das Matt.</translation>
    </message>
    <message>
        <source>makes {a %7}</source>
        <translation>holt {einen %7}</translation>
    </message>
    <message>
        <source>The pawn reaches the far side on %2, and turns into {a %7}.</source>
        <translation>Der Bauer erreicht auf %2 die letzte Reihe und verwandelt sich in {einen %7}.</translation>
    </message>
    <message>
        <source>the only move</source>
        <translation>der einzige Zug</translation>
    </message>
    <message>
        <source>The rules allow no other move here.</source>
        <translation>Die Regeln erlauben hier keinen anderen Zug.</translation>
    </message>
    <message>
        <source>ends the check</source>
        <translation>beendet das Schach</translation>
    </message>
    <message>
        <source>{The %1} captures {the %3}, which gave the check.</source>
        <translation>{Der %1} schlägt die Figur, die Schach gab: {den %3}.</translation>
    </message>
    <message>
        <source>blocks the check</source>
        <translation>zieht dazwischen</translation>
    </message>
    <message>
        <source>{The %1} steps between the king and {the %3}.</source>
        <translation>{Der %1} stellt sich zwischen den König und {den %3}.</translation>
    </message>
    <message>
        <source>gets out of check</source>
        <translation>geht aus dem Schach</translation>
    </message>
    <message>
        <source>The king steps to %2, where {the %3} no longer attacks it.</source>
        <translation>Der König geht nach %2, wo {der %3} ihn nicht mehr angreift.</translation>
    </message>
    <message>
        <source>{The %1} takes {the %7} that has just captured on %2.</source>
        <translation>Auf %2 wurde gerade geschlagen, und {der %1} nimmt dafür {den %7}.</translation>
    </message>
    <message>
        <source>captures {a %7}</source>
        <translation>schlägt {einen %7}</translation>
    </message>
    <message>
        <source>{The %1} takes {the %3} off the board.</source>
        <translation>{Der %1} nimmt {den %3} vom Brett.</translation>
    </message>
    <message>
        <source>{The %1} attacks the king, so the other side has no time for its own plans.</source>
        <translation>{Der %1} greift den König an, also hat der Gegner keine Zeit für eigene Pläne.</translation>
    </message>
    <message>
        <source>checks for a draw</source>
        <translation>gibt Dauerschach</translation>
    </message>
    <message>
        <source>The king cannot get away from the checks, and that saves a draw.</source>
        <translation>Der König entkommt den Schachgeboten nicht, und das rettet das Remis.</translation>
    </message>
    <message>
        <source>attacks {a %7}</source>
        <translation>greift {einen %7} an</translation>
    </message>
    <message>
        <source>With {the %1} on %2, the threat is to capture {the %3}.</source>
        <translation>Mit {dem %1} auf %2 droht, dass {der %3} geschlagen wird.</translation>
    </message>
    <message>
        <source>The move attacks {the %3}, which needs help.</source>
        <translation>Der Zug greift {den %3} an, und die Figur braucht Hilfe.</translation>
    </message>
    <message>
        <source>adds pressure</source>
        <translation>macht Druck</translation>
    </message>
    <message>
        <source>{The %1} aims at {the %3}, which must stay protected.</source>
        <translation>{Der %1} zielt auf {den %3}. Diese Figur muss gedeckt bleiben.</translation>
    </message>
    <message>
        <source>pins {a %7}</source>
        <translation>fesselt {einen %7}</translation>
    </message>
    <message>
        <source>{The %3} cannot step aside without exposing a more important piece.</source>
        <translation>{Der %3} kann nicht wegziehen, ohne eine wichtigere Figur preiszugeben.</translation>
    </message>
    <message>
        <source>ends a pin</source>
        <translation>löst eine Fesselung</translation>
    </message>
    <message>
        <source>{The %3} was pinned, and is now free to move.</source>
        <translation>{Der %3} war gefesselt und kann jetzt wieder ziehen.</translation>
    </message>
    <message>
        <source>saves {the %1}</source>
        <translation>rettet {den %1}</translation>
    </message>
    <message>
        <source>{The %1} gets out of reach of {the %3}.</source>
        <translation>{Der %1} weicht {dem %3} aus.</translation>
    </message>
    <message>
        <source>{The %3} was attacking it, and on %2 it is safe.</source>
        <translation>{Der %3} hat die Figur angegriffen, und auf %2 steht sie sicher.</translation>
    </message>
    <message>
        <source>guards {the %7}</source>
        <translation>deckt {den %7}</translation>
    </message>
    <message>
        <source>{The %3} was in danger, and now has enough protection.</source>
        <translation>{Der %3} war in Gefahr und ist jetzt gut genug gedeckt.</translation>
    </message>
    <message>
        <source>shields {the %7}</source>
        <translation>schirmt {den %7} ab</translation>
    </message>
    <message>
        <source>{The %1} steps in the way of the attack on {the %3}.</source>
        <translation>{Der %1} stellt sich dem Angriff auf {den %3} in den Weg.</translation>
    </message>
    <message>
        <source>supports {the %7}</source>
        <translation>stützt {den %7}</translation>
    </message>
    <message>
        <source>{The %3} is under attack, and gets one more defender.</source>
        <translation>{Der %3} ist angegriffen und bekommt einen weiteren Verteidiger.</translation>
    </message>
    <message>
        <source>makes room for {the %7}</source>
        <translation>macht Platz für {den %7}</translation>
    </message>
    <message>
        <source>{The %3} was about to be trapped, and can now escape to %4.</source>
        <translation>{Der %3} wäre gefangen worden und kann jetzt nach %4 fliehen.</translation>
    </message>
    <message>
        <source>threatens mate</source>
        <translation>droht Matt</translation>
    </message>
    <message>
        <source>Next, {the %7} could give checkmate on %5.</source>
        <translation>Als Nächstes könnte {der %7} auf %5 mattsetzen.</translation>
    </message>
    <message>
        <source>The threat is an attack that ends in checkmate, starting with {the %7} to %5.</source>
        <translation>Es droht ein Angriff bis zum Matt. Zuerst zieht {der %7} nach %5.</translation>
    </message>
    <message>
        <source>makes a threat</source>
        <translation>stellt eine Drohung auf</translation>
    </message>
    <message>
        <source>The threat: %9, which would win {a %8}.</source>
        <translation>Die Drohung: %9. Das würde {einen %8} gewinnen.</translation>
    </message>
    <message>
        <source>The threat: %9, which would win material.</source>
        <translation>Die Drohung: %9. Das würde Material gewinnen.</translation>
    </message>
    <message>
        <source>prepares a move</source>
        <translation>bereitet einen Zug vor</translation>
    </message>
    <message>
        <source>It clears the way for castling.</source>
        <translation>Das macht den Weg für die Rochade frei.</translation>
    </message>
    <message>
        <source>It gets ready for {the %3} to go to %5.</source>
        <translation>Danach soll {der %3} nach %5 ziehen.</translation>
    </message>
    <message>
        <source>stops checkmate</source>
        <translation>verhindert das Matt</translation>
    </message>
    <message>
        <source>{The %7} was threatening checkmate on %5.</source>
        <translation>{Der %7} drohte, auf %5 mattzusetzen.</translation>
    </message>
    <message>
        <source>The threat was an attack on the king, starting with {the %7} to %5.</source>
        <translation>Es drohte ein Angriff auf den König, bei dem zuerst {der %7} nach %5 zieht.</translation>
    </message>
    <message>
        <source>stops a threat</source>
        <translation>wehrt eine Drohung ab</translation>
    </message>
    <message>
        <source>The other side was threatening to win {a %8}: %9.</source>
        <translation>Der Gegner drohte, {einen %8} zu gewinnen: %9.</translation>
    </message>
    <message>
        <source>The other side was threatening to win material: %9.</source>
        <translation>Der Gegner drohte, Material zu gewinnen: %9.</translation>
    </message>
    <message>
        <source>keeps {a %7} out</source>
        <translation>hält {einen %7} fern</translation>
    </message>
    <message>
        <source>{The %3} can no longer go to %5 safely.</source>
        <translation>{Der %3} kann nicht mehr gefahrlos nach %5 ziehen.</translation>
    </message>
    <message>
        <source>trades pawns</source>
        <translation>tauscht Bauern</translation>
    </message>
    <message>
        <source>A pawn for a pawn on %2: that opens lines for the pieces.</source>
        <translation>Bauer gegen Bauer auf %2: Das öffnet Linien für die Figuren.</translation>
    </message>
    <message>
        <source>{The %1} is given for {the %3}, an even trade.</source>
        <translation>{Der %1} wird gegen {den %3} getauscht, und beide sind gleich viel wert.</translation>
    </message>
    <message>
        <source>starts a trade</source>
        <translation>leitet einen Abtausch ein</translation>
    </message>
    <message>
        <source>Both sides can capture on %2, and it comes out even.</source>
        <translation>Beide Seiten können auf %2 schlagen, und am Ende ist der Tausch gleich.</translation>
    </message>
    <message>
        <source>trades when ahead</source>
        <translation>tauscht mit Vorsprung</translation>
    </message>
    <message>
        <source>trades the last pieces</source>
        <translation>tauscht die letzten Figuren</translation>
    </message>
    <message>
        <source>Only kings and pawns are left after the trade, and that ending can be won.</source>
        <translation>Nach dem Tausch bleiben nur Könige und Bauern, und dieses Endspiel lässt sich gewinnen.</translation>
    </message>
    <message>
        <source>trades off a strong piece</source>
        <translation>tauscht eine starke Figur ab</translation>
    </message>
    <message>
        <source>{The %3} was doing more than {the %1} that is given for it.</source>
        <translation>{Der %3} hat mehr geleistet als {der %1}, also lohnt sich der Tausch.</translation>
    </message>
    <message>
        <source>offers a trade</source>
        <translation>bietet einen Tausch an</translation>
    </message>
    <message>
        <source>{The %1} challenges {the %3}, which must trade, leave or stay under attack.</source>
        <translation>{Der %1} stellt sich {dem %3} entgegen und lädt zum Tausch ein.</translation>
    </message>
    <message>
        <source>avoids a trade</source>
        <translation>vermeidet einen Tausch</translation>
    </message>
    <message>
        <source>{The %1} stays in the game, and is not traded for {the %3}.</source>
        <translation>{Der %1} bleibt im Spiel und wird nicht gegen {den %3} getauscht.</translation>
    </message>
    <message>
        <source>breaks up the bishop pair</source>
        <translation>halbiert das Läuferpaar</translation>
    </message>
    <message>
        <source>Two bishops together reach every square. The other side keeps only one.</source>
        <translation>Zwei Läufer erreichen zusammen jedes Feld. Der Gegner behält nur einen.</translation>
    </message>
    <message>
        <source>keeps both bishops</source>
        <translation>behält beide Läufer</translation>
    </message>
    <message>
        <source>Two bishops together reach every square, so this one is not given for {the %3}.</source>
        <translation>Zwei Läufer erreichen zusammen jedes Feld, also wird dieser nicht gegen {den %3} getauscht.</translation>
    </message>
    <message>
        <source>doubles their pawns</source>
        <translation>verdoppelt Bauern</translation>
    </message>
    <message>
        <source>If a pawn captures on %2, two pawns share the %6-file and cannot protect each other.</source>
        <translation>Schlägt ein Bauer auf %2, stehen zwei Bauern auf der %6-Linie und können einander nicht decken.</translation>
    </message>
    <message>
        <source>brings out {a %1}</source>
        <translation>entwickelt {einen %1}</translation>
    </message>
    <message>
        <source>One more piece is in play: {the %1} does more on %2 than at home.</source>
        <translation>Eine Figur mehr spielt mit: {Der %1} leistet auf %2 mehr als zu Hause.</translation>
    </message>
    <message>
        <source>{The %1} leaves its starting square and joins the game.</source>
        <translation>{Der %1} verlässt das Startfeld und spielt jetzt mit.</translation>
    </message>
    <message>
        <source>connects the rooks</source>
        <translation>verbindet die Türme</translation>
    </message>
    <message>
        <source>Nothing stands between the rooks now, so they protect each other.</source>
        <translation>Zwischen den Türmen steht nichts mehr, also decken sie einander.</translation>
    </message>
    <message>
        <source>From %2, in the middle, {the %1} can reach both sides of the board.</source>
        <translation>Von %2 in der Mitte erreicht {der %1} beide Seiten des Bretts.</translation>
    </message>
    <message>
        <source>fights for the centre</source>
        <translation>kämpft ums Zentrum</translation>
    </message>
    <message>
        <source>{The %1} now covers %4, in the middle of the board.</source>
        <translation>{Der %1} wirkt jetzt auf %4, in der Mitte des Bretts.</translation>
    </message>
    <message>
        <source>improves {the %1}</source>
        <translation>stellt {den %1} besser</translation>
    </message>
    <message>
        <source>{The %1} had little to do, and has more room on %2.</source>
        <translation>{Der %1} hatte wenig zu tun und hat auf %2 mehr Platz.</translation>
    </message>
    <message>
        <source>From %2, {the %1} reaches more squares than before.</source>
        <translation>Von %2 aus erreicht {der %1} mehr Felder als vorher.</translation>
    </message>
    <message>
        <source>heads for a better square</source>
        <translation>steuert ein besseres Feld an</translation>
    </message>
    <message>
        <source>From %2, {the %1} can go on to %4.</source>
        <translation>Von %2 aus kann {der %1} weiter nach %4.</translation>
    </message>
    <message>
        <source>takes an outpost</source>
        <translation>besetzt einen Vorposten</translation>
    </message>
    <message>
        <source>On %2 a pawn protects {the %1}, and no enemy pawn can ever attack that square.</source>
        <translation>Auf %2 deckt ein Bauer {den %1}, und kein gegnerischer Bauer kann das Feld je angreifen.</translation>
    </message>
    <message>
        <source>takes a weak square</source>
        <translation>besetzt ein schwaches Feld</translation>
    </message>
    <message>
        <source>No enemy pawn can chase {the %1} away from %2.</source>
        <translation>Kein gegnerischer Bauer kann {den %1} von %2 vertreiben.</translation>
    </message>
    <message>
        <source>On the %6-file, no pawn of its own side is in the way of {the %1}.</source>
        <translation>Auf der %6-Linie steht {dem %1} kein eigener Bauer im Weg.</translation>
    </message>
    <message>
        <source>doubles on a file</source>
        <translation>verdoppelt auf einer Linie</translation>
    </message>
    <message>
        <source>{The %1} lines up with {the %3}, so both press along the %6-file.</source>
        <translation>{Der %1} drückt jetzt zusammen mit {dem %3} auf der %6-Linie.</translation>
    </message>
    <message>
        <source>opens a file</source>
        <translation>öffnet eine Linie</translation>
    </message>
    <message>
        <source>The pawn gets out of the way of {the %3}.</source>
        <translation>Der Bauer geht {dem %3} aus dem Weg.</translation>
    </message>
    <message>
        <source>From %2, {the %1} looks far across the board.</source>
        <translation>Von %2 aus blickt {der %1} weit über das Brett.</translation>
    </message>
    <message>
        <source>frees a bishop</source>
        <translation>befreit einen Läufer</translation>
    </message>
    <message>
        <source>The pawn opens a diagonal for {the %3}.</source>
        <translation>Der Bauer öffnet eine Diagonale für {den %3}.</translation>
    </message>
    <message>
        <source>reaches the seventh rank</source>
        <translation>dringt auf die vorletzte Reihe ein</translation>
    </message>
    <message>
        <source>On the row where the enemy pawns start, {the %1} can hunt them and trouble the king.</source>
        <translation>Auf der Startreihe der gegnerischen Bauern kann {der %1} sie jagen und den König stören.</translation>
    </message>
    <message>
        <source>joins the attack</source>
        <translation>greift mit an</translation>
    </message>
    <message>
        <source>{The %1} aims at %4, right beside the enemy king.</source>
        <translation>{Der %1} zielt auf %4, direkt neben dem gegnerischen König.</translation>
    </message>
    <message>
        <source>boxes the king in</source>
        <translation>sperrt den König ein</translation>
    </message>
    <message>
        <source>{The %1} leaves the enemy king less room to run.</source>
        <translation>{Der %1} lässt dem gegnerischen König weniger Platz zur Flucht.</translation>
    </message>
    <message>
        <source>challenges a pawn</source>
        <translation>greift die Bauern an</translation>
    </message>
    <message>
        <source>The pawn attacks {the %3}, to break up the enemy pawns and open lines.</source>
        <translation>Der Bauer greift {den %3} an, um die Bauern des Gegners aufzubrechen und Linien zu öffnen.</translation>
    </message>
    <message>
        <source>gains space</source>
        <translation>gewinnt Raum</translation>
    </message>
    <message>
        <source>The pawn advances, and makes it harder for enemy pieces to use %4.</source>
        <translation>Der Bauer rückt vor und erschwert gegnerischen Figuren den Weg nach %4.</translation>
    </message>
    <message>
        <source>storms the king</source>
        <translation>stürmt gegen den König</translation>
    </message>
    <message>
        <source>The pawn marches towards the enemy king, to break open its shelter.</source>
        <translation>Der Bauer marschiert auf den gegnerischen König zu, um seinen Schutz aufzubrechen.</translation>
    </message>
    <message>
        <source>No enemy pawn can stop the pawn on %2 from becoming a queen: only pieces can.</source>
        <translation>Kein gegnerischer Bauer kann den Bauern auf %2 mehr aufhalten. Das können nur noch andere Figuren.</translation>
    </message>
    <message>
        <source>runs for a queen</source>
        <translation>läuft zur Dame durch</translation>
    </message>
    <message>
        <source>The enemy king is too far away, so the pawn cannot be stopped from becoming a queen.</source>
        <translation>Der gegnerische König ist zu weit weg, also wird der Bauer unaufhaltsam zur Dame.</translation>
    </message>
    <message>
        <source>helps a passed pawn</source>
        <translation>hilft einem Freibauern</translation>
    </message>
    <message>
        <source>{The %1} backs up {the %3} on its way to becoming a queen.</source>
        <translation>{Der %1} unterstützt {den %3} auf dem Weg zur Dame.</translation>
    </message>
    <message>
        <source>holds back a passed pawn</source>
        <translation>bremst einen Freibauern</translation>
    </message>
    <message>
        <source>{The %3} wants to become a queen, and {the %1} guards its path.</source>
        <translation>{Der %3} will zur Dame werden, und {der %1} bewacht seinen Weg.</translation>
    </message>
    <message>
        <source>With few pieces left the king can fight too, and it heads for {the %3}.</source>
        <translation>Bei wenigen Figuren kann auch der König kämpfen, und er nähert sich {dem %3}.</translation>
    </message>
    <message>
        <source>takes the opposition</source>
        <translation>nimmt die Opposition</translation>
    </message>
    <message>
        <source>The kings face each other, so the other king cannot come forward.</source>
        <translation>Die Könige stehen sich gegenüber, also kommt der andere König nicht vorwärts.</translation>
    </message>
    <message>
        <source>makes the king safer</source>
        <translation>stellt den König sicherer</translation>
    </message>
    <message>
        <source>On %2 the king is harder to attack.</source>
        <translation>Auf %2 ist der König schwerer anzugreifen.</translation>
    </message>
    <message>
        <source>gives the king air</source>
        <translation>schafft dem König Luft</translation>
    </message>
    <message>
        <source>After a check on the back row, the king can now escape to %4.</source>
        <translation>Nach einem Schach auf der Grundreihe kann der König jetzt nach %4 fliehen.</translation>
    </message>
    <message>
        <source>Once the king has moved, it can never castle. On %2 it also blocks {the %3}.</source>
        <translation>Hat der König gezogen, darf er nie mehr rochieren. Auf %2 steht er außerdem {dem %3} im Weg.</translation>
    </message>
    <message>
        <source>{The %1} moves again while other pieces still wait on their starting squares.</source>
        <translation>{Der %1} zieht noch einmal, während andere Figuren auf ihren Startfeldern warten.</translation>
    </message>
    <message>
        <source>goes back home</source>
        <translation>zieht zurück nach Hause</translation>
    </message>
    <message>
        <source>{The %1} returns to its starting square, so the time spent bringing it out is lost.</source>
        <translation>{Der %1} kehrt auf das Startfeld zurück, also war die Entwicklung umsonst.</translation>
    </message>
    <message>
        <source>a slow pawn move</source>
        <translation>ein langsamer Bauernzug</translation>
    </message>
    <message>
        <source>A pawn at the edge does nothing for the centre, and the knights and bishops are still waiting to come out.</source>
        <translation>Ein Randbauer tut nichts für das Zentrum, und Springer und Läufer warten noch auf ihre Entwicklung.</translation>
    </message>
    <message>
        <source>blocks a bishop</source>
        <translation>verstellt einen Läufer</translation>
    </message>
    <message>
        <source>On %2, {the %1} stands in the way of {the %3}.</source>
        <translation>Auf %2 steht {der %1} {dem %3} im Weg.</translation>
    </message>
    <message>
        <source>puts {the %1} out of play</source>
        <translation>stellt {den %1} ins Abseits</translation>
    </message>
    <message>
        <source>From %2, {the %1} reaches far fewer squares than before.</source>
        <translation>Von %2 aus erreicht {der %1} viel weniger Felder als vorher.</translation>
    </message>
    <message>
        <source>gives up an attack</source>
        <translation>gibt einen Angriff auf</translation>
    </message>
    <message>
        <source>{The %1} no longer attacks {the %3}.</source>
        <translation>{Der %1} greift {den %3} nicht mehr an.</translation>
    </message>
    <message>
        <source>loses time</source>
        <translation>verliert Zeit</translation>
    </message>
    <message>
        <source>{A %7} can go to %4 and attack {the %1}, which then has to move again.</source>
        <translation>{Ein %7} kann nach %4 ziehen, und dann muss {der %1} schon wieder weg.</translation>
    </message>
    <message>
        <source>trades when behind</source>
        <translation>tauscht im Rückstand</translation>
    </message>
    <message>
        <source>gives up the bishop pair</source>
        <translation>gibt das Läuferpaar auf</translation>
    </message>
    <message>
        <source>One of the two bishops gets traded, and together they reached every square.</source>
        <translation>Einer der beiden Läufer wird getauscht, und zusammen erreichten sie jedes Feld.</translation>
    </message>
    <message>
        <source>allows an attack on the king</source>
        <translation>erlaubt einen Königsangriff</translation>
    </message>
    <message>
        <source>exposes the king</source>
        <translation>schwächt den König</translation>
    </message>
    <message>
        <source>The king on %4 ends up with less cover from its pawns.</source>
        <translation>Der König auf %4 wird danach von seinen Bauern schlechter geschützt.</translation>
    </message>
    <message>
        <source>weakens the pawns</source>
        <translation>schwächt die Bauern</translation>
    </message>
    <message>
        <source>It leads to weak pawns on %4, which are hard for other pawns to protect.</source>
        <translation>Das führt zu schwachen Bauern auf %4, die andere Bauern kaum decken können.</translation>
    </message>
    <message>
        <source>leaves a hole</source>
        <translation>lässt ein Loch</translation>
    </message>
    <message>
        <source>No pawn can guard %4 any more, so the other side can put {a %7} there.</source>
        <translation>Kein Bauer kann %4 mehr bewachen, und {ein %7} des Gegners kann sich dort festsetzen.</translation>
    </message>
    <message>
        <source>allows a passed pawn</source>
        <translation>erlaubt einen Freibauern</translation>
    </message>
    <message>
        <source>The other side gets a pawn on %4 that no pawn can stop.</source>
        <translation>Der Gegner bekommt auf %4 einen Bauern, den kein Bauer mehr aufhalten kann.</translation>
    </message>
    <message>
        <source>{the %1} takes on %2</source>
        <translation>{der %1} schlägt auf %2</translation>
    </message>
    <message>
        <source>From there it attacks both {the %1} and {the %2}.</source>
        <translation>Von dort greift die Figur zugleich {den %1} und {den %2} an.</translation>
    </message>
    <message>
        <source>{The %1} cannot capture on %2, because it is pinned: it has to shield its king.</source>
        <translation>{Der %1} ist gefesselt und kann nicht auf %2 schlagen, denn dahinter steht der König.</translation>
    </message>
    <message>
        <source>{The %1} is pinned: it cannot step aside, because its king is behind it.</source>
        <translation>{Der %1} ist gefesselt und kann nicht ausweichen, denn dahinter steht der König.</translation>
    </message>
    <message>
        <source>{The %1} is pinned: if it steps aside, {the %2} can be captured.</source>
        <translation>{Der %1} ist gefesselt: Zieht die Figur weg, kann {der %2} geschlagen werden.</translation>
    </message>
    <message>
        <source>{The %1} is attacked, and {the %2} stands behind it.</source>
        <translation>{Der %1} ist angegriffen, und dahinter steht {der %2}.</translation>
    </message>
    <message>
        <source>That clears the way for {the %1}, which gives the check.</source>
        <translation>Das macht den Weg frei, und {der %1} gibt das Schach.</translation>
    </message>
    <message>
        <source>That clears the way for {the %1}, which now attacks {the %2}.</source>
        <translation>Das macht den Weg frei, und {der %1} greift jetzt {den %2} an.</translation>
    </message>
    <message>
        <source>Nothing protects it.</source>
        <translation>Die Figur ist nicht gedeckt.</translation>
    </message>
    <message>
        <source>{The %1} is attacked and has no safe square to go to.</source>
        <translation>{Der %1} ist angegriffen und hat kein sicheres Feld.</translation>
    </message>
    <message>
        <source>That draws {the %1} away from guarding %2.</source>
        <translation>Das lenkt {den %1} von der Bewachung von %2 ab.</translation>
    </message>
    <message>
        <source>It is bait, to lure {the %1} to %2.</source>
        <translation>Das ist ein Köder, der {den %1} nach %2 locken soll.</translation>
    </message>
    <message>
        <source>That removes the guard of %1.</source>
        <translation>Damit fehlt der Bewacher von %1.</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <extracomment>A piece and its square, such as &quot;the knight on f3&quot;.</extracomment>
        <translation>%1 auf %2</translation>
    </message>
    <message numerus="yes">
        <source>On %1, %2 pieces attack and only %n defend(s).</source>
        <translation>
            <numerusform>Auf %1 greifen %2 Figuren an, und nur eine deckt.</numerusform>
            <numerusform>Auf %1 greifen %2 Figuren an, und nur %n decken.</numerusform>
        </translation>
    </message>
    <message>
        <source>That threatens checkmate on %1.</source>
        <translation>Damit droht Matt auf %1.</translation>
    </message>
    <message>
        <source>At the same time, {the %1} is attacked.</source>
        <translation>Zugleich ist {der %1} angegriffen.</translation>
    </message>
    <message>
        <source>That attacks {the %1}.</source>
        <translation>Das greift {den %1} an.</translation>
    </message>
    <message>
        <source>{The %1} has to capture on %2.</source>
        <translation>{Der %1} muss auf %2 schlagen.</translation>
    </message>
    <message>
        <source>{The %1} has to go to %2.</source>
        <translation>{Der %1} muss nach %2.</translation>
    </message>
    <message>
        <source>{The %1} captures back.</source>
        <translation>{Der %1} schlägt zurück.</translation>
    </message>
    <message>
        <source>Suppose {the %1} captures {the %3}.</source>
        <translation>Angenommen, {der %1} schlägt {den %3}.</translation>
    </message>
    <message>
        <source>Suppose {the %1} goes to %2.</source>
        <translation>Angenommen, {der %1} zieht nach %2.</translation>
    </message>
    <message>
        <source>{The %1} captures {the %3} with check.</source>
        <translation>{Der %1} schlägt {den %3} mit Schach.</translation>
    </message>
    <message>
        <source>{The %1} captures {the %3}.</source>
        <translation>{Der %1} schlägt {den %3}.</translation>
    </message>
    <message>
        <source>{The %1} goes to %2 with check.</source>
        <translation>{Der %1} zieht mit Schach nach %2.</translation>
    </message>
    <message>
        <source>{The %1} goes to %2.</source>
        <translation>{Der %1} zieht nach %2.</translation>
    </message>
    <message>
        <source>castling</source>
        <translation>die Rochade</translation>
    </message>
    <message>
        <source>The learner, by name. By default, the one used last.</source>
        <translation>Das Profil, mit seinem Namen. Ohne Angabe das zuletzt benutzte.</translation>
    </message>
    <message>
        <source>Nobody here is called “%1”. The learners are: %2.</source>
        <translation>Hier heißt niemand „%1“. Es gibt diese Profile: %2.</translation>
    </message>
    <message>
        <source>There is no data folder at %1.</source>
        <translation>Unter %1 gibt es keinen Datenordner.</translation>
    </message>
    <message>
        <source>Print every game of the window’s library as PGN, with its notes.</source>
        <translation>Jede Partie aus der Sammlung des Fensters als PGN ausgeben, mit ihren Notizen.</translation>
    </message>
    <message>
        <source>The file is not Unicode, so %1 was assumed. If letters look wrong, choose another encoding.</source>
        <translation>Die Datei ist nicht in Unicode, daher wurde %1 angenommen. Wenn Buchstaben falsch aussehen, wähle eine andere Zeichenkodierung.</translation>
    </message>
    <message>
        <source>Your imported games cannot be brought over from the earlier Classmate yet (%1). They are safe, and the next start tries again.</source>
        <translation>Deine importierten Partien können noch nicht aus dem früheren Classmate übernommen werden (%1). Sie sind sicher, und der nächste Start versucht es wieder.</translation>
    </message>
    <message>
        <source>The earlier Classmate’s file with your imported games was damaged, so some of them may be missing. It is kept in %1.</source>
        <translation>Die Datei des früheren Classmate mit deinen importierten Partien war beschädigt, daher können einige fehlen. Sie liegt jetzt in %1.</translation>
    </message>
    <message>
        <source>A backup has been read, but cannot be put in place yet (%1). The next start tries again.</source>
        <translation>Eine Sicherung wurde gelesen, kann aber noch nicht übernommen werden (%1). Der nächste Start versucht es wieder.</translation>
    </message>
    <message>
        <source>it is damaged or cut off</source>
        <translation>sie ist beschädigt oder abgeschnitten</translation>
    </message>
    <message>
        <source>a file in it is larger than %1 MB</source>
        <translation>eine Datei darin ist größer als %1 MB</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Why not this move?</source>
        <translation>Warum nicht dieser Zug?</translation>
    </message>
    <message>
        <source>Try any move on the board, or type it. It will not be played.</source>
        <translation>Probiere einen Zug auf dem Brett aus oder tippe ihn ein. Er wird nicht gespielt.</translation>
    </message>
    <message>
        <source>Try another</source>
        <translation>Anderer Zug</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Zug spielen</translation>
    </message>
    <message>
        <source>Played after a hint.</source>
        <translation>Nach einem Tipp gespielt.</translation>
    </message>
    <message>
        <source>Played after asking the coach.</source>
        <translation>Nach einer Frage an den Trainer gespielt.</translation>
    </message>
    <message>
        <source>What would you like to know?</source>
        <translation>Was möchtest du wissen?</translation>
    </message>
    <message>
        <source>What does their move want?</source>
        <translation>Was will der letzte Zug?</translation>
    </message>
    <message>
        <source>What is my plan?</source>
        <translation>Was ist mein Plan?</translation>
    </message>
    <message>
        <source>Which piece?</source>
        <translation>Welche Figur?</translation>
    </message>
    <message>
        <source>Which square?</source>
        <translation>Welches Feld?</translation>
    </message>
    <message>
        <source>The coach asked “Are you sure?”</source>
        <translation>Der Trainer fragte: „Bist du sicher?“</translation>
    </message>
    <message>
        <source>The computer has moved</source>
        <translation>Der Computer hat gezogen</translation>
    </message>
    <message>
        <source>You have moved</source>
        <translation>Du hast gezogen</translation>
    </message>
    <message>
        <source>In all, you would lose {a %1}.</source>
        <translation>Insgesamt würdest du {einen %1} verlieren.</translation>
    </message>
    <message>
        <source>hunts the king</source>
        <translation>jagt den König</translation>
    </message>
    <message>
        <source>This check is the first of several, and the king finds no quiet square.</source>
        <translation>Dieses Schach ist das erste von mehreren, und der König findet keine Ruhe.</translation>
    </message>
    <message>
        <source>The other side can chase the king with checks, the first by {the %7} on %4.</source>
        <translation>Der Gegner kann den König mit Schachgeboten jagen, zuerst mit {dem %7} auf %4.</translation>
    </message>
    <message>
        <source>the=the pawn|the+=your pawn|a=a pawn|your=your pawn|many=pawns</source>
        <extracomment>The forms of a piece&apos;s name, each as NAME=WORDS. Make up the names that your sentences need, and give every piece the same ones. NAME+ stands in for a piece of the learner&apos;s. &quot;many&quot; is the plural.</extracomment>
        <translation>der=der Bauer|den=den Bauern|dem=dem Bauern|ein=ein Bauer|einen=einen Bauern|der+=dein Bauer|den+=deinen Bauern|dem+=deinem Bauern|many=Bauern|dein=dein Bauer|deinen=deinen Bauern</translation>
    </message>
    <message>
        <source>the=the knight|the+=your knight|a=a knight|your=your knight|many=knights</source>
        <translation>der=der Springer|den=den Springer|dem=dem Springer|ein=ein Springer|einen=einen Springer|der+=dein Springer|den+=deinen Springer|dem+=deinem Springer|many=Springer|dein=dein Springer|deinen=deinen Springer</translation>
    </message>
    <message>
        <source>the=the bishop|the+=your bishop|a=a bishop|your=your bishop|many=bishops</source>
        <translation>der=der Läufer|den=den Läufer|dem=dem Läufer|ein=ein Läufer|einen=einen Läufer|der+=dein Läufer|den+=deinen Läufer|dem+=deinem Läufer|many=Läufer|dein=dein Läufer|deinen=deinen Läufer</translation>
    </message>
    <message>
        <source>the=the rook|the+=your rook|a=a rook|your=your rook|many=rooks</source>
        <translation>der=der Turm|den=den Turm|dem=dem Turm|ein=ein Turm|einen=einen Turm|der+=dein Turm|den+=deinen Turm|dem+=deinem Turm|many=Türme|dein=dein Turm|deinen=deinen Turm</translation>
    </message>
    <message>
        <source>the=the queen|the+=your queen|a=a queen|your=your queen|many=queens</source>
        <translation>der=die Dame|den=die Dame|dem=der Dame|ein=eine Dame|einen=eine Dame|der+=deine Dame|den+=deine Dame|dem+=deiner Dame|many=Damen|dein=deine Dame|deinen=deine Dame</translation>
    </message>
    <message>
        <source>the=the king|the+=your king|a=a king|your=your king|many=kings</source>
        <translation>der=der König|den=den König|dem=dem König|ein=ein König|einen=einen König|der+=dein König|den+=deinen König|dem+=deinem König|many=Könige|dein=dein König|deinen=deinen König</translation>
    </message>
    <message>
        <source>That attacks {the %1} and {the %2}.</source>
        <translation>Das greift {den %1} und {den %2} an.</translation>
    </message>
    <message>
        <source>%1, with check</source>
        <extracomment>%1 is a move in words, such as &quot;the knight to f3&quot;.</extracomment>
        <translation>%1, mit Schach</translation>
    </message>
    <message>
        <source>That gives up {your %1}</source>
        <translation>Das gibt {deinen %1} her</translation>
    </message>
    <message>
        <source>{The %1} can take it on %2. This would be better:</source>
        <translation>{Der %1} kann auf %2 schlagen. Das wäre besser:</translation>
    </message>
    <message>
        <source>With {the %1} on %2, its side goes on to win {a %8}.</source>
        <translation>Mit {dem %1} auf %2 gewinnt diese Seite bald {einen %8}.</translation>
    </message>
    <message>
        <source>With {the %1} on %2, its side goes on to win material.</source>
        <translation>Mit {dem %1} auf %2 gewinnt diese Seite bald Material.</translation>
    </message>
    <message>
        <source>{The %1} captures {the %3}. Once all the captures are over, the gain is {a %8}.</source>
        <translation>{Der %1} schlägt {den %3}. Wenn alles geschlagen ist, hat das {einen %8} gewonnen.</translation>
    </message>
    <message>
        <source>{The %1} captures {the %3}. Once all the captures are over, more is won than given.</source>
        <translation>{Der %1} schlägt {den %3}. Wenn alles geschlagen ist, ist mehr gewonnen als hergegeben.</translation>
    </message>
    <message>
        <source>takes an open diagonal</source>
        <translation>besetzt eine offene Diagonale</translation>
    </message>
    <message>
        <source>Suppose {the %1} captures {the %3} with check.</source>
        <translation>Angenommen, {der %1} schlägt {den %3} mit Schach.</translation>
    </message>
    <message>
        <source>Suppose {the %1} goes to %2 with check.</source>
        <translation>Angenommen, {der %1} zieht mit Schach nach %2.</translation>
    </message>
    <message>
        <source>there is no skill called “%1”</source>
        <translation>es gibt keine Fertigkeit namens „%1“</translation>
    </message>
    <message>
        <source>Not begun</source>
        <translation>Nicht begonnen</translation>
    </message>
    <message>
        <source>Needs work</source>
        <translation>Braucht Übung</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>Am Lernen</translation>
    </message>
    <message>
        <source>Mastered</source>
        <translation>Gemeistert</translation>
    </message>
    <message>
        <source>Moving the pieces</source>
        <translation>Figuren ziehen</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>Das Brett</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>Schlagen</translation>
    </message>
    <message>
        <source>Safety</source>
        <translation>Sicherheit</translation>
    </message>
    <message>
        <source>Trades</source>
        <translation>Abtausch</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Schach</translation>
    </message>
    <message>
        <source>Special moves</source>
        <translation>Besondere Züge</translation>
    </message>
    <message>
        <source>Other draws</source>
        <translation>Andere Remis</translation>
    </message>
    <message>
        <source>Notation</source>
        <translation>Notation</translation>
    </message>
    <message>
        <source>Mating a lone king</source>
        <translation>Den blanken König mattsetzen</translation>
    </message>
    <message>
        <source>The opening</source>
        <translation>Die Eröffnung</translation>
    </message>
    <message>
        <source>Spotting threats</source>
        <translation>Drohungen erkennen</translation>
    </message>
    <message>
        <source>Pawn endings</source>
        <translation>Bauernendspiele</translation>
    </message>
    <message>
        <source>Chick</source>
        <translation>Küken</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Maus</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Hase</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Frosch</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Katze</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Hund</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Fuchs</translation>
    </message>
    <message>
        <source>Wolf</source>
        <translation>Wolf</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Bär</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>Löwe</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Drache</translation>
    </message>
    <message>
        <source>%1 (level %2)</source>
        <extracomment>%1 is an animal&apos;s name, such as &quot;Rabbit&quot;.</extracomment>
        <translation>%1 (Stufe %2)</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>spoken</comment>
        <extracomment>Spoken. %1 and %2 are squares.</extracomment>
        <translation>%1 nach %2</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <extracomment>Spoken. %1 is a piece, and %2 the file, rank or square that it comes from.</extracomment>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 takes on %2</source>
        <extracomment>Spoken. %1 is a piece, and %2 a square.</extracomment>
        <translation>%1 schlägt auf %2</translation>
    </message>
    <message>
        <source>long castling</source>
        <translation>lange Rochade</translation>
    </message>
    <message>
        <source>short castling</source>
        <translation>kurze Rochade</translation>
    </message>
    <message>
        <source>becomes a knight</source>
        <translation>wird zum Springer</translation>
    </message>
    <message>
        <source>becomes a bishop</source>
        <translation>wird zum Läufer</translation>
    </message>
    <message>
        <source>becomes a rook</source>
        <translation>wird zum Turm</translation>
    </message>
    <message>
        <source>becomes a queen</source>
        <translation>wird zur Dame</translation>
    </message>
    <message>
        <source>checkmate</source>
        <comment>spoken</comment>
        <translation>schachmatt</translation>
    </message>
    <message>
        <source>check</source>
        <comment>spoken</comment>
        <translation>Schach</translation>
    </message>
    <message>
        <source>mate in %1</source>
        <comment>spoken</comment>
        <translation>Matt in %1</translation>
    </message>
    <message>
        <source>Done well, at move %1: %2</source>
        <extracomment>%2 is a heading and a sentence about that move.</extracomment>
        <translation>Gut gemacht, im %1. Zug: %2</translation>
    </message>
    <message>
        <source>Put right, at move %1: %2.</source>
        <extracomment>%2 is a heading with no full stop, such as &quot;You missed a fork&quot;.</extracomment>
        <translation>Verbessert, im %1. Zug: %2.</translation>
    </message>
    <message>
        <source>To learn, at move %1: %2.</source>
        <translation>Zum Lernen, im %1. Zug: %2.</translation>
    </message>
    <message>
        <source>You made no big mistakes</source>
        <translation>Du hast keine großen Fehler gemacht</translation>
    </message>
    <message>
        <source>One thing done well, and one to learn</source>
        <translation>Etwas Gelungenes und etwas zum Lernen</translation>
    </message>
    <message>
        <source>One thing to learn</source>
        <translation>Etwas zum Lernen</translation>
    </message>
    <message>
        <source>See the good move</source>
        <translation>Guten Zug zeigen</translation>
    </message>
    <message>
        <source>See the mistake</source>
        <translation>Fehler zeigen</translation>
    </message>
    <message numerus="yes">
        <source>After that, the game has %n more moment(s) to learn from.</source>
        <translation>
            <numerusform>Danach hat die Partie noch %n Moment zum Lernen.</numerusform>
            <numerusform>Danach hat die Partie noch %n Momente zum Lernen.</numerusform>
        </translation>
    </message>
    <message>
        <source>For White</source>
        <translation>Für Weiß</translation>
    </message>
    <message>
        <source>For Black</source>
        <translation>Für Schwarz</translation>
    </message>
    <message>
        <source>Type the name that you have in your games.</source>
        <translation>Gib den Namen ein, den du in deinen Partien hast.</translation>
    </message>
    <message>
        <source>A player’s name can have up to %1 letters.</source>
        <translation>Ein Spielername kann bis zu %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>A learner can have up to %1 names.</source>
        <translation>Jede Person kann bis zu %1 Namen haben.</translation>
    </message>
    <message>
        <source>Games with White</source>
        <translation>Partien mit Weiß</translation>
    </message>
    <message>
        <source>Games with Black</source>
        <translation>Partien mit Schwarz</translation>
    </message>
    <message>
        <source>%1, with White</source>
        <extracomment>%1 is the name of an opening.</extracomment>
        <translation>%1, mit Weiß</translation>
    </message>
    <message>
        <source>%1, with Black</source>
        <translation>%1, mit Schwarz</translation>
    </message>
    <message>
        <source>The middlegame</source>
        <translation>Das Mittelspiel</translation>
    </message>
    <message>
        <source>The endgame</source>
        <translation>Das Endspiel</translation>
    </message>
    <message>
        <source>Moving too fast</source>
        <translation>Zu schnell ziehen</translation>
    </message>
    <message>
        <source>Little time left</source>
        <translation>Wenig Zeit übrig</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Du hast gewonnen!</translation>
    </message>
    <message>
        <source>You each get half a point.</source>
        <translation>Ihr bekommt beide einen halben Punkt.</translation>
    </message>
    <message>
        <source>%1 won this time</source>
        <extracomment>%1 is an opponent&apos;s name, such as &quot;Rabbit&quot;.</extracomment>
        <translation>Diesmal hat %1 gewonnen</translation>
    </message>
    <message>
        <source>Every player loses games, and learns from them.</source>
        <translation>Alle verlieren Partien und lernen daraus.</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <extracomment>%1 is such as &quot;Frog (level 4)&quot;.</extracomment>
        <translation>Weiter: %1</translation>
    </message>
    <message>
        <source>The game that you left is kept in Games.</source>
        <translation>Deine vorige Partie bleibt unter „Partien“ erhalten.</translation>
    </message>
    <message>
        <source>You have beaten %1 three times in a row. Are you ready for %2?</source>
        <extracomment>%1 and %2 are opponents&apos; names, such as &quot;Rabbit&quot; or &quot;Level 3&quot;.</extracomment>
        <translation>Du hast dreimal hintereinander gegen %1 gewonnen. Bist du bereit für %2?</translation>
    </message>
    <message>
        <source>%1 has won three games in a row. Would you like to try %2?</source>
        <translation>%1 hat drei Partien hintereinander gewonnen. Möchtest du es gegen %2 versuchen?</translation>
    </message>
    <message>
        <source>Watch first</source>
        <translation>Schau erst zu</translation>
    </message>
    <message>
        <source>Now you try</source>
        <translation>Jetzt du</translation>
    </message>
    <message>
        <source>Show the next step</source>
        <translation>Nächsten Schritt zeigen</translation>
    </message>
    <message>
        <source>Watch again</source>
        <translation>Noch einmal ansehen</translation>
    </message>
    <message>
        <source>Right answers: %1 of %2</source>
        <translation>Richtige Antworten: %1 von %2</translation>
    </message>
    <message>
        <source>Test passed!</source>
        <translation>Test bestanden!</translation>
    </message>
    <message>
        <source>You can skip ahead. The lessons of this stage stay open to you.</source>
        <translation>Du darfst vorspringen. Die Lektionen dieser Etappe bleiben für dich offen.</translation>
    </message>
    <message>
        <source>You earned %1 of 3 stars.</source>
        <extracomment>%1 is a number from 1 to 3.</extracomment>
        <translation>Du hast %1 von 3 Sternen geholt.</translation>
    </message>
    <message>
        <source>Back to the path</source>
        <translation>Zurück zum Weg</translation>
    </message>
    <message>
        <source>Not passed yet</source>
        <translation>Noch nicht bestanden</translation>
    </message>
    <message numerus="yes">
        <source>It takes %n right answer(s) to pass. The lesson “%1” is a good place to start.</source>
        <translation>
            <numerusform>Zum Bestehen brauchst du %n richtige Antwort. Die Lektion „%1“ ist ein guter Anfang.</numerusform>
            <numerusform>Zum Bestehen brauchst du %n richtige Antworten. Die Lektion „%1“ ist ein guter Anfang.</numerusform>
        </translation>
    </message>
    <message>
        <source>Take that lesson</source>
        <translation>Zur Lektion</translation>
    </message>
    <message>
        <source>Try another test</source>
        <translation>Neuer Versuch</translation>
    </message>
    <message>
        <source>You won every game!</source>
        <translation>Alle Spiele gewonnen!</translation>
    </message>
    <message>
        <source>Lesson complete!</source>
        <translation>Lektion geschafft!</translation>
    </message>
    <message>
        <source>You have %1 of 3 stars for the whole lesson.</source>
        <translation>Für die ganze Lektion hast du %1 von 3 Sternen.</translation>
    </message>
    <message>
        <source>Stage %1 complete!</source>
        <translation>Etappe %1 geschafft!</translation>
    </message>
    <message>
        <source>You have finished every lesson in “%1”.</source>
        <translation>Du hast alle Lektionen von „%1“ geschafft.</translation>
    </message>
    <message>
        <source>Take the test</source>
        <translation>Test machen</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Nächste Lektion</translation>
    </message>
    <message>
        <source>Try for 3 stars</source>
        <translation>3 Sterne holen</translation>
    </message>
    <message>
        <source>Practise with puzzles</source>
        <translation>Mit Aufgaben üben</translation>
    </message>
    <message>
        <source>See the result</source>
        <translation>Zum Ergebnis</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Nächste Frage</translation>
    </message>
    <message>
        <source>Stage %1 test</source>
        <translation>Test zu Etappe %1</translation>
    </message>
    <message>
        <source>out of place: a lesson has one “demo:”, before its exercises</source>
        <translation>am falschen Ort: Eine Lektion hat ein „demo:“, vor ihren Übungen</translation>
    </message>
    <message>
        <source>This pawn can go only one square</source>
        <translation>Dieser Bauer kann nur ein Feld weit gehen</translation>
    </message>
    <message>
        <source>A pawn may go two squares only from the row where it starts the game.</source>
        <translation>Zwei Felder darf ein Bauer nur von der Reihe aus gehen, auf der er die Partie beginnt.</translation>
    </message>
    <message>
        <source>Mini-game</source>
        <translation>Minispiel</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>%1 von %2 geschafft</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Bestanden</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s)</source>
        <translation>
            <numerusform>%n Frage</numerusform>
            <numerusform>%n Fragen</numerusform>
        </translation>
    </message>
    <message>
        <source>Stage %1 · %2</source>
        <extracomment>%2 is &quot;Passed&quot;, or the lessons that are done, as in &quot;5 of 8&quot;.</extracomment>
        <translation>Etappe %1 · %2</translation>
    </message>
    <message>
        <source>Mini-games</source>
        <translation>Minispiele</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>You are here</source>
        <translation>Du bist hier</translation>
    </message>
    <message>
        <source>Your first checkmate!</source>
        <translation>Dein erstes Schachmatt!</translation>
    </message>
    <message>
        <source>With %1 you left the king no way out.</source>
        <translation>Mit %1 hast du dem König keinen Ausweg gelassen.</translation>
    </message>
    <message>
        <source>Your first fork!</source>
        <translation>Deine erste Gabel!</translation>
    </message>
    <message>
        <source>With %1 you attacked two pieces at once.</source>
        <translation>Mit %1 hast du zwei Figuren zugleich angegriffen.</translation>
    </message>
    <message>
        <source>Your first skewer!</source>
        <translation>Dein erster Spieß!</translation>
    </message>
    <message>
        <source>With %1 you attacked a piece that had another one behind it.</source>
        <translation>Mit %1 hast du eine Figur angegriffen, hinter der eine andere stand.</translation>
    </message>
    <message>
        <source>Your first double check!</source>
        <translation>Dein erstes Doppelschach!</translation>
    </message>
    <message>
        <source>With %1 two of your pieces gave check at once.</source>
        <translation>Mit %1 haben zwei deiner Figuren zugleich Schach gegeben.</translation>
    </message>
    <message>
        <source>Your first discovered attack!</source>
        <translation>Dein erster Abzugsangriff!</translation>
    </message>
    <message>
        <source>With %1 one piece stepped aside, so that another could attack.</source>
        <translation>Mit %1 hat eine Figur Platz gemacht, damit eine andere angreifen konnte.</translation>
    </message>
    <message>
        <source>Your first pin!</source>
        <translation>Deine erste Fesselung!</translation>
    </message>
    <message>
        <source>With %1 you made use of a piece that could not step aside.</source>
        <translation>Mit %1 hast du ausgenutzt, dass eine Figur nicht ausweichen konnte.</translation>
    </message>
    <message>
        <source>Good morning!</source>
        <translation>Guten Morgen!</translation>
    </message>
    <message>
        <source>Good afternoon!</source>
        <translation>Guten Tag!</translation>
    </message>
    <message>
        <source>Good evening!</source>
        <translation>Guten Abend!</translation>
    </message>
    <message>
        <source>You have used “%1” in a real game for the first time!</source>
        <extracomment>%1 is the name of a skill, such as &quot;Forks&quot;.</extracomment>
        <translation>Du hast „%1“ zum ersten Mal in einer echten Partie angewendet!</translation>
    </message>
    <message numerus="yes">
        <source>You have won %n game(s) in the last few days.</source>
        <translation>
            <numerusform>Du hast in den letzten Tagen %n Partie gewonnen.</numerusform>
            <numerusform>Du hast in den letzten Tagen %n Partien gewonnen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have put %n old mistake(s) right in the last few days.</source>
        <translation>
            <numerusform>Du hast in den letzten Tagen %n alten Fehler verbessert.</numerusform>
            <numerusform>Du hast in den letzten Tagen %n alte Fehler verbessert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have solved %n puzzle(s) in the last few days.</source>
        <translation>
            <numerusform>Du hast in den letzten Tagen %n Aufgabe gelöst.</numerusform>
            <numerusform>Du hast in den letzten Tagen %n Aufgaben gelöst.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have done %n exercise(s) in the last few days.</source>
        <translation>
            <numerusform>Du hast in den letzten Tagen %n Übung geschafft.</numerusform>
            <numerusform>Du hast in den letzten Tagen %n Übungen geschafft.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is all for today!</source>
        <translation>Das war alles für heute!</translation>
    </message>
    <message>
        <source>You have finished your plan. A new one will be here tomorrow.</source>
        <translation>Du hast deinen Plan geschafft. Morgen gibt es einen neuen.</translation>
    </message>
    <message>
        <source>A new plan will be here tomorrow.</source>
        <translation>Morgen gibt es einen neuen Plan.</translation>
    </message>
    <message>
        <source>Keep going!</source>
        <translation>Weiter so!</translation>
    </message>
    <message numerus="yes">
        <source>Only %n step(s) to go.</source>
        <translation>
            <numerusform>Nur noch %n Schritt.</numerusform>
            <numerusform>Nur noch %n Schritte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Welcome to Classmate!</source>
        <translation>Willkommen bei Classmate!</translation>
    </message>
    <message>
        <source>I am your coach. Press Continue, and I will show you how the pieces move.</source>
        <translation>Ich bin dein Trainer. Drücke „Weiter“, dann zeige ich dir, wie die Figuren ziehen.</translation>
    </message>
    <message>
        <source>It is good to see you. Here is your plan for today.</source>
        <translation>Schön, dass du da bist. Hier ist dein Plan für heute.</translation>
    </message>
    <message>
        <source>You have reached your goal for this week.</source>
        <translation>Du hast dein Ziel für diese Woche erreicht.</translation>
    </message>
    <message>
        <source>Every day that you practise helps.</source>
        <translation>Jeder Tag, an dem du übst, hilft dir.</translation>
    </message>
    <message numerus="yes">
        <source>%n more day(s) will reach your goal.</source>
        <translation>
            <numerusform>Noch %n Tag, dann hast du dein Ziel erreicht.</numerusform>
            <numerusform>Noch %n Tage, dann hast du dein Ziel erreicht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Put %n old mistake(s) right</source>
        <translation>
            <numerusform>%n alten Fehler verbessern</numerusform>
            <numerusform>%n alte Fehler verbessern</numerusform>
        </translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>Lektion: %1</translation>
    </message>
    <message>
        <source>Mini-game: %1</source>
        <translation>Minispiel: %1</translation>
    </message>
    <message>
        <source>A game against %1</source>
        <translation>Eine Partie gegen %1</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s): %1</source>
        <extracomment>%1 is the name of a skill, such as &quot;Forks&quot;.</extracomment>
        <translation>
            <numerusform>%n Aufgabe: %1</numerusform>
            <numerusform>%n Aufgaben: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mixed puzzle(s)</source>
        <translation>
            <numerusform>%n gemischte Aufgabe</numerusform>
            <numerusform>%n gemischte Aufgaben</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone starts here. You will move a piece right away.</source>
        <translation>Hier fangen alle an. Du ziehst gleich eine Figur.</translation>
    </message>
    <message>
        <source>You have done %1 of its %2 exercises.</source>
        <translation>Du hast %1 von %2 Übungen darin geschafft.</translation>
    </message>
    <message>
        <source>“%1” caught you out in %2 of your last %3 games.</source>
        <extracomment>%1 is the name of a skill, such as &quot;Forks&quot;.</extracomment>
        <translation>Das Thema „%1“ hat dir in %2 deiner letzten %3 Partien Mühe gemacht.</translation>
    </message>
    <message>
        <source>You need this for “%1”, which catches you out in your games.</source>
        <extracomment>%1 is the name of a skill, such as &quot;Forks&quot;.</extracomment>
        <translation>Das brauchst du für das Thema „%1“, das dir in deinen Partien Mühe macht.</translation>
    </message>
    <message>
        <source>You found it %1 of the last %2 times.</source>
        <translation>Zuletzt hast du es %1 von %2 Mal gefunden.</translation>
    </message>
    <message>
        <source>Now you can use what the lesson has shown you.</source>
        <translation>Jetzt kannst du anwenden, was dir die Lektion gezeigt hat.</translation>
    </message>
    <message>
        <source>You have not tried these as puzzles yet.</source>
        <translation>Als Aufgaben hast du das noch nicht versucht.</translation>
    </message>
    <message numerus="yes">
        <source>You last practised this %n day(s) ago.</source>
        <translation>
            <numerusform>Das hast du zuletzt vor %n Tag geübt.</numerusform>
            <numerusform>Das hast du zuletzt vor %n Tagen geübt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You last took this lesson %n day(s) ago. Do you still know it?</source>
        <translation>
            <numerusform>Diese Lektion hast du vor %n Tag gemacht. Kannst du sie noch?</numerusform>
            <numerusform>Diese Lektion hast du vor %n Tagen gemacht. Kannst du sie noch?</numerusform>
        </translation>
    </message>
    <message>
        <source>They use what you have learned, and nobody says what to look for.</source>
        <translation>Du brauchst dafür, was du gelernt hast, und niemand verrät, wonach du suchen sollst.</translation>
    </message>
    <message>
        <source>You know all that it needs by now.</source>
        <translation>Du kannst jetzt alles, was du dafür brauchst.</translation>
    </message>
    <message>
        <source>You know the rules, so you are ready for a whole game.</source>
        <translation>Du kennst die Regeln, also bist du bereit für eine ganze Partie.</translation>
    </message>
    <message>
        <source>You have won three games in a row. Time for a step up.</source>
        <translation>Du hast drei Partien in Folge gewonnen. Zeit für die nächste Stufe.</translation>
    </message>
    <message>
        <source>Your last three games were hard, so this one is a little easier.</source>
        <translation>Deine letzten drei Partien waren schwer, darum ist diese etwas leichter.</translation>
    </message>
    <message numerus="yes">
        <source>Going by your %n game(s) so far, this is a fair match.</source>
        <translation>
            <numerusform>Nach bisher %n Partie passt dieser Gegner gut zu dir.</numerusform>
            <numerusform>Nach bisher %n Partien passt dieser Gegner gut zu dir.</numerusform>
        </translation>
    </message>
    <message>
        <source>That move cost you {your %1}</source>
        <translation>Dieser Zug hat dich {deinen %1} gekostet</translation>
    </message>
    <message>
        <source>{The %1} has captured {the %3}.</source>
        <translation>{Der %1} hat {den %3} geschlagen.</translation>
    </message>
    <message>
        <source>This was better: %1.</source>
        <extracomment>%1 is a move in words, such as &quot;the knight to f3&quot;.</extracomment>
        <translation>Besser war: %1.</translation>
    </message>
    <message>
        <source>It is the best move.</source>
        <translation>Das ist der beste Zug.</translation>
    </message>
    <message>
        <source>It would be an inaccuracy.</source>
        <translation>Das wäre eine Ungenauigkeit.</translation>
    </message>
    <message>
        <source>It would be a mistake.</source>
        <translation>Das wäre ein Fehler.</translation>
    </message>
    <message>
        <source>It would be a blunder.</source>
        <translation>Das wäre ein grober Fehler.</translation>
    </message>
    <message>
        <source>It is no mistake. The coach’s own choice: %1.</source>
        <extracomment>%1 is a move in words, such as &quot;the knight to f3&quot;.</extracomment>
        <translation>Das ist kein Fehler. Die Wahl des Trainers: %1.</translation>
    </message>
    <message>
        <source>That gives the other side the advantage</source>
        <translation>Das bringt die andere Seite in Vorteil</translation>
    </message>
    <message>
        <source>That makes a hard position harder</source>
        <translation>Das macht eine schwere Stellung noch schwerer</translation>
    </message>
    <message>
        <source>That makes things easier for the other side</source>
        <translation>Das macht es der anderen Seite leichter</translation>
    </message>
    <message>
        <source>That gives away your advantage</source>
        <translation>Das gibt deinen Vorteil her</translation>
    </message>
    <message>
        <source>That gives away much of your advantage</source>
        <translation>Das gibt viel von deinem Vorteil her</translation>
    </message>
    <message>
        <source>The check is easy to answer:</source>
        <translation>Das Schach ist leicht abzuwehren:</translation>
    </message>
    <message>
        <source>Its threat is easy to answer:</source>
        <translation>Die Drohung ist leicht abzuwehren:</translation>
    </message>
    <message>
        <source>It gives the other side time for this:</source>
        <translation>Das gibt der anderen Seite Zeit hierfür:</translation>
    </message>
    <message>
        <source>It trades {the %1} for {the %2}, and here that helps the other side.</source>
        <translation>Das tauscht {den %1} gegen {den %2}, und hier hilft das der anderen Seite.</translation>
    </message>
    <message>
        <source>It trades {the %1} for {the %2}, which was doing less.</source>
        <translation>Das tauscht {den %1} gegen {den %2}, eine Figur, die weniger tat.</translation>
    </message>
    <message>
        <source>It trades {the %1} for {the %2}. Trades help the side that has more.</source>
        <translation>Das tauscht {den %1} gegen {den %2}. Ein Tausch hilft der Seite, die mehr hat.</translation>
    </message>
    <message>
        <source>That gets rid of {the %3}, which would cause the trouble.</source>
        <translation>Das beseitigt die Ursache des Ärgers: {den %3}.</translation>
    </message>
    <message>
        <source>Then {the %1} cannot safely take on %2.</source>
        <translation>Dann kann {der %1} nicht gefahrlos auf %2 schlagen.</translation>
    </message>
    <message>
        <source>Then {the %1} cannot safely go to %2.</source>
        <translation>Dann kann {der %1} nicht gefahrlos nach %2 ziehen.</translation>
    </message>
    <message>
        <source>Then {the %1} has no check on %2.</source>
        <translation>Dann hat {der %1} kein Schach auf %2.</translation>
    </message>
    <message>
        <source>Played like this, you win {a %1}.</source>
        <translation>So gespielt gewinnst du {einen %1}.</translation>
    </message>
    <message>
        <source>Played like this, you win {a %1} for {a %2}.</source>
        <translation>So gespielt gewinnst du {einen %1} für {einen %2}.</translation>
    </message>
    <message>
        <source>Played like this, you lose {a %1}.</source>
        <translation>So gespielt verlierst du {einen %1}.</translation>
    </message>
    <message>
        <source>Played like this, you lose {a %1} for {a %2}.</source>
        <translation>So gespielt verlierst du {einen %1} für {einen %2}.</translation>
    </message>
    <message>
        <source>That costs material too, but does less harm.</source>
        <translation>Das kostet auch Material, schadet aber weniger.</translation>
    </message>
    <message>
        <source>It lets a chance go by.</source>
        <translation>Das lässt eine Chance aus.</translation>
    </message>
    <message>
        <source>It allows this answer:</source>
        <translation>Das erlaubt diese Antwort:</translation>
    </message>
    <message>
        <source>And the trouble does not end there.</source>
        <translation>Und damit ist der Ärger nicht vorbei.</translation>
    </message>
    <message>
        <source>After your move, {the %1} can take {the %3}.</source>
        <translation>Nach deinem Zug kann {der %1} {den %3} schlagen.</translation>
    </message>
    <message>
        <source>That pins {the %1}, because {the %2} stands behind it.</source>
        <translation>Das fesselt {den %1}, denn dahinter steht {der %2}.</translation>
    </message>
    <message>
        <source>The pinned piece is in danger, too.</source>
        <translation>Die gefesselte Figur ist außerdem in Gefahr.</translation>
    </message>
    <message>
        <source>{The %1} is still under attack.</source>
        <translation>{Der %1} ist weiter angegriffen.</translation>
    </message>
    <message>
        <source>{The %1} castles.</source>
        <translation>{Der %1} rochiert.</translation>
    </message>
    <message>
        <source>Now {the %1} threatens to capture {the %3}.</source>
        <translation>Jetzt droht {der %1}, {den %3} zu schlagen.</translation>
    </message>
    <message>
        <source>Now {the %1} threatens to go to %2.</source>
        <translation>Jetzt droht {der %1}, nach %2 zu ziehen.</translation>
    </message>
    <message>
        <source>That would be check.</source>
        <translation>Das wäre Schach.</translation>
    </message>
    <message>
        <source>That would attack both {the %1} and {the %2}.</source>
        <translation>Das würde {den %1} und {den %2} zugleich angreifen.</translation>
    </message>
    <message>
        <source>Then {the %1} would have no safe square.</source>
        <translation>Dann hätte {der %1} kein sicheres Feld.</translation>
    </message>
    <message>
        <source>That would attack {the %1}.</source>
        <translation>Das würde {den %1} angreifen.</translation>
    </message>
    <message>
        <source>If {the %1} takes on %2</source>
        <extracomment>The start of a sentence, which goes on after a comma.</extracomment>
        <translation>Wenn {der %1} auf %2 schlägt</translation>
    </message>
    <message>
        <source>{the %1} gives checkmate on %2.</source>
        <extracomment>This and the next eight end a sentence that starts with &quot;If …,&quot;.</extracomment>
        <translation>setzt {der %1} auf %2 matt.</translation>
    </message>
    <message>
        <source>{the %1} starts a mating attack on %2.</source>
        <translation>beginnt {der %1} auf %2 einen Mattangriff.</translation>
    </message>
    <message>
        <source>{the %1} captures {the %3}.</source>
        <translation>schlägt {der %1} {den %3}.</translation>
    </message>
    <message>
        <source>{the %1} gives check on %2, and the attack goes on.</source>
        <translation>gibt {der %1} auf %2 Schach, und der Angriff geht weiter.</translation>
    </message>
    <message>
        <source>{the %1} goes to %2 and threatens checkmate.</source>
        <translation>zieht {der %1} nach %2 und droht Matt.</translation>
    </message>
    <message>
        <source>{the %1} goes to %2 and wins it all back.</source>
        <translation>zieht {der %1} nach %2 und gewinnt alles zurück.</translation>
    </message>
    <message>
        <source>{the %1} takes on %2 and wins material.</source>
        <translation>schlägt {der %1} auf %2 und gewinnt Material.</translation>
    </message>
    <message>
        <source>{the %1} goes to %2 and wins material.</source>
        <translation>zieht {der %1} nach %2 und gewinnt Material.</translation>
    </message>
    <message>
        <source>That threatens an attack that ends in checkmate.</source>
        <translation>Das droht einen Angriff bis zum Matt.</translation>
    </message>
    <message>
        <source>That stops the threat of checkmate.</source>
        <translation>Das wehrt die Mattdrohung ab.</translation>
    </message>
    <message>
        <source>That answers a threat: {the %1} wanted to take on %2.</source>
        <translation>Das wehrt eine Drohung ab: {Der %1} wollte auf %2 schlagen.</translation>
    </message>
    <message>
        <source>That answers a threat: {the %1} wanted to go to %2.</source>
        <translation>Das wehrt eine Drohung ab: {Der %1} wollte nach %2 ziehen.</translation>
    </message>
    <message>
        <source>That protects {the %1}, which was in danger.</source>
        <translation>Das deckt {den %1}. Die Figur war in Gefahr.</translation>
    </message>
    <message>
        <source>There {the %1} is safe from {the %2}.</source>
        <translation>Dort ist {der %1} vor {dem %2} sicher.</translation>
    </message>
    <message>
        <source>That attacks {the %1}, to open lines for the pieces.</source>
        <translation>Das greift {den %1} an, um Linien für die Figuren zu öffnen.</translation>
    </message>
    <message>
        <source>That puts more pressure on {the %1}.</source>
        <translation>Das erhöht den Druck auf {den %1}.</translation>
    </message>
    <message>
        <source>That joins the attack on the king.</source>
        <translation>Das verstärkt den Angriff auf den König.</translation>
    </message>
    <message>
        <source>No pawn can stop it on its way to becoming a queen.</source>
        <translation>Kein Bauer kann ihn auf dem Weg zur Dame aufhalten.</translation>
    </message>
    <message>
        <source>It stands well there, and no pawn can chase it away.</source>
        <translation>Dort steht die Figur gut, und kein Bauer kann sie vertreiben.</translation>
    </message>
    <message>
        <source>On that row it hunts pawns and troubles the king.</source>
        <translation>Auf dieser Reihe jagt die Figur Bauern und stört den König.</translation>
    </message>
    <message>
        <source>More checks follow, and the king stays in danger.</source>
        <translation>Weitere Schachs folgen, und der König bleibt in Gefahr.</translation>
    </message>
    <message>
        <source>Now it can never castle.</source>
        <translation>Jetzt kann er nie mehr rochieren.</translation>
    </message>
    <message>
        <source>It has been driven back, and has little to do there.</source>
        <translation>Die Figur ist zurückgedrängt und hat dort wenig zu tun.</translation>
    </message>
    <message>
        <source>That tears open the pawns in front of {the %1}.</source>
        <translation>Das reißt die Bauern vor {dem %1} auf.</translation>
    </message>
    <message>
        <source>That leaves two weak pawns on %1, which no other pawn can protect.</source>
        <translation>So bleiben zwei schwache Bauern auf %1, die kein anderer Bauer decken kann.</translation>
    </message>
    <message>
        <source>Nothing protects {the %3}.</source>
        <translation>Nichts deckt {den %3}.</translation>
    </message>
    <message>
        <source>No defence helps, and in the end {the %1} gives checkmate on %2.</source>
        <translation>Keine Verteidigung hilft, und am Ende setzt {der %1} auf %2 matt.</translation>
    </message>
    <message>
        <source>That is en passant.</source>
        <translation>Das ist en passant.</translation>
    </message>
    <message>
        <source>{The %1} has no safe square to go to.</source>
        <translation>{Der %1} hat kein sicheres Feld.</translation>
    </message>
    <message>
        <source>Suppose {the %1} castles.</source>
        <translation>Angenommen, {der %1} rochiert.</translation>
    </message>
    <message>
        <source>Suppose {the %1} is given up for {the %3}.</source>
        <translation>Angenommen, {der %1} wird für {den %3} hergegeben.</translation>
    </message>
    <message>
        <source>Suppose {the %1} is given up on %2, to stop something worse.</source>
        <translation>Angenommen, {der %1} wird auf %2 hergegeben, um Schlimmeres zu verhindern.</translation>
    </message>
    <message>
        <source>Suppose {the %1} goes to %2 to stop the mate.</source>
        <translation>Angenommen, {der %1} zieht nach %2, um das Matt zu verhindern.</translation>
    </message>
    <message>
        <source>Suppose {the %1} blocks the check on %2.</source>
        <translation>Angenommen, {der %1} stellt sich auf %2 dazwischen.</translation>
    </message>
    <message>
        <source>No move stops it.</source>
        <translation>Kein Zug verhindert das.</translation>
    </message>
    <message>
        <source>It comes after “%1” on your path.</source>
        <extracomment>%1 is the title of a lesson.</extracomment>
        <translation>Sie kommt auf deinem Weg nach „%1“.</translation>
    </message>
    <message>
        <source>Nobody called “%1” plays in these games, so none has become the learner’s own.</source>
        <translation>In diesen Partien spielt niemand namens „%1“, darum zählt keine als eigene.</translation>
    </message>
    <message>
        <source>The learner’s name in these games, which then count as their own.</source>
        <translation>Der eigene Name in diesen Partien. Sie zählen dann als eigene.</translation>
    </message>
    <message>
        <source>Review a learner’s games, and print their weaknesses and today’s plan.</source>
        <translation>Die Partien einer Person auswerten und ihre Schwächen und den Plan für heute ausgeben.</translation>
    </message>
    <message>
        <source>Reviewing game %L1 of %L2</source>
        <translation>Partie %L1 von %L2 wird ausgewertet</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Sterne</translation>
    </message>
    <message>
        <source>Puzzle rating</source>
        <translation>Aufgaben-Wertung</translation>
    </message>
    <message>
        <source>Playing strength</source>
        <translation>Spielstärke</translation>
    </message>
    <message>
        <source>Games reviewed</source>
        <translation>Ausgewertete Partien</translation>
    </message>
    <message>
        <source>Weaknesses</source>
        <translation>Schwächen</translation>
    </message>
    <message>
        <source>It takes %1 reviewed games to tell.</source>
        <translation>Dafür braucht es %1 ausgewertete Partien.</translation>
    </message>
    <message>
        <source>No kind of mistake stands out in the recent games.</source>
        <translation>In den letzten Partien fällt keine Fehlerart auf.</translation>
    </message>
    <message>
        <source>%1 (%2 min)</source>
        <translation>%1 (%2 Min.)</translation>
    </message>
    <message>
        <source>Print JSON, and not words.</source>
        <translation>JSON statt Text ausgeben.</translation>
    </message>
    <message>
        <source>The list of games could not be made: %1</source>
        <translation>Die Partienliste konnte nicht erstellt werden: %1</translation>
    </message>
    <message>
        <source>That game is no longer among your games.</source>
        <translation>Diese Partie ist nicht mehr unter deinen Partien.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>Days practised</source>
        <translation>Übungstage</translation>
    </message>
    <message>
        <source>In the last four weeks.</source>
        <translation>In den letzten vier Wochen.</translation>
    </message>
    <message>
        <source>Minutes practised</source>
        <translation>Minuten geübt</translation>
    </message>
    <message>
        <source>Of these, %1 in the last seven days.</source>
        <translation>Davon %1 in den letzten sieben Tagen.</translation>
    </message>
    <message>
        <source>Lessons done</source>
        <translation>Geschaffte Lektionen</translation>
    </message>
    <message>
        <source>From how the pieces move to tactics and endings.</source>
        <translation>Vom Ziehen der Figuren bis zu Taktik und Endspiel.</translation>
    </message>
    <message>
        <source>Puzzles solved</source>
        <translation>Aufgaben gelöst</translation>
    </message>
    <message>
        <source>Tried so far: %1.</source>
        <translation>Bisher versucht: %1.</translation>
    </message>
    <message>
        <source>Games against the computer</source>
        <translation>Partien gegen den Computer</translation>
    </message>
    <message>
        <source>Accuracy in games</source>
        <translation>Genauigkeit in Partien</translation>
    </message>
    <message>
        <source>How near the moves came to the best ones, in the newest game that has a review.</source>
        <translation>Wie nah die Züge an den besten waren, in der neuesten ausgewerteten Partie.</translation>
    </message>
    <message>
        <source>It rises as harder puzzles are solved.</source>
        <translation>Sie steigt, wenn du schwerere Aufgaben löst.</translation>
    </message>
    <message>
        <source>↓ Slipping</source>
        <translation>↓ Lässt nach</translation>
    </message>
    <message>
        <source>→ Steady</source>
        <translation>→ Bleibt gleich</translation>
    </message>
    <message>
        <source>↑ Improving</source>
        <translation>↑ Wird besser</translation>
    </message>
    <message>
        <source>%1 of %2 right lately</source>
        <translation>zuletzt %1 von %2 richtig</translation>
    </message>
    <message>
        <source>A skill shows here once a lesson has taught it, or a puzzle or a game has called for it.</source>
        <translation>Eine Fähigkeit steht hier, sobald eine Lektion sie gezeigt hat oder sie in einer Aufgabe oder Partie gebraucht wurde.</translation>
    </message>
    <message>
        <source>The bars follow the lessons, puzzles and games. An arrow compares with two weeks ago.</source>
        <translation>Die Balken folgen den Lektionen, Aufgaben und Partien. Ein Pfeil vergleicht mit dem Stand vor zwei Wochen.</translation>
    </message>
    <message>
        <source>Tactic</source>
        <translation>Taktik</translation>
    </message>
    <message>
        <source>The idea: %1.</source>
        <extracomment>%1 is a few words with no full stop, such as &quot;Attack two pieces at once&quot;.</extracomment>
        <translation>Die Idee: %1.</translation>
    </message>
    <message>
        <source>It helps to go through the reviews of those games.</source>
        <translation>Es hilft, die Auswertungen dieser Partien durchzugehen.</translation>
    </message>
    <message>
        <source>The opening is the first moves, when the pieces come out.</source>
        <translation>Die Eröffnung sind die ersten Züge, in denen die Figuren herauskommen.</translation>
    </message>
    <message>
        <source>The middlegame is when the pieces are out and the fight begins.</source>
        <translation>Im Mittelspiel sind die Figuren draußen, und der Kampf beginnt.</translation>
    </message>
    <message>
        <source>The endgame is when few pieces are left.</source>
        <translation>Im Endspiel sind nur noch wenige Figuren übrig.</translation>
    </message>
    <message>
        <source>It helps to look at every check and capture before moving.</source>
        <translation>Es hilft, vor dem Zug jedes Schach und jedes Schlagen anzusehen.</translation>
    </message>
    <message>
        <source>It helps to play with more time on the clock.</source>
        <translation>Es hilft, mit mehr Zeit auf der Uhr zu spielen.</translation>
    </message>
    <message>
        <source>Part of the game</source>
        <translation>Teil der Partie</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Uhr</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Eröffnung</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message numerus="yes">
        <source>A few games cannot tell a weakness from bad luck. It takes %n more reviewed game(s).</source>
        <translation>
            <numerusform>Bei wenigen Partien lässt sich eine Schwäche nicht von Pech unterscheiden. Es fehlt noch %n ausgewertete Partie.</numerusform>
            <numerusform>Bei wenigen Partien lässt sich eine Schwäche nicht von Pech unterscheiden. Es fehlen noch %n ausgewertete Partien.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing stands out in the recent games: no tactic, part of the game, opening, colour or use of the clock.</source>
        <translation>In den letzten Partien fällt nichts auf: keine Taktik, kein Teil der Partie, keine Eröffnung, keine Farbe und nichts an der Uhr.</translation>
    </message>
    <message>
        <source>In the recent games, this went wrong more often than bad luck explains.</source>
        <translation>In den letzten Partien ging dies öfter schief, als Pech erklären kann.</translation>
    </message>
    <message>
        <source>Every learner starts here</source>
        <translation>Hier fängt alles an</translation>
    </message>
    <message>
        <source>Lessons, puzzles and games will fill this page.</source>
        <translation>Lektionen, Aufgaben und Partien werden diese Seite füllen.</translation>
    </message>
    <message numerus="yes">
        <source>%n skill(s) begun</source>
        <translation>
            <numerusform>%n Fähigkeit begonnen</numerusform>
            <numerusform>%n Fähigkeiten begonnen</numerusform>
        </translation>
    </message>
    <message>
        <source>A skill is mastered when it works again and again.</source>
        <translation>Eine Fähigkeit ist gemeistert, wenn sie immer wieder klappt.</translation>
    </message>
    <message numerus="yes">
        <source>%n skill(s) mastered</source>
        <translation>
            <numerusform>%n Fähigkeit gemeistert</numerusform>
            <numerusform>%n Fähigkeiten gemeistert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more skill(s) on the way.</source>
        <translation>
            <numerusform>%n weitere wird gerade gelernt.</numerusform>
            <numerusform>%n weitere werden gerade gelernt.</numerusform>
        </translation>
    </message>
    <message>
        <source>A skill stays sharp as long as it is used.</source>
        <translation>Eine Fähigkeit bleibt frisch, solange sie gebraucht wird.</translation>
    </message>
    <message>
        <source>The last two weeks brought progress in %1.</source>
        <extracomment>%1 is a list of skills.</extracomment>
        <translation>Die letzten zwei Wochen brachten Fortschritte bei %1.</translation>
    </message>
    <message>
        <source>The skill that needs the most work is %1.</source>
        <translation>Die meiste Übung braucht die Fähigkeit %1.</translation>
    </message>
    <message>
        <source>A few minutes on most days help more than one long session. The Today page has a short plan ready each day. You need not play chess to help: ask to be shown something that was learned.</source>
        <translation>Ein paar Minuten an den meisten Tagen helfen mehr als einmal langes Üben. Die Seite „Heute“ hat jeden Tag einen kurzen Plan bereit. Zum Helfen muss man nicht Schach spielen: Es reicht, sich etwas Gelerntes zeigen zu lassen.</translation>
    </message>
    <message>
        <source>won %1, drew %2, lost %3</source>
        <translation>%1 gewonnen, %2 remis, %3 verloren</translation>
    </message>
    <message numerus="yes">
        <source>Overlooked %n time(s), in %1 of the last %2 games.</source>
        <translation>
            <numerusform>%n-mal übersehen, in %1 der letzten %2 Partien.</numerusform>
            <numerusform>%n-mal übersehen, in %1 der letzten %2 Partien.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of these %2 games were lost, far more than of the others.</source>
        <translation>%1 dieser %2 Partien gingen verloren, weit mehr als bei den anderen.</translation>
    </message>
    <message>
        <source>%1 of the last %2 mistakes were made there.</source>
        <translation>%1 der letzten %2 Fehler passierten dort.</translation>
    </message>
    <message>
        <source>In games with a clock, %1 of the last %2 mistakes were made that way.</source>
        <translation>In Partien mit Uhr passierten %1 der letzten %2 Fehler so.</translation>
    </message>
    <message>
        <source>How you can help</source>
        <translation>So lässt sich helfen</translation>
    </message>
    <message>
        <source>Chess progress, as of %1</source>
        <extracomment>%1 is a date.</extracomment>
        <translation>Fortschritt im Schach, Stand %1</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Fähigkeiten</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <extracomment>%1 is such as &quot;Mastered&quot;, and %2 a list of skills.</extracomment>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>What to work on</source>
        <translation>Was sich zu üben lohnt</translation>
    </message>
    <message numerus="yes">
        <source>The Progress page in Classmate lists %n more.</source>
        <translation>
            <numerusform>Die Seite „Fortschritt“ in Classmate nennt %n weiteren Punkt.</numerusform>
            <numerusform>Die Seite „Fortschritt“ in Classmate nennt %n weitere Punkte.</numerusform>
        </translation>
    </message>
    <message>
        <source>That makes up for the last capture.</source>
        <translation>Das gleicht das letzte Schlagen aus.</translation>
    </message>
    <message>
        <source>That gives the other side a winning position</source>
        <translation>Damit steht die andere Seite auf Gewinn</translation>
    </message>
    <message>
        <source>That hands your advantage to the other side</source>
        <translation>Damit geht dein Vorteil an die andere Seite</translation>
    </message>
    <message>
        <source>It lets the queens be traded. Without them, the other king has less to fear.</source>
        <translation>Der Zug erlaubt den Damentausch. Ohne Damen hat der andere König weniger zu fürchten.</translation>
    </message>
    <message>
        <source>That takes %2 first, so {the %1} cannot go there.</source>
        <translation>Das besetzt %2 zuerst, also kann {der %1} nicht dorthin.</translation>
    </message>
    <message>
        <source>In the end, that is likely to win material.</source>
        <translation>Am Ende gewinnt das wahrscheinlich Material.</translation>
    </message>
    <message>
        <source>In the end, that is likely to cost you material.</source>
        <translation>Am Ende kostet dich das wahrscheinlich Material.</translation>
    </message>
    <message>
        <source>Your king is needed nearer to {the %1}, which wants to become a queen.</source>
        <translation>{Der %1} will eine Dame werden, also wird dein König dort gebraucht.</translation>
    </message>
    <message>
        <source>Taking on %1 opens a line for the other side.</source>
        <translation>Das Schlagen auf %1 öffnet der anderen Seite eine Linie.</translation>
    </message>
    <message>
        <source>That puts up more of a fight, but the position is still lost.</source>
        <translation>Das leistet mehr Widerstand, aber die Stellung bleibt verloren.</translation>
    </message>
    <message>
        <source>{The %1} is lost either way, but this does less harm.</source>
        <translation>{Der %1} geht so oder so verloren, aber das schadet weniger.</translation>
    </message>
    <message>
        <source>That is a fork: it attacks {the %1} and {the %2}.</source>
        <translation>Das ist eine Gabel: Sie greift {den %1} und {den %2} an.</translation>
    </message>
    <message>
        <source>That is a skewer: it attacks {the %1}, and {the %2} stands behind it.</source>
        <translation>Das ist ein Spieß: Er greift {den %1} an, und dahinter steht {der %2}.</translation>
    </message>
    <message>
        <source>That would go on to win material.</source>
        <translation>Das würde danach Material gewinnen.</translation>
    </message>
    <message>
        <source>What to do next</source>
        <translation>Was als Nächstes kommt</translation>
    </message>
    <message>
        <source>What went wrong in your own games is worth another try.</source>
        <translation>Was in deinen Partien schiefging, ist einen neuen Versuch wert.</translation>
    </message>
    <message>
        <source>Going by what you know, this is the next lesson for you.</source>
        <translation>Nach dem, was du schon kannst, ist das deine nächste Lektion.</translation>
    </message>
    <message>
        <source>Looking ahead</source>
        <translation>Vorausdenken</translation>
    </message>
    <message>
        <source>Mating patterns</source>
        <translation>Mattbilder</translation>
    </message>
    <message>
        <source>Sound openings</source>
        <translation>Solide Eröffnungen</translation>
    </message>
    <message>
        <source>Rooks and files</source>
        <translation>Türme und Linien</translation>
    </message>
    <message>
        <source>Knights and bishops</source>
        <translation>Springer und Läufer</translation>
    </message>
    <message>
        <source>Pawn structure</source>
        <translation>Bauernstruktur</translation>
    </message>
    <message>
        <source>Making plans</source>
        <translation>Pläne machen</translation>
    </message>
    <message>
        <source>Overloaded defenders</source>
        <translation>Überlastung</translation>
    </message>
    <message>
        <source>Interference</source>
        <translation>Unterbrechung</translation>
    </message>
    <message>
        <source>Clearing the way</source>
        <translation>Räumung</translation>
    </message>
    <message>
        <source>X-rays</source>
        <translation>Röntgenangriffe</translation>
    </message>
    <message>
        <source>In-between moves</source>
        <translation>Zwischenzüge</translation>
    </message>
    <message>
        <source>Zugzwang</source>
        <translation>Zugzwang</translation>
    </message>
    <message>
        <source>Under-promotions</source>
        <translation>Unterverwandlungen</translation>
    </message>
    <message>
        <source>Attacking the king</source>
        <translation>Königsangriff</translation>
    </message>
    <message>
        <source>Queen endings</source>
        <translation>Damenendspiele</translation>
    </message>
    <message>
        <source>Bishop endings</source>
        <translation>Läuferendspiele</translation>
    </message>
    <message>
        <source>Rook endings</source>
        <translation>Turmendspiele</translation>
    </message>
    <message>
        <source>See three moves ahead</source>
        <translation>Denke drei Züge voraus</translation>
    </message>
    <message>
        <source>Mate in four</source>
        <translation>Matt in vier</translation>
    </message>
    <message>
        <source>Follow a long line to its end</source>
        <translation>Rechne eine lange Zugfolge zu Ende</translation>
    </message>
    <message>
        <source>Mate in five or more</source>
        <translation>Matt in fünf oder mehr</translation>
    </message>
    <message>
        <source>One piece moves, and another gives check</source>
        <translation>Eine Figur zieht, eine andere gibt Schach</translation>
    </message>
    <message>
        <source>Discovered checks</source>
        <translation>Abzugsschach</translation>
    </message>
    <message>
        <source>One defender has two jobs</source>
        <translation>Ein Verteidiger hat zwei Aufgaben</translation>
    </message>
    <message>
        <source>Get between a piece and its guard</source>
        <translation>Trenne eine Figur von ihrer Deckung</translation>
    </message>
    <message>
        <source>Make room for another piece</source>
        <translation>Mach Platz für eine andere Figur</translation>
    </message>
    <message>
        <source>A piece works through another</source>
        <translation>Eine Figur wirkt durch eine andere hindurch</translation>
    </message>
    <message>
        <source>Slip in a threat before the expected move</source>
        <translation>Schiebe vor dem erwarteten Zug eine Drohung ein</translation>
    </message>
    <message>
        <source>Give something up to get more</source>
        <translation>Gib etwas her, um mehr zu bekommen</translation>
    </message>
    <message>
        <source>Sacrifices</source>
        <translation>Opfer</translation>
    </message>
    <message>
        <source>No check and no capture, yet strong</source>
        <translation>Kein Schach, kein Schlagen, und doch stark</translation>
    </message>
    <message>
        <source>Quiet moves</source>
        <translation>Stille Züge</translation>
    </message>
    <message>
        <source>Two pieces face each other, and one slides along</source>
        <translation>Zwei Figuren stehen sich gegenüber, und eine rückt weiter</translation>
    </message>
    <message>
        <source>Moves along the line</source>
        <translation>Züge auf der Linie</translation>
    </message>
    <message>
        <source>Find the one move that holds</source>
        <translation>Finde den einen Zug, der hält</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Verteidigung</translation>
    </message>
    <message>
        <source>Get out of a lost position</source>
        <translation>Rette dich aus einer verlorenen Stellung</translation>
    </message>
    <message>
        <source>Saving the game</source>
        <translation>Die Partie retten</translation>
    </message>
    <message>
        <source>Attack a king that has castled short</source>
        <translation>Greife den König nach der kurzen Rochade an</translation>
    </message>
    <message>
        <source>Kingside attacks</source>
        <translation>Angriffe am Königsflügel</translation>
    </message>
    <message>
        <source>Attack a king that has castled long</source>
        <translation>Greife den König nach der langen Rochade an</translation>
    </message>
    <message>
        <source>Queenside attacks</source>
        <translation>Angriffe am Damenflügel</translation>
    </message>
    <message>
        <source>Aim at the weak pawn beside the king</source>
        <translation>Ziele auf den schwachen Bauern beim König</translation>
    </message>
    <message>
        <source>Attacks on f7 or f2</source>
        <translation>Angriffe auf f7 oder f2</translation>
    </message>
    <message>
        <source>Hunt a king with little cover</source>
        <translation>Jage einen König mit wenig Schutz</translation>
    </message>
    <message>
        <source>Kings in the open</source>
        <translation>Könige ohne Schutz</translation>
    </message>
    <message>
        <source>A pawn is close to the far side</source>
        <translation>Ein Bauer ist kurz vor der letzten Reihe</translation>
    </message>
    <message>
        <source>Far-advanced pawns</source>
        <translation>Vorgerückte Bauern</translation>
    </message>
    <message>
        <source>A queen is not always best</source>
        <translation>Eine Dame ist nicht immer am besten</translation>
    </message>
    <message>
        <source>The other side must move, and every move hurts</source>
        <translation>Der Gegner muss ziehen, und jeder Zug schadet</translation>
    </message>
    <message>
        <source>Only kings and pawns are left</source>
        <translation>Nur noch Könige und Bauern</translation>
    </message>
    <message>
        <source>Rooks and pawns are left</source>
        <translation>Nur noch Türme und Bauern</translation>
    </message>
    <message>
        <source>Bishops and pawns are left</source>
        <translation>Nur noch Läufer und Bauern</translation>
    </message>
    <message>
        <source>Knights and pawns are left</source>
        <translation>Nur noch Springer und Bauern</translation>
    </message>
    <message>
        <source>Knight endings</source>
        <translation>Springerendspiele</translation>
    </message>
    <message>
        <source>Queens and pawns are left</source>
        <translation>Nur noch Damen und Bauern</translation>
    </message>
    <message>
        <source>Queens, rooks and pawns are left</source>
        <translation>Nur noch Damen, Türme und Bauern</translation>
    </message>
    <message>
        <source>Queen and rook endings</source>
        <translation>Endspiele mit Dame und Turm</translation>
    </message>
    <message>
        <source>A knight and a rook catch the king at the edge</source>
        <translation>Springer und Turm fangen den König am Rand</translation>
    </message>
    <message>
        <source>Anastasia’s mate</source>
        <translation>Anastasias Matt</translation>
    </message>
    <message>
        <source>A knight and a rook mate in the corner</source>
        <translation>Springer und Turm setzen in der Ecke matt</translation>
    </message>
    <message>
        <source>Arabian mate</source>
        <translation>Arabisches Matt</translation>
    </message>
    <message>
        <source>A bishop mates, and the queen shuts the doors</source>
        <translation>Ein Läufer setzt matt, die Dame sperrt ab</translation>
    </message>
    <message>
        <source>Balestra mate</source>
        <translation>Balestra-Matt</translation>
    </message>
    <message>
        <source>Two rooks mate on the seventh rank</source>
        <translation>Zwei Türme setzen auf der siebten Reihe matt</translation>
    </message>
    <message>
        <source>Blind swine mate</source>
        <translation>Matt der blinden Schweine</translation>
    </message>
    <message>
        <source>Two bishops mate on crossing lines</source>
        <translation>Zwei Läufer setzen über Kreuz matt</translation>
    </message>
    <message>
        <source>Boden’s mate</source>
        <translation>Bodens Matt</translation>
    </message>
    <message>
        <source>A knight mates a king shut in the corner</source>
        <translation>Ein Springer setzt den König in der Ecke matt</translation>
    </message>
    <message>
        <source>Corner mate</source>
        <translation>Eckenmatt</translation>
    </message>
    <message>
        <source>Two bishops mate side by side</source>
        <translation>Zwei Läufer setzen Seite an Seite matt</translation>
    </message>
    <message>
        <source>Two bishops’ mate</source>
        <translation>Zwei-Läufer-Matt</translation>
    </message>
    <message>
        <source>The queen mates from a corner of the king’s square</source>
        <translation>Die Dame setzt schräg neben dem König matt</translation>
    </message>
    <message>
        <source>Dovetail mate</source>
        <translation>Taubenschwanzmatt</translation>
    </message>
    <message>
        <source>The king’s own pieces block both its sides</source>
        <translation>Eigene Figuren versperren dem König beide Seiten</translation>
    </message>
    <message>
        <source>Epaulette mate</source>
        <translation>Epaulettenmatt</translation>
    </message>
    <message>
        <source>Rook, knight and pawn work as a chain</source>
        <translation>Turm, Springer und Bauer bilden eine Kette</translation>
    </message>
    <message>
        <source>Hook mate</source>
        <translation>Hakenmatt</translation>
    </message>
    <message>
        <source>Queen and rook shut the king in a box</source>
        <translation>Dame und Turm sperren den König in einen Kasten</translation>
    </message>
    <message>
        <source>Box mate</source>
        <translation>Kastenmatt</translation>
    </message>
    <message>
        <source>A bishop mates, and a rook keeps the king in</source>
        <translation>Ein Läufer setzt matt, ein Turm sperrt ab</translation>
    </message>
    <message>
        <source>Morphy’s mate</source>
        <translation>Morphys Matt</translation>
    </message>
    <message>
        <source>A rook mates, and a bishop protects it</source>
        <translation>Ein Turm setzt matt, ein Läufer deckt ihn</translation>
    </message>
    <message>
        <source>Opera mate</source>
        <translation>Opernmatt</translation>
    </message>
    <message>
        <source>A rook mates, and a bishop keeps the king in</source>
        <translation>Ein Turm setzt matt, ein Läufer sperrt ab</translation>
    </message>
    <message>
        <source>Pillsbury’s mate</source>
        <translation>Pillsburys Matt</translation>
    </message>
    <message>
        <source>The queen mates, and two pieces block the way back</source>
        <translation>Die Dame setzt matt, zwei Figuren versperren den Rückweg</translation>
    </message>
    <message>
        <source>Swallow’s tail mate</source>
        <translation>Schwalbenschwanzmatt</translation>
    </message>
    <message>
        <source>Queen, rook and king make a triangle</source>
        <translation>Dame, Turm und König bilden ein Dreieck</translation>
    </message>
    <message>
        <source>Triangle mate</source>
        <translation>Dreiecksmatt</translation>
    </message>
    <message>
        <source>A rook mates, and a knight guards the ways out</source>
        <translation>Ein Turm setzt matt, ein Springer bewacht die Auswege</translation>
    </message>
    <message>
        <source>Vuković’s mate</source>
        <translation>Vuković-Matt</translation>
    </message>
    <message>
        <source>Capture a pawn as it runs past</source>
        <translation>Schlage einen Bauern im Vorbeigehen</translation>
    </message>
    <message>
        <source>En passant</source>
        <translation>En passant</translation>
    </message>
    <message>
        <source>King and rook move at once</source>
        <translation>König und Turm ziehen zugleich</translation>
    </message>
    <message>
        <source>Castling</source>
        <translation>Rochade</translation>
    </message>
    <message>
        <source>Short or long, it ends in checkmate</source>
        <translation>Ob kurz oder lang, es endet mit Matt</translation>
    </message>
    <message>
        <source>Any mate</source>
        <translation>Jedes Matt</translation>
    </message>
    <message>
        <source>Tactics in the first moves</source>
        <translation>Taktik in den ersten Zügen</translation>
    </message>
    <message>
        <source>In the opening</source>
        <translation>In der Eröffnung</translation>
    </message>
    <message>
        <source>Tactics once the pieces are out</source>
        <translation>Taktik, wenn die Figuren entwickelt sind</translation>
    </message>
    <message>
        <source>In the middlegame</source>
        <translation>Im Mittelspiel</translation>
    </message>
    <message>
        <source>Tactics with few pieces left</source>
        <translation>Taktik mit nur noch wenigen Figuren</translation>
    </message>
    <message>
        <source>In the endgame</source>
        <translation>Im Endspiel</translation>
    </message>
    <message>
        <source>Find a single move</source>
        <translation>Finde einen einzigen Zug</translation>
    </message>
    <message>
        <source>One move long</source>
        <translation>Einen Zug lang</translation>
    </message>
    <message>
        <source>Find two moves in a row</source>
        <translation>Finde zwei Züge nacheinander</translation>
    </message>
    <message>
        <source>Two moves long</source>
        <translation>Zwei Züge lang</translation>
    </message>
    <message>
        <source>Find three moves in a row</source>
        <translation>Finde drei Züge nacheinander</translation>
    </message>
    <message>
        <source>Three moves long</source>
        <translation>Drei Züge lang</translation>
    </message>
    <message>
        <source>Find four moves or more</source>
        <translation>Finde vier Züge oder mehr</translation>
    </message>
    <message>
        <source>Longer still</source>
        <translation>Noch länger</translation>
    </message>
    <message>
        <source>Take the chance to stand clearly better</source>
        <translation>Nutze die Chance, klar besser zu stehen</translation>
    </message>
    <message>
        <source>Getting ahead</source>
        <translation>In Vorteil kommen</translation>
    </message>
    <message>
        <source>Punish a big mistake</source>
        <translation>Bestrafe einen großen Fehler</translation>
    </message>
    <message>
        <source>Deciding the game</source>
        <translation>Die Partie entscheiden</translation>
    </message>
    <message>
        <source>One of the players had a title</source>
        <translation>Einer der Spieler hatte einen Titel</translation>
    </message>
    <message>
        <source>Masters’ games</source>
        <translation>Partien von Meistern</translation>
    </message>
    <message>
        <source>Both players had a title</source>
        <translation>Beide Spieler hatten einen Titel</translation>
    </message>
    <message>
        <source>Master against master</source>
        <translation>Meister gegen Meister</translation>
    </message>
    <message>
        <source>From the games of top grandmasters</source>
        <translation>Aus Partien der stärksten Großmeister</translation>
    </message>
    <message>
        <source>The world’s best</source>
        <translation>Die Besten der Welt</translation>
    </message>
    <message>
        <source>First tactics</source>
        <translation>Erste Taktik</translation>
    </message>
    <message>
        <source>Forks, pins and more</source>
        <translation>Gabeln, Fesselungen und mehr</translation>
    </message>
    <message>
        <source>Checkmates</source>
        <translation>Mattaufgaben</translation>
    </message>
    <message>
        <source>In one move, two or more</source>
        <translation>In einem Zug, in zwei oder mehr</translation>
    </message>
    <message>
        <source>Mates with a name</source>
        <translation>Mattbilder</translation>
    </message>
    <message>
        <source>Patterns that come again and again</source>
        <translation>Muster, die immer wiederkehren</translation>
    </message>
    <message>
        <source>Deeper tactics</source>
        <translation>Tiefere Taktik</translation>
    </message>
    <message>
        <source>Get past the defenders</source>
        <translation>Überliste die Verteidiger</translation>
    </message>
    <message>
        <source>Attack and defence</source>
        <translation>Angriff und Verteidigung</translation>
    </message>
    <message>
        <source>Hunt the king, or hold on</source>
        <translation>Jage den König oder halte stand</translation>
    </message>
    <message>
        <source>Endings</source>
        <translation>Endspiele</translation>
    </message>
    <message>
        <source>Few pieces, and pawns that run</source>
        <translation>Wenige Figuren und schnelle Bauern</translation>
    </message>
    <message>
        <source>Other kinds</source>
        <translation>Weitere Arten</translation>
    </message>
    <message>
        <source>By length, by part of the game and more</source>
        <translation>Nach Länge, Partiephase und mehr</translation>
    </message>
    <message>
        <source>Each line of standard input is a FEN.</source>
        <translation>Jede Zeile der Standardeingabe ist eine FEN.</translation>
    </message>
    <message>
        <source>Say who wins an ending of up to four pieces, and how soon.</source>
        <translation>Sagt, wer ein Endspiel mit bis zu vier Figuren gewinnt, und wie schnell.</translation>
    </message>
    <message>
        <source>Now the other side can force a win.</source>
        <translation>Jetzt kann der Gegner den Sieg erzwingen.</translation>
    </message>
    <message>
        <source>After %1 there is no win</source>
        <translation>Nach %1 gibt es keinen Sieg</translation>
    </message>
    <message>
        <source>After %1 there is no draw</source>
        <translation>Nach %1 gibt es kein Remis</translation>
    </message>
    <message>
        <source>It may have slipped away some moves ago. Try again from the start.</source>
        <translation>Vielleicht lag der Fehler schon ein paar Züge früher. Versuche es noch einmal von vorn.</translation>
    </message>
    <message>
        <source>Now you are winning.</source>
        <translation>Jetzt stehst du auf Gewinn.</translation>
    </message>
    <message>
        <source>The draw is safe</source>
        <translation>Das Remis ist sicher</translation>
    </message>
    <message>
        <source>With the pieces that are left, the other side cannot force a win.</source>
        <translation>Mit den übrigen Figuren kann der Gegner keinen Sieg erzwingen.</translation>
    </message>
    <message>
        <source>You held on</source>
        <translation>Du hast standgehalten</translation>
    </message>
    <message numerus="yes">
        <source>The other side tried for %n move(s), and did not get through.</source>
        <translation>
            <numerusform>Der Gegner hat es %n Zug lang versucht und ist nicht durchgekommen.</numerusform>
            <numerusform>Der Gegner hat es %n Züge lang versucht und ist nicht durchgekommen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hold on for %n more move(s)</source>
        <translation>
            <numerusform>Halte noch %n Zug durch</numerusform>
            <numerusform>Halte noch %n Züge durch</numerusform>
        </translation>
    </message>
    <message>
        <source>cannot shuffle: write “shuffle: yes”, for a board with three or four pieces</source>
        <translation>Mischen nicht möglich: Schreibe „shuffle: yes“, bei einem Brett mit drei oder vier Figuren</translation>
    </message>
    <message>
        <source>This exercise has another idea</source>
        <translation>Hier geht es um eine andere Idee</translation>
    </message>
    <message>
        <source>Read the task again, and look for the square that fits it.</source>
        <translation>Lies die Aufgabe noch einmal und suche das Feld, das dazu passt.</translation>
    </message>
    <message>
        <source>If {the %1} goes to %2</source>
        <translation>Wenn {der %1} nach %2 zieht</translation>
    </message>
    <message>
        <source>A few quiet moves follow.</source>
        <translation>Es folgen ein paar ruhige Züge.</translation>
    </message>
    <message>
        <source>The struggle goes on, and in the end a pawn gets through.</source>
        <translation>Der Kampf geht weiter, und am Ende kommt ein Bauer durch.</translation>
    </message>
    <message>
        <source>The struggle goes on, and in the end {the %1} captures {the %3}.</source>
        <translation>Der Kampf geht weiter, und am Ende schlägt {der %1} {den %3}.</translation>
    </message>
    <message>
        <source>In the end, that is likely to cost you {the %1}.</source>
        <translation>Am Ende kostet dich das wahrscheinlich {den %1}.</translation>
    </message>
    <message>
        <source>In the end, that is likely to win {the %1}.</source>
        <translation>Am Ende gewinnt das wahrscheinlich {den %1}.</translation>
    </message>
    <message>
        <source>In the end, you are likely to get only {a %2} for {the %1}.</source>
        <translation>Am Ende bekommst du wahrscheinlich nur {einen %2} für {den %1}.</translation>
    </message>
    <message>
        <source>In the end, you are likely to win {the %1} for {a %2}.</source>
        <translation>Am Ende gewinnst du wahrscheinlich {den %1} für {einen %2}.</translation>
    </message>
    <message>
        <source>In the end, your king comes under attack.</source>
        <translation>Am Ende gerät dein König unter Beschuss.</translation>
    </message>
    <message>
        <source>That way, you get an attack on the king.</source>
        <translation>So bekommst du einen Angriff auf den König.</translation>
    </message>
    <message>
        <source>In the end, your king is left in the open middle.</source>
        <translation>Am Ende bleibt dein König in der offenen Mitte stehen.</translation>
    </message>
    <message>
        <source>That way, the other king is left in the open middle.</source>
        <translation>So bleibt der andere König in der offenen Mitte stehen.</translation>
    </message>
    <message>
        <source>In the end, the other side gets a strong passed pawn on the %3-file.</source>
        <translation>Am Ende hat die Gegenseite einen starken Freibauern auf der %3-Linie.</translation>
    </message>
    <message>
        <source>That way, you get a strong passed pawn on the %3-file.</source>
        <translation>So bekommst du einen starken Freibauern auf der %3-Linie.</translation>
    </message>
    <message>
        <source>In the end, a knight settles on %2, where no pawn can chase it.</source>
        <translation>Am Ende nistet sich ein Springer auf %2 ein, wo ihn kein Bauer vertreiben kann.</translation>
    </message>
    <message>
        <source>That way, your knight can settle on %2, where no pawn can chase it.</source>
        <translation>So kann sich dein Springer auf %2 einnisten, wo ihn kein Bauer vertreiben kann.</translation>
    </message>
    <message>
        <source>In the end, a rook gets in behind your lines.</source>
        <translation>Am Ende dringt ein Turm in dein Lager ein.</translation>
    </message>
    <message>
        <source>That way, your rook gets in behind their lines.</source>
        <translation>So dringt dein Turm in das gegnerische Lager ein.</translation>
    </message>
    <message>
        <source>In the end, you fall behind in bringing your pieces out.</source>
        <translation>Am Ende liegst du bei der Entwicklung deiner Figuren zurück.</translation>
    </message>
    <message>
        <source>That way, you get your pieces out faster than the other side.</source>
        <translation>So entwickelst du deine Figuren schneller als die Gegenseite.</translation>
    </message>
    <message>
        <source>In the end, {your %1} is shut in on %2.</source>
        <translation>Am Ende ist {dein %1} auf %2 eingesperrt.</translation>
    </message>
    <message>
        <source>That way, {the %1} is shut in on %2.</source>
        <translation>So ist {der %1} auf %2 eingesperrt.</translation>
    </message>
    <message>
        <source>In the end, your pieces have far less room than the other side’s.</source>
        <translation>Am Ende haben deine Figuren viel weniger Platz als die der Gegenseite.</translation>
    </message>
    <message>
        <source>That way, your pieces get far more room than the other side’s.</source>
        <translation>So bekommen deine Figuren viel mehr Platz als die der Gegenseite.</translation>
    </message>
    <message>
        <source>In the end, you are left with lone pawns, which no other pawn can protect.</source>
        <translation>Am Ende bleiben dir vereinzelte Bauern, die kein anderer Bauer decken kann.</translation>
    </message>
    <message>
        <source>That way, the other side is left with lone pawns, which no other pawn can protect.</source>
        <translation>So bleiben der Gegenseite vereinzelte Bauern, die kein anderer Bauer decken kann.</translation>
    </message>
    <message>
        <source>In the end, the other king takes the centre, and yours is kept out.</source>
        <translation>Am Ende besetzt der andere König das Zentrum, und deiner bleibt draußen.</translation>
    </message>
    <message>
        <source>That way, your king takes the centre, and the other is kept out.</source>
        <translation>So besetzt dein König das Zentrum, und der andere bleibt draußen.</translation>
    </message>
    <message>
        <source>In short, {the %1} is too fast to be stopped without loss.</source>
        <translation>Kurz gesagt: {Der %1} ist zu schnell und lässt sich nicht ohne Verlust aufhalten.</translation>
    </message>
    <message>
        <source>In short, it costs material to save {the %1} from the attack.</source>
        <translation>Kurz gesagt: Es kostet Material, {den %1} vor dem Angriff zu retten.</translation>
    </message>
    <message>
        <source>In short, {the %1} runs out of safe squares.</source>
        <translation>Kurz gesagt: {Dem %1} gehen die sicheren Felder aus.</translation>
    </message>
    <message>
        <source>In short, {the %1} is caught in a pin.</source>
        <translation>Kurz gesagt: {Der %1} steckt in einer Fesselung.</translation>
    </message>
    <message>
        <source>In short, the first moves set up an attack on two pieces at once.</source>
        <translation>Kurz gesagt: Die ersten Züge bereiten einen Angriff auf zwei Figuren zugleich vor.</translation>
    </message>
    <message>
        <source>In short, {the %1} loses a guard that it needs.</source>
        <translation>Kurz gesagt: {Der %1} verliert einen wichtigen Verteidiger.</translation>
    </message>
    <message>
        <source>In short, {the %1} gets more attackers than defenders.</source>
        <translation>Kurz gesagt: {Der %1} hat am Ende mehr Angreifer als Verteidiger.</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Nächster Zug</translation>
    </message>
    <message>
        <source>cannot continue: write “continues: yes” in place of a board, after an exercise with a solution</source>
        <translation>Fortsetzen nicht möglich: Schreib „continues: yes“ statt eines Bretts, nach einer Übung mit einer Lösung</translation>
    </message>
    <message>
        <source>stray note: “given:” needs one of the learner’s moves after the first, then “|”, then why</source>
        <translation>Anmerkung ohne Zug: „given:“ braucht einen Zug der lernenden Seite nach dem ersten, dann „|“, dann den Grund</translation>
    </message>
    <message>
        <source>stray note: “note:” needs one of the learner’s moves that has no note yet, then “|”, then the words</source>
        <translation>Anmerkung ohne Zug: „note:“ braucht einen Zug der lernenden Seite, der noch keine Anmerkung hat, dann „|“, dann den Text</translation>
    </message>
    <message>
        <source>Look at every check, capture and threat.</source>
        <translation>Schau auf jedes Schach, jedes Schlagen und jede Drohung.</translation>
    </message>
    <message>
        <source>There is a quicker checkmate</source>
        <translation>Es gibt ein schnelleres Matt</translation>
    </message>
    <message>
        <source>You can force checkmate</source>
        <translation>Du kannst Matt erzwingen</translation>
    </message>
    <message>
        <source>Look for the other side’s weakest point, and for a piece of yours that can do more.</source>
        <translation>Such den schwächsten Punkt des Gegners und eine deiner Figuren, die mehr leisten kann.</translation>
    </message>
    <message>
        <source>%1 is played for you</source>
        <translation>%1 wird für dich gespielt</translation>
    </message>
    <message>
        <source>Yes, the move was %1</source>
        <translation>Ja, der Zug war %1</translation>
    </message>
    <message>
        <source>Your move is good too</source>
        <translation>Dein Zug ist auch gut</translation>
    </message>
    <message>
        <source>The move of the game was %1.</source>
        <translation>In der Partie geschah %1.</translation>
    </message>
    <message>
        <source>Guess %1 of %2</source>
        <translation>Ratezug %1 von %2</translation>
    </message>
    <message>
        <source>A right answer</source>
        <translation>Eine richtige Antwort</translation>
    </message>
    <message>
        <source>This was right: %1</source>
        <translation>Das wäre richtig gewesen: %1</translation>
    </message>
    <message>
        <source>“%1” was right.</source>
        <translation>„%1“ wäre richtig gewesen.</translation>
    </message>
    <message>
        <source>Learn about open files</source>
        <translation>Lektion: Offene Linien</translation>
    </message>
    <message>
        <source>Learn about the seventh rank</source>
        <translation>Lektion: Die siebte Reihe</translation>
    </message>
    <message>
        <source>Learn about outposts</source>
        <translation>Lektion: Vorposten</translation>
    </message>
    <message>
        <source>Learn about weak pawns</source>
        <translation>Lektion: Schwache Bauern</translation>
    </message>
    <message>
        <source>Learn about passed pawns</source>
        <translation>Lektion: Freibauern</translation>
    </message>
    <message>
        <source>Learn when to trade</source>
        <translation>Lektion: Wann tauschen?</translation>
    </message>
    <message>
        <source>Learn about the opposition</source>
        <translation>Lektion: Opposition</translation>
    </message>
    <message>
        <source>A folder of Syzygy endgame files.</source>
        <translation>Ein Ordner mit Syzygy-Endspieldateien.</translation>
    </message>
    <message>
        <source>There is a better defence</source>
        <translation>Es gibt eine bessere Verteidigung</translation>
    </message>
    <message>
        <source>After that, you are in trouble.</source>
        <translation>Danach bist du in Schwierigkeiten.</translation>
    </message>
    <message>
        <source>You would still be ahead, but there is more to be had.</source>
        <translation>Du stündest immer noch besser, aber es ist mehr drin.</translation>
    </message>
    <message>
        <source>After that, your chance has gone.</source>
        <translation>Danach ist deine Chance vorbei.</translation>
    </message>
    <message>
        <source>Find checkmate in %1 moves.</source>
        <translation>Finde das Matt in %1 Zügen.</translation>
    </message>
    <message>
        <source>You are in check. One way out is much better than the others. Can you find it?</source>
        <translation>Du stehst im Schach. Ein Ausweg ist viel besser als die anderen. Findest du ihn?</translation>
    </message>
    <message>
        <source>The other side has a threat. Find the best defence.</source>
        <translation>Der Gegner droht etwas. Finde die beste Verteidigung.</translation>
    </message>
    <message>
        <source>Only one move keeps you in the game. Can you find it?</source>
        <translation>Nur ein Zug hält dich in der Partie. Findest du ihn?</translation>
    </message>
    <message>
        <source>With a queen on %1, it would have been stalemate.</source>
        <translation>Mit einer Dame auf %1 wäre es Patt gewesen.</translation>
    </message>
    <message>
        <source>A queen on %1 would not have given check.</source>
        <translation>Eine Dame auf %1 hätte kein Schach gegeben.</translation>
    </message>
    <message>
        <source>After {the %1} goes to %2, the other side must move, and every move hurts it. That is called zugzwang.</source>
        <translation>Zieht {der %1} nach %2, muss der Gegner ziehen, und jeder Zug schadet ihm. Das nennt man Zugzwang.</translation>
    </message>
    <message>
        <source>At the end of the line, you are well ahead.</source>
        <translation>Am Ende der Zugfolge stehst du klar besser.</translation>
    </message>
    <message>
        <source>At the end of the line, you stand better.</source>
        <translation>Am Ende der Zugfolge stehst du besser.</translation>
    </message>
    <message>
        <source>That keeps you in the game.</source>
        <translation>So bleibst du in der Partie.</translation>
    </message>
    <message>
        <source>The other side was threatening a move that leads to checkmate: %1.</source>
        <translation>Der Gegner drohte einen Zug, der zum Matt führt: %1.</translation>
    </message>
    <message>
        <source>The other side was threatening to win material: %1.</source>
        <translation>Der Gegner drohte, Material zu gewinnen: %1.</translation>
    </message>
    <message>
        <source>The best defence</source>
        <translation>Die beste Verteidigung</translation>
    </message>
    <message>
        <source>But there is more to be had.</source>
        <translation>Aber es ist noch mehr drin.</translation>
    </message>
    <message>
        <source>Checkmate needs a move that attacks the king.</source>
        <translation>Für ein Matt muss der Zug den König angreifen.</translation>
    </message>
    <message>
        <source>The pieces will not move. Make your moves as usual, and keep the position in your head.</source>
        <extracomment>%1 is a whole sentence for each move.</extracomment>
        <translation>Die Figuren bleiben stehen. Ziehe wie sonst, und behalte die Stellung im Kopf.</translation>
    </message>
    <message>
        <source>In your head so far: %1</source>
        <translation>Bisher in deinem Kopf: %1</translation>
    </message>
    <message>
        <source>There is no folder named %1.</source>
        <translation>Es gibt keinen Ordner namens %1.</translation>
    </message>
    <message>
        <source>There are no Syzygy files in %1. Their names end in .rtbw and .rtbz.</source>
        <translation>In %1 sind keine Syzygy-Dateien. Ihre Namen enden auf .rtbw und .rtbz.</translation>
    </message>
    <message>
        <source>The Syzygy file %1 is not whole. Remove it, or get it again.</source>
        <translation>Die Syzygy-Datei %1 ist unvollständig. Entferne sie, oder hole sie noch einmal.</translation>
    </message>
    <message>
        <source>Both kinds of Syzygy file are needed: .rtbw and .rtbz.</source>
        <translation>Beide Arten von Syzygy-Dateien werden gebraucht: .rtbw und .rtbz.</translation>
    </message>
    <message>
        <source>With best play, neither side can win from there.</source>
        <translation>Bei bestem Spiel kann danach keine Seite gewinnen.</translation>
    </message>
    <message>
        <source>The computer keeps to your repertoire for as long as it can.</source>
        <translation>Der Computer bleibt so lange wie möglich in deinem Repertoire.</translation>
    </message>
    <message>
        <source>The opening’s moves are on the board already.</source>
        <translation>Die Züge der Eröffnung sind schon gespielt.</translation>
    </message>
    <message>
        <source>A first repertoire for White</source>
        <translation>Ein erstes Repertoire für Weiß</translation>
    </message>
    <message>
        <source>A first repertoire for Black</source>
        <translation>Ein erstes Repertoire für Schwarz</translation>
    </message>
    <message>
        <source>Print where each game of a file leaves a repertoire.</source>
        <translation>Gibt aus, wo jede Partie einer Datei ein Repertoire verlässt.</translation>
    </message>
    <message>
        <source>The repertoire, as PGN with variations.</source>
        <translation>Das Repertoire, als PGN mit Varianten.</translation>
    </message>
    <message>
        <source>Only one of LINES and GAMES can be standard input.</source>
        <translation>LINES und GAMES können nicht beide die Standardeingabe sein.</translation>
    </message>
    <message>
        <source>What is your first move?</source>
        <translation>Was ist dein erster Zug?</translation>
    </message>
    <message>
        <source>What is your answer to %1?</source>
        <translation>Was antwortest du auf %1?</translation>
    </message>
    <message>
        <source>Once more</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>%1 was right.</source>
        <translation>%1 war richtig.</translation>
    </message>
    <message>
        <source>Your repertoire plays %1</source>
        <translation>In deinem Repertoire steht %1</translation>
    </message>
    <message>
        <source>Make the move to go on.</source>
        <translation>Mach den Zug, dann geht es weiter.</translation>
    </message>
    <message>
        <source>Your repertoire warns of %1.</source>
        <translation>Dein Repertoire warnt vor %1.</translation>
    </message>
    <message>
        <source>%1 is weaker.</source>
        <translation>%1 ist schwächer.</translation>
    </message>
    <message>
        <source>%1 is a sound move too, but it is not the one that you have chosen.</source>
        <translation>%1 ist auch ein guter Zug, aber nicht der, den du gewählt hast.</translation>
    </message>
    <message>
        <source>Practice done</source>
        <translation>Fertig geübt</translation>
    </message>
    <message>
        <source>Moves that you knew at once: %1 of %2.</source>
        <translation>Züge, die du sofort wusstest: %1 von %2.</translation>
    </message>
    <message>
        <source>What you missed comes back tomorrow.</source>
        <translation>Was du nicht wusstest, kommt morgen wieder.</translation>
    </message>
    <message>
        <source>The better you know a move, the later it comes back.</source>
        <translation>Je besser du einen Zug kennst, desto später kommt er wieder.</translation>
    </message>
    <message>
        <source>Practise more</source>
        <translation>Weiter üben</translation>
    </message>
    <message>
        <source>Back to my lines</source>
        <translation>Zu meinen Varianten</translation>
    </message>
    <message>
        <source>Next position</source>
        <translation>Nächste Stellung</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Einen Moment…</translation>
    </message>
    <message>
        <source>Your openings with White</source>
        <translation>Deine Eröffnungen mit Weiß</translation>
    </message>
    <message>
        <source>Your openings with Black</source>
        <translation>Deine Eröffnungen mit Schwarz</translation>
    </message>
    <message>
        <source>A repertoire is the first moves that you mean to play. Make them on the board, for both sides, and I will help you to remember them.</source>
        <translation>Ein Repertoire sind die ersten Züge, die du spielen willst. Zieh sie auf dem Brett, für beide Seiten, und ich helfe dir, sie zu behalten.</translation>
    </message>
    <message>
        <source>Give me a start</source>
        <translation>Gib mir einen Anfang</translation>
    </message>
    <message>
        <source>Take them from my games</source>
        <translation>Aus meinen Partien nehmen</translation>
    </message>
    <message>
        <source>Make a move on the board to add it.</source>
        <translation>Mach einen Zug auf dem Brett, um ihn aufzunehmen.</translation>
    </message>
    <message numerus="yes">
        <source>%n position(s) to practise today.</source>
        <translation>
            <numerusform>Heute ist %n Stellung zu üben.</numerusform>
            <numerusform>Heute sind %n Stellungen zu üben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is due today. The next practice is on %1.</source>
        <translation>Heute ist nichts dran. Die nächste Übung ist am %1.</translation>
    </message>
    <message>
        <source>I think that %1 is a mistake.</source>
        <translation>Ich halte %1 für einen Fehler.</translation>
    </message>
    <message>
        <source>Play %1 instead</source>
        <translation>Lieber %1 spielen</translation>
    </message>
    <message>
        <source>Hardly anyone at your level plays it.</source>
        <translation>Auf deiner Stufe spielt das kaum jemand.</translation>
    </message>
    <message>
        <source>About %1% of players at your level play it.</source>
        <translation>Auf deiner Stufe spielen das etwa %1 %.</translation>
    </message>
    <message>
        <source>It is marked as a mistake, so you are not asked for it.</source>
        <translation>Der Zug ist als Fehler markiert und wird nicht abgefragt.</translation>
    </message>
    <message>
        <source>Another order of moves leads here too. You learn the position only once.</source>
        <translation>Auch eine andere Zugfolge führt hierher. Du lernst die Stellung nur einmal.</translation>
    </message>
    <message>
        <source>You have no answer yet. Make one on the board.</source>
        <translation>Du hast noch keine Antwort. Zieh eine auf dem Brett.</translation>
    </message>
    <message>
        <source>This line is not in your repertoire yet.</source>
        <translation>Diese Variante ist noch nicht in deinem Repertoire.</translation>
    </message>
    <message>
        <source>Add this line</source>
        <translation>Variante aufnehmen</translation>
    </message>
    <message>
        <source>Here the game left your repertoire</source>
        <translation>Hier hat die Partie dein Repertoire verlassen</translation>
    </message>
    <message>
        <source>You left your repertoire with %1. It plays %2 there.</source>
        <translation>Du hast dein Repertoire mit %1 verlassen. Dort steht %2.</translation>
    </message>
    <message>
        <source>Your opponent left your repertoire with %1.</source>
        <translation>Dein Gegner hat dein Repertoire mit %1 verlassen.</translation>
    </message>
    <message>
        <source>Both sides followed your repertoire until its line ended, before %1.</source>
        <translation>Beide Seiten sind deinem Repertoire bis zum Ende der Variante gefolgt. Dann kam %1.</translation>
    </message>
    <message>
        <source>Your game against %1: %2</source>
        <extracomment>%1 is a name, and %2 is one or two whole sentences.</extracomment>
        <translation>Deine Partie gegen %1: %2</translation>
    </message>
    <message>
        <source>You would meet it in about %1% of your games.</source>
        <translation>Das käme in etwa %1 % deiner Partien vor.</translation>
    </message>
    <message>
        <source>Nothing was added</source>
        <translation>Nichts wurde aufgenommen</translation>
    </message>
    <message numerus="yes">
        <source>%n chapter(s) start from a position that none of your lines reaches. Play the moves that lead there, and import the file again.</source>
        <translation>
            <numerusform>%n Kapitel beginnt mit einer Stellung, zu der keine deiner Varianten führt. Spiel die Züge bis dorthin und importiere die Datei noch einmal.</numerusform>
            <numerusform>%n Kapitel beginnen mit einer Stellung, zu der keine deiner Varianten führt. Spiel die Züge bis dorthin und importiere die Datei noch einmal.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lines were cut short at a pass, or after move %1.</source>
        <translation>Varianten wurden bei einem Nullzug oder nach Zug %1 gekürzt.</translation>
    </message>
    <message>
        <source>The file is not Unicode, so %1 was assumed.</source>
        <translation>Die Datei ist kein Unicode, daher wurde %1 angenommen.</translation>
    </message>
    <message>
        <source>A repertoire has room for %L1 moves with their notes, and a line ends at move %2.</source>
        <translation>Ein Repertoire hat Platz für %L1 Züge mit ihren Notizen, und eine Variante endet bei Zug %2.</translation>
    </message>
    <message numerus="yes">
        <source>Practise %n move(s) of your openings</source>
        <translation>
            <numerusform>Übe %n Zug aus deinen Eröffnungen</numerusform>
            <numerusform>Übe %n Züge aus deinen Eröffnungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your repertoire has %n position(s) waiting.</source>
        <translation>
            <numerusform>In deinem Repertoire wartet %n Stellung.</numerusform>
            <numerusform>In deinem Repertoire warten %n Stellungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Write the year in full, such as 2026.</source>
        <translation>Schreib das Jahr ganz aus, zum Beispiel 2026.</translation>
    </message>
    <message>
        <source>There is no month %1. The months go from 1 to 12.</source>
        <translation>Einen Monat %1 gibt es nicht. Die Monate gehen von 1 bis 12.</translation>
    </message>
    <message>
        <source>There is no day %2 in %1. Its days go from 1 to %3.</source>
        <extracomment>%1 is such as &quot;February 2026&quot;.</extracomment>
        <translation>Im %1 gibt es keinen Tag %2. Die Tage gehen dort von 1 bis %3.</translation>
    </message>
    <message>
        <source>That is not a date. Write the year, the month and the day, like this: 2026-03-14.</source>
        <translation>Das ist kein Datum. Schreib Jahr, Monat und Tag, etwa so: 2026-03-14.</translation>
    </message>
    <message>
        <source>That is too long. It may have %1 characters.</source>
        <translation>Das ist zu lang. Erlaubt sind %1 Zeichen.</translation>
    </message>
    <message>
        <source>White’s last move is checkmate, so White has won: 1–0.</source>
        <translation>Der letzte Zug von Weiß setzt matt, also hat Weiß gewonnen: 1–0.</translation>
    </message>
    <message>
        <source>Black’s last move is checkmate, so Black has won: 0–1.</source>
        <translation>Der letzte Zug von Schwarz setzt matt, also hat Schwarz gewonnen: 0–1.</translation>
    </message>
    <message>
        <source>The game ends in stalemate, so it is a draw: ½–½.</source>
        <translation>Die Partie endet mit Patt, also ist sie remis: ½–½.</translation>
    </message>
    <message>
        <source>This game was played here, so its players and its result stay.</source>
        <translation>Diese Partie wurde hier gespielt, darum bleiben Spieler und Ergebnis so.</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>Guter Zug</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Brilliant move</source>
        <translation>Glanzzug</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Patzer</translation>
    </message>
    <message>
        <source>Interesting move</source>
        <translation>Interessanter Zug</translation>
    </message>
    <message>
        <source>Doubtful move</source>
        <translation>Fragwürdiger Zug</translation>
    </message>
    <message>
        <source>The only move</source>
        <translation>Der einzige Zug</translation>
    </message>
    <message>
        <source>The position is equal</source>
        <translation>Die Stellung ist ausgeglichen</translation>
    </message>
    <message>
        <source>The position is unclear</source>
        <translation>Die Stellung ist unklar</translation>
    </message>
    <message>
        <source>White is a little better</source>
        <translation>Weiß steht etwas besser</translation>
    </message>
    <message>
        <source>Black is a little better</source>
        <translation>Schwarz steht etwas besser</translation>
    </message>
    <message>
        <source>White is clearly better</source>
        <translation>Weiß steht klar besser</translation>
    </message>
    <message>
        <source>Black is clearly better</source>
        <translation>Schwarz steht klar besser</translation>
    </message>
    <message>
        <source>White is winning</source>
        <translation>Weiß steht auf Gewinn</translation>
    </message>
    <message>
        <source>Black is winning</source>
        <translation>Schwarz steht auf Gewinn</translation>
    </message>
    <message>
        <source>Zugzwang: every move makes it worse</source>
        <translation>Zugzwang: Jeder Zug macht es schlimmer</translation>
    </message>
    <message>
        <source>Ahead in development</source>
        <translation>Vorsprung in der Entwicklung</translation>
    </message>
    <message>
        <source>With the initiative</source>
        <translation>Mit Initiative</translation>
    </message>
    <message>
        <source>With an attack</source>
        <translation>Mit Angriff</translation>
    </message>
    <message>
        <source>Worth the material</source>
        <translation>Das Material ist es wert</translation>
    </message>
    <message>
        <source>With counterplay</source>
        <translation>Mit Gegenspiel</translation>
    </message>
    <message>
        <source>Short of time</source>
        <translation>In Zeitnot</translation>
    </message>
    <message>
        <source>With this idea</source>
        <translation>Mit dieser Idee</translation>
    </message>
    <message>
        <source>A new move in this opening</source>
        <translation>Ein neuer Zug in dieser Eröffnung</translation>
    </message>
    <message>
        <source>Print the moves that the library’s games play from a position, and how they ended.</source>
        <translation>Gibt die Züge aus, die die Partien der Sammlung in einer Stellung spielen, und wie sie endeten.</translation>
    </message>
    <message>
        <source>You have no repertoire for this colour yet, so the computer keeps to a ready-made one.</source>
        <translation>Du hast für diese Farbe noch kein Repertoire, darum folgt der Computer einem fertigen.</translation>
    </message>
    <message>
        <source>How many of the best moves. The default is 3.</source>
        <translation>Wie viele der besten Züge. Die Vorgabe ist 3.</translation>
    </message>
    <message>
        <source>The rating of the players whose choices are estimated. The default is 1200.</source>
        <translation>Die Wertung der Spieler, deren Wahl geschätzt wird. Die Vorgabe ist 1200.</translation>
    </message>
    <message>
        <source>One more move to judge, in SAN or UCI form.</source>
        <translation>Ein weiterer Zug, der beurteilt wird, in SAN- oder UCI-Form.</translation>
    </message>
    <message>
        <source>Print the best moves of a position, each with its reason, as JSON.</source>
        <translation>Gibt die besten Züge einer Stellung mit ihrem Grund als JSON aus.</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>That cannot be pasted</source>
        <translation>Das lässt sich nicht einfügen</translation>
    </message>
    <message>
        <source>Copy a game (PGN) or a position (FEN) first.</source>
        <translation>Kopiere zuerst eine Partie (PGN) oder eine Stellung (FEN).</translation>
    </message>
    <message>
        <source>The coach is looking for a plan…</source>
        <translation>Der Trainer sucht einen Plan…</translation>
    </message>
    <message>
        <source>played by under 1% at your level</source>
        <translation>von unter 1 % auf deinem Niveau gespielt</translation>
    </message>
    <message>
        <source>played by %1% at your level</source>
        <extracomment>%1 is a number from 1 to 100.</extracomment>
        <translation>von %1 % auf deinem Niveau gespielt</translation>
    </message>
    <message>
        <source>Now {the %1} is pinned to your king, so it no longer guards %2.</source>
        <translation>Jetzt ist {der %1} an deinen König gefesselt und bewacht %2 nicht mehr.</translation>
    </message>
    <message>
        <source>It makes 50 moves with no capture and no pawn move, so a draw can be claimed.</source>
        <translation>Das sind 50 Züge ohne Schlagen und ohne Bauernzug, also kann Remis verlangt werden.</translation>
    </message>
    <message>
        <source>It brings up the same position a third time, so a draw can be claimed.</source>
        <translation>Damit steht dieselbe Stellung zum dritten Mal auf dem Brett, also kann Remis verlangt werden.</translation>
    </message>
    <message>
        <source>{the %1} gives check on %2 and wins material.</source>
        <translation>gibt {der %1} auf %2 Schach und gewinnt Material.</translation>
    </message>
    <message>
        <source>%1 is not the move that you have chosen.</source>
        <translation>%1 ist nicht der Zug, den du gewählt hast.</translation>
    </message>
    <message>
        <source>You would meet it about once in %1 games.</source>
        <translation>Das käme etwa in einer von %1 Partien vor.</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>exercise</comment>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>This time, capture an enemy piece.</source>
        <translation>Schlage diesmal eine gegnerische Figur.</translation>
    </message>
    <message>
        <source>If that piece is captured, the game is a draw by stalemate.</source>
        <translation>Wird diese Figur geschlagen, endet die Partie remis durch Patt.</translation>
    </message>
    <message>
        <source>You can replace the move under “My lines”.</source>
        <translation>Du kannst den Zug unter „Meine Varianten“ ersetzen.</translation>
    </message>
    <message>
        <source>That is what your repertoire plays.</source>
        <translation>So steht es in deinem Repertoire.</translation>
    </message>
    <message>
        <source>Finish the practice</source>
        <translation>Das Üben beenden</translation>
    </message>
    <message>
        <source>Your move %1 is better.</source>
        <translation>Dein Zug %1 ist besser.</translation>
    </message>
    <message>
        <source>The best move that the engine has found</source>
        <translation>Der beste Zug, den die Engine gefunden hat</translation>
    </message>
    <message>
        <source>About as good as the best move</source>
        <translation>Etwa so gut wie der beste Zug</translation>
    </message>
    <message>
        <source>A little weaker than the best move</source>
        <translation>Etwas schwächer als der beste Zug</translation>
    </message>
    <message>
        <source>Weaker than the best move</source>
        <translation>Schwächer als der beste Zug</translation>
    </message>
    <message>
        <source>White’s winning chances are %1%. The score is %2.</source>
        <extracomment>%1 is a number from 0 to 100, and %2 is a score such as &quot;+0.3&quot;.</extracomment>
        <translation>Die Gewinnchancen von Weiß liegen bei %1 %. Die Bewertung ist %2.</translation>
    </message>
    <message>
        <source>The best move is %1</source>
        <translation>Der beste Zug ist %1</translation>
    </message>
    <message>
        <source>A variation</source>
        <translation>Eine Variante</translation>
    </message>
    <message>
        <source>The game ended here, and White won.</source>
        <translation>Hier endete die Partie, und Weiß gewann.</translation>
    </message>
    <message>
        <source>The game ended here, and Black won.</source>
        <translation>Hier endete die Partie, und Schwarz gewann.</translation>
    </message>
    <message>
        <source>The game ended here in a draw.</source>
        <translation>Hier endete die Partie remis.</translation>
    </message>
    <message>
        <source>The game went on with %1, the hollow blue arrow. What is wrong with it, and what is better?</source>
        <translation>In der Partie folgte %1, der hohle blaue Pfeil. Was ist daran falsch, und was ist besser?</translation>
    </message>
    <message>
        <source>Find a better move</source>
        <translation>Finde einen besseren Zug</translation>
    </message>
    <message>
        <source>%1 · %2 of %3</source>
        <extracomment>%1 is the name of a lesson, and its exercise %2 of %3 is on show.</extracomment>
        <translation>%1 · %2 von %3</translation>
    </message>
    <message>
        <source>What comes next?</source>
        <translation>Wie geht es weiter?</translation>
    </message>
    <message>
        <source>Analyses</source>
        <translation>Analysen</translation>
    </message>
    <message>
        <source>Everyone on this list is in the class already.</source>
        <translation>Alle auf dieser Liste sind schon in der Klasse.</translation>
    </message>
    <message>
        <source>A class can have up to %L1 learners.</source>
        <translation>Eine Klasse kann bis zu %L1 Lernende haben.</translation>
    </message>
    <message numerus="yes">
        <source>%n learner(s) joined the class.</source>
        <translation>
            <numerusform>%n Person ist neu in der Klasse.</numerusform>
            <numerusform>%n Personen sind neu in der Klasse.</numerusform>
        </translation>
    </message>
    <message>
        <source>Classmate cannot read a spreadsheet&apos;s own format. Save the list as CSV, or copy the names and paste them.</source>
        <translation>Classmate kann das eigene Format einer Tabellenkalkulation nicht lesen. Speichere die Liste als CSV, oder kopiere die Namen und füge sie ein.</translation>
    </message>
    <message>
        <source>This is too long for a list of names, which can have up to 1 MB.</source>
        <translation>Das ist zu lang für eine Namensliste. Sie darf bis zu 1 MB groß sein.</translation>
    </message>
    <message>
        <source>This is not a list of names (%1).</source>
        <translation>Das ist keine Namensliste (%1).</translation>
    </message>
    <message>
        <source>Line %1 is too long for a name, which can have up to %2 letters: “%3”</source>
        <translation>Zeile %1 ist zu lang für einen Namen, der bis zu %2 Buchstaben haben darf: „%3“</translation>
    </message>
    <message>
        <source>Line %1 has “%2” and “%3”, and it is not clear which is the name. A row above the list can say so, with “Name”, or with “First name” and “Last name”.</source>
        <translation>In Zeile %1 stehen „%2“ und „%3“, und es ist nicht klar, was davon der Name ist. Eine Zeile über der Liste kann es sagen, mit „Name“ oder mit „Vorname“ und „Nachname“.</translation>
    </message>
    <message>
        <source>Line %1 opens a quote that is never closed.</source>
        <translation>In Zeile %1 steht ein Anführungszeichen, das nie geschlossen wird.</translation>
    </message>
    <message>
        <source>No names were found. Write one on each line.</source>
        <translation>Es wurden keine Namen gefunden. Schreibe einen in jede Zeile.</translation>
    </message>
    <message>
        <source>%1 could not be read: %2.</source>
        <translation>%1 konnte nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>%1, blue ring</source>
        <extracomment>%1 is an animal, such as &quot;Fox&quot;. This names a learner&apos;s picture.</extracomment>
        <translation>%1, blauer Ring</translation>
    </message>
    <message>
        <source>%1, red ring</source>
        <translation>%1, roter Ring</translation>
    </message>
    <message>
        <source>%1, yellow ring</source>
        <translation>%1, gelber Ring</translation>
    </message>
    <message>
        <source>%1, green ring</source>
        <translation>%1, grüner Ring</translation>
    </message>
    <message>
        <source>%1, purple ring</source>
        <translation>%1, lila Ring</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>Zurück zum Editor</translation>
    </message>
    <message>
        <source>no lessons: each exercise is unfinished, or has no moves</source>
        <translation>keine Lektionen: Jede Übung ist unfertig oder hat keine Züge</translation>
    </message>
    <message>
        <source>That is not the move we are looking for</source>
        <translation>Das ist nicht der gesuchte Zug</translation>
    </message>
    <message>
        <source>Read the task again, and try another move.</source>
        <translation>Lies die Aufgabe noch einmal, und probiere einen anderen Zug.</translation>
    </message>
    <message>
        <source>It wins the game, but this exercise is looking for another move.</source>
        <translation>Das gewinnt die Partie, aber diese Übung sucht einen anderen Zug.</translation>
    </message>
    <message>
        <source>That is not a bad move</source>
        <translation>Das ist kein schlechter Zug</translation>
    </message>
    <message>
        <source>But this exercise is looking for another one. Read the task again.</source>
        <translation>Aber diese Übung sucht einen anderen. Lies die Aufgabe noch einmal.</translation>
    </message>
    <message>
        <source>stray moves: the exercise never goes %1</source>
        <translation>verirrte Züge: Die Übung verläuft nie mit %1</translation>
    </message>
    <message>
        <source>chapter %1</source>
        <translation>Kapitel %1</translation>
    </message>
    <message>
        <source>chapter %1, “%2”</source>
        <translation>Kapitel %1, „%2“</translation>
    </message>
    <message>
        <source>too long: it has too many variations</source>
        <translation>zu lang: Es hat zu viele Varianten</translation>
    </message>
    <message>
        <source>%1, part %2</source>
        <translation>%1, Teil %2</translation>
    </message>
    <message>
        <source>A study</source>
        <translation>Eine Studie</translation>
    </message>
    <message>
        <source>too long: a study may have %1 chapters</source>
        <translation>zu lang: Eine Studie darf %1 Kapitel haben</translation>
    </message>
    <message>
        <source>You play White. Find the move.</source>
        <translation>Du spielst mit Weiß. Finde den Zug.</translation>
    </message>
    <message>
        <source>You play Black. Find the move.</source>
        <translation>Du spielst mit Schwarz. Finde den Zug.</translation>
    </message>
    <message>
        <source>it is empty or damaged</source>
        <translation>sie ist leer oder beschädigt</translation>
    </message>
    <message>
        <source>it is another kind of file</source>
        <translation>sie ist eine andere Art von Datei</translation>
    </message>
    <message>
        <source>it is damaged, or has been changed</source>
        <translation>sie ist beschädigt oder wurde verändert</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>es gibt diese Datei nicht</translation>
    </message>
    <message>
        <source>“%1” has more than %L2 entries</source>
        <translation>„%1“ hat mehr als %L2 Einträge</translation>
    </message>
    <message>
        <source>Due today</source>
        <translation>Bis heute</translation>
    </message>
    <message>
        <source>Due %1</source>
        <extracomment>%1 is a day of the week.</extracomment>
        <translation>Bis %1</translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>Nicht begonnen</translation>
    </message>
    <message>
        <source>Lost</source>
        <extracomment>The result of a game.</extracomment>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>%1 of %2 stars</source>
        <translation>%1 von %2 Sternen</translation>
    </message>
    <message>
        <source>%1 of %2 at the first try</source>
        <translation>%1 von %2 im ersten Versuch</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 done, %n star(s)</source>
        <translation>
            <numerusform>%1 von %2 geschafft, %n Stern</numerusform>
            <numerusform>%1 von %2 geschafft, %n Sterne</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 done, %n at the first try</source>
        <translation>
            <numerusform>%1 von %2 geschafft, %n im ersten Versuch</numerusform>
            <numerusform>%1 von %2 geschafft, %n im ersten Versuch</numerusform>
        </translation>
    </message>
    <message>
        <source>First make a learner for each new name in this list or CSV file.</source>
        <translation>Legt zuerst für jeden neuen Namen in dieser Liste oder CSV-Datei ein Profil an.</translation>
    </message>
    <message>
        <source>Print how each learner of the class is getting on, as CSV.</source>
        <translation>Den Stand aller Lernenden der Klasse als CSV ausgeben.</translation>
    </message>
    <message>
        <source>Homework: done</source>
        <translation>Hausaufgabe: erledigt</translation>
    </message>
    <message>
        <source>Homework: in all</source>
        <translation>Hausaufgabe: insgesamt</translation>
    </message>
    <message>
        <source>Teach next: %1</source>
        <extracomment>%1 is a skill, or the title of a lesson.</extracomment>
        <translation>Als Nächstes: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 often get(s) this wrong</source>
        <translation>
            <numerusform>%n von %1 tut sich damit schwer</numerusform>
            <numerusform>%n von %1 tun sich damit schwer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 has/have this lesson next</source>
        <translation>
            <numerusform>Für %n von %1 ist das als Nächstes dran</numerusform>
            <numerusform>Für %n von %1 ist das als Nächstes dran</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finished</source>
        <translation>
            <numerusform>%n fertig</numerusform>
            <numerusform>%n fertig</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n on their way</source>
        <translation>
            <numerusform>%n mittendrin</numerusform>
            <numerusform>%n mittendrin</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n not started</source>
        <translation>
            <numerusform>%n nicht begonnen</numerusform>
            <numerusform>%n nicht begonnen</numerusform>
        </translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Noch nicht</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Gestern</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) ago</source>
        <translation>
            <numerusform>Vor %n Tag</numerusform>
            <numerusform>Vor %n Tagen</numerusform>
        </translation>
    </message>
    <message>
        <source>Done late</source>
        <translation>Verspätet fertig</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Geschafft</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Last practised</source>
        <translation>Zuletzt geübt</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Etappe</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Hausaufgabe</translation>
    </message>
    <message>
        <source>Weakest skill</source>
        <translation>Größte Schwäche</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>Noch nichts</translation>
    </message>
    <message>
        <source>Learners</source>
        <translation>Lernende</translation>
    </message>
    <message>
        <source>Skills, from 0 to 100</source>
        <translation>Fähigkeiten, von 0 bis 100</translation>
    </message>
    <message numerus="yes">
        <source>%n learner(s)</source>
        <translation>
            <numerusform>%n Person</numerusform>
            <numerusform>%n Lernende</numerusform>
        </translation>
    </message>
    <message>
        <source>Homework: %1</source>
        <translation>Hausaufgabe: %1</translation>
    </message>
    <message>
        <source>None of its exercises is finished.</source>
        <translation>Keine ihrer Übungen ist fertig.</translation>
    </message>
    <message>
        <source>it needs a lesson that this Classmate does not have</source>
        <translation>sie braucht eine Lektion, die dieses Classmate nicht hat</translation>
    </message>
    <message>
        <source>its lesson “%1” cannot be read</source>
        <translation>ihre Lektion „%1“ lässt sich nicht lesen</translation>
    </message>
    <message>
        <source>Due %1 %2</source>
        <extracomment>The day on which homework is due. %1 is its number, and %2 the name of the month.</extracomment>
        <translation>Bis %1. %2</translation>
    </message>
    <message>
        <source>left out: it is unfinished, or has no moves</source>
        <translation>ausgelassen: Es ist unfertig oder hat keine Züge</translation>
    </message>
    <message>
        <source>A lesson file or a PGN study, or “-” for standard input. Without it, the built-in course.</source>
        <translation>Eine Lektionsdatei oder eine PGN-Studie, oder „-“ für die Standardeingabe. Ohne Angabe der eingebaute Kurs.</translation>
    </message>
    <message>
        <source>Go on with %1 instead?</source>
        <translation>Stattdessen mit %1 weitermachen?</translation>
    </message>
    <message>
        <source>The moves that followed here will be removed.</source>
        <translation>Die Züge, die hier folgten, werden entfernt.</translation>
    </message>
    <message>
        <source>Yes, replace them</source>
        <translation>Ja, ersetzen</translation>
    </message>
    <message>
        <source>What if a learner plays %1?</source>
        <translation>Und wenn jemand %1 spielt?</translation>
    </message>
    <message>
        <source>It is wrong</source>
        <translation>Das ist falsch</translation>
    </message>
    <message>
        <source>It is right too</source>
        <translation>Auch richtig</translation>
    </message>
    <message>
        <source>It is the solution</source>
        <translation>Das ist die Lösung</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Play the solution on the board</source>
        <translation>Spiele die Lösung auf dem Brett</translation>
    </message>
    <message>
        <source>Set up the position first, if you need another. Play the other side’s replies too.</source>
        <translation>Baue zuerst die Stellung auf, wenn du eine andere brauchst. Spiele auch die Antworten der anderen Seite.</translation>
    </message>
    <message>
        <source>Write the task</source>
        <translation>Schreibe die Aufgabe</translation>
    </message>
    <message>
        <source>Tell the learner what to do, in a sentence or two.</source>
        <translation>Sage in ein oder zwei Sätzen, was zu tun ist.</translation>
    </message>
    <message>
        <source>Say why the move is wrong</source>
        <translation>Sage, warum der Zug falsch ist</translation>
    </message>
    <message>
        <source>A learner who plays %1 will read your words.</source>
        <translation>Wer %1 spielt, liest deine Worte.</translation>
    </message>
    <message>
        <source>Learners cannot finish this yet</source>
        <translation>Das lässt sich noch nicht lösen</translation>
    </message>
    <message>
        <source>Classmate is playing the exercise through.</source>
        <translation>Classmate spielt die Übung durch.</translation>
    </message>
    <message>
        <source>It is ready, but have another look</source>
        <translation>Fertig, aber schau noch einmal hin</translation>
    </message>
    <message>
        <source>This exercise is ready</source>
        <translation>Diese Übung ist fertig</translation>
    </message>
    <message>
        <source>To add a wrong move or another right one, go back and play it.</source>
        <translation>Für einen falschen oder noch einen richtigen Zug gehe zurück und spiele ihn.</translation>
    </message>
    <message>
        <source>You can change its words and marks here.</source>
        <translation>Hier kannst du ihre Texte und Markierungen ändern.</translation>
    </message>
    <message>
        <source>The lesson is not saved</source>
        <translation>Die Lektion ist nicht gespeichert</translation>
    </message>
    <message>
        <source>Its file cannot be written (%1). Each change tries again.</source>
        <translation>Ihre Datei lässt sich nicht schreiben (%1). Jede Änderung versucht es erneut.</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>Das hat nicht geklappt</translation>
    </message>
    <message>
        <source>Your hint, if the learner asks for one</source>
        <translation>Dein Tipp, wenn jemand danach fragt</translation>
    </message>
    <message>
        <source>Your hint for the next move</source>
        <translation>Dein Tipp für den nächsten Zug</translation>
    </message>
    <message>
        <source>What you say after this right move</source>
        <translation>Was du nach diesem richtigen Zug sagst</translation>
    </message>
    <message>
        <source>What you say when it is solved this way</source>
        <translation>Was du sagst, wenn es so gelöst wird</translation>
    </message>
    <message>
        <source>Why this move is wrong</source>
        <translation>Warum dieser Zug falsch ist</translation>
    </message>
    <message>
        <source>Solution: %1</source>
        <translation>Lösung: %1</translation>
    </message>
    <message>
        <source>Right too: %1</source>
        <translation>Auch richtig: %1</translation>
    </message>
    <message>
        <source>Wrong: %1</source>
        <translation>Falsch: %1</translation>
    </message>
    <message>
        <source>%1 is checkmate, but would be turned down. Play it on the board to accept it.</source>
        <translation>%1 ist Schachmatt, würde aber abgelehnt. Spiele den Zug auf dem Brett, um ihn gelten zu lassen.</translation>
    </message>
    <message>
        <source>%1 may be a mistake. %2</source>
        <extracomment>%1 is a move, and %2 is a sentence on what is wrong with it.</extracomment>
        <translation>%1 ist vielleicht ein Fehler. %2</translation>
    </message>
    <message numerus="yes">
        <source>Any checkmate in %n move(s)</source>
        <translation>
            <numerusform>Jedes Matt in %n Zug</numerusform>
            <numerusform>Jedes Matt in %n Zügen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Any way to win %n point(s)</source>
        <translation>
            <numerusform>Jeder Gewinn von %n Punkt</numerusform>
            <numerusform>Jeder Gewinn von %n Punkten</numerusform>
        </translation>
    </message>
    <message>
        <source>Any way to get a new queen</source>
        <translation>Jeder Weg zu einer neuen Dame</translation>
    </message>
    <message>
        <source>Any way to play on to checkmate</source>
        <translation>Jeder Weg bis zum Matt</translation>
    </message>
    <message>
        <source>Any way to hold the draw</source>
        <translation>Jeder Weg zum Remis</translation>
    </message>
    <message>
        <source>Only my moves</source>
        <translation>Nur meine Züge</translation>
    </message>
    <message>
        <source>Any good move</source>
        <translation>Jeder gute Zug</translation>
    </message>
    <message>
        <source>Any move that loses nothing</source>
        <translation>Jeder Zug, der nichts verliert</translation>
    </message>
    <message>
        <source>Any move that gives check</source>
        <translation>Jeder Zug, der Schach gibt</translation>
    </message>
    <message>
        <source>Any capture</source>
        <translation>Jeder Zug, der schlägt</translation>
    </message>
    <message>
        <source>The goal that it was imported with</source>
        <translation>Das Ziel aus dem Import</translation>
    </message>
    <message>
        <source>That lesson is no longer in its file.</source>
        <translation>Diese Lektion steht nicht mehr in ihrer Datei.</translation>
    </message>
    <message>
        <source>Shift+Enter starts a new line.</source>
        <translation>Umschalt+Eingabe beginnt eine neue Zeile.</translation>
    </message>
    <message>
        <source>You found the solution</source>
        <translation>Du hast die Lösung gefunden</translation>
    </message>
    <message>
        <source>A game file to open for review, a lesson file, homework, a result or a backup.</source>
        <translation>Eine Partiedatei zum Auswerten, eine Lektionsdatei, eine Hausaufgabe, ein Ergebnis oder eine Sicherung.</translation>
    </message>
    <message>
        <source>No game against a level has been finished yet.</source>
        <translation>Noch ist keine Partie gegen eine Stufe beendet.</translation>
    </message>
    <message>
        <source>On %2, {your %1} has less room than before.</source>
        <translation>Auf %2 hat {dein %1} weniger Platz als zuvor.</translation>
    </message>
    <message>
        <source>Pawns cannot go back, so none of yours can guard %1 any more.</source>
        <translation>Bauern können nicht zurück, also kann keiner deiner Bauern mehr %1 bewachen.</translation>
    </message>
    <message>
        <source>That way, {the %1} gets rid of its attacker.</source>
        <translation>So schlägt {der %1} den Angreifer.</translation>
    </message>
</context>
<context>
    <name>classmate::AccuracyCard</name>
    <message>
        <source>Accuracy says how close the moves came to the best ones. 100% would be perfect.</source>
        <translation>Die Genauigkeit sagt, wie nah die Züge an den besten waren. 100 % wäre perfekt.</translation>
    </message>
    <message>
        <source>accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
</context>
<context>
    <name>classmate::AnswerRows</name>
    <message>
        <source>Right and wrong moves</source>
        <translation>Richtige und falsche Züge</translation>
    </message>
</context>
<context>
    <name>classmate::AnswersCard</name>
    <message>
        <source>Drag with the right mouse button to draw an arrow or a ring.</source>
        <translation>Ziehe mit der rechten Maustaste, um einen Pfeil oder Ring zu zeichnen.</translation>
    </message>
</context>
<context>
    <name>classmate::BacklogStrip</name>
    <message>
        <source>Games reviewed</source>
        <translation>Ausgewertete Partien</translation>
    </message>
    <message>
        <source>The reviews are paused. Games done: %L1 of %L2.</source>
        <translation>Die Auswertung macht Pause. Fertig: %L1 von %L2.</translation>
    </message>
    <message>
        <source>The coach is reviewing your games, the newest first. Games done: %L1 of %L2.</source>
        <translation>Der Trainer wertet deine Partien aus, die neuesten zuerst. Fertig: %L1 von %L2.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
</context>
<context>
    <name>classmate::BoardPreview</name>
    <message>
        <source>A small board that shows these choices</source>
        <translation>Ein kleines Brett, das diese Auswahl zeigt</translation>
    </message>
</context>
<context>
    <name>classmate::BoardWidget</name>
    <message>
        <source>Chess board</source>
        <translation>Schachbrett</translation>
    </message>
    <message>
        <source>%1 puts the cursor on the board, %2 reads out the position, and %3 lists all keys.</source>
        <extracomment>Each of %1, %2 and %3 is a key.</extracomment>
        <translation>%1 setzt den Cursor aufs Brett, %2 liest die Stellung vor, und %3 zeigt alle Tasten.</translation>
    </message>
    <message>
        <source>White is at the bottom.</source>
        <translation>Weiß ist unten.</translation>
    </message>
    <message>
        <source>Black is at the bottom.</source>
        <translation>Schwarz ist unten.</translation>
    </message>
    <message>
        <source>Choose what the pawn becomes, with the up and down arrows and Enter.</source>
        <translation>Wähle mit den Pfeiltasten nach oben und unten und mit Enter, was aus dem Bauern wird.</translation>
    </message>
    <message>
        <source>The piece is put back.</source>
        <translation>Die Figur ist zurückgestellt.</translation>
    </message>
    <message>
        <source>Nothing is drawn.</source>
        <translation>Nichts ist eingezeichnet.</translation>
    </message>
    <message>
        <source>Go to where the arrow should end, and press Enter.</source>
        <translation>Geh dorthin, wo der Pfeil enden soll, und drücke Enter.</translation>
    </message>
    <message>
        <source>The keys 1 to 4 make it green, red, blue or yellow.</source>
        <translation>Die Tasten 1 bis 4 machen ihn grün, rot, blau oder gelb.</translation>
    </message>
</context>
<context>
    <name>classmate::CandidateList</name>
    <message>
        <source>Every move, with its score</source>
        <translation>Alle Züge mit Bewertung</translation>
    </message>
</context>
<context>
    <name>classmate::CapturedPieces</name>
    <message>
        <source>Captured pieces</source>
        <translation>Geschlagene Figuren</translation>
    </message>
</context>
<context>
    <name>classmate::ChancesCard</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analysieren</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>The game has not been analysed</source>
        <translation>Die Partie ist nicht analysiert</translation>
    </message>
    <message>
        <source>The coach is going through the game…</source>
        <translation>Der Trainer geht die Partie durch…</translation>
    </message>
    <message>
        <source>Winning chances</source>
        <translation>Gewinnchancen</translation>
    </message>
</context>
<context>
    <name>classmate::ChancesGraph</name>
    <message>
        <source>Winning chances</source>
        <translation>Gewinnchancen</translation>
    </message>
    <message>
        <source>The more white there is, the better White stands. Click to see that move.</source>
        <translation>Je mehr Weiß zu sehen ist, desto besser steht Weiß. Klicke, um den Zug zu sehen.</translation>
    </message>
</context>
<context>
    <name>classmate::ClassOverview</name>
    <message>
        <source>Set homework</source>
        <translation>Hausaufgabe geben</translation>
    </message>
    <message>
        <source>Collect results</source>
        <translation>Einsammeln</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Vorführen</translation>
    </message>
    <message>
        <source>Learners</source>
        <translation>Lernende</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Add learners</source>
        <translation>Lernende hinzufügen</translation>
    </message>
    <message>
        <source>Who is in your class?</source>
        <translation>Wer ist in deiner Klasse?</translation>
    </message>
    <message>
        <source>Type or paste their names. Then you see here how everyone is getting on, and what to teach next.</source>
        <translation>Tippe die Namen oder füge sie ein. Dann siehst du hier, wie alle vorankommen und was als Nächstes dran ist.</translation>
    </message>
    <message>
        <source>You can make lessons and present them without any learners.</source>
        <translation>Lektionen kannst du auch ohne Lernende erstellen und vorführen.</translation>
    </message>
    <message>
        <source>No learners yet</source>
        <translation>Noch keine Lernenden</translation>
    </message>
    <message numerus="yes">
        <source>%n learner(s)</source>
        <translation>
            <numerusform>%n Person</numerusform>
            <numerusform>%n Lernende</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>classmate::ClassPage</name>
    <message>
        <source>‹ Class</source>
        <translation>‹ Klasse</translation>
    </message>
    <message>
        <source>Choose another learner…</source>
        <translation>Jemand anderen wählen…</translation>
    </message>
    <message>
        <source>This page is your teacher&apos;s</source>
        <translation>Diese Seite gehört deiner Lehrkraft</translation>
    </message>
    <message>
        <source>Your homework is in Today, and Progress shows how you are getting on.</source>
        <translation>Deine Hausaufgaben stehen unter Heute, und Fortschritt zeigt, wie du vorankommst.</translation>
    </message>
</context>
<context>
    <name>classmate::CommentBox</name>
    <message>
        <source>Write a comment</source>
        <translation>Kommentar schreiben</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
    <message>
        <source>Enter ends the comment. Shift+Enter starts a new line.</source>
        <translation>Die Eingabetaste beendet den Kommentar. Umschalt+Eingabe beginnt eine neue Zeile.</translation>
    </message>
</context>
<context>
    <name>classmate::CourseView</name>
    <message>
        <source>Back to Classmate’s own course</source>
        <translation>Zurück zum Classmate-Kurs</translation>
    </message>
    <message>
        <source>Open a lesson file…</source>
        <translation>Lektionsdatei öffnen…</translation>
    </message>
    <message numerus="yes">
        <source>Start · %n min</source>
        <translation>
            <numerusform>Los · %n Min.</numerusform>
            <numerusform>Los · %n Min.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Start “%1”, which takes about %n minute(s)</source>
        <translation>
            <numerusform>„%1“ beginnen, dauert etwa %n Minute</numerusform>
            <numerusform>„%1“ beginnen, dauert etwa %n Minuten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stage(s)</source>
        <translation>
            <numerusform>%n Etappe</numerusform>
            <numerusform>%n Etappen</numerusform>
        </translation>
    </message>
    <message>
        <source>You have passed</source>
        <translation>Du hast bestanden</translation>
    </message>
    <message>
        <source>Know this already?</source>
        <translation>Kannst du das schon?</translation>
    </message>
    <message>
        <source>You can take it again.</source>
        <translation>Du kannst es noch einmal versuchen.</translation>
    </message>
    <message>
        <source>Pass the test and skip ahead.</source>
        <translation>Besteh den Test und spring vor.</translation>
    </message>
    <message>
        <source>Take the stage %1 test</source>
        <translation>Test zu Etappe %1 machen</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>Checking the lesson file…</source>
        <translation>Die Lektionsdatei wird geprüft…</translation>
    </message>
    <message>
        <source>Follow the path, or open any lesson you like.</source>
        <translation>Folge dem Weg oder such dir eine Lektion aus.</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n Stern</numerusform>
            <numerusform>%n Sterne</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“classmate-cli lessons” lists %n more fault(s).</source>
        <translation>
            <numerusform>„classmate-cli lessons“ nennt %n weiteren Fehler.</numerusform>
            <numerusform>„classmate-cli lessons“ nennt %n weitere Fehler.</numerusform>
        </translation>
    </message>
    <message>
        <source>That lesson file cannot be used yet.</source>
        <translation>Diese Lektionsdatei lässt sich noch nicht verwenden.</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Hausaufgabe</translation>
    </message>
    <message numerus="yes">
        <source>%n part(s) of the file are unfinished or have no moves, and are left out.</source>
        <translation>
            <numerusform>%n Teil der Datei ist unfertig oder hat keine Züge und fehlt darum.</numerusform>
            <numerusform>%n Teile der Datei sind unfertig oder haben keine Züge und fehlen darum.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lesson files and studies</source>
        <translation>Lektionsdateien und Studien</translation>
    </message>
</context>
<context>
    <name>classmate::DataKeeper</name>
    <message>
        <source>What could not be saved last time has been brought back. You find it on the Games page.</source>
        <translation>Was sich letztes Mal nicht speichern ließ, ist wieder da. Du findest es unter „Partien“.</translation>
    </message>
    <message>
        <source>Classmate cannot save in %1 (%2). It keeps trying.</source>
        <translation>Classmate kann in %1 nicht speichern (%2) und versucht es weiter.</translation>
    </message>
    <message>
        <source>A backup that was being restored last time is now complete. You find its learner on the Progress page.</source>
        <translation>Die Wiederherstellung einer Sicherung vom letzten Mal ist jetzt fertig. Du findest das Profil auf der Seite „Fortschritt“.</translation>
    </message>
    <message>
        <source>Classmate is also open on %1, with the same games. Neither window overwrites what the other saves.</source>
        <translation>Classmate ist mit denselben Partien auch auf %1 geöffnet. Kein Fenster überschreibt, was das andere speichert.</translation>
    </message>
    <message>
        <source>Classmate holds on to it while it is open, and keeps trying.</source>
        <translation>Classmate behält alles, solange es geöffnet ist, und versucht es weiter.</translation>
    </message>
    <message>
        <source>Classmate keeps it safe in another place, and keeps trying.</source>
        <translation>Classmate bewahrt alles an einem anderen Ort auf und versucht es weiter.</translation>
    </message>
    <message>
        <source>A game could not be saved (%1).</source>
        <translation>Eine Partie konnte nicht gespeichert werden (%1).</translation>
    </message>
    <message>
        <source>Your progress could not be saved (%1).</source>
        <translation>Dein Fortschritt konnte nicht gespeichert werden (%1).</translation>
    </message>
    <message>
        <source>Your stars and ratings could not be found, nor any copy of them. The games are safe, and each learner who has played one is back, without a name.</source>
        <translation>Deine Sterne und Wertungen waren nicht zu finden, und auch keine Kopie davon. Die Partien sind sicher, und jedes Profil mit einer gespielten Partie ist wieder da, ohne Namen.</translation>
    </message>
    <message>
        <source>Your repertoire could not be saved (%1).</source>
        <translation>Dein Repertoire konnte nicht gespeichert werden (%1).</translation>
    </message>
</context>
<context>
    <name>classmate::Demonstration</name>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Zurück zur Partie</translation>
    </message>
</context>
<context>
    <name>classmate::DeparturesCard</name>
    <message>
        <source>Where your last games left your repertoire</source>
        <translation>Wo deine letzten Partien das Repertoire verließen</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Gegen %1</translation>
    </message>
    <message>
        <source>There is no such game yet.</source>
        <translation>So eine Partie gibt es noch nicht.</translation>
    </message>
</context>
<context>
    <name>classmate::DetailsCard</name>
    <message>
        <source>This game was played here, so its players and its result stay.</source>
        <translation>Diese Partie wurde hier gespielt, darum bleiben Spieler und Ergebnis so.</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Turnier</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Year-month-day</source>
        <translation>Jahr-Monat-Tag</translation>
    </message>
    <message>
        <source>No result yet</source>
        <translation>Noch kein Ergebnis</translation>
    </message>
    <message>
        <source>1–0: White won</source>
        <translation>1–0: Weiß gewinnt</translation>
    </message>
    <message>
        <source>0–1: Black won</source>
        <translation>0–1: Schwarz gewinnt</translation>
    </message>
    <message>
        <source>½–½: a draw</source>
        <translation>½–½: remis</translation>
    </message>
</context>
<context>
    <name>classmate::DrillView</name>
    <message>
        <source>‹ My lines</source>
        <translation>‹ Meine Varianten</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>%1 von %2 geschafft</translation>
    </message>
    <message>
        <source>Show me the move</source>
        <translation>Zeig mir den Zug</translation>
    </message>
</context>
<context>
    <name>classmate::EditorBoard</name>
    <message>
        <source>The arrow keys choose a square. K, Q, R, B, N and P put a black piece there, or a white one with Shift. Delete takes it off.</source>
        <translation>Die Pfeiltasten wählen ein Feld. K, Q (Dame), R (Turm), B (Läufer), N (Springer) und P (Bauer) stellen eine schwarze Figur darauf, mit Umschalt eine weiße. Entf nimmt sie weg.</translation>
    </message>
</context>
<context>
    <name>classmate::EditorView</name>
    <message>
        <source>Undo</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Vor</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Vor</translation>
    </message>
    <message>
        <source>Remove this move</source>
        <translation>Diesen Zug entfernen</translation>
    </message>
    <message>
        <source>Try it as a learner</source>
        <translation>Selbst ausprobieren</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Zurück zur Partie</translation>
    </message>
    <message>
        <source>‹ My lessons</source>
        <translation>‹ Lektionen</translation>
    </message>
    <message>
        <source>The lesson’s title</source>
        <translation>Der Titel der Lektion</translation>
    </message>
</context>
<context>
    <name>classmate::EngineForm</name>
    <message>
        <source>Arguments</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>Put quotes around one that has spaces.</source>
        <translation>Setze eines mit Leerzeichen in Anführungszeichen.</translation>
    </message>
    <message>
        <source>Limit for each move</source>
        <translation>Grenze für jeden Zug</translation>
    </message>
    <message>
        <source>With no limit and no clock, it thinks for a second.</source>
        <translation>Ohne Grenze und ohne Uhr denkt sie eine Sekunde nach.</translation>
    </message>
    <message>
        <source>Options of %1</source>
        <translation>Optionen von %1</translation>
    </message>
    <message>
        <source>The engine was started, and was sent “%1”.</source>
        <translation>Die Engine wurde gestartet und hat „%1“ erhalten.</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Keine Grenze</translation>
    </message>
    <message>
        <source>Milliseconds</source>
        <translation>Millisekunden</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>This engine has no options of its own.</source>
        <translation>Diese Engine hat keine eigenen Optionen.</translation>
    </message>
    <message>
        <source>To have it play at a rating, turn on UCI_LimitStrength and set UCI_Elo.</source>
        <translation>Damit sie mit einer bestimmten Wertungszahl spielt, schalte UCI_LimitStrength ein und stelle UCI_Elo ein.</translation>
    </message>
    <message>
        <source>From %1 to %2.</source>
        <translation>Von %1 bis %2.</translation>
    </message>
    <message>
        <source>Back to the engine’s defaults</source>
        <translation>Zurück zu den Vorgaben der Engine</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>On</source>
        <translation>An</translation>
    </message>
    <message>
        <source>Send to the engine</source>
        <translation>An die Engine senden</translation>
    </message>
</context>
<context>
    <name>classmate::EngineStatus</name>
    <message>
        <source>Stop waiting</source>
        <translation>Nicht mehr warten</translation>
    </message>
    <message>
        <source>The engine was closed before it had loaded.</source>
        <translation>Die Engine wurde beendet, bevor sie geladen war.</translation>
    </message>
    <message>
        <source>The engine is loading. Some need a few minutes.</source>
        <translation>Die Engine lädt. Manche brauchen ein paar Minuten.</translation>
    </message>
</context>
<context>
    <name>classmate::EnginesCard</name>
    <message>
        <source>Other chess engines</source>
        <translation>Andere Schach-Engines</translation>
    </message>
    <message>
        <source>Add any UCI engine on this computer, such as Stockfish, to play against it or to let it score the moves in Info.</source>
        <translation>Füge eine UCI-Engine von diesem Computer hinzu, etwa Stockfish. Dann kannst du gegen sie spielen oder sie unter „Info“ die Züge bewerten lassen.</translation>
    </message>
    <message>
        <source>%1 is ready. To play against it, pick it under New game.</source>
        <translation>%1 ist bereit. Um gegen die Engine zu spielen, wähle sie unter „Neue Partie“.</translation>
    </message>
    <message>
        <source>The engine’s file, or its name</source>
        <translation>Datei oder Name der Engine</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Suchen…</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Pick a chess engine</source>
        <translation>Schach-Engine wählen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Scores in Info come from</source>
        <translation>Bewertungen unter „Info“ von</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
</context>
<context>
    <name>classmate::ExampleBoard</name>
    <message>
        <source>See move %1 ›</source>
        <translation>Zum %1. Zug ›</translation>
    </message>
    <message>
        <source>Open the game of %2 at %1</source>
        <extracomment>%1 is a move, such as &quot;5. Nxf7&quot;, and %2 a date.</extracomment>
        <translation>Die Partie vom %2 bei %1 öffnen</translation>
    </message>
    <message>
        <source>Open the game at %1</source>
        <translation>Die Partie bei %1 öffnen</translation>
    </message>
</context>
<context>
    <name>classmate::ExerciseBar</name>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>Übungen</translation>
    </message>
    <message>
        <source>Add an exercise</source>
        <translation>Eine Übung hinzufügen</translation>
    </message>
    <message>
        <source>Make a copy of this exercise</source>
        <translation>Diese Übung kopieren</translation>
    </message>
    <message>
        <source>Move it earlier</source>
        <translation>Nach vorn schieben</translation>
    </message>
    <message>
        <source>Move it later</source>
        <translation>Nach hinten schieben</translation>
    </message>
    <message>
        <source>Rub out the arrows and rings</source>
        <translation>Pfeile und Kreise wegwischen</translation>
    </message>
    <message>
        <source>Remove this exercise</source>
        <translation>Diese Übung entfernen</translation>
    </message>
    <message>
        <source>%1 of %2, unfinished</source>
        <translation>%1 von %2, unfertig</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>classmate::ExerciseCard</name>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>Game %1 of %2</source>
        <translation>Spiel %1 von %2</translation>
    </message>
    <message>
        <source>Exercise %1 of %2</source>
        <translation>Übung %1 von %2</translation>
    </message>
    <message>
        <source>New position</source>
        <translation>Neue Stellung</translation>
    </message>
    <message>
        <source>Type a square</source>
        <translation>Feld eintippen</translation>
    </message>
    <message>
        <source>Type a move</source>
        <translation>Zug eintippen</translation>
    </message>
    <message>
        <source>Tab leads to the answers: %1.</source>
        <extracomment>Said by a screen reader. %1 is a list of the answers to choose from.</extracomment>
        <translation>Mit Tab kommst du zu den Antworten: %1.</translation>
    </message>
    <message>
        <source>I don’t know</source>
        <translation>Weiß ich nicht</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>Frage %1 von %2</translation>
    </message>
    <message>
        <source>Part %1 of %2</source>
        <translation>Teil %1 von %2</translation>
    </message>
</context>
<context>
    <name>classmate::ExerciseRound</name>
    <message>
        <source>Click a white piece first</source>
        <translation>Klicke zuerst auf eine weiße Figur</translation>
    </message>
    <message>
        <source>Click a black piece first</source>
        <translation>Klicke zuerst auf eine schwarze Figur</translation>
    </message>
    <message>
        <source>Then click the square where it should go. You can also drag it there.</source>
        <translation>Klicke dann auf ihr Zielfeld. Du kannst sie auch mit der Maus dorthin ziehen.</translation>
    </message>
    <message>
        <source>Tell me more</source>
        <translation>Sag mir mehr</translation>
    </message>
</context>
<context>
    <name>classmate::ExploredMoves</name>
    <message>
        <source>Moves from this position</source>
        <translation>Züge in dieser Stellung</translation>
    </message>
    <message>
        <source>about %1%</source>
        <extracomment>A percentage that is estimated.</extracomment>
        <translation>etwa %1 %</translation>
    </message>
</context>
<context>
    <name>classmate::ExplorerCard</name>
    <message>
        <source>My games as White</source>
        <translation>Meine Partien mit Weiß</translation>
    </message>
    <message>
        <source>My games as Black</source>
        <translation>Meine Partien mit Schwarz</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Alle Partien</translation>
    </message>
    <message>
        <source>Which games</source>
        <translation>Welche Partien</translation>
    </message>
    <message>
        <source>The players’ rating</source>
        <translation>Die Wertung der Spieler</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>Wertung %1</translation>
    </message>
    <message>
        <source>‹ Moves</source>
        <translation>‹ Züge</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) ›</source>
        <translation>
            <numerusform>%Ln Partie ›</numerusform>
            <numerusform>%Ln Partien ›</numerusform>
        </translation>
    </message>
    <message>
        <source>The games could not be searched: %1</source>
        <translation>Die Partien konnten nicht durchsucht werden: %1</translation>
    </message>
    <message>
        <source>No game goes on from here. This is an estimate of what people would play.</source>
        <translation>Keine Partie geht hier weiter. Das ist eine Schätzung, was Menschen spielen würden.</translation>
    </message>
    <message>
        <source>There is no move from here.</source>
        <translation>Hier gibt es keinen Zug mehr.</translation>
    </message>
</context>
<context>
    <name>classmate::ExportMenu</name>
    <message>
        <source>The review to print (PDF)…</source>
        <translation>Auswertung zum Drucken (PDF)…</translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation>PDF-Dateien</translation>
    </message>
    <message>
        <source>The game with all notes (PGN)…</source>
        <translation>Partie mit allen Notizen (PGN)…</translation>
    </message>
    <message>
        <source>PGN files</source>
        <translation>PGN-Dateien</translation>
    </message>
    <message>
        <source>The moves as plain text…</source>
        <translation>Züge als reiner Text…</translation>
    </message>
    <message>
        <source>Text files</source>
        <translation>Textdateien</translation>
    </message>
    <message>
        <source>Prolog facts…</source>
        <translation>Prolog-Fakten…</translation>
    </message>
    <message>
        <source>Prolog files</source>
        <translation>Prolog-Dateien</translation>
    </message>
    <message>
        <source>This position as a picture (PNG)…</source>
        <translation>Stellung als Bild (PNG)…</translation>
    </message>
    <message>
        <source>PNG pictures</source>
        <translation>PNG-Bilder</translation>
    </message>
    <message>
        <source>This position as a drawing (SVG)…</source>
        <translation>Stellung als Zeichnung (SVG)…</translation>
    </message>
    <message>
        <source>SVG drawings</source>
        <translation>SVG-Zeichnungen</translation>
    </message>
    <message>
        <source>This position as text (FEN)…</source>
        <translation>Stellung als Text (FEN)…</translation>
    </message>
    <message>
        <source>FEN files</source>
        <translation>FEN-Dateien</translation>
    </message>
    <message>
        <source>Copy the game (PGN)</source>
        <translation>Partie kopieren (PGN)</translation>
    </message>
    <message>
        <source>The game has been copied</source>
        <translation>Die Partie ist kopiert</translation>
    </message>
    <message>
        <source>Copy this position (FEN)</source>
        <translation>Stellung kopieren (FEN)</translation>
    </message>
    <message>
        <source>The position has been copied</source>
        <translation>Die Stellung ist kopiert</translation>
    </message>
    <message>
        <source>Show the game’s file</source>
        <translation>Datei der Partie zeigen</translation>
    </message>
    <message>
        <source>It has none of the coach’s grades, because the game had not been analysed.</source>
        <translation>Die Bewertungen des Trainers fehlen, weil die Partie noch nicht analysiert war.</translation>
    </message>
    <message>
        <source>Exported</source>
        <translation>Exportiert</translation>
    </message>
    <message>
        <source>%1 is ready.</source>
        <translation>%1 ist fertig.</translation>
    </message>
    <message>
        <source>The export failed</source>
        <translation>Der Export hat nicht geklappt</translation>
    </message>
    <message>
        <source>%1 could not be written: %2</source>
        <translation>%1 konnte nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>You can paste it into another program.</source>
        <translation>Du kannst sie in ein anderes Programm einfügen.</translation>
    </message>
</context>
<context>
    <name>classmate::FilterBar</name>
    <message>
        <source>Which games</source>
        <translation>Welche Partien</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Eröffnung</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Alle Partien</translation>
    </message>
    <message>
        <source>Played here</source>
        <translation>Hier gespielt</translation>
    </message>
    <message>
        <source>In the bin</source>
        <translation>Im Papierkorb</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>Jedes Ergebnis</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Any level</source>
        <translation>Jede Stufe</translation>
    </message>
    <message>
        <source>Any opening</source>
        <translation>Jede Eröffnung</translation>
    </message>
    <message>
        <source>Any date</source>
        <translation>Jedes Datum</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>The last 7 days</source>
        <translation>Letzte 7 Tage</translation>
    </message>
    <message>
        <source>The last 30 days</source>
        <translation>Letzte 30 Tage</translation>
    </message>
    <message>
        <source>Newest first</source>
        <translation>Neueste zuerst</translation>
    </message>
    <message>
        <source>Oldest first</source>
        <translation>Älteste zuerst</translation>
    </message>
    <message>
        <source>Last added first</source>
        <translation>Zuletzt hinzugefügt</translation>
    </message>
    <message>
        <source>By White’s name</source>
        <translation>Nach Name (Weiß)</translation>
    </message>
    <message>
        <source>By Black’s name</source>
        <translation>Nach Name (Schwarz)</translation>
    </message>
    <message>
        <source>Longest first</source>
        <translation>Längste zuerst</translation>
    </message>
    <message>
        <source>Shortest first</source>
        <translation>Kürzeste zuerst</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>Meine Partien</translation>
    </message>
    <message>
        <source>Search names, openings, notes or a FEN</source>
        <translation>Suche Namen, Eröffnungen, Notizen, FEN</translation>
    </message>
</context>
<context>
    <name>classmate::GameDocument</name>
    <message>
        <source>Something else has changed %1. It is left as it is, and your game goes on in a new file.</source>
        <translation>%1 wurde von außen verändert. Die Datei bleibt, wie sie ist, und deine Partie geht in einer neuen Datei weiter.</translation>
    </message>
    <message>
        <source>The file of your game, %1, had been removed. It has been saved again.</source>
        <translation>Die Datei deiner Partie, %1, war entfernt worden. Sie wurde neu gespeichert.</translation>
    </message>
</context>
<context>
    <name>classmate::GameRows</name>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Zurückholen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>classmate::HomeworkDesk</name>
    <message>
        <source>Put the lesson “%1” right first: %2</source>
        <translation>Bring zuerst die Lektion „%1“ in Ordnung: %2</translation>
    </message>
    <message>
        <source>This homework does not fit into a file: %1.</source>
        <translation>Diese Hausaufgabe passt nicht in eine Datei: %1.</translation>
    </message>
    <message>
        <source>Choose at least one learner.</source>
        <translation>Wähle mindestens eine Person.</translation>
    </message>
    <message>
        <source>Add something to do.</source>
        <translation>Füge etwas hinzu, das zu tun ist.</translation>
    </message>
    <message>
        <source>It is withdrawn, and the results are kept. To tell other computers, save its file again.</source>
        <translation>Sie ist zurückgezogen, und die Ergebnisse bleiben. Speichere ihre Datei neu, damit andere Computer es erfahren.</translation>
    </message>
    <message>
        <source>Learners on this computer find it in Today. For the others, save the file and hand it out.</source>
        <translation>Wer an diesem Computer lernt, findet sie unter „Heute“. Für die anderen speicherst und verteilst du die Datei.</translation>
    </message>
    <message>
        <source>The homework is saved as %1. It opens with a double click.</source>
        <translation>Die Hausaufgabe ist als %1 gespeichert. Ein Doppelklick öffnet sie.</translation>
    </message>
</context>
<context>
    <name>classmate::HomeworkForm</name>
    <message>
        <source>Everyone</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Only some</source>
        <translation>Nur einige</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Add: %1</source>
        <translation>Hinzufügen: %1</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>Was zu tun ist</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>For</source>
        <comment>whom</comment>
        <translation>Für</translation>
    </message>
    <message>
        <source>You have no lesson of your own yet. Make one under “Lessons” on the Class page.</source>
        <translation>Du hast noch keine eigene Lektion. Erstelle eine auf der Seite „Klasse“ unter „Lektionen“.</translation>
    </message>
    <message>
        <source>Homework can have up to %1 tasks.</source>
        <translation>Eine Hausaufgabe kann bis zu %1 Teile haben.</translation>
    </message>
    <message>
        <source>Set homework</source>
        <translation>Hausaufgabe geben</translation>
    </message>
    <message>
        <source>Keep the changes</source>
        <translation>Änderungen übernehmen</translation>
    </message>
    <message>
        <source>The tasks stay as they are, since some may have begun them.</source>
        <translation>Die Teile bleiben, wie sie sind, denn manche haben vielleicht schon angefangen.</translation>
    </message>
</context>
<context>
    <name>classmate::HomeworkGuide</name>
    <message>
        <source>The lesson cannot be opened: %1.</source>
        <translation>Die Lektion lässt sich nicht öffnen: %1.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
</context>
<context>
    <name>classmate::HomeworkInbox</name>
    <message>
        <source>Your teacher has withdrawn “%1”. You do not have to do it.</source>
        <translation>Deine Lehrkraft hat „%1“ zurückgezogen. Du musst das nicht machen.</translation>
    </message>
    <message>
        <source>“%1” is homework for others, and not for %2.</source>
        <translation>„%1“ ist eine Hausaufgabe für andere, nicht für %2.</translation>
    </message>
    <message>
        <source>Work was handed in under the wrong name. Hand in again, and tell your teacher.</source>
        <translation>Es wurde schon unter dem falschen Namen abgegeben. Gib noch einmal ab und sag es deiner Lehrkraft.</translation>
    </message>
</context>
<context>
    <name>classmate::HomeworkResultRows</name>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Done late</source>
        <translation>Verspätet fertig</translation>
    </message>
    <message>
        <source>Done in time</source>
        <translation>Pünktlich fertig</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>%1 von %2 geschafft</translation>
    </message>
    <message>
        <source>%1 (late)</source>
        <extracomment>%1 is a result of homework, such as &quot;8 of 9 stars&quot;.</extracomment>
        <translation>%1 (verspätet)</translation>
    </message>
</context>
<context>
    <name>classmate::HomeworkResultsCard</name>
    <message>
        <source>Save the file…</source>
        <translation>Datei speichern …</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Hausaufgabe</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>Zurückgezogen</translation>
    </message>
    <message>
        <source>Finished: %1 of %2</source>
        <translation>Fertig: %1 von %2</translation>
    </message>
    <message>
        <source>Set it again</source>
        <translation>Wieder aufgeben</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Zurückziehen</translation>
    </message>
</context>
<context>
    <name>classmate::HomeworkView</name>
    <message>
        <source>Set homework</source>
        <translation>Hausaufgabe geben</translation>
    </message>
    <message>
        <source>Collect results</source>
        <translation>Einsammeln</translation>
    </message>
    <message>
        <source>Add learners</source>
        <translation>Lernende hinzufügen</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Hausaufgabe</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>No homework has been set yet</source>
        <translation>Es gibt noch keine Hausaufgabe</translation>
    </message>
    <message>
        <source>Learners on this computer find homework in Today. For the others you save it as a file, and each of them hands a file back.</source>
        <translation>Wer an diesem Computer lernt, findet Hausaufgaben unter „Heute“. Für die anderen speicherst du sie als Datei, und sie geben je eine Datei zurück.</translation>
    </message>
</context>
<context>
    <name>classmate::ImportCard</name>
    <message>
        <source>More puzzles</source>
        <translation>Mehr Aufgaben</translation>
    </message>
    <message>
        <source>Choose the file…</source>
        <translation>Datei wählen…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message numerus="yes">
        <source>You have %Ln imported puzzle(s).</source>
        <translation>
            <numerusform>Du hast %Ln importierte Aufgabe.</numerusform>
            <numerusform>Du hast %Ln importierte Aufgaben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Press again to remove them all</source>
        <translation>Noch ein Klick entfernt alle</translation>
    </message>
    <message>
        <source>Remove the imported puzzles</source>
        <translation>Importierte Aufgaben entfernen</translation>
    </message>
    <message>
        <source>Lichess gives away millions of puzzles at database.lichess.org. Download their file, and choose it here. They are then mixed in with the built-in ones, for everyone on this computer.</source>
        <translation>Lichess verschenkt unter database.lichess.org Millionen von Aufgaben. Lade die Datei herunter und wähle sie hier aus. Die Aufgaben werden dann unter die eingebauten gemischt, für alle an diesem Computer.</translation>
    </message>
</context>
<context>
    <name>classmate::InfoCard</name>
    <message>
        <source>depth %1</source>
        <translation>Tiefe %1</translation>
    </message>
    <message>
        <source>Info: every move, with its score</source>
        <translation>Info: alle Züge mit Bewertung</translation>
    </message>
    <message>
        <source>The game is over, so there is no move to score.</source>
        <translation>Die Partie ist zu Ende, es gibt keinen Zug zu bewerten.</translation>
    </message>
    <message>
        <source>Paused. Space goes on.</source>
        <translation>Pause. Weiter mit der Leertaste.</translation>
    </message>
    <message>
        <source>Looking at the moves…</source>
        <translation>Die Züge werden geprüft…</translation>
    </message>
    <message>
        <source>Paused. Best so far: %1. Space goes on.</source>
        <translation>Pause. Bisher am besten: %1. Leertaste: weiter.</translation>
    </message>
    <message>
        <source>Best move found: %1.</source>
        <translation>Bester gefundener Zug: %1.</translation>
    </message>
    <message>
        <source>Best so far: %1. Trying %2. Space pauses.</source>
        <translation>Bisher am besten: %1. Prüfe %2. Leertaste: Pause.</translation>
    </message>
    <message>
        <source>Best so far: %1. Space pauses.</source>
        <translation>Bisher am besten: %1. Leertaste: Pause.</translation>
    </message>
    <message>
        <source>The engine is loading. Press Info to stop waiting.</source>
        <translation>Die Engine lädt. Drücke „Info“, um nicht mehr zu warten.</translation>
    </message>
    <message>
        <source>+1.0: White is a pawn ahead. −1.0: Black is. #2: White mates in 2.</source>
        <translation>+1,0: Weiß hat einen Bauern mehr. −1,0: Schwarz. #2: Weiß setzt in 2 Zügen matt.</translation>
    </message>
</context>
<context>
    <name>classmate::KeysSheet</name>
    <message>
        <source>Show all keys</source>
        <translation>Alle Tasten zeigen</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Everything works without a mouse, and with a screen reader. %1 shows the keys on any page.</source>
        <extracomment>%1 is a key, such as &quot;F2&quot;.</extracomment>
        <translation>Alles geht auch ohne Maus und mit einem Screenreader. %1 zeigt auf jeder Seite die Tasten.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>classmate::LearnerButton</name>
    <message>
        <source>Who is learning?</source>
        <translation>Wer lernt gerade?</translation>
    </message>
    <message>
        <source>Learner: %1</source>
        <translation>Es lernt: %1</translation>
    </message>
    <message>
        <source>Add or rename a learner…</source>
        <translation>Lernende hinzufügen oder umbenennen…</translation>
    </message>
    <message>
        <source>Choose another learner…</source>
        <translation>Jemand anderen wählen…</translation>
    </message>
</context>
<context>
    <name>classmate::LearnerView</name>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Drew with %1</source>
        <translation>Remis gegen %1</translation>
    </message>
    <message>
        <source>Played %1</source>
        <translation>Gegen %1 gespielt</translation>
    </message>
    <message>
        <source>Lost to %1</source>
        <translation>Gegen %1 verloren</translation>
    </message>
    <message>
        <source>Won against %1</source>
        <translation>Gegen %1 gewonnen</translation>
    </message>
    <message>
        <source>Recent mistakes</source>
        <translation>Letzte Fehler</translation>
    </message>
    <message>
        <source>No finished game of theirs is on this computer.</source>
        <translation>Auf diesem Computer ist keine beendete Partie dieser Person.</translation>
    </message>
    <message>
        <source>What you do here counts as nobody’s practice.</source>
        <translation>Was du hier tust, zählt für niemanden als Übung.</translation>
    </message>
    <message>
        <source>The list of games could not be made: %1</source>
        <translation>Die Partienliste konnte nicht erstellt werden: %1</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Einen Moment…</translation>
    </message>
</context>
<context>
    <name>classmate::LessonEditor</name>
    <message>
        <source>“%1” could not be saved: %2.</source>
        <translation>„%1“ konnte nicht gespeichert werden: %2.</translation>
    </message>
    <message>
        <source>A text may have about %L1 characters, and a line of moves no more.</source>
        <translation>Ein Text darf etwa %L1 Zeichen haben, und eine Zugfolge auch nicht mehr.</translation>
    </message>
</context>
<context>
    <name>classmate::LessonRows</name>
    <message>
        <source>%1 of 3 stars</source>
        <translation>%1 von 3 Sternen</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>%1 von %2 geschafft</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
</context>
<context>
    <name>classmate::LessonShelf</name>
    <message>
        <source>%1 could not be written: %2.</source>
        <translation>%1 konnte nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>Neue Lektion</translation>
    </message>
    <message>
        <source>New lesson %1</source>
        <translation>Neue Lektion %1</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Einen Moment…</translation>
    </message>
    <message>
        <source>That file cannot be imported.</source>
        <translation>Diese Datei lässt sich nicht importieren.</translation>
    </message>
    <message>
        <source>“%1” has been deleted.</source>
        <translation>„%1“ wurde gelöscht.</translation>
    </message>
    <message>
        <source>%1 has been saved. Learners open it with a double click, or under Learn.</source>
        <translation>%1 wurde gespeichert. Die Datei öffnet sich mit einem Doppelklick oder unter „Lernen“.</translation>
    </message>
    <message numerus="yes">
        <source>They will not see %n unfinished exercise(s).</source>
        <translation>
            <numerusform>%n unfertige Übung sehen sie nicht.</numerusform>
            <numerusform>%n unfertige Übungen sehen sie nicht.</numerusform>
        </translation>
    </message>
    <message>
        <source>This lesson has no finished exercise that can be done on paper.</source>
        <translation>Diese Lektion hat keine fertige Übung, die sich auf Papier lösen lässt.</translation>
    </message>
    <message>
        <source>The worksheet has been saved as %1.</source>
        <translation>Das Arbeitsblatt wurde als %1 gespeichert.</translation>
    </message>
</context>
<context>
    <name>classmate::LessonView</name>
    <message>
        <source>‹ %1</source>
        <translation>‹ %1</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>Alle Lektionen</translation>
    </message>
    <message>
        <source>Points: %1. Your best: %2.</source>
        <translation>Punkte: %1. Dein Rekord: %2.</translation>
    </message>
    <message>
        <source>You play White</source>
        <translation>Du spielst Weiß</translation>
    </message>
    <message>
        <source>You play Black</source>
        <translation>Du spielst Schwarz</translation>
    </message>
    <message>
        <source>Watch the example</source>
        <translation>Beispiel ansehen</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>Zurück zum Editor</translation>
    </message>
</context>
<context>
    <name>classmate::LibraryActivity</name>
    <message>
        <source>The list of games could not be made: %1</source>
        <translation>Die Partienliste konnte nicht erstellt werden: %1</translation>
    </message>
    <message>
        <source>Here is what came of each file.</source>
        <translation>Das ist aus den einzelnen Dateien geworden.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) went to the bin.</source>
        <translation>
            <numerusform>%n Partie ist jetzt im Papierkorb.</numerusform>
            <numerusform>%n Partien sind jetzt im Papierkorb.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) came back.</source>
        <translation>
            <numerusform>%n Partie ist wieder da.</numerusform>
            <numerusform>%n Partien sind wieder da.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You erased %n game(s).</source>
        <translation>
            <numerusform>Du hast %n Partie endgültig gelöscht.</numerusform>
            <numerusform>Du hast %n Partien endgültig gelöscht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Erase %n game(s) for good? This cannot be undone.</source>
        <translation>
            <numerusform>%n Partie endgültig löschen? Das lässt sich nicht rückgängig machen.</numerusform>
            <numerusform>%n Partien endgültig löschen? Das lässt sich nicht rückgängig machen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Endgültig löschen</translation>
    </message>
    <message numerus="yes">
        <source>%1 now holds %n game(s).</source>
        <translation>
            <numerusform>%1 enthält jetzt %n Partie.</numerusform>
            <numerusform>%1 enthält jetzt %n Partien.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 could not be written: %2</source>
        <translation>%1 konnte nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Einen Moment…</translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy a game (PGN) or a position (FEN) first.</source>
        <translation>Es gibt nichts einzufügen. Kopiere zuerst eine Partie (PGN) oder eine Stellung (FEN).</translation>
    </message>
    <message>
        <source>That is a web address, and Classmate works offline. Download the game as PGN, and import that.</source>
        <translation>Das ist eine Internetadresse, und Classmate arbeitet ohne Internet. Lade die Partie als PGN herunter und importiere die Datei.</translation>
    </message>
    <message>
        <source>Correct the game at line %1</source>
        <translation>Die Partie in Zeile %1 korrigieren</translation>
    </message>
    <message>
        <source>The earlier reading is in the bin, except any game in which you have written notes.</source>
        <translation>Die frühere Fassung liegt im Papierkorb, außer Partien, in die du Notizen geschrieben hast.</translation>
    </message>
</context>
<context>
    <name>classmate::LibraryPage</name>
    <message>
        <source>Export these…</source>
        <translation>Diese exportieren…</translation>
    </message>
    <message>
        <source>Delete these</source>
        <translation>Diese löschen</translation>
    </message>
    <message>
        <source>Bring these back</source>
        <translation>Diese zurückholen</translation>
    </message>
    <message>
        <source>Erase these for good</source>
        <translation>Diese endgültig löschen</translation>
    </message>
    <message>
        <source>Paste a game</source>
        <translation>Partie einfügen</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>Stellung aufbauen</translation>
    </message>
    <message>
        <source>PGN or FEN that you have copied</source>
        <translation>PGN oder FEN, die du kopiert hast</translation>
    </message>
    <message>
        <source>Chess games</source>
        <translation>Schachpartien</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>PGN files</source>
        <translation>PGN-Dateien</translation>
    </message>
    <message>
        <source>There are no such games.</source>
        <translation>Solche Partien gibt es nicht.</translation>
    </message>
    <message>
        <source>No games yet. Each game that you play is saved here.
You can also drop a PGN file on this window.</source>
        <translation>Noch keine Partien. Jede Partie, die du spielst, wird hier gespeichert.
Du kannst auch eine PGN-Datei in dieses Fenster ziehen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln Partie</numerusform>
            <numerusform>%Ln Partien</numerusform>
        </translation>
    </message>
    <message>
        <source>Get my games</source>
        <translation>Meine Partien holen</translation>
    </message>
</context>
<context>
    <name>classmate::LibraryWatch</name>
    <message>
        <source>Still reading your games, so some are not counted yet.</source>
        <translation>Deine Partien werden noch gelesen, darum fehlen noch einige.</translation>
    </message>
    <message>
        <source>Some games could not be counted: %1</source>
        <translation>Einige Partien konnten nicht gezählt werden: %1</translation>
    </message>
</context>
<context>
    <name>classmate::LineOptions</name>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Varianten</translation>
    </message>
    <message>
        <source>Lines come from</source>
        <translation>Varianten kommen von</translation>
    </message>
    <message>
        <source>Reviews come from</source>
        <translation>Auswertungen kommen von</translation>
    </message>
    <message>
        <source>Other engines can be added in Settings.</source>
        <translation>Andere Engines kannst du in den Einstellungen hinzufügen.</translation>
    </message>
</context>
<context>
    <name>classmate::LineRows</name>
    <message>
        <source>Best moves</source>
        <translation>Beste Züge</translation>
    </message>
    <message>
        <source>Enter adds the line to the moves.</source>
        <translation>Enter fügt die Variante zu den Zügen hinzu.</translation>
    </message>
    <message>
        <source>A trap! %1</source>
        <extracomment>%1 is a few words on a move, such as &quot;That would cost you a knight&quot;.</extracomment>
        <translation>Eine Falle! %1</translation>
    </message>
</context>
<context>
    <name>classmate::LinesCard</name>
    <message>
        <source>Graph</source>
        <translation>Kurve</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Neuer Versuch</translation>
    </message>
    <message>
        <source>How many half-moves the engine has looked ahead</source>
        <translation>Wie viele Halbzüge die Engine vorausgerechnet hat</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Best moves</source>
        <translation>Beste Züge</translation>
    </message>
    <message>
        <source>depth %1</source>
        <translation>Tiefe %1</translation>
    </message>
    <message>
        <source>Hide plan</source>
        <translation>Plan verbergen</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>The engine is loading. Some need a few minutes.</source>
        <translation>Die Engine lädt. Manche brauchen ein paar Minuten.</translation>
    </message>
    <message>
        <source>The engine is off. Options turns it on.</source>
        <translation>Die Engine ist aus. Unter „Optionen“ schaltest du sie ein.</translation>
    </message>
    <message>
        <source>The game is over here.</source>
        <translation>Hier ist die Partie zu Ende.</translation>
    </message>
</context>
<context>
    <name>classmate::LinesView</name>
    <message>
        <source>Your colour</source>
        <translation>Deine Farbe</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>Lücken</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>Meine Partien</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Explorer</translation>
    </message>
    <message>
        <source>Practise (%1)</source>
        <extracomment>%1 is how many positions are due.</extracomment>
        <translation>Üben (%1)</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Vor</translation>
    </message>
    <message>
        <source>Play this line</source>
        <translation>Variante spielen</translation>
    </message>
    <message>
        <source>Import and more</source>
        <translation>Import und mehr</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>My results</source>
        <translation>Meine Ergebnisse</translation>
    </message>
    <message>
        <source>My last games</source>
        <translation>Letzte Partien</translation>
    </message>
</context>
<context>
    <name>classmate::MembersCard</name>
    <message>
        <source>Nobody is in the class yet. Paste a list of names to add everyone at once.</source>
        <translation>Noch ist niemand in der Klasse. Füge eine Namensliste ein, um alle auf einmal hinzuzufügen.</translation>
    </message>
    <message>
        <source>Learners</source>
        <translation>Lernende</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Change the picture</source>
        <translation>Bild ändern</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message numerus="yes">
        <source>%n learner(s)</source>
        <translation>
            <numerusform>%n Person</numerusform>
            <numerusform>%n Lernende</numerusform>
        </translation>
    </message>
    <message>
        <source>What should “%1” be called?</source>
        <translation>Wie soll „%1“ heißen?</translation>
    </message>
    <message>
        <source>Pick a picture for “%1”.</source>
        <translation>Wähle ein Bild für „%1“.</translation>
    </message>
    <message>
        <source>Remove “%1”? A backup is kept.</source>
        <translation>„%1“ entfernen? Eine Sicherung bleibt.</translation>
    </message>
</context>
<context>
    <name>classmate::MessageStrip</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message numerus="yes">
        <source>Importing “%1”: %Ln game(s) so far.</source>
        <translation>
            <numerusform>„%1“ wird importiert: bisher %Ln Partie.</numerusform>
            <numerusform>„%1“ wird importiert: bisher %Ln Partien.</numerusform>
        </translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Zeichenkodierung</translation>
    </message>
</context>
<context>
    <name>classmate::MistakesCard</name>
    <message>
        <source>Present</source>
        <translation>Vorführen</translation>
    </message>
    <message>
        <source>They will show here once a game has been reviewed or a puzzle missed.</source>
        <translation>Sie erscheinen hier, sobald eine Partie ausgewertet ist oder eine Aufgabe nicht gelöst wurde.</translation>
    </message>
    <message>
        <source>A hollow blue arrow is the move that was played. The other arrow is what was overlooked. A presentation hides that, and names nobody.</source>
        <translation>Ein hohler blauer Pfeil ist der gespielte Zug. Der andere Pfeil zeigt, was übersehen wurde. Beim Vorführen bleibt das verborgen, und kein Name wird genannt.</translation>
    </message>
    <message>
        <source>Show the puzzle ›</source>
        <translation>Zur Aufgabe ›</translation>
    </message>
</context>
<context>
    <name>classmate::MistakesView</name>
    <message>
        <source>Their mistakes</source>
        <translation>Die Fehler dieser Lernenden</translation>
    </message>
    <message>
        <source>Who gets this wrong: %1</source>
        <extracomment>%1 is a list of names.</extracomment>
        <translation>Damit tun sich schwer: %1</translation>
    </message>
</context>
<context>
    <name>classmate::MoveEntry</name>
    <message>
        <source>Type a move</source>
        <translation>Zug eintippen</translation>
    </message>
</context>
<context>
    <name>classmate::MoveRows</name>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
</context>
<context>
    <name>classmate::MoveTree</name>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Variation: %1</source>
        <translation>Variante: %1</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>Der Anfang</translation>
    </message>
    <message>
        <source>%1, in a variation %2 deep</source>
        <translation>%1, in einer Variante der Tiefe %2</translation>
    </message>
    <message>
        <source>There is another move here, further down.</source>
        <translation>Weiter unten steht hier noch ein anderer Zug.</translation>
    </message>
    <message>
        <source>The coach says: %1.</source>
        <extracomment>%1 is such as &quot;Mistake&quot;.</extracomment>
        <translation>Der Trainer sagt: %1.</translation>
    </message>
    <message>
        <source>White’s score is then %1, counted in pawns.</source>
        <translation>Die Bewertung für Weiß ist dann %1, in Bauern gezählt.</translation>
    </message>
</context>
<context>
    <name>classmate::MovesCard</name>
    <message>
        <source>Play on from here</source>
        <translation>Ab hier spielen</translation>
    </message>
    <message>
        <source>Promote line</source>
        <translation>Aufwerten</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Put this line in the place of the one that it leaves</source>
        <translation>Setzt diese Variante an die Stelle der Zugfolge, von der sie abzweigt</translation>
    </message>
    <message>
        <source>Delete this move and those after it</source>
        <translation>Löscht diesen Zug und alle danach</translation>
    </message>
    <message>
        <source>That comment would be too long</source>
        <translation>Dieser Kommentar würde zu lang</translation>
    </message>
    <message>
        <source>A comment may have %L1 characters, so the last text was not added. What was there before is kept.</source>
        <translation>Ein Kommentar darf %L1 Zeichen haben, deshalb wurde der letzte Text nicht eingefügt. Was vorher dastand, bleibt erhalten.</translation>
    </message>
    <message>
        <source>Signs</source>
        <translation>Zeichen</translation>
    </message>
    <message>
        <source>Mark the move as good or bad, or say who is better</source>
        <translation>Markiert den Zug als gut oder schlecht, oder sagt, wer besser steht</translation>
    </message>
    <message>
        <source>Correct moves</source>
        <translation>Züge ändern</translation>
    </message>
    <message>
        <source>Type in a game</source>
        <translation>Partie eintippen</translation>
    </message>
    <message>
        <source>Stop typing</source>
        <translation>Fertig</translation>
    </message>
</context>
<context>
    <name>classmate::MyHomework</name>
    <message>
        <source>“%1” cannot be opened: %2.</source>
        <translation>Die Datei „%1“ lässt sich nicht öffnen: %2.</translation>
    </message>
    <message>
        <source>Homework has come</source>
        <translation>Eine Hausaufgabe ist da</translation>
    </message>
    <message>
        <source>Your teacher needs to know whose work it is.</source>
        <translation>Deine Lehrkraft muss wissen, wer sie macht.</translation>
    </message>
    <message>
        <source>No homework</source>
        <translation>Keine Hausaufgabe</translation>
    </message>
    <message>
        <source>There is nothing for you to do here.</source>
        <translation>Hier gibt es für dich nichts zu tun.</translation>
    </message>
    <message>
        <source>You have homework</source>
        <translation>Du hast eine Hausaufgabe</translation>
    </message>
    <message>
        <source>You can stop at any time. What you have done is kept.</source>
        <translation>Du kannst jederzeit aufhören. Was du geschafft hast, bleibt.</translation>
    </message>
    <message>
        <source>Your homework is done!</source>
        <translation>Deine Hausaufgabe ist fertig!</translation>
    </message>
    <message>
        <source>Hand it in, so that your teacher can see it.</source>
        <translation>Gib sie ab, damit deine Lehrkraft sie sieht.</translation>
    </message>
    <message>
        <source>That was good work.</source>
        <translation>Das war gute Arbeit.</translation>
    </message>
    <message>
        <source>that folder is not there</source>
        <translation>diesen Ordner gibt es nicht</translation>
    </message>
    <message>
        <source>Give your teacher the file “%1”. It is in %2.</source>
        <translation>Gib deiner Lehrkraft die Datei „%1“. Sie liegt in %2.</translation>
    </message>
    <message>
        <source>Your work could not be saved in %1: %2. Choose another folder.</source>
        <translation>Deine Arbeit ließ sich nicht in %1 speichern: %2. Wähle einen anderen Ordner.</translation>
    </message>
</context>
<context>
    <name>classmate::MyHomeworkCard</name>
    <message>
        <source>Not you?</source>
        <translation>Nicht du?</translation>
    </message>
    <message>
        <source>Another folder…</source>
        <translation>Anderer Ordner …</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Hausaufgabe</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>Abgeben</translation>
    </message>
    <message>
        <source>You are %1.</source>
        <translation>Du bist %1.</translation>
    </message>
    <message>
        <source>Hand in again</source>
        <translation>Neu abgeben</translation>
    </message>
</context>
<context>
    <name>classmate::MyOpenings</name>
    <message>
        <source>Your games could not be counted: %1</source>
        <translation>Deine Partien konnten nicht gezählt werden: %1</translation>
    </message>
    <message>
        <source>You have no finished games with this colour yet. Play one, or import your games.</source>
        <translation>Du hast mit dieser Farbe noch keine Partie beendet. Spiele eine, oder importiere deine Partien.</translation>
    </message>
    <message numerus="yes">
        <source>It takes %n game(s) in one opening to tell how it goes for you.</source>
        <translation>
            <numerusform>Erst nach %n Partie mit einer Eröffnung zeigt sich, wie sie dir liegt.</numerusform>
            <numerusform>Erst nach %n Partien mit einer Eröffnung zeigt sich, wie sie dir liegt.</numerusform>
        </translation>
    </message>
    <message>
        <source>You get at least half of the points in each opening that you play often.</source>
        <translation>In jeder deiner häufigen Eröffnungen holst du mindestens die Hälfte der Punkte.</translation>
    </message>
    <message>
        <source>Of the openings that you play often, none scores worse than this one: %1.</source>
        <translation>Von deinen häufigen Eröffnungen läuft keine schlechter als diese: %1.</translation>
    </message>
    <message>
        <source>Of the openings that you play often, this one scores worst: %1.</source>
        <translation>Von deinen häufigen Eröffnungen läuft diese am schlechtesten: %1.</translation>
    </message>
    <message numerus="yes">
        <source>You got %1 of the points in %Ln game(s).</source>
        <translation>
            <numerusform>Du hast in %Ln Partie %1 der Punkte geholt.</numerusform>
            <numerusform>Du hast in %Ln Partien %1 der Punkte geholt.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>classmate::MyOpeningsCard</name>
    <message>
        <source>Work on this opening</source>
        <translation>An dieser Eröffnung arbeiten</translation>
    </message>
    <message>
        <source>My openings as White</source>
        <translation>Meine Eröffnungen mit Weiß</translation>
    </message>
    <message>
        <source>My openings as Black</source>
        <translation>Meine Eröffnungen mit Schwarz</translation>
    </message>
</context>
<context>
    <name>classmate::NamesCard</name>
    <message>
        <source>Not me</source>
        <translation>Das bin ich nicht</translation>
    </message>
    <message>
        <source>Your name in your games</source>
        <translation>Dein Name in deinen Partien</translation>
    </message>
    <message>
        <source>That’s me</source>
        <translation>Das bin ich</translation>
    </message>
    <message>
        <source>Open Lichess</source>
        <translation>Lichess öffnen</translation>
    </message>
    <message>
        <source>Open chess.com</source>
        <translation>chess.com öffnen</translation>
    </message>
    <message>
        <source>Download your games in the browser, and import the file here. Those under your names count as yours.</source>
        <translation>Lade deine Partien im Browser herunter und importiere die Datei hier. Partien unter deinen Namen zählen als deine.</translation>
    </message>
    <message>
        <source>Are you “%1”? Then these games count as yours, and the coach learns from them.</source>
        <translation>Bist du „%1“? Dann zählen diese Partien als deine, und der Trainer lernt aus ihnen.</translation>
    </message>
    <message>
        <source>Are you one of these two players? Then the coach learns from your games.</source>
        <translation>Ist einer dieser Namen deiner? Dann lernt der Trainer aus deinen Partien.</translation>
    </message>
    <message>
        <source>I am %1</source>
        <translation>Ich bin %1</translation>
    </message>
    <message>
        <source>Take back “%1”</source>
        <translation>„%1“ zurücknehmen</translation>
    </message>
</context>
<context>
    <name>classmate::Narrator</name>
    <message>
        <source>This computer has no English voice to read aloud with. On Debian or Ubuntu, install qt6-speech-speechd-plugin, speech-dispatcher and speech-dispatcher-espeak-ng.</source>
        <translation>Dieser Computer hat keine deutsche Stimme zum Vorlesen. Installiere unter Debian oder Ubuntu qt6-speech-speechd-plugin, speech-dispatcher und speech-dispatcher-espeak-ng.</translation>
    </message>
    <message>
        <source>This computer has no English voice to read aloud with. Add one in the system’s settings for speech.</source>
        <translation>Dieser Computer hat keine deutsche Stimme zum Vorlesen. Füge in den Spracheinstellungen des Systems eine hinzu.</translation>
    </message>
    <message>
        <source>The voice could not be played. Check that this computer’s sound works.</source>
        <translation>Die Stimme ließ sich nicht abspielen. Prüfe, ob der Ton an diesem Computer funktioniert.</translation>
    </message>
    <message>
        <source>This computer’s speech service does not answer. Check that its sound works.</source>
        <translation>Der Sprachdienst dieses Computers antwortet nicht. Prüfe, ob der Ton funktioniert.</translation>
    </message>
</context>
<context>
    <name>classmate::NewGameForm</name>
    <message>
        <source>Swap sides</source>
        <translation>Seiten tauschen</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neue Partie</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Uhr</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Ohne Uhr</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) each, and %1 more seconds for every move</source>
        <translation>
            <numerusform>Je %n Minute und %1 Sekunden pro Zug dazu</numerusform>
            <numerusform>Je %n Minuten und %1 Sekunden pro Zug dazu</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) each</source>
        <translation>
            <numerusform>Je %n Minute</numerusform>
            <numerusform>Je %n Minuten</numerusform>
        </translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Partie starten</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>classmate::NewcomersCard</name>
    <message>
        <source>Type or paste the names, one on each line.</source>
        <translation>Tippe die Namen oder füge sie ein, einen in jede Zeile.</translation>
    </message>
    <message>
        <source>Who will be added</source>
        <translation>Wer hinzugefügt wird</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Datei öffnen…</translation>
    </message>
    <message>
        <source>Add learners</source>
        <translation>Lernende hinzufügen</translation>
    </message>
    <message>
        <source>Lists of names</source>
        <translation>Namenslisten</translation>
    </message>
    <message numerus="yes">
        <source>Add %n learner(s)</source>
        <translation>
            <numerusform>%n Person hinzufügen</numerusform>
            <numerusform>%n Lernende hinzufügen</numerusform>
        </translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
</context>
<context>
    <name>classmate::NotesMenu</name>
    <message>
        <source>How good is the move?</source>
        <translation>Wie gut ist der Zug?</translation>
    </message>
    <message>
        <source>Who is better?</source>
        <translation>Wer steht besser?</translation>
    </message>
    <message>
        <source>Other signs</source>
        <translation>Andere Zeichen</translation>
    </message>
    <message>
        <source>Rub out the arrows and rings</source>
        <translation>Pfeile und Kreise wegwischen</translation>
    </message>
    <message>
        <source>Promote line</source>
        <translation>Aufwerten</translation>
    </message>
    <message>
        <source>Delete this move and those after it</source>
        <translation>Löscht diesen Zug und alle danach</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>classmate::NoticeCard</name>
    <message>
        <source>Coach</source>
        <translation>Trainer</translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation>Gut zu wissen</translation>
    </message>
    <message>
        <source>Not legal</source>
        <translation>Nicht erlaubt</translation>
    </message>
    <message>
        <source>Your choice</source>
        <translation>Deine Wahl</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Partie zu Ende</translation>
    </message>
    <message>
        <source>?! Inaccuracy</source>
        <translation>?! Ungenauigkeit</translation>
    </message>
    <message>
        <source>? Mistake</source>
        <translation>? Fehler</translation>
    </message>
    <message>
        <source>?? Blunder</source>
        <translation>?? Patzer</translation>
    </message>
    <message>
        <source>Threat</source>
        <translation>Drohung</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Not the real game</source>
        <translation>Nicht die echte Partie</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Du bist dran</translation>
    </message>
    <message>
        <source>✓ Well done</source>
        <translation>✓ Gut gemacht</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Noch nicht</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>Buttons: %1.</source>
        <extracomment>Said by a screen reader. %1 is a list of the buttons&apos; names.</extracomment>
        <translation>Knöpfe: %1.</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <extracomment>Said by a screen reader. %2 is a whole sentence.</extracomment>
        <translation>Schritt %1: %2</translation>
    </message>
</context>
<context>
    <name>classmate::OpeningPicker</name>
    <message>
        <source>Search by name</source>
        <translation>Nach Namen suchen</translation>
    </message>
    <message>
        <source>Search for an opening by its name</source>
        <translation>Eine Eröffnung nach ihrem Namen suchen</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Eröffnung</translation>
    </message>
</context>
<context>
    <name>classmate::OpeningRows</name>
    <message>
        <source>My openings</source>
        <translation>Meine Eröffnungen</translation>
    </message>
    <message>
        <source>%1 of the points</source>
        <translation>%1 der Punkte</translation>
    </message>
</context>
<context>
    <name>classmate::OpeningsActivity</name>
    <message>
        <source>My repertoire</source>
        <translation>Mein Repertoire</translation>
    </message>
</context>
<context>
    <name>classmate::OpponentCard</name>
    <message>
        <source>Who should play against you?</source>
        <translation>Wer soll gegen dich spielen?</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Partie starten</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>classmate::PathView</name>
    <message>
        <source>The path</source>
        <translation>Der Weg</translation>
    </message>
    <message>
        <source>%1 of 3 stars</source>
        <translation>%1 von 3 Sternen</translation>
    </message>
    <message>
        <source>You are here</source>
        <translation>Du bist hier</translation>
    </message>
    <message>
        <source>Stage %1: %2</source>
        <translation>Etappe %1: %2</translation>
    </message>
</context>
<context>
    <name>classmate::PlacementSeries</name>
    <message>
        <source>%1 of %2 done</source>
        <translation>%1 von %2 geschafft</translation>
    </message>
    <message>
        <source>See my plan</source>
        <translation>Zu meinem Plan</translation>
    </message>
    <message>
        <source>Some of these are meant to be too hard. Skip one if you do not see the answer.</source>
        <translation>Manche sind mit Absicht zu schwer. Überspringe eine, wenn du die Lösung nicht siehst.</translation>
    </message>
    <message>
        <source>That was the last one. %1 is the right opponent for you.</source>
        <translation>Das war die letzte. %1 ist der richtige Gegner für dich.</translation>
    </message>
    <message>
        <source>That was the last one. Your next lesson is “%1”, and %2 is the right opponent for you.</source>
        <translation>Das war die letzte. Deine nächste Lektion ist „%1“, und %2 ist der richtige Gegner für dich.</translation>
    </message>
</context>
<context>
    <name>classmate::PlanCard</name>
    <message>
        <source>%1 min</source>
        <translation>%1 Min.</translation>
    </message>
    <message>
        <source>Skip this step</source>
        <translation>Schritt auslassen</translation>
    </message>
    <message>
        <source>Length of the plan</source>
        <translation>Länge des Plans</translation>
    </message>
    <message>
        <source>Today: all done</source>
        <translation>Heute: alles geschafft</translation>
    </message>
    <message numerus="yes">
        <source>Today: about %n minute(s)</source>
        <translation>
            <numerusform>Heute: etwa %n Minute</numerusform>
            <numerusform>Heute: etwa %n Minuten</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>%1 von %2 geschafft</translation>
    </message>
    <message>
        <source>Practise a little more</source>
        <translation>Noch etwas üben</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
</context>
<context>
    <name>classmate::PlanRows</name>
    <message>
        <source>Steps of the plan</source>
        <translation>Schritte des Plans</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Geschafft</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 Min.</translation>
    </message>
</context>
<context>
    <name>classmate::PlayControls</name>
    <message>
        <source>Undo</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Vor</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Safety</source>
        <translation>Gefahr</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>One move</source>
        <translation>Ein Zug</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neue Partie</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Info</source>
        <translation>Info</translation>
    </message>
    <message>
        <source>Info off</source>
        <translation>Info aus</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>Ton aus</translation>
    </message>
    <message>
        <source>Claim draw</source>
        <translation>Remis verlangen</translation>
    </message>
    <message>
        <source>Offer draw</source>
        <translation>Remis anbieten</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>A piece that you pick shows where it may go. Press Info again to see a score for every move.</source>
        <translation>Wählst du eine Figur, siehst du, wohin sie darf. Drücke noch einmal „Info“, dann wird jeder Zug bewertet.</translation>
    </message>
</context>
<context>
    <name>classmate::PlayPage</name>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Du bist am Zug</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Denkt nach…</translation>
    </message>
</context>
<context>
    <name>classmate::PlayedGame</name>
    <message>
        <source>The file of your last game, %1, is no longer there. This is a new game.</source>
        <translation>Die Datei deiner letzten Partie, %1, ist nicht mehr da. Dies ist eine neue Partie.</translation>
    </message>
</context>
<context>
    <name>classmate::PlayerBar</name>
    <message>
        <source>Level %1</source>
        <translation>Stufe %1</translation>
    </message>
</context>
<context>
    <name>classmate::PlayerPicker</name>
    <message>
        <source>Someone at this computer moves these pieces.</source>
        <translation>Jemand an diesem Computer zieht diese Figuren.</translation>
    </message>
    <message>
        <source>A person</source>
        <translation>Ein Mensch</translation>
    </message>
    <message>
        <source>%1: %2, %3</source>
        <extracomment>Such as &quot;Level 3: Rabbit, about 600&quot;.</extracomment>
        <translation>%1: %2, %3</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>Who plays White?</source>
        <translation>Wer spielt Weiß?</translation>
    </message>
    <message>
        <source>Who plays Black?</source>
        <translation>Wer spielt Schwarz?</translation>
    </message>
    <message>
        <source>A guest</source>
        <translation>Ein Gast</translation>
    </message>
</context>
<context>
    <name>classmate::PositionCard</name>
    <message>
        <source>This position as text (FEN)</source>
        <translation>Diese Stellung als Text (FEN)</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>Stellung aufbauen</translation>
    </message>
    <message>
        <source>The position has been copied</source>
        <translation>Die Stellung ist kopiert</translation>
    </message>
    <message>
        <source>Make this an exercise</source>
        <translation>Daraus eine Übung machen</translation>
    </message>
</context>
<context>
    <name>classmate::PositionEditor</name>
    <message>
        <source>Flip</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Drag pieces on and off</source>
        <translation>Figuren aufs Brett ziehen</translation>
    </message>
</context>
<context>
    <name>classmate::PositionForm</name>
    <message>
        <source>White to move</source>
        <translation>Weiß am Zug</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>Schwarz am Zug</translation>
    </message>
    <message>
        <source>Click a spare piece to put it on many squares. A right click takes a piece off.</source>
        <translation>Klicke auf eine Figur im Vorrat, um sie auf viele Felder zu stellen. Ein Rechtsklick nimmt eine Figur weg.</translation>
    </message>
    <message>
        <source>En passant</source>
        <translation>En passant</translation>
    </message>
    <message>
        <source>Paste a FEN here</source>
        <translation>FEN hier einfügen</translation>
    </message>
    <message>
        <source>The position as a FEN</source>
        <translation>Die Stellung als FEN</translation>
    </message>
    <message>
        <source>The position as text, called a FEN. You can paste one here.</source>
        <translation>Die Stellung als Text (FEN), auch zum Einfügen.</translation>
    </message>
    <message>
        <source>Empty board</source>
        <translation>Leeres Brett</translation>
    </message>
    <message>
        <source>Usual start</source>
        <translation>Grundstellung</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Stellung</translation>
    </message>
    <message>
        <source>White may castle short</source>
        <translation>Weiß: kurze Rochade</translation>
    </message>
    <message>
        <source>White may castle long</source>
        <translation>Weiß: lange Rochade</translation>
    </message>
    <message>
        <source>Black may castle short</source>
        <translation>Schwarz: kurze Rochade</translation>
    </message>
    <message>
        <source>Black may castle long</source>
        <translation>Schwarz: lange Rochade</translation>
    </message>
    <message>
        <source>No pawn can be taken en passant</source>
        <translation>Kein Bauer ist en passant schlagbar</translation>
    </message>
    <message>
        <source>The pawn on %1 can be taken en passant</source>
        <translation>Bauer auf %1 ist en passant schlagbar</translation>
    </message>
</context>
<context>
    <name>classmate::PositionPrompt</name>
    <message>
        <source>Use this position</source>
        <translation>Stellung verwenden</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>classmate::PracticeChart</name>
    <message>
        <source>d MMM</source>
        <extracomment>The format of a date without its year.</extracomment>
        <translation>d. MMM</translation>
    </message>
    <message>
        <source>A chart of the minutes practised on each day.</source>
        <translation>Ein Diagramm der Minuten, die an jedem Tag geübt wurden.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n minute(s).</source>
        <extracomment>%1 is a date.</extracomment>
        <translation>
            <numerusform>%1: %n Minute.</numerusform>
            <numerusform>%1: %n Minuten.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 Min.</translation>
    </message>
</context>
<context>
    <name>classmate::PresentPage</name>
    <message>
        <source>The screen is dark. Press %1 to bring it back.</source>
        <extracomment>%1 is a key.</extracomment>
        <translation>Der Bildschirm ist dunkel. Drücke %1, um ihn wieder zu zeigen.</translation>
    </message>
</context>
<context>
    <name>classmate::PresentStage</name>
    <message>
        <source>Pen</source>
        <translation>Stift</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Vor</translation>
    </message>
    <message>
        <source>Other move</source>
        <translation>Anderer Zug</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Wegwischen</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Draw arrows and rings with a finger or the left button</source>
        <translation>Pfeile und Kreise mit dem Finger oder der linken Maustaste zeichnen</translation>
    </message>
    <message>
        <source>The coach is thinking…</source>
        <translation>Der Trainer denkt nach …</translation>
    </message>
    <message>
        <source>Check this move</source>
        <translation>Diesen Zug prüfen</translation>
    </message>
    <message>
        <source>Show the best move</source>
        <translation>Besten Zug zeigen</translation>
    </message>
    <message>
        <source>Hide the best move</source>
        <translation>Besten Zug verbergen</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Lösung zeigen</translation>
    </message>
</context>
<context>
    <name>classmate::Presenter</name>
    <message>
        <source>We are trying moves</source>
        <translation>Wir probieren Züge aus</translation>
    </message>
    <message>
        <source>There is no answer</source>
        <translation>Es gibt keine Lösung</translation>
    </message>
    <message>
        <source>No move here meets the goal of this exercise.</source>
        <translation>Kein Zug erreicht hier das Ziel dieser Übung.</translation>
    </message>
</context>
<context>
    <name>classmate::ProblemShelf</name>
    <message>
        <source>Open a CHEST or EPD file, or drop one here, to see its problems.</source>
        <translation>Öffne eine CHEST- oder EPD-Datei oder zieh eine hierher, um ihre Probleme zu sehen.</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Datei öffnen…</translation>
    </message>
    <message>
        <source>Chess problems</source>
        <translation>Schachprobleme</translation>
    </message>
</context>
<context>
    <name>classmate::ProfileBar</name>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Who is learning</source>
        <translation>Wer lernt</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Classmate profiles</source>
        <translation>Classmate-Profile</translation>
    </message>
    <message>
        <source>Add a learner</source>
        <translation>Neues Profil</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Sichern…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Einlesen…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>What is the new learner called?</source>
        <translation>Wie heißt das neue Profil?</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>What should the name be?</source>
        <translation>Wie soll der Name lauten?</translation>
    </message>
    <message>
        <source>Remove “%1”? A backup is kept.</source>
        <translation>„%1“ entfernen? Eine Sicherung bleibt.</translation>
    </message>
    <message numerus="yes">
        <source>Restore these %n backup(s)?</source>
        <translation>
            <numerusform>Diese %n Sicherung einlesen?</numerusform>
            <numerusform>Diese %n Sicherungen einlesen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Restore the backup “%1”?</source>
        <translation>Die Sicherung „%1“ einlesen?</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Einlesen</translation>
    </message>
</context>
<context>
    <name>classmate::ProfileKeeper</name>
    <message>
        <source>The profile “%1” has been saved as %2.</source>
        <translation>Das Profil „%1“ wurde als %2 gespeichert.</translation>
    </message>
    <message>
        <source>The profile “%1” has been restored.</source>
        <translation>Das Profil „%1“ wurde wiederhergestellt.</translation>
    </message>
    <message>
        <source>The profile “%1” has been removed. To bring it back, restore %2.</source>
        <translation>Das Profil „%1“ wurde entfernt. Um es zurückzuholen, lies %2 ein.</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Einen Moment…</translation>
    </message>
    <message>
        <source>The backup leaves out these game files, which cannot be read: %1</source>
        <translation>In der Sicherung fehlen diese Partiedateien, die sich nicht lesen lassen: %1</translation>
    </message>
    <message>
        <source>The profile “%1” has been brought up to date.</source>
        <translation>Das Profil „%1“ ist jetzt auf dem neuesten Stand.</translation>
    </message>
</context>
<context>
    <name>classmate::Profiles</name>
    <message>
        <source>Me</source>
        <translation>Ich</translation>
    </message>
    <message>
        <source>Learner %1</source>
        <extracomment>The name of a learner who has not been given one.</extracomment>
        <translation>Profil %1</translation>
    </message>
    <message>
        <source>The first profile cannot be removed, but it can get another name.</source>
        <translation>Das erste Profil lässt sich nicht entfernen, aber es kann einen anderen Namen bekommen.</translation>
    </message>
    <message>
        <source>Your progress could not be saved (%1).</source>
        <translation>Dein Fortschritt konnte nicht gespeichert werden (%1).</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>Tippe zuerst einen Namen ein.</translation>
    </message>
    <message>
        <source>A name can have up to %1 letters.</source>
        <translation>Ein Name darf höchstens %1 Buchstaben haben.</translation>
    </message>
    <message>
        <source>“%1” is not the id of a learner.</source>
        <translation>„%1“ ist nicht die Kennung eines Profils.</translation>
    </message>
    <message>
        <source>Teacher</source>
        <translation>Lehrkraft</translation>
    </message>
</context>
<context>
    <name>classmate::ProgressPage</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation>PDF-Dateien</translation>
    </message>
    <message>
        <source>%1 is ready.</source>
        <translation>%1 ist fertig.</translation>
    </message>
    <message>
        <source>%1 could not be written: %2</source>
        <translation>%1 konnte nicht geschrieben werden: %2</translation>
    </message>
</context>
<context>
    <name>classmate::ProgressReport</name>
    <message>
        <source>The line starts with the first puzzle.</source>
        <translation>Die Kurve beginnt mit der ersten Aufgabe.</translation>
    </message>
    <message>
        <source>The line starts when a first game is reviewed.</source>
        <translation>Die Kurve beginnt mit der ersten ausgewerteten Partie.</translation>
    </message>
    <message>
        <source>Commonest mistakes in recent games</source>
        <translation>Häufigste Fehler der letzten Partien</translation>
    </message>
    <message numerus="yes">
        <source>%n time(s)</source>
        <translation>
            <numerusform>%n-mal</numerusform>
            <numerusform>%n-mal</numerusform>
        </translation>
    </message>
    <message>
        <source>Report for a parent (PDF)…</source>
        <translation>Bericht für Eltern (PDF)…</translation>
    </message>
    <message>
        <source>Today’s plan</source>
        <translation>Plan für heute</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>Bisher</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Fähigkeiten</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>Train “%1”</source>
        <translation>„%1“ üben</translation>
    </message>
    <message>
        <source>What to work on</source>
        <translation>Was sich zu üben lohnt</translation>
    </message>
    <message>
        <source>The hollow blue arrow is the move that was played. A solid green one is the move that was missed, and a dashed red one the answer that was allowed.</source>
        <translation>Der hohle blaue Pfeil ist der gespielte Zug. Ein voller grüner ist der verpasste Zug, ein gestrichelter roter die Antwort, die möglich wurde.</translation>
    </message>
</context>
<context>
    <name>classmate::ProgressStore</name>
    <message>
        <source>the file comes from a newer Classmate</source>
        <translation>die Datei stammt von einem neueren Classmate</translation>
    </message>
    <message>
        <source>The file with your progress was missing or empty. It has been made again from a copy.</source>
        <translation>Die Datei mit deinem Fortschritt fehlte oder war leer. Sie wurde aus einer Kopie neu erstellt.</translation>
    </message>
    <message>
        <source>The file with your progress was damaged, and is kept as %1. It has been made again from a copy.</source>
        <translation>Die Datei mit deinem Fortschritt war beschädigt und heißt jetzt %1. Sie wurde aus einer Kopie neu erstellt.</translation>
    </message>
</context>
<context>
    <name>classmate::PupilRows</name>
    <message>
        <source>Learners</source>
        <translation>Lernende</translation>
    </message>
    <message>
        <source>%1, chosen</source>
        <extracomment>For screen readers. %1 is a learner whom the homework is for.</extracomment>
        <translation>%1, ausgewählt</translation>
    </message>
</context>
<context>
    <name>classmate::PuzzleActivity</name>
    <message>
        <source>These puzzles use all the pieces. It helps to learn first how each one moves.</source>
        <translation>In diesen Aufgaben kommen alle Figuren vor. Lerne am besten zuerst, wie jede zieht.</translation>
    </message>
    <message>
        <source>Learn how the pieces move</source>
        <translation>Lerne, wie die Figuren ziehen</translation>
    </message>
</context>
<context>
    <name>classmate::PuzzleDesk</name>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Harder and harder, until three misses</source>
        <translation>Immer schwerer, bis zum dritten Fehler</translation>
    </message>
    <message>
        <source>Run with a clock</source>
        <translation>Lauf mit Uhr</translation>
    </message>
    <message>
        <source>As many as you can before the time is up</source>
        <translation>So viele wie möglich, bis die Zeit um ist</translation>
    </message>
    <message>
        <source>My set</source>
        <translation>Mein Paket</translation>
    </message>
    <message>
        <source>The same puzzles again, until you are quick</source>
        <translation>Dieselben Aufgaben, bis es schnell geht</translation>
    </message>
    <message>
        <source>In your head</source>
        <translation>Im Kopf</translation>
    </message>
    <message>
        <source>The pieces stay still while you play</source>
        <translation>Die Figuren bleiben stehen, während du ziehst</translation>
    </message>
    <message>
        <source>My mistakes</source>
        <translation>Meine Fehler</translation>
    </message>
    <message>
        <source>Key moments of your own games</source>
        <translation>Wichtige Momente deiner Partien</translation>
    </message>
    <message>
        <source>A theme of your imported file</source>
        <translation>Ein Thema aus deiner importierten Datei</translation>
    </message>
</context>
<context>
    <name>classmate::PuzzleFooter</name>
    <message>
        <source>‹ Back</source>
        <translation>‹ Zurück</translation>
    </message>
    <message>
        <source>Forward ›</source>
        <translation>Vor ›</translation>
    </message>
</context>
<context>
    <name>classmate::PuzzleHeader</name>
    <message>
        <source>It goes up when you solve a puzzle at the first try, and down when you miss one.</source>
        <translation>Sie steigt, wenn du eine Aufgabe im ersten Versuch löst, und sinkt, wenn du eine nicht schaffst.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Your rating: %1</source>
        <translation>Deine Wertung: %1</translation>
    </message>
    <message>
        <source>+%1</source>
        <translation>+%1</translation>
    </message>
    <message>
        <source>−%1</source>
        <translation>−%1</translation>
    </message>
    <message>
        <source>Finding your level</source>
        <translation>Wir finden deine Stärke</translation>
    </message>
    <message>
        <source>Easier</source>
        <translation>Leichter</translation>
    </message>
    <message>
        <source>My level</source>
        <translation>Passend</translation>
    </message>
    <message>
        <source>Harder</source>
        <translation>Schwerer</translation>
    </message>
    <message>
        <source>Time: %1</source>
        <translation>Zeit: %1</translation>
    </message>
</context>
<context>
    <name>classmate::PuzzleImporter</name>
    <message>
        <source>Reading %1…</source>
        <translation>%1 wird gelesen…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s) so far. You can go on using Classmate meanwhile.</source>
        <translation>
            <numerusform>Bisher %Ln Aufgabe. Du kannst Classmate solange weiter benutzen.</numerusform>
            <numerusform>Bisher %Ln Aufgaben. Du kannst Classmate solange weiter benutzen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 could not be imported: %2.</source>
        <translation>%1 konnte nicht importiert werden: %2.</translation>
    </message>
    <message>
        <source>No puzzle was found in %1.</source>
        <translation>In %1 wurde keine Aufgabe gefunden.</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln puzzle(s).</source>
        <translation>
            <numerusform>%Ln Aufgabe hinzugefügt.</numerusform>
            <numerusform>%Ln Aufgaben hinzugefügt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln puzzle(s) that you have already.</source>
        <translation>
            <numerusform>%Ln Aufgabe übersprungen, die du schon hast.</numerusform>
            <numerusform>%Ln Aufgaben übersprungen, die du schon hast.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln row(s) with a fault. The first is here:</source>
        <translation>
            <numerusform>%Ln fehlerhafte Zeile ausgelassen. Hier ist sie:</numerusform>
            <numerusform>%Ln fehlerhafte Zeilen ausgelassen. Hier ist die erste:</numerusform>
        </translation>
    </message>
    <message>
        <source>Stopped. The puzzles so far stay. Import the file again to get the rest.</source>
        <translation>Abgebrochen. Die bisherigen Aufgaben bleiben. Importiere die Datei noch einmal, um den Rest zu bekommen.</translation>
    </message>
    <message>
        <source>The imported puzzles have been removed.</source>
        <translation>Die importierten Aufgaben wurden entfernt.</translation>
    </message>
    <message>
        <source>The imported puzzles could not be removed: %1.</source>
        <translation>Die importierten Aufgaben konnten nicht entfernt werden: %1.</translation>
    </message>
</context>
<context>
    <name>classmate::PuzzlePractice</name>
    <message>
        <source>%1 of %2 done</source>
        <translation>%1 von %2 geschafft</translation>
    </message>
    <message>
        <source>Rated %1</source>
        <translation>Schwierigkeit %1</translation>
    </message>
    <message>
        <source>You have not had the lesson on this yet.</source>
        <translation>Die Lektion dazu hattest du noch nicht.</translation>
    </message>
    <message>
        <source>Go to the lesson</source>
        <translation>Zur Lektion</translation>
    </message>
    <message numerus="yes">
        <source>This kind of mistake has come up in %n game(s) of yours.</source>
        <translation>
            <numerusform>So ein Fehler kam bei dir in %n Partie vor.</numerusform>
            <numerusform>So ein Fehler kam bei dir in %n Partien vor.</numerusform>
        </translation>
    </message>
    <message>
        <source>That was the last one. You solved %1 of %2.</source>
        <translation>Das war die letzte. Du hast %1 von %2 gelöst.</translation>
    </message>
    <message>
        <source>All done</source>
        <translation>Alles geschafft</translation>
    </message>
    <message>
        <source>Another set</source>
        <translation>Noch eine Runde</translation>
    </message>
    <message>
        <source>Other puzzles</source>
        <translation>Andere Aufgaben</translation>
    </message>
</context>
<context>
    <name>classmate::PuzzleRound</name>
    <message>
        <source>Here is the solution</source>
        <translation>Hier ist die Lösung</translation>
    </message>
    <message>
        <source>Watch the board.</source>
        <translation>Schau aufs Brett.</translation>
    </message>
    <message>
        <source>Right so far</source>
        <translation>Bis hierher richtig</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Neuer Versuch</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Zeig es mir</translation>
    </message>
    <message>
        <source>That is a better move</source>
        <translation>Das ist ein besserer Zug</translation>
    </message>
    <message>
        <source>Show me why</source>
        <translation>Zeig mir, warum</translation>
    </message>
    <message>
        <source>What comes next?</source>
        <translation>Wie geht es weiter?</translation>
    </message>
</context>
<context>
    <name>classmate::PuzzleRun</name>
    <message>
        <source>Missed puzzle %1 of %2</source>
        <translation>Verpasste Aufgabe %1 von %2</translation>
    </message>
    <message>
        <source>Solved: %1. Missed: %2 of %3.</source>
        <translation>Gelöst: %1. Fehler: %2 von %3.</translation>
    </message>
    <message>
        <source>Back to the result</source>
        <translation>Zum Ergebnis</translation>
    </message>
    <message>
        <source>Solved. Here comes the next one.</source>
        <translation>Gelöst. Gleich kommt die nächste.</translation>
    </message>
    <message>
        <source>The puzzles get harder, and three misses end the run.</source>
        <translation>Die Aufgaben werden schwerer, und drei Fehler beenden den Lauf.</translation>
    </message>
    <message>
        <source>The clock starts after this one.</source>
        <translation>Die Uhr läuft ab der nächsten Aufgabe.</translation>
    </message>
    <message numerus="yes">
        <source>You solved %n puzzle(s).</source>
        <translation>
            <numerusform>Du hast %n Aufgabe gelöst.</numerusform>
            <numerusform>Du hast %n Aufgaben gelöst.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is your best so far.</source>
        <translation>Das ist dein neuer Rekord.</translation>
    </message>
    <message>
        <source>Your best is %1.</source>
        <translation>Dein Rekord ist %1.</translation>
    </message>
    <message>
        <source>That was the third miss.</source>
        <translation>Das war der dritte Fehler.</translation>
    </message>
    <message>
        <source>The run is over</source>
        <translation>Der Lauf ist zu Ende</translation>
    </message>
    <message>
        <source>The time is up</source>
        <translation>Die Zeit ist um</translation>
    </message>
    <message>
        <source>Another run</source>
        <translation>Neuer Lauf</translation>
    </message>
    <message>
        <source>See the missed ones</source>
        <translation>Fehler ansehen</translation>
    </message>
</context>
<context>
    <name>classmate::PuzzleSeries</name>
    <message>
        <source>Next puzzle</source>
        <translation>Nächste Aufgabe</translation>
    </message>
</context>
<context>
    <name>classmate::PuzzlesPage</name>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Show the solution</source>
        <translation>Lösung zeigen</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Print a worksheet</source>
        <translation>Arbeitsblatt</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <translation>Mehr Aufgaben</translation>
    </message>
    <message>
        <source>Importing: %1%</source>
        <translation>Import: %1 %</translation>
    </message>
    <message>
        <source>What to practise</source>
        <translation>Was du üben kannst</translation>
    </message>
    <message>
        <source>How hard</source>
        <translation>Wie schwer</translation>
    </message>
</context>
<context>
    <name>classmate::Rail</name>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>Weniger</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Fewer pages</source>
        <translation>Weniger Seiten</translation>
    </message>
    <message>
        <source>More pages</source>
        <translation>Mehr Seiten</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>Eröffnungen</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
</context>
<context>
    <name>classmate::ReceptionPage</name>
    <message>
        <source>Nobody here has that name.</source>
        <translation>Hier heißt niemand so.</translation>
    </message>
    <message>
        <source>Who is learning?</source>
        <translation>Wer lernt gerade?</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>Tippe deinen Namen</translation>
    </message>
    <message>
        <source>Pick your picture.</source>
        <translation>Wähle dein Bild.</translation>
    </message>
</context>
<context>
    <name>classmate::RepeatedSet</name>
    <message>
        <source>Round %1: %2 of %3 solved in %4.</source>
        <extracomment>%4 is a time, such as 3:05.</extracomment>
        <translation>Runde %1: %2 von %3 gelöst in %4.</translation>
    </message>
    <message>
        <source>Round %1 so far: %2 of %3 solved in %4.</source>
        <translation>Runde %1 bisher: %2 von %3 gelöst in %4.</translation>
    </message>
    <message>
        <source>Round %1: %2 of %3 done</source>
        <translation>Runde %1: %2 von %3 erledigt</translation>
    </message>
    <message>
        <source>That is quick. You are ready for a new set.</source>
        <translation>Das ist schnell. Du bist bereit für ein neues Paket.</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Nächste Runde</translation>
    </message>
    <message>
        <source>A new set</source>
        <translation>Neues Paket</translation>
    </message>
    <message>
        <source>All rounds</source>
        <translation>Alle Runden</translation>
    </message>
</context>
<context>
    <name>classmate::RepertoireExchange</name>
    <message>
        <source>That is a web address, and Classmate works offline. Download the study as PGN, and import that.</source>
        <translation>Das ist eine Internetadresse, und Classmate arbeitet offline. Lade die Studie als PGN herunter und importiere die Datei.</translation>
    </message>
    <message>
        <source>The pasted text</source>
        <translation>Der eingefügte Text</translation>
    </message>
    <message>
        <source>You have no finished game with this colour yet. Play one, or import yours on the Games page.</source>
        <translation>Du hast noch keine beendete Partie mit dieser Farbe. Spiel eine, oder importiere deine auf der Seite Partien.</translation>
    </message>
    <message>
        <source>Your repertoire has grown</source>
        <translation>Dein Repertoire ist gewachsen</translation>
    </message>
    <message numerus="yes">
        <source>It has %n new move(s).</source>
        <translation>
            <numerusform>Es hat %n neuen Zug.</numerusform>
            <numerusform>Es hat %n neue Züge.</numerusform>
        </translation>
    </message>
    <message>
        <source>No new moves</source>
        <translation>Keine neuen Züge</translation>
    </message>
    <message>
        <source>Your repertoire has all of these already.</source>
        <translation>Dein Repertoire enthält sie schon alle.</translation>
    </message>
    <message>
        <source>Exported</source>
        <translation>Exportiert</translation>
    </message>
    <message>
        <source>%1 is ready.</source>
        <translation>%1 ist fertig.</translation>
    </message>
    <message>
        <source>The export failed</source>
        <translation>Der Export hat nicht geklappt</translation>
    </message>
    <message>
        <source>%1 could not be written: %2</source>
        <translation>%1 konnte nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Einen Moment…</translation>
    </message>
</context>
<context>
    <name>classmate::RepertoireMenu</name>
    <message>
        <source>Add a PGN file or a study…</source>
        <translation>PGN-Datei oder Studie aufnehmen …</translation>
    </message>
    <message>
        <source>Paste lines</source>
        <translation>Varianten einfügen</translation>
    </message>
    <message>
        <source>Add what I play in my games</source>
        <translation>Aufnehmen, was ich in meinen Partien spiele</translation>
    </message>
    <message>
        <source>Add Classmate’s first repertoire</source>
        <translation>Classmates erstes Repertoire aufnehmen</translation>
    </message>
    <message>
        <source>Export as PGN…</source>
        <translation>Als PGN exportieren …</translation>
    </message>
    <message>
        <source>PGN files</source>
        <translation>PGN-Dateien</translation>
    </message>
    <message>
        <source>Repertoire for White</source>
        <translation>Repertoire für Weiß</translation>
    </message>
    <message>
        <source>Repertoire for Black</source>
        <translation>Repertoire für Schwarz</translation>
    </message>
    <message>
        <source>Analyse this position</source>
        <translation>Diese Stellung analysieren</translation>
    </message>
</context>
<context>
    <name>classmate::Repertoires</name>
    <message>
        <source>Not all of your repertoire in %1 could be read. If you change the repertoire, that file is kept under another name.</source>
        <translation>Dein Repertoire in %1 konnte nicht ganz gelesen werden. Wenn du das Repertoire änderst, bleibt die Datei unter einem anderen Namen erhalten.</translation>
    </message>
    <message>
        <source>The file of your repertoire held something that Classmate has not taken in. It is kept as %1.</source>
        <translation>In der Datei deines Repertoires stand etwas, das Classmate nicht übernommen hat. Sie bleibt als %1 erhalten.</translation>
    </message>
</context>
<context>
    <name>classmate::ResultCollector</name>
    <message>
        <source>The folder %1 cannot be opened.</source>
        <translation>Der Ordner %1 lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>There are no results in %1.</source>
        <translation>In %1 liegen keine Ergebnisse.</translation>
    </message>
    <message>
        <source>There are more than %L1 results in %2. Choose a folder with fewer.</source>
        <translation>In %2 liegen mehr als %L1 Ergebnisse. Wähle einen Ordner mit weniger.</translation>
    </message>
    <message>
        <source>it is for the teacher&apos;s computer, and no homework was set on this one</source>
        <translation>sie ist für den Computer der Lehrkraft, und auf diesem wurde keine Hausaufgabe gegeben</translation>
    </message>
    <message>
        <source>it is for another class, “%1”</source>
        <translation>sie ist für eine andere Klasse, „%1“</translation>
    </message>
    <message>
        <source>%1 is no longer in this class</source>
        <translation>%1 ist nicht mehr in dieser Klasse</translation>
    </message>
    <message>
        <source>Collecting results…</source>
        <translation>Ergebnisse werden eingesammelt …</translation>
    </message>
    <message>
        <source>There are new results from %1.</source>
        <translation>Es gibt neue Ergebnisse von %1.</translation>
    </message>
    <message>
        <source>The results from %1 were known already.</source>
        <translation>Die Ergebnisse von %1 waren schon bekannt.</translation>
    </message>
    <message>
        <source>Some practice of %1 has a date in the future, so a clock is wrong. It was left out, but the homework counts.</source>
        <translation>Manches, was %1 geübt hat, trägt ein Datum in der Zukunft. Eine Uhr geht also falsch. Es wurde weggelassen, aber die Hausaufgabe zählt.</translation>
    </message>
    <message>
        <source>“%1” was left out: %2.</source>
        <translation>„%1“ wurde ausgelassen: %2.</translation>
    </message>
</context>
<context>
    <name>classmate::ResultMarks</name>
    <message>
        <source>Solved so far: %1 of %2</source>
        <translation>Bisher gelöst: %1 von %2</translation>
    </message>
</context>
<context>
    <name>classmate::ResultRows</name>
    <message>
        <source>%1 won</source>
        <translation>%1 gewonnen</translation>
    </message>
    <message>
        <source>%1 White</source>
        <translation>%1 Weiß</translation>
    </message>
    <message>
        <source>%1 drawn</source>
        <translation>%1 remis</translation>
    </message>
    <message>
        <source>%1 lost</source>
        <translation>%1 verloren</translation>
    </message>
    <message>
        <source>%1 Black</source>
        <translation>%1 Schwarz</translation>
    </message>
</context>
<context>
    <name>classmate::ReviewHeader</name>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>‹ Games</source>
        <translation>‹ Partien</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Start a new analysis</source>
        <translation>Eine neue Analyse beginnen</translation>
    </message>
    <message>
        <source>‹ Class</source>
        <translation>‹ Klasse</translation>
    </message>
    <message>
        <source>Present on the whole screen</source>
        <translation>Auf dem ganzen Bildschirm vorführen</translation>
    </message>
    <message>
        <source>Make this an exercise</source>
        <translation>Daraus eine Übung machen</translation>
    </message>
</context>
<context>
    <name>classmate::ReviewPage</name>
    <message>
        <source>First</source>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Vor</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Nächster Fehler</translation>
    </message>
    <message>
        <source>Hide the graph and the numbers</source>
        <translation>Kurve und Zahlen ausblenden</translation>
    </message>
    <message>
        <source>Show the graph and the numbers</source>
        <translation>Kurve und Zahlen zeigen</translation>
    </message>
    <message>
        <source>Best moves</source>
        <translation>Beste Züge</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Stellung</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Angaben</translation>
    </message>
    <message>
        <source>My games · %L1</source>
        <extracomment>%L1 is the number of games that reach the position.</extracomment>
        <translation>Meine Partien · %L1</translation>
    </message>
    <message>
        <source>Games · %L1</source>
        <translation>Partien · %L1</translation>
    </message>
</context>
<context>
    <name>classmate::RosterActivity</name>
    <message>
        <source>This list can be read in several ways. Which of these is a learner&apos;s name?</source>
        <translation>Diese Liste lässt sich verschieden lesen. Was davon ist ein Name?</translation>
    </message>
    <message>
        <source>Those without a tick are in the class already. Tick one to add another learner of that name.</source>
        <translation>Wer kein Häkchen hat, ist schon in der Klasse. Setze eines, um noch jemanden mit diesem Namen hinzuzufügen.</translation>
    </message>
</context>
<context>
    <name>classmate::RosterView</name>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>On</source>
        <translation>An</translation>
    </message>
    <message>
        <source>Name of the class</source>
        <translation>Name der Klasse</translation>
    </message>
    <message>
        <source>Learners</source>
        <translation>Lernende</translation>
    </message>
    <message>
        <source>Learners pick their picture at the start</source>
        <translation>Lernende wählen beim Start ihr Bild</translation>
    </message>
</context>
<context>
    <name>classmate::SafetyLegend</name>
    <message>
        <source>A shield means defended, a target means attacked, and a warning sign means that the piece can be won.</source>
        <translation>Ein Schild heißt gedeckt, eine Zielscheibe heißt angegriffen, und ein Warnzeichen heißt, dass die Figur erobert werden kann.</translation>
    </message>
    <message>
        <source>defended</source>
        <translation>gedeckt</translation>
    </message>
    <message>
        <source>attacked</source>
        <translation>angegriffen</translation>
    </message>
    <message>
        <source>hanging: can be won</source>
        <translation>hängt: in Gefahr</translation>
    </message>
</context>
<context>
    <name>classmate::SchoolClass</name>
    <message>
        <source>My class</source>
        <translation>Meine Klasse</translation>
    </message>
</context>
<context>
    <name>classmate::ScoreBar</name>
    <message>
        <source>White’s winning chances are %1%. The score is %2.</source>
        <extracomment>%1 is a number from 0 to 100, and %2 is a score such as &quot;+0.3&quot;.</extracomment>
        <translation>Die Gewinnchancen von Weiß liegen bei %1 %. Die Bewertung ist %2.</translation>
    </message>
</context>
<context>
    <name>classmate::Scoresheet</name>
    <message>
        <source>That number does not fit</source>
        <translation>Diese Nummer passt nicht</translation>
    </message>
    <message>
        <source>White’s move %1 comes next. Has a move been left out?</source>
        <translation>Als Nächstes kommt Zug %1 von Weiß. Fehlt ein Zug?</translation>
    </message>
    <message>
        <source>Black’s move %1 comes next. Has a move been left out?</source>
        <translation>Als Nächstes kommt Zug %1 von Schwarz. Fehlt ein Zug?</translation>
    </message>
    <message>
        <source>If an earlier move is wrong, type the right one with its number. The moves after it are kept.</source>
        <translation>Wenn ein früherer Zug falsch ist, tippe den richtigen mit seiner Nummer. Die Züge danach bleiben erhalten.</translation>
    </message>
    <message>
        <source>That cannot be the result</source>
        <translation>Das kann nicht das Ergebnis sein</translation>
    </message>
    <message>
        <source>The result is written down</source>
        <translation>Das Ergebnis ist notiert</translation>
    </message>
    <message>
        <source>The result is now: %1.</source>
        <extracomment>%1 is such as &quot;1–0&quot;.</extracomment>
        <translation>Das Ergebnis ist jetzt: %1.</translation>
    </message>
    <message>
        <source>%1 has taken the place of %2.</source>
        <extracomment>Both are moves, such as &quot;12. Rfd1&quot;.</extracomment>
        <translation>%1 steht jetzt an der Stelle von %2.</translation>
    </message>
    <message>
        <source>The move is corrected</source>
        <translation>Der Zug ist berichtigt</translation>
    </message>
    <message>
        <source>No move is left over.</source>
        <translation>Kein Zug bleibt übrig.</translation>
    </message>
    <message>
        <source>Now %1 does not fit</source>
        <translation>Jetzt passt %1 nicht</translation>
    </message>
    <message>
        <source>End the game before it</source>
        <translation>Partie davor beenden</translation>
    </message>
    <message>
        <source>This is a variation. Moves here do not change the game.</source>
        <translation>Das ist eine Variante. Züge hier ändern die Partie nicht.</translation>
    </message>
    <message>
        <source>A move that you type now takes the place of %1.</source>
        <translation>Ein Zug, den du jetzt tippst, ersetzt %1.</translation>
    </message>
    <message>
        <source>Type the right move for %1. Moves that wait behind it: %2.</source>
        <translation>Tippe den richtigen Zug für %1. Züge, die dahinter warten: %2.</translation>
    </message>
    <message>
        <source>The game is over. Type %1 to finish.</source>
        <translation>Die Partie ist zu Ende. Tippe zum Schluss %1.</translation>
    </message>
    <message>
        <source>Type White’s move %1 and Enter, or the result.</source>
        <translation>Tippe Zug %1 von Weiß und Enter, oder das Ergebnis.</translation>
    </message>
    <message>
        <source>Type Black’s move %1 and Enter, or the result.</source>
        <translation>Tippe Zug %1 von Schwarz und Enter, oder das Ergebnis.</translation>
    </message>
    <message>
        <source>Type the right move for %1.</source>
        <translation>Tippe den richtigen Zug für %1.</translation>
    </message>
</context>
<context>
    <name>classmate::Session</name>
    <message>
        <source>That game cannot be opened</source>
        <translation>Diese Partie lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>That game cannot be opened here. It may have been played on another computer.</source>
        <translation>Diese Partie lässt sich hier nicht öffnen. Vielleicht wurde sie auf einem anderen Computer gespielt.</translation>
    </message>
</context>
<context>
    <name>classmate::SetCard</name>
    <message>
        <source>My set</source>
        <translation>Mein Paket</translation>
    </message>
    <message>
        <source>Solve the same puzzles round after round, until you see each answer at once.</source>
        <translation>Löse Runde für Runde dieselben Aufgaben, bis du jede Lösung sofort siehst.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Make a new set</source>
        <translation>Neues Paket zusammenstellen</translation>
    </message>
    <message>
        <source>Kind of puzzle</source>
        <translation>Aufgabenart</translation>
    </message>
    <message>
        <source>How hard</source>
        <translation>Wie schwer</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Wie viele</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>%n Aufgabe</numerusform>
            <numerusform>%n Aufgaben</numerusform>
        </translation>
    </message>
    <message>
        <source>The new set takes the place of the old one.</source>
        <translation>Das neue Paket ersetzt das alte.</translation>
    </message>
    <message numerus="yes">
        <source>Your set has %n puzzle(s).</source>
        <translation>
            <numerusform>Dein Paket hat %n Aufgabe.</numerusform>
            <numerusform>Dein Paket hat %n Aufgaben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play round %1</source>
        <translation>Runde %1 spielen</translation>
    </message>
</context>
<context>
    <name>classmate::SetUpView</name>
    <message>
        <source>Set up a position</source>
        <translation>Stellung aufbauen</translation>
    </message>
    <message>
        <source>From a file</source>
        <translation>Aus einer Datei</translation>
    </message>
</context>
<context>
    <name>classmate::SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>On</source>
        <translation>An</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Trainer</translation>
    </message>
    <message>
        <source>When it comments. Rules are always explained.</source>
        <translation>Wann er etwas sagt. Regeln erklärt er immer.</translation>
    </message>
    <message>
        <source>Quiet</source>
        <translation>Still</translation>
    </message>
    <message>
        <source>Mistakes only</source>
        <translation>Nur Fehler</translation>
    </message>
    <message>
        <source>Every move</source>
        <translation>Jeder Zug</translation>
    </message>
    <message>
        <source>Info</source>
        <translation>Info</translation>
    </message>
    <message>
        <source>What the board shows when you pick a piece.</source>
        <translation>Was das Brett zeigt, wenn du eine Figur wählst.</translation>
    </message>
    <message>
        <source>Legal squares</source>
        <translation>Erlaubte Felder</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>A short sound for each move, capture and check.</source>
        <translation>Ein kurzer Ton beim Ziehen, Schlagen und Schachgeben.</translation>
    </message>
    <message>
        <source>The computer gives up lost games</source>
        <translation>Der Computer gibt verlorene Partien auf</translation>
    </message>
    <message>
        <source>Leave this off to practise giving checkmate.</source>
        <translation>Lass das aus, um das Mattsetzen zu üben.</translation>
    </message>
    <message>
        <source>Square names</source>
        <translation>Feldnamen</translation>
    </message>
    <message>
        <source>Letters and numbers along the edge of the board.</source>
        <translation>Buchstaben und Zahlen am Rand des Bretts.</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>The colours around the board.</source>
        <translation>Die Farben rund um das Brett.</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>System’s</source>
        <extracomment>A choice of language: the one that the computer is set to.</extracomment>
        <translation>Wie im System</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>For the buttons, the coach and the lessons.</source>
        <translation>Für die Knöpfe, den Trainer und die Lektionen.</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Hoher Kontrast</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Schriftgröße</translation>
    </message>
    <message>
        <source>How big all the words are.</source>
        <translation>Wie groß alle Texte sind.</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Groß</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>Sehr groß</translation>
    </message>
    <message>
        <source>Less motion</source>
        <translation>Weniger Bewegung</translation>
    </message>
    <message>
        <source>Pieces jump to their squares, and nothing slides.</source>
        <translation>Figuren springen auf ihre Felder, und nichts gleitet.</translation>
    </message>
    <message>
        <source>Pieces in moves</source>
        <translation>Figuren in Zügen</translation>
    </message>
    <message>
        <source>How a written move names its piece.</source>
        <translation>Wie ein geschriebener Zug seine Figur nennt.</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Buchstaben</translation>
    </message>
    <message>
        <source>Figurines</source>
        <translation>Symbole</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Braun</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Lila</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Grau</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>The colours of the squares.</source>
        <translation>Die Farben der Felder.</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Figuren</translation>
    </message>
    <message>
        <source>Silver plays as White, and gold as Black.</source>
        <translation>Silber spielt als Weiß, Gold als Schwarz.</translation>
    </message>
    <message>
        <source>White and black</source>
        <translation>Weiß und Schwarz</translation>
    </message>
    <message>
        <source>Gold and silver</source>
        <translation>Gold und Silber</translation>
    </message>
    <message>
        <source>Ask “Are you sure?”</source>
        <translation>„Bist du sicher?“ fragen</translation>
    </message>
    <message>
        <source>The computer waits, so that you can take a blunder back.</source>
        <translation>Der Computer wartet, damit du einen groben Fehler zurücknehmen kannst.</translation>
    </message>
    <message>
        <source>Up to level 4</source>
        <translation>Bis Stufe 4</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Immer</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Coach for two people</source>
        <translation>Trainer beim Spiel zu zweit</translation>
    </message>
    <message>
        <source>Whether it comments when two people play each other.</source>
        <translation>Ob er etwas sagt, wenn zwei Menschen gegeneinander spielen.</translation>
    </message>
    <message>
        <source>Plain look</source>
        <translation>Schlichtes Aussehen</translation>
    </message>
    <message>
        <source>No owl, no animals and no confetti.</source>
        <translation>Keine Eule, keine Tiere und kein Konfetti.</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Vorlesen</translation>
    </message>
    <message>
        <source>When a voice reads the cards, for someone who cannot read yet.</source>
        <translation>Wann eine Stimme die Karten vorliest, für alle, die noch nicht lesen können.</translation>
    </message>
    <message>
        <source>When I ask</source>
        <translation>Auf Wunsch</translation>
    </message>
    <message>
        <source>Extra time</source>
        <translation>Mehr Zeit</translation>
    </message>
    <message>
        <source>Minutes a day</source>
        <translation>Minuten am Tag</translation>
    </message>
    <message>
        <source>About how long the plan on Today is.</source>
        <translation>Wie lange der Plan unter „Heute“ ungefähr dauert.</translation>
    </message>
    <message>
        <source>Days a week</source>
        <translation>Tage pro Woche</translation>
    </message>
    <message>
        <source>On how many days you would like to practise.</source>
        <translation>An wie vielen Tagen du üben möchtest.</translation>
    </message>
    <message>
        <source>Twice the time in exercises and puzzles against the clock.</source>
        <translation>Doppelt so viel Zeit bei Übungen und Aufgaben gegen die Uhr.</translation>
    </message>
</context>
<context>
    <name>classmate::ShelfView</name>
    <message>
        <source>New lesson</source>
        <translation>Neue Lektion</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Open it, to print it</source>
        <translation>Zum Drucken öffnen</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Lesson files and studies</source>
        <translation>Lektionsdateien und Studien</translation>
    </message>
    <message>
        <source>My lessons</source>
        <translation>Meine Lektionen</translation>
    </message>
    <message numerus="yes">
        <source>%n exercise(s) ready</source>
        <translation>
            <numerusform>%n Übung fertig</numerusform>
            <numerusform>%n Übungen fertig</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished</source>
        <translation>
            <numerusform>%n unfertig</numerusform>
            <numerusform>%n unfertig</numerusform>
        </translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Worksheet…</source>
        <translation>Arbeitsblatt…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Open it under Learn</source>
        <translation>Unter „Lernen“ öffnen</translation>
    </message>
    <message>
        <source>Save a copy to hand out…</source>
        <translation>Kopie zum Verteilen speichern…</translation>
    </message>
    <message>
        <source>Lesson files</source>
        <translation>Lektionsdateien</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation>PDF-Dateien</translation>
    </message>
    <message>
        <source>Make exercises on the board, or import a lesson file or a PGN study. To take a position from a game, open its Export menu and choose “Make this an exercise”.</source>
        <translation>Baue Übungen auf dem Brett, oder importiere eine Lektionsdatei oder eine PGN-Studie. Für eine Stellung aus einer Partie öffne dort „Export“ und wähle „Daraus eine Übung machen“.</translation>
    </message>
</context>
<context>
    <name>classmate::SideCard</name>
    <message>
        <source>Back to the puzzle</source>
        <translation>Zurück zur Aufgabe</translation>
    </message>
</context>
<context>
    <name>classmate::Sitting</name>
    <message>
        <source>Your latest moves, notes or progress are not saved. If you leave again, they are lost.</source>
        <translation>Deine letzten Züge, Notizen oder Fortschritte sind nicht gespeichert. Wenn du noch einmal beendest, gehen sie verloren.</translation>
    </message>
</context>
<context>
    <name>classmate::SolutionRows</name>
    <message>
        <source>Solution</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>Moves that fail</source>
        <translation>Züge, die scheitern</translation>
    </message>
</context>
<context>
    <name>classmate::SolutionSearch</name>
    <message>
        <source>Solving…</source>
        <translation>Wird gelöst…</translation>
    </message>
    <message>
        <source>Proved</source>
        <translation>Bewiesen</translation>
    </message>
    <message>
        <source>Now writing out the moves…</source>
        <translation>Jetzt werden die Züge aufgeschrieben…</translation>
    </message>
    <message>
        <source>It cannot be done by move %1. Now trying one move more.</source>
        <translation>Bis Zug %1 geht es nicht. Jetzt wird es mit einem Zug mehr versucht.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>classmate::SolutionView</name>
    <message>
        <source>Try it yourself</source>
        <translation>Selbst versuchen</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Vor</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Save as PGN…</source>
        <translation>Als PGN speichern…</translation>
    </message>
    <message>
        <source>Save as a web page…</source>
        <translation>Als Webseite speichern…</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>PGN file</source>
        <translation>PGN-Datei</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Webseite</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Als %1 gespeichert.</translation>
    </message>
    <message>
        <source>%1 could not be saved: %2</source>
        <translation>%1 konnte nicht gespeichert werden: %2</translation>
    </message>
</context>
<context>
    <name>classmate::SolveActivity</name>
    <message>
        <source>%1: cannot be opened: %2</source>
        <translation>%1: lässt sich nicht öffnen: %2</translation>
    </message>
    <message>
        <source>%1 Problems left out in all: %2.</source>
        <translation>%1 Ausgelassene Probleme insgesamt: %2.</translation>
    </message>
    <message>
        <source>There is no problem in %1.</source>
        <translation>%1 enthält kein Schachproblem.</translation>
    </message>
</context>
<context>
    <name>classmate::SourceRows</name>
    <message>
        <source>Kinds of puzzle</source>
        <translation>Aufgabenarten</translation>
    </message>
    <message numerus="yes">
        <source>%n to do</source>
        <translation>
            <numerusform>%n offen</numerusform>
            <numerusform>%n offen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n solved</source>
        <translation>
            <numerusform>%n gelöst</numerusform>
            <numerusform>%n gelöst</numerusform>
        </translation>
    </message>
    <message>
        <source>chosen</source>
        <translation>ausgewählt</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Runs, your set, and puzzles in your head</source>
        <translation>Läufe, dein Paket und Aufgaben im Kopf</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>Rekord: %1</translation>
    </message>
    <message>
        <source>open group</source>
        <translation>offene Gruppe</translation>
    </message>
    <message>
        <source>closed group</source>
        <translation>geschlossene Gruppe</translation>
    </message>
</context>
<context>
    <name>classmate::SparePiece</name>
    <message>
        <source>White pawn</source>
        <translation>Weißer Bauer</translation>
    </message>
    <message>
        <source>White knight</source>
        <translation>Weißer Springer</translation>
    </message>
    <message>
        <source>White bishop</source>
        <translation>Weißer Läufer</translation>
    </message>
    <message>
        <source>White rook</source>
        <translation>Weißer Turm</translation>
    </message>
    <message>
        <source>White queen</source>
        <translation>Weiße Dame</translation>
    </message>
    <message>
        <source>White king</source>
        <translation>Weißer König</translation>
    </message>
    <message>
        <source>Black pawn</source>
        <translation>Schwarzer Bauer</translation>
    </message>
    <message>
        <source>Black knight</source>
        <translation>Schwarzer Springer</translation>
    </message>
    <message>
        <source>Black bishop</source>
        <translation>Schwarzer Läufer</translation>
    </message>
    <message>
        <source>Black rook</source>
        <translation>Schwarzer Turm</translation>
    </message>
    <message>
        <source>Black queen</source>
        <translation>Schwarze Dame</translation>
    </message>
    <message>
        <source>Black king</source>
        <translation>Schwarzer König</translation>
    </message>
</context>
<context>
    <name>classmate::SpeakButton</name>
    <message>
        <source>Stop reading</source>
        <translation>Nicht weiter vorlesen</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Vorlesen</translation>
    </message>
</context>
<context>
    <name>classmate::StageRows</name>
    <message>
        <source>Stages</source>
        <translation>Etappen</translation>
    </message>
    <message>
        <source>Stage %1: %2</source>
        <translation>Etappe %1: %2</translation>
    </message>
    <message>
        <source>Stage %1</source>
        <translation>Etappe %1</translation>
    </message>
</context>
<context>
    <name>classmate::StandingsTable</name>
    <message>
        <source>Learners</source>
        <translation>Lernende</translation>
    </message>
</context>
<context>
    <name>classmate::StarRow</name>
    <message>
        <source>%1 of 3 stars</source>
        <translation>%1 von 3 Sternen</translation>
    </message>
</context>
<context>
    <name>classmate::StartPicker</name>
    <message>
        <source>First position</source>
        <translation>Startstellung</translation>
    </message>
    <message>
        <source>Paste the position’s FEN here</source>
        <translation>FEN der Stellung hier einfügen</translation>
    </message>
    <message>
        <source>Set up the pieces…</source>
        <translation>Figuren aufbauen…</translation>
    </message>
    <message>
        <source>The usual position</source>
        <translation>Grundstellung</translation>
    </message>
    <message>
        <source>An opening that you choose</source>
        <translation>Eine Eröffnung deiner Wahl</translation>
    </message>
    <message>
        <source>After the moves below</source>
        <translation>Nach den Zügen unten</translation>
    </message>
    <message>
        <source>Your repertoire</source>
        <translation>Dein Repertoire</translation>
    </message>
    <message>
        <source>The computer starts without a knight</source>
        <translation>Computer mit einem Springer weniger</translation>
    </message>
    <message>
        <source>The computer starts without a rook</source>
        <translation>Computer mit einem Turm weniger</translation>
    </message>
    <message>
        <source>The computer starts without its queen</source>
        <translation>Computer ohne Dame</translation>
    </message>
    <message>
        <source>Any position, written as a FEN</source>
        <translation>Beliebige Stellung als FEN</translation>
    </message>
    <message>
        <source>The computer plays the replies in your repertoire, and then goes on by itself.</source>
        <translation>Der Computer spielt die Antworten aus deinem Repertoire und danach allein weiter.</translation>
    </message>
    <message>
        <source>No opening has that name. Try a part of the name.</source>
        <translation>Keine Eröffnung heißt so. Versuch es mit einem Teil des Namens.</translation>
    </message>
</context>
<context>
    <name>classmate::StepBar</name>
    <message>
        <source>Exercises done: %1 of %2</source>
        <translation>Übungen geschafft: %1 von %2</translation>
    </message>
    <message>
        <source>Go to another exercise (Page Up and Page Down)</source>
        <translation>Zu einer anderen Übung gehen (Bild auf und Bild ab)</translation>
    </message>
</context>
<context>
    <name>classmate::SyzygyCard</name>
    <message>
        <source>A folder of Syzygy files</source>
        <translation>Ein Ordner mit Syzygy-Dateien</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Suchen…</translation>
    </message>
    <message>
        <source>Perfect endings</source>
        <translation>Perfekte Endspiele</translation>
    </message>
    <message>
        <source>Classmate knows every ending of up to four pieces by itself. If you have Syzygy files for more pieces, it can use them too.</source>
        <translation>Classmate kennt jedes Endspiel mit bis zu vier Figuren von selbst. Wenn du Syzygy-Dateien für mehr Figuren hast, kann es auch sie nutzen.</translation>
    </message>
    <message numerus="yes">
        <source>The files are in use, for endings of up to %n piece(s).</source>
        <translation>
            <numerusform>Die Dateien werden genutzt, für Endspiele mit bis zu %n Figur.</numerusform>
            <numerusform>Die Dateien werden genutzt, für Endspiele mit bis zu %n Figuren.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>classmate::TableCard</name>
    <message>
        <source>Save as CSV</source>
        <translation>Als CSV speichern</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Als PDF speichern</translation>
    </message>
    <message>
        <source>Learners</source>
        <translation>Lernende</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Fähigkeiten</translation>
    </message>
    <message>
        <source>from 0 to 100</source>
        <translation>von 0 bis 100</translation>
    </message>
    <message>
        <source>CSV files</source>
        <translation>CSV-Dateien</translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation>PDF-Dateien</translation>
    </message>
    <message>
        <source>Sorted by “%1”, backwards</source>
        <translation>Nach „%1“ sortiert, rückwärts</translation>
    </message>
    <message>
        <source>Sorted by “%1”</source>
        <translation>Nach „%1“ sortiert</translation>
    </message>
    <message>
        <source>Choose a learner to see their games.</source>
        <translation>Wähle jemanden, um die Partien zu sehen.</translation>
    </message>
    <message>
        <source>‹ All columns</source>
        <translation>‹ Alle Spalten</translation>
    </message>
    <message>
        <source>More skills ›</source>
        <translation>Mehr Fähigkeiten ›</translation>
    </message>
    <message>
        <source>%1 is ready.</source>
        <translation>%1 ist fertig.</translation>
    </message>
    <message>
        <source>%1 could not be written: %2</source>
        <translation>%1 konnte nicht geschrieben werden: %2</translation>
    </message>
</context>
<context>
    <name>classmate::TallyCard</name>
    <message>
        <source>Homework</source>
        <translation>Hausaufgabe</translation>
    </message>
    <message>
        <source>None has been set</source>
        <translation>Noch keine gegeben</translation>
    </message>
    <message>
        <source>Set some, and you will see here who has finished it.</source>
        <translation>Gib eine, dann siehst du hier, wer fertig ist.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
</context>
<context>
    <name>classmate::TaskCard</name>
    <message>
        <source>Solve</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Try it yourself</source>
        <translation>Selbst versuchen</translation>
    </message>
    <message>
        <source>Kind of problem</source>
        <translation>Art des Problems</translation>
    </message>
    <message>
        <source>Number of moves</source>
        <translation>Anzahl der Züge</translation>
    </message>
    <message>
        <source>Find the shortest</source>
        <translation>Kürzeste Lösung</translation>
    </message>
    <message>
        <source>By move %1</source>
        <translation>Bis Zug %1</translation>
    </message>
</context>
<context>
    <name>classmate::TaskForm</name>
    <message>
        <source>Set up the position</source>
        <translation>Stellung aufbauen</translation>
    </message>
    <message>
        <source>The task</source>
        <translation>Die Aufgabe</translation>
    </message>
    <message>
        <source>What counts</source>
        <translation>Was zählt</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Überschrift</translation>
    </message>
    <message>
        <source>What should the learner do?</source>
        <translation>Was soll getan werden?</translation>
    </message>
</context>
<context>
    <name>classmate::TaskLine</name>
    <message>
        <source>How many</source>
        <translation>Wie viele</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>My own lesson</source>
        <translation>Eigene Lektion</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partie</translation>
    </message>
</context>
<context>
    <name>classmate::TaskRows</name>
    <message>
        <source>Tasks of the homework</source>
        <translation>Teile der Hausaufgabe</translation>
    </message>
</context>
<context>
    <name>classmate::TaskView</name>
    <message>
        <source>‹ Set up</source>
        <translation>‹ Aufbau</translation>
    </message>
    <message>
        <source>White to move</source>
        <translation>Weiß am Zug</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>Schwarz am Zug</translation>
    </message>
</context>
<context>
    <name>classmate::TeachCard</name>
    <message>
        <source>Open the lesson</source>
        <translation>Lektion öffnen</translation>
    </message>
    <message>
        <source>See their mistakes</source>
        <translation>Fehler ansehen</translation>
    </message>
    <message>
        <source>Nobody is stuck</source>
        <translation>Niemand steckt fest</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Einen Moment…</translation>
    </message>
    <message>
        <source>Everyone has had every lesson.</source>
        <translation>Alle hatten jede Lektion.</translation>
    </message>
    <message>
        <source>A position in which %1 went wrong</source>
        <translation>Eine Stellung, in der %1 einen Fehler gemacht hat</translation>
    </message>
</context>
<context>
    <name>classmate::ToDoCard</name>
    <message>
        <source>What your repertoire still needs</source>
        <translation>Was deinem Repertoire noch fehlt</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Einen Moment…</translation>
    </message>
    <message>
        <source>These replies are likely at your level, and you have no answer to them yet.</source>
        <translation>Diese Züge kommen auf deiner Stufe oft vor, und du hast noch keine Antwort darauf.</translation>
    </message>
    <message>
        <source>Make your first move on the board.</source>
        <translation>Mach deinen ersten Zug auf dem Brett.</translation>
    </message>
    <message>
        <source>You have an answer to every likely reply.</source>
        <translation>Du hast auf jeden häufigen Zug eine Antwort.</translation>
    </message>
    <message>
        <source>I think that each line with a question mark ends in a mistake.</source>
        <translation>Ich glaube, jede Variante mit einem Fragezeichen endet mit einem Fehler.</translation>
    </message>
    <message>
        <source>The others end in a likely reply that you have no answer to yet.</source>
        <translation>Die anderen enden mit einem wahrscheinlichen Zug, auf den du noch keine Antwort hast.</translation>
    </message>
</context>
<context>
    <name>classmate::TodayActivity</name>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
</context>
<context>
    <name>classmate::TodayPage</name>
    <message>
        <source>See all</source>
        <translation>Alle ansehen</translation>
    </message>
    <message>
        <source>Your skills</source>
        <translation>Dein Können</translation>
    </message>
    <message>
        <source>They will show here as you practise.</source>
        <translation>Sie erscheinen hier, wenn du übst.</translation>
    </message>
    <message>
        <source>Not new to chess?</source>
        <translation>Kennst du Schach schon?</translation>
    </message>
    <message>
        <source>Too easy, or too hard?</source>
        <translation>Zu leicht oder zu schwer?</translation>
    </message>
    <message>
        <source>This only picks where you start. Every lesson is open to you.</source>
        <translation>Damit wählst du nur, wo du anfängst. Alle Lektionen stehen dir offen.</translation>
    </message>
    <message>
        <source>A dozen puzzles show where your plan should start.</source>
        <translation>Zwölf Aufgaben zeigen, wo dein Plan beginnen soll.</translation>
    </message>
    <message>
        <source>I know the moves</source>
        <translation>Ich kenne die Züge</translation>
    </message>
    <message>
        <source>I have played before</source>
        <translation>Ich habe schon gespielt</translation>
    </message>
    <message>
        <source>Find my level</source>
        <translation>Meine Stärke finden</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Hausaufgabe</translation>
    </message>
    <message>
        <source>My plan</source>
        <translation>Mein Plan</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>Was zu tun ist</translation>
    </message>
</context>
<context>
    <name>classmate::TreeCard</name>
    <message>
        <source>Delete this move and those after it</source>
        <translation>Löscht diesen Zug und alle danach</translation>
    </message>
    <message>
        <source>Write why this move is played</source>
        <translation>Schreib auf, warum man so zieht</translation>
    </message>
    <message>
        <source>Your moves appear here.</source>
        <translation>Hier erscheinen deine Züge.</translation>
    </message>
    <message>
        <source>Remove this move</source>
        <translation>Diesen Zug entfernen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Your lines</source>
        <translation>Deine Varianten</translation>
    </message>
</context>
<context>
    <name>classmate::TrendChart</name>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>The format of a date under a chart.</extracomment>
        <translation>d. MMM yyyy</translation>
    </message>
    <message>
        <source>A chart that goes from %1 on %2 to %3 on %4.</source>
        <translation>Eine Kurve, die von %1 am %2 bis %3 am %4 verläuft.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
</context>
<context>
    <name>classmate::Trial</name>
    <message>
        <source>Look at the piece on %1.</source>
        <translation>Sieh dir die Figur auf %1 an.</translation>
    </message>
    <message>
        <source>Play %1, from %2 to %3.</source>
        <translation>Spiele %1, von %2 nach %3.</translation>
    </message>
    <message>
        <source>That was right. Go on.</source>
        <translation>Das war richtig. Mach weiter.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Show the move</source>
        <translation>Zug zeigen</translation>
    </message>
    <message>
        <source>That move does not work</source>
        <translation>Dieser Zug führt nicht zum Ziel</translation>
    </message>
    <message>
        <source>The other side answers %1, and then it cannot be done by move %2.</source>
        <translation>Der Gegner antwortet %1, und dann geht es nicht mehr bis Zug %2.</translation>
    </message>
    <message>
        <source>Even with the other side’s help, it now cannot be done by move %1.</source>
        <translation>Selbst mit der Hilfe des Gegners geht es jetzt nicht mehr bis Zug %1.</translation>
    </message>
    <message>
        <source>You gave checkmate, but this problem asks for something else.</source>
        <translation>Du hast mattgesetzt, aber in diesem Problem ist etwas anderes verlangt.</translation>
    </message>
    <message>
        <source>The other side has no legal move and is not in check. That is stalemate, and the game is over.</source>
        <translation>Der Gegner hat keinen erlaubten Zug und steht nicht im Schach. Das ist Patt, und die Partie ist zu Ende.</translation>
    </message>
    <message>
        <source>That is checkmate, against the longest defence.</source>
        <translation>Das ist Schachmatt, gegen die zäheste Verteidigung.</translation>
    </message>
    <message>
        <source>That is stalemate, against the longest defence.</source>
        <translation>Das ist Patt, gegen die zäheste Verteidigung.</translation>
    </message>
    <message>
        <source>The other side had no choice but to checkmate you.</source>
        <translation>Dem Gegner blieb nichts anderes übrig, als dich mattzusetzen.</translation>
    </message>
    <message>
        <source>The other side had no choice but to stalemate you.</source>
        <translation>Dem Gegner blieb nichts anderes übrig, als dich pattzusetzen.</translation>
    </message>
    <message>
        <source>Together, you have made a checkmate.</source>
        <translation>Zusammen habt ihr ein Matt gebaut.</translation>
    </message>
    <message>
        <source>Together, you have made a stalemate.</source>
        <translation>Zusammen habt ihr ein Patt gebaut.</translation>
    </message>
    <message>
        <source>You solved it</source>
        <translation>Du hast es gelöst</translation>
    </message>
    <message>
        <source>Checking the problem…</source>
        <translation>Das Problem wird geprüft…</translation>
    </message>
    <message>
        <source>You can start as soon as it is proved to have a solution.</source>
        <translation>Du kannst anfangen, sobald bewiesen ist, dass es eine Lösung gibt.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Einen Moment…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Neuer Versuch</translation>
    </message>
    <message>
        <source>Play it again</source>
        <translation>Noch einmal</translation>
    </message>
</context>
<context>
    <name>classmate::TrialView</name>
    <message>
        <source>Flip</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Show the solution</source>
        <translation>Lösung zeigen</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
</context>
<context>
    <name>classmate::TroubleStrip</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>classmate::VisitRows</name>
    <message>
        <source>Games with this position</source>
        <translation>Partien mit dieser Stellung</translation>
    </message>
</context>
<context>
    <name>classmate::WeekCard</name>
    <message>
        <source>Weekly goal</source>
        <translation>Wochenziel</translation>
    </message>
    <message numerus="yes">
        <source>Goal: %n day(s)</source>
        <translation>
            <numerusform>Ziel: %n Tag</numerusform>
            <numerusform>Ziel: %n Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>This week</source>
        <translation>Diese Woche</translation>
    </message>
    <message numerus="yes">
        <source>You have practised on %n day(s) this week.</source>
        <translation>
            <numerusform>Du hast diese Woche an %n Tag geübt.</numerusform>
            <numerusform>Du hast diese Woche an %n Tagen geübt.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>classmate::WhoCard</name>
    <message>
        <source>I picked the wrong name</source>
        <translation>Ich habe den falschen Namen gewählt</translation>
    </message>
    <message>
        <source>Two of us use this computer</source>
        <translation>Wir sind zu zweit an diesem Computer</translation>
    </message>
    <message>
        <source>You are not %1?</source>
        <translation>Du bist nicht %1?</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>Wer bist du?</translation>
    </message>
    <message>
        <source>This homework is from “%1”. Pick your name.</source>
        <translation>Diese Hausaufgabe kommt von „%1“. Wähle deinen Namen.</translation>
    </message>
    <message>
        <source>What has happened?</source>
        <translation>Was ist passiert?</translation>
    </message>
    <message>
        <source>Pick your name. What you have done stays yours.</source>
        <translation>Wähle deinen Namen. Was du geschafft hast, bleibt deins.</translation>
    </message>
    <message>
        <source>Pick your name. You get a place of your own, and %1 keeps theirs.</source>
        <translation>Wähle deinen Namen. Du bekommst einen eigenen Platz, und für %1 bleibt alles, wie es ist.</translation>
    </message>
    <message>
        <source>I am not in this list</source>
        <translation>Ich stehe nicht in der Liste</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>classmate::WorksheetCard</name>
    <message>
        <source>Print a worksheet</source>
        <translation>Arbeitsblatt drucken</translation>
    </message>
    <message>
        <source>A PDF with six diagrams on each page. The answers come on a page of their own.</source>
        <translation>Ein PDF mit sechs Diagrammen pro Seite. Die Lösungen stehen auf einer eigenen Seite.</translation>
    </message>
    <message>
        <source>Kind of puzzle</source>
        <translation>Aufgabenart</translation>
    </message>
    <message>
        <source>How hard</source>
        <translation>Wie schwer</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Wie viele</translation>
    </message>
    <message>
        <source>Open it, to print it</source>
        <translation>Zum Drucken öffnen</translation>
    </message>
    <message>
        <source>For beginners</source>
        <translation>Für Anfänger</translation>
    </message>
    <message>
        <source>A little harder</source>
        <translation>Etwas schwerer</translation>
    </message>
    <message>
        <source>For club players</source>
        <translation>Für Vereinsspieler</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>%n Aufgabe</numerusform>
            <numerusform>%n Aufgaben</numerusform>
        </translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Als PDF speichern…</translation>
    </message>
    <message>
        <source>Chess puzzles</source>
        <translation>Schachaufgaben</translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation>PDF-Dateien</translation>
    </message>
    <message>
        <source>Near my level</source>
        <translation>Passend für mich</translation>
    </message>
</context>
<context>
    <name>classmate::WorksheetWriter</name>
    <message>
        <source>One moment…</source>
        <translation>Einen Moment…</translation>
    </message>
    <message>
        <source>The worksheet has been saved as %1.</source>
        <translation>Das Arbeitsblatt wurde als %1 gespeichert.</translation>
    </message>
    <message>
        <source>%1 could not be written: %2.</source>
        <translation>%1 konnte nicht geschrieben werden: %2.</translation>
    </message>
</context>
</TS>
