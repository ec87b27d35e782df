"""Parsing TOML, and explaining its errors to somebody who has never heard of it."""

import re
from pathlib import Path

import tomli

from expedition.content.reading.decoding import refusal

_CURLY = "“”‘’„«»"
_ODD_SPACES = "\u00a0\u2007\u202f\u200b\u3000\ufeff"
_ESCAPE_CODE = re.compile("[\x00-\x08\x0b-\x1f\x7f]")
_UNCLOSED = "a closing quote is missing; text of several lines needs three quotes at each end"
_NOT_A_PAIR = "write each line as key = value, or begin it with # to make it a comment"
_TWICE = "this is given twice; each new entry needs its own [[heading]], in double brackets"
# By how the parser's own message begins.
_MENDS = {
    "Illegal character": _UNCLOSED,
    "Found invalid character": _UNCLOSED,
    "Unterminated string": _UNCLOSED,
    "Expected \"'": _UNCLOSED,
    "Unescaped '\\'": "write a backslash twice",
    "Invalid hex value": "write a backslash twice",
    "Invalid value": 'text needs "straight quotes" round it, and true and false are lower-case',
    "Unclosed array": "a list needs a comma after each item, and ] at its end",
    "Unclosed inline table": "put a comma between the pairs, and } at the end",
    "Expected newline": 'text needs "quotes" round it, and a quote inside it is written \\"',
    "Expected '='": _NOT_A_PAIR,
    "Invalid statement": _NOT_A_PAIR,
    "Cannot overwrite": _TWICE,
    "Cannot declare": _TWICE,
}


def parse(file: Path, text: str) -> dict[str, object]:
    """Raises ContentError. Nothing after a syntax error can be trusted, so it is the only one."""
    try:
        return tomli.loads(text)
    except tomli.TOMLDecodeError as error:
        raise refusal(file, f"not valid TOML: {_explain(error)}", error.lineno) from error
    except RecursionError as error:
        raise refusal(file, "not valid TOML: lists or tables are nested too deeply") from error
    except ValueError as error:
        raise refusal(file, "not valid TOML: a number is too long to read") from error


def _explain(error: tomli.TOMLDecodeError) -> str:
    char = error.doc[error.pos : error.pos + 1]
    before = error.doc[: error.pos].rstrip(", ")[-1:]
    if (char and char in _CURLY) or (char == "\n" and before and before in _CURLY):
        return 'curly quotes can\'t open or close text: use "straight quotes"'
    if char and char in _ODD_SPACES:
        return f"a no-break or invisible space (U+{ord(char):04X}): type an ordinary one"
    if error.doc.startswith("```", error.pos):
        return "a line of ``` was copied along with the text: remove it"
    if _ESCAPE_CODE.match(char):
        return f"a control character or escape code (U+{ord(char):04X}): remove it"
    said = f"{error.msg[:1].lower()}{error.msg[1:200]} at column {error.colno}"
    mend = next((mend for start, mend in _MENDS.items() if error.msg.startswith(start)), None)
    return f"{mend} ({said})" if mend else said
