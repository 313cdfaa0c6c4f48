<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>BattleResult</name>
    <message numerus="yes">
        <source>%1 of %n shot(s)</source>
        <extracomment>Hits, of shots fired.</extracomment>
        <translation>
            <numerusform>%1 von %n Schuss</numerusform>
            <numerusform>%1 von %n Schuss</numerusform>
        </translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Quote</translation>
    </message>
    <message numerus="yes">
        <source>You won in %n shot(s).</source>
        <translation>
            <numerusform>Du hast mit %n Schuss gewonnen.</numerusform>
            <numerusform>Du hast mit %n Schüssen gewonnen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 won in %n shot(s).</source>
        <translation>
            <numerusform>%1 hat mit %n Schuss gewonnen.</numerusform>
            <numerusform>%1 hat mit %n Schüssen gewonnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ships still afloat: %1 of %2.</source>
        <extracomment>The winner&apos;s ships.</extracomment>
        <translation>Schiffe übrig: %1 von %2.</translation>
    </message>
    <message>
        <source>It never peeked, but it remembers</source>
        <translation>Er hat nie gespickt, aber er merkt sich alles</translation>
    </message>
</context>
<context>
    <name>BattleshipModule</name>
    <message numerus="yes">
        <source>shot(s)</source>
        <translation>
            <numerusform>Schuss</numerusform>
            <numerusform>Schüsse</numerusform>
        </translation>
    </message>
    <message>
        <source>Shots in your latest wins</source>
        <translation>Schüsse deiner letzten Siege</translation>
    </message>
    <message>
        <source>Verified: %1 moved no ship, and answered every shot truly.</source>
        <translation>Bestätigt: %1 hat kein Schiff versetzt und jeden Schuss ehrlich beantwortet.</translation>
    </message>
    <message>
        <source>Each side hides a fleet on its own grid, then they take turns to fire at the other&apos;s. Whoever sinks every enemy ship first wins.</source>
        <translation>Beide Seiten verstecken eine Flotte auf ihrem Spielfeld und schießen dann abwechselnd auf das der anderen. Wer zuerst alle gegnerischen Schiffe versenkt, gewinnt.</translation>
    </message>
    <message>
        <source>A shot is answered with a miss (a ring), a hit (a burst of fire) or a sinking, which names the ship and shows it crossed out. Where ships never touch, the water around a wreck is dotted in for you. A shot at a cell that you already know costs nothing.</source>
        <translation>Die Antwort auf einen Schuss ist „Wasser“ (ein Ring), „Treffer“ (eine Flamme) oder „versenkt“: Dann wird das Schiff genannt und durchgestrichen. Dürfen sich Schiffe nicht berühren, wird das Wasser um ein Wrack für dich mit Punkten markiert. Ein Schuss auf ein schon bekanntes Feld kostet nichts.</translation>
    </message>
    <message>
        <source>Rule sets</source>
        <translation>Regelwerke</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>No opponent can see your ships, and none moves its own.</source>
        <translation>Kein Gegner sieht deine Schiffe, und keiner verschiebt seine eigenen.</translation>
    </message>
    <message>
        <source>Placing</source>
        <translation>Aufstellen</translation>
    </message>
    <message>
        <source>Drag a ship from the dock to the grid, or back. A click, the wheel or R turns it. Ctrl+Z undoes.</source>
        <translation>Zieh ein Schiff aus dem Dock aufs Spielfeld oder zurück. Ein Klick, das Mausrad oder R dreht es. Strg+Z macht rückgängig.</translation>
    </message>
    <message>
        <source>With the keyboard: Enter takes a ship and puts it down, Page Down and Page Up take another, Delete sends it back to the dock and Esc lets go. Ctrl+R places the fleet at random, and Ctrl+Return starts the battle.</source>
        <translation>Mit der Tastatur: Eingabe nimmt ein Schiff und setzt es ab, Bild ab und Bild auf nehmen ein anderes, Entf schickt es zurück ins Dock und Esc lässt es los. Strg+R stellt die Flotte zufällig auf, Strg+Eingabe beginnt die Schlacht.</translation>
    </message>
    <message>
        <source>Firing</source>
        <translation>Schießen</translation>
    </message>
    <message>
        <source>Click a cell, or move there with the arrows or by typing its name, such as B7, and press Enter. Right-click or Shift+Enter pencils a note: a ship, water, or nothing.</source>
        <translation>Klick auf ein Feld, oder geh mit den Pfeiltasten oder durch Tippen seines Namens, etwa B7, dorthin und drück Eingabe. Rechtsklick oder Umschalt+Eingabe macht eine Bleistiftnotiz: Schiff, Wasser oder nichts.</translation>
    </message>
    <message>
        <source>In a salvo, a click or Enter marks a cell or unmarks it, and Ctrl+Return fires the volley.</source>
        <translation>Bei einer Salve setzt oder löscht ein Klick oder die Eingabetaste ein Ziel, und Strg+Eingabe feuert.</translation>
    </message>
    <message>
        <source>Hint (Ctrl+I) shows a likeliest cell, and Show odds (Ctrl+D) gives each cell&apos;s chance of a hit. Both use only what you know, and mark the game as assisted.</source>
        <translation>„Tipp“ (Strg+I) zeigt ein wahrscheinlichstes Feld und „Chancen“ (Strg+D) die Trefferchance jedes Feldes. Beide nutzen nur, was du weißt, und die Partie gilt dann als mit Hilfe gespielt.</translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s)</source>
        <translation>
            <numerusform>%n Schuss</numerusform>
            <numerusform>%n Schüsse</numerusform>
        </translation>
    </message>
    <message>
        <source>Russian</source>
        <extracomment>Four short names of rule sets, which stand side by side.</extracomment>
        <translation>Russisch</translation>
    </message>
    <message>
        <source>Hide ten ships, and find the enemy&apos;s first. About five minutes.</source>
        <translation>Versteck zehn Schiffe und finde die anderen zuerst. Fünf Minuten.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Five ships, which may touch. About five minutes.</source>
        <translation>Fünf Schiffe, die sich berühren dürfen. Etwa fünf Minuten.</translation>
    </message>
    <message>
        <source>Salvo</source>
        <translation>Salve</translation>
    </message>
    <message>
        <source>Five ships, and each turn a shot for every one afloat.</source>
        <translation>Fünf Schiffe, und pro Zug ein Schuss für jedes, das schwimmt.</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Four ships on a small sea. About two minutes.</source>
        <translation>Vier Schiffe auf kleiner See. Etwa zwei Minuten.</translation>
    </message>
</context>
<context>
    <name>BattleshipWords</name>
    <message>
        <source>Battleship</source>
        <extracomment>The game, not the ship.</extracomment>
        <translation>Schiffe versenken</translation>
    </message>
    <message>
        <source>Russian rules</source>
        <translation>Russische Regeln</translation>
    </message>
    <message>
        <source>Ten ships, 4 to 1 cells long, that never touch.</source>
        <translation>Zehn Schiffe, 4 bis 1 Feld lang, die sich nie berühren.</translation>
    </message>
    <message>
        <source>Classic rules</source>
        <translation>Klassische Regeln</translation>
    </message>
    <message>
        <source>Five ships, 5 to 2 cells long, that may touch.</source>
        <translation>Fünf Schiffe, 5 bis 2 Felder lang, die sich berühren dürfen.</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Hausregeln</translation>
    </message>
    <message>
        <source>Your own board and fleet.</source>
        <translation>Dein eigenes Spielfeld, deine eigene Flotte.</translation>
    </message>
    <message>
        <source>One shot each</source>
        <translation>Je ein Schuss</translation>
    </message>
    <message>
        <source>One shot a turn, hit or miss.</source>
        <translation>Ein Schuss pro Zug, ob Treffer oder nicht.</translation>
    </message>
    <message>
        <source>Again on a hit</source>
        <translation>Nochmal bei Treffer</translation>
    </message>
    <message>
        <source>Keep firing until you miss.</source>
        <translation>Schieß weiter, bis du verfehlst.</translation>
    </message>
    <message>
        <source>Again until sunk</source>
        <translation>Nochmal bis versenkt</translation>
    </message>
    <message>
        <source>Keep firing until you miss or sink a ship.</source>
        <translation>Schieß weiter, bis du verfehlst oder ein Schiff versenkst.</translation>
    </message>
    <message>
        <source>Salvo</source>
        <translation>Salve</translation>
    </message>
    <message>
        <source>Fire a volley each turn: one shot for each ship you have afloat.</source>
        <translation>Jeder Zug ist eine Salve: ein Schuss je eigenem Schiff, das noch schwimmt.</translation>
    </message>
    <message>
        <source>May touch</source>
        <translation>Mit Berührung</translation>
    </message>
    <message>
        <source>Ships may touch.</source>
        <translation>Schiffe dürfen sich berühren.</translation>
    </message>
    <message>
        <source>Keep apart</source>
        <translation>Mit Abstand</translation>
    </message>
    <message>
        <source>Ships never touch, not even at a corner.</source>
        <translation>Schiffe berühren sich nie, auch nicht über Eck.</translation>
    </message>
    <message>
        <source>The board must be %1 to %2 cells each way.</source>
        <translation>Jede Seite des Spielfelds muss %1 bis %2 Felder lang sein.</translation>
    </message>
    <message>
        <source>A fleet has from 1 to %1 ships.</source>
        <translation>Eine Flotte hat 1 bis %1 Schiffe.</translation>
    </message>
    <message>
        <source>A ship is from 1 to %1 cells long.</source>
        <translation>Ein Schiff ist 1 bis %1 Felder lang.</translation>
    </message>
    <message>
        <source>The longest ship is longer than the board.</source>
        <translation>Das längste Schiff ist länger als das Spielfeld.</translation>
    </message>
    <message>
        <source>It would be off the board.</source>
        <translation>Es würde über den Rand ragen.</translation>
    </message>
    <message>
        <source>It would overlap another ship.</source>
        <translation>Es läge auf einem anderen Schiff.</translation>
    </message>
    <message>
        <source>It would touch another ship.</source>
        <translation>Es würde ein anderes Schiff berühren.</translation>
    </message>
    <message>
        <source>It is not a ship of this fleet.</source>
        <translation>Es gehört nicht zu dieser Flotte.</translation>
    </message>
    <message>
        <source>That is off the board.</source>
        <translation>Das liegt außerhalb des Spielfelds.</translation>
    </message>
    <message>
        <source>You have already fired at %1. Choose another cell.</source>
        <translation>Auf %1 hast du schon geschossen. Wähl ein anderes Feld.</translation>
    </message>
    <message>
        <source>%1 is beside a sunk ship, so it must be water. Choose another cell.</source>
        <translation>%1 liegt neben einem Wrack, ist also Wasser. Wähl ein anderes Feld.</translation>
    </message>
    <message>
        <source>Wait for your turn.</source>
        <translation>Warte, bis du am Zug bist.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Die Partie ist zu Ende.</translation>
    </message>
    <message>
        <source>A volley has one shot for each ship you have afloat.</source>
        <translation>Eine Salve hat einen Schuss je eigenem Schiff, das noch schwimmt.</translation>
    </message>
    <message>
        <source>%1 is in this volley already.</source>
        <translation>%1 gehört schon zu dieser Salve.</translation>
    </message>
    <message>
        <source>An expert would fire at %1, with a chance of %2.</source>
        <translation>Ein Profi würde auf %1 feuern, mit einer Chance von %2.</translation>
    </message>
    <message>
        <source>A ship must be there.</source>
        <translation>Dort muss ein Schiff liegen.</translation>
    </message>
    <message>
        <source>The ship you hit may go on there.</source>
        <translation>Das getroffene Schiff kann dort weitergehen.</translation>
    </message>
    <message>
        <source>No cell is likelier.</source>
        <translation>Kein Feld ist wahrscheinlicher.</translation>
    </message>
    <message>
        <source>The admiral has noticed that your ships lean towards the edges and corners.</source>
        <translation>Der Admiral hat bemerkt, dass deine Schiffe oft nahe den Rändern und Ecken liegen.</translation>
    </message>
    <message>
        <source>The admiral has noticed that you keep your ships away from the edges.</source>
        <translation>Der Admiral hat bemerkt, dass du deine Schiffe von den Rändern fernhältst.</translation>
    </message>
    <message>
        <source>The admiral has noticed that you line the edges with your ships.</source>
        <translation>Der Admiral hat bemerkt, dass du deine Schiffe an den Rändern entlang aufstellst.</translation>
    </message>
    <message>
        <source>The admiral has noticed that you pack your ships along one side.</source>
        <translation>Der Admiral hat bemerkt, dass du deine Schiffe an einer Seite zusammendrängst.</translation>
    </message>
    <message>
        <source>The admiral has noticed that you lay your ships horizontally.</source>
        <translation>Der Admiral hat bemerkt, dass du deine Schiffe waagerecht aufstellst.</translation>
    </message>
    <message>
        <source>The admiral has noticed that you lay your ships vertically.</source>
        <translation>Der Admiral hat bemerkt, dass du deine Schiffe senkrecht aufstellst.</translation>
    </message>
    <message>
        <source>The admiral has noticed that you keep putting ships on the same cells.</source>
        <translation>Der Admiral hat bemerkt, dass du deine Schiffe immer wieder auf dieselben Felder stellst.</translation>
    </message>
    <message>
        <source>It counted on that in this game.</source>
        <translation>Darauf hat er in dieser Partie gesetzt.</translation>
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
        <translation>Kampagne</translation>
    </message>
    <message>
        <source>Open a scenario…</source>
        <translation>Szenario öffnen…</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>start a game</comment>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Won: %1 of %2. Gold: %3.</source>
        <translation>Gewonnen: %1 von %2. Gold: %3.</translation>
    </message>
    <message>
        <source>Opponent: %1</source>
        <translation>Gegner: %1</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Win mission %1 first</source>
        <translation>Erst Mission %1 gewinnen</translation>
    </message>
</context>
<context>
    <name>Commentary</name>
    <message>
        <source>Defeat. %1 wins.</source>
        <translation>Niederlage. %1 gewinnt.</translation>
    </message>
    <message>
        <source>You surrender.</source>
        <translation>Du gibst auf.</translation>
    </message>
    <message>
        <source>%1 surrenders.</source>
        <translation>%1 gibt auf.</translation>
    </message>
    <message>
        <source>You: %1</source>
        <extracomment>A player, then cells and their answers: &quot;Anna: B7, miss&quot;.</extracomment>
        <translation>Du: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a line of the log</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 sinks the enemy %2!</source>
        <translation>%1 versenkt ein Schiff: %2!</translation>
    </message>
    <message numerus="yes">
        <source>%1 sinks %n ship(s)!</source>
        <translation>
            <numerusform>%1 versenkt %n Schiff!</numerusform>
            <numerusform>%1 versenkt %n Schiffe!</numerusform>
        </translation>
    </message>
    <message>
        <source>You sank their %1!</source>
        <translation>%1 versenkt!</translation>
    </message>
    <message numerus="yes">
        <source>You sank %n ship(s)!</source>
        <translation>
            <numerusform>%n Schiff versenkt!</numerusform>
            <numerusform>%n Schiffe versenkt!</numerusform>
        </translation>
    </message>
    <message>
        <source>Your %1 is lost.</source>
        <translation>Du verlierst ein Schiff: %1.</translation>
    </message>
    <message numerus="yes">
        <source>You have lost %n ship(s).</source>
        <translation>
            <numerusform>Du hast %n Schiff verloren.</numerusform>
            <numerusform>Du hast %n Schiffe verloren.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your volley: %1 of %2 hit.</source>
        <translation>Deine Salve: %1 von %2 im Ziel.</translation>
    </message>
    <message>
        <source>%1: %2 of %3 hit.</source>
        <translation>%1: %2 von %3 im Ziel.</translation>
    </message>
    <message>
        <source>Miss.</source>
        <translation>Wasser.</translation>
    </message>
    <message>
        <source>%1 misses.</source>
        <translation>%1 schießt daneben.</translation>
    </message>
    <message>
        <source>%1 hits!</source>
        <translation>%1 trifft!</translation>
    </message>
    <message>
        <source>Hit!</source>
        <translation>Treffer!</translation>
    </message>
    <message>
        <source>Your %1 is hit!</source>
        <translation>Dein Schiff ist getroffen: %1!</translation>
    </message>
    <message>
        <source>%1 is firing…</source>
        <translation>%1 schießt…</translation>
    </message>
    <message>
        <source>Fire again.</source>
        <translation>Schieß noch mal.</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gewinnt!</translation>
    </message>
    <message>
        <source>Your turn, %1.</source>
        <translation>Du bist am Zug, %1.</translation>
    </message>
    <message>
        <source>Victory! You win.</source>
        <translation>Sieg! Du gewinnst.</translation>
    </message>
    <message>
        <source>Defeat. The computer wins.</source>
        <translation>Niederlage. Der Computer gewinnt.</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>Du bist am Zug.</translation>
    </message>
    <message>
        <source>The computer is firing…</source>
        <translation>Der Computer schießt…</translation>
    </message>
    <message>
        <source>The volley is ready. Press Fire, or click a target to unmark it.</source>
        <translation>Die Salve ist bereit. Drück „Feuer“, oder klick ein Ziel wieder weg.</translation>
    </message>
    <message numerus="yes">
        <source>Mark %n more target(s), then fire.</source>
        <translation>
            <numerusform>Markier noch %n Ziel, dann feuere.</numerusform>
            <numerusform>Markier noch %n Ziele, dann feuere.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a cell in the enemy waters to fire. Right-click pencils a note.</source>
        <translation>Klick zum Schießen in die feindlichen Gewässer. Rechtsklick macht eine Notiz.</translation>
    </message>
    <message>
        <source>The computer won the toss and has the first shot.</source>
        <translation>Der Computer gewinnt den Münzwurf und schießt zuerst.</translation>
    </message>
    <message>
        <source>The computer has the first shot.</source>
        <translation>Der Computer hat den ersten Schuss.</translation>
    </message>
    <message>
        <source>%1 won the toss and has the first shot.</source>
        <translation>%1 gewinnt den Münzwurf und schießt zuerst.</translation>
    </message>
    <message>
        <source>%1 has the first shot.</source>
        <translation>%1 hat den ersten Schuss.</translation>
    </message>
    <message>
        <source>The computer surrenders.</source>
        <translation>Der Computer gibt auf.</translation>
    </message>
    <message>
        <source>You fired at %1.</source>
        <extracomment>%1 is a cell and its answer: &quot;B7: miss&quot;.</extracomment>
        <translation>Dein Schuss auf %1.</translation>
    </message>
    <message>
        <source>The computer fired at %1.</source>
        <extracomment>The shots are one or more cells and their answers: &quot;C3: hit; C4: miss&quot;.</extracomment>
        <translation>Der Computer schoss auf %1.</translation>
    </message>
    <message>
        <source>%1 fired at %2.</source>
        <translation>%1 schoss auf %2.</translation>
    </message>
    <message>
        <source>dead (%1)</source>
        <translation>versenkt (%1)</translation>
    </message>
    <message>
        <source>sunk (%1)</source>
        <translation>versenkt (%1)</translation>
    </message>
    <message>
        <source>hit</source>
        <comment>the answer to a shot</comment>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>miss</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>hit at %1</source>
        <extracomment>%1 is one or more cells.</extracomment>
        <translation>Treffer auf %1</translation>
    </message>
    <message numerus="yes">
        <source>%n miss(es)</source>
        <translation>
            <numerusform>%n daneben</numerusform>
            <numerusform>%n daneben</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Dashboard</name>
    <message>
        <source>Share of games won</source>
        <translation>Anteil der Siege</translation>
    </message>
    <message>
        <source>Best and average win: %1</source>
        <extracomment>%1 names the rules with the most wins, such as &quot;Classic rules&quot;.</extracomment>
        <translation>Bester und mittlerer Sieg: %1</translation>
    </message>
    <message>
        <source>Each win</source>
        <translation>Jeder Sieg</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Gespielt</translation>
    </message>
    <message>
        <source>assisted: %1</source>
        <translation>mit Hilfe: %1</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Left unfinished</source>
        <translation>Unbeendet verlassen</translation>
    </message>
    <message>
        <source>Winning streak</source>
        <translation>Siegesserie</translation>
    </message>
    <message>
        <source>longest: %1</source>
        <translation>längste: %1</translation>
    </message>
    <message>
        <source>Best</source>
        <extracomment>%1 is a unit, such as &quot;shots&quot;, under a number on the line above.</extracomment>
        <translation>Beste</translation>
    </message>
    <message>
        <source>Best win</source>
        <translation>Bester Sieg</translation>
    </message>
    <message>
        <source>unassisted</source>
        <translation>ohne Hilfe</translation>
    </message>
    <message>
        <source>%1, unassisted</source>
        <translation>%1, ohne Hilfe</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Durchschnitt</translation>
    </message>
    <message>
        <source>Average win</source>
        <translation>Sieg im Mittel</translation>
    </message>
    <message>
        <source>Average of %1</source>
        <translation>Mittel aus %1</translation>
    </message>
</context>
<context>
    <name>DetailsForm</name>
    <message>
        <source>Title:</source>
        <translation>Titel:</translation>
    </message>
    <message>
        <source>Author:</source>
        <translation>Autor:</translation>
    </message>
    <message>
        <source>Briefing:</source>
        <translation>Auftrag:</translation>
    </message>
    <message>
        <source>Any</source>
        <comment>opponent or unit</comment>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>A person</source>
        <translation>Ein Mensch</translation>
    </message>
    <message>
        <source>Opponent:</source>
        <translation>Gegner:</translation>
    </message>
    <message>
        <source>First turn:</source>
        <translation>Erster Zug:</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>Feind</translation>
    </message>
    <message>
        <source>Rules:</source>
        <translation>Regeln:</translation>
    </message>
    <message>
        <source>Weather:</source>
        <translation>Wetter:</translation>
    </message>
    <message>
        <source>By chance</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>Upgrades</source>
        <translation>Aufrüstung</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>The centre earns income</source>
        <translation>Die Mitte bringt Einkommen</translation>
    </message>
    <message>
        <source>The ground is charted</source>
        <translation>Das Gelände ist bekannt</translation>
    </message>
</context>
<context>
    <name>EditorPage</name>
    <message>
        <source>Not saved</source>
        <translation>Ungespeichert</translation>
    </message>
    <message>
        <source>Try it</source>
        <comment>a map</comment>
        <translation>Ausprobieren</translation>
    </message>
    <message>
        <source>Saved among your maps.</source>
        <translation>Bei deinen Karten gespeichert.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Gespeichert als %1.</translation>
    </message>
    <message>
        <source>Your draft is as you left it.</source>
        <translation>Dein Entwurf ist, wie du ihn verlassen hast.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Start from another map…</source>
        <translation>Mit einer anderen Karte beginnen…</translation>
    </message>
    <message>
        <source>Mirror your half</source>
        <translation>Deine Hälfte spiegeln</translation>
    </message>
    <message>
        <source>Play it…</source>
        <translation>Darauf spielen…</translation>
    </message>
    <message>
        <source>Copy its code</source>
        <translation>Code kopieren</translation>
    </message>
    <message>
        <source>The code is copied. A friend opens it with Ctrl+V.</source>
        <translation>Der Code ist kopiert. Ein Freund öffnet ihn mit Strg+V.</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>Als Datei speichern…</translation>
    </message>
    <message>
        <source>Save the map as</source>
        <translation>Karte speichern unter</translation>
    </message>
    <message>
        <source>Brushes</source>
        <translation>Pinsel</translation>
    </message>
    <message>
        <source>Your side</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>Feind</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Enter paints and Delete erases. Tab leads to the brushes.</source>
        <translation>Eingabe malt, Entf radiert. Tab führt zu den Pinseln.</translation>
    </message>
    <message>
        <source>Click or drag on the map to mark the goal’s cells.</source>
        <translation>Klicke oder ziehe auf der Karte, um die Felder des Ziels zu markieren.</translation>
    </message>
    <message>
        <source>%1: click or drag to paint. The right button erases.</source>
        <translation>%1: Klicke oder ziehe zum Malen. Die rechte Taste radiert.</translation>
    </message>
    <message>
        <source>Ready to play</source>
        <translation>Spielbereit</translation>
    </message>
    <message numerus="yes">
        <source>%n thing(s) to mend</source>
        <translation>
            <numerusform>%n Fehler</numerusform>
            <numerusform>%n Fehler</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Is it fair?</source>
        <translation>Ist sie fair?</translation>
    </message>
    <message>
        <source>%1 was written outside the editor, and any comments in it will be lost. Replace it?</source>
        <translation>%1 wurde außerhalb des Editors geschrieben, und Kommentare darin gehen verloren. Ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>Zurück zum Editor</translation>
    </message>
</context>
<context>
    <name>EditorScene</name>
    <message numerus="yes">
        <source>attacked %n time(s)</source>
        <translation>
            <numerusform>%n-mal angegriffen</numerusform>
            <numerusform>%n-mal angegriffen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Extras</name>
    <message>
        <source>Upgrades: buy better weapons and armour</source>
        <translation>Aufrüstung: bessere Waffen und Panzerung kaufen</translation>
    </message>
    <message>
        <source>Weather: rain slows and fog hides</source>
        <translation>Wetter: Regen bremst, Nebel verbirgt</translation>
    </message>
    <message>
        <source>Events: reinforcements, supplies and repairs</source>
        <translation>Ereignisse: Verstärkung, Nachschub, Reparaturen</translation>
    </message>
    <message>
        <source>Centre: holding it earns income</source>
        <translation>Zentrum: Wer es hält, verdient mehr</translation>
    </message>
</context>
<context>
    <name>FaultWords</name>
    <message>
        <source>The bases are too close together.</source>
        <translation>Die Basen liegen zu nah beieinander.</translation>
    </message>
    <message>
        <source>A base needs plains or road all round it.</source>
        <translation>Rund um eine Basis muss Ebene oder Straße sein.</translation>
    </message>
    <message>
        <source>The map says that it is symmetric, and it is not.</source>
        <translation>Die Karte gilt als symmetrisch, ist es aber nicht.</translation>
    </message>
    <message>
        <source>Some ground is cut off from the rest.</source>
        <translation>Ein Teil des Geländes ist vom Rest abgeschnitten.</translation>
    </message>
    <message>
        <source>The weather is both fixed and left to chance.</source>
        <translation>Das Wetter ist zugleich festgelegt und zufällig.</translation>
    </message>
    <message>
        <source>Your side needs units, or a base that can build them.</source>
        <translation>Deine Seite braucht Einheiten oder eine Basis, die welche bauen kann.</translation>
    </message>
    <message>
        <source>The enemy needs units, or a base that can build them.</source>
        <translation>Der Feind braucht Einheiten oder eine Basis, die welche bauen kann.</translation>
    </message>
    <message>
        <source>This army has more units than the rules allow.</source>
        <translation>Diese Armee hat mehr Einheiten, als die Regeln erlauben.</translation>
    </message>
    <message>
        <source>A unit stands on another, or on the other side’s base.</source>
        <translation>Eine Einheit steht auf einer anderen oder auf der gegnerischen Basis.</translation>
    </message>
    <message>
        <source>These rules have no such unit.</source>
        <translation>Diese Regeln kennen keine solche Einheit.</translation>
    </message>
    <message>
        <source>A unit stands where none can go.</source>
        <translation>Eine Einheit steht auf unpassierbarem Gelände.</translation>
    </message>
    <message>
        <source>A goal has no cells. Mark some on the map.</source>
        <translation>Ein Ziel hat keine Felder. Markiere welche auf der Karte.</translation>
    </message>
    <message>
        <source>A goal lies where no unit can go.</source>
        <translation>Ein Ziel liegt auf unpassierbarem Gelände.</translation>
    </message>
    <message>
        <source>A goal takes more rounds than it allows.</source>
        <translation>Ein Ziel braucht mehr Runden, als es erlaubt.</translation>
    </message>
    <message>
        <source>A goal lies on the other side’s base.</source>
        <translation>Ein Ziel liegt auf der gegnerischen Basis.</translation>
    </message>
    <message>
        <source>A goal is to destroy a base that is missing.</source>
        <translation>Ein Ziel verlangt, eine Basis zu zerstören, die fehlt.</translation>
    </message>
    <message>
        <source>A goal is to destroy units that are missing.</source>
        <translation>Ein Ziel verlangt, Einheiten zu zerstören, die fehlen.</translation>
    </message>
    <message>
        <source>A goal is met from the start.</source>
        <translation>Ein Ziel ist von Anfang an erfüllt.</translation>
    </message>
    <message>
        <source>A goal takes more units than its side can have.</source>
        <translation>Ein Ziel braucht mehr Einheiten, als die Seite haben kann.</translation>
    </message>
    <message>
        <source>A goal is out of reach: no unit can get there in time.</source>
        <translation>Ein Ziel ist außer Reichweite: Keine Einheit kommt rechtzeitig hin.</translation>
    </message>
