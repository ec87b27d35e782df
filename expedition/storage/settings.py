"""The player's settings, kept as a small TOML file that may be edited by hand."""

import json
from pathlib import Path
from typing import Literal, get_args

from msgspec import Struct, structs

from expedition.storage.files import write_safely

FILE = "settings.toml"
MOST_LINES, MOST_PROBLEMS, LONGEST_QUOTED = 1_000, 5, 40
Lessons = Literal["first-game", "always", "never"]


class Settings(Struct, frozen=True):
    clock: Literal["real", "strict", "turns"] = "real"
    pause: bool = False  # before the hourglass is turned
    text_speed: Literal["normal", "fast", "instant", "slow"] = "normal"
    talk: Literal["usual", "full", "brief"] = "usual"
    auto_advance: bool = False
    theme: Literal["dark", "light", "high-contrast"] = "dark"
    reduced_motion: bool = False
    ascii: bool = False
    reminders: bool = False  # list what the other members hold
    verdicts: bool = False  # show expected scores and best results
    ask_everything: bool = False  # even what is obvious, or could do nothing
    lessons: Lessons = "first-game"  # which new games teach the rules


# Each setting's values, the default first
VALUES: dict[str, tuple[str | bool, ...]] = {
    field.name: get_args(field.type) or (False, True) for field in structs.fields(Settings)
}
_WORDS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def load_settings(folder: Path) -> tuple[Settings, list[str]]:
    """The settings, and a sentence for each thing in the file that had to be passed over."""
    path = folder / FILE
    try:
        if not path.is_file():
            return Settings(), []
    except OSError:
        return Settings(), []
    # Most starts have no file to read, and are the quicker for not importing these.
    from expedition.content.problems import ContentError
    from expedition.content.reading.decoding import read_text
    from expedition.content.reading.syntax import parse

    try:
        lines = read_text(path).split("\n", MOST_LINES)[:MOST_LINES]
    except ContentError as error:
        return Settings(), [f"{FILE} is passed over: {error.problems[0].message}"]
    written: dict[str, object] = {}
    problems = []
    # A setting is one line, so a slip in one need not cost the others.
    for number, line in enumerate(lines, 1):
        try:
            written |= parse(path, line + "\n")
        except ContentError as error:
            cause = error.problems[0].message
            problems.append(
                f"Line {number} of {FILE} is passed over: {cause}. It reads {_quoted(line)}."
            )
    settings, misfits = _understood(written)
    return settings, [*problems, *misfits][:MOST_PROBLEMS]


def _understood(written: dict[str, object]) -> tuple[Settings, list[str]]:
    known: dict[str, object] = {}
    problems = []
    for key, value in written.items():
        name = _tidy(key).replace("-", "_")
        meant = _WORDS.get(_tidy(value), _tidy(value)) if isinstance(value, str) else value
        if name not in VALUES:
            problems.append(f"{FILE} has no setting {_quoted(key)}. It has {', '.join(VALUES)}.")
        elif isinstance(meant, str | bool) and meant in VALUES[name]:
            known[name] = meant
        else:
            allowed = ", ".join(map(json.dumps, VALUES[name]))
            problems.append(f"In {FILE}, {name} must be one of {allowed}, not {_quoted(value)}.")
    return structs.replace(Settings(), **known), problems


def _quoted(typed: object) -> str:
    """With any control character spelt out."""
    text = repr(typed.strip() if isinstance(typed, str) else typed)
    return text if len(text) <= LONGEST_QUOTED else f"{text[:LONGEST_QUOTED]}..."


def _tidy(word: str) -> str:
    return "-".join(word.lower().replace("_", " ").split())


def save_settings(folder: Path, settings: Settings) -> None:
    """Raises OSError. The file before is kept as a backup, in case it was written by hand."""
    lines = [f"{name} = {json.dumps(value)}\n" for name, value in structs.asdict(settings).items()]
    write_safely(folder / FILE, "".join(lines).encode(), keep_backup=True)
