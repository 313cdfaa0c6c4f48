"""The programs start, play a move of each game and save it. packaging/check-package runs this once installed."""

import json
import unittest

from desktop import PATIENCE_SECONDS, Desktop, program


class PlayTest(unittest.TestCase):
    def test_both_games_are_played_and_saved(self) -> None:
        with Desktop() as desktop:
            game = desktop.launch("--game", "battleship", "--first", "you")
            desktop.begin_battle()
            desktop.press("b", "7", "Return")
            desktop.wait_for_save("the shot", lambda record: any("first B7" in move for move in record["moves"]))
            desktop.press("ctrl+q")
            self.assertEqual(game.wait(PATIENCE_SECONDS), 0)

            game = desktop.launch("--game", "war", "--first", "you")
            desktop.press("2", "ctrl+Return")
            record = desktop.wait_for_save("the enemy's turn", lambda record: record["moves"].count("end") == 2)
            self.assertTrue(any(move.startswith("build tank") for move in record["moves"]))
            desktop.press("ctrl+q")
            self.assertEqual(game.wait(PATIENCE_SECONDS), 0)

            files = (desktop.data / "unfinished").glob("*.gridfire")
            shown = [json.loads(desktop.run(program("gridfire-cli"), "show", str(file), "--json")) for file in files]
            self.assertCountEqual([each["game"] for each in shown], ["battleship", "war"])
