"""The file names that typed names become, and the commands that name them in turn."""

import os
import re
import shlex
import sys
import unicodedata
from collections.abc import Sequence
from itertools import groupby

_LONGEST = 120  # bytes
_BARE_ON_WINDOWS = re.compile(r"[\w.:\\/-]+")


def slug(name: str) -> str:
    """Lower-case words and hyphens, and so never a path."""
    letters = unicodedata.normalize("NFKC", name).lower()
    # In many scripts a word's vowels are combining marks.
    runs = groupby(letters, key=lambda letter: letter.isalnum() or _is_mark(letter))
    words = ["".join(run) for in_word, run in runs if in_word]
    joined = "-".join(word for word in words if not all(map(_is_mark, word)))
    tidy = joined.encode()[:_LONGEST].decode(errors="ignore").strip("-") or "expedition"
    # Windows keeps these names for devices.
    return f"{tidy}-campaign" if re.fullmatch(r"con|prn|aux|nul|(com|lpt)\d", tidy) else tidy


def _is_mark(letter: str) -> bool:
    return unicodedata.category(letter) in ("Mn", "Mc")


def command_line(words: Sequence[str]) -> str:
    """The words, quoted for the shell that the game seems to have been started from."""
    # Git Bash and its like set SHELL, and Windows' own shells do not.
    if sys.platform != "win32" or os.environ.get("SHELL"):
        return shlex.join(words)
    # Only cmd.exe sets PROMPT.
    quoted = _for_cmd if os.environ.get("PROMPT") else _for_powershell
    return " ".join(word if _BARE_ON_WINDOWS.fullmatch(word) else quoted(word) for word in words)


def _for_cmd(word: str) -> str:
    # cmd.exe expands %NAME% even within quotes, and a backslash would swallow a closing quote.
    parts = (re.sub(r"(\\+)$", r"\1\1", part) for part in word.split("%"))
    return "^%".join(f'"{part}"' if part else "" for part in parts)


def _for_powershell(word: str) -> str:
    # Double quotes suit cmd.exe too, should the guess be wrong, but PowerShell expands within them.
    if re.search("[$`“”„]", word) or word.endswith("\\"):
        return "'" + re.sub("(['‘’‚‛])", r"\1\1", word) + "'"
    return f'"{word}"'
