import pytest


@pytest.fixture(autouse=True)
def _same_on_every_machine(monkeypatch, tmp_path):
    """No test touches the player's own saves, or depends on the terminal that runs it."""
    monkeypatch.setenv("EXPEDITION_SAVES", str(tmp_path / "unasked-for saves"))
    monkeypatch.setenv("COLORTERM", "truecolor")
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.delenv("NO_COLOR", raising=False)
