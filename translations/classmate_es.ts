<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>BoardWords</name>
    <message>
        <source>white pawn</source>
        <translation>peón blanco</translation>
    </message>
    <message>
        <source>white knight</source>
        <translation>caballo blanco</translation>
    </message>
    <message>
        <source>white bishop</source>
        <translation>alfil blanco</translation>
    </message>
    <message>
        <source>white rook</source>
        <translation>torre blanca</translation>
    </message>
    <message>
        <source>white queen</source>
        <translation>dama blanca</translation>
    </message>
    <message>
        <source>white king</source>
        <translation>rey blanco</translation>
    </message>
    <message>
        <source>black pawn</source>
        <translation>peón negro</translation>
    </message>
    <message>
        <source>black knight</source>
        <translation>caballo negro</translation>
    </message>
    <message>
        <source>black bishop</source>
        <translation>alfil negro</translation>
    </message>
    <message>
        <source>black rook</source>
        <translation>torre negra</translation>
    </message>
    <message>
        <source>black queen</source>
        <translation>dama negra</translation>
    </message>
    <message>
        <source>black king</source>
        <translation>rey negro</translation>
    </message>
    <message>
        <source>empty</source>
        <extracomment>A square with no piece on it.</extracomment>
        <translation>vacía</translation>
    </message>
    <message>
        <source>in check</source>
        <translation>en jaque</translation>
    </message>
    <message>
        <source>star</source>
        <translation>estrella</translation>
    </message>
    <message>
        <source>last move</source>
        <translation>última jugada</translation>
    </message>
    <message>
        <source>defended</source>
        <translation>pieza protegida</translation>
    </message>
    <message>
        <source>attacked</source>
        <translation>pieza atacada</translation>
    </message>
    <message>
        <source>hanging: can be won</source>
        <translation>pieza colgada: se puede ganar</translation>
    </message>
    <message>
        <source>picked up</source>
        <translation>pieza elegida</translation>
    </message>
    <message>
        <source>can capture here</source>
        <translation>puede capturar aquí</translation>
    </message>
    <message>
        <source>can move here</source>
        <translation>puede venir aquí</translation>
    </message>
    <message>
        <source>score %1</source>
        <translation>valoración %1</translation>
    </message>
    <message>
        <source>arrow to %1</source>
        <translation>flecha hacia %1</translation>
    </message>
    <message>
        <source>arrow from %1</source>
        <translation>flecha desde %1</translation>
    </message>
    <message>
        <source>crossed out</source>
        <translation>casilla tachada</translation>
    </message>
    <message>
        <source>marked</source>
        <translation>casilla marcada</translation>
    </message>
    <message>
        <source>The board is empty.</source>
        <translation>El tablero está vacío.</translation>
    </message>
    <message>
        <source>The king on %1 is in check.</source>
        <translation>El rey de %1 está en jaque.</translation>
    </message>
    <message>
        <source>The last move went from %1 to %2.</source>
        <translation>La última jugada fue de %1 a %2.</translation>
    </message>
    <message>
        <source>Stars on %1.</source>
        <translation>Estrellas en %1.</translation>
    </message>
    <message>
        <source>Star on %1.</source>
        <translation>Estrella en %1.</translation>
    </message>
    <message>
        <source>Pawn on %1.</source>
        <translation>Peón en %1.</translation>
    </message>
    <message>
        <source>Knight on %1.</source>
        <translation>Caballo en %1.</translation>
    </message>
    <message>
        <source>Bishop on %1.</source>
        <translation>Alfil en %1.</translation>
    </message>
    <message>
        <source>Rook on %1.</source>
        <translation>Torre en %1.</translation>
    </message>
    <message>
        <source>Queen on %1.</source>
        <translation>Dama en %1.</translation>
    </message>
    <message>
        <source>King on %1.</source>
        <translation>Rey en %1.</translation>
    </message>
    <message>
        <source>Pawns on %1.</source>
        <extracomment>%1 is a list of squares, such as &quot;a1 and h1&quot;.</extracomment>
        <translation>Peones en %1.</translation>
    </message>
    <message>
        <source>Knights on %1.</source>
        <translation>Caballos en %1.</translation>
    </message>
    <message>
        <source>Bishops on %1.</source>
        <translation>Alfiles en %1.</translation>
    </message>
    <message>
        <source>Rooks on %1.</source>
        <translation>Torres en %1.</translation>
    </message>
    <message>
        <source>Queens on %1.</source>
        <translation>Damas en %1.</translation>
    </message>
    <message>
        <source>Kings on %1.</source>
        <translation>Reyes en %1.</translation>
    </message>
    <message>
        <source>White’s pieces:</source>
        <translation>Piezas blancas:</translation>
    </message>
    <message>
        <source>Black’s pieces:</source>
        <translation>Piezas negras:</translation>
    </message>
    <message>
        <source>Arrow from %1 to %2.</source>
        <translation>Flecha de %1 a %2.</translation>
    </message>
    <message>
        <source>Marked: %1.</source>
        <translation>Con marca: %1.</translation>
    </message>
    <message>
        <source>Crossed out: %1.</source>
        <translation>Con tachadura: %1.</translation>
    </message>
    <message>
        <source>Picked up: %1 on %2.</source>
        <extracomment>%1 is such as &quot;white knight&quot;, and %2 is a square.</extracomment>
        <translation>Pieza elegida: %1 en %2.</translation>
    </message>
    <message>
        <source>Squares to go to: %1.</source>
        <translation>Puede ir a: %1.</translation>
    </message>
    <message>
        <source>There is no square to go to.</source>
        <translation>No puede ir a ninguna casilla.</translation>
    </message>
    <message>
        <source>White plays.</source>
        <translation>Mueven las blancas.</translation>
    </message>
    <message>
        <source>Black plays.</source>
        <translation>Mueven las negras.</translation>
    </message>
    <message>
        <source>Captured: %1.</source>
        <extracomment>%1 is such as &quot;white knight&quot;.</extracomment>
        <translation>Pieza capturada: %1.</translation>
    </message>
    <message>
        <source>Check!</source>
        <translation>¡Jaque!</translation>
    </message>
    <message>
        <source>A new position. %1 reads it out.</source>
        <extracomment>%1 is a key, such as &quot;F3&quot;.</extracomment>
        <translation>Una posición nueva. %1 la lee en voz alta.</translation>
    </message>
    <message>
        <source>step %1: %2</source>
        <translation>paso %1: %2</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Paso %1: %2</translation>
    </message>
    <message>
        <source>Picked up in your head: the piece on %1.</source>
        <translation>Tomada en tu cabeza: la pieza de %1.</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Amarillo</translation>
    </message>
    <message>
        <source>%1: an arrow from %2 to %3.</source>
        <extracomment>%1 is a colour, and the others are squares.</extracomment>
        <translation>%1: una flecha de %2 a %3.</translation>
    </message>
    <message>
        <source>%1: a ring on %2.</source>
        <translation>%1: un círculo en %2.</translation>
    </message>
</context>
<context>
    <name>KeyList</name>
    <message>
        <source>Everywhere</source>
        <translation>En todas partes</translation>
    </message>
    <message>
        <source>Open the manual</source>
        <translation>Abrir el manual</translation>
    </message>
    <message>
        <source>Show this list</source>
        <translation>Mostrar esta lista</translation>
    </message>
    <message>
        <source>Go to the next button or list, or the one before</source>
        <translation>Ir al siguiente botón o lista, o al anterior</translation>
    </message>
    <message>
        <source>With a screen reader: hear the last message again</source>
        <translation>Con lector de pantalla: oír otra vez el último mensaje</translation>
    </message>
    <message>
        <source>With a screen reader: hear all the text on the page</source>
        <translation>Con lector de pantalla: oír todo el texto de la página</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>En el tablero</translation>
    </message>
    <message>
        <source>e4, Enter</source>
        <translation>e4, Enter</translation>
    </message>
    <message>
        <source>Play a move</source>
        <translation>Hacer una jugada</translation>
    </message>
    <message>
        <source>g1, Enter</source>
        <translation>g1, Enter</translation>
    </message>
    <message>
        <source>Pick the piece on that square</source>
        <translation>Elegir la pieza de esa casilla</translation>
    </message>
    <message>
        <source>Put the cursor on the board</source>
        <translation>Poner el cursor en el tablero</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>Mover el cursor</translation>
    </message>
    <message>
        <source>Pick the piece up, or put it down</source>
        <translation>Tomar la pieza o colocarla</translation>
    </message>
    <message>
        <source>Drop the piece, or put the cursor away</source>
        <translation>Soltar la pieza o quitar el cursor</translation>
    </message>
    <message>
        <source>Start an arrow, and end it. Twice on one square draws a ring.</source>
        <translation>Empezar una flecha y terminarla. Dos veces en la misma casilla dibuja un círculo.</translation>
    </message>
    <message>
        <source>Read out the position</source>
        <translation>Leer la posición en voz alta</translation>
    </message>
    <message>
        <source>Going through moves (hold Shift while the cursor is on the board)</source>
        <translation>Recorrer las jugadas (mantén Mayús si el cursor está en el tablero)</translation>
    </message>
    <message>
        <source>One move back</source>
        <translation>Una jugada atrás</translation>
    </message>
    <message>
        <source>One move forward</source>
        <translation>Una jugada adelante</translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation>Ir al inicio</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>Ir al final</translation>
    </message>
    <message>
        <source>In a review: the variation above</source>
        <translation>En una revisión: la variante de arriba</translation>
    </message>
    <message>
        <source>In a review: the variation below</source>
        <translation>En una revisión: la variante de abajo</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>Go on, or try again</source>
        <translation>Seguir o reintentar</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>The exercise before</source>
        <translation>El ejercicio anterior</translation>
    </message>
    <message>
        <source>The next exercise</source>
        <translation>El ejercicio siguiente</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>Todas las lecciones</translation>
    </message>
    <message>
        <source>Open a lesson file</source>
        <translation>Abrir un archivo de lecciones</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Flip the board</source>
        <translation>Girar el tablero</translation>
    </message>
    <message>
        <source>Info</source>
        <translation>Info</translation>
    </message>
    <message>
        <source>Safety signs</source>
        <translation>Señales de peligro</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>Poner o quitar el sonido</translation>
    </message>
    <message>
        <source>Pause the scores or self-play</source>
        <translation>Pausar las valoraciones o el juego automático</translation>
    </message>
    <message>
        <source>One move of self-play</source>
        <translation>Una jugada del juego automático</translation>
    </message>
    <message>
        <source>Go back to the game, or stop self-play</source>
        <translation>Volver a la partida o parar el juego automático</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Retos</translation>
    </message>
    <message>
        <source>Skip this puzzle</source>
        <translation>Saltar este reto</translation>
    </message>
    <message>
        <source>Print a worksheet</source>
        <translation>Imprimir una ficha</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Import a file of games</source>
        <translation>Importar un archivo de partidas</translation>
    </message>
    <message>
        <source>Paste a game or a position</source>
        <translation>Pegar una partida o una posición</translation>
    </message>
    <message>
        <source>In the list: search for a player</source>
        <translation>En la lista: buscar por nombre</translation>
    </message>
    <message>
        <source>Delete the game, or in a review the move</source>
        <translation>Borrar la partida o, en una revisión, la jugada</translation>
    </message>
    <message>
        <source>In a review: the next mistake</source>
        <translation>En una revisión: el siguiente error</translation>
    </message>
    <message>
        <source>In a review: flip the board</source>
        <translation>En una revisión: girar el tablero</translation>
    </message>
    <message>
        <source>In a review: export the game</source>
        <translation>En una revisión: exportar la partida</translation>
    </message>
    <message>
        <source>Go back to the list</source>
        <translation>Volver a la lista</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Resolver</translation>
    </message>
    <message>
        <source>Show the solution</source>
        <translation>Ver la solución</translation>
    </message>
    <message>
        <source>Try it yourself</source>
        <translation>Inténtalo tú</translation>
    </message>
    <message>
        <source>Open a file of problems</source>
        <translation>Abrir un archivo de problemas</translation>
    </message>
    <message>
        <source>Go back to setting up</source>
        <translation>Volver a colocar las piezas</translation>
    </message>
    <message>
        <source>Setting up a position</source>
        <translation>Crear una posición</translation>
    </message>
    <message>
        <source>Put a black piece under the cursor, or a white one with Shift</source>
        <translation>Poner en el cursor un rey, dama, torre, alfil, caballo o peón de las negras, o de las blancas con Mayús</translation>
    </message>
    <message>
        <source>Take the piece off</source>
        <translation>Quitar la pieza</translation>
    </message>
    <message>
        <source>Paste a position</source>
        <translation>Pegar una posición</translation>
    </message>
    <message>
        <source>Ask the coach</source>
        <translation>Preguntar al entrenador</translation>
    </message>
    <message>
        <source>Why not this move?</source>
        <translation>¿Por qué no esta jugada?</translation>
    </message>
    <message>
        <source>What does their move want?</source>
        <translation>¿Qué busca su jugada?</translation>
    </message>
    <message>
        <source>What is my plan?</source>
        <translation>¿Cuál es mi plan?</translation>
    </message>
    <message>
        <source>Play on after “Are you sure?”</source>
        <translation>Seguir tras «¿Seguro?»</translation>
    </message>
    <message>
        <source>Go to a page</source>
        <translation>Ir a una página</translation>
    </message>
    <message>
        <source>While you draw in a review: green, red, blue or yellow</source>
        <translation>Al dibujar en una revisión: verde, rojo, azul o amarillo</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>Aperturas</translation>
    </message>
    <message>
        <source>Remove this move</source>
        <translation>Quitar esta jugada</translation>
    </message>
    <message>
        <source>Add a PGN file or a study</source>
        <translation>Añadir un archivo PGN o un estudio</translation>
    </message>
    <message>
        <source>Paste lines</source>
        <translation>Pegar variantes</translation>
    </message>
    <message>
        <source>Export the repertoire</source>
        <translation>Exportar el repertorio</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Practicar</translation>
    </message>
    <message>
        <source>In practice: show the move</source>
        <translation>Al practicar: mostrar la jugada</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Start a new analysis</source>
        <translation>Empezar un análisis nuevo</translation>
    </message>
    <message>
        <source>Go to the best moves, where Enter adds a line</source>
        <translation>Ir a las mejores jugadas, donde Enter añade una variante</translation>
    </message>
    <message>
        <source>Show or hide the plan</source>
        <translation>Mostrar u ocultar el plan</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>In the table: see that learner’s games and mistakes</source>
        <translation>En la tabla: ver las partidas y los errores de ese alumno</translation>
    </message>
    <message>
        <source>In the table: sort by that column</source>
        <translation>En la tabla: ordenar por esa columna</translation>
    </message>
    <message>
        <source>Go back to the class</source>
        <translation>Volver a la clase</translation>
    </message>
    <message>
        <source>Presenting to a class</source>
        <translation>Presentar a una clase</translation>
    </message>
    <message>
        <source>Show the board on the whole screen, or go back</source>
        <translation>Mostrar el tablero a pantalla completa, o volver</translation>
    </message>
    <message>
        <source>One step forward</source>
        <translation>Un paso adelante</translation>
    </message>
    <message>
        <source>One step back</source>
        <translation>Un paso atrás</translation>
    </message>
    <message>
        <source>Ask for the answer or the best move</source>
        <translation>Pedir la solución o la mejor jugada</translation>
    </message>
    <message>
        <source>Make the screen dark, or bring it back</source>
        <translation>Oscurecer la pantalla, o volver a mostrarla</translation>
    </message>
    <message>
        <source>Rub out the arrows and rings</source>
        <translation>Borrar las flechas y los círculos</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <comment>The name of your language, in your language</comment>
        <translation>Español</translation>
    </message>
</context>
<context>
    <name>Opening</name>
    <message>
        <source>King’s Pawn Opening</source>
        <translation>Apertura de peón de rey</translation>
    </message>
    <message>
        <source>Open Game</source>
        <translation>Apertura abierta</translation>
    </message>
    <message>
        <source>King’s Knight Opening</source>
        <translation>Apertura del caballo de rey</translation>
    </message>
    <message>
        <source>Wayward Queen Attack</source>
        <translation>Ataque Parham</translation>
    </message>
    <message>
        <source>Napoleon Opening</source>
        <translation>Apertura Napoleón</translation>
    </message>
    <message>
        <source>Alapin’s Opening</source>
        <translation>Apertura Alapin</translation>
    </message>
    <message>
        <source>Portuguese Opening</source>
        <translation>Apertura portuguesa</translation>
    </message>
    <message>
        <source>Centre Game</source>
        <translation>Apertura del centro</translation>
    </message>
    <message>
        <source>Centre Game: Paulsen Attack</source>
        <translation>Apertura del centro: ataque Paulsen</translation>
    </message>
    <message>
        <source>Danish Gambit</source>
        <translation>Gambito danés</translation>
    </message>
    <message>
        <source>Danish Gambit Accepted</source>
        <translation>Gambito danés aceptado</translation>
    </message>
    <message>
        <source>Bishop’s Opening</source>
        <translation>Apertura de alfil</translation>
    </message>
    <message>
        <source>Bishop’s Opening: Berlin Defence</source>
        <translation>Apertura de alfil: defensa berlinesa</translation>
    </message>
    <message>
        <source>Bishop’s Opening: Classical Defence</source>
        <translation>Apertura de alfil: defensa clásica</translation>
    </message>
    <message>
        <source>Urusov Gambit</source>
        <translation>Gambito Urusov</translation>
    </message>
    <message>
        <source>Vienna Game</source>
        <translation>Apertura vienesa</translation>
    </message>
    <message>
        <source>Vienna Game: Falkbeer Variation</source>
        <translation>Apertura vienesa: variante Falkbeer</translation>
    </message>
    <message>
        <source>Vienna Game: Max Lange Defence</source>
        <translation>Apertura vienesa: defensa Max Lange</translation>
    </message>
    <message>
        <source>Vienna Gambit</source>
        <translation>Gambito vienés</translation>
    </message>
    <message>
        <source>Vienna Game: Mieses Variation</source>
        <translation>Apertura vienesa: variante Mieses</translation>
    </message>
    <message>
        <source>Vienna Game: Stanley Variation</source>
        <translation>Apertura vienesa: variante Stanley</translation>
    </message>
    <message>
        <source>King’s Gambit</source>
        <translation>Gambito de rey</translation>
    </message>
    <message>
        <source>King’s Gambit Accepted</source>
        <translation>Gambito de rey aceptado</translation>
    </message>
    <message>
        <source>King’s Gambit Accepted: Bishop’s Gambit</source>
        <translation>Gambito de rey aceptado: gambito de alfil</translation>
    </message>
    <message>
        <source>King’s Gambit Accepted: Fischer Defence</source>
        <translation>Gambito de rey aceptado: defensa Fischer</translation>
    </message>
    <message>
        <source>King’s Gambit Accepted: Modern Defence</source>
        <translation>Gambito de rey aceptado: defensa moderna</translation>
    </message>
    <message>
        <source>King’s Gambit Accepted: Cunningham Defence</source>
        <translation>Gambito de rey aceptado: defensa Cunningham</translation>
    </message>
    <message>
        <source>Kieseritzky Gambit</source>
        <translation>Gambito Kieseritzky</translation>
    </message>
    <message>
        <source>Muzio Gambit</source>
        <translation>Gambito Muzio</translation>
    </message>
    <message>
        <source>King’s Gambit Declined: Classical Variation</source>
        <translation>Gambito de rey rehusado: variante clásica</translation>
    </message>
    <message>
        <source>Falkbeer Countergambit</source>
        <translation>Contragambito Falkbeer</translation>
    </message>
    <message>
        <source>Latvian Gambit</source>
        <translation>Gambito letón</translation>
    </message>
    <message>
        <source>Elephant Gambit</source>
        <translation>Gambito del elefante</translation>
    </message>
    <message>
        <source>Damiano Defence</source>
        <translation>Defensa Damiano</translation>
    </message>
    <message>
        <source>McConnell Defence</source>
        <translation>Defensa McConnell</translation>
    </message>
    <message>
        <source>Philidor Defence</source>
        <translation>Defensa Philidor</translation>
    </message>
    <message>
        <source>Philidor Defence: Exchange Variation</source>
        <translation>Defensa Philidor: variante del cambio</translation>
    </message>
    <message>
        <source>Philidor Defence: Hanham Variation</source>
        <translation>Defensa Philidor: variante Hanham</translation>
    </message>
    <message>
        <source>Petrov’s Defence</source>
        <translation>Defensa Petrov</translation>
    </message>
    <message>
        <source>Petrov’s Defence: Classical Attack</source>
        <translation>Defensa Petrov: ataque clásico</translation>
    </message>
    <message>
        <source>Petrov’s Defence: Steinitz Attack</source>
        <translation>Defensa Petrov: ataque Steinitz</translation>
    </message>
    <message>
        <source>Petrov’s Defence: Three Knights Game</source>
        <translation>Defensa Petrov: apertura de los tres caballos</translation>
    </message>
    <message>
        <source>Cochrane Gambit</source>
        <translation>Gambito Cochrane</translation>
    </message>
    <message>
        <source>Stafford Gambit</source>
        <translation>Gambito Stafford</translation>
    </message>
    <message>
        <source>Ponziani Opening</source>
        <translation>Apertura Ponziani</translation>
    </message>
    <message>
        <source>Three Knights Game</source>
        <translation>Apertura de los tres caballos</translation>
    </message>
    <message>
        <source>Four Knights Game</source>
        <translation>Apertura de los cuatro caballos</translation>
    </message>
    <message>
        <source>Four Knights Game: Spanish Variation</source>
        <translation>Apertura de los cuatro caballos: variante española</translation>
    </message>
    <message>
        <source>Four Knights Game: Rubinstein Variation</source>
        <translation>Apertura de los cuatro caballos: variante Rubinstein</translation>
    </message>
    <message>
        <source>Four Knights Game: Scotch Variation</source>
        <translation>Apertura de los cuatro caballos: variante escocesa</translation>
    </message>
    <message>
        <source>Four Knights Game: Italian Variation</source>
        <translation>Apertura de los cuatro caballos: variante italiana</translation>
    </message>
    <message>
        <source>Halloween Gambit</source>
        <translation>Gambito Halloween</translation>
    </message>
    <message>
        <source>Scotch Game</source>
        <translation>Apertura escocesa</translation>
    </message>
    <message>
        <source>Scotch Game: Classical Variation</source>
        <translation>Apertura escocesa: variante clásica</translation>
    </message>
    <message>
        <source>Scotch Game: Schmidt Variation</source>
        <translation>Apertura escocesa: variante Schmidt</translation>
    </message>
    <message>
        <source>Scotch Game: Steinitz Variation</source>
        <translation>Apertura escocesa: variante Steinitz</translation>
    </message>
    <message>
        <source>Scotch Gambit</source>
        <translation>Gambito escocés</translation>
    </message>
    <message>
        <source>Göring Gambit</source>
        <translation>Gambito Göring</translation>
    </message>
    <message>
        <source>Italian Game</source>
        <translation>Apertura italiana</translation>
    </message>
    <message>
        <source>Italian Game: Giuoco Piano</source>
        <translation>Apertura italiana: Giuoco Piano</translation>
    </message>
    <message>
        <source>Italian Game: Giuoco Pianissimo</source>
        <translation>Apertura italiana: Giuoco Pianissimo</translation>
    </message>
    <message>
        <source>Italian Game: Classical Variation</source>
        <translation>Apertura italiana: variante clásica</translation>
    </message>
    <message>
        <source>Italian Game: Greco Attack</source>
        <translation>Apertura italiana: ataque Greco</translation>
    </message>
    <message>
        <source>Italian Game: Hungarian Defence</source>
        <translation>Apertura italiana: defensa húngara</translation>
    </message>
    <message>
        <source>Italian Game: Paris Defence</source>
        <translation>Apertura italiana: defensa de París</translation>
    </message>
    <message>
        <source>Blackburne Shilling Gambit</source>
        <translation>Gambito Blackburne</translation>
    </message>
    <message>
        <source>Rousseau Gambit</source>
        <translation>Gambito Rousseau</translation>
    </message>
    <message>
        <source>Evans Gambit</source>
        <translation>Gambito Evans</translation>
    </message>
    <message>
        <source>Evans Gambit Accepted</source>
        <translation>Gambito Evans aceptado</translation>
    </message>
    <message>
        <source>Evans Gambit Declined</source>
        <translation>Gambito Evans rehusado</translation>
    </message>
    <message>
        <source>Two Knights Defence</source>
        <translation>Defensa de los dos caballos</translation>
    </message>
    <message>
        <source>Two Knights Defence: Knight Attack</source>
        <translation>Defensa de los dos caballos: ataque del caballo</translation>
    </message>
    <message>
        <source>Two Knights Defence: Polerio Defence</source>
        <translation>Defensa de los dos caballos: defensa Polerio</translation>
    </message>
    <message>
        <source>Fried Liver Attack</source>
        <translation>Ataque Fegatello</translation>
    </message>
    <message>
        <source>Traxler Counterattack</source>
        <translation>Contraataque Traxler</translation>
    </message>
    <message>
        <source>Max Lange Attack</source>
        <translation>Ataque Max Lange</translation>
    </message>
    <message>
        <source>Ruy Lopez</source>
        <translation>Apertura española</translation>
    </message>
    <message>
        <source>Ruy Lopez: Berlin Defence</source>
        <translation>Apertura española: defensa berlinesa</translation>
    </message>
    <message>
        <source>Ruy Lopez: Steinitz Defence</source>
        <translation>Apertura española: defensa Steinitz</translation>
    </message>
    <message>
        <source>Ruy Lopez: Classical Defence</source>
        <translation>Apertura española: defensa clásica</translation>
    </message>
    <message>
        <source>Ruy Lopez: Schliemann Defence</source>
        <translation>Apertura española: defensa Schliemann</translation>
    </message>
    <message>
        <source>Ruy Lopez: Bird’s Defence</source>
        <translation>Apertura española: defensa Bird</translation>
    </message>
    <message>
        <source>Ruy Lopez: Cozio Defence</source>
        <translation>Apertura española: defensa Cozio</translation>
    </message>
    <message>
        <source>Ruy Lopez: Morphy Defence</source>
        <translation>Apertura española: defensa Morphy</translation>
    </message>
    <message>
        <source>Ruy Lopez: Exchange Variation</source>
        <translation>Apertura española: variante del cambio</translation>
    </message>
    <message>
        <source>Ruy Lopez: Modern Steinitz Defence</source>
        <translation>Apertura española: defensa Steinitz diferida</translation>
    </message>
    <message>
        <source>Ruy Lopez: Open Variation</source>
        <translation>Apertura española: variante abierta</translation>
    </message>
    <message>
        <source>Ruy Lopez: Arkhangelsk Variation</source>
        <translation>Apertura española: variante Arcángel</translation>
    </message>
    <message>
        <source>Ruy Lopez: Closed Variation</source>
        <translation>Apertura española: variante cerrada</translation>
    </message>
    <message>
        <source>Ruy Lopez: Marshall Attack</source>
        <translation>Apertura española: ataque Marshall</translation>
    </message>
    <message>
        <source>Ruy Lopez: Chigorin Defence</source>
        <translation>Apertura española: defensa Chigorin</translation>
    </message>
    <message>
        <source>Ruy Lopez: Breyer Defence</source>
        <translation>Apertura española: defensa Breyer</translation>
    </message>
    <message>
        <source>Sicilian Defence</source>
        <translation>Defensa siciliana</translation>
    </message>
    <message>
        <source>Sicilian Defence: Bowdler Attack</source>
        <translation>Defensa siciliana: ataque Bowdler</translation>
    </message>
    <message>
        <source>Sicilian Defence: Alapin Variation</source>
        <translation>Defensa siciliana: variante Alapin</translation>
    </message>
    <message>
        <source>Sicilian Defence: Closed Variation</source>
        <translation>Defensa siciliana: variante cerrada</translation>
    </message>
    <message>
        <source>Sicilian Defence: Grand Prix Attack</source>
        <translation>Defensa siciliana: ataque Grand Prix</translation>
    </message>
    <message>
        <source>Sicilian Defence: McDonnell Attack</source>
        <translation>Defensa siciliana: ataque McDonnell</translation>
    </message>
    <message>
        <source>Sicilian Defence: Wing Gambit</source>
        <translation>Defensa siciliana: gambito del ala</translation>
    </message>
    <message>
        <source>Smith-Morra Gambit</source>
        <translation>Gambito Smith-Morra</translation>
    </message>
    <message>
        <source>Sicilian Defence: O’Kelly Variation</source>
        <translation>Defensa siciliana: variante O’Kelly</translation>
    </message>
    <message>
        <source>Sicilian Defence: Nimzowitsch Variation</source>
        <translation>Defensa siciliana: variante Nimzowitsch</translation>
    </message>
    <message>
        <source>Sicilian Defence: Hyperaccelerated Dragon</source>
        <translation>Defensa siciliana: dragón hiperacelerado</translation>
    </message>
    <message>
        <source>Sicilian Defence: French Variation</source>
        <translation>Defensa siciliana: variante francesa</translation>
    </message>
    <message>
        <source>Sicilian Defence: Kan Variation</source>
        <translation>Defensa siciliana: variante Kan</translation>
    </message>
    <message>
        <source>Sicilian Defence: Taimanov Variation</source>
        <translation>Defensa siciliana: variante Taimanov</translation>
    </message>
    <message>
        <source>Sicilian Defence: Four Knights Variation</source>
        <translation>Defensa siciliana: variante de los cuatro caballos</translation>
    </message>
    <message>
        <source>Sicilian Defence: Old Sicilian</source>
        <translation>Defensa siciliana: variante antigua</translation>
    </message>
    <message>
        <source>Sicilian Defence: Rossolimo Variation</source>
        <translation>Defensa siciliana: variante Rossolimo</translation>
    </message>
    <message>
        <source>Sicilian Defence: Open Variation</source>
        <translation>Defensa siciliana: variante abierta</translation>
    </message>
    <message>
        <source>Sicilian Defence: Accelerated Dragon</source>
        <translation>Defensa siciliana: dragón acelerado</translation>
    </message>
    <message>
        <source>Sicilian Defence: Maróczy Bind</source>
        <translation>Defensa siciliana: muro de Maróczy</translation>
    </message>
    <message>
        <source>Sicilian Defence: Kalashnikov Variation</source>
        <translation>Defensa siciliana: variante Kalashnikov</translation>
    </message>
    <message>
        <source>Sicilian Defence: Sveshnikov Variation</source>
        <translation>Defensa siciliana: variante Sveshnikov</translation>
    </message>
    <message>
        <source>Sicilian Defence: Moscow Variation</source>
        <translation>Defensa siciliana: variante de Moscú</translation>
    </message>
    <message>
        <source>Sicilian Defence: Chekhover Variation</source>
        <translation>Defensa siciliana: variante Chekhover</translation>
    </message>
    <message>
        <source>Sicilian Defence: Classical Variation</source>
        <translation>Defensa siciliana: variante clásica</translation>
    </message>
    <message>
        <source>Sicilian Defence: Richter-Rauzer Attack</source>
        <translation>Defensa siciliana: ataque Richter-Rauzer</translation>
    </message>
    <message>
        <source>Sicilian Defence: Sozin Attack</source>
        <translation>Defensa siciliana: ataque Sozin</translation>
    </message>
    <message>
        <source>Sicilian Defence: Dragon Variation</source>
        <translation>Defensa siciliana: variante del dragón</translation>
    </message>
    <message>
        <source>Sicilian Defence: Yugoslav Attack</source>
        <translation>Defensa siciliana: ataque yugoslavo</translation>
    </message>
    <message>
        <source>Sicilian Defence: Scheveningen Variation</source>
        <translation>Defensa siciliana: variante Scheveningen</translation>
    </message>
    <message>
        <source>Sicilian Defence: Keres Attack</source>
        <translation>Defensa siciliana: ataque Keres</translation>
    </message>
    <message>
        <source>Sicilian Defence: Najdorf Variation</source>
        <translation>Defensa siciliana: variante Najdorf</translation>
    </message>
    <message>
        <source>Sicilian Defence: Najdorf, English Attack</source>
        <translation>Defensa siciliana: Najdorf, ataque inglés</translation>
    </message>
    <message>
        <source>Sicilian Defence: Najdorf, Poisoned Pawn</source>
        <translation>Defensa siciliana: Najdorf, peón envenenado</translation>
    </message>
    <message>
        <source>French Defence</source>
        <translation>Defensa francesa</translation>
    </message>
    <message>
        <source>French Defence: Knight Variation</source>
        <translation>Defensa francesa: variante del caballo</translation>
    </message>
    <message>
        <source>French Defence: King’s Indian Attack</source>
        <translation>Defensa francesa: ataque indio de rey</translation>
    </message>
    <message>
        <source>French Defence: Chigorin Variation</source>
        <translation>Defensa francesa: variante Chigorin</translation>
    </message>
    <message>
        <source>French Defence: Exchange Variation</source>
        <translation>Defensa francesa: variante del cambio</translation>
    </message>
    <message>
        <source>French Defence: Advance Variation</source>
        <translation>Defensa francesa: variante del avance</translation>
    </message>
    <message>
        <source>French Defence: Tarrasch Variation</source>
        <translation>Defensa francesa: variante Tarrasch</translation>
    </message>
    <message>
        <source>French Defence: Paulsen Variation</source>
        <translation>Defensa francesa: variante Paulsen</translation>
    </message>
    <message>
        <source>French Defence: Rubinstein Variation</source>
        <translation>Defensa francesa: variante Rubinstein</translation>
    </message>
    <message>
        <source>French Defence: Winawer Variation</source>
        <translation>Defensa francesa: variante Winawer</translation>
    </message>
    <message>
        <source>French Defence: Classical Variation</source>
        <translation>Defensa francesa: variante clásica</translation>
    </message>
    <message>
        <source>French Defence: Steinitz Variation</source>
        <translation>Defensa francesa: variante Steinitz</translation>
    </message>
    <message>
        <source>French Defence: Burn Variation</source>
        <translation>Defensa francesa: variante Burn</translation>
    </message>
    <message>
        <source>French Defence: MacCutcheon Variation</source>
        <translation>Defensa francesa: variante MacCutcheon</translation>
    </message>
    <message>
        <source>Caro-Kann Defence</source>
        <translation>Defensa Caro-Kann</translation>
    </message>
    <message>
        <source>Caro-Kann Defence: Two Knights Attack</source>
        <translation>Defensa Caro-Kann: ataque de los dos caballos</translation>
    </message>
    <message>
        <source>Caro-Kann Defence: Advance Variation</source>
        <translation>Defensa Caro-Kann: variante del avance</translation>
    </message>
    <message>
        <source>Caro-Kann Defence: Exchange Variation</source>
        <translation>Defensa Caro-Kann: variante del cambio</translation>
    </message>
    <message>
        <source>Caro-Kann Defence: Panov Attack</source>
        <translation>Defensa Caro-Kann: ataque Panov</translation>
    </message>
    <message>
        <source>Caro-Kann Defence: Fantasy Variation</source>
        <translation>Defensa Caro-Kann: variante de la fantasía</translation>
    </message>
    <message>
        <source>Caro-Kann Defence: Classical Variation</source>
        <translation>Defensa Caro-Kann: variante clásica</translation>
    </message>
    <message>
        <source>Caro-Kann Defence: Karpov Variation</source>
        <translation>Defensa Caro-Kann: variante Karpov</translation>
    </message>
    <message>
        <source>Caro-Kann Defence: Tartakower Variation</source>
        <translation>Defensa Caro-Kann: variante Tartakower</translation>
    </message>
    <message>
        <source>Caro-Kann Defence: Bronstein-Larsen Variation</source>
        <translation>Defensa Caro-Kann: variante Bronstein-Larsen</translation>
    </message>
    <message>
        <source>Scandinavian Defence</source>
        <translation>Defensa escandinava</translation>
    </message>
    <message>
        <source>Scandinavian Defence: Mieses-Kotroc Variation</source>
        <translation>Defensa escandinava: variante Mieses-Kotroc</translation>
    </message>
    <message>
        <source>Scandinavian Defence: Main Line</source>
        <translation>Defensa escandinava: línea principal</translation>
    </message>
    <message>
        <source>Scandinavian Defence: Valencian Variation</source>
        <translation>Defensa escandinava: variante valenciana</translation>
    </message>
    <message>
        <source>Scandinavian Defence: Gubinsky-Melts Defence</source>
        <translation>Defensa escandinava: defensa Gubinsky-Melts</translation>
    </message>
    <message>
        <source>Scandinavian Defence: Modern Variation</source>
        <translation>Defensa escandinava: variante moderna</translation>
    </message>
    <message>
        <source>Icelandic Gambit</source>
        <translation>Gambito islandés</translation>
    </message>
    <message>
        <source>Tennison Gambit</source>
        <translation>Gambito Tennison</translation>
    </message>
    <message>
        <source>Alekhine’s Defence</source>
        <translation>Defensa Alekhine</translation>
    </message>
    <message>
        <source>Alekhine’s Defence: Modern Variation</source>
        <translation>Defensa Alekhine: variante moderna</translation>
    </message>
    <message>
        <source>Alekhine’s Defence: Exchange Variation</source>
        <translation>Defensa Alekhine: variante del cambio</translation>
    </message>
    <message>
        <source>Alekhine’s Defence: Four Pawns Attack</source>
        <translation>Defensa Alekhine: ataque de los cuatro peones</translation>
    </message>
    <message>
        <source>Pirc Defence</source>
        <translation>Defensa Pirc</translation>
    </message>
    <message>
        <source>Pirc Defence: Classical Variation</source>
        <translation>Defensa Pirc: variante clásica</translation>
    </message>
    <message>
        <source>Pirc Defence: Austrian Attack</source>
        <translation>Defensa Pirc: ataque austriaco</translation>
    </message>
    <message>
        <source>Czech Defence</source>
        <translation>Defensa checa</translation>
    </message>
    <message>
        <source>Modern Defence</source>
        <translation>Defensa moderna</translation>
    </message>
    <message>
        <source>Nimzowitsch Defence</source>
        <translation>Defensa Nimzowitsch</translation>
    </message>
    <message>
        <source>Owen’s Defence</source>
        <translation>Defensa Owen</translation>
    </message>
    <message>
        <source>St George Defence</source>
        <translation>Defensa San Jorge</translation>
    </message>
    <message>
        <source>Borg Defence</source>
        <translation>Defensa Borg</translation>
    </message>
    <message>
        <source>Barnes Defence</source>
        <translation>Defensa Barnes</translation>
    </message>
    <message>
        <source>Queen’s Pawn Opening</source>
        <translation>Apertura de peón de dama</translation>
    </message>
    <message>
        <source>Closed Game</source>
        <translation>Apertura cerrada</translation>
    </message>
    <message>
        <source>Queen’s Pawn Game: Zukertort Variation</source>
        <translation>Apertura de peón de dama: variante Zukertort</translation>
    </message>
    <message>
        <source>Queen’s Pawn Game: Levitsky Attack</source>
        <translation>Apertura de peón de dama: ataque Levitsky</translation>
    </message>
    <message>
        <source>London System</source>
        <translation>Sistema Londres</translation>
    </message>
    <message>
        <source>Jobava London System</source>
        <translation>Sistema Jobava-Londres</translation>
    </message>
    <message>
        <source>Richter-Veresov Attack</source>
        <translation>Ataque Richter-Veresov</translation>
    </message>
    <message>
        <source>Colle System</source>
        <translation>Sistema Colle</translation>
    </message>
    <message>
        <source>Stonewall Attack</source>
        <translation>Ataque Stonewall</translation>
    </message>
    <message>
        <source>Blackmar-Diemer Gambit</source>
        <translation>Gambito Blackmar-Diemer</translation>
    </message>
    <message>
        <source>Queen’s Gambit</source>
        <translation>Gambito de dama</translation>
    </message>
    <message>
        <source>Queen’s Gambit Accepted</source>
        <translation>Gambito de dama aceptado</translation>
    </message>
    <message>
        <source>Queen’s Gambit Accepted: Central Variation</source>
        <translation>Gambito de dama aceptado: variante central</translation>
    </message>
    <message>
        <source>Queen’s Gambit Accepted: Classical Defence</source>
        <translation>Gambito de dama aceptado: defensa clásica</translation>
    </message>
    <message>
        <source>Queen’s Gambit Declined</source>
        <translation>Gambito de dama rehusado</translation>
    </message>
    <message>
        <source>Queen’s Gambit Declined: Exchange Variation</source>
        <translation>Gambito de dama rehusado: variante del cambio</translation>
    </message>
    <message>
        <source>Queen’s Gambit Declined: Orthodox Defence</source>
        <translation>Gambito de dama rehusado: defensa ortodoxa</translation>
    </message>
    <message>
        <source>Queen’s Gambit Declined: Lasker Defence</source>
        <translation>Gambito de dama rehusado: defensa Lasker</translation>
    </message>
    <message>
        <source>Queen’s Gambit Declined: Tartakower Defence</source>
        <translation>Gambito de dama rehusado: defensa Tartakower</translation>
    </message>
    <message>
        <source>Queen’s Gambit Declined: Cambridge Springs Defence</source>
        <translation>Gambito de dama rehusado: defensa Cambridge Springs</translation>
    </message>
    <message>
        <source>Queen’s Gambit Declined: Ragozin Defence</source>
        <translation>Gambito de dama rehusado: defensa Ragozin</translation>
    </message>
    <message>
        <source>Queen’s Gambit Declined: Marshall Defence</source>
        <translation>Gambito de dama rehusado: defensa Marshall</translation>
    </message>
    <message>
        <source>Queen’s Gambit Declined: Chigorin Defence</source>
        <translation>Gambito de dama rehusado: defensa Chigorin</translation>
    </message>
    <message>
        <source>Queen’s Gambit Declined: Baltic Defence</source>
        <translation>Gambito de dama rehusado: defensa báltica</translation>
    </message>
    <message>
        <source>Albin Countergambit</source>
        <translation>Contragambito Albin</translation>
    </message>
    <message>
        <source>Tarrasch Defence</source>
        <translation>Defensa Tarrasch</translation>
    </message>
    <message>
        <source>Semi-Tarrasch Defence</source>
        <translation>Defensa Semi-Tarrasch</translation>
    </message>
    <message>
        <source>Slav Defence</source>
        <translation>Defensa eslava</translation>
    </message>
    <message>
        <source>Slav Defence: Exchange Variation</source>
        <translation>Defensa eslava: variante del cambio</translation>
    </message>
    <message>
        <source>Slav Defence: Chebanenko Variation</source>
        <translation>Defensa eslava: variante Chebanenko</translation>
    </message>
    <message>
        <source>Slav Defence: Czech Variation</source>
        <translation>Defensa eslava: variante checa</translation>
    </message>
    <message>
        <source>Semi-Slav Defence</source>
        <translation>Defensa semieslava</translation>
    </message>
    <message>
        <source>Semi-Slav Defence: Meran Variation</source>
        <translation>Defensa semieslava: variante Merano</translation>
    </message>
    <message>
        <source>Semi-Slav Defence: Botvinnik Variation</source>
        <translation>Defensa semieslava: variante Botvinnik</translation>
    </message>
    <message>
        <source>Indian Defence</source>
        <translation>Defensa india</translation>
    </message>
    <message>
        <source>Trompowsky Attack</source>
        <translation>Ataque Trompowsky</translation>
    </message>
    <message>
        <source>Torre Attack</source>
        <translation>Ataque Torre</translation>
    </message>
    <message>
        <source>Budapest Gambit</source>
        <translation>Gambito de Budapest</translation>
    </message>
    <message>
        <source>Old Indian Defence</source>
        <translation>Defensa india antigua</translation>
    </message>
    <message>
        <source>Mexican Defence</source>
        <translation>Defensa mexicana</translation>
    </message>
    <message>
        <source>Catalan Opening</source>
        <translation>Apertura catalana</translation>
    </message>
    <message>
        <source>Catalan Opening: Open Defence</source>
        <translation>Apertura catalana: defensa abierta</translation>
    </message>
    <message>
        <source>Catalan Opening: Closed Variation</source>
        <translation>Apertura catalana: variante cerrada</translation>
    </message>
    <message>
        <source>Nimzo-Indian Defence</source>
        <translation>Defensa nimzoindia</translation>
    </message>
    <message>
        <source>Nimzo-Indian Defence: Classical Variation</source>
        <translation>Defensa nimzoindia: variante clásica</translation>
    </message>
    <message>
        <source>Nimzo-Indian Defence: Rubinstein System</source>
        <translation>Defensa nimzoindia: sistema Rubinstein</translation>
    </message>
    <message>
        <source>Nimzo-Indian Defence: Sämisch Variation</source>
        <translation>Defensa nimzoindia: variante Sämisch</translation>
    </message>
    <message>
        <source>Nimzo-Indian Defence: Leningrad Variation</source>
        <translation>Defensa nimzoindia: variante Leningrado</translation>
    </message>
    <message>
        <source>Queen’s Indian Defence</source>
        <translation>Defensa india de dama</translation>
    </message>
    <message>
        <source>Queen’s Indian Defence: Petrosian Variation</source>
        <translation>Defensa india de dama: variante Petrosian</translation>
    </message>
    <message>
        <source>Bogo-Indian Defence</source>
        <translation>Defensa bogoindia</translation>
    </message>
    <message>
        <source>King’s Indian Defence</source>
        <translation>Defensa india de rey</translation>
    </message>
    <message>
        <source>King’s Indian Defence: Fianchetto Variation</source>
        <translation>Defensa india de rey: variante del fianchetto</translation>
    </message>
    <message>
        <source>King’s Indian Defence: Classical Variation</source>
        <translation>Defensa india de rey: variante clásica</translation>
    </message>
    <message>
        <source>King’s Indian Defence: Sämisch Variation</source>
        <translation>Defensa india de rey: variante Sämisch</translation>
    </message>
    <message>
        <source>King’s Indian Defence: Four Pawns Attack</source>
        <translation>Defensa india de rey: ataque de los cuatro peones</translation>
    </message>
    <message>
        <source>King’s Indian Defence: Averbakh Variation</source>
        <translation>Defensa india de rey: variante Averbakh</translation>
    </message>
    <message>
        <source>Grünfeld Defence</source>
        <translation>Defensa Grünfeld</translation>
    </message>
    <message>
        <source>Grünfeld Defence: Exchange Variation</source>
        <translation>Defensa Grünfeld: variante del cambio</translation>
    </message>
    <message>
        <source>Grünfeld Defence: Russian Variation</source>
        <translation>Defensa Grünfeld: variante rusa</translation>
    </message>
    <message>
        <source>Benoni Defence</source>
        <translation>Defensa Benoni</translation>
    </message>
    <message>
        <source>Modern Benoni</source>
        <translation>Benoni moderna</translation>
    </message>
    <message>
        <source>Czech Benoni</source>
        <translation>Benoni checa</translation>
    </message>
    <message>
        <source>Benko Gambit</source>
        <translation>Gambito Benko</translation>
    </message>
    <message>
        <source>Old Benoni</source>
        <translation>Benoni antigua</translation>
    </message>
    <message>
        <source>Dutch Defence</source>
        <translation>Defensa holandesa</translation>
    </message>
    <message>
        <source>Dutch Defence: Staunton Gambit</source>
        <translation>Defensa holandesa: gambito Staunton</translation>
    </message>
    <message>
        <source>Dutch Defence: Leningrad Variation</source>
        <translation>Defensa holandesa: variante Leningrado</translation>
    </message>
    <message>
        <source>Dutch Defence: Stonewall Variation</source>
        <translation>Defensa holandesa: variante Stonewall</translation>
    </message>
    <message>
        <source>Englund Gambit</source>
        <translation>Gambito Englund</translation>
    </message>
    <message>
        <source>Horwitz Defence</source>
        <translation>Defensa Horwitz</translation>
    </message>
    <message>
        <source>Mikenas Defence</source>
        <translation>Defensa Mikenas</translation>
    </message>
    <message>
        <source>English Defence</source>
        <translation>Defensa inglesa</translation>
    </message>
    <message>
        <source>Polish Defence</source>
        <translation>Defensa polaca</translation>
    </message>
    <message>
        <source>English Opening</source>
        <translation>Apertura inglesa</translation>
    </message>
    <message>
        <source>English Opening: King’s English</source>
        <translation>Apertura inglesa: siciliana invertida</translation>
    </message>
    <message>
        <source>English Opening: Four Knights Variation</source>
        <translation>Apertura inglesa: variante de los cuatro caballos</translation>
    </message>
    <message>
        <source>English Opening: Reversed Dragon</source>
        <translation>Apertura inglesa: dragón invertido</translation>
    </message>
    <message>
        <source>English Opening: Symmetrical Variation</source>
        <translation>Apertura inglesa: variante simétrica</translation>
    </message>
    <message>
        <source>English Opening: Anglo-Indian Defence</source>
        <translation>Apertura inglesa: defensa angloindia</translation>
    </message>
    <message>
        <source>English Opening: Mikenas-Carls Variation</source>
        <translation>Apertura inglesa: variante Mikenas-Carls</translation>
    </message>
    <message>
        <source>English Opening: Agincourt Defence</source>
        <translation>Apertura inglesa: defensa Agincourt</translation>
    </message>
    <message>
        <source>English Opening: Anglo-Scandinavian Defence</source>
        <translation>Apertura inglesa: defensa angloescandinava</translation>
    </message>
    <message>
        <source>English Opening: Anglo-Dutch Defence</source>
        <translation>Apertura inglesa: defensa angloholandesa</translation>
    </message>
    <message>
        <source>Zukertort Opening</source>
        <translation>Apertura Zukertort</translation>
    </message>
    <message>
        <source>Réti Opening</source>
        <translation>Apertura Réti</translation>
    </message>
    <message>
        <source>King’s Indian Attack</source>
        <translation>Ataque indio de rey</translation>
    </message>
    <message>
        <source>Bird’s Opening</source>
        <translation>Apertura Bird</translation>
    </message>
    <message>
        <source>Bird’s Opening: Dutch Variation</source>
        <translation>Apertura Bird: variante holandesa</translation>
    </message>
    <message>
        <source>From’s Gambit</source>
        <translation>Gambito From</translation>
    </message>
    <message>
        <source>Nimzo-Larsen Attack</source>
        <translation>Ataque Nimzo-Larsen</translation>
    </message>
    <message>
        <source>Polish Opening</source>
        <translation>Apertura polaca</translation>
    </message>
    <message>
        <source>Hungarian Opening</source>
        <translation>Apertura húngara</translation>
    </message>
    <message>
        <source>Grob’s Attack</source>
        <translation>Ataque Grob</translation>
    </message>
    <message>
        <source>Van ’t Kruijs Opening</source>
        <translation>Apertura Van ’t Kruijs</translation>
    </message>
    <message>
        <source>Mieses Opening</source>
        <translation>Apertura Mieses</translation>
    </message>
    <message>
        <source>Saragossa Opening</source>
        <translation>Apertura Zaragoza</translation>
    </message>
    <message>
        <source>Van Geet Opening</source>
        <translation>Apertura Van Geet</translation>
    </message>
    <message>
        <source>Anderssen’s Opening</source>
        <translation>Apertura Anderssen</translation>
    </message>
    <message>
        <source>Ware Opening</source>
        <translation>Apertura Ware</translation>
    </message>
    <message>
        <source>Clemenz Opening</source>
        <translation>Apertura Clemenz</translation>
    </message>
    <message>
        <source>Kádas Opening</source>
        <translation>Apertura Kádas</translation>
    </message>
    <message>
        <source>Barnes Opening</source>
        <translation>Apertura Barnes</translation>
    </message>
    <message>
        <source>Amar Opening</source>
        <translation>Apertura Amar</translation>
    </message>
    <message>
        <source>Durkin Opening</source>
        <translation>Apertura Durkin</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>How deeply each position is searched.</source>
        <translation>Profundidad de búsqueda en cada posición.</translation>
    </message>
    <message>
        <source>Speak as to someone who plays that level.</source>
        <translation>Habla como a alguien que juega en ese nivel.</translation>
    </message>
    <message>
        <source>The format to write.</source>
        <translation>El formato de salida.</translation>
    </message>
    <message>
        <source>Write the option “%1” as NAME=VALUE.</source>
        <translation>Escribe la opción «%1» como NOMBRE=VALOR.</translation>
    </message>
    <message>
        <source>Only a player that starts with “uci:” takes options.</source>
        <translation>Solo admite opciones un jugador que empiece por «uci:».</translation>
    </message>
    <message>
        <source>“%1” is not a player. Write level:1 to level:12, rating:250 to rating:2300, greedy, classic:1 to classic:7, random, or uci:PROGRAM.</source>
        <translation>«%1» no es un jugador. Escribe de level:1 a level:12, de rating:250 a rating:2300, greedy, de classic:1 a classic:7, random o uci:PROGRAMA.</translation>
    </message>
    <message>
        <source>unreadable line: a tab must stand between the FEN and the moves</source>
        <translation>línea ilegible: debe haber un tabulador entre el FEN y las jugadas</translation>
    </message>
    <message>
        <source>Each line of standard input is a FEN, a tab, and moves with spaces between them.</source>
        <translation>Cada línea de la entrada estándar lleva un FEN, un tabulador y jugadas separadas por espacios.</translation>
    </message>
    <message>
        <source>The position. The default is the starting position.</source>
        <translation>La posición. Si no se indica, es la inicial.</translation>
    </message>
    <message>
        <source>Invalid position: %1</source>
        <translation>Posición no válida: %1</translation>
    </message>
    <message>
        <source>PGN, a move log or Prolog facts. “-” is standard input.</source>
        <translation>PGN, un registro de jugadas o hechos de Prolog. «-» es la entrada estándar.</translation>
    </message>
    <message>
        <source>%1: cannot be opened: %2</source>
        <extracomment>%1 is a file&apos;s name, and %2 is the system&apos;s reason.</extracomment>
        <translation>%1: no se puede abrir: %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partida</numerusform>
            <numerusform>%Ln partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Pasted</source>
        <extracomment>The name of the collection that pasted games go to.</extracomment>
        <translation>Pegadas</translation>
    </message>
    <message>
        <source>The import failed: %1</source>
        <translation>La importación falló: %1</translation>
    </message>
    <message>
        <source>The folder where the window keeps its games.</source>
        <translation>La carpeta donde la ventana guarda sus partidas.</translation>
    </message>
    <message>
        <source>Count the lines of legal moves, to test the move generator.</source>
        <translation>Cuenta las líneas de jugadas legales, para probar el generador de jugadas.</translation>
    </message>
    <message>
        <source>Search a fixed set of positions, and print the nodes and the speed.</source>
        <translation>Analiza un conjunto fijo de posiciones y muestra los nodos y la velocidad.</translation>
    </message>
    <message>
        <source>Say whether a game is over, and how.</source>
        <translation>Dice si una partida ha terminado, y cómo.</translation>
    </message>
    <message>
        <source>Say whether a move is legal, and if not, why.</source>
        <translation>Dice si una jugada es legal y, si no lo es, por qué.</translation>
    </message>
    <message>
        <source>Print the last position, length and result of each game in a file.</source>
        <translation>Muestra la última posición, la longitud y el resultado de cada partida de un archivo.</translation>
    </message>
    <message>
        <source>Write the games of a file in another format.</source>
        <translation>Escribe las partidas de un archivo en otro formato.</translation>
    </message>
    <message>
        <source>Add the games of a file to the window’s library.</source>
        <translation>Añade las partidas de un archivo a la biblioteca de la ventana.</translation>
    </message>
    <message>
        <source>Grade every move of each game in a file, and say why.</source>
        <translation>Califica cada jugada de cada partida de un archivo y explica por qué.</translation>
    </message>
    <message>
        <source>Print what the coach would say during each game of a file.</source>
        <translation>Muestra lo que diría el entrenador durante cada partida de un archivo.</translation>
    </message>
    <message>
        <source>Name the tactics in lines of moves, as JSON.</source>
        <translation>Nombra las tácticas que hay en líneas de jugadas, en JSON.</translation>
    </message>
    <message>
        <source>Check a lesson file, and print each exercise’s solution.</source>
        <translation>Comprueba un archivo de lecciones y muestra la solución de cada ejercicio.</translation>
    </message>
    <message>
        <source>Print the built-in puzzles, in the format of Lichess’s file.</source>
        <translation>Muestra los retos incluidos, en el formato del archivo de Lichess.</translation>
    </message>
    <message>
        <source>Play a game against the computer in the terminal.</source>
        <translation>Juega una partida contra la máquina en la terminal.</translation>
    </message>
    <message>
        <source>Be an engine for another chess program.</source>
        <translation>Hace de motor para otro programa de ajedrez.</translation>
    </message>
    <message>
        <source>Let two computer players play, and rate the result.</source>
        <translation>Enfrenta a dos jugadores automáticos y calcula el Elo del resultado.</translation>
    </message>
    <message>
        <source>Classmate’s chess, for the terminal and for scripts.</source>
        <translation>El ajedrez de Classmate, para la terminal y para scripts.</translation>
    </message>
    <message>
        <source>The result could not be written.</source>
        <translation>No se pudo escribir el resultado.</translation>
    </message>
    <message>
        <source>The games could not be written to “%1”: %2</source>
        <translation>No se pudieron escribir las partidas en «%1»: %2</translation>
    </message>
    <message>
        <source>level:N, rating:N, greedy, classic:N, random, or uci:PROGRAM.</source>
        <translation>level:N, rating:N, greedy, classic:N, random o uci:PROGRAMA.</translation>
    </message>
    <message>
        <source>NAME=VALUE for that UCI engine. May be repeated.</source>
        <translation>NOMBRE=VALOR para ese motor UCI. Se puede repetir.</translation>
    </message>
    <message>
        <source>How many games.</source>
        <translation>Cuántas partidas.</translation>
    </message>
    <message>
        <source>Decides the openings and all other chance.</source>
        <translation>Decide las aperturas y todo lo demás que dependa del azar.</translation>
    </message>
    <message>
        <source>Half-moves of opening: 8, or 0 after --fen.</source>
        <translation>Medias jugadas de apertura: 8, o 0 con --fen.</translation>
    </message>
    <message>
        <source>How many games at once.</source>
        <translation>Cuántas partidas a la vez.</translation>
    </message>
    <message>
        <source>Depth a move, for level 12 and UCI engines.</source>
        <translation>Profundidad por jugada, para el nivel 12 y los motores UCI.</translation>
    </message>
    <message>
        <source>Nodes a move, for level 12 and UCI engines.</source>
        <translation>Nodos por jugada, para el nivel 12 y los motores UCI.</translation>
    </message>
    <message>
        <source>Milliseconds a move, for level 12 and UCI engines.</source>
        <translation>Milisegundos por jugada, para el nivel 12 y los motores UCI.</translation>
    </message>
    <message>
        <source>Seconds for the game and for each move, such as 10+0.1.</source>
        <translation>Segundos para la partida y para cada jugada, como 10+0.1.</translation>
    </message>
    <message>
        <source>Write the seconds as in 60 or 10+0.1.</source>
        <translation>Escribe los segundos así: 60 o 10+0.1.</translation>
    </message>
    <message>
        <source>Add the games to the end of this file.</source>
        <translation>Añade las partidas al final de este archivo.</translation>
    </message>
    <message>
        <source>End a game when both sides agree on its result.</source>
        <translation>Termina una partida cuando los dos bandos coinciden en el resultado.</translation>
    </message>
    <message>
        <source>The length of the lines, in half-moves.</source>
        <translation>La longitud de las líneas, en medias jugadas.</translation>
    </message>
    <message>
        <source>Write greedy, classic:1 to classic:7, or level:1 to level:12.</source>
        <translation>Escribe greedy, de classic:1 a classic:7 o de level:1 a level:12.</translation>
    </message>
    <message>
        <source>How well the computer plays.</source>
        <translation>La fuerza con la que juega la máquina.</translation>
    </message>
    <message>
        <source>greedy or classic:N, in place of a level.</source>
        <translation>greedy o classic:N, en lugar de un nivel.</translation>
    </message>
    <message>
        <source>With the same seed, the same moves get the same answers.</source>
        <translation>Con la misma semilla, las mismas jugadas reciben las mismas respuestas.</translation>
    </message>
    <message>
        <source>“%1” is not a range from low to high, such as 800-1200</source>
        <translation>«%1» no es un intervalo de menor a mayor, como 800-1200</translation>
    </message>
    <message>
        <source>“%1” is not one of the themes: %2</source>
        <translation>«%1» no es ninguno de los temas: %2</translation>
    </message>
    <message>
        <source>Only those with this theme, such as fork.</source>
        <translation>Solo los de este tema, por ejemplo fork.</translation>
    </message>
    <message>
        <source>Only those rated in this range.</source>
        <translation>Solo los que tengan una dificultad en este intervalo.</translation>
    </message>
    <message>
        <source>At most this many.</source>
        <translation>Esta cantidad como máximo.</translation>
    </message>
    <message>
        <source>Game %1: %2 of %3 half-moves</source>
        <translation>Partida %1: %2 de %3 medias jugadas</translation>
    </message>
    <message>
        <source>Print a line of JSON for each game, and not PGN.</source>
        <translation>Muestra una línea de JSON por partida, en vez de PGN.</translation>
    </message>
    <message>
        <source>The default is all cores. The result is the same.</source>
        <translation>Si no se indica, usa todos los núcleos. El resultado es el mismo.</translation>
    </message>
    <message>
        <source>Half-move %1, “%2”, cannot be played: %3</source>
        <translation>No se puede hacer la media jugada %1, «%2»: %3</translation>
    </message>
    <message>
        <source>Moves to play first, in SAN or UCI form.</source>
        <translation>Jugadas que se hacen antes, en formato SAN o UCI.</translation>
    </message>
    <message>
        <source>Type a move, such as e4, Nf3 or M e2 e4, and the computer answers.</source>
        <translation>Escribe una jugada con las letras inglesas, como e4, Nf3 o M e2 e4, y la máquina responde.</translation>
    </message>
    <message>
        <source>G makes the computer go, U takes a move back, D asks for a draw, S starts again, and Q quits.</source>
        <translation>G hace jugar a la máquina, U deshace una jugada, D pide tablas, S empieza de nuevo y Q sale.</translation>
    </message>
    <message>
        <source>Capitals are White’s pieces: K is the king, Q the queen, R a rook, B a bishop, N a knight and P a pawn.</source>
        <translation>Las mayúsculas son las piezas blancas: K es el rey, Q la dama, R una torre, B un alfil, N un caballo y P un peón.</translation>
    </message>
    <message>
        <source>Your opponent: %1. %2</source>
        <translation>Tu rival: %1. %2</translation>
    </message>
    <message>
        <source>The computer has already answered. Type G again to swap sides with it.</source>
        <translation>La máquina ya respondió. Escribe G otra vez para cambiar de bando con ella.</translation>
    </message>
    <message>
        <source>There is no move to take back.</source>
        <translation>No hay ninguna jugada que deshacer.</translation>
    </message>
    <message>
        <source>The computer wants to play on.</source>
        <translation>La máquina quiere seguir jugando.</translation>
    </message>
    <message>
        <source>The side to move is not in check, but has no legal move.</source>
        <translation>El bando que mueve no está en jaque, pero no tiene ninguna jugada legal.</translation>
    </message>
    <message>
        <source>White to move.</source>
        <translation>Juegan las blancas.</translation>
    </message>
    <message>
        <source>Black to move.</source>
        <translation>Juegan las negras.</translation>
    </message>
    <message>
        <source>The game is over. Type S to start again.</source>
        <translation>La partida ha terminado. Escribe S para empezar de nuevo.</translation>
    </message>
    <message>
        <source>The move, in SAN or UCI form.</source>
        <translation>La jugada, en formato SAN o UCI.</translation>
    </message>
    <message>
        <source>A chess teacher that says why.</source>
        <translation>Un profesor de ajedrez que explica el porqué.</translation>
    </message>
    <message>
        <source>Start a game from this position.</source>
        <translation>Empieza una partida desde esta posición.</translation>
    </message>
    <message>
        <source>Open this page: %1.</source>
        <translation>Abre esta página: %1.</translation>
    </message>
    <message>
        <source>Use this language, such as en.</source>
        <translation>Usa este idioma, por ejemplo es.</translation>
    </message>
    <message>
        <source>Keep the games and settings in this folder.</source>
        <translation>Guarda las partidas y los ajustes en esta carpeta.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Muestra esta ayuda.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Muestra la versión.</translation>
    </message>
    <message>
        <source>Only one file can be opened at a time.</source>
        <translation>Solo se puede abrir un archivo a la vez.</translation>
    </message>
    <message>
        <source>There is no page named “%1”.</source>
        <translation>No hay ninguna página llamada «%1».</translation>
    </message>
    <message>
        <source>The job has no depth. Add a line such as “z3w”, or the option -z or -Z.</source>
        <translation>La tarea no tiene profundidad. Añade una línea como «z3w», o la opción -z o -Z.</translation>
    </message>
    <message>
        <source>Print this help.</source>
        <translation>Muestra esta ayuda.</translation>
    </message>
    <message>
        <source>Print the version.</source>
        <translation>Muestra la versión.</translation>
    </message>
    <message>
        <source>Jobs in CHEST’s language, or FENs. “-” is standard input.</source>
        <translation>Tareas en el lenguaje de CHEST, o posiciones FEN. «-» es la entrada estándar.</translation>
    </message>
    <message>
        <source>Read and write EPD. Inverts -r.</source>
        <translation>Lee y escribe EPD. Invierte -r.</translation>
    </message>
    <message>
        <source>Only check the boards.</source>
        <translation>Solo comprueba los tableros.</translation>
    </message>
    <message>
        <source>Print one more move of the solution tree.</source>
        <translation>Muestra una jugada más del árbol de la solución.</translation>
    </message>
    <message>
        <source>Print the whole solution tree.</source>
        <translation>Muestra todo el árbol de la solución.</translation>
    </message>
    <message>
        <source>Leave out the refutation table.</source>
        <translation>Omite la tabla de refutaciones.</translation>
    </message>
    <message>
        <source>Shorten the tree, with =*= for all moves and -*- for any other.</source>
        <translation>Acorta el árbol, con =*= para todas las jugadas y -*- para cualquier otra.</translation>
    </message>
    <message>
        <source>Hide duals one more move back from the end.</source>
        <translation>Oculta los duales una jugada más, contando desde el final.</translation>
    </message>
    <message>
        <source>Hide all duals but other keys.</source>
        <translation>Oculta todos los duales, salvo las otras claves.</translation>
    </message>
    <message>
        <source>Do the job after each legal move.</source>
        <translation>Hace la tarea después de cada jugada legal.</translation>
    </message>
    <message>
        <source>Print one line of JSON for each job.</source>
        <translation>Muestra una línea de JSON por tarea.</translation>
    </message>
    <message>
        <source>The table’s limit in MB. 0 is no table, and -1 is 512.</source>
        <translation>El límite de la tabla, en MB. 0 es sin tabla y -1 es 512.</translation>
    </message>
    <message>
        <source>Use this depth for every job.</source>
        <translation>Usa esta profundidad en todas las tareas.</translation>
    </message>
    <message>
        <source>Use this depth where a job has none.</source>
        <translation>Usa esta profundidad en las tareas que no tengan ninguna.</translation>
    </message>
    <message>
        <source>The default is all cores.</source>
        <translation>Si no se indica, usa todos los núcleos.</translation>
    </message>
    <message>
        <source>Stop each job after this many seconds.</source>
        <translation>Detiene cada tarea después de estos segundos.</translation>
    </message>
    <message>
        <source>Proves chess problems: mates, selfmates and helpmates, and their stalemates.</source>
        <translation>Demuestra problemas de ajedrez: mates directos, inversos y ayudados, y sus ahogados.</translation>
    </message>
    <message>
        <source>It must be a number.</source>
        <translation>Debe ser un número.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Depth %1, move %2 of %3, %4 s</source>
        <translation>Profundidad %1, jugada %2 de %3, %4 s</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Muéstramelo</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>The import was stopped.</source>
        <translation>La importación se detuvo.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) came in from “%1”.</source>
        <translation>
            <numerusform>Se importó %n partida de «%1».</numerusform>
            <numerusform>Se importaron %n partidas de «%1».</numerusform>
        </translation>
    </message>
    <message>
        <source>No new game came in from “%1”.</source>
        <translation>No se importó ninguna partida nueva de «%1».</translation>
    </message>
    <message numerus="yes">
        <source>The library already had %n game(s).</source>
        <translation>
            <numerusform>La biblioteca ya tenía %n partida.</numerusform>
            <numerusform>La biblioteca ya tenía %n partidas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) could not be read.</source>
        <translation>
            <numerusform>No se pudo leer %n partida.</numerusform>
            <numerusform>No se pudieron leer %n partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, línea %2: %3</translation>
    </message>
    <message numerus="yes">
        <source>“classmate-cli replay” lists the other %n fault(s).</source>
        <translation>
            <numerusform>«classmate-cli replay» muestra %n error más.</numerusform>
            <numerusform>«classmate-cli replay» muestra los otros %n errores.</numerusform>
        </translation>
    </message>
    <message>
        <source>That could not be done: %1</source>
        <translation>No se pudo hacer: %1</translation>
    </message>
    <message>
        <source>White allowed checkmate</source>
        <translation>Las blancas permitieron el mate</translation>
    </message>
    <message>
        <source>Black allowed checkmate</source>
        <translation>Las negras permitieron el mate</translation>
    </message>
    <message>
        <source>White could lose material</source>
        <translation>Las blancas podían perder material</translation>
    </message>
    <message>
        <source>Black could lose material</source>
        <translation>Las negras podían perder material</translation>
    </message>
    <message>
        <source>White allowed a draw</source>
        <translation>Las blancas permitieron las tablas</translation>
    </message>
    <message>
        <source>Black allowed a draw</source>
        <translation>Las negras permitieron las tablas</translation>
    </message>
    <message>
        <source>White missed checkmate</source>
        <translation>Las blancas no vieron el mate</translation>
    </message>
    <message>
        <source>Black missed checkmate</source>
        <translation>Las negras no vieron el mate</translation>
    </message>
    <message>
        <source>White could have won more</source>
        <translation>Las blancas podían ganar más</translation>
    </message>
    <message>
        <source>Black could have won more</source>
        <translation>Las negras podían ganar más</translation>
    </message>
    <message>
        <source>White had a stronger move</source>
        <translation>Las blancas tenían una jugada mejor</translation>
    </message>
    <message>
        <source>Black had a stronger move</source>
        <translation>Las negras tenían una jugada mejor</translation>
    </message>
    <message>
        <source>A good move</source>
        <translation>Una buena jugada</translation>
    </message>
    <message>
        <source>It changes little</source>
        <translation>Cambia poco las cosas</translation>
    </message>
    <message>
        <source>The best move</source>
        <translation>La mejor jugada</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <extracomment>%1 is a move, such as &quot;5. Nxf7&quot;, and %2 is a heading about it.</extracomment>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>There is a stronger move</source>
        <translation>Hay una jugada mejor</translation>
    </message>
    <message>
        <source>That lets a checkmate slip</source>
        <translation>Así se escapa un mate</translation>
    </message>
    <message>
        <source>There is more to win</source>
        <translation>Se puede ganar más</translation>
    </message>
    <message>
        <source>Black would answer like this:</source>
        <translation>Las negras responderían así:</translation>
    </message>
    <message>
        <source>White would answer like this:</source>
        <translation>Las blancas responderían así:</translation>
    </message>
    <message>
        <source>No big mistakes by White</source>
        <translation>Las blancas no cometieron errores importantes</translation>
    </message>
    <message>
        <source>No big mistakes by Black</source>
        <translation>Las negras no cometieron errores importantes</translation>
    </message>
    <message>
        <source>Step through the game to hear about each move.</source>
        <translation>Recorre la partida para ver el comentario de cada jugada.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Review Black</source>
        <translation>Revisar negras</translation>
    </message>
    <message>
        <source>Review White</source>
        <translation>Revisar blancas</translation>
    </message>
    <message>
        <source>White to move</source>
        <translation>Juegan las blancas</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>Juegan las negras</translation>
    </message>
    <message>
        <source>Move a piece to see what the coach thinks, or play on from here against the computer.</source>
        <translation>Mueve una pieza para ver qué opina el entrenador, o sigue desde aquí contra la máquina.</translation>
    </message>
    <message>
        <source>The start of the game</source>
        <translation>El comienzo de la partida</translation>
    </message>
    <message>
        <source>Step through it with the buttons under the board, or the arrow keys. Move a piece to try another line.</source>
        <translation>Recórrela con los botones de debajo del tablero o con las teclas de flecha. Mueve una pieza para probar otra variante.</translation>
    </message>
    <message>
        <source>It is about as good as the coach’s own choice, %1.</source>
        <translation>Es más o menos tan buena como la que elige el entrenador, %1.</translation>
    </message>
    <message>
        <source>Next moment</source>
        <translation>Otro momento</translation>
    </message>
    <message>
        <source>Back to the summary</source>
        <translation>Volver al resumen</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Ver la respuesta</translation>
    </message>
    <message>
        <source>That is the move from the game.</source>
        <translation>Esa es la jugada de la partida.</translation>
    </message>
    <message>
        <source>Find a better move for White</source>
        <translation>Busca una jugada mejor para las blancas</translation>
    </message>
    <message>
        <source>Find a better move for Black</source>
        <translation>Busca una jugada mejor para las negras</translation>
    </message>
    <message>
        <source>The coach is looking at your move…</source>
        <translation>El entrenador está mirando tu jugada…</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Volver a la partida</translation>
    </message>
    <message>
        <source>This is now a copy</source>
        <translation>Ahora esto es una copia</translation>
    </message>
    <message>
        <source>The game that you opened stays as it is. Your changes go into this copy, which the list of games has under “Copies”.</source>
        <translation>La partida que abriste se queda como está. Tus cambios van a esta copia, que está en «Copias», en la lista de partidas.</translation>
    </message>
    <message>
        <source>This is where the game began.</source>
        <translation>Aquí empezó la partida.</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>Let the computer play on</source>
        <translation>Que siga la máquina</translation>
    </message>
    <message>
        <source>This move was taken back</source>
        <translation>Esta jugada se deshizo</translation>
    </message>
    <message>
        <source>You are looking at an earlier position</source>
        <translation>Estás viendo una posición anterior</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Seguir desde aquí</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jugar otra vez</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisar</translation>
    </message>
    <message>
        <source>The computer begins</source>
        <translation>Empieza la máquina</translation>
    </message>
    <message>
        <source>You play White</source>
        <translation>Juegas con blancas</translation>
    </message>
    <message>
        <source>You play Black</source>
        <translation>Juegas con negras</translation>
    </message>
    <message>
        <source>White begins</source>
        <translation>Empiezan las blancas</translation>
    </message>
    <message>
        <source>Black begins</source>
        <translation>Empiezan las negras</translation>
    </message>
    <message>
        <source>Click a piece, then the square where it should go. You can also drag it, or type a move such as e4.</source>
        <translation>Haz clic en una pieza y luego en la casilla a la que debe ir. También puedes arrastrarla o escribir una jugada, como e4.</translation>
    </message>
    <message>
        <source>Moving from %1 to %2 brings the same position back a third time, so you may claim a draw with that move.</source>
        <translation>Si mueves de %1 a %2, aparece la misma posición por tercera vez, así que puedes reclamar tablas con esa jugada.</translation>
    </message>
    <message>
        <source>Moving from %1 to %2 completes 50 moves each with no capture and no pawn move, so you may claim a draw with that move.</source>
        <translation>Si mueves de %1 a %2, se cumplen 50 jugadas por bando sin capturas ni jugadas de peón, así que puedes reclamar tablas con esa jugada.</translation>
    </message>
    <message>
        <source>Claim the draw</source>
        <translation>Reclamar tablas</translation>
    </message>
    <message>
        <source>It is the computer’s turn</source>
        <translation>Es el turno de la máquina</translation>
    </message>
    <message>
        <source>The computer plays both sides in this game.</source>
        <translation>En esta partida, la máquina juega con los dos bandos.</translation>
    </message>
    <message>
        <source>You can move again as soon as it has moved.</source>
        <translation>Podrás mover en cuanto ella haya movido.</translation>
    </message>
    <message>
        <source>Give up this game?</source>
        <translation>¿Abandonar la partida?</translation>
    </message>
    <message>
        <source>If White resigns, the game ends now and Black wins.</source>
        <translation>Si las blancas se rinden, la partida termina ahora y ganan las negras.</translation>
    </message>
    <message>
        <source>If Black resigns, the game ends now and White wins.</source>
        <translation>Si las negras se rinden, la partida termina ahora y ganan las blancas.</translation>
    </message>
    <message>
        <source>Yes, resign</source>
        <translation>Sí, me rindo</translation>
    </message>
    <message>
        <source>White offers a draw</source>
        <translation>Las blancas ofrecen tablas</translation>
    </message>
    <message>
        <source>Black offers a draw</source>
        <translation>Las negras ofrecen tablas</translation>
    </message>
    <message>
        <source>If Black agrees, the game ends now with no winner.</source>
        <translation>Si las negras aceptan, la partida termina ahora y no gana nadie.</translation>
    </message>
    <message>
        <source>If White agrees, the game ends now with no winner.</source>
        <translation>Si las blancas aceptan, la partida termina ahora y no gana nadie.</translation>
    </message>
    <message>
        <source>Agree to the draw</source>
        <translation>Aceptar las tablas</translation>
    </message>
    <message>
        <source>No draw yet</source>
        <translation>Todavía no hay tablas</translation>
    </message>
    <message>
        <source>The computer would like to play on. It is still your move.</source>
        <translation>La máquina quiere seguir jugando. Te sigue tocando a ti.</translation>
    </message>
    <message>
        <source>%1 cannot move</source>
        <translation>%1 no puede mover</translation>
    </message>
    <message>
        <source>Settings has no engine with that name.</source>
        <translation>En Ajustes no hay ningún motor con ese nombre.</translation>
    </message>
    <message>
        <source>The game is kept as it is.</source>
        <translation>La partida se conserva tal como está.</translation>
    </message>
    <message>
        <source>Your last game cannot be read</source>
        <translation>No se puede leer tu última partida</translation>
    </message>
    <message>
        <source>Its file has been left as it is, and this is a new game.</source>
        <translation>Su archivo se queda como está, y esta es una partida nueva.</translation>
    </message>
    <message>
        <source>Taken back.</source>
        <translation>Jugada deshecha.</translation>
    </message>
    <message>
        <source>Taken back, and played again.</source>
        <translation>Jugada deshecha y vuelta a hacer.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>That lets the king off</source>
        <translation>Así el rey se escapa</translation>
    </message>
    <message>
        <source>That is check, but not checkmate</source>
        <translation>Es jaque, pero no jaque mate</translation>
    </message>
    <message>
        <source>That is not check</source>
        <translation>Eso no es jaque</translation>
    </message>
    <message>
        <source>d MMMM</source>
        <extracomment>The format of the date in &quot;In your game on %1&quot;.</extracomment>
        <translation>d &apos;de&apos; MMMM</translation>
    </message>
    <message>
        <source>In your game on %1 you moved from %2 to %3 here. Find a better move.</source>
        <translation>En tu partida del %1, aquí moviste de %2 a %3. Busca una jugada mejor.</translation>
    </message>
    <message>
        <source>Find checkmate in one move.</source>
        <translation>Encuentra el jaque mate en una jugada.</translation>
    </message>
    <message>
        <source>One move is much better than all the others. Can you find it?</source>
        <translation>Hay una jugada mucho mejor que todas las demás. ¿La encuentras?</translation>
    </message>
    <message>
        <source>Right so far</source>
        <extracomment>%1 is a whole sentence about the opponent&apos;s move.</extracomment>
        <translation>Vas bien</translation>
    </message>
    <message>
        <source>%1 What comes next?</source>
        <translation>%1 ¿Cómo sigues?</translation>
    </message>
    <message>
        <source>That is stalemate</source>
        <translation>Eso es ahogado</translation>
    </message>
    <message>
        <source>The king is not in check, and its side has no legal move. So the game is a draw.</source>
        <translation>El rey no está en jaque y su bando no tiene ninguna jugada legal. Por eso la partida es tablas.</translation>
    </message>
    <message>
        <source>That is a strong move too</source>
        <translation>Esa jugada también es fuerte</translation>
    </message>
    <message>
        <source>But there is a quicker checkmate. This try does not count against you.</source>
        <translation>Pero hay un mate más rápido. Este intento no cuenta como error.</translation>
    </message>
    <message>
        <source>But this puzzle has another in mind. This try does not count against you.</source>
        <translation>Pero este reto busca otra. Este intento no cuenta como error.</translation>
    </message>
    <message>
        <source>After this one, the game is a draw.</source>
        <translation>Después de esta jugada, la partida es tablas.</translation>
    </message>
    <message>
        <source>White has this answer: %1</source>
        <translation>Las blancas tienen esta respuesta: %1</translation>
    </message>
    <message>
        <source>Black has this answer: %1</source>
        <translation>Las negras tienen esta respuesta: %1</translation>
    </message>
    <message>
        <source>In the game you played %1.</source>
        <translation>En la partida jugaste %1.</translation>
    </message>
    <message>
        <source>In the game you played %1. %2.</source>
        <extracomment>%2 is a heading with no full stop, such as &quot;You missed a fork&quot;.</extracomment>
        <translation>En la partida jugaste %1. %2.</translation>
    </message>
    <message>
        <source>No mistakes to practise yet</source>
        <translation>Aún no hay errores para practicar</translation>
    </message>
    <message>
        <source>Play a game, and then review it. Its key moments will come back here as puzzles.</source>
        <translation>Juega una partida y luego revísala. Sus momentos clave volverán aquí como retos.</translation>
    </message>
    <message>
        <source>That is all for today</source>
        <translation>Eso es todo por hoy</translation>
    </message>
    <message>
        <source>Each comes back later and later as you solve it. The next one comes tomorrow.</source>
        <translation>Cada vez que resuelves uno, tarda más en volver. El próximo llega mañana.</translation>
    </message>
    <message numerus="yes">
        <source>Each comes back later and later as you solve it. The next one comes in %n day(s).</source>
        <translation>
            <numerusform>Cada vez que resuelves uno, tarda más en volver. El próximo llega en %n día.</numerusform>
            <numerusform>Cada vez que resuelves uno, tarda más en volver. El próximo llega en %n días.</numerusform>
        </translation>
    </message>
    <message>
        <source>unknown piece: “%1” should look like Kg1, or like e4 for a pawn</source>
        <translation>pieza desconocida: «%1» debe escribirse como Kg1, o como e4 si es un peón</translation>
    </message>
    <message>
        <source>invalid position: two pieces stand on %1</source>
        <translation>posición no válida: hay dos piezas en %1</translation>
    </message>
    <message>
        <source>two boards: “fen” cannot go with “white”, “black” or “turn”</source>
        <translation>dos tableros: «fen» no puede ir con «white», «black» ni «turn»</translation>
    </message>
    <message>
        <source>invalid position: %1</source>
        <translation>posición no válida: %1</translation>
    </message>
    <message>
        <source>unknown side: “%1” is neither white nor black</source>
        <translation>bando desconocido: «%1» no es white ni black</translation>
    </message>
    <message>
        <source>illegal move: %1: %2</source>
        <extracomment>%1 is a move, and %2 is whole sentences on what is wrong with it.
----------
%1 is a move with its number, and %2 is a sentence.</extracomment>
        <translation>jugada ilegal: %1: %2</translation>
    </message>
    <message>
        <source>missing value: “%1” holds no move</source>
        <translation>falta un valor: «%1» no contiene ninguna jugada</translation>
    </message>
    <message>
        <source>That one stays where it is</source>
        <translation>Esa pieza se queda donde está</translation>
    </message>
    <message>
        <source>This time, move only the ringed piece.</source>
        <translation>Esta vez, mueve solo la pieza del círculo.</translation>
    </message>
    <message>
        <source>Now you cannot finish</source>
        <translation>Así ya no puedes terminar</translation>
    </message>
    <message>
        <source>That is a long way round</source>
        <translation>Estás dando mucha vuelta</translation>
    </message>
    <message numerus="yes">
        <source>From here it takes %n more move(s). You can go on, or start over.</source>
        <translation>
            <numerusform>Desde aquí hace falta %n jugada más. Puedes seguir o empezar de nuevo.</numerusform>
            <numerusform>Desde aquí hacen falta %n jugadas más. Puedes seguir o empezar de nuevo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Can you do it in %n move(s)?</source>
        <translation>
            <numerusform>¿Puedes hacerlo en %n jugada?</numerusform>
            <numerusform>¿Puedes hacerlo en %n jugadas?</numerusform>
        </translation>
    </message>
    <message>
        <source>Your moves: %1. The fewest possible: %2.</source>
        <translation>Tus jugadas: %1. El mínimo posible: %2.</translation>
    </message>
    <message>
        <source>Your pawn is captured</source>
        <translation>Te capturan el peón</translation>
    </message>
    <message>
        <source>Your knight is captured</source>
        <translation>Te capturan el caballo</translation>
    </message>
    <message>
        <source>Your bishop is captured</source>
        <translation>Te capturan el alfil</translation>
    </message>
    <message>
        <source>Your rook is captured</source>
        <translation>Te capturan la torre</translation>
    </message>
    <message>
        <source>Your queen is captured</source>
        <translation>Te capturan la dama</translation>
    </message>
    <message>
        <source>Your king is not safe there</source>
        <translation>Tu rey no está a salvo ahí</translation>
    </message>
    <message>
        <source>The pawn on %1 attacks %2. Stop only where nothing attacks you.</source>
        <translation>El peón de %1 ataca %2. Detente solo donde nada te ataque.</translation>
    </message>
    <message>
        <source>The knight on %1 attacks %2. Stop only where nothing attacks you.</source>
        <translation>El caballo de %1 ataca %2. Detente solo donde nada te ataque.</translation>
    </message>
    <message>
        <source>The bishop on %1 attacks %2. Stop only where nothing attacks you.</source>
        <translation>El alfil de %1 ataca %2. Detente solo donde nada te ataque.</translation>
    </message>
    <message>
        <source>The rook on %1 attacks %2. Stop only where nothing attacks you.</source>
        <translation>La torre de %1 ataca %2. Detente solo donde nada te ataque.</translation>
    </message>
    <message>
        <source>The queen on %1 attacks %2. Stop only where nothing attacks you.</source>
        <translation>La dama de %1 ataca %2. Detente solo donde nada te ataque.</translation>
    </message>
    <message>
        <source>The king on %1 attacks %2. Stop only where nothing attacks you.</source>
        <translation>El rey de %1 ataca %2. Detente solo donde nada te ataque.</translation>
    </message>
    <message>
        <source>There is no quicker way.</source>
        <translation>No hay forma más rápida.</translation>
    </message>
    <message numerus="yes">
        <source>It can also be done in %n move(s).</source>
        <translation>
            <numerusform>También se puede hacer en %n jugada.</numerusform>
            <numerusform>También se puede hacer en %n jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>You collected every star</source>
        <translation>Recogiste todas las estrellas</translation>
    </message>
    <message>
        <source>You reached the star</source>
        <translation>Llegaste a la estrella</translation>
    </message>
    <message>
        <source>You captured them all</source>
        <translation>Capturaste todas las piezas</translation>
    </message>
    <message>
        <source>You captured it</source>
        <translation>Capturaste la pieza</translation>
    </message>
    <message>
        <source>Your king is out of check</source>
        <translation>Tu rey ya no está en jaque</translation>
    </message>
    <message numerus="yes">
        <source>You gained %n point(s)</source>
        <translation>
            <numerusform>Ganaste %n punto</numerusform>
            <numerusform>Ganaste %n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>Now %1 is protected</source>
        <translation>Ahora proteges %1</translation>
    </message>
    <message>
        <source>Now %1 is attacked</source>
        <translation>Ahora atacas %1</translation>
    </message>
    <message>
        <source>Another piece is in play</source>
        <translation>Otra pieza entra en juego</translation>
    </message>
    <message>
        <source>Your pawn is in the centre</source>
        <translation>Tu peón está en el centro</translation>
    </message>
    <message>
        <source>That is a safe move</source>
        <translation>Esa jugada es segura</translation>
    </message>
    <message>
        <source>That does it</source>
        <translation>Así se hace</translation>
    </message>
    <message>
        <source>This time, move a pawn.</source>
        <translation>Esta vez, mueve un peón.</translation>
    </message>
    <message>
        <source>This time, move a knight.</source>
        <translation>Esta vez, mueve un caballo.</translation>
    </message>
    <message>
        <source>This time, move a bishop.</source>
        <translation>Esta vez, mueve un alfil.</translation>
    </message>
    <message>
        <source>This time, move a rook.</source>
        <translation>Esta vez, mueve una torre.</translation>
    </message>
    <message>
        <source>This time, move your queen.</source>
        <translation>Esta vez, mueve tu dama.</translation>
    </message>
    <message>
        <source>This time, move your king.</source>
        <translation>Esta vez, mueve tu rey.</translation>
    </message>
    <message>
        <source>That was another piece</source>
        <translation>Esa era otra pieza</translation>
    </message>
    <message>
        <source>That captures nothing</source>
        <translation>Así no capturas nada</translation>
    </message>
    <message>
        <source>That is another capture</source>
        <translation>Esa es otra captura</translation>
    </message>
    <message>
        <source>This time, capture the ringed piece.</source>
        <translation>Esta vez, captura la pieza del círculo.</translation>
    </message>
    <message>
        <source>That is not a block</source>
        <translation>Así no tapas el jaque</translation>
    </message>
    <message>
        <source>This time, put a piece between the attacker and your king.</source>
        <translation>Esta vez, pon una pieza entre el atacante y tu rey.</translation>
    </message>
    <message>
        <source>That is not castling</source>
        <translation>Eso no es un enroque</translation>
    </message>
    <message>
        <source>To castle, move your king two squares towards a rook. The rook follows by itself.</source>
        <translation>Para enrocar, mueve tu rey dos casillas hacia una torre. La torre se mueve sola.</translation>
    </message>
    <message>
        <source>That is the other side</source>
        <translation>Ese es el otro lado</translation>
    </message>
    <message>
        <source>This time, castle with your other rook.</source>
        <translation>Esta vez, enroca con tu otra torre.</translation>
    </message>
    <message>
        <source>That is no promotion</source>
        <translation>Eso no es una coronación</translation>
    </message>
    <message>
        <source>A pawn must reach the far side of the board.</source>
        <translation>Un peón tiene que llegar a la última fila del tablero.</translation>
    </message>
    <message>
        <source>This time, choose a knight.</source>
        <translation>Esta vez, elige un caballo.</translation>
    </message>
    <message>
        <source>This time, choose a bishop.</source>
        <translation>Esta vez, elige un alfil.</translation>
    </message>
    <message>
        <source>This time, choose a rook.</source>
        <translation>Esta vez, elige una torre.</translation>
    </message>
    <message>
        <source>This time, choose a queen.</source>
        <translation>Esta vez, elige una dama.</translation>
    </message>
    <message>
        <source>That is another piece</source>
        <translation>Esa es otra pieza</translation>
    </message>
    <message>
        <source>That brings no new knight or bishop out</source>
        <translation>Así no sacas ningún caballo o alfil nuevo</translation>
    </message>
    <message>
        <source>Move one that is still on its starting square.</source>
        <translation>Mueve uno que siga en su casilla inicial.</translation>
    </message>
    <message>
        <source>That puts no new pawn in the centre</source>
        <translation>Así no pones ningún peón nuevo en el centro</translation>
    </message>
    <message>
        <source>The centre is the four ringed squares.</source>
        <translation>El centro son las cuatro casillas con círculo.</translation>
    </message>
    <message>
        <source>That runs away</source>
        <translation>Eso es huir</translation>
    </message>
    <message>
        <source>This time, leave it where it is and bring a helper.</source>
        <translation>Esta vez, deja esa pieza donde está y tráele ayuda.</translation>
    </message>
    <message>
        <source>Nothing protects %1</source>
        <translation>Ninguna pieza protege %1</translation>
    </message>
    <message>
        <source>After a capture there, you could not capture back.</source>
        <translation>Si te capturan ahí, no podrás recapturar.</translation>
    </message>
    <message>
        <source>That is checkmate</source>
        <translation>Eso es jaque mate</translation>
    </message>
    <message>
        <source>It wins, but in a stalemate the king is not in check.</source>
        <translation>Así ganas, pero en un ahogado el rey no está en jaque.</translation>
    </message>
    <message>
        <source>That is not stalemate</source>
        <translation>Eso no es ahogado</translation>
    </message>
    <message>
        <source>There is still a legal move.</source>
        <translation>Todavía queda una jugada legal.</translation>
    </message>
    <message numerus="yes">
        <source>That move gains %n point(s).</source>
        <translation>
            <numerusform>Esa jugada gana %n punto.</numerusform>
            <numerusform>Esa jugada gana %n puntos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Look for one that gains at least %n point(s).</source>
        <translation>
            <numerusform>Busca una que gane al menos %n punto.</numerusform>
            <numerusform>Busca una que gane al menos %n puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>This one gives the other side a good answer.</source>
        <translation>Esta le deja una buena respuesta al otro bando.</translation>
    </message>
    <message>
        <source>This time, move the ringed piece.</source>
        <translation>Esta vez, mueve la pieza del círculo.</translation>
    </message>
    <message>
        <source>None of your pieces attacks the ringed king.</source>
        <translation>Ninguna de tus piezas ataca al rey del círculo.</translation>
    </message>
    <message>
        <source>That is not en passant</source>
        <translation>Eso no es una captura al paso</translation>
    </message>
    <message>
        <source>Move your pawn at a slant, onto the square that the enemy pawn skipped.</source>
        <translation>Mueve tu peón en diagonal, a la casilla que se saltó el peón rival.</translation>
    </message>
    <message>
        <source>Nothing attacks %1</source>
        <translation>Ninguna pieza ataca %1</translation>
    </message>
    <message>
        <source>Move to where you could capture the ringed piece next time.</source>
        <translation>Ve a una casilla desde la que puedas capturar después la pieza del círculo.</translation>
    </message>
    <message>
        <source>no lessons: the file is empty</source>
        <translation>no hay lecciones: el archivo está vacío</translation>
    </message>
    <message>
        <source>nothing in it: “%1:” must follow</source>
        <translation>sin contenido: debe seguir «%1:»</translation>
    </message>
    <message>
        <source>out of place: a lesson file starts with “unit:”</source>
        <translation>fuera de lugar: un archivo de lecciones empieza por «unit:»</translation>
    </message>
    <message>
        <source>out of place: an exercise belongs under a “lesson:”</source>
        <translation>fuera de lugar: un ejercicio va debajo de una línea «lesson:»</translation>
    </message>
    <message>
        <source>too long: a lesson may have %1 exercises</source>
        <translation>demasiado larga: una lección puede tener hasta %1 ejercicios</translation>
    </message>
    <message>
        <source>unusable name: “%1” should be up to 40 letters, digits and hyphens</source>
        <translation>nombre no válido: «%1» debe tener como máximo 40 letras, cifras y guiones</translation>
    </message>
    <message>
        <source>repeated name: “%1” is taken</source>
        <translation>nombre repetido: «%1» ya está en uso</translation>
    </message>
    <message>
        <source>The pawn is through</source>
        <translation>El peón ha coronado</translation>
    </message>
    <message>
        <source>With the new piece, you are winning.</source>
        <translation>Con la pieza nueva, tienes la partida ganada.</translation>
    </message>
    <message>
        <source>You can force a win</source>
        <translation>Puedes forzar la victoria</translation>
    </message>
    <message>
        <source>Mate in %1</source>
        <translation>Mate en %1</translation>
    </message>
    <message>
        <source>Your king is too far away to protect its helper.</source>
        <translation>Tu rey está demasiado lejos para proteger a su ayudante.</translation>
    </message>
    <message>
        <source>Now the other side can hold a draw, however you play.</source>
        <translation>Ahora el otro bando puede hacer tablas, juegues como juegues.</translation>
    </message>
    <message>
        <source>%1 let the win go</source>
        <translation>%1 dejó escapar la victoria</translation>
    </message>
    <message>
        <source>No move was quicker</source>
        <translation>No había jugada más rápida</translation>
    </message>
    <message numerus="yes">
        <source>Now it is mate in %n move(s), against the best defence.</source>
        <translation>
            <numerusform>Ahora es mate en %n jugada, contra la mejor defensa.</numerusform>
            <numerusform>Ahora es mate en %n jugadas, contra la mejor defensa.</numerusform>
        </translation>
    </message>
    <message>
        <source>Still winning, but slower</source>
        <translation>Sigues ganando, pero más despacio</translation>
    </message>
    <message>
        <source>Now it is mate in %1. After %2 it would have been mate in %3.</source>
        <translation>Ahora es mate en %1. Con %2 habría sido mate en %3.</translation>
    </message>
    <message>
        <source>The other side has a defence.</source>
        <translation>El otro bando tiene una defensa.</translation>
    </message>
    <message>
        <source>%1 let the draw go</source>
        <translation>%1 dejó escapar las tablas</translation>
    </message>
    <message numerus="yes">
        <source>Now the other side can force checkmate in %n move(s).</source>
        <translation>
            <numerusform>Ahora el otro bando puede forzar el mate en %n jugada.</numerusform>
            <numerusform>Ahora el otro bando puede forzar el mate en %n jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>invalid position: a pawn stands on the first or last rank</source>
        <translation>posición no válida: hay un peón en la primera o la última fila</translation>
    </message>
    <message>
        <source>missing reason: “%1:” needs what is wrong, then “|”, then why</source>
        <translation>falta el motivo: «%1:» necesita lo que está mal, luego «|» y luego el porqué</translation>
    </message>
    <message>
        <source>missing key: a line “%1:” is needed here</source>
        <translation>falta una clave: aquí hace falta una línea «%1:»</translation>
    </message>
    <message>
        <source>too many choices: a question may have %1</source>
        <translation>demasiadas opciones: una pregunta puede tener hasta %1</translation>
    </message>
    <message>
        <source>unreadable line: “%1” should look like “key: value”, or be indented to go on with the line above</source>
        <translation>línea ilegible: «%1» debe tener la forma «clave: valor», o llevar sangría para continuar la línea anterior</translation>
    </message>
    <message>
        <source>out of place: a translation goes right under the text that it translates</source>
        <translation>fuera de lugar: una traducción va justo debajo del texto que traduce</translation>
    </message>
    <message>
        <source>too long: a lesson file may have %L1 lines</source>
        <translation>demasiado largo: un archivo de lecciones puede tener hasta %L1 líneas</translation>
    </message>
    <message>
        <source>too long: a value may have %L1 characters</source>
        <translation>demasiado largo: un valor puede tener hasta %L1 caracteres</translation>
    </message>
    <message>
        <source>unknown key: “%1” is none of %2</source>
        <translation>clave desconocida: «%1» no es ninguna de estas: %2</translation>
    </message>
    <message>
        <source>missing value: nothing follows “%1:”</source>
        <translation>falta un valor: no hay nada después de «%1:»</translation>
    </message>
    <message>
        <source>repeated key: “%1” is given twice</source>
        <translation>clave repetida: «%1» aparece dos veces</translation>
    </message>
    <message>
        <source>unreadable goal: “%1” takes one number from 1 to %2</source>
        <translation>objetivo ilegible: «%1» lleva un número del 1 al %2</translation>
    </message>
    <message>
        <source>unreadable goal: “%1” needs at least one square</source>
        <translation>objetivo ilegible: «%1» necesita al menos una casilla</translation>
    </message>
    <message>
        <source>unknown goal: “%1”</source>
        <translation>objetivo desconocido: «%1»</translation>
    </message>
    <message>
        <source>unreadable goal: a comma is missing after “%1”</source>
        <translation>objetivo ilegible: falta una coma después de «%1»</translation>
    </message>
    <message>
        <source>unreadable goal: nothing may follow “%1”</source>
        <translation>objetivo ilegible: no puede ir nada después de «%1»</translation>
    </message>
    <message>
        <source>unknown piece: “%1” is none of %2</source>
        <translation>pieza desconocida: «%1» no es ninguna de estas: %2</translation>
    </message>
    <message>
        <source>unknown square: “%1” is not between a1 and h8</source>
        <translation>casilla desconocida: «%1» no está entre a1 y h8</translation>
    </message>
    <message>
        <source>Look in line with the letter %1</source>
        <translation>Mira en la columna de la letra %1</translation>
    </message>
    <message>
        <source>One of the shaded squares is right.</source>
        <translation>Una de las casillas sombreadas es la correcta.</translation>
    </message>
    <message>
        <source>Here it is</source>
        <translation>Aquí está</translation>
    </message>
    <message>
        <source>Click the ringed square, %1.</source>
        <translation>Haz clic en la casilla del círculo, %1.</translation>
    </message>
    <message>
        <source>Move your pawn on %1</source>
        <translation>Mueve tu peón de %1</translation>
    </message>
    <message>
        <source>Move your knight on %1</source>
        <translation>Mueve tu caballo de %1</translation>
    </message>
    <message>
        <source>Move your bishop on %1</source>
        <translation>Mueve tu alfil de %1</translation>
    </message>
    <message>
        <source>Move your rook on %1</source>
        <translation>Mueve tu torre de %1</translation>
    </message>
    <message>
        <source>Move your queen on %1</source>
        <translation>Mueve tu dama de %1</translation>
    </message>
    <message>
        <source>Move your king on %1</source>
        <translation>Mueve tu rey de %1</translation>
    </message>
    <message>
        <source>Follow the arrow, and choose a knight.</source>
        <translation>Sigue la flecha y elige un caballo.</translation>
    </message>
    <message>
        <source>Follow the arrow, and choose a bishop.</source>
        <translation>Sigue la flecha y elige un alfil.</translation>
    </message>
    <message>
        <source>Follow the arrow, and choose a rook.</source>
        <translation>Sigue la flecha y elige una torre.</translation>
    </message>
    <message>
        <source>Follow the arrow, and get a queen.</source>
        <translation>Sigue la flecha y consigue una dama.</translation>
    </message>
    <message>
        <source>Where should the ringed piece go?</source>
        <translation>¿Adónde debe ir la pieza del círculo?</translation>
    </message>
    <message>
        <source>Move from %1 to %2</source>
        <translation>Mueve de %1 a %2</translation>
    </message>
    <message>
        <source>Follow the arrow.</source>
        <translation>Sigue la flecha.</translation>
    </message>
    <message>
        <source>It starts with %1</source>
        <translation>Empieza por %1</translation>
    </message>
    <message>
        <source>What comes after that?</source>
        <translation>¿Qué viene después?</translation>
    </message>
    <message>
        <source>Type %1</source>
        <translation>Escribe %1</translation>
    </message>
    <message>
        <source>Then press Enter.</source>
        <translation>Luego pulsa Enter.</translation>
    </message>
    <message>
        <source>This is the answer</source>
        <translation>Esta es la respuesta</translation>
    </message>
    <message>
        <source>Think about this</source>
        <translation>Piensa en esto</translation>
    </message>
    <message>
        <source>Which move do you mean?</source>
        <translation>¿Qué jugada quieres hacer?</translation>
    </message>
    <message>
        <source>Type the square of your piece and then the square to go to, like a1a5.</source>
        <translation>Escribe la casilla de tu pieza y luego la casilla a la que va, como a1a5.</translation>
    </message>
    <message>
        <source>It steps just one square, in any direction.</source>
        <translation>Se mueve solo una casilla, en cualquier dirección.</translation>
    </message>
    <message>
        <source>The attacker can be captured.</source>
        <translation>Se puede capturar al atacante.</translation>
    </message>
    <message>
        <source>The king can step away.</source>
        <translation>El rey puede apartarse.</translation>
    </message>
    <message>
        <source>A piece can step in between.</source>
        <translation>Una pieza puede ponerse en medio.</translation>
    </message>
    <message>
        <source>That move is too hard to check</source>
        <translation>Esa jugada es demasiado difícil de comprobar</translation>
    </message>
    <message>
        <source>Look for a more forcing one.</source>
        <translation>Busca una que deje menos opciones al rival.</translation>
    </message>
    <message>
        <source>That does not force checkmate in time</source>
        <translation>Eso no fuerza el mate a tiempo</translation>
    </message>
    <message numerus="yes">
        <source>After this defence, there is no checkmate in %n more move(s).</source>
        <translation>
            <numerusform>Después de esta defensa, no hay mate en %n jugada más.</numerusform>
            <numerusform>Después de esta defensa, no hay mate en %n jugadas más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Check, but not checkmate</source>
        <translation>Jaque, pero no jaque mate</translation>
    </message>
    <message>
        <source>Nothing attacks the king, so the game goes on.</source>
        <translation>Ninguna pieza ataca al rey, así que la partida sigue.</translation>
    </message>
    <message numerus="yes">
        <source>Checkmate in %n move(s)</source>
        <translation>
            <numerusform>Mate en %n jugada</numerusform>
            <numerusform>Mate en %n jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Type the move this time</source>
        <translation>Esta vez, escribe la jugada</translation>
    </message>
    <message>
        <source>Write the move that the arrow shows, and press Enter.</source>
        <translation>Escribe la jugada que muestra la flecha y pulsa Enter.</translation>
    </message>
    <message>
        <source>The right move, but not how it is written</source>
        <translation>Es la jugada correcta, pero no se escribe así</translation>
    </message>
    <message>
        <source>Players write it like this: %1</source>
        <translation>En ajedrez se escribe así: %1</translation>
    </message>
    <message>
        <source>That is %1</source>
        <translation>Eso es %1</translation>
    </message>
    <message>
        <source>The arrow shows another move.</source>
        <translation>La flecha muestra otra jugada.</translation>
    </message>
    <message>
        <source>The move to play is %1.</source>
        <translation>La jugada que hay que hacer es %1.</translation>
    </message>
    <message>
        <source>Every move was right</source>
        <translation>Acertaste todas las jugadas</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>Juega %1</translation>
    </message>
    <message>
        <source>You found them all</source>
        <translation>Las encontraste todas</translation>
    </message>
    <message>
        <source>You found it</source>
        <translation>La encontraste</translation>
    </message>
    <message>
        <source>Found: %1 of %2</source>
        <translation>Encontradas: %1 de %2</translation>
    </message>
    <message>
        <source>That is a white pawn</source>
        <translation>Eso es un peón blanco</translation>
    </message>
    <message>
        <source>That is a white knight</source>
        <translation>Eso es un caballo blanco</translation>
    </message>
    <message>
        <source>That is a white bishop</source>
        <translation>Eso es un alfil blanco</translation>
    </message>
    <message>
        <source>That is a white rook</source>
        <translation>Eso es una torre blanca</translation>
    </message>
    <message>
        <source>That is the white queen</source>
        <translation>Eso es la dama blanca</translation>
    </message>
    <message>
        <source>That is the white king</source>
        <translation>Eso es el rey blanco</translation>
    </message>
    <message>
        <source>That is a black pawn</source>
        <translation>Eso es un peón negro</translation>
    </message>
    <message>
        <source>That is a black knight</source>
        <translation>Eso es un caballo negro</translation>
    </message>
    <message>
        <source>That is a black bishop</source>
        <translation>Eso es un alfil negro</translation>
    </message>
    <message>
        <source>That is a black rook</source>
        <translation>Eso es una torre negra</translation>
    </message>
    <message>
        <source>That is the black queen</source>
        <translation>Eso es la dama negra</translation>
    </message>
    <message>
        <source>That is the black king</source>
        <translation>Eso es el rey negro</translation>
    </message>
    <message>
        <source>Nothing moves this time</source>
        <translation>Esta vez no se mueve nada</translation>
    </message>
    <message>
        <source>Pick one of the answers beside the board.</source>
        <translation>Elige una de las respuestas que hay junto al tablero.</translation>
    </message>
    <message>
        <source>That is right</source>
        <translation>Correcto</translation>
    </message>
    <message>
        <source>Think again</source>
        <translation>Piénsalo otra vez</translation>
    </message>
    <message>
        <source>That square is %1</source>
        <translation>Esa casilla es %1</translation>
    </message>
    <message>
        <source>It is in line with the letter %1 and the number %2.</source>
        <translation>Está en la columna de la letra %1 y en la fila del número %2.</translation>
    </message>
    <message>
        <source>That is not a square</source>
        <translation>Eso no es una casilla</translation>
    </message>
    <message>
        <source>Type a letter from a to h and a number from 1 to 8, like c6.</source>
        <translation>Escribe una letra de la a a la h y un número del 1 al 8, como c6.</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>Ganaste</translation>
    </message>
    <message>
        <source>The computer won</source>
        <translation>Ganó la máquina</translation>
    </message>
    <message>
        <source>A pawn reached the far side, on %1.</source>
        <translation>Un peón llegó a la última fila, en %1.</translation>
    </message>
    <message>
        <source>White has nothing left.</source>
        <translation>A las blancas no les queda ninguna pieza.</translation>
    </message>
    <message>
        <source>Black has nothing left.</source>
        <translation>A las negras no les queda ninguna pieza.</translation>
    </message>
    <message>
        <source>White has no move left, which loses this game.</source>
        <translation>Las blancas se quedan sin jugadas, y en este juego eso es perder.</translation>
    </message>
    <message>
        <source>Black has no move left, which loses this game.</source>
        <translation>Las negras se quedan sin jugadas, y en este juego eso es perder.</translation>
    </message>
    <message>
        <source>A draw by repetition</source>
        <translation>Tablas por repetición</translation>
    </message>
    <message>
        <source>The same position has come up three times, so either player may claim a draw.</source>
        <translation>La misma posición ha aparecido tres veces, así que cualquiera de los dos bandos puede reclamar tablas.</translation>
    </message>
    <message>
        <source>A draw by the 50-move rule</source>
        <translation>Tablas por la regla de las 50 jugadas</translation>
    </message>
    <message>
        <source>Each side has made 50 moves with no capture and no pawn move, so either player may claim a draw.</source>
        <translation>Cada bando ha hecho 50 jugadas sin capturar ni mover un peón, así que cualquiera de los dos puede reclamar tablas.</translation>
    </message>
    <message>
        <source>no solution: no safe way gets them all, within the first %L1 positions</source>
        <translation>sin solución: no hay un camino seguro para conseguirlas todas en las primeras %L1 posiciones</translation>
    </message>
    <message>
        <source>no solution: no move meets the goal</source>
        <translation>sin solución: ninguna jugada cumple el objetivo</translation>
    </message>
    <message>
        <source>no solution: the best try fails at move %1: %2</source>
        <translation>sin solución: el mejor intento falla en la jugada %1: %2</translation>
    </message>
    <message>
        <source>wrong solution: it fails at move %1: %2</source>
        <translation>solución incorrecta: falla en la jugada %1: %2</translation>
    </message>
    <message>
        <source>no solution: the goal is not met after %1 moves</source>
        <translation>sin solución: el objetivo no se cumple después de %1 jugadas</translation>
    </message>
    <message>
        <source>wrong solution: the goal is met after move %1, before its end</source>
        <translation>solución incorrecta: el objetivo se cumple tras la jugada %1, antes de que termine</translation>
    </message>
    <message>
        <source>wrong solution: it ends before the goal is met</source>
        <translation>solución incorrecta: termina antes de cumplir el objetivo</translation>
    </message>
    <message>
        <source>false claim: the solution shows %1, but not “%2”</source>
        <translation>afirmación falsa: la solución muestra %1, pero no «%2»</translation>
    </message>
    <message>
        <source>false claim: %1 is no mistake</source>
        <translation>afirmación falsa: %1 no es un error</translation>
    </message>
    <message>
        <source>too hard to check: ask for a shorter mate, or take some pieces away</source>
        <translation>demasiado difícil de comprobar: pide un mate más corto o quita algunas piezas</translation>
    </message>
    <message>
        <source>wrong goal: there is a quicker mate</source>
        <translation>objetivo incorrecto: hay un mate más rápido</translation>
    </message>
    <message>
        <source>invalid position: the game is already over</source>
        <translation>posición no válida: la partida ya ha terminado</translation>
    </message>
    <message>
        <source>cannot shuffle: moves are given for this one board</source>
        <translation>no se puede barajar: hay jugadas escritas para este tablero en concreto</translation>
    </message>
    <message>
        <source>invalid position: the learner has no move</source>
        <translation>posición no válida: quien hace el ejercicio no tiene ninguna jugada</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Se acabó el tiempo</translation>
    </message>
    <message numerus="yes">
        <source>You scored %n point(s).</source>
        <translation>
            <numerusform>Conseguiste %n punto.</numerusform>
            <numerusform>Conseguiste %n puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Name the square with the star</source>
        <translation>Nombra la casilla de la estrella</translation>
    </message>
    <message>
        <source>Pick its name beside the board, or type it.</source>
        <translation>Elige su nombre junto al tablero, o escríbelo.</translation>
    </message>
    <message>
        <source>Which square has the star?</source>
        <translation>¿En qué casilla está la estrella?</translation>
    </message>
    <message>
        <source>Find %1</source>
        <translation>Busca %1</translation>
    </message>
    <message>
        <source>That does not win enough</source>
        <translation>Así no ganas lo suficiente</translation>
    </message>
    <message>
        <source>Your plan worked</source>
        <translation>Tu plan funcionó</translation>
    </message>
    <message>
        <source>unreadable move: %1: %2</source>
        <extracomment>%1 is a move with its number, and %2 is a sentence.</extracomment>
        <translation>jugada ilegible: %1: %2</translation>
    </message>
    <message>
        <source>ambiguous move: %1: %2</source>
        <extracomment>%1 is a move with its number, and %2 is a sentence.</extracomment>
        <translation>jugada ambigua: %1: %2</translation>
    </message>
    <message>
        <source>game too long: the limit is %L1 half-moves</source>
        <translation>partida demasiado larga: el límite es de %L1 medias jugadas</translation>
    </message>
    <message>
        <source>too many tags: the limit is %L1 in a game</source>
        <translation>demasiadas etiquetas: el límite es de %L1 por partida</translation>
    </message>
    <message>
        <source>not a text file: this is a PNG picture</source>
        <translation>no es un archivo de texto: es una imagen PNG</translation>
    </message>
    <message>
        <source>not a text file: this is a picture</source>
        <translation>no es un archivo de texto: es una imagen</translation>
    </message>
    <message>
        <source>not a text file: this is a document, so save its moves as plain text</source>
        <translation>no es un archivo de texto: es un documento, así que guarda sus jugadas como texto sin formato</translation>
    </message>
    <message>
        <source>not a text file: it is packed, so unpack it or save it as plain text</source>
        <translation>no es un archivo de texto: está comprimido, así que descomprímelo o guárdalo como texto sin formato</translation>
    </message>
    <message>
        <source>unreadable fact: it should look like %1</source>
        <translation>hecho ilegible: debe tener la forma %1</translation>
    </message>
    <message>
        <source>no game: this is not PGN, a move log or Prolog facts</source>
        <translation>no hay ninguna partida: esto no es PGN, ni un registro de jugadas, ni hechos de Prolog</translation>
    </message>
    <message>
        <source>unreadable value: “%1” does not look like (35) or (mates in 2)</source>
        <translation>valor ilegible: «%1» no tiene la forma (35) ni (mates in 2)</translation>
    </message>
    <message>
        <source>wrong move number: move %1 should come next</source>
        <translation>número de jugada incorrecto: debería seguir la jugada %1</translation>
    </message>
    <message>
        <source>line too long: the limit is %L1 bytes</source>
        <translation>línea demasiado larga: el límite es de %L1 bytes</translation>
    </message>
    <message>
        <source>comment too long: the limit is %L1 bytes</source>
        <translation>comentario demasiado largo: el límite es de %L1 bytes</translation>
    </message>
    <message>
        <source>tag too long: the limit is %L1 bytes</source>
        <translation>etiqueta demasiado larga: el límite es de %L1 bytes</translation>
    </message>
    <message>
        <source>unreadable tag: “%1” does not look like [Name &quot;value&quot;]</source>
        <translation>etiqueta ilegible: «%1» no tiene la forma [Nombre &quot;valor&quot;]</translation>
    </message>
    <message>
        <source>unclosed comment: the brace opened here is not closed within the limit of %L1 bytes</source>
        <translation>comentario sin cerrar: la llave que se abre aquí no se cierra dentro del límite de %L1 bytes</translation>
    </message>
    <message>
        <source>unclosed comment: the brace opened here is never closed</source>
        <translation>comentario sin cerrar: la llave que se abre aquí no se cierra nunca</translation>
    </message>
    <message>
        <source>word too long: the limit is %L1 bytes</source>
        <translation>palabra demasiado larga: el límite es de %L1 bytes</translation>
    </message>
    <message>
        <source>unclosed variation: the bracket opened here is never closed</source>
        <translation>variante sin cerrar: el paréntesis que se abre aquí no se cierra nunca</translation>
    </message>
    <message>
        <source>variations nested too deeply: the limit is %L1</source>
        <translation>demasiadas variantes unas dentro de otras: el límite es de %L1</translation>
    </message>
    <message>
        <source>misplaced variation: there is no move before the bracket for it to replace</source>
        <translation>variante fuera de lugar: antes del paréntesis no hay ninguna jugada que pueda sustituir</translation>
    </message>
    <message>
        <source>too many variations: the limit is %L1 on one move</source>
        <translation>demasiadas variantes: el límite es de %L1 por jugada</translation>
    </message>
    <message>
        <source>unmatched bracket: there is no variation for it to close</source>
        <translation>paréntesis sin pareja: no hay ninguna variante que cerrar</translation>
    </message>
    <message>
        <source>unsupported variant: %1</source>
        <translation>modalidad de ajedrez no admitida: %1</translation>
    </message>
    <message>
        <source>illegal move: no legal move leads from position %1 to position %2</source>
        <translation>jugada ilegal: ninguna jugada legal lleva de la posición %1 a la posición %2</translation>
    </message>
    <message>
        <source>missing position: there are no facts for position %1</source>
        <translation>falta una posición: no hay hechos para la posición %1</translation>
    </message>
    <message>
        <source>not a text file: it holds bytes that no text has</source>
        <translation>no es un archivo de texto: contiene bytes que ningún texto tiene</translation>
    </message>
    <message>
        <source>unreadable file: %1</source>
        <translation>archivo ilegible: %1</translation>
    </message>
    <message>
        <source>%1 holds several games. Take it out of the games folder, and import it.</source>
        <translation>%1 contiene varias partidas. Sácalo de la carpeta de partidas e impórtalo.</translation>
    </message>
    <message>
        <source>That game is no longer in the library.</source>
        <translation>Esa partida ya no está en la biblioteca.</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Copias</translation>
    </message>
    <message>
        <source>The language must be E for English, or G or D for German, not “%1”.</source>
        <translation>El idioma debe ser E para inglés, o G o D para alemán, no «%1».</translation>
    </message>
    <message>
        <source>The board “%1” does not add up to eight rows of eight squares.</source>
        <translation>El tablero «%1» no suma ocho filas de ocho casillas.</translation>
    </message>
    <message>
        <source>The board “%1” has a letter that is no piece in the language of the input.</source>
        <translation>El tablero «%1» tiene una letra que no es ninguna pieza en el idioma de la entrada.</translation>
    </message>
    <message>
        <source>This job has a board already. End each job with a line that holds a dot.</source>
        <translation>Esta tarea ya tiene un tablero. Termina cada tarea con una línea que contenga un punto.</translation>
    </message>
    <message>
        <source>After “z” come the depth and the side to move, as in “z4w”, not “%1”.</source>
        <translation>Después de «z» van la profundidad y el bando que mueve, como en «z4w», no «%1».</translation>
    </message>
    <message>
        <source>The depth can be at most %1.</source>
        <translation>La profundidad puede ser %1 como máximo.</translation>
    </message>
    <message>
        <source>After “c” come a colour and a side of the board, as in “cwl”, not “%1”.</source>
        <translation>Después de «c» van un color y un lado del tablero, como en «cwl», no «%1».</translation>
    </message>
    <message>
        <source>After “e” comes the square of a pawn that has just made a double step, not “%1”.</source>
        <translation>Después de «e» va la casilla de un peón que acaba de avanzar dos casillas, no «%1».</translation>
    </message>
    <message>
        <source>The job must be one of the letters o, n, O, N, s, S, h and H, not “%1”.</source>
        <translation>La tarea debe ser una de las letras o, n, O, N, s, S, h y H, no «%1».</translation>
    </message>
    <message>
        <source>“%1” is neither a command nor a piece on a square, such as “wka1”.</source>
        <translation>«%1» no es una orden ni una pieza en una casilla, como «wka1».</translation>
    </message>
    <message>
        <source>There is a piece on %1 already.</source>
        <translation>Ya hay una pieza en %1.</translation>
    </message>
    <message>
        <source>A quotation mark is never closed.</source>
        <translation>Hay unas comillas sin cerrar.</translation>
    </message>
    <message>
        <source>After “%1” comes a whole number, not “%2”.</source>
        <translation>Después de «%1» va un número entero, no «%2».</translation>
    </message>
    <message>
        <source>The line is longer than %1 bytes.</source>
        <translation>La línea tiene más de %1 bytes.</translation>
    </message>
    <message>
        <source>Here the side to move is the one that is mated, so it has no problem to solve.</source>
        <translation>Aquí el bando que mueve es el que recibe el mate, así que no tiene ningún problema que resolver.</translation>
    </message>
    <message>
        <source>The file is too long, so it was not read from here on.</source>
        <translation>El archivo es demasiado largo, así que no se leyó a partir de aquí.</translation>
    </message>
    <message>
        <source>Stopped before the end</source>
        <translation>Detenido antes del final</translation>
    </message>
    <message>
        <source>It can be done by move %1, and no sooner. These first moves work, and others may too: %2</source>
        <translation>Se puede lograr en la jugada %1, y no antes. Estas primeras jugadas funcionan, y quizá también otras: %2</translation>
    </message>
    <message>
        <source>Nothing has been proved yet.</source>
        <translation>Todavía no se ha demostrado nada.</translation>
    </message>
    <message>
        <source>It cannot be done by move %1. A longer solution is still possible.</source>
        <translation>No se puede lograr en la jugada %1 ni antes. Aún puede haber una solución más larga.</translation>
    </message>
    <message>
        <source>Mate</source>
        <translation>Mate</translation>
    </message>
    <message>
        <source>Stalemate</source>
        <translation>Ahogado</translation>
    </message>
    <message>
        <source>Selfmate</source>
        <translation>Mate inverso</translation>
    </message>
    <message>
        <source>Selfstalemate</source>
        <translation>Ahogado inverso</translation>
    </message>
    <message>
        <source>Helpmate</source>
        <translation>Mate ayudado</translation>
    </message>
    <message>
        <source>Helpstalemate</source>
        <translation>Ahogado ayudado</translation>
    </message>
    <message>
        <source>Stalemate in %1</source>
        <translation>Ahogado en %1</translation>
    </message>
    <message>
        <source>Selfmate in %1</source>
        <translation>Mate inverso en %1</translation>
    </message>
    <message>
        <source>Selfstalemate in %1</source>
        <translation>Ahogado inverso en %1</translation>
    </message>
    <message>
        <source>Helpmate in %1</source>
        <translation>Mate ayudado en %1</translation>
    </message>
    <message>
        <source>Helpstalemate in %1</source>
        <translation>Ahogado ayudado en %1</translation>
    </message>
    <message>
        <source>Give checkmate, whatever the other side does.</source>
        <translation>Da jaque mate, haga lo que haga el otro bando.</translation>
    </message>
    <message>
        <source>Leave the other side with no legal move, and not in check, whatever it does.</source>
        <translation>Deja al otro bando sin jugadas legales y sin estar en jaque, haga lo que haga.</translation>
    </message>
    <message>
        <source>Force the other side to checkmate you, though it tries not to.</source>
        <translation>Obliga al otro bando a darte mate, aunque intente evitarlo.</translation>
    </message>
    <message>
        <source>Force the other side to leave you with no legal move, and not in check.</source>
        <translation>Obliga al otro bando a dejarte sin jugadas legales y sin estar en jaque.</translation>
    </message>
    <message>
        <source>Move so that the other side can checkmate you. Both sides work together.</source>
        <translation>Mueve de forma que el otro bando pueda darte mate. Los dos bandos colaboran.</translation>
    </message>
    <message>
        <source>Work with the other side until you have no legal move, and are not in check.</source>
        <translation>Colabora con el otro bando hasta quedarte sin jugadas legales y sin estar en jaque.</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>No hay solución</translation>
    </message>
    <message>
        <source>It cannot be done by move %1. That is proved for every way to play.</source>
        <translation>No se puede lograr en la jugada %1 ni antes. Está demostrado, se juegue como se juegue.</translation>
    </message>
    <message>
        <source>Only %1 works. Such a first move is called the key.</source>
        <translation>Solo funciona %1. Una primera jugada así se llama la clave.</translation>
    </message>
    <message>
        <source>There is a second solution. More than one first move works: %1</source>
        <translation>Hay una segunda solución. Funciona más de una primera jugada: %1</translation>
    </message>
    <message>
        <source>%1 The list of moves was stopped early, so it is not complete.</source>
        <extracomment>%1 is the answer, in whole sentences.</extracomment>
        <translation>%1 La lista de jugadas se detuvo antes de tiempo, así que no está completa.</translation>
    </message>
    <message>
        <source>Checkmate</source>
        <translation>Jaque mate</translation>
    </message>
    <message>
        <source>The key</source>
        <translation>La clave</translation>
    </message>
    <message>
        <source>Second solution</source>
        <translation>Segunda solución</translation>
    </message>
    <message>
        <source>Works too</source>
        <translation>También sirve</translation>
    </message>
    <message>
        <source>Spoils it</source>
        <translation>Lo impide</translation>
    </message>
    <message>
        <source>Fails to %1</source>
        <translation>Falla por %1</translation>
    </message>
    <message>
        <source>Fails, as it gives checkmate</source>
        <translation>Falla porque da mate</translation>
    </message>
    <message>
        <source>Fails, as it gives stalemate</source>
        <translation>Falla porque ahoga</translation>
    </message>
    <message>
        <source>No help is enough</source>
        <translation>Ninguna ayuda basta</translation>
    </message>
    <message>
        <source>White to move: %1</source>
        <translation>Juegan las blancas: %1</translation>
    </message>
    <message>
        <source>Black to move: %1</source>
        <translation>Juegan las negras: %1</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solución</translation>
    </message>
    <message>
        <source>Moves that fail</source>
        <translation>Jugadas que fallan</translation>
    </message>
    <message>
        <source>White’s castling needs its king on %1 and its rook on %2.</source>
        <translation>Para enrocar, las blancas necesitan su rey en %1 y su torre en %2.</translation>
    </message>
    <message>
        <source>Black’s castling needs its king on %1 and its rook on %2.</source>
        <translation>Para enrocar, las negras necesitan su rey en %1 y su torre en %2.</translation>
    </message>
    <message>
        <source>it is larger than %1 MB</source>
        <translation>ocupa más de %1 MB</translation>
    </message>
    <message>
        <source>it is damaged or cut off at line %1</source>
        <translation>el archivo está dañado o cortado en la línea %1</translation>
    </message>
    <message>
        <source>it is not a backup of a Classmate profile</source>
        <translation>no es una copia de seguridad de un perfil de Classmate</translation>
    </message>
    <message>
        <source>it comes from a newer Classmate</source>
        <translation>viene de una versión más nueva de Classmate</translation>
    </message>
    <message>
        <source>%1 could not be written: %2.</source>
        <translation>No se pudo escribir %1: %2.</translation>
    </message>
    <message>
        <source>%1 could not be restored: %2.</source>
        <translation>No se pudo restaurar %1: %2.</translation>
    </message>
    <message>
        <source>the game “%1” cannot be read</source>
        <translation>no se puede leer la partida «%1»</translation>
    </message>
    <message>
        <source>“%1” is missing or wrong</source>
        <translation>«%1» falta o está mal</translation>
    </message>
    <message>
        <source>%1, row %2: %3</source>
        <translation>%1, fila %2: %3</translation>
    </message>
    <message>
        <source>the puzzles that are here come from a newer Classmate</source>
        <translation>los retos que hay aquí vienen de una versión más nueva de Classmate</translation>
    </message>
    <message>
        <source>illegal move: %1</source>
        <translation>jugada ilegal: %1</translation>
    </message>
    <message>
        <source>wrong number of moves: the opponent moves first and the solver last, in at most %1 moves</source>
        <translation>número de jugadas incorrecto: el rival hace la primera y quien resuelve, la última, en %1 jugadas como máximo</translation>
    </message>
    <message>
        <source>not a puzzle file: no heading names the columns FEN, Moves and Rating</source>
        <translation>no es un archivo de retos: ningún encabezado nombra las columnas FEN, Moves y Rating</translation>
    </message>
    <message>
        <source>unreadable rating: “%1” is not a number from 0 to 9999</source>
        <translation>dificultad ilegible: «%1» no es un número del 0 al 9999</translation>
    </message>
    <message>
        <source>A mix</source>
        <translation>De todo un poco</translation>
    </message>
    <message>
        <source>Anything can come, as in a game</source>
        <translation>Como en una partida</translation>
    </message>
    <message>
        <source>Free pieces</source>
        <translation>Piezas gratis</translation>
    </message>
    <message>
        <source>Capture what nothing protects</source>
        <translation>Captura lo que nadie protege</translation>
    </message>
    <message>
        <source>Mate in one</source>
        <translation>Mate en una</translation>
    </message>
    <message>
        <source>One move ends the game</source>
        <translation>Una jugada acaba la partida</translation>
    </message>
    <message>
        <source>Forks</source>
        <translation>Ataques dobles</translation>
    </message>
    <message>
        <source>Attack two pieces at once</source>
        <translation>Ataca dos piezas a la vez</translation>
    </message>
    <message>
        <source>Pins</source>
        <translation>Clavadas</translation>
    </message>
    <message>
        <source>A piece cannot step aside</source>
        <translation>Una pieza no puede apartarse</translation>
    </message>
    <message>
        <source>Skewers</source>
        <translation>Enfiladas</translation>
    </message>
    <message>
        <source>Win the piece behind</source>
        <translation>Gana la pieza de detrás</translation>
    </message>
    <message>
        <source>Discovered attacks</source>
        <translation>Ataques descubiertos</translation>
    </message>
    <message>
        <source>Move out of another piece’s way</source>
        <translation>Ábrele paso a otra pieza</translation>
    </message>
    <message>
        <source>Double checks</source>
        <translation>Jaques dobles</translation>
    </message>
    <message>
        <source>Two pieces attack the king</source>
        <translation>Dos piezas atacan al rey</translation>
    </message>
    <message>
        <source>Back-rank mates</source>
        <translation>Mates del pasillo</translation>
    </message>
    <message>
        <source>The king is stuck behind its pawns</source>
        <translation>El rey, encerrado tras sus peones</translation>
    </message>
    <message>
        <source>Smothered mates</source>
        <translation>Mates de la coz</translation>
    </message>
    <message>
        <source>A knight mates a king with no room</source>
        <translation>Un caballo, y un rey sin espacio</translation>
    </message>
    <message>
        <source>Promotions</source>
        <translation>Coronaciones</translation>
    </message>
    <message>
        <source>Get a pawn to the far side</source>
        <translation>Lleva un peón a la última fila</translation>
    </message>
    <message>
        <source>Trapped pieces</source>
        <translation>Piezas atrapadas</translation>
    </message>
    <message>
        <source>A piece has nowhere safe to go</source>
        <translation>Una pieza sin casillas seguras</translation>
    </message>
    <message>
        <source>Capturing the defender</source>
        <translation>Capturar al defensor</translation>
    </message>
    <message>
        <source>First the guard, then the prize</source>
        <translation>Primero el guardián, luego el premio</translation>
    </message>
    <message>
        <source>Deflections</source>
        <translation>Desviaciones</translation>
    </message>
    <message>
        <source>Draw a defender away from its job</source>
        <translation>Aleja a un defensor de su tarea</translation>
    </message>
    <message>
        <source>Attractions</source>
        <translation>Atracciones</translation>
    </message>
    <message>
        <source>Lure a piece onto a bad square</source>
        <translation>Atrae una pieza a una mala casilla</translation>
    </message>
    <message>
        <source>Mate in two</source>
        <translation>Mate en dos</translation>
    </message>
    <message>
        <source>See one move ahead</source>
        <translation>Piensa una jugada más allá</translation>
    </message>
    <message>
        <source>Mate in three</source>
        <translation>Mate en tres</translation>
    </message>
    <message>
        <source>See two moves ahead</source>
        <translation>Piensa dos jugadas más allá</translation>
    </message>
    <message>
        <source>%1 cannot be opened: %2</source>
        <translation>No se puede abrir %1: %2</translation>
    </message>
    <message>
        <source>The folder %1 cannot be made</source>
        <translation>No se puede crear la carpeta %1</translation>
    </message>
    <message>
        <source>Write “startpos”, or “fen” and a position, and then “moves”.</source>
        <translation>Escribe «startpos», o «fen» y una posición, y luego «moves».</translation>
    </message>
    <message>
        <source>“%1” is not a UCI command.</source>
        <translation>«%1» no es una orden UCI.</translation>
    </message>
    <message>
        <source>There is not enough memory for that, so the option stays as it was.</source>
        <translation>No hay memoria suficiente para eso, así que la opción se queda como estaba.</translation>
    </message>
    <message>
        <source>The option “%1” cannot be set to “%2”.</source>
        <translation>La opción «%1» no admite el valor «%2».</translation>
    </message>
    <message>
        <source>The engine has no option named “%1”.</source>
        <translation>El motor no tiene ninguna opción llamada «%1».</translation>
    </message>
    <message>
        <source>Your king has already moved</source>
        <translation>Tu rey ya se ha movido</translation>
    </message>
    <message>
        <source>A king may castle only if it has never moved in this game.</source>
        <translation>Un rey solo puede enrocar si no se ha movido en toda la partida.</translation>
    </message>
    <message>
        <source>There is no rook to castle with</source>
        <translation>No hay torre con la que enrocar</translation>
    </message>
    <message>
        <source>Castling on this side needs your rook on %1, and it must never have moved.</source>
        <translation>Para enrocar por este lado, tu torre debe estar en %1 y no haberse movido nunca.</translation>
    </message>
    <message>
        <source>That rook has already moved</source>
        <translation>Esa torre ya se ha movido</translation>
    </message>
    <message>
        <source>The rook on %1 has moved before, and only a rook that has never moved can castle.</source>
        <translation>La torre de %1 ya se movió antes, y solo se puede enrocar con una torre que nunca se haya movido.</translation>
    </message>
    <message>
        <source>You can no longer castle on this side</source>
        <translation>Ya no puedes enrocar por este lado</translation>
    </message>
    <message>
        <source>In this position, your king or the rook on %1 counts as having moved before.</source>
        <translation>En esta posición, se considera que tu rey o la torre de %1 ya se han movido.</translation>
    </message>
    <message>
        <source>Every square between your king and the rook must be empty, and the ringed ones are not.</source>
        <translation>Todas las casillas entre tu rey y la torre deben estar vacías, y las de los círculos no lo están.</translation>
    </message>
    <message>
        <source>Every square between your king and the rook must be empty, and %1 is not.</source>
        <translation>Todas las casillas entre tu rey y la torre deben estar vacías, y %1 no lo está.</translation>
    </message>
    <message>
        <source>You cannot castle yet</source>
        <translation>Todavía no puedes enrocar</translation>
    </message>
    <message>
        <source>The pawn on %1 attacks your king, and a king under attack may not castle.</source>
        <translation>El peón de %1 ataca a tu rey, y un rey atacado no puede enrocar.</translation>
    </message>
    <message>
        <source>The knight on %1 attacks your king, and a king under attack may not castle.</source>
        <translation>El caballo de %1 ataca a tu rey, y un rey atacado no puede enrocar.</translation>
    </message>
    <message>
        <source>The bishop on %1 attacks your king, and a king under attack may not castle.</source>
        <translation>El alfil de %1 ataca a tu rey, y un rey atacado no puede enrocar.</translation>
    </message>
    <message>
        <source>The rook on %1 attacks your king, and a king under attack may not castle.</source>
        <translation>La torre de %1 ataca a tu rey, y un rey atacado no puede enrocar.</translation>
    </message>
    <message>
        <source>The queen on %1 attacks your king, and a king under attack may not castle.</source>
        <translation>La dama de %1 ataca a tu rey, y un rey atacado no puede enrocar.</translation>
    </message>
    <message>
        <source>You cannot castle out of check</source>
        <translation>No puedes enrocar estando en jaque</translation>
    </message>
    <message>
        <source>Your king would cross %1, which the pawn on %2 attacks.</source>
        <translation>Tu rey pasaría por %1, una casilla atacada por el peón de %2.</translation>
    </message>
    <message>
        <source>Your king would cross %1, which the knight on %2 attacks.</source>
        <translation>Tu rey pasaría por %1, una casilla atacada por el caballo de %2.</translation>
    </message>
    <message>
        <source>Your king would cross %1, which the bishop on %2 attacks.</source>
        <translation>Tu rey pasaría por %1, una casilla atacada por el alfil de %2.</translation>
    </message>
    <message>
        <source>Your king would cross %1, which the rook on %2 attacks.</source>
        <translation>Tu rey pasaría por %1, una casilla atacada por la torre de %2.</translation>
    </message>
    <message>
        <source>Your king would cross %1, which the queen on %2 attacks.</source>
        <translation>Tu rey pasaría por %1, una casilla atacada por la dama de %2.</translation>
    </message>
    <message>
        <source>Your king would cross %1, which the king on %2 attacks.</source>
        <translation>Tu rey pasaría por %1, una casilla atacada por el rey de %2.</translation>
    </message>
    <message>
        <source>You cannot castle through check</source>
        <translation>No puedes enrocar pasando por un jaque</translation>
    </message>
    <message>
        <source>Your king would land on %1, which the pawn on %2 attacks.</source>
        <translation>Tu rey llegaría a %1, una casilla atacada por el peón de %2.</translation>
    </message>
    <message>
        <source>Your king would land on %1, which the knight on %2 attacks.</source>
        <translation>Tu rey llegaría a %1, una casilla atacada por el caballo de %2.</translation>
    </message>
    <message>
        <source>Your king would land on %1, which the bishop on %2 attacks.</source>
        <translation>Tu rey llegaría a %1, una casilla atacada por el alfil de %2.</translation>
    </message>
    <message>
        <source>Your king would land on %1, which the rook on %2 attacks.</source>
        <translation>Tu rey llegaría a %1, una casilla atacada por la torre de %2.</translation>
    </message>
    <message>
        <source>Your king would land on %1, which the queen on %2 attacks.</source>
        <translation>Tu rey llegaría a %1, una casilla atacada por la dama de %2.</translation>
    </message>
    <message>
        <source>Your king would land on %1, which the king on %2 attacks.</source>
        <translation>Tu rey llegaría a %1, una casilla atacada por el rey de %2.</translation>
    </message>
    <message>
        <source>You cannot castle into check</source>
        <translation>No puedes enrocar y quedar en jaque</translation>
    </message>
    <message>
        <source>That move forces checkmate</source>
        <translation>Esa jugada fuerza el mate</translation>
    </message>
    <message>
        <source>You captured back</source>
        <translation>Recapturaste</translation>
    </message>
    <message>
        <source>A good capture</source>
        <translation>Una buena captura</translation>
    </message>
    <message>
        <source>A move that gains material</source>
        <translation>Una jugada que gana material</translation>
    </message>
    <message>
        <source>Watch out: checkmate is threatened</source>
        <translation>Cuidado: hay amenaza de mate</translation>
    </message>
    <message>
        <source>Watch out for a fork</source>
        <translation>Cuidado con un ataque doble</translation>
    </message>
    <message>
        <source>Watch out for a pin</source>
        <translation>Cuidado con una clavada</translation>
    </message>
    <message>
        <source>Watch out for a skewer</source>
        <translation>Cuidado con una enfilada</translation>
    </message>
    <message>
        <source>Watch out for a discovered attack</source>
        <translation>Cuidado con un ataque descubierto</translation>
    </message>
    <message>
        <source>Watch out for a double check</source>
        <translation>Cuidado con un jaque doble</translation>
    </message>
    <message>
        <source>Watch out: a pawn may promote</source>
        <translation>Cuidado: un peón puede coronar</translation>
    </message>
    <message>
        <source>Watch out: you could lose material</source>
        <translation>Cuidado: podrías perder material</translation>
    </message>
    <message>
        <source>This is what White threatens next:</source>
        <translation>Esto es lo que amenazan las blancas:</translation>
    </message>
    <message>
        <source>This is what Black threatens next:</source>
        <translation>Esto es lo que amenazan las negras:</translation>
    </message>
    <message>
        <source>The pawn on %1 attacks the king, and no move can make the king safe.</source>
        <translation>El peón de %1 ataca al rey, y ninguna jugada puede salvarlo.</translation>
    </message>
    <message>
        <source>The knight on %1 attacks the king, and no move can make the king safe.</source>
        <translation>El caballo de %1 ataca al rey, y ninguna jugada puede salvarlo.</translation>
    </message>
    <message>
        <source>The bishop on %1 attacks the king, and no move can make the king safe.</source>
        <translation>El alfil de %1 ataca al rey, y ninguna jugada puede salvarlo.</translation>
    </message>
    <message>
        <source>The rook on %1 attacks the king, and no move can make the king safe.</source>
        <translation>La torre de %1 ataca al rey, y ninguna jugada puede salvarlo.</translation>
    </message>
    <message>
        <source>The queen on %1 attacks the king, and no move can make the king safe.</source>
        <translation>La dama de %1 ataca al rey, y ninguna jugada puede salvarlo.</translation>
    </message>
    <message>
        <source>Checkmate: Black wins</source>
        <translation>Jaque mate: ganan las negras</translation>
    </message>
    <message>
        <source>Checkmate: White wins</source>
        <translation>Jaque mate: ganan las blancas</translation>
    </message>
    <message>
        <source>Two pieces attack the king at once, and it has no safe square.</source>
        <translation>Dos piezas atacan a la vez al rey, que no tiene ninguna casilla segura.</translation>
    </message>
    <message>
        <source>White is not in check but has no legal move: the king has no safe square, and the ringed pieces cannot move.</source>
        <translation>Las blancas no están en jaque, pero no tienen ninguna jugada legal: el rey no tiene casillas seguras y las piezas con círculo no pueden moverse.</translation>
    </message>
    <message>
        <source>Black is not in check but has no legal move: the king has no safe square, and the ringed pieces cannot move.</source>
        <translation>Las negras no están en jaque, pero no tienen ninguna jugada legal: el rey no tiene casillas seguras y las piezas con círculo no pueden moverse.</translation>
    </message>
    <message>
        <source>White is not in check but has no legal move: the king would be attacked on every crossed square.</source>
        <translation>Las blancas no están en jaque, pero no tienen ninguna jugada legal: el rey quedaría atacado en todas las casillas tachadas.</translation>
    </message>
    <message>
        <source>Black is not in check but has no legal move: the king would be attacked on every crossed square.</source>
        <translation>Las negras no están en jaque, pero no tienen ninguna jugada legal: el rey quedaría atacado en todas las casillas tachadas.</translation>
    </message>
    <message>
        <source>Stalemate: the game is a draw</source>
        <translation>Rey ahogado: la partida es tablas</translation>
    </message>
    <message>
        <source>Time is up: the game is a draw</source>
        <translation>Se acabó el tiempo: son tablas</translation>
    </message>
    <message>
        <source>White ran out of time, but Black has too few pieces ever to give checkmate.</source>
        <translation>A las blancas se les acabó el tiempo, pero las negras no tienen piezas suficientes para llegar a dar mate.</translation>
    </message>
    <message>
        <source>Black ran out of time, but White has too few pieces ever to give checkmate.</source>
        <translation>A las negras se les acabó el tiempo, pero las blancas no tienen piezas suficientes para llegar a dar mate.</translation>
    </message>
    <message>
        <source>Time is up: White wins</source>
        <translation>Se acabó el tiempo: ganan las blancas</translation>
    </message>
    <message>
        <source>Black ran out of time, and White has enough pieces left to give checkmate.</source>
        <translation>A las negras se les acabó el tiempo, y a las blancas les quedan piezas suficientes para dar mate.</translation>
    </message>
    <message>
        <source>Time is up: Black wins</source>
        <translation>Se acabó el tiempo: ganan las negras</translation>
    </message>
    <message>
        <source>White ran out of time, and Black has enough pieces left to give checkmate.</source>
        <translation>A las blancas se les acabó el tiempo, y a las negras les quedan piezas suficientes para dar mate.</translation>
    </message>
    <message>
        <source>White wins</source>
        <translation>Ganan las blancas</translation>
    </message>
    <message>
        <source>Black resigned, which means giving up the game.</source>
        <translation>Las negras se rindieron, es decir, abandonaron la partida.</translation>
    </message>
    <message>
        <source>Black wins</source>
        <translation>Ganan las negras</translation>
    </message>
    <message>
        <source>White resigned, which means giving up the game.</source>
        <translation>Las blancas se rindieron, es decir, abandonaron la partida.</translation>
    </message>
    <message>
        <source>A draw: nobody can win</source>
        <translation>Tablas: nadie puede ganar</translation>
    </message>
    <message>
        <source>With the pieces that are left, neither side could ever give checkmate.</source>
        <translation>Con las piezas que quedan, ningún bando podría llegar a dar mate.</translation>
    </message>
    <message>
        <source>A draw by the 75-move rule</source>
        <translation>Tablas por la regla de las 75 jugadas</translation>
    </message>
    <message>
        <source>Each side made 75 moves with no capture and no pawn move, which ends the game.</source>
        <translation>Cada bando hizo 75 jugadas sin capturar ni mover un peón, y eso termina la partida.</translation>
    </message>
    <message>
        <source>The same position came up five times, which ends the game.</source>
        <translation>La misma posición apareció cinco veces, y eso termina la partida.</translation>
    </message>
    <message>
        <source>Each side made 50 moves with no capture and no pawn move, and a draw was claimed.</source>
        <translation>Cada bando hizo 50 jugadas sin capturar ni mover un peón, y se reclamaron tablas.</translation>
    </message>
    <message>
        <source>The same position came up at least three times, and a draw was claimed.</source>
        <translation>La misma posición apareció al menos tres veces, y se reclamaron tablas.</translation>
    </message>
    <message>
        <source>A draw by agreement</source>
        <translation>Tablas por acuerdo</translation>
    </message>
    <message>
        <source>Both players agreed to end the game with no winner.</source>
        <translation>Los dos bandos acordaron terminar la partida sin que gane nadie.</translation>
    </message>
    <message>
        <source>You may claim a draw</source>
        <translation>Puedes reclamar tablas</translation>
    </message>
    <message>
        <source>The same position has come up at least three times, so you may end the game or play on.</source>
        <translation>La misma posición ha aparecido al menos tres veces, así que puedes terminar la partida o seguir jugando.</translation>
    </message>
    <message>
        <source>Each side has made 50 moves with no capture and no pawn move, so you may end the game or play on.</source>
        <translation>Cada bando ha hecho 50 jugadas sin capturar ni mover un peón, así que puedes terminar la partida o seguir jugando.</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Sin terminar</translation>
    </message>
    <message>
        <source>White won</source>
        <translation>Ganan blancas</translation>
    </message>
    <message>
        <source>Black won</source>
        <translation>Ganan negras</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Tablas</translation>
    </message>
    <message>
        <source>En passant: a special pawn capture</source>
        <translation>Al paso: una captura especial del peón</translation>
    </message>
    <message>
        <source>The pawn on %1 had just stepped two squares, so it could be captured on %2, as if it had stepped only one.</source>
        <translation>El peón de %1 acababa de avanzar dos casillas, así que se podía capturar en %2, como si hubiera avanzado solo una.</translation>
    </message>
    <message>
        <source>White castles</source>
        <translation>Las blancas enrocan</translation>
    </message>
    <message>
        <source>Black castles</source>
        <translation>Las negras enrocan</translation>
    </message>
    <message>
        <source>In this one move the king steps two squares to %1, and the rook hops over it to %2.</source>
        <translation>En una sola jugada, el rey se mueve dos casillas hasta %1 y la torre salta por encima de él hasta %2.</translation>
    </message>
    <message>
        <source>A pawn that reaches the far side turns into another piece: this one became a knight.</source>
        <translation>Un peón que llega a la última fila se convierte en otra pieza: este se convirtió en un caballo.</translation>
    </message>
    <message>
        <source>A pawn that reaches the far side turns into another piece: this one became a bishop.</source>
        <translation>Un peón que llega a la última fila se convierte en otra pieza: este se convirtió en un alfil.</translation>
    </message>
    <message>
        <source>A pawn that reaches the far side turns into another piece: this one became a rook.</source>
        <translation>Un peón que llega a la última fila se convierte en otra pieza: este se convirtió en una torre.</translation>
    </message>
    <message>
        <source>A pawn that reaches the far side turns into another piece: this one became a queen.</source>
        <translation>Un peón que llega a la última fila se convierte en otra pieza: este se convirtió en una dama.</translation>
    </message>
    <message>
        <source>The pawn is promoted</source>
        <translation>El peón corona</translation>
    </message>
    <message>
        <source>White is in double check</source>
        <translation>Las blancas están en jaque doble</translation>
    </message>
    <message>
        <source>Black is in double check</source>
        <translation>Las negras están en jaque doble</translation>
    </message>
    <message>
        <source>Two pieces attack the king at once, so the king itself must move.</source>
        <translation>Dos piezas atacan al rey a la vez, así que tiene que moverse el propio rey.</translation>
    </message>
    <message>
        <source>The pawn on %1 attacks the king, and the next move must make the king safe.</source>
        <translation>El peón de %1 ataca al rey, y la próxima jugada debe ponerlo a salvo.</translation>
    </message>
    <message>
        <source>The knight on %1 attacks the king, and the next move must make the king safe.</source>
        <translation>El caballo de %1 ataca al rey, y la próxima jugada debe ponerlo a salvo.</translation>
    </message>
    <message>
        <source>The bishop on %1 attacks the king, and the next move must make the king safe.</source>
        <translation>El alfil de %1 ataca al rey, y la próxima jugada debe ponerlo a salvo.</translation>
    </message>
    <message>
        <source>The rook on %1 attacks the king, and the next move must make the king safe.</source>
        <translation>La torre de %1 ataca al rey, y la próxima jugada debe ponerlo a salvo.</translation>
    </message>
    <message>
        <source>The queen on %1 attacks the king, and the next move must make the king safe.</source>
        <translation>La dama de %1 ataca al rey, y la próxima jugada debe ponerlo a salvo.</translation>
    </message>
    <message>
        <source>White is in check</source>
        <translation>Las blancas están en jaque</translation>
    </message>
    <message>
        <source>Black is in check</source>
        <translation>Las negras están en jaque</translation>
    </message>
    <message>
        <source>The turn is passed.</source>
        <translation>Se pasa el turno.</translation>
    </message>
    <message>
        <source>The pawn on %1 goes to %2 and becomes a knight.</source>
        <translation>El peón de %1 va a %2 y se convierte en un caballo.</translation>
    </message>
    <message>
        <source>The pawn on %1 goes to %2 and becomes a bishop.</source>
        <translation>El peón de %1 va a %2 y se convierte en un alfil.</translation>
    </message>
    <message>
        <source>The pawn on %1 goes to %2 and becomes a rook.</source>
        <translation>El peón de %1 va a %2 y se convierte en una torre.</translation>
    </message>
    <message>
        <source>The pawn on %1 goes to %2 and becomes a queen.</source>
        <translation>El peón de %1 va a %2 y se convierte en una dama.</translation>
    </message>
    <message>
        <source>The pawn on %1 moves to %2.</source>
        <translation>El peón de %1 va a %2.</translation>
    </message>
    <message>
        <source>The knight on %1 moves to %2.</source>
        <translation>El caballo de %1 va a %2.</translation>
    </message>
    <message>
        <source>The bishop on %1 moves to %2.</source>
        <translation>El alfil de %1 va a %2.</translation>
    </message>
    <message>
        <source>The rook on %1 moves to %2.</source>
        <translation>La torre de %1 va a %2.</translation>
    </message>
    <message>
        <source>The queen on %1 moves to %2.</source>
        <translation>La dama de %1 va a %2.</translation>
    </message>
    <message>
        <source>The king on %1 moves to %2.</source>
        <translation>El rey de %1 va a %2.</translation>
    </message>
    <message>
        <source>The pawn on %1 captures on %2.</source>
        <translation>El peón de %1 captura en %2.</translation>
    </message>
    <message>
        <source>The knight on %1 captures on %2.</source>
        <translation>El caballo de %1 captura en %2.</translation>
    </message>
    <message>
        <source>The bishop on %1 captures on %2.</source>
        <translation>El alfil de %1 captura en %2.</translation>
    </message>
    <message>
        <source>The rook on %1 captures on %2.</source>
        <translation>La torre de %1 captura en %2.</translation>
    </message>
    <message>
        <source>The queen on %1 captures on %2.</source>
        <translation>La dama de %1 captura en %2.</translation>
    </message>
    <message>
        <source>The king on %1 captures on %2.</source>
        <translation>El rey de %1 captura en %2.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <extracomment>%1 is a heading with no full stop, and %2 is the whole sentence under it.</extracomment>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>It allowed a fork:</source>
        <translation>Permitió un ataque doble:</translation>
    </message>
    <message>
        <source>It allowed a reply that uses a pin:</source>
        <translation>Permitió una respuesta que aprovecha una clavada:</translation>
    </message>
    <message>
        <source>It allowed a skewer:</source>
        <translation>Permitió una enfilada:</translation>
    </message>
    <message>
        <source>It allowed a discovered attack:</source>
        <translation>Permitió un ataque descubierto:</translation>
    </message>
    <message>
        <source>It allowed a double check:</source>
        <translation>Permitió un jaque doble:</translation>
    </message>
    <message>
        <source>It allowed this reply:</source>
        <translation>Permitió esta respuesta:</translation>
    </message>
    <message numerus="yes">
        <source>That move allowed checkmate in %n move(s)</source>
        <translation>
            <numerusform>Esa jugada permitió un mate en %n jugada</numerusform>
            <numerusform>Esa jugada permitió un mate en %n jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>That move could cost you your queen</source>
        <translation>Esa jugada podría costarte la dama</translation>
    </message>
    <message>
        <source>That move could cost you material</source>
        <translation>Esa jugada podría costarte material</translation>
    </message>
    <message numerus="yes">
        <source>You missed checkmate in %n move(s)</source>
        <translation>
            <numerusform>Se te escapó un mate en %n jugada</numerusform>
            <numerusform>Se te escapó un mate en %n jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>There was a better way to capture</source>
        <translation>Había una forma mejor de capturar</translation>
    </message>
    <message>
        <source>There was more to win</source>
        <translation>Se podía ganar más</translation>
    </message>
    <message>
        <source>You could have captured back</source>
        <translation>Podías haber recapturado</translation>
    </message>
    <message>
        <source>You missed a fork</source>
        <translation>Se te escapó un ataque doble</translation>
    </message>
    <message>
        <source>You could have used a pin</source>
        <translation>Podías haber aprovechado una clavada</translation>
    </message>
    <message>
        <source>You missed a skewer</source>
        <translation>Se te escapó una enfilada</translation>
    </message>
    <message>
        <source>You missed a discovered attack</source>
        <translation>Se te escapó un ataque descubierto</translation>
    </message>
    <message>
        <source>You missed a double check</source>
        <translation>Se te escapó un jaque doble</translation>
    </message>
    <message>
        <source>You missed a free capture</source>
        <translation>Se te escapó una captura gratis</translation>
    </message>
    <message>
        <source>You could have trapped a piece</source>
        <translation>Podías haber atrapado una pieza</translation>
    </message>
    <message>
        <source>You could have promoted a pawn</source>
        <translation>Podías haber coronado un peón</translation>
    </message>
    <message>
        <source>You could have won material</source>
        <translation>Podías haber ganado material</translation>
    </message>
    <message>
        <source>This was possible:</source>
        <translation>Se podía jugar esto:</translation>
    </message>
    <message>
        <source>That move allowed a draw</source>
        <translation>Esa jugada permitió las tablas</translation>
    </message>
    <message>
        <source>There was a stronger move</source>
        <translation>Había una jugada mejor</translation>
    </message>
    <message>
        <source>That neither wins nor loses material.</source>
        <translation>Así no se gana ni se pierde material.</translation>
    </message>
    <message>
        <source>wins material</source>
        <translation>gana material</translation>
    </message>
    <message>
        <source>loses material</source>
        <translation>pierde material</translation>
    </message>
    <message>
        <source>That leads to checkmate.</source>
        <translation>Eso lleva al jaque mate.</translation>
    </message>
    <message>
        <source>That lets the other side give checkmate.</source>
        <translation>Eso permite al otro bando dar jaque mate.</translation>
    </message>
    <message>
        <source>That leads to stalemate, a draw: one side is not in check but has no move.</source>
        <translation>Eso lleva al ahogado, que es tablas: un bando no está en jaque, pero no tiene jugadas.</translation>
    </message>
    <message>
        <source>That leads to a draw: too few pieces are left to give checkmate.</source>
        <translation>Eso lleva a tablas: no quedan piezas suficientes para dar mate.</translation>
    </message>
    <message>
        <source>checkmate</source>
        <translation>jaque mate</translation>
    </message>
    <message>
        <source>leads to mate</source>
        <translation>lleva al mate</translation>
    </message>
    <message>
        <source>allows mate</source>
        <translation>permite el mate</translation>
    </message>
    <message>
        <source>leads to a draw</source>
        <translation>lleva a tablas</translation>
    </message>
    <message numerus="yes">
        <source>You can give checkmate in %n move(s)</source>
        <translation>
            <numerusform>Puedes dar mate en %n jugada</numerusform>
            <numerusform>Puedes dar mate en %n jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at the squares around the enemy king, and at every check that you can give.</source>
        <translation>Mira las casillas que rodean al rey rival y todos los jaques que puedes dar.</translation>
    </message>
    <message>
        <source>Look for a fork: one piece that attacks two at once.</source>
        <translation>Busca un ataque doble: una pieza que ataca a dos a la vez.</translation>
    </message>
    <message>
        <source>Look for a pin: a piece that cannot step aside, because a bigger one is behind it.</source>
        <translation>Busca una clavada: una pieza que no puede apartarse porque tiene detrás otra más valiosa.</translation>
    </message>
    <message>
        <source>Look for a skewer: attack a big piece, and capture what stands behind it.</source>
        <translation>Busca una enfilada: ataca una pieza valiosa y captura la que tiene detrás.</translation>
    </message>
    <message>
        <source>Look for a discovered attack: move one piece out of another’s way.</source>
        <translation>Busca un ataque descubierto: aparta una pieza para abrirle paso a otra.</translation>
    </message>
    <message>
        <source>Look for a double check: a move after which two pieces attack the king.</source>
        <translation>Busca un jaque doble: una jugada tras la cual dos piezas atacan al rey.</translation>
    </message>
    <message>
        <source>Look for something that nothing protects.</source>
        <translation>Busca algo que no esté protegido.</translation>
    </message>
    <message>
        <source>Look for an enemy piece that has nowhere safe to go.</source>
        <translation>Busca una pieza rival que no tenga ninguna casilla segura adonde ir.</translation>
    </message>
    <message>
        <source>Look for a way to draw a defender away from its job.</source>
        <translation>Busca la forma de alejar a un defensor de su tarea.</translation>
    </message>
    <message>
        <source>Look for a way to lure a piece onto a bad square.</source>
        <translation>Busca la forma de atraer una pieza a una mala casilla.</translation>
    </message>
    <message>
        <source>Look for a defender that you can capture.</source>
        <translation>Busca un defensor que puedas capturar.</translation>
    </message>
    <message>
        <source>Look for a way to get a pawn to the far side.</source>
        <translation>Busca la forma de llevar un peón a la última fila.</translation>
    </message>
    <message>
        <source>You can win material</source>
        <translation>Puedes ganar material</translation>
    </message>
    <message>
        <source>Look at every capture and every attack that you can make.</source>
        <translation>Mira todas las capturas y todos los ataques que puedes hacer.</translation>
    </message>
    <message>
        <source>Think of your king</source>
        <translation>Piensa en tu rey</translation>
    </message>
    <message>
        <source>One special move takes it out of the middle.</source>
        <translation>Hay una jugada especial que lo saca del centro.</translation>
    </message>
    <message>
        <source>Bring a piece out</source>
        <translation>Saca una pieza</translation>
    </message>
    <message>
        <source>A knight or bishop does little on its starting square.</source>
        <translation>Un caballo o un alfil hacen poco en su casilla inicial.</translation>
    </message>
    <message>
        <source>Take the centre</source>
        <translation>Ocupa el centro</translation>
    </message>
    <message>
        <source>Use an open file</source>
        <translation>Usa una columna abierta</translation>
    </message>
    <message>
        <source>A rook is strongest on a column with no pawns in its way.</source>
        <translation>Una torre es más fuerte en una columna sin peones que le corten el paso.</translation>
    </message>
    <message>
        <source>Think of your pawns</source>
        <translation>Piensa en tus peones</translation>
    </message>
    <message>
        <source>A pawn that no enemy pawn can stop may become a queen.</source>
        <translation>Un peón al que ningún peón rival puede frenar puede llegar a ser dama.</translation>
    </message>
    <message>
        <source>Use your king</source>
        <translation>Usa tu rey</translation>
    </message>
    <message>
        <source>Look at all three ways: capture the attacker, step in between, or move the king.</source>
        <translation>Mira las tres formas: capturar al atacante, poner una pieza en medio o mover el rey.</translation>
    </message>
    <message>
        <source>Nothing can step in between, so capture the attacker or move the king.</source>
        <translation>No se puede poner nada en medio, así que captura al atacante o mueve el rey.</translation>
    </message>
    <message>
        <source>Capture back</source>
        <translation>Recaptura</translation>
    </message>
    <message>
        <source>You have just lost something. Look at the piece that took it.</source>
        <translation>Acaban de capturarte algo. Mira la pieza que lo hizo.</translation>
    </message>
    <message>
        <source>Get out of check</source>
        <translation>Sal del jaque</translation>
    </message>
    <message>
        <source>Look at your captures</source>
        <translation>Mira tus capturas</translation>
    </message>
    <message>
        <source>One of them is a good move here.</source>
        <translation>Una de ellas es una buena jugada aquí.</translation>
    </message>
    <message>
        <source>Improve your position</source>
        <translation>Mejora tu posición</translation>
    </message>
    <message>
        <source>A good move here captures nothing. Find a piece that could do more.</source>
        <translation>Aquí hay una buena jugada que no captura nada. Busca una pieza que pueda hacer más.</translation>
    </message>
    <message>
        <source>Castling takes the king out of the middle, and brings a rook closer to the action.</source>
        <translation>El enroque saca al rey del centro y acerca una torre al juego.</translation>
    </message>
    <message>
        <source>The pawn stands on one of the four middle squares, where the most is going on.</source>
        <translation>El peón está en una de las cuatro casillas centrales, donde pasan más cosas.</translation>
    </message>
    <message>
        <source>No enemy pawn can stop this pawn, and it gets closer to becoming a queen.</source>
        <translation>Ningún peón rival puede frenar a este peón, que ya está más cerca de ser dama.</translation>
    </message>
    <message>
        <source>An even trade usually helps the side that has more, because its lead then counts for more.</source>
        <translation>Un cambio de igual valor suele ayudar al bando que tiene más, porque así su ventaja se nota más.</translation>
    </message>
    <message>
        <source>With few pieces left, the king can fight too, and here it steps towards the centre.</source>
        <translation>Cuando quedan pocas piezas, el rey también puede luchar, y aquí se acerca al centro.</translation>
    </message>
    <message>
        <source>The other side has no move and is not in check, so the game is a draw.</source>
        <translation>El otro bando no tiene jugadas y no está en jaque, así que la partida es tablas.</translation>
    </message>
    <message>
        <source>That left the other side very few moves. If it has none and is not in check, the game is a draw.</source>
        <translation>Al otro bando le quedan muy pocas jugadas. Si se queda sin ninguna y no está en jaque, la partida es tablas.</translation>
    </message>
    <message>
        <source>Once the king has moved, it can never castle.</source>
        <translation>Una vez que el rey se ha movido, ya no puede enrocar.</translation>
    </message>
    <message>
        <source>The queen comes out while smaller pieces are still at home, and an early queen is easy to chase.</source>
        <translation>La dama sale cuando aún hay piezas menores en casa, y una dama que sale pronto es fácil de perseguir.</translation>
    </message>
    <message>
        <source>An even trade usually hurts the side that has less, because it leaves fewer pieces to fight back with.</source>
        <translation>Un cambio de igual valor suele perjudicar al bando que tiene menos, porque le deja menos piezas para luchar.</translation>
    </message>
    <message>
        <source>With few pieces left, the king can fight too, but here it steps away from the centre.</source>
        <translation>Cuando quedan pocas piezas, el rey también puede luchar, pero aquí se aleja del centro.</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <extracomment>The end of a list: %1 is one or more items with commas between, and %2 is the last.</extracomment>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>Now two pieces give check at once, from %1, so only a king move could help.</source>
        <extracomment>%1 is a list of two squares.</extracomment>
        <translation>Ahora dos piezas dan jaque a la vez, desde %1, así que solo podría servir una jugada de rey.</translation>
    </message>
    <message>
        <source>That is checkmate: the king is attacked on its back row, and its own pieces block the way out.</source>
        <translation>Es jaque mate: el rey está atacado en su primera fila, y sus propias piezas le tapan la salida.</translation>
    </message>
    <message>
        <source>That is checkmate: the king is attacked, and its own pieces fill every square around it.</source>
        <translation>Es jaque mate: el rey está atacado, y sus propias piezas ocupan todas las casillas que lo rodean.</translation>
    </message>
    <message>
        <source>That is checkmate: the king is attacked, and no move can save it.</source>
        <translation>Es jaque mate: el rey está atacado, y ninguna jugada puede salvarlo.</translation>
    </message>
    <message>
        <source>A fork</source>
        <translation>Un ataque doble</translation>
    </message>
    <message>
        <source>A pin</source>
        <translation>Una clavada</translation>
    </message>
    <message>
        <source>A skewer</source>
        <translation>Una enfilada</translation>
    </message>
    <message>
        <source>A discovered check</source>
        <translation>Un jaque descubierto</translation>
    </message>
    <message>
        <source>A discovered attack</source>
        <translation>Un ataque descubierto</translation>
    </message>
    <message>
        <source>A double check</source>
        <translation>Un jaque doble</translation>
    </message>
    <message>
        <source>An unprotected pawn</source>
        <translation>Un peón sin protección</translation>
    </message>
    <message>
        <source>An unprotected piece</source>
        <translation>Una pieza sin protección</translation>
    </message>
    <message>
        <source>A trapped piece</source>
        <translation>Una pieza atrapada</translation>
    </message>
    <message>
        <source>Drawing a defender away</source>
        <translation>Desviar a un defensor</translation>
    </message>
    <message>
        <source>Luring a piece</source>
        <translation>Atraer una pieza</translation>
    </message>
    <message>
        <source>A promotion</source>
        <translation>Una coronación</translation>
    </message>
    <message>
        <source>A back-rank mate</source>
        <translation>Un mate del pasillo</translation>
    </message>
    <message>
        <source>A smothered mate</source>
        <translation>Un mate de la coz</translation>
    </message>
    <message>
        <source>Winning material</source>
        <translation>Ganar material</translation>
    </message>
    <message>
        <source>That is not a move</source>
        <translation>Eso no es una jugada</translation>
    </message>
    <message>
        <source>You have no pawn that fits “%1”.</source>
        <translation>No tienes ningún peón que encaje con «%1».</translation>
    </message>
    <message>
        <source>You have no knight that fits “%1”.</source>
        <translation>No tienes ningún caballo que encaje con «%1».</translation>
    </message>
    <message>
        <source>You have no bishop that fits “%1”.</source>
        <translation>No tienes ningún alfil que encaje con «%1».</translation>
    </message>
    <message>
        <source>You have no rook that fits “%1”.</source>
        <translation>No tienes ninguna torre que encaje con «%1».</translation>
    </message>
    <message>
        <source>You have no queen that fits “%1”.</source>
        <translation>No tienes ninguna dama que encaje con «%1».</translation>
    </message>
    <message>
        <source>You have no king that fits “%1”.</source>
        <translation>No tienes ningún rey que encaje con «%1».</translation>
    </message>
    <message>
        <source>There is no such piece</source>
        <translation>No existe esa pieza</translation>
    </message>
    <message>
        <source>More than one piece can go there</source>
        <translation>Más de una pieza puede ir ahí</translation>
    </message>
    <message>
        <source>Say which one you mean, by writing one of these: %1.</source>
        <extracomment>%1 is a list of moves.</extracomment>
        <translation>Indica cuál quieres mover escribiendo una de estas jugadas: %1.</translation>
    </message>
    <message>
        <source>The pawn must be promoted</source>
        <translation>El peón tiene que coronar</translation>
    </message>
    <message>
        <source>Only a pawn that reaches the far side is promoted, and it becomes a queen, rook, bishop or knight.</source>
        <translation>Solo corona un peón que llega a la última fila, y se convierte en dama, torre, alfil o caballo.</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>Primeros pasos</translation>
    </message>
    <message>
        <source>Has just learned the moves, and gives pieces away all the time.</source>
        <translation>Acaba de aprender a mover y regala piezas todo el tiempo.</translation>
    </message>
    <message>
        <source>Newcomer</source>
        <translation>Novato</translation>
    </message>
    <message>
        <source>Likes to capture, but often forgets to keep its own pieces safe.</source>
        <translation>Le gusta capturar, pero a menudo se olvida de cuidar sus piezas.</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Principiante</translation>
    </message>
    <message>
        <source>Takes many of the pieces you leave, and leaves some for you.</source>
        <translation>Captura muchas de las piezas que descuidas, y te deja algunas a ti.</translation>
    </message>
    <message>
        <source>Learner</source>
        <translation>Aprendiz</translation>
    </message>
    <message>
        <source>Misses simple threats, but can checkmate with a queen or a rook.</source>
        <translation>Se le escapan amenazas sencillas, pero sabe dar mate con dama o con torre.</translation>
    </message>
    <message>
        <source>Improver</source>
        <translation>Estudiante</translation>
    </message>
    <message>
        <source>Sees most direct attacks, but falls for two-move tricks.</source>
        <translation>Ve casi todos los ataques directos, pero cae en trucos de dos jugadas.</translation>
    </message>
    <message>
        <source>Hobby player</source>
        <translation>Aficionado</translation>
    </message>
    <message>
        <source>Plays sensible moves, with a few big mistakes in a game.</source>
        <translation>Hace jugadas sensatas, con algunos errores grandes en cada partida.</translation>
    </message>
    <message>
        <source>Keen player</source>
        <translation>Entusiasta</translation>
    </message>
    <message>
        <source>Guards its pieces, and finds simple tricks of its own.</source>
        <translation>Cuida sus piezas y encuentra sus propios trucos sencillos.</translation>
    </message>
    <message>
        <source>Club player</source>
        <translation>Jugador de club</translation>
    </message>
    <message>
        <source>Punishes most mistakes, but can miss a quiet move.</source>
        <translation>Castiga casi todos los errores, pero se le puede escapar una jugada tranquila.</translation>
    </message>
    <message>
        <source>Team player</source>
        <translation>Competidor</translation>
    </message>
    <message>
        <source>Seldom gives anything away. You will need a plan.</source>
        <translation>Casi nunca regala nada. Necesitarás un plan.</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experto</translation>
    </message>
    <message>
        <source>Looks several moves ahead, and makes few mistakes.</source>
        <translation>Calcula varias jugadas y comete pocos errores.</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Maestro</translation>
    </message>
    <message>
        <source>Turns small mistakes into wins.</source>
        <translation>Convierte tus pequeños errores en victorias.</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Campeón</translation>
    </message>
    <message>
        <source>Plays as well as it can. A draw is a triumph.</source>
        <translation>Juega lo mejor que sabe. Hacerle tablas es una hazaña.</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nivel %1</translation>
    </message>
    <message>
        <source>Greedy</source>
        <translation>Glotón</translation>
    </message>
    <message>
        <source>Classic %1</source>
        <translation>Clásico %1</translation>
    </message>
    <message>
        <source>about %1</source>
        <extracomment>%1 is a chess rating, such as 600.</extracomment>
        <translation>unos %1 de Elo</translation>
    </message>
    <message>
        <source>full strength</source>
        <translation>fuerza máxima</translation>
    </message>
    <message>
        <source>Follows six simple rules and tells you which it used. Learn them and set a trap.</source>
        <translation>Sigue seis reglas sencillas y te dice cuál usó. Apréndelas y ponle una trampa.</translation>
    </message>
    <message>
        <source>Tries every move and looks a fixed way ahead, like the first chess programs.</source>
        <translation>Prueba todas las jugadas hasta una profundidad fija, como los primeros programas de ajedrez.</translation>
    </message>
    <message>
        <source>Rule 1: Greedy gives checkmate when it sees one.</source>
        <translation>Regla 1: Glotón da jaque mate cuando lo ve.</translation>
    </message>
    <message>
        <source>Rule 2: Greedy takes the biggest piece that is unguarded, or worth more than the piece that takes it.</source>
        <translation>Regla 2: Glotón captura la pieza más valiosa que esté sin protección o que valga más que la pieza que la captura.</translation>
    </message>
    <message>
        <source>Rule 3: Greedy moves a piece that is in danger to a safe square.</source>
        <translation>Regla 3: Glotón lleva a una casilla segura una pieza que está en peligro.</translation>
    </message>
    <message>
        <source>Rule 4: half of the time, Greedy attacks a piece from a safe square.</source>
        <translation>Regla 4: la mitad de las veces, Glotón ataca una pieza desde una casilla segura.</translation>
    </message>
    <message>
        <source>Rule 5: Greedy moves any piece to a square where it cannot be taken.</source>
        <translation>Regla 5: Glotón mueve cualquier pieza a una casilla donde no puedan capturarla.</translation>
    </message>
    <message>
        <source>Rule 6: with no safe move left, Greedy plays any move.</source>
        <translation>Regla 6: si no le queda ninguna jugada segura, Glotón hace cualquiera.</translation>
    </message>
    <message>
        <source>The computer was stopped before it chose a move.</source>
        <translation>La máquina se detuvo antes de elegir una jugada.</translation>
    </message>
    <message>
        <source>The engine could not be started. Check that “%1” is there and is a program.</source>
        <translation>No se pudo iniciar el motor. Comprueba que «%1» existe y es un programa.</translation>
    </message>
    <message>
        <source>The program “%1” does not answer as a UCI chess engine should.</source>
        <translation>El programa «%1» no responde como debe hacerlo un motor de ajedrez UCI.</translation>
    </message>
    <message>
        <source>The engine stopped answering, so it was closed.</source>
        <translation>El motor dejó de responder, así que se cerró.</translation>
    </message>
    <message>
        <source>The engine closed before it gave its answer.</source>
        <translation>El motor se cerró antes de dar su respuesta.</translation>
    </message>
    <message>
        <source>The engine sent far too much text, so it was closed.</source>
        <translation>El motor envió demasiado texto, así que se cerró.</translation>
    </message>
    <message>
        <source>The engine tried to play “%1”, which is not a legal move here.</source>
        <translation>El motor intentó jugar «%1», que aquí no es una jugada legal.</translation>
    </message>
    <message>
        <source>White has no king.</source>
        <translation>Las blancas no tienen rey.</translation>
    </message>
    <message>
        <source>Black has no king.</source>
        <translation>Las negras no tienen rey.</translation>
    </message>
    <message>
        <source>White has more than one king.</source>
        <translation>Las blancas tienen más de un rey.</translation>
    </message>
    <message>
        <source>Black has more than one king.</source>
        <translation>Las negras tienen más de un rey.</translation>
    </message>
    <message>
        <source>White has more than eight pawns.</source>
        <translation>Las blancas tienen más de ocho peones.</translation>
    </message>
    <message>
        <source>Black has more than eight pawns.</source>
        <translation>Las negras tienen más de ocho peones.</translation>
    </message>
    <message>
        <source>White has more than sixteen pieces.</source>
        <translation>Las blancas tienen más de dieciséis piezas.</translation>
    </message>
    <message>
        <source>Black has more than sixteen pieces.</source>
        <translation>Las negras tienen más de dieciséis piezas.</translation>
    </message>
    <message>
        <source>A pawn stands on %1, but pawns can never be on the first or last rank.</source>
        <translation>Hay un peón en %1, pero los peones nunca pueden estar en la primera ni en la última fila.</translation>
    </message>
    <message>
        <source>The kings stand next to each other, so each has the other in check.</source>
        <translation>Los reyes están uno junto al otro, así que se dan jaque entre sí.</translation>
    </message>
    <message>
        <source>White is in check, but it is Black’s turn.</source>
        <translation>Las blancas están en jaque, pero les toca a las negras.</translation>
    </message>
    <message>
        <source>Black is in check, but it is White’s turn.</source>
        <translation>Las negras están en jaque, pero les toca a las blancas.</translation>
    </message>
    <message>
        <source>The en passant square is %1, but no pawn can just have stepped over it.</source>
        <translation>La casilla de captura al paso es %1, pero ningún peón puede acabar de pasar por ella.</translation>
    </message>
    <message>
        <source>White has too many extra pieces: more than its missing pawns could have become.</source>
        <translation>Las blancas tienen demasiadas piezas extra: más de las que podrían salir de coronar los peones que les faltan.</translation>
    </message>
    <message>
        <source>Black has too many extra pieces: more than its missing pawns could have become.</source>
        <translation>Las negras tienen demasiadas piezas extra: más de las que podrían salir de coronar los peones que les faltan.</translation>
    </message>
    <message>
        <source>White is in check from several pieces in a way that no move can bring about.</source>
        <translation>Las blancas reciben jaque de varias piezas de una forma que ninguna jugada puede producir.</translation>
    </message>
    <message>
        <source>Black is in check from several pieces in a way that no move can bring about.</source>
        <translation>Las negras reciben jaque de varias piezas de una forma que ninguna jugada puede producir.</translation>
    </message>
    <message>
        <source>The FEN is empty.</source>
        <translation>El FEN está vacío.</translation>
    </message>
    <message>
        <source>A FEN starts with eight ranks with “/” between them, and “%1” does not.</source>
        <translation>Un FEN empieza con ocho filas separadas por «/», y «%1» no empieza así.</translation>
    </message>
    <message>
        <source>The FEN’s rank “%1” does not add up to eight squares.</source>
        <translation>La fila «%1» del FEN no suma ocho casillas.</translation>
    </message>
    <message>
        <source>The FEN’s rank “%1” has a character that stands for no piece.</source>
        <translation>La fila «%1» del FEN tiene un carácter que no representa ninguna pieza.</translation>
    </message>
    <message>
        <source>The FEN does not say which side is to move: add “w” or “b” after a space.</source>
        <translation>El FEN no dice qué bando mueve: añade «w» o «b» después de un espacio.</translation>
    </message>
    <message>
        <source>The FEN’s side to move must be “w” or “b”, not “%1”.</source>
        <translation>En el FEN, el bando que mueve debe ser «w» o «b», no «%1».</translation>
    </message>
    <message>
        <source>The FEN’s castling rights must be “-” or letters from “KQkq”, not “%1”.</source>
        <translation>En el FEN, los derechos de enroque deben ser «-» o letras de «KQkq», no «%1».</translation>
    </message>
    <message>
        <source>The FEN’s en passant field must be “-” or a square, not “%1”.</source>
        <translation>En el FEN, el campo de captura al paso debe ser «-» o una casilla, no «%1».</translation>
    </message>
    <message>
        <source>The FEN’s move counters must be numbers from 0 to %1, not “%2”.</source>
        <translation>En el FEN, los contadores de jugadas deben ser números del 0 al %1, no «%2».</translation>
    </message>
    <message>
        <source>A FEN has six fields, but “%1” follows them.</source>
        <translation>Un FEN tiene seis campos, pero después de ellos viene «%1».</translation>
    </message>
    <message>
        <source>The game goes on</source>
        <translation>La partida sigue</translation>
    </message>
    <message>
        <source>That is how the coach would have played, for both sides.</source>
        <translation>Así habría jugado el entrenador, con los dos bandos.</translation>
    </message>
    <message>
        <source>White comes out better</source>
        <translation>Las blancas salen ganando</translation>
    </message>
    <message>
        <source>Black comes out better</source>
        <translation>Las negras salen ganando</translation>
    </message>
    <message>
        <source>If it goes to %1, the pawn on %2 attacks it.</source>
        <translation>Si va a %1, lo ataca el peón de %2.</translation>
    </message>
    <message>
        <source>If it goes to %1, the knight on %2 attacks it.</source>
        <translation>Si va a %1, lo ataca el caballo de %2.</translation>
    </message>
    <message>
        <source>If it goes to %1, the bishop on %2 attacks it.</source>
        <translation>Si va a %1, lo ataca el alfil de %2.</translation>
    </message>
    <message>
        <source>If it goes to %1, the rook on %2 attacks it.</source>
        <translation>Si va a %1, lo ataca la torre de %2.</translation>
    </message>
    <message>
        <source>If it goes to %1, the queen on %2 attacks it.</source>
        <translation>Si va a %1, lo ataca la dama de %2.</translation>
    </message>
    <message>
        <source>If it goes to %1, the king on %2 attacks it: two kings may never touch.</source>
        <translation>Si va a %1, lo ataca el rey de %2: los dos reyes nunca pueden tocarse.</translation>
    </message>
    <message>
        <source>Your king may not step into check</source>
        <translation>Tu rey no puede ponerse en jaque</translation>
    </message>
    <message>
        <source>Two pieces attack your king at once, so only a move by the king can save it.</source>
        <translation>Dos piezas atacan a tu rey a la vez, así que solo puedes salvarlo moviéndolo.</translation>
    </message>
    <message>
        <source>After that move, the pawn on %1 would still attack your king.</source>
        <translation>Después de esa jugada, el peón de %1 seguiría atacando a tu rey.</translation>
    </message>
    <message>
        <source>After that move, the knight on %1 would still attack your king.</source>
        <translation>Después de esa jugada, el caballo de %1 seguiría atacando a tu rey.</translation>
    </message>
    <message>
        <source>After that move, the bishop on %1 would still attack your king.</source>
        <translation>Después de esa jugada, el alfil de %1 seguiría atacando a tu rey.</translation>
    </message>
    <message>
        <source>After that move, the rook on %1 would still attack your king.</source>
        <translation>Después de esa jugada, la torre de %1 seguiría atacando a tu rey.</translation>
    </message>
    <message>
        <source>After that move, the queen on %1 would still attack your king.</source>
        <translation>Después de esa jugada, la dama de %1 seguiría atacando a tu rey.</translation>
    </message>
    <message>
        <source>That move stops one attack on your king, but opens another from the bishop on %1.</source>
        <translation>Esa jugada detiene un ataque a tu rey, pero abre otro: el del alfil de %1.</translation>
    </message>
    <message>
        <source>That move stops one attack on your king, but opens another from the rook on %1.</source>
        <translation>Esa jugada detiene un ataque a tu rey, pero abre otro: el de la torre de %1.</translation>
    </message>
    <message>
        <source>That move stops one attack on your king, but opens another from the queen on %1.</source>
        <translation>Esa jugada detiene un ataque a tu rey, pero abre otro: el de la dama de %1.</translation>
    </message>
    <message>
        <source>Your king is in check</source>
        <translation>Tu rey está en jaque</translation>
    </message>
    <message>
        <source>If it leaves %1, the bishop on %2 attacks your king.</source>
        <translation>Si se va de %1, el alfil de %2 ataca a tu rey.</translation>
    </message>
    <message>
        <source>If it leaves %1, the rook on %2 attacks your king.</source>
        <translation>Si se va de %1, la torre de %2 ataca a tu rey.</translation>
    </message>
    <message>
        <source>If it leaves %1, the queen on %2 attacks your king.</source>
        <translation>Si se va de %1, la dama de %2 ataca a tu rey.</translation>
    </message>
    <message>
        <source>If it goes to %1, the bishop on %2 attacks your king.</source>
        <translation>Si va a %1, el alfil de %2 ataca a tu rey.</translation>
    </message>
    <message>
        <source>If it goes to %1, the rook on %2 attacks your king.</source>
        <translation>Si va a %1, la torre de %2 ataca a tu rey.</translation>
    </message>
    <message>
        <source>If it goes to %1, the queen on %2 attacks your king.</source>
        <translation>Si va a %1, la dama de %2 ataca a tu rey.</translation>
    </message>
    <message>
        <source>Capturing en passant would open a line from the bishop on %1 to your king.</source>
        <translation>Capturar al paso abriría una línea desde el alfil de %1 hasta tu rey.</translation>
    </message>
    <message>
        <source>Capturing en passant would open a line from the rook on %1 to your king.</source>
        <translation>Capturar al paso abriría una línea desde la torre de %1 hasta tu rey.</translation>
    </message>
    <message>
        <source>Capturing en passant would open a line from the queen on %1 to your king.</source>
        <translation>Capturar al paso abriría una línea desde la dama de %1 hasta tu rey.</translation>
    </message>
    <message>
        <source>Your king would be in check</source>
        <translation>Tu rey quedaría en jaque</translation>
    </message>
    <message>
        <source>Your pawn is pinned</source>
        <translation>Tu peón está clavado</translation>
    </message>
    <message>
        <source>Your knight is pinned</source>
        <translation>Tu caballo está clavado</translation>
    </message>
    <message>
        <source>Your bishop is pinned</source>
        <translation>Tu alfil está clavado</translation>
    </message>
    <message>
        <source>Your rook is pinned</source>
        <translation>Tu torre está clavada</translation>
    </message>
    <message>
        <source>Your queen is pinned</source>
        <translation>Tu dama está clavada</translation>
    </message>
    <message>
        <source>captures back</source>
        <translation>recaptura</translation>
    </message>
    <message>
        <source>gives check</source>
        <translation>da jaque</translation>
    </message>
    <message>
        <source>castles</source>
        <translation>enroca</translation>
    </message>
    <message>
        <source>takes the centre</source>
        <translation>ocupa el centro</translation>
    </message>
    <message>
        <source>takes an open file</source>
        <translation>va a columna abierta</translation>
    </message>
    <message>
        <source>makes a passed pawn</source>
        <translation>crea un peón pasado</translation>
    </message>
    <message>
        <source>pushes a passed pawn</source>
        <translation>avanza peón pasado</translation>
    </message>
    <message>
        <source>trades pieces</source>
        <translation>cambia piezas</translation>
    </message>
    <message>
        <source>brings the king in</source>
        <translation>activa el rey</translation>
    </message>
    <message>
        <source>gives stalemate</source>
        <translation>ahoga al rey</translation>
    </message>
    <message>
        <source>comes near stalemate</source>
        <translation>casi ahoga al rey</translation>
    </message>
    <message>
        <source>gives up castling</source>
        <translation>pierde el enroque</translation>
    </message>
    <message>
        <source>moves the queen early</source>
        <translation>saca pronto la dama</translation>
    </message>
    <message>
        <source>moves a piece again</source>
        <translation>repite pieza</translation>
    </message>
    <message>
        <source>takes the king away</source>
        <translation>aleja el rey</translation>
    </message>
    <message>
        <source>Your pawn cannot move now</source>
        <translation>Tu peón no puede moverse ahora</translation>
    </message>
    <message>
        <source>Your knight cannot move now</source>
        <translation>Tu caballo no puede moverse ahora</translation>
    </message>
    <message>
        <source>Your bishop cannot move now</source>
        <translation>Tu alfil no puede moverse ahora</translation>
    </message>
    <message>
        <source>Your rook cannot move now</source>
        <translation>Tu torre no puede moverse ahora</translation>
    </message>
    <message>
        <source>Your queen cannot move now</source>
        <translation>Tu dama no puede moverse ahora</translation>
    </message>
    <message>
        <source>Your king cannot move now</source>
        <translation>Tu rey no puede moverse ahora</translation>
    </message>
    <message>
        <source>A piece stands right in front of it, and it has nothing to capture diagonally.</source>
        <translation>Tiene una pieza justo delante y nada que capturar en diagonal.</translation>
    </message>
    <message>
        <source>Your own pieces stand on every square that it could jump to.</source>
        <translation>Tus propias piezas ocupan todas las casillas a las que podría saltar.</translation>
    </message>
    <message>
        <source>Your own pieces block its diagonals, and a bishop cannot jump.</source>
        <translation>Tus propias piezas le tapan las diagonales, y un alfil no puede saltar.</translation>
    </message>
    <message>
        <source>Your own pieces block its straight lines, and a rook cannot jump.</source>
        <translation>Tus propias piezas le tapan las líneas rectas, y una torre no puede saltar.</translation>
    </message>
    <message>
        <source>Your own pieces stand all around it, and a queen cannot jump.</source>
        <translation>Tus propias piezas la rodean, y una dama no puede saltar.</translation>
    </message>
    <message>
        <source>Your own pieces stand on every square next to it.</source>
        <translation>Tus propias piezas ocupan todas las casillas que tiene al lado.</translation>
    </message>
    <message>
        <source>Your king has nowhere to go</source>
        <translation>Tu rey no tiene adónde ir</translation>
    </message>
    <message>
        <source>It would be under attack on every square that it can reach.</source>
        <translation>Quedaría atacado en todas las casillas a las que puede llegar.</translation>
    </message>
    <message>
        <source>Your king is under attack, and no move of this piece makes it safe.</source>
        <translation>Tu rey está atacado, y ninguna jugada de esta pieza lo pone a salvo.</translation>
    </message>
    <message>
        <source>Learn about check</source>
        <translation>Lección: el jaque</translation>
    </message>
    <message>
        <source>Learn about checkmate</source>
        <translation>Lección: el jaque mate</translation>
    </message>
    <message>
        <source>Learn about unprotected pieces</source>
        <translation>Lección: piezas sin protección</translation>
    </message>
    <message>
        <source>Learn about pins</source>
        <translation>Lección: la clavada</translation>
    </message>
    <message>
        <source>Learn about the pawn</source>
        <translation>Lección: el peón</translation>
    </message>
    <message>
        <source>Learn about the knight</source>
        <translation>Lección: el caballo</translation>
    </message>
    <message>
        <source>Learn about the bishop</source>
        <translation>Lección: el alfil</translation>
    </message>
    <message>
        <source>Learn about the rook</source>
        <translation>Lección: la torre</translation>
    </message>
    <message>
        <source>Learn about the queen</source>
        <translation>Lección: la dama</translation>
    </message>
    <message>
        <source>Learn about the king</source>
        <translation>Lección: el rey</translation>
    </message>
    <message>
        <source>Learn about forks</source>
        <translation>Lección: el ataque doble</translation>
    </message>
    <message>
        <source>Learn about skewers</source>
        <translation>Lección: la enfilada</translation>
    </message>
    <message>
        <source>Learn about discovered attacks</source>
        <translation>Lección: el ataque descubierto</translation>
    </message>
    <message>
        <source>Learn about double check</source>
        <translation>Lección: el jaque doble</translation>
    </message>
    <message>
        <source>Learn about trapping pieces</source>
        <translation>Lección: atrapar una pieza</translation>
    </message>
    <message>
        <source>Learn to draw a defender away</source>
        <translation>Lección: desviar a un defensor</translation>
    </message>
    <message>
        <source>Learn to lure a piece</source>
        <translation>Lección: atraer una pieza</translation>
    </message>
    <message>
        <source>Learn to capture the defender</source>
        <translation>Lección: capturar al defensor</translation>
    </message>
    <message>
        <source>Learn about promotion tricks</source>
        <translation>Lección: trucos para coronar</translation>
    </message>
    <message>
        <source>Learn about back-rank mate</source>
        <translation>Lección: el mate del pasillo</translation>
    </message>
    <message>
        <source>Learn about smothered mate</source>
        <translation>Lección: el mate de la coz</translation>
    </message>
    <message>
        <source>Learn to plan a checkmate</source>
        <translation>Lección: planear un mate</translation>
    </message>
    <message>
        <source>Learn to spot threats</source>
        <translation>Lección: ver las amenazas</translation>
    </message>
    <message>
        <source>Learn to keep pieces safe</source>
        <translation>Lección: salvar una pieza</translation>
    </message>
    <message>
        <source>Learn about draws</source>
        <translation>Lección: las tablas</translation>
    </message>
    <message>
        <source>Learn to bring pieces out</source>
        <translation>Lección: sacar las piezas</translation>
    </message>
    <message>
        <source>Learn about castling</source>
        <translation>Lección: el enroque</translation>
    </message>
    <message>
        <source>Learn about en passant</source>
        <translation>Lección: la captura al paso</translation>
    </message>
    <message>
        <source>It is White’s turn</source>
        <translation>Les toca a las blancas</translation>
    </message>
    <message>
        <source>It is Black’s turn</source>
        <translation>Les toca a las negras</translation>
    </message>
    <message>
        <source>The piece on %1 is Black’s, and White may move only white pieces.</source>
        <translation>La pieza de %1 es negra, y las blancas solo pueden mover piezas blancas.</translation>
    </message>
    <message>
        <source>The piece on %1 is White’s, and Black may move only black pieces.</source>
        <translation>La pieza de %1 es blanca, y las negras solo pueden mover piezas negras.</translation>
    </message>
    <message>
        <source>A pawn does not move like that</source>
        <translation>El peón no se mueve así</translation>
    </message>
    <message>
        <source>A knight does not move like that</source>
        <translation>El caballo no se mueve así</translation>
    </message>
    <message>
        <source>A bishop does not move like that</source>
        <translation>El alfil no se mueve así</translation>
    </message>
    <message>
        <source>A rook does not move like that</source>
        <translation>La torre no se mueve así</translation>
    </message>
    <message>
        <source>A queen does not move like that</source>
        <translation>La dama no se mueve así</translation>
    </message>
    <message>
        <source>A king does not move like that</source>
        <translation>El rey no se mueve así</translation>
    </message>
    <message>
        <source>It steps one square straight ahead, or two on its first move, and captures one square diagonally ahead.</source>
        <translation>Avanza recto una casilla, o dos en su primera jugada, y captura avanzando una casilla en diagonal.</translation>
    </message>
    <message>
        <source>It jumps in an L: two squares in a straight line, then one to the side.</source>
        <translation>Salta en forma de L: dos casillas en línea recta y luego una hacia un lado.</translation>
    </message>
    <message>
        <source>It slides only along diagonals, so it always stays on squares of one colour.</source>
        <translation>Solo se mueve en diagonal, así que siempre va por casillas del mismo color.</translation>
    </message>
    <message>
        <source>It slides only in straight lines: up, down, left or right.</source>
        <translation>Solo se mueve en línea recta: hacia arriba, hacia abajo, a la izquierda o a la derecha.</translation>
    </message>
    <message>
        <source>It slides in a straight line or along a diagonal, and cannot turn on the way.</source>
        <translation>Se mueve en línea recta o en diagonal, y no puede girar por el camino.</translation>
    </message>
    <message>
        <source>Except when it castles, it steps just one square, in any direction.</source>
        <translation>Salvo cuando enroca, se mueve solo una casilla, en cualquier dirección.</translation>
    </message>
    <message>
        <source>Your own pawn stands on %1, and you cannot capture your own pieces.</source>
        <translation>En %1 está tu peón, y no puedes capturar tus propias piezas.</translation>
    </message>
    <message>
        <source>Your own knight stands on %1, and you cannot capture your own pieces.</source>
        <translation>En %1 está tu caballo, y no puedes capturar tus propias piezas.</translation>
    </message>
    <message>
        <source>Your own bishop stands on %1, and you cannot capture your own pieces.</source>
        <translation>En %1 está tu alfil, y no puedes capturar tus propias piezas.</translation>
    </message>
    <message>
        <source>Your own rook stands on %1, and you cannot capture your own pieces.</source>
        <translation>En %1 está tu torre, y no puedes capturar tus propias piezas.</translation>
    </message>
    <message>
        <source>Your own queen stands on %1, and you cannot capture your own pieces.</source>
        <translation>En %1 está tu dama, y no puedes capturar tus propias piezas.</translation>
    </message>
    <message>
        <source>Your own king stands on %1, and you cannot capture your own pieces.</source>
        <translation>En %1 está tu rey, y no puedes capturar tus propias piezas.</translation>
    </message>
    <message>
        <source>That square is taken</source>
        <translation>Esa casilla está ocupada</translation>
    </message>
    <message>
        <source>Your pawn is blocked</source>
        <translation>Tu peón está bloqueado</translation>
    </message>
    <message>
        <source>A piece stands on %1, and a pawn captures only diagonally, never straight ahead.</source>
        <translation>Hay una pieza en %1, y el peón solo captura en diagonal, nunca de frente.</translation>
    </message>
    <message>
        <source>Your pawn cannot jump</source>
        <translation>Tu peón no puede saltar</translation>
    </message>
    <message>
        <source>Your bishop cannot jump</source>
        <translation>Tu alfil no puede saltar</translation>
    </message>
    <message>
        <source>Your rook cannot jump</source>
        <translation>Tu torre no puede saltar</translation>
    </message>
    <message>
        <source>Your queen cannot jump</source>
        <translation>Tu dama no puede saltar</translation>
    </message>
    <message>
        <source>The pawn on %1 is in its way.</source>
        <translation>El peón de %1 le corta el paso.</translation>
    </message>
    <message>
        <source>The knight on %1 is in its way.</source>
        <translation>El caballo de %1 le corta el paso.</translation>
    </message>
    <message>
        <source>The bishop on %1 is in its way.</source>
        <translation>El alfil de %1 le corta el paso.</translation>
    </message>
    <message>
        <source>The rook on %1 is in its way.</source>
        <translation>La torre de %1 le corta el paso.</translation>
    </message>
    <message>
        <source>The queen on %1 is in its way.</source>
        <translation>La dama de %1 le corta el paso.</translation>
    </message>
    <message>
        <source>The king on %1 is in its way.</source>
        <translation>El rey de %1 le corta el paso.</translation>
    </message>
    <message>
        <source>That square is empty</source>
        <translation>Esa casilla está vacía</translation>
    </message>
    <message>
        <source>There is no piece on %1 to move.</source>
        <translation>En %1 no hay ninguna pieza que mover.</translation>
    </message>
    <message>
        <source>You cannot capture en passant now</source>
        <translation>Ahora no puedes capturar al paso</translation>
    </message>
    <message>
        <source>A pawn beside yours can be captured in passing only right after it steps two squares, and the pawn on %1 did not just do that.</source>
        <translation>Un peón que está junto al tuyo solo se puede capturar al paso justo después de avanzar dos casillas, y el peón de %1 no acaba de hacerlo.</translation>
    </message>
    <message>
        <source>There is nothing to capture</source>
        <translation>No hay nada que capturar</translation>
    </message>
    <message>
        <source>A pawn moves diagonally only when it captures, and %1 is empty.</source>
        <translation>El peón solo se mueve en diagonal cuando captura, y la casilla %1 está vacía.</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blancas</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Negras</translation>
    </message>
    <message>
        <source>Pawn</source>
        <translation>Peón</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>Caballo</translation>
    </message>
    <message>
        <source>Bishop</source>
        <translation>Alfil</translation>
    </message>
    <message>
        <source>Rook</source>
        <translation>Torre</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>Dama</translation>
    </message>
    <message>
        <source>King</source>
        <translation>Rey</translation>
    </message>
    <message>
        <source>This game cannot be read</source>
        <translation>Esta partida no se puede leer</translation>
    </message>
    <message>
        <source>A position</source>
        <translation>Una posición</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <extracomment>White&apos;s name, then Black&apos;s.</extracomment>
        <translation>%1 – %2</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n jugada</numerusform>
            <numerusform>%n jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Perdiste</translation>
    </message>
    <message>
        <source>A chess position</source>
        <translation>Una posición de ajedrez</translation>
    </message>
    <message>
        <source>Moments to learn from</source>
        <translation>Momentos para aprender</translation>
    </message>
    <message>
        <source>Done well</source>
        <translation>Bien jugado</translation>
    </message>
    <message>
        <source>%1: %2 accuracy. %3.</source>
        <extracomment>%1 is a player, %2 a percentage, and %3 is such as &quot;1 blunder, 2 mistakes&quot;.</extracomment>
        <translation>%1: %2 de precisión. %3.</translation>
    </message>
    <message>
        <source>Winning chances</source>
        <translation>Opciones de ganar</translation>
    </message>
    <message>
        <source>The moves</source>
        <translation>Las jugadas</translation>
    </message>
    <message>
        <source>%1%</source>
        <extracomment>A percentage.</extracomment>
        <translation>%1&#xa0;%</translation>
    </message>
    <message numerus="yes">
        <source>%n blunder(s)</source>
        <translation>
            <numerusform>%n error grave</numerusform>
            <numerusform>%n errores graves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n inaccuracy(s)</source>
        <translation>
            <numerusform>%n imprecisión</numerusform>
            <numerusform>%n imprecisiones</numerusform>
        </translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>Sin errores</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <extracomment>The format of a game&apos;s date.</extracomment>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <extracomment>The format of a game&apos;s date, if the day is not known.</extracomment>
        <translation>MMMM &apos;de&apos; yyyy</translation>
    </message>
    <message>
        <source>Name: ______________________</source>
        <translation>Nombre: ______________________</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Soluciones</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>The hollow blue arrow is the move that was played. The solid green one is better: %1.</source>
        <translation>La flecha azul hueca es la jugada que se hizo. La verde rellena es mejor: %1.</translation>
    </message>
    <message>
        <source>The game went on with %1, the hollow blue arrow. Any move that is about as good as the best one counts.</source>
        <translation>La partida siguió con %1, la flecha azul hueca. Vale cualquier jugada casi tan buena como la mejor.</translation>
    </message>
    <message>
        <source>A pawn never steps back, so from there you cannot finish.</source>
        <translation>Un peón nunca retrocede, así que desde ahí no puedes terminar.</translation>
    </message>
    <message>
        <source>From there, no safe path leads to the finish.</source>
        <translation>Desde ahí no hay un camino seguro hasta el final.</translation>
    </message>
    <message>
        <source>The file with your imported puzzles was damaged, and is kept as %1. Import them again to get them back. Your puzzle rating is safe.</source>
        <translation>El archivo con tus retos importados estaba dañado, y se conserva como %1. Impórtalos de nuevo para recuperarlos. Tu Elo en los retos está a salvo.</translation>
    </message>
    <message>
        <source>The imported puzzles cannot be used (%1). The built-in ones still work.</source>
        <translation>No se pueden usar los retos importados (%1). Los que trae Classmate siguen funcionando.</translation>
    </message>
    <message>
        <source>Rescued</source>
        <extracomment>The name of a collection of games whose own name was lost in a damaged file.</extracomment>
        <translation>Rescate</translation>
    </message>
    <message>
        <source>The settings in %1 cannot be used (%2). Changes to them are not kept this time.</source>
        <translation>No se pueden usar los ajustes de %1 (%2). Esta vez no se guardarán los cambios que hagas en ellos.</translation>
    </message>
    <message>
        <source>The settings in %1 come from a newer Classmate, so they are left as they are. Changes to them are not kept until you update.</source>
        <translation>Los ajustes de %1 vienen de una versión más nueva de Classmate, así que se dejan como están. Hasta que actualices, no se guardarán los cambios que hagas en ellos.</translation>
    </message>
    <message>
        <source>The file with your settings was damaged, so some of them may have changed. The old file is kept as %1.</source>
        <translation>El archivo con tus ajustes estaba dañado, así que algunos pueden haber cambiado. El archivo antiguo se conserva como %1.</translation>
    </message>
    <message>
        <source>another program is using the file</source>
        <extracomment>A cause, given in brackets or after a colon.</extracomment>
        <translation>otro programa está usando el archivo</translation>
    </message>
    <message>
        <source>the disk is full or does not answer</source>
        <translation>el disco está lleno o no responde</translation>
    </message>
    <message>
        <source>the file is damaged</source>
        <translation>el archivo está dañado</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>el disco está lleno</translation>
    </message>
    <message>
        <source>writing there is not allowed</source>
        <translation>no está permitido escribir ahí</translation>
    </message>
    <message>
        <source>“%1” cannot be read: a move looks like e4, %2, e2e4 or O-O.</source>
        <translation>No se entiende «%1»: una jugada se escribe como e4, %2, e2e4 u O-O.</translation>
    </message>
    <message>
        <source>Add %1, %2, %3 or %4 to the move, to turn it into a queen, rook, bishop or knight.</source>
        <translation>Añade %1, %2, %3 o %4 a la jugada para convertirlo en dama, torre, alfil o caballo.</translation>
    </message>
    <message>
        <source>KQRBN</source>
        <comment>The capitals for king, queen, rook, bishop and knight</comment>
        <translation>RDTAC</translation>
    </message>
    <message>
        <source>How to use Classmate</source>
        <translation>Cómo usar Classmate</translation>
    </message>
    <message>
        <source>Leave out the nodes and times, so that two runs can be compared.</source>
        <translation>Omite los nodos y los tiempos, para poder comparar dos ejecuciones.</translation>
    </message>
    <message>
        <source>missing heading: a line “%1” must stand above these moves</source>
        <translation>falta el encabezado: encima de estas jugadas debe haber una línea «%1»</translation>
    </message>
    <message>
        <source>too long: no end comes within %L1 bytes or %L2 lines, so the rest is not read</source>
        <translation>demasiado largo: no termina en %L1 bytes ni en %L2 líneas, así que el resto no se lee</translation>
    </message>
    <message>
        <source>The job has more than %L1 lines, so the rest of the file is not read.</source>
        <translation>La tarea tiene más de %L1 líneas, así que el resto del archivo no se lee.</translation>
    </message>
    <message>
        <source>it holds more than %L1 values</source>
        <translation>contiene más de %L1 valores</translation>
    </message>
    <message>
        <source>Standard input holds more than %L1 bytes. Save it as a file, and open that.</source>
        <translation>La entrada estándar tiene más de %L1 bytes. Guárdala como archivo y abre ese archivo.</translation>
    </message>
    <message>
        <source>Standard input must hold a game or a position, as text.</source>
        <translation>La entrada estándar debe contener una partida o una posición, como texto.</translation>
    </message>
    <message>
        <source>The other side could never give checkmate, so the game ends now as a draw.</source>
        <translation>El otro bando nunca podría dar mate, así que la partida termina ahora en tablas.</translation>
    </message>
    <message>
        <source>White ran out of time, but the pawns are locked, so Black could never give checkmate.</source>
        <translation>A las blancas se les acabó el tiempo, pero los peones están bloqueados y las negras nunca podrían dar mate.</translation>
    </message>
    <message>
        <source>Black ran out of time, but the pawns are locked, so White could never give checkmate.</source>
        <translation>A las negras se les acabó el tiempo, pero los peones están bloqueados y las blancas nunca podrían dar mate.</translation>
    </message>
    <message>
        <source>A draw: nobody wins</source>
        <translation>Tablas: nadie gana</translation>
    </message>
    <message>
        <source>White resigned, but Black could never give checkmate, so Black cannot win.</source>
        <translation>Las blancas se rindieron, pero las negras nunca podrían dar mate, así que no pueden ganar.</translation>
    </message>
    <message>
        <source>Black resigned, but White could never give checkmate, so White cannot win.</source>
        <translation>Las negras se rindieron, pero las blancas nunca podrían dar mate, así que no pueden ganar.</translation>
    </message>
    <message>
        <source>The pawns are locked for good, and neither side could ever give checkmate.</source>
        <translation>Los peones están bloqueados para siempre y ningún bando podría llegar a dar mate.</translation>
    </message>
    <message>
        <source>%1 is loading</source>
        <translation>%1 se está cargando</translation>
    </message>
    <message>
        <source>Some engines need a few minutes. The game waits until it is ready.</source>
        <translation>Algunos motores necesitan unos minutos. La partida espera hasta que esté listo.</translation>
    </message>
    <message>
        <source>Stop waiting</source>
        <translation>Dejar de esperar</translation>
    </message>
    <message>
        <source>The engine does not allow the setting “%1”.</source>
        <translation>El motor no permite el ajuste «%1».</translation>
    </message>
    <message>
        <source>Another chess program on this computer. It may be very strong, unless you limit it in Settings.</source>
        <translation>Otro programa de ajedrez de este equipo. Puede ser muy fuerte, salvo que lo limites en Ajustes.</translation>
    </message>
    <message>
        <source>It last wrote “%1”.</source>
        <translation>Lo último que escribió fue «%1».</translation>
    </message>
    <message>
        <source>“%1” is no known encoding. Try one such as windows-1251.</source>
        <translation>«%1» no es una codificación conocida. Prueba con una como windows-1251.</translation>
    </message>
    <message>
        <source>The encoding of text that is not Unicode, such as windows-1251.</source>
        <translation>La codificación del texto que no es Unicode, como windows-1251.</translation>
    </message>
    <message>
        <source>%1: not Unicode, so %2 was assumed. If letters look wrong, choose another encoding with --encoding.</source>
        <translation>%1: no es Unicode, así que se ha supuesto %2. Si las letras se ven mal, elige otra codificación con --encoding.</translation>
    </message>
    <message>
        <source>Not read: %1</source>
        <extracomment>%1 is the rest of a game, as its file has it.</extracomment>
        <translation>Sin leer: %1</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>Europeo occidental</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Centroeuropeo</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Báltico</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Turco</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Cirílico</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Griego</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hebreo</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Árabe</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>Chino</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japonés</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Coreano</translation>
    </message>
    <message>
        <source>unknown encoding: %1</source>
        <translation>codificación desconocida: %1</translation>
    </message>
    <message>
        <source>wrong encoding: this is not %1</source>
        <translation>codificación equivocada: esto no es %1</translation>
    </message>
    <message>
        <source>locked archive: it needs a password, so unpack it first</source>
        <translation>archivo comprimido bloqueado: pide una contraseña, así que descomprímelo antes</translation>
    </message>
    <message>
        <source>damaged archive: it is cut short or cannot be unpacked from here on</source>
        <translation>archivo comprimido dañado: está cortado o no se puede descomprimir a partir de aquí</translation>
    </message>
    <message>
        <source>illegal move: %1: A side may not pass while it is in check.</source>
        <translation>jugada ilegal: %1: Un bando no puede pasar cuando está en jaque.</translation>
    </message>
    <message>
        <source>The position is refused. %1</source>
        <translation>La posición se rechaza. %1</translation>
    </message>
    <message>
        <source>There is no move, because the last position was refused.</source>
        <translation>No hay jugada, porque se rechazó la última posición.</translation>
    </message>
    <message>
        <source>There is no forced mate within that many moves.</source>
        <translation>No hay mate forzado en ese número de jugadas.</translation>
    </message>
    <message>
        <source>The file’s move %1 cannot be played</source>
        <extracomment>%1 is a move with its number, as a file has it.</extracomment>
        <translation>La jugada %1 del archivo no se puede hacer</translation>
    </message>
    <message>
        <source>Play or type the right move. Or keep the game up to here: the rest becomes a comment.</source>
        <translation>Haz o escribe la jugada correcta. O conserva la partida hasta aquí: el resto pasa a ser un comentario.</translation>
    </message>
    <message>
        <source>Undo my correction</source>
        <translation>Deshacer mi corrección</translation>
    </message>
    <message>
        <source>Keep what came before</source>
        <translation>Conservar lo anterior</translation>
    </message>
    <message>
        <source>The rest of the game cannot be read</source>
        <translation>No se puede leer el resto de la partida</translation>
    </message>
    <message>
        <source>No move is given for White here. In a real game, nobody may pass.</source>
        <translation>Aquí no se indica ninguna jugada de las blancas. En una partida real nadie puede pasar.</translation>
    </message>
    <message>
        <source>No move is given for Black here. In a real game, nobody may pass.</source>
        <translation>Aquí no se indica ninguna jugada de las negras. En una partida real nadie puede pasar.</translation>
    </message>
    <message>
        <source>A diagram</source>
        <translation>Un diagrama</translation>
    </message>
    <message>
        <source>A king is missing, so this board is only for looking at. No moves can be played on it.</source>
        <translation>Falta un rey, así que este tablero es solo para mirar. En él no se pueden hacer jugadas.</translation>
    </message>
    <message>
        <source>This game has a move that cannot be played</source>
        <translation>Esta partida tiene una jugada que no se puede hacer</translation>
    </message>
    <message>
        <source>It is added to your games once you have corrected it.</source>
        <translation>Se añadirá a tus partidas cuando la hayas corregido.</translation>
    </message>
    <message>
        <source>Go to that move</source>
        <translation>Ir a esa jugada</translation>
    </message>
    <message>
        <source>Speak as to players of that rating. The default is the game’s own, or else 1200.</source>
        <translation>Habla como a jugadores de ese Elo. Por defecto, el de la partida o, si no, 1200.</translation>
    </message>
    <message>
        <source>White takes the centre and frees the queen and a bishop. Black must claim a share of the centre too.</source>
        <translation>Las blancas toman el centro y liberan la dama y un alfil. Las negras deben reclamar también su parte del centro.</translation>
    </message>
    <message>
        <source>White attacks the pawn on e5 and hopes to play d4. Black holds e5, and both hurry to develop and castle.</source>
        <translation>Las blancas atacan el peón de e5 y buscan jugar d4. Las negras sostienen e5, y ambos bandos corren a desarrollarse y enrocar.</translation>
    </message>
    <message>
        <source>White hopes for a quick mate on f7. Black guards against it, then gains time by chasing the queen.</source>
        <translation>Las blancas sueñan con un mate rápido en f7. Las negras lo evitan y luego ganan tiempo persiguiendo a la dama.</translation>
    </message>
    <message>
        <source>White opens the centre at once, for quick piece play. Black captures, and gains time if the white queen comes out.</source>
        <translation>Las blancas abren el centro enseguida para jugar rápido con las piezas. Las negras capturan y ganan tiempo si sale la dama blanca.</translation>
    </message>
    <message>
        <source>White aims the bishop at f7, and keeps the f-pawn free to move. Black develops with an attack on e4, and prepares d5.</source>
        <translation>Las blancas apuntan el alfil a f7 y dejan libre el peón f. Las negras se desarrollan atacando e4 y preparan d5.</translation>
    </message>
    <message>
        <source>White guards e4 first, and may then attack with f4. Black answers in the centre, often with d5.</source>
        <translation>Las blancas protegen primero e4 y luego pueden atacar con f4. Las negras responden en el centro, a menudo con d5.</translation>
    </message>
    <message>
        <source>White offers a pawn for the centre and an open f-file. Black can take it, and aim at White’s draughty king.</source>
        <translation>Las blancas ofrecen un peón por el centro y la columna f. Las negras pueden tomarlo y apuntar al rey blanco, que queda abierto.</translation>
    </message>
    <message>
        <source>White gains space with d4 and develops freely. Black holds e5 with a pawn, and is solid but cramped.</source>
        <translation>Las blancas ganan espacio con d4 y se desarrollan con libertad. Las negras sostienen e5 con un peón: sólidas, pero apretadas.</translation>
    </message>
    <message>
        <source>White tries to make the extra move count on the open e-file. Black attacks e4 in place of defending e5, and seeks a level game.</source>
        <translation>Las blancas intentan aprovechar su jugada de más en la columna e. Las negras atacan e4 en vez de defender e5 y buscan igualar.</translation>
    </message>
    <message>
        <source>White develops calmly, and opens the centre later. Black does the same, and keeps e5 well guarded.</source>
        <translation>Las blancas se desarrollan con calma y abren el centro más tarde. Las negras hacen lo mismo y protegen bien e5.</translation>
    </message>
    <message>
        <source>White trades off Black’s centre pawn to gain space. Black develops with attacks on d4 and e4.</source>
        <translation>Las blancas cambian el peón central negro para ganar espacio. Las negras se desarrollan atacando d4 y e4.</translation>
    </message>
    <message>
        <source>White aims the bishop at f7, and builds a centre with c3 and d4. Black develops just as fast, and holds e5.</source>
        <translation>Las blancas apuntan el alfil a f7 y forman un centro con c3 y d4. Las negras se desarrollan igual de rápido y sostienen e5.</translation>
    </message>
    <message>
        <source>White can attack f7 with the knight, or calmly guard e4. Black attacks e4, and will give a pawn for quick development.</source>
        <translation>Las blancas pueden atacar f7 con el caballo o proteger e4 con calma. Las negras atacan e4 y darán un peón por un desarrollo rápido.</translation>
    </message>
    <message>
        <source>White presses on the knight that guards e5, and slowly builds a centre. Black holds e5, and can chase the bishop with a6 and b5.</source>
        <translation>Las blancas presionan al caballo que protege e5 y forman un centro poco a poco. Las negras sostienen e5 y pueden echar al alfil con a6 y b5.</translation>
    </message>
    <message>
        <source>White develops fast and often attacks the king. Black wants to trade the c-pawn for a centre pawn, and strike back on the queen’s side.</source>
        <translation>Las blancas se desarrollan rápido y suelen atacar al rey. Las negras quieren cambiar el peón c por uno central y contraatacar en el flanco de dama.</translation>
    </message>
    <message>
        <source>White gains space, often with e5, and looks to the king’s side. Black builds a firm wall with d5, then attacks the centre with c5.</source>
        <translation>Las blancas ganan espacio, a menudo con e5, y miran al flanco de rey. Las negras levantan un muro con d5 y atacan el centro con c5.</translation>
    </message>
    <message>
        <source>White takes space in the centre. Black challenges it with d5, and brings the c8 bishop out before closing the door with e6.</source>
        <translation>Las blancas toman espacio en el centro. Las negras lo desafían con d5 y sacan el alfil de c8 antes de cerrar con e6.</translation>
    </message>
    <message>
        <source>White captures, and gains time if the black queen takes back. Black gets rid of the e4 pawn at once, for easy development.</source>
        <translation>Las blancas capturan y ganan tiempo si recaptura la dama negra. Las negras eliminan enseguida el peón de e4 para desarrollarse con facilidad.</translation>
    </message>
    <message>
        <source>White chases the knight with pawns, and gains space. Black lures those pawns forward, to attack them later.</source>
        <translation>Las blancas persiguen al caballo con peones y ganan espacio. Las negras atraen esos peones para atacarlos después.</translation>
    </message>
    <message>
        <source>White builds a big pawn centre. Black allows it, puts the bishop on g7, and attacks that centre later.</source>
        <translation>Las blancas forman un gran centro de peones. Las negras lo permiten, ponen el alfil en g7 y atacan ese centro más tarde.</translation>
    </message>
    <message>
        <source>White takes the centre with pawns, and may chase the knight. Black starts with a piece, and then strikes with e5 or d5.</source>
        <translation>Las blancas toman el centro con peones y pueden perseguir al caballo. Las negras empiezan con una pieza y luego golpean con e5 o d5.</translation>
    </message>
    <message>
        <source>White takes the whole centre, and must keep e4 guarded. Black aims at e4 from afar, with the bishop on b7.</source>
        <translation>Las blancas toman todo el centro y deben proteger e4. Las negras apuntan a e4 desde lejos, con el alfil en b7.</translation>
    </message>
    <message>
        <source>White has a protected pawn in the centre, and would like to add c4 or e4. Black keeps watch on e4, and prepares c5 or e5.</source>
        <translation>Las blancas tienen un peón protegido en el centro y quieren añadir c4 o e4. Las negras vigilan e4 y preparan c5 o e5.</translation>
    </message>
    <message>
        <source>White brings the bishop out, then builds a solid wall with e3 and c3. Black attacks d4 with c5, and eyes the pawn on b2.</source>
        <translation>Las blancas sacan el alfil y levantan un muro sólido con e3 y c3. Las negras atacan d4 con c5 y miran al peón de b2.</translation>
    </message>
    <message>
        <source>White attacks d5 from the side, to win the centre. Black can hold d5 firmly, and later break free with c5 or e5.</source>
        <translation>Las blancas atacan d5 de lado para ganar el centro. Las negras pueden sostener d5 y liberarse más tarde con c5 o e5.</translation>
    </message>
    <message>
        <source>White takes the centre, and usually wins the pawn back. Black does best not to cling to it, but to develop and strike with c5 or e5.</source>
        <translation>Las blancas toman el centro y suelen recuperar el peón. A las negras les conviene no aferrarse a él, desarrollarse y golpear con c5 o e5.</translation>
    </message>
    <message>
        <source>White presses on d5, and prepares e4. Black holds d5 with the c-pawn, which leaves the c8 bishop free.</source>
        <translation>Las blancas presionan d5 y preparan e4. Las negras sostienen d5 con el peón c, y el alfil de c8 queda libre.</translation>
    </message>
    <message>
        <source>White wants a broad centre with c4 and e4. Black stops e4 with a piece, and chooses a pawn plan later.</source>
        <translation>Las blancas quieren un centro amplio con c4 y e4. Las negras impiden e4 con una pieza y deciden después qué hacer con los peones.</translation>
    </message>
    <message>
        <source>White wants to play e4, and may get the two bishops. Black pins the knight to stop e4, and may double White’s pawns.</source>
        <translation>Las blancas quieren jugar e4 y pueden quedarse con los dos alfiles. Las negras clavan el caballo para impedirlo y pueden doblar los peones blancos.</translation>
    </message>
    <message>
        <source>White takes the centre, and advances on the queen’s side. Black castles, strikes with e5, and goes for the white king.</source>
        <translation>Las blancas toman el centro y avanzan en el flanco de dama. Las negras enrocan, golpean con e5 y van a por el rey blanco.</translation>
    </message>
    <message>
        <source>White usually pushes past with d5, and gains space. Black attacks that pawn with e6, and plays on the dark squares.</source>
        <translation>Las blancas suelen avanzar con d5 y ganan espacio. Las negras atacan ese peón con e6 y juegan por las casillas oscuras.</translation>
    </message>
    <message>
        <source>White aims to open the centre, since Black’s king is a little bare. Black grips e4, and hopes to attack the white king.</source>
        <translation>Las blancas buscan abrir el centro, porque el rey negro queda algo expuesto. Las negras controlan e4 y esperan atacar al rey blanco.</translation>
    </message>
    <message>
        <source>White takes the pawn, and develops with care. Black hopes for quick attacks and traps in return.</source>
        <translation>Las blancas toman el peón y se desarrollan con cuidado. Las negras esperan a cambio ataques rápidos y trampas.</translation>
    </message>
    <message>
        <source>White may take more of the centre with e4 or c4. Black waits to see which, and then answers with d5, c5 or f5.</source>
        <translation>Las blancas pueden tomar más centro con e4 o c4. Las negras esperan a verlo y responden con d5, c5 o f5.</translation>
    </message>
    <message>
        <source>White controls d5 from the side, often with a bishop on g2. Black fights for the centre too, with pawns or with pieces.</source>
        <translation>Las blancas controlan d5 de lado, a menudo con un alfil en g2. Las negras también luchan por el centro, con peones o con piezas.</translation>
    </message>
    <message>
        <source>White develops first, and decides about the centre pawns later. Black is free to take the centre with d5, and must then hold it.</source>
        <translation>Las blancas se desarrollan primero y deciden después sobre los peones centrales. Las negras pueden tomar el centro con d5 y luego deben sostenerlo.</translation>
    </message>
    <message>
        <source>White grips e5, and hopes to attack on the king’s side. Black takes the centre, and eyes the open diagonal to White’s king.</source>
        <translation>Las blancas controlan e5 y esperan atacar en el flanco de rey. Las negras toman el centro y miran la diagonal abierta hacia el rey blanco.</translation>
    </message>
    <message>
        <source>White puts a bishop on the long diagonal, to aim at the centre from afar. Black takes the centre with pawns, and guards them well.</source>
        <translation>Las blancas ponen un alfil en la gran diagonal y apuntan al centro desde lejos. Las negras lo ocupan con peones y los protegen bien.</translation>
    </message>
    <message>
        <source>White frees a bishop, but leaves the centre for later. Black can take it at once, with e5 or d5.</source>
        <translation>Las blancas liberan un alfil, pero dejan el centro para después. Las negras pueden tomarlo enseguida con e5 o d5.</translation>
    </message>
    <message>
        <source>White develops a knight, and prepares e4. Black takes the centre with d5, and may chase the knight with d4.</source>
        <translation>Las blancas sacan un caballo y preparan e4. Las negras toman el centro con d5 y pueden echar al caballo con d4.</translation>
    </message>
    <message>
        <source>{The %1} can give checkmate on %3.</source>
        <translation>{El %1} puede dar mate en %3.</translation>
    </message>
    <message>
        <source>{The %1} can take {your %2} for free.</source>
        <translation>{El %1} puede capturar gratis {tu %2}.</translation>
    </message>
    <message>
        <source>{The %1} can take {your %2}.</source>
        <translation>{El %1} puede capturar {tu %2}.</translation>
    </message>
    <message>
        <source>This can happen now:</source>
        <translation>Ahora puede pasar esto:</translation>
    </message>
    <message>
        <source>Are you sure?</source>
        <translation>¿Seguro?</translation>
    </message>
    <message>
        <source>No threat</source>
        <translation>Ninguna amenaza</translation>
    </message>
    <message>
        <source>That move threatens nothing right now, so go on with your own plan.</source>
        <translation>Esa jugada no amenaza nada ahora mismo, así que sigue con tu plan.</translation>
    </message>
    <message>
        <source>Their move: %1</source>
        <extracomment>%1 is a few words about a move, such as &quot;attacks a bishop&quot;.</extracomment>
        <translation>La jugada rival: %1</translation>
    </message>
    <message>
        <source>No clear plan</source>
        <translation>Sin un plan claro</translation>
    </message>
    <message>
        <source>Keep everything protected, and look for the piece that does least.</source>
        <translation>Mantén todo protegido y busca la pieza que menos hace.</translation>
    </message>
    <message>
        <source>The plan</source>
        <translation>El plan</translation>
    </message>
    <message>
        <source>{the %1} to %2</source>
        <translation>{el %1} a %2</translation>
    </message>
    <message>
        <source>That stops the checkmate</source>
        <translation>Eso evita el mate</translation>
    </message>
    <message>
        <source>That avoids the loss</source>
        <translation>Eso evita la pérdida</translation>
    </message>
    <message>
        <source>That saves {your %1}</source>
        <translation>Eso salva {tu %1}</translation>
    </message>
    <message>
        <source>Well done. One move is stronger still: %1.</source>
        <extracomment>%1 is a move in words, such as &quot;the knight to f3&quot;.</extracomment>
        <translation>Bien hecho. Hay una jugada aún más fuerte: %1.</translation>
    </message>
    <message numerus="yes">
        <source>After it, no defence stops mate within %n more move(s).</source>
        <translation>
            <numerusform>Después, ninguna defensa evita el mate en la jugada siguiente.</numerusform>
            <numerusform>Después, ninguna defensa evita el mate en %n jugadas más como mucho.</numerusform>
        </translation>
    </message>
    <message>
        <source>A pawn that cannot be stopped</source>
        <translation>Un peón imparable</translation>
    </message>
    <message>
        <source>Many players at your level make this mistake.</source>
        <translation>Mucha gente de tu nivel comete este error.</translation>
    </message>
    <message>
        <source>Few players at your level find it.</source>
        <translation>Poca gente de tu nivel lo encuentra.</translation>
    </message>
    <message>
        <source>Well spotted: few players at your level find it.</source>
        <translation>Bien visto: poca gente de tu nivel lo encuentra.</translation>
    </message>
    <message>
        <source>{Your %1} is in danger</source>
        <translation>{Tu %1} está en peligro</translation>
    </message>
    <message numerus="yes">
        <source>That would allow checkmate in %n move(s)</source>
        <translation>
            <numerusform>Eso permitiría mate en %n jugada</numerusform>
            <numerusform>Eso permitiría mate en %n jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>That would let a pawn through</source>
        <translation>Eso dejaría pasar un peón</translation>
    </message>
    <message>
        <source>That move let a pawn through</source>
        <translation>Esa jugada dejó pasar un peón</translation>
    </message>
    <message>
        <source>That would cost you material</source>
        <translation>Eso te costaría material</translation>
    </message>
    <message>
        <source>That would cost you your queen</source>
        <translation>Eso te costaría la dama</translation>
    </message>
    <message>
        <source>That would cost you {a %1}</source>
        <translation>Eso te costaría {un %1}</translation>
    </message>
    <message>
        <source>That move could cost you {a %1}</source>
        <translation>Esa jugada podría costarte {un %1}</translation>
    </message>
    <message>
        <source>Checkmate was already threatened, and this move does not stop it.</source>
        <translation>El mate ya amenazaba, y esta jugada no lo evita.</translation>
    </message>
    <message>
        <source>{The %1} was already in danger, and this move does not help.</source>
        <translation>{El %1} ya estaba en peligro, y esta jugada no ayuda.</translation>
    </message>
    <message>
        <source>By leaving %2, {the %1} opens a line for the other side.</source>
        <translation>Al dejar %2, {el %1} abre una línea al rival.</translation>
    </message>
    <message>
        <source>{The %1} no longer guards %2.</source>
        <translation>{El %1} ya no vigila %2.</translation>
    </message>
    <message>
        <source>It would allow this:</source>
        <translation>Permitiría esto:</translation>
    </message>
    <message>
        <source>It gave you this chance:</source>
        <translation>Te dio esta oportunidad:</translation>
    </message>
    <message>
        <source>This is possible:</source>
        <translation>Esto es posible:</translation>
    </message>
    <message>
        <source>After that, no pawn can be brought through to become a queen and win.</source>
        <translation>Después, ya ningún peón puede llegar a coronar y ganar.</translation>
    </message>
    <message>
        <source>From then on the checks never stop, and that is a draw.</source>
        <translation>Desde ahí los jaques no paran, y eso son tablas.</translation>
    </message>
    <message>
        <source>The answer is this:</source>
        <translation>La respuesta es esta:</translation>
    </message>
    <message>
        <source>Better: %1.</source>
        <extracomment>%1 is a move in words, such as &quot;the knight to f3&quot;.</extracomment>
        <translation>Mejor: %1.</translation>
    </message>
    <message>
        <source>That would allow a draw</source>
        <translation>Eso permitiría tablas</translation>
    </message>
    <message>
        <source>That turns a pawn into {a %1}.</source>
        <translation>Así un peón se convierte en {un %1}.</translation>
    </message>
    <message>
        <source>That turns a pawn into {a %1}, at the price of {a %2}.</source>
        <translation>Así un peón se convierte en {un %1}, a cambio de {un %2}.</translation>
    </message>
    <message>
        <source>In all, that wins material.</source>
        <translation>En total, así se gana material.</translation>
    </message>
    <message>
        <source>That wins {a %1}.</source>
        <translation>Así se gana {un %1}.</translation>
    </message>
    <message>
        <source>That wins {a %1} for {a %2}.</source>
        <translation>Así se gana {un %1} por {un %2}.</translation>
    </message>
    <message>
        <source>That lets the other side turn a pawn into {a %1}.</source>
        <translation>Así el rival puede convertir un peón en {un %1}.</translation>
    </message>
    <message>
        <source>In all, that loses material.</source>
        <translation>En total, así se pierde material.</translation>
    </message>
    <message>
        <source>That loses {a %1}.</source>
        <translation>Así se pierde {un %1}.</translation>
    </message>
    <message>
        <source>That loses {a %1} for {a %2}.</source>
        <translation>Así se pierde {un %1} por {un %2}.</translation>
    </message>
    <message>
        <source>promotes a pawn</source>
        <translation>corona un peón</translation>
    </message>
    <message>
        <source>lets a pawn promote</source>
        <translation>deja coronar un peón</translation>
    </message>
    <message>
        <source>wins {a %1}</source>
        <translation>gana {un %1}</translation>
    </message>
    <message>
        <source>loses {a %1}</source>
        <translation>pierde {un %1}</translation>
    </message>
    <message>
        <source>You would get only {a %1} for {your %2}.</source>
        <translation>Solo conseguirías {un %1} por {tu %2}.</translation>
    </message>
    <message>
        <source>You would get only {a %1} for {a %2}.</source>
        <translation>Solo conseguirías {un %1} por {un %2}.</translation>
    </message>
    <message>
        <source>It could be safer than it is.</source>
        <translation>Podría estar más seguro.</translation>
    </message>
    <message>
        <source>The four middle squares matter most. What could go there, or aim at them?</source>
        <translation>Las cuatro casillas del centro son las que más importan. ¿Qué podría ir allí o apuntar a ellas?</translation>
    </message>
    <message>
        <source>A pawn move can gain room, or open lines for your pieces.</source>
        <translation>Una jugada de peón puede ganar espacio o abrir líneas para tus piezas.</translation>
    </message>
    <message>
        <source>With few pieces left, the king is a fighter too.</source>
        <translation>Con pocas piezas, el rey también lucha.</translation>
    </message>
    <message>
        <source>Make trouble</source>
        <translation>Crea problemas</translation>
    </message>
    <message>
        <source>Look for something to attack, so that the other side has to answer.</source>
        <translation>Busca algo que atacar, para que el rival tenga que responder.</translation>
    </message>
    <message>
        <source>Look at the other side’s plans</source>
        <translation>Mira los planes del rival</translation>
    </message>
    <message>
        <source>What is attacked, and where would the enemy pieces like to go?</source>
        <translation>¿Qué está atacado, y adónde quieren ir las piezas rivales?</translation>
    </message>
    <message>
        <source>Think about trades</source>
        <translation>Piensa en los cambios</translation>
    </message>
    <message>
        <source>Which pieces would you like to keep, and which would you like to see go?</source>
        <translation>¿Qué piezas quieres conservar y cuáles prefieres que desaparezcan?</translation>
    </message>
    <message>
        <source>Move {your %1}</source>
        <translation>Mueve {tu %1}</translation>
    </message>
    <message>
        <source>The king is attacked, and no move can save it.</source>
        <translation>El rey está atacado y ninguna jugada puede salvarlo.</translation>
    </message>
    <message>
        <source>After {the %1} goes to %2, no defence stops checkmate.</source>
        <translation>Cuando {el %1} va a %2, ninguna defensa evita el mate.</translation>
    </message>
    <message>
        <source>makes {a %7}</source>
        <translation>corona {un %7}</translation>
    </message>
    <message>
        <source>The pawn reaches the far side on %2, and turns into {a %7}.</source>
        <translation>El peón llega a la última fila en %2 y se convierte en {un %7}.</translation>
    </message>
    <message>
        <source>the only move</source>
        <translation>la única jugada</translation>
    </message>
    <message>
        <source>The rules allow no other move here.</source>
        <translation>Las reglas no permiten otra jugada aquí.</translation>
    </message>
    <message>
        <source>ends the check</source>
        <translation>acaba con el jaque</translation>
    </message>
    <message>
        <source>{The %1} captures {the %3}, which gave the check.</source>
        <translation>{El %1} captura {el %3}, que daba el jaque.</translation>
    </message>
    <message>
        <source>blocks the check</source>
        <translation>tapa el jaque</translation>
    </message>
    <message>
        <source>{The %1} steps between the king and {the %3}.</source>
        <translation>{El %1} se pone entre el rey y {el %3}.</translation>
    </message>
    <message>
        <source>gets out of check</source>
        <translation>sale del jaque</translation>
    </message>
    <message>
        <source>The king steps to %2, where {the %3} no longer attacks it.</source>
        <translation>El rey va a %2, donde {el %3} ya no lo ataca.</translation>
    </message>
    <message>
        <source>{The %1} takes {the %7} that has just captured on %2.</source>
        <translation>{El %1} toma {el %7} que acaba de capturar en %2.</translation>
    </message>
    <message>
        <source>captures {a %7}</source>
        <translation>captura {un %7}</translation>
    </message>
    <message>
        <source>{The %1} takes {the %3} off the board.</source>
        <translation>{El %1} saca del tablero {al %3}.</translation>
    </message>
    <message>
        <source>{The %1} attacks the king, so the other side has no time for its own plans.</source>
        <translation>{El %1} ataca al rey, así que el rival no tiene tiempo para sus planes.</translation>
    </message>
    <message>
        <source>checks for a draw</source>
        <translation>da jaque perpetuo</translation>
    </message>
    <message>
        <source>The king cannot get away from the checks, and that saves a draw.</source>
        <translation>El rey no puede escapar de los jaques, y eso salva las tablas.</translation>
    </message>
    <message>
        <source>attacks {a %7}</source>
        <translation>ataca {un %7}</translation>
    </message>
    <message>
        <source>With {the %1} on %2, the threat is to capture {the %3}.</source>
        <translation>Con {el %1} en %2, la amenaza es capturar {el %3}.</translation>
    </message>
    <message>
        <source>The move attacks {the %3}, which needs help.</source>
        <translation>La jugada ataca {al %3}, que necesita ayuda.</translation>
    </message>
    <message>
        <source>adds pressure</source>
        <translation>presiona</translation>
    </message>
    <message>
        <source>{The %1} aims at {the %3}, which must stay protected.</source>
        <translation>{El %1} apunta {al %3}, que no puede quedarse sin protección.</translation>
    </message>
    <message>
        <source>pins {a %7}</source>
        <translation>clava {un %7}</translation>
    </message>
    <message>
        <source>{The %3} cannot step aside without exposing a more important piece.</source>
        <translation>{El %3} no puede apartarse sin descubrir una pieza más importante.</translation>
    </message>
    <message>
        <source>ends a pin</source>
        <translation>deshace una clavada</translation>
    </message>
    <message>
        <source>{The %3} was pinned, and is now free to move.</source>
        <translation>{El %3} sufría una clavada y ya puede moverse.</translation>
    </message>
    <message>
        <source>saves {the %1}</source>
        <translation>salva {el %1}</translation>
    </message>
    <message>
        <source>{The %1} gets out of reach of {the %3}.</source>
        <translation>{El %1} escapa del ataque {del %3}.</translation>
    </message>
    <message>
        <source>{The %3} was attacking it, and on %2 it is safe.</source>
        <translation>{El %3} atacaba esa pieza, y en %2 está a salvo.</translation>
    </message>
    <message>
        <source>guards {the %7}</source>
        <translation>protege {el %7}</translation>
    </message>
    <message>
        <source>{The %3} was in danger, and now has enough protection.</source>
        <translation>{El %3} estaba en peligro y ahora tiene suficiente protección.</translation>
    </message>
    <message>
        <source>shields {the %7}</source>
        <translation>cubre {el %7}</translation>
    </message>
    <message>
        <source>{The %1} steps in the way of the attack on {the %3}.</source>
        <translation>{El %1} se interpone en el ataque {al %3}.</translation>
    </message>
    <message>
        <source>supports {the %7}</source>
        <translation>apoya {al %7}</translation>
    </message>
    <message>
        <source>{The %3} is under attack, and gets one more defender.</source>
        <translation>{El %3} está bajo ataque y recibe un defensor más.</translation>
    </message>
    <message>
        <source>makes room for {the %7}</source>
        <translation>hace sitio {al %7}</translation>
    </message>
    <message>
        <source>{The %3} was about to be trapped, and can now escape to %4.</source>
        <translation>{El %3} iba a quedarse sin salida y ahora puede huir a %4.</translation>
    </message>
    <message>
        <source>threatens mate</source>
        <translation>amenaza mate</translation>
    </message>
    <message>
        <source>Next, {the %7} could give checkmate on %5.</source>
        <translation>Después, {el %7} podría dar mate en %5.</translation>
    </message>
    <message>
        <source>The threat is an attack that ends in checkmate, starting with {the %7} to %5.</source>
        <translation>La amenaza es un ataque que acaba en mate y empieza con {el %7} en %5.</translation>
    </message>
    <message>
        <source>makes a threat</source>
        <translation>crea una amenaza</translation>
    </message>
    <message>
        <source>The threat: %9, which would win {a %8}.</source>
        <translation>La amenaza: %9, y así se ganaría {un %8}.</translation>
    </message>
    <message>
        <source>The threat: %9, which would win material.</source>
        <translation>La amenaza: %9, y así se ganaría material.</translation>
    </message>
    <message>
        <source>prepares a move</source>
        <translation>prepara una jugada</translation>
    </message>
    <message>
        <source>It clears the way for castling.</source>
        <translation>Despeja el camino para el enroque.</translation>
    </message>
    <message>
        <source>It gets ready for {the %3} to go to %5.</source>
        <translation>Prepara que {el %3} vaya a %5.</translation>
    </message>
    <message>
        <source>stops checkmate</source>
        <translation>evita el mate</translation>
    </message>
    <message>
        <source>{The %7} was threatening checkmate on %5.</source>
        <translation>{El %7} amenazaba dar mate en %5.</translation>
    </message>
    <message>
        <source>The threat was an attack on the king, starting with {the %7} to %5.</source>
        <translation>La amenaza era un ataque al rey que empezaba con {el %7} en %5.</translation>
    </message>
    <message>
        <source>stops a threat</source>
        <translation>para una amenaza</translation>
    </message>
    <message>
        <source>The other side was threatening to win {a %8}: %9.</source>
        <translation>El rival amenazaba ganar {un %8}: %9.</translation>
    </message>
    <message>
        <source>The other side was threatening to win material: %9.</source>
        <translation>El rival amenazaba ganar material: %9.</translation>
    </message>
    <message>
        <source>keeps {a %7} out</source>
        <translation>frena {un %7}</translation>
    </message>
    <message>
        <source>{The %3} can no longer go to %5 safely.</source>
        <translation>{El %3} ya no puede ir a %5 sin peligro.</translation>
    </message>
    <message>
        <source>trades pawns</source>
        <translation>cambia peones</translation>
    </message>
    <message>
        <source>A pawn for a pawn on %2: that opens lines for the pieces.</source>
        <translation>Peón por peón en %2: así se abren líneas para las piezas.</translation>
    </message>
    <message>
        <source>{The %1} is given for {the %3}, an even trade.</source>
        <translation>Se da {el %1} por {el %3}, un cambio igualado.</translation>
    </message>
    <message>
        <source>starts a trade</source>
        <translation>empieza un cambio</translation>
    </message>
    <message>
        <source>Both sides can capture on %2, and it comes out even.</source>
        <translation>Los dos bandos pueden capturar en %2, y el cambio queda igualado.</translation>
    </message>
    <message>
        <source>trades when ahead</source>
        <translation>cambia con ventaja</translation>
    </message>
    <message>
        <source>trades the last pieces</source>
        <translation>cambia las últimas piezas</translation>
    </message>
    <message>
        <source>Only kings and pawns are left after the trade, and that ending can be won.</source>
        <translation>Tras el cambio solo quedan reyes y peones, y ese final se puede ganar.</translation>
    </message>
    <message>
        <source>trades off a strong piece</source>
        <translation>cambia una pieza fuerte</translation>
    </message>
    <message>
        <source>{The %3} was doing more than {the %1} that is given for it.</source>
        <translation>{El %3} hacía más que {el %1} que se da a cambio.</translation>
    </message>
    <message>
        <source>offers a trade</source>
        <translation>ofrece un cambio</translation>
    </message>
    <message>
        <source>{The %1} challenges {the %3}, which must trade, leave or stay under attack.</source>
        <translation>{El %1} desafía {al %3}, que debe cambiarse, irse o seguir bajo ataque.</translation>
    </message>
    <message>
        <source>avoids a trade</source>
        <translation>evita un cambio</translation>
    </message>
    <message>
        <source>{The %1} stays in the game, and is not traded for {the %3}.</source>
        <translation>{El %1} sigue en juego y no se cambia por {el %3}.</translation>
    </message>
    <message>
        <source>breaks up the bishop pair</source>
        <translation>rompe la pareja de alfiles</translation>
    </message>
    <message>
        <source>Two bishops together reach every square. The other side keeps only one.</source>
        <translation>Dos alfiles juntos llegan a todas las casillas. Al rival solo le queda uno.</translation>
    </message>
    <message>
        <source>keeps both bishops</source>
        <translation>conserva los dos alfiles</translation>
    </message>
    <message>
        <source>Two bishops together reach every square, so this one is not given for {the %3}.</source>
        <translation>Dos alfiles juntos llegan a todas las casillas, así que este no se cambia por {el %3}.</translation>
    </message>
    <message>
        <source>doubles their pawns</source>
        <translation>dobla peones</translation>
    </message>
    <message>
        <source>If a pawn captures on %2, two pawns share the %6-file and cannot protect each other.</source>
        <translation>Si un peón captura en %2, quedan dos peones en la columna %6 y no pueden protegerse entre sí.</translation>
    </message>
    <message>
        <source>brings out {a %1}</source>
        <translation>saca {un %1}</translation>
    </message>
    <message>
        <source>One more piece is in play: {the %1} does more on %2 than at home.</source>
        <translation>Una pieza más en juego: {el %1} hace más en %2 que en casa.</translation>
    </message>
    <message>
        <source>{The %1} leaves its starting square and joins the game.</source>
        <translation>{El %1} deja su casilla inicial y entra en juego.</translation>
    </message>
    <message>
        <source>connects the rooks</source>
        <translation>conecta las torres</translation>
    </message>
    <message>
        <source>Nothing stands between the rooks now, so they protect each other.</source>
        <translation>Ya no hay nada entre las torres, así que se protegen entre sí.</translation>
    </message>
    <message>
        <source>From %2, in the middle, {the %1} can reach both sides of the board.</source>
        <translation>Desde %2, en el centro, {el %1} llega a los dos lados del tablero.</translation>
    </message>
    <message>
        <source>fights for the centre</source>
        <translation>lucha por el centro</translation>
    </message>
    <message>
        <source>{The %1} now covers %4, in the middle of the board.</source>
        <translation>{El %1} controla ahora %4, en el centro del tablero.</translation>
    </message>
    <message>
        <source>improves {the %1}</source>
        <translation>mejora {el %1}</translation>
    </message>
    <message>
        <source>{The %1} had little to do, and has more room on %2.</source>
        <translation>{El %1} tenía poco que hacer, y en %2 tiene más espacio.</translation>
    </message>
    <message>
        <source>From %2, {the %1} reaches more squares than before.</source>
        <translation>Desde %2, {el %1} llega a más casillas que antes.</translation>
    </message>
    <message>
        <source>heads for a better square</source>
        <translation>busca una casilla mejor</translation>
    </message>
    <message>
        <source>From %2, {the %1} can go on to %4.</source>
        <translation>Desde %2, {el %1} puede seguir a %4.</translation>
    </message>
    <message>
        <source>takes an outpost</source>
        <translation>ocupa un puesto avanzado</translation>
    </message>
    <message>
        <source>On %2 a pawn protects {the %1}, and no enemy pawn can ever attack that square.</source>
        <translation>En %2 un peón protege {al %1}, y ningún peón rival podrá atacar esa casilla.</translation>
    </message>
    <message>
        <source>takes a weak square</source>
        <translation>ocupa una casilla débil</translation>
    </message>
    <message>
        <source>No enemy pawn can chase {the %1} away from %2.</source>
        <translation>Ningún peón rival puede echar {al %1} de %2.</translation>
    </message>
    <message>
        <source>On the %6-file, no pawn of its own side is in the way of {the %1}.</source>
        <translation>En la columna %6, ningún peón propio estorba {al %1}.</translation>
    </message>
    <message>
        <source>doubles on a file</source>
        <translation>dobla en una columna</translation>
    </message>
    <message>
        <source>{The %1} lines up with {the %3}, so both press along the %6-file.</source>
        <translation>{El %1} se alinea con {el %3}, y las dos piezas presionan por la columna %6.</translation>
    </message>
    <message>
        <source>opens a file</source>
        <translation>abre una columna</translation>
    </message>
    <message>
        <source>The pawn gets out of the way of {the %3}.</source>
        <translation>El peón deja paso {al %3}.</translation>
    </message>
    <message>
        <source>From %2, {the %1} looks far across the board.</source>
        <translation>Desde %2, {el %1} mira lejos a través del tablero.</translation>
    </message>
    <message>
        <source>frees a bishop</source>
        <translation>libera un alfil</translation>
    </message>
    <message>
        <source>The pawn opens a diagonal for {the %3}.</source>
        <translation>El peón abre una diagonal para {el %3}.</translation>
    </message>
    <message>
        <source>reaches the seventh rank</source>
        <translation>entra en la séptima fila</translation>
    </message>
    <message>
        <source>On the row where the enemy pawns start, {the %1} can hunt them and trouble the king.</source>
        <translation>En la fila donde empiezan los peones rivales, {el %1} puede cazarlos y molestar al rey.</translation>
    </message>
    <message>
        <source>joins the attack</source>
        <translation>se suma al ataque</translation>
    </message>
    <message>
        <source>{The %1} aims at %4, right beside the enemy king.</source>
        <translation>{El %1} apunta a %4, justo al lado del rey rival.</translation>
    </message>
    <message>
        <source>boxes the king in</source>
        <translation>encierra al rey</translation>
    </message>
    <message>
        <source>{The %1} leaves the enemy king less room to run.</source>
        <translation>{El %1} deja al rey rival menos sitio para huir.</translation>
    </message>
    <message>
        <source>challenges a pawn</source>
        <translation>desafía a un peón</translation>
    </message>
    <message>
        <source>The pawn attacks {the %3}, to break up the enemy pawns and open lines.</source>
        <translation>El peón ataca {al %3} para romper los peones rivales y abrir líneas.</translation>
    </message>
    <message>
        <source>gains space</source>
        <translation>gana espacio</translation>
    </message>
    <message>
        <source>The pawn advances, and makes it harder for enemy pieces to use %4.</source>
        <translation>El peón avanza y dificulta que las piezas rivales usen %4.</translation>
    </message>
    <message>
        <source>storms the king</source>
        <translation>avanza contra el rey</translation>
    </message>
    <message>
        <source>The pawn marches towards the enemy king, to break open its shelter.</source>
        <translation>El peón marcha hacia el rey rival para abrir su refugio.</translation>
    </message>
    <message>
        <source>No enemy pawn can stop the pawn on %2 from becoming a queen: only pieces can.</source>
        <translation>Ningún peón rival puede impedir que corone el peón de %2: solo las piezas.</translation>
    </message>
    <message>
        <source>runs for a queen</source>
        <translation>corre a coronar</translation>
    </message>
    <message>
        <source>The enemy king is too far away, so the pawn cannot be stopped from becoming a queen.</source>
        <translation>El rey rival está demasiado lejos, así que nada impide que el peón corone.</translation>
    </message>
    <message>
        <source>helps a passed pawn</source>
        <translation>ayuda a un peón pasado</translation>
    </message>
    <message>
        <source>{The %1} backs up {the %3} on its way to becoming a queen.</source>
        <translation>{El %1} respalda {al %3} en su camino a coronar.</translation>
    </message>
    <message>
        <source>holds back a passed pawn</source>
        <translation>frena un peón pasado</translation>
    </message>
    <message>
        <source>{The %3} wants to become a queen, and {the %1} guards its path.</source>
        <translation>{El %3} quiere coronar, y {el %1} vigila su camino.</translation>
    </message>
    <message>
        <source>With few pieces left the king can fight too, and it heads for {the %3}.</source>
        <translation>Con pocas piezas el rey también lucha, y se acerca {al %3}.</translation>
    </message>
    <message>
        <source>takes the opposition</source>
        <translation>toma la oposición</translation>
    </message>
    <message>
        <source>The kings face each other, so the other king cannot come forward.</source>
        <translation>Los reyes quedan frente a frente, así que el otro rey no puede avanzar.</translation>
    </message>
    <message>
        <source>makes the king safer</source>
        <translation>pone al rey más seguro</translation>
    </message>
    <message>
        <source>On %2 the king is harder to attack.</source>
        <translation>En %2 es más difícil atacar al rey.</translation>
    </message>
    <message>
        <source>gives the king air</source>
        <translation>da aire al rey</translation>
    </message>
    <message>
        <source>After a check on the back row, the king can now escape to %4.</source>
        <translation>Tras un jaque en su primera fila, el rey ya puede huir a %4.</translation>
    </message>
    <message>
        <source>Once the king has moved, it can never castle. On %2 it also blocks {the %3}.</source>
        <translation>Si el rey se mueve, ya no puede enrocar. En %2 además estorba {al %3}.</translation>
    </message>
    <message>
        <source>{The %1} moves again while other pieces still wait on their starting squares.</source>
        <translation>{El %1} vuelve a moverse mientras otras piezas esperan en sus casillas iniciales.</translation>
    </message>
    <message>
        <source>goes back home</source>
        <translation>vuelve a casa</translation>
    </message>
    <message>
        <source>{The %1} returns to its starting square, so the time spent bringing it out is lost.</source>
        <translation>{El %1} vuelve a su casilla inicial, así que se pierde el tiempo de su desarrollo.</translation>
    </message>
    <message>
        <source>a slow pawn move</source>
        <translation>una jugada de peón lenta</translation>
    </message>
    <message>
        <source>A pawn at the edge does nothing for the centre, and the knights and bishops are still waiting to come out.</source>
        <translation>Un peón de la banda no hace nada por el centro, y los caballos y alfiles aún esperan para salir.</translation>
    </message>
    <message>
        <source>blocks a bishop</source>
        <translation>tapa un alfil</translation>
    </message>
    <message>
        <source>On %2, {the %1} stands in the way of {the %3}.</source>
        <translation>En %2, {el %1} estorba {al %3}.</translation>
    </message>
    <message>
        <source>puts {the %1} out of play</source>
        <translation>deja {el %1} fuera de juego</translation>
    </message>
    <message>
        <source>From %2, {the %1} reaches far fewer squares than before.</source>
        <translation>Desde %2, {el %1} llega a muchas menos casillas que antes.</translation>
    </message>
    <message>
        <source>gives up an attack</source>
        <translation>abandona un ataque</translation>
    </message>
    <message>
        <source>{The %1} no longer attacks {the %3}.</source>
        <translation>{El %1} ya no ataca {al %3}.</translation>
    </message>
    <message>
        <source>loses time</source>
        <translation>pierde tiempo</translation>
    </message>
    <message>
        <source>{A %7} can go to %4 and attack {the %1}, which then has to move again.</source>
        <translation>{Un %7} puede ir a %4 y atacar {al %1}, que tendrá que moverse otra vez.</translation>
    </message>
    <message>
        <source>trades when behind</source>
        <translation>cambia con desventaja</translation>
    </message>
    <message>
        <source>gives up the bishop pair</source>
        <translation>cede la pareja de alfiles</translation>
    </message>
    <message>
        <source>One of the two bishops gets traded, and together they reached every square.</source>
        <translation>Se cambia uno de los dos alfiles, y juntos llegaban a todas las casillas.</translation>
    </message>
    <message>
        <source>allows an attack on the king</source>
        <translation>permite un ataque al rey</translation>
    </message>
    <message>
        <source>exposes the king</source>
        <translation>expone al rey</translation>
    </message>
    <message>
        <source>The king on %4 ends up with less cover from its pawns.</source>
        <translation>El rey de %4 acaba con menos protección de sus peones.</translation>
    </message>
    <message>
        <source>weakens the pawns</source>
        <translation>debilita los peones</translation>
    </message>
    <message>
        <source>It leads to weak pawns on %4, which are hard for other pawns to protect.</source>
        <translation>Quedan peones débiles en %4, difíciles de proteger con otros peones.</translation>
    </message>
    <message>
        <source>leaves a hole</source>
        <translation>deja un hueco</translation>
    </message>
    <message>
        <source>No pawn can guard %4 any more, so the other side can put {a %7} there.</source>
        <translation>Ya ningún peón puede vigilar %4, y {un %7} rival puede instalarse allí.</translation>
    </message>
    <message>
        <source>allows a passed pawn</source>
        <translation>permite un peón pasado</translation>
    </message>
    <message>
        <source>The other side gets a pawn on %4 that no pawn can stop.</source>
        <translation>El rival consigue en %4 un peón que ningún peón puede parar.</translation>
    </message>
    <message>
        <source>{the %1} takes on %2</source>
        <translation>{el %1} captura en %2</translation>
    </message>
    <message>
        <source>From there it attacks both {the %1} and {the %2}.</source>
        <translation>Desde allí ataca a la vez {al %1} y {al %2}.</translation>
    </message>
    <message>
        <source>{The %1} cannot capture on %2, because it is pinned: it has to shield its king.</source>
        <translation>{El %1} no puede capturar en %2 por una clavada: tiene que tapar a su rey.</translation>
    </message>
    <message>
        <source>{The %1} is pinned: it cannot step aside, because its king is behind it.</source>
        <translation>{El %1} sufre una clavada: no puede apartarse porque su rey está detrás.</translation>
    </message>
    <message>
        <source>{The %1} is pinned: if it steps aside, {the %2} can be captured.</source>
        <translation>{El %1} sufre una clavada: si se aparta, se puede capturar {el %2}.</translation>
    </message>
    <message>
        <source>{The %1} is attacked, and {the %2} stands behind it.</source>
        <translation>Se ataca {al %1}, y detrás está {el %2}.</translation>
    </message>
    <message>
        <source>That clears the way for {the %1}, which gives the check.</source>
        <translation>Eso despeja el camino {al %1}, que da el jaque.</translation>
    </message>
    <message>
        <source>That clears the way for {the %1}, which now attacks {the %2}.</source>
        <translation>Eso despeja el camino {al %1}, que ahora ataca {al %2}.</translation>
    </message>
    <message>
        <source>Nothing protects it.</source>
        <translation>Nada protege esa pieza.</translation>
    </message>
    <message>
        <source>{The %1} is attacked and has no safe square to go to.</source>
        <translation>Se ataca {al %1}, que no tiene ninguna casilla segura.</translation>
    </message>
    <message>
        <source>That draws {the %1} away from guarding %2.</source>
        <translation>Eso desvía {al %1} de vigilar %2.</translation>
    </message>
    <message>
        <source>It is bait, to lure {the %1} to %2.</source>
        <translation>Es un cebo para atraer {al %1} a %2.</translation>
    </message>
    <message>
        <source>That removes the guard of %1.</source>
        <translation>Eso elimina al defensor de %1.</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <extracomment>A piece and its square, such as &quot;the knight on f3&quot;.</extracomment>
        <translation>%1 de %2</translation>
    </message>
    <message numerus="yes">
        <source>On %1, %2 pieces attack and only %n defend(s).</source>
        <translation>
            <numerusform>En %1 atacan %2 piezas y solo defiende una.</numerusform>
            <numerusform>En %1 atacan %2 piezas y solo defienden %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>That threatens checkmate on %1.</source>
        <translation>Eso amenaza mate en %1.</translation>
    </message>
    <message>
        <source>At the same time, {the %1} is attacked.</source>
        <translation>A la vez, se ataca {al %1}.</translation>
    </message>
    <message>
        <source>That attacks {the %1}.</source>
        <translation>Eso ataca {al %1}.</translation>
    </message>
    <message>
        <source>{The %1} has to capture on %2.</source>
        <translation>{El %1} tiene que capturar en %2.</translation>
    </message>
    <message>
        <source>{The %1} has to go to %2.</source>
        <translation>{El %1} tiene que ir a %2.</translation>
    </message>
    <message>
        <source>{The %1} captures back.</source>
        <translation>{El %1} recaptura.</translation>
    </message>
    <message>
        <source>Suppose {the %1} captures {the %3}.</source>
        <translation>Supón que {el %1} captura {el %3}.</translation>
    </message>
    <message>
        <source>Suppose {the %1} goes to %2.</source>
        <translation>Supón que {el %1} va a %2.</translation>
    </message>
    <message>
        <source>{The %1} captures {the %3} with check.</source>
        <translation>{El %1} captura {el %3} con jaque.</translation>
    </message>
    <message>
        <source>{The %1} captures {the %3}.</source>
        <translation>{El %1} captura {el %3}.</translation>
    </message>
    <message>
        <source>{The %1} goes to %2 with check.</source>
        <translation>{El %1} va a %2 con jaque.</translation>
    </message>
    <message>
        <source>{The %1} goes to %2.</source>
        <translation>{El %1} va a %2.</translation>
    </message>
    <message>
        <source>castling</source>
        <translation>el enroque</translation>
    </message>
    <message>
        <source>The learner, by name. By default, the one used last.</source>
        <translation>El perfil, por su nombre. Si no se indica, el último que se usó.</translation>
    </message>
    <message>
        <source>Nobody here is called “%1”. The learners are: %2.</source>
        <translation>Aquí nadie se llama «%1». Los perfiles son: %2.</translation>
    </message>
    <message>
        <source>There is no data folder at %1.</source>
        <translation>No hay ninguna carpeta de datos en %1.</translation>
    </message>
    <message>
        <source>Print every game of the window’s library as PGN, with its notes.</source>
        <translation>Imprime cada partida de la biblioteca de la ventana como PGN, con sus notas.</translation>
    </message>
    <message>
        <source>The file is not Unicode, so %1 was assumed. If letters look wrong, choose another encoding.</source>
        <translation>El archivo no está en Unicode, así que se supuso %1. Si las letras se ven mal, elige otra codificación.</translation>
    </message>
    <message>
        <source>Your imported games cannot be brought over from the earlier Classmate yet (%1). They are safe, and the next start tries again.</source>
        <translation>Tus partidas importadas aún no se pueden traer del Classmate anterior (%1). Están a salvo, y el próximo inicio lo intentará de nuevo.</translation>
    </message>
    <message>
        <source>The earlier Classmate’s file with your imported games was damaged, so some of them may be missing. It is kept in %1.</source>
        <translation>El archivo del Classmate anterior con tus partidas importadas estaba dañado, así que pueden faltar algunas. Se conserva en %1.</translation>
    </message>
    <message>
        <source>A backup has been read, but cannot be put in place yet (%1). The next start tries again.</source>
        <translation>Se leyó una copia de seguridad, pero aún no se puede colocar (%1). El próximo inicio lo intentará de nuevo.</translation>
    </message>
    <message>
        <source>it is damaged or cut off</source>
        <translation>está dañado o cortado</translation>
    </message>
    <message>
        <source>a file in it is larger than %1 MB</source>
        <translation>un archivo que contiene supera los %1 MB</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Why not this move?</source>
        <translation>¿Por qué no esta jugada?</translation>
    </message>
    <message>
        <source>Try any move on the board, or type it. It will not be played.</source>
        <translation>Prueba cualquier jugada en el tablero o escríbela. No se jugará.</translation>
    </message>
    <message>
        <source>Try another</source>
        <translation>Probar otra</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Jugarla</translation>
    </message>
    <message>
        <source>Played after a hint.</source>
        <translation>Jugada con ayuda de una pista.</translation>
    </message>
    <message>
        <source>Played after asking the coach.</source>
        <translation>Jugada tras preguntar al entrenador.</translation>
    </message>
    <message>
        <source>What would you like to know?</source>
        <translation>¿Qué quieres saber?</translation>
    </message>
    <message>
        <source>What does their move want?</source>
        <translation>¿Qué busca su jugada?</translation>
    </message>
    <message>
        <source>What is my plan?</source>
        <translation>¿Cuál es mi plan?</translation>
    </message>
    <message>
        <source>Which piece?</source>
        <translation>¿Qué pieza?</translation>
    </message>
    <message>
        <source>Which square?</source>
        <translation>¿Qué casilla?</translation>
    </message>
    <message>
        <source>The coach asked “Are you sure?”</source>
        <translation>El entrenador preguntó: «¿Seguro?»</translation>
    </message>
    <message>
        <source>The computer has moved</source>
        <translation>El ordenador ha movido</translation>
    </message>
    <message>
        <source>You have moved</source>
        <translation>Has movido</translation>
    </message>
    <message>
        <source>In all, you would lose {a %1}.</source>
        <translation>En total, perderías {un %1}.</translation>
    </message>
    <message>
        <source>hunts the king</source>
        <translation>persigue al rey</translation>
    </message>
    <message>
        <source>This check is the first of several, and the king finds no quiet square.</source>
        <translation>Este jaque es el primero de varios, y el rey no encuentra descanso.</translation>
    </message>
    <message>
        <source>The other side can chase the king with checks, the first by {the %7} on %4.</source>
        <translation>El rival puede perseguir al rey con jaques, el primero con {el %7} en %4.</translation>
    </message>
    <message>
        <source>the=the pawn|the+=your pawn|a=a pawn|your=your pawn|many=pawns</source>
        <extracomment>The forms of a piece&apos;s name, each as NAME=WORDS. Make up the names that your sentences need, and give every piece the same ones. NAME+ stands in for a piece of the learner&apos;s. &quot;many&quot; is the plural.</extracomment>
        <translation>el=el peón|al=al peón|del=del peón|un=un peón|el+=tu peón|al+=a tu peón|del+=de tu peón|many=peones|tu=tu peón</translation>
    </message>
    <message>
        <source>the=the knight|the+=your knight|a=a knight|your=your knight|many=knights</source>
        <translation>el=el caballo|al=al caballo|del=del caballo|un=un caballo|el+=tu caballo|al+=a tu caballo|del+=de tu caballo|many=caballos|tu=tu caballo</translation>
    </message>
    <message>
        <source>the=the bishop|the+=your bishop|a=a bishop|your=your bishop|many=bishops</source>
        <translation>el=el alfil|al=al alfil|del=del alfil|un=un alfil|el+=tu alfil|al+=a tu alfil|del+=de tu alfil|many=alfiles|tu=tu alfil</translation>
    </message>
    <message>
        <source>the=the rook|the+=your rook|a=a rook|your=your rook|many=rooks</source>
        <translation>el=la torre|al=a la torre|del=de la torre|un=una torre|el+=tu torre|al+=a tu torre|del+=de tu torre|many=torres|tu=tu torre</translation>
    </message>
    <message>
        <source>the=the queen|the+=your queen|a=a queen|your=your queen|many=queens</source>
        <translation>el=la dama|al=a la dama|del=de la dama|un=una dama|el+=tu dama|al+=a tu dama|del+=de tu dama|many=damas|tu=tu dama</translation>
    </message>
    <message>
        <source>the=the king|the+=your king|a=a king|your=your king|many=kings</source>
        <translation>el=el rey|al=al rey|del=del rey|un=un rey|el+=tu rey|al+=a tu rey|del+=de tu rey|many=reyes|tu=tu rey</translation>
    </message>
    <message>
        <source>That attacks {the %1} and {the %2}.</source>
        <translation>Eso ataca {al %1} y {al %2}.</translation>
    </message>
    <message>
        <source>%1, with check</source>
        <extracomment>%1 is a move in words, such as &quot;the knight to f3&quot;.</extracomment>
        <translation>%1, con jaque</translation>
    </message>
    <message>
        <source>That gives up {your %1}</source>
        <translation>Eso entrega {tu %1}</translation>
    </message>
    <message>
        <source>{The %1} can take it on %2. This would be better:</source>
        <translation>{El %1} puede capturar en %2. Esto sería mejor:</translation>
    </message>
    <message>
        <source>With {the %1} on %2, its side goes on to win {a %8}.</source>
        <translation>Con {el %1} en %2, su bando acaba ganando {un %8}.</translation>
    </message>
    <message>
        <source>With {the %1} on %2, its side goes on to win material.</source>
        <translation>Con {el %1} en %2, su bando acaba ganando material.</translation>
    </message>
    <message>
        <source>{The %1} captures {the %3}. Once all the captures are over, the gain is {a %8}.</source>
        <translation>{El %1} captura {el %3}. Al acabar todas las capturas, la ganancia es {un %8}.</translation>
    </message>
    <message>
        <source>{The %1} captures {the %3}. Once all the captures are over, more is won than given.</source>
        <translation>{El %1} captura {el %3}. Al acabar todas las capturas, se gana más de lo que se entrega.</translation>
    </message>
    <message>
        <source>takes an open diagonal</source>
        <translation>ocupa una diagonal abierta</translation>
    </message>
    <message>
        <source>Suppose {the %1} captures {the %3} with check.</source>
        <translation>Supón que {el %1} captura {el %3} con jaque.</translation>
    </message>
    <message>
        <source>Suppose {the %1} goes to %2 with check.</source>
        <translation>Supón que {el %1} va a %2 con jaque.</translation>
    </message>
    <message>
        <source>there is no skill called “%1”</source>
        <translation>no hay ninguna habilidad llamada «%1»</translation>
    </message>
    <message>
        <source>Not begun</source>
        <translation>Sin empezar</translation>
    </message>
    <message>
        <source>Needs work</source>
        <translation>Necesita práctica</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>Aprendiendo</translation>
    </message>
    <message>
        <source>Mastered</source>
        <translation>Dominado</translation>
    </message>
    <message>
        <source>Moving the pieces</source>
        <translation>Mover las piezas</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>El tablero</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>Capturar</translation>
    </message>
    <message>
        <source>Safety</source>
        <translation>Seguridad</translation>
    </message>
    <message>
        <source>Trades</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Jaque</translation>
    </message>
    <message>
        <source>Special moves</source>
        <translation>Jugadas especiales</translation>
    </message>
    <message>
        <source>Other draws</source>
        <translation>Otras tablas</translation>
    </message>
    <message>
        <source>Notation</source>
        <translation>Notación</translation>
    </message>
    <message>
        <source>Mating a lone king</source>
        <translation>Dar mate al rey solo</translation>
    </message>
    <message>
        <source>The opening</source>
        <translation>La apertura</translation>
    </message>
    <message>
        <source>Spotting threats</source>
        <translation>Ver las amenazas</translation>
    </message>
    <message>
        <source>Pawn endings</source>
        <translation>Finales de peones</translation>
    </message>
    <message>
        <source>Chick</source>
        <translation>Pollito</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Ratón</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Conejo</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Rana</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Gato</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Perro</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Zorro</translation>
    </message>
    <message>
        <source>Wolf</source>
        <translation>Lobo</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Oso</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>León</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Dragón</translation>
    </message>
    <message>
        <source>%1 (level %2)</source>
        <extracomment>%1 is an animal&apos;s name, such as &quot;Rabbit&quot;.</extracomment>
        <translation>%1 (nivel %2)</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>spoken</comment>
        <extracomment>Spoken. %1 and %2 are squares.</extracomment>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <extracomment>Spoken. %1 is a piece, and %2 the file, rank or square that it comes from.</extracomment>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>%1 takes on %2</source>
        <extracomment>Spoken. %1 is a piece, and %2 a square.</extracomment>
        <translation>%1 captura en %2</translation>
    </message>
    <message>
        <source>long castling</source>
        <translation>enroque largo</translation>
    </message>
    <message>
        <source>short castling</source>
        <translation>enroque corto</translation>
    </message>
    <message>
        <source>becomes a knight</source>
        <translation>se convierte en caballo</translation>
    </message>
    <message>
        <source>becomes a bishop</source>
        <translation>se convierte en alfil</translation>
    </message>
    <message>
        <source>becomes a rook</source>
        <translation>se convierte en torre</translation>
    </message>
    <message>
        <source>becomes a queen</source>
        <translation>se convierte en dama</translation>
    </message>
    <message>
        <source>checkmate</source>
        <comment>spoken</comment>
        <translation>jaque mate</translation>
    </message>
    <message>
        <source>check</source>
        <comment>spoken</comment>
        <translation>jaque</translation>
    </message>
    <message>
        <source>mate in %1</source>
        <comment>spoken</comment>
        <translation>mate en %1</translation>
    </message>
    <message>
        <source>Done well, at move %1: %2</source>
        <extracomment>%2 is a heading and a sentence about that move.</extracomment>
        <translation>Bien hecho, en la jugada %1: %2</translation>
    </message>
    <message>
        <source>Put right, at move %1: %2.</source>
        <extracomment>%2 is a heading with no full stop, such as &quot;You missed a fork&quot;.</extracomment>
        <translation>Corregido, en la jugada %1: %2.</translation>
    </message>
    <message>
        <source>To learn, at move %1: %2.</source>
        <translation>Para aprender, en la jugada %1: %2.</translation>
    </message>
    <message>
        <source>You made no big mistakes</source>
        <translation>No cometiste errores grandes</translation>
    </message>
    <message>
        <source>One thing done well, and one to learn</source>
        <translation>Algo bien hecho y algo que aprender</translation>
    </message>
    <message>
        <source>One thing to learn</source>
        <translation>Algo que aprender</translation>
    </message>
    <message>
        <source>See the good move</source>
        <translation>Ver el acierto</translation>
    </message>
    <message>
        <source>See the mistake</source>
        <translation>Ver el error</translation>
    </message>
    <message numerus="yes">
        <source>After that, the game has %n more moment(s) to learn from.</source>
        <translation>
            <numerusform>Después, la partida tiene %n momento más del que aprender.</numerusform>
            <numerusform>Después, la partida tiene %n momentos más de los que aprender.</numerusform>
        </translation>
    </message>
    <message>
        <source>For White</source>
        <translation>Para las blancas</translation>
    </message>
    <message>
        <source>For Black</source>
        <translation>Para las negras</translation>
    </message>
    <message>
        <source>Type the name that you have in your games.</source>
        <translation>Escribe el nombre que tienes en tus partidas.</translation>
    </message>
    <message>
        <source>A player’s name can have up to %1 letters.</source>
        <translation>El nombre de un jugador puede tener hasta %1 letras.</translation>
    </message>
    <message>
        <source>A learner can have up to %1 names.</source>
        <translation>Cada alumno puede tener hasta %1 nombres.</translation>
    </message>
    <message>
        <source>Games with White</source>
        <translation>Partidas con blancas</translation>
    </message>
    <message>
        <source>Games with Black</source>
        <translation>Partidas con negras</translation>
    </message>
    <message>
        <source>%1, with White</source>
        <extracomment>%1 is the name of an opening.</extracomment>
        <translation>%1, con blancas</translation>
    </message>
    <message>
        <source>%1, with Black</source>
        <translation>%1, con negras</translation>
    </message>
    <message>
        <source>The middlegame</source>
        <translation>El medio juego</translation>
    </message>
    <message>
        <source>The endgame</source>
        <translation>El final</translation>
    </message>
    <message>
        <source>Moving too fast</source>
        <translation>Mover demasiado rápido</translation>
    </message>
    <message>
        <source>Little time left</source>
        <translation>Poco tiempo en el reloj</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>¡Has ganado!</translation>
    </message>
    <message>
        <source>You each get half a point.</source>
        <translation>Cada bando se lleva medio punto.</translation>
    </message>
    <message>
        <source>%1 won this time</source>
        <extracomment>%1 is an opponent&apos;s name, such as &quot;Rabbit&quot;.</extracomment>
        <translation>Esta vez ha ganado %1</translation>
    </message>
    <message>
        <source>Every player loses games, and learns from them.</source>
        <translation>Todo el mundo pierde partidas y aprende de ellas.</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <extracomment>%1 is such as &quot;Frog (level 4)&quot;.</extracomment>
        <translation>Siguiente: %1</translation>
    </message>
    <message>
        <source>The game that you left is kept in Games.</source>
        <translation>La partida que dejaste queda guardada en Partidas.</translation>
    </message>
    <message>
        <source>You have beaten %1 three times in a row. Are you ready for %2?</source>
        <extracomment>%1 and %2 are opponents&apos; names, such as &quot;Rabbit&quot; or &quot;Level 3&quot;.</extracomment>
        <translation>Has ganado a %1 tres veces seguidas. ¿Te atreves con %2?</translation>
    </message>
    <message>
        <source>%1 has won three games in a row. Would you like to try %2?</source>
        <translation>%1 ha ganado tres partidas seguidas. ¿Quieres probar con %2?</translation>
    </message>
    <message>
        <source>Watch first</source>
        <translation>Primero, mira</translation>
    </message>
    <message>
        <source>Now you try</source>
        <translation>Ahora tú</translation>
    </message>
    <message>
        <source>Show the next step</source>
        <translation>Ver el siguiente paso</translation>
    </message>
    <message>
        <source>Watch again</source>
        <translation>Ver otra vez</translation>
    </message>
    <message>
        <source>Right answers: %1 of %2</source>
        <translation>Aciertos: %1 de %2</translation>
    </message>
    <message>
        <source>Test passed!</source>
        <translation>¡Prueba superada!</translation>
    </message>
    <message>
        <source>You can skip ahead. The lessons of this stage stay open to you.</source>
        <translation>Puedes saltar adelante. Las lecciones de esta etapa siguen abiertas.</translation>
    </message>
    <message>
        <source>You earned %1 of 3 stars.</source>
        <extracomment>%1 is a number from 1 to 3.</extracomment>
        <translation>Ganaste %1 de 3 estrellas.</translation>
    </message>
    <message>
        <source>Back to the path</source>
        <translation>Volver al camino</translation>
    </message>
    <message>
        <source>Not passed yet</source>
        <translation>Aún no superada</translation>
    </message>
    <message numerus="yes">
        <source>It takes %n right answer(s) to pass. The lesson “%1” is a good place to start.</source>
        <translation>
            <numerusform>Hace falta %n acierto para superarla. Puedes empezar por la lección «%1».</numerusform>
            <numerusform>Hacen falta %n aciertos para superarla. Puedes empezar por la lección «%1».</numerusform>
        </translation>
    </message>
    <message>
        <source>Take that lesson</source>
        <translation>Ir a esa lección</translation>
    </message>
    <message>
        <source>Try another test</source>
        <translation>Repetir la prueba</translation>
    </message>
    <message>
        <source>You won every game!</source>
        <translation>¡Has ganado todos los juegos!</translation>
    </message>
    <message>
        <source>Lesson complete!</source>
        <translation>¡Lección terminada!</translation>
    </message>
    <message>
        <source>You have %1 of 3 stars for the whole lesson.</source>
        <translation>Tienes %1 de 3 estrellas en toda la lección.</translation>
    </message>
    <message>
        <source>Stage %1 complete!</source>
        <translation>¡Etapa %1 terminada!</translation>
    </message>
    <message>
        <source>You have finished every lesson in “%1”.</source>
        <translation>Has terminado todas las lecciones de «%1».</translation>
    </message>
    <message>
        <source>Take the test</source>
        <translation>Hacer la prueba</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Siguiente lección</translation>
    </message>
    <message>
        <source>Try for 3 stars</source>
        <translation>Lograr 3 estrellas</translation>
    </message>
    <message>
        <source>Practise with puzzles</source>
        <translation>Practicar con retos</translation>
    </message>
    <message>
        <source>See the result</source>
        <translation>Ver el resultado</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Siguiente pregunta</translation>
    </message>
    <message>
        <source>Stage %1 test</source>
        <translation>Prueba de la etapa %1</translation>
    </message>
    <message>
        <source>out of place: a lesson has one “demo:”, before its exercises</source>
        <translation>fuera de lugar: una lección tiene un solo «demo:», antes de sus ejercicios</translation>
    </message>
    <message>
        <source>This pawn can go only one square</source>
        <translation>Este peón solo puede avanzar una casilla</translation>
    </message>
    <message>
        <source>A pawn may go two squares only from the row where it starts the game.</source>
        <translation>Un peón solo puede avanzar dos casillas desde la fila en la que empieza la partida.</translation>
    </message>
    <message>
        <source>Mini-game</source>
        <translation>Minijuego</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>Llevas %1 de %2</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Superada</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s)</source>
        <translation>
            <numerusform>%n pregunta</numerusform>
            <numerusform>%n preguntas</numerusform>
        </translation>
    </message>
    <message>
        <source>Stage %1 · %2</source>
        <extracomment>%2 is &quot;Passed&quot;, or the lessons that are done, as in &quot;5 of 8&quot;.</extracomment>
        <translation>Etapa %1 · %2</translation>
    </message>
    <message>
        <source>Mini-games</source>
        <translation>Minijuegos</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>You are here</source>
        <translation>Estás aquí</translation>
    </message>
    <message>
        <source>Your first checkmate!</source>
        <translation>¡Tu primer jaque mate!</translation>
    </message>
    <message>
        <source>With %1 you left the king no way out.</source>
        <translation>Con %1 dejaste al rey sin salida.</translation>
    </message>
    <message>
        <source>Your first fork!</source>
        <translation>¡Tu primer ataque doble!</translation>
    </message>
    <message>
        <source>With %1 you attacked two pieces at once.</source>
        <translation>Con %1 atacaste dos piezas a la vez.</translation>
    </message>
    <message>
        <source>Your first skewer!</source>
        <translation>¡Tu primera enfilada!</translation>
    </message>
    <message>
        <source>With %1 you attacked a piece that had another one behind it.</source>
        <translation>Con %1 atacaste una pieza que tenía otra detrás.</translation>
    </message>
    <message>
        <source>Your first double check!</source>
        <translation>¡Tu primer jaque doble!</translation>
    </message>
    <message>
        <source>With %1 two of your pieces gave check at once.</source>
        <translation>Con %1, dos de tus piezas dieron jaque a la vez.</translation>
    </message>
    <message>
        <source>Your first discovered attack!</source>
        <translation>¡Tu primer ataque descubierto!</translation>
    </message>
    <message>
        <source>With %1 one piece stepped aside, so that another could attack.</source>
        <translation>Con %1, una pieza se apartó para que otra pudiera atacar.</translation>
    </message>
    <message>
        <source>Your first pin!</source>
        <translation>¡Tu primera clavada!</translation>
    </message>
    <message>
        <source>With %1 you made use of a piece that could not step aside.</source>
        <translation>Con %1 aprovechaste que una pieza no podía apartarse.</translation>
    </message>
    <message>
        <source>Good morning!</source>
        <translation>¡Buenos días!</translation>
    </message>
    <message>
        <source>Good afternoon!</source>
        <translation>¡Buenas tardes!</translation>
    </message>
    <message>
        <source>Good evening!</source>
        <translation>¡Buenas noches!</translation>
    </message>
    <message>
        <source>You have used “%1” in a real game for the first time!</source>
        <extracomment>%1 is the name of a skill, such as &quot;Forks&quot;.</extracomment>
        <translation>¡Has usado «%1» por primera vez en una partida de verdad!</translation>
    </message>
    <message numerus="yes">
        <source>You have won %n game(s) in the last few days.</source>
        <translation>
            <numerusform>Has ganado %n partida en los últimos días.</numerusform>
            <numerusform>Has ganado %n partidas en los últimos días.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have put %n old mistake(s) right in the last few days.</source>
        <translation>
            <numerusform>Has corregido %n error anterior en los últimos días.</numerusform>
            <numerusform>Has corregido %n errores anteriores en los últimos días.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have solved %n puzzle(s) in the last few days.</source>
        <translation>
            <numerusform>Has resuelto %n reto en los últimos días.</numerusform>
            <numerusform>Has resuelto %n retos en los últimos días.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have done %n exercise(s) in the last few days.</source>
        <translation>
            <numerusform>Has hecho %n ejercicio en los últimos días.</numerusform>
            <numerusform>Has hecho %n ejercicios en los últimos días.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is all for today!</source>
        <translation>¡Eso es todo por hoy!</translation>
    </message>
    <message>
        <source>You have finished your plan. A new one will be here tomorrow.</source>
        <translation>Has terminado tu plan. Mañana habrá uno nuevo.</translation>
    </message>
    <message>
        <source>A new plan will be here tomorrow.</source>
        <translation>Mañana habrá un plan nuevo.</translation>
    </message>
    <message>
        <source>Keep going!</source>
        <translation>¡Sigue así!</translation>
    </message>
    <message numerus="yes">
        <source>Only %n step(s) to go.</source>
        <translation>
            <numerusform>Solo queda %n paso.</numerusform>
            <numerusform>Solo quedan %n pasos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Welcome to Classmate!</source>
        <translation>¡Te doy la bienvenida a Classmate!</translation>
    </message>
    <message>
        <source>I am your coach. Press Continue, and I will show you how the pieces move.</source>
        <translation>Soy tu entrenador. Pulsa «Continuar» y te enseñaré cómo se mueven las piezas.</translation>
    </message>
    <message>
        <source>It is good to see you. Here is your plan for today.</source>
        <translation>Me alegra verte. Este es tu plan de hoy.</translation>
    </message>
    <message>
        <source>You have reached your goal for this week.</source>
        <translation>Has alcanzado tu meta de esta semana.</translation>
    </message>
    <message>
        <source>Every day that you practise helps.</source>
        <translation>Cada día que practicas cuenta.</translation>
    </message>
    <message numerus="yes">
        <source>%n more day(s) will reach your goal.</source>
        <translation>
            <numerusform>Con %n día más alcanzarás tu meta.</numerusform>
            <numerusform>Con %n días más alcanzarás tu meta.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Put %n old mistake(s) right</source>
        <translation>
            <numerusform>Corregir %n error anterior</numerusform>
            <numerusform>Corregir %n errores anteriores</numerusform>
        </translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>Lección: %1</translation>
    </message>
    <message>
        <source>Mini-game: %1</source>
        <translation>Minijuego: %1</translation>
    </message>
    <message>
        <source>A game against %1</source>
        <translation>Una partida contra %1</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s): %1</source>
        <extracomment>%1 is the name of a skill, such as &quot;Forks&quot;.</extracomment>
        <translation>
            <numerusform>%n reto: %1</numerusform>
            <numerusform>%n retos: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mixed puzzle(s)</source>
        <translation>
            <numerusform>%n reto variado</numerusform>
            <numerusform>%n retos variados</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone starts here. You will move a piece right away.</source>
        <translation>Todo el mundo empieza aquí. Moverás una pieza enseguida.</translation>
    </message>
    <message>
        <source>You have done %1 of its %2 exercises.</source>
        <translation>Has hecho %1 de sus %2 ejercicios.</translation>
    </message>
    <message>
        <source>“%1” caught you out in %2 of your last %3 games.</source>
        <extracomment>%1 is the name of a skill, such as &quot;Forks&quot;.</extracomment>
        <translation>El tema «%1» te dio problemas en %2 de tus últimas %3 partidas.</translation>
    </message>
    <message>
        <source>You need this for “%1”, which catches you out in your games.</source>
        <extracomment>%1 is the name of a skill, such as &quot;Forks&quot;.</extracomment>
        <translation>Lo necesitas para el tema «%1», que te da problemas en tus partidas.</translation>
    </message>
    <message>
        <source>You found it %1 of the last %2 times.</source>
        <translation>Lo has encontrado %1 de las últimas %2 veces.</translation>
    </message>
    <message>
        <source>Now you can use what the lesson has shown you.</source>
        <translation>Ahora puedes usar lo que te ha enseñado la lección.</translation>
    </message>
    <message>
        <source>You have not tried these as puzzles yet.</source>
        <translation>Todavía no lo has probado en retos.</translation>
    </message>
    <message numerus="yes">
        <source>You last practised this %n day(s) ago.</source>
        <translation>
            <numerusform>Lo practicaste por última vez hace %n día.</numerusform>
            <numerusform>Lo practicaste por última vez hace %n días.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You last took this lesson %n day(s) ago. Do you still know it?</source>
        <translation>
            <numerusform>Hiciste esta lección hace %n día. ¿Todavía te la sabes?</numerusform>
            <numerusform>Hiciste esta lección hace %n días. ¿Todavía te la sabes?</numerusform>
        </translation>
    </message>
    <message>
        <source>They use what you have learned, and nobody says what to look for.</source>
        <translation>Usan lo que has aprendido, y nadie te dice qué buscar.</translation>
    </message>
    <message>
        <source>You know all that it needs by now.</source>
        <translation>Ya sabes todo lo que hace falta.</translation>
    </message>
    <message>
        <source>You know the rules, so you are ready for a whole game.</source>
        <translation>Conoces las reglas, así que ya puedes jugar una partida entera.</translation>
    </message>
    <message>
        <source>You have won three games in a row. Time for a step up.</source>
        <translation>Has ganado tres partidas seguidas. Es hora de subir de nivel.</translation>
    </message>
    <message>
        <source>Your last three games were hard, so this one is a little easier.</source>
        <translation>Tus tres últimas partidas fueron difíciles, así que esta es un poco más fácil.</translation>
    </message>
    <message numerus="yes">
        <source>Going by your %n game(s) so far, this is a fair match.</source>
        <translation>
            <numerusform>Con %n partida jugada, este rival está a tu altura.</numerusform>
            <numerusform>Con %n partidas jugadas, este rival está a tu altura.</numerusform>
        </translation>
    </message>
    <message>
        <source>That move cost you {your %1}</source>
        <translation>Esa jugada te costó {tu %1}</translation>
    </message>
    <message>
        <source>{The %1} has captured {the %3}.</source>
        <translation>{El %1} ha capturado {el %3}.</translation>
    </message>
    <message>
        <source>This was better: %1.</source>
        <extracomment>%1 is a move in words, such as &quot;the knight to f3&quot;.</extracomment>
        <translation>Esto era mejor: %1.</translation>
    </message>
    <message>
        <source>It is the best move.</source>
        <translation>Es la mejor jugada.</translation>
    </message>
    <message>
        <source>It would be an inaccuracy.</source>
        <translation>Sería una imprecisión.</translation>
    </message>
    <message>
        <source>It would be a mistake.</source>
        <translation>Sería un error.</translation>
    </message>
    <message>
        <source>It would be a blunder.</source>
        <translation>Sería un error grave.</translation>
    </message>
    <message>
        <source>It is no mistake. The coach’s own choice: %1.</source>
        <extracomment>%1 is a move in words, such as &quot;the knight to f3&quot;.</extracomment>
        <translation>No es un error. La elección del entrenador: %1.</translation>
    </message>
    <message>
        <source>That gives the other side the advantage</source>
        <translation>Eso da la ventaja al otro bando</translation>
    </message>
    <message>
        <source>That makes a hard position harder</source>
        <translation>Eso empeora una posición difícil</translation>
    </message>
    <message>
        <source>That makes things easier for the other side</source>
        <translation>Eso se lo pone más fácil al otro bando</translation>
    </message>
    <message>
        <source>That gives away your advantage</source>
        <translation>Eso regala tu ventaja</translation>
    </message>
    <message>
        <source>That gives away much of your advantage</source>
        <translation>Eso regala buena parte de tu ventaja</translation>
    </message>
    <message>
        <source>The check is easy to answer:</source>
        <translation>El jaque es fácil de parar:</translation>
    </message>
    <message>
        <source>Its threat is easy to answer:</source>
        <translation>Su amenaza es fácil de parar:</translation>
    </message>
    <message>
        <source>It gives the other side time for this:</source>
        <translation>Le da tiempo al otro bando para esto:</translation>
    </message>
    <message>
        <source>It trades {the %1} for {the %2}, and here that helps the other side.</source>
        <translation>Cambia {el %1} por {el %2}, y aquí eso ayuda al otro bando.</translation>
    </message>
    <message>
        <source>It trades {the %1} for {the %2}, which was doing less.</source>
        <translation>Cambia {el %1} por {el %2}, que hacía menos.</translation>
    </message>
    <message>
        <source>It trades {the %1} for {the %2}. Trades help the side that has more.</source>
        <translation>Cambia {el %1} por {el %2}. Los cambios ayudan al bando que tiene más.</translation>
    </message>
    <message>
        <source>That gets rid of {the %3}, which would cause the trouble.</source>
        <translation>Eso elimina {el %3}, que causaría el problema.</translation>
    </message>
    <message>
        <source>Then {the %1} cannot safely take on %2.</source>
        <translation>Entonces {el %1} no puede capturar en %2 sin peligro.</translation>
    </message>
    <message>
        <source>Then {the %1} cannot safely go to %2.</source>
        <translation>Entonces {el %1} no puede ir a %2 sin peligro.</translation>
    </message>
    <message>
        <source>Then {the %1} has no check on %2.</source>
        <translation>Entonces {el %1} no tiene jaque en %2.</translation>
    </message>
    <message>
        <source>Played like this, you win {a %1}.</source>
        <translation>Jugando así, ganas {un %1}.</translation>
    </message>
    <message>
        <source>Played like this, you win {a %1} for {a %2}.</source>
        <translation>Jugando así, ganas {un %1} por {un %2}.</translation>
    </message>
    <message>
        <source>Played like this, you lose {a %1}.</source>
        <translation>Jugando así, pierdes {un %1}.</translation>
    </message>
    <message>
        <source>Played like this, you lose {a %1} for {a %2}.</source>
        <translation>Jugando así, pierdes {un %1} por {un %2}.</translation>
    </message>
    <message>
        <source>That costs material too, but does less harm.</source>
        <translation>Eso también cuesta material, pero hace menos daño.</translation>
    </message>
    <message>
        <source>It lets a chance go by.</source>
        <translation>Deja pasar una oportunidad.</translation>
    </message>
    <message>
        <source>It allows this answer:</source>
        <translation>Permite esta respuesta:</translation>
    </message>
    <message>
        <source>And the trouble does not end there.</source>
        <translation>Y los problemas no acaban ahí.</translation>
    </message>
    <message>
        <source>After your move, {the %1} can take {the %3}.</source>
        <translation>Tras tu jugada, {el %1} puede capturar {el %3}.</translation>
    </message>
    <message>
        <source>That pins {the %1}, because {the %2} stands behind it.</source>
        <translation>Eso clava {al %1}, porque detrás está {el %2}.</translation>
    </message>
    <message>
        <source>The pinned piece is in danger, too.</source>
        <translation>Además, la pieza clavada está en peligro.</translation>
    </message>
    <message>
        <source>{The %1} is still under attack.</source>
        <translation>{El %1} sigue bajo ataque.</translation>
    </message>
    <message>
        <source>{The %1} castles.</source>
        <translation>{El %1} enroca.</translation>
    </message>
    <message>
        <source>Now {the %1} threatens to capture {the %3}.</source>
        <translation>Ahora {el %1} amenaza con capturar {el %3}.</translation>
    </message>
    <message>
        <source>Now {the %1} threatens to go to %2.</source>
        <translation>Ahora {el %1} amenaza con ir a %2.</translation>
    </message>
    <message>
        <source>That would be check.</source>
        <translation>Eso sería jaque.</translation>
    </message>
    <message>
        <source>That would attack both {the %1} and {the %2}.</source>
        <translation>Eso atacaría a la vez {al %1} y {al %2}.</translation>
    </message>
    <message>
        <source>Then {the %1} would have no safe square.</source>
        <translation>Entonces {el %1} no tendría ninguna casilla segura.</translation>
    </message>
    <message>
        <source>That would attack {the %1}.</source>
        <translation>Eso atacaría {al %1}.</translation>
    </message>
    <message>
        <source>If {the %1} takes on %2</source>
        <extracomment>The start of a sentence, which goes on after a comma.</extracomment>
        <translation>Si {el %1} captura en %2</translation>
    </message>
    <message>
        <source>{the %1} gives checkmate on %2.</source>
        <extracomment>This and the next eight end a sentence that starts with &quot;If …,&quot;.</extracomment>
        <translation>{el %1} da jaque mate en %2.</translation>
    </message>
    <message>
        <source>{the %1} starts a mating attack on %2.</source>
        <translation>{el %1} empieza en %2 un ataque de mate.</translation>
    </message>
    <message>
        <source>{the %1} captures {the %3}.</source>
        <translation>{el %1} captura {el %3}.</translation>
    </message>
    <message>
        <source>{the %1} gives check on %2, and the attack goes on.</source>
        <translation>{el %1} da jaque en %2, y el ataque sigue.</translation>
    </message>
    <message>
        <source>{the %1} goes to %2 and threatens checkmate.</source>
        <translation>{el %1} va a %2 y amenaza mate.</translation>
    </message>
    <message>
        <source>{the %1} goes to %2 and wins it all back.</source>
        <translation>{el %1} va a %2 y lo recupera todo.</translation>
    </message>
    <message>
        <source>{the %1} takes on %2 and wins material.</source>
        <translation>{el %1} captura en %2 y gana material.</translation>
    </message>
    <message>
        <source>{the %1} goes to %2 and wins material.</source>
        <translation>{el %1} va a %2 y gana material.</translation>
    </message>
    <message>
        <source>That threatens an attack that ends in checkmate.</source>
        <translation>Eso amenaza un ataque que acaba en mate.</translation>
    </message>
    <message>
        <source>That stops the threat of checkmate.</source>
        <translation>Eso para la amenaza de mate.</translation>
    </message>
    <message>
        <source>That answers a threat: {the %1} wanted to take on %2.</source>
        <translation>Eso para una amenaza: {el %1} quería capturar en %2.</translation>
    </message>
    <message>
        <source>That answers a threat: {the %1} wanted to go to %2.</source>
        <translation>Eso para una amenaza: {el %1} quería ir a %2.</translation>
    </message>
    <message>
        <source>That protects {the %1}, which was in danger.</source>
        <translation>Eso protege {al %1}, que estaba en peligro.</translation>
    </message>
    <message>
        <source>There {the %1} is safe from {the %2}.</source>
        <translation>Ahí {el %1} está a salvo {del %2}.</translation>
    </message>
    <message>
        <source>That attacks {the %1}, to open lines for the pieces.</source>
        <translation>Eso ataca {al %1}, para abrir líneas a las piezas.</translation>
    </message>
    <message>
        <source>That puts more pressure on {the %1}.</source>
        <translation>Eso aumenta la presión sobre {el %1}.</translation>
    </message>
    <message>
        <source>That joins the attack on the king.</source>
        <translation>Eso refuerza el ataque al rey.</translation>
    </message>
    <message>
        <source>No pawn can stop it on its way to becoming a queen.</source>
        <translation>Ningún peón puede pararlo en su camino a ser dama.</translation>
    </message>
    <message>
        <source>It stands well there, and no pawn can chase it away.</source>
        <translation>Ahí la pieza está bien, y ningún peón puede echarla.</translation>
    </message>
    <message>
        <source>On that row it hunts pawns and troubles the king.</source>
        <translation>En esa fila caza peones y molesta al rey.</translation>
    </message>
    <message>
        <source>More checks follow, and the king stays in danger.</source>
        <translation>Siguen más jaques, y el rey continúa en peligro.</translation>
    </message>
    <message>
        <source>Now it can never castle.</source>
        <translation>Ya nunca podrá enrocar.</translation>
    </message>
    <message>
        <source>It has been driven back, and has little to do there.</source>
        <translation>La pieza ha tenido que retroceder, y ahí tiene poco que hacer.</translation>
    </message>
    <message>
        <source>That tears open the pawns in front of {the %1}.</source>
        <translation>Eso rompe los peones delante {del %1}.</translation>
    </message>
    <message>
        <source>That leaves two weak pawns on %1, which no other pawn can protect.</source>
        <translation>Eso deja dos peones débiles en %1, que ningún otro peón puede proteger.</translation>
    </message>
    <message>
        <source>Nothing protects {the %3}.</source>
        <translation>Nada protege {al %3}.</translation>
    </message>
    <message>
        <source>No defence helps, and in the end {the %1} gives checkmate on %2.</source>
        <translation>Ninguna defensa sirve, y al final {el %1} da jaque mate en %2.</translation>
    </message>
    <message>
        <source>That is en passant.</source>
        <translation>Es una captura al paso.</translation>
    </message>
    <message>
        <source>{The %1} has no safe square to go to.</source>
        <translation>{El %1} no tiene ninguna casilla segura.</translation>
    </message>
    <message>
        <source>Suppose {the %1} castles.</source>
        <translation>Supón que {el %1} enroca.</translation>
    </message>
    <message>
        <source>Suppose {the %1} is given up for {the %3}.</source>
        <translation>Supón que se entrega {el %1} por {el %3}.</translation>
    </message>
    <message>
        <source>Suppose {the %1} is given up on %2, to stop something worse.</source>
        <translation>Supón que se entrega {el %1} en %2, para evitar algo peor.</translation>
    </message>
    <message>
        <source>Suppose {the %1} goes to %2 to stop the mate.</source>
        <translation>Supón que {el %1} va a %2 para evitar el mate.</translation>
    </message>
    <message>
        <source>Suppose {the %1} blocks the check on %2.</source>
        <translation>Supón que {el %1} tapa el jaque en %2.</translation>
    </message>
    <message>
        <source>No move stops it.</source>
        <translation>Ninguna jugada lo impide.</translation>
    </message>
    <message>
        <source>It comes after “%1” on your path.</source>
        <extracomment>%1 is the title of a lesson.</extracomment>
        <translation>En tu camino va después de «%1».</translation>
    </message>
    <message>
        <source>Nobody called “%1” plays in these games, so none has become the learner’s own.</source>
        <translation>En estas partidas no juega nadie que se llame «%1», así que ninguna cuenta como propia.</translation>
    </message>
    <message>
        <source>The learner’s name in these games, which then count as their own.</source>
        <translation>El nombre del alumno en estas partidas, que pasan a contar como suyas.</translation>
    </message>
    <message>
        <source>Review a learner’s games, and print their weaknesses and today’s plan.</source>
        <translation>Revisar las partidas de un alumno y escribir sus puntos débiles y el plan de hoy.</translation>
    </message>
    <message>
        <source>Reviewing game %L1 of %L2</source>
        <translation>Revisando la partida %L1 de %L2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Estrellas</translation>
    </message>
    <message>
        <source>Puzzle rating</source>
        <translation>Elo en los retos</translation>
    </message>
    <message>
        <source>Playing strength</source>
        <translation>Fuerza de juego</translation>
    </message>
    <message>
        <source>Games reviewed</source>
        <translation>Partidas revisadas</translation>
    </message>
    <message>
        <source>Weaknesses</source>
        <translation>Puntos débiles</translation>
    </message>
    <message>
        <source>It takes %1 reviewed games to tell.</source>
        <translation>Hacen falta %1 partidas revisadas para saberlo.</translation>
    </message>
    <message>
        <source>No kind of mistake stands out in the recent games.</source>
        <translation>En las últimas partidas no destaca ningún tipo de error.</translation>
    </message>
    <message>
        <source>%1 (%2 min)</source>
        <translation>%1 (%2 min)</translation>
    </message>
    <message>
        <source>Print JSON, and not words.</source>
        <translation>Escribir JSON en vez de texto.</translation>
    </message>
    <message>
        <source>The list of games could not be made: %1</source>
        <translation>No se pudo crear la lista de partidas: %1</translation>
    </message>
    <message>
        <source>That game is no longer among your games.</source>
        <translation>Esa partida ya no está entre las tuyas.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>Days practised</source>
        <translation>Días de práctica</translation>
    </message>
    <message>
        <source>In the last four weeks.</source>
        <translation>En las últimas cuatro semanas.</translation>
    </message>
    <message>
        <source>Minutes practised</source>
        <translation>Minutos de práctica</translation>
    </message>
    <message>
        <source>Of these, %1 in the last seven days.</source>
        <translation>De ellos, %1 en los últimos siete días.</translation>
    </message>
    <message>
        <source>Lessons done</source>
        <translation>Lecciones hechas</translation>
    </message>
    <message>
        <source>From how the pieces move to tactics and endings.</source>
        <translation>Desde cómo se mueven las piezas hasta la táctica y los finales.</translation>
    </message>
    <message>
        <source>Puzzles solved</source>
        <translation>Retos resueltos</translation>
    </message>
    <message>
        <source>Tried so far: %1.</source>
        <translation>Intentados hasta ahora: %1.</translation>
    </message>
    <message>
        <source>Games against the computer</source>
        <translation>Partidas contra la máquina</translation>
    </message>
    <message>
        <source>Accuracy in games</source>
        <translation>Precisión en las partidas</translation>
    </message>
    <message>
        <source>How near the moves came to the best ones, in the newest game that has a review.</source>
        <translation>Cuánto se acercaron las jugadas a las mejores, en la partida más reciente que tiene revisión.</translation>
    </message>
    <message>
        <source>It rises as harder puzzles are solved.</source>
        <translation>Sube al resolver retos más difíciles.</translation>
    </message>
    <message>
        <source>↓ Slipping</source>
        <translation>↓ Baja</translation>
    </message>
    <message>
        <source>→ Steady</source>
        <translation>→ Se mantiene</translation>
    </message>
    <message>
        <source>↑ Improving</source>
        <translation>↑ Mejora</translation>
    </message>
    <message>
        <source>%1 of %2 right lately</source>
        <translation>%1 de %2 bien últimamente</translation>
    </message>
    <message>
        <source>A skill shows here once a lesson has taught it, or a puzzle or a game has called for it.</source>
        <translation>Una habilidad aparece aquí cuando una lección la enseña, o cuando hace falta en un reto o una partida.</translation>
    </message>
    <message>
        <source>The bars follow the lessons, puzzles and games. An arrow compares with two weeks ago.</source>
        <translation>Las barras reflejan las lecciones, los retos y las partidas. Una flecha compara con hace dos semanas.</translation>
    </message>
    <message>
        <source>Tactic</source>
        <translation>Táctica</translation>
    </message>
    <message>
        <source>The idea: %1.</source>
        <extracomment>%1 is a few words with no full stop, such as &quot;Attack two pieces at once&quot;.</extracomment>
        <translation>La idea: %1.</translation>
    </message>
    <message>
        <source>It helps to go through the reviews of those games.</source>
        <translation>Ayuda repasar las revisiones de esas partidas.</translation>
    </message>
    <message>
        <source>The opening is the first moves, when the pieces come out.</source>
        <translation>La apertura son las primeras jugadas, cuando salen las piezas.</translation>
    </message>
    <message>
        <source>The middlegame is when the pieces are out and the fight begins.</source>
        <translation>En el medio juego, las piezas ya han salido y empieza la lucha.</translation>
    </message>
    <message>
        <source>The endgame is when few pieces are left.</source>
        <translation>En el final quedan pocas piezas.</translation>
    </message>
    <message>
        <source>It helps to look at every check and capture before moving.</source>
        <translation>Ayuda mirar cada jaque y cada captura antes de mover.</translation>
    </message>
    <message>
        <source>It helps to play with more time on the clock.</source>
        <translation>Ayuda jugar con más tiempo en el reloj.</translation>
    </message>
    <message>
        <source>Part of the game</source>
        <translation>Fase de la partida</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Reloj</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Apertura</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message numerus="yes">
        <source>A few games cannot tell a weakness from bad luck. It takes %n more reviewed game(s).</source>
        <translation>
            <numerusform>Con pocas partidas no se distingue un punto débil de la mala suerte. Falta %n partida revisada.</numerusform>
            <numerusform>Con pocas partidas no se distingue un punto débil de la mala suerte. Faltan %n partidas revisadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing stands out in the recent games: no tactic, part of the game, opening, colour or use of the clock.</source>
        <translation>En las últimas partidas no destaca nada: ninguna táctica, fase, apertura o color, ni el uso del reloj.</translation>
    </message>
    <message>
        <source>In the recent games, this went wrong more often than bad luck explains.</source>
        <translation>En las últimas partidas, esto salió mal más veces de lo que explica la mala suerte.</translation>
    </message>
    <message>
        <source>Every learner starts here</source>
        <translation>Aquí empieza todo</translation>
    </message>
    <message>
        <source>Lessons, puzzles and games will fill this page.</source>
        <translation>Las lecciones, los retos y las partidas llenarán esta página.</translation>
    </message>
    <message numerus="yes">
        <source>%n skill(s) begun</source>
        <translation>
            <numerusform>%n habilidad empezada</numerusform>
            <numerusform>%n habilidades empezadas</numerusform>
        </translation>
    </message>
    <message>
        <source>A skill is mastered when it works again and again.</source>
        <translation>Una habilidad se domina cuando sale bien una y otra vez.</translation>
    </message>
    <message numerus="yes">
        <source>%n skill(s) mastered</source>
        <translation>
            <numerusform>%n habilidad dominada</numerusform>
            <numerusform>%n habilidades dominadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more skill(s) on the way.</source>
        <translation>
            <numerusform>Hay %n más en camino.</numerusform>
            <numerusform>Hay %n más en camino.</numerusform>
        </translation>
    </message>
    <message>
        <source>A skill stays sharp as long as it is used.</source>
        <translation>Una habilidad se mantiene mientras se usa.</translation>
    </message>
    <message>
        <source>The last two weeks brought progress in %1.</source>
        <extracomment>%1 is a list of skills.</extracomment>
        <translation>Las últimas dos semanas trajeron avances en %1.</translation>
    </message>
    <message>
        <source>The skill that needs the most work is %1.</source>
        <translation>La habilidad que más práctica necesita es %1.</translation>
    </message>
    <message>
        <source>A few minutes on most days help more than one long session. The Today page has a short plan ready each day. You need not play chess to help: ask to be shown something that was learned.</source>
        <translation>Unos minutos casi cada día ayudan más que una sesión larga. La página «Hoy» tiene un plan corto cada día. No hace falta jugar al ajedrez para ayudar: pide que te enseñe algo que haya aprendido.</translation>
    </message>
    <message>
        <source>won %1, drew %2, lost %3</source>
        <translation>ganadas: %1, tablas: %2, perdidas: %3</translation>
    </message>
    <message numerus="yes">
        <source>Overlooked %n time(s), in %1 of the last %2 games.</source>
        <translation>
            <numerusform>Se pasó por alto %n vez, en %1 de las últimas %2 partidas.</numerusform>
            <numerusform>Se pasó por alto %n veces, en %1 de las últimas %2 partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of these %2 games were lost, far more than of the others.</source>
        <translation>Se perdieron %1 de estas %2 partidas, muchas más que de las demás.</translation>
    </message>
    <message>
        <source>%1 of the last %2 mistakes were made there.</source>
        <translation>%1 de los últimos %2 errores ocurrieron ahí.</translation>
    </message>
    <message>
        <source>In games with a clock, %1 of the last %2 mistakes were made that way.</source>
        <translation>En las partidas con reloj, %1 de los últimos %2 errores ocurrieron así.</translation>
    </message>
    <message>
        <source>How you can help</source>
        <translation>Cómo puedes ayudar</translation>
    </message>
    <message>
        <source>Chess progress, as of %1</source>
        <extracomment>%1 is a date.</extracomment>
        <translation>Progreso en ajedrez, a %1</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Habilidades</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <extracomment>%1 is such as &quot;Mastered&quot;, and %2 a list of skills.</extracomment>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>What to work on</source>
        <translation>Qué conviene practicar</translation>
    </message>
    <message numerus="yes">
        <source>The Progress page in Classmate lists %n more.</source>
        <translation>
            <numerusform>La página «Progreso» de Classmate muestra %n más.</numerusform>
            <numerusform>La página «Progreso» de Classmate muestra %n más.</numerusform>
        </translation>
    </message>
    <message>
        <source>That makes up for the last capture.</source>
        <translation>Eso compensa la última captura.</translation>
    </message>
    <message>
        <source>That gives the other side a winning position</source>
        <translation>Eso da al otro bando una posición ganadora</translation>
    </message>
    <message>
        <source>That hands your advantage to the other side</source>
        <translation>Eso entrega tu ventaja al otro bando</translation>
    </message>
    <message>
        <source>It lets the queens be traded. Without them, the other king has less to fear.</source>
        <translation>Permite cambiar las damas. Sin ellas, el otro rey tiene menos que temer.</translation>
    </message>
    <message>
        <source>That takes %2 first, so {the %1} cannot go there.</source>
        <translation>Eso ocupa %2 primero, así que {el %1} no puede ir allí.</translation>
    </message>
    <message>
        <source>In the end, that is likely to win material.</source>
        <translation>Al final, es probable que eso gane material.</translation>
    </message>
    <message>
        <source>In the end, that is likely to cost you material.</source>
        <translation>Al final, es probable que eso te cueste material.</translation>
    </message>
    <message>
        <source>Your king is needed nearer to {the %1}, which wants to become a queen.</source>
        <translation>{El %1} quiere convertirse en dama, y tu rey hace falta más cerca.</translation>
    </message>
    <message>
        <source>Taking on %1 opens a line for the other side.</source>
        <translation>Capturar en %1 abre una línea al otro bando.</translation>
    </message>
    <message>
        <source>That puts up more of a fight, but the position is still lost.</source>
        <translation>Eso resiste más, pero la posición sigue perdida.</translation>
    </message>
    <message>
        <source>{The %1} is lost either way, but this does less harm.</source>
        <translation>{El %1} se pierde de todos modos, pero esto hace menos daño.</translation>
    </message>
    <message>
        <source>That is a fork: it attacks {the %1} and {the %2}.</source>
        <translation>Es un ataque doble: ataca {al %1} y {al %2}.</translation>
    </message>
    <message>
        <source>That is a skewer: it attacks {the %1}, and {the %2} stands behind it.</source>
        <translation>Es una enfilada: ataca {al %1}, y detrás está {el %2}.</translation>
    </message>
    <message>
        <source>That would go on to win material.</source>
        <translation>Eso acabaría ganando material.</translation>
    </message>
    <message>
        <source>What to do next</source>
        <translation>Qué hacer ahora</translation>
    </message>
    <message>
        <source>What went wrong in your own games is worth another try.</source>
        <translation>Lo que salió mal en tus partidas merece otro intento.</translation>
    </message>
    <message>
        <source>Going by what you know, this is the next lesson for you.</source>
        <translation>Por lo que ya sabes, esta es tu próxima lección.</translation>
    </message>
    <message>
        <source>Looking ahead</source>
        <translation>Calcular jugadas</translation>
    </message>
    <message>
        <source>Mating patterns</source>
        <translation>Figuras de mate</translation>
    </message>
    <message>
        <source>Sound openings</source>
        <translation>Aperturas sólidas</translation>
    </message>
    <message>
        <source>Rooks and files</source>
        <translation>Torres y columnas</translation>
    </message>
    <message>
        <source>Knights and bishops</source>
        <translation>Caballos y alfiles</translation>
    </message>
    <message>
        <source>Pawn structure</source>
        <translation>Estructura de peones</translation>
    </message>
    <message>
        <source>Making plans</source>
        <translation>Hacer planes</translation>
    </message>
    <message>
        <source>Overloaded defenders</source>
        <translation>Sobrecargas</translation>
    </message>
    <message>
        <source>Interference</source>
        <translation>Intercepciones</translation>
    </message>
    <message>
        <source>Clearing the way</source>
        <translation>Despejes</translation>
    </message>
    <message>
        <source>X-rays</source>
        <translation>Rayos X</translation>
    </message>
    <message>
        <source>In-between moves</source>
        <translation>Jugadas intermedias</translation>
    </message>
    <message>
        <source>Zugzwang</source>
        <translation>Zugzwang</translation>
    </message>
    <message>
        <source>Under-promotions</source>
        <translation>Subpromociones</translation>
    </message>
    <message>
        <source>Attacking the king</source>
        <translation>Ataque al rey</translation>
    </message>
    <message>
        <source>Queen endings</source>
        <translation>Finales de damas</translation>
    </message>
    <message>
        <source>Bishop endings</source>
        <translation>Finales de alfiles</translation>
    </message>
    <message>
        <source>Rook endings</source>
        <translation>Finales de torres</translation>
    </message>
    <message>
        <source>See three moves ahead</source>
        <translation>Piensa tres jugadas por delante</translation>
    </message>
    <message>
        <source>Mate in four</source>
        <translation>Mate en cuatro</translation>
    </message>
    <message>
        <source>Follow a long line to its end</source>
        <translation>Sigue una línea larga hasta el final</translation>
    </message>
    <message>
        <source>Mate in five or more</source>
        <translation>Mate en cinco o más</translation>
    </message>
    <message>
        <source>One piece moves, and another gives check</source>
        <translation>Una pieza se mueve y otra da jaque</translation>
    </message>
    <message>
        <source>Discovered checks</source>
        <translation>Jaques descubiertos</translation>
    </message>
    <message>
        <source>One defender has two jobs</source>
        <translation>Un defensor tiene dos tareas</translation>
    </message>
    <message>
        <source>Get between a piece and its guard</source>
        <translation>Ponte entre una pieza y su defensor</translation>
    </message>
    <message>
        <source>Make room for another piece</source>
        <translation>Haz sitio a otra pieza</translation>
    </message>
    <message>
        <source>A piece works through another</source>
        <translation>Una pieza actúa a través de otra</translation>
    </message>
    <message>
        <source>Slip in a threat before the expected move</source>
        <translation>Mete una amenaza antes de la jugada esperada</translation>
    </message>
    <message>
        <source>Give something up to get more</source>
        <translation>Entrega algo para conseguir más</translation>
    </message>
    <message>
        <source>Sacrifices</source>
        <translation>Sacrificios</translation>
    </message>
    <message>
        <source>No check and no capture, yet strong</source>
        <translation>Sin jaque ni captura, pero fuerte</translation>
    </message>
    <message>
        <source>Quiet moves</source>
        <translation>Jugadas tranquilas</translation>
    </message>
    <message>
        <source>Two pieces face each other, and one slides along</source>
        <translation>Dos piezas se miran y una se desliza por esa línea</translation>
    </message>
    <message>
        <source>Moves along the line</source>
        <translation>Jugadas en la misma línea</translation>
    </message>
    <message>
        <source>Find the one move that holds</source>
        <translation>Encuentra la única jugada que aguanta</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Defensa</translation>
    </message>
    <message>
        <source>Get out of a lost position</source>
        <translation>Sal de una posición perdida</translation>
    </message>
    <message>
        <source>Saving the game</source>
        <translation>Salvar la partida</translation>
    </message>
    <message>
        <source>Attack a king that has castled short</source>
        <translation>Ataca al rey que ha enrocado en corto</translation>
    </message>
    <message>
        <source>Kingside attacks</source>
        <translation>Ataques al enroque corto</translation>
    </message>
    <message>
        <source>Attack a king that has castled long</source>
        <translation>Ataca al rey que ha enrocado en largo</translation>
    </message>
    <message>
        <source>Queenside attacks</source>
        <translation>Ataques al enroque largo</translation>
    </message>
    <message>
        <source>Aim at the weak pawn beside the king</source>
        <translation>Apunta al peón débil junto al rey</translation>
    </message>
    <message>
        <source>Attacks on f7 or f2</source>
        <translation>Ataques a f7 o f2</translation>
    </message>
    <message>
        <source>Hunt a king with little cover</source>
        <translation>Persigue a un rey con poco refugio</translation>
    </message>
    <message>
        <source>Kings in the open</source>
        <translation>Reyes al descubierto</translation>
    </message>
    <message>
        <source>A pawn is close to the far side</source>
        <translation>Un peón está cerca de la última fila</translation>
    </message>
    <message>
        <source>Far-advanced pawns</source>
        <translation>Peones avanzados</translation>
    </message>
    <message>
        <source>A queen is not always best</source>
        <translation>La dama no siempre es lo mejor</translation>
    </message>
    <message>
        <source>The other side must move, and every move hurts</source>
        <translation>El rival debe mover y toda jugada le perjudica</translation>
    </message>
    <message>
        <source>Only kings and pawns are left</source>
        <translation>Solo quedan reyes y peones</translation>
    </message>
    <message>
        <source>Rooks and pawns are left</source>
        <translation>Quedan torres y peones</translation>
    </message>
    <message>
        <source>Bishops and pawns are left</source>
        <translation>Quedan alfiles y peones</translation>
    </message>
    <message>
        <source>Knights and pawns are left</source>
        <translation>Quedan caballos y peones</translation>
    </message>
    <message>
        <source>Knight endings</source>
        <translation>Finales de caballos</translation>
    </message>
    <message>
        <source>Queens and pawns are left</source>
        <translation>Quedan damas y peones</translation>
    </message>
    <message>
        <source>Queens, rooks and pawns are left</source>
        <translation>Quedan damas, torres y peones</translation>
    </message>
    <message>
        <source>Queen and rook endings</source>
        <translation>Finales de dama y torre</translation>
    </message>
    <message>
        <source>A knight and a rook catch the king at the edge</source>
        <translation>Caballo y torre atrapan al rey en el borde</translation>
    </message>
    <message>
        <source>Anastasia’s mate</source>
        <translation>Mate de Anastasia</translation>
    </message>
    <message>
        <source>A knight and a rook mate in the corner</source>
        <translation>Caballo y torre dan mate en la esquina</translation>
    </message>
    <message>
        <source>Arabian mate</source>
        <translation>Mate árabe</translation>
    </message>
    <message>
        <source>A bishop mates, and the queen shuts the doors</source>
        <translation>Un alfil da mate y la dama cierra las salidas</translation>
    </message>
    <message>
        <source>Balestra mate</source>
        <translation>Mate de la ballesta</translation>
    </message>
    <message>
        <source>Two rooks mate on the seventh rank</source>
        <translation>Dos torres dan mate en la séptima fila</translation>
    </message>
    <message>
        <source>Blind swine mate</source>
        <translation>Mate de los cerdos ciegos</translation>
    </message>
    <message>
        <source>Two bishops mate on crossing lines</source>
        <translation>Dos alfiles dan mate en diagonales cruzadas</translation>
    </message>
    <message>
        <source>Boden’s mate</source>
        <translation>Mate de Boden</translation>
    </message>
    <message>
        <source>A knight mates a king shut in the corner</source>
        <translation>Un caballo da mate al rey encerrado en la esquina</translation>
    </message>
    <message>
        <source>Corner mate</source>
        <translation>Mate de la esquina</translation>
    </message>
    <message>
        <source>Two bishops mate side by side</source>
        <translation>Dos alfiles dan mate en diagonales vecinas</translation>
    </message>
    <message>
        <source>Two bishops’ mate</source>
        <translation>Mate de los dos alfiles</translation>
    </message>
    <message>
        <source>The queen mates from a corner of the king’s square</source>
        <translation>La dama da mate pegada al rey en diagonal</translation>
    </message>
    <message>
        <source>Dovetail mate</source>
        <translation>Mate de la cola de paloma</translation>
    </message>
    <message>
        <source>The king’s own pieces block both its sides</source>
        <translation>Las piezas del propio rey le tapan los dos lados</translation>
    </message>
    <message>
        <source>Epaulette mate</source>
        <translation>Mate de las hombreras</translation>
    </message>
    <message>
        <source>Rook, knight and pawn work as a chain</source>
        <translation>Torre, caballo y peón forman una cadena</translation>
    </message>
    <message>
        <source>Hook mate</source>
        <translation>Mate del gancho</translation>
    </message>
    <message>
        <source>Queen and rook shut the king in a box</source>
        <translation>Dama y torre encierran al rey en una caja</translation>
    </message>
    <message>
        <source>Box mate</source>
        <translation>Mate de la caja</translation>
    </message>
    <message>
        <source>A bishop mates, and a rook keeps the king in</source>
        <translation>Un alfil da mate y una torre encierra al rey</translation>
    </message>
    <message>
        <source>Morphy’s mate</source>
        <translation>Mate de Morphy</translation>
    </message>
    <message>
        <source>A rook mates, and a bishop protects it</source>
        <translation>Una torre da mate y un alfil la protege</translation>
    </message>
    <message>
        <source>Opera mate</source>
        <translation>Mate de la ópera</translation>
    </message>
    <message>
        <source>A rook mates, and a bishop keeps the king in</source>
        <translation>Una torre da mate y un alfil encierra al rey</translation>
    </message>
    <message>
        <source>Pillsbury’s mate</source>
        <translation>Mate de Pillsbury</translation>
    </message>
    <message>
        <source>The queen mates, and two pieces block the way back</source>
        <translation>La dama da mate y dos piezas tapan la retirada</translation>
    </message>
    <message>
        <source>Swallow’s tail mate</source>
        <translation>Mate de la golondrina</translation>
    </message>
    <message>
        <source>Queen, rook and king make a triangle</source>
        <translation>Dama, torre y rey forman un triángulo</translation>
    </message>
    <message>
        <source>Triangle mate</source>
        <translation>Mate del triángulo</translation>
    </message>
    <message>
        <source>A rook mates, and a knight guards the ways out</source>
        <translation>Una torre da mate y un caballo vigila las salidas</translation>
    </message>
    <message>
        <source>Vuković’s mate</source>
        <translation>Mate de Vuković</translation>
    </message>
    <message>
        <source>Capture a pawn as it runs past</source>
        <translation>Captura un peón cuando pasa de largo</translation>
    </message>
    <message>
        <source>En passant</source>
        <translation>Captura al paso</translation>
    </message>
    <message>
        <source>King and rook move at once</source>
        <translation>Rey y torre se mueven a la vez</translation>
    </message>
    <message>
        <source>Castling</source>
        <translation>Enroque</translation>
    </message>
    <message>
        <source>Short or long, it ends in checkmate</source>
        <translation>Corto o largo, acaba en jaque mate</translation>
    </message>
    <message>
        <source>Any mate</source>
        <translation>Cualquier mate</translation>
    </message>
    <message>
        <source>Tactics in the first moves</source>
        <translation>Táctica en las primeras jugadas</translation>
    </message>
    <message>
        <source>In the opening</source>
        <translation>En la apertura</translation>
    </message>
    <message>
        <source>Tactics once the pieces are out</source>
        <translation>Táctica con las piezas ya en juego</translation>
    </message>
    <message>
        <source>In the middlegame</source>
        <translation>En el medio juego</translation>
    </message>
    <message>
        <source>Tactics with few pieces left</source>
        <translation>Táctica cuando quedan pocas piezas</translation>
    </message>
    <message>
        <source>In the endgame</source>
        <translation>En el final</translation>
    </message>
    <message>
        <source>Find a single move</source>
        <translation>Encuentra una sola jugada</translation>
    </message>
    <message>
        <source>One move long</source>
        <translation>De una jugada</translation>
    </message>
    <message>
        <source>Find two moves in a row</source>
        <translation>Encuentra dos jugadas seguidas</translation>
    </message>
    <message>
        <source>Two moves long</source>
        <translation>De dos jugadas</translation>
    </message>
    <message>
        <source>Find three moves in a row</source>
        <translation>Encuentra tres jugadas seguidas</translation>
    </message>
    <message>
        <source>Three moves long</source>
        <translation>De tres jugadas</translation>
    </message>
    <message>
        <source>Find four moves or more</source>
        <translation>Encuentra cuatro jugadas o más</translation>
    </message>
    <message>
        <source>Longer still</source>
        <translation>Aún más largos</translation>
    </message>
    <message>
        <source>Take the chance to stand clearly better</source>
        <translation>Aprovecha la ocasión de quedar mucho mejor</translation>
    </message>
    <message>
        <source>Getting ahead</source>
        <translation>Tomar ventaja</translation>
    </message>
    <message>
        <source>Punish a big mistake</source>
        <translation>Castiga un gran error</translation>
    </message>
    <message>
        <source>Deciding the game</source>
        <translation>Decidir la partida</translation>
    </message>
    <message>
        <source>One of the players had a title</source>
        <translation>Uno de los jugadores tenía título</translation>
    </message>
    <message>
        <source>Masters’ games</source>
        <translation>Partidas de maestros</translation>
    </message>
    <message>
        <source>Both players had a title</source>
        <translation>Los dos jugadores tenían título</translation>
    </message>
    <message>
        <source>Master against master</source>
        <translation>Maestro contra maestro</translation>
    </message>
    <message>
        <source>From the games of top grandmasters</source>
        <translation>De partidas de los mejores grandes maestros</translation>
    </message>
    <message>
        <source>The world’s best</source>
        <translation>Los mejores del mundo</translation>
    </message>
    <message>
        <source>First tactics</source>
        <translation>Primeras tácticas</translation>
    </message>
    <message>
        <source>Forks, pins and more</source>
        <translation>Ataques dobles, clavadas y más</translation>
    </message>
    <message>
        <source>Checkmates</source>
        <translation>Jaques mate</translation>
    </message>
    <message>
        <source>In one move, two or more</source>
        <translation>En una jugada, dos o más</translation>
    </message>
    <message>
        <source>Mates with a name</source>
        <translation>Mates con nombre</translation>
    </message>
    <message>
        <source>Patterns that come again and again</source>
        <translation>Figuras que se repiten una y otra vez</translation>
    </message>
    <message>
        <source>Deeper tactics</source>
        <translation>Tácticas más profundas</translation>
    </message>
    <message>
        <source>Get past the defenders</source>
        <translation>Supera a los defensores</translation>
    </message>
    <message>
        <source>Attack and defence</source>
        <translation>Ataque y defensa</translation>
    </message>
    <message>
        <source>Hunt the king, or hold on</source>
        <translation>Persigue al rey o resiste</translation>
    </message>
    <message>
        <source>Endings</source>
        <translation>Finales</translation>
    </message>
    <message>
        <source>Few pieces, and pawns that run</source>
        <translation>Pocas piezas y peones que corren</translation>
    </message>
    <message>
        <source>Other kinds</source>
        <translation>Otros tipos</translation>
    </message>
    <message>
        <source>By length, by part of the game and more</source>
        <translation>Por duración, fase de la partida y más</translation>
    </message>
    <message>
        <source>Each line of standard input is a FEN.</source>
        <translation>Cada línea de la entrada estándar es un FEN.</translation>
    </message>
    <message>
        <source>Say who wins an ending of up to four pieces, and how soon.</source>
        <translation>Dice quién gana un final de hasta cuatro piezas, y en cuántas jugadas.</translation>
    </message>
    <message>
        <source>Now the other side can force a win.</source>
        <translation>Ahora el otro bando puede forzar la victoria.</translation>
    </message>
    <message>
        <source>After %1 there is no win</source>
        <translation>Después de %1 no hay victoria</translation>
    </message>
    <message>
        <source>After %1 there is no draw</source>
        <translation>Después de %1 no hay tablas</translation>
    </message>
    <message>
        <source>It may have slipped away some moves ago. Try again from the start.</source>
        <translation>Puede que el error fuera unas jugadas antes. Inténtalo otra vez desde el principio.</translation>
    </message>
    <message>
        <source>Now you are winning.</source>
        <translation>Ahora tienes la partida ganada.</translation>
    </message>
    <message>
        <source>The draw is safe</source>
        <translation>Las tablas están a salvo</translation>
    </message>
    <message>
        <source>With the pieces that are left, the other side cannot force a win.</source>
        <translation>Con las piezas que quedan, el otro bando no puede forzar la victoria.</translation>
    </message>
    <message>
        <source>You held on</source>
        <translation>Has resistido</translation>
    </message>
    <message numerus="yes">
        <source>The other side tried for %n move(s), and did not get through.</source>
        <translation>
            <numerusform>El otro bando lo intentó durante %n jugada y no logró pasar.</numerusform>
            <numerusform>El otro bando lo intentó durante %n jugadas y no logró pasar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hold on for %n more move(s)</source>
        <translation>
            <numerusform>Resiste %n jugada más</numerusform>
            <numerusform>Resiste %n jugadas más</numerusform>
        </translation>
    </message>
    <message>
        <source>cannot shuffle: write “shuffle: yes”, for a board with three or four pieces</source>
        <translation>no se puede barajar: escribe «shuffle: yes», con un tablero de tres o cuatro piezas</translation>
    </message>
    <message>
        <source>This exercise has another idea</source>
        <translation>Este ejercicio tiene otra idea</translation>
    </message>
    <message>
        <source>Read the task again, and look for the square that fits it.</source>
        <translation>Lee la tarea otra vez y busca la casilla que encaja con ella.</translation>
    </message>
    <message>
        <source>If {the %1} goes to %2</source>
        <translation>Si {el %1} va a %2</translation>
    </message>
    <message>
        <source>A few quiet moves follow.</source>
        <translation>Siguen unas jugadas tranquilas.</translation>
    </message>
    <message>
        <source>The struggle goes on, and in the end a pawn gets through.</source>
        <translation>La lucha sigue, y al final un peón corona.</translation>
    </message>
    <message>
        <source>The struggle goes on, and in the end {the %1} captures {the %3}.</source>
        <translation>La lucha sigue, y al final {el %1} captura {el %3}.</translation>
    </message>
    <message>
        <source>In the end, that is likely to cost you {the %1}.</source>
        <translation>Al final, es probable que eso te cueste {el %1}.</translation>
    </message>
    <message>
        <source>In the end, that is likely to win {the %1}.</source>
        <translation>Al final, es probable que eso gane {el %1}.</translation>
    </message>
    <message>
        <source>In the end, you are likely to get only {a %2} for {the %1}.</source>
        <translation>Al final, es probable que solo consigas {un %2} por {el %1}.</translation>
    </message>
    <message>
        <source>In the end, you are likely to win {the %1} for {a %2}.</source>
        <translation>Al final, es probable que ganes {el %1} por {un %2}.</translation>
    </message>
    <message>
        <source>In the end, your king comes under attack.</source>
        <translation>Al final, tu rey sufre un ataque.</translation>
    </message>
    <message>
        <source>That way, you get an attack on the king.</source>
        <translation>Así consigues un ataque contra el rey.</translation>
    </message>
    <message>
        <source>In the end, your king is left in the open middle.</source>
        <translation>Al final, tu rey se queda en el centro abierto.</translation>
    </message>
    <message>
        <source>That way, the other king is left in the open middle.</source>
        <translation>Así, el otro rey se queda en el centro abierto.</translation>
    </message>
    <message>
        <source>In the end, the other side gets a strong passed pawn on the %3-file.</source>
        <translation>Al final, el otro bando tiene un fuerte peón pasado en la columna %3.</translation>
    </message>
    <message>
        <source>That way, you get a strong passed pawn on the %3-file.</source>
        <translation>Así consigues un fuerte peón pasado en la columna %3.</translation>
    </message>
    <message>
        <source>In the end, a knight settles on %2, where no pawn can chase it.</source>
        <translation>Al final, un caballo se instala en %2, donde ningún peón puede echarlo.</translation>
    </message>
    <message>
        <source>That way, your knight can settle on %2, where no pawn can chase it.</source>
        <translation>Así, tu caballo puede instalarse en %2, donde ningún peón puede echarlo.</translation>
    </message>
    <message>
        <source>In the end, a rook gets in behind your lines.</source>
        <translation>Al final, una torre entra en tu campo.</translation>
    </message>
    <message>
        <source>That way, your rook gets in behind their lines.</source>
        <translation>Así, tu torre entra en el campo rival.</translation>
    </message>
    <message>
        <source>In the end, you fall behind in bringing your pieces out.</source>
        <translation>Al final, te quedas atrás al sacar tus piezas.</translation>
    </message>
    <message>
        <source>That way, you get your pieces out faster than the other side.</source>
        <translation>Así sacas tus piezas antes que el otro bando.</translation>
    </message>
    <message>
        <source>In the end, {your %1} is shut in on %2.</source>
        <translation>Al final, {tu %1} se queda sin salida en %2.</translation>
    </message>
    <message>
        <source>That way, {the %1} is shut in on %2.</source>
        <translation>Así, {el %1} se queda sin salida en %2.</translation>
    </message>
    <message>
        <source>In the end, your pieces have far less room than the other side’s.</source>
        <translation>Al final, tus piezas tienen mucho menos espacio que las del otro bando.</translation>
    </message>
    <message>
        <source>That way, your pieces get far more room than the other side’s.</source>
        <translation>Así, tus piezas tienen mucho más espacio que las del otro bando.</translation>
    </message>
    <message>
        <source>In the end, you are left with lone pawns, which no other pawn can protect.</source>
        <translation>Al final, te quedan peones aislados, que ningún otro peón puede proteger.</translation>
    </message>
    <message>
        <source>That way, the other side is left with lone pawns, which no other pawn can protect.</source>
        <translation>Así, al otro bando le quedan peones aislados, que ningún otro peón puede proteger.</translation>
    </message>
    <message>
        <source>In the end, the other king takes the centre, and yours is kept out.</source>
        <translation>Al final, el otro rey ocupa el centro y el tuyo se queda fuera.</translation>
    </message>
    <message>
        <source>That way, your king takes the centre, and the other is kept out.</source>
        <translation>Así, tu rey ocupa el centro y el otro se queda fuera.</translation>
    </message>
    <message>
        <source>In short, {the %1} is too fast to be stopped without loss.</source>
        <translation>En resumen, {el %1} corre tanto que pararlo cuesta material.</translation>
    </message>
    <message>
        <source>In short, it costs material to save {the %1} from the attack.</source>
        <translation>En resumen, salvar {al %1} del ataque cuesta material.</translation>
    </message>
    <message>
        <source>In short, {the %1} runs out of safe squares.</source>
        <translation>En resumen, {el %1} se queda sin casillas seguras.</translation>
    </message>
    <message>
        <source>In short, {the %1} is caught in a pin.</source>
        <translation>En resumen, {el %1} cae en una clavada.</translation>
    </message>
    <message>
        <source>In short, the first moves set up an attack on two pieces at once.</source>
        <translation>En resumen, las primeras jugadas preparan un ataque a dos piezas a la vez.</translation>
    </message>
    <message>
        <source>In short, {the %1} loses a guard that it needs.</source>
        <translation>En resumen, {el %1} pierde un defensor que necesita.</translation>
    </message>
    <message>
        <source>In short, {the %1} gets more attackers than defenders.</source>
        <translation>En resumen, {el %1} acaba con más atacantes que defensores.</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Siguiente jugada</translation>
    </message>
    <message>
        <source>cannot continue: write “continues: yes” in place of a board, after an exercise with a solution</source>
        <translation>no se puede continuar: escribe «continues: yes» en lugar de un tablero, tras un ejercicio con solución</translation>
    </message>
    <message>
        <source>stray note: “given:” needs one of the learner’s moves after the first, then “|”, then why</source>
        <translation>nota suelta: «given:» necesita una jugada de quien aprende que no sea la primera, luego «|» y luego el motivo</translation>
    </message>
    <message>
        <source>stray note: “note:” needs one of the learner’s moves that has no note yet, then “|”, then the words</source>
        <translation>nota suelta: «note:» necesita una jugada de quien aprende que aún no tenga nota, luego «|» y luego el texto</translation>
    </message>
    <message>
        <source>Look at every check, capture and threat.</source>
        <translation>Mira todos los jaques, capturas y amenazas.</translation>
    </message>
    <message>
        <source>There is a quicker checkmate</source>
        <translation>Hay un mate más rápido</translation>
    </message>
    <message>
        <source>You can force checkmate</source>
        <translation>Puedes forzar el mate</translation>
    </message>
    <message>
        <source>Look for the other side’s weakest point, and for a piece of yours that can do more.</source>
        <translation>Busca el punto más débil del rival y una pieza tuya que pueda hacer más.</translation>
    </message>
    <message>
        <source>%1 is played for you</source>
        <translation>%1 se juega por ti</translation>
    </message>
    <message>
        <source>Yes, the move was %1</source>
        <translation>Sí, la jugada fue %1</translation>
    </message>
    <message>
        <source>Your move is good too</source>
        <translation>Tu jugada también es buena</translation>
    </message>
    <message>
        <source>The move of the game was %1.</source>
        <translation>En la partida se jugó %1.</translation>
    </message>
    <message>
        <source>Guess %1 of %2</source>
        <translation>Jugada %1 de %2 por adivinar</translation>
    </message>
    <message>
        <source>A right answer</source>
        <translation>Una respuesta correcta</translation>
    </message>
    <message>
        <source>This was right: %1</source>
        <translation>Esto era lo correcto: %1</translation>
    </message>
    <message>
        <source>“%1” was right.</source>
        <translation>Lo correcto era «%1».</translation>
    </message>
    <message>
        <source>Learn about open files</source>
        <translation>Lección: las columnas abiertas</translation>
    </message>
    <message>
        <source>Learn about the seventh rank</source>
        <translation>Lección: la séptima fila</translation>
    </message>
    <message>
        <source>Learn about outposts</source>
        <translation>Lección: los puestos avanzados</translation>
    </message>
    <message>
        <source>Learn about weak pawns</source>
        <translation>Lección: los peones débiles</translation>
    </message>
    <message>
        <source>Learn about passed pawns</source>
        <translation>Lección: los peones pasados</translation>
    </message>
    <message>
        <source>Learn when to trade</source>
        <translation>Lección: cuándo cambiar</translation>
    </message>
    <message>
        <source>Learn about the opposition</source>
        <translation>Lección: la oposición</translation>
    </message>
    <message>
        <source>A folder of Syzygy endgame files.</source>
        <translation>Una carpeta de archivos de finales Syzygy.</translation>
    </message>
    <message>
        <source>There is a better defence</source>
        <translation>Hay una defensa mejor</translation>
    </message>
    <message>
        <source>After that, you are in trouble.</source>
        <translation>Después de eso, estás en apuros.</translation>
    </message>
    <message>
        <source>You would still be ahead, but there is more to be had.</source>
        <translation>Seguirías con ventaja, pero se puede conseguir más.</translation>
    </message>
    <message>
        <source>After that, your chance has gone.</source>
        <translation>Después de eso, tu ocasión se ha ido.</translation>
    </message>
    <message>
        <source>Find checkmate in %1 moves.</source>
        <translation>Encuentra el mate en %1 jugadas.</translation>
    </message>
    <message>
        <source>You are in check. One way out is much better than the others. Can you find it?</source>
        <translation>Estás en jaque. Una salida es mucho mejor que las demás. ¿La encuentras?</translation>
    </message>
    <message>
        <source>The other side has a threat. Find the best defence.</source>
        <translation>El rival tiene una amenaza. Encuentra la mejor defensa.</translation>
    </message>
    <message>
        <source>Only one move keeps you in the game. Can you find it?</source>
        <translation>Solo una jugada te mantiene en la partida. ¿La encuentras?</translation>
    </message>
    <message>
        <source>With a queen on %1, it would have been stalemate.</source>
        <translation>Con una dama en %1 habría sido ahogado.</translation>
    </message>
    <message>
        <source>A queen on %1 would not have given check.</source>
        <translation>Una dama en %1 no habría dado jaque.</translation>
    </message>
    <message>
        <source>After {the %1} goes to %2, the other side must move, and every move hurts it. That is called zugzwang.</source>
        <translation>Cuando {el %1} va a %2, el rival debe mover y toda jugada le perjudica. Eso se llama zugzwang.</translation>
    </message>
    <message>
        <source>At the end of the line, you are well ahead.</source>
        <translation>Al final de la línea tienes mucha ventaja.</translation>
    </message>
    <message>
        <source>At the end of the line, you stand better.</source>
        <translation>Al final de la línea estás mejor.</translation>
    </message>
    <message>
        <source>That keeps you in the game.</source>
        <translation>Así sigues en la partida.</translation>
    </message>
    <message>
        <source>The other side was threatening a move that leads to checkmate: %1.</source>
        <translation>El rival amenazaba una jugada que lleva al mate: %1.</translation>
    </message>
    <message>
        <source>The other side was threatening to win material: %1.</source>
        <translation>El rival amenazaba con ganar material: %1.</translation>
    </message>
    <message>
        <source>The best defence</source>
        <translation>La mejor defensa</translation>
    </message>
    <message>
        <source>But there is more to be had.</source>
        <translation>Pero se puede conseguir más.</translation>
    </message>
    <message>
        <source>Checkmate needs a move that attacks the king.</source>
        <translation>Para dar mate, la jugada debe atacar al rey.</translation>
    </message>
    <message>
        <source>The pieces will not move. Make your moves as usual, and keep the position in your head.</source>
        <extracomment>%1 is a whole sentence for each move.</extracomment>
        <translation>Las piezas no se moverán. Juega como siempre y lleva la posición en la cabeza.</translation>
    </message>
    <message>
        <source>In your head so far: %1</source>
        <translation>En tu cabeza, hasta ahora: %1</translation>
    </message>
    <message>
        <source>There is no folder named %1.</source>
        <translation>No hay ninguna carpeta llamada %1.</translation>
    </message>
    <message>
        <source>There are no Syzygy files in %1. Their names end in .rtbw and .rtbz.</source>
        <translation>No hay archivos Syzygy en %1. Sus nombres terminan en .rtbw y .rtbz.</translation>
    </message>
    <message>
        <source>The Syzygy file %1 is not whole. Remove it, or get it again.</source>
        <translation>El archivo Syzygy %1 está incompleto. Quítalo o consíguelo de nuevo.</translation>
    </message>
    <message>
        <source>Both kinds of Syzygy file are needed: .rtbw and .rtbz.</source>
        <translation>Hacen falta los dos tipos de archivo Syzygy: .rtbw y .rtbz.</translation>
    </message>
    <message>
        <source>With best play, neither side can win from there.</source>
        <translation>Con el mejor juego, a partir de ahí no puede ganar ningún bando.</translation>
    </message>
    <message>
        <source>The computer keeps to your repertoire for as long as it can.</source>
        <translation>La máquina sigue tu repertorio mientras pueda.</translation>
    </message>
    <message>
        <source>The opening’s moves are on the board already.</source>
        <translation>Las jugadas de la apertura ya están en el tablero.</translation>
    </message>
    <message>
        <source>A first repertoire for White</source>
        <translation>Un primer repertorio para las blancas</translation>
    </message>
    <message>
        <source>A first repertoire for Black</source>
        <translation>Un primer repertorio para las negras</translation>
    </message>
    <message>
        <source>Print where each game of a file leaves a repertoire.</source>
        <translation>Muestra dónde sale de un repertorio cada partida de un archivo.</translation>
    </message>
    <message>
        <source>The repertoire, as PGN with variations.</source>
        <translation>El repertorio, como PGN con variantes.</translation>
    </message>
    <message>
        <source>Only one of LINES and GAMES can be standard input.</source>
        <translation>LINES y GAMES no pueden ser ambos la entrada estándar.</translation>
    </message>
    <message>
        <source>What is your first move?</source>
        <translation>¿Cuál es tu primera jugada?</translation>
    </message>
    <message>
        <source>What is your answer to %1?</source>
        <translation>¿Qué respondes a %1?</translation>
    </message>
    <message>
        <source>Once more</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>%1 was right.</source>
        <translation>%1 era la jugada correcta.</translation>
    </message>
    <message>
        <source>Your repertoire plays %1</source>
        <translation>Tu repertorio juega %1</translation>
    </message>
    <message>
        <source>Make the move to go on.</source>
        <translation>Haz la jugada para seguir.</translation>
    </message>
    <message>
        <source>Your repertoire warns of %1.</source>
        <translation>Tu repertorio desaconseja %1.</translation>
    </message>
    <message>
        <source>%1 is weaker.</source>
        <translation>%1 es peor.</translation>
    </message>
    <message>
        <source>%1 is a sound move too, but it is not the one that you have chosen.</source>
        <translation>%1 también es buena jugada, pero no es la que elegiste.</translation>
    </message>
    <message>
        <source>Practice done</source>
        <translation>Práctica terminada</translation>
    </message>
    <message>
        <source>Moves that you knew at once: %1 of %2.</source>
        <translation>Jugadas que supiste a la primera: %1 de %2.</translation>
    </message>
    <message>
        <source>What you missed comes back tomorrow.</source>
        <translation>Lo que fallaste vuelve mañana.</translation>
    </message>
    <message>
        <source>The better you know a move, the later it comes back.</source>
        <translation>Cuanto mejor sabes una jugada, más tarda en volver.</translation>
    </message>
    <message>
        <source>Practise more</source>
        <translation>Practicar más</translation>
    </message>
    <message>
        <source>Back to my lines</source>
        <translation>Volver a mis variantes</translation>
    </message>
    <message>
        <source>Next position</source>
        <translation>Siguiente posición</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Un momento…</translation>
    </message>
    <message>
        <source>Your openings with White</source>
        <translation>Tus aperturas con blancas</translation>
    </message>
    <message>
        <source>Your openings with Black</source>
        <translation>Tus aperturas con negras</translation>
    </message>
    <message>
        <source>A repertoire is the first moves that you mean to play. Make them on the board, for both sides, and I will help you to remember them.</source>
        <translation>Un repertorio son las primeras jugadas que piensas hacer. Hazlas en el tablero, por los dos bandos, y te ayudaré a recordarlas.</translation>
    </message>
    <message>
        <source>Give me a start</source>
        <translation>Dame un comienzo</translation>
    </message>
    <message>
        <source>Take them from my games</source>
        <translation>Sacarlas de mis partidas</translation>
    </message>
    <message>
        <source>Make a move on the board to add it.</source>
        <translation>Haz una jugada en el tablero para añadirla.</translation>
    </message>
    <message numerus="yes">
        <source>%n position(s) to practise today.</source>
        <translation>
            <numerusform>Hoy toca practicar %n posición.</numerusform>
            <numerusform>Hoy toca practicar %n posiciones.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is due today. The next practice is on %1.</source>
        <translation>Hoy no toca nada. La próxima práctica es el %1.</translation>
    </message>
    <message>
        <source>I think that %1 is a mistake.</source>
        <translation>Creo que %1 es un error.</translation>
    </message>
    <message>
        <source>Play %1 instead</source>
        <translation>Jugar %1 en su lugar</translation>
    </message>
    <message>
        <source>Hardly anyone at your level plays it.</source>
        <translation>Casi nadie de tu nivel la juega.</translation>
    </message>
    <message>
        <source>About %1% of players at your level play it.</source>
        <translation>La juega cerca del %1 % de la gente de tu nivel.</translation>
    </message>
    <message>
        <source>It is marked as a mistake, so you are not asked for it.</source>
        <translation>Está marcada como error, así que no se te pregunta.</translation>
    </message>
    <message>
        <source>Another order of moves leads here too. You learn the position only once.</source>
        <translation>Otro orden de jugadas también lleva aquí. Aprendes la posición una sola vez.</translation>
    </message>
    <message>
        <source>You have no answer yet. Make one on the board.</source>
        <translation>Aún no tienes respuesta. Haz una en el tablero.</translation>
    </message>
    <message>
        <source>This line is not in your repertoire yet.</source>
        <translation>Esta variante aún no está en tu repertorio.</translation>
    </message>
    <message>
        <source>Add this line</source>
        <translation>Añadir esta variante</translation>
    </message>
    <message>
        <source>Here the game left your repertoire</source>
        <translation>Aquí la partida salió de tu repertorio</translation>
    </message>
    <message>
        <source>You left your repertoire with %1. It plays %2 there.</source>
        <translation>Saliste de tu repertorio con %1. Ahí toca %2.</translation>
    </message>
    <message>
        <source>Your opponent left your repertoire with %1.</source>
        <translation>Tu rival salió de tu repertorio con %1.</translation>
    </message>
    <message>
        <source>Both sides followed your repertoire until its line ended, before %1.</source>
        <translation>Los dos bandos siguieron tu repertorio hasta el final de la variante, antes de %1.</translation>
    </message>
    <message>
        <source>Your game against %1: %2</source>
        <extracomment>%1 is a name, and %2 is one or two whole sentences.</extracomment>
        <translation>Tu partida contra %1: %2</translation>
    </message>
    <message>
        <source>You would meet it in about %1% of your games.</source>
        <translation>Saldría en cerca del %1 % de tus partidas.</translation>
    </message>
    <message>
        <source>Nothing was added</source>
        <translation>No se añadió nada</translation>
    </message>
    <message numerus="yes">
        <source>%n chapter(s) start from a position that none of your lines reaches. Play the moves that lead there, and import the file again.</source>
        <translation>
            <numerusform>%n capítulo empieza en una posición a la que no llega ninguna de tus variantes. Haz las jugadas que llevan allí e importa el archivo otra vez.</numerusform>
            <numerusform>%n capítulos empiezan en una posición a la que no llega ninguna de tus variantes. Haz las jugadas que llevan allí e importa el archivo otra vez.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lines were cut short at a pass, or after move %1.</source>
        <translation>Se cortaron variantes en una jugada nula o tras la jugada %1.</translation>
    </message>
    <message>
        <source>The file is not Unicode, so %1 was assumed.</source>
        <translation>El archivo no es Unicode, así que se supuso %1.</translation>
    </message>
    <message>
        <source>A repertoire has room for %L1 moves with their notes, and a line ends at move %2.</source>
        <translation>En un repertorio caben %L1 jugadas con sus notas, y una variante acaba en la jugada %2.</translation>
    </message>
    <message numerus="yes">
        <source>Practise %n move(s) of your openings</source>
        <translation>
            <numerusform>Practica %n jugada de tus aperturas</numerusform>
            <numerusform>Practica %n jugadas de tus aperturas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your repertoire has %n position(s) waiting.</source>
        <translation>
            <numerusform>En tu repertorio espera %n posición.</numerusform>
            <numerusform>En tu repertorio esperan %n posiciones.</numerusform>
        </translation>
    </message>
    <message>
        <source>Write the year in full, such as 2026.</source>
        <translation>Escribe el año completo, como 2026.</translation>
    </message>
    <message>
        <source>There is no month %1. The months go from 1 to 12.</source>
        <translation>No existe el mes %1. Los meses van del 1 al 12.</translation>
    </message>
    <message>
        <source>There is no day %2 in %1. Its days go from 1 to %3.</source>
        <extracomment>%1 is such as &quot;February 2026&quot;.</extracomment>
        <translation>No existe el día %2 en %1. Sus días van del 1 al %3.</translation>
    </message>
    <message>
        <source>That is not a date. Write the year, the month and the day, like this: 2026-03-14.</source>
        <translation>Eso no es una fecha. Escribe el año, el mes y el día, así: 2026-03-14.</translation>
    </message>
    <message>
        <source>That is too long. It may have %1 characters.</source>
        <translation>Es demasiado largo. Puede tener %1 caracteres.</translation>
    </message>
    <message>
        <source>White’s last move is checkmate, so White has won: 1–0.</source>
        <translation>La última jugada de las blancas es mate, así que han ganado las blancas: 1–0.</translation>
    </message>
    <message>
        <source>Black’s last move is checkmate, so Black has won: 0–1.</source>
        <translation>La última jugada de las negras es mate, así que han ganado las negras: 0–1.</translation>
    </message>
    <message>
        <source>The game ends in stalemate, so it is a draw: ½–½.</source>
        <translation>La partida termina en ahogado, así que son tablas: ½–½.</translation>
    </message>
    <message>
        <source>This game was played here, so its players and its result stay.</source>
        <translation>Esta partida se jugó aquí, así que sus jugadores y su resultado no cambian.</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>Buena jugada</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Brilliant move</source>
        <translation>Jugada brillante</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Error grave</translation>
    </message>
    <message>
        <source>Interesting move</source>
        <translation>Jugada interesante</translation>
    </message>
    <message>
        <source>Doubtful move</source>
        <translation>Jugada dudosa</translation>
    </message>
    <message>
        <source>The only move</source>
        <translation>La única jugada</translation>
    </message>
    <message>
        <source>The position is equal</source>
        <translation>La posición está igualada</translation>
    </message>
    <message>
        <source>The position is unclear</source>
        <translation>La posición no está clara</translation>
    </message>
    <message>
        <source>White is a little better</source>
        <translation>Las blancas están algo mejor</translation>
    </message>
    <message>
        <source>Black is a little better</source>
        <translation>Las negras están algo mejor</translation>
    </message>
    <message>
        <source>White is clearly better</source>
        <translation>Las blancas están claramente mejor</translation>
    </message>
    <message>
        <source>Black is clearly better</source>
        <translation>Las negras están claramente mejor</translation>
    </message>
    <message>
        <source>White is winning</source>
        <translation>Las blancas están ganando</translation>
    </message>
    <message>
        <source>Black is winning</source>
        <translation>Las negras están ganando</translation>
    </message>
    <message>
        <source>Zugzwang: every move makes it worse</source>
        <translation>Zugzwang: toda jugada lo empeora</translation>
    </message>
    <message>
        <source>Ahead in development</source>
        <translation>Ventaja de desarrollo</translation>
    </message>
    <message>
        <source>With the initiative</source>
        <translation>Con iniciativa</translation>
    </message>
    <message>
        <source>With an attack</source>
        <translation>Con ataque</translation>
    </message>
    <message>
        <source>Worth the material</source>
        <translation>Compensa el material</translation>
    </message>
    <message>
        <source>With counterplay</source>
        <translation>Con contrajuego</translation>
    </message>
    <message>
        <source>Short of time</source>
        <translation>Con poco tiempo</translation>
    </message>
    <message>
        <source>With this idea</source>
        <translation>Con esta idea</translation>
    </message>
    <message>
        <source>A new move in this opening</source>
        <translation>Una jugada nueva en esta apertura</translation>
    </message>
    <message>
        <source>Print the moves that the library’s games play from a position, and how they ended.</source>
        <translation>Muestra las jugadas de las partidas de la biblioteca desde una posición, y cómo terminaron.</translation>
    </message>
    <message>
        <source>You have no repertoire for this colour yet, so the computer keeps to a ready-made one.</source>
        <translation>Aún no tienes repertorio con este color, así que la máquina sigue uno ya preparado.</translation>
    </message>
    <message>
        <source>How many of the best moves. The default is 3.</source>
        <translation>Cuántas de las mejores jugadas. Por defecto, 3.</translation>
    </message>
    <message>
        <source>The rating of the players whose choices are estimated. The default is 1200.</source>
        <translation>El Elo de los jugadores cuyas elecciones se estiman. Por defecto, 1200.</translation>
    </message>
    <message>
        <source>One more move to judge, in SAN or UCI form.</source>
        <translation>Una jugada más que juzgar, en forma SAN o UCI.</translation>
    </message>
    <message>
        <source>Print the best moves of a position, each with its reason, as JSON.</source>
        <translation>Muestra las mejores jugadas de una posición, cada una con su motivo, en JSON.</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>That cannot be pasted</source>
        <translation>Eso no se puede pegar</translation>
    </message>
    <message>
        <source>Copy a game (PGN) or a position (FEN) first.</source>
        <translation>Copia primero una partida (PGN) o una posición (FEN).</translation>
    </message>
    <message>
        <source>The coach is looking for a plan…</source>
        <translation>El entrenador busca un plan…</translation>
    </message>
    <message>
        <source>played by under 1% at your level</source>
        <translation>la juega menos del 1 % en tu nivel</translation>
    </message>
    <message>
        <source>played by %1% at your level</source>
        <extracomment>%1 is a number from 1 to 100.</extracomment>
        <translation>la juega el %1 % en tu nivel</translation>
    </message>
    <message>
        <source>Now {the %1} is pinned to your king, so it no longer guards %2.</source>
        <translation>Ahora hay una clavada contra tu rey, así que {el %1} ya no vigila %2.</translation>
    </message>
    <message>
        <source>It makes 50 moves with no capture and no pawn move, so a draw can be claimed.</source>
        <translation>Son 50 jugadas sin capturas ni movimientos de peón, así que se pueden reclamar tablas.</translation>
    </message>
    <message>
        <source>It brings up the same position a third time, so a draw can be claimed.</source>
        <translation>La misma posición aparece por tercera vez, así que se pueden reclamar tablas.</translation>
    </message>
    <message>
        <source>{the %1} gives check on %2 and wins material.</source>
        <translation>{el %1} da jaque en %2 y gana material.</translation>
    </message>
    <message>
        <source>%1 is not the move that you have chosen.</source>
        <translation>%1 no es la jugada que elegiste.</translation>
    </message>
    <message>
        <source>You would meet it about once in %1 games.</source>
        <translation>Saldría más o menos en una de cada %1 partidas.</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>exercise</comment>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>This time, capture an enemy piece.</source>
        <translation>Esta vez, captura una pieza rival.</translation>
    </message>
    <message>
        <source>If that piece is captured, the game is a draw by stalemate.</source>
        <translation>Si capturan esa pieza, la partida es tablas por ahogado.</translation>
    </message>
    <message>
        <source>You can replace the move under “My lines”.</source>
        <translation>Puedes cambiar la jugada en «Mis variantes».</translation>
    </message>
    <message>
        <source>That is what your repertoire plays.</source>
        <translation>Es la jugada de tu repertorio.</translation>
    </message>
    <message>
        <source>Finish the practice</source>
        <translation>Terminar la práctica</translation>
    </message>
    <message>
        <source>Your move %1 is better.</source>
        <translation>Tu jugada %1 es mejor.</translation>
    </message>
    <message>
        <source>The best move that the engine has found</source>
        <translation>La mejor jugada que ha encontrado el motor</translation>
    </message>
    <message>
        <source>About as good as the best move</source>
        <translation>Más o menos tan buena como la mejor jugada</translation>
    </message>
    <message>
        <source>A little weaker than the best move</source>
        <translation>Un poco más floja que la mejor jugada</translation>
    </message>
    <message>
        <source>Weaker than the best move</source>
        <translation>Más floja que la mejor jugada</translation>
    </message>
    <message>
        <source>White’s winning chances are %1%. The score is %2.</source>
        <extracomment>%1 is a number from 0 to 100, and %2 is a score such as &quot;+0.3&quot;.</extracomment>
        <translation>Las blancas tienen un %1&#xa0;% de opciones de ganar. La valoración es %2.</translation>
    </message>
    <message>
        <source>The best move is %1</source>
        <translation>La mejor jugada es %1</translation>
    </message>
    <message>
        <source>A variation</source>
        <translation>Una variante</translation>
    </message>
    <message>
        <source>The game ended here, and White won.</source>
        <translation>La partida terminó aquí, y ganaron las blancas.</translation>
    </message>
    <message>
        <source>The game ended here, and Black won.</source>
        <translation>La partida terminó aquí, y ganaron las negras.</translation>
    </message>
    <message>
        <source>The game ended here in a draw.</source>
        <translation>La partida terminó aquí en tablas.</translation>
    </message>
    <message>
        <source>The game went on with %1, the hollow blue arrow. What is wrong with it, and what is better?</source>
        <translation>La partida siguió con %1, la flecha azul hueca. ¿Qué tiene de malo, y qué es mejor?</translation>
    </message>
    <message>
        <source>Find a better move</source>
        <translation>Busca una jugada mejor</translation>
    </message>
    <message>
        <source>%1 · %2 of %3</source>
        <extracomment>%1 is the name of a lesson, and its exercise %2 of %3 is on show.</extracomment>
        <translation>%1 · %2 de %3</translation>
    </message>
    <message>
        <source>What comes next?</source>
        <translation>¿Qué viene ahora?</translation>
    </message>
    <message>
        <source>Analyses</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Everyone on this list is in the class already.</source>
        <translation>Todas las personas de esta lista ya están en la clase.</translation>
    </message>
    <message>
        <source>A class can have up to %L1 learners.</source>
        <translation>Una clase puede tener hasta %L1 estudiantes.</translation>
    </message>
    <message numerus="yes">
        <source>%n learner(s) joined the class.</source>
        <translation>
            <numerusform>%n estudiante se ha unido a la clase.</numerusform>
            <numerusform>%n estudiantes se han unido a la clase.</numerusform>
        </translation>
    </message>
    <message>
        <source>Classmate cannot read a spreadsheet&apos;s own format. Save the list as CSV, or copy the names and paste them.</source>
        <translation>Classmate no puede leer el formato propio de una hoja de cálculo. Guarda la lista como CSV, o copia los nombres y pégalos.</translation>
    </message>
    <message>
        <source>This is too long for a list of names, which can have up to 1 MB.</source>
        <translation>Esto es demasiado largo para una lista de nombres, que puede tener hasta 1 MB.</translation>
    </message>
    <message>
        <source>This is not a list of names (%1).</source>
        <translation>Esto no es una lista de nombres (%1).</translation>
    </message>
    <message>
        <source>Line %1 is too long for a name, which can have up to %2 letters: “%3”</source>
        <translation>La línea %1 es demasiado larga para un nombre, que puede tener hasta %2 letras: «%3»</translation>
    </message>
    <message>
        <source>Line %1 has “%2” and “%3”, and it is not clear which is the name. A row above the list can say so, with “Name”, or with “First name” and “Last name”.</source>
        <translation>La línea %1 tiene «%2» y «%3», y no está claro cuál es el nombre. Una fila encima de la lista puede decirlo, con «Nombre», o con «Nombre» y «Apellidos».</translation>
    </message>
    <message>
        <source>Line %1 opens a quote that is never closed.</source>
        <translation>La línea %1 abre unas comillas que nunca se cierran.</translation>
    </message>
    <message>
        <source>No names were found. Write one on each line.</source>
        <translation>No se ha encontrado ningún nombre. Escribe uno en cada línea.</translation>
    </message>
    <message>
        <source>%1 could not be read: %2.</source>
        <translation>No se ha podido leer %1: %2.</translation>
    </message>
    <message>
        <source>%1, blue ring</source>
        <extracomment>%1 is an animal, such as &quot;Fox&quot;. This names a learner&apos;s picture.</extracomment>
        <translation>%1, aro azul</translation>
    </message>
    <message>
        <source>%1, red ring</source>
        <translation>%1, aro rojo</translation>
    </message>
    <message>
        <source>%1, yellow ring</source>
        <translation>%1, aro amarillo</translation>
    </message>
    <message>
        <source>%1, green ring</source>
        <translation>%1, aro verde</translation>
    </message>
    <message>
        <source>%1, purple ring</source>
        <translation>%1, aro morado</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>Volver al editor</translation>
    </message>
    <message>
        <source>no lessons: each exercise is unfinished, or has no moves</source>
        <translation>no hay lecciones: todos los ejercicios están sin terminar o no tienen jugadas</translation>
    </message>
    <message>
        <source>That is not the move we are looking for</source>
        <translation>No es la jugada que buscamos</translation>
    </message>
    <message>
        <source>Read the task again, and try another move.</source>
        <translation>Vuelve a leer la tarea y prueba otra jugada.</translation>
    </message>
    <message>
        <source>It wins the game, but this exercise is looking for another move.</source>
        <translation>Gana la partida, pero este ejercicio busca otra jugada.</translation>
    </message>
    <message>
        <source>That is not a bad move</source>
        <translation>No es una mala jugada</translation>
    </message>
    <message>
        <source>But this exercise is looking for another one. Read the task again.</source>
        <translation>Pero este ejercicio busca otra. Vuelve a leer la tarea.</translation>
    </message>
    <message>
        <source>stray moves: the exercise never goes %1</source>
        <translation>jugadas sueltas: el ejercicio nunca sigue con %1</translation>
    </message>
    <message>
        <source>chapter %1</source>
        <translation>capítulo %1</translation>
    </message>
    <message>
        <source>chapter %1, “%2”</source>
        <translation>capítulo %1, «%2»</translation>
    </message>
    <message>
        <source>too long: it has too many variations</source>
        <translation>demasiado largo: tiene demasiadas variantes</translation>
    </message>
    <message>
        <source>%1, part %2</source>
        <translation>%1, parte %2</translation>
    </message>
    <message>
        <source>A study</source>
        <translation>Un estudio</translation>
    </message>
    <message>
        <source>too long: a study may have %1 chapters</source>
        <translation>demasiado largo: un estudio puede tener %1 capítulos</translation>
    </message>
    <message>
        <source>You play White. Find the move.</source>
        <translation>Juegas con blancas. Encuentra la jugada.</translation>
    </message>
    <message>
        <source>You play Black. Find the move.</source>
        <translation>Juegas con negras. Encuentra la jugada.</translation>
    </message>
    <message>
        <source>it is empty or damaged</source>
        <translation>está vacío o dañado</translation>
    </message>
    <message>
        <source>it is another kind of file</source>
        <translation>es otro tipo de archivo</translation>
    </message>
    <message>
        <source>it is damaged, or has been changed</source>
        <translation>está dañado o se ha modificado</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>ese archivo no existe</translation>
    </message>
    <message>
        <source>“%1” has more than %L2 entries</source>
        <translation>«%1» tiene más de %L2 entradas</translation>
    </message>
    <message>
        <source>Due today</source>
        <translation>Para hoy</translation>
    </message>
    <message>
        <source>Due %1</source>
        <extracomment>%1 is a day of the week.</extracomment>
        <translation>Para el %1</translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>Sin empezar</translation>
    </message>
    <message>
        <source>Lost</source>
        <extracomment>The result of a game.</extracomment>
        <translation>Perdida</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Tablas</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganada</translation>
    </message>
    <message>
        <source>%1 of %2 stars</source>
        <translation>%1 de %2 estrellas</translation>
    </message>
    <message>
        <source>%1 of %2 at the first try</source>
        <translation>%1 de %2 al primer intento</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 done, %n star(s)</source>
        <translation>
            <numerusform>%1 de %2 hechos, %n estrella</numerusform>
            <numerusform>%1 de %2 hechos, %n estrellas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 done, %n at the first try</source>
        <translation>
            <numerusform>%1 de %2 hechos, %n al primer intento</numerusform>
            <numerusform>%1 de %2 hechos, %n al primer intento</numerusform>
        </translation>
    </message>
    <message>
        <source>First make a learner for each new name in this list or CSV file.</source>
        <translation>Crea antes un perfil para cada nombre nuevo de esta lista o archivo CSV.</translation>
    </message>
    <message>
        <source>Print how each learner of the class is getting on, as CSV.</source>
        <translation>Muestra cómo va cada alumno de la clase, en CSV.</translation>
    </message>
    <message>
        <source>Homework: done</source>
        <translation>Deberes: hechos</translation>
    </message>
    <message>
        <source>Homework: in all</source>
        <translation>Deberes: en total</translation>
    </message>
    <message>
        <source>Teach next: %1</source>
        <extracomment>%1 is a skill, or the title of a lesson.</extracomment>
        <translation>Ahora toca: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 often get(s) this wrong</source>
        <translation>
            <numerusform>A %n de %1 le cuesta</numerusform>
            <numerusform>A %n de %1 les cuesta</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 has/have this lesson next</source>
        <translation>
            <numerusform>A %n de %1 le toca esta lección</numerusform>
            <numerusform>A %n de %1 les toca esta lección</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finished</source>
        <translation>
            <numerusform>%n ha terminado</numerusform>
            <numerusform>%n han terminado</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n on their way</source>
        <translation>
            <numerusform>%n en camino</numerusform>
            <numerusform>%n en camino</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n not started</source>
        <translation>
            <numerusform>%n sin empezar</numerusform>
            <numerusform>%n sin empezar</numerusform>
        </translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Todavía no</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Ayer</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) ago</source>
        <translation>
            <numerusform>Hace %n día</numerusform>
            <numerusform>Hace %n días</numerusform>
        </translation>
    </message>
    <message>
        <source>Done late</source>
        <translation>Hecho con retraso</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Hecho</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Last practised</source>
        <translation>Última práctica</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Etapa</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Deberes</translation>
    </message>
    <message>
        <source>Weakest skill</source>
        <translation>Punto más débil</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>Nada todavía</translation>
    </message>
    <message>
        <source>Learners</source>
        <translation>Estudiantes</translation>
    </message>
    <message>
        <source>Skills, from 0 to 100</source>
        <translation>Habilidades, de 0 a 100</translation>
    </message>
    <message numerus="yes">
        <source>%n learner(s)</source>
        <translation>
            <numerusform>%n estudiante</numerusform>
            <numerusform>%n estudiantes</numerusform>
        </translation>
    </message>
    <message>
        <source>Homework: %1</source>
        <translation>Deberes: %1</translation>
    </message>
    <message>
        <source>None of its exercises is finished.</source>
        <translation>Ninguno de sus ejercicios está terminado.</translation>
    </message>
    <message>
        <source>it needs a lesson that this Classmate does not have</source>
        <translation>necesita una lección que este Classmate no tiene</translation>
    </message>
    <message>
        <source>its lesson “%1” cannot be read</source>
        <translation>no se puede leer su lección «%1»</translation>
    </message>
    <message>
        <source>Due %1 %2</source>
        <extracomment>The day on which homework is due. %1 is its number, and %2 the name of the month.</extracomment>
        <translation>Para el %1 de %2</translation>
    </message>
    <message>
        <source>left out: it is unfinished, or has no moves</source>
        <translation>omitido: está sin terminar o no tiene jugadas</translation>
    </message>
    <message>
        <source>A lesson file or a PGN study, or “-” for standard input. Without it, the built-in course.</source>
        <translation>Un archivo de lecciones o un estudio PGN, o «-» para la entrada estándar. Sin él, el curso incluido.</translation>
    </message>
    <message>
        <source>Go on with %1 instead?</source>
        <translation>¿Seguir con %1 en su lugar?</translation>
    </message>
    <message>
        <source>The moves that followed here will be removed.</source>
        <translation>Se quitarán las jugadas que seguían aquí.</translation>
    </message>
    <message>
        <source>Yes, replace them</source>
        <translation>Sí, cambiarlas</translation>
    </message>
    <message>
        <source>What if a learner plays %1?</source>
        <translation>¿Y si alguien juega %1?</translation>
    </message>
    <message>
        <source>It is wrong</source>
        <translation>Está mal</translation>
    </message>
    <message>
        <source>It is right too</source>
        <translation>También vale</translation>
    </message>
    <message>
        <source>It is the solution</source>
        <translation>Es la solución</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Play the solution on the board</source>
        <translation>Juega la solución en el tablero</translation>
    </message>
    <message>
        <source>Set up the position first, if you need another. Play the other side’s replies too.</source>
        <translation>Coloca antes la posición, si necesitas otra. Juega también las respuestas del otro bando.</translation>
    </message>
    <message>
        <source>Write the task</source>
        <translation>Escribe la tarea</translation>
    </message>
    <message>
        <source>Tell the learner what to do, in a sentence or two.</source>
        <translation>Di qué hay que hacer, en una o dos frases.</translation>
    </message>
    <message>
        <source>Say why the move is wrong</source>
        <translation>Di por qué está mal la jugada</translation>
    </message>
    <message>
        <source>A learner who plays %1 will read your words.</source>
        <translation>Quien juegue %1 leerá tus palabras.</translation>
    </message>
    <message>
        <source>Learners cannot finish this yet</source>
        <translation>Esto aún no se puede resolver</translation>
    </message>
    <message>
        <source>Classmate is playing the exercise through.</source>
        <translation>Classmate está probando el ejercicio.</translation>
    </message>
    <message>
        <source>It is ready, but have another look</source>
        <translation>Está listo, pero míralo otra vez</translation>
    </message>
    <message>
        <source>This exercise is ready</source>
        <translation>Este ejercicio está listo</translation>
    </message>
    <message>
        <source>To add a wrong move or another right one, go back and play it.</source>
        <translation>Para añadir una jugada errónea u otra correcta, retrocede y juégala.</translation>
    </message>
    <message>
        <source>You can change its words and marks here.</source>
        <translation>Aquí puedes cambiar sus textos y sus marcas.</translation>
    </message>
    <message>
        <source>The lesson is not saved</source>
        <translation>La lección no está guardada</translation>
    </message>
    <message>
        <source>Its file cannot be written (%1). Each change tries again.</source>
        <translation>No se puede escribir su archivo (%1). Cada cambio lo intenta de nuevo.</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>Eso no ha funcionado</translation>
    </message>
    <message>
        <source>Your hint, if the learner asks for one</source>
        <translation>Tu pista, si alguien la pide</translation>
    </message>
    <message>
        <source>Your hint for the next move</source>
        <translation>Tu pista para la siguiente jugada</translation>
    </message>
    <message>
        <source>What you say after this right move</source>
        <translation>Lo que dices tras esta jugada correcta</translation>
    </message>
    <message>
        <source>What you say when it is solved this way</source>
        <translation>Lo que dices si se resuelve así</translation>
    </message>
    <message>
        <source>Why this move is wrong</source>
        <translation>Por qué está mal esta jugada</translation>
    </message>
    <message>
        <source>Solution: %1</source>
        <translation>Solución: %1</translation>
    </message>
    <message>
        <source>Right too: %1</source>
        <translation>También vale: %1</translation>
    </message>
    <message>
        <source>Wrong: %1</source>
        <translation>Mal: %1</translation>
    </message>
    <message>
        <source>%1 is checkmate, but would be turned down. Play it on the board to accept it.</source>
        <translation>%1 es jaque mate, pero se rechazaría. Juégala en el tablero para aceptarla.</translation>
    </message>
    <message>
        <source>%1 may be a mistake. %2</source>
        <extracomment>%1 is a move, and %2 is a sentence on what is wrong with it.</extracomment>
        <translation>%1 puede ser un error. %2</translation>
    </message>
    <message numerus="yes">
        <source>Any checkmate in %n move(s)</source>
        <translation>
            <numerusform>Cualquier mate en %n jugada</numerusform>
            <numerusform>Cualquier mate en %n jugadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Any way to win %n point(s)</source>
        <translation>
            <numerusform>Ganar %n punto como sea</numerusform>
            <numerusform>Ganar %n puntos como sea</numerusform>
        </translation>
    </message>
    <message>
        <source>Any way to get a new queen</source>
        <translation>Coronar una dama como sea</translation>
    </message>
    <message>
        <source>Any way to play on to checkmate</source>
        <translation>Llegar al mate como sea</translation>
    </message>
    <message>
        <source>Any way to hold the draw</source>
        <translation>Mantener las tablas como sea</translation>
    </message>
    <message>
        <source>Only my moves</source>
        <translation>Solo mis jugadas</translation>
    </message>
    <message>
        <source>Any good move</source>
        <translation>Cualquier buena jugada</translation>
    </message>
    <message>
        <source>Any move that loses nothing</source>
        <translation>Cualquier jugada que no pierda nada</translation>
    </message>
    <message>
        <source>Any move that gives check</source>
        <translation>Cualquier jugada que dé jaque</translation>
    </message>
    <message>
        <source>Any capture</source>
        <translation>Cualquier captura</translation>
    </message>
    <message>
        <source>The goal that it was imported with</source>
        <translation>El objetivo con el que se importó</translation>
    </message>
    <message>
        <source>That lesson is no longer in its file.</source>
        <translation>Esa lección ya no está en su archivo.</translation>
    </message>
    <message>
        <source>Shift+Enter starts a new line.</source>
        <translation>Mayús+Intro empieza una línea nueva.</translation>
    </message>
    <message>
        <source>You found the solution</source>
        <translation>Has encontrado la solución</translation>
    </message>
    <message>
        <source>A game file to open for review, a lesson file, homework, a result or a backup.</source>
        <translation>Un archivo de partidas para revisar, de lecciones, de deberes o de resultados, o una copia de seguridad.</translation>
    </message>
    <message>
        <source>No game against a level has been finished yet.</source>
        <translation>Aún no hay ninguna partida terminada contra un nivel.</translation>
    </message>
    <message>
        <source>On %2, {your %1} has less room than before.</source>
        <translation>En %2, {tu %1} tiene menos espacio que antes.</translation>
    </message>
    <message>
        <source>Pawns cannot go back, so none of yours can guard %1 any more.</source>
        <translation>Los peones no pueden retroceder, así que ninguno de los tuyos puede ya vigilar %1.</translation>
    </message>
    <message>
        <source>That way, {the %1} gets rid of its attacker.</source>
        <translation>Así, {el %1} se libra de su atacante.</translation>
    </message>
</context>
<context>
    <name>classmate::AccuracyCard</name>
    <message>
        <source>Accuracy says how close the moves came to the best ones. 100% would be perfect.</source>
        <translation>La precisión dice cuánto se acercaron las jugadas a las mejores. Un 100&#xa0;% sería perfecto.</translation>
    </message>
    <message>
        <source>accuracy</source>
        <translation>precisión</translation>
    </message>
</context>
<context>
    <name>classmate::AnswerRows</name>
    <message>
        <source>Right and wrong moves</source>
        <translation>Jugadas correctas y erróneas</translation>
    </message>
</context>
<context>
    <name>classmate::AnswersCard</name>
    <message>
        <source>Drag with the right mouse button to draw an arrow or a ring.</source>
        <translation>Arrastra con el botón derecho del ratón para dibujar una flecha o un aro.</translation>
    </message>
</context>
<context>
    <name>classmate::BacklogStrip</name>
    <message>
        <source>Games reviewed</source>
        <translation>Partidas revisadas</translation>
    </message>
    <message>
        <source>The reviews are paused. Games done: %L1 of %L2.</source>
        <translation>Las revisiones están en pausa. Hechas: %L1 de %L2.</translation>
    </message>
    <message>
        <source>The coach is reviewing your games, the newest first. Games done: %L1 of %L2.</source>
        <translation>El entrenador revisa tus partidas, primero las más nuevas. Hechas: %L1 de %L2.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
</context>
<context>
    <name>classmate::BoardPreview</name>
    <message>
        <source>A small board that shows these choices</source>
        <translation>Un tablero pequeño que muestra estas opciones</translation>
    </message>
</context>
<context>
    <name>classmate::BoardWidget</name>
    <message>
        <source>Chess board</source>
        <translation>Tablero de ajedrez</translation>
    </message>
    <message>
        <source>%1 puts the cursor on the board, %2 reads out the position, and %3 lists all keys.</source>
        <extracomment>Each of %1, %2 and %3 is a key.</extracomment>
        <translation>%1 pone el cursor en el tablero, %2 lee la posición en voz alta y %3 muestra todas las teclas.</translation>
    </message>
    <message>
        <source>White is at the bottom.</source>
        <translation>Las blancas están abajo.</translation>
    </message>
    <message>
        <source>Black is at the bottom.</source>
        <translation>Las negras están abajo.</translation>
    </message>
    <message>
        <source>Choose what the pawn becomes, with the up and down arrows and Enter.</source>
        <translation>Elige en qué se convierte el peón, con las flechas arriba y abajo y Enter.</translation>
    </message>
    <message>
        <source>The piece is put back.</source>
        <translation>La pieza vuelve a su sitio.</translation>
    </message>
    <message>
        <source>Nothing is drawn.</source>
        <translation>No se dibuja nada.</translation>
    </message>
    <message>
        <source>Go to where the arrow should end, and press Enter.</source>
        <translation>Ve adonde debe terminar la flecha y pulsa Enter.</translation>
    </message>
    <message>
        <source>The keys 1 to 4 make it green, red, blue or yellow.</source>
        <translation>Las teclas 1 a 4 la pintan de verde, rojo, azul o amarillo.</translation>
    </message>
</context>
<context>
    <name>classmate::CandidateList</name>
    <message>
        <source>Every move, with its score</source>
        <translation>Cada jugada, con su valoración</translation>
    </message>
</context>
<context>
    <name>classmate::CapturedPieces</name>
    <message>
        <source>Captured pieces</source>
        <translation>Piezas capturadas</translation>
    </message>
</context>
<context>
    <name>classmate::ChancesCard</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analizar</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>The game has not been analysed</source>
        <translation>La partida no está analizada</translation>
    </message>
    <message>
        <source>The coach is going through the game…</source>
        <translation>El entrenador revisa la partida…</translation>
    </message>
    <message>
        <source>Winning chances</source>
        <translation>Opciones de ganar</translation>
    </message>
</context>
<context>
    <name>classmate::ChancesGraph</name>
    <message>
        <source>Winning chances</source>
        <translation>Opciones de ganar</translation>
    </message>
    <message>
        <source>The more white there is, the better White stands. Click to see that move.</source>
        <translation>Cuanto más blanco hay, mejor están las blancas. Haz clic para ver esa jugada.</translation>
    </message>
</context>
<context>
    <name>classmate::ClassOverview</name>
    <message>
        <source>Set homework</source>
        <translation>Poner deberes</translation>
    </message>
    <message>
        <source>Collect results</source>
        <translation>Recoger resultados</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Presentar</translation>
    </message>
    <message>
        <source>Learners</source>
        <translation>Alumnos</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Add learners</source>
        <translation>Añadir alumnos</translation>
    </message>
    <message>
        <source>Who is in your class?</source>
        <translation>¿Quién está en tu clase?</translation>
    </message>
    <message>
        <source>Type or paste their names. Then you see here how everyone is getting on, and what to teach next.</source>
        <translation>Escribe o pega sus nombres. Así verás aquí cómo va cada cual y qué enseñar después.</translation>
    </message>
    <message>
        <source>You can make lessons and present them without any learners.</source>
        <translation>Puedes crear lecciones y presentarlas aunque no haya alumnos.</translation>
    </message>
    <message>
        <source>No learners yet</source>
        <translation>Aún no hay alumnos</translation>
    </message>
    <message numerus="yes">
        <source>%n learner(s)</source>
        <translation>
            <numerusform>%n estudiante</numerusform>
            <numerusform>%n estudiantes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>classmate::ClassPage</name>
    <message>
        <source>‹ Class</source>
        <translation>‹ Clase</translation>
    </message>
    <message>
        <source>Choose another learner…</source>
        <translation>Elegir a otra persona…</translation>
    </message>
    <message>
        <source>This page is your teacher&apos;s</source>
        <translation>Esta página es de quien te da clase</translation>
    </message>
    <message>
        <source>Your homework is in Today, and Progress shows how you are getting on.</source>
        <translation>Tus deberes están en Hoy, y Progreso muestra cómo vas.</translation>
    </message>
</context>
<context>
    <name>classmate::CommentBox</name>
    <message>
        <source>Write a comment</source>
        <translation>Escribe un comentario</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Comentario</translation>
    </message>
    <message>
        <source>Enter ends the comment. Shift+Enter starts a new line.</source>
        <translation>Intro termina el comentario. Mayús+Intro empieza una línea nueva.</translation>
    </message>
</context>
<context>
    <name>classmate::CourseView</name>
    <message>
        <source>Back to Classmate’s own course</source>
        <translation>Volver al curso de Classmate</translation>
    </message>
    <message>
        <source>Open a lesson file…</source>
        <translation>Abrir lecciones…</translation>
    </message>
    <message numerus="yes">
        <source>Start · %n min</source>
        <translation>
            <numerusform>Vamos · %n min</numerusform>
            <numerusform>Vamos · %n min</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Start “%1”, which takes about %n minute(s)</source>
        <translation>
            <numerusform>Empezar «%1», que dura %n minuto más o menos</numerusform>
            <numerusform>Empezar «%1», que dura unos %n minutos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stage(s)</source>
        <translation>
            <numerusform>%n etapa</numerusform>
            <numerusform>%n etapas</numerusform>
        </translation>
    </message>
    <message>
        <source>You have passed</source>
        <translation>Prueba superada</translation>
    </message>
    <message>
        <source>Know this already?</source>
        <translation>¿Ya sabes esto?</translation>
    </message>
    <message>
        <source>You can take it again.</source>
        <translation>Puedes repetirla.</translation>
    </message>
    <message>
        <source>Pass the test and skip ahead.</source>
        <translation>Supera la prueba y salta adelante.</translation>
    </message>
    <message>
        <source>Take the stage %1 test</source>
        <translation>Hacer la prueba %1</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>Checking the lesson file…</source>
        <translation>Comprobando el archivo de lecciones…</translation>
    </message>
    <message>
        <source>Follow the path, or open any lesson you like.</source>
        <translation>Sigue el camino o abre la lección que quieras.</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n estrella</numerusform>
            <numerusform>%n estrellas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“classmate-cli lessons” lists %n more fault(s).</source>
        <translation>
            <numerusform>«classmate-cli lessons» muestra %n error más.</numerusform>
            <numerusform>«classmate-cli lessons» muestra %n errores más.</numerusform>
        </translation>
    </message>
    <message>
        <source>That lesson file cannot be used yet.</source>
        <translation>Ese archivo de lecciones aún no se puede usar.</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Deberes</translation>
    </message>
    <message numerus="yes">
        <source>%n part(s) of the file are unfinished or have no moves, and are left out.</source>
        <translation>
            <numerusform>%n parte del archivo está sin terminar o no tiene jugadas, y se omite.</numerusform>
            <numerusform>%n partes del archivo están sin terminar o no tienen jugadas, y se omiten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lesson files and studies</source>
        <translation>Archivos de lecciones y estudios</translation>
    </message>
</context>
<context>
    <name>classmate::DataKeeper</name>
    <message>
        <source>What could not be saved last time has been brought back. You find it on the Games page.</source>
        <translation>Se recuperó lo que no se pudo guardar la última vez. Lo encontrarás en la página Partidas.</translation>
    </message>
    <message>
        <source>Classmate cannot save in %1 (%2). It keeps trying.</source>
        <translation>Classmate no puede guardar en %1 (%2). Sigue intentándolo.</translation>
    </message>
    <message>
        <source>A backup that was being restored last time is now complete. You find its learner on the Progress page.</source>
        <translation>La copia de seguridad que se estaba restaurando la última vez ya está completa. Encontrarás su perfil en la página Progreso.</translation>
    </message>
    <message>
        <source>Classmate is also open on %1, with the same games. Neither window overwrites what the other saves.</source>
        <translation>Classmate también está abierto en %1, con las mismas partidas. Ninguna ventana sobrescribe lo que guarda la otra.</translation>
    </message>
    <message>
        <source>Classmate holds on to it while it is open, and keeps trying.</source>
        <translation>Classmate lo conserva todo mientras esté abierto y sigue intentándolo.</translation>
    </message>
    <message>
        <source>Classmate keeps it safe in another place, and keeps trying.</source>
        <translation>Classmate lo conserva todo en otro lugar y sigue intentándolo.</translation>
    </message>
    <message>
        <source>A game could not be saved (%1).</source>
        <translation>No se pudo guardar una partida (%1).</translation>
    </message>
    <message>
        <source>Your progress could not be saved (%1).</source>
        <translation>No se pudo guardar tu progreso (%1).</translation>
    </message>
    <message>
        <source>Your stars and ratings could not be found, nor any copy of them. The games are safe, and each learner who has played one is back, without a name.</source>
        <translation>No se encontraron tus estrellas y puntuaciones, ni ninguna copia. Las partidas están a salvo, y cada perfil que jugó alguna ha vuelto, sin nombre.</translation>
    </message>
    <message>
        <source>Your repertoire could not be saved (%1).</source>
        <translation>No se pudo guardar tu repertorio (%1).</translation>
    </message>
</context>
<context>
    <name>classmate::Demonstration</name>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Volver a la partida</translation>
    </message>
</context>
<context>
    <name>classmate::DeparturesCard</name>
    <message>
        <source>Where your last games left your repertoire</source>
        <translation>Dónde salieron del repertorio tus últimas partidas</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Contra %1</translation>
    </message>
    <message>
        <source>There is no such game yet.</source>
        <translation>Aún no hay ninguna partida así.</translation>
    </message>
</context>
<context>
    <name>classmate::DetailsCard</name>
    <message>
        <source>This game was played here, so its players and its result stay.</source>
        <translation>Esta partida se jugó aquí, así que sus jugadores y su resultado no cambian.</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Torneo</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Year-month-day</source>
        <translation>Año-mes-día</translation>
    </message>
    <message>
        <source>No result yet</source>
        <translation>Aún sin resultado</translation>
    </message>
    <message>
        <source>1–0: White won</source>
        <translation>1–0: ganan las blancas</translation>
    </message>
    <message>
        <source>0–1: Black won</source>
        <translation>0–1: ganan las negras</translation>
    </message>
    <message>
        <source>½–½: a draw</source>
        <translation>½–½: tablas</translation>
    </message>
</context>
<context>
    <name>classmate::DrillView</name>
    <message>
        <source>‹ My lines</source>
        <translation>‹ Mis variantes</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>Llevas %1 de %2</translation>
    </message>
    <message>
        <source>Show me the move</source>
        <translation>Muéstrame la jugada</translation>
    </message>
</context>
<context>
    <name>classmate::EditorBoard</name>
    <message>
        <source>The arrow keys choose a square. K, Q, R, B, N and P put a black piece there, or a white one with Shift. Delete takes it off.</source>
        <translation>Las flechas eligen una casilla. K (rey), Q (dama), R (torre), B (alfil), N (caballo) y P (peón) ponen ahí una pieza negra, o una blanca con Mayús. Supr la quita.</translation>
    </message>
</context>
<context>
    <name>classmate::EditorView</name>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Adelante</translation>
    </message>
    <message>
        <source>Remove this move</source>
        <translation>Quitar esta jugada</translation>
    </message>
    <message>
        <source>Try it as a learner</source>
        <translation>Probar la lección</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Volver a la partida</translation>
    </message>
    <message>
        <source>‹ My lessons</source>
        <translation>‹ Lecciones</translation>
    </message>
    <message>
        <source>The lesson’s title</source>
        <translation>El título de la lección</translation>
    </message>
</context>
<context>
    <name>classmate::EngineForm</name>
    <message>
        <source>Arguments</source>
        <translation>Argumentos</translation>
    </message>
    <message>
        <source>Put quotes around one that has spaces.</source>
        <translation>Pon entre comillas el que tenga espacios.</translation>
    </message>
    <message>
        <source>Limit for each move</source>
        <translation>Límite por jugada</translation>
    </message>
    <message>
        <source>With no limit and no clock, it thinks for a second.</source>
        <translation>Sin límite ni reloj, piensa un segundo.</translation>
    </message>
    <message>
        <source>Options of %1</source>
        <translation>Opciones de %1</translation>
    </message>
    <message>
        <source>The engine was started, and was sent “%1”.</source>
        <translation>Se inició el motor y se le envió «%1».</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sin límite</translation>
    </message>
    <message>
        <source>Milliseconds</source>
        <translation>Milisegundos</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Nodos</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Profundidad</translation>
    </message>
    <message>
        <source>This engine has no options of its own.</source>
        <translation>Este motor no tiene opciones propias.</translation>
    </message>
    <message>
        <source>To have it play at a rating, turn on UCI_LimitStrength and set UCI_Elo.</source>
        <translation>Para que juegue con un Elo concreto, activa UCI_LimitStrength y ajusta UCI_Elo.</translation>
    </message>
    <message>
        <source>From %1 to %2.</source>
        <translation>De %1 a %2.</translation>
    </message>
    <message>
        <source>Back to the engine’s defaults</source>
        <translation>Volver a los valores del motor</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>No</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>Send to the engine</source>
        <translation>Enviar al motor</translation>
    </message>
</context>
<context>
    <name>classmate::EngineStatus</name>
    <message>
        <source>Stop waiting</source>
        <translation>Dejar de esperar</translation>
    </message>
    <message>
        <source>The engine was closed before it had loaded.</source>
        <translation>El motor se cerró antes de terminar de cargarse.</translation>
    </message>
    <message>
        <source>The engine is loading. Some need a few minutes.</source>
        <translation>El motor se está cargando. Algunos necesitan unos minutos.</translation>
    </message>
</context>
<context>
    <name>classmate::EnginesCard</name>
    <message>
        <source>Other chess engines</source>
        <translation>Otros motores de ajedrez</translation>
    </message>
    <message>
        <source>Add any UCI engine on this computer, such as Stockfish, to play against it or to let it score the moves in Info.</source>
        <translation>Añade cualquier motor UCI de este equipo, como Stockfish, para jugar contra él o para que valore las jugadas en Info.</translation>
    </message>
    <message>
        <source>%1 is ready. To play against it, pick it under New game.</source>
        <translation>%1 está listo. Para jugar contra él, elígelo en Nueva partida.</translation>
    </message>
    <message>
        <source>The engine’s file, or its name</source>
        <translation>El archivo del motor, o su nombre</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Buscar…</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Pick a chess engine</source>
        <translation>Elige un motor de ajedrez</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Scores in Info come from</source>
        <translation>Motor que valora en Info</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumentos</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
</context>
<context>
    <name>classmate::ExampleBoard</name>
    <message>
        <source>See move %1 ›</source>
        <translation>Ver jugada %1 ›</translation>
    </message>
    <message>
        <source>Open the game of %2 at %1</source>
        <extracomment>%1 is a move, such as &quot;5. Nxf7&quot;, and %2 a date.</extracomment>
        <translation>Abrir la partida del %2 en %1</translation>
    </message>
    <message>
        <source>Open the game at %1</source>
        <translation>Abrir la partida en %1</translation>
    </message>
</context>
<context>
    <name>classmate::ExerciseBar</name>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>Ejercicios</translation>
    </message>
    <message>
        <source>Add an exercise</source>
        <translation>Añadir un ejercicio</translation>
    </message>
    <message>
        <source>Make a copy of this exercise</source>
        <translation>Hacer una copia de este ejercicio</translation>
    </message>
    <message>
        <source>Move it earlier</source>
        <translation>Moverlo antes</translation>
    </message>
    <message>
        <source>Move it later</source>
        <translation>Moverlo después</translation>
    </message>
    <message>
        <source>Rub out the arrows and rings</source>
        <translation>Borrar las flechas y los círculos</translation>
    </message>
    <message>
        <source>Remove this exercise</source>
        <translation>Quitar este ejercicio</translation>
    </message>
    <message>
        <source>%1 of %2, unfinished</source>
        <translation>%1 de %2, sin terminar</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
</context>
<context>
    <name>classmate::ExerciseCard</name>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Game %1 of %2</source>
        <translation>Juego %1 de %2</translation>
    </message>
    <message>
        <source>Exercise %1 of %2</source>
        <translation>Ejercicio %1 de %2</translation>
    </message>
    <message>
        <source>New position</source>
        <translation>Otra posición</translation>
    </message>
    <message>
        <source>Type a square</source>
        <translation>Escribe una casilla</translation>
    </message>
    <message>
        <source>Type a move</source>
        <translation>Escribe una jugada</translation>
    </message>
    <message>
        <source>Tab leads to the answers: %1.</source>
        <extracomment>Said by a screen reader. %1 is a list of the answers to choose from.</extracomment>
        <translation>Tab lleva a las respuestas: %1.</translation>
    </message>
    <message>
        <source>I don’t know</source>
        <translation>No lo sé</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>Pregunta %1 de %2</translation>
    </message>
    <message>
        <source>Part %1 of %2</source>
        <translation>Parte %1 de %2</translation>
    </message>
</context>
<context>
    <name>classmate::ExerciseRound</name>
    <message>
        <source>Click a white piece first</source>
        <translation>Primero haz clic en una pieza blanca</translation>
    </message>
    <message>
        <source>Click a black piece first</source>
        <translation>Primero haz clic en una pieza negra</translation>
    </message>
    <message>
        <source>Then click the square where it should go. You can also drag it there.</source>
        <translation>Luego haz clic en la casilla a la que debe ir. También puedes arrastrarla.</translation>
    </message>
    <message>
        <source>Tell me more</source>
        <translation>Dime más</translation>
    </message>
</context>
<context>
    <name>classmate::ExploredMoves</name>
    <message>
        <source>Moves from this position</source>
        <translation>Jugadas desde esta posición</translation>
    </message>
    <message>
        <source>about %1%</source>
        <extracomment>A percentage that is estimated.</extracomment>
        <translation>aprox. %1 %</translation>
    </message>
</context>
<context>
    <name>classmate::ExplorerCard</name>
    <message>
        <source>My games as White</source>
        <translation>Mis partidas con blancas</translation>
    </message>
    <message>
        <source>My games as Black</source>
        <translation>Mis partidas con negras</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Todas las partidas</translation>
    </message>
    <message>
        <source>Which games</source>
        <translation>Qué partidas</translation>
    </message>
    <message>
        <source>The players’ rating</source>
        <translation>El Elo de los jugadores</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>Elo %1</translation>
    </message>
    <message>
        <source>‹ Moves</source>
        <translation>‹ Jugadas</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) ›</source>
        <translation>
            <numerusform>%Ln partida ›</numerusform>
            <numerusform>%Ln partidas ›</numerusform>
        </translation>
    </message>
    <message>
        <source>The games could not be searched: %1</source>
        <translation>No se pudo buscar en las partidas: %1</translation>
    </message>
    <message>
        <source>No game goes on from here. This is an estimate of what people would play.</source>
        <translation>Ninguna partida sigue desde aquí. Esto es una estimación de lo que jugaría la gente.</translation>
    </message>
    <message>
        <source>There is no move from here.</source>
        <translation>Aquí no queda ninguna jugada.</translation>
    </message>
</context>
<context>
    <name>classmate::ExportMenu</name>
    <message>
        <source>The review to print (PDF)…</source>
        <translation>La revisión para imprimir (PDF)…</translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation>Archivos PDF</translation>
    </message>
    <message>
        <source>The game with all notes (PGN)…</source>
        <translation>La partida con todas las notas (PGN)…</translation>
    </message>
    <message>
        <source>PGN files</source>
        <translation>Archivos PGN</translation>
    </message>
    <message>
        <source>The moves as plain text…</source>
        <translation>Las jugadas como texto sin formato…</translation>
    </message>
    <message>
        <source>Text files</source>
        <translation>Archivos de texto</translation>
    </message>
    <message>
        <source>Prolog facts…</source>
        <translation>Hechos de Prolog…</translation>
    </message>
    <message>
        <source>Prolog files</source>
        <translation>Archivos de Prolog</translation>
    </message>
    <message>
        <source>This position as a picture (PNG)…</source>
        <translation>Esta posición como imagen (PNG)…</translation>
    </message>
    <message>
        <source>PNG pictures</source>
        <translation>Imágenes PNG</translation>
    </message>
    <message>
        <source>This position as a drawing (SVG)…</source>
        <translation>Esta posición como dibujo (SVG)…</translation>
    </message>
    <message>
        <source>SVG drawings</source>
        <translation>Dibujos SVG</translation>
    </message>
    <message>
        <source>This position as text (FEN)…</source>
        <translation>Esta posición como texto (FEN)…</translation>
    </message>
    <message>
        <source>FEN files</source>
        <translation>Archivos FEN</translation>
    </message>
    <message>
        <source>Copy the game (PGN)</source>
        <translation>Copiar la partida (PGN)</translation>
    </message>
    <message>
        <source>The game has been copied</source>
        <translation>Partida copiada</translation>
    </message>
    <message>
        <source>Copy this position (FEN)</source>
        <translation>Copiar esta posición (FEN)</translation>
    </message>
    <message>
        <source>The position has been copied</source>
        <translation>Posición copiada</translation>
    </message>
    <message>
        <source>Show the game’s file</source>
        <translation>Mostrar el archivo de la partida</translation>
    </message>
    <message>
        <source>It has none of the coach’s grades, because the game had not been analysed.</source>
        <translation>No lleva las calificaciones del entrenador, porque la partida no estaba analizada.</translation>
    </message>
    <message>
        <source>Exported</source>
        <translation>Exportación terminada</translation>
    </message>
    <message>
        <source>%1 is ready.</source>
        <translation>El archivo %1 está listo.</translation>
    </message>
    <message>
        <source>The export failed</source>
        <translation>La exportación falló</translation>
    </message>
    <message>
        <source>%1 could not be written: %2</source>
        <translation>No se pudo escribir %1: %2</translation>
    </message>
    <message>
        <source>You can paste it into another program.</source>
        <translation>Puedes pegarla en otro programa.</translation>
    </message>
</context>
<context>
    <name>classmate::FilterBar</name>
    <message>
        <source>Which games</source>
        <translation>Qué partidas</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Apertura</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Todas las partidas</translation>
    </message>
    <message>
        <source>Played here</source>
        <translation>Jugadas aquí</translation>
    </message>
    <message>
        <source>In the bin</source>
        <translation>En la papelera</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>Resultado: todos</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>Ganaste</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Perdiste</translation>
    </message>
    <message>
        <source>Any level</source>
        <translation>Nivel: todos</translation>
    </message>
    <message>
        <source>Any opening</source>
        <translation>Apertura: todas</translation>
    </message>
    <message>
        <source>Any date</source>
        <translation>Fecha: todas</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>The last 7 days</source>
        <translation>Últimos 7 días</translation>
    </message>
    <message>
        <source>The last 30 days</source>
        <translation>Últimos 30 días</translation>
    </message>
    <message>
        <source>Newest first</source>
        <translation>Más recientes</translation>
    </message>
    <message>
        <source>Oldest first</source>
        <translation>Más antiguas</translation>
    </message>
    <message>
        <source>Last added first</source>
        <translation>Últimas añadidas</translation>
    </message>
    <message>
        <source>By White’s name</source>
        <translation>Por nombre (blancas)</translation>
    </message>
    <message>
        <source>By Black’s name</source>
        <translation>Por nombre (negras)</translation>
    </message>
    <message>
        <source>Longest first</source>
        <translation>Más largas</translation>
    </message>
    <message>
        <source>Shortest first</source>
        <translation>Más cortas</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>Mis partidas</translation>
    </message>
    <message>
        <source>Search names, openings, notes or a FEN</source>
        <translation>Busca nombres, aperturas, notas o FEN</translation>
    </message>
</context>
<context>
    <name>classmate::GameDocument</name>
    <message>
        <source>Something else has changed %1. It is left as it is, and your game goes on in a new file.</source>
        <translation>Algo ha cambiado %1 desde fuera. Se deja como está, y tu partida sigue en un archivo nuevo.</translation>
    </message>
    <message>
        <source>The file of your game, %1, had been removed. It has been saved again.</source>
        <translation>El archivo de tu partida, %1, se había borrado. Se ha guardado de nuevo.</translation>
    </message>
</context>
<context>
    <name>classmate::GameRows</name>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Borrar</translation>
    </message>
</context>
<context>
    <name>classmate::HomeworkDesk</name>
    <message>
        <source>Put the lesson “%1” right first: %2</source>
        <translation>Corrige antes la lección «%1»: %2</translation>
    </message>
    <message>
        <source>This homework does not fit into a file: %1.</source>
        <translation>Estos deberes no caben en un archivo: %1.</translation>
    </message>
    <message>
        <source>Choose at least one learner.</source>
        <translation>Elige al menos a una persona.</translation>
    </message>
    <message>
        <source>Add something to do.</source>
        <translation>Añade algo que hacer.</translation>
    </message>
    <message>
        <source>It is withdrawn, and the results are kept. To tell other computers, save its file again.</source>
        <translation>Se han retirado, y los resultados se conservan. Para avisar a otros ordenadores, guarda otra vez el archivo.</translation>
    </message>
    <message>
        <source>Learners on this computer find it in Today. For the others, save the file and hand it out.</source>
        <translation>Quien use este ordenador los verá en «Hoy». Para los demás, guarda el archivo y repártelo.</translation>
    </message>
    <message>
        <source>The homework is saved as %1. It opens with a double click.</source>
        <translation>Los deberes se han guardado como %1. Se abren con un doble clic.</translation>
    </message>
</context>
<context>
    <name>classmate::HomeworkForm</name>
    <message>
        <source>Everyone</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Only some</source>
        <translation>Solo algunos</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Add: %1</source>
        <translation>Añadir: %1</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>Qué hay que hacer</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>For</source>
        <comment>whom</comment>
        <translation>Para</translation>
    </message>
    <message>
        <source>You have no lesson of your own yet. Make one under “Lessons” on the Class page.</source>
        <translation>Aún no tienes lecciones propias. Crea una en «Lecciones», en la página Clase.</translation>
    </message>
    <message>
        <source>Homework can have up to %1 tasks.</source>
        <translation>Los deberes pueden tener hasta %1 tareas.</translation>
    </message>
    <message>
        <source>Set homework</source>
        <translation>Poner deberes</translation>
    </message>
    <message>
        <source>Keep the changes</source>
        <translation>Guardar los cambios</translation>
    </message>
    <message>
        <source>The tasks stay as they are, since some may have begun them.</source>
        <translation>Las tareas no cambian, porque puede que alguien ya las haya empezado.</translation>
    </message>
</context>
<context>
    <name>classmate::HomeworkGuide</name>
    <message>
        <source>The lesson cannot be opened: %1.</source>
        <translation>No se puede abrir la lección: %1.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
</context>
<context>
    <name>classmate::HomeworkInbox</name>
    <message>
        <source>Your teacher has withdrawn “%1”. You do not have to do it.</source>
        <translation>Tu profe ha retirado «%1». No tienes que hacerlo.</translation>
    </message>
    <message>
        <source>“%1” is homework for others, and not for %2.</source>
        <translation>«%1» son deberes para otros, no para %2.</translation>
    </message>
    <message>
        <source>Work was handed in under the wrong name. Hand in again, and tell your teacher.</source>
        <translation>Se entregó trabajo con el nombre equivocado. Entrega otra vez y avisa a tu profe.</translation>
    </message>
</context>
<context>
    <name>classmate::HomeworkResultRows</name>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Done late</source>
        <translation>Hecho con retraso</translation>
    </message>
    <message>
        <source>Done in time</source>
        <translation>Hecho a tiempo</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>Llevas %1 de %2</translation>
    </message>
    <message>
        <source>%1 (late)</source>
        <extracomment>%1 is a result of homework, such as &quot;8 of 9 stars&quot;.</extracomment>
        <translation>%1 (con retraso)</translation>
    </message>
</context>
<context>
    <name>classmate::HomeworkResultsCard</name>
    <message>
        <source>Save the file…</source>
        <translation>Guardar el archivo…</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Deberes</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>Retirados</translation>
    </message>
    <message>
        <source>Finished: %1 of %2</source>
        <translation>Han terminado: %1 de %2</translation>
    </message>
    <message>
        <source>Set it again</source>
        <translation>Volver a ponerlos</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Retirar</translation>
    </message>
</context>
<context>
    <name>classmate::HomeworkView</name>
    <message>
        <source>Set homework</source>
        <translation>Poner deberes</translation>
    </message>
    <message>
        <source>Collect results</source>
        <translation>Recoger resultados</translation>
    </message>
    <message>
        <source>Add learners</source>
        <translation>Añadir estudiantes</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Deberes</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Vale</translation>
    </message>
    <message>
        <source>No homework has been set yet</source>
        <translation>Aún no has puesto deberes</translation>
    </message>
    <message>
        <source>Learners on this computer find homework in Today. For the others you save it as a file, and each of them hands a file back.</source>
        <translation>Quien use este ordenador verá los deberes en «Hoy». Para los demás los guardas en un archivo, y cada cual te devuelve otro.</translation>
    </message>
</context>
<context>
    <name>classmate::ImportCard</name>
    <message>
        <source>More puzzles</source>
        <translation>Más retos</translation>
    </message>
    <message>
        <source>Choose the file…</source>
        <translation>Elegir archivo…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importación</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tablas de datos</translation>
    </message>
    <message numerus="yes">
        <source>You have %Ln imported puzzle(s).</source>
        <translation>
            <numerusform>Tienes %Ln reto importado.</numerusform>
            <numerusform>Tienes %Ln retos importados.</numerusform>
        </translation>
    </message>
    <message>
        <source>Press again to remove them all</source>
        <translation>Pulsa otra vez para quitarlos todos</translation>
    </message>
    <message>
        <source>Remove the imported puzzles</source>
        <translation>Quitar los retos importados</translation>
    </message>
    <message>
        <source>Lichess gives away millions of puzzles at database.lichess.org. Download their file, and choose it here. They are then mixed in with the built-in ones, for everyone on this computer.</source>
        <translation>Lichess regala millones de retos en database.lichess.org. Descarga su archivo y elígelo aquí. Se mezclarán con los que ya trae Classmate, para todas las personas que usan este equipo.</translation>
    </message>
</context>
<context>
    <name>classmate::InfoCard</name>
    <message>
        <source>depth %1</source>
        <translation>prof. %1</translation>
    </message>
    <message>
        <source>Info: every move, with its score</source>
        <translation>Info: cada jugada, con su valoración</translation>
    </message>
    <message>
        <source>The game is over, so there is no move to score.</source>
        <translation>La partida ha terminado, así que no hay jugadas que valorar.</translation>
    </message>
    <message>
        <source>Paused. Space goes on.</source>
        <translation>En pausa. Espacio para seguir.</translation>
    </message>
    <message>
        <source>Looking at the moves…</source>
        <translation>Mirando las jugadas…</translation>
    </message>
    <message>
        <source>Paused. Best so far: %1. Space goes on.</source>
        <translation>En pausa. La mejor por ahora: %1. Espacio para seguir.</translation>
    </message>
    <message>
        <source>Best move found: %1.</source>
        <translation>Mejor jugada encontrada: %1.</translation>
    </message>
    <message>
        <source>Best so far: %1. Trying %2. Space pauses.</source>
        <translation>La mejor por ahora: %1. Probando %2. Espacio para pausar.</translation>
    </message>
    <message>
        <source>Best so far: %1. Space pauses.</source>
        <translation>La mejor por ahora: %1. Espacio para pausar.</translation>
    </message>
    <message>
        <source>The engine is loading. Press Info to stop waiting.</source>
        <translation>El motor se está cargando. Pulsa Info para dejar de esperar.</translation>
    </message>
    <message>
        <source>+1.0: White is a pawn ahead. −1.0: Black is. #2: White mates in 2.</source>
        <translation>+1,0: un peón de ventaja blanca. −1,0: negra. #2: las blancas dan mate en 2.</translation>
    </message>
</context>
<context>
    <name>classmate::KeysSheet</name>
    <message>
        <source>Show all keys</source>
        <translation>Ver todas las teclas</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Everything works without a mouse, and with a screen reader. %1 shows the keys on any page.</source>
        <extracomment>%1 is a key, such as &quot;F2&quot;.</extracomment>
        <translation>Todo funciona sin ratón y con lector de pantalla. %1 muestra las teclas en cualquier página.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>classmate::LearnerButton</name>
    <message>
        <source>Who is learning?</source>
        <translation>¿Quién está aprendiendo?</translation>
    </message>
    <message>
        <source>Learner: %1</source>
        <translation>Aprende: %1</translation>
    </message>
    <message>
        <source>Add or rename a learner…</source>
        <translation>Añadir o renombrar a alguien…</translation>
    </message>
    <message>
        <source>Choose another learner…</source>
        <translation>Elegir a otra persona…</translation>
    </message>
</context>
<context>
    <name>classmate::LearnerView</name>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Drew with %1</source>
        <translation>Tablas con %1</translation>
    </message>
    <message>
        <source>Played %1</source>
        <translation>Jugó contra %1</translation>
    </message>
    <message>
        <source>Lost to %1</source>
        <translation>Perdió contra %1</translation>
    </message>
    <message>
        <source>Won against %1</source>
        <translation>Ganó contra %1</translation>
    </message>
    <message>
        <source>Recent mistakes</source>
        <translation>Errores recientes</translation>
    </message>
    <message>
        <source>No finished game of theirs is on this computer.</source>
        <translation>En este ordenador no hay ninguna partida suya terminada.</translation>
    </message>
    <message>
        <source>What you do here counts as nobody’s practice.</source>
        <translation>Lo que hagas aquí no cuenta como práctica de nadie.</translation>
    </message>
    <message>
        <source>The list of games could not be made: %1</source>
        <translation>No se pudo crear la lista de partidas: %1</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Un momento…</translation>
    </message>
</context>
<context>
    <name>classmate::LessonEditor</name>
    <message>
        <source>“%1” could not be saved: %2.</source>
        <translation>No se ha podido guardar «%1»: %2.</translation>
    </message>
    <message>
        <source>A text may have about %L1 characters, and a line of moves no more.</source>
        <translation>Un texto puede tener unos %L1 caracteres, y una serie de jugadas tampoco más.</translation>
    </message>
</context>
<context>
    <name>classmate::LessonRows</name>
    <message>
        <source>%1 of 3 stars</source>
        <translation>%1 de 3 estrellas</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>Llevas %1 de %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
</context>
<context>
    <name>classmate::LessonShelf</name>
    <message>
        <source>%1 could not be written: %2.</source>
        <translation>No se pudo escribir %1: %2.</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>Lección nueva</translation>
    </message>
    <message>
        <source>New lesson %1</source>
        <translation>Lección nueva %1</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Un momento…</translation>
    </message>
    <message>
        <source>That file cannot be imported.</source>
        <translation>Ese archivo no se puede importar.</translation>
    </message>
    <message>
        <source>“%1” has been deleted.</source>
        <translation>Se ha eliminado «%1».</translation>
    </message>
    <message>
        <source>%1 has been saved. Learners open it with a double click, or under Learn.</source>
        <translation>Se ha guardado %1. Se abre con un doble clic, o en Aprender.</translation>
    </message>
    <message numerus="yes">
        <source>They will not see %n unfinished exercise(s).</source>
        <translation>
            <numerusform>No verán %n ejercicio sin terminar.</numerusform>
            <numerusform>No verán %n ejercicios sin terminar.</numerusform>
        </translation>
    </message>
    <message>
        <source>This lesson has no finished exercise that can be done on paper.</source>
        <translation>Esta lección no tiene ningún ejercicio terminado que se pueda hacer en papel.</translation>
    </message>
    <message>
        <source>The worksheet has been saved as %1.</source>
        <translation>La ficha se guardó como %1.</translation>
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
        <translation>Todas las lecciones</translation>
    </message>
    <message>
        <source>Points: %1. Your best: %2.</source>
        <translation>Puntos: %1. Tu récord: %2.</translation>
    </message>
    <message>
        <source>You play White</source>
        <translation>Juegas con blancas</translation>
    </message>
    <message>
        <source>You play Black</source>
        <translation>Juegas con negras</translation>
    </message>
    <message>
        <source>Watch the example</source>
        <translation>Ver el ejemplo</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>Volver al editor</translation>
    </message>
</context>
<context>
    <name>classmate::LibraryActivity</name>
    <message>
        <source>The list of games could not be made: %1</source>
        <translation>No se pudo crear la lista de partidas: %1</translation>
    </message>
    <message>
        <source>Here is what came of each file.</source>
        <translation>Esto es lo que pasó con cada archivo.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) went to the bin.</source>
        <translation>
            <numerusform>Se envió %n partida a la papelera.</numerusform>
            <numerusform>Se enviaron %n partidas a la papelera.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) came back.</source>
        <translation>
            <numerusform>Se recuperó %n partida.</numerusform>
            <numerusform>Se recuperaron %n partidas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You erased %n game(s).</source>
        <translation>
            <numerusform>Eliminaste %n partida.</numerusform>
            <numerusform>Eliminaste %n partidas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Erase %n game(s) for good? This cannot be undone.</source>
        <translation>
            <numerusform>¿Eliminar %n partida para siempre? No se puede deshacer.</numerusform>
            <numerusform>¿Eliminar %n partidas para siempre? No se puede deshacer.</numerusform>
        </translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Eliminar</translation>
    </message>
    <message numerus="yes">
        <source>%1 now holds %n game(s).</source>
        <translation>
            <numerusform>Ahora %1 contiene %n partida.</numerusform>
            <numerusform>Ahora %1 contiene %n partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 could not be written: %2</source>
        <translation>No se pudo escribir %1: %2</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Un momento…</translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy a game (PGN) or a position (FEN) first.</source>
        <translation>No hay nada que pegar. Copia primero una partida (PGN) o una posición (FEN).</translation>
    </message>
    <message>
        <source>That is a web address, and Classmate works offline. Download the game as PGN, and import that.</source>
        <translation>Eso es una dirección web, y Classmate funciona sin conexión. Descarga la partida como PGN e impórtala.</translation>
    </message>
    <message>
        <source>Correct the game at line %1</source>
        <translation>Corregir la partida de la línea %1</translation>
    </message>
    <message>
        <source>The earlier reading is in the bin, except any game in which you have written notes.</source>
        <translation>La lectura anterior está en la papelera, salvo las partidas en las que has escrito notas.</translation>
    </message>
</context>
<context>
    <name>classmate::LibraryPage</name>
    <message>
        <source>Export these…</source>
        <translation>Exportar estas…</translation>
    </message>
    <message>
        <source>Delete these</source>
        <translation>Borrar estas</translation>
    </message>
    <message>
        <source>Bring these back</source>
        <translation>Recuperar estas</translation>
    </message>
    <message>
        <source>Erase these for good</source>
        <translation>Eliminar estas para siempre</translation>
    </message>
    <message>
        <source>Paste a game</source>
        <translation>Pegar partida</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>Crear posición</translation>
    </message>
    <message>
        <source>PGN or FEN that you have copied</source>
        <translation>El PGN o FEN que hayas copiado</translation>
    </message>
    <message>
        <source>Chess games</source>
        <translation>Partidas de ajedrez</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>PGN files</source>
        <translation>Archivos PGN</translation>
    </message>
    <message>
        <source>There are no such games.</source>
        <translation>No hay partidas así.</translation>
    </message>
    <message>
        <source>No games yet. Each game that you play is saved here.
You can also drop a PGN file on this window.</source>
        <translation>Aún no hay partidas. Cada partida que juegues se guarda aquí.
También puedes soltar un archivo PGN en esta ventana.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partida</numerusform>
            <numerusform>%Ln partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Get my games</source>
        <translation>Traer mis partidas</translation>
    </message>
</context>
<context>
    <name>classmate::LibraryWatch</name>
    <message>
        <source>Still reading your games, so some are not counted yet.</source>
        <translation>Aún se están leyendo tus partidas, así que faltan algunas.</translation>
    </message>
    <message>
        <source>Some games could not be counted: %1</source>
        <translation>No se pudieron contar algunas partidas: %1</translation>
    </message>
</context>
<context>
    <name>classmate::LineOptions</name>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Variantes</translation>
    </message>
    <message>
        <source>Lines come from</source>
        <translation>Las variantes vienen de</translation>
    </message>
    <message>
        <source>Reviews come from</source>
        <translation>Las revisiones vienen de</translation>
    </message>
    <message>
        <source>Other engines can be added in Settings.</source>
        <translation>Puedes añadir otros motores en Ajustes.</translation>
    </message>
</context>
<context>
    <name>classmate::LineRows</name>
    <message>
        <source>Best moves</source>
        <translation>Mejores jugadas</translation>
    </message>
    <message>
        <source>Enter adds the line to the moves.</source>
        <translation>Enter añade la variante a las jugadas.</translation>
    </message>
    <message>
        <source>A trap! %1</source>
        <extracomment>%1 is a few words on a move, such as &quot;That would cost you a knight&quot;.</extracomment>
        <translation>¡Una trampa! %1</translation>
    </message>
</context>
<context>
    <name>classmate::LinesCard</name>
    <message>
        <source>Graph</source>
        <translation>Gráfica</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>How many half-moves the engine has looked ahead</source>
        <translation>Cuántas medias jugadas ha calculado el motor</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Best moves</source>
        <translation>Mejores jugadas</translation>
    </message>
    <message>
        <source>depth %1</source>
        <translation>profundidad %1</translation>
    </message>
    <message>
        <source>Hide plan</source>
        <translation>Ocultar plan</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>The engine is loading. Some need a few minutes.</source>
        <translation>El motor se está cargando. Algunos necesitan unos minutos.</translation>
    </message>
    <message>
        <source>The engine is off. Options turns it on.</source>
        <translation>El motor está apagado. Enciéndelo en Opciones.</translation>
    </message>
    <message>
        <source>The game is over here.</source>
        <translation>Aquí la partida ha terminado.</translation>
    </message>
</context>
<context>
    <name>classmate::LinesView</name>
    <message>
        <source>Your colour</source>
        <translation>Tu color</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>Huecos</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>Mis partidas</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Explorador</translation>
    </message>
    <message>
        <source>Practise (%1)</source>
        <extracomment>%1 is how many positions are due.</extracomment>
        <translation>Practicar (%1)</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Practicar</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Adelante</translation>
    </message>
    <message>
        <source>Play this line</source>
        <translation>Jugar la variante</translation>
    </message>
    <message>
        <source>Import and more</source>
        <translation>Importar y más</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>Final</translation>
    </message>
    <message>
        <source>My results</source>
        <translation>Mis resultados</translation>
    </message>
    <message>
        <source>My last games</source>
        <translation>Últimas partidas</translation>
    </message>
</context>
<context>
    <name>classmate::MembersCard</name>
    <message>
        <source>Nobody is in the class yet. Paste a list of names to add everyone at once.</source>
        <translation>Todavía no hay nadie en la clase. Pega una lista de nombres para añadir a todo el grupo de una vez.</translation>
    </message>
    <message>
        <source>Learners</source>
        <translation>Estudiantes</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Change the picture</source>
        <translation>Cambiar el dibujo</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message numerus="yes">
        <source>%n learner(s)</source>
        <translation>
            <numerusform>%n estudiante</numerusform>
            <numerusform>%n estudiantes</numerusform>
        </translation>
    </message>
    <message>
        <source>What should “%1” be called?</source>
        <translation>¿Cómo debe llamarse «%1»?</translation>
    </message>
    <message>
        <source>Pick a picture for “%1”.</source>
        <translation>Elige un dibujo para «%1».</translation>
    </message>
    <message>
        <source>Remove “%1”? A backup is kept.</source>
        <translation>¿Quitar el perfil «%1»? Se guardará una copia.</translation>
    </message>
</context>
<context>
    <name>classmate::MessageStrip</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message numerus="yes">
        <source>Importing “%1”: %Ln game(s) so far.</source>
        <translation>
            <numerusform>Importando «%1»: %Ln partida hasta ahora.</numerusform>
            <numerusform>Importando «%1»: %Ln partidas hasta ahora.</numerusform>
        </translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Codificación</translation>
    </message>
</context>
<context>
    <name>classmate::MistakesCard</name>
    <message>
        <source>Present</source>
        <translation>Presentar</translation>
    </message>
    <message>
        <source>They will show here once a game has been reviewed or a puzzle missed.</source>
        <translation>Aparecerán aquí cuando se revise una partida o se falle un reto.</translation>
    </message>
    <message>
        <source>A hollow blue arrow is the move that was played. The other arrow is what was overlooked. A presentation hides that, and names nobody.</source>
        <translation>Una flecha azul hueca es la jugada que se hizo. La otra flecha es lo que no se vio. Al presentar, eso se oculta y no se nombra a nadie.</translation>
    </message>
    <message>
        <source>Show the puzzle ›</source>
        <translation>Ver el reto ›</translation>
    </message>
</context>
<context>
    <name>classmate::MistakesView</name>
    <message>
        <source>Their mistakes</source>
        <translation>Sus errores</translation>
    </message>
    <message>
        <source>Who gets this wrong: %1</source>
        <extracomment>%1 is a list of names.</extracomment>
        <translation>A quién le cuesta: %1</translation>
    </message>
</context>
<context>
    <name>classmate::MoveEntry</name>
    <message>
        <source>Type a move</source>
        <translation>Escribe una jugada</translation>
    </message>
</context>
<context>
    <name>classmate::MoveRows</name>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
</context>
<context>
    <name>classmate::MoveTree</name>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Variation: %1</source>
        <translation>Variante: %1</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>El inicio</translation>
    </message>
    <message>
        <source>%1, in a variation %2 deep</source>
        <translation>%1, en una variante de nivel %2</translation>
    </message>
    <message>
        <source>There is another move here, further down.</source>
        <translation>Más abajo hay otra jugada para esta posición.</translation>
    </message>
    <message>
        <source>The coach says: %1.</source>
        <extracomment>%1 is such as &quot;Mistake&quot;.</extracomment>
        <translation>El entrenador dice: %1.</translation>
    </message>
    <message>
        <source>White’s score is then %1, counted in pawns.</source>
        <translation>La valoración de las blancas queda en %1, contada en peones.</translation>
    </message>
</context>
<context>
    <name>classmate::MovesCard</name>
    <message>
        <source>Play on from here</source>
        <translation>Seguir desde aquí</translation>
    </message>
    <message>
        <source>Promote line</source>
        <translation>Subir variante</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Put this line in the place of the one that it leaves</source>
        <translation>Pone esta variante en el lugar de la línea de la que sale</translation>
    </message>
    <message>
        <source>Delete this move and those after it</source>
        <translation>Borra esta jugada y las siguientes</translation>
    </message>
    <message>
        <source>That comment would be too long</source>
        <translation>Ese comentario sería demasiado largo</translation>
    </message>
    <message>
        <source>A comment may have %L1 characters, so the last text was not added. What was there before is kept.</source>
        <translation>Un comentario puede tener %L1 caracteres, así que el último texto no se añadió. Lo que había antes se conserva.</translation>
    </message>
    <message>
        <source>Signs</source>
        <translation>Signos</translation>
    </message>
    <message>
        <source>Mark the move as good or bad, or say who is better</source>
        <translation>Marca la jugada como buena o mala, o di quién está mejor</translation>
    </message>
    <message>
        <source>Correct moves</source>
        <translation>Corregir</translation>
    </message>
    <message>
        <source>Type in a game</source>
        <translation>Anotar partida</translation>
    </message>
    <message>
        <source>Stop typing</source>
        <translation>Terminar</translation>
    </message>
</context>
<context>
    <name>classmate::MyHomework</name>
    <message>
        <source>“%1” cannot be opened: %2.</source>
        <translation>No se puede abrir «%1»: %2.</translation>
    </message>
    <message>
        <source>Homework has come</source>
        <translation>Han llegado deberes</translation>
    </message>
    <message>
        <source>Your teacher needs to know whose work it is.</source>
        <translation>Tu profe tiene que saber de quién es el trabajo.</translation>
    </message>
    <message>
        <source>No homework</source>
        <translation>No hay deberes</translation>
    </message>
    <message>
        <source>There is nothing for you to do here.</source>
        <translation>Aquí no tienes nada que hacer.</translation>
    </message>
    <message>
        <source>You have homework</source>
        <translation>Tienes deberes</translation>
    </message>
    <message>
        <source>You can stop at any time. What you have done is kept.</source>
        <translation>Puedes parar cuando quieras. Lo que hagas se guarda.</translation>
    </message>
    <message>
        <source>Your homework is done!</source>
        <translation>¡Has terminado los deberes!</translation>
    </message>
    <message>
        <source>Hand it in, so that your teacher can see it.</source>
        <translation>Entrégalos para que tu profe los vea.</translation>
    </message>
    <message>
        <source>That was good work.</source>
        <translation>Buen trabajo.</translation>
    </message>
    <message>
        <source>that folder is not there</source>
        <translation>esa carpeta no está</translation>
    </message>
    <message>
        <source>Give your teacher the file “%1”. It is in %2.</source>
        <translation>Dale a tu profe el archivo «%1». Está en %2.</translation>
    </message>
    <message>
        <source>Your work could not be saved in %1: %2. Choose another folder.</source>
        <translation>No se pudo guardar tu trabajo en %1: %2. Elige otra carpeta.</translation>
    </message>
</context>
<context>
    <name>classmate::MyHomeworkCard</name>
    <message>
        <source>Not you?</source>
        <translation>¿No eres tú?</translation>
    </message>
    <message>
        <source>Another folder…</source>
        <translation>Otra carpeta…</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Deberes</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>Entregar</translation>
    </message>
    <message>
        <source>You are %1.</source>
        <translation>Eres %1.</translation>
    </message>
    <message>
        <source>Hand in again</source>
        <translation>Entregar de nuevo</translation>
    </message>
</context>
<context>
    <name>classmate::MyOpenings</name>
    <message>
        <source>Your games could not be counted: %1</source>
        <translation>No se pudieron contar tus partidas: %1</translation>
    </message>
    <message>
        <source>You have no finished games with this colour yet. Play one, or import your games.</source>
        <translation>Aún no tienes partidas terminadas con este color. Juega una o importa tus partidas.</translation>
    </message>
    <message numerus="yes">
        <source>It takes %n game(s) in one opening to tell how it goes for you.</source>
        <translation>
            <numerusform>Hace falta %n partida con una apertura para saber cómo te va con ella.</numerusform>
            <numerusform>Hacen falta %n partidas con una apertura para saber cómo te va con ella.</numerusform>
        </translation>
    </message>
    <message>
        <source>You get at least half of the points in each opening that you play often.</source>
        <translation>Logras al menos la mitad de los puntos en cada apertura que juegas a menudo.</translation>
    </message>
    <message>
        <source>Of the openings that you play often, none scores worse than this one: %1.</source>
        <translation>De las aperturas que juegas a menudo, ninguna te va peor que esta: %1.</translation>
    </message>
    <message>
        <source>Of the openings that you play often, this one scores worst: %1.</source>
        <translation>De las aperturas que juegas a menudo, esta es la que peor te va: %1.</translation>
    </message>
    <message numerus="yes">
        <source>You got %1 of the points in %Ln game(s).</source>
        <translation>
            <numerusform>Lograste el %1 de los puntos en %Ln partida.</numerusform>
            <numerusform>Lograste el %1 de los puntos en %Ln partidas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>classmate::MyOpeningsCard</name>
    <message>
        <source>Work on this opening</source>
        <translation>Trabajar esta apertura</translation>
    </message>
    <message>
        <source>My openings as White</source>
        <translation>Mis aperturas con blancas</translation>
    </message>
    <message>
        <source>My openings as Black</source>
        <translation>Mis aperturas con negras</translation>
    </message>
</context>
<context>
    <name>classmate::NamesCard</name>
    <message>
        <source>Not me</source>
        <translation>No soy yo</translation>
    </message>
    <message>
        <source>Your name in your games</source>
        <translation>Tu nombre en tus partidas</translation>
    </message>
    <message>
        <source>That’s me</source>
        <translation>Soy yo</translation>
    </message>
    <message>
        <source>Open Lichess</source>
        <translation>Abrir Lichess</translation>
    </message>
    <message>
        <source>Open chess.com</source>
        <translation>Abrir chess.com</translation>
    </message>
    <message>
        <source>Download your games in the browser, and import the file here. Those under your names count as yours.</source>
        <translation>Descarga tus partidas en el navegador e importa aquí el archivo. Las que llevan tus nombres cuentan como tuyas.</translation>
    </message>
    <message>
        <source>Are you “%1”? Then these games count as yours, and the coach learns from them.</source>
        <translation>¿Eres «%1»? Entonces estas partidas cuentan como tuyas, y el entrenador aprende de ellas.</translation>
    </message>
    <message>
        <source>Are you one of these two players? Then the coach learns from your games.</source>
        <translation>¿Es tuyo uno de estos dos nombres? Así el entrenador aprende de tus partidas.</translation>
    </message>
    <message>
        <source>I am %1</source>
        <translation>Soy %1</translation>
    </message>
    <message>
        <source>Take back “%1”</source>
        <translation>Quitar «%1»</translation>
    </message>
</context>
<context>
    <name>classmate::Narrator</name>
    <message>
        <source>This computer has no English voice to read aloud with. On Debian or Ubuntu, install qt6-speech-speechd-plugin, speech-dispatcher and speech-dispatcher-espeak-ng.</source>
        <translation>Este ordenador no tiene una voz en español para leer en voz alta. En Debian o Ubuntu, instala qt6-speech-speechd-plugin, speech-dispatcher y speech-dispatcher-espeak-ng.</translation>
    </message>
    <message>
        <source>This computer has no English voice to read aloud with. Add one in the system’s settings for speech.</source>
        <translation>Este ordenador no tiene una voz en español para leer en voz alta. Añade una en los ajustes de voz del sistema.</translation>
    </message>
    <message>
        <source>The voice could not be played. Check that this computer’s sound works.</source>
        <translation>No se pudo reproducir la voz. Comprueba que el sonido de este ordenador funciona.</translation>
    </message>
    <message>
        <source>This computer’s speech service does not answer. Check that its sound works.</source>
        <translation>El servicio de voz de este equipo no responde. Comprueba que el sonido funciona.</translation>
    </message>
</context>
<context>
    <name>classmate::NewGameForm</name>
    <message>
        <source>Swap sides</source>
        <translation>Cambiar bandos</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Reloj</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Sin reloj</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) each, and %1 more seconds for every move</source>
        <translation>
            <numerusform>%n minuto por bando, más %1 segundos por jugada</numerusform>
            <numerusform>%n minutos por bando, más %1 segundos por jugada</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) each</source>
        <translation>
            <numerusform>%n minuto por bando</numerusform>
            <numerusform>%n minutos por bando</numerusform>
        </translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>classmate::NewcomersCard</name>
    <message>
        <source>Type or paste the names, one on each line.</source>
        <translation>Escribe o pega los nombres, uno en cada línea.</translation>
    </message>
    <message>
        <source>Who will be added</source>
        <translation>A quién se añadirá</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Abrir un archivo…</translation>
    </message>
    <message>
        <source>Add learners</source>
        <translation>Añadir alumnos</translation>
    </message>
    <message>
        <source>Lists of names</source>
        <translation>Listas de nombres</translation>
    </message>
    <message numerus="yes">
        <source>Add %n learner(s)</source>
        <translation>
            <numerusform>Añadir %n estudiante</numerusform>
            <numerusform>Añadir %n estudiantes</numerusform>
        </translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
</context>
<context>
    <name>classmate::NotesMenu</name>
    <message>
        <source>How good is the move?</source>
        <translation>¿Cómo es la jugada?</translation>
    </message>
    <message>
        <source>Who is better?</source>
        <translation>¿Quién está mejor?</translation>
    </message>
    <message>
        <source>Other signs</source>
        <translation>Otros signos</translation>
    </message>
    <message>
        <source>Rub out the arrows and rings</source>
        <translation>Borrar las flechas y los círculos</translation>
    </message>
    <message>
        <source>Promote line</source>
        <translation>Subir variante</translation>
    </message>
    <message>
        <source>Delete this move and those after it</source>
        <translation>Borra esta jugada y las siguientes</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
</context>
<context>
    <name>classmate::NoticeCard</name>
    <message>
        <source>Coach</source>
        <translation>Entrenador</translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation>Conviene saberlo</translation>
    </message>
    <message>
        <source>Not legal</source>
        <translation>No es legal</translation>
    </message>
    <message>
        <source>Your choice</source>
        <translation>Tú decides</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fin de la partida</translation>
    </message>
    <message>
        <source>?! Inaccuracy</source>
        <translation>?! Imprecisión</translation>
    </message>
    <message>
        <source>? Mistake</source>
        <translation>? Error</translation>
    </message>
    <message>
        <source>?? Blunder</source>
        <translation>?? Error grave</translation>
    </message>
    <message>
        <source>Threat</source>
        <translation>Amenaza</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Not the real game</source>
        <translation>No es la partida real</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Te toca</translation>
    </message>
    <message>
        <source>✓ Well done</source>
        <translation>✓ Bien hecho</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Todavía no</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problema</translation>
    </message>
    <message>
        <source>Buttons: %1.</source>
        <extracomment>Said by a screen reader. %1 is a list of the buttons&apos; names.</extracomment>
        <translation>Botones: %1.</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <extracomment>Said by a screen reader. %2 is a whole sentence.</extracomment>
        <translation>Paso %1: %2</translation>
    </message>
</context>
<context>
    <name>classmate::OpeningPicker</name>
    <message>
        <source>Search by name</source>
        <translation>Buscar por nombre</translation>
    </message>
    <message>
        <source>Search for an opening by its name</source>
        <translation>Buscar una apertura por su nombre</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Apertura</translation>
    </message>
</context>
<context>
    <name>classmate::OpeningRows</name>
    <message>
        <source>My openings</source>
        <translation>Mis aperturas</translation>
    </message>
    <message>
        <source>%1 of the points</source>
        <translation>%1 de los puntos</translation>
    </message>
</context>
<context>
    <name>classmate::OpeningsActivity</name>
    <message>
        <source>My repertoire</source>
        <translation>Mi repertorio</translation>
    </message>
</context>
<context>
    <name>classmate::OpponentCard</name>
    <message>
        <source>Who should play against you?</source>
        <translation>¿Quién juega contra ti?</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>classmate::PathView</name>
    <message>
        <source>The path</source>
        <translation>El camino</translation>
    </message>
    <message>
        <source>%1 of 3 stars</source>
        <translation>%1 de 3 estrellas</translation>
    </message>
    <message>
        <source>You are here</source>
        <translation>Estás aquí</translation>
    </message>
    <message>
        <source>Stage %1: %2</source>
        <translation>Etapa %1: %2</translation>
    </message>
</context>
<context>
    <name>classmate::PlacementSeries</name>
    <message>
        <source>%1 of %2 done</source>
        <translation>Llevas %1 de %2</translation>
    </message>
    <message>
        <source>See my plan</source>
        <translation>Ver mi plan</translation>
    </message>
    <message>
        <source>Some of these are meant to be too hard. Skip one if you do not see the answer.</source>
        <translation>Algunos son demasiado difíciles a propósito. Salta uno si no ves la respuesta.</translation>
    </message>
    <message>
        <source>That was the last one. %1 is the right opponent for you.</source>
        <translation>Era el último. %1 es el rival adecuado para ti.</translation>
    </message>
    <message>
        <source>That was the last one. Your next lesson is “%1”, and %2 is the right opponent for you.</source>
        <translation>Era el último. Tu próxima lección es «%1», y %2 es el rival adecuado para ti.</translation>
    </message>
</context>
<context>
    <name>classmate::PlanCard</name>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>Skip this step</source>
        <translation>Saltar este paso</translation>
    </message>
    <message>
        <source>Length of the plan</source>
        <translation>Duración del plan</translation>
    </message>
    <message>
        <source>Today: all done</source>
        <translation>Hoy: todo hecho</translation>
    </message>
    <message numerus="yes">
        <source>Today: about %n minute(s)</source>
        <translation>
            <numerusform>Hoy: cerca de %n minuto</numerusform>
            <numerusform>Hoy: unos %n minutos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>Llevas %1 de %2</translation>
    </message>
    <message>
        <source>Practise a little more</source>
        <translation>Practicar un poco más</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
</context>
<context>
    <name>classmate::PlanRows</name>
    <message>
        <source>Steps of the plan</source>
        <translation>Pasos del plan</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Hecho</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
</context>
<context>
    <name>classmate::PlayControls</name>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Safety</source>
        <translation>Peligros</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Rendirse</translation>
    </message>
    <message>
        <source>One move</source>
        <translation>Una jugada</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Info</source>
        <translation>Info</translation>
    </message>
    <message>
        <source>Info off</source>
        <translation>Sin info</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>Silencio</translation>
    </message>
    <message>
        <source>Claim draw</source>
        <translation>Reclamar tablas</translation>
    </message>
    <message>
        <source>Offer draw</source>
        <translation>Ofrecer tablas</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Preguntar</translation>
    </message>
    <message>
        <source>A piece that you pick shows where it may go. Press Info again to see a score for every move.</source>
        <translation>Al elegir una pieza, ves adónde puede ir. Pulsa Info otra vez para ver la valoración de cada jugada.</translation>
    </message>
</context>
<context>
    <name>classmate::PlayPage</name>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Tablas</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Victoria</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Te toca</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
</context>
<context>
    <name>classmate::PlayedGame</name>
    <message>
        <source>The file of your last game, %1, is no longer there. This is a new game.</source>
        <translation>El archivo de tu última partida, %1, ya no está. Esta es una partida nueva.</translation>
    </message>
</context>
<context>
    <name>classmate::PlayerBar</name>
    <message>
        <source>Level %1</source>
        <translation>Nivel %1</translation>
    </message>
</context>
<context>
    <name>classmate::PlayerPicker</name>
    <message>
        <source>Someone at this computer moves these pieces.</source>
        <translation>Alguien mueve estas piezas desde este equipo.</translation>
    </message>
    <message>
        <source>A person</source>
        <translation>Una persona</translation>
    </message>
    <message>
        <source>%1: %2, %3</source>
        <extracomment>Such as &quot;Level 3: Rabbit, about 600&quot;.</extracomment>
        <translation>%1: %2, %3</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nivel %1</translation>
    </message>
    <message>
        <source>Who plays White?</source>
        <translation>¿Quién juega con blancas?</translation>
    </message>
    <message>
        <source>Who plays Black?</source>
        <translation>¿Quién juega con negras?</translation>
    </message>
    <message>
        <source>A guest</source>
        <translation>Alguien de visita</translation>
    </message>
</context>
<context>
    <name>classmate::PositionCard</name>
    <message>
        <source>This position as text (FEN)</source>
        <translation>Esta posición como texto (FEN)</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>Crear posición</translation>
    </message>
    <message>
        <source>The position has been copied</source>
        <translation>Posición copiada</translation>
    </message>
    <message>
        <source>Make this an exercise</source>
        <translation>Convertir en ejercicio</translation>
    </message>
</context>
<context>
    <name>classmate::PositionEditor</name>
    <message>
        <source>Flip</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Drag pieces on and off</source>
        <translation>Arrastra para poner o quitar</translation>
    </message>
</context>
<context>
    <name>classmate::PositionForm</name>
    <message>
        <source>White to move</source>
        <translation>Juegan blancas</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>Juegan negras</translation>
    </message>
    <message>
        <source>Click a spare piece to put it on many squares. A right click takes a piece off.</source>
        <translation>Haz clic en una pieza de reserva para ponerla en varias casillas. El clic derecho quita una pieza.</translation>
    </message>
    <message>
        <source>En passant</source>
        <translation>Captura al paso</translation>
    </message>
    <message>
        <source>Paste a FEN here</source>
        <translation>Pega aquí un FEN</translation>
    </message>
    <message>
        <source>The position as a FEN</source>
        <translation>La posición como FEN</translation>
    </message>
    <message>
        <source>The position as text, called a FEN. You can paste one here.</source>
        <translation>La posición escrita como texto, que se llama FEN. Puedes pegar uno aquí.</translation>
    </message>
    <message>
        <source>Empty board</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>Usual start</source>
        <translation>Posición inicial</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>White may castle short</source>
        <translation>Enroque corto blanco</translation>
    </message>
    <message>
        <source>White may castle long</source>
        <translation>Enroque largo blanco</translation>
    </message>
    <message>
        <source>Black may castle short</source>
        <translation>Enroque corto negro</translation>
    </message>
    <message>
        <source>Black may castle long</source>
        <translation>Enroque largo negro</translation>
    </message>
    <message>
        <source>No pawn can be taken en passant</source>
        <translation>No hay captura al paso</translation>
    </message>
    <message>
        <source>The pawn on %1 can be taken en passant</source>
        <translation>Se puede capturar al paso el peón de %1</translation>
    </message>
</context>
<context>
    <name>classmate::PositionPrompt</name>
    <message>
        <source>Use this position</source>
        <translation>Usar esta posición</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>classmate::PracticeChart</name>
    <message>
        <source>d MMM</source>
        <extracomment>The format of a date without its year.</extracomment>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>A chart of the minutes practised on each day.</source>
        <translation>Una gráfica de los minutos de práctica de cada día.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n minute(s).</source>
        <extracomment>%1 is a date.</extracomment>
        <translation>
            <numerusform>%1: %n minuto.</numerusform>
            <numerusform>%1: %n minutos.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
</context>
<context>
    <name>classmate::PresentPage</name>
    <message>
        <source>The screen is dark. Press %1 to bring it back.</source>
        <extracomment>%1 is a key.</extracomment>
        <translation>La pantalla está oscura. Pulsa %1 para volver a mostrarla.</translation>
    </message>
</context>
<context>
    <name>classmate::PresentStage</name>
    <message>
        <source>Pen</source>
        <translation>Lápiz</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Adelante</translation>
    </message>
    <message>
        <source>Other move</source>
        <translation>Otra jugada</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Draw arrows and rings with a finger or the left button</source>
        <translation>Dibujar flechas y círculos con el dedo o el botón izquierdo</translation>
    </message>
    <message>
        <source>The coach is thinking…</source>
        <translation>El entrenador está pensando…</translation>
    </message>
    <message>
        <source>Check this move</source>
        <translation>Comprobar esta jugada</translation>
    </message>
    <message>
        <source>Show the best move</source>
        <translation>Mostrar la mejor jugada</translation>
    </message>
    <message>
        <source>Hide the best move</source>
        <translation>Ocultar la mejor jugada</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Ver la respuesta</translation>
    </message>
</context>
<context>
    <name>classmate::Presenter</name>
    <message>
        <source>We are trying moves</source>
        <translation>Estamos probando jugadas</translation>
    </message>
    <message>
        <source>There is no answer</source>
        <translation>No hay solución</translation>
    </message>
    <message>
        <source>No move here meets the goal of this exercise.</source>
        <translation>Ninguna jugada cumple aquí el objetivo de este ejercicio.</translation>
    </message>
</context>
<context>
    <name>classmate::ProblemShelf</name>
    <message>
        <source>Open a CHEST or EPD file, or drop one here, to see its problems.</source>
        <translation>Abre un archivo CHEST o EPD, o suéltalo aquí, para ver sus problemas.</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Abrir archivo…</translation>
    </message>
    <message>
        <source>Chess problems</source>
        <translation>Problemas de ajedrez</translation>
    </message>
</context>
<context>
    <name>classmate::ProfileBar</name>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Who is learning</source>
        <translation>Quién aprende</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Classmate profiles</source>
        <translation>Perfiles de Classmate</translation>
    </message>
    <message>
        <source>Add a learner</source>
        <translation>Añadir perfil</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Guardar copia…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Restaurar…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>What is the new learner called?</source>
        <translation>¿Cómo se llama quien va a aprender?</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>What should the name be?</source>
        <translation>¿Qué nombre quieres ponerle?</translation>
    </message>
    <message>
        <source>Remove “%1”? A backup is kept.</source>
        <translation>¿Quitar el perfil «%1»? Se guardará una copia.</translation>
    </message>
    <message numerus="yes">
        <source>Restore these %n backup(s)?</source>
        <translation>
            <numerusform>¿Restaurar %n copia?</numerusform>
            <numerusform>¿Restaurar estas %n copias?</numerusform>
        </translation>
    </message>
    <message>
        <source>Restore the backup “%1”?</source>
        <translation>¿Restaurar la copia «%1»?</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
</context>
<context>
    <name>classmate::ProfileKeeper</name>
    <message>
        <source>The profile “%1” has been saved as %2.</source>
        <translation>El perfil «%1» se guardó como %2.</translation>
    </message>
    <message>
        <source>The profile “%1” has been restored.</source>
        <translation>Se restauró el perfil «%1».</translation>
    </message>
    <message>
        <source>The profile “%1” has been removed. To bring it back, restore %2.</source>
        <translation>Se quitó el perfil «%1». Para recuperarlo, restaura %2.</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Un momento…</translation>
    </message>
    <message>
        <source>The backup leaves out these game files, which cannot be read: %1</source>
        <translation>La copia no incluye estos archivos de partidas, que no se pueden leer: %1</translation>
    </message>
    <message>
        <source>The profile “%1” has been brought up to date.</source>
        <translation>El perfil «%1» se ha puesto al día.</translation>
    </message>
</context>
<context>
    <name>classmate::Profiles</name>
    <message>
        <source>Me</source>
        <translation>Yo</translation>
    </message>
    <message>
        <source>Learner %1</source>
        <extracomment>The name of a learner who has not been given one.</extracomment>
        <translation>Perfil %1</translation>
    </message>
    <message>
        <source>The first profile cannot be removed, but it can get another name.</source>
        <translation>El primer perfil no se puede quitar, pero sí puedes cambiarle el nombre.</translation>
    </message>
    <message>
        <source>Your progress could not be saved (%1).</source>
        <translation>No se pudo guardar tu progreso (%1).</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>Primero escribe un nombre.</translation>
    </message>
    <message>
        <source>A name can have up to %1 letters.</source>
        <translation>Un nombre puede tener hasta %1 letras.</translation>
    </message>
    <message>
        <source>“%1” is not the id of a learner.</source>
        <translation>«%1» no es el identificador de un perfil.</translation>
    </message>
    <message>
        <source>Teacher</source>
        <translation>Docente</translation>
    </message>
</context>
<context>
    <name>classmate::ProgressPage</name>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation>Archivos PDF</translation>
    </message>
    <message>
        <source>%1 is ready.</source>
        <translation>El archivo %1 está listo.</translation>
    </message>
    <message>
        <source>%1 could not be written: %2</source>
        <translation>No se pudo escribir %1: %2</translation>
    </message>
</context>
<context>
    <name>classmate::ProgressReport</name>
    <message>
        <source>The line starts with the first puzzle.</source>
        <translation>La línea empieza con el primer reto.</translation>
    </message>
    <message>
        <source>The line starts when a first game is reviewed.</source>
        <translation>La línea empieza al revisar la primera partida.</translation>
    </message>
    <message>
        <source>Commonest mistakes in recent games</source>
        <translation>Errores más comunes en las últimas partidas</translation>
    </message>
    <message numerus="yes">
        <source>%n time(s)</source>
        <translation>
            <numerusform>%n vez</numerusform>
            <numerusform>%n veces</numerusform>
        </translation>
    </message>
    <message>
        <source>Report for a parent (PDF)…</source>
        <translation>Informe para la familia (PDF)…</translation>
    </message>
    <message>
        <source>Today’s plan</source>
        <translation>Plan de hoy</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>Hasta ahora</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Habilidades</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Practicar</translation>
    </message>
    <message>
        <source>Train “%1”</source>
        <translation>Practicar «%1»</translation>
    </message>
    <message>
        <source>What to work on</source>
        <translation>Qué conviene practicar</translation>
    </message>
    <message>
        <source>The hollow blue arrow is the move that was played. A solid green one is the move that was missed, and a dashed red one the answer that was allowed.</source>
        <translation>La flecha azul hueca es la jugada que se hizo. Una verde llena es la jugada que se escapó, y una roja discontinua, la respuesta que se permitió.</translation>
    </message>
</context>
<context>
    <name>classmate::ProgressStore</name>
    <message>
        <source>the file comes from a newer Classmate</source>
        <translation>el archivo viene de un Classmate más reciente</translation>
    </message>
    <message>
        <source>The file with your progress was missing or empty. It has been made again from a copy.</source>
        <translation>El archivo con tu progreso faltaba o estaba vacío. Se creó de nuevo a partir de una copia.</translation>
    </message>
    <message>
        <source>The file with your progress was damaged, and is kept as %1. It has been made again from a copy.</source>
        <translation>El archivo con tu progreso estaba dañado y se conserva como %1. Se creó de nuevo a partir de una copia.</translation>
    </message>
</context>
<context>
    <name>classmate::PupilRows</name>
    <message>
        <source>Learners</source>
        <translation>Estudiantes</translation>
    </message>
    <message>
        <source>%1, chosen</source>
        <extracomment>For screen readers. %1 is a learner whom the homework is for.</extracomment>
        <translation>%1, en la selección</translation>
    </message>
</context>
<context>
    <name>classmate::PuzzleActivity</name>
    <message>
        <source>These puzzles use all the pieces. It helps to learn first how each one moves.</source>
        <translation>En estos retos salen todas las piezas. Conviene aprender antes cómo se mueve cada una.</translation>
    </message>
    <message>
        <source>Learn how the pieces move</source>
        <translation>Aprende cómo se mueven las piezas</translation>
    </message>
</context>
<context>
    <name>classmate::PuzzleDesk</name>
    <message>
        <source>Run</source>
        <translation>Carrera</translation>
    </message>
    <message>
        <source>Harder and harder, until three misses</source>
        <translation>Cada vez más difícil, hasta tres fallos</translation>
    </message>
    <message>
        <source>Run with a clock</source>
        <translation>Carrera con reloj</translation>
    </message>
    <message>
        <source>As many as you can before the time is up</source>
        <translation>Todos los que puedas antes de que acabe el tiempo</translation>
    </message>
    <message>
        <source>My set</source>
        <translation>Mi serie</translation>
    </message>
    <message>
        <source>The same puzzles again, until you are quick</source>
        <translation>Los mismos retos, hasta hacerlos rápido</translation>
    </message>
    <message>
        <source>In your head</source>
        <translation>En tu cabeza</translation>
    </message>
    <message>
        <source>The pieces stay still while you play</source>
        <translation>Las piezas no se mueven mientras juegas</translation>
    </message>
    <message>
        <source>My mistakes</source>
        <translation>Mis errores</translation>
    </message>
    <message>
        <source>Key moments of your own games</source>
        <translation>Momentos clave de tus partidas</translation>
    </message>
    <message>
        <source>A theme of your imported file</source>
        <translation>Un tema de tu archivo importado</translation>
    </message>
</context>
<context>
    <name>classmate::PuzzleFooter</name>
    <message>
        <source>‹ Back</source>
        <translation>‹ Atrás</translation>
    </message>
    <message>
        <source>Forward ›</source>
        <translation>Adelante ›</translation>
    </message>
</context>
<context>
    <name>classmate::PuzzleHeader</name>
    <message>
        <source>It goes up when you solve a puzzle at the first try, and down when you miss one.</source>
        <translation>Sube cuando resuelves un reto al primer intento y baja cuando fallas uno.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Retos</translation>
    </message>
    <message>
        <source>Your rating: %1</source>
        <translation>Tu Elo: %1</translation>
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
        <translation>Buscando tu nivel</translation>
    </message>
    <message>
        <source>Easier</source>
        <translation>Más fácil</translation>
    </message>
    <message>
        <source>My level</source>
        <translation>Mi nivel</translation>
    </message>
    <message>
        <source>Harder</source>
        <translation>Más difícil</translation>
    </message>
    <message>
        <source>Time: %1</source>
        <translation>Tiempo: %1</translation>
    </message>
</context>
<context>
    <name>classmate::PuzzleImporter</name>
    <message>
        <source>Reading %1…</source>
        <translation>Leyendo %1…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s) so far. You can go on using Classmate meanwhile.</source>
        <translation>
            <numerusform>%Ln reto hasta ahora. Mientras tanto, puedes seguir usando Classmate.</numerusform>
            <numerusform>%Ln retos hasta ahora. Mientras tanto, puedes seguir usando Classmate.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 could not be imported: %2.</source>
        <translation>No se pudo importar %1: %2.</translation>
    </message>
    <message>
        <source>No puzzle was found in %1.</source>
        <translation>No se encontró ningún reto en %1.</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln puzzle(s).</source>
        <translation>
            <numerusform>Se añadió %Ln reto.</numerusform>
            <numerusform>Se añadieron %Ln retos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln puzzle(s) that you have already.</source>
        <translation>
            <numerusform>Se omitió %Ln reto que ya tienes.</numerusform>
            <numerusform>Se omitieron %Ln retos que ya tienes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln row(s) with a fault. The first is here:</source>
        <translation>
            <numerusform>Se descartó %Ln fila con un error. Está aquí:</numerusform>
            <numerusform>Se descartaron %Ln filas con errores. La primera está aquí:</numerusform>
        </translation>
    </message>
    <message>
        <source>Stopped. The puzzles so far stay. Import the file again to get the rest.</source>
        <translation>Importación detenida. Los retos ya leídos se quedan. Vuelve a importar el archivo para tener el resto.</translation>
    </message>
    <message>
        <source>The imported puzzles have been removed.</source>
        <translation>Se quitaron los retos importados.</translation>
    </message>
    <message>
        <source>The imported puzzles could not be removed: %1.</source>
        <translation>No se pudieron quitar los retos importados: %1.</translation>
    </message>
</context>
<context>
    <name>classmate::PuzzlePractice</name>
    <message>
        <source>%1 of %2 done</source>
        <translation>Llevas %1 de %2</translation>
    </message>
    <message>
        <source>Rated %1</source>
        <translation>Dificultad %1</translation>
    </message>
    <message>
        <source>You have not had the lesson on this yet.</source>
        <translation>Todavía no has hecho la lección sobre esto.</translation>
    </message>
    <message>
        <source>Go to the lesson</source>
        <translation>Ir a la lección</translation>
    </message>
    <message numerus="yes">
        <source>This kind of mistake has come up in %n game(s) of yours.</source>
        <translation>
            <numerusform>Este tipo de error ha aparecido en %n partida tuya.</numerusform>
            <numerusform>Este tipo de error ha aparecido en %n partidas tuyas.</numerusform>
        </translation>
    </message>
    <message>
        <source>That was the last one. You solved %1 of %2.</source>
        <translation>Era el último. Has resuelto %1 de %2.</translation>
    </message>
    <message>
        <source>All done</source>
        <translation>Todo hecho</translation>
    </message>
    <message>
        <source>Another set</source>
        <translation>Otra ronda</translation>
    </message>
    <message>
        <source>Other puzzles</source>
        <translation>Otros retos</translation>
    </message>
</context>
<context>
    <name>classmate::PuzzleRound</name>
    <message>
        <source>Here is the solution</source>
        <translation>Esta es la solución</translation>
    </message>
    <message>
        <source>Watch the board.</source>
        <translation>Mira el tablero.</translation>
    </message>
    <message>
        <source>Right so far</source>
        <translation>Vas bien</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Muéstramelo</translation>
    </message>
    <message>
        <source>That is a better move</source>
        <translation>Esa jugada es mejor</translation>
    </message>
    <message>
        <source>Show me why</source>
        <translation>Ver por qué</translation>
    </message>
    <message>
        <source>What comes next?</source>
        <translation>¿Cómo sigue?</translation>
    </message>
</context>
<context>
    <name>classmate::PuzzleRun</name>
    <message>
        <source>Missed puzzle %1 of %2</source>
        <translation>Reto fallado %1 de %2</translation>
    </message>
    <message>
        <source>Solved: %1. Missed: %2 of %3.</source>
        <translation>Resueltos: %1. Fallos: %2 de %3.</translation>
    </message>
    <message>
        <source>Back to the result</source>
        <translation>Volver al resultado</translation>
    </message>
    <message>
        <source>Solved. Here comes the next one.</source>
        <translation>Resuelto. Aquí viene el siguiente.</translation>
    </message>
    <message>
        <source>The puzzles get harder, and three misses end the run.</source>
        <translation>Los retos son cada vez más difíciles, y tres fallos acaban la carrera.</translation>
    </message>
    <message>
        <source>The clock starts after this one.</source>
        <translation>El reloj empieza después de este.</translation>
    </message>
    <message numerus="yes">
        <source>You solved %n puzzle(s).</source>
        <translation>
            <numerusform>Has resuelto %n reto.</numerusform>
            <numerusform>Has resuelto %n retos.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is your best so far.</source>
        <translation>Es tu nuevo récord.</translation>
    </message>
    <message>
        <source>Your best is %1.</source>
        <translation>Tu récord es %1.</translation>
    </message>
    <message>
        <source>That was the third miss.</source>
        <translation>Ese fue el tercer fallo.</translation>
    </message>
    <message>
        <source>The run is over</source>
        <translation>La carrera ha terminado</translation>
    </message>
    <message>
        <source>The time is up</source>
        <translation>Se acabó el tiempo</translation>
    </message>
    <message>
        <source>Another run</source>
        <translation>Otra carrera</translation>
    </message>
    <message>
        <source>See the missed ones</source>
        <translation>Ver los fallos</translation>
    </message>
</context>
<context>
    <name>classmate::PuzzleSeries</name>
    <message>
        <source>Next puzzle</source>
        <translation>Siguiente reto</translation>
    </message>
</context>
<context>
    <name>classmate::PuzzlesPage</name>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Show the solution</source>
        <translation>Ver la solución</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Print a worksheet</source>
        <translation>Imprimir ficha</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <translation>Más retos</translation>
    </message>
    <message>
        <source>Importing: %1%</source>
        <translation>Importando: %1&#xa0;%</translation>
    </message>
    <message>
        <source>What to practise</source>
        <translation>Qué practicar</translation>
    </message>
    <message>
        <source>How hard</source>
        <translation>Dificultad</translation>
    </message>
</context>
<context>
    <name>classmate::Rail</name>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Retos</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Resolver</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>Menos</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Fewer pages</source>
        <translation>Menos páginas</translation>
    </message>
    <message>
        <source>More pages</source>
        <translation>Más páginas</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>Aperturas</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
</context>
<context>
    <name>classmate::ReceptionPage</name>
    <message>
        <source>Nobody here has that name.</source>
        <translation>Aquí nadie se llama así.</translation>
    </message>
    <message>
        <source>Who is learning?</source>
        <translation>¿Quién está aprendiendo?</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>Escribe tu nombre</translation>
    </message>
    <message>
        <source>Pick your picture.</source>
        <translation>Elige tu dibujo.</translation>
    </message>
</context>
<context>
    <name>classmate::RepeatedSet</name>
    <message>
        <source>Round %1: %2 of %3 solved in %4.</source>
        <extracomment>%4 is a time, such as 3:05.</extracomment>
        <translation>Ronda %1: resolviste %2 de %3 en %4.</translation>
    </message>
    <message>
        <source>Round %1 so far: %2 of %3 solved in %4.</source>
        <translation>Ronda %1, por ahora: %2 de %3 en %4.</translation>
    </message>
    <message>
        <source>Round %1: %2 of %3 done</source>
        <translation>Ronda %1: %2 de %3</translation>
    </message>
    <message>
        <source>That is quick. You are ready for a new set.</source>
        <translation>¡Qué rapidez! Ya puedes pasar a una serie nueva.</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Siguiente ronda</translation>
    </message>
    <message>
        <source>A new set</source>
        <translation>Nueva serie</translation>
    </message>
    <message>
        <source>All rounds</source>
        <translation>Ver las rondas</translation>
    </message>
</context>
<context>
    <name>classmate::RepertoireExchange</name>
    <message>
        <source>That is a web address, and Classmate works offline. Download the study as PGN, and import that.</source>
        <translation>Eso es una dirección web, y Classmate funciona sin conexión. Descarga el estudio como PGN e impórtalo.</translation>
    </message>
    <message>
        <source>The pasted text</source>
        <translation>El texto pegado</translation>
    </message>
    <message>
        <source>You have no finished game with this colour yet. Play one, or import yours on the Games page.</source>
        <translation>Aún no tienes ninguna partida terminada con este color. Juega una o importa las tuyas en la página Partidas.</translation>
    </message>
    <message>
        <source>Your repertoire has grown</source>
        <translation>Tu repertorio ha crecido</translation>
    </message>
    <message numerus="yes">
        <source>It has %n new move(s).</source>
        <translation>
            <numerusform>Tiene %n jugada nueva.</numerusform>
            <numerusform>Tiene %n jugadas nuevas.</numerusform>
        </translation>
    </message>
    <message>
        <source>No new moves</source>
        <translation>No hay jugadas nuevas</translation>
    </message>
    <message>
        <source>Your repertoire has all of these already.</source>
        <translation>Tu repertorio ya las tiene todas.</translation>
    </message>
    <message>
        <source>Exported</source>
        <translation>Exportación terminada</translation>
    </message>
    <message>
        <source>%1 is ready.</source>
        <translation>El archivo %1 está listo.</translation>
    </message>
    <message>
        <source>The export failed</source>
        <translation>La exportación falló</translation>
    </message>
    <message>
        <source>%1 could not be written: %2</source>
        <translation>No se pudo escribir %1: %2</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Un momento…</translation>
    </message>
</context>
<context>
    <name>classmate::RepertoireMenu</name>
    <message>
        <source>Add a PGN file or a study…</source>
        <translation>Añadir un archivo PGN o un estudio…</translation>
    </message>
    <message>
        <source>Paste lines</source>
        <translation>Pegar variantes</translation>
    </message>
    <message>
        <source>Add what I play in my games</source>
        <translation>Añadir lo que juego en mis partidas</translation>
    </message>
    <message>
        <source>Add Classmate’s first repertoire</source>
        <translation>Añadir el primer repertorio de Classmate</translation>
    </message>
    <message>
        <source>Export as PGN…</source>
        <translation>Exportar como PGN…</translation>
    </message>
    <message>
        <source>PGN files</source>
        <translation>Archivos PGN</translation>
    </message>
    <message>
        <source>Repertoire for White</source>
        <translation>Repertorio con blancas</translation>
    </message>
    <message>
        <source>Repertoire for Black</source>
        <translation>Repertorio con negras</translation>
    </message>
    <message>
        <source>Analyse this position</source>
        <translation>Analizar esta posición</translation>
    </message>
</context>
<context>
    <name>classmate::Repertoires</name>
    <message>
        <source>Not all of your repertoire in %1 could be read. If you change the repertoire, that file is kept under another name.</source>
        <translation>No se pudo leer todo tu repertorio en %1. Si cambias el repertorio, ese archivo se conserva con otro nombre.</translation>
    </message>
    <message>
        <source>The file of your repertoire held something that Classmate has not taken in. It is kept as %1.</source>
        <translation>El archivo de tu repertorio tenía algo que Classmate no ha incorporado. Se conserva como %1.</translation>
    </message>
</context>
<context>
    <name>classmate::ResultCollector</name>
    <message>
        <source>The folder %1 cannot be opened.</source>
        <translation>No se puede abrir la carpeta %1.</translation>
    </message>
    <message>
        <source>There are no results in %1.</source>
        <translation>No hay resultados en %1.</translation>
    </message>
    <message>
        <source>There are more than %L1 results in %2. Choose a folder with fewer.</source>
        <translation>Hay más de %L1 resultados en %2. Elige una carpeta con menos.</translation>
    </message>
    <message>
        <source>it is for the teacher&apos;s computer, and no homework was set on this one</source>
        <translation>es para el ordenador del profe, y en este no se han puesto deberes</translation>
    </message>
    <message>
        <source>it is for another class, “%1”</source>
        <translation>es de otra clase, «%1»</translation>
    </message>
    <message>
        <source>%1 is no longer in this class</source>
        <translation>%1 ya no está en esta clase</translation>
    </message>
    <message>
        <source>Collecting results…</source>
        <translation>Recogiendo resultados…</translation>
    </message>
    <message>
        <source>There are new results from %1.</source>
        <translation>Hay resultados nuevos de %1.</translation>
    </message>
    <message>
        <source>The results from %1 were known already.</source>
        <translation>Los resultados de %1 ya se conocían.</translation>
    </message>
    <message>
        <source>Some practice of %1 has a date in the future, so a clock is wrong. It was left out, but the homework counts.</source>
        <translation>Parte de la práctica de %1 tiene fecha futura, así que algún reloj va mal. Se ha dejado fuera, pero los deberes cuentan.</translation>
    </message>
    <message>
        <source>“%1” was left out: %2.</source>
        <translation>Se ha omitido «%1»: %2.</translation>
    </message>
</context>
<context>
    <name>classmate::ResultMarks</name>
    <message>
        <source>Solved so far: %1 of %2</source>
        <translation>Resueltos hasta ahora: %1 de %2</translation>
    </message>
</context>
<context>
    <name>classmate::ResultRows</name>
    <message>
        <source>%1 won</source>
        <translation>ganaste %1</translation>
    </message>
    <message>
        <source>%1 White</source>
        <translation>%1 blancas</translation>
    </message>
    <message>
        <source>%1 drawn</source>
        <translation>%1 tablas</translation>
    </message>
    <message>
        <source>%1 lost</source>
        <translation>perdiste %1</translation>
    </message>
    <message>
        <source>%1 Black</source>
        <translation>%1 negras</translation>
    </message>
</context>
<context>
    <name>classmate::ReviewHeader</name>
    <message>
        <source>New</source>
        <translation>Nuevo</translation>
    </message>
    <message>
        <source>‹ Games</source>
        <translation>‹ Partidas</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Start a new analysis</source>
        <translation>Empezar un análisis nuevo</translation>
    </message>
    <message>
        <source>‹ Class</source>
        <translation>‹ Clase</translation>
    </message>
    <message>
        <source>Present on the whole screen</source>
        <translation>Presentar a pantalla completa</translation>
    </message>
    <message>
        <source>Make this an exercise</source>
        <translation>Convertir en ejercicio</translation>
    </message>
</context>
<context>
    <name>classmate::ReviewPage</name>
    <message>
        <source>First</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Adelante</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>Final</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Siguiente error</translation>
    </message>
    <message>
        <source>Hide the graph and the numbers</source>
        <translation>Ocultar la gráfica y las cifras</translation>
    </message>
    <message>
        <source>Show the graph and the numbers</source>
        <translation>Mostrar la gráfica y las cifras</translation>
    </message>
    <message>
        <source>Best moves</source>
        <translation>Mejores jugadas</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>My games · %L1</source>
        <extracomment>%L1 is the number of games that reach the position.</extracomment>
        <translation>Mis partidas · %L1</translation>
    </message>
    <message>
        <source>Games · %L1</source>
        <translation>Partidas · %L1</translation>
    </message>
</context>
<context>
    <name>classmate::RosterActivity</name>
    <message>
        <source>This list can be read in several ways. Which of these is a learner&apos;s name?</source>
        <translation>Esta lista se puede leer de varias maneras. ¿Cuál de estos es un nombre?</translation>
    </message>
    <message>
        <source>Those without a tick are in the class already. Tick one to add another learner of that name.</source>
        <translation>Quienes no tienen marca ya están en la clase. Marca un nombre para añadir a otra persona que se llame igual.</translation>
    </message>
</context>
<context>
    <name>classmate::RosterView</name>
    <message>
        <source>Off</source>
        <translation>No</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>Name of the class</source>
        <translation>Nombre de la clase</translation>
    </message>
    <message>
        <source>Learners</source>
        <translation>Estudiantes</translation>
    </message>
    <message>
        <source>Learners pick their picture at the start</source>
        <translation>Cada estudiante elige su dibujo al empezar</translation>
    </message>
</context>
<context>
    <name>classmate::SafetyLegend</name>
    <message>
        <source>A shield means defended, a target means attacked, and a warning sign means that the piece can be won.</source>
        <translation>Un escudo significa que la pieza está protegida; una diana, que está atacada; y una señal de peligro, que se puede ganar.</translation>
    </message>
    <message>
        <source>defended</source>
        <translation>protegida</translation>
    </message>
    <message>
        <source>attacked</source>
        <translation>atacada</translation>
    </message>
    <message>
        <source>hanging: can be won</source>
        <translation>colgada: se puede ganar</translation>
    </message>
</context>
<context>
    <name>classmate::SchoolClass</name>
    <message>
        <source>My class</source>
        <translation>Mi clase</translation>
    </message>
</context>
<context>
    <name>classmate::ScoreBar</name>
    <message>
        <source>White’s winning chances are %1%. The score is %2.</source>
        <extracomment>%1 is a number from 0 to 100, and %2 is a score such as &quot;+0.3&quot;.</extracomment>
        <translation>Las blancas tienen un %1&#xa0;% de opciones de ganar. La valoración es %2.</translation>
    </message>
</context>
<context>
    <name>classmate::Scoresheet</name>
    <message>
        <source>That number does not fit</source>
        <translation>Ese número no encaja</translation>
    </message>
    <message>
        <source>White’s move %1 comes next. Has a move been left out?</source>
        <translation>Ahora toca la jugada %1 de las blancas. ¿Falta alguna jugada?</translation>
    </message>
    <message>
        <source>Black’s move %1 comes next. Has a move been left out?</source>
        <translation>Ahora toca la jugada %1 de las negras. ¿Falta alguna jugada?</translation>
    </message>
    <message>
        <source>If an earlier move is wrong, type the right one with its number. The moves after it are kept.</source>
        <translation>Si una jugada anterior está mal, escribe la correcta con su número. Las siguientes se conservan.</translation>
    </message>
    <message>
        <source>That cannot be the result</source>
        <translation>Ese no puede ser el resultado</translation>
    </message>
    <message>
        <source>The result is written down</source>
        <translation>El resultado está anotado</translation>
    </message>
    <message>
        <source>The result is now: %1.</source>
        <extracomment>%1 is such as &quot;1–0&quot;.</extracomment>
        <translation>El resultado ahora es: %1.</translation>
    </message>
    <message>
        <source>%1 has taken the place of %2.</source>
        <extracomment>Both are moves, such as &quot;12. Rfd1&quot;.</extracomment>
        <translation>%1 ha ocupado el lugar de %2.</translation>
    </message>
    <message>
        <source>The move is corrected</source>
        <translation>La jugada está corregida</translation>
    </message>
    <message>
        <source>No move is left over.</source>
        <translation>No sobra ninguna jugada.</translation>
    </message>
    <message>
        <source>Now %1 does not fit</source>
        <translation>Ahora %1 no encaja</translation>
    </message>
    <message>
        <source>End the game before it</source>
        <translation>Terminar la partida antes</translation>
    </message>
    <message>
        <source>This is a variation. Moves here do not change the game.</source>
        <translation>Esto es una variante. Las jugadas de aquí no cambian la partida.</translation>
    </message>
    <message>
        <source>A move that you type now takes the place of %1.</source>
        <translation>La jugada que escribas ahora sustituye a %1.</translation>
    </message>
    <message>
        <source>Type the right move for %1. Moves that wait behind it: %2.</source>
        <translation>Escribe la jugada correcta en lugar de %1. Jugadas que esperan detrás: %2.</translation>
    </message>
    <message>
        <source>The game is over. Type %1 to finish.</source>
        <translation>La partida ha terminado. Escribe %1 para acabar.</translation>
    </message>
    <message>
        <source>Type White’s move %1 and Enter, or the result.</source>
        <translation>Escribe la jugada %1 de las blancas e Intro, o el resultado.</translation>
    </message>
    <message>
        <source>Type Black’s move %1 and Enter, or the result.</source>
        <translation>Escribe la jugada %1 de las negras e Intro, o el resultado.</translation>
    </message>
    <message>
        <source>Type the right move for %1.</source>
        <translation>Escribe la jugada correcta en lugar de %1.</translation>
    </message>
</context>
<context>
    <name>classmate::Session</name>
    <message>
        <source>That game cannot be opened</source>
        <translation>Esa partida no se puede abrir</translation>
    </message>
    <message>
        <source>That game cannot be opened here. It may have been played on another computer.</source>
        <translation>Esa partida no se puede abrir aquí. Puede que se jugara en otro ordenador.</translation>
    </message>
</context>
<context>
    <name>classmate::SetCard</name>
    <message>
        <source>My set</source>
        <translation>Mi serie</translation>
    </message>
    <message>
        <source>Solve the same puzzles round after round, until you see each answer at once.</source>
        <translation>Resuelve los mismos retos ronda tras ronda, hasta ver cada solución al instante.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Make a new set</source>
        <translation>Crear una serie nueva</translation>
    </message>
    <message>
        <source>Kind of puzzle</source>
        <translation>Tipo de reto</translation>
    </message>
    <message>
        <source>How hard</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Cantidad</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>%n reto</numerusform>
            <numerusform>%n retos</numerusform>
        </translation>
    </message>
    <message>
        <source>The new set takes the place of the old one.</source>
        <translation>La serie nueva sustituye a la anterior.</translation>
    </message>
    <message numerus="yes">
        <source>Your set has %n puzzle(s).</source>
        <translation>
            <numerusform>Tu serie tiene %n reto.</numerusform>
            <numerusform>Tu serie tiene %n retos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play round %1</source>
        <translation>Jugar la ronda %1</translation>
    </message>
</context>
<context>
    <name>classmate::SetUpView</name>
    <message>
        <source>Set up a position</source>
        <translation>Crear posición</translation>
    </message>
    <message>
        <source>From a file</source>
        <translation>De un archivo</translation>
    </message>
</context>
<context>
    <name>classmate::SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>No</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Entrenador</translation>
    </message>
    <message>
        <source>When it comments. Rules are always explained.</source>
        <translation>Cuándo comenta. Las reglas se explican siempre.</translation>
    </message>
    <message>
        <source>Quiet</source>
        <translation>Callado</translation>
    </message>
    <message>
        <source>Mistakes only</source>
        <translation>Solo errores</translation>
    </message>
    <message>
        <source>Every move</source>
        <translation>Cada jugada</translation>
    </message>
    <message>
        <source>Info</source>
        <translation>Info</translation>
    </message>
    <message>
        <source>What the board shows when you pick a piece.</source>
        <translation>Lo que muestra el tablero cuando eliges una pieza.</translation>
    </message>
    <message>
        <source>Legal squares</source>
        <translation>Casillas legales</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Valoraciones</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>A short sound for each move, capture and check.</source>
        <translation>Un sonido corto en cada jugada, captura y jaque.</translation>
    </message>
    <message>
        <source>The computer gives up lost games</source>
        <translation>La máquina se rinde si está perdida</translation>
    </message>
    <message>
        <source>Leave this off to practise giving checkmate.</source>
        <translation>Déjalo en «No» para practicar el jaque mate.</translation>
    </message>
    <message>
        <source>Square names</source>
        <translation>Nombres de las casillas</translation>
    </message>
    <message>
        <source>Letters and numbers along the edge of the board.</source>
        <translation>Letras y números en el borde del tablero.</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>The colours around the board.</source>
        <translation>Los colores que rodean el tablero.</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>System’s</source>
        <extracomment>A choice of language: the one that the computer is set to.</extracomment>
        <translation>Del sistema</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>For the buttons, the coach and the lessons.</source>
        <translation>Para los botones, el entrenador y las lecciones.</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Tamaño del texto</translation>
    </message>
    <message>
        <source>How big all the words are.</source>
        <translation>Lo grandes que se ven las letras.</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Grande</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>Enorme</translation>
    </message>
    <message>
        <source>Less motion</source>
        <translation>Menos movimiento</translation>
    </message>
    <message>
        <source>Pieces jump to their squares, and nothing slides.</source>
        <translation>Las piezas saltan a su casilla y nada se desliza.</translation>
    </message>
    <message>
        <source>Pieces in moves</source>
        <translation>Piezas en las jugadas</translation>
    </message>
    <message>
        <source>How a written move names its piece.</source>
        <translation>Cómo se indica la pieza en una jugada escrita.</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Letras</translation>
    </message>
    <message>
        <source>Figurines</source>
        <translation>Figuras</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Marrón</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Morado</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Gris</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>The colours of the squares.</source>
        <translation>Los colores de las casillas.</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>Silver plays as White, and gold as Black.</source>
        <translation>Las de plata son las blancas, y las de oro, las negras.</translation>
    </message>
    <message>
        <source>White and black</source>
        <translation>Blancas y negras</translation>
    </message>
    <message>
        <source>Gold and silver</source>
        <translation>Oro y plata</translation>
    </message>
    <message>
        <source>Ask “Are you sure?”</source>
        <translation>Preguntar «¿Seguro?»</translation>
    </message>
    <message>
        <source>The computer waits, so that you can take a blunder back.</source>
        <translation>El ordenador espera para que puedas deshacer un error grave.</translation>
    </message>
    <message>
        <source>Up to level 4</source>
        <translation>Hasta el nivel 4</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Siempre</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>Coach for two people</source>
        <translation>Entrenador para dos personas</translation>
    </message>
    <message>
        <source>Whether it comments when two people play each other.</source>
        <translation>Si comenta cuando dos personas juegan entre sí.</translation>
    </message>
    <message>
        <source>Plain look</source>
        <translation>Aspecto sobrio</translation>
    </message>
    <message>
        <source>No owl, no animals and no confetti.</source>
        <translation>Sin búho, sin animales y sin confeti.</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Leer en voz alta</translation>
    </message>
    <message>
        <source>When a voice reads the cards, for someone who cannot read yet.</source>
        <translation>Cuándo lee una voz las tarjetas, para quien aún no sabe leer.</translation>
    </message>
    <message>
        <source>When I ask</source>
        <translation>Si lo pido</translation>
    </message>
    <message>
        <source>Extra time</source>
        <translation>Tiempo extra</translation>
    </message>
    <message>
        <source>Minutes a day</source>
        <translation>Minutos al día</translation>
    </message>
    <message>
        <source>About how long the plan on Today is.</source>
        <translation>Cuánto dura, más o menos, el plan de Hoy.</translation>
    </message>
    <message>
        <source>Days a week</source>
        <translation>Días a la semana</translation>
    </message>
    <message>
        <source>On how many days you would like to practise.</source>
        <translation>Cuántos días te gustaría practicar.</translation>
    </message>
    <message>
        <source>Twice the time in exercises and puzzles against the clock.</source>
        <translation>El doble de tiempo en los ejercicios y retos contra el reloj.</translation>
    </message>
</context>
<context>
    <name>classmate::ShelfView</name>
    <message>
        <source>New lesson</source>
        <translation>Lección nueva</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Open it, to print it</source>
        <translation>Abrir para imprimir</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>Lesson files and studies</source>
        <translation>Archivos de lecciones y estudios</translation>
    </message>
    <message>
        <source>My lessons</source>
        <translation>Mis lecciones</translation>
    </message>
    <message numerus="yes">
        <source>%n exercise(s) ready</source>
        <translation>
            <numerusform>%n ejercicio listo</numerusform>
            <numerusform>%n ejercicios listos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished</source>
        <translation>
            <numerusform>%n sin terminar</numerusform>
            <numerusform>%n sin terminar</numerusform>
        </translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Worksheet…</source>
        <translation>Ficha…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Open it under Learn</source>
        <translation>Abrirla en Aprender</translation>
    </message>
    <message>
        <source>Save a copy to hand out…</source>
        <translation>Guardar una copia para repartir…</translation>
    </message>
    <message>
        <source>Lesson files</source>
        <translation>Archivos de lecciones</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation>Archivos PDF</translation>
    </message>
    <message>
        <source>Make exercises on the board, or import a lesson file or a PGN study. To take a position from a game, open its Export menu and choose “Make this an exercise”.</source>
        <translation>Crea ejercicios en el tablero, o importa un archivo de lecciones o un estudio PGN. Para usar una posición de una partida, abre su menú Exportar y elige «Convertir en ejercicio».</translation>
    </message>
</context>
<context>
    <name>classmate::SideCard</name>
    <message>
        <source>Back to the puzzle</source>
        <translation>Volver al reto</translation>
    </message>
</context>
<context>
    <name>classmate::Sitting</name>
    <message>
        <source>Your latest moves, notes or progress are not saved. If you leave again, they are lost.</source>
        <translation>Tus últimas jugadas, notas o avances no están guardados. Si vuelves a salir, se perderán.</translation>
    </message>
</context>
<context>
    <name>classmate::SolutionRows</name>
    <message>
        <source>Solution</source>
        <translation>Solución</translation>
    </message>
    <message>
        <source>Moves that fail</source>
        <translation>Jugadas que fallan</translation>
    </message>
</context>
<context>
    <name>classmate::SolutionSearch</name>
    <message>
        <source>Solving…</source>
        <translation>Resolviendo…</translation>
    </message>
    <message>
        <source>Proved</source>
        <translation>Demostrado</translation>
    </message>
    <message>
        <source>Now writing out the moves…</source>
        <translation>Escribiendo las jugadas…</translation>
    </message>
    <message>
        <source>It cannot be done by move %1. Now trying one move more.</source>
        <translation>No se puede lograr en la jugada %1 ni antes. Probando con una jugada más.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>classmate::SolutionView</name>
    <message>
        <source>Try it yourself</source>
        <translation>Inténtalo tú</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Adelante</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Save as PGN…</source>
        <translation>Guardar PGN…</translation>
    </message>
    <message>
        <source>Save as a web page…</source>
        <translation>Guardar página web…</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solución</translation>
    </message>
    <message>
        <source>PGN file</source>
        <translation>Archivo PGN</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Página web</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Se guardó como %1.</translation>
    </message>
    <message>
        <source>%1 could not be saved: %2</source>
        <translation>No se pudo guardar %1: %2</translation>
    </message>
</context>
<context>
    <name>classmate::SolveActivity</name>
    <message>
        <source>%1: cannot be opened: %2</source>
        <translation>%1: no se puede abrir: %2</translation>
    </message>
    <message>
        <source>%1 Problems left out in all: %2.</source>
        <translation>%1 Problemas descartados en total: %2.</translation>
    </message>
    <message>
        <source>There is no problem in %1.</source>
        <translation>No hay ningún problema de ajedrez en %1.</translation>
    </message>
</context>
<context>
    <name>classmate::SourceRows</name>
    <message>
        <source>Kinds of puzzle</source>
        <translation>Tipos de reto</translation>
    </message>
    <message numerus="yes">
        <source>%n to do</source>
        <translation>
            <numerusform>%n pendiente</numerusform>
            <numerusform>%n pendientes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n solved</source>
        <translation>
            <numerusform>%n resuelto</numerusform>
            <numerusform>%n resueltos</numerusform>
        </translation>
    </message>
    <message>
        <source>chosen</source>
        <translation>elegido</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entrenamiento</translation>
    </message>
    <message>
        <source>Runs, your set, and puzzles in your head</source>
        <translation>Carreras, tu serie y retos en tu cabeza</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>Récord: %1</translation>
    </message>
    <message>
        <source>open group</source>
        <translation>grupo abierto</translation>
    </message>
    <message>
        <source>closed group</source>
        <translation>grupo cerrado</translation>
    </message>
</context>
<context>
    <name>classmate::SparePiece</name>
    <message>
        <source>White pawn</source>
        <translation>Peón blanco</translation>
    </message>
    <message>
        <source>White knight</source>
        <translation>Caballo blanco</translation>
    </message>
    <message>
        <source>White bishop</source>
        <translation>Alfil blanco</translation>
    </message>
    <message>
        <source>White rook</source>
        <translation>Torre blanca</translation>
    </message>
    <message>
        <source>White queen</source>
        <translation>Dama blanca</translation>
    </message>
    <message>
        <source>White king</source>
        <translation>Rey blanco</translation>
    </message>
    <message>
        <source>Black pawn</source>
        <translation>Peón negro</translation>
    </message>
    <message>
        <source>Black knight</source>
        <translation>Caballo negro</translation>
    </message>
    <message>
        <source>Black bishop</source>
        <translation>Alfil negro</translation>
    </message>
    <message>
        <source>Black rook</source>
        <translation>Torre negra</translation>
    </message>
    <message>
        <source>Black queen</source>
        <translation>Dama negra</translation>
    </message>
    <message>
        <source>Black king</source>
        <translation>Rey negro</translation>
    </message>
</context>
<context>
    <name>classmate::SpeakButton</name>
    <message>
        <source>Stop reading</source>
        <translation>Dejar de leer</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Leer en voz alta</translation>
    </message>
</context>
<context>
    <name>classmate::StageRows</name>
    <message>
        <source>Stages</source>
        <translation>Etapas</translation>
    </message>
    <message>
        <source>Stage %1: %2</source>
        <translation>Etapa %1: %2</translation>
    </message>
    <message>
        <source>Stage %1</source>
        <translation>Etapa %1</translation>
    </message>
</context>
<context>
    <name>classmate::StandingsTable</name>
    <message>
        <source>Learners</source>
        <translation>Estudiantes</translation>
    </message>
</context>
<context>
    <name>classmate::StarRow</name>
    <message>
        <source>%1 of 3 stars</source>
        <translation>%1 de 3 estrellas</translation>
    </message>
</context>
<context>
    <name>classmate::StartPicker</name>
    <message>
        <source>First position</source>
        <translation>Posición inicial</translation>
    </message>
    <message>
        <source>Paste the position’s FEN here</source>
        <translation>Pega aquí el FEN de la posición</translation>
    </message>
    <message>
        <source>Set up the pieces…</source>
        <translation>Colocar las piezas…</translation>
    </message>
    <message>
        <source>The usual position</source>
        <translation>La posición de siempre</translation>
    </message>
    <message>
        <source>An opening that you choose</source>
        <translation>Una apertura que tú eliges</translation>
    </message>
    <message>
        <source>After the moves below</source>
        <translation>Tras las jugadas de abajo</translation>
    </message>
    <message>
        <source>Your repertoire</source>
        <translation>Tu repertorio</translation>
    </message>
    <message>
        <source>The computer starts without a knight</source>
        <translation>La máquina empieza sin un caballo</translation>
    </message>
    <message>
        <source>The computer starts without a rook</source>
        <translation>La máquina empieza sin una torre</translation>
    </message>
    <message>
        <source>The computer starts without its queen</source>
        <translation>La máquina empieza sin su dama</translation>
    </message>
    <message>
        <source>Any position, written as a FEN</source>
        <translation>Cualquier posición, escrita como FEN</translation>
    </message>
    <message>
        <source>The computer plays the replies in your repertoire, and then goes on by itself.</source>
        <translation>La máquina juega las respuestas de tu repertorio y luego sigue por su cuenta.</translation>
    </message>
    <message>
        <source>No opening has that name. Try a part of the name.</source>
        <translation>Ninguna apertura se llama así. Prueba con una parte del nombre.</translation>
    </message>
</context>
<context>
    <name>classmate::StepBar</name>
    <message>
        <source>Exercises done: %1 of %2</source>
        <translation>Ejercicios hechos: %1 de %2</translation>
    </message>
    <message>
        <source>Go to another exercise (Page Up and Page Down)</source>
        <translation>Ir a otro ejercicio (Re Pág y Av Pág)</translation>
    </message>
</context>
<context>
    <name>classmate::SyzygyCard</name>
    <message>
        <source>A folder of Syzygy files</source>
        <translation>Una carpeta de archivos Syzygy</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Buscar…</translation>
    </message>
    <message>
        <source>Perfect endings</source>
        <translation>Finales perfectos</translation>
    </message>
    <message>
        <source>Classmate knows every ending of up to four pieces by itself. If you have Syzygy files for more pieces, it can use them too.</source>
        <translation>Classmate conoce por sí solo todos los finales de hasta cuatro piezas. Si tienes archivos Syzygy para más piezas, también puede usarlos.</translation>
    </message>
    <message numerus="yes">
        <source>The files are in use, for endings of up to %n piece(s).</source>
        <translation>
            <numerusform>Los archivos están en uso, para finales de hasta %n pieza.</numerusform>
            <numerusform>Los archivos están en uso, para finales de hasta %n piezas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>classmate::TableCard</name>
    <message>
        <source>Save as CSV</source>
        <translation>Guardar CSV</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Guardar PDF</translation>
    </message>
    <message>
        <source>Learners</source>
        <translation>Estudiantes</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Habilidades</translation>
    </message>
    <message>
        <source>from 0 to 100</source>
        <translation>de 0 a 100</translation>
    </message>
    <message>
        <source>CSV files</source>
        <translation>Archivos CSV</translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation>Archivos PDF</translation>
    </message>
    <message>
        <source>Sorted by “%1”, backwards</source>
        <translation>Ordenado por «%1», al revés</translation>
    </message>
    <message>
        <source>Sorted by “%1”</source>
        <translation>Ordenado por «%1»</translation>
    </message>
    <message>
        <source>Choose a learner to see their games.</source>
        <translation>Elige a alguien para ver sus partidas.</translation>
    </message>
    <message>
        <source>‹ All columns</source>
        <translation>‹ Todas las columnas</translation>
    </message>
    <message>
        <source>More skills ›</source>
        <translation>Más habilidades ›</translation>
    </message>
    <message>
        <source>%1 is ready.</source>
        <translation>El archivo %1 está listo.</translation>
    </message>
    <message>
        <source>%1 could not be written: %2</source>
        <translation>No se pudo escribir %1: %2</translation>
    </message>
</context>
<context>
    <name>classmate::TallyCard</name>
    <message>
        <source>Homework</source>
        <translation>Deberes</translation>
    </message>
    <message>
        <source>None has been set</source>
        <translation>Aún no hay</translation>
    </message>
    <message>
        <source>Set some, and you will see here who has finished it.</source>
        <translation>Pon unos y verás aquí quién los ha terminado.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
</context>
<context>
    <name>classmate::TaskCard</name>
    <message>
        <source>Solve</source>
        <translation>Resolver</translation>
    </message>
    <message>
        <source>Try it yourself</source>
        <translation>Inténtalo tú</translation>
    </message>
    <message>
        <source>Kind of problem</source>
        <translation>Tipo de problema</translation>
    </message>
    <message>
        <source>Number of moves</source>
        <translation>Número de jugadas</translation>
    </message>
    <message>
        <source>Find the shortest</source>
        <translation>Buscar el más corto</translation>
    </message>
    <message>
        <source>By move %1</source>
        <translation>Hasta la jugada %1</translation>
    </message>
</context>
<context>
    <name>classmate::TaskForm</name>
    <message>
        <source>Set up the position</source>
        <translation>Colocar la posición</translation>
    </message>
    <message>
        <source>The task</source>
        <translation>La tarea</translation>
    </message>
    <message>
        <source>What counts</source>
        <translation>Qué vale</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Encabezado</translation>
    </message>
    <message>
        <source>What should the learner do?</source>
        <translation>¿Qué hay que hacer?</translation>
    </message>
</context>
<context>
    <name>classmate::TaskLine</name>
    <message>
        <source>How many</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>My own lesson</source>
        <translation>Lección propia</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Retos</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partida</translation>
    </message>
</context>
<context>
    <name>classmate::TaskRows</name>
    <message>
        <source>Tasks of the homework</source>
        <translation>Tareas de los deberes</translation>
    </message>
</context>
<context>
    <name>classmate::TaskView</name>
    <message>
        <source>‹ Set up</source>
        <translation>‹ Posición</translation>
    </message>
    <message>
        <source>White to move</source>
        <translation>Juegan blancas</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>Juegan negras</translation>
    </message>
</context>
<context>
    <name>classmate::TeachCard</name>
    <message>
        <source>Open the lesson</source>
        <translation>Abrir la lección</translation>
    </message>
    <message>
        <source>See their mistakes</source>
        <translation>Ver sus errores</translation>
    </message>
    <message>
        <source>Nobody is stuck</source>
        <translation>Nadie se ha atascado</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Un momento…</translation>
    </message>
    <message>
        <source>Everyone has had every lesson.</source>
        <translation>Ya han hecho todas las lecciones.</translation>
    </message>
    <message>
        <source>A position in which %1 went wrong</source>
        <translation>Una posición en la que %1 se equivocó</translation>
    </message>
</context>
<context>
    <name>classmate::ToDoCard</name>
    <message>
        <source>What your repertoire still needs</source>
        <translation>Lo que le falta a tu repertorio</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Un momento…</translation>
    </message>
    <message>
        <source>These replies are likely at your level, and you have no answer to them yet.</source>
        <translation>Estas jugadas son probables en tu nivel, y aún no tienes respuesta.</translation>
    </message>
    <message>
        <source>Make your first move on the board.</source>
        <translation>Haz tu primera jugada en el tablero.</translation>
    </message>
    <message>
        <source>You have an answer to every likely reply.</source>
        <translation>Tienes respuesta para todas las jugadas probables.</translation>
    </message>
    <message>
        <source>I think that each line with a question mark ends in a mistake.</source>
        <translation>Creo que cada variante con un signo de interrogación termina en un error.</translation>
    </message>
    <message>
        <source>The others end in a likely reply that you have no answer to yet.</source>
        <translation>Las demás terminan en una jugada probable para la que aún no tienes respuesta.</translation>
    </message>
</context>
<context>
    <name>classmate::TodayActivity</name>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
</context>
<context>
    <name>classmate::TodayPage</name>
    <message>
        <source>See all</source>
        <translation>Ver todo</translation>
    </message>
    <message>
        <source>Your skills</source>
        <translation>Tus habilidades</translation>
    </message>
    <message>
        <source>They will show here as you practise.</source>
        <translation>Aparecerán aquí a medida que practiques.</translation>
    </message>
    <message>
        <source>Not new to chess?</source>
        <translation>¿Ya sabes algo de ajedrez?</translation>
    </message>
    <message>
        <source>Too easy, or too hard?</source>
        <translation>¿Muy fácil o muy difícil?</translation>
    </message>
    <message>
        <source>This only picks where you start. Every lesson is open to you.</source>
        <translation>Esto solo decide por dónde empiezas. Puedes abrir todas las lecciones.</translation>
    </message>
    <message>
        <source>A dozen puzzles show where your plan should start.</source>
        <translation>Doce retos muestran dónde debe empezar tu plan.</translation>
    </message>
    <message>
        <source>I know the moves</source>
        <translation>Sé mover las piezas</translation>
    </message>
    <message>
        <source>I have played before</source>
        <translation>Ya he jugado antes</translation>
    </message>
    <message>
        <source>Find my level</source>
        <translation>Buscar mi nivel</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>Deberes</translation>
    </message>
    <message>
        <source>My plan</source>
        <translation>Mi plan</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>Qué hay que hacer</translation>
    </message>
</context>
<context>
    <name>classmate::TreeCard</name>
    <message>
        <source>Delete this move and those after it</source>
        <translation>Borra esta jugada y las siguientes</translation>
    </message>
    <message>
        <source>Write why this move is played</source>
        <translation>Escribe el porqué de la jugada</translation>
    </message>
    <message>
        <source>Your moves appear here.</source>
        <translation>Aquí aparecerán tus jugadas.</translation>
    </message>
    <message>
        <source>Remove this move</source>
        <translation>Quitar esta jugada</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Your lines</source>
        <translation>Tus variantes</translation>
    </message>
</context>
<context>
    <name>classmate::TrendChart</name>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>The format of a date under a chart.</extracomment>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>A chart that goes from %1 on %2 to %3 on %4.</source>
        <translation>Un gráfico que va de %1 el %2 a %3 el %4.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
</context>
<context>
    <name>classmate::Trial</name>
    <message>
        <source>Look at the piece on %1.</source>
        <translation>Mira la pieza de %1.</translation>
    </message>
    <message>
        <source>Play %1, from %2 to %3.</source>
        <translation>Juega %1, de %2 a %3.</translation>
    </message>
    <message>
        <source>That was right. Go on.</source>
        <translation>Correcto. Sigue.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Show the move</source>
        <translation>Ver la jugada</translation>
    </message>
    <message>
        <source>That move does not work</source>
        <translation>Esa jugada no funciona</translation>
    </message>
    <message>
        <source>The other side answers %1, and then it cannot be done by move %2.</source>
        <translation>El otro bando responde %1, y entonces no se puede lograr en la jugada %2 ni antes.</translation>
    </message>
    <message>
        <source>Even with the other side’s help, it now cannot be done by move %1.</source>
        <translation>Aunque el otro bando ayude, ya no se puede lograr en la jugada %1 ni antes.</translation>
    </message>
    <message>
        <source>You gave checkmate, but this problem asks for something else.</source>
        <translation>Diste jaque mate, pero este problema pide otra cosa.</translation>
    </message>
    <message>
        <source>The other side has no legal move and is not in check. That is stalemate, and the game is over.</source>
        <translation>El otro bando no tiene ninguna jugada legal y no está en jaque. Es ahogado, y la partida termina.</translation>
    </message>
    <message>
        <source>That is checkmate, against the longest defence.</source>
        <translation>Es jaque mate, contra la defensa que más resiste.</translation>
    </message>
    <message>
        <source>That is stalemate, against the longest defence.</source>
        <translation>Es ahogado, contra la defensa que más resiste.</translation>
    </message>
    <message>
        <source>The other side had no choice but to checkmate you.</source>
        <translation>El otro bando no tuvo más remedio que darte mate.</translation>
    </message>
    <message>
        <source>The other side had no choice but to stalemate you.</source>
        <translation>El otro bando no tuvo más remedio que ahogar a tu rey.</translation>
    </message>
    <message>
        <source>Together, you have made a checkmate.</source>
        <translation>Los dos bandos, en equipo, lograron un jaque mate.</translation>
    </message>
    <message>
        <source>Together, you have made a stalemate.</source>
        <translation>Los dos bandos, en equipo, lograron un ahogado.</translation>
    </message>
    <message>
        <source>You solved it</source>
        <translation>Lo resolviste</translation>
    </message>
    <message>
        <source>Checking the problem…</source>
        <translation>Comprobando el problema…</translation>
    </message>
    <message>
        <source>You can start as soon as it is proved to have a solution.</source>
        <translation>Podrás empezar en cuanto se demuestre que tiene solución.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Play it again</source>
        <translation>Jugarlo otra vez</translation>
    </message>
</context>
<context>
    <name>classmate::TrialView</name>
    <message>
        <source>Flip</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Show the solution</source>
        <translation>Ver la solución</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
</context>
<context>
    <name>classmate::TroubleStrip</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>classmate::VisitRows</name>
    <message>
        <source>Games with this position</source>
        <translation>Partidas con esta posición</translation>
    </message>
</context>
<context>
    <name>classmate::WeekCard</name>
    <message>
        <source>Weekly goal</source>
        <translation>Meta semanal</translation>
    </message>
    <message numerus="yes">
        <source>Goal: %n day(s)</source>
        <translation>
            <numerusform>Meta: %n día</numerusform>
            <numerusform>Meta: %n días</numerusform>
        </translation>
    </message>
    <message>
        <source>This week</source>
        <translation>Esta semana</translation>
    </message>
    <message numerus="yes">
        <source>You have practised on %n day(s) this week.</source>
        <translation>
            <numerusform>Esta semana has practicado %n día.</numerusform>
            <numerusform>Esta semana has practicado %n días.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>classmate::WhoCard</name>
    <message>
        <source>I picked the wrong name</source>
        <translation>Elegí un nombre equivocado</translation>
    </message>
    <message>
        <source>Two of us use this computer</source>
        <translation>Somos dos en este ordenador</translation>
    </message>
    <message>
        <source>You are not %1?</source>
        <translation>¿No eres %1?</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>¿Quién eres?</translation>
    </message>
    <message>
        <source>This homework is from “%1”. Pick your name.</source>
        <translation>Estos deberes son de «%1». Elige tu nombre.</translation>
    </message>
    <message>
        <source>What has happened?</source>
        <translation>¿Qué ha pasado?</translation>
    </message>
    <message>
        <source>Pick your name. What you have done stays yours.</source>
        <translation>Elige tu nombre. Lo que has hecho sigue siendo tuyo.</translation>
    </message>
    <message>
        <source>Pick your name. You get a place of your own, and %1 keeps theirs.</source>
        <translation>Elige tu nombre. Tendrás tu propio sitio, y %1 conserva el suyo.</translation>
    </message>
    <message>
        <source>I am not in this list</source>
        <translation>No estoy en esta lista</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>classmate::WorksheetCard</name>
    <message>
        <source>Print a worksheet</source>
        <translation>Imprimir una ficha</translation>
    </message>
    <message>
        <source>A PDF with six diagrams on each page. The answers come on a page of their own.</source>
        <translation>Un PDF con seis diagramas por página. Las soluciones van en una página aparte.</translation>
    </message>
    <message>
        <source>Kind of puzzle</source>
        <translation>Tipo de reto</translation>
    </message>
    <message>
        <source>How hard</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>Open it, to print it</source>
        <translation>Abrir para imprimir</translation>
    </message>
    <message>
        <source>For beginners</source>
        <translation>Para principiantes</translation>
    </message>
    <message>
        <source>A little harder</source>
        <translation>Un poco más difícil</translation>
    </message>
    <message>
        <source>For club players</source>
        <translation>Nivel de club</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>%n reto</numerusform>
            <numerusform>%n retos</numerusform>
        </translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Guardar PDF…</translation>
    </message>
    <message>
        <source>Chess puzzles</source>
        <translation>Retos de ajedrez</translation>
    </message>
    <message>
        <source>PDF files</source>
        <translation>Archivos PDF</translation>
    </message>
    <message>
        <source>Near my level</source>
        <translation>A mi nivel</translation>
    </message>
</context>
<context>
    <name>classmate::WorksheetWriter</name>
    <message>
        <source>One moment…</source>
        <translation>Un momento…</translation>
    </message>
    <message>
        <source>The worksheet has been saved as %1.</source>
        <translation>La ficha se guardó como %1.</translation>
    </message>
    <message>
        <source>%1 could not be written: %2.</source>
        <translation>No se pudo escribir %1: %2.</translation>
    </message>
</context>
</TS>
