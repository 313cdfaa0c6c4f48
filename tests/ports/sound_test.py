"""The real game is heard on a sound server of its own. packaging/check-portable runs this."""

import subprocess
import unittest

from desktop import Desktop, wait_for


class SoundTest(unittest.TestCase):
    def test_a_shot_is_heard(self) -> None:
        desktop = self.enterContext(Desktop())
        socket = desktop.path / "speakers"
        desktop.environment["PULSE_SERVER"] = f"unix:{socket}"
        modules = ["-L", "module-null-sink", "-L", f"module-native-protocol-unix auth-anonymous=1 socket={socket}"]
        desktop.start("pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", *modules, stderr=subprocess.DEVNULL)
        wait_for("the sound server", socket.exists)
        recording = desktop.path / "heard.raw"
        desktop.start("parec", "--device=null.monitor", "--latency-msec=50", stdout=self.enterContext(recording.open("wb")))
        wait_for("the recording", lambda: recording.stat().st_size)
        self.assertFalse(any(recording.read_bytes()))

        desktop.launch("--game", "battleship", "--first", "you")
        desktop.begin_battle()
        desktop.press("b", "7", "Return")
        wait_for("a sound", lambda: any(recording.read_bytes()))
