"""A real server of the game's, on loopback."""

import re
import subprocess
import threading
import time

from tests.support.commands import EXPEDITION

PATIENCE = 30


class Server:
    def __init__(self, saves, *options, command=("serve",), port=0):
        where = ["--host", "127.0.0.1", "--port", str(port), "--saves", str(saves)]
        self.process = subprocess.Popen(
            [*EXPEDITION, *command, *where, *options],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        self.printed = ""
        self._reader = threading.Thread(target=self._read)
        self._reader.start()
        self.url, self.port = self.prints(r"(http://127\.0\.0\.1:(\d+)/)\n").groups()

    def _read(self):
        for line in self.process.stdout:
            self.printed += line

    def prints(self, pattern):
        deadline = time.monotonic() + PATIENCE
        while not (found := re.search(pattern, self.printed)):
            assert time.monotonic() < deadline, self.printed
            time.sleep(0.02)
        return found

    @property
    def code(self):
        return self.prints(r"code is (\w+)")[1]

    def type(self, line):
        print(line, file=self.process.stdin, flush=True)

    def stop(self):
        """Returns all that it printed."""
        self.process.terminate()
        self.process.wait(PATIENCE)
        self._reader.join()
        self.process.stdin.close()
        self.process.stdout.close()
        return self.printed
