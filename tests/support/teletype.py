"""A real process on a pseudo-terminal, for the line modes. Leaving the block hangs up on it."""

import os
import select
import subprocess


def _take_the_terminal():
    import fcntl
    import termios

    fcntl.ioctl(0, termios.TIOCSCTTY, 0)


class Teletype:
    def __init__(self, command, **env):
        self._ours, theirs = os.openpty()
        self._shown, self._heard = b"", 0
        self.process = subprocess.Popen(
            command,
            stdin=theirs,
            stdout=theirs,
            stderr=theirs,
            env=os.environ | env,
            start_new_session=True,
            preexec_fn=_take_the_terminal,
        )
        os.close(theirs)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        os.close(self._ours)

    @property
    def screen(self):
        return self._shown.decode()

    def wait_for(self, ending):
        while not self._shown[self._heard :].endswith(ending.encode()):
            assert select.select([self._ours], [], [], 60)[0], self.screen
            self._shown += os.read(self._ours, 65_536)
        self._heard = len(self._shown)

    def answer(self, line):
        self.wait_for("> ")
        os.write(self._ours, f"{line}\n".encode())
