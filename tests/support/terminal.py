"""A program in a real pseudo-terminal, and what a person at that terminal would see."""

import os
import re
import select
import signal
import struct
import subprocess
import sys
import time
from contextlib import suppress

import pyte
import pytest

if sys.platform != "win32":
    import fcntl
    import pty
    import termios

PATIENCE = 30
ENTER, ESCAPE, CTRL_C, CTRL_Z = "\r", "\x1b", "\x03", "\x1a"
_CURSOR, _WRAPPING = 25, 7
# Entering and leaving kitty's keyboard protocol, which pyte does not know.
_KEYBOARD = re.compile(rb"\x1b\[([<>])\d*u")


class Display(pyte.Screen):
    """The characters on a terminal, given all that has been written to it."""

    def __init__(self, columns=80, rows=24):
        self.private_modes = {_CURSOR, _WRAPPING}
        super().__init__(columns, rows)
        self._stream = pyte.ByteStream(self)

    def feed(self, output):
        for change in _KEYBOARD.findall(output):
            (self.private_modes.add if change == b">" else self.private_modes.discard)("keyboard")
        self._stream.feed(_KEYBOARD.sub(b"", output))

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.display)

    def shows(self, words):
        """Whether the words are there, even if a line breaks among them."""
        return words in " ".join(self.text.split())

    @property
    def is_sound(self):
        """The cursor shows and lines wrap, and the alternate screen and all else is off."""
        return self.private_modes == {_CURSOR, _WRAPPING}

    def set_mode(self, *modes, private=False):
        self.private_modes |= set(modes) if private else set()
        super().set_mode(*modes, private=private)

    def reset_mode(self, *modes, private=False):
        self.private_modes -= set(modes) if private else set()
        super().reset_mode(*modes, private=private)


class Terminal:
    """Runs a command as the leader of a new session, as a terminal window does."""

    def __init__(self, command, columns=80, rows=24, env=None):
        if sys.platform == "win32":
            pytest.skip("Windows has no pseudo-terminals of this kind")
        self._ours, self._theirs = pty.openpty()
        self._display, self._unseen = Display(columns, rows), b""
        self.resize(columns, rows)
        self.first_settings = self.settings
        inherited = {
            name: value
            for name, value in os.environ.items()
            if name not in ("COLUMNS", "LINES", "NO_COLOR")
        }
        self.process = subprocess.Popen(
            [str(word) for word in command],
            **dict.fromkeys(("stdin", "stdout", "stderr"), self._theirs),
            env=inherited | {"TERM": "xterm-256color", "COLORTERM": "truecolor"} | (env or {}),
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )
        self.started = time.perf_counter()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.hang_up()
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        os.close(self._theirs)

    @property
    def display(self):
        self.catch_up()
        return self._display

    def catch_up(self):
        # Drawing is slow, so it waits until someone looks, and never delays a timed read.
        self._display.feed(self._unseen)
        self._unseen = b""

    @property
    def settings(self):
        """The line discipline: echo, raw mode and the rest."""
        return termios.tcgetattr(self._theirs)

    def type(self, keys):
        os.write(self._ours, keys if isinstance(keys, bytes) else keys.encode())

    def paste(self, text):
        self.type(f"\x1b[200~{text}\x1b[201~")

    def resize(self, columns, rows):
        fcntl.ioctl(self._ours, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))
        self.display.resize(rows, columns)

    def hang_up(self):
        """Close the window."""
        if self._ours is not None:
            os.close(self._ours)
            self._ours = None

    def read(self, timeout):
        """The next output, or nothing if none comes in time."""
        if not select.select([self._ours], [], [], timeout)[0]:
            return b""
        output = os.read(self._ours, 2**16)
        self._unseen += output
        return output

    def settle(self, quiet=0.2):
        while self.read(quiet):
            pass

    def wait_until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, f"Still waiting, at:\n{self.display.text}"
            self.read(0.05)

    def wait_for(self, words):
        self.wait_until(lambda: self.display.shows(words))

    def wait_for_exit(self):
        if self._ours is not None:
            self.wait_until(lambda: self.process.poll() is not None)
            self.settle(0)
        return self.process.wait(PATIENCE)