</context>
<context>
    <name>GameCard</name>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>Your record: %1</source>
        <translation>Deine Bilanz: %1</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>Neues Spiel…</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>start a game</comment>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Invite…</source>
        <translation>Einladen…</translation>
    </message>
</context>
<context>
    <name>HabitMap</name>
    <message>
        <source>The larger the spot, the more often</source>
        <translation>Je größer der Punkt, desto öfter</translation>
    </message>
    <message>
        <source>Where you place ships</source>
        <translation>Wo deine Schiffe liegen</translation>
    </message>
    <message>
        <source>Where you shoot first</source>
        <translation>Wohin du zuerst schießt</translation>
    </message>
</context>
<context>
    <name>HistoryModel</name>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
</context>
<context>
    <name>HistoryWords</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Nicht beendet</translation>
    </message>
    <message>
        <source>Winner: %1</source>
        <extracomment>%1 is a person&apos;s name.</extracomment>
        <translation>Sieg für %1</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Surrendered</source>
        <translation>Aufgegeben</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>%1 (assisted)</source>
        <extracomment>%1 is &quot;Won&quot;, &quot;Lost&quot; or the like. The player took a hint, or played on from a replay.</extracomment>
        <translation>%1 (mit Hilfe)</translation>
    </message>
</context>
<context>
    <name>HousePresets</name>
    <message>
        <source>Quick 7×7</source>
        <translation>Schnell 7×7</translation>
    </message>
    <message>
        <source>German fleet</source>
        <translation>Deutsche Flotte</translation>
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
        <translation>KNavalBattle kennt weder Code noch Verschlüsselung noch Fairplay-Nachweis: Wer sich zuerst verbindet, spielt, und nach einem Abbruch geht es nicht weiter.</translation>
    </message>
    <message numerus="yes">
        <source>%n ship(s)</source>
        <translation>
            <numerusform>%n Schiff</numerusform>
            <numerusform>%n Schiffe</numerusform>
        </translation>
    </message>
    <message>
        <source>Host for KNavalBattle</source>
        <translation>Partie für KNavalBattle</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>Einladen</translation>
    </message>
    <message>
        <source>Fleet:</source>
        <translation>Flotte:</translation>
    </message>
    <message>
        <source>Rules:</source>
        <translation>Regeln:</translation>
    </message>
</context>
<context>
    <name>MainMenu</name>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Verlauf</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Statistik</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>Voll&amp;bild</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Regeln</translation>
    </message>
    <message>
        <source>&amp;About Gridfire</source>
        <translation>Über &amp;Gridfire</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;New game…</source>
        <translation>&amp;Neues Spiel…</translation>
    </message>
    <message>
        <source>Join a &amp;friend…</source>
        <translation>Ein&amp;em Freund beitreten…</translation>
    </message>
    <message>
        <source>Paste an &amp;invitation or code</source>
        <translation>Einladung oder &amp;Code einfügen</translation>
    </message>
    <message>
        <source>Start &amp;page</source>
        <translation>&amp;Startseite</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Surrender…</source>
        <translation>&amp;Aufgeben…</translation>
    </message>
    <message>
        <source>A&amp;bandon…</source>
        <translation>&amp;Verwerfen…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Einstellungen</translation>
    </message>
    <message>
        <source>&amp;Computer&apos;s speed</source>
        <translation>Tempo des &amp;Computers</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Sofort</translation>
    </message>
    <message>
        <source>&amp;Animations</source>
        <translation>&amp;Animationen</translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <translation>&amp;Lautstärke</translation>
    </message>
    <message>
        <source>Very quiet</source>
        <translation>Sehr leise</translation>
    </message>
    <message>
        <source>Quiet</source>
        <translation>Leise</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Loud</source>
        <translation>Laut</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>S&amp;tumm</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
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
        <source>Squared paper</source>
        <translation>Karopapier</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>&amp;Relays…</source>
        <translation>&amp;Relais…</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>About Gridfire</source>
        <translation>Über Gridfire</translation>
    </message>
    <message>
        <source>Battleship and State of War, against a friend or the computer.
Free software under the MIT licence.</source>
        <translation>Schiffe versenken und Kriegszustand, gegen Freunde oder den Computer.
Freie Software unter der MIT-Lizenz.</translation>
    </message>
</context>
<context>
    <name>MapPicker</name>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Start from a map</source>
        <translation>Mit einer Karte beginnen</translation>
    </message>
    <message>
        <source>Choose a map</source>
        <translation>Karte wählen</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Wählen</translation>
    </message>
    <message>
        <source>Draw a new map</source>
        <translation>Neue Karte zeichnen</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Datei öffnen…</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>An empty map</source>
        <translation>Leere Karte</translation>
    </message>
    <message>
        <source>Generated</source>
        <translation>Zufallskarte</translation>
    </message>
    <message>
        <source>Draft: %1</source>
        <translation>Entwurf: %1</translation>
    </message>
    <message>
        <source>New ground every time. This one is an example.</source>
        <translation>Jedes Mal neues Gelände. Dies ist ein Beispiel.</translation>
    </message>
    <message>
        <source>It cannot be played yet.</source>
        <translation>Sie ist noch nicht spielbar.</translation>
    </message>
    <message>
        <source>Copy code</source>
        <translation>Code kopieren</translation>
    </message>
    <message>
        <source>Open a map</source>
        <translation>Karte öffnen</translation>
    </message>
    <message>
        <source>Delete “%1” for good?</source>
        <translation>„%1“ endgültig löschen?</translation>
    </message>
</context>
<context>
    <name>MissionRoute</name>
    <message>
        <source>Missions</source>
        <translation>Missionen</translation>
    </message>
    <message>
        <source>locked</source>
        <translation>gesperrt</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Round %1: your turn.</source>
        <translation>Runde %1: dein Zug.</translation>
    </message>
    <message>
        <source>Round %1: %2&apos;s turn.</source>
        <extracomment>%2 is a person&apos;s name.</extracomment>
        <translation>Runde %1: %2 ist am Zug.</translation>
    </message>
    <message>
        <source>Round %1: the enemy&apos;s turn.</source>
        <translation>Runde %1: Zug des Gegners.</translation>
    </message>
    <message numerus="yes">
        <source>Your villages earn you %n resource(s).</source>
        <translation>
            <numerusform>Deine Dörfer bringen dir %n Rohstoff.</numerusform>
            <numerusform>Deine Dörfer bringen dir %n Rohstoffe.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The centre earns you %n resource(s).</source>
        <translation>
            <numerusform>Das Zentrum bringt dir %n Rohstoff.</numerusform>
            <numerusform>Das Zentrum bringt dir %n Rohstoffe.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You receive %n resource(s).</source>
        <translation>
            <numerusform>Du erhältst %n Rohstoff.</numerusform>
            <numerusform>Du erhältst %n Rohstoffe.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 joins at %2.</source>
        <extracomment>In the log, %1 is &quot;Your tank&quot;, &quot;Enemy soldier&quot; or the like, and %2 and %3 are cells such as B7.</extracomment>
        <translation>%1 tritt auf %2 an.</translation>
    </message>
    <message>
        <source>%1 appears at %2.</source>
        <translation>%1 taucht auf %2 auf.</translation>
    </message>
    <message>
        <source>%1 gets level %2 weapons.</source>
        <translation>%1 erhält Waffen der Stufe %2.</translation>
    </message>
    <message>
        <source>%1 gets level %2 armour.</source>
        <translation>%1 erhält Panzerung der Stufe %2.</translation>
    </message>
    <message>
        <source>%1 moves from %2 to %3.</source>
        <translation>%1 zieht von %2 nach %3.</translation>
    </message>
    <message>
        <source>%1 halts: enemy in sight.</source>
        <translation>%1 hält an: Feind in Sicht.</translation>
    </message>
    <message>
        <source>%1 at %2 strikes back at %3.</source>
        <translation>%1 auf %2 schlägt gegen %3 zurück.</translation>
    </message>
    <message>
        <source>%1 at %2 attacks %3.</source>
        <translation>%1 auf %2 greift %3 an.</translation>
    </message>
    <message>
        <source>%1 at %2 falls.</source>
        <translation>%1 auf %2 fällt.</translation>
    </message>
    <message>
        <source>%1 takes the village at %2.</source>
        <translation>%1 nimmt das Dorf auf %2 ein.</translation>
    </message>
    <message>
        <source>%1 takes %2 damage: %3 HP left.</source>
        <extracomment>%1 is &quot;Your tank&quot; or &quot;Enemy base&quot;; HP is health points.</extracomment>
        <translation>%1: −%2 LP, noch %3.</translation>
    </message>
</context>
<context>
    <name>NetworkWords</name>
    <message>
        <source>Network play needs Qt&apos;s OpenSSL plugin, which is missing here. Install it and OpenSSL 3, then start Gridfire again.</source>
        <translation>Netzwerkspiele brauchen das OpenSSL-Modul von Qt, das hier fehlt. Installiere es und OpenSSL 3 und starte Gridfire neu.</translation>
    </message>
    <message>
        <source>Network play needs the pre-shared-key cipher %1, which is disabled in this computer&apos;s OpenSSL. Allow it in OpenSSL&apos;s configuration, then start Gridfire again.</source>
        <translation>Netzwerkspiele brauchen das PSK-Verfahren %1, das im OpenSSL dieses Computers abgeschaltet ist. Erlaube es in der OpenSSL-Konfiguration und starte Gridfire neu.</translation>
    </message>
    <message>
        <source>Another program is using port %1. Close that program, or choose another port.</source>
        <translation>Ein anderes Programm belegt Port %1. Beende es oder wähle einen anderen Port.</translation>
    </message>
    <message>
        <source>This computer cannot take guests there (%1). Choose another address or port.</source>
        <translation>Dort kann dieser Computer keine Gäste annehmen (%1). Wähle eine andere Adresse oder einen anderen Port.</translation>
    </message>
    <message>
        <source>Nobody answers at %1. Check that your friend is still waiting, that you share a network, and that no firewall blocks the port.</source>
        <translation>Unter %1 antwortet niemand. Prüfe, ob dein Freund noch wartet, ihr im selben Netz seid und keine Firewall den Port sperrt.</translation>
    </message>
    <message>
        <source>The code is wrong, or someone has used it already. Check it with your friend.</source>
        <translation>Der Code ist falsch oder wurde schon benutzt. Frag bei deinem Freund nach.</translation>
    </message>
    <message>
        <source>Your friend has another version of the game. Both of you should update to the latest.</source>
        <translation>Dein Freund hat eine andere Version des Spiels. Aktualisiert beide auf die neueste.</translation>
    </message>
    <message>
        <source>Those rules cannot be played here. Ask your friend to choose others, or host the game yourself.</source>
        <translation>Diese Regeln sind hier nicht spielbar. Bitte deinen Freund um andere oder lade selbst ein.</translation>
    </message>
    <message>
        <source>Another game is running at %1. Ask your friend to continue this one.</source>
        <translation>Unter %1 läuft eine andere Partie. Bitte deinen Freund, diese fortzusetzen.</translation>
    </message>
    <message>
        <source>One of you has gone back to an older save, so the game cannot go on. Start a new one.</source>
        <translation>Eine Seite hat einen älteren Spielstand geladen, daher geht es nicht weiter. Beginnt eine neue Partie.</translation>
    </message>
    <message>
        <source>The other side sent something that is not allowed (%1). Check the address, or start a new game.</source>
        <extracomment>%1 is in English in every language.</extracomment>
        <translation>Die Gegenseite hat Unzulässiges gesendet (%1). Prüfe die Adresse oder beginne eine neue Partie.</translation>
    </message>
    <message>
        <source>The other side has refused to go on (%1). Start a new game.</source>
        <extracomment>%1 is in English in every language.</extracomment>
        <translation>Die Gegenseite hat abgebrochen (%1). Beginne eine neue Partie.</translation>
    </message>
    <message>
        <source>The connection is lost, and KNavalBattle cannot resume a game. Start a new one.</source>
        <translation>Die Verbindung ist weg, und KNavalBattle kann keine Partie fortsetzen. Beginne eine neue.</translation>
    </message>
    <message>
        <source>Your friend has abandoned this game. You can start a new one.</source>
        <translation>Dein Freund hat die Partie abgebrochen. Du kannst eine neue beginnen.</translation>
    </message>
    <message>
        <source>The other side has ended the game, saying that this one broke the rules. Check that you have the same version.</source>
        <translation>Die Gegenseite hat die Partie wegen eines angeblichen Regelverstoßes beendet. Prüft, ob ihr dieselbe Version habt.</translation>
    </message>
    <message>
        <source>Your save of this game is older than the one that your friend has answered. Restore the later save, or start a new game.</source>
        <translation>Dein Spielstand ist älter als der, auf den dein Freund geantwortet hat. Stell den neueren wieder her oder beginne eine neue Partie.</translation>
    </message>
    <message>
        <source>That text is from a newer version of Gridfire. Update yours, then paste it again.</source>
        <translation>Dieser Text stammt aus einer neueren Version von Gridfire. Aktualisiere deine und füge ihn erneut ein.</translation>
    </message>
    <message>
        <source>That text is cut short. Copy it again, to its very end.</source>
        <translation>Der Text ist abgeschnitten. Kopiere ihn noch einmal, bis ganz zum Ende.</translation>
    </message>
    <message>
        <source>That text was altered on its way. Ask your friend to send it again.</source>
        <translation>Der Text wurde unterwegs verändert. Bitte deinen Freund, ihn noch einmal zu senden.</translation>
    </message>
    <message>
        <source>Someone else answered this invitation first. Ask your friend for another.</source>
        <translation>Jemand anderes hat zuerst auf diese Einladung geantwortet. Bitte deinen Freund um eine neue.</translation>
    </message>
    <message>
        <source>That is from a second guest, and someone else already has the seat.</source>
        <translation>Das kommt von einem zweiten Gast, und der Platz ist schon vergeben.</translation>
    </message>
    <message>
        <source>You have already had that turn.</source>
        <translation>Diesen Zug hast du schon erhalten.</translation>
    </message>
    <message>
        <source>That turn is older than one that you have already had. If it is your friend&apos;s newest, they have gone back to an older save.</source>
        <translation>Dieser Zug ist älter als einer, den du schon hast. Ist es der neueste deines Freundes, so ist er zu einem älteren Spielstand zurückgekehrt.</translation>
    </message>
    <message>
        <source>That text is your own. Send it to your friend.</source>
        <translation>Dieser Text ist dein eigener. Schick ihn deinem Freund.</translation>
    </message>
    <message>
        <source>That turn is for a game that is not on this computer.</source>
        <translation>Dieser Zug gehört zu einer Partie, die nicht auf diesem Computer ist.</translation>
    </message>
    <message>
        <source>Copy your friend&apos;s message first. A turn starts with “gridfire:turn”.</source>
        <translation>Kopiere zuerst die Nachricht deines Freundes. Ein Zug beginnt mit „gridfire:turn“.</translation>
    </message>
    <message>
        <source>The relay %1 says that this computer&apos;s clock is wrong. Set the date and time.</source>
        <translation>Das Relais %1 meldet, dass die Uhr dieses Computers falsch geht. Stell Datum und Uhrzeit ein.</translation>
    </message>
    <message>
        <source>No relay takes this game (%1). You can copy and paste your turns instead.</source>
        <extracomment>%1 is a relay&apos;s address and its reason, in English in every language.</extracomment>
        <translation>Kein Relais nimmt diese Partie an (%1). Du kannst deine Züge stattdessen kopieren und einfügen.</translation>
    </message>
    <message>
        <source>No relay answers. Gridfire keeps trying, and you can copy and paste your turns meanwhile.</source>
        <translation>Kein Relais antwortet. Gridfire versucht es weiter; solange kannst du deine Züge kopieren und einfügen.</translation>
    </message>
    <message>
        <source>That is not a whole invitation or code. Copy all of your friend&apos;s message, and paste it again.</source>
        <translation>Das ist keine ganze Einladung und kein Code. Kopiere die ganze Nachricht deines Freundes und füge sie erneut ein.</translation>
    </message>
    <message>
        <source>Copy an answer</source>
        <translation>Antwort kopieren</translation>
    </message>
</context>
<context>
    <name>NewBattleshipDialog</name>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>May touch</source>
        <translation>Mit Berührung</translation>
    </message>
    <message>
        <source>Learn &amp;my habits from finished games</source>
        <translation>&amp;Meine Gewohnheiten aus beendeten Partien lernen</translation>
    </message>
    <message>
        <source>New game of Battleship</source>
        <translation>Schiffe versenken: neues Spiel</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>&amp;Regeln:</translation>
    </message>
    <message>
        <source>&amp;Turns:</source>
        <translation>&amp;Züge:</translation>
    </message>
    <message>
        <source>&amp;First shot:</source>
        <translation>Erster &amp;Schuss:</translation>
    </message>
    <message>
        <source>Contact between ships</source>
        <translation>Berührung der Schiffe</translation>
    </message>
    <message>
        <source>Ships of length %1</source>
        <translation>Schiffe der Länge %1</translation>
    </message>
    <message>
        <source>This fleet cannot fit on this board.</source>
        <translation>Diese Flotte passt nicht auf dieses Spielfeld.</translation>
    </message>
    <message>
        <source>This fleet is too crowded. Take out a ship or widen the board.</source>
        <translation>Zu eng für diese Flotte. Nimm ein Schiff weg oder vergrößere das Spielfeld.</translation>
    </message>
    <message>
        <source>Ships of lengths %1, that never touch.</source>
        <extracomment>%1 is a list of numbers.</extracomment>
        <translation>Schiffe der Längen %1, die sich nie berühren.</translation>
    </message>
    <message numerus="yes">
        <source>%n ship(s) on %1 of the sea</source>
        <extracomment>%1 is the share of the board that the ships cover, such as &quot;20%&quot;.</extracomment>
        <translation>
            <numerusform>%n Schiff auf %1 der See</numerusform>
            <numerusform>%n Schiffe auf %1 der See</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NewPuzzleDialog</name>
    <message>
        <source>New puzzle</source>
        <translation>Neues Rätsel</translation>
    </message>
    <message>
        <source>Si&amp;ze:</source>
        <translation>&amp;Größe:</translation>
    </message>
</context>
<context>
    <name>NewWarDialog</name>
    <message>
        <source>New game of State of War</source>
        <translation>Kriegszustand: neues Spiel</translation>
    </message>
    <message>
        <source>Ma&amp;p:</source>
        <translation>K&amp;arte:</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>&amp;Regeln:</translation>
    </message>
    <message>
        <source>Map si&amp;ze:</source>
        <translation>Karten&amp;größe:</translation>
    </message>
    <message>
        <source>&amp;First turn:</source>
        <translation>Erster &amp;Zug:</translation>
    </message>
    <message>
        <source>&amp;Extras:</source>
        <translation>&amp;Extras:</translation>
    </message>
    <message>
        <source>Leave empty for a new map</source>
        <translation>Leer für eine neue Karte</translation>
    </message>
    <message>
        <source>&amp;Map seed:</source>
        <translation>&amp;Kartennummer:</translation>
    </message>
    <message>
        <source>This map is too large to send. Shorten its briefing.</source>
        <translation>Diese Karte ist zu groß zum Senden. Kürze den Auftrag.</translation>
    </message>
    <message numerus="yes">
        <source>An example, with %n village(s)</source>
        <translation>
            <numerusform>Ein Beispiel mit %n Dorf</numerusform>
            <numerusform>Ein Beispiel mit %n Dörfern</numerusform>
        </translation>
    </message>
    <message>
        <source>An example</source>
        <translation>Ein Beispiel</translation>
    </message>
    <message>
        <source>Whoever knows the seed may know the map and the weather.</source>
        <translation>Wer die Nummer kennt, kann Karte und Wetter kennen.</translation>
    </message>
    <message>
        <source>The same seed gives the same map.</source>
        <translation>Dieselbe Nummer ergibt dieselbe Karte.</translation>
    </message>
    <message>
        <source>A seed is a whole number of up to 19 digits.</source>
        <translation>Die Nummer ist eine ganze Zahl mit bis zu 19 Ziffern.</translation>
    </message>
    <message>
        <source>Generated. Choose another…</source>
        <translation>Zufällig. Andere wählen…</translation>
    </message>
</context>
<context>
    <name>Opponents</name>
    <message>
        <source>Cadet</source>
        <translation>Kadett</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Fires at random.</source>
        <translation>Schießt aufs Geratewohl.</translation>
    </message>
    <message>
        <source>Sailor</source>
        <translation>Matrose</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Searches at random, but finishes what it hits.</source>
        <translation>Sucht zufällig, versenkt aber, was er trifft.</translation>
    </message>
    <message>
        <source>Captain</source>
        <translation>Kapitän</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Fires where your ships fit in the most ways.</source>
        <translation>Schießt dorthin, wo deine Schiffe am häufigsten passen.</translation>
    </message>
    <message>
        <source>Admiral</source>
        <translation>Admiral</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experte</translation>
    </message>
    <message>
        <source>Knows the exact odds, looks ahead and hides its fleet well.</source>
        <translation>Kennt die genauen Chancen, plant voraus und versteckt sich gut.</translation>
    </message>
    <message>
        <source>Where your friend is</source>
        <translation>Wo dein Freund ist</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Dieser Computer</translation>
    </message>
    <message>
        <source>Two people take turns at this computer.</source>
        <translation>Zwei Personen wechseln sich an diesem Computer ab.</translation>
    </message>
    <message>
        <source>This network</source>
        <translation>Dieses Netz</translation>
    </message>
    <message>
        <source>At another computer on the same Wi-Fi, cable or VPN.</source>
        <translation>An einem anderen Computer im selben WLAN, LAN oder VPN.</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Überall</translation>
    </message>
    <message>
        <source>Over the internet, together or days apart. Salvo and Frontline take the fewest turns.</source>
        <translation>Über das Internet, gleichzeitig oder über Tage. Salve und Frontlinie brauchen die wenigsten Züge.</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <extracomment>Two people&apos;s names.</extracomment>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Friend</source>
        <extracomment>The name of a friend who has given none. It stands in sentences like any other name.</extracomment>
        <translation>Freund</translation>
    </message>
    <message>
        <source>Plays over the network.</source>
        <translation>Spielt über das Netzwerk.</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>Zu zweit</translation>
    </message>
    <message>
        <source>Another person, at this computer or their own.</source>
        <translation>Ein anderer Mensch, an diesem Computer oder am eigenen.</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Spieler %1</translation>
    </message>
    <message numerus="yes">
        <source>%n solved</source>
        <translation>
            <numerusform>%n gelöst</numerusform>
            <numerusform>%n gelöst</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 won, %2 lost</source>
        <extracomment>The player&apos;s games against one opponent.</extracomment>
        <translation>%1 gewonnen, %2 verloren</translation>
    </message>
    <message>
        <source>Not verified yet: waiting for %1.</source>
        <translation>Noch nicht bestätigt: Warten auf %1.</translation>
    </message>
    <message>
        <source>Not verified: the game was left before the check.</source>
        <translation>Nicht bestätigt: Die Partie wurde vor der Prüfung verlassen.</translation>
    </message>
    <message>
        <source>Not verified: KNavalBattle gives no proof of fair play.</source>
        <translation>Nicht bestätigt: KNavalBattle liefert keinen Fairplay-Nachweis.</translation>
    </message>
    <message>
        <source>Not verified: %1 did not show the fleet in time.</source>
        <translation>Nicht bestätigt: %1 hat die Flotte nicht rechtzeitig gezeigt.</translation>
    </message>
    <message>
        <source>%1 gave a false answer in move %2: “%3”, where the truth was “%4”.</source>
        <extracomment>%3 and %4 are quoted from the record, in English.</extracomment>
        <translation>%1 hat in Zug %2 falsch geantwortet: „%3“, richtig war „%4“.</translation>
    </message>
    <message>
        <source>%1 gave an answer that no fleet allows: “%2”.</source>
        <translation>%1 gab eine Antwort, die zu keiner Flotte passt: „%2“.</translation>
    </message>
    <message>
        <source>%1 showed a different fleet from the one that was sealed.</source>
        <translation>%1 hat eine andere Flotte gezeigt als die versiegelte.</translation>
    </message>
    <message>
        <source>%1 played out of turn, and forfeits the game.</source>
        <translation>%1 hat außer der Reihe gezogen und verliert die Partie.</translation>
    </message>
    <message>
        <source>%1 made an illegal move, and forfeits the game: “%2”.</source>
        <translation>%1 hat einen unerlaubten Zug gemacht und verliert die Partie: „%2“.</translation>
    </message>
    <message>
        <source>%1 tampered with the luck, and forfeits the game.</source>
        <translation>%1 hat den Zufall manipuliert und verliert die Partie.</translation>
    </message>
    <message>
        <source>Count each line, and put water round the ships.</source>
        <translation>Zähle jede Reihe ab und setze Wasser um die Schiffe.</translation>
    </message>
    <message>
        <source>Think of the fleet too: where does a ship still fit?</source>
        <translation>Denk auch an die Flotte: Wo passt ein Schiff noch hin?</translation>
    </message>
    <message>
        <source>Compare a ship&apos;s places, and neighbouring lines.</source>
        <translation>Vergleiche die Plätze eines Schiffs und Nachbarreihen.</translation>
    </message>
    <message>
        <source>Suppose a mark, and follow it a few steps.</source>
        <translation>Nimm etwas an und verfolge es ein paar Schritte.</translation>
    </message>
    <message>
        <source>Recruit</source>
        <translation>Rekrut</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Einstieg</translation>
    </message>
    <message>
        <source>Sends soldiers forward without a plan. New? The campaign teaches you.</source>
        <translation>Stürmt ohne Plan vor. Neu hier? Die Kampagne zeigt es dir.</translation>
    </message>
    <message>
        <source>Sergeant</source>
        <translation>Feldwebel</translation>
    </message>
    <message>
        <source>Knows the basics, and leaves you openings.</source>
        <translation>Kennt die Grundlagen und lässt dir Lücken.</translation>
    </message>
    <message>
        <source>Officer</source>
        <translation>Offizier</translation>
    </message>
    <message>
        <source>Builds a mixed army and goes for your base.</source>
        <translation>Baut eine gemischte Armee und stürmt deine Basis.</translation>
    </message>
    <message>
        <source>Major</source>
        <translation>Major</translation>
    </message>
    <message>
        <source>Fights with a plan, but not always the best one.</source>
        <translation>Kämpft nach Plan, aber nicht immer nach dem besten.</translation>
    </message>
    <message>
        <source>Colonel</source>
        <translation>Oberst</translation>
    </message>
    <message>
        <source>Very hard</source>
        <translation>Sehr schwer</translation>
    </message>
    <message>
        <source>Makes few mistakes, and punishes yours.</source>
        <translation>Macht wenige Fehler und bestraft deine.</translation>
    </message>
    <message>
        <source>General</source>
        <translation>General</translation>
    </message>
    <message>
        <source>Plans whole turns, scouts and focuses its fire.</source>
        <translation>Plant ganze Züge, klärt auf und bündelt sein Feuer.</translation>
    </message>
