<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>BattleResult</name>
    <message numerus="yes">
        <source>%1 of %n shot(s)</source>
        <extracomment>Hits, of shots fired.</extracomment>
        <translation>
            <numerusform>%1 de %n disparo</numerusform>
            <numerusform>%1 de %n disparos</numerusform>
        </translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Precisión</translation>
    </message>
    <message numerus="yes">
        <source>You won in %n shot(s).</source>
        <translation>
            <numerusform>Has ganado en %n disparo.</numerusform>
            <numerusform>Has ganado en %n disparos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 won in %n shot(s).</source>
        <translation>
            <numerusform>%1 ha ganado en %n disparo.</numerusform>
            <numerusform>%1 ha ganado en %n disparos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ships still afloat: %1 of %2.</source>
        <extracomment>The winner&apos;s ships.</extracomment>
        <translation>Barcos a flote: %1 de %2.</translation>
    </message>
    <message>
        <source>It never peeked, but it remembers</source>
        <translation>No hizo trampa, pero tiene memoria</translation>
    </message>
</context>
<context>
    <name>BattleshipModule</name>
    <message numerus="yes">
        <source>shot(s)</source>
        <translation>
            <numerusform>disparo</numerusform>
            <numerusform>disparos</numerusform>
        </translation>
    </message>
    <message>
        <source>Shots in your latest wins</source>
        <translation>Disparos en tus últimas victorias</translation>
    </message>
    <message>
        <source>Verified: %1 moved no ship, and answered every shot truly.</source>
        <translation>Verificado: %1 no movió ningún barco y respondió la verdad a cada disparo.</translation>
    </message>
    <message>
        <source>Each side hides a fleet on its own grid, then they take turns to fire at the other&apos;s. Whoever sinks every enemy ship first wins.</source>
        <translation>Cada bando esconde una flota en su tablero y luego ambos disparan por turnos al del otro. Gana quien hunda primero todos los barcos enemigos.</translation>
    </message>
    <message>
        <source>A shot is answered with a miss (a ring), a hit (a burst of fire) or a sinking, which names the ship and shows it crossed out. Where ships never touch, the water around a wreck is dotted in for you. A shot at a cell that you already know costs nothing.</source>
        <translation>La respuesta a un disparo es «agua» (un aro), «tocado» (una llamarada) o «hundido», que nombra el barco y lo muestra tachado. Si los barcos no pueden tocarse, el agua que rodea al hundido se marca sola con puntos. Disparar a una casilla ya conocida no cuesta nada.</translation>
    </message>
    <message>
        <source>Rule sets</source>
        <translation>Variantes</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Turnos</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Rivales</translation>
    </message>
    <message>
        <source>No opponent can see your ships, and none moves its own.</source>
        <translation>Ningún rival ve tus barcos ni mueve los suyos.</translation>
    </message>
    <message>
        <source>Placing</source>
        <translation>Colocación</translation>
    </message>
    <message>
        <source>Drag a ship from the dock to the grid, or back. A click, the wheel or R turns it. Ctrl+Z undoes.</source>
        <translation>Arrastra un barco del muelle al tablero, o de vuelta. Un clic, la rueda o R lo gira. Ctrl+Z deshace.</translation>
    </message>
    <message>
        <source>With the keyboard: Enter takes a ship and puts it down, Page Down and Page Up take another, Delete sends it back to the dock and Esc lets go. Ctrl+R places the fleet at random, and Ctrl+Return starts the battle.</source>
        <translation>Con el teclado: Intro toma un barco y lo coloca, Av Pág y Re Pág toman otro, Supr lo devuelve al muelle y Esc lo suelta. Ctrl+R coloca la flota al azar y Ctrl+Intro empieza la batalla.</translation>
    </message>
    <message>
        <source>Firing</source>
        <translation>Disparos</translation>
    </message>
    <message>
        <source>Click a cell, or move there with the arrows or by typing its name, such as B7, and press Enter. Right-click or Shift+Enter pencils a note: a ship, water, or nothing.</source>
        <translation>Haz clic en una casilla, o ve a ella con las flechas o escribiendo su nombre, como B7, y pulsa Intro. Con clic derecho o Mayús+Intro anotas a lápiz: barco, agua o nada.</translation>
    </message>
    <message>
        <source>In a salvo, a click or Enter marks a cell or unmarks it, and Ctrl+Return fires the volley.</source>
        <translation>En una salva, un clic o Intro marca o desmarca una casilla, y Ctrl+Intro dispara.</translation>
    </message>
    <message>
        <source>Hint (Ctrl+I) shows a likeliest cell, and Show odds (Ctrl+D) gives each cell&apos;s chance of a hit. Both use only what you know, and mark the game as assisted.</source>
        <translation>«Pista» (Ctrl+I) muestra una de las casillas más probables y «Probabilidad» (Ctrl+D), la de acertar en cada casilla. Ambas usan solo lo que tú sabes y marcan la partida como jugada con ayuda.</translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s)</source>
        <translation>
            <numerusform>%n disparo</numerusform>
            <numerusform>%n disparos</numerusform>
        </translation>
    </message>
    <message>
        <source>Russian</source>
        <extracomment>Four short names of rule sets, which stand side by side.</extracomment>
        <translation>Rusas</translation>
    </message>
    <message>
        <source>Hide ten ships, and find the enemy&apos;s first. About five minutes.</source>
        <translation>Esconde diez barcos y halla antes los del rival. Unos cinco minutos.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásicas</translation>
    </message>
    <message>
        <source>Five ships, which may touch. About five minutes.</source>
        <translation>Cinco barcos, que pueden tocarse. Unos cinco minutos.</translation>
    </message>
    <message>
        <source>Salvo</source>
        <translation>Salva</translation>
    </message>
    <message>
        <source>Five ships, and each turn a shot for every one afloat.</source>
        <translation>Cinco barcos, y en cada turno un disparo por cada uno a flote.</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Rápidas</translation>
    </message>
    <message>
        <source>Four ships on a small sea. About two minutes.</source>
        <translation>Cuatro barcos en un mar pequeño. Unos dos minutos.</translation>
    </message>
</context>
<context>
    <name>BattleshipWords</name>
    <message>
        <source>Battleship</source>
        <extracomment>The game, not the ship.</extracomment>
        <translation>Batalla naval</translation>
    </message>
    <message>
        <source>Russian rules</source>
        <translation>Reglas rusas</translation>
    </message>
    <message>
        <source>Ten ships, 4 to 1 cells long, that never touch.</source>
        <translation>Diez barcos de 4 a 1 casillas que nunca se tocan.</translation>
    </message>
    <message>
        <source>Classic rules</source>
        <translation>Reglas clásicas</translation>
    </message>
    <message>
        <source>Five ships, 5 to 2 cells long, that may touch.</source>
        <translation>Cinco barcos de 5 a 2 casillas que pueden tocarse.</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Reglas propias</translation>
    </message>
    <message>
        <source>Your own board and fleet.</source>
        <translation>Tablero y flota a tu gusto.</translation>
    </message>
    <message>
        <source>One shot each</source>
        <translation>Un disparo cada uno</translation>
    </message>
    <message>
        <source>One shot a turn, hit or miss.</source>
        <translation>Un disparo por turno, aciertes o no.</translation>
    </message>
    <message>
        <source>Again on a hit</source>
        <translation>Repite si acierta</translation>
    </message>
    <message>
        <source>Keep firing until you miss.</source>
        <translation>Sigue disparando hasta que falles.</translation>
    </message>
    <message>
        <source>Again until sunk</source>
        <translation>Repite hasta hundir</translation>
    </message>
    <message>
        <source>Keep firing until you miss or sink a ship.</source>
        <translation>Sigue disparando hasta fallar o hundir un barco.</translation>
    </message>
    <message>
        <source>Salvo</source>
        <translation>Salva</translation>
    </message>
    <message>
        <source>Fire a volley each turn: one shot for each ship you have afloat.</source>
        <translation>Una salva por turno: un disparo por cada barco tuyo a flote.</translation>
    </message>
    <message>
        <source>May touch</source>
        <translation>Pueden tocarse</translation>
    </message>
    <message>
        <source>Ships may touch.</source>
        <translation>Los barcos pueden tocarse.</translation>
    </message>
    <message>
        <source>Keep apart</source>
        <translation>Separados</translation>
    </message>
    <message>
        <source>Ships never touch, not even at a corner.</source>
        <translation>Los barcos no se tocan, ni por las esquinas.</translation>
    </message>
    <message>
        <source>The board must be %1 to %2 cells each way.</source>
        <translation>El tablero debe tener de %1 a %2 casillas por lado.</translation>
    </message>
    <message>
        <source>A fleet has from 1 to %1 ships.</source>
        <translation>Una flota tiene de 1 a %1 barcos.</translation>
    </message>
    <message>
        <source>A ship is from 1 to %1 cells long.</source>
        <translation>Un barco mide de 1 a %1 casillas.</translation>
    </message>
    <message>
        <source>The longest ship is longer than the board.</source>
        <translation>El barco más largo no cabe en el tablero.</translation>
    </message>
    <message>
        <source>It would be off the board.</source>
        <translation>Se saldría del tablero.</translation>
    </message>
    <message>
        <source>It would overlap another ship.</source>
        <translation>Quedaría encima de otro barco.</translation>
    </message>
    <message>
        <source>It would touch another ship.</source>
        <translation>Tocaría otro barco.</translation>
    </message>
    <message>
        <source>It is not a ship of this fleet.</source>
        <translation>No es un barco de esta flota.</translation>
    </message>
    <message>
        <source>That is off the board.</source>
        <translation>Eso está fuera del tablero.</translation>
    </message>
    <message>
        <source>You have already fired at %1. Choose another cell.</source>
        <translation>Ya has disparado a %1. Elige otra casilla.</translation>
    </message>
    <message>
        <source>%1 is beside a sunk ship, so it must be water. Choose another cell.</source>
        <translation>%1 está junto a un barco hundido, así que es agua. Elige otra casilla.</translation>
    </message>
    <message>
        <source>Wait for your turn.</source>
        <translation>Espera tu turno.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partida ha terminado.</translation>
    </message>
    <message>
        <source>A volley has one shot for each ship you have afloat.</source>
        <translation>Una salva tiene un disparo por cada barco tuyo a flote.</translation>
    </message>
    <message>
        <source>%1 is in this volley already.</source>
        <translation>%1 ya está en esta salva.</translation>
    </message>
    <message>
        <source>An expert would fire at %1, with a chance of %2.</source>
        <translation>Un experto dispararía a %1, con una probabilidad del %2.</translation>
    </message>
    <message>
        <source>A ship must be there.</source>
        <translation>Ahí tiene que haber un barco.</translation>
    </message>
    <message>
        <source>The ship you hit may go on there.</source>
        <translation>El barco tocado puede seguir por ahí.</translation>
    </message>
    <message>
        <source>No cell is likelier.</source>
        <translation>Ninguna casilla es más probable.</translation>
    </message>
    <message>
        <source>The admiral has noticed that your ships lean towards the edges and corners.</source>
        <translation>El almirante ha notado que tus barcos tienden a los bordes y las esquinas.</translation>
    </message>
    <message>
        <source>The admiral has noticed that you keep your ships away from the edges.</source>
        <translation>El almirante ha notado que mantienes tus barcos lejos de los bordes.</translation>
    </message>
    <message>
        <source>The admiral has noticed that you line the edges with your ships.</source>
        <translation>El almirante ha notado que colocas tus barcos a lo largo de los bordes.</translation>
    </message>
    <message>
        <source>The admiral has noticed that you pack your ships along one side.</source>
        <translation>El almirante ha notado que agrupas tus barcos en un lado.</translation>
    </message>
    <message>
        <source>The admiral has noticed that you lay your ships horizontally.</source>
        <translation>El almirante ha notado que colocas tus barcos en horizontal.</translation>
    </message>
    <message>
        <source>The admiral has noticed that you lay your ships vertically.</source>
        <translation>El almirante ha notado que colocas tus barcos en vertical.</translation>
    </message>
    <message>
        <source>The admiral has noticed that you keep putting ships on the same cells.</source>
        <translation>El almirante ha notado que sueles poner tus barcos en las mismas casillas.</translation>
    </message>
    <message>
        <source>It counted on that in this game.</source>
        <translation>Contó con ello en esta partida.</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>ABCDEFGHIJKLMNOPQRST</source>
        <extracomment>The letters of the twenty columns of a board, Latin or Cyrillic.</extracomment>
        <translation>ABCDEFGHIJKLMNOPQRST</translation>
    </message>
</context>
<context>
    <name>CampaignPage</name>
    <message>
        <source>Campaign</source>
        <translation>Campaña</translation>
    </message>
    <message>
        <source>Open a scenario…</source>
        <translation>Abrir un escenario…</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>start a game</comment>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Won: %1 of %2. Gold: %3.</source>
        <translation>Ganadas: %1 de %2. Oro: %3.</translation>
    </message>
    <message>
        <source>Opponent: %1</source>
        <translation>Rival: %1</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Win mission %1 first</source>
        <translation>Gana antes la misión %1</translation>
    </message>
</context>
<context>
    <name>Commentary</name>
    <message>
        <source>Defeat. %1 wins.</source>
        <translation>Derrota. Gana %1.</translation>
    </message>
    <message>
        <source>You surrender.</source>
        <translation>Te rindes.</translation>
    </message>
    <message>
        <source>%1 surrenders.</source>
        <translation>%1 se rinde.</translation>
    </message>
    <message>
        <source>You: %1</source>
        <extracomment>A player, then cells and their answers: &quot;Anna: B7, miss&quot;.</extracomment>
        <translation>Tú: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a line of the log</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 sinks the enemy %2!</source>
        <translation>¡%1 hunde un barco enemigo: %2!</translation>
    </message>
    <message numerus="yes">
        <source>%1 sinks %n ship(s)!</source>
        <translation>
            <numerusform>¡%1 hunde %n barco!</numerusform>
            <numerusform>¡%1 hunde %n barcos!</numerusform>
        </translation>
    </message>
    <message>
        <source>You sank their %1!</source>
        <translation>¡%1 enemigo hundido!</translation>
    </message>
    <message numerus="yes">
        <source>You sank %n ship(s)!</source>
        <translation>
            <numerusform>¡Has hundido %n barco!</numerusform>
            <numerusform>¡Has hundido %n barcos!</numerusform>
        </translation>
    </message>
    <message>
        <source>Your %1 is lost.</source>
        <translation>Has perdido tu %1.</translation>
    </message>
    <message numerus="yes">
        <source>You have lost %n ship(s).</source>
        <translation>
            <numerusform>Has perdido %n barco.</numerusform>
            <numerusform>Has perdido %n barcos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your volley: %1 of %2 hit.</source>
        <translation>Tu salva: %1 de %2 en el blanco.</translation>
    </message>
    <message>
        <source>%1: %2 of %3 hit.</source>
        <translation>%1: %2 de %3 en el blanco.</translation>
    </message>
    <message>
        <source>Miss.</source>
        <translation>Agua.</translation>
    </message>
    <message>
        <source>%1 misses.</source>
        <translation>%1 falla.</translation>
    </message>
    <message>
        <source>%1 hits!</source>
        <translation>¡%1 acierta!</translation>
    </message>
    <message>
        <source>Hit!</source>
        <translation>¡Tocado!</translation>
    </message>
    <message>
        <source>Your %1 is hit!</source>
        <translation>¡Han tocado tu %1!</translation>
    </message>
    <message>
        <source>%1 is firing…</source>
        <translation>%1 dispara…</translation>
    </message>
    <message>
        <source>Fire again.</source>
        <translation>Dispara otra vez.</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>¡Gana %1!</translation>
    </message>
    <message>
        <source>Your turn, %1.</source>
        <translation>Tu turno, %1.</translation>
    </message>
    <message>
        <source>Victory! You win.</source>
        <translation>¡Victoria! Has ganado.</translation>
    </message>
    <message>
        <source>Defeat. The computer wins.</source>
        <translation>Derrota. Gana el ordenador.</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>Tu turno.</translation>
    </message>
    <message>
        <source>The computer is firing…</source>
        <translation>El ordenador dispara…</translation>
    </message>
    <message>
        <source>The volley is ready. Press Fire, or click a target to unmark it.</source>
        <translation>La salva está lista. Pulsa «Fuego» o haz clic en un objetivo para quitarlo.</translation>
    </message>
    <message numerus="yes">
        <source>Mark %n more target(s), then fire.</source>
        <translation>
            <numerusform>Marca %n objetivo más y dispara.</numerusform>
            <numerusform>Marca %n objetivos más y dispara.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a cell in the enemy waters to fire. Right-click pencils a note.</source>
        <translation>Haz clic en las aguas enemigas para disparar. Con clic derecho anotas.</translation>
    </message>
    <message>
        <source>The computer won the toss and has the first shot.</source>
        <translation>El ordenador gana el sorteo y dispara primero.</translation>
    </message>
    <message>
        <source>The computer has the first shot.</source>
        <translation>El ordenador dispara primero.</translation>
    </message>
    <message>
        <source>%1 won the toss and has the first shot.</source>
        <translation>%1 gana el sorteo y dispara primero.</translation>
    </message>
    <message>
        <source>%1 has the first shot.</source>
        <translation>%1 dispara primero.</translation>
    </message>
    <message>
        <source>The computer surrenders.</source>
        <translation>El ordenador se rinde.</translation>
    </message>
    <message>
        <source>You fired at %1.</source>
        <extracomment>%1 is a cell and its answer: &quot;B7: miss&quot;.</extracomment>
        <translation>Has disparado a %1.</translation>
    </message>
    <message>
        <source>The computer fired at %1.</source>
        <extracomment>The shots are one or more cells and their answers: &quot;C3: hit; C4: miss&quot;.</extracomment>
        <translation>El ordenador ha disparado a %1.</translation>
    </message>
    <message>
        <source>%1 fired at %2.</source>
        <translation>%1 disparó a %2.</translation>
    </message>
    <message>
        <source>dead (%1)</source>
        <translation>hundido (%1)</translation>
    </message>
    <message>
        <source>sunk (%1)</source>
        <translation>hundido (%1)</translation>
    </message>
    <message>
        <source>hit</source>
        <comment>the answer to a shot</comment>
        <translation>tocado</translation>
    </message>
    <message>
        <source>miss</source>
        <translation>agua</translation>
    </message>
    <message>
        <source>hit at %1</source>
        <extracomment>%1 is one or more cells.</extracomment>
        <translation>tocado en %1</translation>
    </message>
    <message numerus="yes">
        <source>%n miss(es)</source>
        <translation>
            <numerusform>%n al agua</numerusform>
            <numerusform>%n al agua</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Dashboard</name>
    <message>
        <source>Share of games won</source>
        <translation>Porcentaje de victorias</translation>
    </message>
    <message>
        <source>Best and average win: %1</source>
        <extracomment>%1 names the rules with the most wins, such as &quot;Classic rules&quot;.</extracomment>
        <translation>Mejor victoria y victoria media: %1</translation>
    </message>
    <message>
        <source>Each win</source>
        <translation>Cada victoria</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Resuelto</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>assisted: %1</source>
        <translation>con ayuda: %1</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganadas</translation>
    </message>
    <message>
        <source>Left unfinished</source>
        <translation>Dejadas sin terminar</translation>
    </message>
    <message>
        <source>Winning streak</source>
        <translation>Racha</translation>
    </message>
    <message>
        <source>longest: %1</source>
        <translation>récord: %1</translation>
    </message>
    <message>
        <source>Best</source>
        <extracomment>%1 is a unit, such as &quot;shots&quot;, under a number on the line above.</extracomment>
        <translation>Mejor</translation>
    </message>
    <message>
        <source>Best win</source>
        <translation>Mejor victoria</translation>
    </message>
    <message>
        <source>unassisted</source>
        <translation>sin ayuda</translation>
    </message>
    <message>
        <source>%1, unassisted</source>
        <translation>%1, sin ayuda</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Average win</source>
        <translation>Victoria media</translation>
    </message>
    <message>
        <source>Average of %1</source>
        <translation>Media de %1</translation>
    </message>
</context>
<context>
    <name>DetailsForm</name>
    <message>
        <source>Title:</source>
        <translation>Título:</translation>
    </message>
    <message>
        <source>Author:</source>
        <translation>Autor:</translation>
    </message>
    <message>
        <source>Briefing:</source>
        <translation>Informe:</translation>
    </message>
    <message>
        <source>Any</source>
        <comment>opponent or unit</comment>
        <translation>Cualquiera</translation>
    </message>
    <message>
        <source>A person</source>
        <translation>Una persona</translation>
    </message>
    <message>
        <source>Opponent:</source>
        <translation>Rival:</translation>
    </message>
    <message>
        <source>First turn:</source>
        <translation>Primer turno:</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>Enemigo</translation>
    </message>
    <message>
        <source>Rules:</source>
        <translation>Reglas:</translation>
    </message>
    <message>
        <source>Weather:</source>
        <translation>Tiempo:</translation>
    </message>
    <message>
        <source>By chance</source>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>Upgrades</source>
        <translation>Mejoras</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Eventos</translation>
    </message>
    <message>
        <source>The centre earns income</source>
        <translation>El centro da ingresos</translation>
    </message>
    <message>
        <source>The ground is charted</source>
        <translation>El terreno es conocido</translation>
    </message>
</context>
<context>
    <name>EditorPage</name>
    <message>
        <source>Not saved</source>
        <translation>Sin guardar</translation>
    </message>
    <message>
        <source>Try it</source>
        <comment>a map</comment>
        <translation>Probarlo</translation>
    </message>
    <message>
        <source>Saved among your maps.</source>
        <translation>Guardado entre tus mapas.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Guardado como %1.</translation>
    </message>
    <message>
        <source>Your draft is as you left it.</source>
        <translation>Tu borrador está como lo dejaste.</translation>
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
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Start from another map…</source>
        <translation>Partir de otro mapa…</translation>
    </message>
    <message>
        <source>Mirror your half</source>
        <translation>Reflejar tu mitad</translation>
    </message>
    <message>
        <source>Play it…</source>
        <translation>Jugarlo…</translation>
    </message>
    <message>
        <source>Copy its code</source>
        <translation>Copiar su código</translation>
    </message>
    <message>
        <source>The code is copied. A friend opens it with Ctrl+V.</source>
        <translation>Código copiado. Un amigo lo abre con Ctrl+V.</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>Guardar como archivo…</translation>
    </message>
    <message>
        <source>Save the map as</source>
        <translation>Guardar el mapa como</translation>
    </message>
    <message>
        <source>Brushes</source>
        <translation>Pinceles</translation>
    </message>
    <message>
        <source>Your side</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>Enemigo</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Enter paints and Delete erases. Tab leads to the brushes.</source>
        <translation>Intro pinta y Supr borra. Tab lleva a los pinceles.</translation>
    </message>
    <message>
        <source>Click or drag on the map to mark the goal’s cells.</source>
        <translation>Haz clic o arrastra en el mapa para marcar las casillas del objetivo.</translation>
    </message>
    <message>
        <source>%1: click or drag to paint. The right button erases.</source>
        <translation>%1: haz clic o arrastra para pintar. El botón derecho borra.</translation>
    </message>
    <message>
        <source>Ready to play</source>
        <translation>Listo para jugar</translation>
    </message>
    <message numerus="yes">
        <source>%n thing(s) to mend</source>
        <translation>
            <numerusform>%n cosa por arreglar</numerusform>
            <numerusform>%n cosas por arreglar</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Is it fair?</source>
        <translation>¿Es justo?</translation>
    </message>
    <message>
        <source>%1 was written outside the editor, and any comments in it will be lost. Replace it?</source>
        <translation>%1 se escribió fuera del editor, y sus comentarios se perderán. ¿Reemplazarlo?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>Volver al editor</translation>
    </message>
</context>
<context>
    <name>EditorScene</name>
    <message numerus="yes">
        <source>attacked %n time(s)</source>
        <translation>
            <numerusform>atacada %n vez</numerusform>
            <numerusform>atacada %n veces</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Extras</name>
    <message>
        <source>Upgrades: buy better weapons and armour</source>
        <translation>Mejoras: compra mejores armas y blindaje</translation>
    </message>
    <message>
        <source>Weather: rain slows and fog hides</source>
        <translation>Clima: la lluvia frena y la niebla oculta</translation>
    </message>
    <message>
        <source>Events: reinforcements, supplies and repairs</source>
        <translation>Eventos: refuerzos, suministros y reparaciones</translation>
    </message>
    <message>
        <source>Centre: holding it earns income</source>
        <translation>Centro: ocuparlo da ingresos</translation>
    </message>
</context>
<context>
    <name>FaultWords</name>
    <message>
        <source>The bases are too close together.</source>
        <translation>Las bases están demasiado cerca.</translation>
    </message>
    <message>
        <source>A base needs plains or road all round it.</source>
        <translation>Una base necesita llanura o carretera alrededor.</translation>
    </message>
    <message>
        <source>The map says that it is symmetric, and it is not.</source>
        <translation>El mapa se declara simétrico, y no lo es.</translation>
    </message>
    <message>
        <source>Some ground is cut off from the rest.</source>
        <translation>Parte del terreno está aislada del resto.</translation>
    </message>
    <message>
        <source>The weather is both fixed and left to chance.</source>
        <translation>El tiempo es a la vez fijo y aleatorio.</translation>
    </message>
    <message>
        <source>Your side needs units, or a base that can build them.</source>
        <translation>Tu bando necesita unidades, o una base que pueda crearlas.</translation>
    </message>
    <message>
        <source>The enemy needs units, or a base that can build them.</source>
        <translation>El enemigo necesita unidades, o una base que pueda crearlas.</translation>
    </message>
    <message>
        <source>This army has more units than the rules allow.</source>
        <translation>Este ejército tiene más unidades de las que permiten las reglas.</translation>
    </message>
    <message>
        <source>A unit stands on another, or on the other side’s base.</source>
        <translation>Una unidad está sobre otra, o sobre la base del otro bando.</translation>
    </message>
    <message>
        <source>These rules have no such unit.</source>
        <translation>Estas reglas no tienen esa unidad.</translation>
    </message>
    <message>
        <source>A unit stands where none can go.</source>
        <translation>Una unidad está en terreno intransitable.</translation>
    </message>
    <message>
        <source>A goal has no cells. Mark some on the map.</source>
        <translation>Un objetivo no tiene casillas. Marca alguna en el mapa.</translation>
    </message>
    <message>
        <source>A goal lies where no unit can go.</source>
        <translation>Un objetivo está en terreno intransitable.</translation>
    </message>
    <message>
        <source>A goal takes more rounds than it allows.</source>
        <translation>Un objetivo exige más rondas de las que permite.</translation>
    </message>
    <message>
        <source>A goal lies on the other side’s base.</source>
        <translation>Un objetivo está sobre la base del otro bando.</translation>
    </message>
    <message>
        <source>A goal is to destroy a base that is missing.</source>
        <translation>Un objetivo pide destruir una base que no existe.</translation>
    </message>
    <message>
        <source>A goal is to destroy units that are missing.</source>
        <translation>Un objetivo pide destruir unidades que no existen.</translation>
    </message>
    <message>
        <source>A goal is met from the start.</source>
        <translation>Un objetivo está cumplido desde el principio.</translation>
    </message>
    <message>
        <source>A goal takes more units than its side can have.</source>
        <translation>Un objetivo exige más unidades de las que su bando puede tener.</translation>
    </message>
    <message>
        <source>A goal is out of reach: no unit can get there in time.</source>
        <translation>Un objetivo está fuera de alcance: ninguna unidad llega a tiempo.</translation>
    </message>
