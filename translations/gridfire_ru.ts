<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name>BattleResult</name>
    <message numerus="yes">
        <source>%1 of %n shot(s)</source>
        <extracomment>Hits, of shots fired.</extracomment>
        <translation>
            <numerusform>%1 из %n</numerusform>
            <numerusform>%1 из %n</numerusform>
            <numerusform>%1 из %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Точность</translation>
    </message>
    <message numerus="yes">
        <source>You won in %n shot(s).</source>
        <translation>
            <numerusform>Вы победили за %n выстрел.</numerusform>
            <numerusform>Вы победили за %n выстрела.</numerusform>
            <numerusform>Вы победили за %n выстрелов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 won in %n shot(s).</source>
        <translation>
            <numerusform>%1 побеждает за %n выстрел.</numerusform>
            <numerusform>%1 побеждает за %n выстрела.</numerusform>
            <numerusform>%1 побеждает за %n выстрелов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ships still afloat: %1 of %2.</source>
        <extracomment>The winner&apos;s ships.</extracomment>
        <translation>Кораблей на плаву: %1 из %2.</translation>
    </message>
    <message>
        <source>It never peeked, but it remembers</source>
        <translation>Он не подглядывал, но он помнит</translation>
    </message>
</context>
<context>
    <name>BattleshipModule</name>
    <message numerus="yes">
        <source>shot(s)</source>
        <translation>
            <numerusform>выстрел</numerusform>
            <numerusform>выстрела</numerusform>
            <numerusform>выстрелов</numerusform>
        </translation>
    </message>
    <message>
        <source>Shots in your latest wins</source>
        <translation>Выстрелы в последних победах</translation>
    </message>
    <message>
        <source>Verified: %1 moved no ship, and answered every shot truly.</source>
        <translation>Проверено: %1 играет честно — корабли не двигались, все ответы верны.</translation>
    </message>
    <message>
        <source>Each side hides a fleet on its own grid, then they take turns to fire at the other&apos;s. Whoever sinks every enemy ship first wins.</source>
        <translation>Каждый прячет флот на своём поле, затем игроки по очереди стреляют по чужому. Побеждает тот, кто первым потопит все корабли противника.</translation>
    </message>
    <message>
        <source>A shot is answered with a miss (a ring), a hit (a burst of fire) or a sinking, which names the ship and shows it crossed out. Where ships never touch, the water around a wreck is dotted in for you. A shot at a cell that you already know costs nothing.</source>
        <translation>Ответ на выстрел — «мимо» (кружок), «ранил» (вспышка) или «убил»: тогда корабль называют и перечёркивают. Если корабли не могут соприкасаться, вода вокруг убитого сама отмечается точками. Выстрел по уже известной клетке хода не отнимает.</translation>
    </message>
    <message>
        <source>Rule sets</source>
        <translation>Варианты правил</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Ходы</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Соперники</translation>
    </message>
    <message>
        <source>No opponent can see your ships, and none moves its own.</source>
        <translation>Ни один соперник не видит ваших кораблей и не двигает свои.</translation>
    </message>
    <message>
        <source>Placing</source>
        <translation>Расстановка</translation>
    </message>
    <message>
        <source>Drag a ship from the dock to the grid, or back. A click, the wheel or R turns it. Ctrl+Z undoes.</source>
        <translation>Перетащите корабль из дока на поле или обратно. Щелчок, колесо или R поворачивает его. Ctrl+Z отменяет действие.</translation>
    </message>
    <message>
        <source>With the keyboard: Enter takes a ship and puts it down, Page Down and Page Up take another, Delete sends it back to the dock and Esc lets go. Ctrl+R places the fleet at random, and Ctrl+Return starts the battle.</source>
        <translation>С клавиатуры: Enter берёт и ставит корабль, Page Down и Page Up берут другой, Delete возвращает его в док, Esc отпускает. Ctrl+R расставляет флот случайно, Ctrl+Enter начинает бой.</translation>
    </message>
    <message>
        <source>Firing</source>
        <translation>Стрельба</translation>
    </message>
    <message>
        <source>Click a cell, or move there with the arrows or by typing its name, such as B7, and press Enter. Right-click or Shift+Enter pencils a note: a ship, water, or nothing.</source>
        <translation>Щёлкните по клетке или перейдите к ней стрелками либо набрав её имя, например А7, и нажмите Enter. Правая кнопка или Shift+Enter ставит карандашную пометку: корабль, вода или ничего.</translation>
    </message>
    <message>
        <source>In a salvo, a click or Enter marks a cell or unmarks it, and Ctrl+Return fires the volley.</source>
        <translation>В залпе щелчок или Enter ставит и снимает цель, а Ctrl+Enter даёт залп.</translation>
    </message>
    <message>
        <source>Hint (Ctrl+I) shows a likeliest cell, and Show odds (Ctrl+D) gives each cell&apos;s chance of a hit. Both use only what you know, and mark the game as assisted.</source>
        <translation>«Подсказка» (Ctrl+I) показывает самую вероятную клетку, а «Шансы» (Ctrl+D) — вероятность попадания для каждой клетки. Обе опираются только на то, что известно вам, а партия помечается как сыгранная с подсказками.</translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s)</source>
        <translation>
            <numerusform>%n выстрел</numerusform>
            <numerusform>%n выстрела</numerusform>
            <numerusform>%n выстрелов</numerusform>
        </translation>
    </message>
    <message>
        <source>Russian</source>
        <extracomment>Four short names of rule sets, which stand side by side.</extracomment>
        <translation>Русские</translation>
    </message>
    <message>
        <source>Hide ten ships, and find the enemy&apos;s first. About five minutes.</source>
        <translation>Спрячьте десять кораблей и найдите чужие первым. Минут пять.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Западные</translation>
    </message>
    <message>
        <source>Five ships, which may touch. About five minutes.</source>
        <translation>Пять кораблей, которые могут соприкасаться. Минут пять.</translation>
    </message>
    <message>
        <source>Salvo</source>
        <translation>Залп</translation>
    </message>
    <message>
        <source>Five ships, and each turn a shot for every one afloat.</source>
        <translation>Пять кораблей, и каждый уцелевший стреляет раз за ход.</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Быстрые</translation>
    </message>
    <message>
        <source>Four ships on a small sea. About two minutes.</source>
        <translation>Четыре корабля в маленьком море. Минуты две.</translation>
    </message>
</context>
<context>
    <name>BattleshipWords</name>
    <message>
        <source>Battleship</source>
        <extracomment>The game, not the ship.</extracomment>
        <translation>Морской бой</translation>
    </message>
    <message>
        <source>Russian rules</source>
        <translation>Русские правила</translation>
    </message>
    <message>
        <source>Ten ships, 4 to 1 cells long, that never touch.</source>
        <translation>Десять кораблей длиной от 4 до 1 клетки, без касаний.</translation>
    </message>
    <message>
        <source>Classic rules</source>
        <translation>Западные правила</translation>
    </message>
    <message>
        <source>Five ships, 5 to 2 cells long, that may touch.</source>
        <translation>Пять кораблей длиной от 5 до 2 клеток, можно вплотную.</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Свои правила</translation>
    </message>
    <message>
        <source>Your own board and fleet.</source>
        <translation>Поле и флот на ваш выбор.</translation>
    </message>
    <message>
        <source>One shot each</source>
        <translation>По одному выстрелу</translation>
    </message>
    <message>
        <source>One shot a turn, hit or miss.</source>
        <translation>Один выстрел за ход, даже при попадании.</translation>
    </message>
    <message>
        <source>Again on a hit</source>
        <translation>До промаха</translation>
    </message>
    <message>
        <source>Keep firing until you miss.</source>
        <translation>Стреляйте, пока не промахнётесь.</translation>
    </message>
    <message>
        <source>Again until sunk</source>
        <translation>До промаха или потопления</translation>
    </message>
    <message>
        <source>Keep firing until you miss or sink a ship.</source>
        <translation>Стреляйте, пока не промахнётесь или не убьёте корабль.</translation>
    </message>
    <message>
        <source>Salvo</source>
        <translation>Залп</translation>
    </message>
    <message>
        <source>Fire a volley each turn: one shot for each ship you have afloat.</source>
        <translation>Каждый ход — залп: по выстрелу на каждый ваш корабль на плаву.</translation>
    </message>
    <message>
        <source>May touch</source>
        <translation>Можно вплотную</translation>
    </message>
    <message>
        <source>Ships may touch.</source>
        <translation>Корабли могут соприкасаться.</translation>
    </message>
    <message>
        <source>Keep apart</source>
        <translation>Без касаний</translation>
    </message>
    <message>
        <source>Ships never touch, not even at a corner.</source>
        <translation>Корабли не соприкасаются, даже углами.</translation>
    </message>
    <message>
        <source>The board must be %1 to %2 cells each way.</source>
        <translation>Сторона поля — от %1 до %2 клеток.</translation>
    </message>
    <message>
        <source>A fleet has from 1 to %1 ships.</source>
        <translation>Во флоте может быть от 1 до %1 кораблей.</translation>
    </message>
    <message>
        <source>A ship is from 1 to %1 cells long.</source>
        <translation>Длина корабля — от 1 до %1 клеток.</translation>
    </message>
    <message>
        <source>The longest ship is longer than the board.</source>
        <translation>Самый длинный корабль длиннее поля.</translation>
    </message>
    <message>
        <source>It would be off the board.</source>
        <translation>Корабль выйдет за край поля.</translation>
    </message>
    <message>
        <source>It would overlap another ship.</source>
        <translation>Корабль наложится на другой.</translation>
    </message>
    <message>
        <source>It would touch another ship.</source>
        <translation>Корабль коснётся другого.</translation>
    </message>
    <message>
        <source>It is not a ship of this fleet.</source>
        <translation>Такого корабля в этом флоте нет.</translation>
    </message>
    <message>
        <source>That is off the board.</source>
        <translation>Это за краем поля.</translation>
    </message>
    <message>
        <source>You have already fired at %1. Choose another cell.</source>
        <translation>По %1 вы уже стреляли. Выберите другую клетку.</translation>
    </message>
    <message>
        <source>%1 is beside a sunk ship, so it must be water. Choose another cell.</source>
        <translation>%1 рядом с убитым кораблём, значит, там вода. Выберите другую клетку.</translation>
    </message>
    <message>
        <source>Wait for your turn.</source>
        <translation>Дождитесь своего хода.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Партия окончена.</translation>
    </message>
    <message>
        <source>A volley has one shot for each ship you have afloat.</source>
        <translation>В залпе по выстрелу на каждый ваш корабль на плаву.</translation>
    </message>
    <message>
        <source>%1 is in this volley already.</source>
        <translation>%1 уже есть в этом залпе.</translation>
    </message>
    <message>
        <source>An expert would fire at %1, with a chance of %2.</source>
        <translation>Знаток выстрелил бы в %1, шанс — %2.</translation>
    </message>
    <message>
        <source>A ship must be there.</source>
        <translation>Там точно есть корабль.</translation>
    </message>
    <message>
        <source>The ship you hit may go on there.</source>
        <translation>Раненый корабль может продолжаться там.</translation>
    </message>
    <message>
        <source>No cell is likelier.</source>
        <translation>Более вероятной клетки нет.</translation>
    </message>
    <message>
        <source>The admiral has noticed that your ships lean towards the edges and corners.</source>
        <translation>Адмирал заметил, что ваши корабли тяготеют к краям и углам.</translation>
    </message>
    <message>
        <source>The admiral has noticed that you keep your ships away from the edges.</source>
        <translation>Адмирал заметил, что вы держите корабли подальше от краёв.</translation>
    </message>
    <message>
        <source>The admiral has noticed that you line the edges with your ships.</source>
        <translation>Адмирал заметил, что вы ставите корабли вдоль краёв.</translation>
    </message>
    <message>
        <source>The admiral has noticed that you pack your ships along one side.</source>
        <translation>Адмирал заметил, что вы собираете корабли у одной стороны.</translation>
    </message>
    <message>
        <source>The admiral has noticed that you lay your ships horizontally.</source>
        <translation>Адмирал заметил, что вы ставите корабли горизонтально.</translation>
    </message>
    <message>
        <source>The admiral has noticed that you lay your ships vertically.</source>
        <translation>Адмирал заметил, что вы ставите корабли вертикально.</translation>
    </message>
    <message>
        <source>The admiral has noticed that you keep putting ships on the same cells.</source>
        <translation>Адмирал заметил, что вы снова и снова ставите корабли на те же клетки.</translation>
    </message>
    <message>
        <source>It counted on that in this game.</source>
        <translation>В этой партии он на это и рассчитывал.</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>ABCDEFGHIJKLMNOPQRST</source>
        <extracomment>The letters of the twenty columns of a board, Latin or Cyrillic.</extracomment>
        <translation>АБВГДЕЖЗИКЛМНОПРСТУФ</translation>
    </message>
</context>
<context>
    <name>CampaignPage</name>
    <message>
        <source>Campaign</source>
        <translation>Кампания</translation>
    </message>
    <message>
        <source>Open a scenario…</source>
        <translation>Открыть сценарий…</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>start a game</comment>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Won: %1 of %2. Gold: %3.</source>
        <translation>Пройдено: %1 из %2. Золото: %3.</translation>
    </message>
    <message>
        <source>Opponent: %1</source>
        <translation>Противник: %1</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Win mission %1 first</source>
        <translation>Сначала миссия %1</translation>
    </message>
</context>
<context>
    <name>Commentary</name>
    <message>
        <source>Defeat. %1 wins.</source>
        <translation>Поражение. Побеждает %1.</translation>
    </message>
    <message>
        <source>You surrender.</source>
        <translation>Вы сдались.</translation>
    </message>
    <message>
        <source>%1 surrenders.</source>
        <translation>%1 сдаётся.</translation>
    </message>
    <message>
        <source>You: %1</source>
        <extracomment>A player, then cells and their answers: &quot;Anna: B7, miss&quot;.</extracomment>
        <translation>Вы: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a line of the log</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 sinks the enemy %2!</source>
        <translation>%1 топит вражеский %2!</translation>
    </message>
    <message numerus="yes">
        <source>%1 sinks %n ship(s)!</source>
        <translation>
            <numerusform>%1 топит %n корабль!</numerusform>
            <numerusform>%1 топит %n корабля!</numerusform>
            <numerusform>%1 топит %n кораблей!</numerusform>
        </translation>
    </message>
    <message>
        <source>You sank their %1!</source>
        <translation>Вы топите корабль: %1!</translation>
    </message>
    <message numerus="yes">
        <source>You sank %n ship(s)!</source>
        <translation>
            <numerusform>Вы потопили %n корабль!</numerusform>
            <numerusform>Вы потопили %n корабля!</numerusform>
            <numerusform>Вы потопили %n кораблей!</numerusform>
        </translation>
    </message>
    <message>
        <source>Your %1 is lost.</source>
        <translation>Ваш корабль потоплен: %1.</translation>
    </message>
    <message numerus="yes">
        <source>You have lost %n ship(s).</source>
        <translation>
            <numerusform>Вы потеряли %n корабль.</numerusform>
            <numerusform>Вы потеряли %n корабля.</numerusform>
            <numerusform>Вы потеряли %n кораблей.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your volley: %1 of %2 hit.</source>
        <translation>Ваш залп: в цель %1 из %2.</translation>
    </message>
    <message>
        <source>%1: %2 of %3 hit.</source>
        <translation>%1: в цель %2 из %3.</translation>
    </message>
    <message>
        <source>Miss.</source>
        <translation>Мимо.</translation>
    </message>
    <message>
        <source>%1 misses.</source>
        <translation>%1 бьёт мимо.</translation>
    </message>
    <message>
        <source>%1 hits!</source>
        <translation>%1 попадает!</translation>
    </message>
    <message>
        <source>Hit!</source>
        <translation>Попадание!</translation>
    </message>
    <message>
        <source>Your %1 is hit!</source>
        <translation>Ваш корабль подбит: %1!</translation>
    </message>
    <message>
        <source>%1 is firing…</source>
        <translation>%1 стреляет…</translation>
    </message>
    <message>
        <source>Fire again.</source>
        <translation>Стреляйте ещё.</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 побеждает!</translation>
    </message>
    <message>
        <source>Your turn, %1.</source>
        <translation>Ваш ход, %1.</translation>
    </message>
    <message>
        <source>Victory! You win.</source>
        <translation>Победа! Вы выиграли.</translation>
    </message>
    <message>
        <source>Defeat. The computer wins.</source>
        <translation>Поражение. Выиграл компьютер.</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>Ваш ход.</translation>
    </message>
    <message>
        <source>The computer is firing…</source>
        <translation>Компьютер стреляет…</translation>
    </message>
    <message>
        <source>The volley is ready. Press Fire, or click a target to unmark it.</source>
        <translation>Залп готов. Нажмите «Огонь» или щёлкните по цели, чтобы снять её.</translation>
    </message>
    <message numerus="yes">
        <source>Mark %n more target(s), then fire.</source>
        <translation>
            <numerusform>Отметьте ещё %n цель и стреляйте.</numerusform>
            <numerusform>Отметьте ещё %n цели и стреляйте.</numerusform>
            <numerusform>Отметьте ещё %n целей и стреляйте.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a cell in the enemy waters to fire. Right-click pencils a note.</source>
        <translation>Щёлкните по клетке в водах врага, чтобы выстрелить. Правая кнопка — пометка.</translation>
    </message>
    <message>
        <source>The computer won the toss and has the first shot.</source>
        <translation>По жребию первым стреляет компьютер.</translation>
    </message>
    <message>
        <source>The computer has the first shot.</source>
        <translation>Первым стреляет компьютер.</translation>
    </message>
    <message>
        <source>%1 won the toss and has the first shot.</source>
        <translation>По жребию начинает %1.</translation>
    </message>
    <message>
        <source>%1 has the first shot.</source>
        <translation>Первый выстрел делает %1.</translation>
    </message>
    <message>
        <source>The computer surrenders.</source>
        <translation>Компьютер сдался.</translation>
    </message>
    <message>
        <source>You fired at %1.</source>
        <extracomment>%1 is a cell and its answer: &quot;B7: miss&quot;.</extracomment>
        <translation>Вы стреляли по %1.</translation>
    </message>
    <message>
        <source>The computer fired at %1.</source>
        <extracomment>The shots are one or more cells and their answers: &quot;C3: hit; C4: miss&quot;.</extracomment>
        <translation>Компьютер стрелял по %1.</translation>
    </message>
    <message>
        <source>%1 fired at %2.</source>
        <translation>%1 стреляет по %2.</translation>
    </message>
    <message>
        <source>dead (%1)</source>
        <translation>убит (%1)</translation>
    </message>
    <message>
        <source>sunk (%1)</source>
        <translation>потоплен (%1)</translation>
    </message>
    <message>
        <source>hit</source>
        <comment>the answer to a shot</comment>
        <translation>попадание</translation>
    </message>
    <message>
        <source>miss</source>
        <translation>мимо</translation>
    </message>
    <message>
        <source>hit at %1</source>
        <extracomment>%1 is one or more cells.</extracomment>
        <translation>в цель: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n miss(es)</source>
        <translation>
            <numerusform>%n промах</numerusform>
            <numerusform>%n промаха</numerusform>
            <numerusform>%n промахов</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Dashboard</name>
    <message>
        <source>Share of games won</source>
        <translation>Доля побед</translation>
    </message>
    <message>
        <source>Best and average win: %1</source>
        <extracomment>%1 names the rules with the most wins, such as &quot;Classic rules&quot;.</extracomment>
        <translation>Лучшая и средняя победа: %1</translation>
    </message>
    <message>
        <source>Each win</source>
        <translation>Каждая победа</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Решено</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Сыграно</translation>
    </message>
    <message>
        <source>assisted: %1</source>
        <translation>с подсказками: %1</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Побед</translation>
    </message>
    <message>
        <source>Left unfinished</source>
        <translation>Не доиграно</translation>
    </message>
    <message>
        <source>Winning streak</source>
        <translation>Побед подряд</translation>
    </message>
    <message>
        <source>longest: %1</source>
        <translation>рекорд: %1</translation>
    </message>
    <message>
        <source>Best</source>
        <extracomment>%1 is a unit, such as &quot;shots&quot;, under a number on the line above.</extracomment>
        <translation>Лучший</translation>
    </message>
    <message>
        <source>Best win</source>
        <translation>Лучшая победа</translation>
    </message>
    <message>
        <source>unassisted</source>
        <translation>без подсказок</translation>
    </message>
    <message>
        <source>%1, unassisted</source>
        <translation>%1, без подсказок</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>В среднем</translation>
    </message>
    <message>
        <source>Average win</source>
        <translation>Средняя победа</translation>
    </message>
    <message>
        <source>Average of %1</source>
        <translation>Среднее за %1</translation>
    </message>
</context>
<context>
    <name>DetailsForm</name>
    <message>
        <source>Title:</source>
        <translation>Название:</translation>
    </message>
    <message>
        <source>Author:</source>
        <translation>Автор:</translation>
    </message>
    <message>
        <source>Briefing:</source>
        <translation>Задание:</translation>
    </message>
    <message>
        <source>Any</source>
        <comment>opponent or unit</comment>
        <translation>Любой</translation>
    </message>
    <message>
        <source>A person</source>
        <translation>Человек</translation>
    </message>
    <message>
        <source>Opponent:</source>
        <translation>Соперник:</translation>
    </message>
    <message>
        <source>First turn:</source>
        <translation>Первый ход:</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Вы</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>Враг</translation>
    </message>
    <message>
        <source>Rules:</source>
        <translation>Правила:</translation>
    </message>
    <message>
        <source>Weather:</source>
        <translation>Погода:</translation>
    </message>
    <message>
        <source>By chance</source>
        <translation>Случайная</translation>
    </message>
    <message>
        <source>Upgrades</source>
        <translation>Улучшения</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>События</translation>
    </message>
    <message>
        <source>The centre earns income</source>
        <translation>Центр приносит доход</translation>
    </message>
    <message>
        <source>The ground is charted</source>
        <translation>Местность разведана</translation>
    </message>
</context>
<context>
    <name>EditorPage</name>
    <message>
        <source>Not saved</source>
        <translation>Не сохранено</translation>
    </message>
    <message>
        <source>Try it</source>
        <comment>a map</comment>
        <translation>Испытать</translation>
    </message>
    <message>
        <source>Saved among your maps.</source>
        <translation>Сохранено среди ваших карт.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Сохранено как %1.</translation>
    </message>
    <message>
        <source>Your draft is as you left it.</source>
        <translation>Черновик такой, каким вы его оставили.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Повторить</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Ещё</translation>
    </message>
    <message>
        <source>Start from another map…</source>
        <translation>Начать с другой карты…</translation>
    </message>
    <message>
        <source>Mirror your half</source>
        <translation>Отразить вашу половину</translation>
    </message>
    <message>
        <source>Play it…</source>
        <translation>Сыграть на ней…</translation>
    </message>
    <message>
        <source>Copy its code</source>
        <translation>Скопировать код</translation>
    </message>
    <message>
        <source>The code is copied. A friend opens it with Ctrl+V.</source>
        <translation>Код скопирован. Друг откроет его через Ctrl+V.</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>Сохранить в файл…</translation>
    </message>
    <message>
        <source>Save the map as</source>
        <translation>Сохранить карту как</translation>
    </message>
    <message>
        <source>Brushes</source>
        <translation>Кисти</translation>
    </message>
    <message>
        <source>Your side</source>
        <translation>Вы</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>Враг</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Подробности</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Карта</translation>
    </message>
    <message>
        <source>Enter paints and Delete erases. Tab leads to the brushes.</source>
        <translation>Enter рисует, Delete стирает. Tab ведёт к кистям.</translation>
    </message>
    <message>
        <source>Click or drag on the map to mark the goal’s cells.</source>
        <translation>Щёлкните или проведите по карте, чтобы отметить клетки цели.</translation>
    </message>
    <message>
        <source>%1: click or drag to paint. The right button erases.</source>
        <translation>%1: рисуйте щелчком или движением. Правая кнопка стирает.</translation>
    </message>
    <message>
        <source>Ready to play</source>
        <translation>Можно играть</translation>
    </message>
    <message numerus="yes">
        <source>%n thing(s) to mend</source>
        <translation>
            <numerusform>%n ошибка</numerusform>
            <numerusform>%n ошибки</numerusform>
            <numerusform>%n ошибок</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Is it fair?</source>
        <translation>Честно ли?</translation>
    </message>
    <message>
        <source>%1 was written outside the editor, and any comments in it will be lost. Replace it?</source>
        <translation>Файл %1 записан не этим редактором, и комментарии в нём пропадут. Заменить его?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>Back to the editor</source>
        <translation>Назад в редактор</translation>
    </message>
</context>
<context>
    <name>EditorScene</name>
    <message numerus="yes">
        <source>attacked %n time(s)</source>
        <translation>
            <numerusform>атакована %n раз</numerusform>
            <numerusform>атакована %n раза</numerusform>
            <numerusform>атакована %n раз</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Extras</name>
    <message>
        <source>Upgrades: buy better weapons and armour</source>
        <translation>Улучшения: покупка оружия и брони</translation>
    </message>
    <message>
        <source>Weather: rain slows and fog hides</source>
        <translation>Погода: дождь замедляет, туман скрывает</translation>
    </message>
    <message>
        <source>Events: reinforcements, supplies and repairs</source>
        <translation>События: подкрепления, припасы и ремонт</translation>
    </message>
    <message>
        <source>Centre: holding it earns income</source>
        <translation>Центр: его удержание приносит доход</translation>
    </message>
</context>
<context>
    <name>FaultWords</name>
    <message>
        <source>The bases are too close together.</source>
        <translation>Базы стоят слишком близко.</translation>
    </message>
    <message>
        <source>A base needs plains or road all round it.</source>
        <translation>Вокруг базы должны быть равнина или дорога.</translation>
    </message>
    <message>
        <source>The map says that it is symmetric, and it is not.</source>
        <translation>Карта объявлена симметричной, но это не так.</translation>
    </message>
    <message>
        <source>Some ground is cut off from the rest.</source>
        <translation>Часть местности отрезана от остальной.</translation>
    </message>
    <message>
        <source>The weather is both fixed and left to chance.</source>
        <translation>Погода и задана, и оставлена на волю случая.</translation>
    </message>
    <message>
        <source>Your side needs units, or a base that can build them.</source>
        <translation>Вашей стороне нужны отряды или база, которая их наймёт.</translation>
    </message>
    <message>
        <source>The enemy needs units, or a base that can build them.</source>
        <translation>Врагу нужны отряды или база, которая их наймёт.</translation>
    </message>
    <message>
        <source>This army has more units than the rules allow.</source>
        <translation>В этой армии больше отрядов, чем позволяют правила.</translation>
    </message>
    <message>
        <source>A unit stands on another, or on the other side’s base.</source>
        <translation>Отряд стоит на другом отряде или на чужой базе.</translation>
    </message>
    <message>
        <source>These rules have no such unit.</source>
        <translation>В этих правилах нет такого отряда.</translation>
    </message>
    <message>
        <source>A unit stands where none can go.</source>
        <translation>Отряд стоит там, куда нельзя пройти.</translation>
    </message>
    <message>
        <source>A goal has no cells. Mark some on the map.</source>
        <translation>У цели нет клеток. Отметьте их на карте.</translation>
    </message>
    <message>
        <source>A goal lies where no unit can go.</source>
        <translation>Цель находится там, куда нельзя пройти.</translation>
    </message>
    <message>
        <source>A goal takes more rounds than it allows.</source>
        <translation>Цель требует больше раундов, чем на неё отведено.</translation>
    </message>
    <message>
        <source>A goal lies on the other side’s base.</source>
        <translation>Цель находится на чужой базе.</translation>
    </message>
    <message>
        <source>A goal is to destroy a base that is missing.</source>
        <translation>Цель — уничтожить базу, которой нет.</translation>
    </message>
    <message>
        <source>A goal is to destroy units that are missing.</source>
        <translation>Цель — уничтожить отряды, которых нет.</translation>
    </message>
    <message>
        <source>A goal is met from the start.</source>
        <translation>Цель достигнута с самого начала.</translation>
    </message>
    <message>
        <source>A goal takes more units than its side can have.</source>
        <translation>Цель требует больше отрядов, чем может быть у стороны.</translation>
    </message>
    <message>
        <source>A goal is out of reach: no unit can get there in time.</source>
        <translation>Цель недостижима: ни один отряд не успеет дойти.</translation>
    </message>
