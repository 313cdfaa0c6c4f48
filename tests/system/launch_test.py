"""What the programs say before any window opens, and that what is shipped beside them agrees."""

import re
import subprocess
import sys
import unittest
from xml.etree import ElementTree

from desktop import PATIENCE_SECONDS, SOURCE, Home, program

PROGRAMS = ("gridfire", "gridfire-cli")
PACKAGING = SOURCE / "packaging"


class LaunchTest(unittest.TestCase):
    def setUp(self) -> None:
        self.home = self.enterContext(Home())

    def test_the_version_is_the_same_everywhere(self) -> None:
        release = ElementTree.parse(PACKAGING / "games.gridfire.Gridfire.metainfo.xml").find("releases/release")
        assert release is not None
        version = release.attrib["version"]
        for name in PROGRAMS:
            self.assertEqual(self.home.run(program(name), "--version"), f"{name} {version}\n")
            self.assertIn(f'"Gridfire {version}"', (PACKAGING / f"{name}.6").read_text())

    def test_the_manual_pages_have_every_option(self) -> None:
        def options(text: str) -> set[str]:
            return set(re.findall(r"--[a-z][a-z-]+", text))

        for name in PROGRAMS:
            offered = options(self.home.run(program(name), "--help"))
            self.assertIn("--seed", offered)
            self.assertEqual(offered - options((PACKAGING / f"{name}.6").read_text().replace("\\-", "-")), set(), name)

    def test_a_window_that_cannot_open_is_one_line_and_status_1(self) -> None:
        causes = {"": "display", "xcb": "connect to display", "wayland": "wayland|wl_display", "absent": '"absent"'}
        for platform, cause in causes.items():
            with self.subTest(platform):
                environment = self.home.environment | ({"QT_QPA_PLATFORM": platform} if platform else {})
                run = subprocess.run(
                    program("gridfire"), env=environment, capture_output=True, text=True, timeout=PATIENCE_SECONDS
                )
                self.assertEqual(run.returncode, 1)
                self.assertRegex(run.stderr, rf"\Agridfire: .*({cause}).*\n\Z")

    def test_the_tests_run_the_programs_named_even_after_a_screen_reader_starts(self) -> None:
        self.home.environment |= {"GRIDFIRE_BIN": str(self.home.path), "PYTHONPATH": str(SOURCE / "tests/system")}
        script = "import desktop, os; os.environ.clear(); print(desktop.program('gridfire'))"
        self.assertEqual(self.home.run(sys.executable, "-B", "-c", script), f"{self.home.path}/gridfire\n")
