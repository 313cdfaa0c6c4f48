"""Plays games between gridfire-cli processes through real relays on the loopback address.

Of the three relays, one is silent, one takes 8 events a minute, and one is restarted empty in each game. In every
other game the two sides are never running together. With --namespaces, one game is played between two network
namespaces that can reach a relay and not each other; that needs root, or `unshare -r`.
"""

import argparse
import json
import os
import shlex
import signal
import socket
import subprocess
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from typing import Any

GAMES = [
    "--game battleship --level sailor --rules classic --turn salvo",
    "--game war --level officer --size 8 --rules frontline",
    "--game battleship --level sailor --rules russian",
    "--game war --level officer --size 8",
    "--game battleship --level sailor --rules russian --turn salvo",
]
LONGEST_GAME = 1200


def start(command: list[str]) -> subprocess.Popen[str]:
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)


def first_line(process: subprocess.Popen[str]) -> str:
    assert process.stdout
    line: str = process.stdout.readline().strip()
    assert line, f"nothing from {process.args!r}"
    return line


def stop(process: subprocess.Popen[str]) -> None:
    process.kill()
    process.communicate()


class Relay:
    def __init__(self, command: str, events_a_minute: int) -> None:
        self.command = [*shlex.split(command), str(events_a_minute)]
        self.process = start(self.command)
        self.url = first_line(self.process)
        self.port = int(self.url.rpartition(":")[2])
        self.lock = threading.Lock()
        threading.Thread(target=self.process.communicate, daemon=True).start()

    def restart(self) -> None:
        with self.lock:
            self.close()
            self.process = start([*self.command, str(self.port)])
            first_line(self.process)
            threading.Thread(target=self.process.communicate, daemon=True).start()

    def close(self) -> None:
        self.process.kill()
        self.process.wait()


class Game:
    def __init__(self, cli: str, rules: str, relays: list[str], folder: Path, inside: list[list[str]]) -> None:
        self.cli = cli
        self.files = [folder / "host.gridfire", folder / "guest.gridfire"]
        through = [word for url in relays for word in ("--relay", url)]
        host = [*inside[0], cli, "host", *rules.split(), *through, "--save", str(self.files[0])]
        inviting = start(host)
        invitation = first_line(inviting)
        stop(inviting)
        level = host[host.index("--level") + 1]
        self.commands = [host, [*inside[1], cli, "join", invitation, "--level", level, *through, "--save", str(self.files[1])]]
        self.deadline = time.monotonic() + LONGEST_GAME

    def shown(self) -> Any:
        return json.loads(subprocess.check_output([self.cli, "show", "--json", self.files[0]]))

    def play_together(self) -> None:
        for process in [start(command) for command in self.commands]:
            try:
                process.communicate(timeout=max(0, self.deadline - time.monotonic()))
            except subprocess.TimeoutExpired:
                stop(process)

    def play_apart(self) -> None:
        """Each side runs until its file has been written and has come to rest, or for five seconds."""
        side = 1
        done = [False, False]
        while not all(done) and time.monotonic() < self.deadline:
            file, began = self.files[side], time.time()
            process = start(self.commands[side])
            while process.poll() is None and time.time() < began + 5:
                if file.exists() and began < file.stat().st_mtime < time.time() - 0.7:
                    break
                time.sleep(0.1)
            stop(process)
            done[side] = self.record(side).get("network", {}).get("closed", False)
            side = 1 - side

    def record(self, side: int) -> Any:
        return json.loads(self.files[side].read_text()) if self.files[side].exists() else {}

    def verified(self) -> bool:
        host, guest = self.record(0), self.record(1)
        findings = [record.get("network", {}).get("finding") for record in (host, guest)]
        return findings == ["verified"] * 2 and len(host["moves"]) > 0 and host["moves"] == guest["moves"]


