"""Shortcuts and typed cells work on any keyboard layout."""

import unittest

import pyatspi
from desktop import PATIENCE_SECONDS, Desktop, wait_for
from keyboard import Keyboard
from screen_reader import ScreenReader, fact

# The layout, its variant, and the column that the key in the place of D names there.
LAYOUTS = [("ru", "", "C"), ("us,ru", "", "C"), ("ru", "phonetic", "E"), ("gr", "", "D"), ("fr", "", "D")]
# A Latin layout moves some letters, and their shortcuts go with them.
MOVED_IN_FRENCH = {"q": "a", "w": "z", "z": "w", "m": "semicolon"}


class KeyboardLayoutTest(unittest.TestCase):
    desktop: Desktop
    reader: ScreenReader
    keyboard: Keyboard

    @classmethod
    def setUpClass(cls) -> None:
        """One desktop serves all, since the bindings connect to one bus for good."""
        cls.desktop = cls.enterClassContext(Desktop())
        cls.reader = ScreenReader(cls.desktop)
        cls.keyboard = Keyboard(cls.desktop)

    def test_every_layout(self) -> None:
        for layout, variant, column in LAYOUTS:
            with self.subTest(layout=layout, variant=variant):
                self.desktop.run("setxkbmap", "-layout", layout, "-variant", variant, "-option", "grp:caps_toggle")
                self.moved = MOVED_IN_FRENCH if layout == "fr" else {}
                self.press("Caps")
                self.play_battleship(column)
                self.play_war()

    def test_a_sign_on_a_letter_key_is_no_shortcut(self) -> None:
        desktop, reader, keyboard = self.desktop, self.reader, self.keyboard
        desktop.run("setxkbmap", "-layout", "us", "-variant", "dvorak")
        game = desktop.launch("--game", "battleship", "--first", "you", "--level", "cadet")
        # Dvorak has an apostrophe and a comma in the places of Q and W, its R on O and its Q on X.
        keyboard.press("ctrl+q", "ctrl+w", "ctrl+o")
        reader.wait_to_hear("Your fleet is ready")
        keyboard.press("ctrl+x")
        self.assertEqual(game.wait(PATIENCE_SECONDS), 0)
        reader.forget()

    def press(self, *chords: str) -> None:
        self.keyboard.press(*("+".join(self.moved.get(key, key) for key in chord.split("+")) for chord in chords))

    def play_battleship(self, column: str) -> None:
        game = self.desktop.launch("--game", "battleship", "--first", "you", "--level", "cadet")
        self.press("d", "5")
        self.reader.wait_for_focus("Your fleet", f"{column}5")
        self.press("Return", "r")
        self.reader.wait_to_hear("In hand: .*down")
        self.press("ctrl+r")
        self.reader.wait_to_hear("Your fleet is ready")
        self.press("ctrl+Return")
        enemy = self.reader.find("Enemy waters", pyatspi.ROLE_TABLE)
        self.press("ctrl+d")
        self.reader.wait_for("the odds", lambda: "%" in fact(enemy, "A1"))
        self.press("ctrl+i")
        self.reader.wait_to_hear("would fire at")

        dialogs = {"ctrl+n": "New game", "ctrl+o": "Open a game", "ctrl+s": "Save the", "ctrl+shift+s": "Save the"}
        for keys, title in dialogs.items():
            self.press(keys)
            self.wait_for_window(title)
            self.press("Escape")
            self.wait_for_window("Battleship")
        for keys, heading in {"ctrl+h": "History", "ctrl+t": "Statistics", "ctrl+w": "Gridfire"}.items():
            self.press(keys)
            self.reader.find(heading, pyatspi.ROLE_LABEL)
        self.press("ctrl+q")
        self.assertEqual(game.wait(PATIENCE_SECONDS), 0)

    def play_war(self) -> None:
        game = self.desktop.launch("--game", "war", "--first", "you")
        field = self.reader.find("Battlefield", pyatspi.ROLE_TABLE)
        self.press("2", "n")
        self.reader.wait_for_focus("Battlefield", "B2")
        self.assertIn("Your tank", fact(field, "B2"))
        self.press("ctrl+z")
        self.reader.wait_to_hear("can be undone")  # Not this order: the new tank has had a look around.
        shown = "threats=true" in self.desktop.settings.read_text()
        self.press("x")
        wait_for("the threats switch", lambda: ("threats=true" in self.desktop.settings.read_text()) != shown)
        for muted in ("true", "false"):
            self.press("ctrl+m")
            wait_for("the mute switch", lambda: f"mute={muted}" in self.desktop.settings.read_text())
        self.press("ctrl+q")
        self.assertEqual(game.wait(PATIENCE_SECONDS), 0)

    def wait_for_window(self, title: str) -> None:
        wait_for(title, lambda: self.desktop.active_title().startswith(title))
