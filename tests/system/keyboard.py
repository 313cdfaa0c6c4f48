"""Presses physical keys on a desktop. xdotool would switch the layout to suit each one."""

import ctypes
import time

from desktop import Desktop

# X key codes name the keys themselves, whatever the layout prints on them.
KEY_ROWS = {10: "1234567890", 24: "qwertyuiop", 38: "asdfghjkl", 52: "zxcvbnm"}
KEY_CODES = {key: first + offset for first, row in KEY_ROWS.items() for offset, key in enumerate(row)}
KEY_CODES |= {"Escape": 9, "Return": 36, "ctrl": 37, "semicolon": 47, "shift": 50, "Caps": 66}


class Keyboard:
    def __init__(self, desktop: Desktop) -> None:
        self._x11, self._xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self._x11.XOpenDisplay.restype = ctypes.c_void_p
        self._display = ctypes.c_void_p(self._x11.XOpenDisplay(desktop.environment["DISPLAY"].encode()))
        desktop.callback(self._x11.XCloseDisplay, self._display)
        self.press("shift")  # The first key that is faked makes the server reload its layout.

    def set(self, key: str, down: bool) -> None:
        self._xtest.XTestFakeKeyEvent(self._display, KEY_CODES[key], down, ctypes.c_ulong(0))
        self._x11.XSync(self._display, False)

    def press(self, *chords: str, seconds: float = 0) -> None:
        for chord in chords:
            keys = chord.split("+")
            for key in keys:
                self.set(key, True)
            time.sleep(seconds)
            for key in reversed(keys):
                self.set(key, False)