def play(cli: str, number: int, urls: list[str], forgetful: Relay) -> bool:
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(1) as players:
        game = Game(cli, GAMES[number % len(GAMES)], urls, Path(folder), [[], []])
        playing = players.submit(game.play_apart if number % 2 else game.play_together)
        while not playing.done() and game.shown()["moves"] == 0:
            time.sleep(1)
        in_mid_game = not game.shown()["over"]
        forgetful.restart()
        playing.result()
        verified = game.verified()
        print(f"game {number}, {'apart' if number % 2 else 'together'}: {game.shown()['moves']} moves,",
              f"{verified=}, restart {in_mid_game=}", flush=True)
        return verified


def play_games(cli: str, relay: str, games: int) -> bool:
    with ExitStack() as relays:
        silent, limited, forgetful = [Relay(relay, limit) for limit in (1000, 8, 1000)]
        for each in (silent, limited, forgetful):
            relays.callback(each.close)
        silent.process.send_signal(signal.SIGSTOP)
        urls = [silent.url, limited.url, forgetful.url]
        with ThreadPoolExecutor(10) as pool:
            verified = list(pool.map(lambda number: play(cli, number, urls, forgetful), range(games)))
    return all(verified)


def pipe(source: socket.socket, sink: socket.socket) -> None:
    try:
        while data := source.recv(65536):
            sink.sendall(data)
    except OSError:
        pass


def forward(door: socket.socket, port: int) -> None:
    """The relay itself listens only on the loopback address."""
    while True:
        near, far = door.accept()[0], socket.create_connection(("127.0.0.1", port))
        for ends in ((near, far), (far, near)):
            threading.Thread(target=pipe, args=ends, daemon=True).start()


def play_between_namespaces(cli: str, relay_command: str) -> bool:
    """This process is in a namespace of its own, which has the relay and forwards no packets."""
    with ExitStack() as cleanup:
        subprocess.run("ip link set lo up && ip address add 10.9.0.1/32 dev lo", shell=True, check=True)
        Path("/proc/sys/net/ipv4/ip_forward").write_text("0")
        homes = []
        for side in (1, 2):
            home = start(["unshare", "--net", "sh", "-c", "echo ready; exec sleep infinity"])
            cleanup.callback(stop, home)
            first_line(home)
            homes.append(["nsenter", "--target", str(home.pid), "--net"])
            subprocess.run(f"""ip link add to{side} type veth peer name out netns {home.pid}
                ip address add 10.9.{side}.1/24 dev to{side}; ip link set to{side} up
                {shlex.join(homes[-1])} sh -ec 'ip address add 10.9.{side}.2/24 dev out; ip link set out up
                    ip route add default via 10.9.{side}.1'""", shell=True, check=True)

        direct = start([*homes[0], cli, "host", *GAMES[0].split(), "--address", "10.9.1.2"])
        cleanup.callback(stop, direct)
        refused = subprocess.run([*homes[1], cli, "join", first_line(direct)], capture_output=True, text=True, check=False)
        relay = Relay(relay_command, 1000)
        cleanup.callback(relay.close)
        door = socket.create_server(("10.9.0.1", 0))
        threading.Thread(target=forward, args=(door, relay.port), daemon=True).start()
        folder = Path(cleanup.enter_context(tempfile.TemporaryDirectory()))
        game = Game(cli, GAMES[0], [f"ws://10.9.0.1:{door.getsockname()[1]}"], folder, homes)
        game.play_together()
        verified = game.verified()
    print(f"directly: {refused.stderr.strip()}\nthrough the relay: {verified=}")
    return "nobody answers" in refused.stderr and verified


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cli", help="the path of gridfire-cli")
    parser.add_argument("relay", help="the command that starts a relay, given its events a minute and its port")
    parser.add_argument("--games", type=int, default=50)
    parser.add_argument("--namespaces", action="store_true")
    parser.add_argument("--isolated", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.namespaces and not options.isolated:
        os.execvp("unshare", ["unshare", "--net", sys.executable, *sys.argv, "--isolated"])
    if options.namespaces:
        return 0 if play_between_namespaces(options.cli, options.relay) else 1
    return 0 if play_games(options.cli, options.relay, options.games) else 1


if __name__ == "__main__":
    sys.exit(main())
