"""What comes with the game from outside its package: the scenarios and the rules."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]


def shipped(name: str) -> Path:
    """Inside the package when installed from a wheel, and beside it in a checkout."""
    packaged = _PACKAGE / name
    return packaged if packaged.exists() else _PACKAGE.parent / name


def rules_text(rules: str = "house") -> str:
    return shipped("docs/draft.md" if rules == "draft" else "docs/rules.md").read_text(
        encoding="utf-8"
    )
