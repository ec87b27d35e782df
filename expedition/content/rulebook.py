"""The rules as a player reads them."""

from pathlib import Path


def rules_text() -> str:
    return Path(__file__).with_name("rules.md").read_text(encoding="utf-8")