</context>
<context>
    <name>OrderBar</name>
    <message>
        <source>Advice</source>
        <extracomment>Opens the menu of the general&apos;s help. Short.</extracomment>
        <translation>Rat</translation>
    </message>
    <message>
        <source>The general&apos;s help marks this game as assisted: a win sets no record, beats no level and earns no medal.</source>
        <translation>Mit dem General gilt die Partie als mit Hilfe gespielt: Ein Sieg stellt keinen Rekord auf, schlägt keine Stufe und bringt keine Medaille.</translation>
    </message>
    <message>
        <source>Ask the general</source>
        <translation>General fragen</translation>
    </message>
    <message>
        <source>Suggest</source>
        <translation>Vorschlag</translation>
    </message>
    <message>
        <source>Show what the general would do with your turn. Marks the game as assisted</source>
        <translation>Zeigen, was der General mit deinem Zug täte. Die Partie gilt dann als mit Hilfe gespielt</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>Abgeben</translation>
    </message>
    <message>
        <source>Let the general play for you. Marks the game as assisted</source>
        <translation>Den General für dich spielen lassen. Die Partie gilt dann als mit Hilfe gespielt</translation>
    </message>
    <message>
        <source>For this &amp;turn</source>
        <translation>Für diesen &amp;Zug</translation>
    </message>
    <message>
        <source>For the &amp;rest of the game</source>
        <translation>Für den &amp;Rest der Partie</translation>
    </message>
    <message>
        <source>Fire!</source>
        <translation>Feuer!</translation>
    </message>
    <message>
        <source>Fire at will</source>
        <translation>Feuer frei</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Hide log</source>
        <translation>Verlauf aus</translation>
    </message>
    <message>
        <source>Show log</source>
        <translation>Verlauf an</translation>
    </message>
    <message>
        <source>End turn anyway</source>
        <translation>Trotzdem beenden</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Zug beenden</translation>
    </message>
    <message>
        <source>Take command back</source>
        <translation>Wieder übernehmen</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>All units</source>
        <extracomment>Three of these buttons share a narrow row: about twelve letters each.</extracomment>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Select the whole army. Drag a box, Shift-click or double-click for a part of it</source>
        <translation>Die ganze Armee wählen. Einen Teil wählst du mit Rahmen, Umschalt-Klick oder Doppelklick</translation>
    </message>
    <message>
        <source>Rally flag</source>
        <translation>Sammeln</translation>
    </message>
    <message>
        <source>Choose a cell that new units advance to by themselves</source>
        <translation>Ein Feld wählen, zu dem neue Einheiten von selbst vorrücken</translation>
    </message>
    <message>
        <source>Advance</source>
        <translation>Vorrücken</translation>
    </message>
    <message>
        <source>Send the selected units, or all, to fight their way to a cell</source>
        <translation>Die gewählten Einheiten, oder alle, kämpfen sich zu einem Feld durch</translation>
    </message>
    <message>
        <source>March on</source>
        <translation>Marsch</translation>
    </message>
    <message>
        <source>Carry out standing orders now, not at the end of the Move phase</source>
        <translation>Marschbefehle jetzt ausführen, nicht am Ende der Ziehen-Phase</translation>
    </message>
    <message>
        <source>Show every attack that is left, and on a second press make them</source>
        <translation>Alle übrigen Angriffe zeigen und beim zweiten Drücken ausführen</translation>
    </message>
    <message>
        <source>Next unit</source>
        <translation>Nächste</translation>
    </message>
    <message>
        <source>Select the next unit that has something to do</source>
        <translation>Die nächste Einheit wählen, die noch etwas tun kann</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Take back the last order, unless it could have revealed something</source>
        <translation>Den letzten Befehl zurücknehmen, sofern er nichts aufdecken konnte</translation>
    </message>
    <message>
        <source>Threats</source>
        <translation>Gefahren</translation>
    </message>
    <message>
        <source>Shade every cell that the enemies in sight can strike next turn</source>
        <translation>Alle Felder schattieren, die sichtbare Feinde im nächsten Zug treffen können</translation>
    </message>
    <message>
        <source>Show or hide the log</source>
        <translation>Das Protokoll zeigen oder verbergen</translation>
    </message>
    <message>
        <source>End your turn, or skip the showing of the enemy&apos;s</source>
        <translation>Deinen Zug beenden oder die Anzeige des gegnerischen überspringen</translation>
    </message>
</context>
<context>
    <name>PastedText</name>
    <message>
        <source>That text is too long to be an invitation or a code.</source>
        <translation>Dieser Text ist zu lang für eine Einladung oder einen Code.</translation>
    </message>
</context>
<context>
    <name>PhaseBar</name>
    <message>
        <source>The phases run one way: moving ends Build, and attacking ends Move.</source>
        <translation>Die Phasen laufen nur vorwärts: Ziehen beendet das Bauen, ein Angriff das Ziehen.</translation>
    </message>
    <message>
        <source>Phase: %1</source>
        <translation>Phase: %1</translation>
    </message>
</context>
<context>
    <name>PuzzleModule</name>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Seconds for your latest puzzles</source>
        <translation>Sekunden für deine letzten Rätsel</translation>
    </message>
    <message>
        <source>Some cells are given: water, a round boat of one cell, a ship&apos;s end, or its square middle. A puzzle has one solution and needs no guess. It is solved once every ship&apos;s cell is marked.</source>
        <translation>Manche Felder sind vorgegeben: Wasser, ein Boot aus einem Feld, ein Schiffsende oder ein eckiges Mittelstück. Ein Rätsel hat eine Lösung, und du musst nie raten. Es ist gelöst, sobald jedes Schiffsfeld markiert ist.</translation>
    </message>
    <message>
        <source>A second click turns a ship into water, and a third clears the cell. Delete and a drag with Shift clear cells too.</source>
        <translation>Ein zweiter Klick macht aus dem Schiff Wasser, ein dritter leert das Feld. Auch Entf und Ziehen mit Umschalt leeren Felder.</translation>
    </message>
    <message>
        <source>Hint (Ctrl+I) first says where to look, then why, and then makes the move. Check (Ctrl+K) shows wrong marks. Both count as hints. A bookmark (Ctrl+B) lets you try an idea and return.</source>
        <translation>Tipp (Strg+I) sagt erst, wo du hinsehen sollst, dann warum, und macht dann den Zug. Prüfen (Strg+K) zeigt falsche Markierungen. Beides zählt als Tipp. Mit einem Lesezeichen (Strg+B) probierst du eine Idee aus und kehrst zurück.</translation>
    </message>
    <message>
        <source>Delete this puzzle for good? Your streak loses its day.</source>
        <translation>Dieses Rätsel endgültig löschen? Sein Tag fehlt dann in deiner Serie.</translation>
    </message>
    <message>
        <source>Solved in %1</source>
        <translation>Gelöst in %1</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n Tag in Folge</numerusform>
            <numerusform>%n Tage in Folge</numerusform>
        </translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Solve it to start a streak.</source>
        <translation>Löse es und beginne eine Serie.</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Kalender</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Täglich</translation>
    </message>
    <message>
        <source>Find the hidden fleet. The same puzzle for everyone.</source>
        <translation>Finde die versteckte Flotte. Ein Rätsel für alle.</translation>
    </message>
    <message>
        <source>Find the hidden fleet, by logic alone.</source>
        <translation>Finde die versteckte Flotte, allein mit Logik.</translation>
    </message>
    <message>
        <source>The puzzle cannot be read: %1.</source>
        <translation>Das Rätsel lässt sich nicht lesen: %1.</translation>
    </message>
    <message>
        <source>New puzzle</source>
        <translation>Neues Rätsel</translation>
    </message>
    <message>
        <source>On to the daily puzzle</source>
        <translation>Zum Tagesrätsel</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Nächstes Rätsel</translation>
    </message>
    <message>
        <source>That is all there is to it. Hint explains the next step whenever you are stuck.</source>
        <translation>Das ist schon alles. Wenn du feststeckst, erklärt ein Tipp den nächsten Schritt.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Tipps</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>Ergebnis kopieren</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
</context>
<context>
    <name>PuzzleWords</name>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Daily puzzle, %1</source>
        <translation>Tagesrätsel, %1</translation>
    </message>
    <message>
        <source>MMMM d, yyyy</source>
        <comment>a date in Qt&apos;s format</comment>
        <translation>d. MMMM yyyy</translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n Tipp</numerusform>
            <numerusform>%n Tipps</numerusform>
        </translation>
    </message>
    <message>
        <source>assisted</source>
        <translation>mit Hilfe</translation>
    </message>
    <message>
        <source>no hints</source>
        <translation>ohne Tipps</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>boat</source>
        <translation>Boot</translation>
    </message>
    <message>
        <source>left end</source>
        <translation>linkes Ende</translation>
    </message>
    <message>
        <source>right end</source>
        <translation>rechtes Ende</translation>
    </message>
    <message>
        <source>top end</source>
        <translation>oberes Ende</translation>
    </message>
    <message>
        <source>bottom end</source>
        <translation>unteres Ende</translation>
    </message>
    <message>
        <source>middle</source>
        <translation>Mittelstück</translation>
    </message>
    <message>
        <source>any part of a ship</source>
        <translation>beliebiges Schiffsteil</translation>
    </message>
    <message>
        <source>%1 and %2 meet at a corner, but ships are straight and never touch.</source>
        <translation>%1 und %2 berühren sich an der Ecke, doch Schiffe sind gerade und berühren sich nie.</translation>
    </message>
    <message>
        <source>The piece at %1 does not suit its neighbours.</source>
        <translation>Das Teil auf %1 passt nicht zu seinen Nachbarn.</translation>
    </message>
    <message>
        <source>The ship at %1 is longer than any in the fleet.</source>
        <translation>Das Schiff auf %1 ist länger als jedes der Flotte.</translation>
    </message>
    <message>
        <source>The fleet has fewer ships like the one at %1.</source>
        <translation>Die Flotte hat weniger Schiffe wie das auf %1.</translation>
    </message>
    <message>
        <source>%1 has too many ship cells.</source>
        <translation>%1 hat zu viele Schiffsfelder.</translation>
    </message>
    <message>
        <source>%1 has no room left for its total.</source>
        <translation>%1 hat keinen Platz mehr für ihre Zahl.</translation>
    </message>
    <message>
        <source>This puzzle would take too much work to solve.</source>
        <translation>Dieses Rätsel zu lösen wäre zu aufwendig.</translation>
    </message>
    <message>
        <source>This puzzle has no solution.</source>
        <translation>Dieses Rätsel hat keine Lösung.</translation>
    </message>
    <message>
        <source>This puzzle has several solutions.</source>
        <translation>Dieses Rätsel hat mehrere Lösungen.</translation>
    </message>
    <message>
        <source>Find the fleet. Each number counts the ship cells in its row or column. No two ships touch, even at a corner.</source>
        <translation>Finde die Flotte. Jede Zahl zählt die Schiffsfelder ihrer Zeile oder Spalte. Schiffe berühren sich nie, auch nicht über Eck.</translation>
    </message>
    <message>
        <source>Click for a ship, right-click for water, and drag for a whole line.</source>
        <translation>Klick setzt ein Schiff, Rechtsklick Wasser. Ziehen markiert eine ganze Reihe.</translation>
    </message>
    <message>
        <source>Click a green total to fill the rest of its line with water.</source>
        <translation>Ein Klick auf eine grüne Zahl füllt den Rest ihrer Reihe mit Wasser.</translation>
    </message>
    <message>
        <source>Keys: arrows, S for a ship, W for water, X to fill.</source>
        <translation>Tasten: Pfeile, S für Schiff, W für Wasser, X zum Füllen.</translation>
    </message>
    <message>
        <source>Which puzzle?</source>
        <translation>Welches Rätsel?</translation>
    </message>
    <message>
        <source>Pu&amp;zzles</source>
        <translation>Rätse&amp;l</translation>
    </message>
    <message>
        <source>&amp;Today&apos;s puzzle</source>
        <translation>&amp;Heutiges Rätsel</translation>
    </message>
    <message>
        <source>C&amp;alendar</source>
        <translation>&amp;Kalender</translation>
    </message>
    <message>
        <source>T&amp;ype one in</source>
        <translation>&amp;Eingeben</translation>
    </message>
    <message>
        <source>&amp;Lesson</source>
        <translation>&amp;Lektion</translation>
    </message>
    <message>
        <source>&amp;Start over</source>
        <translation>&amp;Neu beginnen</translation>
    </message>
    <message>
        <source>&amp;Copy as a code</source>
        <translation>Als &amp;Code kopieren</translation>
    </message>
    <message>
        <source>&amp;Print or save as PDF…</source>
        <translation>&amp;Drucken oder als PDF speichern…</translation>
    </message>
    <message>
        <source>The code is copied. A friend can paste it into Gridfire with Ctrl+V.</source>
        <translation>Der Code ist kopiert. Ein Freund kann ihn mit Strg+V in Gridfire einfügen.</translation>
    </message>
</context>
<context>
    <name>RatingChart</name>
    <message>
        <source>Shots with ordinary luck (fewer is better)</source>
        <translation>Schüsse bei normalem Glück (weniger ist besser)</translation>
    </message>
    <message>
        <source>Rating your games…</source>
        <translation>Deine Partien werden bewertet…</translation>
    </message>
    <message>
        <source>Each game</source>
        <translation>Jede Partie</translation>
    </message>
</context>
<context>
    <name>Recap</name>
    <message>
        <source>The enemy attacked once.</source>
        <translation>Der Gegner hat einmal angegriffen.</translation>
    </message>
    <message numerus="yes">
        <source>The enemy attacked %n time(s).</source>
        <translation>
            <numerusform>%n Angriff des Gegners.</numerusform>
            <numerusform>%n Angriffe des Gegners.</numerusform>
        </translation>
    </message>
    <message>
        <source>The enemy is in sight.</source>
        <translation>Der Feind ist in Sicht.</translation>
    </message>
    <message>
        <source>The enemy is on the move.</source>
        <translation>Der Feind ist in Bewegung.</translation>
    </message>
    <message numerus="yes">
        <source>You lost %n unit(s).</source>
        <translation>
            <numerusform>Du hast %n Einheit verloren.</numerusform>
            <numerusform>Du hast %n Einheiten verloren.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The enemy took %n village(s).</source>
        <translation>
            <numerusform>Der Gegner hat %n Dorf eingenommen.</numerusform>
            <numerusform>Der Gegner hat %n Dörfer eingenommen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your base took %1 damage.</source>
        <translation>Deine Basis hat %1 Schaden erlitten.</translation>
    </message>
</context>
<context>
    <name>ResultPanel</name>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
</context>
<context>
    <name>ResultWords</name>
    <message>
        <source>Your first win at this level!</source>
        <translation>Dein erster Sieg auf dieser Stufe!</translation>
    </message>
    <message>
        <source>A new personal best! The old one was %1.</source>
        <translation>Neue Bestleistung! Bisher: %1.</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gewinnt!</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Gelöst!</translation>
    </message>
    <message>
        <source>Victory!</source>
        <translation>Sieg!</translation>
    </message>
    <message>
        <source>Defeat</source>
        <translation>Niederlage</translation>
    </message>
    <message>
        <source>You surrendered.</source>
        <translation>Du hast aufgegeben.</translation>
    </message>
    <message>
        <source>%1 surrendered.</source>
        <translation>%1 hat aufgegeben.</translation>
    </message>
    <message>
        <source>This game was assisted.</source>
        <translation>Diese Partie wurde mit Hilfe gespielt.</translation>
    </message>
    <message>
        <source>This game was assisted, so it sets no record.</source>
        <translation>Diese Partie lief mit Hilfe und zählt nicht als Rekord.</translation>
    </message>
    <message>
        <source>You win by forfeit.</source>
        <translation>Du gewinnst durch Disqualifikation.</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Beste</translation>
    </message>
    <message>
        <source>Best win</source>
        <translation>Bester Sieg</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <translation>Tage in Folge</translation>
    </message>
    <message>
        <source>Winning streak</source>
        <translation>Siegesserie</translation>
    </message>
    <message numerus="yes">
        <source>win(s)</source>
        <translation>
            <numerusform>Sieg</numerusform>
            <numerusform>Siege</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReviewWords</name>
    <message>
        <source>Rating</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>like a Cadet</source>
        <extracomment>These four end the sentence &quot;You shot ...&quot;.</extracomment>
        <translation>wie ein Kadett</translation>
    </message>
    <message>
        <source>like a Sailor</source>
        <translation>wie ein Matrose</translation>
    </message>
    <message>
        <source>like a Captain</source>
        <translation>wie ein Kapitän</translation>
    </message>
    <message>
        <source>like an Admiral</source>
        <translation>wie ein Admiral</translation>
    </message>
    <message>
        <source>%1 shot %2</source>
        <extracomment>%1 is a person&apos;s name, and %2 is &quot;like a Captain&quot;.</extracomment>
        <translation>%1 schoss %2</translation>
    </message>
    <message>
        <source>You shot %1</source>
        <translation>Du hast geschossen %1</translation>
    </message>
    <message numerus="yes">
        <source>shot(s) with ordinary luck</source>
        <translation>
            <numerusform>Schuss bei normalem Glück</numerusform>
            <numerusform>Schüsse bei normalem Glück</numerusform>
        </translation>
    </message>
    <message>
        <source>Ships never touch, so none can lie diagonal to a hit.</source>
        <translation>Schiffe berühren sich nie, also liegt keines diagonal zu einem Treffer.</translation>
    </message>
    <message>
        <source>No ship afloat fits here.</source>
        <translation>Hier passt keines der übrigen Schiffe hin.</translation>
    </message>
    <message>
        <source>A damaged ship was waiting. Finish it before you search on.</source>
        <translation>Ein Schiff war schon getroffen. Versenke es, bevor du weitersuchst.</translation>
    </message>
    <message>
        <source>The damaged ship was likelier to lie elsewhere. Fire beside a hit, where there is most room.</source>
        <translation>Das getroffene Schiff lag eher anders. Schieße neben einen Treffer, wo am meisten Platz ist.</translation>
    </message>
    <message>
        <source>This gap could hide no ship longer than %1. Another had room for one of %2.</source>
        <translation>In diese Lücke passte höchstens ein Schiff der Länge %1, in eine andere eines der Länge %2.</translation>
    </message>
    <message>
        <source>Look for open water. Ways for a ship to lie across this cell: %1; across the best: %2.</source>
        <translation>Suche freies Wasser. Mögliche Schiffslagen über diesem Feld: %1; über dem besten: %2.</translation>
    </message>
    <message>
        <source>A ship here would leave too little room for the others.</source>
        <translation>Ein Schiff hier ließe den anderen zu wenig Platz.</translation>
    </message>
    <message>
        <source>Your chance was %1, as good as any.</source>
        <translation>Deine Chance war %1, besser ging es nicht.</translation>
    </message>
    <message>
        <source>Your chance was %1; the best was %2, with %3.</source>
        <extracomment>%1 and %3 are percentages, and %2 is a cell.</extracomment>
        <translation>Deine Chance war %1; am besten war %2 mit %3.</translation>
    </message>
    <message>
        <source>These odds are estimated from a sample.</source>
        <translation>Diese Chancen sind aus einer Stichprobe geschätzt.</translation>
    </message>
    <message>
        <source>Mistake: %1.</source>
        <extracomment>%1 is one or more cells.</extracomment>
        <translation>Fehler: %1.</translation>
    </message>
    <message>
        <source>Hits to expect from this volley: %1; from the best one: %2.</source>
        <extracomment>%1 and %2 are numbers such as 1.5.</extracomment>
        <translation>Zu erwartende Treffer dieser Salve: %1; der besten: %2.</translation>
    </message>
    <message>
        <source>Luck was about even.</source>
        <translation>Das Glück war etwa gleich verteilt.</translation>
    </message>
    <message numerus="yes">
        <source>Luck favoured you by %n shot(s).</source>
        <translation>
            <numerusform>Das Glück gab dir %n Schuss Vorsprung.</numerusform>
            <numerusform>Das Glück gab dir %n Schüsse Vorsprung.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Luck favoured %1 by %n shot(s).</source>
        <translation>
            <numerusform>Das Glück gab %1 %n Schuss Vorsprung.</numerusform>
            <numerusform>Das Glück gab %1 %n Schüsse Vorsprung.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Ships</name>
    <message>
        <source>Patrol boat</source>
        <translation>Schnellboot</translation>
    </message>
    <message>
        <source>Destroyer</source>
        <translation>Zerstörer</translation>
    </message>
    <message>
        <source>Cruiser</source>
        <translation>Kreuzer</translation>
    </message>
    <message>
        <source>Battleship</source>
        <translation>Schlachtschiff</translation>
    </message>
    <message>
        <source>Carrier</source>
        <translation>Träger</translation>
    </message>
    <message>
        <source>Dreadnought</source>
        <translation>Dreadnought</translation>
    </message>
    <message>
        <source>Supercarrier</source>
        <translation>Superträger</translation>
    </message>
    <message>
        <source>Supply ship</source>
        <translation>Versorger</translation>
    </message>
    <message>
        <source>Submarine</source>
        <translation>U-Boot</translation>
    </message>
</context>
<context>
    <name>ShopButton</name>
    <message numerus="yes">
        <source>Needs %n more resource(s).</source>
        <translation>
            <numerusform>Es fehlt %n Rohstoff.</numerusform>
            <numerusform>Es fehlen %n Rohstoffe.</numerusform>
        </translation>
    </message>
    <message>
        <source>Building is over for this turn.</source>
        <translation>Das Bauen ist für diesen Zug vorbei.</translation>
    </message>
    <message>
        <source>Costs %1. Key: %2</source>
        <translation>Kostet %1. Taste: %2</translation>
    </message>
    <message>
        <source>Sight: %1, in forest and fog too.</source>
        <translation>Sicht: %1, auch im Wald und bei Nebel.</translation>
    </message>
    <message>
        <source>Attack goes from %1 to %2, for all units of this type. Costs %3.</source>
        <translation>Der Angriff steigt von %1 auf %2, für alle Einheiten dieses Typs. Kostet %3.</translation>
    </message>
    <message>
        <source>HP go from %1 to %2, for all units of this type. Costs %3.</source>
        <translation>Die LP steigen von %1 auf %2, für alle Einheiten dieses Typs. Kostet %3.</translation>
    </message>
    <message>
        <source>Upgrades</source>
        <translation>Aufrüstung</translation>
    </message>
    <message>
        <source>Build: %1</source>
        <extracomment>A button. %1 is &quot;Tank&quot; or the like.</extracomment>
        <translation>Bauen: %1</translation>
    </message>
    <message>
        <source>Upgrade: %1, %2</source>
        <extracomment>A button. %1 is &quot;Tank&quot; or the like, and %2 &quot;Weapons&quot; or &quot;Armour&quot;.</extracomment>
        <translation>Aufrüsten: %1, %2</translation>
    </message>
</context>
<context>
    <name>SideForm</name>
    <message>
        <source>Add a goal</source>
        <translation>Neues Ziel</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Resources:</source>
        <translation>Ressourcen:</translation>
    </message>
    <message>
        <source>Income:</source>
        <translation>Einkommen:</translation>
    </message>
    <message>
        <source>Builds:</source>
        <translation>Baut:</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>Destroy the base</source>
        <translation>Basis zerstören</translation>
    </message>
    <message>
        <source>Destroy units</source>
        <translation>Einheiten zerstören</translation>
    </message>
    <message>
        <source>Hold cells</source>
        <translation>Felder halten</translation>
    </message>
    <message>
        <source>Reach cells</source>
        <translation>Felder erreichen</translation>
    </message>
    <message>
        <source>Survive</source>
        <translation>Überleben</translation>
    </message>
    <message>
        <source>Any one goal is enough</source>
        <translation>Ein Ziel genügt</translation>
    </message>
    <message>
        <source>Any</source>
        <comment>opponent or unit</comment>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Unit:</source>
        <translation>Einheit:</translation>
    </message>
    <message>
        <source>How many:</source>
        <translation>Wie viele:</translation>
    </message>
    <message>
        <source>Rounds:</source>
        <translation>Runden:</translation>
    </message>
    <message>
        <source>By round:</source>
        <translation>Bis Runde:</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Ohne Frist</translation>
    </message>
