"""Every letter shortcut stays on its key when the keyboard layout is Russian."""

import ctypes
import unittest

import pyatspi
from desktop import PATIENCE_SECONDS, Desktop, wait_for
from screen_reader import ScreenReader, fact

# X key codes name the keys themselves, whatever the layout prints on them.
KEY_ROWS = {10: "1234567890", 24: "qwertyuiop", 38: "asdfghjkl", 52: "zxcvbnm"}
KEY_CODES = {key: first + offset for first, row in KEY_ROWS.items() for offset, key in enumerate(row)}
KEY_CODES |= {"Escape": 9, "Return": 36, "ctrl": 37, "shift": 50, "Caps": 66}


class Keyboard:
    """Presses physical keys. xdotool would switch the layout to suit each one."""

    def __init__(self, display: str) -> None:
        self._x11, self._xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self._x11.XOpenDisplay.restype = ctypes.c_void_p
        self._display = ctypes.c_void_p(self._x11.XOpenDisplay(display.encode()))

    def press(self, *chords: str) -> None:
        for chord in chords:
            codes = [KEY_CODES[key] for key in chord.split("+")]
            for down, order in ((True, codes), (False, codes[::-1])):
                for code in order:
                    self._xtest.XTestFakeKeyEvent(self._display, code, down, ctypes.c_ulong(0))
        self._x11.XSync(self._display, False)


class KeyboardLayoutTest(unittest.TestCase):
    def test_russian_alone_and_beside_english(self) -> None:
        self.desktop = self.enterContext(Desktop())
        self.reader = ScreenReader(self.desktop)
        self.press = Keyboard(self.desktop.environment["DISPLAY"]).press
        self.press("shift")  # The first key that is faked makes the server reload its layout.
        for layouts in ("ru", "us,ru"):
            with self.subTest(layouts):
                self.desktop.run("setxkbmap", "-layout", layouts, "-option", "grp:caps_toggle")
                self.press("Caps")
                self.play_battleship()
                self.play_war()

    def play_battleship(self) -> None:
        game = self.desktop.launch("--game", "battleship", "--first", "you", "--level", "cadet")
        self.press("d", "5")  # This key is Cyrillic В, the third column: the layout really is Russian.
        self.reader.wait_for_focus("Your fleet", "C5")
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
        for muted in ("true", "false"):
            self.press("ctrl+m")
            wait_for("the mute switch", lambda: f"mute={muted}" in self.desktop.settings.read_text())
        self.press("ctrl+q")
        self.assertEqual(game.wait(PATIENCE_SECONDS), 0)

    def wait_for_window(self, title: str) -> None:
        wait_for(title, lambda: self.desktop.active_title().startswith(title))