</context>
<context>
    <name>GameCard</name>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Изменить…</translation>
    </message>
    <message>
        <source>Your record: %1</source>
        <translation>Ваш счёт — %1</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>Новая игра…</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>start a game</comment>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Invite…</source>
        <translation>Пригласить…</translation>
    </message>
</context>
<context>
    <name>HabitMap</name>
    <message>
        <source>The larger the spot, the more often</source>
        <translation>Чем больше пятно, тем чаще</translation>
    </message>
    <message>
        <source>Where you place ships</source>
        <translation>Где вы ставите корабли</translation>
    </message>
    <message>
        <source>Where you shoot first</source>
        <translation>Куда вы бьёте сначала</translation>
    </message>
</context>
<context>
    <name>HistoryModel</name>
    <message>
        <source>Date</source>
        <translation>Дата</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Игра</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Соперник</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Итог</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Длина</translation>
    </message>
</context>
<context>
    <name>HistoryWords</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 — %2</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Не окончена</translation>
    </message>
    <message>
        <source>Winner: %1</source>
        <extracomment>%1 is a person&apos;s name.</extracomment>
        <translation>Победа: %1</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Победа</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Решено</translation>
    </message>
    <message>
        <source>Surrendered</source>
        <translation>Сдана</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Поражение</translation>
    </message>
    <message>
        <source>%1 (assisted)</source>
        <extracomment>%1 is &quot;Won&quot;, &quot;Lost&quot; or the like. The player took a hint, or played on from a replay.</extracomment>
        <translation>%1 (с подсказками)</translation>
    </message>
</context>
<context>
    <name>HousePresets</name>
    <message>
        <source>Quick 7×7</source>
        <translation>Быстрая игра 7×7</translation>
    </message>
    <message>
        <source>German fleet</source>
        <translation>Немецкий флот</translation>
    </message>
    <message>
        <source>Armada 14×14</source>
        <translation>Армада 14×14</translation>
    </message>
</context>
<context>
    <name>KNavalBattleProgram</name>
    <message>
        <source>KNavalBattle has no code, no encryption and no proof of fair play: whoever connects first takes the seat, and a broken game cannot be resumed.</source>
        <translation>В KNavalBattle нет ни кода, ни шифрования, ни проверки честности: место займёт первый подключившийся, а оборванную партию не продолжить.</translation>
    </message>
    <message numerus="yes">
        <source>%n ship(s)</source>
        <translation>
            <numerusform>%n корабль</numerusform>
            <numerusform>%n корабля</numerusform>
            <numerusform>%n кораблей</numerusform>
        </translation>
    </message>
    <message>
        <source>Host for KNavalBattle</source>
        <translation>Игра для KNavalBattle</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>Пригласить</translation>
    </message>
    <message>
        <source>Fleet:</source>
        <translation>Флот:</translation>
    </message>
    <message>
        <source>Rules:</source>
        <translation>Правила:</translation>
    </message>
</context>
<context>
    <name>MainMenu</name>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;История</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Статистика</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Полный экран</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Правила</translation>
    </message>
    <message>
        <source>&amp;About Gridfire</source>
        <translation>&amp;О программе</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Игра</translation>
    </message>
    <message>
        <source>&amp;New game…</source>
        <translation>&amp;Новая игра…</translation>
    </message>
    <message>
        <source>Join a &amp;friend…</source>
        <translation>&amp;Присоединиться к другу…</translation>
    </message>
    <message>
        <source>Paste an &amp;invitation or code</source>
        <translation>Вставить приг&amp;лашение или код</translation>
    </message>
    <message>
        <source>Start &amp;page</source>
        <translation>&amp;Главная страница</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Открыть…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Не&amp;давние</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Сохранить &amp;как…</translation>
    </message>
    <message>
        <source>&amp;Surrender…</source>
        <translation>&amp;Сдаться…</translation>
    </message>
    <message>
        <source>A&amp;bandon…</source>
        <translation>П&amp;рервать…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Выход</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Настройки</translation>
    </message>
    <message>
        <source>&amp;Computer&apos;s speed</source>
        <translation>Скорость &amp;компьютера</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Медленно</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Обычно</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Быстро</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Мгновенно</translation>
    </message>
    <message>
        <source>&amp;Animations</source>
        <translation>&amp;Анимация</translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <translation>&amp;Громкость</translation>
    </message>
    <message>
        <source>Very quiet</source>
        <translation>Очень тихо</translation>
    </message>
    <message>
        <source>Quiet</source>
        <translation>Тихо</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Средне</translation>
    </message>
    <message>
        <source>Loud</source>
        <translation>Громко</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Без звука</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Тема</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Светлая</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Тёмная</translation>
    </message>
    <message>
        <source>Squared paper</source>
        <translation>Тетрадь в клетку</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Язык</translation>
    </message>
    <message>
        <source>&amp;Relays…</source>
        <translation>&amp;Ретрансляторы…</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>About Gridfire</source>
        <translation>О программе</translation>
    </message>
    <message>
        <source>Battleship and State of War, against a friend or the computer.
Free software under the MIT licence.</source>
        <translation>«Морской бой» и «Состояние войны» против друга или компьютера.
Свободная программа под лицензией MIT.</translation>
    </message>
</context>
<context>
    <name>MapPicker</name>
    <message>
        <source>Edit</source>
        <translation>Изменить</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Карты</translation>
    </message>
    <message>
        <source>Start from a map</source>
        <translation>Начать с карты</translation>
    </message>
    <message>
        <source>Choose a map</source>
        <translation>Выбор карты</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Выбрать</translation>
    </message>
    <message>
        <source>Draw a new map</source>
        <translation>Нарисовать карту</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Открыть файл…</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Скопировано</translation>
    </message>
    <message>
        <source>An empty map</source>
        <translation>Пустая карта</translation>
    </message>
    <message>
        <source>Generated</source>
        <translation>Случайная</translation>
    </message>
    <message>
        <source>Draft: %1</source>
        <translation>Черновик: %1</translation>
    </message>
    <message>
        <source>New ground every time. This one is an example.</source>
        <translation>Каждый раз новая местность. Это пример.</translation>
    </message>
    <message>
        <source>It cannot be played yet.</source>
        <translation>Играть на ней пока нельзя.</translation>
    </message>
    <message>
        <source>Copy code</source>
        <translation>Копия кода</translation>
    </message>
    <message>
        <source>Open a map</source>
        <translation>Открыть карту</translation>
    </message>
    <message>
        <source>Delete “%1” for good?</source>
        <translation>Удалить «%1» навсегда?</translation>
    </message>
</context>
<context>
    <name>MissionRoute</name>
    <message>
        <source>Missions</source>
        <translation>Миссии</translation>
    </message>
    <message>
        <source>locked</source>
        <translation>закрыта</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Round %1: your turn.</source>
        <translation>Раунд %1: ваш ход.</translation>
    </message>
    <message>
        <source>Round %1: %2&apos;s turn.</source>
        <extracomment>%2 is a person&apos;s name.</extracomment>
        <translation>Раунд %1: ходит %2.</translation>
    </message>
    <message>
        <source>Round %1: the enemy&apos;s turn.</source>
        <translation>Раунд %1: ход врага.</translation>
    </message>
    <message numerus="yes">
        <source>Your villages earn you %n resource(s).</source>
        <translation>
            <numerusform>Деревни приносят вам %n ресурс.</numerusform>
            <numerusform>Деревни приносят вам %n ресурса.</numerusform>
            <numerusform>Деревни приносят вам %n ресурсов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The centre earns you %n resource(s).</source>
        <translation>
            <numerusform>Центр приносит вам %n ресурс.</numerusform>
            <numerusform>Центр приносит вам %n ресурса.</numerusform>
            <numerusform>Центр приносит вам %n ресурсов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You receive %n resource(s).</source>
        <translation>
            <numerusform>Вы получаете %n ресурс.</numerusform>
            <numerusform>Вы получаете %n ресурса.</numerusform>
            <numerusform>Вы получаете %n ресурсов.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 joins at %2.</source>
        <extracomment>In the log, %1 is &quot;Your tank&quot;, &quot;Enemy soldier&quot; or the like, and %2 and %3 are cells such as B7.</extracomment>
        <translation>%1 встаёт в строй на %2.</translation>
    </message>
    <message>
        <source>%1 appears at %2.</source>
        <translation>%1 появляется на %2.</translation>
    </message>
    <message>
        <source>%1 gets level %2 weapons.</source>
        <translation>%1 получает оружие %2-го уровня.</translation>
    </message>
    <message>
        <source>%1 gets level %2 armour.</source>
        <translation>%1 получает броню %2-го уровня.</translation>
    </message>
    <message>
        <source>%1 moves from %2 to %3.</source>
        <translation>%1 идёт с %2 на %3.</translation>
    </message>
    <message>
        <source>%1 halts: enemy in sight.</source>
        <translation>%1 останавливается: впереди противник.</translation>
    </message>
    <message>
        <source>%1 at %2 strikes back at %3.</source>
        <translation>%1 с %2 отвечает ударом по %3.</translation>
    </message>
    <message>
        <source>%1 at %2 attacks %3.</source>
        <translation>%1 с %2 атакует %3.</translation>
    </message>
    <message>
        <source>%1 at %2 falls.</source>
        <translation>%1 на %2 гибнет.</translation>
    </message>
    <message>
        <source>%1 takes the village at %2.</source>
        <translation>%1 занимает деревню на %2.</translation>
    </message>
    <message>
        <source>%1 takes %2 damage: %3 HP left.</source>
        <extracomment>%1 is &quot;Your tank&quot; or &quot;Enemy base&quot;; HP is health points.</extracomment>
        <translation>%1 теряет %2 HP, остаётся %3.</translation>
    </message>
</context>
<context>
    <name>NetworkWords</name>
    <message>
        <source>Network play needs Qt&apos;s OpenSSL plugin, which is missing here. Install it and OpenSSL 3, then start Gridfire again.</source>
        <translation>Для игры по сети нужен модуль OpenSSL для Qt, а его здесь нет. Установите его и OpenSSL 3, затем перезапустите Gridfire.</translation>
    </message>
    <message>
        <source>Network play needs the pre-shared-key cipher %1, which is disabled in this computer&apos;s OpenSSL. Allow it in OpenSSL&apos;s configuration, then start Gridfire again.</source>
        <translation>Для игры по сети нужен шифр с общим ключом %1, а в OpenSSL этого компьютера он отключён. Разрешите его в настройках OpenSSL и перезапустите Gridfire.</translation>
    </message>
    <message>
        <source>Another program is using port %1. Close that program, or choose another port.</source>
        <translation>Порт %1 занят другой программой. Закройте её или выберите другой порт.</translation>
    </message>
    <message>
        <source>This computer cannot take guests there (%1). Choose another address or port.</source>
        <translation>Этот компьютер не может принимать там гостей (%1). Выберите другой адрес или порт.</translation>
    </message>
    <message>
        <source>Nobody answers at %1. Check that your friend is still waiting, that you share a network, and that no firewall blocks the port.</source>
        <translation>По адресу %1 никто не отвечает. Проверьте, что друг ещё ждёт, что вы в одной сети и что порт не закрыт брандмауэром.</translation>
    </message>
    <message>
        <source>The code is wrong, or someone has used it already. Check it with your friend.</source>
        <translation>Код неверен или уже использован. Сверьте его с другом.</translation>
    </message>
    <message>
        <source>Your friend has another version of the game. Both of you should update to the latest.</source>
        <translation>У друга другая версия игры. Обновитесь оба до последней.</translation>
    </message>
    <message>
        <source>Those rules cannot be played here. Ask your friend to choose others, or host the game yourself.</source>
        <translation>По этим правилам здесь играть нельзя. Попросите друга выбрать другие или создайте игру сами.</translation>
    </message>
    <message>
        <source>Another game is running at %1. Ask your friend to continue this one.</source>
        <translation>По адресу %1 идёт другая партия. Попросите друга продолжить эту.</translation>
    </message>
    <message>
        <source>One of you has gone back to an older save, so the game cannot go on. Start a new one.</source>
        <translation>Кто-то из вас вернулся к старому сохранению, и партию не продолжить. Начните новую.</translation>
    </message>
    <message>
        <source>The other side sent something that is not allowed (%1). Check the address, or start a new game.</source>
        <extracomment>%1 is in English in every language.</extracomment>
        <translation>Другая сторона прислала недопустимые данные (%1). Проверьте адрес или начните новую игру.</translation>
    </message>
    <message>
        <source>The other side has refused to go on (%1). Start a new game.</source>
        <extracomment>%1 is in English in every language.</extracomment>
        <translation>Другая сторона отказалась продолжать (%1). Начните новую игру.</translation>
    </message>
    <message>
        <source>The connection is lost, and KNavalBattle cannot resume a game. Start a new one.</source>
        <translation>Связь потеряна, а KNavalBattle не умеет продолжать партии. Начните новую.</translation>
    </message>
    <message>
        <source>Your friend has abandoned this game. You can start a new one.</source>
        <translation>Друг прервал эту партию. Можно начать новую.</translation>
    </message>
    <message>
        <source>The other side has ended the game, saying that this one broke the rules. Check that you have the same version.</source>
        <translation>Другая сторона завершила партию, заявив о нарушении правил. Проверьте, что у вас одна версия.</translation>
    </message>
    <message>
        <source>Your save of this game is older than the one that your friend has answered. Restore the later save, or start a new game.</source>
        <translation>Ваше сохранение этой партии старее того, на которое ответил друг. Восстановите более позднее или начните новую партию.</translation>
    </message>
    <message>
        <source>That text is from a newer version of Gridfire. Update yours, then paste it again.</source>
        <translation>Этот текст из более новой версии Gridfire. Обновите свою и вставьте его снова.</translation>
    </message>
    <message>
        <source>That text is cut short. Copy it again, to its very end.</source>
        <translation>Текст обрезан. Скопируйте его ещё раз, до самого конца.</translation>
    </message>
    <message>
        <source>That text was altered on its way. Ask your friend to send it again.</source>
        <translation>Текст исказился по дороге. Попросите друга прислать его ещё раз.</translation>
    </message>
    <message>
        <source>Someone else answered this invitation first. Ask your friend for another.</source>
        <translation>На это приглашение первым ответил кто-то другой. Попросите у друга новое.</translation>
    </message>
    <message>
        <source>That is from a second guest, and someone else already has the seat.</source>
        <translation>Это ответ второго гостя, а место уже занято.</translation>
    </message>
    <message>
        <source>You have already had that turn.</source>
        <translation>Этот ход вы уже получили.</translation>
    </message>
    <message>
        <source>That turn is older than one that you have already had. If it is your friend&apos;s newest, they have gone back to an older save.</source>
        <translation>Этот ход старше того, который вы уже получили. Если у друга нет более нового, значит, он вернулся к старому сохранению.</translation>
    </message>
    <message>
        <source>That text is your own. Send it to your friend.</source>
        <translation>Это ваш собственный текст. Отправьте его другу.</translation>
    </message>
    <message>
        <source>That turn is for a game that is not on this computer.</source>
        <translation>Это ход из партии, которой нет на этом компьютере.</translation>
    </message>
    <message>
        <source>Copy your friend&apos;s message first. A turn starts with “gridfire:turn”.</source>
        <translation>Сначала скопируйте сообщение друга. Ход начинается с «gridfire:turn».</translation>
    </message>
    <message>
        <source>The relay %1 says that this computer&apos;s clock is wrong. Set the date and time.</source>
        <translation>Ретранслятор %1 сообщает, что часы этого компьютера идут неверно. Установите дату и время.</translation>
    </message>
    <message>
        <source>No relay takes this game (%1). You can copy and paste your turns instead.</source>
        <extracomment>%1 is a relay&apos;s address and its reason, in English in every language.</extracomment>
        <translation>Ни один ретранслятор не принимает эту партию (%1). Ходы можно копировать и вставлять.</translation>
    </message>
    <message>
        <source>No relay answers. Gridfire keeps trying, and you can copy and paste your turns meanwhile.</source>
        <translation>Ретрансляторы не отвечают. Gridfire продолжает попытки, а пока ходы можно копировать и вставлять.</translation>
    </message>
    <message>
        <source>That is not a whole invitation or code. Copy all of your friend&apos;s message, and paste it again.</source>
        <translation>Это не целое приглашение и не код. Скопируйте сообщение друга полностью и вставьте снова.</translation>
    </message>
    <message>
        <source>Copy an answer</source>
        <translation>Копировать ответ</translation>
    </message>
</context>
<context>
    <name>NewBattleshipDialog</name>
    <message>
        <source>Columns</source>
        <translation>Столбцы</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Строки</translation>
    </message>
    <message>
        <source>May touch</source>
        <translation>Можно вплотную</translation>
    </message>
    <message>
        <source>Learn &amp;my habits from finished games</source>
        <translation>&amp;Изучать мои привычки по сыгранным партиям</translation>
    </message>
    <message>
        <source>New game of Battleship</source>
        <translation>Морской бой: новая игра</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>&amp;Правила:</translation>
    </message>
    <message>
        <source>&amp;Turns:</source>
        <translation>&amp;Ходы:</translation>
    </message>
    <message>
        <source>&amp;First shot:</source>
        <translation>Первый &amp;выстрел:</translation>
    </message>
    <message>
        <source>Contact between ships</source>
        <translation>Касание кораблей</translation>
    </message>
    <message>
        <source>Ships of length %1</source>
        <translation>Корабли длиной %1</translation>
    </message>
    <message>
        <source>This fleet cannot fit on this board.</source>
        <translation>Этот флот не помещается на этом поле.</translation>
    </message>
    <message>
        <source>This fleet is too crowded. Take out a ship or widen the board.</source>
        <translation>Флоту слишком тесно. Уберите корабль или увеличьте поле.</translation>
    </message>
    <message>
        <source>Ships of lengths %1, that never touch.</source>
        <extracomment>%1 is a list of numbers.</extracomment>
        <translation>Корабли длиной %1, не соприкасаются.</translation>
    </message>
    <message numerus="yes">
        <source>%n ship(s) on %1 of the sea</source>
        <extracomment>%1 is the share of the board that the ships cover, such as &quot;20%&quot;.</extracomment>
        <translation>
            <numerusform>%n корабль на %1 моря</numerusform>
            <numerusform>%n корабля на %1 моря</numerusform>
            <numerusform>%n кораблей на %1 моря</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NewPuzzleDialog</name>
    <message>
        <source>New puzzle</source>
        <translation>Новая головоломка</translation>
    </message>
    <message>
        <source>Si&amp;ze:</source>
        <translation>&amp;Размер:</translation>
    </message>
</context>
<context>
    <name>NewWarDialog</name>
    <message>
        <source>New game of State of War</source>
        <translation>Состояние войны: новая игра</translation>
    </message>
    <message>
        <source>Ma&amp;p:</source>
        <translation>К&amp;арта:</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>&amp;Правила:</translation>
    </message>
    <message>
        <source>Map si&amp;ze:</source>
        <translation>Ра&amp;змер карты:</translation>
    </message>
    <message>
        <source>&amp;First turn:</source>
        <translation>Первый &amp;ход:</translation>
    </message>
    <message>
        <source>&amp;Extras:</source>
        <translation>&amp;Дополнения:</translation>
    </message>
    <message>
        <source>Leave empty for a new map</source>
        <translation>Пусто — новая карта</translation>
    </message>
    <message>
        <source>&amp;Map seed:</source>
        <translation>Номер &amp;карты:</translation>
    </message>
    <message>
        <source>This map is too large to send. Shorten its briefing.</source>
        <translation>Карта слишком велика для отправки. Сократите задание.</translation>
    </message>
    <message numerus="yes">
        <source>An example, with %n village(s)</source>
        <translation>
            <numerusform>Пример: %n деревня</numerusform>
            <numerusform>Пример: %n деревни</numerusform>
            <numerusform>Пример: %n деревень</numerusform>
        </translation>
    </message>
    <message>
        <source>An example</source>
        <translation>Пример</translation>
    </message>
    <message>
        <source>Whoever knows the seed may know the map and the weather.</source>
        <translation>Кто знает номер, может знать карту и погоду.</translation>
    </message>
    <message>
        <source>The same seed gives the same map.</source>
        <translation>Тот же номер даёт ту же карту.</translation>
    </message>
    <message>
        <source>A seed is a whole number of up to 19 digits.</source>
        <translation>Номер — целое число, не длиннее 19 цифр.</translation>
    </message>
    <message>
        <source>Generated. Choose another…</source>
        <translation>Случайная. Выбрать другую…</translation>
    </message>
</context>
<context>
    <name>Opponents</name>
    <message>
        <source>Cadet</source>
        <translation>Юнга</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Легко</translation>
    </message>
    <message>
        <source>Fires at random.</source>
        <translation>Стреляет наугад.</translation>
    </message>
    <message>
        <source>Sailor</source>
        <translation>Матрос</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Средне</translation>
    </message>
    <message>
        <source>Searches at random, but finishes what it hits.</source>
        <translation>Ищет наугад, но раненых добивает.</translation>
    </message>
    <message>
        <source>Captain</source>
        <translation>Капитан</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Трудно</translation>
    </message>
    <message>
        <source>Fires where your ships fit in the most ways.</source>
        <translation>Бьёт туда, где корабли помещаются чаще всего.</translation>
    </message>
    <message>
        <source>Admiral</source>
        <translation>Адмирал</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Для мастера</translation>
    </message>
    <message>
        <source>Knows the exact odds, looks ahead and hides its fleet well.</source>
        <translation>Знает точные шансы, считает наперёд и хорошо прячет флот.</translation>
    </message>
    <message>
        <source>Where your friend is</source>
        <translation>Где ваш друг</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Этот компьютер</translation>
    </message>
    <message>
        <source>Two people take turns at this computer.</source>
        <translation>Двое ходят по очереди за этим компьютером.</translation>
    </message>
    <message>
        <source>This network</source>
        <translation>Эта сеть</translation>
    </message>
    <message>
        <source>At another computer on the same Wi-Fi, cable or VPN.</source>
        <translation>За другим компьютером в той же сети: Wi-Fi, кабель или VPN.</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Где угодно</translation>
    </message>
    <message>
        <source>Over the internet, together or days apart. Salvo and Frontline take the fewest turns.</source>
        <translation>Через интернет, одновременно или в разные дни. Меньше всего ходов в игре залпами и по правилам «Передовая».</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <extracomment>Two people&apos;s names.</extracomment>
        <translation>%1 и %2</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Вы</translation>
    </message>
    <message>
        <source>Friend</source>
        <extracomment>The name of a friend who has given none. It stands in sentences like any other name.</extracomment>
        <translation>Друг</translation>
    </message>
    <message>
        <source>Plays over the network.</source>
        <translation>Играет по сети.</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>Друг</translation>
    </message>
    <message>
        <source>Another person, at this computer or their own.</source>
        <translation>Другой человек, за этим компьютером или за своим.</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Игрок %1</translation>
    </message>
    <message numerus="yes">
        <source>%n solved</source>
        <translation>
            <numerusform>решена %n</numerusform>
            <numerusform>решены %n</numerusform>
            <numerusform>решено %n</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 won, %2 lost</source>
        <extracomment>The player&apos;s games against one opponent.</extracomment>
        <translation>побед: %1, поражений: %2</translation>
    </message>
    <message>
        <source>Not verified yet: waiting for %1.</source>
        <translation>Ещё не проверено: %1 пока не отвечает.</translation>
    </message>
    <message>
        <source>Not verified: the game was left before the check.</source>
        <translation>Не проверено: партию оставили до проверки.</translation>
    </message>
    <message>
        <source>Not verified: KNavalBattle gives no proof of fair play.</source>
        <translation>Не проверено: KNavalBattle не даёт доказательств честности.</translation>
    </message>
    <message>
        <source>Not verified: %1 did not show the fleet in time.</source>
        <translation>Не проверено: флот игрока %1 не был показан вовремя.</translation>
    </message>
    <message>
        <source>%1 gave a false answer in move %2: “%3”, where the truth was “%4”.</source>
        <extracomment>%3 and %4 are quoted from the record, in English.</extracomment>
        <translation>%1: ложный ответ на ходу %2 — «%3», а на деле «%4».</translation>
    </message>
    <message>
        <source>%1 gave an answer that no fleet allows: “%2”.</source>
        <translation>%1: ответ, невозможный ни при какой расстановке, — «%2».</translation>
    </message>
    <message>
        <source>%1 showed a different fleet from the one that was sealed.</source>
        <translation>%1: показан не тот флот, что был запечатан.</translation>
    </message>
    <message>
        <source>%1 played out of turn, and forfeits the game.</source>
        <translation>%1 проигрывает из-за хода вне очереди.</translation>
    </message>
    <message>
        <source>%1 made an illegal move, and forfeits the game: “%2”.</source>
        <translation>%1 проигрывает из-за хода против правил: «%2».</translation>
    </message>
    <message>
        <source>%1 tampered with the luck, and forfeits the game.</source>
        <translation>%1 проигрывает из-за подтасовки жребия.</translation>
    </message>
    <message>
        <source>Count each line, and put water round the ships.</source>
        <translation>Считайте клетки в линиях и окружайте корабли водой.</translation>
    </message>
    <message>
        <source>Think of the fleet too: where does a ship still fit?</source>
        <translation>Помните и о флоте: где корабль ещё поместится?</translation>
    </message>
    <message>
        <source>Compare a ship&apos;s places, and neighbouring lines.</source>
        <translation>Сравнивайте места для корабля и соседние линии.</translation>
    </message>
    <message>
        <source>Suppose a mark, and follow it a few steps.</source>
        <translation>Сделайте допущение и проверьте его на пару шагов.</translation>
    </message>
    <message>
        <source>Recruit</source>
        <translation>Новобранец</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Новичкам</translation>
    </message>
    <message>
        <source>Sends soldiers forward without a plan. New? The campaign teaches you.</source>
        <translation>Идёт вперёд без плана. Впервые? Вас научит кампания.</translation>
    </message>
    <message>
        <source>Sergeant</source>
        <translation>Сержант</translation>
    </message>
    <message>
        <source>Knows the basics, and leaves you openings.</source>
        <translation>Знает азы, но оставляет вам бреши.</translation>
    </message>
    <message>
        <source>Officer</source>
        <translation>Офицер</translation>
    </message>
    <message>
        <source>Builds a mixed army and goes for your base.</source>
        <translation>Собирает смешанную армию и идёт на вашу базу.</translation>
    </message>
    <message>
        <source>Major</source>
        <translation>Майор</translation>
    </message>
    <message>
        <source>Fights with a plan, but not always the best one.</source>
        <translation>Воюет по плану, но не всегда по лучшему.</translation>
    </message>
    <message>
        <source>Colonel</source>
        <translation>Полковник</translation>
    </message>
    <message>
        <source>Very hard</source>
        <translation>Очень сложно</translation>
    </message>
    <message>
        <source>Makes few mistakes, and punishes yours.</source>
        <translation>Редко ошибается и наказывает за ваши ошибки.</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Генерал</translation>
    </message>
    <message>
        <source>Plans whole turns, scouts and focuses its fire.</source>
        <translation>Продумывает ход целиком, ведёт разведку и бьёт сообща.</translation>
    </message>