</context>
<context>
    <name>StorageWords</name>
    <message>
        <source>%1 cannot be opened.</source>
        <translation>%1 lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>The game cannot be saved to %1.</source>
        <translation>Die Partie lässt sich nicht in %1 speichern.</translation>
    </message>
    <message>
        <source>Reason: %1</source>
        <extracomment>%1 is in English in every language, like the keys and moves of the file that it quotes.</extracomment>
        <translation>Grund (auf Englisch): %1</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>Die Datei lässt sich nicht lesen: %1</translation>
    </message>
    <message>
        <source>Its name is not valid UTF-8. Rename the file.</source>
        <translation>Ihr Name ist kein gültiges UTF-8. Benenne die Datei um.</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MB.</source>
        <translation>Die Datei ist größer als die erlaubten %1 MB.</translation>
    </message>
    <message>
        <source>It has too many moves: the limit is %L1.</source>
        <translation>Die Datei enthält zu viele Züge: Erlaubt sind höchstens %L1.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>The file is cut short at line %1.</source>
        <translation>Die Datei bricht in Zeile %1 ab.</translation>
    </message>
    <message>
        <source>Its contents are nested too deeply.</source>
        <translation>Der Inhalt ist zu tief verschachtelt.</translation>
    </message>
    <message>
        <source>It is not valid JSON at line %1.</source>
        <translation>Ungültiges JSON in Zeile %1.</translation>
    </message>
    <message>
        <source>It is not a Gridfire game.</source>
        <translation>Das ist keine Gridfire-Partie.</translation>
    </message>
    <message>
        <source>It was saved by a newer Gridfire (%1).</source>
        <translation>Die Datei stammt von einem neueren Gridfire (%1).</translation>
    </message>
    <message>
        <source>The entry “%1” is missing or wrong.</source>
        <translation>Der Eintrag „%1“ fehlt oder ist falsch.</translation>
    </message>
    <message>
        <source>Its rules cannot be played.</source>
        <translation>Nach diesen Regeln lässt sich nicht spielen.</translation>
    </message>
    <message>
        <source>The set-up in “%1” breaks the rules.</source>
        <translation>Die Aufstellung in „%1“ verstößt gegen die Regeln.</translation>
    </message>
    <message>
        <source>Move %1, “%2”, cannot be understood.</source>
        <translation>Zug %1, „%2“, ist unverständlich.</translation>
    </message>
    <message>
        <source>Move %1, “%2”, is against the rules.</source>
        <translation>Zug %1, „%2“, verstößt gegen die Regeln.</translation>
    </message>
    <message>
        <source>The code is damaged or cut short. Copy the whole of it again.</source>
        <translation>Der Code ist beschädigt oder abgeschnitten. Kopiere ihn noch einmal ganz.</translation>
    </message>
    <message>
        <source>The code claims to hold more than a code may.</source>
        <translation>Der Code gibt mehr Inhalt an, als ein Code haben darf.</translation>
    </message>
    <message>
        <source>The folder is missing or read-only.</source>
        <translation>Der Ordner fehlt oder ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>The disk is full, or has failed.</source>
        <translation>Der Datenträger ist voll oder defekt.</translation>
    </message>
    <message>
        <source>The game is too long for a file.</source>
        <translation>Die Partie ist zu lang für eine Datei.</translation>
    </message>
</context>
<context>
    <name>TrialGame</name>
    <message>
        <source>It was a draw.</source>
        <translation>Es endete unentschieden.</translation>
    </message>
    <message numerus="yes">
        <source>You won in %n round(s).</source>
        <translation>
            <numerusform>Du hast in %n Runde gewonnen.</numerusform>
            <numerusform>Du hast in %n Runden gewonnen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lost in %n round(s).</source>
        <translation>
            <numerusform>Du hast in %n Runde verloren.</numerusform>
            <numerusform>Du hast in %n Runden verloren.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>VillageBar</name>
    <message>
        <source>Villages: you hold %1, the enemy %2, of %3.</source>
        <translation>Dörfer: Du hältst %1, der Gegner %2, von %3.</translation>
    </message>
</context>
<context>
    <name>War</name>
    <message>
        <source>The map cannot be saved to %1.</source>
        <translation>Die Karte lässt sich nicht in %1 speichern.</translation>
    </message>
    <message>
        <source>Briefing</source>
        <translation>Auftrag</translation>
    </message>
    <message>
        <source>Dismiss this tip</source>
        <translation>Diesen Tipp schließen</translation>
    </message>
    <message>
        <source>The enemy offers to surrender. Accepting is a full win.</source>
        <translation>Der Gegner bietet die Kapitulation an. Sie anzunehmen ist ein voller Sieg.</translation>
    </message>
    <message>
        <source>&amp;Accept</source>
        <translation>A&amp;nnehmen</translation>
    </message>
    <message>
        <source>&amp;Play on</source>
        <translation>&amp;Weiterspielen</translation>
    </message>
    <message>
        <source>Restart</source>
        <extracomment>Begins a mission again. Short.</extracomment>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>It cannot fire after moving.</source>
        <translation>Nach dem Ziehen kann sie nicht feuern.</translation>
    </message>
    <message>
        <source>It takes the village when the turn ends.</source>
        <translation>Am Ende des Zugs nimmt er das Dorf ein.</translation>
    </message>
    <message>
        <source>It cannot be hit from here: move closer.</source>
        <translation>Von hier nicht zu treffen: Geh näher heran.</translation>
    </message>
    <message numerus="yes">
        <source>Standing order: %n step(s), %1 now.</source>
        <translation>
            <numerusform>Marschbefehl: %n Schritt, %1 sofort.</numerusform>
            <numerusform>Marschbefehl: %n Schritte, %1 sofort.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move here: %n step(s).</source>
        <translation>
            <numerusform>Hierher ziehen: %n Schritt.</numerusform>
            <numerusform>Hierher ziehen: %n Schritte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Attack from %1.</source>
        <translation>Angriff von %1.</translation>
    </message>
    <message>
        <source>R or right-click: another block.</source>
        <translation>R oder Rechtsklick: anderer Block.</translation>
    </message>
    <message>
        <source>R or right-click: another side.</source>
        <translation>R oder Rechtsklick: andere Seite.</translation>
    </message>
    <message>
        <source>Choose this cell for the next unit.</source>
        <translation>Dieses Feld für die nächste Einheit wählen.</translation>
    </message>
    <message>
        <source>New units will advance to here.</source>
        <translation>Neue Einheiten rücken hierher vor.</translation>
    </message>
    <message>
        <source>Advance to here, fighting on the way.</source>
        <translation>Hierher vorrücken und unterwegs kämpfen.</translation>
    </message>
    <message>
        <source>March here together.</source>
        <translation>Gemeinsam hierher marschieren.</translation>
    </message>
    <message>
        <source>Destroy the enemy base at %1 to win. First build an army: a tank, artillery and two soldiers make a good start.</source>
        <translation>Zerstör die Feindbasis auf %1, um zu siegen. Bau zuerst eine Armee: Panzer, Artillerie und zwei Soldaten sind ein guter Anfang.</translation>
    </message>
    <message>
        <source>Build all you want, then click a unit and a destination. Send it far, and it marches on each time you end your turn.</source>
        <translation>Bau, was du willst, und klick dann auf eine Einheit und ein Zielfeld. Ist es weit, marschiert sie bei jedem Zugende weiter.</translation>
    </message>
    <message>
        <source>To attack, click a unit and then a target. Make all your moves first, and gang up: a wounded enemy hits as hard as a fresh one.</source>
        <translation>Zum Angreifen klick auf eine Einheit und ein Ziel. Zieh vorher alle und schlag gemeinsam zu: Verwundete treffen so hart wie Frische.</translation>
    </message>
    <message numerus="yes">
        <source>Each unit inside the gold square earns you %n resource(s) a round. Get there first.</source>
        <translation>
            <numerusform>Jede Einheit im goldenen Quadrat bringt dir %n Rohstoff pro Runde. Sei zuerst dort.</numerusform>
            <numerusform>Jede Einheit im goldenen Quadrat bringt dir %n Rohstoffe pro Runde. Sei zuerst dort.</numerusform>
        </translation>
    </message>
    <message>
        <source>Artillery wins battles, so save up for it and keep tanks and soldiers in front of it. Forests hide units until a tank crushes them; mountains block fire.</source>
        <translation>Artillerie gewinnt Schlachten: Spar darauf und stell Panzer und Soldaten davor. Wälder verbergen Einheiten, bis ein Panzer sie niederwalzt; Berge halten Feuer ab.</translation>
    </message>
    <message>
        <source>Point at an enemy to see where it can strike next turn. Once its army is beaten, march on the base.</source>
        <translation>Zeig auf einen Feind, um zu sehen, wo er als Nächstes zuschlagen kann. Ist seine Armee geschlagen, marschier zur Basis.</translation>
    </message>
    <message>
        <source>Destroy the enemy base at %1 to win. Villages pay for the war, so start with a few soldiers.</source>
        <translation>Zerstöre die gegnerische Basis auf %1, um zu gewinnen. Dörfer bezahlen den Krieg, also beginne mit ein paar Soldaten.</translation>
    </message>
    <message>
        <source>End the turn with a soldier in a village to take it. It stays yours when the soldier leaves.</source>
        <translation>Beende den Zug mit einem Soldaten in einem Dorf, um es einzunehmen. Es bleibt deins, wenn er weiterzieht.</translation>
    </message>
    <message>
        <source>Each unit moves, then attacks, in any order. A survivor strikes back, so point at a target first to see the cost.</source>
        <translation>Jede Einheit zieht und greift dann an, in beliebiger Reihenfolge. Wer überlebt, schlägt zurück: Zeige erst auf das Ziel, um den Preis zu sehen.</translation>
    </message>
    <message>
        <source>Artillery moves or fires, and is helpless up close. Keep soldiers in front of it, and hunt the enemy&apos;s with fast units.</source>
        <translation>Artillerie zieht oder feuert und ist im Nahkampf wehrlos. Stelle Soldaten davor und jage die des Gegners mit schnellen Einheiten.</translation>
    </message>
    <message>
        <source>Every unit beats one type and fears another. Point at an enemy to see what to send against it.</source>
        <translation>Jede Einheit schlägt einen Typ und fürchtet einen anderen. Zeige auf einen Gegner, um zu sehen, was gegen ihn hilft.</translation>
    </message>
    <message>
        <source>Now click one of the gold cells at your base.</source>
        <translation>Klicke jetzt auf eines der goldenen Felder an deiner Basis.</translation>
    </message>
    <message>
        <source>Click the enemy base to fire at it. It does not fire back.</source>
        <translation>Klicke auf die gegnerische Basis, um zu feuern. Sie schießt nicht zurück.</translation>
    </message>
    <message>
        <source>Point at the enemy to see what the shot will do, then click it. A survivor strikes back.</source>
        <translation>Zeige auf den Gegner, um die Wirkung zu sehen, und klicke dann. Wer überlebt, schlägt zurück.</translation>
    </message>
    <message>
        <source>The red hatching shows where that enemy can strike. One behind sandbags is dug in, and never moves.</source>
        <translation>Die rote Schraffur zeigt, wo dieser Gegner zuschlagen kann. Wer hinter Sandsäcken steht, ist eingegraben und bewegt sich nie.</translation>
    </message>
    <message>
        <source>Click a blue cell to move there. Head for the enemy base at %1: the fog lifts as you go.</source>
        <translation>Klicke auf ein blaues Feld, um dorthin zu ziehen. Auf zur gegnerischen Basis auf %1: Unterwegs lichtet sich der Nebel.</translation>
    </message>
    <message>
        <source>You can afford a tank. Click Tank in the list above, or press 2.</source>
        <translation>Du kannst dir einen Panzer leisten. Klicke oben auf Panzer oder drücke 2.</translation>
    </message>
    <message>
        <source>Your unit at %1 has a target. Click the unit, or press N.</source>
        <translation>Deine Einheit auf %1 hat ein Ziel. Klicke sie an oder drücke N.</translation>
    </message>
    <message>
        <source>Click one of your blue units to give it an order, or press N. Each can move and then attack.</source>
        <translation>Klicke auf eine deiner blauen Einheiten oder drücke N. Jede kann ziehen und dann angreifen.</translation>
    </message>
    <message>
        <source>When you have no more orders, press End turn. Your units can then move again, and you are paid.</source>
        <translation>Wenn du keine Befehle mehr hast, beende den Zug. Danach können deine Einheiten wieder ziehen, und du bekommst Geld.</translation>
    </message>
    <message>
        <source>%1 of %2 HP</source>
        <extracomment>HP is health points.</extracomment>
        <translation>%1 von %2 LP</translation>
    </message>
    <message>
        <source>attack %1</source>
        <translation>Angriff %1</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) left</source>
        <translation>
            <numerusform>noch %n Schritt</numerusform>
            <numerusform>noch %n Schritte</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 by road</source>
        <extracomment>It follows &quot;3 steps left&quot;.</extracomment>
        <translation>%1 auf der Straße</translation>
    </message>
    <message>
        <source>attack used</source>
        <translation>hat angegriffen</translation>
    </message>
    <message>
        <source>can attack</source>
        <translation>kann angreifen</translation>
    </message>
    <message>
        <source>your village: %1 resources and %2 HP a round</source>
        <translation>dein Dorf: %1 Rohstoffe und %2 LP je Runde</translation>
    </message>
    <message>
        <source>enemy village: a soldier can take it</source>
        <translation>gegnerisches Dorf: Ein Soldat kann es einnehmen</translation>
    </message>
    <message>
        <source>free village: a soldier can take it</source>
        <translation>freies Dorf: Ein Soldat kann es einnehmen</translation>
    </message>
    <message>
        <source>%1% less damage</source>
        <translation>%1 % weniger Schaden</translation>
    </message>
    <message>
        <source>move +%1 along roads</source>
        <translation>Bewegung +%1 auf Straßen</translation>
    </message>
    <message>
        <source>centre: %1 resources a round</source>
        <translation>Zentrum: %1 Rohstoffe pro Runde</translation>
    </message>
    <message>
        <source>%1: last seen in round %2</source>
        <extracomment>%1 is &quot;Enemy tank&quot; or the like.</extracomment>
        <translation>%1: zuletzt gesehen in Runde %2</translation>
    </message>
    <message>
        <source>your goal</source>
        <translation>dein Ziel</translation>
    </message>
    <message>
        <source>the enemy&apos;s goal</source>
        <translation>Ziel des Gegners</translation>
    </message>
    <message>
        <source>dug in</source>
        <translation>eingegraben</translation>
    </message>
    <message>
        <source>%1: %2 damage, a kill.</source>
        <extracomment>What an attack would do. %1 is &quot;Enemy tank&quot; or &quot;Enemy base&quot;.</extracomment>
        <translation>%1: %2 Schaden, vernichtet.</translation>
    </message>
    <message>
        <source>%1: %2 damage, %3 HP left.</source>
        <translation>%1: %2 Schaden, noch %3 LP.</translation>
    </message>
    <message>
        <source>Return fire: %1 damage, and your unit falls.</source>
        <translation>Gegenschlag: %1 Schaden, deine Einheit fällt.</translation>
    </message>
    <message>
        <source>Return fire: %1 damage, %2 HP left.</source>
        <translation>Gegenschlag: %1 Schaden, noch %2 LP.</translation>
    </message>
    <message numerus="yes">
        <source>%n attack(s) for %1 damage.</source>
        <translation>
            <numerusform>%n Angriff mit %1 Schaden.</numerusform>
            <numerusform>%n Angriffe mit %1 Schaden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n kill(s).</source>
        <translation>
            <numerusform>%n Gegner fällt.</numerusform>
            <numerusform>%n Gegner fallen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Return fire: %1 damage.</source>
        <translation>Gegenfeuer: %1 Schaden.</translation>
    </message>
    <message>
        <source>build %1 at %2</source>
        <extracomment>Parts of a list of what the general would do. %1 is &quot;Tank&quot; or the like, and %2 a cell.</extracomment>
        <translation>%1 auf %2 bauen</translation>
    </message>
    <message>
        <source>upgrade %1: %2</source>
        <translation>%1 verbessern: %2</translation>
    </message>
    <message>
        <source>move %1 to %2</source>
        <translation>%1 nach %2 ziehen</translation>
    </message>
    <message>
        <source>fire from %1 at %2</source>
        <translation>von %1 auf %2 feuern</translation>
    </message>
    <message>
        <source>%1 HP, attack %2, move %3, range %4</source>
        <translation>%1 LP, Angriff %2, Schritte %3, Reichweite %4</translation>
    </message>
    <message>
        <source>Beats: %1.</source>
        <extracomment>%1 is &quot;Tank&quot; or the like.</extracomment>
        <translation>Schlägt: %1.</translation>
    </message>
    <message>
        <source>Fears: %1.</source>
        <translation>Fürchtet: %1.</translation>
    </message>
    <message>
        <source>This is the last round!</source>
        <translation>Das ist die letzte Runde!</translation>
    </message>
    <message>
        <source>Too few rounds are left.</source>
        <extracomment>Of cells that must be held for some rounds in a row.</extracomment>
        <translation>Es bleiben zu wenige Runden.</translation>
    </message>
    <message>
        <source>No time to start again!</source>
        <translation>Keine Zeit für einen zweiten Anlauf!</translation>
    </message>
    <message>
        <source>Destroy the enemy base</source>
        <translation>Zerstöre die gegnerische Basis</translation>
    </message>
    <message>
        <source>destroy your base</source>
        <translation>deine Basis zerstören</translation>
    </message>
    <message>
        <source>Destroy every enemy unit</source>
        <translation>Zerstöre alle gegnerischen Einheiten</translation>
    </message>
    <message>
        <source>wipe out your army</source>
        <translation>deine Armee vernichten</translation>
    </message>
    <message numerus="yes">
        <source>Bring %n unit(s) to %1</source>
        <translation>
            <numerusform>Bring %n Einheit nach %1</numerusform>
            <numerusform>Bring %n Einheiten nach %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Survive %n round(s)</source>
        <translation>
            <numerusform>Überlebe %n Runde</numerusform>
            <numerusform>Überlebe %n Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>one of %1</source>
        <extracomment>Cells, after &quot;Hold&quot;.</extracomment>
        <translation>eines von %1</translation>
    </message>
    <message>
        <source>any %1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Hold %1 when a round ends</source>
        <translation>Halte %1 am Ende einer Runde</translation>
    </message>
    <message numerus="yes">
        <source>Hold %1 for %n round(s) in a row</source>
        <translation>
            <numerusform>Halte %1 für %n Runde</numerusform>
            <numerusform>Halte %1 für %n Runden in Folge</numerusform>
        </translation>
    </message>
    <message>
        <source>Untitled map</source>
        <translation>Karte ohne Titel</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <extracomment>%1 is a scenario&apos;s title, and %2 its author.</extracomment>
        <translation>%1, von %2</translation>
    </message>
    <message>
        <source>%1, by round %2</source>
        <extracomment>%1 is a goal.</extracomment>
        <translation>%1, bis Runde %2</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Erledigt</translation>
    </message>
    <message>
        <source>%1 of %2 so far</source>
        <extracomment>Rounds in a row for which cells have been held.</extracomment>
        <translation>bisher %1 von %2</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s) to go</source>
        <translation>
            <numerusform>noch %n Runde</numerusform>
            <numerusform>noch %n Runden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) left</source>
        <translation>
            <numerusform>%n Einheit übrig</numerusform>
            <numerusform>%n Einheiten übrig</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 there</source>
        <translation>%1 von %2 dort</translation>
    </message>
    <message>
        <source>Or: %1</source>
        <translation>Oder: %1</translation>
    </message>
    <message>
        <source>The other side&apos;s orders: %1</source>
        <translation>Befehl der Gegenseite: %1</translation>
    </message>
    <message>
        <source>No medal</source>
        <translation>Keine Medaille</translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>Bronze</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Silber</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Gold</translation>
    </message>
    <message>
        <source>win by round %1</source>
        <translation>Sieg bis Runde %1</translation>
    </message>
    <message>
        <source>lose no unit</source>
        <translation>keine Verluste</translation>
    </message>
    <message numerus="yes">
        <source>lose at most %n unit(s)</source>
        <translation>
            <numerusform>höchstens %n Verlust</numerusform>
            <numerusform>höchstens %n Verluste</numerusform>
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
        <translation>Angekommen: %1.</translation>
    </message>
    <message>
        <source>March ended, the destination is taken: %1.</source>
        <translation>Marsch beendet, das Ziel ist besetzt: %1.</translation>
    </message>
    <message>
        <source>March ended, no way is known: %1.</source>
        <translation>Marsch beendet, kein Weg ist bekannt: %1.</translation>
    </message>
    <message>
        <source>March ended, held up for a whole turn: %1.</source>
        <translation>Marsch beendet, einen ganzen Zug aufgehalten: %1.</translation>
    </message>
    <message>
        <source>March ended, the enemy is near: %1.</source>
        <translation>Marsch beendet, der Feind ist nah: %1.</translation>
    </message>
    <message>
        <source>The enemy has surrendered.</source>
        <extracomment>%1 is a person&apos;s name.</extracomment>
        <translation>Der Gegner hat aufgegeben.</translation>
    </message>
    <message>
        <source>You have surrendered.</source>
        <translation>Du hast aufgegeben.</translation>
    </message>
    <message>
        <source>%1 has surrendered.</source>
        <translation>%1 hat aufgegeben.</translation>
    </message>
    <message>
        <source>You have reached your goal.</source>
        <translation>Du hast dein Ziel erreicht.</translation>
    </message>
    <message>
        <source>The enemy has reached its goal.</source>
        <translation>Der Gegner hat sein Ziel erreicht.</translation>
    </message>
    <message>
        <source>%1 has reached the goal.</source>
        <translation>%1 hat das Ziel erreicht.</translation>
    </message>
    <message>
        <source>The enemy can no longer reach its goal.</source>
        <translation>Der Gegner kann sein Ziel nicht mehr erreichen.</translation>
    </message>
    <message>
        <source>You can no longer reach your goal.</source>
        <translation>Du kannst dein Ziel nicht mehr erreichen.</translation>
    </message>
    <message>
        <source>%1 can no longer reach the goal.</source>
        <translation>%1 kann das Ziel nicht mehr erreichen.</translation>
    </message>
    <message>
        <source>The enemy&apos;s last unit has fallen.</source>
        <translation>Die letzte gegnerische Einheit ist gefallen.</translation>
    </message>
    <message>
        <source>Your last unit has fallen.</source>
        <translation>Deine letzte Einheit ist gefallen.</translation>
    </message>
    <message>
        <source>%1&apos;s last unit has fallen.</source>
        <translation>Die letzte Einheit von %1 ist gefallen.</translation>
    </message>
    <message>
        <source>The enemy base has fallen.</source>
        <translation>Die feindliche Basis ist gefallen.</translation>
    </message>
    <message>
        <source>Your base has fallen.</source>
        <translation>Deine Basis ist gefallen.</translation>
    </message>
    <message>
        <source>%1&apos;s base has fallen.</source>
        <translation>Die Basis von %1 ist gefallen.</translation>
    </message>
    <message>
        <source>All extras</source>
        <translation>Alle Extras</translation>
    </message>
    <message>
        <source>Upgrades</source>
        <translation>Aufrüstung</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>Wetter</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Zentrum</translation>
    </message>
    <message>
        <source>No extras</source>
        <translation>Keine Extras</translation>
    </message>
    <message>
        <source>State of War</source>
        <translation>Kriegszustand</translation>
    </message>
    <message>
        <source>Frontline</source>
        <extracomment>The names of the rule sets of State of War.</extracomment>
        <translation>Frontlinie</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Short and sharp: small armies fight over villages, and units strike back.</source>
        <translation>Kurz und heftig: Kleine Armeen kämpfen um Dörfer, und Einheiten schlagen zurück.</translation>
    </message>
    <message>
        <source>A long war: build, move, then attack, with big armies led by artillery.</source>
        <translation>Ein langer Krieg: bauen, ziehen, dann angreifen, mit großen Armeen und viel Artillerie.</translation>
    </message>
    <message>
        <source>Build</source>
        <comment>a phase of the turn; short</comment>
        <translation>Bauen</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>a phase of the turn; short</comment>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Attack</source>
        <comment>a phase of the turn; short</comment>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>unexplored</source>
        <translation>unerkundet</translation>
    </message>
    <message>
        <source>Your base</source>
        <translation>Deine Basis</translation>
    </message>
    <message>
        <source>Enemy base</source>
        <translation>Feindbasis</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>Waffen</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Panzerung</translation>
    </message>
    <message>
        <source>Clear</source>
        <comment>weather</comment>
        <translation>Klar</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>Regen</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Nebel</translation>
    </message>
    <message>
        <source>Rain slows both armies.</source>
        <translation>Regen bremst beide Armeen.</translation>
    </message>
    <message>
        <source>Fog hides distant units.</source>
        <translation>Nebel verbirgt ferne Einheiten.</translation>
    </message>
    <message>
        <source>Reinforcements arrive!</source>
        <translation>Verstärkung trifft ein!</translation>
    </message>
    <message>
        <source>Supply drop!</source>
        <translation>Nachschub aus der Luft!</translation>
    </message>
    <message>
        <source>Field repairs!</source>
        <translation>Feldreparaturen!</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Die Partie ist zu Ende.</translation>
    </message>
    <message>
        <source>It is not your turn.</source>
        <translation>Du bist nicht am Zug.</translation>
    </message>
    <message>
        <source>That phase is over: a turn goes Build, Move, Attack.</source>
        <translation>Diese Phase ist vorbei. Ein Zug geht so: Bauen, Ziehen, Angriff.</translation>
    </message>
    <message>
        <source>That extra is switched off in this game.</source>
        <translation>Dieses Extra ist in dieser Partie ausgeschaltet.</translation>
    </message>
    <message>
        <source>That is off the map.</source>
        <translation>Das liegt außerhalb der Karte.</translation>
    </message>
    <message>
        <source>You do not have enough resources.</source>
        <translation>Du hast nicht genug Rohstoffe.</translation>
    </message>
    <message>
        <source>Units are built on or beside your base.</source>
        <translation>Einheiten werden auf oder neben deiner Basis gebaut.</translation>
    </message>
    <message>
        <source>There is no free cell at your base.</source>
        <translation>An deiner Basis ist kein Feld frei.</translation>
    </message>
    <message>
        <source>That upgrade is at its highest level.</source>
        <translation>Diese Aufrüstung hat schon die höchste Stufe.</translation>
    </message>
    <message>
        <source>Select one of your units first.</source>
        <translation>Wähl zuerst eine deiner Einheiten.</translation>
    </message>
    <message>
        <source>That unit has no steps left this turn.</source>
        <translation>Diese Einheit hat in diesem Zug keine Schritte mehr.</translation>
    </message>
    <message>
        <source>The unit is already there.</source>
        <translation>Die Einheit ist schon dort.</translation>
    </message>
    <message>
        <source>That cell is taken.</source>
        <translation>Dieses Feld ist besetzt.</translation>
    </message>
    <message>
        <source>No unit can stand on the enemy base.</source>
        <translation>Keine Einheit darf auf der Feindbasis stehen.</translation>
    </message>
    <message>
        <source>No way there is known.</source>
        <translation>Dorthin ist kein Weg bekannt.</translation>
    </message>
    <message>
        <source>That unit has already attacked this turn.</source>
        <translation>Diese Einheit hat in diesem Zug schon angegriffen.</translation>
    </message>
    <message>
        <source>There is no enemy in sight there.</source>
        <translation>Dort ist kein Feind in Sicht.</translation>
    </message>
    <message>
        <source>That is out of range.</source>
        <translation>Das ist außer Reichweite.</translation>
    </message>
    <message>
        <source>Your army is at full strength.</source>
        <translation>Deine Armee ist vollzählig.</translation>
    </message>
    <message>
        <source>Artillery cannot fire in a turn in which it has moved.</source>
        <translation>Artillerie kann nicht in dem Zug feuern, in dem sie gezogen ist.</translation>
    </message>
    <message>
        <source>That is too close for artillery.</source>
        <translation>Das ist zu nah für Artillerie.</translation>
    </message>
    <message>
        <source>That cannot be built in this scenario.</source>
        <translation>Das lässt sich in diesem Szenario nicht bauen.</translation>
    </message>
    <message>
        <source>That unit is dug in, and never moves.</source>
        <translation>Diese Einheit ist eingegraben und bewegt sich nie.</translation>
    </message>
    <message>
        <source>A mountain or unexplored ground blocks the line of fire.</source>
        <translation>Ein Berg oder unerkundetes Gelände versperrt die Schusslinie.</translation>
    </message>
