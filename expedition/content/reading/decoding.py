"""From a file's bytes to text, however an editor saved it."""

import codecs
import unicodedata
from pathlib import Path

from expedition.content.problems import ContentError, Problem

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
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
    encoding = _encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        raise refusal(file, _undecodable(encoding), line) from error
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    return unicodedata.normalize("NFC", text)


def refusal(file: Path, message: str, line: int | None = None) -> ContentError:
    return ContentError([Problem(str(file), line, "", message)])


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # TOML begins in ASCII and holds no zero byte, so one here means UTF-16 without its mark.
    if data[:2].count(0) == 1:
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    return "utf-8"


def _undecodable(encoding: str) -> str:
    # The old code pages can't be told apart, and a guess would garble names without a word.
    if encoding == "utf-8":
        return "is not UTF-8, and may be Windows-1252 (ANSI): save it again as UTF-8"
    return f"begins as {encoding.upper()}, but is damaged or cut off: save it again as UTF-8"
