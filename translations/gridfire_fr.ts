<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>BattleResult</name>
    <message numerus="yes">
        <source>%1 of %n shot(s)</source>
        <extracomment>Hits, of shots fired.</extracomment>
        <translation>
            <numerusform>%1 sur %n tir</numerusform>
            <numerusform>%1 sur %n tirs</numerusform>
        </translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Précision</translation>
    </message>
    <message numerus="yes">
        <source>You won in %n shot(s).</source>
        <translation>
            <numerusform>Vous avez gagné en %n tir.</numerusform>
            <numerusform>Vous avez gagné en %n tirs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 won in %n shot(s).</source>
        <translation>
            <numerusform>%1 a gagné en %n tir.</numerusform>
            <numerusform>%1 a gagné en %n tirs.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ships still afloat: %1 of %2.</source>
        <extracomment>The winner&apos;s ships.</extracomment>
        <translation>Navires à flot : %1 sur %2.</translation>
    </message>
    <message>
        <source>It never peeked, but it remembers</source>
        <translation>Il n’a pas triché, mais il se souvient</translation>
    </message>
</context>
<context>
    <name>BattleshipModule</name>
    <message numerus="yes">
        <source>shot(s)</source>
        <translation>
            <numerusform>tir</numerusform>
            <numerusform>tirs</numerusform>
        </translation>
    </message>
    <message>
        <source>Shots in your latest wins</source>
        <translation>Tirs de vos dernières victoires</translation>
    </message>
    <message>
        <source>Verified: %1 moved no ship, and answered every shot truly.</source>
        <translation>Vérifié : %1 n’a déplacé aucun navire et a dit vrai à chaque tir.</translation>
    </message>
    <message>
        <source>Each side hides a fleet on its own grid, then they take turns to fire at the other&apos;s. Whoever sinks every enemy ship first wins.</source>
        <translation>Chaque camp cache une flotte sur sa grille, puis tire à son tour sur celle de l’autre. Le premier à couler tous les navires ennemis gagne.</translation>
    </message>
    <message>
        <source>A shot is answered with a miss (a ring), a hit (a burst of fire) or a sinking, which names the ship and shows it crossed out. Where ships never touch, the water around a wreck is dotted in for you. A shot at a cell that you already know costs nothing.</source>
        <translation>La réponse à un tir est « à l’eau » (un anneau), « touché » (une flamme) ou « coulé » : le navire est alors nommé et barré. Si les navires ne peuvent pas se toucher, l’eau autour d’une épave est pointée pour vous. Un tir sur une case déjà connue ne coûte rien.</translation>
    </message>
    <message>
        <source>Rule sets</source>
        <translation>Variantes</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Tours</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Adversaires</translation>
    </message>
    <message>
        <source>No opponent can see your ships, and none moves its own.</source>
        <translation>Aucun adversaire ne voit vos navires ni ne déplace les siens.</translation>
    </message>
    <message>
        <source>Placing</source>
        <translation>Placement</translation>
    </message>
    <message>
        <source>Drag a ship from the dock to the grid, or back. A click, the wheel or R turns it. Ctrl+Z undoes.</source>
        <translation>Glissez un navire du quai vers la grille, ou l’inverse. Un clic, la molette ou R le fait pivoter. Ctrl+Z annule.</translation>
    </message>
    <message>
        <source>With the keyboard: Enter takes a ship and puts it down, Page Down and Page Up take another, Delete sends it back to the dock and Esc lets go. Ctrl+R places the fleet at random, and Ctrl+Return starts the battle.</source>
        <translation>Au clavier : Entrée prend un navire et le pose, Page suivante et Page précédente en prennent un autre, Suppr le renvoie à quai et Échap le lâche. Ctrl+R place la flotte au hasard et Ctrl+Entrée lance la bataille.</translation>
    </message>
    <message>
        <source>Firing</source>
        <translation>Tirs</translation>
    </message>
    <message>
        <source>Click a cell, or move there with the arrows or by typing its name, such as B7, and press Enter. Right-click or Shift+Enter pencils a note: a ship, water, or nothing.</source>
        <translation>Cliquez sur une case, ou allez-y avec les flèches ou en tapant son nom, comme B7, puis appuyez sur Entrée. Le clic droit ou Maj+Entrée crayonne une note : navire, eau ou rien.</translation>
    </message>
    <message>
        <source>In a salvo, a click or Enter marks a cell or unmarks it, and Ctrl+Return fires the volley.</source>
        <translation>En salve, un clic ou Entrée marque ou libère une case, et Ctrl+Entrée fait feu.</translation>
    </message>
    <message>
        <source>Hint (Ctrl+I) shows a likeliest cell, and Show odds (Ctrl+D) gives each cell&apos;s chance of a hit. Both use only what you know, and mark the game as assisted.</source>
        <translation>« Indice » (Ctrl+I) montre une des cases les plus probables, et « Chances » (Ctrl+D) la probabilité de toucher sur chaque case. Tous deux n’utilisent que ce que vous savez, et la partie compte alors comme assistée.</translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s)</source>
        <translation>
            <numerusform>%n tir</numerusform>
            <numerusform>%n tirs</numerusform>
        </translation>
    </message>
    <message>
        <source>Russian</source>
        <extracomment>Four short names of rule sets, which stand side by side.</extracomment>
        <translation>Russe</translation>
    </message>
    <message>
        <source>Hide ten ships, and find the enemy&apos;s first. About five minutes.</source>
        <translation>Cachez dix navires et trouvez ceux de l’ennemi. Cinq minutes.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Five ships, which may touch. About five minutes.</source>
        <translation>Cinq navires, qui peuvent se toucher. Environ cinq minutes.</translation>
    </message>
    <message>
        <source>Salvo</source>
        <translation>Salve</translation>
    </message>
    <message>
        <source>Five ships, and each turn a shot for every one afloat.</source>
        <translation>Cinq navires, et à chaque tour un tir par navire à flot.</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Four ships on a small sea. About two minutes.</source>
        <translation>Quatre navires sur une petite mer. Environ deux minutes.</translation>
    </message>
</context>
<context>
    <name>BattleshipWords</name>
    <message>
        <source>Battleship</source>
        <extracomment>The game, not the ship.</extracomment>
        <translation>Bataille navale</translation>
    </message>
    <message>
        <source>Russian rules</source>
        <translation>Règles russes</translation>
    </message>
    <message>
        <source>Ten ships, 4 to 1 cells long, that never touch.</source>
        <translation>Dix navires de 4 à 1 case, qui ne se touchent jamais.</translation>
    </message>
    <message>
        <source>Classic rules</source>
        <translation>Règles classiques</translation>
    </message>
    <message>
        <source>Five ships, 5 to 2 cells long, that may touch.</source>
        <translation>Cinq navires de 5 à 2 cases, qui peuvent se toucher.</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>Your own board and fleet.</source>
        <translation>Grille et flotte à votre goût.</translation>
    </message>
    <message>
        <source>One shot each</source>
        <translation>Un tir chacun</translation>
    </message>
    <message>
        <source>One shot a turn, hit or miss.</source>
        <translation>Un tir par tour, qu’il touche ou non.</translation>
    </message>
    <message>
        <source>Again on a hit</source>
        <translation>Rejouer si touché</translation>
    </message>
    <message>
        <source>Keep firing until you miss.</source>
        <translation>Tirez jusqu’à ce que vous manquiez.</translation>
    </message>
    <message>
        <source>Again until sunk</source>
        <translation>Rejouer jusqu’à couler</translation>
    </message>
    <message>
        <source>Keep firing until you miss or sink a ship.</source>
        <translation>Tirez jusqu’à manquer ou couler un navire.</translation>
    </message>
    <message>
        <source>Salvo</source>
        <translation>Salve</translation>
    </message>
    <message>
        <source>Fire a volley each turn: one shot for each ship you have afloat.</source>
        <translation>Une salve par tour : un tir pour chacun de vos navires à flot.</translation>
    </message>
    <message>
        <source>May touch</source>
        <translation>Contact permis</translation>
    </message>
    <message>
        <source>Ships may touch.</source>
        <translation>Les navires peuvent se toucher.</translation>
    </message>
    <message>
        <source>Keep apart</source>
        <translation>Sans contact</translation>
    </message>
    <message>
        <source>Ships never touch, not even at a corner.</source>
        <translation>Les navires ne se touchent jamais, même par un coin.</translation>
    </message>
    <message>
        <source>The board must be %1 to %2 cells each way.</source>
        <translation>La grille doit avoir de %1 à %2 cases de côté.</translation>
    </message>
    <message>
        <source>A fleet has from 1 to %1 ships.</source>
        <translation>Une flotte compte de 1 à %1 navires.</translation>
    </message>
    <message>
        <source>A ship is from 1 to %1 cells long.</source>
        <translation>Un navire mesure de 1 à %1 cases.</translation>
    </message>
    <message>
        <source>The longest ship is longer than the board.</source>
        <translation>Le plus long navire dépasse de la grille.</translation>
    </message>
    <message>
        <source>It would be off the board.</source>
        <translation>Il sortirait de la grille.</translation>
    </message>
    <message>
        <source>It would overlap another ship.</source>
        <translation>Il chevaucherait un autre navire.</translation>
    </message>
    <message>
        <source>It would touch another ship.</source>
        <translation>Il toucherait un autre navire.</translation>
    </message>
    <message>
        <source>It is not a ship of this fleet.</source>
        <translation>Ce navire n’est pas de cette flotte.</translation>
    </message>
    <message>
        <source>That is off the board.</source>
        <translation>C’est hors de la grille.</translation>
    </message>
    <message>
        <source>You have already fired at %1. Choose another cell.</source>
        <translation>Vous avez déjà tiré en %1. Choisissez une autre case.</translation>
    </message>
    <message>
        <source>%1 is beside a sunk ship, so it must be water. Choose another cell.</source>
        <translation>%1 borde un navire coulé : c’est de l’eau. Choisissez une autre case.</translation>
    </message>
    <message>
        <source>Wait for your turn.</source>
        <translation>Attendez votre tour.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partie est terminée.</translation>
    </message>
    <message>
        <source>A volley has one shot for each ship you have afloat.</source>
        <translation>Une salve compte un tir pour chacun de vos navires à flot.</translation>
    </message>
    <message>
        <source>%1 is in this volley already.</source>
        <translation>%1 fait déjà partie de cette salve.</translation>
    </message>
    <message>
        <source>An expert would fire at %1, with a chance of %2.</source>
        <translation>Un expert tirerait en %1, avec %2 de chances.</translation>
    </message>
    <message>
        <source>A ship must be there.</source>
        <translation>Un navire s’y trouve forcément.</translation>
    </message>
    <message>
        <source>The ship you hit may go on there.</source>
        <translation>Le navire touché peut s’y prolonger.</translation>
    </message>
    <message>
        <source>No cell is likelier.</source>
        <translation>Aucune case n’est plus probable.</translation>
    </message>
    <message>
        <source>The admiral has noticed that your ships lean towards the edges and corners.</source>
        <translation>L’amiral a remarqué que vos navires sont souvent près des bords et des coins.</translation>
    </message>
    <message>
        <source>The admiral has noticed that you keep your ships away from the edges.</source>
        <translation>L’amiral a remarqué que vous gardez vos navires loin des bords.</translation>
    </message>
    <message>
        <source>The admiral has noticed that you line the edges with your ships.</source>
        <translation>L’amiral a remarqué que vous placez vos navires le long des bords.</translation>
    </message>
    <message>
        <source>The admiral has noticed that you pack your ships along one side.</source>
        <translation>L’amiral a remarqué que vous serrez vos navires d’un même côté.</translation>
    </message>
    <message>
        <source>The admiral has noticed that you lay your ships horizontally.</source>
        <translation>L’amiral a remarqué que vous placez vos navires à l’horizontale.</translation>
    </message>
    <message>
        <source>The admiral has noticed that you lay your ships vertically.</source>
        <translation>L’amiral a remarqué que vous placez vos navires à la verticale.</translation>
    </message>
    <message>
        <source>The admiral has noticed that you keep putting ships on the same cells.</source>
        <translation>L’amiral a remarqué que vous placez souvent vos navires sur les mêmes cases.</translation>
    </message>
    <message>
        <source>It counted on that in this game.</source>
        <translation>Il a compté là-dessus dans cette partie.</translation>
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
        <translation>Campagne</translation>
    </message>
    <message>
        <source>Open a scenario…</source>
        <translation>Ouvrir un scénario…</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>start a game</comment>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Won: %1 of %2. Gold: %3.</source>
        <translation>Gagnées : %1 sur %2. Or : %3.</translation>
    </message>
    <message>
        <source>Opponent: %1</source>
        <translation>Adversaire : %1</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Win mission %1 first</source>
        <translation>Gagnez d’abord la mission %1</translation>
    </message>
</context>
<context>
    <name>Commentary</name>
    <message>
        <source>Defeat. %1 wins.</source>
        <translation>Défaite. %1 l’emporte.</translation>
    </message>
    <message>
        <source>You surrender.</source>
        <translation>Vous abandonnez.</translation>
    </message>
    <message>
        <source>%1 surrenders.</source>
        <translation>%1 abandonne.</translation>
    </message>
    <message>
        <source>You: %1</source>
        <extracomment>A player, then cells and their answers: &quot;Anna: B7, miss&quot;.</extracomment>
        <translation>Vous : %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a line of the log</comment>
        <translation>%1 : %2</translation>
    </message>
    <message>
        <source>%1 sinks the enemy %2!</source>
        <translation>%1 coule un navire ennemi : %2 !</translation>
    </message>
    <message numerus="yes">
        <source>%1 sinks %n ship(s)!</source>
        <translation>
            <numerusform>%1 coule %n navire !</numerusform>
            <numerusform>%1 coule %n navires !</numerusform>
        </translation>
    </message>
    <message>
        <source>You sank their %1!</source>
        <translation>%1 ennemi coulé !</translation>
    </message>
    <message numerus="yes">
        <source>You sank %n ship(s)!</source>
        <translation>
            <numerusform>%n navire coulé !</numerusform>
            <numerusform>%n navires coulés !</numerusform>
        </translation>
    </message>
    <message>
        <source>Your %1 is lost.</source>
        <translation>Votre %1 est coulé.</translation>
    </message>
    <message numerus="yes">
        <source>You have lost %n ship(s).</source>
        <translation>
            <numerusform>Vous avez perdu %n navire.</numerusform>
            <numerusform>Vous avez perdu %n navires.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your volley: %1 of %2 hit.</source>
        <translation>Votre salve : %1 sur %2 au but.</translation>
    </message>
    <message>
        <source>%1: %2 of %3 hit.</source>
        <translation>%1 : %2 sur %3 au but.</translation>
    </message>
    <message>
        <source>Miss.</source>
        <translation>À l’eau.</translation>
    </message>
    <message>
        <source>%1 misses.</source>
        <translation>%1 tire à l’eau.</translation>
    </message>
    <message>
        <source>%1 hits!</source>
        <translation>%1 touche !</translation>
    </message>
    <message>
        <source>Hit!</source>
        <translation>Touché !</translation>
    </message>
    <message>
        <source>Your %1 is hit!</source>
        <translation>Votre %1 est touché !</translation>
    </message>
    <message>
        <source>%1 is firing…</source>
        <translation>%1 tire…</translation>
    </message>
    <message>
        <source>Fire again.</source>
        <translation>Tirez encore.</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gagne !</translation>
    </message>
    <message>
        <source>Your turn, %1.</source>
        <translation>À vous, %1.</translation>
    </message>
    <message>
        <source>Victory! You win.</source>
        <translation>Victoire ! Vous gagnez.</translation>
    </message>
    <message>
        <source>Defeat. The computer wins.</source>
        <translation>Défaite. L’ordinateur gagne.</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>À vous.</translation>
    </message>
    <message>
        <source>The computer is firing…</source>
        <translation>L’ordinateur tire…</translation>
    </message>
    <message>
        <source>The volley is ready. Press Fire, or click a target to unmark it.</source>
        <translation>La salve est prête. Choisissez « Feu », ou cliquez sur une cible pour l’ôter.</translation>
    </message>
    <message numerus="yes">
        <source>Mark %n more target(s), then fire.</source>
        <translation>
            <numerusform>Marquez encore %n cible, puis tirez.</numerusform>
            <numerusform>Marquez encore %n cibles, puis tirez.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a cell in the enemy waters to fire. Right-click pencils a note.</source>
        <translation>Cliquez dans les eaux ennemies pour tirer. Le clic droit crayonne une note.</translation>
    </message>
    <message>
        <source>The computer won the toss and has the first shot.</source>
        <translation>L’ordinateur gagne le tirage au sort et tire le premier.</translation>
    </message>
    <message>
        <source>The computer has the first shot.</source>
        <translation>L’ordinateur tire en premier.</translation>
    </message>
    <message>
        <source>%1 won the toss and has the first shot.</source>
        <translation>%1 gagne le tirage au sort et ouvre le feu.</translation>
    </message>
    <message>
        <source>%1 has the first shot.</source>
        <translation>%1 tire en premier.</translation>
    </message>
    <message>
        <source>The computer surrenders.</source>
        <translation>L’ordinateur abandonne.</translation>
    </message>
    <message>
        <source>You fired at %1.</source>
        <extracomment>%1 is a cell and its answer: &quot;B7: miss&quot;.</extracomment>
        <translation>Vous avez tiré en %1.</translation>
    </message>
    <message>
        <source>The computer fired at %1.</source>
        <extracomment>The shots are one or more cells and their answers: &quot;C3: hit; C4: miss&quot;.</extracomment>
        <translation>L’ordinateur a tiré en %1.</translation>
    </message>
    <message>
        <source>%1 fired at %2.</source>
        <translation>%1 a tiré en %2.</translation>
    </message>
    <message>
        <source>dead (%1)</source>
        <translation>coulé (%1)</translation>
    </message>
    <message>
        <source>sunk (%1)</source>
        <translation>coulé (%1)</translation>
    </message>
    <message>
        <source>hit</source>
        <comment>the answer to a shot</comment>
        <translation>touché</translation>
    </message>
    <message>
        <source>miss</source>
        <translation>à l’eau</translation>
    </message>
    <message>
        <source>hit at %1</source>
        <extracomment>%1 is one or more cells.</extracomment>
        <translation>touché en %1</translation>
    </message>
    <message numerus="yes">
        <source>%n miss(es)</source>
        <translation>
            <numerusform>%n à l’eau</numerusform>
            <numerusform>%n à l’eau</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Dashboard</name>
    <message>
        <source>Share of games won</source>
        <translation>Part de victoires</translation>
    </message>
    <message>
        <source>Best and average win: %1</source>
        <extracomment>%1 names the rules with the most wins, such as &quot;Classic rules&quot;.</extracomment>
        <translation>Meilleure victoire et moyenne : %1</translation>
    </message>
    <message>
        <source>Each win</source>
        <translation>Chaque victoire</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Résolu</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Jouées</translation>
    </message>
    <message>
        <source>assisted: %1</source>
        <translation>assistées : %1</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnées</translation>
    </message>
    <message>
        <source>Left unfinished</source>
        <translation>Quittées en cours</translation>
    </message>
    <message>
        <source>Winning streak</source>
        <translation>Série de victoires</translation>
    </message>
    <message>
        <source>longest: %1</source>
        <translation>record : %1</translation>
    </message>
    <message>
        <source>Best</source>
        <extracomment>%1 is a unit, such as &quot;shots&quot;, under a number on the line above.</extracomment>
        <translation>Au mieux</translation>
    </message>
    <message>
        <source>Best win</source>
        <translation>Meilleure victoire</translation>
    </message>
    <message>
        <source>unassisted</source>
        <translation>sans aide</translation>
    </message>
    <message>
        <source>%1, unassisted</source>
        <translation>%1, sans aide</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Average win</source>
        <translation>Victoire moyenne</translation>
    </message>
    <message>
        <source>Average of %1</source>
        <translation>Moyenne sur %1</translation>
    </message>
</context>
<context>
    <name>DetailsForm</name>
    <message>
        <source>Title:</source>
        <translation>Titre :</translation>
    </message>
    <message>
        <source>Author:</source>
        <translation>Auteur :</translation>
    </message>
    <message>
        <source>Briefing:</source>
        <translation>Briefing :</translation>
    </message>
    <message>
        <source>Any</source>
        <comment>opponent or unit</comment>
        <translation>Au choix</translation>
    </message>
    <message>
        <source>A person</source>
        <translation>Une personne</translation>
    </message>
    <message>
        <source>Opponent:</source>
        <translation>Adversaire :</translation>
    </message>
    <message>
        <source>First turn:</source>
        <translation>Premier tour :</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>Ennemi</translation>
    </message>
    <message>
        <source>Rules:</source>
        <translation>Règles :</translation>
    </message>
    <message>
        <source>Weather:</source>
        <translation>Météo :</translation>
    </message>
    <message>
        <source>By chance</source>
        <translation>Au hasard</translation>
    </message>
    <message>
        <source>Upgrades</source>
        <translation>Améliorations</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Événements</translation>
    </message>
    <message>
        <source>The centre earns income</source>
        <translation>Le centre rapporte</translation>
    </message>
    <message>
        <source>The ground is charted</source>
        <translation>Le terrain est connu</translation>
    </message>
</context>
<context>
    <name>EditorPage</name>
    <message>
        <source>Not saved</source>
        <translation>Non enregistrée</translation>
    </message>
    <message>
        <source>Try it</source>
        <comment>a map</comment>
        <translation>L’essayer</translation>
    </message>
    <message>
        <source>Saved among your maps.</source>
        <translation>Enregistrée parmi vos cartes.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Enregistrée sous %1.</translation>
    </message>
    <message>
        <source>Your draft is as you left it.</source>
        <translation>Votre brouillon est tel que vous l’avez laissé.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Start from another map…</source>
        <translation>Partir d’une autre carte…</translation>
    </message>
    <message>
        <source>Mirror your half</source>
        <translation>Refléter votre moitié</translation>
    </message>
    <message>
        <source>Play it…</source>
        <translation>Y jouer…</translation>
    </message>
    <message>
        <source>Copy its code</source>
        <translation>Copier son code</translation>
    </message>
    <message>
        <source>The code is copied. A friend opens it with Ctrl+V.</source>
        <translation>Le code est copié. Un ami l’ouvre avec Ctrl+V.</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>Enregistrer dans un fichier…</translation>
    </message>
    <message>
        <source>Save the map as</source>
        <translation>Enregistrer la carte sous</translation>
    </message>
    <message>
        <source>Brushes</source>
        <translation>Pinceaux</translation>
    </message>
    <message>
        <source>Your side</source>
        <translation>Vous</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>Ennemi</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Enter paints and Delete erases. Tab leads to the brushes.</source>
        <translation>Entrée peint et Suppr efface. Tab mène aux pinceaux.</translation>
    </message>
    <message>
        <source>Click or drag on the map to mark the goal’s cells.</source>
        <translation>Cliquez ou glissez sur la carte pour marquer les cases de l’objectif.</translation>
    </message>
    <message>
        <source>%1: click or drag to paint. The right button erases.</source>
        <translation>%1 : cliquez ou glissez pour peindre. Le bouton droit efface.</translation>
    </message>
    <message>
        <source>Ready to play</source>
        <translation>Prête à jouer</translation>
    </message>
    <message numerus="yes">
        <source>%n thing(s) to mend</source>
        <translation>
            <numerusform>%n chose à corriger</numerusform>
            <numerusform>%n choses à corriger</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Is it fair?</source>
        <translation>Équitable ?</translation>
    </message>
    <message>
        <source>%1 was written outside the editor, and any comments in it will be lost. Replace it?</source>
        <translation>%1 a été écrit hors de l’éditeur, et ses commentaires seront perdus. Le remplacer ?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>Retour à l’éditeur</translation>
    </message>
</context>
<context>
    <name>EditorScene</name>
    <message numerus="yes">
        <source>attacked %n time(s)</source>
        <translation>
            <numerusform>attaquée %n fois</numerusform>
            <numerusform>attaquée %n fois</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Extras</name>
    <message>
        <source>Upgrades: buy better weapons and armour</source>
        <translation>Améliorations : achat d’armes et de blindage</translation>
    </message>
    <message>
        <source>Weather: rain slows and fog hides</source>
        <translation>Météo : la pluie freine, la brume cache</translation>
    </message>
    <message>
        <source>Events: reinforcements, supplies and repairs</source>
        <translation>Événements : renforts, ravitaillement, réparations</translation>
    </message>
    <message>
        <source>Centre: holding it earns income</source>
        <translation>Centre : le tenir rapporte des ressources</translation>
    </message>
</context>
<context>
    <name>FaultWords</name>
    <message>
        <source>The bases are too close together.</source>
        <translation>Les bases sont trop proches.</translation>
    </message>
    <message>
        <source>A base needs plains or road all round it.</source>
        <translation>Une base doit être entourée de plaine ou de route.</translation>
    </message>
    <message>
        <source>The map says that it is symmetric, and it is not.</source>
        <translation>La carte se dit symétrique, et ne l’est pas.</translation>
    </message>
    <message>
        <source>Some ground is cut off from the rest.</source>
        <translation>Une partie du terrain est coupée du reste.</translation>
    </message>
    <message>
        <source>The weather is both fixed and left to chance.</source>
        <translation>La météo est à la fois fixée et tirée au sort.</translation>
    </message>
    <message>
        <source>Your side needs units, or a base that can build them.</source>
        <translation>Il faut à votre camp des unités, ou une base qui puisse en acheter.</translation>
    </message>
    <message>
        <source>The enemy needs units, or a base that can build them.</source>
        <translation>Il faut à l’ennemi des unités, ou une base qui puisse en acheter.</translation>
    </message>
    <message>
        <source>This army has more units than the rules allow.</source>
        <translation>Cette armée a plus d’unités que les règles n’en permettent.</translation>
    </message>
    <message>
        <source>A unit stands on another, or on the other side’s base.</source>
        <translation>Une unité est sur une autre, ou sur la base adverse.</translation>
    </message>
    <message>
        <source>These rules have no such unit.</source>
        <translation>Ces règles n’ont pas cette unité.</translation>
    </message>
    <message>
        <source>A unit stands where none can go.</source>
        <translation>Une unité est sur un terrain infranchissable.</translation>
    </message>
    <message>
        <source>A goal has no cells. Mark some on the map.</source>
        <translation>Un objectif n’a pas de cases. Marquez-en sur la carte.</translation>
    </message>
    <message>
        <source>A goal lies where no unit can go.</source>
        <translation>Un objectif est sur un terrain infranchissable.</translation>
    </message>
    <message>
        <source>A goal takes more rounds than it allows.</source>
        <translation>Un objectif demande plus de manches qu’il n’en accorde.</translation>
    </message>
    <message>
        <source>A goal lies on the other side’s base.</source>
        <translation>Un objectif est sur la base adverse.</translation>
    </message>
    <message>
        <source>A goal is to destroy a base that is missing.</source>
        <translation>Un objectif demande de détruire une base absente.</translation>
    </message>
    <message>
        <source>A goal is to destroy units that are missing.</source>
        <translation>Un objectif demande de détruire des unités absentes.</translation>
    </message>
    <message>
        <source>A goal is met from the start.</source>
        <translation>Un objectif est atteint dès le départ.</translation>
    </message>
    <message>
        <source>A goal takes more units than its side can have.</source>
        <translation>Un objectif demande plus d’unités que son camp ne peut en avoir.</translation>
    </message>
    <message>
        <source>A goal is out of reach: no unit can get there in time.</source>
        <translation>Un objectif est hors de portée : aucune unité n’y arrive à temps.</translation>
    </message>
