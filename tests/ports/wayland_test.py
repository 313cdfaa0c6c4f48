"""The real window under Weston. `.ci/run wayland` runs this with tests/system on the path."""

import subprocess
import unittest

import pyatspi
from desktop import PATIENCE_SECONDS, Desktop, Process, program, wait_for
from keyboard import Keyboard
from screen_reader import CELLS, ScreenReader, fact

SOCKET = "weston"


class WaylandTest(unittest.TestCase):
    def setUp(self) -> None:
        self.desktop = self.enterContext(Desktop())

    def start_weston(self, backend: str) -> None:
        options = [f"--backend={backend}-backend.so", f"--socket={SOCKET}", "--use-pixman", "--shell=kiosk-shell.so"]
        self.desktop.start("weston", "--no-config", *options, stderr=subprocess.DEVNULL)
        wait_for("Weston", (self.desktop.path / SOCKET).exists)

    def launch(self, *arguments: str) -> Process:
        """With no DISPLAY, so that the window cannot be anything but Wayland's."""
        display = self.desktop.environment.pop("DISPLAY")
        self.desktop.environment |= {"WAYLAND_DISPLAY": SOCKET, "QT_QPA_PLATFORM": "wayland"}
        game = self.desktop.start(program("gridfire"), "--first", "you", "--seed", "7", *arguments)
        self.desktop.environment["DISPLAY"] = display
        return game

    def test_a_whole_battle_under_headless_weston(self) -> None:
        """That backend has no keyboard or pointer, so the game is played through its accessible actions."""
        reader = ScreenReader(self.desktop)
        self.start_weston("headless")
        game = self.launch("--rules", "classic", "--level", "captain")
        for button, effect in {"Random": "Your fleet is ready", "Start battle": "Your turn"}.items():
            reader.find(button, pyatspi.ROLE_PUSH_BUTTON).queryAction().doAction(0)
            reader.wait_to_hear(effect)
        enemy = reader.find("Enemy waters", pyatspi.ROLE_TABLE)
        status = reader.find("Status", pyatspi.ROLE_STATUS_BAR)

        def over() -> bool:
            return "Victory" in status.description or "Defeat" in status.description

        for index, cell in enumerate(CELLS):
            reader.wait_for("the turn", lambda: "Your turn" in status.description or over())
            if over():
                break
            enemy[index].queryAction().doAction(0)
            reader.wait_for(f"the answer at {cell}", lambda: not fact(enemy, cell).startswith("unknown"))
        record = wait_for("the history", lambda: self.desktop.records("history"))[0]
        self.assertGreaterEqual(len(record["moves"]), 2 * 17 - 1)
        self.assertIsNone(game.poll())

    def test_keys_arrive_through_wayland(self) -> None:
        """Weston in a window of the private X server has a keyboard, and there Qt itself repeats a held key."""
        keyboard = Keyboard(self.desktop)
        self.start_weston("x11")
        game = self.launch("--game", "war", "--level", "recruit")

        def muted() -> bool:
            keyboard.press("ctrl+m", seconds=0.2)
            return "mute=" in self.desktop.settings.read_text()

        wait_for("the window to take keys", muted)
        keyboard.press("2")
        keyboard.press("ctrl+Return", seconds=3)
        keyboard.press("ctrl+q")
        self.assertEqual(game.wait(PATIENCE_SECONDS), 0)
        moves = self.desktop.records("unfinished")[0]["moves"]
        self.assertTrue(any(move.startswith("build tank") for move in moves))
        self.assertIn(moves.count("end"), (1, 2))