</context>
<context>
    <name>OrderBar</name>
    <message>
        <source>Advice</source>
        <extracomment>Opens the menu of the general&apos;s help. Short.</extracomment>
        <translation>Совет</translation>
    </message>
    <message>
        <source>The general&apos;s help marks this game as assisted: a win sets no record, beats no level and earns no medal.</source>
        <translation>С генералом партия считается сыгранной с помощью: победа не даст ни рекорда, ни медали и не засчитает уровень.</translation>
    </message>
    <message>
        <source>Ask the general</source>
        <translation>Позвать генерала</translation>
    </message>
    <message>
        <source>Suggest</source>
        <translation>Совет</translation>
    </message>
    <message>
        <source>Show what the general would do with your turn. Marks the game as assisted</source>
        <translation>Показать, как сходил бы генерал. Партия считается сыгранной с помощью</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>Поручить</translation>
    </message>
    <message>
        <source>Let the general play for you. Marks the game as assisted</source>
        <translation>Поручить игру генералу. Партия считается сыгранной с помощью</translation>
    </message>
    <message>
        <source>For this &amp;turn</source>
        <translation>На этот &amp;ход</translation>
    </message>
    <message>
        <source>For the &amp;rest of the game</source>
        <translation>До &amp;конца партии</translation>
    </message>
    <message>
        <source>Fire!</source>
        <translation>Огонь!</translation>
    </message>
    <message>
        <source>Fire at will</source>
        <translation>Общий огонь</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Журнал</translation>
    </message>
    <message>
        <source>Hide log</source>
        <translation>Скрыть журнал</translation>
    </message>
    <message>
        <source>Show log</source>
        <translation>Журнал</translation>
    </message>
    <message>
        <source>End turn anyway</source>
        <translation>Всё равно закончить</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Закончить ход</translation>
    </message>
    <message>
        <source>Take command back</source>
        <translation>Вернуть командование</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Пропустить</translation>
    </message>
    <message>
        <source>All units</source>
        <extracomment>Three of these buttons share a narrow row: about twelve letters each.</extracomment>
        <translation>Все отряды</translation>
    </message>
    <message>
        <source>Select the whole army. Drag a box, Shift-click or double-click for a part of it</source>
        <translation>Выбрать всю армию. Часть выбирают рамкой, щелчком с Shift или двойным щелчком</translation>
    </message>
    <message>
        <source>Rally flag</source>
        <translation>Сбор</translation>
    </message>
    <message>
        <source>Choose a cell that new units advance to by themselves</source>
        <translation>Выбрать клетку, к которой новые отряды пойдут сами</translation>
    </message>
    <message>
        <source>Advance</source>
        <translation>Наступать</translation>
    </message>
    <message>
        <source>Send the selected units, or all, to fight their way to a cell</source>
        <translation>Отправить выбранные отряды или всю армию пробиваться к клетке</translation>
    </message>
    <message>
        <source>March on</source>
        <translation>Марш</translation>
    </message>
    <message>
        <source>Carry out standing orders now, not at the end of the Move phase</source>
        <translation>Выполнить приказы на марш сейчас, а не в конце фазы манёвра</translation>
    </message>
    <message>
        <source>Show every attack that is left, and on a second press make them</source>
        <translation>Показать оставшиеся атаки, а при втором нажатии выполнить их</translation>
    </message>
    <message>
        <source>Next unit</source>
        <translation>След. отряд</translation>
    </message>
    <message>
        <source>Select the next unit that has something to do</source>
        <translation>Выбрать следующий отряд, которому есть что делать</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>Take back the last order, unless it could have revealed something</source>
        <translation>Отменить последний приказ, если он не мог ничего раскрыть</translation>
    </message>
    <message>
        <source>Threats</source>
        <translation>Угрозы</translation>
    </message>
    <message>
        <source>Shade every cell that the enemies in sight can strike next turn</source>
        <translation>Закрасить клетки, по которым видимые враги могут ударить в следующий ход</translation>
    </message>
    <message>
        <source>Show or hide the log</source>
        <translation>Показать или скрыть журнал</translation>
    </message>
    <message>
        <source>End your turn, or skip the showing of the enemy&apos;s</source>
        <translation>Закончить ход или пропустить показ хода врага</translation>
    </message>
</context>
<context>
    <name>PastedText</name>
    <message>
        <source>That text is too long to be an invitation or a code.</source>
        <translation>Этот текст слишком длинный для приглашения или кода.</translation>
    </message>
</context>
<context>
    <name>PhaseBar</name>
    <message>
        <source>The phases run one way: moving ends Build, and attacking ends Move.</source>
        <translation>Фазы идут в одну сторону: перемещение завершает найм, атака — манёвр.</translation>
    </message>
    <message>
        <source>Phase: %1</source>
        <translation>Фаза: %1</translation>
    </message>
</context>
<context>
    <name>PuzzleModule</name>
    <message>
        <source>Puzzles</source>
        <translation>Головоломки</translation>
    </message>
    <message>
        <source>Seconds for your latest puzzles</source>
        <translation>Секунды на последние головоломки</translation>
    </message>
    <message>
        <source>Some cells are given: water, a round boat of one cell, a ship&apos;s end, or its square middle. A puzzle has one solution and needs no guess. It is solved once every ship&apos;s cell is marked.</source>
        <translation>Некоторые клетки открыты: вода, катер в одну клетку, конец корабля или его квадратная середина. Решение всегда одно, и гадать не нужно. Головоломка решена, когда отмечены все палубы.</translation>
    </message>
    <message>
        <source>A second click turns a ship into water, and a third clears the cell. Delete and a drag with Shift clear cells too.</source>
        <translation>Второй щелчок меняет палубу на воду, третий очищает клетку. Стирают также Delete и протягивание с Shift.</translation>
    </message>
    <message>
        <source>Hint (Ctrl+I) first says where to look, then why, and then makes the move. Check (Ctrl+K) shows wrong marks. Both count as hints. A bookmark (Ctrl+B) lets you try an idea and return.</source>
        <translation>«Подсказка» (Ctrl+I) сначала говорит, куда смотреть, затем объясняет и наконец делает ход. «Проверить» (Ctrl+K) показывает неверные отметки. То и другое считается подсказкой. Закладка (Ctrl+B) позволяет проверить идею и вернуться.</translation>
    </message>
    <message>
        <source>Delete this puzzle for good? Your streak loses its day.</source>
        <translation>Удалить эту головоломку навсегда? Её день выпадет из вашей серии.</translation>
    </message>
    <message>
        <source>Solved in %1</source>
        <translation>Решена за %1</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n день подряд</numerusform>
            <numerusform>%n дня подряд</numerusform>
            <numerusform>%n дней подряд</numerusform>
        </translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Сегодня</translation>
    </message>
    <message>
        <source>Solve it to start a streak.</source>
        <translation>Решите её и начните серию.</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Календарь</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Задача дня</translation>
    </message>
    <message>
        <source>Find the hidden fleet. The same puzzle for everyone.</source>
        <translation>Найдите скрытый флот. Задача одна для всех.</translation>
    </message>
    <message>
        <source>Find the hidden fleet, by logic alone.</source>
        <translation>Найдите скрытый флот одной лишь логикой.</translation>
    </message>
    <message>
        <source>The puzzle cannot be read: %1.</source>
        <translation>Не удаётся прочитать головоломку: %1.</translation>
    </message>
    <message>
        <source>New puzzle</source>
        <translation>Новая головоломка</translation>
    </message>
    <message>
        <source>On to the daily puzzle</source>
        <translation>К задаче дня</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Следующая</translation>
    </message>
    <message>
        <source>That is all there is to it. Hint explains the next step whenever you are stuck.</source>
        <translation>Вот и всё. Если застрянете, подсказка объяснит следующий шаг.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Подсказки</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>Копировать результат</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Скопировано</translation>
    </message>
</context>
<context>
    <name>PuzzleWords</name>
    <message>
        <source>Puzzles</source>
        <translation>Головоломки</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Решения</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Урок</translation>
    </message>
    <message>
        <source>Daily puzzle, %1</source>
        <translation>Задача дня, %1</translation>
    </message>
    <message>
        <source>MMMM d, yyyy</source>
        <comment>a date in Qt&apos;s format</comment>
        <translation>d MMMM yyyy</translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n подсказка</numerusform>
            <numerusform>%n подсказки</numerusform>
            <numerusform>%n подсказок</numerusform>
        </translation>
    </message>
    <message>
        <source>assisted</source>
        <translation>с подсказками</translation>
    </message>
    <message>
        <source>no hints</source>
        <translation>без подсказок</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>неизвестно</translation>
    </message>
    <message>
        <source>water</source>
        <translation>вода</translation>
    </message>
    <message>
        <source>boat</source>
        <translation>катер</translation>
    </message>
    <message>
        <source>left end</source>
        <translation>левый конец</translation>
    </message>
    <message>
        <source>right end</source>
        <translation>правый конец</translation>
    </message>
    <message>
        <source>top end</source>
        <translation>верхний конец</translation>
    </message>
    <message>
        <source>bottom end</source>
        <translation>нижний конец</translation>
    </message>
    <message>
        <source>middle</source>
        <translation>середина</translation>
    </message>
    <message>
        <source>any part of a ship</source>
        <translation>любая часть корабля</translation>
    </message>
    <message>
        <source>%1 and %2 meet at a corner, but ships are straight and never touch.</source>
        <translation>%1 и %2 сходятся углами, а корабли прямые и не соприкасаются.</translation>
    </message>
    <message>
        <source>The piece at %1 does not suit its neighbours.</source>
        <translation>Фигура на %1 не согласуется с соседними клетками.</translation>
    </message>
    <message>
        <source>The ship at %1 is longer than any in the fleet.</source>
        <translation>Корабль на %1 длиннее любого во флоте.</translation>
    </message>
    <message>
        <source>The fleet has fewer ships like the one at %1.</source>
        <translation>Таких кораблей, как на %1, во флоте меньше.</translation>
    </message>
    <message>
        <source>%1 has too many ship cells.</source>
        <translation>%1 содержит слишком много палуб.</translation>
    </message>
    <message>
        <source>%1 has no room left for its total.</source>
        <translation>%1 уже не вмещает нужное число палуб.</translation>
    </message>
    <message>
        <source>This puzzle would take too much work to solve.</source>
        <translation>Эту головоломку пришлось бы решать слишком долго.</translation>
    </message>
    <message>
        <source>This puzzle has no solution.</source>
        <translation>У этой головоломки нет решения.</translation>
    </message>
    <message>
        <source>This puzzle has several solutions.</source>
        <translation>У этой головоломки несколько решений.</translation>
    </message>
    <message>
        <source>Find the fleet. Each number counts the ship cells in its row or column. No two ships touch, even at a corner.</source>
        <translation>Найдите флот. Число — это количество палуб в ряду или столбце. Корабли не соприкасаются даже углами.</translation>
    </message>
    <message>
        <source>Click for a ship, right-click for water, and drag for a whole line.</source>
        <translation>Щелчок ставит палубу, правый щелчок — воду. Протяните, чтобы отметить линию.</translation>
    </message>
    <message>
        <source>Click a green total to fill the rest of its line with water.</source>
        <translation>Щёлкните зелёное число, чтобы залить остаток линии водой.</translation>
    </message>
    <message>
        <source>Keys: arrows, S for a ship, W for water, X to fill.</source>
        <translation>Клавиши: стрелки, S — палуба, W — вода, X — залить.</translation>
    </message>
    <message>
        <source>Which puzzle?</source>
        <translation>Какую головоломку?</translation>
    </message>
    <message>
        <source>Pu&amp;zzles</source>
        <translation>Головоло&amp;мки</translation>
    </message>
    <message>
        <source>&amp;Today&apos;s puzzle</source>
        <translation>Головоломка &amp;дня</translation>
    </message>
    <message>
        <source>C&amp;alendar</source>
        <translation>&amp;Календарь</translation>
    </message>
    <message>
        <source>T&amp;ype one in</source>
        <translation>&amp;Ввести свою</translation>
    </message>
    <message>
        <source>&amp;Lesson</source>
        <translation>&amp;Урок</translation>
    </message>
    <message>
        <source>&amp;Start over</source>
        <translation>&amp;Начать заново</translation>
    </message>
    <message>
        <source>&amp;Copy as a code</source>
        <translation>Ко&amp;пировать как код</translation>
    </message>
    <message>
        <source>&amp;Print or save as PDF…</source>
        <translation>П&amp;ечать или PDF…</translation>
    </message>
    <message>
        <source>The code is copied. A friend can paste it into Gridfire with Ctrl+V.</source>
        <translation>Код скопирован. Друг может вставить его в Gridfire через Ctrl+V.</translation>
    </message>
</context>
<context>
    <name>RatingChart</name>
    <message>
        <source>Shots with ordinary luck (fewer is better)</source>
        <translation>Выстрелы при обычном везении (меньше — лучше)</translation>
    </message>
    <message>
        <source>Rating your games…</source>
        <translation>Ваши партии оцениваются…</translation>
    </message>
    <message>
        <source>Each game</source>
        <translation>Каждая партия</translation>
    </message>
</context>
<context>
    <name>Recap</name>
    <message>
        <source>The enemy attacked once.</source>
        <translation>Враг атаковал один раз.</translation>
    </message>
    <message numerus="yes">
        <source>The enemy attacked %n time(s).</source>
        <translation>
            <numerusform>Враг атаковал %n раз.</numerusform>
            <numerusform>Враг атаковал %n раза.</numerusform>
            <numerusform>Враг атаковал %n раз.</numerusform>
        </translation>
    </message>
    <message>
        <source>The enemy is in sight.</source>
        <translation>Враг в поле зрения.</translation>
    </message>
    <message>
        <source>The enemy is on the move.</source>
        <translation>Враг на марше.</translation>
    </message>
    <message numerus="yes">
        <source>You lost %n unit(s).</source>
        <translation>
            <numerusform>Вы потеряли %n отряд.</numerusform>
            <numerusform>Вы потеряли %n отряда.</numerusform>
            <numerusform>Вы потеряли %n отрядов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The enemy took %n village(s).</source>
        <translation>
            <numerusform>Враг занял %n деревню.</numerusform>
            <numerusform>Враг занял %n деревни.</numerusform>
            <numerusform>Враг занял %n деревень.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your base took %1 damage.</source>
        <translation>Ваша база потеряла %1 HP.</translation>
    </message>
</context>
<context>
    <name>ResultPanel</name>
    <message>
        <source>Result</source>
        <translation>Итог</translation>
    </message>
</context>
<context>
    <name>ResultWords</name>
    <message>
        <source>Your first win at this level!</source>
        <translation>Первая победа на этом уровне!</translation>
    </message>
    <message>
        <source>A new personal best! The old one was %1.</source>
        <translation>Новый личный рекорд! Прежний: %1.</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 побеждает!</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Решено!</translation>
    </message>
    <message>
        <source>Victory!</source>
        <translation>Победа!</translation>
    </message>
    <message>
        <source>Defeat</source>
        <translation>Поражение</translation>
    </message>
    <message>
        <source>You surrendered.</source>
        <translation>Вы сдались.</translation>
    </message>
    <message>
        <source>%1 surrendered.</source>
        <translation>%1 сдаётся.</translation>
    </message>
    <message>
        <source>This game was assisted.</source>
        <translation>Партия сыграна с подсказками.</translation>
    </message>
    <message>
        <source>This game was assisted, so it sets no record.</source>
        <translation>Партия с подсказками в рекорды не идёт.</translation>
    </message>
    <message>
        <source>You win by forfeit.</source>
        <translation>Вам засчитана техническая победа.</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Лучший</translation>
    </message>
    <message>
        <source>Best win</source>
        <translation>Лучшая победа</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <translation>Дней подряд</translation>
    </message>
    <message>
        <source>Winning streak</source>
        <translation>Побед подряд</translation>
    </message>
    <message numerus="yes">
        <source>win(s)</source>
        <translation>
            <numerusform>победа</numerusform>
            <numerusform>победы</numerusform>
            <numerusform>побед</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReviewWords</name>
    <message>
        <source>Rating</source>
        <translation>Оценка</translation>
    </message>
    <message>
        <source>like a Cadet</source>
        <extracomment>These four end the sentence &quot;You shot ...&quot;.</extracomment>
        <translation>как юнга</translation>
    </message>
    <message>
        <source>like a Sailor</source>
        <translation>как матрос</translation>
    </message>
    <message>
        <source>like a Captain</source>
        <translation>как капитан</translation>
    </message>
    <message>
        <source>like an Admiral</source>
        <translation>как адмирал</translation>
    </message>
    <message>
        <source>%1 shot %2</source>
        <extracomment>%1 is a person&apos;s name, and %2 is &quot;like a Captain&quot;.</extracomment>
        <translation>%1 стреляет %2</translation>
    </message>
    <message>
        <source>You shot %1</source>
        <translation>Вы стреляли %1</translation>
    </message>
    <message numerus="yes">
        <source>shot(s) with ordinary luck</source>
        <translation>
            <numerusform>выстрел при обычном везении</numerusform>
            <numerusform>выстрела при обычном везении</numerusform>
            <numerusform>выстрелов при обычном везении</numerusform>
        </translation>
    </message>
    <message>
        <source>Ships never touch, so none can lie diagonal to a hit.</source>
        <translation>Корабли не соприкасаются, поэтому по диагонали от попадания их нет.</translation>
    </message>
    <message>
        <source>No ship afloat fits here.</source>
        <translation>Здесь не помещается ни один из уцелевших кораблей.</translation>
    </message>
    <message>
        <source>A damaged ship was waiting. Finish it before you search on.</source>
        <translation>Оставался раненый корабль. Сначала добейте его, потом ищите дальше.</translation>
    </message>
    <message>
        <source>The damaged ship was likelier to lie elsewhere. Fire beside a hit, where there is most room.</source>
        <translation>Раненый корабль скорее стоял иначе. Стреляйте рядом с попаданием, где больше места.</translation>
    </message>
    <message>
        <source>This gap could hide no ship longer than %1. Another had room for one of %2.</source>
        <translation>Здесь помещался корабль длиной не более %1. В другом месте — длиной %2.</translation>
    </message>
    <message>
        <source>Look for open water. Ways for a ship to lie across this cell: %1; across the best: %2.</source>
        <translation>Ищите простор. Способов поставить корабль через эту клетку: %1; через лучшую: %2.</translation>
    </message>
    <message>
        <source>A ship here would leave too little room for the others.</source>
        <translation>Корабль здесь оставил бы слишком мало места остальным.</translation>
    </message>
    <message>
        <source>Your chance was %1, as good as any.</source>
        <translation>Ваш шанс — %1, лучше не было.</translation>
    </message>
    <message>
        <source>Your chance was %1; the best was %2, with %3.</source>
        <extracomment>%1 and %3 are percentages, and %2 is a cell.</extracomment>
        <translation>Ваш шанс — %1; лучший был на %2: %3.</translation>
    </message>
    <message>
        <source>These odds are estimated from a sample.</source>
        <translation>Эти шансы оценены по выборке.</translation>
    </message>
    <message>
        <source>Mistake: %1.</source>
        <extracomment>%1 is one or more cells.</extracomment>
        <translation>Ошибка: %1.</translation>
    </message>
    <message>
        <source>Hits to expect from this volley: %1; from the best one: %2.</source>
        <extracomment>%1 and %2 are numbers such as 1.5.</extracomment>
        <translation>Ожидаемых попаданий у этого залпа: %1; у лучшего: %2.</translation>
    </message>
    <message>
        <source>Luck was about even.</source>
        <translation>Везло примерно поровну.</translation>
    </message>
    <message numerus="yes">
        <source>Luck favoured you by %n shot(s).</source>
        <translation>
            <numerusform>Удача дала вам фору в %n выстрел.</numerusform>
            <numerusform>Удача дала вам фору в %n выстрела.</numerusform>
            <numerusform>Удача дала вам фору в %n выстрелов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Luck favoured %1 by %n shot(s).</source>
        <translation>
            <numerusform>%1 получает от удачи фору в %n выстрел.</numerusform>
            <numerusform>%1 получает от удачи фору в %n выстрела.</numerusform>
            <numerusform>%1 получает от удачи фору в %n выстрелов.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Ships</name>
    <message>
        <source>Patrol boat</source>
        <translation>Катер</translation>
    </message>
    <message>
        <source>Destroyer</source>
        <translation>Эсминец</translation>
    </message>
    <message>
        <source>Cruiser</source>
        <translation>Крейсер</translation>
    </message>
    <message>
        <source>Battleship</source>
        <translation>Линкор</translation>
    </message>
    <message>
        <source>Carrier</source>
        <translation>Авианосец</translation>
    </message>
    <message>
        <source>Dreadnought</source>
        <translation>Дредноут</translation>
    </message>
    <message>
        <source>Supercarrier</source>
        <translation>Суперавианосец</translation>
    </message>
    <message>
        <source>Supply ship</source>
        <translation>Транспорт</translation>
    </message>
    <message>
        <source>Submarine</source>
        <translation>Подлодка</translation>
    </message>
</context>
<context>
    <name>ShopButton</name>
    <message numerus="yes">
        <source>Needs %n more resource(s).</source>
        <translation>
            <numerusform>Нужен ещё %n ресурс.</numerusform>
            <numerusform>Нужно ещё %n ресурса.</numerusform>
            <numerusform>Нужно ещё %n ресурсов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Building is over for this turn.</source>
        <translation>Найм в этом ходу окончен.</translation>
    </message>
    <message>
        <source>Costs %1. Key: %2</source>
        <translation>Цена: %1. Клавиша: %2</translation>
    </message>
    <message>
        <source>Sight: %1, in forest and fog too.</source>
        <translation>Обзор: %1, в том числе в лесу и в тумане.</translation>
    </message>
    <message>
        <source>Attack goes from %1 to %2, for all units of this type. Costs %3.</source>
        <translation>Атака вырастет с %1 до %2 у всех отрядов этого типа. Цена: %3.</translation>
    </message>
    <message>
        <source>HP go from %1 to %2, for all units of this type. Costs %3.</source>
        <translation>HP вырастут с %1 до %2 у всех отрядов этого типа. Цена: %3.</translation>
    </message>
    <message>
        <source>Upgrades</source>
        <translation>Улучшения</translation>
    </message>
    <message>
        <source>Build: %1</source>
        <extracomment>A button. %1 is &quot;Tank&quot; or the like.</extracomment>
        <translation>Нанять: %1</translation>
    </message>
    <message>
        <source>Upgrade: %1, %2</source>
        <extracomment>A button. %1 is &quot;Tank&quot; or the like, and %2 &quot;Weapons&quot; or &quot;Armour&quot;.</extracomment>
        <translation>Улучшить: %1, %2</translation>
    </message>
</context>
<context>
    <name>SideForm</name>
    <message>
        <source>Add a goal</source>
        <translation>Новая цель</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Убрать</translation>
    </message>
    <message>
        <source>Resources:</source>
        <translation>Ресурсы:</translation>
    </message>
    <message>
        <source>Income:</source>
        <translation>Доход:</translation>
    </message>
    <message>
        <source>Builds:</source>
        <translation>Найм:</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Цели</translation>
    </message>
    <message>
        <source>Destroy the base</source>
        <translation>Уничтожить базу</translation>
    </message>
    <message>
        <source>Destroy units</source>
        <translation>Уничтожить отряды</translation>
    </message>
    <message>
        <source>Hold cells</source>
        <translation>Удержать клетки</translation>
    </message>
    <message>
        <source>Reach cells</source>
        <translation>Дойти до клеток</translation>
    </message>
    <message>
        <source>Survive</source>
        <translation>Выстоять</translation>
    </message>
    <message>
        <source>Any one goal is enough</source>
        <translation>Достаточно одной цели</translation>
    </message>
    <message>
        <source>Any</source>
        <comment>opponent or unit</comment>
        <translation>Любой</translation>
    </message>
    <message>
        <source>Unit:</source>
        <translation>Отряд:</translation>
    </message>
    <message>
        <source>How many:</source>
        <translation>Сколько:</translation>
    </message>
    <message>
        <source>Rounds:</source>
        <translation>Раундов:</translation>
    </message>
    <message>
        <source>By round:</source>
        <translation>К раунду:</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Без срока</translation>
    </message>
