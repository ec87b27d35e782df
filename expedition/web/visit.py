"""One visitor's game: a process of its own, joined to their browser by textual-serve."""

import asyncio
import sys
from asyncio.subprocess import PIPE, Process
from contextlib import suppress
from pathlib import Path

import msgspec
from aiohttp import WSCloseCode, web
from textual_serve.app_service import AppService
from textual_serve.download_manager import DownloadManager

import expedition

GRACE_SECONDS = 1
# A game's memory grows with its window, and the browser is the one to say how large that is.
WIDEST, TALLEST = 400, 200
# The game runs here, so that no file in the operator's folder is mistaken for a module.
_HOME = Path(expedition.__file__).parent.parent


class Visit(AppService):
    def __init__(self, socket: web.WebSocketResponse, saves: Path) -> None:
        super().__init__(
            "expedition",
            write_bytes=self._show,
            write_str=socket.send_str,
            close=self._game_is_over,
            download_manager=DownloadManager(),
        )
        self._socket, self._saves = socket, saves.absolute()

    async def begin(self, width: str, height: str) -> None:
        try:
            size = _bounded(int(width), int(height))
        except ValueError:
            size = 80, 24
        await self.start(*size)

    async def hear(self, message: str) -> None:
        """Pass on what the browser has sent. Anything malformed is ignored."""
        with suppress(msgspec.DecodeError, RecursionError):
            match msgspec.json.decode(message):
                case ["stdin", str(keys)]:
                    await self.send_bytes(keys.encode())
                case ["resize", {"width": int(width), "height": int(height)}]:
                    await self.set_terminal_size(*_bounded(width, height))
                case ["focus" | "blur" as change]:
                    await self.send_meta({"type": change})

    async def show_out(self) -> None:
        await self._socket.close(code=WSCloseCode.GOING_AWAY)
        await self.stop()

    async def stop(self) -> None:
        """Ask the game to end, and kill it if it does not."""
        process = self._process
        if process is None or self._task is None:
            return
        # Either call fails only if the process has ended already.
        with suppress(ProcessLookupError):
            process.terminate()
            try:
                await asyncio.wait_for(process.wait(), GRACE_SECONDS)
            except TimeoutError:
                process.kill()
        await self._task
        await process.wait()

    async def run(self) -> None:
        await super().run()
        # A game that crashes or is killed never says that it is over.
        await self._socket.close(code=WSCloseCode.INTERNAL_ERROR)

    async def _game_is_over(self) -> None:
        await self._socket.close()

    async def _show(self, output: bytes) -> None:
        # Output is read even when nobody is left to see it, or the game would block writing it.
        with suppress(ConnectionError):
            await self._socket.send_bytes(output)

    async def _open_app_process(self, width: int = 80, height: int = 24) -> Process:
        # textual-serve would start a shell, and a signal to that need not reach the game.
        environment = self._build_environment(width, height)
        environment.pop("NO_COLOR", None)  # the operator's terminal is not the visitor's
        game = ["demo", "--kiosk", "--visitor", "--saves", str(self._saves)]
        self._process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "expedition", *game),
            stdin=PIPE,
            stdout=PIPE,
            stderr=PIPE,
            env=environment,
            cwd=_HOME,
        )
        self._stdin = self._process.stdin
        return self._process


def _bounded(width: int, height: int) -> tuple[int, int]:
    return min(max(1, width), WIDEST), min(max(1, height), TALLEST)
