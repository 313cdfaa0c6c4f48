"""A desktop of its own for the real programs: an X server, a window manager, a session bus and a home."""

from __future__ import annotations

import json
import os
import signal
import subprocess
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any, TypeVar

PATIENCE_SECONDS = 60
DOUBLE_CLICK_SECONDS = 0.5  # Sooner than this, a second End turn is taken for a slip.
INSTANT = "[play]\nspeed=instant\n[look]\nmotion=false\n"

# Read once, since a screen reader replaces this process's environment.
SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("GRIDFIRE_BUILD", SOURCE / "build")).resolve()
PROGRAMS = Path(os.environ.get("GRIDFIRE_BIN", BUILD / "bin")).resolve()

Record = dict[str, Any]
Process = subprocess.Popen[str]
T = TypeVar("T")


def program(name: str) -> str:
    """The program in the folder that GRIDFIRE_BIN names, or else the one that was built."""
    return str(PROGRAMS / name)


def wait_for(what: str, probe: Callable[[], T | None]) -> T:
    """The first answer of the probe that is true."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (answer := probe()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited in vain for {what}")
        time.sleep(0.005)
    return answer


class Home(ExitStack):
    """A temporary home folder, and the processes that live in it. Closing it ends them and their children."""

    def __init__(self, settings: str = INSTANT) -> None:
        super().__init__()
        self.path = Path(self.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        self.data = self.path / ".local/share/gridfire"
        self.settings = self.path / ".config/gridfire/settings.ini"
        self.settings.parent.mkdir(parents=True)
        self.settings.write_text(settings)
        # Nothing is inherited, so that nothing reaches the display, bus or speakers of whoever runs the tests.
        self.environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(self.path),
            "XDG_RUNTIME_DIR": str(self.path),
            "LANG": "C.UTF-8",
            "PULSE_SERVER": f"unix:{self.path}/pulse",
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={self.path}/bus",
            "DBUS_SYSTEM_BUS_ADDRESS": f"unix:path={self.path}/system-bus",
        }

    def start(self, *command: str, **options: Any) -> Process:
        process = subprocess.Popen(
            command, env=self.environment, cwd=self.path, text=True, start_new_session=True, **options
        )
        self.enter_context(process)
        self.callback(self.stop, process)
        return process

    @staticmethod
    def stop(process: Process) -> None:
        if process.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)
            process.wait()

    def run(self, *command: str) -> str:
        return subprocess.check_output(command, env=self.environment, text=True, timeout=PATIENCE_SECONDS)

    def records(self, folder: str) -> list[Record]:
        """The games in "unfinished" or "history"."""
        records = []
        for file in sorted((self.data / folder).glob("*.gridfire")):
            with suppress(FileNotFoundError):  # A game that ends moves to the history.
                records.append(json.loads(file.read_text()))
        return records

    def wait_for_save(self, what: str, holds: Callable[[Record], object]) -> Record:
        return wait_for(what, lambda: [record for record in self.records("unfinished") if holds(record)])[0]


class Desktop(Home):
    def __init__(self, settings: str = INSTANT) -> None:
        super().__init__(settings)
        try:
            display = self._serve("Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp", "-noreset")
            self.environment["DISPLAY"] = f":{display}"
            bus = self.environment["DBUS_SESSION_BUS_ADDRESS"]
            self._serve("dbus-daemon", "--session", "--nofork", "--print-address", f"--address={bus}")
            self._serve("openbox", "--startup", "echo ready")
        except BaseException:
            self.close()
            raise

    def _serve(self, *command: str) -> str:
        """Starts a server, and waits for the line that it prints when it is ready."""
        server = self.start(*command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        assert server.stdout
        if not (line := server.stdout.readline().strip()):
            raise RuntimeError(f"{command[0]} did not start")
        return line

    def launch(self, *arguments: str) -> Process:
        """Starts the game, and waits until its window has the keyboard."""
        game = self.start(program("gridfire"), *arguments)
        window = self.run("xdotool", "search", "--sync", "--all", "--onlyvisible", "--pid", str(game.pid)).split()[0]
        self.run("xdotool", "windowactivate", "--sync", window)
        return game

    def host(self, *arguments: str) -> tuple[Process, str]:
        """Starts a window that invites a friend on the loopback address, and gives it with its invitation."""
        game = self.start(program("gridfire"), "--host", "--address", "127.0.0.1", *arguments, stdout=subprocess.PIPE)
        assert game.stdout
        return game, game.stdout.readline().strip()

    def active_title(self) -> str:
        with suppress(subprocess.CalledProcessError):  # Between two windows, none is active.
            return self.run("xdotool", "getactivewindow", "getwindowname")
        return ""

    def press(self, *keys: str) -> None:
        self.run("xdotool", "key", "--delay", "0", *keys)

    def begin_battle(self) -> Record:
        self.press("ctrl+r", "ctrl+Return")
        return self.wait_for_save("the battle", lambda record: record["game"] == "battleship" and not self.placing(record))

    def placing(self, record: Record) -> bool:
        if "sealed" not in record:
            return bool(record["setup"].get("placing"))
        copy = self.path / "sealed.gridfire"
        copy.write_text(json.dumps(record))
        return bool(json.loads(self.run(program("gridfire-cli"), "show", "--json", str(copy)))["position"]["placing"])
