"""The real window hosts from the command line, and keeps off the network until it is asked."""

import json
import os
import shutil
import socket
import subprocess
import unittest
from contextlib import suppress
from pathlib import Path

from desktop import PATIENCE_SECONDS, Desktop, program, wait_for


def internet_sockets(pid: int) -> set[str]:
    own = set()
    for descriptor in Path(f"/proc/{pid}/fd").iterdir():
        with suppress(FileNotFoundError):
            own.add(os.readlink(descriptor))
    tables = [table for table in Path(f"/proc/{pid}/net").iterdir() if table.name in ("tcp", "tcp6", "udp", "udp6")]
    return own & {f"socket:[{line.split()[9]}]" for table in tables for line in table.read_text().splitlines()[1:]}


class NetworkTest(unittest.TestCase):
    def setUp(self) -> None:
        self.desktop = Desktop()
        self.addCleanup(self.desktop.close)

    def test_no_socket_is_opened_unasked(self) -> None:
        self.assertFalse(internet_sockets(self.desktop.launch().pid))
        game = self.desktop.launch("--game", "battleship")
        self.desktop.begin_battle()
        self.assertFalse(internet_sockets(game.pid))

    def test_the_printed_invitation_seats_a_guest(self) -> None:
        game, invitation = self.desktop.host()
        self.assertEqual(len(internet_sockets(game.pid)), 1)
        guest = self.desktop.start(program("gridfire-cli"), "join", invitation, "--level", "cadet", stdout=subprocess.PIPE)
        wait_for("the game", lambda: self.desktop.active_title().startswith("Battleship"))
        self.desktop.begin_battle()
        self.desktop.press("alt+g", "s")
        wait_for("the question", lambda: not self.desktop.active_title().startswith("Battleship") and self.desktop.active_title())
        self.desktop.press("Tab", "space")
        result = json.loads(guest.communicate(timeout=PATIENCE_SECONDS)[0])
        self.assertEqual((result["won"], result["verified"]), (True, True))

    def test_a_game_outlives_the_crash_of_its_window_and_is_reached_by_its_file(self) -> None:
        first, invitation = self.desktop.host()
        self.desktop.start(program("gridfire-cli"), "join", invitation, "--level", "cadet")
        wait_for("the game", lambda: self.desktop.active_title().startswith("Battleship"))
        second = self.desktop.launch("--game", "war")
        self.assertFalse(internet_sockets(second.pid))
        self.desktop.stop(first)
        wait_for("the friend's return", lambda: self.desktop.active_title().startswith("(1) State of War"))
        self.desktop.run(program("gridfire"), str(self.desktop.data / "unfinished/battleship.gridfire"))
        wait_for("the game again", lambda: self.desktop.active_title().startswith("Battleship"))

    def test_a_taken_port_ends_the_run_with_one_line(self) -> None:
        with socket.create_server(("127.0.0.1", 0)) as squatter:
            port = str(squatter.getsockname()[1])
            game = self.desktop.start(
                program("gridfire"), "--host", "--address", "127.0.0.1", "--port", port, stderr=subprocess.PIPE
            )
            complaint = game.communicate(timeout=PATIENCE_SECONDS)[1]
        self.assertEqual(game.returncode, 1)
        self.assertRegex(complaint, rf"\Agridfire: .*{port}.*\n\Z")

    def test_without_tls_hosting_and_joining_say_what_to_install(self) -> None:
        # Qt looks for its plugins only where a qt.conf beside the program says.
        bare = shutil.copy(program("gridfire-cli"), self.desktop.path)
        (self.desktop.path / "qt.conf").write_text("[Paths]\nPlugins=none\n")
        with socket.create_server(("127.0.0.1", 0)) as friend:
            invitation = f"gridfire://127.0.0.1:{friend.getsockname()[1]}/#K7QM2-XW9TD"
            for arguments in (["host", "--game", "battleship", "--address", "127.0.0.1"], ["join", invitation]):
                game = self.desktop.start(bare, *arguments, "--level", "cadet", stderr=subprocess.PIPE)
                complaint = game.communicate(timeout=PATIENCE_SECONDS)[1]
                self.assertEqual(game.returncode, 1)
                self.assertRegex(complaint, r"\Agridfire-cli: .*install OpenSSL.*\n\Z")
