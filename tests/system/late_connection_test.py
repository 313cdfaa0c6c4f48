"""When Qt connects to a screen reader only after the page is up, the reader is told what it has missed."""

import signal
import unittest

from desktop import Desktop
from screen_reader import ALWAYS_ON, ScreenReader


class LateConnectionTest(unittest.TestCase):
    def test_the_reader_hears_the_cursor_and_the_status(self) -> None:
        desktop = self.enterContext(Desktop())
        desktop.environment |= ALWAYS_ON
        game = desktop.launch("--game", "war", "--first", "you")
        desktop.press("Right", "2")
        desktop.wait_for_save("the tank", lambda record: record["moves"])

        # Held still, so that the game finds the bus only once the reader is listening on it.
        game.send_signal(signal.SIGSTOP)
        try:
            reader = ScreenReader(desktop)
        finally:
            game.send_signal(signal.SIGCONT)

        self.assertIn("Your turn", reader.wait_to_hear("(?i)tank"))
        reader.wait_for_focus("Battlefield", "B1")