</context>
<context>
    <name>GameCard</name>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Modifier…</translation>
    </message>
    <message>
        <source>Your record: %1</source>
        <translation>Votre bilan : %1</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>Nouvelle partie…</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>start a game</comment>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Invite…</source>
        <translation>Inviter…</translation>
    </message>
</context>
<context>
    <name>HabitMap</name>
    <message>
        <source>The larger the spot, the more often</source>
        <translation>Plus le point est gros, plus c’est fréquent</translation>
    </message>
    <message>
        <source>Where you place ships</source>
        <translation>Où sont vos navires</translation>
    </message>
    <message>
        <source>Where you shoot first</source>
        <translation>Où vous tirez d’abord</translation>
    </message>
</context>
<context>
    <name>HistoryModel</name>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversaire</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Durée</translation>
    </message>
</context>
<context>
    <name>HistoryWords</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contre %2</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Inachevée</translation>
    </message>
    <message>
        <source>Winner: %1</source>
        <extracomment>%1 is a person&apos;s name.</extracomment>
        <translation>Victoire : %1</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnée</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Résolu</translation>
    </message>
    <message>
        <source>Surrendered</source>
        <translation>Abandonnée</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdue</translation>
    </message>
    <message>
        <source>%1 (assisted)</source>
        <extracomment>%1 is &quot;Won&quot;, &quot;Lost&quot; or the like. The player took a hint, or played on from a replay.</extracomment>
        <translation>%1 (assistée)</translation>
    </message>
</context>
<context>
    <name>HousePresets</name>
    <message>
        <source>Quick 7×7</source>
        <translation>Rapide 7×7</translation>
    </message>
    <message>
        <source>German fleet</source>
        <translation>Flotte allemande</translation>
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
        <translation>KNavalBattle n’a ni code, ni chiffrement, ni preuve de fair-play : le premier connecté prend la place, et une partie coupée ne se reprend pas.</translation>
    </message>
    <message numerus="yes">
        <source>%n ship(s)</source>
        <translation>
            <numerusform>%n navire</numerusform>
            <numerusform>%n navires</numerusform>
        </translation>
    </message>
    <message>
        <source>Host for KNavalBattle</source>
        <translation>Partie pour KNavalBattle</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>Inviter</translation>
    </message>
    <message>
        <source>Fleet:</source>
        <translation>Flotte :</translation>
    </message>
    <message>
        <source>Rules:</source>
        <translation>Règles :</translation>
    </message>
</context>
<context>
    <name>MainMenu</name>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Historique</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Statistiques</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Plein écran</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Règles</translation>
    </message>
    <message>
        <source>&amp;About Gridfire</source>
        <translation>À &amp;propos de Gridfire</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Jeu</translation>
    </message>
    <message>
        <source>&amp;New game…</source>
        <translation>&amp;Nouvelle partie…</translation>
    </message>
    <message>
        <source>Join a &amp;friend…</source>
        <translation>Re&amp;joindre un ami…</translation>
    </message>
    <message>
        <source>Paste an &amp;invitation or code</source>
        <translation>Coller une in&amp;vitation ou un code</translation>
    </message>
    <message>
        <source>Start &amp;page</source>
        <translation>A&amp;ccueil</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Parties &amp;récentes</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>&amp;Surrender…</source>
        <translation>&amp;Abandonner…</translation>
    </message>
    <message>
        <source>A&amp;bandon…</source>
        <translation>C&amp;lore la partie…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Réglages</translation>
    </message>
    <message>
        <source>&amp;Computer&apos;s speed</source>
        <translation>Vitesse de l’&amp;ordinateur</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lente</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Instantanée</translation>
    </message>
    <message>
        <source>&amp;Animations</source>
        <translation>&amp;Animations</translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <translation>&amp;Volume</translation>
    </message>
    <message>
        <source>Very quiet</source>
        <translation>Très faible</translation>
    </message>
    <message>
        <source>Quiet</source>
        <translation>Faible</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Loud</source>
        <translation>Fort</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Muet</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Thème</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>Squared paper</source>
        <translation>Papier quadrillé</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>&amp;Relays…</source>
        <translation>&amp;Relais…</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>About Gridfire</source>
        <translation>À propos de Gridfire</translation>
    </message>
    <message>
        <source>Battleship and State of War, against a friend or the computer.
Free software under the MIT licence.</source>
        <translation>Bataille navale et État de guerre, contre un ami ou l’ordinateur.
Logiciel libre sous licence MIT.</translation>
    </message>
</context>
<context>
    <name>MapPicker</name>
    <message>
        <source>Edit</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>Start from a map</source>
        <translation>Partir d’une carte</translation>
    </message>
    <message>
        <source>Choose a map</source>
        <translation>Choisir une carte</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Choisir</translation>
    </message>
    <message>
        <source>Draw a new map</source>
        <translation>Dessiner une carte</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Ouvrir un fichier…</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copié</translation>
    </message>
    <message>
        <source>An empty map</source>
        <translation>Carte vide</translation>
    </message>
    <message>
        <source>Generated</source>
        <translation>Générée</translation>
    </message>
    <message>
        <source>Draft: %1</source>
        <translation>Brouillon : %1</translation>
    </message>
    <message>
        <source>New ground every time. This one is an example.</source>
        <translation>Un nouveau terrain à chaque fois. Voici un exemple.</translation>
    </message>
    <message>
        <source>It cannot be played yet.</source>
        <translation>Elle n’est pas encore jouable.</translation>
    </message>
    <message>
        <source>Copy code</source>
        <translation>Copier le code</translation>
    </message>
    <message>
        <source>Open a map</source>
        <translation>Ouvrir une carte</translation>
    </message>
    <message>
        <source>Delete “%1” for good?</source>
        <translation>Supprimer « %1 » pour de bon ?</translation>
    </message>
</context>
<context>
    <name>MissionRoute</name>
    <message>
        <source>Missions</source>
        <translation>Missions</translation>
    </message>
    <message>
        <source>locked</source>
        <translation>verrouillée</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Round %1: your turn.</source>
        <translation>Manche %1 : à vous.</translation>
    </message>
    <message>
        <source>Round %1: %2&apos;s turn.</source>
        <extracomment>%2 is a person&apos;s name.</extracomment>
        <translation>Manche %1 : %2 joue.</translation>
    </message>
    <message>
        <source>Round %1: the enemy&apos;s turn.</source>
        <translation>Manche %1 : à l’ennemi.</translation>
    </message>
    <message numerus="yes">
        <source>Your villages earn you %n resource(s).</source>
        <translation>
            <numerusform>Vos villages vous rapportent %n ressource.</numerusform>
            <numerusform>Vos villages vous rapportent %n ressources.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The centre earns you %n resource(s).</source>
        <translation>
            <numerusform>Le centre vous rapporte %n ressource.</numerusform>
            <numerusform>Le centre vous rapporte %n ressources.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You receive %n resource(s).</source>
        <translation>
            <numerusform>Vous recevez %n ressource.</numerusform>
            <numerusform>Vous recevez %n ressources.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 joins at %2.</source>
        <extracomment>In the log, %1 is &quot;Your tank&quot;, &quot;Enemy soldier&quot; or the like, and %2 and %3 are cells such as B7.</extracomment>
        <translation>%1 arrive en %2.</translation>
    </message>
    <message>
        <source>%1 appears at %2.</source>
        <translation>%1 apparaît en %2.</translation>
    </message>
    <message>
        <source>%1 gets level %2 weapons.</source>
        <translation>%1 reçoit des armes de niveau %2.</translation>
    </message>
    <message>
        <source>%1 gets level %2 armour.</source>
        <translation>%1 reçoit un blindage de niveau %2.</translation>
    </message>
    <message>
        <source>%1 moves from %2 to %3.</source>
        <translation>%1 va de %2 à %3.</translation>
    </message>
    <message>
        <source>%1 halts: enemy in sight.</source>
        <translation>%1 s’arrête : ennemi en vue.</translation>
    </message>
    <message>
        <source>%1 at %2 strikes back at %3.</source>
        <translation>%1 en %2 riposte sur %3.</translation>
    </message>
    <message>
        <source>%1 at %2 attacks %3.</source>
        <translation>%1 en %2 attaque %3.</translation>
    </message>
    <message>
        <source>%1 at %2 falls.</source>
        <translation>%1 tombe en %2.</translation>
    </message>
    <message>
        <source>%1 takes the village at %2.</source>
        <translation>%1 prend le village en %2.</translation>
    </message>
    <message>
        <source>%1 takes %2 damage: %3 HP left.</source>
        <extracomment>%1 is &quot;Your tank&quot; or &quot;Enemy base&quot;; HP is health points.</extracomment>
        <translation>%1 subit %2 dégâts : reste %3 PV.</translation>
    </message>
</context>
<context>
    <name>NetworkWords</name>
    <message>
        <source>Network play needs Qt&apos;s OpenSSL plugin, which is missing here. Install it and OpenSSL 3, then start Gridfire again.</source>
        <translation>Le jeu en réseau demande le greffon OpenSSL de Qt, absent ici. Installez-le avec OpenSSL 3, puis relancez Gridfire.</translation>
    </message>
    <message>
        <source>Network play needs the pre-shared-key cipher %1, which is disabled in this computer&apos;s OpenSSL. Allow it in OpenSSL&apos;s configuration, then start Gridfire again.</source>
        <translation>Le jeu en réseau demande le chiffrement à clé partagée %1, désactivé dans l’OpenSSL de cet ordinateur. Autorisez-le dans la configuration d’OpenSSL, puis relancez Gridfire.</translation>
    </message>
    <message>
        <source>Another program is using port %1. Close that program, or choose another port.</source>
        <translation>Un autre programme utilise le port %1. Fermez-le ou choisissez un autre port.</translation>
    </message>
    <message>
        <source>This computer cannot take guests there (%1). Choose another address or port.</source>
        <translation>Cet ordinateur ne peut pas y recevoir d’invité (%1). Choisissez une autre adresse ou un autre port.</translation>
    </message>
    <message>
        <source>Nobody answers at %1. Check that your friend is still waiting, that you share a network, and that no firewall blocks the port.</source>
        <translation>Personne ne répond à %1. Vérifiez que votre ami attend encore, que vous êtes sur le même réseau et qu’aucun pare-feu ne bloque le port.</translation>
    </message>
    <message>
        <source>The code is wrong, or someone has used it already. Check it with your friend.</source>
        <translation>Le code est faux ou a déjà servi. Vérifiez-le avec votre ami.</translation>
    </message>
    <message>
        <source>Your friend has another version of the game. Both of you should update to the latest.</source>
        <translation>Votre ami a une autre version du jeu. Passez tous deux à la dernière.</translation>
    </message>
    <message>
        <source>Those rules cannot be played here. Ask your friend to choose others, or host the game yourself.</source>
        <translation>Ces règles ne sont pas jouables ici. Demandez-en d’autres à votre ami, ou créez la partie vous-même.</translation>
    </message>
    <message>
        <source>Another game is running at %1. Ask your friend to continue this one.</source>
        <translation>Une autre partie tourne à %1. Demandez à votre ami de reprendre celle-ci.</translation>
    </message>
    <message>
        <source>One of you has gone back to an older save, so the game cannot go on. Start a new one.</source>
        <translation>L’un de vous est revenu à une ancienne sauvegarde : la partie ne peut continuer. Commencez-en une autre.</translation>
    </message>
    <message>
        <source>The other side sent something that is not allowed (%1). Check the address, or start a new game.</source>
        <extracomment>%1 is in English in every language.</extracomment>
        <translation>L’autre côté a envoyé un message interdit (%1). Vérifiez l’adresse ou commencez une autre partie.</translation>
    </message>
    <message>
        <source>The other side has refused to go on (%1). Start a new game.</source>
        <extracomment>%1 is in English in every language.</extracomment>
        <translation>L’autre côté refuse de continuer (%1). Commencez une autre partie.</translation>
    </message>
    <message>
        <source>The connection is lost, and KNavalBattle cannot resume a game. Start a new one.</source>
        <translation>La connexion est perdue, et KNavalBattle ne sait pas reprendre une partie. Commencez-en une autre.</translation>
    </message>
    <message>
        <source>Your friend has abandoned this game. You can start a new one.</source>
        <translation>Votre ami a clos cette partie. Vous pouvez en commencer une autre.</translation>
    </message>
    <message>
        <source>The other side has ended the game, saying that this one broke the rules. Check that you have the same version.</source>
        <translation>L’autre côté a mis fin à la partie en invoquant une infraction aux règles. Vérifiez que vous avez la même version.</translation>
    </message>
    <message>
        <source>Your save of this game is older than the one that your friend has answered. Restore the later save, or start a new game.</source>
        <translation>Votre sauvegarde est plus ancienne que celle à laquelle votre ami a répondu. Restaurez la plus récente ou commencez une autre partie.</translation>
    </message>
    <message>
        <source>That text is from a newer version of Gridfire. Update yours, then paste it again.</source>
        <translation>Ce texte vient d’une version plus récente de Gridfire. Mettez la vôtre à jour, puis recollez-le.</translation>
    </message>
    <message>
        <source>That text is cut short. Copy it again, to its very end.</source>
        <translation>Ce texte est tronqué. Recopiez-le jusqu’au bout.</translation>
    </message>
    <message>
        <source>That text was altered on its way. Ask your friend to send it again.</source>
        <translation>Ce texte a été modifié en chemin. Demandez à votre ami de le renvoyer.</translation>
    </message>
    <message>
        <source>Someone else answered this invitation first. Ask your friend for another.</source>
        <translation>Quelqu’un d’autre a répondu en premier à cette invitation. Demandez-en une autre à votre ami.</translation>
    </message>
    <message>
        <source>That is from a second guest, and someone else already has the seat.</source>
        <translation>Cela vient d’un second invité, et la place est déjà prise.</translation>
    </message>
    <message>
        <source>You have already had that turn.</source>
        <translation>Vous avez déjà reçu ce tour.</translation>
    </message>
    <message>
        <source>That turn is older than one that you have already had. If it is your friend&apos;s newest, they have gone back to an older save.</source>
        <translation>Ce tour est plus ancien qu’un tour déjà reçu. Si c’est le dernier de votre ami, il est revenu à une sauvegarde plus ancienne.</translation>
    </message>
    <message>
        <source>That text is your own. Send it to your friend.</source>
        <translation>Ce texte est le vôtre. Envoyez-le à votre ami.</translation>
    </message>
    <message>
        <source>That turn is for a game that is not on this computer.</source>
        <translation>Ce tour appartient à une partie qui n’est pas sur cet ordinateur.</translation>
    </message>
    <message>
        <source>Copy your friend&apos;s message first. A turn starts with “gridfire:turn”.</source>
        <translation>Copiez d’abord le message de votre ami. Un tour commence par « gridfire:turn ».</translation>
    </message>
    <message>
        <source>The relay %1 says that this computer&apos;s clock is wrong. Set the date and time.</source>
        <translation>Le relais %1 indique que l’horloge de cet ordinateur est fausse. Réglez la date et l’heure.</translation>
    </message>
    <message>
        <source>No relay takes this game (%1). You can copy and paste your turns instead.</source>
        <extracomment>%1 is a relay&apos;s address and its reason, in English in every language.</extracomment>
        <translation>Aucun relais n’accepte cette partie (%1). Vous pouvez copier et coller vos tours.</translation>
    </message>
    <message>
        <source>No relay answers. Gridfire keeps trying, and you can copy and paste your turns meanwhile.</source>
        <translation>Aucun relais ne répond. Gridfire réessaie ; en attendant, vous pouvez copier et coller vos tours.</translation>
    </message>
    <message>
        <source>That is not a whole invitation or code. Copy all of your friend&apos;s message, and paste it again.</source>
        <translation>Ce n’est ni une invitation ni un code complets. Copiez tout le message de votre ami et collez-le de nouveau.</translation>
    </message>
    <message>
        <source>Copy an answer</source>
        <translation>Copier une réponse</translation>
    </message>
</context>
<context>
    <name>NewBattleshipDialog</name>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>May touch</source>
        <translation>Contact permis</translation>
    </message>
    <message>
        <source>Learn &amp;my habits from finished games</source>
        <translation>Apprendre &amp;mes habitudes des parties terminées</translation>
    </message>
    <message>
        <source>New game of Battleship</source>
        <translation>Bataille navale : nouvelle partie</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>&amp;Règles :</translation>
    </message>
    <message>
        <source>&amp;Turns:</source>
        <translation>&amp;Tours :</translation>
    </message>
    <message>
        <source>&amp;First shot:</source>
        <translation>&amp;Premier tir :</translation>
    </message>
    <message>
        <source>Contact between ships</source>
        <translation>Contact entre navires</translation>
    </message>
    <message>
        <source>Ships of length %1</source>
        <translation>Navires de longueur %1</translation>
    </message>
    <message>
        <source>This fleet cannot fit on this board.</source>
        <translation>Cette flotte ne tient pas sur cette grille.</translation>
    </message>
    <message>
        <source>This fleet is too crowded. Take out a ship or widen the board.</source>
        <translation>La flotte est trop serrée. Ôtez un navire ou agrandissez la grille.</translation>
    </message>
    <message>
        <source>Ships of lengths %1, that never touch.</source>
        <extracomment>%1 is a list of numbers.</extracomment>
        <translation>Des navires de longueurs %1, qui ne se touchent jamais.</translation>
    </message>
    <message numerus="yes">
        <source>%n ship(s) on %1 of the sea</source>
        <extracomment>%1 is the share of the board that the ships cover, such as &quot;20%&quot;.</extracomment>
        <translation>
            <numerusform>%n navire sur %1 de la mer</numerusform>
            <numerusform>%n navires sur %1 de la mer</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NewPuzzleDialog</name>
    <message>
        <source>New puzzle</source>
        <translation>Nouveau casse-tête</translation>
    </message>
    <message>
        <source>Si&amp;ze:</source>
        <translation>&amp;Taille :</translation>
    </message>
</context>
<context>
    <name>NewWarDialog</name>
    <message>
        <source>New game of State of War</source>
        <translation>État de guerre : nouvelle partie</translation>
    </message>
    <message>
        <source>Ma&amp;p:</source>
        <translation>&amp;Carte :</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>&amp;Règles :</translation>
    </message>
    <message>
        <source>Map si&amp;ze:</source>
        <translation>&amp;Taille de la carte :</translation>
    </message>
    <message>
        <source>&amp;First turn:</source>
        <translation>&amp;Premier tour :</translation>
    </message>
    <message>
        <source>&amp;Extras:</source>
        <translation>Opt&amp;ions :</translation>
    </message>
    <message>
        <source>Leave empty for a new map</source>
        <translation>Vide pour une nouvelle carte</translation>
    </message>
    <message>
        <source>&amp;Map seed:</source>
        <translation>&amp;Graine de la carte :</translation>
    </message>
    <message>
        <source>This map is too large to send. Shorten its briefing.</source>
        <translation>Cette carte est trop lourde à envoyer. Raccourcissez son briefing.</translation>
    </message>
    <message numerus="yes">
        <source>An example, with %n village(s)</source>
        <translation>
            <numerusform>Un exemple, avec %n village</numerusform>
            <numerusform>Un exemple, avec %n villages</numerusform>
        </translation>
    </message>
    <message>
        <source>An example</source>
        <translation>Un exemple</translation>
    </message>
    <message>
        <source>Whoever knows the seed may know the map and the weather.</source>
        <translation>Qui connaît la graine peut connaître la carte et la météo.</translation>
    </message>
    <message>
        <source>The same seed gives the same map.</source>
        <translation>La même graine donne la même carte.</translation>
    </message>
    <message>
        <source>A seed is a whole number of up to 19 digits.</source>
        <translation>La graine est un entier de 19 chiffres au plus.</translation>
    </message>
    <message>
        <source>Generated. Choose another…</source>
        <translation>Générée. En choisir une autre…</translation>
    </message>
</context>
<context>
    <name>Opponents</name>
    <message>
        <source>Cadet</source>
        <translation>Mousse</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Fires at random.</source>
        <translation>Tire au hasard.</translation>
    </message>
    <message>
        <source>Sailor</source>
        <translation>Matelot</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Searches at random, but finishes what it hits.</source>
        <translation>Cherche au hasard, mais achève ce qu’il touche.</translation>
    </message>
    <message>
        <source>Captain</source>
        <translation>Capitaine</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Fires where your ships fit in the most ways.</source>
        <translation>Tire là où vos navires tiennent de plus de façons.</translation>
    </message>
    <message>
        <source>Admiral</source>
        <translation>Amiral</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>Knows the exact odds, looks ahead and hides its fleet well.</source>
        <translation>Connaît les chances exactes, anticipe et cache bien sa flotte.</translation>
    </message>
    <message>
        <source>Where your friend is</source>
        <translation>Où est votre ami</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Cet ordinateur</translation>
    </message>
    <message>
        <source>Two people take turns at this computer.</source>
        <translation>Deux personnes jouent tour à tour sur cet ordinateur.</translation>
    </message>
    <message>
        <source>This network</source>
        <translation>Ce réseau</translation>
    </message>
    <message>
        <source>At another computer on the same Wi-Fi, cable or VPN.</source>
        <translation>Sur un autre ordinateur du même Wi-Fi, réseau filaire ou VPN.</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Partout</translation>
    </message>
    <message>
        <source>Over the internet, together or days apart. Salvo and Frontline take the fewest turns.</source>
        <translation>Par Internet, ensemble ou à des jours d’écart. Salve et Front demandent le moins de tours.</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <extracomment>Two people&apos;s names.</extracomment>
        <translation>%1 et %2</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
    <message>
        <source>Friend</source>
        <extracomment>The name of a friend who has given none. It stands in sentences like any other name.</extracomment>
        <translation>Ami</translation>
    </message>
    <message>
        <source>Plays over the network.</source>
        <translation>Joue en réseau.</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>Un ami</translation>
    </message>
    <message>
        <source>Another person, at this computer or their own.</source>
        <translation>Une autre personne, sur cet ordinateur ou sur le sien.</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Joueur %1</translation>
    </message>
    <message numerus="yes">
        <source>%n solved</source>
        <translation>
            <numerusform>%n résolu</numerusform>
            <numerusform>%n résolus</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 won, %2 lost</source>
        <extracomment>The player&apos;s games against one opponent.</extracomment>
        <translation>%1 pour, %2 contre</translation>
    </message>
    <message>
        <source>Not verified yet: waiting for %1.</source>
        <translation>Pas encore vérifié : on attend %1.</translation>
    </message>
    <message>
        <source>Not verified: the game was left before the check.</source>
        <translation>Non vérifié : la partie a été quittée avant le contrôle.</translation>
    </message>
    <message>
        <source>Not verified: KNavalBattle gives no proof of fair play.</source>
        <translation>Non vérifié : KNavalBattle ne fournit aucune preuve de fair-play.</translation>
    </message>
    <message>
        <source>Not verified: %1 did not show the fleet in time.</source>
        <translation>Non vérifié : %1 n’a pas montré sa flotte à temps.</translation>
    </message>
    <message>
        <source>%1 gave a false answer in move %2: “%3”, where the truth was “%4”.</source>
        <extracomment>%3 and %4 are quoted from the record, in English.</extracomment>
        <translation>%1 a donné une fausse réponse au coup %2 : « %3 » au lieu de « %4 ».</translation>
    </message>
    <message>
        <source>%1 gave an answer that no fleet allows: “%2”.</source>
        <translation>%1 a donné une réponse qu’aucune flotte ne permet : « %2 ».</translation>
    </message>
    <message>
        <source>%1 showed a different fleet from the one that was sealed.</source>
        <translation>%1 a montré une autre flotte que celle qui était scellée.</translation>
    </message>
    <message>
        <source>%1 played out of turn, and forfeits the game.</source>
        <translation>%1 a joué hors de son tour et perd la partie.</translation>
    </message>
    <message>
        <source>%1 made an illegal move, and forfeits the game: “%2”.</source>
        <translation>%1 a joué un coup interdit et perd la partie : « %2 ».</translation>
    </message>
    <message>
        <source>%1 tampered with the luck, and forfeits the game.</source>
        <translation>%1 a truqué le hasard et perd la partie.</translation>
    </message>
    <message>
        <source>Count each line, and put water round the ships.</source>
        <translation>Comptez chaque rangée et entourez d’eau les navires.</translation>
    </message>
    <message>
        <source>Think of the fleet too: where does a ship still fit?</source>
        <translation>Pensez aussi à la flotte : où un navire tient-il encore ?</translation>
    </message>
    <message>
        <source>Compare a ship&apos;s places, and neighbouring lines.</source>
        <translation>Comparez les places d’un navire et les rangées voisines.</translation>
    </message>
    <message>
        <source>Suppose a mark, and follow it a few steps.</source>
        <translation>Supposez une marque et suivez-la quelques pas.</translation>
    </message>
    <message>
        <source>Recruit</source>
        <translation>Recrue</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Débutant</translation>
    </message>
    <message>
        <source>Sends soldiers forward without a plan. New? The campaign teaches you.</source>
        <translation>Avance sans plan. Vous débutez ? La campagne vous guide.</translation>
    </message>
    <message>
        <source>Sergeant</source>
        <translation>Sergent</translation>
    </message>
    <message>
        <source>Knows the basics, and leaves you openings.</source>
        <translation>Connaît les bases, et vous laisse des ouvertures.</translation>
    </message>
    <message>
        <source>Officer</source>
        <translation>Officier</translation>
    </message>
    <message>
        <source>Builds a mixed army and goes for your base.</source>
        <translation>Lève une armée mixte et vise votre base.</translation>
    </message>
    <message>
        <source>Major</source>
        <translation>Commandant</translation>
    </message>
    <message>
        <source>Fights with a plan, but not always the best one.</source>
        <translation>Se bat avec un plan, pas toujours le meilleur.</translation>
    </message>
    <message>
        <source>Colonel</source>
        <translation>Colonel</translation>
    </message>
    <message>
        <source>Very hard</source>
        <translation>Très difficile</translation>
    </message>
    <message>
        <source>Makes few mistakes, and punishes yours.</source>
        <translation>Fait peu d’erreurs, et punit les vôtres.</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Général</translation>
    </message>
    <message>
        <source>Plans whole turns, scouts and focuses its fire.</source>
        <translation>Planifie ses tours, explore et concentre ses tirs.</translation>
    </message>
