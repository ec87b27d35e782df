"""A real server of the game's, on loopback."""

import re
import subprocess

from tests.support.commands import EXPEDITION

PATIENCE = 30


class Server:
    def __init__(self, saves, *options):
        command = [*EXPEDITION, "serve", "--port", "0", "--saves", str(saves), *options]
        self.process = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
        )
        self.first_line = self.process.stdout.readline()
        self.url, self.port = re.search(r"(http://\S+:(\d+))/", self.first_line).groups()
        self._rest = None

    def stop(self):
        """Returns whatever it and its games printed after the first line."""
        if self._rest is None:
            self.process.terminate()
            self._rest = self.process.communicate(timeout=PATIENCE)[0]
        return self._rest
