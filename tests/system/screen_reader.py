"""What a screen reader can find out through AT-SPI, and what it is told."""

from __future__ import annotations

import os
import re
import warnings
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

import pyatspi
from desktop import Desktop, wait_for
from gi.repository import GLib

Accessible = Any
T = TypeVar("T")
ALWAYS_ON = {"QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1"}
COLUMNS = "ABCDEFGHIJ"
CELLS = [f"{column}{row}" for row in range(1, 11) for column in COLUMNS]


def descendants(parent: Accessible) -> Iterator[Accessible]:
    """Everything below the parent, shown or not, short of the cells of boards."""
    for child in parent:
        if child is not None:
            yield child
            if child.getRole() != pyatspi.ROLE_TABLE:
                yield from descendants(child)


def has_state(item: Accessible, state: object) -> bool:
    return bool(item.getState().contains(state))


def fact(board: Accessible, cell: str) -> str:
    """What the cell's name says after the cell itself."""
    return str(board.getChildAtIndex(CELLS.index(cell)).name).removeprefix(f"{cell}, ")


def facts(board: Accessible) -> dict[str, str]:
    """{"B7": "miss", ...}"""
    return dict(cell.name.split(", ", 1) for cell in map(board.getChildAtIndex, range(board.childCount)))


def cells_of(ship: str) -> list[str]:
    """ "B5v3" covers B5, B6 and B7."""
    origin, direction, length = re.split("([hv])", ship)
    return CELLS[CELLS.index(origin) :: 1 if direction == "h" else len(COLUMNS)][: int(length)]


def block(first: str, last: str) -> set[str]:
    """The cells of a rectangle, given two of its corners."""
    rows = range(int(first[1:]), int(last[1:]) + 1)
    return {cell for cell in CELLS if first[0] <= cell[0] <= last[0] and int(cell[1:]) in rows}


class ScreenReader:
    """The bindings connect to one bus for good, so a process can have only one of these."""

    def __init__(self, desktop: Desktop) -> None:
        desktop.environment |= ALWAYS_ON
        warnings.filterwarnings("ignore", category=DeprecationWarning, module="pyatspi")
        os.environ.clear()
        os.environ.update(desktop.environment)
        self.announcements: list[str] = []
        self.focus: Accessible = None
        pyatspi.Registry.registerEventListener(self._on_showing, "object:state-changed:showing")
        pyatspi.Registry.registerEventListener(self._on_focus, "object:state-changed:focused")

    def _on_showing(self, event: Any) -> None:
        if event.detail1 and self._ask(lambda: event.source.getRole() == pyatspi.ROLE_NOTIFICATION):
            self.announcements.append(self._ask(lambda: str(event.source.name)) or "")

    def _on_focus(self, event: Any) -> None:
        if event.detail1:
            self.focus = event.source

    @staticmethod
    def _ask(question: Callable[[], T]) -> T | None:
        try:
            return question()
        except GLib.Error:  # Its page has gone.
            return None

    def wait_for(self, what: str, probe: Callable[[], T | None]) -> T:
        def listen_and_probe() -> T | None:
            while GLib.MainContext.default().iteration(False):
                pass
            return self._ask(probe)

        return wait_for(what, listen_and_probe)

    def wait_to_hear(self, pattern: str) -> str:
        """The first announcement that matches. It and those before it are forgotten."""
        try:
            text = self.wait_for(pattern, lambda: [each for each in self.announcements if re.search(pattern, each)])[0]
        except TimeoutError:
            raise AssertionError(f'"{pattern}" is not among the announcements {self.announcements}') from None
        del self.announcements[: self.announcements.index(text) + 1]
        return text

    def forget(self) -> None:
        """Drops the announcements so far, those still on their way included."""
        self.wait_for("the events so far", lambda: True)
        self.announcements.clear()

    def wait_for_focus(self, board: str, cell: str) -> None:
        self.wait_for(
            f"a focus event on {cell}",
            lambda: bool(self.focus and self.focus.name.startswith(f"{cell},") and self.focus.parent.name == board),
        )

    def everything(self) -> Iterator[Accessible]:
        return descendants(pyatspi.Registry.getDesktop(0))

    def find(self, name: str, role: object) -> Accessible:
        def matches(item: Accessible) -> bool:
            return item.name == name and item.getRole() == role and has_state(item, pyatspi.STATE_SHOWING)

        return self.wait_for(name, lambda: next(filter(matches, self.everything()), None))
