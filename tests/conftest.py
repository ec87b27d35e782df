import gc
import signal
from functools import cache
from itertools import count

import pytest

from expedition.content import catalog, loading

SHIPPED = set(catalog.scenario_paths().values())
_load_shipped = cache(loading.load_scenario)
_tests_run = count(1)
TESTS_BETWEEN_COLLECTIONS = 60


@pytest.fixture(autouse=True, scope="session")
def _shipped_scenarios_are_read_once():
    """Reading one takes longer than most tests do, and nothing changes them."""

    def load(path):
        return (_load_shipped if path in SHIPPED else loading.load_scenario)(path)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(catalog, "load_scenario", load)
        yield


@pytest.fixture(autouse=True, scope="session")
def _ctrl_c_reaches_the_programs_that_tests_start():
    """A shell ignores it for a job in the background, and that is inherited."""
    if signal.getsignal(signal.SIGINT) is signal.SIG_IGN:
        signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def _earlier_tests_are_not_searched_for_garbage():
    """The screen collects as a game opens, which would take longer than the rest of its test."""
    if next(_tests_run) % TESTS_BETWEEN_COLLECTIONS == 0:
        gc.unfreeze()
        gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True)
def _same_on_every_machine(monkeypatch, tmp_path):
    """No test touches the player's own saves, or depends on the terminal that runs it."""
    monkeypatch.setenv("EXPEDITION_SAVES", str(tmp_path / "unasked-for saves"))
    monkeypatch.setenv("COLORTERM", "truecolor")
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.delenv("NO_COLOR", raising=False)
