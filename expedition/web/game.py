"""One visitor's game: a process of its own, spoken to in textual-serve's packets."""

import asyncio
import json
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from pathlib import Path

from textual_serve.app_service import AppService
from textual_serve.download_manager import DownloadManager

import expedition

GRACE_SECONDS = 1
_DRIVER = "expedition.tui.terminal.browser:BrowserDriver"
# The game runs here, so that no file in the operator's folder is mistaken for a module.
_HOME = Path(expedition.__file__).parent.parent


class Game(AppService):
    """`show` is given what it draws, and `tell` whatever else it has to say to the page."""

    def __init__(
        self,
        options: Sequence[str],
        show: Callable[[bytes], Awaitable[None]],
        tell: Callable[[str, object], Awaitable[None]],
    ) -> None:
        super().__init__(
            "expedition",
            write_bytes=show,
            write_str=_ignore,
            close=_ignore,
            download_manager=DownloadManager(),
        )
        self._options, self._tell = options, tell

    async def on_meta(self, data: bytes) -> None:
        match json.loads(data):
            case {"type": "page", "name": str(name), "value": value}:
                await self._tell(name, value)

    async def exit_code(self) -> int:
        """Waits for the game to end, and for the last of its output."""
        assert self._process is not None and self._task is not None
        await asyncio.wait([self._task])
        return await self._process.wait()

    async def stop(self) -> None:
        """Ask the game to end, and kill it if it does not."""
        if (process := self._process) is None:
            return
        # Either call fails only if the process has ended already.
        with suppress(ProcessLookupError):
            process.terminate()
            try:
                await asyncio.wait_for(process.wait(), GRACE_SECONDS)
            except TimeoutError:
                process.kill()
        await self.exit_code()

    async def _open_app_process(self, width: int = 80, height: int = 24) -> Process:
        # textual-serve would start a shell, and a signal to that need not reach the game.
        environment = self._build_environment(width, height)
        environment.pop("NO_COLOR", None)  # the operator's terminal is not the visitor's
        environment |= {"TEXTUAL_DRIVER": _DRIVER, "PYTHONIOENCODING": "utf-8"}
        self._process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "expedition", "demo", "--kiosk", "--visitor", *self._options),
            stdin=PIPE,
            stdout=PIPE,
            stderr=PIPE,
            env=environment,
            cwd=_HOME,
        )
        self._stdin = self._process.stdin
        return self._process


async def _ignore(*_: object) -> None:
    pass
