"""A relay on loopback between a browser and a test's own server, which can be cut or stalled."""

import socket
import threading
from contextlib import suppress


class Wire:
    def __init__(self, port=None):
        self.port, self._state, self._ends = port, "whole", []
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}/"

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        self._ends.append(self._listener)
        self.cut()

    def cut(self):
        self._state = "cut"
        while self._ends:
            with self._ends.pop() as end, suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)

    def stall(self):
        self._state = "stalled"

    def mend(self):
        self.cut()
        self._state = "whole"

    def _accept(self):
        with suppress(OSError):
            while near := self._listener.accept()[0]:
                if self._state == "cut":
                    near.close()
                    continue
                far = socket.create_connection(("127.0.0.1", int(self.port)))
                self._ends += [near, far]
                for ends in ((near, far), (far, near)):
                    threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                if self._state == "whole":
                    sink.sendall(data)
            sink.shutdown(socket.SHUT_WR)
