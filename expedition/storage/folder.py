"""Where campaigns, settings and home-made scenarios are kept."""

import os
from pathlib import Path

CAREERS = "careers"
_ROOT = Path(__file__).resolve().parents[2]


def saves_folder(chosen: Path | None = None) -> Path:
    """The first of: the folder chosen, EXPEDITION_SAVES, a checkout's saves/, the user's data."""
    if chosen is not None:
        return expanded(chosen)
    if named := os.environ.get("EXPEDITION_SAVES"):
        return expanded(named)
    if (_ROOT / "pyproject.toml").is_file() and (_ROOT / "saves").is_dir():
        return _ROOT / "saves"
    from platformdirs import user_data_path

    return user_data_path("expedition", appauthor=False)


def expanded(path: Path | str) -> Path:
    """With ~ for the home folder. `Path.expanduser` would raise for a user who does not exist."""
    return Path(os.path.expanduser(path))  # noqa: PTH111


def scenario_folders(saves: Path) -> list[Path]:
    return [saves / "scenarios"]