</context>
<context>
    <name>OrderBar</name>
    <message>
        <source>Advice</source>
        <extracomment>Opens the menu of the general&apos;s help. Short.</extracomment>
        <translation>Conseil</translation>
    </message>
    <message>
        <source>The general&apos;s help marks this game as assisted: a win sets no record, beats no level and earns no medal.</source>
        <translation>Avec l’aide du général, la partie est assistée : une victoire ne bat ni record ni niveau, et ne vaut pas de médaille.</translation>
    </message>
    <message>
        <source>Ask the general</source>
        <translation>Appeler le général</translation>
    </message>
    <message>
        <source>Suggest</source>
        <translation>Conseil</translation>
    </message>
    <message>
        <source>Show what the general would do with your turn. Marks the game as assisted</source>
        <translation>Montrer ce que le général ferait de votre tour. La partie est alors assistée</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>Déléguer</translation>
    </message>
    <message>
        <source>Let the general play for you. Marks the game as assisted</source>
        <translation>Laisser le général jouer pour vous. La partie est alors assistée</translation>
    </message>
    <message>
        <source>For this &amp;turn</source>
        <translation>Pour ce &amp;tour</translation>
    </message>
    <message>
        <source>For the &amp;rest of the game</source>
        <translation>Pour le &amp;reste de la partie</translation>
    </message>
    <message>
        <source>Fire!</source>
        <translation>Feu !</translation>
    </message>
    <message>
        <source>Fire at will</source>
        <translation>Tir libre</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>Hide log</source>
        <translation>Sans journal</translation>
    </message>
    <message>
        <source>Show log</source>
        <translation>Voir le journal</translation>
    </message>
    <message>
        <source>End turn anyway</source>
        <translation>Finir quand même</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Finir le tour</translation>
    </message>
    <message>
        <source>Take command back</source>
        <translation>Reprendre la main</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>All units</source>
        <extracomment>Three of these buttons share a narrow row: about twelve letters each.</extracomment>
        <translation>Toutes</translation>
    </message>
    <message>
        <source>Select the whole army. Drag a box, Shift-click or double-click for a part of it</source>
        <translation>Choisir toute l’armée. Pour une partie : un cadre, Maj+clic ou un double clic</translation>
    </message>
    <message>
        <source>Rally flag</source>
        <translation>Ralliement</translation>
    </message>
    <message>
        <source>Choose a cell that new units advance to by themselves</source>
        <translation>Choisir une case vers laquelle les nouvelles unités avancent seules</translation>
    </message>
    <message>
        <source>Advance</source>
        <translation>Avancer</translation>
    </message>
    <message>
        <source>Send the selected units, or all, to fight their way to a cell</source>
        <translation>Envoyer les unités choisies, ou toutes, se frayer un chemin jusqu’à une case</translation>
    </message>
    <message>
        <source>March on</source>
        <translation>Avancer</translation>
    </message>
    <message>
        <source>Carry out standing orders now, not at the end of the Move phase</source>
        <translation>Exécuter les ordres de marche sans attendre la fin de la phase Marche</translation>
    </message>
    <message>
        <source>Show every attack that is left, and on a second press make them</source>
        <translation>Montrer les attaques restantes, puis les lancer au second appui</translation>
    </message>
    <message>
        <source>Next unit</source>
        <translation>Suivante</translation>
    </message>
    <message>
        <source>Select the next unit that has something to do</source>
        <translation>Choisir la prochaine unité qui peut encore agir</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Take back the last order, unless it could have revealed something</source>
        <translation>Annuler le dernier ordre, sauf s’il a pu révéler quelque chose</translation>
    </message>
    <message>
        <source>Threats</source>
        <translation>Menaces</translation>
    </message>
    <message>
        <source>Shade every cell that the enemies in sight can strike next turn</source>
        <translation>Ombrer les cases que les ennemis en vue peuvent frapper au prochain tour</translation>
    </message>
    <message>
        <source>Show or hide the log</source>
        <translation>Afficher ou masquer le journal</translation>
    </message>
    <message>
        <source>End your turn, or skip the showing of the enemy&apos;s</source>
        <translation>Finir votre tour, ou passer l’animation de celui de l’ennemi</translation>
    </message>
</context>
<context>
    <name>PastedText</name>
    <message>
        <source>That text is too long to be an invitation or a code.</source>
        <translation>Ce texte est trop long pour être une invitation ou un code.</translation>
    </message>
</context>
<context>
    <name>PhaseBar</name>
    <message>
        <source>The phases run one way: moving ends Build, and attacking ends Move.</source>
        <translation>Les phases sont à sens unique : se déplacer clôt l’Achat, attaquer clôt la Marche.</translation>
    </message>
    <message>
        <source>Phase: %1</source>
        <translation>Phase : %1</translation>
    </message>
</context>
<context>
    <name>PuzzleModule</name>
    <message>
        <source>Puzzles</source>
        <translation>Casse-tête</translation>
    </message>
    <message>
        <source>Seconds for your latest puzzles</source>
        <translation>Secondes pour vos derniers casse-tête</translation>
    </message>
    <message>
        <source>Some cells are given: water, a round boat of one cell, a ship&apos;s end, or its square middle. A puzzle has one solution and needs no guess. It is solved once every ship&apos;s cell is marked.</source>
        <translation>Certaines cases sont données : de l’eau, un canot d’une case, le bout d’un navire ou son milieu carré. Un casse-tête n’a qu’une solution et ne demande jamais de deviner. Il est résolu dès que toutes les cases de navire sont marquées.</translation>
    </message>
    <message>
        <source>A second click turns a ship into water, and a third clears the cell. Delete and a drag with Shift clear cells too.</source>
        <translation>Un deuxième clic change le navire en eau, un troisième vide la case. Suppr et un glisser avec Maj effacent aussi.</translation>
    </message>
    <message>
        <source>Hint (Ctrl+I) first says where to look, then why, and then makes the move. Check (Ctrl+K) shows wrong marks. Both count as hints. A bookmark (Ctrl+B) lets you try an idea and return.</source>
        <translation>Indice (Ctrl+I) dit d’abord où regarder, puis pourquoi, puis joue le coup. Vérifier (Ctrl+K) montre les marques fausses. Les deux comptent comme indices. Un signet (Ctrl+B) permet d’essayer une idée et de revenir.</translation>
    </message>
    <message>
        <source>Delete this puzzle for good? Your streak loses its day.</source>
        <translation>Supprimer ce casse-tête pour de bon ? Votre série perdra ce jour.</translation>
    </message>
    <message>
        <source>Solved in %1</source>
        <translation>Résolu en %1</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n jour de suite</numerusform>
            <numerusform>%n jours de suite</numerusform>
        </translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Aujourd’hui</translation>
    </message>
    <message>
        <source>Solve it to start a streak.</source>
        <translation>Résolvez-le pour lancer une série.</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendrier</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Du jour</translation>
    </message>
    <message>
        <source>Find the hidden fleet. The same puzzle for everyone.</source>
        <translation>Trouvez la flotte cachée. La même grille pour tous.</translation>
    </message>
    <message>
        <source>Find the hidden fleet, by logic alone.</source>
        <translation>Trouvez la flotte cachée par la seule logique.</translation>
    </message>
    <message>
        <source>The puzzle cannot be read: %1.</source>
        <translation>Impossible de lire le casse-tête : %1.</translation>
    </message>
    <message>
        <source>New puzzle</source>
        <translation>Nouveau casse-tête</translation>
    </message>
    <message>
        <source>On to the daily puzzle</source>
        <translation>Au casse-tête du jour</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Grille suivante</translation>
    </message>
    <message>
        <source>That is all there is to it. Hint explains the next step whenever you are stuck.</source>
        <translation>C’est tout. Si vous bloquez, un indice explique l’étape suivante.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Indices</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>Copier le résultat</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copié</translation>
    </message>
</context>
<context>
    <name>PuzzleWords</name>
    <message>
        <source>Puzzles</source>
        <translation>Casse-tête</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Solutions</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Leçon</translation>
    </message>
    <message>
        <source>Daily puzzle, %1</source>
        <translation>Grille du jour, %1</translation>
    </message>
    <message>
        <source>MMMM d, yyyy</source>
        <comment>a date in Qt&apos;s format</comment>
        <translation>d MMMM yyyy</translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n indice</numerusform>
            <numerusform>%n indices</numerusform>
        </translation>
    </message>
    <message>
        <source>assisted</source>
        <translation>avec aide</translation>
    </message>
    <message>
        <source>no hints</source>
        <translation>sans indice</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>inconnu</translation>
    </message>
    <message>
        <source>water</source>
        <translation>eau</translation>
    </message>
    <message>
        <source>boat</source>
        <translation>canot</translation>
    </message>
    <message>
        <source>left end</source>
        <translation>bout gauche</translation>
    </message>
    <message>
        <source>right end</source>
        <translation>bout droit</translation>
    </message>
    <message>
        <source>top end</source>
        <translation>bout du haut</translation>
    </message>
    <message>
        <source>bottom end</source>
        <translation>bout du bas</translation>
    </message>
    <message>
        <source>middle</source>
        <translation>milieu</translation>
    </message>
    <message>
        <source>any part of a ship</source>
        <translation>partie quelconque d’un navire</translation>
    </message>
    <message>
        <source>%1 and %2 meet at a corner, but ships are straight and never touch.</source>
        <translation>%1 et %2 se touchent par un coin, or les navires sont droits et ne se touchent jamais.</translation>
    </message>
    <message>
        <source>The piece at %1 does not suit its neighbours.</source>
        <translation>La pièce en %1 ne s’accorde pas avec ses voisines.</translation>
    </message>
    <message>
        <source>The ship at %1 is longer than any in the fleet.</source>
        <translation>Le navire en %1 est plus long que tous ceux de la flotte.</translation>
    </message>
    <message>
        <source>The fleet has fewer ships like the one at %1.</source>
        <translation>La flotte compte moins de navires comme celui en %1.</translation>
    </message>
    <message>
        <source>%1 has too many ship cells.</source>
        <translation>%1 a trop de cases de navire.</translation>
    </message>
    <message>
        <source>%1 has no room left for its total.</source>
        <translation>%1 n’a plus de place pour son total.</translation>
    </message>
    <message>
        <source>This puzzle would take too much work to solve.</source>
        <translation>Ce casse-tête serait trop long à résoudre.</translation>
    </message>
    <message>
        <source>This puzzle has no solution.</source>
        <translation>Ce casse-tête n’a pas de solution.</translation>
    </message>
    <message>
        <source>This puzzle has several solutions.</source>
        <translation>Ce casse-tête a plusieurs solutions.</translation>
    </message>
    <message>
        <source>Find the fleet. Each number counts the ship cells in its row or column. No two ships touch, even at a corner.</source>
        <translation>Trouvez la flotte. Chaque nombre compte les cases de navire de sa ligne ou colonne. Les navires ne se touchent pas, même par un coin.</translation>
    </message>
    <message>
        <source>Click for a ship, right-click for water, and drag for a whole line.</source>
        <translation>Clic pour un navire, clic droit pour l’eau. Glissez pour toute une rangée.</translation>
    </message>
    <message>
        <source>Click a green total to fill the rest of its line with water.</source>
        <translation>Cliquez sur un total vert pour remplir d’eau le reste de sa rangée.</translation>
    </message>
    <message>
        <source>Keys: arrows, S for a ship, W for water, X to fill.</source>
        <translation>Touches : flèches, S navire, W eau, X remplir.</translation>
    </message>
    <message>
        <source>Which puzzle?</source>
        <translation>Quel casse-tête ?</translation>
    </message>
    <message>
        <source>Pu&amp;zzles</source>
        <translation>Casse-&amp;tête</translation>
    </message>
    <message>
        <source>&amp;Today&apos;s puzzle</source>
        <translation>Grille du &amp;jour</translation>
    </message>
    <message>
        <source>C&amp;alendar</source>
        <translation>C&amp;alendrier</translation>
    </message>
    <message>
        <source>T&amp;ype one in</source>
        <translation>En &amp;saisir un</translation>
    </message>
    <message>
        <source>&amp;Lesson</source>
        <translation>&amp;Leçon</translation>
    </message>
    <message>
        <source>&amp;Start over</source>
        <translation>&amp;Recommencer</translation>
    </message>
    <message>
        <source>&amp;Copy as a code</source>
        <translation>&amp;Copier comme code</translation>
    </message>
    <message>
        <source>&amp;Print or save as PDF…</source>
        <translation>&amp;Imprimer ou enregistrer en PDF…</translation>
    </message>
    <message>
        <source>The code is copied. A friend can paste it into Gridfire with Ctrl+V.</source>
        <translation>Le code est copié. Un ami peut le coller dans Gridfire avec Ctrl+V.</translation>
    </message>
</context>
<context>
    <name>RatingChart</name>
    <message>
        <source>Shots with ordinary luck (fewer is better)</source>
        <translation>Tirs avec une chance ordinaire (moins, c’est mieux)</translation>
    </message>
    <message>
        <source>Rating your games…</source>
        <translation>Évaluation de vos parties…</translation>
    </message>
    <message>
        <source>Each game</source>
        <translation>Chaque partie</translation>
    </message>
</context>
<context>
    <name>Recap</name>
    <message>
        <source>The enemy attacked once.</source>
        <translation>L’ennemi a attaqué une fois.</translation>
    </message>
    <message numerus="yes">
        <source>The enemy attacked %n time(s).</source>
        <translation>
            <numerusform>L’ennemi a attaqué %n fois.</numerusform>
            <numerusform>L’ennemi a attaqué %n fois.</numerusform>
        </translation>
    </message>
    <message>
        <source>The enemy is in sight.</source>
        <translation>L’ennemi est en vue.</translation>
    </message>
    <message>
        <source>The enemy is on the move.</source>
        <translation>L’ennemi est en marche.</translation>
    </message>
    <message numerus="yes">
        <source>You lost %n unit(s).</source>
        <translation>
            <numerusform>Vous avez perdu %n unité.</numerusform>
            <numerusform>Vous avez perdu %n unités.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The enemy took %n village(s).</source>
        <translation>
            <numerusform>L’ennemi a pris %n village.</numerusform>
            <numerusform>L’ennemi a pris %n villages.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your base took %1 damage.</source>
        <translation>Votre base a subi %1 dégâts.</translation>
    </message>
</context>
<context>
    <name>ResultPanel</name>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
</context>
<context>
    <name>ResultWords</name>
    <message>
        <source>Your first win at this level!</source>
        <translation>Première victoire à ce niveau !</translation>
    </message>
    <message>
        <source>A new personal best! The old one was %1.</source>
        <translation>Nouveau record ! L’ancien : %1.</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gagne !</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Résolu !</translation>
    </message>
    <message>
        <source>Victory!</source>
        <translation>Victoire !</translation>
    </message>
    <message>
        <source>Defeat</source>
        <translation>Défaite</translation>
    </message>
    <message>
        <source>You surrendered.</source>
        <translation>Vous avez abandonné.</translation>
    </message>
    <message>
        <source>%1 surrendered.</source>
        <translation>%1 a abandonné.</translation>
    </message>
    <message>
        <source>This game was assisted.</source>
        <translation>Cette partie était assistée.</translation>
    </message>
    <message>
        <source>This game was assisted, so it sets no record.</source>
        <translation>Cette partie était assistée : elle ne compte pas comme record.</translation>
    </message>
    <message>
        <source>You win by forfeit.</source>
        <translation>Vous gagnez par forfait.</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Au mieux</translation>
    </message>
    <message>
        <source>Best win</source>
        <translation>Meilleure victoire</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <translation>Jours de suite</translation>
    </message>
    <message>
        <source>Winning streak</source>
        <translation>Série de victoires</translation>
    </message>
    <message numerus="yes">
        <source>win(s)</source>
        <translation>
            <numerusform>victoire</numerusform>
            <numerusform>victoires</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReviewWords</name>
    <message>
        <source>Rating</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>like a Cadet</source>
        <extracomment>These four end the sentence &quot;You shot ...&quot;.</extracomment>
        <translation>comme un mousse</translation>
    </message>
    <message>
        <source>like a Sailor</source>
        <translation>comme un matelot</translation>
    </message>
    <message>
        <source>like a Captain</source>
        <translation>comme un capitaine</translation>
    </message>
    <message>
        <source>like an Admiral</source>
        <translation>comme un amiral</translation>
    </message>
    <message>
        <source>%1 shot %2</source>
        <extracomment>%1 is a person&apos;s name, and %2 is &quot;like a Captain&quot;.</extracomment>
        <translation>%1 a tiré %2</translation>
    </message>
    <message>
        <source>You shot %1</source>
        <translation>Vous avez tiré %1</translation>
    </message>
    <message numerus="yes">
        <source>shot(s) with ordinary luck</source>
        <translation>
            <numerusform>tir avec une chance ordinaire</numerusform>
            <numerusform>tirs avec une chance ordinaire</numerusform>
        </translation>
    </message>
    <message>
        <source>Ships never touch, so none can lie diagonal to a hit.</source>
        <translation>Les navires ne se touchent jamais : aucun n’est en diagonale d’un tir au but.</translation>
    </message>
    <message>
        <source>No ship afloat fits here.</source>
        <translation>Aucun navire à flot ne tient ici.</translation>
    </message>
    <message>
        <source>A damaged ship was waiting. Finish it before you search on.</source>
        <translation>Un navire était déjà touché. Coulez-le avant de chercher plus loin.</translation>
    </message>
    <message>
        <source>The damaged ship was likelier to lie elsewhere. Fire beside a hit, where there is most room.</source>
        <translation>Le navire touché était plutôt placé autrement. Tirez à côté d’un impact, là où il y a le plus de place.</translation>
    </message>
    <message>
        <source>This gap could hide no ship longer than %1. Another had room for one of %2.</source>
        <translation>Cet espace ne pouvait cacher un navire de plus de %1. Un autre pouvait en cacher un de %2.</translation>
    </message>
    <message>
        <source>Look for open water. Ways for a ship to lie across this cell: %1; across the best: %2.</source>
        <translation>Cherchez le large. Façons de placer un navire sur cette case : %1 ; sur la meilleure : %2.</translation>
    </message>
    <message>
        <source>A ship here would leave too little room for the others.</source>
        <translation>Un navire ici laisserait trop peu de place aux autres.</translation>
    </message>
    <message>
        <source>Your chance was %1, as good as any.</source>
        <translation>Vous aviez %1 de chances : rien de mieux.</translation>
    </message>
    <message>
        <source>Your chance was %1; the best was %2, with %3.</source>
        <extracomment>%1 and %3 are percentages, and %2 is a cell.</extracomment>
        <translation>Vous aviez %1 de chances ; le mieux était %2, avec %3.</translation>
    </message>
    <message>
        <source>These odds are estimated from a sample.</source>
        <translation>Ces chances sont estimées sur un échantillon.</translation>
    </message>
    <message>
        <source>Mistake: %1.</source>
        <extracomment>%1 is one or more cells.</extracomment>
        <translation>Erreur : %1.</translation>
    </message>
    <message>
        <source>Hits to expect from this volley: %1; from the best one: %2.</source>
        <extracomment>%1 and %2 are numbers such as 1.5.</extracomment>
        <translation>Touches attendues de cette salve : %1 ; de la meilleure : %2.</translation>
    </message>
    <message>
        <source>Luck was about even.</source>
        <translation>La chance a été à peu près égale.</translation>
    </message>
    <message numerus="yes">
        <source>Luck favoured you by %n shot(s).</source>
        <translation>
            <numerusform>La chance vous a donné %n tir d’avance.</numerusform>
            <numerusform>La chance vous a donné %n tirs d’avance.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Luck favoured %1 by %n shot(s).</source>
        <translation>
            <numerusform>La chance a donné à %1 %n tir d’avance.</numerusform>
            <numerusform>La chance a donné à %1 %n tirs d’avance.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Ships</name>
    <message>
        <source>Patrol boat</source>
        <translation>Patrouilleur</translation>
    </message>
    <message>
        <source>Destroyer</source>
        <translation>Torpilleur</translation>
    </message>
    <message>
        <source>Cruiser</source>
        <translation>Croiseur</translation>
    </message>
    <message>
        <source>Battleship</source>
        <translation>Cuirassé</translation>
    </message>
    <message>
        <source>Carrier</source>
        <translation>Porte-avions</translation>
    </message>
    <message>
        <source>Dreadnought</source>
        <translation>Dreadnought</translation>
    </message>
    <message>
        <source>Supercarrier</source>
        <translation>Super porte-avions</translation>
    </message>
    <message>
        <source>Supply ship</source>
        <translation>Ravitailleur</translation>
    </message>
    <message>
        <source>Submarine</source>
        <translation>Sous-marin</translation>
    </message>
</context>
<context>
    <name>ShopButton</name>
    <message numerus="yes">
        <source>Needs %n more resource(s).</source>
        <translation>
            <numerusform>Il manque %n ressource.</numerusform>
            <numerusform>Il manque %n ressources.</numerusform>
        </translation>
    </message>
    <message>
        <source>Building is over for this turn.</source>
        <translation>Les achats sont clos pour ce tour.</translation>
    </message>
    <message>
        <source>Costs %1. Key: %2</source>
        <translation>Coûte %1. Touche : %2</translation>
    </message>
    <message>
        <source>Sight: %1, in forest and fog too.</source>
        <translation>Vue : %1, même en forêt et par brouillard.</translation>
    </message>
    <message>
        <source>Attack goes from %1 to %2, for all units of this type. Costs %3.</source>
        <translation>L’attaque passe de %1 à %2 pour toutes les unités de ce type. Coûte %3.</translation>
    </message>
    <message>
        <source>HP go from %1 to %2, for all units of this type. Costs %3.</source>
        <translation>Les PV passent de %1 à %2 pour toutes les unités de ce type. Coûte %3.</translation>
    </message>
    <message>
        <source>Upgrades</source>
        <translation>Améliorations</translation>
    </message>
    <message>
        <source>Build: %1</source>
        <extracomment>A button. %1 is &quot;Tank&quot; or the like.</extracomment>
        <translation>Acheter : %1</translation>
    </message>
    <message>
        <source>Upgrade: %1, %2</source>
        <extracomment>A button. %1 is &quot;Tank&quot; or the like, and %2 &quot;Weapons&quot; or &quot;Armour&quot;.</extracomment>
        <translation>Améliorer : %1, %2</translation>
    </message>
</context>
<context>
    <name>SideForm</name>
    <message>
        <source>Add a goal</source>
        <translation>Un objectif</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Resources:</source>
        <translation>Ressources :</translation>
    </message>
    <message>
        <source>Income:</source>
        <translation>Revenu :</translation>
    </message>
    <message>
        <source>Builds:</source>
        <translation>Achats :</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Objectifs</translation>
    </message>
    <message>
        <source>Destroy the base</source>
        <translation>Détruire la base</translation>
    </message>
    <message>
        <source>Destroy units</source>
        <translation>Détruire des unités</translation>
    </message>
    <message>
        <source>Hold cells</source>
        <translation>Tenir des cases</translation>
    </message>
    <message>
        <source>Reach cells</source>
        <translation>Atteindre des cases</translation>
    </message>
    <message>
        <source>Survive</source>
        <translation>Survivre</translation>
    </message>
    <message>
        <source>Any one goal is enough</source>
        <translation>Un seul objectif suffit</translation>
    </message>
    <message>
        <source>Any</source>
        <comment>opponent or unit</comment>
        <translation>Au choix</translation>
    </message>
    <message>
        <source>Unit:</source>
        <translation>Unité :</translation>
    </message>
    <message>
        <source>How many:</source>
        <translation>Combien :</translation>
    </message>
    <message>
        <source>Rounds:</source>
        <translation>Manches :</translation>
    </message>
    <message>
        <source>By round:</source>
        <translation>D’ici la manche :</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sans limite</translation>
    </message>
</context>
<context>
    <name>StorageWords</name>
    <message>
        <source>%1 cannot be opened.</source>
        <translation>Impossible d’ouvrir %1.</translation>
    </message>
    <message>
        <source>The game cannot be saved to %1.</source>
        <translation>Impossible d’enregistrer la partie dans %1.</translation>
    </message>
    <message>
        <source>Reason: %1</source>
        <extracomment>%1 is in English in every language, like the keys and moves of the file that it quotes.</extracomment>
        <translation>Raison (en anglais) : %1</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>Impossible de lire le fichier : %1</translation>
    </message>
    <message>
        <source>Its name is not valid UTF-8. Rename the file.</source>
        <translation>Son nom n’est pas de l’UTF-8 valide. Renommez le fichier.</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MB.</source>
        <translation>Le fichier dépasse la limite de %1 Mo.</translation>
    </message>
    <message>
        <source>It has too many moves: the limit is %L1.</source>
        <translation>Le fichier contient trop de coups : la limite est de %L1.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Le fichier est vide.</translation>
    </message>
    <message>
        <source>The file is cut short at line %1.</source>
        <translation>Le fichier s’interrompt à la ligne %1.</translation>
    </message>
    <message>
        <source>Its contents are nested too deeply.</source>
        <translation>Son contenu est trop imbriqué.</translation>
    </message>
    <message>
        <source>It is not valid JSON at line %1.</source>
        <translation>JSON non valide à la ligne %1.</translation>
    </message>
    <message>
        <source>It is not a Gridfire game.</source>
        <translation>Ce n’est pas une partie de Gridfire.</translation>
    </message>
    <message>
        <source>It was saved by a newer Gridfire (%1).</source>
        <translation>Le fichier vient d’un Gridfire plus récent (%1).</translation>
    </message>
    <message>
        <source>The entry “%1” is missing or wrong.</source>
        <translation>L’entrée « %1 » est absente ou incorrecte.</translation>
    </message>
    <message>
        <source>Its rules cannot be played.</source>
        <translation>Ses règles sont injouables.</translation>
    </message>
    <message>
        <source>The set-up in “%1” breaks the rules.</source>
        <translation>La mise en place dans « %1 » enfreint les règles.</translation>
    </message>
    <message>
        <source>Move %1, “%2”, cannot be understood.</source>
        <translation>Le coup %1, « %2 », est incompréhensible.</translation>
    </message>
    <message>
        <source>Move %1, “%2”, is against the rules.</source>
        <translation>Le coup %1, « %2 », enfreint les règles.</translation>
    </message>
    <message>
        <source>The code is damaged or cut short. Copy the whole of it again.</source>
        <translation>Le code est abîmé ou tronqué. Recopiez-le en entier.</translation>
    </message>
    <message>
        <source>The code claims to hold more than a code may.</source>
        <translation>Le code annonce plus de contenu qu’il n’est permis.</translation>
    </message>
    <message>
        <source>The folder is missing or read-only.</source>
        <translation>Le dossier est absent ou en lecture seule.</translation>
    </message>
    <message>
        <source>The disk is full, or has failed.</source>
        <translation>Le disque est plein ou défaillant.</translation>
    </message>
    <message>
        <source>The game is too long for a file.</source>
        <translation>La partie est trop longue pour un fichier.</translation>
    </message>
