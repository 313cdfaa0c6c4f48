<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>BattleResult</name>
    <message numerus="yes">
        <source>%1 of %n shot(s)</source>
        <extracomment>Hits, of shots fired.</extracomment>
        <translation>
            <numerusform>%1 of %n shot</numerusform>
            <numerusform>%1 of %n shots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You won in %n shot(s).</source>
        <translation>
            <numerusform>You won in %n shot.</numerusform>
            <numerusform>You won in %n shots.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 won in %n shot(s).</source>
        <translation>
            <numerusform>%1 won in %n shot.</numerusform>
            <numerusform>%1 won in %n shots.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BattleshipModule</name>
    <message numerus="yes">
        <source>shot(s)</source>
        <translation>
            <numerusform>shot</numerusform>
            <numerusform>shots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s)</source>
        <translation>
            <numerusform>%n shot</numerusform>
            <numerusform>%n shots</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Commentary</name>
    <message numerus="yes">
        <source>%1 sinks %n ship(s)!</source>
        <translation>
            <numerusform>%1 sinks %n ship!</numerusform>
            <numerusform>%1 sinks %n ships!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You sank %n ship(s)!</source>
        <translation>
            <numerusform>You sank %n ship!</numerusform>
            <numerusform>You sank %n ships!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have lost %n ship(s).</source>
        <translation>
            <numerusform>You have lost %n ship.</numerusform>
            <numerusform>You have lost %n ships.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mark %n more target(s), then fire.</source>
        <translation>
            <numerusform>Mark %n more target, then fire.</numerusform>
            <numerusform>Mark %n more targets, then fire.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n miss(es)</source>
        <translation>
            <numerusform>%n miss</numerusform>
            <numerusform>%n misses</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EditorPage</name>
    <message numerus="yes">
        <source>%n thing(s) to mend</source>
        <translation>
            <numerusform>%n thing to mend</numerusform>
            <numerusform>%n things to mend</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EditorScene</name>
    <message numerus="yes">
        <source>attacked %n time(s)</source>
        <translation>
            <numerusform>attacked %n time</numerusform>
            <numerusform>attacked %n times</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>KNavalBattleProgram</name>
    <message numerus="yes">
        <source>%n ship(s)</source>
        <translation>
            <numerusform>%n ship</numerusform>
            <numerusform>%n ships</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message numerus="yes">
        <source>Your villages earn you %n resource(s).</source>
        <translation>
            <numerusform>Your villages earn you %n resource.</numerusform>
            <numerusform>Your villages earn you %n resources.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The centre earns you %n resource(s).</source>
        <translation>
            <numerusform>The centre earns you %n resource.</numerusform>
            <numerusform>The centre earns you %n resources.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You receive %n resource(s).</source>
        <translation>
            <numerusform>You receive %n resource.</numerusform>
            <numerusform>You receive %n resources.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NewBattleshipDialog</name>
    <message numerus="yes">
        <source>%n ship(s) on %1 of the sea</source>
        <extracomment>%1 is the share of the board that the ships cover, such as &quot;20%&quot;.</extracomment>
        <translation>
            <numerusform>%n ship on %1 of the sea</numerusform>
            <numerusform>%n ships on %1 of the sea</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NewWarDialog</name>
    <message numerus="yes">
        <source>An example, with %n village(s)</source>
        <translation>
            <numerusform>An example, with %n village</numerusform>
            <numerusform>An example, with %n villages</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Opponents</name>
    <message numerus="yes">
        <source>%n solved</source>
        <translation>
            <numerusform>%n solved</numerusform>
            <numerusform>%n solved</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PuzzleModule</name>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n day in a row</numerusform>
            <numerusform>%n days in a row</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PuzzleWords</name>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n hint</numerusform>
            <numerusform>%n hints</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Recap</name>
    <message numerus="yes">
        <source>The enemy attacked %n time(s).</source>
        <translation>
            <numerusform>The enemy attacked %n time.</numerusform>
            <numerusform>The enemy attacked %n times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lost %n unit(s).</source>
        <translation>
            <numerusform>You lost %n unit.</numerusform>
            <numerusform>You lost %n units.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The enemy took %n village(s).</source>
        <translation>
            <numerusform>The enemy took %n village.</numerusform>
            <numerusform>The enemy took %n villages.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ResultWords</name>
    <message numerus="yes">
        <source>win(s)</source>
        <translation>
            <numerusform>win</numerusform>
            <numerusform>wins</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReviewWords</name>
    <message numerus="yes">
        <source>shot(s) with ordinary luck</source>
        <translation>
            <numerusform>shot with ordinary luck</numerusform>
            <numerusform>shots with ordinary luck</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Luck favoured you by %n shot(s).</source>
        <translation>
            <numerusform>Luck favoured you by %n shot.</numerusform>
            <numerusform>Luck favoured you by %n shots.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Luck favoured %1 by %n shot(s).</source>
        <translation>
            <numerusform>Luck favoured %1 by %n shot.</numerusform>
            <numerusform>Luck favoured %1 by %n shots.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ShopButton</name>
    <message numerus="yes">
        <source>Needs %n more resource(s).</source>
        <translation>
            <numerusform>Needs %n more resource.</numerusform>
            <numerusform>Needs %n more resources.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TrialGame</name>
    <message numerus="yes">
        <source>You won in %n round(s).</source>
        <translation>
            <numerusform>You won in %n round.</numerusform>
            <numerusform>You won in %n rounds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lost in %n round(s).</source>
        <translation>
            <numerusform>You lost in %n round.</numerusform>
            <numerusform>You lost in %n rounds.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>War</name>
    <message numerus="yes">
        <source>Standing order: %n step(s), %1 now.</source>
        <translation>
            <numerusform>Standing order: %n step, %1 now.</numerusform>
            <numerusform>Standing order: %n steps, %1 now.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move here: %n step(s).</source>
        <translation>
            <numerusform>Move here: %n step.</numerusform>
            <numerusform>Move here: %n steps.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each unit inside the gold square earns you %n resource(s) a round. Get there first.</source>
        <translation>
            <numerusform>Each unit inside the gold square earns you %n resource a round. Get there first.</numerusform>
            <numerusform>Each unit inside the gold square earns you %n resources a round. Get there first.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) left</source>
        <translation>
            <numerusform>%n step left</numerusform>
            <numerusform>%n steps left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n attack(s) for %1 damage.</source>
        <translation>
            <numerusform>%n attack for %1 damage.</numerusform>
            <numerusform>%n attacks for %1 damage.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n kill(s).</source>
        <translation>
            <numerusform>%n kill.</numerusform>
            <numerusform>%n kills.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bring %n unit(s) to %1</source>
        <translation>
            <numerusform>Bring %n unit to %1</numerusform>
            <numerusform>Bring %n units to %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Survive %n round(s)</source>
        <translation>
            <numerusform>Survive %n round</numerusform>
            <numerusform>Survive %n rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hold %1 for %n round(s) in a row</source>
        <translation>
            <numerusform>Hold %1 for %n round</numerusform>
            <numerusform>Hold %1 for %n rounds in a row</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s) to go</source>
        <translation>
            <numerusform>%n round to go</numerusform>
            <numerusform>%n rounds to go</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) left</source>
        <translation>
            <numerusform>%n unit left</numerusform>
            <numerusform>%n units left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>lose at most %n unit(s)</source>
        <translation>
            <numerusform>lose at most %n unit</numerusform>
            <numerusform>lose at most %n units</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WarModule</name>
    <message numerus="yes">
        <source>round(s)</source>
        <translation>
            <numerusform>round</numerusform>
            <numerusform>rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n round</numerusform>
            <numerusform>%n rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n map(s), and your own</source>
        <translation>
            <numerusform>%n map, and your own</numerusform>
            <numerusform>%n maps, and your own</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WarOverview</name>
    <message numerus="yes">
        <source>%n resource(s)</source>
        <translation>
            <numerusform>%n resource</numerusform>
            <numerusform>%n resources</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n unit</numerusform>
            <numerusform>%n units</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WarResult</name>
    <message numerus="yes">
        <source>You won in %n round(s).</source>
        <translation>
            <numerusform>You won in %n round.</numerusform>
            <numerusform>You won in %n rounds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 won in %n round(s).</source>
        <translation>
            <numerusform>%1 won in %n round.</numerusform>
            <numerusform>%1 won in %n rounds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <comment>lost or destroyed</comment>
        <extracomment>The object of &quot;you lost&quot; and &quot;destroyed&quot;.</extracomment>
        <translation>
            <numerusform>%n unit</numerusform>
            <numerusform>%n units</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the enemy took %n village(s) and went ahead</source>
        <translation>
            <numerusform>the enemy took %n village and went ahead</numerusform>
            <numerusform>the enemy took %n villages and went ahead</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>you took %n village(s) and went ahead</source>
        <translation>
            <numerusform>you took %n village and went ahead</numerusform>
            <numerusform>you took %n villages and went ahead</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WarRules</name>
    <message numerus="yes">
        <source>You gain %n resource(s) at the start of each later turn.</source>
        <translation>
            <numerusform>You gain %n resource at the start of each later turn.</numerusform>
            <numerusform>You gain %n resources at the start of each later turn.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A scout sees everything within %n step(s) that no mountain hides, in forests and in fog too.</source>
        <translation>
            <numerusform>A scout sees everything within %n step that no mountain hides, in forests and in fog too.</numerusform>
            <numerusform>A scout sees everything within %n steps that no mountain hides, in forests and in fog too.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>An army has at most %n unit(s).</source>
        <translation>
            <numerusform>An army has at most %n unit.</numerusform>
            <numerusform>An army has at most %n units.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Water stops units, but not sight or shells. A turn whose every step is onto a road or a bridge is %n step(s) longer.</source>
        <translation>
            <numerusform>Water stops units, but not sight or shells. A turn whose every step is onto a road or a bridge is %n step longer.</numerusform>
            <numerusform>Water stops units, but not sight or shells. A turn whose every step is onto a road or a bridge is %n steps longer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The centre is the four cells in the gold square. When a round ends, each unit there earns its side %n resource(s).</source>
        <translation>
            <numerusform>The centre is the four cells in the gold square. When a round ends, each unit there earns its side %n resource.</numerusform>
            <numerusform>The centre is the four cells in the gold square. When a round ends, each unit there earns its side %n resources.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message numerus="yes">
        <source>Bring %n soldier(s) to %1</source>
        <extracomment>%1 is a list of cells.</extracomment>
        <translation>
            <numerusform>Bring %n soldier to %1</numerusform>
            <numerusform>Bring %n soldiers to %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n soldier(s)</source>
        <extracomment>The %1 of &quot;you lost %1&quot; and &quot;destroyed %1&quot;.</extracomment>
        <translation>
            <numerusform>%n soldier</numerusform>
            <numerusform>%n soldiers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bring %n tank(s) to %1</source>
        <translation>
            <numerusform>Bring %n tank to %1</numerusform>
            <numerusform>Bring %n tanks to %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tank(s)</source>
        <translation>
            <numerusform>%n tank</numerusform>
            <numerusform>%n tanks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bring %n gun(s) to %1</source>
        <translation>
            <numerusform>Bring %n gun to %1</numerusform>
            <numerusform>Bring %n guns to %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n gun(s)</source>
        <translation>
            <numerusform>%n gun</numerusform>
            <numerusform>%n guns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bring %n scout(s) to %1</source>
        <translation>
            <numerusform>Bring %n scout to %1</numerusform>
            <numerusform>Bring %n scouts to %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n scout(s)</source>
        <translation>
            <numerusform>%n scout</numerusform>
            <numerusform>%n scouts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bring %n antitank team(s) to %1</source>
        <translation>
            <numerusform>Bring %n antitank team to %1</numerusform>
            <numerusform>Bring %n antitank teams to %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n antitank team(s)</source>
        <translation>
            <numerusform>%n antitank team</numerusform>
            <numerusform>%n antitank teams</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::ui::battleship_view::BattlePresenter</name>
    <message numerus="yes">
        <source>The volley is short: mark %n more target(s).</source>
        <translation>
            <numerusform>The volley is short: mark %n more target.</numerusform>
            <numerusform>The volley is short: mark %n more targets.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::ui::battleship_view::BattleshipReplay</name>
    <message numerus="yes">
        <source>%1: a volley of %n</source>
        <translation>
            <numerusform>%1: a volley of %n shot</numerusform>
            <numerusform>%1: a volley of %n shots</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::ui::battleship_view::FairPlayPanel</name>
    <message numerus="yes">
        <source>It never peeked: without your fleet, it fires the same %n shot(s).</source>
        <translation>
            <numerusform>It never peeked: without your fleet, it fires the same %n shot.</numerusform>
            <numerusform>It never peeked: without your fleet, it fires the same %n shots.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From this record&apos;s seed and habits it fires the same %n shot(s). With no salt, that proves nothing.</source>
        <translation>
            <numerusform>From this record&apos;s seed and habits it fires the same %n shot. With no salt, that proves nothing.</numerusform>
            <numerusform>From this record&apos;s seed and habits it fires the same %n shots. With no salt, that proves nothing.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its shots are consistent with this record: from the seed and habits in it, and without your fleet, it fires the same %n shot(s).</source>
        <translation>
            <numerusform>Its shots are consistent with this record: from the seed and habits in it, and without your fleet, it fires the same %n shot.</numerusform>
            <numerusform>Its shots are consistent with this record: from the seed and habits in it, and without your fleet, it fires the same %n shots.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::ui::battleship_view::FleetTally</name>
    <message numerus="yes">
        <source>%1: %n hit(s) taken</source>
        <translation>
            <numerusform>%1: %n hit taken</numerusform>
            <numerusform>%1: %n hits taken</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::ui::battleship_view::PlacementPage</name>
    <message numerus="yes">
        <source>%1, place your fleet: %n ship(s) to go.</source>
        <translation>
            <numerusform>%1, place your fleet: %n ship to go.</numerusform>
            <numerusform>%1, place your fleet: %n ships to go.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Place your fleet: %n ship(s) to go.</source>
        <translation>
            <numerusform>Place your fleet: %n ship to go.</numerusform>
            <numerusform>Place your fleet: %n ships to go.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::ui::friends::ChatBox</name>
    <message numerus="yes">
        <source>Too long to send. Shorten it by %n character(s).</source>
        <translation>
            <numerusform>Too long to send. Shorten it by %n character.</numerusform>
            <numerusform>Too long to send. Shorten it by %n characters.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::ui::history::HistoryPage</name>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n game</numerusform>
            <numerusform>%n games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::ui::puzzle_view::PrintDialog</name>
    <message numerus="yes">
        <source>%n new one(s)</source>
        <translation>
            <numerusform>%n new one</numerusform>
            <numerusform>%n new ones</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::ui::replay::ReviewPanel</name>
    <message numerus="yes">
        <source>The costliest of %n mistake(s)</source>
        <translation>
            <numerusform>%n mistake</numerusform>
            <numerusform>The costliest of %n mistakes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 needs about %n shot(s); for an average fleet, %2.</source>
        <extracomment>%1 is a level of the computer, and %2 a number of shots.</extracomment>
        <translation>
            <numerusform>%1 needs about %n shot; for an average fleet, %2.</numerusform>
            <numerusform>%1 needs about %n shots; for an average fleet, %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::ui::shell::GameRow</name>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n day</numerusform>
            <numerusform>%n days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::ui::war_view::Commander</name>
    <message numerus="yes">
        <source>Choose a cell for %n unit(s) to advance to, fighting on the way.</source>
        <translation>
            <numerusform>Choose a cell for %n unit to advance to, fighting on the way.</numerusform>
            <numerusform>Choose a cell for %n units to advance to, fighting on the way.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::ui::war_view::Selection</name>
    <message numerus="yes">
        <source>%n unit(s) selected: choose where they go, or what they attack.</source>
        <translation>
            <numerusform>%n units selected: choose where they go, or what they attack.</numerusform>
            <numerusform>%n units selected: choose where they go, or what they attack.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridfire::ui::war_view::WarPresenter</name>
    <message numerus="yes">
        <source>You have %n resource(s).</source>
        <translation>
            <numerusform>You have %n resource.</numerusform>
            <numerusform>You have %n resources.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) can still attack. To end the turn anyway, press again.</source>
        <translation>
            <numerusform>%n unit can still attack. To end the turn anyway, press again.</numerusform>
            <numerusform>%n units can still attack. To end the turn anyway, press again.</numerusform>
        </translation>
    </message>
</context>
</TS>
