from functools import cache

import pytest

from expedition.content import catalog, loading

SHIPPED = set(catalog.scenario_paths().values())
_load_shipped = cache(loading.load_scenario)


@pytest.fixture(autouse=True, scope="session")
def _shipped_scenarios_are_read_once():
    """Reading one takes longer than most tests do, and nothing changes them."""

    def load(path):
        return (_load_shipped if path in SHIPPED else loading.load_scenario)(path)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(catalog, "load_scenario", load)
        yield


@pytest.fixture(autouse=True)
def _same_on_every_machine(monkeypatch, tmp_path):
    """No test touches the player's own saves, or depends on the terminal that runs it."""
    monkeypatch.setenv("EXPEDITION_SAVES", str(tmp_path / "unasked-for saves"))
    monkeypatch.setenv("COLORTERM", "truecolor")
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.delenv("NO_COLOR", raising=False)
