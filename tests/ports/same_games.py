"""Two builds of gridfire-cli must play the same seeded games, move for move.

Usage: same_games.py 'COMMAND' 'OTHER COMMAND'
"""

import json
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

ARENAS = [
    "battleship --rules classic --level admiral --against admiral --games 3",
    "battleship --rules russian --level admiral --against admiral --games 2",
    "battleship --rules '12 12 touch 5,4,4,3,3,3,2,2' --level admiral --games 1",  # Sampled odds.
    "battleship --rules russian --level captain --games 20",
    "battleship --rules classic --level sailor --games 20",
    "war --first general --second officer --games 4",
    "war --first officer --second recruit --games 10",
]


def play(command: str, arena: str) -> list[str]:
    """Each game's set-up and moves."""
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(shlex.split(f"{command} arena {arena} --seed 1 --save {folder}"), check=True, capture_output=True)
        records = [json.loads(file.read_text()) for file in Path(folder).iterdir()]
    for record in records:  # The seals' salts are secret, so they never come from the seed.
        record["setup"] = {key: value for key, value in record["setup"].items() if "salt" not in key}
    return sorted(json.dumps([record["setup"], record["moves"]]) for record in records)


def main(one: str, other: str) -> int:
    differing = 0
    for arena in ARENAS:
        games = play(one, arena)
        same = bool(games) and games == play(other, arena)
        print(f"{len(games)} games the same:" if same else "DIFFERENT:", arena, flush=True)
        differing += not same
    return 1 if differing else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