</context>
<context>
    <name>TrialGame</name>
    <message>
        <source>It was a draw.</source>
        <translation>La partie est nulle.</translation>
    </message>
    <message numerus="yes">
        <source>You won in %n round(s).</source>
        <translation>
            <numerusform>Vous avez gagné en %n manche.</numerusform>
            <numerusform>Vous avez gagné en %n manches.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lost in %n round(s).</source>
        <translation>
            <numerusform>Vous avez perdu en %n manche.</numerusform>
            <numerusform>Vous avez perdu en %n manches.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>VillageBar</name>
    <message>
        <source>Villages: you hold %1, the enemy %2, of %3.</source>
        <translation>Villages : vous en tenez %1, l’ennemi %2, sur %3.</translation>
    </message>
</context>
<context>
    <name>War</name>
    <message>
        <source>The map cannot be saved to %1.</source>
        <translation>Impossible d’enregistrer la carte dans %1.</translation>
    </message>
    <message>
        <source>Briefing</source>
        <translation>Consignes</translation>
    </message>
    <message>
        <source>Dismiss this tip</source>
        <translation>Fermer ce conseil</translation>
    </message>
    <message>
        <source>The enemy offers to surrender. Accepting is a full win.</source>
        <translation>L’ennemi propose de capituler. Accepter vaut une victoire complète.</translation>
    </message>
    <message>
        <source>&amp;Accept</source>
        <translation>Acce&amp;pter</translation>
    </message>
    <message>
        <source>&amp;Play on</source>
        <translation>&amp;Continuer</translation>
    </message>
    <message>
        <source>Restart</source>
        <extracomment>Begins a mission again. Short.</extracomment>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>It cannot fire after moving.</source>
        <translation>Elle ne peut pas tirer après avoir bougé.</translation>
    </message>
    <message>
        <source>It takes the village when the turn ends.</source>
        <translation>Il prendra le village à la fin du tour.</translation>
    </message>
    <message>
        <source>It cannot be hit from here: move closer.</source>
        <translation>Hors d’atteinte d’ici : approchez-vous.</translation>
    </message>
    <message numerus="yes">
        <source>Standing order: %n step(s), %1 now.</source>
        <translation>
            <numerusform>Ordre de marche : %n pas, dont %1 maintenant.</numerusform>
            <numerusform>Ordre de marche : %n pas, dont %1 maintenant.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move here: %n step(s).</source>
        <translation>
            <numerusform>Aller ici : %n pas.</numerusform>
            <numerusform>Aller ici : %n pas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Attack from %1.</source>
        <translation>Attaque depuis %1.</translation>
    </message>
    <message>
        <source>R or right-click: another block.</source>
        <translation>R ou clic droit : autre bloc.</translation>
    </message>
    <message>
        <source>R or right-click: another side.</source>
        <translation>R ou clic droit : autre côté.</translation>
    </message>
    <message>
        <source>Choose this cell for the next unit.</source>
        <translation>Choisir cette case pour la prochaine unité.</translation>
    </message>
    <message>
        <source>New units will advance to here.</source>
        <translation>Les nouvelles unités avanceront jusqu’ici.</translation>
    </message>
    <message>
        <source>Advance to here, fighting on the way.</source>
        <translation>Avancer jusqu’ici en combattant.</translation>
    </message>
    <message>
        <source>March here together.</source>
        <translation>Marcher ensemble jusqu’ici.</translation>
    </message>
    <message>
        <source>Destroy the enemy base at %1 to win. First build an army: a tank, artillery and two soldiers make a good start.</source>
        <translation>Détruisez la base ennemie en %1 pour gagner. Levez d’abord une armée : un char, une artillerie et deux soldats font un bon début.</translation>
    </message>
    <message>
        <source>Build all you want, then click a unit and a destination. Send it far, and it marches on each time you end your turn.</source>
        <translation>Achetez à votre gré, puis cliquez sur une unité et une destination. Si c’est loin, elle avancera à chaque fin de tour.</translation>
    </message>
    <message>
        <source>To attack, click a unit and then a target. Make all your moves first, and gang up: a wounded enemy hits as hard as a fresh one.</source>
        <translation>Pour attaquer, cliquez sur une unité puis une cible. Déplacez tout d’abord et frappez à plusieurs : un blessé tape aussi fort.</translation>
    </message>
    <message numerus="yes">
        <source>Each unit inside the gold square earns you %n resource(s) a round. Get there first.</source>
        <translation>
            <numerusform>Chaque unité dans le carré doré rapporte %n ressource par manche. Devancez l’ennemi.</numerusform>
            <numerusform>Chaque unité dans le carré doré rapporte %n ressources par manche. Devancez l’ennemi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Artillery wins battles, so save up for it and keep tanks and soldiers in front of it. Forests hide units until a tank crushes them; mountains block fire.</source>
        <translation>L’artillerie gagne les batailles : économisez et couvrez-la de chars et de soldats. Les forêts cachent jusqu’à ce qu’un char les écrase, les montagnes arrêtent les tirs.</translation>
    </message>
    <message>
        <source>Point at an enemy to see where it can strike next turn. Once its army is beaten, march on the base.</source>
        <translation>Pointez un ennemi pour voir où il peut frapper au prochain tour. Une fois son armée battue, marchez sur la base.</translation>
    </message>
    <message>
        <source>Destroy the enemy base at %1 to win. Villages pay for the war, so start with a few soldiers.</source>
        <translation>Détruisez la base ennemie en %1 pour gagner. Les villages financent la guerre : commencez par quelques soldats.</translation>
    </message>
    <message>
        <source>End the turn with a soldier in a village to take it. It stays yours when the soldier leaves.</source>
        <translation>Finissez le tour avec un soldat dans un village pour le prendre. Il reste à vous quand le soldat repart.</translation>
    </message>
    <message>
        <source>Each unit moves, then attacks, in any order. A survivor strikes back, so point at a target first to see the cost.</source>
        <translation>Chaque unité bouge puis attaque, dans l’ordre voulu. Un survivant riposte : pointez d’abord la cible pour en voir le prix.</translation>
    </message>
    <message>
        <source>Artillery moves or fires, and is helpless up close. Keep soldiers in front of it, and hunt the enemy&apos;s with fast units.</source>
        <translation>L’artillerie bouge ou tire, et ne peut rien de près. Placez des soldats devant elle, et traquez celle de l’ennemi avec des unités rapides.</translation>
    </message>
    <message>
        <source>Every unit beats one type and fears another. Point at an enemy to see what to send against it.</source>
        <translation>Chaque unité bat un type et en craint un autre. Pointez un ennemi pour savoir quoi lui opposer.</translation>
    </message>
    <message>
        <source>Now click one of the gold cells at your base.</source>
        <translation>Cliquez maintenant sur une case dorée de votre base.</translation>
    </message>
    <message>
        <source>Click the enemy base to fire at it. It does not fire back.</source>
        <translation>Cliquez sur la base ennemie pour tirer. Elle ne riposte pas.</translation>
    </message>
    <message>
        <source>Point at the enemy to see what the shot will do, then click it. A survivor strikes back.</source>
        <translation>Pointez l’ennemi pour voir l’effet du tir, puis cliquez. Un survivant riposte.</translation>
    </message>
    <message>
        <source>The red hatching shows where that enemy can strike. One behind sandbags is dug in, and never moves.</source>
        <translation>Les hachures rouges montrent où cet ennemi peut frapper. Derrière des sacs de sable, il est retranché et ne bouge jamais.</translation>
    </message>
    <message>
        <source>Click a blue cell to move there. Head for the enemy base at %1: the fog lifts as you go.</source>
        <translation>Cliquez sur une case bleue pour y aller. Cap sur la base ennemie en %1 : le brouillard se lève devant vous.</translation>
    </message>
    <message>
        <source>You can afford a tank. Click Tank in the list above, or press 2.</source>
        <translation>Vous avez de quoi payer un char. Cliquez sur Char ci-dessus, ou appuyez sur 2.</translation>
    </message>
    <message>
        <source>Your unit at %1 has a target. Click the unit, or press N.</source>
        <translation>Votre unité en %1 a une cible. Cliquez sur elle, ou appuyez sur N.</translation>
    </message>
    <message>
        <source>Click one of your blue units to give it an order, or press N. Each can move and then attack.</source>
        <translation>Cliquez sur une de vos unités bleues, ou appuyez sur N. Chacune peut bouger, puis attaquer.</translation>
    </message>
    <message>
        <source>When you have no more orders, press End turn. Your units can then move again, and you are paid.</source>
        <translation>Quand vous n’avez plus d’ordres, terminez le tour. Vos unités pourront rebouger, et vous serez payé.</translation>
    </message>
    <message>
        <source>%1 of %2 HP</source>
        <extracomment>HP is health points.</extracomment>
        <translation>%1 PV sur %2</translation>
    </message>
    <message>
        <source>attack %1</source>
        <translation>attaque %1</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) left</source>
        <translation>
            <numerusform>encore %n pas</numerusform>
            <numerusform>encore %n pas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 by road</source>
        <extracomment>It follows &quot;3 steps left&quot;.</extracomment>
        <translation>%1 par la route</translation>
    </message>
    <message>
        <source>attack used</source>
        <translation>a déjà attaqué</translation>
    </message>
    <message>
        <source>can attack</source>
        <translation>peut attaquer</translation>
    </message>
    <message>
        <source>your village: %1 resources and %2 HP a round</source>
        <translation>votre village : %1 ressources et %2 PV par tour</translation>
    </message>
    <message>
        <source>enemy village: a soldier can take it</source>
        <translation>village ennemi : un soldat peut le prendre</translation>
    </message>
    <message>
        <source>free village: a soldier can take it</source>
        <translation>village libre : un soldat peut le prendre</translation>
    </message>
    <message>
        <source>%1% less damage</source>
        <translation>%1 % de dégâts en moins</translation>
    </message>
    <message>
        <source>move +%1 along roads</source>
        <translation>déplacement +%1 sur route</translation>
    </message>
    <message>
        <source>centre: %1 resources a round</source>
        <translation>centre : %1 ressources par manche</translation>
    </message>
    <message>
        <source>%1: last seen in round %2</source>
        <extracomment>%1 is &quot;Enemy tank&quot; or the like.</extracomment>
        <translation>%1 : dernier contact à la manche %2</translation>
    </message>
    <message>
        <source>your goal</source>
        <translation>votre objectif</translation>
    </message>
    <message>
        <source>the enemy&apos;s goal</source>
        <translation>objectif de l’ennemi</translation>
    </message>
    <message>
        <source>dug in</source>
        <translation>retranchée</translation>
    </message>
    <message>
        <source>%1: %2 damage, a kill.</source>
        <extracomment>What an attack would do. %1 is &quot;Enemy tank&quot; or &quot;Enemy base&quot;.</extracomment>
        <translation>%1 : %2 dégâts, coup fatal.</translation>
    </message>
    <message>
        <source>%1: %2 damage, %3 HP left.</source>
        <translation>%1 : %2 dégâts, reste %3 PV.</translation>
    </message>
    <message>
        <source>Return fire: %1 damage, and your unit falls.</source>
        <translation>Riposte : %1 dégâts, votre unité tombe.</translation>
    </message>
    <message>
        <source>Return fire: %1 damage, %2 HP left.</source>
        <translation>Riposte : %1 dégâts, reste %2 PV.</translation>
    </message>
    <message numerus="yes">
        <source>%n attack(s) for %1 damage.</source>
        <translation>
            <numerusform>%n attaque, %1 de dégâts.</numerusform>
            <numerusform>%n attaques, %1 de dégâts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n kill(s).</source>
        <translation>
            <numerusform>%n unité détruite.</numerusform>
            <numerusform>%n unités détruites.</numerusform>
        </translation>
    </message>
    <message>
        <source>Return fire: %1 damage.</source>
        <translation>Riposte : %1 de dégâts.</translation>
    </message>
    <message>
        <source>build %1 at %2</source>
        <extracomment>Parts of a list of what the general would do. %1 is &quot;Tank&quot; or the like, and %2 a cell.</extracomment>
        <translation>construire %1 en %2</translation>
    </message>
    <message>
        <source>upgrade %1: %2</source>
        <translation>améliorer %1 : %2</translation>
    </message>
    <message>
        <source>move %1 to %2</source>
        <translation>déplacer %1 en %2</translation>
    </message>
    <message>
        <source>fire from %1 at %2</source>
        <translation>tirer de %1 sur %2</translation>
    </message>
    <message>
        <source>%1 HP, attack %2, move %3, range %4</source>
        <translation>%1 PV, attaque %2, pas %3, portée %4</translation>
    </message>
    <message>
        <source>Beats: %1.</source>
        <extracomment>%1 is &quot;Tank&quot; or the like.</extracomment>
        <translation>Bat : %1.</translation>
    </message>
    <message>
        <source>Fears: %1.</source>
        <translation>Craint : %1.</translation>
    </message>
    <message>
        <source>This is the last round!</source>
        <translation>C’est la dernière manche !</translation>
    </message>
    <message>
        <source>Too few rounds are left.</source>
        <extracomment>Of cells that must be held for some rounds in a row.</extracomment>
        <translation>Il ne reste pas assez de manches.</translation>
    </message>
    <message>
        <source>No time to start again!</source>
        <translation>Plus le temps de recommencer !</translation>
    </message>
    <message>
        <source>Destroy the enemy base</source>
        <translation>Détruisez la base ennemie</translation>
    </message>
    <message>
        <source>destroy your base</source>
        <translation>détruire votre base</translation>
    </message>
    <message>
        <source>Destroy every enemy unit</source>
        <translation>Détruisez toutes les unités ennemies</translation>
    </message>
    <message>
        <source>wipe out your army</source>
        <translation>anéantir votre armée</translation>
    </message>
    <message numerus="yes">
        <source>Bring %n unit(s) to %1</source>
        <translation>
            <numerusform>Amenez %n unité en %1</numerusform>
            <numerusform>Amenez %n unités en %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Survive %n round(s)</source>
        <translation>
            <numerusform>Survivez %n manche</numerusform>
            <numerusform>Survivez %n manches</numerusform>
        </translation>
    </message>
    <message>
        <source>one of %1</source>
        <extracomment>Cells, after &quot;Hold&quot;.</extracomment>
        <translation>une case parmi %1</translation>
    </message>
    <message>
        <source>any %1 of %2</source>
        <translation>%1 parmi %2</translation>
    </message>
    <message>
        <source>Hold %1 when a round ends</source>
        <translation>Tenez %1 à la fin d’une manche</translation>
    </message>
    <message numerus="yes">
        <source>Hold %1 for %n round(s) in a row</source>
        <translation>
            <numerusform>Tenez %1 pendant %n manche</numerusform>
            <numerusform>Tenez %1 pendant %n manches de suite</numerusform>
        </translation>
    </message>
    <message>
        <source>Untitled map</source>
        <translation>Carte sans titre</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <extracomment>%1 is a scenario&apos;s title, and %2 its author.</extracomment>
        <translation>%1, par %2</translation>
    </message>
    <message>
        <source>%1, by round %2</source>
        <extracomment>%1 is a goal.</extracomment>
        <translation>%1, d’ici la manche %2</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fait</translation>
    </message>
    <message>
        <source>%1 of %2 so far</source>
        <extracomment>Rounds in a row for which cells have been held.</extracomment>
        <translation>%1 sur %2 pour l’instant</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s) to go</source>
        <translation>
            <numerusform>encore %n manche</numerusform>
            <numerusform>encore %n manches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) left</source>
        <translation>
            <numerusform>reste %n unité</numerusform>
            <numerusform>restent %n unités</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 there</source>
        <translation>%1 sur %2 sur place</translation>
    </message>
    <message>
        <source>Or: %1</source>
        <translation>Ou : %1</translation>
    </message>
    <message>
        <source>The other side&apos;s orders: %1</source>
        <translation>Ordres de l’autre camp : %1</translation>
    </message>
    <message>
        <source>No medal</source>
        <translation>Pas de médaille</translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>Bronze</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Argent</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Or</translation>
    </message>
    <message>
        <source>win by round %1</source>
        <translation>gagner d’ici la manche %1</translation>
    </message>
    <message>
        <source>lose no unit</source>
        <translation>ne perdre aucune unité</translation>
    </message>
    <message numerus="yes">
        <source>lose at most %n unit(s)</source>
        <translation>
            <numerusform>perdre au plus %n unité</numerusform>
            <numerusform>perdre au plus %n unités</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1 is &quot;Gold&quot; or &quot;Silver&quot;, and %2 what it takes.</extracomment>
        <translation>%1 : %2</translation>
    </message>
    <message>
        <source>Arrived: %1.</source>
        <extracomment>Why standing orders have ended. %1 is the cells of one or more units: &quot;E5, F6&quot;.</extracomment>
        <translation>À destination : %1.</translation>
    </message>
    <message>
        <source>March ended, the destination is taken: %1.</source>
        <translation>Marche terminée, la destination est occupée : %1.</translation>
    </message>
    <message>
        <source>March ended, no way is known: %1.</source>
        <translation>Marche terminée, aucun chemin connu : %1.</translation>
    </message>
    <message>
        <source>March ended, held up for a whole turn: %1.</source>
        <translation>Marche terminée, un tour entier sans avancer : %1.</translation>
    </message>
    <message>
        <source>March ended, the enemy is near: %1.</source>
        <translation>Marche terminée, l’ennemi est proche : %1.</translation>
    </message>
    <message>
        <source>The enemy has surrendered.</source>
        <extracomment>%1 is a person&apos;s name.</extracomment>
        <translation>L’ennemi a capitulé.</translation>
    </message>
    <message>
        <source>You have surrendered.</source>
        <translation>Vous avez capitulé.</translation>
    </message>
    <message>
        <source>%1 has surrendered.</source>
        <translation>%1 a capitulé.</translation>
    </message>
    <message>
        <source>You have reached your goal.</source>
        <translation>Vous avez atteint votre objectif.</translation>
    </message>
    <message>
        <source>The enemy has reached its goal.</source>
        <translation>L’ennemi a atteint son objectif.</translation>
    </message>
    <message>
        <source>%1 has reached the goal.</source>
        <translation>%1 a atteint l’objectif.</translation>
    </message>
    <message>
        <source>The enemy can no longer reach its goal.</source>
        <translation>L’ennemi ne peut plus atteindre son objectif.</translation>
    </message>
    <message>
        <source>You can no longer reach your goal.</source>
        <translation>Vous ne pouvez plus atteindre votre objectif.</translation>
    </message>
    <message>
        <source>%1 can no longer reach the goal.</source>
        <translation>%1 ne peut plus atteindre l’objectif.</translation>
    </message>
    <message>
        <source>The enemy&apos;s last unit has fallen.</source>
        <translation>La dernière unité ennemie est tombée.</translation>
    </message>
    <message>
        <source>Your last unit has fallen.</source>
        <translation>Votre dernière unité est tombée.</translation>
    </message>
    <message>
        <source>%1&apos;s last unit has fallen.</source>
        <translation>%1 a perdu sa dernière unité.</translation>
    </message>
    <message>
        <source>The enemy base has fallen.</source>
        <translation>La base ennemie est tombée.</translation>
    </message>
    <message>
        <source>Your base has fallen.</source>
        <translation>Votre base est tombée.</translation>
    </message>
    <message>
        <source>%1&apos;s base has fallen.</source>
        <translation>%1 a perdu sa base.</translation>
    </message>
    <message>
        <source>All extras</source>
        <translation>Toutes les options</translation>
    </message>
    <message>
        <source>Upgrades</source>
        <translation>Améliorations</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>Météo</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Événements</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centre</translation>
    </message>
    <message>
        <source>No extras</source>
        <translation>Sans options</translation>
    </message>
    <message>
        <source>State of War</source>
        <translation>État de guerre</translation>
    </message>
    <message>
        <source>Frontline</source>
        <extracomment>The names of the rule sets of State of War.</extracomment>
        <translation>Ligne de front</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Short and sharp: small armies fight over villages, and units strike back.</source>
        <translation>Bref et intense : de petites armées se disputent les villages, et les unités ripostent.</translation>
    </message>
    <message>
        <source>A long war: build, move, then attack, with big armies led by artillery.</source>
        <translation>Une longue guerre : achat, mouvement, puis attaque, avec de grandes armées où l’artillerie domine.</translation>
    </message>
    <message>
        <source>Build</source>
        <comment>a phase of the turn; short</comment>
        <translation>Achat</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>a phase of the turn; short</comment>
        <translation>Marche</translation>
    </message>
    <message>
        <source>Attack</source>
        <comment>a phase of the turn; short</comment>
        <translation>Attaque</translation>
    </message>
    <message>
        <source>unexplored</source>
        <translation>inexploré</translation>
    </message>
    <message>
        <source>Your base</source>
        <translation>Votre base</translation>
    </message>
    <message>
        <source>Enemy base</source>
        <translation>Base ennemie</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>Armes</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Blindage</translation>
    </message>
    <message>
        <source>Clear</source>
        <comment>weather</comment>
        <translation>Soleil</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>Pluie</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Brume</translation>
    </message>
    <message>
        <source>Rain slows both armies.</source>
        <translation>La pluie ralentit les deux armées.</translation>
    </message>
    <message>
        <source>Fog hides distant units.</source>
        <translation>La brume cache les unités éloignées.</translation>
    </message>
    <message>
        <source>Reinforcements arrive!</source>
        <translation>Des renforts arrivent !</translation>
    </message>
    <message>
        <source>Supply drop!</source>
        <translation>Ravitaillement !</translation>
    </message>
    <message>
        <source>Field repairs!</source>
        <translation>Réparations de campagne !</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partie est terminée.</translation>
    </message>
    <message>
        <source>It is not your turn.</source>
        <translation>Ce n’est pas votre tour.</translation>
    </message>
    <message>
        <source>That phase is over: a turn goes Build, Move, Attack.</source>
        <translation>Cette phase est passée : l’ordre est Achat, Marche, Attaque.</translation>
    </message>
    <message>
        <source>That extra is switched off in this game.</source>
        <translation>Cette option est désactivée dans cette partie.</translation>
    </message>
    <message>
        <source>That is off the map.</source>
        <translation>C’est hors de la carte.</translation>
    </message>
    <message>
        <source>You do not have enough resources.</source>
        <translation>Vous n’avez pas assez de ressources.</translation>
    </message>
    <message>
        <source>Units are built on or beside your base.</source>
        <translation>Les unités arrivent sur votre base ou à côté.</translation>
    </message>
    <message>
        <source>There is no free cell at your base.</source>
        <translation>Aucune case libre à votre base.</translation>
    </message>
    <message>
        <source>That upgrade is at its highest level.</source>
        <translation>Cette amélioration est déjà au maximum.</translation>
    </message>
    <message>
        <source>Select one of your units first.</source>
        <translation>Choisissez d’abord une de vos unités.</translation>
    </message>
    <message>
        <source>That unit has no steps left this turn.</source>
        <translation>Cette unité n’a plus de pas ce tour-ci.</translation>
    </message>
    <message>
        <source>The unit is already there.</source>
        <translation>L’unité y est déjà.</translation>
    </message>
    <message>
        <source>That cell is taken.</source>
        <translation>Cette case est occupée.</translation>
    </message>
    <message>
        <source>No unit can stand on the enemy base.</source>
        <translation>Aucune unité ne peut occuper la base ennemie.</translation>
    </message>
    <message>
        <source>No way there is known.</source>
        <translation>Aucun chemin connu n’y mène.</translation>
    </message>
    <message>
        <source>That unit has already attacked this turn.</source>
        <translation>Cette unité a déjà attaqué ce tour-ci.</translation>
    </message>
    <message>
        <source>There is no enemy in sight there.</source>
        <translation>Aucun ennemi en vue à cet endroit.</translation>
    </message>
    <message>
        <source>That is out of range.</source>
        <translation>C’est hors de portée.</translation>
    </message>
    <message>
        <source>Your army is at full strength.</source>
        <translation>Votre armée est au complet.</translation>
    </message>
    <message>
        <source>Artillery cannot fire in a turn in which it has moved.</source>
        <translation>L’artillerie ne peut pas tirer au tour où elle a bougé.</translation>
    </message>
    <message>
        <source>That is too close for artillery.</source>
        <translation>C’est trop près pour l’artillerie.</translation>
    </message>
    <message>
        <source>That cannot be built in this scenario.</source>
        <translation>Cela ne se construit pas dans ce scénario.</translation>
    </message>
    <message>
        <source>That unit is dug in, and never moves.</source>
        <translation>Cette unité est retranchée et ne bouge jamais.</translation>
    </message>
    <message>
        <source>A mountain or unexplored ground blocks the line of fire.</source>
        <translation>Une montagne ou un terrain inexploré bloque la ligne de tir.</translation>
    </message>