</context>
<context>
    <name>StorageWords</name>
    <message>
        <source>%1 cannot be opened.</source>
        <translation>Не удаётся открыть %1.</translation>
    </message>
    <message>
        <source>The game cannot be saved to %1.</source>
        <translation>Не удаётся сохранить партию в %1.</translation>
    </message>
    <message>
        <source>Reason: %1</source>
        <extracomment>%1 is in English in every language, like the keys and moves of the file that it quotes.</extracomment>
        <translation>Причина (по-английски): %1</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>Не удаётся прочитать файл: %1</translation>
    </message>
    <message>
        <source>Its name is not valid UTF-8. Rename the file.</source>
        <translation>Имя файла записано не в UTF-8. Переименуйте файл.</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MB.</source>
        <translation>Файл больше допустимых %1 МБ.</translation>
    </message>
    <message>
        <source>It has too many moves: the limit is %L1.</source>
        <translation>В файле слишком много ходов: допустимо не более %L1.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Файл пуст.</translation>
    </message>
    <message>
        <source>The file is cut short at line %1.</source>
        <translation>Файл обрывается на строке %1.</translation>
    </message>
    <message>
        <source>Its contents are nested too deeply.</source>
        <translation>В файле слишком глубокая вложенность.</translation>
    </message>
    <message>
        <source>It is not valid JSON at line %1.</source>
        <translation>Ошибка JSON в строке %1.</translation>
    </message>
    <message>
        <source>It is not a Gridfire game.</source>
        <translation>Это не партия Gridfire.</translation>
    </message>
    <message>
        <source>It was saved by a newer Gridfire (%1).</source>
        <translation>Файл сохранён более новой версией Gridfire (%1).</translation>
    </message>
    <message>
        <source>The entry “%1” is missing or wrong.</source>
        <translation>Запись «%1» отсутствует или неверна.</translation>
    </message>
    <message>
        <source>Its rules cannot be played.</source>
        <translation>По таким правилам играть нельзя.</translation>
    </message>
    <message>
        <source>The set-up in “%1” breaks the rules.</source>
        <translation>Расстановка в «%1» нарушает правила.</translation>
    </message>
    <message>
        <source>Move %1, “%2”, cannot be understood.</source>
        <translation>Не удаётся разобрать ход %1, «%2».</translation>
    </message>
    <message>
        <source>Move %1, “%2”, is against the rules.</source>
        <translation>Ход %1, «%2», нарушает правила.</translation>
    </message>
    <message>
        <source>The code is damaged or cut short. Copy the whole of it again.</source>
        <translation>Код повреждён или обрезан. Скопируйте его целиком ещё раз.</translation>
    </message>
    <message>
        <source>The code claims to hold more than a code may.</source>
        <translation>В коде заявлено больше данных, чем допустимо.</translation>
    </message>
    <message>
        <source>The folder is missing or read-only.</source>
        <translation>Папки нет, или она только для чтения.</translation>
    </message>
    <message>
        <source>The disk is full, or has failed.</source>
        <translation>Диск заполнен или неисправен.</translation>
    </message>
    <message>
        <source>The game is too long for a file.</source>
        <translation>Партия слишком длинная для файла.</translation>
    </message>
</context>
<context>
    <name>TrialGame</name>
    <message>
        <source>It was a draw.</source>
        <translation>Ничья.</translation>
    </message>
    <message numerus="yes">
        <source>You won in %n round(s).</source>
        <translation>
            <numerusform>Вы победили за %n раунд.</numerusform>
            <numerusform>Вы победили за %n раунда.</numerusform>
            <numerusform>Вы победили за %n раундов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lost in %n round(s).</source>
        <translation>
            <numerusform>Вы проиграли за %n раунд.</numerusform>
            <numerusform>Вы проиграли за %n раунда.</numerusform>
            <numerusform>Вы проиграли за %n раундов.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>VillageBar</name>
    <message>
        <source>Villages: you hold %1, the enemy %2, of %3.</source>
        <translation>Деревни: у вас %1, у врага %2, всего %3.</translation>
    </message>
</context>
<context>
    <name>War</name>
    <message>
        <source>The map cannot be saved to %1.</source>
        <translation>Не удаётся сохранить карту в %1.</translation>
    </message>
    <message>
        <source>Briefing</source>
        <translation>Вводная</translation>
    </message>
    <message>
        <source>Dismiss this tip</source>
        <translation>Скрыть совет</translation>
    </message>
    <message>
        <source>The enemy offers to surrender. Accepting is a full win.</source>
        <translation>Враг предлагает сдаться. Согласие — полноценная победа.</translation>
    </message>
    <message>
        <source>&amp;Accept</source>
        <translation>П&amp;ринять</translation>
    </message>
    <message>
        <source>&amp;Play on</source>
        <translation>Играть &amp;дальше</translation>
    </message>
    <message>
        <source>Restart</source>
        <extracomment>Begins a mission again. Short.</extracomment>
        <translation>Заново</translation>
    </message>
    <message>
        <source>It cannot fire after moving.</source>
        <translation>После движения стрелять нельзя.</translation>
    </message>
    <message>
        <source>It takes the village when the turn ends.</source>
        <translation>В конце хода он займёт деревню.</translation>
    </message>
    <message>
        <source>It cannot be hit from here: move closer.</source>
        <translation>Отсюда не достать: подойдите ближе.</translation>
    </message>
    <message numerus="yes">
        <source>Standing order: %n step(s), %1 now.</source>
        <translation>
            <numerusform>Приказ на марш: %n шаг, сейчас %1.</numerusform>
            <numerusform>Приказ на марш: %n шага, сейчас %1.</numerusform>
            <numerusform>Приказ на марш: %n шагов, сейчас %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move here: %n step(s).</source>
        <translation>
            <numerusform>Идти сюда: %n шаг.</numerusform>
            <numerusform>Идти сюда: %n шага.</numerusform>
            <numerusform>Идти сюда: %n шагов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Attack from %1.</source>
        <translation>Атака с %1.</translation>
    </message>
    <message>
        <source>R or right-click: another block.</source>
        <translation>R или правая кнопка: другой квадрат.</translation>
    </message>
    <message>
        <source>R or right-click: another side.</source>
        <translation>R или правый щелчок: с другой стороны.</translation>
    </message>
    <message>
        <source>Choose this cell for the next unit.</source>
        <translation>Выбрать эту клетку для нового отряда.</translation>
    </message>
    <message>
        <source>New units will advance to here.</source>
        <translation>Новые отряды будут наступать сюда.</translation>
    </message>
    <message>
        <source>Advance to here, fighting on the way.</source>
        <translation>Наступать сюда с боем.</translation>
    </message>
    <message>
        <source>March here together.</source>
        <translation>Идти сюда вместе.</translation>
    </message>
    <message>
        <source>Destroy the enemy base at %1 to win. First build an army: a tank, artillery and two soldiers make a good start.</source>
        <translation>Для победы уничтожьте базу врага на %1. Сначала соберите армию: танк, артиллерия и два солдата — хорошее начало.</translation>
    </message>
    <message>
        <source>Build all you want, then click a unit and a destination. Send it far, and it marches on each time you end your turn.</source>
        <translation>Наймите всех, кого хотите, затем щёлкните по отряду и по клетке. Отправьте его далеко — и он будет идти в конце каждого хода.</translation>
    </message>
    <message>
        <source>To attack, click a unit and then a target. Make all your moves first, and gang up: a wounded enemy hits as hard as a fresh one.</source>
        <translation>Для атаки щёлкните по отряду и по цели. Сначала сделайте все манёвры и бейте сообща: раненый враг бьёт не слабее целого.</translation>
    </message>
    <message numerus="yes">
        <source>Each unit inside the gold square earns you %n resource(s) a round. Get there first.</source>
        <translation>
            <numerusform>Каждый отряд в золотом квадрате приносит %n ресурс за раунд. Займите его первым.</numerusform>
            <numerusform>Каждый отряд в золотом квадрате приносит %n ресурса за раунд. Займите его первым.</numerusform>
            <numerusform>Каждый отряд в золотом квадрате приносит %n ресурсов за раунд. Займите его первым.</numerusform>
        </translation>
    </message>
    <message>
        <source>Artillery wins battles, so save up for it and keep tanks and soldiers in front of it. Forests hide units until a tank crushes them; mountains block fire.</source>
        <translation>Бои выигрывает артиллерия: копите на неё и прикрывайте её танками и солдатами. Лес прячет отряды, пока его не смял танк; горы закрывают от огня.</translation>
    </message>
    <message>
        <source>Point at an enemy to see where it can strike next turn. Once its army is beaten, march on the base.</source>
        <translation>Наведите на врага, чтобы увидеть, куда он достанет в следующий ход. Разбив армию, идите на базу.</translation>
    </message>
    <message>
        <source>Destroy the enemy base at %1 to win. Villages pay for the war, so start with a few soldiers.</source>
        <translation>Для победы уничтожьте базу врага на %1. Войну оплачивают деревни, так что начните с нескольких солдат.</translation>
    </message>
    <message>
        <source>End the turn with a soldier in a village to take it. It stays yours when the soldier leaves.</source>
        <translation>Чтобы занять деревню, закончите ход с солдатом в ней. Когда он уйдёт, она останется вашей.</translation>
    </message>
    <message>
        <source>Each unit moves, then attacks, in any order. A survivor strikes back, so point at a target first to see the cost.</source>
        <translation>Каждый отряд идёт, затем атакует; очерёдность любая. Выживший отвечает, так что сначала наведите на цель и оцените потери.</translation>
    </message>
    <message>
        <source>Artillery moves or fires, and is helpless up close. Keep soldiers in front of it, and hunt the enemy&apos;s with fast units.</source>
        <translation>Артиллерия либо идёт, либо стреляет, а вблизи беззащитна. Прикрывайте её солдатами, а на вражескую охотьтесь быстрыми отрядами.</translation>
    </message>
    <message>
        <source>Every unit beats one type and fears another. Point at an enemy to see what to send against it.</source>
        <translation>Каждый отряд бьёт один род войск и боится другого. Укажите на противника, чтобы узнать, кого против него послать.</translation>
    </message>
    <message>
        <source>Now click one of the gold cells at your base.</source>
        <translation>Теперь щёлкните золотую клетку у своей базы.</translation>
    </message>
    <message>
        <source>Click the enemy base to fire at it. It does not fire back.</source>
        <translation>Щёлкните базу противника, чтобы выстрелить. Она не отвечает.</translation>
    </message>
    <message>
        <source>Point at the enemy to see what the shot will do, then click it. A survivor strikes back.</source>
        <translation>Наведите на противника, чтобы увидеть урон, и щёлкните. Уцелевший ответит.</translation>
    </message>
    <message>
        <source>The red hatching shows where that enemy can strike. One behind sandbags is dug in, and never moves.</source>
        <translation>Красная штриховка показывает, куда может ударить этот противник. Тот, кто за мешками с песком, окопался и не двигается.</translation>
    </message>
    <message>
        <source>Click a blue cell to move there. Head for the enemy base at %1: the fog lifts as you go.</source>
        <translation>Щёлкните синюю клетку, чтобы пойти туда. Идите к базе противника на %1: туман рассеется по пути.</translation>
    </message>
    <message>
        <source>You can afford a tank. Click Tank in the list above, or press 2.</source>
        <translation>Вам хватает на танк. Щёлкните «Танк» в списке выше или нажмите 2.</translation>
    </message>
    <message>
        <source>Your unit at %1 has a target. Click the unit, or press N.</source>
        <translation>У вашего отряда на %1 есть цель. Щёлкните отряд или нажмите N.</translation>
    </message>
    <message>
        <source>Click one of your blue units to give it an order, or press N. Each can move and then attack.</source>
        <translation>Щёлкните свой синий отряд или нажмите N. Каждый может пойти, а затем атаковать.</translation>
    </message>
    <message>
        <source>When you have no more orders, press End turn. Your units can then move again, and you are paid.</source>
        <translation>Когда приказов больше нет, завершите ход. Отряды снова смогут идти, а вы получите доход.</translation>
    </message>
    <message>
        <source>%1 of %2 HP</source>
        <extracomment>HP is health points.</extracomment>
        <translation>%1 из %2 HP</translation>
    </message>
    <message>
        <source>attack %1</source>
        <translation>атака %1</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) left</source>
        <translation>
            <numerusform>остался %n шаг</numerusform>
            <numerusform>осталось %n шага</numerusform>
            <numerusform>осталось %n шагов</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 by road</source>
        <extracomment>It follows &quot;3 steps left&quot;.</extracomment>
        <translation>по дороге %1</translation>
    </message>
    <message>
        <source>attack used</source>
        <translation>атака потрачена</translation>
    </message>
    <message>
        <source>can attack</source>
        <translation>может атаковать</translation>
    </message>
    <message>
        <source>your village: %1 resources and %2 HP a round</source>
        <translation>ваша деревня: %1 ресурсов и %2 HP за раунд</translation>
    </message>
    <message>
        <source>enemy village: a soldier can take it</source>
        <translation>деревня врага: её может занять солдат</translation>
    </message>
    <message>
        <source>free village: a soldier can take it</source>
        <translation>ничья деревня: её может занять солдат</translation>
    </message>
    <message>
        <source>%1% less damage</source>
        <translation>урон меньше на %1%</translation>
    </message>
    <message>
        <source>move +%1 along roads</source>
        <translation>ход +%1 по дорогам</translation>
    </message>
    <message>
        <source>centre: %1 resources a round</source>
        <translation>центр: +%1 к ресурсам за раунд</translation>
    </message>
    <message>
        <source>%1: last seen in round %2</source>
        <extracomment>%1 is &quot;Enemy tank&quot; or the like.</extracomment>
        <translation>%1: последний раз видели в раунде %2</translation>
    </message>
    <message>
        <source>your goal</source>
        <translation>ваша цель</translation>
    </message>
    <message>
        <source>the enemy&apos;s goal</source>
        <translation>цель противника</translation>
    </message>
    <message>
        <source>dug in</source>
        <translation>в окопе</translation>
    </message>
    <message>
        <source>%1: %2 damage, a kill.</source>
        <extracomment>What an attack would do. %1 is &quot;Enemy tank&quot; or &quot;Enemy base&quot;.</extracomment>
        <translation>%1: урон %2, гибнет.</translation>
    </message>
    <message>
        <source>%1: %2 damage, %3 HP left.</source>
        <translation>%1: урон %2, останется %3 HP.</translation>
    </message>
    <message>
        <source>Return fire: %1 damage, and your unit falls.</source>
        <translation>Ответный удар: урон %1, ваш отряд гибнет.</translation>
    </message>
    <message>
        <source>Return fire: %1 damage, %2 HP left.</source>
        <translation>Ответный удар: урон %1, останется %2 HP.</translation>
    </message>
    <message numerus="yes">
        <source>%n attack(s) for %1 damage.</source>
        <translation>
            <numerusform>%n атака, урон %1.</numerusform>
            <numerusform>%n атаки, урон %1.</numerusform>
            <numerusform>%n атак, урон %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n kill(s).</source>
        <translation>
            <numerusform>Уничтожено: %n.</numerusform>
            <numerusform>Уничтожено: %n.</numerusform>
            <numerusform>Уничтожено: %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Return fire: %1 damage.</source>
        <translation>Ответный огонь: урон %1.</translation>
    </message>
    <message>
        <source>build %1 at %2</source>
        <extracomment>Parts of a list of what the general would do. %1 is &quot;Tank&quot; or the like, and %2 a cell.</extracomment>
        <translation>построить: %1, %2</translation>
    </message>
    <message>
        <source>upgrade %1: %2</source>
        <translation>улучшить: %1, %2</translation>
    </message>
    <message>
        <source>move %1 to %2</source>
        <translation>перейти с %1 на %2</translation>
    </message>
    <message>
        <source>fire from %1 at %2</source>
        <translation>стрелять с %1 по %2</translation>
    </message>
    <message>
        <source>%1 HP, attack %2, move %3, range %4</source>
        <translation>%1 HP, атака %2, шаги %3, дальность %4</translation>
    </message>
    <message>
        <source>Beats: %1.</source>
        <extracomment>%1 is &quot;Tank&quot; or the like.</extracomment>
        <translation>Бьёт: %1.</translation>
    </message>
    <message>
        <source>Fears: %1.</source>
        <translation>Боится: %1.</translation>
    </message>
    <message>
        <source>This is the last round!</source>
        <translation>Это последний раунд!</translation>
    </message>
    <message>
        <source>Too few rounds are left.</source>
        <extracomment>Of cells that must be held for some rounds in a row.</extracomment>
        <translation>Раундов уже не хватит.</translation>
    </message>
    <message>
        <source>No time to start again!</source>
        <translation>Начать заново не успеть!</translation>
    </message>
    <message>
        <source>Destroy the enemy base</source>
        <translation>Уничтожьте базу противника</translation>
    </message>
    <message>
        <source>destroy your base</source>
        <translation>уничтожить вашу базу</translation>
    </message>
    <message>
        <source>Destroy every enemy unit</source>
        <translation>Уничтожьте все отряды противника</translation>
    </message>
    <message>
        <source>wipe out your army</source>
        <translation>уничтожить вашу армию</translation>
    </message>
    <message numerus="yes">
        <source>Bring %n unit(s) to %1</source>
        <translation>
            <numerusform>Приведите %n отряд на %1</numerusform>
            <numerusform>Приведите %n отряда на %1</numerusform>
            <numerusform>Приведите %n отрядов на %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Survive %n round(s)</source>
        <translation>
            <numerusform>Продержитесь %n раунд</numerusform>
            <numerusform>Продержитесь %n раунда</numerusform>
            <numerusform>Продержитесь %n раундов</numerusform>
        </translation>
    </message>
    <message>
        <source>one of %1</source>
        <extracomment>Cells, after &quot;Hold&quot;.</extracomment>
        <translation>одну из клеток %1</translation>
    </message>
    <message>
        <source>any %1 of %2</source>
        <translation>%1 из %2</translation>
    </message>
    <message>
        <source>Hold %1 when a round ends</source>
        <translation>Удерживайте %1 в конце раунда</translation>
    </message>
    <message numerus="yes">
        <source>Hold %1 for %n round(s) in a row</source>
        <translation>
            <numerusform>Удерживайте %1 %n раунд подряд</numerusform>
            <numerusform>Удерживайте %1 %n раунда подряд</numerusform>
            <numerusform>Удерживайте %1 %n раундов подряд</numerusform>
        </translation>
    </message>
    <message>
        <source>Untitled map</source>
        <translation>Карта без названия</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <extracomment>%1 is a scenario&apos;s title, and %2 its author.</extracomment>
        <translation>%1, автор: %2</translation>
    </message>
    <message>
        <source>%1, by round %2</source>
        <extracomment>%1 is a goal.</extracomment>
        <translation>%1, не позже раунда %2</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Выполнено</translation>
    </message>
    <message>
        <source>%1 of %2 so far</source>
        <extracomment>Rounds in a row for which cells have been held.</extracomment>
        <translation>пока %1 из %2</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s) to go</source>
        <translation>
            <numerusform>ещё %n раунд</numerusform>
            <numerusform>ещё %n раунда</numerusform>
            <numerusform>ещё %n раундов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) left</source>
        <translation>
            <numerusform>остался %n отряд</numerusform>
            <numerusform>осталось %n отряда</numerusform>
            <numerusform>осталось %n отрядов</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 there</source>
        <translation>на месте %1 из %2</translation>
    </message>
    <message>
        <source>Or: %1</source>
        <translation>Или: %1</translation>
    </message>
    <message>
        <source>The other side&apos;s orders: %1</source>
        <translation>Приказ другой стороне: %1</translation>
    </message>
    <message>
        <source>No medal</source>
        <translation>Без медали</translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>Бронза</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Серебро</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Золото</translation>
    </message>
    <message>
        <source>win by round %1</source>
        <translation>победа не позже раунда %1</translation>
    </message>
    <message>
        <source>lose no unit</source>
        <translation>без потерь</translation>
    </message>
    <message numerus="yes">
        <source>lose at most %n unit(s)</source>
        <translation>
            <numerusform>потерять не больше %n отряда</numerusform>
            <numerusform>потерять не больше %n отрядов</numerusform>
            <numerusform>потерять не больше %n отрядов</numerusform>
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
        <translation>На месте: %1.</translation>
    </message>
    <message>
        <source>March ended, the destination is taken: %1.</source>
        <translation>Марш окончен, место занято: %1.</translation>
    </message>
    <message>
        <source>March ended, no way is known: %1.</source>
        <translation>Марш окончен, путь неизвестен: %1.</translation>
    </message>
    <message>
        <source>March ended, held up for a whole turn: %1.</source>
        <translation>Марш окончен, целый ход без движения: %1.</translation>
    </message>
    <message>
        <source>March ended, the enemy is near: %1.</source>
        <translation>Марш окончен, враг рядом: %1.</translation>
    </message>
    <message>
        <source>The enemy has surrendered.</source>
        <extracomment>%1 is a person&apos;s name.</extracomment>
        <translation>Враг сдался.</translation>
    </message>
    <message>
        <source>You have surrendered.</source>
        <translation>Вы сдались.</translation>
    </message>
    <message>
        <source>%1 has surrendered.</source>
        <translation>%1 сдаётся.</translation>
    </message>
    <message>
        <source>You have reached your goal.</source>
        <translation>Вы выполнили задачу.</translation>
    </message>
    <message>
        <source>The enemy has reached its goal.</source>
        <translation>Противник выполнил свою задачу.</translation>
    </message>
    <message>
        <source>%1 has reached the goal.</source>
        <translation>%1: задача выполнена.</translation>
    </message>
    <message>
        <source>The enemy can no longer reach its goal.</source>
        <translation>Противнику уже не выполнить свою задачу.</translation>
    </message>
    <message>
        <source>You can no longer reach your goal.</source>
        <translation>Задачу уже не выполнить.</translation>
    </message>
    <message>
        <source>%1 can no longer reach the goal.</source>
        <translation>%1: задачу уже не выполнить.</translation>
    </message>
    <message>
        <source>The enemy&apos;s last unit has fallen.</source>
        <translation>Пал последний отряд противника.</translation>
    </message>
    <message>
        <source>Your last unit has fallen.</source>
        <translation>Пал ваш последний отряд.</translation>
    </message>
    <message>
        <source>%1&apos;s last unit has fallen.</source>
        <translation>%1: пал последний отряд.</translation>
    </message>
    <message>
        <source>The enemy base has fallen.</source>
        <translation>База врага пала.</translation>
    </message>
    <message>
        <source>Your base has fallen.</source>
        <translation>Ваша база пала.</translation>
    </message>
    <message>
        <source>%1&apos;s base has fallen.</source>
        <translation>%1 теряет базу.</translation>
    </message>
    <message>
        <source>All extras</source>
        <translation>Все дополнения</translation>
    </message>
    <message>
        <source>Upgrades</source>
        <translation>Улучшения</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>Погода</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>События</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Центр</translation>
    </message>
    <message>
        <source>No extras</source>
        <translation>Без дополнений</translation>
    </message>
    <message>
        <source>State of War</source>
        <translation>Состояние войны</translation>
    </message>
    <message>
        <source>Frontline</source>
        <extracomment>The names of the rule sets of State of War.</extracomment>
        <translation>Передовая</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Стандартные</translation>
    </message>
    <message>
        <source>Short and sharp: small armies fight over villages, and units strike back.</source>
        <translation>Быстро и остро: небольшие армии бьются за деревни, а отряды отвечают на удар.</translation>
    </message>
    <message>
        <source>A long war: build, move, then attack, with big armies led by artillery.</source>
        <translation>Долгая война: найм, движение, затем атака; в больших армиях главное — артиллерия.</translation>
    </message>
    <message>
        <source>Build</source>
        <comment>a phase of the turn; short</comment>
        <translation>Найм</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>a phase of the turn; short</comment>
        <translation>Манёвр</translation>
    </message>
    <message>
        <source>Attack</source>
        <comment>a phase of the turn; short</comment>
        <translation>Атака</translation>
    </message>
    <message>
        <source>unexplored</source>
        <translation>не разведано</translation>
    </message>
    <message>
        <source>Your base</source>
        <translation>Ваша база</translation>
    </message>
    <message>
        <source>Enemy base</source>
        <translation>База врага</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>Оружие</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Броня</translation>
    </message>
    <message>
        <source>Clear</source>
        <comment>weather</comment>
        <translation>Ясно</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>Дождь</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Туман</translation>
    </message>
    <message>
        <source>Rain slows both armies.</source>
        <translation>Дождь замедляет обе армии.</translation>
    </message>
    <message>
        <source>Fog hides distant units.</source>
        <translation>Туман скрывает дальние отряды.</translation>
    </message>
    <message>
        <source>Reinforcements arrive!</source>
        <translation>Прибыло подкрепление!</translation>
    </message>
    <message>
        <source>Supply drop!</source>
        <translation>Сброшены припасы!</translation>
    </message>
    <message>
        <source>Field repairs!</source>
        <translation>Полевой ремонт!</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Партия окончена.</translation>
    </message>
    <message>
        <source>It is not your turn.</source>
        <translation>Сейчас не ваш ход.</translation>
    </message>
    <message>
        <source>That phase is over: a turn goes Build, Move, Attack.</source>
        <translation>Эта фаза прошла. Порядок хода: найм, манёвр, атака.</translation>
    </message>
    <message>
        <source>That extra is switched off in this game.</source>
        <translation>В этой партии это дополнение выключено.</translation>
    </message>
    <message>
        <source>That is off the map.</source>
        <translation>Это за краем карты.</translation>
    </message>
    <message>
        <source>You do not have enough resources.</source>
        <translation>Не хватает ресурсов.</translation>
    </message>
    <message>
        <source>Units are built on or beside your base.</source>
        <translation>Отряды появляются на базе или рядом с ней.</translation>
    </message>
    <message>
        <source>There is no free cell at your base.</source>
        <translation>У базы нет свободной клетки.</translation>
    </message>
    <message>
        <source>That upgrade is at its highest level.</source>
        <translation>Это улучшение уже на высшем уровне.</translation>
    </message>
    <message>
        <source>Select one of your units first.</source>
        <translation>Сначала выберите свой отряд.</translation>
    </message>
    <message>
        <source>That unit has no steps left this turn.</source>
        <translation>У отряда не осталось шагов в этом ходу.</translation>
    </message>
    <message>
        <source>The unit is already there.</source>
        <translation>Отряд уже там.</translation>
    </message>
    <message>
        <source>That cell is taken.</source>
        <translation>Клетка занята.</translation>
    </message>
    <message>
        <source>No unit can stand on the enemy base.</source>
        <translation>На базу врага встать нельзя.</translation>
    </message>
    <message>
        <source>No way there is known.</source>
        <translation>Путь туда неизвестен.</translation>
    </message>
    <message>
        <source>That unit has already attacked this turn.</source>
        <translation>Отряд уже атаковал в этом ходу.</translation>
    </message>
    <message>
        <source>There is no enemy in sight there.</source>
        <translation>Врага там не видно.</translation>
    </message>
    <message>
        <source>That is out of range.</source>
        <translation>Слишком далеко.</translation>
    </message>
    <message>
        <source>Your army is at full strength.</source>
        <translation>Ваша армия в полном составе.</translation>
    </message>
    <message>
        <source>Artillery cannot fire in a turn in which it has moved.</source>
        <translation>Артиллерия не стреляет в тот ход, когда двигалась.</translation>
    </message>
    <message>
        <source>That is too close for artillery.</source>
        <translation>Для артиллерии это слишком близко.</translation>
    </message>
    <message>
        <source>That cannot be built in this scenario.</source>
        <translation>В этом сценарии такое не построить.</translation>
    </message>
    <message>
        <source>That unit is dug in, and never moves.</source>
        <translation>Этот отряд окопался и не двигается.</translation>
    </message>
    <message>
        <source>A mountain or unexplored ground blocks the line of fire.</source>
        <translation>Линию огня закрывает гора или неразведанная клетка.</translation>
    </message>
