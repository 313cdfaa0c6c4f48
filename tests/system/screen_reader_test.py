"""Both games can be played by ear: keys go in, and only AT-SPI is read."""

import json
import re
import subprocess
import time
import unittest

import pyatspi
from desktop import DOUBLE_CLICK_SECONDS, Desktop, program
from screen_reader import CELLS, Accessible, ScreenReader, block, cells_of, fact, facts, has_state

WAR_FILE = "unfinished/war.gridfire"


class ScreenReaderTest(unittest.TestCase):
    desktop: Desktop
    reader: ScreenReader

    @classmethod
    def setUpClass(cls) -> None:
        cls.desktop = Desktop()
        cls.addClassCleanup(cls.desktop.close)
        cls.reader = ScreenReader(cls.desktop)

    def launch(self, *arguments: str) -> None:
        self.reader.forget()
        self.addCleanup(self.desktop.stop, self.desktop.launch("--first", "you", "--seed", "7", *arguments))

    def board(self, name: str) -> Accessible:
        board = self.reader.find(name, pyatspi.ROLE_TABLE)
        self.assertEqual(list(facts(board)), CELLS)
        self.assertEqual((board.queryTable().nRows, board.queryTable().nColumns), (10, 10))
        return board

    def go_to(self, board: Accessible, cell: str) -> None:
        self.desktop.press(*cell.lower())
        self.reader.wait_for_focus(board.name, cell)

    def click(self, board: Accessible, cell: str) -> None:
        """Where AT-SPI says that the cell is."""
        box = board[CELLS.index(cell)].queryComponent().getExtents(pyatspi.DESKTOP_COORDS)
        x, y = box.x + box.width // 2, box.y + box.height // 2
        found = board.queryComponent().getAccessibleAtPoint(x, y, pyatspi.DESKTOP_COORDS)
        self.assertEqual(found.name.split(",")[0], cell)
        self.desktop.run("xdotool", "mousemove", str(x), str(y), "click", "1", "mousemove", "0", "0")

    def check_status(self, expected: str) -> None:
        status = self.reader.find("Status", pyatspi.ROLE_STATUS_BAR)
        self.assertEqual(status.queryText().getText(0, -1), expected)
        self.assertEqual(status.description, expected)

    def check_controls_are_named(self) -> None:
        for item in self.reader.everything():
            if has_state(item, pyatspi.STATE_FOCUSABLE) and has_state(item, pyatspi.STATE_SHOWING):
                self.assertTrue(item.name, f"a {item.getRoleName()} has no name")

    def test_a_whole_game_of_battleship(self) -> None:
        self.launch("--game", "battleship", "--rules", "russian", "--level", "cadet")
        self.place_fleet()
        fleets = self.desktop.begin_battle()["setup"]["fleets"]
        enemy, own = self.board("Enemy waters"), self.board("Your fleet")
        self.reader.wait_to_hear("Your turn")
        self.check_controls_are_named()
        afloat = {cell for cell, known in facts(own).items() if known != "water"}
        self.assertEqual(afloat, {cell for ship in fleets["first"] for cell in cells_of(ship)})
        self.assertEqual({(cell.name.split(", ", 1)[1], cell.description) for cell in enemy}, {("unknown", "")})

        # The saved game tells where the ships are, so every answer can be foreseen, and the game won quickly.
        ships = [cells_of(ship) for ship in fleets["second"]]
        hidden = {cell for ship in ships for cell in ship}
        for cell in [cell for cell in CELLS if cell not in hidden][::16]:
            self.click(enemy, cell)
            self.check_replies(own, self.reader.wait_to_hear(f"You fired at {cell}.*miss.*Your turn"))
            self.assertEqual(fact(enemy, cell), "miss")

        for ship in ships:
            self.assertEqual({fact(enemy, cell) for cell in hidden}, {"unknown"})
            said = self.sink(enemy, ship)
            hidden -= set(ship)
        self.assertIn("Victory", said)
        self.check_status(said)
        self.check_controls_are_named()

    def place_fleet(self) -> None:
        board = self.board("Your fleet")
        self.reader.wait_to_hear("Place your fleet")
        self.reader.wait_for_focus("Your fleet", "A1")
        self.check_controls_are_named()
        self.go_to(board, "C3")
        self.desktop.press("Return")
        self.reader.wait_to_hear("In hand: .*across")
        self.desktop.press("r")
        self.reader.wait_to_hear("In hand: .*down")
        self.desktop.press("Return")
        self.reader.wait_to_hear("9 ship")
        placed = [cell for cell, known in facts(board).items() if known != "water"]
        self.assertEqual(placed, cells_of("C3v4"))

    def check_replies(self, own: Accessible, said: str) -> None:
        self.check_status(said)
        replies = re.findall(r"[A-J]\d+", said.partition("The computer fired")[2])
        self.assertTrue(replies, said)
        for cell in replies:
            self.assertRegex(fact(own, cell), "^(miss|hit|sunk)")

    def sink(self, enemy: Accessible, ship: list[str]) -> str:
        """Fires at all but the last cell by keyboard, and at that one through its action."""
        for cell in ship[:-1]:
            self.go_to(enemy, cell)
            self.desktop.press("Return")
            self.reader.wait_to_hear(f"You fired at {cell}.*hit")
            self.assertEqual(enemy[CELLS.index(cell)].name, f"{cell}, hit")
        last = enemy[CELLS.index(ship[-1])]
        last.queryAction().doAction(0)
        said = self.reader.wait_to_hear(f"You fired at {ship[-1]}.*dead")
        name = re.findall(r"dead \((.*?)\)", said)[0]
        self.assertEqual(last.name, f"{ship[-1]}, sunk, {name}")
        return said

    def test_joining_a_friend(self) -> None:
        hosting = "host --game battleship --level cadet --address 127.0.0.1"
        host = self.desktop.start(program("gridfire-cli"), *hosting.split(), stdout=subprocess.PIPE)
        assert host.stdout
        self.reader.forget()
        self.addCleanup(self.desktop.stop, self.desktop.launch(host.stdout.readline().strip()))
        self.reader.wait_to_hear("cadet invites you")
        self.assertIn("Russian rules", self.reader.find("Accept", pyatspi.ROLE_PUSH_BUTTON).description)
        self.check_controls_are_named()
        self.desktop.press("Return")
        self.reader.wait_to_hear("Place your fleet")
        self.desktop.stop(host)
        self.reader.wait_to_hear("Trying to reach cadet")
        self.check_controls_are_named()

    def test_turns_of_state_of_war(self) -> None:
        self.launch("--game", "war", "--level", "officer")
        field = self.board("Battlefield")
        self.reader.wait_to_hear("Your turn: build")
        self.check_controls_are_named()
        self.click(field, "C3")
        self.reader.wait_for_focus("Battlefield", "C3")

        self.desktop.press("2")
        origin = re.findall(r"[A-J]\d+", self.reader.wait_to_hear("(?i)tank"))[0]
        self.go_to(field, origin)
        self.desktop.press("Return")
        self.reader.wait_to_hear(f"Your tank at {origin} awaits")
        self.go_to(field, "C3")
        self.desktop.press("Return")
        self.reader.wait_for("the tank to arrive", lambda: "Your tank" in fact(field, "C3"))
        self.reader.wait_to_hear("C3")

        sightings = [self.end_turn(field, 1)]
        while not sightings[-1]:
            sightings.append(self.end_turn(field, len(sightings) + 1))
        self.assertGreater(len(sightings), 1, "the enemy should have spent a turn out of sight")

    def end_turn(self, field: Accessible, turn: int) -> set[str]:
        """Checks what is said of the enemy's units against where they are, and returns the cells of those seen."""
        time.sleep(DOUBLE_CLICK_SECONDS)
        self.reader.forget()
        self.desktop.press("ctrl+Return")
        record = self.desktop.wait_for_save("the turn", lambda record: record.get("moves", []).count("end") == 2 * turn)
        self.check_status(self.reader.wait_to_hear("Your turn"))
        shown = self.desktop.run(program("gridfire-cli"), "show", str(self.desktop.data / WAR_FILE), "--json")
        units = {unit["cell"]: unit["type"] for unit in json.loads(shown)["position"]["second"]["units"]}
        attackers = {move.split()[1] for move in record["moves"] if move.startswith("attack")}
        self.assertTrue(units)

        known = facts(field)
        seen = {cell for cell in CELLS if re.search("Enemy (soldier|tank|artillery),", known[cell])}
        for cell in seen:
            self.assertIn(f"Enemy {units.get(cell)},", known[cell])
        self.assertLessEqual(units.keys() & block("B2", "D4"), seen, "enemies next to the tank are in sight")

        unexplored = set(CELLS) - block("A1", "D4") - attackers
        for cell in unexplored:
            self.assertRegex(known[cell], "(?i)^unexplored(, centre: [^,]*|, Enemy base, [^,]*)?$")
        everything = " ".join(f"{item.name} {item.description}" for item in self.reader.everything())
        self.assertFalse(set(re.findall(r"\b[A-J]\d+", everything)) & unexplored & units.keys())
        return seen
