"""The page, the files it needs and the game's socket. Nothing comes from any other host."""

from pathlib import Path

import textual_serve
from aiohttp import web
from aiohttp.typedefs import Handler

from expedition.web.door import Door
from expedition.web.lounge import Lounge

_OURS = Path(__file__).parent / "page"
_THEIRS = Path(textual_serve.__file__).parent / "static"
FILES = {
    "/": _OURS / "index.html",
    **{f"/{path.name}": path for path in _OURS.iterdir() if path.suffix in (".css", ".js")},
    "/textual.js": _THEIRS / "js/textual.js",
    "/xterm.css": _THEIRS / "css/xterm.css",
    "/regular.ttf": _THEIRS / "fonts/RobotoMono-VariableFont_wght.ttf",
    "/italic.ttf": _THEIRS / "fonts/RobotoMono-Italic-VariableFont_wght.ttf",
}
_HEADERS = {
    # The terminal writes its own styles into the page, so those alone may be inline.
    "Content-Security-Policy": (
        "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src data:; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


def site(door: Door, lounge: Lounge) -> web.Application:
    @web.middleware
    async def at_the_door(request: web.Request, handler: Handler) -> web.StreamResponse:
        if refusal := door.refusal(request.headers.get("Host", ""), request.headers.get("Origin")):
            raise web.HTTPForbidden(text=refusal)
        return await handler(request)

    app = web.Application(middlewares=[at_the_door])
    app.add_routes([*(web.get(path, _file) for path in FILES), web.get("/ws", lounge.receive)])
    app.on_shutdown.append(lambda _: lounge.close())
    return app


async def _file(request: web.Request) -> web.FileResponse:
    return web.FileResponse(FILES[request.path], headers=_HEADERS)