</context>
<context>
    <name>WarModule</name>
    <message numerus="yes">
        <source>round(s)</source>
        <translation>
            <numerusform>manche</numerusform>
            <numerusform>manches</numerusform>
        </translation>
    </message>
    <message>
        <source>Rounds in your latest wins</source>
        <translation>Manches de vos dernières victoires</translation>
    </message>
    <message>
        <source>Verified: %1 made only legal moves, and the luck was drawn fairly.</source>
        <translation>Vérifié : %1 n’a joué que des coups permis, et le hasard était loyal.</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n manche</numerusform>
            <numerusform>%n manches</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete this game for good? The campaign forgets this win and its medal, which may lock the next mission again.</source>
        <translation>Supprimer cette partie pour de bon ? La campagne oubliera cette victoire et sa médaille, ce qui peut refermer la mission suivante.</translation>
    </message>
    <message>
        <source>That map cannot be opened.</source>
        <translation>Impossible d’ouvrir cette carte.</translation>
    </message>
    <message>
        <source>Mission %1 of %2</source>
        <translation>Mission %1 sur %2</translation>
    </message>
    <message>
        <source>A guided battle, which needs no manual.</source>
        <translation>Une bataille guidée, sans manuel à lire.</translation>
    </message>
    <message>
        <source>All missions…</source>
        <translation>Toutes les missions…</translation>
    </message>
    <message>
        <source>Build an army, and find and destroy the enemy base. Half an hour.</source>
        <translation>Levez une armée et détruisez la base ennemie. Une demi-heure.</translation>
    </message>
    <message>
        <source>Small armies fight over villages, and units strike back.</source>
        <translation>De petites armées se disputent des villages, et les unités ripostent.</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campagne</translation>
    </message>
    <message>
        <source>Ten missions that teach the game, one idea at a time.</source>
        <translation>Dix missions qui enseignent le jeu pas à pas.</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>Play on a designed map, or draw your own and send it to a friend.</source>
        <translation>Jouez sur une carte toute faite, ou dessinez et partagez la vôtre.</translation>
    </message>
    <message numerus="yes">
        <source>%n map(s), and your own</source>
        <translation>
            <numerusform>%n carte et les vôtres</numerusform>
            <numerusform>%n cartes et les vôtres</numerusform>
        </translation>
    </message>
    <message>
        <source>Map editor…</source>
        <translation>Éditeur…</translation>
    </message>
    <message>
        <source>&amp;Campaign</source>
        <translation>Ca&amp;mpagne</translation>
    </message>
    <message>
        <source>Map &amp;editor</source>
        <translation>É&amp;diteur de cartes</translation>
    </message>
    <message>
        <source>&amp;Symbols in State of War</source>
        <translation>S&amp;ymboles dans État de guerre</translation>
    </message>
    <message>
        <source>Show the State of War t&amp;ips again</source>
        <translation>Réafficher les &amp;conseils d’État de guerre</translation>
    </message>
</context>
<context>
    <name>WarOverview</name>
    <message>
        <source>Round %1</source>
        <translation>Manche %1</translation>
    </message>
    <message>
        <source>next: %1</source>
        <extracomment>The forecast; %1 is the next round&apos;s weather. Short.</extracomment>
        <translation>puis : %1</translation>
    </message>
    <message numerus="yes">
        <source>%n resource(s)</source>
        <translation>
            <numerusform>%n ressource</numerusform>
            <numerusform>%n ressources</numerusform>
        </translation>
    </message>
    <message>
        <source>+%1 a round</source>
        <translation>+%1 par manche</translation>
    </message>
    <message>
        <source>Units: %1/%2</source>
        <extracomment>The size of the army, and its limit. Short.</extracomment>
        <translation>Unités : %1/%2</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n unité</numerusform>
            <numerusform>%n unités</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WarPage</name>
    <message>
        <source>Battlefield</source>
        <translation>Champ de bataille</translation>
    </message>
</context>
<context>
    <name>WarReplay</name>
    <message>
        <source>Army value by round</source>
        <translation>Valeur des armées par manche</translation>
    </message>
    <message>
        <source>Battlefield</source>
        <translation>Champ de bataille</translation>
    </message>
    <message>
        <source>Your army</source>
        <translation>Votre armée</translation>
    </message>
    <message>
        <source>Enemy army</source>
        <translation>Armée ennemie</translation>
    </message>
    <message>
        <source>The replay opens when the game is over, since it would show what each of you has hidden from the other.</source>
        <translation>La rediffusion s’ouvre à la fin de la partie, car elle montrerait ce que chacun cache à l’autre.</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <extracomment>%1 and %2 are two people&apos;s names.</extracomment>
        <translation>%1 contre %2</translation>
    </message>
    <message>
        <source>The game was left in round %1.</source>
        <translation>La partie a été laissée à la manche %1.</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>Ressources</translation>
    </message>
    <message>
        <source>The game is a draw: neither side has won in time.</source>
        <translation>La partie est nulle : aucun camp n’a gagné à temps.</translation>
    </message>
    <message>
        <source>The game was left here.</source>
        <translation>La partie s’est arrêtée ici.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Manche %1</translation>
    </message>
    <message>
        <source>you are %1</source>
        <extracomment>%1 is a person&apos;s name. The replay calls that person &quot;you&quot;.</extracomment>
        <translation>vous êtes %1</translation>
    </message>
    <message>
        <source>in your opponent&apos;s seat</source>
        <translation>à la place de l’adversaire</translation>
    </message>
</context>
<context>
    <name>WarResult</name>
    <message numerus="yes">
        <source>You won in %n round(s).</source>
        <translation>
            <numerusform>Vous avez gagné en %n manche.</numerusform>
            <numerusform>Vous avez gagné en %n manches.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 won in %n round(s).</source>
        <translation>
            <numerusform>%1 a gagné en %n manche.</numerusform>
            <numerusform>%1 a gagné en %n manches.</numerusform>
        </translation>
    </message>
    <message>
        <source>Units lost</source>
        <translation>Unités perdues</translation>
    </message>
    <message>
        <source>Turning points for %1</source>
        <translation>Moments clés pour %1</translation>
    </message>
    <message>
        <source>Turning points</source>
        <translation>Moments clés</translation>
    </message>
    <message>
        <source>Round %1: %2.</source>
        <extracomment>%2 is one of the clauses that follow.</extracomment>
        <translation>Manche %1 : %2.</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campagne</translation>
    </message>
    <message>
        <source>Next mission</source>
        <translation>Mission suivante</translation>
    </message>
    <message>
        <source>This game was assisted, so it earns no medal.</source>
        <translation>Cette partie était assistée : pas de médaille.</translation>
    </message>
    <message>
        <source>The campaign is won.</source>
        <translation>La campagne est gagnée.</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <comment>lost or destroyed</comment>
        <extracomment>The object of &quot;you lost&quot; and &quot;destroyed&quot;.</extracomment>
        <translation>
            <numerusform>%n unité</numerusform>
            <numerusform>%n unités</numerusform>
        </translation>
    </message>
    <message>
        <source>you lost %1 in one turn</source>
        <translation>vous avez perdu %1 en un tour</translation>
    </message>
    <message>
        <source>you lost %1 to enemies that you had not scouted</source>
        <translation>vous avez perdu %1 face à des ennemis non repérés</translation>
    </message>
    <message>
        <source>you destroyed %1 in one turn</source>
        <translation>vous avez détruit %1 en un tour</translation>
    </message>
    <message numerus="yes">
        <source>the enemy took %n village(s) and went ahead</source>
        <translation>
            <numerusform>l’ennemi a pris %n village et l’avantage</numerusform>
            <numerusform>l’ennemi a pris %n villages et l’avantage</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>you took %n village(s) and went ahead</source>
        <translation>
            <numerusform>vous avez pris %n village et l’avantage</numerusform>
            <numerusform>vous avez pris %n villages et l’avantage</numerusform>
        </translation>
    </message>
    <message>
        <source>the enemy broke through to your base</source>
        <translation>l’ennemi a percé jusqu’à votre base</translation>
    </message>
    <message>
        <source>you broke through to the enemy base</source>
        <translation>vous avez percé jusqu’à la base ennemie</translation>
    </message>
</context>
<context>
    <name>WarRules</name>
    <message>
        <source>Sight</source>
        <translation>Vision</translation>
    </message>
    <message>
        <source>Your units and your base explore the cells around them. You see an enemy that is next to one of them, and one in the open on explored ground if no mountain or unexplored cell is in the way. A unit that attacks stays visible for a turn. A faint unit with a question mark shows where an enemy was last seen. The computer sees by the same rules.</source>
        <translation>Vos unités et votre base explorent les cases qui les entourent. Vous voyez un ennemi qui leur est voisin, ou à découvert en terrain exploré si aucune montagne ni case inexplorée ne s’interpose. Une unité qui attaque reste visible un tour. Une unité pâle avec un point d’interrogation montre où un ennemi a été vu en dernier. L’ordinateur voit selon les mêmes règles.</translation>
    </message>
    <message>
        <source>Destroy the enemy base. Each base has %1 HP, and neither moves nor shoots. Each side starts with %2 resources and gains %3 at the start of each later turn.</source>
        <translation>Détruisez la base ennemie. Chaque base a %1 points de vie (PV), et ne bouge ni ne tire. Chaque camp commence avec %2 ressources et en gagne %3 au début de chaque tour suivant.</translation>
    </message>
    <message>
        <source>The side that moves second starts with %1 more.</source>
        <translation>Le camp qui joue en second commence avec %1 de plus.</translation>
    </message>
    <message>
        <source>A computer opponent that sees no hope offers to surrender, once. Accepting is a full win.</source>
        <translation>Quand l’ordinateur n’a plus d’espoir, il propose une fois de capituler. Accepter vaut une victoire complète.</translation>
    </message>
    <message>
        <source>Your orders</source>
        <translation>Vos ordres</translation>
    </message>
    <message>
        <source>A side loses with its last unit if it can build no more.</source>
        <translation>Un camp perd avec sa dernière unité s’il ne peut plus en acheter.</translation>
    </message>
    <message>
        <source>A base has %1 HP, and neither moves nor shoots.</source>
        <translation>Une base a %1 PV, et ne bouge ni ne tire.</translation>
    </message>
    <message numerus="yes">
        <source>You gain %n resource(s) at the start of each later turn.</source>
        <translation>
            <numerusform>Vous gagnez %n ressource au début de chaque tour suivant.</numerusform>
            <numerusform>Vous gagnez %n ressources au début de chaque tour suivant.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coût</translation>
    </message>
    <message>
        <source>HP</source>
        <translation>PV</translation>
    </message>
    <message>
        <source>Attack</source>
        <comment>damage dealt</comment>
        <translation>Attaque</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>steps a turn</comment>
        <translation>Pas</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Portée</translation>
    </message>
    <message>
        <source>Extra damage to</source>
        <translation>Dégâts accrus contre</translation>
    </message>
    <message>
        <source>Wounds count: a unit loses up to %1% of its attack with its HP, so it pays to strike first.</source>
        <translation>Les blessures comptent : avec ses PV, une unité perd jusqu’à %1% de son attaque ; mieux vaut donc frapper en premier.</translation>
    </message>
    <message numerus="yes">
        <source>A scout sees everything within %n step(s) that no mountain hides, in forests and in fog too.</source>
        <translation>
            <numerusform>Un éclaireur voit à %n pas tout ce qu’aucune montagne ne cache, même en forêt et dans le brouillard.</numerusform>
            <numerusform>Un éclaireur voit à %n pas tout ce qu’aucune montagne ne cache, même en forêt et dans le brouillard.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>An army has at most %n unit(s).</source>
        <translation>
            <numerusform>Une armée compte au plus %n unité.</numerusform>
            <numerusform>Une armée compte au plus %n unités.</numerusform>
        </translation>
    </message>
    <message>
        <source>A turn goes Build, Move, Attack, and never back: your first move ends building, and your first attack ends moving.</source>
        <translation>Un tour suit l’ordre Achat, Marche, Attaque, sans retour : votre premier déplacement clôt les achats, et votre première attaque les déplacements.</translation>
    </message>
    <message>
        <source>There are no phases. Each unit moves and then attacks, in any order, and you can build at any time.</source>
        <translation>Il n’y a pas de phases. Chaque unité bouge puis attaque, dans l’ordre voulu, et vous pouvez acheter à tout moment.</translation>
    </message>
    <message>
        <source>Build as many units as you can pay for, on the free cells on and beside your base. A new unit can move and attack at once.</source>
        <translation>Achetez autant d’unités que vous pouvez en payer, sur les cases libres de votre base et autour. Une nouvelle unité peut aussitôt se déplacer et attaquer.</translation>
    </message>
    <message>
        <source>Units step along rows and columns, never through an enemy or a mountain. A turn in which a unit enters a forest is one step shorter, though never less than one. A tank flattens the forests it enters. A unit halts when it sights an enemy or finds its way barred, and keeps the steps it has left.</source>
        <translation>Les unités suivent les lignes et les colonnes, sans traverser d’ennemi ni de montagne. Une unité qui entre en forêt a un pas de moins ce tour-là, mais toujours au moins un. Un char rase les forêts où il entre. Une unité s’arrête si elle aperçoit un ennemi ou trouve sa route barrée, et garde les pas qui lui restent.</translation>
    </message>
    <message>
        <source>A unit passes through friends.</source>
        <translation>Une unité traverse ses alliées.</translation>
    </message>
    <message>
        <source>A unit cannot pass through friends.</source>
        <translation>Une unité ne peut pas traverser ses alliées.</translation>
    </message>
    <message numerus="yes">
        <source>Water stops units, but not sight or shells. A turn whose every step is onto a road or a bridge is %n step(s) longer.</source>
        <translation>
            <numerusform>L’eau arrête les unités, mais ni la vue ni les obus. Un tour entièrement sur routes et ponts compte %n pas de plus.</numerusform>
            <numerusform>L’eau arrête les unités, mais ni la vue ni les obus. Un tour entièrement sur routes et ponts compte %n pas de plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each unit attacks once a turn, at a visible enemy or the enemy base within its range, counted in steps. Artillery needs a line of sight, and damages every enemy in a 2×2 block, hidden ones too, but never a friend.</source>
        <translation>Chaque unité attaque une fois par tour un ennemi visible ou la base ennemie à sa portée, comptée en pas. L’artillerie a besoin d’une ligne de vue et frappe tous les ennemis d’un bloc de 2×2, même cachés, mais jamais un allié.</translation>
    </message>
    <message>
        <source>There is no return fire.</source>
        <translation>Il n’y a pas de riposte.</translation>
    </message>
    <message>
        <source>Any unit but artillery that survives an attack from the next cell strikes back with %1% of its attack.</source>
        <translation>Toute unité, sauf l’artillerie, qui survit à une attaque depuis la case voisine riposte avec %1% de son attaque.</translation>
    </message>
    <message>
        <source>A unit in a forest takes %1% less damage.</source>
        <translation>En forêt, une unité subit %1 % de dégâts en moins.</translation>
    </message>
    <message>
        <source>A soldier takes a village by being there when its turn ends. As your turn begins, each of yours pays %1 resources and heals your unit in it by %2 HP. Both sides always see who holds them.</source>
        <translation>Un soldat prend un village s’il s’y trouve à la fin de son tour. Au début de votre tour, chacun des vôtres rapporte %1 ressources et rend %2 PV à votre unité qui l’occupe. Les deux camps voient toujours qui les tient.</translation>
    </message>
    <message>
        <source>Extras</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>Upgrades apply to all your units of a type. Weapons add %1% to attack and armour adds %2% to HP, for each of two levels.</source>
        <translation>Les améliorations valent pour toutes vos unités d’un type. Les armes ajoutent %1 % à l’attaque et le blindage %2 % aux PV, à chacun des deux niveaux.</translation>
    </message>
    <message>
        <source>Weather is the same for both sides, and is forecast a round ahead. Rain takes a step from every unit that has more than one. In fog you see only adjacent enemies and those that attack.</source>
        <translation>La météo est la même pour les deux camps, et annoncée une manche à l’avance. La pluie ôte un pas à toute unité qui en a plus d’un. Dans la brume, vous ne voyez que les ennemis voisins et ceux qui attaquent.</translation>
    </message>
    <message>
        <source>Events come about one round in %1, to both sides: a free soldier, %2 resources, or %3 HP of repairs for each unit.</source>
        <translation>Les événements surviennent environ une manche sur %1, pour les deux camps : un soldat gratuit, %2 ressources ou %3 PV de réparation par unité.</translation>
    </message>
    <message numerus="yes">
        <source>The centre is the four cells in the gold square. When a round ends, each unit there earns its side %n resource(s).</source>
        <translation>
            <numerusform>Le centre est formé des quatre cases du carré doré. À la fin d’une manche, chaque unité qui s’y trouve rapporte %n ressource à son camp.</numerusform>
            <numerusform>Le centre est formé des quatre cases du carré doré. À la fin d’une manche, chaque unité qui s’y trouve rapporte %n ressources à son camp.</numerusform>
        </translation>
    </message>
    <message>
        <source>Giving orders</source>
        <translation>Donner des ordres</translation>
    </message>
    <message>
        <source>Click a unit, then a destination or a target. A far destination becomes a standing order: the unit marches on at the end of each Move phase, until it sights an enemy or one could attack it.</source>
        <translation>Cliquez sur une unité, puis sur une destination ou une cible. Une destination lointaine devient un ordre de marche : l’unité avance à la fin de chaque phase Marche, jusqu’à ce qu’elle aperçoive un ennemi ou puisse être attaquée.</translation>
    </message>
    <message>
        <source>A click on an enemy moves the unit into range and attacks. The side of the enemy that you point at chooses the cell to attack from.</source>
        <translation>Un clic sur un ennemi amène l’unité à portée et attaque. Le côté de l’ennemi que vous pointez choisit la case d’où elle attaque.</translation>
    </message>
    <message>
        <source>A unit can also be dragged. To build one, click its type and then a cell at your base; the keys build on the cell marked with a plus.</source>
        <translation>Vous pouvez aussi faire glisser une unité. Pour en acheter une, cliquez sur son type, puis sur une case de votre base ; les touches la placent sur la case marquée d’un plus.</translation>
    </message>
    <message>
        <source>To select several units, drag a box, Shift-click, or double-click one for all of its type. On an advance, units fight what they meet and then go on; new units advance to the rally flag.</source>
        <translation>Pour choisir plusieurs unités, tracez un cadre, faites Maj+clic, ou double-cliquez sur l’une pour toutes celles de son type. En avançant, elles combattent ce qu’elles rencontrent puis repartent ; les nouvelles avancent vers le point de ralliement.</translation>
    </message>
    <message>
        <source>Where a command&apos;s letter also names a column of the map, hold Shift.</source>
        <translation>Si la lettre d’une commande nomme aussi une colonne de la carte, maintenez Maj.</translation>
    </message>
    <message>
        <source>With symbols on: %1.</source>
        <extracomment>%1 is a list of letters and what they stand for.</extracomment>
        <translation>Avec les symboles : %1.</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Touche</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Action</translation>
    </message>
    <message>
        <source>Arrows, or a cell such as %1</source>
        <translation>Flèches, ou une case comme %1</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>Déplacer le curseur</translation>
    </message>
    <message>
        <source>Select, move or attack at the cursor</source>
        <translation>Choisir, aller ou attaquer au curseur</translation>
    </message>
    <message>
        <source>Build: %1</source>
        <translation>Acheter : %1</translation>
    </message>
    <message>
        <source>Select the next unit</source>
        <translation>Choisir l’unité suivante</translation>
    </message>
    <message>
        <source>Move the cursor to the next target or enemy</source>
        <translation>Aller à la cible ou à l’ennemi suivant</translation>
    </message>
    <message>
        <source>Choose another side to attack from, or another artillery block</source>
        <translation>Choisir un autre côté d’attaque ou un autre bloc d’artillerie</translation>
    </message>
    <message>
        <source>Add the unit at the cursor to the selection, or take it out</source>
        <translation>Ajouter l’unité du curseur à la sélection, ou l’en retirer</translation>
    </message>
    <message>
        <source>Select all units of that type, or all</source>
        <translation>Choisir toutes les unités de ce type, ou toutes</translation>
    </message>
    <message>
        <source>Advance, or plant the rally flag</source>
        <translation>Avancer, ou placer le point de ralliement</translation>
    </message>
    <message>
        <source>Fire at will</source>
        <translation>Tir libre</translation>
    </message>
    <message>
        <source>Let the general suggest, or take over</source>
        <translation>Laisser le général conseiller ou jouer</translation>
    </message>
    <message>
        <source>Show or hide the log</source>
        <translation>Afficher ou masquer le journal</translation>
    </message>
    <message>
        <source>Carry out standing orders now</source>
        <translation>Exécuter tout de suite les ordres de marche</translation>
    </message>
    <message>
        <source>Cancel the standing order at the cursor</source>
        <translation>Annuler l’ordre de marche au curseur</translation>
    </message>
    <message>
        <source>Show or hide threats</source>
        <translation>Afficher ou masquer les menaces</translation>
    </message>
    <message>
        <source>Deselect, or skip the enemy&apos;s turn</source>
        <translation>Désélectionner, ou passer le tour ennemi</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>End the turn</source>
        <translation>Finir le tour</translation>
    </message>