</context>
<context>
    <name>WarModule</name>
    <message numerus="yes">
        <source>round(s)</source>
        <translation>
            <numerusform>раунд</numerusform>
            <numerusform>раунда</numerusform>
            <numerusform>раундов</numerusform>
        </translation>
    </message>
    <message>
        <source>Rounds in your latest wins</source>
        <translation>Раунды в последних победах</translation>
    </message>
    <message>
        <source>Verified: %1 made only legal moves, and the luck was drawn fairly.</source>
        <translation>Проверено: %1 играет по правилам, жребий был честным.</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n раунд</numerusform>
            <numerusform>%n раунда</numerusform>
            <numerusform>%n раундов</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete this game for good? The campaign forgets this win and its medal, which may lock the next mission again.</source>
        <translation>Удалить партию навсегда? Кампания забудет эту победу и медаль, и следующая миссия может снова закрыться.</translation>
    </message>
    <message>
        <source>That map cannot be opened.</source>
        <translation>Эту карту нельзя открыть.</translation>
    </message>
    <message>
        <source>Mission %1 of %2</source>
        <translation>Миссия %1 из %2</translation>
    </message>
    <message>
        <source>A guided battle, which needs no manual.</source>
        <translation>Учебный бой: руководство не понадобится.</translation>
    </message>
    <message>
        <source>All missions…</source>
        <translation>Все миссии…</translation>
    </message>
    <message>
        <source>Build an army, and find and destroy the enemy base. Half an hour.</source>
        <translation>Соберите армию, найдите и разрушьте базу врага. Полчаса.</translation>
    </message>
    <message>
        <source>Small armies fight over villages, and units strike back.</source>
        <translation>Малые армии бьются за деревни, а отряды дают сдачи.</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Кампания</translation>
    </message>
    <message>
        <source>Ten missions that teach the game, one idea at a time.</source>
        <translation>Десять миссий, которые учат игре шаг за шагом.</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Карты</translation>
    </message>
    <message>
        <source>Play on a designed map, or draw your own and send it to a friend.</source>
        <translation>Играйте на готовой карте или нарисуйте свою и отправьте другу.</translation>
    </message>
    <message numerus="yes">
        <source>%n map(s), and your own</source>
        <translation>
            <numerusform>%n карта и ваши</numerusform>
            <numerusform>%n карты и ваши</numerusform>
            <numerusform>%n карт и ваши</numerusform>
        </translation>
    </message>
    <message>
        <source>Map editor…</source>
        <translation>Редактор…</translation>
    </message>
    <message>
        <source>&amp;Campaign</source>
        <translation>Кампани&amp;я</translation>
    </message>
    <message>
        <source>Map &amp;editor</source>
        <translation>Р&amp;едактор карт</translation>
    </message>
    <message>
        <source>&amp;Symbols in State of War</source>
        <translation>&amp;Символы в «Состоянии войны»</translation>
    </message>
    <message>
        <source>Show the State of War t&amp;ips again</source>
        <translation>Вернуть со&amp;веты в «Состоянии войны»</translation>
    </message>
</context>
<context>
    <name>WarOverview</name>
    <message>
        <source>Round %1</source>
        <translation>Раунд %1</translation>
    </message>
    <message>
        <source>next: %1</source>
        <extracomment>The forecast; %1 is the next round&apos;s weather. Short.</extracomment>
        <translation>далее: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n resource(s)</source>
        <translation>
            <numerusform>%n ресурс</numerusform>
            <numerusform>%n ресурса</numerusform>
            <numerusform>%n ресурсов</numerusform>
        </translation>
    </message>
    <message>
        <source>+%1 a round</source>
        <translation>+%1 за раунд</translation>
    </message>
    <message>
        <source>Units: %1/%2</source>
        <extracomment>The size of the army, and its limit. Short.</extracomment>
        <translation>Отряды: %1/%2</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n отряд</numerusform>
            <numerusform>%n отряда</numerusform>
            <numerusform>%n отрядов</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WarPage</name>
    <message>
        <source>Battlefield</source>
        <translation>Поле боя</translation>
    </message>
</context>
<context>
    <name>WarReplay</name>
    <message>
        <source>Army value by round</source>
        <translation>Стоимость армий по раундам</translation>
    </message>
    <message>
        <source>Battlefield</source>
        <translation>Поле боя</translation>
    </message>
    <message>
        <source>Your army</source>
        <translation>Ваша армия</translation>
    </message>
    <message>
        <source>Enemy army</source>
        <translation>Армия врага</translation>
    </message>
    <message>
        <source>The replay opens when the game is over, since it would show what each of you has hidden from the other.</source>
        <translation>Повтор откроется после окончания игры: он показал бы то, что вы скрываете друг от друга.</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <extracomment>%1 and %2 are two people&apos;s names.</extracomment>
        <translation>%1 — %2</translation>
    </message>
    <message>
        <source>The game was left in round %1.</source>
        <translation>Игра оставлена в раунде %1.</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>Ресурсы</translation>
    </message>
    <message>
        <source>The game is a draw: neither side has won in time.</source>
        <translation>Ничья: ни одна из сторон не победила в срок.</translation>
    </message>
    <message>
        <source>The game was left here.</source>
        <translation>Здесь партию оставили.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Раунд %1</translation>
    </message>
    <message>
        <source>you are %1</source>
        <extracomment>%1 is a person&apos;s name. The replay calls that person &quot;you&quot;.</extracomment>
        <translation>вы — %1</translation>
    </message>
    <message>
        <source>in your opponent&apos;s seat</source>
        <translation>глазами соперника</translation>
    </message>
</context>
<context>
    <name>WarResult</name>
    <message numerus="yes">
        <source>You won in %n round(s).</source>
        <translation>
            <numerusform>Вы победили за %n раунд.</numerusform>
            <numerusform>Вы победили за %n раунда.</numerusform>
            <numerusform>Вы победили за %n раундов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 won in %n round(s).</source>
        <translation>
            <numerusform>%1 побеждает за %n раунд.</numerusform>
            <numerusform>%1 побеждает за %n раунда.</numerusform>
            <numerusform>%1 побеждает за %n раундов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Units lost</source>
        <translation>Потеряно отрядов</translation>
    </message>
    <message>
        <source>Turning points for %1</source>
        <translation>Переломные моменты: %1</translation>
    </message>
    <message>
        <source>Turning points</source>
        <translation>Переломные моменты</translation>
    </message>
    <message>
        <source>Round %1: %2.</source>
        <extracomment>%2 is one of the clauses that follow.</extracomment>
        <translation>Раунд %1: %2.</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Кампания</translation>
    </message>
    <message>
        <source>Next mission</source>
        <translation>Следующая миссия</translation>
    </message>
    <message>
        <source>This game was assisted, so it earns no medal.</source>
        <translation>Партия сыграна с помощью и медали не даёт.</translation>
    </message>
    <message>
        <source>The campaign is won.</source>
        <translation>Кампания пройдена.</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <comment>lost or destroyed</comment>
        <extracomment>The object of &quot;you lost&quot; and &quot;destroyed&quot;.</extracomment>
        <translation>
            <numerusform>%n отряд</numerusform>
            <numerusform>%n отряда</numerusform>
            <numerusform>%n отрядов</numerusform>
        </translation>
    </message>
    <message>
        <source>you lost %1 in one turn</source>
        <translation>вы потеряли %1 за один ход</translation>
    </message>
    <message>
        <source>you lost %1 to enemies that you had not scouted</source>
        <translation>вы потеряли %1 от огня неразведанного противника</translation>
    </message>
    <message>
        <source>you destroyed %1 in one turn</source>
        <translation>вы уничтожили %1 за один ход</translation>
    </message>
    <message numerus="yes">
        <source>the enemy took %n village(s) and went ahead</source>
        <translation>
            <numerusform>противник взял %n деревню и вышел вперёд</numerusform>
            <numerusform>противник взял %n деревни и вышел вперёд</numerusform>
            <numerusform>противник взял %n деревень и вышел вперёд</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>you took %n village(s) and went ahead</source>
        <translation>
            <numerusform>вы взяли %n деревню и вышли вперёд</numerusform>
            <numerusform>вы взяли %n деревни и вышли вперёд</numerusform>
            <numerusform>вы взяли %n деревень и вышли вперёд</numerusform>
        </translation>
    </message>
    <message>
        <source>the enemy broke through to your base</source>
        <translation>противник прорвался к вашей базе</translation>
    </message>
    <message>
        <source>you broke through to the enemy base</source>
        <translation>вы прорвались к базе противника</translation>
    </message>
</context>
<context>
    <name>WarRules</name>
    <message>
        <source>Sight</source>
        <translation>Обзор</translation>
    </message>
    <message>
        <source>Your units and your base explore the cells around them. You see an enemy that is next to one of them, and one in the open on explored ground if no mountain or unexplored cell is in the way. A unit that attacks stays visible for a turn. A faint unit with a question mark shows where an enemy was last seen. The computer sees by the same rules.</source>
        <translation>Ваши отряды и база разведывают клетки вокруг себя. Вы видите врага, если он стоит рядом с ними, а также на открытой разведанной местности, если его не закрывает гора или неразведанная клетка. Атаковавший отряд виден ещё один ход. Бледная фигура со знаком вопроса показывает, где врага видели в последний раз. Компьютер видит по тем же правилам.</translation>
    </message>
    <message>
        <source>Destroy the enemy base. Each base has %1 HP, and neither moves nor shoots. Each side starts with %2 resources and gains %3 at the start of each later turn.</source>
        <translation>Уничтожьте базу врага. У каждой базы %1 очков здоровья (HP); базы не двигаются и не стреляют. У каждой стороны вначале %2 ресурсов, и в начале каждого следующего хода прибавляется %3.</translation>
    </message>
    <message>
        <source>The side that moves second starts with %1 more.</source>
        <translation>Сторона, которая ходит второй, получает вначале на %1 больше.</translation>
    </message>
    <message>
        <source>A computer opponent that sees no hope offers to surrender, once. Accepting is a full win.</source>
        <translation>Компьютер, потерявший надежду, один раз предлагает сдаться. Согласие — полноценная победа.</translation>
    </message>
    <message>
        <source>Your orders</source>
        <translation>Ваша задача</translation>
    </message>
    <message>
        <source>A side loses with its last unit if it can build no more.</source>
        <translation>Сторона проигрывает, потеряв последний отряд, если не может нанять новый.</translation>
    </message>
    <message>
        <source>A base has %1 HP, and neither moves nor shoots.</source>
        <translation>У базы %1 HP; она не двигается и не стреляет.</translation>
    </message>
    <message numerus="yes">
        <source>You gain %n resource(s) at the start of each later turn.</source>
        <translation>
            <numerusform>В начале каждого следующего хода вы получаете %n ресурс.</numerusform>
            <numerusform>В начале каждого следующего хода вы получаете %n ресурса.</numerusform>
            <numerusform>В начале каждого следующего хода вы получаете %n ресурсов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Отряд</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Цена</translation>
    </message>
    <message>
        <source>HP</source>
        <translation>HP</translation>
    </message>
    <message>
        <source>Attack</source>
        <comment>damage dealt</comment>
        <translation>Атака</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>steps a turn</comment>
        <translation>Шаги</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Дальность</translation>
    </message>
    <message>
        <source>Extra damage to</source>
        <translation>Больше урона по</translation>
    </message>
    <message>
        <source>Wounds count: a unit loses up to %1% of its attack with its HP, so it pays to strike first.</source>
        <translation>Раны важны: вместе с HP отряд теряет до %1% атаки, поэтому выгодно бить первым.</translation>
    </message>
    <message numerus="yes">
        <source>A scout sees everything within %n step(s) that no mountain hides, in forests and in fog too.</source>
        <translation>
            <numerusform>Разведчик видит на %n шаг всё, что не скрыто горами, даже в лесу и в тумане.</numerusform>
            <numerusform>Разведчик видит на %n шага всё, что не скрыто горами, даже в лесу и в тумане.</numerusform>
            <numerusform>Разведчик видит на %n шагов всё, что не скрыто горами, даже в лесу и в тумане.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>An army has at most %n unit(s).</source>
        <translation>
            <numerusform>В армии не больше %n отряда.</numerusform>
            <numerusform>В армии не больше %n отрядов.</numerusform>
            <numerusform>В армии не больше %n отрядов.</numerusform>
        </translation>
    </message>
    <message>
        <source>A turn goes Build, Move, Attack, and never back: your first move ends building, and your first attack ends moving.</source>
        <translation>Ход идёт по порядку: найм, манёвр, атака, и назад пути нет. Первое перемещение завершает найм, а первая атака — манёвр.</translation>
    </message>
    <message>
        <source>There are no phases. Each unit moves and then attacks, in any order, and you can build at any time.</source>
        <translation>Фаз нет. Каждый отряд идёт, затем атакует, очерёдность любая, а нанимать можно в любой момент.</translation>
    </message>
    <message>
        <source>Build as many units as you can pay for, on the free cells on and beside your base. A new unit can move and attack at once.</source>
        <translation>Нанимайте столько отрядов, сколько можете оплатить: они встают на свободные клетки на базе и рядом с ней. Новый отряд может сразу идти и атаковать.</translation>
    </message>
    <message>
        <source>Units step along rows and columns, never through an enemy or a mountain. A turn in which a unit enters a forest is one step shorter, though never less than one. A tank flattens the forests it enters. A unit halts when it sights an enemy or finds its way barred, and keeps the steps it has left.</source>
        <translation>Отряды ходят по горизонтали и вертикали и не проходят сквозь врагов и горы. Ход, в котором отряд входит в лес, на шаг короче, но один шаг есть всегда. Танк сминает лес, в который въезжает. Заметив врага или преграду, отряд останавливается и сохраняет оставшиеся шаги.</translation>
    </message>
    <message>
        <source>A unit passes through friends.</source>
        <translation>Отряд проходит сквозь своих.</translation>
    </message>
    <message>
        <source>A unit cannot pass through friends.</source>
        <translation>Отряд не проходит сквозь своих.</translation>
    </message>
    <message numerus="yes">
        <source>Water stops units, but not sight or shells. A turn whose every step is onto a road or a bridge is %n step(s) longer.</source>
        <translation>
            <numerusform>Вода останавливает отряды, но не мешает обзору и снарядам. Ход только по дорогам и мостам длиннее на %n шаг.</numerusform>
            <numerusform>Вода останавливает отряды, но не мешает обзору и снарядам. Ход только по дорогам и мостам длиннее на %n шага.</numerusform>
            <numerusform>Вода останавливает отряды, но не мешает обзору и снарядам. Ход только по дорогам и мостам длиннее на %n шагов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each unit attacks once a turn, at a visible enemy or the enemy base within its range, counted in steps. Artillery needs a line of sight, and damages every enemy in a 2×2 block, hidden ones too, but never a friend.</source>
        <translation>Каждый отряд раз за ход атакует видимого врага или его базу в пределах дальности, которая считается в шагах. Артиллерии нужна прямая видимость; она поражает всех врагов в квадрате 2×2, даже скрытых, но не задевает своих.</translation>
    </message>
    <message>
        <source>There is no return fire.</source>
        <translation>Ответного огня нет.</translation>
    </message>
    <message>
        <source>Any unit but artillery that survives an attack from the next cell strikes back with %1% of its attack.</source>
        <translation>Любой отряд, кроме артиллерии, пережив атаку с соседней клетки, отвечает с силой %1% своей атаки.</translation>
    </message>
    <message>
        <source>A unit in a forest takes %1% less damage.</source>
        <translation>В лесу отряд получает на %1% меньше урона.</translation>
    </message>
    <message>
        <source>A soldier takes a village by being there when its turn ends. As your turn begins, each of yours pays %1 resources and heals your unit in it by %2 HP. Both sides always see who holds them.</source>
        <translation>Солдат занимает деревню, если стоит в ней в конце хода. В начале вашего хода каждая ваша деревня даёт %1 ресурсов и лечит ваш отряд в ней на %2 HP. Обе стороны всегда видят, чьи они.</translation>
    </message>
    <message>
        <source>Extras</source>
        <translation>Дополнения</translation>
    </message>
    <message>
        <source>Upgrades apply to all your units of a type. Weapons add %1% to attack and armour adds %2% to HP, for each of two levels.</source>
        <translation>Улучшения действуют на все ваши отряды одного типа. Каждый из двух уровней оружия добавляет %1% к атаке, а брони — %2% к HP.</translation>
    </message>
    <message>
        <source>Weather is the same for both sides, and is forecast a round ahead. Rain takes a step from every unit that has more than one. In fog you see only adjacent enemies and those that attack.</source>
        <translation>Погода одна для обеих сторон, прогноз известен на раунд вперёд. Дождь отнимает шаг у каждого отряда, у которого их больше одного. В тумане видны только соседние враги и те, кто атакует.</translation>
    </message>
    <message>
        <source>Events come about one round in %1, to both sides: a free soldier, %2 resources, or %3 HP of repairs for each unit.</source>
        <translation>События случаются примерно в одном раунде из %1, сразу для обеих сторон: бесплатный солдат, %2 ресурсов или ремонт каждого отряда на %3 HP.</translation>
    </message>
    <message numerus="yes">
        <source>The centre is the four cells in the gold square. When a round ends, each unit there earns its side %n resource(s).</source>
        <translation>
            <numerusform>Центр — четыре клетки в золотом квадрате. В конце раунда каждый отряд в нём приносит своей стороне %n ресурс.</numerusform>
            <numerusform>Центр — четыре клетки в золотом квадрате. В конце раунда каждый отряд в нём приносит своей стороне %n ресурса.</numerusform>
            <numerusform>Центр — четыре клетки в золотом квадрате. В конце раунда каждый отряд в нём приносит своей стороне %n ресурсов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Giving orders</source>
        <translation>Приказы</translation>
    </message>
    <message>
        <source>Click a unit, then a destination or a target. A far destination becomes a standing order: the unit marches on at the end of each Move phase, until it sights an enemy or one could attack it.</source>
        <translation>Щёлкните по отряду, затем по месту назначения или цели. Дальняя клетка становится приказом на марш: отряд идёт дальше в конце каждой фазы манёвра, пока не заметит врага или не окажется под угрозой атаки.</translation>
    </message>
    <message>
        <source>A click on an enemy moves the unit into range and attacks. The side of the enemy that you point at chooses the cell to attack from.</source>
        <translation>По щелчку на противнике отряд подходит и атакует. Клетку для атаки задаёт та сторона противника, на которую вы указываете.</translation>
    </message>
    <message>
        <source>A unit can also be dragged. To build one, click its type and then a cell at your base; the keys build on the cell marked with a plus.</source>
        <translation>Отряд можно и перетащить. Чтобы нанять его, щёлкните по его типу, затем по клетке у базы; клавиши ставят отряд на клетку с плюсом.</translation>
    </message>
    <message>
        <source>To select several units, drag a box, Shift-click, or double-click one for all of its type. On an advance, units fight what they meet and then go on; new units advance to the rally flag.</source>
        <translation>Несколько отрядов выбирают рамкой, щелчком с Shift, а все одного типа — двойным щелчком. В наступлении отряды бьют встречных и идут дальше; новые наступают к точке сбора.</translation>
    </message>
    <message>
        <source>Where a command&apos;s letter also names a column of the map, hold Shift.</source>
        <translation>Если буква команды совпадает с буквой столбца, удерживайте Shift.</translation>
    </message>
    <message>
        <source>With symbols on: %1.</source>
        <extracomment>%1 is a list of letters and what they stand for.</extracomment>
        <translation>Если включены символы: %1.</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Клавиша</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Действие</translation>
    </message>
    <message>
        <source>Arrows, or a cell such as %1</source>
        <translation>Стрелки или клетка, например %1</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>Переместить курсор</translation>
    </message>
    <message>
        <source>Select, move or attack at the cursor</source>
        <translation>Выбрать, идти или атаковать под курсором</translation>
    </message>
    <message>
        <source>Build: %1</source>
        <translation>Нанять: %1</translation>
    </message>
    <message>
        <source>Select the next unit</source>
        <translation>Выбрать следующий отряд</translation>
    </message>
    <message>
        <source>Move the cursor to the next target or enemy</source>
        <translation>Курсор к следующей цели или врагу</translation>
    </message>
    <message>
        <source>Choose another side to attack from, or another artillery block</source>
        <translation>Выбрать другую сторону атаки или другой квадрат обстрела</translation>
    </message>
    <message>
        <source>Add the unit at the cursor to the selection, or take it out</source>
        <translation>Добавить отряд под курсором к выбранным или убрать его</translation>
    </message>
    <message>
        <source>Select all units of that type, or all</source>
        <translation>Выбрать все отряды этого типа или всю армию</translation>
    </message>
    <message>
        <source>Advance, or plant the rally flag</source>
        <translation>Наступать или поставить точку сбора</translation>
    </message>
    <message>
        <source>Fire at will</source>
        <translation>Общий огонь</translation>
    </message>
    <message>
        <source>Let the general suggest, or take over</source>
        <translation>Спросить совета у генерала или поручить ему игру</translation>
    </message>
    <message>
        <source>Show or hide the log</source>
        <translation>Показать или скрыть журнал</translation>
    </message>
    <message>
        <source>Carry out standing orders now</source>
        <translation>Выполнить приказы на марш сейчас</translation>
    </message>
    <message>
        <source>Cancel the standing order at the cursor</source>
        <translation>Отменить приказ на марш под курсором</translation>
    </message>
    <message>
        <source>Show or hide threats</source>
        <translation>Показать или скрыть угрозы</translation>
    </message>
    <message>
        <source>Deselect, or skip the enemy&apos;s turn</source>
        <translation>Снять выбор или пропустить показ хода врага</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>End the turn</source>
        <translation>Закончить ход</translation>
    </message>