</context>
<context>
    <name>WarModule</name>
    <message numerus="yes">
        <source>round(s)</source>
        <translation>
            <numerusform>Runde</numerusform>
            <numerusform>Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>Rounds in your latest wins</source>
        <translation>Runden deiner letzten Siege</translation>
    </message>
    <message>
        <source>Verified: %1 made only legal moves, and the luck was drawn fairly.</source>
        <translation>Bestätigt: %1 hat nur erlaubte Züge gemacht, und der Zufall war fair.</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n Runde</numerusform>
            <numerusform>%n Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete this game for good? The campaign forgets this win and its medal, which may lock the next mission again.</source>
        <translation>Diese Partie endgültig löschen? Die Kampagne vergisst diesen Sieg und seine Medaille, was die nächste Mission wieder sperren kann.</translation>
    </message>
    <message>
        <source>That map cannot be opened.</source>
        <translation>Diese Karte lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>Mission %1 of %2</source>
        <translation>Mission %1 von %2</translation>
    </message>
    <message>
        <source>A guided battle, which needs no manual.</source>
        <translation>Ein geführtes Gefecht, ganz ohne Anleitung.</translation>
    </message>
    <message>
        <source>All missions…</source>
        <translation>Alle Missionen…</translation>
    </message>
    <message>
        <source>Build an army, and find and destroy the enemy base. Half an hour.</source>
        <translation>Bau eine Armee und zerstöre die feindliche Basis. Eine halbe Stunde.</translation>
    </message>
    <message>
        <source>Small armies fight over villages, and units strike back.</source>
        <translation>Kleine Armeen kämpfen um Dörfer, und Einheiten schlagen zurück.</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Kampagne</translation>
    </message>
    <message>
        <source>Ten missions that teach the game, one idea at a time.</source>
        <translation>Zehn Missionen, die das Spiel Schritt für Schritt lehren.</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Play on a designed map, or draw your own and send it to a friend.</source>
        <translation>Spiele auf fertigen Karten oder zeichne eine und teile sie.</translation>
    </message>
    <message numerus="yes">
        <source>%n map(s), and your own</source>
        <translation>
            <numerusform>%n Karte und deine</numerusform>
            <numerusform>%n Karten und deine</numerusform>
        </translation>
    </message>
    <message>
        <source>Map editor…</source>
        <translation>Editor…</translation>
    </message>
    <message>
        <source>&amp;Campaign</source>
        <translation>&amp;Kampagne</translation>
    </message>
    <message>
        <source>Map &amp;editor</source>
        <translation>Kartene&amp;ditor</translation>
    </message>
    <message>
        <source>&amp;Symbols in State of War</source>
        <translation>S&amp;ymbole in Kriegszustand</translation>
    </message>
    <message>
        <source>Show the State of War t&amp;ips again</source>
        <translation>T&amp;ipps für Kriegszustand wieder zeigen</translation>
    </message>
</context>
<context>
    <name>WarOverview</name>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>next: %1</source>
        <extracomment>The forecast; %1 is the next round&apos;s weather. Short.</extracomment>
        <translation>dann: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n resource(s)</source>
        <translation>
            <numerusform>%n Rohstoff</numerusform>
            <numerusform>%n Rohstoffe</numerusform>
        </translation>
    </message>
    <message>
        <source>+%1 a round</source>
        <translation>+%1 je Runde</translation>
    </message>
    <message>
        <source>Units: %1/%2</source>
        <extracomment>The size of the army, and its limit. Short.</extracomment>
        <translation>Einheiten: %1/%2</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n Einheit</numerusform>
            <numerusform>%n Einheiten</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WarPage</name>
    <message>
        <source>Battlefield</source>
        <translation>Schlachtfeld</translation>
    </message>
</context>
<context>
    <name>WarReplay</name>
    <message>
        <source>Army value by round</source>
        <translation>Armeewert je Runde</translation>
    </message>
    <message>
        <source>Battlefield</source>
        <translation>Schlachtfeld</translation>
    </message>
    <message>
        <source>Your army</source>
        <translation>Deine Armee</translation>
    </message>
    <message>
        <source>Enemy army</source>
        <translation>Feindarmee</translation>
    </message>
    <message>
        <source>The replay opens when the game is over, since it would show what each of you has hidden from the other.</source>
        <translation>Die Wiederholung gibt es erst nach dem Spiel, denn sie würde zeigen, was ihr voreinander verbergt.</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <extracomment>%1 and %2 are two people&apos;s names.</extracomment>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>The game was left in round %1.</source>
        <translation>Das Spiel wurde in Runde %1 verlassen.</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>Rohstoffe</translation>
    </message>
    <message>
        <source>The game is a draw: neither side has won in time.</source>
        <translation>Das Spiel endet unentschieden: Keine Seite hat rechtzeitig gewonnen.</translation>
    </message>
    <message>
        <source>The game was left here.</source>
        <translation>Hier wurde die Partie verlassen.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>you are %1</source>
        <extracomment>%1 is a person&apos;s name. The replay calls that person &quot;you&quot;.</extracomment>
        <translation>du bist %1</translation>
    </message>
    <message>
        <source>in your opponent&apos;s seat</source>
        <translation>aus Sicht des Gegners</translation>
    </message>
</context>
<context>
    <name>WarResult</name>
    <message numerus="yes">
        <source>You won in %n round(s).</source>
        <translation>
            <numerusform>Du hast in %n Runde gewonnen.</numerusform>
            <numerusform>Du hast in %n Runden gewonnen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 won in %n round(s).</source>
        <translation>
            <numerusform>%1 hat in %n Runde gewonnen.</numerusform>
            <numerusform>%1 hat in %n Runden gewonnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Units lost</source>
        <translation>Verlorene Einheiten</translation>
    </message>
    <message>
        <source>Turning points for %1</source>
        <translation>Wendepunkte für %1</translation>
    </message>
    <message>
        <source>Turning points</source>
        <translation>Wendepunkte</translation>
    </message>
    <message>
        <source>Round %1: %2.</source>
        <extracomment>%2 is one of the clauses that follow.</extracomment>
        <translation>Runde %1: %2.</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Kampagne</translation>
    </message>
    <message>
        <source>Next mission</source>
        <translation>Nächste Mission</translation>
    </message>
    <message>
        <source>This game was assisted, so it earns no medal.</source>
        <translation>Diese Partie wurde mit Hilfe gespielt und bringt keine Medaille.</translation>
    </message>
    <message>
        <source>The campaign is won.</source>
        <translation>Die Kampagne ist gewonnen.</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <comment>lost or destroyed</comment>
        <extracomment>The object of &quot;you lost&quot; and &quot;destroyed&quot;.</extracomment>
        <translation>
            <numerusform>%n Einheit</numerusform>
            <numerusform>%n Einheiten</numerusform>
        </translation>
    </message>
    <message>
        <source>you lost %1 in one turn</source>
        <translation>Du hast %1 in einem Zug verloren</translation>
    </message>
    <message>
        <source>you lost %1 to enemies that you had not scouted</source>
        <translation>Du hast %1 durch Gegner verloren, die du nicht aufgeklärt hattest</translation>
    </message>
    <message>
        <source>you destroyed %1 in one turn</source>
        <translation>Du hast %1 in einem Zug zerstört</translation>
    </message>
    <message numerus="yes">
        <source>the enemy took %n village(s) and went ahead</source>
        <translation>
            <numerusform>Der Gegner nahm %n Dorf und ging in Führung</numerusform>
            <numerusform>Der Gegner nahm %n Dörfer und ging in Führung</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>you took %n village(s) and went ahead</source>
        <translation>
            <numerusform>Du nahmst %n Dorf und gingst in Führung</numerusform>
            <numerusform>Du nahmst %n Dörfer und gingst in Führung</numerusform>
        </translation>
    </message>
    <message>
        <source>the enemy broke through to your base</source>
        <translation>Der Gegner brach zu deiner Basis durch</translation>
    </message>
    <message>
        <source>you broke through to the enemy base</source>
        <translation>Du brachst zur gegnerischen Basis durch</translation>
    </message>
</context>
<context>
    <name>WarRules</name>
    <message>
        <source>Sight</source>
        <translation>Sicht</translation>
    </message>
    <message>
        <source>Your units and your base explore the cells around them. You see an enemy that is next to one of them, and one in the open on explored ground if no mountain or unexplored cell is in the way. A unit that attacks stays visible for a turn. A faint unit with a question mark shows where an enemy was last seen. The computer sees by the same rules.</source>
        <translation>Deine Einheiten und deine Basis erkunden die Felder ringsum. Du siehst einen Feind, der direkt daneben steht, und einen auf offenem, erkundetem Gelände, wenn kein Berg und kein unerkundetes Feld dazwischenliegt. Wer angreift, bleibt einen Zug lang sichtbar. Eine blasse Einheit mit Fragezeichen zeigt, wo ein Feind zuletzt gesehen wurde. Der Computer sieht nach denselben Regeln.</translation>
    </message>
    <message>
        <source>Destroy the enemy base. Each base has %1 HP, and neither moves nor shoots. Each side starts with %2 resources and gains %3 at the start of each later turn.</source>
        <translation>Zerstör die feindliche Basis. Jede Basis hat %1 Lebenspunkte (LP), und keine bewegt sich oder schießt. Jede Seite beginnt mit %2 Rohstoffen und erhält zu Beginn jedes weiteren Zuges %3 dazu.</translation>
    </message>
    <message>
        <source>The side that moves second starts with %1 more.</source>
        <translation>Die Seite, die als zweite zieht, beginnt mit %1 mehr.</translation>
    </message>
    <message>
        <source>A computer opponent that sees no hope offers to surrender, once. Accepting is a full win.</source>
        <translation>Sieht der Computer keine Hoffnung mehr, bietet er einmal die Kapitulation an. Sie anzunehmen ist ein voller Sieg.</translation>
    </message>
    <message>
        <source>Your orders</source>
        <translation>Dein Auftrag</translation>
    </message>
    <message>
        <source>A side loses with its last unit if it can build no more.</source>
        <translation>Eine Seite verliert mit ihrer letzten Einheit, wenn sie keine mehr bauen kann.</translation>
    </message>
    <message>
        <source>A base has %1 HP, and neither moves nor shoots.</source>
        <translation>Eine Basis hat %1 LP; sie bewegt sich nicht und schießt nicht.</translation>
    </message>
    <message numerus="yes">
        <source>You gain %n resource(s) at the start of each later turn.</source>
        <translation>
            <numerusform>Zu Beginn jedes weiteren Zuges erhältst du %n Rohstoff.</numerusform>
            <numerusform>Zu Beginn jedes weiteren Zuges erhältst du %n Rohstoffe.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>HP</source>
        <translation>LP</translation>
    </message>
    <message>
        <source>Attack</source>
        <comment>damage dealt</comment>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>steps a turn</comment>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>Extra damage to</source>
        <translation>Mehr Schaden gegen</translation>
    </message>
    <message>
        <source>Wounds count: a unit loses up to %1% of its attack with its HP, so it pays to strike first.</source>
        <translation>Wunden zählen: Mit ihren LP verliert eine Einheit bis zu %1% ihres Angriffs, also lohnt sich der erste Schlag.</translation>
    </message>
    <message numerus="yes">
        <source>A scout sees everything within %n step(s) that no mountain hides, in forests and in fog too.</source>
        <translation>
            <numerusform>Ein Späher sieht im Umkreis von %n Schritt alles, was kein Berg verdeckt, auch im Wald und im Nebel.</numerusform>
            <numerusform>Ein Späher sieht im Umkreis von %n Schritten alles, was kein Berg verdeckt, auch im Wald und im Nebel.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>An army has at most %n unit(s).</source>
        <translation>
            <numerusform>Eine Armee hat höchstens %n Einheit.</numerusform>
            <numerusform>Eine Armee hat höchstens %n Einheiten.</numerusform>
        </translation>
    </message>
    <message>
        <source>A turn goes Build, Move, Attack, and never back: your first move ends building, and your first attack ends moving.</source>
        <translation>Ein Zug geht so: Bauen, Ziehen, Angriff, und nie zurück. Deine erste Bewegung beendet das Bauen, dein erster Angriff das Ziehen.</translation>
    </message>
    <message>
        <source>There are no phases. Each unit moves and then attacks, in any order, and you can build at any time.</source>
        <translation>Es gibt keine Phasen. Jede Einheit zieht und greift dann an, in beliebiger Reihenfolge, und du kannst jederzeit bauen.</translation>
    </message>
    <message>
        <source>Build as many units as you can pay for, on the free cells on and beside your base. A new unit can move and attack at once.</source>
        <translation>Bau auf den freien Feldern auf und neben deiner Basis so viele Einheiten, wie du bezahlen kannst. Eine neue Einheit kann sofort ziehen und angreifen.</translation>
    </message>
    <message>
        <source>Units step along rows and columns, never through an enemy or a mountain. A turn in which a unit enters a forest is one step shorter, though never less than one. A tank flattens the forests it enters. A unit halts when it sights an enemy or finds its way barred, and keeps the steps it has left.</source>
        <translation>Einheiten ziehen waagerecht und senkrecht, nie durch einen Feind oder einen Berg. Betritt eine Einheit einen Wald, hat sie in diesem Zug einen Schritt weniger, aber immer mindestens einen. Ein Panzer walzt Wälder nieder, in die er fährt. Sichtet eine Einheit einen Feind oder ist ihr Weg versperrt, hält sie an und behält ihre übrigen Schritte.</translation>
    </message>
    <message>
        <source>A unit passes through friends.</source>
        <translation>Einheiten ziehen durch eigene hindurch.</translation>
    </message>
    <message>
        <source>A unit cannot pass through friends.</source>
        <translation>Einheiten können nicht durch eigene hindurchziehen.</translation>
    </message>
    <message numerus="yes">
        <source>Water stops units, but not sight or shells. A turn whose every step is onto a road or a bridge is %n step(s) longer.</source>
        <translation>
            <numerusform>Wasser hält Einheiten auf, aber weder Sicht noch Granaten. Ein Zug nur über Straßen und Brücken ist %n Schritt länger.</numerusform>
            <numerusform>Wasser hält Einheiten auf, aber weder Sicht noch Granaten. Ein Zug nur über Straßen und Brücken ist %n Schritte länger.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each unit attacks once a turn, at a visible enemy or the enemy base within its range, counted in steps. Artillery needs a line of sight, and damages every enemy in a 2×2 block, hidden ones too, but never a friend.</source>
        <translation>Jede Einheit greift einmal pro Zug an: einen sichtbaren Feind oder die Feindbasis in ihrer Reichweite, in Schritten gezählt. Artillerie braucht freie Sicht und trifft jeden Feind in einem 2×2-Block, auch verborgene, aber nie eigene Einheiten.</translation>
    </message>
    <message>
        <source>There is no return fire.</source>
        <translation>Gegenfeuer gibt es nicht.</translation>
    </message>
    <message>
        <source>Any unit but artillery that survives an attack from the next cell strikes back with %1% of its attack.</source>
        <translation>Jede Einheit außer Artillerie, die einen Angriff vom Nachbarfeld übersteht, schlägt mit %1% ihres Angriffs zurück.</translation>
    </message>
    <message>
        <source>A unit in a forest takes %1% less damage.</source>
        <translation>Im Wald nimmt eine Einheit %1 % weniger Schaden.</translation>
    </message>
    <message>
        <source>A soldier takes a village by being there when its turn ends. As your turn begins, each of yours pays %1 resources and heals your unit in it by %2 HP. Both sides always see who holds them.</source>
        <translation>Ein Soldat nimmt ein Dorf ein, wenn er am Ende des Zugs dort steht. Zu Beginn deines Zugs bringt jedes deiner Dörfer %1 Rohstoffe und heilt deine Einheit darin um %2 LP. Beide Seiten sehen stets, wer sie hält.</translation>
    </message>
    <message>
        <source>Extras</source>
        <translation>Extras</translation>
    </message>
    <message>
        <source>Upgrades apply to all your units of a type. Weapons add %1% to attack and armour adds %2% to HP, for each of two levels.</source>
        <translation>Aufrüstungen gelten für alle deine Einheiten eines Typs. Auf jeder der zwei Stufen erhöhen Waffen den Angriff um %1 % und Panzerung die LP um %2 %.</translation>
    </message>
    <message>
        <source>Weather is the same for both sides, and is forecast a round ahead. Rain takes a step from every unit that has more than one. In fog you see only adjacent enemies and those that attack.</source>
        <translation>Das Wetter gilt für beide Seiten und wird eine Runde vorher angesagt. Regen nimmt jeder Einheit einen Schritt, die mehr als einen hat. Im Nebel siehst du nur benachbarte Feinde und solche, die angreifen.</translation>
    </message>
    <message>
        <source>Events come about one round in %1, to both sides: a free soldier, %2 resources, or %3 HP of repairs for each unit.</source>
        <translation>Ereignisse gibt es etwa in einer von %1 Runden, für beide Seiten: einen kostenlosen Soldaten, %2 Rohstoffe oder %3 LP Reparatur für jede Einheit.</translation>
    </message>
    <message numerus="yes">
        <source>The centre is the four cells in the gold square. When a round ends, each unit there earns its side %n resource(s).</source>
        <translation>
            <numerusform>Das Zentrum sind die vier Felder im goldenen Quadrat. Am Ende einer Runde bringt jede Einheit dort ihrer Seite %n Rohstoff.</numerusform>
            <numerusform>Das Zentrum sind die vier Felder im goldenen Quadrat. Am Ende einer Runde bringt jede Einheit dort ihrer Seite %n Rohstoffe.</numerusform>
        </translation>
    </message>
    <message>
        <source>Giving orders</source>
        <translation>Befehle geben</translation>
    </message>
    <message>
        <source>Click a unit, then a destination or a target. A far destination becomes a standing order: the unit marches on at the end of each Move phase, until it sights an enemy or one could attack it.</source>
        <translation>Klick auf eine Einheit, dann auf ein Zielfeld oder einen Feind. Ein fernes Ziel wird zum Marschbefehl: Die Einheit marschiert am Ende jeder Ziehen-Phase weiter, bis sie einen Feind sichtet oder einer sie angreifen könnte.</translation>
    </message>
    <message>
        <source>A click on an enemy moves the unit into range and attacks. The side of the enemy that you point at chooses the cell to attack from.</source>
        <translation>Ein Klick auf einen Gegner zieht die Einheit in Reichweite und greift an. Die Seite des Gegners, auf die du zeigst, bestimmt das Feld, von dem aus sie angreift.</translation>
    </message>
    <message>
        <source>A unit can also be dragged. To build one, click its type and then a cell at your base; the keys build on the cell marked with a plus.</source>
        <translation>Eine Einheit lässt sich auch mit der Maus ziehen. Zum Bauen klick auf ihren Typ und dann auf ein Feld an deiner Basis; die Tasten bauen auf dem Feld mit dem Plus.</translation>
    </message>
    <message>
        <source>To select several units, drag a box, Shift-click, or double-click one for all of its type. On an advance, units fight what they meet and then go on; new units advance to the rally flag.</source>
        <translation>Mehrere Einheiten wählst du mit einem Rahmen, mit Umschalt-Klick, oder alle einer Art mit Doppelklick. Beim Vorrücken bekämpfen sie, was sie treffen, und ziehen dann weiter; neue Einheiten rücken zum Sammelpunkt vor.</translation>
    </message>
    <message>
        <source>Where a command&apos;s letter also names a column of the map, hold Shift.</source>
        <translation>Benennt der Buchstabe eines Befehls auch eine Spalte der Karte, halte Umschalt gedrückt.</translation>
    </message>
    <message>
        <source>With symbols on: %1.</source>
        <extracomment>%1 is a list of letters and what they stand for.</extracomment>
        <translation>Mit Symbolen: %1.</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Taste</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Wirkung</translation>
    </message>
    <message>
        <source>Arrows, or a cell such as %1</source>
        <translation>Pfeile oder ein Feld wie %1</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>Cursor bewegen</translation>
    </message>
    <message>
        <source>Select, move or attack at the cursor</source>
        <translation>Am Cursor wählen, ziehen oder angreifen</translation>
    </message>
    <message>
        <source>Build: %1</source>
        <translation>Bauen: %1</translation>
    </message>
    <message>
        <source>Select the next unit</source>
        <translation>Nächste Einheit wählen</translation>
    </message>
    <message>
        <source>Move the cursor to the next target or enemy</source>
        <translation>Cursor zum nächsten Ziel oder Feind</translation>
    </message>
    <message>
        <source>Choose another side to attack from, or another artillery block</source>
        <translation>Andere Angriffsseite oder anderen Artillerieblock wählen</translation>
    </message>
    <message>
        <source>Add the unit at the cursor to the selection, or take it out</source>
        <translation>Die Einheit am Cursor zur Auswahl hinzufügen oder daraus entfernen</translation>
    </message>
    <message>
        <source>Select all units of that type, or all</source>
        <translation>Alle Einheiten dieser Art wählen, oder alle</translation>
    </message>
    <message>
        <source>Advance, or plant the rally flag</source>
        <translation>Vorrücken oder den Sammelpunkt setzen</translation>
    </message>
    <message>
        <source>Fire at will</source>
        <translation>Feuer frei</translation>
    </message>
    <message>
        <source>Let the general suggest, or take over</source>
        <translation>Den General vorschlagen oder übernehmen lassen</translation>
    </message>
    <message>
        <source>Show or hide the log</source>
        <translation>Das Protokoll zeigen oder verbergen</translation>
    </message>
    <message>
        <source>Carry out standing orders now</source>
        <translation>Marschbefehle jetzt ausführen</translation>
    </message>
    <message>
        <source>Cancel the standing order at the cursor</source>
        <translation>Marschbefehl am Cursor aufheben</translation>
    </message>
    <message>
        <source>Show or hide threats</source>
        <translation>Gefahren ein- oder ausblenden</translation>
    </message>
    <message>
        <source>Deselect, or skip the enemy&apos;s turn</source>
        <translation>Abwählen oder den Zug des Gegners überspringen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>End the turn</source>
        <translation>Zug beenden</translation>
    </message>
