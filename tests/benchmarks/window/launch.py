#!/usr/bin/python3
"""Launches Gridfire and KNavalBattle in turns on one Xvfb desktop, and compares them.

Usage: launch.py [ROUNDS]. Needs the Debian packages knavalbattle and python3-xlib, and those of tests/system.
"""

import json
import os
import re
import shutil
import statistics
import subprocess
import sys
import time
import uuid
from pathlib import Path
from typing import Any

from Xlib import X, display

sys.path.insert(0, str(Path(__file__).parents[2] / "system"))
from desktop import SOURCE, Desktop, program, wait_for  # noqa: E402

SETTLING_SECONDS = 1.5
IDLE_SECONDS = 10
CLI_HOST = ("host", "--game", "battleship", "--level", "cadet", "--address", "127.0.0.1")
CROWDED = "20 games"


def cpu_ms(pid: int) -> float:
    """Of all its threads. The clock's number is the one that clock_getcpuclockid(3) gives on Linux."""
    return time.clock_gettime(~pid << 3 | 2) * 1000


def memory_mib(pid: int, kind: str) -> float:
    return int(re.findall(rf"^{kind}:\s+(\d+)", Path(f"/proc/{pid}/smaps_rollup").read_text(), re.M)[0]) / 1024


def launch(desktop: Desktop, screen: Any, command: list[str], idle: bool = False) -> dict[str, float]:
    screen.sync()
    while screen.pending_events():
        screen.next_event()
    began = time.perf_counter()
    process = desktop.start(*command, stderr=subprocess.DEVNULL)
    while screen.next_event().type != X.MapNotify:
        pass
    figures = {"exec to window, ms": (time.perf_counter() - began) * 1000}
    time.sleep(SETTLING_SECONDS)
    figures["CPU until settled, ms"] = cpu_ms(process.pid)
    figures["resident (RSS), MiB"] = memory_mib(process.pid, "Rss")
    figures["proportional (PSS), MiB"] = memory_mib(process.pid, "Pss")
    if idle:
        time.sleep(IDLE_SECONDS)
        figures["idle"] = cpu_ms(process.pid) - figures["CPU until settled, ms"]
    desktop.stop(process)
    time.sleep(0.2)
    return figures


def leave_twenty_games(desktop: Desktop) -> None:
    """Ten with friends who are away, one of which a launch resumes, and ten older ones at this computer."""
    folder = desktop.data / "unfinished"
    inviter = desktop.start(program("gridfire-cli"), *CLI_HOST, stdout=subprocess.PIPE)
    assert inviter.stdout
    guest = desktop.launch(inviter.stdout.readline().strip())
    while not desktop.active_title().startswith("Battleship"):
        desktop.press("Return")
        time.sleep(0.2)
    desktop.stop(guest)
    desktop.stop(inviter)
    for number in range(1, 10):
        host, invitation = desktop.host("--game", "war" if number % 2 == 0 else "battleship")
        guest = desktop.start(program("gridfire-cli"), "join", invitation)
        wait_for("the game", lambda: len(desktop.records("unfinished")) > number)
        desktop.stop(host)
        desktop.stop(guest)
    for sample in (SOURCE / "tests/storage/samples/release-1.1.0/data/unfinished").iterdir():
        for number in range(20, 25):
            record = json.loads(sample.read_text()) | {"id": str(uuid.uuid4()), "last_move": "2020-01-01T00:00:00Z"}
            (folder / f"{sample.stem}-{number}.gridfire").write_text(json.dumps(record))


def main() -> None:
    rounds = int(sys.argv[1]) if len(sys.argv) > 1 else 15
    rival = shutil.which("knavalbattle", path=f"{os.environ['PATH']}:/usr/games")
    if not rival:
        sys.exit("KNavalBattle is not installed")
    commands = {
        "KNavalBattle": [rival],
        "start page": [program("gridfire")],
        "Battleship": [program("gridfire"), "--game", "battleship"],
        "State of War": [program("gridfire"), "--game", "war"],
        CROWDED: [program("gridfire")],
    }
    runs: dict[str, list[dict[str, float]]] = {name: [] for name in commands}
    with Desktop(settings="") as desktop:
        leave_twenty_games(desktop)
        twenty = desktop.data.rename(desktop.path / "twenty")
        screen = display.Display(desktop.environment["DISPLAY"])
        screen.screen().root.change_attributes(event_mask=X.SubstructureNotifyMask)
        for number in range(rounds + 1):  # The first round warms the caches, and is left out of the medians.
            for name, command in commands.items():
                if name == CROWDED:
                    shutil.copytree(twenty, desktop.data)
                runs[name].append(launch(desktop, screen, command, idle=number == 0))
                shutil.rmtree(desktop.data, ignore_errors=True)

    print(f"{f'Median of {rounds}':26}" + "".join(f"{name:>18}" for name in commands))
    for figure in runs["KNavalBattle"][-1]:
        medians = [statistics.median(run[figure] for run in runs[name][1:]) for name in commands]
        print(f"{figure:26}" + "".join(f"{value:10.1f} ({value / medians[0]:.2f}x)" for value in medians))
    print(f"{f'CPU in {IDLE_SECONDS} s idle, ms':26}" + "".join(f"{runs[name][0]['idle']:18.1f}" for name in commands))


if __name__ == "__main__":
    main()