</context>
<context>
    <name>GameCard</name>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Cambiar…</translation>
    </message>
    <message>
        <source>Your record: %1</source>
        <translation>Tu balance: %1</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>Nueva partida…</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>start a game</comment>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Invite…</source>
        <translation>Invitar…</translation>
    </message>
</context>
<context>
    <name>HabitMap</name>
    <message>
        <source>The larger the spot, the more often</source>
        <translation>Cuanto mayor el punto, más veces</translation>
    </message>
    <message>
        <source>Where you place ships</source>
        <translation>Dónde pones los barcos</translation>
    </message>
    <message>
        <source>Where you shoot first</source>
        <translation>Dónde disparas primero</translation>
    </message>
</context>
<context>
    <name>HistoryModel</name>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Duración</translation>
    </message>
</context>
<context>
    <name>HistoryWords</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contra %2</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Sin terminar</translation>
    </message>
    <message>
        <source>Winner: %1</source>
        <extracomment>%1 is a person&apos;s name.</extracomment>
        <translation>Gana %1</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganada</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Resuelto</translation>
    </message>
    <message>
        <source>Surrendered</source>
        <translation>Rendición</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdida</translation>
    </message>
    <message>
        <source>%1 (assisted)</source>
        <extracomment>%1 is &quot;Won&quot;, &quot;Lost&quot; or the like. The player took a hint, or played on from a replay.</extracomment>
        <translation>%1 (con ayuda)</translation>
    </message>
</context>
<context>
    <name>HousePresets</name>
    <message>
        <source>Quick 7×7</source>
        <translation>Rápida 7×7</translation>
    </message>
    <message>
        <source>German fleet</source>
        <translation>Flota alemana</translation>
    </message>
    <message>
        <source>Armada 14×14</source>
        <translation>Armada 14×14</translation>
    </message>
</context>
<context>
    <name>KNavalBattleProgram</name>
    <message>
        <source>KNavalBattle has no code, no encryption and no proof of fair play: whoever connects first takes the seat, and a broken game cannot be resumed.</source>
        <translation>KNavalBattle no tiene código, cifrado ni prueba de juego limpio: juega quien se conecte primero, y una partida cortada no se puede reanudar.</translation>
    </message>
    <message numerus="yes">
        <source>%n ship(s)</source>
        <translation>
            <numerusform>%n barco</numerusform>
            <numerusform>%n barcos</numerusform>
        </translation>
    </message>
    <message>
        <source>Host for KNavalBattle</source>
        <translation>Partida para KNavalBattle</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>Invitar</translation>
    </message>
    <message>
        <source>Fleet:</source>
        <translation>Flota:</translation>
    </message>
    <message>
        <source>Rules:</source>
        <translation>Reglas:</translation>
    </message>
</context>
<context>
    <name>MainMenu</name>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Historial</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Estadísticas</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Pantalla completa</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Reglas</translation>
    </message>
    <message>
        <source>&amp;About Gridfire</source>
        <translation>&amp;Acerca de Gridfire</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>&amp;New game…</source>
        <translation>&amp;Nueva partida…</translation>
    </message>
    <message>
        <source>Join a &amp;friend…</source>
        <translation>&amp;Unirse a un amigo…</translation>
    </message>
    <message>
        <source>Paste an &amp;invitation or code</source>
        <translation>Pegar una in&amp;vitación o un código</translation>
    </message>
    <message>
        <source>Start &amp;page</source>
        <translation>&amp;Inicio</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Abrir r&amp;eciente</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>&amp;Guardar como…</translation>
    </message>
    <message>
        <source>&amp;Surrender…</source>
        <translation>&amp;Rendirse…</translation>
    </message>
    <message>
        <source>A&amp;bandon…</source>
        <translation>A&amp;bandonar…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Ajustes</translation>
    </message>
    <message>
        <source>&amp;Computer&apos;s speed</source>
        <translation>Velocidad del &amp;ordenador</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lenta</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rápida</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Instantánea</translation>
    </message>
    <message>
        <source>&amp;Animations</source>
        <translation>&amp;Animaciones</translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <translation>&amp;Volumen</translation>
    </message>
    <message>
        <source>Very quiet</source>
        <translation>Muy bajo</translation>
    </message>
    <message>
        <source>Quiet</source>
        <translation>Bajo</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Loud</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Silenciar</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Como el sistema</translation>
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
        <source>Squared paper</source>
        <translation>Papel cuadriculado</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>&amp;Relays…</source>
        <translation>&amp;Repetidores…</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>About Gridfire</source>
        <translation>Acerca de Gridfire</translation>
    </message>
    <message>
        <source>Battleship and State of War, against a friend or the computer.
Free software under the MIT licence.</source>
        <translation>Batalla naval y Estado de guerra, contra un amigo o el ordenador.
Software libre con licencia MIT.</translation>
    </message>
</context>
<context>
    <name>MapPicker</name>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Mapas</translation>
    </message>
    <message>
        <source>Start from a map</source>
        <translation>Partir de un mapa</translation>
    </message>
    <message>
        <source>Choose a map</source>
        <translation>Elige un mapa</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Elegir</translation>
    </message>
    <message>
        <source>Draw a new map</source>
        <translation>Dibujar un mapa</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Abrir un archivo…</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
    <message>
        <source>An empty map</source>
        <translation>Mapa vacío</translation>
    </message>
    <message>
        <source>Generated</source>
        <translation>Generado</translation>
    </message>
    <message>
        <source>Draft: %1</source>
        <translation>Borrador: %1</translation>
    </message>
    <message>
        <source>New ground every time. This one is an example.</source>
        <translation>Terreno nuevo cada vez. Este es un ejemplo.</translation>
    </message>
    <message>
        <source>It cannot be played yet.</source>
        <translation>Aún no se puede jugar.</translation>
    </message>
    <message>
        <source>Copy code</source>
        <translation>Copiar código</translation>
    </message>
    <message>
        <source>Open a map</source>
        <translation>Abrir un mapa</translation>
    </message>
    <message>
        <source>Delete “%1” for good?</source>
        <translation>¿Borrar «%1» para siempre?</translation>
    </message>
</context>
<context>
    <name>MissionRoute</name>
    <message>
        <source>Missions</source>
        <translation>Misiones</translation>
    </message>
    <message>
        <source>locked</source>
        <translation>cerrada</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Round %1: your turn.</source>
        <translation>Ronda %1: tu turno.</translation>
    </message>
    <message>
        <source>Round %1: %2&apos;s turn.</source>
        <extracomment>%2 is a person&apos;s name.</extracomment>
        <translation>Ronda %1: turno de %2.</translation>
    </message>
    <message>
        <source>Round %1: the enemy&apos;s turn.</source>
        <translation>Ronda %1: turno enemigo.</translation>
    </message>
    <message numerus="yes">
        <source>Your villages earn you %n resource(s).</source>
        <translation>
            <numerusform>Tus aldeas te dan %n recurso.</numerusform>
            <numerusform>Tus aldeas te dan %n recursos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The centre earns you %n resource(s).</source>
        <translation>
            <numerusform>El centro te da %n recurso.</numerusform>
            <numerusform>El centro te da %n recursos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You receive %n resource(s).</source>
        <translation>
            <numerusform>Recibes %n recurso.</numerusform>
            <numerusform>Recibes %n recursos.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 joins at %2.</source>
        <extracomment>In the log, %1 is &quot;Your tank&quot;, &quot;Enemy soldier&quot; or the like, and %2 and %3 are cells such as B7.</extracomment>
        <translation>%1 se incorpora en %2.</translation>
    </message>
    <message>
        <source>%1 appears at %2.</source>
        <translation>%1 aparece en %2.</translation>
    </message>
    <message>
        <source>%1 gets level %2 weapons.</source>
        <translation>%1 recibe armas de nivel %2.</translation>
    </message>
    <message>
        <source>%1 gets level %2 armour.</source>
        <translation>%1 recibe blindaje de nivel %2.</translation>
    </message>
    <message>
        <source>%1 moves from %2 to %3.</source>
        <translation>%1 va de %2 a %3.</translation>
    </message>
    <message>
        <source>%1 halts: enemy in sight.</source>
        <translation>%1 se detiene: enemigo a la vista.</translation>
    </message>
    <message>
        <source>%1 at %2 strikes back at %3.</source>
        <translation>%1 en %2 contraataca en %3.</translation>
    </message>
    <message>
        <source>%1 at %2 attacks %3.</source>
        <translation>%1 en %2 ataca %3.</translation>
    </message>
    <message>
        <source>%1 at %2 falls.</source>
        <translation>%1 cae en %2.</translation>
    </message>
    <message>
        <source>%1 takes the village at %2.</source>
        <translation>%1 toma la aldea de %2.</translation>
    </message>
    <message>
        <source>%1 takes %2 damage: %3 HP left.</source>
        <extracomment>%1 is &quot;Your tank&quot; or &quot;Enemy base&quot;; HP is health points.</extracomment>
        <translation>%1 sufre %2 de daño: quedan %3 PV.</translation>
    </message>
</context>
<context>
    <name>NetworkWords</name>
    <message>
        <source>Network play needs Qt&apos;s OpenSSL plugin, which is missing here. Install it and OpenSSL 3, then start Gridfire again.</source>
        <translation>El juego en red necesita el complemento OpenSSL de Qt, que falta aquí. Instálalo junto con OpenSSL 3 y reinicia Gridfire.</translation>
    </message>
    <message>
        <source>Network play needs the pre-shared-key cipher %1, which is disabled in this computer&apos;s OpenSSL. Allow it in OpenSSL&apos;s configuration, then start Gridfire again.</source>
        <translation>El juego en red necesita el cifrado de clave precompartida %1, desactivado en el OpenSSL de este equipo. Permítelo en la configuración de OpenSSL y reinicia Gridfire.</translation>
    </message>
    <message>
        <source>Another program is using port %1. Close that program, or choose another port.</source>
        <translation>Otro programa usa el puerto %1. Ciérralo o elige otro puerto.</translation>
    </message>
    <message>
        <source>This computer cannot take guests there (%1). Choose another address or port.</source>
        <translation>Este ordenador no puede recibir invitados ahí (%1). Elige otra dirección u otro puerto.</translation>
    </message>
    <message>
        <source>Nobody answers at %1. Check that your friend is still waiting, that you share a network, and that no firewall blocks the port.</source>
        <translation>Nadie responde en %1. Comprueba que tu amigo sigue esperando, que compartís red y que ningún cortafuegos bloquea el puerto.</translation>
    </message>
    <message>
        <source>The code is wrong, or someone has used it already. Check it with your friend.</source>
        <translation>El código es incorrecto o ya se ha usado. Compruébalo con tu amigo.</translation>
    </message>
    <message>
        <source>Your friend has another version of the game. Both of you should update to the latest.</source>
        <translation>Tu amigo tiene otra versión del juego. Actualizad los dos a la última.</translation>
    </message>
    <message>
        <source>Those rules cannot be played here. Ask your friend to choose others, or host the game yourself.</source>
        <translation>Aquí no se puede jugar con esas reglas. Pide a tu amigo que elija otras o crea tú la partida.</translation>
    </message>
    <message>
        <source>Another game is running at %1. Ask your friend to continue this one.</source>
        <translation>En %1 hay otra partida. Pide a tu amigo que continúe esta.</translation>
    </message>
    <message>
        <source>One of you has gone back to an older save, so the game cannot go on. Start a new one.</source>
        <translation>Uno de los dos ha vuelto a un guardado anterior y la partida no puede seguir. Empezad otra.</translation>
    </message>
    <message>
        <source>The other side sent something that is not allowed (%1). Check the address, or start a new game.</source>
        <extracomment>%1 is in English in every language.</extracomment>
        <translation>El otro lado ha enviado algo no permitido (%1). Comprueba la dirección o empieza otra partida.</translation>
    </message>
    <message>
        <source>The other side has refused to go on (%1). Start a new game.</source>
        <extracomment>%1 is in English in every language.</extracomment>
        <translation>El otro lado se niega a seguir (%1). Empieza otra partida.</translation>
    </message>
    <message>
        <source>The connection is lost, and KNavalBattle cannot resume a game. Start a new one.</source>
        <translation>Se ha perdido la conexión y KNavalBattle no puede reanudar partidas. Empieza otra.</translation>
    </message>
    <message>
        <source>Your friend has abandoned this game. You can start a new one.</source>
        <translation>Tu amigo ha abandonado la partida. Puedes empezar otra.</translation>
    </message>
    <message>
        <source>The other side has ended the game, saying that this one broke the rules. Check that you have the same version.</source>
        <translation>El otro lado ha terminado la partida alegando que este rompió las reglas. Comprobad que tenéis la misma versión.</translation>
    </message>
    <message>
        <source>Your save of this game is older than the one that your friend has answered. Restore the later save, or start a new game.</source>
        <translation>Tu partida guardada es anterior a la que ha respondido tu amigo. Restaura la más reciente o empieza otra.</translation>
    </message>
    <message>
        <source>That text is from a newer version of Gridfire. Update yours, then paste it again.</source>
        <translation>Ese texto es de una versión más reciente de Gridfire. Actualiza la tuya y vuelve a pegarlo.</translation>
    </message>
    <message>
        <source>That text is cut short. Copy it again, to its very end.</source>
        <translation>El texto está cortado. Cópialo de nuevo, hasta el final.</translation>
    </message>
    <message>
        <source>That text was altered on its way. Ask your friend to send it again.</source>
        <translation>El texto se ha alterado por el camino. Pide a tu amigo que lo envíe de nuevo.</translation>
    </message>
    <message>
        <source>Someone else answered this invitation first. Ask your friend for another.</source>
        <translation>Otra persona respondió antes a esta invitación. Pide otra a tu amigo.</translation>
    </message>
    <message>
        <source>That is from a second guest, and someone else already has the seat.</source>
        <translation>Eso viene de un segundo invitado, y el puesto ya está ocupado.</translation>
    </message>
    <message>
        <source>You have already had that turn.</source>
        <translation>Ya has recibido ese turno.</translation>
    </message>
    <message>
        <source>That turn is older than one that you have already had. If it is your friend&apos;s newest, they have gone back to an older save.</source>
        <translation>Ese turno es anterior a uno que ya has recibido. Si es el último de tu amigo, ha vuelto a una partida guardada anterior.</translation>
    </message>
    <message>
        <source>That text is your own. Send it to your friend.</source>
        <translation>Ese texto es tuyo. Envíaselo a tu amigo.</translation>
    </message>
    <message>
        <source>That turn is for a game that is not on this computer.</source>
        <translation>Ese turno es de una partida que no está en este ordenador.</translation>
    </message>
    <message>
        <source>Copy your friend&apos;s message first. A turn starts with “gridfire:turn”.</source>
        <translation>Copia primero el mensaje de tu amigo. Un turno empieza por «gridfire:turn».</translation>
    </message>
    <message>
        <source>The relay %1 says that this computer&apos;s clock is wrong. Set the date and time.</source>
        <translation>El repetidor %1 dice que el reloj de este ordenador está mal. Ajusta la fecha y la hora.</translation>
    </message>
    <message>
        <source>No relay takes this game (%1). You can copy and paste your turns instead.</source>
        <extracomment>%1 is a relay&apos;s address and its reason, in English in every language.</extracomment>
        <translation>Ningún repetidor acepta esta partida (%1). Puedes copiar y pegar los turnos.</translation>
    </message>
    <message>
        <source>No relay answers. Gridfire keeps trying, and you can copy and paste your turns meanwhile.</source>
        <translation>Ningún repetidor responde. Gridfire sigue intentándolo; mientras, puedes copiar y pegar los turnos.</translation>
    </message>
    <message>
        <source>That is not a whole invitation or code. Copy all of your friend&apos;s message, and paste it again.</source>
        <translation>Eso no es una invitación ni un código completos. Copia todo el mensaje de tu amigo y pégalo de nuevo.</translation>
    </message>
    <message>
        <source>Copy an answer</source>
        <translation>Copiar una respuesta</translation>
    </message>
</context>
<context>
    <name>NewBattleshipDialog</name>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>May touch</source>
        <translation>Pueden tocarse</translation>
    </message>
    <message>
        <source>Learn &amp;my habits from finished games</source>
        <translation>Aprender &amp;mis hábitos de partidas terminadas</translation>
    </message>
    <message>
        <source>New game of Battleship</source>
        <translation>Batalla naval: nueva partida</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>&amp;Reglas:</translation>
    </message>
    <message>
        <source>&amp;Turns:</source>
        <translation>&amp;Turnos:</translation>
    </message>
    <message>
        <source>&amp;First shot:</source>
        <translation>&amp;Primer disparo:</translation>
    </message>
    <message>
        <source>Contact between ships</source>
        <translation>Contacto entre barcos</translation>
    </message>
    <message>
        <source>Ships of length %1</source>
        <translation>Barcos de longitud %1</translation>
    </message>
    <message>
        <source>This fleet cannot fit on this board.</source>
        <translation>Esta flota no cabe en este tablero.</translation>
    </message>
    <message>
        <source>This fleet is too crowded. Take out a ship or widen the board.</source>
        <translation>La flota está muy apretada. Quita un barco o amplía el tablero.</translation>
    </message>
    <message>
        <source>Ships of lengths %1, that never touch.</source>
        <extracomment>%1 is a list of numbers.</extracomment>
        <translation>Barcos de longitudes %1, que nunca se tocan.</translation>
    </message>
    <message numerus="yes">
        <source>%n ship(s) on %1 of the sea</source>
        <extracomment>%1 is the share of the board that the ships cover, such as &quot;20%&quot;.</extracomment>
        <translation>
            <numerusform>%n barco en el %1 del mar</numerusform>
            <numerusform>%n barcos en el %1 del mar</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NewPuzzleDialog</name>
    <message>
        <source>New puzzle</source>
        <translation>Nuevo puzle</translation>
    </message>
    <message>
        <source>Si&amp;ze:</source>
        <translation>&amp;Tamaño:</translation>
    </message>
</context>
<context>
    <name>NewWarDialog</name>
    <message>
        <source>New game of State of War</source>
        <translation>Estado de guerra: nueva partida</translation>
    </message>
    <message>
        <source>Ma&amp;p:</source>
        <translation>&amp;Mapa:</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>&amp;Reglas:</translation>
    </message>
    <message>
        <source>Map si&amp;ze:</source>
        <translation>&amp;Tamaño del mapa:</translation>
    </message>
    <message>
        <source>&amp;First turn:</source>
        <translation>&amp;Primer turno:</translation>
    </message>
    <message>
        <source>&amp;Extras:</source>
        <translation>&amp;Extras:</translation>
    </message>
    <message>
        <source>Leave empty for a new map</source>
        <translation>Vacío para un mapa nuevo</translation>
    </message>
    <message>
        <source>&amp;Map seed:</source>
        <translation>&amp;Semilla del mapa:</translation>
    </message>
    <message>
        <source>This map is too large to send. Shorten its briefing.</source>
        <translation>Este mapa es demasiado grande para enviarlo. Acorta su informe.</translation>
    </message>
    <message numerus="yes">
        <source>An example, with %n village(s)</source>
        <translation>
            <numerusform>Un ejemplo, con %n aldea</numerusform>
            <numerusform>Un ejemplo, con %n aldeas</numerusform>
        </translation>
    </message>
    <message>
        <source>An example</source>
        <translation>Un ejemplo</translation>
    </message>
    <message>
        <source>Whoever knows the seed may know the map and the weather.</source>
        <translation>Quien conoce la semilla puede conocer el mapa y el clima.</translation>
    </message>
    <message>
        <source>The same seed gives the same map.</source>
        <translation>La misma semilla da el mismo mapa.</translation>
    </message>
    <message>
        <source>A seed is a whole number of up to 19 digits.</source>
        <translation>La semilla es un número entero de hasta 19 cifras.</translation>
    </message>
    <message>
        <source>Generated. Choose another…</source>
        <translation>Generado. Elegir otro…</translation>
    </message>
</context>
<context>
    <name>Opponents</name>
    <message>
        <source>Cadet</source>
        <translation>Cadete</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Fires at random.</source>
        <translation>Dispara al azar.</translation>
    </message>
    <message>
        <source>Sailor</source>
        <translation>Marinero</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Searches at random, but finishes what it hits.</source>
        <translation>Busca al azar, pero remata lo que toca.</translation>
    </message>
    <message>
        <source>Captain</source>
        <translation>Capitán</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Fires where your ships fit in the most ways.</source>
        <translation>Dispara donde tus barcos caben de más formas.</translation>
    </message>
    <message>
        <source>Admiral</source>
        <translation>Almirante</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experto</translation>
    </message>
    <message>
        <source>Knows the exact odds, looks ahead and hides its fleet well.</source>
        <translation>Sabe la probabilidad exacta, se anticipa y esconde bien su flota.</translation>
    </message>
    <message>
        <source>Where your friend is</source>
        <translation>Dónde está tu amigo</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Este equipo</translation>
    </message>
    <message>
        <source>Two people take turns at this computer.</source>
        <translation>Dos personas se turnan en este ordenador.</translation>
    </message>
    <message>
        <source>This network</source>
        <translation>Esta red</translation>
    </message>
    <message>
        <source>At another computer on the same Wi-Fi, cable or VPN.</source>
        <translation>En otro equipo de la misma wifi, red de cable o VPN.</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Donde sea</translation>
    </message>
    <message>
        <source>Over the internet, together or days apart. Salvo and Frontline take the fewest turns.</source>
        <translation>Por internet, a la vez o con días de diferencia. Salva y Frente requieren menos turnos.</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <extracomment>Two people&apos;s names.</extracomment>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Friend</source>
        <extracomment>The name of a friend who has given none. It stands in sentences like any other name.</extracomment>
        <translation>Amigo</translation>
    </message>
    <message>
        <source>Plays over the network.</source>
        <translation>Juega por la red.</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>Un amigo</translation>
    </message>
    <message>
        <source>Another person, at this computer or their own.</source>
        <translation>Otra persona, en este equipo o en el suyo.</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Jugador %1</translation>
    </message>
    <message numerus="yes">
        <source>%n solved</source>
        <translation>
            <numerusform>%n resuelto</numerusform>
            <numerusform>%n resueltos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 won, %2 lost</source>
        <extracomment>The player&apos;s games against one opponent.</extracomment>
        <translation>%1 a favor, %2 en contra</translation>
    </message>
    <message>
        <source>Not verified yet: waiting for %1.</source>
        <translation>Aún sin verificar: esperando a %1.</translation>
    </message>
    <message>
        <source>Not verified: the game was left before the check.</source>
        <translation>Sin verificar: la partida se dejó antes de la comprobación.</translation>
    </message>
    <message>
        <source>Not verified: KNavalBattle gives no proof of fair play.</source>
        <translation>Sin verificar: KNavalBattle no da pruebas de juego limpio.</translation>
    </message>
    <message>
        <source>Not verified: %1 did not show the fleet in time.</source>
        <translation>Sin verificar: %1 no mostró la flota a tiempo.</translation>
    </message>
    <message>
        <source>%1 gave a false answer in move %2: “%3”, where the truth was “%4”.</source>
        <extracomment>%3 and %4 are quoted from the record, in English.</extracomment>
        <translation>%1 dio una respuesta falsa en la jugada %2: «%3», cuando era «%4».</translation>
    </message>
    <message>
        <source>%1 gave an answer that no fleet allows: “%2”.</source>
        <translation>%1 dio una respuesta imposible con cualquier flota: «%2».</translation>
    </message>
    <message>
        <source>%1 showed a different fleet from the one that was sealed.</source>
        <translation>%1 mostró una flota distinta de la que selló.</translation>
    </message>
    <message>
        <source>%1 played out of turn, and forfeits the game.</source>
        <translation>%1 jugó fuera de turno y pierde la partida.</translation>
    </message>
    <message>
        <source>%1 made an illegal move, and forfeits the game: “%2”.</source>
        <translation>%1 hizo una jugada ilegal y pierde la partida: «%2».</translation>
    </message>
    <message>
        <source>%1 tampered with the luck, and forfeits the game.</source>
        <translation>%1 manipuló el azar y pierde la partida.</translation>
    </message>
    <message>
        <source>Count each line, and put water round the ships.</source>
        <translation>Cuenta cada línea y rodea los barcos de agua.</translation>
    </message>
    <message>
        <source>Think of the fleet too: where does a ship still fit?</source>
        <translation>Piensa también en la flota: ¿dónde cabe aún un barco?</translation>
    </message>
    <message>
        <source>Compare a ship&apos;s places, and neighbouring lines.</source>
        <translation>Compara los sitios de un barco y las líneas vecinas.</translation>
    </message>
    <message>
        <source>Suppose a mark, and follow it a few steps.</source>
        <translation>Supón una marca y síguela unos pasos.</translation>
    </message>
    <message>
        <source>Recruit</source>
        <translation>Recluta</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Principiante</translation>
    </message>
    <message>
        <source>Sends soldiers forward without a plan. New? The campaign teaches you.</source>
        <translation>Avanza sin plan. ¿Es tu primera vez? La campaña te enseña.</translation>
    </message>
    <message>
        <source>Sergeant</source>
        <translation>Sargento</translation>
    </message>
    <message>
        <source>Knows the basics, and leaves you openings.</source>
        <translation>Conoce lo básico y te deja huecos.</translation>
    </message>
    <message>
        <source>Officer</source>
        <translation>Oficial</translation>
    </message>
    <message>
        <source>Builds a mixed army and goes for your base.</source>
        <translation>Crea un ejército mixto y va a por tu base.</translation>
    </message>
    <message>
        <source>Major</source>
        <translation>Comandante</translation>
    </message>
    <message>
        <source>Fights with a plan, but not always the best one.</source>
        <translation>Lucha con un plan, aunque no siempre el mejor.</translation>
    </message>
    <message>
        <source>Colonel</source>
        <translation>Coronel</translation>
    </message>
    <message>
        <source>Very hard</source>
        <translation>Muy difícil</translation>
    </message>
    <message>
        <source>Makes few mistakes, and punishes yours.</source>
        <translation>Comete pocos errores y castiga los tuyos.</translation>
    </message>
    <message>
        <source>General</source>
        <translation>General</translation>
    </message>
    <message>
        <source>Plans whole turns, scouts and focuses its fire.</source>
        <translation>Planea turnos enteros, explora y concentra el fuego.</translation>
    </message>
