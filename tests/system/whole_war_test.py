"""State of War from the start page to victory: keys go in, and every choice is made from what AT-SPI says."""

import re
import time
import unittest

import pyatspi
from desktop import DOUBLE_CLICK_SECONDS, Desktop
from screen_reader import ScreenReader, fact, facts

MOST_TABS = 20
MOST_TURNS = 80
OPENING_TURNS = 5  # Tanks take the centre. Artillery comes next,
STORMING_ARMY = 10  # and an army of this size makes for the base.
ENEMY_BASE = "J10"
OWN_UNIT = "Your (soldier|tank|artillery)"


class WholeWarTest(unittest.TestCase):
    rest = "A10"  # One of two corners, far from the fighting.
    last_heard = ""

    def test_the_recruit_is_beaten_by_ear(self) -> None:
        self.desktop = self.enterContext(Desktop())
        self.reader = ScreenReader(self.desktop)
        self.desktop.launch("--seed", "2", "--first", "you")
        self.tab_to("State of War, Recruit")
        self.desktop.press("Return")
        self.field = self.reader.find("Battlefield", pyatspi.ROLE_TABLE)
        self.status = self.reader.find("Status", pyatspi.ROLE_STATUS_BAR)
        self.round = self.reader.find("Round 1", pyatspi.ROLE_LABEL)
        self.reader.wait_to_hear("Your turn: build")

        for turn in range(MOST_TURNS):
            storming = len(self.cells_saying(OWN_UNIT)) >= STORMING_ARMY
            for key in "222" if turn < OPENING_TURNS else "22" if storming else "3":
                self.press(key)  # One by one, or they would pass for a key held down.
            self.advance(storming)
            self.fire()
            self.end_turn()
            if self.over():
                break
        self.assertIn("Victory", " ".join([self.last_heard, *self.reader.announcements]))
        self.assertIn("Enemy base, 0 of 1000 HP", fact(self.field, ENEMY_BASE))
        self.reader.find("Rematch", pyatspi.ROLE_PUSH_BUTTON)

    def tab_to(self, description: str) -> None:
        for _ in range(MOST_TABS):
            before = self.reader.wait_for("the focus", lambda: [self.reader.focus] if self.reader.focus is not None else [])
            if before[0].description.startswith(description):
                return
            self.desktop.press("Tab")
            self.reader.wait_for("the focus to move", lambda: bool(self.reader.focus != before[0]))
        self.fail(f"Tab never reached {description}")

    def cells_saying(self, pattern: str) -> list[str]:
        return [cell for cell, known in facts(self.field).items() if re.search(pattern, known)]

    def health_at(self, cell: str) -> int:
        return int(re.findall(r"(\d+) of \d+ HP", fact(self.field, cell))[0])

    def over(self) -> bool:
        return bool(re.search("Victory|Defeat", self.status.description))

    def press(self, *keys: str) -> None:
        """Returns once the game has taken the keys, which it proves by moving its cursor after them."""
        self.rest = "J1" if self.rest == "A10" else "A10"
        self.desktop.press(*keys, *self.rest.lower(), "Escape")
        self.reader.wait_for_focus("Battlefield", self.rest)

    def advance(self, storming: bool) -> None:
        """Tanks hold the centre for its income. The rest go where V points: at an enemy in sight, or the base."""
        for cell in reversed(self.cells_saying(OWN_UNIT)):
            known = fact(self.field, cell)
            if re.search("can attack|centre.*Your tank", known):
                continue
            posts = self.cells_saying("centre[^,]*$") if "tank" in known else []
            goal = posts[0] if posts else ENEMY_BASE if storming else "v"
            self.press(*cell.lower(), "Return", *goal.lower(), "Return")

    def fire(self) -> None:
        while not self.over() and (armed := self.cells_saying("can attack")):
            self.reader.forget()
            self.desktop.press("Escape", *armed[0].lower(), "Return")
            self.reader.wait_to_hear(f"at {armed[0]} awaits")
            targets = self.cells_saying(", target")
            target = ENEMY_BASE if ENEMY_BASE in targets else min(targets, key=self.health_at)
            self.desktop.press(*target.lower(), "Return")  # No Escape yet: it would clear the news.
            self.last_heard = self.reader.wait_to_hear(f"at {armed[0]} attacks|has stopped|Victory")

    def end_turn(self) -> None:
        """A standing order can bring a unit into range, and the turn then goes on."""
        ended = self.round.name
        while self.round.name == ended and not self.over():
            time.sleep(DOUBLE_CLICK_SECONDS)
            self.reader.forget()
            self.desktop.press("ctrl+Return")
            self.reader.wait_for("the answer", lambda: self.round.name != ended or self.interrupted())
            if self.round.name == ended:
                self.fire()
        self.reader.wait_for("the next turn", lambda: "Your turn" in self.status.description or self.over())

    def interrupted(self) -> bool:
        return any(re.search("can still attack|has stopped|Defeat", said) for said in self.reader.announcements)
