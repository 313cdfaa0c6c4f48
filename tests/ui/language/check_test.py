"""Spoils a copy of the catalogues in each way that scripts/translations must notice.

The arguments are that script and its options.
"""

import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

CATALOGUES = Path(__file__).resolve().parents[3] / "translations"
SCRIPT = [sys.executable, *sys.argv[1:]]

# A text in a catalogue, what it is changed to, and the fault that this makes.
GERMAN_DAMAGE = [
    ("<source>Admiral<", "<source>Commodore<", "missing: 'Admiral'"),
    ("<source>Cadet<", "<source>Ensign<", "no longer used: 'Ensign'"),
    ("<translation>Kapitän", '<translation type="unfinished">Kapitän', "unfinished: 'Captain'"),
    (">Matrose<", "><", "unfinished: 'Sailor'"),
    (">Du: %1<", ">Du:<", "placeholders differ: 'You: %1'"),
    (">%n Runden<", ">Runden<", "placeholders differ: '%n round(s)'"),
    (">Kreuzer<", ">&lt;b&gt;Kreuzer<", "tags differ: 'Cruiser'"),
    (">&amp;Hilfe<", ">Hilfe<", "mnemonics differ: '&Help'"),
    ("<numerusform>%n Schüsse</numerusform>", "", "needs 2 plural forms: '%n shot(s)'"),
]
ENGLISH_DAMAGE = [
    (">%n shots<", ">%n shot(s)<", "plural not spelt out: '%n shot(s)'"),
    (">%n rounds<", "><", "unfinished: '%n round(s)'"),
]


class CheckTest(unittest.TestCase):
    def test_each_fault_is_named_and_nothing_is_changed(self) -> None:
        for name, damage in [("gridfire_de.ts", GERMAN_DAMAGE), ("gridfire_en.ts", ENGLISH_DAMAGE)]:
            with self.subTest(name), tempfile.TemporaryDirectory() as folder:
                shutil.copy(CATALOGUES / "gridfire_en.ts", folder)
                text = (CATALOGUES / name).read_text("utf-8")
                for good, bad, _ in damage:
                    self.assertIn(good, text)
                    text = text.replace(good, bad)
                spoilt = Path(folder, name)
                spoilt.write_text(text, "utf-8")

                run = subprocess.run([*SCRIPT, "--folder", folder, "check"], capture_output=True, text=True)
                self.assertEqual(run.returncode, 1)
                for _, _, fault in damage:
                    kind, source = fault.split(": ", 1)
                    self.assertRegex(run.stdout, rf"{name}: {kind}: \S+: {re.escape(source)}")
                self.assertEqual(spoilt.read_text("utf-8"), text)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
