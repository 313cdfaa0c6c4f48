"""The cores, built with MinGW and run under Wine, play as they do here. `.ci/run windows` runs this."""

import json
import shlex
import subprocess
import unittest

from desktop import BUILD, SOURCE, program

SIGNATURES = json.loads((SOURCE / "tests/storage/samples/release-1.0.0/arena-signatures.json").read_text())


def lines_of(*command: str) -> list[str]:
    return subprocess.check_output(command, text=True).splitlines()


def on_windows(*arguments: str) -> list[str]:
    return lines_of("wine", str(SOURCE / "build-windows/tests/bin/play_cores.exe"), *arguments)


def option(words: list[str], name: str) -> str:
    return words[words.index(name) + 1]


class WindowsTest(unittest.TestCase):
    def assert_same_here(self, command: str) -> None:
        with self.subTest(command):
            here = lines_of(str(BUILD / "tests/bin/play_cores"), *shlex.split(command))
            self.assertGreater(len(here), 5)
            self.assertEqual(on_windows(*shlex.split(command)), here)

    def assert_pinned_shots(self, words: list[str], game: dict[str, str]) -> None:
        rules, *size = option(words, "--rules").split()[:2]
        for seat, enemy in (("first", "second"), ("second", "first")):
            board = ["classic", game[enemy], rules, *size] if size else [rules, game[enemy]]
            shots = on_windows("shots", option(words, "--level"), option(words, "--seed"), *board)
            pinned = [move.split()[1] for move in game["moves"].split(", ") if move.startswith(seat)]
            self.assertTrue(pinned)
            self.assertEqual(shots[: len(pinned)], pinned)

    def test_the_pinned_games(self) -> None:
        for game in SIGNATURES:
            words = shlex.split(game["arguments"])
            with self.subTest(game["arguments"]):
                if words[0] == "battleship":
                    self.assert_pinned_shots(words, game)
                    continue
                given = [option(words, name) for name in ("--first", "--second", "--seed")]
                extras = "plain" if "--no-extras" in words else "extras"
                self.assertEqual(on_windows("war", *given, "standard", extras), game["moves"].split(", "))

    def test_the_searching_levels(self) -> None:
        for rules in ("standard", "frontline"):
            self.assert_same_here(f"war general colonel 1 {rules} extras")
        self.assert_same_here("shots admiral 1 classic 'A1h5 A3h4 A5h4 A7h3 A9h3 G2v3 I2v2 K9v2' 12 12")  # Sampled odds.

    def test_a_year_of_daily_puzzles(self) -> None:
        self.assert_same_here("daily 2027 1 1 365")
        printed = [line for line in lines_of(program("gridfire-cli"), "puzzle", "daily", "2027-01-03") if "title" not in line]
        self.assertEqual(on_windows("daily", "2027", "1", "3", "1")[:-1], printed)

    def test_new_puzzles(self) -> None:
        for grade in ("easy", "medium", "hard", "expert"):
            self.assert_same_here(f"puzzle 10 {grade} 1")
