"""Running the `expedition` command: in this process, which is quick, or as a real one."""

import io
import json
import os
import subprocess
import sys
from typing import NamedTuple
from unittest import mock

import pytest

from expedition.cli import main
from tests.support.hosting import SMALL

EXPEDITION = [sys.executable, "-m", "expedition"]
QUICK = ["--scenario", SMALL, "--seed", "1", "--length", "short"]
ENTERS = "\n" * 1_000
LAST_PAGE = "From The Morning Meridian"


class Result(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def lines(self):
        return [json.loads(line) for line in self.out.splitlines()]


class _Replies(io.TextIOBase):
    """Input that answers whatever has been written since it was last read."""

    def __init__(self, reply, written):
        self._reply, self._written, self._at = reply, written, 0

    def readline(self, _size=-1):
        self._written.seek(self._at)
        fresh, self._at = self._written.read().decode(), self._written.tell()
        line = self._reply(fresh)
        return "" if line is None else f"{line}\n"


def run(*arguments, typed="", reply=None):
    """`reply` is given the latest output, and returns a line, or None for the end of input."""
    out, err = (io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True) for _ in range(2))
    data = typed if isinstance(typed, bytes) else typed.encode()
    given = _Replies(reply, out.buffer) if reply else io.TextIOWrapper(io.BytesIO(data))
    argv = ["expedition", *map(str, arguments)]
    with (
        mock.patch.multiple(sys, argv=argv, stdin=given, stdout=out, stderr=err),
        pytest.raises(SystemExit) as leaving,
    ):
        main()
    code, said = leaving.value.code, err.buffer.getvalue().decode()
    if isinstance(code, str):
        code, said = 1, f"{said}{code}\n"
    assert "a fault of its own" not in said, said
    return Result(code or 0, out.buffer.getvalue().decode(), said)


def converse(*arguments, answer):
    """Take the seats in JSON lines. `answer` is given each question, and returns None to leave."""

    def reply(fresh):
        given = answer(json.loads(fresh.splitlines()[-1]))
        return json.dumps(given) if isinstance(given, dict) else given

    return run(*arguments, "--jsonl", reply=reply)


def defaults(question):
    return {"pick": question["default"]}


def run_apart(*arguments, typed=b"", env=None, **options):
    """As a real process. With `typed` None, `options` say what its input is."""
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "timeout": 120} | options
    command = [*EXPEDITION, *map(str, arguments)]
    done = subprocess.run(command, input=typed, env=os.environ | (env or {}), **options)
    return Result(done.returncode, (done.stdout or b"").decode(), (done.stderr or b"").decode())