</context>
<context>
    <name>WatersTitle</name>
    <message>
        <source>Fire here</source>
        <translation>Огонь сюда</translation>
    </message>
    <message>
        <source>Under fire</source>
        <translation>Под огнём</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>row %1</source>
        <extracomment>It goes into sentences as their subject or object. Choose words of one gender for row and column.</extracomment>
        <translation>ряд %1</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>столбец %1</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 или %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 и %2</translation>
    </message>
    <message>
        <source>%1 is a ship cell</source>
        <translation>%1 — палуба</translation>
    </message>
    <message>
        <source>%1 are ship cells</source>
        <translation>%1 — палубы</translation>
    </message>
    <message>
        <source>%1 is water</source>
        <translation>%1 — вода</translation>
    </message>
    <message>
        <source>%1 are water</source>
        <translation>%1 — вода</translation>
    </message>
    <message>
        <source>%1 is blank again</source>
        <translation>%1 снова пуста</translation>
    </message>
    <message>
        <source>%1 are blank again</source>
        <translation>%1 снова пусты</translation>
    </message>
    <message>
        <source>%1, and %2</source>
        <translation>%1, а %2</translation>
    </message>
    <message>
        <source>No rule helps at once. Suppose something of %1, and see what follows.</source>
        <translation>Ни одно правило сразу не помогает. Сделайте допущение о клетке %1 и посмотрите, что выйдет.</translation>
    </message>
    <message>
        <source>Where can a ship of length %1 still lie?</source>
        <translation>Где ещё может стоять корабль длиной %1?</translation>
    </message>
    <message>
        <source>Look at %1.</source>
        <translation>Посмотрите на %1.</translation>
    </message>
    <message>
        <source>%1, or at %2</source>
        <translation>%1 либо на %2</translation>
    </message>
    <message>
        <source>%1 has a total of 0.</source>
        <translation>%1 помечен нулём.</translation>
    </message>
    <message>
        <source>%1 already has all its ship cells.</source>
        <translation>%1 уже содержит все свои палубы.</translation>
    </message>
    <message>
        <source>Nothing may touch the piece at %1 where it is round, or at a corner.</source>
        <translation>Фигуры на %1 ничто не может касаться ни с закруглённой стороны, ни углом.</translation>
    </message>
    <message>
        <source>%1 is the end of a ship, which goes on at its flat side.</source>
        <translation>%1 — конец корабля, и с плоской стороны корабль продолжается.</translation>
    </message>
    <message>
        <source>Ships are straight and never touch, so none lies at a corner of %1.</source>
        <translation>Корабли прямые и не соприкасаются, поэтому по углам от %1 их нет.</translation>
    </message>
    <message>
        <source>%1 has just enough room left for its total.</source>
        <translation>%1 имеет ровно столько свободных клеток, сколько не хватает палуб.</translation>
    </message>
    <message>
        <source>%1 is the middle of a ship, which fits only along %2.</source>
        <translation>%1 — середина корабля, и вместить его может только %2.</translation>
    </message>
    <message>
        <source>A ship cell at %1 would make a run of %2, longer than any missing ship.</source>
        <translation>Палуба на %1 дала бы цепочку длиной %2 — длиннее любого ненайденного корабля.</translation>
    </message>
    <message>
        <source>No ship of length %1 is missing, and the ship at %2 can grow only one way.</source>
        <translation>Кораблей длиной %1 больше не нужно, а корабль на %2 может расти только в одну сторону.</translation>
    </message>
    <message>
        <source>No missing ship fits in the room that is left there.</source>
        <translation>Ни один ненайденный корабль там уже не поместится.</translation>
    </message>
    <message>
        <source>The missing ship of length %1 can lie only at %2.</source>
        <translation>Ненайденный корабль длиной %1 может стоять только на %2.</translation>
    </message>
    <message>
        <source>The missing ships of length %1 can lie only at %2.</source>
        <translation>Ненайденные корабли длиной %1 могут стоять только на %2.</translation>
    </message>
    <message>
        <source>The ship through %1 can lie only at %2.</source>
        <translation>Корабль, проходящий через %1, может стоять только на %2.</translation>
    </message>
    <message>
        <source>No ship can cover %1.</source>
        <translation>Ни один корабль не может занять %1.</translation>
    </message>
    <message>
        <source>To leave room for the other lines and ships, %1 must have its ship cells at %2.</source>
        <translation>Чтобы осталось место для других линий и кораблей, %1 должен иметь палубы на %2.</translation>
    </message>
    <message>
        <source>There are only these ways to fill %1.</source>
        <translation>Заполнить %1 можно только так.</translation>
    </message>
    <message>
        <source>But then %1 would have too many ship cells.</source>
        <translation>Но тогда %1 получил бы слишком много палуб.</translation>
    </message>
    <message>
        <source>But then %1 would have no room for its total.</source>
        <translation>Но тогда %1 не вместил бы нужное число палуб.</translation>
    </message>
    <message>
        <source>But then the ship at %1 would touch another.</source>
        <translation>Но тогда корабль на %1 коснулся бы другого.</translation>
    </message>
    <message>
        <source>But then the piece at %1 could not have its shape.</source>
        <translation>Но тогда фигура на %1 не могла бы иметь свою форму.</translation>
    </message>
    <message>
        <source>But then there would be too many ships of length %1.</source>
        <translation>Но тогда кораблей длиной %1 стало бы слишком много.</translation>
    </message>
    <message>
        <source>But then ships of length %1 could lie only at %2, which leaves no room for %3 of them.</source>
        <translation>Но тогда корабли длиной %1 могли бы стоять только на %2, а для %3 кораблей этого мало.</translation>
    </message>
    <message>
        <source>But then a ship of length %1 would have no room.</source>
        <translation>Но тогда кораблю длиной %1 не хватило бы места.</translation>
    </message>
    <message>
        <source>But then no missing ship could cover %1.</source>
        <translation>Но тогда ни один ненайденный корабль не смог бы занять %1.</translation>
    </message>
    <message>
        <source>But then no way to fill %1 would leave room for the other lines and ships.</source>
        <translation>Но тогда, как ни заполни %1, другим линиям и кораблям не хватит места.</translation>
    </message>
    <message>
        <source>With a ship at %1, %2 could not meet its total.</source>
        <translation>При корабле на %1 %2 не сошёлся бы со своим числом.</translation>
    </message>
    <message>
        <source>With a ship at %1, one of length %2 would have no room.</source>
        <translation>При корабле на %1 не осталось бы места для корабля длиной %2.</translation>
    </message>
    <message>
        <source>Whichever holds, %1.</source>
        <translation>В любом случае %1.</translation>
    </message>
    <message>
        <source>So %1.</source>
        <translation>Значит, %1.</translation>
    </message>
    <message>
        <source>Suppose a ship lies at %1.</source>
        <translation>Допустим, корабль стоит на %1.</translation>
    </message>
    <message>
        <source>Suppose %1.</source>
        <translation>Допустим, %1.</translation>
    </message>
    <message>
        <source>there is no puzzle in it</source>
        <translation>в тексте нет головоломки</translation>
    </message>
    <message>
        <source>it is longer than %1 bytes</source>
        <translation>текст длиннее %1 байт</translation>
    </message>
    <message>
        <source>it is not text in UTF-8</source>
        <translation>это не текст в UTF-8</translation>
    </message>
    <message>
        <source>the title is longer than %1 bytes</source>
        <translation>название длиннее %1 байт</translation>
    </message>
    <message>
        <source>expected the ships&apos; lengths, as in &quot;fleet 3 2 2 1&quot;</source>
        <translation>ожидались длины кораблей, например «fleet 3 2 2 1»</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a ship&apos;s length from 1 to %2</source>
        <translation>«%1» — не длина корабля от 1 до %2</translation>
    </message>
    <message>
        <source>the most ships in a fleet is %1, not %2</source>
        <translation>наибольшее число кораблей — %1, а не %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a cell; the cells are %2</source>
        <translation>«%1» — не клетка; клетки пишутся так: %2</translation>
    </message>
    <message>
        <source>the row does not end with its total, or with ? for a hidden one</source>
        <translation>ряд не кончается своим числом или знаком ? вместо скрытого</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a total from 0 to %2, or ?</source>
        <translation>«%1» — не число от 0 до %2 и не ?</translation>
    </message>
    <message>
        <source>the row&apos;s length is %1, but the first row&apos;s is %2</source>
        <translation>длина ряда — %1, а первого ряда — %2</translation>
    </message>
    <message>
        <source>a puzzle has from %1 to %2 columns, not %3</source>
        <translation>столбцов должно быть от %1 до %2, а не %3</translation>
    </message>
    <message>
        <source>a puzzle has from %1 to %2 rows, not %3</source>
        <translation>рядов должно быть от %1 до %2, а не %3</translation>
    </message>
    <message>
        <source>the puzzle ends without its line of the columns&apos; totals</source>
        <translation>в конце нет строки с числами столбцов</translation>
    </message>
    <message>
        <source>the number of totals is %1, but that of the columns is %2</source>
        <translation>чисел — %1, а столбцов — %2</translation>
    </message>
    <message>
        <source>the puzzle&apos;s code is cut short or mistyped</source>
        <translation>код головоломки обрезан или набран с ошибкой</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>строка %1: %2</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>Soldier</source>
        <translation>Солдат</translation>
    </message>
    <message>
        <source>Your soldier</source>
        <extracomment>This and the names like it are always the subject of a sentence, and stand first in it.</extracomment>
        <translation>Ваш солдат</translation>
    </message>
    <message>
        <source>Enemy soldier</source>
        <translation>Солдат врага</translation>
    </message>
    <message>
        <source>Destroy every enemy soldier</source>
        <translation>Уничтожьте всех солдат противника</translation>
    </message>
    <message>
        <source>wipe out your soldiers</source>
        <extracomment>It follows &quot;The other side&apos;s orders:&quot;.</extracomment>
        <translation>уничтожить ваших солдат</translation>
    </message>
    <message numerus="yes">
        <source>Bring %n soldier(s) to %1</source>
        <extracomment>%1 is a list of cells.</extracomment>
        <translation>
            <numerusform>Приведите %n солдата на %1</numerusform>
            <numerusform>Приведите %n солдат на %1</numerusform>
            <numerusform>Приведите %n солдат на %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n soldier(s)</source>
        <extracomment>The %1 of &quot;you lost %1&quot; and &quot;destroyed %1&quot;.</extracomment>
        <translation>
            <numerusform>%n солдата</numerusform>
            <numerusform>%n солдат</numerusform>
            <numerusform>%n солдат</numerusform>
        </translation>
    </message>
    <message>
        <source>you lost %1 to soldiers</source>
        <translation>вы потеряли %1 от огня солдат</translation>
    </message>
    <message>
        <source>you lost %1 to soldiers that you had not scouted</source>
        <translation>вы потеряли %1 от огня неразведанных солдат</translation>
    </message>
    <message>
        <source>your soldiers destroyed %1</source>
        <translation>ваши солдаты уничтожили %1</translation>
    </message>
    <message>
        <source>Tank</source>
        <translation>Танк</translation>
    </message>
    <message>
        <source>Your tank</source>
        <translation>Ваш танк</translation>
    </message>
    <message>
        <source>Enemy tank</source>
        <translation>Танк врага</translation>
    </message>
    <message>
        <source>Destroy every enemy tank</source>
        <translation>Уничтожьте все танки противника</translation>
    </message>
    <message>
        <source>wipe out your tanks</source>
        <translation>уничтожить ваши танки</translation>
    </message>
    <message numerus="yes">
        <source>Bring %n tank(s) to %1</source>
        <translation>
            <numerusform>Приведите %n танк на %1</numerusform>
            <numerusform>Приведите %n танка на %1</numerusform>
            <numerusform>Приведите %n танков на %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tank(s)</source>
        <translation>
            <numerusform>%n танк</numerusform>
            <numerusform>%n танка</numerusform>
            <numerusform>%n танков</numerusform>
        </translation>
    </message>
    <message>
        <source>you lost %1 to tanks</source>
        <translation>вы потеряли %1 от огня танков</translation>
    </message>
    <message>
        <source>you lost %1 to tanks that you had not scouted</source>
        <translation>вы потеряли %1 от огня неразведанных танков</translation>
    </message>
    <message>
        <source>your tanks destroyed %1</source>
        <translation>ваши танки уничтожили %1</translation>
    </message>
    <message>
        <source>Artillery</source>
        <translation>Артиллерия</translation>
    </message>
    <message>
        <source>Your artillery</source>
        <translation>Ваша артиллерия</translation>
    </message>
    <message>
        <source>Enemy artillery</source>
        <translation>Артиллерия врага</translation>
    </message>
    <message>
        <source>Destroy every enemy gun</source>
        <translation>Уничтожьте все орудия противника</translation>
    </message>
    <message>
        <source>wipe out your guns</source>
        <translation>уничтожить ваши орудия</translation>
    </message>
    <message numerus="yes">
        <source>Bring %n gun(s) to %1</source>
        <translation>
            <numerusform>Доставьте %n орудие на %1</numerusform>
            <numerusform>Доставьте %n орудия на %1</numerusform>
            <numerusform>Доставьте %n орудий на %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n gun(s)</source>
        <translation>
            <numerusform>%n орудие</numerusform>
            <numerusform>%n орудия</numerusform>
            <numerusform>%n орудий</numerusform>
        </translation>
    </message>
    <message>
        <source>you lost %1 to guns</source>
        <translation>вы потеряли %1 от огня орудий</translation>
    </message>
    <message>
        <source>you lost %1 to guns that you had not scouted</source>
        <translation>вы потеряли %1 от огня неразведанных орудий</translation>
    </message>
    <message>
        <source>your guns destroyed %1</source>
        <translation>ваши орудия уничтожили %1</translation>
    </message>
    <message>
        <source>Scout</source>
        <translation>Разведчик</translation>
    </message>
    <message>
        <source>Your scout</source>
        <translation>Ваш разведчик</translation>
    </message>
    <message>
        <source>Enemy scout</source>
        <translation>Разведчик врага</translation>
    </message>
    <message>
        <source>Destroy every enemy scout</source>
        <translation>Уничтожьте всех разведчиков противника</translation>
    </message>
    <message>
        <source>wipe out your scouts</source>
        <translation>уничтожить ваших разведчиков</translation>
    </message>
    <message numerus="yes">
        <source>Bring %n scout(s) to %1</source>
        <translation>
            <numerusform>Приведите %n разведчика на %1</numerusform>
            <numerusform>Приведите %n разведчиков на %1</numerusform>
            <numerusform>Приведите %n разведчиков на %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n scout(s)</source>
        <translation>
            <numerusform>%n разведчика</numerusform>
            <numerusform>%n разведчиков</numerusform>
            <numerusform>%n разведчиков</numerusform>
        </translation>
    </message>
    <message>
        <source>you lost %1 to scouts</source>
        <translation>вы потеряли %1 от огня разведчиков</translation>
    </message>
    <message>
        <source>you lost %1 to scouts that you had not spotted</source>
        <translation>вы потеряли %1 от огня незамеченных разведчиков</translation>
    </message>
    <message>
        <source>your scouts destroyed %1</source>
        <translation>ваши разведчики уничтожили %1</translation>
    </message>
    <message>
        <source>Antitank</source>
        <translation>Бронебойщик</translation>
    </message>
    <message>
        <source>Your antitank team</source>
        <translation>Ваш бронебойщик</translation>
    </message>
    <message>
        <source>Enemy antitank team</source>
        <translation>Бронебойщик врага</translation>
    </message>
    <message>
        <source>Destroy every enemy antitank team</source>
        <translation>Уничтожьте всех бронебойщиков противника</translation>
    </message>
    <message>
        <source>wipe out your antitank teams</source>
        <translation>уничтожить ваших бронебойщиков</translation>
    </message>
    <message numerus="yes">
        <source>Bring %n antitank team(s) to %1</source>
        <translation>
            <numerusform>Приведите %n бронебойщика на %1</numerusform>
            <numerusform>Приведите %n бронебойщиков на %1</numerusform>
            <numerusform>Приведите %n бронебойщиков на %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n antitank team(s)</source>
        <translation>
            <numerusform>%n бронебойщика</numerusform>
            <numerusform>%n бронебойщиков</numerusform>
            <numerusform>%n бронебойщиков</numerusform>
        </translation>
    </message>
    <message>
        <source>you lost %1 to antitank teams</source>
        <translation>вы потеряли %1 от огня бронебойщиков</translation>
    </message>
    <message>
        <source>you lost %1 to antitank teams that you had not scouted</source>
        <translation>вы потеряли %1 от огня неразведанных бронебойщиков</translation>
    </message>
    <message>
        <source>your antitank teams destroyed %1</source>
        <translation>ваши бронебойщики уничтожили %1</translation>
    </message>
    <message>
        <source>plains</source>
        <translation>равнина</translation>
    </message>
    <message>
        <source>forest</source>
        <translation>лес</translation>
    </message>
    <message>
        <source>%1 halts: a forest ahead would slow it down.</source>
        <extracomment>%1 is &quot;Your tank&quot; or the like.</extracomment>
        <translation>%1 останавливается: лес впереди замедлит ход.</translation>
    </message>
    <message>
        <source>mountain</source>
        <translation>гора</translation>
    </message>
    <message>
        <source>%1 halts: a mountain is in the way.</source>
        <translation>%1 останавливается: на пути гора.</translation>
    </message>
    <message>
        <source>No unit can enter a mountain.</source>
        <translation>Горы непроходимы.</translation>
    </message>
    <message>
        <source>water</source>
        <translation>вода</translation>
    </message>
    <message>
        <source>%1 halts: water is in the way.</source>
        <translation>%1 останавливается: на пути вода.</translation>
    </message>
    <message>
        <source>No unit can enter water.</source>
        <translation>Вода непроходима.</translation>
    </message>
    <message>
        <source>road</source>
        <translation>дорога</translation>
    </message>
    <message>
        <source>bridge</source>
        <translation>мост</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::battleship_view::BattlePage</name>
    <message>
        <source>Fire</source>
        <translation>Огонь</translation>
    </message>
    <message>
        <source>Surrender…</source>
        <translation>Сдаться…</translation>
    </message>
    <message>
        <source>These mark the game as assisted:</source>
        <translation>Партия будет считаться с подсказками:</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Show odds</source>
        <translation>Шансы</translation>
    </message>
    <message>
        <source>Marks the game as assisted, which bars it from your best wins.</source>
        <translation>Партия будет считаться с подсказками и не войдёт в лучшие победы.</translation>
    </message>
    <message>
        <source>Odds (sampled)</source>
        <translation>Шансы (оценка)</translation>
    </message>
    <message>
        <source>Hide log</source>
        <translation>Скрыть журнал</translation>
    </message>
    <message>
        <source>Show log</source>
        <translation>Журнал</translation>
    </message>
    <message>
        <source>%1’s fleet</source>
        <translation>Флот: %1</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::battleship_view::BattlePresenter</name>
    <message>
        <source>Fire %1/%2</source>
        <translation>Огонь %1/%2</translation>
    </message>
    <message>
        <source>That is your own fleet. Fire at the enemy waters.</source>
        <translation>Это ваш флот. Стреляйте по водам врага.</translation>
    </message>
    <message numerus="yes">
        <source>The volley is short: mark %n more target(s).</source>
        <translation>
            <numerusform>Залп неполный: отметьте ещё %n цель.</numerusform>
            <numerusform>Залп неполный: отметьте ещё %n цели.</numerusform>
            <numerusform>Залп неполный: отметьте ещё %n целей.</numerusform>
        </translation>
    </message>
    <message>
        <source>The whole volley is marked for you.</source>
        <translation>Весь залп уже отмечен.</translation>
    </message>
    <message>
        <source>The diamonds show the rest of the volley.</source>
        <translation>Ромбы показывают остальной залп.</translation>
    </message>
    <message>
        <source>These odds are estimated from a sample.</source>
        <translation>Эти шансы оценены по выборке.</translation>
    </message>
    <message>
        <source>Waiting for the answer…</source>
        <translation>Ждём ответа…</translation>
    </message>
    <message>
        <source>Volley away!</source>
        <translation>Залп!</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::battleship_view::BattleshipReplay</name>
    <message>
        <source>Not finished.</source>
        <translation>Не окончена.</translation>
    </message>
    <message>
        <source>This game was left while the ships were being placed.</source>
        <translation>Партию оставили во время расстановки кораблей.</translation>
    </message>
    <message>
        <source>You won.</source>
        <extracomment>%1 is a person&apos;s name, or a level of the computer.</extracomment>
        <translation>Вы выиграли.</translation>
    </message>
    <message>
        <source>%1 won.</source>
        <translation>Побеждает %1.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Ходы</translation>
    </message>
    <message>
        <source>Fair play</source>
        <translation>Честность</translation>
    </message>
    <message>
        <source>%1’s fleet</source>
        <translation>Флот: %1</translation>
    </message>
    <message>
        <source>%1’s shots</source>
        <translation>Выстрелы: %1</translation>
    </message>
    <message>
        <source>%1 (%2, mistake)</source>
        <extracomment>%1 is a line of the log, &quot;You: B7, miss&quot;, and %2 is a percentage.</extracomment>
        <translation>%1 (%2, ошибка)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 (mistake)</source>
        <translation>%1 (ошибка)</translation>
    </message>
    <message>
        <source>The game was left here.</source>
        <translation>Здесь партию оставили.</translation>
    </message>
    <message>
        <source>The odds are those before your shot at %1.</source>
        <translation>Показаны шансы перед вашим выстрелом по %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1: a volley of %n</source>
        <translation>
            <numerusform>%1: залп из %n выстрела</numerusform>
            <numerusform>%1: залп из %n выстрелов</numerusform>
            <numerusform>%1: залп из %n выстрелов</numerusform>
        </translation>
    </message>
    <message>
        <source>Try again: find a better cell than %1.</source>
        <translation>Ещё раз: найдите клетку лучше, чем %1.</translation>
    </message>
    <message>
        <source>Choose one on the board. The game stays as it was.</source>
        <translation>Выберите её на поле. Партия не изменится.</translation>
    </message>
    <message>
        <source>%1 would be a mistake. Try another.</source>
        <translation>%1 — ошибка. Попробуйте другую клетку.</translation>
    </message>
    <message>
        <source>%1 is a good choice.</source>
        <translation>%1 — хороший выбор.</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::battleship_view::FairPlayPanel</name>
    <message>
        <source>Progress of the check</source>
        <translation>Ход проверки</translation>
    </message>
    <message>
        <source>Works out each of the computer&apos;s shots again, from the answers it had and without your fleet.</source>
        <translation>Заново вычисляет каждый выстрел компьютера по полученным им ответам, без вашего флота.</translation>
    </message>
    <message>
        <source>Check its shots</source>
        <translation>Проверить выстрелы</translation>
    </message>
    <message>
        <source>This game was played by revision %1 of the computer player, and this is revision %2. They choose differently, so its shots cannot be checked here.</source>
        <translation>Эту партию играла версия %1 компьютерного игрока, а сейчас версия %2. Они выбирают по-разному, поэтому проверить выстрелы здесь нельзя.</translation>
    </message>
    <message>
        <source>This record does not hold all that the computer was given, so its shots cannot be checked.</source>
        <translation>В этой записи есть не всё, что было дано компьютеру, поэтому его выстрелы проверить нельзя.</translation>
    </message>
    <message>
        <source>The computer fired no shots in this game.</source>
        <translation>В этой партии компьютер не стрелял.</translation>
    </message>
    <message>
        <source>The check failed: the computer&apos;s level, seed or habits are not the ones that were sealed.</source>
        <translation>Проверка не пройдена: уровень, зерно или привычки компьютера не те, что были запечатаны.</translation>
    </message>
    <message>
        <source>The check failed: shot %1 of %2 is not the one that the computer chooses. The record may have been edited.</source>
        <translation>Проверка не пройдена: выстрел %1 из %2 не тот, что выбирает компьютер. Возможно, запись изменили.</translation>
    </message>
    <message numerus="yes">
        <source>It never peeked: without your fleet, it fires the same %n shot(s).</source>
        <translation>
            <numerusform>Не подглядывал: без вашего флота он повторяет %n выстрел в точности.</numerusform>
            <numerusform>Не подглядывал: без вашего флота он повторяет %n выстрела в точности.</numerusform>
            <numerusform>Не подглядывал: без вашего флота он повторяет %n выстрелов в точности.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From this record&apos;s seed and habits it fires the same %n shot(s). With no salt, that proves nothing.</source>
        <translation>
            <numerusform>С зерном и привычками из этой записи он повторяет %n выстрел. Без соли это ничего не доказывает.</numerusform>
            <numerusform>С зерном и привычками из этой записи он повторяет %n выстрела. Без соли это ничего не доказывает.</numerusform>
            <numerusform>С зерном и привычками из этой записи он повторяет %n выстрелов. Без соли это ничего не доказывает.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its shots are consistent with this record: from the seed and habits in it, and without your fleet, it fires the same %n shot(s).</source>
        <translation>
            <numerusform>Его выстрелы согласуются с этой записью: с её зерном и привычками и без вашего флота он повторяет %n выстрел.</numerusform>
            <numerusform>Его выстрелы согласуются с этой записью: с её зерном и привычками и без вашего флота он повторяет %n выстрела.</numerusform>
            <numerusform>Его выстрелы согласуются с этой записью: с её зерном и привычками и без вашего флота он повторяет %n выстрелов.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::ui::battleship_view::FleetTally</name>
    <message>
        <source>%1, length %2: %3 of %4 afloat</source>
        <translation>%1, длина %2: на плаву %3 из %4</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n hit(s) taken</source>
        <translation>
            <numerusform>%1: %n пробоина</numerusform>
            <numerusform>%1: %n пробоины</numerusform>
            <numerusform>%1: %n пробоин</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 afloat</source>
        <extracomment>Ships: &quot;7 of 10 afloat&quot;.</extracomment>
        <translation>На плаву %1 из %2</translation>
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
        <translation>Он ожидает промежутков между ними.</translation>
    </message>
    <message>
        <source>The admiral has noticed that you leave gaps between your ships.</source>
        <translation>Адмирал заметил, что вы оставляете промежутки между кораблями.</translation>
    </message>
    <message>
        <source>The admiral has noticed no habit in how you place your ships.</source>
        <translation>Адмирал не заметил привычек в том, как вы расставляете корабли.</translation>
    </message>
    <message>
        <source>It keeps its own away from where you shoot first.</source>
        <translation>Свои он держит подальше от клеток, с которых вы начинаете обстрел.</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::battleship_view::PlacementPage</name>
    <message>
        <source>Random</source>
        <translation>Случайно</translation>
    </message>
    <message>
        <source>Random for the rest</source>
        <translation>Дорасставить</translation>
    </message>
    <message>
        <source>Done</source>
        <comment>placing ships</comment>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Start battle</source>
        <translation>В бой</translation>
    </message>
    <message>
        <source>Turn ship</source>
        <translation>Повернуть</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Очистить</translation>
    </message>
    <message>
        <source>Your fleet</source>
        <translation>Ваш флот</translation>
    </message>
    <message>
        <source>Enter takes a ship and puts it down, R turns it, Page Down takes another.</source>
        <translation>Enter берёт и ставит корабль, R поворачивает его, Page Down берёт другой.</translation>
    </message>
    <message>
        <source>Place cleverly</source>
        <translation>С умом</translation>
    </message>
    <message>
        <source>As the admiral hides its own fleet</source>
        <translation>Так, как прячет свой флот адмирал</translation>
    </message>
    <message>
        <source>Last game&apos;s layout</source>
        <translation>Как в прошлый раз</translation>
    </message>
    <message>
        <source>In hand: %1, across.</source>
        <translation>В руке: %1, по горизонтали.</translation>
    </message>
    <message>
        <source>In hand: %1, down.</source>
        <translation>В руке: %1, по вертикали.</translation>
    </message>
    <message>
        <source>It fits here. Right-click, the wheel or R turns it.</source>
        <translation>Здесь помещается. Поворот — правая кнопка, колесо или R.</translation>
    </message>
    <message>
        <source>Bring it onto the grid. Right-click, the wheel or R turns it.</source>
        <translation>Перенесите его на поле. Поворот — правая кнопка, колесо или R.</translation>
    </message>
    <message>
        <source>The admiral expects a layout like this.</source>
        <translation>Адмирал ждёт именно такой расстановки.</translation>
    </message>
    <message>
        <source>Your fleet is ready.</source>
        <translation>Ваш флот готов.</translation>
    </message>
    <message numerus="yes">
        <source>%1, place your fleet: %n ship(s) to go.</source>
        <translation>
            <numerusform>%1, расставьте флот: остался %n корабль.</numerusform>
            <numerusform>%1, расставьте флот: осталось %n корабля.</numerusform>
            <numerusform>%1, расставьте флот: осталось %n кораблей.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Place your fleet: %n ship(s) to go.</source>
        <translation>
            <numerusform>Расставьте флот: остался %n корабль.</numerusform>
            <numerusform>Расставьте флот: осталось %n корабля.</numerusform>
            <numerusform>Расставьте флот: осталось %n кораблей.</numerusform>
        </translation>
    </message>
    <message>
        <source>Place all your ships first, or press Random.</source>
        <translation>Сначала расставьте все корабли или нажмите «Случайно».</translation>
    </message>
    <message>
        <source>The computer is placing its ships…</source>
        <translation>Компьютер расставляет корабли…</translation>
    </message>
    <message>
        <source>The battle begins when %1 is ready too.</source>
        <translation>Бой начнётся, когда %1 тоже расставит корабли.</translation>
    </message>
    <message>
        <source>Try something new.</source>
        <translation>Попробуйте что-нибудь новое.</translation>
    </message>
    <message>
        <source>Press Done to hide it, then hand over.</source>
        <translation>Нажмите «Готово», чтобы скрыть его, и уступите место.</translation>
    </message>
    <message>
        <source>Start the battle, or move any ship first.</source>
        <translation>Начните бой или сначала передвиньте любой корабль.</translation>
    </message>
    <message>
        <source>A click turns a placed ship.</source>
        <translation>Щелчок поворачивает корабль.</translation>
    </message>
    <message>
        <source>There is no room left for the ships in the dock. Move some ships.</source>
        <translation>Кораблям из дока не осталось места. Передвиньте другие.</translation>
    </message>
    <message>
        <source>The board is too crowded to find room for the rest. Move some ships.</source>
        <translation>На поле слишком тесно для остальных. Передвиньте корабли.</translation>
    </message>
    <message>
        <source>Drag ships from the dock onto the grid, or press Enter to take one.</source>
        <translation>Перетащите корабли из дока на поле или нажмите Enter, чтобы взять корабль.</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::battleship_view::PlacementScene</name>
    <message>
        <source>water</source>
        <translation>вода</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::battleship_view::SealBox</name>
    <message>
        <source>That is sealed, and is checked when the game is over.</source>
        <translation>Это запечатано и будет проверено после игры.</translation>
    </message>
    <message>
        <source>This is the SHA-256 of the computer&apos;s fleet and a secret salt. Both are shown when the game is over.</source>
        <translation>Это SHA-256 флота компьютера и секретной соли. И то и другое будет показано после игры.</translation>
    </message>
    <message>
        <source>This is the SHA-256 of all that it was told: its level, revision and seed, and what it has learned of your habits.</source>
        <translation>Это SHA-256 всего, что ему сообщили: уровня, ревизии, зерна и того, что он узнал о ваших привычках.</translation>
    </message>
    <message>
        <source>Did its ships move?</source>
        <translation>Он двигал корабли?</translation>
    </message>
    <message>
        <source>Was it told where your ships are?</source>
        <translation>Знал ли он, где ваши корабли?</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Подробности</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>Копировать команду</translation>
    </message>
    <message>
        <source>Paste it into a terminal to work the digest out yourself.</source>
        <translation>Вставьте её в терминал, чтобы вычислить хеш самостоятельно.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Команда</translation>
    </message>
    <message>
        <source>This record cannot tell.</source>
        <translation>По этой записи сказать нельзя.</translation>
    </message>
    <message>
        <source>This record has no salt, so it cannot tell.</source>
        <translation>В этой записи нет соли, поэтому по ней судить нельзя.</translation>
    </message>
    <message>
        <source>Its seed and what it had learned were not sealed, so this record cannot tell.</source>
        <translation>Его зерно и выученные привычки не были запечатаны, поэтому по этой записи судить нельзя.</translation>
    </message>
    <message>
        <source>Not as far as this record shows.</source>
        <translation>Судя по этой записи, нет.</translation>
    </message>
    <message>
        <source>This digest is consistent with this record, from which it was worked out just now. If it is the one that you noted during the game, no ship was moved.</source>
        <translation>Этот хеш согласуется с записью, по которой он только что вычислен. Если во время игры вы записали такой же, корабли не двигались.</translation>
    </message>
    <message>
        <source>Its level, seed and habits are consistent with this record&apos;s digest. If that is the one that you noted before placing, it was told nothing of your fleet.</source>
        <translation>Уровень, зерно и привычки согласуются с хешем в этой записи. Если до расстановки вы записали такой же, он ничего не знал о вашем флоте.</translation>
    </message>
    <message>
        <source>No: the seal is whole.</source>
        <translation>Нет: печать цела.</translation>
    </message>
    <message>
        <source>Verified: its fleet gives the digest that this window showed when the game was resumed. No ship has moved since then.</source>
        <translation>Проверено: его флот даёт хеш, показанный в этом окне при возобновлении игры. С тех пор корабли не двигались.</translation>
    </message>
    <message>
        <source>Verified: its fleet gives the digest that this window showed before the first shot. No ship was moved.</source>
        <translation>Проверено: его флот даёт хеш, показанный в этом окне до первого выстрела. Корабли не двигались.</translation>
    </message>
    <message>
        <source>Verified: its level, seed and habits give the digest that was sealed in this window when the game began.</source>
        <translation>Проверено: уровень, зерно и привычки дают хеш, запечатанный в этом окне в начале игры.</translation>
    </message>
    <message>
        <source>Perhaps: the seal is broken.</source>
        <translation>Возможно: печать нарушена.</translation>
    </message>
    <message>
        <source>The seal is broken: the fleet in this record does not give the digest that this window showed.</source>
        <translation>Печать нарушена: флот из этой записи не даёт хеш, показанный в этом окне.</translation>
    </message>
    <message>
        <source>The seal is broken: the level, seed or habits in this record are not the ones that were sealed.</source>
        <translation>Печать нарушена: уровень, зерно или привычки в этой записи не те, что были запечатаны.</translation>
    </message>
    <message>
        <source>The review can also check that the computer never looked at your ships.</source>
        <translation>В разборе можно также проверить, что компьютер не подглядывал за вашими кораблями.</translation>
    </message>
    <message>
        <source>Fair play</source>
        <translation>Честность</translation>
    </message>
    <message>
        <source>Fair play…</source>
        <translation>Честность…</translation>
    </message>
    <message>
        <source>Verified</source>
        <translation>Проверено</translation>
    </message>
    <message>
        <source>Enemy seal broken</source>
        <translation>Печать противника нарушена</translation>
    </message>
    <message>
        <source>Enemy fleet sealed</source>
        <translation>Флот противника запечатан</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::battleship_view::WatersPanel</name>
    <message>
        <source>Title</source>
        <translation>Заголовок</translation>
    </message>
    <message>
        <source>Your fleet</source>
        <translation>Ваш флот</translation>
    </message>
    <message>
        <source>Enemy waters</source>
        <translation>Воды врага</translation>
    </message>
    <message>
        <source>Your ships afloat</source>
        <translation>Ваши корабли на плаву</translation>
    </message>
    <message>
        <source>Enemy ships afloat</source>
        <translation>Корабли врага на плаву</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::battleship_view::WatersScene</name>
    <message>
        <source>miss</source>
        <translation>мимо</translation>
    </message>
    <message>
        <source>hit</source>
        <translation>ранил</translation>
    </message>
    <message>
        <source>sunk</source>
        <translation>убил</translation>
    </message>
    <message>
        <source>known water</source>
        <translation>точно вода</translation>
    </message>
    <message>
        <source>water</source>
        <translation>вода</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>неизвестно</translation>
    </message>
    <message>
        <source>target</source>
        <comment>a cell marked for the next volley</comment>
        <translation>цель</translation>
    </message>
    <message>
        <source>ruled out diagonally</source>
        <translation>исключена по диагонали</translation>
    </message>
    <message>
        <source>noted as a ship</source>
        <translation>пометка: корабль</translation>
    </message>
    <message>
        <source>noted as water</source>
        <translation>пометка: вода</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>подсказка</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::editor::FairnessBar</name>
    <message>
        <source>Games played</source>
        <translation>Сыграно партий</translation>
    </message>
    <message>
        <source>Two generals are playing it…</source>
        <translation>Играют два генерала…</translation>
    </message>
    <message>
        <source>Your side won %1, the enemy %2, and neither %3. Typical length in rounds: %4. The discs show where they fought.</source>
        <translation>Побед у вас: %1, у врага: %2, ничьих: %3. Обычная длина в раундах: %4. Круги показывают, где шли бои.</translation>
    </message>
    <message>
        <source>It favours your side</source>
        <translation>Перевес у вас</translation>
    </message>
    <message>
        <source>It favours the enemy</source>
        <translation>Перевес у врага</translation>
    </message>
    <message>
        <source>The sides’ resources can even it out.</source>
        <translation>Это можно выровнять ресурсами сторон.</translation>
    </message>
    <message>
        <source>It often ends in a draw</source>
        <translation>Часто выходит ничья</translation>
    </message>
    <message>
        <source>It is fair</source>
        <translation>Карта честная</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::editor::MapForm</name>
    <message>
        <source>As the file says</source>
        <translation>Как в файле</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::editor::Palette</name>
    <message>
        <source>Village</source>
        <translation>Деревня</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Ластик</translation>
    </message>
    <message>
        <source>The goal’s cells</source>
        <translation>Клетки цели</translation>
    </message>
    <message>
        <source>Dug in</source>
        <translation>В окопе</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Симметрия</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ширина</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Высота</translation>
    </message>
    <message>
        <source>A unit that is dug in never moves.</source>
        <translation>Отряд в окопе никогда не двигается.</translation>
    </message>
    <message>
        <source>% HP</source>
        <translation>% HP</translation>
    </message>
    <message>
        <source>Health of new units</source>
        <translation>Здоровье новых отрядов</translation>
    </message>
    <message>
        <source>Each stroke is repeated for the other side, half a turn away.</source>
        <translation>Каждый штрих повторяется для другой стороны с поворотом на пол-оборота.</translation>
    </message>
    <message>
        <source>Size:</source>
        <translation>Размер:</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::friends::AddressDialog</name>
    <message>
        <source>The port to wait on. If you change it, tell your friend the new address.</source>
        <translation>Порт для ожидания. Если вы его смените, сообщите другу новый адрес.</translation>
    </message>
    <message>
        <source>The address and port that your friend&apos;s window shows. No code is needed.</source>
        <translation>Адрес и порт из окна вашего друга. Код не нужен.</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Соединение</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Ещё раз</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::friends::ChatBox</name>
    <message>
        <source>Chat</source>
        <translation>Чат</translation>
    </message>
    <message>
        <source>Chat (%1)</source>
        <extracomment>%1 is a key, such as Ctrl+E.</extracomment>
        <translation>Чат (%1)</translation>
    </message>
    <message>
        <source>Conversation</source>
        <translation>Переписка</translation>
    </message>
    <message numerus="yes">
        <source>Too long to send. Shorten it by %n character(s).</source>
        <translation>
            <numerusform>Слишком длинное сообщение. Сократите его на %n символ.</numerusform>
            <numerusform>Слишком длинное сообщение. Сократите его на %n символа.</numerusform>
            <numerusform>Слишком длинное сообщение. Сократите его на %n символов.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::ui::friends::HostForm</name>
    <message>
        <source>Your name:</source>
        <translation>Ваше имя:</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ваше имя</translation>
    </message>
    <message>
        <source>Allow hints</source>
        <translation>Разрешить подсказки</translation>
    </message>
    <message>
        <source>Show among nearby games</source>
        <translation>Показывать в локальной сети</translation>
    </message>
    <message>
        <source>Use relays</source>
        <translation>Через ретрансляторы</translation>
    </message>
    <message>
        <source>Turns then arrive by themselves. Otherwise you paste each into your chat.</source>
        <translation>Тогда ходы приходят сами. Иначе каждый нужно вставлять в чат.</translation>
    </message>
    <message>
        <source>Any</source>
        <comment>port</comment>
        <extracomment>The network port: whichever is free.</extracomment>
        <translation>Любой</translation>
    </message>
    <message>
        <source>Choose one only if you have opened it in a firewall or a router.</source>
        <translation>Указывайте, только если открыли его в брандмауэре или на роутере.</translation>
    </message>
    <message>
        <source>Port:</source>
        <translation>Порт:</translation>
    </message>
    <message>
        <source>My friend has %1…</source>
        <extracomment>%1 is a program, such as KNavalBattle.</extracomment>
        <translation>У друга %1…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Ещё</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::friends::JoinPage</name>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Join a friend</source>
        <translation>Присоединиться</translation>
    </message>
    <message>
        <source>To invite one yourself, choose “A friend” on a game&apos;s card.</source>
        <translation>Чтобы пригласить самому, выберите «Друг» на карточке игры.</translation>
    </message>
    <message>
        <source>Invitation or address</source>
        <translation>Приглашение или адрес</translation>
    </message>
    <message>
        <source>Paste your friend&apos;s message here</source>
        <translation>Вставьте сюда сообщение друга</translation>
    </message>
    <message>
        <source>Nearby games</source>
        <translation>Игры в локальной сети</translation>
    </message>
    <message>
        <source>If your friend reads them out, type the address and the code, as in %1. For KNavalBattle, type %2.</source>
        <translation>Если друг диктует, введите адрес и код, например %1. Для KNavalBattle введите %2.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Присоединиться</translation>
    </message>
    <message>
        <source>That did not work.</source>
        <translation>Не получилось.</translation>
    </message>
    <message>
        <source>Nearby games cannot be listed, because Avahi is not running here. An invitation works all the same.</source>
        <translation>Для списка нужен Avahi, а он здесь не запущен. Приглашение сработает и без него.</translation>
    </message>
    <message>
        <source>A game that is hosted on your local network appears here by itself.</source>
        <translation>Игра, созданная в вашей локальной сети, появится здесь сама.</translation>
    </message>
    <message>
        <source>Type the code that your friend sees: ten letters and digits.</source>
        <translation>Введите код, который видит друг: десять латинских букв и цифр.</translation>
    </message>
    <message>
        <source>Now type the address that your friend sees, such as %1, or pick a nearby game.</source>
        <translation>Теперь введите адрес, который видит друг, например %1, или выберите игру в локальной сети.</translation>
    </message>
    <message>
        <source>Paste your friend&apos;s invitation, or pick a nearby game.</source>
        <translation>Вставьте приглашение друга или выберите игру в локальной сети.</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::friends::LinkBar</name>
    <message>
        <source>Copy my turn</source>
        <translation>Копировать мой ход</translation>
    </message>
    <message>
        <source>Paste their turn</source>
        <translation>Вставить ход друга</translation>
    </message>
    <message>
        <source>New address…</source>
        <translation>Новый адрес…</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Играть дальше</translation>
    </message>
    <message>
        <source>Abandon…</source>
        <translation>Прервать…</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Отозвать</translation>
    </message>
    <message>
        <source>Start page</source>
        <translation>На главную</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Соединение</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::friends::LinkPresenter</name>
    <message>
        <source>%1 is away.</source>
        <translation>%1 не в сети.</translation>
    </message>
    <message>
        <source>%1 is thinking…</source>
        <translation>%1 думает…</translation>
    </message>
    <message>
        <source>%1 is ready.</source>
        <translation>%1 ждёт вас.</translation>
    </message>
    <message>
        <source>The game cannot be saved in %1. Nothing is sent to %2 until it can.</source>
        <extracomment>%1 is a file or a folder, and %2 a person&apos;s name.</extracomment>
        <translation>Не удаётся сохранить партию в %1. Пока это не получится, %2 ничего не получит.</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 больше не на связи.</translation>
    </message>
    <message>
        <source>You both surrendered at the same move, so nobody wins.</source>
        <translation>Вы оба сдались на одном и том же ходу, поэтому победителя нет.</translation>
    </message>
    <message>
        <source>This game was abandoned.</source>
        <translation>Эта партия прервана.</translation>
    </message>
    <message>
        <source>One save of this game is older than the other. Waiting for %1.</source>
        <translation>Одно сохранение этой партии старее другого. Ждём ответа: %1.</translation>
    </message>
    <message>
        <source>Your save of this game is older than the one that %1 has. Go on from the later one?</source>
        <translation>Ваше сохранение этой партии старее, чем у игрока %1. Играть дальше с более позднего?</translation>
    </message>
    <message>
        <source>%1 has an older save of this game. Go on from yours?</source>
        <translation>У игрока %1 более старое сохранение этой партии. Играть дальше с вашего?</translation>
    </message>
    <message>
        <source>%1 is connected.</source>
        <translation>%1 на связи.</translation>
    </message>
    <message>
        <source>%1 wants a rematch.</source>
        <translation>%1 предлагает реванш.</translation>
    </message>
    <message>
        <source>%1 proposes other rules: %2.</source>
        <extracomment>%1 is a person&apos;s name, and %2 the name of a set of rules.</extracomment>
        <translation>%1 предлагает другие правила: %2.</translation>
    </message>
    <message>
        <source>%1 is away, and has not answered your request.</source>
        <extracomment>%1 is a person&apos;s name.</extracomment>
        <translation>%1 не в сети, и ответа на ваше предложение нет.</translation>
    </message>
    <message>
        <source>Waiting at %2 for %1 to come back. The game is saved.</source>
        <extracomment>%1 is a person&apos;s name, and %2 a network address.</extracomment>
        <translation>Ждём по адресу %2, когда вернётся %1. Партия сохранена.</translation>
    </message>
    <message>
        <source>Trying to reach %1 at %2. The game is saved.</source>
        <translation>%1 не на связи, вызываем %2. Партия сохранена.</translation>
    </message>
    <message>
        <source>The invitation is still to be sent.</source>
        <translation>Приглашение ещё не отправлено.</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>Отправка…</translation>
    </message>
    <message>
        <source>Nothing is left to send. Turns arrive by themselves.</source>
        <translation>Всё отправлено. Ходы приходят сами.</translation>
    </message>
    <message>
        <source>Finish your turn, then copy it for your friend.</source>
        <translation>Закончите ход и скопируйте его для друга.</translation>
    </message>
    <message>
        <source>Your turn is still to be sent. Copy it into a message to your friend.</source>
        <translation>Ваш ход ещё не отправлен. Скопируйте его в сообщение другу.</translation>
    </message>
    <message>
        <source>Your answer is still to be sent. Copy it into a message to your friend.</source>
        <translation>Ваш ответ ещё не отправлен. Скопируйте его в сообщение другу.</translation>
    </message>
    <message>
        <source>Nothing is left to send.</source>
        <translation>Отправлять нечего.</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message to your friend.</source>
        <translation>Скопировано. Вставьте его в сообщение другу.</translation>
    </message>
    <message>
        <source>Copied. Send it to your friend, and paste their answer here.</source>
        <translation>Скопировано. Отправьте это другу, а его ответ вставьте сюда.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Принять</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::friends::Lobby</name>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>No invitation could be made.</source>
        <translation>Не удалось создать приглашение.</translation>
    </message>
    <message>
        <source>%1 has declined. The invitation is still good.</source>
        <translation>%1 отказывается. Приглашение остаётся в силе.</translation>
    </message>
    <message>
        <source>The game cannot be saved in %1. It begins once it can.</source>
        <extracomment>%1 is a folder.</extracomment>
        <translation>Игру не удаётся сохранить в %1. Она начнётся, как только это получится.</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Отказаться</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Подключение…</translation>
    </message>
    <message>
        <source>%1 invites you to a game.</source>
        <translation>%1 приглашает вас сыграть.</translation>
    </message>
    <message>
        <source>Your friend will see the name that you give here.</source>
        <translation>Друг увидит имя, которое вы укажете здесь.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Принять</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::friends::MeetingPage</name>
    <message>
        <source>Play %1 with me! Install the free game Gridfire, copy this whole message, and press Ctrl+V in its window.</source>
        <extracomment>%1 is the name of a game.</extracomment>
        <translation>Сыграем в «%1»! Установите бесплатную игру Gridfire, скопируйте это сообщение целиком и нажмите Ctrl+V в её окне.</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Код</translation>
    </message>
    <message>
        <source>Save the invitation as</source>
        <translation>Сохранить приглашение как</translation>
    </message>
    <message>
        <source>Saved. Your friend can drop the file on Gridfire&apos;s window.</source>
        <translation>Сохранено. Друг может перетащить файл в окно Gridfire.</translation>
    </message>
    <message>
        <source>A coin decides who begins.</source>
        <translation>Кто начнёт, решит жребий.</translation>
    </message>
    <message>
        <source>You begin.</source>
        <translation>Начинаете вы.</translation>
    </message>
    <message>
        <source>Your friend begins.</source>
        <translation>Начинает ваш друг.</translation>
    </message>
    <message>
        <source>Hints are allowed for both of you.</source>
        <translation>Подсказки разрешены обоим.</translation>
    </message>
    <message>
        <source>Hints are off.</source>
        <translation>Подсказки выключены.</translation>
    </message>
    <message>
        <source>A program plays for the host.</source>
        <translation>За хозяина играет программа.</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Ещё</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>This computer&apos;s address on the network that you share.</source>
        <translation>Адрес этого компьютера в вашей общей сети.</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Адрес</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Приглашение</translation>
    </message>
    <message>
        <source>Waiting for your friend…</source>
        <translation>Ждём вашего друга…</translation>
    </message>
    <message>
        <source>No other computer can reach %1.</source>
        <translation>Адрес %1 недоступен другим компьютерам.</translation>
    </message>
    <message>
        <source>In %1, your friend connects to this address and port.</source>
        <extracomment>%1 is a program, such as KNavalBattle.</extracomment>
        <translation>В %1 друг подключается к этому адресу и порту.</translation>
    </message>
    <message>
        <source>Send the invitation. A friend who sees your game nearby needs only this code.</source>
        <translation>Отправьте приглашение. Другу, который видит вашу игру рядом, хватит этого кода.</translation>
    </message>
    <message>
        <source>Copy the invitation</source>
        <translation>Скопировать приглашение</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message to your friend.</source>
        <translation>Скопировано. Вставьте его в сообщение другу.</translation>
    </message>
    <message>
        <source>Start page</source>
        <translation>На главную</translation>
    </message>
    <message>
        <source>The next game begins when they answer.</source>
        <translation>Следующая партия начнётся, когда придёт ответ.</translation>
    </message>
    <message>
        <source>Send the invitation in any chat or mail. You can quit meanwhile.</source>
        <translation>Отправьте приглашение в любом чате или письмом. Игру пока можно закрыть.</translation>
    </message>
    <message>
        <source>This invitation is too long for a message, so send it as a file.</source>
        <translation>Приглашение слишком длинное для сообщения, отправьте его файлом.</translation>
    </message>
    <message>
        <source>Save the invitation…</source>
        <translation>Сохранить приглашение…</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::friends::RelayDialog</name>
    <message>
        <source>Relays are free servers, run by strangers, that keep each turn until your friend fetches it. They see your network address and the time and size of each turn, but no name, rule or move.</source>
        <translation>Ретрансляторы — бесплатные серверы посторонних людей. Они хранят каждый ход, пока друг его не заберёт. Им видны ваш сетевой адрес, время и размер каждого хода, но не имена, правила или сами ходы.</translation>
    </message>
    <message>
        <source>Relays</source>
        <translation>Ретрансляторы</translation>
    </message>
    <message>
        <source>Let turns travel by themselves, through these relays?</source>
        <translation>Передавать ходы автоматически через эти ретрансляторы?</translation>
    </message>
    <message>
        <source>Use relays</source>
        <translation>Через ретрансляторы</translation>
    </message>
    <message>
        <source>Paste turns instead</source>
        <translation>Вставлять ходы вручную</translation>
    </message>
    <message>
        <source>&amp;Your invitations use these, one to a line:</source>
        <translation>&amp;Для ваших приглашений, по одному в строке:</translation>
    </message>
    <message>
        <source>You have &amp;also agreed to these:</source>
        <translation>Вы &amp;также разрешили эти:</translation>
    </message>
    <message>
        <source>Gridfire contacts no relay that is not listed here.</source>
        <translation>Gridfire обращается только к ретрансляторам, указанным здесь.</translation>
    </message>
    <message>
        <source>An invitation can name at most %1 relays.</source>
        <translation>В приглашении может быть не больше %1 ретрансляторов.</translation>
    </message>
    <message>
        <source>“%1” is not a relay&apos;s address. One looks like %2</source>
        <translation>«%1» — не адрес ретранслятора. Пример адреса: %2</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::history::ArchivePage</name>
    <message>
        <source>Reading your games…</source>
        <translation>Чтение ваших партий…</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::history::HistoryPage</name>
    <message>
        <source>History</source>
        <translation>История</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Удалить…</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Просмотр</translation>
    </message>
    <message>
        <source>Past games</source>
        <translation>Прошлые партии</translation>
    </message>
    <message>
        <source>Delete this game for good? It leaves the statistics too.</source>
        <translation>Удалить эту партию навсегда? Она пропадёт и из статистики.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>%1 could not be deleted.</source>
        <translation>Не удалось удалить %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n партия</numerusform>
            <numerusform>%n партии</numerusform>
            <numerusform>%n партий</numerusform>
        </translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Партий пока нет</translation>
    </message>
    <message>
        <source>Every game you finish is kept here, to replay and to learn from.</source>
        <translation>Здесь хранятся все сыгранные партии: их можно пересмотреть и разобрать.</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::history::ScoreTable</name>
    <message>
        <source>Opponent</source>
        <extracomment>Column headings, each over a number of games. &quot;Left&quot; is short for &quot;left unfinished&quot;.</extracomment>
        <translation>Соперник</translation>
    </message>
    <message>
        <source>Wins</source>
        <comment>games</comment>
        <translation>Победы</translation>
    </message>
    <message>
        <source>Losses</source>
        <comment>games</comment>
        <translation>Поражения</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>unfinished</comment>
        <translation>Брошено</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Сложность</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Решено</translation>
    </message>
    <message>
        <source>Left unfinished</source>
        <translation>Не доиграно</translation>
    </message>
    <message>
        <source>Between two people</source>
        <translation>Вдвоём</translation>
    </message>
    <message>
        <source>Over the network</source>
        <translation>По сети</translation>
    </message>
    <message>
        <source>wins: %1, losses: %2, left unfinished: %3</source>
        <translation>побед: %1, поражений: %2, не доиграно: %3</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::history::StatisticsPage</name>
    <message>
        <source>Statistics</source>
        <translation>Статистика</translation>
    </message>
    <message>
        <source>Count assisted games</source>
        <translation>Учитывать партии с подсказками</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>Сбросить…</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Игра</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Соперник</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Все игры</translation>
    </message>
    <message>
        <source>Games in which you took a hint, looked at the odds, or played on from a replay.</source>
        <translation>Партии, где вы брали подсказку, смотрели шансы или играли с позиции из записи.</translation>
    </message>
    <message>
        <source>Start the statistics of all games afresh? The admiral also forgets your habits. Your games stay in the history.</source>
        <translation>Начать статистику всех игр заново? Адмирал тоже забудет ваши привычки. Партии останутся в истории.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Сбросить</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>Все правила</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>Все уровни</translation>
    </message>
    <message>
        <source>Nothing to count yet</source>
        <translation>Считать пока нечего</translation>
    </message>
    <message>
        <source>Finish a game, and your results will appear here.</source>
        <translation>Доиграйте партию, и здесь появятся ваши результаты.</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Сыграно</translation>
    </message>
    <message>
        <source>between two people: %1</source>
        <translation>вдвоём: %1</translation>
    </message>
    <message>
        <source>Wins</source>
        <comment>games</comment>
        <translation>Победы</translation>
    </message>
    <message>
        <source>against the computer</source>
        <translation>в игре с компьютером</translation>
    </message>
    <message>
        <source>Losses</source>
        <comment>games</comment>
        <translation>Поражения</translation>
    </message>
    <message>
        <source>Left unfinished</source>
        <translation>Не доиграно</translation>
    </message>
    <message>
        <source>Finish a game against the computer, and your results will appear here.</source>
        <translation>Доиграйте партию с компьютером, и здесь появятся ваши результаты.</translation>
    </message>
    <message>
        <source>No such games yet</source>
        <translation>Таких партий пока нет</translation>
    </message>
    <message>
        <source>Choose other rules or another level, or count assisted games.</source>
        <translation>Выберите другие правила или уровень либо учтите партии с подсказками.</translation>
    </message>
    <message>
        <source>The statistics could not be reset, because %1 could not be written.</source>
        <translation>Статистика не сброшена: не удалось записать %1.</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::kit::BackButton</name>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::kit::LineChart</name>
    <message>
        <source>%1: from %2 to %3, at most %4.</source>
        <extracomment>For screen readers. %1 is the name of a line on a chart; the rest are numbers.</extracomment>
        <translation>%1: от %2 до %3, максимум %4.</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::kit::MoveLog</name>
    <message>
        <source>Log</source>
        <translation>Журнал</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::kit::StatusLine</name>
    <message>
        <source>Status</source>
        <translation>Состояние</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::kit::Stepper</name>
    <message>
        <source>%1: fewer</source>
        <translation>%1: меньше</translation>
    </message>
    <message>
        <source>%1: more</source>
        <translation>%1: больше</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::maps::MapCard</name>
    <message>
        <source>This map changes the numbers of the rules.</source>
        <translation>Эта карта меняет числа в правилах.</translation>
    </message>
    <message>
        <source>Resources: %1 against %2. Income: %3 against %4.</source>
        <extracomment>Each %1 to %4 is a number.</extracomment>
        <translation>Ресурсы: %1 против %2. Доход: %3 против %4.</translation>
    </message>
    <message>
        <source>Kept among your maps</source>
        <translation>Карта сохранена</translation>
    </message>
    <message>
        <source>Keep this map</source>
        <translation>Сохранить карту</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::opponents::LevelPicker</name>
    <message>
        <source>Beaten</source>
        <extracomment>The player has won a game against this level.</extracomment>
        <translation>Побеждён</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Сложность</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Соперник</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::opponents::NewGameDialog</name>
    <message>
        <source>First player&apos;s name</source>
        <translation>Имя первого игрока</translation>
    </message>
    <message>
        <source>Second player&apos;s name</source>
        <translation>Имя второго игрока</translation>
    </message>
    <message>
        <source>Toss a coin</source>
        <translation>По жребию</translation>
    </message>
    <message>
        <source>Your record: %1</source>
        <translation>Ваш счёт — %1</translation>
    </message>
    <message>
        <source>Give the two players different names.</source>
        <translation>Имена игроков должны различаться.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Начать</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>Пригласить</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::puzzle_view::CalendarPage</name>
    <message>
        <source>Solved in %1</source>
        <translation>Решена за %1</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Сегодня</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Календарь</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Предыдущий месяц</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <translation>Дней подряд</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>Лучшая серия</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Следующий месяц</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::puzzle_view::Clock</name>
    <message>
        <source>Clock</source>
        <translation>Часы</translation>
    </message>
    <message>
        <source>Hide the time</source>
        <translation>Скрыть время</translation>
    </message>
    <message>
        <source>Show the time</source>
        <translation>Показать время</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::puzzle_view::Coach</name>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Проверить</translation>
    </message>
    <message>
        <source>These mark the game as assisted:</source>
        <translation>Партия будет считаться с подсказками:</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Как играть</translation>
    </message>
    <message>
        <source>The next step would take too much work to find.</source>
        <translation>Следующий шаг пришлось бы искать слишком долго.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Минутку…</translation>
    </message>
    <message>
        <source>No hint</source>
        <translation>Подсказки нет</translation>
    </message>
    <message>
        <source>So far, so good</source>
        <translation>Пока всё верно</translation>
    </message>
    <message>
        <source>Every mark is right.</source>
        <translation>Все отметки верны.</translation>
    </message>
    <message>
        <source>The mark at %1 is wrong.</source>
        <translation>Отметка на %1 неверна.</translation>
    </message>
    <message>
        <source>The crossed marks are wrong. The first of them was %1.</source>
        <translation>Зачёркнутые отметки неверны. Первой была %1.</translation>
    </message>
    <message>
        <source>A mistake</source>
        <translation>Ошибка</translation>
    </message>
    <message>
        <source>You can go back to just before it.</source>
        <translation>Можно вернуться к моменту перед ней.</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Вернуться</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Почему?</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Попробуйте</translation>
    </message>
    <message>
        <source>Mark it</source>
        <translation>Отметить</translation>
    </message>
    <message>
        <source>Click its green total, or press X in that line, to fill in the water.</source>
        <translation>Щёлкните его зелёное число или нажмите X в этой линии, чтобы залить воду.</translation>
    </message>
    <message>
        <source>Click a cell to mark a ship, or drag along several. The key is S.</source>
        <translation>Щёлкните клетку, чтобы поставить палубу, или протяните по нескольким. Клавиша — S.</translation>
    </message>
    <message>
        <source>Right-click a cell to mark water, or drag along several. The key is W.</source>
        <translation>Щёлкните клетку правой кнопкой, чтобы отметить воду, или протяните по нескольким. Клавиша — W.</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::puzzle_view::Desk</name>
    <message>
        <source>Puzzle</source>
        <translation>Головоломка</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::puzzle_view::EntryPage</name>
    <message>
        <source>Play</source>
        <comment>start a game</comment>
        <translation>Играть</translation>
    </message>
    <message>
        <source>The grid takes its size from the totals. Type ? for a hidden one. Click a cell to put in a given piece.</source>
        <translation>Размер поля задают числа. Вместо скрытого числа введите ?. Щёлкните клетку, чтобы поставить открытую фигуру.</translation>
    </message>
    <message>
        <source>Totals of the rows, from the top</source>
        <translation>Числа рядов, сверху вниз</translation>
    </message>
    <message>
        <source>Totals of the columns, from the left</source>
        <translation>Числа столбцов, слева направо</translation>
    </message>
    <message>
        <source>Lengths of the ships</source>
        <translation>Длины кораблей</translation>
    </message>
    <message>
        <source>Give at most %1 totals each way, each from 0 to %1.</source>
        <translation>Введите не больше %1 чисел в каждую сторону, каждое от 0 до %1.</translation>
    </message>
    <message>
        <source>Give from 1 to %1 ships, each of a length from 1 to %2.</source>
        <translation>Введите от 1 до %1 кораблей длиной от 1 до %2.</translation>
    </message>
    <message>
        <source>Start with the totals, at least %1 each way.</source>
        <translation>Начните с чисел: не меньше %1 в каждую сторону.</translation>
    </message>
    <message>
        <source>Type in a puzzle</source>
        <translation>Ввод головоломки</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Минутку…</translation>
    </message>
    <message>
        <source>This puzzle has one solution.</source>
        <translation>У этой головоломки одно решение.</translation>
    </message>
    <message>
        <source>A given piece or a total may be missing. Two solutions differ in the lit cells.</source>
        <translation>Возможно, не хватает фигуры или числа. Два решения расходятся в выделенных клетках.</translation>
    </message>
    <message>
        <source>Compare the totals, the ships and the pieces with the original.</source>
        <translation>Сверьте числа, корабли и фигуры с оригиналом.</translation>
    </message>
    <message>
        <source>The rows add up to %1, the columns to %2 and the ships to %3.</source>
        <translation>Сумма по рядам — %1, по столбцам — %2, а по кораблям — %3.</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::puzzle_view::FleetList</name>
    <message>
        <source>Fleet</source>
        <translation>Флот</translation>
    </message>
    <message>
        <source>Every ship is found.</source>
        <translation>Все корабли найдены.</translation>
    </message>
    <message>
        <source>Lengths still to find: %1</source>
        <translation>Осталось найти длины: %1</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::puzzle_view::PrintDialog</name>
    <message>
        <source>This one</source>
        <translation>Эта</translation>
    </message>
    <message numerus="yes">
        <source>%n new one(s)</source>
        <translation>
            <numerusform>%n новая</numerusform>
            <numerusform>%n новые</numerusform>
            <numerusform>%n новых</numerusform>
        </translation>
    </message>
    <message>
        <source>Print puzzles</source>
        <translation>Печать головоломок</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Печать…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Сохранить в PDF…</translation>
    </message>
    <message>
        <source>&amp;Puzzles:</source>
        <translation>&amp;Головоломки:</translation>
    </message>
    <message>
        <source>Si&amp;ze:</source>
        <translation>&amp;Размер:</translation>
    </message>
    <message>
        <source>&amp;Grade:</source>
        <translation>&amp;Сложность:</translation>
    </message>
    <message>
        <source>The printer did not take the sheet.</source>
        <translation>Принтер не принял задание.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Головоломки</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::puzzle_view::PuzzlePage</name>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Повторить</translation>
    </message>
    <message>
        <source>Keep</source>
        <comment>the marks</comment>
        <translation>Оставить</translation>
    </message>
    <message>
        <source>Skip the lesson</source>
        <translation>Пропустить урок</translation>
    </message>
    <message>
        <source>Return</source>
        <comment>to the bookmark</comment>
        <translation>К закладке</translation>
    </message>
    <message>
        <source>Set a bookmark</source>
        <translation>Поставить закладку</translation>
    </message>
    <message>
        <source>A rule is broken</source>
        <translation>Нарушено правило</translation>
    </message>
    <message>
        <source>Try an idea. You can then return to the bookmark, or keep your marks.</source>
        <translation>Проверьте идею. Потом можно вернуться к закладке или оставить отметки.</translation>
    </message>
    <message>
        <source>Ships found: %1 of %2.</source>
        <translation>Найдено кораблей: %1 из %2.</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::puzzle_view::PuzzleReplay</name>
    <message>
        <source>Solved!</source>
        <translation>Решено!</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::puzzle_view::PuzzleScene</name>
    <message>
        <source>ship</source>
        <translation>корабль</translation>
    </message>
    <message>
        <source>given</source>
        <translation>открыта</translation>
    </message>
    <message>
        <source>since the bookmark</source>
        <translation>после закладки</translation>
    </message>
    <message>
        <source>breaks a rule</source>
        <translation>нарушает правило</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>неверно</translation>
    </message>
    <message>
        <source>%1 has %2 of %3</source>
        <extracomment>&quot;row 5 has 2 of 3&quot;: ship cells that are marked, and the total.</extracomment>
        <translation>%1: %2 из %3</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::replay::ReplayPage</name>
    <message>
        <source>Play on from here</source>
        <translation>Играть отсюда</translation>
    </message>
    <message>
        <source>Point of view</source>
        <translation>Точка зрения</translation>
    </message>
    <message>
        <source>%1&apos;s view</source>
        <extracomment>%1 is a person&apos;s name.</extracomment>
        <translation>Как видит %1</translation>
    </message>
    <message>
        <source>Your view</source>
        <translation>Ваш обзор</translation>
    </message>
    <message>
        <source>Opponent&apos;s view</source>
        <translation>Обзор соперника</translation>
    </message>
    <message>
        <source>Show everything</source>
        <translation>Показать всё</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Starts a new game from this position. It counts as assisted.</source>
        <translation>Начинает новую партию с этой позиции. Она считается сыгранной с подсказками.</translation>
    </message>
    <message>
        <source>This game is not finished. Show what was hidden from you?</source>
        <translation>Партия не окончена. Показать то, что было от вас скрыто?</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <extracomment>%1 and %2 are two people&apos;s names.</extracomment>
        <translation>%1 — %2</translation>
    </message>
    <message>
        <source>%1 against %2. The first of them is called “you” here.</source>
        <extracomment>%1 and %2 are levels of the computer, such as Admiral.</extracomment>
        <translation>%1 и %2 играют друг с другом. «Вы» здесь — первый из них.</translation>
    </message>
    <message>
        <source>Opponent: %1.</source>
        <translation>Соперник: %1.</translation>
    </message>
    <message>
        <source>This game was assisted.</source>
        <translation>Партия сыграна с подсказками.</translation>
    </message>
    <message>
        <source>Step with the arrow keys, or press Space to watch.</source>
        <translation>Листайте ходы стрелками или нажмите пробел для просмотра.</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::replay::ReviewPanel</name>
    <message>
        <source>Progress of the review</source>
        <translation>Ход разбора</translation>
    </message>
    <message>
        <source>Chance to win, move by move</source>
        <translation>Шансы на победу по ходам</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>К ошибке</translation>
    </message>
    <message>
        <source>How long this fleet lasts</source>
        <translation>Сколько держится этот флот</translation>
    </message>
    <message>
        <source>Show odds</source>
        <translation>Шансы</translation>
    </message>
    <message>
        <source>The odds would help you in this unfinished game. To see them anyway, choose another view above.</source>
        <translation>Шансы помогли бы вам в этой неоконченной партии. Чтобы всё же увидеть их, выберите выше другой обзор.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Working out the odds behind each of your shots…</source>
        <translation>Расчёт шансов для каждого вашего выстрела…</translation>
    </message>
    <message>
        <source>The review opens when the game is over.</source>
        <translation>Разбор откроется после игры.</translation>
    </message>
    <message>
        <source>There were too few shots for a rating.</source>
        <translation>Для оценки слишком мало выстрелов.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Вы</translation>
    </message>
    <message>
        <source>The winner&apos;s chance had been as low as %1.</source>
        <translation>Шансы победителя падали до %1.</translation>
    </message>
    <message>
        <source>These odds are estimated from a sample.</source>
        <translation>Эти шансы оценены по выборке.</translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>Без ошибок</translation>
    </message>
    <message numerus="yes">
        <source>The costliest of %n mistake(s)</source>
        <translation>
            <numerusform>Худшее из %n ошибки</numerusform>
            <numerusform>Худшие из %n ошибок</numerusform>
            <numerusform>Худшие из %n ошибок</numerusform>
        </translation>
    </message>
    <message>
        <source>Shot %1: %2</source>
        <extracomment>%1 is a number, and %2 a cell.</extracomment>
        <translation>Выстрел %1: %2</translation>
    </message>
    <message>
        <source>Trying it out…</source>
        <translation>Идёт проверка…</translation>
    </message>
    <message numerus="yes">
        <source>%1 needs about %n shot(s); for an average fleet, %2.</source>
        <extracomment>%1 is a level of the computer, and %2 a number of shots.</extracomment>
        <translation>
            <numerusform>%1 тратит примерно %n выстрел, а на обычный флот — %2.</numerusform>
            <numerusform>%1 тратит примерно %n выстрела, а на обычный флот — %2.</numerusform>
            <numerusform>%1 тратит примерно %n выстрелов, а на обычный флот — %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::ui::replay::Transport</name>
    <message>
        <source>To the start</source>
        <translation>В начало</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Предыдущий ход</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>Starts a replay running, as on a video player.</extracomment>
        <translation>Воспроизвести</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Следующий ход</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>В конец</translation>
    </message>
    <message>
        <source>Position in the game</source>
        <translation>Позиция в партии</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>Ход %1 из %2</translation>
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
        <translation>Счёт этой партии и реваншей перед ней</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Смотреть</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Реванш</translation>
    </message>
    <message>
        <source>Next level: %1</source>
        <extracomment>%1 is a level of the computer, such as Admiral.</extracomment>
        <translation>Сложнее: %1</translation>
    </message>
    <message>
        <source>Easier: %1</source>
        <translation>Полегче: %1</translation>
    </message>
    <message>
        <source>Other rules…</source>
        <translation>Другие правила…</translation>
    </message>
    <message>
        <source>Fold away</source>
        <translation>Свернуть</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>Start page</source>
        <translation>На главную</translation>
    </message>
    <message>
        <source>Invite again</source>
        <translation>Пригласить снова</translation>
    </message>
    <message>
        <source>Waiting for your friend…</source>
        <translation>Ждём вашего друга…</translation>
    </message>
    <message>
        <source>Accept the rematch</source>
        <translation>Принять реванш</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::shell::GameList</name>
    <message>
        <source>Your games</source>
        <translation>Ваши партии</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::shell::GameNews</name>
    <message>
        <source>%1 is back.</source>
        <extracomment>%1 is a person&apos;s name.</extracomment>
        <translation>%1 снова на связи.</translation>
    </message>
    <message>
        <source>%1 has moved.</source>
        <extracomment>%1 is a person&apos;s name.</extracomment>
        <translation>%1: ход сделан.</translation>
    </message>
    <message>
        <source>%1 has written.</source>
        <extracomment>%1 is a person&apos;s name.</extracomment>
        <translation>%1: новое сообщение.</translation>
    </message>
    <message>
        <source>%1 wants a rematch.</source>
        <translation>%1 предлагает реванш.</translation>
    </message>
    <message>
        <source>The game has ended.</source>
        <translation>Партия завершилась.</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::shell::GameRow</name>
    <message>
        <source>Continue</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>In another window</source>
        <translation>В другом окне</translation>
    </message>
    <message>
        <source>%1 is connected.</source>
        <translation>%1 на связи.</translation>
    </message>
    <message>
        <source>now</source>
        <comment>how long ago</comment>
        <translation>сейчас</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 мин</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 ч</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n день</numerusform>
            <numerusform>%n дня</numerusform>
            <numerusform>%n дней</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to move</source>
        <extracomment>%1 is a person&apos;s name.</extracomment>
        <translation>Ходит %1</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Ваш ход</translation>
    </message>
    <message>
        <source>Still to be sent</source>
        <translation>Ещё не отправлено</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Партия окончена</translation>
    </message>
    <message>
        <source>On hold</source>
        <translation>Приостановлена</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <extracomment>%1 is a person&apos;s name.</extracomment>
        <translation>Ждём: %1</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Убрать</translation>
    </message>
    <message>
        <source>Abandon…</source>
        <translation>Прервать…</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::shell::Launcher</name>
    <message>
        <source>Leave your unfinished game? It will be kept in the history.</source>
        <translation>Оставить неоконченную партию? Она сохранится в истории.</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>Оставить</translation>
    </message>
    <message>
        <source>This game is open in another window, or has ended there.</source>
        <translation>Эта партия открыта в другом окне или уже закончилась там.</translation>
    </message>
    <message>
        <source>Stop waiting for your friend? The result stands, but is not verified.</source>
        <translation>Больше не ждать друга? Результат останется в силе, но без проверки.</translation>
    </message>
    <message>
        <source>Abandon this game for good? It will be kept in the history as unfinished.</source>
        <translation>Прервать партию насовсем? Она останется в истории неоконченной.</translation>
    </message>
    <message>
        <source>Abandon</source>
        <translation>Прервать</translation>
    </message>
    <message>
        <source>Other rules cannot be proposed to your friend now. Leave, and send a new invitation?</source>
        <translation>Сейчас нельзя предложить другу другие правила. Выйти и отправить новое приглашение?</translation>
    </message>
    <message>
        <source>A game against KNavalBattle cannot be resumed. Leave it for good?</source>
        <translation>Партию с KNavalBattle нельзя продолжить позже. Выйти насовсем?</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::shell::MainWindow</name>
    <message>
        <source>You can play on. The last good save is kept, and saving is tried again after every move.</source>
        <translation>Можно играть дальше. Последнее удачное сохранение цело, а после каждого хода будет новая попытка.</translation>
    </message>
    <message>
        <source>Your unfinished game could not be read. Its file has been kept as %1.</source>
        <translation>Не удалось прочитать неоконченную партию. Её файл сохранён как %1.</translation>
    </message>
    <message>
        <source>%1, surrender this game? It counts as a loss.</source>
        <extracomment>%1 is a person&apos;s name.</extracomment>
        <translation>%1, сдаться? Это засчитается как поражение.</translation>
    </message>
    <message>
        <source>Surrender this game? It counts as a loss.</source>
        <translation>Сдать партию? Это засчитается как поражение.</translation>
    </message>
    <message>
        <source>Surrender</source>
        <translation>Сдаться</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::shell::Navigator</name>
    <message>
        <source>%1 is next.</source>
        <extracomment>%1 is a person&apos;s name.</extracomment>
        <translation>Дальше ходит %1.</translation>
    </message>
    <message>
        <source>%1, please look away.</source>
        <translation>%1, отвернитесь, пожалуйста.</translation>
    </message>
    <message>
        <source>Press Ready when only you can see the screen.</source>
        <translation>Нажмите «Готово», когда экран будет виден только вам.</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>This game cannot go on.</source>
        <translation>Эту партию не продолжить.</translation>
    </message>
    <message>
        <source>This game is on hold.</source>
        <translation>Партия приостановлена.</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::shell::RecordFiles</name>
    <message>
        <source>Gridfire games</source>
        <translation>Партии Gridfire</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Все файлы</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Открыть партию</translation>
    </message>
    <message>
        <source>Save the game as</source>
        <translation>Сохранить партию как</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>Файл %1 уже существует. Заменить его?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Заменить</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::shell::StartPage</name>
    <message>
        <source>Open…</source>
        <translation>Открыть…</translation>
    </message>
    <message>
        <source>History</source>
        <translation>История</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Статистика</translation>
    </message>
    <message>
        <source>Join a friend</source>
        <translation>Присоединиться</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::war_view::BattlefieldScene</name>
    <message>
        <source>selected</source>
        <translation>выбрано</translation>
    </message>
    <message>
        <source>the next unit is built here</source>
        <translation>здесь появится новый отряд</translation>
    </message>
    <message>
        <source>free to build on</source>
        <translation>свободно для найма</translation>
    </message>
    <message>
        <source>advancing to %1</source>
        <translation>наступает на %1</translation>
    </message>
    <message>
        <source>marching to %1</source>
        <translation>идёт на %1</translation>
    </message>
    <message>
        <source>rally flag</source>
        <translation>точка сбора</translation>
    </message>
    <message>
        <source>in the field of fire</source>
        <translation>в зоне огня</translation>
    </message>
    <message>
        <source>in reach</source>
        <translation>можно дойти</translation>
    </message>
    <message>
        <source>would come into sight</source>
        <translation>станет видна</translation>
    </message>
    <message>
        <source>target</source>
        <translation>цель</translation>
    </message>
    <message>
        <source>threatened</source>
        <translation>под угрозой</translation>
    </message>
    <message>
        <source>attack from %1</source>
        <translation>атака с %1</translation>
    </message>
    <message>
        <source>will fire at %1</source>
        <translation>выстрелит по %1</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::war_view::Commander</name>
    <message>
        <source>The standing order is cancelled.</source>
        <translation>Приказ на марш отменён.</translation>
    </message>
    <message>
        <source>The unit cannot go now, and will set out when it can.</source>
        <translation>Сейчас отряд идти не может и выступит при первой возможности.</translation>
    </message>
    <message>
        <source>An enemy is in sight, so the march has stopped. It is still your turn.</source>
        <translation>Замечен враг, марш остановлен. Ход всё ещё ваш.</translation>
    </message>
    <message>
        <source>Only this turn&apos;s orders can be undone, and none that could have revealed something.</source>
        <translation>Отменить можно только приказы этого хода, которые не могли ничего раскрыть.</translation>
    </message>
    <message>
        <source>The order is taken back.</source>
        <translation>Приказ отменён.</translation>
    </message>
    <message>
        <source>You have no units yet.</source>
        <translation>У вас пока нет отрядов.</translation>
    </message>
    <message numerus="yes">
        <source>Choose a cell for %n unit(s) to advance to, fighting on the way.</source>
        <translation>
            <numerusform>Выберите клетку для наступления с боем. Отрядов: %n.</numerusform>
            <numerusform>Выберите клетку для наступления с боем. Отрядов: %n.</numerusform>
            <numerusform>Выберите клетку для наступления с боем. Отрядов: %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>The order stands, and will be carried out when it can.</source>
        <translation>Приказ отдан и будет выполнен, когда станет возможно.</translation>
    </message>
    <message>
        <source>Choose a new cell for the rally flag, or its own to take it down.</source>
        <translation>Выберите новую точку сбора или прежнюю, чтобы убрать её.</translation>
    </message>
    <message>
        <source>Choose a cell for new units to advance to.</source>
        <translation>Выберите клетку, куда будут наступать новые отряды.</translation>
    </message>
    <message>
        <source>New units will advance to %1.</source>
        <translation>Новые отряды будут наступать на %1.</translation>
    </message>
    <message>
        <source>The rally flag is taken down.</source>
        <translation>Точка сбора убрана.</translation>
    </message>
    <message>
        <source>No unit has an attack worth making.</source>
        <translation>Ни у одного отряда нет стоящей атаки.</translation>
    </message>
    <message>
        <source>Press again to fire.</source>
        <translation>Нажмите ещё раз, чтобы открыть огонь.</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::war_view::Footnote</name>
    <message>
        <source>Beats</source>
        <extracomment>Each is followed by the picture of a unit. Short.</extracomment>
        <translation>Бьёт</translation>
    </message>
    <message>
        <source>Fears</source>
        <translation>Боится</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Соперник: %1</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::war_view::Selection</name>
    <message>
        <source>%1 at %2 can do no more this turn.</source>
        <extracomment>%1 is &quot;Your tank&quot; or the like, and %2 a cell.</extracomment>
        <translation>%1 на %2 в этот ход больше ничего не может.</translation>
    </message>
    <message>
        <source>%1 at %2 awaits your order.</source>
        <translation>%1 на %2 ждёт приказа.</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) selected: choose where they go, or what they attack.</source>
        <translation>
            <numerusform>Выбрано отрядов: %n. Укажите, куда идти или кого атаковать.</numerusform>
            <numerusform>Выбрано отрядов: %n. Укажите, куда идти или кого атаковать.</numerusform>
            <numerusform>Выбрано отрядов: %n. Укажите, куда идти или кого атаковать.</numerusform>
        </translation>
    </message>
    <message>
        <source>No unit is waiting for orders.</source>
        <translation>Ни один отряд не ждёт приказа.</translation>
    </message>
    <message>
        <source>%1: click a marked cell at your base to build it there.</source>
        <extracomment>%1 is &quot;Tank&quot; or the like.</extracomment>
        <translation>%1: щёлкните по отмеченной клетке у базы, и отряд появится там.</translation>
    </message>
    <message>
        <source>The next unit will be built at %1.</source>
        <translation>Новый отряд появится на %1.</translation>
    </message>
    <message>
        <source>Build here: %1.</source>
        <translation>Нанять сюда: %1.</translation>
    </message>
    <message>
        <source>It has a standing order. Right-click or Delete cancels it.</source>
        <translation>Есть приказ на марш. Отмена — правая кнопка или Delete.</translation>
    </message>
    <message>
        <source>It holds its fire, since others have yet to move.</source>
        <translation>Отряд пока не выстрелит: другие ещё не ходили.</translation>
    </message>
    <message>
        <source>Attacking ends all movement.</source>
        <translation>После атаки двигаться нельзя.</translation>
    </message>
