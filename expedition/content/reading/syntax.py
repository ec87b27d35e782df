"""Parsing TOML, and explaining its errors to somebody who has never heard of it."""

import re
from pathlib import Path

import tomli

from expedition.content.reading.decoding import refusal

CURLY_QUOTES = 'curly quotes can\'t open or close text: use "straight quotes"'
_CURLY = "“”‘’„«»"
# A curly quote that was meant to close some text, and what the parser then took for more of it.
_CLOSED_CURLY = re.compile(rf"""[{_CURLY}][ \t,\]}}]*(#.*|([\w-]+ *= *\[?)?["']\s*)?$""")
_VALUE_SO_FAR = re.compile(r"[=\[,] *([-+]?\d*(,\d+)? *)$")
# By how the value begins.
_NUMBER_MENDS = {
    r"[−–—‐‑－]\s*\.?\d": "that dash is not the keyboard's minus sign: type - in its place",
    r"[-+]\s+\d": "leave no space between the sign and the number",
    r"[-+]?\.\d": "a number needs a digit before its point: write 0.9, not .9",
    r"[-+]?\d+\.(?!\d)": "a number can't end in a point: write 1 or 1.0",
    r"[-+]?\d+,\d": "write a number with a point and no comma, as in 0.9",
    r"[-+]?0\d": "a number can't begin with 0: write 9, not 09",
    r"\d+ ?%": "write a share as a number from 0 to 1, such as 0.9",
    r"[０-９]": "type the number in ordinary digits",
}
_ODD_SPACES = "\u00a0\u2007\u202f\u200b\u3000\ufeff"
_ESCAPE_CODE = re.compile("[\x00-\x08\x0b-\x1f\x7f]")
_NEARBY = 200  # characters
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
    before = error.doc[max(0, error.pos - _NEARBY) : error.pos].rpartition("\n")[2]
    if (char and char in _CURLY) or _CLOSED_CURLY.search(before):
        return CURLY_QUOTES
    if mend := _number_mend(before, error.doc[error.pos : error.pos + _NEARBY]):
        return mend
    if char and char in _ODD_SPACES:
        return f"a no-break or invisible space (U+{ord(char):04X}): type an ordinary one"
    if error.doc.startswith("```", error.pos):
        return "a line of ``` was copied along with the text: remove it"
    if _ESCAPE_CODE.match(char):
        return f"a control character or escape code (U+{ord(char):04X}): remove it"
    said = f"{error.msg[:1].lower()}{error.msg[1:200]} at column {error.colno}"
    mend = next((mend for start, mend in _MENDS.items() if error.msg.startswith(start)), None)
    return f"{mend} ({said})" if mend else said


def _number_mend(before: str, after: str) -> str | None:
    if (begun := _VALUE_SO_FAR.search(before)) is None:
        return None
    value = begun[1] + after
    return next((mend for form, mend in _NUMBER_MENDS.items() if re.match(form, value)), None)
