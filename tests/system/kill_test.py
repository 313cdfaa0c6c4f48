"""The real process is killed at 200 random moments, and each time the game comes back, at most one move short.

The witness plugin plays, and prints the game in memory at each change. That is held against what the kill left on
disk, and that against what the next launch resumes.
"""

import json
import random
import subprocess
import time
import unittest
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from desktop import BUILD, Home, Record, program

SERIES, KILLS_IN_SERIES = 20, 10
LEVELS = {"battleship": "captain", "war": "officer"}


def position(record: Record) -> Record:
    """Resuming may change the time of the last move, and nothing else."""
    return {key: value for key, value in record.items() if key != "last_move"}


def stage(line: Record) -> str:
    if line["record"]["setup"].get("placing"):
        return "placing"
    return f'{line["record"]["game"]}, {"computer" if line["computer_to_move"] else "person"} to move'


class KillTest(unittest.TestCase):
    def test_the_game_is_back_after_every_kill(self) -> None:
        with ThreadPoolExecutor(2) as pool:
            tally = sum(pool.map(self.kill_one_game_repeatedly, range(SERIES)), Counter[str]())
        print(json.dumps(tally, indent=1, sort_keys=True))
        turns = [f"{game}, {side} to move" for game in LEVELS for side in ("computer", "person")]
        for moment in ["launching", "placing", *turns]:
            self.assertGreater(tally[moment], 0, f"no kill fell on: {moment}")

    def kill_one_game_repeatedly(self, series: int) -> Counter[str]:
        dice = random.Random(series)
        game = list(LEVELS)[series % len(LEVELS)]
        tally = Counter[str]()
        with Home() as home:
            home.environment |= {
                "QT_QPA_PLATFORM": "offscreen",
                "QT_QPA_GENERIC_PLUGINS": "witness",
                "QT_PLUGIN_PATH": str(BUILD / "tests/plugins"),
            }
            saved: list[Record] = []
            for _ in range(KILLS_IN_SERIES):
                arguments = [] if saved else ["--game", game, "--level", LEVELS[game], "--first", "toss"]
                lines = self.play_until_killed(home, arguments, dice)
                tally[stage(lines[-1]) if lines else "launching"] += 1
                self.check_resumed(saved, lines)
                tally["(one move short)"] += self.moves_lost(home, saved, lines)
                saved = home.records("unfinished")

            self.check_resumed(saved, self.play_until_killed(home, [], None) if saved else [])
            self.assertFalse((home.data / "damaged").exists())
        return tally

    @staticmethod
    def play_until_killed(home: Home, arguments: list[str], dice: random.Random | None) -> list[Record]:
        """With no dice, the kill comes as soon as the game is on show."""
        process = home.start(program("gridfire"), *arguments, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        assert process.stdout
        changes = dice.randrange(8) if dice else 1
        printed = "".join(process.stdout.readline() for _ in range(changes))
        if dice:
            time.sleep(dice.uniform(0, 0.004 if changes else 0.1))
        assert process.poll() is None, "the game ended before it was killed"
        process.kill()
        printed += process.stdout.read()
        return [json.loads(line) for line in printed.split("\n")[:-1]]

    def check_resumed(self, saved: list[Record], lines: list[Record]) -> None:
        if saved and lines:
            self.assertEqual([position(lines[0]["record"])], [position(record) for record in saved])

    def moves_lost(self, home: Home, saved: list[Record], lines: list[Record]) -> int:
        on_disk = home.records("unfinished") + home.records("history")
        if not on_disk:
            self.assertTrue(not saved and len(lines) <= 1, "the game is gone")
            return len(lines)
        (record,) = on_disk
        seen = [line["record"] for line in lines] or saved
        for lost, earlier in enumerate(reversed(seen[-2:])):
            if position(earlier) == position(record):
                return lost
        # The disk can be ahead, when the kill falls between a save and the witness's line.
        if seen:
            self.assertGreaterEqual(record["last_move"], seen[-1]["last_move"], "more than one move is lost")
            self.assertEqual(record["moves"][: len(seen[-1]["moves"])], seen[-1]["moves"])
        return 0