</context>
<context>
    <name>WatersTitle</name>
    <message>
        <source>Fire here</source>
        <translation>Hier feuern</translation>
    </message>
    <message>
        <source>Under fire</source>
        <translation>Unter Beschuss</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>row %1</source>
        <extracomment>It goes into sentences as their subject or object. Choose words of one gender for row and column.</extracomment>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>%1 is a ship cell</source>
        <translation>%1 ist ein Schiffsfeld</translation>
    </message>
    <message>
        <source>%1 are ship cells</source>
        <translation>%1 sind Schiffsfelder</translation>
    </message>
    <message>
        <source>%1 is water</source>
        <translation>%1 ist Wasser</translation>
    </message>
    <message>
        <source>%1 are water</source>
        <translation>%1 sind Wasser</translation>
    </message>
    <message>
        <source>%1 is blank again</source>
        <translation>%1 ist wieder leer</translation>
    </message>
    <message>
        <source>%1 are blank again</source>
        <translation>%1 sind wieder leer</translation>
    </message>
    <message>
        <source>%1, and %2</source>
        <translation>%1, und %2</translation>
    </message>
    <message>
        <source>No rule helps at once. Suppose something of %1, and see what follows.</source>
        <translation>Keine Regel hilft sofort. Nimm etwas über %1 an und sieh, was daraus folgt.</translation>
    </message>
    <message>
        <source>Where can a ship of length %1 still lie?</source>
        <translation>Wo kann ein Schiff der Länge %1 noch liegen?</translation>
    </message>
    <message>
        <source>Look at %1.</source>
        <translation>Sieh dir %1 an.</translation>
    </message>
    <message>
        <source>%1, or at %2</source>
        <translation>%1 oder auf %2</translation>
    </message>
    <message>
        <source>%1 has a total of 0.</source>
        <translation>%1 hat die Zahl 0.</translation>
    </message>
    <message>
        <source>%1 already has all its ship cells.</source>
        <translation>%1 hat schon alle ihre Schiffsfelder.</translation>
    </message>
    <message>
        <source>Nothing may touch the piece at %1 where it is round, or at a corner.</source>
        <translation>Nichts darf das Teil auf %1 an seiner Rundung oder über Eck berühren.</translation>
    </message>
    <message>
        <source>%1 is the end of a ship, which goes on at its flat side.</source>
        <translation>%1 ist das Ende eines Schiffs, das an der flachen Seite weitergeht.</translation>
    </message>
    <message>
        <source>Ships are straight and never touch, so none lies at a corner of %1.</source>
        <translation>Schiffe sind gerade und berühren sich nie, daher liegt keines an einer Ecke von %1.</translation>
    </message>
    <message>
        <source>%1 has just enough room left for its total.</source>
        <translation>%1 hat gerade noch genug Platz für ihre Zahl.</translation>
    </message>
    <message>
        <source>%1 is the middle of a ship, which fits only along %2.</source>
        <translation>%1 ist die Mitte eines Schiffs, das nur entlang %2 Platz hat.</translation>
    </message>
    <message>
        <source>A ship cell at %1 would make a run of %2, longer than any missing ship.</source>
        <translation>Ein Schiffsfeld auf %1 ergäbe eine Kette der Länge %2, länger als jedes fehlende Schiff.</translation>
    </message>
    <message>
        <source>No ship of length %1 is missing, and the ship at %2 can grow only one way.</source>
        <translation>Es fehlt kein Schiff der Länge %1, und das Schiff auf %2 kann nur in eine Richtung wachsen.</translation>
    </message>
    <message>
        <source>No missing ship fits in the room that is left there.</source>
        <translation>In den Platz, der dort bleibt, passt kein fehlendes Schiff.</translation>
    </message>
    <message>
        <source>The missing ship of length %1 can lie only at %2.</source>
        <translation>Das fehlende Schiff der Länge %1 kann nur auf %2 liegen.</translation>
    </message>
    <message>
        <source>The missing ships of length %1 can lie only at %2.</source>
        <translation>Die fehlenden Schiffe der Länge %1 können nur auf %2 liegen.</translation>
    </message>
    <message>
        <source>The ship through %1 can lie only at %2.</source>
        <translation>Das Schiff durch %1 kann nur auf %2 liegen.</translation>
    </message>
    <message>
        <source>No ship can cover %1.</source>
        <translation>Kein Schiff kann %1 belegen.</translation>
    </message>
    <message>
        <source>To leave room for the other lines and ships, %1 must have its ship cells at %2.</source>
        <translation>Damit Platz für die anderen Reihen und Schiffe bleibt, hat %1 ihre Schiffsfelder auf %2.</translation>
    </message>
    <message>
        <source>There are only these ways to fill %1.</source>
        <translation>%1 lässt sich nur auf diese Arten füllen.</translation>
    </message>
    <message>
        <source>But then %1 would have too many ship cells.</source>
        <translation>Dann hätte %1 aber zu viele Schiffsfelder.</translation>
    </message>
    <message>
        <source>But then %1 would have no room for its total.</source>
        <translation>Dann hätte %1 aber keinen Platz für ihre Zahl.</translation>
    </message>
    <message>
        <source>But then the ship at %1 would touch another.</source>
        <translation>Dann würde das Schiff auf %1 aber ein anderes berühren.</translation>
    </message>
    <message>
        <source>But then the piece at %1 could not have its shape.</source>
        <translation>Dann könnte das Teil auf %1 aber nicht seine Form haben.</translation>
    </message>
    <message>
        <source>But then there would be too many ships of length %1.</source>
        <translation>Dann gäbe es aber zu viele Schiffe der Länge %1.</translation>
    </message>
    <message>
        <source>But then ships of length %1 could lie only at %2, which leaves no room for %3 of them.</source>
        <translation>Dann könnten Schiffe der Länge %1 aber nur auf %2 liegen, und das reicht nicht für %3.</translation>
    </message>
    <message>
        <source>But then a ship of length %1 would have no room.</source>
        <translation>Dann hätte ein Schiff der Länge %1 aber keinen Platz.</translation>
    </message>
    <message>
        <source>But then no missing ship could cover %1.</source>
        <translation>Dann könnte aber kein fehlendes Schiff %1 belegen.</translation>
    </message>
    <message>
        <source>But then no way to fill %1 would leave room for the other lines and ships.</source>
        <translation>Dann ließe aber keine Art, %1 zu füllen, Platz für die anderen Reihen und Schiffe.</translation>
    </message>
    <message>
        <source>With a ship at %1, %2 could not meet its total.</source>
        <translation>Mit einem Schiff auf %1 ginge %2 nicht auf.</translation>
    </message>
    <message>
        <source>With a ship at %1, one of length %2 would have no room.</source>
        <translation>Mit einem Schiff auf %1 hätte eines der Länge %2 keinen Platz.</translation>
    </message>
    <message>
        <source>Whichever holds, %1.</source>
        <translation>In jedem Fall gilt: %1.</translation>
    </message>
    <message>
        <source>So %1.</source>
        <translation>Also: %1.</translation>
    </message>
    <message>
        <source>Suppose a ship lies at %1.</source>
        <translation>Angenommen, ein Schiff liegt auf %1.</translation>
    </message>
    <message>
        <source>Suppose %1.</source>
        <translation>Angenommen, %1.</translation>
    </message>
    <message>
        <source>there is no puzzle in it</source>
        <translation>der Text enthält kein Rätsel</translation>
    </message>
    <message>
        <source>it is longer than %1 bytes</source>
        <translation>der Text ist länger als %1 Bytes</translation>
    </message>
    <message>
        <source>it is not text in UTF-8</source>
        <translation>es ist kein Text in UTF-8</translation>
    </message>
    <message>
        <source>the title is longer than %1 bytes</source>
        <translation>der Titel ist länger als %1 Bytes</translation>
    </message>
    <message>
        <source>expected the ships&apos; lengths, as in &quot;fleet 3 2 2 1&quot;</source>
        <translation>erwartet werden die Längen der Schiffe, etwa „fleet 3 2 2 1“</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a ship&apos;s length from 1 to %2</source>
        <translation>„%1“ ist keine Schiffslänge von 1 bis %2</translation>
    </message>
    <message>
        <source>the most ships in a fleet is %1, not %2</source>
        <translation>eine Flotte hat höchstens %1 Schiffe, nicht %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a cell; the cells are %2</source>
        <translation>„%1“ ist kein Feld; die Felder sind %2</translation>
    </message>
    <message>
        <source>the row does not end with its total, or with ? for a hidden one</source>
        <translation>die Zeile endet nicht mit ihrer Zahl oder mit ? für eine verborgene</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a total from 0 to %2, or ?</source>
        <translation>„%1“ ist weder eine Zahl von 0 bis %2 noch ?</translation>
    </message>
    <message>
        <source>the row&apos;s length is %1, but the first row&apos;s is %2</source>
        <translation>die Zeile hat die Länge %1, die erste aber %2</translation>
    </message>
    <message>
        <source>a puzzle has from %1 to %2 columns, not %3</source>
        <translation>ein Rätsel hat %1 bis %2 Spalten, nicht %3</translation>
    </message>
    <message>
        <source>a puzzle has from %1 to %2 rows, not %3</source>
        <translation>ein Rätsel hat %1 bis %2 Zeilen, nicht %3</translation>
    </message>
    <message>
        <source>the puzzle ends without its line of the columns&apos; totals</source>
        <translation>am Ende fehlt die Zeile mit den Zahlen der Spalten</translation>
    </message>
    <message>
        <source>the number of totals is %1, but that of the columns is %2</source>
        <translation>die Anzahl der Zahlen ist %1, die der Spalten aber %2</translation>
    </message>
    <message>
        <source>the puzzle&apos;s code is cut short or mistyped</source>
        <translation>der Code des Rätsels ist abgeschnitten oder vertippt</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>Soldier</source>
        <translation>Soldat</translation>
    </message>
    <message>
        <source>Your soldier</source>
        <extracomment>This and the names like it are always the subject of a sentence, and stand first in it.</extracomment>
        <translation>Dein Soldat</translation>
    </message>
    <message>
        <source>Enemy soldier</source>
        <translation>Feindlicher Soldat</translation>
    </message>
    <message>
        <source>Destroy every enemy soldier</source>
        <translation>Zerstöre alle gegnerischen Soldaten</translation>
    </message>
    <message>
        <source>wipe out your soldiers</source>
        <extracomment>It follows &quot;The other side&apos;s orders:&quot;.</extracomment>
        <translation>deine Soldaten vernichten</translation>
    </message>
    <message numerus="yes">
        <source>Bring %n soldier(s) to %1</source>
        <extracomment>%1 is a list of cells.</extracomment>
        <translation>
            <numerusform>Bring %n Soldaten nach %1</numerusform>
            <numerusform>Bring %n Soldaten nach %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n soldier(s)</source>
        <extracomment>The %1 of &quot;you lost %1&quot; and &quot;destroyed %1&quot;.</extracomment>
        <translation>
            <numerusform>%n Soldaten</numerusform>
            <numerusform>%n Soldaten</numerusform>
        </translation>
    </message>
    <message>
        <source>you lost %1 to soldiers</source>
        <translation>Du hast %1 durch Soldaten verloren</translation>
    </message>
    <message>
        <source>you lost %1 to soldiers that you had not scouted</source>
        <translation>Du hast %1 durch Soldaten verloren, die du nicht aufgeklärt hattest</translation>
    </message>
    <message>
        <source>your soldiers destroyed %1</source>
        <translation>Deine Soldaten zerstörten %1</translation>
    </message>
    <message>
        <source>Tank</source>
        <translation>Panzer</translation>
    </message>
    <message>
        <source>Your tank</source>
        <translation>Dein Panzer</translation>
    </message>
    <message>
        <source>Enemy tank</source>
        <translation>Feindlicher Panzer</translation>
    </message>
    <message>
        <source>Destroy every enemy tank</source>
        <translation>Zerstöre alle gegnerischen Panzer</translation>
    </message>
    <message>
        <source>wipe out your tanks</source>
        <translation>deine Panzer vernichten</translation>
    </message>
    <message numerus="yes">
        <source>Bring %n tank(s) to %1</source>
        <translation>
            <numerusform>Bring %n Panzer nach %1</numerusform>
            <numerusform>Bring %n Panzer nach %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tank(s)</source>
        <translation>
            <numerusform>%n Panzer</numerusform>
            <numerusform>%n Panzer</numerusform>
        </translation>
    </message>
    <message>
        <source>you lost %1 to tanks</source>
        <translation>Du hast %1 durch Panzer verloren</translation>
    </message>
    <message>
        <source>you lost %1 to tanks that you had not scouted</source>
        <translation>Du hast %1 durch Panzer verloren, die du nicht aufgeklärt hattest</translation>
    </message>
    <message>
        <source>your tanks destroyed %1</source>
        <translation>Deine Panzer zerstörten %1</translation>
    </message>
    <message>
        <source>Artillery</source>
        <translation>Artillerie</translation>
    </message>
    <message>
        <source>Your artillery</source>
        <translation>Deine Artillerie</translation>
    </message>
    <message>
        <source>Enemy artillery</source>
        <translation>Feindliche Artillerie</translation>
    </message>
    <message>
        <source>Destroy every enemy gun</source>
        <translation>Zerstöre alle gegnerischen Geschütze</translation>
    </message>
    <message>
        <source>wipe out your guns</source>
        <translation>deine Geschütze vernichten</translation>
    </message>
    <message numerus="yes">
        <source>Bring %n gun(s) to %1</source>
        <translation>
            <numerusform>Bring %n Geschütz nach %1</numerusform>
            <numerusform>Bring %n Geschütze nach %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n gun(s)</source>
        <translation>
            <numerusform>%n Geschütz</numerusform>
            <numerusform>%n Geschütze</numerusform>
        </translation>
    </message>
    <message>
        <source>you lost %1 to guns</source>
        <translation>Du hast %1 durch Geschütze verloren</translation>
    </message>
    <message>
        <source>you lost %1 to guns that you had not scouted</source>
        <translation>Du hast %1 durch Geschütze verloren, die du nicht aufgeklärt hattest</translation>
    </message>
    <message>
        <source>your guns destroyed %1</source>
        <translation>Deine Geschütze zerstörten %1</translation>
    </message>
    <message>
        <source>Scout</source>
        <translation>Späher</translation>
    </message>
    <message>
        <source>Your scout</source>
        <translation>Dein Späher</translation>
    </message>
    <message>
        <source>Enemy scout</source>
        <translation>Feindlicher Späher</translation>
    </message>
    <message>
        <source>Destroy every enemy scout</source>
        <translation>Zerstöre alle gegnerischen Späher</translation>
    </message>
    <message>
        <source>wipe out your scouts</source>
        <translation>deine Späher vernichten</translation>
    </message>
    <message numerus="yes">
        <source>Bring %n scout(s) to %1</source>
        <translation>
            <numerusform>Bring %n Späher nach %1</numerusform>
            <numerusform>Bring %n Späher nach %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n scout(s)</source>
        <translation>
            <numerusform>%n Späher</numerusform>
            <numerusform>%n Späher</numerusform>
        </translation>
    </message>
    <message>
        <source>you lost %1 to scouts</source>
        <translation>Du hast %1 durch Späher verloren</translation>
    </message>
    <message>
        <source>you lost %1 to scouts that you had not spotted</source>
        <translation>Du hast %1 durch Späher verloren, die du nicht entdeckt hattest</translation>
    </message>
    <message>
        <source>your scouts destroyed %1</source>
        <translation>Deine Späher zerstörten %1</translation>
    </message>
    <message>
        <source>Antitank</source>
        <translation>Panzerjäger</translation>
    </message>
    <message>
        <source>Your antitank team</source>
        <translation>Dein Panzerjäger</translation>
    </message>
    <message>
        <source>Enemy antitank team</source>
        <translation>Feindlicher Panzerjäger</translation>
    </message>
    <message>
        <source>Destroy every enemy antitank team</source>
        <translation>Zerstöre alle gegnerischen Panzerjäger</translation>
    </message>
    <message>
        <source>wipe out your antitank teams</source>
        <translation>deine Panzerjäger vernichten</translation>
    </message>
    <message numerus="yes">
        <source>Bring %n antitank team(s) to %1</source>
        <translation>
            <numerusform>Bring %n Panzerjäger nach %1</numerusform>
            <numerusform>Bring %n Panzerjäger nach %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n antitank team(s)</source>
        <translation>
            <numerusform>%n Panzerjäger</numerusform>
            <numerusform>%n Panzerjäger</numerusform>
        </translation>
    </message>
    <message>
        <source>you lost %1 to antitank teams</source>
        <translation>Du hast %1 durch Panzerjäger verloren</translation>
    </message>
    <message>
        <source>you lost %1 to antitank teams that you had not scouted</source>
        <translation>Du hast %1 durch Panzerjäger verloren, die du nicht aufgeklärt hattest</translation>
    </message>
    <message>
        <source>your antitank teams destroyed %1</source>
        <translation>Deine Panzerjäger zerstörten %1</translation>
    </message>
    <message>
        <source>plains</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>forest</source>
        <translation>Wald</translation>
    </message>
    <message>
        <source>%1 halts: a forest ahead would slow it down.</source>
        <extracomment>%1 is &quot;Your tank&quot; or the like.</extracomment>
        <translation>%1 hält an: Ein Wald voraus kostet einen Schritt.</translation>
    </message>
    <message>
        <source>mountain</source>
        <translation>Berg</translation>
    </message>
    <message>
        <source>%1 halts: a mountain is in the way.</source>
        <translation>%1 hält an: Ein Berg ist im Weg.</translation>
    </message>
    <message>
        <source>No unit can enter a mountain.</source>
        <translation>Berge sind unpassierbar.</translation>
    </message>
    <message>
        <source>water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>%1 halts: water is in the way.</source>
        <translation>%1 hält an: Wasser ist im Weg.</translation>
    </message>
    <message>
        <source>No unit can enter water.</source>
        <translation>Wasser ist unpassierbar.</translation>
    </message>
    <message>
        <source>road</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>bridge</source>
        <translation>Brücke</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::battleship_view::BattlePage</name>
    <message>
        <source>Fire</source>
        <translation>Feuer</translation>
    </message>
    <message>
        <source>Surrender…</source>
        <translation>Aufgeben…</translation>
    </message>
    <message>
        <source>These mark the game as assisted:</source>
        <translation>Gilt als Partie mit Hilfe:</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Show odds</source>
        <translation>Chancen</translation>
    </message>
    <message>
        <source>Marks the game as assisted, which bars it from your best wins.</source>
        <translation>Die Partie gilt dann als mit Hilfe gespielt und zählt nicht zu deinen besten Siegen.</translation>
    </message>
    <message>
        <source>Odds (sampled)</source>
        <translation>Chancen (ca.)</translation>
    </message>
    <message>
        <source>Hide log</source>
        <translation>Verlauf aus</translation>
    </message>
    <message>
        <source>Show log</source>
        <translation>Verlauf an</translation>
    </message>
    <message>
        <source>%1’s fleet</source>
        <translation>Flotte von %1</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::battleship_view::BattlePresenter</name>
    <message>
        <source>Fire %1/%2</source>
        <translation>Feuer %1/%2</translation>
    </message>
    <message>
        <source>That is your own fleet. Fire at the enemy waters.</source>
        <translation>Das ist deine eigene Flotte. Schieß auf die feindlichen Gewässer.</translation>
    </message>
    <message numerus="yes">
        <source>The volley is short: mark %n more target(s).</source>
        <translation>
            <numerusform>Die Salve ist nicht voll: Markier noch %n Ziel.</numerusform>
            <numerusform>Die Salve ist nicht voll: Markier noch %n Ziele.</numerusform>
        </translation>
    </message>
    <message>
        <source>The whole volley is marked for you.</source>
        <translation>Die ganze Salve ist für dich markiert.</translation>
    </message>
    <message>
        <source>The diamonds show the rest of the volley.</source>
        <translation>Die Rauten zeigen den Rest der Salve.</translation>
    </message>
    <message>
        <source>These odds are estimated from a sample.</source>
        <translation>Diese Chancen sind aus einer Stichprobe geschätzt.</translation>
    </message>
    <message>
        <source>Waiting for the answer…</source>
        <translation>Warten auf die Antwort…</translation>
    </message>
    <message>
        <source>Volley away!</source>
        <translation>Salve unterwegs!</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::battleship_view::BattleshipReplay</name>
    <message>
        <source>Not finished.</source>
        <translation>Nicht beendet.</translation>
    </message>
    <message>
        <source>This game was left while the ships were being placed.</source>
        <translation>Diese Partie wurde beim Aufstellen der Schiffe verlassen.</translation>
    </message>
    <message>
        <source>You won.</source>
        <extracomment>%1 is a person&apos;s name, or a level of the computer.</extracomment>
        <translation>Du hast gewonnen.</translation>
    </message>
    <message>
        <source>%1 won.</source>
        <translation>%1 hat gewonnen.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Fair play</source>
        <translation>Fairplay</translation>
    </message>
    <message>
        <source>%1’s fleet</source>
        <translation>Flotte von %1</translation>
    </message>
    <message>
        <source>%1’s shots</source>
        <translation>Schüsse von %1</translation>
    </message>
    <message>
        <source>%1 (%2, mistake)</source>
        <extracomment>%1 is a line of the log, &quot;You: B7, miss&quot;, and %2 is a percentage.</extracomment>
        <translation>%1 (%2, Fehler)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 (mistake)</source>
        <translation>%1 (Fehler)</translation>
    </message>
    <message>
        <source>The game was left here.</source>
        <translation>Hier wurde die Partie verlassen.</translation>
    </message>
    <message>
        <source>The odds are those before your shot at %1.</source>
        <translation>Die Chancen sind die vor deinem Schuss auf %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1: a volley of %n</source>
        <translation>
            <numerusform>%1: Salve mit %n Schuss</numerusform>
            <numerusform>%1: Salve mit %n Schüssen</numerusform>
        </translation>
    </message>
    <message>
        <source>Try again: find a better cell than %1.</source>
        <translation>Noch einmal: Finde ein besseres Feld als %1.</translation>
    </message>
    <message>
        <source>Choose one on the board. The game stays as it was.</source>
        <translation>Wähle es auf dem Brett. Die Partie bleibt, wie sie war.</translation>
    </message>
    <message>
        <source>%1 would be a mistake. Try another.</source>
        <translation>%1 wäre ein Fehler. Versuche ein anderes Feld.</translation>
    </message>
    <message>
        <source>%1 is a good choice.</source>
        <translation>%1 ist eine gute Wahl.</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::battleship_view::FairPlayPanel</name>
    <message>
        <source>Progress of the check</source>
        <translation>Fortschritt der Prüfung</translation>
    </message>
    <message>
        <source>Works out each of the computer&apos;s shots again, from the answers it had and without your fleet.</source>
        <translation>Berechnet jeden Schuss des Computers neu, aus den erhaltenen Antworten und ohne deine Flotte.</translation>
    </message>
    <message>
        <source>Check its shots</source>
        <translation>Schüsse prüfen</translation>
    </message>
    <message>
        <source>This game was played by revision %1 of the computer player, and this is revision %2. They choose differently, so its shots cannot be checked here.</source>
        <translation>Diese Partie spielte Version %1 des Computergegners, dies ist Version %2. Sie wählen verschieden, daher lassen sich die Schüsse hier nicht prüfen.</translation>
    </message>
    <message>
        <source>This record does not hold all that the computer was given, so its shots cannot be checked.</source>
        <translation>Diese Aufzeichnung enthält nicht alles, was der Computer wusste; seine Schüsse lassen sich daher nicht prüfen.</translation>
    </message>
    <message>
        <source>The computer fired no shots in this game.</source>
        <translation>Der Computer hat in dieser Partie nicht geschossen.</translation>
    </message>
    <message>
        <source>The check failed: the computer&apos;s level, seed or habits are not the ones that were sealed.</source>
        <translation>Die Prüfung ist fehlgeschlagen: Stufe, Startwert oder Gewohnheiten des Computers sind nicht die versiegelten.</translation>
    </message>
    <message>
        <source>The check failed: shot %1 of %2 is not the one that the computer chooses. The record may have been edited.</source>
        <translation>Prüfung fehlgeschlagen: Schuss %1 von %2 ist nicht der, den der Computer wählt. Die Aufzeichnung wurde vielleicht verändert.</translation>
    </message>
    <message numerus="yes">
        <source>It never peeked: without your fleet, it fires the same %n shot(s).</source>
        <translation>
            <numerusform>Nie gespickt: Ohne deine Flotte wiederholt er %n Schuss genau.</numerusform>
            <numerusform>Nie gespickt: Ohne deine Flotte wiederholt er alle %n Schüsse genau.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From this record&apos;s seed and habits it fires the same %n shot(s). With no salt, that proves nothing.</source>
        <translation>
            <numerusform>Mit Startwert und Gewohnheiten dieser Aufzeichnung feuert er denselben %n Schuss. Ohne Salt beweist das nichts.</numerusform>
            <numerusform>Mit Startwert und Gewohnheiten dieser Aufzeichnung feuert er dieselben %n Schüsse. Ohne Salt beweist das nichts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its shots are consistent with this record: from the seed and habits in it, and without your fleet, it fires the same %n shot(s).</source>
        <translation>
            <numerusform>Seine Schüsse passen zu dieser Aufzeichnung: Mit deren Startwert und Gewohnheiten und ohne deine Flotte feuert er denselben %n Schuss.</numerusform>
            <numerusform>Seine Schüsse passen zu dieser Aufzeichnung: Mit deren Startwert und Gewohnheiten und ohne deine Flotte feuert er dieselben %n Schüsse.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::ui::battleship_view::FleetTally</name>
    <message>
        <source>%1, length %2: %3 of %4 afloat</source>
        <translation>%1, Länge %2: %3 von %4 übrig</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n hit(s) taken</source>
        <translation>
            <numerusform>%1: %n Treffer erhalten</numerusform>
            <numerusform>%1: %n Treffer erhalten</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 afloat</source>
        <extracomment>Ships: &quot;7 of 10 afloat&quot;.</extracomment>
        <translation>%1 von %2 übrig</translation>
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
        <translation>Er rechnet mit Lücken zwischen ihnen.</translation>
    </message>
    <message>
        <source>The admiral has noticed that you leave gaps between your ships.</source>
        <translation>Der Admiral hat bemerkt, dass du Lücken zwischen deinen Schiffen lässt.</translation>
    </message>
    <message>
        <source>The admiral has noticed no habit in how you place your ships.</source>
        <translation>Der Admiral hat keine Gewohnheit darin bemerkt, wie du deine Schiffe aufstellst.</translation>
    </message>
    <message>
        <source>It keeps its own away from where you shoot first.</source>
        <translation>Seine eigenen hält er von den Feldern fern, auf die du zuerst schießt.</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::battleship_view::PlacementPage</name>
    <message>
        <source>Random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>Random for the rest</source>
        <translation>Rest zufällig</translation>
    </message>
    <message>
        <source>Done</source>
        <comment>placing ships</comment>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Start battle</source>
        <translation>Zur Schlacht</translation>
    </message>
    <message>
        <source>Turn ship</source>
        <translation>Schiff drehen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Your fleet</source>
        <translation>Deine Flotte</translation>
    </message>
    <message>
        <source>Enter takes a ship and puts it down, R turns it, Page Down takes another.</source>
        <translation>Eingabe nimmt ein Schiff und setzt es ab, R dreht es, Bild ab nimmt ein anderes.</translation>
    </message>
    <message>
        <source>Place cleverly</source>
        <translation>Mit List</translation>
    </message>
    <message>
        <source>As the admiral hides its own fleet</source>
        <translation>So, wie der Admiral seine Flotte versteckt</translation>
    </message>
    <message>
        <source>Last game&apos;s layout</source>
        <translation>Wie zuletzt</translation>
    </message>
    <message>
        <source>In hand: %1, across.</source>
        <translation>In der Hand: %1, waagerecht.</translation>
    </message>
    <message>
        <source>In hand: %1, down.</source>
        <translation>In der Hand: %1, senkrecht.</translation>
    </message>
    <message>
        <source>It fits here. Right-click, the wheel or R turns it.</source>
        <translation>Hier passt es. Rechtsklick, Mausrad oder R dreht es.</translation>
    </message>
    <message>
        <source>Bring it onto the grid. Right-click, the wheel or R turns it.</source>
        <translation>Bring es aufs Spielfeld. Rechtsklick, Mausrad oder R dreht es.</translation>
    </message>
    <message>
        <source>The admiral expects a layout like this.</source>
        <translation>Der Admiral erwartet so eine Aufstellung.</translation>
    </message>
    <message>
        <source>Your fleet is ready.</source>
        <translation>Deine Flotte ist bereit.</translation>
    </message>
    <message numerus="yes">
        <source>%1, place your fleet: %n ship(s) to go.</source>
        <translation>
            <numerusform>%1, stell deine Flotte auf: noch %n Schiff.</numerusform>
            <numerusform>%1, stell deine Flotte auf: noch %n Schiffe.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Place your fleet: %n ship(s) to go.</source>
        <translation>
            <numerusform>Stell deine Flotte auf: noch %n Schiff.</numerusform>
            <numerusform>Stell deine Flotte auf: noch %n Schiffe.</numerusform>
        </translation>
    </message>
    <message>
        <source>Place all your ships first, or press Random.</source>
        <translation>Stell erst alle Schiffe auf, oder drück „Zufällig“.</translation>
    </message>
    <message>
        <source>The computer is placing its ships…</source>
        <translation>Der Computer stellt seine Schiffe auf…</translation>
    </message>
    <message>
        <source>The battle begins when %1 is ready too.</source>
        <translation>Die Schlacht beginnt, sobald auch %1 bereit ist.</translation>
    </message>
    <message>
        <source>Try something new.</source>
        <translation>Versuche etwas Neues.</translation>
    </message>
    <message>
        <source>Press Done to hide it, then hand over.</source>
        <translation>Drück „Fertig“, um sie zu verbergen, und gib dann weiter.</translation>
    </message>
    <message>
        <source>Start the battle, or move any ship first.</source>
        <translation>Beginn die Schlacht, oder verschieb vorher noch Schiffe.</translation>
    </message>
    <message>
        <source>A click turns a placed ship.</source>
        <translation>Ein Klick dreht ein gesetztes Schiff.</translation>
    </message>
    <message>
        <source>There is no room left for the ships in the dock. Move some ships.</source>
        <translation>Für die Schiffe im Dock ist kein Platz mehr. Verschieb ein paar Schiffe.</translation>
    </message>
    <message>
        <source>The board is too crowded to find room for the rest. Move some ships.</source>
        <translation>Es ist zu eng, um Platz für den Rest zu finden. Verschieb ein paar Schiffe.</translation>
    </message>
    <message>
        <source>Drag ships from the dock onto the grid, or press Enter to take one.</source>
        <translation>Zieh Schiffe aus dem Dock aufs Spielfeld, oder nimm eines mit Eingabe.</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::battleship_view::PlacementScene</name>
    <message>
        <source>water</source>
        <translation>Wasser</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::battleship_view::SealBox</name>
    <message>
        <source>That is sealed, and is checked when the game is over.</source>
        <translation>Das ist versiegelt und wird nach dem Spiel geprüft.</translation>
    </message>
    <message>
        <source>This is the SHA-256 of the computer&apos;s fleet and a secret salt. Both are shown when the game is over.</source>
        <translation>Dies ist der SHA-256 der Flotte des Computers und eines geheimen Salts. Beides wird nach dem Spiel gezeigt.</translation>
    </message>
    <message>
        <source>This is the SHA-256 of all that it was told: its level, revision and seed, and what it has learned of your habits.</source>
        <translation>Dies ist der SHA-256 von allem, was er erfahren hat: Stufe, Revision, Startwert und was er über deine Gewohnheiten gelernt hat.</translation>
    </message>
    <message>
        <source>Did its ships move?</source>
        <translation>Hat er Schiffe verschoben?</translation>
    </message>
    <message>
        <source>Was it told where your ships are?</source>
        <translation>Wusste er, wo deine Schiffe liegen?</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>Befehl kopieren</translation>
    </message>
    <message>
        <source>Paste it into a terminal to work the digest out yourself.</source>
        <translation>Füge ihn in ein Terminal ein, um den Hashwert selbst zu berechnen.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>This record cannot tell.</source>
        <translation>Das lässt sich aus dieser Aufzeichnung nicht sagen.</translation>
    </message>
    <message>
        <source>This record has no salt, so it cannot tell.</source>
        <translation>Diese Aufzeichnung hat kein Salt und sagt dazu nichts aus.</translation>
    </message>
    <message>
        <source>Its seed and what it had learned were not sealed, so this record cannot tell.</source>
        <translation>Sein Startwert und das Gelernte wurden nicht versiegelt; die Aufzeichnung sagt dazu nichts aus.</translation>
    </message>
    <message>
        <source>Not as far as this record shows.</source>
        <translation>Nach dieser Aufzeichnung nicht.</translation>
    </message>
    <message>
        <source>This digest is consistent with this record, from which it was worked out just now. If it is the one that you noted during the game, no ship was moved.</source>
        <translation>Dieser Hashwert passt zur Aufzeichnung, aus der er soeben berechnet wurde. Hast du während des Spiels denselben notiert, wurde kein Schiff bewegt.</translation>
    </message>
    <message>
        <source>Its level, seed and habits are consistent with this record&apos;s digest. If that is the one that you noted before placing, it was told nothing of your fleet.</source>
        <translation>Stufe, Startwert und Gewohnheiten passen zum Hashwert dieser Aufzeichnung. Hast du vor dem Aufstellen denselben notiert, erfuhr er nichts über deine Flotte.</translation>
    </message>
    <message>
        <source>No: the seal is whole.</source>
        <translation>Nein: Das Siegel ist unversehrt.</translation>
    </message>
    <message>
        <source>Verified: its fleet gives the digest that this window showed when the game was resumed. No ship has moved since then.</source>
        <translation>Bestätigt: Seine Flotte ergibt den Hashwert, den dieses Fenster beim Fortsetzen zeigte. Seither wurde kein Schiff bewegt.</translation>
    </message>
    <message>
        <source>Verified: its fleet gives the digest that this window showed before the first shot. No ship was moved.</source>
        <translation>Bestätigt: Seine Flotte ergibt den Hashwert, den dieses Fenster vor dem ersten Schuss zeigte. Kein Schiff wurde bewegt.</translation>
    </message>
    <message>
        <source>Verified: its level, seed and habits give the digest that was sealed in this window when the game began.</source>
        <translation>Bestätigt: Stufe, Startwert und Gewohnheiten ergeben den Hashwert, der zu Spielbeginn in diesem Fenster versiegelt wurde.</translation>
    </message>
    <message>
        <source>Perhaps: the seal is broken.</source>
        <translation>Vielleicht: Das Siegel ist gebrochen.</translation>
    </message>
    <message>
        <source>The seal is broken: the fleet in this record does not give the digest that this window showed.</source>
        <translation>Das Siegel ist gebrochen: Die Flotte dieser Aufzeichnung ergibt nicht den Hashwert, den dieses Fenster zeigte.</translation>
    </message>
    <message>
        <source>The seal is broken: the level, seed or habits in this record are not the ones that were sealed.</source>
        <translation>Das Siegel ist gebrochen: Stufe, Startwert oder Gewohnheiten dieser Aufzeichnung sind nicht die versiegelten.</translation>
    </message>
    <message>
        <source>The review can also check that the computer never looked at your ships.</source>
        <translation>Die Analyse kann auch prüfen, dass der Computer deine Schiffe nie gesehen hat.</translation>
    </message>
    <message>
        <source>Fair play</source>
        <translation>Fairplay</translation>
    </message>
    <message>
        <source>Fair play…</source>
        <translation>Fairplay…</translation>
    </message>
    <message>
        <source>Verified</source>
        <translation>Bestätigt</translation>
    </message>
    <message>
        <source>Enemy seal broken</source>
        <translation>Gegnersiegel gebrochen</translation>
    </message>
    <message>
        <source>Enemy fleet sealed</source>
        <translation>Gegnerflotte versiegelt</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::battleship_view::WatersPanel</name>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Your fleet</source>
        <translation>Deine Flotte</translation>
    </message>
    <message>
        <source>Enemy waters</source>
        <translation>Feindliche Gewässer</translation>
    </message>
    <message>
        <source>Your ships afloat</source>
        <translation>Deine übrigen Schiffe</translation>
    </message>
    <message>
        <source>Enemy ships afloat</source>
        <translation>Übrige Schiffe des Gegners</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::battleship_view::WatersScene</name>
    <message>
        <source>miss</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>hit</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>sunk</source>
        <translation>versenkt</translation>
    </message>
    <message>
        <source>known water</source>
        <translation>sicher Wasser</translation>
    </message>
    <message>
        <source>water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>target</source>
        <comment>a cell marked for the next volley</comment>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>ruled out diagonally</source>
        <translation>diagonal ausgeschlossen</translation>
    </message>
    <message>
        <source>noted as a ship</source>
        <translation>als Schiff notiert</translation>
    </message>
    <message>
        <source>noted as water</source>
        <translation>als Wasser notiert</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>Tipp</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::editor::FairnessBar</name>
    <message>
        <source>Games played</source>
        <translation>Gespielte Partien</translation>
    </message>
    <message>
        <source>Two generals are playing it…</source>
        <translation>Zwei Generäle spielen sie…</translation>
    </message>
    <message>
        <source>Your side won %1, the enemy %2, and neither %3. Typical length in rounds: %4. The discs show where they fought.</source>
        <translation>Siege für dich: %1, für den Feind: %2, unentschieden: %3. Übliche Rundenzahl: %4. Die Kreise zeigen, wo gekämpft wurde.</translation>
    </message>
    <message>
        <source>It favours your side</source>
        <translation>Sie begünstigt deine Seite</translation>
    </message>
    <message>
        <source>It favours the enemy</source>
        <translation>Sie begünstigt den Feind</translation>
    </message>
    <message>
        <source>The sides’ resources can even it out.</source>
        <translation>Die Ressourcen der Seiten können das ausgleichen.</translation>
    </message>
    <message>
        <source>It often ends in a draw</source>
        <translation>Sie endet oft unentschieden</translation>
    </message>
    <message>
        <source>It is fair</source>
        <translation>Sie ist fair</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::editor::MapForm</name>
    <message>
        <source>As the file says</source>
        <translation>Wie in der Datei</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::editor::Palette</name>
    <message>
        <source>Village</source>
        <translation>Dorf</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Radierer</translation>
    </message>
    <message>
        <source>The goal’s cells</source>
        <translation>Die Felder des Ziels</translation>
    </message>
    <message>
        <source>Dug in</source>
        <translation>Eingegraben</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Symmetrie</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>A unit that is dug in never moves.</source>
        <translation>Eine eingegrabene Einheit zieht nie.</translation>
    </message>
    <message>
        <source>% HP</source>
        <translation>% LP</translation>
    </message>
    <message>
        <source>Health of new units</source>
        <translation>Lebenspunkte neuer Einheiten</translation>
    </message>
    <message>
        <source>Each stroke is repeated for the other side, half a turn away.</source>
        <translation>Jeder Strich wird für die andere Seite wiederholt, um eine halbe Drehung versetzt.</translation>
    </message>
    <message>
        <source>Size:</source>
        <translation>Größe:</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::friends::AddressDialog</name>
    <message>
        <source>The port to wait on. If you change it, tell your friend the new address.</source>
        <translation>Der Port, auf dem gewartet wird. Wenn du ihn änderst, nenne deinem Freund die neue Adresse.</translation>
    </message>
    <message>
        <source>The address and port that your friend&apos;s window shows. No code is needed.</source>
        <translation>Adresse und Port aus dem Fenster deines Freundes. Ein Code ist nicht nötig.</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Verbindung</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch einmal</translation>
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
        <translation>Unterhaltung</translation>
    </message>
    <message numerus="yes">
        <source>Too long to send. Shorten it by %n character(s).</source>
        <translation>
            <numerusform>Zu lang zum Senden. Kürze um %n Zeichen.</numerusform>
            <numerusform>Zu lang zum Senden. Kürze um %n Zeichen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::ui::friends::HostForm</name>
    <message>
        <source>Your name:</source>
        <translation>Dein Name:</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Allow hints</source>
        <translation>Tipps erlauben</translation>
    </message>
    <message>
        <source>Show among nearby games</source>
        <translation>Im lokalen Netz anzeigen</translation>
    </message>
    <message>
        <source>Use relays</source>
        <translation>Relais nutzen</translation>
    </message>
    <message>
        <source>Turns then arrive by themselves. Otherwise you paste each into your chat.</source>
        <translation>Züge kommen dann von selbst an. Sonst fügst du jeden in deinen Chat ein.</translation>
    </message>
    <message>
        <source>Any</source>
        <comment>port</comment>
        <extracomment>The network port: whichever is free.</extracomment>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Choose one only if you have opened it in a firewall or a router.</source>
        <translation>Wähle nur einen, wenn du ihn in Firewall oder Router freigegeben hast.</translation>
    </message>
    <message>
        <source>Port:</source>
        <translation>Port:</translation>
    </message>
    <message>
        <source>My friend has %1…</source>
        <extracomment>%1 is a program, such as KNavalBattle.</extracomment>
        <translation>Mein Freund hat %1…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::friends::JoinPage</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Join a friend</source>
        <translation>Freund beitreten</translation>
    </message>
    <message>
        <source>To invite one yourself, choose “A friend” on a game&apos;s card.</source>
        <translation>Um selbst einzuladen, wähle „Zu zweit“ auf der Karte eines Spiels.</translation>
    </message>
    <message>
        <source>Invitation or address</source>
        <translation>Einladung oder Adresse</translation>
    </message>
    <message>
        <source>Paste your friend&apos;s message here</source>
        <translation>Füge die Nachricht deines Freundes hier ein</translation>
    </message>
    <message>
        <source>Nearby games</source>
        <translation>Partien im lokalen Netz</translation>
    </message>
    <message>
        <source>If your friend reads them out, type the address and the code, as in %1. For KNavalBattle, type %2.</source>
        <translation>Liest dein Freund sie vor, tippe Adresse und Code, etwa %1. Für KNavalBattle tippe %2.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>That did not work.</source>
        <translation>Das hat nicht geklappt.</translation>
    </message>
    <message>
        <source>Nearby games cannot be listed, because Avahi is not running here. An invitation works all the same.</source>
        <translation>Die Liste braucht Avahi, das hier nicht läuft. Mit einer Einladung geht es trotzdem.</translation>
    </message>
    <message>
        <source>A game that is hosted on your local network appears here by itself.</source>
        <translation>Ein Spiel in deinem lokalen Netz erscheint hier von selbst.</translation>
    </message>
    <message>
        <source>Type the code that your friend sees: ten letters and digits.</source>
        <translation>Gib den Code ein, den dein Freund sieht: zehn Buchstaben und Ziffern.</translation>
    </message>
    <message>
        <source>Now type the address that your friend sees, such as %1, or pick a nearby game.</source>
        <translation>Gib nun die Adresse ein, die dein Freund sieht, etwa %1, oder wähle eine Partie im lokalen Netz.</translation>
    </message>
    <message>
        <source>Paste your friend&apos;s invitation, or pick a nearby game.</source>
        <translation>Füge die Einladung ein oder wähle eine Partie im lokalen Netz.</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::friends::LinkBar</name>
    <message>
        <source>Copy my turn</source>
        <translation>Meinen Zug kopieren</translation>
    </message>
    <message>
        <source>Paste their turn</source>
        <translation>Zug einfügen</translation>
    </message>
    <message>
        <source>New address…</source>
        <translation>Neue Adresse…</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Abandon…</source>
        <translation>Verwerfen…</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Zurückziehen</translation>
    </message>
    <message>
        <source>Start page</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Verbindung</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::friends::LinkPresenter</name>
    <message>
        <source>%1 is away.</source>
        <translation>%1 ist nicht da.</translation>
    </message>
    <message>
        <source>%1 is thinking…</source>
        <translation>%1 überlegt…</translation>
    </message>
    <message>
        <source>%1 is ready.</source>
        <translation>%1 ist bereit.</translation>
    </message>
    <message>
        <source>The game cannot be saved in %1. Nothing is sent to %2 until it can.</source>
        <extracomment>%1 is a file or a folder, and %2 a person&apos;s name.</extracomment>
        <translation>Die Partie lässt sich nicht in %1 speichern. Bis das gelingt, wird nichts an %2 gesendet.</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 ist gegangen.</translation>
    </message>
    <message>
        <source>You both surrendered at the same move, so nobody wins.</source>
        <translation>Beide haben im selben Zug aufgegeben, also gewinnt niemand.</translation>
    </message>
    <message>
        <source>This game was abandoned.</source>
        <translation>Diese Partie wurde abgebrochen.</translation>
    </message>
    <message>
        <source>One save of this game is older than the other. Waiting for %1.</source>
        <translation>Ein Spielstand dieser Partie ist älter als der andere. Warten auf %1.</translation>
    </message>
    <message>
        <source>Your save of this game is older than the one that %1 has. Go on from the later one?</source>
        <translation>Der Spielstand hier ist älter als der von %1. Mit dem neueren weiterspielen?</translation>
    </message>
    <message>
        <source>%1 has an older save of this game. Go on from yours?</source>
        <translation>%1 hat einen älteren Spielstand dieser Partie. Mit dem neueren von hier weiterspielen?</translation>
    </message>
    <message>
        <source>%1 is connected.</source>
        <translation>%1 ist verbunden.</translation>
    </message>
    <message>
        <source>%1 wants a rematch.</source>
        <translation>%1 will eine Revanche.</translation>
    </message>
    <message>
        <source>%1 proposes other rules: %2.</source>
        <extracomment>%1 is a person&apos;s name, and %2 the name of a set of rules.</extracomment>
        <translation>%1 schlägt andere Regeln vor: %2.</translation>
    </message>
    <message>
        <source>%1 is away, and has not answered your request.</source>
        <extracomment>%1 is a person&apos;s name.</extracomment>
        <translation>%1 ist nicht da und hat auf die Anfrage nicht geantwortet.</translation>
    </message>
    <message>
        <source>Waiting at %2 for %1 to come back. The game is saved.</source>
        <extracomment>%1 is a person&apos;s name, and %2 a network address.</extracomment>
        <translation>Warte unter %2 auf %1. Die Partie ist gespeichert.</translation>
    </message>
    <message>
        <source>Trying to reach %1 at %2. The game is saved.</source>
        <translation>Versuche, %1 unter %2 zu erreichen. Die Partie ist gespeichert.</translation>
    </message>
    <message>
        <source>The invitation is still to be sent.</source>
        <translation>Die Einladung ist noch zu senden.</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>Wird gesendet…</translation>
    </message>
    <message>
        <source>Nothing is left to send. Turns arrive by themselves.</source>
        <translation>Alles ist gesendet. Züge kommen von selbst an.</translation>
    </message>
    <message>
        <source>Finish your turn, then copy it for your friend.</source>
        <translation>Beende deinen Zug und kopiere ihn dann für deinen Freund.</translation>
    </message>
    <message>
        <source>Your turn is still to be sent. Copy it into a message to your friend.</source>
        <translation>Dein Zug ist noch zu senden. Kopiere ihn in eine Nachricht an deinen Freund.</translation>
    </message>
    <message>
        <source>Your answer is still to be sent. Copy it into a message to your friend.</source>
        <translation>Deine Antwort ist noch zu senden. Kopiere sie in eine Nachricht an deinen Freund.</translation>
    </message>
    <message>
        <source>Nothing is left to send.</source>
        <translation>Es ist nichts mehr zu senden.</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message to your friend.</source>
        <translation>Kopiert. Füge sie in eine Nachricht an deinen Freund ein.</translation>
    </message>
    <message>
        <source>Copied. Send it to your friend, and paste their answer here.</source>
        <translation>Kopiert. Schicke es deinem Freund und füge die Antwort hier ein.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Annehmen</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::friends::Lobby</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>No invitation could be made.</source>
        <translation>Die Einladung ließ sich nicht erstellen.</translation>
    </message>
    <message>
        <source>%1 has declined. The invitation is still good.</source>
        <translation>%1 hat abgelehnt. Die Einladung gilt weiter.</translation>
    </message>
    <message>
        <source>The game cannot be saved in %1. It begins once it can.</source>
        <extracomment>%1 is a folder.</extracomment>
        <translation>Das Spiel lässt sich nicht in %1 speichern. Es beginnt, sobald das gelingt.</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbinden…</translation>
    </message>
    <message>
        <source>%1 invites you to a game.</source>
        <translation>%1 lädt dich zu einer Partie ein.</translation>
    </message>
    <message>
        <source>Your friend will see the name that you give here.</source>
        <translation>Dein Freund sieht den Namen, den du hier angibst.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Annehmen</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::friends::MeetingPage</name>
    <message>
        <source>Play %1 with me! Install the free game Gridfire, copy this whole message, and press Ctrl+V in its window.</source>
        <extracomment>%1 is the name of a game.</extracomment>
        <translation>Spiel %1 mit mir! Installiere das freie Spiel Gridfire, kopiere diese ganze Nachricht und drücke in seinem Fenster Strg+V.</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Save the invitation as</source>
        <translation>Einladung speichern unter</translation>
    </message>
    <message>
        <source>Saved. Your friend can drop the file on Gridfire&apos;s window.</source>
        <translation>Gespeichert. Dein Freund kann die Datei auf das Gridfire-Fenster ziehen.</translation>
    </message>
    <message>
        <source>A coin decides who begins.</source>
        <translation>Eine Münze entscheidet, wer beginnt.</translation>
    </message>
    <message>
        <source>You begin.</source>
        <translation>Du beginnst.</translation>
    </message>
    <message>
        <source>Your friend begins.</source>
        <translation>Dein Freund beginnt.</translation>
    </message>
    <message>
        <source>Hints are allowed for both of you.</source>
        <translation>Tipps sind für beide erlaubt.</translation>
    </message>
    <message>
        <source>Hints are off.</source>
        <translation>Tipps sind aus.</translation>
    </message>
    <message>
        <source>A program plays for the host.</source>
        <translation>Für den Gastgeber spielt ein Programm.</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>This computer&apos;s address on the network that you share.</source>
        <translation>Die Adresse dieses Computers in eurem gemeinsamen Netz.</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Einladung</translation>
    </message>
    <message>
        <source>Waiting for your friend…</source>
        <translation>Warten auf deinen Freund…</translation>
    </message>
    <message>
        <source>No other computer can reach %1.</source>
        <translation>Kein anderer Computer erreicht %1.</translation>
    </message>
    <message>
        <source>In %1, your friend connects to this address and port.</source>
        <extracomment>%1 is a program, such as KNavalBattle.</extracomment>
        <translation>Dein Freund verbindet sich in %1 mit dieser Adresse und diesem Port.</translation>
    </message>
    <message>
        <source>Send the invitation. A friend who sees your game nearby needs only this code.</source>
        <translation>Schick die Einladung. Wer dein Spiel in der Nähe sieht, braucht nur diesen Code.</translation>
    </message>
    <message>
        <source>Copy the invitation</source>
        <translation>Einladung kopieren</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message to your friend.</source>
        <translation>Kopiert. Füge sie in eine Nachricht an deinen Freund ein.</translation>
    </message>
    <message>
        <source>Start page</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>The next game begins when they answer.</source>
        <translation>Die nächste Partie beginnt mit der Antwort.</translation>
    </message>
    <message>
        <source>Send the invitation in any chat or mail. You can quit meanwhile.</source>
        <translation>Sende die Einladung per Chat oder Mail. Du kannst Gridfire solange beenden.</translation>
    </message>
    <message>
        <source>This invitation is too long for a message, so send it as a file.</source>
        <translation>Diese Einladung ist zu lang für eine Nachricht; sende sie als Datei.</translation>
    </message>
    <message>
        <source>Save the invitation…</source>
        <translation>Einladung speichern…</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::friends::RelayDialog</name>
    <message>
        <source>Relays are free servers, run by strangers, that keep each turn until your friend fetches it. They see your network address and the time and size of each turn, but no name, rule or move.</source>
        <translation>Relais sind kostenlose Server von Fremden, die jeden Zug aufbewahren, bis dein Freund ihn abholt. Sie sehen deine Netzwerkadresse sowie Zeit und Größe jedes Zugs, aber weder Namen noch Regeln oder Züge.</translation>
    </message>
    <message>
        <source>Relays</source>
        <translation>Relais</translation>
    </message>
    <message>
        <source>Let turns travel by themselves, through these relays?</source>
        <translation>Sollen Züge von selbst über diese Relais reisen?</translation>
    </message>
    <message>
        <source>Use relays</source>
        <translation>Relais nutzen</translation>
    </message>
    <message>
        <source>Paste turns instead</source>
        <translation>Züge lieber einfügen</translation>
    </message>
    <message>
        <source>&amp;Your invitations use these, one to a line:</source>
        <translation>&amp;Deine Einladungen nutzen diese, eines pro Zeile:</translation>
    </message>
    <message>
        <source>You have &amp;also agreed to these:</source>
        <translation>Diesen hast du &amp;auch zugestimmt:</translation>
    </message>
    <message>
        <source>Gridfire contacts no relay that is not listed here.</source>
        <translation>Gridfire kontaktiert nur Relais, die hier stehen.</translation>
    </message>
    <message>
        <source>An invitation can name at most %1 relays.</source>
        <translation>Eine Einladung kann höchstens %1 Relais nennen.</translation>
    </message>
    <message>
        <source>“%1” is not a relay&apos;s address. One looks like %2</source>
        <translation>„%1“ ist keine Relais-Adresse. So sieht eine aus: %2</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::history::ArchivePage</name>
    <message>
        <source>Reading your games…</source>
        <translation>Deine Partien werden gelesen…</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::history::HistoryPage</name>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Past games</source>
        <translation>Frühere Partien</translation>
    </message>
    <message>
        <source>Delete this game for good? It leaves the statistics too.</source>
        <translation>Diese Partie endgültig löschen? Sie verschwindet auch aus der Statistik.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>%1 could not be deleted.</source>
        <translation>%1 konnte nicht gelöscht werden.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n Partie</numerusform>
            <numerusform>%n Partien</numerusform>
        </translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Noch keine Partien</translation>
    </message>
    <message>
        <source>Every game you finish is kept here, to replay and to learn from.</source>
        <translation>Jede beendete Partie bleibt hier, zum Ansehen und Lernen.</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::history::ScoreTable</name>
    <message>
        <source>Opponent</source>
        <extracomment>Column headings, each over a number of games. &quot;Left&quot; is short for &quot;left unfinished&quot;.</extracomment>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Wins</source>
        <comment>games</comment>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Losses</source>
        <comment>games</comment>
        <translation>Niederlagen</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>unfinished</comment>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Left unfinished</source>
        <translation>Unbeendet verlassen</translation>
    </message>
    <message>
        <source>Between two people</source>
        <translation>Zu zweit</translation>
    </message>
    <message>
        <source>Over the network</source>
        <translation>Im Netzwerk</translation>
    </message>
    <message>
        <source>wins: %1, losses: %2, left unfinished: %3</source>
        <translation>Siege: %1, Niederlagen: %2, unbeendet verlassen: %3</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::history::StatisticsPage</name>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Count assisted games</source>
        <translation>Partien mit Hilfe zählen</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>Zurücksetzen…</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Alle Spiele</translation>
    </message>
    <message>
        <source>Games in which you took a hint, looked at the odds, or played on from a replay.</source>
        <translation>Partien, in denen du einen Tipp genommen, die Chancen angesehen oder aus einer Aufzeichnung weitergespielt hast.</translation>
    </message>
    <message>
        <source>Start the statistics of all games afresh? The admiral also forgets your habits. Your games stay in the history.</source>
        <translation>Die Statistik aller Spiele neu beginnen? Der Admiral vergisst auch deine Gewohnheiten. Deine Partien bleiben im Verlauf.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>Alle Regeln</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>Alle Stufen</translation>
    </message>
    <message>
        <source>Nothing to count yet</source>
        <translation>Noch nichts zu zählen</translation>
    </message>
    <message>
        <source>Finish a game, and your results will appear here.</source>
        <translation>Beende eine Partie, dann erscheinen hier deine Ergebnisse.</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Gespielt</translation>
    </message>
    <message>
        <source>between two people: %1</source>
        <translation>zu zweit: %1</translation>
    </message>
    <message>
        <source>Wins</source>
        <comment>games</comment>
        <translation>Siege</translation>
    </message>
    <message>
        <source>against the computer</source>
        <translation>gegen den Computer</translation>
    </message>
    <message>
        <source>Losses</source>
        <comment>games</comment>
        <translation>Niederlagen</translation>
    </message>
    <message>
        <source>Left unfinished</source>
        <translation>Unbeendet verlassen</translation>
    </message>
    <message>
        <source>Finish a game against the computer, and your results will appear here.</source>
        <translation>Beende eine Partie gegen den Computer, dann erscheinen hier deine Ergebnisse.</translation>
    </message>
    <message>
        <source>No such games yet</source>
        <translation>Noch keine solchen Partien</translation>
    </message>
    <message>
        <source>Choose other rules or another level, or count assisted games.</source>
        <translation>Wähl andere Regeln oder eine andere Stufe, oder zähl Partien mit Hilfe mit.</translation>
    </message>
    <message>
        <source>The statistics could not be reset, because %1 could not be written.</source>
        <translation>Die Statistik wurde nicht zurückgesetzt, weil sich %1 nicht schreiben ließ.</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::kit::BackButton</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::kit::LineChart</name>
    <message>
        <source>%1: from %2 to %3, at most %4.</source>
        <extracomment>For screen readers. %1 is the name of a line on a chart; the rest are numbers.</extracomment>
        <translation>%1: von %2 bis %3, höchstens %4.</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::kit::MoveLog</name>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::kit::StatusLine</name>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::kit::Stepper</name>
    <message>
        <source>%1: fewer</source>
        <translation>%1: weniger</translation>
    </message>
    <message>
        <source>%1: more</source>
        <translation>%1: mehr</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::maps::MapCard</name>
    <message>
        <source>This map changes the numbers of the rules.</source>
        <translation>Diese Karte ändert die Zahlen der Regeln.</translation>
    </message>
    <message>
        <source>Resources: %1 against %2. Income: %3 against %4.</source>
        <extracomment>Each %1 to %4 is a number.</extracomment>
        <translation>Ressourcen: %1 gegen %2. Einkommen: %3 gegen %4.</translation>
    </message>
    <message>
        <source>Kept among your maps</source>
        <translation>Bei deinen Karten</translation>
    </message>
    <message>
        <source>Keep this map</source>
        <translation>Karte behalten</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::opponents::LevelPicker</name>
    <message>
        <source>Beaten</source>
        <extracomment>The player has won a game against this level.</extracomment>
        <translation>Besiegt</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Gegner</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::opponents::NewGameDialog</name>
    <message>
        <source>First player&apos;s name</source>
        <translation>Name der ersten Person</translation>
    </message>
    <message>
        <source>Second player&apos;s name</source>
        <translation>Name der zweiten Person</translation>
    </message>
    <message>
        <source>Toss a coin</source>
        <translation>Münzwurf</translation>
    </message>
    <message>
        <source>Your record: %1</source>
        <translation>Deine Bilanz: %1</translation>
    </message>
    <message>
        <source>Give the two players different names.</source>
        <translation>Die beiden Namen müssen verschieden sein.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>Einladen</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::puzzle_view::CalendarPage</name>
    <message>
        <source>Solved in %1</source>
        <translation>Gelöst in %1</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Kalender</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Voriger Monat</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <translation>Tage in Folge</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>Längste Serie</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Nächster Monat</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::puzzle_view::Clock</name>
    <message>
        <source>Clock</source>
        <translation>Uhr</translation>
    </message>
    <message>
        <source>Hide the time</source>
        <translation>Zeit ausblenden</translation>
    </message>
    <message>
        <source>Show the time</source>
        <translation>Zeit anzeigen</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::puzzle_view::Coach</name>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>These mark the game as assisted:</source>
        <translation>Gilt als Partie mit Hilfe:</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>So geht’s</translation>
    </message>
    <message>
        <source>The next step would take too much work to find.</source>
        <translation>Den nächsten Schritt zu finden wäre zu aufwendig.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Einen Moment…</translation>
    </message>
    <message>
        <source>No hint</source>
        <translation>Kein Tipp</translation>
    </message>
    <message>
        <source>So far, so good</source>
        <translation>So weit, so gut</translation>
    </message>
    <message>
        <source>Every mark is right.</source>
        <translation>Jede Markierung stimmt.</translation>
    </message>
    <message>
        <source>The mark at %1 is wrong.</source>
        <translation>Die Markierung auf %1 ist falsch.</translation>
    </message>
    <message>
        <source>The crossed marks are wrong. The first of them was %1.</source>
        <translation>Die angekreuzten Markierungen sind falsch. Die erste war %1.</translation>
    </message>
    <message>
        <source>A mistake</source>
        <translation>Ein Fehler</translation>
    </message>
    <message>
        <source>You can go back to just before it.</source>
        <translation>Du kannst bis kurz davor zurückgehen.</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Zurückgehen</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Warum?</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Probier es aus</translation>
    </message>
    <message>
        <source>Mark it</source>
        <translation>Eintragen</translation>
    </message>
    <message>
        <source>Click its green total, or press X in that line, to fill in the water.</source>
        <translation>Klicke auf ihre grüne Zahl oder drücke X in dieser Reihe, um das Wasser einzutragen.</translation>
    </message>
    <message>
        <source>Click a cell to mark a ship, or drag along several. The key is S.</source>
        <translation>Klicke auf ein Feld, um ein Schiff zu setzen, oder ziehe über mehrere. Die Taste ist S.</translation>
    </message>
    <message>
        <source>Right-click a cell to mark water, or drag along several. The key is W.</source>
        <translation>Ein Rechtsklick setzt Wasser, auch beim Ziehen über mehrere Felder. Die Taste ist W.</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::puzzle_view::Desk</name>
    <message>
        <source>Puzzle</source>
        <translation>Rätsel</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::puzzle_view::EntryPage</name>
    <message>
        <source>Play</source>
        <comment>start a game</comment>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>The grid takes its size from the totals. Type ? for a hidden one. Click a cell to put in a given piece.</source>
        <translation>Die Zahlen bestimmen die Größe des Gitters. Tippe ? für eine verborgene. Klicke auf ein Feld, um eine Vorgabe einzusetzen.</translation>
    </message>
    <message>
        <source>Totals of the rows, from the top</source>
        <translation>Zahlen der Zeilen, von oben</translation>
    </message>
    <message>
        <source>Totals of the columns, from the left</source>
        <translation>Zahlen der Spalten, von links</translation>
    </message>
    <message>
        <source>Lengths of the ships</source>
        <translation>Längen der Schiffe</translation>
    </message>
    <message>
        <source>Give at most %1 totals each way, each from 0 to %1.</source>
        <translation>Gib höchstens %1 Zahlen je Richtung an, jede von 0 bis %1.</translation>
    </message>
    <message>
        <source>Give from 1 to %1 ships, each of a length from 1 to %2.</source>
        <translation>Gib 1 bis %1 Schiffe an, jedes mit einer Länge von 1 bis %2.</translation>
    </message>
    <message>
        <source>Start with the totals, at least %1 each way.</source>
        <translation>Beginne mit den Zahlen, mindestens %1 je Richtung.</translation>
    </message>
    <message>
        <source>Type in a puzzle</source>
        <translation>Rätsel eingeben</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Einen Moment…</translation>
    </message>
    <message>
        <source>This puzzle has one solution.</source>
        <translation>Dieses Rätsel hat genau eine Lösung.</translation>
    </message>
    <message>
        <source>A given piece or a total may be missing. Two solutions differ in the lit cells.</source>
        <translation>Vielleicht fehlt eine Vorgabe oder Zahl. Zwei Lösungen unterscheiden sich in den hellen Feldern.</translation>
    </message>
    <message>
        <source>Compare the totals, the ships and the pieces with the original.</source>
        <translation>Vergleiche Zahlen, Schiffe und Vorgaben mit dem Original.</translation>
    </message>
    <message>
        <source>The rows add up to %1, the columns to %2 and the ships to %3.</source>
        <translation>Die Zeilen ergeben %1, die Spalten %2 und die Schiffe %3.</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::puzzle_view::FleetList</name>
    <message>
        <source>Fleet</source>
        <translation>Flotte</translation>
    </message>
    <message>
        <source>Every ship is found.</source>
        <translation>Alle Schiffe sind gefunden.</translation>
    </message>
    <message>
        <source>Lengths still to find: %1</source>
        <translation>Noch zu findende Längen: %1</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::puzzle_view::PrintDialog</name>
    <message>
        <source>This one</source>
        <translation>Dieses</translation>
    </message>
    <message numerus="yes">
        <source>%n new one(s)</source>
        <translation>
            <numerusform>%n neues</numerusform>
            <numerusform>%n neue</numerusform>
        </translation>
    </message>
    <message>
        <source>Print puzzles</source>
        <translation>Rätsel drucken</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Als PDF speichern…</translation>
    </message>
    <message>
        <source>&amp;Puzzles:</source>
        <translation>&amp;Rätsel:</translation>
    </message>
    <message>
        <source>Si&amp;ze:</source>
        <translation>&amp;Größe:</translation>
    </message>
    <message>
        <source>&amp;Grade:</source>
        <translation>&amp;Stufe:</translation>
    </message>
    <message>
        <source>The printer did not take the sheet.</source>
        <translation>Der Drucker hat den Auftrag nicht angenommen.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::puzzle_view::PuzzlePage</name>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Keep</source>
        <comment>the marks</comment>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Skip the lesson</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Return</source>
        <comment>to the bookmark</comment>
        <translation>Zurückkehren</translation>
    </message>
    <message>
        <source>Set a bookmark</source>
        <translation>Lesezeichen setzen</translation>
    </message>
    <message>
        <source>A rule is broken</source>
        <translation>Eine Regel ist verletzt</translation>
    </message>
    <message>
        <source>Try an idea. You can then return to the bookmark, or keep your marks.</source>
        <translation>Probiere eine Idee aus. Danach kehrst du zum Lesezeichen zurück oder behältst alles.</translation>
    </message>
    <message>
        <source>Ships found: %1 of %2.</source>
        <translation>Gefundene Schiffe: %1 von %2.</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::puzzle_view::PuzzleReplay</name>
    <message>
        <source>Solved!</source>
        <translation>Gelöst!</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::puzzle_view::PuzzleScene</name>
    <message>
        <source>ship</source>
        <translation>Schiff</translation>
    </message>
    <message>
        <source>given</source>
        <translation>vorgegeben</translation>
    </message>
    <message>
        <source>since the bookmark</source>
        <translation>seit dem Lesezeichen</translation>
    </message>
    <message>
        <source>breaks a rule</source>
        <translation>verletzt eine Regel</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>falsch</translation>
    </message>
    <message>
        <source>%1 has %2 of %3</source>
        <extracomment>&quot;row 5 has 2 of 3&quot;: ship cells that are marked, and the total.</extracomment>
        <translation>%1 hat %2 von %3</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::replay::ReplayPage</name>
    <message>
        <source>Play on from here</source>
        <translation>Ab hier spielen</translation>
    </message>
    <message>
        <source>Point of view</source>
        <translation>Blickwinkel</translation>
    </message>
    <message>
        <source>%1&apos;s view</source>
        <extracomment>%1 is a person&apos;s name.</extracomment>
        <translation>Sicht von %1</translation>
    </message>
    <message>
        <source>Your view</source>
        <translation>Deine Sicht</translation>
    </message>
    <message>
        <source>Opponent&apos;s view</source>
        <translation>Sicht des Gegners</translation>
    </message>
    <message>
        <source>Show everything</source>
        <translation>Alles zeigen</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Starts a new game from this position. It counts as assisted.</source>
        <translation>Beginnt eine neue Partie ab dieser Stellung. Sie gilt als mit Hilfe gespielt.</translation>
    </message>
    <message>
        <source>This game is not finished. Show what was hidden from you?</source>
        <translation>Diese Partie ist nicht beendet. Zeigen, was dir verborgen war?</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <extracomment>%1 and %2 are two people&apos;s names.</extracomment>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>%1 against %2. The first of them is called “you” here.</source>
        <extracomment>%1 and %2 are levels of the computer, such as Admiral.</extracomment>
        <translation>%1 gegen %2. Der Erste heißt hier „du“.</translation>
    </message>
    <message>
        <source>Opponent: %1.</source>
        <translation>Gegner: %1.</translation>
    </message>
    <message>
        <source>This game was assisted.</source>
        <translation>Diese Partie wurde mit Hilfe gespielt.</translation>
    </message>
    <message>
        <source>Step with the arrow keys, or press Space to watch.</source>
        <translation>Blättere mit den Pfeiltasten, oder spiel mit der Leertaste ab.</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::replay::ReviewPanel</name>
    <message>
        <source>Progress of the review</source>
        <translation>Fortschritt der Analyse</translation>
    </message>
    <message>
        <source>Chance to win, move by move</source>
        <translation>Siegchance, Zug um Zug</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Nächster Fehler</translation>
    </message>
    <message>
        <source>How long this fleet lasts</source>
        <translation>So lange hält diese Flotte</translation>
    </message>
    <message>
        <source>Show odds</source>
        <translation>Chancen</translation>
    </message>
    <message>
        <source>The odds would help you in this unfinished game. To see them anyway, choose another view above.</source>
        <translation>Die Chancen würden dir in dieser offenen Partie helfen. Um sie trotzdem zu sehen, wähl oben eine andere Sicht.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Working out the odds behind each of your shots…</source>
        <translation>Die Chancen deiner Schüsse werden berechnet…</translation>
    </message>
    <message>
        <source>The review opens when the game is over.</source>
        <translation>Die Analyse gibt es, wenn das Spiel vorbei ist.</translation>
    </message>
    <message>
        <source>There were too few shots for a rating.</source>
        <translation>Für eine Wertung waren es zu wenige Schüsse.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>The winner&apos;s chance had been as low as %1.</source>
        <translation>Die Chance des Siegers lag zeitweise bei nur %1.</translation>
    </message>
    <message>
        <source>These odds are estimated from a sample.</source>
        <translation>Diese Chancen sind aus einer Stichprobe geschätzt.</translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>Keine Fehler</translation>
    </message>
    <message numerus="yes">
        <source>The costliest of %n mistake(s)</source>
        <translation>
            <numerusform>%n Fehler</numerusform>
            <numerusform>Die teuersten von %n Fehlern</numerusform>
        </translation>
    </message>
    <message>
        <source>Shot %1: %2</source>
        <extracomment>%1 is a number, and %2 a cell.</extracomment>
        <translation>Schuss %1: %2</translation>
    </message>
    <message>
        <source>Trying it out…</source>
        <translation>Wird erprobt…</translation>
    </message>
    <message numerus="yes">
        <source>%1 needs about %n shot(s); for an average fleet, %2.</source>
        <extracomment>%1 is a level of the computer, and %2 a number of shots.</extracomment>
        <translation>
            <numerusform>%1 braucht etwa %n Schuss, für eine gewöhnliche Flotte %2.</numerusform>
            <numerusform>%1 braucht etwa %n Schüsse, für eine gewöhnliche Flotte %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::ui::replay::Transport</name>
    <message>
        <source>To the start</source>
        <translation>Zum Anfang</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Voriger Zug</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>Starts a replay running, as on a video player.</extracomment>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Nächster Zug</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Zum Ende</translation>
    </message>
    <message>
        <source>Position in the game</source>
        <translation>Stelle in der Partie</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>Zug %1 von %2</translation>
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
        <translation>Der Stand aus dieser Partie und den Revanchen davor</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Next level: %1</source>
        <extracomment>%1 is a level of the computer, such as Admiral.</extracomment>
        <translation>Nächste Stufe: %1</translation>
    </message>
    <message>
        <source>Easier: %1</source>
        <translation>Leichter: %1</translation>
    </message>
    <message>
        <source>Other rules…</source>
        <translation>Andere Regeln…</translation>
    </message>
    <message>
        <source>Fold away</source>
        <translation>Einklappen</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Start page</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Invite again</source>
        <translation>Erneut einladen</translation>
    </message>
    <message>
        <source>Waiting for your friend…</source>
        <translation>Warten auf deinen Freund…</translation>
    </message>
    <message>
        <source>Accept the rematch</source>
        <translation>Revanche annehmen</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::shell::GameList</name>
    <message>
        <source>Your games</source>
        <translation>Deine Partien</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::shell::GameNews</name>
    <message>
        <source>%1 is back.</source>
        <extracomment>%1 is a person&apos;s name.</extracomment>
        <translation>%1 ist zurück.</translation>
    </message>
    <message>
        <source>%1 has moved.</source>
        <extracomment>%1 is a person&apos;s name.</extracomment>
        <translation>%1 hat gezogen.</translation>
    </message>
    <message>
        <source>%1 has written.</source>
        <extracomment>%1 is a person&apos;s name.</extracomment>
        <translation>%1 hat geschrieben.</translation>
    </message>
    <message>
        <source>%1 wants a rematch.</source>
        <translation>%1 will eine Revanche.</translation>
    </message>
    <message>
        <source>The game has ended.</source>
        <translation>Die Partie ist zu Ende.</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::shell::GameRow</name>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>In another window</source>
        <translation>In einem anderen Fenster</translation>
    </message>
    <message>
        <source>%1 is connected.</source>
        <translation>%1 ist verbunden.</translation>
    </message>
    <message>
        <source>now</source>
        <comment>how long ago</comment>
        <translation>jetzt</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 Min.</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 Std.</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n Tag</numerusform>
            <numerusform>%n Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to move</source>
        <extracomment>%1 is a person&apos;s name.</extracomment>
        <translation>%1 ist am Zug</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Du bist am Zug</translation>
    </message>
    <message>
        <source>Still to be sent</source>
        <translation>Noch zu senden</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Partie beendet</translation>
    </message>
    <message>
        <source>On hold</source>
        <translation>Angehalten</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <extracomment>%1 is a person&apos;s name.</extracomment>
        <translation>Warten auf %1</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Abandon…</source>
        <translation>Verwerfen…</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::shell::Launcher</name>
    <message>
        <source>Leave your unfinished game? It will be kept in the history.</source>
        <translation>Die offene Partie verlassen? Sie bleibt im Verlauf.</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>This game is open in another window, or has ended there.</source>
        <translation>Diese Partie ist in einem anderen Fenster offen oder dort zu Ende gegangen.</translation>
    </message>
    <message>
        <source>Stop waiting for your friend? The result stands, but is not verified.</source>
        <translation>Nicht länger auf deinen Freund warten? Das Ergebnis gilt, bleibt aber unbestätigt.</translation>
    </message>
    <message>
        <source>Abandon this game for good? It will be kept in the history as unfinished.</source>
        <translation>Die Partie endgültig verwerfen? Sie bleibt unbeendet im Verlauf.</translation>
    </message>
    <message>
        <source>Abandon</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Other rules cannot be proposed to your friend now. Leave, and send a new invitation?</source>
        <translation>Andere Regeln lassen sich der Gegenseite jetzt nicht vorschlagen. Gehen und eine neue Einladung senden?</translation>
    </message>
    <message>
        <source>A game against KNavalBattle cannot be resumed. Leave it for good?</source>
        <translation>Eine Partie gegen KNavalBattle lässt sich nicht fortsetzen. Endgültig verlassen?</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::shell::MainWindow</name>
    <message>
        <source>You can play on. The last good save is kept, and saving is tried again after every move.</source>
        <translation>Du kannst weiterspielen. Der letzte gute Spielstand bleibt erhalten, und nach jedem Zug wird das Speichern erneut versucht.</translation>
    </message>
    <message>
        <source>Your unfinished game could not be read. Its file has been kept as %1.</source>
        <translation>Deine offene Partie ließ sich nicht lesen. Ihre Datei wurde als %1 aufbewahrt.</translation>
    </message>
    <message>
        <source>%1, surrender this game? It counts as a loss.</source>
        <extracomment>%1 is a person&apos;s name.</extracomment>
        <translation>%1, dieses Spiel aufgeben? Es zählt als Niederlage.</translation>
    </message>
    <message>
        <source>Surrender this game? It counts as a loss.</source>
        <translation>Diese Partie aufgeben? Sie zählt als Niederlage.</translation>
    </message>
    <message>
        <source>Surrender</source>
        <translation>Aufgeben</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::shell::Navigator</name>
    <message>
        <source>%1 is next.</source>
        <extracomment>%1 is a person&apos;s name.</extracomment>
        <translation>%1 ist dran.</translation>
    </message>
    <message>
        <source>%1, please look away.</source>
        <translation>%1, bitte wegschauen.</translation>
    </message>
    <message>
        <source>Press Ready when only you can see the screen.</source>
        <translation>Drück „Bereit“, wenn nur du den Bildschirm siehst.</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>This game cannot go on.</source>
        <translation>Diese Partie geht nicht weiter.</translation>
    </message>
    <message>
        <source>This game is on hold.</source>
        <translation>Diese Partie ruht.</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::shell::RecordFiles</name>
    <message>
        <source>Gridfire games</source>
        <translation>Gridfire-Partien</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Partie öffnen</translation>
    </message>
    <message>
        <source>Save the game as</source>
        <translation>Partie speichern unter</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 gibt es schon. Ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::shell::StartPage</name>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Join a friend</source>
        <translation>Freund beitreten</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::war_view::BattlefieldScene</name>
    <message>
        <source>selected</source>
        <translation>gewählt</translation>
    </message>
    <message>
        <source>the next unit is built here</source>
        <translation>hier wird die nächste Einheit gebaut</translation>
    </message>
    <message>
        <source>free to build on</source>
        <translation>frei zum Bauen</translation>
    </message>
    <message>
        <source>advancing to %1</source>
        <translation>rückt nach %1 vor</translation>
    </message>
    <message>
        <source>marching to %1</source>
        <translation>auf dem Marsch nach %1</translation>
    </message>
    <message>
        <source>rally flag</source>
        <translation>Sammelpunkt</translation>
    </message>
    <message>
        <source>in the field of fire</source>
        <translation>im Schussfeld</translation>
    </message>
    <message>
        <source>in reach</source>
        <translation>erreichbar</translation>
    </message>
    <message>
        <source>would come into sight</source>
        <translation>käme in Sicht</translation>
    </message>
    <message>
        <source>target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>threatened</source>
        <translation>bedroht</translation>
    </message>
    <message>
        <source>attack from %1</source>
        <translation>Angriff von %1</translation>
    </message>
    <message>
        <source>will fire at %1</source>
        <translation>feuert auf %1</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::war_view::Commander</name>
    <message>
        <source>The standing order is cancelled.</source>
        <translation>Der Marschbefehl ist aufgehoben.</translation>
    </message>
    <message>
        <source>The unit cannot go now, and will set out when it can.</source>
        <translation>Die Einheit kann jetzt nicht ziehen und bricht auf, sobald es geht.</translation>
    </message>
    <message>
        <source>An enemy is in sight, so the march has stopped. It is still your turn.</source>
        <translation>Feind in Sicht, der Marsch ist gestoppt. Du bist noch am Zug.</translation>
    </message>
    <message>
        <source>Only this turn&apos;s orders can be undone, and none that could have revealed something.</source>
        <translation>Zurücknehmen lassen sich nur Befehle dieses Zuges, die nichts aufdecken konnten.</translation>
    </message>
    <message>
        <source>The order is taken back.</source>
        <translation>Der Befehl ist zurückgenommen.</translation>
    </message>
    <message>
        <source>You have no units yet.</source>
        <translation>Du hast noch keine Einheiten.</translation>
    </message>
    <message numerus="yes">
        <source>Choose a cell for %n unit(s) to advance to, fighting on the way.</source>
        <translation>
            <numerusform>Wähle das Feld, zu dem sich %n Einheit durchkämpft.</numerusform>
            <numerusform>Wähle das Feld, zu dem sich %n Einheiten durchkämpfen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The order stands, and will be carried out when it can.</source>
        <translation>Der Befehl steht und wird ausgeführt, sobald es geht.</translation>
    </message>
    <message>
        <source>Choose a new cell for the rally flag, or its own to take it down.</source>
        <translation>Wähle ein neues Feld für den Sammelpunkt, oder sein eigenes, um ihn aufzuheben.</translation>
    </message>
    <message>
        <source>Choose a cell for new units to advance to.</source>
        <translation>Wähle das Feld, zu dem neue Einheiten vorrücken.</translation>
    </message>
    <message>
        <source>New units will advance to %1.</source>
        <translation>Neue Einheiten rücken nach %1 vor.</translation>
    </message>
    <message>
        <source>The rally flag is taken down.</source>
        <translation>Der Sammelpunkt ist aufgehoben.</translation>
    </message>
    <message>
        <source>No unit has an attack worth making.</source>
        <translation>Keine Einheit hat einen lohnenden Angriff.</translation>
    </message>
    <message>
        <source>Press again to fire.</source>
        <translation>Zum Feuern noch einmal drücken.</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::war_view::Footnote</name>
    <message>
        <source>Beats</source>
        <extracomment>Each is followed by the picture of a unit. Short.</extracomment>
        <translation>Schlägt</translation>
    </message>
    <message>
        <source>Fears</source>
        <translation>Fürchtet</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Gegen %1</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::war_view::Selection</name>
    <message>
        <source>%1 at %2 can do no more this turn.</source>
        <extracomment>%1 is &quot;Your tank&quot; or the like, and %2 a cell.</extracomment>
        <translation>%1 auf %2 kann in diesem Zug nichts mehr tun.</translation>
    </message>
    <message>
        <source>%1 at %2 awaits your order.</source>
        <translation>%1 auf %2 wartet auf Befehle.</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) selected: choose where they go, or what they attack.</source>
        <translation>
            <numerusform>%n Einheiten gewählt: Wähle ein Feld oder ein Angriffsziel.</numerusform>
            <numerusform>%n Einheiten gewählt: Wähle ein Feld oder ein Angriffsziel.</numerusform>
        </translation>
    </message>
    <message>
        <source>No unit is waiting for orders.</source>
        <translation>Keine Einheit wartet auf Befehle.</translation>
    </message>
    <message>
        <source>%1: click a marked cell at your base to build it there.</source>
        <extracomment>%1 is &quot;Tank&quot; or the like.</extracomment>
        <translation>%1: Klick zum Bauen auf ein markiertes Feld an deiner Basis.</translation>
    </message>
    <message>
        <source>The next unit will be built at %1.</source>
        <translation>Die nächste Einheit wird auf %1 gebaut.</translation>
    </message>
    <message>
        <source>Build here: %1.</source>
        <translation>Hier bauen: %1.</translation>
    </message>
    <message>
        <source>It has a standing order. Right-click or Delete cancels it.</source>
        <translation>Ein Marschbefehl gilt. Rechtsklick oder Entf hebt ihn auf.</translation>
    </message>
    <message>
        <source>It holds its fire, since others have yet to move.</source>
        <translation>Die Einheit feuert noch nicht, da andere noch ziehen können.</translation>
    </message>
    <message>
        <source>Attacking ends all movement.</source>
        <translation>Ein Angriff beendet alles Ziehen.</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::war_view::WarPresenter</name>
    <message>
        <source>Your turn: all done.</source>
        <translation>Dein Zug: alles erledigt.</translation>
    </message>
    <message>
        <source>Your turn: give your orders.</source>
        <translation>Dein Zug: Gib Befehle.</translation>
    </message>
    <message>
        <source>Your turn: build.</source>
        <translation>Dein Zug: bauen.</translation>
    </message>
    <message>
        <source>Your turn: move.</source>
        <translation>Dein Zug: ziehen.</translation>
    </message>
    <message>
        <source>Your turn: attack.</source>
        <translation>Dein Zug: angreifen.</translation>
    </message>
    <message>
        <source>The general would end the turn here.</source>
        <extracomment>%1 is a list of orders.</extracomment>
        <translation>Der General würde den Zug jetzt beenden.</translation>
    </message>
    <message>
        <source>The general would: %1.</source>
        <translation>Der General würde: %1.</translation>
    </message>
    <message>
        <source>The enemy offers to surrender: accept, or play on.</source>
        <translation>Der Gegner will aufgeben: Nimm an oder spiel weiter.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n resource(s).</source>
        <translation>
            <numerusform>Du hast %n Rohstoff.</numerusform>
            <numerusform>Du hast %n Rohstoffe.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have the command again.</source>
        <translation>Du hast wieder das Kommando.</translation>
    </message>
    <message>
        <source>There is no cell %1.</source>
        <translation>Ein Feld %1 gibt es nicht.</translation>
    </message>
    <message>
        <source>Any order, or Esc, gives you the command back.</source>
        <translation>Jeder Befehl oder Esc gibt dir das Kommando zurück.</translation>
    </message>
    <message>
        <source>The fight goes on, to the end.</source>
        <translation>Der Kampf geht weiter, bis zum Ende.</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) can still attack. To end the turn anyway, press again.</source>
        <translation>
            <numerusform>%n Einheit kann noch angreifen. Drück noch einmal, um den Zug trotzdem zu beenden.</numerusform>
            <numerusform>%n Einheiten können noch angreifen. Drück noch einmal, um den Zug trotzdem zu beenden.</numerusform>
        </translation>
    </message>
    <message>
        <source>The computer plays both sides.</source>
        <translation>Der Computer spielt beide Seiten.</translation>
    </message>
    <message>
        <source>Victory! %1 wins.</source>
        <extracomment>%1 is a person&apos;s name.</extracomment>
        <translation>Sieg! %1 gewinnt.</translation>
    </message>
    <message>
        <source>Victory!</source>
        <translation>Sieg!</translation>
    </message>
    <message>
        <source>Defeat.</source>
        <translation>Niederlage.</translation>
    </message>
    <message>
        <source>Your turn: attacks unused!</source>
        <translation>Dein Zug: Angriffe ungenutzt!</translation>
    </message>
    <message>
        <source>Your turn: the enemy gives up!</source>
        <translation>Dein Zug: Der Gegner gibt auf!</translation>
    </message>
    <message>
        <source>Your turn: the general commands.</source>
        <translation>Dein Zug: Der General führt.</translation>
    </message>
    <message>
        <source>The enemy&apos;s turn.</source>
        <extracomment>%1 is a person&apos;s name.</extracomment>
        <translation>Der Gegner ist am Zug.</translation>
    </message>
    <message>
        <source>Waiting for %1 to move.</source>
        <translation>Warten auf den Zug von %1.</translation>
    </message>
    <message>
        <source>Map seed: %1</source>
        <translation>Kartennummer: %1</translation>
    </message>
</context>
</TS>