</context>
<context>
    <name>OrderBar</name>
    <message>
        <source>Advice</source>
        <extracomment>Opens the menu of the general&apos;s help. Short.</extracomment>
        <translation>Consejo</translation>
    </message>
    <message>
        <source>The general&apos;s help marks this game as assisted: a win sets no record, beats no level and earns no medal.</source>
        <translation>La ayuda del general marca la partida como asistida: ganar no da récord ni medalla, ni supera el nivel.</translation>
    </message>
    <message>
        <source>Ask the general</source>
        <translation>Llamar al general</translation>
    </message>
    <message>
        <source>Suggest</source>
        <translation>Sugerir</translation>
    </message>
    <message>
        <source>Show what the general would do with your turn. Marks the game as assisted</source>
        <translation>Mostrar qué haría el general en tu turno. Marca la partida como asistida</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>Delegar</translation>
    </message>
    <message>
        <source>Let the general play for you. Marks the game as assisted</source>
        <translation>Dejar que el general juegue por ti. Marca la partida como asistida</translation>
    </message>
    <message>
        <source>For this &amp;turn</source>
        <translation>En este &amp;turno</translation>
    </message>
    <message>
        <source>For the &amp;rest of the game</source>
        <translation>El &amp;resto de la partida</translation>
    </message>
    <message>
        <source>Fire!</source>
        <translation>¡Fuego!</translation>
    </message>
    <message>
        <source>Fire at will</source>
        <translation>Fuego libre</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>Hide log</source>
        <translation>Sin registro</translation>
    </message>
    <message>
        <source>Show log</source>
        <translation>Ver registro</translation>
    </message>
    <message>
        <source>End turn anyway</source>
        <translation>Terminar igualmente</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Terminar turno</translation>
    </message>
    <message>
        <source>Take command back</source>
        <translation>Retomar el mando</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>All units</source>
        <extracomment>Three of these buttons share a narrow row: about twelve letters each.</extracomment>
        <translation>Todas</translation>
    </message>
    <message>
        <source>Select the whole army. Drag a box, Shift-click or double-click for a part of it</source>
        <translation>Seleccionar todo el ejército. Para una parte: un recuadro, Mayús+clic o doble clic</translation>
    </message>
    <message>
        <source>Rally flag</source>
        <translation>Reunión</translation>
    </message>
    <message>
        <source>Choose a cell that new units advance to by themselves</source>
        <translation>Elegir una casilla a la que avancen solas las unidades nuevas</translation>
    </message>
    <message>
        <source>Advance</source>
        <translation>Avanzar</translation>
    </message>
    <message>
        <source>Send the selected units, or all, to fight their way to a cell</source>
        <translation>Enviar las unidades elegidas, o todas, a abrirse paso hasta una casilla</translation>
    </message>
    <message>
        <source>March on</source>
        <translation>Marchar</translation>
    </message>
    <message>
        <source>Carry out standing orders now, not at the end of the Move phase</source>
        <translation>Cumplir las órdenes de marcha ya, no al final de la fase Mover</translation>
    </message>
    <message>
        <source>Show every attack that is left, and on a second press make them</source>
        <translation>Mostrar los ataques que quedan y, al pulsar otra vez, hacerlos</translation>
    </message>
    <message>
        <source>Next unit</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Select the next unit that has something to do</source>
        <translation>Elegir la siguiente unidad que tenga algo que hacer</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Take back the last order, unless it could have revealed something</source>
        <translation>Deshacer la última orden, salvo que haya podido revelar algo</translation>
    </message>
    <message>
        <source>Threats</source>
        <translation>Amenazas</translation>
    </message>
    <message>
        <source>Shade every cell that the enemies in sight can strike next turn</source>
        <translation>Sombrear las casillas que los enemigos a la vista pueden atacar el próximo turno</translation>
    </message>
    <message>
        <source>Show or hide the log</source>
        <translation>Mostrar u ocultar el registro</translation>
    </message>
    <message>
        <source>End your turn, or skip the showing of the enemy&apos;s</source>
        <translation>Terminar tu turno, o saltar la animación del turno enemigo</translation>
    </message>
</context>
<context>
    <name>PastedText</name>
    <message>
        <source>That text is too long to be an invitation or a code.</source>
        <translation>Ese texto es demasiado largo para ser una invitación o un código.</translation>
    </message>
</context>
<context>
    <name>PhaseBar</name>
    <message>
        <source>The phases run one way: moving ends Build, and attacking ends Move.</source>
        <translation>Las fases no retroceden: mover cierra Crear y atacar cierra Mover.</translation>
    </message>
    <message>
        <source>Phase: %1</source>
        <translation>Fase: %1</translation>
    </message>
</context>
<context>
    <name>PuzzleModule</name>
    <message>
        <source>Puzzles</source>
        <translation>Puzles</translation>
    </message>
    <message>
        <source>Seconds for your latest puzzles</source>
        <translation>Segundos en tus últimos puzles</translation>
    </message>
    <message>
        <source>Some cells are given: water, a round boat of one cell, a ship&apos;s end, or its square middle. A puzzle has one solution and needs no guess. It is solved once every ship&apos;s cell is marked.</source>
        <translation>Algunas casillas vienen dadas: agua, un bote de una casilla, el extremo de un barco o su parte central cuadrada. Un puzle tiene una sola solución y no exige adivinar. Queda resuelto al marcar todas las casillas de barco.</translation>
    </message>
    <message>
        <source>A second click turns a ship into water, and a third clears the cell. Delete and a drag with Shift clear cells too.</source>
        <translation>Un segundo clic convierte el barco en agua y un tercero vacía la casilla. Supr y arrastrar con Mayús también borran.</translation>
    </message>
    <message>
        <source>Hint (Ctrl+I) first says where to look, then why, and then makes the move. Check (Ctrl+K) shows wrong marks. Both count as hints. A bookmark (Ctrl+B) lets you try an idea and return.</source>
        <translation>Pista (Ctrl+I) dice primero dónde mirar, luego por qué y después hace la jugada. Comprobar (Ctrl+K) muestra las marcas erróneas. Ambas cuentan como pistas. Un marcador (Ctrl+B) te deja probar una idea y volver.</translation>
    </message>
    <message>
        <source>Delete this puzzle for good? Your streak loses its day.</source>
        <translation>¿Borrar este puzle para siempre? Tu racha perderá ese día.</translation>
    </message>
    <message>
        <source>Solved in %1</source>
        <translation>Resuelto en %1</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n día seguido</numerusform>
            <numerusform>%n días seguidos</numerusform>
        </translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Solve it to start a streak.</source>
        <translation>Resuélvelo y empieza una racha.</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendario</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Diario</translation>
    </message>
    <message>
        <source>Find the hidden fleet. The same puzzle for everyone.</source>
        <translation>Encuentra la flota oculta. El mismo puzle para todos.</translation>
    </message>
    <message>
        <source>Find the hidden fleet, by logic alone.</source>
        <translation>Encuentra la flota oculta solo con lógica.</translation>
    </message>
    <message>
        <source>The puzzle cannot be read: %1.</source>
        <translation>No se puede leer el puzle: %1.</translation>
    </message>
    <message>
        <source>New puzzle</source>
        <translation>Nuevo puzle</translation>
    </message>
    <message>
        <source>On to the daily puzzle</source>
        <translation>Al puzle diario</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Siguiente puzle</translation>
    </message>
    <message>
        <source>That is all there is to it. Hint explains the next step whenever you are stuck.</source>
        <translation>Eso es todo. Si te atascas, una pista te explica el siguiente paso.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Pistas</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>Copiar el resultado</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
</context>
<context>
    <name>PuzzleWords</name>
    <message>
        <source>Puzzles</source>
        <translation>Puzles</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Soluciones</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>Daily puzzle, %1</source>
        <translation>Puzle diario, %1</translation>
    </message>
    <message>
        <source>MMMM d, yyyy</source>
        <comment>a date in Qt&apos;s format</comment>
        <translation>d &apos;de&apos; MMMM &apos;de&apos; yyyy</translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n pista</numerusform>
            <numerusform>%n pistas</numerusform>
        </translation>
    </message>
    <message>
        <source>assisted</source>
        <translation>con ayuda</translation>
    </message>
    <message>
        <source>no hints</source>
        <translation>sin pistas</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>sin descubrir</translation>
    </message>
    <message>
        <source>water</source>
        <translation>agua</translation>
    </message>
    <message>
        <source>boat</source>
        <translation>bote</translation>
    </message>
    <message>
        <source>left end</source>
        <translation>extremo izquierdo</translation>
    </message>
    <message>
        <source>right end</source>
        <translation>extremo derecho</translation>
    </message>
    <message>
        <source>top end</source>
        <translation>extremo superior</translation>
    </message>
    <message>
        <source>bottom end</source>
        <translation>extremo inferior</translation>
    </message>
    <message>
        <source>middle</source>
        <translation>parte central</translation>
    </message>
    <message>
        <source>any part of a ship</source>
        <translation>cualquier parte de un barco</translation>
    </message>
    <message>
        <source>%1 and %2 meet at a corner, but ships are straight and never touch.</source>
        <translation>%1 y %2 se tocan por la esquina, pero los barcos son rectos y nunca se tocan.</translation>
    </message>
    <message>
        <source>The piece at %1 does not suit its neighbours.</source>
        <translation>La pieza de %1 no encaja con sus vecinas.</translation>
    </message>
    <message>
        <source>The ship at %1 is longer than any in the fleet.</source>
        <translation>El barco de %1 es más largo que cualquiera de la flota.</translation>
    </message>
    <message>
        <source>The fleet has fewer ships like the one at %1.</source>
        <translation>La flota tiene menos barcos como el de %1.</translation>
    </message>
    <message>
        <source>%1 has too many ship cells.</source>
        <translation>%1 tiene demasiadas casillas de barco.</translation>
    </message>
    <message>
        <source>%1 has no room left for its total.</source>
        <translation>%1 ya no tiene sitio para su total.</translation>
    </message>
    <message>
        <source>This puzzle would take too much work to solve.</source>
        <translation>Resolver este puzle costaría demasiado.</translation>
    </message>
    <message>
        <source>This puzzle has no solution.</source>
        <translation>Este puzle no tiene solución.</translation>
    </message>
    <message>
        <source>This puzzle has several solutions.</source>
        <translation>Este puzle tiene varias soluciones.</translation>
    </message>
    <message>
        <source>Find the fleet. Each number counts the ship cells in its row or column. No two ships touch, even at a corner.</source>
        <translation>Encuentra la flota. Cada número cuenta las casillas de barco de su fila o columna. Los barcos no se tocan, ni por las esquinas.</translation>
    </message>
    <message>
        <source>Click for a ship, right-click for water, and drag for a whole line.</source>
        <translation>Clic para barco, clic derecho para agua. Arrastra para marcar una línea.</translation>
    </message>
    <message>
        <source>Click a green total to fill the rest of its line with water.</source>
        <translation>Pulsa un total verde para llenar de agua el resto de su línea.</translation>
    </message>
    <message>
        <source>Keys: arrows, S for a ship, W for water, X to fill.</source>
        <translation>Teclas: flechas, S barco, W agua, X rellenar.</translation>
    </message>
    <message>
        <source>Which puzzle?</source>
        <translation>¿Qué puzle?</translation>
    </message>
    <message>
        <source>Pu&amp;zzles</source>
        <translation>Pu&amp;zles</translation>
    </message>
    <message>
        <source>&amp;Today&apos;s puzzle</source>
        <translation>Puzle de &amp;hoy</translation>
    </message>
    <message>
        <source>C&amp;alendar</source>
        <translation>C&amp;alendario</translation>
    </message>
    <message>
        <source>T&amp;ype one in</source>
        <translation>In&amp;troducir uno</translation>
    </message>
    <message>
        <source>&amp;Lesson</source>
        <translation>&amp;Lección</translation>
    </message>
    <message>
        <source>&amp;Start over</source>
        <translation>&amp;Empezar de nuevo</translation>
    </message>
    <message>
        <source>&amp;Copy as a code</source>
        <translation>&amp;Copiar como código</translation>
    </message>
    <message>
        <source>&amp;Print or save as PDF…</source>
        <translation>&amp;Imprimir o guardar como PDF…</translation>
    </message>
    <message>
        <source>The code is copied. A friend can paste it into Gridfire with Ctrl+V.</source>
        <translation>Código copiado. Un amigo puede pegarlo en Gridfire con Ctrl+V.</translation>
    </message>
</context>
<context>
    <name>RatingChart</name>
    <message>
        <source>Shots with ordinary luck (fewer is better)</source>
        <translation>Disparos con suerte normal (menos es mejor)</translation>
    </message>
    <message>
        <source>Rating your games…</source>
        <translation>Valorando tus partidas…</translation>
    </message>
    <message>
        <source>Each game</source>
        <translation>Cada partida</translation>
    </message>
</context>
<context>
    <name>Recap</name>
    <message>
        <source>The enemy attacked once.</source>
        <translation>El enemigo ha atacado una vez.</translation>
    </message>
    <message numerus="yes">
        <source>The enemy attacked %n time(s).</source>
        <translation>
            <numerusform>El enemigo ha atacado %n vez.</numerusform>
            <numerusform>El enemigo ha atacado %n veces.</numerusform>
        </translation>
    </message>
    <message>
        <source>The enemy is in sight.</source>
        <translation>Enemigo a la vista.</translation>
    </message>
    <message>
        <source>The enemy is on the move.</source>
        <translation>El enemigo se mueve.</translation>
    </message>
    <message numerus="yes">
        <source>You lost %n unit(s).</source>
        <translation>
            <numerusform>Has perdido %n unidad.</numerusform>
            <numerusform>Has perdido %n unidades.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The enemy took %n village(s).</source>
        <translation>
            <numerusform>El enemigo ha tomado %n aldea.</numerusform>
            <numerusform>El enemigo ha tomado %n aldeas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your base took %1 damage.</source>
        <translation>Tu base ha sufrido %1 de daño.</translation>
    </message>
</context>
<context>
    <name>ResultPanel</name>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
</context>
<context>
    <name>ResultWords</name>
    <message>
        <source>Your first win at this level!</source>
        <translation>¡Tu primera victoria en este nivel!</translation>
    </message>
    <message>
        <source>A new personal best! The old one was %1.</source>
        <translation>¡Nuevo récord personal! Antes: %1.</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>¡Gana %1!</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>¡Resuelto!</translation>
    </message>
    <message>
        <source>Victory!</source>
        <translation>¡Victoria!</translation>
    </message>
    <message>
        <source>Defeat</source>
        <translation>Derrota</translation>
    </message>
    <message>
        <source>You surrendered.</source>
        <translation>Te has rendido.</translation>
    </message>
    <message>
        <source>%1 surrendered.</source>
        <translation>%1 se ha rendido.</translation>
    </message>
    <message>
        <source>This game was assisted.</source>
        <translation>Esta partida se jugó con ayuda.</translation>
    </message>
    <message>
        <source>This game was assisted, so it sets no record.</source>
        <translation>Esta partida fue con ayuda y no cuenta como récord.</translation>
    </message>
    <message>
        <source>You win by forfeit.</source>
        <translation>Ganas por descalificación.</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Mejor</translation>
    </message>
    <message>
        <source>Best win</source>
        <translation>Mejor victoria</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <translation>Días seguidos</translation>
    </message>
    <message>
        <source>Winning streak</source>
        <translation>Racha</translation>
    </message>
    <message numerus="yes">
        <source>win(s)</source>
        <translation>
            <numerusform>victoria</numerusform>
            <numerusform>victorias</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReviewWords</name>
    <message>
        <source>Rating</source>
        <translation>Valoración</translation>
    </message>
    <message>
        <source>like a Cadet</source>
        <extracomment>These four end the sentence &quot;You shot ...&quot;.</extracomment>
        <translation>como un cadete</translation>
    </message>
    <message>
        <source>like a Sailor</source>
        <translation>como un marinero</translation>
    </message>
    <message>
        <source>like a Captain</source>
        <translation>como un capitán</translation>
    </message>
    <message>
        <source>like an Admiral</source>
        <translation>como un almirante</translation>
    </message>
    <message>
        <source>%1 shot %2</source>
        <extracomment>%1 is a person&apos;s name, and %2 is &quot;like a Captain&quot;.</extracomment>
        <translation>%1 disparó %2</translation>
    </message>
    <message>
        <source>You shot %1</source>
        <translation>Disparaste %1</translation>
    </message>
    <message numerus="yes">
        <source>shot(s) with ordinary luck</source>
        <translation>
            <numerusform>disparo con suerte normal</numerusform>
            <numerusform>disparos con suerte normal</numerusform>
        </translation>
    </message>
    <message>
        <source>Ships never touch, so none can lie diagonal to a hit.</source>
        <translation>Los barcos nunca se tocan, así que no hay ninguno en diagonal a un impacto.</translation>
    </message>
    <message>
        <source>No ship afloat fits here.</source>
        <translation>Aquí no cabe ningún barco a flote.</translation>
    </message>
    <message>
        <source>A damaged ship was waiting. Finish it before you search on.</source>
        <translation>Había un barco tocado. Húndelo antes de seguir buscando.</translation>
    </message>
    <message>
        <source>The damaged ship was likelier to lie elsewhere. Fire beside a hit, where there is most room.</source>
        <translation>El barco tocado iba más bien por otro lado. Dispara junto a un impacto, donde haya más sitio.</translation>
    </message>
    <message>
        <source>This gap could hide no ship longer than %1. Another had room for one of %2.</source>
        <translation>En este hueco no cabía un barco de más de %1. En otro cabía uno de %2.</translation>
    </message>
    <message>
        <source>Look for open water. Ways for a ship to lie across this cell: %1; across the best: %2.</source>
        <translation>Busca aguas abiertas. Formas de poner un barco sobre esta casilla: %1; sobre la mejor: %2.</translation>
    </message>
    <message>
        <source>A ship here would leave too little room for the others.</source>
        <translation>Un barco aquí dejaría muy poco sitio a los demás.</translation>
    </message>
    <message>
        <source>Your chance was %1, as good as any.</source>
        <translation>Tenías un %1; no había nada mejor.</translation>
    </message>
    <message>
        <source>Your chance was %1; the best was %2, with %3.</source>
        <extracomment>%1 and %3 are percentages, and %2 is a cell.</extracomment>
        <translation>Tenías un %1; lo mejor era %2, con un %3.</translation>
    </message>
    <message>
        <source>These odds are estimated from a sample.</source>
        <translation>Estas probabilidades se estiman con una muestra.</translation>
    </message>
    <message>
        <source>Mistake: %1.</source>
        <extracomment>%1 is one or more cells.</extracomment>
        <translation>Error: %1.</translation>
    </message>
    <message>
        <source>Hits to expect from this volley: %1; from the best one: %2.</source>
        <extracomment>%1 and %2 are numbers such as 1.5.</extracomment>
        <translation>Impactos esperables de esta salva: %1; de la mejor: %2.</translation>
    </message>
    <message>
        <source>Luck was about even.</source>
        <translation>La suerte estuvo repartida.</translation>
    </message>
    <message numerus="yes">
        <source>Luck favoured you by %n shot(s).</source>
        <translation>
            <numerusform>La suerte te dio %n disparo de ventaja.</numerusform>
            <numerusform>La suerte te dio %n disparos de ventaja.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Luck favoured %1 by %n shot(s).</source>
        <translation>
            <numerusform>La suerte dio a %1 %n disparo de ventaja.</numerusform>
            <numerusform>La suerte dio a %1 %n disparos de ventaja.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Ships</name>
    <message>
        <source>Patrol boat</source>
        <translation>Patrullero</translation>
    </message>
    <message>
        <source>Destroyer</source>
        <translation>Destructor</translation>
    </message>
    <message>
        <source>Cruiser</source>
        <translation>Crucero</translation>
    </message>
    <message>
        <source>Battleship</source>
        <translation>Acorazado</translation>
    </message>
    <message>
        <source>Carrier</source>
        <translation>Portaaviones</translation>
    </message>
    <message>
        <source>Dreadnought</source>
        <translation>Dreadnought</translation>
    </message>
    <message>
        <source>Supercarrier</source>
        <translation>Superportaaviones</translation>
    </message>
    <message>
        <source>Supply ship</source>
        <translation>Buque nodriza</translation>
    </message>
    <message>
        <source>Submarine</source>
        <translation>Submarino</translation>
    </message>
</context>
<context>
    <name>ShopButton</name>
    <message numerus="yes">
        <source>Needs %n more resource(s).</source>
        <translation>
            <numerusform>Falta %n recurso.</numerusform>
            <numerusform>Faltan %n recursos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Building is over for this turn.</source>
        <translation>Este turno ya no se puede crear.</translation>
    </message>
    <message>
        <source>Costs %1. Key: %2</source>
        <translation>Cuesta %1. Tecla: %2</translation>
    </message>
    <message>
        <source>Sight: %1, in forest and fog too.</source>
        <translation>Visión: %1, también en bosque y niebla.</translation>
    </message>
    <message>
        <source>Attack goes from %1 to %2, for all units of this type. Costs %3.</source>
        <translation>El ataque sube de %1 a %2 en todas las unidades de este tipo. Cuesta %3.</translation>
    </message>
    <message>
        <source>HP go from %1 to %2, for all units of this type. Costs %3.</source>
        <translation>Los PV suben de %1 a %2 en todas las unidades de este tipo. Cuesta %3.</translation>
    </message>
    <message>
        <source>Upgrades</source>
        <translation>Mejoras</translation>
    </message>
    <message>
        <source>Build: %1</source>
        <extracomment>A button. %1 is &quot;Tank&quot; or the like.</extracomment>
        <translation>Crear: %1</translation>
    </message>
    <message>
        <source>Upgrade: %1, %2</source>
        <extracomment>A button. %1 is &quot;Tank&quot; or the like, and %2 &quot;Weapons&quot; or &quot;Armour&quot;.</extracomment>
        <translation>Mejorar: %1, %2</translation>
    </message>
</context>
<context>
    <name>SideForm</name>
    <message>
        <source>Add a goal</source>
        <translation>Otro objetivo</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Resources:</source>
        <translation>Recursos:</translation>
    </message>
    <message>
        <source>Income:</source>
        <translation>Ingresos:</translation>
    </message>
    <message>
        <source>Builds:</source>
        <translation>Crea:</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Objetivos</translation>
    </message>
    <message>
        <source>Destroy the base</source>
        <translation>Destruir la base</translation>
    </message>
    <message>
        <source>Destroy units</source>
        <translation>Destruir unidades</translation>
    </message>
    <message>
        <source>Hold cells</source>
        <translation>Mantener casillas</translation>
    </message>
    <message>
        <source>Reach cells</source>
        <translation>Alcanzar casillas</translation>
    </message>
    <message>
        <source>Survive</source>
        <translation>Sobrevivir</translation>
    </message>
    <message>
        <source>Any one goal is enough</source>
        <translation>Basta con un objetivo</translation>
    </message>
    <message>
        <source>Any</source>
        <comment>opponent or unit</comment>
        <translation>Cualquiera</translation>
    </message>
    <message>
        <source>Unit:</source>
        <translation>Unidad:</translation>
    </message>
    <message>
        <source>How many:</source>
        <translation>Cuántas:</translation>
    </message>
    <message>
        <source>Rounds:</source>
        <translation>Rondas:</translation>
    </message>
    <message>
        <source>By round:</source>
        <translation>Hasta la ronda:</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sin límite</translation>
    </message>