</context>
<context>
    <name>gridfire::ui::war_view::WarPresenter</name>
    <message>
        <source>Your turn: all done.</source>
        <translation>Ваш ход: всё сделано.</translation>
    </message>
    <message>
        <source>Your turn: give your orders.</source>
        <translation>Ваш ход: отдайте приказы.</translation>
    </message>
    <message>
        <source>Your turn: build.</source>
        <translation>Ваш ход: найм.</translation>
    </message>
    <message>
        <source>Your turn: move.</source>
        <translation>Ваш ход: манёвр.</translation>
    </message>
    <message>
        <source>Your turn: attack.</source>
        <translation>Ваш ход: атака.</translation>
    </message>
    <message>
        <source>The general would end the turn here.</source>
        <extracomment>%1 is a list of orders.</extracomment>
        <translation>Генерал закончил бы ход.</translation>
    </message>
    <message>
        <source>The general would: %1.</source>
        <translation>Генерал советует: %1.</translation>
    </message>
    <message>
        <source>The enemy offers to surrender: accept, or play on.</source>
        <translation>Враг предлагает сдаться: примите или играйте дальше.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n resource(s).</source>
        <translation>
            <numerusform>У вас %n ресурс.</numerusform>
            <numerusform>У вас %n ресурса.</numerusform>
            <numerusform>У вас %n ресурсов.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have the command again.</source>
        <translation>Вы снова командуете.</translation>
    </message>
    <message>
        <source>There is no cell %1.</source>
        <translation>Клетки %1 нет.</translation>
    </message>
    <message>
        <source>Any order, or Esc, gives you the command back.</source>
        <translation>Любой приказ или Esc вернёт вам командование.</translation>
    </message>
    <message>
        <source>The fight goes on, to the end.</source>
        <translation>Бой продолжается до конца.</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) can still attack. To end the turn anyway, press again.</source>
        <translation>
            <numerusform>Ещё %n отряд может атаковать. Чтобы всё же закончить ход, нажмите ещё раз.</numerusform>
            <numerusform>Ещё %n отряда могут атаковать. Чтобы всё же закончить ход, нажмите ещё раз.</numerusform>
            <numerusform>Ещё %n отрядов могут атаковать. Чтобы всё же закончить ход, нажмите ещё раз.</numerusform>
        </translation>
    </message>
    <message>
        <source>The computer plays both sides.</source>
        <translation>Компьютер играет за обе стороны.</translation>
    </message>
    <message>
        <source>Victory! %1 wins.</source>
        <extracomment>%1 is a person&apos;s name.</extracomment>
        <translation>Победа! Выигрывает %1.</translation>
    </message>
    <message>
        <source>Victory!</source>
        <translation>Победа!</translation>
    </message>
    <message>
        <source>Defeat.</source>
        <translation>Поражение.</translation>
    </message>
    <message>
        <source>Your turn: attacks unused!</source>
        <translation>Ваш ход: остались атаки!</translation>
    </message>
    <message>
        <source>Your turn: the enemy gives up!</source>
        <translation>Ваш ход: противник сдаётся!</translation>
    </message>
    <message>
        <source>Your turn: the general commands.</source>
        <translation>Ваш ход: командует генерал.</translation>
    </message>
    <message>
        <source>The enemy&apos;s turn.</source>
        <extracomment>%1 is a person&apos;s name.</extracomment>
        <translation>Ход врага.</translation>
    </message>
    <message>
        <source>Waiting for %1 to move.</source>
        <translation>%1 думает.</translation>
    </message>
    <message>
        <source>Map seed: %1</source>
        <translation>Номер карты: %1</translation>
    </message>
</context>
</TS>