</context>
<context>
    <name>WatersTitle</name>
    <message>
        <source>Fire here</source>
        <translation>Tirez ici</translation>
    </message>
    <message>
        <source>Under fire</source>
        <translation>Sous le feu</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>row %1</source>
        <extracomment>It goes into sentences as their subject or object. Choose words of one gender for row and column.</extracomment>
        <translation>la ligne %1</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>la colonne %1</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 ou %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 et %2</translation>
    </message>
    <message>
        <source>%1 is a ship cell</source>
        <translation>%1 est une case de navire</translation>
    </message>
    <message>
        <source>%1 are ship cells</source>
        <translation>%1 sont des cases de navire</translation>
    </message>
    <message>
        <source>%1 is water</source>
        <translation>%1 est de l’eau</translation>
    </message>
    <message>
        <source>%1 are water</source>
        <translation>%1 sont de l’eau</translation>
    </message>
    <message>
        <source>%1 is blank again</source>
        <translation>%1 est de nouveau vide</translation>
    </message>
    <message>
        <source>%1 are blank again</source>
        <translation>%1 sont de nouveau vides</translation>
    </message>
    <message>
        <source>%1, and %2</source>
        <translation>%1, et %2</translation>
    </message>
    <message>
        <source>No rule helps at once. Suppose something of %1, and see what follows.</source>
        <translation>Aucune règle n’aide d’emblée. Faites une supposition sur %1 et voyez ce qui en découle.</translation>
    </message>
    <message>
        <source>Where can a ship of length %1 still lie?</source>
        <translation>Où un navire de longueur %1 peut-il encore se trouver ?</translation>
    </message>
    <message>
        <source>Look at %1.</source>
        <translation>Regardez %1.</translation>
    </message>
    <message>
        <source>%1, or at %2</source>
        <translation>%1, ou en %2</translation>
    </message>
    <message>
        <source>%1 has a total of 0.</source>
        <translation>%1 a un total de 0.</translation>
    </message>
    <message>
        <source>%1 already has all its ship cells.</source>
        <translation>%1 a déjà toutes ses cases de navire.</translation>
    </message>
    <message>
        <source>Nothing may touch the piece at %1 where it is round, or at a corner.</source>
        <translation>Rien ne peut toucher la pièce en %1 là où elle est arrondie, ni par un coin.</translation>
    </message>
    <message>
        <source>%1 is the end of a ship, which goes on at its flat side.</source>
        <translation>%1 est le bout d’un navire, qui continue du côté plat.</translation>
    </message>
    <message>
        <source>Ships are straight and never touch, so none lies at a corner of %1.</source>
        <translation>Les navires sont droits et ne se touchent jamais : aucun n’est à un coin de %1.</translation>
    </message>
    <message>
        <source>%1 has just enough room left for its total.</source>
        <translation>%1 a tout juste assez de place pour son total.</translation>
    </message>
    <message>
        <source>%1 is the middle of a ship, which fits only along %2.</source>
        <translation>%1 est le milieu d’un navire, qui ne tient que le long de %2.</translation>
    </message>
    <message>
        <source>A ship cell at %1 would make a run of %2, longer than any missing ship.</source>
        <translation>Une case de navire en %1 ferait une suite de %2, plus longue que tout navire manquant.</translation>
    </message>
    <message>
        <source>No ship of length %1 is missing, and the ship at %2 can grow only one way.</source>
        <translation>Il ne manque aucun navire de longueur %1, et celui en %2 ne peut grandir que d’un côté.</translation>
    </message>
    <message>
        <source>No missing ship fits in the room that is left there.</source>
        <translation>Aucun navire manquant ne tient dans la place qui reste là.</translation>
    </message>
    <message>
        <source>The missing ship of length %1 can lie only at %2.</source>
        <translation>Le navire manquant de longueur %1 ne peut être qu’en %2.</translation>
    </message>
    <message>
        <source>The missing ships of length %1 can lie only at %2.</source>
        <translation>Les navires manquants de longueur %1 ne peuvent être qu’en %2.</translation>
    </message>
    <message>
        <source>The ship through %1 can lie only at %2.</source>
        <translation>Le navire qui passe par %1 ne peut être qu’en %2.</translation>
    </message>
    <message>
        <source>No ship can cover %1.</source>
        <translation>Aucun navire ne peut occuper %1.</translation>
    </message>
    <message>
        <source>To leave room for the other lines and ships, %1 must have its ship cells at %2.</source>
        <translation>Pour laisser de la place aux autres rangées et navires, %1 doit avoir ses cases de navire en %2.</translation>
    </message>
    <message>
        <source>There are only these ways to fill %1.</source>
        <translation>Il n’y a que ces façons de remplir %1.</translation>
    </message>
    <message>
        <source>But then %1 would have too many ship cells.</source>
        <translation>Mais alors %1 aurait trop de cases de navire.</translation>
    </message>
    <message>
        <source>But then %1 would have no room for its total.</source>
        <translation>Mais alors %1 n’aurait pas la place pour son total.</translation>
    </message>
    <message>
        <source>But then the ship at %1 would touch another.</source>
        <translation>Mais alors le navire en %1 en toucherait un autre.</translation>
    </message>
    <message>
        <source>But then the piece at %1 could not have its shape.</source>
        <translation>Mais alors la pièce en %1 ne pourrait pas avoir sa forme.</translation>
    </message>
    <message>
        <source>But then there would be too many ships of length %1.</source>
        <translation>Mais alors il y aurait trop de navires de longueur %1.</translation>
    </message>
    <message>
        <source>But then ships of length %1 could lie only at %2, which leaves no room for %3 of them.</source>
        <translation>Mais alors les navires de longueur %1 ne pourraient être qu’en %2, ce qui ne suffit pas pour en placer %3.</translation>
    </message>
    <message>
        <source>But then a ship of length %1 would have no room.</source>
        <translation>Mais alors un navire de longueur %1 n’aurait pas de place.</translation>
    </message>
    <message>
        <source>But then no missing ship could cover %1.</source>
        <translation>Mais alors aucun navire manquant ne pourrait occuper %1.</translation>
    </message>
    <message>
        <source>But then no way to fill %1 would leave room for the other lines and ships.</source>
        <translation>Mais alors aucune façon de remplir %1 ne laisserait de place aux autres rangées et navires.</translation>
    </message>
    <message>
        <source>With a ship at %1, %2 could not meet its total.</source>
        <translation>Avec un navire en %1, %2 ne pourrait pas respecter son total.</translation>
    </message>
    <message>
        <source>With a ship at %1, one of length %2 would have no room.</source>
        <translation>Avec un navire en %1, un autre de longueur %2 n’aurait pas de place.</translation>
    </message>
    <message>
        <source>Whichever holds, %1.</source>
        <translation>Dans tous les cas, %1.</translation>
    </message>
    <message>
        <source>So %1.</source>
        <translation>Donc %1.</translation>
    </message>
    <message>
        <source>Suppose a ship lies at %1.</source>
        <translation>Supposons un navire en %1.</translation>
    </message>
    <message>
        <source>Suppose %1.</source>
        <translation>Supposons ceci : %1.</translation>
    </message>
    <message>
        <source>there is no puzzle in it</source>
        <translation>le texte ne contient aucun casse-tête</translation>
    </message>
    <message>
        <source>it is longer than %1 bytes</source>
        <translation>le texte dépasse %1 octets</translation>
    </message>
    <message>
        <source>it is not text in UTF-8</source>
        <translation>ce n’est pas du texte en UTF-8</translation>
    </message>
    <message>
        <source>the title is longer than %1 bytes</source>
        <translation>le titre dépasse %1 octets</translation>
    </message>
    <message>
        <source>expected the ships&apos; lengths, as in &quot;fleet 3 2 2 1&quot;</source>
        <translation>les longueurs des navires sont attendues, comme « fleet 3 2 2 1 »</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a ship&apos;s length from 1 to %2</source>
        <translation>« %1 » n’est pas une longueur de navire de 1 à %2</translation>
    </message>
    <message>
        <source>the most ships in a fleet is %1, not %2</source>
        <translation>une flotte a au plus %1 navires, pas %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a cell; the cells are %2</source>
        <translation>« %1 » n’est pas une case ; les cases sont %2</translation>
    </message>
    <message>
        <source>the row does not end with its total, or with ? for a hidden one</source>
        <translation>la ligne ne finit ni par son total ni par ? s’il est caché</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a total from 0 to %2, or ?</source>
        <translation>« %1 » n’est ni un total de 0 à %2 ni ?</translation>
    </message>
    <message>
        <source>the row&apos;s length is %1, but the first row&apos;s is %2</source>
        <translation>la ligne a une longueur de %1, mais la première de %2</translation>
    </message>
    <message>
        <source>a puzzle has from %1 to %2 columns, not %3</source>
        <translation>un casse-tête a de %1 à %2 colonnes, pas %3</translation>
    </message>
    <message>
        <source>a puzzle has from %1 to %2 rows, not %3</source>
        <translation>un casse-tête a de %1 à %2 lignes, pas %3</translation>
    </message>
    <message>
        <source>the puzzle ends without its line of the columns&apos; totals</source>
        <translation>il manque à la fin la ligne des totaux des colonnes</translation>
    </message>
    <message>
        <source>the number of totals is %1, but that of the columns is %2</source>
        <translation>le nombre de totaux est %1, mais celui des colonnes est %2</translation>
    </message>
    <message>
        <source>the puzzle&apos;s code is cut short or mistyped</source>
        <translation>le code du casse-tête est tronqué ou mal saisi</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>ligne %1 : %2</translation>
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
        <translation>Votre soldat</translation>
    </message>
    <message>
        <source>Enemy soldier</source>
        <translation>Soldat ennemi</translation>
    </message>
    <message>
        <source>Destroy every enemy soldier</source>
        <translation>Détruisez tous les soldats ennemis</translation>
    </message>
    <message>
        <source>wipe out your soldiers</source>
        <extracomment>It follows &quot;The other side&apos;s orders:&quot;.</extracomment>
        <translation>anéantir vos soldats</translation>
    </message>
    <message numerus="yes">
        <source>Bring %n soldier(s) to %1</source>
        <extracomment>%1 is a list of cells.</extracomment>
        <translation>
            <numerusform>Amenez %n soldat en %1</numerusform>
            <numerusform>Amenez %n soldats en %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n soldier(s)</source>
        <extracomment>The %1 of &quot;you lost %1&quot; and &quot;destroyed %1&quot;.</extracomment>
        <translation>
            <numerusform>%n soldat</numerusform>
            <numerusform>%n soldats</numerusform>
        </translation>
    </message>
    <message>
        <source>you lost %1 to soldiers</source>
        <translation>vous avez perdu %1 face à des soldats</translation>
    </message>
    <message>
        <source>you lost %1 to soldiers that you had not scouted</source>
        <translation>vous avez perdu %1 face à des soldats non repérés</translation>
    </message>
    <message>
        <source>your soldiers destroyed %1</source>
        <translation>vos soldats ont détruit %1</translation>
    </message>
    <message>
        <source>Tank</source>
        <translation>Char</translation>
    </message>
    <message>
        <source>Your tank</source>
        <translation>Votre char</translation>
    </message>
    <message>
        <source>Enemy tank</source>
        <translation>Char ennemi</translation>
    </message>
    <message>
        <source>Destroy every enemy tank</source>
        <translation>Détruisez tous les chars ennemis</translation>
    </message>
    <message>
        <source>wipe out your tanks</source>
        <translation>anéantir vos chars</translation>
    </message>
    <message numerus="yes">
        <source>Bring %n tank(s) to %1</source>
        <translation>
            <numerusform>Amenez %n char en %1</numerusform>
            <numerusform>Amenez %n chars en %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tank(s)</source>
        <translation>
            <numerusform>%n char</numerusform>
            <numerusform>%n chars</numerusform>
        </translation>
    </message>
    <message>
        <source>you lost %1 to tanks</source>
        <translation>vous avez perdu %1 face à des chars</translation>
    </message>
    <message>
        <source>you lost %1 to tanks that you had not scouted</source>
        <translation>vous avez perdu %1 face à des chars non repérés</translation>
    </message>
    <message>
        <source>your tanks destroyed %1</source>
        <translation>vos chars ont détruit %1</translation>
    </message>
    <message>
        <source>Artillery</source>
        <translation>Artillerie</translation>
    </message>
    <message>
        <source>Your artillery</source>
        <translation>Votre artillerie</translation>
    </message>
    <message>
        <source>Enemy artillery</source>
        <translation>Artillerie ennemie</translation>
    </message>
    <message>
        <source>Destroy every enemy gun</source>
        <translation>Détruisez tous les canons ennemis</translation>
    </message>
    <message>
        <source>wipe out your guns</source>
        <translation>anéantir vos canons</translation>
    </message>
    <message numerus="yes">
        <source>Bring %n gun(s) to %1</source>
        <translation>
            <numerusform>Amenez %n canon en %1</numerusform>
            <numerusform>Amenez %n canons en %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n gun(s)</source>
        <translation>
            <numerusform>%n canon</numerusform>
            <numerusform>%n canons</numerusform>
        </translation>
    </message>
    <message>
        <source>you lost %1 to guns</source>
        <translation>vous avez perdu %1 face à des canons</translation>
    </message>
    <message>
        <source>you lost %1 to guns that you had not scouted</source>
        <translation>vous avez perdu %1 face à des canons non repérés</translation>
    </message>
    <message>
        <source>your guns destroyed %1</source>
        <translation>vos canons ont détruit %1</translation>
    </message>
    <message>
        <source>Scout</source>
        <translation>Éclaireur</translation>
    </message>
    <message>
        <source>Your scout</source>
        <translation>Votre éclaireur</translation>
    </message>
    <message>
        <source>Enemy scout</source>
        <translation>Éclaireur ennemi</translation>
    </message>
    <message>
        <source>Destroy every enemy scout</source>
        <translation>Détruisez tous les éclaireurs ennemis</translation>
    </message>
    <message>
        <source>wipe out your scouts</source>
        <translation>anéantir vos éclaireurs</translation>
    </message>
    <message numerus="yes">
        <source>Bring %n scout(s) to %1</source>
        <translation>
            <numerusform>Amenez %n éclaireur en %1</numerusform>
            <numerusform>Amenez %n éclaireurs en %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n scout(s)</source>
        <translation>
            <numerusform>%n éclaireur</numerusform>
            <numerusform>%n éclaireurs</numerusform>
        </translation>
    </message>
    <message>
        <source>you lost %1 to scouts</source>
        <translation>vous avez perdu %1 face à des éclaireurs</translation>
    </message>
    <message>
        <source>you lost %1 to scouts that you had not spotted</source>
        <translation>vous avez perdu %1 face à des éclaireurs non repérés</translation>
    </message>
    <message>
        <source>your scouts destroyed %1</source>
        <translation>vos éclaireurs ont détruit %1</translation>
    </message>
    <message>
        <source>Antitank</source>
        <translation>Antichar</translation>
    </message>
    <message>
        <source>Your antitank team</source>
        <translation>Votre groupe antichar</translation>
    </message>
    <message>
        <source>Enemy antitank team</source>
        <translation>Groupe antichar ennemi</translation>
    </message>
    <message>
        <source>Destroy every enemy antitank team</source>
        <translation>Détruisez tous les groupes antichars ennemis</translation>
    </message>
    <message>
        <source>wipe out your antitank teams</source>
        <translation>anéantir vos groupes antichars</translation>
    </message>
    <message numerus="yes">
        <source>Bring %n antitank team(s) to %1</source>
        <translation>
            <numerusform>Amenez %n groupe antichar en %1</numerusform>
            <numerusform>Amenez %n groupes antichars en %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n antitank team(s)</source>
        <translation>
            <numerusform>%n groupe antichar</numerusform>
            <numerusform>%n groupes antichars</numerusform>
        </translation>
    </message>
    <message>
        <source>you lost %1 to antitank teams</source>
        <translation>vous avez perdu %1 face à des groupes antichars</translation>
    </message>
    <message>
        <source>you lost %1 to antitank teams that you had not scouted</source>
        <translation>vous avez perdu %1 face à des groupes antichars non repérés</translation>
    </message>
    <message>
        <source>your antitank teams destroyed %1</source>
        <translation>vos groupes antichars ont détruit %1</translation>
    </message>
    <message>
        <source>plains</source>
        <translation>plaine</translation>
    </message>
    <message>
        <source>forest</source>
        <translation>forêt</translation>
    </message>
    <message>
        <source>%1 halts: a forest ahead would slow it down.</source>
        <extracomment>%1 is &quot;Your tank&quot; or the like.</extracomment>
        <translation>%1 s’arrête : la forêt devant coûte un pas.</translation>
    </message>
    <message>
        <source>mountain</source>
        <translation>montagne</translation>
    </message>
    <message>
        <source>%1 halts: a mountain is in the way.</source>
        <translation>%1 s’arrête : une montagne barre la route.</translation>
    </message>
    <message>
        <source>No unit can enter a mountain.</source>
        <translation>Les montagnes sont infranchissables.</translation>
    </message>
    <message>
        <source>water</source>
        <translation>eau</translation>
    </message>
    <message>
        <source>%1 halts: water is in the way.</source>
        <translation>%1 s’arrête : l’eau barre le passage.</translation>
    </message>
    <message>
        <source>No unit can enter water.</source>
        <translation>L’eau est infranchissable.</translation>
    </message>
    <message>
        <source>road</source>
        <translation>route</translation>
    </message>
    <message>
        <source>bridge</source>
        <translation>pont</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::battleship_view::BattlePage</name>
    <message>
        <source>Fire</source>
        <translation>Feu</translation>
    </message>
    <message>
        <source>Surrender…</source>
        <translation>Abandonner…</translation>
    </message>
    <message>
        <source>These mark the game as assisted:</source>
        <translation>La partie sera notée comme assistée :</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Show odds</source>
        <translation>Chances</translation>
    </message>
    <message>
        <source>Marks the game as assisted, which bars it from your best wins.</source>
        <translation>La partie est notée comme assistée, et exclue de vos meilleures victoires.</translation>
    </message>
    <message>
        <source>Odds (sampled)</source>
        <translation>Chances (estim.)</translation>
    </message>
    <message>
        <source>Hide log</source>
        <translation>Sans journal</translation>
    </message>
    <message>
        <source>Show log</source>
        <translation>Voir le journal</translation>
    </message>
    <message>
        <source>%1’s fleet</source>
        <translation>Flotte de %1</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::battleship_view::BattlePresenter</name>
    <message>
        <source>Fire %1/%2</source>
        <translation>Feu %1/%2</translation>
    </message>
    <message>
        <source>That is your own fleet. Fire at the enemy waters.</source>
        <translation>C’est votre flotte. Tirez dans les eaux ennemies.</translation>
    </message>
    <message numerus="yes">
        <source>The volley is short: mark %n more target(s).</source>
        <translation>
            <numerusform>La salve est incomplète : marquez encore %n cible.</numerusform>
            <numerusform>La salve est incomplète : marquez encore %n cibles.</numerusform>
        </translation>
    </message>
    <message>
        <source>The whole volley is marked for you.</source>
        <translation>Toute la salve est marquée pour vous.</translation>
    </message>
    <message>
        <source>The diamonds show the rest of the volley.</source>
        <translation>Les losanges montrent le reste de la salve.</translation>
    </message>
    <message>
        <source>These odds are estimated from a sample.</source>
        <translation>Ces chances sont estimées sur un échantillon.</translation>
    </message>
    <message>
        <source>Waiting for the answer…</source>
        <translation>En attente de la réponse…</translation>
    </message>
    <message>
        <source>Volley away!</source>
        <translation>Salve tirée !</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::battleship_view::BattleshipReplay</name>
    <message>
        <source>Not finished.</source>
        <translation>Inachevée.</translation>
    </message>
    <message>
        <source>This game was left while the ships were being placed.</source>
        <translation>Cette partie a été quittée pendant le placement des navires.</translation>
    </message>
    <message>
        <source>You won.</source>
        <extracomment>%1 is a person&apos;s name, or a level of the computer.</extracomment>
        <translation>Vous avez gagné.</translation>
    </message>
    <message>
        <source>%1 won.</source>
        <translation>%1 a gagné.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Fair play</source>
        <translation>Fair-play</translation>
    </message>
    <message>
        <source>%1’s fleet</source>
        <translation>Flotte de %1</translation>
    </message>
    <message>
        <source>%1’s shots</source>
        <translation>Tirs de %1</translation>
    </message>
    <message>
        <source>%1 (%2, mistake)</source>
        <extracomment>%1 is a line of the log, &quot;You: B7, miss&quot;, and %2 is a percentage.</extracomment>
        <translation>%1 (%2, erreur)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 (mistake)</source>
        <translation>%1 (erreur)</translation>
    </message>
    <message>
        <source>The game was left here.</source>
        <translation>La partie s’est arrêtée ici.</translation>
    </message>
    <message>
        <source>The odds are those before your shot at %1.</source>
        <translation>Ce sont les chances avant votre tir en %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1: a volley of %n</source>
        <translation>
            <numerusform>%1 : salve de %n tir</numerusform>
            <numerusform>%1 : salve de %n tirs</numerusform>
        </translation>
    </message>
    <message>
        <source>Try again: find a better cell than %1.</source>
        <translation>Réessayez : trouvez une meilleure case que %1.</translation>
    </message>
    <message>
        <source>Choose one on the board. The game stays as it was.</source>
        <translation>Choisissez-la sur la grille. La partie reste inchangée.</translation>
    </message>
    <message>
        <source>%1 would be a mistake. Try another.</source>
        <translation>%1 serait une erreur. Essayez-en une autre.</translation>
    </message>
    <message>
        <source>%1 is a good choice.</source>
        <translation>%1 est un bon choix.</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::battleship_view::FairPlayPanel</name>
    <message>
        <source>Progress of the check</source>
        <translation>Avancement de la vérification</translation>
    </message>
    <message>
        <source>Works out each of the computer&apos;s shots again, from the answers it had and without your fleet.</source>
        <translation>Recalcule chaque tir de l’ordinateur d’après les réponses reçues, sans votre flotte.</translation>
    </message>
    <message>
        <source>Check its shots</source>
        <translation>Vérifier ses tirs</translation>
    </message>
    <message>
        <source>This game was played by revision %1 of the computer player, and this is revision %2. They choose differently, so its shots cannot be checked here.</source>
        <translation>Cette partie a été jouée par la révision %1 de l’adversaire, et voici la révision %2. Leurs choix diffèrent : ses tirs ne peuvent pas être vérifiés ici.</translation>
    </message>
    <message>
        <source>This record does not hold all that the computer was given, so its shots cannot be checked.</source>
        <translation>Cet enregistrement ne contient pas tout ce que l’ordinateur a reçu ; ses tirs ne peuvent donc pas être vérifiés.</translation>
    </message>
    <message>
        <source>The computer fired no shots in this game.</source>
        <translation>L’ordinateur n’a pas tiré dans cette partie.</translation>
    </message>
    <message>
        <source>The check failed: the computer&apos;s level, seed or habits are not the ones that were sealed.</source>
        <translation>La vérification a échoué : le niveau, la graine ou les habitudes de l’ordinateur ne sont pas ceux qui ont été scellés.</translation>
    </message>
    <message>
        <source>The check failed: shot %1 of %2 is not the one that the computer chooses. The record may have been edited.</source>
        <translation>Échec de la vérification : le tir %1 sur %2 n’est pas celui que choisit l’ordinateur. Le fichier a peut-être été modifié.</translation>
    </message>
    <message numerus="yes">
        <source>It never peeked: without your fleet, it fires the same %n shot(s).</source>
        <translation>
            <numerusform>Il n’a pas triché : sans votre flotte, il refait %n tir à l’identique.</numerusform>
            <numerusform>Il n’a pas triché : sans votre flotte, il refait les %n mêmes tirs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From this record&apos;s seed and habits it fires the same %n shot(s). With no salt, that proves nothing.</source>
        <translation>
            <numerusform>Avec la graine et les habitudes de cet enregistrement, il effectue le même %n tir. Sans sel, cela ne prouve rien.</numerusform>
            <numerusform>Avec la graine et les habitudes de cet enregistrement, il effectue les mêmes %n tirs. Sans sel, cela ne prouve rien.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its shots are consistent with this record: from the seed and habits in it, and without your fleet, it fires the same %n shot(s).</source>
        <translation>
            <numerusform>Ses tirs concordent avec cet enregistrement : avec la graine et les habitudes qu’il contient, et sans votre flotte, il effectue le même %n tir.</numerusform>
            <numerusform>Ses tirs concordent avec cet enregistrement : avec la graine et les habitudes qu’il contient, et sans votre flotte, il effectue les mêmes %n tirs.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::ui::battleship_view::FleetTally</name>
    <message>
        <source>%1, length %2: %3 of %4 afloat</source>
        <translation>%1, longueur %2 : %3 sur %4 à flot</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n hit(s) taken</source>
        <translation>
            <numerusform>%1 : %n coup reçu</numerusform>
            <numerusform>%1 : %n coups reçus</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 afloat</source>
        <extracomment>Ships: &quot;7 of 10 afloat&quot;.</extracomment>
        <translation>%1 sur %2 à flot</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::battleship_view::HabitNote</name>
    <message>
        <source>%1: %2</source>
        <comment>habits</comment>
        <extracomment>%1 names rules, such as &quot;Classic rules&quot;. %2 is a sentence on what the admiral has noticed.</extracomment>
        <translation>%1 : %2</translation>
    </message>
    <message>
        <source>It expects gaps between them.</source>
        <translation>Il s’attend à des espaces entre eux.</translation>
    </message>
    <message>
        <source>The admiral has noticed that you leave gaps between your ships.</source>
        <translation>L’amiral a remarqué que vous espacez vos navires.</translation>
    </message>
    <message>
        <source>The admiral has noticed no habit in how you place your ships.</source>
        <translation>L’amiral n’a remarqué aucune habitude dans le placement de vos navires.</translation>
    </message>
    <message>
        <source>It keeps its own away from where you shoot first.</source>
        <translation>Il éloigne les siens des cases où vous tirez d’abord.</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::battleship_view::PlacementPage</name>
    <message>
        <source>Random</source>
        <translation>Au hasard</translation>
    </message>
    <message>
        <source>Random for the rest</source>
        <translation>Le reste au hasard</translation>
    </message>
    <message>
        <source>Done</source>
        <comment>placing ships</comment>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Start battle</source>
        <translation>Au combat</translation>
    </message>
    <message>
        <source>Turn ship</source>
        <translation>Pivoter</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vider</translation>
    </message>
    <message>
        <source>Your fleet</source>
        <translation>Votre flotte</translation>
    </message>
    <message>
        <source>Enter takes a ship and puts it down, R turns it, Page Down takes another.</source>
        <translation>Entrée prend un navire et le pose, R le fait pivoter, Page suivante en prend un autre.</translation>
    </message>
    <message>
        <source>Place cleverly</source>
        <translation>Avec ruse</translation>
    </message>
    <message>
        <source>As the admiral hides its own fleet</source>
        <translation>Comme l’amiral cache sa flotte</translation>
    </message>
    <message>
        <source>Last game&apos;s layout</source>
        <translation>Comme avant</translation>
    </message>
    <message>
        <source>In hand: %1, across.</source>
        <translation>En main : %1, à l’horizontale.</translation>
    </message>
    <message>
        <source>In hand: %1, down.</source>
        <translation>En main : %1, à la verticale.</translation>
    </message>
    <message>
        <source>It fits here. Right-click, the wheel or R turns it.</source>
        <translation>Il tient ici. Clic droit, molette ou R pour le pivoter.</translation>
    </message>
    <message>
        <source>Bring it onto the grid. Right-click, the wheel or R turns it.</source>
        <translation>Amenez-le sur la grille. Clic droit, molette ou R pour le pivoter.</translation>
    </message>
    <message>
        <source>The admiral expects a layout like this.</source>
        <translation>L’amiral s’attend à une telle disposition.</translation>
    </message>
    <message>
        <source>Your fleet is ready.</source>
        <translation>Votre flotte est prête.</translation>
    </message>
    <message numerus="yes">
        <source>%1, place your fleet: %n ship(s) to go.</source>
        <translation>
            <numerusform>%1, placez votre flotte : encore %n navire.</numerusform>
            <numerusform>%1, placez votre flotte : encore %n navires.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Place your fleet: %n ship(s) to go.</source>
        <translation>
            <numerusform>Placez votre flotte : encore %n navire.</numerusform>
            <numerusform>Placez votre flotte : encore %n navires.</numerusform>
        </translation>
    </message>
    <message>
        <source>Place all your ships first, or press Random.</source>
        <translation>Placez d’abord tous vos navires, ou choisissez « Au hasard ».</translation>
    </message>
    <message>
        <source>The computer is placing its ships…</source>
        <translation>L’ordinateur place ses navires…</translation>
    </message>
    <message>
        <source>The battle begins when %1 is ready too.</source>
        <translation>La bataille commence dès que %1 a fini aussi.</translation>
    </message>
    <message>
        <source>Try something new.</source>
        <translation>Essayez autre chose.</translation>
    </message>
    <message>
        <source>Press Done to hide it, then hand over.</source>
        <translation>Choisissez « Terminé » pour la cacher, puis passez la main.</translation>
    </message>
    <message>
        <source>Start the battle, or move any ship first.</source>
        <translation>Lancez la bataille, ou déplacez d’abord un navire.</translation>
    </message>
    <message>
        <source>A click turns a placed ship.</source>
        <translation>Un clic fait pivoter un navire placé.</translation>
    </message>
    <message>
        <source>There is no room left for the ships in the dock. Move some ships.</source>
        <translation>Plus de place pour les navires à quai. Déplacez-en quelques-uns.</translation>
    </message>
    <message>
        <source>The board is too crowded to find room for the rest. Move some ships.</source>
        <translation>La grille est trop encombrée pour placer le reste. Déplacez des navires.</translation>
    </message>
    <message>
        <source>Drag ships from the dock onto the grid, or press Enter to take one.</source>
        <translation>Glissez les navires du quai vers la grille, ou prenez-en un avec Entrée.</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::battleship_view::PlacementScene</name>
    <message>
        <source>water</source>
        <translation>eau</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::battleship_view::SealBox</name>
    <message>
        <source>That is sealed, and is checked when the game is over.</source>
        <translation>C’est scellé, et vérifié à la fin de la partie.</translation>
    </message>
    <message>
        <source>This is the SHA-256 of the computer&apos;s fleet and a secret salt. Both are shown when the game is over.</source>
        <translation>Voici le SHA-256 de la flotte de l’ordinateur et d’un sel secret. Les deux sont révélés à la fin de la partie.</translation>
    </message>
    <message>
        <source>This is the SHA-256 of all that it was told: its level, revision and seed, and what it has learned of your habits.</source>
        <translation>Voici le SHA-256 de tout ce qu’il a reçu : son niveau, sa révision, sa graine et ce qu’il a appris de vos habitudes.</translation>
    </message>
    <message>
        <source>Did its ships move?</source>
        <translation>Ses navires ont-ils bougé ?</translation>
    </message>
    <message>
        <source>Was it told where your ships are?</source>
        <translation>Lui a-t-on dit où sont vos navires ?</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>Copier la commande</translation>
    </message>
    <message>
        <source>Paste it into a terminal to work the digest out yourself.</source>
        <translation>Collez-la dans un terminal pour calculer vous-même l’empreinte.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Commande</translation>
    </message>
    <message>
        <source>This record cannot tell.</source>
        <translation>Cet enregistrement ne permet pas de le dire.</translation>
    </message>
    <message>
        <source>This record has no salt, so it cannot tell.</source>
        <translation>Cet enregistrement n’a pas de sel et ne permet pas de le savoir.</translation>
    </message>
    <message>
        <source>Its seed and what it had learned were not sealed, so this record cannot tell.</source>
        <translation>Sa graine et ce qu’il avait appris n’ont pas été scellés : cet enregistrement ne permet pas de le savoir.</translation>
    </message>
    <message>
        <source>Not as far as this record shows.</source>
        <translation>Non, d’après cet enregistrement.</translation>
    </message>
    <message>
        <source>This digest is consistent with this record, from which it was worked out just now. If it is the one that you noted during the game, no ship was moved.</source>
        <translation>Cette empreinte concorde avec l’enregistrement, dont elle vient d’être calculée. Si c’est celle que vous avez notée pendant la partie, aucun navire n’a bougé.</translation>
    </message>
    <message>
        <source>Its level, seed and habits are consistent with this record&apos;s digest. If that is the one that you noted before placing, it was told nothing of your fleet.</source>
        <translation>Son niveau, sa graine et les habitudes concordent avec l’empreinte de cet enregistrement. Si c’est celle que vous avez notée avant de placer, il n’a rien su de votre flotte.</translation>
    </message>
    <message>
        <source>No: the seal is whole.</source>
        <translation>Non : le sceau est intact.</translation>
    </message>
    <message>
        <source>Verified: its fleet gives the digest that this window showed when the game was resumed. No ship has moved since then.</source>
        <translation>Vérifié : sa flotte donne l’empreinte que cette fenêtre a montrée à la reprise de la partie. Aucun navire n’a bougé depuis.</translation>
    </message>
    <message>
        <source>Verified: its fleet gives the digest that this window showed before the first shot. No ship was moved.</source>
        <translation>Vérifié : sa flotte donne l’empreinte que cette fenêtre a montrée avant le premier tir. Aucun navire n’a bougé.</translation>
    </message>
    <message>
        <source>Verified: its level, seed and habits give the digest that was sealed in this window when the game began.</source>
        <translation>Vérifié : son niveau, sa graine et les habitudes donnent l’empreinte scellée dans cette fenêtre au début de la partie.</translation>
    </message>
    <message>
        <source>Perhaps: the seal is broken.</source>
        <translation>Peut-être : le sceau est brisé.</translation>
    </message>
    <message>
        <source>The seal is broken: the fleet in this record does not give the digest that this window showed.</source>
        <translation>Le sceau est rompu : la flotte de cet enregistrement ne donne pas l’empreinte que cette fenêtre a montrée.</translation>
    </message>
    <message>
        <source>The seal is broken: the level, seed or habits in this record are not the ones that were sealed.</source>
        <translation>Le sceau est rompu : le niveau, la graine ou les habitudes de cet enregistrement ne sont pas ceux qui ont été scellés.</translation>
    </message>
    <message>
        <source>The review can also check that the computer never looked at your ships.</source>
        <translation>L’analyse peut aussi vérifier que l’ordinateur n’a jamais regardé vos navires.</translation>
    </message>
    <message>
        <source>Fair play</source>
        <translation>Fair-play</translation>
    </message>
    <message>
        <source>Fair play…</source>
        <translation>Fair-play…</translation>
    </message>
    <message>
        <source>Verified</source>
        <translation>Vérifié</translation>
    </message>
    <message>
        <source>Enemy seal broken</source>
        <translation>Sceau ennemi rompu</translation>
    </message>
    <message>
        <source>Enemy fleet sealed</source>
        <translation>Flotte ennemie scellée</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::battleship_view::WatersPanel</name>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Your fleet</source>
        <translation>Votre flotte</translation>
    </message>
    <message>
        <source>Enemy waters</source>
        <translation>Eaux ennemies</translation>
    </message>
    <message>
        <source>Your ships afloat</source>
        <translation>Vos navires à flot</translation>
    </message>
    <message>
        <source>Enemy ships afloat</source>
        <translation>Navires ennemis à flot</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::battleship_view::WatersScene</name>
    <message>
        <source>miss</source>
        <translation>à l’eau</translation>
    </message>
    <message>
        <source>hit</source>
        <translation>touché</translation>
    </message>
    <message>
        <source>sunk</source>
        <translation>coulé</translation>
    </message>
    <message>
        <source>known water</source>
        <translation>eau certaine</translation>
    </message>
    <message>
        <source>water</source>
        <translation>eau</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>inconnu</translation>
    </message>
    <message>
        <source>target</source>
        <comment>a cell marked for the next volley</comment>
        <translation>cible</translation>
    </message>
    <message>
        <source>ruled out diagonally</source>
        <translation>exclue en diagonale</translation>
    </message>
    <message>
        <source>noted as a ship</source>
        <translation>note : navire</translation>
    </message>
    <message>
        <source>noted as water</source>
        <translation>note : eau</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>indice</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::editor::FairnessBar</name>
    <message>
        <source>Games played</source>
        <translation>Parties jouées</translation>
    </message>
    <message>
        <source>Two generals are playing it…</source>
        <translation>Deux généraux y jouent…</translation>
    </message>
    <message>
        <source>Your side won %1, the enemy %2, and neither %3. Typical length in rounds: %4. The discs show where they fought.</source>
        <translation>Victoires pour vous : %1, pour l’ennemi : %2, nuls : %3. Durée typique en manches : %4. Les disques montrent les combats.</translation>
    </message>
    <message>
        <source>It favours your side</source>
        <translation>Elle favorise votre camp</translation>
    </message>
    <message>
        <source>It favours the enemy</source>
        <translation>Elle favorise l’ennemi</translation>
    </message>
    <message>
        <source>The sides’ resources can even it out.</source>
        <translation>Les ressources des camps peuvent l’équilibrer.</translation>
    </message>
    <message>
        <source>It often ends in a draw</source>
        <translation>Elle finit souvent par un nul</translation>
    </message>
    <message>
        <source>It is fair</source>
        <translation>Elle est équitable</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::editor::MapForm</name>
    <message>
        <source>As the file says</source>
        <translation>Selon le fichier</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::editor::Palette</name>
    <message>
        <source>Village</source>
        <translation>Village</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Gomme</translation>
    </message>
    <message>
        <source>The goal’s cells</source>
        <translation>Les cases de l’objectif</translation>
    </message>
    <message>
        <source>Dug in</source>
        <translation>Retranchée</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Symétrie</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>A unit that is dug in never moves.</source>
        <translation>Une unité retranchée ne bouge jamais.</translation>
    </message>
    <message>
        <source>% HP</source>
        <translation>% PV</translation>
    </message>
    <message>
        <source>Health of new units</source>
        <translation>Santé des nouvelles unités</translation>
    </message>
    <message>
        <source>Each stroke is repeated for the other side, half a turn away.</source>
        <translation>Chaque trait est répété pour l’autre camp, à un demi-tour de là.</translation>
    </message>
    <message>
        <source>Size:</source>
        <translation>Taille :</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::friends::AddressDialog</name>
    <message>
        <source>The port to wait on. If you change it, tell your friend the new address.</source>
        <translation>Le port d’attente. Si vous le changez, donnez la nouvelle adresse à votre ami.</translation>
    </message>
    <message>
        <source>The address and port that your friend&apos;s window shows. No code is needed.</source>
        <translation>L’adresse et le port qu’affiche la fenêtre de votre ami. Aucun code n’est requis.</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Connexion</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::friends::ChatBox</name>
    <message>
        <source>Chat</source>
        <translation>Discussion</translation>
    </message>
    <message>
        <source>Chat (%1)</source>
        <extracomment>%1 is a key, such as Ctrl+E.</extracomment>
        <translation>Discuter (%1)</translation>
    </message>
    <message>
        <source>Conversation</source>
        <translation>Conversation</translation>
    </message>
    <message numerus="yes">
        <source>Too long to send. Shorten it by %n character(s).</source>
        <translation>
            <numerusform>Trop long pour être envoyé. Retirez %n caractère.</numerusform>
            <numerusform>Trop long pour être envoyé. Retirez %n caractères.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::ui::friends::HostForm</name>
    <message>
        <source>Your name:</source>
        <translation>Votre nom :</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Votre nom</translation>
    </message>
    <message>
        <source>Allow hints</source>
        <translation>Permettre les indices</translation>
    </message>
    <message>
        <source>Show among nearby games</source>
        <translation>Afficher sur le réseau local</translation>
    </message>
    <message>
        <source>Use relays</source>
        <translation>Utiliser les relais</translation>
    </message>
    <message>
        <source>Turns then arrive by themselves. Otherwise you paste each into your chat.</source>
        <translation>Les tours arrivent alors tout seuls. Sinon, vous collez chacun dans votre messagerie.</translation>
    </message>
    <message>
        <source>Any</source>
        <comment>port</comment>
        <extracomment>The network port: whichever is free.</extracomment>
        <translation>Libre</translation>
    </message>
    <message>
        <source>Choose one only if you have opened it in a firewall or a router.</source>
        <translation>N’en choisissez un que si vous l’avez ouvert dans un pare-feu ou un routeur.</translation>
    </message>
    <message>
        <source>Port:</source>
        <translation>Port :</translation>
    </message>
    <message>
        <source>My friend has %1…</source>
        <extracomment>%1 is a program, such as KNavalBattle.</extracomment>
        <translation>Mon ami a %1…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::friends::JoinPage</name>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Join a friend</source>
        <translation>Rejoindre un ami</translation>
    </message>
    <message>
        <source>To invite one yourself, choose “A friend” on a game&apos;s card.</source>
        <translation>Pour inviter vous-même, choisissez « Un ami » sur la carte d’un jeu.</translation>
    </message>
    <message>
        <source>Invitation or address</source>
        <translation>Invitation ou adresse</translation>
    </message>
    <message>
        <source>Paste your friend&apos;s message here</source>
        <translation>Collez ici le message de votre ami</translation>
    </message>
    <message>
        <source>Nearby games</source>
        <translation>Parties du réseau local</translation>
    </message>
    <message>
        <source>If your friend reads them out, type the address and the code, as in %1. For KNavalBattle, type %2.</source>
        <translation>Si votre ami les dicte, tapez l’adresse et le code, comme %1. Pour KNavalBattle, tapez %2.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Rejoindre</translation>
    </message>
    <message>
        <source>That did not work.</source>
        <translation>Cela n’a pas fonctionné.</translation>
    </message>
    <message>
        <source>Nearby games cannot be listed, because Avahi is not running here. An invitation works all the same.</source>
        <translation>La liste demande Avahi, qui ne tourne pas ici. Une invitation marche quand même.</translation>
    </message>
    <message>
        <source>A game that is hosted on your local network appears here by itself.</source>
        <translation>Une partie créée sur votre réseau local apparaît ici d’elle-même.</translation>
    </message>
    <message>
        <source>Type the code that your friend sees: ten letters and digits.</source>
        <translation>Saisissez le code que voit votre ami : dix lettres et chiffres.</translation>
    </message>
    <message>
        <source>Now type the address that your friend sees, such as %1, or pick a nearby game.</source>
        <translation>Saisissez maintenant l’adresse que voit votre ami, comme %1, ou choisissez une partie du réseau local.</translation>
    </message>
    <message>
        <source>Paste your friend&apos;s invitation, or pick a nearby game.</source>
        <translation>Collez l’invitation de votre ami ou choisissez une partie du réseau local.</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::friends::LinkBar</name>
    <message>
        <source>Copy my turn</source>
        <translation>Copier mon tour</translation>
    </message>
    <message>
        <source>Paste their turn</source>
        <translation>Coller son tour</translation>
    </message>
    <message>
        <source>New address…</source>
        <translation>Autre adresse…</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Abandon…</source>
        <translation>Clore…</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Start page</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Connexion</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::friends::LinkPresenter</name>
    <message>
        <source>%1 is away.</source>
        <translation>%1 n’est pas là.</translation>
    </message>
    <message>
        <source>%1 is thinking…</source>
        <translation>%1 réfléchit…</translation>
    </message>
    <message>
        <source>%1 is ready.</source>
        <translation>%1 vous attend.</translation>
    </message>
    <message>
        <source>The game cannot be saved in %1. Nothing is sent to %2 until it can.</source>
        <extracomment>%1 is a file or a folder, and %2 a person&apos;s name.</extracomment>
        <translation>Impossible d’enregistrer la partie dans %1. Rien ne sera envoyé à %2 d’ici là.</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 n’est plus là.</translation>
    </message>
    <message>
        <source>You both surrendered at the same move, so nobody wins.</source>
        <translation>Vous avez tous deux capitulé au même coup : personne ne gagne.</translation>
    </message>
    <message>
        <source>This game was abandoned.</source>
        <translation>Cette partie a été close.</translation>
    </message>
    <message>
        <source>One save of this game is older than the other. Waiting for %1.</source>
        <translation>Une sauvegarde de cette partie est plus ancienne que l’autre. En attente de %1.</translation>
    </message>
    <message>
        <source>Your save of this game is older than the one that %1 has. Go on from the later one?</source>
        <translation>Votre sauvegarde de cette partie est plus ancienne que celle de %1. Reprendre à la plus récente ?</translation>
    </message>
    <message>
        <source>%1 has an older save of this game. Go on from yours?</source>
        <translation>%1 a une sauvegarde plus ancienne de cette partie. Reprendre à la vôtre ?</translation>
    </message>
    <message>
        <source>%1 is connected.</source>
        <translation>%1 est en ligne.</translation>
    </message>
    <message>
        <source>%1 wants a rematch.</source>
        <translation>%1 veut une revanche.</translation>
    </message>
    <message>
        <source>%1 proposes other rules: %2.</source>
        <extracomment>%1 is a person&apos;s name, and %2 the name of a set of rules.</extracomment>
        <translation>%1 propose d’autres règles : %2.</translation>
    </message>
    <message>
        <source>%1 is away, and has not answered your request.</source>
        <extracomment>%1 is a person&apos;s name.</extracomment>
        <translation>%1 n’est pas là et n’a pas répondu à votre demande.</translation>
    </message>
    <message>
        <source>Waiting at %2 for %1 to come back. The game is saved.</source>
        <extracomment>%1 is a person&apos;s name, and %2 a network address.</extracomment>
        <translation>On attend le retour de %1 à %2. La partie est enregistrée.</translation>
    </message>
    <message>
        <source>Trying to reach %1 at %2. The game is saved.</source>
        <translation>Tentative de joindre %1 à %2. La partie est enregistrée.</translation>
    </message>
    <message>
        <source>The invitation is still to be sent.</source>
        <translation>L’invitation reste à envoyer.</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>Envoi…</translation>
    </message>
    <message>
        <source>Nothing is left to send. Turns arrive by themselves.</source>
        <translation>Plus rien à envoyer. Les tours arrivent tout seuls.</translation>
    </message>
    <message>
        <source>Finish your turn, then copy it for your friend.</source>
        <translation>Terminez votre tour, puis copiez-le pour votre ami.</translation>
    </message>
    <message>
        <source>Your turn is still to be sent. Copy it into a message to your friend.</source>
        <translation>Votre tour reste à envoyer. Copiez-le dans un message à votre ami.</translation>
    </message>
    <message>
        <source>Your answer is still to be sent. Copy it into a message to your friend.</source>
        <translation>Votre réponse reste à envoyer. Copiez-la dans un message à votre ami.</translation>
    </message>
    <message>
        <source>Nothing is left to send.</source>
        <translation>Plus rien à envoyer.</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message to your friend.</source>
        <translation>Copiée. Collez-la dans un message à votre ami.</translation>
    </message>
    <message>
        <source>Copied. Send it to your friend, and paste their answer here.</source>
        <translation>Copié. Envoyez-le à votre ami, puis collez sa réponse ici.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Accepter</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::friends::Lobby</name>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>No invitation could be made.</source>
        <translation>Impossible de créer l’invitation.</translation>
    </message>
    <message>
        <source>%1 has declined. The invitation is still good.</source>
        <translation>%1 a refusé. L’invitation reste valable.</translation>
    </message>
    <message>
        <source>The game cannot be saved in %1. It begins once it can.</source>
        <extracomment>%1 is a folder.</extracomment>
        <translation>La partie ne peut pas être enregistrée dans %1. Elle commencera dès que possible.</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Refuser</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Connexion…</translation>
    </message>
    <message>
        <source>%1 invites you to a game.</source>
        <translation>%1 vous invite à une partie.</translation>
    </message>
    <message>
        <source>Your friend will see the name that you give here.</source>
        <translation>Votre ami verra le nom que vous indiquez ici.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Accepter</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::friends::MeetingPage</name>
    <message>
        <source>Play %1 with me! Install the free game Gridfire, copy this whole message, and press Ctrl+V in its window.</source>
        <extracomment>%1 is the name of a game.</extracomment>
        <translation>Jouons à %1 ! Installez le jeu gratuit Gridfire, copiez tout ce message et appuyez sur Ctrl+V dans sa fenêtre.</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Save the invitation as</source>
        <translation>Enregistrer l’invitation sous</translation>
    </message>
    <message>
        <source>Saved. Your friend can drop the file on Gridfire&apos;s window.</source>
        <translation>Enregistrée. Votre ami peut déposer le fichier sur la fenêtre de Gridfire.</translation>
    </message>
    <message>
        <source>A coin decides who begins.</source>
        <translation>Le sort décide qui commence.</translation>
    </message>
    <message>
        <source>You begin.</source>
        <translation>Vous commencez.</translation>
    </message>
    <message>
        <source>Your friend begins.</source>
        <translation>Votre ami commence.</translation>
    </message>
    <message>
        <source>Hints are allowed for both of you.</source>
        <translation>Les indices sont permis à tous les deux.</translation>
    </message>
    <message>
        <source>Hints are off.</source>
        <translation>Pas d’indices.</translation>
    </message>
    <message>
        <source>A program plays for the host.</source>
        <translation>Un programme joue pour l’hôte.</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>This computer&apos;s address on the network that you share.</source>
        <translation>L’adresse de cet ordinateur sur votre réseau commun.</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Invitation</translation>
    </message>
    <message>
        <source>Waiting for your friend…</source>
        <translation>En attente de votre ami…</translation>
    </message>
    <message>
        <source>No other computer can reach %1.</source>
        <translation>Aucun autre ordinateur n’atteint %1.</translation>
    </message>
    <message>
        <source>In %1, your friend connects to this address and port.</source>
        <extracomment>%1 is a program, such as KNavalBattle.</extracomment>
        <translation>Dans %1, votre ami se connecte à cette adresse et à ce port.</translation>
    </message>
    <message>
        <source>Send the invitation. A friend who sees your game nearby needs only this code.</source>
        <translation>Envoyez l’invitation. Un ami qui voit votre partie à proximité n’a besoin que de ce code.</translation>
    </message>
    <message>
        <source>Copy the invitation</source>
        <translation>Copier l’invitation</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message to your friend.</source>
        <translation>Copiée. Collez-la dans un message à votre ami.</translation>
    </message>
    <message>
        <source>Start page</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>The next game begins when they answer.</source>
        <translation>La prochaine partie commence dès sa réponse.</translation>
    </message>
    <message>
        <source>Send the invitation in any chat or mail. You can quit meanwhile.</source>
        <translation>Envoyez l’invitation par messagerie ou par mail. Vous pouvez quitter entre-temps.</translation>
    </message>
    <message>
        <source>This invitation is too long for a message, so send it as a file.</source>
        <translation>Cette invitation est trop longue pour un message ; envoyez-la comme fichier.</translation>
    </message>
    <message>
        <source>Save the invitation…</source>
        <translation>Enregistrer l’invitation…</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::friends::RelayDialog</name>
    <message>
        <source>Relays are free servers, run by strangers, that keep each turn until your friend fetches it. They see your network address and the time and size of each turn, but no name, rule or move.</source>
        <translation>Les relais sont des serveurs gratuits, tenus par des tiers, qui gardent chaque tour jusqu’à ce que votre ami le récupère. Ils voient votre adresse réseau ainsi que l’heure et la taille de chaque tour, mais aucun nom, aucune règle, aucun coup.</translation>
    </message>
    <message>
        <source>Relays</source>
        <translation>Relais</translation>
    </message>
    <message>
        <source>Let turns travel by themselves, through these relays?</source>
        <translation>Laisser les tours voyager seuls par ces relais ?</translation>
    </message>
    <message>
        <source>Use relays</source>
        <translation>Utiliser les relais</translation>
    </message>
    <message>
        <source>Paste turns instead</source>
        <translation>Coller plutôt les tours</translation>
    </message>
    <message>
        <source>&amp;Your invitations use these, one to a line:</source>
        <translation>&amp;Vos invitations utilisent ceux-ci, un par ligne :</translation>
    </message>
    <message>
        <source>You have &amp;also agreed to these:</source>
        <translation>Vous avez &amp;aussi accepté ceux-ci :</translation>
    </message>
    <message>
        <source>Gridfire contacts no relay that is not listed here.</source>
        <translation>Gridfire ne contacte que les relais indiqués ici.</translation>
    </message>
    <message>
        <source>An invitation can name at most %1 relays.</source>
        <translation>Une invitation peut nommer au plus %1 relais.</translation>
    </message>
    <message>
        <source>“%1” is not a relay&apos;s address. One looks like %2</source>
        <translation>« %1 » n’est pas l’adresse d’un relais. Exemple : %2</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::history::ArchivePage</name>
    <message>
        <source>Reading your games…</source>
        <translation>Lecture de vos parties…</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::history::HistoryPage</name>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Supprimer…</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>Past games</source>
        <translation>Parties passées</translation>
    </message>
    <message>
        <source>Delete this game for good? It leaves the statistics too.</source>
        <translation>Supprimer définitivement cette partie ? Elle quittera aussi les statistiques.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>%1 could not be deleted.</source>
        <translation>Impossible de supprimer %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n partie</numerusform>
            <numerusform>%n parties</numerusform>
        </translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Pas encore de partie</translation>
    </message>
    <message>
        <source>Every game you finish is kept here, to replay and to learn from.</source>
        <translation>Chaque partie terminée est gardée ici, pour la revoir et progresser.</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::history::ScoreTable</name>
    <message>
        <source>Opponent</source>
        <extracomment>Column headings, each over a number of games. &quot;Left&quot; is short for &quot;left unfinished&quot;.</extracomment>
        <translation>Adversaire</translation>
    </message>
    <message>
        <source>Wins</source>
        <comment>games</comment>
        <translation>Victoires</translation>
    </message>
    <message>
        <source>Losses</source>
        <comment>games</comment>
        <translation>Défaites</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>unfinished</comment>
        <translation>Quittées</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Résolu</translation>
    </message>
    <message>
        <source>Left unfinished</source>
        <translation>Quittées en cours</translation>
    </message>
    <message>
        <source>Between two people</source>
        <translation>À deux</translation>
    </message>
    <message>
        <source>Over the network</source>
        <translation>En réseau</translation>
    </message>
    <message>
        <source>wins: %1, losses: %2, left unfinished: %3</source>
        <translation>victoires : %1, défaites : %2, quittées en cours : %3</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::history::StatisticsPage</name>
    <message>
        <source>Statistics</source>
        <translation>Statistiques</translation>
    </message>
    <message>
        <source>Count assisted games</source>
        <translation>Compter les parties assistées</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>Réinitialiser…</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversaire</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Tous les jeux</translation>
    </message>
    <message>
        <source>Games in which you took a hint, looked at the odds, or played on from a replay.</source>
        <translation>Parties où vous avez pris un indice, regardé les chances ou repris depuis une partie revue.</translation>
    </message>
    <message>
        <source>Start the statistics of all games afresh? The admiral also forgets your habits. Your games stay in the history.</source>
        <translation>Remettre à zéro les statistiques de tous les jeux ? L’amiral oubliera aussi vos habitudes. Vos parties restent dans l’historique.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Réinitialiser</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>Toutes les règles</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>Tous les niveaux</translation>
    </message>
    <message>
        <source>Nothing to count yet</source>
        <translation>Encore rien à compter</translation>
    </message>
    <message>
        <source>Finish a game, and your results will appear here.</source>
        <translation>Terminez une partie, et vos résultats s’afficheront ici.</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Jouées</translation>
    </message>
    <message>
        <source>between two people: %1</source>
        <translation>à deux : %1</translation>
    </message>
    <message>
        <source>Wins</source>
        <comment>games</comment>
        <translation>Victoires</translation>
    </message>
    <message>
        <source>against the computer</source>
        <translation>contre l’ordinateur</translation>
    </message>
    <message>
        <source>Losses</source>
        <comment>games</comment>
        <translation>Défaites</translation>
    </message>
    <message>
        <source>Left unfinished</source>
        <translation>Quittées en cours</translation>
    </message>
    <message>
        <source>Finish a game against the computer, and your results will appear here.</source>
        <translation>Terminez une partie contre l’ordinateur, et vos résultats s’afficheront ici.</translation>
    </message>
    <message>
        <source>No such games yet</source>
        <translation>Pas encore de partie de ce genre</translation>
    </message>
    <message>
        <source>Choose other rules or another level, or count assisted games.</source>
        <translation>Choisissez d’autres règles ou un autre niveau, ou comptez les parties assistées.</translation>
    </message>
    <message>
        <source>The statistics could not be reset, because %1 could not be written.</source>
        <translation>Les statistiques n’ont pas été réinitialisées : impossible d’écrire %1.</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::kit::BackButton</name>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::kit::LineChart</name>
    <message>
        <source>%1: from %2 to %3, at most %4.</source>
        <extracomment>For screen readers. %1 is the name of a line on a chart; the rest are numbers.</extracomment>
        <translation>%1 : de %2 à %3, au plus %4.</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::kit::MoveLog</name>
    <message>
        <source>Log</source>
        <translation>Journal</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::kit::StatusLine</name>
    <message>
        <source>Status</source>
        <translation>État</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::kit::Stepper</name>
    <message>
        <source>%1: fewer</source>
        <translation>%1 : moins</translation>
    </message>
    <message>
        <source>%1: more</source>
        <translation>%1 : plus</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::maps::MapCard</name>
    <message>
        <source>This map changes the numbers of the rules.</source>
        <translation>Cette carte change les valeurs des règles.</translation>
    </message>
    <message>
        <source>Resources: %1 against %2. Income: %3 against %4.</source>
        <extracomment>Each %1 to %4 is a number.</extracomment>
        <translation>Ressources : %1 contre %2. Revenu : %3 contre %4.</translation>
    </message>
    <message>
        <source>Kept among your maps</source>
        <translation>Carte gardée</translation>
    </message>
    <message>
        <source>Keep this map</source>
        <translation>Garder cette carte</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::opponents::LevelPicker</name>
    <message>
        <source>Beaten</source>
        <extracomment>The player has won a game against this level.</extracomment>
        <translation>Battu</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversaire</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::opponents::NewGameDialog</name>
    <message>
        <source>First player&apos;s name</source>
        <translation>Nom du premier joueur</translation>
    </message>
    <message>
        <source>Second player&apos;s name</source>
        <translation>Nom du second joueur</translation>
    </message>
    <message>
        <source>Toss a coin</source>
        <translation>Pile ou face</translation>
    </message>
    <message>
        <source>Your record: %1</source>
        <translation>Votre bilan : %1</translation>
    </message>
    <message>
        <source>Give the two players different names.</source>
        <translation>Donnez deux noms différents aux joueurs.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>Inviter</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::puzzle_view::CalendarPage</name>
    <message>
        <source>Solved in %1</source>
        <translation>Résolu en %1</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Aujourd’hui</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendrier</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Mois précédent</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <translation>Jours de suite</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>Meilleure série</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Mois suivant</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::puzzle_view::Clock</name>
    <message>
        <source>Clock</source>
        <translation>Chrono</translation>
    </message>
    <message>
        <source>Hide the time</source>
        <translation>Masquer le temps</translation>
    </message>
    <message>
        <source>Show the time</source>
        <translation>Afficher le temps</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::puzzle_view::Coach</name>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Vérifier</translation>
    </message>
    <message>
        <source>These mark the game as assisted:</source>
        <translation>La partie sera notée comme assistée :</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>The next step would take too much work to find.</source>
        <translation>L’étape suivante serait trop longue à trouver.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Réflexion…</translation>
    </message>
    <message>
        <source>No hint</source>
        <translation>Pas d’indice</translation>
    </message>
    <message>
        <source>So far, so good</source>
        <translation>Jusqu’ici, tout va bien</translation>
    </message>
    <message>
        <source>Every mark is right.</source>
        <translation>Toutes les marques sont justes.</translation>
    </message>
    <message>
        <source>The mark at %1 is wrong.</source>
        <translation>La marque en %1 est fausse.</translation>
    </message>
    <message>
        <source>The crossed marks are wrong. The first of them was %1.</source>
        <translation>Les marques barrées sont fausses. La première était %1.</translation>
    </message>
    <message>
        <source>A mistake</source>
        <translation>Une erreur</translation>
    </message>
    <message>
        <source>You can go back to just before it.</source>
        <translation>Vous pouvez revenir juste avant elle.</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Revenir</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Pourquoi ?</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>À vous</translation>
    </message>
    <message>
        <source>Mark it</source>
        <translation>Marquer</translation>
    </message>
    <message>
        <source>Click its green total, or press X in that line, to fill in the water.</source>
        <translation>Cliquez sur son total vert, ou tapez X dans cette rangée, pour y mettre l’eau.</translation>
    </message>
    <message>
        <source>Click a cell to mark a ship, or drag along several. The key is S.</source>
        <translation>Cliquez sur une case pour marquer un navire, ou glissez sur plusieurs. La touche est S.</translation>
    </message>
    <message>
        <source>Right-click a cell to mark water, or drag along several. The key is W.</source>
        <translation>Faites un clic droit sur une case pour marquer l’eau, ou glissez sur plusieurs. La touche est W.</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::puzzle_view::Desk</name>
    <message>
        <source>Puzzle</source>
        <translation>Casse-tête</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::puzzle_view::EntryPage</name>
    <message>
        <source>Play</source>
        <comment>start a game</comment>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>The grid takes its size from the totals. Type ? for a hidden one. Click a cell to put in a given piece.</source>
        <translation>Les totaux donnent sa taille à la grille. Tapez ? pour un total caché. Cliquez sur une case pour y placer une pièce donnée.</translation>
    </message>
    <message>
        <source>Totals of the rows, from the top</source>
        <translation>Totaux des lignes, depuis le haut</translation>
    </message>
    <message>
        <source>Totals of the columns, from the left</source>
        <translation>Totaux des colonnes, depuis la gauche</translation>
    </message>
    <message>
        <source>Lengths of the ships</source>
        <translation>Longueurs des navires</translation>
    </message>
    <message>
        <source>Give at most %1 totals each way, each from 0 to %1.</source>
        <translation>Donnez au plus %1 totaux par sens, chacun de 0 à %1.</translation>
    </message>
    <message>
        <source>Give from 1 to %1 ships, each of a length from 1 to %2.</source>
        <translation>Donnez de 1 à %1 navires, chacun d’une longueur de 1 à %2.</translation>
    </message>
    <message>
        <source>Start with the totals, at least %1 each way.</source>
        <translation>Commencez par les totaux, au moins %1 par sens.</translation>
    </message>
    <message>
        <source>Type in a puzzle</source>
        <translation>Saisir un casse-tête</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Réflexion…</translation>
    </message>
    <message>
        <source>This puzzle has one solution.</source>
        <translation>Ce casse-tête a une seule solution.</translation>
    </message>
    <message>
        <source>A given piece or a total may be missing. Two solutions differ in the lit cells.</source>
        <translation>Il manque peut-être une pièce ou un total. Deux solutions diffèrent dans les cases éclairées.</translation>
    </message>
    <message>
        <source>Compare the totals, the ships and the pieces with the original.</source>
        <translation>Comparez les totaux, les navires et les pièces avec l’original.</translation>
    </message>
    <message>
        <source>The rows add up to %1, the columns to %2 and the ships to %3.</source>
        <translation>Les lignes totalisent %1, les colonnes %2 et les navires %3.</translation>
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
        <translation>Tous les navires sont trouvés.</translation>
    </message>
    <message>
        <source>Lengths still to find: %1</source>
        <translation>Longueurs à trouver : %1</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::puzzle_view::PrintDialog</name>
    <message>
        <source>This one</source>
        <translation>Celui-ci</translation>
    </message>
    <message numerus="yes">
        <source>%n new one(s)</source>
        <translation>
            <numerusform>%n nouveau</numerusform>
            <numerusform>%n nouveaux</numerusform>
        </translation>
    </message>
    <message>
        <source>Print puzzles</source>
        <translation>Imprimer des casse-tête</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Enregistrer en PDF…</translation>
    </message>
    <message>
        <source>&amp;Puzzles:</source>
        <translation>&amp;Casse-tête :</translation>
    </message>
    <message>
        <source>Si&amp;ze:</source>
        <translation>&amp;Taille :</translation>
    </message>
    <message>
        <source>&amp;Grade:</source>
        <translation>&amp;Niveau :</translation>
    </message>
    <message>
        <source>The printer did not take the sheet.</source>
        <translation>L’imprimante n’a pas accepté la feuille.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Casse-tête</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::puzzle_view::PuzzlePage</name>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Keep</source>
        <comment>the marks</comment>
        <translation>Garder</translation>
    </message>
    <message>
        <source>Skip the lesson</source>
        <translation>Passer la leçon</translation>
    </message>
    <message>
        <source>Return</source>
        <comment>to the bookmark</comment>
        <translation>Revenir</translation>
    </message>
    <message>
        <source>Set a bookmark</source>
        <translation>Poser un signet</translation>
    </message>
    <message>
        <source>A rule is broken</source>
        <translation>Une règle est enfreinte</translation>
    </message>
    <message>
        <source>Try an idea. You can then return to the bookmark, or keep your marks.</source>
        <translation>Essayez une idée. Vous pourrez revenir au signet ou garder vos marques.</translation>
    </message>
    <message>
        <source>Ships found: %1 of %2.</source>
        <translation>Navires trouvés : %1 sur %2.</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::puzzle_view::PuzzleReplay</name>
    <message>
        <source>Solved!</source>
        <translation>Résolu !</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::puzzle_view::PuzzleScene</name>
    <message>
        <source>ship</source>
        <translation>navire</translation>
    </message>
    <message>
        <source>given</source>
        <translation>donnée</translation>
    </message>
    <message>
        <source>since the bookmark</source>
        <translation>depuis le signet</translation>
    </message>
    <message>
        <source>breaks a rule</source>
        <translation>enfreint une règle</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>fausse</translation>
    </message>
    <message>
        <source>%1 has %2 of %3</source>
        <extracomment>&quot;row 5 has 2 of 3&quot;: ship cells that are marked, and the total.</extracomment>
        <translation>%1 a %2 sur %3</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::replay::ReplayPage</name>
    <message>
        <source>Play on from here</source>
        <translation>Reprendre ici</translation>
    </message>
    <message>
        <source>Point of view</source>
        <translation>Point de vue</translation>
    </message>
    <message>
        <source>%1&apos;s view</source>
        <extracomment>%1 is a person&apos;s name.</extracomment>
        <translation>Vue de %1</translation>
    </message>
    <message>
        <source>Your view</source>
        <translation>Votre vue</translation>
    </message>
    <message>
        <source>Opponent&apos;s view</source>
        <translation>Vue adverse</translation>
    </message>
    <message>
        <source>Show everything</source>
        <translation>Tout montrer</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Starts a new game from this position. It counts as assisted.</source>
        <translation>Lance une nouvelle partie depuis cette position. Elle compte comme assistée.</translation>
    </message>
    <message>
        <source>This game is not finished. Show what was hidden from you?</source>
        <translation>Cette partie n’est pas finie. Montrer ce qui vous était caché ?</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>Montrer</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <extracomment>%1 and %2 are two people&apos;s names.</extracomment>
        <translation>%1 contre %2</translation>
    </message>
    <message>
        <source>%1 against %2. The first of them is called “you” here.</source>
        <extracomment>%1 and %2 are levels of the computer, such as Admiral.</extracomment>
        <translation>%1 contre %2. Ici, « vous » désigne le premier.</translation>
    </message>
    <message>
        <source>Opponent: %1.</source>
        <translation>Adversaire : %1.</translation>
    </message>
    <message>
        <source>This game was assisted.</source>
        <translation>Cette partie était assistée.</translation>
    </message>
    <message>
        <source>Step with the arrow keys, or press Space to watch.</source>
        <translation>Avancez avec les flèches, ou appuyez sur Espace pour regarder.</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::replay::ReviewPanel</name>
    <message>
        <source>Progress of the review</source>
        <translation>Avancement de l’analyse</translation>
    </message>
    <message>
        <source>Chance to win, move by move</source>
        <translation>Chances de gagner par coup</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Erreur suivante</translation>
    </message>
    <message>
        <source>How long this fleet lasts</source>
        <translation>Résistance de cette flotte</translation>
    </message>
    <message>
        <source>Show odds</source>
        <translation>Chances</translation>
    </message>
    <message>
        <source>The odds would help you in this unfinished game. To see them anyway, choose another view above.</source>
        <translation>Les chances vous aideraient dans cette partie en cours. Pour les voir quand même, choisissez une autre vue ci-dessus.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Working out the odds behind each of your shots…</source>
        <translation>Calcul des chances de chacun de vos tirs…</translation>
    </message>
    <message>
        <source>The review opens when the game is over.</source>
        <translation>L’analyse s’ouvre à la fin de la partie.</translation>
    </message>
    <message>
        <source>There were too few shots for a rating.</source>
        <translation>Il y a eu trop peu de tirs pour une note.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
    <message>
        <source>The winner&apos;s chance had been as low as %1.</source>
        <translation>Les chances du vainqueur étaient tombées à %1.</translation>
    </message>
    <message>
        <source>These odds are estimated from a sample.</source>
        <translation>Ces chances sont estimées sur un échantillon.</translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>Aucune erreur</translation>
    </message>
    <message numerus="yes">
        <source>The costliest of %n mistake(s)</source>
        <translation>
            <numerusform>%n erreur</numerusform>
            <numerusform>Les pires des %n erreurs</numerusform>
        </translation>
    </message>
    <message>
        <source>Shot %1: %2</source>
        <extracomment>%1 is a number, and %2 a cell.</extracomment>
        <translation>Tir %1 : %2</translation>
    </message>
    <message>
        <source>Trying it out…</source>
        <translation>Essai en cours…</translation>
    </message>
    <message numerus="yes">
        <source>%1 needs about %n shot(s); for an average fleet, %2.</source>
        <extracomment>%1 is a level of the computer, and %2 a number of shots.</extracomment>
        <translation>
            <numerusform>%1 : environ %n tir, contre %2 pour une flotte moyenne.</numerusform>
            <numerusform>%1 : environ %n tirs, contre %2 pour une flotte moyenne.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::ui::replay::Transport</name>
    <message>
        <source>To the start</source>
        <translation>Au début</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Coup précédent</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>Starts a replay running, as on a video player.</extracomment>
        <translation>Lecture</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Coup suivant</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>À la fin</translation>
    </message>
    <message>
        <source>Position in the game</source>
        <translation>Position dans la partie</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>Coup %1 sur %2</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::result::ResultCard</name>
    <message>
        <source>%1: %2 %3</source>
        <extracomment>The name of a figure, its value, and a unit or a remark.</extracomment>
        <translation>%1 : %2 %3</translation>
    </message>
    <message>
        <source>The score of this game and the rematches before it</source>
        <translation>Le score de cette partie et des revanches précédentes</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Voir</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Next level: %1</source>
        <extracomment>%1 is a level of the computer, such as Admiral.</extracomment>
        <translation>Niveau suivant : %1</translation>
    </message>
    <message>
        <source>Easier: %1</source>
        <translation>Plus facile : %1</translation>
    </message>
    <message>
        <source>Other rules…</source>
        <translation>Autres règles…</translation>
    </message>
    <message>
        <source>Fold away</source>
        <translation>Replier</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Start page</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Invite again</source>
        <translation>Réinviter</translation>
    </message>
    <message>
        <source>Waiting for your friend…</source>
        <translation>En attente de votre ami…</translation>
    </message>
    <message>
        <source>Accept the rematch</source>
        <translation>Accepter la revanche</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::shell::GameList</name>
    <message>
        <source>Your games</source>
        <translation>Vos parties</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::shell::GameNews</name>
    <message>
        <source>%1 is back.</source>
        <extracomment>%1 is a person&apos;s name.</extracomment>
        <translation>%1 est de retour.</translation>
    </message>
    <message>
        <source>%1 has moved.</source>
        <extracomment>%1 is a person&apos;s name.</extracomment>
        <translation>%1 a joué.</translation>
    </message>
    <message>
        <source>%1 has written.</source>
        <extracomment>%1 is a person&apos;s name.</extracomment>
        <translation>%1 a écrit.</translation>
    </message>
    <message>
        <source>%1 wants a rematch.</source>
        <translation>%1 veut une revanche.</translation>
    </message>
    <message>
        <source>The game has ended.</source>
        <translation>La partie est finie.</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::shell::GameRow</name>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>In another window</source>
        <translation>Dans une autre fenêtre</translation>
    </message>
    <message>
        <source>%1 is connected.</source>
        <translation>%1 est en ligne.</translation>
    </message>
    <message>
        <source>now</source>
        <comment>how long ago</comment>
        <translation>à l’instant</translation>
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
            <numerusform>%n jour</numerusform>
            <numerusform>%n jours</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to move</source>
        <extracomment>%1 is a person&apos;s name.</extracomment>
        <translation>À %1 de jouer</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>À vous de jouer</translation>
    </message>
    <message>
        <source>Still to be sent</source>
        <translation>Reste à envoyer</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Partie terminée</translation>
    </message>
    <message>
        <source>On hold</source>
        <translation>En suspens</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <extracomment>%1 is a person&apos;s name.</extracomment>
        <translation>En attente de %1</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Abandon…</source>
        <translation>Clore…</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::shell::Launcher</name>
    <message>
        <source>Leave your unfinished game? It will be kept in the history.</source>
        <translation>Quitter la partie en cours ? Elle restera dans l’historique.</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>La quitter</translation>
    </message>
    <message>
        <source>This game is open in another window, or has ended there.</source>
        <translation>Cette partie est ouverte dans une autre fenêtre, ou s’y est terminée.</translation>
    </message>
    <message>
        <source>Stop waiting for your friend? The result stands, but is not verified.</source>
        <translation>Ne plus attendre votre ami ? Le résultat tient, mais n’est pas vérifié.</translation>
    </message>
    <message>
        <source>Abandon this game for good? It will be kept in the history as unfinished.</source>
        <translation>Clore cette partie pour de bon ? Elle restera inachevée dans l’historique.</translation>
    </message>
    <message>
        <source>Abandon</source>
        <translation>Clore</translation>
    </message>
    <message>
        <source>Other rules cannot be proposed to your friend now. Leave, and send a new invitation?</source>
        <translation>Impossible de proposer d’autres règles à votre ami pour l’instant. Partir et envoyer une nouvelle invitation ?</translation>
    </message>
    <message>
        <source>A game against KNavalBattle cannot be resumed. Leave it for good?</source>
        <translation>Une partie contre KNavalBattle ne peut pas être reprise. La quitter pour de bon ?</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::shell::MainWindow</name>
    <message>
        <source>You can play on. The last good save is kept, and saving is tried again after every move.</source>
        <translation>Vous pouvez continuer. La dernière sauvegarde valide est conservée, et un nouvel essai a lieu après chaque coup.</translation>
    </message>
    <message>
        <source>Your unfinished game could not be read. Its file has been kept as %1.</source>
        <translation>Votre partie en cours est illisible. Son fichier a été conservé sous %1.</translation>
    </message>
    <message>
        <source>%1, surrender this game? It counts as a loss.</source>
        <extracomment>%1 is a person&apos;s name.</extracomment>
        <translation>%1, capituler ? Cela compte comme une défaite.</translation>
    </message>
    <message>
        <source>Surrender this game? It counts as a loss.</source>
        <translation>Abandonner cette partie ? Elle comptera comme une défaite.</translation>
    </message>
    <message>
        <source>Surrender</source>
        <translation>Abandonner</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::shell::Navigator</name>
    <message>
        <source>%1 is next.</source>
        <extracomment>%1 is a person&apos;s name.</extracomment>
        <translation>C’est à %1.</translation>
    </message>
    <message>
        <source>%1, please look away.</source>
        <translation>%1, ne regardez pas.</translation>
    </message>
    <message>
        <source>Press Ready when only you can see the screen.</source>
        <translation>Appuyez sur « Prêt » quand personne d’autre ne voit l’écran.</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Prêt</translation>
    </message>
    <message>
        <source>This game cannot go on.</source>
        <translation>Cette partie ne peut pas continuer.</translation>
    </message>
    <message>
        <source>This game is on hold.</source>
        <translation>Cette partie est en suspens.</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::shell::RecordFiles</name>
    <message>
        <source>Gridfire games</source>
        <translation>Parties de Gridfire</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Ouvrir une partie</translation>
    </message>
    <message>
        <source>Save the game as</source>
        <translation>Enregistrer la partie sous</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 existe déjà. Le remplacer ?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::shell::StartPage</name>
    <message>
        <source>Open…</source>
        <translation>Ouvrir…</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistiques</translation>
    </message>
    <message>
        <source>Join a friend</source>
        <translation>Rejoindre un ami</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::war_view::BattlefieldScene</name>
    <message>
        <source>selected</source>
        <translation>sélection</translation>
    </message>
    <message>
        <source>the next unit is built here</source>
        <translation>la prochaine unité arrive ici</translation>
    </message>
    <message>
        <source>free to build on</source>
        <translation>libre pour une nouvelle unité</translation>
    </message>
    <message>
        <source>advancing to %1</source>
        <translation>avance vers %1</translation>
    </message>
    <message>
        <source>marching to %1</source>
        <translation>en marche vers %1</translation>
    </message>
    <message>
        <source>rally flag</source>
        <translation>point de ralliement</translation>
    </message>
    <message>
        <source>in the field of fire</source>
        <translation>dans le champ de tir</translation>
    </message>
    <message>
        <source>in reach</source>
        <translation>accessible</translation>
    </message>
    <message>
        <source>would come into sight</source>
        <translation>deviendrait visible</translation>
    </message>
    <message>
        <source>target</source>
        <translation>cible</translation>
    </message>
    <message>
        <source>threatened</source>
        <translation>sous la menace</translation>
    </message>
    <message>
        <source>attack from %1</source>
        <translation>attaque depuis %1</translation>
    </message>
    <message>
        <source>will fire at %1</source>
        <translation>tirera sur %1</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::war_view::Commander</name>
    <message>
        <source>The standing order is cancelled.</source>
        <translation>L’ordre de marche est annulé.</translation>
    </message>
    <message>
        <source>The unit cannot go now, and will set out when it can.</source>
        <translation>L’unité ne peut pas partir ; elle le fera dès que possible.</translation>
    </message>
    <message>
        <source>An enemy is in sight, so the march has stopped. It is still your turn.</source>
        <translation>Ennemi en vue : la marche s’arrête. C’est toujours à vous.</translation>
    </message>
    <message>
        <source>Only this turn&apos;s orders can be undone, and none that could have revealed something.</source>
        <translation>Seuls les ordres de ce tour qui n’ont rien pu révéler sont annulables.</translation>
    </message>
    <message>
        <source>The order is taken back.</source>
        <translation>L’ordre est annulé.</translation>
    </message>
    <message>
        <source>You have no units yet.</source>
        <translation>Vous n’avez pas encore d’unités.</translation>
    </message>
    <message numerus="yes">
        <source>Choose a cell for %n unit(s) to advance to, fighting on the way.</source>
        <translation>
            <numerusform>Choisissez la case vers laquelle %n unité avancera en combattant.</numerusform>
            <numerusform>Choisissez la case vers laquelle %n unités avanceront en combattant.</numerusform>
        </translation>
    </message>
    <message>
        <source>The order stands, and will be carried out when it can.</source>
        <translation>L’ordre est donné et sera exécuté dès que possible.</translation>
    </message>
    <message>
        <source>Choose a new cell for the rally flag, or its own to take it down.</source>
        <translation>Choisissez une autre case pour le ralliement, ou la sienne pour le retirer.</translation>
    </message>
    <message>
        <source>Choose a cell for new units to advance to.</source>
        <translation>Choisissez la case vers laquelle avanceront les nouvelles unités.</translation>
    </message>
    <message>
        <source>New units will advance to %1.</source>
        <translation>Les nouvelles unités avanceront vers %1.</translation>
    </message>
    <message>
        <source>The rally flag is taken down.</source>
        <translation>Le point de ralliement est retiré.</translation>
    </message>
    <message>
        <source>No unit has an attack worth making.</source>
        <translation>Aucune unité n’a d’attaque qui en vaille la peine.</translation>
    </message>
    <message>
        <source>Press again to fire.</source>
        <translation>Appuyez encore pour tirer.</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::war_view::Footnote</name>
    <message>
        <source>Beats</source>
        <extracomment>Each is followed by the picture of a unit. Short.</extracomment>
        <translation>Bat</translation>
    </message>
    <message>
        <source>Fears</source>
        <translation>Craint</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Contre %1</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::war_view::Selection</name>
    <message>
        <source>%1 at %2 can do no more this turn.</source>
        <extracomment>%1 is &quot;Your tank&quot; or the like, and %2 a cell.</extracomment>
        <translation>%1 en %2 ne peut plus agir ce tour-ci.</translation>
    </message>
    <message>
        <source>%1 at %2 awaits your order.</source>
        <translation>%1 attend vos ordres en %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) selected: choose where they go, or what they attack.</source>
        <translation>
            <numerusform>%n unités choisies : indiquez leur destination ou leur cible.</numerusform>
            <numerusform>%n unités choisies : indiquez leur destination ou leur cible.</numerusform>
        </translation>
    </message>
    <message>
        <source>No unit is waiting for orders.</source>
        <translation>Aucune unité n’attend d’ordre.</translation>
    </message>
    <message>
        <source>%1: click a marked cell at your base to build it there.</source>
        <extracomment>%1 is &quot;Tank&quot; or the like.</extracomment>
        <translation>%1 : cliquez sur une case marquée de votre base pour l’y placer.</translation>
    </message>
    <message>
        <source>The next unit will be built at %1.</source>
        <translation>La prochaine unité arrivera en %1.</translation>
    </message>
    <message>
        <source>Build here: %1.</source>
        <translation>Placer ici : %1.</translation>
    </message>
    <message>
        <source>It has a standing order. Right-click or Delete cancels it.</source>
        <translation>Un ordre de marche est en cours. Clic droit ou Suppr l’annule.</translation>
    </message>
    <message>
        <source>It holds its fire, since others have yet to move.</source>
        <translation>L’unité ne tire pas encore : d’autres doivent marcher.</translation>
    </message>
    <message>
        <source>Attacking ends all movement.</source>
        <translation>Attaquer met fin à tout déplacement.</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::war_view::WarPresenter</name>
    <message>
        <source>Your turn: all done.</source>
        <translation>À vous : tout est fait.</translation>
    </message>
    <message>
        <source>Your turn: give your orders.</source>
        <translation>À vous : donnez vos ordres.</translation>
    </message>
    <message>
        <source>Your turn: build.</source>
        <translation>À vous : achetez.</translation>
    </message>
    <message>
        <source>Your turn: move.</source>
        <translation>À vous : marchez.</translation>
    </message>
    <message>
        <source>Your turn: attack.</source>
        <translation>À vous : attaquez.</translation>
    </message>
    <message>
        <source>The general would end the turn here.</source>
        <extracomment>%1 is a list of orders.</extracomment>
        <translation>Le général finirait le tour ici.</translation>
    </message>
    <message>
        <source>The general would: %1.</source>
        <translation>Le général propose : %1.</translation>
    </message>
    <message>
        <source>The enemy offers to surrender: accept, or play on.</source>
        <translation>L’ennemi propose de capituler : acceptez ou continuez.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n resource(s).</source>
        <translation>
            <numerusform>Vous avez %n ressource.</numerusform>
            <numerusform>Vous avez %n ressources.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have the command again.</source>
        <translation>Vous avez repris le commandement.</translation>
    </message>
    <message>
        <source>There is no cell %1.</source>
        <translation>Il n’y a pas de case %1.</translation>
    </message>
    <message>
        <source>Any order, or Esc, gives you the command back.</source>
        <translation>Un ordre, ou Échap, vous rend le commandement.</translation>
    </message>
    <message>
        <source>The fight goes on, to the end.</source>
        <translation>Le combat continue jusqu’au bout.</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) can still attack. To end the turn anyway, press again.</source>
        <translation>
            <numerusform>%n unité peut encore attaquer. Appuyez de nouveau pour finir quand même le tour.</numerusform>
            <numerusform>%n unités peuvent encore attaquer. Appuyez de nouveau pour finir quand même le tour.</numerusform>
        </translation>
    </message>
    <message>
        <source>The computer plays both sides.</source>
        <translation>L’ordinateur joue les deux camps.</translation>
    </message>
    <message>
        <source>Victory! %1 wins.</source>
        <extracomment>%1 is a person&apos;s name.</extracomment>
        <translation>Victoire ! %1 gagne.</translation>
    </message>
    <message>
        <source>Victory!</source>
        <translation>Victoire !</translation>
    </message>
    <message>
        <source>Defeat.</source>
        <translation>Défaite.</translation>
    </message>
    <message>
        <source>Your turn: attacks unused!</source>
        <translation>À vous : il reste des attaques !</translation>
    </message>
    <message>
        <source>Your turn: the enemy gives up!</source>
        <translation>À vous : l’ennemi capitule !</translation>
    </message>
    <message>
        <source>Your turn: the general commands.</source>
        <translation>À vous : le général commande.</translation>
    </message>
    <message>
        <source>The enemy&apos;s turn.</source>
        <extracomment>%1 is a person&apos;s name.</extracomment>
        <translation>Au tour de l’ennemi.</translation>
    </message>
    <message>
        <source>Waiting for %1 to move.</source>
        <translation>En attente du coup de %1.</translation>
    </message>
    <message>
        <source>Map seed: %1</source>
        <translation>Graine de la carte : %1</translation>
    </message>
</context>
</TS>