</context>
<context>
    <name>StorageWords</name>
    <message>
        <source>%1 cannot be opened.</source>
        <translation>No se puede abrir %1.</translation>
    </message>
    <message>
        <source>The game cannot be saved to %1.</source>
        <translation>No se puede guardar la partida en %1.</translation>
    </message>
    <message>
        <source>Reason: %1</source>
        <extracomment>%1 is in English in every language, like the keys and moves of the file that it quotes.</extracomment>
        <translation>Motivo (en inglés): %1</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>No se puede leer el archivo: %1</translation>
    </message>
    <message>
        <source>Its name is not valid UTF-8. Rename the file.</source>
        <translation>Su nombre no es UTF-8 válido. Cambia el nombre del archivo.</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MB.</source>
        <translation>Supera el límite de %1 MB.</translation>
    </message>
    <message>
        <source>It has too many moves: the limit is %L1.</source>
        <translation>Tiene demasiadas jugadas: el límite es %L1.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>El archivo está vacío.</translation>
    </message>
    <message>
        <source>The file is cut short at line %1.</source>
        <translation>El archivo se corta en la línea %1.</translation>
    </message>
    <message>
        <source>Its contents are nested too deeply.</source>
        <translation>Su contenido tiene demasiados niveles anidados.</translation>
    </message>
    <message>
        <source>It is not valid JSON at line %1.</source>
        <translation>JSON no válido en la línea %1.</translation>
    </message>
    <message>
        <source>It is not a Gridfire game.</source>
        <translation>No es una partida de Gridfire.</translation>
    </message>
    <message>
        <source>It was saved by a newer Gridfire (%1).</source>
        <translation>Se guardó con un Gridfire más reciente (%1).</translation>
    </message>
    <message>
        <source>The entry “%1” is missing or wrong.</source>
        <translation>La entrada «%1» falta o es incorrecta.</translation>
    </message>
    <message>
        <source>Its rules cannot be played.</source>
        <translation>Con sus reglas no se puede jugar.</translation>
    </message>
    <message>
        <source>The set-up in “%1” breaks the rules.</source>
        <translation>La disposición de «%1» infringe las reglas.</translation>
    </message>
    <message>
        <source>Move %1, “%2”, cannot be understood.</source>
        <translation>La jugada %1, «%2», no se entiende.</translation>
    </message>
    <message>
        <source>Move %1, “%2”, is against the rules.</source>
        <translation>La jugada %1, «%2», infringe las reglas.</translation>
    </message>
    <message>
        <source>The code is damaged or cut short. Copy the whole of it again.</source>
        <translation>El código está dañado o cortado. Cópialo entero otra vez.</translation>
    </message>
    <message>
        <source>The code claims to hold more than a code may.</source>
        <translation>El código dice contener más de lo permitido.</translation>
    </message>
    <message>
        <source>The folder is missing or read-only.</source>
        <translation>La carpeta no existe o es de solo lectura.</translation>
    </message>
    <message>
        <source>The disk is full, or has failed.</source>
        <translation>El disco está lleno o ha fallado.</translation>
    </message>
    <message>
        <source>The game is too long for a file.</source>
        <translation>La partida es demasiado larga para un archivo.</translation>
    </message>
</context>
<context>
    <name>TrialGame</name>
    <message>
        <source>It was a draw.</source>
        <translation>Fue un empate.</translation>
    </message>
    <message numerus="yes">
        <source>You won in %n round(s).</source>
        <translation>
            <numerusform>Has ganado en %n ronda.</numerusform>
            <numerusform>Has ganado en %n rondas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lost in %n round(s).</source>
        <translation>
            <numerusform>Has perdido en %n ronda.</numerusform>
            <numerusform>Has perdido en %n rondas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>VillageBar</name>
    <message>
        <source>Villages: you hold %1, the enemy %2, of %3.</source>
        <translation>Aldeas: tienes %1 y el enemigo %2, de %3.</translation>
    </message>
</context>
<context>
    <name>War</name>
    <message>
        <source>The map cannot be saved to %1.</source>
        <translation>No se puede guardar el mapa en %1.</translation>
    </message>
    <message>
        <source>Briefing</source>
        <translation>Informe</translation>
    </message>
    <message>
        <source>Dismiss this tip</source>
        <translation>Cerrar este consejo</translation>
    </message>
    <message>
        <source>The enemy offers to surrender. Accepting is a full win.</source>
        <translation>El enemigo ofrece rendirse. Aceptar es una victoria completa.</translation>
    </message>
    <message>
        <source>&amp;Accept</source>
        <translation>Ace&amp;ptar</translation>
    </message>
    <message>
        <source>&amp;Play on</source>
        <translation>Seguir &amp;jugando</translation>
    </message>
    <message>
        <source>Restart</source>
        <extracomment>Begins a mission again. Short.</extracomment>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>It cannot fire after moving.</source>
        <translation>No puede disparar tras moverse.</translation>
    </message>
    <message>
        <source>It takes the village when the turn ends.</source>
        <translation>Tomará la aldea al acabar el turno.</translation>
    </message>
    <message>
        <source>It cannot be hit from here: move closer.</source>
        <translation>Desde aquí no se alcanza: acércate.</translation>
    </message>
    <message numerus="yes">
        <source>Standing order: %n step(s), %1 now.</source>
        <translation>
            <numerusform>Orden de marcha: %n paso, %1 ahora.</numerusform>
            <numerusform>Orden de marcha: %n pasos, %1 ahora.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move here: %n step(s).</source>
        <translation>
            <numerusform>Mover aquí: %n paso.</numerusform>
            <numerusform>Mover aquí: %n pasos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Attack from %1.</source>
        <translation>Ataque desde %1.</translation>
    </message>
    <message>
        <source>R or right-click: another block.</source>
        <translation>R o clic derecho: otro bloque.</translation>
    </message>
    <message>
        <source>R or right-click: another side.</source>
        <translation>R o clic derecho: otro lado.</translation>
    </message>
    <message>
        <source>Choose this cell for the next unit.</source>
        <translation>Elegir esta casilla para la próxima unidad.</translation>
    </message>
    <message>
        <source>New units will advance to here.</source>
        <translation>Las unidades nuevas avanzarán hasta aquí.</translation>
    </message>
    <message>
        <source>Advance to here, fighting on the way.</source>
        <translation>Avanzar hasta aquí, luchando por el camino.</translation>
    </message>
    <message>
        <source>March here together.</source>
        <translation>Marchar juntas hasta aquí.</translation>
    </message>
    <message>
        <source>Destroy the enemy base at %1 to win. First build an army: a tank, artillery and two soldiers make a good start.</source>
        <translation>Para ganar, destruye la base enemiga en %1. Crea antes un ejército: un tanque, artillería y dos soldados son un buen comienzo.</translation>
    </message>
    <message>
        <source>Build all you want, then click a unit and a destination. Send it far, and it marches on each time you end your turn.</source>
        <translation>Crea lo que quieras y haz clic en una unidad y en un destino. Si está lejos, seguirá marchando cada vez que termines el turno.</translation>
    </message>
    <message>
        <source>To attack, click a unit and then a target. Make all your moves first, and gang up: a wounded enemy hits as hard as a fresh one.</source>
        <translation>Para atacar, haz clic en una unidad y en un objetivo. Mueve antes y ataca en grupo: un enemigo herido pega igual que uno ileso.</translation>
    </message>
    <message numerus="yes">
        <source>Each unit inside the gold square earns you %n resource(s) a round. Get there first.</source>
        <translation>
            <numerusform>Cada unidad en el cuadro dorado te da %n recurso por ronda. Llega primero.</numerusform>
            <numerusform>Cada unidad en el cuadro dorado te da %n recursos por ronda. Llega primero.</numerusform>
        </translation>
    </message>
    <message>
        <source>Artillery wins battles, so save up for it and keep tanks and soldiers in front of it. Forests hide units until a tank crushes them; mountains block fire.</source>
        <translation>La artillería gana batallas: ahorra para ella y cúbrela con tanques y soldados. Los bosques ocultan hasta que un tanque los arrasa; las montañas paran el fuego.</translation>
    </message>
    <message>
        <source>Point at an enemy to see where it can strike next turn. Once its army is beaten, march on the base.</source>
        <translation>Señala a un enemigo para ver dónde puede atacar el próximo turno. Vencido su ejército, marcha sobre la base.</translation>
    </message>
    <message>
        <source>Destroy the enemy base at %1 to win. Villages pay for the war, so start with a few soldiers.</source>
        <translation>Destruye la base enemiga en %1 para ganar. Las aldeas pagan la guerra, así que empieza con unos soldados.</translation>
    </message>
    <message>
        <source>End the turn with a soldier in a village to take it. It stays yours when the soldier leaves.</source>
        <translation>Acaba el turno con un soldado en una aldea para tomarla. Sigue siendo tuya cuando se marcha.</translation>
    </message>
    <message>
        <source>Each unit moves, then attacks, in any order. A survivor strikes back, so point at a target first to see the cost.</source>
        <translation>Cada unidad se mueve y luego ataca, en el orden que quieras. Quien sobrevive contraataca: señala antes el objetivo para ver el coste.</translation>
    </message>
    <message>
        <source>Artillery moves or fires, and is helpless up close. Keep soldiers in front of it, and hunt the enemy&apos;s with fast units.</source>
        <translation>La artillería se mueve o dispara, y de cerca está indefensa. Pon soldados delante y caza la del enemigo con unidades rápidas.</translation>
    </message>
    <message>
        <source>Every unit beats one type and fears another. Point at an enemy to see what to send against it.</source>
        <translation>Cada unidad vence a un tipo y teme a otro. Apunta a un enemigo para ver qué enviar contra él.</translation>
    </message>
    <message>
        <source>Now click one of the gold cells at your base.</source>
        <translation>Ahora haz clic en una casilla dorada junto a tu base.</translation>
    </message>
    <message>
        <source>Click the enemy base to fire at it. It does not fire back.</source>
        <translation>Haz clic en la base enemiga para dispararle. No responde.</translation>
    </message>
    <message>
        <source>Point at the enemy to see what the shot will do, then click it. A survivor strikes back.</source>
        <translation>Señala al enemigo para ver qué hará el disparo y haz clic. Si sobrevive, contraataca.</translation>
    </message>
    <message>
        <source>The red hatching shows where that enemy can strike. One behind sandbags is dug in, and never moves.</source>
        <translation>El rayado rojo muestra dónde puede atacar ese enemigo. Si está tras sacos de arena, está atrincherado y no se mueve.</translation>
    </message>
    <message>
        <source>Click a blue cell to move there. Head for the enemy base at %1: the fog lifts as you go.</source>
        <translation>Haz clic en una casilla azul para ir allí. Ve hacia la base enemiga en %1: la niebla se abre a tu paso.</translation>
    </message>
    <message>
        <source>You can afford a tank. Click Tank in the list above, or press 2.</source>
        <translation>Puedes pagar un tanque. Haz clic en Tanque, arriba, o pulsa 2.</translation>
    </message>
    <message>
        <source>Your unit at %1 has a target. Click the unit, or press N.</source>
        <translation>Tu unidad en %1 tiene un blanco. Haz clic en ella o pulsa N.</translation>
    </message>
    <message>
        <source>Click one of your blue units to give it an order, or press N. Each can move and then attack.</source>
        <translation>Haz clic en una de tus unidades azules o pulsa N. Cada una puede moverse y luego atacar.</translation>
    </message>
    <message>
        <source>When you have no more orders, press End turn. Your units can then move again, and you are paid.</source>
        <translation>Cuando no tengas más órdenes, termina el turno. Tus unidades podrán moverse de nuevo y tú cobrarás.</translation>
    </message>
    <message>
        <source>%1 of %2 HP</source>
        <extracomment>HP is health points.</extracomment>
        <translation>%1 de %2 PV</translation>
    </message>
    <message>
        <source>attack %1</source>
        <translation>ataque %1</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) left</source>
        <translation>
            <numerusform>queda %n paso</numerusform>
            <numerusform>quedan %n pasos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 by road</source>
        <extracomment>It follows &quot;3 steps left&quot;.</extracomment>
        <translation>%1 por carretera</translation>
    </message>
    <message>
        <source>attack used</source>
        <translation>ya atacó</translation>
    </message>
    <message>
        <source>can attack</source>
        <translation>puede atacar</translation>
    </message>
    <message>
        <source>your village: %1 resources and %2 HP a round</source>
        <translation>tu aldea: %1 recursos y %2 PV por ronda</translation>
    </message>
    <message>
        <source>enemy village: a soldier can take it</source>
        <translation>aldea enemiga: un soldado puede tomarla</translation>
    </message>
    <message>
        <source>free village: a soldier can take it</source>
        <translation>aldea libre: un soldado puede tomarla</translation>
    </message>
    <message>
        <source>%1% less damage</source>
        <translation>%1 % menos de daño</translation>
    </message>
    <message>
        <source>move +%1 along roads</source>
        <translation>movimiento +%1 por carretera</translation>
    </message>
    <message>
        <source>centre: %1 resources a round</source>
        <translation>centro: %1 recursos por ronda</translation>
    </message>
    <message>
        <source>%1: last seen in round %2</source>
        <extracomment>%1 is &quot;Enemy tank&quot; or the like.</extracomment>
        <translation>%1: se vio por última vez en la ronda %2</translation>
    </message>
    <message>
        <source>your goal</source>
        <translation>tu objetivo</translation>
    </message>
    <message>
        <source>the enemy&apos;s goal</source>
        <translation>objetivo del enemigo</translation>
    </message>
    <message>
        <source>dug in</source>
        <translation>atrincherada</translation>
    </message>
    <message>
        <source>%1: %2 damage, a kill.</source>
        <extracomment>What an attack would do. %1 is &quot;Enemy tank&quot; or &quot;Enemy base&quot;.</extracomment>
        <translation>%1: %2 de daño, cae.</translation>
    </message>
    <message>
        <source>%1: %2 damage, %3 HP left.</source>
        <translation>%1: %2 de daño, quedan %3 PV.</translation>
    </message>
    <message>
        <source>Return fire: %1 damage, and your unit falls.</source>
        <translation>Contraataque: %1 de daño, y tu unidad cae.</translation>
    </message>
    <message>
        <source>Return fire: %1 damage, %2 HP left.</source>
        <translation>Contraataque: %1 de daño, quedan %2 PV.</translation>
    </message>
    <message numerus="yes">
        <source>%n attack(s) for %1 damage.</source>
        <translation>
            <numerusform>%n ataque, %1 de daño.</numerusform>
            <numerusform>%n ataques, %1 de daño.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n kill(s).</source>
        <translation>
            <numerusform>%n baja.</numerusform>
            <numerusform>%n bajas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Return fire: %1 damage.</source>
        <translation>Contraataque: %1 de daño.</translation>
    </message>
    <message>
        <source>build %1 at %2</source>
        <extracomment>Parts of a list of what the general would do. %1 is &quot;Tank&quot; or the like, and %2 a cell.</extracomment>
        <translation>crear %1 en %2</translation>
    </message>
    <message>
        <source>upgrade %1: %2</source>
        <translation>mejorar %1: %2</translation>
    </message>
    <message>
        <source>move %1 to %2</source>
        <translation>mover %1 a %2</translation>
    </message>
    <message>
        <source>fire from %1 at %2</source>
        <translation>disparar de %1 a %2</translation>
    </message>
    <message>
        <source>%1 HP, attack %2, move %3, range %4</source>
        <translation>%1 PV, ataque %2, pasos %3, alcance %4</translation>
    </message>
    <message>
        <source>Beats: %1.</source>
        <extracomment>%1 is &quot;Tank&quot; or the like.</extracomment>
        <translation>Vence a: %1.</translation>
    </message>
    <message>
        <source>Fears: %1.</source>
        <translation>Teme a: %1.</translation>
    </message>
    <message>
        <source>This is the last round!</source>
        <translation>¡Es la última ronda!</translation>
    </message>
    <message>
        <source>Too few rounds are left.</source>
        <extracomment>Of cells that must be held for some rounds in a row.</extracomment>
        <translation>No quedan rondas suficientes.</translation>
    </message>
    <message>
        <source>No time to start again!</source>
        <translation>¡No hay tiempo para volver a empezar!</translation>
    </message>
    <message>
        <source>Destroy the enemy base</source>
        <translation>Destruye la base enemiga</translation>
    </message>
    <message>
        <source>destroy your base</source>
        <translation>destruir tu base</translation>
    </message>
    <message>
        <source>Destroy every enemy unit</source>
        <translation>Destruye todas las unidades enemigas</translation>
    </message>
    <message>
        <source>wipe out your army</source>
        <translation>acabar con tu ejército</translation>
    </message>
    <message numerus="yes">
        <source>Bring %n unit(s) to %1</source>
        <translation>
            <numerusform>Lleva %n unidad a %1</numerusform>
            <numerusform>Lleva %n unidades a %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Survive %n round(s)</source>
        <translation>
            <numerusform>Sobrevive %n ronda</numerusform>
            <numerusform>Sobrevive %n rondas</numerusform>
        </translation>
    </message>
    <message>
        <source>one of %1</source>
        <extracomment>Cells, after &quot;Hold&quot;.</extracomment>
        <translation>una de %1</translation>
    </message>
    <message>
        <source>any %1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Hold %1 when a round ends</source>
        <translation>Mantén %1 al final de una ronda</translation>
    </message>
    <message numerus="yes">
        <source>Hold %1 for %n round(s) in a row</source>
        <translation>
            <numerusform>Mantén %1 durante %n ronda</numerusform>
            <numerusform>Mantén %1 durante %n rondas seguidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Untitled map</source>
        <translation>Mapa sin título</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <extracomment>%1 is a scenario&apos;s title, and %2 its author.</extracomment>
        <translation>%1, de %2</translation>
    </message>
    <message>
        <source>%1, by round %2</source>
        <extracomment>%1 is a goal.</extracomment>
        <translation>%1, hasta la ronda %2</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Hecho</translation>
    </message>
    <message>
        <source>%1 of %2 so far</source>
        <extracomment>Rounds in a row for which cells have been held.</extracomment>
        <translation>%1 de %2 hasta ahora</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s) to go</source>
        <translation>
            <numerusform>queda %n ronda</numerusform>
            <numerusform>quedan %n rondas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) left</source>
        <translation>
            <numerusform>queda %n unidad</numerusform>
            <numerusform>quedan %n unidades</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 there</source>
        <translation>%1 de %2 allí</translation>
    </message>
    <message>
        <source>Or: %1</source>
        <translation>O bien: %1</translation>
    </message>
    <message>
        <source>The other side&apos;s orders: %1</source>
        <translation>Órdenes del otro bando: %1</translation>
    </message>
    <message>
        <source>No medal</source>
        <translation>Sin medalla</translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>Bronce</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Plata</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Oro</translation>
    </message>
    <message>
        <source>win by round %1</source>
        <translation>gana como tarde en la ronda %1</translation>
    </message>
    <message>
        <source>lose no unit</source>
        <translation>no pierdas ninguna unidad</translation>
    </message>
    <message numerus="yes">
        <source>lose at most %n unit(s)</source>
        <translation>
            <numerusform>pierde como mucho %n unidad</numerusform>
            <numerusform>pierde como mucho %n unidades</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is &quot;Gold&quot; or &quot;Silver&quot;, and %2 what it takes.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Arrived: %1.</source>
        <extracomment>Why standing orders have ended. %1 is the cells of one or more units: &quot;E5, F6&quot;.</extracomment>
        <translation>En destino: %1.</translation>
    </message>
    <message>
        <source>March ended, the destination is taken: %1.</source>
        <translation>Fin de la marcha, el destino está ocupado: %1.</translation>
    </message>
    <message>
        <source>March ended, no way is known: %1.</source>
        <translation>Fin de la marcha, no se conoce ningún camino: %1.</translation>
    </message>
    <message>
        <source>March ended, held up for a whole turn: %1.</source>
        <translation>Fin de la marcha, un turno entero sin avanzar: %1.</translation>
    </message>
    <message>
        <source>March ended, the enemy is near: %1.</source>
        <translation>Fin de la marcha, el enemigo está cerca: %1.</translation>
    </message>
    <message>
        <source>The enemy has surrendered.</source>
        <extracomment>%1 is a person&apos;s name.</extracomment>
        <translation>El enemigo se ha rendido.</translation>
    </message>
    <message>
        <source>You have surrendered.</source>
        <translation>Te has rendido.</translation>
    </message>
    <message>
        <source>%1 has surrendered.</source>
        <translation>%1 se ha rendido.</translation>
    </message>
    <message>
        <source>You have reached your goal.</source>
        <translation>Has cumplido tu objetivo.</translation>
    </message>
    <message>
        <source>The enemy has reached its goal.</source>
        <translation>El enemigo ha cumplido su objetivo.</translation>
    </message>
    <message>
        <source>%1 has reached the goal.</source>
        <translation>%1 ha cumplido el objetivo.</translation>
    </message>
    <message>
        <source>The enemy can no longer reach its goal.</source>
        <translation>El enemigo ya no puede cumplir su objetivo.</translation>
    </message>
    <message>
        <source>You can no longer reach your goal.</source>
        <translation>Ya no puedes cumplir tu objetivo.</translation>
    </message>
    <message>
        <source>%1 can no longer reach the goal.</source>
        <translation>%1 ya no puede cumplir el objetivo.</translation>
    </message>
    <message>
        <source>The enemy&apos;s last unit has fallen.</source>
        <translation>Ha caído la última unidad enemiga.</translation>
    </message>
    <message>
        <source>Your last unit has fallen.</source>
        <translation>Ha caído tu última unidad.</translation>
    </message>
    <message>
        <source>%1&apos;s last unit has fallen.</source>
        <translation>Ha caído la última unidad de %1.</translation>
    </message>
    <message>
        <source>The enemy base has fallen.</source>
        <translation>La base enemiga ha caído.</translation>
    </message>
    <message>
        <source>Your base has fallen.</source>
        <translation>Tu base ha caído.</translation>
    </message>
    <message>
        <source>%1&apos;s base has fallen.</source>
        <translation>La base de %1 ha caído.</translation>
    </message>
    <message>
        <source>All extras</source>
        <translation>Todos los extras</translation>
    </message>
    <message>
        <source>Upgrades</source>
        <translation>Mejoras</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>Clima</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Eventos</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>No extras</source>
        <translation>Sin extras</translation>
    </message>
    <message>
        <source>State of War</source>
        <translation>Estado de guerra</translation>
    </message>
    <message>
        <source>Frontline</source>
        <extracomment>The names of the rule sets of State of War.</extracomment>
        <translation>Primera línea</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Estándar</translation>
    </message>
    <message>
        <source>Short and sharp: small armies fight over villages, and units strike back.</source>
        <translation>Corta e intensa: ejércitos pequeños luchan por las aldeas y las unidades contraatacan.</translation>
    </message>
    <message>
        <source>A long war: build, move, then attack, with big armies led by artillery.</source>
        <translation>Una guerra larga: crea, mueve y luego ataca, con grandes ejércitos en los que manda la artillería.</translation>
    </message>
    <message>
        <source>Build</source>
        <comment>a phase of the turn; short</comment>
        <translation>Crear</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>a phase of the turn; short</comment>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Attack</source>
        <comment>a phase of the turn; short</comment>
        <translation>Atacar</translation>
    </message>
    <message>
        <source>unexplored</source>
        <translation>sin explorar</translation>
    </message>
    <message>
        <source>Your base</source>
        <translation>Tu base</translation>
    </message>
    <message>
        <source>Enemy base</source>
        <translation>Base enemiga</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>Armas</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Blindaje</translation>
    </message>
    <message>
        <source>Clear</source>
        <comment>weather</comment>
        <translation>Sol</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>Lluvia</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Niebla</translation>
    </message>
    <message>
        <source>Rain slows both armies.</source>
        <translation>La lluvia frena a ambos ejércitos.</translation>
    </message>
    <message>
        <source>Fog hides distant units.</source>
        <translation>La niebla oculta las unidades lejanas.</translation>
    </message>
    <message>
        <source>Reinforcements arrive!</source>
        <translation>¡Llegan refuerzos!</translation>
    </message>
    <message>
        <source>Supply drop!</source>
        <translation>¡Llegan suministros!</translation>
    </message>
    <message>
        <source>Field repairs!</source>
        <translation>¡Reparaciones de campaña!</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partida ha terminado.</translation>
    </message>
    <message>
        <source>It is not your turn.</source>
        <translation>No es tu turno.</translation>
    </message>
    <message>
        <source>That phase is over: a turn goes Build, Move, Attack.</source>
        <translation>Esa fase ya pasó: el orden es Crear, Mover, Atacar.</translation>
    </message>
    <message>
        <source>That extra is switched off in this game.</source>
        <translation>Ese extra está desactivado en esta partida.</translation>
    </message>
    <message>
        <source>That is off the map.</source>
        <translation>Eso está fuera del mapa.</translation>
    </message>
    <message>
        <source>You do not have enough resources.</source>
        <translation>No tienes recursos suficientes.</translation>
    </message>
    <message>
        <source>Units are built on or beside your base.</source>
        <translation>Las unidades se crean en tu base o junto a ella.</translation>
    </message>
    <message>
        <source>There is no free cell at your base.</source>
        <translation>No hay casillas libres en tu base.</translation>
    </message>
    <message>
        <source>That upgrade is at its highest level.</source>
        <translation>Esa mejora ya está al máximo.</translation>
    </message>
    <message>
        <source>Select one of your units first.</source>
        <translation>Elige primero una de tus unidades.</translation>
    </message>
    <message>
        <source>That unit has no steps left this turn.</source>
        <translation>A esa unidad no le quedan pasos este turno.</translation>
    </message>
    <message>
        <source>The unit is already there.</source>
        <translation>La unidad ya está ahí.</translation>
    </message>
    <message>
        <source>That cell is taken.</source>
        <translation>Esa casilla está ocupada.</translation>
    </message>
    <message>
        <source>No unit can stand on the enemy base.</source>
        <translation>Ninguna unidad puede pisar la base enemiga.</translation>
    </message>
    <message>
        <source>No way there is known.</source>
        <translation>No se conoce ningún camino hasta ahí.</translation>
    </message>
    <message>
        <source>That unit has already attacked this turn.</source>
        <translation>Esa unidad ya ha atacado este turno.</translation>
    </message>
    <message>
        <source>There is no enemy in sight there.</source>
        <translation>Ahí no hay ningún enemigo a la vista.</translation>
    </message>
    <message>
        <source>That is out of range.</source>
        <translation>Está fuera de alcance.</translation>
    </message>
    <message>
        <source>Your army is at full strength.</source>
        <translation>Tu ejército está completo.</translation>
    </message>
    <message>
        <source>Artillery cannot fire in a turn in which it has moved.</source>
        <translation>La artillería no puede disparar en el turno en que se ha movido.</translation>
    </message>
    <message>
        <source>That is too close for artillery.</source>
        <translation>Está demasiado cerca para la artillería.</translation>
    </message>
    <message>
        <source>That cannot be built in this scenario.</source>
        <translation>Eso no se puede crear en este escenario.</translation>
    </message>
    <message>
        <source>That unit is dug in, and never moves.</source>
        <translation>Esa unidad está atrincherada y no se mueve.</translation>
    </message>
    <message>
        <source>A mountain or unexplored ground blocks the line of fire.</source>
        <translation>Una montaña o terreno sin explorar bloquea la línea de tiro.</translation>
    </message>
