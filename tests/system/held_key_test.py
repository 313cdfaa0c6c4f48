"""A key that is held acts once, however its repeats arrive."""

import time
import unittest

from desktop import DOUBLE_CLICK_SECONDS, PATIENCE_SECONDS, Desktop
from keyboard import Keyboard

HELD_SECONDS = 3


class HeldKeyTest(unittest.TestCase):
    def setUp(self) -> None:
        self.desktop = self.enterContext(Desktop())
        self.keyboard = Keyboard(self.desktop)
        self.game = self.desktop.launch("--game", "war", "--level", "recruit", "--first", "you", "--seed", "1")

    def turns_ended(self) -> int:
        """Keys are taken in order, so once the game has quit it has seen them all."""
        self.keyboard.press("ctrl+q")
        self.assertEqual(self.game.wait(PATIENCE_SECONDS), 0)
        return (int(self.desktop.records("unfinished")[0]["moves"].count("end")) + 1) // 2

    def test_the_servers_repeats_end_one_turn(self) -> None:
        self.keyboard.press("ctrl+Return", seconds=HELD_SECONDS)
        self.assertEqual(self.turns_ended(), 1)

    def test_presses_with_a_pause_between_them_each_count(self) -> None:
        for turn in range(1, 4):
            self.keyboard.press("ctrl+Return", seconds=0.2)
            self.desktop.wait_for_save("the enemy's turn", lambda record: record["moves"].count("end") == 2 * turn)
            time.sleep(DOUBLE_CLICK_SECONDS)
        self.assertEqual(self.turns_ended(), 3)
