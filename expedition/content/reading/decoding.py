"""From a file's bytes to text, however an editor saved it."""

import json
import unicodedata
from pathlib import Path

from expedition.content.problems import ContentError, Problem

_DOCUMENTS = (b"{\\rtf", b"PK\x03\x04", b"%PDF", b"\xd0\xcf\x11\xe0")


def read_text(file: Path) -> str:
    """Raises ContentError."""
    return decoded(file, read_bytes(file))


def read_bytes(file: Path) -> bytes:
    try:
        return file.read_bytes()
    except OSError as error:
        raise refusal(file, f"can't be read: {error.strerror}") from error


def decoded(file: Path, data: bytes) -> str:
    """The file's text with plain line ends and composed accents. Raises ContentError."""
    if data.startswith(_DOCUMENTS):
        raise refusal(file, "is a word processor's document or an archive: save it as plain text")
    try:
        text = data.decode(json.detect_encoding(data))  # TOML, like JSON, begins in ASCII
    except UnicodeDecodeError as error:
        why = "is not UTF-8, and may be Windows-1252 (ANSI)"
        if error.encoding != "utf-8":
            why = f"begins as {error.encoding.upper()}, but is damaged or cut off"
        line = error.object[: error.start].count(b"\n") + 1
        raise refusal(file, f"{why}: save it again as UTF-8", line) from error
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    return unicodedata.normalize("NFC", text)


def refusal(file: Path, message: str, line: int | None = None) -> ContentError:
    return ContentError([Problem(str(file), line, "", message)])