</context>
<context>
    <name>WarModule</name>
    <message numerus="yes">
        <source>round(s)</source>
        <translation>
            <numerusform>ronda</numerusform>
            <numerusform>rondas</numerusform>
        </translation>
    </message>
    <message>
        <source>Rounds in your latest wins</source>
        <translation>Rondas en tus últimas victorias</translation>
    </message>
    <message>
        <source>Verified: %1 made only legal moves, and the luck was drawn fairly.</source>
        <translation>Verificado: %1 solo hizo jugadas legales y el azar fue limpio.</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n ronda</numerusform>
            <numerusform>%n rondas</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete this game for good? The campaign forgets this win and its medal, which may lock the next mission again.</source>
        <translation>¿Borrar esta partida para siempre? La campaña olvidará esta victoria y su medalla, y la siguiente misión puede volver a cerrarse.</translation>
    </message>
    <message>
        <source>That map cannot be opened.</source>
        <translation>No se puede abrir ese mapa.</translation>
    </message>
    <message>
        <source>Mission %1 of %2</source>
        <translation>Misión %1 de %2</translation>
    </message>
    <message>
        <source>A guided battle, which needs no manual.</source>
        <translation>Una batalla guiada, sin necesidad de manual.</translation>
    </message>
    <message>
        <source>All missions…</source>
        <translation>Todas las misiones…</translation>
    </message>
    <message>
        <source>Build an army, and find and destroy the enemy base. Half an hour.</source>
        <translation>Crea un ejército y destruye la base enemiga. Media hora.</translation>
    </message>
    <message>
        <source>Small armies fight over villages, and units strike back.</source>
        <translation>Ejércitos pequeños luchan por aldeas, y las unidades contraatacan.</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campaña</translation>
    </message>
    <message>
        <source>Ten missions that teach the game, one idea at a time.</source>
        <translation>Diez misiones que enseñan el juego paso a paso.</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Mapas</translation>
    </message>
    <message>
        <source>Play on a designed map, or draw your own and send it to a friend.</source>
        <translation>Juega en un mapa diseñado, o dibuja uno y compártelo.</translation>
    </message>
    <message numerus="yes">
        <source>%n map(s), and your own</source>
        <translation>
            <numerusform>%n mapa y los tuyos</numerusform>
            <numerusform>%n mapas y los tuyos</numerusform>
        </translation>
    </message>
    <message>
        <source>Map editor…</source>
        <translation>Editor…</translation>
    </message>
    <message>
        <source>&amp;Campaign</source>
        <translation>Ca&amp;mpaña</translation>
    </message>
    <message>
        <source>Map &amp;editor</source>
        <translation>E&amp;ditor de mapas</translation>
    </message>
    <message>
        <source>&amp;Symbols in State of War</source>
        <translation>Sím&amp;bolos en Estado de guerra</translation>
    </message>
    <message>
        <source>Show the State of War t&amp;ips again</source>
        <translation>Volver a mostrar los &amp;consejos de Estado de guerra</translation>
    </message>
</context>
<context>
    <name>WarOverview</name>
    <message>
        <source>Round %1</source>
        <translation>Ronda %1</translation>
    </message>
    <message>
        <source>next: %1</source>
        <extracomment>The forecast; %1 is the next round&apos;s weather. Short.</extracomment>
        <translation>luego: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n resource(s)</source>
        <translation>
            <numerusform>%n recurso</numerusform>
            <numerusform>%n recursos</numerusform>
        </translation>
    </message>
    <message>
        <source>+%1 a round</source>
        <translation>+%1 por ronda</translation>
    </message>
    <message>
        <source>Units: %1/%2</source>
        <extracomment>The size of the army, and its limit. Short.</extracomment>
        <translation>Unidades: %1/%2</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n unidad</numerusform>
            <numerusform>%n unidades</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WarPage</name>
    <message>
        <source>Battlefield</source>
        <translation>Campo de batalla</translation>
    </message>
</context>
<context>
    <name>WarReplay</name>
    <message>
        <source>Army value by round</source>
        <translation>Valor del ejército por ronda</translation>
    </message>
    <message>
        <source>Battlefield</source>
        <translation>Campo de batalla</translation>
    </message>
    <message>
        <source>Your army</source>
        <translation>Tu ejército</translation>
    </message>
    <message>
        <source>Enemy army</source>
        <translation>Ejército enemigo</translation>
    </message>
    <message>
        <source>The replay opens when the game is over, since it would show what each of you has hidden from the other.</source>
        <translation>La repetición se abre al terminar la partida, porque mostraría lo que cada uno oculta al otro.</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <extracomment>%1 and %2 are two people&apos;s names.</extracomment>
        <translation>%1 contra %2</translation>
    </message>
    <message>
        <source>The game was left in round %1.</source>
        <translation>La partida se dejó en la ronda %1.</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>Recursos</translation>
    </message>
    <message>
        <source>The game is a draw: neither side has won in time.</source>
        <translation>La partida acaba en empate: ningún bando ha ganado a tiempo.</translation>
    </message>
    <message>
        <source>The game was left here.</source>
        <translation>La partida se dejó aquí.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronda %1</translation>
    </message>
    <message>
        <source>you are %1</source>
        <extracomment>%1 is a person&apos;s name. The replay calls that person &quot;you&quot;.</extracomment>
        <translation>tú eres %1</translation>
    </message>
    <message>
        <source>in your opponent&apos;s seat</source>
        <translation>en el lugar del rival</translation>
    </message>
</context>
<context>
    <name>WarResult</name>
    <message numerus="yes">
        <source>You won in %n round(s).</source>
        <translation>
            <numerusform>Has ganado en %n ronda.</numerusform>
            <numerusform>Has ganado en %n rondas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 won in %n round(s).</source>
        <translation>
            <numerusform>%1 ha ganado en %n ronda.</numerusform>
            <numerusform>%1 ha ganado en %n rondas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Units lost</source>
        <translation>Unidades perdidas</translation>
    </message>
    <message>
        <source>Turning points for %1</source>
        <translation>Momentos clave para %1</translation>
    </message>
    <message>
        <source>Turning points</source>
        <translation>Momentos clave</translation>
    </message>
    <message>
        <source>Round %1: %2.</source>
        <extracomment>%2 is one of the clauses that follow.</extracomment>
        <translation>Ronda %1: %2.</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campaña</translation>
    </message>
    <message>
        <source>Next mission</source>
        <translation>Siguiente misión</translation>
    </message>
    <message>
        <source>This game was assisted, so it earns no medal.</source>
        <translation>Esta partida fue asistida y no da medalla.</translation>
    </message>
    <message>
        <source>The campaign is won.</source>
        <translation>Has ganado la campaña.</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <comment>lost or destroyed</comment>
        <extracomment>The object of &quot;you lost&quot; and &quot;destroyed&quot;.</extracomment>
        <translation>
            <numerusform>%n unidad</numerusform>
            <numerusform>%n unidades</numerusform>
        </translation>
    </message>
    <message>
        <source>you lost %1 in one turn</source>
        <translation>perdiste %1 en un turno</translation>
    </message>
    <message>
        <source>you lost %1 to enemies that you had not scouted</source>
        <translation>perdiste %1 ante enemigos que no habías localizado</translation>
    </message>
    <message>
        <source>you destroyed %1 in one turn</source>
        <translation>destruiste %1 en un turno</translation>
    </message>
    <message numerus="yes">
        <source>the enemy took %n village(s) and went ahead</source>
        <translation>
            <numerusform>el enemigo tomó %n aldea y se adelantó</numerusform>
            <numerusform>el enemigo tomó %n aldeas y se adelantó</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>you took %n village(s) and went ahead</source>
        <translation>
            <numerusform>tomaste %n aldea y te adelantaste</numerusform>
            <numerusform>tomaste %n aldeas y te adelantaste</numerusform>
        </translation>
    </message>
    <message>
        <source>the enemy broke through to your base</source>
        <translation>el enemigo llegó hasta tu base</translation>
    </message>
    <message>
        <source>you broke through to the enemy base</source>
        <translation>llegaste hasta la base enemiga</translation>
    </message>
</context>
<context>
    <name>WarRules</name>
    <message>
        <source>Sight</source>
        <translation>Visión</translation>
    </message>
    <message>
        <source>Your units and your base explore the cells around them. You see an enemy that is next to one of them, and one in the open on explored ground if no mountain or unexplored cell is in the way. A unit that attacks stays visible for a turn. A faint unit with a question mark shows where an enemy was last seen. The computer sees by the same rules.</source>
        <translation>Tus unidades y tu base exploran las casillas que las rodean. Ves a un enemigo que esté junto a ellas, y a uno al descubierto en terreno explorado si no se interpone una montaña ni una casilla sin explorar. La unidad que ataca queda visible un turno. Una unidad tenue con un signo de interrogación indica dónde se vio a un enemigo por última vez. El ordenador ve con las mismas reglas.</translation>
    </message>
    <message>
        <source>Destroy the enemy base. Each base has %1 HP, and neither moves nor shoots. Each side starts with %2 resources and gains %3 at the start of each later turn.</source>
        <translation>Destruye la base enemiga. Cada base tiene %1 puntos de vida (PV) y ni se mueve ni dispara. Cada bando empieza con %2 recursos y gana %3 al comienzo de cada turno posterior.</translation>
    </message>
    <message>
        <source>The side that moves second starts with %1 more.</source>
        <translation>El bando que juega en segundo lugar empieza con %1 más.</translation>
    </message>
    <message>
        <source>A computer opponent that sees no hope offers to surrender, once. Accepting is a full win.</source>
        <translation>Si el ordenador no ve esperanza, ofrece rendirse una sola vez. Aceptar es una victoria completa.</translation>
    </message>
    <message>
        <source>Your orders</source>
        <translation>Tus órdenes</translation>
    </message>
    <message>
        <source>A side loses with its last unit if it can build no more.</source>
        <translation>Un bando pierde al caer su última unidad si no puede crear más.</translation>
    </message>
    <message>
        <source>A base has %1 HP, and neither moves nor shoots.</source>
        <translation>Una base tiene %1 PV y ni se mueve ni dispara.</translation>
    </message>
    <message numerus="yes">
        <source>You gain %n resource(s) at the start of each later turn.</source>
        <translation>
            <numerusform>Ganas %n recurso al comienzo de cada turno posterior.</numerusform>
            <numerusform>Ganas %n recursos al comienzo de cada turno posterior.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unidad</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coste</translation>
    </message>
    <message>
        <source>HP</source>
        <translation>PV</translation>
    </message>
    <message>
        <source>Attack</source>
        <comment>damage dealt</comment>
        <translation>Ataque</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>steps a turn</comment>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Alcance</translation>
    </message>
    <message>
        <source>Extra damage to</source>
        <translation>Daño extra contra</translation>
    </message>
    <message>
        <source>Wounds count: a unit loses up to %1% of its attack with its HP, so it pays to strike first.</source>
        <translation>Las heridas cuentan: con sus PV, una unidad pierde hasta el %1% de su ataque, así que conviene golpear primero.</translation>
    </message>
    <message numerus="yes">
        <source>A scout sees everything within %n step(s) that no mountain hides, in forests and in fog too.</source>
        <translation>
            <numerusform>Un explorador ve a %n paso todo lo que no oculte una montaña, también en bosques y con niebla.</numerusform>
            <numerusform>Un explorador ve a %n pasos todo lo que no oculte una montaña, también en bosques y con niebla.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>An army has at most %n unit(s).</source>
        <translation>
            <numerusform>Un ejército tiene como máximo %n unidad.</numerusform>
            <numerusform>Un ejército tiene como máximo %n unidades.</numerusform>
        </translation>
    </message>
    <message>
        <source>A turn goes Build, Move, Attack, and never back: your first move ends building, and your first attack ends moving.</source>
        <translation>Un turno sigue el orden Crear, Mover, Atacar, sin vuelta atrás: tras tu primer movimiento ya no creas, y tras tu primer ataque ya no mueves.</translation>
    </message>
    <message>
        <source>There are no phases. Each unit moves and then attacks, in any order, and you can build at any time.</source>
        <translation>No hay fases. Cada unidad se mueve y luego ataca, en cualquier orden, y puedes crear unidades en cualquier momento.</translation>
    </message>
    <message>
        <source>Build as many units as you can pay for, on the free cells on and beside your base. A new unit can move and attack at once.</source>
        <translation>Crea tantas unidades como puedas pagar, en las casillas libres de tu base y junto a ella. Una unidad nueva puede moverse y atacar enseguida.</translation>
    </message>
    <message>
        <source>Units step along rows and columns, never through an enemy or a mountain. A turn in which a unit enters a forest is one step shorter, though never less than one. A tank flattens the forests it enters. A unit halts when it sights an enemy or finds its way barred, and keeps the steps it has left.</source>
        <translation>Las unidades avanzan por filas y columnas, sin atravesar enemigos ni montañas. El turno en que una unidad entra en un bosque tiene un paso menos, aunque nunca menos de uno. Un tanque arrasa los bosques en los que entra. Una unidad se detiene si avista a un enemigo o halla el paso cortado, y conserva los pasos que le quedan.</translation>
    </message>
    <message>
        <source>A unit passes through friends.</source>
        <translation>Las unidades atraviesan a las aliadas.</translation>
    </message>
    <message>
        <source>A unit cannot pass through friends.</source>
        <translation>Las unidades no pueden atravesar a las aliadas.</translation>
    </message>
    <message numerus="yes">
        <source>Water stops units, but not sight or shells. A turn whose every step is onto a road or a bridge is %n step(s) longer.</source>
        <translation>
            <numerusform>El agua detiene a las unidades, pero no la vista ni los proyectiles. Un turno solo por carreteras y puentes tiene %n paso más.</numerusform>
            <numerusform>El agua detiene a las unidades, pero no la vista ni los proyectiles. Un turno solo por carreteras y puentes tiene %n pasos más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each unit attacks once a turn, at a visible enemy or the enemy base within its range, counted in steps. Artillery needs a line of sight, and damages every enemy in a 2×2 block, hidden ones too, but never a friend.</source>
        <translation>Cada unidad ataca una vez por turno a un enemigo visible o a la base enemiga dentro de su alcance, contado en pasos. La artillería necesita línea de visión y daña a todos los enemigos de un bloque de 2×2, incluso a los ocultos, pero nunca a los tuyos.</translation>
    </message>
    <message>
        <source>There is no return fire.</source>
        <translation>No hay contraataque.</translation>
    </message>
    <message>
        <source>Any unit but artillery that survives an attack from the next cell strikes back with %1% of its attack.</source>
        <translation>Toda unidad, salvo la artillería, que sobrevive a un ataque desde la casilla vecina responde con el %1% de su ataque.</translation>
    </message>
    <message>
        <source>A unit in a forest takes %1% less damage.</source>
        <translation>En un bosque, una unidad recibe un %1 % menos de daño.</translation>
    </message>
    <message>
        <source>A soldier takes a village by being there when its turn ends. As your turn begins, each of yours pays %1 resources and heals your unit in it by %2 HP. Both sides always see who holds them.</source>
        <translation>Un soldado toma una aldea si está en ella al acabar su turno. Al empezar tu turno, cada una de las tuyas da %1 recursos y cura %2 PV a la unidad tuya que la ocupe. Ambos bandos ven siempre de quién son.</translation>
    </message>
    <message>
        <source>Extras</source>
        <translation>Extras</translation>
    </message>
    <message>
        <source>Upgrades apply to all your units of a type. Weapons add %1% to attack and armour adds %2% to HP, for each of two levels.</source>
        <translation>Las mejoras valen para todas tus unidades de un tipo. Las armas suman un %1 % al ataque y el blindaje un %2 % a los PV, en cada uno de sus dos niveles.</translation>
    </message>
    <message>
        <source>Weather is the same for both sides, and is forecast a round ahead. Rain takes a step from every unit that has more than one. In fog you see only adjacent enemies and those that attack.</source>
        <translation>El clima es igual para ambos bandos y se anuncia con una ronda de antelación. La lluvia quita un paso a toda unidad que tenga más de uno. Con niebla solo ves a los enemigos adyacentes y a los que atacan.</translation>
    </message>
    <message>
        <source>Events come about one round in %1, to both sides: a free soldier, %2 resources, or %3 HP of repairs for each unit.</source>
        <translation>Los eventos llegan más o menos una de cada %1 rondas, a ambos bandos: un soldado gratis, %2 recursos o %3 PV de reparación para cada unidad.</translation>
    </message>
    <message numerus="yes">
        <source>The centre is the four cells in the gold square. When a round ends, each unit there earns its side %n resource(s).</source>
        <translation>
            <numerusform>El centro son las cuatro casillas del cuadro dorado. Al acabar una ronda, cada unidad que esté allí da a su bando %n recurso.</numerusform>
            <numerusform>El centro son las cuatro casillas del cuadro dorado. Al acabar una ronda, cada unidad que esté allí da a su bando %n recursos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Giving orders</source>
        <translation>Dar órdenes</translation>
    </message>
    <message>
        <source>Click a unit, then a destination or a target. A far destination becomes a standing order: the unit marches on at the end of each Move phase, until it sights an enemy or one could attack it.</source>
        <translation>Haz clic en una unidad y luego en un destino o un objetivo. Un destino lejano se convierte en orden de marcha: la unidad sigue avanzando al final de cada fase Mover, hasta que aviste a un enemigo o alguno pueda atacarla.</translation>
    </message>
    <message>
        <source>A click on an enemy moves the unit into range and attacks. The side of the enemy that you point at chooses the cell to attack from.</source>
        <translation>Un clic en un enemigo acerca la unidad y ataca. El lado del enemigo al que apuntas elige la casilla desde la que ataca.</translation>
    </message>
    <message>
        <source>A unit can also be dragged. To build one, click its type and then a cell at your base; the keys build on the cell marked with a plus.</source>
        <translation>También puedes arrastrar una unidad. Para crear una, haz clic en su tipo y luego en una casilla de tu base; las teclas la crean en la casilla marcada con un signo más.</translation>
    </message>
    <message>
        <source>To select several units, drag a box, Shift-click, or double-click one for all of its type. On an advance, units fight what they meet and then go on; new units advance to the rally flag.</source>
        <translation>Para elegir varias unidades, traza un recuadro, usa Mayús+clic o haz doble clic en una para todas las de su tipo. Al avanzar, combaten lo que encuentran y siguen; las nuevas avanzan al punto de reunión.</translation>
    </message>
    <message>
        <source>Where a command&apos;s letter also names a column of the map, hold Shift.</source>
        <translation>Si la letra de una orden también nombra una columna del mapa, mantén Mayús.</translation>
    </message>
    <message>
        <source>With symbols on: %1.</source>
        <extracomment>%1 is a list of letters and what they stand for.</extracomment>
        <translation>Con los símbolos activados: %1.</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Tecla</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Acción</translation>
    </message>
    <message>
        <source>Arrows, or a cell such as %1</source>
        <translation>Flechas, o una casilla como %1</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>Mover el cursor</translation>
    </message>
    <message>
        <source>Select, move or attack at the cursor</source>
        <translation>Elegir, mover o atacar en el cursor</translation>
    </message>
    <message>
        <source>Build: %1</source>
        <translation>Crear: %1</translation>
    </message>
    <message>
        <source>Select the next unit</source>
        <translation>Elegir la siguiente unidad</translation>
    </message>
    <message>
        <source>Move the cursor to the next target or enemy</source>
        <translation>Llevar el cursor al siguiente objetivo o enemigo</translation>
    </message>
    <message>
        <source>Choose another side to attack from, or another artillery block</source>
        <translation>Elegir otro lado de ataque u otro bloque de artillería</translation>
    </message>
    <message>
        <source>Add the unit at the cursor to the selection, or take it out</source>
        <translation>Añadir o quitar de la selección la unidad del cursor</translation>
    </message>
    <message>
        <source>Select all units of that type, or all</source>
        <translation>Elegir todas las unidades de ese tipo, o todas</translation>
    </message>
    <message>
        <source>Advance, or plant the rally flag</source>
        <translation>Avanzar o poner el punto de reunión</translation>
    </message>
    <message>
        <source>Fire at will</source>
        <translation>Fuego libre</translation>
    </message>
    <message>
        <source>Let the general suggest, or take over</source>
        <translation>Dejar que el general sugiera o juegue</translation>
    </message>
    <message>
        <source>Show or hide the log</source>
        <translation>Mostrar u ocultar el registro</translation>
    </message>
    <message>
        <source>Carry out standing orders now</source>
        <translation>Cumplir ya las órdenes de marcha</translation>
    </message>
    <message>
        <source>Cancel the standing order at the cursor</source>
        <translation>Anular la orden de marcha en el cursor</translation>
    </message>
    <message>
        <source>Show or hide threats</source>
        <translation>Mostrar u ocultar las amenazas</translation>
    </message>
    <message>
        <source>Deselect, or skip the enemy&apos;s turn</source>
        <translation>Deseleccionar, o saltar el turno enemigo</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>End the turn</source>
        <translation>Terminar el turno</translation>
    </message>
