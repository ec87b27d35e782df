"""The club room's colours and marks, and how they are drawn without Unicode."""

import unicodedata
from functools import cache

from rich.segment import Segment
from textual.color import Color
from textual.content import Content
from textual.filter import LineFilter
from textual.theme import Theme

# A member is known by a mark as well as by a colour.
MARKS = "◆●▲■★"
_ROLES = ("seat0", "seat1", "seat2", "seat3", "seat4", "quiet", "rule", "die", "pip")


def _theme(name: str, main: str, roles: str, *, dark: bool) -> Theme:
    background, surface, foreground, primary, success, error = main.split()
    return Theme(
        name=name,
        background=background,
        surface=surface,
        panel=surface,
        foreground=foreground,
        primary=primary,
        accent=primary,
        warning=primary,
        success=success,
        error=error,
        dark=dark,
        variables=dict(zip(_ROLES, roles.split(), strict=True)),
    )


THEMES = {
    "dark": _theme(
        "dark",
        "#141a17 #22302a #ece2c8 #e0b455 #93d193 #f08c78",
        "#f5d76e #86c5ee #f29e9e #9fdc9f #d0aef5 #a9b0a0 #6b7a68 #f4ecd8 #1b1b1b",
        dark=True,
    ),
    "light": _theme(
        "light",
        "#f6efdc #e6d9b8 #2a2318 #7c3a12 #1d6326 #a32015",
        "#7a5200 #14538c #9c2447 #1d6326 #63339c #625a48 #94865f #3a3226 #fffaf0",
        dark=False,
    ),
    "high-contrast": _theme(
        "high-contrast",
        "#000000 #000080 #ffffff #ffff00 #00ff00 #ff8080",
        "#ffff00 #00ffff #ff9f9f #00ff00 #ff9fff #e0e0e0 #ffffff #ffffff #000000",
        dark=True,
    ),
}
# On a terminal of sixteen colours, the shades above would all be rounded to grey.
_SIXTEEN = {
    "dark": _theme(
        "dark",
        "#000000 #0000aa #ffffff #ffff55 #55ff55 #ff5555",
        "#ffff55 #55ffff #ff5555 #55ff55 #ff55ff #aaaaaa #aaaaaa #ffffff #000000",
        dark=True,
    ),
    "light": _theme(
        "light",
        "#ffffff #55ffff #000000 #0000aa #00aa00 #aa0000",
        "#aa5500 #0000aa #aa0000 #00aa00 #aa00aa #000000 #555555 #000000 #ffffff",
        dark=False,
    ),
}


def themes_for(colour_system: str | None) -> list[Theme]:
    return list(
        (THEMES | _SIXTEEN if colour_system in ("standard", "windows") else THEMES).values()
    )


def member_name(seat: int, name: str) -> Content:
    return Content.styled(f"{MARKS[seat]} {name}", f"bold $seat{seat}")


_ASCII = {
    drawn: plain
    for plain, drawings in {
        "-": "─╌–—",
        "=": "═━▒",
        "|": "│║┃▌▐▏▕",
        "+": "╔╗╚╝★",
        "'": "╰╯",
        "#": "█■▀▄▅▆▇▓",
        "_": "▁▂▃",
        ".": "░·…╭╮",
        ":": "┊",
        "*": "◆◇",
        "o": "●○",
        "^": "▲↑",
        "v": "▼↓",
        ">": "▸→",
        "<": "◂←",
        "x": "×╳",
        "\\": "╲",
        "/": "╱",
    }.items()
    for drawn in drawings
}


@cache
def _nearest_ascii(character: str) -> str:
    bare = unicodedata.normalize("NFD", character)[0]
    # What has no ASCII likeness was typed by a player, and stays as typed.
    return _ASCII.get(character) or (bare if bare.isascii() else character)


class AsciiOnly(LineFilter):
    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [
            segment
            if segment.text.isascii()
            else segment._replace(text="".join(map(_nearest_ascii, segment.text)))
            for segment in segments
        ]