</context>
<context>
    <name>WatersTitle</name>
    <message>
        <source>Fire here</source>
        <translation>Dispara aquí</translation>
    </message>
    <message>
        <source>Under fire</source>
        <translation>Bajo fuego</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>row %1</source>
        <extracomment>It goes into sentences as their subject or object. Choose words of one gender for row and column.</extracomment>
        <translation>la fila %1</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>la columna %1</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 o %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>%1 is a ship cell</source>
        <translation>%1 es barco</translation>
    </message>
    <message>
        <source>%1 are ship cells</source>
        <translation>%1 son barco</translation>
    </message>
    <message>
        <source>%1 is water</source>
        <translation>%1 es agua</translation>
    </message>
    <message>
        <source>%1 are water</source>
        <translation>%1 son agua</translation>
    </message>
    <message>
        <source>%1 is blank again</source>
        <translation>%1 vuelve a estar vacía</translation>
    </message>
    <message>
        <source>%1 are blank again</source>
        <translation>%1 vuelven a estar vacías</translation>
    </message>
    <message>
        <source>%1, and %2</source>
        <translation>%1, y %2</translation>
    </message>
    <message>
        <source>No rule helps at once. Suppose something of %1, and see what follows.</source>
        <translation>Ninguna regla sirve de inmediato. Supón algo sobre %1 y mira qué se deduce.</translation>
    </message>
    <message>
        <source>Where can a ship of length %1 still lie?</source>
        <translation>¿Dónde puede estar aún un barco de longitud %1?</translation>
    </message>
    <message>
        <source>Look at %1.</source>
        <translation>Fíjate en %1.</translation>
    </message>
    <message>
        <source>%1, or at %2</source>
        <translation>%1, o en %2</translation>
    </message>
    <message>
        <source>%1 has a total of 0.</source>
        <translation>%1 tiene un total de 0.</translation>
    </message>
    <message>
        <source>%1 already has all its ship cells.</source>
        <translation>%1 ya tiene todas sus casillas de barco.</translation>
    </message>
    <message>
        <source>Nothing may touch the piece at %1 where it is round, or at a corner.</source>
        <translation>Nada puede tocar la pieza de %1 por donde es redonda ni por una esquina.</translation>
    </message>
    <message>
        <source>%1 is the end of a ship, which goes on at its flat side.</source>
        <translation>%1 es el extremo de un barco, que sigue por su lado plano.</translation>
    </message>
    <message>
        <source>Ships are straight and never touch, so none lies at a corner of %1.</source>
        <translation>Los barcos son rectos y nunca se tocan, de modo que no hay ninguno en las esquinas de %1.</translation>
    </message>
    <message>
        <source>%1 has just enough room left for its total.</source>
        <translation>%1 tiene el sitio justo para su total.</translation>
    </message>
    <message>
        <source>%1 is the middle of a ship, which fits only along %2.</source>
        <translation>%1 es la parte central de un barco, que solo cabe a lo largo de %2.</translation>
    </message>
    <message>
        <source>A ship cell at %1 would make a run of %2, longer than any missing ship.</source>
        <translation>Un barco en %1 formaría un tramo de %2, más largo que cualquier barco que falte.</translation>
    </message>
    <message>
        <source>No ship of length %1 is missing, and the ship at %2 can grow only one way.</source>
        <translation>No falta ningún barco de longitud %1, y el de %2 solo puede crecer hacia un lado.</translation>
    </message>
    <message>
        <source>No missing ship fits in the room that is left there.</source>
        <translation>Ningún barco de los que faltan cabe en el sitio que queda ahí.</translation>
    </message>
    <message>
        <source>The missing ship of length %1 can lie only at %2.</source>
        <translation>El barco de longitud %1 que falta solo puede estar en %2.</translation>
    </message>
    <message>
        <source>The missing ships of length %1 can lie only at %2.</source>
        <translation>Los barcos de longitud %1 que faltan solo pueden estar en %2.</translation>
    </message>
    <message>
        <source>The ship through %1 can lie only at %2.</source>
        <translation>El barco que pasa por %1 solo puede estar en %2.</translation>
    </message>
    <message>
        <source>No ship can cover %1.</source>
        <translation>Ningún barco puede ocupar %1.</translation>
    </message>
    <message>
        <source>To leave room for the other lines and ships, %1 must have its ship cells at %2.</source>
        <translation>Para dejar sitio a las demás líneas y barcos, %1 debe tener sus casillas de barco en %2.</translation>
    </message>
    <message>
        <source>There are only these ways to fill %1.</source>
        <translation>Solo hay estas formas de llenar %1.</translation>
    </message>
    <message>
        <source>But then %1 would have too many ship cells.</source>
        <translation>Pero entonces %1 tendría demasiadas casillas de barco.</translation>
    </message>
    <message>
        <source>But then %1 would have no room for its total.</source>
        <translation>Pero entonces %1 no tendría sitio para su total.</translation>
    </message>
    <message>
        <source>But then the ship at %1 would touch another.</source>
        <translation>Pero entonces el barco de %1 tocaría a otro.</translation>
    </message>
    <message>
        <source>But then the piece at %1 could not have its shape.</source>
        <translation>Pero entonces la pieza de %1 no podría tener su forma.</translation>
    </message>
    <message>
        <source>But then there would be too many ships of length %1.</source>
        <translation>Pero entonces habría demasiados barcos de longitud %1.</translation>
    </message>
    <message>
        <source>But then ships of length %1 could lie only at %2, which leaves no room for %3 of them.</source>
        <translation>Pero entonces los barcos de longitud %1 solo podrían estar en %2, y ahí no caben %3.</translation>
    </message>
    <message>
        <source>But then a ship of length %1 would have no room.</source>
        <translation>Pero entonces un barco de longitud %1 se quedaría sin sitio.</translation>
    </message>
    <message>
        <source>But then no missing ship could cover %1.</source>
        <translation>Pero entonces ningún barco de los que faltan podría ocupar %1.</translation>
    </message>
    <message>
        <source>But then no way to fill %1 would leave room for the other lines and ships.</source>
        <translation>Pero entonces ninguna forma de llenar %1 dejaría sitio a las demás líneas y barcos.</translation>
    </message>
    <message>
        <source>With a ship at %1, %2 could not meet its total.</source>
        <translation>Con un barco en %1, %2 no cuadraría con su total.</translation>
    </message>
    <message>
        <source>With a ship at %1, one of length %2 would have no room.</source>
        <translation>Con un barco en %1, uno de longitud %2 se quedaría sin sitio.</translation>
    </message>
    <message>
        <source>Whichever holds, %1.</source>
        <translation>En cualquier caso, %1.</translation>
    </message>
    <message>
        <source>So %1.</source>
        <translation>Así que %1.</translation>
    </message>
    <message>
        <source>Suppose a ship lies at %1.</source>
        <translation>Supón que hay un barco en %1.</translation>
    </message>
    <message>
        <source>Suppose %1.</source>
        <translation>Supón que %1.</translation>
    </message>
    <message>
        <source>there is no puzzle in it</source>
        <translation>el texto no contiene ningún puzle</translation>
    </message>
    <message>
        <source>it is longer than %1 bytes</source>
        <translation>el texto ocupa más de %1 bytes</translation>
    </message>
    <message>
        <source>it is not text in UTF-8</source>
        <translation>no es texto en UTF-8</translation>
    </message>
    <message>
        <source>the title is longer than %1 bytes</source>
        <translation>el título ocupa más de %1 bytes</translation>
    </message>
    <message>
        <source>expected the ships&apos; lengths, as in &quot;fleet 3 2 2 1&quot;</source>
        <translation>se esperaban las longitudes de los barcos, como en «fleet 3 2 2 1»</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a ship&apos;s length from 1 to %2</source>
        <translation>«%1» no es una longitud de barco de 1 a %2</translation>
    </message>
    <message>
        <source>the most ships in a fleet is %1, not %2</source>
        <translation>una flota tiene como mucho %1 barcos, no %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a cell; the cells are %2</source>
        <translation>«%1» no es una casilla; las casillas son %2</translation>
    </message>
    <message>
        <source>the row does not end with its total, or with ? for a hidden one</source>
        <translation>la fila no acaba en su total, ni en ? si está oculto</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a total from 0 to %2, or ?</source>
        <translation>«%1» no es un total de 0 a %2 ni ?</translation>
    </message>
    <message>
        <source>the row&apos;s length is %1, but the first row&apos;s is %2</source>
        <translation>la fila mide %1, pero la primera mide %2</translation>
    </message>
    <message>
        <source>a puzzle has from %1 to %2 columns, not %3</source>
        <translation>un puzle tiene de %1 a %2 columnas, no %3</translation>
    </message>
    <message>
        <source>a puzzle has from %1 to %2 rows, not %3</source>
        <translation>un puzle tiene de %1 a %2 filas, no %3</translation>
    </message>
    <message>
        <source>the puzzle ends without its line of the columns&apos; totals</source>
        <translation>falta al final la línea con los totales de las columnas</translation>
    </message>
    <message>
        <source>the number of totals is %1, but that of the columns is %2</source>
        <translation>el número de totales es %1, pero el de columnas es %2</translation>
    </message>
    <message>
        <source>the puzzle&apos;s code is cut short or mistyped</source>
        <translation>el código del puzle está cortado o mal escrito</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>línea %1: %2</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>Soldier</source>
        <translation>Soldado</translation>
    </message>
    <message>
        <source>Your soldier</source>
        <extracomment>This and the names like it are always the subject of a sentence, and stand first in it.</extracomment>
        <translation>Tu soldado</translation>
    </message>
    <message>
        <source>Enemy soldier</source>
        <translation>Soldado enemigo</translation>
    </message>
    <message>
        <source>Destroy every enemy soldier</source>
        <translation>Destruye a todos los soldados enemigos</translation>
    </message>
    <message>
        <source>wipe out your soldiers</source>
        <extracomment>It follows &quot;The other side&apos;s orders:&quot;.</extracomment>
        <translation>acabar con tus soldados</translation>
    </message>
    <message numerus="yes">
        <source>Bring %n soldier(s) to %1</source>
        <extracomment>%1 is a list of cells.</extracomment>
        <translation>
            <numerusform>Lleva %n soldado a %1</numerusform>
            <numerusform>Lleva %n soldados a %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n soldier(s)</source>
        <extracomment>The %1 of &quot;you lost %1&quot; and &quot;destroyed %1&quot;.</extracomment>
        <translation>
            <numerusform>%n soldado</numerusform>
            <numerusform>%n soldados</numerusform>
        </translation>
    </message>
    <message>
        <source>you lost %1 to soldiers</source>
        <translation>perdiste %1 ante soldados</translation>
    </message>
    <message>
        <source>you lost %1 to soldiers that you had not scouted</source>
        <translation>perdiste %1 ante soldados que no habías localizado</translation>
    </message>
    <message>
        <source>your soldiers destroyed %1</source>
        <translation>tus soldados destruyeron %1</translation>
    </message>
    <message>
        <source>Tank</source>
        <translation>Tanque</translation>
    </message>
    <message>
        <source>Your tank</source>
        <translation>Tu tanque</translation>
    </message>
    <message>
        <source>Enemy tank</source>
        <translation>Tanque enemigo</translation>
    </message>
    <message>
        <source>Destroy every enemy tank</source>
        <translation>Destruye todos los tanques enemigos</translation>
    </message>
    <message>
        <source>wipe out your tanks</source>
        <translation>acabar con tus tanques</translation>
    </message>
    <message numerus="yes">
        <source>Bring %n tank(s) to %1</source>
        <translation>
            <numerusform>Lleva %n tanque a %1</numerusform>
            <numerusform>Lleva %n tanques a %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tank(s)</source>
        <translation>
            <numerusform>%n tanque</numerusform>
            <numerusform>%n tanques</numerusform>
        </translation>
    </message>
    <message>
        <source>you lost %1 to tanks</source>
        <translation>perdiste %1 ante tanques</translation>
    </message>
    <message>
        <source>you lost %1 to tanks that you had not scouted</source>
        <translation>perdiste %1 ante tanques que no habías localizado</translation>
    </message>
    <message>
        <source>your tanks destroyed %1</source>
        <translation>tus tanques destruyeron %1</translation>
    </message>
    <message>
        <source>Artillery</source>
        <translation>Artillería</translation>
    </message>
    <message>
        <source>Your artillery</source>
        <translation>Tu artillería</translation>
    </message>
    <message>
        <source>Enemy artillery</source>
        <translation>Artillería enemiga</translation>
    </message>
    <message>
        <source>Destroy every enemy gun</source>
        <translation>Destruye todos los cañones enemigos</translation>
    </message>
    <message>
        <source>wipe out your guns</source>
        <translation>acabar con tus cañones</translation>
    </message>
    <message numerus="yes">
        <source>Bring %n gun(s) to %1</source>
        <translation>
            <numerusform>Lleva %n cañón a %1</numerusform>
            <numerusform>Lleva %n cañones a %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n gun(s)</source>
        <translation>
            <numerusform>%n cañón</numerusform>
            <numerusform>%n cañones</numerusform>
        </translation>
    </message>
    <message>
        <source>you lost %1 to guns</source>
        <translation>perdiste %1 ante cañones</translation>
    </message>
    <message>
        <source>you lost %1 to guns that you had not scouted</source>
        <translation>perdiste %1 ante cañones que no habías localizado</translation>
    </message>
    <message>
        <source>your guns destroyed %1</source>
        <translation>tus cañones destruyeron %1</translation>
    </message>
    <message>
        <source>Scout</source>
        <translation>Explorador</translation>
    </message>
    <message>
        <source>Your scout</source>
        <translation>Tu explorador</translation>
    </message>
    <message>
        <source>Enemy scout</source>
        <translation>Explorador enemigo</translation>
    </message>
    <message>
        <source>Destroy every enemy scout</source>
        <translation>Destruye todos los exploradores enemigos</translation>
    </message>
    <message>
        <source>wipe out your scouts</source>
        <translation>acabar con tus exploradores</translation>
    </message>
    <message numerus="yes">
        <source>Bring %n scout(s) to %1</source>
        <translation>
            <numerusform>Lleva %n explorador a %1</numerusform>
            <numerusform>Lleva %n exploradores a %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n scout(s)</source>
        <translation>
            <numerusform>%n explorador</numerusform>
            <numerusform>%n exploradores</numerusform>
        </translation>
    </message>
    <message>
        <source>you lost %1 to scouts</source>
        <translation>perdiste %1 ante exploradores</translation>
    </message>
    <message>
        <source>you lost %1 to scouts that you had not spotted</source>
        <translation>perdiste %1 ante exploradores que no habías localizado</translation>
    </message>
    <message>
        <source>your scouts destroyed %1</source>
        <translation>tus exploradores destruyeron %1</translation>
    </message>
    <message>
        <source>Antitank</source>
        <translation>Antitanque</translation>
    </message>
    <message>
        <source>Your antitank team</source>
        <translation>Tu equipo antitanque</translation>
    </message>
    <message>
        <source>Enemy antitank team</source>
        <translation>Equipo antitanque enemigo</translation>
    </message>
    <message>
        <source>Destroy every enemy antitank team</source>
        <translation>Destruye todos los equipos antitanque enemigos</translation>
    </message>
    <message>
        <source>wipe out your antitank teams</source>
        <translation>acabar con tus equipos antitanque</translation>
    </message>
    <message numerus="yes">
        <source>Bring %n antitank team(s) to %1</source>
        <translation>
            <numerusform>Lleva %n equipo antitanque a %1</numerusform>
            <numerusform>Lleva %n equipos antitanque a %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n antitank team(s)</source>
        <translation>
            <numerusform>%n equipo antitanque</numerusform>
            <numerusform>%n equipos antitanque</numerusform>
        </translation>
    </message>
    <message>
        <source>you lost %1 to antitank teams</source>
        <translation>perdiste %1 ante equipos antitanque</translation>
    </message>
    <message>
        <source>you lost %1 to antitank teams that you had not scouted</source>
        <translation>perdiste %1 ante equipos antitanque que no habías localizado</translation>
    </message>
    <message>
        <source>your antitank teams destroyed %1</source>
        <translation>tus equipos antitanque destruyeron %1</translation>
    </message>
    <message>
        <source>plains</source>
        <translation>llanura</translation>
    </message>
    <message>
        <source>forest</source>
        <translation>bosque</translation>
    </message>
    <message>
        <source>%1 halts: a forest ahead would slow it down.</source>
        <extracomment>%1 is &quot;Your tank&quot; or the like.</extracomment>
        <translation>%1 se detiene: el bosque de delante cuesta un paso.</translation>
    </message>
    <message>
        <source>mountain</source>
        <translation>montaña</translation>
    </message>
    <message>
        <source>%1 halts: a mountain is in the way.</source>
        <translation>%1 se detiene: una montaña corta el paso.</translation>
    </message>
    <message>
        <source>No unit can enter a mountain.</source>
        <translation>Las montañas son infranqueables.</translation>
    </message>
    <message>
        <source>water</source>
        <translation>agua</translation>
    </message>
    <message>
        <source>%1 halts: water is in the way.</source>
        <translation>%1 se detiene: el agua corta el paso.</translation>
    </message>
    <message>
        <source>No unit can enter water.</source>
        <translation>El agua es infranqueable.</translation>
    </message>
    <message>
        <source>road</source>
        <translation>carretera</translation>
    </message>
    <message>
        <source>bridge</source>
        <translation>puente</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::battleship_view::BattlePage</name>
    <message>
        <source>Fire</source>
        <translation>Fuego</translation>
    </message>
    <message>
        <source>Surrender…</source>
        <translation>Rendirse…</translation>
    </message>
    <message>
        <source>These mark the game as assisted:</source>
        <translation>Cuentan como partida con ayuda:</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Show odds</source>
        <translation>Probabilidad</translation>
    </message>
    <message>
        <source>Marks the game as assisted, which bars it from your best wins.</source>
        <translation>La partida cuenta como con ayuda y queda fuera de tus mejores victorias.</translation>
    </message>
    <message>
        <source>Odds (sampled)</source>
        <translation>Prob. (estimada)</translation>
    </message>
    <message>
        <source>Hide log</source>
        <translation>Sin registro</translation>
    </message>
    <message>
        <source>Show log</source>
        <translation>Ver registro</translation>
    </message>
    <message>
        <source>%1’s fleet</source>
        <translation>Flota de %1</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::battleship_view::BattlePresenter</name>
    <message>
        <source>Fire %1/%2</source>
        <translation>Fuego %1/%2</translation>
    </message>
    <message>
        <source>That is your own fleet. Fire at the enemy waters.</source>
        <translation>Esa es tu flota. Dispara a las aguas enemigas.</translation>
    </message>
    <message numerus="yes">
        <source>The volley is short: mark %n more target(s).</source>
        <translation>
            <numerusform>La salva está incompleta: marca %n objetivo más.</numerusform>
            <numerusform>La salva está incompleta: marca %n objetivos más.</numerusform>
        </translation>
    </message>
    <message>
        <source>The whole volley is marked for you.</source>
        <translation>Ya tienes marcada toda la salva.</translation>
    </message>
    <message>
        <source>The diamonds show the rest of the volley.</source>
        <translation>Los rombos muestran el resto de la salva.</translation>
    </message>
    <message>
        <source>These odds are estimated from a sample.</source>
        <translation>Estas probabilidades se estiman con una muestra.</translation>
    </message>
    <message>
        <source>Waiting for the answer…</source>
        <translation>Esperando la respuesta…</translation>
    </message>
    <message>
        <source>Volley away!</source>
        <translation>¡Salva en el aire!</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::battleship_view::BattleshipReplay</name>
    <message>
        <source>Not finished.</source>
        <translation>Sin terminar.</translation>
    </message>
    <message>
        <source>This game was left while the ships were being placed.</source>
        <translation>Esta partida se dejó mientras se colocaban los barcos.</translation>
    </message>
    <message>
        <source>You won.</source>
        <extracomment>%1 is a person&apos;s name, or a level of the computer.</extracomment>
        <translation>Ganaste.</translation>
    </message>
    <message>
        <source>%1 won.</source>
        <translation>Ha ganado %1.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Fair play</source>
        <translation>Juego limpio</translation>
    </message>
    <message>
        <source>%1’s fleet</source>
        <translation>Flota de %1</translation>
    </message>
    <message>
        <source>%1’s shots</source>
        <translation>Disparos de %1</translation>
    </message>
    <message>
        <source>%1 (%2, mistake)</source>
        <extracomment>%1 is a line of the log, &quot;You: B7, miss&quot;, and %2 is a percentage.</extracomment>
        <translation>%1 (%2, error)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 (mistake)</source>
        <translation>%1 (error)</translation>
    </message>
    <message>
        <source>The game was left here.</source>
        <translation>La partida se dejó aquí.</translation>
    </message>
    <message>
        <source>The odds are those before your shot at %1.</source>
        <translation>Son las probabilidades previas a tu disparo a %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1: a volley of %n</source>
        <translation>
            <numerusform>%1: salva de %n disparo</numerusform>
            <numerusform>%1: salva de %n disparos</numerusform>
        </translation>
    </message>
    <message>
        <source>Try again: find a better cell than %1.</source>
        <translation>Otra vez: busca una casilla mejor que %1.</translation>
    </message>
    <message>
        <source>Choose one on the board. The game stays as it was.</source>
        <translation>Elígela en el tablero. La partida no cambia.</translation>
    </message>
    <message>
        <source>%1 would be a mistake. Try another.</source>
        <translation>%1 sería un error. Prueba otra.</translation>
    </message>
    <message>
        <source>%1 is a good choice.</source>
        <translation>%1 es una buena elección.</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::battleship_view::FairPlayPanel</name>
    <message>
        <source>Progress of the check</source>
        <translation>Progreso de la comprobación</translation>
    </message>
    <message>
        <source>Works out each of the computer&apos;s shots again, from the answers it had and without your fleet.</source>
        <translation>Recalcula cada disparo del ordenador con las respuestas que tenía y sin tu flota.</translation>
    </message>
    <message>
        <source>Check its shots</source>
        <translation>Comprobar disparos</translation>
    </message>
    <message>
        <source>This game was played by revision %1 of the computer player, and this is revision %2. They choose differently, so its shots cannot be checked here.</source>
        <translation>Esta partida la jugó la revisión %1 del rival, y esta es la %2. Eligen de forma distinta, así que sus disparos no se pueden comprobar aquí.</translation>
    </message>
    <message>
        <source>This record does not hold all that the computer was given, so its shots cannot be checked.</source>
        <translation>Este registro no contiene todo lo que recibió el ordenador, así que sus disparos no se pueden comprobar.</translation>
    </message>
    <message>
        <source>The computer fired no shots in this game.</source>
        <translation>El ordenador no disparó en esta partida.</translation>
    </message>
    <message>
        <source>The check failed: the computer&apos;s level, seed or habits are not the ones that were sealed.</source>
        <translation>La comprobación ha fallado: el nivel, la semilla o las costumbres del ordenador no son los que se sellaron.</translation>
    </message>
    <message>
        <source>The check failed: shot %1 of %2 is not the one that the computer chooses. The record may have been edited.</source>
        <translation>La comprobación falló: el disparo %1 de %2 no es el que elige el ordenador. Puede que se haya editado el registro.</translation>
    </message>
    <message numerus="yes">
        <source>It never peeked: without your fleet, it fires the same %n shot(s).</source>
        <translation>
            <numerusform>No hizo trampa: sin tu flota repite exactamente %n disparo.</numerusform>
            <numerusform>No hizo trampa: sin tu flota repite los mismos %n disparos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From this record&apos;s seed and habits it fires the same %n shot(s). With no salt, that proves nothing.</source>
        <translation>
            <numerusform>Con la semilla y las costumbres de este registro hace el mismo %n disparo. Sin sal, eso no prueba nada.</numerusform>
            <numerusform>Con la semilla y las costumbres de este registro hace los mismos %n disparos. Sin sal, eso no prueba nada.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its shots are consistent with this record: from the seed and habits in it, and without your fleet, it fires the same %n shot(s).</source>
        <translation>
            <numerusform>Sus disparos concuerdan con este registro: con su semilla y sus costumbres, y sin tu flota, hace el mismo %n disparo.</numerusform>
            <numerusform>Sus disparos concuerdan con este registro: con su semilla y sus costumbres, y sin tu flota, hace los mismos %n disparos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::ui::battleship_view::FleetTally</name>
    <message>
        <source>%1, length %2: %3 of %4 afloat</source>
        <translation>%1, longitud %2: %3 de %4 a flote</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n hit(s) taken</source>
        <translation>
            <numerusform>%1: %n impacto recibido</numerusform>
            <numerusform>%1: %n impactos recibidos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 afloat</source>
        <extracomment>Ships: &quot;7 of 10 afloat&quot;.</extracomment>
        <translation>%1 de %2 a flote</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::battleship_view::HabitNote</name>
    <message>
        <source>%1: %2</source>
        <comment>habits</comment>
        <extracomment>%1 names rules, such as &quot;Classic rules&quot;. %2 is a sentence on what the admiral has noticed.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>It expects gaps between them.</source>
        <translation>Espera que haya huecos entre ellos.</translation>
    </message>
    <message>
        <source>The admiral has noticed that you leave gaps between your ships.</source>
        <translation>El almirante ha notado que dejas huecos entre tus barcos.</translation>
    </message>
    <message>
        <source>The admiral has noticed no habit in how you place your ships.</source>
        <translation>El almirante no ha notado ningún hábito en cómo colocas tus barcos.</translation>
    </message>
    <message>
        <source>It keeps its own away from where you shoot first.</source>
        <translation>Aleja los suyos de donde disparas primero.</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::battleship_view::PlacementPage</name>
    <message>
        <source>Random</source>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>Random for the rest</source>
        <translation>El resto al azar</translation>
    </message>
    <message>
        <source>Done</source>
        <comment>placing ships</comment>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Start battle</source>
        <translation>A la batalla</translation>
    </message>
    <message>
        <source>Turn ship</source>
        <translation>Girar barco</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>Your fleet</source>
        <translation>Tu flota</translation>
    </message>
    <message>
        <source>Enter takes a ship and puts it down, R turns it, Page Down takes another.</source>
        <translation>Intro toma un barco y lo coloca, R lo gira, Av Pág toma otro.</translation>
    </message>
    <message>
        <source>Place cleverly</source>
        <translation>Con astucia</translation>
    </message>
    <message>
        <source>As the admiral hides its own fleet</source>
        <translation>Como esconde su flota el almirante</translation>
    </message>
    <message>
        <source>Last game&apos;s layout</source>
        <translation>Como la última vez</translation>
    </message>
    <message>
        <source>In hand: %1, across.</source>
        <translation>En la mano: %1, en horizontal.</translation>
    </message>
    <message>
        <source>In hand: %1, down.</source>
        <translation>En la mano: %1, en vertical.</translation>
    </message>
    <message>
        <source>It fits here. Right-click, the wheel or R turns it.</source>
        <translation>Aquí cabe. Gíralo con clic derecho, la rueda o R.</translation>
    </message>
    <message>
        <source>Bring it onto the grid. Right-click, the wheel or R turns it.</source>
        <translation>Llévalo al tablero. Gíralo con clic derecho, la rueda o R.</translation>
    </message>
    <message>
        <source>The admiral expects a layout like this.</source>
        <translation>El almirante espera una colocación así.</translation>
    </message>
    <message>
        <source>Your fleet is ready.</source>
        <translation>Tu flota está lista.</translation>
    </message>
    <message numerus="yes">
        <source>%1, place your fleet: %n ship(s) to go.</source>
        <translation>
            <numerusform>%1, coloca tu flota: falta %n barco.</numerusform>
            <numerusform>%1, coloca tu flota: faltan %n barcos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Place your fleet: %n ship(s) to go.</source>
        <translation>
            <numerusform>Coloca tu flota: falta %n barco.</numerusform>
            <numerusform>Coloca tu flota: faltan %n barcos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Place all your ships first, or press Random.</source>
        <translation>Coloca antes todos tus barcos o pulsa «Al azar».</translation>
    </message>
    <message>
        <source>The computer is placing its ships…</source>
        <translation>El ordenador coloca sus barcos…</translation>
    </message>
    <message>
        <source>The battle begins when %1 is ready too.</source>
        <translation>La batalla empieza cuando %1 también termine.</translation>
    </message>
    <message>
        <source>Try something new.</source>
        <translation>Prueba algo nuevo.</translation>
    </message>
    <message>
        <source>Press Done to hide it, then hand over.</source>
        <translation>Pulsa «Listo» para ocultarla y cede el sitio.</translation>
    </message>
    <message>
        <source>Start the battle, or move any ship first.</source>
        <translation>Empieza la batalla o mueve antes algún barco.</translation>
    </message>
    <message>
        <source>A click turns a placed ship.</source>
        <translation>Un clic gira un barco colocado.</translation>
    </message>
    <message>
        <source>There is no room left for the ships in the dock. Move some ships.</source>
        <translation>No queda sitio para los barcos del muelle. Mueve algunos.</translation>
    </message>
    <message>
        <source>The board is too crowded to find room for the rest. Move some ships.</source>
        <translation>El tablero está muy lleno para colocar el resto. Mueve algunos barcos.</translation>
    </message>
    <message>
        <source>Drag ships from the dock onto the grid, or press Enter to take one.</source>
        <translation>Arrastra barcos del muelle al tablero o pulsa Intro para tomar uno.</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::battleship_view::PlacementScene</name>
    <message>
        <source>water</source>
        <translation>agua</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::battleship_view::SealBox</name>
    <message>
        <source>That is sealed, and is checked when the game is over.</source>
        <translation>Está sellado, y se comprueba al acabar la partida.</translation>
    </message>
    <message>
        <source>This is the SHA-256 of the computer&apos;s fleet and a secret salt. Both are shown when the game is over.</source>
        <translation>Este es el SHA-256 de la flota del ordenador y de una sal secreta. Ambas se muestran al acabar la partida.</translation>
    </message>
    <message>
        <source>This is the SHA-256 of all that it was told: its level, revision and seed, and what it has learned of your habits.</source>
        <translation>Este es el SHA-256 de todo lo que se le dio: su nivel, su revisión, su semilla y lo que ha aprendido de tus costumbres.</translation>
    </message>
    <message>
        <source>Did its ships move?</source>
        <translation>¿Movió sus barcos?</translation>
    </message>
    <message>
        <source>Was it told where your ships are?</source>
        <translation>¿Se le dijo dónde están tus barcos?</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>Copiar el comando</translation>
    </message>
    <message>
        <source>Paste it into a terminal to work the digest out yourself.</source>
        <translation>Pégalo en un terminal para calcular tú mismo el resumen.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>This record cannot tell.</source>
        <translation>Este registro no permite saberlo.</translation>
    </message>
    <message>
        <source>This record has no salt, so it cannot tell.</source>
        <translation>Este registro no tiene sal, así que no permite saberlo.</translation>
    </message>
    <message>
        <source>Its seed and what it had learned were not sealed, so this record cannot tell.</source>
        <translation>Su semilla y lo que había aprendido no se sellaron, así que este registro no permite saberlo.</translation>
    </message>
    <message>
        <source>Not as far as this record shows.</source>
        <translation>No, por lo que muestra este registro.</translation>
    </message>
    <message>
        <source>This digest is consistent with this record, from which it was worked out just now. If it is the one that you noted during the game, no ship was moved.</source>
        <translation>Este resumen concuerda con el registro, del que se acaba de calcular. Si es el que anotaste durante la partida, no se movió ningún barco.</translation>
    </message>
    <message>
        <source>Its level, seed and habits are consistent with this record&apos;s digest. If that is the one that you noted before placing, it was told nothing of your fleet.</source>
        <translation>Su nivel, su semilla y las costumbres concuerdan con el resumen de este registro. Si es el que anotaste antes de colocar, no supo nada de tu flota.</translation>
    </message>
    <message>
        <source>No: the seal is whole.</source>
        <translation>No: el sello está intacto.</translation>
    </message>
    <message>
        <source>Verified: its fleet gives the digest that this window showed when the game was resumed. No ship has moved since then.</source>
        <translation>Verificado: su flota da el resumen que esta ventana mostró al reanudar la partida. Desde entonces no se ha movido ningún barco.</translation>
    </message>
    <message>
        <source>Verified: its fleet gives the digest that this window showed before the first shot. No ship was moved.</source>
        <translation>Verificado: su flota da el resumen que esta ventana mostró antes del primer disparo. No se movió ningún barco.</translation>
    </message>
    <message>
        <source>Verified: its level, seed and habits give the digest that was sealed in this window when the game began.</source>
        <translation>Verificado: su nivel, su semilla y las costumbres dan el resumen sellado en esta ventana al empezar la partida.</translation>
    </message>
    <message>
        <source>Perhaps: the seal is broken.</source>
        <translation>Quizá: el sello está roto.</translation>
    </message>
    <message>
        <source>The seal is broken: the fleet in this record does not give the digest that this window showed.</source>
        <translation>El sello está roto: la flota de este registro no da el resumen que mostró esta ventana.</translation>
    </message>
    <message>
        <source>The seal is broken: the level, seed or habits in this record are not the ones that were sealed.</source>
        <translation>El sello está roto: el nivel, la semilla o las costumbres de este registro no son los que se sellaron.</translation>
    </message>
    <message>
        <source>The review can also check that the computer never looked at your ships.</source>
        <translation>El análisis también puede comprobar que el ordenador nunca miró tus barcos.</translation>
    </message>
    <message>
        <source>Fair play</source>
        <translation>Juego limpio</translation>
    </message>
    <message>
        <source>Fair play…</source>
        <translation>Juego limpio…</translation>
    </message>
    <message>
        <source>Verified</source>
        <translation>Verificado</translation>
    </message>
    <message>
        <source>Enemy seal broken</source>
        <translation>Sello enemigo roto</translation>
    </message>
    <message>
        <source>Enemy fleet sealed</source>
        <translation>Flota enemiga sellada</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::battleship_view::WatersPanel</name>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Your fleet</source>
        <translation>Tu flota</translation>
    </message>
    <message>
        <source>Enemy waters</source>
        <translation>Aguas enemigas</translation>
    </message>
    <message>
        <source>Your ships afloat</source>
        <translation>Tus barcos a flote</translation>
    </message>
    <message>
        <source>Enemy ships afloat</source>
        <translation>Barcos enemigos a flote</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::battleship_view::WatersScene</name>
    <message>
        <source>miss</source>
        <translation>agua</translation>
    </message>
    <message>
        <source>hit</source>
        <translation>tocado</translation>
    </message>
    <message>
        <source>sunk</source>
        <translation>hundido</translation>
    </message>
    <message>
        <source>known water</source>
        <translation>agua segura</translation>
    </message>
    <message>
        <source>water</source>
        <translation>agua</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>sin descubrir</translation>
    </message>
    <message>
        <source>target</source>
        <comment>a cell marked for the next volley</comment>
        <translation>objetivo</translation>
    </message>
    <message>
        <source>ruled out diagonally</source>
        <translation>descartada por la diagonal</translation>
    </message>
    <message>
        <source>noted as a ship</source>
        <translation>nota: barco</translation>
    </message>
    <message>
        <source>noted as water</source>
        <translation>nota: agua</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>pista</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::editor::FairnessBar</name>
    <message>
        <source>Games played</source>
        <translation>Partidas jugadas</translation>
    </message>
    <message>
        <source>Two generals are playing it…</source>
        <translation>Dos generales lo están jugando…</translation>
    </message>
    <message>
        <source>Your side won %1, the enemy %2, and neither %3. Typical length in rounds: %4. The discs show where they fought.</source>
        <translation>Victorias tuyas: %1, del enemigo: %2, empates: %3. Rondas habituales: %4. Los discos muestran dónde se luchó.</translation>
    </message>
    <message>
        <source>It favours your side</source>
        <translation>Favorece a tu bando</translation>
    </message>
    <message>
        <source>It favours the enemy</source>
        <translation>Favorece al enemigo</translation>
    </message>
    <message>
        <source>The sides’ resources can even it out.</source>
        <translation>Los recursos de los bandos pueden equilibrarlo.</translation>
    </message>
    <message>
        <source>It often ends in a draw</source>
        <translation>A menudo acaba en empate</translation>
    </message>
    <message>
        <source>It is fair</source>
        <translation>Es justo</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::editor::MapForm</name>
    <message>
        <source>As the file says</source>
        <translation>Según el archivo</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::editor::Palette</name>
    <message>
        <source>Village</source>
        <translation>Aldea</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Goma</translation>
    </message>
    <message>
        <source>The goal’s cells</source>
        <translation>Las casillas del objetivo</translation>
    </message>
    <message>
        <source>Dug in</source>
        <translation>Atrincherada</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Simetría</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>A unit that is dug in never moves.</source>
        <translation>Una unidad atrincherada nunca se mueve.</translation>
    </message>
    <message>
        <source>% HP</source>
        <translation>% PV</translation>
    </message>
    <message>
        <source>Health of new units</source>
        <translation>Salud de las unidades nuevas</translation>
    </message>
    <message>
        <source>Each stroke is repeated for the other side, half a turn away.</source>
        <translation>Cada trazo se repite para el otro bando, girado media vuelta.</translation>
    </message>
    <message>
        <source>Size:</source>
        <translation>Tamaño:</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::friends::AddressDialog</name>
    <message>
        <source>The port to wait on. If you change it, tell your friend the new address.</source>
        <translation>El puerto en el que esperar. Si lo cambias, dile a tu amigo la nueva dirección.</translation>
    </message>
    <message>
        <source>The address and port that your friend&apos;s window shows. No code is needed.</source>
        <translation>La dirección y el puerto que muestra la ventana de tu amigo. No hace falta código.</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Conexión</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::friends::ChatBox</name>
    <message>
        <source>Chat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Chat (%1)</source>
        <extracomment>%1 is a key, such as Ctrl+E.</extracomment>
        <translation>Chat (%1)</translation>
    </message>
    <message>
        <source>Conversation</source>
        <translation>Conversación</translation>
    </message>
    <message numerus="yes">
        <source>Too long to send. Shorten it by %n character(s).</source>
        <translation>
            <numerusform>Demasiado largo para enviarlo. Quita %n carácter.</numerusform>
            <numerusform>Demasiado largo para enviarlo. Quita %n caracteres.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::ui::friends::HostForm</name>
    <message>
        <source>Your name:</source>
        <translation>Tu nombre:</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Allow hints</source>
        <translation>Permitir pistas</translation>
    </message>
    <message>
        <source>Show among nearby games</source>
        <translation>Mostrar en la red local</translation>
    </message>
    <message>
        <source>Use relays</source>
        <translation>Usar repetidores</translation>
    </message>
    <message>
        <source>Turns then arrive by themselves. Otherwise you paste each into your chat.</source>
        <translation>Así los turnos llegan solos. Si no, pegas cada uno en tu chat.</translation>
    </message>
    <message>
        <source>Any</source>
        <comment>port</comment>
        <extracomment>The network port: whichever is free.</extracomment>
        <translation>Cualquiera</translation>
    </message>
    <message>
        <source>Choose one only if you have opened it in a firewall or a router.</source>
        <translation>Elige uno solo si lo has abierto en un cortafuegos o un router.</translation>
    </message>
    <message>
        <source>Port:</source>
        <translation>Puerto:</translation>
    </message>
    <message>
        <source>My friend has %1…</source>
        <extracomment>%1 is a program, such as KNavalBattle.</extracomment>
        <translation>Mi amigo tiene %1…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::friends::JoinPage</name>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Join a friend</source>
        <translation>Unirse a un amigo</translation>
    </message>
    <message>
        <source>To invite one yourself, choose “A friend” on a game&apos;s card.</source>
        <translation>Para invitar tú, elige «Un amigo» en la tarjeta de un juego.</translation>
    </message>
    <message>
        <source>Invitation or address</source>
        <translation>Invitación o dirección</translation>
    </message>
    <message>
        <source>Paste your friend&apos;s message here</source>
        <translation>Pega aquí el mensaje de tu amigo</translation>
    </message>
    <message>
        <source>Nearby games</source>
        <translation>Partidas en la red local</translation>
    </message>
    <message>
        <source>If your friend reads them out, type the address and the code, as in %1. For KNavalBattle, type %2.</source>
        <translation>Si tu amigo te los dicta, escribe la dirección y el código, como en %1. Para KNavalBattle, escribe %2.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>That did not work.</source>
        <translation>No ha funcionado.</translation>
    </message>
    <message>
        <source>Nearby games cannot be listed, because Avahi is not running here. An invitation works all the same.</source>
        <translation>La lista necesita Avahi, que no está en marcha aquí. Una invitación funciona igualmente.</translation>
    </message>
    <message>
        <source>A game that is hosted on your local network appears here by itself.</source>
        <translation>Una partida creada en tu red local aparece aquí por sí sola.</translation>
    </message>
    <message>
        <source>Type the code that your friend sees: ten letters and digits.</source>
        <translation>Escribe el código que ve tu amigo: diez letras y cifras.</translation>
    </message>
    <message>
        <source>Now type the address that your friend sees, such as %1, or pick a nearby game.</source>
        <translation>Ahora escribe la dirección que ve tu amigo, como %1, o elige una partida de la red local.</translation>
    </message>
    <message>
        <source>Paste your friend&apos;s invitation, or pick a nearby game.</source>
        <translation>Pega la invitación de tu amigo o elige una partida de la red local.</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::friends::LinkBar</name>
    <message>
        <source>Copy my turn</source>
        <translation>Copiar mi turno</translation>
    </message>
    <message>
        <source>Paste their turn</source>
        <translation>Pegar su turno</translation>
    </message>
    <message>
        <source>New address…</source>
        <translation>Otra dirección…</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Abandon…</source>
        <translation>Abandonar…</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Retirar</translation>
    </message>
    <message>
        <source>Start page</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Conexión</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::friends::LinkPresenter</name>
    <message>
        <source>%1 is away.</source>
        <translation>%1 no está.</translation>
    </message>
    <message>
        <source>%1 is thinking…</source>
        <translation>%1 está pensando…</translation>
    </message>
    <message>
        <source>%1 is ready.</source>
        <translation>%1 te espera.</translation>
    </message>
    <message>
        <source>The game cannot be saved in %1. Nothing is sent to %2 until it can.</source>
        <extracomment>%1 is a file or a folder, and %2 a person&apos;s name.</extracomment>
        <translation>No se puede guardar la partida en %1. No se enviará nada a %2 hasta que se pueda.</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 se ha ido.</translation>
    </message>
    <message>
        <source>You both surrendered at the same move, so nobody wins.</source>
        <translation>Ambos jugadores se rindieron en la misma jugada, así que nadie gana.</translation>
    </message>
    <message>
        <source>This game was abandoned.</source>
        <translation>Esta partida se ha abandonado.</translation>
    </message>
    <message>
        <source>One save of this game is older than the other. Waiting for %1.</source>
        <translation>Una copia guardada de esta partida es más antigua que la otra. Esperando a %1.</translation>
    </message>
    <message>
        <source>Your save of this game is older than the one that %1 has. Go on from the later one?</source>
        <translation>La partida guardada aquí es más antigua que la de %1. ¿Seguir desde la más reciente?</translation>
    </message>
    <message>
        <source>%1 has an older save of this game. Go on from yours?</source>
        <translation>%1 tiene una copia más antigua de esta partida. ¿Seguir desde la guardada aquí?</translation>
    </message>
    <message>
        <source>%1 is connected.</source>
        <translation>%1 está en línea.</translation>
    </message>
    <message>
        <source>%1 wants a rematch.</source>
        <translation>%1 quiere la revancha.</translation>
    </message>
    <message>
        <source>%1 proposes other rules: %2.</source>
        <extracomment>%1 is a person&apos;s name, and %2 the name of a set of rules.</extracomment>
        <translation>%1 propone otras reglas: %2.</translation>
    </message>
    <message>
        <source>%1 is away, and has not answered your request.</source>
        <extracomment>%1 is a person&apos;s name.</extracomment>
        <translation>%1 no está y no ha respondido a la petición.</translation>
    </message>
    <message>
        <source>Waiting at %2 for %1 to come back. The game is saved.</source>
        <extracomment>%1 is a person&apos;s name, and %2 a network address.</extracomment>
        <translation>Esperando en %2 a que vuelva %1. La partida está guardada.</translation>
    </message>
    <message>
        <source>Trying to reach %1 at %2. The game is saved.</source>
        <translation>Intentando conectar con %1 en %2. La partida está guardada.</translation>
    </message>
    <message>
        <source>The invitation is still to be sent.</source>
        <translation>Falta enviar la invitación.</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>Enviando…</translation>
    </message>
    <message>
        <source>Nothing is left to send. Turns arrive by themselves.</source>
        <translation>No queda nada por enviar. Los turnos llegan solos.</translation>
    </message>
    <message>
        <source>Finish your turn, then copy it for your friend.</source>
        <translation>Termina tu turno y cópialo para tu amigo.</translation>
    </message>
    <message>
        <source>Your turn is still to be sent. Copy it into a message to your friend.</source>
        <translation>Falta enviar tu turno. Cópialo en un mensaje para tu amigo.</translation>
    </message>
    <message>
        <source>Your answer is still to be sent. Copy it into a message to your friend.</source>
        <translation>Falta enviar tu respuesta. Cópiala en un mensaje para tu amigo.</translation>
    </message>
    <message>
        <source>Nothing is left to send.</source>
        <translation>No queda nada por enviar.</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message to your friend.</source>
        <translation>Copiada. Pégala en un mensaje para tu amigo.</translation>
    </message>
    <message>
        <source>Copied. Send it to your friend, and paste their answer here.</source>
        <translation>Copiado. Envíaselo a tu amigo y pega aquí su respuesta.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceptar</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::friends::Lobby</name>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>No invitation could be made.</source>
        <translation>No se pudo crear la invitación.</translation>
    </message>
    <message>
        <source>%1 has declined. The invitation is still good.</source>
        <translation>%1 la ha rechazado. La invitación sigue valiendo.</translation>
    </message>
    <message>
        <source>The game cannot be saved in %1. It begins once it can.</source>
        <extracomment>%1 is a folder.</extracomment>
        <translation>No se puede guardar la partida en %1. Empezará en cuanto se pueda.</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Conectando…</translation>
    </message>
    <message>
        <source>%1 invites you to a game.</source>
        <translation>%1 te invita a una partida.</translation>
    </message>
    <message>
        <source>Your friend will see the name that you give here.</source>
        <translation>Tu amigo verá el nombre que pongas aquí.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceptar</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::friends::MeetingPage</name>
    <message>
        <source>Play %1 with me! Install the free game Gridfire, copy this whole message, and press Ctrl+V in its window.</source>
        <extracomment>%1 is the name of a game.</extracomment>
        <translation>¡Juega conmigo a %1! Instala el juego gratuito Gridfire, copia todo este mensaje y pulsa Ctrl+V en su ventana.</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Save the invitation as</source>
        <translation>Guardar la invitación como</translation>
    </message>
    <message>
        <source>Saved. Your friend can drop the file on Gridfire&apos;s window.</source>
        <translation>Guardada. Tu amigo puede soltar el archivo en la ventana de Gridfire.</translation>
    </message>
    <message>
        <source>A coin decides who begins.</source>
        <translation>Una moneda decide quién empieza.</translation>
    </message>
    <message>
        <source>You begin.</source>
        <translation>Empiezas tú.</translation>
    </message>
    <message>
        <source>Your friend begins.</source>
        <translation>Empieza tu amigo.</translation>
    </message>
    <message>
        <source>Hints are allowed for both of you.</source>
        <translation>Los dos podéis usar pistas.</translation>
    </message>
    <message>
        <source>Hints are off.</source>
        <translation>Sin pistas.</translation>
    </message>
    <message>
        <source>A program plays for the host.</source>
        <translation>Un programa juega por el anfitrión.</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>This computer&apos;s address on the network that you share.</source>
        <translation>La dirección de este ordenador en la red que compartís.</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Invitación</translation>
    </message>
    <message>
        <source>Waiting for your friend…</source>
        <translation>Esperando a tu amigo…</translation>
    </message>
    <message>
        <source>No other computer can reach %1.</source>
        <translation>Ningún otro equipo llega a %1.</translation>
    </message>
    <message>
        <source>In %1, your friend connects to this address and port.</source>
        <extracomment>%1 is a program, such as KNavalBattle.</extracomment>
        <translation>En %1, tu amigo se conecta a esta dirección y este puerto.</translation>
    </message>
    <message>
        <source>Send the invitation. A friend who sees your game nearby needs only this code.</source>
        <translation>Envía la invitación. A quien vea tu partida cerca le basta este código.</translation>
    </message>
    <message>
        <source>Copy the invitation</source>
        <translation>Copiar la invitación</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message to your friend.</source>
        <translation>Copiada. Pégala en un mensaje para tu amigo.</translation>
    </message>
    <message>
        <source>Start page</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>The next game begins when they answer.</source>
        <translation>La siguiente partida empieza cuando responda.</translation>
    </message>
    <message>
        <source>Send the invitation in any chat or mail. You can quit meanwhile.</source>
        <translation>Envía la invitación por chat o correo. Mientras tanto puedes salir.</translation>
    </message>
    <message>
        <source>This invitation is too long for a message, so send it as a file.</source>
        <translation>Esta invitación es demasiado larga para un mensaje; envíala como archivo.</translation>
    </message>
    <message>
        <source>Save the invitation…</source>
        <translation>Guardar la invitación…</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::friends::RelayDialog</name>
    <message>
        <source>Relays are free servers, run by strangers, that keep each turn until your friend fetches it. They see your network address and the time and size of each turn, but no name, rule or move.</source>
        <translation>Los repetidores son servidores gratuitos de terceros que guardan cada turno hasta que tu amigo lo recoge. Ven tu dirección de red y la hora y el tamaño de cada turno, pero ningún nombre, regla ni jugada.</translation>
    </message>
    <message>
        <source>Relays</source>
        <translation>Repetidores</translation>
    </message>
    <message>
        <source>Let turns travel by themselves, through these relays?</source>
        <translation>¿Dejar que los turnos viajen solos por estos repetidores?</translation>
    </message>
    <message>
        <source>Use relays</source>
        <translation>Usar repetidores</translation>
    </message>
    <message>
        <source>Paste turns instead</source>
        <translation>Mejor pegar los turnos</translation>
    </message>
    <message>
        <source>&amp;Your invitations use these, one to a line:</source>
        <translation>&amp;Tus invitaciones usan estos, uno por línea:</translation>
    </message>
    <message>
        <source>You have &amp;also agreed to these:</source>
        <translation>También has &amp;aceptado estos:</translation>
    </message>
    <message>
        <source>Gridfire contacts no relay that is not listed here.</source>
        <translation>Gridfire solo contacta con los repetidores que figuran aquí.</translation>
    </message>
    <message>
        <source>An invitation can name at most %1 relays.</source>
        <translation>Una invitación puede nombrar como máximo %1 repetidores.</translation>
    </message>
    <message>
        <source>“%1” is not a relay&apos;s address. One looks like %2</source>
        <translation>«%1» no es la dirección de un repetidor. Un ejemplo: %2</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::history::ArchivePage</name>
    <message>
        <source>Reading your games…</source>
        <translation>Leyendo tus partidas…</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::history::HistoryPage</name>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Eliminar…</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>Past games</source>
        <translation>Partidas anteriores</translation>
    </message>
    <message>
        <source>Delete this game for good? It leaves the statistics too.</source>
        <translation>¿Eliminar esta partida para siempre? También saldrá de las estadísticas.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>%1 could not be deleted.</source>
        <translation>No se ha podido eliminar %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n partida</numerusform>
            <numerusform>%n partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Aún no hay partidas</translation>
    </message>
    <message>
        <source>Every game you finish is kept here, to replay and to learn from.</source>
        <translation>Cada partida que terminas se guarda aquí, para repasarla y aprender.</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::history::ScoreTable</name>
    <message>
        <source>Opponent</source>
        <extracomment>Column headings, each over a number of games. &quot;Left&quot; is short for &quot;left unfinished&quot;.</extracomment>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Wins</source>
        <comment>games</comment>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>Losses</source>
        <comment>games</comment>
        <translation>Derrotas</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>unfinished</comment>
        <translation>Dejadas</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Resuelto</translation>
    </message>
    <message>
        <source>Left unfinished</source>
        <translation>Dejadas sin terminar</translation>
    </message>
    <message>
        <source>Between two people</source>
        <translation>Entre dos personas</translation>
    </message>
    <message>
        <source>Over the network</source>
        <translation>En red</translation>
    </message>
    <message>
        <source>wins: %1, losses: %2, left unfinished: %3</source>
        <translation>victorias: %1, derrotas: %2, dejadas sin terminar: %3</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::history::StatisticsPage</name>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Count assisted games</source>
        <translation>Contar partidas con ayuda</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>Reiniciar…</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Todos los juegos</translation>
    </message>
    <message>
        <source>Games in which you took a hint, looked at the odds, or played on from a replay.</source>
        <translation>Partidas en las que pediste una pista, miraste la probabilidad o seguiste desde una repetición.</translation>
    </message>
    <message>
        <source>Start the statistics of all games afresh? The admiral also forgets your habits. Your games stay in the history.</source>
        <translation>¿Reiniciar las estadísticas de todos los juegos? El almirante también olvidará tus costumbres. Tus partidas seguirán en el historial.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>Todas las reglas</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>Todos los niveles</translation>
    </message>
    <message>
        <source>Nothing to count yet</source>
        <translation>Aún no hay nada que contar</translation>
    </message>
    <message>
        <source>Finish a game, and your results will appear here.</source>
        <translation>Termina una partida y tus resultados aparecerán aquí.</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>between two people: %1</source>
        <translation>entre dos personas: %1</translation>
    </message>
    <message>
        <source>Wins</source>
        <comment>games</comment>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>against the computer</source>
        <translation>contra el ordenador</translation>
    </message>
    <message>
        <source>Losses</source>
        <comment>games</comment>
        <translation>Derrotas</translation>
    </message>
    <message>
        <source>Left unfinished</source>
        <translation>Dejadas sin terminar</translation>
    </message>
    <message>
        <source>Finish a game against the computer, and your results will appear here.</source>
        <translation>Termina una partida contra el ordenador y tus resultados aparecerán aquí.</translation>
    </message>
    <message>
        <source>No such games yet</source>
        <translation>Aún no hay partidas así</translation>
    </message>
    <message>
        <source>Choose other rules or another level, or count assisted games.</source>
        <translation>Elige otras reglas u otro nivel, o cuenta las partidas con ayuda.</translation>
    </message>
    <message>
        <source>The statistics could not be reset, because %1 could not be written.</source>
        <translation>No se reiniciaron las estadísticas porque no se pudo escribir %1.</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::kit::BackButton</name>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::kit::LineChart</name>
    <message>
        <source>%1: from %2 to %3, at most %4.</source>
        <extracomment>For screen readers. %1 is the name of a line on a chart; the rest are numbers.</extracomment>
        <translation>%1: de %2 a %3, con un máximo de %4.</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::kit::MoveLog</name>
    <message>
        <source>Log</source>
        <translation>Registro</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::kit::StatusLine</name>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::kit::Stepper</name>
    <message>
        <source>%1: fewer</source>
        <translation>%1: menos</translation>
    </message>
    <message>
        <source>%1: more</source>
        <translation>%1: más</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::maps::MapCard</name>
    <message>
        <source>This map changes the numbers of the rules.</source>
        <translation>Este mapa cambia las cifras de las reglas.</translation>
    </message>
    <message>
        <source>Resources: %1 against %2. Income: %3 against %4.</source>
        <extracomment>Each %1 to %4 is a number.</extracomment>
        <translation>Recursos: %1 contra %2. Ingresos: %3 contra %4.</translation>
    </message>
    <message>
        <source>Kept among your maps</source>
        <translation>Ya está en tus mapas</translation>
    </message>
    <message>
        <source>Keep this map</source>
        <translation>Guardar este mapa</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::opponents::LevelPicker</name>
    <message>
        <source>Beaten</source>
        <extracomment>The player has won a game against this level.</extracomment>
        <translation>Vencido</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Rival</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::opponents::NewGameDialog</name>
    <message>
        <source>First player&apos;s name</source>
        <translation>Nombre del primer jugador</translation>
    </message>
    <message>
        <source>Second player&apos;s name</source>
        <translation>Nombre del segundo jugador</translation>
    </message>
    <message>
        <source>Toss a coin</source>
        <translation>A cara o cruz</translation>
    </message>
    <message>
        <source>Your record: %1</source>
        <translation>Tu balance: %1</translation>
    </message>
    <message>
        <source>Give the two players different names.</source>
        <translation>Pon nombres distintos a los dos jugadores.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>Invitar</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::puzzle_view::CalendarPage</name>
    <message>
        <source>Solved in %1</source>
        <translation>Resuelto en %1</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendario</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Mes anterior</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <translation>Días seguidos</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>Mejor racha</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Mes siguiente</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::puzzle_view::Clock</name>
    <message>
        <source>Clock</source>
        <translation>Reloj</translation>
    </message>
    <message>
        <source>Hide the time</source>
        <translation>Ocultar el tiempo</translation>
    </message>
    <message>
        <source>Show the time</source>
        <translation>Mostrar el tiempo</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::puzzle_view::Coach</name>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>These mark the game as assisted:</source>
        <translation>Cuentan como partida con ayuda:</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>The next step would take too much work to find.</source>
        <translation>Encontrar el siguiente paso costaría demasiado.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>No hint</source>
        <translation>No hay pista</translation>
    </message>
    <message>
        <source>So far, so good</source>
        <translation>Todo bien por ahora</translation>
    </message>
    <message>
        <source>Every mark is right.</source>
        <translation>Todas las marcas son correctas.</translation>
    </message>
    <message>
        <source>The mark at %1 is wrong.</source>
        <translation>La marca de %1 es errónea.</translation>
    </message>
    <message>
        <source>The crossed marks are wrong. The first of them was %1.</source>
        <translation>Las marcas tachadas son erróneas. La primera fue %1.</translation>
    </message>
    <message>
        <source>A mistake</source>
        <translation>Un error</translation>
    </message>
    <message>
        <source>You can go back to just before it.</source>
        <translation>Puedes volver a justo antes de ella.</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Retroceder</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>¿Por qué?</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Pruébalo</translation>
    </message>
    <message>
        <source>Mark it</source>
        <translation>Marcar</translation>
    </message>
    <message>
        <source>Click its green total, or press X in that line, to fill in the water.</source>
        <translation>Pulsa su total verde, o X en esa línea, para poner el agua.</translation>
    </message>
    <message>
        <source>Click a cell to mark a ship, or drag along several. The key is S.</source>
        <translation>Haz clic en una casilla para marcar un barco, o arrastra por varias. La tecla es S.</translation>
    </message>
    <message>
        <source>Right-click a cell to mark water, or drag along several. The key is W.</source>
        <translation>Haz clic derecho en una casilla para marcar agua, o arrastra por varias. La tecla es W.</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::puzzle_view::Desk</name>
    <message>
        <source>Puzzle</source>
        <translation>Puzle</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::puzzle_view::EntryPage</name>
    <message>
        <source>Play</source>
        <comment>start a game</comment>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>The grid takes its size from the totals. Type ? for a hidden one. Click a cell to put in a given piece.</source>
        <translation>Los totales dan su tamaño a la cuadrícula. Escribe ? si uno está oculto. Haz clic en una casilla para poner una pieza dada.</translation>
    </message>
    <message>
        <source>Totals of the rows, from the top</source>
        <translation>Totales de las filas, desde arriba</translation>
    </message>
    <message>
        <source>Totals of the columns, from the left</source>
        <translation>Totales de las columnas, desde la izquierda</translation>
    </message>
    <message>
        <source>Lengths of the ships</source>
        <translation>Longitudes de los barcos</translation>
    </message>
    <message>
        <source>Give at most %1 totals each way, each from 0 to %1.</source>
        <translation>Escribe como mucho %1 totales por lado, cada uno de 0 a %1.</translation>
    </message>
    <message>
        <source>Give from 1 to %1 ships, each of a length from 1 to %2.</source>
        <translation>Escribe de 1 a %1 barcos, cada uno de longitud 1 a %2.</translation>
    </message>
    <message>
        <source>Start with the totals, at least %1 each way.</source>
        <translation>Empieza por los totales, al menos %1 por lado.</translation>
    </message>
    <message>
        <source>Type in a puzzle</source>
        <translation>Introducir un puzle</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>This puzzle has one solution.</source>
        <translation>Este puzle tiene una sola solución.</translation>
    </message>
    <message>
        <source>A given piece or a total may be missing. Two solutions differ in the lit cells.</source>
        <translation>Puede faltar una pieza o un total. Dos soluciones difieren en las casillas resaltadas.</translation>
    </message>
    <message>
        <source>Compare the totals, the ships and the pieces with the original.</source>
        <translation>Compara los totales, los barcos y las piezas con el original.</translation>
    </message>
    <message>
        <source>The rows add up to %1, the columns to %2 and the ships to %3.</source>
        <translation>Las filas suman %1, las columnas %2 y los barcos %3.</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::puzzle_view::FleetList</name>
    <message>
        <source>Fleet</source>
        <translation>Flota</translation>
    </message>
    <message>
        <source>Every ship is found.</source>
        <translation>Has encontrado todos los barcos.</translation>
    </message>
    <message>
        <source>Lengths still to find: %1</source>
        <translation>Longitudes por encontrar: %1</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::puzzle_view::PrintDialog</name>
    <message>
        <source>This one</source>
        <translation>Este</translation>
    </message>
    <message numerus="yes">
        <source>%n new one(s)</source>
        <translation>
            <numerusform>%n nuevo</numerusform>
            <numerusform>%n nuevos</numerusform>
        </translation>
    </message>
    <message>
        <source>Print puzzles</source>
        <translation>Imprimir puzles</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Guardar como PDF…</translation>
    </message>
    <message>
        <source>&amp;Puzzles:</source>
        <translation>&amp;Puzles:</translation>
    </message>
    <message>
        <source>Si&amp;ze:</source>
        <translation>&amp;Tamaño:</translation>
    </message>
    <message>
        <source>&amp;Grade:</source>
        <translation>&amp;Dificultad:</translation>
    </message>
    <message>
        <source>The printer did not take the sheet.</source>
        <translation>La impresora no aceptó la hoja.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Puzles</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::puzzle_view::PuzzlePage</name>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Keep</source>
        <comment>the marks</comment>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>Skip the lesson</source>
        <translation>Saltar la lección</translation>
    </message>
    <message>
        <source>Return</source>
        <comment>to the bookmark</comment>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Set a bookmark</source>
        <translation>Poner un marcador</translation>
    </message>
    <message>
        <source>A rule is broken</source>
        <translation>Se incumple una regla</translation>
    </message>
    <message>
        <source>Try an idea. You can then return to the bookmark, or keep your marks.</source>
        <translation>Prueba una idea. Luego puedes volver al marcador o conservar tus marcas.</translation>
    </message>
    <message>
        <source>Ships found: %1 of %2.</source>
        <translation>Barcos encontrados: %1 de %2.</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::puzzle_view::PuzzleReplay</name>
    <message>
        <source>Solved!</source>
        <translation>¡Resuelto!</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::puzzle_view::PuzzleScene</name>
    <message>
        <source>ship</source>
        <translation>barco</translation>
    </message>
    <message>
        <source>given</source>
        <translation>dada</translation>
    </message>
    <message>
        <source>since the bookmark</source>
        <translation>desde el marcador</translation>
    </message>
    <message>
        <source>breaks a rule</source>
        <translation>incumple una regla</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>errónea</translation>
    </message>
    <message>
        <source>%1 has %2 of %3</source>
        <extracomment>&quot;row 5 has 2 of 3&quot;: ship cells that are marked, and the total.</extracomment>
        <translation>%1 tiene %2 de %3</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::replay::ReplayPage</name>
    <message>
        <source>Play on from here</source>
        <translation>Jugar desde aquí</translation>
    </message>
    <message>
        <source>Point of view</source>
        <translation>Punto de vista</translation>
    </message>
    <message>
        <source>%1&apos;s view</source>
        <extracomment>%1 is a person&apos;s name.</extracomment>
        <translation>Vista de %1</translation>
    </message>
    <message>
        <source>Your view</source>
        <translation>Tu vista</translation>
    </message>
    <message>
        <source>Opponent&apos;s view</source>
        <translation>Vista del rival</translation>
    </message>
    <message>
        <source>Show everything</source>
        <translation>Mostrar todo</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Starts a new game from this position. It counts as assisted.</source>
        <translation>Empieza una partida nueva desde esta posición. Cuenta como jugada con ayuda.</translation>
    </message>
    <message>
        <source>This game is not finished. Show what was hidden from you?</source>
        <translation>Esta partida no ha terminado. ¿Mostrar lo que no podías ver?</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <extracomment>%1 and %2 are two people&apos;s names.</extracomment>
        <translation>%1 contra %2</translation>
    </message>
    <message>
        <source>%1 against %2. The first of them is called “you” here.</source>
        <extracomment>%1 and %2 are levels of the computer, such as Admiral.</extracomment>
        <translation>%1 contra %2. Aquí «tú» es el primero.</translation>
    </message>
    <message>
        <source>Opponent: %1.</source>
        <translation>Rival: %1.</translation>
    </message>
    <message>
        <source>This game was assisted.</source>
        <translation>Esta partida se jugó con ayuda.</translation>
    </message>
    <message>
        <source>Step with the arrow keys, or press Space to watch.</source>
        <translation>Avanza con las flechas o pulsa Espacio para verla.</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::replay::ReviewPanel</name>
    <message>
        <source>Progress of the review</source>
        <translation>Progreso del análisis</translation>
    </message>
    <message>
        <source>Chance to win, move by move</source>
        <translation>Opciones de ganar por jugada</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Siguiente error</translation>
    </message>
    <message>
        <source>How long this fleet lasts</source>
        <translation>Cuánto aguanta esta flota</translation>
    </message>
    <message>
        <source>Show odds</source>
        <translation>Probabilidad</translation>
    </message>
    <message>
        <source>The odds would help you in this unfinished game. To see them anyway, choose another view above.</source>
        <translation>Las probabilidades te ayudarían en esta partida sin terminar. Para verlas igualmente, elige arriba otra vista.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Working out the odds behind each of your shots…</source>
        <translation>Calculando la probabilidad de cada disparo…</translation>
    </message>
    <message>
        <source>The review opens when the game is over.</source>
        <translation>El análisis se abre al acabar la partida.</translation>
    </message>
    <message>
        <source>There were too few shots for a rating.</source>
        <translation>Hubo muy pocos disparos para una valoración.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>The winner&apos;s chance had been as low as %1.</source>
        <translation>Las opciones de quien ganó llegaron a bajar al %1.</translation>
    </message>
    <message>
        <source>These odds are estimated from a sample.</source>
        <translation>Estas probabilidades se estiman con una muestra.</translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>Sin errores</translation>
    </message>
    <message numerus="yes">
        <source>The costliest of %n mistake(s)</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>Los peores de %n errores</numerusform>
        </translation>
    </message>
    <message>
        <source>Shot %1: %2</source>
        <extracomment>%1 is a number, and %2 a cell.</extracomment>
        <translation>Disparo %1: %2</translation>
    </message>
    <message>
        <source>Trying it out…</source>
        <translation>Poniéndola a prueba…</translation>
    </message>
    <message numerus="yes">
        <source>%1 needs about %n shot(s); for an average fleet, %2.</source>
        <extracomment>%1 is a level of the computer, and %2 a number of shots.</extracomment>
        <translation>
            <numerusform>%1 necesita cerca de %n disparo; para una flota media, %2.</numerusform>
            <numerusform>%1 necesita cerca de %n disparos; para una flota media, %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::ui::replay::Transport</name>
    <message>
        <source>To the start</source>
        <translation>Al principio</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Jugada anterior</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>Starts a replay running, as on a video player.</extracomment>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Jugada siguiente</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Al final</translation>
    </message>
    <message>
        <source>Position in the game</source>
        <translation>Posición en la partida</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>Jugada %1 de %2</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::result::ResultCard</name>
    <message>
        <source>%1: %2 %3</source>
        <extracomment>The name of a figure, its value, and a unit or a remark.</extracomment>
        <translation>%1: %2 %3</translation>
    </message>
    <message>
        <source>The score of this game and the rematches before it</source>
        <translation>El marcador de esta partida y las revanchas anteriores</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revancha</translation>
    </message>
    <message>
        <source>Next level: %1</source>
        <extracomment>%1 is a level of the computer, such as Admiral.</extracomment>
        <translation>Siguiente nivel: %1</translation>
    </message>
    <message>
        <source>Easier: %1</source>
        <translation>Más fácil: %1</translation>
    </message>
    <message>
        <source>Other rules…</source>
        <translation>Otras reglas…</translation>
    </message>
    <message>
        <source>Fold away</source>
        <translation>Plegar</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Start page</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Invite again</source>
        <translation>Invitar de nuevo</translation>
    </message>
    <message>
        <source>Waiting for your friend…</source>
        <translation>Esperando a tu amigo…</translation>
    </message>
    <message>
        <source>Accept the rematch</source>
        <translation>Aceptar la revancha</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::shell::GameList</name>
    <message>
        <source>Your games</source>
        <translation>Tus partidas</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::shell::GameNews</name>
    <message>
        <source>%1 is back.</source>
        <extracomment>%1 is a person&apos;s name.</extracomment>
        <translation>%1 ha vuelto.</translation>
    </message>
    <message>
        <source>%1 has moved.</source>
        <extracomment>%1 is a person&apos;s name.</extracomment>
        <translation>%1 ha jugado.</translation>
    </message>
    <message>
        <source>%1 has written.</source>
        <extracomment>%1 is a person&apos;s name.</extracomment>
        <translation>%1 ha escrito.</translation>
    </message>
    <message>
        <source>%1 wants a rematch.</source>
        <translation>%1 quiere la revancha.</translation>
    </message>
    <message>
        <source>The game has ended.</source>
        <translation>La partida ha terminado.</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::shell::GameRow</name>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>In another window</source>
        <translation>En otra ventana</translation>
    </message>
    <message>
        <source>%1 is connected.</source>
        <translation>%1 está en línea.</translation>
    </message>
    <message>
        <source>now</source>
        <comment>how long ago</comment>
        <translation>ahora</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n día</numerusform>
            <numerusform>%n días</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to move</source>
        <extracomment>%1 is a person&apos;s name.</extracomment>
        <translation>Le toca a %1</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Tu turno</translation>
    </message>
    <message>
        <source>Still to be sent</source>
        <translation>Falta enviar</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Partida terminada</translation>
    </message>
    <message>
        <source>On hold</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <extracomment>%1 is a person&apos;s name.</extracomment>
        <translation>Esperando a %1</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Abandon…</source>
        <translation>Abandonar…</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::shell::Launcher</name>
    <message>
        <source>Leave your unfinished game? It will be kept in the history.</source>
        <translation>¿Dejar la partida sin terminar? Se guardará en el historial.</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>Dejarla</translation>
    </message>
    <message>
        <source>This game is open in another window, or has ended there.</source>
        <translation>Esta partida está abierta en otra ventana o ha terminado allí.</translation>
    </message>
    <message>
        <source>Stop waiting for your friend? The result stands, but is not verified.</source>
        <translation>¿Dejar de esperar a tu amigo? El resultado vale, pero queda sin verificar.</translation>
    </message>
    <message>
        <source>Abandon this game for good? It will be kept in the history as unfinished.</source>
        <translation>¿Abandonar la partida para siempre? Quedará en el historial sin terminar.</translation>
    </message>
    <message>
        <source>Abandon</source>
        <translation>Abandonar</translation>
    </message>
    <message>
        <source>Other rules cannot be proposed to your friend now. Leave, and send a new invitation?</source>
        <translation>Ahora no se pueden proponer otras reglas a la otra persona. ¿Salir y enviar una invitación nueva?</translation>
    </message>
    <message>
        <source>A game against KNavalBattle cannot be resumed. Leave it for good?</source>
        <translation>Una partida contra KNavalBattle no se puede reanudar. ¿Dejarla para siempre?</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::shell::MainWindow</name>
    <message>
        <source>You can play on. The last good save is kept, and saving is tried again after every move.</source>
        <translation>Puedes seguir jugando. Se conserva el último guardado correcto y se volverá a intentar tras cada jugada.</translation>
    </message>
    <message>
        <source>Your unfinished game could not be read. Its file has been kept as %1.</source>
        <translation>No se pudo leer tu partida sin terminar. Su archivo se ha conservado como %1.</translation>
    </message>
    <message>
        <source>%1, surrender this game? It counts as a loss.</source>
        <extracomment>%1 is a person&apos;s name.</extracomment>
        <translation>%1, ¿te rindes en esta partida? Cuenta como derrota.</translation>
    </message>
    <message>
        <source>Surrender this game? It counts as a loss.</source>
        <translation>¿Rendirse? Cuenta como derrota.</translation>
    </message>
    <message>
        <source>Surrender</source>
        <translation>Rendirse</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::shell::Navigator</name>
    <message>
        <source>%1 is next.</source>
        <extracomment>%1 is a person&apos;s name.</extracomment>
        <translation>Le toca a %1.</translation>
    </message>
    <message>
        <source>%1, please look away.</source>
        <translation>%1, no mires, por favor.</translation>
    </message>
    <message>
        <source>Press Ready when only you can see the screen.</source>
        <translation>Pulsa «Listo» cuando solo tú puedas ver la pantalla.</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>This game cannot go on.</source>
        <translation>Esta partida no puede seguir.</translation>
    </message>
    <message>
        <source>This game is on hold.</source>
        <translation>Esta partida está en pausa.</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::shell::RecordFiles</name>
    <message>
        <source>Gridfire games</source>
        <translation>Partidas de Gridfire</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Abrir una partida</translation>
    </message>
    <message>
        <source>Save the game as</source>
        <translation>Guardar la partida como</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 ya existe. ¿Reemplazarlo?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::shell::StartPage</name>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Join a friend</source>
        <translation>Unirse a un amigo</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::war_view::BattlefieldScene</name>
    <message>
        <source>selected</source>
        <translation>selección</translation>
    </message>
    <message>
        <source>the next unit is built here</source>
        <translation>aquí se crea la próxima unidad</translation>
    </message>
    <message>
        <source>free to build on</source>
        <translation>libre para crear</translation>
    </message>
    <message>
        <source>advancing to %1</source>
        <translation>avanza hacia %1</translation>
    </message>
    <message>
        <source>marching to %1</source>
        <translation>en marcha hacia %1</translation>
    </message>
    <message>
        <source>rally flag</source>
        <translation>punto de reunión</translation>
    </message>
    <message>
        <source>in the field of fire</source>
        <translation>en el campo de tiro</translation>
    </message>
    <message>
        <source>in reach</source>
        <translation>al alcance</translation>
    </message>
    <message>
        <source>would come into sight</source>
        <translation>quedaría a la vista</translation>
    </message>
    <message>
        <source>target</source>
        <translation>objetivo</translation>
    </message>
    <message>
        <source>threatened</source>
        <translation>bajo amenaza</translation>
    </message>
    <message>
        <source>attack from %1</source>
        <translation>ataque desde %1</translation>
    </message>
    <message>
        <source>will fire at %1</source>
        <translation>disparará a %1</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::war_view::Commander</name>
    <message>
        <source>The standing order is cancelled.</source>
        <translation>Orden de marcha anulada.</translation>
    </message>
    <message>
        <source>The unit cannot go now, and will set out when it can.</source>
        <translation>La unidad no puede ir ahora; partirá cuando pueda.</translation>
    </message>
    <message>
        <source>An enemy is in sight, so the march has stopped. It is still your turn.</source>
        <translation>Hay un enemigo a la vista y la marcha se detiene. Sigue siendo tu turno.</translation>
    </message>
    <message>
        <source>Only this turn&apos;s orders can be undone, and none that could have revealed something.</source>
        <translation>Solo se deshacen órdenes de este turno que no hayan podido revelar nada.</translation>
    </message>
    <message>
        <source>The order is taken back.</source>
        <translation>Orden deshecha.</translation>
    </message>
    <message>
        <source>You have no units yet.</source>
        <translation>Aún no tienes unidades.</translation>
    </message>
    <message numerus="yes">
        <source>Choose a cell for %n unit(s) to advance to, fighting on the way.</source>
        <translation>
            <numerusform>Elige adónde avanza %n unidad, luchando por el camino.</numerusform>
            <numerusform>Elige adónde avanzan %n unidades, luchando por el camino.</numerusform>
        </translation>
    </message>
    <message>
        <source>The order stands, and will be carried out when it can.</source>
        <translation>La orden queda dada y se cumplirá cuando se pueda.</translation>
    </message>
    <message>
        <source>Choose a new cell for the rally flag, or its own to take it down.</source>
        <translation>Elige otra casilla para el punto de reunión, o la suya para quitarlo.</translation>
    </message>
    <message>
        <source>Choose a cell for new units to advance to.</source>
        <translation>Elige adónde avanzarán las unidades nuevas.</translation>
    </message>
    <message>
        <source>New units will advance to %1.</source>
        <translation>Las unidades nuevas avanzarán hacia %1.</translation>
    </message>
    <message>
        <source>The rally flag is taken down.</source>
        <translation>Se ha quitado el punto de reunión.</translation>
    </message>
    <message>
        <source>No unit has an attack worth making.</source>
        <translation>Ninguna unidad tiene un ataque que valga la pena.</translation>
    </message>
    <message>
        <source>Press again to fire.</source>
        <translation>Pulsa otra vez para disparar.</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::war_view::Footnote</name>
    <message>
        <source>Beats</source>
        <extracomment>Each is followed by the picture of a unit. Short.</extracomment>
        <translation>Vence</translation>
    </message>
    <message>
        <source>Fears</source>
        <translation>Teme</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Contra %1</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::war_view::Selection</name>
    <message>
        <source>%1 at %2 can do no more this turn.</source>
        <extracomment>%1 is &quot;Your tank&quot; or the like, and %2 a cell.</extracomment>
        <translation>%1 en %2 no puede hacer más este turno.</translation>
    </message>
    <message>
        <source>%1 at %2 awaits your order.</source>
        <translation>%1 espera órdenes en %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) selected: choose where they go, or what they attack.</source>
        <translation>
            <numerusform>%n unidades seleccionadas: elige adónde van o a qué atacan.</numerusform>
            <numerusform>%n unidades seleccionadas: elige adónde van o a qué atacan.</numerusform>
        </translation>
    </message>
    <message>
        <source>No unit is waiting for orders.</source>
        <translation>Ninguna unidad espera órdenes.</translation>
    </message>
    <message>
        <source>%1: click a marked cell at your base to build it there.</source>
        <extracomment>%1 is &quot;Tank&quot; or the like.</extracomment>
        <translation>%1: haz clic en una casilla marcada de tu base para crear la unidad.</translation>
    </message>
    <message>
        <source>The next unit will be built at %1.</source>
        <translation>La próxima unidad se creará en %1.</translation>
    </message>
    <message>
        <source>Build here: %1.</source>
        <translation>Crear aquí: %1.</translation>
    </message>
    <message>
        <source>It has a standing order. Right-click or Delete cancels it.</source>
        <translation>Tiene una orden de marcha. Anúlala con clic derecho o Supr.</translation>
    </message>
    <message>
        <source>It holds its fire, since others have yet to move.</source>
        <translation>Aún no dispara, pues faltan otras por mover.</translation>
    </message>
    <message>
        <source>Attacking ends all movement.</source>
        <translation>Atacar pone fin a todo movimiento.</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::war_view::WarPresenter</name>
    <message>
        <source>Your turn: all done.</source>
        <translation>Tu turno: todo hecho.</translation>
    </message>
    <message>
        <source>Your turn: give your orders.</source>
        <translation>Tu turno: da tus órdenes.</translation>
    </message>
    <message>
        <source>Your turn: build.</source>
        <translation>Tu turno: crea.</translation>
    </message>
    <message>
        <source>Your turn: move.</source>
        <translation>Tu turno: mueve.</translation>
    </message>
    <message>
        <source>Your turn: attack.</source>
        <translation>Tu turno: ataca.</translation>
    </message>
    <message>
        <source>The general would end the turn here.</source>
        <extracomment>%1 is a list of orders.</extracomment>
        <translation>El general terminaría aquí el turno.</translation>
    </message>
    <message>
        <source>The general would: %1.</source>
        <translation>El general propone: %1.</translation>
    </message>
    <message>
        <source>The enemy offers to surrender: accept, or play on.</source>
        <translation>El enemigo ofrece rendirse: acepta o sigue jugando.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n resource(s).</source>
        <translation>
            <numerusform>Tienes %n recurso.</numerusform>
            <numerusform>Tienes %n recursos.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have the command again.</source>
        <translation>Vuelves a tener el mando.</translation>
    </message>
    <message>
        <source>There is no cell %1.</source>
        <translation>No existe la casilla %1.</translation>
    </message>
    <message>
        <source>Any order, or Esc, gives you the command back.</source>
        <translation>Cualquier orden, o Esc, te devuelve el mando.</translation>
    </message>
    <message>
        <source>The fight goes on, to the end.</source>
        <translation>La lucha sigue hasta el final.</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) can still attack. To end the turn anyway, press again.</source>
        <translation>
            <numerusform>%n unidad aún puede atacar. Pulsa otra vez para terminar el turno igualmente.</numerusform>
            <numerusform>%n unidades aún pueden atacar. Pulsa otra vez para terminar el turno igualmente.</numerusform>
        </translation>
    </message>
    <message>
        <source>The computer plays both sides.</source>
        <translation>El ordenador juega con ambos bandos.</translation>
    </message>
    <message>
        <source>Victory! %1 wins.</source>
        <extracomment>%1 is a person&apos;s name.</extracomment>
        <translation>¡Victoria! Gana %1.</translation>
    </message>
    <message>
        <source>Victory!</source>
        <translation>¡Victoria!</translation>
    </message>
    <message>
        <source>Defeat.</source>
        <translation>Derrota.</translation>
    </message>
    <message>
        <source>Your turn: attacks unused!</source>
        <translation>Tu turno: ¡quedan ataques!</translation>
    </message>
    <message>
        <source>Your turn: the enemy gives up!</source>
        <translation>Tu turno: ¡el enemigo se rinde!</translation>
    </message>
    <message>
        <source>Your turn: the general commands.</source>
        <translation>Tu turno: manda el general.</translation>
    </message>
    <message>
        <source>The enemy&apos;s turn.</source>
        <extracomment>%1 is a person&apos;s name.</extracomment>
        <translation>Turno del enemigo.</translation>
    </message>
    <message>
        <source>Waiting for %1 to move.</source>
        <translation>Esperando la jugada de %1.</translation>
    </message>
    <message>
        <source>Map seed: %1</source>
        <translation>Semilla del mapa: %1</translation>
    </message>
</context>
</TS>
